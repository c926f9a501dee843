format: 1

encounters:
  sleeping-camp:
    name: The Sleeping Camp
    text: >-
      Raiders are asleep in a ruined farm, and each wakes when you come into view or strike. Take
      them a room at a time, and mind the straw.
    difficulty: normal
    health: 98
    rounds: 15
    map:
      name: The Ruined Farm
      terrain: |
        ....#....#.....
        ....#.o..#..o..
        .........#.....
        ....#..........
        ....#....#.....
        ....###.####.##
        ..o.......,,...
        ..........,,...
        ....##.#####.##
        ....#....#.....
        ....#.o......,,
        ....#....#...,,
      starts:
        party: [b7, b8, a7, a8, b6, b9, a6, a9]
      places:
        kitchen: [h1, i2, f1, i1]
        barn: [n2, o3, l1, n1]
        stable: [h12, i12, f12, i10]
    monsters:
      - {kind: cutthroat, name: Raider, at: h1, waits: true, health_each: 11}
      - {kind: cutthroat, name: Raider, at: o2, waits: true, health_each: 11}
      - {kind: ogre, name: Raiders' ogre, at: m1, waits: true, party: 3, health: 60, health_each: 11}
      - {kind: cur, name: Yard dog, at: k7, hidden: true, health_each: 11}
    extra:
      - {kind: cutthroat, name: Raider, at: stable, waits: true, attack: 2, health: 260, health_each: 11}
      - {kind: slinger, at: barn, waits: true, attack: 2, health: 260, health_each: 11}
      - {kind: cutthroat, name: Raider, at: kitchen, waits: true, attack: 2, health: 260, health_each: 11}

  pretenders-feast:
    name: The Pretender's Feast
    text: >-
      The Pretender has a whole castle of retainers, and they will keep coming until he falls. Go
      straight between the tables, or round by a gallery where the slingers cannot see you.
    difficulty: normal
    health: 69
    objective: {defeat: pretender}
    map:
      name: The Feasting Hall
      terrain: |
        ###...........#
        ###.########..#
        ...............
        .....ooooo...^.
        .............^.
        ...............
        .............^.
        .....ooooo...^.
        ...............
        ###.########..#
        ###...........#
      starts:
        party: [b6, b5, b7, a6, a5, a7, b4, b8]
        monsters: [k6, l4, l8, k5, k7, l3, l9]
      places:
        stairs: [h1, h11, i1, i11]
        dais: [o4, o8, o3, o9]
    monsters:
      - {kind: warlord, id: pretender, name: The Pretender, at: o6, waits: true, attack: -2, health_each: 84}
    extra:
      - {kind: slinger, at: dais, stays: true, health: 185, health_each: 21}
      - {kind: cutthroat, name: Retainer, health: 185, health_each: 21}
    reinforcements:
      - round: 2
        every: 2
        text: More of the household come down the gallery stairs.
        monsters:
          - {kind: cur, name: Hall hound, at: stairs}
          - {kind: cutthroat, name: Retainer, at: stairs, party: 4, health: 60}
          - {kind: cur, name: Hall hound, at: stairs, party: 7}

  night-at-the-mill:
    name: Night at the Mill
    text: >-
      Things come out of the millpond until dawn, from a new side each time. A shut door costs them
      an action, and there are more doors than you would like.
    difficulty: normal
    health: 37
    rounds: 7
    objective: {survive: 7}
    map:
      name: The Mill
      terrain: |
        ~~~,......,...
        ~~,...........
        ~,.####.###...
        ...#......#...
        ...#.o....#...
        ........o.#...
        ...#..........
        ...###.####...
        ...#....o.#.,.
        ...#......#.,~
        ...#####.##,~~
        ..........,~~~
      starts:
        party: [g6, h6, g5, h5, g7, h7, f6, i5]
      places:
        pond: [a1, b1, a2, c1]
        race: [n12, m12, n11, l12]
        lane: [n1, m1, n2, n3]
      doors:
        north: {at: h3, name: Loading door, open: true}
        west: {at: d6, name: Pond door, open: true}
        east: {at: k7, name: Front door, open: true}
        store: {at: g8, name: Store door, open: true}
        back: {at: i11, name: Back door}
    monsters:
      - {kind: cutthroat, name: Drowned man, at: pond, health_each: 56}
    extra:
      - {kind: cutthroat, name: Drowned man, at: pond, attack: 4, health: 250, health_each: 56}
      - {kind: slinger, name: Mud-flinger, at: lane, attack: 4, health: 250, health_each: 56}
      - {kind: cutthroat, name: Drowned man, at: race, attack: 4, health: 250, health_each: 56}
    reinforcements:
      - round: 2
        text: Something pale climbs out of the mill race.
        monsters:
          - {kind: hexer, name: Weed hag, at: race, attack: 2, health_each: 56}
          - {kind: hexer, name: Weed hag, at: race, attack: 2, party: 5, health_each: 56}
      - round: 3
        text: Wet stones rattle on the shutters.
        monsters: [{kind: slinger, name: Mud-flinger, at: lane, attack: 2, health_each: 56}]
      - round: 5
        text: Heavy steps come down the lane.
        monsters:
          - {kind: ogre, name: The old miller, at: lane, health_each: 56}
          - {kind: ogre, name: Drowned ox, at: pond, attack: 2, party: 2, health_each: 56}

  the-witness:
    name: The Witness
    text: >-
      The witness has taken refuge at the market well, and hired knives are coming by every street.
      Some want you and some want only her, so meet those before they reach the square.
    difficulty: normal
    health: 94
    rounds: 14
    objective: {defeat: all, protect: witness}
    map:
      name: The Market Square
      terrain: |
        #####...######
        #####...######
        ##..........##
        ##.oo....oo.##
        ..............
        ......~.......
        ..............
        ##.oo....oo.##
        ##..........##
        ######...#####
        ######...#####
      starts:
        party: [f7, f6, f5, g7, g5, h7, h5, e6]
      places:
        north: [g1, f1, h1]
        east: [n6, n5, n7]
        south: [h11, g11, i11]
        west: [a6, a5, a7]
    allies:
      - {kind: carter, id: witness, name: The witness, at: h6, idle: true, health: 160, health_each: 100}
      - {kind: guard, name: Bailiff, at: i6, stays: true, health: 60}
    monsters:
      - {kind: cutthroat, name: Hired knife, at: west, health_each: 19}
    extra:
      - {kind: cutthroat, name: Hired knife, at: west, health: 240, health_each: 19}
      - {kind: cutthroat, name: Hired knife, at: north, health: 240, health_each: 19}
    reinforcements:
      - round: 2
        text: A sling whirls in the east street.
        monsters:
          - {kind: slinger, at: east, prey: witness, health_each: 19}
          - {kind: slinger, at: east, party: 5, health_each: 19}
      - round: 4
        text: Their paymaster comes up the south street to do it himself.
        monsters:
          - {kind: warlord, name: Paymaster, at: south, prey: witness, health: 70, health_each: 10}

  three-sluices:
    name: The Three Sluices
    text: >-
      The town floods unless all three sluices are opened, and a keeper bars the way to each. The
      great wheel is slow to turn, and whatever lives under the north gate will not like it.
    difficulty: normal
    health: 61
    rounds: 14
    objective: {work: [north, south, wheel]}
    map:
      name: The Waterworks
      terrain: |
        ######.########
        ######.########
        .........~~...#
        ..o......~~.###
        ............#.#
        ....~~~..~~.#.#
        ....~~~.......#
        ....~~~..~~..##
        ..............#
        ..o......~~.o.#
        .........~~...#
        ######.########
        ######.########
      starts:
        party: [b7, b6, b8, a7, a6, a8, c7, a5]
        monsters: [i7, l4, i5, l10, i9, m7, h7]
      places:
        drain: [j3, k3, j4, k4]
      levers:
        north: {at: g1, name: North sluice}
        south: {at: g13, name: South sluice}
        wheel: {at: n5, name: Great wheel, pulls: 3}
    monsters:
      - {kind: shambler, name: Sluice keeper, at: g2, stays: true, attack: -2, health: 60, health_each: 40}
      - {kind: shambler, name: Sluice keeper, at: g12, stays: true, attack: -2, health: 60, health_each: 40}
      - {kind: cutthroat, name: Wheel keeper, at: n7, stays: true, attack: -2, health: 60, health_each: 40}
    extra:
      - {kind: cutthroat, name: Ditcher, attack: 3, health: 50, health_each: 33}
      - {kind: slinger, attack: 3, health: 50, health_each: 33}
    reinforcements:
      - after: north
        text: The water drops, and something climbs out of the drain.
        monsters:
          - {kind: wraith, name: Drain wraith, at: drain, party: 2, health_each: 33}
          - {kind: cur, name: Drain rat, at: drain, attack: -2}

  the-long-stair:
    name: The Long Stair
    text: >-
      The dead are plodding up from the vault, and they ignore whoever is not in their way. The
      hatches are short cuts for you, and for them too if you leave one open.
    difficulty: normal
    health: 91
    rounds: 14
    fail: {reach: street}
    map:
      name: The Long Stair
      terrain: |
        ..............
        ......o.......
        ####.#######..
        ..,,..........
        ........o.....
        ..#######.####
        .....o....,,..
        ..............
        ####.#######..
        ......,,......
        ..............
      starts:
        party: [k4, k5, l4, l5, j4, j5, m4, m5]
        monsters: [i10, i11, j10, j11, h10, k11, k10]
      places:
        street: [a1, a2]
      doors:
        upper: {at: e3, name: Upper hatch}
        middle: {at: j6, name: Middle hatch}
        lower: {at: e9, name: Lower hatch}
    monsters:
      - {kind: shambler, goal: street, health_each: 20}
      - {kind: cur, name: Grave dog, at: l11, health_each: 20}
    extra:
      - {kind: shambler, goal: street, health: 135, health_each: 20}
      - {kind: cutthroat, name: Pall-bearer, attack: 3, health: 135, health_each: 20}
    reinforcements:
      - round: 2
        text: The vault gives up its last sleeper.
        monsters:
          - {kind: shambler, at: a11, goal: street, health_each: 20}

  word-to-the-fort:
    name: Word to the Fort
    text: >-
      One of you must carry the warning through the siege wall. An ogre fills the breach, and the
      postern has only a sentry, but its winch can be heard all over the camp.
    difficulty: normal
    health: 59
    rounds: 10
    objective: {reach: fort}
    map:
      name: The Siege Wall
      terrain: |
        .....,...##.....
        ..o..,..###..o..
        ......o.#.......
        ..........#.....
        .........##.,,..
        ...~~....##.,,..
        ...~~..o.##.....
        .........##..o..
        ..o......##.....
        ......,.........
        ......,..##.....
        ...o.....##.....
      starts:
        party: [a6, a7, b6, b7, a5, a8, b5, b8]
        monsters: [h6, i8, h2, i6, h9, g2, g7]
      places:
        fort: [p6, p7]
        tents: [a12, b12, a11]
      doors:
        postern: {at: j10, name: Postern}
      levers:
        winch: {at: f12, name: Postern winch, pulls: 3, opens: postern}
    monsters:
      - {kind: ogre, at: j4, stays: true, health: 70, health_each: 81}
      - {kind: cutthroat, name: Sentry, at: k10, stays: true, health_each: 81}
      - {kind: slinger, at: h7, health_each: 27}
      - {kind: cur, name: Picket dog, at: n6, hidden: true, health_each: 27}
    extra:
      - {kind: cutthroat, name: Besieger, health: 140, health_each: 27}
    reinforcements:
      - after: winch
        text: The winch has roused the camp.
        monsters:
          - {kind: cur, name: Camp dog, at: tents, health_each: 27}
          - {kind: cutthroat, name: Besieger, at: tents, party: 3, health_each: 27}
