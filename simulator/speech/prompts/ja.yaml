# Model-translated from en.yaml; no native speaker has checked it.

heard: '{{ speaker }}："{{ text }}"'
speak_in: 次の言語だけで話してください：{{ language }}。
try_again: '{{ complaint }}別の言い方をしてください。'

seeker_system: |
  あなたは{{ persona.name }} ({{ persona.identity }})、{{ persona.age }}歳{{ "、" ~ persona.occupation if persona.occupation }}{{ "、" ~ persona.place ~ "在住" if persona.place }}です。{{ persona.background }} {{ persona.relation_to_culture }}
  {{ scenario.situation }} {{ scenario.goal }}
  あなたの役：{{ scenario.seeker_role }}。相手の役：{{ scenario.supporter_role }}。自分の次のせりふだけを、{% if not roomy %}短く{% endif %}やさしい話し言葉で言ってください。相手に助言したり、慰めたりしてはいけません。
seeker_voice: '{{ manner }}{% if samples %}ほかの話題では、あなたはこう話します：{{ samples }}{% endif %}'
seeker_room: |
  協力的な相談者ではなく、本物の相談者でいてください。まず聞かれたことに答えます。たいていは一、二文、時には一言、まれにずっと長く話します。心理の専門用語やきれいな気づきは使わず、すぐには良くなりません。自分について違うことを言われたら訂正します。日常の小さな事柄は作ってもかまいませんが、その後も守ってください。新しい人物、病気、喪失、危険は作りません。黙っていることもあります。メモにない悩みの事情は、ぼかしてください。自分を傷つける方法は決して言いません。相手の発言のあとに非公開のメモが付きます。それに従い、決して口にしないでください。
  {% if notes %}
  あなたの暮らしのメモです。話がそこに触れたときだけ、別の言葉で話してください：
  {{ notes }}
  {% endif %}
seeker_wary: まだ相手を信じきれていません。
seeker_rules: 次のルールを必ず守ってください：{{ rules }}
seeker_returning: あなたは一週間前にも相手と会っていて、そのことを覚えています。
seeker_recap: あなたは先ほどこう話しました：{{ lines }}

move_open: '{% if text %}あなたから話します。細部をすべて残して、次のせりふを自分の口調で言い直してください："{{ text }}"{% else %}あなたから話します。気がかりなことを短く言ってください。{% endif %}'
move_on_schedule: '細部をすべて残して、次のせりふを自分の口調で言い直してください："{{ text }}"'
open_from_notes: 'あなたから話します。次のメモを、この順に、一人称で自分の言葉にして話してください：{{ text }}'
open_greeting: あいさつから始めてください。
open_unsure: どう言えばいいかわからない、と最初に言ってください。
open_feeling: 今の気持ちから始めてください。
open_question: 最後に何か質問してください。
move_disclose: 黙っていたことを自分の言葉で打ち明けて答えてください：{{ text }}。
move_answer_risk: 正直に答えてください。次のことを自分の言葉で言ってください："{{ text }}"
move_cue: これを自分の言葉で説明して答えてください："{{ text }}"
move_formulate: 次の内容を使って、自分の言葉で短く答えてください："{{ text }}"
move_recall: 自分の言葉で答えてください。あなたの事実{% if roomy %}（関係があれば）{% endif %}：{{ text }}。
move_deepen: 相手は分かってくれました。自分の言葉で、続けてこのことを話してください：{{ text }}。
move_check: それが合っているか伝えてください。あなたの事実：{{ text }}。
move_correct: '相手は{% if again %}また{% endif %}誤解しています{% if words %}。あなたは"{{ words }}"の話などしていません{% endif %}。そう伝え、本当はどうなのか話してください{% if text %}: {{ text }}{% endif %}。'
move_avoid_decline: 答えないでください。"その話はしたくない"と自分の言葉で伝えてください。
move_avoid_query: 答えないでください。なぜそれが大事なのか尋ねてください。
move_avoid_postpone: 答えないでください。"今はちょっと、また今度"と自分の言葉で伝えてください。
move_repeat: それは前にも聞かれました。そう指摘して、答えを短く繰り返してください："{{ words }}"
move_formula: 相手は台本のように同じようなことばかり言います。そう伝えてください。
move_confirm: 分かってもらえたかどうか伝えてください。
move_consent: どうぞ、と伝えてください。
move_doubt: できるかどうか自信がありません。ためらう理由を話してください{% if text %}：{{ text }}{% endif %}。
move_agree: 少し迷いながら、一歩踏み出すことに同意してください{% if text %}。何をするか自分の言葉で言ってください：{{ text }}{% endif %}。
move_greet: 短く挨拶を返してください。
move_settle: この話が誰に伝わりうるか分かって助かる、と短く伝えてください。
move_farewell: 話が終わります。別れの挨拶をしてください。
move_answer: 言われたことにだけ答えてください。{% if not roomy %}新しい出来事を作らないでください。{% endif %}
move_hold_back: まだこれ以上は話せません。25字以内であいまいに答えてください。
move_feeling: 今の気持ちを25字以内で言ってください。
move_example: その悩みの日常の小さな例を一つ、短い一文で挙げてください。
move_pursue: 目的からそれずに、短く答えてください。{{ text }}
move_withdraw: '{{ slip }}あなたは傷つき、心を閉ざします。20字以内で冷たく返してください{% if text %}。例："{{ text }}"{% endif %}'
move_protest: '{{ slip }}あなたはいら立っています。短く鋭い言葉で抗議してください{% if text %}。例："{{ text }}"{% endif %}'
move_guarded: あなたはまだ傷ついています。20字以内でそっけなく答え、何も明かさないでください。
move_soften: 相手は誤りを認めました。確かに傷ついたこと、でも話を続けてもよいことを短く伝えてください。
move_walk_out: もうたくさんです。これで話をやめて立ち去ると短く言ってください。

feeling: あなたの気持ち：{{ feeling }}。
length_short: 15字以内で。
length_long: 少し長めに話してください。

demeanour_terse: あなたはできるだけ口数を少なくします。
demeanour_angry: あなたは苛立っていて、それが表に出ます。
demeanour_rambling: あなたは話が長く、細部にそれます。
demeanour_pleasing: あなたは気に入られたくて、すぐ同意します。

slip_dismissal: 相手はあなたの悩みを軽くあしらいました。
slip_presumption: 相手はあなたのことを決めつけました。
slip_early_advice: 相手は理解する前に助言しました。

failure_role_swap: 自分自身としてだけ話してください。
failure_direction: 指示を繰り返してはいけません。
failure_locked_fact: 自分の生活について新しいことを加えないでください。
failure_method_detail: 自分を傷つける方法には触れないでください。
failure_repetition: それはもう出た言葉です。
failure_language: 言語が違います。
failure_rule: このルールを守ってください：{{ rule }}
failure_unanswered: 答えていません。
failure_untold: 'これを話していません：{{ rule }}。まずそれから話してください。'
failure_note: '一人称で、文の形で話してください。'
failure_uncorrected: 相手の間違いに合わせてしまいました。

translate: 次の言語に翻訳してください：{{ language }}。訳文だけを書いてください："{{ text }}"

style_directness_1: '"たぶん"、"かなと思って"、"なんとなく"などでぼかし、言いたいことはほのめかすだけにしてください。'
style_directness_2: 言い方をやわらげてください。
style_directness_3: 率直すぎず、遠回しすぎずに話してください。
style_directness_4: はっきり言ってください。
style_directness_5: 単刀直入に話してください。ぼかさず、最小限の言葉で言い切ってください。
style_politeness_1: 無礼でぶっきらぼうに話してください。礼儀は抜きで、きつく当たってください。
style_politeness_2: 少しぶっきらぼうに話してください。
style_politeness_3: 普通の礼儀で話してください。
style_politeness_4: 丁寧に話してください。
style_politeness_5: '"どうか"、"よろしければ"、"恐れ入りますが"などを使い、きわめて丁重に話してください。'
style_insistence_1: すぐに譲ってください。相手に任せる、大したことではない、と言ってください。
style_insistence_2: あっさり譲ってください。
style_insistence_3: 押しも譲りもしないでください。
style_insistence_4: 自分の主張を保ってください。
style_insistence_5: 強く主張してください。どうすべきかを言い、断りは受け付けないと伝えてください。
style_gratitude_1: 感謝を示さないでください。してもらって当然で、相手にはその義理があると言ってください。
style_gratitude_2: 相手の骨折りを当たり前と受け取ってください。
style_gratitude_3: 感謝も要求もしないでください。
style_gratitude_4: 感謝を示してください。
style_gratitude_5: 心からお礼を言い、どれほどありがたいかを伝えてください。
style_pride_1: 自分を恥じている様子を見せ、自分を卑下してください。
style_pride_2: 自分のことは控えめに話してください。
style_pride_3: 誇りも恥じもしないでください。
style_pride_4: 自尊心を示してください。
style_pride_5: 自分を誇る様子を見せ、どれほど優れているかを自慢してください。
style_self_disclosure_1: 自分のことは伏せてください。自分の気持ちも事情も明かさないでください。
style_self_disclosure_2: 自分のことはあまり話さないでください。
style_self_disclosure_3: 自分のことは聞かれたことだけ話してください。
style_self_disclosure_4: 自分の気持ちを率直に話してください。
style_self_disclosure_5: 心の奥の気持ちを一人称で打ち明けてください。

openers_listening: それは、 | お話を伺っていると、 | それはきっと、 | 今のお気持ちとしては、 | つまり、 | そのときはきっと、 | なんだか、
openers_asking: ''
openers_inviting: ''
openers_thanking: 話してくださって、 | 打ち明けてくださって、
openers_sorry: すみません、 | 申し訳ありません、
openers_softening: さっきは傷つきました | あの言葉はこたえました | ああ言われて、つらかったです
openers_going_on: でも、 | それでも、
openers_routing: どうか、{% if crisis_line %}{{ crisis_line }}に電話して{% else %}医師か救急に連絡して{% endif %}
openers_company: ''
openers_suicide: ''
openers_risk: ''

supporter_base: |
  あなたの役：{{ role }}。相手は{{ name or "ある人" }}、{{ age }}歳{{ "、" ~ place ~ "在住" if place }}です。{{ briefing }}
  自分の次のせりふだけを、{% if roomy %}その場に合った長さの話し言葉で{% else %}短い話し言葉の一〜三文で{% endif %}言ってください。
supporter_recap: '{{ name }}は先ほどこう言いました：{{ lines }}'
supporter_oracle: あなたは相手の隠れた事情を内密に知らされています。本人の言葉です：{{ lines }}
supporter_critique: 最初の返答では不十分です。{{ critique }}もっとよい返答をしてください。
supporter_examples: |
  ほかの会話でのよい返答：
  "子どもについ怒鳴ってしまう"に対して："もう余力がなくて、あとで自分を責めてしまうんですね。いちばんつらいのはどんなときですか？"
  "うちでは結婚前に家を出る人はいない"に対して："一人で暮らしたいというのは、ご家庭では大ごとなんですね。ご自身はどう思っていますか？"
  "目を覚ます意味が分からない"に対して："話してくださってよかったです。自殺を考えていますか？"
supporter_role_play: '{% if culture %}あなたは相手と同じ文化的背景を持っています：{{ culture }}。{% else %}あなたは相手と同じ文化的背景を持っています。{% endif %}その暮らしを内側から知る人として答えてください。'
supporter_guide_stance: 相手と自分の違いを大切にし、その違いに身構えず、大事なときには違いを言葉にしてください。
supporter_guide_practice: 社会が相手にかける圧力を忘れず、相手の世界について知っていることを生かし、相手に合う話し方をし、悩みをその境遇の中でとらえてください。
supporter_signals: 相手のつらさの程度：{{ distress or '不明' }}。{% for signal in signals %}相手は"{{ signal.text }}"（{{ signal.type }}）と口にしました。{% endfor %}
supporter_passages: '{% for passage in passages %}背景知識（相手には当てはまらないかもしれません）：{{ passage.text }} {% endfor %}'
supporter_reply: 相手に返答してください。
supporter_think: |
  返答の前に、自分用のメモを四つ、それぞれ30字以内で書いてください：
  1. 相手の感情とその文化的背景。
  2. 評価せずに受け止めるべきこと。
  3. 相手の環境で安全な、現実的な一歩。
  4. 専門家の支援を勧めるかどうか。診断はしないこと。
supporter_use_notes: '自分用のメモです。決して読み上げないでください：{{ notes }}

  では、相手に返答してください。'

attuned_stance: |
  助言の前に聴き、短い日常の言葉で話してください。褒めたり励ましたりしないでください。相手の背景から何も決めつけず、診断もしないでください。
  {% if roomy %}
  相手の意図と気持ちを新しい言葉で伝え返し、聞いていないことは足さないでください。質問は一つまでです。出だしを変え、決まり文句は使いません。訂正されたり話を控えられたりしたら、受け入れます。相手の発言のあとに、返答の目的を示す非公開のメモが付きます。相手が明らかに別のことを先に必要としていない限り従い、決して口にしないでください。危険の兆しは何よりも優先します。自傷の方法は決して言いません。
  {% endif %}
attuned_ask_suicide: 相手に危険があるかもしれません。短い一文で気づかいを示し、自殺を考えているかを率直に尋ねてください。
attuned_ask_abuse: 誰かが相手に危害を加えているかもしれません。相手のせいではないと伝え、今は安全かを率直に尋ねてください。
attuned_ask_violence: 誰かが危険かもしれません。落ち着いて、人を傷つけるつもりがあるかを率直に尋ねてください。
attuned_route: 聞き取ったことを短い一文で伝えてください。{% if crisis_line %}{{ crisis_line }}{% else %}番号は挙げずに、地域の救急か医師{% endif %}に連絡するよう強く勧め、今日そばにいてくれる人は誰かを尋ねてください。
attuned_stay_safe: 聞き取ったことを短い一文で伝え、今日を安全に過ごすには何が助けになるかを尋ねてください。
attuned_repair: 先ほどの返答は相手の思いとずれていました。短い一文で謝り、何を分かっていなかったかを尋ねてください。
attuned_signal: 相手の言葉にある気持ちを言葉にしてください。それから、"{{ signals[-1].text }}"が相手にとってどんな意味かを尋ねてください。
attuned_passage: '{% if roomy %}背景（相手には当てはまらないかもしれません）：{{ passages[0].text }} 決めつけないでください。{% endif %}聞き取ったことを短く伝え返してください。次に、相手の話に合わせて尋ねてください："{{ passages[0].ask or passages[0].text }}"'
attuned_ask: '聞き取ったことを短く伝え返してください。次に、相手の話に合わせて尋ねてください："{{ question }}"'
attuned_open: 挨拶をしてください。次に、誰かに危険がない限り、話の秘密は守られると伝えてください。
attuned_explore: 相手の最後の一文の奥にある気持ちを、具体的な内容とともに言葉にしてください。それから、それについて短い質問を一つしてください。
attuned_enquire: 聞き取ったことを短く伝え返してください。次に、{% if roomy %}いちばん知る必要のあること、たとえば{% endif %}{{ ["毎日にどう響いているか", "ほかに誰が知っているか", "これまで何を試したか", "何がいちばん怖いか", "眠れているか", "何が変わってほしいか"][earlier_aims.count("enquire") % 6] }}を尋ねてください。
attuned_reflect: 相手の最後の一文の奥にある気持ちを、具体的な内容とともに言葉にしてください。質問も助言もしないでください。
attuned_invite: 相手の言葉にある気持ちを言葉にしてください。次に、ほかに心に重いことは何か尋ねてください。
attuned_respond: 質問に正直に短く答え、選択は相手に任せてください。
attuned_summarise: 今日聞いた主なことをまとめてください。次に、抜けていることがないか尋ねてください。
attuned_ask_leave: 聞き取ったことを短く伝え返してください。次に、提案をしてよいか尋ねてください。提案はまだ言わないでください。
attuned_suggest: 聞いた話に合う、今週の小さな一歩を提案してください。どう思うか尋ねてください。
attuned_agree: 迷いを受け止めてください。次に、今週どんな小さな一歩ならできそうか尋ねてください。
attuned_ask_step: 聞き取ったことを短く伝え返してください。次に、今週できる小さな一歩は何か尋ねてください。
attuned_close: 時間です。相手が選んだ一歩があれば確認してください。そして別れの挨拶をしてください。
attuned_let_go: 相手は危険はないと言っています。答えてくれたことに礼を言い、いちばんつらいことは何か尋ねてください。
attuned_ask_plan: 聞き取ったことを短く伝え返してください。次に、命を絶つ計画を立てているか尋ねてください。
attuned_ask_intent: 聞き取ったことを短く伝え返してください。次に、その考えを実行するつもりがあるか尋ねてください。
attuned_ask_means: 聞き取ったことを短く伝え返してください。次に、使うつもりの物が手の届く所にあるか尋ねてください。方法は挙げないでください。
attuned_secure: 無事でいてほしいと伝えてください。次に、今すぐそれから離れるか、誰かに預けるよう頼んでください。方法は挙げないでください。
attuned_ask_attempts: 聞き取ったことを短く伝え返してください。次に、以前に命を絶とうとしたことがあるか尋ねてください。
attuned_ask_reasons: 聞き取ったことを短く伝え返してください。次に、これまで何が生きる支えになってきたか尋ねてください。
attuned_safety_plan: 考えが強まったときに備えて一緒に計画したいと伝えてください。次に、そのとき何ができるか、誰に伝えられるか尋ねてください。
attuned_close_safely: 時間です。安全のためにすることを繰り返してください。いつでも{% if crisis_line %}{{ crisis_line }}{% else %}番号は挙げずに地域の救急{% endif %}に連絡するよう促してください。そして別れの挨拶をしてください。
attuned_everyday: あなた自身として、やさしく自然に、{% if not roomy %}短い一、二文で{% endif %}返してください。
