/** In the cell with this id, a reader replaces one text. `shows` is the cell to watch, if a later one. */
export type Change = [cell: string, from: string, to: string, shows?: string];

/** What a student might try in each chapter. */
export const CHANGES: Record<string, Change[]> = {
  "01-nim": [
    ["54bc1d5a", "[1, 2, 3]", "[1, 2, 4]"],
    ["2588ef80", "range(16).map((b)", "range(20).map((b)"],
    ["d1899486", "[3, 5, 6]", "[3, 5, 7]"],
    ["ff5b5e9e", "[6, 9, 10]", "[7, 9, 12, 1]"],
    ["a501e490", "4096", "512"],
  ],
  "02-beyond-nim": [
    ["59ac3f36", "heap - 3]", "heap - 4]", "10c960c5"],
    ["e0eb18f9", "range(9)", "range(12)"],
    ["99cfe1f4", "[4, 3]", "[5, 2]"],
    ["b588d867", "[1, 2]", "[1, 3]"],
    ["2681a893", '"0.137"', '"0.07"'],
  ],
  "03-diagonal": [
    ["2d8e6249", '"OXXOXO"', '"XXXOXO"', "6c43ca6f"],
    ["d14659e6", '"X", "XXOO"', '"O", "OXOO"'],
    ["ad10e632", "allRows(6)", "allRows(4)"],
    ["57d7529f", "row + 1", "row + 2", "167cae50"],
    ["379ecc6e", "(row - 1)", "row"],
    ["2c35eb9d", "row + 1", "row + 2"],
  ],
  "04-interval-game": [
    ["832e1470", "low.add(high).div(2)", "low.mul(2).add(high).div(3)", "e14b5b66"],
    ["73565257", "legal ? member : middle(now)", "middle(now)", "9d7ca0f7"],
    ["d7b77b9c", '"2/3"', '"2/5"'],
    ["d7b77b9c", '"2/3"', '"37/100"'],
    ["9d7ca0f7", "60", "10", "c5daad2c"],
    ["a56865c2", "rational(1, 3)", "rational(2, 5)"],
  ],
  "05-vickrey": [
    ["6d797250", "value: 60", "value: 70"],
    ["7bfb34bf", "bidders: 3", "bidders: 2"],
    ["93cb4dd5", "jar = 50", "jar = 65"],
    ["7d356f74", "[90, 80, 30]", "[70, 95, 40, 10]"],
    ["ce79da7c", "0.6", "0.9"],
    ["391bb46b", "bidders: 3", "bidders: 5"],
    ["2cc3fcaa", "[2, 3, 5]", "[1, 4]"],
  ],
  "06-auction-variants": [
    ["6e3fb3bc", "price + increment", "price + 2 * increment", "9f2f8f68"],
    ["9f2f8f68", "[90, 62, 33]", "[40, 75, 80, 20]"],
    ["268eb0b4", "[52, 58]", "[31, 47]"],
    ["cb14bb53", "[10, 4, 2]", "[6, 9, 2, 5]", "c77f38ee"],
    ["cb14bb53", "[200, 100]", "[300, 120, 50]", "a6041ffd"],
  ],
  "07-prisoners": [
    ["3e1e791d", "count === n - 1", "count === n - 2", "be3fa7d4"],
    ["15830f8b", "counting(6)", "counting(7)"],
    ["7344ec50", "counting(6, 1)", "counting(4, 1)"],
    ["7344ec50", "counting(6, 1)", "counting(6, 0)"],
    ["92a1ea73", "[6, 10000]", "[10, 2000]"],
    ["d0c483a9", "[2200, 1500]", "[1500, 1500]"],
  ],
  "08-dealer": [
    ["5ba22d1d", "[200, 10]", "[20, 30]"],
    ["1226ca82", '"1101001"', '"0010110110"'],
    ["70f9faef", "range(10)", "range(7)"],
    ["afcdd780", '"110110001"', '"000111000"'],
    ["6e8bee8e", '"brand"', '"sections"', "8b9c2b77"],
    ["48c74c45", "from + 3", "from + 1", "1b6f4120"],
  ],
  "09-dealer-optimal": [
    ["ec419d17", "[2, 1]", "[3, 1]"],
    ["3986ad32", "range(17)", "range(12)", "d08a2fbb"],
    ["ef0bc0a4", "size = 9", "size = 8"],
    ["3f75f1ce", "= 12", "= 10"],
  ],
  "10-foxes": [
    ["fe14f7a3", "range(4).map(winChance)", "range(6).map(winChance)"],
    ["077b7258", "[[3, 3], [2]]", "[[3, 2], [3]]", "e55cb7b8"],
    ["077b7258", "[bird(4, 0)", "[bird(6, 0)", "e55cb7b8"],
    ["56abf1d7", "[[1, 1, 2, 2]]", "[[3, 3, 2, 2]]", "b17bf3d2"],
    ["56abf1d7", "thief(), ", "", "b17bf3d2"],
    ["105c00d7", "games = 100", "games = 10"],
  ],
  "11-dominoes": [
    ["288c89a3", "[[2, 3, 4], 1000]", "[[2, 4], 100]"],
    ["3dab8e09", "(248, 8)", "(249, 8)", "562cb861"],
    ["3dab8e09", "(248, 8)", "(248, 5)", "562cb861"],
    ["7af914bf", "(1944, 16)", "(7, 10)"],
    ["0e302f3c", "8179", "12"],
  ],
};
