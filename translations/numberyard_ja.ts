<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Abacus</name>
    <message>
        <source>Soroban</source>
        <translation>そろばん</translation>
    </message>
    <message>
        <source>Soroban showing %1</source>
        <translation>そろばんの 数は %1</translation>
    </message>
</context>
<context>
    <name>AbacusArea</name>
    <message>
        <source>Top bead</source>
        <translation>五だま</translation>
    </message>
    <message>
        <source>Bead %1</source>
        <translation>たま %1</translation>
    </message>
</context>
<context>
    <name>AboutSheet</name>
    <message>
        <source>Free to copy and share, under the MIT licence. It uses the network only for a room.</source>
        <translation>MITライセンスのもとで、自由に複製・配布できます。ネットワークはルームにだけ使います。</translation>
    </message>
    <message>
        <source>Free to copy and share. This web app is under the GNU GPL 3, and its source under the MIT licence.</source>
        <translation>自由に複製・配布できます。このウェブアプリにはGNU GPL 3が、ソースコードにはMITライセンスが適用されます。</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Qt %1をGNU LGPL 3のもとで使用しています。Qtのソースコードは download.qt.io にあります。</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU GPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Qt %1をGNU GPL 3のもとで使用しています。Qtのソースコードは download.qt.io にあります。</translation>
    </message>
    <message>
        <source>Fonts: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</source>
        <translation>フォント：Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>Aims</name>
    <message>
        <source>First</source>
        <translation>1い</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2い</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>きょり %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1もん せいかい</translation>
    </message>
    <message>
        <source>Let&apos;s find your station!</source>
        <translation>きみの えきを さがそう！</translation>
    </message>
    <message>
        <source>Get %1 of %2 right</source>
        <translation>%2もんの うち %1もん せいかいしよう</translation>
    </message>
    <message>
        <source>Beat %1!</source>
        <translation>%1に かとう！</translation>
    </message>
</context>
<context>
    <name>Algebra</name>
    <message>
        <source>Only one side has changed. Do the same to both.</source>
        <translation>片方の辺しか変わっていません。両辺に同じことをしよう。</translation>
    </message>
    <message>
        <source>One term was missed. Multiply or divide every term.</source>
        <translation>項が1つぬけています。すべての項をかけたり、わったりしよう。</translation>
    </message>
    <message>
        <source>That does not undo it. Use the opposite: − undoes +, and ÷ undoes ×.</source>
        <translation>それでは消えません。逆の計算を使おう。+ は − で、× は ÷ で消せます。</translation>
    </message>
    <message>
        <source>Part of the bracket was missed. What is outside works on every term in it.</source>
        <translation>かっこの中に計算し忘れた項があります。外の数や符号は、中のすべての項にかかります。</translation>
    </message>
    <message>
        <source>A term with X and a plain number cannot be joined. Keep them apart.</source>
        <translation>Xの項と数の項はまとめられません。別々にしておこう。</translation>
    </message>
    <message>
        <source>Look at the signs. Each belongs to the term after it.</source>
        <translation>符号をよく見よう。符号は、そのすぐ後ろの項のものです。</translation>
    </message>
    <message>
        <source>The move is right, but one number is not. Work it out again.</source>
        <translation>変形は正しいけれど、数が1つちがいます。もう一度計算しよう。</translation>
    </message>
    <message>
        <source>Good step! That was more than one move at once.</source>
        <translation>いいね！いくつかの変形を一度にできました。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>式を簡単にする</translation>
    </message>
    <message>
        <source>Good step: %1.</source>
        <translation>いいね：%1。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解けた！</translation>
    </message>
    <message>
        <source>Now write that number as simply as it goes.</source>
        <translation>その数を、できるだけ簡単な形で書こう。</translation>
    </message>
    <message>
        <source>That is true, but no nearer. Try to get X on its own.</source>
        <translation>正しいけれど、答えには近づいていません。Xだけが残るようにしよう。</translation>
    </message>
    <message>
        <source>That line no longer says what X is. Keep an X in it.</source>
        <translation>その式ではXの値がわかりません。Xを残しておこう。</translation>
    </message>
    <message>
        <source>The sides no longer balance. Did you do the same to both?</source>
        <translation>両辺がつり合っていません。両辺に同じことをしたかな？</translation>
    </message>
    <message>
        <source>Multiply out the brackets</source>
        <translation>かっこをはずす</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>両辺に%1をかける</translation>
    </message>
    <message>
        <source>Multiply both sides by %1, and multiply out the brackets</source>
        <translation>両辺に%1をかけて、かっこをはずす</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>同類項をまとめる</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>両辺に%1をたす</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>両辺から%1をひく</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>両辺を%1でわる</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>両辺を入れかえる</translation>
    </message>
    <message>
        <source>Type an equation, such as 2x + 3 = 11.</source>
        <translation>2x + 3 = 11 のような方程式を入力してください。</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>長すぎます。%n文字までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The brackets go too deep. The most is %1 inside one another.</source>
        <translation>かっこが深すぎます。重ねられるのは%1重までです。</translation>
    </message>
    <message>
        <source>“%1” does not belong in an equation.</source>
        <translation>「%1」は方程式には使えません。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」は数ではありません。</translation>
    </message>
    <message>
        <source>A raised dot can be read two ways. Write 3.5 for a decimal, or 3 × 5 for a product.</source>
        <translation>中点は2通りに読めます。小数なら 3.5、積なら 3 × 5 と書いてください。</translation>
    </message>
    <message>
        <source>Put brackets round what comes after ÷, or round the division.</source>
        <translation>÷ のあとの部分か、わり算をかっこでかこみましょう。</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Leave it out if it is a label, or else write the signs and brackets that you mean.</source>
        <translation>「%1」は2通りに読めます。問題番号なら省き、そうでなければ記号やかっこをはっきり書いてください。</translation>
    </message>
    <message>
        <source>Write a recurring decimal as a fraction, such as 2/3.</source>
        <translation>循環小数は、2/3 のように分数で書いてください。</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.</source>
        <translation>「%1」は2通りに読めます。整数なら %2、小数なら %3 と書いてください。</translation>
    </message>
    <message>
        <source>An equation needs an = sign.</source>
        <translation>方程式には = が必要です。</translation>
    </message>
    <message>
        <source>There is more than one = sign.</source>
        <translation>= が2つ以上あります。</translation>
    </message>
    <message>
        <source>That is an inequality. Only equations, with =, can be solved here.</source>
        <translation>これは不等式です。ここで解けるのは、= のある方程式だけです。</translation>
    </message>
    <message>
        <source>One side of the = sign is empty.</source>
        <translation>= の片側に何もありません。</translation>
    </message>
    <message>
        <source>A number or the unknown is missing next to “%1”.</source>
        <translation>「%1」のとなりに数か文字が必要です。</translation>
    </message>
    <message>
        <source>A sign is missing before “%1”.</source>
        <translation>「%1」の前に記号が必要です。</translation>
    </message>
    <message>
        <source>The bracket “%1” has no partner.</source>
        <translation>かっこ「%1」が対になっていません。</translation>
    </message>
    <message>
        <source>There is no unknown to find. Use a letter, such as x.</source>
        <translation>求める文字がありません。x などの文字を使ってください。</translation>
    </message>
    <message>
        <source>There are two unknowns, %1 and %2. Use only one, and no words.</source>
        <translation>%1と%2の2つの文字があります。文字は1つだけにして、言葉は入れないでください。</translation>
    </message>
    <message>
        <source>That is not linear: the unknown is multiplied by itself, divided into something, or in a power.</source>
        <translation>一次方程式ではありません。文字どうしの積、文字でのわり算、または文字をふくむ累乗があります。</translation>
    </message>
    <message>
        <source>Roots are not allowed, and a power must be a whole number from 1 to %1.</source>
        <translation>根号は使えません。指数は1から%1までの整数にしてください。</translation>
    </message>
    <message>
        <source>That divides by zero.</source>
        <translation>0でわっています。</translation>
    </message>
    <message>
        <source>The numbers are too large. None may need more than nine digits, in the working either.</source>
        <translation>数が大きすぎます。途中の式もふくめて、9けたまでにしてください。</translation>
    </message>
    <message>
        <source>That has no solution: no value makes the two sides equal.</source>
        <translation>解がありません。どんな値でも両辺は等しくなりません。</translation>
    </message>
    <message>
        <source>That is true for every value, so there is nothing to find.</source>
        <translation>どんな値でも成り立つので、求めるものがありません。</translation>
    </message>
    <message>
        <source>Simplify each term, but do not add yet</source>
        <translation>それぞれの項を簡単にする（まだたさない）</translation>
    </message>
</context>
<context>
    <name>AlgebraGame</name>
    <message>
        <source>Worms</source>
        <translation>イモムシ</translation>
    </message>
</context>
<context>
    <name>AlgebraLesson</name>
    <message>
        <source>Own equations</source>
        <translation>自作の方程式</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>方程式</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>式を書く</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>変形を選ぶ</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>雨の速さ</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>超ゆっくり</translation>
    </message>
    <message>
        <source>There are none yet. Type them in MathMaster, under Own equations.</source>
        <translation>まだありません。MathMasterの「自作の方程式」で入力してください。</translation>
    </message>
    <message>
        <source>Show me: algebra</source>
        <translation>いっせい回答：方程式</translation>
    </message>
</context>
<context>
    <name>AnswerPad</name>
    <message>
        <source>Answers</source>
        <translation>こたえ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>こたえ</translation>
    </message>
    <message>
        <source>Show the numbers again</source>
        <translation>数を もういちど 見る</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>たしかめ</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>すすむ</translation>
    </message>
</context>
<context>
    <name>Anzan</name>
    <message>
        <source>Arrows fade</source>
        <translation>やじるしが きえる</translation>
    </message>
    <message>
        <source>Beads fade</source>
        <translation>たまが きえる</translation>
    </message>
    <message>
        <source>The frame fades</source>
        <translation>わくが きえる</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>あたまの 中で</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>耳で きいて</translation>
    </message>
</context>
<context>
    <name>Arrow</name>
    <message>
        <source>Move down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ</translation>
    </message>
</context>
<context>
    <name>AskingSheet</name>
    <message>
        <source>Predict, then see</source>
        <translation>よそうして たしかめよう</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>よそう てき中！</translation>
    </message>
    <message>
        <source>Not quite. Count with me.</source>
        <translation>おしい。いっしょに 数えよう。</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>きみの ぶき：%1</translation>
    </message>
    <message>
        <source>You can tell what it is:</source>
        <translation>あいての ぶきは わかるね：</translation>
    </message>
    <message>
        <source>There are %1 equally likely cases:</source>
        <translation>同じくらい おこりやすい 場合が %1通り：</translation>
    </message>
    <message>
        <source>It could be any one of these %1:</source>
        <translation>この %1通りの どれかだよ：</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>つぎは？</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>考えなおす</translation>
    </message>
    <message>
        <source>Attack!</source>
        <translation>こうげき！</translation>
    </message>
</context>
<context>
    <name>AssignmentGauge</name>
    <message>
        <source>You have done it!</source>
        <translation>できたね！</translation>
    </message>
</context>
<context>
    <name>AssignmentRow</name>
    <message>
        <source>Today</source>
        <translation>きょう</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>Done!</source>
        <translation>できた！</translation>
    </message>
    <message>
        <source>%1 of %2 min</source>
        <translation>%1/%2分</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>Balance</name>
    <message>
        <source>The sides balance</source>
        <translation>両辺はつり合っています</translation>
    </message>
    <message>
        <source>The sides do not balance</source>
        <translation>両辺はつり合っていません</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1行 %2れつ</translation>
    </message>
</context>
<context>
    <name>BoardArea</name>
    <message>
        <source>Board</source>
        <translation>ばんめん</translation>
    </message>
</context>
<context>
    <name>BoutResults</name>
    <message>
        <source>%1 wins!</source>
        <translation>%1の かち！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>きみの かち！</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>きみが チャンピオン！</translation>
    </message>
    <message>
        <source>Keep 4 fighters for three stars.</source>
        <translation>せんしゅを 4人 のこすと 星3つ。</translation>
    </message>
    <message>
        <source>A chart comes close to a habit, but is seldom exact.</source>
        <translation>ひょうで くせは だいたい わかるけど、ぴったりに なることは 少ないよ。</translation>
    </message>
    <message>
        <source>Try again! See what I pick most, and what I hardly ever pick. Which weapon does best against those?</source>
        <translation>もう一回！ わたしが よく 出す 手と、めったに 出さない 手を 見てね。どの ぶきが いちばん いいかな？</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>メニューへ</translation>
    </message>
    <message>
        <source>Look at the chart</source>
        <translation>ひょうを 見る</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>もう一回</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>つぎの あいて</translation>
    </message>
</context>
<context>
    <name>BoutScreen</name>
    <message>
        <source>Pick a weapon.</source>
        <translation>ぶきを えらぼう。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>けっか</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>しょうじょう</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>After a tie you win half the time. What is your chance of winning the whole duel?</source>
        <translation>あいこの後は、2回に1回勝ちます。この勝負に最後に勝つ確率は？</translation>
    </message>
    <message>
        <source>How likely are you to win this throw?</source>
        <translation>この じゃんけんに かつ 見こみは？</translation>
    </message>
    <message>
        <source>How likely is a tie?</source>
        <translation>あいこに なる 見こみは？</translation>
    </message>
    <message>
        <source>How likely are you to lose this throw?</source>
        <translation>この じゃんけんに まける 見こみは？</translation>
    </message>
    <message>
        <source>How likely are you to win or tie?</source>
        <translation>かつか あいこに なる 見こみは？</translation>
    </message>
    <message>
        <source>What is the chance that you win this throw?</source>
        <translation>このじゃんけんに勝つ確率は？</translation>
    </message>
    <message>
        <source>What is the chance of a tie?</source>
        <translation>あいこになる確率は？</translation>
    </message>
    <message>
        <source>What is the chance that you lose this throw?</source>
        <translation>このじゃんけんに負ける確率は？</translation>
    </message>
    <message>
        <source>What is the chance that you win or tie?</source>
        <translation>勝つか、あいこになる確率は？</translation>
    </message>
    <message>
        <source>Good odds, and it won.</source>
        <translation>見こみが 高くて、かったね。</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>ありえない</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>ひくい</translation>
    </message>
    <message>
        <source>Even chance</source>
        <translation>五分五分</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>高い</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>かならず</translation>
    </message>
    <message>
        <source>Suppose you have forgotten what it holds. %1</source>
        <translation>あいての ぶきを わすれたと しよう。%1</translation>
    </message>
    <message>
        <source>Multiply along each way to a win, and add: %1</source>
        <translation>勝ちになる枝にそってかけ算をして、たします：%1</translation>
    </message>
    <message>
        <source>It happens in %1 of the %2 equally likely cases: %3</source>
        <translation>同様に確からしい%2通りのうち、%1通りで起こります：%3</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It cannot happen.</source>
        <translation>%2通りの うち %1通り。ぜったいに おこらないよ。</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is less than half.</source>
        <translation>%2通りの うち %1通り。半分より 少ないね。</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is exactly half.</source>
        <translation>%2通りの うち %1通り。ちょうど 半分だね。</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is more than half.</source>
        <translation>%2通りの うち %1通り。半分より 多いね。</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It is sure to happen.</source>
        <translation>%2通りの うち %1通り。かならず おこるよ。</translation>
    </message>
    <message>
        <source>Move %1: you attacked</source>
        <translation>%1手目：きみの こうげき</translation>
    </message>
    <message>
        <source>Move %1: Blue attacked</source>
        <translation>%1手目：青の こうげき</translation>
    </message>
    <message>
        <source>You won it.</source>
        <translation>きみが かったよ。</translation>
    </message>
    <message>
        <source>You lost it.</source>
        <translation>きみが まけたよ。</translation>
    </message>
    <message>
        <source>Good judgement, and it won.</source>
        <translation>よい はんだんで、かったね。</translation>
    </message>
    <message>
        <source>It lost: bad luck, or forgotten?</source>
        <translation>まけたね。うんが わるかった？ わすれていた？</translation>
    </message>
    <message>
        <source>Good judgement, but bad luck.</source>
        <translation>よい はんだん。でも うんが わるかったね。</translation>
    </message>
    <message>
        <source>It won: lucky, or well remembered?</source>
        <translation>かったね。うんが よかった？ おぼえていた？</translation>
    </message>
    <message>
        <source>A risk, but you were lucky.</source>
        <translation>あぶなかったけど、うんが よかったね。</translation>
    </message>
    <message>
        <source>A risk, and it lost.</source>
        <translation>あぶない しょうぶで、まけたね。</translation>
    </message>
    <message>
        <source>An even chance, and it won.</source>
        <translation>五分五分で、かったね。</translation>
    </message>
    <message>
        <source>An even chance, and it lost.</source>
        <translation>五分五分で、まけたね。</translation>
    </message>
    <message>
        <source>The decoy blocked the blow.</source>
        <translation>おとりが こうげきを ふせいだよ。</translation>
    </message>
    <message>
        <source>It began as a tie.</source>
        <translation>はじめは あいこだったよ。</translation>
    </message>
    <message>
        <source>Your chance was %1.</source>
        <translation>かつ 見こみは %1 だったよ。</translation>
    </message>
    <message>
        <source>Another attack had %1.</source>
        <translation>べつの こうげきなら %1 だったよ。</translation>
    </message>
</context>
<context>
    <name>ChapterScreen</name>
    <message>
        <source>Chapters</source>
        <translation>章</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>あそびかた</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>I think of a number, X, and add %1. I get %2.</source>
        <translation>ある数Xに%1をたすと、%2になります。</translation>
    </message>
    <message>
        <source>There are %1 tins, with X pencils in each. That is %2 pencils in all.</source>
        <translation>かんが%1個あり、どのかんにもえんぴつがX本ずつ入っています。えんぴつは全部で%2本です。</translation>
    </message>
    <message>
        <source>I think of a number, X. I multiply it by %1, take away %2, and get %3.</source>
        <translation>ある数Xに%1をかけて、%2をひくと、%3になります。</translation>
    </message>
    <message>
        <source>A boat costs %1 coins for each hour, and %2 more for the oars. X hours cost %3 coins.</source>
        <translation>ボートは1時間につきコイン%1枚で、オール代が別に%2枚かかります。X時間では%3枚になります。</translation>
    </message>
    <message>
        <source>X cherries are shared equally among %1 children. One of them picks %2 more, and now has %3.</source>
        <translation>X個のさくらんぼを%1人で等しく分けました。そのうちの1人がさらに%2個とったので、%3個になりました。</translation>
    </message>
    <message>
        <source>Each of %1 bags holds X apples and %2 pears. That is %3 pieces of fruit in all.</source>
        <translation>ふくろが%1個あり、どれにもりんごがX個、なしが%2個入っています。果物は全部で%3個です。</translation>
    </message>
    <message>
        <source>One plant grows %1 cm a week from a height of %2 cm. Another grows %3 cm a week from %4 cm. After X weeks they are equally tall.</source>
        <translation>高さ%2cmの植物は1週間に%1cm、高さ%4cmの植物は1週間に%3cmのびます。X週間後に同じ高さになります。</translation>
    </message>
    <message>
        <source>A tank holds %1 litres, and loses %2 litres a minute. After X minutes, %3 litres are left.</source>
        <translation>水そうに水が%1L入っていて、1分間に%2Lずつ減ります。X分後には%3L残ります。</translation>
    </message>
    <message>
        <source>A boy is X years old, and his sister is %1 years older. Their ages add up to %2.</source>
        <translation>弟はX歳で、姉は弟より%1歳年上です。2人の年れいの和は%2です。</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>1回で解く</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>2回で解く</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>同類項</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>かっこ</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>両辺に文字</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>負の数</translation>
    </message>
    <message>
        <source>Fractions and decimals</source>
        <translation>分数と小数</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>文章題</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>不等式</translation>
    </message>
    <message>
        <source>None or endless</source>
        <translation>解なし・解が無数</translation>
    </message>
    <message>
        <source>Formulae</source>
        <translation>等式の変形</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>連立方程式</translation>
    </message>
    <message>
        <source>The worm&apos;s mistake</source>
        <translation>イモムシのまちがい</translation>
    </message>
    <message>
        <source>You found a shortcut!</source>
        <translation>近道を見つけたね！</translation>
    </message>
    <message>
        <source>Not a move was wasted.</source>
        <translation>むだな変形が1つもなかったね。</translation>
    </message>
    <message>
        <source>You did it without Help.</source>
        <translation>ヘルプなしでできたね。</translation>
    </message>
    <message>
        <source>You made no slips.</source>
        <translation>ノーミスだったね。</translation>
    </message>
    <message>
        <source>You kept going to the end.</source>
        <translation>最後までがんばったね。</translation>
    </message>
    <message>
        <source>For stars, take time to read it first.</source>
        <translation>星をとるには、まず問題をじっくり読もう。</translation>
    </message>
    <message>
        <source>For more stars, decide first, and catch only what you need.</source>
        <translation>星をふやすには、先に考えて、必要な記号だけをとろう。</translation>
    </message>
    <message>
        <source>For more stars, make fewer slips. You made %1.</source>
        <translation>星をふやすには、ミスをへらそう。今回は%1回でした。</translation>
    </message>
    <message>
        <source>For more stars, try the next one without Help.</source>
        <translation>星をふやすには、次はヘルプなしでやってみよう。</translation>
    </message>
    <message>
        <source>For more stars, use fewer moves: you took %1, and %2 will do.</source>
        <translation>星をふやすには、手数をへらそう。今回は%1手でしたが、%2手で解けます。</translation>
    </message>
    <message>
        <source>No working was shown. Show it for a third star.</source>
        <translation>途中の式がありませんでした。書くと3つ目の星がもらえます。</translation>
    </message>
    <message>
        <source>What is X?</source>
        <translation>Xはいくつ？</translation>
    </message>
    <message>
        <source>Make X the subject: get it on its own.</source>
        <translation>Xについて解こう。Xだけが残るようにします。</translation>
    </message>
    <message>
        <source>Write each story as an equation, and solve it.</source>
        <translation>文章を方程式に表して、解こう。</translation>
    </message>
    <message>
        <source>Which numbers can X be? Get it on its own.</source>
        <translation>Xはどんな範囲の数かな？Xだけが残るようにしよう。</translation>
    </message>
    <message>
        <source>Is there one solution, none, or does every number work?</source>
        <translation>解は1つ？解はない？それとも、どんな数でも成り立つ？</translation>
    </message>
    <message>
        <source>Rearrange each formula.</source>
        <translation>等式を変形しよう。</translation>
    </message>
    <message>
        <source>Find the X and y that fit both equations.</source>
        <translation>両方の式を成り立たせるXとyを求めよう。</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake, and put it right.</source>
        <translation>イモムシのまちがいを見つけて、直そう。</translation>
    </message>
    <message>
        <source>Get X on its own, and keep the balance level.</source>
        <translation>てんびんをつり合わせたまま、Xだけが残るようにしよう。</translation>
    </message>
</context>
<context>
    <name>ChatterToggle</name>
    <message>
        <source>Robots talk</source>
        <translation>ロボが しゃべる</translation>
    </message>
</context>
<context>
    <name>CheckMenu</name>
    <message>
        <source>Tables check</source>
        <translation>かけ算テスト</translation>
    </message>
    <message>
        <source>25 questions, with 6 seconds for each. Your score comes at the end.</source>
        <translation>もんだいは 25もん、1もん 6びょうです。点数は さいごに 出ます。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>大きい 文字</translation>
    </message>
    <message>
        <source>Next key between questions</source>
        <translation>1もんごとに「つぎへ」キー</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>数字キー</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>よみあげ</translation>
    </message>
    <message>
        <source>Sound before time is up</source>
        <translation>時間ぎれの 前に 音</translation>
    </message>
    <message>
        <source>An adult types</source>
        <translation>おとなが 入力</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
</context>
<context>
    <name>CheckResults</name>
    <message>
        <source>%1 out of 25</source>
        <translation>25点中 %1点</translation>
    </message>
    <message>
        <source>Your scores so far</source>
        <translation>これまでの 点数</translation>
    </message>
    <message>
        <source>To practise</source>
        <translation>にがて</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>メニューへ</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一回</translation>
    </message>
</context>
<context>
    <name>CheckScreen</name>
    <message>
        <source>Practice %1 of %2</source>
        <translation>れんしゅう %1/%2</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>もんだい %1/%2</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>のこり %1びょう</translation>
    </message>
    <message>
        <source>First come three practice questions.</source>
        <translation>はじめに れんしゅうが 3もん あります。</translation>
    </message>
    <message>
        <source>Now the check begins. It has 25 questions.</source>
        <translation>ここから 本番です。ぜんぶで 25もんです。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>けってい</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>こたえ</translation>
    </message>
</context>
<context>
    <name>ChoiceKeys</name>
    <message>
        <source>Your choices</source>
        <translation>きみの えらんだ 手</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>First to 20 wins</source>
        <translation>先に 20もんで かち</translation>
    </message>
    <message>
        <source>Go round and round</source>
        <translation>ぐるぐる まわろう</translation>
    </message>
    <message>
        <source>One minute by train</source>
        <translation>きしゃで 1分間</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>すう字</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>おはじき</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>たま</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>まぜる</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>ひとりで</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Class train</source>
        <translation>クラスれっしゃ</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>クラスみんな</translation>
    </message>
    <message>
        <source>One pupil races the robots.</source>
        <translation>ひとりで ロボットと きょうそうします。</translation>
    </message>
    <message>
        <source>Two to four lanes. Whoever is home helps the others in.</source>
        <translation>2〜4レーン。ゴールした 人は みんなを 手つだいます。</translation>
    </message>
    <message>
        <source>Every right answer stokes one train. Beat the class&apos;s record!</source>
        <translation>みんなの せいかいで きしゃが はしります。クラスの きろくを こえよう！</translation>
    </message>
    <message>
        <source>One big question for everyone. Nothing is recorded.</source>
        <translation>みんなで 1つの もんだいを 考えます。きろくは のこりません。</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>白に 黒</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translation>黒に 黄色</translation>
    </message>
    <message>
        <source>Black on blue</source>
        <translation>青に 黒</translation>
    </message>
    <message>
        <source>Black on peach</source>
        <translation>もも色に 黒</translation>
    </message>
    <message>
        <source>Blue on cream</source>
        <translation>クリーム色に 青</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>What stands before a bracket multiplies all that is in it.</source>
        <translation>かっこの前の数は、中のすべての項にかけます。</translation>
    </message>
    <message>
        <source>Terms of the same kind can be joined.</source>
        <translation>同じ種類の項はまとめられます。</translation>
    </message>
    <message>
        <source>One letter is on its own, so what it equals can take its place.</source>
        <translation>1つの文字について解けているので、それと等しい式を代入できます。</translation>
    </message>
    <message>
        <source>One letter must match in both equations.</source>
        <translation>2つの式で、どちらかの文字の係数をそろえます。</translation>
    </message>
    <message>
        <source>Multiplying undoes dividing.</source>
        <translation>わり算は、かけ算で元にもどせます。</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying.</source>
        <translation>かけ算は、わり算で元にもどせます。</translation>
    </message>
    <message>
        <source>%1 stands for the other equation, which can make one letter vanish.</source>
        <translation>%1はもう一方の式のことです。これを使うと、文字を1つ消去できます。</translation>
    </message>
    <message>
        <source>X is on both sides, and must leave one of them.</source>
        <translation>Xが両辺にあるので、片方から消します。</translation>
    </message>
    <message>
        <source>Adding undoes taking away.</source>
        <translation>ひき算は、たし算で元にもどせます。</translation>
    </message>
    <message>
        <source>Taking away undoes adding.</source>
        <translation>たし算は、ひき算で元にもどせます。</translation>
    </message>
    <message>
        <source>Now work on the other equation. Tap Other.</source>
        <translation>次はもう一方の式です。「別の式」をタップしよう。</translation>
    </message>
    <message>
        <source>Tap “%1”.</source>
        <translation>「%1」をタップしよう。</translation>
    </message>
    <message>
        <source>%1: catch the ringed symbols, and tap Do it.</source>
        <translation>%1：輪のついた記号をとって、「実行」をタップしよう。</translation>
    </message>
    <message>
        <source>The sign turns round only when you multiply or divide by a negative: 2 &lt; 3, but −2 &gt; −3.</source>
        <translation>不等号の向きが変わるのは、負の数をかけたり、負の数でわったりするときだけです。2 &lt; 3 ですが、−2 &gt; −3 です。</translation>
    </message>
    <message>
        <source>With X gone, no number can change this line. If it is true, every number works. If it is false, none does.</source>
        <translation>Xが消えたので、どんな数を入れてもこの式は変わりません。式が正しければすべての数が解、正しくなければ解はありません。</translation>
    </message>
    <message>
        <source>X hours cost 3X, and the oars add 2.</source>
        <translation>X時間で3X、それにオール代の2をたします。</translation>
    </message>
    <message>
        <source>The story says %1. Catch the ringed symbols, and tap Check.</source>
        <translation>文章を式にすると %1 です。輪のついた記号をとって、「たしかめ」をタップしよう。</translation>
    </message>
    <message>
        <source>Check each line against the one above. Was the same done to both sides? Look at line %1.</source>
        <translation>1行ずつ上の式とくらべよう。両辺に同じことをしているかな？%1行目を見よう。</translation>
    </message>
    <message>
        <source>Catch the ringed sign.</source>
        <translation>輪のついた記号をとろう。</translation>
    </message>
    <message>
        <source>Write the story as an equation. Catch its symbols, and tap Check.</source>
        <translation>文章を方程式に表そう。記号をとって、「たしかめ」をタップしよう。</translation>
    </message>
    <message>
        <source>The worm made one slip. Which is the first false line?</source>
        <translation>イモムシが1か所まちがえました。最初にまちがっているのはどの行？</translation>
    </message>
    <message>
        <source>Which way does the sign point now? Catch it.</source>
        <translation>不等号はどちら向きになる？正しいほうをとろう。</translation>
    </message>
    <message>
        <source>X has gone! What does that tell you?</source>
        <translation>Xが消えた！ここから何がわかる？</translation>
    </message>
    <message>
        <source>Your answer is the key. Try it in the first line.</source>
        <translation>答えがかぎになります。最初の式に代入してみよう。</translation>
    </message>
    <message>
        <source>Test your answer with an example. Try it in the first line.</source>
        <translation>答えを具体的な数で確かめよう。最初の式に代入してみよう。</translation>
    </message>
    <message>
        <source>%1? Tap Do it.</source>
        <translation>%1？「実行」をタップしよう。</translation>
    </message>
    <message>
        <source>Now catch an amount.</source>
        <translation>次は数や項をとろう。</translation>
    </message>
    <message>
        <source>Catch a sign and an amount. The number in a ring is the whole of the other equation.</source>
        <translation>計算の記号と、数や項をとろう。丸の中の番号は、もう一方の式全体を表します。</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, to do to both sides. Or drag a term across.</source>
        <translation>両辺に使う計算の記号と、数や項をとろう。ドラッグして移項もできます。</translation>
    </message>
    <message>
        <source>A move begins with a sign. Catch +, −, × or ÷ first.</source>
        <translation>変形は計算の記号から始めます。まず +、−、×、÷ のどれかをとろう。</translation>
    </message>
    <message>
        <source>That symbol cannot come next in a move.</source>
        <translation>その記号は、ここには続けられません。</translation>
    </message>
    <message>
        <source>That would change nothing. Try another amount.</source>
        <translation>それでは何も変わりません。別の数を試そう。</translation>
    </message>
    <message>
        <source>Multiplying by 0 loses everything, and nothing can be divided by 0.</source>
        <translation>0をかけると全部消えてしまいます。0でわることもできません。</translation>
    </message>
    <message>
        <source>That letter might be 0, so do not multiply or divide by it.</source>
        <translation>その文字は0かもしれないので、かけたりわったりできません。</translation>
    </message>
    <message>
        <source>That would make the line too long. Try another move.</source>
        <translation>式が長くなりすぎます。別の変形を試そう。</translation>
    </message>
    <message>
        <source>It still balances, but that did not undo it. Tap Undo.</source>
        <translation>つり合っているけれど、消えませんでした。「元に戻す」をタップしよう。</translation>
    </message>
    <message>
        <source>It still balances, but X is no nearer to being alone. Go on, or tap Undo.</source>
        <translation>つり合っているけれど、Xだけの形には近づいていません。続けるか、「元に戻す」をタップしよう。</translation>
    </message>
    <message>
        <source>Not that way.</source>
        <translation>その向きではありません。</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>それではありません。</translation>
    </message>
    <message>
        <source>With the story&apos;s X, that does not balance. Read the story again.</source>
        <translation>この文章のXでは、その式はつり合いません。もう一度読もう。</translation>
    </message>
    <message>
        <source>That is true, but you have gone ahead. Write it with all the story&apos;s numbers.</source>
        <translation>正しいけれど、先に進みすぎです。文章の数を全部使って書こう。</translation>
    </message>
    <message>
        <source>That may be true, but it is hard to solve. Write it without dividing by X, or multiplying X by X.</source>
        <translation>正しいかもしれませんが、解きにくい式です。Xでわったり、XにXをかけたりせずに書こう。</translation>
    </message>
    <message>
        <source>That line balances, so the slip comes later.</source>
        <translation>その行はつり合っています。まちがいはもっと後です。</translation>
    </message>
    <message>
        <source>That line is false, but only because one above it is.</source>
        <translation>その行は正しくないけれど、原因はそれより上の行にあります。</translation>
    </message>
    <message>
        <source>Found it! Tell the worm: “%1” Now make the move rightly.</source>
        <translation>見つけた！イモムシに教えよう。「%1」今度は正しく変形しよう。</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>両辺に%1をたす</translation>
    </message>
    <message>
        <source>Add the other equation</source>
        <translation>もう一方の式をたす</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>両辺から%1をひく</translation>
    </message>
    <message>
        <source>Take away the other equation</source>
        <translation>もう一方の式をひく</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>両辺に%1をかける</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>両辺を%1でわる</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>代入する</translation>
    </message>
    <message>
        <source>Multiply out</source>
        <translation>展開する</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>まとめる</translation>
    </message>
    <message>
        <source>Only 0 works</source>
        <translation>解は0だけ</translation>
    </message>
    <message>
        <source>No number works</source>
        <translation>解はない</translation>
    </message>
    <message>
        <source>Every number works</source>
        <translation>すべての数が解</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1 を代入</translation>
    </message>
    <message>
        <source>Good. What is your next move?</source>
        <translation>いいね。次はどうする？</translation>
    </message>
</context>
<context>
    <name>Chrome</name>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>音を 出す</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>音を けす</translation>
    </message>
</context>
<context>
    <name>ClassKeys</name>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>あそぶのは だれ？</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>わたしの てつどう</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>レッスンコード</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>コード：%1</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Pupils</source>
        <translation>児童</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Add a pupil</source>
        <translation>児童を追加</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新規グループ</translation>
    </message>
    <message>
        <source>This class</source>
        <translation>このクラス</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>すべて消去</translation>
    </message>
    <message>
        <source>School</source>
        <translation>学校</translation>
    </message>
    <message>
        <source>No child sees these names. Their records are kept until you erase them.</source>
        <translation>これらの名前は児童には表示されません。記録は消去するまで残ります。</translation>
    </message>
    <message>
        <source>Tap a name to open it. Tap under a group to put a child in or take them out. Only teachers see groups.</source>
        <translation>名前をタップすると開きます。グループの列をタップすると、児童を入れたり外したりできます。グループは先生にだけ表示されます。</translation>
    </message>
    <message>
        <source>Tap a name to rename, move or erase a child, or to set their supports.</source>
        <translation>名前をタップすると、名前の変更、移動、消去、支援の設定ができます。</translation>
    </message>
</context>
<context>
    <name>ClassScreen</name>
    <message>
        <source>Tap the one to edit</source>
        <translation>なおす ものを タップ</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>クラスの パズル</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>なおす</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>ほかの パズル</translation>
    </message>
</context>
<context>
    <name>ClockToggle</name>
    <message>
        <source>Show the clock</source>
        <translation>とけいを 出す</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Chance of winning</source>
        <translation>かつ 見こみ</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>かち</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>あいこ</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>まけ</translation>
    </message>
</context>
<context>
    <name>CodeEntrySheet</name>
    <message>
        <source>Type a code</source>
        <translation>コード入力</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>ステージを しらべています…</translation>
    </message>
    <message>
        <source>There is no need to type the gaps.</source>
        <translation>すきまは 入れなくても いいよ。</translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation>ステージを ひらく</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>This level&apos;s code</source>
        <translation>この ステージの コード</translation>
    </message>
    <message>
        <source>On another device, open Photon Forge and choose “Type a code”.</source>
        <translation>べつの タブレットなどで「光のこうぼう」を ひらき、「コード入力」を えらんでね。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーずみ</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>レッスンコード</translation>
    </message>
    <message>
        <source>Type the code from the board.</source>
        <translation>こくばんの コードを 入れてね。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
</context>
<context>
    <name>ComfortToggles</name>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>おだやかモード</translation>
    </message>
    <message>
        <source>Low reach</source>
        <translation>キーを 下に</translation>
    </message>
    <message>
        <source>Ignore palms</source>
        <translation>手のひらを むし</translation>
    </message>
</context>
<context>
    <name>ConfirmTimer</name>
    <message>
        <source>Sure?</source>
        <translation>いいの？</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>GO!</source>
        <translation>ドン！</translation>
    </message>
</context>
<context>
    <name>CrewFrame</name>
    <message>
        <source>Right answers</source>
        <translation>せいかい数</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>クラスの きろく</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>のこり びょう数</translation>
    </message>
    <message>
        <source>Start. Aboard: %1</source>
        <translation>スタート（%1人）</translation>
    </message>
    <message>
        <source>Sign in to climb aboard</source>
        <translation>サインインして のろう</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>児童</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一回</translation>
    </message>
</context>
<context>
    <name>CursorPad</name>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Tap here</source>
        <translation>ここを タップ</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>カーソル</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Move data</source>
        <translation>データ移行</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>ファイルにバックアップ</translation>
    </message>
    <message>
        <source>Merge a file</source>
        <translation>ファイルを統合</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>名寄せを取り消す</translation>
    </message>
    <message>
        <source>The records are on the school&apos;s server, and are backed up there.</source>
        <translation>記録は学校のサーバーにあり、そこでバックアップされています。</translation>
    </message>
    <message>
        <source>Only you can tell about these pupils. Tap each to decide.</source>
        <translation>次の児童については先生の判断が必要です。1人ずつタップして決めてください。</translation>
    </message>
    <message>
        <source>1. Back up the board, and merge that file on each tablet. They now have your class.</source>
        <translation>1. 電子黒板でバックアップを作り、そのファイルを各タブレットで統合します。これでクラスが入ります。</translation>
    </message>
    <message>
        <source>2. After lessons, back up each tablet, and merge those files here.</source>
        <translation>2. 授業の後、各タブレットでバックアップを作り、それらのファイルをここで統合します。</translation>
    </message>
    <message>
        <source>The order does not matter, and merging a file twice does no harm.</source>
        <translation>順番は問いません。同じファイルを2回統合しても問題ありません。</translation>
    </message>
    <message>
        <source>Each is one child: join them all</source>
        <translation>どれも同じ児童：すべて名寄せ</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Work it out together, then tap Reveal.</source>
        <translation>みんなで 考えてから「答えを見る」を タップしよう。</translation>
    </message>
    <message>
        <source>Type the answer, then tap the tick. Right answers speed you on!</source>
        <translation>こたえを 入れて、チェックの しるしを タップ。せいかいすると はやく なるよ！</translation>
    </message>
    <message>
        <source>Tap the number that fills the gap. Right answers speed you on!</source>
        <translation>あいている ところに 入る 数を タップ。せいかいすると はやく なるよ！</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>はりに よせた たまだけ かぞえるよ。</translation>
    </message>
    <message>
        <source>Tap to place, turn or remove a mirror, or drag it. Light every crystal. Par is the fewest mirrors that can.</source>
        <translation>タップで かがみを おく・まわす・はずす。ドラッグも できるよ。クリスタルを ぜんぶ 光らせよう。「もくひょう」は、いちばん 少ない かがみの 数だよ。</translation>
    </message>
    <message>
        <source>Do the move to both sides, and catch the symbols of the next line. Tap a worm before it steals one.</source>
        <translation>両辺を変形して、次の式の記号をとろう。イモムシは、記号をぬすまれる前にタップしよう。</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, and tap Do it. The move is done to both sides. You can also drag a term across.</source>
        <translation>計算の記号と数や項をとって、「実行」をタップすると、両辺が変形されます。ドラッグして移項もできます。</translation>
    </message>
    <message>
        <source>Remember the weapons, then step onto an enemy to duel. Beat the other flag to win. A decoy blocks one blow, and a trap beats every attacker.</source>
        <translation>ぶきを おぼえて、あいての マスに すすむと しょうぶ。あいての はたを たおせば かち。おとりは こうげきを 1回 ふせぎ、わなは どんな こうげきにも かつよ。</translation>
    </message>
</context>
<context>
    <name>DeskBar</name>
    <message>
        <source>The server is out of reach. Keep this page open.</source>
        <translation>サーバーに接続できません。このページを開いたままにしてください。</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>新規クラス</translation>
    </message>
    <message>
        <source>Cover: you can run the plan, and change nothing</source>
        <translation>代理：計画は実行できますが、変更はできません</translation>
    </message>
    <message>
        <source>Some changes were beyond your classes, and were not taken</source>
        <translation>担当外のクラスへの変更は反映されませんでした</translation>
    </message>
    <message>
        <source>An invented school: none of these children is real</source>
        <translation>架空の学校です。実在の児童はいません</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>元に戻す：%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Lock, and go back to the games</source>
        <translation>ロックしてゲームに戻る</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>サインアウト</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
</context>
<context>
    <name>DeskTable</name>
    <message>
        <source>Only rows with “%1” are shown.</source>
        <translation>「%1」を含む行だけを表示しています。</translation>
    </message>
    <message>
        <source>Type what you are looking for.</source>
        <translation>探したい言葉を入力してください。</translation>
    </message>
</context>
<context>
    <name>DialKeys</name>
    <message>
        <source>Exchange</source>
        <translation>こうかん</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>へらす</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>大きさを かえる</translation>
    </message>
    <message>
        <source>More</source>
        <translation>ふやす</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Duel!</source>
        <translation>しょうぶ！</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Pupils will see this name.</source>
        <translation>この名前は児童に表示されます。</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1、よって %2</translation>
    </message>
    <message>
        <source>Added: %1. Type another, or close.</source>
        <translation>%1 を追加しました。続けて入力するか、閉じてください。</translation>
    </message>
    <message>
        <source>Type an equation, or paste several, one to a line.</source>
        <translation>方程式を入力するか、1行に1つずつ貼り付けてください。</translation>
    </message>
    <message>
        <source>That is too much to paste. A set holds %1 equations.</source>
        <translation>多すぎて貼り付けられません。1セットは%1問までです。</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some equations first.</source>
        <translation>貼り付けるものがありません。先に方程式をコピーしてください。</translation>
    </message>
    <message>
        <source>That is solved already, so there would be nothing to do.</source>
        <translation>すでに解けている式なので、問題になりません。</translation>
    </message>
    <message>
        <source>That one is in the set already.</source>
        <translation>その式はすでにセットにあります。</translation>
    </message>
    <message>
        <source>This set is full, at %1. Begin another.</source>
        <translation>このセットは%1問でいっぱいです。新しいセットを作ってください。</translation>
    </message>
    <message>
        <source>Added: %1. Left to mend: %2.</source>
        <translation>追加：%1問。要修正：%2問。</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Change the assignment</source>
        <translation>課題を変更</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新規レッスン</translation>
    </message>
    <message>
        <source>Send it to everyone now</source>
        <translation>今すぐ全員に送る</translation>
    </message>
    <message>
        <source>Take it off the home screen</source>
        <translation>ホーム画面から外す</translation>
    </message>
    <message>
        <source>Put it on the home screen</source>
        <translation>ホーム画面に置く</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>計画に追加</translation>
    </message>
    <message>
        <source>With no network: on each tablet, tap the code key at home and type this.</source>
        <translation>ネットワークがないとき：各タブレットのホームでコードのキーをタップし、これを入力します。</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Own equations</source>
        <translation>自作の方程式</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>新規セット</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>ついか</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>まえへ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>のこす</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>セット削除</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>なおす</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>戻す</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Type any sum</source>
        <translation>すきな しきを 入れよう</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>数を 入れよう</translation>
    </message>
    <message>
        <source>The beads will show it.</source>
        <translation>たまで あらわすよ。</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>たす</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>ひく</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>Set the beads</source>
        <translation>たまを おく</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>セットの名前</translation>
    </message>
    <message>
        <source>Add an equation</source>
        <translation>方程式を追加</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>ついか</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Change the equation</source>
        <translation>方程式を変更</translation>
    </message>
    <message>
        <source>Such as 99 + 8, 37 × 6 or 85 ÷ 28</source>
        <translation>れい：99 + 8、37 × 6、85 ÷ 28</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>かける</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>わる</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>小数点</translation>
    </message>
</context>
<context>
    <name>EquationList</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Add any linear equation in one unknown. The working is made for you.</source>
        <translation>文字が1つの一次方程式なら何でも追加できます。途中の式は自動で作られます。</translation>
    </message>
</context>
<context>
    <name>ExportKey</name>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
</context>
<context>
    <name>FactsSheet</name>
    <message>
        <source>Questions</source>
        <translation>もんだい</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>九九</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ろせん</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>England and Common Core</source>
        <translation>イングランドとコモンコア</translation>
    </message>
    <message>
        <source>England</source>
        <translation>イングランド</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>コモンコア</translation>
    </message>
    <message>
        <source>No curriculum codes</source>
        <translation>カリキュラムコードなし</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>最終利用日</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日数</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>時間（分）</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>解答数</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正答率</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>達成した課題</translation>
    </message>
    <message>
        <source>Topics learnt</source>
        <translation>習得した単元</translation>
    </message>
    <message>
        <source>Facts fluent</source>
        <translation>すらすらの計算</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>かけ算テスト</translation>
    </message>
    <message>
        <source>The day of the last answer, in any game.</source>
        <translation>ゲームを問わず、最後に解答した日です。</translation>
    </message>
    <message>
        <source>The days with at least one answer.</source>
        <translation>1問以上解答した日の数です。</translation>
    </message>
    <message>
        <source>Time spent answering. Menus and pauses are left out.</source>
        <translation>解答にかけた時間です。メニューや一時停止の時間は含みません。</translation>
    </message>
    <message>
        <source>The questions answered, rightly or not.</source>
        <translation>正誤を問わず、解答した問題の数です。</translation>
    </message>
    <message>
        <source>The share that was right, of the answers given with no help. The questions adapt, so about 80% is usual.</source>
        <translation>助けなしで答えたうちの正答の割合です。問題は児童に合わせて変わるため、80%前後が標準です。</translation>
    </message>
    <message>
        <source>The mean time of a right answer to a number fact, such as 7 × 8.</source>
        <translation>7 × 8 などの基本計算に正答するまでの平均時間です。</translation>
    </message>
    <message>
        <source>Whether the last answers to each topic are more accurate or quicker than the first, by more than luck. It needs enough answers over a week or more.</source>
        <translation>各単元の最近の解答が、最初のころより正確または速くなったかを、偶然の範囲を除いて示します。1週間以上にわたる十分な解答が必要です。</translation>
    </message>
    <message>
        <source>The assignments whose target was reached, of those that were due.</source>
        <translation>期限が来た課題のうち、目標に達したものです。</translation>
    </message>
    <message>
        <source>Topics that were passed in Prove it, or mastered with a long run of right answers. Speed plays no part.</source>
        <translation>「うでだめし」に合格したか、正答が長く続いて定着した単元です。速さは関係ありません。</translation>
    </message>
    <message>
        <source>Facts that have lately been answered rightly and quickly.</source>
        <translation>最近、正しく速く答えられている基本計算です。</translation>
    </message>
    <message>
        <source>The score in a timed rehearsal of the tables check, out of 25.</source>
        <translation>時間制限のある「かけ算テスト」の得点です（25点満点）。</translation>
    </message>
    <message>
        <source>Not yet asked.</source>
        <translation>まだ出題されていません。</translation>
    </message>
    <message>
        <source>Too little of it has been asked to tell.</source>
        <translation>出題が少なく、まだ判断できません。</translation>
    </message>
    <message>
        <source>Under 70% of the recent answers were right.</source>
        <translation>最近の正答率が70%未満です。</translation>
    </message>
    <message>
        <source>Mostly right, but slowly or with help.</source>
        <translation>ほぼ正答ですが、時間がかかるか助けが必要です。</translation>
    </message>
    <message>
        <source>Mostly right, and quickly.</source>
        <translation>ほぼ正答で、速く答えられます。</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>判定前</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>横ばい</translation>
    </message>
    <message>
        <source>Improving</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Where things stood when these dates began, or after a newcomer&apos;s first week. For accuracy and speed, it is the first answers to each topic.</source>
        <translation>期間の初め（新しい児童は最初の1週間の後）の状況です。正答率と速さは、各単元の最初のころの解答によります。</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date&apos;s pattern: d is the day, and MMM the month&apos;s short name. Chinese has M月d日.</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>Seconds, as short as can be.</extracomment>
        <translation>%1秒</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>The folder above</source>
        <translation>上のフォルダー</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>ここに保存</translation>
    </message>
</context>
<context>
    <name>FindKey</name>
    <message>
        <source>Show every row</source>
        <translation>すべての行を表示</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Begin with your class</source>
        <translation>まずクラスを作りましょう</translation>
    </message>
    <message>
        <source>Import a list of names, from a file or by pasting. One file can hold every class in the school. Or make a class, and type the names one by one.</source>
        <translation>名簿をファイルまたは貼り付けで取り込みます。1つのファイルに全校のクラスを入れられます。クラスを作って、名前を1人ずつ入力することもできます。</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>名簿を取り込む</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>新規クラス</translation>
    </message>
    <message>
        <source>Children then sign in by their pictures, and their work shows here. Until then they play as guests.</source>
        <translation>その後、児童は自分の絵でサインインし、学習の記録がここに表示されます。それまではゲストとして遊びます。</translation>
    </message>
</context>
<context>
    <name>FlashSheet</name>
    <message>
        <source>Flash</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>A new number comes every %1 s. Add them up in your head!</source>
        <translation>%1びょうごとに 数が 出るよ。あん算で たそう！</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n口</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%nけた</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>はやさ：%1</translation>
    </message>
    <message>
        <source>As beads</source>
        <translation>たまで</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
</context>
<context>
    <name>Forge</name>
    <message>
        <source>Choose the two numbers, and then tap Place.</source>
        <translation>数を 2つ えらんで、「おく」を タップしよう。</translation>
    </message>
    <message>
        <source>%1 is not on the light. Go across first, and then up.</source>
        <translation>%1は 光の 上に ないよ。まず よこ、つぎに たてだよ。</translation>
    </message>
    <message>
        <source>%1 is taken. Go across first, and then up.</source>
        <translation>%1は ふさがっているよ。まず よこ、つぎに たてだよ。</translation>
    </message>
    <message>
        <source>The tray is empty. Tap a piece until it goes back.</source>
        <translation>トレイは からっぽ。パーツを 何回か タップすると もどるよ。</translation>
    </message>
    <message>
        <source>The crystal goes in a nest.</source>
        <translation>クリスタルは おきばに おこう。</translation>
    </message>
    <message>
        <source>Put a piece down first.</source>
        <translation>まず パーツを おこう。</translation>
    </message>
    <message>
        <source>Try a mirror at %1.</source>
        <translation>%1に かがみを おいてみよう。</translation>
    </message>
    <message>
        <source>Try this piece here.</source>
        <translation>この パーツを ここに おいてみよう。</translation>
    </message>
    <message>
        <source>Tap this piece to turn it.</source>
        <translation>この パーツを タップして まわそう。</translation>
    </message>
    <message>
        <source>Tap this piece until it goes back.</source>
        <translation>この パーツを、もどるまで タップしよう。</translation>
    </message>
    <message>
        <source>That looks right. Fire!</source>
        <translation>よさそうだね。はっしゃ！</translation>
    </message>
    <message>
        <source>It gets %1, but the crystal wants %2.</source>
        <translation>とどく 光は %1。クリスタルが ほしいのは %2だよ。</translation>
    </message>
    <message>
        <source>The light: %1. The crystal wants: %2.</source>
        <translation>光：%1。クリスタルが ほしいのは：%2。</translation>
    </message>
    <message>
        <source>The dimmer has taken all the light.</source>
        <translation>へらすくんが 光を ぜんぶ とっちゃった。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>あき</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>おきば</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>レーザー</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>クリスタル</translation>
    </message>
    <message>
        <source>Sleeping bat</source>
        <translation>ねむるコウモリ</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>かがみ</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>わけるくん</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>プリズム</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>へらすくん</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>たすくん</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Turner</source>
        <translation>まげるくん</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>何色でも</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>green</source>
        <translation>みどり</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>マゼンタ</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>シアン</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>時計回り</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>はん時計回り</translation>
    </message>
    <message>
        <source>in the light</source>
        <translation>光の 中</translation>
    </message>
    <message>
        <source>A bat is awake! Keep the light off it.</source>
        <translation>コウモリが おきちゃった！ 光を 当てないでね。</translation>
    </message>
    <message>
        <source>A mirror still has no twin. Check where each one is, and how it tilts.</source>
        <translation>ペアの ない かがみが あるよ。ばしょと かたむきを たしかめよう。</translation>
    </message>
    <message>
        <source>Not yet. Look where the light went.</source>
        <translation>まだだよ。光が どこへ 行ったか 見てみよう。</translation>
    </message>
    <message>
        <source>Tap a mirror to tilt it the other way.</source>
        <translation>かがみを タップすると、かたむきが かわるよ。</translation>
    </message>
    <message>
        <source>Tap a piece to turn it or take it back.</source>
        <translation>パーツを タップすると、まわしたり もどしたり できるよ。</translation>
    </message>
    <message>
        <source>The laser is off. Put your pieces down, and then fire.</source>
        <translation>レーザーは とまっているよ。パーツを おいてから はっしゃしよう。</translation>
    </message>
    <message>
        <source>Give each crystal what it wants, with as few pieces as you can.</source>
        <translation>できるだけ 少ない パーツで、クリスタルが ほしい 光を とどけよう。</translation>
    </message>
    <message>
        <source>Build a machine that works. Begin with a laser.</source>
        <translation>ちゃんと うごく しかけを 作ろう。まずは レーザーから。</translation>
    </message>
    <message>
        <source>Put a crystal in the light. It will want what it gets there.</source>
        <translation>光の 中に クリスタルを おこう。そこに とどく 光が、ほしい 光に なるよ。</translation>
    </message>
    <message>
        <source>This level cannot be won with the pieces in its tray.</source>
        <translation>トレイの パーツでは、この ステージは クリアできないよ。</translation>
    </message>
    <message>
        <source>This level is too big to check. Try a smaller tray, or more blocks.</source>
        <translation>大きすぎて しらべられないよ。トレイの パーツを へらすか、ブロックを ふやそう。</translation>
    </message>
    <message>
        <source>It works! Now choose “To the tray”, and take some pieces out.</source>
        <translation>うごいた！ つぎは「トレイへ」を えらんで、パーツを いくつか はずそう。</translation>
    </message>
</context>
<context>
    <name>GameFrame</name>
    <message>
        <source>Pause</source>
        <translation>ストップ</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Your game is waiting</source>
        <translation>つづきが あるよ</translation>
    </message>
    <message>
        <source>%1 · Ages %2 and up</source>
        <translation>%1・%2さいから</translation>
    </message>
    <message>
        <source>%1 · Ages %2–%3</source>
        <translation>%1・%2〜%3さい</translation>
    </message>
</context>
<context>
    <name>GameShelf</name>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Low steam: %1 PSI</source>
        <translation>じょうき ぶそく：%1 PSI</translation>
    </message>
    <message>
        <source>Steam: %1 PSI</source>
        <translation>じょうき：%1 PSI</translation>
    </message>
    <message>
        <source>PSI</source>
        <translation>PSI</translation>
    </message>
</context>
<context>
    <name>GridPage</name>
    <message>
        <source>What the class knows</source>
        <translation>クラスの習得状況</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Hand in your paper?</source>
        <translation>とうあんを 出しますか？</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>%2もんの うち %1もん こたえました。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>出す</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>はじめよう</translation>
    </message>
</context>
<context>
    <name>HoldScreen</name>
    <message>
        <source>Eyes on me!</source>
        <translation>先生を 見て！</translation>
    </message>
</context>
<context>
    <name>ImportChoices</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Given names: %1</source>
        <translation>名：%1</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>入れ替える</translation>
    </message>
    <message>
        <source>Family names: %1</source>
        <translation>姓：%1</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>クラス：%1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>文字コード：%1</translation>
    </message>
    <message>
        <source>From the list: %1</source>
        <translation>名簿から：%1</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>クラス名を入力</translation>
    </message>
    <message>
        <source>Into class: %1</source>
        <translation>取り込み先：%1</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>名簿を取り込む</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1人を取り込む</translation>
    </message>
    <message>
        <source>Import: %1 new of %2</source>
        <translation>取り込む：%2人中%1人が新規</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one Undo takes it all back. Tap a row to leave it out or bring it back.</source>
        <translation>取り込むまでは何も変わらず、「元に戻す」1回ですべて戻せます。行をタップすると、除外したり戻したりできます。</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Join a room</source>
        <translation>ルームに 入る</translation>
    </message>
    <message>
        <source>These pictures are on the board</source>
        <translation>こくばんの えと おなじ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Type the address</source>
        <translation>アドレスを 入れる</translation>
    </message>
    <message>
        <source>The board shows it under Add devices.</source>
        <translation>こくばんの「端末を追加」に 出ています。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>QWERTYUIOP ASDFGHJKL ZXCVBNM</source>
        <extracomment>The letters as they lie on a keyboard in this language: at most 10, 9 and 7 to a row.</extracomment>
        <translation>QWERTYUIOP ASDFGHJKL ZXCVBNM</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>1 to 5</source>
        <translation>1から5</translation>
    </message>
    <message>
        <source>6 to 0</source>
        <translation>6から0</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>けってい</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>きごう</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>マイナス</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>分数</translation>
    </message>
</context>
<context>
    <name>KitDemonstration</name>
    <message>
        <source>Tap or drag to add pieces. The key between minus and plus changes their size.</source>
        <translation>タップか ドラッグで ピースを おこう。− と + の あいだの キーで 大きさが かわるよ。</translation>
    </message>
    <message>
        <source>Tap or drag to build the picture. Then answer.</source>
        <translation>タップか ドラッグで ずを つくって、こたえよう。</translation>
    </message>
</context>
<context>
    <name>KitScreen</name>
    <message>
        <source>Ten-frames</source>
        <translation>10の わく</translation>
    </message>
    <message>
        <source>Part and whole</source>
        <translation>いくつと いくつ</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>かずのせん</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>アレイ図</translation>
    </message>
    <message>
        <source>Base-ten blocks</source>
        <translation>くらいブロック</translation>
    </message>
    <message>
        <source>Fraction bars</source>
        <translation>分数バー</translation>
    </message>
    <message>
        <source>Bar model</source>
        <translation>テープ図</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
    <message>
        <source>Exchange ten for one</source>
        <translation>10こを 1こに かえる</translation>
    </message>
    <message>
        <source>Hide the sum</source>
        <translation>しきを かくす</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>しきを 見せる</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
</context>
<context>
    <name>KnockGrid</name>
    <message>
        <source>Devices</source>
        <translation>端末</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>まえの ページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>つぎの ページ</translation>
    </message>
</context>
<context>
    <name>Kyu</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>みとり算 %nもん</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbers like %2</source>
        <translation>%2のような 数が %1口</translation>
    </message>
    <message numerus="yes">
        <source>%n product(s)</source>
        <translation>
            <numerusform>かけ算 %nもん</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quotient(s)</source>
        <translation>
            <numerusform>わり算 %nもん</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass with %1 of %2 marks.</source>
        <translation>%2点中 %1点で ごうかく。</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>時間は %n分です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1 of %2 marks</source>
        <translation>さいこう：%2点中 %1点</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Work each one on a soroban, and write its answer in the box.</source>
        <translation>そろばんで 計算して、答えを わくに 書きましょう。</translation>
    </message>
    <message>
        <source>Round to three decimal places.</source>
        <translation>四捨五入して、小数第三位まで求めましょう。</translation>
    </message>
    <message>
        <source>Show me, in the app, works any of these on the beads.</source>
        <translation>アプリの「お手本」で、どの もんだいも たまの うごきを 見られます。</translation>
    </message>
    <message>
        <source>A column earns 10 marks, and any other question 5. Pass with %1 of %2.</source>
        <translation>みとり算は 1もん 10点、ほかは 1もん 5点。%2点中 %1点で ごうかくです。</translation>
    </message>
    <message>
        <source>Kyu %1</source>
        <extracomment>A soroban grade. Kyu 10 is the easiest.</extracomment>
        <translation>%1級</translation>
    </message>
    <message>
        <source>Black belt</source>
        <translation>黒おび</translation>
    </message>
    <message>
        <source>Brown belt</source>
        <translation>茶おび</translation>
    </message>
    <message>
        <source>Red belt</source>
        <translation>赤おび</translation>
    </message>
    <message>
        <source>Purple belt</source>
        <translation>むらさきおび</translation>
    </message>
    <message>
        <source>Blue belt</source>
        <translation>青おび</translation>
    </message>
    <message>
        <source>Green belt</source>
        <translation>みどりおび</translation>
    </message>
    <message>
        <source>Pink belt</source>
        <translation>ピンクおび</translation>
    </message>
    <message>
        <source>Orange belt</source>
        <translation>オレンジおび</translation>
    </message>
    <message>
        <source>Yellow belt</source>
        <translation>黄おび</translation>
    </message>
    <message>
        <source>White belt</source>
        <translation>白おび</translation>
    </message>
    <message>
        <source>This is Numberyard&apos;s own certificate, and not an official one.</source>
        <translation>これはNumberyard独自の賞状で、公式のものではありません。</translation>
    </message>
</context>
<context>
    <name>KyuSheet</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>れんしゅう</translation>
    </message>
    <message>
        <source>Sit the paper</source>
        <translation>けんてい</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Throw against me, and count my picks. Can you find my habit?</source>
        <translation>わたしと じゃんけんして、出した 手を 数えてね。くせが わかるかな？</translation>
    </message>
    <message>
        <source>Watch what I pick after my own last pick.</source>
        <translation>わたしが 前に 出した 手の つぎに、何を 出すか 見てね。</translation>
    </message>
    <message>
        <source>Watch what I pick after your last pick.</source>
        <translation>きみが 前に 出した 手の つぎに、わたしが 何を 出すか 見てね。</translation>
    </message>
    <message>
        <source>Watch my odd throws, and my even ones.</source>
        <translation>きすう回目と ぐうすう回目を よく 見てね。</translation>
    </message>
    <message>
        <source>Watch what I pick after I win, lose or tie.</source>
        <translation>わたしが かち・まけ・あいこの あとに 何を 出すか 見てね。</translation>
    </message>
    <message>
        <source>Stubborn Rhino</source>
        <translation>がんこな サイ</translation>
    </message>
    <message>
        <source>Bookish Owl</source>
        <translation>本ずき フクロウ</translation>
    </message>
    <message>
        <source>Woolly Sheep</source>
        <translation>もこもこ ヒツジ</translation>
    </message>
    <message>
        <source>Sly Crab</source>
        <translation>ちゃっかり カニ</translation>
    </message>
    <message>
        <source>Sleepy Sloth</source>
        <translation>ねむい ナマケモノ</translation>
    </message>
    <message>
        <source>Dizzy Hamster</source>
        <translation>くるりハムスター</translation>
    </message>
    <message>
        <source>Chatty Parrot</source>
        <translation>おしゃべり オウム</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>かしこい キツネ</translation>
    </message>
    <message>
        <source>Drummer Zebra</source>
        <translation>たいこの シマウマ</translation>
    </message>
    <message>
        <source>Moody Chameleon</source>
        <translation>きまぐれ カメレオン</translation>
    </message>
    <message>
        <source>Jumpy Frog</source>
        <translation>はねる カエル</translation>
    </message>
    <message>
        <source>King Lion</source>
        <translation>ライオン王</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10.</source>
        <translation>10回に %1回 グーを 出すよ。</translation>
    </message>
    <message>
        <source>I pick paper %1 times in 10.</source>
        <translation>10回に %1回 パーを 出すよ。</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10, and never scissors. So paper cannot lose.</source>
        <translation>10回に %1回 グーを 出して、チョキは 出さないよ。だから パーなら まけないね。</translation>
    </message>
    <message>
        <source>I pick scissors %1 times in 10, and never rock. So scissors cannot lose.</source>
        <translation>10回に %1回 チョキを 出して、グーは 出さないよ。だから チョキなら まけないね。</translation>
    </message>
    <message>
        <source>I pick the same again %1 times in 10.</source>
        <translation>10回に %1回、前と 同じ 手を 出すよ。</translation>
    </message>
    <message>
        <source>I go round rock, paper, scissors %1 times in 10.</source>
        <translation>10回に %1回、グー、パー、チョキの じゅんに 出すよ。</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10.</source>
        <translation>10回に %1回、きみの 前の 手を まねするよ。</translation>
    </message>
    <message>
        <source>I pick what beats your last pick %1 times in 10.</source>
        <translation>10回に %1回、きみの 前の 手に かつ 手を 出すよ。</translation>
    </message>
    <message>
        <source>I pick rock on odd throws and scissors on even ones, %1 times in 10.</source>
        <translation>10回に %1回、きすう回目は グー、ぐうすう回目は チョキを 出すよ。</translation>
    </message>
    <message>
        <source>After a win I pick scissors, after a loss paper, and after a tie rock, %1 times in 10.</source>
        <translation>10回に %1回、かった あとは チョキ、まけた あとは パー、あいこの あとは グーを 出すよ。</translation>
    </message>
    <message>
        <source>I never pick the same twice. Each of the others comes %1 times in 10.</source>
        <translation>同じ 手は つづけて 出さないよ。ほかの 手は どちらも 10回に %1回だよ。</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10, and never pick what beats it.</source>
        <translation>10回に %1回、きみの 前の 手を まねするよ。その 手に かつ 手は 出さないよ。</translation>
    </message>
    <message>
        <source>Blue&apos;s picks</source>
        <translation>青の 手</translation>
    </message>
    <message>
        <source>After Blue&apos;s rock</source>
        <translation>青の グーの あと</translation>
    </message>
    <message>
        <source>After Blue&apos;s paper</source>
        <translation>青の パーの あと</translation>
    </message>
    <message>
        <source>After Blue&apos;s scissors</source>
        <translation>青の チョキの あと</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>きみの グーの あと</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>きみの パーの あと</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>きみの チョキの あと</translation>
    </message>
    <message>
        <source>Odd throws</source>
        <translation>きすう回目</translation>
    </message>
    <message>
        <source>Even throws</source>
        <translation>ぐうすう回目</translation>
    </message>
    <message>
        <source>After Blue wins</source>
        <translation>青の かちの あと</translation>
    </message>
    <message>
        <source>After Blue loses</source>
        <translation>青の まけの あと</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>あいこの あと</translation>
    </message>
    <message>
        <source>Look again. What is my fighter holding?</source>
        <translation>もう一回 見てね。わたしの せんしゅは 何を もっている？</translation>
    </message>
    <message>
        <source>What did I pick? Tap its box in the gold row.</source>
        <translation>わたしは 何を 出した？ 金色の 行の マスを タップしてね。</translation>
    </message>
    <message>
        <source>Now it counts! Use your chart to choose.</source>
        <translation>ここから 本番！ ひょうを 見て えらぼう。</translation>
    </message>
    <message>
        <source>What does your chart say? Pick a weapon.</source>
        <translation>ひょうから 何が わかる？ ぶきを えらぼう。</translation>
    </message>
    <message>
        <source>What does the gold row say? Pick a weapon.</source>
        <translation>金色の 行から 何が わかる？ ぶきを えらぼう。</translation>
    </message>
    <message>
        <source>Warm-up: throw %1 of %2</source>
        <translation>れんしゅう：%1/%2回目</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>%1回目</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. Remember Blue&apos;s weapons, and tap Ready.</source>
        <translation>グーは チョキに、チョキは パーに、パーは グーに かつよ。青の ぶきを おぼえて、「いいよ」を タップしよう。</translation>
    </message>
    <message>
        <source>In a tie you both pick again. This rival always picks rock. What beats rock?</source>
        <translation>あいこなら、2人とも えらびなおすよ。この あいては いつも グー。グーに かつのは？</translation>
    </message>
    <message>
        <source>Careful! This one carries your flag. If it is beaten, you lose.</source>
        <translation>気をつけて！ この せんしゅは きみの はたを もっているよ。たおされたら まけだよ。</translation>
    </message>
    <message>
        <source>One of them has a secret flag. Beat that one to win. Tap this fighter.</source>
        <translation>あいての 1人が こっそり はたを もっているよ。たおせば かち。この せんしゅを タップしよう。</translation>
    </message>
    <message>
        <source>Tap this fighter.</source>
        <translation>この せんしゅを タップしよう。</translation>
    </message>
    <message>
        <source>Step here.</source>
        <translation>ここへ すすもう。</translation>
    </message>
    <message>
        <source>Do you remember its weapon? Step onto it to attack!</source>
        <translation>あいての ぶきを おぼえている？ その マスに すすんで こうげき！</translation>
    </message>
    <message>
        <source>These two have the same weapon. Attack, and see what happens!</source>
        <translation>この 2人は 同じ ぶきだよ。こうげきすると どうなるかな？</translation>
    </message>
</context>
<context>
    <name>LadderHelp</name>
    <message>
        <source>Every rival has a habit. Throw, and mark their pick on your chart. After the warm-up, each throw&apos;s loser leaves. You have 6 fighters and they have 10, so luck is not enough: use the chart!</source>
        <translation>あいてには みんな くせが あるよ。じゃんけんして、あいての 手を ひょうに つけよう。れんしゅうの あとは、まけた せんしゅが 1人ずつ ぬけるよ。きみは 6人、あいては 10人。うんだけでは かてないから、ひょうを つかおう！</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Win your belts</source>
        <translation>おびを とろう</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>かちぬき</translation>
    </message>
    <message>
        <source>Rival %1, locked</source>
        <translation>あいて %1、ロック中</translation>
    </message>
</context>
<context>
    <name>Lamps</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>もんだい %1/%2</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language.</extracomment>
        <translation>日本語</translation>
    </message>
    <message numerus="yes">
        <source>0 is the form for %n</source>
        <extracomment>Never shown. Each form begins with its own place among the forms, from 0.</extracomment>
        <translation>
            <numerusform>0 %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LayoutKeys</name>
    <message>
        <source>Board size: %1</source>
        <translation>ばんの 大きさ：%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>すすむ</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>コード入力</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Keep for the class</source>
        <translation>クラスに のこす</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Build it!</source>
        <translation>つくろう！</translation>
    </message>
    <message>
        <source>Now answer.</source>
        <translation>こたえよう。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Friends of 5</source>
        <translation>5の ともだち</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>10の ともだち</translation>
    </message>
    <message>
        <source>Friends of 20</source>
        <translation>20の ともだち</translation>
    </message>
    <message>
        <source>Friends of 100</source>
        <translation>100の ともだち</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>2ばい</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>はんぶん</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>かけ算九九</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>わり算</translation>
    </message>
    <message>
        <source>Reading beads</source>
        <translation>たまを よむ</translation>
    </message>
    <message>
        <source>Setting beads</source>
        <translation>たまを おく</translation>
    </message>
    <message>
        <source>Adding beads</source>
        <translation>たまを たす</translation>
    </message>
    <message>
        <source>Adding through 5</source>
        <translation>5を つかう たしざん</translation>
    </message>
    <message>
        <source>Adding through 10</source>
        <translation>10を つかう たしざん</translation>
    </message>
    <message>
        <source>Taking beads away</source>
        <translation>たまを ひく</translation>
    </message>
    <message>
        <source>Taking away through 5</source>
        <translation>5を つかう ひきざん</translation>
    </message>
    <message>
        <source>Taking away through 10</source>
        <translation>10を つかう ひきざん</translation>
    </message>
    <message>
        <source>Adding in the head</source>
        <translation>あん算で たす</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>かがみの パズル</translation>
    </message>
    <message>
        <source>Factors with lenses</source>
        <translation>レンズと約数</translation>
    </message>
    <message>
        <source>Halves and thirds</source>
        <translation>2等分と3等分</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Taking light away</source>
        <translation>光の ひき算</translation>
    </message>
    <message>
        <source>Adding beams</source>
        <translation>光の たし算</translation>
    </message>
    <message>
        <source>Predicting the light</source>
        <translation>光を よそうする</translation>
    </message>
    <message>
        <source>Mixing colours</source>
        <translation>色を まぜる</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>光と やみ</translation>
    </message>
    <message>
        <source>Turning through angles</source>
        <translation>回転の角</translation>
    </message>
    <message>
        <source>Fractions of light</source>
        <translation>光の分数</translation>
    </message>
    <message>
        <source>Operations in order</source>
        <translation>計算の順序</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>式を簡単にする</translation>
    </message>
    <message>
        <source>Undoing sums</source>
        <translation>たし算の逆</translation>
    </message>
    <message>
        <source>Undoing products</source>
        <translation>かけ算の逆</translation>
    </message>
    <message>
        <source>Solving step by step</source>
        <translation>順を追って解く</translation>
    </message>
    <message>
        <source>Solving in the head</source>
        <translation>暗算で解く</translation>
    </message>
    <message>
        <source>One-step equations</source>
        <translation>1回で解く方程式</translation>
    </message>
    <message>
        <source>Two-step equations</source>
        <translation>2回で解く方程式</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>同類項</translation>
    </message>
    <message>
        <source>Equations with brackets</source>
        <translation>かっこのある方程式</translation>
    </message>
    <message>
        <source>Unknowns on both sides</source>
        <translation>両辺に文字がある方程式</translation>
    </message>
    <message>
        <source>Equations with negatives</source>
        <translation>負の数をふくむ方程式</translation>
    </message>
    <message>
        <source>Equations with fractions and decimals</source>
        <translation>分数や小数をふくむ方程式</translation>
    </message>
    <message>
        <source>Equations from stories</source>
        <translation>方程式の文章題</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>不等式</translation>
    </message>
    <message>
        <source>No or endless solutions</source>
        <translation>解なし・解が無数の式</translation>
    </message>
    <message>
        <source>Rearranging a formula</source>
        <translation>等式の変形</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>連立方程式</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake</source>
        <translation>イモムシのまちがい探し</translation>
    </message>
    <message>
        <source>Weighing chances</source>
        <translation>見こみを くらべる</translation>
    </message>
    <message>
        <source>Likely and unlikely</source>
        <translation>おこりやすさ</translation>
    </message>
    <message>
        <source>Chances as fractions</source>
        <translation>確率を分数で表す</translation>
    </message>
    <message>
        <source>Tree diagrams</source>
        <translation>樹形図</translation>
    </message>
    <message>
        <source>Using a tally chart</source>
        <translation>ひょうで 数える</translation>
    </message>
    <message>
        <source>How often in a hundred</source>
        <translation>100回中 何回</translation>
    </message>
    <message>
        <source>Only one side</source>
        <translation>片方の辺だけ計算</translation>
    </message>
    <message>
        <source>Only part of a side</source>
        <translation>辺の一部だけ計算</translation>
    </message>
    <message>
        <source>The wrong inverse</source>
        <translation>逆の計算の誤り</translation>
    </message>
    <message>
        <source>Only part of a bracket</source>
        <translation>かっこの一部だけ計算</translation>
    </message>
    <message>
        <source>Unlike terms joined</source>
        <translation>同類項でない項をまとめた</translation>
    </message>
    <message>
        <source>A wrong sign</source>
        <translation>符号の誤り</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>計算の誤り</translation>
    </message>
    <message>
        <source>A false line</source>
        <translation>成り立たない式</translation>
    </message>
    <message>
        <source>Untried</source>
        <translation>未出題</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>開始済み</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>誤答</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a fact that is known, but not quickly</comment>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>すらすら</translation>
    </message>
    <message>
        <source>Adding and taking to 5</source>
        <translation>5までの たしひき</translation>
    </message>
    <message>
        <source>Parts and wholes</source>
        <translation>いくつと いくつ</translation>
    </message>
    <message>
        <source>Adding to 10</source>
        <translation>10までの たしざん</translation>
    </message>
    <message>
        <source>Taking away within 10</source>
        <translation>10までの ひきざん</translation>
    </message>
    <message>
        <source>Picture stories</source>
        <translation>えと おはなし</translation>
    </message>
    <message>
        <source>Adding across 10</source>
        <translation>くり上がりの たしざん</translation>
    </message>
    <message>
        <source>Taking away across 10</source>
        <translation>くり下がりの ひきざん</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>ちがいは いくつ</translation>
    </message>
    <message>
        <source>Just ones, or just tens</source>
        <translation>一のくらいだけ、十のくらいだけ</translation>
    </message>
    <message>
        <source>Adding within 100</source>
        <translation>100までの たし算</translation>
    </message>
    <message>
        <source>Taking away within 100</source>
        <translation>100までの ひき算</translation>
    </message>
    <message>
        <source>Any number to 100</source>
        <translation>あと いくつで 100</translation>
    </message>
    <message>
        <source>Adding and taking tens</source>
        <translation>何十の たし算と ひき算</translation>
    </message>
    <message>
        <source>Adding in columns</source>
        <translation>たし算の ひっ算</translation>
    </message>
    <message>
        <source>Taking away in columns</source>
        <translation>ひき算の ひっ算</translation>
    </message>
    <message>
        <source>One sum, four facts</source>
        <translation>たし算と ひき算の かんけい</translation>
    </message>
    <message>
        <source>Adding and taking hundreds</source>
        <translation>何百の たし算と ひき算</translation>
    </message>
    <message>
        <source>Adding large numbers</source>
        <translation>大きい数のたし算</translation>
    </message>
    <message>
        <source>Taking away large numbers</source>
        <translation>大きい数のひき算</translation>
    </message>
    <message>
        <source>Quick dots</source>
        <translation>ぱっと いくつ</translation>
    </message>
    <message>
        <source>Counting to 10</source>
        <translation>10までの かず</translation>
    </message>
    <message>
        <source>One more, one less</source>
        <translation>1 大きい、1 小さい</translation>
    </message>
    <message>
        <source>Ten and some more</source>
        <translation>10と いくつ</translation>
    </message>
    <message>
        <source>More or less?</source>
        <translation>どちらが おおい</translation>
    </message>
    <message>
        <source>The line to 20</source>
        <translation>20までの かずのせん</translation>
    </message>
    <message>
        <source>Counting to 100</source>
        <translation>100までの かず</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>きすうと ぐうすう</translation>
    </message>
    <message>
        <source>Counting in 2s, 5s and 10s</source>
        <translation>2とび、5とび、10とび</translation>
    </message>
    <message>
        <source>Tenths and hundredths</source>
        <translation>0.1と0.01</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>小数の位</translation>
    </message>
    <message>
        <source>Decimals on a line</source>
        <translation>小数と数直線</translation>
    </message>
    <message>
        <source>Rounding decimals</source>
        <translation>小数の四捨五入</translation>
    </message>
    <message>
        <source>Parts of 1</source>
        <translation>1を等分する</translation>
    </message>
    <message>
        <source>Fractions as decimals</source>
        <translation>分数を小数で表す</translation>
    </message>
    <message>
        <source>Decimals by 10 and 100</source>
        <translation>小数の10倍・100倍と÷10・÷100</translation>
    </message>
    <message>
        <source>Facts with decimals</source>
        <translation>九九を使う小数の計算</translation>
    </message>
    <message>
        <source>Changing units</source>
        <translation>単位の換算</translation>
    </message>
    <message>
        <source>Adding and taking decimals</source>
        <translation>小数のたし算とひき算</translation>
    </message>
    <message>
        <source>Multiplying and dividing decimals</source>
        <translation>小数のかけ算とわり算</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>百分率</translation>
    </message>
    <message>
        <source>Percentages of amounts</source>
        <translation>百分率で量を求める</translation>
    </message>
    <message>
        <source>Parts of a whole</source>
        <translation>ぜんたいと ぶぶん</translation>
    </message>
    <message>
        <source>One part of an amount</source>
        <translation>ある数の何分の一</translation>
    </message>
    <message>
        <source>Fractions on a line</source>
        <translation>分数と数直線</translation>
    </message>
    <message>
        <source>Adding like fractions</source>
        <translation>分母が同じ分数のたし算</translation>
    </message>
    <message>
        <source>Mixed numbers on a line</source>
        <translation>帯分数と数直線</translation>
    </message>
    <message>
        <source>Mixed and improper</source>
        <translation>帯分数と仮分数</translation>
    </message>
    <message>
        <source>Adding across wholes</source>
        <translation>1をこえる分数のたし算</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>ある数の何分のいくつ</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>大きさの等しい分数</translation>
    </message>
    <message>
        <source>Groups of a fraction</source>
        <translation>分数×整数</translation>
    </message>
    <message>
        <source>Simplest form</source>
        <translation>約分</translation>
    </message>
    <message>
        <source>Comparing close fractions</source>
        <translation>近い分数の大小</translation>
    </message>
    <message>
        <source>Comparing any fractions</source>
        <translation>いろいろな分数の大小</translation>
    </message>
    <message>
        <source>Adding unlike fractions</source>
        <translation>分母がちがう分数のたし算</translation>
    </message>
    <message>
        <source>Parts of parts</source>
        <translation>分数のかけ算とわり算</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>おなじ 数ずつ</translation>
    </message>
    <message>
        <source>How many groups?</source>
        <translation>いくつ分</translation>
    </message>
    <message>
        <source>The 2, 5 and 10 tables</source>
        <translation>2、5、10の だん</translation>
    </message>
    <message>
        <source>The 4 and 8 tables</source>
        <translation>4と 8の だん</translation>
    </message>
    <message>
        <source>Sharing and grouping stories</source>
        <translation>分ける 文しょうだい</translation>
    </message>
    <message>
        <source>Tables with tens</source>
        <translation>何十の かけ算</translation>
    </message>
    <message>
        <source>Spotting multiples</source>
        <translation>倍数を見つける</translation>
    </message>
    <message>
        <source>By 10 and 100</source>
        <translation>10や100のかけ算とわり算</translation>
    </message>
    <message>
        <source>Tables with hundreds</source>
        <translation>何百のかけ算</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>あまりのあるわり算</translation>
    </message>
    <message>
        <source>One product, four facts</source>
        <translation>かけ算とわり算のかんけい</translation>
    </message>
    <message>
        <source>Splitting to multiply</source>
        <translation>分けてかける</translation>
    </message>
    <message>
        <source>Factors and primes</source>
        <translation>約数と素数</translation>
    </message>
    <message>
        <source>Common factors and multiples</source>
        <translation>公約数と公倍数</translation>
    </message>
    <message>
        <source>Short multiplication</source>
        <translation>1けたをかける筆算</translation>
    </message>
    <message>
        <source>Short division</source>
        <translation>1けたでわる筆算</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>2けたをかける筆算</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>2けたでわる筆算</translation>
    </message>
    <message>
        <source>Tens and ones</source>
        <translation>十と 一の くらい</translation>
    </message>
    <message>
        <source>Comparing to 100</source>
        <translation>100までの 大きさくらべ</translation>
    </message>
    <message>
        <source>The line to 100</source>
        <translation>100までの かずのせん</translation>
    </message>
    <message>
        <source>How many tens?</source>
        <translation>10が いくつ</translation>
    </message>
    <message>
        <source>Hundreds, tens and ones</source>
        <translation>百、十、一の くらい</translation>
    </message>
    <message>
        <source>The line to 1,000</source>
        <translation>1000までの 数の線</translation>
    </message>
    <message>
        <source>Parts of 100</source>
        <translation>100を 分ける</translation>
    </message>
    <message>
        <source>How many hundreds?</source>
        <translation>100が いくつ</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>千のくらい</translation>
    </message>
    <message>
        <source>The line to 10,000</source>
        <translation>10000までの数直線</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>四捨五入</translation>
    </message>
    <message>
        <source>Parts of 1,000</source>
        <translation>1000を分ける</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>百万をこえる数</translation>
    </message>
    <message>
        <source>Powers of ten</source>
        <translation>10倍、100倍、1000倍</translation>
    </message>
    <message>
        <source>Placing and rounding any number</source>
        <translation>大きい数の数直線とがい数</translation>
    </message>
    <message>
        <source>Reading any scale</source>
        <translation>いろいろな目もり</translation>
    </message>
    <message>
        <source>More than, or times as many?</source>
        <translation>ちがいと倍</translation>
    </message>
    <message>
        <source>From one sum to another</source>
        <translation>計算のきまりを使う</translation>
    </message>
    <message>
        <source>Order of operations</source>
        <translation>計算の順序</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比</translation>
    </message>
    <message>
        <source>Two unknowns</source>
        <translation>わからない数が2つ</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>0より小さい数</translation>
    </message>
    <message>
        <source>Through zero</source>
        <translation>0をまたぐ計算</translation>
    </message>
    <message>
        <source>Undoing two steps</source>
        <translation>2回の計算を逆にたどる</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>かぞえる</translation>
    </message>
    <message>
        <source>Place value</source>
        <translation>くらいどり</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>たしざんと ひきざん</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>かけ算と わり算</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Decimals and percentages</source>
        <translation>小数と百分率</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>考える力</translation>
    </message>
    <message>
        <source>Branch lines</source>
        <translation>よりみち線</translation>
    </message>
    <message>
        <source>One too many or too few</source>
        <translation>1多い、または1少ない</translation>
    </message>
    <message>
        <source>The wrong operation</source>
        <translation>演算の取り違え</translation>
    </message>
    <message>
        <source>A neighbouring fact</source>
        <translation>となりの計算と混同</translation>
    </message>
    <message>
        <source>Digits reversed</source>
        <translation>数字の順が逆</translation>
    </message>
    <message>
        <source>Digits in the wrong place</source>
        <translation>位の取り違え</translation>
    </message>
    <message>
        <source>Nothing carried</source>
        <translation>繰り上がり忘れ</translation>
    </message>
    <message>
        <source>The smaller digit taken from the larger</source>
        <translation>大きい数字から小さい数字をひく</translation>
    </message>
    <message>
        <source>Ten too many</source>
        <translation>10多い</translation>
    </message>
    <message>
        <source>The wrong direction</source>
        <translation>向きが逆</translation>
    </message>
    <message>
        <source>The scale misread</source>
        <translation>目盛りの読み違い</translation>
    </message>
    <message>
        <source>The wrong neighbour</source>
        <translation>前後の数の取り違え</translation>
    </message>
    <message>
        <source>The remainder misread</source>
        <translation>余りの扱いの誤り</translation>
    </message>
    <message>
        <source>Stopped a step early</source>
        <translation>1つ手前でやめた</translation>
    </message>
    <message>
        <source>Tops and bottoms treated alike</source>
        <translation>分子と分母を同じように計算</translation>
    </message>
    <message>
        <source>Larger digits taken for a larger number</source>
        <translation>数字が大きいほど大きい数と判断</translation>
    </message>
    <message>
        <source>A fraction upside down</source>
        <translation>分子と分母が逆</translation>
    </message>
    <message>
        <source>Part and whole confused</source>
        <translation>部分と全体の混同</translation>
    </message>
    <message>
        <source>Adding and scaling confused</source>
        <translation>差と倍の混同</translation>
    </message>
    <message>
        <source>Equal, but not in the form asked for</source>
        <translation>値は同じだが形が違う</translation>
    </message>
    <message>
        <source>Worked from left to right</source>
        <translation>左から順に計算</translation>
    </message>
    <message>
        <source>Not a factor, or not a multiple</source>
        <translation>約数・倍数でない</translation>
    </message>
    <message>
        <source>Odd, even or prime confused</source>
        <translation>奇数・偶数・素数の混同</translation>
    </message>
    <message>
        <source>Only the top changed</source>
        <translation>分子だけ変えた</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>ゆびづかい</translation>
    </message>
    <message>
        <source>Columns on beads</source>
        <translation>そろばんの みとり算</translation>
    </message>
    <message>
        <source>Multiplying on beads</source>
        <translation>そろばんの かけ算</translation>
    </message>
    <message>
        <source>Dividing on beads</source>
        <translation>そろばんの わり算</translation>
    </message>
    <message>
        <source>Decimals on beads</source>
        <translation>そろばんの 小数</translation>
    </message>
    <message>
        <source>Imagining beads</source>
        <translation>あたまの たま</translation>
    </message>
    <message>
        <source>Adding by ear</source>
        <translation>よみあげ あん算</translation>
    </message>
    <message>
        <source>Kyu papers</source>
        <translation>けんてい</translation>
    </message>
</context>
<context>
    <name>LeaveKey</name>
    <message>
        <source>End the game</source>
        <translation>ゲームを やめる</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>What the marks mean</source>
        <translation>記号の意味</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Earth beads</source>
        <translation>一だま</translation>
    </message>
    <message>
        <source>The heaven bead</source>
        <translation>五だま</translation>
    </message>
    <message>
        <source>The bead above the bar is the heaven bead. At the bar it counts 5.</source>
        <translation>はりの 上の たまは 五だま。はりに よせると 5に なるよ。</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>十のくらい</translation>
    </message>
    <message>
        <source>On the next rod to the left, an earth bead counts 10 and the heaven bead counts 50.</source>
        <translation>ひとつ 左の けたでは、一だまは 10、五だまは 50に なるよ。</translation>
    </message>
    <message>
        <source>Hundreds and more</source>
        <translation>百より 上の くらい</translation>
    </message>
    <message>
        <source>Each rod counts ten times as much as the rod on its right. An empty rod is a 0.</source>
        <translation>どの けたも、右の けたの 10ばいだよ。たまを おいていない けたは 0だよ。</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>1を たす</translation>
    </message>
    <message>
        <source>To add, move beads to the bar.</source>
        <translation>たす ときは、たまを はりに よせるよ。</translation>
    </message>
    <message>
        <source>Adding with 5</source>
        <translation>5を たす</translation>
    </message>
    <message>
        <source>The heaven bead adds 5 in one move.</source>
        <translation>五だまなら、1かいで 5を たせるよ。</translation>
    </message>
    <message>
        <source>Little friends</source>
        <translation>5の ともだち</translation>
    </message>
    <message>
        <source>Little friends make 5. If the earth beads run out, add 5 and take the little friend.</source>
        <translation>あわせて 5に なるのが「5のともだち」。一だまが たりない ときは、5を 入れて ともだちを はらおう。</translation>
    </message>
    <message>
        <source>Big friends</source>
        <translation>10の ともだち</translation>
    </message>
    <message>
        <source>Big friends make 10. If a rod has no room, add 10 and take the big friend.</source>
        <translation>あわせて 10に なるのが「10のともだち」。けたに 入らない ときは、10を 入れて ともだちを はらおう。</translation>
    </message>
    <message>
        <source>A big friend may need a little friend.</source>
        <translation>「10のともだち」を はらうのに、「5のともだち」を つかう ことも あるよ。</translation>
    </message>
    <message>
        <source>Putting a big friend back may need a little friend.</source>
        <translation>「10のともだち」を もどすのに、「5のともだち」を つかう ことも あるよ。</translation>
    </message>
    <message>
        <source>Beads or a friend?</source>
        <translation>そのまま？ ともだち？</translation>
    </message>
    <message>
        <source>Look at the free beads first. If there are enough, just add them.</source>
        <translation>まず のこっている たまを 見よう。たりるなら、そのまま 入れよう。</translation>
    </message>
    <message>
        <source>Both friends</source>
        <translation>2つの ともだち</translation>
    </message>
    <message>
        <source>Bigger numbers</source>
        <translation>大きい 数</translation>
    </message>
    <message>
        <source>Work from left to right, one rod at a time.</source>
        <translation>左から 右へ、1けたずつ 計算しよう。</translation>
    </message>
    <message>
        <source>Past the nines</source>
        <translation>9を こえて</translation>
    </message>
    <message>
        <source>A carry passes over every full rod, and clears it.</source>
        <translation>くり上がりは、9の けたを はらいながら こえていくよ。</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>ひきざん</translation>
    </message>
    <message>
        <source>To take away, move beads away from the bar.</source>
        <translation>ひく ときは、たまを はりから はなすよ。これを「はらう」と いうよ。</translation>
    </message>
    <message>
        <source>Taking with 5</source>
        <translation>5から ひく</translation>
    </message>
    <message>
        <source>When the earth beads run out, take 5 and add the little friend.</source>
        <translation>一だまが たりない ときは、5を はらって「5のともだち」を 入れよう。</translation>
    </message>
    <message>
        <source>Taking with 10</source>
        <translation>10から ひく</translation>
    </message>
    <message>
        <source>When a rod has too little, take 10 and add the big friend.</source>
        <translation>その けたで ひけない ときは、10を はらって「10のともだち」を 入れよう。</translation>
    </message>
    <message>
        <source>Taking with both</source>
        <translation>5と 10で ひく</translation>
    </message>
    <message>
        <source>Bigger take-aways</source>
        <translation>大きい 数の ひき算</translation>
    </message>
    <message>
        <source>Take away from left to right, one rod at a time.</source>
        <translation>左から 右へ、1けたずつ ひこう。</translation>
    </message>
    <message>
        <source>Past the zeros</source>
        <translation>0を こえて</translation>
    </message>
    <message>
        <source>Borrowing passes over every empty rod, and fills it.</source>
        <translation>くり下がりは、0の けたを 9に しながら こえていくよ。</translation>
    </message>
    <message>
        <source>Earth beads are below the bar. Each one at the bar counts 1.</source>
        <translation>はりの 下の たまは 一だま。はりに よせると、1こで 1に なるよ。</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>ゆびづかい</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up. Your first finger does all the rest.</source>
        <translation>一だまを 上げるのは おやゆび。ほかは ぜんぶ 人さしゆびだよ。</translation>
    </message>
    <message>
        <source>The pinch</source>
        <translation>つまむ</translation>
    </message>
    <message>
        <source>To add 6, 7, 8 or 9, pinch: thumb and finger come to the bar together.</source>
        <translation>6、7、8、9を 入れる ときは、おやゆびと 人さしゆびで いっしょに つまもう。</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>3つの 数</translation>
    </message>
    <message>
        <source>Add a column from the top, one number at a time. The beads keep the total.</source>
        <translation>上から じゅんに、1つずつ たそう。合計は たまが おぼえているよ。</translation>
    </message>
    <message>
        <source>Long columns</source>
        <translation>長い みとり算</translation>
    </message>
    <message>
        <source>Never clear between numbers. Work each one from left to right.</source>
        <translation>とちゅうで ごはさんに しないでね。どの 数も 左から 右へ 計算しよう。</translation>
    </message>
    <message>
        <source>Adding and taking</source>
        <translation>たしたり ひいたり</translation>
    </message>
    <message>
        <source>Take away a number that has a minus, and add all the others.</source>
        <translation>− の ついた 数は ひいて、ほかは ぜんぶ たそう。</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>0より小さい数</translation>
    </message>
    <message>
        <source>If a number is too big to take, borrow a bead on the left. Settle up at the end.</source>
        <translation>大きくて ひけない ときは、左の けたから たまを かりよう。さいごに かえすよ。</translation>
    </message>
    <message>
        <source>Tables on beads</source>
        <translation>そろばんで 九九</translation>
    </message>
    <message>
        <source>Set the first number on the left. Add its product on the right, and then clear it.</source>
        <translation>かけられる数を 左に おこう。九九の 答えを 右に 入れてから、かけられる数を はらうよ。</translation>
    </message>
    <message>
        <source>Two digits times one</source>
        <translation>2けた × 1けた</translation>
    </message>
    <message>
        <source>Multiply one digit at a time, from the right. Clear each digit when it is done.</source>
        <translation>右から 1けたずつ かけよう。かけおわった けたは はらうよ。</translation>
    </message>
    <message>
        <source>Small products</source>
        <translation>答えが 1けたの 九九</translation>
    </message>
    <message>
        <source>Every product has two rods, so a small one leaves the first empty. Pass over a 0.</source>
        <translation>九九の 答えには 2けた つかうよ。答えが 1けたなら、はじめの けたは あけておこう。0は とばすよ。</translation>
    </message>
    <message>
        <source>Longer multipliers</source>
        <translation>かける数が 長い とき</translation>
    </message>
    <message>
        <source>Multiply each digit by every digit of the second number, from left to right.</source>
        <translation>1けたごとに、かける数の ぜんぶの けたを 左から じゅんに かけよう。</translation>
    </message>
    <message>
        <source>Times with decimals</source>
        <translation>小数のかけ算</translation>
    </message>
    <message>
        <source>Multiply with no points. The answer has as many places as both numbers together.</source>
        <translation>小数点がないものとしてかけよう。答えの小数点より下のけた数は、2つの数のけた数の和になるよ。</translation>
    </message>
    <message>
        <source>Tables backwards</source>
        <translation>九九を ぎゃくに</translation>
    </message>
    <message>
        <source>Ask how many times it fits. Set that on the left, and take away its product.</source>
        <translation>いくつ分 あるか 考えよう。その 数を 左に 立てて、九九の 答えを ひくよ。</translation>
    </message>
    <message>
        <source>Longer quotients</source>
        <translation>答えが 長い わり算</translation>
    </message>
    <message>
        <source>Divide from the left. Each digit of the answer takes its product from what is left.</source>
        <translation>左から わろう。答えを 1けた 立てるたびに、かけた 数を のこりから ひくよ。</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>あまり</translation>
    </message>
    <message>
        <source>When too little is left to divide, it stays on the right as the remainder.</source>
        <translation>もう われなく なったら、右に のこった 数が あまりだよ。</translation>
    </message>
    <message>
        <source>Longer divisors</source>
        <translation>わる数が 長い とき</translation>
    </message>
    <message>
        <source>Guess from the divisor&apos;s first digit. Then take a product for each of its digits.</source>
        <translation>わる数の はじめの 数字で 見当を つけよう。それから、1けたずつ かけて ひくよ。</translation>
    </message>
    <message>
        <source>A guess too big</source>
        <translation>見当が 大きすぎたら</translation>
    </message>
    <message>
        <source>If a product cannot be taken, lower the guess by 1 and put back what that took.</source>
        <translation>ひけない ときは、立てた 数を 1 へらして、ひきすぎた 分を もどそう。</translation>
    </message>
    <message>
        <source>Dividing decimals</source>
        <translation>小数のわり算</translation>
    </message>
    <message>
        <source>Divide with no points. Count the first number&apos;s places, less the second&apos;s.</source>
        <translation>小数点がないものとしてわろう。小数点より下のけた数は、わられる数の分から、わる数の分をひくよ。</translation>
    </message>
    <message>
        <source>Rounding off</source>
        <translation>四捨五入</translation>
    </message>
    <message>
        <source>Add zeros until the answer has four places, and then round it to three.</source>
        <translation>答えが小数第四位になるまで0をつけたし、四捨五入して第三位までにしよう。</translation>
    </message>
</context>
<context>
    <name>LessonKey</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>レッスン%1：%2</translation>
    </message>
</context>
<context>
    <name>LessonLayer</name>
    <message>
        <source>Lessons are chosen in the teacher&apos;s area.</source>
        <translation>レッスンは「先生用」で えらびます。</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Choose a lesson</source>
        <translation>レッスンを えらぼう</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>たしざんと ひきざん</translation>
    </message>
    <message>
        <source>Columns, multiplying and dividing</source>
        <translation>みとり算・かけ算・わり算</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Type the code from the board.</source>
        <translation>こくばんの コードを 入れてね。</translation>
    </message>
    <message>
        <source>A code has only digits and letters, and never a U.</source>
        <translation>コードは すう字と アルファベットだけだよ。U は つかわないよ。</translation>
    </message>
    <message>
        <source>That is not quite the code. Check each letter.</source>
        <translation>コードが すこし ちがうよ。1文字ずつ たしかめよう。</translation>
    </message>
    <message>
        <source>This lesson needs a newer Numberyard.</source>
        <translation>この レッスンには、あたらしい Numberyardが ひつようです。</translation>
    </message>
    <message>
        <source>This lesson is not here yet. Ask your teacher to merge the board&apos;s backup.</source>
        <translation>この レッスンは まだ ここに ありません。先生に、電子黒板のバックアップを統合してもらってね。</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>レッスン：%1</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>First Light</source>
        <translation>はじめの 光</translation>
    </message>
    <message>
        <source>Tap where the laser passes under the crystal. Up it goes!</source>
        <translation>クリスタルの 下の、レーザーが 通る ところを タップ。光が 上へ 行くよ！</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>ねがいの いど</translation>
    </message>
    <message>
        <source>Tap a mirror again and it tilts the other way.</source>
        <translation>かがみを もう一回 タップすると、はんたいに かたむくよ。</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>せんぼうきょう</translation>
    </message>
    <message>
        <source>One mirror to go up, and one more to peep over the top.</source>
        <translation>1まいで 上へ。もう 1まいで かべの むこうを のぞこう。</translation>
    </message>
    <message>
        <source>Anybody Home?</source>
        <translation>だれか いますか？</translation>
    </message>
    <message>
        <source>Blocks stop the light. Can you find the way in?</source>
        <translation>ブロックは 光を 止めるよ。入り口を 見つけられるかな？</translation>
    </message>
    <message>
        <source>Big Smile</source>
        <translation>にっこり</translation>
    </message>
    <message>
        <source>Light goes right through crystals. Light up the whole smile!</source>
        <translation>光は クリスタルを 通りぬけるよ。えがおを ぜんぶ 光らせよう！</translation>
    </message>
    <message>
        <source>Loop the Loop</source>
        <translation>ちゅうがえり</translation>
    </message>
    <message>
        <source>Light can cross its own path. It never bumps!</source>
        <translation>光は 自分の 道を よこぎれるよ。ぶつからないんだ！</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>ふんすい</translation>
    </message>
    <message>
        <source>Two lasers! What goes up must come down.</source>
        <translation>レーザーが 2つ！ 上がった ものは 下りてくるよ。</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>せなかあわせ</translation>
    </message>
    <message>
        <source>A mirror shines on both sides. Can two lasers share one?</source>
        <translation>かがみは りょうめん つかえるよ。2つの レーザーで 1まいを つかえるかな？</translation>
    </message>
    <message>
        <source>Big Hug</source>
        <translation>ぎゅっ！</translation>
    </message>
    <message>
        <source>Each laser takes the long way round to hug the other.</source>
        <translation>2つの レーザーが 遠回りして、おたがいを だきしめるよ。</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>うずまき</translation>
    </message>
    <message>
        <source>Three lasers swirl about. Two of them can share a mirror.</source>
        <translation>3つの レーザーが ぐるぐる。2つは 同じ かがみを つかえるよ。</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>かたつむり</translation>
    </message>
    <message>
        <source>Bolted mirrors never move. Follow the light round and round!</source>
        <translation>ねじどめの かがみは うごかないよ。光を ぐるぐる おいかけよう！</translation>
    </message>
    <message>
        <source>The Other Side</source>
        <translation>うらがわ</translation>
    </message>
    <message>
        <source>Bolted mirrors shine on both sides too. Use a back as well!</source>
        <translation>ねじどめの かがみも りょうめん つかえるよ。うらも つかおう！</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>1本が 2本に</translation>
    </message>
    <message>
        <source>A splitter makes two beams from one. Give each a job!</source>
        <translation>わけるくんは 1本の 光を 2本に するよ。どちらも つかおう！</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>メリーゴーランド</translation>
    </message>
    <message>
        <source>Send the light back to its splitter and it goes round for ever!</source>
        <translation>光を わけるくんに もどすと、ずっと 回りつづけるよ！</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪の けっしょう</translation>
    </message>
    <message>
        <source>Split the light, then split it again. Wake every tip!</source>
        <translation>光を 分けて、また 分けよう。先っぽを ぜんぶ おこそう！</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>ほんとうの 色</translation>
    </message>
    <message>
        <source>Red wakes triangles, green wakes squares and blue wakes circles.</source>
        <translation>赤は 三角、みどりは 四角、青は 丸を おこすよ。</translation>
    </message>
    <message>
        <source>Good Neighbours</source>
        <translation>おとなりさん</translation>
    </message>
    <message>
        <source>Red and blue can share mirrors and still keep their colours.</source>
        <translation>赤と 青は、同じ かがみを つかっても 色が かわらないよ。</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>ステンドグラス</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through. Who will wake the green squares?</source>
        <translation>フィルターは 同じ 色の 光だけを 通すよ。みどりの 四角を おこすのは どれかな？</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>にじ</translation>
    </message>
    <message>
        <source>One laser, three colours! Split the light before you paint it.</source>
        <translation>レーザー 1つで 3色！ 色を つける 前に 光を 分けよう。</translation>
    </message>
    <message>
        <source>The Photon Forge</source>
        <translation>光のこうぼう</translation>
    </message>
    <message>
        <source>Make a green ring in the middle. Red and blue can bounce off it!</source>
        <translation>まん中に みどりの わを 作ろう。赤と 青は そこで はねかえせるよ！</translation>
    </message>
    <message>
        <source>A lens multiplies the light. Make the number that the crystal wants.</source>
        <translation>レンズは 光に かけ算を するよ。クリスタルが ほしい 数を 作ろう。</translation>
    </message>
    <message>
        <source>Each lens multiplies again. Which factors make the number?</source>
        <translation>レンズを 通るたびに かけ算だよ。何と 何を かけると その 数に なるかな？</translation>
    </message>
    <message>
        <source>Light goes through crystals. What must each number be multiplied by to make the next?</source>
        <translation>光は クリスタルを 通りぬけるよ。何を かけると つぎの 数に なるかな？</translation>
    </message>
    <message>
        <source>A splitter shares the light equally. Half goes on, and half turns.</source>
        <translation>わけるくんは 光を 半分ずつに するよ。半分は まっすぐ、半分は まがるよ。</translation>
    </message>
    <message>
        <source>A prism, marked ÷3, shares the light into three equal parts.</source>
        <translation>÷3の しるしの プリズムは、光を 同じ 大きさの 3つに 分けるよ。</translation>
    </message>
    <message>
        <source>Share the light, and then share it again.</source>
        <translation>光を 分けて、もう一回 分けよう。</translation>
    </message>
    <message>
        <source>Say where the mirror goes: first across, then up.</source>
        <translation>かがみの ばしょを 数で 言おう。まず よこ、つぎに たて。</translation>
    </message>
    <message>
        <source>Left of zero and below zero, the numbers are negative.</source>
        <translation>0より左と、0より下は、マイナスの数だよ。</translation>
    </message>
    <message>
        <source>A dimmer takes its number away from the light.</source>
        <translation>へらすくんは、書いてある 数を 光から ひくよ。</translation>
    </message>
    <message>
        <source>How much too strong is the light? Take just that much away.</source>
        <translation>光は どれだけ 強すぎるかな？ その 分だけ ひこう。</translation>
    </message>
    <message>
        <source>A combiner adds all the light that comes in. Tap it to turn it.</source>
        <translation>たすくんは、入ってきた 光を ぜんぶ たすよ。タップすると まわるよ。</translation>
    </message>
    <message>
        <source>Which beams add up to the number?</source>
        <translation>どの 光を たすと その 数に なるかな？</translation>
    </message>
    <message>
        <source>Where will the light go? Put the crystal in that nest, and then fire.</source>
        <translation>光は どこへ 行くかな？ その おきばに クリスタルを おいて、はっしゃしよう。</translation>
    </message>
    <message>
        <source>How strong will the light be? Put that crystal in the nest, and then fire.</source>
        <translation>光の 強さは いくつに なるかな？ その クリスタルを おきばに おいて、はっしゃしよう。</translation>
    </message>
    <message>
        <source>The laser is off. Follow the light in your head, and then fire.</source>
        <translation>レーザーは とまっているよ。頭の 中で 光を たどってから、はっしゃしよう。</translation>
    </message>
    <message>
        <source>Red and green make yellow. Green and blue make cyan. Blue and red make magenta.</source>
        <translation>赤と みどりで 黄色。みどりと 青で シアン。青と 赤で マゼンタに なるよ。</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through.</source>
        <translation>フィルターは 同じ 色の 光だけを 通すよ。</translation>
    </message>
    <message>
        <source>Red, green and blue together make white.</source>
        <translation>赤と みどりと 青を 合わせると 白に なるよ。</translation>
    </message>
    <message>
        <source>Give every mirror its twin across the dotted line, and then fire.</source>
        <translation>点線の はんたいがわに、どの かがみにも ペアを おいてから、はっしゃしよう。</translation>
    </message>
    <message>
        <source>The pattern must look the same after a half turn. Finish it, and then fire.</source>
        <translation>半回転しても同じに見えるもようにしよう。できたら、はっしゃ！</translation>
    </message>
    <message>
        <source>Wake the crystals, but keep the light off the sleeping bats.</source>
        <translation>クリスタルを おこそう。ねむっている コウモリには 光を 当てないでね。</translation>
    </message>
    <message>
        <source>A turner turns the light through its angle. Tap it to turn the other way.</source>
        <translation>まげるくんは、書いてある角度だけ光を曲げるよ。タップすると反対向きになるよ。</translation>
    </message>
    <message>
        <source>Turns add up. Two of 45° make a right angle.</source>
        <translation>角度はたし算できるよ。45°が2つで直角だね。</translation>
    </message>
    <message>
        <source>Half of 1 is a half. Half of that is a quarter.</source>
        <translation>1の 半分は 2分の1。その また 半分は 4分の1だよ。</translation>
    </message>
    <message>
        <source>Share the light, and then multiply a share.</source>
        <translation>光を 分けてから、その 1つ分に かけ算しよう。</translation>
    </message>
    <message>
        <source>A fraction is a share. 2 shared by 3 is two thirds.</source>
        <translation>分数は分けた1つ分を表せるよ。2を3つに分けると、3分の2だね。</translation>
    </message>
    <message>
        <source>Add pieces of light to make the fraction.</source>
        <translation>分けた光をたして、その分数を作ろう。</translation>
    </message>
    <message>
        <source>The order matters. Which must come first?</source>
        <translation>じゅんばんが 大切。どれを 先に する？</translation>
    </message>
    <message>
        <source>A lens multiplies all that came before it, as if it were in brackets.</source>
        <translation>レンズは、そこまでの計算全体にかけるよ。かっこがあるのと同じだね。</translation>
    </message>
</context>
<context>
    <name>LevelKey</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Level %1, locked</source>
        <translation>ステージ%1、ロック中</translation>
    </message>
</context>
<context>
    <name>LevelResults</name>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>ヒントを つかうと、星は 2つまでだよ。</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n mirror(s).</source>
        <translation>
            <numerusform>かがみ %nまいでも できるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>じこベストだよ！</translation>
    </message>
    <message>
        <source>Nobody could do it with fewer mirrors.</source>
        <translation>これより 少ない かがみでは だれにも できないよ。</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>ウェーブ%1 クリア！</translation>
    </message>
    <message>
        <source>You have lit the forge!</source>
        <translation>こうぼうに 光が ともったよ！</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>すごい！</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>ぜんぶ 光った！</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>かがみ</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>時間ボーナス</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>とく点</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>メニューへ</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>もう一回</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>つぎのウェーブ</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>つぎのステージ</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>ワールド</translation>
    </message>
</context>
<context>
    <name>LevelScreen</name>
    <message>
        <source>Score: %1 of %2</source>
        <translation>とく点：%1/%2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
</context>
<context>
    <name>LinePad</name>
    <message>
        <source>Less</source>
        <translation>へらす</translation>
    </message>
    <message>
        <source>More</source>
        <translation>ふやす</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>けってい</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%2かしょの うち %1ばんめ</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Lane %1</source>
        <translation>レーン%1</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>レーンを ふやす</translation>
    </message>
</context>
<context>
    <name>LiveScreen</name>
    <message>
        <source>This shows each pupil&apos;s mistakes to whoever can see the screen.</source>
        <translation>画面が見える人全員に、各児童の誤答が見えます。</translation>
    </message>
    <message>
        <source>Tap the pupils who are to have the lesson.</source>
        <translation>レッスンを送る児童をタップしてください。</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>再開する</translation>
    </message>
    <message>
        <source>Eyes on me!</source>
        <translation>先生を 見て！</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>レッスンを選ぶ</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>送信済み</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>%1を送る</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Send to a group</source>
        <translation>グループに送る</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>みんなで遊ぶ</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>まだ解答がありません。</translation>
    </message>
    <message>
        <source>Show who needs help</source>
        <translation>助けが必要な児童を表示</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Red team</source>
        <translation>赤チーム</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>青チーム</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>黄チーム</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>みどりチーム</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>むらさきチーム</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>オレンジチーム</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>The PIN closes Numberyard.</source>
        <translation>PINを入力するとNumberyardを終了します。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>先生用</translation>
    </message>
    <message>
        <source>Close Numberyard</source>
        <translation>Numberyardを終了</translation>
    </message>
    <message>
        <source>A note for the teacher</source>
        <translation>先生へのお知らせ</translation>
    </message>
</context>
<context>
    <name>LooksSheet</name>
    <message>
        <source>Diamond beads</source>
        <translation>ひし形の たま</translation>
    </message>
    <message>
        <source>Round beads</source>
        <translation>まるい たま</translation>
    </message>
    <message>
        <source>Square beads</source>
        <translation>しかくい たま</translation>
    </message>
    <message>
        <source>A colour for each place</source>
        <translation>くらいで 色分け</translation>
    </message>
    <message>
        <source>Colours for heaven and earth</source>
        <translation>五だまと 一だまで 色分け</translation>
    </message>
    <message>
        <source>Alternating colours</source>
        <translation>こうごに 色分け</translation>
    </message>
    <message>
        <source>Plain wood</source>
        <translation>木の 色</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>すう字</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>くらいの 名前</translation>
    </message>
    <message>
        <source>Resting beads</source>
        <translation>つかわない たま</translation>
    </message>
    <message>
        <source>Unit dots</source>
        <translation>ていい点</translation>
    </message>
    <message>
        <source>Your soroban</source>
        <translation>きみの そろばん</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>たま</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>見せる もの</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%nけた</numerusform>
        </translation>
    </message>
    <message>
        <source>Friend first (−2&#xa0;+5)</source>
        <translation>ともだちが 先（−2&#xa0;+5）</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
</context>
<context>
    <name>LuckSheet</name>
    <message>
        <source>Won: %1 of %2.</source>
        <translation>%2回中 %1回 かち。</translation>
    </message>
    <message>
        <source>Fight it 100 times, with Blue&apos;s secret dealt afresh each time. About how many will you win?</source>
        <translation>青の ひみつの ぶきを 毎回 くばりなおして、100回 しょうぶするよ。何回くらい かつかな？</translation>
    </message>
    <message>
        <source>You said %1, and that is just what to expect.</source>
        <translation>よそうは %1回。見こみ どおりだね。</translation>
    </message>
    <message>
        <source>You said %1. With this chance, expect about %2.</source>
        <translation>よそうは %1回。この 見こみなら、だいたい %2回だよ。</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>うん？ はんだん？</translation>
    </message>
    <message>
        <source>These choices mattered most. Tap one to run it 100 times.</source>
        <translation>しょうぶを 分けた 場めんだよ。タップすると 100回 ためせるよ。</translation>
    </message>
    <message>
        <source>You made no attack in this match.</source>
        <translation>この しあいでは こうげきしなかったね。</translation>
    </message>
    <message>
        <source>Run 100 more</source>
        <translation>もう 100回</translation>
    </message>
    <message>
        <source>Look at every duel</source>
        <translation>しょうぶを ぜんぶ 見る</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>つぎの しょうぶ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
</context>
<context>
    <name>Lux</name>
    <message>
        <source>Lux, the firefly</source>
        <translation>ホタルの ルクス</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Lines</source>
        <translation>ろせん</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>My train</source>
        <translation>マイきしゃ</translation>
    </message>
</context>
<context>
    <name>MatchKeys</name>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>まぜる</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>いいよ</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>You</source>
        <translation>きみ</translation>
    </message>
    <message>
        <source>Duel!</source>
        <translation>しょうぶ！</translation>
    </message>
</context>
<context>
    <name>Math Bot</name>
    <message>
        <source>Exactly as I calculated.</source>
        <translation>けいさん どおりです。</translation>
    </message>
    <message>
        <source>My steps are all the same length.</source>
        <translation>わたしの ほはばは いつも おなじです。</translation>
    </message>
    <message>
        <source>I shall put this in my notebook.</source>
        <translation>ノートに かいて おきましょう。</translation>
    </message>
    <message>
        <source>A tidy robot is a speedy robot.</source>
        <translation>きちんとした ロボは はやいのです。</translation>
    </message>
    <message>
        <source>My graph goes up! How thrilling!</source>
        <translation>グラフが 上がる！ わくわくします！</translation>
    </message>
    <message>
        <source>Hmm. This was not in my plan.</source>
        <translation>ふむ。よていと ちがいますね。</translation>
    </message>
    <message>
        <source>My bow tie is slowing me down.</source>
        <translation>ちょうネクタイが おもいのです。</translation>
    </message>
    <message>
        <source>I stopped to count the daisies.</source>
        <translation>お花を かぞえて いました。</translation>
    </message>
    <message>
        <source>Recalculating. Please hold.</source>
        <translation>けいさん中。おまちください。</translation>
    </message>
    <message>
        <source>Did I forget to carry the one?</source>
        <translation>くり上がりを わすれましたかな？</translation>
    </message>
    <message>
        <source>Mistakes are how brains grow. I checked.</source>
        <translation>まちがえると のうは そだちます。ほんとです。</translation>
    </message>
    <message>
        <source>Tip: read it again, slowly.</source>
        <translation>ヒント：もういちど、ゆっくり よもう。</translation>
    </message>
    <message>
        <source>Tip: make a picture of it in your head.</source>
        <translation>ヒント：あたまの なかで えに してみよう。</translation>
    </message>
    <message>
        <source>Tip: begin with a part that you know.</source>
        <translation>ヒント：わかる ところから はじめよう。</translation>
    </message>
    <message>
        <source>Take your time. Careful is clever.</source>
        <translation>ゆっくり どうぞ。ていねいが いちばん。</translation>
    </message>
    <message>
        <source>I checked twice. You are brilliant.</source>
        <translation>2かい たしかめました。すばらしい！</translation>
    </message>
    <message>
        <source>Such neat answers! I could cry oil.</source>
        <translation>みごとな こたえ！ オイルの なみだが…</translation>
    </message>
    <message>
        <source>Are you secretly a calculator?</source>
        <translation>じつは でんたく なのでは？</translation>
    </message>
    <message>
        <source>You are off the top of my chart!</source>
        <translation>グラフから はみ出しました！</translation>
    </message>
    <message>
        <source>Correct, correct and correct again!</source>
        <translation>せいかい、せいかい、また せいかい！</translation>
    </message>
    <message>
        <source>Goodness! My spectacles!</source>
        <translation>おっと！ メガネが！</translation>
    </message>
    <message>
        <source>Fascinating. I must study that.</source>
        <translation>おもしろい。けんきゅう しなくては。</translation>
    </message>
    <message>
        <source>You have ruffled my antenna!</source>
        <translation>アンテナが まがりました！</translation>
    </message>
    <message>
        <source>After you. Very well worked out.</source>
        <translation>おさきに どうぞ。おみごとです。</translation>
    </message>
    <message>
        <source>Oh dear. Now I must redo my sums.</source>
        <translation>おやおや。けいさんの やりなおしです。</translation>
    </message>
    <message>
        <source>Excuse me. Pardon me. Thank you.</source>
        <translation>しつれい。とおります。どうも。</translation>
    </message>
    <message>
        <source>Passing, right on schedule.</source>
        <translation>よてい どおり おいぬきます。</translation>
    </message>
    <message>
        <source>Left foot, right foot, repeat.</source>
        <translation>左足、右足、くりかえし。</translation>
    </message>
    <message>
        <source>Oh my! I am being speedy!</source>
        <translation>おや！ わたし、はやいですね！</translation>
    </message>
    <message>
        <source>Freshly oiled knees. Do admire them.</source>
        <translation>ひざに オイルを さしました。どうです？</translation>
    </message>
    <message>
        <source>Fifty ahead! I counted them all.</source>
        <translation>50も リード！ ぜんぶ かぞえました。</translation>
    </message>
    <message>
        <source>You are behind me, yet in front. Curious.</source>
        <translation>うしろに いるのに まえ？ ふしぎです。</translation>
    </message>
    <message>
        <source>Error! Too much brilliance!</source>
        <translation>エラー！ すごすぎます！</translation>
    </message>
    <message>
        <source>One whole lap. I take off my bow tie.</source>
        <translation>1しゅう おくれとは。まいりました。</translation>
    </message>
    <message>
        <source>I shall need a bigger notebook.</source>
        <translation>もっと 大きな ノートが いります。</translation>
    </message>
    <message>
        <source>Hello again! Lovely weather for sums.</source>
        <translation>また あいましたね！ けいさん びよりです。</translation>
    </message>
    <message>
        <source>My ruler is too short for this gap!</source>
        <translation>この さは、ものさしでは はかれません！</translation>
    </message>
    <message>
        <source>Does not compute! Does not compute!</source>
        <translation>けいさん ふのう！ けいさん ふのう！</translation>
    </message>
    <message>
        <source>Time for plan B. Or C. Or D.</source>
        <translation>さくせんBです。いや C。いや D。</translation>
    </message>
    <message>
        <source>I believe a screw has come loose.</source>
        <translation>ねじが ゆるんだ ようです。</translation>
    </message>
    <message>
        <source>I shall catch up by next Tuesday.</source>
        <translation>らいしゅうの 火よう日には おいつきます。</translation>
    </message>
    <message>
        <source>My numbers have gone all wobbly!</source>
        <translation>すう字が ぐらぐら します！</translation>
    </message>
</context>
<context>
    <name>MathMaster</name>
    <message>
        <source>Well done!</source>
        <translation>よく できました！</translation>
    </message>
    <message>
        <source>Exactly so!</source>
        <translation>そのとおり！</translation>
    </message>
    <message>
        <source>Sharp work!</source>
        <translation>さえてるね！</translation>
    </message>
    <message>
        <source>Masterly!</source>
        <translation>おみごと！</translation>
    </message>
    <message>
        <source>Build the next line from the rain, then check it.</source>
        <translation>雨の記号で次の式を作って、確かめよう。</translation>
    </message>
    <message>
        <source>The sides differ, as they would for any number. The lock is open!</source>
        <translation>両辺はちがう値です。どんな数でも同じです。かぎが開いた！</translation>
    </message>
    <message>
        <source>With the answer put in, both sides are worth the same. The lock is open!</source>
        <translation>答えを代入すると、両辺が同じ値になります。かぎが開いた！</translation>
    </message>
    <message>
        <source>That number makes the first line true. The lock is open!</source>
        <translation>その数で最初の式が成り立ちます。かぎが開いた！</translation>
    </message>
    <message>
        <source>There is no %1 in this line.</source>
        <translation>この式に %1 はありません。</translation>
    </message>
    <message>
        <source>This line needs no more of %1.</source>
        <translation>この式に %1 はもういりません。</translation>
    </message>
    <message>
        <source>Stuck? Try Help.</source>
        <translation>こまったら「ヘルプ」を使おう。</translation>
    </message>
    <message>
        <source>Do the move to the line above.</source>
        <translation>上の式を、指示どおりに変形しよう。</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Solve for X, open the lock</source>
        <translation>Xを求めて、かぎを開けよう</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Medium too</source>
        <translation>ふつう2</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>セット%1</translation>
    </message>
    <message>
        <source>× means times, and ÷ means shared by. Do those now, and copy the rest. The usual slip is to add first.</source>
        <translation>× はかけ算、÷ はわり算です。先にそこを計算して、残りは写そう。先にたしてしまうミスに注意。</translation>
    </message>
    <message>
        <source>What stands before a bracket multiplies everything in it. The usual slip is to forget the second term.</source>
        <translation>かっこの前の数は、中のすべての項にかけます。2つ目の項へのかけ忘れに注意。</translation>
    </message>
    <message>
        <source>× %1 makes every number whole, as × undoes ÷. The usual slip is to miss a term: multiply them all.</source>
        <translation>× は ÷ を消すので、× %1 で全部整数になります。かけ忘れに注意して、すべての項にかけよう。</translation>
    </message>
    <message>
        <source>− means take away, so adding %1 undoes it. The usual slip is to take %1 away again.</source>
        <translation>− はひき算なので、%1をたすと消えます。さらに%1をひいてしまうミスに注意。</translation>
    </message>
    <message>
        <source>+ means add, so taking %1 away undoes it. The usual slip is to change only one side.</source>
        <translation>+ はたし算なので、%1をひくと消えます。片方の辺だけ変えてしまうミスに注意。</translation>
    </message>
    <message>
        <source>%1X means %1 × X, so dividing by %1 leaves X. The usual slip is to take %1 away.</source>
        <translation>%1X は %1 × X のことなので、%1でわるとXが残ります。%1をひいてしまうミスに注意。</translation>
    </message>
    <message>
        <source>= means that the sides are worth the same, so they can change places. The usual slip is to change a sign too.</source>
        <translation>= は両辺が等しいという意味なので、入れかえられます。符号まで変えてしまうミスに注意。</translation>
    </message>
    <message>
        <source>Yes, that is the move. Do it in your head, and catch the new line.</source>
        <translation>そう、その変形です。暗算して、新しい式の記号をとろう。</translation>
    </message>
    <message>
        <source>Not yet. Catch a number&apos;s digits from left to right.</source>
        <translation>まだです。数字は左のけたから順にとろう。</translation>
    </message>
    <message>
        <source>Frozen! Work the line out first, then catch.</source>
        <translation>こおってしまった！先に式を考えてから、とろう。</translation>
    </message>
    <message>
        <source>A worm is after a symbol. Tap the worm!</source>
        <translation>イモムシが記号をねらっています。イモムシをタップ！</translation>
    </message>
    <message>
        <source>Stolen! Catch that symbol again.</source>
        <translation>ぬすまれた！その記号をもう一度とろう。</translation>
    </message>
    <message>
        <source>Saved it!</source>
        <translation>守った！</translation>
    </message>
    <message>
        <source>That key is not used here. Use the digits, X and the signs.</source>
        <translation>そのキーは使えません。数字、X、計算の記号を使おう。</translation>
    </message>
    <message>
        <source>That line is there already. Write a new one.</source>
        <translation>その式はもうあります。新しい式を書こう。</translation>
    </message>
    <message>
        <source>The line is full. Delete something, or check it.</source>
        <translation>これ以上書けません。何か消すか、確かめよう。</translation>
    </message>
    <message>
        <source>Nearly! Now write that number as simply as it goes.</source>
        <translation>あと少し！その数を、できるだけ簡単な形で書こう。</translation>
    </message>
    <message>
        <source>Work out the next line, and catch its symbols.</source>
        <translation>次の式を考えて、その記号をとろう。</translation>
    </message>
    <message>
        <source>Join numbers with numbers, and X terms with X terms. A sign belongs to the term after it. The usual slip is to lose a minus.</source>
        <translation>数は数どうし、Xの項はXの項どうしでまとめます。符号はすぐ後ろの項のものです。マイナスの書き忘れに注意。</translation>
    </message>
    <message>
        <source>Good thinking! But %1 × X is written %1X, with no ×.</source>
        <translation>いい考え！でも %1 × X は、× を省いて %1X と書きます。</translation>
    </message>
    <message>
        <source>The rain has no decimal point. Write a fraction with ÷, such as 7 ÷ 2.</source>
        <translation>雨に小数点はありません。7 ÷ 2 のように、÷ を使って分数で書こう。</translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>How many?</source>
        <translation>いくつ あるかな？</translation>
    </message>
    <message>
        <source>Which number is shown?</source>
        <translation>この かずは いくつ？</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>あてはまる かずは？</translation>
    </message>
    <message>
        <source>Which sign fits?</source>
        <translation>あてはまる きごうは？</translation>
    </message>
    <message>
        <source>Put it on the line.</source>
        <translation>せんの どこに なるかな？</translation>
    </message>
    <message>
        <source>Which number is at the arrow?</source>
        <translation>やじるしの かずは いくつ？</translation>
    </message>
    <message>
        <source>Odd or even?</source>
        <translation>きすう？ ぐうすう？</translation>
    </message>
    <message>
        <source>Which one matches the picture?</source>
        <translation>えに あうのは どれ？</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>いくつ おおいかな？</translation>
    </message>
    <message>
        <source>What is the digit %1 worth?</source>
        <translation>すう字の %1は、いくつを あらわす？</translation>
    </message>
    <message>
        <source>Round to the nearest %1.</source>
        <translation>四捨五入して、%1の位までのがい数にしましょう。</translation>
    </message>
    <message>
        <source>Round to the nearest whole number.</source>
        <translation>四捨五入して、整数にしましょう。</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes just before?</source>
        <translation>%1ずつ 数えると、すぐ 前に くる 数は？</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes next?</source>
        <translation>%1ずつ 数えると、すぐ つぎに くる 数は？</translation>
    </message>
    <message>
        <source>Which is a multiple of %1?</source>
        <translation>%1の倍数はどれ？</translation>
    </message>
    <message>
        <source>Which is a factor of %1?</source>
        <translation>%1の約数はどれ？</translation>
    </message>
    <message>
        <source>Which is a prime number?</source>
        <translation>素数はどれ？</translation>
    </message>
    <message>
        <source>What is the largest factor of both %1 and %2?</source>
        <translation>%1と%2の最大公約数は？</translation>
    </message>
    <message>
        <source>What is the smallest multiple of both %1 and %2?</source>
        <translation>%1と%2の最小公倍数は？</translation>
    </message>
    <message>
        <source>%1 boxes hold %2 apples each. How many apples are there?</source>
        <translation>りんごが %2こずつ 入った はこが %1はこ あります。りんごは ぜんぶで 何こですか。</translation>
    </message>
    <message>
        <source>%1 stickers are shared equally by %2 children. How many does each get?</source>
        <translation>シール %1まいを %2人で 同じ 数ずつ 分けます。1人分は 何まいですか。</translation>
    </message>
    <message>
        <source>%1 children get into teams of %2. How many teams are there?</source>
        <translation>%1人が %2人ずつの チームに なります。何チーム できますか。</translation>
    </message>
    <message>
        <source>%1 people want a ride. A carriage holds %2. How many carriages are needed?</source>
        <translation>%1人が れっしゃに のります。1りょうに %2人 のれます。何りょう いりますか。</translation>
    </message>
    <message>
        <source>%1 eggs go into boxes of %2. How many boxes are full?</source>
        <translation>たまご %1こを %2こずつ はこに 入れます。いっぱいの はこは 何はこ できますか。</translation>
    </message>
    <message>
        <source>What fraction is coloured?</source>
        <translation>色の ついた ところは 何分のいくつ？</translation>
    </message>
    <message>
        <source>What percentage is coloured?</source>
        <translation>色のついた部分は何%？</translation>
    </message>
    <message>
        <source>Write it in its simplest form.</source>
        <translation>約分しましょう。</translation>
    </message>
    <message>
        <source>Write it as a decimal.</source>
        <translation>小数で表しましょう。</translation>
    </message>
    <message>
        <source>Write it as a fraction.</source>
        <translation>分数で表しましょう。</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 orange. How many are blue?</source>
        <translation>オレンジの玉%1個に対して、青い玉が%2個の割合です。オレンジが%3個のとき、青は何個ですか。</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 in all. How many are blue?</source>
        <translation>オレンジの玉%1個に対して、青い玉が%2個の割合です。全部で%3個のとき、青は何個ですか。</translation>
    </message>
    <message>
        <source>Look for small groups.</source>
        <translation>小さな まとまりを さがそう。</translation>
    </message>
    <message>
        <source>A full row is five.</source>
        <translation>1れつ いっぱいで 5だよ。</translation>
    </message>
    <message>
        <source>It is the number next door.</source>
        <translation>すぐ となりの かずだよ。</translation>
    </message>
    <message>
        <source>A full frame is ten.</source>
        <translation>わく いっぱいで 10だよ。</translation>
    </message>
    <message>
        <source>The further along, the larger.</source>
        <translation>さきに すすむほど 大きいよ。</translation>
    </message>
    <message>
        <source>Every jump is the same.</source>
        <translation>おなじ かずずつ とんでいるよ。</translation>
    </message>
    <message>
        <source>Count the jumps, not the marks.</source>
        <translation>めもりでは なく、とんだ かずを かぞえよう。</translation>
    </message>
    <message>
        <source>Make pairs. Is one left over?</source>
        <translation>2こずつ くみに しよう。1こ あまるかな？</translation>
    </message>
    <message>
        <source>Count the boxes that were empty.</source>
        <translation>あいていた マスを かぞえよう。</translation>
    </message>
    <message>
        <source>Start with the larger number, and count on.</source>
        <translation>大きい ほうの かずから かぞえたそう。</translation>
    </message>
    <message>
        <source>Cross them out, and see what is left.</source>
        <translation>せんで けして、のこりを 見よう。</translation>
    </message>
    <message>
        <source>Fill the ten first.</source>
        <translation>さきに 10を つくろう。</translation>
    </message>
    <message>
        <source>Go back to the ten first.</source>
        <translation>さきに 10まで もどろう。</translation>
    </message>
    <message>
        <source>Find the gap between them.</source>
        <translation>2つの かずの ちがいを 見つけよう。</translation>
    </message>
    <message>
        <source>Jump the tens, and then the ones.</source>
        <translation>はじめに 10ずつ、つぎに 1ずつ とぼう。</translation>
    </message>
    <message>
        <source>Jump to the next ten first.</source>
        <translation>はじめに つぎの 何十まで とぼう。</translation>
    </message>
    <message>
        <source>Use a fact that you know.</source>
        <translation>しっている けいさんを つかおう。</translation>
    </message>
    <message>
        <source>Line up the places. Ten in one place make one in the next.</source>
        <translation>くらいを そろえよう。10 あつまると、上の くらいに 1 くり上がるよ。</translation>
    </message>
    <message>
        <source>Line up the places. If there are too few, exchange one from the next.</source>
        <translation>くらいを そろえよう。ひけない ときは、上の くらいから 1 くり下げよう。</translation>
    </message>
    <message>
        <source>The parts make the whole.</source>
        <translation>ぶぶんを あわせると ぜんたいに なるよ。</translation>
    </message>
    <message>
        <source>Count in equal groups.</source>
        <translation>おなじ かずずつ まとめて かぞえよう。</translation>
    </message>
    <message>
        <source>It is the same number twice.</source>
        <translation>おなじ かずが 2つだよ。</translation>
    </message>
    <message>
        <source>Share it out equally.</source>
        <translation>おなじ かずずつ わけよう。</translation>
    </message>
    <message>
        <source>Split it into groups that you know.</source>
        <translation>しっている まとまりに 分けよう。</translation>
    </message>
    <message>
        <source>Five groups are half of ten groups.</source>
        <translation>5つ分は、10こ分の 半分だよ。</translation>
    </message>
    <message>
        <source>Take ten groups, and then one group away.</source>
        <translation>10こ分から 1つ分を ひこう。</translation>
    </message>
    <message>
        <source>Count how many groups fit.</source>
        <translation>いくつ分 とれるか 数えよう。</translation>
    </message>
    <message>
        <source>Make full groups, and see what is left over.</source>
        <translation>同じ 数ずつ まとめて、あまりを 見よう。</translation>
    </message>
    <message>
        <source>A digit&apos;s place gives its value.</source>
        <translation>すう字の 大きさは、くらいで きまるよ。</translation>
    </message>
    <message>
        <source>Compare the largest place first.</source>
        <translation>いちばん 大きい くらいから くらべよう。</translation>
    </message>
    <message>
        <source>Ten of these make one of the next.</source>
        <translation>10こ あつまると、上の くらいの 1に なるよ。</translation>
    </message>
    <message>
        <source>Work out what one step is worth.</source>
        <translation>1めもりの 大きさを 考えよう。</translation>
    </message>
    <message>
        <source>Go to the nearer end. Halfway goes up.</source>
        <translation>近いほうのはしにしよう。ちょうど真ん中なら切り上げるよ。</translation>
    </message>
    <message>
        <source>The same three numbers make four facts.</source>
        <translation>同じ 3つの 数で、しきが 4つ できるよ。</translation>
    </message>
    <message>
        <source>Multiply each place, and add them up.</source>
        <translation>くらいごとに かけて、たそう。</translation>
    </message>
    <message>
        <source>A factor makes equal groups, with none left over.</source>
        <translation>約数でわると、あまりなく等しく分けられるよ。</translation>
    </message>
    <message>
        <source>A multiple is made of full groups, with none left over.</source>
        <translation>倍数は、その数のちょうどいくつ分かで、あまりが出ないよ。</translation>
    </message>
    <message>
        <source>A prime number has no factors but 1 and itself.</source>
        <translation>素数の約数は、1とその数自身だけだよ。</translation>
    </message>
    <message>
        <source>Take the largest chunks first.</source>
        <translation>大きいまとまりから先にとろう。</translation>
    </message>
    <message>
        <source>Count the equal parts in the whole.</source>
        <translation>ぜんたいを 同じ 大きさに いくつに 分けたか 数えよう。</translation>
    </message>
    <message>
        <source>Find one part first.</source>
        <translation>まず 1つ分を もとめよう。</translation>
    </message>
    <message>
        <source>The parts stay the same size. Count them.</source>
        <translation>1つ分の大きさは同じだよ。いくつ分か数えよう。</translation>
    </message>
    <message>
        <source>See how many parts make a whole.</source>
        <translation>いくつ分で1になるか考えよう。</translation>
    </message>
    <message>
        <source>It is the same amount, in parts of another size.</source>
        <translation>分け方がちがうだけで、大きさは同じだよ。</translation>
    </message>
    <message>
        <source>Make the parts the same size first.</source>
        <translation>先に通分しよう。</translation>
    </message>
    <message>
        <source>The more parts in a whole, the smaller each is.</source>
        <translation>たくさんに分けるほど、1つ分は小さくなるよ。</translation>
    </message>
    <message>
        <source>Compare each with a half, or with one whole.</source>
        <translation>それぞれを、2分の1や1とくらべよう。</translation>
    </message>
    <message>
        <source>Cut each part into smaller parts.</source>
        <translation>1つ分を、さらに小さく分けよう。</translation>
    </message>
    <message>
        <source>Start from one of the larger unit.</source>
        <translation>大きいほうの単位の1がいくつになるかを考えよう。</translation>
    </message>
    <message>
        <source>Per cent means out of a hundred.</source>
        <translation>パーセントは、全体を100とした割合だよ。</translation>
    </message>
    <message>
        <source>Multiply or divide both by the same.</source>
        <translation>両方に同じ数をかけるか、同じ数でわろう。</translation>
    </message>
    <message>
        <source>What one gains, the other loses.</source>
        <translation>一方がふえた分だけ、もう一方がへるよ。</translation>
    </message>
    <message>
        <source>Brackets first, then powers, then multiply or divide, then add or take away.</source>
        <translation>かっこ、累乗、かけ算・わり算、たし算・ひき算の順だよ。</translation>
    </message>
    <message>
        <source>Count from zero, or by way of it.</source>
        <translation>0から数えるか、0を通って数えよう。</translation>
    </message>
    <message>
        <source>Undo the last step first.</source>
        <translation>最後の計算から順にもどそう。</translation>
    </message>
    <message>
        <source>.</source>
        <comment>decimal mark</comment>
        <extracomment>The decimal mark, as schools write it.</extracomment>
        <translation>.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>as in: 3/4 of 20, or 10% of 80</comment>
        <extracomment>The word that schools use, and not a times sign. Put %2 first if the whole is said first: &quot;%2 的 %1&quot;.</extracomment>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>r</source>
        <comment>short for remainder, as in: 17 ÷ 5 = 3 r 2</comment>
        <translation>あまり</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>a number</comment>
        <translation>きすう</translation>
    </message>
    <message>
        <source>even</source>
        <comment>a number</comment>
        <translation>ぐうすう</translation>
    </message>
    <message>
        <source>what</source>
        <translation>いくつ</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction, aloud</comment>
        <translation>%2分の%1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a mixed number, aloud</comment>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1の2乗</translation>
    </message>
    <message>
        <source>%1 per cent</source>
        <translation>%1パーセント</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>小なり</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>大なり</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>は、およそ</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>あまり</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a ratio, aloud: 2 to 3</comment>
        <translation>たい</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>in a sum</comment>
        <extracomment>Turkish has the sign first.</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>×</source>
        <comment>the times sign, as primary schools write it</comment>
        <translation>×</translation>
    </message>
    <message>
        <source>÷</source>
        <comment>the division sign, as primary schools write it</comment>
        <translation>÷</translation>
    </message>
    <message>
        <source>%1 plus what makes %2?</source>
        <translation>%1に いくつ たすと %2？</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <comment>a sum, aloud</comment>
        <translation>%1は いくつ？</translation>
    </message>
    <message>
        <source>Every digit moves one place for each zero.</source>
        <translation>0が1つにつき、どの数字も位が1つ動くよ。</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Gold medal</source>
        <translation>金メダル</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>ぎんメダル</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>どうメダル</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>リボン</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Device %1</source>
        <translation>端末 %1</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>ルーム</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>ルームに 入る</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>MenuKey</name>
    <message>
        <source>Back to the menu</source>
        <translation>メニューへ</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>じゆうに</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>れんしゅう</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Stars: %1/%2</source>
        <translation>星：%1/%2</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>自作の方程式</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>Back to Welcome</source>
        <translation>タイトルへ</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>レッスン%1：%2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>ぼうけん</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%nステージ</numerusform>
        </translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>さいこう点：%1</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>きろくは まだ なし</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>工作室</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>自分で 作ろう</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>コード入力</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>クラスの パズル</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>きおく</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>あいて</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>ふたりで</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>はじめて</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>かちぬき</translation>
    </message>
    <message>
        <source>Choose your race</source>
        <translation>レースを えらぼう</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>ペース：%1</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>さんすうセット</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>かけ算テスト</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>おび</translation>
    </message>
    <message>
        <source>Anzan</source>
        <translation>あん算</translation>
    </message>
</context>
<context>
    <name>MessageSheet</name>
    <message>
        <source>One moment…</source>
        <translation>まってね…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>ModeKey</name>
    <message>
        <source>Write it</source>
        <translation>式を書く</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>変形を選ぶ</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>答えを見る</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>ÁÀÂÄÃÅÆÇČÉ ÈÊËĞÍÌÎÏŁÑ ÓÒÔÖÕØŒŞŠ ÚÙÛÜÝŽß</source>
        <extracomment>The keyboard&apos;s second page: at most 10, 10, 9 and 7 to a row. Put your own alphabet here if it is not Latin. A long alphabet may go on over further pages of four such rows.</extracomment>
        <translation>あいうえおかきくけこ さしすせそたちつてと なにぬねのやゆよー はひふへほわん まみむめもらりるれろ がぎぐげござじずぜぞ だぢづでどゃゅょっ ばびぶべぼをゔ ぱぴぷぺぽぁぃぅぇぉ ゎゐゑ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>大文字</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>ひらがな</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>The system&apos;s keyboard, for other scripts</source>
        <translation>システムのキーボード（漢字・カタカナなど）</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>グー</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>チョキ</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>はた</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>おとり</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>わな</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>What number is this?</source>
        <translation>この 数は いくつ？</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>%1を おこう</translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>ぜんぶで いくつ？</translation>
    </message>
    <message>
        <source>Add them up!</source>
        <translation>たして いこう！</translation>
    </message>
    <message>
        <source>Only beads at the bar count. A heaven bead is worth 5 and an earth bead 1.</source>
        <translation>はりに よせた たまだけ かぞえるよ。五だまは 5、一だまは 1だよ。</translation>
    </message>
    <message>
        <source>Tap or slide the beads. Sweep along the bar to clear.</source>
        <translation>たまを タップするか すべらせよう。はりを なぞると ごはさんだよ。</translation>
    </message>
    <message>
        <source>Make it on the beads, then press Check.</source>
        <translation>たまを おいて、「たしかめ」を おそう。</translation>
    </message>
    <message>
        <source>The beads show %1.</source>
        <translation>たまは %1に なっているよ。</translation>
    </message>
    <message>
        <source>The beads began at %1.</source>
        <translation>はじめの たまは %1だったよ。</translation>
    </message>
    <message>
        <source>Work the sum on the beads, then press Check.</source>
        <translation>そろばんで 計算して、「たしかめ」を おそう。</translation>
    </message>
    <message>
        <source>Type the total.</source>
        <translation>合計を キーで 入れよう。</translation>
    </message>
    <message>
        <source>Add each number as it comes.</source>
        <translation>出てくる 数を じゅんに たそう。</translation>
    </message>
    <message>
        <source>Watch the numbers, and add them in your head.</source>
        <translation>数を 見て、あん算で たそう。</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>はりに よせた たまだけ かぞえるよ。</translation>
    </message>
    <message>
        <source>The beads at the bar make %1.</source>
        <translation>はりに よせた たまは %1だよ。</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>%1では ないよ。</translation>
    </message>
    <message>
        <source>Press the gold keys.</source>
        <translation>金色の キーを おそう。</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>合計は %1だよ。</translation>
    </message>
    <message>
        <source>The beads at the bar make %1 = %2.</source>
        <translation>はりに よせた たまは %1 = %2だよ。</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>そのとおり！</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>よく できました！</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>ぴったり！</translation>
    </message>
    <message>
        <source>You&apos;ve got it!</source>
        <translation>できたね！</translation>
    </message>
    <message>
        <source>That is the answer!</source>
        <translation>ごめいさん！</translation>
    </message>
    <message>
        <source>Press Next to try it.</source>
        <translation>「つぎへ」を おして やってみよう。</translation>
    </message>
    <message>
        <source>Not quite. Look at the %1 rod.</source>
        <translation>おしい。%1を 見てみよう。</translation>
    </message>
    <message>
        <source>Follow the arrows to put it right.</source>
        <translation>やじるしの とおりに なおそう。</translation>
    </message>
    <message>
        <source>What are the beads at the bar worth? Type the number.</source>
        <translation>はりに よせた たまは いくつかな？ キーで こたえよう。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>こたえ</translation>
    </message>
    <message>
        <source>Picture the beads, move them in your head, and type the total.</source>
        <translation>たまを おもいうかべて、あたまの 中で うごかし、合計を キーで 入れよう。</translation>
    </message>
    <message>
        <source>Move the beads even where you cannot see them, and type the total.</source>
        <translation>見えない たまも うごかして、合計を キーで 入れよう。</translation>
    </message>
    <message>
        <source>Round to three decimal places, if there are more.</source>
        <translation>小数第三位より下があれば、四捨五入して第三位までにしよう。</translation>
    </message>
    <message>
        <source>Type the answer, and then any remainder.</source>
        <translation>答えを キーで 入れよう。あまりが あれば、あまりも 入れてね。</translation>
    </message>
    <message>
        <source>Work it on the beads, then type the answer.</source>
        <translation>そろばんで 計算して、答えを キーで 入れよう。</translation>
    </message>
    <message>
        <source>Pinch: %1.</source>
        <translation>つまもう：%1。</translation>
    </message>
    <message>
        <source>Your first finger brings earth beads down.</source>
        <translation>一だまは 人さしゆびで 下げるよ。</translation>
    </message>
    <message>
        <source>Your first finger moves the heaven bead.</source>
        <translation>五だまは 人さしゆびで うごかすよ。</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up.</source>
        <translation>一だまは おやゆびで 上げるよ。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>おしい。</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>%1を ひこう。</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>%1を たそう。</translation>
    </message>
    <message>
        <source>Right answer! But the beads did not get there.</source>
        <translation>せいかい！ でも、たまは 答えの とおりに なっていないよ。</translation>
    </message>
    <message>
        <source>Next time, work all of it on the beads.</source>
        <translation>つぎは さいごまで そろばんで やろう。</translation>
    </message>
    <message>
        <source>Right answer! But a soroban is worked from the left.</source>
        <translation>せいかい！ でも、そろばんは 左から 計算するよ。</translation>
    </message>
    <message>
        <source>Next time, begin with %1.</source>
        <translation>つぎは %1から はじめよう。</translation>
    </message>
    <message>
        <source>Right answer! But the beads took a detour.</source>
        <translation>せいかい！ でも、たまが とおまわりしたよ。</translation>
    </message>
    <message>
        <source>The short way is %1.</source>
        <translation>ちかみちは %1だよ。</translation>
    </message>
</context>
<context>
    <name>NewYearPage</name>
    <message>
        <source>New school year</source>
        <translation>年度更新</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>すべてのクラス</translation>
    </message>
    <message>
        <source>Begin the new year</source>
        <translation>新年度を始める</translation>
    </message>
    <message>
        <source>Every child keeps their records. Last year&apos;s plan is cleared. One Undo takes it all back.</source>
        <translation>児童の記録はすべて残ります。前年度の計画は消去されます。「元に戻す」1回ですべて戻せます。</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>A note for the teacher</source>
        <translation>先生へのお知らせ</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The damaged file is kept as %1</source>
        <translation>破損したファイルは %1 として残してあります</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and have been rebuilt from the last backup and all that could still be read.</source>
        <translation>記録が破損または消失していたため、最新のバックアップと読み取れたデータから復元しました。</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and no backup could be read, so new ones have been started.</source>
        <translation>記録が破損または消失しており、バックアップも読み取れなかったため、新しく記録を始めました。</translation>
    </message>
    <message>
        <source>Update Numberyard on this device. Some records come from a newer one: they are kept and passed on, but cannot be shown here.</source>
        <translation>この端末のNumberyardを更新してください。新しいバージョンの記録があります。保存と転送はされますが、ここでは表示できません。</translation>
    </message>
    <message>
        <source>An erased pupil may still be in %1 (%2). Delete that file, or make it writable.</source>
        <translation>消去した児童が %1 に残っている可能性があります（%2）。そのファイルを削除するか、書き込み可能にしてください。</translation>
    </message>
    <message>
        <source>Another computer&apos;s latest work is missing here: %1 cannot be read (%2).</source>
        <translation>別のコンピューターの最新の記録がありません。%1 を読み取れません（%2）。</translation>
    </message>
    <message>
        <source>The automatic backup %1 cannot be written (%2).</source>
        <translation>自動バックアップ %1 を書き込めません（%2）。</translation>
    </message>
    <message>
        <source>Nothing is being saved: these records come from a newer Numberyard, and have been left untouched. Update Numberyard to use %1</source>
        <translation>何も保存されていません。この記録は新しいNumberyardのもので、手を加えていません。%1 を使うにはNumberyardを更新してください</translation>
    </message>
    <message>
        <source>The records in %1 cannot be read just now (%2). Numberyard keeps trying, and the games still work.</source>
        <translation>%1 の記録を現在読み取れません（%2）。Numberyardは再試行を続けます。ゲームは使えます。</translation>
    </message>
    <message>
        <source>Nothing is being saved: the folder %1 cannot be written to (%2). The games still work.</source>
        <translation>何も保存されていません。フォルダー %1 に書き込めません（%2）。ゲームは使えます。</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>What the class sees</source>
        <translation>クラスに表示するもの</translation>
    </message>
    <message>
        <source>Pace of the race: %1</source>
        <translation>レースのペース：%1</translation>
    </message>
    <message>
        <source>Tap a row to hide it from this class, or to show it again.</source>
        <translation>行をタップすると、このクラスでの表示・非表示を切り替えられます。</translation>
    </message>
</context>
<context>
    <name>OptionsSheet</name>
    <message>
        <source>Pace: %1</source>
        <translation>ペース：%1</translation>
    </message>
    <message>
        <source>It finds your speed, race by race.</source>
        <translation>レースの たびに、きみの はやさに あわせるよ。</translation>
    </message>
    <message>
        <source>Seconds for each question: about %1</source>
        <translation>1もん だいたい %1びょう</translation>
    </message>
    <message>
        <source>Show the number as</source>
        <translation>かずの 見せかた</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>もんだいの とけい</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>せってい</translation>
    </message>
    <message>
        <source>High score: %1, at wave %2, on %3</source>
        <translation>さいこう点：%1（ウェーブ%2、%3）</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>きろくは まだ なし</translation>
    </message>
    <message>
        <source>Open all levels</source>
        <translation>ぜんぶ ひらく</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>のこす</translation>
    </message>
    <message>
        <source>Clear the high score</source>
        <translation>さいこう点を けす</translation>
    </message>
    <message>
        <source>Yes, clear it</source>
        <translation>はい、けす</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>雨の速さ</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>超ゆっくり</translation>
    </message>
    <message>
        <source>Problems in a round: %1</source>
        <translation>1ラウンドの問題数：%1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>イモムシ</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>見こみコーチ</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Weapons show for %1 s</source>
        <translation>ぶきを %1びょう 見せる</translation>
    </message>
    <message>
        <source>The coach asks first</source>
        <translation>コーチが 先に きく</translation>
    </message>
    <message>
        <source>Or until Ready</source>
        <translation>「いいよ」でも おわる</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>もち時間</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>もち時間 なし</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>1手 %1びょう</translation>
    </message>
</context>
<context>
    <name>PaceKey</name>
    <message>
        <source>Auto</source>
        <extracomment>Short for &quot;automatic&quot;; and a number of seconds.</extracomment>
        <translation>じどう</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
</context>
<context>
    <name>PaceKeys</name>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>The train is on its way.</source>
        <translation>もうすぐ きしゃが きます。</translation>
    </message>
    <message>
        <source>This browser is too old for Numberyard. Update it, or try another.</source>
        <translation>このブラウザーは古いため、Numberyardを使えません。更新するか、別のブラウザーをお試しください。</translation>
    </message>
    <message>
        <source>Numberyard has stopped, or could not be loaded. Tap to try again.</source>
        <translation>Numberyardが とまったか、よみこめませんでした。タップして やりなおしてください。</translation>
    </message>
    <message>
        <source>Numberyard is open in another tab. Go back to that one, or close it.</source>
        <translation>Numberyardは べつの タブで ひらいています。その タブに もどるか、とじてください。</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. This page goes on trying.</source>
        <translation>いまは 学校の サーバーに つながりません。このまま つなぎなおします。</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>しゅくだい</translation>
    </message>
    <message>
        <source>Type the code on your card</source>
        <translation>カードの コードを 入れてね</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>I am a teacher</source>
        <translation>先生はこちら</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>教職員</translation>
    </message>
    <message>
        <source>The school&apos;s short name</source>
        <translation>学校の略称</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>ユーザー名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>パスワード</translation>
    </message>
    <message>
        <source>A new password, of at least 10 characters</source>
        <translation>新しいパスワード（10文字以上）</translation>
    </message>
    <message>
        <source>The new password again</source>
        <translation>新しいパスワード（確認）</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>サインイン</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>パスワードを変更</translation>
    </message>
    <message>
        <source>I have a homework card</source>
        <translation>しゅくだいカードを つかう</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>つづけて あそぶ</translation>
    </message>
    <message>
        <source>Forget my card on this device</source>
        <translation>この たんまつから カードを けす</translation>
    </message>
    <message>
        <source>That card does not work. Check the code, or ask your teacher for a new card.</source>
        <translation>その カードは つかえません。コードを たしかめるか、先生に あたらしい カードを もらってね。</translation>
    </message>
    <message>
        <source>That name and password do not match. Whoever runs the server can reset your password.</source>
        <translation>ユーザー名とパスワードが一致しません。パスワードはサーバーの管理者が再設定できます。</translation>
    </message>
    <message>
        <source>Now choose a password of your own.</source>
        <translation>ご自身のパスワードを設定してください。</translation>
    </message>
    <message>
        <source>The new password is too short.</source>
        <translation>新しいパスワードが短すぎます。</translation>
    </message>
    <message>
        <source>The two new passwords are not the same.</source>
        <translation>2つの新しいパスワードが一致しません。</translation>
    </message>
    <message>
        <source>Too many wrong tries. Minutes to wait: %1.</source>
        <translation>まちがいが つづきました。%1分 まってください。</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. Try again in a minute.</source>
        <translation>いまは 学校の サーバーに つながりません。1分ほど してから ためしてください。</translation>
    </message>
    <message>
        <source>You have been signed out. Sign in again.</source>
        <translation>サインアウトされました。もう一度サインインしてください。</translation>
    </message>
    <message>
        <source>Passwords and homework cards work only at this server&apos;s https:// address.</source>
        <translation>パスワードと宿題カードは、このサーバーの https:// のアドレスでのみ使えます。</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything. Allow this site&apos;s data.</source>
        <translation>このブラウザーではページのデータを保存できません。このサイトのデータを許可してください。</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>まえの ページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>つぎの ページ</translation>
    </message>
</context>
<context>
    <name>PaletteSheet</name>
    <message>
        <source>Choose a piece</source>
        <translation>パーツを えらぼう</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Find X. Write one step on each line, and do the same to both sides.</source>
        <translation>Xを求めましょう。1行に1回ずつ変形し、両辺に同じことをします。</translation>
    </message>
    <message>
        <source>One way to work each. Other steps are right too, if both sides stay equal.</source>
        <translation>解き方の一例です。両辺が等しいままなら、ほかの手順でも正解です。</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>まちがいはここです。</translation>
    </message>
    <message>
        <source>Solve each equation. Write one step on each line, and do the same to both sides.</source>
        <translation>方程式を解きましょう。1行に1回ずつ変形し、両辺に同じことをします。</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>方程式</translation>
    </message>
    <message>
        <source>Mirrors to draw: %1</source>
        <translation>かく かがみの 数：%1</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>レーザー</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>クリスタル</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>かがみ</translation>
    </message>
    <message>
        <source>One mirror</source>
        <translation>かがみ 1まい</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Draw mirrors in empty squares so that light reaches every crystal, then draw the beams. Light passes through crystals, but not through blocks.</source>
        <translation>ぜんぶの クリスタルに 光が とどくように、あいている マスに かがみを かき、光の 線も かきましょう。光は クリスタルを 通りますが、ブロックは 通りません。</translation>
    </message>
    <message>
        <source>One way to solve each. To check another way, type the puzzle&apos;s code into %1.</source>
        <translation>解き方の一例です。別の解き方を確かめるには、パズルのコードを「%1」に入力してください。</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>かがみの パズル</translation>
    </message>
    <message>
        <source>Only the beads pushed to the bar count. The top bead is worth 5, and each lower bead is worth 1. Write each rod&apos;s digit in its box.</source>
        <translation>はりに よせた たまだけ かぞえます。五だまは 5、一だまは 1です。けたごとに すう字を わくに かきましょう。</translation>
    </message>
    <message>
        <source>The usual slip is to count the top bead as 1.</source>
        <translation>五だまを1と数える誤りがよく見られます。</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>%1まで</translation>
    </message>
    <message>
        <source>Read the abacus</source>
        <translation>そろばんを よもう</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>名</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>姓</translation>
    </message>
    <message>
        <source>School id</source>
        <translation>学籍番号</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>こたえ</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正答</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>助けあり</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>As asked</source>
        <translation>出題内容</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正しい答え</translation>
    </message>
    <message>
        <source>Slip in words</source>
        <translation>誤りの内容</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>基本計算</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>習熟度</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>定着</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>こたえ</translation>
    </message>
    <message>
        <source>for learning</source>
        <translation>できるように なった こと</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1こ</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>せいかい数</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>れんしゅう日数</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>先生</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>よく できました！</translation>
    </message>
    <message>
        <source>for working hard at maths</source>
        <translation>さんすうを よく がんばりました</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>賞状</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>コモンコア</translation>
    </message>
    <message>
        <source>England</source>
        <translation>イングランド</translation>
    </message>
    <message>
        <source>Write the missing number in each box. Say the whole fact as you go.</source>
        <translation>あてはまる 数を わくに かきましょう。しきを こえに 出して いいましょう。</translation>
    </message>
    <message>
        <source>A fact that needs more practice comes up more than once.</source>
        <translation>練習が必要な計算は、くり返し出題されます。</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>かけ算</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>わり算</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>かけ算と わり算</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>九九</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>もんだい</translation>
    </message>
    <message>
        <source>My own facts</source>
        <translation>わたしの けいさん</translation>
    </message>
    <message>
        <source>Chosen tables</source>
        <translation>えらんだ だん</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>きほんの けいさん</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>It is too early to say. The picture will grow with every game.</source>
        <translation>まだ わかりません。あそぶほど ようすが 見えてきます。</translation>
    </message>
    <message>
        <source>These questions are a stretch just now. A little practice, often, will help.</source>
        <translation>いまは 少し むずかしい もんだいです。少しずつ 何回も れんしゅうすると 力に なります。</translation>
    </message>
    <message>
        <source>I am doing about as well as at first. The games bring harder questions as I learn.</source>
        <translation>はじめと 同じくらい できています。できるように なると、もんだいも むずかしく なります。</translation>
    </message>
    <message>
        <source>I am doing better than at first. The practice is working!</source>
        <translation>はじめより できるように なりました。れんしゅうの おかげです！</translation>
    </message>
    <message>
        <source>Curriculum codes: Common Core (USA), then England.</source>
        <translation>カリキュラムコード：コモンコア（米国）、イングランドの順。</translation>
    </message>
    <message>
        <source>Curriculum codes: %1.</source>
        <translation>カリキュラムコード：%1。</translation>
    </message>
    <message>
        <source>Where I am on the railway</source>
        <translation>てつどうの どこに いるか</translation>
    </message>
    <message>
        <source>for a fact</source>
        <translation>1もんあたり</translation>
    </message>
    <message>
        <source>out of 25</source>
        <translation>25点まん点</translation>
    </message>
    <message>
        <source>My maths</source>
        <translation>わたしの さんすう</translation>
    </message>
    <message>
        <source>My journey is about to begin</source>
        <translation>もうすぐ たびが はじまります</translation>
    </message>
    <message>
        <source>After a few games, this page will show what I know and how I am getting on.</source>
        <translation>何回か あそぶと、できる ことや すすみぐあいが この ページに 出ます。</translation>
    </message>
    <message>
        <source>%1 of %2 fluent</source>
        <translation>すらすら %1/%2</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>できた</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>とちゅう</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>まだ</translation>
    </message>
    <message>
        <source>The topic that I practised last</source>
        <translation>さいごに れんしゅうした ところ</translation>
    </message>
    <message>
        <source>Sat: %1</source>
        <translation>受検：%1人</translation>
    </message>
    <message>
        <source>None sat yet</source>
        <translation>受検者なし</translation>
    </message>
    <message>
        <source>Progress in maths</source>
        <translation>算数の学習状況</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>%1ページ</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>利用者</translation>
    </message>
    <message>
        <source>Pupils with an answer in these dates. Each figure is their mean.</source>
        <translation>この期間に解答した児童です。各数値はその平均です。</translation>
    </message>
    <message>
        <source>Sat</source>
        <extracomment>How many pupils sat a test. It heads a narrow column.</extracomment>
        <translation>受検</translation>
    </message>
    <message>
        <source>The pupils in that score. Their first check is beside their last, if half or more sat two.</source>
        <translation>その得点の対象となる児童です。半数以上が2回受けた場合は、初回と最新の結果を並べます。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>1人あたり（分）</translation>
    </message>
    <message>
        <source>+%1 slowly</source>
        <translation>+ゆっくり %1</translation>
    </message>
    <message>
        <source>Three facts to practise at home</source>
        <translation>おうちで れんしゅうする 3つの 計算</translation>
    </message>
    <message>
        <source>Two minutes a day is plenty. Say each fact together, cover one number, and take turns to ask. Praise the trying as much as the answer.</source>
        <translation>1日2分で十分です。式をいっしょに唱え、数を1つ隠して、交代で問題を出し合いましょう。正解と同じくらい、がんばったこともほめてあげてください。</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>プリント%1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日づけ</translation>
    </message>
    <message>
        <source>Write each answer in its box. Ring a choice, or draw an arrow on a line.</source>
        <translation>こたえを わくに かきましょう。えらぶ もんだいは 丸で かこみ、かずのせんには やじるしを かきましょう。</translation>
    </message>
    <message>
        <source>An equal answer is right too, unless the question asks for one form.</source>
        <translation>形の指定がない問題では、値が等しい答えも正解です。</translation>
    </message>
    <message>
        <source>Too few answers yet</source>
        <translation>解答がまだ少なすぎます</translation>
    </message>
    <message>
        <source>%1, week by week</source>
        <translation>%1（週ごと）</translation>
    </message>
    <message>
        <source>No answers between these dates</source>
        <translation>この期間の解答はありません</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Then I tap</source>
        <translation>つぎに タップ</translation>
    </message>
    <message>
        <source>This card opens only my games. Keep it at home.</source>
        <translation>わたしの ゲームだけが ひらく カードです。おうちに おいておきます。</translation>
    </message>
    <message>
        <source>Scan the square, or open %1 and type:</source>
        <translation>QRコードを よみとるか、%1 を ひらいて 入力：</translation>
    </message>
    <message>
        <source>Cut along the dashes. Each child keeps their own card.</source>
        <translation>点線で切り取り、各自のカードを児童に渡してください。</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>サインインカード</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>しゅくだいカード</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>級</translation>
    </message>
    <message>
        <source>Kyu certificate</source>
        <translation>級の合格証</translation>
    </message>
</context>
<context>
    <name>PaperMarks</name>
    <message>
        <source>Time left: %1</source>
        <translation>のこり %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>もんだい %1/%2</translation>
    </message>
</context>
<context>
    <name>PaperResults</name>
    <message>
        <source>You passed!</source>
        <translation>ごうかく！</translation>
    </message>
    <message>
        <source>Not yet. Keep practising!</source>
        <translation>こんかいは ざんねん。れんしゅうを つづけよう！</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s) for this belt</source>
        <translation>
            <numerusform>この おびまで あと %n点</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>みとり算</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>かけ算</translation>
    </message>
    <message>
        <source>Quotients</source>
        <translation>わり算</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>メニューへ</translation>
    </message>
    <message>
        <source>Mend mistakes</source>
        <translation>まちがいなおし</translation>
    </message>
    <message>
        <source>Your belts</source>
        <translation>きみの おび</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>もう一回</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Apple</source>
        <translation>りんご</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>ボール</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>ふね</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>たいこ</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>はな</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>かぎ</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>たこ</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>つき</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>ほし</translation>
    </message>
    <message>
        <source>Have a little rest. Your teacher can help.</source>
        <translation>すこし やすもう。先生が たすけて くれるよ。</translation>
    </message>
    <message>
        <source>Now your next picture.</source>
        <translation>つぎの えを タップしてね。</translation>
    </message>
    <message>
        <source>Not quite. Try your two pictures again.</source>
        <translation>ちがうみたい。2つの えを もういちど タップしてね。</translation>
    </message>
    <message>
        <source>Tap your two pictures.</source>
        <translation>きみの 2つの えを タップしてね。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>え</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>ストップ中</translation>
    </message>
    <message>
        <source>Your last game, or the lesson?</source>
        <translation>まえの つづき？ それとも レッスン？</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>あたらしく</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>はじめから</translation>
    </message>
</context>
<context>
    <name>Photon</name>
    <message>
        <source>Let me check…</source>
        <translation>しらべるね…</translation>
    </message>
    <message>
        <source>Lasers stand on the edge.</source>
        <translation>レーザーは はしに おいてね。</translation>
    </message>
    <message>
        <source>The file is too big to be a level.</source>
        <translation>ファイルが大きすぎて、ステージとして読めません。</translation>
    </message>
    <message>
        <source>Photon Forge</source>
        <translation>光のこうぼう</translation>
    </message>
    <message>
        <source>Bend the light. Wake the crystals!</source>
        <translation>光を まげて、クリスタルを おこそう！</translation>
    </message>
    <message>
        <source>A level has %1 to %2 rows, one a line. This has %3.</source>
        <translation>ステージは%1〜%2行で、1段を1行に書きます。これは%3行です。</translation>
    </message>
    <message>
        <source>A level is square. This has %1 rows, but row %2 has %3 cells.</source>
        <translation>ステージは正方形です。全体は%1行ですが、%2行目が%3マスです。</translation>
    </message>
    <message>
        <source>The level needs a laser on its edge.</source>
        <translation>はしに レーザーが いるよ。</translation>
    </message>
    <message>
        <source>The level needs a crystal to light.</source>
        <translation>光らせる クリスタルが いるよ。</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <translation>先に コードを 入れてね。</translation>
    </message>
    <message>
        <source>Codes have only digits and the letters A to Z, and never U.</source>
        <translation>コードは 数字と Aから Zの 文字だけだよ。U は つかわないよ。</translation>
    </message>
    <message>
        <source>That code needs a newer Numberyard.</source>
        <translation>その コードには、新しい Numberyardが ひつようです。</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>コードに まちがいが あるよ。1文字ずつ たしかめよう。</translation>
    </message>
    <message>
        <source>This level cannot be won. Light cannot reach every crystal at once.</source>
        <translation>この ステージは クリアできないよ。ぜんぶの クリスタルに 同時には 光が とどかないんだ。</translation>
    </message>
    <message>
        <source>This level is too big to check. Try fewer crystals, or more blocks.</source>
        <translation>大きすぎて しらべられないよ。クリスタルを へらすか、ブロックを ふやそう。</translation>
    </message>
    <message>
        <source>Every crystal is lit already. Move one out of the light.</source>
        <translation>クリスタルが もう ぜんぶ 光っているよ。1つを 光の 外に 出そう。</translation>
    </message>
    <message>
        <source>It can be won! Par is %1.</source>
        <translation>クリアできるよ！ もくひょうは %1まい。</translation>
    </message>
    <message>
        <source>Light every crystal, with as few mirrors as you can.</source>
        <translation>できるだけ 少ない かがみで、クリスタルを ぜんぶ 光らせよう。</translation>
    </message>
    <message>
        <source>Take this mirror away.</source>
        <translation>この かがみを はずそう。</translation>
    </message>
    <message>
        <source>Turn this mirror.</source>
        <translation>この かがみを まわそう。</translation>
    </message>
    <message>
        <source>Try a mirror here.</source>
        <translation>ここに かがみを おいてみよう。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>あき</translation>
    </message>
    <message>
        <source>block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>レーザー</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>クリスタル</translation>
    </message>
    <message>
        <source>bolted mirror</source>
        <translation>ねじどめの かがみ</translation>
    </message>
    <message>
        <source>splitter</source>
        <translation>わけるくん</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>green</source>
        <translation>みどり</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>かがみ</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1行 %2れつ：%3</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 (counting from 1) is not a piece.</source>
        <translation>%2行%3列（1から数えます）の「%1」はパーツではありません。</translation>
    </message>
    <message>
        <source>The laser in row %1, column %2 (counting from 1) must be on the edge and fire inward.</source>
        <translation>%1行%2列（1から数えます）のレーザーは、端に置いて内側に向けてください。</translation>
    </message>
    <message>
        <source>Let there be light!</source>
        <translation>光よ、かがやけ！</translation>
    </message>
</context>
<context>
    <name>PhotonGame</name>
    <message>
        <source>Quit</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>End the run?</source>
        <translation>おわりに する？</translation>
    </message>
</context>
<context>
    <name>PhotonLesson</name>
    <message>
        <source>Worlds</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>数の エンドレス</translation>
    </message>
    <message>
        <source>Photon Forge&apos;s worlds: %1 of %2 levels</source>
        <translation>光のこうぼうのワールド：%1/%2ステージ</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>各自の続きから</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>ぼうけん</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>クラスの パズル</translation>
    </message>
    <message>
        <source>Class puzzle %1</source>
        <translation>クラスの パズル%1</translation>
    </message>
    <message>
        <source>There are none yet. Make them in Photon Forge&apos;s Workshop.</source>
        <translation>まだありません。「光のこうぼう」の「工作室」で作ってください。</translation>
    </message>
    <message>
        <source>Show me: mirrors</source>
        <translation>いっせい回答：かがみ</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Which class?</source>
        <translation>どの クラス？</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>あそぶのは だれ？</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>児童</translation>
    </message>
    <message>
        <source>Your picture will be here once your teacher has added your class.</source>
        <translation>先生が クラスを つくると、ここに きみの えが 出るよ。</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
</context>
<context>
    <name>PinGate</name>
    <message>
        <source>This is for a teacher.</source>
        <translation>ここは 先生が つかいます。</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Erase</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>先生用PINを設定</translation>
    </message>
    <message>
        <source>Choose a cover PIN</source>
        <translation>代理用PINを設定</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>先生用PIN</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>お待ちください</translation>
    </message>
    <message>
        <source>4 to 12 digits. A cover teacher can look with it, but change nothing.</source>
        <translation>4〜12桁の数字です。代理の先生は閲覧できますが、変更はできません。</translation>
    </message>
    <message>
        <source>4 to 12 digits. It guards the kiosk and the teacher&apos;s controls.</source>
        <translation>4〜12桁の数字です。キオスクと先生用の操作を保護します。</translation>
    </message>
    <message>
        <source>Type the same PIN again.</source>
        <translation>同じPINをもう一度入力してください。</translation>
    </message>
    <message>
        <source>Type the old PIN first.</source>
        <translation>先に現在のPINを入力してください。</translation>
    </message>
    <message>
        <source>No PIN will work until the records can be read.</source>
        <translation>記録を読み取れるようになるまで、PINは使えません。</translation>
    </message>
    <message>
        <source>No PIN will work until the policy file is mended.</source>
        <translation>ポリシーファイルを修正するまで、PINは使えません。</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>誤入力が続きました。%n秒お待ちください。</numerusform>
        </translation>
    </message>
    <message>
        <source>A PIN has at least 4 digits.</source>
        <translation>PINは4桁以上です。</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>PINが違います。</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>2回の入力が一致しません。やり直してください。</translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN and the cover PIN must differ.</source>
        <translation>先生用PINと代理用PINは別のものにしてください。</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>ones</source>
        <translation>一のくらい</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>十のくらい</translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation>百のくらい</translation>
    </message>
    <message>
        <source>thousands</source>
        <translation>千のくらい</translation>
    </message>
    <message>
        <source>ten thousands</source>
        <translation>一万のくらい</translation>
    </message>
    <message>
        <source>hundred thousands</source>
        <translation>十万のくらい</translation>
    </message>
    <message>
        <source>millions</source>
        <translation>百万のくらい</translation>
    </message>
    <message>
        <source>ten millions</source>
        <translation>千万のくらい</translation>
    </message>
    <message>
        <source>hundred millions</source>
        <translation>一億のくらい</translation>
    </message>
    <message>
        <source>billions</source>
        <translation>十億のくらい</translation>
    </message>
    <message>
        <source>ten billions</source>
        <translation>百億のくらい</translation>
    </message>
    <message>
        <source>hundred billions</source>
        <translation>千億のくらい</translation>
    </message>
    <message>
        <source>trillions</source>
        <translation>一兆のくらい</translation>
    </message>
    <message>
        <source>ten trillions</source>
        <translation>十兆のくらい</translation>
    </message>
    <message>
        <source>hundred trillions</source>
        <translation>百兆のくらい</translation>
    </message>
    <message>
        <source>quadrillions</source>
        <translation>千兆のくらい</translation>
    </message>
    <message>
        <source>ten quadrillions</source>
        <translation>一京のくらい</translation>
    </message>
    <message>
        <source>hundred quadrillions</source>
        <translation>十京のくらい</translation>
    </message>
</context>
<context>
    <name>Place, short</name>
    <message>
        <source>Th</source>
        <translation>千</translation>
    </message>
    <message>
        <source>TTh</source>
        <translation>万</translation>
    </message>
    <message>
        <source>HTh</source>
        <translation>十万</translation>
    </message>
    <message>
        <source>M</source>
        <translation>百万</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>千万</translation>
    </message>
    <message>
        <source>HM</source>
        <translation>億</translation>
    </message>
    <message>
        <source>B</source>
        <translation>十億</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>百億</translation>
    </message>
    <message>
        <source>HB</source>
        <translation>千億</translation>
    </message>
    <message>
        <source>Tr</source>
        <translation>兆</translation>
    </message>
    <message>
        <source>TTr</source>
        <translation>十兆</translation>
    </message>
    <message>
        <source>HTr</source>
        <translation>百兆</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>千兆</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>京</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>十京</translation>
    </message>
    <message>
        <source>1s</source>
        <translation>一</translation>
    </message>
    <message>
        <source>10s</source>
        <translation>十</translation>
    </message>
    <message>
        <source>100s</source>
        <translation>百</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Each child signs in and taps Go, which starts their assignments.</source>
        <translation>児童がサインインして「ゴー」をタップすると、課題が始まります。</translation>
    </message>
    <message>
        <source>The week before</source>
        <translation>前の週</translation>
    </message>
    <message>
        <source>The week after</source>
        <translation>次の週</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>先週と同じ</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>ライブ表示</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新規レッスン</translation>
    </message>
    <message>
        <source>Only play that Go began for this assignment counts towards it.</source>
        <translation>この課題として「ゴー」から始めた学習だけが数えられます。</translation>
    </message>
    <message>
        <source>Tap an assignment to see who has done it.</source>
        <translation>課題をタップすると、達成した児童がわかります。</translation>
    </message>
</context>
<context>
    <name>PlayBench</name>
    <message>
        <source>Results</source>
        <translation>けっか</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Par</source>
        <translation>もくひょう</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>とく点</translation>
    </message>
</context>
<context>
    <name>PlayKeys</name>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>すすむ</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>ヒント %n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>見る</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>おして 見る</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>まえへ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ストップ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>けっか</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Lock: %1 of %2 open</source>
        <translation>かぎ：%1/%2 解除</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>The child passes over a question that they have not been taught.</extracomment>
        <translation>まだ</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>ウェーブ%1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>かがみ</translation>
    </message>
</context>
<context>
    <name>PlayersSheet</name>
    <message>
        <source>Who is playing?</source>
        <translation>あそぶのは だれ？</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>こうたいで</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
</context>
<context>
    <name>PlotDemonstration</name>
    <message>
        <source>Find where the mirror must go. Choose how far across it is, then how far up, and place it. Tap a mirror to turn it.</source>
        <translation>かがみをおく場所をさがそう。よこ、たての順に数をえらんで、おきます。かがみをタップすると向きがかわります。</translation>
    </message>
</context>
<context>
    <name>PlotPad</name>
    <message>
        <source>Across</source>
        <translation>よこ</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>たて</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>%1に おく</translation>
    </message>
</context>
<context>
    <name>PolicyWords</name>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>読み取れません（%1）。</translation>
    </message>
    <message>
        <source>It is not a short plain text. Save it again from a text editor.</source>
        <translation>短いプレーンテキストではありません。テキストエディターで保存し直してください。</translation>
    </message>
    <message>
        <source>Line %1 is not of the form name = value.</source>
        <translation>%1行目が「名前 = 値」の形になっていません。</translation>
    </message>
    <message>
        <source>Line %1: there is no setting called &quot;%2&quot;.</source>
        <translation>%1行目：「%2」という設定はありません。</translation>
    </message>
    <message>
        <source>Line %1: %2 has already been given another value.</source>
        <translation>%1行目：%2 にはすでに別の値が指定されています。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be one of %3.</source>
        <translation>%1行目：%2 は %3 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be 4 to 12 digits, or their hash.</source>
        <translation>%1行目：%2 は4〜12桁の数字か、そのハッシュにしてください。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to 600.</source>
        <translation>%1行目：%2 は0から600までの整数にしてください。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a folder on this kind of system.</source>
        <translation>%1行目：%2 はこのOSの形式のフォルダーにしてください。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole invitation, on one line.</source>
        <translation>%1行目：%2 には招待の全体を1行で書いてください。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be an address, such as 192.168.1.20.</source>
        <translation>%1行目：%2 は 192.168.1.20 のようなアドレスにしてください。</translation>
    </message>
    <message>
        <source>Line %1: the file is not a translation that can be read (%2).</source>
        <translation>%1行目: このファイルは翻訳として読み込めません（%2）。</translation>
    </message>
    <message>
        <source>Line %1: these lines of the translation have lost or gained a placeholder, and are not used: %2.</source>
        <translation>%1行目: 翻訳の次の行はプレースホルダーに過不足があるため使われません: %2。</translation>
    </message>
    <message>
        <source>Line %1: the variable %2 is not set.</source>
        <translation>%1行目：変数 %2 が設定されていません。</translation>
    </message>
    <message>
        <source>The policy file %1 is ignored, because no administrator owns it.</source>
        <translation>ポリシーファイル %1 は、所有者が管理者でないため無視されます。</translation>
    </message>
    <message>
        <source>The policy file %1 needs mending.</source>
        <translation>ポリシーファイル %1 の修正が必要です。</translation>
    </message>
    <message>
        <source>Further bad lines: %1.</source>
        <translation>ほかに誤りのある行：%1。</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Read the beads</source>
        <translation>たまを よむ</translation>
    </message>
    <message>
        <source>Make a number</source>
        <translation>数を おく</translation>
    </message>
    <message>
        <source>Easy sums</source>
        <translation>やさしい 計算</translation>
    </message>
    <message>
        <source>Friends of 5</source>
        <translation>5の ともだち</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>10の ともだち</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>ぜんぶの 計算</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>たしざん</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>ひきざん</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>りょうほう</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>れんしゅう</translation>
    </message>
    <message>
        <source>Ten questions, with no arrows unless you ask. The ones you find tricky come more often.</source>
        <translation>ぜんぶで 10もん。やじるしは たのんだ ときだけ 出るよ。にがてな もんだいほど よく 出るよ。</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>きごう</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>数の 大きさ</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%nけた</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>みとり算</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>かけ算</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>わり算</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小数</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Each pupil gets a sheet with their name. The answers come last.</source>
        <translation>児童ごとに名前入りのプリントを作ります。解答は最後に付きます。</translation>
    </message>
    <message>
        <source>One page for each pupil, to send home.</source>
        <translation>家庭に持ち帰る、児童1人につき1ページの資料です。</translation>
    </message>
    <message>
        <source>Cards to cut out, each with a child&apos;s name, picture and any picture password.</source>
        <translation>切り取って使うカードです。児童の名前、絵、絵のパスワード（ある場合）が入ります。</translation>
    </message>
    <message>
        <source>Each names the topics that the child learnt between these dates.</source>
        <translation>この期間に児童が習得した単元が記載されます。</translation>
    </message>
    <message>
        <source>Each card opens one child&apos;s own games at home, in a browser. Tap a child to withdraw theirs.</source>
        <translation>家庭のブラウザーで、その児童のゲームを開くカードです。児童をタップするとカードを無効にできます。</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDFで保存</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Years</source>
        <translation>学年</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>児童</translation>
    </message>
    <message>
        <source>Is it working</source>
        <translation>学習の効果</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>校長向け資料</translation>
    </message>
    <message>
        <source>Each pair is the baseline at the start of these dates, and the figure at their end.</source>
        <translation>2つの数値は、期間の開始時と終了時の値です。</translation>
    </message>
    <message>
        <source>A small rise can be luck, and is still Steady.</source>
        <translation>小さな上昇は偶然のこともあり、横ばいとみなします。</translation>
    </message>
</context>
<context>
    <name>PupilBand</name>
    <message>
        <source>Next pupil</source>
        <translation>つぎの 人</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>ちがう 人</translation>
    </message>
</context>
<context>
    <name>PupilOverview</name>
    <message>
        <source>Times tables</source>
        <translation>かけ算九九</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>単元</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>せってい</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>解答数：%1</translation>
    </message>
    <message>
        <source>Somebody else played it</source>
        <translation>別の児童が解いた</translation>
    </message>
    <message>
        <source>Every answer of this round, in order.</source>
        <translation>このラウンドのすべての解答を順に示します。</translation>
    </message>
    <message>
        <source>Tap an answer to see its whole round.</source>
        <translation>解答をタップすると、そのラウンド全体を見られます。</translation>
    </message>
    <message>
        <source>Tap a row to see its answers.</source>
        <translation>行をタップすると、その解答を見られます。</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>保護者向け資料</translation>
    </message>
</context>
<context>
    <name>PupilSettings</name>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>クラスを変更</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>すべての解答</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>パスワード更新</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>支援</translation>
    </message>
    <message>
        <source>Tap a support to switch it on or off. The board never shows who has one.</source>
        <translation>支援をタップしてオン・オフを切り替えます。誰が支援を使っているかは電子黒板に表示されません。</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>Who has lane %1?</source>
        <translation>レーン%1は だれ？</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>レーンを けす</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>%1: %2 left</source>
        <translation>%1：あと %2人</translation>
    </message>
</context>
<context>
    <name>QuizScreen</name>
    <message>
        <source>Question %1</source>
        <translation>もんだい %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>答えを見る</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Know your sums. Beat the robots!</source>
        <translation>けいさんで ロボットに かとう！</translation>
    </message>
    <message>
        <source>You know %1 by heart!</source>
        <translation>%1は もう おぼえたね！</translation>
    </message>
    <message>
        <source>%1 is a tricky one. You&apos;ll get it!</source>
        <translation>%1は むずかしいね。きっと できるよ！</translation>
    </message>
    <message>
        <source>Swift AI</source>
        <translation>はやてAI</translation>
    </message>
    <message>
        <source>Math Bot</source>
        <translation>さんすうロボ</translation>
    </message>
    <message>
        <source>Complement Race</source>
        <translation>けいさんレース</translation>
    </message>
</context>
<context>
    <name>RaceGame</name>
    <message>
        <source>Finish</source>
        <translation>おわる</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>もんだいと 九九</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>レーン%1</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>メニューへ</translation>
    </message>
</context>
<context>
    <name>RaceHeader</name>
    <message>
        <source>Score</source>
        <translation>とく点</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>れんぞく</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>のこり</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>すすみぐあい</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Class train</source>
        <translation>クラスれっしゃ</translation>
    </message>
    <message>
        <source>Team race</source>
        <translation>チームレース</translation>
    </message>
    <message>
        <source>Show me: facts</source>
        <translation>いっせい回答：けいさん</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>マラソン</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>サバイバル</translation>
    </message>
    <message>
        <source>Lightning Sprint</source>
        <translation>いなずまダッシュ</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>いろいろ</translation>
    </message>
    <message>
        <source>Preschool</source>
        <translation>ねんちゅう</translation>
    </message>
    <message>
        <source>Kindergarten</source>
        <translation>ねんちょう</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>のんびり</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>はやい</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>めいじん</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>じどう</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>もんだい</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>九九</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>かけ算テスト</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>さんすうセット</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>まなぶ</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>うでだめし</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>%1, untimed</source>
        <translation>%1（時間せいげん なし）</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Today</source>
        <translation>きょう</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>カリキュラム</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>すすみぐあい</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>児童</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>ルーム</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Move data</source>
        <translation>データ移行</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>先生用</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The round is done! You solved %n problem(s).</source>
        <translation>
            <numerusform>ラウンド終了！%n問解きました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Problem %1 of %2.</source>
        <translation>%2問中%1問目。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正答率</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Helps used</source>
        <translation>ヘルプ回数</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>メニューへ</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>つぎのステージ</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>次の章</translation>
    </message>
    <message>
        <source>Red won</source>
        <translation>赤の かち</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>かった 数</translation>
    </message>
    <message>
        <source>Blue won</source>
        <translation>青の かち</translation>
    </message>
    <message>
        <source>Duels lost</source>
        <translation>まけた 数</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>あいこ</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>ふせいだ 数</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>うん？ はんだん？</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>もう一回</translation>
    </message>
    <message>
        <source>A full match</source>
        <translation>本番の しあい</translation>
    </message>
    <message>
        <source>A little more practice!</source>
        <translation>もう すこし れんしゅう！</translation>
    </message>
    <message>
        <source>Good practice!</source>
        <translation>いい れんしゅうだったね！</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>がんばったね！</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>かったよ！</translation>
    </message>
    <message>
        <source>Second place!</source>
        <translation>2いだよ！</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>ゴール！</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>いい たびだったね！</translation>
    </message>
    <message>
        <source>What a drive!</source>
        <translation>いい はしりだったね！</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>ほかの レースを えらぶ</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>れんしゅう</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>もう一回</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>レッスン おわり！</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>すごい！</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>1回で せいかい</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>つぎの ステップ</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>もう一回</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>つぎの レッスン</translation>
    </message>
    <message>
        <source>Here is your station!</source>
        <translation>ここが きみの えき！</translation>
    </message>
    <message>
        <source>You built it!</source>
        <translation>つくれたね！</translation>
    </message>
    <message>
        <source>The station is yours!</source>
        <translation>この えきは きみの もの！</translation>
    </message>
    <message>
        <source>On to new country!</source>
        <translation>あたらしい ばしょへ！</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>わたしの てつどう</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>ゴー</translation>
    </message>
    <message>
        <source>With no detour</source>
        <translation>とおまわり なし</translation>
    </message>
</context>
<context>
    <name>ResultsFigures</name>
    <message>
        <source>Distance</source>
        <translation>きょり</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>せいかい数</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正答率</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Speed rating</source>
        <translation>はやさ</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>れんぞく</translation>
    </message>
    <message>
        <source>Facts to practise</source>
        <translation>にがて</translation>
    </message>
</context>
<context>
    <name>ResultsKeys</name>
    <message>
        <source>What next?</source>
        <translation>つぎは？</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>ばんめんを 見る</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>できた！</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>すすむ</translation>
    </message>
</context>
<context>
    <name>RewardBanner</name>
    <message>
        <source>A new carriage!</source>
        <translation>あたらしい しゃりょう！</translation>
    </message>
    <message>
        <source>A new outfit!</source>
        <translation>あたらしい ふく！</translation>
    </message>
    <message>
        <source>A new station house!</source>
        <translation>あたらしい えきしゃ！</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>The road to anzan</source>
        <translation>あん算への みち</translation>
    </message>
    <message>
        <source>Anzan is a soroban in your head. Step by step, the real one fades away.</source>
        <translation>あん算は、あたまの 中の そろばんだよ。ほんものの そろばんが すこしずつ きえていくよ。</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>数の 大きさ</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%nけた</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rod</name>
    <message>
        <source>%1 rod: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Waiting for the teacher.</source>
        <translation>先生を まっています。</translation>
    </message>
    <message>
        <source>Are these pictures on the board? Then tap them.</source>
        <translation>こくばんに おなじ えが あるかな？ あったら タップしてね。</translation>
    </message>
    <message>
        <source>Type the whole address, as the board shows it.</source>
        <translation>こくばんの とおりに、アドレスを ぜんぶ 入れてね。</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>不在</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>操作なし</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>つまずき</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>当て推量</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>解答なし</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1（%2秒）</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>ストップ中</translation>
    </message>
    <message>
        <source>Here: %1 of %2</source>
        <translation>参加：%1/%2人</translation>
    </message>
    <message>
        <source>Could use help: %1</source>
        <translation>助けが必要：%1</translation>
    </message>
    <message>
        <source>Free devices: %1</source>
        <translation>空き端末：%1</translation>
    </message>
    <message>
        <source>The room&apos;s keys cannot be used (%1).</source>
        <translation>ルームの鍵を使用できません（%1）。</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>ルームに参加中</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>接続できません</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>端末はまだありません</translation>
    </message>
    <message>
        <source>All collected</source>
        <translation>すべて回収済み</translation>
    </message>
    <message>
        <source>Devices to come: %1</source>
        <translation>未回収の端末：%1</translation>
    </message>
    <message>
        <source>This page is in touch with the school. Its work is collected by itself.</source>
        <translation>このページは学校に接続しています。学習の記録は自動で回収されます。</translation>
    </message>
    <message>
        <source>The school cannot be reached just now. Work is kept here, and is sent when it can be.</source>
        <translation>現在、学校に接続できません。記録はここに保存され、接続できたときに送信されます。</translation>
    </message>
    <message>
        <source>A device with an older Numberyard is calling. Update it. Its work is kept.</source>
        <translation>古いNumberyardの端末が接続しようとしています。その端末を更新してください。記録は残ります。</translation>
    </message>
    <message>
        <source>A device with a newer Numberyard is calling. Update this one. Its work is kept.</source>
        <translation>新しいNumberyardの端末が接続しようとしています。こちらを更新してください。相手の記録は残ります。</translation>
    </message>
    <message>
        <source>The room cannot be opened (%1).</source>
        <translation>ルームを開けません（%1）。</translation>
    </message>
    <message>
        <source>The room has an older Numberyard. Update it there. Nothing is lost meanwhile.</source>
        <translation>ルーム側のNumberyardが古いため、そちらを更新してください。その間も記録は失われません。</translation>
    </message>
    <message>
        <source>The room has a newer Numberyard. Update this device. Nothing is lost meanwhile.</source>
        <translation>ルーム側のNumberyardが新しいため、この端末を更新してください。その間も記録は失われません。</translation>
    </message>
    <message>
        <source>Calling the room.</source>
        <translation>ルームに接続しています。</translation>
    </message>
    <message>
        <source>This device is in the room. Its work is collected by itself.</source>
        <translation>この端末はルームに参加しています。学習の記録は自動で回収されます。</translation>
    </message>
    <message>
        <source>The room at %1 does not answer. Work is kept here, and is sent when it does.</source>
        <translation>%1 のルームが応答しません。記録はここに保存され、応答があったときに送信されます。</translation>
    </message>
    <message>
        <source>The room does not know this device. A teacher can admit it again.</source>
        <translation>この端末はルームに登録されていません。先生がもう一度許可できます。</translation>
    </message>
    <message>
        <source>The invitation has expired or been withdrawn. Ask for a new one.</source>
        <translation>招待は期限切れか、取り消されています。新しい招待をもらってください。</translation>
    </message>
    <message>
        <source>Another room answers at %1, so nothing was sent.</source>
        <translation>%1 で別のルームが応答したため、何も送信していません。</translation>
    </message>
    <message>
        <source>Records cannot be saved just now, here or in the room. Nothing is lost.</source>
        <translation>現在、この端末かルームで記録を保存できません。記録は失われません。</translation>
    </message>
    <message>
        <source>A teacher has removed this device, and it has forgotten the school&apos;s records.</source>
        <translation>先生がこの端末を削除したため、学校の記録はこの端末から消去されました。</translation>
    </message>
    <message>
        <source>Looking for the room.</source>
        <translation>ルームを さがしています。</translation>
    </message>
    <message>
        <source>A room is open. Ask the teacher to tap Add devices.</source>
        <translation>ルームが ひらいています。先生に「端末を追加」を タップして もらってね。</translation>
    </message>
    <message>
        <source>The teacher did not admit this device.</source>
        <translation>先生は この たんまつを きょかしませんでした。</translation>
    </message>
    <message>
        <source>No room answers. If one is open, type the address that the board shows.</source>
        <translation>ルームが 見つかりません。ひらいて いるなら、こくばんの アドレスを 入れてね。</translation>
    </message>
    <message>
        <source>The board cannot be reached. This Wi-Fi may keep devices apart. Try a cable for the board, a hotspot, the school&apos;s server, or backup files.</source>
        <translation>電子黒板に接続できません。このWi-Fiは端末間の通信を遮断している可能性があります。電子黒板の有線接続、テザリング、学校のサーバー、バックアップファイルをお試しください。</translation>
    </message>
    <message>
        <source>This device has changes to classes that the room does not take from it. To bring them over, merge its backup on a teacher&apos;s device.</source>
        <translation>この端末には、ルームが受け付けないクラスの変更があります。反映するには、この端末のバックアップを先生用端末で統合してください。</translation>
    </message>
</context>
<context>
    <name>RoomBoard</name>
    <message>
        <source>Everyone writes the next line.</source>
        <translation>全員で次の式を書きます。</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>次の式を書こう。</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>みんなで 同じ パズルを、自分の やりかたで ときます。</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>クリスタルを ぜんぶ おこそう。</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>べつの やりかた</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>%1人が はっけん</translation>
    </message>
    <message>
        <source>Fewest mirrors: %1.</source>
        <translation>いちばん 少ない かがみ：%1まい。</translation>
    </message>
    <message>
        <source>Found other ways: %1.</source>
        <translation>ほかの やりかたを 見つけた 人：%1人。</translation>
    </message>
    <message>
        <source>Everyone sets a number on their soroban.</source>
        <translation>みんなで そろばんに 数を おきます。</translation>
    </message>
    <message>
        <source>Tap a match to watch it</source>
        <translation>見たい しあいを タップ</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>さんか：%1人</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>しあい</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>きおく</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
</context>
<context>
    <name>RoomKey</name>
    <message>
        <source>Join a room</source>
        <translation>ルームに 入る</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>This machine is on no network.</source>
        <translation>このコンピューターはネットワークに接続されていません。</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>アドレス：%1</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>アドレスのQRコード</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.</source>
        <translation>各タブレットのホームでルームのキーをタップするか、ブラウザーでこのアドレスを開きます。この画面と同じ絵が出たら、その絵をタップします。</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.</source>
        <translation>各タブレットのホームでルームのキーをタップします。この画面と同じ絵が出たら、その絵をタップします。</translation>
    </message>
    <message>
        <source>Tap Add devices. Each tablet joins once, and from then on finds the room by itself.</source>
        <translation>「端末を追加」をタップしてください。一度参加したタブレットは、次から自動でルームを見つけます。</translation>
    </message>
    <message>
        <source>The live view shows the class&apos;s devices that have joined the school&apos;s server.</source>
        <translation>ライブ表示には、学校のサーバーに参加しているクラスの端末が表示されます。</translation>
    </message>
    <message>
        <source>A room needs the installed app on the board. Browsers then join it by opening the board&apos;s address.</source>
        <translation>ルームを開くには、電子黒板にアプリをインストールする必要があります。ブラウザーからは、電子黒板のアドレスを開いて参加します。</translation>
    </message>
    <message>
        <source>This machine&apos;s policy allows no rooms.</source>
        <translation>このコンピューターのポリシーでは、ルームは許可されていません。</translation>
    </message>
    <message>
        <source>Open a room, and the tablets&apos; work comes here by itself. It needs no internet and no account.</source>
        <translation>ルームを開くと、タブレットの学習の記録が自動でここに集まります。インターネットもアカウントも不要です。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>端末</translation>
    </message>
    <message>
        <source>Tap a device to change its classes or to remove it.</source>
        <translation>端末をタップすると、クラスの変更や端末の削除ができます。</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>ルームを開く</translation>
    </message>
    <message>
        <source>Join a room as a teacher&apos;s device</source>
        <translation>先生用端末としてルームに参加</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>ライブ表示</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Add devices</source>
        <translation>端末を追加</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>ルーム</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>端末が出ないとき</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>招待</translation>
    </message>
    <message>
        <source>Only this class</source>
        <translation>このクラスのみ</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>全クラス</translation>
    </message>
    <message>
        <source>Admit all: %1</source>
        <translation>すべて許可：%1</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>ルームを閉じる</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>ルームから退出</translation>
    </message>
</context>
<context>
    <name>RoomSeat</name>
    <message>
        <source>Right answers</source>
        <translation>せいかい数</translation>
    </message>
    <message>
        <source>You are aboard. Watch the board!</source>
        <translation>のったよ。こくばんを 見てね！</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>こくばんを 見てね！</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>次の式を書こう。</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>記号</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Tap a square to put a mirror there. Tap it again to turn it.</source>
        <translation>マスを タップして かがみを おこう。もう一回 タップすると まわるよ。</translation>
    </message>
    <message>
        <source>Solved! Did anyone find another way?</source>
        <translation>できた！ べつの やりかたの 人は いるかな？</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>みんなで 同じ パズルを、自分の やりかたで ときます。</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>クリスタルを ぜんぶ おこそう。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1を おこう</translation>
    </message>
    <message>
        <source>Your rival is coming. Wait here!</source>
        <translation>もうすぐ あいてが 来るよ。まっててね！</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一回</translation>
    </message>
</context>
<context>
    <name>RoomShowMe</name>
    <message>
        <source>Sets and tables</source>
        <translation>もんだいと 九九</translation>
    </message>
</context>
<context>
    <name>RoomTeams</name>
    <message>
        <source>%1 is first home!</source>
        <translation>%1が 1いで ゴール！</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>どうじに ゴール！</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>チーム数：%1</translation>
    </message>
</context>
<context>
    <name>RoomTrain</name>
    <message>
        <source>A new class record!</source>
        <translation>クラスの しんきろく！</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>いい たびだったね！</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list is empty. Give one pupil a line.</source>
        <translation>名簿が空です。1行に1人ずつ書いてください。</translation>
    </message>
    <message>
        <source>The list is larger than 5 MB. Export one class at a time.</source>
        <translation>名簿が5 MBを超えています。1クラスずつ書き出してください。</translation>
    </message>
    <message>
        <source>The file is larger than 50 MB when unpacked. Save just the class&apos;s sheet as CSV.</source>
        <translation>展開後のファイルが50 MBを超えます。クラスのシートだけをCSVで保存してください。</translation>
    </message>
    <message>
        <source>The list has more than 5,000 rows. Export one class at a time.</source>
        <translation>名簿が5,000行を超えています。1クラスずつ書き出してください。</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Save or download it again.</source>
        <translation>ファイルが破損しているか、不完全です。保存またはダウンロードし直してください。</translation>
    </message>
    <message>
        <source>The file is encrypted with a password. Save a copy without one, or paste the names.</source>
        <translation>ファイルがパスワードで暗号化されています。パスワードなしのコピーを保存するか、名前を貼り付けてください。</translation>
    </message>
    <message>
        <source>No pupils&apos; names were found. Put them in a column headed &quot;Name&quot;, one pupil a row.</source>
        <translation>児童の名前が見つかりません。「氏名」という見出しの列に、1行に1人ずつ入れてください。</translation>
    </message>
    <message>
        <source>Hidden in the sheet</source>
        <translation>シートで非表示</translation>
    </message>
    <message>
        <source>On another sheet</source>
        <translation>別のシートに記載</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>転出・卒業</translation>
    </message>
    <message>
        <source>Staff or parent</source>
        <translation>教職員・保護者</translation>
    </message>
    <message>
        <source>A test account</source>
        <translation>テスト用アカウント</translation>
    </message>
    <message>
        <source>A title or a total</source>
        <translation>表題・合計</translation>
    </message>
    <message>
        <source>Listed already</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of given names, and “%2” of family names.</source>
        <translation>「%1」を名の列、「%2」を姓の列と推測しました。</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of names.</source>
        <translation>「%1」を名前の列と推測しました。</translation>
    </message>
    <message>
        <source>The file was read as %1. Check the accents.</source>
        <translation>ファイルを %1 として読み込みました。文字化けがないか確認してください。</translation>
    </message>
    <message>
        <source>The workbook&apos;s other sheets are too large to list in full.</source>
        <translation>ブックのほかのシートは大きすぎるため、すべては表示できません。</translation>
    </message>
    <message>
        <source>The list has staff or parents but no pupils. Export the pupils&apos; list.</source>
        <translation>名簿に教職員や保護者はいますが、児童がいません。児童の名簿を書き出してください。</translation>
    </message>
    <message>
        <source>Everyone on the list has left, or is in a hidden row.</source>
        <translation>名簿の全員が転出・卒業しているか、非表示の行にあります。</translation>
    </message>
    <message>
        <source>That column has no names. Choose another.</source>
        <translation>その列には名前がありません。別の列を選んでください。</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>クラスなし</translation>
    </message>
    <message>
        <source>The text&apos;s encoding could not be told. Save it as CSV UTF-8 or .xlsx.</source>
        <translation>文字コードを判別できません。CSV UTF-8 か .xlsx で保存してください。</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls).</source>
        <translation>これは古い形式のExcelファイル（.xls）です。</translation>
    </message>
    <message>
        <source>This is a binary Excel file (.xlsb).</source>
        <translation>これはバイナリ形式のExcelファイル（.xlsb）です。</translation>
    </message>
    <message>
        <source>This is an Apple Numbers or Pages file.</source>
        <translation>これはAppleのNumbersまたはPagesのファイルです。</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>これはPDFです。</translation>
    </message>
    <message>
        <source>This is a Word or other word-processor document.</source>
        <translation>これはWordなどのワープロ文書です。</translation>
    </message>
    <message>
        <source>This is a presentation.</source>
        <translation>これはプレゼンテーションのファイルです。</translation>
    </message>
    <message>
        <source>This is a picture. Type the names, or export the list as CSV.</source>
        <translation>これは画像です。名前を入力するか、名簿をCSVで書き出してください。</translation>
    </message>
    <message>
        <source>This is a zip or other archive. Unpack it and choose the list inside.</source>
        <translation>これはzipなどの圧縮ファイルです。展開して、中の名簿を選んでください。</translation>
    </message>
    <message>
        <source>This is a web page (HTML) or an XML file.</source>
        <translation>これはウェブページ（HTML）またはXMLファイルです。</translation>
    </message>
    <message>
        <source>This is a JSON file. Export the list as CSV.</source>
        <translation>これはJSONファイルです。名簿をCSVで書き出してください。</translation>
    </message>
    <message>
        <source>This is a binary file, not a class list. Choose a CSV, text, .xlsx or .ods file.</source>
        <translation>これはバイナリファイルで、名簿ではありません。CSV、テキスト、.xlsx、.ods のファイルを選んでください。</translation>
    </message>
    <message>
        <source>%1 Open it and save it as .xlsx or CSV.</source>
        <translation>%1開いて、.xlsx かCSVで保存してください。</translation>
    </message>
    <message>
        <source>%1 Copy the names from it and paste them, or export the list as CSV.</source>
        <translation>%1名前をコピーして貼り付けるか、名簿をCSVで書き出してください。</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation>「%1」を読み取れません：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Choose the list inside it.</source>
        <translation>「%1」はフォルダーです。中の名簿を選んでください。</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed. Close it or remove it.</source>
        <translation>%1行目の引用符が閉じられていません。閉じるか削除してください。</translation>
    </message>
    <message>
        <source>Letters of &quot;%1&quot; were lost when the list was saved. Export it again as CSV UTF-8 or .xlsx.</source>
        <translation>名簿の保存時に「%1」の文字が失われています。CSV UTF-8 か .xlsx で書き出し直してください。</translation>
    </message>
</context>
<context>
    <name>RouteKeys</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>たしかめ</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>別の式</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>実行</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Stations passed: %1 of 6. Passengers: %2. Distance: %3</source>
        <translation>とおった えき：%1/6。おきゃくさん：%2人。きょり：%3</translation>
    </message>
</context>
<context>
    <name>RoutePlace</name>
    <message>
        <source>Moves: %1. Goal: %2</source>
        <translation>手数：%1&#x3000;目標：%2</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
</context>
<context>
    <name>RunChart</name>
    <message>
        <source>Share won, after each duel</source>
        <translation>しょうぶごとの、かった わりあい</translation>
    </message>
    <message>
        <source>Dashed: your chance</source>
        <translation>点線：きみの 見こみ</translation>
    </message>
</context>
<context>
    <name>RunResults</name>
    <message>
        <source>New high score!</source>
        <translation>しんきろく！</translation>
    </message>
    <message>
        <source>Good run!</source>
        <translation>よく やったね！</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>とく点</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translation>すすんだ ウェーブ</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>さいこう点</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>メニューへ</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一回</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>がんばったね！</translation>
    </message>
</context>
<context>
    <name>ScanWords</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>The first and last keys of a row, read aloud: &quot;1 to 5&quot;.</extracomment>
        <translation>%1から%2</translation>
    </message>
</context>
<context>
    <name>School</name>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Leavers</source>
        <translation>転出・卒業</translation>
    </message>
</context>
<context>
    <name>ScoreColumn</name>
    <message>
        <source>Score</source>
        <translation>とく点</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>しんきろく！</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>ベスト：%1</translation>
    </message>
</context>
<context>
    <name>SetKeys</name>
    <message>
        <source>Questions</source>
        <translation>もんだい</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>もんだいと 九九</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>せってい</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>ことば</translation>
    </message>
    <message>
        <source>About</source>
        <translation>アプリ情報</translation>
    </message>
    <message>
        <source>Keep for everyone</source>
        <translation>全員に適用</translation>
    </message>
    <message>
        <source>Without the PIN, these settings last until the next pupil.</source>
        <translation>PINを入力しない場合、この設定は次の児童に替わるまで有効です。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>先生用PIN</translation>
    </message>
</context>
<context>
    <name>ShedScreen</name>
    <message>
        <source>Carriages: %1. Stations: %2.</source>
        <translation>しゃりょう：%1。えき：%2。</translation>
    </message>
    <message>
        <source>Your railway is complete!</source>
        <translation>きみの てつどうが かんせいしたよ！</translation>
    </message>
    <message numerus="yes">
        <source>%n more fact(s) or level(s) to go</source>
        <translation>
            <numerusform>けいさんか ステージを あと %nこ</numerusform>
        </translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>きせかえ</translation>
    </message>
    <message>
        <source>No outfit</source>
        <translation>ふく なし</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>ふく %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>SheetKeys</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>This device has no voice for %1, so nothing is read aloud. Install one in the system&apos;s settings.</source>
        <translation>この端末には%1の音声がないため、読み上げができません。システムの設定でインストールしてください。</translation>
    </message>
    <message>
        <source>This device has a class but no teacher&apos;s PIN, so the teacher&apos;s area is not locked. Choose one now.</source>
        <translation>この端末にはクラスがありますが、先生用PINがないため「先生用」がロックされていません。今すぐ設定してください。</translation>
    </message>
    <message>
        <source>This device has classes but no teacher&apos;s PIN, so it has no teacher&apos;s area. Set one in its policy.</source>
        <translation>この端末にはクラスがありますが、先生用PINがないため「先生用」を使えません。ポリシーで設定してください。</translation>
    </message>
    <message>
        <source>Swift AI&apos;s challenge</source>
        <translation>はやてAIと しょうぶ</translation>
    </message>
    <message>
        <source>Math Bot&apos;s challenge</source>
        <translation>さんすうロボと しょうぶ</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>Easy</source>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>%1まで</translation>
    </message>
</context>
<context>
    <name>ShowMeFrame</name>
    <message>
        <source>Show me</source>
        <translation>いっせい回答</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>回答：%1/%2人</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>答えを 見せる</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>せつめい</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
</context>
<context>
    <name>ShowMeNote</name>
    <message>
        <source>Yes, you had it!</source>
        <translation>せいかいだよ！</translation>
    </message>
    <message>
        <source>Not this time. The board shows why.</source>
        <translation>こんかいは ちがったね。わけは こくばんを 見てね。</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>こくばんを 見てね！</translation>
    </message>
</context>
<context>
    <name>SketchKeys</name>
    <message>
        <source>Less</source>
        <translation>へらす</translation>
    </message>
    <message>
        <source>More</source>
        <translation>ふやす</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>けしゴム</translation>
    </message>
    <message>
        <source>To the tray</source>
        <translation>トレイへ</translation>
    </message>
</context>
<context>
    <name>SketchScreen</name>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>この パズルを クラスに のこしたよ。</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>トレイ</translation>
    </message>
</context>
<context>
    <name>Soroban</name>
    <message>
        <source>Soroban</source>
        <translation>そろばん</translation>
    </message>
    <message>
        <source>Slide the beads. Work any sum!</source>
        <translation>たまを はじいて、なんでも けいさん！</translation>
    </message>
</context>
<context>
    <name>SorobanLesson</name>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>各自の続きから</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>ぜんぶの 計算</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>れんしゅう</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>じゆうに</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>けた数</translation>
    </message>
    <message>
        <source>Show me: beads</source>
        <translation>いっせい回答：そろばん</translation>
    </message>
    <message>
        <source>Kyu practice</source>
        <translation>級の れんしゅう</translation>
    </message>
    <message>
        <source>Kyu paper</source>
        <translation>けんてい</translation>
    </message>
    <message>
        <source>Anzan</source>
        <translation>あん算</translation>
    </message>
    <message>
        <source>Soroban: %1, %2</source>
        <translation>そろばん：%1、%2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, passed</source>
        <translation>%1：%3点中%2点、合格</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, not yet passed</source>
        <translation>%1：%3点中%2点、未合格</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>級</translation>
    </message>
</context>
<context>
    <name>SpokenWords</name>
    <message>
        <source>what</source>
        <translation>いくつ</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>かっこ</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>かっことじ</translation>
    </message>
    <message>
        <source>equation %1</source>
        <translation>式%1</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>たす</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>ひく</translation>
    </message>
    <message>
        <source>times</source>
        <translation>かける</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>わる</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>イコール</translation>
    </message>
</context>
<context>
    <name>SpreadChart</name>
    <message>
        <source>Others</source>
        <translation>そのほか</translation>
    </message>
</context>
<context>
    <name>Squad</name>
    <message>
        <source>Rock beats scissors!</source>
        <translation>グーは チョキに かつ！</translation>
    </message>
    <message>
        <source>Paper beats rock!</source>
        <translation>パーは グーに かつ！</translation>
    </message>
    <message>
        <source>Scissors beat paper!</source>
        <translation>チョキは パーに かつ！</translation>
    </message>
    <message>
        <source>Unmoved at the back: %1, and one is the flag. Equal cases: %2.</source>
        <translation>後ろで うごいていないのは %1人。その 1人が はただよ。場合は ぜんぶで %2通り。</translation>
    </message>
    <message>
        <source>The flag is never in the front row. Equal cases: %1.</source>
        <translation>はたは 前の れつには いないよ。場合は ぜんぶで %1通り。</translation>
    </message>
    <message>
        <source>Squad RPS</source>
        <translation>じゃんけんがっせん</translation>
    </message>
    <message>
        <source>Duel, remember, find the flag</source>
        <translation>しょうぶして、おぼえて、はたを さがせ</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>%1を まっています。</translation>
    </message>
    <message>
        <source>The decoy blocks it!</source>
        <translation>おとりが ふせいだ！</translation>
    </message>
    <message>
        <source>It&apos;s a trap!</source>
        <translation>わなだ！</translation>
    </message>
    <message>
        <source>The flag is found!</source>
        <translation>はたが 見つかった！</translation>
    </message>
    <message>
        <source>%1 attacks.</source>
        <translation>%1の こうげき。</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>%1が うごいたよ。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1は 時間ぎれ。</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1は まっているよ。</translation>
    </message>
    <message>
        <source>This is how it began.</source>
        <translation>はじめは こうだったよ。</translation>
    </message>
    <message>
        <source>Remember every weapon, your own too!</source>
        <translation>ぶきを ぜんぶ おぼえよう。自分の ぶきも！</translation>
    </message>
    <message>
        <source>Remember Blue&apos;s weapons!</source>
        <translation>青の ぶきを おぼえよう！</translation>
    </message>
    <message>
        <source>Tap where to put your flag, then your trap.</source>
        <translation>はたを おく ところ、つぎに わなを おく ところを タップしよう。</translation>
    </message>
    <message>
        <source>Tap a fighter to be your flag, then one to be your decoy.</source>
        <translation>はたに する せんしゅ、つぎに おとりに する せんしゅを タップしよう。</translation>
    </message>
    <message>
        <source>Pick again, in secret.</source>
        <translation>こっそり えらびなおそう。</translation>
    </message>
    <message>
        <source>Step to a marked square.</source>
        <translation>しるしの マスに すすもう。</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1の 番。</translation>
    </message>
    <message>
        <source>Your move. Tap a fighter.</source>
        <translation>きみの 番。せんしゅを タップしよう。</translation>
    </message>
    <message>
        <source>Blue is thinking.</source>
        <translation>青が 考えているよ。</translation>
    </message>
    <message>
        <source>Then %1 wins, as the last to attack.</source>
        <translation>そのときは、さいごに こうげきした %1の かち。</translation>
    </message>
    <message>
        <source>With no attack it is a draw.</source>
        <translation>こうげきが なければ ひきわけ。</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>ひきわけ！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>きみの かち！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の かち！</translation>
    </message>
    <message>
        <source>Nobody attacked in 40 moves.</source>
        <translation>40手の あいだ、だれも こうげきしなかったよ。</translation>
    </message>
    <message>
        <source>%1&apos;s flag has fallen.</source>
        <translation>%1の はたが たおれたよ。</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>%1は うごけないよ。</translation>
    </message>
    <message>
        <source>Nobody fell in 40 moves, and %1 attacked last.</source>
        <translation>40手の あいだ だれも たおれず、さいごの こうげきは %1だったよ。</translation>
    </message>
    <message>
        <source>You win half of the ties.</source>
        <translation>あいこの 半分は きみが かつよ。</translation>
    </message>
    <message>
        <source>You can see what this one is.</source>
        <translation>この あいては 見えているね。</translation>
    </message>
    <message>
        <source>It picked again after a tie, so it could hold any of the 3.</source>
        <translation>あいこの あとに えらびなおしたから、3つの どれでも ありえるよ。</translation>
    </message>
    <message>
        <source>Blue&apos;s starting mix, without the fallen, leaves %1.</source>
        <translation>青の はじめの ぶきから、たおれた 分を のぞくと、のこりは %1こ。</translation>
    </message>
    <message>
        <source>Rock ties with rock!</source>
        <translation>グーと グーで あいこ！</translation>
    </message>
    <message>
        <source>Paper ties with paper!</source>
        <translation>パーと パーで あいこ！</translation>
    </message>
    <message>
        <source>Scissors tie with scissors!</source>
        <translation>チョキと チョキで あいこ！</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>のこり %n手。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has moved, so it is no flag or trap. Hidden weapons: %1.</source>
        <translation>うごいたから、はたでも わなでも ないよ。かくれた ぶきは %1こ。</translation>
    </message>
</context>
<context>
    <name>SquadGame</name>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>見こみコーチ</translation>
    </message>
</context>
<context>
    <name>SquadLesson</name>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>きおく</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>あいて</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>はじめて</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>かちぬき</translation>
    </message>
    <message>
        <source>Squad RPS&apos;s ladder: %1 of %2 rivals</source>
        <translation>じゃんけんがっせんの かちぬき：%1/%2人</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>各自の続きから</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>質問なし</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>ふたりで</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>見こみコーチ</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>The coach&apos;s questions</source>
        <translation>コーチの質問</translation>
    </message>
</context>
<context>
    <name>StarCeremony</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>星：%1/3</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>星：%1/3</translation>
    </message>
</context>
<context>
    <name>StepKey</name>
    <message>
        <source>%1: passed</source>
        <translation>%1：ごうかく</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>へらす</translation>
    </message>
    <message>
        <source>More</source>
        <translation>ふやす</translation>
    </message>
</context>
<context>
    <name>StillRain</name>
    <message>
        <source>Symbols</source>
        <translation>記号</translation>
    </message>
</context>
<context>
    <name>StopKeys</name>
    <message>
        <source>Learn</source>
        <translation>まなぶ</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>うでだめし</translation>
    </message>
    <message>
        <source>Drive back</source>
        <translation>まえの えきへ</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>さきの えきへ</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Nothing is being saved: this browser does not let Numberyard store anything. Allow this site&apos;s data, and open it again. The games still work.</source>
        <translation>何も保存されていません。このブラウザーではNumberyardのデータを保存できません。このサイトのデータを許可して、開き直してください。ゲームは使えます。</translation>
    </message>
    <message>
        <source>Nothing is being saved: this browser&apos;s storage is full. Make some space before you close this page. The games still work.</source>
        <translation>何も保存されていません。ブラウザーの保存領域がいっぱいです。このページを閉じる前に空きを作ってください。ゲームは使えます。</translation>
    </message>
    <message>
        <source>This page came over plain HTTP, so it keeps no records and has no teacher&apos;s area. The games still work.</source>
        <translation>このページは暗号化なしのHTTPで開かれたため、記録は保存されず、「先生用」も使えません。ゲームは使えます。</translation>
    </message>
    <message>
        <source>This browser has not agreed to keep the records, and may clear them. Install Numberyard from the browser&apos;s menu, and back up often.</source>
        <translation>このブラウザーは記録の保持を保証していないため、消去される可能性があります。ブラウザーのメニューからNumberyardをインストールし、こまめにバックアップしてください。</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>“%1” does not belong in a sum. Use digits, + and −.</source>
        <translation>「%1」は しきに つかえないよ。すう字と + と − を つかおう。</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>長すぎます。%n文字までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Type only the part before the = sign.</source>
        <translation>= の 前の ところだけ 入れよう。</translation>
    </message>
    <message>
        <source>Use whole numbers, with no decimal part.</source>
        <translation>小数では なく、せい数を つかおう。</translation>
    </message>
    <message>
        <source>A + or − is missing in “%1”.</source>
        <translation>「%1」に + か − が たりないよ。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>「%1」は せい数では ないよ。</translation>
    </message>
    <message numerus="yes">
        <source>A number is too long. The most is %n digits.</source>
        <translation>
            <numerusform>数が 長すぎるよ。%nけたまでだよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>A soroban has no numbers below zero.</source>
        <translation>そろばんには 0より 小さい 数は ないよ。</translation>
    </message>
    <message>
        <source>A number is missing after the %1 sign.</source>
        <translation>%1 の あとに 数が ないよ。</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n numbers.</source>
        <translation>
            <numerusform>長すぎるよ。数は %nこまでだよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>That goes below zero, and a soroban stops at zero.</source>
        <translation>0より 小さく なるよ。そろばんは 0までだよ。</translation>
    </message>
    <message numerus="yes">
        <source>That needs %n rods, and this soroban has %1.</source>
        <translation>
            <numerusform>%nけた いるけれど、この そろばんは %1けただよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>先に 数を 入れよう。</translation>
    </message>
    <message>
        <source>Type a sum first, such as 99 + 8.</source>
        <translation>先に 99 + 8 のような しきを 入れよう。</translation>
    </message>
    <message>
        <source>Type just one number.</source>
        <translation>数を 1つだけ 入れよう。</translation>
    </message>
    <message>
        <source>That is one number. Go on with + or − and another.</source>
        <translation>数が 1つだけだよ。+ か − と、つぎの 数を 入れよう。</translation>
    </message>
    <message>
        <source>Multiply or divide just two numbers, such as 37 × 6.</source>
        <translation>かけ算と わり算は、37 × 6 のように 2つの 数だけに しよう。</translation>
    </message>
    <message>
        <source>The %1 sign needs a number on each side.</source>
        <translation>%1 の りょうがわに 数が いるよ。</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>0で わる ことは できないよ。</translation>
    </message>
</context>
<context>
    <name>Swift AI</name>
    <message>
        <source>Even my shadow can&apos;t keep up!</source>
        <translation>かげだって おいつけないぜ！</translation>
    </message>
    <message>
        <source>Zoom! That was me.</source>
        <translation>ビューン！ いまの、ぼくさ。</translation>
    </message>
    <message>
        <source>I polished my feet this morning.</source>
        <translation>けさ 足を みがいて きたんだ。</translation>
    </message>
    <message>
        <source>What a lovely view from the front!</source>
        <translation>せんとうは いい ながめだなあ！</translation>
    </message>
    <message>
        <source>And this is only my warm-up!</source>
        <translation>まだ じゅんびうんどうさ！</translation>
    </message>
    <message>
        <source>I&apos;m saving my turbo for later.</source>
        <translation>ターボは あとの おたのしみ。</translation>
    </message>
    <message>
        <source>Who put glue on my shoes?</source>
        <translation>くつに のりを つけたの だれ？</translation>
    </message>
    <message>
        <source>Champions love a comeback!</source>
        <translation>チャンピオンは ぎゃくてんが すき！</translation>
    </message>
    <message>
        <source>It must be the wind. Yes, the wind.</source>
        <translation>かぜの せいだ。うん、かぜだ。</translation>
    </message>
    <message>
        <source>Even I wobbled at first. Keep going!</source>
        <translation>ぼくも はじめは ふらふらさ。がんばれ！</translation>
    </message>
    <message>
        <source>Champion&apos;s tip: breathe, then tap.</source>
        <translation>コツは、しんこきゅうして タップ。</translation>
    </message>
    <message>
        <source>Use your fingers. I wish I had some!</source>
        <translation>ゆびを つかおう。ぼくも ほしいな！</translation>
    </message>
    <message>
        <source>Every try makes you stronger.</source>
        <translation>やるたびに つよく なるよ。</translation>
    </message>
    <message>
        <source>Right first, fast later. You can do it!</source>
        <translation>まず せいかい、はやさは あと。できるさ！</translation>
    </message>
    <message>
        <source>Whoa! Did you borrow my batteries?</source>
        <translation>うわっ！ ぼくの でんち つかった？</translation>
    </message>
    <message>
        <source>At last, a real rival!</source>
        <translation>ついに ライバル とうじょうだ！</translation>
    </message>
    <message>
        <source>You&apos;re as dazzling as my paintwork!</source>
        <translation>ぼくの ボディくらい まぶしいね！</translation>
    </message>
    <message>
        <source>Is there a rocket in that vest?</source>
        <translation>その ふく、ロケット 入り？</translation>
    </message>
    <message>
        <source>Sign my fin after the race!</source>
        <translation>あとで ひれに サインして！</translation>
    </message>
    <message>
        <source>So that&apos;s what your back looks like!</source>
        <translation>きみの せなかって、こんなふうなんだ！</translation>
    </message>
    <message>
        <source>Hey! What was that blur?</source>
        <translation>あれっ！いま とおったの、なに？</translation>
    </message>
    <message>
        <source>I was only waving to my fans.</source>
        <translation>ファンに 手を ふってた だけさ。</translation>
    </message>
    <message>
        <source>Whoosh! My fin is spinning!</source>
        <translation>ひゅーん！ ひれが まわるー！</translation>
    </message>
    <message>
        <source>Nice move! Now watch mine.</source>
        <translation>やるね！ こんどは ぼくの ばん。</translation>
    </message>
    <message>
        <source>But I only blinked!</source>
        <translation>まばたき しただけなのに！</translation>
    </message>
    <message>
        <source>Beep beep! Coming through!</source>
        <translation>プップー！ とおるよー！</translation>
    </message>
    <message>
        <source>Turbo toes: on!</source>
        <translation>つまさきターボ、オン！</translation>
    </message>
    <message>
        <source>Wheee! I love this bit!</source>
        <translation>ひゃっほー！ ここ 大すき！</translation>
    </message>
    <message>
        <source>Quick, take my picture!</source>
        <translation>はやく しゃしんを とって！</translation>
    </message>
    <message>
        <source>Here comes the lightning!</source>
        <translation>いなずまの おとおりだ！</translation>
    </message>
    <message>
        <source>You again? Are there two of you?</source>
        <translation>また きみ？ ふたり いるの？</translation>
    </message>
    <message>
        <source>A whole lap? On ME?</source>
        <translation>1しゅう おくれ？ この ぼくが？</translation>
    </message>
    <message>
        <source>I&apos;m taking the scenic route.</source>
        <translation>けしきを たのしんで いるのさ。</translation>
    </message>
    <message>
        <source>Please don&apos;t tell my fan club.</source>
        <translation>ファンクラブには ないしょだよ。</translation>
    </message>
    <message>
        <source>All right. You&apos;re the fast one today.</source>
        <translation>わかったよ。きょうは きみが はやい。</translation>
    </message>
    <message>
        <source>Round and round and round you go!</source>
        <translation>ぐるぐる ぐるぐる よく まわるね！</translation>
    </message>
    <message>
        <source>Turbo? Turbo! Wake up, turbo!</source>
        <translation>ターボ？ ターボ！ おきて、ターボ！</translation>
    </message>
    <message>
        <source>I think I&apos;m melting a bit.</source>
        <translation>ちょっと とけて きたかも。</translation>
    </message>
    <message>
        <source>Wait for meee!</source>
        <translation>まってよー！</translation>
    </message>
    <message>
        <source>Emergency sparkle power!</source>
        <translation>きんきゅう キラキラパワー！</translation>
    </message>
    <message>
        <source>Does anyone know a short cut?</source>
        <translation>だれか ちかみち しらない？</translation>
    </message>
    <message>
        <source>Send me a postcard from the front!</source>
        <translation>せんとうから はがきを おくってね！</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>もんだい %1/%2</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>New class</source>
        <translation>新規クラス</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>クラス名</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>クラス名を変更</translation>
    </message>
    <message>
        <source>Switch picture passwords off</source>
        <translation>絵のパスワードをオフにする</translation>
    </message>
    <message>
        <source>A child signs in by tapping their own picture</source>
        <translation>児童は自分の絵をタップしてサインインします</translation>
    </message>
    <message>
        <source>Switch picture passwords on</source>
        <translation>絵のパスワードをオンにする</translation>
    </message>
    <message>
        <source>Each child gets one. Their sign-in cards are under Print.</source>
        <translation>全員に1つずつ発行されます。サインインカードは「印刷」にあります。</translation>
    </message>
    <message>
        <source>Erase class</source>
        <translation>クラスを消去</translation>
    </message>
    <message>
        <source>Goes on together</source>
        <translation>持ち上がり</translation>
    </message>
    <message>
        <source>The class keeps its pupils and groups, under next year&apos;s name</source>
        <translation>児童とグループはそのままで、来年度のクラス名になります</translation>
    </message>
    <message>
        <source>Pupils move on</source>
        <translation>児童が移る</translation>
    </message>
    <message>
        <source>The class keeps its name, and its pupils go to another</source>
        <translation>クラス名はそのままで、児童は別のクラスに移ります</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them</source>
        <translation>記録は消去するまで残ります</translation>
    </message>
    <message>
        <source>Pupils who go on: %1 · Pupils who leave: %2</source>
        <translation>進級：%1人／転出・卒業：%2人</translation>
    </message>
    <message>
        <source>Two classes would be called %1. Change one of the marked rows first.</source>
        <translation>「%1」というクラスが2つになります。先に、印のある行のどちらかを変更してください。</translation>
    </message>
    <message>
        <source>Every class that does not leave</source>
        <translation>卒業しないすべてのクラス</translation>
    </message>
    <message>
        <source>New school year</source>
        <translation>年度更新</translation>
    </message>
    <message>
        <source>The new year has begun</source>
        <translation>新年度が始まりました</translation>
    </message>
    <message>
        <source>Import the new year&apos;s lists to add those who join.</source>
        <translation>新しく入る児童は、新年度の名簿を取り込んで追加してください。</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>児童</translation>
    </message>
    <message>
        <source>Next year its pupils are in</source>
        <translation>来年度のクラス</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>クラスなし</translation>
    </message>
    <message>
        <source>This class and %1 would both be called %2</source>
        <translation>このクラスと%1が、どちらも「%2」になります</translation>
    </message>
    <message>
        <source>This class stays %2, which %1 would be called too</source>
        <translation>このクラスは「%2」のままですが、%1も同じ名前になります</translation>
    </message>
    <message>
        <source>With the pupils of %1</source>
        <translation>%1の児童と合流</translation>
    </message>
    <message>
        <source>Name for next year</source>
        <translation>来年度の名前</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>%1を消去しますか？</translation>
    </message>
    <message>
        <source>Erase all who have left?</source>
        <translation>転出・卒業した児童をすべて消去しますか？</translation>
    </message>
    <message numerus="yes">
        <source>The class, its %n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>クラス、児童%n人、そのすべての解答が、この端末のバックアップからも完全に消去されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>児童%n人とそのすべての解答が、この端末のバックアップからも完全に消去されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>けす</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n answer(s))</source>
        <translation>
            <numerusform>%1（解答%n件）</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>氏名</translation>
    </message>
    <message>
        <source>What is in doubt</source>
        <translation>確認が必要な点</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>判断する</translation>
    </message>
    <message>
        <source>%1, now %2?</source>
        <translation>%1は現在の%2？</translation>
    </message>
    <message>
        <source>In %1 and in %2</source>
        <translation>%1と%2に在籍</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>A merge does not bring back those who have left, or whose merge was undone. They are under Leavers.</source>
        <translation>転出・卒業した児童や、統合を取り消した児童は、統合しても戻りません。「転出・卒業」にあります。</translation>
    </message>
    <message>
        <source>One child</source>
        <translation>同じ児童</translation>
    </message>
    <message>
        <source>Now called %1</source>
        <translation>現在の名前：%1</translation>
    </message>
    <message>
        <source>Join their records</source>
        <translation>記録を名寄せする</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>別々のままにする</translation>
    </message>
    <message>
        <source>As another device may have meant</source>
        <translation>別の端末で意図された可能性があります</translation>
    </message>
    <message>
        <source>Each name becomes one pupil. Where a name has changed, or may belong to two children, you will still be asked.</source>
        <translation>同じ名前を1人の児童にまとめます。名前が変わった場合や、別人の可能性がある場合は、引き続き確認します。</translation>
    </message>
    <message>
        <source>Who is really two children?</source>
        <translation>実際には別人なのはどの児童ですか？</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>名寄せを取り消す</translation>
    </message>
    <message>
        <source>Only the later work, as a second child in that class</source>
        <translation>途中からの記録だけを、同じクラスの別の児童にする</translation>
    </message>
    <message>
        <source>Which work is the other child&apos;s?</source>
        <translation>もう一人の児童の記録はどれですか？</translation>
    </message>
    <message>
        <source>Two children</source>
        <translation>別の児童</translation>
    </message>
    <message>
        <source>%1: erased elsewhere?</source>
        <translation>%1：別の端末で消去？</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Join all?</source>
        <translation>すべて名寄せしますか？</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>名寄せ</translation>
    </message>
    <message>
        <source>Merged: %1 and %2.</source>
        <translation>統合しました：%1、%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n new pupil(s)</source>
        <translation>
            <numerusform>新しい児童%n人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answer(s)</source>
        <translation>
            <numerusform>新しい解答%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Password</source>
        <translation>パスワード</translation>
    </message>
    <message>
        <source>The pictures that this child taps, in order, to sign in.</source>
        <translation>この児童がサインインのときに順にタップする絵です。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>支援</translation>
    </message>
    <message>
        <source>What every game does differently for this child.</source>
        <translation>すべてのゲームで、この児童に合わせて変える設定です。</translation>
    </message>
    <message>
        <source>Import a class list from a file or by pasting, or type the names one by one.</source>
        <translation>名簿をファイルまたは貼り付けで取り込むか、名前を1人ずつ入力してください。</translation>
    </message>
    <message>
        <source>Tap a cell to put a child in this group or take them out. Tap its name to rename or remove it.</source>
        <translation>セルをタップすると、児童をこのグループに入れたり外したりできます。グループ名をタップすると、名前の変更や削除ができます。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Its assignments go with it. Its pupils stay in the class.</source>
        <translation>グループの課題も削除されます。児童はクラスに残ります。</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>名前を入力してください。</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>同じ名前のグループがあります。</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>グループ名</translation>
    </message>
    <message>
        <source>Add a class first, for them to come back to.</source>
        <translation>先に、戻す先のクラスを追加してください。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>除外する</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Joining: %1</source>
        <translation>追加：%1</translation>
    </message>
    <message>
        <source>Moving: %1</source>
        <translation>移動：%1</translation>
    </message>
    <message>
        <source>Leaving: %1</source>
        <translation>転出・卒業：%1</translation>
    </message>
    <message>
        <source>Not on the list: %1</source>
        <translation>名簿にない：%1</translation>
    </message>
    <message>
        <source>Rows left out: %1</source>
        <translation>除外した行：%1</translation>
    </message>
    <message>
        <source>Already here: %1</source>
        <translation>登録済み：%1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>名簿にない</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>登録済み</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>名</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>姓</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>処理内容</translation>
    </message>
    <message>
        <source>Comes from %1</source>
        <translation>%1から移動</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Tap if it is the child who was in %1</source>
        <translation>%1にいた児童ならタップ</translation>
    </message>
    <message>
        <source>Going by the name. Tap if it is another child</source>
        <translation>名前で判断しました。別人ならタップ</translation>
    </message>
    <message>
        <source>Leaves the school</source>
        <translation>転出・卒業する</translation>
    </message>
    <message>
        <source>Stays in the class</source>
        <translation>クラスに残る</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>転出・卒業</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Change the curriculum</source>
        <translation>カリキュラムを変更</translation>
    </message>
    <message>
        <source>Some answers are still on their way to this device. Try again in a moment.</source>
        <translation>この端末にまだ届いていない解答があります。少し待ってからやり直してください。</translation>
    </message>
    <message>
        <source>Only the head can do that, or a device that has all the school&apos;s classes.</source>
        <translation>この操作は、校長か、全クラスを持つ端末だけが行えます。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Given name of the next pupil</source>
        <translation>次の児童の名（下の名前）</translation>
    </message>
    <message>
        <source>Family name, if you want it</source>
        <translation>姓（省略可）</translation>
    </message>
    <message>
        <source>Their name, answers and games go for good, from the backups on this device too. Other devices forget them when they are next in the room, or merge.</source>
        <translation>名前、解答、ゲームの記録が、この端末のバックアップからも完全に消去されます。ほかの端末からは、次にルームに参加したときか統合したときに消去されます。</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>同じ名前のクラスがあります。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 として保存しました</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>保存しました。</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>手動で除外</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>戻しました</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>すべてのクラス</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>CSV, text, .xlsx or .ods</source>
        <translation>CSV、テキスト、.xlsx、.ods</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Names that you have copied</source>
        <translation>コピーした名前</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>名簿を取り込む</translation>
    </message>
    <message>
        <source>The clipboard is empty. Copy the names first.</source>
        <translation>クリップボードが空です。先に名前をコピーしてください。</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>転出・卒業なし</translation>
    </message>
    <message>
        <source>Those who are not on the list stay in their classes</source>
        <translation>名簿にない児童も今のクラスに残ります</translation>
    </message>
    <message>
        <source>Leaving these classes: %1</source>
        <translation>これらのクラスから転出・卒業：%1</translation>
    </message>
    <message>
        <source>All who are in one of the list&apos;s classes, and not on it</source>
        <translation>名簿のクラスに在籍していて、名簿にない児童全員</translation>
    </message>
    <message>
        <source>Leaving any class: %1</source>
        <translation>全クラスから転出・卒業：%1</translation>
    </message>
    <message>
        <source>All who are not on it. Choose this only if it lists the whole school.</source>
        <translation>名簿にない児童全員です。全校の名簿の場合にだけ選んでください。</translation>
    </message>
    <message>
        <source>Have those who are not on the list left?</source>
        <translation>名簿にない児童は転出・卒業しましたか？</translation>
    </message>
    <message>
        <source>Family names are in</source>
        <translation>姓の列</translation>
    </message>
    <message>
        <source>Given names are in</source>
        <translation>名の列</translation>
    </message>
    <message>
        <source>Classes are in</source>
        <translation>クラスの列</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>ファイルの文字コード</translation>
    </message>
    <message>
        <source>This row has nothing in the column of names.</source>
        <translation>この行は名前の列が空です。</translation>
    </message>
    <message>
        <source>Everyone, as one class</source>
        <translation>全員を1つのクラスに</translation>
    </message>
    <message>
        <source>Which class from the list?</source>
        <translation>名簿のどのクラスですか？</translation>
    </message>
    <message>
        <source>Into which class?</source>
        <translation>どのクラスに取り込みますか？</translation>
    </message>
    <message>
        <source>Have these pupils left?</source>
        <translation>これらの児童は転出・卒業しましたか？</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Move these pupils?</source>
        <translation>これらの児童を移動しますか？</translation>
    </message>
    <message>
        <source>Move and import</source>
        <translation>移動して取り込む</translation>
    </message>
    <message>
        <source>The list is imported</source>
        <translation>名簿を取り込みました</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>クラス：%1</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>何も取り込みませんでした</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>And %1 more, which the preview shows.</source>
        <translation>ほか%1件はプレビューで確認できます。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1から%2へ</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>%1から転出・卒業</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them.</source>
        <translation>記録は消去するまで残ります。</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>%n人を追加しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) changed class.</source>
        <translation>
            <numerusform>%n人のクラスを変更しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) had been added before.</source>
        <translation>
            <numerusform>%n人は登録済みでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) left.</source>
        <translation>
            <numerusform>%n人が転出・卒業しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n may have been here already: decide under Move data.</source>
        <translation>
            <numerusform>%n人は登録済みの可能性があります。「データ移行」で判断してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>No column</source>
        <translation>列なし</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列%1</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Add a class first. Then choose here which games it sees.</source>
        <translation>先にクラスを追加してください。その後、表示するゲームをここで選べます。</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>路線全体</translation>
    </message>
    <message>
        <source>Keep one game</source>
        <translation>ゲームを1つ残してください</translation>
    </message>
    <message>
        <source>A class needs at least one game to play.</source>
        <translation>クラスには、遊べるゲームが1つ以上必要です。</translation>
    </message>
    <message>
        <source>Pace of the race</source>
        <translation>レースのペース</translation>
    </message>
    <message>
        <source>Each pupil chooses</source>
        <translation>各自が選ぶ</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>プリント</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>サインインカード</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>賞状</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>しゅくだいカード</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>USレター</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>No right answers between these dates</source>
        <translation>この期間の正答はありません</translation>
    </message>
    <message>
        <source>Right answers: %1 · Days of practice: %2</source>
        <translation>正答数：%1・練習日数：%2</translation>
    </message>
    <message>
        <source>Getting none: %1</source>
        <translation>対象外：%1</translation>
    </message>
    <message>
        <source>Getting one: %1</source>
        <translation>授与：%1</translation>
    </message>
    <message>
        <source>None of these pupils has a right answer between these dates.</source>
        <translation>この期間に正答のある児童はいません。</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>誤答</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>助けあり</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正答</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>This pupil has not played yet.</source>
        <translation>この児童はまだ利用していません。</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>重点練習</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>よくある誤り</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Main topic</source>
        <translation>主な単元</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Answer given</source>
        <translation>児童の解答</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>There are no answers here.</source>
        <translation>ここには解答がありません。</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支援</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>時間制限なし</translation>
    </message>
    <message>
        <source>Rivals move only when this pupil answers</source>
        <translation>この児童が答えたときだけ相手が動きます</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>おだやかモード</translation>
    </message>
    <message>
        <source>No shakes, flashes or cracks</source>
        <translation>揺れ、点滅、ひび割れの演出なし</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>大きい文字</translation>
    </message>
    <message>
        <source>Words are a fifth larger</source>
        <translation>文字を2割大きくします</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高コントラスト</translation>
    </message>
    <message>
        <source>Black type and outlines</source>
        <translation>文字と輪郭を黒にします</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>よみあげ</translation>
    </message>
    <message>
        <source>Questions and hints are spoken</source>
        <translation>問題とヒントを読み上げます</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>1スイッチ操作</translation>
    </message>
    <message>
        <source>A ring moves over the keys, and a press chooses</source>
        <translation>枠がキーを順に移動し、押して選びます</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>左利き</translation>
    </message>
    <message>
        <source>Keys move to the left side</source>
        <translation>キーを左側に置きます</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Swap with a classmate</source>
        <translation>ほかの児童と交換</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>Has left the school</source>
        <translation>転出・卒業した</translation>
    </message>
    <message>
        <source>Move to which class?</source>
        <translation>どのクラスに移動しますか？</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>%1の週</translation>
    </message>
    <message>
        <source>Open a round to give it to the pupil who played it.</source>
        <translation>ラウンドを開くと、実際に解いた児童の記録に移せます。</translation>
    </message>
    <message>
        <source>On the railway at: %1</source>
        <translation>鉄道の現在地：%1</translation>
    </message>
    <message>
        <source>Who really played it?</source>
        <translation>実際に解いたのは誰ですか？</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>保護者向け資料</translation>
    </message>
    <message>
        <source>last 4 weeks</source>
        <translation>過去4週間</translation>
    </message>
    <message>
        <source>%1 untimed</source>
        <translation>%1（時間制限なし）</translation>
    </message>
    <message>
        <source>out of 25, oldest first</source>
        <translation>25点満点、古い順</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>児童</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Stuck is days on one topic with little right. Slipping is missing what was known. Guessing is many wrong answers with no time to think.</source>
        <translation>「つまずき」は同じ単元で何日も正答が少ない状態、「低下」はできていたことを間違える状態、「当て推量」は考えずに答えた誤答が多い状態です。</translation>
    </message>
    <message>
        <source>What shows it</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>These pupils have left. Their records are under Class.</source>
        <translation>これらの児童は転出・卒業しています。記録は「クラス」にあります。</translation>
    </message>
    <message>
        <source>Nobody has played yet. Once they have, this page names the children who need you.</source>
        <translation>まだ誰も利用していません。利用が始まると、指導が必要な児童がここに表示されます。</translation>
    </message>
    <message>
        <source>Nobody is stuck, slipping, guessing or missing practice</source>
        <translation>つまずき、低下、当て推量、練習不足の児童はいません</translation>
    </message>
    <message>
        <source>Children who need you</source>
        <translation>指導が必要な児童</translation>
    </message>
    <message>
        <source>Groups that share a slip</source>
        <translation>同じ誤りのあるグループ</translation>
    </message>
    <message>
        <source>Same slip</source>
        <translation>同じ誤り</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>再指導する内容</translation>
    </message>
    <message>
        <source>Wrong or slow</source>
        <translation>誤答または遅い</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>last 7 days</source>
        <translation>過去7日間</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer.</source>
        <translation>1問以上解答した児童です。</translation>
    </message>
    <message>
        <source>Played, %1</source>
        <translation>利用者（%1）</translation>
    </message>
    <message>
        <source>for each who played</source>
        <translation>利用者1人あたり</translation>
    </message>
    <message>
        <source>of those due today</source>
        <translation>今日が期限のもののうち</translation>
    </message>
    <message>
        <source>Whose answers?</source>
        <translation>誰の解答ですか？</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>単元</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>この表</translation>
    </message>
    <message>
        <source>As it is filtered and sorted</source>
        <translation>現在の絞り込みと並び順のまま</translation>
    </message>
    <message>
        <source>Every topic and fact</source>
        <translation>すべての単元と基本計算</translation>
    </message>
    <message>
        <source>How each of these pupils stands now</source>
        <translation>各児童の現在の状況</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>すべての解答</translation>
    </message>
    <message>
        <source>All that these pupils have ever given</source>
        <translation>これらの児童のこれまでの全解答</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>表計算ファイル</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>%1以降</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>要指導</translation>
    </message>
    <message>
        <source>What Today says, from the last three weeks.</source>
        <translation>過去3週間をもとに「きょう」に表示される内容です。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>保護者向け資料</translation>
    </message>
    <message>
        <source>This is hidden from the class. Tick it under Games.</source>
        <translation>このクラスでは非表示です。「ゲーム」でチェックを入れてください。</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>計画に追加済み</translation>
    </message>
    <message>
        <source>For</source>
        <translation>対象者</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日数</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>On each of those days</source>
        <translation>選んだ日に毎回</translation>
    </message>
    <message>
        <source>Once, on any of those days</source>
        <translation>選んだ日のうち1回</translation>
    </message>
    <message>
        <source>Some pupils…</source>
        <translation>一部の児童…</translation>
    </message>
    <message>
        <source>Every school day</source>
        <translation>毎授業日</translation>
    </message>
    <message>
        <source>Still has an erased pupil</source>
        <translation>消去した児童が残っています</translation>
    </message>
    <message>
        <source>Has changes of its own: merge its backup</source>
        <translation>独自の変更あり：バックアップを統合してください</translation>
    </message>
    <message>
        <source>Here, and collected</source>
        <translation>接続中・回収済み</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>接続中</translation>
    </message>
    <message>
        <source>Last here %1</source>
        <translation>最終接続：%1</translation>
    </message>
    <message>
        <source>Teacher&apos;s: %1</source>
        <translation>先生用：%1</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>全クラス</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1のみ</translation>
    </message>
    <message>
        <source>Admit as a teacher&apos;s device</source>
        <translation>先生用端末として許可</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>A teacher&apos;s device</source>
        <translation>先生用端末</translation>
    </message>
    <message>
        <source>A pupil&apos;s device</source>
        <translation>児童用端末</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>端末</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>現在：%1</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1を削除しますか？</translation>
    </message>
    <message>
        <source>It is refused from now on, and forgets the school&apos;s records when it next calls. Any work on it that has not been collected goes too.</source>
        <translation>今後は接続を拒否され、次に接続しようとしたときに学校の記録が端末から消去されます。未回収の学習の記録も失われます。</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>招待</translation>
    </message>
    <message>
        <source>Save an invitation</source>
        <translation>招待を保存</translation>
    </message>
    <message>
        <source>A policy file that joins a tablet</source>
        <translation>タブレットを参加させるポリシーファイル</translation>
    </message>
    <message>
        <source>Withdraw them all</source>
        <translation>すべて取り消す</translation>
    </message>
    <message>
        <source>Devices that have joined stay</source>
        <translation>参加済みの端末はそのままです</translation>
    </message>
    <message>
        <source>Invitations withdrawn: %1.</source>
        <translation>取り消した招待：%1件。</translation>
    </message>
    <message>
        <source>For two weeks, any device with this line in its policy joins by itself.</source>
        <translation>2週間、ポリシーにこの行がある端末は自動で参加します。</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>端末が出ないとき</translation>
    </message>
    <message>
        <source>Some Wi-Fi keeps devices apart. Then connect the board by cable, put all on one hotspot, join them to the school&apos;s server, or carry backup files.</source>
        <translation>Wi-Fiによっては端末間の通信が遮断されます。その場合は、電子黒板を有線で接続する、全端末を1つのテザリングにつなぐ、学校のサーバーに参加させる、バックアップファイルで移す、のいずれかをお試しください。</translation>
    </message>
    <message>
        <source>Close the room?</source>
        <translation>ルームを閉じますか？</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>ルームから退出しますか？</translation>
    </message>
    <message>
        <source>Devices keep their work, and bring it when the room opens again.</source>
        <translation>記録は各端末に残り、次にルームを開いたときに送信されます。</translation>
    </message>
    <message>
        <source>This device keeps its records, and no longer sends or gets any.</source>
        <translation>この端末の記録は残りますが、今後は送受信しません。</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>ルームを閉じる</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>ルームから退出</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>選択：%1</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>きょう</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>きのう</translation>
    </message>
    <message>
        <source>%1, mastered</source>
        <translation>%1、定着</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <extracomment>A baseline and a later figure. The arrow points along the line of reading.</extracomment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1, by week</source>
        <translation>%1（週別）</translation>
    </message>
    <message>
        <source>There are no pupils here yet. Add them under Pupils.</source>
        <translation>まだ児童がいません。「児童」で追加してください。</translation>
    </message>
    <message>
        <source>Nobody is in this group yet. Tick them under Pupils.</source>
        <translation>このグループにはまだ誰もいません。「児童」でチェックを入れてください。</translation>
    </message>
    <message>
        <source>Reading the records…</source>
        <translation>記録を読み込んでいます…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>クラスみんな</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>配付済み</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>課題にする</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>プリント</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>いっせい回答</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>%1を課題にする</translation>
    </message>
    <message>
        <source>Show me asks everyone at once, on their own devices. Open the room first, under Room.</source>
        <translation>「いっせい回答」は、全員の端末に同時に出題します。先に「ルーム」でルームを開いてください。</translation>
    </message>
    <message>
        <source>What they are working on</source>
        <translation>取り組み中の内容</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>定着</translation>
    </message>
    <message>
        <source>It now has a long run of right answers, or nine in ten of its facts are known.</source>
        <translation>正答が長く続いているか、基本計算の9割を覚えています。</translation>
    </message>
    <message>
        <source>9/12 is facts fluent</source>
        <translation>9/12 はすらすらの計算の数</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>単元</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>例：%1</translation>
    </message>
    <message>
        <source>Questions of this kind.</source>
        <translation>この種類の問題です。</translation>
    </message>
    <message>
        <source>The figure is how many of its facts are fluent.</source>
        <translation>数値は、すらすらできる基本計算の数です。</translation>
    </message>
    <message>
        <source>How many in this row are fluent.</source>
        <translation>この行のうち、すらすらできるものの数です。</translation>
    </message>
    <message>
        <source>Fluent, of %1</source>
        <translation>すらすら（%1人中）</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>過去7日間</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>過去4週間</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>過去12週間</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>過去12か月</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>期間を指定…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>From which day?</source>
        <translation>いつからですか？</translation>
    </message>
    <message>
        <source>Until which day?</source>
        <translation>いつまでですか？</translation>
    </message>
    <message>
        <source>%1 sat two</source>
        <translation>%1人が2回受検</translation>
    </message>
    <message>
        <source>Whole school</source>
        <translation>全校</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>すすみぐあい</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>校長向け資料</translation>
    </message>
    <message>
        <source>on the same topics</source>
        <translation>同じ単元で比較</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>%1年</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>利用者</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer. The other figures are their means.</source>
        <translation>1問以上解答した児童です。ほかの数値はその平均です。</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>1人あたり（分）</translation>
    </message>
    <message>
        <source>The first answers to each topic, beside the last answers to the same topics.</source>
        <translation>各単元の最初のころの解答と、同じ単元の最近の解答を並べています。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>This class has no groups. Make them under Pupils.</source>
        <translation>このクラスにはグループがありません。「児童」で作成してください。</translation>
    </message>
    <message>
        <source>With help, %1 of %2.</source>
        <translation>%2問中%1問は助けあり。</translation>
    </message>
    <message>
        <source>%1: questions like %2</source>
        <translation>%1：%2 のような問題</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>解答なし</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>答えは %1</translation>
    </message>
    <message>
        <source>%1 instead of %2, for “%3”</source>
        <translation>「%3」で %2 のところを %1</translation>
    </message>
    <message>
        <source>%1, for “%2”</source>
        <translation>「%2」に %1</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), such as %1</source>
        <translation>
            <numerusform>%n回（例：%1）</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未着手</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>当て推量</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>つまずき</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>低下</translation>
    </message>
    <message>
        <source>Not practising</source>
        <translation>練習不足</translation>
    </message>
    <message>
        <source>%1 of %2 answers since %3 were wrong and too quick to be thought out.</source>
        <translation>%3以降の解答%2問のうち%1問が、考えたとは思えない速さでの誤答でした。</translation>
    </message>
    <message numerus="yes">
        <source>%1 right over %n day(s) of trying, since %2.</source>
        <translation>
            <numerusform>%2以降、%n日取り組んで正答率%1です。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 right since %2, on topics that were %3 right before.</source>
        <translation>以前は正答率%3だった単元で、%2以降は%1です。</translation>
    </message>
    <message>
        <source>Has never played.</source>
        <translation>一度も利用していません。</translation>
    </message>
    <message numerus="yes">
        <source>Last played on %1. The class has played on %n day(s) since.</source>
        <translation>
            <numerusform>最終利用日は%1です。その後、クラスは%n日利用しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>このフォルダーは空です。</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>この中にフォルダーはありません。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>先週と同じ</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>コード %1</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>予定</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>Nothing is planned for this week, so Go takes each child along their own railway.</source>
        <translation>今週の計画はないため、「ゴー」は各児童の鉄道の続きを進めます。</translation>
    </message>
    <message>
        <source>How many had reached the target by then, of those that it is for.</source>
        <translation>対象の児童のうち、その時点で目標に達していた人数です。</translation>
    </message>
    <message>
        <source>On the home screen, for when a child has no assignment left</source>
        <translation>課題が残っていない児童のために、ホーム画面に表示します</translation>
    </message>
    <message>
        <source>This lesson is not on this device.</source>
        <translation>このレッスンはこの端末にありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>正答%n問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>解答%n問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper, handed in</source>
        <translation>検定の答案を提出</translation>
    </message>
    <message>
        <source>%1 each day</source>
        <translation>毎日 %1</translation>
    </message>
    <message>
        <source>Curriculum codes</source>
        <translation>カリキュラムコード</translation>
    </message>
    <message>
        <source>Cover teacher&apos;s PIN</source>
        <translation>代理用PIN</translation>
    </message>
    <message>
        <source>Set. It runs the plan on this device, and can change nothing.</source>
        <translation>設定済み。この端末で計画を実行できますが、変更はできません。</translation>
    </message>
    <message>
        <source>Not set. It would run the plan on this device, and change nothing.</source>
        <translation>未設定。設定すると、この端末で計画の実行だけができます。変更はできません。</translation>
    </message>
    <message>
        <source>Move every class up, and see it all first</source>
        <translation>全クラスを進級させます（事前に確認できます）</translation>
    </message>
    <message>
        <source>The whole school</source>
        <translation>学校全体</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>選び直す</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s own PIN first.</source>
        <translation>先に先生用PINを設定してください。</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1（開始時）</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>該当するものがありません。</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>カードなし</translation>
    </message>
    <message>
        <source>Has a card</source>
        <translation>カードあり</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>無効にする</translation>
    </message>
    <message>
        <source>Withdraw the card of %1?</source>
        <translation>%1のカードを無効にしますか？</translation>
    </message>
    <message>
        <source>It stops working as soon as the server hears of it. Their work is kept, and you can print a new card.</source>
        <translation>サーバーに伝わりしだい使えなくなります。学習の記録は残り、新しいカードを印刷できます。</translation>
    </message>
    <message>
        <source>Cards are for pupils who are in a class, on the school&apos;s server.</source>
        <translation>カードは、学校のサーバー上でクラスに在籍している児童用です。</translation>
    </message>
    <message>
        <source>New cards for all: %1</source>
        <translation>全員に新しいカード：%1</translation>
    </message>
    <message>
        <source>The old ones stop working</source>
        <translation>古いカードは使えなくなります</translation>
    </message>
    <message>
        <source>Only those with no card: %1</source>
        <translation>カードのない児童のみ：%1</translation>
    </message>
</context>
<context>
    <name>TeamResults</name>
    <message>
        <source>A new class record!</source>
        <translation>クラスの しんきろく！</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>いい たびだったね！</translation>
    </message>
    <message>
        <source>Everyone is home!</source>
        <translation>みんな ゴールしたよ！</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>せいかい数</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>クラスの きろく</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>きょり</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>ほかの レースを えらぶ</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>もう一回</translation>
    </message>
</context>
<context>
    <name>TeamScreen</name>
    <message>
        <source>Right answers</source>
        <translation>せいかい数</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>クラスの きろく</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>のこり</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>レーン%1</translation>
    </message>
</context>
<context>
    <name>TiePad</name>
    <message>
        <source>A tie! Pick again.</source>
        <translation>あいこ！ もう一回 えらぼう。</translation>
    </message>
    <message>
        <source>%1 has picked</source>
        <translation>%1は えらんだよ</translation>
    </message>
    <message>
        <source>%1, pick in secret</source>
        <translation>%1は こっそり えらんでね</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Pupils</source>
        <translation>児童</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Who needs you today</source>
        <translation>きょう指導が必要な児童</translation>
    </message>
    <message>
        <source>Tap a name for the child&apos;s page, or a reason for the answers behind it.</source>
        <translation>名前をタップすると児童のページが、理由をタップすると根拠となる解答が開きます。</translation>
    </message>
</context>
<context>
    <name>ToolKeys</name>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>New sum</source>
        <translation>べつの しき</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>すすむ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>たしかめ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>どうぐ</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Stop it!</source>
        <translation>止めて！</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>たしかめ</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>%1 cannot be read (%2). Nothing has changed.</source>
        <translation>%1 を読み取れません（%2）。何も変更していません。</translation>
    </message>
    <message>
        <source>%1 is not a Numberyard backup. Nothing has changed.</source>
        <translation>%1 はNumberyardのバックアップではありません。何も変更していません。</translation>
    </message>
    <message>
        <source>%1 is damaged: back that device up again. Nothing has changed.</source>
        <translation>%1 は破損しています。その端末でバックアップを作り直してください。何も変更していません。</translation>
    </message>
    <message>
        <source>%1 comes from a newer Numberyard: update this one first. Nothing has changed.</source>
        <translation>%1 は新しいNumberyardのものです。先にこちらを更新してください。何も変更していません。</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Try another place.</source>
        <translation>%1 を書き込めません（%2）。別の場所をお試しください。</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a backup. Choose another name.</source>
        <translation>%1 はすでにあり、バックアップではありません。別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 holds records that this device lacks, so it has been left as it is. Merge it first, or choose another name.</source>
        <translation>%1 にはこの端末にない記録があるため、そのままにしました。先に統合するか、別の名前にしてください。</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>何もバックアップされませんでした。</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer Numberyard: update this one first.</source>
        <translation>%1 の記録は新しいNumberyardのものです。先にこちらを更新してください。</translation>
    </message>
    <message>
        <source>The records in %1 cannot be changed (%2).</source>
        <translation>%1 の記録を変更できません（%2）。</translation>
    </message>
    <message>
        <source>Erased, as on another device: %1.</source>
        <translation>別の端末に合わせて消去しました：%1。</translation>
    </message>
    <message>
        <source>Only their earlier work was erased, as on another device: %1.</source>
        <translation>別の端末に合わせて、以前の学習の記録だけを消去しました：%1。</translation>
    </message>
    <message>
        <source>The backup that had this name holds other records, so it is kept as %1.</source>
        <translation>同じ名前のバックアップには別の記録があるため、%1 として残しました。</translation>
    </message>
</context>
<context>
    <name>TrayDemonstration</name>
    <message>
        <source>Choose a piece and tap a square, or drag it there. Tap it again to turn it or take it back. Give each crystal exactly what it wants.</source>
        <translation>パーツを えらんで、マスを タップするか ドラッグしよう。もう一回 タップすると、まわしたり もどしたり できるよ。クリスタルが ほしい 光を ぴったり とどけよう。</translation>
    </message>
    <message>
        <source>In this level the laser is off until you fire.</source>
        <translation>このレベルでは、はっしゃするまでレーザーはきえています。</translation>
    </message>
</context>
<context>
    <name>TrayKey</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1、あと %2こ</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>Win</source>
        <translation>かち</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>あいこ</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>まけ</translation>
    </message>
</context>
<context>
    <name>TrialKeys</name>
    <message>
        <source>Tray</source>
        <translation>トレイ</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>はっしゃ</translation>
    </message>
</context>
<context>
    <name>TrialResults</name>
    <message>
        <source>Get it right first time for three stars.</source>
        <translation>1回で せいかいすると 星3つ。</translation>
    </message>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>ヒントを つかうと、星は 2つまでだよ。</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n piece(s).</source>
        <translation>
            <numerusform>パーツ %nこでも できるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody could do it with fewer pieces.</source>
        <translation>これより 少ない パーツでは だれにも できないよ。</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>ウェーブ%1 クリア！</translation>
    </message>
    <message>
        <source>You have lit this world!</source>
        <translation>この ワールドに 光が ともったよ！</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>すごい！</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>ぜんぶ 光った！</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>メニューへ</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>もう一回</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>つぎのウェーブ</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>つぎのワールド</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>つぎのステージ</translation>
    </message>
</context>
<context>
    <name>TrialScreen</name>
    <message>
        <source>Pieces</source>
        <translation>パーツ</translation>
    </message>
</context>
<context>
    <name>Trips</name>
    <message>
        <source>Find my station</source>
        <translation>えきを さがす</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>まなぶ：%1</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>レース：%1</translation>
    </message>
    <message>
        <source>Prove it: %1</source>
        <translation>うでだめし：%1</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>おぼえて いるかな？</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>しょうぶ：%1</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Momo, the tutor</source>
        <translation>モモ先生</translation>
    </message>
    <message>
        <source>Now the %1.</source>
        <translation>つぎは %1。</translation>
    </message>
    <message>
        <source>one earth bead up</source>
        <translation>一だまを 1こ 上げる</translation>
    </message>
    <message>
        <source>two earth beads up</source>
        <translation>一だまを 2こ 上げる</translation>
    </message>
    <message>
        <source>three earth beads up</source>
        <translation>一だまを 3こ 上げる</translation>
    </message>
    <message>
        <source>four earth beads up</source>
        <translation>一だまを 4こ 上げる</translation>
    </message>
    <message>
        <source>one earth bead down</source>
        <translation>一だまを 1こ 下げる</translation>
    </message>
    <message>
        <source>two earth beads down</source>
        <translation>一だまを 2こ 下げる</translation>
    </message>
    <message>
        <source>three earth beads down</source>
        <translation>一だまを 3こ 下げる</translation>
    </message>
    <message>
        <source>four earth beads down</source>
        <translation>一だまを 4こ 下げる</translation>
    </message>
    <message>
        <source>heaven bead away</source>
        <translation>五だまを 上げる</translation>
    </message>
    <message>
        <source>Add %1 on the %2 rod: %3.</source>
        <translation>%2に %1を 入れよう：%3。</translation>
    </message>
    <message>
        <source>Take %1 from the %2 rod: %3.</source>
        <translation>%2から %1を はらおう：%3。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 is %2, so first the %3.</source>
        <translation>%1は %2だから、まず %3。</translation>
    </message>
    <message>
        <source>Too few earth beads are at the bar for %1, so use %2.</source>
        <translation>%1を はらうには 一だまが たりないので、%2を つかうよ。</translation>
    </message>
    <message>
        <source>Too few earth beads are free for %1, so use %2.</source>
        <translation>%1を 入れるには 一だまが たりないので、%2を つかうよ。</translation>
    </message>
    <message>
        <source>Too little for %1, so take %2 and add the big friend, %3.</source>
        <translation>%1は ひけないので、%2を はらって「10のともだち」の %3を 入れるよ。</translation>
    </message>
    <message>
        <source>No room for %1, so add %2 and take the big friend, %3.</source>
        <translation>%1は 入らないので、%2を 入れて「10のともだち」の %3を はらうよ。</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so take %2 back.</source>
        <translation>%1の「5のともだち」は %2だから、%2を はらおう。</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so put %2 back.</source>
        <translation>%1の「5のともだち」は %2だから、%2を もどそう。</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so take %2 back.</source>
        <translation>%1の「10のともだち」は %2だから、%2を はらおう。</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so put %2 back.</source>
        <translation>%1の「10のともだち」は %2だから、%2を もどそう。</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first take %2.</source>
        <translation>%1の「5のともだち」は %2だから、先に %2を はらおう。</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first add %2.</source>
        <translation>%1の「5のともだち」は %2だから、先に %2を 入れよう。</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first take %2.</source>
        <translation>%1の「10のともだち」は %2だから、先に %2を はらおう。</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first add %2.</source>
        <translation>%1の「10のともだち」は %2だから、先に %2を 入れよう。</translation>
    </message>
    <message>
        <source>We took %1 but wanted only %2, so put %3 back.</source>
        <translation>%1を はらったけれど、ひきたいのは %2だから、%3を もどそう。</translation>
    </message>
    <message>
        <source>We added %1 but wanted only %2, so take %3 back.</source>
        <translation>%1を 入れたけれど、たしたいのは %2だから、%3を はらおう。</translation>
    </message>
    <message>
        <source>The %1 rod is empty, so borrow from the %2 rod.</source>
        <translation>%1は 0なので、%2から かりるよ。</translation>
    </message>
    <message>
        <source>The %1 rod is full, so carry to the %2 rod.</source>
        <translation>%1は いっぱいなので、%2に くり上げるよ。</translation>
    </message>
    <message>
        <source>To add %1, add %2 and take %3, the little friend of %1.</source>
        <translation>%1を たすには、%2を 入れて、%1の「5のともだち」の %3を はらおう。</translation>
    </message>
    <message>
        <source>To take %1, take %2 and add %3, the little friend of %1.</source>
        <translation>%1を ひくには、%2を はらって、%1の「5のともだち」の %3を 入れよう。</translation>
    </message>
    <message>
        <source>heaven bead to the bar</source>
        <translation>五だまを 下げる</translation>
    </message>
    <message>
        <source>Keep going: %1.</source>
        <translation>つづけよう：%1。</translation>
    </message>
    <message>
        <source>First the %1.</source>
        <translation>まず %1。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1は %2だよ。</translation>
    </message>
</context>
<context>
    <name>WelcomeScreen</name>
    <message>
        <source>MATH MASTER</source>
        <translation>MATH MASTER</translation>
    </message>
    <message>
        <source>Algebra</source>
        <translation>方程式</translation>
    </message>
    <message>
        <source>“If it is not right, do not do it; if it is not true, do not say it.”</source>
        <translation>「正しくないことは、するな。真実でないことは、言うな。」</translation>
    </message>
    <message>
        <source>Marcus Aurelius</source>
        <translation>マルクス・アウレリウス</translation>
    </message>
    <message>
        <source>Click to continue</source>
        <translation>クリックして続ける</translation>
    </message>
    <message>
        <source>Tap to continue</source>
        <translation>タップして続ける</translation>
    </message>
    <message>
        <source>Created By Teacher Evan (Ewaldt Botha)</source>
        <translation>制作：Teacher Evan（Ewaldt Botha）</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Who did the work</source>
        <translation>取り組み状況</translation>
    </message>
    <message>
        <source>Tap a heading to sort by it and see what it means. Tap a name or a figure to open it.</source>
        <translation>見出しをタップすると、その列で並べ替え、説明を表示します。名前や数値をタップすると開きます。</translation>
    </message>
</context>
<context>
    <name>WorkPanel</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>X is found!</source>
        <translation>Xがわかった！</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>きみの番</translation>
    </message>
</context>
<context>
    <name>WorkshopKeys</name>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>みどり</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>色：%1</translation>
    </message>
</context>
<context>
    <name>WorkshopScreen</name>
    <message>
        <source>Laser</source>
        <translation>レーザー</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>クリスタル</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Bolted mirror</source>
        <translation>ねじどめかがみ</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>わけるくん</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>けしゴム</translation>
    </message>
    <message>
        <source>Tap a square on the edge.</source>
        <translation>はしの マスを タップしよう。</translation>
    </message>
    <message>
        <source>Tap a piece to take it away.</source>
        <translation>はずしたい パーツを タップしよう。</translation>
    </message>
    <message>
        <source>Tap a square. Tap again to turn it.</source>
        <translation>マスを タップしよう。もう一回 タップすると まわるよ。</translation>
    </message>
    <message>
        <source>Tap a square. Drag to move a piece.</source>
        <translation>マスを タップしよう。ドラッグで パーツを うごかせるよ。</translation>
    </message>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>この パズルを クラスに のこしたよ。</translation>
    </message>
</context>
<context>
    <name>WorldScreen</name>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
</context>
<context>
    <name>WorldsScreen</name>
    <message>
        <source>Worlds</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>数の エンドレス</translation>
    </message>
    <message>
        <source>Workshop with numbers</source>
        <translation>数の 工作室</translation>
    </message>
</context>
<context>
    <name>Written</name>
    <message>
        <source>Add %1 here: %2.</source>
        <translation>ここに %1を 入れよう：%2。</translation>
    </message>
    <message>
        <source>Take %1 here: %2.</source>
        <translation>ここから %1を はらおう：%2。</translation>
    </message>
    <message>
        <source>The answer&apos;s rods show %1.</source>
        <translation>答えの けたは %1に なっているよ。</translation>
    </message>
    <message numerus="yes">
        <source>Count %n place(s) from the right for the point: %1.</source>
        <translation>
            <numerusform>右から%nけた数えて、小数点をうとう：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>To three places, that is %1.</source>
        <translation>小数第三位までにすると、%1だよ。</translation>
    </message>
    <message>
        <source>Every digit has been multiplied, and the beads show %1.</source>
        <translation>ぜんぶの けたを かけおわって、たまは %1に なったよ。</translation>
    </message>
    <message>
        <source>Nothing is left to divide, so the answer is %1.</source>
        <translation>わる ものが なくなったので、答えは %1だよ。</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 is left over.</source>
        <translation>答えは %1、あまりは %2だよ。</translation>
    </message>
    <message>
        <source>The beads show the total, %1.</source>
        <translation>たまが あらわす 合計は %1だよ。</translation>
    </message>
    <message>
        <source>The beads are %1 short of the %2 that we borrowed, so the total is %3.</source>
        <translation>かりた %2に %1 たりないので、合計は %3だよ。</translation>
    </message>
    <message>
        <source>Set the first number, %1.</source>
        <translation>はじめの 数 %1を おこう。</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>%1を ひこう。</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>%1を たそう。</translation>
    </message>
    <message>
        <source>The next number is too big to take, so borrow %1.</source>
        <translation>つぎの 数は 大きくて ひけないので、%1を かりよう。</translation>
    </message>
    <message>
        <source>Give back the %1 that we borrowed.</source>
        <translation>かりた %1を かえそう。</translation>
    </message>
    <message>
        <source>The %1 has been multiplied, so clear it.</source>
        <translation>%1は かけおわったので、はらおう。</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left, so lower the %3 to %4.</source>
        <translation>%1は のこりの %2より 大きいので、%3を %4に へらそう。</translation>
    </message>
    <message>
        <source>We took %1 once too often, so put it back.</source>
        <translation>%1を 1回 多く ひいたので、もどそう。</translation>
    </message>
    <message>
        <source>Set %1. The answer will grow on its left.</source>
        <translation>%1を おこう。答えは その 左に できていくよ。</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on the left, and keep %n rod(s) free for the answer.</source>
        <translation>
            <numerusform>%1を 左に おいて、答えの ために %nけた あけておこう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Work it as %1, with no points.</source>
        <translation>小数点をとって、%1 として計算しよう。</translation>
    </message>
    <message>
        <source>Each added zero gives one more decimal place.</source>
        <translation>0を1つつけたすごとに、小数が1けたふえるよ。</translation>
    </message>
    <message>
        <source>Work from the right: first the %1.</source>
        <translation>右から 計算するよ。まず %1。</translation>
    </message>
    <message>
        <source>Next comes the %1.</source>
        <translation>つぎは %1だよ。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sum as a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1 だから、%2。</translation>
    </message>
    <message>
        <source>How many times does %2 fit into %1? %3.</source>
        <translation>%1の 中に %2は いくつ ある？ %3だね。</translation>
    </message>
    <message>
        <source>Guess from the first digits, %1 ÷ %2, and try %3.</source>
        <translation>はじめの 数字で %1 ÷ %2と 見当を つけて、%3を 立てよう。</translation>
    </message>
    <message>
        <source>Set it two rods left of the %1.</source>
        <translation>%1の 2けた 左に おこう。</translation>
    </message>
    <message>
        <source>Set it just left of the %1.</source>
        <translation>%1の すぐ 左に おこう。</translation>
    </message>
</context>
<context>
    <name>WrittenPad</name>
    <message>
        <source>Answer</source>
        <translation>こたえ</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>ひく</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>あまり</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Next part of the paper</source>
        <translation>つぎの しゅもく</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>たしかめ</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>まえの もんだい</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>つぎの もんだい</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>出す</translation>
    </message>
</context>
<context>
    <name>numberyard::GridArea</name>
    <message>
        <source>Row %1</source>
        <translation>%1行目</translation>
    </message>
</context>
<context>
    <name>numberyard::Scanner</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>numberyard::School</name>
    <message>
        <source>Begin a new year</source>
        <translation>年度更新</translation>
    </message>
    <message>
        <source>Set an assignment</source>
        <translation>課題の設定</translation>
    </message>
    <message>
        <source>Change an assignment</source>
        <translation>課題の変更</translation>
    </message>
    <message>
        <source>Remove an assignment</source>
        <translation>課題の削除</translation>
    </message>
    <message>
        <source>Add the group %1</source>
        <translation>グループ「%1」の追加</translation>
    </message>
    <message>
        <source>Rename the group %1</source>
        <translation>グループ「%1」の名前変更</translation>
    </message>
    <message>
        <source>Remove the group %1</source>
        <translation>グループ「%1」の削除</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>%1を%2に追加</translation>
    </message>
    <message>
        <source>Take %1 out of %2</source>
        <translation>%1を%2から除外</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1の追加</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>名簿の取り込み</translation>
    </message>
    <message>
        <source>Merge records</source>
        <translation>記録の統合</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1の名前変更</translation>
    </message>
    <message>
        <source>Change the games of %1</source>
        <translation>%1のゲーム変更</translation>
    </message>
    <message>
        <source>Change the pace of %1</source>
        <translation>%1のペース変更</translation>
    </message>
    <message>
        <source>Change the lesson of %1</source>
        <translation>%1のレッスン変更</translation>
    </message>
    <message>
        <source>Give %1 passwords</source>
        <translation>%1のパスワード発行</translation>
    </message>
    <message>
        <source>Take passwords from %1</source>
        <translation>%1のパスワード解除</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1の移動</translation>
    </message>
    <message>
        <source>Make %1 a leaver</source>
        <translation>%1の転出・卒業</translation>
    </message>
    <message>
        <source>Change the picture of %1</source>
        <translation>%1の絵の変更</translation>
    </message>
    <message>
        <source>Change the password of %1</source>
        <translation>%1のパスワード変更</translation>
    </message>
    <message>
        <source>Make homework cards</source>
        <translation>しゅくだいカードの作成</translation>
    </message>
    <message>
        <source>Withdraw the card of %1</source>
        <translation>%1のカードの無効化</translation>
    </message>
    <message>
        <source>Change the supports of %1</source>
        <translation>%1の支援の変更</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1を残す</translation>
    </message>
    <message>
        <source>Change who played a round</source>
        <translation>ラウンドの解答者の変更</translation>
    </message>
    <message>
        <source>Join pupils&apos; records</source>
        <translation>児童の記録の名寄せ</translation>
    </message>
    <message>
        <source>Keep pupils apart</source>
        <translation>別の児童として保持</translation>
    </message>
    <message>
        <source>Separate the records of %1</source>
        <translation>%1の記録の分離</translation>
    </message>
</context>
</TS>
