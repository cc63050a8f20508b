<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>Abacus</name>
    <message>
        <source>Soroban</source>
        <translation>سوروبان</translation>
    </message>
    <message>
        <source>Soroban showing %1</source>
        <translation>سوروبان يعرض ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>AbacusArea</name>
    <message>
        <source>Top bead</source>
        <translation>الخرزة العليا</translation>
    </message>
    <message>
        <source>Bead %1</source>
        <translation>الخرزة ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>AboutSheet</name>
    <message>
        <source>Free to copy and share, under the MIT licence. It uses the network only for a room.</source>
        <translation>يمكن نسخه ومشاركته بحرية، برخصة MIT. لا يستخدم الشبكة إلا للغرفة.</translation>
    </message>
    <message>
        <source>Free to copy and share. This web app is under the GNU GPL 3, and its source under the MIT licence.</source>
        <translation>يمكن نسخه ومشاركته بحرية. تطبيق الويب هذا مرخّص برخصة GNU GPL 3، وشفرته المصدرية برخصة MIT.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>صُنع باستخدام Qt ⁦%1⁩ بموجب رخصة GNU LGPL 3. مصدر Qt في download.qt.io.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU GPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>صُنع باستخدام Qt ⁦%1⁩ بموجب رخصة GNU GPL 3. شفرة Qt المصدرية على download.qt.io.</translation>
    </message>
    <message>
        <source>Fonts: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</source>
        <translation>الخطوط: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>Aims</name>
    <message>
        <source>First</source>
        <translation>الأول</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>الثاني</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>الوصول</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>المسافة ⁦%1⁩</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>الصحيح: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Let&apos;s find your station!</source>
        <translation>هيا نجد محطتك!</translation>
    </message>
    <message>
        <source>Get %1 of %2 right</source>
        <translation>أجب صحيحًا عن ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Beat %1!</source>
        <translation>اسبق ⁨%1⁩!</translation>
    </message>
</context>
<context>
    <name>Algebra</name>
    <message>
        <source>Only one side has changed. Do the same to both.</source>
        <translation>تغيّر طرف واحد فقط. افعل الشيء نفسه بالطرفين.</translation>
    </message>
    <message>
        <source>One term was missed. Multiply or divide every term.</source>
        <translation>نسيت حدًا. اضرب كل الحدود أو اقسمها كلها.</translation>
    </message>
    <message>
        <source>That does not undo it. Use the opposite: − undoes +, and ÷ undoes ×.</source>
        <translation>هذا لا يلغيها. استخدم العكس: الطرح يلغي الجمع، والقسمة تلغي الضرب.</translation>
    </message>
    <message>
        <source>Part of the bracket was missed. What is outside works on every term in it.</source>
        <translation>نسيت جزءًا من القوس. ما في خارجه يؤثر في كل حد فيه.</translation>
    </message>
    <message>
        <source>A term with X and a plain number cannot be joined. Keep them apart.</source>
        <translation>لا يمكن جمع حد فيه X مع عدد وحده. أبقِهما منفصلين.</translation>
    </message>
    <message>
        <source>Look at the signs. Each belongs to the term after it.</source>
        <translation>انظر إلى الإشارات. كل إشارة تتبع الحد الذي بعدها.</translation>
    </message>
    <message>
        <source>The move is right, but one number is not. Work it out again.</source>
        <translation>الخطوة صحيحة، لكن أحد الأعداد خطأ. احسبه من جديد.</translation>
    </message>
    <message>
        <source>Good step! That was more than one move at once.</source>
        <translation>خطوة جيدة! كانت عدة خطوات معًا.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>بسّط</translation>
    </message>
    <message>
        <source>Good step: %1.</source>
        <translation>خطوة جيدة: %1.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>تم الحل!</translation>
    </message>
    <message>
        <source>Now write that number as simply as it goes.</source>
        <translation>اكتب الآن هذا العدد في أبسط صورة.</translation>
    </message>
    <message>
        <source>That is true, but no nearer. Try to get X on its own.</source>
        <translation>هذا صحيح، لكنه لا يقرّبك. حاول أن تجعل X وحده.</translation>
    </message>
    <message>
        <source>That line no longer says what X is. Keep an X in it.</source>
        <translation>لم يعد السطر يدل على قيمة X. أبقِ X فيه.</translation>
    </message>
    <message>
        <source>The sides no longer balance. Did you do the same to both?</source>
        <translation>لم يعد الطرفان متوازنين. هل فعلت الشيء نفسه بهما؟</translation>
    </message>
    <message>
        <source>Multiply out the brackets</source>
        <translation>افتح الأقواس</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>اضرب الطرفين في ⁦%1⁩</translation>
    </message>
    <message>
        <source>Multiply both sides by %1, and multiply out the brackets</source>
        <translation>اضرب الطرفين في ⁦%1⁩ وافتح الأقواس</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>اجمع الحدود المتشابهة</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>أضف ⁦%1⁩ إلى الطرفين</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>اطرح ⁦%1⁩ من الطرفين</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>اقسم الطرفين على ⁦%1⁩</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>بدّل الطرفين</translation>
    </message>
    <message>
        <source>Type an equation, such as 2x + 3 = 11.</source>
        <translation>اكتب معادلة، مثل ⁦2x + 3 = 11⁩.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>هذا طويل جدًا. الحد ⁦%n⁩ حرف.</numerusform>
            <numerusform>هذا طويل جدًا. الحد حرف واحد.</numerusform>
            <numerusform>هذا طويل جدًا. الحد حرفان.</numerusform>
            <numerusform>هذا طويل جدًا. الحد ⁦%n⁩ حروف.</numerusform>
            <numerusform>هذا طويل جدًا. الحد ⁦%n⁩ حرفًا.</numerusform>
            <numerusform>هذا طويل جدًا. الحد ⁦%n⁩ حرف.</numerusform>
        </translation>
    </message>
    <message>
        <source>The brackets go too deep. The most is %1 inside one another.</source>
        <translation>الأقواس متداخلة كثيرًا. أكبر عمق هو ⁦%1⁩.</translation>
    </message>
    <message>
        <source>“%1” does not belong in an equation.</source>
        <translation>لا مكان لـ«⁦%1⁩» في معادلة.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«⁦%1⁩» ليس عددًا.</translation>
    </message>
    <message>
        <source>A raised dot can be read two ways. Write 3.5 for a decimal, or 3 × 5 for a product.</source>
        <translation>يمكن قراءة النقطة المرفوعة بطريقتين. اكتب ⁦3.5⁩ للعدد العشري، أو ⁦3 × 5⁩ للضرب.</translation>
    </message>
    <message>
        <source>Put brackets round what comes after ÷, or round the division.</source>
        <translation>ضع بين قوسين ما يأتي بعد ÷، أو عملية القسمة.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Leave it out if it is a label, or else write the signs and brackets that you mean.</source>
        <translation>يمكن قراءة «⁦%1⁩» بطريقتين. احذفه إن كان ترقيمًا، وإلا فاكتب الإشارات والأقواس التي تقصدها.</translation>
    </message>
    <message>
        <source>Write a recurring decimal as a fraction, such as 2/3.</source>
        <translation>اكتب العدد العشري الدوري كسرًا، مثل ⁦2/3⁩.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.</source>
        <translation>يمكن قراءة «⁦%1⁩» بطريقتين. اكتب ⁦%2⁩ للعدد الصحيح، أو ⁦%3⁩ للعشري.</translation>
    </message>
    <message>
        <source>An equation needs an = sign.</source>
        <translation>تحتاج المعادلة إلى علامة =.</translation>
    </message>
    <message>
        <source>There is more than one = sign.</source>
        <translation>هناك أكثر من علامة = واحدة.</translation>
    </message>
    <message>
        <source>That is an inequality. Only equations, with =, can be solved here.</source>
        <translation>هذه متباينة. تُحل هنا المعادلات ذات العلامة = فقط.</translation>
    </message>
    <message>
        <source>One side of the = sign is empty.</source>
        <translation>أحد طرفي علامة = فارغ.</translation>
    </message>
    <message>
        <source>A number or the unknown is missing next to “%1”.</source>
        <translation>ينقص عدد أو المجهول بجانب «⁦%1⁩».</translation>
    </message>
    <message>
        <source>A sign is missing before “%1”.</source>
        <translation>تنقص إشارة قبل «⁦%1⁩».</translation>
    </message>
    <message>
        <source>The bracket “%1” has no partner.</source>
        <translation>القوس «⁦%1⁩» بلا نظير.</translation>
    </message>
    <message>
        <source>There is no unknown to find. Use a letter, such as x.</source>
        <translation>لا يوجد مجهول. استخدم حرفًا، مثل x.</translation>
    </message>
    <message>
        <source>There are two unknowns, %1 and %2. Use only one, and no words.</source>
        <translation>هناك مجهولان، ⁦%1⁩ و⁦%2⁩. استخدم واحدًا فقط، بلا كلمات.</translation>
    </message>
    <message>
        <source>That is not linear: the unknown is multiplied by itself, divided into something, or in a power.</source>
        <translation>هذه ليست خطية: المجهول مضروب في نفسه، أو في المقام، أو في قوة.</translation>
    </message>
    <message>
        <source>Roots are not allowed, and a power must be a whole number from 1 to %1.</source>
        <translation>الجذور غير مسموحة، ويجب أن يكون الأس عددًا صحيحًا من 1 إلى ⁦%1⁩.</translation>
    </message>
    <message>
        <source>That divides by zero.</source>
        <translation>هذه قسمة على صفر.</translation>
    </message>
    <message>
        <source>The numbers are too large. None may need more than nine digits, in the working either.</source>
        <translation>الأعداد كبيرة جدًا. لا يزيد أي منها على تسعة أرقام، حتى في الخطوات.</translation>
    </message>
    <message>
        <source>That has no solution: no value makes the two sides equal.</source>
        <translation>ليس لها حل: لا قيمة تجعل الطرفين متساويين.</translation>
    </message>
    <message>
        <source>That is true for every value, so there is nothing to find.</source>
        <translation>هذا صحيح لكل قيمة، فلا شيء نبحث عنه.</translation>
    </message>
    <message>
        <source>Simplify each term, but do not add yet</source>
        <translation>بسّط كل حد، ولا تجمع بعد</translation>
    </message>
</context>
<context>
    <name>AlgebraGame</name>
    <message>
        <source>Worms</source>
        <translation>الديدان</translation>
    </message>
</context>
<context>
    <name>AlgebraLesson</name>
    <message>
        <source>Own equations</source>
        <translation>معادلاتي</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>المعادلات</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>اكشف</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>اكتبها</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>اختر الخطوة</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>سرعة المطر</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>بطيء</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>الأبطأ</translation>
    </message>
    <message>
        <source>There are none yet. Type them in MathMaster, under Own equations.</source>
        <translation>لا توجد بعد. اكتبها في سيد المعادلات، تحت معادلاتي.</translation>
    </message>
    <message>
        <source>Show me: algebra</source>
        <translation>أرِني: الجبر</translation>
    </message>
</context>
<context>
    <name>AnswerPad</name>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>الإجابة</translation>
    </message>
    <message>
        <source>Show the numbers again</source>
        <translation>اعرض الأعداد مجددًا</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>امسح</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>تابع</translation>
    </message>
</context>
<context>
    <name>Anzan</name>
    <message>
        <source>Arrows fade</source>
        <translation>تتلاشى الأسهم</translation>
    </message>
    <message>
        <source>Beads fade</source>
        <translation>يتلاشى الخرز</translation>
    </message>
    <message>
        <source>The frame fades</source>
        <translation>يتلاشى الإطار</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>في ذهنك</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>بالسماع</translation>
    </message>
</context>
<context>
    <name>Arrow</name>
    <message>
        <source>Move down</source>
        <translation>إلى الأسفل</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>إلى الأعلى</translation>
    </message>
</context>
<context>
    <name>AskingSheet</name>
    <message>
        <source>Predict, then see</source>
        <translation>توقّع ثم شاهد</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>أحسنت التوقع!</translation>
    </message>
    <message>
        <source>Not quite. Count with me.</source>
        <translation>ليس تمامًا. عُدّ معي.</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>معك: ⁨%1⁩</translation>
    </message>
    <message>
        <source>You can tell what it is:</source>
        <translation>يمكنك معرفة ما هو:</translation>
    </message>
    <message>
        <source>There are %1 equally likely cases:</source>
        <translation>عدد الحالات المتساوية الاحتمال ⁦%1⁩:</translation>
    </message>
    <message>
        <source>It could be any one of these %1:</source>
        <translation>قد يكون أيًا من هذه، وعددها ⁦%1⁩:</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>ماذا بعد؟</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>أعد التفكير</translation>
    </message>
    <message>
        <source>Attack!</source>
        <translation>اهجم!</translation>
    </message>
</context>
<context>
    <name>AssignmentGauge</name>
    <message>
        <source>You have done it!</source>
        <translation>لقد أنجزته!</translation>
    </message>
</context>
<context>
    <name>AssignmentRow</name>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>Done!</source>
        <translation>تم!</translation>
    </message>
    <message>
        <source>%1 of %2 min</source>
        <translation>‏⁨%1⁩ من ⁨%2⁩ د</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏⁦%1⁩ من ⁦%2⁩</translation>
    </message>
</context>
<context>
    <name>Balance</name>
    <message>
        <source>The sides balance</source>
        <translation>الطرفان متوازنان</translation>
    </message>
    <message>
        <source>The sides do not balance</source>
        <translation>الطرفان غير متوازنين</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>الصف ⁦%1⁩، العمود ⁦%2⁩</translation>
    </message>
</context>
<context>
    <name>BoardArea</name>
    <message>
        <source>Board</source>
        <translation>اللوح</translation>
    </message>
</context>
<context>
    <name>BoutResults</name>
    <message>
        <source>%1 wins!</source>
        <translation>فاز ⁨%1⁩!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>أنت البطل!</translation>
    </message>
    <message>
        <source>Keep 4 fighters for three stars.</source>
        <translation>احتفظ بـ 4 مقاتلين لتنال ثلاث نجوم.</translation>
    </message>
    <message>
        <source>A chart comes close to a habit, but is seldom exact.</source>
        <translation>يقترب الجدول من العادة، لكنه نادرًا ما يطابقها.</translation>
    </message>
    <message>
        <source>Try again! See what I pick most, and what I hardly ever pick. Which weapon does best against those?</source>
        <translation>حاول مجددًا! انظر ما أختاره كثيرًا وما لا أكاد أختاره. أي سلاح هو الأفضل ضد ذلك؟</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>العودة إلى القائمة</translation>
    </message>
    <message>
        <source>Look at the chart</source>
        <translation>انظر إلى الجدول</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>المنافس التالي</translation>
    </message>
</context>
<context>
    <name>BoutScreen</name>
    <message>
        <source>Pick a weapon.</source>
        <translation>اختر سلاحًا.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>شهادة</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>After a tie you win half the time. What is your chance of winning the whole duel?</source>
        <translation>بعد التعادل تفوز في نصف المرات. ما احتمال فوزك بالمبارزة كلها؟</translation>
    </message>
    <message>
        <source>How likely are you to win this throw?</source>
        <translation>ما فرصة فوزك في هذه الجولة؟</translation>
    </message>
    <message>
        <source>How likely is a tie?</source>
        <translation>ما فرصة التعادل؟</translation>
    </message>
    <message>
        <source>How likely are you to lose this throw?</source>
        <translation>ما فرصة خسارتك في هذه الجولة؟</translation>
    </message>
    <message>
        <source>How likely are you to win or tie?</source>
        <translation>ما فرصة أن تفوز أو تتعادل؟</translation>
    </message>
    <message>
        <source>What is the chance that you win this throw?</source>
        <translation>ما احتمال فوزك في هذه الجولة؟</translation>
    </message>
    <message>
        <source>What is the chance of a tie?</source>
        <translation>ما احتمال التعادل؟</translation>
    </message>
    <message>
        <source>What is the chance that you lose this throw?</source>
        <translation>ما احتمال خسارتك في هذه الجولة؟</translation>
    </message>
    <message>
        <source>What is the chance that you win or tie?</source>
        <translation>ما احتمال أن تفوز أو تتعادل؟</translation>
    </message>
    <message>
        <source>Good odds, and it won.</source>
        <translation>فرصة جيدة، وقد فزت.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>مستحيل</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>غير مرجّح</translation>
    </message>
    <message>
        <source>Even chance</source>
        <translation>فرصة متساوية</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>مرجّح</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>مؤكد</translation>
    </message>
    <message>
        <source>Suppose you have forgotten what it holds. %1</source>
        <translation>افترض أنك نسيت ما يحمله. ⁨%1⁩</translation>
    </message>
    <message>
        <source>Multiply along each way to a win, and add: %1</source>
        <translation>اضرب الاحتمالات على كل مسار للفوز، ثم اجمع: ⁦%1⁩</translation>
    </message>
    <message>
        <source>It happens in %1 of the %2 equally likely cases: %3</source>
        <translation>يحدث في ⁦%1⁩ من أصل ⁦%2⁩ من الحالات المتساوية الاحتمال: ⁦%3⁩</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It cannot happen.</source>
        <translation>يحدث في ⁦%1⁩ من أصل ⁦%2⁩ من الحالات. يستحيل حدوثه.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is less than half.</source>
        <translation>يحدث في ⁦%1⁩ من أصل ⁦%2⁩ من الحالات. هذا أقل من النصف.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is exactly half.</source>
        <translation>يحدث في ⁦%1⁩ من أصل ⁦%2⁩ من الحالات. هذا النصف تمامًا.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is more than half.</source>
        <translation>يحدث في ⁦%1⁩ من أصل ⁦%2⁩ من الحالات. هذا أكثر من النصف.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It is sure to happen.</source>
        <translation>يحدث في ⁦%1⁩ من أصل ⁦%2⁩ من الحالات. حدوثه مؤكد.</translation>
    </message>
    <message>
        <source>Move %1: you attacked</source>
        <translation>الحركة ⁦%1⁩: أنت هاجمت</translation>
    </message>
    <message>
        <source>Move %1: Blue attacked</source>
        <translation>الحركة ⁦%1⁩: هاجم الأزرق</translation>
    </message>
    <message>
        <source>You won it.</source>
        <translation>فزت بها.</translation>
    </message>
    <message>
        <source>You lost it.</source>
        <translation>خسرتها.</translation>
    </message>
    <message>
        <source>Good judgement, and it won.</source>
        <translation>تقدير جيد، وقد فزت.</translation>
    </message>
    <message>
        <source>It lost: bad luck, or forgotten?</source>
        <translation>خسرت: سوء حظ أم نسيان؟</translation>
    </message>
    <message>
        <source>Good judgement, but bad luck.</source>
        <translation>تقدير جيد، لكن الحظ سيئ.</translation>
    </message>
    <message>
        <source>It won: lucky, or well remembered?</source>
        <translation>فزت: حظ أم ذاكرة قوية؟</translation>
    </message>
    <message>
        <source>A risk, but you were lucky.</source>
        <translation>مخاطرة، لكن حالفك الحظ.</translation>
    </message>
    <message>
        <source>A risk, and it lost.</source>
        <translation>مخاطرة، وقد خسرت.</translation>
    </message>
    <message>
        <source>An even chance, and it won.</source>
        <translation>فرصة متساوية، وقد فزت.</translation>
    </message>
    <message>
        <source>An even chance, and it lost.</source>
        <translation>فرصة متساوية، وقد خسرت.</translation>
    </message>
    <message>
        <source>The decoy blocked the blow.</source>
        <translation>صدّ الطُّعم الضربة.</translation>
    </message>
    <message>
        <source>It began as a tie.</source>
        <translation>بدأت بتعادل.</translation>
    </message>
    <message>
        <source>Your chance was %1.</source>
        <translation>كان احتمال فوزك ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Another attack had %1.</source>
        <translation>كان احتمال الفوز بهجوم آخر ⁦%1⁩.</translation>
    </message>
</context>
<context>
    <name>ChapterScreen</name>
    <message>
        <source>Chapters</source>
        <translation>الفصول</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>طرق اللعب</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>I think of a number, X, and add %1. I get %2.</source>
        <translation>أفكر في عدد X وأضيف إليه ⁦%1⁩، فأحصل على ⁦%2⁩.</translation>
    </message>
    <message>
        <source>There are %1 tins, with X pencils in each. That is %2 pencils in all.</source>
        <translation>عدد العلب ⁦%1⁩، وفي كل علبة X من الأقلام. مجموع الأقلام ⁦%2⁩.</translation>
    </message>
    <message>
        <source>I think of a number, X. I multiply it by %1, take away %2, and get %3.</source>
        <translation>أفكر في عدد X. أضربه في ⁦%1⁩ وأطرح ⁦%2⁩، فأحصل على ⁦%3⁩.</translation>
    </message>
    <message>
        <source>A boat costs %1 coins for each hour, and %2 more for the oars. X hours cost %3 coins.</source>
        <translation>أجرة القارب ⁦%1⁩ عن كل ساعة، ويُضاف ⁦%2⁩ للمجدافين. أجرة X من الساعات ⁦%3⁩.</translation>
    </message>
    <message>
        <source>X cherries are shared equally among %1 children. One of them picks %2 more, and now has %3.</source>
        <translation>وُزّعت X من حبات الكرز بالتساوي على أطفال عددهم ⁦%1⁩. قطف أحدهم ⁦%2⁩ زيادة، فصار معه ⁦%3⁩.</translation>
    </message>
    <message>
        <source>Each of %1 bags holds X apples and %2 pears. That is %3 pieces of fruit in all.</source>
        <translation>عدد الأكياس ⁦%1⁩، وفي كل كيس X من التفاح و⁦%2⁩ من الكمثرى. مجموع الثمار ⁦%3⁩.</translation>
    </message>
    <message>
        <source>One plant grows %1 cm a week from a height of %2 cm. Another grows %3 cm a week from %4 cm. After X weeks they are equally tall.</source>
        <translation>تنمو نبتة ⁦%1⁩ سم كل أسبوع وطولها الآن ⁦%2⁩ سم. وتنمو أخرى ⁦%3⁩ سم كل أسبوع وطولها ⁦%4⁩ سم. بعد X من الأسابيع يتساوى طولاهما.</translation>
    </message>
    <message>
        <source>A tank holds %1 litres, and loses %2 litres a minute. After X minutes, %3 litres are left.</source>
        <translation>في خزان ⁦%1⁩ من اللترات، ويفقد ⁦%2⁩ كل دقيقة. بعد X من الدقائق يبقى ⁦%3⁩.</translation>
    </message>
    <message>
        <source>A boy is X years old, and his sister is %1 years older. Their ages add up to %2.</source>
        <translation>عمر ولد X، وأخته تكبره بـ⁦%1⁩ من السنوات. مجموع عمريهما ⁦%2⁩.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>خطوة واحدة</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>خطوتان</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>الحدود المتشابهة</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>الأقواس</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>في الطرفين</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>الأعداد السالبة</translation>
    </message>
    <message>
        <source>Fractions and decimals</source>
        <translation>الكسور والأعداد العشرية</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>مسائل لفظية</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>المتباينات</translation>
    </message>
    <message>
        <source>None or endless</source>
        <translation>بلا حل أو بلا نهاية</translation>
    </message>
    <message>
        <source>Formulae</source>
        <translation>الصيغ</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>معادلتان معًا</translation>
    </message>
    <message>
        <source>The worm&apos;s mistake</source>
        <translation>خطأ الدودة</translation>
    </message>
    <message>
        <source>You found a shortcut!</source>
        <translation>وجدت طريقًا أقصر!</translation>
    </message>
    <message>
        <source>Not a move was wasted.</source>
        <translation>لم تُضِع أي خطوة.</translation>
    </message>
    <message>
        <source>You did it without Help.</source>
        <translation>نجحت دون مساعدة.</translation>
    </message>
    <message>
        <source>You made no slips.</source>
        <translation>لم تخطئ أبدًا.</translation>
    </message>
    <message>
        <source>You kept going to the end.</source>
        <translation>ثابرت حتى النهاية.</translation>
    </message>
    <message>
        <source>For stars, take time to read it first.</source>
        <translation>لتنال النجوم، اقرأ المسألة أولًا بتمهّل.</translation>
    </message>
    <message>
        <source>For more stars, decide first, and catch only what you need.</source>
        <translation>لنجوم أكثر، قرّر أولًا والتقط ما تحتاجه فقط.</translation>
    </message>
    <message>
        <source>For more stars, make fewer slips. You made %1.</source>
        <translation>لنجوم أكثر، قلّل الأخطاء. عدد أخطائك ⁦%1⁩.</translation>
    </message>
    <message>
        <source>For more stars, try the next one without Help.</source>
        <translation>لنجوم أكثر، جرّب التالية دون مساعدة.</translation>
    </message>
    <message>
        <source>For more stars, use fewer moves: you took %1, and %2 will do.</source>
        <translation>لنجوم أكثر، قلّل الخطوات: استخدمت ⁦%1⁩، ويكفي ⁦%2⁩.</translation>
    </message>
    <message>
        <source>No working was shown. Show it for a third star.</source>
        <translation>لم تُكتب الخطوات. اكتبها لتنال نجمة ثالثة.</translation>
    </message>
    <message>
        <source>What is X?</source>
        <translation>ما قيمة X؟</translation>
    </message>
    <message>
        <source>Make X the subject: get it on its own.</source>
        <translation>أعد ترتيب الصيغة حتى يبقى X وحده.</translation>
    </message>
    <message>
        <source>Write each story as an equation, and solve it.</source>
        <translation>اكتب كل مسألة في معادلة ثم حلّها.</translation>
    </message>
    <message>
        <source>Which numbers can X be? Get it on its own.</source>
        <translation>ما الأعداد التي يمكن أن يكونها X؟ اجعله وحده.</translation>
    </message>
    <message>
        <source>Is there one solution, none, or does every number work?</source>
        <translation>هل يوجد حل واحد، أم لا حل، أم يصلح كل عدد؟</translation>
    </message>
    <message>
        <source>Rearrange each formula.</source>
        <translation>أعد ترتيب كل صيغة.</translation>
    </message>
    <message>
        <source>Find the X and y that fit both equations.</source>
        <translation>أوجد X وy اللذين يحققان المعادلتين.</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake, and put it right.</source>
        <translation>اعثر على خطأ الدودة وصحّحه.</translation>
    </message>
    <message>
        <source>Get X on its own, and keep the balance level.</source>
        <translation>اجعل X وحده وأبقِ الميزان متوازنًا.</translation>
    </message>
</context>
<context>
    <name>ChatterToggle</name>
    <message>
        <source>Robots talk</source>
        <translation>كلام الروبوتات</translation>
    </message>
</context>
<context>
    <name>CheckMenu</name>
    <message>
        <source>Tables check</source>
        <translation>اختبار الجداول</translation>
    </message>
    <message>
        <source>25 questions, with 6 seconds for each. Your score comes at the end.</source>
        <translation>25 سؤالًا، ولكل سؤال 6 ثوانٍ. تظهر نتيجتك في النهاية.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>الألوان</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>خط كبير</translation>
    </message>
    <message>
        <source>Next key between questions</source>
        <translation>زر «التالي» بين الأسئلة</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>لوحة الأرقام</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>القراءة بصوت</translation>
    </message>
    <message>
        <source>Sound before time is up</source>
        <translation>تنبيه قبل انتهاء الوقت</translation>
    </message>
    <message>
        <source>An adult types</source>
        <translation>يكتب شخص بالغ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
</context>
<context>
    <name>CheckResults</name>
    <message>
        <source>%1 out of 25</source>
        <translation>‏⁦%1⁩ من 25</translation>
    </message>
    <message>
        <source>Your scores so far</source>
        <translation>نتائجك حتى الآن</translation>
    </message>
    <message>
        <source>To practise</source>
        <translation>للتدرّب</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>العودة إلى القائمة</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
</context>
<context>
    <name>CheckScreen</name>
    <message>
        <source>Practice %1 of %2</source>
        <translation>التدريب ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>السؤال ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>الثواني المتبقية: ⁦%1⁩</translation>
    </message>
    <message>
        <source>First come three practice questions.</source>
        <translation>نبدأ بثلاثة أسئلة للتدريب.</translation>
    </message>
    <message>
        <source>Now the check begins. It has 25 questions.</source>
        <translation>الآن يبدأ الاختبار، وفيه 25 سؤالًا.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>امسح</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>إدخال</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
</context>
<context>
    <name>ChoiceKeys</name>
    <message>
        <source>Your choices</source>
        <translation>اختياراتك</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>First to 20 wins</source>
        <translation>من يصل إلى 20 يفز</translation>
    </message>
    <message>
        <source>Go round and round</source>
        <translation>لفة بعد لفة</translation>
    </message>
    <message>
        <source>One minute by train</source>
        <translation>دقيقة بالقطار</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>أرقام</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>أقراص</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>خرز</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>منوّع</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>وحدي</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>فرق</translation>
    </message>
    <message>
        <source>Class train</source>
        <translation>قطار الصف</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>الصف كله</translation>
    </message>
    <message>
        <source>One pupil races the robots.</source>
        <translation>تلميذ واحد يسابق الروبوتات.</translation>
    </message>
    <message>
        <source>Two to four lanes. Whoever is home helps the others in.</source>
        <translation>من مسارين إلى أربعة. من يصل يساعد الآخرين.</translation>
    </message>
    <message>
        <source>Every right answer stokes one train. Beat the class&apos;s record!</source>
        <translation>كل إجابة صحيحة تدفع القطار نفسه. حطّموا رقم الصف!</translation>
    </message>
    <message>
        <source>One big question for everyone. Nothing is recorded.</source>
        <translation>سؤال كبير للجميع. لا يُسجَّل شيء.</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>أسود على أبيض</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translation>أصفر على أسود</translation>
    </message>
    <message>
        <source>Black on blue</source>
        <translation>أسود على أزرق</translation>
    </message>
    <message>
        <source>Black on peach</source>
        <translation>أسود على خوخي</translation>
    </message>
    <message>
        <source>Blue on cream</source>
        <translation>أزرق على كريمي</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>What stands before a bracket multiplies all that is in it.</source>
        <translation>ما قبل القوس يُضرب في كل ما بداخله.</translation>
    </message>
    <message>
        <source>Terms of the same kind can be joined.</source>
        <translation>يمكن جمع الحدود المتشابهة.</translation>
    </message>
    <message>
        <source>One letter is on its own, so what it equals can take its place.</source>
        <translation>أحد الحرفين وحده، فيمكن وضع ما يساويه مكانه.</translation>
    </message>
    <message>
        <source>One letter must match in both equations.</source>
        <translation>يجب أن يتساوى معامل أحد الحرفين في المعادلتين.</translation>
    </message>
    <message>
        <source>Multiplying undoes dividing.</source>
        <translation>الضرب يُلغي القسمة.</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying.</source>
        <translation>القسمة تُلغي الضرب.</translation>
    </message>
    <message>
        <source>%1 stands for the other equation, which can make one letter vanish.</source>
        <translation>يرمز ⁦%1⁩ إلى المعادلة الأخرى، وبها يمكن حذف أحد الحرفين.</translation>
    </message>
    <message>
        <source>X is on both sides, and must leave one of them.</source>
        <translation>يوجد X في الطرفين، ويجب أن يغادر أحدهما.</translation>
    </message>
    <message>
        <source>Adding undoes taking away.</source>
        <translation>الجمع يُلغي الطرح.</translation>
    </message>
    <message>
        <source>Taking away undoes adding.</source>
        <translation>الطرح يُلغي الجمع.</translation>
    </message>
    <message>
        <source>Now work on the other equation. Tap Other.</source>
        <translation>اعمل الآن على المعادلة الأخرى. المس «الأخرى».</translation>
    </message>
    <message>
        <source>Tap “%1”.</source>
        <translation>المس «⁨%1⁩».</translation>
    </message>
    <message>
        <source>%1: catch the ringed symbols, and tap Do it.</source>
        <translation>⁨%1⁩: التقط الرموز المحاطة بحلقة، ثم المس «نفّذ».</translation>
    </message>
    <message>
        <source>The sign turns round only when you multiply or divide by a negative: 2 &lt; 3, but −2 &gt; −3.</source>
        <translation>تنعكس الإشارة فقط عند الضرب في عدد سالب أو القسمة عليه: ⁦2 &lt; 3⁩، لكن ⁦−2 &gt; −3⁩.</translation>
    </message>
    <message>
        <source>With X gone, no number can change this line. If it is true, every number works. If it is false, none does.</source>
        <translation>بعد اختفاء X لا يغيّر أي عدد هذا السطر. إن كان صحيحًا صلح كل عدد، وإن كان خاطئًا لم يصلح أي عدد.</translation>
    </message>
    <message>
        <source>X hours cost 3X, and the oars add 2.</source>
        <translation>أجرة X من الساعات ⁦3X⁩، ويُضاف 2 للمجدافين.</translation>
    </message>
    <message>
        <source>The story says %1. Catch the ringed symbols, and tap Check.</source>
        <translation>تقول المسألة ⁦%1⁩. التقط الرموز المحاطة بحلقة، ثم المس «تحقق».</translation>
    </message>
    <message>
        <source>Check each line against the one above. Was the same done to both sides? Look at line %1.</source>
        <translation>قارن كل سطر بالذي فوقه. هل أُجري الشيء نفسه على الطرفين؟ انظر إلى السطر ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Catch the ringed sign.</source>
        <translation>التقط الإشارة المحاطة بحلقة.</translation>
    </message>
    <message>
        <source>Write the story as an equation. Catch its symbols, and tap Check.</source>
        <translation>اكتب المسألة في معادلة. التقط رموزها، ثم المس «تحقق».</translation>
    </message>
    <message>
        <source>The worm made one slip. Which is the first false line?</source>
        <translation>أخطأت الدودة مرة واحدة. ما أول سطر خاطئ؟</translation>
    </message>
    <message>
        <source>Which way does the sign point now? Catch it.</source>
        <translation>إلى أين تتجه الإشارة الآن؟ التقطها.</translation>
    </message>
    <message>
        <source>X has gone! What does that tell you?</source>
        <translation>اختفى X! ماذا تستنتج؟</translation>
    </message>
    <message>
        <source>Your answer is the key. Try it in the first line.</source>
        <translation>جوابك هو المفتاح. جرّبه في السطر الأول.</translation>
    </message>
    <message>
        <source>Test your answer with an example. Try it in the first line.</source>
        <translation>اختبر جوابك بمثال. جرّبه في السطر الأول.</translation>
    </message>
    <message>
        <source>%1? Tap Do it.</source>
        <translation>⁨%1⁩؟ المس «نفّذ».</translation>
    </message>
    <message>
        <source>Now catch an amount.</source>
        <translation>التقط الآن مقدارًا.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount. The number in a ring is the whole of the other equation.</source>
        <translation>التقط إشارة ومقدارًا. الرقم داخل الدائرة هو المعادلة الأخرى كلها.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, to do to both sides. Or drag a term across.</source>
        <translation>التقط إشارة ومقدارًا لتطبيقهما على الطرفين، أو اسحب حدًا إلى الطرف الآخر.</translation>
    </message>
    <message>
        <source>A move begins with a sign. Catch +, −, × or ÷ first.</source>
        <translation>تبدأ الخطوة بإشارة. التقط أولًا + أو − أو × أو ÷.</translation>
    </message>
    <message>
        <source>That symbol cannot come next in a move.</source>
        <translation>لا يصلح هذا الرمز هنا في الخطوة.</translation>
    </message>
    <message>
        <source>That would change nothing. Try another amount.</source>
        <translation>لن يغيّر هذا شيئًا. جرّب مقدارًا آخر.</translation>
    </message>
    <message>
        <source>Multiplying by 0 loses everything, and nothing can be divided by 0.</source>
        <translation>الضرب في 0 يمحو كل شيء، ولا يمكن القسمة على 0.</translation>
    </message>
    <message>
        <source>That letter might be 0, so do not multiply or divide by it.</source>
        <translation>قد تكون قيمة هذا الحرف 0، فلا تضرب فيه ولا تقسم عليه.</translation>
    </message>
    <message>
        <source>That would make the line too long. Try another move.</source>
        <translation>سيصبح السطر طويلًا جدًا. جرّب خطوة أخرى.</translation>
    </message>
    <message>
        <source>It still balances, but that did not undo it. Tap Undo.</source>
        <translation>ما زال متوازنًا، لكن هذا لم يُلغِه. المس «تراجع».</translation>
    </message>
    <message>
        <source>It still balances, but X is no nearer to being alone. Go on, or tap Undo.</source>
        <translation>ما زال متوازنًا، لكن X لم يقترب من أن يكون وحده. تابع أو المس «تراجع».</translation>
    </message>
    <message>
        <source>Not that way.</source>
        <translation>ليس بهذا الاتجاه.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>ليس هذا.</translation>
    </message>
    <message>
        <source>With the story&apos;s X, that does not balance. Read the story again.</source>
        <translation>بقيمة X في المسألة لا يتوازن هذا. اقرأ المسألة من جديد.</translation>
    </message>
    <message>
        <source>That is true, but you have gone ahead. Write it with all the story&apos;s numbers.</source>
        <translation>هذا صحيح، لكنك سبقت. اكتبها بكل أعداد المسألة.</translation>
    </message>
    <message>
        <source>That may be true, but it is hard to solve. Write it without dividing by X, or multiplying X by X.</source>
        <translation>قد يكون هذا صحيحًا، لكن حلّه صعب. اكتبه دون القسمة على X أو ضرب X في X.</translation>
    </message>
    <message>
        <source>That line balances, so the slip comes later.</source>
        <translation>هذا السطر متوازن، فالخطأ يأتي بعده.</translation>
    </message>
    <message>
        <source>That line is false, but only because one above it is.</source>
        <translation>هذا السطر خاطئ، لكن لأن سطرًا قبله خاطئ.</translation>
    </message>
    <message>
        <source>Found it! Tell the worm: “%1” Now make the move rightly.</source>
        <translation>وجدته! قل للدودة: «⁨%1⁩» نفّذ الخطوة الآن بشكل صحيح.</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>أضف ⁦%1⁩ إلى الطرفين</translation>
    </message>
    <message>
        <source>Add the other equation</source>
        <translation>اجمع المعادلة الأخرى</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>اطرح ⁦%1⁩ من الطرفين</translation>
    </message>
    <message>
        <source>Take away the other equation</source>
        <translation>اطرح المعادلة الأخرى</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>اضرب الطرفين في ⁦%1⁩</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>اقسم الطرفين على ⁦%1⁩</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>عوّض</translation>
    </message>
    <message>
        <source>Multiply out</source>
        <translation>افتح الأقواس</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>جمّع</translation>
    </message>
    <message>
        <source>Only 0 works</source>
        <translation>يصلح 0 فقط</translation>
    </message>
    <message>
        <source>No number works</source>
        <translation>لا يصلح أي عدد</translation>
    </message>
    <message>
        <source>Every number works</source>
        <translation>يصلح كل عدد</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>جرّب ⁦%1⁩</translation>
    </message>
    <message>
        <source>Good. What is your next move?</source>
        <translation>أحسنت. ما خطوتك التالية؟</translation>
    </message>
</context>
<context>
    <name>Chrome</name>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>شغّل الصوت</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>أوقف الصوت</translation>
    </message>
</context>
<context>
    <name>ClassKeys</name>
    <message>
        <source>Class</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من يلعب؟</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>سكة قطاري</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>رمز الدرس</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>الرمز: ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Add a pupil</source>
        <translation>أضف تلميذًا</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>مجموعة جديدة</translation>
    </message>
    <message>
        <source>This class</source>
        <translation>هذا الصف</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>امسح الكل</translation>
    </message>
    <message>
        <source>School</source>
        <translation>المدرسة</translation>
    </message>
    <message>
        <source>No child sees these names. Their records are kept until you erase them.</source>
        <translation>لا يرى أي تلميذ هذه الأسماء. تبقى سجلاتهم حتى تمسحها.</translation>
    </message>
    <message>
        <source>Tap a name to open it. Tap under a group to put a child in or take them out. Only teachers see groups.</source>
        <translation>المس اسمًا لفتحه. المس تحت مجموعة لإدخال تلميذ أو إخراجه. لا يرى المجموعات إلا المعلمون.</translation>
    </message>
    <message>
        <source>Tap a name to rename, move or erase a child, or to set their supports.</source>
        <translation>المس اسمًا لتغييره أو نقل التلميذ أو مسحه أو ضبط دعمه.</translation>
    </message>
</context>
<context>
    <name>ClassScreen</name>
    <message>
        <source>Tap the one to edit</source>
        <translation>المس ما تريد تعديله</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>ألغاز الصف</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>ألغاز أخرى</translation>
    </message>
</context>
<context>
    <name>ClockToggle</name>
    <message>
        <source>Show the clock</source>
        <translation>أظهر الساعة</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Chance of winning</source>
        <translation>فرصة الفوز</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>خسارة</translation>
    </message>
</context>
<context>
    <name>CodeEntrySheet</name>
    <message>
        <source>Type a code</source>
        <translation>اكتب رمزًا</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>جارٍ فحص المرحلة…</translation>
    </message>
    <message>
        <source>There is no need to type the gaps.</source>
        <translation>لا حاجة إلى كتابة المسافات.</translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation>افتح المرحلة</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>This level&apos;s code</source>
        <translation>رمز هذه المرحلة</translation>
    </message>
    <message>
        <source>On another device, open Photon Forge and choose “Type a code”.</source>
        <translation>على جهاز آخر، افتح ورشة الضوء واختر «اكتب رمزًا».</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>تم النسخ</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>انسخ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>رمز الدرس</translation>
    </message>
    <message>
        <source>Type the code from the board.</source>
        <translation>اكتب الرمز الذي على السبورة.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
</context>
<context>
    <name>ComfortToggles</name>
    <message>
        <source>Switches</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>الوضع الهادئ</translation>
    </message>
    <message>
        <source>Low reach</source>
        <translation>الأزرار في الأسفل</translation>
    </message>
    <message>
        <source>Ignore palms</source>
        <translation>تجاهل الكف</translation>
    </message>
</context>
<context>
    <name>ConfirmTimer</name>
    <message>
        <source>Sure?</source>
        <translation>متأكد؟</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>GO!</source>
        <translation>انطلق!</translation>
    </message>
</context>
<context>
    <name>CrewFrame</name>
    <message>
        <source>Right answers</source>
        <translation>الإجابات الصحيحة</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>رقم الصف</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>الثواني المتبقية</translation>
    </message>
    <message>
        <source>Start. Aboard: %1</source>
        <translation>ابدأ. الركاب: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Sign in to climb aboard</source>
        <translation>سجّلوا الدخول لتركبوا</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
</context>
<context>
    <name>CursorPad</name>
    <message>
        <source>Left</source>
        <translation>يسار</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Tap here</source>
        <translation>المس هنا</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>أسفل</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>يمين</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>المؤشر</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Move data</source>
        <translation>نقل البيانات</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>نسخ احتياطي إلى ملف</translation>
    </message>
    <message>
        <source>Merge a file</source>
        <translation>دمج ملف</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>التراجع عن جمع</translation>
    </message>
    <message>
        <source>The records are on the school&apos;s server, and are backed up there.</source>
        <translation>السجلات على خادم المدرسة، وتُنسخ احتياطيًا هناك.</translation>
    </message>
    <message>
        <source>Only you can tell about these pupils. Tap each to decide.</source>
        <translation>أنت وحدك تعرف أمر هؤلاء التلاميذ. المس كل واحد لتقرر.</translation>
    </message>
    <message>
        <source>1. Back up the board, and merge that file on each tablet. They now have your class.</source>
        <translation>1. انسخ السبورة احتياطيًا، وادمج الملف في كل جهاز لوحي. صار صفك فيها.</translation>
    </message>
    <message>
        <source>2. After lessons, back up each tablet, and merge those files here.</source>
        <translation>2. بعد الدروس، انسخ كل جهاز لوحي احتياطيًا، وادمج تلك الملفات هنا.</translation>
    </message>
    <message>
        <source>The order does not matter, and merging a file twice does no harm.</source>
        <translation>الترتيب لا يهم، ودمج الملف مرتين لا يضر.</translation>
    </message>
    <message>
        <source>Each is one child: join them all</source>
        <translation>كل منها طفل واحد: اجمعها كلها</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Work it out together, then tap Reveal.</source>
        <translation>فكّروا معًا، ثم المسوا «اكشف».</translation>
    </message>
    <message>
        <source>Type the answer, then tap the tick. Right answers speed you on!</source>
        <translation>اكتب الإجابة ثم المس علامة الصح. الإجابات الصحيحة تسرّعك!</translation>
    </message>
    <message>
        <source>Tap the number that fills the gap. Right answers speed you on!</source>
        <translation>المس العدد الناقص. الإجابات الصحيحة تسرّعك!</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>يُحسب الخرز الملاصق للعارضة فقط.</translation>
    </message>
    <message>
        <source>Tap to place, turn or remove a mirror, or drag it. Light every crystal. Par is the fewest mirrors that can.</source>
        <translation>المس لتضع مرآة أو تديرها أو تزيلها، أو اسحبها. أضئ كل بلورة. المعيار هو أقل عدد ممكن من المرايا.</translation>
    </message>
    <message>
        <source>Do the move to both sides, and catch the symbols of the next line. Tap a worm before it steals one.</source>
        <translation>طبّق الخطوة على الطرفين، والتقط رموز السطر التالي. المس الدودة قبل أن تسرق رمزًا.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, and tap Do it. The move is done to both sides. You can also drag a term across.</source>
        <translation>التقط إشارة ومقدارًا، ثم المس «نفّذ». تُطبّق الخطوة على الطرفين. ويمكنك أيضًا سحب حد إلى الطرف الآخر.</translation>
    </message>
    <message>
        <source>Remember the weapons, then step onto an enemy to duel. Beat the other flag to win. A decoy blocks one blow, and a trap beats every attacker.</source>
        <translation>تذكّر الأسلحة، ثم تقدّم نحو خصم لتبارزه. اهزم علم الخصم لتفوز. الطُّعم يصد ضربة واحدة، والفخ يهزم كل مهاجم.</translation>
    </message>
</context>
<context>
    <name>DeskBar</name>
    <message>
        <source>The server is out of reach. Keep this page open.</source>
        <translation>تعذّر الوصول إلى الخادم. أبقِ هذه الصفحة مفتوحة.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>صف جديد</translation>
    </message>
    <message>
        <source>Cover: you can run the plan, and change nothing</source>
        <translation>معلم بديل: يمكنك تنفيذ الخطة دون تغيير شيء</translation>
    </message>
    <message>
        <source>Some changes were beyond your classes, and were not taken</source>
        <translation>بعض التغييرات تتجاوز صفوفك، فلم تُقبل</translation>
    </message>
    <message>
        <source>An invented school: none of these children is real</source>
        <translation>مدرسة خيالية: لا أحد من هؤلاء التلاميذ حقيقي</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>تراجع: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>اقفل</translation>
    </message>
    <message>
        <source>Lock, and go back to the games</source>
        <translation>اقفل وعد إلى الألعاب</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>تسجيل الخروج</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
</context>
<context>
    <name>DeskTable</name>
    <message>
        <source>Only rows with “%1” are shown.</source>
        <translation>تظهر الأسطر التي فيها «⁨%1⁩» فقط.</translation>
    </message>
    <message>
        <source>Type what you are looking for.</source>
        <translation>اكتب ما تبحث عنه.</translation>
    </message>
</context>
<context>
    <name>DialKeys</name>
    <message>
        <source>Exchange</source>
        <translation>التبديل</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>أقل</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>غيّر الحجم</translation>
    </message>
    <message>
        <source>More</source>
        <translation>أكثر</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Duel!</source>
        <translation>مبارزة!</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Pupils will see this name.</source>
        <translation>سيرى التلاميذ هذا الاسم.</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>‏⁦%1⁩، إذن ⁦%2⁩</translation>
    </message>
    <message>
        <source>Added: %1. Type another, or close.</source>
        <translation>أُضيفت: ⁦%1⁩. اكتب أخرى، أو أغلق.</translation>
    </message>
    <message>
        <source>Type an equation, or paste several, one to a line.</source>
        <translation>اكتب معادلة، أو الصق عدة معادلات، كل واحدة في سطر.</translation>
    </message>
    <message>
        <source>That is too much to paste. A set holds %1 equations.</source>
        <translation>هذا كثير. عدد معادلات المجموعة ⁦%1⁩ على الأكثر.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some equations first.</source>
        <translation>لا شيء للصقه. انسخ بعض المعادلات أولًا.</translation>
    </message>
    <message>
        <source>That is solved already, so there would be nothing to do.</source>
        <translation>هذه محلولة، فلن يبقى شيء لعمله.</translation>
    </message>
    <message>
        <source>That one is in the set already.</source>
        <translation>هذه في المجموعة من قبل.</translation>
    </message>
    <message>
        <source>This set is full, at %1. Begin another.</source>
        <translation>امتلأت المجموعة عند ⁦%1⁩. ابدأ أخرى.</translation>
    </message>
    <message>
        <source>Added: %1. Left to mend: %2.</source>
        <translation>أُضيف: ⁦%1⁩. بقي للتصحيح: ⁦%2⁩.</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Change the assignment</source>
        <translation>تعديل الواجب</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>درس جديد</translation>
    </message>
    <message>
        <source>Send it to everyone now</source>
        <translation>أرسله إلى الجميع الآن</translation>
    </message>
    <message>
        <source>Take it off the home screen</source>
        <translation>أزله من الشاشة الرئيسية</translation>
    </message>
    <message>
        <source>Put it on the home screen</source>
        <translation>ضعه في الشاشة الرئيسية</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>احفظ</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>أضف إلى الخطة</translation>
    </message>
    <message>
        <source>With no network: on each tablet, tap the code key at home and type this.</source>
        <translation>بلا شبكة: في كل جهاز لوحي، المس زر الرمز في الرئيسية واكتب هذا.</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Own equations</source>
        <translation>معادلاتي</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>مجموعة جديدة</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>أضف</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>أزل</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>أبقها</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>احذف المجموعة</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>نعم، احذف</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>أعدها</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Type any sum</source>
        <translation>اكتب أي مسألة</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>اكتب عددًا</translation>
    </message>
    <message>
        <source>The beads will show it.</source>
        <translation>سيعرضه الخرز.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>زائد</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>ناقص</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>امسح</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>أفرغ</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرني</translation>
    </message>
    <message>
        <source>Set the beads</source>
        <translation>ضع الخرز</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>سمِّ المجموعة</translation>
    </message>
    <message>
        <source>Add an equation</source>
        <translation>أضف معادلة</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>أضف</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>الصق</translation>
    </message>
    <message>
        <source>Change the equation</source>
        <translation>غيّر المعادلة</translation>
    </message>
    <message>
        <source>Such as 99 + 8, 37 × 6 or 85 ÷ 28</source>
        <translation>مثل ⁦99 + 8⁩ أو ⁦37 × 6⁩ أو ⁦85 ÷ 28⁩</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>ضرب</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>قسمة</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>الفاصلة العشرية</translation>
    </message>
</context>
<context>
    <name>EquationList</name>
    <message>
        <source>%1 of %2</source>
        <translation>‏⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Add any linear equation in one unknown. The working is made for you.</source>
        <translation>أضف أي معادلة خطية بمجهول واحد. تُكتب الخطوات تلقائيًا.</translation>
    </message>
</context>
<context>
    <name>ExportKey</name>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
</context>
<context>
    <name>FactsSheet</name>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>الجداول</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>الخطوط</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>England and Common Core</source>
        <translation>إنجلترا وCommon Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>إنجلترا</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>No curriculum codes</source>
        <translation>بلا رموز المنهج</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>آخر لعب</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>الأيام</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>الدقائق</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>الدقة</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>التغير</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>واجبات منجزة</translation>
    </message>
    <message>
        <source>Topics learnt</source>
        <translation>مواضيع مكتسبة</translation>
    </message>
    <message>
        <source>Facts fluent</source>
        <translation>عمليات بطلاقة</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>اختبار الجداول</translation>
    </message>
    <message>
        <source>The day of the last answer, in any game.</source>
        <translation>يوم آخر إجابة في أي لعبة.</translation>
    </message>
    <message>
        <source>The days with at least one answer.</source>
        <translation>الأيام التي فيها إجابة واحدة على الأقل.</translation>
    </message>
    <message>
        <source>Time spent answering. Menus and pauses are left out.</source>
        <translation>وقت الإجابة، دون القوائم والتوقفات.</translation>
    </message>
    <message>
        <source>The questions answered, rightly or not.</source>
        <translation>الأسئلة المجاب عنها، صوابًا أو خطأ.</translation>
    </message>
    <message>
        <source>The share that was right, of the answers given with no help. The questions adapt, so about 80% is usual.</source>
        <translation>نسبة الصحيح من الإجابات بلا مساعدة. تتكيف الأسئلة، فالمعتاد نحو 80٪.</translation>
    </message>
    <message>
        <source>The mean time of a right answer to a number fact, such as 7 × 8.</source>
        <translation>متوسط زمن الإجابة الصحيحة عن عملية مثل ⁦7 × 8⁩.</translation>
    </message>
    <message>
        <source>Whether the last answers to each topic are more accurate or quicker than the first, by more than luck. It needs enough answers over a week or more.</source>
        <translation>هل آخر الإجابات في كل موضوع أدق أو أسرع من أولها بما يتجاوز المصادفة. يلزم عدد كافٍ من الإجابات خلال أسبوع أو أكثر.</translation>
    </message>
    <message>
        <source>The assignments whose target was reached, of those that were due.</source>
        <translation>الواجبات التي تحقق هدفها من بين المستحقة.</translation>
    </message>
    <message>
        <source>Topics that were passed in Prove it, or mastered with a long run of right answers. Speed plays no part.</source>
        <translation>مواضيع اجتيزت في «أثبت مهارتك» أو أُتقنت بسلسلة طويلة من الإجابات الصحيحة. لا تُحتسب السرعة.</translation>
    </message>
    <message>
        <source>Facts that have lately been answered rightly and quickly.</source>
        <translation>عمليات أُجيب عنها مؤخرًا بصواب وسرعة.</translation>
    </message>
    <message>
        <source>The score in a timed rehearsal of the tables check, out of 25.</source>
        <translation>النتيجة من 25 في تجربة موقوتة لاختبار الجداول.</translation>
    </message>
    <message>
        <source>Not yet asked.</source>
        <translation>لم يُسأل عنها بعد.</translation>
    </message>
    <message>
        <source>Too little of it has been asked to tell.</source>
        <translation>لم يُسأل منه ما يكفي للحكم.</translation>
    </message>
    <message>
        <source>Under 70% of the recent answers were right.</source>
        <translation>أقل من 70٪ من الإجابات الأخيرة صحيح.</translation>
    </message>
    <message>
        <source>Mostly right, but slowly or with help.</source>
        <translation>صحيح غالبًا، لكن ببطء أو بمساعدة.</translation>
    </message>
    <message>
        <source>Mostly right, and quickly.</source>
        <translation>صحيح غالبًا وبسرعة.</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>مبكر جدًا</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>يتراجع</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>ثابت</translation>
    </message>
    <message>
        <source>Improving</source>
        <translation>يتحسن</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>البداية</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>الآن</translation>
    </message>
    <message>
        <source>Where things stood when these dates began, or after a newcomer&apos;s first week. For accuracy and speed, it is the first answers to each topic.</source>
        <translation>الوضع في بداية الفترة، أو بعد الأسبوع الأول للتلميذ الجديد. وفي الدقة والسرعة هو أول الإجابات في كل موضوع.</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date&apos;s pattern: d is the day, and MMM the month&apos;s short name. Chinese has M月d日.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>من ⁨%1⁩ إلى ⁨%2⁩</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>‏⁦%1⁩٪</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>Seconds, as short as can be.</extracomment>
        <translation>‏⁦%1⁩ ث</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>The folder above</source>
        <translation>المجلد الأعلى</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>احفظ هنا</translation>
    </message>
</context>
<context>
    <name>FindKey</name>
    <message>
        <source>Show every row</source>
        <translation>اعرض كل الأسطر</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>ابحث</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Begin with your class</source>
        <translation>ابدأ بصفك</translation>
    </message>
    <message>
        <source>Import a list of names, from a file or by pasting. One file can hold every class in the school. Or make a class, and type the names one by one.</source>
        <translation>استورد قائمة أسماء من ملف أو باللصق. يتسع ملف واحد لكل صفوف المدرسة. أو أنشئ صفًا واكتب الأسماء واحدًا واحدًا.</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>استيراد قائمة صف</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>صف جديد</translation>
    </message>
    <message>
        <source>Children then sign in by their pictures, and their work shows here. Until then they play as guests.</source>
        <translation>بعدها يدخل التلاميذ بصورهم ويظهر عملهم هنا. وحتى ذلك الحين يلعبون ضيوفًا.</translation>
    </message>
</context>
<context>
    <name>FlashSheet</name>
    <message>
        <source>Flash</source>
        <translation>وميض</translation>
    </message>
    <message>
        <source>A new number comes every %1 s. Add them up in your head!</source>
        <translation>يظهر عدد جديد كل ⁦%1⁩ ث. اجمعها في ذهنك!</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>⁦%n⁩ عدد</numerusform>
            <numerusform>عدد واحد</numerusform>
            <numerusform>عددان</numerusform>
            <numerusform>⁦%n⁩ أعداد</numerusform>
            <numerusform>⁦%n⁩ عددًا</numerusform>
            <numerusform>⁦%n⁩ عدد</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>⁦%n⁩ رقم</numerusform>
            <numerusform>رقم واحد</numerusform>
            <numerusform>رقمان</numerusform>
            <numerusform>⁦%n⁩ أرقام</numerusform>
            <numerusform>⁦%n⁩ رقمًا</numerusform>
            <numerusform>⁦%n⁩ رقم</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>السرعة: ⁦%1⁩</translation>
    </message>
    <message>
        <source>As beads</source>
        <translation>بالخرز</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
</context>
<context>
    <name>Forge</name>
    <message>
        <source>Choose the two numbers, and then tap Place.</source>
        <translation>اختر العددين، ثم المس «ضع».</translation>
    </message>
    <message>
        <source>%1 is not on the light. Go across first, and then up.</source>
        <translation>النقطة ⁦%1⁩ ليست على الضوء. تحرك أفقيًا أولًا، ثم رأسيًا.</translation>
    </message>
    <message>
        <source>%1 is taken. Go across first, and then up.</source>
        <translation>النقطة ⁦%1⁩ مشغولة. تحرك أفقيًا أولًا، ثم رأسيًا.</translation>
    </message>
    <message>
        <source>The tray is empty. Tap a piece until it goes back.</source>
        <translation>الصينية فارغة. كرّر لمس قطعة حتى تعود.</translation>
    </message>
    <message>
        <source>The crystal goes in a nest.</source>
        <translation>توضع البلورة في عش.</translation>
    </message>
    <message>
        <source>Put a piece down first.</source>
        <translation>ضع قطعة أولًا.</translation>
    </message>
    <message>
        <source>Try a mirror at %1.</source>
        <translation>جرّب مرآة عند ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Try this piece here.</source>
        <translation>جرّب هذه القطعة هنا.</translation>
    </message>
    <message>
        <source>Tap this piece to turn it.</source>
        <translation>المس هذه القطعة لتديرها.</translation>
    </message>
    <message>
        <source>Tap this piece until it goes back.</source>
        <translation>كرّر لمس هذه القطعة حتى تعود.</translation>
    </message>
    <message>
        <source>That looks right. Fire!</source>
        <translation>يبدو هذا صحيحًا. أطلق!</translation>
    </message>
    <message>
        <source>It gets %1, but the crystal wants %2.</source>
        <translation>يصل إلى البلورة ⁦%1⁩، لكنها تريد ⁦%2⁩.</translation>
    </message>
    <message>
        <source>The light: %1. The crystal wants: %2.</source>
        <translation>الضوء: ⁨%1⁩. البلورة تريد: ⁨%2⁩.</translation>
    </message>
    <message>
        <source>The dimmer has taken all the light.</source>
        <translation>أخذ المخفِّت الضوء كله.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>حاجز</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>عش</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>ليزر</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>بلورة</translation>
    </message>
    <message>
        <source>Sleeping bat</source>
        <translation>خفاش نائم</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>مرآة</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>مقسِّم</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>منشور</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>عدسة</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>مخفِّت</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>مجمِّع</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>مرشح</translation>
    </message>
    <message>
        <source>Turner</source>
        <translation>محوِّل</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>أي لون</translation>
    </message>
    <message>
        <source>red</source>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>أرجواني</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>سماوي</translation>
    </message>
    <message>
        <source>white</source>
        <translation>أبيض</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>مع عقارب الساعة</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>عكس عقارب الساعة</translation>
    </message>
    <message>
        <source>in the light</source>
        <translation>في الضوء</translation>
    </message>
    <message>
        <source>A bat is awake! Keep the light off it.</source>
        <translation>استيقظ خفاش! أبعد الضوء عنه.</translation>
    </message>
    <message>
        <source>A mirror still has no twin. Check where each one is, and how it tilts.</source>
        <translation>ما زالت مرآة بلا نظيرة. تحقق من مكان كل مرآة ومن ميلها.</translation>
    </message>
    <message>
        <source>Not yet. Look where the light went.</source>
        <translation>ليس بعد. انظر أين ذهب الضوء.</translation>
    </message>
    <message>
        <source>Tap a mirror to tilt it the other way.</source>
        <translation>المس المرآة لتميل إلى الجهة الأخرى.</translation>
    </message>
    <message>
        <source>Tap a piece to turn it or take it back.</source>
        <translation>المس قطعة لتدويرها أو إعادتها.</translation>
    </message>
    <message>
        <source>The laser is off. Put your pieces down, and then fire.</source>
        <translation>الليزر مطفأ. ضع قطعك، ثم أطلق.</translation>
    </message>
    <message>
        <source>Give each crystal what it wants, with as few pieces as you can.</source>
        <translation>أعط كل بلورة ما تريد، بأقل عدد من القطع.</translation>
    </message>
    <message>
        <source>Build a machine that works. Begin with a laser.</source>
        <translation>ابنِ آلة تعمل. ابدأ بليزر.</translation>
    </message>
    <message>
        <source>Put a crystal in the light. It will want what it gets there.</source>
        <translation>ضع بلورة في الضوء. ما يصلها هناك هو ما ستريده.</translation>
    </message>
    <message>
        <source>This level cannot be won with the pieces in its tray.</source>
        <translation>لا يمكن حل هذه المرحلة بالقطع التي في صينيتها.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try a smaller tray, or more blocks.</source>
        <translation>المرحلة أكبر من أن تُفحص. جرّب قطعًا أقل في الصينية، أو حواجز أكثر.</translation>
    </message>
    <message>
        <source>It works! Now choose “To the tray”, and take some pieces out.</source>
        <translation>إنها تعمل! اختر الآن «إلى الصينية»، وأخرج بعض القطع.</translation>
    </message>
</context>
<context>
    <name>GameFrame</name>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Your game is waiting</source>
        <translation>لعبتك تنتظرك</translation>
    </message>
    <message>
        <source>%1 · Ages %2 and up</source>
        <translation>‏⁦%1⁩ · من عمر ⁦%2⁩</translation>
    </message>
    <message>
        <source>%1 · Ages %2–%3</source>
        <translation>‏⁦%1⁩ · من عمر ⁦%2⁩ إلى ⁦%3⁩</translation>
    </message>
</context>
<context>
    <name>GameShelf</name>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Low steam: %1 PSI</source>
        <translation>البخار منخفض: ⁦%1⁩ PSI</translation>
    </message>
    <message>
        <source>Steam: %1 PSI</source>
        <translation>البخار: ⁦%1⁩ PSI</translation>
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
        <translation>ما يعرفه الصف</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Hand in your paper?</source>
        <translation>هل تسلّم ورقتك؟</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>أجبت عن ⁦%1⁩ من ⁦%2⁩.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>تسليم</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>كيف تلعب</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>هيا نلعب</translation>
    </message>
</context>
<context>
    <name>HoldScreen</name>
    <message>
        <source>Eyes on me!</source>
        <translation>انظروا إليّ!</translation>
    </message>
</context>
<context>
    <name>ImportChoices</name>
    <message>
        <source>Columns</source>
        <translation>الأعمدة</translation>
    </message>
    <message>
        <source>Given names: %1</source>
        <translation>الأسماء الأولى: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>بدّلهما</translation>
    </message>
    <message>
        <source>Family names: %1</source>
        <translation>أسماء العائلة: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>الصفوف: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>الترميز: ⁦%1⁩</translation>
    </message>
    <message>
        <source>From the list: %1</source>
        <translation>من القائمة: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>سمِّ الصف</translation>
    </message>
    <message>
        <source>Into class: %1</source>
        <translation>إلى الصف: ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>استيراد قائمة صف</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>استورد ⁦%1⁩</translation>
    </message>
    <message>
        <source>Import: %1 new of %2</source>
        <translation>استيراد: الجدد ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one Undo takes it all back. Tap a row to leave it out or bring it back.</source>
        <translation>لا يتغير شيء قبل الاستيراد، وتراجع واحد يلغيه كله. المس سطرًا لاستبعاده أو إعادته.</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Join a room</source>
        <translation>انضم إلى غرفة</translation>
    </message>
    <message>
        <source>These pictures are on the board</source>
        <translation>هذه الصور على السبورة</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Type the address</source>
        <translation>اكتب العنوان</translation>
    </message>
    <message>
        <source>The board shows it under Add devices.</source>
        <translation>تعرضه السبورة في إضافة أجهزة.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>امسح</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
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
        <translation>امسح</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>أغلق</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>1 to 5</source>
        <translation>من 1 إلى 5</translation>
    </message>
    <message>
        <source>6 to 0</source>
        <translation>من 6 إلى 0</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>امسح</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>إدخال</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>الإشارات</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>سالب</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>الفاصلة العشرية</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>كسر</translation>
    </message>
</context>
<context>
    <name>KitDemonstration</name>
    <message>
        <source>Tap or drag to add pieces. The key between minus and plus changes their size.</source>
        <translation>المس أو اسحب لإضافة قطع. الزر بين الناقص والزائد يغيّر حجمها.</translation>
    </message>
    <message>
        <source>Tap or drag to build the picture. Then answer.</source>
        <translation>المس أو اسحب لتبني الصورة، ثم أجب.</translation>
    </message>
</context>
<context>
    <name>KitScreen</name>
    <message>
        <source>Ten-frames</source>
        <translation>إطارات العشرة</translation>
    </message>
    <message>
        <source>Part and whole</source>
        <translation>الجزء والكل</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>خط الأعداد</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>شبكة النقاط</translation>
    </message>
    <message>
        <source>Base-ten blocks</source>
        <translation>مكعبات الأساس عشرة</translation>
    </message>
    <message>
        <source>Fraction bars</source>
        <translation>شرائط الكسور</translation>
    </message>
    <message>
        <source>Bar model</source>
        <translation>نموذج الأشرطة</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>Exchange ten for one</source>
        <translation>بادل عشرة بواحد</translation>
    </message>
    <message>
        <source>Hide the sum</source>
        <translation>أخفِ العملية</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>أظهر العملية</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>أفرغ</translation>
    </message>
</context>
<context>
    <name>KnockGrid</name>
    <message>
        <source>Devices</source>
        <translation>الأجهزة</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>الصفحات</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>الصفحة السابقة</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>الصفحة التالية</translation>
    </message>
</context>
<context>
    <name>Kyu</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>‏⁦%n⁩ مسألة عمودية</numerusform>
            <numerusform>مسألة عمودية واحدة</numerusform>
            <numerusform>مسألتان عموديتان</numerusform>
            <numerusform>‏⁦%n⁩ مسائل عمودية</numerusform>
            <numerusform>‏⁦%n⁩ مسألة عمودية</numerusform>
            <numerusform>‏⁦%n⁩ مسألة عمودية</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbers like %2</source>
        <translation>‏⁦%1⁩ أعداد مثل ⁦%2⁩</translation>
    </message>
    <message numerus="yes">
        <source>%n product(s)</source>
        <translation>
            <numerusform>‏⁦%n⁩ مسألة ضرب</numerusform>
            <numerusform>مسألة ضرب واحدة</numerusform>
            <numerusform>مسألتا ضرب</numerusform>
            <numerusform>‏⁦%n⁩ مسائل ضرب</numerusform>
            <numerusform>‏⁦%n⁩ مسألة ضرب</numerusform>
            <numerusform>‏⁦%n⁩ مسألة ضرب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quotient(s)</source>
        <translation>
            <numerusform>‏⁦%n⁩ مسألة قسمة</numerusform>
            <numerusform>مسألة قسمة واحدة</numerusform>
            <numerusform>مسألتا قسمة</numerusform>
            <numerusform>‏⁦%n⁩ مسائل قسمة</numerusform>
            <numerusform>‏⁦%n⁩ مسألة قسمة</numerusform>
            <numerusform>‏⁦%n⁩ مسألة قسمة</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass with %1 of %2 marks.</source>
        <translation>تنجح إذا نلت ⁦%1⁩ من ⁦%2⁩ درجة.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>لديك ⁦%n⁩ دقيقة.</numerusform>
            <numerusform>لديك دقيقة واحدة.</numerusform>
            <numerusform>لديك دقيقتان.</numerusform>
            <numerusform>لديك ⁦%n⁩ دقائق.</numerusform>
            <numerusform>لديك ⁦%n⁩ دقيقة.</numerusform>
            <numerusform>لديك ⁦%n⁩ دقيقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1 of %2 marks</source>
        <translation>الأفضل: ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Work each one on a soroban, and write its answer in the box.</source>
        <translation>احسب كل مسألة على السوروبان، واكتب جوابها في المربع.</translation>
    </message>
    <message>
        <source>Round to three decimal places.</source>
        <translation>قرّب إلى ثلاث منازل عشرية.</translation>
    </message>
    <message>
        <source>Show me, in the app, works any of these on the beads.</source>
        <translation>يحل «أرِني» في التطبيق أيًّا منها بالخرز.</translation>
    </message>
    <message>
        <source>A column earns 10 marks, and any other question 5. Pass with %1 of %2.</source>
        <translation>للجمع العمودي 10 درجات، ولكل سؤال آخر 5. النجاح من ⁦%1⁩ من ⁦%2⁩.</translation>
    </message>
    <message>
        <source>Kyu %1</source>
        <extracomment>A soroban grade. Kyu 10 is the easiest.</extracomment>
        <translation>كيو ⁦%1⁩</translation>
    </message>
    <message>
        <source>Black belt</source>
        <translation>الحزام الأسود</translation>
    </message>
    <message>
        <source>Brown belt</source>
        <translation>الحزام البني</translation>
    </message>
    <message>
        <source>Red belt</source>
        <translation>الحزام الأحمر</translation>
    </message>
    <message>
        <source>Purple belt</source>
        <translation>الحزام البنفسجي</translation>
    </message>
    <message>
        <source>Blue belt</source>
        <translation>الحزام الأزرق</translation>
    </message>
    <message>
        <source>Green belt</source>
        <translation>الحزام الأخضر</translation>
    </message>
    <message>
        <source>Pink belt</source>
        <translation>الحزام الوردي</translation>
    </message>
    <message>
        <source>Orange belt</source>
        <translation>الحزام البرتقالي</translation>
    </message>
    <message>
        <source>Yellow belt</source>
        <translation>الحزام الأصفر</translation>
    </message>
    <message>
        <source>White belt</source>
        <translation>الحزام الأبيض</translation>
    </message>
    <message>
        <source>This is Numberyard&apos;s own certificate, and not an official one.</source>
        <translation>هذه شهادة من Numberyard، وليست شهادة رسمية.</translation>
    </message>
</context>
<context>
    <name>KyuSheet</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Sit the paper</source>
        <translation>ابدأ الامتحان</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Throw against me, and count my picks. Can you find my habit?</source>
        <translation>العب ضدي وعُدّ اختياراتي. هل تكتشف عادتي؟</translation>
    </message>
    <message>
        <source>Watch what I pick after my own last pick.</source>
        <translation>راقب ما أختاره بعد اختياري السابق.</translation>
    </message>
    <message>
        <source>Watch what I pick after your last pick.</source>
        <translation>راقب ما أختاره بعد اختيارك السابق.</translation>
    </message>
    <message>
        <source>Watch my odd throws, and my even ones.</source>
        <translation>راقب جولاتي الفردية وجولاتي الزوجية.</translation>
    </message>
    <message>
        <source>Watch what I pick after I win, lose or tie.</source>
        <translation>راقب ما أختاره بعد فوزي أو خسارتي أو تعادلي.</translation>
    </message>
    <message>
        <source>Stubborn Rhino</source>
        <translation>الكركدن العنيد</translation>
    </message>
    <message>
        <source>Bookish Owl</source>
        <translation>البوم المثقف</translation>
    </message>
    <message>
        <source>Woolly Sheep</source>
        <translation>الخروف الصوفي</translation>
    </message>
    <message>
        <source>Sly Crab</source>
        <translation>السلطعون الماكر</translation>
    </message>
    <message>
        <source>Sleepy Sloth</source>
        <translation>الكسلان النعسان</translation>
    </message>
    <message>
        <source>Dizzy Hamster</source>
        <translation>الهامستر الدائخ</translation>
    </message>
    <message>
        <source>Chatty Parrot</source>
        <translation>الببغاء الثرثار</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>الثعلب الذكي</translation>
    </message>
    <message>
        <source>Drummer Zebra</source>
        <translation>حمار الوحش الطبّال</translation>
    </message>
    <message>
        <source>Moody Chameleon</source>
        <translation>الحرباء المتقلب</translation>
    </message>
    <message>
        <source>Jumpy Frog</source>
        <translation>الضفدع النطّاط</translation>
    </message>
    <message>
        <source>King Lion</source>
        <translation>الأسد الملك</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10.</source>
        <translation>أختار الحجر ⁦%1⁩ مرات من كل 10.</translation>
    </message>
    <message>
        <source>I pick paper %1 times in 10.</source>
        <translation>أختار الورقة ⁦%1⁩ مرات من كل 10.</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10, and never scissors. So paper cannot lose.</source>
        <translation>أختار الحجر ⁦%1⁩ مرات من كل 10، ولا أختار المقص أبدًا. لذا لا تخسر الورقة.</translation>
    </message>
    <message>
        <source>I pick scissors %1 times in 10, and never rock. So scissors cannot lose.</source>
        <translation>أختار المقص ⁦%1⁩ مرات من كل 10، ولا أختار الحجر أبدًا. لذا لا يخسر المقص.</translation>
    </message>
    <message>
        <source>I pick the same again %1 times in 10.</source>
        <translation>أكرر اختياري ⁦%1⁩ مرات من كل 10.</translation>
    </message>
    <message>
        <source>I go round rock, paper, scissors %1 times in 10.</source>
        <translation>أتبع الترتيب حجر، ورقة، مقص ⁦%1⁩ مرات من كل 10.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10.</source>
        <translation>أقلّد اختيارك السابق ⁦%1⁩ مرات من كل 10.</translation>
    </message>
    <message>
        <source>I pick what beats your last pick %1 times in 10.</source>
        <translation>أختار ما يغلب اختيارك السابق ⁦%1⁩ مرات من كل 10.</translation>
    </message>
    <message>
        <source>I pick rock on odd throws and scissors on even ones, %1 times in 10.</source>
        <translation>أختار الحجر في الجولات الفردية والمقص في الزوجية، ⁦%1⁩ مرات من كل 10.</translation>
    </message>
    <message>
        <source>After a win I pick scissors, after a loss paper, and after a tie rock, %1 times in 10.</source>
        <translation>أختار المقص بعد الفوز، والورقة بعد الخسارة، والحجر بعد التعادل، ⁦%1⁩ مرات من كل 10.</translation>
    </message>
    <message>
        <source>I never pick the same twice. Each of the others comes %1 times in 10.</source>
        <translation>لا أكرر اختياري مرتين متتاليتين. يأتي كل من الآخرَين ⁦%1⁩ مرات من كل 10.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10, and never pick what beats it.</source>
        <translation>أقلّد اختيارك السابق ⁦%1⁩ مرات من كل 10، ولا أختار ما يغلبه أبدًا.</translation>
    </message>
    <message>
        <source>Blue&apos;s picks</source>
        <translation>اختيارات الأزرق</translation>
    </message>
    <message>
        <source>After Blue&apos;s rock</source>
        <translation>بعد حجر الأزرق</translation>
    </message>
    <message>
        <source>After Blue&apos;s paper</source>
        <translation>بعد ورقة الأزرق</translation>
    </message>
    <message>
        <source>After Blue&apos;s scissors</source>
        <translation>بعد مقص الأزرق</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>بعد حجرك</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>بعد ورقتك</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>بعد مقصك</translation>
    </message>
    <message>
        <source>Odd throws</source>
        <translation>جولات فردية</translation>
    </message>
    <message>
        <source>Even throws</source>
        <translation>جولات زوجية</translation>
    </message>
    <message>
        <source>After Blue wins</source>
        <translation>بعد فوز الأزرق</translation>
    </message>
    <message>
        <source>After Blue loses</source>
        <translation>بعد خسارة الأزرق</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>بعد التعادل</translation>
    </message>
    <message>
        <source>Look again. What is my fighter holding?</source>
        <translation>انظر مجددًا. ماذا يحمل مقاتلي؟</translation>
    </message>
    <message>
        <source>What did I pick? Tap its box in the gold row.</source>
        <translation>ماذا اخترتُ؟ المس خانته في الصف الذهبي.</translation>
    </message>
    <message>
        <source>Now it counts! Use your chart to choose.</source>
        <translation>الآن تُحسب النقاط! استعن بجدولك لتختار.</translation>
    </message>
    <message>
        <source>What does your chart say? Pick a weapon.</source>
        <translation>ماذا يقول جدولك؟ اختر سلاحًا.</translation>
    </message>
    <message>
        <source>What does the gold row say? Pick a weapon.</source>
        <translation>ماذا يقول الصف الذهبي؟ اختر سلاحًا.</translation>
    </message>
    <message>
        <source>Warm-up: throw %1 of %2</source>
        <translation>إحماء: الجولة ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>الجولة ⁦%1⁩</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. Remember Blue&apos;s weapons, and tap Ready.</source>
        <translation>الحجر يغلب المقص، والمقص يغلب الورقة، والورقة تغلب الحجر. تذكّر أسلحة الأزرق، ثم المس «جاهز».</translation>
    </message>
    <message>
        <source>In a tie you both pick again. This rival always picks rock. What beats rock?</source>
        <translation>عند التعادل تختاران مجددًا. هذا المنافس يختار الحجر دائمًا. ما الذي يغلب الحجر؟</translation>
    </message>
    <message>
        <source>Careful! This one carries your flag. If it is beaten, you lose.</source>
        <translation>انتبه! هذا يحمل رايتك. إن هُزم خسرت.</translation>
    </message>
    <message>
        <source>One of them has a secret flag. Beat that one to win. Tap this fighter.</source>
        <translation>مع أحدهم علم سري. اهزمه لتفوز. المس هذا المقاتل.</translation>
    </message>
    <message>
        <source>Tap this fighter.</source>
        <translation>المس هذا المقاتل.</translation>
    </message>
    <message>
        <source>Step here.</source>
        <translation>تقدّم إلى هنا.</translation>
    </message>
    <message>
        <source>Do you remember its weapon? Step onto it to attack!</source>
        <translation>هل تتذكر سلاحه؟ تقدّم إلى مربعه لتهاجم!</translation>
    </message>
    <message>
        <source>These two have the same weapon. Attack, and see what happens!</source>
        <translation>مع هذين السلاح نفسه. اهجم وانظر ماذا يحدث!</translation>
    </message>
</context>
<context>
    <name>LadderHelp</name>
    <message>
        <source>Every rival has a habit. Throw, and mark their pick on your chart. After the warm-up, each throw&apos;s loser leaves. You have 6 fighters and they have 10, so luck is not enough: use the chart!</source>
        <translation>لكل منافس عادة. العب جولة وسجّل اختياره في جدولك. بعد الإحماء يخرج خاسر كل جولة. لديك 6 مقاتلين ولديه 10، فالحظ لا يكفي: استعن بالجدول!</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Win your belts</source>
        <translation>اربح أحزمتك</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>Rival %1, locked</source>
        <translation>المنافس ⁦%1⁩، مقفل</translation>
    </message>
</context>
<context>
    <name>Lamps</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>السؤال ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language.</extracomment>
        <translation>العربية</translation>
    </message>
    <message numerus="yes">
        <source>0 is the form for %n</source>
        <extracomment>Never shown. Each form begins with its own place among the forms, from 0.</extracomment>
        <translation>
            <numerusform>0 %n</numerusform>
            <numerusform>1 %n</numerusform>
            <numerusform>2 %n</numerusform>
            <numerusform>3 %n</numerusform>
            <numerusform>4 %n</numerusform>
            <numerusform>5 %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LayoutKeys</name>
    <message>
        <source>Board size: %1</source>
        <translation>حجم اللوح: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>أفرغ</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>اكتب رمزًا</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>Keep for the class</source>
        <translation>احفظه للصف</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>العبه</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Build it!</source>
        <translation>ابنِه!</translation>
    </message>
    <message>
        <source>Now answer.</source>
        <translation>أجب الآن.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Friends of 5</source>
        <translation>أصدقاء 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>أصدقاء 10</translation>
    </message>
    <message>
        <source>Friends of 20</source>
        <translation>أصدقاء 20</translation>
    </message>
    <message>
        <source>Friends of 100</source>
        <translation>أصدقاء 100</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>الأضعاف</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>الأنصاف</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>جداول الضرب</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>القسمة</translation>
    </message>
    <message>
        <source>Reading beads</source>
        <translation>قراءة الخرز</translation>
    </message>
    <message>
        <source>Setting beads</source>
        <translation>وضع الخرز</translation>
    </message>
    <message>
        <source>Adding beads</source>
        <translation>جمع الخرز</translation>
    </message>
    <message>
        <source>Adding through 5</source>
        <translation>الجمع عبر 5</translation>
    </message>
    <message>
        <source>Adding through 10</source>
        <translation>الجمع عبر 10</translation>
    </message>
    <message>
        <source>Taking beads away</source>
        <translation>طرح الخرز</translation>
    </message>
    <message>
        <source>Taking away through 5</source>
        <translation>الطرح عبر 5</translation>
    </message>
    <message>
        <source>Taking away through 10</source>
        <translation>الطرح عبر 10</translation>
    </message>
    <message>
        <source>Adding in the head</source>
        <translation>الجمع الذهني</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>ألغاز المرايا</translation>
    </message>
    <message>
        <source>Factors with lenses</source>
        <translation>العوامل بالعدسات</translation>
    </message>
    <message>
        <source>Halves and thirds</source>
        <translation>الأنصاف والأثلاث</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>الإحداثيات</translation>
    </message>
    <message>
        <source>Taking light away</source>
        <translation>طرح الضوء</translation>
    </message>
    <message>
        <source>Adding beams</source>
        <translation>جمع الأشعة</translation>
    </message>
    <message>
        <source>Predicting the light</source>
        <translation>توقّع الضوء</translation>
    </message>
    <message>
        <source>Mixing colours</source>
        <translation>مزج الألوان</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>التماثل</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>النور والظلام</translation>
    </message>
    <message>
        <source>Turning through angles</source>
        <translation>الدوران بزوايا</translation>
    </message>
    <message>
        <source>Fractions of light</source>
        <translation>كسور الضوء</translation>
    </message>
    <message>
        <source>Operations in order</source>
        <translation>ترتيب العمليات</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>التبسيط</translation>
    </message>
    <message>
        <source>Undoing sums</source>
        <translation>عكس الجمع</translation>
    </message>
    <message>
        <source>Undoing products</source>
        <translation>عكس الضرب</translation>
    </message>
    <message>
        <source>Solving step by step</source>
        <translation>الحل خطوة بخطوة</translation>
    </message>
    <message>
        <source>Solving in the head</source>
        <translation>الحل الذهني</translation>
    </message>
    <message>
        <source>One-step equations</source>
        <translation>معادلات بخطوة واحدة</translation>
    </message>
    <message>
        <source>Two-step equations</source>
        <translation>معادلات بخطوتين</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>الحدود المتشابهة</translation>
    </message>
    <message>
        <source>Equations with brackets</source>
        <translation>معادلات بأقواس</translation>
    </message>
    <message>
        <source>Unknowns on both sides</source>
        <translation>المجهول في الطرفين</translation>
    </message>
    <message>
        <source>Equations with negatives</source>
        <translation>معادلات بأعداد سالبة</translation>
    </message>
    <message>
        <source>Equations with fractions and decimals</source>
        <translation>معادلات بكسور وأعداد عشرية</translation>
    </message>
    <message>
        <source>Equations from stories</source>
        <translation>معادلات من مسائل لفظية</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>المتباينات</translation>
    </message>
    <message>
        <source>No or endless solutions</source>
        <translation>لا حل أو حلول بلا نهاية</translation>
    </message>
    <message>
        <source>Rearranging a formula</source>
        <translation>إعادة ترتيب صيغة</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>معادلتان معًا</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake</source>
        <translation>اعثر على خطأ الدودة</translation>
    </message>
    <message>
        <source>Weighing chances</source>
        <translation>وزن الاحتمالات</translation>
    </message>
    <message>
        <source>Likely and unlikely</source>
        <translation>مرجّح وغير مرجّح</translation>
    </message>
    <message>
        <source>Chances as fractions</source>
        <translation>الاحتمالات بالكسور</translation>
    </message>
    <message>
        <source>Tree diagrams</source>
        <translation>مخطط الشجرة</translation>
    </message>
    <message>
        <source>Using a tally chart</source>
        <translation>استخدام جدول الإشارات</translation>
    </message>
    <message>
        <source>How often in a hundred</source>
        <translation>كم مرة في المئة</translation>
    </message>
    <message>
        <source>Only one side</source>
        <translation>طرف واحد فقط</translation>
    </message>
    <message>
        <source>Only part of a side</source>
        <translation>جزء من طرف فقط</translation>
    </message>
    <message>
        <source>The wrong inverse</source>
        <translation>عملية عكسية خاطئة</translation>
    </message>
    <message>
        <source>Only part of a bracket</source>
        <translation>جزء من القوس فقط</translation>
    </message>
    <message>
        <source>Unlike terms joined</source>
        <translation>جمع حدود غير متشابهة</translation>
    </message>
    <message>
        <source>A wrong sign</source>
        <translation>إشارة خاطئة</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>خطأ حسابي</translation>
    </message>
    <message>
        <source>A false line</source>
        <translation>سطر خاطئ</translation>
    </message>
    <message>
        <source>Untried</source>
        <translation>لم يُجرَّب</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>بُدئ</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a fact that is known, but not quickly</comment>
        <translation>بطيء</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>بطلاقة</translation>
    </message>
    <message>
        <source>Adding and taking to 5</source>
        <translation>الجمع والطرح حتى 5</translation>
    </message>
    <message>
        <source>Parts and wholes</source>
        <translation>الأجزاء والكل</translation>
    </message>
    <message>
        <source>Adding to 10</source>
        <translation>الجمع حتى 10</translation>
    </message>
    <message>
        <source>Taking away within 10</source>
        <translation>الطرح ضمن 10</translation>
    </message>
    <message>
        <source>Picture stories</source>
        <translation>مسائل مصوّرة</translation>
    </message>
    <message>
        <source>Adding across 10</source>
        <translation>الجمع بتجاوز 10</translation>
    </message>
    <message>
        <source>Taking away across 10</source>
        <translation>الطرح بتجاوز 10</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>بكم يزيد؟</translation>
    </message>
    <message>
        <source>Just ones, or just tens</source>
        <translation>آحاد فقط أو عشرات فقط</translation>
    </message>
    <message>
        <source>Adding within 100</source>
        <translation>الجمع ضمن 100</translation>
    </message>
    <message>
        <source>Taking away within 100</source>
        <translation>الطرح ضمن 100</translation>
    </message>
    <message>
        <source>Any number to 100</source>
        <translation>الإكمال إلى 100</translation>
    </message>
    <message>
        <source>Adding and taking tens</source>
        <translation>جمع العشرات وطرحها</translation>
    </message>
    <message>
        <source>Adding in columns</source>
        <translation>الجمع العمودي</translation>
    </message>
    <message>
        <source>Taking away in columns</source>
        <translation>الطرح العمودي</translation>
    </message>
    <message>
        <source>One sum, four facts</source>
        <translation>حقائق الجمع والطرح المترابطة</translation>
    </message>
    <message>
        <source>Adding and taking hundreds</source>
        <translation>جمع المئات وطرحها</translation>
    </message>
    <message>
        <source>Adding large numbers</source>
        <translation>جمع الأعداد الكبيرة</translation>
    </message>
    <message>
        <source>Taking away large numbers</source>
        <translation>طرح الأعداد الكبيرة</translation>
    </message>
    <message>
        <source>Quick dots</source>
        <translation>نقاط بلمحة</translation>
    </message>
    <message>
        <source>Counting to 10</source>
        <translation>العدّ حتى 10</translation>
    </message>
    <message>
        <source>One more, one less</source>
        <translation>أكثر بواحد وأقل بواحد</translation>
    </message>
    <message>
        <source>Ten and some more</source>
        <translation>عشرة وآحاد</translation>
    </message>
    <message>
        <source>More or less?</source>
        <translation>أكثر أم أقل؟</translation>
    </message>
    <message>
        <source>The line to 20</source>
        <translation>خط الأعداد حتى 20</translation>
    </message>
    <message>
        <source>Counting to 100</source>
        <translation>العدّ حتى 100</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>الفردي والزوجي</translation>
    </message>
    <message>
        <source>Counting in 2s, 5s and 10s</source>
        <translation>العدّ بالاثنينات والخمسات والعشرات</translation>
    </message>
    <message>
        <source>Tenths and hundredths</source>
        <translation>أجزاء العشرة وأجزاء المئة</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>المنازل العشرية</translation>
    </message>
    <message>
        <source>Decimals on a line</source>
        <translation>الأعداد العشرية على الخط</translation>
    </message>
    <message>
        <source>Rounding decimals</source>
        <translation>تقريب الأعداد العشرية</translation>
    </message>
    <message>
        <source>Parts of 1</source>
        <translation>أجزاء 1</translation>
    </message>
    <message>
        <source>Fractions as decimals</source>
        <translation>من كسر إلى عدد عشري</translation>
    </message>
    <message>
        <source>Decimals by 10 and 100</source>
        <translation>الأعداد العشرية مع 10 و100</translation>
    </message>
    <message>
        <source>Facts with decimals</source>
        <translation>حساب ذهني بالأعداد العشرية</translation>
    </message>
    <message>
        <source>Changing units</source>
        <translation>تحويل الوحدات</translation>
    </message>
    <message>
        <source>Adding and taking decimals</source>
        <translation>جمع الأعداد العشرية وطرحها</translation>
    </message>
    <message>
        <source>Multiplying and dividing decimals</source>
        <translation>ضرب الأعداد العشرية وقسمتها</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>النسب المئوية</translation>
    </message>
    <message>
        <source>Percentages of amounts</source>
        <translation>النسبة المئوية من كمية</translation>
    </message>
    <message>
        <source>Parts of a whole</source>
        <translation>أجزاء الكل</translation>
    </message>
    <message>
        <source>One part of an amount</source>
        <translation>جزء واحد من كمية</translation>
    </message>
    <message>
        <source>Fractions on a line</source>
        <translation>الكسور على خط الأعداد</translation>
    </message>
    <message>
        <source>Adding like fractions</source>
        <translation>جمع الكسور المتشابهة</translation>
    </message>
    <message>
        <source>Mixed numbers on a line</source>
        <translation>الأعداد الكسرية على الخط</translation>
    </message>
    <message>
        <source>Mixed and improper</source>
        <translation>أعداد كسرية وكسور غير فعلية</translation>
    </message>
    <message>
        <source>Adding across wholes</source>
        <translation>جمع الأعداد الكسرية</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>كسر من كمية</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>الكسور المتكافئة</translation>
    </message>
    <message>
        <source>Groups of a fraction</source>
        <translation>ضرب كسر في عدد</translation>
    </message>
    <message>
        <source>Simplest form</source>
        <translation>أبسط صورة</translation>
    </message>
    <message>
        <source>Comparing close fractions</source>
        <translation>مقارنة كسور متقاربة</translation>
    </message>
    <message>
        <source>Comparing any fractions</source>
        <translation>مقارنة أي كسرين</translation>
    </message>
    <message>
        <source>Adding unlike fractions</source>
        <translation>جمع الكسور غير المتشابهة</translation>
    </message>
    <message>
        <source>Parts of parts</source>
        <translation>أجزاء الأجزاء</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>مجموعات متساوية</translation>
    </message>
    <message>
        <source>How many groups?</source>
        <translation>كم مجموعة؟</translation>
    </message>
    <message>
        <source>The 2, 5 and 10 tables</source>
        <translation>جداول 2 و5 و10</translation>
    </message>
    <message>
        <source>The 4 and 8 tables</source>
        <translation>جدولا 4 و8</translation>
    </message>
    <message>
        <source>Sharing and grouping stories</source>
        <translation>مسائل التوزيع والتجميع</translation>
    </message>
    <message>
        <source>Tables with tens</source>
        <translation>الجداول مع العشرات</translation>
    </message>
    <message>
        <source>Spotting multiples</source>
        <translation>تمييز المضاعفات</translation>
    </message>
    <message>
        <source>By 10 and 100</source>
        <translation>الضرب والقسمة مع 10 و100</translation>
    </message>
    <message>
        <source>Tables with hundreds</source>
        <translation>الجداول مع المئات</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>القسمة مع باقٍ</translation>
    </message>
    <message>
        <source>One product, four facts</source>
        <translation>حقائق الضرب والقسمة المترابطة</translation>
    </message>
    <message>
        <source>Splitting to multiply</source>
        <translation>الضرب بالتجزئة</translation>
    </message>
    <message>
        <source>Factors and primes</source>
        <translation>العوامل والأعداد الأولية</translation>
    </message>
    <message>
        <source>Common factors and multiples</source>
        <translation>العوامل والمضاعفات المشتركة</translation>
    </message>
    <message>
        <source>Short multiplication</source>
        <translation>الضرب في عدد من رقم واحد</translation>
    </message>
    <message>
        <source>Short division</source>
        <translation>القسمة على عدد من رقم واحد</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>الضرب في عدد من رقمين</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>القسمة المطوّلة</translation>
    </message>
    <message>
        <source>Tens and ones</source>
        <translation>العشرات والآحاد</translation>
    </message>
    <message>
        <source>Comparing to 100</source>
        <translation>المقارنة حتى 100</translation>
    </message>
    <message>
        <source>The line to 100</source>
        <translation>خط الأعداد حتى 100</translation>
    </message>
    <message>
        <source>How many tens?</source>
        <translation>كم عشرة؟</translation>
    </message>
    <message>
        <source>Hundreds, tens and ones</source>
        <translation>المئات والعشرات والآحاد</translation>
    </message>
    <message>
        <source>The line to 1,000</source>
        <translation>خط الأعداد حتى 1000</translation>
    </message>
    <message>
        <source>Parts of 100</source>
        <translation>أجزاء 100</translation>
    </message>
    <message>
        <source>How many hundreds?</source>
        <translation>كم مئة؟</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>الآلاف</translation>
    </message>
    <message>
        <source>The line to 10,000</source>
        <translation>خط الأعداد حتى 10,000</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>التقريب</translation>
    </message>
    <message>
        <source>Parts of 1,000</source>
        <translation>أجزاء 1000</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>الملايين</translation>
    </message>
    <message>
        <source>Powers of ten</source>
        <translation>قوى العشرة</translation>
    </message>
    <message>
        <source>Placing and rounding any number</source>
        <translation>تعيين أي عدد وتقريبه</translation>
    </message>
    <message>
        <source>Reading any scale</source>
        <translation>قراءة أي تدريج</translation>
    </message>
    <message>
        <source>More than, or times as many?</source>
        <translation>أكثر بكم، أم كم مرة؟</translation>
    </message>
    <message>
        <source>From one sum to another</source>
        <translation>من عملية إلى أخرى</translation>
    </message>
    <message>
        <source>Order of operations</source>
        <translation>ترتيب العمليات</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>النسبة</translation>
    </message>
    <message>
        <source>Two unknowns</source>
        <translation>مجهولان</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>تحت الصفر</translation>
    </message>
    <message>
        <source>Through zero</source>
        <translation>عبور الصفر</translation>
    </message>
    <message>
        <source>Undoing two steps</source>
        <translation>عكس خطوتين</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>العدّ</translation>
    </message>
    <message>
        <source>Place value</source>
        <translation>القيمة المنزلية</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>الجمع والطرح</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>الضرب والقسمة</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>الكسور</translation>
    </message>
    <message>
        <source>Decimals and percentages</source>
        <translation>الأعداد العشرية والنسب المئوية</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>التفكير الرياضي</translation>
    </message>
    <message>
        <source>Branch lines</source>
        <translation>الخطوط الفرعية</translation>
    </message>
    <message>
        <source>One too many or too few</source>
        <translation>زيادة واحد أو نقص واحد</translation>
    </message>
    <message>
        <source>The wrong operation</source>
        <translation>عملية خاطئة</translation>
    </message>
    <message>
        <source>A neighbouring fact</source>
        <translation>ناتج عملية مجاورة</translation>
    </message>
    <message>
        <source>Digits reversed</source>
        <translation>أرقام معكوسة</translation>
    </message>
    <message>
        <source>Digits in the wrong place</source>
        <translation>أرقام في منزلة خاطئة</translation>
    </message>
    <message>
        <source>Nothing carried</source>
        <translation>نسيان الحمل</translation>
    </message>
    <message>
        <source>The smaller digit taken from the larger</source>
        <translation>طرح الرقم الأصغر من الأكبر</translation>
    </message>
    <message>
        <source>Ten too many</source>
        <translation>زيادة عشرة</translation>
    </message>
    <message>
        <source>The wrong direction</source>
        <translation>اتجاه خاطئ</translation>
    </message>
    <message>
        <source>The scale misread</source>
        <translation>خطأ في قراءة التدريج</translation>
    </message>
    <message>
        <source>The wrong neighbour</source>
        <translation>العدد المجاور الخاطئ</translation>
    </message>
    <message>
        <source>The remainder misread</source>
        <translation>خطأ في فهم الباقي</translation>
    </message>
    <message>
        <source>Stopped a step early</source>
        <translation>نسيان الخطوة الأخيرة</translation>
    </message>
    <message>
        <source>Tops and bottoms treated alike</source>
        <translation>معاملة البسط والمقام بالمثل</translation>
    </message>
    <message>
        <source>Larger digits taken for a larger number</source>
        <translation>ظنّ أن الأرقام الأكبر تعني عددًا أكبر</translation>
    </message>
    <message>
        <source>A fraction upside down</source>
        <translation>كسر مقلوب</translation>
    </message>
    <message>
        <source>Part and whole confused</source>
        <translation>الخلط بين الجزء والكل</translation>
    </message>
    <message>
        <source>Adding and scaling confused</source>
        <translation>الخلط بين الزيادة والمضاعفة</translation>
    </message>
    <message>
        <source>Equal, but not in the form asked for</source>
        <translation>مساوٍ لكن بغير الصورة المطلوبة</translation>
    </message>
    <message>
        <source>Worked from left to right</source>
        <translation>الحساب من اليسار إلى اليمين</translation>
    </message>
    <message>
        <source>Not a factor, or not a multiple</source>
        <translation>ليس عاملًا أو ليس مضاعفًا</translation>
    </message>
    <message>
        <source>Odd, even or prime confused</source>
        <translation>الخلط بين الفردي والزوجي والأولي</translation>
    </message>
    <message>
        <source>Only the top changed</source>
        <translation>تغيير البسط فقط</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>الإبهام والسبابة</translation>
    </message>
    <message>
        <source>Columns on beads</source>
        <translation>الجمع العمودي بالخرز</translation>
    </message>
    <message>
        <source>Multiplying on beads</source>
        <translation>الضرب بالخرز</translation>
    </message>
    <message>
        <source>Dividing on beads</source>
        <translation>القسمة بالخرز</translation>
    </message>
    <message>
        <source>Decimals on beads</source>
        <translation>الأعداد العشرية بالخرز</translation>
    </message>
    <message>
        <source>Imagining beads</source>
        <translation>تخيّل الخرز</translation>
    </message>
    <message>
        <source>Adding by ear</source>
        <translation>الجمع بالسماع</translation>
    </message>
    <message>
        <source>Kyu papers</source>
        <translation>امتحانات الكيو</translation>
    </message>
</context>
<context>
    <name>LeaveKey</name>
    <message>
        <source>End the game</source>
        <translation>أنهِ اللعبة</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>What the marks mean</source>
        <translation>معنى العلامات</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Earth beads</source>
        <translation>خرز الأرض</translation>
    </message>
    <message>
        <source>The heaven bead</source>
        <translation>خرزة السماء</translation>
    </message>
    <message>
        <source>The bead above the bar is the heaven bead. At the bar it counts 5.</source>
        <translation>الخرزة التي فوق العارضة هي خرزة السماء. قيمتها عند العارضة 5.</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>العشرات</translation>
    </message>
    <message>
        <source>On the next rod to the left, an earth bead counts 10 and the heaven bead counts 50.</source>
        <translation>على العمود التالي إلى اليسار، قيمة خرزة الأرض 10 وخرزة السماء 50.</translation>
    </message>
    <message>
        <source>Hundreds and more</source>
        <translation>المئات وأكثر</translation>
    </message>
    <message>
        <source>Each rod counts ten times as much as the rod on its right. An empty rod is a 0.</source>
        <translation>قيمة كل عمود عشرة أمثال العمود الذي على يمينه. العمود الفارغ صفر.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>واحد آخر</translation>
    </message>
    <message>
        <source>To add, move beads to the bar.</source>
        <translation>لتجمع، حرّك الخرز نحو العارضة.</translation>
    </message>
    <message>
        <source>Adding with 5</source>
        <translation>الجمع بالخمسة</translation>
    </message>
    <message>
        <source>The heaven bead adds 5 in one move.</source>
        <translation>خرزة السماء تضيف 5 بحركة واحدة.</translation>
    </message>
    <message>
        <source>Little friends</source>
        <translation>الأصدقاء الصغار</translation>
    </message>
    <message>
        <source>Little friends make 5. If the earth beads run out, add 5 and take the little friend.</source>
        <translation>الصديقان الصغيران يكوّنان 5. إذا نفد خرز الأرض، فأضف 5 واطرح الصديق الصغير.</translation>
    </message>
    <message>
        <source>Big friends</source>
        <translation>الأصدقاء الكبار</translation>
    </message>
    <message>
        <source>Big friends make 10. If a rod has no room, add 10 and take the big friend.</source>
        <translation>الصديقان الكبيران يكوّنان 10. إذا لم يتسع العمود، فأضف 10 واطرح الصديق الكبير.</translation>
    </message>
    <message>
        <source>A big friend may need a little friend.</source>
        <translation>قد يحتاج الصديق الكبير إلى صديق صغير.</translation>
    </message>
    <message>
        <source>Putting a big friend back may need a little friend.</source>
        <translation>قد تحتاج إعادة الصديق الكبير إلى صديق صغير.</translation>
    </message>
    <message>
        <source>Beads or a friend?</source>
        <translation>خرز أم صديق؟</translation>
    </message>
    <message>
        <source>Look at the free beads first. If there are enough, just add them.</source>
        <translation>انظر أولًا إلى الخرز الحر. إن كان يكفي فأضفه.</translation>
    </message>
    <message>
        <source>Both friends</source>
        <translation>الصديقان معًا</translation>
    </message>
    <message>
        <source>Bigger numbers</source>
        <translation>أعداد أكبر</translation>
    </message>
    <message>
        <source>Work from left to right, one rod at a time.</source>
        <translation>اعمل من اليسار إلى اليمين، عمودًا عمودًا.</translation>
    </message>
    <message>
        <source>Past the nines</source>
        <translation>عبر التسعات</translation>
    </message>
    <message>
        <source>A carry passes over every full rod, and clears it.</source>
        <translation>يمر الحمل فوق كل عمود ممتلئ ويفرغه.</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>الطرح</translation>
    </message>
    <message>
        <source>To take away, move beads away from the bar.</source>
        <translation>لتطرح، أبعد الخرز عن العارضة.</translation>
    </message>
    <message>
        <source>Taking with 5</source>
        <translation>الطرح بالخمسة</translation>
    </message>
    <message>
        <source>When the earth beads run out, take 5 and add the little friend.</source>
        <translation>إذا نفد خرز الأرض، فاطرح 5 وأضف الصديق الصغير.</translation>
    </message>
    <message>
        <source>Taking with 10</source>
        <translation>الطرح بالعشرة</translation>
    </message>
    <message>
        <source>When a rod has too little, take 10 and add the big friend.</source>
        <translation>إذا لم يكفِ ما على العمود، فاطرح 10 وأضف الصديق الكبير.</translation>
    </message>
    <message>
        <source>Taking with both</source>
        <translation>الطرح بهما معًا</translation>
    </message>
    <message>
        <source>Bigger take-aways</source>
        <translation>طرح أكبر</translation>
    </message>
    <message>
        <source>Take away from left to right, one rod at a time.</source>
        <translation>اطرح من اليسار إلى اليمين، عمودًا عمودًا.</translation>
    </message>
    <message>
        <source>Past the zeros</source>
        <translation>عبر الأصفار</translation>
    </message>
    <message>
        <source>Borrowing passes over every empty rod, and fills it.</source>
        <translation>يمر الاستلاف فوق كل عمود فارغ ويملؤه.</translation>
    </message>
    <message>
        <source>Earth beads are below the bar. Each one at the bar counts 1.</source>
        <translation>خرز الأرض تحت العارضة. قيمة كل خرزة عند العارضة 1.</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>الإبهام والسبابة</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up. Your first finger does all the rest.</source>
        <translation>إبهامك يرفع خرز الأرض. وسبابتك تقوم بكل حركة أخرى.</translation>
    </message>
    <message>
        <source>The pinch</source>
        <translation>القرصة</translation>
    </message>
    <message>
        <source>To add 6, 7, 8 or 9, pinch: thumb and finger come to the bar together.</source>
        <translation>لإضافة 6 أو 7 أو 8 أو 9، اقرص: يأتي الإبهام والسبابة إلى العارضة معًا.</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>ثلاثة أعداد</translation>
    </message>
    <message>
        <source>Add a column from the top, one number at a time. The beads keep the total.</source>
        <translation>اجمع من الأعلى، عددًا بعد عدد. الخرز يحفظ المجموع.</translation>
    </message>
    <message>
        <source>Long columns</source>
        <translation>جمع عمودي طويل</translation>
    </message>
    <message>
        <source>Never clear between numbers. Work each one from left to right.</source>
        <translation>لا تمسح بين الأعداد. احسب كل عدد من اليسار إلى اليمين.</translation>
    </message>
    <message>
        <source>Adding and taking</source>
        <translation>جمع وطرح</translation>
    </message>
    <message>
        <source>Take away a number that has a minus, and add all the others.</source>
        <translation>اطرح العدد الذي معه إشارة ناقص، وأضف الباقي.</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>تحت الصفر</translation>
    </message>
    <message>
        <source>If a number is too big to take, borrow a bead on the left. Settle up at the end.</source>
        <translation>إذا كان العدد أكبر من أن يُطرح، فاستلف خرزة على اليسار، وسدّدها في النهاية.</translation>
    </message>
    <message>
        <source>Tables on beads</source>
        <translation>جداول الضرب بالخرز</translation>
    </message>
    <message>
        <source>Set the first number on the left. Add its product on the right, and then clear it.</source>
        <translation>ضع العدد الأول على اليسار. أضف حاصل ضربه على اليمين، ثم امسحه.</translation>
    </message>
    <message>
        <source>Two digits times one</source>
        <translation>رقمان في رقم</translation>
    </message>
    <message>
        <source>Multiply one digit at a time, from the right. Clear each digit when it is done.</source>
        <translation>اضرب رقمًا بعد رقم، من اليمين. امسح كل رقم عندما تنتهي منه.</translation>
    </message>
    <message>
        <source>Small products</source>
        <translation>نواتج صغيرة</translation>
    </message>
    <message>
        <source>Every product has two rods, so a small one leaves the first empty. Pass over a 0.</source>
        <translation>لكل ناتج عمودان، فالناتج الصغير يترك الأول فارغًا. تخطَّ الصفر.</translation>
    </message>
    <message>
        <source>Longer multipliers</source>
        <translation>مضروب فيه أطول</translation>
    </message>
    <message>
        <source>Multiply each digit by every digit of the second number, from left to right.</source>
        <translation>اضرب كل رقم في كل أرقام العدد الثاني، من اليسار إلى اليمين.</translation>
    </message>
    <message>
        <source>Times with decimals</source>
        <translation>ضرب الأعداد العشرية</translation>
    </message>
    <message>
        <source>Multiply with no points. The answer has as many places as both numbers together.</source>
        <translation>اضرب بلا فواصل. منازل الجواب العشرية بعدد منازل العددين معًا.</translation>
    </message>
    <message>
        <source>Tables backwards</source>
        <translation>الجداول بالعكس</translation>
    </message>
    <message>
        <source>Ask how many times it fits. Set that on the left, and take away its product.</source>
        <translation>اسأل كم مرة يتسع له. ضع ذلك على اليسار، واطرح حاصل ضربه.</translation>
    </message>
    <message>
        <source>Longer quotients</source>
        <translation>ناتج قسمة أطول</translation>
    </message>
    <message>
        <source>Divide from the left. Each digit of the answer takes its product from what is left.</source>
        <translation>اقسم من اليسار. كل رقم من الجواب يطرح حاصل ضربه مما بقي.</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>الباقي</translation>
    </message>
    <message>
        <source>When too little is left to divide, it stays on the right as the remainder.</source>
        <translation>إذا بقي أقل من أن يُقسم، ظل على اليمين، وهو الباقي.</translation>
    </message>
    <message>
        <source>Longer divisors</source>
        <translation>مقسوم عليه أطول</translation>
    </message>
    <message>
        <source>Guess from the divisor&apos;s first digit. Then take a product for each of its digits.</source>
        <translation>خمّن من أول رقم في المقسوم عليه، ثم اطرح ناتجًا لكل رقم من أرقامه.</translation>
    </message>
    <message>
        <source>A guess too big</source>
        <translation>تخمين كبير</translation>
    </message>
    <message>
        <source>If a product cannot be taken, lower the guess by 1 and put back what that took.</source>
        <translation>إذا تعذّر طرح ناتج، فأنقص التخمين 1 وأعد ما طُرح زيادة.</translation>
    </message>
    <message>
        <source>Dividing decimals</source>
        <translation>قسمة الأعداد العشرية</translation>
    </message>
    <message>
        <source>Divide with no points. Count the first number&apos;s places, less the second&apos;s.</source>
        <translation>اقسم بلا فواصل. عُدّ منازل العدد الأول العشرية، ناقص منازل الثاني.</translation>
    </message>
    <message>
        <source>Rounding off</source>
        <translation>التقريب</translation>
    </message>
    <message>
        <source>Add zeros until the answer has four places, and then round it to three.</source>
        <translation>أضف أصفارًا حتى تصير للجواب أربع منازل، ثم قرّبه إلى ثلاث.</translation>
    </message>
</context>
<context>
    <name>LessonKey</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>الدرس ⁦%1⁩: ⁦%2⁩</translation>
    </message>
</context>
<context>
    <name>LessonLayer</name>
    <message>
        <source>Lessons are chosen in the teacher&apos;s area.</source>
        <translation>تُختار الدروس في ركن المعلم.</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Choose a lesson</source>
        <translation>اختر درسًا</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>الصفحات</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>الجمع والطرح</translation>
    </message>
    <message>
        <source>Columns, multiplying and dividing</source>
        <translation>الجمع العمودي والضرب والقسمة</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Type the code from the board.</source>
        <translation>اكتب الرمز الذي على السبورة.</translation>
    </message>
    <message>
        <source>A code has only digits and letters, and never a U.</source>
        <translation>في الرمز أرقام وحروف فقط، وليس فيه U أبدًا.</translation>
    </message>
    <message>
        <source>That is not quite the code. Check each letter.</source>
        <translation>ليس هذا الرمز تمامًا. راجع كل حرف.</translation>
    </message>
    <message>
        <source>This lesson needs a newer Numberyard.</source>
        <translation>يحتاج هذا الدرس إلى إصدار أحدث من Numberyard.</translation>
    </message>
    <message>
        <source>This lesson is not here yet. Ask your teacher to merge the board&apos;s backup.</source>
        <translation>هذا الدرس ليس هنا بعد. اطلب من معلمك دمج نسخة السبورة.</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>الدرس: ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>First Light</source>
        <translation>الضوء الأول</translation>
    </message>
    <message>
        <source>Tap where the laser passes under the crystal. Up it goes!</source>
        <translation>المس حيث يمر الليزر تحت البلورة. ها هو يصعد!</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>بئر الأمنيات</translation>
    </message>
    <message>
        <source>Tap a mirror again and it tilts the other way.</source>
        <translation>المس المرآة مرة أخرى لتميل إلى الجهة الأخرى.</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>المنظار</translation>
    </message>
    <message>
        <source>One mirror to go up, and one more to peep over the top.</source>
        <translation>مرآة للصعود، وأخرى للنظر من فوق.</translation>
    </message>
    <message>
        <source>Anybody Home?</source>
        <translation>هل من أحد؟</translation>
    </message>
    <message>
        <source>Blocks stop the light. Can you find the way in?</source>
        <translation>الحواجز توقف الضوء. هل تجد طريق الدخول؟</translation>
    </message>
    <message>
        <source>Big Smile</source>
        <translation>ابتسامة كبيرة</translation>
    </message>
    <message>
        <source>Light goes right through crystals. Light up the whole smile!</source>
        <translation>يمر الضوء عبر البلورات. أضئ الابتسامة كلها!</translation>
    </message>
    <message>
        <source>Loop the Loop</source>
        <translation>الحلقة</translation>
    </message>
    <message>
        <source>Light can cross its own path. It never bumps!</source>
        <translation>يستطيع الضوء أن يقطع طريقه. لا يصطدم أبدًا!</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>النافورة</translation>
    </message>
    <message>
        <source>Two lasers! What goes up must come down.</source>
        <translation>ليزران! ما يصعد لا بد أن ينزل.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>ظهرًا لظهر</translation>
    </message>
    <message>
        <source>A mirror shines on both sides. Can two lasers share one?</source>
        <translation>تلمع المرآة من الجهتين. هل يتشاركها ليزران؟</translation>
    </message>
    <message>
        <source>Big Hug</source>
        <translation>عناق كبير</translation>
    </message>
    <message>
        <source>Each laser takes the long way round to hug the other.</source>
        <translation>يسلك كل ليزر الطريق الطويل ليعانق الآخر.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>الدوامة</translation>
    </message>
    <message>
        <source>Three lasers swirl about. Two of them can share a mirror.</source>
        <translation>ثلاثة أشعة تدور. يمكن لاثنين أن يتشاركا مرآة.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>صدفة الحلزون</translation>
    </message>
    <message>
        <source>Bolted mirrors never move. Follow the light round and round!</source>
        <translation>المرايا المثبتة لا تتحرك. اتبع الضوء لفة بعد لفة!</translation>
    </message>
    <message>
        <source>The Other Side</source>
        <translation>الجهة الأخرى</translation>
    </message>
    <message>
        <source>Bolted mirrors shine on both sides too. Use a back as well!</source>
        <translation>المرايا المثبتة تلمع من الجهتين أيضًا. استخدم ظهرها!</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>اثنان من واحد</translation>
    </message>
    <message>
        <source>A splitter makes two beams from one. Give each a job!</source>
        <translation>يصنع المقسِّم شعاعين من شعاع. أعط كلًا منهما عملًا!</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>الدوّارة</translation>
    </message>
    <message>
        <source>Send the light back to its splitter and it goes round for ever!</source>
        <translation>أعد الضوء إلى مقسِّمه فيدور إلى الأبد!</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>ندفة الثلج</translation>
    </message>
    <message>
        <source>Split the light, then split it again. Wake every tip!</source>
        <translation>اقسم الضوء، ثم اقسمه مجددًا. أيقظ كل طرف!</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>الألوان الحقيقية</translation>
    </message>
    <message>
        <source>Red wakes triangles, green wakes squares and blue wakes circles.</source>
        <translation>الأحمر يوقظ المثلثات، والأخضر المربعات، والأزرق الدوائر.</translation>
    </message>
    <message>
        <source>Good Neighbours</source>
        <translation>جيران طيبون</translation>
    </message>
    <message>
        <source>Red and blue can share mirrors and still keep their colours.</source>
        <translation>يتشارك الأحمر والأزرق المرايا ويحتفظان بلونيهما.</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>الزجاج الملون</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through. Who will wake the green squares?</source>
        <translation>لا يمرر المرشح إلا لونه. من يوقظ المربعات الخضراء؟</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>قوس قزح</translation>
    </message>
    <message>
        <source>One laser, three colours! Split the light before you paint it.</source>
        <translation>ليزر واحد وثلاثة ألوان! اقسم الضوء قبل أن تلوّنه.</translation>
    </message>
    <message>
        <source>The Photon Forge</source>
        <translation>ورشة الضوء</translation>
    </message>
    <message>
        <source>Make a green ring in the middle. Red and blue can bounce off it!</source>
        <translation>اصنع حلقة خضراء في الوسط. يمكن أن يرتد عنها الأحمر والأزرق!</translation>
    </message>
    <message>
        <source>A lens multiplies the light. Make the number that the crystal wants.</source>
        <translation>العدسة تضرب الضوء في عددها. كوّن العدد الذي تريده البلورة.</translation>
    </message>
    <message>
        <source>Each lens multiplies again. Which factors make the number?</source>
        <translation>كل عدسة تضرب من جديد. أي العوامل تكوّن العدد؟</translation>
    </message>
    <message>
        <source>Light goes through crystals. What must each number be multiplied by to make the next?</source>
        <translation>يمر الضوء عبر البلورات. في كم نضرب كل عدد لنحصل على التالي؟</translation>
    </message>
    <message>
        <source>A splitter shares the light equally. Half goes on, and half turns.</source>
        <translation>يقسم المقسِّم الضوء بالتساوي. نصف يتابع، ونصف ينعطف.</translation>
    </message>
    <message>
        <source>A prism, marked ÷3, shares the light into three equal parts.</source>
        <translation>المنشور، وعليه ⁦÷3⁩، يقسم الضوء إلى ثلاثة أجزاء متساوية.</translation>
    </message>
    <message>
        <source>Share the light, and then share it again.</source>
        <translation>اقسم الضوء، ثم اقسمه مرة أخرى.</translation>
    </message>
    <message>
        <source>Say where the mirror goes: first across, then up.</source>
        <translation>حدّد مكان المرآة: أفقيًا أولًا، ثم رأسيًا.</translation>
    </message>
    <message>
        <source>Left of zero and below zero, the numbers are negative.</source>
        <translation>الأعداد يسار الصفر وتحته سالبة.</translation>
    </message>
    <message>
        <source>A dimmer takes its number away from the light.</source>
        <translation>يطرح المخفِّت عدده من الضوء.</translation>
    </message>
    <message>
        <source>How much too strong is the light? Take just that much away.</source>
        <translation>بكم يزيد الضوء عن المطلوب؟ اطرح هذا المقدار فقط.</translation>
    </message>
    <message>
        <source>A combiner adds all the light that comes in. Tap it to turn it.</source>
        <translation>يجمع المجمِّع كل الضوء الداخل إليه. المسه لتديره.</translation>
    </message>
    <message>
        <source>Which beams add up to the number?</source>
        <translation>أي الأشعة مجموعها يساوي العدد؟</translation>
    </message>
    <message>
        <source>Where will the light go? Put the crystal in that nest, and then fire.</source>
        <translation>أين سيذهب الضوء؟ ضع البلورة في ذلك العش، ثم أطلق.</translation>
    </message>
    <message>
        <source>How strong will the light be? Put that crystal in the nest, and then fire.</source>
        <translation>كم ستكون قوة الضوء؟ ضع البلورة المناسبة في العش، ثم أطلق.</translation>
    </message>
    <message>
        <source>The laser is off. Follow the light in your head, and then fire.</source>
        <translation>الليزر مطفأ. تتبّع الضوء في ذهنك، ثم أطلق.</translation>
    </message>
    <message>
        <source>Red and green make yellow. Green and blue make cyan. Blue and red make magenta.</source>
        <translation>الأحمر والأخضر يعطيان الأصفر. الأخضر والأزرق يعطيان السماوي. الأزرق والأحمر يعطيان الأرجواني.</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through.</source>
        <translation>لا يمرّر المرشح إلا لونه.</translation>
    </message>
    <message>
        <source>Red, green and blue together make white.</source>
        <translation>الأحمر والأخضر والأزرق معًا تعطي الأبيض.</translation>
    </message>
    <message>
        <source>Give every mirror its twin across the dotted line, and then fire.</source>
        <translation>ضع لكل مرآة نظيرتها حول محور التماثل المنقّط، ثم أطلق.</translation>
    </message>
    <message>
        <source>The pattern must look the same after a half turn. Finish it, and then fire.</source>
        <translation>يجب أن يبدو الشكل كما هو بعد نصف دورة. أكمله، ثم أطلق.</translation>
    </message>
    <message>
        <source>Wake the crystals, but keep the light off the sleeping bats.</source>
        <translation>أيقظ البلورات، لكن أبعد الضوء عن الخفافيش النائمة.</translation>
    </message>
    <message>
        <source>A turner turns the light through its angle. Tap it to turn the other way.</source>
        <translation>يدير المحوِّل الضوء بمقدار زاويته. المسه ليديره إلى الجهة الأخرى.</translation>
    </message>
    <message>
        <source>Turns add up. Two of 45° make a right angle.</source>
        <translation>زوايا الدوران تُجمع. زاويتان كل منهما ⁦45°⁩ تكوّنان زاوية قائمة.</translation>
    </message>
    <message>
        <source>Half of 1 is a half. Half of that is a quarter.</source>
        <translation>نصف 1 هو النصف. ونصف النصف هو الربع.</translation>
    </message>
    <message>
        <source>Share the light, and then multiply a share.</source>
        <translation>اقسم الضوء، ثم اضرب أحد الأجزاء.</translation>
    </message>
    <message>
        <source>A fraction is a share. 2 shared by 3 is two thirds.</source>
        <translation>الكسر قسمة. 2 مقسومًا على 3 يساوي ثلثين.</translation>
    </message>
    <message>
        <source>Add pieces of light to make the fraction.</source>
        <translation>اجمع أجزاء الضوء لتكوّن الكسر.</translation>
    </message>
    <message>
        <source>The order matters. Which must come first?</source>
        <translation>الترتيب مهم. أيها يجب أن يأتي أولًا؟</translation>
    </message>
    <message>
        <source>A lens multiplies all that came before it, as if it were in brackets.</source>
        <translation>تضرب العدسة كل ما جاء قبلها، كأنه بين قوسين.</translation>
    </message>
</context>
<context>
    <name>LevelKey</name>
    <message>
        <source>%1. %2</source>
        <translation>‏⁦%1⁩. ⁦%2⁩</translation>
    </message>
    <message>
        <source>Level %1, locked</source>
        <translation>المرحلة ⁦%1⁩، مقفلة</translation>
    </message>
</context>
<context>
    <name>LevelResults</name>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>مع التلميح، نجمتان على الأكثر.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n mirror(s).</source>
        <translation>
            <numerusform>يمكن حلها بلا مرايا.</numerusform>
            <numerusform>يمكن حلها بمرآة واحدة فقط.</numerusform>
            <numerusform>يمكن حلها بمرآتين فقط.</numerusform>
            <numerusform>تكفي ⁦%n⁩ مرايا لحلها.</numerusform>
            <numerusform>تكفي ⁦%n⁩ مرآةً لحلها.</numerusform>
            <numerusform>تكفي ⁦%n⁩ مرآة لحلها.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>أفضل نتيجة لك!</translation>
    </message>
    <message>
        <source>Nobody could do it with fewer mirrors.</source>
        <translation>لا أحد يحلها بمرايا أقل.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>اجتزت الموجة ⁦%1⁩!</translation>
    </message>
    <message>
        <source>You have lit the forge!</source>
        <translation>لقد أضأت الورشة!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>رائع!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>أضاء كل شيء!</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>المرايا</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>مكافأة الوقت</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>العودة إلى القائمة</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>مجددًا</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>الموجة التالية</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>المرحلة التالية</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>العوالم</translation>
    </message>
</context>
<context>
    <name>LevelScreen</name>
    <message>
        <source>Score: %1 of %2</source>
        <translation>النتيجة: ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
</context>
<context>
    <name>LinePad</name>
    <message>
        <source>Less</source>
        <translation>أقل</translation>
    </message>
    <message>
        <source>More</source>
        <translation>أكثر</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>إدخال</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>الموضع ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Lane %1</source>
        <translation>المسار ⁦%1⁩</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>أضف مسارًا</translation>
    </message>
</context>
<context>
    <name>LiveScreen</name>
    <message>
        <source>This shows each pupil&apos;s mistakes to whoever can see the screen.</source>
        <translation>هذا يُظهر أخطاء كل تلميذ لكل من يرى الشاشة.</translation>
    </message>
    <message>
        <source>Tap the pupils who are to have the lesson.</source>
        <translation>انقر التلاميذ الذين سيأخذون الدرس.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>الإجراءات</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>تابعوا</translation>
    </message>
    <message>
        <source>Eyes on me!</source>
        <translation>انظروا إليّ!</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>اختر درسًا</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>أُرسل</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>أرسل ⁦%1⁩</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Send to a group</source>
        <translation>أرسل إلى مجموعة</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>العبوا معًا</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>لا إجابات بعد.</translation>
    </message>
    <message>
        <source>Show who needs help</source>
        <translation>أظهر من يحتاج إلى مساعدة</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Red team</source>
        <translation>الفريق الأحمر</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>الفريق الأزرق</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>الفريق الأصفر</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>الفريق الأخضر</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>الفريق البنفسجي</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>الفريق البرتقالي</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>The PIN closes Numberyard.</source>
        <translation>الرمز السري يغلق Numberyard.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>ركن المعلم</translation>
    </message>
    <message>
        <source>Close Numberyard</source>
        <translation>أغلق Numberyard</translation>
    </message>
    <message>
        <source>A note for the teacher</source>
        <translation>ملاحظة للمعلم</translation>
    </message>
</context>
<context>
    <name>LooksSheet</name>
    <message>
        <source>Diamond beads</source>
        <translation>خرز معيّن</translation>
    </message>
    <message>
        <source>Round beads</source>
        <translation>خرز دائري</translation>
    </message>
    <message>
        <source>Square beads</source>
        <translation>خرز مربع</translation>
    </message>
    <message>
        <source>A colour for each place</source>
        <translation>لون لكل منزلة</translation>
    </message>
    <message>
        <source>Colours for heaven and earth</source>
        <translation>لونان للسماء والأرض</translation>
    </message>
    <message>
        <source>Alternating colours</source>
        <translation>ألوان متناوبة</translation>
    </message>
    <message>
        <source>Plain wood</source>
        <translation>خشب عادي</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>أرقام</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>أسماء المنازل</translation>
    </message>
    <message>
        <source>Resting beads</source>
        <translation>الخرز الساكن</translation>
    </message>
    <message>
        <source>Unit dots</source>
        <translation>نقاط الآحاد</translation>
    </message>
    <message>
        <source>Your soroban</source>
        <translation>سوروبانك</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>خرز</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>ما يظهر</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>⁦%n⁩ عمود</numerusform>
            <numerusform>عمود واحد</numerusform>
            <numerusform>عمودان</numerusform>
            <numerusform>⁦%n⁩ أعمدة</numerusform>
            <numerusform>⁦%n⁩ عمودًا</numerusform>
            <numerusform>⁦%n⁩ عمود</numerusform>
        </translation>
    </message>
    <message>
        <source>Friend first (−2&#xa0;+5)</source>
        <translation>الصديق أولًا ⁦(−2 +5)⁩</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>LuckSheet</name>
    <message>
        <source>Won: %1 of %2.</source>
        <translation>مرات الفوز: ⁦%1⁩ من ⁦%2⁩.</translation>
    </message>
    <message>
        <source>Fight it 100 times, with Blue&apos;s secret dealt afresh each time. About how many will you win?</source>
        <translation>بارز 100 مرة، ويُسحب ما يخفيه الأزرق من جديد كل مرة. كم مرة ستفوز تقريبًا؟</translation>
    </message>
    <message>
        <source>You said %1, and that is just what to expect.</source>
        <translation>قلتَ ⁦%1⁩، وهذا هو المتوقع تمامًا.</translation>
    </message>
    <message>
        <source>You said %1. With this chance, expect about %2.</source>
        <translation>قلتَ ⁦%1⁩. بهذا الاحتمال توقّع نحو ⁦%2⁩.</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>حظ أم تقدير؟</translation>
    </message>
    <message>
        <source>These choices mattered most. Tap one to run it 100 times.</source>
        <translation>هذه أهم الاختيارات. المس واحدًا لتجربه 100 مرة.</translation>
    </message>
    <message>
        <source>You made no attack in this match.</source>
        <translation>لم تهاجم في هذه المباراة.</translation>
    </message>
    <message>
        <source>Run 100 more</source>
        <translation>جرّب 100 أخرى</translation>
    </message>
    <message>
        <source>Look at every duel</source>
        <translation>شاهد كل المبارزات</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>المبارزة التالية</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>Lux</name>
    <message>
        <source>Lux, the firefly</source>
        <translation>نور، اليراعة</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Lines</source>
        <translation>الخطوط</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>My train</source>
        <translation>قطاري</translation>
    </message>
</context>
<context>
    <name>MatchKeys</name>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>اخلط</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>جاهز</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Red</source>
        <translation>الأحمر</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Duel!</source>
        <translation>مبارزة!</translation>
    </message>
</context>
<context>
    <name>Math Bot</name>
    <message>
        <source>Exactly as I calculated.</source>
        <translation>تمامًا كما حسبت.</translation>
    </message>
    <message>
        <source>My steps are all the same length.</source>
        <translation>خطواتي كلها بالطول نفسه.</translation>
    </message>
    <message>
        <source>I shall put this in my notebook.</source>
        <translation>سأكتب هذا في دفتري.</translation>
    </message>
    <message>
        <source>A tidy robot is a speedy robot.</source>
        <translation>الروبوت المرتب روبوت سريع.</translation>
    </message>
    <message>
        <source>My graph goes up! How thrilling!</source>
        <translation>رسمي البياني يصعد! يا للإثارة!</translation>
    </message>
    <message>
        <source>Hmm. This was not in my plan.</source>
        <translation>همم. لم يكن هذا في خطتي.</translation>
    </message>
    <message>
        <source>My bow tie is slowing me down.</source>
        <translation>ربطة عنقي تبطئني.</translation>
    </message>
    <message>
        <source>I stopped to count the daisies.</source>
        <translation>توقفت لأعدّ الأزهار.</translation>
    </message>
    <message>
        <source>Recalculating. Please hold.</source>
        <translation>أعيد الحساب. انتظر من فضلك.</translation>
    </message>
    <message>
        <source>Did I forget to carry the one?</source>
        <translation>هل نسيت أن أحمل الواحد؟</translation>
    </message>
    <message>
        <source>Mistakes are how brains grow. I checked.</source>
        <translation>بالأخطاء تكبر العقول. تحققت من ذلك.</translation>
    </message>
    <message>
        <source>Tip: read it again, slowly.</source>
        <translation>نصيحة: اقرأه مرة أخرى ببطء.</translation>
    </message>
    <message>
        <source>Tip: make a picture of it in your head.</source>
        <translation>نصيحة: ارسم صورة له في ذهنك.</translation>
    </message>
    <message>
        <source>Tip: begin with a part that you know.</source>
        <translation>نصيحة: ابدأ بجزء تعرفه.</translation>
    </message>
    <message>
        <source>Take your time. Careful is clever.</source>
        <translation>خذ وقتك. التأني ذكاء.</translation>
    </message>
    <message>
        <source>I checked twice. You are brilliant.</source>
        <translation>تحققت مرتين. أنت رائع.</translation>
    </message>
    <message>
        <source>Such neat answers! I could cry oil.</source>
        <translation>يا لها من إجابات! سأبكي زيتًا.</translation>
    </message>
    <message>
        <source>Are you secretly a calculator?</source>
        <translation>هل أنت آلة حاسبة متنكرة؟</translation>
    </message>
    <message>
        <source>You are off the top of my chart!</source>
        <translation>لقد خرجت من أعلى رسمي!</translation>
    </message>
    <message>
        <source>Correct, correct and correct again!</source>
        <translation>صحيح، وصحيح، وصحيح مجددًا!</translation>
    </message>
    <message>
        <source>Goodness! My spectacles!</source>
        <translation>يا للهول! نظارتي!</translation>
    </message>
    <message>
        <source>Fascinating. I must study that.</source>
        <translation>مذهل. يجب أن أدرس هذا.</translation>
    </message>
    <message>
        <source>You have ruffled my antenna!</source>
        <translation>لقد بعثرت هوائيي!</translation>
    </message>
    <message>
        <source>After you. Very well worked out.</source>
        <translation>تفضل. حساب ممتاز.</translation>
    </message>
    <message>
        <source>Oh dear. Now I must redo my sums.</source>
        <translation>يا ويلي. عليّ إعادة حساباتي.</translation>
    </message>
    <message>
        <source>Excuse me. Pardon me. Thank you.</source>
        <translation>عذرًا. المعذرة. شكرًا.</translation>
    </message>
    <message>
        <source>Passing, right on schedule.</source>
        <translation>أتجاوز، في الموعد تمامًا.</translation>
    </message>
    <message>
        <source>Left foot, right foot, repeat.</source>
        <translation>قدم يسرى، قدم يمنى، كرّر.</translation>
    </message>
    <message>
        <source>Oh my! I am being speedy!</source>
        <translation>يا للعجب! أنا سريع!</translation>
    </message>
    <message>
        <source>Freshly oiled knees. Do admire them.</source>
        <translation>ركبتاي مزيّتتان. تأملهما.</translation>
    </message>
    <message>
        <source>Fifty ahead! I counted them all.</source>
        <translation>أسبقك بخمسين! عددتها كلها.</translation>
    </message>
    <message>
        <source>You are behind me, yet in front. Curious.</source>
        <translation>أنت خلفي وأمامي معًا. غريب.</translation>
    </message>
    <message>
        <source>Error! Too much brilliance!</source>
        <translation>خطأ! براعة زائدة!</translation>
    </message>
    <message>
        <source>One whole lap. I take off my bow tie.</source>
        <translation>لفة كاملة. أرفع لك ربطة عنقي.</translation>
    </message>
    <message>
        <source>I shall need a bigger notebook.</source>
        <translation>سأحتاج إلى دفتر أكبر.</translation>
    </message>
    <message>
        <source>Hello again! Lovely weather for sums.</source>
        <translation>أهلًا مجددًا! طقس جميل للحساب.</translation>
    </message>
    <message>
        <source>My ruler is too short for this gap!</source>
        <translation>مسطرتي أقصر من هذه المسافة!</translation>
    </message>
    <message>
        <source>Does not compute! Does not compute!</source>
        <translation>تعذر الحساب! تعذر الحساب!</translation>
    </message>
    <message>
        <source>Time for plan B. Or C. Or D.</source>
        <translation>حان وقت الخطة ب. أو ج. أو د.</translation>
    </message>
    <message>
        <source>I believe a screw has come loose.</source>
        <translation>أظن أن برغيًا قد ارتخى.</translation>
    </message>
    <message>
        <source>I shall catch up by next Tuesday.</source>
        <translation>سألحق بك يوم الثلاثاء.</translation>
    </message>
    <message>
        <source>My numbers have gone all wobbly!</source>
        <translation>أعدادي كلها ترتجف!</translation>
    </message>
</context>
<context>
    <name>MathMaster</name>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>Exactly so!</source>
        <translation>بالضبط!</translation>
    </message>
    <message>
        <source>Sharp work!</source>
        <translation>عمل ذكي!</translation>
    </message>
    <message>
        <source>Masterly!</source>
        <translation>بارع!</translation>
    </message>
    <message>
        <source>Build the next line from the rain, then check it.</source>
        <translation>ابنِ السطر التالي من المطر، ثم تحقق منه.</translation>
    </message>
    <message>
        <source>The sides differ, as they would for any number. The lock is open!</source>
        <translation>الطرفان مختلفان، كما مع أي عدد. انفتح القفل!</translation>
    </message>
    <message>
        <source>With the answer put in, both sides are worth the same. The lock is open!</source>
        <translation>بعد تعويض الجواب يتساوى الطرفان. انفتح القفل!</translation>
    </message>
    <message>
        <source>That number makes the first line true. The lock is open!</source>
        <translation>هذا العدد يحقق السطر الأول. انفتح القفل!</translation>
    </message>
    <message>
        <source>There is no %1 in this line.</source>
        <translation>لا يوجد ⁦%1⁩ في هذا السطر.</translation>
    </message>
    <message>
        <source>This line needs no more of %1.</source>
        <translation>لا يحتاج هذا السطر إلى مزيد من ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Stuck? Try Help.</source>
        <translation>هل توقفت؟ جرّب المساعدة.</translation>
    </message>
    <message>
        <source>Do the move to the line above.</source>
        <translation>طبّق الخطوة على السطر الذي فوقه.</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>سيد المعادلات</translation>
    </message>
    <message>
        <source>Solve for X, open the lock</source>
        <translation>أوجد X وافتح القفل</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Medium too</source>
        <translation>متوسط أيضًا</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>المجموعة ⁦%1⁩</translation>
    </message>
    <message>
        <source>× means times, and ÷ means shared by. Do those now, and copy the rest. The usual slip is to add first.</source>
        <translation>العلامة × تعني الضرب، و÷ تعني القسمة. احسبهما الآن وانسخ الباقي. الخطأ الشائع هو الجمع أولًا.</translation>
    </message>
    <message>
        <source>What stands before a bracket multiplies everything in it. The usual slip is to forget the second term.</source>
        <translation>ما قبل القوس يُضرب في كل ما فيه. الخطأ الشائع هو نسيان الحد الثاني.</translation>
    </message>
    <message>
        <source>× %1 makes every number whole, as × undoes ÷. The usual slip is to miss a term: multiply them all.</source>
        <translation>الضرب في ⁦%1⁩ يجعل كل عدد صحيحًا، لأن الضرب يعكس القسمة. الخطأ الشائع هو نسيان حد: اضربها كلها.</translation>
    </message>
    <message>
        <source>− means take away, so adding %1 undoes it. The usual slip is to take %1 away again.</source>
        <translation>العلامة − تعني الطرح، فإضافة ⁦%1⁩ تعكسه. الخطأ الشائع هو طرح ⁦%1⁩ مجددًا.</translation>
    </message>
    <message>
        <source>+ means add, so taking %1 away undoes it. The usual slip is to change only one side.</source>
        <translation>العلامة + تعني الجمع، فطرح ⁦%1⁩ يعكسه. الخطأ الشائع هو تغيير طرف واحد فقط.</translation>
    </message>
    <message>
        <source>%1X means %1 × X, so dividing by %1 leaves X. The usual slip is to take %1 away.</source>
        <translation>الحد ⁦%1X⁩ يعني ⁦%1 × X⁩، فالقسمة على ⁦%1⁩ تُبقي X. الخطأ الشائع هو طرح ⁦%1⁩.</translation>
    </message>
    <message>
        <source>= means that the sides are worth the same, so they can change places. The usual slip is to change a sign too.</source>
        <translation>العلامة = تعني أن الطرفين متساويان، فيمكن تبديلهما. الخطأ الشائع هو تغيير إشارة أيضًا.</translation>
    </message>
    <message>
        <source>Yes, that is the move. Do it in your head, and catch the new line.</source>
        <translation>نعم، هذه هي الخطوة. نفّذها في ذهنك والتقط السطر الجديد.</translation>
    </message>
    <message>
        <source>Not yet. Catch a number&apos;s digits from left to right.</source>
        <translation>ليس بعد. التقط أرقام العدد من اليسار إلى اليمين.</translation>
    </message>
    <message>
        <source>Frozen! Work the line out first, then catch.</source>
        <translation>تجمّد! فكّر في السطر أولًا، ثم التقط.</translation>
    </message>
    <message>
        <source>A worm is after a symbol. Tap the worm!</source>
        <translation>دودة تلاحق رمزًا. المس الدودة!</translation>
    </message>
    <message>
        <source>Stolen! Catch that symbol again.</source>
        <translation>سُرق! التقط ذلك الرمز مجددًا.</translation>
    </message>
    <message>
        <source>Saved it!</source>
        <translation>أنقذته!</translation>
    </message>
    <message>
        <source>That key is not used here. Use the digits, X and the signs.</source>
        <translation>هذا المفتاح لا يُستخدم هنا. استخدم الأرقام و⁦X⁩ والإشارات.</translation>
    </message>
    <message>
        <source>That line is there already. Write a new one.</source>
        <translation>هذا السطر موجود. اكتب سطرًا جديدًا.</translation>
    </message>
    <message>
        <source>The line is full. Delete something, or check it.</source>
        <translation>السطر ممتلئ. احذف شيئًا، أو تحقق منه.</translation>
    </message>
    <message>
        <source>Nearly! Now write that number as simply as it goes.</source>
        <translation>اقتربت! اكتب العدد الآن في أبسط صورة.</translation>
    </message>
    <message>
        <source>Work out the next line, and catch its symbols.</source>
        <translation>احسب السطر التالي والتقط رموزه.</translation>
    </message>
    <message>
        <source>Join numbers with numbers, and X terms with X terms. A sign belongs to the term after it. The usual slip is to lose a minus.</source>
        <translation>اجمع الأعداد مع الأعداد، وحدود X مع حدود X. الإشارة تتبع الحد الذي بعدها. الخطأ الشائع هو نسيان إشارة السالب.</translation>
    </message>
    <message>
        <source>Good thinking! But %1 × X is written %1X, with no ×.</source>
        <translation>تفكير سليم! لكن ⁦%1 × X⁩ تُكتب ⁦%1X⁩ دون علامة الضرب.</translation>
    </message>
    <message>
        <source>The rain has no decimal point. Write a fraction with ÷, such as 7 ÷ 2.</source>
        <translation>لا فاصلة في المطر. اكتب كسرًا بعلامة القسمة، مثل ⁦7 ÷ 2⁩.</translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>How many?</source>
        <translation>كم العدد؟</translation>
    </message>
    <message>
        <source>Which number is shown?</source>
        <translation>ما العدد الذي تراه؟</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>ما العدد الناقص؟</translation>
    </message>
    <message>
        <source>Which sign fits?</source>
        <translation>ما الإشارة المناسبة؟</translation>
    </message>
    <message>
        <source>Put it on the line.</source>
        <translation>ضع العدد على خط الأعداد.</translation>
    </message>
    <message>
        <source>Which number is at the arrow?</source>
        <translation>إلى أي عدد يشير السهم؟</translation>
    </message>
    <message>
        <source>Odd or even?</source>
        <translation>فردي أم زوجي؟</translation>
    </message>
    <message>
        <source>Which one matches the picture?</source>
        <translation>أيّها يناسب الصورة؟</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>بكم يزيد؟</translation>
    </message>
    <message>
        <source>What is the digit %1 worth?</source>
        <translation>ما قيمة الرقم ⁦%1⁩؟</translation>
    </message>
    <message>
        <source>Round to the nearest %1.</source>
        <translation>قرّب إلى أقرب ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Round to the nearest whole number.</source>
        <translation>قرّب إلى أقرب عدد صحيح.</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes just before?</source>
        <translation>أيّ مضاعفات ⁦%1⁩ يأتي قبله مباشرة؟</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes next?</source>
        <translation>أيّ مضاعفات ⁦%1⁩ يأتي بعده مباشرة؟</translation>
    </message>
    <message>
        <source>Which is a multiple of %1?</source>
        <translation>أيّها مضاعف للعدد ⁦%1⁩؟</translation>
    </message>
    <message>
        <source>Which is a factor of %1?</source>
        <translation>أيّها عامل للعدد ⁦%1⁩؟</translation>
    </message>
    <message>
        <source>Which is a prime number?</source>
        <translation>أيّها عدد أولي؟</translation>
    </message>
    <message>
        <source>What is the largest factor of both %1 and %2?</source>
        <translation>ما العامل المشترك الأكبر للعددين ⁦%1⁩ و⁦%2⁩؟</translation>
    </message>
    <message>
        <source>What is the smallest multiple of both %1 and %2?</source>
        <translation>ما المضاعف المشترك الأصغر للعددين ⁦%1⁩ و⁦%2⁩؟</translation>
    </message>
    <message>
        <source>%1 boxes hold %2 apples each. How many apples are there?</source>
        <translation>عدد الصناديق ⁦%1⁩، وعدد التفاحات في كل صندوق ⁦%2⁩. كم تفاحة في الصناديق كلها؟</translation>
    </message>
    <message>
        <source>%1 stickers are shared equally by %2 children. How many does each get?</source>
        <translation>نوزّع ملصقات عددها ⁦%1⁩ بالتساوي على أطفال عددهم ⁦%2⁩. كم ملصقًا يأخذ كل طفل؟</translation>
    </message>
    <message>
        <source>%1 children get into teams of %2. How many teams are there?</source>
        <translation>عدد الأطفال ⁦%1⁩، وعدد أعضاء كل فريق ⁦%2⁩. كم فريقًا يكوّنون؟</translation>
    </message>
    <message>
        <source>%1 people want a ride. A carriage holds %2. How many carriages are needed?</source>
        <translation>عدد الركاب ⁦%1⁩، وعدد المقاعد في كل عربة ⁦%2⁩. كم عربة نحتاج؟</translation>
    </message>
    <message>
        <source>%1 eggs go into boxes of %2. How many boxes are full?</source>
        <translation>عدد البيضات ⁦%1⁩، ونضع ⁦%2⁩ منها في كل علبة. كم علبة تمتلئ؟</translation>
    </message>
    <message>
        <source>What fraction is coloured?</source>
        <translation>ما الكسر الذي يمثّل الجزء الملوّن؟</translation>
    </message>
    <message>
        <source>What percentage is coloured?</source>
        <translation>ما النسبة المئوية للجزء الملوّن؟</translation>
    </message>
    <message>
        <source>Write it in its simplest form.</source>
        <translation>اكتبه في أبسط صورة.</translation>
    </message>
    <message>
        <source>Write it as a decimal.</source>
        <translation>اكتبه في صورة عدد عشري.</translation>
    </message>
    <message>
        <source>Write it as a fraction.</source>
        <translation>اكتبه في صورة كسر.</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 orange. How many are blue?</source>
        <translation>لكل ⁦%1⁩ من الخرز البرتقالي ⁦%2⁩ من الأزرق. عدد الخرز البرتقالي ⁦%3⁩. كم خرزة زرقاء؟</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 in all. How many are blue?</source>
        <translation>لكل ⁦%1⁩ من الخرز البرتقالي ⁦%2⁩ من الأزرق. عدد الخرز كله ⁦%3⁩. كم خرزة زرقاء؟</translation>
    </message>
    <message>
        <source>Look for small groups.</source>
        <translation>ابحث عن مجموعات صغيرة.</translation>
    </message>
    <message>
        <source>A full row is five.</source>
        <translation>في الصف الممتلئ خمسة.</translation>
    </message>
    <message>
        <source>It is the number next door.</source>
        <translation>إنه العدد المجاور.</translation>
    </message>
    <message>
        <source>A full frame is ten.</source>
        <translation>في الإطار الممتلئ عشرة.</translation>
    </message>
    <message>
        <source>The further along, the larger.</source>
        <translation>كلما تقدّمنا على الخط كبر العدد.</translation>
    </message>
    <message>
        <source>Every jump is the same.</source>
        <translation>كل القفزات متساوية.</translation>
    </message>
    <message>
        <source>Count the jumps, not the marks.</source>
        <translation>عُدّ القفزات لا العلامات.</translation>
    </message>
    <message>
        <source>Make pairs. Is one left over?</source>
        <translation>كوّن أزواجًا. هل بقي واحد؟</translation>
    </message>
    <message>
        <source>Count the boxes that were empty.</source>
        <translation>عُدّ الخانات التي كانت فارغة.</translation>
    </message>
    <message>
        <source>Start with the larger number, and count on.</source>
        <translation>ابدأ بالعدد الأكبر وتابع العدّ.</translation>
    </message>
    <message>
        <source>Cross them out, and see what is left.</source>
        <translation>اشطبها وانظر كم بقي.</translation>
    </message>
    <message>
        <source>Fill the ten first.</source>
        <translation>أكمل العشرة أولًا.</translation>
    </message>
    <message>
        <source>Go back to the ten first.</source>
        <translation>ارجع إلى العشرة أولًا.</translation>
    </message>
    <message>
        <source>Find the gap between them.</source>
        <translation>أوجد الفرق بينهما.</translation>
    </message>
    <message>
        <source>Jump the tens, and then the ones.</source>
        <translation>اقفز العشرات ثم الآحاد.</translation>
    </message>
    <message>
        <source>Jump to the next ten first.</source>
        <translation>اقفز أولًا إلى العشرة التالية.</translation>
    </message>
    <message>
        <source>Use a fact that you know.</source>
        <translation>استعن بعملية تعرفها.</translation>
    </message>
    <message>
        <source>Line up the places. Ten in one place make one in the next.</source>
        <translation>رتّب المنازل. كل عشرة في منزلة تصبح واحدًا في التالية.</translation>
    </message>
    <message>
        <source>Line up the places. If there are too few, exchange one from the next.</source>
        <translation>رتّب المنازل. إن لم يكفِ العدد فاستلف واحدًا من المنزلة التالية.</translation>
    </message>
    <message>
        <source>The parts make the whole.</source>
        <translation>الأجزاء تكوّن الكل.</translation>
    </message>
    <message>
        <source>Count in equal groups.</source>
        <translation>عُدّ بمجموعات متساوية.</translation>
    </message>
    <message>
        <source>It is the same number twice.</source>
        <translation>إنه العدد نفسه مرتين.</translation>
    </message>
    <message>
        <source>Share it out equally.</source>
        <translation>وزّع بالتساوي.</translation>
    </message>
    <message>
        <source>Split it into groups that you know.</source>
        <translation>جزّئه إلى مجموعات تعرفها.</translation>
    </message>
    <message>
        <source>Five groups are half of ten groups.</source>
        <translation>خمس مجموعات هي نصف عشر مجموعات.</translation>
    </message>
    <message>
        <source>Take ten groups, and then one group away.</source>
        <translation>خذ عشر مجموعات ثم اطرح مجموعة.</translation>
    </message>
    <message>
        <source>Count how many groups fit.</source>
        <translation>عُدّ المجموعات التي يمكن تكوينها.</translation>
    </message>
    <message>
        <source>Make full groups, and see what is left over.</source>
        <translation>كوّن مجموعات كاملة وانظر كم بقي.</translation>
    </message>
    <message>
        <source>A digit&apos;s place gives its value.</source>
        <translation>منزلة الرقم تحدد قيمته.</translation>
    </message>
    <message>
        <source>Compare the largest place first.</source>
        <translation>قارن المنزلة الكبرى أولًا.</translation>
    </message>
    <message>
        <source>Ten of these make one of the next.</source>
        <translation>عشرة من هذه تساوي واحدًا من المنزلة التالية.</translation>
    </message>
    <message>
        <source>Work out what one step is worth.</source>
        <translation>أوجد قيمة الخطوة الواحدة.</translation>
    </message>
    <message>
        <source>Go to the nearer end. Halfway goes up.</source>
        <translation>اذهب إلى الطرف الأقرب. وعند المنتصف اختر الأكبر.</translation>
    </message>
    <message>
        <source>The same three numbers make four facts.</source>
        <translation>الأعداد الثلاثة نفسها تكوّن أربع حقائق.</translation>
    </message>
    <message>
        <source>Multiply each place, and add them up.</source>
        <translation>اضرب كل منزلة ثم اجمع النواتج.</translation>
    </message>
    <message>
        <source>A factor makes equal groups, with none left over.</source>
        <translation>العامل يكوّن مجموعات متساوية بلا باقٍ.</translation>
    </message>
    <message>
        <source>A multiple is made of full groups, with none left over.</source>
        <translation>المضاعف يتكوّن من مجموعات كاملة بلا باقٍ.</translation>
    </message>
    <message>
        <source>A prime number has no factors but 1 and itself.</source>
        <translation>للعدد الأولي عاملان فقط: 1 والعدد نفسه.</translation>
    </message>
    <message>
        <source>Take the largest chunks first.</source>
        <translation>ابدأ بأكبر الأجزاء.</translation>
    </message>
    <message>
        <source>Count the equal parts in the whole.</source>
        <translation>عُدّ الأجزاء المتساوية في الكل.</translation>
    </message>
    <message>
        <source>Find one part first.</source>
        <translation>أوجد جزءًا واحدًا أولًا.</translation>
    </message>
    <message>
        <source>The parts stay the same size. Count them.</source>
        <translation>حجم الأجزاء لا يتغير. عُدّها.</translation>
    </message>
    <message>
        <source>See how many parts make a whole.</source>
        <translation>انظر كم جزءًا يكوّن واحدًا صحيحًا.</translation>
    </message>
    <message>
        <source>It is the same amount, in parts of another size.</source>
        <translation>إنها الكمية نفسها بأجزاء من حجم آخر.</translation>
    </message>
    <message>
        <source>Make the parts the same size first.</source>
        <translation>اجعل الأجزاء بالحجم نفسه أولًا.</translation>
    </message>
    <message>
        <source>The more parts in a whole, the smaller each is.</source>
        <translation>كلما زادت أجزاء الكل صغر كل جزء.</translation>
    </message>
    <message>
        <source>Compare each with a half, or with one whole.</source>
        <translation>قارن كلًّا منهما بالنصف أو بالواحد.</translation>
    </message>
    <message>
        <source>Cut each part into smaller parts.</source>
        <translation>قسّم كل جزء إلى أجزاء أصغر.</translation>
    </message>
    <message>
        <source>Start from one of the larger unit.</source>
        <translation>ابدأ بما تساويه وحدة كبيرة واحدة.</translation>
    </message>
    <message>
        <source>Per cent means out of a hundred.</source>
        <translation>«بالمئة» تعني: من كل مئة.</translation>
    </message>
    <message>
        <source>Multiply or divide both by the same.</source>
        <translation>اضرب كليهما في العدد نفسه أو اقسمهما عليه.</translation>
    </message>
    <message>
        <source>What one gains, the other loses.</source>
        <translation>ما يزيده أحدهما ينقصه الآخر.</translation>
    </message>
    <message>
        <source>Brackets first, then powers, then multiply or divide, then add or take away.</source>
        <translation>الأقواس أولًا، ثم القوى، ثم الضرب والقسمة، ثم الجمع والطرح.</translation>
    </message>
    <message>
        <source>Count from zero, or by way of it.</source>
        <translation>عُدّ من الصفر أو مرورًا به.</translation>
    </message>
    <message>
        <source>Undo the last step first.</source>
        <translation>اعكس الخطوة الأخيرة أولًا.</translation>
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
        <translation>‏⁨%1⁩ من ⁨%2⁩</translation>
    </message>
    <message>
        <source>r</source>
        <comment>short for remainder, as in: 17 ÷ 5 = 3 r 2</comment>
        <translation>والباقي‎</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>a number</comment>
        <translation>فردي</translation>
    </message>
    <message>
        <source>even</source>
        <comment>a number</comment>
        <translation>زوجي</translation>
    </message>
    <message>
        <source>what</source>
        <translation>كم</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction, aloud</comment>
        <translation>‏⁨%1⁩ على ⁨%2⁩</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a mixed number, aloud</comment>
        <translation>‏⁨%1⁩ و⁨%2⁩</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>‏⁨%1⁩ تربيع</translation>
    </message>
    <message>
        <source>%1 per cent</source>
        <translation>‏⁨%1⁩ بالمئة</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>أصغر من</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>أكبر من</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>يساوي تقريبًا</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>والباقي</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a ratio, aloud: 2 to 3</comment>
        <translation>إلى</translation>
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
        <translation>‏⁦%1⁩ زائد كم يساوي ⁦%2⁩؟</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <comment>a sum, aloud</comment>
        <translation>كم يساوي ⁨%1⁩؟</translation>
    </message>
    <message>
        <source>Every digit moves one place for each zero.</source>
        <translation>مع كل صفر يتحرك كل رقم منزلة واحدة.</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Gold medal</source>
        <translation>ميدالية ذهبية</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>ميدالية فضية</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>ميدالية برونزية</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>وسام</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Device %1</source>
        <translation>الجهاز ⁦%1⁩</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>الغرفة</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>انضم إلى غرفة</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
</context>
<context>
    <name>MenuKey</name>
    <message>
        <source>Back to the menu</source>
        <translation>العودة إلى القائمة</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>استكشف</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرني</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>وميض</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>سيد المعادلات</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>Stars: %1/%2</source>
        <translation>النجوم: ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>الفصول</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>معادلاتي</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>طرق اللعب</translation>
    </message>
    <message>
        <source>Back to Welcome</source>
        <translation>العودة إلى الترحيب</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>الدرس ⁦%1⁩: ⁦%2⁩</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>المغامرة</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>لا مراحل</numerusform>
            <numerusform>مرحلة واحدة</numerusform>
            <numerusform>مرحلتان</numerusform>
            <numerusform>⁦%n⁩ مراحل</numerusform>
            <numerusform>⁦%n⁩ مرحلة</numerusform>
            <numerusform>⁦%n⁩ مرحلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>العوالم</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>بلا نهاية</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>أعلى نتيجة: ⁦%1⁩</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>لا نتيجة بعد</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>المشغل</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>اصنع لغزك</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>اكتب رمزًا</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>ألغاز الصف</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>‏⁦%1⁩. ⁦%2⁩</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>الذاكرة</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>الكلاسيكي</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>لاعبان</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>المباراة الأولى</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>Choose your race</source>
        <translation>اختر سباقك</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>الوتيرة: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>أدوات الحساب</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>اختبار الجداول</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>الأحزمة</translation>
    </message>
    <message>
        <source>Anzan</source>
        <translation>أنزان</translation>
    </message>
</context>
<context>
    <name>MessageSheet</name>
    <message>
        <source>One moment…</source>
        <translation>لحظة…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
</context>
<context>
    <name>ModeKey</name>
    <message>
        <source>Write it</source>
        <translation>اكتبها</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>اختر الخطوة</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>اكشف</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>ÁÀÂÄÃÅÆÇČÉ ÈÊËĞÍÌÎÏŁÑ ÓÒÔÖÕØŒŞŠ ÚÙÛÜÝŽß</source>
        <extracomment>The keyboard&apos;s second page: at most 10, 10, 9 and 7 to a row. Put your own alphabet here if it is not Latin. A long alphabet may go on over further pages of four such rows.</extracomment>
        <translation>ابتثجحخدذر زسشصضطظعغف قكلمنهوية ىءأإآؤئ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>حرف كبير</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>الحروف العربية</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>The system&apos;s keyboard, for other scripts</source>
        <translation>لوحة مفاتيح النظام، للكتابات الأخرى</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>الأحمر</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>الأزرق</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>حجر</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>ورقة</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>مقص</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>العلم</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>الطُّعم</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>الفخ</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>What number is this?</source>
        <translation>ما هذا العدد؟</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>كوّن ⁦%1⁩</translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>ما المجموع؟</translation>
    </message>
    <message>
        <source>Add them up!</source>
        <translation>اجمعها!</translation>
    </message>
    <message>
        <source>Only beads at the bar count. A heaven bead is worth 5 and an earth bead 1.</source>
        <translation>يُحسب الخرز الملاصق للعارضة فقط. خرزة السماء 5، وخرزة الأرض 1.</translation>
    </message>
    <message>
        <source>Tap or slide the beads. Sweep along the bar to clear.</source>
        <translation>المس الخرز أو حرّكه. امسح على العارضة لتفرغه.</translation>
    </message>
    <message>
        <source>Make it on the beads, then press Check.</source>
        <translation>كوّنه بالخرز، ثم اضغط تحقق.</translation>
    </message>
    <message>
        <source>The beads show %1.</source>
        <translation>يعرض الخرز ⁦%1⁩.</translation>
    </message>
    <message>
        <source>The beads began at %1.</source>
        <translation>بدأ الخرز من ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Work the sum on the beads, then press Check.</source>
        <translation>احسب المسألة بالخرز، ثم اضغط تحقق.</translation>
    </message>
    <message>
        <source>Type the total.</source>
        <translation>اكتب المجموع.</translation>
    </message>
    <message>
        <source>Add each number as it comes.</source>
        <translation>اجمع كل عدد حين يأتي.</translation>
    </message>
    <message>
        <source>Watch the numbers, and add them in your head.</source>
        <translation>راقب الأعداد، واجمعها في ذهنك.</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>يُحسب الخرز الملاصق للعارضة فقط.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1.</source>
        <translation>الخرز عند العارضة يكوّن ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>ليس ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Press the gold keys.</source>
        <translation>اضغط الأزرار الذهبية.</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>المجموع ⁦%1⁩.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1 = %2.</source>
        <translation>الخرز عند العارضة يكوّن ⁦%1 = %2⁩.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>هذا هو!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>صحيح تمامًا!</translation>
    </message>
    <message>
        <source>You&apos;ve got it!</source>
        <translation>لقد فهمتها!</translation>
    </message>
    <message>
        <source>That is the answer!</source>
        <translation>هذه هي الإجابة!</translation>
    </message>
    <message>
        <source>Press Next to try it.</source>
        <translation>اضغط التالي لتجرب.</translation>
    </message>
    <message>
        <source>Not quite. Look at the %1 rod.</source>
        <translation>ليس تمامًا. انظر إلى عمود ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Follow the arrows to put it right.</source>
        <translation>اتبع الأسهم لتصححه.</translation>
    </message>
    <message>
        <source>What are the beads at the bar worth? Type the number.</source>
        <translation>ما قيمة الخرز عند العارضة؟ اكتب العدد.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>الجواب</translation>
    </message>
    <message>
        <source>Picture the beads, move them in your head, and type the total.</source>
        <translation>تخيّل الخرز، وحرّكه في ذهنك، واكتب المجموع.</translation>
    </message>
    <message>
        <source>Move the beads even where you cannot see them, and type the total.</source>
        <translation>حرّك الخرز حتى لو لم تره، واكتب المجموع.</translation>
    </message>
    <message>
        <source>Round to three decimal places, if there are more.</source>
        <translation>قرّب إلى ثلاث منازل عشرية إن زادت.</translation>
    </message>
    <message>
        <source>Type the answer, and then any remainder.</source>
        <translation>اكتب الجواب، ثم الباقي إن وُجد.</translation>
    </message>
    <message>
        <source>Work it on the beads, then type the answer.</source>
        <translation>احسبها بالخرز، ثم اكتب الجواب.</translation>
    </message>
    <message>
        <source>Pinch: %1.</source>
        <translation>اقرص: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Your first finger brings earth beads down.</source>
        <translation>سبابتك تُنزل خرز الأرض.</translation>
    </message>
    <message>
        <source>Your first finger moves the heaven bead.</source>
        <translation>سبابتك تحرّك خرزة السماء.</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up.</source>
        <translation>إبهامك يرفع خرز الأرض.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>ليس تمامًا.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>اطرح ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>أضف ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Right answer! But the beads did not get there.</source>
        <translation>إجابة صحيحة! لكن الخرز لم يصل إليها.</translation>
    </message>
    <message>
        <source>Next time, work all of it on the beads.</source>
        <translation>في المرة القادمة احسبها كلها بالخرز.</translation>
    </message>
    <message>
        <source>Right answer! But a soroban is worked from the left.</source>
        <translation>جواب صحيح! لكن السوروبان يُحسب من اليسار.</translation>
    </message>
    <message>
        <source>Next time, begin with %1.</source>
        <translation>في المرة القادمة، ابدأ بـ ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Right answer! But the beads took a detour.</source>
        <translation>جواب صحيح! لكن الخرز سلك طريقًا أطول.</translation>
    </message>
    <message>
        <source>The short way is %1.</source>
        <translation>الطريق القصير هو ⁦%1⁩.</translation>
    </message>
</context>
<context>
    <name>NewYearPage</name>
    <message>
        <source>New school year</source>
        <translation>سنة دراسية جديدة</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>كل الصفوف</translation>
    </message>
    <message>
        <source>Begin the new year</source>
        <translation>ابدأ السنة الجديدة</translation>
    </message>
    <message>
        <source>Every child keeps their records. Last year&apos;s plan is cleared. One Undo takes it all back.</source>
        <translation>يحتفظ كل تلميذ بسجلاته. تُمسح خطة السنة الماضية. تراجع واحد يلغي ذلك كله.</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>A note for the teacher</source>
        <translation>ملاحظة للمعلم</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The damaged file is kept as %1</source>
        <translation>الملف التالف محفوظ باسم ⁦%1⁩</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and have been rebuilt from the last backup and all that could still be read.</source>
        <translation>كانت السجلات تالفة أو مفقودة، وأعيد بناؤها من آخر نسخة احتياطية ومن كل ما أمكنت قراءته.</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and no backup could be read, so new ones have been started.</source>
        <translation>كانت السجلات تالفة أو مفقودة، وتعذرت قراءة أي نسخة احتياطية، فبدأت سجلات جديدة.</translation>
    </message>
    <message>
        <source>Update Numberyard on this device. Some records come from a newer one: they are kept and passed on, but cannot be shown here.</source>
        <translation>حدّث Numberyard على هذا الجهاز. بعض السجلات من إصدار أحدث: تُحفظ وتُنقل، لكن لا يمكن عرضها هنا.</translation>
    </message>
    <message>
        <source>An erased pupil may still be in %1 (%2). Delete that file, or make it writable.</source>
        <translation>قد يبقى تلميذ ممسوح في ⁦%1⁩ (⁦%2⁩). احذف ذلك الملف، أو اجعله قابلًا للكتابة.</translation>
    </message>
    <message>
        <source>Another computer&apos;s latest work is missing here: %1 cannot be read (%2).</source>
        <translation>ينقص هنا آخر عمل لحاسوب آخر: تتعذر قراءة ⁦%1⁩ (⁦%2⁩).</translation>
    </message>
    <message>
        <source>The automatic backup %1 cannot be written (%2).</source>
        <translation>تتعذر كتابة النسخة الاحتياطية التلقائية ⁦%1⁩ (⁦%2⁩).</translation>
    </message>
    <message>
        <source>Nothing is being saved: these records come from a newer Numberyard, and have been left untouched. Update Numberyard to use %1</source>
        <translation>لا يُحفظ شيء: هذه السجلات من إصدار أحدث من Numberyard، وقد تُركت كما هي. حدّث Numberyard لتستخدم ⁦%1⁩</translation>
    </message>
    <message>
        <source>The records in %1 cannot be read just now (%2). Numberyard keeps trying, and the games still work.</source>
        <translation>تتعذر الآن قراءة السجلات في ⁦%1⁩ (⁦%2⁩). يواصل Numberyard المحاولة، والألعاب ما زالت تعمل.</translation>
    </message>
    <message>
        <source>Nothing is being saved: the folder %1 cannot be written to (%2). The games still work.</source>
        <translation>لا يُحفظ شيء: تتعذر الكتابة في المجلد ⁦%1⁩ (⁦%2⁩). ما زالت الألعاب تعمل.</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>What the class sees</source>
        <translation>ما يراه الصف</translation>
    </message>
    <message>
        <source>Pace of the race: %1</source>
        <translation>وتيرة السباق: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Tap a row to hide it from this class, or to show it again.</source>
        <translation>المس سطرًا لإخفائه عن هذا الصف أو إظهاره من جديد.</translation>
    </message>
</context>
<context>
    <name>OptionsSheet</name>
    <message>
        <source>Pace: %1</source>
        <translation>الوتيرة: ⁦%1⁩</translation>
    </message>
    <message>
        <source>It finds your speed, race by race.</source>
        <translation>تجد سرعتك سباقًا بعد سباق.</translation>
    </message>
    <message>
        <source>Seconds for each question: about %1</source>
        <translation>الثواني لكل سؤال: نحو ⁦%1⁩</translation>
    </message>
    <message>
        <source>Show the number as</source>
        <translation>اعرض العدد على شكل</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>ساعة السؤال</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>High score: %1, at wave %2, on %3</source>
        <translation>أعلى نتيجة: ⁦%1⁩، في الموجة ⁦%2⁩، بتاريخ ⁦%3⁩</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>لا نتيجة بعد</translation>
    </message>
    <message>
        <source>Open all levels</source>
        <translation>افتح كل المراحل</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>أبقها</translation>
    </message>
    <message>
        <source>Clear the high score</source>
        <translation>امسح أعلى نتيجة</translation>
    </message>
    <message>
        <source>Yes, clear it</source>
        <translation>نعم، امسحها</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>سرعة المطر</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>بطيء</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>الأبطأ</translation>
    </message>
    <message>
        <source>Problems in a round: %1</source>
        <translation>مسائل الجولة: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>الديدان</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>مدرب الاحتمالات</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>الموسيقى</translation>
    </message>
    <message>
        <source>Weapons show for %1 s</source>
        <translation>تظهر الأسلحة ⁦%1⁩ ث</translation>
    </message>
    <message>
        <source>The coach asks first</source>
        <translation>المدرب يسأل أولًا</translation>
    </message>
    <message>
        <source>Or until Ready</source>
        <translation>أو حتى جاهز</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>ساعة الدور</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>بلا ساعة للدور</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>‏⁦%1⁩ ث للدور</translation>
    </message>
</context>
<context>
    <name>PaceKey</name>
    <message>
        <source>Auto</source>
        <extracomment>Short for &quot;automatic&quot;; and a number of seconds.</extracomment>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>‏⁦%1⁩ ث</translation>
    </message>
</context>
<context>
    <name>PaceKeys</name>
    <message>
        <source>Pace</source>
        <translation>الوتيرة</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>The train is on its way.</source>
        <translation>القطار في الطريق.</translation>
    </message>
    <message>
        <source>This browser is too old for Numberyard. Update it, or try another.</source>
        <translation>هذا المتصفح أقدم من أن يشغّل Numberyard. حدّثه أو جرّب متصفحًا آخر.</translation>
    </message>
    <message>
        <source>Numberyard has stopped, or could not be loaded. Tap to try again.</source>
        <translation>توقف Numberyard أو تعذّر تحميله. المس الشاشة للمحاولة من جديد.</translation>
    </message>
    <message>
        <source>Numberyard is open in another tab. Go back to that one, or close it.</source>
        <translation>Numberyard مفتوح في علامة تبويب أخرى. ارجع إليها أو أغلقها.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. This page goes on trying.</source>
        <translation>لا يمكن الوصول إلى خادم المدرسة الآن. ستواصل هذه الصفحة المحاولة.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>الواجب المنزلي</translation>
    </message>
    <message>
        <source>Type the code on your card</source>
        <translation>اكتب الرمز الموجود على بطاقتك</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>I am a teacher</source>
        <translation>أنا معلّم</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>هيئة التدريس</translation>
    </message>
    <message>
        <source>The school&apos;s short name</source>
        <translation>الاسم المختصر للمدرسة</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>اسم المستخدم</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>كلمة المرور</translation>
    </message>
    <message>
        <source>A new password, of at least 10 characters</source>
        <translation>كلمة مرور جديدة من 10 أحرف على الأقل</translation>
    </message>
    <message>
        <source>The new password again</source>
        <translation>كلمة المرور الجديدة مرة أخرى</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>تسجيل الدخول</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>تغيير كلمة مروري</translation>
    </message>
    <message>
        <source>I have a homework card</source>
        <translation>معي بطاقة واجب</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>Forget my card on this device</source>
        <translation>انسَ بطاقتي على هذا الجهاز</translation>
    </message>
    <message>
        <source>That card does not work. Check the code, or ask your teacher for a new card.</source>
        <translation>هذه البطاقة لا تعمل. تحقّق من الرمز، أو اطلب من معلّمك بطاقة جديدة.</translation>
    </message>
    <message>
        <source>That name and password do not match. Whoever runs the server can reset your password.</source>
        <translation>الاسم وكلمة المرور غير متطابقين. يستطيع مسؤول الخادم إعادة تعيين كلمة مرورك.</translation>
    </message>
    <message>
        <source>Now choose a password of your own.</source>
        <translation>اختر الآن كلمة مرور خاصة بك.</translation>
    </message>
    <message>
        <source>The new password is too short.</source>
        <translation>كلمة المرور الجديدة قصيرة جدًا.</translation>
    </message>
    <message>
        <source>The two new passwords are not the same.</source>
        <translation>كلمتا المرور الجديدتان غير متطابقتين.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Minutes to wait: %1.</source>
        <translation>محاولات خاطئة كثيرة. دقائق الانتظار: ⁨%1⁩.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. Try again in a minute.</source>
        <translation>لا يمكن الوصول إلى خادم المدرسة الآن. حاول مجددًا بعد دقيقة.</translation>
    </message>
    <message>
        <source>You have been signed out. Sign in again.</source>
        <translation>تم تسجيل خروجك. سجّل الدخول مجددًا.</translation>
    </message>
    <message>
        <source>Passwords and homework cards work only at this server&apos;s https:// address.</source>
        <translation>كلمات المرور وبطاقات الواجب تعمل فقط على عنوان ⁦https://⁩ لهذا الخادم.</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything. Allow this site&apos;s data.</source>
        <translation>هذا المتصفح لا يسمح للصفحة بحفظ أي شيء. اسمح ببيانات هذا الموقع.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Pages</source>
        <translation>الصفحات</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>الصفحة السابقة</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>الصفحة التالية</translation>
    </message>
</context>
<context>
    <name>PaletteSheet</name>
    <message>
        <source>Choose a piece</source>
        <translation>اختر قطعة</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Find X. Write one step on each line, and do the same to both sides.</source>
        <translation>أوجد X. اكتب خطوة في كل سطر، وافعل الشيء نفسه بالطرفين.</translation>
    </message>
    <message>
        <source>One way to work each. Other steps are right too, if both sides stay equal.</source>
        <translation>طريقة واحدة لكل معادلة. الخطوات الأخرى صحيحة أيضًا إن بقي الطرفان متساويين.</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>الخطأ هنا.</translation>
    </message>
    <message>
        <source>Solve each equation. Write one step on each line, and do the same to both sides.</source>
        <translation>حلّ كل معادلة. اكتب خطوة في كل سطر، وافعل الشيء نفسه في الطرفين.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>المعادلات</translation>
    </message>
    <message>
        <source>Mirrors to draw: %1</source>
        <translation>المرايا المطلوبة: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>ليزر</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>بلورة</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>حاجز</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>المرايا</translation>
    </message>
    <message>
        <source>One mirror</source>
        <translation>مرآة واحدة</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Draw mirrors in empty squares so that light reaches every crystal, then draw the beams. Light passes through crystals, but not through blocks.</source>
        <translation>ارسم مرايا في المربعات الفارغة ليصل الضوء إلى كل بلورة، ثم ارسم الأشعة. يمر الضوء عبر البلورات، لا عبر الحواجز.</translation>
    </message>
    <message>
        <source>One way to solve each. To check another way, type the puzzle&apos;s code into %1.</source>
        <translation>حل واحد لكل لغز. للتحقق من حل آخر، اكتب رمز اللغز في ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>ألغاز المرايا</translation>
    </message>
    <message>
        <source>Only the beads pushed to the bar count. The top bead is worth 5, and each lower bead is worth 1. Write each rod&apos;s digit in its box.</source>
        <translation>يُحسب الخرز الملاصق للعارضة فقط. قيمة الخرزة العليا 5، وكل خرزة سفلى 1. اكتب رقم كل عمود في مربعه.</translation>
    </message>
    <message>
        <source>The usual slip is to count the top bead as 1.</source>
        <translation>الخطأ الشائع هو عدّ الخرزة العليا واحدًا.</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>حتى ⁦%1⁩</translation>
    </message>
    <message>
        <source>Read the abacus</source>
        <translation>اقرأ المعداد</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>الاسم الأول</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>اسم العائلة</translation>
    </message>
    <message>
        <source>School id</source>
        <translation>الرقم المدرسي</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>المهارة</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>الإجابة</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيحة</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>بمساعدة</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>الخطأ</translation>
    </message>
    <message>
        <source>As asked</source>
        <translation>كما طُرح</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>الجواب الصحيح</translation>
    </message>
    <message>
        <source>Slip in words</source>
        <translation>الخطأ بالكلمات</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>العملية</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>متقنة</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>for learning</source>
        <translation>لتعلّم</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>و⁨%1⁩ أخرى</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>الإجابات الصحيحة</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>أيام التدريب</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>المعلم</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>for working hard at maths</source>
        <translation>للاجتهاد في الرياضيات</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>الشهادات</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>الثواني</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>إنجلترا</translation>
    </message>
    <message>
        <source>Write the missing number in each box. Say the whole fact as you go.</source>
        <translation>اكتب العدد الناقص في كل مربع. واقرأ العملية كاملة وأنت تكتب.</translation>
    </message>
    <message>
        <source>A fact that needs more practice comes up more than once.</source>
        <translation>العملية التي تحتاج إلى تدريب أكثر تتكرر.</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>الضرب</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>القسمة</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>الضرب والقسمة</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>الجداول</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>My own facts</source>
        <translation>عملياتي</translation>
    </message>
    <message>
        <source>Chosen tables</source>
        <translation>الجداول المختارة</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>حقائق الأعداد</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>It is too early to say. The picture will grow with every game.</source>
        <translation>ما زال الوقت مبكرًا للحكم. ستكبر الصورة مع كل لعبة.</translation>
    </message>
    <message>
        <source>These questions are a stretch just now. A little practice, often, will help.</source>
        <translation>هذه الأسئلة صعبة الآن. القليل من التدريب المتكرر سيساعد.</translation>
    </message>
    <message>
        <source>I am doing about as well as at first. The games bring harder questions as I learn.</source>
        <translation>مستواي قريب مما كان في البداية. تصعب أسئلة الألعاب كلما تعلمت.</translation>
    </message>
    <message>
        <source>I am doing better than at first. The practice is working!</source>
        <translation>مستواي أفضل من البداية. التدريب ينفع!</translation>
    </message>
    <message>
        <source>Curriculum codes: Common Core (USA), then England.</source>
        <translation>رموز المنهج: Common Core (الولايات المتحدة)، ثم إنجلترا.</translation>
    </message>
    <message>
        <source>Curriculum codes: %1.</source>
        <translation>رموز المنهج: ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Where I am on the railway</source>
        <translation>أين أنا على السكة</translation>
    </message>
    <message>
        <source>for a fact</source>
        <translation>لكل عملية</translation>
    </message>
    <message>
        <source>out of 25</source>
        <translation>من 25</translation>
    </message>
    <message>
        <source>My maths</source>
        <translation>رياضياتي</translation>
    </message>
    <message>
        <source>My journey is about to begin</source>
        <translation>رحلتي على وشك أن تبدأ</translation>
    </message>
    <message>
        <source>After a few games, this page will show what I know and how I am getting on.</source>
        <translation>بعد بضع ألعاب، ستعرض هذه الصفحة ما أعرفه وكيف أتقدم.</translation>
    </message>
    <message>
        <source>%1 of %2 fluent</source>
        <translation>⁦%1⁩ من ⁦%2⁩ بطلاقة</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>مكتسب</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>في الطريق</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>لم تُطرح</translation>
    </message>
    <message>
        <source>The topic that I practised last</source>
        <translation>آخر موضوع تدربت عليه</translation>
    </message>
    <message>
        <source>Sat: %1</source>
        <translation>المختبَرون: ⁨%1⁩</translation>
    </message>
    <message>
        <source>None sat yet</source>
        <translation>لا اختبار بعد</translation>
    </message>
    <message>
        <source>Progress in maths</source>
        <translation>التقدم في الرياضيات</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>الصفحة ⁨%1⁩</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>لعبوا</translation>
    </message>
    <message>
        <source>Pupils with an answer in these dates. Each figure is their mean.</source>
        <translation>التلاميذ الذين أجابوا في هذه الفترة. كل رقم هو متوسطهم.</translation>
    </message>
    <message>
        <source>Sat</source>
        <extracomment>How many pupils sat a test. It heads a narrow column.</extracomment>
        <translation>العدد</translation>
    </message>
    <message>
        <source>The pupils in that score. Their first check is beside their last, if half or more sat two.</source>
        <translation>التلاميذ المحسوبون في تلك النتيجة. يظهر اختبارهم الأول بجانب الأخير إذا أدى نصفهم أو أكثر اختبارين.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>الدقائق لكل تلميذ</translation>
    </message>
    <message>
        <source>+%1 slowly</source>
        <translation>و⁦%1⁩ ببطء</translation>
    </message>
    <message>
        <source>Three facts to practise at home</source>
        <translation>ثلاث عمليات للتدريب في البيت</translation>
    </message>
    <message>
        <source>Two minutes a day is plenty. Say each fact together, cover one number, and take turns to ask. Praise the trying as much as the answer.</source>
        <translation>تكفي دقيقتان في اليوم. اقرأوا كل عملية معًا، وغطّوا عددًا، وتناوبوا على السؤال. امدحوا المحاولة كما تمدحون الإجابة.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>الورقة ⁦%1⁩</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Write each answer in its box. Ring a choice, or draw an arrow on a line.</source>
        <translation>اكتب كل إجابة في مربعها. حوّط اختيارك أو ارسم سهمًا على خط الأعداد.</translation>
    </message>
    <message>
        <source>An equal answer is right too, unless the question asks for one form.</source>
        <translation>الإجابة المكافئة صحيحة أيضًا، إلا إذا طلب السؤال صيغة معينة.</translation>
    </message>
    <message>
        <source>Too few answers yet</source>
        <translation>الإجابات قليلة بعد</translation>
    </message>
    <message>
        <source>%1, week by week</source>
        <translation>‏⁨%1⁩، أسبوعًا بأسبوع</translation>
    </message>
    <message>
        <source>No answers between these dates</source>
        <translation>لا إجابات في هذه الفترة</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏⁨%1⁩: ⁨%2⁩</translation>
    </message>
    <message>
        <source>Then I tap</source>
        <translation>ثم ألمس</translation>
    </message>
    <message>
        <source>This card opens only my games. Keep it at home.</source>
        <translation>هذه البطاقة تفتح ألعابي فقط. احفظها في البيت.</translation>
    </message>
    <message>
        <source>Scan the square, or open %1 and type:</source>
        <translation>امسح المربع، أو افتح ⁨%1⁩ واكتب:</translation>
    </message>
    <message>
        <source>Cut along the dashes. Each child keeps their own card.</source>
        <translation>قصّ على الخط المتقطع. يحتفظ كل تلميذ ببطاقته.</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>بطاقات الدخول</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>بطاقات الواجب</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>الدرجة</translation>
    </message>
    <message>
        <source>Kyu certificate</source>
        <translation>شهادة الكيو</translation>
    </message>
</context>
<context>
    <name>PaperMarks</name>
    <message>
        <source>Time left: %1</source>
        <translation>الوقت المتبقي: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>السؤال ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
</context>
<context>
    <name>PaperResults</name>
    <message>
        <source>You passed!</source>
        <translation>لقد نجحت!</translation>
    </message>
    <message>
        <source>Not yet. Keep practising!</source>
        <translation>ليس بعد. واصل التدريب!</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s) for this belt</source>
        <translation>
            <numerusform>بقيت ⁦%n⁩ درجة لهذا الحزام</numerusform>
            <numerusform>بقيت درجة واحدة لهذا الحزام</numerusform>
            <numerusform>بقيت درجتان لهذا الحزام</numerusform>
            <numerusform>بقيت ⁦%n⁩ درجات لهذا الحزام</numerusform>
            <numerusform>بقيت ⁦%n⁩ درجة لهذا الحزام</numerusform>
            <numerusform>بقيت ⁦%n⁩ درجة لهذا الحزام</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>الدرجات</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>جمع عمودي</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>الضرب</translation>
    </message>
    <message>
        <source>Quotients</source>
        <translation>القسمة</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>العودة إلى القائمة</translation>
    </message>
    <message>
        <source>Mend mistakes</source>
        <translation>صحّح الأخطاء</translation>
    </message>
    <message>
        <source>Your belts</source>
        <translation>أحزمتك</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>مجددًا</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Apple</source>
        <translation>تفاحة</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>كرة</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>قارب</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>طبل</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>زهرة</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>مفتاح</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>طائرة ورقية</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>قمر</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>نجمة</translation>
    </message>
    <message>
        <source>Have a little rest. Your teacher can help.</source>
        <translation>استرح قليلًا. معلمك يساعدك.</translation>
    </message>
    <message>
        <source>Now your next picture.</source>
        <translation>والآن صورتك التالية.</translation>
    </message>
    <message>
        <source>Not quite. Try your two pictures again.</source>
        <translation>ليس تمامًا. جرّب صورتيك مرة أخرى.</translation>
    </message>
    <message>
        <source>Tap your two pictures.</source>
        <translation>المس صورتيك.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>الصور</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>متوقفة</translation>
    </message>
    <message>
        <source>Your last game, or the lesson?</source>
        <translation>لعبتك الأخيرة أم الدرس؟</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>تابع</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>الدرس</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>ابدأ من جديد</translation>
    </message>
</context>
<context>
    <name>Photon</name>
    <message>
        <source>Let me check…</source>
        <translation>دعني أتحقق…</translation>
    </message>
    <message>
        <source>Lasers stand on the edge.</source>
        <translation>يوضع الليزر على الحافة.</translation>
    </message>
    <message>
        <source>The file is too big to be a level.</source>
        <translation>الملف أكبر من أن يكون مرحلة.</translation>
    </message>
    <message>
        <source>Photon Forge</source>
        <translation>ورشة الضوء</translation>
    </message>
    <message>
        <source>Bend the light. Wake the crystals!</source>
        <translation>وجّه الضوء وأيقظ البلورات!</translation>
    </message>
    <message>
        <source>A level has %1 to %2 rows, one a line. This has %3.</source>
        <translation>صفوف المرحلة من ⁦%1⁩ إلى ⁦%2⁩، كل صف في سطر. عددها هنا ⁦%3⁩.</translation>
    </message>
    <message>
        <source>A level is square. This has %1 rows, but row %2 has %3 cells.</source>
        <translation>المرحلة مربعة. عدد الصفوف هنا ⁦%1⁩، لكن عدد خانات الصف ⁦%2⁩ هو ⁦%3⁩.</translation>
    </message>
    <message>
        <source>The level needs a laser on its edge.</source>
        <translation>تحتاج المرحلة إلى ليزر على حافتها.</translation>
    </message>
    <message>
        <source>The level needs a crystal to light.</source>
        <translation>تحتاج المرحلة إلى بلورة.</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <translation>اكتب الرمز أولًا.</translation>
    </message>
    <message>
        <source>Codes have only digits and the letters A to Z, and never U.</source>
        <translation>في الرموز أرقام وحروف من A إلى Z فقط، وليس فيها U.</translation>
    </message>
    <message>
        <source>That code needs a newer Numberyard.</source>
        <translation>يحتاج هذا الرمز إلى إصدار أحدث من Numberyard.</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>في الرمز خطأ. راجع كل حرف ورقم.</translation>
    </message>
    <message>
        <source>This level cannot be won. Light cannot reach every crystal at once.</source>
        <translation>لا يمكن حل هذه المرحلة. لا يصل الضوء إلى كل البلورات معًا.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try fewer crystals, or more blocks.</source>
        <translation>المرحلة أكبر من أن تُفحص. جرّب بلورات أقل، أو حواجز أكثر.</translation>
    </message>
    <message>
        <source>Every crystal is lit already. Move one out of the light.</source>
        <translation>كل البلورات مضاءة. أبعد واحدة عن الضوء.</translation>
    </message>
    <message>
        <source>It can be won! Par is %1.</source>
        <translation>يمكن حلها! المعيار ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Light every crystal, with as few mirrors as you can.</source>
        <translation>أضئ كل بلورة بأقل عدد من المرايا.</translation>
    </message>
    <message>
        <source>Take this mirror away.</source>
        <translation>أزل هذه المرآة.</translation>
    </message>
    <message>
        <source>Turn this mirror.</source>
        <translation>أدر هذه المرآة.</translation>
    </message>
    <message>
        <source>Try a mirror here.</source>
        <translation>جرّب مرآة هنا.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>block</source>
        <translation>حاجز</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>ليزر</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>بلورة</translation>
    </message>
    <message>
        <source>bolted mirror</source>
        <translation>مرآة مثبتة</translation>
    </message>
    <message>
        <source>splitter</source>
        <translation>مقسِّم</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>مرشح</translation>
    </message>
    <message>
        <source>red</source>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>مرآة</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>الصف ⁦%1⁩، العمود ⁦%2⁩: ⁦%3⁩</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 (counting from 1) is not a piece.</source>
        <translation>«⁦%1⁩» في الصف ⁦%2⁩، العمود ⁦%3⁩ (بدءًا من 1) ليس قطعة.</translation>
    </message>
    <message>
        <source>The laser in row %1, column %2 (counting from 1) must be on the edge and fire inward.</source>
        <translation>يجب أن يكون الليزر في الصف ⁦%1⁩، العمود ⁦%2⁩ (بدءًا من 1) على الحافة ومتجهًا إلى الداخل.</translation>
    </message>
    <message>
        <source>Let there be light!</source>
        <translation>هيا نُضِئ!</translation>
    </message>
</context>
<context>
    <name>PhotonGame</name>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>End the run?</source>
        <translation>إنهاء الجولة؟</translation>
    </message>
</context>
<context>
    <name>PhotonLesson</name>
    <message>
        <source>Worlds</source>
        <translation>العوالم</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>بلا نهاية بالأعداد</translation>
    </message>
    <message>
        <source>Photon Forge&apos;s worlds: %1 of %2 levels</source>
        <translation>عوالم ورشة الضوء: ⁦%1⁩ من ⁦%2⁩ من المراحل</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>التالي لكل تلميذ</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>‏⁦%1⁩. ⁦%2⁩</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>المغامرة</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>بلا نهاية</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>ألغاز الصف</translation>
    </message>
    <message>
        <source>Class puzzle %1</source>
        <translation>لغز الصف ⁦%1⁩</translation>
    </message>
    <message>
        <source>There are none yet. Make them in Photon Forge&apos;s Workshop.</source>
        <translation>لا توجد بعد. اصنعها في مشغل ورشة الضوء.</translation>
    </message>
    <message>
        <source>Show me: mirrors</source>
        <translation>أرِني: المرايا</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Which class?</source>
        <translation>أي صف؟</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من يلعب؟</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>Your picture will be here once your teacher has added your class.</source>
        <translation>ستظهر صورتك هنا بعد أن يضيف معلمك صفك.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
</context>
<context>
    <name>PinGate</name>
    <message>
        <source>This is for a teacher.</source>
        <translation>هذا للمعلم.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Erase</source>
        <translation>امسح</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>أغلق</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>اختر رمزًا سريًا للمعلم</translation>
    </message>
    <message>
        <source>Choose a cover PIN</source>
        <translation>اختر رمزًا سريًا للمعلم البديل</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>مرة أخرى</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>الرمز السري للمعلم</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>لحظة</translation>
    </message>
    <message>
        <source>4 to 12 digits. A cover teacher can look with it, but change nothing.</source>
        <translation>من 4 إلى 12 رقمًا. يطّلع به المعلم البديل ولا يغيّر شيئًا.</translation>
    </message>
    <message>
        <source>4 to 12 digits. It guards the kiosk and the teacher&apos;s controls.</source>
        <translation>من 4 إلى 12 رقمًا. يحمي وضع الكشك وأدوات المعلم.</translation>
    </message>
    <message>
        <source>Type the same PIN again.</source>
        <translation>اكتب الرمز السري نفسه مجددًا.</translation>
    </message>
    <message>
        <source>Type the old PIN first.</source>
        <translation>اكتب الرمز السري القديم أولًا.</translation>
    </message>
    <message>
        <source>No PIN will work until the records can be read.</source>
        <translation>لن يعمل أي رمز حتى تمكن قراءة السجلات.</translation>
    </message>
    <message>
        <source>No PIN will work until the policy file is mended.</source>
        <translation>لن يعمل أي رمز سري حتى يُصحَّح ملف السياسة.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>محاولات خاطئة كثيرة. انتظر لحظة.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. انتظر ثانية واحدة.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. انتظر ثانيتين.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. انتظر ⁦%n⁩ ثوانٍ.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. انتظر ⁦%n⁩ ثانية.</numerusform>
            <numerusform>محاولات خاطئة كثيرة. انتظر ⁦%n⁩ ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>A PIN has at least 4 digits.</source>
        <translation>الرمز السري 4 أرقام على الأقل.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>ليس هذا الرمز السري.</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>الرمزان مختلفان. ابدأ من جديد.</translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN and the cover PIN must differ.</source>
        <translation>يجب أن يختلف رمز المعلم عن رمز المعلم البديل.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>ones</source>
        <translation>الآحاد</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>العشرات</translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation>المئات</translation>
    </message>
    <message>
        <source>thousands</source>
        <translation>الآلاف</translation>
    </message>
    <message>
        <source>ten thousands</source>
        <translation>عشرات الآلاف</translation>
    </message>
    <message>
        <source>hundred thousands</source>
        <translation>مئات الآلاف</translation>
    </message>
    <message>
        <source>millions</source>
        <translation>الملايين</translation>
    </message>
    <message>
        <source>ten millions</source>
        <translation>عشرات الملايين</translation>
    </message>
    <message>
        <source>hundred millions</source>
        <translation>مئات الملايين</translation>
    </message>
    <message>
        <source>billions</source>
        <translation>المليارات</translation>
    </message>
    <message>
        <source>ten billions</source>
        <translation>عشرات المليارات</translation>
    </message>
    <message>
        <source>hundred billions</source>
        <translation>مئات المليارات</translation>
    </message>
    <message>
        <source>trillions</source>
        <translation>التريليونات</translation>
    </message>
    <message>
        <source>ten trillions</source>
        <translation>عشرات التريليونات</translation>
    </message>
    <message>
        <source>hundred trillions</source>
        <translation>مئات التريليونات</translation>
    </message>
    <message>
        <source>quadrillions</source>
        <translation>الكوادريليونات</translation>
    </message>
    <message>
        <source>ten quadrillions</source>
        <translation>عشرات الكوادريليونات</translation>
    </message>
    <message>
        <source>hundred quadrillions</source>
        <translation>مئات الكوادريليونات</translation>
    </message>
</context>
<context>
    <name>Place, short</name>
    <message>
        <source>Th</source>
        <translation>ألف</translation>
    </message>
    <message>
        <source>TTh</source>
        <translation>ع أ</translation>
    </message>
    <message>
        <source>HTh</source>
        <translation>م أ</translation>
    </message>
    <message>
        <source>M</source>
        <translation>مل</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>ع مل</translation>
    </message>
    <message>
        <source>HM</source>
        <translation>م مل</translation>
    </message>
    <message>
        <source>B</source>
        <translation>مر</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>ع مر</translation>
    </message>
    <message>
        <source>HB</source>
        <translation>م مر</translation>
    </message>
    <message>
        <source>Tr</source>
        <translation>تر</translation>
    </message>
    <message>
        <source>TTr</source>
        <translation>ع تر</translation>
    </message>
    <message>
        <source>HTr</source>
        <translation>م تر</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>كو</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>ع كو</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>م كو</translation>
    </message>
    <message>
        <source>1s</source>
        <translation>1</translation>
    </message>
    <message>
        <source>10s</source>
        <translation>10</translation>
    </message>
    <message>
        <source>100s</source>
        <translation>100</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Each child signs in and taps Go, which starts their assignments.</source>
        <translation>يدخل كل تلميذ ويلمس «انطلق» فتبدأ واجباته.</translation>
    </message>
    <message>
        <source>The week before</source>
        <translation>الأسبوع السابق</translation>
    </message>
    <message>
        <source>The week after</source>
        <translation>الأسبوع التالي</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>كرر الأسبوع الماضي</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>العرض المباشر</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>غيّر</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>أزل</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>درس جديد</translation>
    </message>
    <message>
        <source>Only play that Go began for this assignment counts towards it.</source>
        <translation>لا يُحتسب إلا اللعب الذي بدأ بزر «انطلق» لهذا الواجب.</translation>
    </message>
    <message>
        <source>Tap an assignment to see who has done it.</source>
        <translation>المس واجبًا لترى من أنجزه.</translation>
    </message>
</context>
<context>
    <name>PlayBench</name>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Par</source>
        <translation>المعيار</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
</context>
<context>
    <name>PlayKeys</name>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>أفرغ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>لا تلميحات</numerusform>
            <numerusform>تلميح واحد</numerusform>
            <numerusform>تلميحان</numerusform>
            <numerusform>⁦%n⁩ تلميحات</numerusform>
            <numerusform>⁦%n⁩ تلميحًا</numerusform>
            <numerusform>⁦%n⁩ تلميح</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>انظر</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>اضغط لترى</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Lock: %1 of %2 open</source>
        <translation>القفل: انفتح ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>The child passes over a question that they have not been taught.</extracomment>
        <translation>ليس بعد</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>الموجة ⁦%1⁩</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>‏⁦%1⁩. ⁨%2⁩</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>اللغز</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>المرايا</translation>
    </message>
</context>
<context>
    <name>PlayersSheet</name>
    <message>
        <source>Who is playing?</source>
        <translation>من يلعب؟</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>بالتناوب</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>PlotDemonstration</name>
    <message>
        <source>Find where the mirror must go. Choose how far across it is, then how far up, and place it. Tap a mirror to turn it.</source>
        <translation>اعرف أين توضع المرآة. اختر بُعدها أفقيًا ثم رأسيًا، وضعها. المس المرآة لتديرها.</translation>
    </message>
</context>
<context>
    <name>PlotPad</name>
    <message>
        <source>Across</source>
        <translation>أفقيًا</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>رأسيًا</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>ضع عند ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>PolicyWords</name>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>تتعذر قراءته (⁦%1⁩).</translation>
    </message>
    <message>
        <source>It is not a short plain text. Save it again from a text editor.</source>
        <translation>ليس نصًا عاديًا قصيرًا. احفظه مجددًا من محرر نصوص.</translation>
    </message>
    <message>
        <source>Line %1 is not of the form name = value.</source>
        <translation>السطر ⁦%1⁩ ليس على صورة اسم = قيمة.</translation>
    </message>
    <message>
        <source>Line %1: there is no setting called &quot;%2&quot;.</source>
        <translation>السطر ⁦%1⁩: لا يوجد إعداد اسمه «⁦%2⁩».</translation>
    </message>
    <message>
        <source>Line %1: %2 has already been given another value.</source>
        <translation>السطر ⁦%1⁩: أُعطي ⁦%2⁩ قيمة أخرى من قبل.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be one of %3.</source>
        <translation>السطر ⁦%1⁩: يجب أن يكون ⁦%2⁩ واحدًا من ⁦%3⁩.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be 4 to 12 digits, or their hash.</source>
        <translation>السطر ⁦%1⁩: يجب أن يكون ⁦%2⁩ من 4 إلى 12 رقمًا، أو بصمتها.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to 600.</source>
        <translation>السطر ⁦%1⁩: يجب أن يكون ⁦%2⁩ عددًا صحيحًا من 0 إلى 600.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a folder on this kind of system.</source>
        <translation>السطر ⁦%1⁩: يجب أن يكون ⁦%2⁩ مجلدًا في هذا النوع من الأنظمة.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole invitation, on one line.</source>
        <translation>السطر ⁦%1⁩: يجب أن يكون ⁦%2⁩ دعوة كاملة في سطر واحد.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be an address, such as 192.168.1.20.</source>
        <translation>السطر ⁦%1⁩: يجب أن يكون ⁦%2⁩ عنوانًا، مثل 192.168.1.20.</translation>
    </message>
    <message>
        <source>Line %1: the file is not a translation that can be read (%2).</source>
        <translation>السطر ⁦%1⁩: الملف ليس ترجمة يمكن قراءتها (⁦%2⁩).</translation>
    </message>
    <message>
        <source>Line %1: these lines of the translation have lost or gained a placeholder, and are not used: %2.</source>
        <translation>السطر ⁦%1⁩: في هذه الأسطر من الترجمة عنصر نائب ناقص أو زائد، فلا تُستخدم: ⁦%2⁩.</translation>
    </message>
    <message>
        <source>Line %1: the variable %2 is not set.</source>
        <translation>السطر ⁦%1⁩: المتغير ⁦%2⁩ غير معرَّف.</translation>
    </message>
    <message>
        <source>The policy file %1 is ignored, because no administrator owns it.</source>
        <translation>تم تجاهل ملف السياسة ⁦%1⁩ لأنه ليس مملوكًا لمسؤول.</translation>
    </message>
    <message>
        <source>The policy file %1 needs mending.</source>
        <translation>يحتاج ملف السياسة ⁦%1⁩ إلى تصحيح.</translation>
    </message>
    <message>
        <source>Further bad lines: %1.</source>
        <translation>أسطر خاطئة أخرى: ⁦%1⁩.</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Read the beads</source>
        <translation>اقرأ الخرز</translation>
    </message>
    <message>
        <source>Make a number</source>
        <translation>كوّن عددًا</translation>
    </message>
    <message>
        <source>Easy sums</source>
        <translation>مسائل سهلة</translation>
    </message>
    <message>
        <source>Friends of 5</source>
        <translation>أصدقاء 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>أصدقاء 10</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>كل المسائل</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>الجمع</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>الطرح</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>كلاهما</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Ten questions, with no arrows unless you ask. The ones you find tricky come more often.</source>
        <translation>عشرة أسئلة، بلا أسهم إلا إذا طلبتها. ما يصعب عليك يتكرر أكثر.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>الإشارات</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>حجم الأعداد</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>⁦%n⁩ رقم</numerusform>
            <numerusform>رقم واحد</numerusform>
            <numerusform>رقمان</numerusform>
            <numerusform>⁦%n⁩ أرقام</numerusform>
            <numerusform>⁦%n⁩ رقمًا</numerusform>
            <numerusform>⁦%n⁩ رقم</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>جمع عمودي</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>الضرب</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>القسمة</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>أعداد عشرية</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Each pupil gets a sheet with their name. The answers come last.</source>
        <translation>لكل تلميذ ورقة باسمه. الإجابات في النهاية.</translation>
    </message>
    <message>
        <source>One page for each pupil, to send home.</source>
        <translation>صفحة لكل تلميذ تُرسل إلى البيت.</translation>
    </message>
    <message>
        <source>Cards to cut out, each with a child&apos;s name, picture and any picture password.</source>
        <translation>بطاقات للقص، في كل منها اسم التلميذ وصورته وكلمة مروره المصورة إن وُجدت.</translation>
    </message>
    <message>
        <source>Each names the topics that the child learnt between these dates.</source>
        <translation>تذكر كل شهادة الموضوعات التي تعلّمها الطفل بين هذين التاريخين.</translation>
    </message>
    <message>
        <source>Each card opens one child&apos;s own games at home, in a browser. Tap a child to withdraw theirs.</source>
        <translation>كل بطاقة تفتح ألعاب طفل واحد في البيت، في المتصفح. المس اسم طفل لسحب بطاقته.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>الطباعة</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>احفظ بصيغة PDF</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Years</source>
        <translation>السنوات</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>Is it working</source>
        <translation>هل ينفع التدريب؟</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>صفحة للمدير</translation>
    </message>
    <message>
        <source>Each pair is the baseline at the start of these dates, and the figure at their end.</source>
        <translation>كل زوج هو الرقم في بداية الفترة والرقم في نهايتها.</translation>
    </message>
    <message>
        <source>A small rise can be luck, and is still Steady.</source>
        <translation>قد يكون الارتفاع الصغير حظًا، فيبقى ثابتًا.</translation>
    </message>
</context>
<context>
    <name>PupilBand</name>
    <message>
        <source>Next pupil</source>
        <translation>التلميذ التالي</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>لست أنا</translation>
    </message>
</context>
<context>
    <name>PupilOverview</name>
    <message>
        <source>Times tables</source>
        <translation>جداول الضرب</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>نظرة عامة</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>الإجابات: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Somebody else played it</source>
        <translation>لعبها تلميذ آخر</translation>
    </message>
    <message>
        <source>Every answer of this round, in order.</source>
        <translation>كل إجابات هذه الجولة بالترتيب.</translation>
    </message>
    <message>
        <source>Tap an answer to see its whole round.</source>
        <translation>المس إجابة لترى جولتها كاملة.</translation>
    </message>
    <message>
        <source>Tap a row to see its answers.</source>
        <translation>المس سطرًا لترى إجاباته.</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>صفحة لولي الأمر</translation>
    </message>
</context>
<context>
    <name>PupilSettings</name>
    <message>
        <source>Rename</source>
        <translation>غيّر الاسم</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>الصورة</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>غيّر الصف</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>كل الإجابات</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>امسح</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>كلمة مرور جديدة</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>الدعم</translation>
    </message>
    <message>
        <source>Tap a support to switch it on or off. The board never shows who has one.</source>
        <translation>المس دعمًا لتشغيله أو إيقافه. لا تُظهر السبورة أبدًا من لديه دعم.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>Who has lane %1?</source>
        <translation>لمن المسار ⁦%1⁩؟</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>أزل المسار</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>%1: %2 left</source>
        <translation>‏⁨%1⁩: بقي ⁦%2⁩</translation>
    </message>
</context>
<context>
    <name>QuizScreen</name>
    <message>
        <source>Question %1</source>
        <translation>السؤال ⁦%1⁩</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>اكشف</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Know your sums. Beat the robots!</source>
        <translation>احسب واسبق الروبوتات!</translation>
    </message>
    <message>
        <source>You know %1 by heart!</source>
        <translation>أنت تحفظ ⁦%1⁩!</translation>
    </message>
    <message>
        <source>%1 is a tricky one. You&apos;ll get it!</source>
        <translation>العملية ⁦%1⁩ صعبة. ستتقنها!</translation>
    </message>
    <message>
        <source>Swift AI</source>
        <translation>البرق الذكي</translation>
    </message>
    <message>
        <source>Math Bot</source>
        <translation>روبوت الحساب</translation>
    </message>
    <message>
        <source>Complement Race</source>
        <translation>سباق المكمّلات</translation>
    </message>
</context>
<context>
    <name>RaceGame</name>
    <message>
        <source>Finish</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>المجموعات والجداول</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>المسار ⁦%1⁩</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>العودة إلى القائمة</translation>
    </message>
</context>
<context>
    <name>RaceHeader</name>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>السلسلة</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>المتبقي</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Class train</source>
        <translation>قطار الصف</translation>
    </message>
    <message>
        <source>Team race</source>
        <translation>سباق الفرق</translation>
    </message>
    <message>
        <source>Show me: facts</source>
        <translation>أرِني: الحساب</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>التحمّل</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>الصمود</translation>
    </message>
    <message>
        <source>Lightning Sprint</source>
        <translation>عدو البرق</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>منوّع</translation>
    </message>
    <message>
        <source>Preschool</source>
        <translation>الحضانة</translation>
    </message>
    <message>
        <source>Kindergarten</source>
        <translation>الروضة</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>هادئ</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>بطيء</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>سريع</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>خبير</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>الجداول</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>السباق</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>الوتيرة</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>اختبار الجداول</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>أدوات الحساب</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>أثبت مهارتك</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1, untimed</source>
        <translation>‏⁨%1⁩، بلا توقيت</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>المنهج</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>الخطة</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>الغرفة</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>الطباعة</translation>
    </message>
    <message>
        <source>Move data</source>
        <translation>نقل البيانات</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>ركن المعلم</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The round is done! You solved %n problem(s).</source>
        <translation>
            <numerusform>انتهت الجولة!</numerusform>
            <numerusform>انتهت الجولة! حللت مسألة واحدة.</numerusform>
            <numerusform>انتهت الجولة! حللت مسألتين.</numerusform>
            <numerusform>انتهت الجولة! حللت ⁦%n⁩ مسائل.</numerusform>
            <numerusform>انتهت الجولة! حللت ⁦%n⁩ مسألة.</numerusform>
            <numerusform>انتهت الجولة! حللت ⁦%n⁩ مسألة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problem %1 of %2.</source>
        <translation>المسألة ⁦%1⁩ من ⁦%2⁩.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>الخطوات</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>الدقة</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>‏⁦%1⁩٪</translation>
    </message>
    <message>
        <source>Helps used</source>
        <translation>المساعدات</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>العودة إلى القائمة</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>أعد المحاولة</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>المرحلة التالية</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>الفصل التالي</translation>
    </message>
    <message>
        <source>Red won</source>
        <translation>فاز الأحمر</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>مبارزات رابحة</translation>
    </message>
    <message>
        <source>Blue won</source>
        <translation>فاز الأزرق</translation>
    </message>
    <message>
        <source>Duels lost</source>
        <translation>مبارزات خاسرة</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>التعادلات</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>ضربات مصدودة</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>حظ أم تقدير؟</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>إعادة العرض</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>A full match</source>
        <translation>مباراة كاملة</translation>
    </message>
    <message>
        <source>A little more practice!</source>
        <translation>قليل من التدرّب بعد!</translation>
    </message>
    <message>
        <source>Good practice!</source>
        <translation>تدريب جيد!</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>محاولة جيدة!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>Second place!</source>
        <translation>المركز الثاني!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>لقد وصلت!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>يا لها من رحلة!</translation>
    </message>
    <message>
        <source>What a drive!</source>
        <translation>يا لها من قيادة!</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>اختر سباقًا آخر</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>تدرّب</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>سابق مجددًا</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>انتهى الدرس!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>رائع!</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>صحيح من أول مرة</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>الخطوة التالية</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>مجددًا</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>الدرس التالي</translation>
    </message>
    <message>
        <source>Here is your station!</source>
        <translation>هذه محطتك!</translation>
    </message>
    <message>
        <source>You built it!</source>
        <translation>لقد بنيته!</translation>
    </message>
    <message>
        <source>The station is yours!</source>
        <translation>المحطة لك!</translation>
    </message>
    <message>
        <source>On to new country!</source>
        <translation>هيا إلى أرض جديدة!</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>سكة قطاري</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>انطلق</translation>
    </message>
    <message>
        <source>With no detour</source>
        <translation>بأقصر طريق</translation>
    </message>
</context>
<context>
    <name>ResultsFigures</name>
    <message>
        <source>Distance</source>
        <translation>المسافة</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>الإجابات الصحيحة</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>الدقة</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>‏⁦%1⁩٪</translation>
    </message>
    <message>
        <source>Speed rating</source>
        <translation>تقدير السرعة</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>أطول سلسلة</translation>
    </message>
    <message>
        <source>Facts to practise</source>
        <translation>عمليات للتدريب</translation>
    </message>
</context>
<context>
    <name>ResultsKeys</name>
    <message>
        <source>What next?</source>
        <translation>ماذا بعد؟</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>انظر إلى اللوح</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>تم!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>تابع</translation>
    </message>
</context>
<context>
    <name>RewardBanner</name>
    <message>
        <source>A new carriage!</source>
        <translation>عربة جديدة!</translation>
    </message>
    <message>
        <source>A new outfit!</source>
        <translation>زيّ جديد!</translation>
    </message>
    <message>
        <source>A new station house!</source>
        <translation>مبنى محطة جديد!</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>The road to anzan</source>
        <translation>الطريق إلى الأنزان</translation>
    </message>
    <message>
        <source>Anzan is a soroban in your head. Step by step, the real one fades away.</source>
        <translation>الأنزان سوروبان في ذهنك. خطوة بخطوة، يتلاشى السوروبان الحقيقي.</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>حجم الأعداد</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>⁦%n⁩ رقم</numerusform>
            <numerusform>رقم واحد</numerusform>
            <numerusform>رقمان</numerusform>
            <numerusform>⁦%n⁩ أرقام</numerusform>
            <numerusform>⁦%n⁩ رقمًا</numerusform>
            <numerusform>⁦%n⁩ رقم</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rod</name>
    <message>
        <source>%1 rod: %2</source>
        <translation>عمود ⁦%1⁩: ⁦%2⁩</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Waiting for the teacher.</source>
        <translation>في انتظار المعلم.</translation>
    </message>
    <message>
        <source>Are these pictures on the board? Then tap them.</source>
        <translation>هل هذه الصور على السبورة؟ إذن انقر عليها.</translation>
    </message>
    <message>
        <source>Type the whole address, as the board shows it.</source>
        <translation>اكتب العنوان كاملًا كما تعرضه السبورة.</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>غائب</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>انتهى</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>عالق</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>يخمّن</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>بلا إجابة</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>⁦%1⁩، في ⁦%2⁩ ث</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>يختار</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقفة</translation>
    </message>
    <message>
        <source>Here: %1 of %2</source>
        <translation>الحاضرون: ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Could use help: %1</source>
        <translation>بحاجة إلى مساعدة: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Free devices: %1</source>
        <translation>أجهزة شاغرة: ⁦%1⁩</translation>
    </message>
    <message>
        <source>The room&apos;s keys cannot be used (%1).</source>
        <translation>يتعذر استخدام مفاتيح الغرفة (⁦%1⁩).</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>في الغرفة</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>خارج التغطية</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>لا أجهزة بعد</translation>
    </message>
    <message>
        <source>All collected</source>
        <translation>جُمع كل شيء</translation>
    </message>
    <message>
        <source>Devices to come: %1</source>
        <translation>أجهزة لم تصل بعد: ⁦%1⁩</translation>
    </message>
    <message>
        <source>This page is in touch with the school. Its work is collected by itself.</source>
        <translation>هذه الصفحة متصلة بالمدرسة. يُجمع العمل تلقائيًا.</translation>
    </message>
    <message>
        <source>The school cannot be reached just now. Work is kept here, and is sent when it can be.</source>
        <translation>لا يمكن الوصول إلى المدرسة الآن. يبقى العمل هنا، ويُرسل حين يمكن ذلك.</translation>
    </message>
    <message>
        <source>A device with an older Numberyard is calling. Update it. Its work is kept.</source>
        <translation>يتصل جهاز عليه إصدار أقدم من Numberyard. حدّثه. عمله محفوظ.</translation>
    </message>
    <message>
        <source>A device with a newer Numberyard is calling. Update this one. Its work is kept.</source>
        <translation>يتصل جهاز عليه إصدار أحدث من Numberyard. حدّث هذا الجهاز. عمله محفوظ.</translation>
    </message>
    <message>
        <source>The room cannot be opened (%1).</source>
        <translation>يتعذر فتح الغرفة (⁦%1⁩).</translation>
    </message>
    <message>
        <source>The room has an older Numberyard. Update it there. Nothing is lost meanwhile.</source>
        <translation>في الغرفة إصدار أقدم من Numberyard. حدّثه هناك. لن يضيع شيء حتى ذلك الحين.</translation>
    </message>
    <message>
        <source>The room has a newer Numberyard. Update this device. Nothing is lost meanwhile.</source>
        <translation>في الغرفة إصدار أحدث من Numberyard. حدّث هذا الجهاز. لن يضيع شيء حتى ذلك الحين.</translation>
    </message>
    <message>
        <source>Calling the room.</source>
        <translation>جارٍ الاتصال بالغرفة.</translation>
    </message>
    <message>
        <source>This device is in the room. Its work is collected by itself.</source>
        <translation>هذا الجهاز في الغرفة. يُجمع عمله تلقائيًا.</translation>
    </message>
    <message>
        <source>The room at %1 does not answer. Work is kept here, and is sent when it does.</source>
        <translation>الغرفة على ⁦%1⁩ لا تردّ. يُحفظ العمل هنا ويُرسل عندما تردّ.</translation>
    </message>
    <message>
        <source>The room does not know this device. A teacher can admit it again.</source>
        <translation>الغرفة لا تعرف هذا الجهاز. يمكن لمعلم أن يقبله من جديد.</translation>
    </message>
    <message>
        <source>The invitation has expired or been withdrawn. Ask for a new one.</source>
        <translation>انتهت صلاحية الدعوة أو سُحبت. اطلب دعوة جديدة.</translation>
    </message>
    <message>
        <source>Another room answers at %1, so nothing was sent.</source>
        <translation>تردّ غرفة أخرى على ⁦%1⁩، فلم يُرسل شيء.</translation>
    </message>
    <message>
        <source>Records cannot be saved just now, here or in the room. Nothing is lost.</source>
        <translation>يتعذر حفظ السجلات الآن، هنا أو في الغرفة. لن يضيع شيء.</translation>
    </message>
    <message>
        <source>A teacher has removed this device, and it has forgotten the school&apos;s records.</source>
        <translation>أزال معلم هذا الجهاز، وقد نسي سجلات المدرسة.</translation>
    </message>
    <message>
        <source>Looking for the room.</source>
        <translation>جارٍ البحث عن الغرفة.</translation>
    </message>
    <message>
        <source>A room is open. Ask the teacher to tap Add devices.</source>
        <translation>هناك غرفة مفتوحة. اطلب من المعلم أن ينقر على إضافة أجهزة.</translation>
    </message>
    <message>
        <source>The teacher did not admit this device.</source>
        <translation>لم يقبل المعلم هذا الجهاز.</translation>
    </message>
    <message>
        <source>No room answers. If one is open, type the address that the board shows.</source>
        <translation>لا تردّ أي غرفة. إن كانت هناك غرفة مفتوحة فاكتب العنوان الظاهر على السبورة.</translation>
    </message>
    <message>
        <source>The board cannot be reached. This Wi-Fi may keep devices apart. Try a cable for the board, a hotspot, the school&apos;s server, or backup files.</source>
        <translation>يتعذر الوصول إلى السبورة. قد تعزل هذه الشبكة الأجهزة. جرّب كابلًا للسبورة، أو نقطة اتصال، أو خادم المدرسة، أو ملفات النسخ الاحتياطي.</translation>
    </message>
    <message>
        <source>This device has changes to classes that the room does not take from it. To bring them over, merge its backup on a teacher&apos;s device.</source>
        <translation>في هذا الجهاز تغييرات على الصفوف لا تقبلها الغرفة منه. لنقلها، ادمج نسخته الاحتياطية على جهاز معلم.</translation>
    </message>
</context>
<context>
    <name>RoomBoard</name>
    <message>
        <source>Everyone writes the next line.</source>
        <translation>يكتب كل تلميذ السطر التالي.</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>اكتب السطر التالي.</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>يحل الجميع اللغز نفسه، كلٌّ بطريقته.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>أضئ كل البلورات.</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>طريقة أخرى</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>وجدها: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Fewest mirrors: %1.</source>
        <translation>أقل عدد من المرايا: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Found other ways: %1.</source>
        <translation>وجدوا طرقًا أخرى: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Everyone sets a number on their soroban.</source>
        <translation>يضع كل تلميذ عددًا على معداده.</translation>
    </message>
    <message>
        <source>Tap a match to watch it</source>
        <translation>المس مباراة لمشاهدتها</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>الحاضرون: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>الكلاسيكي</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>الذاكرة</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
</context>
<context>
    <name>RoomKey</name>
    <message>
        <source>Join a room</source>
        <translation>انضم إلى غرفة</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>This machine is on no network.</source>
        <translation>هذا الجهاز غير متصل بأي شبكة.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>العنوان: ⁦%1⁩</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>العنوان كرمز QR</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.</source>
        <translation>على كل جهاز لوحي، انقر زر الغرفة في الصفحة الرئيسية، أو افتح هذا العنوان في متصفحه. ثم انقر الصور إن ظهرت نفسها على هذه الشاشة.</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.</source>
        <translation>على كل جهاز لوحي، انقر زر الغرفة في الصفحة الرئيسية. ثم انقر الصور إن ظهرت نفسها على هذه الشاشة.</translation>
    </message>
    <message>
        <source>Tap Add devices. Each tablet joins once, and from then on finds the room by itself.</source>
        <translation>انقر إضافة أجهزة. ينضم كل جهاز لوحي مرة واحدة، ثم يجد الغرفة بنفسه.</translation>
    </message>
    <message>
        <source>The live view shows the class&apos;s devices that have joined the school&apos;s server.</source>
        <translation>يُظهر العرض المباشر أجهزة الصف التي انضمت إلى خادم المدرسة.</translation>
    </message>
    <message>
        <source>A room needs the installed app on the board. Browsers then join it by opening the board&apos;s address.</source>
        <translation>تحتاج الغرفة إلى تثبيت التطبيق على السبورة. ثم تنضم المتصفحات إليها بفتح عنوان السبورة.</translation>
    </message>
    <message>
        <source>This machine&apos;s policy allows no rooms.</source>
        <translation>سياسة هذا الجهاز لا تسمح بالغرف.</translation>
    </message>
    <message>
        <source>Open a room, and the tablets&apos; work comes here by itself. It needs no internet and no account.</source>
        <translation>افتح غرفة، فيصل عمل الأجهزة اللوحية إلى هنا تلقائيًا. لا حاجة إلى إنترنت أو حساب.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>الأجهزة</translation>
    </message>
    <message>
        <source>Tap a device to change its classes or to remove it.</source>
        <translation>المس جهازًا لتغيير صفوفه أو إزالته.</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>افتح الغرفة</translation>
    </message>
    <message>
        <source>Join a room as a teacher&apos;s device</source>
        <translation>انضم إلى غرفة جهازًا لمعلم</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>العرض المباشر</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Add devices</source>
        <translation>إضافة أجهزة</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>الغرفة</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>لا يصل أي جهاز؟</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>الدعوات</translation>
    </message>
    <message>
        <source>Only this class</source>
        <translation>هذا الصف فقط</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>كل الصفوف</translation>
    </message>
    <message>
        <source>Admit all: %1</source>
        <translation>اقبل الكل: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>أغلق الغرفة</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>غادر الغرفة</translation>
    </message>
</context>
<context>
    <name>RoomSeat</name>
    <message>
        <source>Right answers</source>
        <translation>الإجابات الصحيحة</translation>
    </message>
    <message>
        <source>You are aboard. Watch the board!</source>
        <translation>أنت على متن القطار. راقب السبورة!</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>انظر إلى السبورة!</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>اكتب السطر التالي.</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>الرموز</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>امسح</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Tap a square to put a mirror there. Tap it again to turn it.</source>
        <translation>المس مربعًا لتضع فيه مرآة. المسه مرة أخرى لتديرها.</translation>
    </message>
    <message>
        <source>Solved! Did anyone find another way?</source>
        <translation>حللته! هل وجد أحد طريقة أخرى؟</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>يحل الجميع اللغز نفسه، كلٌّ بطريقته.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>أضئ كل البلورات.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>أفرغ</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>أظهر ⁦%1⁩</translation>
    </message>
    <message>
        <source>Your rival is coming. Wait here!</source>
        <translation>منافسك قادم. انتظر هنا!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
</context>
<context>
    <name>RoomShowMe</name>
    <message>
        <source>Sets and tables</source>
        <translation>المجموعات والجداول</translation>
    </message>
</context>
<context>
    <name>RoomTeams</name>
    <message>
        <source>%1 is first home!</source>
        <translation>⁦%1⁩ وصل أولًا!</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>تعادل!</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>الفرق: ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>RoomTrain</name>
    <message>
        <source>A new class record!</source>
        <translation>رقم جديد للصف!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>يا لها من رحلة!</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list is empty. Give one pupil a line.</source>
        <translation>القائمة فارغة. ضع كل تلميذ في سطر.</translation>
    </message>
    <message>
        <source>The list is larger than 5 MB. Export one class at a time.</source>
        <translation>القائمة أكبر من 5 ميغابايت. صدّر كل صف وحده.</translation>
    </message>
    <message>
        <source>The file is larger than 50 MB when unpacked. Save just the class&apos;s sheet as CSV.</source>
        <translation>الملف أكبر من 50 ميغابايت بعد فك ضغطه. احفظ ورقة الصف وحدها بصيغة CSV.</translation>
    </message>
    <message>
        <source>The list has more than 5,000 rows. Export one class at a time.</source>
        <translation>في القائمة أكثر من 5000 سطر. صدّر كل صف وحده.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Save or download it again.</source>
        <translation>الملف تالف أو ناقص. احفظه أو نزّله مجددًا.</translation>
    </message>
    <message>
        <source>The file is encrypted with a password. Save a copy without one, or paste the names.</source>
        <translation>الملف مشفر بكلمة مرور. احفظ نسخة بدونها، أو الصق الأسماء.</translation>
    </message>
    <message>
        <source>No pupils&apos; names were found. Put them in a column headed &quot;Name&quot;, one pupil a row.</source>
        <translation>لم يُعثر على أسماء تلاميذ. ضعها في عمود عنوانه «الاسم»، كل تلميذ في سطر.</translation>
    </message>
    <message>
        <source>Hidden in the sheet</source>
        <translation>مخفي في الورقة</translation>
    </message>
    <message>
        <source>On another sheet</source>
        <translation>في ورقة أخرى</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>غادر المدرسة</translation>
    </message>
    <message>
        <source>Staff or parent</source>
        <translation>موظف أو ولي أمر</translation>
    </message>
    <message>
        <source>A test account</source>
        <translation>حساب تجريبي</translation>
    </message>
    <message>
        <source>A title or a total</source>
        <translation>عنوان أو مجموع</translation>
    </message>
    <message>
        <source>Listed already</source>
        <translation>مذكور من قبل</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>بلا اسم</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>عناوين الأعمدة</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of given names, and “%2” of family names.</source>
        <translation>نخمّن أن «⁦%1⁩» عمود الأسماء الأولى، و«⁦%2⁩» عمود أسماء العائلة.</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of names.</source>
        <translation>نخمّن أن «⁦%1⁩» عمود الأسماء.</translation>
    </message>
    <message>
        <source>The file was read as %1. Check the accents.</source>
        <translation>قُرئ الملف بترميز ⁦%1⁩. تحقق من الحروف.</translation>
    </message>
    <message>
        <source>The workbook&apos;s other sheets are too large to list in full.</source>
        <translation>أوراق المصنف الأخرى أكبر من أن تُعرض كاملة.</translation>
    </message>
    <message>
        <source>The list has staff or parents but no pupils. Export the pupils&apos; list.</source>
        <translation>في القائمة موظفون أو أولياء أمور، بلا تلاميذ. صدّر قائمة التلاميذ.</translation>
    </message>
    <message>
        <source>Everyone on the list has left, or is in a hidden row.</source>
        <translation>كل من في القائمة غادر المدرسة أو في صف مخفي.</translation>
    </message>
    <message>
        <source>That column has no names. Choose another.</source>
        <translation>لا أسماء في هذا العمود. اختر غيره.</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>بلا صف</translation>
    </message>
    <message>
        <source>The text&apos;s encoding could not be told. Save it as CSV UTF-8 or .xlsx.</source>
        <translation>تعذرت معرفة ترميز النص. احفظه بصيغة ⁦CSV UTF-8⁩ أو ⁦.xlsx⁩.</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls).</source>
        <translation>هذا ملف Excel قديم ⁦(.xls)⁩.</translation>
    </message>
    <message>
        <source>This is a binary Excel file (.xlsb).</source>
        <translation>هذا ملف Excel ثنائي ⁦(.xlsb)⁩.</translation>
    </message>
    <message>
        <source>This is an Apple Numbers or Pages file.</source>
        <translation>هذا ملف Numbers أو Pages من Apple.</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>هذا ملف PDF.</translation>
    </message>
    <message>
        <source>This is a Word or other word-processor document.</source>
        <translation>هذا مستند Word أو معالج نصوص آخر.</translation>
    </message>
    <message>
        <source>This is a presentation.</source>
        <translation>هذا عرض تقديمي.</translation>
    </message>
    <message>
        <source>This is a picture. Type the names, or export the list as CSV.</source>
        <translation>هذه صورة. اكتب الأسماء، أو صدّر القائمة بصيغة CSV.</translation>
    </message>
    <message>
        <source>This is a zip or other archive. Unpack it and choose the list inside.</source>
        <translation>هذا ملف zip أو أرشيف آخر. فك ضغطه واختر القائمة التي فيه.</translation>
    </message>
    <message>
        <source>This is a web page (HTML) or an XML file.</source>
        <translation>هذه صفحة ويب (HTML) أو ملف XML.</translation>
    </message>
    <message>
        <source>This is a JSON file. Export the list as CSV.</source>
        <translation>هذا ملف JSON. صدّر القائمة بصيغة CSV.</translation>
    </message>
    <message>
        <source>This is a binary file, not a class list. Choose a CSV, text, .xlsx or .ods file.</source>
        <translation>هذا ملف ثنائي، وليس قائمة صف. اختر ملف CSV أو نص أو ⁦.xlsx⁩ أو ⁦.ods⁩.</translation>
    </message>
    <message>
        <source>%1 Open it and save it as .xlsx or CSV.</source>
        <translation>‏⁨%1⁩ افتحه واحفظه بصيغة ⁦.xlsx⁩ أو CSV.</translation>
    </message>
    <message>
        <source>%1 Copy the names from it and paste them, or export the list as CSV.</source>
        <translation>‏⁨%1⁩ انسخ الأسماء منه والصقها، أو صدّر القائمة بصيغة CSV.</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation>تتعذر قراءة «⁦%1⁩»: ⁦%2⁩.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Choose the list inside it.</source>
        <translation>«⁦%1⁩» مجلد. اختر القائمة التي فيه.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed. Close it or remove it.</source>
        <translation>يفتح السطر ⁦%1⁩ علامة اقتباس لا تُغلق. أغلقها أو احذفها.</translation>
    </message>
    <message>
        <source>Letters of &quot;%1&quot; were lost when the list was saved. Export it again as CSV UTF-8 or .xlsx.</source>
        <translation>ضاعت حروف من «⁦%1⁩» عند حفظ القائمة. صدّرها مجددًا بصيغة CSV UTF-8 أو ⁦.xlsx⁩.</translation>
    </message>
</context>
<context>
    <name>RouteKeys</name>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>احذف</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>مساعدة</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>السطر ⁦%1⁩</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>الأخرى</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>نفّذ</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Stations passed: %1 of 6. Passengers: %2. Distance: %3</source>
        <translation>المحطات: ⁦%1⁩ من 6. الركاب: ⁦%2⁩. المسافة: ⁦%3⁩</translation>
    </message>
</context>
<context>
    <name>RoutePlace</name>
    <message>
        <source>Moves: %1. Goal: %2</source>
        <translation>الخطوات: ⁦%1⁩. الهدف: ⁦%2⁩</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
</context>
<context>
    <name>RunChart</name>
    <message>
        <source>Share won, after each duel</source>
        <translation>نسبة الفوز بعد كل مبارزة</translation>
    </message>
    <message>
        <source>Dashed: your chance</source>
        <translation>المتقطع: احتمال فوزك</translation>
    </message>
</context>
<context>
    <name>RunResults</name>
    <message>
        <source>New high score!</source>
        <translation>رقم قياسي جديد!</translation>
    </message>
    <message>
        <source>Good run!</source>
        <translation>لعب جيد!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translation>آخر موجة</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>أعلى نتيجة</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>العودة إلى القائمة</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>محاولة جيدة!</translation>
    </message>
</context>
<context>
    <name>ScanWords</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>The first and last keys of a row, read aloud: &quot;1 to 5&quot;.</extracomment>
        <translation>من ⁦%1⁩ إلى ⁦%2⁩</translation>
    </message>
</context>
<context>
    <name>School</name>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>Leavers</source>
        <translation>المغادرون</translation>
    </message>
</context>
<context>
    <name>ScoreColumn</name>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>رقم جديد!</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>الأفضل: ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>SetKeys</name>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>المجموعات والجداول</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>About</source>
        <translation>حول</translation>
    </message>
    <message>
        <source>Keep for everyone</source>
        <translation>حفظ للجميع</translation>
    </message>
    <message>
        <source>Without the PIN, these settings last until the next pupil.</source>
        <translation>من دون الرمز، تبقى هذه الإعدادات حتى التلميذ التالي.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>الرمز السري للمعلم</translation>
    </message>
</context>
<context>
    <name>ShedScreen</name>
    <message>
        <source>Carriages: %1. Stations: %2.</source>
        <translation>العربات: ⁦%1⁩. المحطات: ⁦%2⁩.</translation>
    </message>
    <message>
        <source>Your railway is complete!</source>
        <translation>اكتمل قطارك!</translation>
    </message>
    <message numerus="yes">
        <source>%n more fact(s) or level(s) to go</source>
        <translation>
            <numerusform>لم يبقَ شيء</numerusform>
            <numerusform>بقيت عملية أو مرحلة واحدة</numerusform>
            <numerusform>بقيت عمليتان أو مرحلتان</numerusform>
            <numerusform>بقيت ⁦%n⁩ عمليات أو مراحل</numerusform>
            <numerusform>بقيت ⁦%n⁩ عملية أو مرحلة</numerusform>
            <numerusform>بقيت ⁦%n⁩ عملية أو مرحلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>الأزياء</translation>
    </message>
    <message>
        <source>No outfit</source>
        <translation>بلا زي</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>الزي ⁦%1⁩</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>SheetKeys</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>This device has no voice for %1, so nothing is read aloud. Install one in the system&apos;s settings.</source>
        <translation>لا يوجد في هذا الجهاز صوت للغة ⁦%1⁩، فلا يُقرأ شيء. ثبّت صوتًا من إعدادات النظام.</translation>
    </message>
    <message>
        <source>This device has a class but no teacher&apos;s PIN, so the teacher&apos;s area is not locked. Choose one now.</source>
        <translation>في هذا الجهاز صف وليس فيه رمز سري للمعلم، فركن المعلم غير مقفل. اختر رمزًا الآن.</translation>
    </message>
    <message>
        <source>This device has classes but no teacher&apos;s PIN, so it has no teacher&apos;s area. Set one in its policy.</source>
        <translation>في هذا الجهاز صفوف وليس له رمز سري للمعلّم، لذا لا توجد فيه منطقة للمعلّم. عيّن رمزًا في سياسته.</translation>
    </message>
    <message>
        <source>Swift AI&apos;s challenge</source>
        <translation>تحدي البرق الذكي</translation>
    </message>
    <message>
        <source>Math Bot&apos;s challenge</source>
        <translation>تحدي روبوت الحساب</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>حتى ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>ShowMeFrame</name>
    <message>
        <source>Show me</source>
        <translation>أرني</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>أجاب ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>اعرض الإجابات</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>اشرح</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
</context>
<context>
    <name>ShowMeNote</name>
    <message>
        <source>Yes, you had it!</source>
        <translation>نعم، أصبت!</translation>
    </message>
    <message>
        <source>Not this time. The board shows why.</source>
        <translation>ليس هذه المرة. السبورة توضح السبب.</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>انظر إلى السبورة!</translation>
    </message>
</context>
<context>
    <name>SketchKeys</name>
    <message>
        <source>Less</source>
        <translation>أقل</translation>
    </message>
    <message>
        <source>More</source>
        <translation>أكثر</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>اللون</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>ممحاة</translation>
    </message>
    <message>
        <source>To the tray</source>
        <translation>إلى الصينية</translation>
    </message>
</context>
<context>
    <name>SketchScreen</name>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>هذا اللغز محفوظ للصف.</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>الصينية</translation>
    </message>
</context>
<context>
    <name>Soroban</name>
    <message>
        <source>Soroban</source>
        <translation>سوروبان</translation>
    </message>
    <message>
        <source>Slide the beads. Work any sum!</source>
        <translation>حرّك الخرز واحسب أي مسألة!</translation>
    </message>
</context>
<context>
    <name>SorobanLesson</name>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>التالي لكل تلميذ</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>كل المسائل</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>وميض</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>استكشف</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>الأرقام</translation>
    </message>
    <message>
        <source>Show me: beads</source>
        <translation>أرِني: الخرز</translation>
    </message>
    <message>
        <source>Kyu practice</source>
        <translation>تدريب الكيو</translation>
    </message>
    <message>
        <source>Kyu paper</source>
        <translation>امتحان الكيو</translation>
    </message>
    <message>
        <source>Anzan</source>
        <translation>أنزان</translation>
    </message>
    <message>
        <source>Soroban: %1, %2</source>
        <translation>السوروبان: ⁨%1⁩، ⁨%2⁩</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, passed</source>
        <translation>⁨%1⁩: ⁦%2⁩ من ⁦%3⁩ درجة، ناجح</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, not yet passed</source>
        <translation>⁨%1⁩: ⁦%2⁩ من ⁦%3⁩ درجة، لم ينجح بعد</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>الدرجة</translation>
    </message>
</context>
<context>
    <name>SpokenWords</name>
    <message>
        <source>what</source>
        <translation>كم</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>افتح قوسًا</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>أغلق القوس</translation>
    </message>
    <message>
        <source>equation %1</source>
        <translation>المعادلة ⁦%1⁩</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>زائد</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>ناقص</translation>
    </message>
    <message>
        <source>times</source>
        <translation>ضرب</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>تقسيم</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>يساوي</translation>
    </message>
</context>
<context>
    <name>SpreadChart</name>
    <message>
        <source>Others</source>
        <translation>أخرى</translation>
    </message>
</context>
<context>
    <name>Squad</name>
    <message>
        <source>Rock beats scissors!</source>
        <translation>الحجر يغلب المقص!</translation>
    </message>
    <message>
        <source>Paper beats rock!</source>
        <translation>الورقة تغلب الحجر!</translation>
    </message>
    <message>
        <source>Scissors beat paper!</source>
        <translation>المقص يغلب الورقة!</translation>
    </message>
    <message>
        <source>Unmoved at the back: %1, and one is the flag. Equal cases: %2.</source>
        <translation>لم يتحرك في الخلف: ⁦%1⁩، وأحدهم العلم. الحالات المتساوية: ⁦%2⁩.</translation>
    </message>
    <message>
        <source>The flag is never in the front row. Equal cases: %1.</source>
        <translation>لا يكون العلم في الصف الأمامي. الحالات المتساوية: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Squad RPS</source>
        <translation>فرقة حجر ورقة مقص</translation>
    </message>
    <message>
        <source>Duel, remember, find the flag</source>
        <translation>بارز وتذكّر وجد العلم</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>الأحمر</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>الأزرق</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>الحاسوب</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>في انتظار ⁦%1⁩.</translation>
    </message>
    <message>
        <source>The decoy blocks it!</source>
        <translation>الطُّعم يصدّها!</translation>
    </message>
    <message>
        <source>It&apos;s a trap!</source>
        <translation>إنه فخ!</translation>
    </message>
    <message>
        <source>The flag is found!</source>
        <translation>عُثر على العلم!</translation>
    </message>
    <message>
        <source>%1 attacks.</source>
        <translation>‏⁦%1⁩ يهاجم.</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>‏⁦%1⁩ يتحرك.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>انتهى وقت ⁦%1⁩.</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>‏⁨%1⁩ ينتظر.</translation>
    </message>
    <message>
        <source>This is how it began.</source>
        <translation>هكذا بدأت.</translation>
    </message>
    <message>
        <source>Remember every weapon, your own too!</source>
        <translation>تذكّر كل سلاح، وأسلحتك أيضًا!</translation>
    </message>
    <message>
        <source>Remember Blue&apos;s weapons!</source>
        <translation>تذكّر أسلحة الأزرق!</translation>
    </message>
    <message>
        <source>Tap where to put your flag, then your trap.</source>
        <translation>المس مكان علمك، ثم مكان فخك.</translation>
    </message>
    <message>
        <source>Tap a fighter to be your flag, then one to be your decoy.</source>
        <translation>المس مقاتلًا ليكون علمك، ثم آخر ليكون طُعمك.</translation>
    </message>
    <message>
        <source>Pick again, in secret.</source>
        <translation>اختر مجددًا، سرًا.</translation>
    </message>
    <message>
        <source>Step to a marked square.</source>
        <translation>تقدّم إلى مربع عليه علامة.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>دور ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Your move. Tap a fighter.</source>
        <translation>دورك. المس مقاتلًا.</translation>
    </message>
    <message>
        <source>Blue is thinking.</source>
        <translation>الأزرق يفكر.</translation>
    </message>
    <message>
        <source>Then %1 wins, as the last to attack.</source>
        <translation>ثم يفوز ⁦%1⁩، لأنه آخر من هاجم.</translation>
    </message>
    <message>
        <source>With no attack it is a draw.</source>
        <translation>بلا هجوم يكون التعادل.</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>تعادل!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>فاز ⁦%1⁩!</translation>
    </message>
    <message>
        <source>Nobody attacked in 40 moves.</source>
        <translation>لم يهاجم أحد في 40 حركة.</translation>
    </message>
    <message>
        <source>%1&apos;s flag has fallen.</source>
        <translation>سقط علم ⁦%1⁩.</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>لا يستطيع ⁦%1⁩ التحرك.</translation>
    </message>
    <message>
        <source>Nobody fell in 40 moves, and %1 attacked last.</source>
        <translation>لم يسقط أحد في 40 حركة، وآخر من هاجم ⁦%1⁩.</translation>
    </message>
    <message>
        <source>You win half of the ties.</source>
        <translation>تفوز بنصف التعادلات.</translation>
    </message>
    <message>
        <source>You can see what this one is.</source>
        <translation>تستطيع أن ترى ما هو.</translation>
    </message>
    <message>
        <source>It picked again after a tie, so it could hold any of the 3.</source>
        <translation>اختار مجددًا بعد تعادل، فقد يحمل أيًا من الثلاثة.</translation>
    </message>
    <message>
        <source>Blue&apos;s starting mix, without the fallen, leaves %1.</source>
        <translation>يبقى من أسلحة الأزرق الأولى، دون من سقط، ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Rock ties with rock!</source>
        <translation>الحجر يعادل الحجر!</translation>
    </message>
    <message>
        <source>Paper ties with paper!</source>
        <translation>الورقة تعادل الورقة!</translation>
    </message>
    <message>
        <source>Scissors tie with scissors!</source>
        <translation>المقص يعادل المقص!</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>لم تبقَ حركات.</numerusform>
            <numerusform>بقيت حركة واحدة.</numerusform>
            <numerusform>بقيت حركتان.</numerusform>
            <numerusform>بقيت ⁦%n⁩ حركات.</numerusform>
            <numerusform>بقيت ⁦%n⁩ حركة.</numerusform>
            <numerusform>بقيت ⁦%n⁩ حركة.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has moved, so it is no flag or trap. Hidden weapons: %1.</source>
        <translation>لقد تحرك، فليس علمًا ولا فخًا. الأسلحة المخفية: ⁦%1⁩.</translation>
    </message>
</context>
<context>
    <name>SquadGame</name>
    <message>
        <source>Music</source>
        <translation>الموسيقى</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>مدرب الاحتمالات</translation>
    </message>
</context>
<context>
    <name>SquadLesson</name>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>الذاكرة</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>الكلاسيكي</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>المباراة الأولى</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>Squad RPS&apos;s ladder: %1 of %2 rivals</source>
        <translation>سلّم فرقة حجر ورقة مقص: ⁦%1⁩ من ⁦%2⁩ من المنافسين</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>التالي لكل تلميذ</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>‏⁦%1⁩. ⁦%2⁩</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>بلا أسئلة</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>لاعبان</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>مدرب الاحتمالات</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>مخفي</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>ظاهر</translation>
    </message>
    <message>
        <source>The coach&apos;s questions</source>
        <translation>أسئلة المدرب</translation>
    </message>
</context>
<context>
    <name>StarCeremony</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>النجوم: ⁦%1⁩ من 3</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>النجوم: ⁦%1⁩ من 3</translation>
    </message>
</context>
<context>
    <name>StepKey</name>
    <message>
        <source>%1: passed</source>
        <translation>‏⁦%1⁩: تم اجتيازه</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>أقل</translation>
    </message>
    <message>
        <source>More</source>
        <translation>أكثر</translation>
    </message>
</context>
<context>
    <name>StillRain</name>
    <message>
        <source>Symbols</source>
        <translation>الرموز</translation>
    </message>
</context>
<context>
    <name>StopKeys</name>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>السباق</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>أثبت مهارتك</translation>
    </message>
    <message>
        <source>Drive back</source>
        <translation>ارجع بالقطار</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>تقدّم بالقطار</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Nothing is being saved: this browser does not let Numberyard store anything. Allow this site&apos;s data, and open it again. The games still work.</source>
        <translation>لا يُحفظ شيء: هذا المتصفح لا يسمح لـ Numberyard بتخزين البيانات. اسمح ببيانات هذا الموقع ثم افتحه من جديد. الألعاب ما زالت تعمل.</translation>
    </message>
    <message>
        <source>Nothing is being saved: this browser&apos;s storage is full. Make some space before you close this page. The games still work.</source>
        <translation>لا يُحفظ شيء: مساحة التخزين في هذا المتصفح ممتلئة. أفرغ بعض المساحة قبل إغلاق هذه الصفحة. الألعاب ما زالت تعمل.</translation>
    </message>
    <message>
        <source>This page came over plain HTTP, so it keeps no records and has no teacher&apos;s area. The games still work.</source>
        <translation>وصلت هذه الصفحة عبر HTTP غير المشفّر، لذلك لا تحفظ سجلات وليس فيها ركن المعلم. الألعاب ما زالت تعمل.</translation>
    </message>
    <message>
        <source>This browser has not agreed to keep the records, and may clear them. Install Numberyard from the browser&apos;s menu, and back up often.</source>
        <translation>لم يوافق هذا المتصفح على الاحتفاظ بالسجلات، وقد يمسحها. ثبّت Numberyard من قائمة المتصفح، واحفظ نسخة احتياطية باستمرار.</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>“%1” does not belong in a sum. Use digits, + and −.</source>
        <translation>لا مكان لـ«⁦%1⁩» في مسألة. استخدم الأرقام و+ و−.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>هذا طويل جدًا. الحد ⁦%n⁩ حرف.</numerusform>
            <numerusform>هذا طويل جدًا. الحد حرف واحد.</numerusform>
            <numerusform>هذا طويل جدًا. الحد حرفان.</numerusform>
            <numerusform>هذا طويل جدًا. الحد ⁦%n⁩ حروف.</numerusform>
            <numerusform>هذا طويل جدًا. الحد ⁦%n⁩ حرفًا.</numerusform>
            <numerusform>هذا طويل جدًا. الحد ⁦%n⁩ حرف.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type only the part before the = sign.</source>
        <translation>اكتب ما قبل علامة = فقط.</translation>
    </message>
    <message>
        <source>Use whole numbers, with no decimal part.</source>
        <translation>استخدم أعدادًا صحيحة بلا كسور عشرية.</translation>
    </message>
    <message>
        <source>A + or − is missing in “%1”.</source>
        <translation>تنقص علامة + أو − في «⁦%1⁩».</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«⁦%1⁩» ليس عددًا صحيحًا.</translation>
    </message>
    <message numerus="yes">
        <source>A number is too long. The most is %n digits.</source>
        <translation>
            <numerusform>أحد الأعداد طويل جدًا. الحد ⁦%n⁩ رقم.</numerusform>
            <numerusform>أحد الأعداد طويل جدًا. الحد رقم واحد.</numerusform>
            <numerusform>أحد الأعداد طويل جدًا. الحد رقمان.</numerusform>
            <numerusform>أحد الأعداد طويل جدًا. الحد ⁦%n⁩ أرقام.</numerusform>
            <numerusform>أحد الأعداد طويل جدًا. الحد ⁦%n⁩ رقمًا.</numerusform>
            <numerusform>أحد الأعداد طويل جدًا. الحد ⁦%n⁩ رقم.</numerusform>
        </translation>
    </message>
    <message>
        <source>A soroban has no numbers below zero.</source>
        <translation>ليس في السوروبان أعداد تحت الصفر.</translation>
    </message>
    <message>
        <source>A number is missing after the %1 sign.</source>
        <translation>ينقص عدد بعد العلامة ⁦%1⁩.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n numbers.</source>
        <translation>
            <numerusform>هذا طويل جدًا. الحد ⁦%n⁩ عدد.</numerusform>
            <numerusform>هذا طويل جدًا. الحد عدد واحد.</numerusform>
            <numerusform>هذا طويل جدًا. الحد عددان.</numerusform>
            <numerusform>هذا طويل جدًا. الحد ⁦%n⁩ أعداد.</numerusform>
            <numerusform>هذا طويل جدًا. الحد ⁦%n⁩ عددًا.</numerusform>
            <numerusform>هذا طويل جدًا. الحد ⁦%n⁩ عدد.</numerusform>
        </translation>
    </message>
    <message>
        <source>That goes below zero, and a soroban stops at zero.</source>
        <translation>هذا ينزل تحت الصفر، والسوروبان يقف عند الصفر.</translation>
    </message>
    <message numerus="yes">
        <source>That needs %n rods, and this soroban has %1.</source>
        <translation>
            <numerusform>يلزم ⁦%n⁩ عمود، وفي هذا السوروبان ⁦%1⁩.</numerusform>
            <numerusform>يلزم عمود واحد، وفي هذا السوروبان ⁦%1⁩.</numerusform>
            <numerusform>يلزم عمودان، وفي هذا السوروبان ⁦%1⁩.</numerusform>
            <numerusform>يلزم ⁦%n⁩ أعمدة، وفي هذا السوروبان ⁦%1⁩.</numerusform>
            <numerusform>يلزم ⁦%n⁩ عمودًا، وفي هذا السوروبان ⁦%1⁩.</numerusform>
            <numerusform>يلزم ⁦%n⁩ عمود، وفي هذا السوروبان ⁦%1⁩.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>اكتب عددًا أولًا.</translation>
    </message>
    <message>
        <source>Type a sum first, such as 99 + 8.</source>
        <translation>اكتب مسألة أولًا، مثل ⁦99 + 8⁩.</translation>
    </message>
    <message>
        <source>Type just one number.</source>
        <translation>اكتب عددًا واحدًا فقط.</translation>
    </message>
    <message>
        <source>That is one number. Go on with + or − and another.</source>
        <translation>هذا عدد واحد. تابع بعلامة + أو − وعدد آخر.</translation>
    </message>
    <message>
        <source>Multiply or divide just two numbers, such as 37 × 6.</source>
        <translation>اضرب أو اقسم عددين فقط، مثل ⁦37 × 6⁩.</translation>
    </message>
    <message>
        <source>The %1 sign needs a number on each side.</source>
        <translation>تحتاج الإشارة ⁦%1⁩ إلى عدد على كل جانب.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>لا يمكن القسمة على 0.</translation>
    </message>
</context>
<context>
    <name>Swift AI</name>
    <message>
        <source>Even my shadow can&apos;t keep up!</source>
        <translation>حتى ظلي لا يلحق بي!</translation>
    </message>
    <message>
        <source>Zoom! That was me.</source>
        <translation>وووش! كان هذا أنا.</translation>
    </message>
    <message>
        <source>I polished my feet this morning.</source>
        <translation>لمّعت قدميّ هذا الصباح.</translation>
    </message>
    <message>
        <source>What a lovely view from the front!</source>
        <translation>ما أجمل المنظر من الأمام!</translation>
    </message>
    <message>
        <source>And this is only my warm-up!</source>
        <translation>وهذا مجرد إحماء!</translation>
    </message>
    <message>
        <source>I&apos;m saving my turbo for later.</source>
        <translation>أدّخر سرعتي الخارقة لوقت لاحق.</translation>
    </message>
    <message>
        <source>Who put glue on my shoes?</source>
        <translation>من وضع صمغًا على حذائي؟</translation>
    </message>
    <message>
        <source>Champions love a comeback!</source>
        <translation>الأبطال يحبون العودة!</translation>
    </message>
    <message>
        <source>It must be the wind. Yes, the wind.</source>
        <translation>لا بد أنها الريح. نعم، الريح.</translation>
    </message>
    <message>
        <source>Even I wobbled at first. Keep going!</source>
        <translation>حتى أنا تعثرت في البداية. تابع!</translation>
    </message>
    <message>
        <source>Champion&apos;s tip: breathe, then tap.</source>
        <translation>نصيحة بطل: تنفّس، ثم المس.</translation>
    </message>
    <message>
        <source>Use your fingers. I wish I had some!</source>
        <translation>استخدم أصابعك. ليت لي أصابع!</translation>
    </message>
    <message>
        <source>Every try makes you stronger.</source>
        <translation>كل محاولة تجعلك أقوى.</translation>
    </message>
    <message>
        <source>Right first, fast later. You can do it!</source>
        <translation>الصواب أولًا، ثم السرعة. تستطيع ذلك!</translation>
    </message>
    <message>
        <source>Whoa! Did you borrow my batteries?</source>
        <translation>واو! هل استعرت بطارياتي؟</translation>
    </message>
    <message>
        <source>At last, a real rival!</source>
        <translation>أخيرًا، منافس حقيقي!</translation>
    </message>
    <message>
        <source>You&apos;re as dazzling as my paintwork!</source>
        <translation>أنت لامع مثل طلائي!</translation>
    </message>
    <message>
        <source>Is there a rocket in that vest?</source>
        <translation>هل في هذا القميص صاروخ؟</translation>
    </message>
    <message>
        <source>Sign my fin after the race!</source>
        <translation>وقّع على زعنفتي بعد السباق!</translation>
    </message>
    <message>
        <source>So that&apos;s what your back looks like!</source>
        <translation>هكذا يبدو ظهرك إذن!</translation>
    </message>
    <message>
        <source>Hey! What was that blur?</source>
        <translation>مهلًا! ما الذي مرّ بهذه السرعة؟</translation>
    </message>
    <message>
        <source>I was only waving to my fans.</source>
        <translation>كنت ألوّح لمعجبيّ فقط.</translation>
    </message>
    <message>
        <source>Whoosh! My fin is spinning!</source>
        <translation>وووش! زعنفتي تدور!</translation>
    </message>
    <message>
        <source>Nice move! Now watch mine.</source>
        <translation>حركة جميلة! شاهد حركتي الآن.</translation>
    </message>
    <message>
        <source>But I only blinked!</source>
        <translation>لكنني رمشت فقط!</translation>
    </message>
    <message>
        <source>Beep beep! Coming through!</source>
        <translation>بيب بيب! أفسحوا الطريق!</translation>
    </message>
    <message>
        <source>Turbo toes: on!</source>
        <translation>الأصابع الخارقة: تشغيل!</translation>
    </message>
    <message>
        <source>Wheee! I love this bit!</source>
        <translation>ياهوو! أحب هذا الجزء!</translation>
    </message>
    <message>
        <source>Quick, take my picture!</source>
        <translation>بسرعة، التقط لي صورة!</translation>
    </message>
    <message>
        <source>Here comes the lightning!</source>
        <translation>ها قد جاء البرق!</translation>
    </message>
    <message>
        <source>You again? Are there two of you?</source>
        <translation>أنت مجددًا؟ هل أنتما اثنان؟</translation>
    </message>
    <message>
        <source>A whole lap? On ME?</source>
        <translation>لفة كاملة؟ عليّ أنا؟</translation>
    </message>
    <message>
        <source>I&apos;m taking the scenic route.</source>
        <translation>أسلك الطريق السياحي.</translation>
    </message>
    <message>
        <source>Please don&apos;t tell my fan club.</source>
        <translation>أرجوك لا تخبر نادي معجبيّ.</translation>
    </message>
    <message>
        <source>All right. You&apos;re the fast one today.</source>
        <translation>حسنًا. أنت الأسرع اليوم.</translation>
    </message>
    <message>
        <source>Round and round and round you go!</source>
        <translation>تدور وتدور وتدور!</translation>
    </message>
    <message>
        <source>Turbo? Turbo! Wake up, turbo!</source>
        <translation>أيها المحرك؟ استيقظ أيها المحرك!</translation>
    </message>
    <message>
        <source>I think I&apos;m melting a bit.</source>
        <translation>أظن أنني أذوب قليلًا.</translation>
    </message>
    <message>
        <source>Wait for meee!</source>
        <translation>انتظرنيييي!</translation>
    </message>
    <message>
        <source>Emergency sparkle power!</source>
        <translation>طاقة البريق للطوارئ!</translation>
    </message>
    <message>
        <source>Does anyone know a short cut?</source>
        <translation>هل يعرف أحد طريقًا مختصرًا؟</translation>
    </message>
    <message>
        <source>Send me a postcard from the front!</source>
        <translation>أرسل لي بطاقة من الأمام!</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>السؤال ⁦%1⁩ من ⁦%2⁩</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>New class</source>
        <translation>صف جديد</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>اسم الصف</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>غيّر اسم الصف</translation>
    </message>
    <message>
        <source>Switch picture passwords off</source>
        <translation>أوقف كلمات المرور المصورة</translation>
    </message>
    <message>
        <source>A child signs in by tapping their own picture</source>
        <translation>يدخل التلميذ بلمس صورته</translation>
    </message>
    <message>
        <source>Switch picture passwords on</source>
        <translation>شغّل كلمات المرور المصورة</translation>
    </message>
    <message>
        <source>Each child gets one. Their sign-in cards are under Print.</source>
        <translation>لكل تلميذ واحدة. بطاقات الدخول في «الطباعة».</translation>
    </message>
    <message>
        <source>Erase class</source>
        <translation>احذف الصف</translation>
    </message>
    <message>
        <source>Goes on together</source>
        <translation>ينتقل معًا</translation>
    </message>
    <message>
        <source>The class keeps its pupils and groups, under next year&apos;s name</source>
        <translation>يحتفظ الصف بتلاميذه ومجموعاته باسم السنة القادمة</translation>
    </message>
    <message>
        <source>Pupils move on</source>
        <translation>ينتقل التلاميذ</translation>
    </message>
    <message>
        <source>The class keeps its name, and its pupils go to another</source>
        <translation>يحتفظ الصف باسمه وينتقل تلاميذه إلى صف آخر</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them</source>
        <translation>تبقى سجلاتهم حتى تمسحها</translation>
    </message>
    <message>
        <source>Pupils who go on: %1 · Pupils who leave: %2</source>
        <translation>المستمرون: ⁨%1⁩ · المغادرون: ⁨%2⁩</translation>
    </message>
    <message>
        <source>Two classes would be called %1. Change one of the marked rows first.</source>
        <translation>سيحمل صفان الاسم ⁨%1⁩. غيّر أحد الأسطر المعلَّمة أولًا.</translation>
    </message>
    <message>
        <source>Every class that does not leave</source>
        <translation>كل صف لا يغادر</translation>
    </message>
    <message>
        <source>New school year</source>
        <translation>سنة دراسية جديدة</translation>
    </message>
    <message>
        <source>The new year has begun</source>
        <translation>بدأت السنة الجديدة</translation>
    </message>
    <message>
        <source>Import the new year&apos;s lists to add those who join.</source>
        <translation>استورد قوائم السنة الجديدة لإضافة الجدد.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>Next year its pupils are in</source>
        <translation>صف تلاميذه في السنة القادمة</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>بلا صف</translation>
    </message>
    <message>
        <source>This class and %1 would both be called %2</source>
        <translation>سيحمل هذا الصف و⁨%1⁩ الاسم نفسه: ⁨%2⁩</translation>
    </message>
    <message>
        <source>This class stays %2, which %1 would be called too</source>
        <translation>يبقى اسم هذا الصف ⁨%2⁩، وهو ما سيُسمّى به ⁨%1⁩ أيضًا</translation>
    </message>
    <message>
        <source>With the pupils of %1</source>
        <translation>مع تلاميذ ⁨%1⁩</translation>
    </message>
    <message>
        <source>Name for next year</source>
        <translation>الاسم في السنة القادمة</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>حذف ⁦%1⁩؟</translation>
    </message>
    <message>
        <source>Erase all who have left?</source>
        <translation>مسح كل المغادرين؟</translation>
    </message>
    <message numerus="yes">
        <source>The class, its %n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>يُحذف الصف نهائيًا، ومن النسخ الاحتياطية على هذا الجهاز أيضًا.</numerusform>
            <numerusform>يُحذف الصف وتلميذه وكل إجاباته نهائيًا، ومن النسخ الاحتياطية على هذا الجهاز أيضًا.</numerusform>
            <numerusform>يُحذف الصف وتلميذاه وكل إجاباتهما نهائيًا، ومن النسخ الاحتياطية على هذا الجهاز أيضًا.</numerusform>
            <numerusform>يُحذف الصف وفيه ⁦%n⁩ تلاميذ وكل إجاباتهم نهائيًا، ومن النسخ الاحتياطية على هذا الجهاز أيضًا.</numerusform>
            <numerusform>يُحذف الصف وفيه ⁦%n⁩ تلميذًا وكل إجاباتهم نهائيًا، ومن النسخ الاحتياطية على هذا الجهاز أيضًا.</numerusform>
            <numerusform>يُحذف الصف وفيه ⁦%n⁩ تلميذ وكل إجاباتهم نهائيًا، ومن النسخ الاحتياطية على هذا الجهاز أيضًا.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>لن يُمسح أحد.</numerusform>
            <numerusform>يُمسح تلميذ واحد وكل إجاباته نهائيًا، ومن النسخ الاحتياطية في هذا الجهاز أيضًا.</numerusform>
            <numerusform>يُمسح تلميذان وكل إجاباتهما نهائيًا، ومن النسخ الاحتياطية في هذا الجهاز أيضًا.</numerusform>
            <numerusform>يُمسح ⁦%n⁩ تلاميذ وكل إجاباتهم نهائيًا، ومن النسخ الاحتياطية في هذا الجهاز أيضًا.</numerusform>
            <numerusform>يُمسح ⁦%n⁩ تلميذًا وكل إجاباتهم نهائيًا، ومن النسخ الاحتياطية في هذا الجهاز أيضًا.</numerusform>
            <numerusform>يُمسح ⁦%n⁩ تلميذ وكل إجاباتهم نهائيًا، ومن النسخ الاحتياطية في هذا الجهاز أيضًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>امسح</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n answer(s))</source>
        <translation>
            <numerusform>⁦%1⁩ (لا إجابات)</numerusform>
            <numerusform>⁦%1⁩ (إجابة واحدة)</numerusform>
            <numerusform>⁦%1⁩ (إجابتان)</numerusform>
            <numerusform>⁦%1⁩ (⁦%n⁩ إجابات)</numerusform>
            <numerusform>⁦%1⁩ (⁦%n⁩ إجابة)</numerusform>
            <numerusform>⁦%1⁩ (⁦%n⁩ إجابة)</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>What is in doubt</source>
        <translation>موضع الشك</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>قرر</translation>
    </message>
    <message>
        <source>%1, now %2?</source>
        <translation>⁦%1⁩، والآن ⁦%2⁩؟</translation>
    </message>
    <message>
        <source>In %1 and in %2</source>
        <translation>في ⁦%1⁩ وفي ⁦%2⁩</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>نسخ احتياطي</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>دمج</translation>
    </message>
    <message>
        <source>A merge does not bring back those who have left, or whose merge was undone. They are under Leavers.</source>
        <translation>الدمج لا يعيد من غادروا ولا من أُلغي دمجهم. تجدهم ضمن «المغادرون».</translation>
    </message>
    <message>
        <source>One child</source>
        <translation>طفل واحد</translation>
    </message>
    <message>
        <source>Now called %1</source>
        <translation>الاسم الآن ⁦%1⁩</translation>
    </message>
    <message>
        <source>Join their records</source>
        <translation>اجمع سجلاتهما</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>أبقهما منفصلين</translation>
    </message>
    <message>
        <source>As another device may have meant</source>
        <translation>كما قد يكون قُصد على جهاز آخر</translation>
    </message>
    <message>
        <source>Each name becomes one pupil. Where a name has changed, or may belong to two children, you will still be asked.</source>
        <translation>يصبح كل اسم تلميذًا واحدًا. وإذا تغيّر اسم أو احتمل أن يكون لطفلين فسيبقى السؤال لك.</translation>
    </message>
    <message>
        <source>Who is really two children?</source>
        <translation>أي اسم هو في الحقيقة لطفلين؟</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>التراجع عن جمع</translation>
    </message>
    <message>
        <source>Only the later work, as a second child in that class</source>
        <translation>العمل اللاحق فقط، لطفل ثانٍ في ذلك الصف</translation>
    </message>
    <message>
        <source>Which work is the other child&apos;s?</source>
        <translation>أي عمل يخص الطفل الآخر؟</translation>
    </message>
    <message>
        <source>Two children</source>
        <translation>طفلان</translation>
    </message>
    <message>
        <source>%1: erased elsewhere?</source>
        <translation>⁦%1⁩: هل مُسح على جهاز آخر؟</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>أبقِ</translation>
    </message>
    <message>
        <source>Join all?</source>
        <translation>جمع الكل؟</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>اجمع</translation>
    </message>
    <message>
        <source>Merged: %1 and %2.</source>
        <translation>تم الدمج: %1، و%2.</translation>
    </message>
    <message numerus="yes">
        <source>%n new pupil(s)</source>
        <translation>
            <numerusform>لا تلاميذ جدد</numerusform>
            <numerusform>تلميذ جديد</numerusform>
            <numerusform>تلميذان جديدان</numerusform>
            <numerusform>⁦%n⁩ تلاميذ جدد</numerusform>
            <numerusform>⁦%n⁩ تلميذًا جديدًا</numerusform>
            <numerusform>⁦%n⁩ تلميذ جديد</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answer(s)</source>
        <translation>
            <numerusform>لا إجابات جديدة</numerusform>
            <numerusform>إجابة جديدة</numerusform>
            <numerusform>إجابتان جديدتان</numerusform>
            <numerusform>⁦%n⁩ إجابات جديدة</numerusform>
            <numerusform>⁦%n⁩ إجابة جديدة</numerusform>
            <numerusform>⁦%n⁩ إجابة جديدة</numerusform>
        </translation>
    </message>
    <message>
        <source>Password</source>
        <translation>كلمة المرور</translation>
    </message>
    <message>
        <source>The pictures that this child taps, in order, to sign in.</source>
        <translation>الصور التي يلمسها هذا التلميذ بالترتيب ليدخل.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>الدعم</translation>
    </message>
    <message>
        <source>What every game does differently for this child.</source>
        <translation>ما تغيّره كل لعبة لهذا التلميذ.</translation>
    </message>
    <message>
        <source>Import a class list from a file or by pasting, or type the names one by one.</source>
        <translation>استورد قائمة الصف من ملف أو بلصقها، أو اكتب الأسماء واحدًا واحدًا.</translation>
    </message>
    <message>
        <source>Tap a cell to put a child in this group or take them out. Tap its name to rename or remove it.</source>
        <translation>المس خانة لإدخال تلميذ في هذه المجموعة أو إخراجه. المس اسمها لتغييره أو إزالتها.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>غيّر الاسم</translation>
    </message>
    <message>
        <source>Its assignments go with it. Its pupils stay in the class.</source>
        <translation>تُزال واجباتها معها، ويبقى تلاميذها في الصف.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>اكتب اسمًا.</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>هذا اسم مجموعة أخرى.</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>اسم المجموعة</translation>
    </message>
    <message>
        <source>Add a class first, for them to come back to.</source>
        <translation>أضف أولًا صفًا يعود إليه.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>استبعد</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>أعِد</translation>
    </message>
    <message>
        <source>Joining: %1</source>
        <translation>الجدد: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Moving: %1</source>
        <translation>المنتقلون: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Leaving: %1</source>
        <translation>المغادرون: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Not on the list: %1</source>
        <translation>ليسوا في القائمة: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Rows left out: %1</source>
        <translation>الأسطر المستبعدة: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Already here: %1</source>
        <translation>الموجودون: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>الجدد</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>المنتقلون</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>ليسوا في القائمة</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>المستبعد</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>الموجودون</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>الاسم الأول</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>اسم العائلة</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>ما يحدث</translation>
    </message>
    <message>
        <source>Comes from %1</source>
        <translation>قادم من ⁨%1⁩</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>بلا تغيير</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديد</translation>
    </message>
    <message>
        <source>Tap if it is the child who was in %1</source>
        <translation>المس إن كان هو الطفل الذي كان في ⁨%1⁩</translation>
    </message>
    <message>
        <source>Going by the name. Tap if it is another child</source>
        <translation>بحسب الاسم. المس إن كان طفلًا آخر</translation>
    </message>
    <message>
        <source>Leaves the school</source>
        <translation>يغادر المدرسة</translation>
    </message>
    <message>
        <source>Stays in the class</source>
        <translation>يبقى في الصف</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>غادر المدرسة</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>غيّر</translation>
    </message>
    <message>
        <source>Change the curriculum</source>
        <translation>تغيير المنهج</translation>
    </message>
    <message>
        <source>Some answers are still on their way to this device. Try again in a moment.</source>
        <translation>بعض الإجابات ما زالت في طريقها إلى هذا الجهاز. حاول مجددًا بعد قليل.</translation>
    </message>
    <message>
        <source>Only the head can do that, or a device that has all the school&apos;s classes.</source>
        <translation>لا يستطيع ذلك إلا مدير المدرسة، أو جهاز فيه كل صفوف المدرسة.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>عن</translation>
    </message>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>إلى</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>ابحث</translation>
    </message>
    <message>
        <source>Given name of the next pupil</source>
        <translation>الاسم الأول للتلميذ التالي</translation>
    </message>
    <message>
        <source>Family name, if you want it</source>
        <translation>اسم العائلة، إن أردت</translation>
    </message>
    <message>
        <source>Their name, answers and games go for good, from the backups on this device too. Other devices forget them when they are next in the room, or merge.</source>
        <translation>يُحذف اسمه وإجاباته وألعابه نهائيًا، ومن النسخ الاحتياطية على هذا الجهاز أيضًا. وتنساه الأجهزة الأخرى عند الاتصال أو الدمج التالي.</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>هناك صف آخر بهذا الاسم.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>حُفظ باسم ⁦%1⁩</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>تم الحفظ.</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>استبعدته أنت</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>أُعيد</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>كل فصل</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>الجميع</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>افتح ملفًا</translation>
    </message>
    <message>
        <source>CSV, text, .xlsx or .ods</source>
        <translation>ملف CSV أو نص أو ⁦.xlsx⁩ أو ⁦.ods⁩</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>الصق</translation>
    </message>
    <message>
        <source>Names that you have copied</source>
        <translation>الأسماء التي نسختها</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>استيراد قائمة صف</translation>
    </message>
    <message>
        <source>The clipboard is empty. Copy the names first.</source>
        <translation>الحافظة فارغة. انسخ الأسماء أولًا.</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>لا أحد يغادر</translation>
    </message>
    <message>
        <source>Those who are not on the list stay in their classes</source>
        <translation>من ليسوا في القائمة يبقون في صفوفهم</translation>
    </message>
    <message>
        <source>Leaving these classes: %1</source>
        <translation>المغادرون من هذه الصفوف: ⁨%1⁩</translation>
    </message>
    <message>
        <source>All who are in one of the list&apos;s classes, and not on it</source>
        <translation>كل من هو في أحد صفوف القائمة وليس مذكورًا فيها</translation>
    </message>
    <message>
        <source>Leaving any class: %1</source>
        <translation>المغادرون من كل الصفوف: ⁨%1⁩</translation>
    </message>
    <message>
        <source>All who are not on it. Choose this only if it lists the whole school.</source>
        <translation>كل من ليس فيها. اختر هذا فقط إذا شملت القائمة المدرسة كلها.</translation>
    </message>
    <message>
        <source>Have those who are not on the list left?</source>
        <translation>هل غادر من ليسوا في القائمة؟</translation>
    </message>
    <message>
        <source>Family names are in</source>
        <translation>أسماء العائلة في</translation>
    </message>
    <message>
        <source>Given names are in</source>
        <translation>الأسماء الأولى في</translation>
    </message>
    <message>
        <source>Classes are in</source>
        <translation>الفصول في</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>ترميز الملف</translation>
    </message>
    <message>
        <source>This row has nothing in the column of names.</source>
        <translation>لا شيء في عمود الأسماء في هذا الصف.</translation>
    </message>
    <message>
        <source>Everyone, as one class</source>
        <translation>الجميع في فصل واحد</translation>
    </message>
    <message>
        <source>Which class from the list?</source>
        <translation>أي صف من القائمة؟</translation>
    </message>
    <message>
        <source>Into which class?</source>
        <translation>إلى أي صف؟</translation>
    </message>
    <message>
        <source>Have these pupils left?</source>
        <translation>هل غادر هؤلاء التلاميذ؟</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Move these pupils?</source>
        <translation>نقل هؤلاء التلاميذ؟</translation>
    </message>
    <message>
        <source>Move and import</source>
        <translation>نقل واستيراد</translation>
    </message>
    <message>
        <source>The list is imported</source>
        <translation>تم استيراد القائمة</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>الفصول: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>لم يُستورد شيء</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏⁨%1⁩: ⁨%2⁩</translation>
    </message>
    <message>
        <source>And %1 more, which the preview shows.</source>
        <translation>و⁦%1⁩ آخرون يظهرون في المعاينة.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>من ⁨%1⁩ إلى ⁨%2⁩</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>المغادرون من ⁨%1⁩</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them.</source>
        <translation>تبقى سجلاتهم حتى تمسحها.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>لم يُضف أحد.</numerusform>
            <numerusform>أُضيف تلميذ واحد.</numerusform>
            <numerusform>أُضيف تلميذان.</numerusform>
            <numerusform>أُضيف ⁦%n⁩ تلاميذ.</numerusform>
            <numerusform>أُضيف ⁦%n⁩ تلميذًا.</numerusform>
            <numerusform>أُضيف ⁦%n⁩ تلميذ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) changed class.</source>
        <translation>
            <numerusform>لم يغيّر أحد صفه.</numerusform>
            <numerusform>غيّر تلميذ واحد صفه.</numerusform>
            <numerusform>غيّر تلميذان صفهما.</numerusform>
            <numerusform>غيّر ⁦%n⁩ تلاميذ صفهم.</numerusform>
            <numerusform>غيّر ⁦%n⁩ تلميذًا صفهم.</numerusform>
            <numerusform>غيّر ⁦%n⁩ تلميذ صفهم.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) had been added before.</source>
        <translation>
            <numerusform>لم يُضف أحد من قبل.</numerusform>
            <numerusform>سبقت إضافة تلميذ واحد.</numerusform>
            <numerusform>سبقت إضافة تلميذين.</numerusform>
            <numerusform>سبقت إضافة ⁦%n⁩ تلاميذ.</numerusform>
            <numerusform>سبقت إضافة ⁦%n⁩ تلميذًا.</numerusform>
            <numerusform>سبقت إضافة ⁦%n⁩ تلميذ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) left.</source>
        <translation>
            <numerusform>لم يغادر أحد.</numerusform>
            <numerusform>غادر تلميذ واحد.</numerusform>
            <numerusform>غادر تلميذان.</numerusform>
            <numerusform>غادر ⁦%n⁩ تلاميذ.</numerusform>
            <numerusform>غادر ⁦%n⁩ تلميذًا.</numerusform>
            <numerusform>غادر ⁦%n⁩ تلميذ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n may have been here already: decide under Move data.</source>
        <translation>
            <numerusform>لا أحد كان هنا من قبل.</numerusform>
            <numerusform>ربما كان أحدهم هنا من قبل: قرّر في نقل البيانات.</numerusform>
            <numerusform>ربما كان اثنان هنا من قبل: قرّر في نقل البيانات.</numerusform>
            <numerusform>ربما كان ⁦%n⁩ منهم هنا من قبل: قرّر في نقل البيانات.</numerusform>
            <numerusform>ربما كان ⁦%n⁩ منهم هنا من قبل: قرّر في نقل البيانات.</numerusform>
            <numerusform>ربما كان ⁦%n⁩ منهم هنا من قبل: قرّر في نقل البيانات.</numerusform>
        </translation>
    </message>
    <message>
        <source>No column</source>
        <translation>لا عمود</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>العمود ⁦%1⁩</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>ظاهر</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>مخفي</translation>
    </message>
    <message>
        <source>Add a class first. Then choose here which games it sees.</source>
        <translation>أضف صفًا أولًا. ثم اختر هنا الألعاب التي يراها.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>الخط كله</translation>
    </message>
    <message>
        <source>Keep one game</source>
        <translation>أبقِ لعبة واحدة</translation>
    </message>
    <message>
        <source>A class needs at least one game to play.</source>
        <translation>يحتاج الصف إلى لعبة واحدة على الأقل.</translation>
    </message>
    <message>
        <source>Pace of the race</source>
        <translation>وتيرة السباق</translation>
    </message>
    <message>
        <source>Each pupil chooses</source>
        <translation>يختار كل تلميذ</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>أوراق العمل</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>بطاقات الدخول</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>الشهادات</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>بطاقات الواجب</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Letter الأمريكي</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>الورق</translation>
    </message>
    <message>
        <source>No right answers between these dates</source>
        <translation>لا إجابات صحيحة في هذه الفترة</translation>
    </message>
    <message>
        <source>Right answers: %1 · Days of practice: %2</source>
        <translation>الإجابات الصحيحة: ⁨%1⁩ · أيام التدريب: ⁨%2⁩</translation>
    </message>
    <message>
        <source>Getting none: %1</source>
        <translation>بلا شهادة: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Getting one: %1</source>
        <translation>لهم شهادة: ⁨%1⁩</translation>
    </message>
    <message>
        <source>None of these pupils has a right answer between these dates.</source>
        <translation>ليس لأي من هؤلاء التلاميذ إجابة صحيحة في هذه الفترة.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>بمساعدة</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيحة</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>مؤخرًا</translation>
    </message>
    <message>
        <source>This pupil has not played yet.</source>
        <translation>لم يلعب هذا التلميذ بعد.</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>يحتاج إلى تدريب</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>أكثر الأخطاء</translation>
    </message>
    <message>
        <source>When</source>
        <translation>متى</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Main topic</source>
        <translation>الموضوع الرئيسي</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Answer given</source>
        <translation>إجابة التلميذ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الزمن</translation>
    </message>
    <message>
        <source>There are no answers here.</source>
        <translation>لا إجابات هنا.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>الدعم</translation>
    </message>
    <message>
        <source>On</source>
        <translation>مفعّل</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>بلا ساعات</translation>
    </message>
    <message>
        <source>Rivals move only when this pupil answers</source>
        <translation>لا يتحرك المنافسون إلا عند الإجابة</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>الوضع الهادئ</translation>
    </message>
    <message>
        <source>No shakes, flashes or cracks</source>
        <translation>بلا اهتزاز أو وميض أو شقوق</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>نص كبير</translation>
    </message>
    <message>
        <source>Words are a fifth larger</source>
        <translation>الكلمات أكبر بمقدار الخُمس</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Black type and outlines</source>
        <translation>حروف وحدود سوداء</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>القراءة بصوت</translation>
    </message>
    <message>
        <source>Questions and hints are spoken</source>
        <translation>تُنطق الأسئلة والتلميحات</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>مفتاح واحد</translation>
    </message>
    <message>
        <source>A ring moves over the keys, and a press chooses</source>
        <translation>تتنقل حلقة بين الأزرار، والضغطة تختار</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>أعسر</translation>
    </message>
    <message>
        <source>Keys move to the left side</source>
        <translation>تنتقل الأزرار إلى الجهة الأخرى</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>متاحة</translation>
    </message>
    <message>
        <source>Swap with a classmate</source>
        <translation>بدّل مع زميل</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>الصورة</translation>
    </message>
    <message>
        <source>Has left the school</source>
        <translation>غادر المدرسة</translation>
    </message>
    <message>
        <source>Move to which class?</source>
        <translation>النقل إلى أي صف؟</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>أسبوع ⁨%1⁩</translation>
    </message>
    <message>
        <source>Open a round to give it to the pupil who played it.</source>
        <translation>افتح جولة لتنسبها إلى التلميذ الذي لعبها.</translation>
    </message>
    <message>
        <source>On the railway at: %1</source>
        <translation>على السكة عند: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Who really played it?</source>
        <translation>من لعبها حقًا؟</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>صفحة لولي الأمر</translation>
    </message>
    <message>
        <source>last 4 weeks</source>
        <translation>آخر 4 أسابيع</translation>
    </message>
    <message>
        <source>%1 untimed</source>
        <translation>‏⁨%1⁩ بلا توقيت</translation>
    </message>
    <message>
        <source>out of 25, oldest first</source>
        <translation>من 25، الأقدم أولًا</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>مَن</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>لماذا</translation>
    </message>
    <message>
        <source>Stuck is days on one topic with little right. Slipping is missing what was known. Guessing is many wrong answers with no time to think.</source>
        <translation>عالق: أيام في موضوع واحد وصوابه قليل. ينسى: يخطئ فيما كان يعرفه. يخمّن: أخطاء كثيرة بلا وقت للتفكير.</translation>
    </message>
    <message>
        <source>What shows it</source>
        <translation>الدليل</translation>
    </message>
    <message>
        <source>These pupils have left. Their records are under Class.</source>
        <translation>غادر هؤلاء التلاميذ. سجلاتهم في صفحة الصف.</translation>
    </message>
    <message>
        <source>Nobody has played yet. Once they have, this page names the children who need you.</source>
        <translation>لم يلعب أحد بعد. حين يلعبون تذكر هذه الصفحة من يحتاج إليك.</translation>
    </message>
    <message>
        <source>Nobody is stuck, slipping, guessing or missing practice</source>
        <translation>لا أحد عالق أو ينسى أو يخمّن أو يفوّت التدريب</translation>
    </message>
    <message>
        <source>Children who need you</source>
        <translation>تلاميذ يحتاجون إليك</translation>
    </message>
    <message>
        <source>Groups that share a slip</source>
        <translation>مجموعات تشترك في خطأ</translation>
    </message>
    <message>
        <source>Same slip</source>
        <translation>الخطأ نفسه</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>ما يُعاد شرحه</translation>
    </message>
    <message>
        <source>Wrong or slow</source>
        <translation>خطأ أو بطء</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>لا تلاميذ</numerusform>
            <numerusform>تلميذ واحد</numerusform>
            <numerusform>تلميذان</numerusform>
            <numerusform>⁦%n⁩ تلاميذ</numerusform>
            <numerusform>⁦%n⁩ تلميذًا</numerusform>
            <numerusform>⁦%n⁩ تلميذ</numerusform>
        </translation>
    </message>
    <message>
        <source>last 7 days</source>
        <translation>آخر 7 أيام</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer.</source>
        <translation>التلاميذ الذين أجابوا مرة واحدة على الأقل.</translation>
    </message>
    <message>
        <source>Played, %1</source>
        <translation>لعبوا، ⁨%1⁩</translation>
    </message>
    <message>
        <source>for each who played</source>
        <translation>لكل من لعب</translation>
    </message>
    <message>
        <source>of those due today</source>
        <translation>من المطلوب اليوم</translation>
    </message>
    <message>
        <source>Whose answers?</source>
        <translation>إجابات مَن؟</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>هذا الجدول</translation>
    </message>
    <message>
        <source>As it is filtered and sorted</source>
        <translation>بتصفيته وترتيبه الحاليين</translation>
    </message>
    <message>
        <source>Every topic and fact</source>
        <translation>كل المواضيع والعمليات</translation>
    </message>
    <message>
        <source>How each of these pupils stands now</source>
        <translation>مستوى كل من هؤلاء التلاميذ الآن</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>كل الإجابات</translation>
    </message>
    <message>
        <source>All that these pupils have ever given</source>
        <translation>كل ما أجاب به هؤلاء التلاميذ</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>جدول بيانات</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>منذ ⁨%1⁩</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>يحتاج إليك</translation>
    </message>
    <message>
        <source>What Today says, from the last three weeks.</source>
        <translation>ما تقوله صفحة اليوم، بحسب الأسابيع الثلاثة الأخيرة.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>المتوسط</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>صفحات لأولياء الأمور</translation>
    </message>
    <message>
        <source>This is hidden from the class. Tick it under Games.</source>
        <translation>هذا مخفي عن الصف. ضع عليه علامة في الألعاب.</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>في الخطة</translation>
    </message>
    <message>
        <source>For</source>
        <translation>لمن</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>الأيام</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>التكرار</translation>
    </message>
    <message>
        <source>On each of those days</source>
        <translation>في كل يوم من تلك الأيام</translation>
    </message>
    <message>
        <source>Once, on any of those days</source>
        <translation>مرة واحدة في أي من تلك الأيام</translation>
    </message>
    <message>
        <source>Some pupils…</source>
        <translation>بعض التلاميذ…</translation>
    </message>
    <message>
        <source>Every school day</source>
        <translation>كل يوم دراسي</translation>
    </message>
    <message>
        <source>Still has an erased pupil</source>
        <translation>ما زال فيه تلميذ محذوف</translation>
    </message>
    <message>
        <source>Has changes of its own: merge its backup</source>
        <translation>فيه تغييرات خاصة: ادمج نسخته</translation>
    </message>
    <message>
        <source>Here, and collected</source>
        <translation>حاضر، وجُمع عمله</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>حاضر</translation>
    </message>
    <message>
        <source>Last here %1</source>
        <translation>آخر حضور ⁦%1⁩</translation>
    </message>
    <message>
        <source>Teacher&apos;s: %1</source>
        <translation>لمعلم: ⁦%1⁩</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>كل الصفوف</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>⁦%1⁩ فقط</translation>
    </message>
    <message>
        <source>Admit as a teacher&apos;s device</source>
        <translation>اقبله جهازًا لمعلم</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>اقبل</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>ارفض</translation>
    </message>
    <message>
        <source>A teacher&apos;s device</source>
        <translation>جهاز معلم</translation>
    </message>
    <message>
        <source>A pupil&apos;s device</source>
        <translation>جهاز تلميذ</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>الجهاز</translation>
    </message>
    <message>
        <source>State</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>الإصدار</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>أزل</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>الآن: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>إزالة ⁦%1⁩؟</translation>
    </message>
    <message>
        <source>It is refused from now on, and forgets the school&apos;s records when it next calls. Any work on it that has not been collected goes too.</source>
        <translation>سيُرفض من الآن، وينسى سجلات المدرسة عند اتصاله التالي. ويضيع أيضًا أي عمل عليه لم يُجمع.</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>الدعوات</translation>
    </message>
    <message>
        <source>Save an invitation</source>
        <translation>احفظ دعوة</translation>
    </message>
    <message>
        <source>A policy file that joins a tablet</source>
        <translation>ملف سياسة يضم جهازًا لوحيًا</translation>
    </message>
    <message>
        <source>Withdraw them all</source>
        <translation>اسحبها كلها</translation>
    </message>
    <message>
        <source>Devices that have joined stay</source>
        <translation>تبقى الأجهزة التي انضمت</translation>
    </message>
    <message>
        <source>Invitations withdrawn: %1.</source>
        <translation>الدعوات المسحوبة: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>For two weeks, any device with this line in its policy joins by itself.</source>
        <translation>لمدة أسبوعين، ينضم تلقائيًا أي جهاز في سياسته هذا السطر.</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>لا يصل أي جهاز؟</translation>
    </message>
    <message>
        <source>Some Wi-Fi keeps devices apart. Then connect the board by cable, put all on one hotspot, join them to the school&apos;s server, or carry backup files.</source>
        <translation>بعض شبكات الواي فاي تعزل الأجهزة. عندئذ صِل السبورة بكابل، أو ضع الجميع على نقطة اتصال واحدة، أو اربطها بخادم المدرسة، أو انقل ملفات النسخ الاحتياطي.</translation>
    </message>
    <message>
        <source>Close the room?</source>
        <translation>إغلاق الغرفة؟</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>مغادرة الغرفة؟</translation>
    </message>
    <message>
        <source>Devices keep their work, and bring it when the room opens again.</source>
        <translation>تحتفظ الأجهزة بعملها، وترسله عندما تُفتح الغرفة من جديد.</translation>
    </message>
    <message>
        <source>This device keeps its records, and no longer sends or gets any.</source>
        <translation>يحتفظ هذا الجهاز بسجلاته، ولن يرسل أو يستقبل شيئًا بعد الآن.</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>أغلق الغرفة</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>غادر الغرفة</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>المحدد: ⁨%1⁩</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>ثوانٍ</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>أبدًا</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>أمس</translation>
    </message>
    <message>
        <source>%1, mastered</source>
        <translation>‏⁨%1⁩، متقن</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <extracomment>A baseline and a later figure. The arrow points along the line of reading.</extracomment>
        <translation>‏⁨%1⁩ ← ⁨%2⁩</translation>
    </message>
    <message>
        <source>%1, by week</source>
        <translation>‏⁨%1⁩، أسبوعيًا</translation>
    </message>
    <message>
        <source>There are no pupils here yet. Add them under Pupils.</source>
        <translation>لا تلاميذ هنا بعد. أضفهم في «التلاميذ».</translation>
    </message>
    <message>
        <source>Nobody is in this group yet. Tick them under Pupils.</source>
        <translation>لا أحد في هذه المجموعة بعد. حددهم في «التلاميذ».</translation>
    </message>
    <message>
        <source>Reading the records…</source>
        <translation>جارٍ قراءة السجلات…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>الصف كله</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>المجموعة</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>تم التكليف</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>كلّف</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>ورقة عمل</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرني</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>التكليف بواجب ⁨%1⁩</translation>
    </message>
    <message>
        <source>Show me asks everyone at once, on their own devices. Open the room first, under Room.</source>
        <translation>«أرني» يسأل الجميع معًا على أجهزتهم. افتح الغرفة أولًا من «الغرفة».</translation>
    </message>
    <message>
        <source>What they are working on</source>
        <translation>ما يعملون عليه</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>متقن</translation>
    </message>
    <message>
        <source>It now has a long run of right answers, or nine in ten of its facts are known.</source>
        <translation>فيه الآن سلسلة طويلة من الإجابات الصحيحة، أو تسعة أعشار عملياته معروفة.</translation>
    </message>
    <message>
        <source>9/12 is facts fluent</source>
        <translation>‏⁦9/12⁩: عمليات بطلاقة</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>مثل ⁨%1⁩</translation>
    </message>
    <message>
        <source>Questions of this kind.</source>
        <translation>أسئلة من هذا النوع.</translation>
    </message>
    <message>
        <source>The figure is how many of its facts are fluent.</source>
        <translation>الرقم هو عدد عملياته التي تُحل بطلاقة.</translation>
    </message>
    <message>
        <source>How many in this row are fluent.</source>
        <translation>عدد ما يُحل بطلاقة في هذا السطر.</translation>
    </message>
    <message>
        <source>Fluent, of %1</source>
        <translation>بطلاقة، من ⁨%1⁩</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>آخر 7 أيام</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>آخر 4 أسابيع</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>آخر 12 أسبوعًا</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>آخر 12 شهرًا</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>فترة أخرى…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>From which day?</source>
        <translation>من أي يوم؟</translation>
    </message>
    <message>
        <source>Until which day?</source>
        <translation>إلى أي يوم؟</translation>
    </message>
    <message>
        <source>%1 sat two</source>
        <translation>اختُبر مرتين: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Whole school</source>
        <translation>المدرسة كلها</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>الرسم البياني</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>صفحة للمدير</translation>
    </message>
    <message>
        <source>on the same topics</source>
        <translation>في المواضيع نفسها</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>السنة ⁨%1⁩</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>لعبوا</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer. The other figures are their means.</source>
        <translation>التلاميذ الذين أجابوا مرة واحدة على الأقل. بقية الأرقام متوسطاتهم.</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>الدقائق لكل تلميذ</translation>
    </message>
    <message>
        <source>The first answers to each topic, beside the last answers to the same topics.</source>
        <translation>أول الإجابات في كل موضوع، بجانب آخرها في المواضيع نفسها.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏⁦%1⁩ من ⁦%2⁩</translation>
    </message>
    <message>
        <source>This class has no groups. Make them under Pupils.</source>
        <translation>لا مجموعات في هذا الصف. أنشئها في «التلاميذ».</translation>
    </message>
    <message>
        <source>With help, %1 of %2.</source>
        <translation>بالمساعدة، ⁨%1⁩ من ⁨%2⁩.</translation>
    </message>
    <message>
        <source>%1: questions like %2</source>
        <translation>‏⁨%1⁩: أسئلة مثل ⁨%2⁩</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>بلا إجابة</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>الجواب هو ⁨%1⁩</translation>
    </message>
    <message>
        <source>%1 instead of %2, for “%3”</source>
        <translation>‏⁨%1⁩ بدلًا من ⁨%2⁩، في «⁨%3⁩»</translation>
    </message>
    <message>
        <source>%1, for “%2”</source>
        <translation>‏⁨%1⁩، في «⁨%2⁩»</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), such as %1</source>
        <translation>
            <numerusform>ولا مرة، مثل ⁨%1⁩</numerusform>
            <numerusform>مرة واحدة، مثل ⁨%1⁩</numerusform>
            <numerusform>مرتان، مثل ⁨%1⁩</numerusform>
            <numerusform>‏⁦%n⁩ مرات، مثل ⁨%1⁩</numerusform>
            <numerusform>‏⁦%n⁩ مرة، مثل ⁨%1⁩</numerusform>
            <numerusform>‏⁦%n⁩ مرة، مثل ⁨%1⁩</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>لم يبدأ</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>يخمّن</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>عالق</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>ينسى</translation>
    </message>
    <message>
        <source>Not practising</source>
        <translation>لا يتدرب</translation>
    </message>
    <message>
        <source>%1 of %2 answers since %3 were wrong and too quick to be thought out.</source>
        <translation>‏⁨%1⁩ من ⁨%2⁩ من الإجابات منذ ⁨%3⁩ كانت خاطئة وأسرع من أن تكون عن تفكير.</translation>
    </message>
    <message numerus="yes">
        <source>%1 right over %n day(s) of trying, since %2.</source>
        <translation>
            <numerusform>الصحيح ⁨%1⁩ منذ ⁨%2⁩.</numerusform>
            <numerusform>الصحيح ⁨%1⁩ في يوم واحد من المحاولة، منذ ⁨%2⁩.</numerusform>
            <numerusform>الصحيح ⁨%1⁩ في يومين من المحاولة، منذ ⁨%2⁩.</numerusform>
            <numerusform>الصحيح ⁨%1⁩ في ⁦%n⁩ أيام من المحاولة، منذ ⁨%2⁩.</numerusform>
            <numerusform>الصحيح ⁨%1⁩ في ⁦%n⁩ يومًا من المحاولة، منذ ⁨%2⁩.</numerusform>
            <numerusform>الصحيح ⁨%1⁩ في ⁦%n⁩ يوم من المحاولة، منذ ⁨%2⁩.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 right since %2, on topics that were %3 right before.</source>
        <translation>الصحيح ⁨%1⁩ منذ ⁨%2⁩، في مواضيع كان الصحيح فيها ⁨%3⁩ من قبل.</translation>
    </message>
    <message>
        <source>Has never played.</source>
        <translation>لم يلعب قط.</translation>
    </message>
    <message numerus="yes">
        <source>Last played on %1. The class has played on %n day(s) since.</source>
        <translation>
            <numerusform>آخر لعب في ⁨%1⁩. لم يلعب الصف بعده.</numerusform>
            <numerusform>آخر لعب في ⁨%1⁩. لعب الصف بعده يومًا واحدًا.</numerusform>
            <numerusform>آخر لعب في ⁨%1⁩. لعب الصف بعده يومين.</numerusform>
            <numerusform>آخر لعب في ⁨%1⁩. لعب الصف بعده ⁦%n⁩ أيام.</numerusform>
            <numerusform>آخر لعب في ⁨%1⁩. لعب الصف بعده ⁦%n⁩ يومًا.</numerusform>
            <numerusform>آخر لعب في ⁨%1⁩. لعب الصف بعده ⁦%n⁩ يوم.</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>هذا المجلد فارغ.</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>لا مجلدات في هذا المجلد.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>أُنجز</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>كرر الأسبوع الماضي</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>إزالة ⁨%1⁩</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>الخطة</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>الرمز ⁨%1⁩</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>قادم</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>الواجب</translation>
    </message>
    <message>
        <source>Nothing is planned for this week, so Go takes each child along their own railway.</source>
        <translation>لا خطة لهذا الأسبوع، فزر «انطلق» يأخذ كل تلميذ على سكته.</translation>
    </message>
    <message>
        <source>How many had reached the target by then, of those that it is for.</source>
        <translation>عدد من بلغوا الهدف حتى ذلك اليوم، من بين المكلَّفين به.</translation>
    </message>
    <message>
        <source>On the home screen, for when a child has no assignment left</source>
        <translation>في الشاشة الرئيسية، لمن لم يبقَ له واجب</translation>
    </message>
    <message>
        <source>This lesson is not on this device.</source>
        <translation>هذا الدرس ليس في هذا الجهاز.</translation>
    </message>
    <message numerus="yes">
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>لا إجابات صحيحة</numerusform>
            <numerusform>إجابة صحيحة واحدة</numerusform>
            <numerusform>إجابتان صحيحتان</numerusform>
            <numerusform>‏⁦%n⁩ إجابات صحيحة</numerusform>
            <numerusform>‏⁦%n⁩ إجابة صحيحة</numerusform>
            <numerusform>‏⁦%n⁩ إجابة صحيحة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>لا إجابات</numerusform>
            <numerusform>إجابة واحدة</numerusform>
            <numerusform>إجابتان</numerusform>
            <numerusform>‏⁦%n⁩ إجابات</numerusform>
            <numerusform>‏⁦%n⁩ إجابة</numerusform>
            <numerusform>‏⁦%n⁩ إجابة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>‏⁦%n⁩ دقيقة</numerusform>
            <numerusform>دقيقة واحدة</numerusform>
            <numerusform>دقيقتان</numerusform>
            <numerusform>‏⁦%n⁩ دقائق</numerusform>
            <numerusform>‏⁦%n⁩ دقيقة</numerusform>
            <numerusform>‏⁦%n⁩ دقيقة</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper, handed in</source>
        <translation>تسليم الورقة</translation>
    </message>
    <message>
        <source>%1 each day</source>
        <translation>‏⁨%1⁩ كل يوم</translation>
    </message>
    <message>
        <source>Curriculum codes</source>
        <translation>رموز المنهج</translation>
    </message>
    <message>
        <source>Cover teacher&apos;s PIN</source>
        <translation>الرمز السري للمعلم البديل</translation>
    </message>
    <message>
        <source>Set. It runs the plan on this device, and can change nothing.</source>
        <translation>محدد. ينفّذ الخطة في هذا الجهاز ولا يغيّر شيئًا.</translation>
    </message>
    <message>
        <source>Not set. It would run the plan on this device, and change nothing.</source>
        <translation>غير محدد. يتيح تنفيذ الخطة في هذا الجهاز دون تغيير شيء.</translation>
    </message>
    <message>
        <source>Move every class up, and see it all first</source>
        <translation>انقل كل الصفوف إلى السنة التالية، مع معاينة أولًا</translation>
    </message>
    <message>
        <source>The whole school</source>
        <translation>المدرسة كلها</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>اختر غيره</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s own PIN first.</source>
        <translation>اختر الرمز السري للمعلم أولًا.</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>‏⁨%1⁩، البداية</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>لا نتائج.</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>بلا بطاقة</translation>
    </message>
    <message>
        <source>Has a card</source>
        <translation>لديه بطاقة</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>اسحب</translation>
    </message>
    <message>
        <source>Withdraw the card of %1?</source>
        <translation>سحب بطاقة ⁨%1⁩؟</translation>
    </message>
    <message>
        <source>It stops working as soon as the server hears of it. Their work is kept, and you can print a new card.</source>
        <translation>تتوقف عن العمل فور علم الخادم بذلك. يبقى عمل الطفل محفوظًا، ويمكنك طباعة بطاقة جديدة.</translation>
    </message>
    <message>
        <source>Cards are for pupils who are in a class, on the school&apos;s server.</source>
        <translation>البطاقات للتلاميذ المسجّلين في صف على خادم المدرسة.</translation>
    </message>
    <message>
        <source>New cards for all: %1</source>
        <translation>بطاقات جديدة للجميع: ⁨%1⁩</translation>
    </message>
    <message>
        <source>The old ones stop working</source>
        <translation>تتوقف القديمة عن العمل</translation>
    </message>
    <message>
        <source>Only those with no card: %1</source>
        <translation>فقط من ليس لديهم بطاقة: ⁨%1⁩</translation>
    </message>
</context>
<context>
    <name>TeamResults</name>
    <message>
        <source>A new class record!</source>
        <translation>رقم قياسي جديد للصف!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>يا لها من رحلة!</translation>
    </message>
    <message>
        <source>Everyone is home!</source>
        <translation>وصل الجميع!</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>الإجابات الصحيحة</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>رقم الصف</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>المسافة</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>اختر سباقًا آخر</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>سابق مجددًا</translation>
    </message>
</context>
<context>
    <name>TeamScreen</name>
    <message>
        <source>Right answers</source>
        <translation>الإجابات الصحيحة</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>رقم الصف</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>المتبقي</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>المسار ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>TiePad</name>
    <message>
        <source>A tie! Pick again.</source>
        <translation>تعادل! اختر مرة أخرى.</translation>
    </message>
    <message>
        <source>%1 has picked</source>
        <translation>اختار ⁦%1⁩</translation>
    </message>
    <message>
        <source>%1, pick in secret</source>
        <translation>‏⁦%1⁩، اختر سرًا</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Who needs you today</source>
        <translation>من يحتاج إليك اليوم</translation>
    </message>
    <message>
        <source>Tap a name for the child&apos;s page, or a reason for the answers behind it.</source>
        <translation>المس اسمًا لصفحة التلميذ، أو سببًا للإجابات التي وراءه.</translation>
    </message>
</context>
<context>
    <name>ToolKeys</name>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>عدد</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>أفرغ</translation>
    </message>
    <message>
        <source>New sum</source>
        <translation>مسألة جديدة</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>خطوة للخلف</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>خطوة للأمام</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>مساعدة</translation>
    </message>
    <message>
        <source>Stop it!</source>
        <translation>أوقفها!</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>احذف</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>تحقق</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>%1 cannot be read (%2). Nothing has changed.</source>
        <translation>تتعذر قراءة ⁦%1⁩ (⁦%2⁩). لم يتغير شيء.</translation>
    </message>
    <message>
        <source>%1 is not a Numberyard backup. Nothing has changed.</source>
        <translation>الملف ⁦%1⁩ ليس نسخة احتياطية من Numberyard. لم يتغير شيء.</translation>
    </message>
    <message>
        <source>%1 is damaged: back that device up again. Nothing has changed.</source>
        <translation>الملف ⁦%1⁩ تالف: انسخ ذلك الجهاز احتياطيًا مجددًا. لم يتغير شيء.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Numberyard: update this one first. Nothing has changed.</source>
        <translation>الملف ⁦%1⁩ من إصدار أحدث من Numberyard: حدّث هذا أولًا. لم يتغير شيء.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Try another place.</source>
        <translation>تتعذر كتابة ⁦%1⁩ (⁦%2⁩). جرّب مكانًا آخر.</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a backup. Choose another name.</source>
        <translation>الملف ⁦%1⁩ موجود، وليس نسخة احتياطية. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>%1 holds records that this device lacks, so it has been left as it is. Merge it first, or choose another name.</source>
        <translation>في ⁦%1⁩ سجلات تنقص هذا الجهاز، فتُرك كما هو. ادمجه أولًا، أو اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>لم يُنسخ شيء.</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer Numberyard: update this one first.</source>
        <translation>السجلات في ⁦%1⁩ من إصدار أحدث من Numberyard: حدّث هذا أولًا.</translation>
    </message>
    <message>
        <source>The records in %1 cannot be changed (%2).</source>
        <translation>يتعذر تغيير السجلات في ⁦%1⁩ (⁦%2⁩).</translation>
    </message>
    <message>
        <source>Erased, as on another device: %1.</source>
        <translation>مُسح، كما على جهاز آخر: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Only their earlier work was erased, as on another device: %1.</source>
        <translation>مُسح عملهم السابق فقط، كما على جهاز آخر: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>The backup that had this name holds other records, so it is kept as %1.</source>
        <translation>النسخة الاحتياطية التي كانت تحمل هذا الاسم فيها سجلات أخرى، لذا حُفظت باسم ⁦%1⁩.</translation>
    </message>
</context>
<context>
    <name>TrayDemonstration</name>
    <message>
        <source>Choose a piece and tap a square, or drag it there. Tap it again to turn it or take it back. Give each crystal exactly what it wants.</source>
        <translation>اختر قطعة والمس مربعًا، أو اسحبها إليه. المسها ثانية لتدويرها أو إعادتها. أعطِ كل بلورة ما تريده بالضبط.</translation>
    </message>
    <message>
        <source>In this level the laser is off until you fire.</source>
        <translation>في هذا المستوى يبقى الليزر مطفأً حتى تطلقه.</translation>
    </message>
</context>
<context>
    <name>TrayKey</name>
    <message>
        <source>%1, %2 left</source>
        <translation>‏⁨%1⁩، بقي ⁦%2⁩</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>Win</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>خسارة</translation>
    </message>
</context>
<context>
    <name>TrialKeys</name>
    <message>
        <source>Tray</source>
        <translation>الصينية</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>أطلق</translation>
    </message>
</context>
<context>
    <name>TrialResults</name>
    <message>
        <source>Get it right first time for three stars.</source>
        <translation>أصب من أول مرة لتنال ثلاث نجوم.</translation>
    </message>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>مع التلميح، نجمتان على الأكثر.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n piece(s).</source>
        <translation>
            <numerusform>يمكن حلها بلا قطع.</numerusform>
            <numerusform>يمكن حلها بقطعة واحدة فقط.</numerusform>
            <numerusform>يمكن حلها بقطعتين فقط.</numerusform>
            <numerusform>تكفي ⁦%n⁩ قطع لحلها.</numerusform>
            <numerusform>تكفي ⁦%n⁩ قطعةً لحلها.</numerusform>
            <numerusform>تكفي ⁦%n⁩ قطعة لحلها.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody could do it with fewer pieces.</source>
        <translation>لا أحد يحلها بقطع أقل.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>اجتزت الموجة ⁦%1⁩!</translation>
    </message>
    <message>
        <source>You have lit this world!</source>
        <translation>لقد أضأت هذا العالم!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>رائع!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>أضاء كل شيء!</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>العودة إلى القائمة</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>مجددًا</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>الموجة التالية</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>العالم التالي</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>المرحلة التالية</translation>
    </message>
</context>
<context>
    <name>TrialScreen</name>
    <message>
        <source>Pieces</source>
        <translation>القطع</translation>
    </message>
</context>
<context>
    <name>Trips</name>
    <message>
        <source>Find my station</source>
        <translation>أجد محطتي</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>تعلّم: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>السباق: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Prove it: %1</source>
        <translation>أثبت مهارتك: ⁨%1⁩</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>هل تتذكر؟</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>التحدي: ⁨%1⁩</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Momo, the tutor</source>
        <translation>مومو، المعلم</translation>
    </message>
    <message>
        <source>Now the %1.</source>
        <translation>الآن ⁦%1⁩.</translation>
    </message>
    <message>
        <source>one earth bead up</source>
        <translation>ارفع خرزة أرض</translation>
    </message>
    <message>
        <source>two earth beads up</source>
        <translation>ارفع خرزتي أرض</translation>
    </message>
    <message>
        <source>three earth beads up</source>
        <translation>ارفع ثلاث خرزات أرض</translation>
    </message>
    <message>
        <source>four earth beads up</source>
        <translation>ارفع أربع خرزات أرض</translation>
    </message>
    <message>
        <source>one earth bead down</source>
        <translation>أنزل خرزة أرض</translation>
    </message>
    <message>
        <source>two earth beads down</source>
        <translation>أنزل خرزتي أرض</translation>
    </message>
    <message>
        <source>three earth beads down</source>
        <translation>أنزل ثلاث خرزات أرض</translation>
    </message>
    <message>
        <source>four earth beads down</source>
        <translation>أنزل أربع خرزات أرض</translation>
    </message>
    <message>
        <source>heaven bead away</source>
        <translation>أبعد خرزة السماء</translation>
    </message>
    <message>
        <source>Add %1 on the %2 rod: %3.</source>
        <translation>أضف ⁦%1⁩ على عمود ⁦%2⁩: ⁦%3⁩.</translation>
    </message>
    <message>
        <source>Take %1 from the %2 rod: %3.</source>
        <translation>اطرح ⁦%1⁩ من عمود ⁦%2⁩: ⁦%3⁩.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>‏⁦%1⁩، ⁦%2⁩</translation>
    </message>
    <message>
        <source>%1 is %2, so first the %3.</source>
        <translation>العدد ⁦%1⁩ هو ⁦%2⁩، فابدأ بالعدد ⁦%3⁩.</translation>
    </message>
    <message>
        <source>Too few earth beads are at the bar for %1, so use %2.</source>
        <translation>خرز الأرض عند العارضة لا يكفي للعدد ⁦%1⁩، فاستخدم ⁦%2⁩.</translation>
    </message>
    <message>
        <source>Too few earth beads are free for %1, so use %2.</source>
        <translation>خرز الأرض الحر لا يكفي للعدد ⁦%1⁩، فاستخدم ⁦%2⁩.</translation>
    </message>
    <message>
        <source>Too little for %1, so take %2 and add the big friend, %3.</source>
        <translation>لا يكفي لطرح ⁦%1⁩، فاطرح ⁦%2⁩ وأضف الصديق الكبير ⁦%3⁩.</translation>
    </message>
    <message>
        <source>No room for %1, so add %2 and take the big friend, %3.</source>
        <translation>لا مكان للعدد ⁦%1⁩، فأضف ⁦%2⁩ واطرح الصديق الكبير ⁦%3⁩.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so take %2 back.</source>
        <translation>الصديق الصغير للعدد ⁦%1⁩ هو ⁦%2⁩، فاطرح ⁦%2⁩.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so put %2 back.</source>
        <translation>الصديق الصغير للعدد ⁦%1⁩ هو ⁦%2⁩، فأعد ⁦%2⁩.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so take %2 back.</source>
        <translation>الصديق الكبير للعدد ⁦%1⁩ هو ⁦%2⁩، فاطرح ⁦%2⁩.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so put %2 back.</source>
        <translation>الصديق الكبير للعدد ⁦%1⁩ هو ⁦%2⁩، فأعد ⁦%2⁩.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first take %2.</source>
        <translation>الصديق الصغير للعدد ⁦%1⁩ هو ⁦%2⁩، فاطرح ⁦%2⁩ أولًا.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first add %2.</source>
        <translation>الصديق الصغير للعدد ⁦%1⁩ هو ⁦%2⁩، فأضف ⁦%2⁩ أولًا.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first take %2.</source>
        <translation>الصديق الكبير للعدد ⁦%1⁩ هو ⁦%2⁩، فاطرح ⁦%2⁩ أولًا.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first add %2.</source>
        <translation>الصديق الكبير للعدد ⁦%1⁩ هو ⁦%2⁩، فأضف ⁦%2⁩ أولًا.</translation>
    </message>
    <message>
        <source>We took %1 but wanted only %2, so put %3 back.</source>
        <translation>طرحنا ⁦%1⁩ وكنا نريد ⁦%2⁩ فقط، فأعد ⁦%3⁩.</translation>
    </message>
    <message>
        <source>We added %1 but wanted only %2, so take %3 back.</source>
        <translation>أضفنا ⁦%1⁩ وكنا نريد ⁦%2⁩ فقط، فاسترجع ⁦%3⁩.</translation>
    </message>
    <message>
        <source>The %1 rod is empty, so borrow from the %2 rod.</source>
        <translation>عمود %1 فارغ، فاستلف من عمود %2.</translation>
    </message>
    <message>
        <source>The %1 rod is full, so carry to the %2 rod.</source>
        <translation>عمود %1 ممتلئ، فاحمل إلى عمود %2.</translation>
    </message>
    <message>
        <source>To add %1, add %2 and take %3, the little friend of %1.</source>
        <translation>لتضيف ⁦%1⁩، أضف ⁦%2⁩ واطرح ⁦%3⁩، الصديق الصغير للعدد ⁦%1⁩.</translation>
    </message>
    <message>
        <source>To take %1, take %2 and add %3, the little friend of %1.</source>
        <translation>لتطرح ⁦%1⁩، اطرح ⁦%2⁩ وأضف ⁦%3⁩، الصديق الصغير للعدد ⁦%1⁩.</translation>
    </message>
    <message>
        <source>heaven bead to the bar</source>
        <translation>خرزة السماء إلى العارضة</translation>
    </message>
    <message>
        <source>Keep going: %1.</source>
        <translation>تابع: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>First the %1.</source>
        <translation>أولًا ⁦%1⁩.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>العدد ⁦%1⁩ هو ⁦%2⁩.</translation>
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
        <translation>الجبر</translation>
    </message>
    <message>
        <source>“If it is not right, do not do it; if it is not true, do not say it.”</source>
        <translation>«إن لم يكن صوابًا فلا تفعله، وإن لم يكن صدقًا فلا تقله.»</translation>
    </message>
    <message>
        <source>Marcus Aurelius</source>
        <translation>ماركوس أوريليوس</translation>
    </message>
    <message>
        <source>Click to continue</source>
        <translation>انقر للمتابعة</translation>
    </message>
    <message>
        <source>Tap to continue</source>
        <translation>المس للمتابعة</translation>
    </message>
    <message>
        <source>Created By Teacher Evan (Ewaldt Botha)</source>
        <translation>من ابتكار Teacher Evan (Ewaldt Botha)</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Who did the work</source>
        <translation>من أدى العمل</translation>
    </message>
    <message>
        <source>Tap a heading to sort by it and see what it means. Tap a name or a figure to open it.</source>
        <translation>المس عنوانًا للترتيب به ومعرفة معناه. المس اسمًا أو رقمًا لفتحه.</translation>
    </message>
</context>
<context>
    <name>WorkPanel</name>
    <message>
        <source>%1%</source>
        <translation>‏⁦%1⁩٪</translation>
    </message>
    <message>
        <source>X is found!</source>
        <translation>وجدنا X!</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>دورك</translation>
    </message>
</context>
<context>
    <name>WorkshopKeys</name>
    <message>
        <source>White</source>
        <translation>أبيض</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>الأحمر</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>الأزرق</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>اللون: ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>WorkshopScreen</name>
    <message>
        <source>Laser</source>
        <translation>ليزر</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>بلورة</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>حاجز</translation>
    </message>
    <message>
        <source>Bolted mirror</source>
        <translation>مرآة مثبتة</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>مقسِّم</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>مرشح</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>ممحاة</translation>
    </message>
    <message>
        <source>Tap a square on the edge.</source>
        <translation>المس مربعًا على الحافة.</translation>
    </message>
    <message>
        <source>Tap a piece to take it away.</source>
        <translation>المس قطعة لتزيلها.</translation>
    </message>
    <message>
        <source>Tap a square. Tap again to turn it.</source>
        <translation>المس مربعًا. المس مجددًا لتديره.</translation>
    </message>
    <message>
        <source>Tap a square. Drag to move a piece.</source>
        <translation>المس مربعًا. اسحب لتنقل قطعة.</translation>
    </message>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>هذا اللغز محفوظ للصف.</translation>
    </message>
</context>
<context>
    <name>WorldScreen</name>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
</context>
<context>
    <name>WorldsScreen</name>
    <message>
        <source>Worlds</source>
        <translation>العوالم</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>طرق اللعب</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>بلا نهاية بالأعداد</translation>
    </message>
    <message>
        <source>Workshop with numbers</source>
        <translation>المشغل بالأعداد</translation>
    </message>
</context>
<context>
    <name>Written</name>
    <message>
        <source>Add %1 here: %2.</source>
        <translation>أضف ⁦%1⁩ هنا: ⁦%2⁩.</translation>
    </message>
    <message>
        <source>Take %1 here: %2.</source>
        <translation>اطرح ⁦%1⁩ هنا: ⁦%2⁩.</translation>
    </message>
    <message>
        <source>The answer&apos;s rods show %1.</source>
        <translation>أعمدة الجواب تُظهر ⁦%1⁩.</translation>
    </message>
    <message numerus="yes">
        <source>Count %n place(s) from the right for the point: %1.</source>
        <translation>
            <numerusform>عُدّ ⁦%n⁩ منزلة من اليمين للفاصلة: ⁦%1⁩.</numerusform>
            <numerusform>عُدّ منزلة واحدة من اليمين للفاصلة: ⁦%1⁩.</numerusform>
            <numerusform>عُدّ منزلتين من اليمين للفاصلة: ⁦%1⁩.</numerusform>
            <numerusform>عُدّ ⁦%n⁩ منازل من اليمين للفاصلة: ⁦%1⁩.</numerusform>
            <numerusform>عُدّ ⁦%n⁩ منزلة من اليمين للفاصلة: ⁦%1⁩.</numerusform>
            <numerusform>عُدّ ⁦%n⁩ منزلة من اليمين للفاصلة: ⁦%1⁩.</numerusform>
        </translation>
    </message>
    <message>
        <source>To three places, that is %1.</source>
        <translation>وبالتقريب إلى ثلاث منازل: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Every digit has been multiplied, and the beads show %1.</source>
        <translation>ضُربت كل الأرقام، والخرز يُظهر ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Nothing is left to divide, so the answer is %1.</source>
        <translation>لم يبق شيء للقسمة، فالجواب ⁦%1⁩.</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 is left over.</source>
        <translation>الجواب ⁦%1⁩، والباقي ⁦%2⁩.</translation>
    </message>
    <message>
        <source>The beads show the total, %1.</source>
        <translation>الخرز يُظهر المجموع، ⁦%1⁩.</translation>
    </message>
    <message>
        <source>The beads are %1 short of the %2 that we borrowed, so the total is %3.</source>
        <translation>ينقص الخرز ⁦%1⁩ عن ⁦%2⁩ التي استلفناها، فالمجموع ⁦%3⁩.</translation>
    </message>
    <message>
        <source>Set the first number, %1.</source>
        <translation>ضع العدد الأول، ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>اطرح ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>أضف ⁦%1⁩.</translation>
    </message>
    <message>
        <source>The next number is too big to take, so borrow %1.</source>
        <translation>العدد التالي أكبر من أن يُطرح، فاستلف ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Give back the %1 that we borrowed.</source>
        <translation>أعد ⁦%1⁩ التي استلفناها.</translation>
    </message>
    <message>
        <source>The %1 has been multiplied, so clear it.</source>
        <translation>انتهى ضرب ⁦%1⁩، فامسحه.</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left, so lower the %3 to %4.</source>
        <translation>‏⁦%1⁩ أكبر من ⁦%2⁩ المتبقية، فأنقص ⁦%3⁩ إلى ⁦%4⁩.</translation>
    </message>
    <message>
        <source>We took %1 once too often, so put it back.</source>
        <translation>طرحنا ⁦%1⁩ مرة زائدة، فأعدها.</translation>
    </message>
    <message>
        <source>Set %1. The answer will grow on its left.</source>
        <translation>ضع ⁦%1⁩. سيتكوّن الجواب على يساره.</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on the left, and keep %n rod(s) free for the answer.</source>
        <translation>
            <numerusform>ضع ⁦%1⁩ على اليسار، واترك ⁦%n⁩ عمود للجواب.</numerusform>
            <numerusform>ضع ⁦%1⁩ على اليسار، واترك عمودًا واحدًا للجواب.</numerusform>
            <numerusform>ضع ⁦%1⁩ على اليسار، واترك عمودين للجواب.</numerusform>
            <numerusform>ضع ⁦%1⁩ على اليسار، واترك ⁦%n⁩ أعمدة للجواب.</numerusform>
            <numerusform>ضع ⁦%1⁩ على اليسار، واترك ⁦%n⁩ عمودًا للجواب.</numerusform>
            <numerusform>ضع ⁦%1⁩ على اليسار، واترك ⁦%n⁩ عمود للجواب.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work it as %1, with no points.</source>
        <translation>احسبها بلا فواصل: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Each added zero gives one more decimal place.</source>
        <translation>كل صفر مضاف يعطي منزلة عشرية أخرى.</translation>
    </message>
    <message>
        <source>Work from the right: first the %1.</source>
        <translation>ابدأ من اليمين: أولًا ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Next comes the %1.</source>
        <translation>ثم يأتي ⁦%1⁩.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sum as a sentence</comment>
        <translation>‏⁦%1⁩.</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>‏⁦%1⁩، إذن ⁦%2⁩.</translation>
    </message>
    <message>
        <source>How many times does %2 fit into %1? %3.</source>
        <translation>كم مرة يوجد ⁦%2⁩ في ⁦%1⁩؟ ⁦%3⁩.</translation>
    </message>
    <message>
        <source>Guess from the first digits, %1 ÷ %2, and try %3.</source>
        <translation>خمّن من الأرقام الأولى، ⁦%1 ÷ %2⁩، وجرّب ⁦%3⁩.</translation>
    </message>
    <message>
        <source>Set it two rods left of the %1.</source>
        <translation>ضعه على بعد عمودين يسار ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Set it just left of the %1.</source>
        <translation>ضعه يسار ⁦%1⁩ مباشرة.</translation>
    </message>
</context>
<context>
    <name>WrittenPad</name>
    <message>
        <source>Answer</source>
        <translation>الإجابة</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>ناقص</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>الفاصلة العشرية</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>الباقي</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>امسح</translation>
    </message>
    <message>
        <source>Next part of the paper</source>
        <translation>الجزء التالي من الامتحان</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>السؤال السابق</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>تسليم</translation>
    </message>
</context>
<context>
    <name>numberyard::GridArea</name>
    <message>
        <source>Row %1</source>
        <translation>الصف ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>numberyard::Scanner</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>numberyard::School</name>
    <message>
        <source>Begin a new year</source>
        <translation>بدء سنة جديدة</translation>
    </message>
    <message>
        <source>Set an assignment</source>
        <translation>التكليف بواجب</translation>
    </message>
    <message>
        <source>Change an assignment</source>
        <translation>تعديل واجب</translation>
    </message>
    <message>
        <source>Remove an assignment</source>
        <translation>إزالة واجب</translation>
    </message>
    <message>
        <source>Add the group %1</source>
        <translation>إضافة المجموعة ⁨%1⁩</translation>
    </message>
    <message>
        <source>Rename the group %1</source>
        <translation>تغيير اسم المجموعة ⁨%1⁩</translation>
    </message>
    <message>
        <source>Remove the group %1</source>
        <translation>إزالة المجموعة ⁨%1⁩</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>إدخال ⁨%1⁩ في ⁨%2⁩</translation>
    </message>
    <message>
        <source>Take %1 out of %2</source>
        <translation>إخراج ⁨%1⁩ من ⁨%2⁩</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>إضافة ⁨%1⁩</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>استيراد قائمة</translation>
    </message>
    <message>
        <source>Merge records</source>
        <translation>دمج السجلات</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>تغيير اسم ⁨%1⁩</translation>
    </message>
    <message>
        <source>Change the games of %1</source>
        <translation>تغيير ألعاب ⁨%1⁩</translation>
    </message>
    <message>
        <source>Change the pace of %1</source>
        <translation>تغيير وتيرة ⁨%1⁩</translation>
    </message>
    <message>
        <source>Change the lesson of %1</source>
        <translation>تغيير درس ⁨%1⁩</translation>
    </message>
    <message>
        <source>Give %1 passwords</source>
        <translation>تشغيل كلمات مرور ⁨%1⁩</translation>
    </message>
    <message>
        <source>Take passwords from %1</source>
        <translation>إيقاف كلمات مرور ⁨%1⁩</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>نقل ⁨%1⁩</translation>
    </message>
    <message>
        <source>Make %1 a leaver</source>
        <translation>تسجيل مغادرة ⁨%1⁩</translation>
    </message>
    <message>
        <source>Change the picture of %1</source>
        <translation>تغيير صورة ⁨%1⁩</translation>
    </message>
    <message>
        <source>Change the password of %1</source>
        <translation>تغيير كلمة مرور ⁨%1⁩</translation>
    </message>
    <message>
        <source>Make homework cards</source>
        <translation>إنشاء بطاقات الواجب</translation>
    </message>
    <message>
        <source>Withdraw the card of %1</source>
        <translation>سحب بطاقة ⁨%1⁩</translation>
    </message>
    <message>
        <source>Change the supports of %1</source>
        <translation>تغيير دعم ⁨%1⁩</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>إبقاء ⁨%1⁩</translation>
    </message>
    <message>
        <source>Change who played a round</source>
        <translation>تغيير من لعب جولة</translation>
    </message>
    <message>
        <source>Join pupils&apos; records</source>
        <translation>جمع سجلات تلاميذ</translation>
    </message>
    <message>
        <source>Keep pupils apart</source>
        <translation>إبقاء التلاميذ منفصلين</translation>
    </message>
    <message>
        <source>Separate the records of %1</source>
        <translation>فصل سجلات ⁨%1⁩</translation>
    </message>
</context>
</TS>
