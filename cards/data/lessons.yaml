format: 1

lessons:
  moving:
    name: Moving and cover
    text: A slinger has the yard to himself. Cross it without getting hurt too much.
    ruleset: d100
    card: cardsharp
    rounds: 20
    map:
      name: The crate yard
      terrain: |
        .........
        ...,.....
        ...o.....
        ...,...o.
        .........
      starts: {party: [a2]}
    monsters: [{kind: slinger, at: i3, stays: true, attack: -4, health: 60}]
    steps:
      - say: >-
          You are under the gold arrow. The lit squares are those that you can walk to. Choose the
          marked one, behind the crate.
        reach: c3
      - say: >-
          A crate between you and a shooter is cover: it adds 10 to your PROTS, the number that
          his roll must reach. Press End turn, and watch his shot.
        option: end_turn
        until: {type: turn}
      - say: >-
          Now close in. A square with a pale dot needs a dash, which costs more Stamina. Beside him
          he gets a ring: choose him to attack, until he falls.
    learnt: You can move, take cover and strike.

  six-seconds:
    name: The six seconds
    text: A straw man, and all the time in the world. Six seconds of it.
    ruleset: d100
    card: fowler
    rounds: 20
    map:
      name: The drill shed
      terrain: |
        .....
        .....
        .....
      starts: {party: [b2]}
    monsters: [{kind: straw-man, at: e2, idle: true}]
    steps:
      - say: >-
          A turn holds 6 seconds, and the pips show what is left. Each option shows its price. Take aim
          costs 2: press it.
        option: aim
        until: {type: status, status: aiming}
      - say: An attack takes 4 seconds, so the two fill a turn. Choose the straw man.
        option: attack
        until: {type: attack}
      - say: >-
          Your seconds are spent, but you can overextend: each second more costs 4 Stamina, and the
          shot is less sure. Attack again before you end this turn. If you cannot, end it.
        option: attack
        until: {type: overextended}
        same_turn: true
      - say: >-
          Your sheet shows Stamina in yellow. At half or less, your attacks do half damage, so overextend
          only to finish somebody. End your turn, and a little comes back.
        option: end_turn
        until: {type: turn}
    learnt: You can spend six seconds, and buy a few more.

  combo:
    name: A called shot into a combo
    text: Two blows in the time of one and a half.
    ruleset: d100
    card: cardsharp
    rounds: 20
    map:
      name: The fencing floor
      terrain: |
        o....
        .....
        ....o
      starts: {party: [b2]}
    monsters: [{kind: straw-man, at: c2, idle: true, defence: -2}]
    steps:
      - say: >-
          A called shot picks a body part, and is harder to land. With 4 seconds or more left, press
          Aim for the leg, and choose the straw man. If it misses, end your turn and try again.
        option: "called:leg"
        until: {type: attack, called: leg, result: hit}
      - say: >-
          He is off balance until this turn ends. Your next attack on him is a combo, and takes only
          2 seconds. Attack now.
        option: combo
        until: {type: attack, manner: combo}
        same_turn: true
    learnt: A hit on the leg, or a shove, opens a combo.

  panic:
    name: Panic
    text: Something waits at the end of the crypt.
    ruleset: d100
    card: gatewarden
    rounds: 20
    map:
      name: The crypt
      terrain: |
        .o.o.o.
        .......
        .o.o.o.
      starts: {party: [a2]}
    monsters: [{kind: wraith, at: g2, stays: true, attack: -6, health: 40}]
    steps:
      - say: >-
          A frightening thing calls for a Panic Check: a D100 and your Courage, against its DIFS.
          Walk to the marked square.
        reach: c2
      - say: >-
          It lifts its veil, and this time there is no roll: you panic, and your attacks are gone.
          You check again as each turn begins. A failure makes it worse, and a pass eases it by
          a level. End your turn, as often as it takes to be calm.
        panic: 5
        option: end_turn
        until: {type: panic, level: "0"}
      - say: >-
          You are calm. Mastering it takes the turn, but for one move. Close in, end this turn, and
          then put the wraith down.
    learnt: You know what fear costs, and how it passes.

  allies:
    name: An objective with allies
    text: Many fights are not won by killing. The carter must get out of this yard.
    ruleset: d100
    card: ferryman
    rounds: 20
    objective: {work: winch, escort: carter, to: road}
    map:
      name: The carter's yard
      terrain: |
        .....#..,....
        ..........o..
        .....#.......
        ..o..#..,,...
      starts: {party: [b2]}
      places: {road: [m1, m2, m3]}
      doors: {gate: {at: f2, name: Gate}}
      levers: {winch: {at: d1, name: Winch, opens: gate}}
    monsters: [{kind: cur, at: e4, attack: -4}]
    allies:
      - {kind: carter, id: carter, at: a2}
      - {kind: guard, at: b4}
    steps:
      - say: The guard is on your side, and will see to the cur. Go beside the winch.
        reach: [c1, c2, d1, d2, e1, e2]
      - say: "Working it is a full action, like an attack. Press Work: Winch."
        option: "lever:winch"
        until: {type: lever}
      - say: >-
          The gate is open. The carter walks only while you are within 3 squares. Lead him to the
          marked squares, ending your turn to let him follow.
    learnt: You are ready for an Encounter.
