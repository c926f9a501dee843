format: 1
id: cold-berth
title: Cold Berth
version: 1
author: Trialmaster
cover: {file: cover.svg, alt: "A dark ship above a blue planet, with one red light."}
text: The freighter that you came to strip has sealed its locks. Its one lifeboat has one seat.
ruleset: dice-pool
party: {least: 2, most: 4}

order: {hold: 3, sickbay: 4, bridge: 2}
escape: lifeboat

variables:
  on-manifest: flag

unlocks:
  mag-boots:
    kind: item
    name: Mag boots
    bonus: {athletics: 4}
  launch-code:
    kind: secret
    name: The launch code
    text: It is the captain's daughter's birthday, and it is written on the cake.
  torch:
    kind: armament
    name: Plasma torch
    card: {weapon: plasma-torch}

episodes:
  hold:
    title: The Hold
    rating: 1
    cards: [breaker, surveyor, courier, splicer, marshal, riveter]
    scenes:
      aisle:
        title: Aisle nine
        text: Every crate has been opened from the inside. Claws tick on the deck, one aisle over.
        check:
          skill: perception
          difs: 13
          pass: {text: "{actor} hears where they stop, and leads you round.", go: locker}
          fail: pack
      pack:
        fight:
          encounter: hounds
          won: locker
          death: "They sort {victim} into metals and other, and lose interest."
      locker:
        text: A crew locker, with a door that bolts. The air is getting thin.
        do: {give: mag-boots}
        vote:
          - {say: Sleep four hours, do: [{rest: 4, to: all}, {doom: 3}], go: gantry}
          - {say: Search it and move on, do: {give: torch}, go: gantry}
      gantry:
        text: The cargo doors begin to open on the stars. The hatch is forty metres off, along a gantry.
        death:
          by: ordeal
          skill: athletics
          difs: 14
          text: The suit radio of {victim} stays in range for eleven minutes.

  sickbay:
    title: Sickbay
    rating: 1
    cards: [breaker, surveyor, courier, splicer, marshal, riveter]
    scenes:
      ward:
        title: The party
        text: You come in scorched from the ducts. Streamers hang over the beds, and a cake has been waiting for six years.
        do: {harm: 35, to: all}
        each:
          - {say: Sleep four hours under the surgeon's arms, do: {rest: 4, tended: true}}
          - {say: Sleep eight hours on the floor, do: {rest: 8}}
          - {say: Stay awake and look at the cake, do: {give: launch-code}}
        go: triage
      triage:
        text: The surgeon regrets that it cannot discharge so many patients. It needs parts.
        check:
          skill: convince
          difs: 14
          pass: {text: "{actor} talks it down to one donor.", go: consent}
          fail: {text: It calls the porter., go: porter}
      consent:
        death:
          by: ballot
          ask: Whose name goes on the form?
          skill: convince
          difs: 10
          text: It thanks {victim} by name, and unlocks the door.
      porter:
        death:
          by: fight
          encounter: loader
          text: The porter lifts {victim} with great care, and carries the parcel away.

  bridge:
    title: The Bridge
    rating: 1
    cards: [breaker, surveyor, courier, splicer, marshal, riveter]
    scenes:
      console:
        title: Many voices
        text: Every radio on the bridge says welcome back. The lifeboat launches only for crew.
        vote:
          - {say: Hack yourselves onto the manifest, go: hack}
          - {say: Pass yourselves off as the relief shift, go: bluff}
      hack:
        check:
          skill: hack
          difs: 16
          pass: {do: {set: {on-manifest: true}}, go: helm}
          fail: choir
      bluff:
        check:
          skill: disguise
          difs: 14
          pass: {do: {set: {on-manifest: true}}, go: helm}
          fail: choir
      choir:
        text: The voices stop, and then say one word together.
        fight:
          encounter: choir
          won: helm
          death: "There is a new voice on the radios, and it belongs to {victim}."
      helm:
        text: The ship will not release a boat unless it has a captain. The chair has straps, and needles.
        death:
          by: sacrifice
          ask: Will you take command?
          text: Every speaker aboard says, in the voice of {victim}, that you had better run.

  lifeboat:
    title: The Lifeboat
    rating: 1
    cards: [courier, splicer, surveyor]
    doom: {after: 8, text: The air runs out first., ending: crew}
    scenes:
      cradle:
        text: One seat, one keypad, and four clamps as thick as your leg.
        vote:
          - {say: Type the birthday, when: has launch-code, go: away}
          - {say: Give your crew number, when: on-manifest, go: burn}
          - {say: Rewire the clamps, go: clamps}
      clamps:
        check: {skill: craft, difs: 11, pass: burn, fail: kept}
      burn:
        text: The boat drops. The cargo doors are closing across your way.
        check: {skill: initiative, difs: 10, pass: away, fail: kept}
      away: {ending: adrift}
      kept: {ending: crew}

encounters:
  hounds: {map: deck, monsters: [scrap-hound, scrap-hound], health: 55}
  loader: {map: deck, monsters: [stray-loader, stray-loader]}
  choir: {map: deck, monsters: [relay-choir]}

maps:
  deck:
    name: A cargo deck
    terrain: |
      ...#....#...
      ...o....o...
      .....,,.....
      .....,,.....
      ...o....o...
      ...#....#...
    starts: {party: [a2, a3, a4, a5], monsters: [l3, l4]}

endings:
  adrift:
    title: Salvage Rights
    escaped: true
    text: "A tug finds {actor} nine days later. The share of {ghosts} comes to very little."
  crew:
    title: Full Complement
    escaped: false
    text: The ship logs a full crew, and goes back to waiting.
