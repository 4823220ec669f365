import { drawing } from "../../display/drawing.js";
import { figure } from "../../display/figure.js";
import type { Display } from "../../display/mime.js";
import { widget } from "../../display/widget.js";
import { requireList, requireOneOf, requireOptions, requireWhole } from "../../math/checks.js";
import { range } from "../../math/lists.js";
import { describeSeats, Envelopes, envelopesHeight, openedSeats, type Seat } from "./envelopes.js";
import { comparison, PLOT_HEIGHT, type PlotProps, ProfitPlot } from "./profit-plot.js";
import { describePage, type PageProps, pageHeight, ResultsPage } from "./results-page.js";
import { type Bids, requireSetting } from "./rules.js";
import { bidderName, letter, TOP } from "./saleroom.js";
import { type Format, openBids, requireFormat, type SaleOptions } from "./sealed.js";
import type { Clicks, Pricing } from "./slots.js";

const WIDTH = 340;

function requireTable(amounts: Bids, name: string): void {
  requireList(amounts, name, 1);
  requireWhole(amounts.length, `the number of ${name} in a picture`, 1, 8);
}

function seatsFigure(seats: Seat[], caption?: string): Display {
  const shapes = <Envelopes seats={seats} width={WIDTH} />;
  return figure(
    drawing(WIDTH, envelopesHeight(seats.length, WIDTH) + 4, shapes),
    describeSeats(seats),
    caption,
  );
}

function sealedFigure(bidders: number, nameOf: (bidder: number) => string): Display {
  return seatsFigure(range(bidders).map((bidder) => ({ name: nameOf(bidder), sealed: true })));
}

function game(name: string, props: object, still: Display): Display {
  return widget({ module: "playproof/auctions/widget", name, props, still });
}

/** Up to eight opened envelopes, showing who wins and at what price. */
export function saleFigure(
  format: Format,
  bids: Bids,
  options: { reserve?: number; caption?: string } = {},
): Display {
  requireOptions(options, ["reserve", "caption"], ["ties"]);
  const { reserve, caption, ties = "earlier" }: SaleOptions & typeof options = options;
  requireFormat(format);
  requireTable(bids, "bids");
  if (openBids(format, bids, reserve).leaders.length > 1)
    requireOneOf(ties, "ties, in a picture,", ["earlier"]);
  return seatsFigure(openedSeats(format, [...bids], letter, { reserve }), caption);
}

/** A page of search results with up to eight advertisers, showing their clicks and bills. */
export function slotsFigure(
  pricing: Pricing,
  options: { clicks: Clicks; bids: Bids; caption?: string },
): Display {
  requireOptions(options, ["clicks", "bids", "caption"], ["values", "amounts"]);
  const { clicks, bids, caption } = options;
  requireList(clicks, "clicks");
  requireTable(bids, "bids");
  const page: PageProps = { pricing, clicks: [...clicks], bids: [...bids] };
  const shapes = <ResultsPage {...page} width={WIDTH} />;
  return figure(drawing(WIDTH, pageHeight(bids.length), shapes), describePage(page), caption);
}

/** Five lots to bid for against two of the computer's bidders. The seed fixes everyone's values. */
export function saleGame(format: Format, seed = 1): Display {
  requireFormat(format);
  requireWhole(seed, "seed", 0);
  return game("sale", { format, seed }, sealedFigure(3, bidderName));
}

/** Profit against the top rival bid, with a bid to drag. Amounts are whole, up to 100. */
export function profitGame(format: Format, start: { value: number; bid: number }): Display {
  requireSetting(start, "the start", ["value", "bid"]);
  const { value, bid } = start;
  requireFormat(format);
  requireWhole(value, "value", 0, TOP);
  requireWhole(bid, "bid", 0, TOP);
  const plot: PlotProps = { format, value, bid };
  const svg = drawing(WIDTH, PLOT_HEIGHT, <ProfitPlot {...plot} width={WIDTH} />);
  return game("plot", plot, figure(svg, `Profit against the top rival bid. ${comparison(plot)}`));
}

/** A real sealed auction for 2 to 8 people who pass one device round. */
export function friendsGame(bidders = 3): Display {
  requireWhole(bidders, "bidders", 2, 8);
  return game("friends", { bidders }, sealedFigure(bidders, letter));
}

/** An auction of several rounds against two bidders who creep. The seed fixes everyone's values. */
export function roundsGame(increment: number, seed = 1): Display {
  requireWhole(increment, "increment", 1, 25);
  requireWhole(seed, "seed", 0);
  return game("rounds", { increment, seed }, sealedFigure(3, bidderName));
}

/** Move the first advertiser's bid while the others bid their values, which are whole, up to 20. */
export function slotsGame(pricing: Pricing, setting: { clicks: Clicks; values: Bids }): Display {
  requireSetting(setting, "the setting", ["clicks", "values"]);
  const { clicks, values } = setting;
  requireTable(values, "values");
  for (const [at, value] of values.entries()) requireWhole(value, `values[${at}]`, 1, 20);
  return game("slots", { pricing, clicks, values }, slotsFigure(pricing, { clicks, bids: values }));
}
