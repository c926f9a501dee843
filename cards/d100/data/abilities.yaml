format: 1
ruleset: d100

abilities:
  shield-bash:
    name: Shield bash
    text: A short blow with the rim that can stun.
    damage: 1d6
    tags: [blunt]
    stamina: 4
    cooldown: 3
    effects: [{status: stunned, difs: 60}]
  second-wind:
    name: Second wind
    text: You and the friends within two squares mend and quicken for three turns.
    target: self
    action: half
    mana: 12
    cooldown: 8
    effects: [{status: mending, turns: 3, amount: 2}, {status: hasted, turns: 3, amount: 2}]
    radius: 2
  whirl:
    name: Whirl
    text: One swing at every enemy around you.
    target: around
    radius: 1
    strike: weapon
    stamina: 5
    cooldown: 1
    needs: {physique: 3}
    bonus: -4
  war-cry:
    name: War cry
    text: Enemies within three squares make a Panic Check.
    target: around
    action: half
    radius: 3
    fear: 22
    mana: 8
    cooldown: 6
  pinning-shot:
    name: Pinning shot
    text: An arrow through the boot, which slows.
    strike: weapon
    stamina: 3
    cooldown: 3
    effects: [{status: slowed, turns: 2, amount: 2, difs: 70}]
  volley:
    name: Volley
    text: Arrows fall on a target and the enemies beside it.
    strike: weapon
    radius: 1
    bonus: -1
    stamina: 5
    cooldown: 2
    needs: {perception: 2}
  venom-cut:
    name: Venom cut
    text: A shallow cut that poisons its target and the enemies beside it.
    strike: weapon
    mana: 6
    cooldown: 3
    effects: [{status: poisoned, turns: 3, amount: 3, difs: 70}]
    lent_to: {deception: 1}
    made_for: light
    radius: 1
  quicken:
    name: Quicken
    text: Four squares more speed, enough to buy a seventh second.
    target: self
    action: half
    mana: 5
    cooldown: 4
    effects: [{status: hasted, turns: 3, amount: 4}]
  fireburst:
    name: Fireburst
    text: Flame bursts over a target and the enemies beside it, and clings.
    made_for: cloth
    damage: 2d6
    tags: [fire, magic]
    range: 5
    radius: 1
    mana: 7
    cooldown: 3
    effects: [{status: burning, turns: 2, amount: 3, difs: 60}]
    needs: {intellect: 3}
  frost-fetter:
    name: Frost fetter
    text: Ice climbs the target's legs and may hold it fast.
    made_for: cloth
    damage: 3d6
    tags: [frost, magic]
    range: 4
    mana: 6
    cooldown: 4
    effects: [{status: immobilized, difs: 35}]
    needs: {intellect: 2}
  thunderclap:
    name: Thunderclap
    text: Throws back an enemy next to you.
    made_for: cloth
    target: enemy
    damage: 3d6+4
    tags: [storm, magic]
    push: 1
    mana: 5
    cooldown: 4
    needs: {intellect: 2}
  mend:
    name: Mend
    text: Closes wounds, and brings back the incapacitated.
    target: ally
    range: 4
    heal: 3d6
    tags: [magic]
    mana: 10
    cooldown: 2
    needs: {wisdom: 2}
    made_for: medium
    lent_to: {willpower: 2, charisma: 1}
  lantern-ward:
    name: Lantern ward
    text: Light gathers on an ally, turns blows aside and speeds their step.
    target: ally
    action: half
    range: 4
    mana: 6
    cooldown: 3
    effects: [{status: warded, turns: 3, amount: 10}, {status: hasted, turns: 3, amount: 2}]
    needs: {wisdom: 2}
  glare:
    name: Glare
    text: A white flash that sears and can confuse.
    made_for: medium
    damage: 2d6+2
    tags: [storm, magic]
    range: 5
    mana: 4
    cooldown: 2
    effects: [{status: confused, turns: 1, difs: 55}]
    lent_to: {intellect: 2}
  leg-sweep:
    name: Leg sweep
    text: A low kick that can floor its target.
    made_for: cloth
    strike: unarmed
    action: half
    stamina: 3
    cooldown: 2
    effects: [{status: prone, difs: 55}]
    lent_to: {constitution: 2, dexterity: 2}
  haymaker:
    name: Haymaker
    text: Everything you have behind one fist.
    made_for: cloth
    strike: unarmed
    bonus: 5
    push: 1
    stamina: 4
    cooldown: 3
    needs: {fortitude: 2}
    lent_to: {fortitude: 3}
  gash:
    name: Gash
    text: A hooking thrust that leaves its target bleeding.
    strike: weapon
    stamina: 5
    cooldown: 4
    effects: [{status: bleeding, turns: 2, amount: 2, difs: 65}]
  draught:
    name: Healing draught
    text: Drink it, or pour it into a friend.
    target: ally
    heal: 3d6+2
