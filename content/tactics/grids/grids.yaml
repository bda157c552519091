- id: crossing
  name: Crossing
  description: The same from either side.
  rows:
    - 'aa.....#..#.....bb'
    - 'aa..#..o..o..#..bb'
    - 'aa..#...~~...#..bb'
    - 'aa......~~......bb'
    - 'aa...#......#...bb'
    - 'aa......%%......bb'
    - 'aa..#..%%%%..#..bb'
    - 'aa..#..o..o..#..bb'
    - 'aa.....#..#.....bb'
  legend: &legend
    o: { objectId: barrel }
    '+': { objectId: steel-door }
    '~': { surfaceIds: [water] }
    '%': { surfaceIds: [oil] }
    '!': { surfaceIds: [poison] }

- id: depot
  name: Depot
  description: A walled store with two doors, and too much that burns.
  rows:
    - '........##########'
    - 'aa..#...#..o%%..b#'
    - 'aa..#...+...%%..b#'
    - 'aa......#.#...#.b#'
    - 'aa..~~..#....!!.b#'
    - 'aa..~~..#.#..!#.b#'
    - 'aa......+.......b#'
    - 'aa..#...#..o....b#'
    - '........##########'
  legend: *legend
