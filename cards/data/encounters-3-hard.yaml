format: 1

encounters:
  out-of-the-barrow:
    name: Out of the Barrow
    text: >-
      The barrow door has dropped behind you, and its counterweight is in the king's own chamber.
      Raising it will wake the rest of the household, so choose where to stand first.
    difficulty: hard
    health: 40
    rounds: 14
    objective: {work: weight, reach: daylight, everyone: true}
    map:
      name: The Barrow
      terrain: |
        ###.....###....
        ###..o..###.o..
        ..#............
        ..#.....###....
        #.###.######.##
        #.#.......,,..#
        #.........,,..#
        ###.......,,..#
        #####.######.##
        ###.....###....
        ###..o.........
        ###.....###.o..
      starts:
        party: [f7, f6, f8, g7, g6, g8, e6, e8]
        monsters: [m11, m3, f2, n11, n3, f11, l11]
      places:
        daylight: [a3, b3, a4, b4]
        tombs: [d1, d12, e1, e12]
      doors:
        slab: {at: c7, name: Barrow door}
      levers:
        weight: {at: o1, name: Counterweight, pulls: 3, opens: slab}
    monsters:
      - {kind: warlord, name: Barrow king, at: n2, waits: true, attack: -4, health: 60, health_each: 39}
      - {kind: cutthroat, name: Doorkeeper, at: b7, stays: true, attack: -4, health: 120, health_each: 78}
    extra:
      - {kind: cutthroat, name: Dead retainer, health: 260, health_each: 39}
    reinforcements:
      - after: weight
        every: 3
        text: The tombs open behind you.
        monsters:
          - {kind: cur, name: Tomb hound, at: tombs, attack: -3, health_each: 39}
          - {kind: cutthroat, name: Dead retainer, at: tombs, party: 2, health_each: 39}
          - {kind: slinger, name: Dead huntsman, at: tombs, party: 4, health_each: 39}
          - {kind: cutthroat, name: Dead retainer, at: tombs, party: 7, health_each: 39}

  last-ferry:
    name: The Last Ferry
    text: >-
      The ferry comes only if the landing is held long enough to haul it in, and the ferrywoman must
      live to steer it. Hexers spoil the planks from the reeds, so somebody has to go out after
      them.
    difficulty: hard
    health: 154
    rounds: 12
    objective: {hold: landing, rounds: 5, protect: ferrywoman}
    map:
      name: The Ferry Landing
      terrain: |
        .....,,,~~~~~~
        ..o..,,,,~~~~~
        ......,,~~~~~~
        ...#.....~~~~~
        ...#..o.....~~
        .............~
        ...#..o.....~~
        ...#.....~~~~~
        ......,,~~~~~~
        ..o..,,,,~~~~~
        .....,,,~~~~~~
      starts:
        party: [f6, g6, f5, f7, e6, h6, e5, e7]
        monsters: [a1, a11, a2, a10, b1, b11, a6]
      places:
        landing: [i5, j5, k5, i6, j6, k6, i7, j7, k7]
    allies:
      - {kind: carter, id: ferrywoman, name: Ferrywoman, at: l6, idle: true, health: 180, health_each: 90}
    monsters:
      - {kind: hexer, name: Reed hexer, at: f1, stays: true}
      - {kind: hexer, name: Reed hexer, at: f11, stays: true, party: 5}
    extra:
      - {kind: cutthroat, name: Pursuer, health: 150}
    reinforcements:
      - round: 2
        text: The van of the pursuit makes for the landing.
        monsters: [{kind: cutthroat, name: Pursuer, at: a6, goal: landing}]
      - round: 4
        text: Something swims up behind the ferrywoman.
        monsters:
          - {kind: cur, name: River dog, at: n3, prey: ferrywoman}
          - {kind: cur, name: River dog, at: n9, prey: ferrywoman, party: 7}

  kiln-drake:
    name: The Kiln Drake
    text: >-
      A drake has nested in the tile works, and the potters will not pay for a massacre. Spread out
      against its breath, use the kilns as shields, and pull the wounded back.
    difficulty: hard
    health: 60
    rounds: 14
    objective: {defeat: drake}
    fail: {fallen: 3}
    map:
      name: The Tile Works
      terrain: |
        ##.........##
        #.....,.....#
        ...##...##...
        ...##...##...
        ......o......
        .~~.......,,.
        .~~.......,,.
        ......o......
        ...##...##...
        ...##...##...
        #.....,.....#
        ##.........##
      starts:
        party: [g12, f12, h12, e12, i12, f11, h11, g11]
        monsters: [c2, k2, a5, m5, e1, i1, g1]
    monsters:
      - {kind: drake, id: drake, name: Kiln drake, at: g3, attack: -2, health_each: 180}
    extra:
      - {kind: cur, name: Hatchling, hunts: nearest, health_each: 45}
