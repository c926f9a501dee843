monsters:
  dun:
    like: cutthroat
    sheet: {name: Dun, text: "Thin, grey, and only doing its job."}
  junior-dun:
    like: slinger
    sheet: {name: Junior dun, text: It throws chalk.}
  bailiff:
    like: ogre
    sheet: {name: Bailiff, text: He is here to remove the larger items.}
  cellarman:
    like: ogre
    sheet: {name: The Cellarman, text: "Slow, and sound as a barrel."}

encounters:
  porch-lamp:
    text: Keep them from the porch.
    map:
      name: The taproom
      terrain: |
        ..#.......
        ....o..o..
        ..........
        ....o..o..
        ..#.......
      starts: {party: [b2, b3, b4, c2, c3, c4], monsters: [j2, j4, j3, j1, j5, i3]}
      places: {porch: [a2, a3, a4]}
    monsters: [{kind: dun, goal: porch}]
    extra: [dun, junior-dun]
    health: 125
    objective: {survive: 4}
    fail: {reach: porch}

  goat-door:
    text: Keep Mrs Orm on her feet until they lose interest.
    map:
      name: The Goat
      terrain: |
        .....#,,,,
        .o....,,,,
        .....#,,,,
        ..o..#,,,,
        ......,,,,
        .....#,,,,
      starts: {party: [d2, d5, c3, d4, c1, c5], monsters: [j2, j5, j3, j4, j1, j6]}
    allies: [{kind: carter, id: orm, name: Mrs Orm, at: a3, stays: true}]
    monsters: [{kind: dun, prey: orm}]
    extra: [dun, junior-dun]
    reinforcements: [{round: 3, monsters: [{kind: dun, prey: orm}], text: Another wipes its feet and comes in.}]
    health: 150
    objective: {survive: 5, protect: orm}

  quayside:
    text: Bring Wick to the door of the Pig.
    map:
      name: The quay
      terrain: |
        ~~~~~..~~~~~~
        ...o......o..
        .......o.....
        ..o......,,..
        ~~~~~~~~..~~~
      starts: {party: [b2, b3, b4, a2, a4, c3], monsters: [f1, i5, g1, j5, l2, l4]}
      places: {door: [m2, m3, m4]}
    allies: [{kind: carter, id: wick, name: Wick, at: a3}]
    monsters: [{kind: dun, prey: wick}]
    extra: [junior-dun, dun]
    health: 150
    objective: {escort: wick, to: door}

  bell-ropes:
    text: Haul on both ropes.
    map:
      name: The ringing chamber
      terrain: |
        .........
        ..o...o..
        ...###...
        ...###...
        ..o...o..
        .........
      starts: {party: [e6, d6, f6, c6, g6, e5], monsters: [e1, d1, f1, c1, g1, e2]}
      levers:
        west-rope: {at: a2, name: West rope, pulls: 2}
        east-rope: {at: i2, name: East rope, pulls: 2}
    monsters: [bailiff]
    extra: [dun, junior-dun]
    objective: {work: [west-rope, east-rope]}
    rounds: 3

  cage:
    text: Wind up the cage, and get to the stick.
    map:
      name: The cellar under all of us
      terrain: |
        ..o..o...#..
        .........#..
        ..o..o......
        .........#..
        ..o..o...#..
      starts: {party: [a2, a4], monsters: [h3, h1]}
      places: {nail: [l3]}
      doors: {cage: {at: j3, name: Cage}}
      levers: {winch: {at: h5, name: Winch, pulls: 2, opens: cage}}
    monsters: [cellarman, junior-dun]
    objective: {work: winch, reach: nail}
    rounds: 6

  back-door:
    text: Get to the door.
    map:
      name: The back passage
      terrain: |
        ..o...#...o...#...
        ....,,....,,......
        ..#...o...#...o...
      starts: {party: [a2], monsters: [q2, l1, h3]}
      places: {door: [r2]}
    monsters: [{kind: bailiff, at: q1, stays: true}, dun, junior-dun]
    objective: {reach: door}
    rounds: 6
