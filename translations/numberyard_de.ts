<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Abacus</name>
    <message>
        <source>Soroban</source>
        <translation>Soroban</translation>
    </message>
    <message>
        <source>Soroban showing %1</source>
        <translation>Soroban zeigt %1</translation>
    </message>
</context>
<context>
    <name>AbacusArea</name>
    <message>
        <source>Top bead</source>
        <translation>Obere Perle</translation>
    </message>
    <message>
        <source>Bead %1</source>
        <translation>Perle %1</translation>
    </message>
</context>
<context>
    <name>AboutSheet</name>
    <message>
        <source>Free to copy and share, under the MIT licence. It uses the network only for a room.</source>
        <translation>Frei kopier- und teilbar, unter der MIT-Lizenz. Das Netz wird nur für einen Raum genutzt.</translation>
    </message>
    <message>
        <source>Free to copy and share. This web app is under the GNU GPL 3, and its source under the MIT licence.</source>
        <translation>Frei zum Kopieren und Weitergeben. Diese Web-App steht unter der GNU GPL 3, ihr Quelltext unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Erstellt mit Qt %1 unter der GNU LGPL 3. Der Quelltext von Qt liegt auf download.qt.io.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU GPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Erstellt mit Qt %1, verwendet unter der GNU GPL 3. Der Quelltext von Qt liegt auf download.qt.io.</translation>
    </message>
    <message>
        <source>Fonts: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</source>
        <translation>Schriften: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Aims</name>
    <message>
        <source>First</source>
        <translation>Platz 1</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Platz 2</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Ins Ziel</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Strecke %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 richtig</translation>
    </message>
    <message>
        <source>Let&apos;s find your station!</source>
        <translation>Wir suchen deinen Bahnhof!</translation>
    </message>
    <message>
        <source>Get %1 of %2 right</source>
        <translation>Löse %1 von %2 richtig</translation>
    </message>
    <message>
        <source>Beat %1!</source>
        <translation>Besiege %1!</translation>
    </message>
</context>
<context>
    <name>Algebra</name>
    <message>
        <source>Only one side has changed. Do the same to both.</source>
        <translation>Nur eine Seite hat sich geändert. Mach auf beiden dasselbe.</translation>
    </message>
    <message>
        <source>One term was missed. Multiply or divide every term.</source>
        <translation>Ein Glied fehlt. Multipliziere oder teile jedes Glied.</translation>
    </message>
    <message>
        <source>That does not undo it. Use the opposite: − undoes +, and ÷ undoes ×.</source>
        <translation>Das hebt es nicht auf. Nimm das Gegenteil: − hebt + auf, ÷ hebt × auf.</translation>
    </message>
    <message>
        <source>Part of the bracket was missed. What is outside works on every term in it.</source>
        <translation>Ein Teil der Klammer fehlt. Was außen steht, gilt für jedes Glied darin.</translation>
    </message>
    <message>
        <source>A term with X and a plain number cannot be joined. Keep them apart.</source>
        <translation>Ein Term mit X und eine Zahl lassen sich nicht zusammenfassen. Halte sie getrennt.</translation>
    </message>
    <message>
        <source>Look at the signs. Each belongs to the term after it.</source>
        <translation>Achte auf die Vorzeichen. Jedes gehört zum Glied dahinter.</translation>
    </message>
    <message>
        <source>The move is right, but one number is not. Work it out again.</source>
        <translation>Der Schritt stimmt, aber eine Zahl nicht. Rechne noch einmal.</translation>
    </message>
    <message>
        <source>Good step! That was more than one move at once.</source>
        <translation>Guter Schritt! Das waren gleich mehrere auf einmal.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Vereinfache</translation>
    </message>
    <message>
        <source>Good step: %1.</source>
        <translation>Guter Schritt: %1.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Now write that number as simply as it goes.</source>
        <translation>Schreibe die Zahl nun so einfach wie möglich.</translation>
    </message>
    <message>
        <source>That is true, but no nearer. Try to get X on its own.</source>
        <translation>Das stimmt, bringt dich aber nicht weiter. X soll allein stehen.</translation>
    </message>
    <message>
        <source>That line no longer says what X is. Keep an X in it.</source>
        <translation>Die Zeile sagt nichts mehr über X. Lass ein X darin.</translation>
    </message>
    <message>
        <source>The sides no longer balance. Did you do the same to both?</source>
        <translation>Die Seiten sind nicht mehr gleich. Hast du auf beiden dasselbe getan?</translation>
    </message>
    <message>
        <source>Multiply out the brackets</source>
        <translation>Löse die Klammern auf</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Multipliziere beide Seiten mit %1</translation>
    </message>
    <message>
        <source>Multiply both sides by %1, and multiply out the brackets</source>
        <translation>Multipliziere beide Seiten mit %1 und löse die Klammern auf</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>Fasse gleiche Terme zusammen</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Addiere %1 auf beiden Seiten</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>Ziehe %1 auf beiden Seiten ab</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Teile beide Seiten durch %1</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Tausche die Seiten</translation>
    </message>
    <message>
        <source>Type an equation, such as 2x + 3 = 11.</source>
        <translation>Gib eine Gleichung ein, etwa 2x + 3 = 11.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>Das ist zu lang. Erlaubt ist %n Zeichen.</numerusform>
            <numerusform>Das ist zu lang. Erlaubt sind %n Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The brackets go too deep. The most is %1 inside one another.</source>
        <translation>Zu viele Klammern ineinander. Erlaubt sind %1.</translation>
    </message>
    <message>
        <source>“%1” does not belong in an equation.</source>
        <translation>„%1“ gehört nicht in eine Gleichung.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>A raised dot can be read two ways. Write 3.5 for a decimal, or 3 × 5 for a product.</source>
        <translation>Ein Punkt in der Mitte ist mehrdeutig. Schreibe 3,5 für eine Dezimalzahl oder 3 × 5 für ein Produkt.</translation>
    </message>
    <message>
        <source>Put brackets round what comes after ÷, or round the division.</source>
        <translation>Setze Klammern um das, was nach dem Geteilt-Zeichen kommt, oder um die Division.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Leave it out if it is a label, or else write the signs and brackets that you mean.</source>
        <translation>„%1“ ist zweideutig. Lass es weg, wenn es eine Nummer ist, oder schreibe Zeichen und Klammern aus.</translation>
    </message>
    <message>
        <source>Write a recurring decimal as a fraction, such as 2/3.</source>
        <translation>Schreibe eine periodische Dezimalzahl als Bruch, etwa 2/3.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.</source>
        <translation>„%1“ ist zweideutig. Schreibe %2 für die ganze Zahl oder %3 für die Dezimalzahl.</translation>
    </message>
    <message>
        <source>An equation needs an = sign.</source>
        <translation>Eine Gleichung braucht ein =.</translation>
    </message>
    <message>
        <source>There is more than one = sign.</source>
        <translation>Es gibt mehr als ein =.</translation>
    </message>
    <message>
        <source>That is an inequality. Only equations, with =, can be solved here.</source>
        <translation>Das ist eine Ungleichung. Hier gehen nur Gleichungen mit =.</translation>
    </message>
    <message>
        <source>One side of the = sign is empty.</source>
        <translation>Eine Seite des = ist leer.</translation>
    </message>
    <message>
        <source>A number or the unknown is missing next to “%1”.</source>
        <translation>Neben „%1“ fehlt eine Zahl oder die Unbekannte.</translation>
    </message>
    <message>
        <source>A sign is missing before “%1”.</source>
        <translation>Vor „%1“ fehlt ein Rechenzeichen.</translation>
    </message>
    <message>
        <source>The bracket “%1” has no partner.</source>
        <translation>Die Klammer „%1“ hat kein Gegenstück.</translation>
    </message>
    <message>
        <source>There is no unknown to find. Use a letter, such as x.</source>
        <translation>Es gibt keine Unbekannte. Nimm einen Buchstaben, etwa x.</translation>
    </message>
    <message>
        <source>There are two unknowns, %1 and %2. Use only one, and no words.</source>
        <translation>Es gibt zwei Unbekannte, %1 und %2. Nimm nur eine, und keine Wörter.</translation>
    </message>
    <message>
        <source>That is not linear: the unknown is multiplied by itself, divided into something, or in a power.</source>
        <translation>Das ist nicht linear: Die Unbekannte steht mal sich selbst, im Nenner oder in einer Potenz.</translation>
    </message>
    <message>
        <source>Roots are not allowed, and a power must be a whole number from 1 to %1.</source>
        <translation>Wurzeln sind nicht erlaubt, und eine Hochzahl muss eine ganze Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>That divides by zero.</source>
        <translation>Hier wird durch null geteilt.</translation>
    </message>
    <message>
        <source>The numbers are too large. None may need more than nine digits, in the working either.</source>
        <translation>Die Zahlen sind zu groß. Keine darf mehr als neun Stellen haben, auch nicht im Rechenweg.</translation>
    </message>
    <message>
        <source>That has no solution: no value makes the two sides equal.</source>
        <translation>Es gibt keine Lösung: Kein Wert macht beide Seiten gleich.</translation>
    </message>
    <message>
        <source>That is true for every value, so there is nothing to find.</source>
        <translation>Das gilt für jeden Wert, also gibt es nichts zu finden.</translation>
    </message>
    <message>
        <source>Simplify each term, but do not add yet</source>
        <translation>Vereinfache jeden Term, aber addiere noch nicht</translation>
    </message>
</context>
<context>
    <name>AlgebraGame</name>
    <message>
        <source>Worms</source>
        <translation>Würmer</translation>
    </message>
</context>
<context>
    <name>AlgebraLesson</name>
    <message>
        <source>Own equations</source>
        <translation>Eigene Gleichungen</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Selbst schreiben</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Schritt wählen</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Tempo des Regens</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Sehr langsam</translation>
    </message>
    <message>
        <source>There are none yet. Type them in MathMaster, under Own equations.</source>
        <translation>Es gibt noch keine. Geben Sie sie in MathMaster unter Eigene Gleichungen ein.</translation>
    </message>
    <message>
        <source>Show me: algebra</source>
        <translation>Zeig mir: Algebra</translation>
    </message>
</context>
<context>
    <name>AnswerPad</name>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Show the numbers again</source>
        <translation>Zahlen noch mal zeigen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>Anzan</name>
    <message>
        <source>Arrows fade</source>
        <translation>Pfeile verblassen</translation>
    </message>
    <message>
        <source>Beads fade</source>
        <translation>Perlen verblassen</translation>
    </message>
    <message>
        <source>The frame fades</source>
        <translation>Der Rahmen verblasst</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>Im Kopf</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>Nach Gehör</translation>
    </message>
</context>
<context>
    <name>Arrow</name>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
</context>
<context>
    <name>AskingSheet</name>
    <message>
        <source>Predict, then see</source>
        <translation>Erst vermuten, dann prüfen</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>Gut vorhergesagt!</translation>
    </message>
    <message>
        <source>Not quite. Count with me.</source>
        <translation>Nicht ganz. Zähl mit mir.</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>Du hast: %1</translation>
    </message>
    <message>
        <source>You can tell what it is:</source>
        <translation>Du kannst wissen, was es ist:</translation>
    </message>
    <message>
        <source>There are %1 equally likely cases:</source>
        <translation>Es gibt %1 gleich wahrscheinliche Fälle:</translation>
    </message>
    <message>
        <source>It could be any one of these %1:</source>
        <translation>Es kann jede dieser %1 sein:</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>Und jetzt?</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Lieber nicht</translation>
    </message>
    <message>
        <source>Attack!</source>
        <translation>Angriff!</translation>
    </message>
</context>
<context>
    <name>AssignmentGauge</name>
    <message>
        <source>You have done it!</source>
        <translation>Du hast es geschafft!</translation>
    </message>
</context>
<context>
    <name>AssignmentRow</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>Done!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>%1 of %2 min</source>
        <translation>%1 von %2 Min.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>Balance</name>
    <message>
        <source>The sides balance</source>
        <translation>Die Seiten sind gleich</translation>
    </message>
    <message>
        <source>The sides do not balance</source>
        <translation>Die Seiten sind nicht gleich</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
</context>
<context>
    <name>BoardArea</name>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>BoutResults</name>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>Du bist der Champion!</translation>
    </message>
    <message>
        <source>Keep 4 fighters for three stars.</source>
        <translation>Behalte 4 Kämpfer für drei Sterne.</translation>
    </message>
    <message>
        <source>A chart comes close to a habit, but is seldom exact.</source>
        <translation>Eine Strichliste kommt der Gewohnheit nah, trifft sie aber selten genau.</translation>
    </message>
    <message>
        <source>Try again! See what I pick most, and what I hardly ever pick. Which weapon does best against those?</source>
        <translation>Versuch es noch mal! Schau, was ich meistens wähle und was fast nie. Welche Waffe ist dagegen am besten?</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Zurück zum Menü</translation>
    </message>
    <message>
        <source>Look at the chart</source>
        <translation>Strichliste ansehen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Nächster Gegner</translation>
    </message>
</context>
<context>
    <name>BoutScreen</name>
    <message>
        <source>Pick a weapon.</source>
        <translation>Wähle eine Waffe.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Urkunde</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>After a tie you win half the time. What is your chance of winning the whole duel?</source>
        <translation>Nach einem Remis gewinnst du jedes zweite Mal. Wie groß ist deine Chance, das ganze Duell zu gewinnen?</translation>
    </message>
    <message>
        <source>How likely are you to win this throw?</source>
        <translation>Wie wahrscheinlich gewinnst du diese Runde?</translation>
    </message>
    <message>
        <source>How likely is a tie?</source>
        <translation>Wie wahrscheinlich ist ein Remis?</translation>
    </message>
    <message>
        <source>How likely are you to lose this throw?</source>
        <translation>Wie wahrscheinlich verlierst du diese Runde?</translation>
    </message>
    <message>
        <source>How likely are you to win or tie?</source>
        <translation>Wie wahrscheinlich ist ein Sieg oder ein Remis?</translation>
    </message>
    <message>
        <source>What is the chance that you win this throw?</source>
        <translation>Mit welcher Wahrscheinlichkeit gewinnst du diese Runde?</translation>
    </message>
    <message>
        <source>What is the chance of a tie?</source>
        <translation>Mit welcher Wahrscheinlichkeit gibt es ein Remis?</translation>
    </message>
    <message>
        <source>What is the chance that you lose this throw?</source>
        <translation>Mit welcher Wahrscheinlichkeit verlierst du diese Runde?</translation>
    </message>
    <message>
        <source>What is the chance that you win or tie?</source>
        <translation>Mit welcher Wahrscheinlichkeit gibt es Sieg oder Remis?</translation>
    </message>
    <message>
        <source>Good odds, and it won.</source>
        <translation>Gute Chance, und gewonnen.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Unmöglich</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Unwahr­scheinlich</translation>
    </message>
    <message>
        <source>Even chance</source>
        <translation>Fifty-fifty</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Wahrscheinlich</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Suppose you have forgotten what it holds. %1</source>
        <translation>Stell dir vor, du hast die Waffe vergessen. %1</translation>
    </message>
    <message>
        <source>Multiply along each way to a win, and add: %1</source>
        <translation>Multipliziere entlang jedes Pfads zum Sieg und addiere: %1</translation>
    </message>
    <message>
        <source>It happens in %1 of the %2 equally likely cases: %3</source>
        <translation>Es passiert in %1 der %2 gleich wahrscheinlichen Fälle: %3</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It cannot happen.</source>
        <translation>Günstige Fälle: %1 von %2. Es kann nicht passieren.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is less than half.</source>
        <translation>Günstige Fälle: %1 von %2. Das ist weniger als die Hälfte.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is exactly half.</source>
        <translation>Günstige Fälle: %1 von %2. Das ist genau die Hälfte.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is more than half.</source>
        <translation>Günstige Fälle: %1 von %2. Das ist mehr als die Hälfte.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It is sure to happen.</source>
        <translation>Günstige Fälle: %1 von %2. Es passiert sicher.</translation>
    </message>
    <message>
        <source>Move %1: you attacked</source>
        <translation>Zug %1: Du hast angegriffen</translation>
    </message>
    <message>
        <source>Move %1: Blue attacked</source>
        <translation>Zug %1: Blau hat angegriffen</translation>
    </message>
    <message>
        <source>You won it.</source>
        <translation>Du hast gewonnen.</translation>
    </message>
    <message>
        <source>You lost it.</source>
        <translation>Du hast verloren.</translation>
    </message>
    <message>
        <source>Good judgement, and it won.</source>
        <translation>Gut überlegt und gewonnen.</translation>
    </message>
    <message>
        <source>It lost: bad luck, or forgotten?</source>
        <translation>Verloren: Pech oder vergessen?</translation>
    </message>
    <message>
        <source>Good judgement, but bad luck.</source>
        <translation>Gut überlegt, aber Pech gehabt.</translation>
    </message>
    <message>
        <source>It won: lucky, or well remembered?</source>
        <translation>Gewonnen: Glück oder gut gemerkt?</translation>
    </message>
    <message>
        <source>A risk, but you were lucky.</source>
        <translation>Riskant, aber du hattest Glück.</translation>
    </message>
    <message>
        <source>A risk, and it lost.</source>
        <translation>Riskant und verloren.</translation>
    </message>
    <message>
        <source>An even chance, and it won.</source>
        <translation>Fifty-fifty und gewonnen.</translation>
    </message>
    <message>
        <source>An even chance, and it lost.</source>
        <translation>Fifty-fifty und verloren.</translation>
    </message>
    <message>
        <source>The decoy blocked the blow.</source>
        <translation>Der Köder hat den Schlag abgewehrt.</translation>
    </message>
    <message>
        <source>It began as a tie.</source>
        <translation>Zuerst war es ein Remis.</translation>
    </message>
    <message>
        <source>Your chance was %1.</source>
        <translation>Deine Chance war %1.</translation>
    </message>
    <message>
        <source>Another attack had %1.</source>
        <translation>Ein anderer Angriff hatte %1.</translation>
    </message>
</context>
<context>
    <name>ChapterScreen</name>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Spielarten</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>I think of a number, X, and add %1. I get %2.</source>
        <translation>Ich denke mir eine Zahl X und addiere %1. Ich erhalte %2.</translation>
    </message>
    <message>
        <source>There are %1 tins, with X pencils in each. That is %2 pencils in all.</source>
        <translation>In %1 Dosen sind je X Stifte. Das sind zusammen %2 Stifte.</translation>
    </message>
    <message>
        <source>I think of a number, X. I multiply it by %1, take away %2, and get %3.</source>
        <translation>Ich denke mir eine Zahl X. Ich multipliziere sie mit %1, ziehe %2 ab und erhalte %3.</translation>
    </message>
    <message>
        <source>A boat costs %1 coins for each hour, and %2 more for the oars. X hours cost %3 coins.</source>
        <translation>Ein Boot kostet %1 Münzen pro Stunde und %2 für die Ruder. X Stunden kosten %3 Münzen.</translation>
    </message>
    <message>
        <source>X cherries are shared equally among %1 children. One of them picks %2 more, and now has %3.</source>
        <translation>X Kirschen werden gerecht an %1 Kinder verteilt. Eines pflückt noch %2 und hat nun %3.</translation>
    </message>
    <message>
        <source>Each of %1 bags holds X apples and %2 pears. That is %3 pieces of fruit in all.</source>
        <translation>In jeder von %1 Tüten sind X Äpfel und %2 Birnen. Das sind zusammen %3 Früchte.</translation>
    </message>
    <message>
        <source>One plant grows %1 cm a week from a height of %2 cm. Another grows %3 cm a week from %4 cm. After X weeks they are equally tall.</source>
        <translation>Eine Pflanze wächst %1 cm pro Woche und ist jetzt %2 cm hoch. Eine andere wächst %3 cm pro Woche und ist %4 cm hoch. Nach X Wochen sind sie gleich hoch.</translation>
    </message>
    <message>
        <source>A tank holds %1 litres, and loses %2 litres a minute. After X minutes, %3 litres are left.</source>
        <translation>Ein Tank enthält %1 Liter und verliert %2 Liter pro Minute. Nach X Minuten sind noch %3 Liter übrig.</translation>
    </message>
    <message>
        <source>A boy is X years old, and his sister is %1 years older. Their ages add up to %2.</source>
        <translation>Ein Junge ist X Jahre alt, seine Schwester ist %1 Jahre älter. Zusammen sind sie %2.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Zwei Schritte</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Gleiche Terme</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Klammern</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Beide Seiten</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Negative Zahlen</translation>
    </message>
    <message>
        <source>Fractions and decimals</source>
        <translation>Brüche und Kommazahlen</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Textaufgaben</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Ungleichungen</translation>
    </message>
    <message>
        <source>None or endless</source>
        <translation>Keine oder unendlich viele</translation>
    </message>
    <message>
        <source>Formulae</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Zwei Gleichungen</translation>
    </message>
    <message>
        <source>The worm&apos;s mistake</source>
        <translation>Der Fehler des Wurms</translation>
    </message>
    <message>
        <source>You found a shortcut!</source>
        <translation>Du hast eine Abkürzung gefunden!</translation>
    </message>
    <message>
        <source>Not a move was wasted.</source>
        <translation>Kein Schritt war zu viel.</translation>
    </message>
    <message>
        <source>You did it without Help.</source>
        <translation>Du hast es ohne Hilfe geschafft.</translation>
    </message>
    <message>
        <source>You made no slips.</source>
        <translation>Du hast keinen Fehler gemacht.</translation>
    </message>
    <message>
        <source>You kept going to the end.</source>
        <translation>Du hast bis zum Ende durchgehalten.</translation>
    </message>
    <message>
        <source>For stars, take time to read it first.</source>
        <translation>Für Sterne: Lies die Aufgabe erst in Ruhe.</translation>
    </message>
    <message>
        <source>For more stars, decide first, and catch only what you need.</source>
        <translation>Für mehr Sterne: Überlege erst und fang nur, was du brauchst.</translation>
    </message>
    <message>
        <source>For more stars, make fewer slips. You made %1.</source>
        <translation>Für mehr Sterne: Mach weniger Fehler. Du hattest %1.</translation>
    </message>
    <message>
        <source>For more stars, try the next one without Help.</source>
        <translation>Für mehr Sterne: Versuch die nächste ohne Hilfe.</translation>
    </message>
    <message>
        <source>For more stars, use fewer moves: you took %1, and %2 will do.</source>
        <translation>Für mehr Sterne: Nimm weniger Schritte. Du hast %1 gebraucht, es geht mit %2.</translation>
    </message>
    <message>
        <source>No working was shown. Show it for a third star.</source>
        <translation>Es gab keinen Rechenweg. Zeig ihn für einen dritten Stern.</translation>
    </message>
    <message>
        <source>What is X?</source>
        <translation>Wie groß ist X?</translation>
    </message>
    <message>
        <source>Make X the subject: get it on its own.</source>
        <translation>Stelle nach X um: Bring es allein auf eine Seite.</translation>
    </message>
    <message>
        <source>Write each story as an equation, and solve it.</source>
        <translation>Schreibe jede Textaufgabe als Gleichung und löse sie.</translation>
    </message>
    <message>
        <source>Which numbers can X be? Get it on its own.</source>
        <translation>Welche Zahlen kann X sein? Bring es allein auf eine Seite.</translation>
    </message>
    <message>
        <source>Is there one solution, none, or does every number work?</source>
        <translation>Gibt es eine Lösung, keine, oder passt jede Zahl?</translation>
    </message>
    <message>
        <source>Rearrange each formula.</source>
        <translation>Stelle jede Formel um.</translation>
    </message>
    <message>
        <source>Find the X and y that fit both equations.</source>
        <translation>Finde X und y, die zu beiden Gleichungen passen.</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake, and put it right.</source>
        <translation>Finde den Fehler des Wurms und verbessere ihn.</translation>
    </message>
    <message>
        <source>Get X on its own, and keep the balance level.</source>
        <translation>Bring X allein auf eine Seite und halte die Waage im Gleichgewicht.</translation>
    </message>
</context>
<context>
    <name>ChatterToggle</name>
    <message>
        <source>Robots talk</source>
        <translation>Roboter reden</translation>
    </message>
</context>
<context>
    <name>CheckMenu</name>
    <message>
        <source>Tables check</source>
        <translation>Einmaleins-Test</translation>
    </message>
    <message>
        <source>25 questions, with 6 seconds for each. Your score comes at the end.</source>
        <translation>25 Aufgaben, für jede 6 Sekunden. Dein Ergebnis siehst du am Ende.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>Große Schrift</translation>
    </message>
    <message>
        <source>Next key between questions</source>
        <translation>Weiter-Taste nach jeder Aufgabe</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Zahlenfeld</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Sound before time is up</source>
        <translation>Ton vor Ablauf der Zeit</translation>
    </message>
    <message>
        <source>An adult types</source>
        <translation>Ein Erwachsener tippt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>CheckResults</name>
    <message>
        <source>%1 out of 25</source>
        <translation>%1 von 25</translation>
    </message>
    <message>
        <source>Your scores so far</source>
        <translation>Deine Punkte bisher</translation>
    </message>
    <message>
        <source>To practise</source>
        <translation>Zum Üben</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Zurück zum Menü</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
</context>
<context>
    <name>CheckScreen</name>
    <message>
        <source>Practice %1 of %2</source>
        <translation>Übung %1 von %2</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Aufgabe %1 von %2</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>Sekunden übrig: %1</translation>
    </message>
    <message>
        <source>First come three practice questions.</source>
        <translation>Zuerst kommen drei Übungsaufgaben.</translation>
    </message>
    <message>
        <source>Now the check begins. It has 25 questions.</source>
        <translation>Jetzt beginnt der Test. Er hat 25 Aufgaben.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
</context>
<context>
    <name>ChoiceKeys</name>
    <message>
        <source>Your choices</source>
        <translation>Deine Entscheidungen</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>First to 20 wins</source>
        <translation>Wer zuerst 20 hat</translation>
    </message>
    <message>
        <source>Go round and round</source>
        <translation>Runde um Runde</translation>
    </message>
    <message>
        <source>One minute by train</source>
        <translation>Eine Minute Zugfahrt</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Ziffern</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Plättchen</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Perlen</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Nur ich</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Class train</source>
        <translation>Klassenzug</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Ganze Klasse</translation>
    </message>
    <message>
        <source>One pupil races the robots.</source>
        <translation>Ein Kind läuft gegen die Roboter.</translation>
    </message>
    <message>
        <source>Two to four lanes. Whoever is home helps the others in.</source>
        <translation>Zwei bis vier Bahnen. Wer im Ziel ist, hilft den anderen.</translation>
    </message>
    <message>
        <source>Every right answer stokes one train. Beat the class&apos;s record!</source>
        <translation>Jede richtige Antwort heizt denselben Zug an. Knackt den Klassenrekord!</translation>
    </message>
    <message>
        <source>One big question for everyone. Nothing is recorded.</source>
        <translation>Eine große Frage für alle. Nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Schwarz auf Weiß</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translation>Gelb auf Schwarz</translation>
    </message>
    <message>
        <source>Black on blue</source>
        <translation>Schwarz auf Blau</translation>
    </message>
    <message>
        <source>Black on peach</source>
        <translation>Schwarz auf Pfirsich</translation>
    </message>
    <message>
        <source>Blue on cream</source>
        <translation>Blau auf Creme</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>What stands before a bracket multiplies all that is in it.</source>
        <translation>Was vor der Klammer steht, wird mit allem darin multipliziert.</translation>
    </message>
    <message>
        <source>Terms of the same kind can be joined.</source>
        <translation>Gleichartige Terme kann man zusammenfassen.</translation>
    </message>
    <message>
        <source>One letter is on its own, so what it equals can take its place.</source>
        <translation>Ein Buchstabe steht allein. Was ihm gleich ist, kann ihn also ersetzen.</translation>
    </message>
    <message>
        <source>One letter must match in both equations.</source>
        <translation>Ein Buchstabe muss in beiden Gleichungen gleich oft vorkommen.</translation>
    </message>
    <message>
        <source>Multiplying undoes dividing.</source>
        <translation>Multiplizieren macht Teilen rückgängig.</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying.</source>
        <translation>Teilen macht Multiplizieren rückgängig.</translation>
    </message>
    <message>
        <source>%1 stands for the other equation, which can make one letter vanish.</source>
        <translation>%1 steht für die andere Gleichung. Mit ihr kann ein Buchstabe wegfallen.</translation>
    </message>
    <message>
        <source>X is on both sides, and must leave one of them.</source>
        <translation>X steht auf beiden Seiten und muss von einer weg.</translation>
    </message>
    <message>
        <source>Adding undoes taking away.</source>
        <translation>Addieren macht Abziehen rückgängig.</translation>
    </message>
    <message>
        <source>Taking away undoes adding.</source>
        <translation>Abziehen macht Addieren rückgängig.</translation>
    </message>
    <message>
        <source>Now work on the other equation. Tap Other.</source>
        <translation>Arbeite jetzt an der anderen Gleichung. Tippe auf Andere.</translation>
    </message>
    <message>
        <source>Tap “%1”.</source>
        <translation>Tippe auf „%1“.</translation>
    </message>
    <message>
        <source>%1: catch the ringed symbols, and tap Do it.</source>
        <translation>%1: Fang die Zeichen im Ring und tippe auf Los.</translation>
    </message>
    <message>
        <source>The sign turns round only when you multiply or divide by a negative: 2 &lt; 3, but −2 &gt; −3.</source>
        <translation>Das Zeichen dreht sich nur um, wenn du mit einer negativen Zahl multiplizierst oder teilst: 2 &lt; 3, aber −2 &gt; −3.</translation>
    </message>
    <message>
        <source>With X gone, no number can change this line. If it is true, every number works. If it is false, none does.</source>
        <translation>Ohne X kann keine Zahl diese Zeile ändern. Ist sie wahr, passt jede Zahl. Ist sie falsch, passt keine.</translation>
    </message>
    <message>
        <source>X hours cost 3X, and the oars add 2.</source>
        <translation>X Stunden kosten 3X, und die Ruder noch 2.</translation>
    </message>
    <message>
        <source>The story says %1. Catch the ringed symbols, and tap Check.</source>
        <translation>Der Text sagt %1. Fang die Zeichen im Ring und tippe auf Prüfen.</translation>
    </message>
    <message>
        <source>Check each line against the one above. Was the same done to both sides? Look at line %1.</source>
        <translation>Vergleiche jede Zeile mit der darüber. Geschah auf beiden Seiten dasselbe? Sieh dir Zeile %1 an.</translation>
    </message>
    <message>
        <source>Catch the ringed sign.</source>
        <translation>Fang das Zeichen im Ring.</translation>
    </message>
    <message>
        <source>Write the story as an equation. Catch its symbols, and tap Check.</source>
        <translation>Schreibe den Text als Gleichung. Fang ihre Zeichen und tippe auf Prüfen.</translation>
    </message>
    <message>
        <source>The worm made one slip. Which is the first false line?</source>
        <translation>Der Wurm hat einen Fehler gemacht. Welche Zeile ist als erste falsch?</translation>
    </message>
    <message>
        <source>Which way does the sign point now? Catch it.</source>
        <translation>Wohin zeigt das Zeichen jetzt? Fang es.</translation>
    </message>
    <message>
        <source>X has gone! What does that tell you?</source>
        <translation>X ist weg! Was sagt dir das?</translation>
    </message>
    <message>
        <source>Your answer is the key. Try it in the first line.</source>
        <translation>Deine Lösung ist der Schlüssel. Setze sie in die erste Zeile ein.</translation>
    </message>
    <message>
        <source>Test your answer with an example. Try it in the first line.</source>
        <translation>Prüfe deine Lösung an einem Beispiel. Setze es in die erste Zeile ein.</translation>
    </message>
    <message>
        <source>%1? Tap Do it.</source>
        <translation>%1? Tippe auf Los.</translation>
    </message>
    <message>
        <source>Now catch an amount.</source>
        <translation>Fang jetzt eine Zahl oder einen Term.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount. The number in a ring is the whole of the other equation.</source>
        <translation>Fang ein Rechenzeichen und eine Zahl. Die Zahl im Kreis steht für die ganze andere Gleichung.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, to do to both sides. Or drag a term across.</source>
        <translation>Fang ein Rechenzeichen und eine Zahl für beide Seiten. Oder zieh einen Term hinüber.</translation>
    </message>
    <message>
        <source>A move begins with a sign. Catch +, −, × or ÷ first.</source>
        <translation>Ein Schritt beginnt mit einem Rechenzeichen. Fang zuerst +, −, × oder ÷.</translation>
    </message>
    <message>
        <source>That symbol cannot come next in a move.</source>
        <translation>Dieses Zeichen passt hier nicht in den Schritt.</translation>
    </message>
    <message>
        <source>That would change nothing. Try another amount.</source>
        <translation>Das würde nichts ändern. Versuch eine andere Zahl.</translation>
    </message>
    <message>
        <source>Multiplying by 0 loses everything, and nothing can be divided by 0.</source>
        <translation>Mal 0 löscht alles, und durch 0 kann man nicht teilen.</translation>
    </message>
    <message>
        <source>That letter might be 0, so do not multiply or divide by it.</source>
        <translation>Der Buchstabe könnte 0 sein. Multipliziere nicht damit und teile nicht dadurch.</translation>
    </message>
    <message>
        <source>That would make the line too long. Try another move.</source>
        <translation>Damit würde die Zeile zu lang. Versuch einen anderen Schritt.</translation>
    </message>
    <message>
        <source>It still balances, but that did not undo it. Tap Undo.</source>
        <translation>Die Waage stimmt noch, aber es ist nichts weggefallen. Tippe auf Rückgängig.</translation>
    </message>
    <message>
        <source>It still balances, but X is no nearer to being alone. Go on, or tap Undo.</source>
        <translation>Die Waage stimmt noch, aber X steht nicht freier. Mach weiter oder tippe auf Rückgängig.</translation>
    </message>
    <message>
        <source>Not that way.</source>
        <translation>Nicht in diese Richtung.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>Das nicht.</translation>
    </message>
    <message>
        <source>With the story&apos;s X, that does not balance. Read the story again.</source>
        <translation>Mit dem X aus dem Text stimmt die Waage nicht. Lies ihn noch einmal.</translation>
    </message>
    <message>
        <source>That is true, but you have gone ahead. Write it with all the story&apos;s numbers.</source>
        <translation>Das stimmt, aber du bist schon weiter. Schreibe sie mit allen Zahlen aus dem Text.</translation>
    </message>
    <message>
        <source>That may be true, but it is hard to solve. Write it without dividing by X, or multiplying X by X.</source>
        <translation>Das mag stimmen, ist aber schwer zu lösen. Schreibe es, ohne durch X zu teilen oder X mal X zu nehmen.</translation>
    </message>
    <message>
        <source>That line balances, so the slip comes later.</source>
        <translation>Diese Zeile stimmt. Der Fehler kommt später.</translation>
    </message>
    <message>
        <source>That line is false, but only because one above it is.</source>
        <translation>Diese Zeile ist falsch, aber nur, weil eine darüber falsch ist.</translation>
    </message>
    <message>
        <source>Found it! Tell the worm: “%1” Now make the move rightly.</source>
        <translation>Gefunden! Sag dem Wurm: „%1“ Mach den Schritt jetzt richtig.</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Addiere %1 auf beiden Seiten</translation>
    </message>
    <message>
        <source>Add the other equation</source>
        <translation>Addiere die andere Gleichung</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>Ziehe %1 auf beiden Seiten ab</translation>
    </message>
    <message>
        <source>Take away the other equation</source>
        <translation>Ziehe die andere Gleichung ab</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Multipliziere beide Seiten mit %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Teile beide Seiten durch %1</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>Einsetzen</translation>
    </message>
    <message>
        <source>Multiply out</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Bündeln</translation>
    </message>
    <message>
        <source>Only 0 works</source>
        <translation>Nur 0 passt</translation>
    </message>
    <message>
        <source>No number works</source>
        <translation>Keine Zahl passt</translation>
    </message>
    <message>
        <source>Every number works</source>
        <translation>Jede Zahl passt</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Probe mit %1</translation>
    </message>
    <message>
        <source>Good. What is your next move?</source>
        <translation>Gut. Was ist dein nächster Schritt?</translation>
    </message>
</context>
<context>
    <name>Chrome</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Ton einschalten</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Ton ausschalten</translation>
    </message>
</context>
<context>
    <name>ClassKeys</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Meine Eisenbahn</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Stundencode</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code: %1</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Add a pupil</source>
        <translation>Neues Kind</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Neue Gruppe</translation>
    </message>
    <message>
        <source>This class</source>
        <translation>Diese Klasse</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>No child sees these names. Their records are kept until you erase them.</source>
        <translation>Kein Kind sieht diese Namen. Ihre Daten bleiben, bis Sie sie löschen.</translation>
    </message>
    <message>
        <source>Tap a name to open it. Tap under a group to put a child in or take them out. Only teachers see groups.</source>
        <translation>Tippen Sie auf einen Namen, um ihn zu öffnen, oder unter eine Gruppe, um ein Kind ein- oder auszutragen. Nur Lehrkräfte sehen Gruppen.</translation>
    </message>
    <message>
        <source>Tap a name to rename, move or erase a child, or to set their supports.</source>
        <translation>Tippen Sie auf einen Namen, um das Kind umzubenennen, zu verschieben, zu löschen oder Hilfen einzustellen.</translation>
    </message>
</context>
<context>
    <name>ClassScreen</name>
    <message>
        <source>Tap the one to edit</source>
        <translation>Zum Ändern antippen</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Klassenrätsel</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Weitere Rätsel</translation>
    </message>
</context>
<context>
    <name>ClockToggle</name>
    <message>
        <source>Show the clock</source>
        <translation>Uhr zeigen</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Chance of winning</source>
        <translation>Gewinnchance</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Verlust</translation>
    </message>
</context>
<context>
    <name>CodeEntrySheet</name>
    <message>
        <source>Type a code</source>
        <translation>Code eingeben</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>Das Level wird geprüft …</translation>
    </message>
    <message>
        <source>There is no need to type the gaps.</source>
        <translation>Die Lücken musst du nicht eingeben.</translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation>Level öffnen</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>This level&apos;s code</source>
        <translation>Der Code dieses Levels</translation>
    </message>
    <message>
        <source>On another device, open Photon Forge and choose “Type a code”.</source>
        <translation>Öffne auf einem anderen Gerät die Lichtschmiede und wähle „Code eingeben“.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Stundencode</translation>
    </message>
    <message>
        <source>Type the code from the board.</source>
        <translation>Gib den Code von der Tafel ein.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>ComfortToggles</name>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Ruhiger Modus</translation>
    </message>
    <message>
        <source>Low reach</source>
        <translation>Tasten unten</translation>
    </message>
    <message>
        <source>Ignore palms</source>
        <translation>Handballen ignorieren</translation>
    </message>
</context>
<context>
    <name>ConfirmTimer</name>
    <message>
        <source>Sure?</source>
        <translation>Sicher?</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>GO!</source>
        <translation>LOS!</translation>
    </message>
</context>
<context>
    <name>CrewFrame</name>
    <message>
        <source>Right answers</source>
        <translation>Richtige Antworten</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Klassenrekord</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Verbleibende Sekunden</translation>
    </message>
    <message>
        <source>Start. Aboard: %1</source>
        <translation>Start. An Bord: %1</translation>
    </message>
    <message>
        <source>Sign in to climb aboard</source>
        <translation>Anmelden und einsteigen</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
</context>
<context>
    <name>CursorPad</name>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Tap here</source>
        <translation>Hier tippen</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Zeiger</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Move data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>In eine Datei sichern</translation>
    </message>
    <message>
        <source>Merge a file</source>
        <translation>Datei zusammenführen</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Verbinden rückgängig machen</translation>
    </message>
    <message>
        <source>The records are on the school&apos;s server, and are backed up there.</source>
        <translation>Die Daten liegen auf dem Schulserver und werden dort gesichert.</translation>
    </message>
    <message>
        <source>Only you can tell about these pupils. Tap each to decide.</source>
        <translation>Bei diesen Kindern können nur Sie entscheiden. Tippen Sie jedes an.</translation>
    </message>
    <message>
        <source>1. Back up the board, and merge that file on each tablet. They now have your class.</source>
        <translation>1. Sichern Sie die Tafel und führen Sie die Datei auf jedem Tablet zusammen. Nun kennen alle Ihre Klasse.</translation>
    </message>
    <message>
        <source>2. After lessons, back up each tablet, and merge those files here.</source>
        <translation>2. Sichern Sie nach dem Unterricht jedes Tablet und führen Sie diese Dateien hier zusammen.</translation>
    </message>
    <message>
        <source>The order does not matter, and merging a file twice does no harm.</source>
        <translation>Die Reihenfolge ist egal, und zweimal dieselbe Datei schadet nicht.</translation>
    </message>
    <message>
        <source>Each is one child: join them all</source>
        <translation>Jeweils ein Kind: alle verbinden</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Work it out together, then tap Reveal.</source>
        <translation>Überlegt gemeinsam und tippt dann auf „Aufdecken“.</translation>
    </message>
    <message>
        <source>Type the answer, then tap the tick. Right answers speed you on!</source>
        <translation>Gib die Antwort ein und tippe auf den Haken. Richtige Antworten machen dich schnell!</translation>
    </message>
    <message>
        <source>Tap the number that fills the gap. Right answers speed you on!</source>
        <translation>Tippe auf die Zahl, die fehlt. Richtige Antworten machen dich schnell!</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Nur Perlen am Balken zählen.</translation>
    </message>
    <message>
        <source>Tap to place, turn or remove a mirror, or drag it. Light every crystal. Par is the fewest mirrors that can.</source>
        <translation>Tippe, um einen Spiegel zu setzen, zu drehen oder zu entfernen, oder zieh ihn. Erleuchte jeden Kristall. Par ist die kleinste Zahl an Spiegeln.</translation>
    </message>
    <message>
        <source>Do the move to both sides, and catch the symbols of the next line. Tap a worm before it steals one.</source>
        <translation>Rechne auf beiden Seiten und fang die Zeichen der nächsten Zeile. Tippe auf einen Wurm, bevor er eins stiehlt.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, and tap Do it. The move is done to both sides. You can also drag a term across.</source>
        <translation>Fang ein Rechenzeichen und eine Zahl und tippe auf Los. Der Schritt gilt für beide Seiten. Du kannst auch einen Term hinüberziehen.</translation>
    </message>
    <message>
        <source>Remember the weapons, then step onto an enemy to duel. Beat the other flag to win. A decoy blocks one blow, and a trap beats every attacker.</source>
        <translation>Merk dir die Waffen und zieh dann zum Duell auf einen Gegner. Schlag die andere Flagge, um zu gewinnen. Ein Köder hält einen Schlag ab, eine Falle schlägt jeden Angreifer.</translation>
    </message>
</context>
<context>
    <name>DeskBar</name>
    <message>
        <source>The server is out of reach. Keep this page open.</source>
        <translation>Der Server ist nicht erreichbar. Lassen Sie diese Seite offen.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>Cover: you can run the plan, and change nothing</source>
        <translation>Vertretung: Sie können den Plan nutzen, aber nichts ändern</translation>
    </message>
    <message>
        <source>Some changes were beyond your classes, and were not taken</source>
        <translation>Einige Änderungen gingen über Ihre Klassen hinaus und wurden nicht übernommen</translation>
    </message>
    <message>
        <source>An invented school: none of these children is real</source>
        <translation>Eine erfundene Schule: Keines dieser Kinder gibt es wirklich</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Lock, and go back to the games</source>
        <translation>Sperren und zurück zu den Spielen</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>DeskTable</name>
    <message>
        <source>Only rows with “%1” are shown.</source>
        <translation>Nur Zeilen mit „%1“ sind zu sehen.</translation>
    </message>
    <message>
        <source>Type what you are looking for.</source>
        <translation>Tippen Sie, was Sie suchen.</translation>
    </message>
</context>
<context>
    <name>DialKeys</name>
    <message>
        <source>Exchange</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Duel!</source>
        <translation>Duell!</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Pupils will see this name.</source>
        <translation>Die Kinder sehen diesen Namen.</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, also %2</translation>
    </message>
    <message>
        <source>Added: %1. Type another, or close.</source>
        <translation>Hinzugefügt: %1. Noch eine eingeben oder schließen.</translation>
    </message>
    <message>
        <source>Type an equation, or paste several, one to a line.</source>
        <translation>Geben Sie eine Gleichung ein, oder fügen Sie mehrere ein, eine je Zeile.</translation>
    </message>
    <message>
        <source>That is too much to paste. A set holds %1 equations.</source>
        <translation>Das ist zu viel. Ein Satz fasst %1 Gleichungen.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some equations first.</source>
        <translation>Es gibt nichts einzufügen. Kopieren Sie zuerst Gleichungen.</translation>
    </message>
    <message>
        <source>That is solved already, so there would be nothing to do.</source>
        <translation>Die ist schon gelöst, da gäbe es nichts zu tun.</translation>
    </message>
    <message>
        <source>That one is in the set already.</source>
        <translation>Die ist schon im Satz.</translation>
    </message>
    <message>
        <source>This set is full, at %1. Begin another.</source>
        <translation>Dieser Satz ist mit %1 voll. Beginnen Sie einen neuen.</translation>
    </message>
    <message>
        <source>Added: %1. Left to mend: %2.</source>
        <translation>Hinzugefügt: %1. Noch zu korrigieren: %2.</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Change the assignment</source>
        <translation>Auftrag ändern</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Neue Stunde</translation>
    </message>
    <message>
        <source>Send it to everyone now</source>
        <translation>Jetzt an alle senden</translation>
    </message>
    <message>
        <source>Take it off the home screen</source>
        <translation>Von der Startseite nehmen</translation>
    </message>
    <message>
        <source>Put it on the home screen</source>
        <translation>Auf die Startseite setzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>In den Plan</translation>
    </message>
    <message>
        <source>With no network: on each tablet, tap the code key at home and type this.</source>
        <translation>Ohne Netz: Auf jedem Tablet auf der Startseite die Code-Taste antippen und dies eingeben.</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Own equations</source>
        <translation>Eigene Gleichungen</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Neuer Satz</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>Ja, löschen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Zurückholen</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Type any sum</source>
        <translation>Gib eine Aufgabe ein</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Gib eine Zahl ein</translation>
    </message>
    <message>
        <source>The beads will show it.</source>
        <translation>Die Perlen zeigen sie.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Set the beads</source>
        <translation>Perlen stellen</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>Satz benennen</translation>
    </message>
    <message>
        <source>Add an equation</source>
        <translation>Gleichung hinzufügen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Change the equation</source>
        <translation>Gleichung ändern</translation>
    </message>
    <message>
        <source>Such as 99 + 8, 37 × 6 or 85 ÷ 28</source>
        <translation>Zum Beispiel 99 + 8, 37 × 6 oder 85 ÷ 28</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Geteilt durch</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Komma</translation>
    </message>
</context>
<context>
    <name>EquationList</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Add any linear equation in one unknown. The working is made for you.</source>
        <translation>Jede lineare Gleichung mit einer Unbekannten geht. Der Rechenweg entsteht von selbst.</translation>
    </message>
</context>
<context>
    <name>ExportKey</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
</context>
<context>
    <name>FactsSheet</name>
    <message>
        <source>Questions</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>England and Common Core</source>
        <translation>England und Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>England</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>No curriculum codes</source>
        <translation>Keine Lehrplancodes</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>Aufträge erledigt</translation>
    </message>
    <message>
        <source>Topics learnt</source>
        <translation>Themen gelernt</translation>
    </message>
    <message>
        <source>Facts fluent</source>
        <translation>Aufgaben flüssig</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Einmaleins-Test</translation>
    </message>
    <message>
        <source>The day of the last answer, in any game.</source>
        <translation>Der Tag der letzten Antwort, egal in welchem Spiel.</translation>
    </message>
    <message>
        <source>The days with at least one answer.</source>
        <translation>Die Tage mit mindestens einer Antwort.</translation>
    </message>
    <message>
        <source>Time spent answering. Menus and pauses are left out.</source>
        <translation>Die Zeit fürs Antworten, ohne Menüs und Pausen.</translation>
    </message>
    <message>
        <source>The questions answered, rightly or not.</source>
        <translation>Die beantworteten Fragen, ob richtig oder nicht.</translation>
    </message>
    <message>
        <source>The share that was right, of the answers given with no help. The questions adapt, so about 80% is usual.</source>
        <translation>Der Anteil richtiger Antworten unter denen ohne Hilfe. Die Fragen passen sich an, daher sind etwa 80 % üblich.</translation>
    </message>
    <message>
        <source>The mean time of a right answer to a number fact, such as 7 × 8.</source>
        <translation>Die mittlere Zeit für eine richtige Antwort im Kopfrechnen, etwa bei 7 × 8.</translation>
    </message>
    <message>
        <source>Whether the last answers to each topic are more accurate or quicker than the first, by more than luck. It needs enough answers over a week or more.</source>
        <translation>Ob die letzten Antworten je Thema genauer oder schneller sind als die ersten, und zwar nicht nur zufällig. Dazu braucht es genug Antworten aus mindestens einer Woche.</translation>
    </message>
    <message>
        <source>The assignments whose target was reached, of those that were due.</source>
        <translation>Die fälligen Aufträge, deren Ziel erreicht wurde.</translation>
    </message>
    <message>
        <source>Topics that were passed in Prove it, or mastered with a long run of right answers. Speed plays no part.</source>
        <translation>Themen, die in „Zeig’s!“ bestanden oder mit einer langen Serie richtiger Antworten beherrscht wurden. Das Tempo zählt nicht.</translation>
    </message>
    <message>
        <source>Facts that have lately been answered rightly and quickly.</source>
        <translation>Aufgaben, die zuletzt richtig und schnell gelöst wurden.</translation>
    </message>
    <message>
        <source>The score in a timed rehearsal of the tables check, out of 25.</source>
        <translation>Die Punkte in einem Probelauf des Einmaleins-Tests auf Zeit, von 25.</translation>
    </message>
    <message>
        <source>Not yet asked.</source>
        <translation>Noch nicht gefragt.</translation>
    </message>
    <message>
        <source>Too little of it has been asked to tell.</source>
        <translation>Es wurde zu wenig davon gefragt, um etwas zu sagen.</translation>
    </message>
    <message>
        <source>Under 70% of the recent answers were right.</source>
        <translation>Unter 70 % der letzten Antworten waren richtig.</translation>
    </message>
    <message>
        <source>Mostly right, but slowly or with help.</source>
        <translation>Meist richtig, aber langsam oder mit Hilfe.</translation>
    </message>
    <message>
        <source>Mostly right, and quickly.</source>
        <translation>Meist richtig und schnell.</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Zu früh</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Fällt</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Stabil</translation>
    </message>
    <message>
        <source>Improving</source>
        <translation>Steigt</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Where things stood when these dates began, or after a newcomer&apos;s first week. For accuracy and speed, it is the first answers to each topic.</source>
        <translation>Der Stand zu Beginn des Zeitraums, bei neuen Kindern nach ihrer ersten Woche. Bei Genauigkeit und Tempo zählen die ersten Antworten je Thema.</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date&apos;s pattern: d is the day, and MMM the month&apos;s short name. Chinese has M月d日.</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>Seconds, as short as can be.</extracomment>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>The folder above</source>
        <translation>Ein Ordner höher</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>Hier speichern</translation>
    </message>
</context>
<context>
    <name>FindKey</name>
    <message>
        <source>Show every row</source>
        <translation>Alle Zeilen zeigen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Begin with your class</source>
        <translation>Beginnen Sie mit Ihrer Klasse</translation>
    </message>
    <message>
        <source>Import a list of names, from a file or by pasting. One file can hold every class in the school. Or make a class, and type the names one by one.</source>
        <translation>Importieren Sie eine Namensliste aus einer Datei oder durch Einfügen. Eine Datei kann alle Klassen der Schule enthalten. Oder legen Sie eine Klasse an und geben Sie die Namen einzeln ein.</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Klassenliste importieren</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>Children then sign in by their pictures, and their work shows here. Until then they play as guests.</source>
        <translation>Dann melden sich die Kinder mit ihrem Bild an, und ihre Arbeit erscheint hier. Bis dahin spielen sie als Gäste.</translation>
    </message>
</context>
<context>
    <name>FlashSheet</name>
    <message>
        <source>Flash</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>A new number comes every %1 s. Add them up in your head!</source>
        <translation>Alle %1 s kommt eine neue Zahl. Addiere sie im Kopf!</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n Zahl</numerusform>
            <numerusform>%n Zahlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n Stelle</numerusform>
            <numerusform>%n Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>As beads</source>
        <translation>Als Perlen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>Forge</name>
    <message>
        <source>Choose the two numbers, and then tap Place.</source>
        <translation>Wähle die zwei Zahlen und tippe dann auf „Setzen“.</translation>
    </message>
    <message>
        <source>%1 is not on the light. Go across first, and then up.</source>
        <translation>%1 liegt nicht im Licht. Geh erst zur Seite, dann nach oben.</translation>
    </message>
    <message>
        <source>%1 is taken. Go across first, and then up.</source>
        <translation>%1 ist besetzt. Geh erst zur Seite, dann nach oben.</translation>
    </message>
    <message>
        <source>The tray is empty. Tap a piece until it goes back.</source>
        <translation>Die Ablage ist leer. Tippe auf ein Teil, bis es zurückgeht.</translation>
    </message>
    <message>
        <source>The crystal goes in a nest.</source>
        <translation>Der Kristall gehört in ein Nest.</translation>
    </message>
    <message>
        <source>Put a piece down first.</source>
        <translation>Setze zuerst ein Teil.</translation>
    </message>
    <message>
        <source>Try a mirror at %1.</source>
        <translation>Probier einen Spiegel bei %1.</translation>
    </message>
    <message>
        <source>Try this piece here.</source>
        <translation>Probier dieses Teil hier.</translation>
    </message>
    <message>
        <source>Tap this piece to turn it.</source>
        <translation>Tippe auf dieses Teil, um es zu drehen.</translation>
    </message>
    <message>
        <source>Tap this piece until it goes back.</source>
        <translation>Tippe auf dieses Teil, bis es zurückgeht.</translation>
    </message>
    <message>
        <source>That looks right. Fire!</source>
        <translation>Das sieht gut aus. Tippe auf „Feuern“!</translation>
    </message>
    <message>
        <source>It gets %1, but the crystal wants %2.</source>
        <translation>Der Kristall bekommt %1, will aber %2.</translation>
    </message>
    <message>
        <source>The light: %1. The crystal wants: %2.</source>
        <translation>Das Licht: %1. Der Kristall will: %2.</translation>
    </message>
    <message>
        <source>The dimmer has taken all the light.</source>
        <translation>Der Dimmer hat das ganze Licht weggenommen.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nest</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Sleeping bat</source>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Teiler</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Linse</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>Dimmer</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Sammler</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Turner</source>
        <translation>Dreher</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>jede Farbe</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cyan</translation>
    </message>
    <message>
        <source>white</source>
        <translation>weiß</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>in the light</source>
        <translation>im Licht</translation>
    </message>
    <message>
        <source>A bat is awake! Keep the light off it.</source>
        <translation>Eine Fledermaus ist wach! Halte das Licht von ihr fern.</translation>
    </message>
    <message>
        <source>A mirror still has no twin. Check where each one is, and how it tilts.</source>
        <translation>Einem Spiegel fehlt noch sein Zwilling. Prüfe, wo jeder steht und wie er gekippt ist.</translation>
    </message>
    <message>
        <source>Not yet. Look where the light went.</source>
        <translation>Noch nicht. Schau, wohin das Licht ging.</translation>
    </message>
    <message>
        <source>Tap a mirror to tilt it the other way.</source>
        <translation>Tippe auf einen Spiegel, um ihn andersherum zu kippen.</translation>
    </message>
    <message>
        <source>Tap a piece to turn it or take it back.</source>
        <translation>Tippe auf ein Teil, um es zu drehen oder zurückzunehmen.</translation>
    </message>
    <message>
        <source>The laser is off. Put your pieces down, and then fire.</source>
        <translation>Der Laser ist aus. Setze deine Teile und feuere dann.</translation>
    </message>
    <message>
        <source>Give each crystal what it wants, with as few pieces as you can.</source>
        <translation>Gib jedem Kristall, was er will, mit möglichst wenigen Teilen.</translation>
    </message>
    <message>
        <source>Build a machine that works. Begin with a laser.</source>
        <translation>Bau eine Maschine, die funktioniert. Beginne mit einem Laser.</translation>
    </message>
    <message>
        <source>Put a crystal in the light. It will want what it gets there.</source>
        <translation>Setze einen Kristall ins Licht. Er will dann, was er dort bekommt.</translation>
    </message>
    <message>
        <source>This level cannot be won with the pieces in its tray.</source>
        <translation>Dieses Level ist mit den Teilen in der Ablage nicht lösbar.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try a smaller tray, or more blocks.</source>
        <translation>Dieses Level ist zu groß zum Prüfen. Nimm weniger Teile in die Ablage oder mehr Blöcke.</translation>
    </message>
    <message>
        <source>It works! Now choose “To the tray”, and take some pieces out.</source>
        <translation>Es klappt! Wähle jetzt „Zur Ablage“ und nimm ein paar Teile heraus.</translation>
    </message>
</context>
<context>
    <name>GameFrame</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Your game is waiting</source>
        <translation>Dein Spiel wartet</translation>
    </message>
    <message>
        <source>%1 · Ages %2 and up</source>
        <translation>%1 · Ab %2 Jahren</translation>
    </message>
    <message>
        <source>%1 · Ages %2–%3</source>
        <translation>%1 · %2–%3 Jahre</translation>
    </message>
</context>
<context>
    <name>GameShelf</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Low steam: %1 PSI</source>
        <translation>Wenig Dampf: %1 PSI</translation>
    </message>
    <message>
        <source>Steam: %1 PSI</source>
        <translation>Dampf: %1 PSI</translation>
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
        <translation>Was die Klasse kann</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Hand in your paper?</source>
        <translation>Prüfung abgeben?</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>Du hast %1 von %2 beantwortet.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>Los geht’s</translation>
    </message>
</context>
<context>
    <name>HoldScreen</name>
    <message>
        <source>Eyes on me!</source>
        <translation>Augen zu mir!</translation>
    </message>
</context>
<context>
    <name>ImportChoices</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Given names: %1</source>
        <translation>Vornamen: %1</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Family names: %1</source>
        <translation>Nachnamen: %1</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Klassen: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Kodierung: %1</translation>
    </message>
    <message>
        <source>From the list: %1</source>
        <translation>Aus der Liste: %1</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>Klasse benennen</translation>
    </message>
    <message>
        <source>Into class: %1</source>
        <translation>In die Klasse: %1</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Klassenliste importieren</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import: %1 new of %2</source>
        <translation>Importieren: %1 von %2 neu</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one Undo takes it all back. Tap a row to leave it out or bring it back.</source>
        <translation>Erst der Import ändert etwas, und einmal Rückgängig nimmt alles zurück. Tippen Sie auf eine Zeile, um sie auszulassen oder zurückzuholen.</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Join a room</source>
        <translation>Einem Raum beitreten</translation>
    </message>
    <message>
        <source>These pictures are on the board</source>
        <translation>Diese Bilder sind an der Tafel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Type the address</source>
        <translation>Adresse eingeben</translation>
    </message>
    <message>
        <source>The board shows it under Add devices.</source>
        <translation>Die Tafel zeigt sie unter Geräte hinzufügen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>QWERTYUIOP ASDFGHJKL ZXCVBNM</source>
        <extracomment>The letters as they lie on a keyboard in this language: at most 10, 9 and 7 to a row.</extracomment>
        <translation>QWERTZUIOP ASDFGHJKL YXCVBNM</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>1 to 5</source>
        <translation>1 bis 5</translation>
    </message>
    <message>
        <source>6 to 0</source>
        <translation>6 bis 0</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Rechenzeichen</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Bruch</translation>
    </message>
</context>
<context>
    <name>KitDemonstration</name>
    <message>
        <source>Tap or drag to add pieces. The key between minus and plus changes their size.</source>
        <translation>Tippe oder ziehe, um Teile zu legen. Die Taste zwischen Minus und Plus ändert ihre Größe.</translation>
    </message>
    <message>
        <source>Tap or drag to build the picture. Then answer.</source>
        <translation>Tippe oder ziehe, um das Bild zu legen. Dann antworte.</translation>
    </message>
</context>
<context>
    <name>KitScreen</name>
    <message>
        <source>Ten-frames</source>
        <translation>Zehnerfelder</translation>
    </message>
    <message>
        <source>Part and whole</source>
        <translation>Teil und Ganzes</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Zahlenstrahl</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Punktefeld</translation>
    </message>
    <message>
        <source>Base-ten blocks</source>
        <translation>Zehnermaterial</translation>
    </message>
    <message>
        <source>Fraction bars</source>
        <translation>Bruchstreifen</translation>
    </message>
    <message>
        <source>Bar model</source>
        <translation>Balkenmodell</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Exchange ten for one</source>
        <translation>Zehn gegen eins tauschen</translation>
    </message>
    <message>
        <source>Hide the sum</source>
        <translation>Rechnung verbergen</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>Rechnung zeigen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>KnockGrid</name>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
</context>
<context>
    <name>Kyu</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n Kolonne</numerusform>
            <numerusform>%n Kolonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbers like %2</source>
        <translation>%1 Zahlen wie %2</translation>
    </message>
    <message numerus="yes">
        <source>%n product(s)</source>
        <translation>
            <numerusform>%n Malaufgabe</numerusform>
            <numerusform>%n Malaufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quotient(s)</source>
        <translation>
            <numerusform>%n Geteiltaufgabe</numerusform>
            <numerusform>%n Geteiltaufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass with %1 of %2 marks.</source>
        <translation>Bestanden mit %1 von %2 Punkten.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>Du hast %n Minute.</numerusform>
            <numerusform>Du hast %n Minuten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1 of %2 marks</source>
        <translation>Bestwert: %1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Work each one on a soroban, and write its answer in the box.</source>
        <translation>Rechne jede Aufgabe auf dem Soroban und schreib das Ergebnis ins Kästchen.</translation>
    </message>
    <message>
        <source>Round to three decimal places.</source>
        <translation>Runde auf drei Nachkommastellen.</translation>
    </message>
    <message>
        <source>Show me, in the app, works any of these on the beads.</source>
        <translation>„Zeig es mir“ in der App rechnet jede davon mit den Perlen vor.</translation>
    </message>
    <message>
        <source>A column earns 10 marks, and any other question 5. Pass with %1 of %2.</source>
        <translation>Eine Kolonne bringt 10 Punkte, jede andere Aufgabe 5. Bestanden mit %1 von %2.</translation>
    </message>
    <message>
        <source>Kyu %1</source>
        <extracomment>A soroban grade. Kyu 10 is the easiest.</extracomment>
        <translation>%1. Kyu</translation>
    </message>
    <message>
        <source>Black belt</source>
        <translation>Schwarzer Gürtel</translation>
    </message>
    <message>
        <source>Brown belt</source>
        <translation>Brauner Gürtel</translation>
    </message>
    <message>
        <source>Red belt</source>
        <translation>Roter Gürtel</translation>
    </message>
    <message>
        <source>Purple belt</source>
        <translation>Lila Gürtel</translation>
    </message>
    <message>
        <source>Blue belt</source>
        <translation>Blauer Gürtel</translation>
    </message>
    <message>
        <source>Green belt</source>
        <translation>Grüner Gürtel</translation>
    </message>
    <message>
        <source>Pink belt</source>
        <translation>Rosa Gürtel</translation>
    </message>
    <message>
        <source>Orange belt</source>
        <translation>Oranger Gürtel</translation>
    </message>
    <message>
        <source>Yellow belt</source>
        <translation>Gelber Gürtel</translation>
    </message>
    <message>
        <source>White belt</source>
        <translation>Weißer Gürtel</translation>
    </message>
    <message>
        <source>This is Numberyard&apos;s own certificate, and not an official one.</source>
        <translation>Dies ist eine Urkunde von Numberyard und keine offizielle.</translation>
    </message>
</context>
<context>
    <name>KyuSheet</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Sit the paper</source>
        <translation>Zur Prüfung</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Throw against me, and count my picks. Can you find my habit?</source>
        <translation>Spiel gegen mich und zähle, was ich wähle. Findest du meine Gewohnheit?</translation>
    </message>
    <message>
        <source>Watch what I pick after my own last pick.</source>
        <translation>Achte darauf, was ich nach meiner letzten Wahl nehme.</translation>
    </message>
    <message>
        <source>Watch what I pick after your last pick.</source>
        <translation>Achte darauf, was ich nach deiner letzten Wahl nehme.</translation>
    </message>
    <message>
        <source>Watch my odd throws, and my even ones.</source>
        <translation>Achte auf meine ungeraden und meine geraden Runden.</translation>
    </message>
    <message>
        <source>Watch what I pick after I win, lose or tie.</source>
        <translation>Achte darauf, was ich nach Sieg, Niederlage oder Remis wähle.</translation>
    </message>
    <message>
        <source>Stubborn Rhino</source>
        <translation>Stures Nashorn</translation>
    </message>
    <message>
        <source>Bookish Owl</source>
        <translation>Belesene Eule</translation>
    </message>
    <message>
        <source>Woolly Sheep</source>
        <translation>Wolliges Schaf</translation>
    </message>
    <message>
        <source>Sly Crab</source>
        <translation>Listige Krabbe</translation>
    </message>
    <message>
        <source>Sleepy Sloth</source>
        <translation>Müdes Faultier</translation>
    </message>
    <message>
        <source>Dizzy Hamster</source>
        <translation>Wirbelhamster</translation>
    </message>
    <message>
        <source>Chatty Parrot</source>
        <translation>Plapperpapagei</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Schlauer Fuchs</translation>
    </message>
    <message>
        <source>Drummer Zebra</source>
        <translation>Trommelzebra</translation>
    </message>
    <message>
        <source>Moody Chameleon</source>
        <translation>Launisches Chamäleon</translation>
    </message>
    <message>
        <source>Jumpy Frog</source>
        <translation>Hüpffrosch</translation>
    </message>
    <message>
        <source>King Lion</source>
        <translation>König Löwe</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10.</source>
        <translation>Ich wähle in %1 von 10 Fällen Stein.</translation>
    </message>
    <message>
        <source>I pick paper %1 times in 10.</source>
        <translation>Ich wähle in %1 von 10 Fällen Papier.</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10, and never scissors. So paper cannot lose.</source>
        <translation>Ich wähle in %1 von 10 Fällen Stein und nie Schere. Papier kann also nicht verlieren.</translation>
    </message>
    <message>
        <source>I pick scissors %1 times in 10, and never rock. So scissors cannot lose.</source>
        <translation>Ich wähle in %1 von 10 Fällen Schere und nie Stein. Schere kann also nicht verlieren.</translation>
    </message>
    <message>
        <source>I pick the same again %1 times in 10.</source>
        <translation>Ich wähle in %1 von 10 Fällen wieder dasselbe.</translation>
    </message>
    <message>
        <source>I go round rock, paper, scissors %1 times in 10.</source>
        <translation>Ich wähle in %1 von 10 Fällen reihum Stein, Papier, Schere.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10.</source>
        <translation>Ich mache in %1 von 10 Fällen deine letzte Wahl nach.</translation>
    </message>
    <message>
        <source>I pick what beats your last pick %1 times in 10.</source>
        <translation>Ich nehme in %1 von 10 Fällen, was gegen deine letzte Wahl gewinnt.</translation>
    </message>
    <message>
        <source>I pick rock on odd throws and scissors on even ones, %1 times in 10.</source>
        <translation>Ich wähle in ungeraden Runden Stein und in geraden Schere, in %1 von 10 Fällen.</translation>
    </message>
    <message>
        <source>After a win I pick scissors, after a loss paper, and after a tie rock, %1 times in 10.</source>
        <translation>Nach einem Sieg wähle ich Schere, nach einer Niederlage Papier, nach einem Remis Stein, in %1 von 10 Fällen.</translation>
    </message>
    <message>
        <source>I never pick the same twice. Each of the others comes %1 times in 10.</source>
        <translation>Ich wähle nie zweimal nacheinander dasselbe. Jede andere Waffe kommt in %1 von 10 Fällen.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10, and never pick what beats it.</source>
        <translation>Ich mache in %1 von 10 Fällen deine letzte Wahl nach und nehme nie, was gegen sie gewinnt.</translation>
    </message>
    <message>
        <source>Blue&apos;s picks</source>
        <translation>Blaus Wahl</translation>
    </message>
    <message>
        <source>After Blue&apos;s rock</source>
        <translation>Nach Blaus Stein</translation>
    </message>
    <message>
        <source>After Blue&apos;s paper</source>
        <translation>Nach Blaus Papier</translation>
    </message>
    <message>
        <source>After Blue&apos;s scissors</source>
        <translation>Nach Blaus Schere</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>Nach deinem Stein</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>Nach deinem Papier</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>Nach deiner Schere</translation>
    </message>
    <message>
        <source>Odd throws</source>
        <translation>Ungerade Runden</translation>
    </message>
    <message>
        <source>Even throws</source>
        <translation>Gerade Runden</translation>
    </message>
    <message>
        <source>After Blue wins</source>
        <translation>Nach Blaus Sieg</translation>
    </message>
    <message>
        <source>After Blue loses</source>
        <translation>Nach Blaus Niederlage</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Nach einem Remis</translation>
    </message>
    <message>
        <source>Look again. What is my fighter holding?</source>
        <translation>Schau noch mal. Was hält meine Figur?</translation>
    </message>
    <message>
        <source>What did I pick? Tap its box in the gold row.</source>
        <translation>Was habe ich gewählt? Tippe auf das Feld in der goldenen Zeile.</translation>
    </message>
    <message>
        <source>Now it counts! Use your chart to choose.</source>
        <translation>Jetzt zählt es! Wähle mit deiner Strichliste.</translation>
    </message>
    <message>
        <source>What does your chart say? Pick a weapon.</source>
        <translation>Was sagt deine Strichliste? Wähle eine Waffe.</translation>
    </message>
    <message>
        <source>What does the gold row say? Pick a weapon.</source>
        <translation>Was sagt die goldene Zeile? Wähle eine Waffe.</translation>
    </message>
    <message>
        <source>Warm-up: throw %1 of %2</source>
        <translation>Aufwärmen: Runde %1 von %2</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. Remember Blue&apos;s weapons, and tap Ready.</source>
        <translation>Stein schlägt Schere, Schere schlägt Papier, Papier schlägt Stein. Merk dir Blaus Waffen und tippe auf „Bereit“.</translation>
    </message>
    <message>
        <source>In a tie you both pick again. This rival always picks rock. What beats rock?</source>
        <translation>Bei Remis wählt ihr beide neu. Dieser Gegner wählt immer Stein. Was gewinnt gegen Stein?</translation>
    </message>
    <message>
        <source>Careful! This one carries your flag. If it is beaten, you lose.</source>
        <translation>Vorsicht! Der hier trägt deine Fahne. Wird er besiegt, verlierst du.</translation>
    </message>
    <message>
        <source>One of them has a secret flag. Beat that one to win. Tap this fighter.</source>
        <translation>Eine Figur hat heimlich die Flagge. Schlag sie, um zu gewinnen. Tippe auf diese Figur.</translation>
    </message>
    <message>
        <source>Tap this fighter.</source>
        <translation>Tippe auf diese Figur.</translation>
    </message>
    <message>
        <source>Step here.</source>
        <translation>Zieh hierher.</translation>
    </message>
    <message>
        <source>Do you remember its weapon? Step onto it to attack!</source>
        <translation>Weißt du ihre Waffe noch? Zieh auf sie, um anzugreifen!</translation>
    </message>
    <message>
        <source>These two have the same weapon. Attack, and see what happens!</source>
        <translation>Die beiden haben die gleiche Waffe. Greif an und schau, was passiert!</translation>
    </message>
</context>
<context>
    <name>LadderHelp</name>
    <message>
        <source>Every rival has a habit. Throw, and mark their pick on your chart. After the warm-up, each throw&apos;s loser leaves. You have 6 fighters and they have 10, so luck is not enough: use the chart!</source>
        <translation>Jeder Gegner hat eine Gewohnheit. Spiele eine Runde und trage seine Wahl in deine Strichliste ein. Nach dem Aufwärmen scheidet aus, wer eine Runde verliert. Du hast 6 Kämpfer, er hat 10. Glück reicht also nicht: Nutze die Liste!</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Win your belts</source>
        <translation>Hol dir die Gürtel</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Rival %1, locked</source>
        <translation>Gegner %1, gesperrt</translation>
    </message>
</context>
<context>
    <name>Lamps</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Aufgabe %1 von %2</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language.</extracomment>
        <translation>Deutsch</translation>
    </message>
    <message numerus="yes">
        <source>0 is the form for %n</source>
        <extracomment>Never shown. Each form begins with its own place among the forms, from 0.</extracomment>
        <translation>
            <numerusform>0 %n</numerusform>
            <numerusform>1 %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LayoutKeys</name>
    <message>
        <source>Board size: %1</source>
        <translation>Feldgröße: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Code eingeben</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Keep for the class</source>
        <translation>Für die Klasse</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Build it!</source>
        <translation>Leg es!</translation>
    </message>
    <message>
        <source>Now answer.</source>
        <translation>Jetzt antworte.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Friends of 5</source>
        <translation>Freunde der 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Freunde der 10</translation>
    </message>
    <message>
        <source>Friends of 20</source>
        <translation>Freunde der 20</translation>
    </message>
    <message>
        <source>Friends of 100</source>
        <translation>Freunde der 100</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Verdoppeln</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>Halbieren</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Einmaleins</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Reading beads</source>
        <translation>Perlen lesen</translation>
    </message>
    <message>
        <source>Setting beads</source>
        <translation>Perlen stellen</translation>
    </message>
    <message>
        <source>Adding beads</source>
        <translation>Perlen addieren</translation>
    </message>
    <message>
        <source>Adding through 5</source>
        <translation>Plus über die 5</translation>
    </message>
    <message>
        <source>Adding through 10</source>
        <translation>Plus über die 10</translation>
    </message>
    <message>
        <source>Taking beads away</source>
        <translation>Perlen wegnehmen</translation>
    </message>
    <message>
        <source>Taking away through 5</source>
        <translation>Minus über die 5</translation>
    </message>
    <message>
        <source>Taking away through 10</source>
        <translation>Minus über die 10</translation>
    </message>
    <message>
        <source>Adding in the head</source>
        <translation>Im Kopf addieren</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Spiegelrätsel</translation>
    </message>
    <message>
        <source>Factors with lenses</source>
        <translation>Faktoren mit Linsen</translation>
    </message>
    <message>
        <source>Halves and thirds</source>
        <translation>Hälften und Drittel</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Taking light away</source>
        <translation>Licht abziehen</translation>
    </message>
    <message>
        <source>Adding beams</source>
        <translation>Strahlen addieren</translation>
    </message>
    <message>
        <source>Predicting the light</source>
        <translation>Licht vorhersagen</translation>
    </message>
    <message>
        <source>Mixing colours</source>
        <translation>Farben mischen</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>Licht und Dunkel</translation>
    </message>
    <message>
        <source>Turning through angles</source>
        <translation>Um Winkel drehen</translation>
    </message>
    <message>
        <source>Fractions of light</source>
        <translation>Bruchteile von Licht</translation>
    </message>
    <message>
        <source>Operations in order</source>
        <translation>Rechenreihenfolge</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>Vereinfachen</translation>
    </message>
    <message>
        <source>Undoing sums</source>
        <translation>Summen umkehren</translation>
    </message>
    <message>
        <source>Undoing products</source>
        <translation>Produkte umkehren</translation>
    </message>
    <message>
        <source>Solving step by step</source>
        <translation>Schrittweise lösen</translation>
    </message>
    <message>
        <source>Solving in the head</source>
        <translation>Im Kopf lösen</translation>
    </message>
    <message>
        <source>One-step equations</source>
        <translation>Gleichungen in einem Schritt</translation>
    </message>
    <message>
        <source>Two-step equations</source>
        <translation>Gleichungen in zwei Schritten</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Gleiche Terme</translation>
    </message>
    <message>
        <source>Equations with brackets</source>
        <translation>Gleichungen mit Klammern</translation>
    </message>
    <message>
        <source>Unknowns on both sides</source>
        <translation>Unbekannte auf beiden Seiten</translation>
    </message>
    <message>
        <source>Equations with negatives</source>
        <translation>Gleichungen mit Minuszahlen</translation>
    </message>
    <message>
        <source>Equations with fractions and decimals</source>
        <translation>Gleichungen mit Brüchen und Kommazahlen</translation>
    </message>
    <message>
        <source>Equations from stories</source>
        <translation>Gleichungen aus Texten</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Ungleichungen</translation>
    </message>
    <message>
        <source>No or endless solutions</source>
        <translation>Keine oder unendlich viele Lösungen</translation>
    </message>
    <message>
        <source>Rearranging a formula</source>
        <translation>Formeln umstellen</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Zwei Gleichungen</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake</source>
        <translation>Finde den Fehler des Wurms</translation>
    </message>
    <message>
        <source>Weighing chances</source>
        <translation>Chancen abwägen</translation>
    </message>
    <message>
        <source>Likely and unlikely</source>
        <translation>Wahrscheinlich oder nicht</translation>
    </message>
    <message>
        <source>Chances as fractions</source>
        <translation>Wahrscheinlichkeit als Bruch</translation>
    </message>
    <message>
        <source>Tree diagrams</source>
        <translation>Baumdiagramme</translation>
    </message>
    <message>
        <source>Using a tally chart</source>
        <translation>Strichlisten nutzen</translation>
    </message>
    <message>
        <source>How often in a hundred</source>
        <translation>Wie oft von hundert</translation>
    </message>
    <message>
        <source>Only one side</source>
        <translation>Nur eine Seite</translation>
    </message>
    <message>
        <source>Only part of a side</source>
        <translation>Nur Teil einer Seite</translation>
    </message>
    <message>
        <source>The wrong inverse</source>
        <translation>Falsche Umkehrung</translation>
    </message>
    <message>
        <source>Only part of a bracket</source>
        <translation>Nur Teil der Klammer</translation>
    </message>
    <message>
        <source>Unlike terms joined</source>
        <translation>Ungleiche Glieder vereint</translation>
    </message>
    <message>
        <source>A wrong sign</source>
        <translation>Vorzeichenfehler</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechenfehler</translation>
    </message>
    <message>
        <source>A false line</source>
        <translation>Falsche Zeile</translation>
    </message>
    <message>
        <source>Untried</source>
        <translation>Nicht versucht</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a fact that is known, but not quickly</comment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>Flüssig</translation>
    </message>
    <message>
        <source>Adding and taking to 5</source>
        <translation>Plus und minus bis 5</translation>
    </message>
    <message>
        <source>Parts and wholes</source>
        <translation>Zahlen zerlegen</translation>
    </message>
    <message>
        <source>Adding to 10</source>
        <translation>Plus bis 10</translation>
    </message>
    <message>
        <source>Taking away within 10</source>
        <translation>Minus bis 10</translation>
    </message>
    <message>
        <source>Picture stories</source>
        <translation>Rechengeschichten</translation>
    </message>
    <message>
        <source>Adding across 10</source>
        <translation>Plus über den Zehner</translation>
    </message>
    <message>
        <source>Taking away across 10</source>
        <translation>Minus über den Zehner</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>Wie viele mehr?</translation>
    </message>
    <message>
        <source>Just ones, or just tens</source>
        <translation>Nur Einer oder nur Zehner</translation>
    </message>
    <message>
        <source>Adding within 100</source>
        <translation>Plus bis 100</translation>
    </message>
    <message>
        <source>Taking away within 100</source>
        <translation>Minus bis 100</translation>
    </message>
    <message>
        <source>Any number to 100</source>
        <translation>Ergänzen auf 100</translation>
    </message>
    <message>
        <source>Adding and taking tens</source>
        <translation>Plus und minus mit Zehnern</translation>
    </message>
    <message>
        <source>Adding in columns</source>
        <translation>Schriftlich addieren</translation>
    </message>
    <message>
        <source>Taking away in columns</source>
        <translation>Schriftlich subtrahieren</translation>
    </message>
    <message>
        <source>One sum, four facts</source>
        <translation>Aufgabenfamilien: plus und minus</translation>
    </message>
    <message>
        <source>Adding and taking hundreds</source>
        <translation>Plus und minus mit Hundertern</translation>
    </message>
    <message>
        <source>Adding large numbers</source>
        <translation>Große Zahlen addieren</translation>
    </message>
    <message>
        <source>Taking away large numbers</source>
        <translation>Große Zahlen subtrahieren</translation>
    </message>
    <message>
        <source>Quick dots</source>
        <translation>Blitzblick</translation>
    </message>
    <message>
        <source>Counting to 10</source>
        <translation>Zählen bis 10</translation>
    </message>
    <message>
        <source>One more, one less</source>
        <translation>Eins mehr, eins weniger</translation>
    </message>
    <message>
        <source>Ten and some more</source>
        <translation>Zehn und ein paar mehr</translation>
    </message>
    <message>
        <source>More or less?</source>
        <translation>Mehr oder weniger?</translation>
    </message>
    <message>
        <source>The line to 20</source>
        <translation>Zahlenstrahl bis 20</translation>
    </message>
    <message>
        <source>Counting to 100</source>
        <translation>Zählen bis 100</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Gerade und ungerade</translation>
    </message>
    <message>
        <source>Counting in 2s, 5s and 10s</source>
        <translation>In Schritten zählen: 2, 5, 10</translation>
    </message>
    <message>
        <source>Tenths and hundredths</source>
        <translation>Zehntel und Hundertstel</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>Stellen nach dem Komma</translation>
    </message>
    <message>
        <source>Decimals on a line</source>
        <translation>Kommazahlen am Zahlenstrahl</translation>
    </message>
    <message>
        <source>Rounding decimals</source>
        <translation>Kommazahlen runden</translation>
    </message>
    <message>
        <source>Parts of 1</source>
        <translation>Teile von 1</translation>
    </message>
    <message>
        <source>Fractions as decimals</source>
        <translation>Brüche als Kommazahlen</translation>
    </message>
    <message>
        <source>Decimals by 10 and 100</source>
        <translation>Kommazahlen mit 10 und 100</translation>
    </message>
    <message>
        <source>Facts with decimals</source>
        <translation>Kopfrechnen mit Komma</translation>
    </message>
    <message>
        <source>Changing units</source>
        <translation>Einheiten umrechnen</translation>
    </message>
    <message>
        <source>Adding and taking decimals</source>
        <translation>Plus und minus mit Komma</translation>
    </message>
    <message>
        <source>Multiplying and dividing decimals</source>
        <translation>Mal und geteilt mit Komma</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>Prozente</translation>
    </message>
    <message>
        <source>Percentages of amounts</source>
        <translation>Prozentwerte</translation>
    </message>
    <message>
        <source>Parts of a whole</source>
        <translation>Teile eines Ganzen</translation>
    </message>
    <message>
        <source>One part of an amount</source>
        <translation>Ein Teil einer Menge</translation>
    </message>
    <message>
        <source>Fractions on a line</source>
        <translation>Brüche am Zahlenstrahl</translation>
    </message>
    <message>
        <source>Adding like fractions</source>
        <translation>Gleichnamige Brüche addieren</translation>
    </message>
    <message>
        <source>Mixed numbers on a line</source>
        <translation>Gemischte Zahlen am Zahlenstrahl</translation>
    </message>
    <message>
        <source>Mixed and improper</source>
        <translation>Gemischte Zahlen, unechte Brüche</translation>
    </message>
    <message>
        <source>Adding across wholes</source>
        <translation>Addieren über das Ganze</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>Bruchteile von Mengen</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>Gleichwertige Brüche</translation>
    </message>
    <message>
        <source>Groups of a fraction</source>
        <translation>Brüche vervielfachen</translation>
    </message>
    <message>
        <source>Simplest form</source>
        <translation>Brüche kürzen</translation>
    </message>
    <message>
        <source>Comparing close fractions</source>
        <translation>Ähnliche Brüche vergleichen</translation>
    </message>
    <message>
        <source>Comparing any fractions</source>
        <translation>Alle Brüche vergleichen</translation>
    </message>
    <message>
        <source>Adding unlike fractions</source>
        <translation>Ungleichnamige Brüche addieren</translation>
    </message>
    <message>
        <source>Parts of parts</source>
        <translation>Teile von Teilen</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>Gleich große Gruppen</translation>
    </message>
    <message>
        <source>How many groups?</source>
        <translation>Wie viele Gruppen?</translation>
    </message>
    <message>
        <source>The 2, 5 and 10 tables</source>
        <translation>Einmaleins mit 2, 5 und 10</translation>
    </message>
    <message>
        <source>The 4 and 8 tables</source>
        <translation>Einmaleins mit 4 und 8</translation>
    </message>
    <message>
        <source>Sharing and grouping stories</source>
        <translation>Verteilen und Aufteilen</translation>
    </message>
    <message>
        <source>Tables with tens</source>
        <translation>Zehnereinmaleins</translation>
    </message>
    <message>
        <source>Spotting multiples</source>
        <translation>Vielfache erkennen</translation>
    </message>
    <message>
        <source>By 10 and 100</source>
        <translation>Mal und durch 10 und 100</translation>
    </message>
    <message>
        <source>Tables with hundreds</source>
        <translation>Einmaleins mit Hundertern</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>Teilen mit Rest</translation>
    </message>
    <message>
        <source>One product, four facts</source>
        <translation>Aufgabenfamilien: mal und geteilt</translation>
    </message>
    <message>
        <source>Splitting to multiply</source>
        <translation>Malaufgaben zerlegen</translation>
    </message>
    <message>
        <source>Factors and primes</source>
        <translation>Teiler und Primzahlen</translation>
    </message>
    <message>
        <source>Common factors and multiples</source>
        <translation>Gemeinsame Teiler und Vielfache</translation>
    </message>
    <message>
        <source>Short multiplication</source>
        <translation>Mal einstellige Zahlen</translation>
    </message>
    <message>
        <source>Short division</source>
        <translation>Durch einstellige Zahlen</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>Mal zweistellige Zahlen</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>Durch zweistellige Zahlen</translation>
    </message>
    <message>
        <source>Tens and ones</source>
        <translation>Zehner und Einer</translation>
    </message>
    <message>
        <source>Comparing to 100</source>
        <translation>Vergleichen bis 100</translation>
    </message>
    <message>
        <source>The line to 100</source>
        <translation>Zahlenstrahl bis 100</translation>
    </message>
    <message>
        <source>How many tens?</source>
        <translation>Wie viele Zehner?</translation>
    </message>
    <message>
        <source>Hundreds, tens and ones</source>
        <translation>Hunderter, Zehner, Einer</translation>
    </message>
    <message>
        <source>The line to 1,000</source>
        <translation>Zahlenstrahl bis 1000</translation>
    </message>
    <message>
        <source>Parts of 100</source>
        <translation>Teile von 100</translation>
    </message>
    <message>
        <source>How many hundreds?</source>
        <translation>Wie viele Hunderter?</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Tausender</translation>
    </message>
    <message>
        <source>The line to 10,000</source>
        <translation>Zahlenstrahl bis 10&#xa0;000</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Parts of 1,000</source>
        <translation>Teile von 1000</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>Millionen</translation>
    </message>
    <message>
        <source>Powers of ten</source>
        <translation>Zehnerpotenzen</translation>
    </message>
    <message>
        <source>Placing and rounding any number</source>
        <translation>Zahlen einordnen und runden</translation>
    </message>
    <message>
        <source>Reading any scale</source>
        <translation>Skalen ablesen</translation>
    </message>
    <message>
        <source>More than, or times as many?</source>
        <translation>Wie viel mehr, wievielmal so viel?</translation>
    </message>
    <message>
        <source>From one sum to another</source>
        <translation>Von einer Aufgabe zur nächsten</translation>
    </message>
    <message>
        <source>Order of operations</source>
        <translation>Punkt vor Strich</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnisse</translation>
    </message>
    <message>
        <source>Two unknowns</source>
        <translation>Zwei Unbekannte</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Unter null</translation>
    </message>
    <message>
        <source>Through zero</source>
        <translation>Über die Null</translation>
    </message>
    <message>
        <source>Undoing two steps</source>
        <translation>Zwei Schritte rückwärts</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Place value</source>
        <translation>Stellenwerte</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Plus und minus</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Mal und geteilt</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Brüche</translation>
    </message>
    <message>
        <source>Decimals and percentages</source>
        <translation>Kommazahlen und Prozente</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Knobeln</translation>
    </message>
    <message>
        <source>Branch lines</source>
        <translation>Nebenstrecken</translation>
    </message>
    <message>
        <source>One too many or too few</source>
        <translation>Eins zu viel oder zu wenig</translation>
    </message>
    <message>
        <source>The wrong operation</source>
        <translation>Falsche Rechenart</translation>
    </message>
    <message>
        <source>A neighbouring fact</source>
        <translation>Nachbaraufgabe gerechnet</translation>
    </message>
    <message>
        <source>Digits reversed</source>
        <translation>Zahlendreher</translation>
    </message>
    <message>
        <source>Digits in the wrong place</source>
        <translation>Ziffern an falscher Stelle</translation>
    </message>
    <message>
        <source>Nothing carried</source>
        <translation>Übertrag vergessen</translation>
    </message>
    <message>
        <source>The smaller digit taken from the larger</source>
        <translation>Kleinere Ziffer von der größeren abgezogen</translation>
    </message>
    <message>
        <source>Ten too many</source>
        <translation>Zehn zu viel</translation>
    </message>
    <message>
        <source>The wrong direction</source>
        <translation>Falsche Richtung</translation>
    </message>
    <message>
        <source>The scale misread</source>
        <translation>Skala falsch gelesen</translation>
    </message>
    <message>
        <source>The wrong neighbour</source>
        <translation>Falscher Nachbar</translation>
    </message>
    <message>
        <source>The remainder misread</source>
        <translation>Rest falsch gedeutet</translation>
    </message>
    <message>
        <source>Stopped a step early</source>
        <translation>Einen Schritt zu früh aufgehört</translation>
    </message>
    <message>
        <source>Tops and bottoms treated alike</source>
        <translation>Zähler und Nenner gleich behandelt</translation>
    </message>
    <message>
        <source>Larger digits taken for a larger number</source>
        <translation>Größere Ziffern für größere Zahl gehalten</translation>
    </message>
    <message>
        <source>A fraction upside down</source>
        <translation>Zähler und Nenner vertauscht</translation>
    </message>
    <message>
        <source>Part and whole confused</source>
        <translation>Teil und Ganzes verwechselt</translation>
    </message>
    <message>
        <source>Adding and scaling confused</source>
        <translation>Addieren und Vervielfachen verwechselt</translation>
    </message>
    <message>
        <source>Equal, but not in the form asked for</source>
        <translation>Gleicher Wert, aber falsche Form</translation>
    </message>
    <message>
        <source>Worked from left to right</source>
        <translation>Von links nach rechts gerechnet</translation>
    </message>
    <message>
        <source>Not a factor, or not a multiple</source>
        <translation>Kein Teiler oder kein Vielfaches</translation>
    </message>
    <message>
        <source>Odd, even or prime confused</source>
        <translation>Gerade, ungerade oder prim verwechselt</translation>
    </message>
    <message>
        <source>Only the top changed</source>
        <translation>Nur den Zähler geändert</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Daumen und Finger</translation>
    </message>
    <message>
        <source>Columns on beads</source>
        <translation>Kolonnen mit Perlen</translation>
    </message>
    <message>
        <source>Multiplying on beads</source>
        <translation>Malnehmen mit Perlen</translation>
    </message>
    <message>
        <source>Dividing on beads</source>
        <translation>Teilen mit Perlen</translation>
    </message>
    <message>
        <source>Decimals on beads</source>
        <translation>Kommazahlen mit Perlen</translation>
    </message>
    <message>
        <source>Imagining beads</source>
        <translation>Perlen im Kopf</translation>
    </message>
    <message>
        <source>Adding by ear</source>
        <translation>Addieren nach Gehör</translation>
    </message>
    <message>
        <source>Kyu papers</source>
        <translation>Kyu-Prüfungen</translation>
    </message>
</context>
<context>
    <name>LeaveKey</name>
    <message>
        <source>End the game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>What the marks mean</source>
        <translation>Was die Zeichen bedeuten</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Earth beads</source>
        <translation>Erdperlen</translation>
    </message>
    <message>
        <source>The heaven bead</source>
        <translation>Die Himmelsperle</translation>
    </message>
    <message>
        <source>The bead above the bar is the heaven bead. At the bar it counts 5.</source>
        <translation>Die Perle über dem Balken ist die Himmelsperle. Am Balken zählt sie 5.</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Zehner</translation>
    </message>
    <message>
        <source>On the next rod to the left, an earth bead counts 10 and the heaven bead counts 50.</source>
        <translation>Auf dem nächsten Stab links zählt eine Erdperle 10 und die Himmelsperle 50.</translation>
    </message>
    <message>
        <source>Hundreds and more</source>
        <translation>Hunderter und mehr</translation>
    </message>
    <message>
        <source>Each rod counts ten times as much as the rod on its right. An empty rod is a 0.</source>
        <translation>Jeder Stab zählt zehnmal so viel wie der rechts daneben. Ein leerer Stab ist eine 0.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Eins mehr</translation>
    </message>
    <message>
        <source>To add, move beads to the bar.</source>
        <translation>Zum Addieren schiebst du Perlen an den Balken.</translation>
    </message>
    <message>
        <source>Adding with 5</source>
        <translation>Plus mit der 5</translation>
    </message>
    <message>
        <source>The heaven bead adds 5 in one move.</source>
        <translation>Die Himmelsperle addiert 5 auf einmal.</translation>
    </message>
    <message>
        <source>Little friends</source>
        <translation>Kleine Freunde</translation>
    </message>
    <message>
        <source>Little friends make 5. If the earth beads run out, add 5 and take the little friend.</source>
        <translation>Kleine Freunde ergeben 5. Gehen die Erdperlen aus, addiere 5 und nimm den kleinen Freund weg.</translation>
    </message>
    <message>
        <source>Big friends</source>
        <translation>Große Freunde</translation>
    </message>
    <message>
        <source>Big friends make 10. If a rod has no room, add 10 and take the big friend.</source>
        <translation>Große Freunde ergeben 10. Ist auf dem Stab kein Platz, addiere 10 und nimm den großen Freund weg.</translation>
    </message>
    <message>
        <source>A big friend may need a little friend.</source>
        <translation>Ein großer Freund braucht manchmal einen kleinen.</translation>
    </message>
    <message>
        <source>Putting a big friend back may need a little friend.</source>
        <translation>Um einen großen Freund zurückzulegen, braucht man manchmal einen kleinen.</translation>
    </message>
    <message>
        <source>Beads or a friend?</source>
        <translation>Perlen oder Freund?</translation>
    </message>
    <message>
        <source>Look at the free beads first. If there are enough, just add them.</source>
        <translation>Schau zuerst auf die freien Perlen. Reichen sie, dann schieb sie dazu.</translation>
    </message>
    <message>
        <source>Both friends</source>
        <translation>Beide Freunde</translation>
    </message>
    <message>
        <source>Bigger numbers</source>
        <translation>Größere Zahlen</translation>
    </message>
    <message>
        <source>Work from left to right, one rod at a time.</source>
        <translation>Rechne von links nach rechts, Stab für Stab.</translation>
    </message>
    <message>
        <source>Past the nines</source>
        <translation>Über die Neunen</translation>
    </message>
    <message>
        <source>A carry passes over every full rod, and clears it.</source>
        <translation>Ein Übertrag geht über jeden vollen Stab und leert ihn.</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Wegnehmen</translation>
    </message>
    <message>
        <source>To take away, move beads away from the bar.</source>
        <translation>Zum Wegnehmen schiebst du Perlen vom Balken weg.</translation>
    </message>
    <message>
        <source>Taking with 5</source>
        <translation>Minus mit der 5</translation>
    </message>
    <message>
        <source>When the earth beads run out, take 5 and add the little friend.</source>
        <translation>Gehen die Erdperlen aus, nimm 5 weg und addiere den kleinen Freund.</translation>
    </message>
    <message>
        <source>Taking with 10</source>
        <translation>Minus mit der 10</translation>
    </message>
    <message>
        <source>When a rod has too little, take 10 and add the big friend.</source>
        <translation>Hat ein Stab zu wenig, nimm 10 weg und addiere den großen Freund.</translation>
    </message>
    <message>
        <source>Taking with both</source>
        <translation>Minus mit beiden</translation>
    </message>
    <message>
        <source>Bigger take-aways</source>
        <translation>Mehr wegnehmen</translation>
    </message>
    <message>
        <source>Take away from left to right, one rod at a time.</source>
        <translation>Nimm von links nach rechts weg, Stab für Stab.</translation>
    </message>
    <message>
        <source>Past the zeros</source>
        <translation>Über die Nullen</translation>
    </message>
    <message>
        <source>Borrowing passes over every empty rod, and fills it.</source>
        <translation>Das Borgen geht über jeden leeren Stab und füllt ihn.</translation>
    </message>
    <message>
        <source>Earth beads are below the bar. Each one at the bar counts 1.</source>
        <translation>Erdperlen liegen unter dem Balken. Am Balken zählt jede 1.</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Daumen und Finger</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up. Your first finger does all the rest.</source>
        <translation>Der Daumen schiebt Erdperlen hoch. Alles andere macht der Zeigefinger.</translation>
    </message>
    <message>
        <source>The pinch</source>
        <translation>Der Zangengriff</translation>
    </message>
    <message>
        <source>To add 6, 7, 8 or 9, pinch: thumb and finger come to the bar together.</source>
        <translation>Für plus 6, 7, 8 oder 9 gehen Daumen und Finger zugleich zum Balken.</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Drei Zahlen</translation>
    </message>
    <message>
        <source>Add a column from the top, one number at a time. The beads keep the total.</source>
        <translation>Addiere von oben, eine Zahl nach der anderen. Die Perlen merken sich die Summe.</translation>
    </message>
    <message>
        <source>Long columns</source>
        <translation>Lange Kolonnen</translation>
    </message>
    <message>
        <source>Never clear between numbers. Work each one from left to right.</source>
        <translation>Lösche nie zwischen den Zahlen. Rechne jede von links nach rechts.</translation>
    </message>
    <message>
        <source>Adding and taking</source>
        <translation>Dazu und weg</translation>
    </message>
    <message>
        <source>Take away a number that has a minus, and add all the others.</source>
        <translation>Nimm jede Zahl mit Minus weg und addiere alle anderen.</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Unter null</translation>
    </message>
    <message>
        <source>If a number is too big to take, borrow a bead on the left. Settle up at the end.</source>
        <translation>Ist eine Zahl zu groß zum Wegnehmen, leih dir links eine Perle. Abgerechnet wird am Schluss.</translation>
    </message>
    <message>
        <source>Tables on beads</source>
        <translation>Einmaleins mit Perlen</translation>
    </message>
    <message>
        <source>Set the first number on the left. Add its product on the right, and then clear it.</source>
        <translation>Stell die erste Zahl links ein. Addiere rechts ihr Produkt und lösche sie dann.</translation>
    </message>
    <message>
        <source>Two digits times one</source>
        <translation>Zwei Stellen mal eine</translation>
    </message>
    <message>
        <source>Multiply one digit at a time, from the right. Clear each digit when it is done.</source>
        <translation>Nimm Ziffer für Ziffer mal, von rechts. Lösche jede Ziffer, wenn sie fertig ist.</translation>
    </message>
    <message>
        <source>Small products</source>
        <translation>Kleine Produkte</translation>
    </message>
    <message>
        <source>Every product has two rods, so a small one leaves the first empty. Pass over a 0.</source>
        <translation>Jedes Produkt hat zwei Stäbe, bei einem kleinen bleibt der erste leer. Überspringe eine 0.</translation>
    </message>
    <message>
        <source>Longer multipliers</source>
        <translation>Längere Faktoren</translation>
    </message>
    <message>
        <source>Multiply each digit by every digit of the second number, from left to right.</source>
        <translation>Nimm jede Ziffer mit allen Ziffern der zweiten Zahl mal, von links nach rechts.</translation>
    </message>
    <message>
        <source>Times with decimals</source>
        <translation>Mal mit Komma</translation>
    </message>
    <message>
        <source>Multiply with no points. The answer has as many places as both numbers together.</source>
        <translation>Rechne ohne Komma. Das Ergebnis hat so viele Nachkommastellen wie beide Zahlen zusammen.</translation>
    </message>
    <message>
        <source>Tables backwards</source>
        <translation>Einmaleins rückwärts</translation>
    </message>
    <message>
        <source>Ask how many times it fits. Set that on the left, and take away its product.</source>
        <translation>Frag, wie oft es passt. Stell das links ein und nimm das Produkt weg.</translation>
    </message>
    <message>
        <source>Longer quotients</source>
        <translation>Längere Ergebnisse</translation>
    </message>
    <message>
        <source>Divide from the left. Each digit of the answer takes its product from what is left.</source>
        <translation>Teile von links. Für jede Ziffer des Ergebnisses nimmst du ihr Produkt vom Rest weg.</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Der Rest</translation>
    </message>
    <message>
        <source>When too little is left to divide, it stays on the right as the remainder.</source>
        <translation>Ist zu wenig zum Teilen übrig, bleibt es rechts als Rest stehen.</translation>
    </message>
    <message>
        <source>Longer divisors</source>
        <translation>Längere Teiler</translation>
    </message>
    <message>
        <source>Guess from the divisor&apos;s first digit. Then take a product for each of its digits.</source>
        <translation>Schätze mit der ersten Ziffer des Teilers. Nimm dann für jede seiner Ziffern ein Produkt weg.</translation>
    </message>
    <message>
        <source>A guess too big</source>
        <translation>Zu hoch geschätzt</translation>
    </message>
    <message>
        <source>If a product cannot be taken, lower the guess by 1 and put back what that took.</source>
        <translation>Lässt sich ein Produkt nicht wegnehmen, schätze 1 weniger und leg zurück, was zu viel weg ist.</translation>
    </message>
    <message>
        <source>Dividing decimals</source>
        <translation>Teilen mit Komma</translation>
    </message>
    <message>
        <source>Divide with no points. Count the first number&apos;s places, less the second&apos;s.</source>
        <translation>Teile ohne Komma. Zähle die Nachkommastellen der ersten Zahl minus die der zweiten.</translation>
    </message>
    <message>
        <source>Rounding off</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Add zeros until the answer has four places, and then round it to three.</source>
        <translation>Häng Nullen an, bis das Ergebnis vier Nachkommastellen hat, und runde dann auf drei.</translation>
    </message>
</context>
<context>
    <name>LessonKey</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lektion %1: %2</translation>
    </message>
</context>
<context>
    <name>LessonLayer</name>
    <message>
        <source>Lessons are chosen in the teacher&apos;s area.</source>
        <translation>Stunden werden im Bereich der Lehrkraft gewählt.</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Choose a lesson</source>
        <translation>Wähle eine Lektion</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Plus und minus</translation>
    </message>
    <message>
        <source>Columns, multiplying and dividing</source>
        <translation>Kolonnen, mal und geteilt</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Type the code from the board.</source>
        <translation>Gib den Code von der Tafel ein.</translation>
    </message>
    <message>
        <source>A code has only digits and letters, and never a U.</source>
        <translation>Ein Code hat nur Ziffern und Buchstaben, und nie ein U.</translation>
    </message>
    <message>
        <source>That is not quite the code. Check each letter.</source>
        <translation>Das ist nicht ganz der Code. Prüfe jedes Zeichen.</translation>
    </message>
    <message>
        <source>This lesson needs a newer Numberyard.</source>
        <translation>Diese Stunde braucht ein neueres Numberyard.</translation>
    </message>
    <message>
        <source>This lesson is not here yet. Ask your teacher to merge the board&apos;s backup.</source>
        <translation>Diese Stunde fehlt hier noch. Bitte deine Lehrkraft, die Datei der Tafel zusammenzuführen.</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Stunde: %1</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>First Light</source>
        <translation>Erstes Licht</translation>
    </message>
    <message>
        <source>Tap where the laser passes under the crystal. Up it goes!</source>
        <translation>Tippe dorthin, wo der Laser unter dem Kristall vorbeiläuft. Hoch damit!</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Wunschbrunnen</translation>
    </message>
    <message>
        <source>Tap a mirror again and it tilts the other way.</source>
        <translation>Tippe noch mal auf einen Spiegel, dann kippt er andersherum.</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Periskop</translation>
    </message>
    <message>
        <source>One mirror to go up, and one more to peep over the top.</source>
        <translation>Ein Spiegel nach oben, und noch einer zum Drübergucken.</translation>
    </message>
    <message>
        <source>Anybody Home?</source>
        <translation>Jemand da?</translation>
    </message>
    <message>
        <source>Blocks stop the light. Can you find the way in?</source>
        <translation>Blöcke halten das Licht auf. Findest du den Weg hinein?</translation>
    </message>
    <message>
        <source>Big Smile</source>
        <translation>Großes Lächeln</translation>
    </message>
    <message>
        <source>Light goes right through crystals. Light up the whole smile!</source>
        <translation>Licht geht durch Kristalle hindurch. Erleuchte das ganze Lächeln!</translation>
    </message>
    <message>
        <source>Loop the Loop</source>
        <translation>Looping</translation>
    </message>
    <message>
        <source>Light can cross its own path. It never bumps!</source>
        <translation>Licht kann seinen eigenen Weg kreuzen. Es stößt nie an!</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Springbrunnen</translation>
    </message>
    <message>
        <source>Two lasers! What goes up must come down.</source>
        <translation>Zwei Laser! Was hochgeht, kommt auch wieder runter.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Rücken an Rücken</translation>
    </message>
    <message>
        <source>A mirror shines on both sides. Can two lasers share one?</source>
        <translation>Ein Spiegel glänzt auf beiden Seiten. Können zwei Laser ihn teilen?</translation>
    </message>
    <message>
        <source>Big Hug</source>
        <translation>Umarmung</translation>
    </message>
    <message>
        <source>Each laser takes the long way round to hug the other.</source>
        <translation>Jeder Laser nimmt den langen Weg, um den anderen zu umarmen.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Strudel</translation>
    </message>
    <message>
        <source>Three lasers swirl about. Two of them can share a mirror.</source>
        <translation>Drei Laser wirbeln herum. Zwei können sich einen Spiegel teilen.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Schneckenhaus</translation>
    </message>
    <message>
        <source>Bolted mirrors never move. Follow the light round and round!</source>
        <translation>Feste Spiegel bewegen sich nie. Folge dem Licht, immer rundherum!</translation>
    </message>
    <message>
        <source>The Other Side</source>
        <translation>Die andere Seite</translation>
    </message>
    <message>
        <source>Bolted mirrors shine on both sides too. Use a back as well!</source>
        <translation>Auch feste Spiegel glänzen auf beiden Seiten. Nutze eine Rückseite!</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>Aus eins mach zwei</translation>
    </message>
    <message>
        <source>A splitter makes two beams from one. Give each a job!</source>
        <translation>Ein Teiler macht aus einem Strahl zwei. Gib jedem eine Aufgabe!</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Karussell</translation>
    </message>
    <message>
        <source>Send the light back to its splitter and it goes round for ever!</source>
        <translation>Schick das Licht zu seinem Teiler zurück, dann kreist es ewig!</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>Split the light, then split it again. Wake every tip!</source>
        <translation>Teile das Licht, und dann noch mal. Weck jede Spitze!</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>Echte Farben</translation>
    </message>
    <message>
        <source>Red wakes triangles, green wakes squares and blue wakes circles.</source>
        <translation>Rot weckt Dreiecke, Grün weckt Quadrate und Blau weckt Kreise.</translation>
    </message>
    <message>
        <source>Good Neighbours</source>
        <translation>Gute Nachbarn</translation>
    </message>
    <message>
        <source>Red and blue can share mirrors and still keep their colours.</source>
        <translation>Rot und Blau können Spiegel teilen und behalten ihre Farbe.</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>Buntglas</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through. Who will wake the green squares?</source>
        <translation>Ein Filter lässt nur seine Farbe durch. Wer weckt die grünen Quadrate?</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>One laser, three colours! Split the light before you paint it.</source>
        <translation>Ein Laser, drei Farben! Teile das Licht, bevor du es färbst.</translation>
    </message>
    <message>
        <source>The Photon Forge</source>
        <translation>Die Lichtschmiede</translation>
    </message>
    <message>
        <source>Make a green ring in the middle. Red and blue can bounce off it!</source>
        <translation>Bau in der Mitte einen grünen Ring. Rot und Blau können daran abprallen!</translation>
    </message>
    <message>
        <source>A lens multiplies the light. Make the number that the crystal wants.</source>
        <translation>Eine Linse multipliziert das Licht. Bilde die Zahl, die der Kristall will.</translation>
    </message>
    <message>
        <source>Each lens multiplies again. Which factors make the number?</source>
        <translation>Jede Linse multipliziert weiter. Welche Faktoren ergeben die Zahl?</translation>
    </message>
    <message>
        <source>Light goes through crystals. What must each number be multiplied by to make the next?</source>
        <translation>Licht geht durch Kristalle. Womit musst du jede Zahl multiplizieren, um die nächste zu erhalten?</translation>
    </message>
    <message>
        <source>A splitter shares the light equally. Half goes on, and half turns.</source>
        <translation>Ein Teiler halbiert das Licht. Eine Hälfte läuft weiter, die andere biegt ab.</translation>
    </message>
    <message>
        <source>A prism, marked ÷3, shares the light into three equal parts.</source>
        <translation>Ein Prisma, mit ÷3 darauf, teilt das Licht in drei gleiche Teile.</translation>
    </message>
    <message>
        <source>Share the light, and then share it again.</source>
        <translation>Teile das Licht, und teile es dann noch mal.</translation>
    </message>
    <message>
        <source>Say where the mirror goes: first across, then up.</source>
        <translation>Sag, wohin der Spiegel soll: erst zur Seite, dann nach oben.</translation>
    </message>
    <message>
        <source>Left of zero and below zero, the numbers are negative.</source>
        <translation>Links von der Null und unter der Null sind die Zahlen negativ.</translation>
    </message>
    <message>
        <source>A dimmer takes its number away from the light.</source>
        <translation>Ein Dimmer zieht seine Zahl vom Licht ab.</translation>
    </message>
    <message>
        <source>How much too strong is the light? Take just that much away.</source>
        <translation>Um wie viel ist das Licht zu stark? Zieh genau so viel ab.</translation>
    </message>
    <message>
        <source>A combiner adds all the light that comes in. Tap it to turn it.</source>
        <translation>Ein Sammler addiert alles Licht, das hineinkommt. Tippe darauf, um ihn zu drehen.</translation>
    </message>
    <message>
        <source>Which beams add up to the number?</source>
        <translation>Welche Strahlen ergeben zusammen die Zahl?</translation>
    </message>
    <message>
        <source>Where will the light go? Put the crystal in that nest, and then fire.</source>
        <translation>Wohin geht das Licht? Setze den Kristall in dieses Nest und feuere dann.</translation>
    </message>
    <message>
        <source>How strong will the light be? Put that crystal in the nest, and then fire.</source>
        <translation>Wie stark wird das Licht? Setze den passenden Kristall ins Nest und feuere dann.</translation>
    </message>
    <message>
        <source>The laser is off. Follow the light in your head, and then fire.</source>
        <translation>Der Laser ist aus. Folge dem Licht im Kopf und feuere dann.</translation>
    </message>
    <message>
        <source>Red and green make yellow. Green and blue make cyan. Blue and red make magenta.</source>
        <translation>Rot und Grün ergeben Gelb. Grün und Blau ergeben Cyan. Blau und Rot ergeben Magenta.</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through.</source>
        <translation>Ein Filter lässt nur seine eigene Farbe durch.</translation>
    </message>
    <message>
        <source>Red, green and blue together make white.</source>
        <translation>Rot, Grün und Blau ergeben zusammen Weiß.</translation>
    </message>
    <message>
        <source>Give every mirror its twin across the dotted line, and then fire.</source>
        <translation>Gib jedem Spiegel seinen Zwilling jenseits der Symmetrieachse und feuere dann.</translation>
    </message>
    <message>
        <source>The pattern must look the same after a half turn. Finish it, and then fire.</source>
        <translation>Das Muster muss nach einer halben Drehung gleich aussehen. Ergänze es und feuere dann.</translation>
    </message>
    <message>
        <source>Wake the crystals, but keep the light off the sleeping bats.</source>
        <translation>Weck die Kristalle, aber halte das Licht von den schlafenden Fledermäusen fern.</translation>
    </message>
    <message>
        <source>A turner turns the light through its angle. Tap it to turn the other way.</source>
        <translation>Ein Dreher dreht das Licht um seinen Winkel. Tippe darauf, dann dreht er andersherum.</translation>
    </message>
    <message>
        <source>Turns add up. Two of 45° make a right angle.</source>
        <translation>Drehungen addieren sich. Zweimal 45° ergibt einen rechten Winkel.</translation>
    </message>
    <message>
        <source>Half of 1 is a half. Half of that is a quarter.</source>
        <translation>Die Hälfte von 1 ist ein Halb. Die Hälfte davon ist ein Viertel.</translation>
    </message>
    <message>
        <source>Share the light, and then multiply a share.</source>
        <translation>Teile das Licht und multipliziere dann einen Teil.</translation>
    </message>
    <message>
        <source>A fraction is a share. 2 shared by 3 is two thirds.</source>
        <translation>Ein Bruch ist ein Anteil. 2 geteilt durch 3 sind zwei Drittel.</translation>
    </message>
    <message>
        <source>Add pieces of light to make the fraction.</source>
        <translation>Addiere Bruchteile des Lichts, um den Bruch zu bilden.</translation>
    </message>
    <message>
        <source>The order matters. Which must come first?</source>
        <translation>Die Reihenfolge zählt. Was muss zuerst kommen?</translation>
    </message>
    <message>
        <source>A lens multiplies all that came before it, as if it were in brackets.</source>
        <translation>Eine Linse multipliziert alles, was vor ihr kam, als stünde es in Klammern.</translation>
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
        <translation>Level %1, gesperrt</translation>
    </message>
</context>
<context>
    <name>LevelResults</name>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>Mit einem Tipp gibt es höchstens zwei Sterne.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n mirror(s).</source>
        <translation>
            <numerusform>Es geht mit nur %n Spiegel.</numerusform>
            <numerusform>Es geht mit nur %n Spiegeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>Dein bestes Ergebnis!</translation>
    </message>
    <message>
        <source>Nobody could do it with fewer mirrors.</source>
        <translation>Mit weniger Spiegeln schafft es niemand.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>Welle %1 geschafft!</translation>
    </message>
    <message>
        <source>You have lit the forge!</source>
        <translation>Du hast die Schmiede entfacht!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Glänzend!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>Alles leuchtet!</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>Zeitbonus</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Zurück zum Menü</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Nächste Welle</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
</context>
<context>
    <name>LevelScreen</name>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Ergebnis: %1 von %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>LinePad</name>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Stelle %1 von %2</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Lane %1</source>
        <translation>Bahn %1</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>Bahn hinzufügen</translation>
    </message>
</context>
<context>
    <name>LiveScreen</name>
    <message>
        <source>This shows each pupil&apos;s mistakes to whoever can see the screen.</source>
        <translation>Das zeigt die Fehler jedes Kindes allen, die den Bildschirm sehen.</translation>
    </message>
    <message>
        <source>Tap the pupils who are to have the lesson.</source>
        <translation>Tippen Sie auf die Kinder, die die Stunde bekommen.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Eyes on me!</source>
        <translation>Augen zu mir!</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>Stunde wählen</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>%1 senden</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Send to a group</source>
        <translation>An eine Gruppe senden</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Zusammen spielen</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>Noch keine Antworten.</translation>
    </message>
    <message>
        <source>Show who needs help</source>
        <translation>Zeigen, wer Hilfe braucht</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Red team</source>
        <translation>Team Rot</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Team Blau</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>Team Gelb</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Team Grün</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Team Lila</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Team Orange</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>The PIN closes Numberyard.</source>
        <translation>Die PIN schließt Numberyard.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Bereich der Lehrkraft</translation>
    </message>
    <message>
        <source>Close Numberyard</source>
        <translation>Numberyard schließen</translation>
    </message>
    <message>
        <source>A note for the teacher</source>
        <translation>Hinweis für die Lehrkraft</translation>
    </message>
</context>
<context>
    <name>LooksSheet</name>
    <message>
        <source>Diamond beads</source>
        <translation>Rautenperlen</translation>
    </message>
    <message>
        <source>Round beads</source>
        <translation>Runde Perlen</translation>
    </message>
    <message>
        <source>Square beads</source>
        <translation>Eckige Perlen</translation>
    </message>
    <message>
        <source>A colour for each place</source>
        <translation>Eine Farbe je Stelle</translation>
    </message>
    <message>
        <source>Colours for heaven and earth</source>
        <translation>Farben für Himmel und Erde</translation>
    </message>
    <message>
        <source>Alternating colours</source>
        <translation>Wechselnde Farben</translation>
    </message>
    <message>
        <source>Plain wood</source>
        <translation>Schlichtes Holz</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Ziffern</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Stellennamen</translation>
    </message>
    <message>
        <source>Resting beads</source>
        <translation>Ruhende Perlen</translation>
    </message>
    <message>
        <source>Unit dots</source>
        <translation>Merkpunkte</translation>
    </message>
    <message>
        <source>Your soroban</source>
        <translation>Dein Soroban</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Perlen</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Was zu sehen ist</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n Stab</numerusform>
            <numerusform>%n Stäbe</numerusform>
        </translation>
    </message>
    <message>
        <source>Friend first (−2&#xa0;+5)</source>
        <translation>Freund zuerst (−2 +5)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>LuckSheet</name>
    <message>
        <source>Won: %1 of %2.</source>
        <translation>Gewonnen: %1 von %2.</translation>
    </message>
    <message>
        <source>Fight it 100 times, with Blue&apos;s secret dealt afresh each time. About how many will you win?</source>
        <translation>Kämpfe 100-mal. Was Blau verbirgt, wird jedes Mal neu gezogen. Wie oft gewinnst du ungefähr?</translation>
    </message>
    <message>
        <source>You said %1, and that is just what to expect.</source>
        <translation>Du hast %1 gesagt, und genau das ist zu erwarten.</translation>
    </message>
    <message>
        <source>You said %1. With this chance, expect about %2.</source>
        <translation>Du hast %1 gesagt. Bei dieser Chance sind etwa %2 zu erwarten.</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>Glück oder Können?</translation>
    </message>
    <message>
        <source>These choices mattered most. Tap one to run it 100 times.</source>
        <translation>Diese Entscheidungen zählten am meisten. Tippe auf eine, um sie 100-mal zu spielen.</translation>
    </message>
    <message>
        <source>You made no attack in this match.</source>
        <translation>Du hast in dieser Partie nicht angegriffen.</translation>
    </message>
    <message>
        <source>Run 100 more</source>
        <translation>Noch 100-mal</translation>
    </message>
    <message>
        <source>Look at every duel</source>
        <translation>Alle Duelle ansehen</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>Nächstes Duell</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>Lux</name>
    <message>
        <source>Lux, the firefly</source>
        <translation>Lux, das Glühwürmchen</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>My train</source>
        <translation>Mein Zug</translation>
    </message>
</context>
<context>
    <name>MatchKeys</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Duel!</source>
        <translation>Duell!</translation>
    </message>
</context>
<context>
    <name>Math Bot</name>
    <message>
        <source>Exactly as I calculated.</source>
        <translation>Genau wie berechnet.</translation>
    </message>
    <message>
        <source>My steps are all the same length.</source>
        <translation>Meine Schritte sind alle gleich lang.</translation>
    </message>
    <message>
        <source>I shall put this in my notebook.</source>
        <translation>Das kommt in mein Notizbuch.</translation>
    </message>
    <message>
        <source>A tidy robot is a speedy robot.</source>
        <translation>Ordnung macht Roboter schnell.</translation>
    </message>
    <message>
        <source>My graph goes up! How thrilling!</source>
        <translation>Meine Kurve steigt! Wie aufregend!</translation>
    </message>
    <message>
        <source>Hmm. This was not in my plan.</source>
        <translation>Hm. Das stand nicht im Plan.</translation>
    </message>
    <message>
        <source>My bow tie is slowing me down.</source>
        <translation>Meine Fliege bremst mich.</translation>
    </message>
    <message>
        <source>I stopped to count the daisies.</source>
        <translation>Ich habe Gänseblümchen gezählt.</translation>
    </message>
    <message>
        <source>Recalculating. Please hold.</source>
        <translation>Neuberechnung. Bitte warten.</translation>
    </message>
    <message>
        <source>Did I forget to carry the one?</source>
        <translation>Habe ich den Übertrag vergessen?</translation>
    </message>
    <message>
        <source>Mistakes are how brains grow. I checked.</source>
        <translation>An Fehlern wächst das Gehirn. Geprüft.</translation>
    </message>
    <message>
        <source>Tip: read it again, slowly.</source>
        <translation>Tipp: Lies es noch einmal, ganz langsam.</translation>
    </message>
    <message>
        <source>Tip: make a picture of it in your head.</source>
        <translation>Tipp: Stell es dir als Bild vor.</translation>
    </message>
    <message>
        <source>Tip: begin with a part that you know.</source>
        <translation>Tipp: Fang mit einem Teil an, den du kennst.</translation>
    </message>
    <message>
        <source>Take your time. Careful is clever.</source>
        <translation>Lass dir Zeit. Sorgfalt ist schlau.</translation>
    </message>
    <message>
        <source>I checked twice. You are brilliant.</source>
        <translation>Zweimal geprüft: Du bist großartig.</translation>
    </message>
    <message>
        <source>Such neat answers! I could cry oil.</source>
        <translation>Solche Antworten! Ich könnte Öl weinen.</translation>
    </message>
    <message>
        <source>Are you secretly a calculator?</source>
        <translation>Bist du heimlich ein Taschenrechner?</translation>
    </message>
    <message>
        <source>You are off the top of my chart!</source>
        <translation>Du sprengst mein Diagramm!</translation>
    </message>
    <message>
        <source>Correct, correct and correct again!</source>
        <translation>Richtig, richtig und wieder richtig!</translation>
    </message>
    <message>
        <source>Goodness! My spectacles!</source>
        <translation>Huch! Meine Brille!</translation>
    </message>
    <message>
        <source>Fascinating. I must study that.</source>
        <translation>Faszinierend. Das muss ich erforschen.</translation>
    </message>
    <message>
        <source>You have ruffled my antenna!</source>
        <translation>Du hast meine Antenne zerzaust!</translation>
    </message>
    <message>
        <source>After you. Very well worked out.</source>
        <translation>Nach dir. Sehr gut gerechnet.</translation>
    </message>
    <message>
        <source>Oh dear. Now I must redo my sums.</source>
        <translation>Oje. Jetzt muss ich neu rechnen.</translation>
    </message>
    <message>
        <source>Excuse me. Pardon me. Thank you.</source>
        <translation>Verzeihung. Pardon. Danke.</translation>
    </message>
    <message>
        <source>Passing, right on schedule.</source>
        <translation>Ich überhole, ganz nach Plan.</translation>
    </message>
    <message>
        <source>Left foot, right foot, repeat.</source>
        <translation>Linker Fuß, rechter Fuß, von vorn.</translation>
    </message>
    <message>
        <source>Oh my! I am being speedy!</source>
        <translation>Nanu! Ich bin ja flott!</translation>
    </message>
    <message>
        <source>Freshly oiled knees. Do admire them.</source>
        <translation>Frisch geölte Knie. Bitte bewundern.</translation>
    </message>
    <message>
        <source>Fifty ahead! I counted them all.</source>
        <translation>Fünfzig voraus! Alle gezählt.</translation>
    </message>
    <message>
        <source>You are behind me, yet in front. Curious.</source>
        <translation>Du bist hinter mir und doch vorn. Seltsam.</translation>
    </message>
    <message>
        <source>Error! Too much brilliance!</source>
        <translation>Fehler! Zu viel Talent!</translation>
    </message>
    <message>
        <source>One whole lap. I take off my bow tie.</source>
        <translation>Eine ganze Runde. Ich ziehe meine Fliege.</translation>
    </message>
    <message>
        <source>I shall need a bigger notebook.</source>
        <translation>Ich brauche ein größeres Notizbuch.</translation>
    </message>
    <message>
        <source>Hello again! Lovely weather for sums.</source>
        <translation>Hallo noch mal! Schönes Rechenwetter.</translation>
    </message>
    <message>
        <source>My ruler is too short for this gap!</source>
        <translation>Mein Lineal ist zu kurz für den Abstand!</translation>
    </message>
    <message>
        <source>Does not compute! Does not compute!</source>
        <translation>Nicht berechenbar! Nicht berechenbar!</translation>
    </message>
    <message>
        <source>Time for plan B. Or C. Or D.</source>
        <translation>Zeit für Plan B. Oder C. Oder D.</translation>
    </message>
    <message>
        <source>I believe a screw has come loose.</source>
        <translation>Ich glaube, eine Schraube ist locker.</translation>
    </message>
    <message>
        <source>I shall catch up by next Tuesday.</source>
        <translation>Bis nächsten Dienstag hole ich auf.</translation>
    </message>
    <message>
        <source>My numbers have gone all wobbly!</source>
        <translation>Meine Zahlen wackeln alle!</translation>
    </message>
</context>
<context>
    <name>MathMaster</name>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Exactly so!</source>
        <translation>Genau so!</translation>
    </message>
    <message>
        <source>Sharp work!</source>
        <translation>Scharf gedacht!</translation>
    </message>
    <message>
        <source>Masterly!</source>
        <translation>Meisterhaft!</translation>
    </message>
    <message>
        <source>Build the next line from the rain, then check it.</source>
        <translation>Bau die nächste Zeile aus dem Regen und prüfe sie.</translation>
    </message>
    <message>
        <source>The sides differ, as they would for any number. The lock is open!</source>
        <translation>Die Seiten sind verschieden, wie bei jeder Zahl. Das Schloss ist offen!</translation>
    </message>
    <message>
        <source>With the answer put in, both sides are worth the same. The lock is open!</source>
        <translation>Mit der Lösung sind beide Seiten gleich viel wert. Das Schloss ist offen!</translation>
    </message>
    <message>
        <source>That number makes the first line true. The lock is open!</source>
        <translation>Mit dieser Zahl ist die erste Zeile wahr. Das Schloss ist offen!</translation>
    </message>
    <message>
        <source>There is no %1 in this line.</source>
        <translation>In dieser Zeile gibt es kein %1.</translation>
    </message>
    <message>
        <source>This line needs no more of %1.</source>
        <translation>Diese Zeile braucht kein %1 mehr.</translation>
    </message>
    <message>
        <source>Stuck? Try Help.</source>
        <translation>Hängst du fest? Probier die Hilfe.</translation>
    </message>
    <message>
        <source>Do the move to the line above.</source>
        <translation>Wende den Schritt auf die Zeile darüber an.</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Solve for X, open the lock</source>
        <translation>Finde X, knack das Schloss</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Medium too</source>
        <translation>Auch mittel</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Satz %1</translation>
    </message>
    <message>
        <source>× means times, and ÷ means shared by. Do those now, and copy the rest. The usual slip is to add first.</source>
        <translation>× heißt mal und ÷ heißt geteilt durch. Rechne das jetzt und schreib den Rest ab. Oft wird zuerst addiert, das ist falsch.</translation>
    </message>
    <message>
        <source>What stands before a bracket multiplies everything in it. The usual slip is to forget the second term.</source>
        <translation>Was vor der Klammer steht, multipliziert alles darin. Oft wird der zweite Term vergessen.</translation>
    </message>
    <message>
        <source>× %1 makes every number whole, as × undoes ÷. The usual slip is to miss a term: multiply them all.</source>
        <translation>× %1 macht alle Zahlen ganz, denn × hebt ÷ auf. Oft fehlt ein Term: Multipliziere alle.</translation>
    </message>
    <message>
        <source>− means take away, so adding %1 undoes it. The usual slip is to take %1 away again.</source>
        <translation>− heißt abziehen, also hebt plus %1 es auf. Oft wird noch mal %1 abgezogen, das ist falsch.</translation>
    </message>
    <message>
        <source>+ means add, so taking %1 away undoes it. The usual slip is to change only one side.</source>
        <translation>+ heißt addieren, also hebt minus %1 es auf. Oft wird nur eine Seite geändert.</translation>
    </message>
    <message>
        <source>%1X means %1 × X, so dividing by %1 leaves X. The usual slip is to take %1 away.</source>
        <translation>%1X heißt %1 × X, also bleibt beim Teilen durch %1 nur X. Oft wird %1 abgezogen, das ist falsch.</translation>
    </message>
    <message>
        <source>= means that the sides are worth the same, so they can change places. The usual slip is to change a sign too.</source>
        <translation>= heißt, beide Seiten sind gleich viel wert und dürfen tauschen. Oft wird dabei ein Vorzeichen geändert.</translation>
    </message>
    <message>
        <source>Yes, that is the move. Do it in your head, and catch the new line.</source>
        <translation>Ja, das ist der Schritt. Rechne im Kopf und fang die neue Zeile.</translation>
    </message>
    <message>
        <source>Not yet. Catch a number&apos;s digits from left to right.</source>
        <translation>Noch nicht. Fang die Ziffern einer Zahl von links nach rechts.</translation>
    </message>
    <message>
        <source>Frozen! Work the line out first, then catch.</source>
        <translation>Eingefroren! Erst die Zeile finden, dann fangen.</translation>
    </message>
    <message>
        <source>A worm is after a symbol. Tap the worm!</source>
        <translation>Ein Wurm will ein Zeichen. Tippe auf den Wurm!</translation>
    </message>
    <message>
        <source>Stolen! Catch that symbol again.</source>
        <translation>Gestohlen! Fang das Zeichen noch mal.</translation>
    </message>
    <message>
        <source>Saved it!</source>
        <translation>Gerettet!</translation>
    </message>
    <message>
        <source>That key is not used here. Use the digits, X and the signs.</source>
        <translation>Diese Taste gilt hier nicht. Nimm Ziffern, X und die Zeichen.</translation>
    </message>
    <message>
        <source>That line is there already. Write a new one.</source>
        <translation>Die Zeile steht schon da. Schreib eine neue.</translation>
    </message>
    <message>
        <source>The line is full. Delete something, or check it.</source>
        <translation>Die Zeile ist voll. Lösch etwas oder prüfe sie.</translation>
    </message>
    <message>
        <source>Nearly! Now write that number as simply as it goes.</source>
        <translation>Fast! Schreib die Zahl jetzt so einfach wie möglich.</translation>
    </message>
    <message>
        <source>Work out the next line, and catch its symbols.</source>
        <translation>Rechne die nächste Zeile aus und fang ihre Zeichen.</translation>
    </message>
    <message>
        <source>Join numbers with numbers, and X terms with X terms. A sign belongs to the term after it. The usual slip is to lose a minus.</source>
        <translation>Fasse Zahlen mit Zahlen und X-Terme mit X-Termen zusammen. Ein Zeichen gehört zum Term dahinter. Oft geht ein Minus verloren.</translation>
    </message>
    <message>
        <source>Good thinking! But %1 × X is written %1X, with no ×.</source>
        <translation>Gut gedacht! Aber %1 × X schreibt man %1X, ohne ×.</translation>
    </message>
    <message>
        <source>The rain has no decimal point. Write a fraction with ÷, such as 7 ÷ 2.</source>
        <translation>Im Regen gibt es kein Komma. Schreib einen Bruch mit ÷, etwa 7 ÷ 2.</translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>How many?</source>
        <translation>Wie viele sind es?</translation>
    </message>
    <message>
        <source>Which number is shown?</source>
        <translation>Welche Zahl siehst du?</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>Welche Zahl fehlt?</translation>
    </message>
    <message>
        <source>Which sign fits?</source>
        <translation>Welches Zeichen passt?</translation>
    </message>
    <message>
        <source>Put it on the line.</source>
        <translation>Zeige die Zahl am Zahlenstrahl.</translation>
    </message>
    <message>
        <source>Which number is at the arrow?</source>
        <translation>Auf welche Zahl zeigt der Pfeil?</translation>
    </message>
    <message>
        <source>Odd or even?</source>
        <translation>Gerade oder ungerade?</translation>
    </message>
    <message>
        <source>Which one matches the picture?</source>
        <translation>Was passt zum Bild?</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>Wie viele sind es mehr?</translation>
    </message>
    <message>
        <source>What is the digit %1 worth?</source>
        <translation>Welchen Wert hat die Ziffer %1?</translation>
    </message>
    <message>
        <source>Round to the nearest %1.</source>
        <translation>Runde auf %1 genau.</translation>
    </message>
    <message>
        <source>Round to the nearest whole number.</source>
        <translation>Runde auf eine ganze Zahl.</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes just before?</source>
        <translation>Welches Vielfache von %1 kommt direkt davor?</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes next?</source>
        <translation>Welches Vielfache von %1 kommt direkt danach?</translation>
    </message>
    <message>
        <source>Which is a multiple of %1?</source>
        <translation>Welche Zahl ist ein Vielfaches von %1?</translation>
    </message>
    <message>
        <source>Which is a factor of %1?</source>
        <translation>Welche Zahl ist ein Teiler von %1?</translation>
    </message>
    <message>
        <source>Which is a prime number?</source>
        <translation>Welche Zahl ist eine Primzahl?</translation>
    </message>
    <message>
        <source>What is the largest factor of both %1 and %2?</source>
        <translation>Was ist der größte gemeinsame Teiler von %1 und %2?</translation>
    </message>
    <message>
        <source>What is the smallest multiple of both %1 and %2?</source>
        <translation>Was ist das kleinste gemeinsame Vielfache von %1 und %2?</translation>
    </message>
    <message>
        <source>%1 boxes hold %2 apples each. How many apples are there?</source>
        <translation>In %1 Kisten liegen je %2 Äpfel. Wie viele Äpfel sind es zusammen?</translation>
    </message>
    <message>
        <source>%1 stickers are shared equally by %2 children. How many does each get?</source>
        <translation>%1 Sticker werden gerecht an %2 Kinder verteilt. Wie viele bekommt jedes Kind?</translation>
    </message>
    <message>
        <source>%1 children get into teams of %2. How many teams are there?</source>
        <translation>%1 Kinder bilden Teams mit je %2 Kindern. Wie viele Teams sind es?</translation>
    </message>
    <message>
        <source>%1 people want a ride. A carriage holds %2. How many carriages are needed?</source>
        <translation>%1 Leute wollen mitfahren. In einen Wagen passen %2. Wie viele Wagen braucht man?</translation>
    </message>
    <message>
        <source>%1 eggs go into boxes of %2. How many boxes are full?</source>
        <translation>%1 Eier kommen in Schachteln für je %2 Eier. Wie viele Schachteln werden voll?</translation>
    </message>
    <message>
        <source>What fraction is coloured?</source>
        <translation>Welcher Bruchteil ist gefärbt?</translation>
    </message>
    <message>
        <source>What percentage is coloured?</source>
        <translation>Wie viel Prozent sind gefärbt?</translation>
    </message>
    <message>
        <source>Write it in its simplest form.</source>
        <translation>Kürze so weit wie möglich.</translation>
    </message>
    <message>
        <source>Write it as a decimal.</source>
        <translation>Schreibe als Kommazahl.</translation>
    </message>
    <message>
        <source>Write it as a fraction.</source>
        <translation>Schreibe als Bruch.</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 orange. How many are blue?</source>
        <translation>Auf je %1 orange Perlen kommen %2 blaue. Es gibt %3 orange Perlen. Wie viele sind blau?</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 in all. How many are blue?</source>
        <translation>Auf je %1 orange Perlen kommen %2 blaue. Zusammen sind es %3. Wie viele sind blau?</translation>
    </message>
    <message>
        <source>Look for small groups.</source>
        <translation>Suche kleine Gruppen.</translation>
    </message>
    <message>
        <source>A full row is five.</source>
        <translation>Eine volle Reihe sind fünf.</translation>
    </message>
    <message>
        <source>It is the number next door.</source>
        <translation>Es ist die Nachbarzahl.</translation>
    </message>
    <message>
        <source>A full frame is ten.</source>
        <translation>Ein volles Zehnerfeld sind zehn.</translation>
    </message>
    <message>
        <source>The further along, the larger.</source>
        <translation>Je weiter rechts, desto größer.</translation>
    </message>
    <message>
        <source>Every jump is the same.</source>
        <translation>Alle Sprünge sind gleich groß.</translation>
    </message>
    <message>
        <source>Count the jumps, not the marks.</source>
        <translation>Zähle die Sprünge, nicht die Striche.</translation>
    </message>
    <message>
        <source>Make pairs. Is one left over?</source>
        <translation>Bilde Paare. Bleibt eins übrig?</translation>
    </message>
    <message>
        <source>Count the boxes that were empty.</source>
        <translation>Zähle die Kästchen, die leer waren.</translation>
    </message>
    <message>
        <source>Start with the larger number, and count on.</source>
        <translation>Beginne mit der größeren Zahl und zähle weiter.</translation>
    </message>
    <message>
        <source>Cross them out, and see what is left.</source>
        <translation>Streiche sie durch. Was bleibt übrig?</translation>
    </message>
    <message>
        <source>Fill the ten first.</source>
        <translation>Fülle zuerst den Zehner auf.</translation>
    </message>
    <message>
        <source>Go back to the ten first.</source>
        <translation>Gehe zuerst zurück zum Zehner.</translation>
    </message>
    <message>
        <source>Find the gap between them.</source>
        <translation>Finde den Unterschied.</translation>
    </message>
    <message>
        <source>Jump the tens, and then the ones.</source>
        <translation>Springe erst die Zehner, dann die Einer.</translation>
    </message>
    <message>
        <source>Jump to the next ten first.</source>
        <translation>Springe zuerst zum nächsten Zehner.</translation>
    </message>
    <message>
        <source>Use a fact that you know.</source>
        <translation>Nutze eine Aufgabe, die du kennst.</translation>
    </message>
    <message>
        <source>Line up the places. Ten in one place make one in the next.</source>
        <translation>Schreibe Stelle unter Stelle. Zehn an einer Stelle sind eins an der nächsten.</translation>
    </message>
    <message>
        <source>Line up the places. If there are too few, exchange one from the next.</source>
        <translation>Schreibe Stelle unter Stelle. Reicht es nicht, tausche eins von der nächsten um.</translation>
    </message>
    <message>
        <source>The parts make the whole.</source>
        <translation>Die Teile ergeben das Ganze.</translation>
    </message>
    <message>
        <source>Count in equal groups.</source>
        <translation>Zähle in gleich großen Gruppen.</translation>
    </message>
    <message>
        <source>It is the same number twice.</source>
        <translation>Es ist zweimal dieselbe Zahl.</translation>
    </message>
    <message>
        <source>Share it out equally.</source>
        <translation>Verteile gerecht.</translation>
    </message>
    <message>
        <source>Split it into groups that you know.</source>
        <translation>Zerlege in Gruppen, die du kennst.</translation>
    </message>
    <message>
        <source>Five groups are half of ten groups.</source>
        <translation>Fünfmal ist die Hälfte von zehnmal.</translation>
    </message>
    <message>
        <source>Take ten groups, and then one group away.</source>
        <translation>Nimm zehn Gruppen und dann eine weg.</translation>
    </message>
    <message>
        <source>Count how many groups fit.</source>
        <translation>Zähle, wie viele Gruppen hineinpassen.</translation>
    </message>
    <message>
        <source>Make full groups, and see what is left over.</source>
        <translation>Bilde volle Gruppen. Was bleibt übrig?</translation>
    </message>
    <message>
        <source>A digit&apos;s place gives its value.</source>
        <translation>Die Stelle bestimmt den Wert einer Ziffer.</translation>
    </message>
    <message>
        <source>Compare the largest place first.</source>
        <translation>Vergleiche zuerst die höchste Stelle.</translation>
    </message>
    <message>
        <source>Ten of these make one of the next.</source>
        <translation>Zehn davon sind eins an der nächsten Stelle.</translation>
    </message>
    <message>
        <source>Work out what one step is worth.</source>
        <translation>Finde heraus, wie groß ein Schritt ist.</translation>
    </message>
    <message>
        <source>Go to the nearer end. Halfway goes up.</source>
        <translation>Gehe zum näheren Ende. In der Mitte wird aufgerundet.</translation>
    </message>
    <message>
        <source>The same three numbers make four facts.</source>
        <translation>Dieselben drei Zahlen ergeben vier Aufgaben.</translation>
    </message>
    <message>
        <source>Multiply each place, and add them up.</source>
        <translation>Multipliziere jede Stelle und addiere dann.</translation>
    </message>
    <message>
        <source>A factor makes equal groups, with none left over.</source>
        <translation>Ein Teiler macht gleich große Gruppen, ohne Rest.</translation>
    </message>
    <message>
        <source>A multiple is made of full groups, with none left over.</source>
        <translation>Ein Vielfaches besteht aus vollen Gruppen, ohne Rest.</translation>
    </message>
    <message>
        <source>A prime number has no factors but 1 and itself.</source>
        <translation>Eine Primzahl ist nur durch 1 und sich selbst teilbar.</translation>
    </message>
    <message>
        <source>Take the largest chunks first.</source>
        <translation>Nimm zuerst die größten Stücke.</translation>
    </message>
    <message>
        <source>Count the equal parts in the whole.</source>
        <translation>Zähle die gleich großen Teile im Ganzen.</translation>
    </message>
    <message>
        <source>Find one part first.</source>
        <translation>Berechne zuerst einen Teil.</translation>
    </message>
    <message>
        <source>The parts stay the same size. Count them.</source>
        <translation>Die Teile bleiben gleich groß. Zähle sie.</translation>
    </message>
    <message>
        <source>See how many parts make a whole.</source>
        <translation>Schau, wie viele Teile ein Ganzes ergeben.</translation>
    </message>
    <message>
        <source>It is the same amount, in parts of another size.</source>
        <translation>Es ist gleich viel, nur anders eingeteilt.</translation>
    </message>
    <message>
        <source>Make the parts the same size first.</source>
        <translation>Mache die Teile zuerst gleich groß.</translation>
    </message>
    <message>
        <source>The more parts in a whole, the smaller each is.</source>
        <translation>Je mehr Teile ein Ganzes hat, desto kleiner sind sie.</translation>
    </message>
    <message>
        <source>Compare each with a half, or with one whole.</source>
        <translation>Vergleiche beide mit einem Halben oder einem Ganzen.</translation>
    </message>
    <message>
        <source>Cut each part into smaller parts.</source>
        <translation>Teile jeden Teil in kleinere Teile.</translation>
    </message>
    <message>
        <source>Start from one of the larger unit.</source>
        <translation>Überlege zuerst: Wie viel ist 1 in der größeren Einheit?</translation>
    </message>
    <message>
        <source>Per cent means out of a hundred.</source>
        <translation>Prozent heißt „von hundert“.</translation>
    </message>
    <message>
        <source>Multiply or divide both by the same.</source>
        <translation>Rechne bei beiden mal oder geteilt, mit derselben Zahl.</translation>
    </message>
    <message>
        <source>What one gains, the other loses.</source>
        <translation>Was die eine Zahl gewinnt, verliert die andere.</translation>
    </message>
    <message>
        <source>Brackets first, then powers, then multiply or divide, then add or take away.</source>
        <translation>Erst Klammern, dann Potenzen, dann Punkt vor Strich.</translation>
    </message>
    <message>
        <source>Count from zero, or by way of it.</source>
        <translation>Zähle von der Null aus oder über die Null.</translation>
    </message>
    <message>
        <source>Undo the last step first.</source>
        <translation>Mache zuerst den letzten Schritt rückgängig.</translation>
    </message>
    <message>
        <source>.</source>
        <comment>decimal mark</comment>
        <extracomment>The decimal mark, as schools write it.</extracomment>
        <translation>,</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>as in: 3/4 of 20, or 10% of 80</comment>
        <extracomment>The word that schools use, and not a times sign. Put %2 first if the whole is said first: &quot;%2 的 %1&quot;.</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>r</source>
        <comment>short for remainder, as in: 17 ÷ 5 = 3 r 2</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>a number</comment>
        <translation>ungerade</translation>
    </message>
    <message>
        <source>even</source>
        <comment>a number</comment>
        <translation>gerade</translation>
    </message>
    <message>
        <source>what</source>
        <translation>wie viel</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction, aloud</comment>
        <translation>%1 durch %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a mixed number, aloud</comment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 hoch zwei</translation>
    </message>
    <message>
        <source>%1 per cent</source>
        <translation>%1 Prozent</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>ist kleiner als</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>ist größer als</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>ist ungefähr</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a ratio, aloud: 2 to 3</comment>
        <translation>zu</translation>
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
        <translation>·</translation>
    </message>
    <message>
        <source>÷</source>
        <comment>the division sign, as primary schools write it</comment>
        <translation>:</translation>
    </message>
    <message>
        <source>%1 plus what makes %2?</source>
        <translation>%1 plus wie viel ist %2?</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <comment>a sum, aloud</comment>
        <translation>Wie viel ist %1?</translation>
    </message>
    <message>
        <source>Every digit moves one place for each zero.</source>
        <translation>Für jede Null rückt jede Ziffer eine Stelle weiter.</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Gold medal</source>
        <translation>Goldmedaille</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Silbermedaille</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Bronzemedaille</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Rosette</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Device %1</source>
        <translation>Gerät %1</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>Der Raum</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>Einem Raum beitreten</translation>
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
        <translation>Zurück zum Menü</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Entdecken</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Stars: %1/%2</source>
        <translation>Sterne: %1/%2</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>Eigene Gleichungen</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Spielarten</translation>
    </message>
    <message>
        <source>Back to Welcome</source>
        <translation>Zum Titelbild</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lektion %1: %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Abenteuer</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Noch kein Rekord</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Bau selbst eins</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Code eingeben</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Klassenrätsel</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>Erste Partie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Choose your race</source>
        <translation>Wähle dein Rennen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Mathekiste</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Einmaleins-Test</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>Gürtel</translation>
    </message>
    <message>
        <source>Anzan</source>
        <translation>Anzan</translation>
    </message>
</context>
<context>
    <name>MessageSheet</name>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment …</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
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
        <translation>Selbst schreiben</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Schritt wählen</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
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
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Großbuchstabe</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Umlaute und Akzente</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>The system&apos;s keyboard, for other scripts</source>
        <translation>Die Systemtastatur, für andere Schriften</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Schere</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Falle</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>What number is this?</source>
        <translation>Welche Zahl ist das?</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>Stell %1 ein</translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>Was kommt heraus?</translation>
    </message>
    <message>
        <source>Add them up!</source>
        <translation>Addiere sie!</translation>
    </message>
    <message>
        <source>Only beads at the bar count. A heaven bead is worth 5 and an earth bead 1.</source>
        <translation>Nur Perlen am Balken zählen. Eine Himmelsperle zählt 5, eine Erdperle 1.</translation>
    </message>
    <message>
        <source>Tap or slide the beads. Sweep along the bar to clear.</source>
        <translation>Tippe oder schieb die Perlen. Wisch zum Leeren über den Balken.</translation>
    </message>
    <message>
        <source>Make it on the beads, then press Check.</source>
        <translation>Stell es mit den Perlen und drück Prüfen.</translation>
    </message>
    <message>
        <source>The beads show %1.</source>
        <translation>Die Perlen zeigen %1.</translation>
    </message>
    <message>
        <source>The beads began at %1.</source>
        <translation>Die Perlen standen zuerst auf %1.</translation>
    </message>
    <message>
        <source>Work the sum on the beads, then press Check.</source>
        <translation>Rechne mit den Perlen und drück Prüfen.</translation>
    </message>
    <message>
        <source>Type the total.</source>
        <translation>Gib das Ergebnis ein.</translation>
    </message>
    <message>
        <source>Add each number as it comes.</source>
        <translation>Addiere jede Zahl, sobald sie kommt.</translation>
    </message>
    <message>
        <source>Watch the numbers, and add them in your head.</source>
        <translation>Schau auf die Zahlen und addiere sie im Kopf.</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Nur Perlen am Balken zählen.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1.</source>
        <translation>Die Perlen am Balken ergeben %1.</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>Nicht %1.</translation>
    </message>
    <message>
        <source>Press the gold keys.</source>
        <translation>Drück die goldenen Tasten.</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>Das Ergebnis ist %1.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1 = %2.</source>
        <translation>Die Perlen am Balken ergeben %1 = %2.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Genau!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>Ganz richtig!</translation>
    </message>
    <message>
        <source>You&apos;ve got it!</source>
        <translation>Du hast es!</translation>
    </message>
    <message>
        <source>That is the answer!</source>
        <translation>Das ist die Antwort!</translation>
    </message>
    <message>
        <source>Press Next to try it.</source>
        <translation>Drück Weiter und probier es.</translation>
    </message>
    <message>
        <source>Not quite. Look at the %1 rod.</source>
        <translation>Nicht ganz. Schau auf den Stab der %1.</translation>
    </message>
    <message>
        <source>Follow the arrows to put it right.</source>
        <translation>Folge den Pfeilen, dann stimmt es.</translation>
    </message>
    <message>
        <source>What are the beads at the bar worth? Type the number.</source>
        <translation>Wie viel zählen die Perlen am Balken? Gib die Zahl ein.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Picture the beads, move them in your head, and type the total.</source>
        <translation>Stell dir die Perlen vor, schieb sie im Kopf und tipp die Summe ein.</translation>
    </message>
    <message>
        <source>Move the beads even where you cannot see them, and type the total.</source>
        <translation>Schieb die Perlen, auch wenn du sie nicht siehst, und tipp die Summe ein.</translation>
    </message>
    <message>
        <source>Round to three decimal places, if there are more.</source>
        <translation>Runde auf drei Nachkommastellen, falls es mehr sind.</translation>
    </message>
    <message>
        <source>Type the answer, and then any remainder.</source>
        <translation>Tipp das Ergebnis ein und dann den Rest, falls einer bleibt.</translation>
    </message>
    <message>
        <source>Work it on the beads, then type the answer.</source>
        <translation>Rechne mit den Perlen und tipp das Ergebnis ein.</translation>
    </message>
    <message>
        <source>Pinch: %1.</source>
        <translation>Zugleich: %1.</translation>
    </message>
    <message>
        <source>Your first finger brings earth beads down.</source>
        <translation>Der Zeigefinger zieht Erdperlen herunter.</translation>
    </message>
    <message>
        <source>Your first finger moves the heaven bead.</source>
        <translation>Der Zeigefinger schiebt die Himmelsperle.</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up.</source>
        <translation>Der Daumen schiebt Erdperlen hoch.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Nimm %1 weg.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Addiere %1.</translation>
    </message>
    <message>
        <source>Right answer! But the beads did not get there.</source>
        <translation>Richtig! Aber die Perlen sind nicht dort angekommen.</translation>
    </message>
    <message>
        <source>Next time, work all of it on the beads.</source>
        <translation>Rechne nächstes Mal alles mit den Perlen.</translation>
    </message>
    <message>
        <source>Right answer! But a soroban is worked from the left.</source>
        <translation>Richtig! Aber am Soroban rechnet man von links.</translation>
    </message>
    <message>
        <source>Next time, begin with %1.</source>
        <translation>Fang nächstes Mal mit %1 an.</translation>
    </message>
    <message>
        <source>Right answer! But the beads took a detour.</source>
        <translation>Richtig! Aber die Perlen haben einen Umweg gemacht.</translation>
    </message>
    <message>
        <source>The short way is %1.</source>
        <translation>Der kurze Weg ist %1.</translation>
    </message>
</context>
<context>
    <name>NewYearPage</name>
    <message>
        <source>New school year</source>
        <translation>Neues Schuljahr</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>Begin the new year</source>
        <translation>Schuljahr beginnen</translation>
    </message>
    <message>
        <source>Every child keeps their records. Last year&apos;s plan is cleared. One Undo takes it all back.</source>
        <translation>Jedes Kind behält seine Daten. Der Plan des Vorjahres wird geleert. Einmal Rückgängig nimmt alles zurück.</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>A note for the teacher</source>
        <translation>Hinweis für die Lehrkraft</translation>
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
        <translation>Die beschädigte Datei bleibt erhalten als %1</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and have been rebuilt from the last backup and all that could still be read.</source>
        <translation>Die Daten waren beschädigt oder fehlten. Sie wurden aus der letzten Sicherung und allem noch Lesbaren neu aufgebaut.</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and no backup could be read, so new ones have been started.</source>
        <translation>Die Daten waren beschädigt oder fehlten, und keine Sicherung war lesbar. Deshalb wurden neue angelegt.</translation>
    </message>
    <message>
        <source>Update Numberyard on this device. Some records come from a newer one: they are kept and passed on, but cannot be shown here.</source>
        <translation>Aktualisieren Sie Numberyard auf diesem Gerät. Manche Daten stammen aus einer neueren Version: Sie bleiben erhalten und werden weitergegeben, lassen sich hier aber nicht anzeigen.</translation>
    </message>
    <message>
        <source>An erased pupil may still be in %1 (%2). Delete that file, or make it writable.</source>
        <translation>Ein gelöschtes Kind steht vielleicht noch in %1 (%2). Löschen Sie die Datei, oder machen Sie sie beschreibbar.</translation>
    </message>
    <message>
        <source>Another computer&apos;s latest work is missing here: %1 cannot be read (%2).</source>
        <translation>Hier fehlt die neueste Arbeit eines anderen Computers: %1 lässt sich nicht lesen (%2).</translation>
    </message>
    <message>
        <source>The automatic backup %1 cannot be written (%2).</source>
        <translation>Die automatische Sicherung %1 lässt sich nicht schreiben (%2).</translation>
    </message>
    <message>
        <source>Nothing is being saved: these records come from a newer Numberyard, and have been left untouched. Update Numberyard to use %1</source>
        <translation>Nichts wird gespeichert: Diese Daten stammen aus einem neueren Numberyard und blieben unberührt. Aktualisieren Sie Numberyard für %1</translation>
    </message>
    <message>
        <source>The records in %1 cannot be read just now (%2). Numberyard keeps trying, and the games still work.</source>
        <translation>Die Daten in %1 lassen sich gerade nicht lesen (%2). Numberyard versucht es weiter, und die Spiele laufen trotzdem.</translation>
    </message>
    <message>
        <source>Nothing is being saved: the folder %1 cannot be written to (%2). The games still work.</source>
        <translation>Nichts wird gespeichert: In den Ordner %1 kann nicht geschrieben werden (%2). Die Spiele laufen trotzdem.</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>What the class sees</source>
        <translation>Was die Klasse sieht</translation>
    </message>
    <message>
        <source>Pace of the race: %1</source>
        <translation>Tempo des Rennens: %1</translation>
    </message>
    <message>
        <source>Tap a row to hide it from this class, or to show it again.</source>
        <translation>Tippen Sie auf eine Zeile, um sie für diese Klasse zu verbergen oder wieder zu zeigen.</translation>
    </message>
</context>
<context>
    <name>OptionsSheet</name>
    <message>
        <source>Pace: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>It finds your speed, race by race.</source>
        <translation>Es findet dein Tempo, Rennen für Rennen.</translation>
    </message>
    <message>
        <source>Seconds for each question: about %1</source>
        <translation>Sekunden je Aufgabe: etwa %1</translation>
    </message>
    <message>
        <source>Show the number as</source>
        <translation>Zahl zeigen als</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>Uhr je Aufgabe</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>High score: %1, at wave %2, on %3</source>
        <translation>Rekord: %1, in Welle %2, am %3</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Noch kein Rekord</translation>
    </message>
    <message>
        <source>Open all levels</source>
        <translation>Alle Level öffnen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Clear the high score</source>
        <translation>Rekord löschen</translation>
    </message>
    <message>
        <source>Yes, clear it</source>
        <translation>Ja, löschen</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Tempo des Regens</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Sehr langsam</translation>
    </message>
    <message>
        <source>Problems in a round: %1</source>
        <translation>Aufgaben je Runde: %1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Würmer</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Chancen-Trainer</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Weapons show for %1 s</source>
        <translation>Waffen %1 s zeigen</translation>
    </message>
    <message>
        <source>The coach asks first</source>
        <translation>Trainer fragt zuerst</translation>
    </message>
    <message>
        <source>Or until Ready</source>
        <translation>Oder bis Bereit</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Zuguhr</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>Keine Zuguhr</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>%1 s je Zug</translation>
    </message>
</context>
<context>
    <name>PaceKey</name>
    <message>
        <source>Auto</source>
        <extracomment>Short for &quot;automatic&quot;; and a number of seconds.</extracomment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>PaceKeys</name>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>The train is on its way.</source>
        <translation>Der Zug ist unterwegs.</translation>
    </message>
    <message>
        <source>This browser is too old for Numberyard. Update it, or try another.</source>
        <translation>Dieser Browser ist zu alt für Numberyard. Bitte aktualisieren oder einen anderen verwenden.</translation>
    </message>
    <message>
        <source>Numberyard has stopped, or could not be loaded. Tap to try again.</source>
        <translation>Numberyard wurde beendet oder konnte nicht geladen werden. Tippe, um es noch einmal zu versuchen.</translation>
    </message>
    <message>
        <source>Numberyard is open in another tab. Go back to that one, or close it.</source>
        <translation>Numberyard ist in einem anderen Tab geöffnet. Geh dorthin zurück oder schließe ihn.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. This page goes on trying.</source>
        <translation>Der Schulserver ist gerade nicht erreichbar. Diese Seite versucht es weiter.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgaben</translation>
    </message>
    <message>
        <source>Type the code on your card</source>
        <translation>Tippe den Code von deiner Karte ein</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>I am a teacher</source>
        <translation>Ich bin Lehrkraft</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Kollegium</translation>
    </message>
    <message>
        <source>The school&apos;s short name</source>
        <translation>Kurzname der Schule</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>A new password, of at least 10 characters</source>
        <translation>Ein neues Passwort mit mindestens 10 Zeichen</translation>
    </message>
    <message>
        <source>The new password again</source>
        <translation>Das neue Passwort noch einmal</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Mein Passwort ändern</translation>
    </message>
    <message>
        <source>I have a homework card</source>
        <translation>Ich habe eine Hausaufgabenkarte</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Forget my card on this device</source>
        <translation>Meine Karte auf diesem Gerät vergessen</translation>
    </message>
    <message>
        <source>That card does not work. Check the code, or ask your teacher for a new card.</source>
        <translation>Diese Karte funktioniert nicht. Prüfe den Code oder bitte deine Lehrkraft um eine neue Karte.</translation>
    </message>
    <message>
        <source>That name and password do not match. Whoever runs the server can reset your password.</source>
        <translation>Name und Passwort passen nicht zusammen. Wer den Server betreut, kann Ihr Passwort zurücksetzen.</translation>
    </message>
    <message>
        <source>Now choose a password of your own.</source>
        <translation>Wählen Sie jetzt ein eigenes Passwort.</translation>
    </message>
    <message>
        <source>The new password is too short.</source>
        <translation>Das neue Passwort ist zu kurz.</translation>
    </message>
    <message>
        <source>The two new passwords are not the same.</source>
        <translation>Die beiden neuen Passwörter sind nicht gleich.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Minutes to wait: %1.</source>
        <translation>Zu viele Fehlversuche. Wartezeit in Minuten: %1.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. Try again in a minute.</source>
        <translation>Der Schulserver ist gerade nicht erreichbar. Bitte in einer Minute noch einmal versuchen.</translation>
    </message>
    <message>
        <source>You have been signed out. Sign in again.</source>
        <translation>Sie wurden abgemeldet. Melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>Passwords and homework cards work only at this server&apos;s https:// address.</source>
        <translation>Passwörter und Hausaufgabenkarten funktionieren nur unter der https://-Adresse dieses Servers.</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything. Allow this site&apos;s data.</source>
        <translation>Dieser Browser lässt die Seite nichts speichern. Bitte die Daten dieser Website erlauben.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
</context>
<context>
    <name>PaletteSheet</name>
    <message>
        <source>Choose a piece</source>
        <translation>Wähle ein Teil</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Find X. Write one step on each line, and do the same to both sides.</source>
        <translation>Finde X. Schreib einen Schritt in jede Zeile und tu auf beiden Seiten dasselbe.</translation>
    </message>
    <message>
        <source>One way to work each. Other steps are right too, if both sides stay equal.</source>
        <translation>Je ein Rechenweg. Andere Schritte sind auch richtig, wenn beide Seiten gleich bleiben.</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>Hier ist der Fehler.</translation>
    </message>
    <message>
        <source>Solve each equation. Write one step on each line, and do the same to both sides.</source>
        <translation>Löse jede Gleichung. Schreibe einen Schritt pro Zeile und rechne auf beiden Seiten dasselbe.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Mirrors to draw: %1</source>
        <translation>Spiegel zu zeichnen: %1</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>One mirror</source>
        <translation>Ein Spiegel</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Draw mirrors in empty squares so that light reaches every crystal, then draw the beams. Light passes through crystals, but not through blocks.</source>
        <translation>Zeichne Spiegel in leere Felder, sodass Licht jeden Kristall erreicht, und dann die Strahlen. Licht geht durch Kristalle, aber nicht durch Blöcke.</translation>
    </message>
    <message>
        <source>One way to solve each. To check another way, type the puzzle&apos;s code into %1.</source>
        <translation>Je eine Lösung. Um eine andere zu prüfen, geben Sie den Code des Rätsels in %1 ein.</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Spiegelrätsel</translation>
    </message>
    <message>
        <source>Only the beads pushed to the bar count. The top bead is worth 5, and each lower bead is worth 1. Write each rod&apos;s digit in its box.</source>
        <translation>Nur Perlen am Balken zählen. Die obere Perle zählt 5, jede untere 1. Schreib die Ziffer jedes Stabs in sein Kästchen.</translation>
    </message>
    <message>
        <source>The usual slip is to count the top bead as 1.</source>
        <translation>Oft wird die obere Perle als 1 gezählt.</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Read the abacus</source>
        <translation>Lies den Abakus</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Vorname</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>School id</source>
        <translation>Schülernummer</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>As asked</source>
        <translation>Wie gefragt</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Slip in words</source>
        <translation>Fehler in Worten</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Beherrscht</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>for learning</source>
        <translation>hat gelernt:</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Richtige Antworten</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Übungstage</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Lehrkraft</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>for working hard at maths</source>
        <translation>für fleißiges Üben in Mathe</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Urkunden</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>England</translation>
    </message>
    <message>
        <source>Write the missing number in each box. Say the whole fact as you go.</source>
        <translation>Schreib die fehlende Zahl in jedes Kästchen. Sprich dabei die ganze Aufgabe.</translation>
    </message>
    <message>
        <source>A fact that needs more practice comes up more than once.</source>
        <translation>Eine Aufgabe, die mehr Übung braucht, kommt öfter vor.</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Malnehmen</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Mal und geteilt</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>My own facts</source>
        <translation>Meine Aufgaben</translation>
    </message>
    <message>
        <source>Chosen tables</source>
        <translation>Gewählte Reihen</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>Kopfrechnen</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>It is too early to say. The picture will grow with every game.</source>
        <translation>Das lässt sich noch nicht sagen. Das Bild wächst mit jedem Spiel.</translation>
    </message>
    <message>
        <source>These questions are a stretch just now. A little practice, often, will help.</source>
        <translation>Diese Aufgaben sind noch schwer. Oft ein wenig zu üben hilft.</translation>
    </message>
    <message>
        <source>I am doing about as well as at first. The games bring harder questions as I learn.</source>
        <translation>Ich bin etwa so gut wie am Anfang. Die Spiele werden schwerer, je mehr ich lerne.</translation>
    </message>
    <message>
        <source>I am doing better than at first. The practice is working!</source>
        <translation>Ich bin besser als am Anfang. Das Üben wirkt!</translation>
    </message>
    <message>
        <source>Curriculum codes: Common Core (USA), then England.</source>
        <translation>Lehrplancodes: Common Core (USA), dann England.</translation>
    </message>
    <message>
        <source>Curriculum codes: %1.</source>
        <translation>Lehrplancodes: %1.</translation>
    </message>
    <message>
        <source>Where I am on the railway</source>
        <translation>Wo ich mit der Eisenbahn bin</translation>
    </message>
    <message>
        <source>for a fact</source>
        <translation>pro Aufgabe</translation>
    </message>
    <message>
        <source>out of 25</source>
        <translation>von 25</translation>
    </message>
    <message>
        <source>My maths</source>
        <translation>Mein Mathe</translation>
    </message>
    <message>
        <source>My journey is about to begin</source>
        <translation>Meine Reise beginnt gleich</translation>
    </message>
    <message>
        <source>After a few games, this page will show what I know and how I am getting on.</source>
        <translation>Nach ein paar Spielen zeigt diese Seite, was ich kann und wie ich vorankomme.</translation>
    </message>
    <message>
        <source>%1 of %2 fluent</source>
        <translation>%1 von %2 flüssig</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Nicht gefragt</translation>
    </message>
    <message>
        <source>The topic that I practised last</source>
        <translation>Mein zuletzt geübtes Thema</translation>
    </message>
    <message>
        <source>Sat: %1</source>
        <translation>Getestet: %1</translation>
    </message>
    <message>
        <source>None sat yet</source>
        <translation>Noch kein Test</translation>
    </message>
    <message>
        <source>Progress in maths</source>
        <translation>Fortschritt in Mathe</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Pupils with an answer in these dates. Each figure is their mean.</source>
        <translation>Kinder mit einer Antwort in diesem Zeitraum. Jeder Wert ist ihr Mittel.</translation>
    </message>
    <message>
        <source>Sat</source>
        <extracomment>How many pupils sat a test. It heads a narrow column.</extracomment>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>The pupils in that score. Their first check is beside their last, if half or more sat two.</source>
        <translation>Die Kinder hinter diesem Wert. Ihr erster Test steht neben dem letzten, wenn mindestens die Hälfte zwei gemacht hat.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Minuten je Kind</translation>
    </message>
    <message>
        <source>+%1 slowly</source>
        <translation>+%1 langsam</translation>
    </message>
    <message>
        <source>Three facts to practise at home</source>
        <translation>Drei Aufgaben zum Üben zu Hause</translation>
    </message>
    <message>
        <source>Two minutes a day is plenty. Say each fact together, cover one number, and take turns to ask. Praise the trying as much as the answer.</source>
        <translation>Zwei Minuten am Tag genügen. Sprechen Sie jede Aufgabe zusammen, decken Sie eine Zahl ab und fragen Sie abwechselnd. Loben Sie die Mühe so sehr wie die Antwort.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Blatt %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Write each answer in its box. Ring a choice, or draw an arrow on a line.</source>
        <translation>Schreibe jede Antwort in ihr Kästchen. Kreise ein, was passt, oder zeichne einen Pfeil an den Zahlenstrahl.</translation>
    </message>
    <message>
        <source>An equal answer is right too, unless the question asks for one form.</source>
        <translation>Eine gleichwertige Antwort ist auch richtig, außer die Aufgabe verlangt eine bestimmte Form.</translation>
    </message>
    <message>
        <source>Too few answers yet</source>
        <translation>Noch zu wenige Antworten</translation>
    </message>
    <message>
        <source>%1, week by week</source>
        <translation>%1, Woche für Woche</translation>
    </message>
    <message>
        <source>No answers between these dates</source>
        <translation>Keine Antworten in diesem Zeitraum</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Then I tap</source>
        <translation>Dann tippe ich</translation>
    </message>
    <message>
        <source>This card opens only my games. Keep it at home.</source>
        <translation>Diese Karte öffnet nur meine Spiele. Sie bleibt zu Hause.</translation>
    </message>
    <message>
        <source>Scan the square, or open %1 and type:</source>
        <translation>Scanne das Quadrat oder öffne %1 und tippe:</translation>
    </message>
    <message>
        <source>Cut along the dashes. Each child keeps their own card.</source>
        <translation>An den Strichen ausschneiden. Jedes Kind behält seine Karte.</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Anmeldekarten</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Hausaufgabenkarten</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Kyu certificate</source>
        <translation>Kyu-Urkunde</translation>
    </message>
</context>
<context>
    <name>PaperMarks</name>
    <message>
        <source>Time left: %1</source>
        <translation>Restzeit: %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Aufgabe %1 von %2</translation>
    </message>
</context>
<context>
    <name>PaperResults</name>
    <message>
        <source>You passed!</source>
        <translation>Bestanden!</translation>
    </message>
    <message>
        <source>Not yet. Keep practising!</source>
        <translation>Noch nicht. Üb weiter!</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s) for this belt</source>
        <translation>
            <numerusform>Noch %n Punkt bis zu diesem Gürtel</numerusform>
            <numerusform>Noch %n Punkte bis zu diesem Gürtel</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolonnen</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Malaufgaben</translation>
    </message>
    <message>
        <source>Quotients</source>
        <translation>Geteiltaufgaben</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Zurück zum Menü</translation>
    </message>
    <message>
        <source>Mend mistakes</source>
        <translation>Fehler üben</translation>
    </message>
    <message>
        <source>Your belts</source>
        <translation>Deine Gürtel</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch mal</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Have a little rest. Your teacher can help.</source>
        <translation>Mach eine kleine Pause. Deine Lehrkraft hilft dir.</translation>
    </message>
    <message>
        <source>Now your next picture.</source>
        <translation>Jetzt dein nächstes Bild.</translation>
    </message>
    <message>
        <source>Not quite. Try your two pictures again.</source>
        <translation>Nicht ganz. Tippe deine zwei Bilder noch einmal an.</translation>
    </message>
    <message>
        <source>Tap your two pictures.</source>
        <translation>Tippe deine zwei Bilder an.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Your last game, or the lesson?</source>
        <translation>Dein letztes Spiel oder die Stunde?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Die Stunde</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
</context>
<context>
    <name>Photon</name>
    <message>
        <source>Let me check…</source>
        <translation>Mal sehen …</translation>
    </message>
    <message>
        <source>Lasers stand on the edge.</source>
        <translation>Laser stehen am Rand.</translation>
    </message>
    <message>
        <source>The file is too big to be a level.</source>
        <translation>Die Datei ist zu groß für ein Level.</translation>
    </message>
    <message>
        <source>Photon Forge</source>
        <translation>Lichtschmiede</translation>
    </message>
    <message>
        <source>Bend the light. Wake the crystals!</source>
        <translation>Lenk das Licht. Weck die Kristalle!</translation>
    </message>
    <message>
        <source>A level has %1 to %2 rows, one a line. This has %3.</source>
        <translation>Ein Level hat %1 bis %2 Reihen, eine je Zeile. Dieses hat %3.</translation>
    </message>
    <message>
        <source>A level is square. This has %1 rows, but row %2 has %3 cells.</source>
        <translation>Ein Level ist quadratisch. Dieses hat %1 Reihen, aber Reihe %2 hat %3 Felder.</translation>
    </message>
    <message>
        <source>The level needs a laser on its edge.</source>
        <translation>Das Level braucht einen Laser am Rand.</translation>
    </message>
    <message>
        <source>The level needs a crystal to light.</source>
        <translation>Das Level braucht einen Kristall.</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <translation>Gib zuerst den Code ein.</translation>
    </message>
    <message>
        <source>Codes have only digits and the letters A to Z, and never U.</source>
        <translation>Codes haben nur Ziffern und die Buchstaben A bis Z, nie ein U.</translation>
    </message>
    <message>
        <source>That code needs a newer Numberyard.</source>
        <translation>Dieser Code braucht ein neueres Numberyard.</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>Im Code steckt ein Fehler. Prüfe jeden Buchstaben und jede Ziffer.</translation>
    </message>
    <message>
        <source>This level cannot be won. Light cannot reach every crystal at once.</source>
        <translation>Dieses Level ist nicht lösbar. Das Licht erreicht nie alle Kristalle zugleich.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try fewer crystals, or more blocks.</source>
        <translation>Dieses Level ist zu groß zum Prüfen. Nimm weniger Kristalle oder mehr Blöcke.</translation>
    </message>
    <message>
        <source>Every crystal is lit already. Move one out of the light.</source>
        <translation>Alle Kristalle leuchten schon. Schieb einen aus dem Licht.</translation>
    </message>
    <message>
        <source>It can be won! Par is %1.</source>
        <translation>Es ist lösbar! Par ist %1.</translation>
    </message>
    <message>
        <source>Light every crystal, with as few mirrors as you can.</source>
        <translation>Erleuchte jeden Kristall mit möglichst wenigen Spiegeln.</translation>
    </message>
    <message>
        <source>Take this mirror away.</source>
        <translation>Nimm diesen Spiegel weg.</translation>
    </message>
    <message>
        <source>Turn this mirror.</source>
        <translation>Dreh diesen Spiegel.</translation>
    </message>
    <message>
        <source>Try a mirror here.</source>
        <translation>Probier hier einen Spiegel.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>bolted mirror</source>
        <translation>fester Spiegel</translation>
    </message>
    <message>
        <source>splitter</source>
        <translation>Teiler</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 (counting from 1) is not a piece.</source>
        <translation>„%1“ in Zeile %2, Spalte %3 (ab 1 gezählt) ist kein Teil.</translation>
    </message>
    <message>
        <source>The laser in row %1, column %2 (counting from 1) must be on the edge and fire inward.</source>
        <translation>Der Laser in Zeile %1, Spalte %2 (ab 1 gezählt) muss am Rand stehen und nach innen zeigen.</translation>
    </message>
    <message>
        <source>Let there be light!</source>
        <translation>Es werde Licht!</translation>
    </message>
</context>
<context>
    <name>PhotonGame</name>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>End the run?</source>
        <translation>Aufhören?</translation>
    </message>
</context>
<context>
    <name>PhotonLesson</name>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Endlos mit Zahlen</translation>
    </message>
    <message>
        <source>Photon Forge&apos;s worlds: %1 of %2 levels</source>
        <translation>Welten der Lichtschmiede: %1 von %2 Leveln</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>Wo jedes Kind steht</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Abenteuer</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Klassenrätsel</translation>
    </message>
    <message>
        <source>Class puzzle %1</source>
        <translation>Klassenrätsel %1</translation>
    </message>
    <message>
        <source>There are none yet. Make them in Photon Forge&apos;s Workshop.</source>
        <translation>Es gibt noch keine. Bauen Sie sie in der Werkstatt der Lichtschmiede.</translation>
    </message>
    <message>
        <source>Show me: mirrors</source>
        <translation>Zeig mir: Spiegel</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Which class?</source>
        <translation>Welche Klasse?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Your picture will be here once your teacher has added your class.</source>
        <translation>Dein Bild ist hier, sobald deine Lehrkraft deine Klasse angelegt hat.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>PinGate</name>
    <message>
        <source>This is for a teacher.</source>
        <translation>Das ist für die Lehrkraft.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>Wählen Sie eine PIN</translation>
    </message>
    <message>
        <source>Choose a cover PIN</source>
        <translation>Wählen Sie eine Vertretungs-PIN</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN der Lehrkraft</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Einen Moment</translation>
    </message>
    <message>
        <source>4 to 12 digits. A cover teacher can look with it, but change nothing.</source>
        <translation>4 bis 12 Ziffern. Eine Vertretung kann damit schauen, aber nichts ändern.</translation>
    </message>
    <message>
        <source>4 to 12 digits. It guards the kiosk and the teacher&apos;s controls.</source>
        <translation>4 bis 12 Ziffern. Sie schützt den Kiosk und den Bereich der Lehrkraft.</translation>
    </message>
    <message>
        <source>Type the same PIN again.</source>
        <translation>Geben Sie dieselbe PIN noch einmal ein.</translation>
    </message>
    <message>
        <source>Type the old PIN first.</source>
        <translation>Geben Sie zuerst die alte PIN ein.</translation>
    </message>
    <message>
        <source>No PIN will work until the records can be read.</source>
        <translation>Keine PIN gilt, bis sich die Daten lesen lassen.</translation>
    </message>
    <message>
        <source>No PIN will work until the policy file is mended.</source>
        <translation>Keine PIN gilt, bis die Richtliniendatei korrigiert ist.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>Zu viele Fehlversuche. Warten Sie %n Sekunde.</numerusform>
            <numerusform>Zu viele Fehlversuche. Warten Sie %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>A PIN has at least 4 digits.</source>
        <translation>Eine PIN hat mindestens 4 Ziffern.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Das ist nicht die PIN.</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>Die beiden waren verschieden. Noch einmal von vorn.</translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN and the cover PIN must differ.</source>
        <translation>Die PIN der Lehrkraft und die Vertretungs-PIN müssen verschieden sein.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>ones</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>Zehner</translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation>Hunderter</translation>
    </message>
    <message>
        <source>thousands</source>
        <translation>Tausender</translation>
    </message>
    <message>
        <source>ten thousands</source>
        <translation>Zehntausender</translation>
    </message>
    <message>
        <source>hundred thousands</source>
        <translation>Hunderttausender</translation>
    </message>
    <message>
        <source>millions</source>
        <translation>Millionen</translation>
    </message>
    <message>
        <source>ten millions</source>
        <translation>Zehnmillionen</translation>
    </message>
    <message>
        <source>hundred millions</source>
        <translation>Hundertmillionen</translation>
    </message>
    <message>
        <source>billions</source>
        <translation>Milliarden</translation>
    </message>
    <message>
        <source>ten billions</source>
        <translation>Zehnmilliarden</translation>
    </message>
    <message>
        <source>hundred billions</source>
        <translation>Hundertmilliarden</translation>
    </message>
    <message>
        <source>trillions</source>
        <translation>Billionen</translation>
    </message>
    <message>
        <source>ten trillions</source>
        <translation>Zehnbillionen</translation>
    </message>
    <message>
        <source>hundred trillions</source>
        <translation>Hundertbillionen</translation>
    </message>
    <message>
        <source>quadrillions</source>
        <translation>Billiarden</translation>
    </message>
    <message>
        <source>ten quadrillions</source>
        <translation>Zehnbilliarden</translation>
    </message>
    <message>
        <source>hundred quadrillions</source>
        <translation>Hundertbilliarden</translation>
    </message>
</context>
<context>
    <name>Place, short</name>
    <message>
        <source>Th</source>
        <translation>T</translation>
    </message>
    <message>
        <source>TTh</source>
        <translation>ZT</translation>
    </message>
    <message>
        <source>HTh</source>
        <translation>HT</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>ZM</translation>
    </message>
    <message>
        <source>HM</source>
        <translation>HM</translation>
    </message>
    <message>
        <source>B</source>
        <translation>Md</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>ZMd</translation>
    </message>
    <message>
        <source>HB</source>
        <translation>HMd</translation>
    </message>
    <message>
        <source>Tr</source>
        <translation>B</translation>
    </message>
    <message>
        <source>TTr</source>
        <translation>ZB</translation>
    </message>
    <message>
        <source>HTr</source>
        <translation>HB</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Bd</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>ZBd</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>HBd</translation>
    </message>
    <message>
        <source>1s</source>
        <translation>E</translation>
    </message>
    <message>
        <source>10s</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>100s</source>
        <translation>H</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Each child signs in and taps Go, which starts their assignments.</source>
        <translation>Jedes Kind meldet sich an und tippt auf Los. Damit starten seine Aufträge.</translation>
    </message>
    <message>
        <source>The week before</source>
        <translation>Vorige Woche</translation>
    </message>
    <message>
        <source>The week after</source>
        <translation>Nächste Woche</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Wie letzte Woche</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>Live-Ansicht</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Neue Stunde</translation>
    </message>
    <message>
        <source>Only play that Go began for this assignment counts towards it.</source>
        <translation>Es zählt nur, was mit Los für diesen Auftrag gestartet wurde.</translation>
    </message>
    <message>
        <source>Tap an assignment to see who has done it.</source>
        <translation>Tippen Sie auf einen Auftrag, um zu sehen, wer ihn erledigt hat.</translation>
    </message>
</context>
<context>
    <name>PlayBench</name>
    <message>
        <source>Results</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>PlayKeys</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Schauen</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Spicken</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Lock: %1 of %2 open</source>
        <translation>Schloss: %1 von %2 offen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>The child passes over a question that they have not been taught.</extracomment>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Spiegel</translation>
    </message>
</context>
<context>
    <name>PlayersSheet</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>PlotDemonstration</name>
    <message>
        <source>Find where the mirror must go. Choose how far across it is, then how far up, and place it. Tap a mirror to turn it.</source>
        <translation>Finde den Platz für den Spiegel. Wähle, wie weit zur Seite er liegt, dann wie weit oben, und setze ihn. Tippe einen Spiegel an, um ihn zu drehen.</translation>
    </message>
</context>
<context>
    <name>PlotPad</name>
    <message>
        <source>Across</source>
        <translation>Zur Seite</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>Setzen: %1</translation>
    </message>
</context>
<context>
    <name>PolicyWords</name>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>Sie ist nicht lesbar (%1).</translation>
    </message>
    <message>
        <source>It is not a short plain text. Save it again from a text editor.</source>
        <translation>Sie ist kein kurzer reiner Text. Speichern Sie sie mit einem Texteditor neu.</translation>
    </message>
    <message>
        <source>Line %1 is not of the form name = value.</source>
        <translation>Zeile %1 hat nicht die Form Name = Wert.</translation>
    </message>
    <message>
        <source>Line %1: there is no setting called &quot;%2&quot;.</source>
        <translation>Zeile %1: Es gibt keine Einstellung „%2“.</translation>
    </message>
    <message>
        <source>Line %1: %2 has already been given another value.</source>
        <translation>Zeile %1: %2 hat schon einen anderen Wert.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be one of %3.</source>
        <translation>Zeile %1: %2 muss eines von %3 sein.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be 4 to 12 digits, or their hash.</source>
        <translation>Zeile %1: %2 muss 4 bis 12 Ziffern oder deren Hash sein.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to 600.</source>
        <translation>Zeile %1: %2 muss eine ganze Zahl von 0 bis 600 sein.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a folder on this kind of system.</source>
        <translation>Zeile %1: %2 muss ein Ordner auf dieser Art von System sein.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole invitation, on one line.</source>
        <translation>Zeile %1: %2 muss eine vollständige Einladung in einer Zeile sein.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be an address, such as 192.168.1.20.</source>
        <translation>Zeile %1: %2 muss eine Adresse sein, etwa 192.168.1.20.</translation>
    </message>
    <message>
        <source>Line %1: the file is not a translation that can be read (%2).</source>
        <translation>Zeile %1: Die Datei ist keine lesbare Übersetzung (%2).</translation>
    </message>
    <message>
        <source>Line %1: these lines of the translation have lost or gained a placeholder, and are not used: %2.</source>
        <translation>Zeile %1: In diesen Zeilen der Übersetzung fehlt ein Platzhalter oder ist einer zu viel; sie werden nicht verwendet: %2.</translation>
    </message>
    <message>
        <source>Line %1: the variable %2 is not set.</source>
        <translation>Zeile %1: Die Variable %2 ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>The policy file %1 is ignored, because no administrator owns it.</source>
        <translation>Die Richtliniendatei %1 wird ignoriert, weil sie keinem Administrator gehört.</translation>
    </message>
    <message>
        <source>The policy file %1 needs mending.</source>
        <translation>Die Richtliniendatei %1 muss korrigiert werden.</translation>
    </message>
    <message>
        <source>Further bad lines: %1.</source>
        <translation>Weitere fehlerhafte Zeilen: %1.</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Read the beads</source>
        <translation>Perlen lesen</translation>
    </message>
    <message>
        <source>Make a number</source>
        <translation>Zahl stellen</translation>
    </message>
    <message>
        <source>Easy sums</source>
        <translation>Leichte Aufgaben</translation>
    </message>
    <message>
        <source>Friends of 5</source>
        <translation>Freunde der 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Freunde der 10</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Wegnehmen</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Ten questions, with no arrows unless you ask. The ones you find tricky come more often.</source>
        <translation>Zehn Aufgaben, Pfeile nur auf Wunsch. Was dir schwerfällt, kommt öfter.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Rechenzeichen</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Größe der Zahlen</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n Stelle</numerusform>
            <numerusform>%n Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolonnen</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Malnehmen</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Kommazahlen</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Each pupil gets a sheet with their name. The answers come last.</source>
        <translation>Jedes Kind bekommt ein Blatt mit seinem Namen. Die Lösungen stehen am Ende.</translation>
    </message>
    <message>
        <source>One page for each pupil, to send home.</source>
        <translation>Eine Seite pro Kind, für zu Hause.</translation>
    </message>
    <message>
        <source>Cards to cut out, each with a child&apos;s name, picture and any picture password.</source>
        <translation>Karten zum Ausschneiden, je mit Name, Bild und, falls vorhanden, Bildpasswort.</translation>
    </message>
    <message>
        <source>Each names the topics that the child learnt between these dates.</source>
        <translation>Jede nennt die Themen, die das Kind in diesem Zeitraum gelernt hat.</translation>
    </message>
    <message>
        <source>Each card opens one child&apos;s own games at home, in a browser. Tap a child to withdraw theirs.</source>
        <translation>Jede Karte öffnet zu Hause im Browser die Spiele eines Kindes. Tippen Sie auf ein Kind, um seine Karte zurückzuziehen.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Years</source>
        <translation>Jahrgänge</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Is it working</source>
        <translation>Wirkt das Üben?</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Für die Schulleitung</translation>
    </message>
    <message>
        <source>Each pair is the baseline at the start of these dates, and the figure at their end.</source>
        <translation>Jedes Paar zeigt den Wert am Anfang und am Ende des Zeitraums.</translation>
    </message>
    <message>
        <source>A small rise can be luck, and is still Steady.</source>
        <translation>Ein kleiner Anstieg kann Glück sein und gilt noch als gleichbleibend.</translation>
    </message>
</context>
<context>
    <name>PupilBand</name>
    <message>
        <source>Next pupil</source>
        <translation>Nächstes Kind</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>Nicht ich</translation>
    </message>
</context>
<context>
    <name>PupilOverview</name>
    <message>
        <source>Times tables</source>
        <translation>Einmaleins</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Antworten: %1</translation>
    </message>
    <message>
        <source>Somebody else played it</source>
        <translation>Jemand anderes hat gespielt</translation>
    </message>
    <message>
        <source>Every answer of this round, in order.</source>
        <translation>Alle Antworten dieser Runde, der Reihe nach.</translation>
    </message>
    <message>
        <source>Tap an answer to see its whole round.</source>
        <translation>Tippen Sie auf eine Antwort, um die ganze Runde zu sehen.</translation>
    </message>
    <message>
        <source>Tap a row to see its answers.</source>
        <translation>Tippen Sie auf eine Zeile, um ihre Antworten zu sehen.</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Seite für Eltern</translation>
    </message>
</context>
<context>
    <name>PupilSettings</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Klasse wechseln</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Alle Antworten</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Neues Passwort</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Hilfen</translation>
    </message>
    <message>
        <source>Tap a support to switch it on or off. The board never shows who has one.</source>
        <translation>Tippen Sie auf eine Hilfe, um sie ein- oder auszuschalten. Die Tafel zeigt nie, wer eine hat.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>Who has lane %1?</source>
        <translation>Wer hat Bahn %1?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>Bahn entfernen</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>%1: %2 left</source>
        <translation>%1: noch %2</translation>
    </message>
</context>
<context>
    <name>QuizScreen</name>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Know your sums. Beat the robots!</source>
        <translation>Rechne. Schlag die Roboter!</translation>
    </message>
    <message>
        <source>You know %1 by heart!</source>
        <translation>Du kannst %1 auswendig!</translation>
    </message>
    <message>
        <source>%1 is a tricky one. You&apos;ll get it!</source>
        <translation>%1 ist knifflig. Das schaffst du!</translation>
    </message>
    <message>
        <source>Swift AI</source>
        <translation>Flinke KI</translation>
    </message>
    <message>
        <source>Math Bot</source>
        <translation>Mathebot</translation>
    </message>
    <message>
        <source>Complement Race</source>
        <translation>Zahlenrennen</translation>
    </message>
</context>
<context>
    <name>RaceGame</name>
    <message>
        <source>Finish</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Sätze und Reihen</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Bahn %1</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Zurück zum Menü</translation>
    </message>
</context>
<context>
    <name>RaceHeader</name>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Noch übrig</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Class train</source>
        <translation>Klassenzug</translation>
    </message>
    <message>
        <source>Team race</source>
        <translation>Teamrennen</translation>
    </message>
    <message>
        <source>Show me: facts</source>
        <translation>Zeig mir: Rechnen</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>Ausdauer</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Durchhalten</translation>
    </message>
    <message>
        <source>Lightning Sprint</source>
        <translation>Blitzsprint</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Preschool</source>
        <translation>Kita</translation>
    </message>
    <message>
        <source>Kindergarten</source>
        <translation>Vorschule</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Einmaleins-Test</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Mathekiste</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Zeig’s!</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>%1, untimed</source>
        <translation>%1, ohne Zeitlimit</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>Lehrplan</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Move data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Bereich der Lehrkraft</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The round is done! You solved %n problem(s).</source>
        <translation>
            <numerusform>Die Runde ist geschafft! Du hast %n Aufgabe gelöst.</numerusform>
            <numerusform>Die Runde ist geschafft! Du hast %n Aufgaben gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problem %1 of %2.</source>
        <translation>Aufgabe %1 von %2.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Helps used</source>
        <translation>Hilfen</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Zurück zum Menü</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Nächstes Kapitel</translation>
    </message>
    <message>
        <source>Red won</source>
        <translation>Rot siegte</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>Duelle gewonnen</translation>
    </message>
    <message>
        <source>Blue won</source>
        <translation>Blau siegte</translation>
    </message>
    <message>
        <source>Duels lost</source>
        <translation>Duelle verloren</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>Abgewehrt</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>Glück oder Können?</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>A full match</source>
        <translation>Ganze Partie</translation>
    </message>
    <message>
        <source>A little more practice!</source>
        <translation>Noch ein bisschen üben!</translation>
    </message>
    <message>
        <source>Good practice!</source>
        <translation>Gut geübt!</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Guter Versuch!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Second place!</source>
        <translation>Zweiter Platz!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Was für eine Reise!</translation>
    </message>
    <message>
        <source>What a drive!</source>
        <translation>Was für eine Fahrt!</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Anderes Rennen wählen</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>Lektion geschafft!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Glänzend!</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Gleich richtig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Here is your station!</source>
        <translation>Hier ist dein Bahnhof!</translation>
    </message>
    <message>
        <source>You built it!</source>
        <translation>Du hast es gelegt!</translation>
    </message>
    <message>
        <source>The station is yours!</source>
        <translation>Der Bahnhof gehört dir!</translation>
    </message>
    <message>
        <source>On to new country!</source>
        <translation>Auf in ein neues Land!</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Meine Eisenbahn</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>With no detour</source>
        <translation>Ohne Umweg</translation>
    </message>
</context>
<context>
    <name>ResultsFigures</name>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Richtige Antworten</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Speed rating</source>
        <translation>Tempowert</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Facts to practise</source>
        <translation>Zum Üben</translation>
    </message>
</context>
<context>
    <name>ResultsKeys</name>
    <message>
        <source>What next?</source>
        <translation>Und jetzt?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>Spielfeld ansehen</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>RewardBanner</name>
    <message>
        <source>A new carriage!</source>
        <translation>Ein neuer Wagen!</translation>
    </message>
    <message>
        <source>A new outfit!</source>
        <translation>Ein neues Kostüm!</translation>
    </message>
    <message>
        <source>A new station house!</source>
        <translation>Ein neues Bahnhofshaus!</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>The road to anzan</source>
        <translation>Der Weg zum Anzan</translation>
    </message>
    <message>
        <source>Anzan is a soroban in your head. Step by step, the real one fades away.</source>
        <translation>Anzan ist ein Soroban im Kopf. Schritt für Schritt verblasst der echte.</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Größe der Zahlen</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n Stelle</numerusform>
            <numerusform>%n Stellen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rod</name>
    <message>
        <source>%1 rod: %2</source>
        <translation>Stab der %1: %2</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Waiting for the teacher.</source>
        <translation>Warten auf die Lehrkraft.</translation>
    </message>
    <message>
        <source>Are these pictures on the board? Then tap them.</source>
        <translation>Sind diese Bilder an der Tafel? Dann tippe darauf.</translation>
    </message>
    <message>
        <source>Type the whole address, as the board shows it.</source>
        <translation>Gib die ganze Adresse ein, wie an der Tafel.</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Nicht da</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Hängt fest</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Rät</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1, in %2 s</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Wählt aus</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Here: %1 of %2</source>
        <translation>Da: %1 von %2</translation>
    </message>
    <message>
        <source>Could use help: %1</source>
        <translation>Brauchen Hilfe: %1</translation>
    </message>
    <message>
        <source>Free devices: %1</source>
        <translation>Freie Geräte: %1</translation>
    </message>
    <message>
        <source>The room&apos;s keys cannot be used (%1).</source>
        <translation>Die Schlüssel des Raums sind nicht nutzbar (%1).</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>Im Raum</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Nicht erreichbar</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>Noch keine Geräte</translation>
    </message>
    <message>
        <source>All collected</source>
        <translation>Alles eingesammelt</translation>
    </message>
    <message>
        <source>Devices to come: %1</source>
        <translation>Ausstehende Geräte: %1</translation>
    </message>
    <message>
        <source>This page is in touch with the school. Its work is collected by itself.</source>
        <translation>Diese Seite ist mit der Schule verbunden. Die Arbeit wird von selbst eingesammelt.</translation>
    </message>
    <message>
        <source>The school cannot be reached just now. Work is kept here, and is sent when it can be.</source>
        <translation>Die Schule ist gerade nicht erreichbar. Die Arbeit bleibt hier und wird gesendet, sobald es geht.</translation>
    </message>
    <message>
        <source>A device with an older Numberyard is calling. Update it. Its work is kept.</source>
        <translation>Ein Gerät mit älterem Numberyard meldet sich. Aktualisieren Sie es. Seine Arbeit bleibt erhalten.</translation>
    </message>
    <message>
        <source>A device with a newer Numberyard is calling. Update this one. Its work is kept.</source>
        <translation>Ein Gerät mit neuerem Numberyard meldet sich. Aktualisieren Sie dieses hier. Seine Arbeit bleibt erhalten.</translation>
    </message>
    <message>
        <source>The room cannot be opened (%1).</source>
        <translation>Der Raum lässt sich nicht öffnen (%1).</translation>
    </message>
    <message>
        <source>The room has an older Numberyard. Update it there. Nothing is lost meanwhile.</source>
        <translation>Der Raum hat ein älteres Numberyard. Aktualisieren Sie es dort. Bis dahin geht nichts verloren.</translation>
    </message>
    <message>
        <source>The room has a newer Numberyard. Update this device. Nothing is lost meanwhile.</source>
        <translation>Der Raum hat ein neueres Numberyard. Aktualisieren Sie dieses Gerät. Bis dahin geht nichts verloren.</translation>
    </message>
    <message>
        <source>Calling the room.</source>
        <translation>Der Raum wird gerufen.</translation>
    </message>
    <message>
        <source>This device is in the room. Its work is collected by itself.</source>
        <translation>Dieses Gerät ist im Raum. Seine Arbeit wird von selbst eingesammelt.</translation>
    </message>
    <message>
        <source>The room at %1 does not answer. Work is kept here, and is sent when it does.</source>
        <translation>Der Raum unter %1 antwortet nicht. Die Arbeit bleibt hier und wird gesendet, sobald er antwortet.</translation>
    </message>
    <message>
        <source>The room does not know this device. A teacher can admit it again.</source>
        <translation>Der Raum kennt dieses Gerät nicht. Eine Lehrkraft kann es erneut zulassen.</translation>
    </message>
    <message>
        <source>The invitation has expired or been withdrawn. Ask for a new one.</source>
        <translation>Die Einladung ist abgelaufen oder zurückgezogen. Bitten Sie um eine neue.</translation>
    </message>
    <message>
        <source>Another room answers at %1, so nothing was sent.</source>
        <translation>Unter %1 antwortet ein anderer Raum, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Records cannot be saved just now, here or in the room. Nothing is lost.</source>
        <translation>Die Daten lassen sich gerade nicht speichern, hier oder im Raum. Nichts geht verloren.</translation>
    </message>
    <message>
        <source>A teacher has removed this device, and it has forgotten the school&apos;s records.</source>
        <translation>Eine Lehrkraft hat dieses Gerät entfernt. Es hat die Daten der Schule vergessen.</translation>
    </message>
    <message>
        <source>Looking for the room.</source>
        <translation>Der Raum wird gesucht.</translation>
    </message>
    <message>
        <source>A room is open. Ask the teacher to tap Add devices.</source>
        <translation>Ein Raum ist offen. Bitte die Lehrkraft, auf Geräte hinzufügen zu tippen.</translation>
    </message>
    <message>
        <source>The teacher did not admit this device.</source>
        <translation>Die Lehrkraft hat dieses Gerät nicht zugelassen.</translation>
    </message>
    <message>
        <source>No room answers. If one is open, type the address that the board shows.</source>
        <translation>Kein Raum antwortet. Wenn einer offen ist, gib die Adresse von der Tafel ein.</translation>
    </message>
    <message>
        <source>The board cannot be reached. This Wi-Fi may keep devices apart. Try a cable for the board, a hotspot, the school&apos;s server, or backup files.</source>
        <translation>Die Tafel ist nicht erreichbar. Dieses WLAN trennt vielleicht Geräte. Es helfen ein Kabel für die Tafel, ein Hotspot, der Server der Schule oder Sicherungsdateien.</translation>
    </message>
    <message>
        <source>This device has changes to classes that the room does not take from it. To bring them over, merge its backup on a teacher&apos;s device.</source>
        <translation>Dieses Gerät hat Änderungen an Klassen, die der Raum von ihm nicht annimmt. Führen Sie dafür seine Sicherung auf dem Gerät einer Lehrkraft zusammen.</translation>
    </message>
</context>
<context>
    <name>RoomBoard</name>
    <message>
        <source>Everyone writes the next line.</source>
        <translation>Alle schreiben die nächste Zeile.</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Schreibe die nächste Zeile.</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Alle lösen dasselbe Rätsel, jeder auf seine Art.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Beleuchte alle Kristalle.</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>Ein anderer Weg</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>Gefunden von %1</translation>
    </message>
    <message>
        <source>Fewest mirrors: %1.</source>
        <translation>Wenigste Spiegel: %1.</translation>
    </message>
    <message>
        <source>Found other ways: %1.</source>
        <translation>Fanden andere Wege: %1.</translation>
    </message>
    <message>
        <source>Everyone sets a number on their soroban.</source>
        <translation>Alle stellen eine Zahl auf ihrem Soroban ein.</translation>
    </message>
    <message>
        <source>Tap a match to watch it</source>
        <translation>Partie zum Zuschauen antippen</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>Da: %1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>RoomKey</name>
    <message>
        <source>Join a room</source>
        <translation>Einem Raum beitreten</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>This machine is on no network.</source>
        <translation>Dieser Rechner ist in keinem Netz.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>Adresse: %1</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>Die Adresse als QR-Code</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.</source>
        <translation>Tippen Sie auf jedem Tablet auf die Raumtaste der Startseite, oder öffnen Sie diese Adresse im Browser. Tippen Sie dann auf die Bilder, wenn hier dieselben zu sehen sind.</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.</source>
        <translation>Tippen Sie auf jedem Tablet auf die Raumtaste der Startseite. Dann auf die Bilder, wenn hier dieselben zu sehen sind.</translation>
    </message>
    <message>
        <source>Tap Add devices. Each tablet joins once, and from then on finds the room by itself.</source>
        <translation>Tippen Sie auf Geräte hinzufügen. Jedes Tablet tritt einmal bei und findet den Raum danach von selbst.</translation>
    </message>
    <message>
        <source>The live view shows the class&apos;s devices that have joined the school&apos;s server.</source>
        <translation>Die Live-Ansicht zeigt die Geräte der Klasse, die dem Schulserver beigetreten sind.</translation>
    </message>
    <message>
        <source>A room needs the installed app on the board. Browsers then join it by opening the board&apos;s address.</source>
        <translation>Für einen Raum muss die App auf der Tafel installiert sein. Browser treten bei, indem sie die Adresse der Tafel öffnen.</translation>
    </message>
    <message>
        <source>This machine&apos;s policy allows no rooms.</source>
        <translation>Die Richtlinie dieses Rechners erlaubt keine Räume.</translation>
    </message>
    <message>
        <source>Open a room, and the tablets&apos; work comes here by itself. It needs no internet and no account.</source>
        <translation>Öffnen Sie einen Raum, und die Arbeit der Tablets kommt von selbst hierher. Ohne Internet und ohne Konto.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Tap a device to change its classes or to remove it.</source>
        <translation>Tippen Sie auf ein Gerät, um seine Klassen zu ändern oder es zu entfernen.</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Raum öffnen</translation>
    </message>
    <message>
        <source>Join a room as a teacher&apos;s device</source>
        <translation>Als Gerät einer Lehrkraft beitreten</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>Live-Ansicht</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Add devices</source>
        <translation>Geräte hinzufügen</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>Kein Gerät kommt?</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Einladungen</translation>
    </message>
    <message>
        <source>Only this class</source>
        <translation>Nur diese Klasse</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>Admit all: %1</source>
        <translation>Alle zulassen: %1</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Raum schließen</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Raum verlassen</translation>
    </message>
</context>
<context>
    <name>RoomSeat</name>
    <message>
        <source>Right answers</source>
        <translation>Richtige Antworten</translation>
    </message>
    <message>
        <source>You are aboard. Watch the board!</source>
        <translation>Du bist an Bord. Schau zur Tafel!</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>Schau zur Tafel!</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Schreibe die nächste Zeile.</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Tap a square to put a mirror there. Tap it again to turn it.</source>
        <translation>Tippe auf ein Feld für einen Spiegel. Tippe noch einmal, um ihn zu drehen.</translation>
    </message>
    <message>
        <source>Solved! Did anyone find another way?</source>
        <translation>Gelöst! Hat jemand einen anderen Weg?</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Alle lösen dasselbe Rätsel, jeder auf seine Art.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Beleuchte alle Kristalle.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Zeige %1</translation>
    </message>
    <message>
        <source>Your rival is coming. Wait here!</source>
        <translation>Dein Gegner kommt gleich. Warte hier!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
</context>
<context>
    <name>RoomShowMe</name>
    <message>
        <source>Sets and tables</source>
        <translation>Sätze und Reihen</translation>
    </message>
</context>
<context>
    <name>RoomTeams</name>
    <message>
        <source>%1 is first home!</source>
        <translation>%1 ist zuerst im Ziel!</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Gleichstand!</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>Teams: %1</translation>
    </message>
</context>
<context>
    <name>RoomTrain</name>
    <message>
        <source>A new class record!</source>
        <translation>Ein neuer Klassenrekord!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Was für eine Fahrt!</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list is empty. Give one pupil a line.</source>
        <translation>Die Liste ist leer. Schreiben Sie ein Kind in jede Zeile.</translation>
    </message>
    <message>
        <source>The list is larger than 5 MB. Export one class at a time.</source>
        <translation>Die Liste ist größer als 5 MB. Exportieren Sie jede Klasse einzeln.</translation>
    </message>
    <message>
        <source>The file is larger than 50 MB when unpacked. Save just the class&apos;s sheet as CSV.</source>
        <translation>Die Datei ist entpackt größer als 50 MB. Speichern Sie nur das Blatt der Klasse als CSV.</translation>
    </message>
    <message>
        <source>The list has more than 5,000 rows. Export one class at a time.</source>
        <translation>Die Liste hat mehr als 5.000 Zeilen. Exportieren Sie jede Klasse einzeln.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Save or download it again.</source>
        <translation>Die Datei ist beschädigt oder unvollständig. Speichern oder laden Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file is encrypted with a password. Save a copy without one, or paste the names.</source>
        <translation>Die Datei ist mit einem Passwort verschlüsselt. Speichern Sie eine Kopie ohne, oder fügen Sie die Namen ein.</translation>
    </message>
    <message>
        <source>No pupils&apos; names were found. Put them in a column headed &quot;Name&quot;, one pupil a row.</source>
        <translation>Es wurden keine Namen gefunden. Schreiben Sie sie in eine Spalte „Name“, ein Kind je Zeile.</translation>
    </message>
    <message>
        <source>Hidden in the sheet</source>
        <translation>Im Blatt ausgeblendet</translation>
    </message>
    <message>
        <source>On another sheet</source>
        <translation>Auf einem anderen Blatt</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Abgemeldet</translation>
    </message>
    <message>
        <source>Staff or parent</source>
        <translation>Personal oder Eltern</translation>
    </message>
    <message>
        <source>A test account</source>
        <translation>Ein Testkonto</translation>
    </message>
    <message>
        <source>A title or a total</source>
        <translation>Titel oder Summe</translation>
    </message>
    <message>
        <source>Listed already</source>
        <translation>Schon aufgeführt</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Kein Name</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Überschriften</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of given names, and “%2” of family names.</source>
        <translation>Vermutung: „%1“ ist die Spalte der Vornamen, „%2“ die der Nachnamen.</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of names.</source>
        <translation>Vermutung: „%1“ ist die Spalte der Namen.</translation>
    </message>
    <message>
        <source>The file was read as %1. Check the accents.</source>
        <translation>Die Datei wurde als %1 gelesen. Bitte die Umlaute prüfen.</translation>
    </message>
    <message>
        <source>The workbook&apos;s other sheets are too large to list in full.</source>
        <translation>Die anderen Blätter der Mappe sind zu groß, um sie ganz aufzulisten.</translation>
    </message>
    <message>
        <source>The list has staff or parents but no pupils. Export the pupils&apos; list.</source>
        <translation>Die Liste enthält Personal oder Eltern, aber keine Kinder. Exportieren Sie die Schülerliste.</translation>
    </message>
    <message>
        <source>Everyone on the list has left, or is in a hidden row.</source>
        <translation>Alle auf der Liste sind abgemeldet oder in ausgeblendeten Zeilen.</translation>
    </message>
    <message>
        <source>That column has no names. Choose another.</source>
        <translation>In dieser Spalte stehen keine Namen. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Keine Klasse</translation>
    </message>
    <message>
        <source>The text&apos;s encoding could not be told. Save it as CSV UTF-8 or .xlsx.</source>
        <translation>Die Kodierung des Texts ist unklar. Bitte als CSV UTF-8 oder .xlsx speichern.</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls).</source>
        <translation>Das ist eine alte Excel-Datei (.xls).</translation>
    </message>
    <message>
        <source>This is a binary Excel file (.xlsb).</source>
        <translation>Das ist eine binäre Excel-Datei (.xlsb).</translation>
    </message>
    <message>
        <source>This is an Apple Numbers or Pages file.</source>
        <translation>Das ist eine Datei von Apple Numbers oder Pages.</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>Das ist ein PDF.</translation>
    </message>
    <message>
        <source>This is a Word or other word-processor document.</source>
        <translation>Das ist ein Dokument aus Word oder einer anderen Textverarbeitung.</translation>
    </message>
    <message>
        <source>This is a presentation.</source>
        <translation>Das ist eine Präsentation.</translation>
    </message>
    <message>
        <source>This is a picture. Type the names, or export the list as CSV.</source>
        <translation>Das ist ein Bild. Tippen Sie die Namen ein, oder exportieren Sie die Liste als CSV.</translation>
    </message>
    <message>
        <source>This is a zip or other archive. Unpack it and choose the list inside.</source>
        <translation>Das ist ein Zip- oder anderes Archiv. Entpacken Sie es und wählen Sie die Liste darin.</translation>
    </message>
    <message>
        <source>This is a web page (HTML) or an XML file.</source>
        <translation>Das ist eine Webseite (HTML) oder eine XML-Datei.</translation>
    </message>
    <message>
        <source>This is a JSON file. Export the list as CSV.</source>
        <translation>Das ist eine JSON-Datei. Exportieren Sie die Liste als CSV.</translation>
    </message>
    <message>
        <source>This is a binary file, not a class list. Choose a CSV, text, .xlsx or .ods file.</source>
        <translation>Das ist eine Binärdatei, keine Klassenliste. Wählen Sie eine CSV-, Text-, .xlsx- oder .ods-Datei.</translation>
    </message>
    <message>
        <source>%1 Open it and save it as .xlsx or CSV.</source>
        <translation>%1 Öffnen Sie die Datei und speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>%1 Copy the names from it and paste them, or export the list as CSV.</source>
        <translation>%1 Kopieren Sie die Namen daraus und fügen Sie sie ein, oder exportieren Sie die Liste als CSV.</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation>„%1“ ist nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Choose the list inside it.</source>
        <translation>„%1“ ist ein Ordner. Wählen Sie die Liste darin.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed. Close it or remove it.</source>
        <translation>Zeile %1 öffnet ein Anführungszeichen, das nie geschlossen wird. Schließen oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>Letters of &quot;%1&quot; were lost when the list was saved. Export it again as CSV UTF-8 or .xlsx.</source>
        <translation>Beim Speichern gingen Buchstaben von „%1“ verloren. Exportieren Sie die Liste erneut als CSV UTF-8 oder .xlsx.</translation>
    </message>
</context>
<context>
    <name>RouteKeys</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Los</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Stations passed: %1 of 6. Passengers: %2. Distance: %3</source>
        <translation>Bahnhöfe: %1 von 6. Fahrgäste: %2. Strecke: %3</translation>
    </message>
</context>
<context>
    <name>RoutePlace</name>
    <message>
        <source>Moves: %1. Goal: %2</source>
        <translation>Schritte: %1. Ziel: %2</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>RunChart</name>
    <message>
        <source>Share won, after each duel</source>
        <translation>Anteil der Siege nach jedem Duell</translation>
    </message>
    <message>
        <source>Dashed: your chance</source>
        <translation>Gestrichelt: deine Chance</translation>
    </message>
</context>
<context>
    <name>RunResults</name>
    <message>
        <source>New high score!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Good run!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translation>Erreichte Welle</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Zurück zum Menü</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Guter Versuch!</translation>
    </message>
</context>
<context>
    <name>ScanWords</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>The first and last keys of a row, read aloud: &quot;1 to 5&quot;.</extracomment>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>School</name>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Leavers</source>
        <translation>Ehemalige</translation>
    </message>
</context>
<context>
    <name>ScoreColumn</name>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Rekord: %1</translation>
    </message>
</context>
<context>
    <name>SetKeys</name>
    <message>
        <source>Questions</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Sätze und Reihen</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Keep for everyone</source>
        <translation>Für alle behalten</translation>
    </message>
    <message>
        <source>Without the PIN, these settings last until the next pupil.</source>
        <translation>Ohne PIN gelten diese Einstellungen bis zum nächsten Kind.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN der Lehrkraft</translation>
    </message>
</context>
<context>
    <name>ShedScreen</name>
    <message>
        <source>Carriages: %1. Stations: %2.</source>
        <translation>Wagen: %1. Bahnhöfe: %2.</translation>
    </message>
    <message>
        <source>Your railway is complete!</source>
        <translation>Deine Eisenbahn ist fertig!</translation>
    </message>
    <message numerus="yes">
        <source>%n more fact(s) or level(s) to go</source>
        <translation>
            <numerusform>Noch %n Aufgabe oder Level</numerusform>
            <numerusform>Noch %n Aufgaben oder Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>Kostüme</translation>
    </message>
    <message>
        <source>No outfit</source>
        <translation>Kein Kostüm</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>Kostüm %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>SheetKeys</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>This device has no voice for %1, so nothing is read aloud. Install one in the system&apos;s settings.</source>
        <translation>Dieses Gerät hat keine Stimme für %1, daher wird nichts vorgelesen. Sie lässt sich in den Systemeinstellungen installieren.</translation>
    </message>
    <message>
        <source>This device has a class but no teacher&apos;s PIN, so the teacher&apos;s area is not locked. Choose one now.</source>
        <translation>Dieses Gerät hat eine Klasse, aber keine PIN, daher ist der Bereich der Lehrkraft nicht gesperrt. Wählen Sie jetzt eine.</translation>
    </message>
    <message>
        <source>This device has classes but no teacher&apos;s PIN, so it has no teacher&apos;s area. Set one in its policy.</source>
        <translation>Dieses Gerät hat Klassen, aber keine Lehrkraft-PIN und daher keinen Lehrkraftbereich. Legen Sie eine in seiner Richtlinie fest.</translation>
    </message>
    <message>
        <source>Swift AI&apos;s challenge</source>
        <translation>Duell: Flinke KI</translation>
    </message>
    <message>
        <source>Math Bot&apos;s challenge</source>
        <translation>Duell: Mathebot</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis %1</translation>
    </message>
</context>
<context>
    <name>ShowMeFrame</name>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>Antworten: %1 von %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Antworten zeigen</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>ShowMeNote</name>
    <message>
        <source>Yes, you had it!</source>
        <translation>Ja, du hattest es!</translation>
    </message>
    <message>
        <source>Not this time. The board shows why.</source>
        <translation>Diesmal nicht. Die Tafel zeigt, warum.</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>Schau zur Tafel!</translation>
    </message>
</context>
<context>
    <name>SketchKeys</name>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>To the tray</source>
        <translation>Zur Ablage</translation>
    </message>
</context>
<context>
    <name>SketchScreen</name>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Dieses Rätsel bleibt für die Klasse.</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Ablage</translation>
    </message>
</context>
<context>
    <name>Soroban</name>
    <message>
        <source>Soroban</source>
        <translation>Soroban</translation>
    </message>
    <message>
        <source>Slide the beads. Work any sum!</source>
        <translation>Schieb die Perlen. Rechne alles!</translation>
    </message>
</context>
<context>
    <name>SorobanLesson</name>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>Wo jedes Kind steht</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Entdecken</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Stellen</translation>
    </message>
    <message>
        <source>Show me: beads</source>
        <translation>Zeig mir: Perlen</translation>
    </message>
    <message>
        <source>Kyu practice</source>
        <translation>Kyu-Übung</translation>
    </message>
    <message>
        <source>Kyu paper</source>
        <translation>Kyu-Prüfung</translation>
    </message>
    <message>
        <source>Anzan</source>
        <translation>Anzan</translation>
    </message>
    <message>
        <source>Soroban: %1, %2</source>
        <translation>Soroban: %1, %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, passed</source>
        <translation>%1: %2 von %3 Punkten, bestanden</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, not yet passed</source>
        <translation>%1: %2 von %3 Punkten, noch nicht bestanden</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grad</translation>
    </message>
</context>
<context>
    <name>SpokenWords</name>
    <message>
        <source>what</source>
        <translation>wie viel</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>Klammer auf</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>Klammer zu</translation>
    </message>
    <message>
        <source>equation %1</source>
        <translation>Gleichung %1</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>minus</translation>
    </message>
    <message>
        <source>times</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>geteilt durch</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>ist gleich</translation>
    </message>
</context>
<context>
    <name>SpreadChart</name>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
</context>
<context>
    <name>Squad</name>
    <message>
        <source>Rock beats scissors!</source>
        <translation>Stein schlägt Schere!</translation>
    </message>
    <message>
        <source>Paper beats rock!</source>
        <translation>Papier schlägt Stein!</translation>
    </message>
    <message>
        <source>Scissors beat paper!</source>
        <translation>Schere schlägt Papier!</translation>
    </message>
    <message>
        <source>Unmoved at the back: %1, and one is the flag. Equal cases: %2.</source>
        <translation>Hinten unbewegt: %1, einer ist die Fahne. Gleiche Fälle: %2.</translation>
    </message>
    <message>
        <source>The flag is never in the front row. Equal cases: %1.</source>
        <translation>Die Fahne steht nie vorn. Gleiche Fälle: %1.</translation>
    </message>
    <message>
        <source>Squad RPS</source>
        <translation>Schnick-Schnack-Trupp</translation>
    </message>
    <message>
        <source>Duel, remember, find the flag</source>
        <translation>Kämpfen, merken, Flagge finden</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Warten auf %1.</translation>
    </message>
    <message>
        <source>The decoy blocks it!</source>
        <translation>Der Köder wehrt ab!</translation>
    </message>
    <message>
        <source>It&apos;s a trap!</source>
        <translation>Eine Falle!</translation>
    </message>
    <message>
        <source>The flag is found!</source>
        <translation>Die Flagge ist gefunden!</translation>
    </message>
    <message>
        <source>%1 attacks.</source>
        <translation>%1 greift an.</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>%1 zieht.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 hat keine Zeit mehr.</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1 wartet.</translation>
    </message>
    <message>
        <source>This is how it began.</source>
        <translation>So hat es angefangen.</translation>
    </message>
    <message>
        <source>Remember every weapon, your own too!</source>
        <translation>Merk dir alle Waffen, auch deine!</translation>
    </message>
    <message>
        <source>Remember Blue&apos;s weapons!</source>
        <translation>Merk dir die Waffen von Blau!</translation>
    </message>
    <message>
        <source>Tap where to put your flag, then your trap.</source>
        <translation>Tippe, wohin deine Flagge soll, dann deine Falle.</translation>
    </message>
    <message>
        <source>Tap a fighter to be your flag, then one to be your decoy.</source>
        <translation>Tippe auf eine Figur als Flagge, dann auf eine als Köder.</translation>
    </message>
    <message>
        <source>Pick again, in secret.</source>
        <translation>Wähle neu, ganz geheim.</translation>
    </message>
    <message>
        <source>Step to a marked square.</source>
        <translation>Zieh auf ein markiertes Feld.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1 ist dran.</translation>
    </message>
    <message>
        <source>Your move. Tap a fighter.</source>
        <translation>Du bist dran. Tippe auf eine Figur.</translation>
    </message>
    <message>
        <source>Blue is thinking.</source>
        <translation>Blau überlegt.</translation>
    </message>
    <message>
        <source>Then %1 wins, as the last to attack.</source>
        <translation>Dann gewinnt %1, wegen des letzten Angriffs.</translation>
    </message>
    <message>
        <source>With no attack it is a draw.</source>
        <translation>Ohne Angriff endet es unentschieden.</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>Nobody attacked in 40 moves.</source>
        <translation>In 40 Zügen hat niemand angegriffen.</translation>
    </message>
    <message>
        <source>%1&apos;s flag has fallen.</source>
        <translation>Die Flagge von %1 ist gefallen.</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>%1 kann nicht ziehen.</translation>
    </message>
    <message>
        <source>Nobody fell in 40 moves, and %1 attacked last.</source>
        <translation>In 40 Zügen fiel niemand, und %1 griff zuletzt an.</translation>
    </message>
    <message>
        <source>You win half of the ties.</source>
        <translation>Jedes zweite Remis gewinnst du.</translation>
    </message>
    <message>
        <source>You can see what this one is.</source>
        <translation>Du siehst, was diese Figur ist.</translation>
    </message>
    <message>
        <source>It picked again after a tie, so it could hold any of the 3.</source>
        <translation>Sie hat nach einem Remis neu gewählt und kann jede der 3 haben.</translation>
    </message>
    <message>
        <source>Blue&apos;s starting mix, without the fallen, leaves %1.</source>
        <translation>Von Blaus Startwaffen bleiben ohne die Gefallenen %1.</translation>
    </message>
    <message>
        <source>Rock ties with rock!</source>
        <translation>Stein gegen Stein!</translation>
    </message>
    <message>
        <source>Paper ties with paper!</source>
        <translation>Papier gegen Papier!</translation>
    </message>
    <message>
        <source>Scissors tie with scissors!</source>
        <translation>Schere gegen Schere!</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Noch %n Zug.</numerusform>
            <numerusform>Noch %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has moved, so it is no flag or trap. Hidden weapons: %1.</source>
        <translation>Sie hat gezogen, ist also weder Flagge noch Falle. Verdeckte Waffen: %1.</translation>
    </message>
</context>
<context>
    <name>SquadGame</name>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Chancen-Trainer</translation>
    </message>
</context>
<context>
    <name>SquadLesson</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>Erste Partie</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Squad RPS&apos;s ladder: %1 of %2 rivals</source>
        <translation>Leiter im Schnick-Schnack-Trupp: %1 von %2 Gegnern</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>Wo jedes Kind steht</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>Keine Fragen</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Chancen-Trainer</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>The coach&apos;s questions</source>
        <translation>Fragen des Trainers</translation>
    </message>
</context>
<context>
    <name>StarCeremony</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Sterne: %1 von 3</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Sterne: %1 von 3</translation>
    </message>
</context>
<context>
    <name>StepKey</name>
    <message>
        <source>%1: passed</source>
        <translation>%1: bestanden</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>StillRain</name>
    <message>
        <source>Symbols</source>
        <translation>Zeichen</translation>
    </message>
</context>
<context>
    <name>StopKeys</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Zeig’s!</translation>
    </message>
    <message>
        <source>Drive back</source>
        <translation>Zurückfahren</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>Weiterfahren</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Nothing is being saved: this browser does not let Numberyard store anything. Allow this site&apos;s data, and open it again. The games still work.</source>
        <translation>Es wird nichts gespeichert: Dieser Browser lässt Numberyard nichts ablegen. Erlauben Sie die Daten dieser Website und öffnen Sie sie erneut. Die Spiele funktionieren weiter.</translation>
    </message>
    <message>
        <source>Nothing is being saved: this browser&apos;s storage is full. Make some space before you close this page. The games still work.</source>
        <translation>Es wird nichts gespeichert: Der Speicher dieses Browsers ist voll. Schaffen Sie Platz, bevor Sie diese Seite schließen. Die Spiele funktionieren weiter.</translation>
    </message>
    <message>
        <source>This page came over plain HTTP, so it keeps no records and has no teacher&apos;s area. The games still work.</source>
        <translation>Diese Seite kam über unverschlüsseltes HTTP. Sie speichert daher nichts und hat keinen Bereich der Lehrkraft. Die Spiele funktionieren weiter.</translation>
    </message>
    <message>
        <source>This browser has not agreed to keep the records, and may clear them. Install Numberyard from the browser&apos;s menu, and back up often.</source>
        <translation>Dieser Browser hat nicht zugesagt, die Daten zu behalten, und kann sie löschen. Installieren Sie Numberyard über das Menü des Browsers und sichern Sie oft.</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>“%1” does not belong in a sum. Use digits, + and −.</source>
        <translation>„%1“ gehört nicht in eine Aufgabe. Nimm Ziffern, + und −.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>Das ist zu lang. Erlaubt ist %n Zeichen.</numerusform>
            <numerusform>Das ist zu lang. Erlaubt sind %n Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type only the part before the = sign.</source>
        <translation>Gib nur den Teil vor dem = ein.</translation>
    </message>
    <message>
        <source>Use whole numbers, with no decimal part.</source>
        <translation>Nimm ganze Zahlen, ohne Komma.</translation>
    </message>
    <message>
        <source>A + or − is missing in “%1”.</source>
        <translation>In „%1“ fehlt ein + oder −.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message numerus="yes">
        <source>A number is too long. The most is %n digits.</source>
        <translation>
            <numerusform>Eine Zahl ist zu lang. Es geht höchstens %n Ziffer.</numerusform>
            <numerusform>Eine Zahl ist zu lang. Es gehen höchstens %n Ziffern.</numerusform>
        </translation>
    </message>
    <message>
        <source>A soroban has no numbers below zero.</source>
        <translation>Ein Soroban hat keine Zahlen unter null.</translation>
    </message>
    <message>
        <source>A number is missing after the %1 sign.</source>
        <translation>Nach dem %1 fehlt eine Zahl.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n numbers.</source>
        <translation>
            <numerusform>Das ist zu lang. Es geht höchstens %n Zahl.</numerusform>
            <numerusform>Das ist zu lang. Es gehen höchstens %n Zahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That goes below zero, and a soroban stops at zero.</source>
        <translation>Das geht unter null, und ein Soroban endet bei null.</translation>
    </message>
    <message numerus="yes">
        <source>That needs %n rods, and this soroban has %1.</source>
        <translation>
            <numerusform>Das braucht %n Stab, und dieser Soroban hat %1.</numerusform>
            <numerusform>Das braucht %n Stäbe, und dieser Soroban hat %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>Gib zuerst eine Zahl ein.</translation>
    </message>
    <message>
        <source>Type a sum first, such as 99 + 8.</source>
        <translation>Gib zuerst eine Aufgabe ein, etwa 99 + 8.</translation>
    </message>
    <message>
        <source>Type just one number.</source>
        <translation>Gib nur eine Zahl ein.</translation>
    </message>
    <message>
        <source>That is one number. Go on with + or − and another.</source>
        <translation>Das ist eine Zahl. Mach mit + oder − und noch einer weiter.</translation>
    </message>
    <message>
        <source>Multiply or divide just two numbers, such as 37 × 6.</source>
        <translation>Nimm für mal oder geteilt nur zwei Zahlen, etwa 37 × 6.</translation>
    </message>
    <message>
        <source>The %1 sign needs a number on each side.</source>
        <translation>Das Zeichen %1 braucht auf jeder Seite eine Zahl.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>Durch 0 kann man nicht teilen.</translation>
    </message>
</context>
<context>
    <name>Swift AI</name>
    <message>
        <source>Even my shadow can&apos;t keep up!</source>
        <translation>Nicht mal mein Schatten kommt mit!</translation>
    </message>
    <message>
        <source>Zoom! That was me.</source>
        <translation>Wusch! Das war ich.</translation>
    </message>
    <message>
        <source>I polished my feet this morning.</source>
        <translation>Ich habe heute meine Füße poliert.</translation>
    </message>
    <message>
        <source>What a lovely view from the front!</source>
        <translation>Schöne Aussicht hier vorn!</translation>
    </message>
    <message>
        <source>And this is only my warm-up!</source>
        <translation>Und ich wärme mich erst auf!</translation>
    </message>
    <message>
        <source>I&apos;m saving my turbo for later.</source>
        <translation>Meinen Turbo spare ich mir auf.</translation>
    </message>
    <message>
        <source>Who put glue on my shoes?</source>
        <translation>Wer hat Kleber an meine Schuhe getan?</translation>
    </message>
    <message>
        <source>Champions love a comeback!</source>
        <translation>Champions lieben Aufholjagden!</translation>
    </message>
    <message>
        <source>It must be the wind. Yes, the wind.</source>
        <translation>Das liegt am Wind. Ja, am Wind.</translation>
    </message>
    <message>
        <source>Even I wobbled at first. Keep going!</source>
        <translation>Auch ich habe anfangs gewackelt. Weiter so!</translation>
    </message>
    <message>
        <source>Champion&apos;s tip: breathe, then tap.</source>
        <translation>Profitipp: erst atmen, dann tippen.</translation>
    </message>
    <message>
        <source>Use your fingers. I wish I had some!</source>
        <translation>Nimm deine Finger. Ich hätte gern welche!</translation>
    </message>
    <message>
        <source>Every try makes you stronger.</source>
        <translation>Jeder Versuch macht dich stärker.</translation>
    </message>
    <message>
        <source>Right first, fast later. You can do it!</source>
        <translation>Erst richtig, dann schnell. Du schaffst das!</translation>
    </message>
    <message>
        <source>Whoa! Did you borrow my batteries?</source>
        <translation>Wow! Hast du meine Batterien geborgt?</translation>
    </message>
    <message>
        <source>At last, a real rival!</source>
        <translation>Endlich ein echter Gegner!</translation>
    </message>
    <message>
        <source>You&apos;re as dazzling as my paintwork!</source>
        <translation>Du glänzt wie mein Lack!</translation>
    </message>
    <message>
        <source>Is there a rocket in that vest?</source>
        <translation>Steckt eine Rakete in dem Trikot?</translation>
    </message>
    <message>
        <source>Sign my fin after the race!</source>
        <translation>Signier nachher meine Flosse!</translation>
    </message>
    <message>
        <source>So that&apos;s what your back looks like!</source>
        <translation>So siehst du also von hinten aus!</translation>
    </message>
    <message>
        <source>Hey! What was that blur?</source>
        <translation>He! Was ist da vorbeigeflitzt?</translation>
    </message>
    <message>
        <source>I was only waving to my fans.</source>
        <translation>Ich habe nur meinen Fans gewinkt.</translation>
    </message>
    <message>
        <source>Whoosh! My fin is spinning!</source>
        <translation>Huiii! Meine Flosse dreht sich!</translation>
    </message>
    <message>
        <source>Nice move! Now watch mine.</source>
        <translation>Guter Zug! Jetzt sieh dir meinen an.</translation>
    </message>
    <message>
        <source>But I only blinked!</source>
        <translation>Ich habe doch nur geblinzelt!</translation>
    </message>
    <message>
        <source>Beep beep! Coming through!</source>
        <translation>Tut, tut! Platz da!</translation>
    </message>
    <message>
        <source>Turbo toes: on!</source>
        <translation>Turbozehen: an!</translation>
    </message>
    <message>
        <source>Wheee! I love this bit!</source>
        <translation>Juhuuu! Die Stelle liebe ich!</translation>
    </message>
    <message>
        <source>Quick, take my picture!</source>
        <translation>Schnell, mach ein Foto von mir!</translation>
    </message>
    <message>
        <source>Here comes the lightning!</source>
        <translation>Hier kommt der Blitz!</translation>
    </message>
    <message>
        <source>You again? Are there two of you?</source>
        <translation>Du schon wieder? Gibt es dich zweimal?</translation>
    </message>
    <message>
        <source>A whole lap? On ME?</source>
        <translation>Eine ganze Runde? Gegen MICH?</translation>
    </message>
    <message>
        <source>I&apos;m taking the scenic route.</source>
        <translation>Ich nehme die schöne Strecke.</translation>
    </message>
    <message>
        <source>Please don&apos;t tell my fan club.</source>
        <translation>Sag es bitte nicht meinem Fanclub.</translation>
    </message>
    <message>
        <source>All right. You&apos;re the fast one today.</source>
        <translation>Na gut. Heute bist du schneller.</translation>
    </message>
    <message>
        <source>Round and round and round you go!</source>
        <translation>Rund und rund und rundherum!</translation>
    </message>
    <message>
        <source>Turbo? Turbo! Wake up, turbo!</source>
        <translation>Turbo? Turbo! Wach auf, Turbo!</translation>
    </message>
    <message>
        <source>I think I&apos;m melting a bit.</source>
        <translation>Ich glaube, ich schmelze ein bisschen.</translation>
    </message>
    <message>
        <source>Wait for meee!</source>
        <translation>Warte auf miiich!</translation>
    </message>
    <message>
        <source>Emergency sparkle power!</source>
        <translation>Notfall-Glitzerkraft!</translation>
    </message>
    <message>
        <source>Does anyone know a short cut?</source>
        <translation>Kennt jemand eine Abkürzung?</translation>
    </message>
    <message>
        <source>Send me a postcard from the front!</source>
        <translation>Schick mir eine Karte von da vorn!</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Aufgabe %1 von %2</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Switch picture passwords off</source>
        <translation>Bildpasswörter ausschalten</translation>
    </message>
    <message>
        <source>A child signs in by tapping their own picture</source>
        <translation>Zum Anmelden tippt ein Kind sein Bild an</translation>
    </message>
    <message>
        <source>Switch picture passwords on</source>
        <translation>Bildpasswörter einschalten</translation>
    </message>
    <message>
        <source>Each child gets one. Their sign-in cards are under Print.</source>
        <translation>Jedes Kind bekommt eines. Die Anmeldekarten finden Sie unter Drucken.</translation>
    </message>
    <message>
        <source>Erase class</source>
        <translation>Klasse löschen</translation>
    </message>
    <message>
        <source>Goes on together</source>
        <translation>Bleibt zusammen</translation>
    </message>
    <message>
        <source>The class keeps its pupils and groups, under next year&apos;s name</source>
        <translation>Die Klasse behält Kinder und Gruppen, unter ihrem neuen Namen</translation>
    </message>
    <message>
        <source>Pupils move on</source>
        <translation>Kinder wechseln</translation>
    </message>
    <message>
        <source>The class keeps its name, and its pupils go to another</source>
        <translation>Die Klasse behält ihren Namen, die Kinder kommen in eine andere</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them</source>
        <translation>Ihre Daten bleiben, bis Sie sie löschen</translation>
    </message>
    <message>
        <source>Pupils who go on: %1 · Pupils who leave: %2</source>
        <translation>Kinder, die bleiben: %1 · Kinder, die gehen: %2</translation>
    </message>
    <message>
        <source>Two classes would be called %1. Change one of the marked rows first.</source>
        <translation>Zwei Klassen hießen dann %1. Ändern Sie zuerst eine der markierten Zeilen.</translation>
    </message>
    <message>
        <source>Every class that does not leave</source>
        <translation>Jede Klasse, die nicht abgeht</translation>
    </message>
    <message>
        <source>New school year</source>
        <translation>Neues Schuljahr</translation>
    </message>
    <message>
        <source>The new year has begun</source>
        <translation>Das neue Schuljahr hat begonnen</translation>
    </message>
    <message>
        <source>Import the new year&apos;s lists to add those who join.</source>
        <translation>Importieren Sie die neuen Listen, um neue Kinder hinzuzufügen.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Next year its pupils are in</source>
        <translation>Nächstes Jahr in</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Keine Klasse</translation>
    </message>
    <message>
        <source>This class and %1 would both be called %2</source>
        <translation>Diese Klasse und %1 hießen dann beide %2</translation>
    </message>
    <message>
        <source>This class stays %2, which %1 would be called too</source>
        <translation>Diese Klasse bleibt %2, und so hieße auch %1</translation>
    </message>
    <message>
        <source>With the pupils of %1</source>
        <translation>Mit den Kindern aus %1</translation>
    </message>
    <message>
        <source>Name for next year</source>
        <translation>Name im nächsten Jahr</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>Erase all who have left?</source>
        <translation>Alle Ehemaligen löschen?</translation>
    </message>
    <message numerus="yes">
        <source>The class, its %n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>Die Klasse, ihr Kind und alle Antworten werden endgültig gelöscht, auch aus den Sicherungen auf diesem Gerät.</numerusform>
            <numerusform>Die Klasse, ihre %n Kinder und alle Antworten werden endgültig gelöscht, auch aus den Sicherungen auf diesem Gerät.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>%n Kind und alle seine Antworten werden endgültig gelöscht, auch aus den Sicherungen auf diesem Gerät.</numerusform>
            <numerusform>%n Kinder und alle ihre Antworten werden endgültig gelöscht, auch aus den Sicherungen auf diesem Gerät.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n answer(s))</source>
        <translation>
            <numerusform>%1 (%n Antwort)</numerusform>
            <numerusform>%1 (%n Antworten)</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What is in doubt</source>
        <translation>Was unklar ist</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>%1, now %2?</source>
        <translation>%1, jetzt %2?</translation>
    </message>
    <message>
        <source>In %1 and in %2</source>
        <translation>In %1 und in %2</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>A merge does not bring back those who have left, or whose merge was undone. They are under Leavers.</source>
        <translation>Das Zusammenführen holt niemanden zurück, der gegangen ist oder dessen Übernahme rückgängig gemacht wurde. Diese Kinder stehen unter Ehemalige.</translation>
    </message>
    <message>
        <source>One child</source>
        <translation>Ein Kind</translation>
    </message>
    <message>
        <source>Now called %1</source>
        <translation>Heißt jetzt %1</translation>
    </message>
    <message>
        <source>Join their records</source>
        <translation>Ihre Daten verbinden</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>Getrennt lassen</translation>
    </message>
    <message>
        <source>As another device may have meant</source>
        <translation>Wie es ein anderes Gerät vielleicht meinte</translation>
    </message>
    <message>
        <source>Each name becomes one pupil. Where a name has changed, or may belong to two children, you will still be asked.</source>
        <translation>Aus jedem Namen wird ein Kind. Wo ein Name sich geändert hat oder zu zwei Kindern gehören kann, werden Sie weiter gefragt.</translation>
    </message>
    <message>
        <source>Who is really two children?</source>
        <translation>Hinter wem stecken zwei Kinder?</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Verbinden rückgängig machen</translation>
    </message>
    <message>
        <source>Only the later work, as a second child in that class</source>
        <translation>Nur die spätere Arbeit, als zweites Kind in dieser Klasse</translation>
    </message>
    <message>
        <source>Which work is the other child&apos;s?</source>
        <translation>Welche Arbeit gehört dem anderen Kind?</translation>
    </message>
    <message>
        <source>Two children</source>
        <translation>Zwei Kinder</translation>
    </message>
    <message>
        <source>%1: erased elsewhere?</source>
        <translation>%1: anderswo gelöscht?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Join all?</source>
        <translation>Alle verbinden?</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Merged: %1 and %2.</source>
        <translation>Zusammengeführt: %1 und %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n new pupil(s)</source>
        <translation>
            <numerusform>%n neues Kind</numerusform>
            <numerusform>%n neue Kinder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answer(s)</source>
        <translation>
            <numerusform>%n neue Antwort</numerusform>
            <numerusform>%n neue Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>The pictures that this child taps, in order, to sign in.</source>
        <translation>Die Bilder, die dieses Kind zum Anmelden der Reihe nach antippt.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Hilfen</translation>
    </message>
    <message>
        <source>What every game does differently for this child.</source>
        <translation>Was jedes Spiel für dieses Kind anders macht.</translation>
    </message>
    <message>
        <source>Import a class list from a file or by pasting, or type the names one by one.</source>
        <translation>Importieren Sie eine Klassenliste aus einer Datei oder durch Einfügen, oder tippen Sie die Namen einzeln ein.</translation>
    </message>
    <message>
        <source>Tap a cell to put a child in this group or take them out. Tap its name to rename or remove it.</source>
        <translation>Tippen Sie auf ein Feld, um ein Kind ein- oder auszutragen, oder auf den Namen der Gruppe, um sie umzubenennen oder zu entfernen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Its assignments go with it. Its pupils stay in the class.</source>
        <translation>Ihre Aufträge entfallen. Die Kinder bleiben in der Klasse.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Geben Sie einen Namen ein.</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>Eine andere Gruppe heißt schon so.</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>Name der Gruppe</translation>
    </message>
    <message>
        <source>Add a class first, for them to come back to.</source>
        <translation>Legen Sie zuerst eine Klasse für die Rückkehr an.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Joining: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Moving: %1</source>
        <translation>Wechseln: %1</translation>
    </message>
    <message>
        <source>Leaving: %1</source>
        <translation>Gehen: %1</translation>
    </message>
    <message>
        <source>Not on the list: %1</source>
        <translation>Nicht auf der Liste: %1</translation>
    </message>
    <message>
        <source>Rows left out: %1</source>
        <translation>Ausgelassene Zeilen: %1</translation>
    </message>
    <message>
        <source>Already here: %1</source>
        <translation>Schon da: %1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>Nicht auf der Liste</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>Schon da</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Vorname</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was passiert</translation>
    </message>
    <message>
        <source>Comes from %1</source>
        <translation>Kommt aus %1</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Tap if it is the child who was in %1</source>
        <translation>Tippen, wenn es das Kind aus %1 ist</translation>
    </message>
    <message>
        <source>Going by the name. Tap if it is another child</source>
        <translation>Dem Namen nach. Tippen, wenn es ein anderes Kind ist</translation>
    </message>
    <message>
        <source>Leaves the school</source>
        <translation>Verlässt die Schule</translation>
    </message>
    <message>
        <source>Stays in the class</source>
        <translation>Bleibt in der Klasse</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Abgemeldet</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Change the curriculum</source>
        <translation>Lehrplan ändern</translation>
    </message>
    <message>
        <source>Some answers are still on their way to this device. Try again in a moment.</source>
        <translation>Einige Antworten sind noch auf dem Weg zu diesem Gerät. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Only the head can do that, or a device that has all the school&apos;s classes.</source>
        <translation>Das kann nur die Schulleitung oder ein Gerät, das alle Klassen der Schule hat.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Given name of the next pupil</source>
        <translation>Vorname des nächsten Kindes</translation>
    </message>
    <message>
        <source>Family name, if you want it</source>
        <translation>Nachname, wenn Sie möchten</translation>
    </message>
    <message>
        <source>Their name, answers and games go for good, from the backups on this device too. Other devices forget them when they are next in the room, or merge.</source>
        <translation>Name, Antworten und Spiele werden endgültig gelöscht, auch aus den Sicherungen auf diesem Gerät. Andere Geräte vergessen das Kind beim nächsten Abgleich.</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>So heißt schon eine andere Klasse.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Von Ihnen ausgelassen</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Zurückgeholt</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Jede Klasse</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>CSV, text, .xlsx or .ods</source>
        <translation>CSV, Text, .xlsx oder .ods</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Names that you have copied</source>
        <translation>Namen, die Sie kopiert haben</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Klassenliste importieren</translation>
    </message>
    <message>
        <source>The clipboard is empty. Copy the names first.</source>
        <translation>Die Zwischenablage ist leer. Kopieren Sie zuerst die Namen.</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>Niemand geht</translation>
    </message>
    <message>
        <source>Those who are not on the list stay in their classes</source>
        <translation>Wer nicht auf der Liste steht, bleibt in seiner Klasse</translation>
    </message>
    <message>
        <source>Leaving these classes: %1</source>
        <translation>Abgänge aus diesen Klassen: %1</translation>
    </message>
    <message>
        <source>All who are in one of the list&apos;s classes, and not on it</source>
        <translation>Alle, die in einer Klasse der Liste sind, aber nicht darauf stehen</translation>
    </message>
    <message>
        <source>Leaving any class: %1</source>
        <translation>Abgänge aus allen Klassen: %1</translation>
    </message>
    <message>
        <source>All who are not on it. Choose this only if it lists the whole school.</source>
        <translation>Alle, die nicht darauf stehen. Nur wählen, wenn die Liste die ganze Schule umfasst.</translation>
    </message>
    <message>
        <source>Have those who are not on the list left?</source>
        <translation>Sind die Kinder gegangen, die nicht auf der Liste stehen?</translation>
    </message>
    <message>
        <source>Family names are in</source>
        <translation>Nachnamen stehen in</translation>
    </message>
    <message>
        <source>Given names are in</source>
        <translation>Vornamen stehen in</translation>
    </message>
    <message>
        <source>Classes are in</source>
        <translation>Die Klassen stehen in</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>Kodierung der Datei</translation>
    </message>
    <message>
        <source>This row has nothing in the column of names.</source>
        <translation>In dieser Zeile ist die Spalte der Namen leer.</translation>
    </message>
    <message>
        <source>Everyone, as one class</source>
        <translation>Alle als eine Klasse</translation>
    </message>
    <message>
        <source>Which class from the list?</source>
        <translation>Welche Klasse aus der Liste?</translation>
    </message>
    <message>
        <source>Into which class?</source>
        <translation>In welche Klasse?</translation>
    </message>
    <message>
        <source>Have these pupils left?</source>
        <translation>Sind diese Kinder gegangen?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Move these pupils?</source>
        <translation>Diese Kinder verschieben?</translation>
    </message>
    <message>
        <source>Move and import</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>The list is imported</source>
        <translation>Die Liste ist importiert</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Klassen: %1</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Nichts wurde importiert</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>And %1 more, which the preview shows.</source>
        <translation>Und %1 weitere, siehe Vorschau.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>Abgänge aus %1</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them.</source>
        <translation>Ihre Daten bleiben, bis Sie sie löschen.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>%n Kind hinzugefügt.</numerusform>
            <numerusform>%n Kinder hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) changed class.</source>
        <translation>
            <numerusform>%n Kind hat die Klasse gewechselt.</numerusform>
            <numerusform>%n Kinder haben die Klasse gewechselt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) had been added before.</source>
        <translation>
            <numerusform>%n Kind war schon da.</numerusform>
            <numerusform>%n Kinder waren schon da.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) left.</source>
        <translation>
            <numerusform>%n Kind ist gegangen.</numerusform>
            <numerusform>%n Kinder sind gegangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n may have been here already: decide under Move data.</source>
        <translation>
            <numerusform>%n war vielleicht schon da: Entscheiden Sie unter „Daten“.</numerusform>
            <numerusform>%n waren vielleicht schon da: Entscheiden Sie unter „Daten“.</numerusform>
        </translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Keine Spalte</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Add a class first. Then choose here which games it sees.</source>
        <translation>Legen Sie zuerst eine Klasse an. Dann wählen Sie hier, welche Spiele sie sieht.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Die ganze Linie</translation>
    </message>
    <message>
        <source>Keep one game</source>
        <translation>Ein Spiel muss bleiben</translation>
    </message>
    <message>
        <source>A class needs at least one game to play.</source>
        <translation>Eine Klasse braucht mindestens ein Spiel.</translation>
    </message>
    <message>
        <source>Pace of the race</source>
        <translation>Tempo des Rennens</translation>
    </message>
    <message>
        <source>Each pupil chooses</source>
        <translation>Jedes Kind wählt</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Anmeldekarten</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Urkunden</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Hausaufgabenkarten</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>No right answers between these dates</source>
        <translation>Keine richtigen Antworten in diesem Zeitraum</translation>
    </message>
    <message>
        <source>Right answers: %1 · Days of practice: %2</source>
        <translation>Richtige Antworten: %1 · Übungstage: %2</translation>
    </message>
    <message>
        <source>Getting none: %1</source>
        <translation>Ohne Urkunde: %1</translation>
    </message>
    <message>
        <source>Getting one: %1</source>
        <translation>Mit Urkunde: %1</translation>
    </message>
    <message>
        <source>None of these pupils has a right answer between these dates.</source>
        <translation>Keines dieser Kinder hat in diesem Zeitraum eine richtige Antwort.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>This pupil has not played yet.</source>
        <translation>Dieses Kind hat noch nicht gespielt.</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>Zu üben</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>Häufigste Fehler</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Main topic</source>
        <translation>Hauptthema</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer given</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>There are no answers here.</source>
        <translation>Hier gibt es keine Antworten.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>Keine Uhren</translation>
    </message>
    <message>
        <source>Rivals move only when this pupil answers</source>
        <translation>Gegner ziehen nur bei einer Antwort</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Ruhiger Modus</translation>
    </message>
    <message>
        <source>No shakes, flashes or cracks</source>
        <translation>Kein Wackeln, Blitzen oder Splittern</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Große Schrift</translation>
    </message>
    <message>
        <source>Words are a fifth larger</source>
        <translation>Wörter sind um ein Fünftel größer</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Black type and outlines</source>
        <translation>Schwarze Schrift und Umrisse</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Questions and hints are spoken</source>
        <translation>Aufgaben und Tipps werden gesprochen</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Ein Taster</translation>
    </message>
    <message>
        <source>A ring moves over the keys, and a press chooses</source>
        <translation>Ein Ring wandert über die Tasten, ein Druck wählt</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Linkshändig</translation>
    </message>
    <message>
        <source>Keys move to the left side</source>
        <translation>Die Tasten wechseln nach links</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Swap with a classmate</source>
        <translation>Mit einem anderen Kind tauschen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Has left the school</source>
        <translation>Hat die Schule verlassen</translation>
    </message>
    <message>
        <source>Move to which class?</source>
        <translation>In welche Klasse?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>Woche vom %1</translation>
    </message>
    <message>
        <source>Open a round to give it to the pupil who played it.</source>
        <translation>Öffnen Sie eine Runde, um sie dem Kind zu geben, das sie gespielt hat.</translation>
    </message>
    <message>
        <source>On the railway at: %1</source>
        <translation>Mit der Eisenbahn bei: %1</translation>
    </message>
    <message>
        <source>Who really played it?</source>
        <translation>Wer hat wirklich gespielt?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Seite für Eltern</translation>
    </message>
    <message>
        <source>last 4 weeks</source>
        <translation>letzte 4 Wochen</translation>
    </message>
    <message>
        <source>%1 untimed</source>
        <translation>%1 ohne Zeitlimit</translation>
    </message>
    <message>
        <source>out of 25, oldest first</source>
        <translation>von 25, älteste zuerst</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Stuck is days on one topic with little right. Slipping is missing what was known. Guessing is many wrong answers with no time to think.</source>
        <translation>Hängt fest: tagelang ein Thema mit wenig Erfolg. Lässt nach: Fehler bei schon Gekonntem. Rät: viele falsche Antworten ohne Zeit zum Denken.</translation>
    </message>
    <message>
        <source>What shows it</source>
        <translation>Woran man es sieht</translation>
    </message>
    <message>
        <source>These pupils have left. Their records are under Class.</source>
        <translation>Diese Kinder sind abgemeldet. Ihre Daten stehen unter Klasse.</translation>
    </message>
    <message>
        <source>Nobody has played yet. Once they have, this page names the children who need you.</source>
        <translation>Noch hat niemand gespielt. Danach nennt diese Seite die Kinder, die Sie brauchen.</translation>
    </message>
    <message>
        <source>Nobody is stuck, slipping, guessing or missing practice</source>
        <translation>Niemand hängt fest, lässt nach, rät oder übt zu wenig</translation>
    </message>
    <message>
        <source>Children who need you</source>
        <translation>Kinder, die Sie brauchen</translation>
    </message>
    <message>
        <source>Groups that share a slip</source>
        <translation>Gruppen mit gleichem Fehler</translation>
    </message>
    <message>
        <source>Same slip</source>
        <translation>Gleicher Fehler</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>Zu wiederholen</translation>
    </message>
    <message>
        <source>Wrong or slow</source>
        <translation>Falsch oder langsam</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n Kind</numerusform>
            <numerusform>%n Kinder</numerusform>
        </translation>
    </message>
    <message>
        <source>last 7 days</source>
        <translation>letzte 7 Tage</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer.</source>
        <translation>Die Kinder mit mindestens einer Antwort.</translation>
    </message>
    <message>
        <source>Played, %1</source>
        <translation>Gespielt, %1</translation>
    </message>
    <message>
        <source>for each who played</source>
        <translation>je Kind, das spielte</translation>
    </message>
    <message>
        <source>of those due today</source>
        <translation>von den heute fälligen</translation>
    </message>
    <message>
        <source>Whose answers?</source>
        <translation>Wessen Antworten?</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>Diese Tabelle</translation>
    </message>
    <message>
        <source>As it is filtered and sorted</source>
        <translation>So wie gefiltert und sortiert</translation>
    </message>
    <message>
        <source>Every topic and fact</source>
        <translation>Alle Themen und Aufgaben</translation>
    </message>
    <message>
        <source>How each of these pupils stands now</source>
        <translation>Wo jedes dieser Kinder jetzt steht</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Alle Antworten</translation>
    </message>
    <message>
        <source>All that these pupils have ever given</source>
        <translation>Alle, die diese Kinder je gegeben haben</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Braucht Sie</translation>
    </message>
    <message>
        <source>What Today says, from the last three weeks.</source>
        <translation>Was „Heute“ aus den letzten drei Wochen schließt.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Seiten für Eltern</translation>
    </message>
    <message>
        <source>This is hidden from the class. Tick it under Games.</source>
        <translation>Das sieht die Klasse nicht. Haken Sie es unter Spiele ab.</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>Im Plan</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>On each of those days</source>
        <translation>An jedem dieser Tage</translation>
    </message>
    <message>
        <source>Once, on any of those days</source>
        <translation>Einmal, an einem dieser Tage</translation>
    </message>
    <message>
        <source>Some pupils…</source>
        <translation>Einzelne Kinder…</translation>
    </message>
    <message>
        <source>Every school day</source>
        <translation>Jeder Schultag</translation>
    </message>
    <message>
        <source>Still has an erased pupil</source>
        <translation>Hat noch ein gelöschtes Kind</translation>
    </message>
    <message>
        <source>Has changes of its own: merge its backup</source>
        <translation>Hat eigene Änderungen: Sicherung zusammenführen</translation>
    </message>
    <message>
        <source>Here, and collected</source>
        <translation>Da und eingesammelt</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>Last here %1</source>
        <translation>Zuletzt da: %1</translation>
    </message>
    <message>
        <source>Teacher&apos;s: %1</source>
        <translation>Lehrkraft: %1</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Admit as a teacher&apos;s device</source>
        <translation>Als Gerät einer Lehrkraft zulassen</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Zulassen</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Abweisen</translation>
    </message>
    <message>
        <source>A teacher&apos;s device</source>
        <translation>Gerät einer Lehrkraft</translation>
    </message>
    <message>
        <source>A pupil&apos;s device</source>
        <translation>Gerät für Kinder</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>It is refused from now on, and forgets the school&apos;s records when it next calls. Any work on it that has not been collected goes too.</source>
        <translation>Es wird ab jetzt abgewiesen und vergisst die Daten der Schule, sobald es sich meldet. Nicht eingesammelte Arbeit geht dabei verloren.</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Einladungen</translation>
    </message>
    <message>
        <source>Save an invitation</source>
        <translation>Einladung speichern</translation>
    </message>
    <message>
        <source>A policy file that joins a tablet</source>
        <translation>Eine Richtliniendatei, die ein Tablet verbindet</translation>
    </message>
    <message>
        <source>Withdraw them all</source>
        <translation>Alle zurückziehen</translation>
    </message>
    <message>
        <source>Devices that have joined stay</source>
        <translation>Verbundene Geräte bleiben</translation>
    </message>
    <message>
        <source>Invitations withdrawn: %1.</source>
        <translation>Zurückgezogene Einladungen: %1.</translation>
    </message>
    <message>
        <source>For two weeks, any device with this line in its policy joins by itself.</source>
        <translation>Zwei Wochen lang verbindet sich jedes Gerät von selbst, das diese Zeile in seiner Richtlinie hat.</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>Kein Gerät kommt?</translation>
    </message>
    <message>
        <source>Some Wi-Fi keeps devices apart. Then connect the board by cable, put all on one hotspot, join them to the school&apos;s server, or carry backup files.</source>
        <translation>Manches WLAN trennt Geräte voneinander. Schließen Sie dann die Tafel per Kabel an, nutzen Sie einen gemeinsamen Hotspot, den Server der Schule oder Sicherungsdateien.</translation>
    </message>
    <message>
        <source>Close the room?</source>
        <translation>Raum schließen?</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Raum verlassen?</translation>
    </message>
    <message>
        <source>Devices keep their work, and bring it when the room opens again.</source>
        <translation>Die Geräte behalten ihre Arbeit und bringen sie, wenn der Raum wieder öffnet.</translation>
    </message>
    <message>
        <source>This device keeps its records, and no longer sends or gets any.</source>
        <translation>Dieses Gerät behält seine Daten und sendet oder empfängt keine mehr.</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Raum schließen</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Raum verlassen</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>Gewählt: %1</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>%1, mastered</source>
        <translation>%1, beherrscht</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <extracomment>A baseline and a later figure. The arrow points along the line of reading.</extracomment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1, by week</source>
        <translation>%1, je Woche</translation>
    </message>
    <message>
        <source>There are no pupils here yet. Add them under Pupils.</source>
        <translation>Hier sind noch keine Kinder. Fügen Sie sie unter Kinder hinzu.</translation>
    </message>
    <message>
        <source>Nobody is in this group yet. Tick them under Pupils.</source>
        <translation>In dieser Gruppe ist noch niemand. Haken Sie unter Kinder Namen an.</translation>
    </message>
    <message>
        <source>Reading the records…</source>
        <translation>Daten werden gelesen…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Ganze Klasse</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>Zugewiesen</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>%1 zuweisen</translation>
    </message>
    <message>
        <source>Show me asks everyone at once, on their own devices. Open the room first, under Room.</source>
        <translation>„Zeig es mir“ fragt alle zugleich, auf ihren eigenen Geräten. Öffnen Sie zuerst den Raum, unter Raum.</translation>
    </message>
    <message>
        <source>What they are working on</source>
        <translation>Woran sie arbeiten</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Beherrscht</translation>
    </message>
    <message>
        <source>It now has a long run of right answers, or nine in ten of its facts are known.</source>
        <translation>Es gibt jetzt eine lange Serie richtiger Antworten, oder neun von zehn Aufgaben sitzen.</translation>
    </message>
    <message>
        <source>9/12 is facts fluent</source>
        <translation>9/12: Aufgaben flüssig</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>Wie %1</translation>
    </message>
    <message>
        <source>Questions of this kind.</source>
        <translation>Fragen dieser Art.</translation>
    </message>
    <message>
        <source>The figure is how many of its facts are fluent.</source>
        <translation>Die Zahl sagt, wie viele Aufgaben davon flüssig sind.</translation>
    </message>
    <message>
        <source>How many in this row are fluent.</source>
        <translation>Wie viele in dieser Zeile flüssig sind.</translation>
    </message>
    <message>
        <source>Fluent, of %1</source>
        <translation>Flüssig, von %1</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>Letzte 4 Wochen</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>Letzte 12 Wochen</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>Letzte 12 Monate</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>Anderer Zeitraum…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>From which day?</source>
        <translation>Ab welchem Tag?</translation>
    </message>
    <message>
        <source>Until which day?</source>
        <translation>Bis zu welchem Tag?</translation>
    </message>
    <message>
        <source>%1 sat two</source>
        <translation>%1 mit zwei Tests</translation>
    </message>
    <message>
        <source>Whole school</source>
        <translation>Ganze Schule</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Für die Schulleitung</translation>
    </message>
    <message>
        <source>on the same topics</source>
        <translation>bei gleichen Themen</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>Jahrgang %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer. The other figures are their means.</source>
        <translation>Die Kinder mit mindestens einer Antwort. Die anderen Werte sind ihr Mittel.</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Minuten je Kind</translation>
    </message>
    <message>
        <source>The first answers to each topic, beside the last answers to the same topics.</source>
        <translation>Die ersten Antworten je Thema, neben den letzten zu denselben Themen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>This class has no groups. Make them under Pupils.</source>
        <translation>Diese Klasse hat keine Gruppen. Legen Sie sie unter Kinder an.</translation>
    </message>
    <message>
        <source>With help, %1 of %2.</source>
        <translation>Mit Hilfe %1 von %2.</translation>
    </message>
    <message>
        <source>%1: questions like %2</source>
        <translation>%1: Aufgaben wie %2</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>Die Lösung ist %1</translation>
    </message>
    <message>
        <source>%1 instead of %2, for “%3”</source>
        <translation>%1 statt %2 bei „%3“</translation>
    </message>
    <message>
        <source>%1, for “%2”</source>
        <translation>%1 bei „%2“</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), such as %1</source>
        <translation>
            <numerusform>%n-mal, etwa %1</numerusform>
            <numerusform>%n-mal, etwa %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Noch nicht begonnen</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Rät</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Hängt fest</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>Lässt nach</translation>
    </message>
    <message>
        <source>Not practising</source>
        <translation>Übt nicht</translation>
    </message>
    <message>
        <source>%1 of %2 answers since %3 were wrong and too quick to be thought out.</source>
        <translation>%1 von %2 Antworten seit %3 waren falsch und zu schnell, um überlegt zu sein.</translation>
    </message>
    <message numerus="yes">
        <source>%1 right over %n day(s) of trying, since %2.</source>
        <translation>
            <numerusform>%1 richtig an %n Übungstag, seit %2</numerusform>
            <numerusform>%1 richtig an %n Übungstagen, seit %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 right since %2, on topics that were %3 right before.</source>
        <translation>%1 richtig seit %2, bei Themen mit zuvor %3.</translation>
    </message>
    <message>
        <source>Has never played.</source>
        <translation>Hat noch nie gespielt.</translation>
    </message>
    <message numerus="yes">
        <source>Last played on %1. The class has played on %n day(s) since.</source>
        <translation>
            <numerusform>Zuletzt am %1 gespielt. Die Klasse hat seitdem an %n Tag gespielt.</numerusform>
            <numerusform>Zuletzt am %1 gespielt. Die Klasse hat seitdem an %n Tagen gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>Dieser Ordner ist leer.</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>In diesem Ordner sind keine Ordner.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Wie letzte Woche</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Code %1</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>Kommt noch</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Nothing is planned for this week, so Go takes each child along their own railway.</source>
        <translation>Für diese Woche ist nichts geplant, also führt Los jedes Kind auf seiner eigenen Eisenbahn weiter.</translation>
    </message>
    <message>
        <source>How many had reached the target by then, of those that it is for.</source>
        <translation>Wie viele von denen, für die er gilt, das Ziel bis dahin erreicht hatten.</translation>
    </message>
    <message>
        <source>On the home screen, for when a child has no assignment left</source>
        <translation>Auf der Startseite, wenn ein Kind keinen Auftrag mehr hat</translation>
    </message>
    <message>
        <source>This lesson is not on this device.</source>
        <translation>Diese Stunde ist nicht auf diesem Gerät.</translation>
    </message>
    <message numerus="yes">
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>%n richtige Antwort</numerusform>
            <numerusform>%n richtige Antworten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>%n Antwort</numerusform>
            <numerusform>%n Antworten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper, handed in</source>
        <translation>Der Bogen, abgegeben</translation>
    </message>
    <message>
        <source>%1 each day</source>
        <translation>%1 pro Tag</translation>
    </message>
    <message>
        <source>Curriculum codes</source>
        <translation>Lehrplancodes</translation>
    </message>
    <message>
        <source>Cover teacher&apos;s PIN</source>
        <translation>Vertretungs-PIN</translation>
    </message>
    <message>
        <source>Set. It runs the plan on this device, and can change nothing.</source>
        <translation>Festgelegt. Damit lässt sich auf diesem Gerät der Plan nutzen, aber nichts ändern.</translation>
    </message>
    <message>
        <source>Not set. It would run the plan on this device, and change nothing.</source>
        <translation>Nicht festgelegt. Damit ließe sich auf diesem Gerät der Plan nutzen, aber nichts ändern.</translation>
    </message>
    <message>
        <source>Move every class up, and see it all first</source>
        <translation>Alle Klassen versetzen, mit Vorschau</translation>
    </message>
    <message>
        <source>The whole school</source>
        <translation>Die ganze Schule</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Andere wählen</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s own PIN first.</source>
        <translation>Wählen Sie zuerst die PIN der Lehrkraft.</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1, Anfang</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Keine Karte</translation>
    </message>
    <message>
        <source>Has a card</source>
        <translation>Hat eine Karte</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Withdraw the card of %1?</source>
        <translation>Die Karte von %1 zurückziehen?</translation>
    </message>
    <message>
        <source>It stops working as soon as the server hears of it. Their work is kept, and you can print a new card.</source>
        <translation>Sie funktioniert nicht mehr, sobald der Server davon erfährt. Die Arbeit des Kindes bleibt erhalten, und Sie können eine neue Karte drucken.</translation>
    </message>
    <message>
        <source>Cards are for pupils who are in a class, on the school&apos;s server.</source>
        <translation>Karten gibt es für Kinder, die auf dem Schulserver in einer Klasse sind.</translation>
    </message>
    <message>
        <source>New cards for all: %1</source>
        <translation>Neue Karten für alle: %1</translation>
    </message>
    <message>
        <source>The old ones stop working</source>
        <translation>Die alten funktionieren dann nicht mehr</translation>
    </message>
    <message>
        <source>Only those with no card: %1</source>
        <translation>Nur die ohne Karte: %1</translation>
    </message>
</context>
<context>
    <name>TeamResults</name>
    <message>
        <source>A new class record!</source>
        <translation>Neuer Klassenrekord!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Was für eine Reise!</translation>
    </message>
    <message>
        <source>Everyone is home!</source>
        <translation>Alle sind im Ziel!</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Richtige Antworten</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Klassenrekord</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Anderes Rennen wählen</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Noch mal</translation>
    </message>
</context>
<context>
    <name>TeamScreen</name>
    <message>
        <source>Right answers</source>
        <translation>Richtige Antworten</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Klassenrekord</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Noch übrig</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Bahn %1</translation>
    </message>
</context>
<context>
    <name>TiePad</name>
    <message>
        <source>A tie! Pick again.</source>
        <translation>Gleichstand! Wähle noch mal.</translation>
    </message>
    <message>
        <source>%1 has picked</source>
        <translation>%1 hat gewählt</translation>
    </message>
    <message>
        <source>%1, pick in secret</source>
        <translation>%1, wähle geheim</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Who needs you today</source>
        <translation>Wer Sie heute braucht</translation>
    </message>
    <message>
        <source>Tap a name for the child&apos;s page, or a reason for the answers behind it.</source>
        <translation>Tippen Sie auf einen Namen für die Seite des Kindes oder auf einen Grund für die Antworten dahinter.</translation>
    </message>
</context>
<context>
    <name>ToolKeys</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>New sum</source>
        <translation>Neue Aufgabe</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Stop it!</source>
        <translation>Halt ihn auf!</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>%1 cannot be read (%2). Nothing has changed.</source>
        <translation>%1 ist nicht lesbar (%2). Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>%1 is not a Numberyard backup. Nothing has changed.</source>
        <translation>%1 ist keine Sicherung von Numberyard. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>%1 is damaged: back that device up again. Nothing has changed.</source>
        <translation>%1 ist beschädigt: Sichern Sie das Gerät erneut. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Numberyard: update this one first. Nothing has changed.</source>
        <translation>%1 stammt aus einem neueren Numberyard: Aktualisieren Sie zuerst dieses. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Try another place.</source>
        <translation>%1 kann nicht geschrieben werden (%2). Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a backup. Choose another name.</source>
        <translation>%1 gibt es schon, und es ist keine Sicherung. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 holds records that this device lacks, so it has been left as it is. Merge it first, or choose another name.</source>
        <translation>%1 enthält Daten, die diesem Gerät fehlen, und bleibt deshalb unverändert. Führen Sie die Datei erst zusammen, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>Es wurde nichts gesichert.</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer Numberyard: update this one first.</source>
        <translation>Die Daten in %1 stammen aus einem neueren Numberyard: Aktualisieren Sie zuerst dieses.</translation>
    </message>
    <message>
        <source>The records in %1 cannot be changed (%2).</source>
        <translation>Die Daten in %1 können nicht geändert werden (%2).</translation>
    </message>
    <message>
        <source>Erased, as on another device: %1.</source>
        <translation>Gelöscht, wie auf einem anderen Gerät: %1.</translation>
    </message>
    <message>
        <source>Only their earlier work was erased, as on another device: %1.</source>
        <translation>Nur die früheren Arbeiten wurden gelöscht, wie auf einem anderen Gerät: %1.</translation>
    </message>
    <message>
        <source>The backup that had this name holds other records, so it is kept as %1.</source>
        <translation>Die Sicherung mit diesem Namen enthält andere Daten und bleibt daher als %1 erhalten.</translation>
    </message>
</context>
<context>
    <name>TrayDemonstration</name>
    <message>
        <source>Choose a piece and tap a square, or drag it there. Tap it again to turn it or take it back. Give each crystal exactly what it wants.</source>
        <translation>Wähle ein Teil und tippe auf ein Feld, oder ziehe es dorthin. Tippe noch einmal, um es zu drehen oder zurückzunehmen. Gib jedem Kristall genau das, was er will.</translation>
    </message>
    <message>
        <source>In this level the laser is off until you fire.</source>
        <translation>In diesem Level ist der Laser aus, bis du feuerst.</translation>
    </message>
</context>
<context>
    <name>TrayKey</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, noch %2</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Verlust</translation>
    </message>
</context>
<context>
    <name>TrialKeys</name>
    <message>
        <source>Tray</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
</context>
<context>
    <name>TrialResults</name>
    <message>
        <source>Get it right first time for three stars.</source>
        <translation>Schaff es beim ersten Versuch, dann gibt es drei Sterne.</translation>
    </message>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>Mit einem Tipp gibt es höchstens zwei Sterne.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n piece(s).</source>
        <translation>
            <numerusform>Es geht mit nur %n Teil.</numerusform>
            <numerusform>Es geht mit nur %n Teilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody could do it with fewer pieces.</source>
        <translation>Mit weniger Teilen schafft es niemand.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>Welle %1 geschafft!</translation>
    </message>
    <message>
        <source>You have lit this world!</source>
        <translation>Du hast diese Welt erleuchtet!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Glänzend!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>Alles leuchtet!</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Zurück zum Menü</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Nächste Welle</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Nächste Welt</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
</context>
<context>
    <name>TrialScreen</name>
    <message>
        <source>Pieces</source>
        <translation>Teile</translation>
    </message>
</context>
<context>
    <name>Trips</name>
    <message>
        <source>Find my station</source>
        <translation>Meinen Bahnhof finden</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>Lernen: %1</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>Rennen: %1</translation>
    </message>
    <message>
        <source>Prove it: %1</source>
        <translation>Zeig’s: %1</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>Weißt du es noch?</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Duell: %1</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Momo, the tutor</source>
        <translation>Momo, der Lehrer</translation>
    </message>
    <message>
        <source>Now the %1.</source>
        <translation>Jetzt die %1.</translation>
    </message>
    <message>
        <source>one earth bead up</source>
        <translation>eine Erdperle hoch</translation>
    </message>
    <message>
        <source>two earth beads up</source>
        <translation>zwei Erdperlen hoch</translation>
    </message>
    <message>
        <source>three earth beads up</source>
        <translation>drei Erdperlen hoch</translation>
    </message>
    <message>
        <source>four earth beads up</source>
        <translation>vier Erdperlen hoch</translation>
    </message>
    <message>
        <source>one earth bead down</source>
        <translation>eine Erdperle runter</translation>
    </message>
    <message>
        <source>two earth beads down</source>
        <translation>zwei Erdperlen runter</translation>
    </message>
    <message>
        <source>three earth beads down</source>
        <translation>drei Erdperlen runter</translation>
    </message>
    <message>
        <source>four earth beads down</source>
        <translation>vier Erdperlen runter</translation>
    </message>
    <message>
        <source>heaven bead away</source>
        <translation>Himmelsperle weg</translation>
    </message>
    <message>
        <source>Add %1 on the %2 rod: %3.</source>
        <translation>Addiere %1 am Stab der %2: %3.</translation>
    </message>
    <message>
        <source>Take %1 from the %2 rod: %3.</source>
        <translation>Nimm %1 vom Stab der %2: %3.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 is %2, so first the %3.</source>
        <translation>%1 ist %2, also zuerst die %3.</translation>
    </message>
    <message>
        <source>Too few earth beads are at the bar for %1, so use %2.</source>
        <translation>Für %1 sind zu wenige Erdperlen am Balken, also nimm die %2.</translation>
    </message>
    <message>
        <source>Too few earth beads are free for %1, so use %2.</source>
        <translation>Für %1 sind zu wenige Erdperlen frei, also nimm die %2.</translation>
    </message>
    <message>
        <source>Too little for %1, so take %2 and add the big friend, %3.</source>
        <translation>Zu wenig für %1: Nimm %2 weg und addiere den großen Freund, %3.</translation>
    </message>
    <message>
        <source>No room for %1, so add %2 and take the big friend, %3.</source>
        <translation>Kein Platz für %1: Addiere %2 und nimm den großen Freund, %3, weg.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so take %2 back.</source>
        <translation>Der kleine Freund von %1 ist %2, also nimm %2 weg.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so put %2 back.</source>
        <translation>Der kleine Freund von %1 ist %2, also leg %2 zurück.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so take %2 back.</source>
        <translation>Der große Freund von %1 ist %2, also nimm %2 weg.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so put %2 back.</source>
        <translation>Der große Freund von %1 ist %2, also leg %2 zurück.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first take %2.</source>
        <translation>Der kleine Freund von %1 ist %2, also nimm zuerst %2 weg.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first add %2.</source>
        <translation>Der kleine Freund von %1 ist %2, also addiere zuerst %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first take %2.</source>
        <translation>Der große Freund von %1 ist %2, also nimm zuerst %2 weg.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first add %2.</source>
        <translation>Der große Freund von %1 ist %2, also addiere zuerst %2.</translation>
    </message>
    <message>
        <source>We took %1 but wanted only %2, so put %3 back.</source>
        <translation>Wir haben %1 statt %2 weggenommen, also leg %3 zurück.</translation>
    </message>
    <message>
        <source>We added %1 but wanted only %2, so take %3 back.</source>
        <translation>Wir haben %1 statt %2 addiert, also nimm %3 zurück.</translation>
    </message>
    <message>
        <source>The %1 rod is empty, so borrow from the %2 rod.</source>
        <translation>Der Stab der %1 ist leer, also borge beim Stab der %2.</translation>
    </message>
    <message>
        <source>The %1 rod is full, so carry to the %2 rod.</source>
        <translation>Der Stab der %1 ist voll, also übertrage zum Stab der %2.</translation>
    </message>
    <message>
        <source>To add %1, add %2 and take %3, the little friend of %1.</source>
        <translation>Für plus %1: Addiere %2 und nimm %3 weg, den kleinen Freund von %1.</translation>
    </message>
    <message>
        <source>To take %1, take %2 and add %3, the little friend of %1.</source>
        <translation>Für minus %1: Nimm %2 weg und addiere %3, den kleinen Freund von %1.</translation>
    </message>
    <message>
        <source>heaven bead to the bar</source>
        <translation>Himmelsperle an den Balken</translation>
    </message>
    <message>
        <source>Keep going: %1.</source>
        <translation>Weiter so: %1.</translation>
    </message>
    <message>
        <source>First the %1.</source>
        <translation>Zuerst die %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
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
        <translation>Algebra</translation>
    </message>
    <message>
        <source>“If it is not right, do not do it; if it is not true, do not say it.”</source>
        <translation>„Ist es nicht recht, so tu es nicht; ist es nicht wahr, so sag es nicht.“</translation>
    </message>
    <message>
        <source>Marcus Aurelius</source>
        <translation>Mark Aurel</translation>
    </message>
    <message>
        <source>Click to continue</source>
        <translation>Klicke, um fortzufahren</translation>
    </message>
    <message>
        <source>Tap to continue</source>
        <translation>Tippe, um fortzufahren</translation>
    </message>
    <message>
        <source>Created By Teacher Evan (Ewaldt Botha)</source>
        <translation>Erstellt von Teacher Evan (Ewaldt Botha)</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Who did the work</source>
        <translation>Wer geübt hat</translation>
    </message>
    <message>
        <source>Tap a heading to sort by it and see what it means. Tap a name or a figure to open it.</source>
        <translation>Tippen Sie auf eine Überschrift, um danach zu sortieren und ihre Bedeutung zu sehen. Namen und Zahlen öffnen sich beim Antippen.</translation>
    </message>
</context>
<context>
    <name>WorkPanel</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>X is found!</source>
        <translation>X ist gefunden!</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Du bist dran</translation>
    </message>
</context>
<context>
    <name>WorkshopKeys</name>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>Farbe: %1</translation>
    </message>
</context>
<context>
    <name>WorkshopScreen</name>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Bolted mirror</source>
        <translation>Fester Spiegel</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Teiler</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Tap a square on the edge.</source>
        <translation>Tippe auf ein Feld am Rand.</translation>
    </message>
    <message>
        <source>Tap a piece to take it away.</source>
        <translation>Tippe auf ein Teil, um es zu entfernen.</translation>
    </message>
    <message>
        <source>Tap a square. Tap again to turn it.</source>
        <translation>Tippe auf ein Feld. Noch mal tippen dreht es.</translation>
    </message>
    <message>
        <source>Tap a square. Drag to move a piece.</source>
        <translation>Tippe auf ein Feld. Ziehen verschiebt ein Teil.</translation>
    </message>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Dieses Rätsel bleibt für die Klasse.</translation>
    </message>
</context>
<context>
    <name>WorldScreen</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>WorldsScreen</name>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Spielarten</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Endlos mit Zahlen</translation>
    </message>
    <message>
        <source>Workshop with numbers</source>
        <translation>Werkstatt mit Zahlen</translation>
    </message>
</context>
<context>
    <name>Written</name>
    <message>
        <source>Add %1 here: %2.</source>
        <translation>Addiere hier %1: %2.</translation>
    </message>
    <message>
        <source>Take %1 here: %2.</source>
        <translation>Nimm hier %1 weg: %2.</translation>
    </message>
    <message>
        <source>The answer&apos;s rods show %1.</source>
        <translation>Die Stäbe der Antwort zeigen %1.</translation>
    </message>
    <message numerus="yes">
        <source>Count %n place(s) from the right for the point: %1.</source>
        <translation>
            <numerusform>Zähl für das Komma %n Stelle von rechts ab: %1.</numerusform>
            <numerusform>Zähl für das Komma %n Stellen von rechts ab: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>To three places, that is %1.</source>
        <translation>Auf drei Stellen gerundet ist das %1.</translation>
    </message>
    <message>
        <source>Every digit has been multiplied, and the beads show %1.</source>
        <translation>Alle Ziffern sind malgenommen, und die Perlen zeigen %1.</translation>
    </message>
    <message>
        <source>Nothing is left to divide, so the answer is %1.</source>
        <translation>Es bleibt nichts zu teilen, das Ergebnis ist also %1.</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 is left over.</source>
        <translation>Das Ergebnis ist %1, und der Rest ist %2.</translation>
    </message>
    <message>
        <source>The beads show the total, %1.</source>
        <translation>Die Perlen zeigen die Summe, %1.</translation>
    </message>
    <message>
        <source>The beads are %1 short of the %2 that we borrowed, so the total is %3.</source>
        <translation>Den Perlen fehlen %1 zu den geliehenen %2, die Summe ist also %3.</translation>
    </message>
    <message>
        <source>Set the first number, %1.</source>
        <translation>Stell die erste Zahl ein, %1.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Nimm %1 weg.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Addiere %1.</translation>
    </message>
    <message>
        <source>The next number is too big to take, so borrow %1.</source>
        <translation>Die nächste Zahl ist zu groß zum Wegnehmen: Leih dir %1.</translation>
    </message>
    <message>
        <source>Give back the %1 that we borrowed.</source>
        <translation>Gib die geliehenen %1 zurück.</translation>
    </message>
    <message>
        <source>The %1 has been multiplied, so clear it.</source>
        <translation>Die %1 ist malgenommen, also lösche sie.</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left, so lower the %3 to %4.</source>
        <translation>%1 ist mehr als der Rest %2: Mach aus der %3 eine %4.</translation>
    </message>
    <message>
        <source>We took %1 once too often, so put it back.</source>
        <translation>Wir haben %1 einmal zu oft weggenommen: Leg sie zurück.</translation>
    </message>
    <message>
        <source>Set %1. The answer will grow on its left.</source>
        <translation>Stell %1 ein. Links davon wächst das Ergebnis.</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on the left, and keep %n rod(s) free for the answer.</source>
        <translation>
            <numerusform>Stell %1 links ein und lass %n Stab für das Ergebnis frei.</numerusform>
            <numerusform>Stell %1 links ein und lass %n Stäbe für das Ergebnis frei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work it as %1, with no points.</source>
        <translation>Rechne ohne Komma: %1.</translation>
    </message>
    <message>
        <source>Each added zero gives one more decimal place.</source>
        <translation>Jede angehängte Null gibt eine Nachkommastelle mehr.</translation>
    </message>
    <message>
        <source>Work from the right: first the %1.</source>
        <translation>Beginne rechts: zuerst die %1.</translation>
    </message>
    <message>
        <source>Next comes the %1.</source>
        <translation>Jetzt kommt die %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sum as a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, also %2.</translation>
    </message>
    <message>
        <source>How many times does %2 fit into %1? %3.</source>
        <translation>Wie oft passt %2 in %1? %3-mal.</translation>
    </message>
    <message>
        <source>Guess from the first digits, %1 ÷ %2, and try %3.</source>
        <translation>Schätze mit den ersten Ziffern, %1 ÷ %2, und versuch %3.</translation>
    </message>
    <message>
        <source>Set it two rods left of the %1.</source>
        <translation>Stell sie zwei Stäbe links von der %1 ein.</translation>
    </message>
    <message>
        <source>Set it just left of the %1.</source>
        <translation>Stell sie gleich links von der %1 ein.</translation>
    </message>
</context>
<context>
    <name>WrittenPad</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Next part of the paper</source>
        <translation>Nächster Teil der Prüfung</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Vorige Aufgabe</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
</context>
<context>
    <name>numberyard::GridArea</name>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>numberyard::Scanner</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>numberyard::School</name>
    <message>
        <source>Begin a new year</source>
        <translation>Schuljahr beginnen</translation>
    </message>
    <message>
        <source>Set an assignment</source>
        <translation>Auftrag zuweisen</translation>
    </message>
    <message>
        <source>Change an assignment</source>
        <translation>Auftrag ändern</translation>
    </message>
    <message>
        <source>Remove an assignment</source>
        <translation>Auftrag entfernen</translation>
    </message>
    <message>
        <source>Add the group %1</source>
        <translation>Gruppe %1 anlegen</translation>
    </message>
    <message>
        <source>Rename the group %1</source>
        <translation>Gruppe %1 umbenennen</translation>
    </message>
    <message>
        <source>Remove the group %1</source>
        <translation>Gruppe %1 entfernen</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>%1 in %2 eintragen</translation>
    </message>
    <message>
        <source>Take %1 out of %2</source>
        <translation>%1 aus %2 austragen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>Liste importieren</translation>
    </message>
    <message>
        <source>Merge records</source>
        <translation>Daten zusammenführen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Change the games of %1</source>
        <translation>Spiele von %1 ändern</translation>
    </message>
    <message>
        <source>Change the pace of %1</source>
        <translation>Tempo von %1 ändern</translation>
    </message>
    <message>
        <source>Change the lesson of %1</source>
        <translation>Stunde von %1 ändern</translation>
    </message>
    <message>
        <source>Give %1 passwords</source>
        <translation>Passwörter für %1 einschalten</translation>
    </message>
    <message>
        <source>Take passwords from %1</source>
        <translation>Passwörter für %1 ausschalten</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Make %1 a leaver</source>
        <translation>%1 zu den Ehemaligen verschieben</translation>
    </message>
    <message>
        <source>Change the picture of %1</source>
        <translation>Bild von %1 ändern</translation>
    </message>
    <message>
        <source>Change the password of %1</source>
        <translation>Passwort von %1 ändern</translation>
    </message>
    <message>
        <source>Make homework cards</source>
        <translation>Hausaufgabenkarten erstellen</translation>
    </message>
    <message>
        <source>Withdraw the card of %1</source>
        <translation>Karte von %1 zurückziehen</translation>
    </message>
    <message>
        <source>Change the supports of %1</source>
        <translation>Hilfen von %1 ändern</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>Change who played a round</source>
        <translation>Runde einem anderen Kind geben</translation>
    </message>
    <message>
        <source>Join pupils&apos; records</source>
        <translation>Daten von Kindern verbinden</translation>
    </message>
    <message>
        <source>Keep pupils apart</source>
        <translation>Kinder getrennt lassen</translation>
    </message>
    <message>
        <source>Separate the records of %1</source>
        <translation>Daten von %1 trennen</translation>
    </message>
</context>
</TS>
