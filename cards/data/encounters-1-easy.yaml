format: 1

# The first of these is the default. tests/bench/encounters.py measures their balance.
encounters:
  toll-bridge:
    name: The Toll Bridge
    text: >-
      Toll-takers hold the far bank, and their slingers will not come to you. The bridge is the
      quick way over, and the ford to the south has more cover.
    difficulty: easy
    health: 102
    map:
      name: The Toll Bridge
      terrain: |
        .....~~.....
        ..o..~~..o..
        .....~~.....
        ............
        .o...~~.....
        .....~~...o.
        ...o.~~o....
        ....,,,,.o..
        .....~~.....
      starts:
        party: [b4, b3, a4, a5, a3, b6, b2, a6]
        monsters: [i4, i5, j3, i6, k2, j7, k7]
    monsters:
      - {kind: cutthroat, name: Toll-taker, at: h4, attack: -2, health_each: 28}
      - {kind: slinger, at: j5, stays: true, attack: -2, health_each: 28}
    extra:
      - {kind: cutthroat, name: Toll-taker, health: 115, health_each: 28}
      - {kind: cutthroat, name: Toll-taker, health: 115, health_each: 28}
      - {kind: slinger, stays: true, health: 115, health_each: 28}

  beacon-hill:
    name: Beacon Hill
    text: >-
      The beacon takes a while to catch, and wreckers mean to stamp it out. Scramble up the cliff or
      go round to a path, and then stop them on the way up.
    difficulty: easy
    health: 63
    rounds: 10
    objective: {hold: top, rounds: 4}
    map:
      name: Beacon Hill
      terrain: |
        .............
        ..,.......o..
        ....^^.^^....
        ...^^...^^...
        .o.^.....^...
        ...^..o......
        ...^.....^.o.
        ...^^...^^...
        ....^^.^^....
        .,........,..
        .............
      starts:
        party: [b6, a6, b7, a5, a7, b4, a4, b8]
        monsters: [h6, k6, l5, l6, k4, k8, m6]
      places:
        top: [f5, g5, h5, f6, g6, h6, f7, g7, h7]
        north: [g1, h1, f1, i1]
        south: [g11, h11, f11, i11]
    monsters:
      - {kind: cutthroat, name: Wrecker, at: g6, goal: top, health_each: 19}
    extra:
      - {kind: cutthroat, name: Wrecker, goal: top, health: 260, health_each: 19}
      - {kind: slinger, attack: 2, health: 260, health_each: 19}
    reinforcements:
      - round: 3
        text: A wrecker runs up the north path.
        monsters: [{kind: cutthroat, name: Wrecker, at: north, goal: top, health_each: 19}]
      - round: 4
        text: Dogs are loosed on the south path.
        monsters:
          - {kind: cur, at: south, health_each: 19}
          - {kind: cur, at: south, party: 4, health_each: 19}
          - {kind: cur, at: south, party: 7, health_each: 19}

  three-idols:
    name: The Three Idols
    text: >-
      Three idols call fire down on the old orchard, and their noise draws wild dogs. Splitting up
      is quicker, and staying together is safer.
    difficulty: easy
    health: 78
    objective: {defeat: idol}
    map:
      name: The Old Orchard
      terrain: |
        ...#......#...
        ...#..o...#...
        ...#......#...
        .,,..o..o..,,.
        ..............
        .##...~~...##.
        ......~~......
        ...o......o...
        .........,###.
        .....o........
        ..........#...
        ..........#...
      starts:
        party: [b11, c11, b10, c10, a11, b12, c12, a10]
        monsters: [g1, n6, h1, n5, f1, n7, i1]
    monsters:
      - {kind: totem, id: idol, name: Idol, at: b2, idle: true, health: 60, health_each: 14}
      - {kind: totem, id: idol, name: Idol, at: m2, idle: true, health: 60, health_each: 14}
      - {kind: totem, id: idol, name: Idol, at: m11, idle: true, health: 60, health_each: 14}
      - {kind: cur, name: Wild dog, party: 2, health_each: 9}
    extra:
      - {kind: cutthroat, name: Zealot, attack: 2, health: 155, health_each: 9}
    reinforcements:
      - round: 4
        every: 3
        text: More dogs slink in through the hedge.
        monsters:
          - {kind: cur, name: Wild dog, health_each: 9}
          - {kind: cur, name: Wild dog, party: 3, health_each: 9}
          - {kind: cur, name: Wild dog, party: 6, health_each: 9}

  salt-road:
    name: The Salt Road
    text: >-
      The salt carter will not take the bend alone, and the scrub there is very quiet. Somebody
      should walk with him, and somebody should go ahead.
    difficulty: easy
    health: 67
    rounds: 14
    objective: {escort: carter, to: town}
    map:
      name: The Salt Road
      terrain: |
        .......,,.......
        ..........o.....
        ....,...........
        ......o....,,...
        ############^..,
        ############^..,
        ############^..,
        ..#..o.....,,...
        ..#.............
        .......,,..o....
        ..#,...,,.......
      starts:
        party: [c2, c3, c1, b1, b3, d2, a1, a3]
      places:
        town: [a9, a10, a11]
        bend: [o5, n7, o3, p6]
        ditch: [h10, i10, f8, h11]
    allies:
      - {kind: carter, id: carter, name: Salt carter, at: a2, health: 150, health_each: 50}
    monsters:
      - {kind: cutthroat, name: Thief at the gate, at: c10, stays: true, attack: -2, health_each: 34}
      - {kind: cutthroat, name: Road thief, at: n6, hidden: true, prey: carter, attack: -2, health_each: 34}
    extra:
      - {kind: cutthroat, name: Road thief, at: bend, waits: true, attack: 2, health: 220, health_each: 34}
      - {kind: slinger, at: ditch, waits: true, attack: 2, health: 220, health_each: 34}
      - {kind: cutthroat, name: Road thief, at: bend, hidden: true, attack: 2, health: 220, health_each: 34}
