format: 1

# Each map is the same when turned or mirrored, so that neither team has the better side.
maps:
  signal-hill:
    name: Signal Hill
    text: Three beacons in a row, between the two camps.
    modes: [beacon-capture]
    terrain: |
      ##.............##
      #....o.....,,...#
      .................
      ...##.......o....
      ...#...,,,.......
      ..........##.....
      .....o...........
      ......,...,......
      ...........o.....
      .....##..........
      .......,,,...#...
      ....o.......##...
      .................
      #...,,.....o....#
      ##.............##
    starts:
      red: [b8, b6, b10, a7, a9]
      blue: [p8, p10, p6, q9, q7]
    places:
      beacons: [i2, i8, i14]

  salt-pans:
    name: The Salt Pans
    text: A beacon on each shore, and one on the causeway between them.
    modes: [beacon-capture]
    terrain: |
      #.......~~~.....#
      ........~~~..o...
      ...............,.
      ..o......~~......
      ......#..~~..#...
      ..,,..#...~..#...
      .................
      ....o.......o....
      .................
      ...#..~...#..,,..
      ...#..~~..#......
      ......~~......o..
      .,...............
      ...o..~~~........
      #.....~~~.......#
    starts:
      red: [b10, b9, b11, a8, a12]
      blue: [p6, p7, p5, q8, q4]
    places:
      beacons: [f3, i8, l13]

  anvil:
    name: The Anvil
    text: A flat top with a cliff all round it.
    modes: [king-of-the-peak]
    terrain: |
      ###..........###
      #......,,......#
      ....o.......#...
      ......,,,,..#...
      .....,^^^^,.....
      ....,^....^,....
      ....,^....^,.o..
      ..o.,^....^,....
      ....,^....^,....
      .....,^^^^,.....
      ...#..,,,,......
      ...#.......o....
      #......,,......#
      ###..........###
    starts:
      red: [b7, b8, b6, a9, a5]
      blue: [o8, o7, o9, p6, p10]
    places:
      summit: [g7, h7, i7, h8, i8, j8]

  crows-stair:
    name: The Crow's Stair
    text: A narrow ridge. The scree is the long way up, and the cliff the tiring one.
    modes: [king-of-the-peak]
    terrain: |
      ##.....~~......##
      #...o..~~.......#
      .........,,..o...
      ...#..^^^^,......
      ...#.,^,,,^^.....
      .....,^...,^..,..
      ....,,^...^,,....
      ..,..^,...^,.....
      .....^^,,,^,.#...
      ......,^^^^..#...
      ...o..,,.........
      #.......~~..o...#
      ##......~~.....##
    starts:
      red: [b7, b8, b6, a9, a5]
      blue: [p7, p6, p8, q5, q9]
    places:
      summit: [h6, i6, h7, i7, j7, i8, j8]

  drowned-mine:
    name: The Drowned Mine
    text: Two adits meet in flooded galleries.
    modes: [race-through-the-cave]
    terrain: |
      ######################
      #....###....,,.###...#
      #.....,...#....,.....#
      #....##...##.~~..##..#
      ###.####..#..~~..#...#
      ###..,,...#..........#
      ####......,.....,,#...
      #####....###....###...
      ####......,.....,,#...
      ###..,,...#..........#
      ###.####..#..~~..#...#
      #....##...##.~~..##..#
      #.....,...#....,.....#
      #....###....,,.###...#
      ######################
    starts:
      red: [c3, c2, c4, b3, b2]
      blue: [c13, c14, c12, b13, b14]
    places:
      checkpoint-1: [g7, h7, i7, g8, h8, i8, g9, h9, i9]
      checkpoint-2: [m7, n7, o7, p7, m8, n8, o8, p8, m9, n9, o9, p9]
      checkpoint-3: [s2, t2, u2, s3, t3, u3, s13, t13, u13, s14, t14, u14]
      exit: [u7, v7, u8, v8, u9, v9]

  worm-gullet:
    name: The Worm's Gullet
    text: The way leads in to the deep end, then back out between the two starts.
    modes: [race-through-the-cave]
    terrain: |
      ####################
      #....,,...##.......#
      #.........,....##..#
      #....###.....~~##..#
      ##########..#~~....#
      ##....###,,..##..,,#
      ....,,...~~...#....#
      ....#....~~...#....#
      ....,,...~~...#....#
      ##....###,,..##..,,#
      ##########..#~~....#
      #....###.....~~##..#
      #.........,....##..#
      #....,,...##.......#
      ####################
    starts:
      red: [d3, d2, d4, c3, c2]
      blue: [d13, d14, d12, c13, c14]
    places:
      checkpoint-1: [l3, m3, l4, m4, l12, m12, l13, m13]
      checkpoint-2: [p7, q7, r7, s7, p8, q8, r8, s8, p9, q9, r9, s9]
      checkpoint-3: [l7, m7, n7, l8, m8, n8, l9, m9, n9]
      exit: [a7, b7, c7, a8, b8, c8, a9, b9, c9]
