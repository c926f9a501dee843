format: 1
id: the-winter-pass
title: The Winter Pass
version: 1
author: Trialmaster
cover: {file: cover.svg, alt: "Four travellers with a lantern, between two snowy peaks."}
text: The road has closed behind you. The hospice at the top has always let one traveller through.
ruleset: action-points
party: {least: 2, most: 4}

order: {weir: 3, hospice: 4, belfry: 2}
escape: saddle

numbers:
  fast_heal: true # RGN for each hour of rest, and for each half hour in a healer's care

variables:
  bell-muffled: flag

unlocks:
  snowshoes:
    kind: item
    name: Snowshoes
    text: Ash and gut, and somebody else's name burnt into the frame.
    bonus: {fort: 3}
  cairn-count:
    kind: clue
    name: The cairn count
    text: Keep seven cairns on your left. The eighth was built by the thing that waits there.
  war-pick:
    kind: armament
    name: The sexton's pick
    card: {weapon: war-pick}

episodes:
  weir:
    title: The Weir
    rating: 1
    cards: [tollkeeper, fencer, woodcutter, poacher, pilgrim, cantor]
    scenes:
      bank:
        title: The broken bridge
        text: The bridge is gone. The weir below it is glazed with ice, and something long turns over in the pool.
        vote:
          - {say: Walk the lip of the weir, go: lip}
          - {say: Wade the pool with weapons out, go: pool}
      lip:
        check:
          skill: dex
          difs: 11
          who: all
          pass: hut
          fail: {text: The ice lets go of all of you at once., do: {harm: 5, to: all}, go: pool}
      pool:
        text: The water is chest deep, and then it has teeth.
        fight:
          encounter: eel
          won: hut
          death: "The pool closes over {victim}, and is still."
      hut:
        title: The keeper's hut
        text: Dry wood, a cot, and snowshoes on a nail. The river is rising.
        do: {give: snowshoes}
        vote:
          - {say: Light the stove for two hours, do: [{rest: 2, to: all}, {doom: 2}], go: sluice}
          - {say: Go on wet, go: sluice}
      sluice:
        text: The path runs under the spillway. It stays dry while somebody holds the sluice shut.
        death:
          by: ordeal
          skill: str
          difs: 11
          text: You take turns at the wheel. It is in the hands of {victim} when the pawl shears.

  hospice:
    title: The Hospice
    rating: 1
    cards: [tollkeeper, fencer, woodcutter, poacher, pilgrim, cantor]
    scenes:
      door:
        title: The grey sister
        text: You arrive with frozen feet. A veiled woman has already made up the beds, one fewer than you need.
        do: {harm: 9, to: all}
        each:
          - {say: Let her tend you for an hour, do: {rest: 1, tended: true}}
          - {say: Sleep an hour with your boots on, do: {rest: 1}}
          - {say: Stay up and read the guest book, do: {give: cairn-count}}
        go: night
      night:
        text: At midnight she is standing between the beds, weeping, and counting.
        check:
          skill: ego
          difs: 12
          pass: {text: "{actor} asks her who it is for. She says that you may choose.", go: choosing}
          fail: {text: "{actor} screams, and the veil turns.", go: wake}
      choosing:
        death:
          by: ballot
          ask: Who is left without a bed?
          skill: ego
          difs: 11
          text: In the morning there is a new line in the guest book, in the handwriting of {victim}.
      wake:
        death:
          by: fight
          encounter: mourner
          text: She kneels by {victim} and stops crying. The door is unbarred.

  belfry:
    title: The Belfry
    rating: 1
    cards: [tollkeeper, fencer, woodcutter, poacher, pilgrim, cantor]
    scenes:
      yard:
        title: The last tower
        text: The bell rings the hours by itself, and each stroke brings snow off the saddle above. There is time for one thing before the warden wakes.
        vote:
          - {say: Climb up and muffle the clapper, go: climb}
          - {say: Break into the sexton's shed, do: {give: war-pick}, go: stair}
          - {say: Read the names on the wall, do: {give: cairn-count}, go: stair}
      climb:
        check:
          skill: dex
          difs: 10
          pass: {text: "{actor} ties a cloak round the clapper.", do: {set: {bell-muffled: true}}, go: stair}
          fail: {text: "{actor} comes down faster than was meant.", do: {harm: 8}, go: stair}
      stair:
        text: Something unfolds from the clock, ticking.
        fight:
          encounter: warden
          won: {text: You sit an hour among the springs., do: {rest: 1, to: all}, go: gate}
          death: "It strikes the hour on {victim}, and folds itself away."
      gate:
        text: The gate to the saddle is hung from the clock's weight. The weight is missing, and was about as heavy as a person.
        death:
          by: sacrifice
          ask: Will you take the rope and step off?
          text: The gate rises as smoothly as {victim} goes down.

  saddle:
    title: The Saddle
    rating: 1
    cards: [poacher, pilgrim, woodcutter]
    doom: {after: 8, text: You sit down for a moment., ending: cairn}
    scenes:
      snowfield:
        text: White above and white below, and a line of cairns going into it.
        vote:
          - {say: Count seven cairns and turn, when: has cairn-count, go: drifts}
          - {say: Cross under the silent cornice, when: bell-muffled, go: drifts}
          - {say: Follow the cairns to their end, go: eighth}
      eighth:
        text: The eighth cairn is warm, and knows your name.
        check: {skill: ego, difs: 12, pass: drifts, fail: lost}
      drifts:
        text: The last mile is waist deep.
        check: {skill: fort, difs: 8, pass: down, fail: lost}
      down: {ending: valley}
      lost: {ending: cairn}

encounters:
  eel: {map: pool, monsters: [weir-eel]}
  mourner: {map: hall, monsters: [grey-mourner]}
  warden: {map: hall, monsters: [belfry-warden]}

maps:
  pool:
    name: The weir pool
    terrain: |
      ..,~~~~,..
      ..~~~~~~..
      ..~~o~~~..
      ..~~~~~~..
      #.,~~~~,.#
    starts: {party: [a1, a2, a3, a4], monsters: [g3]}
  hall:
    name: A stone hall
    terrain: |
      #........#
      ...o..o...
      ....##....
      ...o..o...
      #........#
    starts: {party: [a2, a3, a4, b3], monsters: [j3]}

endings:
  valley:
    title: Woodsmoke
    escaped: true
    text: "{actor} comes down into a valley where it is only raining, and asks for candles for {ghosts}."
  cairn:
    title: The Ninth Cairn
    escaped: false
    text: In spring there is one more cairn on the saddle. Nobody built it.
