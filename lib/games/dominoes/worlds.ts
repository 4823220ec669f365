import { requireWhole } from "../../math/checks.js";
import { type Random, requireRandom } from "../../math/random.js";
import { labels, unseen } from "./clues.js";
import { requireView, type View } from "./rules.js";
import { fits, placeOf, requireTile, type Tile } from "./tiles.js";

/** The ways to put the unseen tiles behind the labels and in the boneyard. */
export interface Worlds {
  readonly count: number;
  /** The share of them in which the player holds the tile. It is 0 only if that is impossible. */
  chance(player: number, tile: Tile): number;
  /** Everybody's hand in one of them, each being equally likely. The rest is boneyard. */
  sample(random: Random): Tile[][];
}

/** Face-down tiles that have one owner and one label. */
interface Pile {
  owner: number;
  label: number[];
  size: number;
}

const BONEYARD = -1;

function pilesOf(view: View): Pile[] {
  const piles: Pile[] = [{ owner: BONEYARD, label: [], size: view.boneyard }];
  for (const owner of view.held.keys()) {
    if (owner === view.player) continue;
    for (const label of labels(view, owner)) {
      const last = piles[piles.length - 1];
      if (last.owner === owner && last.label.length === label.length) last.size++;
      else piles.push({ owner, label, size: 1 });
    }
  }
  return piles;
}

/** Places the tiles one by one. The room left in all the piles is one mixed-radix number. */
function worldsOf(view: View, piles: Pile[]): Worlds {
  const tiles = unseen(view);
  let states = 1;
  const digits = piles.map((pile) => {
    const unit = states;
    states *= pile.size + 1;
    return { ...pile, unit };
  });
  const homes = tiles.map((tile) => digits.filter(({ label }) => !fits(tile, label)));
  const hasRoom = (room: number, { unit, size }: (typeof digits)[number]): boolean =>
    ((room / unit) | 0) % (size + 1) > 0;

  /** The ways to place the tiles from `next` on, with the tile `barred` kept from `player`. */
  function ways(next: number, room: number, known: number[], barred = -1, player = 0): number {
    if (next === tiles.length) return 1;
    if (known[room] >= 0) return known[room];
    let total = 0;
    for (const pile of homes[next]) {
      if (!hasRoom(room, pile) || (next === barred && pile.owner === player)) continue;
      total += ways(next + 1, room - pile.unit, known, barred, player);
    }
    known[room] = total;
    return total;
  }
  const blank = (): number[] => new Array(states).fill(-1);
  const counts = blank();
  const count = ways(0, states - 1, counts);
  counts[0] = 1;
  if (count === 0) throw new RangeError("no deal agrees with this view");

  return {
    count,
    chance(player, tile) {
      requireWhole(player, "player", 0, view.held.length - 1);
      requireTile(tile);
      const same = (other: Tile): boolean => placeOf(other) === placeOf(tile);
      if (player === view.player) return Number(view.hand.some(same));
      return (count - ways(0, states - 1, blank(), tiles.findIndex(same), player)) / count;
    },
    sample(random) {
      requireRandom(random);
      const hands = view.held.map((_, player) => (player === view.player ? [...view.hand] : []));
      // Number the worlds in the order that they were counted, and walk down to one of them.
      let chosen = random.int(count);
      let room = states - 1;
      for (let next = 0; next < tiles.length; next++) {
        for (const pile of homes[next]) {
          if (!hasRoom(room, pile)) continue;
          if (chosen < counts[room - pile.unit]) {
            room -= pile.unit;
            if (pile.owner !== BONEYARD) hands[pile.owner].push(tiles[next]);
            break;
          }
          chosen -= counts[room - pile.unit];
        }
      }
      return hands;
    },
  };
}

/** Where the unseen tiles can be, given every draw and pass so far. */
export function worlds(view: View): Worlds {
  requireView(view);
  return worldsOf(view, pilesOf(view));
}

/** Where the unseen tiles could be for all that somebody who ignored draws and passes knows. */
export function unlabelledWorlds(view: View): Worlds {
  const hands = view.held.map((size, owner) => ({ owner, label: [], size }));
  const others = hands.filter(({ owner }) => owner !== view.player);
  return worldsOf(view, [{ owner: BONEYARD, label: [], size: view.boneyard }, ...others]);
}
