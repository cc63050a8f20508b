<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Algebra</name>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>That is too long. The most is %n character.</numerusform>
            <numerusform>That is too long. The most is %n characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FlashSheet</name>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n number</numerusform>
            <numerusform>%n numbers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n digit</numerusform>
            <numerusform>%n digits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Kyu</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n column</numerusform>
            <numerusform>%n columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n product(s)</source>
        <translation>
            <numerusform>%n product</numerusform>
            <numerusform>%n products</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quotient(s)</source>
        <translation>
            <numerusform>%n quotient</numerusform>
            <numerusform>%n quotients</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>You have %n minute.</numerusform>
            <numerusform>You have %n minutes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Languages</name>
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
    <name>LevelResults</name>
    <message numerus="yes">
        <source>It can be done with just %n mirror(s).</source>
        <translation>
            <numerusform>It can be done with just %n mirror.</numerusform>
            <numerusform>It can be done with just %n mirrors.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LooksSheet</name>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n rod</numerusform>
            <numerusform>%n rods</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaperResults</name>
    <message numerus="yes">
        <source>%n more mark(s) for this belt</source>
        <translation>
            <numerusform>%n more mark for this belt</numerusform>
            <numerusform>%n more marks for this belt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>Too many wrong tries. Wait %n second.</numerusform>
            <numerusform>Too many wrong tries. Wait %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayKeys</name>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n digit</numerusform>
            <numerusform>%n digits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The round is done! You solved %n problem(s).</source>
        <translation>
            <numerusform>The round is done! You solved %n problem.</numerusform>
            <numerusform>The round is done! You solved %n problems.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n digit</numerusform>
            <numerusform>%n digits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShedScreen</name>
    <message numerus="yes">
        <source>%n more fact(s) or level(s) to go</source>
        <translation>
            <numerusform>%n more fact or level to go</numerusform>
            <numerusform>%n more facts or levels to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Squad</name>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>%n move left.</numerusform>
            <numerusform>%n moves left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>That is too long. The most is %n character.</numerusform>
            <numerusform>That is too long. The most is %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A number is too long. The most is %n digits.</source>
        <translation>
            <numerusform>A number is too long. The most is %n digit.</numerusform>
            <numerusform>A number is too long. The most is %n digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n numbers.</source>
        <translation>
            <numerusform>That is too long. The most is %n number.</numerusform>
            <numerusform>That is too long. The most is %n numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That needs %n rods, and this soroban has %1.</source>
        <translation>
            <numerusform>That needs %n rod, and this soroban has %1.</numerusform>
            <numerusform>That needs %n rods, and this soroban has %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message numerus="yes">
        <source>The class, its %n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>The class, its %n pupil and all their answers go for good, from the backups on this device too.</numerusform>
            <numerusform>The class, its %n pupils and all their answers go for good, from the backups on this device too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>%n pupil and all their answers go for good, from the backups on this device too.</numerusform>
            <numerusform>%n pupils and all their answers go for good, from the backups on this device too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n answer(s))</source>
        <translation>
            <numerusform>%1 (%n answer)</numerusform>
            <numerusform>%1 (%n answers)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new pupil(s)</source>
        <translation>
            <numerusform>%n new pupil</numerusform>
            <numerusform>%n new pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answer(s)</source>
        <translation>
            <numerusform>%n new answer</numerusform>
            <numerusform>%n new answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>%n pupil added.</numerusform>
            <numerusform>%n pupils added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) changed class.</source>
        <translation>
            <numerusform>%n pupil changed class.</numerusform>
            <numerusform>%n pupils changed class.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) had been added before.</source>
        <translation>
            <numerusform>%n pupil had been added before.</numerusform>
            <numerusform>%n pupils had been added before.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) left.</source>
        <translation>
            <numerusform>%n pupil left.</numerusform>
            <numerusform>%n pupils left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n may have been here already: decide under Move data.</source>
        <translation>
            <numerusform>%n may have been here already: decide under Move data.</numerusform>
            <numerusform>%n may have been here already: decide under Move data.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), such as %1</source>
        <translation>
            <numerusform>%n time, such as %1</numerusform>
            <numerusform>%n times, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 right over %n day(s) of trying, since %2.</source>
        <translation>
            <numerusform>%1 right over %n day of trying, since %2.</numerusform>
            <numerusform>%1 right over %n days of trying, since %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last played on %1. The class has played on %n day(s) since.</source>
        <translation>
            <numerusform>Last played on %1. The class has played on %n day since.</numerusform>
            <numerusform>Last played on %1. The class has played on %n days since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>%n right answer</numerusform>
            <numerusform>%n right answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>%n answer</numerusform>
            <numerusform>%n answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrialResults</name>
    <message numerus="yes">
        <source>It can be done with just %n piece(s).</source>
        <translation>
            <numerusform>It can be done with just %n piece.</numerusform>
            <numerusform>It can be done with just %n pieces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Written</name>
    <message numerus="yes">
        <source>Count %n place(s) from the right for the point: %1.</source>
        <translation>
            <numerusform>Count %n place from the right for the point: %1.</numerusform>
            <numerusform>Count %n places from the right for the point: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on the left, and keep %n rod(s) free for the answer.</source>
        <translation>
            <numerusform>Set %1 on the left, and keep %n rod free for the answer.</numerusform>
            <numerusform>Set %1 on the left, and keep %n rods free for the answer.</numerusform>
        </translation>
    </message>
</context>
</TS>
