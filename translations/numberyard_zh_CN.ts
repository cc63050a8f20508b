<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Abacus</name>
    <message>
        <source>Soroban</source>
        <translation>算盘</translation>
    </message>
    <message>
        <source>Soroban showing %1</source>
        <translation>算盘显示 %1</translation>
    </message>
</context>
<context>
    <name>AbacusArea</name>
    <message>
        <source>Top bead</source>
        <translation>上珠</translation>
    </message>
    <message>
        <source>Bead %1</source>
        <translation>第 %1 颗算珠</translation>
    </message>
</context>
<context>
    <name>AboutSheet</name>
    <message>
        <source>Free to copy and share, under the MIT licence. It uses the network only for a room.</source>
        <translation>可依 MIT 许可证自由复制和分享。仅在使用教室时联网。</translation>
    </message>
    <message>
        <source>Free to copy and share. This web app is under the GNU GPL 3, and its source under the MIT licence.</source>
        <translation>可自由复制和分享。本网页应用采用 GNU GPL 3 许可，其源代码采用 MIT 许可。</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>使用 Qt %1 制作，遵循 GNU LGPL 3。Qt 的源代码见 download.qt.io。</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU GPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>使用 Qt %1 制作，遵循 GNU GPL 3。Qt 的源代码见 download.qt.io。</translation>
    </message>
    <message>
        <source>Fonts: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</source>
        <translation>字体：Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>Aims</name>
    <message>
        <source>First</source>
        <translation>第一名</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二名</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>到终点</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>距离 %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>答对 %1 题</translation>
    </message>
    <message>
        <source>Let&apos;s find your station!</source>
        <translation>来找找你的车站吧！</translation>
    </message>
    <message>
        <source>Get %1 of %2 right</source>
        <translation>%2 题中答对 %1 题</translation>
    </message>
    <message>
        <source>Beat %1!</source>
        <translation>赢过%1！</translation>
    </message>
</context>
<context>
    <name>Algebra</name>
    <message>
        <source>Only one side has changed. Do the same to both.</source>
        <translation>只有一边变了。两边要做同样的运算。</translation>
    </message>
    <message>
        <source>One term was missed. Multiply or divide every term.</source>
        <translation>漏了一项。每一项都要乘或除。</translation>
    </message>
    <message>
        <source>That does not undo it. Use the opposite: − undoes +, and ÷ undoes ×.</source>
        <translation>这样抵消不了。要用逆运算：− 抵消 +，÷ 抵消 ×。</translation>
    </message>
    <message>
        <source>Part of the bracket was missed. What is outside works on every term in it.</source>
        <translation>漏了括号里的一部分。括号外的数要作用于每一项。</translation>
    </message>
    <message>
        <source>A term with X and a plain number cannot be joined. Keep them apart.</source>
        <translation>含 X 的项和常数不能合并，要分开写。</translation>
    </message>
    <message>
        <source>Look at the signs. Each belongs to the term after it.</source>
        <translation>看看符号。每个符号属于它后面的那一项。</translation>
    </message>
    <message>
        <source>The move is right, but one number is not. Work it out again.</source>
        <translation>步骤是对的，但有一个数算错了。再算一遍。</translation>
    </message>
    <message>
        <source>Good step! That was more than one move at once.</source>
        <translation>这一步很好！你一次做了好几步。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>化简</translation>
    </message>
    <message>
        <source>Good step: %1.</source>
        <translation>这一步很好：%1。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解出来了！</translation>
    </message>
    <message>
        <source>Now write that number as simply as it goes.</source>
        <translation>现在把这个数写成最简形式。</translation>
    </message>
    <message>
        <source>That is true, but no nearer. Try to get X on its own.</source>
        <translation>没错，但没有更近一步。想办法让 X 单独在一边。</translation>
    </message>
    <message>
        <source>That line no longer says what X is. Keep an X in it.</source>
        <translation>这一行看不出 X 是多少了。要留着 X。</translation>
    </message>
    <message>
        <source>The sides no longer balance. Did you do the same to both?</source>
        <translation>两边不相等了。你两边做的一样吗？</translation>
    </message>
    <message>
        <source>Multiply out the brackets</source>
        <translation>去括号</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>两边同乘 %1</translation>
    </message>
    <message>
        <source>Multiply both sides by %1, and multiply out the brackets</source>
        <translation>两边同乘 %1，再去括号</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>合并同类项</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>两边同加 %1</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>两边同减 %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>两边同除以 %1</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>交换两边</translation>
    </message>
    <message>
        <source>Type an equation, such as 2x + 3 = 11.</source>
        <translation>输入一个方程，例如 2x + 3 = 11。</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>太长了。最多 %n 个字符。</numerusform>
        </translation>
    </message>
    <message>
        <source>The brackets go too deep. The most is %1 inside one another.</source>
        <translation>括号层数太多。最多 %1 层。</translation>
    </message>
    <message>
        <source>“%1” does not belong in an equation.</source>
        <translation>方程里不能有“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数。</translation>
    </message>
    <message>
        <source>A raised dot can be read two ways. Write 3.5 for a decimal, or 3 × 5 for a product.</source>
        <translation>居中的点有两种读法。小数请写成 3.5，乘积请写成 3 × 5。</translation>
    </message>
    <message>
        <source>Put brackets round what comes after ÷, or round the division.</source>
        <translation>请给 ÷ 后面的部分或这个除法加上括号。</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Leave it out if it is a label, or else write the signs and brackets that you mean.</source>
        <translation>“%1”有两种读法。如果是题号或分值，请去掉；否则请写出运算符号和括号。</translation>
    </message>
    <message>
        <source>Write a recurring decimal as a fraction, such as 2/3.</source>
        <translation>请把循环小数写成分数，例如 2/3。</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.</source>
        <translation>“%1”有两种读法。整数请写 %2，小数请写 %3。</translation>
    </message>
    <message>
        <source>An equation needs an = sign.</source>
        <translation>方程需要一个等号。</translation>
    </message>
    <message>
        <source>There is more than one = sign.</source>
        <translation>等号不止一个。</translation>
    </message>
    <message>
        <source>That is an inequality. Only equations, with =, can be solved here.</source>
        <translation>这是不等式。这里只能解带等号的方程。</translation>
    </message>
    <message>
        <source>One side of the = sign is empty.</source>
        <translation>等号有一边是空的。</translation>
    </message>
    <message>
        <source>A number or the unknown is missing next to “%1”.</source>
        <translation>“%1”旁边少了数或未知数。</translation>
    </message>
    <message>
        <source>A sign is missing before “%1”.</source>
        <translation>“%1”前面少了运算符号。</translation>
    </message>
    <message>
        <source>The bracket “%1” has no partner.</source>
        <translation>括号“%1”没有配对。</translation>
    </message>
    <message>
        <source>There is no unknown to find. Use a letter, such as x.</source>
        <translation>没有未知数。请用一个字母，例如 x。</translation>
    </message>
    <message>
        <source>There are two unknowns, %1 and %2. Use only one, and no words.</source>
        <translation>有两个未知数：%1 和 %2。只能用一个，也不能有文字。</translation>
    </message>
    <message>
        <source>That is not linear: the unknown is multiplied by itself, divided into something, or in a power.</source>
        <translation>这不是一次方程：未知数自乘了，或在分母、乘方里。</translation>
    </message>
    <message>
        <source>Roots are not allowed, and a power must be a whole number from 1 to %1.</source>
        <translation>不能有根号，指数必须是 1 到 %1 的整数。</translation>
    </message>
    <message>
        <source>That divides by zero.</source>
        <translation>除数不能是零。</translation>
    </message>
    <message>
        <source>The numbers are too large. None may need more than nine digits, in the working either.</source>
        <translation>数太大了。包括解题过程在内，都不能超过九位。</translation>
    </message>
    <message>
        <source>That has no solution: no value makes the two sides equal.</source>
        <translation>这个方程无解：没有值能使两边相等。</translation>
    </message>
    <message>
        <source>That is true for every value, so there is nothing to find.</source>
        <translation>任何值都成立，所以没有可求的。</translation>
    </message>
    <message>
        <source>Simplify each term, but do not add yet</source>
        <translation>化简每一项，先不要相加</translation>
    </message>
</context>
<context>
    <name>AlgebraGame</name>
    <message>
        <source>Worms</source>
        <translation>虫子</translation>
    </message>
</context>
<context>
    <name>AlgebraLesson</name>
    <message>
        <source>Own equations</source>
        <translation>自编方程</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭示</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>自己写</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>选择步骤</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>符号雨的速度</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>There are none yet. Type them in MathMaster, under Own equations.</source>
        <translation>还没有。请在方程大师的“自编方程”里输入。</translation>
    </message>
    <message>
        <source>Show me: algebra</source>
        <translation>亮答案：代数</translation>
    </message>
</context>
<context>
    <name>AnswerPad</name>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Show the numbers again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Anzan</name>
    <message>
        <source>Arrows fade</source>
        <translation>箭头淡去</translation>
    </message>
    <message>
        <source>Beads fade</source>
        <translation>算珠淡去</translation>
    </message>
    <message>
        <source>The frame fades</source>
        <translation>边框淡去</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>在脑中算</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>听算</translation>
    </message>
</context>
<context>
    <name>Arrow</name>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
</context>
<context>
    <name>AskingSheet</name>
    <message>
        <source>Predict, then see</source>
        <translation>先预测，再看结果</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>预测得真准！</translation>
    </message>
    <message>
        <source>Not quite. Count with me.</source>
        <translation>不太对。和我一起数。</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>你拿的是：%1</translation>
    </message>
    <message>
        <source>You can tell what it is:</source>
        <translation>可以确定它是：</translation>
    </message>
    <message>
        <source>There are %1 equally likely cases:</source>
        <translation>有 %1 种等可能的情况：</translation>
    </message>
    <message>
        <source>It could be any one of these %1:</source>
        <translation>可能是这 %1 个中的任何一个：</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>接下来呢？</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>再想想</translation>
    </message>
    <message>
        <source>Attack!</source>
        <translation>进攻！</translation>
    </message>
</context>
<context>
    <name>AssignmentGauge</name>
    <message>
        <source>You have done it!</source>
        <translation>你完成啦！</translation>
    </message>
</context>
<context>
    <name>AssignmentRow</name>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>Done!</source>
        <translation>完成啦！</translation>
    </message>
    <message>
        <source>%1 of %2 min</source>
        <translation>%1 / %2 分钟</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>Balance</name>
    <message>
        <source>The sides balance</source>
        <translation>两边相等</translation>
    </message>
    <message>
        <source>The sides do not balance</source>
        <translation>两边不相等</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
</context>
<context>
    <name>BoardArea</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>BoutResults</name>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>你是冠军！</translation>
    </message>
    <message>
        <source>Keep 4 fighters for three stars.</source>
        <translation>留下 4 名队员就能得三颗星。</translation>
    </message>
    <message>
        <source>A chart comes close to a habit, but is seldom exact.</source>
        <translation>统计表会接近对手的习惯，但很少完全一样。</translation>
    </message>
    <message>
        <source>Try again! See what I pick most, and what I hardly ever pick. Which weapon does best against those?</source>
        <translation>再试一次！看看我最常出什么，几乎不出什么。用哪种武器对付最好？</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>返回菜单</translation>
    </message>
    <message>
        <source>Look at the chart</source>
        <translation>查看统计表</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>下一个对手</translation>
    </message>
</context>
<context>
    <name>BoutScreen</name>
    <message>
        <source>Pick a weapon.</source>
        <translation>选一件武器。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>After a tie you win half the time. What is your chance of winning the whole duel?</source>
        <translation>平局后你有一半的机会赢。你赢得整场决斗的概率是多少？</translation>
    </message>
    <message>
        <source>How likely are you to win this throw?</source>
        <translation>这回合你赢的可能性有多大？</translation>
    </message>
    <message>
        <source>How likely is a tie?</source>
        <translation>平局的可能性有多大？</translation>
    </message>
    <message>
        <source>How likely are you to lose this throw?</source>
        <translation>这回合你输的可能性有多大？</translation>
    </message>
    <message>
        <source>How likely are you to win or tie?</source>
        <translation>你赢或打平的可能性有多大？</translation>
    </message>
    <message>
        <source>What is the chance that you win this throw?</source>
        <translation>这回合你赢的概率是多少？</translation>
    </message>
    <message>
        <source>What is the chance of a tie?</source>
        <translation>平局的概率是多少？</translation>
    </message>
    <message>
        <source>What is the chance that you lose this throw?</source>
        <translation>这回合你输的概率是多少？</translation>
    </message>
    <message>
        <source>What is the chance that you win or tie?</source>
        <translation>你赢或打平的概率是多少？</translation>
    </message>
    <message>
        <source>Good odds, and it won.</source>
        <translation>胜算大，也赢了。</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>不太可能</translation>
    </message>
    <message>
        <source>Even chance</source>
        <translation>一半可能</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>很可能</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>一定</translation>
    </message>
    <message>
        <source>Suppose you have forgotten what it holds. %1</source>
        <translation>假设你忘了它拿的是什么。%1</translation>
    </message>
    <message>
        <source>Multiply along each way to a win, and add: %1</source>
        <translation>把每条获胜路径上的概率相乘，再相加：%1</translation>
    </message>
    <message>
        <source>It happens in %1 of the %2 equally likely cases: %3</source>
        <translation>在 %2 种等可能的情况中，有 %1 种会发生：%3</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It cannot happen.</source>
        <translation>%2 种情况中有 %1 种会发生。不可能发生。</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is less than half.</source>
        <translation>%2 种情况中有 %1 种会发生。不到一半。</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is exactly half.</source>
        <translation>%2 种情况中有 %1 种会发生。正好一半。</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is more than half.</source>
        <translation>%2 种情况中有 %1 种会发生。超过一半。</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It is sure to happen.</source>
        <translation>%2 种情况中有 %1 种会发生。一定会发生。</translation>
    </message>
    <message>
        <source>Move %1: you attacked</source>
        <translation>第 %1 步：你进攻</translation>
    </message>
    <message>
        <source>Move %1: Blue attacked</source>
        <translation>第 %1 步：蓝队进攻</translation>
    </message>
    <message>
        <source>You won it.</source>
        <translation>你赢了。</translation>
    </message>
    <message>
        <source>You lost it.</source>
        <translation>你输了。</translation>
    </message>
    <message>
        <source>Good judgement, and it won.</source>
        <translation>判断得好，也赢了。</translation>
    </message>
    <message>
        <source>It lost: bad luck, or forgotten?</source>
        <translation>输了：是运气差，还是忘了？</translation>
    </message>
    <message>
        <source>Good judgement, but bad luck.</source>
        <translation>判断得好，可惜运气差。</translation>
    </message>
    <message>
        <source>It won: lucky, or well remembered?</source>
        <translation>赢了：是运气好，还是记得牢？</translation>
    </message>
    <message>
        <source>A risk, but you were lucky.</source>
        <translation>有点冒险，不过你运气好。</translation>
    </message>
    <message>
        <source>A risk, and it lost.</source>
        <translation>冒了险，结果输了。</translation>
    </message>
    <message>
        <source>An even chance, and it won.</source>
        <translation>一半可能，结果赢了。</translation>
    </message>
    <message>
        <source>An even chance, and it lost.</source>
        <translation>一半可能，结果输了。</translation>
    </message>
    <message>
        <source>The decoy blocked the blow.</source>
        <translation>替身挡住了这一击。</translation>
    </message>
    <message>
        <source>It began as a tie.</source>
        <translation>一开始是平局。</translation>
    </message>
    <message>
        <source>Your chance was %1.</source>
        <translation>你获胜的概率是 %1。</translation>
    </message>
    <message>
        <source>Another attack had %1.</source>
        <translation>另一种进攻的获胜概率是 %1。</translation>
    </message>
</context>
<context>
    <name>ChapterScreen</name>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>玩法</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>I think of a number, X, and add %1. I get %2.</source>
        <translation>我想了一个数 X，加上 %1，得到 %2。</translation>
    </message>
    <message>
        <source>There are %1 tins, with X pencils in each. That is %2 pencils in all.</source>
        <translation>有 %1 个笔筒，每个里有 X 支铅笔，一共有 %2 支。</translation>
    </message>
    <message>
        <source>I think of a number, X. I multiply it by %1, take away %2, and get %3.</source>
        <translation>我想了一个数 X，乘以 %1，再减去 %2，得到 %3。</translation>
    </message>
    <message>
        <source>A boat costs %1 coins for each hour, and %2 more for the oars. X hours cost %3 coins.</source>
        <translation>租船每小时 %1 枚金币，船桨另收 %2 枚。租 X 小时共花 %3 枚。</translation>
    </message>
    <message>
        <source>X cherries are shared equally among %1 children. One of them picks %2 more, and now has %3.</source>
        <translation>把 X 颗樱桃平均分给 %1 个孩子。其中一人又摘了 %2 颗，现在有 %3 颗。</translation>
    </message>
    <message>
        <source>Each of %1 bags holds X apples and %2 pears. That is %3 pieces of fruit in all.</source>
        <translation>有 %1 个袋子，每袋有 X 个苹果和 %2 个梨，一共有 %3 个水果。</translation>
    </message>
    <message>
        <source>One plant grows %1 cm a week from a height of %2 cm. Another grows %3 cm a week from %4 cm. After X weeks they are equally tall.</source>
        <translation>一株植物每周长 %1 厘米，现在高 %2 厘米。另一株每周长 %3 厘米，现在高 %4 厘米。X 周后它们一样高。</translation>
    </message>
    <message>
        <source>A tank holds %1 litres, and loses %2 litres a minute. After X minutes, %3 litres are left.</source>
        <translation>水箱里有 %1 升水，每分钟漏掉 %2 升。X 分钟后还剩 %3 升。</translation>
    </message>
    <message>
        <source>A boy is X years old, and his sister is %1 years older. Their ages add up to %2.</source>
        <translation>一个男孩 X 岁，姐姐比他大 %1 岁。两人年龄之和是 %2。</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>一步</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>两步</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>同类项</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>括号</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>两边都有</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>负数</translation>
    </message>
    <message>
        <source>Fractions and decimals</source>
        <translation>分数和小数</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>应用题</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>不等式</translation>
    </message>
    <message>
        <source>None or endless</source>
        <translation>无解或无数解</translation>
    </message>
    <message>
        <source>Formulae</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>方程组</translation>
    </message>
    <message>
        <source>The worm&apos;s mistake</source>
        <translation>虫子的错误</translation>
    </message>
    <message>
        <source>You found a shortcut!</source>
        <translation>你找到了捷径！</translation>
    </message>
    <message>
        <source>Not a move was wasted.</source>
        <translation>一步也没有浪费。</translation>
    </message>
    <message>
        <source>You did it without Help.</source>
        <translation>你没用帮助就做出来了。</translation>
    </message>
    <message>
        <source>You made no slips.</source>
        <translation>你没有出错。</translation>
    </message>
    <message>
        <source>You kept going to the end.</source>
        <translation>你坚持到了最后。</translation>
    </message>
    <message>
        <source>For stars, take time to read it first.</source>
        <translation>想得星星，先花点时间读题。</translation>
    </message>
    <message>
        <source>For more stars, decide first, and catch only what you need.</source>
        <translation>想多得星星，先想好，只接需要的符号。</translation>
    </message>
    <message>
        <source>For more stars, make fewer slips. You made %1.</source>
        <translation>想多得星星，就要少出错。你错了 %1 次。</translation>
    </message>
    <message>
        <source>For more stars, try the next one without Help.</source>
        <translation>想多得星星，下一题试试不用帮助。</translation>
    </message>
    <message>
        <source>For more stars, use fewer moves: you took %1, and %2 will do.</source>
        <translation>想多得星星，就少用几步：你用了 %1 步，%2 步就够了。</translation>
    </message>
    <message>
        <source>No working was shown. Show it for a third star.</source>
        <translation>没有写过程。写出过程可得第三颗星。</translation>
    </message>
    <message>
        <source>What is X?</source>
        <translation>X 是多少？</translation>
    </message>
    <message>
        <source>Make X the subject: get it on its own.</source>
        <translation>用其他字母表示 X：让它单独在一边。</translation>
    </message>
    <message>
        <source>Write each story as an equation, and solve it.</source>
        <translation>把每道题列成方程，再解出来。</translation>
    </message>
    <message>
        <source>Which numbers can X be? Get it on its own.</source>
        <translation>X 可以是哪些数？让它单独在一边。</translation>
    </message>
    <message>
        <source>Is there one solution, none, or does every number work?</source>
        <translation>有一个解、无解，还是任何数都行？</translation>
    </message>
    <message>
        <source>Rearrange each formula.</source>
        <translation>把每个公式变形。</translation>
    </message>
    <message>
        <source>Find the X and y that fit both equations.</source>
        <translation>求同时满足两个方程的 X 和 y。</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake, and put it right.</source>
        <translation>找出虫子的错误并改正。</translation>
    </message>
    <message>
        <source>Get X on its own, and keep the balance level.</source>
        <translation>让 X 单独在一边，并保持天平平衡。</translation>
    </message>
</context>
<context>
    <name>ChatterToggle</name>
    <message>
        <source>Robots talk</source>
        <translation>机器人说话</translation>
    </message>
</context>
<context>
    <name>CheckMenu</name>
    <message>
        <source>Tables check</source>
        <translation>口诀测验</translation>
    </message>
    <message>
        <source>25 questions, with 6 seconds for each. Your score comes at the end.</source>
        <translation>共 25 题，每题 6 秒。做完后显示得分。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>大字</translation>
    </message>
    <message>
        <source>Next key between questions</source>
        <translation>按键进入下一题</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>数字键盘</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Sound before time is up</source>
        <translation>时间快到时响铃</translation>
    </message>
    <message>
        <source>An adult types</source>
        <translation>由大人输入</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>CheckResults</name>
    <message>
        <source>%1 out of 25</source>
        <translation>25 题答对 %1 题</translation>
    </message>
    <message>
        <source>Your scores so far</source>
        <translation>你的历次成绩</translation>
    </message>
    <message>
        <source>To practise</source>
        <translation>要练习的</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>返回菜单</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
</context>
<context>
    <name>CheckScreen</name>
    <message>
        <source>Practice %1 of %2</source>
        <translation>练习 %1 / %2</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>还剩 %1 秒</translation>
    </message>
    <message>
        <source>First come three practice questions.</source>
        <translation>先做三道练习题。</translation>
    </message>
    <message>
        <source>Now the check begins. It has 25 questions.</source>
        <translation>测验现在开始，共 25 题。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>ChoiceKeys</name>
    <message>
        <source>Your choices</source>
        <translation>你的选择</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>First to 20 wins</source>
        <translation>先答对 20 题就赢</translation>
    </message>
    <message>
        <source>Go round and round</source>
        <translation>一圈又一圈</translation>
    </message>
    <message>
        <source>One minute by train</source>
        <translation>开一分钟火车</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>圆片</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>算珠</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>自己玩</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>Class train</source>
        <translation>班级火车</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>One pupil races the robots.</source>
        <translation>一名学生和机器人赛跑。</translation>
    </message>
    <message>
        <source>Two to four lanes. Whoever is home helps the others in.</source>
        <translation>两到四条跑道。先到的人帮助其他人。</translation>
    </message>
    <message>
        <source>Every right answer stokes one train. Beat the class&apos;s record!</source>
        <translation>每答对一题，火车就更有劲。打破班级纪录吧！</translation>
    </message>
    <message>
        <source>One big question for everyone. Nothing is recorded.</source>
        <translation>全班一起答一道大题。不作记录。</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>白底黑字</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translation>黑底黄字</translation>
    </message>
    <message>
        <source>Black on blue</source>
        <translation>蓝底黑字</translation>
    </message>
    <message>
        <source>Black on peach</source>
        <translation>桃色底黑字</translation>
    </message>
    <message>
        <source>Blue on cream</source>
        <translation>米色底蓝字</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>What stands before a bracket multiplies all that is in it.</source>
        <translation>括号前的数要乘括号里的每一项。</translation>
    </message>
    <message>
        <source>Terms of the same kind can be joined.</source>
        <translation>同类项可以合并。</translation>
    </message>
    <message>
        <source>One letter is on its own, so what it equals can take its place.</source>
        <translation>有一个字母已单独在一边，可以用等于它的式子代替它。</translation>
    </message>
    <message>
        <source>One letter must match in both equations.</source>
        <translation>要让一个字母在两个方程中的系数相同。</translation>
    </message>
    <message>
        <source>Multiplying undoes dividing.</source>
        <translation>乘法可以抵消除法。</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying.</source>
        <translation>除法可以抵消乘法。</translation>
    </message>
    <message>
        <source>%1 stands for the other equation, which can make one letter vanish.</source>
        <translation>%1 代表另一个方程，用它可以消去一个字母。</translation>
    </message>
    <message>
        <source>X is on both sides, and must leave one of them.</source>
        <translation>两边都有 X，要去掉其中一边的。</translation>
    </message>
    <message>
        <source>Adding undoes taking away.</source>
        <translation>加法可以抵消减法。</translation>
    </message>
    <message>
        <source>Taking away undoes adding.</source>
        <translation>减法可以抵消加法。</translation>
    </message>
    <message>
        <source>Now work on the other equation. Tap Other.</source>
        <translation>现在处理另一个方程。点“另一个”。</translation>
    </message>
    <message>
        <source>Tap “%1”.</source>
        <translation>点“%1”。</translation>
    </message>
    <message>
        <source>%1: catch the ringed symbols, and tap Do it.</source>
        <translation>%1：接住带圈的符号，再点“执行”。</translation>
    </message>
    <message>
        <source>The sign turns round only when you multiply or divide by a negative: 2 &lt; 3, but −2 &gt; −3.</source>
        <translation>只有乘以或除以负数时，不等号才改变方向：2 &lt; 3，但 −2 &gt; −3。</translation>
    </message>
    <message>
        <source>With X gone, no number can change this line. If it is true, every number works. If it is false, none does.</source>
        <translation>X 消失后，任何数都改变不了这一行。它成立，则任何数都行；不成立，则无解。</translation>
    </message>
    <message>
        <source>X hours cost 3X, and the oars add 2.</source>
        <translation>X 小时花 3X，船桨再加 2。</translation>
    </message>
    <message>
        <source>The story says %1. Catch the ringed symbols, and tap Check.</source>
        <translation>题目的意思是 %1。接住带圈的符号，再点“检查”。</translation>
    </message>
    <message>
        <source>Check each line against the one above. Was the same done to both sides? Look at line %1.</source>
        <translation>把每一行和上一行比一比。两边做了同样的事吗？看看第 %1 行。</translation>
    </message>
    <message>
        <source>Catch the ringed sign.</source>
        <translation>接住带圈的符号。</translation>
    </message>
    <message>
        <source>Write the story as an equation. Catch its symbols, and tap Check.</source>
        <translation>把题目列成方程。接住符号，再点“检查”。</translation>
    </message>
    <message>
        <source>The worm made one slip. Which is the first false line?</source>
        <translation>虫子错了一处。最先出错的是哪一行？</translation>
    </message>
    <message>
        <source>Which way does the sign point now? Catch it.</source>
        <translation>现在不等号朝哪边？接住它。</translation>
    </message>
    <message>
        <source>X has gone! What does that tell you?</source>
        <translation>X 消失了！这说明什么？</translation>
    </message>
    <message>
        <source>Your answer is the key. Try it in the first line.</source>
        <translation>你的答案就是钥匙。把它代入第一行试试。</translation>
    </message>
    <message>
        <source>Test your answer with an example. Try it in the first line.</source>
        <translation>用一个例子检验答案。把它代入第一行试试。</translation>
    </message>
    <message>
        <source>%1? Tap Do it.</source>
        <translation>%1？点“执行”。</translation>
    </message>
    <message>
        <source>Now catch an amount.</source>
        <translation>现在接一个数或式子。</translation>
    </message>
    <message>
        <source>Catch a sign and an amount. The number in a ring is the whole of the other equation.</source>
        <translation>接一个运算符号和一个数。圆圈里的数字代表另一个方程。</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, to do to both sides. Or drag a term across.</source>
        <translation>接一个运算符号和一个数，对两边同时运算。也可以把一项拖到另一边。</translation>
    </message>
    <message>
        <source>A move begins with a sign. Catch +, −, × or ÷ first.</source>
        <translation>每一步从运算符号开始。先接 +、−、× 或 ÷。</translation>
    </message>
    <message>
        <source>That symbol cannot come next in a move.</source>
        <translation>这个符号不能接在这里。</translation>
    </message>
    <message>
        <source>That would change nothing. Try another amount.</source>
        <translation>这样什么也不会变。换个数试试。</translation>
    </message>
    <message>
        <source>Multiplying by 0 loses everything, and nothing can be divided by 0.</source>
        <translation>乘以 0 就什么都没了，而 0 不能作除数。</translation>
    </message>
    <message>
        <source>That letter might be 0, so do not multiply or divide by it.</source>
        <translation>这个字母可能是 0，所以不要乘以或除以它。</translation>
    </message>
    <message>
        <source>That would make the line too long. Try another move.</source>
        <translation>这样式子会太长。换一步试试。</translation>
    </message>
    <message>
        <source>It still balances, but that did not undo it. Tap Undo.</source>
        <translation>天平仍然平衡，但没有抵消。点“撤销”。</translation>
    </message>
    <message>
        <source>It still balances, but X is no nearer to being alone. Go on, or tap Undo.</source>
        <translation>天平仍然平衡，但离求出 X 没有更近。继续，或点“撤销”。</translation>
    </message>
    <message>
        <source>Not that way.</source>
        <translation>不是这个方向。</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>不是这个。</translation>
    </message>
    <message>
        <source>With the story&apos;s X, that does not balance. Read the story again.</source>
        <translation>用题目中的 X，两边不相等。再读一遍题。</translation>
    </message>
    <message>
        <source>That is true, but you have gone ahead. Write it with all the story&apos;s numbers.</source>
        <translation>没错，但你跳步了。请用题目里所有的数来列。</translation>
    </message>
    <message>
        <source>That may be true, but it is hard to solve. Write it without dividing by X, or multiplying X by X.</source>
        <translation>这也许没错，但很难解。不要除以 X，也不要让 X 乘 X。</translation>
    </message>
    <message>
        <source>That line balances, so the slip comes later.</source>
        <translation>这一行是平衡的，错误在后面。</translation>
    </message>
    <message>
        <source>That line is false, but only because one above it is.</source>
        <translation>这一行是错的，但只是因为上面有一行错了。</translation>
    </message>
    <message>
        <source>Found it! Tell the worm: “%1” Now make the move rightly.</source>
        <translation>找到了！告诉虫子：“%1”现在把这一步做对。</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>两边同加 %1</translation>
    </message>
    <message>
        <source>Add the other equation</source>
        <translation>加上另一个方程</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>两边同减 %1</translation>
    </message>
    <message>
        <source>Take away the other equation</source>
        <translation>减去另一个方程</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>两边同乘 %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>两边同除以 %1</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>代入</translation>
    </message>
    <message>
        <source>Multiply out</source>
        <translation>去括号</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Only 0 works</source>
        <translation>只有 0 可以</translation>
    </message>
    <message>
        <source>No number works</source>
        <translation>没有数可以</translation>
    </message>
    <message>
        <source>Every number works</source>
        <translation>任何数都可以</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>试试 %1</translation>
    </message>
    <message>
        <source>Good. What is your next move?</source>
        <translation>很好。下一步做什么？</translation>
    </message>
</context>
<context>
    <name>Chrome</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>打开声音</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>关闭声音</translation>
    </message>
</context>
<context>
    <name>ClassKeys</name>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>我的铁路</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>课程代码</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>代码：%1</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Add a pupil</source>
        <translation>添加学生</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新建小组</translation>
    </message>
    <message>
        <source>This class</source>
        <translation>本班</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>School</source>
        <translation>学校</translation>
    </message>
    <message>
        <source>No child sees these names. Their records are kept until you erase them.</source>
        <translation>学生看不到这些名字。他们的记录会保留到您删除为止。</translation>
    </message>
    <message>
        <source>Tap a name to open it. Tap under a group to put a child in or take them out. Only teachers see groups.</source>
        <translation>点名字可打开。点小组下方可加入或移出学生。只有教师看得到小组。</translation>
    </message>
    <message>
        <source>Tap a name to rename, move or erase a child, or to set their supports.</source>
        <translation>点名字可改名、换班、删除或设置辅助。</translation>
    </message>
</context>
<context>
    <name>ClassScreen</name>
    <message>
        <source>Tap the one to edit</source>
        <translation>点一个来修改</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>班级谜题</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>更多谜题</translation>
    </message>
</context>
<context>
    <name>ClockToggle</name>
    <message>
        <source>Show the clock</source>
        <translation>显示计时</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Chance of winning</source>
        <translation>获胜的可能性</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>负</translation>
    </message>
</context>
<context>
    <name>CodeEntrySheet</name>
    <message>
        <source>Type a code</source>
        <translation>输入代码</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>正在检查关卡…</translation>
    </message>
    <message>
        <source>There is no need to type the gaps.</source>
        <translation>不用输入空格。</translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation>打开关卡</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>This level&apos;s code</source>
        <translation>本关的代码</translation>
    </message>
    <message>
        <source>On another device, open Photon Forge and choose “Type a code”.</source>
        <translation>在另一台设备上打开光子工坊，选择“输入代码”。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>课程代码</translation>
    </message>
    <message>
        <source>Type the code from the board.</source>
        <translation>输入白板上的代码。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>ComfortToggles</name>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>安静模式</translation>
    </message>
    <message>
        <source>Low reach</source>
        <translation>按键在下方</translation>
    </message>
    <message>
        <source>Ignore palms</source>
        <translation>忽略手掌</translation>
    </message>
</context>
<context>
    <name>ConfirmTimer</name>
    <message>
        <source>Sure?</source>
        <translation>确定吗？</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>GO!</source>
        <translation>开始！</translation>
    </message>
</context>
<context>
    <name>CrewFrame</name>
    <message>
        <source>Right answers</source>
        <translation>答对题数</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>班级纪录</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>剩余秒数</translation>
    </message>
    <message>
        <source>Start. Aboard: %1</source>
        <translation>出发。已上车：%1</translation>
    </message>
    <message>
        <source>Sign in to climb aboard</source>
        <translation>登录即可上车</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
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
        <translation>点这里</translation>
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
        <translation>光标</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Move data</source>
        <translation>转移数据</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>备份到文件</translation>
    </message>
    <message>
        <source>Merge a file</source>
        <translation>合并文件</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>撤销合并</translation>
    </message>
    <message>
        <source>The records are on the school&apos;s server, and are backed up there.</source>
        <translation>记录保存在学校的服务器上，备份也在那里进行。</translation>
    </message>
    <message>
        <source>Only you can tell about these pupils. Tap each to decide.</source>
        <translation>这些学生只有你能判断。请逐个点按并决定。</translation>
    </message>
    <message>
        <source>1. Back up the board, and merge that file on each tablet. They now have your class.</source>
        <translation>1. 备份白板，再在每台平板上合并这个文件。平板就有了你的班级。</translation>
    </message>
    <message>
        <source>2. After lessons, back up each tablet, and merge those files here.</source>
        <translation>2. 课后备份每台平板，再在这里合并那些文件。</translation>
    </message>
    <message>
        <source>The order does not matter, and merging a file twice does no harm.</source>
        <translation>顺序无关紧要，同一个文件合并两次也没关系。</translation>
    </message>
    <message>
        <source>Each is one child: join them all</source>
        <translation>都是同一个孩子：全部合并</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Work it out together, then tap Reveal.</source>
        <translation>大家一起想，再点“揭示”。</translation>
    </message>
    <message>
        <source>Type the answer, then tap the tick. Right answers speed you on!</source>
        <translation>输入答案，再点对勾。答对了就跑得快！</translation>
    </message>
    <message>
        <source>Tap the number that fills the gap. Right answers speed you on!</source>
        <translation>点出空格里的数。答对了就跑得快！</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>只有靠梁的算珠才算数。</translation>
    </message>
    <message>
        <source>Tap to place, turn or remove a mirror, or drag it. Light every crystal. Par is the fewest mirrors that can.</source>
        <translation>点一下可放置、转动或拿走镜子，也可以拖动。点亮每颗水晶。标准数是最少要用的镜子数。</translation>
    </message>
    <message>
        <source>Do the move to both sides, and catch the symbols of the next line. Tap a worm before it steals one.</source>
        <translation>两边做同样的运算，接住下一行的符号。虫子来偷之前，快点它。</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, and tap Do it. The move is done to both sides. You can also drag a term across.</source>
        <translation>接一个运算符号和一个数，再点“执行”，两边会同时运算。也可以把一项拖到另一边。</translation>
    </message>
    <message>
        <source>Remember the weapons, then step onto an enemy to duel. Beat the other flag to win. A decoy blocks one blow, and a trap beats every attacker.</source>
        <translation>记住武器，再走到对手身上决斗。打倒对方的旗子就赢。替身能挡一次，陷阱能打败所有进攻者。</translation>
    </message>
</context>
<context>
    <name>DeskBar</name>
    <message>
        <source>The server is out of reach. Keep this page open.</source>
        <translation>连不上服务器。请不要关闭本页。</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>新班级</translation>
    </message>
    <message>
        <source>Cover: you can run the plan, and change nothing</source>
        <translation>代课：可以执行计划，不能更改</translation>
    </message>
    <message>
        <source>Some changes were beyond your classes, and were not taken</source>
        <translation>有些更改超出了你的班级，没有被接受</translation>
    </message>
    <message>
        <source>An invented school: none of these children is real</source>
        <translation>虚构的学校：这些学生都不是真人</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Lock, and go back to the games</source>
        <translation>锁定并回到游戏</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
</context>
<context>
    <name>DeskTable</name>
    <message>
        <source>Only rows with “%1” are shown.</source>
        <translation>只显示含“%1”的行。</translation>
    </message>
    <message>
        <source>Type what you are looking for.</source>
        <translation>请输入要查找的内容。</translation>
    </message>
</context>
<context>
    <name>DialKeys</name>
    <message>
        <source>Exchange</source>
        <translation>换一换</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>改变大小</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Duel!</source>
        <translation>决斗！</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Pupils will see this name.</source>
        <translation>学生会看到这个名称。</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1，所以 %2</translation>
    </message>
    <message>
        <source>Added: %1. Type another, or close.</source>
        <translation>已添加：%1。可以再输入，或关闭。</translation>
    </message>
    <message>
        <source>Type an equation, or paste several, one to a line.</source>
        <translation>输入一个方程，或粘贴多个，每行一个。</translation>
    </message>
    <message>
        <source>That is too much to paste. A set holds %1 equations.</source>
        <translation>粘贴的太多了。一组最多 %1 个方程。</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some equations first.</source>
        <translation>没有可粘贴的内容。请先复制方程。</translation>
    </message>
    <message>
        <source>That is solved already, so there would be nothing to do.</source>
        <translation>这个已经解好了，没有可做的。</translation>
    </message>
    <message>
        <source>That one is in the set already.</source>
        <translation>这一组里已经有它了。</translation>
    </message>
    <message>
        <source>This set is full, at %1. Begin another.</source>
        <translation>这一组已满 %1 个。请新建一组。</translation>
    </message>
    <message>
        <source>Added: %1. Left to mend: %2.</source>
        <translation>已添加：%1。待修改：%2。</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Change the assignment</source>
        <translation>修改作业</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建课程</translation>
    </message>
    <message>
        <source>Send it to everyone now</source>
        <translation>立即发给所有人</translation>
    </message>
    <message>
        <source>Take it off the home screen</source>
        <translation>从主页撤下</translation>
    </message>
    <message>
        <source>Put it on the home screen</source>
        <translation>放到主页</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>加入计划</translation>
    </message>
    <message>
        <source>With no network: on each tablet, tap the code key at home and type this.</source>
        <translation>没有网络时：在每台平板的主页点代码键，输入这个代码。</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Own equations</source>
        <translation>自编方程</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>新建一组</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>删除这组</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>确定删除</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>放回</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Type any sum</source>
        <translation>输入算式</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>输入一个数</translation>
    </message>
    <message>
        <source>The beads will show it.</source>
        <translation>算珠会把它拨出来。</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>加</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>减</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Set the beads</source>
        <translation>拨出来</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>给这组起名</translation>
    </message>
    <message>
        <source>Add an equation</source>
        <translation>添加方程</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Change the equation</source>
        <translation>修改方程</translation>
    </message>
    <message>
        <source>Such as 99 + 8, 37 × 6 or 85 ÷ 28</source>
        <translation>例如 99 + 8、37 × 6 或 85 ÷ 28</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>乘</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>除以</translation>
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
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Add any linear equation in one unknown. The working is made for you.</source>
        <translation>可添加任何一元一次方程。解题步骤会自动生成。</translation>
    </message>
</context>
<context>
    <name>ExportKey</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>FactsSheet</name>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>口诀</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>线路</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>England and Common Core</source>
        <translation>英格兰和 Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>英格兰</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>No curriculum codes</source>
        <translation>不显示课标代码</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>上次练习</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>作答数</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>完成作业</translation>
    </message>
    <message>
        <source>Topics learnt</source>
        <translation>学会主题</translation>
    </message>
    <message>
        <source>Facts fluent</source>
        <translation>熟练算式</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>口诀测验</translation>
    </message>
    <message>
        <source>The day of the last answer, in any game.</source>
        <translation>在任一游戏中最后一次作答的日期。</translation>
    </message>
    <message>
        <source>The days with at least one answer.</source>
        <translation>至少作答一次的天数。</translation>
    </message>
    <message>
        <source>Time spent answering. Menus and pauses are left out.</source>
        <translation>用于作答的时间，不含菜单和暂停。</translation>
    </message>
    <message>
        <source>The questions answered, rightly or not.</source>
        <translation>答过的题数，不论对错。</translation>
    </message>
    <message>
        <source>The share that was right, of the answers given with no help. The questions adapt, so about 80% is usual.</source>
        <translation>独立作答中答对的比例。题目会自动调整，所以通常在 80% 左右。</translation>
    </message>
    <message>
        <source>The mean time of a right answer to a number fact, such as 7 × 8.</source>
        <translation>答对一道口算题（如 7 × 8）的平均用时。</translation>
    </message>
    <message>
        <source>Whether the last answers to each topic are more accurate or quicker than the first, by more than luck. It needs enough answers over a week or more.</source>
        <translation>各主题最近的作答是否比最初更准或更快，且并非偶然。需要至少一周的足量作答。</translation>
    </message>
    <message>
        <source>The assignments whose target was reached, of those that were due.</source>
        <translation>应完成的作业中，达到目标的有多少。</translation>
    </message>
    <message>
        <source>Topics that were passed in Prove it, or mastered with a long run of right answers. Speed plays no part.</source>
        <translation>闯关通过或连续多次答对而掌握的主题，与速度无关。</translation>
    </message>
    <message>
        <source>Facts that have lately been answered rightly and quickly.</source>
        <translation>最近答得又对又快的算式。</translation>
    </message>
    <message>
        <source>The score in a timed rehearsal of the tables check, out of 25.</source>
        <translation>限时模拟口诀测验的得分，满分 25。</translation>
    </message>
    <message>
        <source>Not yet asked.</source>
        <translation>还没问过。</translation>
    </message>
    <message>
        <source>Too little of it has been asked to tell.</source>
        <translation>问过的题太少，还无法判断。</translation>
    </message>
    <message>
        <source>Under 70% of the recent answers were right.</source>
        <translation>最近的正确率低于 70%。</translation>
    </message>
    <message>
        <source>Mostly right, but slowly or with help.</source>
        <translation>大多答对，但较慢或需要帮助。</translation>
    </message>
    <message>
        <source>Mostly right, and quickly.</source>
        <translation>大多答对，而且很快。</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>尚早</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>平稳</translation>
    </message>
    <message>
        <source>Improving</source>
        <translation>提高</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Where things stood when these dates began, or after a newcomer&apos;s first week. For accuracy and speed, it is the first answers to each topic.</source>
        <translation>这段时间开始时的水平，新生则取第一周之后。正确率和速度取各主题最初的作答。</translation>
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
        <translation>%1至%2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>Seconds, as short as can be.</extracomment>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>The folder above</source>
        <translation>上一级文件夹</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>保存在这里</translation>
    </message>
</context>
<context>
    <name>FindKey</name>
    <message>
        <source>Show every row</source>
        <translation>显示所有行</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Begin with your class</source>
        <translation>从您的班级开始</translation>
    </message>
    <message>
        <source>Import a list of names, from a file or by pasting. One file can hold every class in the school. Or make a class, and type the names one by one.</source>
        <translation>从文件导入或粘贴名单。一个文件可以包含全校所有班级。也可以新建班级，逐个输入姓名。</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>导入班级名单</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>新班级</translation>
    </message>
    <message>
        <source>Children then sign in by their pictures, and their work shows here. Until then they play as guests.</source>
        <translation>之后学生点自己的图片登录，练习情况会显示在这里。在此之前，他们以访客身份玩。</translation>
    </message>
</context>
<context>
    <name>FlashSheet</name>
    <message>
        <source>Flash</source>
        <translation>闪算</translation>
    </message>
    <message>
        <source>A new number comes every %1 s. Add them up in your head!</source>
        <translation>每 %1 秒出现一个数。在心里把它们加起来！</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n 个数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n 位数</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>As beads</source>
        <translation>显示算珠</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>Forge</name>
    <message>
        <source>Choose the two numbers, and then tap Place.</source>
        <translation>选好两个数，再点“放置”。</translation>
    </message>
    <message>
        <source>%1 is not on the light. Go across first, and then up.</source>
        <translation>%1 不在光线上。先看横向，再看纵向。</translation>
    </message>
    <message>
        <source>%1 is taken. Go across first, and then up.</source>
        <translation>%1 已经有东西了。先看横向，再看纵向。</translation>
    </message>
    <message>
        <source>The tray is empty. Tap a piece until it goes back.</source>
        <translation>托盘空了。连点一个部件，直到它回去。</translation>
    </message>
    <message>
        <source>The crystal goes in a nest.</source>
        <translation>水晶要放在窝里。</translation>
    </message>
    <message>
        <source>Put a piece down first.</source>
        <translation>先放一个部件。</translation>
    </message>
    <message>
        <source>Try a mirror at %1.</source>
        <translation>试试在 %1 放镜子。</translation>
    </message>
    <message>
        <source>Try this piece here.</source>
        <translation>试试把这个部件放在这里。</translation>
    </message>
    <message>
        <source>Tap this piece to turn it.</source>
        <translation>点这个部件来转动它。</translation>
    </message>
    <message>
        <source>Tap this piece until it goes back.</source>
        <translation>连点这个部件，直到它回去。</translation>
    </message>
    <message>
        <source>That looks right. Fire!</source>
        <translation>看起来对了。发射！</translation>
    </message>
    <message>
        <source>It gets %1, but the crystal wants %2.</source>
        <translation>水晶得到的是 %1，但它要的是 %2。</translation>
    </message>
    <message>
        <source>The light: %1. The crystal wants: %2.</source>
        <translation>光的颜色：%1。水晶要的：%2。</translation>
    </message>
    <message>
        <source>The dimmer has taken all the light.</source>
        <translation>减光片把光全减掉了。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>窝</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Sleeping bat</source>
        <translation>睡着的蝙蝠</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>分光镜</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>棱镜</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>透镜</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>减光片</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>合光器</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤光片</translation>
    </message>
    <message>
        <source>Turner</source>
        <translation>转向器</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>任何颜色</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>品红</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>青</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>顺时针</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>逆时针</translation>
    </message>
    <message>
        <source>in the light</source>
        <translation>有光照到</translation>
    </message>
    <message>
        <source>A bat is awake! Keep the light off it.</source>
        <translation>蝙蝠醒了！别让光照到它。</translation>
    </message>
    <message>
        <source>A mirror still has no twin. Check where each one is, and how it tilts.</source>
        <translation>还有镜子没有对称的伙伴。看看每面镜子的位置和倾斜方向。</translation>
    </message>
    <message>
        <source>Not yet. Look where the light went.</source>
        <translation>还不行。看看光去了哪里。</translation>
    </message>
    <message>
        <source>Tap a mirror to tilt it the other way.</source>
        <translation>点一下镜子，它就斜向另一边。</translation>
    </message>
    <message>
        <source>Tap a piece to turn it or take it back.</source>
        <translation>点部件可以转动或收回它。</translation>
    </message>
    <message>
        <source>The laser is off. Put your pieces down, and then fire.</source>
        <translation>激光关着。先放好部件，再发射。</translation>
    </message>
    <message>
        <source>Give each crystal what it wants, with as few pieces as you can.</source>
        <translation>用尽量少的部件，让每颗水晶得到它要的光。</translation>
    </message>
    <message>
        <source>Build a machine that works. Begin with a laser.</source>
        <translation>搭一台能运转的机器。先放激光。</translation>
    </message>
    <message>
        <source>Put a crystal in the light. It will want what it gets there.</source>
        <translation>把水晶放到光里。它在那里得到什么，以后就要什么。</translation>
    </message>
    <message>
        <source>This level cannot be won with the pieces in its tray.</source>
        <translation>用托盘里的部件无法通过这一关。</translation>
    </message>
    <message>
        <source>This level is too big to check. Try a smaller tray, or more blocks.</source>
        <translation>这一关太大，无法检查。试试托盘里少放部件，或多放方块。</translation>
    </message>
    <message>
        <source>It works! Now choose “To the tray”, and take some pieces out.</source>
        <translation>成功了！现在选“放入托盘”，拿走几个部件。</translation>
    </message>
</context>
<context>
    <name>GameFrame</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Your game is waiting</source>
        <translation>你的游戏在等你</translation>
    </message>
    <message>
        <source>%1 · Ages %2 and up</source>
        <translation>%1 · %2 岁以上</translation>
    </message>
    <message>
        <source>%1 · Ages %2–%3</source>
        <translation>%1 · %2–%3 岁</translation>
    </message>
</context>
<context>
    <name>GameShelf</name>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Low steam: %1 PSI</source>
        <translation>蒸汽不足：%1 PSI</translation>
    </message>
    <message>
        <source>Steam: %1 PSI</source>
        <translation>蒸汽：%1 PSI</translation>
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
        <translation>全班掌握情况</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Hand in your paper?</source>
        <translation>要交卷吗？</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>共 %2 题，你答了 %1 题。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交卷</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>开始玩吧</translation>
    </message>
</context>
<context>
    <name>HoldScreen</name>
    <message>
        <source>Eyes on me!</source>
        <translation>看老师！</translation>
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
        <translation>互换</translation>
    </message>
    <message>
        <source>Family names: %1</source>
        <translation>姓：%1</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>班级：%1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>编码：%1</translation>
    </message>
    <message>
        <source>From the list: %1</source>
        <translation>名单中的：%1</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>给班级起名</translation>
    </message>
    <message>
        <source>Into class: %1</source>
        <translation>导入到：%1</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>导入班级名单</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1 人</translation>
    </message>
    <message>
        <source>Import: %1 new of %2</source>
        <translation>导入：%2 人中有 %1 人是新的</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one Undo takes it all back. Tap a row to leave it out or bring it back.</source>
        <translation>导入前不会有任何更改，撤销一次即可全部还原。点一行可略过或恢复。</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Join a room</source>
        <translation>加入教室</translation>
    </message>
    <message>
        <source>These pictures are on the board</source>
        <translation>白板上就是这些图画</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Type the address</source>
        <translation>输入地址</translation>
    </message>
    <message>
        <source>The board shows it under Add devices.</source>
        <translation>白板的“添加设备”页面会显示地址。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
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
        <translation>删除</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>1 to 5</source>
        <translation>1 到 5</translation>
    </message>
    <message>
        <source>6 to 0</source>
        <translation>6 到 0</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>负号</translation>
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
        <translation>点一点或拖一拖来添加学具。减号和加号中间的按键可以改变大小。</translation>
    </message>
    <message>
        <source>Tap or drag to build the picture. Then answer.</source>
        <translation>点一点或拖一拖，把图摆出来，再回答。</translation>
    </message>
</context>
<context>
    <name>KitScreen</name>
    <message>
        <source>Ten-frames</source>
        <translation>十格阵</translation>
    </message>
    <message>
        <source>Part and whole</source>
        <translation>部分与整体</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>数轴</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>点子图</translation>
    </message>
    <message>
        <source>Base-ten blocks</source>
        <translation>计数方块</translation>
    </message>
    <message>
        <source>Fraction bars</source>
        <translation>分数条</translation>
    </message>
    <message>
        <source>Bar model</source>
        <translation>线段图</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Exchange ten for one</source>
        <translation>满十换一</translation>
    </message>
    <message>
        <source>Hide the sum</source>
        <translation>隐藏算式</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>显示算式</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
</context>
<context>
    <name>KnockGrid</name>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>翻页</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
</context>
<context>
    <name>Kyu</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n 道加减算</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbers like %2</source>
        <translation>%1 个像 %2 这样的数</translation>
    </message>
    <message numerus="yes">
        <source>%n product(s)</source>
        <translation>
            <numerusform>%n 道乘算</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quotient(s)</source>
        <translation>
            <numerusform>%n 道除算</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass with %1 of %2 marks.</source>
        <translation>满分 %2，%1 分合格。</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>限时 %n 分钟。</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1 of %2 marks</source>
        <translation>最高 %1 分，满分 %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Work each one on a soroban, and write its answer in the box.</source>
        <translation>用算盘算每一题，把答案写在方框里。</translation>
    </message>
    <message>
        <source>Round to three decimal places.</source>
        <translation>保留三位小数。</translation>
    </message>
    <message>
        <source>Show me, in the app, works any of these on the beads.</source>
        <translation>应用可以在算盘上演示其中任何一题。</translation>
    </message>
    <message>
        <source>A column earns 10 marks, and any other question 5. Pass with %1 of %2.</source>
        <translation>加减算每题 10 分，其他每题 5 分。满分 %2，%1 分合格。</translation>
    </message>
    <message>
        <source>Kyu %1</source>
        <extracomment>A soroban grade. Kyu 10 is the easiest.</extracomment>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>Black belt</source>
        <translation>黑带</translation>
    </message>
    <message>
        <source>Brown belt</source>
        <translation>棕带</translation>
    </message>
    <message>
        <source>Red belt</source>
        <translation>红带</translation>
    </message>
    <message>
        <source>Purple belt</source>
        <translation>紫带</translation>
    </message>
    <message>
        <source>Blue belt</source>
        <translation>蓝带</translation>
    </message>
    <message>
        <source>Green belt</source>
        <translation>绿带</translation>
    </message>
    <message>
        <source>Pink belt</source>
        <translation>粉带</translation>
    </message>
    <message>
        <source>Orange belt</source>
        <translation>橙带</translation>
    </message>
    <message>
        <source>Yellow belt</source>
        <translation>黄带</translation>
    </message>
    <message>
        <source>White belt</source>
        <translation>白带</translation>
    </message>
    <message>
        <source>This is Numberyard&apos;s own certificate, and not an official one.</source>
        <translation>这是 Numberyard 自己的证书，不是官方证书。</translation>
    </message>
</context>
<context>
    <name>KyuSheet</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Sit the paper</source>
        <translation>参加考试</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Throw against me, and count my picks. Can you find my habit?</source>
        <translation>和我猜拳，数数我出了什么。你能发现我的习惯吗？</translation>
    </message>
    <message>
        <source>Watch what I pick after my own last pick.</source>
        <translation>注意我上次出了什么，接着又出什么。</translation>
    </message>
    <message>
        <source>Watch what I pick after your last pick.</source>
        <translation>注意你上次出了什么，我接着出什么。</translation>
    </message>
    <message>
        <source>Watch my odd throws, and my even ones.</source>
        <translation>注意我在奇数回合和偶数回合出什么。</translation>
    </message>
    <message>
        <source>Watch what I pick after I win, lose or tie.</source>
        <translation>注意我赢了、输了或打平后出什么。</translation>
    </message>
    <message>
        <source>Stubborn Rhino</source>
        <translation>倔强犀牛</translation>
    </message>
    <message>
        <source>Bookish Owl</source>
        <translation>书迷猫头鹰</translation>
    </message>
    <message>
        <source>Woolly Sheep</source>
        <translation>毛毛绵羊</translation>
    </message>
    <message>
        <source>Sly Crab</source>
        <translation>狡猾螃蟹</translation>
    </message>
    <message>
        <source>Sleepy Sloth</source>
        <translation>瞌睡树懒</translation>
    </message>
    <message>
        <source>Dizzy Hamster</source>
        <translation>晕晕仓鼠</translation>
    </message>
    <message>
        <source>Chatty Parrot</source>
        <translation>多嘴鹦鹉</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>聪明狐狸</translation>
    </message>
    <message>
        <source>Drummer Zebra</source>
        <translation>鼓手斑马</translation>
    </message>
    <message>
        <source>Moody Chameleon</source>
        <translation>善变变色龙</translation>
    </message>
    <message>
        <source>Jumpy Frog</source>
        <translation>蹦蹦青蛙</translation>
    </message>
    <message>
        <source>King Lion</source>
        <translation>狮子大王</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10.</source>
        <translation>我 10 次里有 %1 次出石头。</translation>
    </message>
    <message>
        <source>I pick paper %1 times in 10.</source>
        <translation>我 10 次里有 %1 次出布。</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10, and never scissors. So paper cannot lose.</source>
        <translation>我 10 次里有 %1 次出石头，从不出剪刀。所以出布不会输。</translation>
    </message>
    <message>
        <source>I pick scissors %1 times in 10, and never rock. So scissors cannot lose.</source>
        <translation>我 10 次里有 %1 次出剪刀，从不出石头。所以出剪刀不会输。</translation>
    </message>
    <message>
        <source>I pick the same again %1 times in 10.</source>
        <translation>我 10 次里有 %1 次和自己上次出的一样。</translation>
    </message>
    <message>
        <source>I go round rock, paper, scissors %1 times in 10.</source>
        <translation>我 10 次里有 %1 次按石头、布、剪刀的顺序轮着出。</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10.</source>
        <translation>我 10 次里有 %1 次学你上次出的。</translation>
    </message>
    <message>
        <source>I pick what beats your last pick %1 times in 10.</source>
        <translation>我 10 次里有 %1 次出能赢你上一招的武器。</translation>
    </message>
    <message>
        <source>I pick rock on odd throws and scissors on even ones, %1 times in 10.</source>
        <translation>我奇数回合出石头，偶数回合出剪刀，10 次里有 %1 次是这样。</translation>
    </message>
    <message>
        <source>After a win I pick scissors, after a loss paper, and after a tie rock, %1 times in 10.</source>
        <translation>我赢后出剪刀，输后出布，打平后出石头，10 次里有 %1 次是这样。</translation>
    </message>
    <message>
        <source>I never pick the same twice. Each of the others comes %1 times in 10.</source>
        <translation>我从不连着出一样的。另外两种，10 次里各出 %1 次。</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10, and never pick what beats it.</source>
        <translation>我 10 次里有 %1 次学你上次出的，从不出能赢它的。</translation>
    </message>
    <message>
        <source>Blue&apos;s picks</source>
        <translation>蓝队出的</translation>
    </message>
    <message>
        <source>After Blue&apos;s rock</source>
        <translation>蓝队出石头后</translation>
    </message>
    <message>
        <source>After Blue&apos;s paper</source>
        <translation>蓝队出布后</translation>
    </message>
    <message>
        <source>After Blue&apos;s scissors</source>
        <translation>蓝队出剪刀后</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>你出石头后</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>你出布后</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>你出剪刀后</translation>
    </message>
    <message>
        <source>Odd throws</source>
        <translation>奇数回合</translation>
    </message>
    <message>
        <source>Even throws</source>
        <translation>偶数回合</translation>
    </message>
    <message>
        <source>After Blue wins</source>
        <translation>蓝队赢后</translation>
    </message>
    <message>
        <source>After Blue loses</source>
        <translation>蓝队输后</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>平局后</translation>
    </message>
    <message>
        <source>Look again. What is my fighter holding?</source>
        <translation>再看看。我的队员拿着什么？</translation>
    </message>
    <message>
        <source>What did I pick? Tap its box in the gold row.</source>
        <translation>我出了什么？在金色那一行点它的格子。</translation>
    </message>
    <message>
        <source>Now it counts! Use your chart to choose.</source>
        <translation>现在正式计分！看着统计表来选。</translation>
    </message>
    <message>
        <source>What does your chart say? Pick a weapon.</source>
        <translation>统计表告诉你什么？选一件武器。</translation>
    </message>
    <message>
        <source>What does the gold row say? Pick a weapon.</source>
        <translation>金色那一行告诉你什么？选一件武器。</translation>
    </message>
    <message>
        <source>Warm-up: throw %1 of %2</source>
        <translation>热身：第 %1 / %2 回合</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>第 %1 回合</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. Remember Blue&apos;s weapons, and tap Ready.</source>
        <translation>石头赢剪刀，剪刀赢布，布赢石头。记住蓝队的武器，再点“准备好了”。</translation>
    </message>
    <message>
        <source>In a tie you both pick again. This rival always picks rock. What beats rock?</source>
        <translation>平局时双方重新选。这个对手总是出石头。什么能赢石头？</translation>
    </message>
    <message>
        <source>Careful! This one carries your flag. If it is beaten, you lose.</source>
        <translation>小心！这名队员拿着你的旗。它输了，你就输了。</translation>
    </message>
    <message>
        <source>One of them has a secret flag. Beat that one to win. Tap this fighter.</source>
        <translation>他们当中有一个藏着旗子。打倒它就赢。点这名队员。</translation>
    </message>
    <message>
        <source>Tap this fighter.</source>
        <translation>点这名队员。</translation>
    </message>
    <message>
        <source>Step here.</source>
        <translation>走到这里。</translation>
    </message>
    <message>
        <source>Do you remember its weapon? Step onto it to attack!</source>
        <translation>还记得它的武器吗？走到它身上去进攻！</translation>
    </message>
    <message>
        <source>These two have the same weapon. Attack, and see what happens!</source>
        <translation>这两个的武器一样。进攻，看看会怎样！</translation>
    </message>
</context>
<context>
    <name>LadderHelp</name>
    <message>
        <source>Every rival has a habit. Throw, and mark their pick on your chart. After the warm-up, each throw&apos;s loser leaves. You have 6 fighters and they have 10, so luck is not enough: use the chart!</source>
        <translation>每个对手都有习惯。出拳后，把对手出的记在统计表里。热身之后，每回合输的队员离场。你有 6 名队员，对手有 10 名，光靠运气不够，要用统计表！</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Win your belts</source>
        <translation>赢取腰带</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Rival %1, locked</source>
        <translation>对手 %1，未解锁</translation>
    </message>
</context>
<context>
    <name>Lamps</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language.</extracomment>
        <translation>简体中文</translation>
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
        <translation>棋盘大小：%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>输入代码</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Keep for the class</source>
        <translation>留给班级</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>玩一玩</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Build it!</source>
        <translation>摆一摆！</translation>
    </message>
    <message>
        <source>Now answer.</source>
        <translation>现在来回答。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Friends of 5</source>
        <translation>凑五</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>凑十</translation>
    </message>
    <message>
        <source>Friends of 20</source>
        <translation>凑二十</translation>
    </message>
    <message>
        <source>Friends of 100</source>
        <translation>凑一百</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>减半</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>乘法口诀</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>除法</translation>
    </message>
    <message>
        <source>Reading beads</source>
        <translation>读算珠</translation>
    </message>
    <message>
        <source>Setting beads</source>
        <translation>拨算珠</translation>
    </message>
    <message>
        <source>Adding beads</source>
        <translation>直加</translation>
    </message>
    <message>
        <source>Adding through 5</source>
        <translation>满五加</translation>
    </message>
    <message>
        <source>Adding through 10</source>
        <translation>进十加</translation>
    </message>
    <message>
        <source>Taking beads away</source>
        <translation>直减</translation>
    </message>
    <message>
        <source>Taking away through 5</source>
        <translation>破五减</translation>
    </message>
    <message>
        <source>Taking away through 10</source>
        <translation>退十减</translation>
    </message>
    <message>
        <source>Adding in the head</source>
        <translation>心算加法</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>镜子谜题</translation>
    </message>
    <message>
        <source>Factors with lenses</source>
        <translation>透镜与因数</translation>
    </message>
    <message>
        <source>Halves and thirds</source>
        <translation>二等分和三等分</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Taking light away</source>
        <translation>光的减法</translation>
    </message>
    <message>
        <source>Adding beams</source>
        <translation>光的加法</translation>
    </message>
    <message>
        <source>Predicting the light</source>
        <translation>预测光线</translation>
    </message>
    <message>
        <source>Mixing colours</source>
        <translation>混合颜色</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>光与暗</translation>
    </message>
    <message>
        <source>Turning through angles</source>
        <translation>旋转与角度</translation>
    </message>
    <message>
        <source>Fractions of light</source>
        <translation>光的分数</translation>
    </message>
    <message>
        <source>Operations in order</source>
        <translation>运算顺序</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>化简</translation>
    </message>
    <message>
        <source>Undoing sums</source>
        <translation>加减的逆运算</translation>
    </message>
    <message>
        <source>Undoing products</source>
        <translation>乘除的逆运算</translation>
    </message>
    <message>
        <source>Solving step by step</source>
        <translation>分步求解</translation>
    </message>
    <message>
        <source>Solving in the head</source>
        <translation>心算求解</translation>
    </message>
    <message>
        <source>One-step equations</source>
        <translation>一步方程</translation>
    </message>
    <message>
        <source>Two-step equations</source>
        <translation>两步方程</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>同类项</translation>
    </message>
    <message>
        <source>Equations with brackets</source>
        <translation>带括号的方程</translation>
    </message>
    <message>
        <source>Unknowns on both sides</source>
        <translation>两边都有未知数</translation>
    </message>
    <message>
        <source>Equations with negatives</source>
        <translation>含负数的方程</translation>
    </message>
    <message>
        <source>Equations with fractions and decimals</source>
        <translation>含分数和小数的方程</translation>
    </message>
    <message>
        <source>Equations from stories</source>
        <translation>列方程解应用题</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>不等式</translation>
    </message>
    <message>
        <source>No or endless solutions</source>
        <translation>无解或有无数解</translation>
    </message>
    <message>
        <source>Rearranging a formula</source>
        <translation>公式变形</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>方程组</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake</source>
        <translation>找出虫子的错误</translation>
    </message>
    <message>
        <source>Weighing chances</source>
        <translation>比较可能性</translation>
    </message>
    <message>
        <source>Likely and unlikely</source>
        <translation>可能性的大小</translation>
    </message>
    <message>
        <source>Chances as fractions</source>
        <translation>用分数表示概率</translation>
    </message>
    <message>
        <source>Tree diagrams</source>
        <translation>树状图</translation>
    </message>
    <message>
        <source>Using a tally chart</source>
        <translation>使用统计表</translation>
    </message>
    <message>
        <source>How often in a hundred</source>
        <translation>一百次里有几次</translation>
    </message>
    <message>
        <source>Only one side</source>
        <translation>只做了一边</translation>
    </message>
    <message>
        <source>Only part of a side</source>
        <translation>漏了一项</translation>
    </message>
    <message>
        <source>The wrong inverse</source>
        <translation>逆运算用错</translation>
    </message>
    <message>
        <source>Only part of a bracket</source>
        <translation>去括号漏乘</translation>
    </message>
    <message>
        <source>Unlike terms joined</source>
        <translation>合并了非同类项</translation>
    </message>
    <message>
        <source>A wrong sign</source>
        <translation>符号错误</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>计算错误</translation>
    </message>
    <message>
        <source>A false line</source>
        <translation>等式不成立</translation>
    </message>
    <message>
        <source>Untried</source>
        <translation>未做过</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a fact that is known, but not quickly</comment>
        <translation>慢</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>熟练</translation>
    </message>
    <message>
        <source>Adding and taking to 5</source>
        <translation>5 以内的加减法</translation>
    </message>
    <message>
        <source>Parts and wholes</source>
        <translation>分与合</translation>
    </message>
    <message>
        <source>Adding to 10</source>
        <translation>10 以内的加法</translation>
    </message>
    <message>
        <source>Taking away within 10</source>
        <translation>10 以内的减法</translation>
    </message>
    <message>
        <source>Picture stories</source>
        <translation>看图列式</translation>
    </message>
    <message>
        <source>Adding across 10</source>
        <translation>20 以内进位加法</translation>
    </message>
    <message>
        <source>Taking away across 10</source>
        <translation>20 以内退位减法</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>多几个？</translation>
    </message>
    <message>
        <source>Just ones, or just tens</source>
        <translation>加减一位数、整十数</translation>
    </message>
    <message>
        <source>Adding within 100</source>
        <translation>100 以内的加法</translation>
    </message>
    <message>
        <source>Taking away within 100</source>
        <translation>100 以内的减法</translation>
    </message>
    <message>
        <source>Any number to 100</source>
        <translation>任意数凑一百</translation>
    </message>
    <message>
        <source>Adding and taking tens</source>
        <translation>整十数加减法</translation>
    </message>
    <message>
        <source>Adding in columns</source>
        <translation>竖式加法</translation>
    </message>
    <message>
        <source>Taking away in columns</source>
        <translation>竖式减法</translation>
    </message>
    <message>
        <source>One sum, four facts</source>
        <translation>加减法的关系</translation>
    </message>
    <message>
        <source>Adding and taking hundreds</source>
        <translation>整百数加减法</translation>
    </message>
    <message>
        <source>Adding large numbers</source>
        <translation>多位数加法</translation>
    </message>
    <message>
        <source>Taking away large numbers</source>
        <translation>多位数减法</translation>
    </message>
    <message>
        <source>Quick dots</source>
        <translation>一眼看点数</translation>
    </message>
    <message>
        <source>Counting to 10</source>
        <translation>数到 10</translation>
    </message>
    <message>
        <source>One more, one less</source>
        <translation>多一和少一</translation>
    </message>
    <message>
        <source>Ten and some more</source>
        <translation>十和几</translation>
    </message>
    <message>
        <source>More or less?</source>
        <translation>比多少</translation>
    </message>
    <message>
        <source>The line to 20</source>
        <translation>20 以内的数轴</translation>
    </message>
    <message>
        <source>Counting to 100</source>
        <translation>数到 100</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>单数和双数</translation>
    </message>
    <message>
        <source>Counting in 2s, 5s and 10s</source>
        <translation>两个、五个、十个地数</translation>
    </message>
    <message>
        <source>Tenths and hundredths</source>
        <translation>十分之几和百分之几</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>小数的数位</translation>
    </message>
    <message>
        <source>Decimals on a line</source>
        <translation>数轴上的小数</translation>
    </message>
    <message>
        <source>Rounding decimals</source>
        <translation>小数的近似数</translation>
    </message>
    <message>
        <source>Parts of 1</source>
        <translation>把 1 平均分</translation>
    </message>
    <message>
        <source>Fractions as decimals</source>
        <translation>分数化小数</translation>
    </message>
    <message>
        <source>Decimals by 10 and 100</source>
        <translation>小数点的移动</translation>
    </message>
    <message>
        <source>Facts with decimals</source>
        <translation>小数口算</translation>
    </message>
    <message>
        <source>Changing units</source>
        <translation>单位换算</translation>
    </message>
    <message>
        <source>Adding and taking decimals</source>
        <translation>小数加减法</translation>
    </message>
    <message>
        <source>Multiplying and dividing decimals</source>
        <translation>小数乘除法</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>百分数</translation>
    </message>
    <message>
        <source>Percentages of amounts</source>
        <translation>一个数的百分之几</translation>
    </message>
    <message>
        <source>Parts of a whole</source>
        <translation>认识分数</translation>
    </message>
    <message>
        <source>One part of an amount</source>
        <translation>一个数的几分之一</translation>
    </message>
    <message>
        <source>Fractions on a line</source>
        <translation>数轴上的分数</translation>
    </message>
    <message>
        <source>Adding like fractions</source>
        <translation>同分母分数加法</translation>
    </message>
    <message>
        <source>Mixed numbers on a line</source>
        <translation>数轴上的带分数</translation>
    </message>
    <message>
        <source>Mixed and improper</source>
        <translation>带分数和假分数</translation>
    </message>
    <message>
        <source>Adding across wholes</source>
        <translation>带分数加法</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>一个数的几分之几</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>相等的分数</translation>
    </message>
    <message>
        <source>Groups of a fraction</source>
        <translation>分数乘整数</translation>
    </message>
    <message>
        <source>Simplest form</source>
        <translation>最简分数</translation>
    </message>
    <message>
        <source>Comparing close fractions</source>
        <translation>比较相近的分数</translation>
    </message>
    <message>
        <source>Comparing any fractions</source>
        <translation>比较任意分数</translation>
    </message>
    <message>
        <source>Adding unlike fractions</source>
        <translation>异分母分数加法</translation>
    </message>
    <message>
        <source>Parts of parts</source>
        <translation>分数的几分之几</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>几个几</translation>
    </message>
    <message>
        <source>How many groups?</source>
        <translation>能分几组？</translation>
    </message>
    <message>
        <source>The 2, 5 and 10 tables</source>
        <translation>2、5、10 的乘法</translation>
    </message>
    <message>
        <source>The 4 and 8 tables</source>
        <translation>4 和 8 的乘法口诀</translation>
    </message>
    <message>
        <source>Sharing and grouping stories</source>
        <translation>平均分的问题</translation>
    </message>
    <message>
        <source>Tables with tens</source>
        <translation>整十数乘除法</translation>
    </message>
    <message>
        <source>Spotting multiples</source>
        <translation>找倍数</translation>
    </message>
    <message>
        <source>By 10 and 100</source>
        <translation>乘除 10 和 100</translation>
    </message>
    <message>
        <source>Tables with hundreds</source>
        <translation>整百数乘除法</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>有余数的除法</translation>
    </message>
    <message>
        <source>One product, four facts</source>
        <translation>乘除法的关系</translation>
    </message>
    <message>
        <source>Splitting to multiply</source>
        <translation>拆开来乘</translation>
    </message>
    <message>
        <source>Factors and primes</source>
        <translation>因数和质数</translation>
    </message>
    <message>
        <source>Common factors and multiples</source>
        <translation>公因数和公倍数</translation>
    </message>
    <message>
        <source>Short multiplication</source>
        <translation>多位数乘一位数</translation>
    </message>
    <message>
        <source>Short division</source>
        <translation>除数是一位数的除法</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>多位数乘两位数</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>除数是两位数的除法</translation>
    </message>
    <message>
        <source>Tens and ones</source>
        <translation>十位和个位</translation>
    </message>
    <message>
        <source>Comparing to 100</source>
        <translation>100 以内比大小</translation>
    </message>
    <message>
        <source>The line to 100</source>
        <translation>100 以内的数轴</translation>
    </message>
    <message>
        <source>How many tens?</source>
        <translation>有几个十？</translation>
    </message>
    <message>
        <source>Hundreds, tens and ones</source>
        <translation>百位、十位和个位</translation>
    </message>
    <message>
        <source>The line to 1,000</source>
        <translation>1000 以内的数轴</translation>
    </message>
    <message>
        <source>Parts of 100</source>
        <translation>把 100 平均分</translation>
    </message>
    <message>
        <source>How many hundreds?</source>
        <translation>有几个百？</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>认识千位</translation>
    </message>
    <message>
        <source>The line to 10,000</source>
        <translation>万以内的数轴</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>四舍五入</translation>
    </message>
    <message>
        <source>Parts of 1,000</source>
        <translation>把 1000 平均分</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>大数的认识</translation>
    </message>
    <message>
        <source>Powers of ten</source>
        <translation>十进制计数单位</translation>
    </message>
    <message>
        <source>Placing and rounding any number</source>
        <translation>数的位置和近似数</translation>
    </message>
    <message>
        <source>Reading any scale</source>
        <translation>读各种刻度</translation>
    </message>
    <message>
        <source>More than, or times as many?</source>
        <translation>多几还是几倍？</translation>
    </message>
    <message>
        <source>From one sum to another</source>
        <translation>由一道算式推另一道</translation>
    </message>
    <message>
        <source>Order of operations</source>
        <translation>运算顺序</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比</translation>
    </message>
    <message>
        <source>Two unknowns</source>
        <translation>两个未知数</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>认识负数</translation>
    </message>
    <message>
        <source>Through zero</source>
        <translation>跨过 0 的加减</translation>
    </message>
    <message>
        <source>Undoing two steps</source>
        <translation>倒推两步</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>数数</translation>
    </message>
    <message>
        <source>Place value</source>
        <translation>数位</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>加法和减法</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>乘法和除法</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Decimals and percentages</source>
        <translation>小数和百分数</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Branch lines</source>
        <translation>支线</translation>
    </message>
    <message>
        <source>One too many or too few</source>
        <translation>多一或少一</translation>
    </message>
    <message>
        <source>The wrong operation</source>
        <translation>运算用错</translation>
    </message>
    <message>
        <source>A neighbouring fact</source>
        <translation>记成相邻的算式</translation>
    </message>
    <message>
        <source>Digits reversed</source>
        <translation>数字写反</translation>
    </message>
    <message>
        <source>Digits in the wrong place</source>
        <translation>数位弄错</translation>
    </message>
    <message>
        <source>Nothing carried</source>
        <translation>忘记进位</translation>
    </message>
    <message>
        <source>The smaller digit taken from the larger</source>
        <translation>总用大数字减小数字</translation>
    </message>
    <message>
        <source>Ten too many</source>
        <translation>多了十</translation>
    </message>
    <message>
        <source>The wrong direction</source>
        <translation>方向反了</translation>
    </message>
    <message>
        <source>The scale misread</source>
        <translation>刻度读错</translation>
    </message>
    <message>
        <source>The wrong neighbour</source>
        <translation>相邻的数选错</translation>
    </message>
    <message>
        <source>The remainder misread</source>
        <translation>余数处理错误</translation>
    </message>
    <message>
        <source>Stopped a step early</source>
        <translation>少算一步</translation>
    </message>
    <message>
        <source>Tops and bottoms treated alike</source>
        <translation>分子分母同样处理</translation>
    </message>
    <message>
        <source>Larger digits taken for a larger number</source>
        <translation>以为数字大，数就大</translation>
    </message>
    <message>
        <source>A fraction upside down</source>
        <translation>分子分母颠倒</translation>
    </message>
    <message>
        <source>Part and whole confused</source>
        <translation>混淆部分与整体</translation>
    </message>
    <message>
        <source>Adding and scaling confused</source>
        <translation>混淆“多几”与“几倍”</translation>
    </message>
    <message>
        <source>Equal, but not in the form asked for</source>
        <translation>大小相等，形式不符</translation>
    </message>
    <message>
        <source>Worked from left to right</source>
        <translation>只按从左到右计算</translation>
    </message>
    <message>
        <source>Not a factor, or not a multiple</source>
        <translation>不是因数或不是倍数</translation>
    </message>
    <message>
        <source>Odd, even or prime confused</source>
        <translation>混淆奇数、偶数和质数</translation>
    </message>
    <message>
        <source>Only the top changed</source>
        <translation>只改了分子</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>拇指和食指</translation>
    </message>
    <message>
        <source>Columns on beads</source>
        <translation>珠算连加连减</translation>
    </message>
    <message>
        <source>Multiplying on beads</source>
        <translation>珠算乘法</translation>
    </message>
    <message>
        <source>Dividing on beads</source>
        <translation>珠算除法</translation>
    </message>
    <message>
        <source>Decimals on beads</source>
        <translation>珠算小数</translation>
    </message>
    <message>
        <source>Imagining beads</source>
        <translation>珠心算</translation>
    </message>
    <message>
        <source>Adding by ear</source>
        <translation>听算加法</translation>
    </message>
    <message>
        <source>Kyu papers</source>
        <translation>珠算考级</translation>
    </message>
</context>
<context>
    <name>LeaveKey</name>
    <message>
        <source>End the game</source>
        <translation>结束游戏</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>What the marks mean</source>
        <translation>标记的含义</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Earth beads</source>
        <translation>下珠</translation>
    </message>
    <message>
        <source>The heaven bead</source>
        <translation>上珠</translation>
    </message>
    <message>
        <source>The bead above the bar is the heaven bead. At the bar it counts 5.</source>
        <translation>梁上面的算珠是上珠。靠梁时表示 5。</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>十位</translation>
    </message>
    <message>
        <source>On the next rod to the left, an earth bead counts 10 and the heaven bead counts 50.</source>
        <translation>在左边一档，一颗下珠表示 10，上珠表示 50。</translation>
    </message>
    <message>
        <source>Hundreds and more</source>
        <translation>百位和更多</translation>
    </message>
    <message>
        <source>Each rod counts ten times as much as the rod on its right. An empty rod is a 0.</source>
        <translation>每一档是右边一档的十倍。空档就是 0。</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>加一</translation>
    </message>
    <message>
        <source>To add, move beads to the bar.</source>
        <translation>做加法时，把算珠拨向梁。</translation>
    </message>
    <message>
        <source>Adding with 5</source>
        <translation>用 5 来加</translation>
    </message>
    <message>
        <source>The heaven bead adds 5 in one move.</source>
        <translation>上珠一下就能加 5。</translation>
    </message>
    <message>
        <source>Little friends</source>
        <translation>小朋友</translation>
    </message>
    <message>
        <source>Little friends make 5. If the earth beads run out, add 5 and take the little friend.</source>
        <translation>小朋友凑成 5。下珠不够时，加 5，再减去小朋友。</translation>
    </message>
    <message>
        <source>Big friends</source>
        <translation>大朋友</translation>
    </message>
    <message>
        <source>Big friends make 10. If a rod has no room, add 10 and take the big friend.</source>
        <translation>大朋友凑成 10。一档放不下时，加 10，再减去大朋友。</translation>
    </message>
    <message>
        <source>A big friend may need a little friend.</source>
        <translation>大朋友有时需要小朋友帮忙。</translation>
    </message>
    <message>
        <source>Putting a big friend back may need a little friend.</source>
        <translation>加回大朋友时，有时需要小朋友帮忙。</translation>
    </message>
    <message>
        <source>Beads or a friend?</source>
        <translation>直接拨还是找朋友？</translation>
    </message>
    <message>
        <source>Look at the free beads first. If there are enough, just add them.</source>
        <translation>先看空着的算珠。够用就直接拨。</translation>
    </message>
    <message>
        <source>Both friends</source>
        <translation>两个朋友</translation>
    </message>
    <message>
        <source>Bigger numbers</source>
        <translation>更大的数</translation>
    </message>
    <message>
        <source>Work from left to right, one rod at a time.</source>
        <translation>从左往右，一档一档地算。</translation>
    </message>
    <message>
        <source>Past the nines</source>
        <translation>越过九</translation>
    </message>
    <message>
        <source>A carry passes over every full rod, and clears it.</source>
        <translation>进位会越过每个满档，并把它清空。</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>减法</translation>
    </message>
    <message>
        <source>To take away, move beads away from the bar.</source>
        <translation>做减法时，把算珠拨离梁。</translation>
    </message>
    <message>
        <source>Taking with 5</source>
        <translation>用 5 来减</translation>
    </message>
    <message>
        <source>When the earth beads run out, take 5 and add the little friend.</source>
        <translation>下珠不够时，减 5，再加上小朋友。</translation>
    </message>
    <message>
        <source>Taking with 10</source>
        <translation>用 10 来减</translation>
    </message>
    <message>
        <source>When a rod has too little, take 10 and add the big friend.</source>
        <translation>一档不够减时，减 10，再加上大朋友。</translation>
    </message>
    <message>
        <source>Taking with both</source>
        <translation>两个都用</translation>
    </message>
    <message>
        <source>Bigger take-aways</source>
        <translation>更大的减法</translation>
    </message>
    <message>
        <source>Take away from left to right, one rod at a time.</source>
        <translation>从左往右，一档一档地减。</translation>
    </message>
    <message>
        <source>Past the zeros</source>
        <translation>越过零</translation>
    </message>
    <message>
        <source>Borrowing passes over every empty rod, and fills it.</source>
        <translation>退位会越过每个空档，并把它填满。</translation>
    </message>
    <message>
        <source>Earth beads are below the bar. Each one at the bar counts 1.</source>
        <translation>下珠在梁的下面。靠梁的每一颗表示 1。</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>拇指和食指</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up. Your first finger does all the rest.</source>
        <translation>拇指把下珠往上推，其他动作都用食指。</translation>
    </message>
    <message>
        <source>The pinch</source>
        <translation>两指齐合</translation>
    </message>
    <message>
        <source>To add 6, 7, 8 or 9, pinch: thumb and finger come to the bar together.</source>
        <translation>加 6、7、8、9 时，拇指和食指一起拨珠靠梁。</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>三个数</translation>
    </message>
    <message>
        <source>Add a column from the top, one number at a time. The beads keep the total.</source>
        <translation>从上往下，一个数一个数地加。算珠会记住总数。</translation>
    </message>
    <message>
        <source>Long columns</source>
        <translation>更多的数</translation>
    </message>
    <message>
        <source>Never clear between numbers. Work each one from left to right.</source>
        <translation>中途不要清盘。每个数都从左往右拨。</translation>
    </message>
    <message>
        <source>Adding and taking</source>
        <translation>有加有减</translation>
    </message>
    <message>
        <source>Take away a number that has a minus, and add all the others.</source>
        <translation>带减号的数要减，其他的数都加。</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>认识负数</translation>
    </message>
    <message>
        <source>If a number is too big to take, borrow a bead on the left. Settle up at the end.</source>
        <translation>不够减时，先在左边借一颗珠，最后再还。</translation>
    </message>
    <message>
        <source>Tables on beads</source>
        <translation>口诀上算盘</translation>
    </message>
    <message>
        <source>Set the first number on the left. Add its product on the right, and then clear it.</source>
        <translation>把第一个数拨在左边。在右边加上它的积，再把它拨去。</translation>
    </message>
    <message>
        <source>Two digits times one</source>
        <translation>两位数乘一位数</translation>
    </message>
    <message>
        <source>Multiply one digit at a time, from the right. Clear each digit when it is done.</source>
        <translation>从右边起，一位一位地乘。乘完一位就把它拨去。</translation>
    </message>
    <message>
        <source>Small products</source>
        <translation>较小的积</translation>
    </message>
    <message>
        <source>Every product has two rods, so a small one leaves the first empty. Pass over a 0.</source>
        <translation>每个积占两档，积小时第一档空着。遇到 0 就跳过。</translation>
    </message>
    <message>
        <source>Longer multipliers</source>
        <translation>多位乘数</translation>
    </message>
    <message>
        <source>Multiply each digit by every digit of the second number, from left to right.</source>
        <translation>每一位都要从左到右乘第二个数的各位。</translation>
    </message>
    <message>
        <source>Times with decimals</source>
        <translation>小数乘法</translation>
    </message>
    <message>
        <source>Multiply with no points. The answer has as many places as both numbers together.</source>
        <translation>先不看小数点去乘。两个数一共有几位小数，答案就有几位。</translation>
    </message>
    <message>
        <source>Tables backwards</source>
        <translation>口诀倒着用</translation>
    </message>
    <message>
        <source>Ask how many times it fits. Set that on the left, and take away its product.</source>
        <translation>想想里面有几个除数。把商拨在左边，再减去积。</translation>
    </message>
    <message>
        <source>Longer quotients</source>
        <translation>多位的商</translation>
    </message>
    <message>
        <source>Divide from the left. Each digit of the answer takes its product from what is left.</source>
        <translation>从左边除起。每得一位商，就从剩下的数里减去积。</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>余数</translation>
    </message>
    <message>
        <source>When too little is left to divide, it stays on the right as the remainder.</source>
        <translation>剩下的不够除时，就留在右边，这就是余数。</translation>
    </message>
    <message>
        <source>Longer divisors</source>
        <translation>多位除数</translation>
    </message>
    <message>
        <source>Guess from the divisor&apos;s first digit. Then take a product for each of its digits.</source>
        <translation>用除数的第一位试商，再减去商和除数每一位的积。</translation>
    </message>
    <message>
        <source>A guess too big</source>
        <translation>商大了</translation>
    </message>
    <message>
        <source>If a product cannot be taken, lower the guess by 1 and put back what that took.</source>
        <translation>积不够减时，把商退 1，再把多减的加回去。</translation>
    </message>
    <message>
        <source>Dividing decimals</source>
        <translation>小数除法</translation>
    </message>
    <message>
        <source>Divide with no points. Count the first number&apos;s places, less the second&apos;s.</source>
        <translation>先不看小数点去除。用第一个数的小数位数减去第二个数的。</translation>
    </message>
    <message>
        <source>Rounding off</source>
        <translation>四舍五入</translation>
    </message>
    <message>
        <source>Add zeros until the answer has four places, and then round it to three.</source>
        <translation>添 0 除到四位小数，再四舍五入到三位。</translation>
    </message>
</context>
<context>
    <name>LessonKey</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>第 %1 课：%2</translation>
    </message>
</context>
<context>
    <name>LessonLayer</name>
    <message>
        <source>Lessons are chosen in the teacher&apos;s area.</source>
        <translation>课程在教师区选择。</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Choose a lesson</source>
        <translation>选一课</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>翻页</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>加法和减法</translation>
    </message>
    <message>
        <source>Columns, multiplying and dividing</source>
        <translation>连加连减、乘法和除法</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Type the code from the board.</source>
        <translation>输入白板上的代码。</translation>
    </message>
    <message>
        <source>A code has only digits and letters, and never a U.</source>
        <translation>代码只有数字和字母，而且没有 U。</translation>
    </message>
    <message>
        <source>That is not quite the code. Check each letter.</source>
        <translation>代码不太对。请检查每个字母。</translation>
    </message>
    <message>
        <source>This lesson needs a newer Numberyard.</source>
        <translation>这节课需要更新版的 Numberyard。</translation>
    </message>
    <message>
        <source>This lesson is not here yet. Ask your teacher to merge the board&apos;s backup.</source>
        <translation>这节课还不在这里。请老师合并白板的备份。</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>First Light</source>
        <translation>第一道光</translation>
    </message>
    <message>
        <source>Tap where the laser passes under the crystal. Up it goes!</source>
        <translation>点一下激光从水晶下面经过的地方。光就上去了！</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>许愿井</translation>
    </message>
    <message>
        <source>Tap a mirror again and it tilts the other way.</source>
        <translation>再点一下镜子，它就朝另一边斜。</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>潜望镜</translation>
    </message>
    <message>
        <source>One mirror to go up, and one more to peep over the top.</source>
        <translation>一面镜子往上照，再用一面从顶上看过去。</translation>
    </message>
    <message>
        <source>Anybody Home?</source>
        <translation>有人在家吗？</translation>
    </message>
    <message>
        <source>Blocks stop the light. Can you find the way in?</source>
        <translation>方块会挡住光。你能找到进去的路吗？</translation>
    </message>
    <message>
        <source>Big Smile</source>
        <translation>大笑脸</translation>
    </message>
    <message>
        <source>Light goes right through crystals. Light up the whole smile!</source>
        <translation>光能穿过水晶。点亮整张笑脸吧！</translation>
    </message>
    <message>
        <source>Loop the Loop</source>
        <translation>翻筋斗</translation>
    </message>
    <message>
        <source>Light can cross its own path. It never bumps!</source>
        <translation>光可以穿过自己的路线，不会撞到！</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Two lasers! What goes up must come down.</source>
        <translation>两束激光！上去的总要下来。</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>背靠背</translation>
    </message>
    <message>
        <source>A mirror shines on both sides. Can two lasers share one?</source>
        <translation>镜子两面都反光。两束激光能共用一面吗？</translation>
    </message>
    <message>
        <source>Big Hug</source>
        <translation>大拥抱</translation>
    </message>
    <message>
        <source>Each laser takes the long way round to hug the other.</source>
        <translation>每束激光都绕远路去拥抱另一束。</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Three lasers swirl about. Two of them can share a mirror.</source>
        <translation>三束激光转呀转。其中两束可以共用一面镜子。</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>蜗牛壳</translation>
    </message>
    <message>
        <source>Bolted mirrors never move. Follow the light round and round!</source>
        <translation>固定的镜子不会动。跟着光一圈圈走吧！</translation>
    </message>
    <message>
        <source>The Other Side</source>
        <translation>另一面</translation>
    </message>
    <message>
        <source>Bolted mirrors shine on both sides too. Use a back as well!</source>
        <translation>固定的镜子也是两面反光。背面也用上吧！</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>一变二</translation>
    </message>
    <message>
        <source>A splitter makes two beams from one. Give each a job!</source>
        <translation>分光镜把一束光变成两束。给每束都找点事做！</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>旋转木马</translation>
    </message>
    <message>
        <source>Send the light back to its splitter and it goes round for ever!</source>
        <translation>把光送回分光镜，它就会一直转下去！</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Split the light, then split it again. Wake every tip!</source>
        <translation>把光分开，再分一次。唤醒每个尖角！</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>真正的颜色</translation>
    </message>
    <message>
        <source>Red wakes triangles, green wakes squares and blue wakes circles.</source>
        <translation>红光唤醒三角形，绿光唤醒正方形，蓝光唤醒圆形。</translation>
    </message>
    <message>
        <source>Good Neighbours</source>
        <translation>好邻居</translation>
    </message>
    <message>
        <source>Red and blue can share mirrors and still keep their colours.</source>
        <translation>红光和蓝光可以共用镜子，颜色不会变。</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>彩色玻璃</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through. Who will wake the green squares?</source>
        <translation>滤光片只让自己颜色的光通过。谁来唤醒绿色的正方形？</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>One laser, three colours! Split the light before you paint it.</source>
        <translation>一束激光，三种颜色！先分光，再上色。</translation>
    </message>
    <message>
        <source>The Photon Forge</source>
        <translation>光子工坊</translation>
    </message>
    <message>
        <source>Make a green ring in the middle. Red and blue can bounce off it!</source>
        <translation>在中间做一个绿色的环。红光和蓝光可以借它反射！</translation>
    </message>
    <message>
        <source>A lens multiplies the light. Make the number that the crystal wants.</source>
        <translation>透镜给光做乘法。凑出水晶要的数。</translation>
    </message>
    <message>
        <source>Each lens multiplies again. Which factors make the number?</source>
        <translation>每个透镜都再乘一次。哪些因数相乘得到这个数？</translation>
    </message>
    <message>
        <source>Light goes through crystals. What must each number be multiplied by to make the next?</source>
        <translation>光能穿过水晶。每个数要乘几，才能得到下一个数？</translation>
    </message>
    <message>
        <source>A splitter shares the light equally. Half goes on, and half turns.</source>
        <translation>分光镜把光平均分。一半直走，一半转弯。</translation>
    </message>
    <message>
        <source>A prism, marked ÷3, shares the light into three equal parts.</source>
        <translation>标着 ÷3 的棱镜把光平均分成三份。</translation>
    </message>
    <message>
        <source>Share the light, and then share it again.</source>
        <translation>把光平均分，然后再分一次。</translation>
    </message>
    <message>
        <source>Say where the mirror goes: first across, then up.</source>
        <translation>说出镜子的位置：先横向，再纵向。</translation>
    </message>
    <message>
        <source>Left of zero and below zero, the numbers are negative.</source>
        <translation>零的左边和下边都是负数。</translation>
    </message>
    <message>
        <source>A dimmer takes its number away from the light.</source>
        <translation>减光片从光里减去它上面的数。</translation>
    </message>
    <message>
        <source>How much too strong is the light? Take just that much away.</source>
        <translation>光强了多少？就减去多少。</translation>
    </message>
    <message>
        <source>A combiner adds all the light that comes in. Tap it to turn it.</source>
        <translation>合光器把射进来的光全加起来。点一下可以转动它。</translation>
    </message>
    <message>
        <source>Which beams add up to the number?</source>
        <translation>哪几束光加起来等于这个数？</translation>
    </message>
    <message>
        <source>Where will the light go? Put the crystal in that nest, and then fire.</source>
        <translation>光会去哪里？把水晶放进那个窝，再发射。</translation>
    </message>
    <message>
        <source>How strong will the light be? Put that crystal in the nest, and then fire.</source>
        <translation>光会有多强？把对应的水晶放进窝里，再发射。</translation>
    </message>
    <message>
        <source>The laser is off. Follow the light in your head, and then fire.</source>
        <translation>激光关着。先在心里跟着光走一遍，再发射。</translation>
    </message>
    <message>
        <source>Red and green make yellow. Green and blue make cyan. Blue and red make magenta.</source>
        <translation>红光加绿光是黄光。绿光加蓝光是青光。蓝光加红光是品红光。</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through.</source>
        <translation>滤光片只让和它同色的光通过。</translation>
    </message>
    <message>
        <source>Red, green and blue together make white.</source>
        <translation>红、绿、蓝三种光合起来是白光。</translation>
    </message>
    <message>
        <source>Give every mirror its twin across the dotted line, and then fire.</source>
        <translation>以虚线为对称轴，给每面镜子配上对称的伙伴，再发射。</translation>
    </message>
    <message>
        <source>The pattern must look the same after a half turn. Finish it, and then fire.</source>
        <translation>图案旋转半圈后要和原来一样。把它补完整，再发射。</translation>
    </message>
    <message>
        <source>Wake the crystals, but keep the light off the sleeping bats.</source>
        <translation>唤醒水晶，但别让光照到睡着的蝙蝠。</translation>
    </message>
    <message>
        <source>A turner turns the light through its angle. Tap it to turn the other way.</source>
        <translation>转向器让光转过它上面的角度。点一下就转向另一边。</translation>
    </message>
    <message>
        <source>Turns add up. Two of 45° make a right angle.</source>
        <translation>转过的角可以相加。两个 45° 合成一个直角。</translation>
    </message>
    <message>
        <source>Half of 1 is a half. Half of that is a quarter.</source>
        <translation>1 的一半是二分之一。再取一半是四分之一。</translation>
    </message>
    <message>
        <source>Share the light, and then multiply a share.</source>
        <translation>先把光平均分，再把其中一份乘几倍。</translation>
    </message>
    <message>
        <source>A fraction is a share. 2 shared by 3 is two thirds.</source>
        <translation>分数就是平均分。2 平均分成 3 份，每份是三分之二。</translation>
    </message>
    <message>
        <source>Add pieces of light to make the fraction.</source>
        <translation>把几份光加起来，凑出这个分数。</translation>
    </message>
    <message>
        <source>The order matters. Which must come first?</source>
        <translation>顺序很重要。哪个要在前面？</translation>
    </message>
    <message>
        <source>A lens multiplies all that came before it, as if it were in brackets.</source>
        <translation>透镜乘的是它前面的整个结果，就像加了括号。</translation>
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
        <translation>第 %1 关，未解锁</translation>
    </message>
</context>
<context>
    <name>LevelResults</name>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>用了提示，最多得两颗星。</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n mirror(s).</source>
        <translation>
            <numerusform>只用 %n 面镜子就能完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>你的最好成绩！</translation>
    </message>
    <message>
        <source>Nobody could do it with fewer mirrors.</source>
        <translation>没有人能用更少的镜子了。</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>第 %1 波过关！</translation>
    </message>
    <message>
        <source>You have lit the forge!</source>
        <translation>你点亮了工坊！</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>太棒了！</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>全都亮了！</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>时间奖励</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>返回菜单</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>下一波</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>世界</translation>
    </message>
</context>
<context>
    <name>LevelScreen</name>
    <message>
        <source>Score: %1 of %2</source>
        <translation>得分：%1 / %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>LinePad</name>
    <message>
        <source>Less</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>位置 %1 / %2</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Lane %1</source>
        <translation>第 %1 道</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>加一条跑道</translation>
    </message>
</context>
<context>
    <name>LiveScreen</name>
    <message>
        <source>This shows each pupil&apos;s mistakes to whoever can see the screen.</source>
        <translation>这会让看得到屏幕的人都看见每位学生的错误。</translation>
    </message>
    <message>
        <source>Tap the pupils who are to have the lesson.</source>
        <translation>点选要接收课程的学生。</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Eyes on me!</source>
        <translation>看老师！</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>选择课程</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>发送%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Send to a group</source>
        <translation>发给一组</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>还没有作答。</translation>
    </message>
    <message>
        <source>Show who needs help</source>
        <translation>显示谁需要帮助</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Red team</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>黄队</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>绿队</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>紫队</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>橙队</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>The PIN closes Numberyard.</source>
        <translation>输入密码可关闭 Numberyard。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>教师区</translation>
    </message>
    <message>
        <source>Close Numberyard</source>
        <translation>关闭 Numberyard</translation>
    </message>
    <message>
        <source>A note for the teacher</source>
        <translation>给老师的提示</translation>
    </message>
</context>
<context>
    <name>LooksSheet</name>
    <message>
        <source>Diamond beads</source>
        <translation>菱形珠</translation>
    </message>
    <message>
        <source>Round beads</source>
        <translation>圆珠</translation>
    </message>
    <message>
        <source>Square beads</source>
        <translation>方珠</translation>
    </message>
    <message>
        <source>A colour for each place</source>
        <translation>每个数位一种颜色</translation>
    </message>
    <message>
        <source>Colours for heaven and earth</source>
        <translation>上珠下珠不同色</translation>
    </message>
    <message>
        <source>Alternating colours</source>
        <translation>交替的颜色</translation>
    </message>
    <message>
        <source>Plain wood</source>
        <translation>原木</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>数位名称</translation>
    </message>
    <message>
        <source>Resting beads</source>
        <translation>离梁的算珠</translation>
    </message>
    <message>
        <source>Unit dots</source>
        <translation>定位点</translation>
    </message>
    <message>
        <source>Your soroban</source>
        <translation>你的算盘</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>算珠</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>显示什么</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n 档</numerusform>
        </translation>
    </message>
    <message>
        <source>Friend first (−2&#xa0;+5)</source>
        <translation>先拨朋友（−2 +5）</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>LuckSheet</name>
    <message>
        <source>Won: %1 of %2.</source>
        <translation>%2 次中赢了 %1 次。</translation>
    </message>
    <message>
        <source>Fight it 100 times, with Blue&apos;s secret dealt afresh each time. About how many will you win?</source>
        <translation>决斗 100 次，每次都重新抽蓝队藏着的东西。你大约会赢几次？</translation>
    </message>
    <message>
        <source>You said %1, and that is just what to expect.</source>
        <translation>你猜 %1 次，这正是预计的次数。</translation>
    </message>
    <message>
        <source>You said %1. With this chance, expect about %2.</source>
        <translation>你猜 %1 次。按这个概率，预计大约 %2 次。</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>运气还是判断？</translation>
    </message>
    <message>
        <source>These choices mattered most. Tap one to run it 100 times.</source>
        <translation>这些选择最关键。点一个，试验 100 次。</translation>
    </message>
    <message>
        <source>You made no attack in this match.</source>
        <translation>这一局你没有进攻。</translation>
    </message>
    <message>
        <source>Run 100 more</source>
        <translation>再试 100 次</translation>
    </message>
    <message>
        <source>Look at every duel</source>
        <translation>查看每场决斗</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>下一场决斗</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>Lux</name>
    <message>
        <source>Lux, the firefly</source>
        <translation>萤火虫亮亮</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Lines</source>
        <translation>线路</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>My train</source>
        <translation>我的火车</translation>
    </message>
</context>
<context>
    <name>MatchKeys</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>重排</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>准备好了</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Red</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Duel!</source>
        <translation>决斗！</translation>
    </message>
</context>
<context>
    <name>Math Bot</name>
    <message>
        <source>Exactly as I calculated.</source>
        <translation>和我算的一模一样。</translation>
    </message>
    <message>
        <source>My steps are all the same length.</source>
        <translation>我的每一步都一样长。</translation>
    </message>
    <message>
        <source>I shall put this in my notebook.</source>
        <translation>我要把这个记在本子上。</translation>
    </message>
    <message>
        <source>A tidy robot is a speedy robot.</source>
        <translation>整洁的机器人跑得快。</translation>
    </message>
    <message>
        <source>My graph goes up! How thrilling!</source>
        <translation>我的曲线上升了！真激动！</translation>
    </message>
    <message>
        <source>Hmm. This was not in my plan.</source>
        <translation>嗯，这不在我的计划里。</translation>
    </message>
    <message>
        <source>My bow tie is slowing me down.</source>
        <translation>领结拖慢了我。</translation>
    </message>
    <message>
        <source>I stopped to count the daisies.</source>
        <translation>我停下来数了数雏菊。</translation>
    </message>
    <message>
        <source>Recalculating. Please hold.</source>
        <translation>正在重新计算，请稍候。</translation>
    </message>
    <message>
        <source>Did I forget to carry the one?</source>
        <translation>我是不是忘了进位？</translation>
    </message>
    <message>
        <source>Mistakes are how brains grow. I checked.</source>
        <translation>犯错让大脑成长。我验证过。</translation>
    </message>
    <message>
        <source>Tip: read it again, slowly.</source>
        <translation>提示：慢慢地再读一遍。</translation>
    </message>
    <message>
        <source>Tip: make a picture of it in your head.</source>
        <translation>提示：在脑子里把它画出来。</translation>
    </message>
    <message>
        <source>Tip: begin with a part that you know.</source>
        <translation>提示：从你会的部分开始。</translation>
    </message>
    <message>
        <source>Take your time. Careful is clever.</source>
        <translation>慢慢来。细心就是聪明。</translation>
    </message>
    <message>
        <source>I checked twice. You are brilliant.</source>
        <translation>我检查了两遍：你真棒。</translation>
    </message>
    <message>
        <source>Such neat answers! I could cry oil.</source>
        <translation>答得真漂亮！我要流机油了。</translation>
    </message>
    <message>
        <source>Are you secretly a calculator?</source>
        <translation>你其实是计算器吧？</translation>
    </message>
    <message>
        <source>You are off the top of my chart!</source>
        <translation>你冲出我的图表了！</translation>
    </message>
    <message>
        <source>Correct, correct and correct again!</source>
        <translation>对，对，又对了！</translation>
    </message>
    <message>
        <source>Goodness! My spectacles!</source>
        <translation>哎呀！我的眼镜！</translation>
    </message>
    <message>
        <source>Fascinating. I must study that.</source>
        <translation>真有意思。我得研究研究。</translation>
    </message>
    <message>
        <source>You have ruffled my antenna!</source>
        <translation>你把我的天线吹乱了！</translation>
    </message>
    <message>
        <source>After you. Very well worked out.</source>
        <translation>你先请。算得真好。</translation>
    </message>
    <message>
        <source>Oh dear. Now I must redo my sums.</source>
        <translation>糟了，我得重新算了。</translation>
    </message>
    <message>
        <source>Excuse me. Pardon me. Thank you.</source>
        <translation>借过。抱歉。谢谢。</translation>
    </message>
    <message>
        <source>Passing, right on schedule.</source>
        <translation>准时超过。</translation>
    </message>
    <message>
        <source>Left foot, right foot, repeat.</source>
        <translation>左脚，右脚，重复。</translation>
    </message>
    <message>
        <source>Oh my! I am being speedy!</source>
        <translation>哎呀！我跑得真快！</translation>
    </message>
    <message>
        <source>Freshly oiled knees. Do admire them.</source>
        <translation>膝盖刚上过油，请欣赏。</translation>
    </message>
    <message>
        <source>Fifty ahead! I counted them all.</source>
        <translation>领先五十！我都数过了。</translation>
    </message>
    <message>
        <source>You are behind me, yet in front. Curious.</source>
        <translation>你在我后面，又在我前面。奇怪。</translation>
    </message>
    <message>
        <source>Error! Too much brilliance!</source>
        <translation>出错！太厉害了！</translation>
    </message>
    <message>
        <source>One whole lap. I take off my bow tie.</source>
        <translation>整整一圈。我摘下领结致敬。</translation>
    </message>
    <message>
        <source>I shall need a bigger notebook.</source>
        <translation>我需要更大的本子。</translation>
    </message>
    <message>
        <source>Hello again! Lovely weather for sums.</source>
        <translation>又见面了！真是算数的好天气。</translation>
    </message>
    <message>
        <source>My ruler is too short for this gap!</source>
        <translation>我的尺子量不了这么远！</translation>
    </message>
    <message>
        <source>Does not compute! Does not compute!</source>
        <translation>无法计算！无法计算！</translation>
    </message>
    <message>
        <source>Time for plan B. Or C. Or D.</source>
        <translation>该用 B 计划了。或者 C。或者 D。</translation>
    </message>
    <message>
        <source>I believe a screw has come loose.</source>
        <translation>我好像有颗螺丝松了。</translation>
    </message>
    <message>
        <source>I shall catch up by next Tuesday.</source>
        <translation>下星期二我就能追上。</translation>
    </message>
    <message>
        <source>My numbers have gone all wobbly!</source>
        <translation>我的数字都摇晃起来了！</translation>
    </message>
</context>
<context>
    <name>MathMaster</name>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>Exactly so!</source>
        <translation>正是这样！</translation>
    </message>
    <message>
        <source>Sharp work!</source>
        <translation>真机灵！</translation>
    </message>
    <message>
        <source>Masterly!</source>
        <translation>太高明了！</translation>
    </message>
    <message>
        <source>Build the next line from the rain, then check it.</source>
        <translation>用符号雨拼出下一行，再检查。</translation>
    </message>
    <message>
        <source>The sides differ, as they would for any number. The lock is open!</source>
        <translation>两边不相等，换任何数都一样。锁开了！</translation>
    </message>
    <message>
        <source>With the answer put in, both sides are worth the same. The lock is open!</source>
        <translation>代入答案后，两边相等。锁开了！</translation>
    </message>
    <message>
        <source>That number makes the first line true. The lock is open!</source>
        <translation>这个数使第一行成立。锁开了！</translation>
    </message>
    <message>
        <source>There is no %1 in this line.</source>
        <translation>这一行里没有 %1。</translation>
    </message>
    <message>
        <source>This line needs no more of %1.</source>
        <translation>这一行不再需要 %1 了。</translation>
    </message>
    <message>
        <source>Stuck? Try Help.</source>
        <translation>卡住了？试试帮助。</translation>
    </message>
    <message>
        <source>Do the move to the line above.</source>
        <translation>对上一行做这一步。</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>方程大师</translation>
    </message>
    <message>
        <source>Solve for X, open the lock</source>
        <translation>解出 X，打开锁</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Medium too</source>
        <translation>中等二</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>× means times, and ÷ means shared by. Do those now, and copy the rest. The usual slip is to add first.</source>
        <translation>× 是乘，÷ 是除。先算它们，其余照抄。常见错误是先做加法。</translation>
    </message>
    <message>
        <source>What stands before a bracket multiplies everything in it. The usual slip is to forget the second term.</source>
        <translation>括号前的数要乘括号里的每一项。常见错误是漏乘第二项。</translation>
    </message>
    <message>
        <source>× %1 makes every number whole, as × undoes ÷. The usual slip is to miss a term: multiply them all.</source>
        <translation>× %1 能把每个数变成整数，因为 × 抵消 ÷。常见错误是漏掉一项：每项都要乘。</translation>
    </message>
    <message>
        <source>− means take away, so adding %1 undoes it. The usual slip is to take %1 away again.</source>
        <translation>− 是减，所以加 %1 能抵消它。常见错误是再减一次 %1。</translation>
    </message>
    <message>
        <source>+ means add, so taking %1 away undoes it. The usual slip is to change only one side.</source>
        <translation>+ 是加，所以减 %1 能抵消它。常见错误是只改了一边。</translation>
    </message>
    <message>
        <source>%1X means %1 × X, so dividing by %1 leaves X. The usual slip is to take %1 away.</source>
        <translation>%1X 就是 %1 × X，所以除以 %1 就剩下 X。常见错误是减去 %1。</translation>
    </message>
    <message>
        <source>= means that the sides are worth the same, so they can change places. The usual slip is to change a sign too.</source>
        <translation>= 表示两边相等，所以可以互换位置。常见错误是连符号也变了。</translation>
    </message>
    <message>
        <source>Yes, that is the move. Do it in your head, and catch the new line.</source>
        <translation>对，就是这一步。在心里算好，再接住新的一行。</translation>
    </message>
    <message>
        <source>Not yet. Catch a number&apos;s digits from left to right.</source>
        <translation>还没轮到它。一个数的数字要从左到右接。</translation>
    </message>
    <message>
        <source>Frozen! Work the line out first, then catch.</source>
        <translation>冻住了！先想好这一行，再接。</translation>
    </message>
    <message>
        <source>A worm is after a symbol. Tap the worm!</source>
        <translation>虫子盯上了一个符号。快点虫子！</translation>
    </message>
    <message>
        <source>Stolen! Catch that symbol again.</source>
        <translation>被偷了！再接一次那个符号。</translation>
    </message>
    <message>
        <source>Saved it!</source>
        <translation>救下来了！</translation>
    </message>
    <message>
        <source>That key is not used here. Use the digits, X and the signs.</source>
        <translation>这里不用这个键。请用数字、X 和运算符号。</translation>
    </message>
    <message>
        <source>That line is there already. Write a new one.</source>
        <translation>这一行已经有了。写一行新的。</translation>
    </message>
    <message>
        <source>The line is full. Delete something, or check it.</source>
        <translation>这一行满了。删掉一些，或者检查。</translation>
    </message>
    <message>
        <source>Nearly! Now write that number as simply as it goes.</source>
        <translation>快好了！把这个数写成最简形式。</translation>
    </message>
    <message>
        <source>Work out the next line, and catch its symbols.</source>
        <translation>算出下一行，再接住它的符号。</translation>
    </message>
    <message>
        <source>Join numbers with numbers, and X terms with X terms. A sign belongs to the term after it. The usual slip is to lose a minus.</source>
        <translation>常数与常数合并，含 X 的项与含 X 的项合并。符号属于它后面的项。常见错误是漏掉负号。</translation>
    </message>
    <message>
        <source>Good thinking! But %1 × X is written %1X, with no ×.</source>
        <translation>想得对！不过 %1 × X 写作 %1X，不写 ×。</translation>
    </message>
    <message>
        <source>The rain has no decimal point. Write a fraction with ÷, such as 7 ÷ 2.</source>
        <translation>符号雨里没有小数点。用 ÷ 写成分数，例如 7 ÷ 2。</translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>How many?</source>
        <translation>有多少个？</translation>
    </message>
    <message>
        <source>Which number is shown?</source>
        <translation>图中表示的是哪个数？</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>缺了哪个数？</translation>
    </message>
    <message>
        <source>Which sign fits?</source>
        <translation>该填哪个符号？</translation>
    </message>
    <message>
        <source>Put it on the line.</source>
        <translation>在数轴上标出这个数。</translation>
    </message>
    <message>
        <source>Which number is at the arrow?</source>
        <translation>箭头指着哪个数？</translation>
    </message>
    <message>
        <source>Odd or even?</source>
        <translation>是单数还是双数？</translation>
    </message>
    <message>
        <source>Which one matches the picture?</source>
        <translation>哪一个和图相符？</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>多几个？</translation>
    </message>
    <message>
        <source>What is the digit %1 worth?</source>
        <translation>数字 %1 表示多少？</translation>
    </message>
    <message>
        <source>Round to the nearest %1.</source>
        <translation>四舍五入，精确到 %1。</translation>
    </message>
    <message>
        <source>Round to the nearest whole number.</source>
        <translation>四舍五入，保留整数。</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes just before?</source>
        <translation>它前面最近的 %1 的倍数是几？</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes next?</source>
        <translation>它后面最近的 %1 的倍数是几？</translation>
    </message>
    <message>
        <source>Which is a multiple of %1?</source>
        <translation>哪个数是 %1 的倍数？</translation>
    </message>
    <message>
        <source>Which is a factor of %1?</source>
        <translation>哪个数是 %1 的因数？</translation>
    </message>
    <message>
        <source>Which is a prime number?</source>
        <translation>哪个数是质数？</translation>
    </message>
    <message>
        <source>What is the largest factor of both %1 and %2?</source>
        <translation>%1 和 %2 的最大公因数是多少？</translation>
    </message>
    <message>
        <source>What is the smallest multiple of both %1 and %2?</source>
        <translation>%1 和 %2 的最小公倍数是多少？</translation>
    </message>
    <message>
        <source>%1 boxes hold %2 apples each. How many apples are there?</source>
        <translation>有 %1 箱苹果，每箱 %2 个。一共有多少个苹果？</translation>
    </message>
    <message>
        <source>%1 stickers are shared equally by %2 children. How many does each get?</source>
        <translation>把 %1 张贴纸平均分给 %2 个小朋友。每人分到几张？</translation>
    </message>
    <message>
        <source>%1 children get into teams of %2. How many teams are there?</source>
        <translation>%1 个小朋友分组，每 %2 人一组。可以分成几组？</translation>
    </message>
    <message>
        <source>%1 people want a ride. A carriage holds %2. How many carriages are needed?</source>
        <translation>有 %1 人要坐火车，每节车厢坐 %2 人。至少需要几节车厢？</translation>
    </message>
    <message>
        <source>%1 eggs go into boxes of %2. How many boxes are full?</source>
        <translation>有 %1 个鸡蛋，每 %2 个装一盒。能装满几盒？</translation>
    </message>
    <message>
        <source>What fraction is coloured?</source>
        <translation>涂色部分占几分之几？</translation>
    </message>
    <message>
        <source>What percentage is coloured?</source>
        <translation>涂色部分占百分之几？</translation>
    </message>
    <message>
        <source>Write it in its simplest form.</source>
        <translation>化成最简分数。</translation>
    </message>
    <message>
        <source>Write it as a decimal.</source>
        <translation>写成小数。</translation>
    </message>
    <message>
        <source>Write it as a fraction.</source>
        <translation>写成分数。</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 orange. How many are blue?</source>
        <translation>每 %1 颗橙色珠子配 %2 颗蓝色珠子。橙色的有 %3 颗，蓝色的有几颗？</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 in all. How many are blue?</source>
        <translation>每 %1 颗橙色珠子配 %2 颗蓝色珠子。一共有 %3 颗，蓝色的有几颗？</translation>
    </message>
    <message>
        <source>Look for small groups.</source>
        <translation>分成小堆看一看。</translation>
    </message>
    <message>
        <source>A full row is five.</source>
        <translation>一整行是五个。</translation>
    </message>
    <message>
        <source>It is the number next door.</source>
        <translation>就是紧挨着的那个数。</translation>
    </message>
    <message>
        <source>A full frame is ten.</source>
        <translation>摆满一个十格阵就是十。</translation>
    </message>
    <message>
        <source>The further along, the larger.</source>
        <translation>越往右，数越大。</translation>
    </message>
    <message>
        <source>Every jump is the same.</source>
        <translation>每次跳得一样远。</translation>
    </message>
    <message>
        <source>Count the jumps, not the marks.</source>
        <translation>数跳了几格，不要数刻度线。</translation>
    </message>
    <message>
        <source>Make pairs. Is one left over?</source>
        <translation>两个两个配对，有剩下的吗？</translation>
    </message>
    <message>
        <source>Count the boxes that were empty.</source>
        <translation>数一数原来空着的格子。</translation>
    </message>
    <message>
        <source>Start with the larger number, and count on.</source>
        <translation>从大的数开始，接着往下数。</translation>
    </message>
    <message>
        <source>Cross them out, and see what is left.</source>
        <translation>把它们划掉，看看还剩几个。</translation>
    </message>
    <message>
        <source>Fill the ten first.</source>
        <translation>先凑成十。</translation>
    </message>
    <message>
        <source>Go back to the ten first.</source>
        <translation>先减到整十。</translation>
    </message>
    <message>
        <source>Find the gap between them.</source>
        <translation>看看它们相差多少。</translation>
    </message>
    <message>
        <source>Jump the tens, and then the ones.</source>
        <translation>先跳几十，再跳几个。</translation>
    </message>
    <message>
        <source>Jump to the next ten first.</source>
        <translation>先跳到下一个整十数。</translation>
    </message>
    <message>
        <source>Use a fact that you know.</source>
        <translation>想一想你会的算式。</translation>
    </message>
    <message>
        <source>Line up the places. Ten in one place make one in the next.</source>
        <translation>相同数位对齐，满十向前一位进一。</translation>
    </message>
    <message>
        <source>Line up the places. If there are too few, exchange one from the next.</source>
        <translation>相同数位对齐，不够减就从前一位退一。</translation>
    </message>
    <message>
        <source>The parts make the whole.</source>
        <translation>部分合起来就是整体。</translation>
    </message>
    <message>
        <source>Count in equal groups.</source>
        <translation>一组一组地数，每组一样多。</translation>
    </message>
    <message>
        <source>It is the same number twice.</source>
        <translation>就是两个相同的数。</translation>
    </message>
    <message>
        <source>Share it out equally.</source>
        <translation>平均分一分。</translation>
    </message>
    <message>
        <source>Split it into groups that you know.</source>
        <translation>拆成你会算的几部分。</translation>
    </message>
    <message>
        <source>Five groups are half of ten groups.</source>
        <translation>五组是十组的一半。</translation>
    </message>
    <message>
        <source>Take ten groups, and then one group away.</source>
        <translation>先算十组，再去掉一组。</translation>
    </message>
    <message>
        <source>Count how many groups fit.</source>
        <translation>数一数能分成几组。</translation>
    </message>
    <message>
        <source>Make full groups, and see what is left over.</source>
        <translation>一组一组分完，看看还剩几个。</translation>
    </message>
    <message>
        <source>A digit&apos;s place gives its value.</source>
        <translation>数字所在的数位决定它表示多少。</translation>
    </message>
    <message>
        <source>Compare the largest place first.</source>
        <translation>从最高位比起。</translation>
    </message>
    <message>
        <source>Ten of these make one of the next.</source>
        <translation>满十个，就是前一位的一个。</translation>
    </message>
    <message>
        <source>Work out what one step is worth.</source>
        <translation>先算出一格表示多少。</translation>
    </message>
    <message>
        <source>Go to the nearer end. Halfway goes up.</source>
        <translation>离哪头近就取哪头，正中间取大的。</translation>
    </message>
    <message>
        <source>The same three numbers make four facts.</source>
        <translation>同样的三个数能写出四道算式。</translation>
    </message>
    <message>
        <source>Multiply each place, and add them up.</source>
        <translation>每一位分别乘，再加起来。</translation>
    </message>
    <message>
        <source>A factor makes equal groups, with none left over.</source>
        <translation>用因数去分，正好分完，没有剩余。</translation>
    </message>
    <message>
        <source>A multiple is made of full groups, with none left over.</source>
        <translation>倍数正好是整组整组的，没有剩余。</translation>
    </message>
    <message>
        <source>A prime number has no factors but 1 and itself.</source>
        <translation>质数只有 1 和它本身两个因数。</translation>
    </message>
    <message>
        <source>Take the largest chunks first.</source>
        <translation>先分最大的部分。</translation>
    </message>
    <message>
        <source>Count the equal parts in the whole.</source>
        <translation>数一数整体平均分成了几份。</translation>
    </message>
    <message>
        <source>Find one part first.</source>
        <translation>先求出一份是多少。</translation>
    </message>
    <message>
        <source>The parts stay the same size. Count them.</source>
        <translation>每份的大小不变，数一数有几份。</translation>
    </message>
    <message>
        <source>See how many parts make a whole.</source>
        <translation>看看几份能合成一个整体。</translation>
    </message>
    <message>
        <source>It is the same amount, in parts of another size.</source>
        <translation>总量一样，只是每份的大小不同。</translation>
    </message>
    <message>
        <source>Make the parts the same size first.</source>
        <translation>先通分，让每份一样大。</translation>
    </message>
    <message>
        <source>The more parts in a whole, the smaller each is.</source>
        <translation>分的份数越多，每份就越小。</translation>
    </message>
    <message>
        <source>Compare each with a half, or with one whole.</source>
        <translation>分别和一半或 1 比一比。</translation>
    </message>
    <message>
        <source>Cut each part into smaller parts.</source>
        <translation>把每一份再分成更小的几份。</translation>
    </message>
    <message>
        <source>Start from one of the larger unit.</source>
        <translation>先想 1 个大单位是多少个小单位。</translation>
    </message>
    <message>
        <source>Per cent means out of a hundred.</source>
        <translation>百分之几就是一百份里的几份。</translation>
    </message>
    <message>
        <source>Multiply or divide both by the same.</source>
        <translation>两个数同时乘或除以相同的数。</translation>
    </message>
    <message>
        <source>What one gains, the other loses.</source>
        <translation>一个增加多少，另一个就减少多少。</translation>
    </message>
    <message>
        <source>Brackets first, then powers, then multiply or divide, then add or take away.</source>
        <translation>先算括号里的，再算乘方，然后乘除，最后加减。</translation>
    </message>
    <message>
        <source>Count from zero, or by way of it.</source>
        <translation>从 0 数起，或者先数到 0。</translation>
    </message>
    <message>
        <source>Undo the last step first.</source>
        <translation>从最后一步开始倒推。</translation>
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
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>r</source>
        <comment>short for remainder, as in: 17 ÷ 5 = 3 r 2</comment>
        <translation>余</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>a number</comment>
        <translation>单数</translation>
    </message>
    <message>
        <source>even</source>
        <comment>a number</comment>
        <translation>双数</translation>
    </message>
    <message>
        <source>what</source>
        <translation>几</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction, aloud</comment>
        <translation>%2 分之 %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a mixed number, aloud</comment>
        <translation>%1 又 %2</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 的平方</translation>
    </message>
    <message>
        <source>%1 per cent</source>
        <translation>百分之 %1</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>约等于</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>余</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a ratio, aloud: 2 to 3</comment>
        <translation>比</translation>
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
        <translation>%1 加几等于 %2？</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <comment>a sum, aloud</comment>
        <translation>%1 等于几？</translation>
    </message>
    <message>
        <source>Every digit moves one place for each zero.</source>
        <translation>每乘或除以一个十，数字都移动一位。</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Gold medal</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>银牌</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>铜牌</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>奖花</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Device %1</source>
        <translation>设备 %1</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>教室</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>加入教室</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>好</translation>
    </message>
</context>
<context>
    <name>MenuKey</name>
    <message>
        <source>Back to the menu</source>
        <translation>返回菜单</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>闪算</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>方程大师</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Stars: %1/%2</source>
        <translation>星星：%1/%2</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>自编方程</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Back to Welcome</source>
        <translation>返回欢迎页</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>第 %1 课：%2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>闯关</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>最高分：%1</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>还没有最高分</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>工作间</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>自己做一关</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>输入代码</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>班级谜题</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>第一局</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Choose your race</source>
        <translation>选择比赛</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>节奏：%1</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>学具盒</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>口诀测验</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>考级</translation>
    </message>
    <message>
        <source>Anzan</source>
        <translation>珠心算</translation>
    </message>
</context>
<context>
    <name>MessageSheet</name>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>好</translation>
    </message>
</context>
<context>
    <name>ModeKey</name>
    <message>
        <source>Write it</source>
        <translation>自己写</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>选择步骤</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭示</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>ÁÀÂÄÃÅÆÇČÉ ÈÊËĞÍÌÎÏŁÑ ÓÒÔÖÕØŒŞŠ ÚÙÛÜÝŽß</source>
        <extracomment>The keyboard&apos;s second page: at most 10, 10, 9 and 7 to a row. Put your own alphabet here if it is not Latin. A long alphabet may go on over further pages of four such rows.</extracomment>
        <translation>ÁÀÂÄÃÅÆÇČÉ ÈÊËĞÍÌÎÏŁÑ ÓÒÔÖÕØŒŞŠ ÚÙÛÜÝŽß</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>大写字母</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>带重音的字母</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>The system&apos;s keyboard, for other scripts</source>
        <translation>系统键盘，可输入汉字</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>布</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>剪刀</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>替身</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>陷阱</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>What number is this?</source>
        <translation>这是多少？</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>拨出 %1</translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>一共是多少？</translation>
    </message>
    <message>
        <source>Add them up!</source>
        <translation>加起来！</translation>
    </message>
    <message>
        <source>Only beads at the bar count. A heaven bead is worth 5 and an earth bead 1.</source>
        <translation>只有靠梁的算珠才算数。上珠表示 5，下珠表示 1。</translation>
    </message>
    <message>
        <source>Tap or slide the beads. Sweep along the bar to clear.</source>
        <translation>点或拨动算珠。沿着梁划一下可以清盘。</translation>
    </message>
    <message>
        <source>Make it on the beads, then press Check.</source>
        <translation>在算盘上拨出来，再按检查。</translation>
    </message>
    <message>
        <source>The beads show %1.</source>
        <translation>算珠表示 %1。</translation>
    </message>
    <message>
        <source>The beads began at %1.</source>
        <translation>算珠是从 %1 开始的。</translation>
    </message>
    <message>
        <source>Work the sum on the beads, then press Check.</source>
        <translation>在算盘上算一算，再按检查。</translation>
    </message>
    <message>
        <source>Type the total.</source>
        <translation>输入得数。</translation>
    </message>
    <message>
        <source>Add each number as it comes.</source>
        <translation>来一个数，加一个数。</translation>
    </message>
    <message>
        <source>Watch the numbers, and add them in your head.</source>
        <translation>看着这些数，在心里加起来。</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>只有靠梁的算珠才算数。</translation>
    </message>
    <message>
        <source>The beads at the bar make %1.</source>
        <translation>靠梁的算珠是 %1。</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>不是 %1。</translation>
    </message>
    <message>
        <source>Press the gold keys.</source>
        <translation>按金色的键。</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>得数是 %1。</translation>
    </message>
    <message>
        <source>The beads at the bar make %1 = %2.</source>
        <translation>靠梁的算珠是 %1 = %2。</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>就是这样！</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>完全正确！</translation>
    </message>
    <message>
        <source>You&apos;ve got it!</source>
        <translation>你会了！</translation>
    </message>
    <message>
        <source>That is the answer!</source>
        <translation>这就是答案！</translation>
    </message>
    <message>
        <source>Press Next to try it.</source>
        <translation>按“下一个”试一试。</translation>
    </message>
    <message>
        <source>Not quite. Look at the %1 rod.</source>
        <translation>还差一点。看看%1这一档。</translation>
    </message>
    <message>
        <source>Follow the arrows to put it right.</source>
        <translation>跟着箭头把它改对。</translation>
    </message>
    <message>
        <source>What are the beads at the bar worth? Type the number.</source>
        <translation>靠梁的算珠是多少？输入这个数。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Picture the beads, move them in your head, and type the total.</source>
        <translation>想象算珠，在脑中拨动，再输入总数。</translation>
    </message>
    <message>
        <source>Move the beads even where you cannot see them, and type the total.</source>
        <translation>看不见算珠也照样拨，再输入总数。</translation>
    </message>
    <message>
        <source>Round to three decimal places, if there are more.</source>
        <translation>超过三位小数时，保留三位。</translation>
    </message>
    <message>
        <source>Type the answer, and then any remainder.</source>
        <translation>输入答案，有余数再输入余数。</translation>
    </message>
    <message>
        <source>Work it on the beads, then type the answer.</source>
        <translation>在算盘上算，再输入答案。</translation>
    </message>
    <message>
        <source>Pinch: %1.</source>
        <translation>两指齐合：%1。</translation>
    </message>
    <message>
        <source>Your first finger brings earth beads down.</source>
        <translation>用食指把下珠拨下来。</translation>
    </message>
    <message>
        <source>Your first finger moves the heaven bead.</source>
        <translation>用食指拨上珠。</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up.</source>
        <translation>用拇指把下珠往上推。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>减 %1。</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>加 %1。</translation>
    </message>
    <message>
        <source>Right answer! But the beads did not get there.</source>
        <translation>答对了！但算珠没有拨到这个数。</translation>
    </message>
    <message>
        <source>Next time, work all of it on the beads.</source>
        <translation>下次请全程用算珠来算。</translation>
    </message>
    <message>
        <source>Right answer! But a soroban is worked from the left.</source>
        <translation>答对了！不过算盘要从左边算起。</translation>
    </message>
    <message>
        <source>Next time, begin with %1.</source>
        <translation>下次先算 %1。</translation>
    </message>
    <message>
        <source>Right answer! But the beads took a detour.</source>
        <translation>答对了！不过算珠绕了弯路。</translation>
    </message>
    <message>
        <source>The short way is %1.</source>
        <translation>简便的拨法是 %1。</translation>
    </message>
</context>
<context>
    <name>NewYearPage</name>
    <message>
        <source>New school year</source>
        <translation>新学年</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>所有班级</translation>
    </message>
    <message>
        <source>Begin the new year</source>
        <translation>开始新学年</translation>
    </message>
    <message>
        <source>Every child keeps their records. Last year&apos;s plan is cleared. One Undo takes it all back.</source>
        <translation>每位学生的记录都会保留，上学年的计划会清空。撤销一次即可全部还原。</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>A note for the teacher</source>
        <translation>给老师的提示</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>好</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The damaged file is kept as %1</source>
        <translation>损坏的文件保留为 %1</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and have been rebuilt from the last backup and all that could still be read.</source>
        <translation>记录已损坏或丢失，现已根据最近的备份和仍可读取的内容重建。</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and no backup could be read, so new ones have been started.</source>
        <translation>记录已损坏或丢失，且没有可读取的备份，因此已新建记录。</translation>
    </message>
    <message>
        <source>Update Numberyard on this device. Some records come from a newer one: they are kept and passed on, but cannot be shown here.</source>
        <translation>请更新这台设备上的 Numberyard。有些记录来自较新的版本：它们会被保留并传递，但无法在这里显示。</translation>
    </message>
    <message>
        <source>An erased pupil may still be in %1 (%2). Delete that file, or make it writable.</source>
        <translation>已删除的学生可能仍在 %1 中（%2）。请删除该文件，或允许写入。</translation>
    </message>
    <message>
        <source>Another computer&apos;s latest work is missing here: %1 cannot be read (%2).</source>
        <translation>这里缺少另一台电脑的最新记录：无法读取 %1（%2）。</translation>
    </message>
    <message>
        <source>The automatic backup %1 cannot be written (%2).</source>
        <translation>无法写入自动备份 %1（%2）。</translation>
    </message>
    <message>
        <source>Nothing is being saved: these records come from a newer Numberyard, and have been left untouched. Update Numberyard to use %1</source>
        <translation>现在不会保存任何内容：这些记录来自更新版的 Numberyard，没有被改动。请更新 Numberyard 以使用 %1</translation>
    </message>
    <message>
        <source>The records in %1 cannot be read just now (%2). Numberyard keeps trying, and the games still work.</source>
        <translation>暂时无法读取 %1 中的记录（%2）。Numberyard 会继续尝试，游戏仍可使用。</translation>
    </message>
    <message>
        <source>Nothing is being saved: the folder %1 cannot be written to (%2). The games still work.</source>
        <translation>现在不会保存任何内容：无法写入文件夹 %1（%2）。游戏仍然可以玩。</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>What the class sees</source>
        <translation>学生看到的内容</translation>
    </message>
    <message>
        <source>Pace of the race: %1</source>
        <translation>赛跑的节奏：%1</translation>
    </message>
    <message>
        <source>Tap a row to hide it from this class, or to show it again.</source>
        <translation>点一行可对本班隐藏或重新显示。</translation>
    </message>
</context>
<context>
    <name>OptionsSheet</name>
    <message>
        <source>Pace: %1</source>
        <translation>节奏：%1</translation>
    </message>
    <message>
        <source>It finds your speed, race by race.</source>
        <translation>它会一场一场找到你的速度。</translation>
    </message>
    <message>
        <source>Seconds for each question: about %1</source>
        <translation>每题大约 %1 秒</translation>
    </message>
    <message>
        <source>Show the number as</source>
        <translation>数的显示方式</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>每题计时</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>High score: %1, at wave %2, on %3</source>
        <translation>最高分：%1，第 %2 波，%3</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>还没有最高分</translation>
    </message>
    <message>
        <source>Open all levels</source>
        <translation>解锁所有关卡</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Clear the high score</source>
        <translation>清除最高分</translation>
    </message>
    <message>
        <source>Yes, clear it</source>
        <translation>确定清除</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>符号雨的速度</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>Problems in a round: %1</source>
        <translation>每轮题数：%1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>虫子</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>概率教练</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Weapons show for %1 s</source>
        <translation>武器显示 %1 秒</translation>
    </message>
    <message>
        <source>The coach asks first</source>
        <translation>教练先提问</translation>
    </message>
    <message>
        <source>Or until Ready</source>
        <translation>或等到准备好</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>回合计时</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>回合不计时</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>每回合 %1 秒</translation>
    </message>
</context>
<context>
    <name>PaceKey</name>
    <message>
        <source>Auto</source>
        <extracomment>Short for &quot;automatic&quot;; and a number of seconds.</extracomment>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>PaceKeys</name>
    <message>
        <source>Pace</source>
        <translation>节奏</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>The train is on its way.</source>
        <translation>火车马上就到。</translation>
    </message>
    <message>
        <source>This browser is too old for Numberyard. Update it, or try another.</source>
        <translation>此浏览器版本太旧，无法运行 Numberyard。请更新或换一个浏览器。</translation>
    </message>
    <message>
        <source>Numberyard has stopped, or could not be loaded. Tap to try again.</source>
        <translation>Numberyard 已停止或无法加载。点一下重试。</translation>
    </message>
    <message>
        <source>Numberyard is open in another tab. Go back to that one, or close it.</source>
        <translation>Numberyard 已在另一个标签页中打开。请回到那个标签页，或将它关闭。</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. This page goes on trying.</source>
        <translation>现在连不上学校的服务器。本页会继续尝试。</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>家庭作业</translation>
    </message>
    <message>
        <source>Type the code on your card</source>
        <translation>输入你卡片上的代码</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>I am a teacher</source>
        <translation>我是老师</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>教职员</translation>
    </message>
    <message>
        <source>The school&apos;s short name</source>
        <translation>学校简称</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>A new password, of at least 10 characters</source>
        <translation>新密码，至少 10 个字符</translation>
    </message>
    <message>
        <source>The new password again</source>
        <translation>再输入一次新密码</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>修改我的密码</translation>
    </message>
    <message>
        <source>I have a homework card</source>
        <translation>我有作业卡</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Forget my card on this device</source>
        <translation>在这台设备上忘记我的卡</translation>
    </message>
    <message>
        <source>That card does not work. Check the code, or ask your teacher for a new card.</source>
        <translation>这张卡不能用。请检查代码，或请老师给你一张新卡。</translation>
    </message>
    <message>
        <source>That name and password do not match. Whoever runs the server can reset your password.</source>
        <translation>用户名和密码不匹配。服务器管理员可以重置你的密码。</translation>
    </message>
    <message>
        <source>Now choose a password of your own.</source>
        <translation>现在请设置你自己的密码。</translation>
    </message>
    <message>
        <source>The new password is too short.</source>
        <translation>新密码太短。</translation>
    </message>
    <message>
        <source>The two new passwords are not the same.</source>
        <translation>两次输入的新密码不一样。</translation>
    </message>
    <message>
        <source>Too many wrong tries. Minutes to wait: %1.</source>
        <translation>错误次数太多。请等待 %1 分钟。</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. Try again in a minute.</source>
        <translation>现在连不上学校的服务器。请一分钟后再试。</translation>
    </message>
    <message>
        <source>You have been signed out. Sign in again.</source>
        <translation>你已退出登录。请重新登录。</translation>
    </message>
    <message>
        <source>Passwords and homework cards work only at this server&apos;s https:// address.</source>
        <translation>密码和作业卡只能在这台服务器的 https:// 地址上使用。</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything. Allow this site&apos;s data.</source>
        <translation>这个浏览器不允许本页保存任何内容。请允许本网站的数据。</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Pages</source>
        <translation>翻页</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
</context>
<context>
    <name>PaletteSheet</name>
    <message>
        <source>Choose a piece</source>
        <translation>选一个部件</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Find X. Write one step on each line, and do the same to both sides.</source>
        <translation>求 X。每行写一步，两边做同样的运算。</translation>
    </message>
    <message>
        <source>One way to work each. Other steps are right too, if both sides stay equal.</source>
        <translation>每题给出一种解法。只要两边保持相等，别的步骤也对。</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>错在这里。</translation>
    </message>
    <message>
        <source>Solve each equation. Write one step on each line, and do the same to both sides.</source>
        <translation>解方程。每行写一步，等号两边做同样的运算。</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>Mirrors to draw: %1</source>
        <translation>要画的镜子：%1</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>One mirror</source>
        <translation>一面镜子</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Draw mirrors in empty squares so that light reaches every crystal, then draw the beams. Light passes through crystals, but not through blocks.</source>
        <translation>在空格里画镜子，让光照到每颗水晶，再画出光线。光能穿过水晶，但不能穿过方块。</translation>
    </message>
    <message>
        <source>One way to solve each. To check another way, type the puzzle&apos;s code into %1.</source>
        <translation>每题给出一种解法。要检查别的解法，请在%1里输入谜题的代码。</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>镜子谜题</translation>
    </message>
    <message>
        <source>Only the beads pushed to the bar count. The top bead is worth 5, and each lower bead is worth 1. Write each rod&apos;s digit in its box.</source>
        <translation>只有靠梁的算珠才算数。上珠表示 5，每颗下珠表示 1。把每一档的数字写在方框里。</translation>
    </message>
    <message>
        <source>The usual slip is to count the top bead as 1.</source>
        <translation>常见错误是把上珠当作 1。</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>%1 以内</translation>
    </message>
    <message>
        <source>Read the abacus</source>
        <translation>读算盘</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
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
        <translation>学号</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>有提示</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>错误类型</translation>
    </message>
    <message>
        <source>As asked</source>
        <translation>原题</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Slip in words</source>
        <translation>错误说明</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>算式</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>已掌握</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>for learning</source>
        <translation>学会了</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 项</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>答对题数</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>练习天数</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>教师</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>for working hard at maths</source>
        <translation>努力学习数学，特此表扬</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>奖状</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>英格兰</translation>
    </message>
    <message>
        <source>Write the missing number in each box. Say the whole fact as you go.</source>
        <translation>在方框里填上缺少的数。边写边把整道算式读出来。</translation>
    </message>
    <message>
        <source>A fact that needs more practice comes up more than once.</source>
        <translation>需要多练的算式会出现不止一次。</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>乘法</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>除法</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>乘法和除法</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>口诀</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>My own facts</source>
        <translation>我的算式</translation>
    </message>
    <message>
        <source>Chosen tables</source>
        <translation>所选口诀</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>口算</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>It is too early to say. The picture will grow with every game.</source>
        <translation>现在下结论还太早。每玩一次，这张图就会更丰富。</translation>
    </message>
    <message>
        <source>These questions are a stretch just now. A little practice, often, will help.</source>
        <translation>这些题现在还有点难。经常练一小会儿就会有帮助。</translation>
    </message>
    <message>
        <source>I am doing about as well as at first. The games bring harder questions as I learn.</source>
        <translation>我的表现和开始时差不多。我学得越多，游戏出的题就越难。</translation>
    </message>
    <message>
        <source>I am doing better than at first. The practice is working!</source>
        <translation>我比开始时进步了，练习真有用！</translation>
    </message>
    <message>
        <source>Curriculum codes: Common Core (USA), then England.</source>
        <translation>课程代码：Common Core（美国），然后是英格兰。</translation>
    </message>
    <message>
        <source>Curriculum codes: %1.</source>
        <translation>课标代码：%1。</translation>
    </message>
    <message>
        <source>Where I am on the railway</source>
        <translation>我在铁路上的位置</translation>
    </message>
    <message>
        <source>for a fact</source>
        <translation>每道算式</translation>
    </message>
    <message>
        <source>out of 25</source>
        <translation>满分 25</translation>
    </message>
    <message>
        <source>My maths</source>
        <translation>我的数学</translation>
    </message>
    <message>
        <source>My journey is about to begin</source>
        <translation>我的旅程就要开始了</translation>
    </message>
    <message>
        <source>After a few games, this page will show what I know and how I am getting on.</source>
        <translation>玩几次之后，这一页会显示我会了什么、进步得怎样。</translation>
    </message>
    <message>
        <source>%1 of %2 fluent</source>
        <translation>熟练 %1 / %2</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>已学会</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>正在学</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>未问过</translation>
    </message>
    <message>
        <source>The topic that I practised last</source>
        <translation>我最近练习的主题</translation>
    </message>
    <message>
        <source>Sat: %1</source>
        <translation>参加人数：%1</translation>
    </message>
    <message>
        <source>None sat yet</source>
        <translation>还没人参加</translation>
    </message>
    <message>
        <source>Progress in maths</source>
        <translation>数学学习进展</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>练习人数</translation>
    </message>
    <message>
        <source>Pupils with an answer in these dates. Each figure is their mean.</source>
        <translation>这段时间作答过的学生。各项数字是他们的平均值。</translation>
    </message>
    <message>
        <source>Sat</source>
        <extracomment>How many pupils sat a test. It heads a narrow column.</extracomment>
        <translation>人数</translation>
    </message>
    <message>
        <source>The pupils in that score. Their first check is beside their last, if half or more sat two.</source>
        <translation>计入该分数的学生。若至少一半测过两次，则并列显示首次和末次成绩。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>人均分钟</translation>
    </message>
    <message>
        <source>+%1 slowly</source>
        <translation>另有 %1 个较慢</translation>
    </message>
    <message>
        <source>Three facts to practise at home</source>
        <translation>在家练习的三道算式</translation>
    </message>
    <message>
        <source>Two minutes a day is plenty. Say each fact together, cover one number, and take turns to ask. Praise the trying as much as the answer.</source>
        <translation>每天两分钟就够了。一起读每道算式，遮住一个数，轮流提问。努力和答对一样值得表扬。</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>第 %1 号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Write each answer in its box. Ring a choice, or draw an arrow on a line.</source>
        <translation>把答案写在方框里。选择题圈出答案，数轴题画上箭头。</translation>
    </message>
    <message>
        <source>An equal answer is right too, unless the question asks for one form.</source>
        <translation>除非题目指定了形式，相等的答案也算对。</translation>
    </message>
    <message>
        <source>Too few answers yet</source>
        <translation>作答还太少</translation>
    </message>
    <message>
        <source>%1, week by week</source>
        <translation>每周%1</translation>
    </message>
    <message>
        <source>No answers between these dates</source>
        <translation>这段时间没有作答</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Then I tap</source>
        <translation>然后我点</translation>
    </message>
    <message>
        <source>This card opens only my games. Keep it at home.</source>
        <translation>这张卡只能打开我的游戏。请放在家里。</translation>
    </message>
    <message>
        <source>Scan the square, or open %1 and type:</source>
        <translation>扫描方块，或打开 %1 并输入：</translation>
    </message>
    <message>
        <source>Cut along the dashes. Each child keeps their own card.</source>
        <translation>沿虚线剪开。每位学生保管自己的卡片。</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>登录卡</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>作业卡</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Kyu certificate</source>
        <translation>考级证书</translation>
    </message>
</context>
<context>
    <name>PaperMarks</name>
    <message>
        <source>Time left: %1</source>
        <translation>剩余时间：%1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
</context>
<context>
    <name>PaperResults</name>
    <message>
        <source>You passed!</source>
        <translation>你通过了！</translation>
    </message>
    <message>
        <source>Not yet. Keep practising!</source>
        <translation>还差一点，继续练习！</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s) for this belt</source>
        <translation>
            <numerusform>再得 %n 分就能拿到这条腰带</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>加减算</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>乘算</translation>
    </message>
    <message>
        <source>Quotients</source>
        <translation>除算</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>返回菜单</translation>
    </message>
    <message>
        <source>Mend mistakes</source>
        <translation>订正错题</translation>
    </message>
    <message>
        <source>Your belts</source>
        <translation>你的腰带</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>皮球</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>小船</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>鼓</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>风筝</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Have a little rest. Your teacher can help.</source>
        <translation>休息一下吧，老师可以帮你。</translation>
    </message>
    <message>
        <source>Now your next picture.</source>
        <translation>再点下一张图片。</translation>
    </message>
    <message>
        <source>Not quite. Try your two pictures again.</source>
        <translation>不太对，再点一次你的两张图片。</translation>
    </message>
    <message>
        <source>Tap your two pictures.</source>
        <translation>点你的两张图片。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Your last game, or the lesson?</source>
        <translation>继续上次的游戏，还是上课？</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>上课</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>Photon</name>
    <message>
        <source>Let me check…</source>
        <translation>让我看看…</translation>
    </message>
    <message>
        <source>Lasers stand on the edge.</source>
        <translation>激光要放在边上。</translation>
    </message>
    <message>
        <source>The file is too big to be a level.</source>
        <translation>文件太大，不是关卡。</translation>
    </message>
    <message>
        <source>Photon Forge</source>
        <translation>光子工坊</translation>
    </message>
    <message>
        <source>Bend the light. Wake the crystals!</source>
        <translation>让光转弯，唤醒水晶！</translation>
    </message>
    <message>
        <source>A level has %1 to %2 rows, one a line. This has %3.</source>
        <translation>关卡要有 %1 到 %2 排，每行一排。这个有 %3 排。</translation>
    </message>
    <message>
        <source>A level is square. This has %1 rows, but row %2 has %3 cells.</source>
        <translation>关卡是正方形的。这个有 %1 排，但第 %2 排有 %3 格。</translation>
    </message>
    <message>
        <source>The level needs a laser on its edge.</source>
        <translation>关卡的边上需要一个激光。</translation>
    </message>
    <message>
        <source>The level needs a crystal to light.</source>
        <translation>关卡需要一颗水晶。</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <translation>请先输入代码。</translation>
    </message>
    <message>
        <source>Codes have only digits and the letters A to Z, and never U.</source>
        <translation>代码只有数字和字母 A 到 Z，而且没有 U。</translation>
    </message>
    <message>
        <source>That code needs a newer Numberyard.</source>
        <translation>这个代码需要更新版的 Numberyard。</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>代码有错。请检查每个字母和数字。</translation>
    </message>
    <message>
        <source>This level cannot be won. Light cannot reach every crystal at once.</source>
        <translation>这一关无法通过。光不能同时照到所有水晶。</translation>
    </message>
    <message>
        <source>This level is too big to check. Try fewer crystals, or more blocks.</source>
        <translation>这一关太大，无法检查。试试少放水晶，或多放方块。</translation>
    </message>
    <message>
        <source>Every crystal is lit already. Move one out of the light.</source>
        <translation>水晶已经全亮了。把一颗移到光的外面。</translation>
    </message>
    <message>
        <source>It can be won! Par is %1.</source>
        <translation>可以通过！标准数是 %1。</translation>
    </message>
    <message>
        <source>Light every crystal, with as few mirrors as you can.</source>
        <translation>用尽量少的镜子点亮每颗水晶。</translation>
    </message>
    <message>
        <source>Take this mirror away.</source>
        <translation>拿走这面镜子。</translation>
    </message>
    <message>
        <source>Turn this mirror.</source>
        <translation>转动这面镜子。</translation>
    </message>
    <message>
        <source>Try a mirror here.</source>
        <translation>试试在这里放镜子。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>bolted mirror</source>
        <translation>固定的镜子</translation>
    </message>
    <message>
        <source>splitter</source>
        <translation>分光镜</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>滤光片</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 (counting from 1) is not a piece.</source>
        <translation>第 %2 行第 %3 列（从 1 数起）的“%1”不是部件。</translation>
    </message>
    <message>
        <source>The laser in row %1, column %2 (counting from 1) must be on the edge and fire inward.</source>
        <translation>第 %1 行第 %2 列（从 1 数起）的激光必须在边上，并朝里发射。</translation>
    </message>
    <message>
        <source>Let there be light!</source>
        <translation>亮起来吧！</translation>
    </message>
</context>
<context>
    <name>PhotonGame</name>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>End the run?</source>
        <translation>结束本轮？</translation>
    </message>
</context>
<context>
    <name>PhotonLesson</name>
    <message>
        <source>Worlds</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>数字无尽</translation>
    </message>
    <message>
        <source>Photon Forge&apos;s worlds: %1 of %2 levels</source>
        <translation>光子工坊的世界：%1 / %2 关</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>各自的下一个</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>班级谜题</translation>
    </message>
    <message>
        <source>Class puzzle %1</source>
        <translation>班级谜题 %1</translation>
    </message>
    <message>
        <source>There are none yet. Make them in Photon Forge&apos;s Workshop.</source>
        <translation>还没有。请在光子工坊的工作间里制作。</translation>
    </message>
    <message>
        <source>Show me: mirrors</source>
        <translation>亮答案：镜子</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Which class?</source>
        <translation>哪个班？</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Your picture will be here once your teacher has added your class.</source>
        <translation>老师添加了你的班级以后，你的图片就会在这里。</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
</context>
<context>
    <name>PinGate</name>
    <message>
        <source>This is for a teacher.</source>
        <translation>这是给老师用的。</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>好</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>设置教师密码</translation>
    </message>
    <message>
        <source>Choose a cover PIN</source>
        <translation>设置代课密码</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>再输一次</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>教师密码</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>请稍候</translation>
    </message>
    <message>
        <source>4 to 12 digits. A cover teacher can look with it, but change nothing.</source>
        <translation>4 到 12 位数字。代课教师可用它查看，但不能更改。</translation>
    </message>
    <message>
        <source>4 to 12 digits. It guards the kiosk and the teacher&apos;s controls.</source>
        <translation>4 到 12 位数字。用来保护展台模式和教师的功能。</translation>
    </message>
    <message>
        <source>Type the same PIN again.</source>
        <translation>再输入一次同样的密码。</translation>
    </message>
    <message>
        <source>Type the old PIN first.</source>
        <translation>请先输入旧密码。</translation>
    </message>
    <message>
        <source>No PIN will work until the records can be read.</source>
        <translation>在能读取记录之前，任何密码都无效。</translation>
    </message>
    <message>
        <source>No PIN will work until the policy file is mended.</source>
        <translation>策略文件改好之前，任何密码都无效。</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>错误次数太多。请等 %n 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>A PIN has at least 4 digits.</source>
        <translation>密码至少要 4 位。</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>密码不对。</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>两次不一样。请重新开始。</translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN and the cover PIN must differ.</source>
        <translation>教师密码和代课密码不能相同。</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>ones</source>
        <translation>个位</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>十位</translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation>百位</translation>
    </message>
    <message>
        <source>thousands</source>
        <translation>千位</translation>
    </message>
    <message>
        <source>ten thousands</source>
        <translation>万位</translation>
    </message>
    <message>
        <source>hundred thousands</source>
        <translation>十万位</translation>
    </message>
    <message>
        <source>millions</source>
        <translation>百万位</translation>
    </message>
    <message>
        <source>ten millions</source>
        <translation>千万位</translation>
    </message>
    <message>
        <source>hundred millions</source>
        <translation>亿位</translation>
    </message>
    <message>
        <source>billions</source>
        <translation>十亿位</translation>
    </message>
    <message>
        <source>ten billions</source>
        <translation>百亿位</translation>
    </message>
    <message>
        <source>hundred billions</source>
        <translation>千亿位</translation>
    </message>
    <message>
        <source>trillions</source>
        <translation>万亿位</translation>
    </message>
    <message>
        <source>ten trillions</source>
        <translation>十万亿位</translation>
    </message>
    <message>
        <source>hundred trillions</source>
        <translation>百万亿位</translation>
    </message>
    <message>
        <source>quadrillions</source>
        <translation>千万亿位</translation>
    </message>
    <message>
        <source>ten quadrillions</source>
        <translation>亿亿位</translation>
    </message>
    <message>
        <source>hundred quadrillions</source>
        <translation>十亿亿位</translation>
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
        <translation>亿</translation>
    </message>
    <message>
        <source>B</source>
        <translation>十亿</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>百亿</translation>
    </message>
    <message>
        <source>HB</source>
        <translation>千亿</translation>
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
        <translation>个</translation>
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
        <translation>学生登录后点“出发”，就开始做作业。</translation>
    </message>
    <message>
        <source>The week before</source>
        <translation>上一周</translation>
    </message>
    <message>
        <source>The week after</source>
        <translation>下一周</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>沿用上周</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>实时视图</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建课程</translation>
    </message>
    <message>
        <source>Only play that Go began for this assignment counts towards it.</source>
        <translation>只有点“出发”为这项作业开始的练习才计入。</translation>
    </message>
    <message>
        <source>Tap an assignment to see who has done it.</source>
        <translation>点一项作业，查看谁已完成。</translation>
    </message>
</context>
<context>
    <name>PlayBench</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Par</source>
        <translation>标准数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
</context>
<context>
    <name>PlayKeys</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n 次提示</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>按住查看</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Lock: %1 of %2 open</source>
        <translation>锁：已开 %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>The child passes over a question that they have not been taught.</extracomment>
        <translation>还不会</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>镜子</translation>
    </message>
</context>
<context>
    <name>PlayersSheet</name>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>PlotDemonstration</name>
    <message>
        <source>Find where the mirror must go. Choose how far across it is, then how far up, and place it. Tap a mirror to turn it.</source>
        <translation>找出镜子该放的位置。先选横向多远，再选向上多远，然后放置。点一下镜子可以转动它。</translation>
    </message>
</context>
<context>
    <name>PlotPad</name>
    <message>
        <source>Across</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>放置于 %1</translation>
    </message>
</context>
<context>
    <name>PolicyWords</name>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>无法读取（%1）。</translation>
    </message>
    <message>
        <source>It is not a short plain text. Save it again from a text editor.</source>
        <translation>它不是简短的纯文本。请用文本编辑器重新保存。</translation>
    </message>
    <message>
        <source>Line %1 is not of the form name = value.</source>
        <translation>第 %1 行不是“名称 = 值”的形式。</translation>
    </message>
    <message>
        <source>Line %1: there is no setting called &quot;%2&quot;.</source>
        <translation>第 %1 行：没有名为“%2”的设置。</translation>
    </message>
    <message>
        <source>Line %1: %2 has already been given another value.</source>
        <translation>第 %1 行：%2 已经有另一个值了。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be one of %3.</source>
        <translation>第 %1 行：%2 必须是 %3 之一。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be 4 to 12 digits, or their hash.</source>
        <translation>第 %1 行：%2 必须是 4 到 12 位数字，或它们的散列值。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to 600.</source>
        <translation>第 %1 行：%2 必须是 0 到 600 的整数。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a folder on this kind of system.</source>
        <translation>第 %1 行：%2 必须是这种系统上的文件夹。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole invitation, on one line.</source>
        <translation>第 %1 行：%2 必须是写在一行里的完整邀请。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be an address, such as 192.168.1.20.</source>
        <translation>第 %1 行：%2 必须是地址，例如 192.168.1.20。</translation>
    </message>
    <message>
        <source>Line %1: the file is not a translation that can be read (%2).</source>
        <translation>第 %1 行：该文件不是可读取的翻译（%2）。</translation>
    </message>
    <message>
        <source>Line %1: these lines of the translation have lost or gained a placeholder, and are not used: %2.</source>
        <translation>第 %1 行：翻译中的这些行缺少或多出了占位符，未被使用：%2。</translation>
    </message>
    <message>
        <source>Line %1: the variable %2 is not set.</source>
        <translation>第 %1 行：变量 %2 没有设置。</translation>
    </message>
    <message>
        <source>The policy file %1 is ignored, because no administrator owns it.</source>
        <translation>策略文件 %1 不属于管理员，已被忽略。</translation>
    </message>
    <message>
        <source>The policy file %1 needs mending.</source>
        <translation>策略文件 %1 需要修改。</translation>
    </message>
    <message>
        <source>Further bad lines: %1.</source>
        <translation>其他有错的行：%1。</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Read the beads</source>
        <translation>读算珠</translation>
    </message>
    <message>
        <source>Make a number</source>
        <translation>拨一个数</translation>
    </message>
    <message>
        <source>Easy sums</source>
        <translation>简单算式</translation>
    </message>
    <message>
        <source>Friends of 5</source>
        <translation>凑五</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>凑十</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>所有算式</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>加法</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>减法</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>加减都有</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Ten questions, with no arrows unless you ask. The ones you find tricky come more often.</source>
        <translation>十道题，你不要就不显示箭头。你觉得难的会多出现几次。</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>数的大小</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n 位数</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>加减算</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>乘法</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>除法</translation>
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
        <translation>每名学生一张，印有姓名。答案在最后。</translation>
    </message>
    <message>
        <source>One page for each pupil, to send home.</source>
        <translation>每位学生一页，可带回家。</translation>
    </message>
    <message>
        <source>Cards to cut out, each with a child&apos;s name, picture and any picture password.</source>
        <translation>可剪下的卡片，印有学生的姓名、图片和图片密码（如有）。</translation>
    </message>
    <message>
        <source>Each names the topics that the child learnt between these dates.</source>
        <translation>每张都列出孩子在这段日期内学会的主题。</translation>
    </message>
    <message>
        <source>Each card opens one child&apos;s own games at home, in a browser. Tap a child to withdraw theirs.</source>
        <translation>每张卡可在家用浏览器打开一个孩子自己的游戏。点按孩子可撤回其卡片。</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>保存为 PDF</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Years</source>
        <translation>年级</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Is it working</source>
        <translation>练习有效吗</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>校长简报</translation>
    </message>
    <message>
        <source>Each pair is the baseline at the start of these dates, and the figure at their end.</source>
        <translation>每对数字是这段时间的起点和结束时的水平。</translation>
    </message>
    <message>
        <source>A small rise can be luck, and is still Steady.</source>
        <translation>小幅上升可能只是运气，仍算作平稳。</translation>
    </message>
</context>
<context>
    <name>PupilBand</name>
    <message>
        <source>Next pupil</source>
        <translation>下一位</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>不是我</translation>
    </message>
</context>
<context>
    <name>PupilOverview</name>
    <message>
        <source>Times tables</source>
        <translation>乘法口诀</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>Rounds</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>作答：%1</translation>
    </message>
    <message>
        <source>Somebody else played it</source>
        <translation>这是别人玩的</translation>
    </message>
    <message>
        <source>Every answer of this round, in order.</source>
        <translation>这一局的全部作答，按顺序排列。</translation>
    </message>
    <message>
        <source>Tap an answer to see its whole round.</source>
        <translation>点一条作答，查看整局。</translation>
    </message>
    <message>
        <source>Tap a row to see its answers.</source>
        <translation>点一行，查看作答。</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>给家长的报告</translation>
    </message>
</context>
<context>
    <name>PupilSettings</name>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>转班</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>全部作答</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>新密码</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>辅助</translation>
    </message>
    <message>
        <source>Tap a support to switch it on or off. The board never shows who has one.</source>
        <translation>点一项辅助可开启或关闭。大屏上不会显示谁在使用。</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>Who has lane %1?</source>
        <translation>谁用第 %1 道？</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>去掉这一道</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>%1: %2 left</source>
        <translation>%1：还剩 %2 名</translation>
    </message>
</context>
<context>
    <name>QuizScreen</name>
    <message>
        <source>Question %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭示</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Know your sums. Beat the robots!</source>
        <translation>算得快，赢过机器人！</translation>
    </message>
    <message>
        <source>You know %1 by heart!</source>
        <translation>你记熟 %1 了！</translation>
    </message>
    <message>
        <source>%1 is a tricky one. You&apos;ll get it!</source>
        <translation>%1 有点难。你会学会的！</translation>
    </message>
    <message>
        <source>Swift AI</source>
        <translation>闪电侠客</translation>
    </message>
    <message>
        <source>Math Bot</source>
        <translation>算算机器人</translation>
    </message>
    <message>
        <source>Complement Race</source>
        <translation>凑数赛跑</translation>
    </message>
</context>
<context>
    <name>RaceGame</name>
    <message>
        <source>Finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>题组和口诀</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>第 %1 道</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>返回菜单</translation>
    </message>
</context>
<context>
    <name>RaceHeader</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连对</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>还剩</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进步</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Class train</source>
        <translation>班级火车</translation>
    </message>
    <message>
        <source>Team race</source>
        <translation>小组赛</translation>
    </message>
    <message>
        <source>Show me: facts</source>
        <translation>亮答案：口算</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>耐力赛</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>生存赛</translation>
    </message>
    <message>
        <source>Lightning Sprint</source>
        <translation>闪电冲刺</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Preschool</source>
        <translation>小班</translation>
    </message>
    <message>
        <source>Kindergarten</source>
        <translation>大班</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>轻松</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>口诀</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>口诀测验</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>学具盒</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学一学</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>%1, untimed</source>
        <translation>%1，不计时</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>课标</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进步</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>教室</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Move data</source>
        <translation>转移数据</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>教师区</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The round is done! You solved %n problem(s).</source>
        <translation>
            <numerusform>这一轮完成了！你解出了 %n 道题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Problem %1 of %2.</source>
        <translation>第 %1 题，共 %2 题。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Helps used</source>
        <translation>求助次数</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>返回菜单</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>下一章</translation>
    </message>
    <message>
        <source>Red won</source>
        <translation>红队胜</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>决斗获胜</translation>
    </message>
    <message>
        <source>Blue won</source>
        <translation>蓝队胜</translation>
    </message>
    <message>
        <source>Duels lost</source>
        <translation>决斗失败</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>挡下</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>运气还是判断？</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>A full match</source>
        <translation>完整对局</translation>
    </message>
    <message>
        <source>A little more practice!</source>
        <translation>再练一练！</translation>
    </message>
    <message>
        <source>Good practice!</source>
        <translation>练得好！</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>很努力！</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Second place!</source>
        <translation>第二名！</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>你到终点了！</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>好棒的旅程！</translation>
    </message>
    <message>
        <source>What a drive!</source>
        <translation>开得真好！</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>选别的比赛</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练一练</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>再比一次</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>这一课完成了！</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>太棒了！</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>一次就对</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Here is your station!</source>
        <translation>这就是你的车站！</translation>
    </message>
    <message>
        <source>You built it!</source>
        <translation>你摆出来了！</translation>
    </message>
    <message>
        <source>The station is yours!</source>
        <translation>这个车站是你的了！</translation>
    </message>
    <message>
        <source>On to new country!</source>
        <translation>向新天地出发！</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>我的铁路</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>出发</translation>
    </message>
    <message>
        <source>With no detour</source>
        <translation>没绕弯路</translation>
    </message>
</context>
<context>
    <name>ResultsFigures</name>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>答对题数</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Speed rating</source>
        <translation>速度评分</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最多连对</translation>
    </message>
    <message>
        <source>Facts to practise</source>
        <translation>要练的算式</translation>
    </message>
</context>
<context>
    <name>ResultsKeys</name>
    <message>
        <source>What next?</source>
        <translation>接下来呢？</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>看棋盘</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>完成啦！</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>RewardBanner</name>
    <message>
        <source>A new carriage!</source>
        <translation>新车厢！</translation>
    </message>
    <message>
        <source>A new outfit!</source>
        <translation>新装扮！</translation>
    </message>
    <message>
        <source>A new station house!</source>
        <translation>新站房！</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>The road to anzan</source>
        <translation>珠心算之路</translation>
    </message>
    <message>
        <source>Anzan is a soroban in your head. Step by step, the real one fades away.</source>
        <translation>珠心算就是在脑中打算盘。真算盘会一步一步淡去。</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>数的大小</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n 位数</numerusform>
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
        <translation>正在等待老师。</translation>
    </message>
    <message>
        <source>Are these pictures on the board? Then tap them.</source>
        <translation>白板上是这些图画吗？是就点一下。</translation>
    </message>
    <message>
        <source>Type the whole address, as the board shows it.</source>
        <translation>请按白板上显示的输入完整地址。</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>不在线</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>未操作</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>卡住了</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>在猜</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1，用时 %2 秒</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>选择中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Here: %1 of %2</source>
        <translation>在线：%1 / %2</translation>
    </message>
    <message>
        <source>Could use help: %1</source>
        <translation>需要帮助：%1</translation>
    </message>
    <message>
        <source>Free devices: %1</source>
        <translation>空闲设备：%1</translation>
    </message>
    <message>
        <source>The room&apos;s keys cannot be used (%1).</source>
        <translation>无法使用教室的密钥（%1）。</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>已在教室中</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>无法连接</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>还没有设备</translation>
    </message>
    <message>
        <source>All collected</source>
        <translation>已全部收齐</translation>
    </message>
    <message>
        <source>Devices to come: %1</source>
        <translation>待收设备：%1</translation>
    </message>
    <message>
        <source>This page is in touch with the school. Its work is collected by itself.</source>
        <translation>本页已连上学校，作业会自动收上去。</translation>
    </message>
    <message>
        <source>The school cannot be reached just now. Work is kept here, and is sent when it can be.</source>
        <translation>现在连不上学校。作业先保存在这里，能连上时再发送。</translation>
    </message>
    <message>
        <source>A device with an older Numberyard is calling. Update it. Its work is kept.</source>
        <translation>一台装有较旧版 Numberyard 的设备正在连接。请更新它。它的作业会保留。</translation>
    </message>
    <message>
        <source>A device with a newer Numberyard is calling. Update this one. Its work is kept.</source>
        <translation>一台装有较新版 Numberyard 的设备正在连接。请更新本机。它的作业会保留。</translation>
    </message>
    <message>
        <source>The room cannot be opened (%1).</source>
        <translation>无法开启教室（%1）。</translation>
    </message>
    <message>
        <source>The room has an older Numberyard. Update it there. Nothing is lost meanwhile.</source>
        <translation>教室的 Numberyard 版本较旧。请在那里更新。在此期间不会丢失任何内容。</translation>
    </message>
    <message>
        <source>The room has a newer Numberyard. Update this device. Nothing is lost meanwhile.</source>
        <translation>教室的 Numberyard 版本较新。请更新本设备。在此期间不会丢失任何内容。</translation>
    </message>
    <message>
        <source>Calling the room.</source>
        <translation>正在连接教室。</translation>
    </message>
    <message>
        <source>This device is in the room. Its work is collected by itself.</source>
        <translation>本设备已在教室中。作业会自动收取。</translation>
    </message>
    <message>
        <source>The room at %1 does not answer. Work is kept here, and is sent when it does.</source>
        <translation>位于 %1 的教室没有应答。作业会保存在本机，等它应答后发送。</translation>
    </message>
    <message>
        <source>The room does not know this device. A teacher can admit it again.</source>
        <translation>教室不认识本设备。老师可以重新准许它加入。</translation>
    </message>
    <message>
        <source>The invitation has expired or been withdrawn. Ask for a new one.</source>
        <translation>邀请已过期或已撤回。请索取新的邀请。</translation>
    </message>
    <message>
        <source>Another room answers at %1, so nothing was sent.</source>
        <translation>在 %1 应答的是另一间教室，因此没有发送任何内容。</translation>
    </message>
    <message>
        <source>Records cannot be saved just now, here or in the room. Nothing is lost.</source>
        <translation>本机或教室暂时无法保存记录。不会丢失任何内容。</translation>
    </message>
    <message>
        <source>A teacher has removed this device, and it has forgotten the school&apos;s records.</source>
        <translation>老师已移除本设备，它已清除学校的记录。</translation>
    </message>
    <message>
        <source>Looking for the room.</source>
        <translation>正在寻找教室。</translation>
    </message>
    <message>
        <source>A room is open. Ask the teacher to tap Add devices.</source>
        <translation>有一间教室已开启。请老师点“添加设备”。</translation>
    </message>
    <message>
        <source>The teacher did not admit this device.</source>
        <translation>老师没有准许本设备加入。</translation>
    </message>
    <message>
        <source>No room answers. If one is open, type the address that the board shows.</source>
        <translation>没有教室应答。如果教室已开启，请输入白板上显示的地址。</translation>
    </message>
    <message>
        <source>The board cannot be reached. This Wi-Fi may keep devices apart. Try a cable for the board, a hotspot, the school&apos;s server, or backup files.</source>
        <translation>无法连接白板。这个无线网络可能隔离了设备。可以试试给白板接网线、热点、学校的服务器或备份文件。</translation>
    </message>
    <message>
        <source>This device has changes to classes that the room does not take from it. To bring them over, merge its backup on a teacher&apos;s device.</source>
        <translation>本设备对班级的一些更改不会被教室接收。要转移它们，请在教师设备上合并本机的备份。</translation>
    </message>
</context>
<context>
    <name>RoomBoard</name>
    <message>
        <source>Everyone writes the next line.</source>
        <translation>每个人写出下一行。</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>写出下一行。</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>大家用各自的方法解同一道题。</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>点亮所有水晶。</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>另一种方法</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>%1 人找到</translation>
    </message>
    <message>
        <source>Fewest mirrors: %1.</source>
        <translation>最少镜子数：%1。</translation>
    </message>
    <message>
        <source>Found other ways: %1.</source>
        <translation>找到其他方法：%1 人。</translation>
    </message>
    <message>
        <source>Everyone sets a number on their soroban.</source>
        <translation>每个人在自己的算盘上拨出一个数。</translation>
    </message>
    <message>
        <source>Tap a match to watch it</source>
        <translation>点一局来观看</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>在场：%1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>RoomKey</name>
    <message>
        <source>Join a room</source>
        <translation>加入教室</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>This machine is on no network.</source>
        <translation>本机未连接任何网络。</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>地址：%1</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>地址的二维码</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.</source>
        <translation>在每台平板的主页点教室键，或用浏览器打开这个地址。如果本屏幕显示相同的图画，再点那些图画。</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.</source>
        <translation>在每台平板的主页点教室键。如果本屏幕显示相同的图画，再点那些图画。</translation>
    </message>
    <message>
        <source>Tap Add devices. Each tablet joins once, and from then on finds the room by itself.</source>
        <translation>点“添加设备”。每台平板只需加入一次，以后会自动找到教室。</translation>
    </message>
    <message>
        <source>The live view shows the class&apos;s devices that have joined the school&apos;s server.</source>
        <translation>实时视图显示本班已加入学校服务器的设备。</translation>
    </message>
    <message>
        <source>A room needs the installed app on the board. Browsers then join it by opening the board&apos;s address.</source>
        <translation>教室需要在白板上安装本应用。浏览器打开白板的地址即可加入。</translation>
    </message>
    <message>
        <source>This machine&apos;s policy allows no rooms.</source>
        <translation>本机的策略不允许使用教室。</translation>
    </message>
    <message>
        <source>Open a room, and the tablets&apos; work comes here by itself. It needs no internet and no account.</source>
        <translation>开启教室后，平板上的作业会自动传到这里。无需互联网，也无需账号。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Tap a device to change its classes or to remove it.</source>
        <translation>点一台设备，可更改其班级或将其移除。</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>开启教室</translation>
    </message>
    <message>
        <source>Join a room as a teacher&apos;s device</source>
        <translation>作为教师设备加入教室</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>实时视图</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Add devices</source>
        <translation>添加设备</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>教室</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>没有设备出现？</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Only this class</source>
        <translation>仅限本班</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>所有班级</translation>
    </message>
    <message>
        <source>Admit all: %1</source>
        <translation>全部准许：%1</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>关闭教室</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>离开教室</translation>
    </message>
</context>
<context>
    <name>RoomSeat</name>
    <message>
        <source>Right answers</source>
        <translation>答对题数</translation>
    </message>
    <message>
        <source>You are aboard. Watch the board!</source>
        <translation>你已上车。看白板！</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>看白板！</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>写出下一行。</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Tap a square to put a mirror there. Tap it again to turn it.</source>
        <translation>点一个格子放镜子，再点一下就能转动。</translation>
    </message>
    <message>
        <source>Solved! Did anyone find another way?</source>
        <translation>解出来了！有人用了别的方法吗？</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>大家用各自的方法解同一道题。</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>点亮所有水晶。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>拨出 %1</translation>
    </message>
    <message>
        <source>Your rival is coming. Wait here!</source>
        <translation>你的对手就要来了，等一等！</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
</context>
<context>
    <name>RoomShowMe</name>
    <message>
        <source>Sets and tables</source>
        <translation>题组和口诀</translation>
    </message>
</context>
<context>
    <name>RoomTeams</name>
    <message>
        <source>%1 is first home!</source>
        <translation>%1率先到达！</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>同时到达！</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>队数：%1</translation>
    </message>
</context>
<context>
    <name>RoomTrain</name>
    <message>
        <source>A new class record!</source>
        <translation>新的班级纪录！</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>多棒的旅程！</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list is empty. Give one pupil a line.</source>
        <translation>名单是空的。请每行写一名学生。</translation>
    </message>
    <message>
        <source>The list is larger than 5 MB. Export one class at a time.</source>
        <translation>名单超过 5 MB。请一次导出一个班。</translation>
    </message>
    <message>
        <source>The file is larger than 50 MB when unpacked. Save just the class&apos;s sheet as CSV.</source>
        <translation>文件解压后超过 50 MB。请只把这个班的工作表保存为 CSV。</translation>
    </message>
    <message>
        <source>The list has more than 5,000 rows. Export one class at a time.</source>
        <translation>名单超过 5000 行。请一次导出一个班。</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Save or download it again.</source>
        <translation>文件已损坏或不完整。请重新保存或下载。</translation>
    </message>
    <message>
        <source>The file is encrypted with a password. Save a copy without one, or paste the names.</source>
        <translation>文件有密码加密。请保存一份没有密码的，或粘贴姓名。</translation>
    </message>
    <message>
        <source>No pupils&apos; names were found. Put them in a column headed &quot;Name&quot;, one pupil a row.</source>
        <translation>没有找到学生姓名。请把它们放在标题为“姓名”的一列里，每行一名。</translation>
    </message>
    <message>
        <source>Hidden in the sheet</source>
        <translation>在表中被隐藏</translation>
    </message>
    <message>
        <source>On another sheet</source>
        <translation>在另一张表上</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>已离校</translation>
    </message>
    <message>
        <source>Staff or parent</source>
        <translation>教职工或家长</translation>
    </message>
    <message>
        <source>A test account</source>
        <translation>测试账号</translation>
    </message>
    <message>
        <source>A title or a total</source>
        <translation>标题或合计</translation>
    </message>
    <message>
        <source>Listed already</source>
        <translation>已在名单中</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>没有姓名</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of given names, and “%2” of family names.</source>
        <translation>推测“%1”是名的一列，“%2”是姓的一列。</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of names.</source>
        <translation>推测“%1”是姓名的一列。</translation>
    </message>
    <message>
        <source>The file was read as %1. Check the accents.</source>
        <translation>文件按 %1 编码读取。请检查文字是否正确。</translation>
    </message>
    <message>
        <source>The workbook&apos;s other sheets are too large to list in full.</source>
        <translation>工作簿的其他表太大，无法全部列出。</translation>
    </message>
    <message>
        <source>The list has staff or parents but no pupils. Export the pupils&apos; list.</source>
        <translation>名单里有教职工或家长，但没有学生。请导出学生名单。</translation>
    </message>
    <message>
        <source>Everyone on the list has left, or is in a hidden row.</source>
        <translation>名单上的人都已离校，或在隐藏的行中。</translation>
    </message>
    <message>
        <source>That column has no names. Choose another.</source>
        <translation>这一列没有姓名。请选另一列。</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>没有班级</translation>
    </message>
    <message>
        <source>The text&apos;s encoding could not be told. Save it as CSV UTF-8 or .xlsx.</source>
        <translation>无法判断文本的编码。请另存为 CSV UTF-8 或 .xlsx。</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls).</source>
        <translation>这是旧版 Excel 文件（.xls）。</translation>
    </message>
    <message>
        <source>This is a binary Excel file (.xlsb).</source>
        <translation>这是二进制 Excel 文件（.xlsb）。</translation>
    </message>
    <message>
        <source>This is an Apple Numbers or Pages file.</source>
        <translation>这是 Apple Numbers 或 Pages 文件。</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>这是 PDF。</translation>
    </message>
    <message>
        <source>This is a Word or other word-processor document.</source>
        <translation>这是 Word 或其他文字处理文档。</translation>
    </message>
    <message>
        <source>This is a presentation.</source>
        <translation>这是演示文稿。</translation>
    </message>
    <message>
        <source>This is a picture. Type the names, or export the list as CSV.</source>
        <translation>这是图片。请输入姓名，或把名单导出为 CSV。</translation>
    </message>
    <message>
        <source>This is a zip or other archive. Unpack it and choose the list inside.</source>
        <translation>这是 zip 或其他压缩包。请解压后选择里面的名单。</translation>
    </message>
    <message>
        <source>This is a web page (HTML) or an XML file.</source>
        <translation>这是网页（HTML）或 XML 文件。</translation>
    </message>
    <message>
        <source>This is a JSON file. Export the list as CSV.</source>
        <translation>这是 JSON 文件。请把名单导出为 CSV。</translation>
    </message>
    <message>
        <source>This is a binary file, not a class list. Choose a CSV, text, .xlsx or .ods file.</source>
        <translation>这是二进制文件，不是班级名单。请选择 CSV、文本、.xlsx 或 .ods 文件。</translation>
    </message>
    <message>
        <source>%1 Open it and save it as .xlsx or CSV.</source>
        <translation>%1请打开它，保存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>%1 Copy the names from it and paste them, or export the list as CSV.</source>
        <translation>%1请复制其中的姓名再粘贴，或把名单导出为 CSV。</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Choose the list inside it.</source>
        <translation>“%1”是文件夹。请选择里面的名单。</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed. Close it or remove it.</source>
        <translation>第 %1 行的引号没有闭合。请补上或删掉。</translation>
    </message>
    <message>
        <source>Letters of &quot;%1&quot; were lost when the list was saved. Export it again as CSV UTF-8 or .xlsx.</source>
        <translation>保存名单时，“%1”丢失了一些字。请重新导出为 CSV UTF-8 或 .xlsx。</translation>
    </message>
</context>
<context>
    <name>RouteKeys</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>另一个</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>执行</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Stations passed: %1 of 6. Passengers: %2. Distance: %3</source>
        <translation>已过车站：%1 / 6。乘客：%2。距离：%3</translation>
    </message>
</context>
<context>
    <name>RoutePlace</name>
    <message>
        <source>Moves: %1. Goal: %2</source>
        <translation>步数：%1。目标：%2</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
</context>
<context>
    <name>RunChart</name>
    <message>
        <source>Share won, after each duel</source>
        <translation>每次决斗后的获胜比例</translation>
    </message>
    <message>
        <source>Dashed: your chance</source>
        <translation>虚线：你的概率</translation>
    </message>
</context>
<context>
    <name>RunResults</name>
    <message>
        <source>New high score!</source>
        <translation>新的最高分！</translation>
    </message>
    <message>
        <source>Good run!</source>
        <translation>玩得好！</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translation>到达的波数</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>返回菜单</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>很努力！</translation>
    </message>
</context>
<context>
    <name>ScanWords</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>The first and last keys of a row, read aloud: &quot;1 to 5&quot;.</extracomment>
        <translation>%1 到 %2</translation>
    </message>
</context>
<context>
    <name>School</name>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Leavers</source>
        <translation>离校学生</translation>
    </message>
</context>
<context>
    <name>ScoreColumn</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最好：%1</translation>
    </message>
</context>
<context>
    <name>SetKeys</name>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>题组和口诀</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Keep for everyone</source>
        <translation>为所有人保留</translation>
    </message>
    <message>
        <source>Without the PIN, these settings last until the next pupil.</source>
        <translation>不输入 PIN 码，这些设置只保留到下一位学生。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>教师密码</translation>
    </message>
</context>
<context>
    <name>ShedScreen</name>
    <message>
        <source>Carriages: %1. Stations: %2.</source>
        <translation>车厢：%1。车站：%2。</translation>
    </message>
    <message>
        <source>Your railway is complete!</source>
        <translation>你的铁路建成了！</translation>
    </message>
    <message numerus="yes">
        <source>%n more fact(s) or level(s) to go</source>
        <translation>
            <numerusform>还差 %n 个算式或关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>装扮</translation>
    </message>
    <message>
        <source>No outfit</source>
        <translation>不装扮</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>装扮 %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>SheetKeys</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>This device has no voice for %1, so nothing is read aloud. Install one in the system&apos;s settings.</source>
        <translation>本设备没有%1的语音，因此无法朗读。请在系统设置中安装。</translation>
    </message>
    <message>
        <source>This device has a class but no teacher&apos;s PIN, so the teacher&apos;s area is not locked. Choose one now.</source>
        <translation>这台设备有班级但没有教师密码，教师区未锁定。请现在设置。</translation>
    </message>
    <message>
        <source>This device has classes but no teacher&apos;s PIN, so it has no teacher&apos;s area. Set one in its policy.</source>
        <translation>这台设备有班级但没有教师密码，所以没有教师区。请在它的策略中设置一个。</translation>
    </message>
    <message>
        <source>Swift AI&apos;s challenge</source>
        <translation>闪电侠客的挑战</translation>
    </message>
    <message>
        <source>Math Bot&apos;s challenge</source>
        <translation>算算机器人的挑战</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>%1 以内</translation>
    </message>
</context>
<context>
    <name>ShowMeFrame</name>
    <message>
        <source>Show me</source>
        <translation>亮答案</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>已作答：%1 / %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
</context>
<context>
    <name>ShowMeNote</name>
    <message>
        <source>Yes, you had it!</source>
        <translation>对，你答对了！</translation>
    </message>
    <message>
        <source>Not this time. The board shows why.</source>
        <translation>这次不对。看看白板就知道原因。</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>看白板！</translation>
    </message>
</context>
<context>
    <name>SketchKeys</name>
    <message>
        <source>Less</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>To the tray</source>
        <translation>放入托盘</translation>
    </message>
</context>
<context>
    <name>SketchScreen</name>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>这个谜题已留给班级。</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>托盘</translation>
    </message>
</context>
<context>
    <name>Soroban</name>
    <message>
        <source>Soroban</source>
        <translation>算盘</translation>
    </message>
    <message>
        <source>Slide the beads. Work any sum!</source>
        <translation>拨动算珠，什么都能算！</translation>
    </message>
</context>
<context>
    <name>SorobanLesson</name>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>各自的下一个</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>所有算式</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>闪算</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>Show me: beads</source>
        <translation>亮答案：算盘</translation>
    </message>
    <message>
        <source>Kyu practice</source>
        <translation>考级练习</translation>
    </message>
    <message>
        <source>Kyu paper</source>
        <translation>考级试卷</translation>
    </message>
    <message>
        <source>Anzan</source>
        <translation>珠心算</translation>
    </message>
    <message>
        <source>Soroban: %1, %2</source>
        <translation>算盘：%1，%2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, passed</source>
        <translation>%1：%2 分（满分 %3），已通过</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, not yet passed</source>
        <translation>%1：%2 分（满分 %3），尚未通过</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>级别</translation>
    </message>
</context>
<context>
    <name>SpokenWords</name>
    <message>
        <source>what</source>
        <translation>几</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>左括号</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>右括号</translation>
    </message>
    <message>
        <source>equation %1</source>
        <translation>方程 %1</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>加</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>减</translation>
    </message>
    <message>
        <source>times</source>
        <translation>乘</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>除以</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>等于</translation>
    </message>
</context>
<context>
    <name>SpreadChart</name>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>Squad</name>
    <message>
        <source>Rock beats scissors!</source>
        <translation>石头赢剪刀！</translation>
    </message>
    <message>
        <source>Paper beats rock!</source>
        <translation>布赢石头！</translation>
    </message>
    <message>
        <source>Scissors beat paper!</source>
        <translation>剪刀赢布！</translation>
    </message>
    <message>
        <source>Unmoved at the back: %1, and one is the flag. Equal cases: %2.</source>
        <translation>后排没动过的有 %1 个，其中一个是旗。等可能情况：%2。</translation>
    </message>
    <message>
        <source>The flag is never in the front row. Equal cases: %1.</source>
        <translation>旗不会在前排。等可能情况：%1。</translation>
    </message>
    <message>
        <source>Squad RPS</source>
        <translation>猜拳小队</translation>
    </message>
    <message>
        <source>Duel, remember, find the flag</source>
        <translation>决斗、记忆、找旗子</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>等待%1。</translation>
    </message>
    <message>
        <source>The decoy blocks it!</source>
        <translation>替身挡住了！</translation>
    </message>
    <message>
        <source>It&apos;s a trap!</source>
        <translation>是陷阱！</translation>
    </message>
    <message>
        <source>The flag is found!</source>
        <translation>找到旗子了！</translation>
    </message>
    <message>
        <source>%1 attacks.</source>
        <translation>%1进攻。</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>%1移动。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1的时间用完了。</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1在等待。</translation>
    </message>
    <message>
        <source>This is how it began.</source>
        <translation>开始时是这样的。</translation>
    </message>
    <message>
        <source>Remember every weapon, your own too!</source>
        <translation>记住每件武器，包括你自己的！</translation>
    </message>
    <message>
        <source>Remember Blue&apos;s weapons!</source>
        <translation>记住蓝队的武器！</translation>
    </message>
    <message>
        <source>Tap where to put your flag, then your trap.</source>
        <translation>先点旗子的位置，再点陷阱的位置。</translation>
    </message>
    <message>
        <source>Tap a fighter to be your flag, then one to be your decoy.</source>
        <translation>点一名队员当旗子，再点一名当替身。</translation>
    </message>
    <message>
        <source>Pick again, in secret.</source>
        <translation>悄悄地再选一次。</translation>
    </message>
    <message>
        <source>Step to a marked square.</source>
        <translation>走到有标记的格子。</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>轮到%1。</translation>
    </message>
    <message>
        <source>Your move. Tap a fighter.</source>
        <translation>该你了。点一名队员。</translation>
    </message>
    <message>
        <source>Blue is thinking.</source>
        <translation>蓝队正在想。</translation>
    </message>
    <message>
        <source>Then %1 wins, as the last to attack.</source>
        <translation>之后%1获胜，因为它最后进攻。</translation>
    </message>
    <message>
        <source>With no attack it is a draw.</source>
        <translation>没有进攻就是平局。</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>平局！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>Nobody attacked in 40 moves.</source>
        <translation>40 步里没有人进攻。</translation>
    </message>
    <message>
        <source>%1&apos;s flag has fallen.</source>
        <translation>%1的旗子倒了。</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>%1无法移动。</translation>
    </message>
    <message>
        <source>Nobody fell in 40 moves, and %1 attacked last.</source>
        <translation>40 步里没有人倒下，最后进攻的是%1。</translation>
    </message>
    <message>
        <source>You win half of the ties.</source>
        <translation>平局中有一半你会赢。</translation>
    </message>
    <message>
        <source>You can see what this one is.</source>
        <translation>你能看到它是什么。</translation>
    </message>
    <message>
        <source>It picked again after a tie, so it could hold any of the 3.</source>
        <translation>它在平局后重新选过，所以 3 种都有可能。</translation>
    </message>
    <message>
        <source>Blue&apos;s starting mix, without the fallen, leaves %1.</source>
        <translation>蓝队起初的武器，去掉倒下的，还剩 %1。</translation>
    </message>
    <message>
        <source>Rock ties with rock!</source>
        <translation>石头对石头，平！</translation>
    </message>
    <message>
        <source>Paper ties with paper!</source>
        <translation>布对布，平！</translation>
    </message>
    <message>
        <source>Scissors tie with scissors!</source>
        <translation>剪刀对剪刀，平！</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>还剩 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has moved, so it is no flag or trap. Hidden weapons: %1.</source>
        <translation>它动过，所以不是旗子或陷阱。隐藏的武器：%1。</translation>
    </message>
</context>
<context>
    <name>SquadGame</name>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>概率教练</translation>
    </message>
</context>
<context>
    <name>SquadLesson</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>第一局</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Squad RPS&apos;s ladder: %1 of %2 rivals</source>
        <translation>猜拳小队的天梯：%1 / %2 个对手</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>各自的下一个</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>不提问</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>概率教练</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The coach&apos;s questions</source>
        <translation>教练的提问</translation>
    </message>
</context>
<context>
    <name>StarCeremony</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>星星：%1 / 3</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>星星：%1 / 3</translation>
    </message>
</context>
<context>
    <name>StepKey</name>
    <message>
        <source>%1: passed</source>
        <translation>%1：已通过</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
</context>
<context>
    <name>StillRain</name>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
</context>
<context>
    <name>StopKeys</name>
    <message>
        <source>Learn</source>
        <translation>学一学</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Drive back</source>
        <translation>往回开</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>往前开</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Nothing is being saved: this browser does not let Numberyard store anything. Allow this site&apos;s data, and open it again. The games still work.</source>
        <translation>没有保存任何内容：此浏览器不允许 Numberyard 存储数据。请允许本网站的数据，然后重新打开。游戏仍可使用。</translation>
    </message>
    <message>
        <source>Nothing is being saved: this browser&apos;s storage is full. Make some space before you close this page. The games still work.</source>
        <translation>没有保存任何内容：此浏览器的存储空间已满。请在关闭本页前腾出空间。游戏仍可使用。</translation>
    </message>
    <message>
        <source>This page came over plain HTTP, so it keeps no records and has no teacher&apos;s area. The games still work.</source>
        <translation>本页通过未加密的 HTTP 加载，因此不保存记录，也没有教师区。游戏仍可使用。</translation>
    </message>
    <message>
        <source>This browser has not agreed to keep the records, and may clear them. Install Numberyard from the browser&apos;s menu, and back up often.</source>
        <translation>此浏览器未同意长期保留记录，可能会将其清除。请从浏览器菜单安装 Numberyard，并经常备份。</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>“%1” does not belong in a sum. Use digits, + and −.</source>
        <translation>算式里不能有“%1”。请用数字、+ 和 −。</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>太长了。最多 %n 个字符。</numerusform>
        </translation>
    </message>
    <message>
        <source>Type only the part before the = sign.</source>
        <translation>只输入等号前面的部分。</translation>
    </message>
    <message>
        <source>Use whole numbers, with no decimal part.</source>
        <translation>请用整数，不要小数。</translation>
    </message>
    <message>
        <source>A + or − is missing in “%1”.</source>
        <translation>“%1”里少了 + 或 −。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message numerus="yes">
        <source>A number is too long. The most is %n digits.</source>
        <translation>
            <numerusform>有一个数太长了。最多 %n 位。</numerusform>
        </translation>
    </message>
    <message>
        <source>A soroban has no numbers below zero.</source>
        <translation>算盘上没有小于零的数。</translation>
    </message>
    <message>
        <source>A number is missing after the %1 sign.</source>
        <translation>%1 后面少了一个数。</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n numbers.</source>
        <translation>
            <numerusform>太长了。最多 %n 个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>That goes below zero, and a soroban stops at zero.</source>
        <translation>这样会小于零，而算盘到零为止。</translation>
    </message>
    <message numerus="yes">
        <source>That needs %n rods, and this soroban has %1.</source>
        <translation>
            <numerusform>这需要 %n 档，而这个算盘只有 %1 档。</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>请先输入一个数。</translation>
    </message>
    <message>
        <source>Type a sum first, such as 99 + 8.</source>
        <translation>请先输入算式，例如 99 + 8。</translation>
    </message>
    <message>
        <source>Type just one number.</source>
        <translation>只输入一个数。</translation>
    </message>
    <message>
        <source>That is one number. Go on with + or − and another.</source>
        <translation>这只是一个数。接着输入 + 或 − 和另一个数。</translation>
    </message>
    <message>
        <source>Multiply or divide just two numbers, such as 37 × 6.</source>
        <translation>乘除只能用两个数，例如 37 × 6。</translation>
    </message>
    <message>
        <source>The %1 sign needs a number on each side.</source>
        <translation>%1 号两边都要有数。</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>不能除以 0。</translation>
    </message>
</context>
<context>
    <name>Swift AI</name>
    <message>
        <source>Even my shadow can&apos;t keep up!</source>
        <translation>连我的影子都跟不上！</translation>
    </message>
    <message>
        <source>Zoom! That was me.</source>
        <translation>嗖！刚才是我。</translation>
    </message>
    <message>
        <source>I polished my feet this morning.</source>
        <translation>今天早上我擦亮了脚。</translation>
    </message>
    <message>
        <source>What a lovely view from the front!</source>
        <translation>前面的风景真好！</translation>
    </message>
    <message>
        <source>And this is only my warm-up!</source>
        <translation>我才刚热身呢！</translation>
    </message>
    <message>
        <source>I&apos;m saving my turbo for later.</source>
        <translation>我的加速器留着以后用。</translation>
    </message>
    <message>
        <source>Who put glue on my shoes?</source>
        <translation>谁在我鞋上涂了胶水？</translation>
    </message>
    <message>
        <source>Champions love a comeback!</source>
        <translation>冠军最爱反超！</translation>
    </message>
    <message>
        <source>It must be the wind. Yes, the wind.</source>
        <translation>一定是风的缘故。对，是风。</translation>
    </message>
    <message>
        <source>Even I wobbled at first. Keep going!</source>
        <translation>我一开始也摇摇晃晃。加油！</translation>
    </message>
    <message>
        <source>Champion&apos;s tip: breathe, then tap.</source>
        <translation>冠军的窍门：先呼吸，再点。</translation>
    </message>
    <message>
        <source>Use your fingers. I wish I had some!</source>
        <translation>用手指数吧。我真想有手指！</translation>
    </message>
    <message>
        <source>Every try makes you stronger.</source>
        <translation>每试一次，你就更强。</translation>
    </message>
    <message>
        <source>Right first, fast later. You can do it!</source>
        <translation>先求对，再求快。你能行！</translation>
    </message>
    <message>
        <source>Whoa! Did you borrow my batteries?</source>
        <translation>哇！你借了我的电池吗？</translation>
    </message>
    <message>
        <source>At last, a real rival!</source>
        <translation>终于遇到真正的对手了！</translation>
    </message>
    <message>
        <source>You&apos;re as dazzling as my paintwork!</source>
        <translation>你和我的漆一样闪亮！</translation>
    </message>
    <message>
        <source>Is there a rocket in that vest?</source>
        <translation>背心里藏着火箭吗？</translation>
    </message>
    <message>
        <source>Sign my fin after the race!</source>
        <translation>比完赛在我的鳍上签个名！</translation>
    </message>
    <message>
        <source>So that&apos;s what your back looks like!</source>
        <translation>原来你的背影是这样的！</translation>
    </message>
    <message>
        <source>Hey! What was that blur?</source>
        <translation>嘿！刚才闪过去的是什么？</translation>
    </message>
    <message>
        <source>I was only waving to my fans.</source>
        <translation>我只是在向粉丝挥手。</translation>
    </message>
    <message>
        <source>Whoosh! My fin is spinning!</source>
        <translation>呼！我的鳍都转起来了！</translation>
    </message>
    <message>
        <source>Nice move! Now watch mine.</source>
        <translation>好身手！现在看我的。</translation>
    </message>
    <message>
        <source>But I only blinked!</source>
        <translation>我只眨了一下眼呀！</translation>
    </message>
    <message>
        <source>Beep beep! Coming through!</source>
        <translation>嘀嘀！我来啦！</translation>
    </message>
    <message>
        <source>Turbo toes: on!</source>
        <translation>加速脚趾：启动！</translation>
    </message>
    <message>
        <source>Wheee! I love this bit!</source>
        <translation>哇哦！我最喜欢这一段！</translation>
    </message>
    <message>
        <source>Quick, take my picture!</source>
        <translation>快，给我拍张照！</translation>
    </message>
    <message>
        <source>Here comes the lightning!</source>
        <translation>闪电来了！</translation>
    </message>
    <message>
        <source>You again? Are there two of you?</source>
        <translation>又是你？有两个你吗？</translation>
    </message>
    <message>
        <source>A whole lap? On ME?</source>
        <translation>整整一圈？超过我？</translation>
    </message>
    <message>
        <source>I&apos;m taking the scenic route.</source>
        <translation>我走的是观光路线。</translation>
    </message>
    <message>
        <source>Please don&apos;t tell my fan club.</source>
        <translation>千万别告诉我的粉丝团。</translation>
    </message>
    <message>
        <source>All right. You&apos;re the fast one today.</source>
        <translation>好吧，今天你最快。</translation>
    </message>
    <message>
        <source>Round and round and round you go!</source>
        <translation>你跑了一圈一圈又一圈！</translation>
    </message>
    <message>
        <source>Turbo? Turbo! Wake up, turbo!</source>
        <translation>加速器？加速器！快醒醒！</translation>
    </message>
    <message>
        <source>I think I&apos;m melting a bit.</source>
        <translation>我好像有点化了。</translation>
    </message>
    <message>
        <source>Wait for meee!</source>
        <translation>等等我呀！</translation>
    </message>
    <message>
        <source>Emergency sparkle power!</source>
        <translation>紧急闪光能量！</translation>
    </message>
    <message>
        <source>Does anyone know a short cut?</source>
        <translation>有谁知道近路吗？</translation>
    </message>
    <message>
        <source>Send me a postcard from the front!</source>
        <translation>从前面给我寄张明信片！</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>New class</source>
        <translation>新班级</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>班级名称</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>班级改名</translation>
    </message>
    <message>
        <source>Switch picture passwords off</source>
        <translation>关闭图片密码</translation>
    </message>
    <message>
        <source>A child signs in by tapping their own picture</source>
        <translation>学生点自己的图片即可登录</translation>
    </message>
    <message>
        <source>Switch picture passwords on</source>
        <translation>开启图片密码</translation>
    </message>
    <message>
        <source>Each child gets one. Their sign-in cards are under Print.</source>
        <translation>每位学生一个。登录卡在“打印”中。</translation>
    </message>
    <message>
        <source>Erase class</source>
        <translation>删除班级</translation>
    </message>
    <message>
        <source>Goes on together</source>
        <translation>整班升级</translation>
    </message>
    <message>
        <source>The class keeps its pupils and groups, under next year&apos;s name</source>
        <translation>学生和小组不变，改用新学年的班名</translation>
    </message>
    <message>
        <source>Pupils move on</source>
        <translation>学生转班</translation>
    </message>
    <message>
        <source>The class keeps its name, and its pupils go to another</source>
        <translation>班名不变，学生转入另一个班</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them</source>
        <translation>他们的记录会保留到您删除为止</translation>
    </message>
    <message>
        <source>Pupils who go on: %1 · Pupils who leave: %2</source>
        <translation>升级：%1 人 · 离校：%2 人</translation>
    </message>
    <message>
        <source>Two classes would be called %1. Change one of the marked rows first.</source>
        <translation>会有两个班都叫 %1。请先修改其中一个有标记的行。</translation>
    </message>
    <message>
        <source>Every class that does not leave</source>
        <translation>所有不离校的班级</translation>
    </message>
    <message>
        <source>New school year</source>
        <translation>新学年</translation>
    </message>
    <message>
        <source>The new year has begun</source>
        <translation>新学年已开始</translation>
    </message>
    <message>
        <source>Import the new year&apos;s lists to add those who join.</source>
        <translation>导入新学年的名单即可添加新生。</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Next year its pupils are in</source>
        <translation>下学年所在班级</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>没有班级</translation>
    </message>
    <message>
        <source>This class and %1 would both be called %2</source>
        <translation>本班和 %1 会都叫 %2</translation>
    </message>
    <message>
        <source>This class stays %2, which %1 would be called too</source>
        <translation>这个班仍叫 %2，而 %1 也会叫这个名字</translation>
    </message>
    <message>
        <source>With the pupils of %1</source>
        <translation>与 %1 的学生一起</translation>
    </message>
    <message>
        <source>Name for next year</source>
        <translation>明年的名称</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>删除%1？</translation>
    </message>
    <message>
        <source>Erase all who have left?</source>
        <translation>删除所有离校学生？</translation>
    </message>
    <message numerus="yes">
        <source>The class, its %n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>这个班级、它的 %n 名学生和所有作答都会永久删除，本设备上的备份也不例外。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>%n 名学生及其全部作答将被永久删除，本设备的备份中也会删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n answer(s))</source>
        <translation>
            <numerusform>%1（%n 次作答）</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>What is in doubt</source>
        <translation>待确认的问题</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>%1, now %2?</source>
        <translation>%1，现名%2？</translation>
    </message>
    <message>
        <source>In %1 and in %2</source>
        <translation>在%1和%2</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>A merge does not bring back those who have left, or whose merge was undone. They are under Leavers.</source>
        <translation>合并不会带回已离校的学生，也不会带回合并被撤销的学生。他们在“离校学生”里。</translation>
    </message>
    <message>
        <source>One child</source>
        <translation>同一个孩子</translation>
    </message>
    <message>
        <source>Now called %1</source>
        <translation>现名%1</translation>
    </message>
    <message>
        <source>Join their records</source>
        <translation>合并两份记录</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>分开保留</translation>
    </message>
    <message>
        <source>As another device may have meant</source>
        <translation>其他设备可能正是此意</translation>
    </message>
    <message>
        <source>Each name becomes one pupil. Where a name has changed, or may belong to two children, you will still be asked.</source>
        <translation>每个名字将合为一名学生。若名字改过，或可能属于两个孩子，仍会请你决定。</translation>
    </message>
    <message>
        <source>Who is really two children?</source>
        <translation>谁其实是两个孩子？</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>撤销合并</translation>
    </message>
    <message>
        <source>Only the later work, as a second child in that class</source>
        <translation>仅较晚的练习，作为该班的另一个孩子</translation>
    </message>
    <message>
        <source>Which work is the other child&apos;s?</source>
        <translation>哪些练习是另一个孩子的？</translation>
    </message>
    <message>
        <source>Two children</source>
        <translation>两个孩子</translation>
    </message>
    <message>
        <source>%1: erased elsewhere?</source>
        <translation>%1：已在别处删除？</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Join all?</source>
        <translation>全部合并？</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merged: %1 and %2.</source>
        <translation>已合并：%1，%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n new pupil(s)</source>
        <translation>
            <numerusform>%n 名新学生</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answer(s)</source>
        <translation>
            <numerusform>%n 次新作答</numerusform>
        </translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>The pictures that this child taps, in order, to sign in.</source>
        <translation>这位学生登录时要依次点的图片。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>辅助</translation>
    </message>
    <message>
        <source>What every game does differently for this child.</source>
        <translation>各游戏为这位学生做的调整。</translation>
    </message>
    <message>
        <source>Import a class list from a file or by pasting, or type the names one by one.</source>
        <translation>从文件导入或粘贴班级名单，也可以逐个输入姓名。</translation>
    </message>
    <message>
        <source>Tap a cell to put a child in this group or take them out. Tap its name to rename or remove it.</source>
        <translation>点格子可将学生加入或移出本组。点组名可改名或移除小组。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Its assignments go with it. Its pupils stay in the class.</source>
        <translation>小组的作业会一并移除，学生仍留在班里。</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>请输入名称。</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>已有同名的小组。</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>小组名称</translation>
    </message>
    <message>
        <source>Add a class first, for them to come back to.</source>
        <translation>请先添加一个班级，供其返回。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>略过</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Joining: %1</source>
        <translation>新加入：%1</translation>
    </message>
    <message>
        <source>Moving: %1</source>
        <translation>换班：%1</translation>
    </message>
    <message>
        <source>Leaving: %1</source>
        <translation>离校：%1</translation>
    </message>
    <message>
        <source>Not on the list: %1</source>
        <translation>不在名单上：%1</translation>
    </message>
    <message>
        <source>Rows left out: %1</source>
        <translation>略过的行：%1</translation>
    </message>
    <message>
        <source>Already here: %1</source>
        <translation>已存在：%1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>新加入</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>换班</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>不在名单上</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略过</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>已存在</translation>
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
        <translation>处理结果</translation>
    </message>
    <message>
        <source>Comes from %1</source>
        <translation>从 %1 转来</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Tap if it is the child who was in %1</source>
        <translation>如果是原来在 %1 的孩子，请点按</translation>
    </message>
    <message>
        <source>Going by the name. Tap if it is another child</source>
        <translation>按姓名判断。如果是另一个孩子，请点按</translation>
    </message>
    <message>
        <source>Leaves the school</source>
        <translation>离校</translation>
    </message>
    <message>
        <source>Stays in the class</source>
        <translation>留在班里</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>已离校</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Change the curriculum</source>
        <translation>更改课标</translation>
    </message>
    <message>
        <source>Some answers are still on their way to this device. Try again in a moment.</source>
        <translation>还有一些答案正在传到这台设备。请稍后再试。</translation>
    </message>
    <message>
        <source>Only the head can do that, or a device that has all the school&apos;s classes.</source>
        <translation>只有校长，或拥有全校所有班级的设备，才能这样做。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Given name of the next pupil</source>
        <translation>下一名学生的名字</translation>
    </message>
    <message>
        <source>Family name, if you want it</source>
        <translation>姓（可不填）</translation>
    </message>
    <message>
        <source>Their name, answers and games go for good, from the backups on this device too. Other devices forget them when they are next in the room, or merge.</source>
        <translation>这名学生的姓名、作答和游戏都会永久删除，本设备上的备份也不例外。其他设备在下次连接或合并时也会删除。</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>已经有班级叫这个名称了。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>已手动排除</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>已加回</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>每个班级</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>CSV, text, .xlsx or .ods</source>
        <translation>CSV、文本、.xlsx 或 .ods</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Names that you have copied</source>
        <translation>你复制的姓名</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>导入班级名单</translation>
    </message>
    <message>
        <source>The clipboard is empty. Copy the names first.</source>
        <translation>剪贴板是空的。请先复制姓名。</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>无人离校</translation>
    </message>
    <message>
        <source>Those who are not on the list stay in their classes</source>
        <translation>不在名单上的学生留在原班</translation>
    </message>
    <message>
        <source>Leaving these classes: %1</source>
        <translation>这些班级中离校：%1</translation>
    </message>
    <message>
        <source>All who are in one of the list&apos;s classes, and not on it</source>
        <translation>属于名单中的班级、却不在名单上的学生</translation>
    </message>
    <message>
        <source>Leaving any class: %1</source>
        <translation>所有班级中离校：%1</translation>
    </message>
    <message>
        <source>All who are not on it. Choose this only if it lists the whole school.</source>
        <translation>所有不在名单上的学生。仅当名单包含全校时才选此项。</translation>
    </message>
    <message>
        <source>Have those who are not on the list left?</source>
        <translation>不在名单上的学生离校了吗？</translation>
    </message>
    <message>
        <source>Family names are in</source>
        <translation>姓在哪一列</translation>
    </message>
    <message>
        <source>Given names are in</source>
        <translation>名在哪一列</translation>
    </message>
    <message>
        <source>Classes are in</source>
        <translation>班级所在的列</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>文件的编码</translation>
    </message>
    <message>
        <source>This row has nothing in the column of names.</source>
        <translation>这一行的姓名列是空的。</translation>
    </message>
    <message>
        <source>Everyone, as one class</source>
        <translation>所有人合为一个班</translation>
    </message>
    <message>
        <source>Which class from the list?</source>
        <translation>名单里的哪个班？</translation>
    </message>
    <message>
        <source>Into which class?</source>
        <translation>导入到哪个班？</translation>
    </message>
    <message>
        <source>Have these pupils left?</source>
        <translation>这些学生离校了吗？</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Move these pupils?</source>
        <translation>要给这些学生换班吗？</translation>
    </message>
    <message>
        <source>Move and import</source>
        <translation>换班并导入</translation>
    </message>
    <message>
        <source>The list is imported</source>
        <translation>名单已导入</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>班级：%1</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>没有导入任何内容</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>And %1 more, which the preview shows.</source>
        <translation>另有 %1 人，见预览。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>离开 %1</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them.</source>
        <translation>他们的记录会保留到您删除为止。</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>已添加 %n 名学生。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) changed class.</source>
        <translation>
            <numerusform>%n 名学生换了班。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) had been added before.</source>
        <translation>
            <numerusform>%n 名学生之前已添加。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) left.</source>
        <translation>
            <numerusform>%n 名学生已离校。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n may have been here already: decide under Move data.</source>
        <translation>
            <numerusform>有%n名可能早已在这里：请到“转移数据”中决定。</numerusform>
        </translation>
    </message>
    <message>
        <source>No column</source>
        <translation>没有这一列</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Add a class first. Then choose here which games it sees.</source>
        <translation>请先添加班级，再在这里选择它能看到哪些游戏。</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>整条线路</translation>
    </message>
    <message>
        <source>Keep one game</source>
        <translation>请保留一个游戏</translation>
    </message>
    <message>
        <source>A class needs at least one game to play.</source>
        <translation>班级至少要有一个游戏可玩。</translation>
    </message>
    <message>
        <source>Pace of the race</source>
        <translation>赛跑的节奏</translation>
    </message>
    <message>
        <source>Each pupil chooses</source>
        <translation>学生自己选</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习纸</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>登录卡</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>奖状</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>作业卡</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美式信纸</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>No right answers between these dates</source>
        <translation>这段时间没有答对的题</translation>
    </message>
    <message>
        <source>Right answers: %1 · Days of practice: %2</source>
        <translation>答对：%1 · 练习天数：%2</translation>
    </message>
    <message>
        <source>Getting none: %1</source>
        <translation>没有奖状：%1</translation>
    </message>
    <message>
        <source>Getting one: %1</source>
        <translation>获得奖状：%1</translation>
    </message>
    <message>
        <source>None of these pupils has a right answer between these dates.</source>
        <translation>这些学生在这段时间都没有答对的题。</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有帮助</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>This pupil has not played yet.</source>
        <translation>这名学生还没有玩过。</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>待加强</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>最常见的错误</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Main topic</source>
        <translation>主要主题</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Answer given</source>
        <translation>所填答案</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>There are no answers here.</source>
        <translation>这里没有作答。</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>辅助</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>Rivals move only when this pupil answers</source>
        <translation>学生作答时对手才前进</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>安静模式</translation>
    </message>
    <message>
        <source>No shakes, flashes or cracks</source>
        <translation>没有抖动、闪光和裂纹</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>大字</translation>
    </message>
    <message>
        <source>Words are a fifth larger</source>
        <translation>文字放大五分之一</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Black type and outlines</source>
        <translation>黑色的文字和轮廓</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Questions and hints are spoken</source>
        <translation>读出题目和提示</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>单开关</translation>
    </message>
    <message>
        <source>A ring moves over the keys, and a press chooses</source>
        <translation>光圈在按键间移动，按一下即选中</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>左手</translation>
    </message>
    <message>
        <source>Keys move to the left side</source>
        <translation>按键移到左侧</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Swap with a classmate</source>
        <translation>与同学交换</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Has left the school</source>
        <translation>已离校</translation>
    </message>
    <message>
        <source>Move to which class?</source>
        <translation>转到哪个班？</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>%1起的一周</translation>
    </message>
    <message>
        <source>Open a round to give it to the pupil who played it.</source>
        <translation>打开一局，可把它归给实际玩的学生。</translation>
    </message>
    <message>
        <source>On the railway at: %1</source>
        <translation>铁路上的位置：%1</translation>
    </message>
    <message>
        <source>Who really played it?</source>
        <translation>其实是谁玩的？</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>作答</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>给家长的报告</translation>
    </message>
    <message>
        <source>last 4 weeks</source>
        <translation>近 4 周</translation>
    </message>
    <message>
        <source>%1 untimed</source>
        <translation>%1（不限时）</translation>
    </message>
    <message>
        <source>out of 25, oldest first</source>
        <translation>满分 25，从早到晚</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>谁</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Stuck is days on one topic with little right. Slipping is missing what was known. Guessing is many wrong answers with no time to think.</source>
        <translation>卡住了：同一主题练了多天仍很少答对。退步：原来会的现在出错。在猜：不假思索地答错很多题。</translation>
    </message>
    <message>
        <source>What shows it</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>These pupils have left. Their records are under Class.</source>
        <translation>这些学生已离校。他们的记录在“班级”里。</translation>
    </message>
    <message>
        <source>Nobody has played yet. Once they have, this page names the children who need you.</source>
        <translation>还没有人玩过。玩过之后，这里会列出需要您帮助的学生。</translation>
    </message>
    <message>
        <source>Nobody is stuck, slipping, guessing or missing practice</source>
        <translation>没有人卡住、退步、乱猜或缺少练习</translation>
    </message>
    <message>
        <source>Children who need you</source>
        <translation>需要您帮助的学生</translation>
    </message>
    <message>
        <source>Groups that share a slip</source>
        <translation>犯同样错误的学生</translation>
    </message>
    <message>
        <source>Same slip</source>
        <translation>相同错误</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>要重讲什么</translation>
    </message>
    <message>
        <source>Wrong or slow</source>
        <translation>出错或较慢</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n 名学生</numerusform>
        </translation>
    </message>
    <message>
        <source>last 7 days</source>
        <translation>近 7 天</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer.</source>
        <translation>至少作答一次的学生。</translation>
    </message>
    <message>
        <source>Played, %1</source>
        <translation>练习人数，%1</translation>
    </message>
    <message>
        <source>for each who played</source>
        <translation>练习者人均</translation>
    </message>
    <message>
        <source>of those due today</source>
        <translation>今天应完成的</translation>
    </message>
    <message>
        <source>Whose answers?</source>
        <translation>谁的作答？</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>此表格</translation>
    </message>
    <message>
        <source>As it is filtered and sorted</source>
        <translation>按当前的筛选和排序</translation>
    </message>
    <message>
        <source>Every topic and fact</source>
        <translation>全部主题和算式</translation>
    </message>
    <message>
        <source>How each of these pupils stands now</source>
        <translation>每位学生目前的水平</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>全部作答</translation>
    </message>
    <message>
        <source>All that these pupils have ever given</source>
        <translation>这些学生的所有历史作答</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>自%1起</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>需要您</translation>
    </message>
    <message>
        <source>What Today says, from the last three weeks.</source>
        <translation>“今天”页面根据最近三周得出的结论。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>给家长的报告</translation>
    </message>
    <message>
        <source>This is hidden from the class. Tick it under Games.</source>
        <translation>班级看不到这个。请在“游戏”里打勾。</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>已在计划中</translation>
    </message>
    <message>
        <source>For</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>On each of those days</source>
        <translation>所选的每一天</translation>
    </message>
    <message>
        <source>Once, on any of those days</source>
        <translation>任选其中一天做一次</translation>
    </message>
    <message>
        <source>Some pupils…</source>
        <translation>部分学生…</translation>
    </message>
    <message>
        <source>Every school day</source>
        <translation>每个上课日</translation>
    </message>
    <message>
        <source>Still has an erased pupil</source>
        <translation>仍存有已删除的学生</translation>
    </message>
    <message>
        <source>Has changes of its own: merge its backup</source>
        <translation>有自己的更改：请合并其备份</translation>
    </message>
    <message>
        <source>Here, and collected</source>
        <translation>在线，已收齐</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>Last here %1</source>
        <translation>上次在线 %1</translation>
    </message>
    <message>
        <source>Teacher&apos;s: %1</source>
        <translation>教师：%1</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>所有班级</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅限%1</translation>
    </message>
    <message>
        <source>Admit as a teacher&apos;s device</source>
        <translation>作为教师设备准许</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>准许加入</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>A teacher&apos;s device</source>
        <translation>教师设备</translation>
    </message>
    <message>
        <source>A pupil&apos;s device</source>
        <translation>学生设备</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>It is refused from now on, and forgets the school&apos;s records when it next calls. Any work on it that has not been collected goes too.</source>
        <translation>今后它将被拒绝，并在下次连接时清除学校的记录。其上尚未收取的作业也会一并清除。</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Save an invitation</source>
        <translation>保存邀请</translation>
    </message>
    <message>
        <source>A policy file that joins a tablet</source>
        <translation>让平板自动加入的策略文件</translation>
    </message>
    <message>
        <source>Withdraw them all</source>
        <translation>全部撤回</translation>
    </message>
    <message>
        <source>Devices that have joined stay</source>
        <translation>已加入的设备不受影响</translation>
    </message>
    <message>
        <source>Invitations withdrawn: %1.</source>
        <translation>已撤回的邀请：%1。</translation>
    </message>
    <message>
        <source>For two weeks, any device with this line in its policy joins by itself.</source>
        <translation>两周内，策略中含有这一行的设备都会自动加入。</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>没有设备出现？</translation>
    </message>
    <message>
        <source>Some Wi-Fi keeps devices apart. Then connect the board by cable, put all on one hotspot, join them to the school&apos;s server, or carry backup files.</source>
        <translation>有些无线网络会隔离设备。这时可以给白板接网线、让所有设备连同一个热点、加入学校的服务器，或用备份文件传递。</translation>
    </message>
    <message>
        <source>Close the room?</source>
        <translation>关闭教室？</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>离开教室？</translation>
    </message>
    <message>
        <source>Devices keep their work, and bring it when the room opens again.</source>
        <translation>设备会保留作业，等教室再次开启时送来。</translation>
    </message>
    <message>
        <source>This device keeps its records, and no longer sends or gets any.</source>
        <translation>本设备会保留记录，但不再发送或接收。</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>关闭教室</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>离开教室</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>已选：%1</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从未</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>%1, mastered</source>
        <translation>%1，已掌握</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <extracomment>A baseline and a later figure. The arrow points along the line of reading.</extracomment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1, by week</source>
        <translation>每周%1</translation>
    </message>
    <message>
        <source>There are no pupils here yet. Add them under Pupils.</source>
        <translation>这里还没有学生。请在“学生”中添加。</translation>
    </message>
    <message>
        <source>Nobody is in this group yet. Tick them under Pupils.</source>
        <translation>这个小组还没有人。请在“学生”中勾选。</translation>
    </message>
    <message>
        <source>Reading the records…</source>
        <translation>正在读取记录…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>已布置</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>布置</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习纸</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>亮答案</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>布置 %1</translation>
    </message>
    <message>
        <source>Show me asks everyone at once, on their own devices. Open the room first, under Room.</source>
        <translation>“亮答案”会在各自的设备上同时向所有人提问。请先在“教室”中开启教室。</translation>
    </message>
    <message>
        <source>What they are working on</source>
        <translation>正在学的内容</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>已掌握</translation>
    </message>
    <message>
        <source>It now has a long run of right answers, or nine in ten of its facts are known.</source>
        <translation>目前已连续多次答对，或九成算式已会。</translation>
    </message>
    <message>
        <source>9/12 is facts fluent</source>
        <translation>9/12 表示熟练算式数</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>如 %1</translation>
    </message>
    <message>
        <source>Questions of this kind.</source>
        <translation>这一类题目。</translation>
    </message>
    <message>
        <source>The figure is how many of its facts are fluent.</source>
        <translation>数字表示其中熟练的算式数。</translation>
    </message>
    <message>
        <source>How many in this row are fluent.</source>
        <translation>这一行中熟练的数量。</translation>
    </message>
    <message>
        <source>Fluent, of %1</source>
        <translation>熟练（共 %1 人）</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>近 7 天</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>近 4 周</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>近 12 周</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>近 12 个月</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>其他日期…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>From which day?</source>
        <translation>从哪天开始？</translation>
    </message>
    <message>
        <source>Until which day?</source>
        <translation>到哪天为止？</translation>
    </message>
    <message>
        <source>%1 sat two</source>
        <translation>%1 人测过两次</translation>
    </message>
    <message>
        <source>Whole school</source>
        <translation>全校</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进步</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>校长简报</translation>
    </message>
    <message>
        <source>on the same topics</source>
        <translation>相同主题</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>%1 年级</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>练习人数</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer. The other figures are their means.</source>
        <translation>至少作答一次的学生。其他数字是他们的平均值。</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>人均分钟</translation>
    </message>
    <message>
        <source>The first answers to each topic, beside the last answers to the same topics.</source>
        <translation>各主题最初的作答，与相同主题最近的作答对比。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>This class has no groups. Make them under Pupils.</source>
        <translation>本班还没有小组。请在“学生”中创建。</translation>
    </message>
    <message>
        <source>With help, %1 of %2.</source>
        <translation>有帮助时，%2 题对 %1 题。</translation>
    </message>
    <message>
        <source>%1: questions like %2</source>
        <translation>%1：类似 %2 的题</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>答案是 %1</translation>
    </message>
    <message>
        <source>%1 instead of %2, for “%3”</source>
        <translation>“%3”答成了 %1，应为 %2</translation>
    </message>
    <message>
        <source>%1, for “%2”</source>
        <translation>“%2”答成了 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), such as %1</source>
        <translation>
            <numerusform>%n 次，例如 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>尚未开始</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>在猜</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>卡住了</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>退步</translation>
    </message>
    <message>
        <source>Not practising</source>
        <translation>缺少练习</translation>
    </message>
    <message>
        <source>%1 of %2 answers since %3 were wrong and too quick to be thought out.</source>
        <translation>自%3起的 %2 次作答中，有 %1 次答错且快得来不及思考。</translation>
    </message>
    <message numerus="yes">
        <source>%1 right over %n day(s) of trying, since %2.</source>
        <translation>
            <numerusform>自%2起练了 %n 天，正确率 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 right since %2, on topics that were %3 right before.</source>
        <translation>自%2起正确率为 %1，这些主题之前是 %3。</translation>
    </message>
    <message>
        <source>Has never played.</source>
        <translation>从未玩过。</translation>
    </message>
    <message numerus="yes">
        <source>Last played on %1. The class has played on %n day(s) since.</source>
        <translation>
            <numerusform>上次练习是%1，此后班里已练了 %n 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>这个文件夹是空的。</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>此文件夹中没有子文件夹。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>沿用上周</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>代码 %1</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Nothing is planned for this week, so Go takes each child along their own railway.</source>
        <translation>本周没有计划，点“出发”后学生会沿自己的铁路前进。</translation>
    </message>
    <message>
        <source>How many had reached the target by then, of those that it is for.</source>
        <translation>在被布置的学生中，到那天为止达到目标的人数。</translation>
    </message>
    <message>
        <source>On the home screen, for when a child has no assignment left</source>
        <translation>放在主页，供做完作业的学生使用</translation>
    </message>
    <message>
        <source>This lesson is not on this device.</source>
        <translation>这台设备上没有这节课。</translation>
    </message>
    <message numerus="yes">
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>答对 %n 题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>%n 次作答</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper, handed in</source>
        <translation>交卷</translation>
    </message>
    <message>
        <source>%1 each day</source>
        <translation>每天 %1</translation>
    </message>
    <message>
        <source>Curriculum codes</source>
        <translation>课标代码</translation>
    </message>
    <message>
        <source>Cover teacher&apos;s PIN</source>
        <translation>代课密码</translation>
    </message>
    <message>
        <source>Set. It runs the plan on this device, and can change nothing.</source>
        <translation>已设置。可在本设备上执行计划，不能更改。</translation>
    </message>
    <message>
        <source>Not set. It would run the plan on this device, and change nothing.</source>
        <translation>未设置。设置后可在本设备上执行计划，但不能更改。</translation>
    </message>
    <message>
        <source>Move every class up, and see it all first</source>
        <translation>所有班级升一级，可先预览</translation>
    </message>
    <message>
        <source>The whole school</source>
        <translation>全校</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s own PIN first.</source>
        <translation>请先设置教师密码。</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1（起点）</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>没有卡</translation>
    </message>
    <message>
        <source>Has a card</source>
        <translation>有卡</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Withdraw the card of %1?</source>
        <translation>撤回 %1 的卡？</translation>
    </message>
    <message>
        <source>It stops working as soon as the server hears of it. Their work is kept, and you can print a new card.</source>
        <translation>服务器一收到消息，这张卡就会失效。孩子的记录会保留，你可以打印一张新卡。</translation>
    </message>
    <message>
        <source>Cards are for pupils who are in a class, on the school&apos;s server.</source>
        <translation>作业卡只发给学校服务器上在班级里的学生。</translation>
    </message>
    <message>
        <source>New cards for all: %1</source>
        <translation>给所有人发新卡：%1</translation>
    </message>
    <message>
        <source>The old ones stop working</source>
        <translation>旧卡会失效</translation>
    </message>
    <message>
        <source>Only those with no card: %1</source>
        <translation>只给没有卡的：%1</translation>
    </message>
</context>
<context>
    <name>TeamResults</name>
    <message>
        <source>A new class record!</source>
        <translation>新的班级纪录！</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>好棒的旅程！</translation>
    </message>
    <message>
        <source>Everyone is home!</source>
        <translation>大家都到终点了！</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>答对题数</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>班级纪录</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>选别的比赛</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>再比一次</translation>
    </message>
</context>
<context>
    <name>TeamScreen</name>
    <message>
        <source>Right answers</source>
        <translation>答对题数</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>班级纪录</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>还剩</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>第 %1 道</translation>
    </message>
</context>
<context>
    <name>TiePad</name>
    <message>
        <source>A tie! Pick again.</source>
        <translation>平局！再选一次。</translation>
    </message>
    <message>
        <source>%1 has picked</source>
        <translation>%1选好了</translation>
    </message>
    <message>
        <source>%1, pick in secret</source>
        <translation>%1，悄悄地选</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Who needs you today</source>
        <translation>今天谁需要您</translation>
    </message>
    <message>
        <source>Tap a name for the child&apos;s page, or a reason for the answers behind it.</source>
        <translation>点名字查看学生页面，点原因查看相关作答。</translation>
    </message>
</context>
<context>
    <name>ToolKeys</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>New sum</source>
        <translation>新算式</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Stop it!</source>
        <translation>拦住它！</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>%1 cannot be read (%2). Nothing has changed.</source>
        <translation>无法读取 %1（%2）。没有任何改动。</translation>
    </message>
    <message>
        <source>%1 is not a Numberyard backup. Nothing has changed.</source>
        <translation>%1 不是 Numberyard 的备份。没有任何改动。</translation>
    </message>
    <message>
        <source>%1 is damaged: back that device up again. Nothing has changed.</source>
        <translation>%1 已损坏：请重新备份那台设备。没有任何改动。</translation>
    </message>
    <message>
        <source>%1 comes from a newer Numberyard: update this one first. Nothing has changed.</source>
        <translation>%1 来自更新版的 Numberyard：请先更新这台设备。没有任何改动。</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Try another place.</source>
        <translation>无法写入 %1（%2）。请换个位置。</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a backup. Choose another name.</source>
        <translation>%1 已经存在，而且不是备份。请换个名称。</translation>
    </message>
    <message>
        <source>%1 holds records that this device lacks, so it has been left as it is. Merge it first, or choose another name.</source>
        <translation>%1 含有这台设备缺少的记录，因此未作改动。请先合并它，或换个名称。</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>没有备份任何内容。</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer Numberyard: update this one first.</source>
        <translation>%1 里的记录来自更新版的 Numberyard：请先更新这台设备。</translation>
    </message>
    <message>
        <source>The records in %1 cannot be changed (%2).</source>
        <translation>无法更改 %1 里的记录（%2）。</translation>
    </message>
    <message>
        <source>Erased, as on another device: %1.</source>
        <translation>已随其他设备一同删除：%1。</translation>
    </message>
    <message>
        <source>Only their earlier work was erased, as on another device: %1.</source>
        <translation>仅删除了以前的记录，与其他设备一致：%1。</translation>
    </message>
    <message>
        <source>The backup that had this name holds other records, so it is kept as %1.</source>
        <translation>原来同名的备份含有其他记录，已另存为 %1。</translation>
    </message>
</context>
<context>
    <name>TrayDemonstration</name>
    <message>
        <source>Choose a piece and tap a square, or drag it there. Tap it again to turn it or take it back. Give each crystal exactly what it wants.</source>
        <translation>选一个部件再点格子，或者把它拖过去。再点一下可以转动或收回。给每颗水晶恰好它想要的光。</translation>
    </message>
    <message>
        <source>In this level the laser is off until you fire.</source>
        <translation>这一关里，发射之前激光是关着的。</translation>
    </message>
</context>
<context>
    <name>TrayKey</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1，还剩 %2 个</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>Win</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>负</translation>
    </message>
</context>
<context>
    <name>TrialKeys</name>
    <message>
        <source>Tray</source>
        <translation>托盘</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>发射</translation>
    </message>
</context>
<context>
    <name>TrialResults</name>
    <message>
        <source>Get it right first time for three stars.</source>
        <translation>一次就做对，可得三颗星。</translation>
    </message>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>用了提示，最多得两颗星。</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n piece(s).</source>
        <translation>
            <numerusform>只用 %n 个部件就能完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody could do it with fewer pieces.</source>
        <translation>没有人能用更少的部件了。</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>第 %1 波过关！</translation>
    </message>
    <message>
        <source>You have lit this world!</source>
        <translation>你点亮了这个世界！</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>太棒了！</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>全都亮了！</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>返回菜单</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>下一波</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>下一个世界</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
</context>
<context>
    <name>TrialScreen</name>
    <message>
        <source>Pieces</source>
        <translation>部件</translation>
    </message>
</context>
<context>
    <name>Trips</name>
    <message>
        <source>Find my station</source>
        <translation>找到我的车站</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>学一学：%1</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>比赛：%1</translation>
    </message>
    <message>
        <source>Prove it: %1</source>
        <translation>闯关：%1</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>还记得吗？</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>挑战：%1</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Momo, the tutor</source>
        <translation>小老师桃桃</translation>
    </message>
    <message>
        <source>Now the %1.</source>
        <translation>现在算%1。</translation>
    </message>
    <message>
        <source>one earth bead up</source>
        <translation>上一颗下珠</translation>
    </message>
    <message>
        <source>two earth beads up</source>
        <translation>上两颗下珠</translation>
    </message>
    <message>
        <source>three earth beads up</source>
        <translation>上三颗下珠</translation>
    </message>
    <message>
        <source>four earth beads up</source>
        <translation>上四颗下珠</translation>
    </message>
    <message>
        <source>one earth bead down</source>
        <translation>去一颗下珠</translation>
    </message>
    <message>
        <source>two earth beads down</source>
        <translation>去两颗下珠</translation>
    </message>
    <message>
        <source>three earth beads down</source>
        <translation>去三颗下珠</translation>
    </message>
    <message>
        <source>four earth beads down</source>
        <translation>去四颗下珠</translation>
    </message>
    <message>
        <source>heaven bead away</source>
        <translation>上珠离梁</translation>
    </message>
    <message>
        <source>Add %1 on the %2 rod: %3.</source>
        <translation>在%2加 %1：%3。</translation>
    </message>
    <message>
        <source>Take %1 from the %2 rod: %3.</source>
        <translation>从%2减 %1：%3。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 is %2, so first the %3.</source>
        <translation>%1 就是 %2，所以先拨 %3。</translation>
    </message>
    <message>
        <source>Too few earth beads are at the bar for %1, so use %2.</source>
        <translation>靠梁的下珠不够减 %1，所以用 %2。</translation>
    </message>
    <message>
        <source>Too few earth beads are free for %1, so use %2.</source>
        <translation>空着的下珠不够拨 %1，所以用 %2。</translation>
    </message>
    <message>
        <source>Too little for %1, so take %2 and add the big friend, %3.</source>
        <translation>不够减 %1，所以减 %2，加上大朋友 %3。</translation>
    </message>
    <message>
        <source>No room for %1, so add %2 and take the big friend, %3.</source>
        <translation>放不下 %1，所以加 %2，减去大朋友 %3。</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so take %2 back.</source>
        <translation>%1 的小朋友是 %2，所以减去 %2。</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so put %2 back.</source>
        <translation>%1 的小朋友是 %2，所以加回 %2。</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so take %2 back.</source>
        <translation>%1 的大朋友是 %2，所以减去 %2。</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so put %2 back.</source>
        <translation>%1 的大朋友是 %2，所以加回 %2。</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first take %2.</source>
        <translation>%1 的小朋友是 %2，所以先减 %2。</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first add %2.</source>
        <translation>%1 的小朋友是 %2，所以先加 %2。</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first take %2.</source>
        <translation>%1 的大朋友是 %2，所以先减 %2。</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first add %2.</source>
        <translation>%1 的大朋友是 %2，所以先加 %2。</translation>
    </message>
    <message>
        <source>We took %1 but wanted only %2, so put %3 back.</source>
        <translation>我们减了 %1，其实只要减 %2，所以还回 %3。</translation>
    </message>
    <message>
        <source>We added %1 but wanted only %2, so take %3 back.</source>
        <translation>我们加了 %1，其实只要加 %2，所以去掉 %3。</translation>
    </message>
    <message>
        <source>The %1 rod is empty, so borrow from the %2 rod.</source>
        <translation>%1是空的，所以向%2借。</translation>
    </message>
    <message>
        <source>The %1 rod is full, so carry to the %2 rod.</source>
        <translation>%1是满的，所以向%2进位。</translation>
    </message>
    <message>
        <source>To add %1, add %2 and take %3, the little friend of %1.</source>
        <translation>要加 %1，就加 %2，减去 %1 的小朋友 %3。</translation>
    </message>
    <message>
        <source>To take %1, take %2 and add %3, the little friend of %1.</source>
        <translation>要减 %1，就减 %2，加上 %1 的小朋友 %3。</translation>
    </message>
    <message>
        <source>heaven bead to the bar</source>
        <translation>上珠靠梁</translation>
    </message>
    <message>
        <source>Keep going: %1.</source>
        <translation>继续：%1。</translation>
    </message>
    <message>
        <source>First the %1.</source>
        <translation>先算%1。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 就是 %2。</translation>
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
        <translation>代数</translation>
    </message>
    <message>
        <source>“If it is not right, do not do it; if it is not true, do not say it.”</source>
        <translation>“不正当的事，不要做；不真实的话，不要说。”</translation>
    </message>
    <message>
        <source>Marcus Aurelius</source>
        <translation>马可·奥勒留</translation>
    </message>
    <message>
        <source>Click to continue</source>
        <translation>单击继续</translation>
    </message>
    <message>
        <source>Tap to continue</source>
        <translation>点一下继续</translation>
    </message>
    <message>
        <source>Created By Teacher Evan (Ewaldt Botha)</source>
        <translation>创作者：Teacher Evan（Ewaldt Botha）</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Who did the work</source>
        <translation>谁做了练习</translation>
    </message>
    <message>
        <source>Tap a heading to sort by it and see what it means. Tap a name or a figure to open it.</source>
        <translation>点表头可排序并查看含义。点名字或数字可打开。</translation>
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
        <translation>求出 X 了！</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>该你了</translation>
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
        <translation>红队</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>颜色：%1</translation>
    </message>
</context>
<context>
    <name>WorkshopScreen</name>
    <message>
        <source>Laser</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Bolted mirror</source>
        <translation>固定的镜子</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>分光镜</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤光片</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Tap a square on the edge.</source>
        <translation>点边上的一个格子。</translation>
    </message>
    <message>
        <source>Tap a piece to take it away.</source>
        <translation>点一个部件把它拿走。</translation>
    </message>
    <message>
        <source>Tap a square. Tap again to turn it.</source>
        <translation>点一个格子。再点一下可以转动。</translation>
    </message>
    <message>
        <source>Tap a square. Drag to move a piece.</source>
        <translation>点一个格子。拖动可以移动部件。</translation>
    </message>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>这个谜题已留给班级。</translation>
    </message>
</context>
<context>
    <name>WorldScreen</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>WorldsScreen</name>
    <message>
        <source>Worlds</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>数字无尽</translation>
    </message>
    <message>
        <source>Workshop with numbers</source>
        <translation>数字工作间</translation>
    </message>
</context>
<context>
    <name>Written</name>
    <message>
        <source>Add %1 here: %2.</source>
        <translation>在这一档加 %1：%2。</translation>
    </message>
    <message>
        <source>Take %1 here: %2.</source>
        <translation>在这一档减 %1：%2。</translation>
    </message>
    <message>
        <source>The answer&apos;s rods show %1.</source>
        <translation>答案的档位上是 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Count %n place(s) from the right for the point: %1.</source>
        <translation>
            <numerusform>从右边数 %n 位，点上小数点：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>To three places, that is %1.</source>
        <translation>保留三位小数是 %1。</translation>
    </message>
    <message>
        <source>Every digit has been multiplied, and the beads show %1.</source>
        <translation>每一位都乘完了，算盘上是 %1。</translation>
    </message>
    <message>
        <source>Nothing is left to divide, so the answer is %1.</source>
        <translation>正好除尽，答案是 %1。</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 is left over.</source>
        <translation>商是 %1，余 %2。</translation>
    </message>
    <message>
        <source>The beads show the total, %1.</source>
        <translation>算盘上就是总数 %1。</translation>
    </message>
    <message>
        <source>The beads are %1 short of the %2 that we borrowed, so the total is %3.</source>
        <translation>比借来的 %2 还少 %1，所以总数是 %3。</translation>
    </message>
    <message>
        <source>Set the first number, %1.</source>
        <translation>先拨第一个数 %1。</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>减 %1。</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>加 %1。</translation>
    </message>
    <message>
        <source>The next number is too big to take, so borrow %1.</source>
        <translation>下一个数不够减，先借 %1。</translation>
    </message>
    <message>
        <source>Give back the %1 that we borrowed.</source>
        <translation>把借来的 %1 还回去。</translation>
    </message>
    <message>
        <source>The %1 has been multiplied, so clear it.</source>
        <translation>%1 乘完了，把它拨去。</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left, so lower the %3 to %4.</source>
        <translation>%1，比剩下的 %2 大，所以把 %3 退成 %4。</translation>
    </message>
    <message>
        <source>We took %1 once too often, so put it back.</source>
        <translation>多减了一次 %1，把它加回去。</translation>
    </message>
    <message>
        <source>Set %1. The answer will grow on its left.</source>
        <translation>拨上 %1。商会出现在它的左边。</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on the left, and keep %n rod(s) free for the answer.</source>
        <translation>
            <numerusform>把 %1 拨在左边，空出 %n 档放答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>Work it as %1, with no points.</source>
        <translation>不看小数点，当作 %1 来算。</translation>
    </message>
    <message>
        <source>Each added zero gives one more decimal place.</source>
        <translation>每添一个 0，就多一位小数。</translation>
    </message>
    <message>
        <source>Work from the right: first the %1.</source>
        <translation>从右边开始：先乘 %1。</translation>
    </message>
    <message>
        <source>Next comes the %1.</source>
        <translation>接着乘 %1。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sum as a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1，所以 %2。</translation>
    </message>
    <message>
        <source>How many times does %2 fit into %1? %3.</source>
        <translation>%1 里有几个 %2？%3 个。</translation>
    </message>
    <message>
        <source>Guess from the first digits, %1 ÷ %2, and try %3.</source>
        <translation>用首位估商，%1 ÷ %2，试商 %3。</translation>
    </message>
    <message>
        <source>Set it two rods left of the %1.</source>
        <translation>在 %1 的左边隔一档置商。</translation>
    </message>
    <message>
        <source>Set it just left of the %1.</source>
        <translation>紧挨着 %1 的左边置商。</translation>
    </message>
</context>
<context>
    <name>WrittenPad</name>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>减</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>余数</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Next part of the paper</source>
        <translation>试卷的下一部分</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>上一题</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交卷</translation>
    </message>
</context>
<context>
    <name>numberyard::GridArea</name>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>numberyard::Scanner</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>numberyard::School</name>
    <message>
        <source>Begin a new year</source>
        <translation>开始新学年</translation>
    </message>
    <message>
        <source>Set an assignment</source>
        <translation>布置作业</translation>
    </message>
    <message>
        <source>Change an assignment</source>
        <translation>修改作业</translation>
    </message>
    <message>
        <source>Remove an assignment</source>
        <translation>移除作业</translation>
    </message>
    <message>
        <source>Add the group %1</source>
        <translation>添加小组 %1</translation>
    </message>
    <message>
        <source>Rename the group %1</source>
        <translation>给小组 %1 改名</translation>
    </message>
    <message>
        <source>Remove the group %1</source>
        <translation>移除小组 %1</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>把 %1 加入 %2</translation>
    </message>
    <message>
        <source>Take %1 out of %2</source>
        <translation>把 %1 移出 %2</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>导入名单</translation>
    </message>
    <message>
        <source>Merge records</source>
        <translation>合并记录</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>给 %1 改名</translation>
    </message>
    <message>
        <source>Change the games of %1</source>
        <translation>更改 %1 的游戏</translation>
    </message>
    <message>
        <source>Change the pace of %1</source>
        <translation>更改 %1 的节奏</translation>
    </message>
    <message>
        <source>Change the lesson of %1</source>
        <translation>更改 %1 的课程</translation>
    </message>
    <message>
        <source>Give %1 passwords</source>
        <translation>为 %1 开启密码</translation>
    </message>
    <message>
        <source>Take passwords from %1</source>
        <translation>为 %1 关闭密码</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>给 %1 换班</translation>
    </message>
    <message>
        <source>Make %1 a leaver</source>
        <translation>将 %1 标为离校</translation>
    </message>
    <message>
        <source>Change the picture of %1</source>
        <translation>更改 %1 的图片</translation>
    </message>
    <message>
        <source>Change the password of %1</source>
        <translation>更改 %1 的密码</translation>
    </message>
    <message>
        <source>Make homework cards</source>
        <translation>制作作业卡</translation>
    </message>
    <message>
        <source>Withdraw the card of %1</source>
        <translation>撤回 %1 的卡</translation>
    </message>
    <message>
        <source>Change the supports of %1</source>
        <translation>更改 %1 的辅助</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>Change who played a round</source>
        <translation>更改一局的归属</translation>
    </message>
    <message>
        <source>Join pupils&apos; records</source>
        <translation>合并学生记录</translation>
    </message>
    <message>
        <source>Keep pupils apart</source>
        <translation>不合并学生</translation>
    </message>
    <message>
        <source>Separate the records of %1</source>
        <translation>拆分 %1 的记录</translation>
    </message>
</context>
</TS>
