- id: drill-ground
  name: Drill Ground
  rows:
    - '.aaa......bbb.'
    - '.aaa..##..bbb.'
    - '.aaa..#...bbb.'
    - '.aaa......bbb.'
    - '.aaa......bbb.'
    - '.aaa......bbb.'
    - '.aaa...#..bbb.'
    - '.aaa..##..bbb.'
    - '.aaa......bbb.'
