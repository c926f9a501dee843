episodes:
  pig:
    title: The Salt Pig
    rating: 3
    text: >-
      You arrive up to your shins in harbour. The Pig stands on stilts at the end of a quay, and at
      spring tides the customers lift their feet without breaking off what they were saying.
    aftermath: reckoning
    doom:
      text: >-
        The tide does not wait for you to make up your minds. It comes in at the door, has a look
        round, and goes out again with {victim}.
    scenes:
      quay:
        title: The quay
        image: {file: pictures/pig.svg, alt: "An inn on stilts above moonlit water, under a sign that shows a pig."}
        text:
          - >-
            The Compass bobs up beside you. The Pig is shut, for the first time in memory, and
            somebody has chalked a tall grey man on the door. From under an upturned boat, a voice
            asks if you are from Mother Quill, and when you say what has happened it is quiet for so
            long that you lift the boat.
          - >-
            He is called Wick, he is about eleven, and he washes the pots. He carried her notes to
            all of you. He also carried one *back*.
          - speaker: Wick
            text: >-
              I never saw the face, it was all hat. But I'd know the voice. Only I'm not saying
              anything out here, because they've been after me since teatime, and there's one behind you.
        do: {give: compass}
        vote:
          - {say: Get him along the quay to the Pig, go: escort}
          - {say: Hide him in a herring barrel and roll him there, go: barrel}
          - {say: Leave him under the boat and break in without him, go: alone}

      escort:
        title: Forty yards
        text: >-
          He will walk if somebody is near him, he says, and not otherwise. They are coming up the
          harbour steps, quite dry.
        hazards:
          - say: Cut a net down on the duns
            text: It does not hold them, but they stop to make a note of the damage.
            do: {heal: 8, to: all}
          - say: Grease the cobbles
            do: {harm: 1d6, to: all}
        fight:
          encounter: quayside
          won: {text: "Wick goes in through the cat door, and lets you in by the other one.", go: witness}
          lost:
            text: >-
              They do not hurt him. One of them bends down and says something in his ear, and he goes
              off along the quay like a much older person, and does not know you.
            do: {add: {lamps: -1}}
            go: cellar
          death: >-
            {victim} steps between the boy and a long grey arm. It goes through {them} as far as
            the elbow, and comes out holding something small. They seem to think that it will do.

      barrel:
        text: >-
          It is a good plan, apart from the slope. The duns stand aside politely for a barrel. Then
          it begins to get away from you.
        check:
          who: all
          skill: strength
          difs: 45
          pass:
            text: You fetch up against the door in a heap. Wick is sick, and then says that he is ready.
            do: {give: sea-legs, to: all}
            go: witness
          fail:
            text: >-
              It takes the end of the quay at a good speed. He bobs up, swearing, and strikes out for
              a different town.
            do: {harm: 1d8, to: all}
            go: cellar

      alone:
        text: >-
          "That's right," says the boat. "I would." You put a shoulder to the door. When you look
          back the boat has been turned right way up, very neatly, and there is nobody near it.
        do: {add: {lamps: -1}}
        go: cellar

      witness:
        title: The witness
        text: >-
          He stands on the bar with his eyes shut, and has each of you say, "Tell her I'll be there."
          He takes it seriously. He asks for one or two of you again.
        random:
          - weight: 2
            when: anybody has debtor and not caught and living > 2
            text: >-
              "It's not that one," he says at last, pointing. "I can't do better than that. You've
              all come out different, going through the Compass."
            do:
              - {to: random, only: not has debtor and not player has vouched, give: vouched}
              - {add: {evidence: 1}}
            go: cellar
          - weight: 1
            text:
              - >-
                He opens his eyes, and looks frightened, and says that he will only tell one of you.
                He picks {actor}, and whispers.
              - to: actor
                text: >-
                  {not caught ? {has debtor ? "It's you," he says. "I'll say it was nobody if
                  you let me go home." | "The one that owes is {holder debtor}," he says. "Don't look."}
                  | "It's none of these," he says. "Whoever it was, you've lost them on the way."}
            do: {add: {evidence: 1}}
            go: cellar

      cellar:
        title: Low water
        text:
          - when: seen witness
            text: >-
              Wick asks who will do his wages now. She used to put a penny of it by for him every week,
              without telling the cook, and he was not supposed to know. You find the page. It comes to
              a good deal more than a penny a week, and beside it she has written *Arithmetic, when he
              is twelve. Insist.* He goes off to bed with it inside his shirt.
          - >-
            The Pig's cellar is the sea. The barrels hang under the floor in nets, and Mother Quill's
            desk is bolted to the wall above the tide mark, with her pen still in it. On the blotter,
            backwards, you can make out part of a letter: {loan is child ? *nobody could blame you, with
            the child so ill* | {loan is shop ? *it was a good little shop, and I told you so at the
            time* | *I was there, you know, and I thought that you sang beautifully*}}. {caught ? It
            is too late to deliver it. | Somebody in the room has stopped breathing, but the water makes
            it hard to tell who.} You have a few minutes
            to poke about, each in a different corner.
        each:
          - say: Try the drawer that sticks
            when: not has tally-stick
            text: >-
              It was sticking because of half a hazel stick. {lost tally-stick ? The dead must have
              their own post, for you last saw it going with one of them.}
            do: {give: tally-stick}
          - say: Read what the pot-boys have scratched on the beam
            text: Most of it is about the cook. One line is practical.
            do: {give: wet-sponge}
          - say: Read the licence over the door
            text: It is the same in all seven houses, and you have never read to the end before.
            do: {give: house-rule}
          - say: Sit with your feet in the water
            do: {heal: 2d6}
        call: knocking
        go: tide

      tide:
        title: High water
        text: >-
          The floor has begun to shine. The Compass will not go while it is wet, and the only dry
          place left is the top of the bar, which is long enough for all of you but one. There is a
          jug of small beer on it, and a dish of salt.
        each:
          - say: Sponge your sleeves while nobody is looking
            when: has wet-sponge
            text: It comes off like a dream.
            do: {set: {chalk: 0}}
          - {say: Get a good grip on the beer pump}
        call: moment
        vote:
          - {say: Decide who gets down, go: decided}
          - {say: Let the sea decide, go: scramble}

      decided:
        text: You write on beer mats, and float them into a hat.
        death:
          by: ballot
          ask: Who gets down off the bar?
          skill: willpower
          difs: 50
          text: >-
            {victim} lowers {themself} in as if it were a bath, and remarks that it is not so
            cold once you are under. Then {they} {are} under.

      scramble:
        text: >-
          Nobody pushes. Everybody just gets, very gradually, wider. The first wave comes along the
          bar like a barman with a cloth.
        death:
          by: ordeal
          skill: willpower
          difs: 50
          text: >-
            It is {victim} who lets go, to scratch {their} nose. You will always wonder if {they}
            meant to.
