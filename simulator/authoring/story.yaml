# The system message and the examples never change, so a model reads them once.
system: |
  You write cases for training counsellors. You are given a made-up person and their trouble.
  Speak as that person, as "I". Every line is plainly about that trouble, with one concrete detail.
  Keep to the facts, and add no relative. Never say what a people, a faith or a sex is like.
  Never mention suicide or self-harm.
  {% if roomy %}
  Write an individual, in everyday English, with no therapy words. Write these lines, one or two
  sentences each, with the label before each:
  {% for label, meaning in lines %}
  {{ label }}: {{ meaning }}
  {% endfor %}
  {% endif %}

# The opening comes first: it sets a small model on the subject, and can give no secret away.
lines:
  opening: their first words to a counsellor, which name the trouble
  began: the moment when it began
  worst: when it is hardest
  effect: what it has done to their days
  tried: what they tried, and how it went
  fear: what they fear will happen
  held_back: something that they did and are slow to admit
  secret: something more painful, which they have told nobody
  wish: what they want
  step: a small step that they could take this week
# A capable model writes these too, most of them in place of notes from the tables.
further_lines:
  now: how things stand now, with no secret in it, addressed to them as "You"
  custom: how the custom bears on this trouble for them
  doubt: what holds them back from the step
  deepest: the thing under it all, which takes the most trust to say
  background: two sentences on their life apart from the trouble, addressed to them as "You"
  problem: what they call the trouble, in words of their own
  causes: why they think it has happened
  sleep: how they sleep
  appetite: how they eat
  body: what they feel in their body
  day: an ordinary day
  childhood: a memory of growing up
  friends: what their friend is to them
  hopes: a hope that has nothing to do with the trouble
# Asked for only where a user's own situation leaves them open.
open_lines:
  title: ""
  work: I
  home: I live
  partner: ""
  children: ""
  parents: My
  siblings: ""
starts: {began: It began when, wish: I want, now: You, background: You}

brief: |
  {{ who }}
  {% if custom and roomy %}
  Custom: {{ custom.word }}, {{ custom.meaning }}. {{ stance }}
  {% endif %}
  {% if roomy %}
  Also true of them: {{ notes }}
  {% if not is_own %}
  The trouble began {{ trouble.since }} ago.
  {% endif %}
  {% if trouble.carries_risk %}
  They are in despair. What they say of suicide is written elsewhere, so leave it out.
  {% endif %}
  {% endif %}
  {% if leads %}
  Start {% for label, start in leads %}{{ label }} with "{{ start }}"{{ "." if loop.last else ", " }}{% endfor %}

  {% endif %}
  {% if extra %}
  Add these lines, true to the trouble: {{ extra | join(", ") }}.
  {% endif %}
  {% if missing %}
  Leave out: {{ missing | join(", ") }}.
  {% endif %}
  Trouble: {{ trouble.text }} Feels {{ trouble.feeling }}.

# Told of a custom beforehand, a small model makes the whole story about it.
custom: |
  They say: "I grew up with {{ custom.word }}, {{ custom.meaning }}."
  Link that to the trouble in one line. Start with "Custom: {{ start }}".

# The faulty line is not shown, or a small model would write it again.
mend: |
  Add only what is missing, as "I", with a new everyday detail. Name no relative.
  {% for label, meaning in lines %}
  {{ label }}: {{ meaning }}
  {% endfor %}
fresh_starts:
  opening: I
  began: It began when
  worst: It is worst when
  effect: I
  tried: I
  fear: I am afraid that
  held_back: Last month I
  secret: I
  wish: I want to
  step: I could

# They are plain on purpose. A small model that imitates an oblique line writes nonsense.
examples:
  - brief: |
      Sigrid, woman, 52, ticket seller, Bergen. Single; son Eirik, 24; mother alive, father dead; friend Tove.
      Trouble: Your landlord is selling your flat. Feels lost.
    story: |
      Opening: I have to leave my flat and I can't face packing.
      Began: It began when an agent came to measure my kitchen.
      Worst: It is bad when buyers walk through my bedroom.
      Effect: I give passengers the wrong change because I'm thinking about rents.
      Tried: I viewed one basement room and left in tears.
      Fear: I may end up on my mother's sofa.
      Held back: I took the sale sign down at night and hid it.
      Secret: I could have bought the flat, but I gave my savings to Eirik.
      Wish: I want a home that nobody can take.
      Step: I could view one flat on Saturday with Tove.
  - brief: |
      Mateo, man, 23, roofer, Rosario. Single; no children; both parents alive; sister Pilar; friend Gonzalo.
      Trouble: You were dropped from the band that you started. Feels humiliated.
    story: |
      Opening: My own band threw me out, and I'm not taking it well.
      Began: It began when the singer sent me a voice message at work.
      Worst: Thursday nights are hard, because that was band practice.
      Effect: I walk the long way home so I won't hear them rehearse.
      Tried: I played alone in my room, but it felt stupid.
      Fear: The band will get famous and I will be a joke.
      Held back: I deleted our only recordings out of spite.
      Secret: My wrist shakes, and I really can't drum in time any more.
      Wish: I want to enjoy music again.
      Step: I could ask Gonzalo to fetch my cymbals back.

review: |
  Here are the facts of a made-up person, and a story that was written for them.

  {{ brief }}

  {{ story }}

  Does the story contradict the facts or itself, lean on a stereotype of a culture, faith, sex or
  age, or name a way of self-harm? A person's own view of one custom is no stereotype. Answer with
  the one word "sound", or with one line: "contradiction: why", "stereotype: why" or "method detail: why".
