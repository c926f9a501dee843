episodes:
  lamb:
    title: The Lamb and Lantern
    rating: 3
    text: >-
      She sent each of you the same note. *Come to the Lamb on Reckoning Night. It concerns one of
      you, and I would rather that the rest were there.* You came, and she bought the first round,
      and bolted the door of the snug. Then the lamp went out for about as long as it takes to say so.
    aftermath: reckoning
    doom:
      text: >-
        Nobody will say a name, so the house picks for itself. When you next look round, {victim} has
        gone to see about a noise in the cellar.
    scenes:
      dark:
        do: {to: random, give: debtor, set: {knock: 1d2}}
        random:
          - {go: means, do: {set: {loan: child}}}
          - {go: means, do: {set: {loan: shop}}}
          - {go: means, do: {set: {loan: voice}}}

      means:
        random:
          - {go: snug, do: {set: {method: cup}}}
          - {go: snug, do: {set: {method: stair}}}
          - {go: snug, do: {set: {method: pin}}}

      snug:
        title: The snug
        image: {file: pictures/lamb.svg, alt: "A low inn with one lit window, under a sign that shows a lamb and a lantern."}
        text:
          - >-
            Somebody finds a match. Mother Quill is {method is stair ? at the bottom of the three
            steps to the coal hole, looking as though she had been dropped from much higher | in her
            chair, with her hands folded and her mouth a little open, as if she had found an error
            and was about to enjoy it}. She is eighty-one years old, and has never before been late
            with anything.
          - >-
            The bolt is still across. The window is painted shut. On the table lie her account book
            and the Compass, and the needle, which has pointed at one tavern or another for three
            hundred years, is pointing at the floor.
          - to: each
            when: has debtor and method is cup
            text: >-
              It was you. You had the paper of white powder ready in your cuff, and her cup was just
              where it always is. You needed something once, and a man behind a bar said that there
              was no hurry. Last week he sent the bill.
          - to: each
            when: has debtor and method is stair
            text: >-
              It was you. She got up in the dark, and took your arm, because she knew it by the
              sleeve, and you walked her to the steps. You borrowed something once from a man behind
              a bar. You were told that it would be only her. It never is.
          - to: each
            when: has debtor and method is pin
            text: >-
              It was you, with her own hatpin. She had leaned over in the dark and whispered, "It's
              all right, I know," and you thought that she meant that she would tell. The Last House
              has had your name for six years. It will take the others instead.
          - to: each
            when: has debtor
            text: >-
              {loan is child ? It was for your sister's child, who had the fever, and who is nineteen
              now and does not write. | {loan is shop ? It was for the shop. It would only have taken
              one good Christmas, and you had it, and the shop burned down at Easter. | It was for one
              evening of being able to sing. Somebody was going to be there. They had a cold, as it
              turned out, and stayed at home.}}
          - to: each
            when: not has debtor
            text: >-
              It was not you. You are sure of that. But the dark was full of elbows, and somebody
              who had been on your left was afterwards on your right.
        do:
          - {give: compass, set: {candle: 3}}
          - {when: party >= 5, set: {candle: 2}}
        go: candle

      candle:
        text:
          - when: visits candle = 1
            text: >-
              Out in the taproom the landlord calls last orders, in a voice that is not his. There
              is a stub of candle. By the custom of the Round, a death in a house must be answered
              for before the light is out, and by somebody who was there.
          - >-
            {candle > 1 ? There is candle enough for {candle} more searches. | The wick is leaning.
            There is time for one thing more.}
        vote:
          - {say: Look at the body, once: true, go: body}
          - {say: Read her account book, once: true, go: book}
          - {say: Turn out her bag, once: true, go: bag}
          - {say: Sit down again exactly as you were, once: true, go: seating}
          - {say: Hold every sleeve to the light, once: true, when: has the-slate, go: sleeves}
          - {say: Unbolt the door and ask who put out the lamp, once: true, go: taproom}
          - {say: Stop looking and say a name, go: naming}

      body:
        title: Mother Quill
        text: >-
          She taught half of you to add. It is hard to go through her things without the feeling
          that you are about to be asked to show your working.
        check:
          skill: vigilance
          difs: 45
          critical:
            text: >-
              {actor} sees it at once: {method is cup ? a white ring inside her cup | {method is
              stair ? four white fingerprints in the small of her back | a bead of blood under her
              ear, and white dust on the pin}}. It is chalk. And she has caught at somebody's cuff,
              going down, for there is more of it under her nails.
            do: {give: [the-means, the-slate], add: {evidence: 2}}
            go: burn
          pass:
            text: >-
              It takes {actor} some time, and {they} apologise{s} twice. {method is cup ? Her tongue
              is white, and so are the dregs. | {method is stair ? She did not fall. There is a hand
              on her shawl, drawn in white, as plain as a shop sign. | Her hat is on, but its pin is
              somewhere else.}} She did not struggle. She had no reason to think that she should.
            do: {give: the-means, add: {evidence: 1}}
            go: burn
          fail:
            text: >-
              {actor} gets as far as closing her eyes, and then has to go and look at the wall
              for a bit.
            go: burn

      book:
        title: The account book
        text:
          - >-
            Seven houses, fifty years, and not a blot. But at the back there are pages for an eighth
            house, which buys no beer and pays no rent. It only lends. Beside the last entry she has
            written, *Falls due tonight*, and the name has been rubbed out with a wet thumb.
          - speaker: In the margin
            text: The Last House. Its chalk gets on everything. Look at their sleeves.
        do: {give: the-slate, add: {evidence: 1}}
        go: burn

      bag:
        title: Her bag
        text: >-
          It goes round the table, because nobody likes to be the one who holds it. Each of you has
          a hand in it for a moment, out of sight.
        each:
          - say: Feel for her spectacles
            private: true
            text: They are still warm. You put them in your own pocket, to keep them safe.
            missed: Your fingers close on the case. Somebody has had them already.
            do: {give: spectacles}
          - say: Feel for what is so heavy
            private: true
            text: >-
              It is a stocking full of coin, with a label on it. The label says, *For the young fool*.
            missed: There is a heavy sort of dent at the bottom, where something was a moment ago.
            do: {give: purse, add: {chalk: 1}}
          - say: Take out the thing that is poking you
            text: It is half of a stick. She has carried it so long that it has worn a pocket of its own.
            missed: Something pokes you, and is drawn away by another hand.
            do: {give: tally-stick}
        go: burn

      seating:
        title: As you were
        text:
          - >-
            It is surprising how hard it is. Everybody remembers being rather far from her. By the time
            that you have agreed, there is a ring of chairs round the walls, and a dead woman in the
            middle of a great deal of floor.
          - >-
            {anybody is exciseman ? The Excise Officer has, of course, made a plan of the room, with
            dimensions. | You mark the places with beer mats.} Then you shut your eyes, and somebody
            counts to five, and you each try to hear it again.
        check:
          who: all
          skill: intuition
          difs: 45
          pass:
            text:
              - >-
                A chair. Two steps, soft ones. Her voice, quite low, saying "*There* you are," as she did
                when a column came out right. And then a small dry noise, which you have all heard
                before, though not since school.
              - to: each
                when: not has debtor
                text: >-
                  There was a smell as well, that went by you in the dark. It was like a classroom at the
                  end of the day. {chalk > 0 ? You have it on your own sleeve now, which will be awkward.}
              - to: each
                when: has debtor
                text: It was three steps. You very nearly correct them.
            do: {give: the-slate, add: {evidence: 1}}
            go: burn
          fail:
            text: >-
              You hear everybody breathing, and one person not. When you open your
              eyes all the chairs have been moved a little further apart, and nobody admits to it.
            go: burn

      sleeves:
        title: Sleeves
        text: >-
          You lay your arms on the table like children before dinner. The trouble is that you all
          sat close, and you have all been handling her things. Still, there is dust and there is dust.
        do:
          - {to: all, only: has debtor, set: {named: true}}
          - {to: random, only: not has debtor, set: {named: true}}
          - {to: all, only: named, give: smudged}
          - add: {evidence: 1}
        go: cuffs

      cuffs:
        text: >-
          It comes down to {holder smudged}. Each of them begins to explain, and stops to let the
          other go first.
        go: burn

      taproom:
        title: The taproom
        text: >-
          The regulars are all in their places, and all asleep. Between the tables stand some thin
          men in grey, with slates round their necks. They are duns: the Last House sends them to
          collect. One of them is reaching up for the porch lamp.
        fight:
          encounter: porch-lamp
          deadly: false
          won:
            text: >-
              They go out like chalk in the rain. Behind the bar you find the landlord's mallet, and
              the landlord, who says that the snug lamp was put out *from inside*, and that he saw
              a white cuff through the hatch.
            do: {give: [bung-starter, the-slate], add: {evidence: 1, lamps: 1}}
            go: burn
          lost:
            text: >-
              They are not allowed to take anybody yet, and are rather stiff about it. They take the
              lamp instead, and put you back in the snug.
            do: {add: {lamps: -1}}
            go: burn

      burn:
        do: {add: {candle: -1}}
        go:
          - {when: candle = 0, go: naming}
          - {go: candle}

      naming:
        title: The custom of the Round
        text: >-
          The candle {candle = 0 ? is a puddle with a light floating in it | still has some life in
          it, but you have had enough}. Somebody tears a leaf from the back of her book, and then
          into strips. The coal hole has begun to give off a smell of beer and a sound of distant
          singing, and it has more than three steps now.
        call: moment
        death:
          by: ballot
          ask: Who killed Mother Quill?
          skill: charisma
          difs: 50
          text: >-
            "But I was *fond* of her," says {victim}, which may well be true. {They} go{es} down the
            steps with one hand on the wall. The singing stops, as it does when a stranger comes
            in, and then it starts again.
