format: 1

maps:
  kennels:
    name: The Kennels
    text: Low pens on both sides of a straw run.
    terrain: |
      ..#..#..#...
      ..#..#..#...
      ............
      .,,....o....
      ....o....,,.
      ............
      ..#..#..#...
      ..#..#..#...
    starts:
      party: [a4, a5, b3, b6]
      monsters: [k4, k5, j2, j7, l3, l6, g1, g8]

  cistern:
    name: The Cistern
    text: Knee-deep water, and a dry way down the middle.
    terrain: |
      ..~~~..~~~..
      ..~#~..~#~..
      ..~~~..~~~..
      ............
      .....oo.....
      ............
      ..~~~..~~~..
      ..~#~..~#~..
      ..~~~..~~~..
    starts:
      party: [a5, b4, b6, a4]
      monsters: [k5, k4, k6, l3, l7, g1, g9]

  armoury:
    name: The Armoury
    text: Racks to shoot from behind, and aisles to be caught in.
    terrain: |
      ...........
      .oo..#..oo.
      .....#.....
      ...........
      ..##...##..
      ...........
      .....#.....
      .oo..#..oo.
      ...........
    starts:
      party: [a5, a4, a6, b4]
      monsters: [k5, j4, j6, k2, k8, h1, h9]

  cinder-stair:
    name: The Cinder Stair
    text: Three terraces of ash, each with one easy way up.
    terrain: |
      ...^...^....
      ...^........
      ...^.,,^..o.
      .o.^.,,^....
      ...^...^....
      .......^.o..
      ...^.o.^....
      ...^...^....
    starts:
      party: [a5, b6, a6, b5]
      monsters: [i3, f6, k5, j2, f2, l7, k8]
    places:
      top: [l1, l2, k1, k2]

  bone-pit:
    name: The Bone Pit
    text: Loose bones underfoot, round a firm middle.
    terrain: |
      ##.......##
      #..,,,,,..#
      ..,,...,,..
      .,,.....,,.
      .,...o...,.
      .,,.....,,.
      ..,,...,,..
      #..,,,,,..#
      ##.......##
    starts:
      party: [d5, e4, e6, d4]
      monsters: [k5, j3, j7, f1, f9, k4, k6]
    places:
      middle: [e4, f4, g4, e5, g5, e6, f6, g6]
      rim: [f1, f9, k5, a5]

  drawbridge:
    name: The Drawbridge
    text: One plank road over the moat, and a ford that is slower.
    terrain: |
      ....~~~.....
      .o..~~~..o..
      ....~~~.....
      ............
      ....~~~..#..
      ....~~~..#..
      ..o.,,,.....
      ....~~~...o.
    starts:
      party: [b4, a4, b3, b5]
      monsters: [i4, k3, k5, j7, l2, l6, i1]
    places:
      gate: [l4, l5]

  gallery:
    name: The Pillared Gallery
    text: No line of sight lasts more than a step or two.
    terrain: |
      .............
      ..#...#...#..
      .............
      ....#...#....
      .............
      ..#...#...#..
      .............
    starts:
      party: [a4, b3, b5, a3]
      monsters: [l4, l3, l5, m1, m7, i1, i7]
    places:
      far: [m4, m3, m5]

  winch-room:
    name: The Winch Room
    text: The portcullis is raised from the far corner.
    terrain: |
      .....#.....
      ..o..#..o..
      ...........
      .....#.....
      ##.#####.##
      ...........
      ..,,....o..
      ..,,.......
    starts:
      party: [b7, a7, b6, a8]
      monsters: [j7, i3, c2, j6, k1, d3, h2]
    places:
      vents: [a1, k4]
    levers:
      winch: {at: k2, name: Winch, pulls: 2}

  champions-floor:
    name: The Champion's Floor
    text: Black sand, four braziers and the whole crowd.
    terrain: |
      ###.....###
      #.........#
      ...o...o...
      ...........
      ...........
      ...........
      ...o...o...
      #.........#
      ###.....###
    starts:
      party: [b5, a5, b4, b6]
      monsters: [i5, j3, j7, k4, k6, f1, f9]
