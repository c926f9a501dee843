format: 1

# Each is an encounter with a `depth`. tests/bench/gauntlet.py measures what each costs.
fights:
  feeding-time:
    name: Feeding Time
    text: The dogs have not been fed.
    depth: early
    map: kennels
    health: 180
    rounds: 20
    monsters: [cur, cur]
    extra: [cur, cutthroat]

  the-warm-up:
    name: The Warm-Up
    text: A hired blade, and a friend of his with a sling.
    depth: early
    map: armoury
    health: 74
    rounds: 20
    monsters: [cutthroat, {kind: slinger, health: 60}]
    extra: [cutthroat, slinger]

  something-in-the-water:
    name: Something in the Water
    text: A leech that heals by what it takes.
    depth: early
    map: cistern
    health: 144
    rounds: 20
    monsters: [bloat-leech]
    extra: [bloat-leech, cutthroat]

  the-tilt:
    name: The Tilt
    text: A lancer, who wants a run at you.
    depth: early
    map: gallery
    health: 156
    rounds: 20
    monsters: [lancer]
    extra: [lancer, cutthroat]

  a-prickly-start:
    name: A Prickly Start
    text: A thornback. It is best hit from a distance.
    depth: early
    map: bone-pit
    health: 172
    rounds: 20
    monsters: [thornback]
    extra: [cutthroat, thornback]

  up-the-stair:
    name: Up the Stair
    text: Get to the top, and hold it for two rounds.
    depth: early
    map: cinder-stair
    health: 52
    rounds: 20
    monsters: [{kind: cutthroat, goal: top}, slinger]
    extra: [slinger, cutthroat]
    objective: {hold: top, rounds: 2}

  the-doorman:
    name: The Doorman
    text: An ogre holds the bridge.
    depth: middle
    map: drawbridge
    health: 59
    rounds: 20
    monsters: [ogre]
    extra: [slinger, cutthroat, cutthroat]

  bad-air:
    name: Bad Air
    text: A hexer spoils the dry ground, behind a guard.
    depth: middle
    map: cistern
    health: 61
    rounds: 20
    monsters: [cutthroat, hexer]
    extra: [bloat-leech, cutthroat]

  raise-the-gate:
    name: Raise the Gate
    text: Beat the gatekeeper and work his winch, while dogs come out of the vents.
    depth: middle
    map: winch-room
    health: 110
    rounds: 20
    monsters: [{kind: cutthroat, id: keeper, name: Gatekeeper, at: j2, stays: true}, {kind: slinger, stays: true}]
    extra: [cutthroat, slinger]
    objective: {defeat: keeper, work: winch}
    reinforcements:
      - {round: 3, every: 3, text: A dog comes out of a vent., monsters: [{kind: cur, at: vents}, {kind: cur, at: vents, party: 3}]}

  hold-the-middle:
    name: Hold the Middle
    text: Keep the firm ground clear for three rounds.
    depth: middle
    map: bone-pit
    health: 77
    rounds: 20
    monsters: [{kind: shambler, goal: middle}, slinger]
    extra: [{kind: cutthroat, goal: middle}, slinger]
    objective: {hold: middle, rounds: 3}

  first-blood:
    name: First Blood
    text: A duellist, who always moves first.
    depth: middle
    map: gallery
    health: 100
    rounds: 20
    monsters: [pit-duellist]
    extra: [lancer, cutthroat]

  the-understudies:
    name: The Understudies
    text: Two who died here last year have not left.
    depth: middle
    map: kennels
    health: 77
    rounds: 20
    monsters: [wraith, shambler]
    extra: [shambler, cutthroat]

  the-old-captain:
    name: The Old Captain
    text: Beat the captain, and the rest will yield.
    depth: late
    map: armoury
    health: 42
    rounds: 20
    monsters: [{kind: warlord, id: captain, name: Captain, health_each: 60}, slinger]
    extra: [cutthroat, slinger]
    objective: {defeat: captain}

  fire-from-above:
    name: Fire From Above
    text: Break the idol on the top terrace.
    depth: late
    map: cinder-stair
    health: 149
    rounds: 20
    monsters: [{kind: totem, id: idol, name: Idol, at: k2, idle: true, health_each: 60}, lancer]
    extra: [thornback, lancer]
    objective: {defeat: idol}

  the-hatchling:
    name: The Hatchling
    text: A young drake. Keep out of its line.
    depth: late
    map: bone-pit
    health: 44
    rounds: 20
    monsters: [{kind: drake, name: Young drake, health: 60, health_each: 25}]
    extra: [cutthroat]

  the-double-act:
    name: The Double Act
    text: One drinks your blood, and the other wears spikes.
    depth: late
    map: drawbridge
    health: 71
    rounds: 20
    monsters: [bloat-leech, thornback]
    extra: [lancer, bloat-leech, hexer]

  outlast-them:
    name: Outlast Them
    text: Stay up for four rounds. More keep coming.
    depth: late
    map: gallery
    health: 86
    rounds: 4
    monsters: [lancer, slinger]
    extra: [cutthroat, lancer]
    objective: {survive: 4}
    reinforcements:
      - {round: 3, text: The far door opens., monsters: [{kind: cur, at: far}, {kind: cur, at: far, party: 3}]}

  the-hexers-pet:
    name: The Hexer's Pet
    text: An ogre, and the hexer who feeds it.
    depth: late
    map: winch-room
    health: 46
    rounds: 20
    monsters: [{kind: ogre, health: 70}, hexer]
    extra: [cutthroat, pit-duellist]

  the-iron-widow:
    name: The Iron Widow
    text: Her armour bites back, and she keeps hounds.
    depth: champion
    map: champions-floor
    health: 48
    rounds: 20
    monsters: [{kind: iron-widow, id: champion, health_each: 60}]
    extra: [cutthroat]
    objective: {defeat: champion}

  the-tallyman:
    name: The Tallyman
    text: He heals by every wound that he gives.
    depth: champion
    map: champions-floor
    health: 72
    rounds: 20
    monsters: [{kind: tallyman, id: champion, health_each: 60}]
    extra: [cutthroat]
    objective: {defeat: champion}

  the-cinder-king:
    name: The Cinder King
    text: He sets the floor alight.
    depth: champion
    map: champions-floor
    health: 48
    rounds: 20
    monsters: [{kind: cinder-king, id: champion, health_each: 60}]
    extra: [cutthroat]
    objective: {defeat: champion}
