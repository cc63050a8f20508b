<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk" sourcelanguage="en">
<context>
    <name>Abacus</name>
    <message>
        <source>Soroban</source>
        <translation>Соробан</translation>
    </message>
    <message>
        <source>Soroban showing %1</source>
        <translation>Соробан показує %1</translation>
    </message>
</context>
<context>
    <name>AbacusArea</name>
    <message>
        <source>Top bead</source>
        <translation>Верхня кісточка</translation>
    </message>
    <message>
        <source>Bead %1</source>
        <translation>Кісточка %1</translation>
    </message>
</context>
<context>
    <name>AboutSheet</name>
    <message>
        <source>Free to copy and share, under the MIT licence. It uses the network only for a room.</source>
        <translation>Можна вільно копіювати й поширювати за ліцензією MIT. Мережа потрібна лише для кімнати.</translation>
    </message>
    <message>
        <source>Free to copy and share. This web app is under the GNU GPL 3, and its source under the MIT licence.</source>
        <translation>Можна вільно копіювати й поширювати. Цей вебзастосунок має ліцензію GNU GPL 3, а його вихідний код — ліцензію MIT.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Створено з Qt %1 за ліцензією GNU LGPL 3. Вихідний код Qt є на download.qt.io.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU GPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Створено з Qt %1 за ліцензією GNU GPL 3. Вихідний код Qt є на download.qt.io.</translation>
    </message>
    <message>
        <source>Fonts: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</source>
        <translation>Шрифти: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>Aims</name>
    <message>
        <source>First</source>
        <translation>1 місце</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2 місце</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Фініш</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Відстань %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 правильно</translation>
    </message>
    <message>
        <source>Let&apos;s find your station!</source>
        <translation>Знайдімо твою станцію!</translation>
    </message>
    <message>
        <source>Get %1 of %2 right</source>
        <translation>Розв’яжи правильно %1 з %2</translation>
    </message>
    <message>
        <source>Beat %1!</source>
        <translation>Суперник — %1. Обжени!</translation>
    </message>
</context>
<context>
    <name>Algebra</name>
    <message>
        <source>Only one side has changed. Do the same to both.</source>
        <translation>Змінилася лише одна частина. Зроби те саме з обома.</translation>
    </message>
    <message>
        <source>One term was missed. Multiply or divide every term.</source>
        <translation>Один доданок пропущено. Помнож або поділи кожен доданок.</translation>
    </message>
    <message>
        <source>That does not undo it. Use the opposite: − undoes +, and ÷ undoes ×.</source>
        <translation>Так дію не скасувати. Потрібна обернена: − скасовує +, а ÷ скасовує ×.</translation>
    </message>
    <message>
        <source>Part of the bracket was missed. What is outside works on every term in it.</source>
        <translation>Щось у дужках пропущено. Те, що за дужками, діє на кожен доданок у них.</translation>
    </message>
    <message>
        <source>A term with X and a plain number cannot be joined. Keep them apart.</source>
        <translation>Доданок з X і звичайне число не можна звести. Залиш їх окремо.</translation>
    </message>
    <message>
        <source>Look at the signs. Each belongs to the term after it.</source>
        <translation>Поглянь на знаки. Кожен належить доданку після нього.</translation>
    </message>
    <message>
        <source>The move is right, but one number is not. Work it out again.</source>
        <translation>Хід правильний, а одне число — ні. Обчисли ще раз.</translation>
    </message>
    <message>
        <source>Good step! That was more than one move at once.</source>
        <translation>Гарний крок! Це одразу кілька ходів.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Спрости</translation>
    </message>
    <message>
        <source>Good step: %1.</source>
        <translation>Гарний крок: %1.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Розв’язано!</translation>
    </message>
    <message>
        <source>Now write that number as simply as it goes.</source>
        <translation>Тепер запиши це число якнайпростіше.</translation>
    </message>
    <message>
        <source>That is true, but no nearer. Try to get X on its own.</source>
        <translation>Це правда, але відповідь не ближче. Спробуй залишити X окремо.</translation>
    </message>
    <message>
        <source>That line no longer says what X is. Keep an X in it.</source>
        <translation>Цей рядок уже нічого не каже про X. Залиш у ньому X.</translation>
    </message>
    <message>
        <source>The sides no longer balance. Did you do the same to both?</source>
        <translation>Частини вже не рівні. Чи з обома зроблено те саме?</translation>
    </message>
    <message>
        <source>Multiply out the brackets</source>
        <translation>Розкрий дужки</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Помнож обидві частини на %1</translation>
    </message>
    <message>
        <source>Multiply both sides by %1, and multiply out the brackets</source>
        <translation>Помнож обидві частини на %1 і розкрий дужки</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>Зведи подібні доданки</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Додай %1 до обох частин</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>Відніми %1 від обох частин</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Поділи обидві частини на %1</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Перестав частини</translation>
    </message>
    <message>
        <source>Type an equation, such as 2x + 3 = 11.</source>
        <translation>Введи рівняння, наприклад 2x + 3 = 11.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>Задовго. Найбільше — %n символ.</numerusform>
            <numerusform>Задовго. Найбільше — %n символи.</numerusform>
            <numerusform>Задовго. Найбільше — %n символів.</numerusform>
        </translation>
    </message>
    <message>
        <source>The brackets go too deep. The most is %1 inside one another.</source>
        <translation>Забагато дужок одна в одній. Можна не більше ніж %1.</translation>
    </message>
    <message>
        <source>“%1” does not belong in an equation.</source>
        <translation>«%1» не може бути в рівнянні.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» — не число.</translation>
    </message>
    <message>
        <source>A raised dot can be read two ways. Write 3.5 for a decimal, or 3 × 5 for a product.</source>
        <translation>Крапку посередині можна зрозуміти двояко. Пиши 3,5 для десяткового дробу або 3 × 5 для добутку.</translation>
    </message>
    <message>
        <source>Put brackets round what comes after ÷, or round the division.</source>
        <translation>Візьми в дужки те, що стоїть після знака ділення, або саме ділення.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Leave it out if it is a label, or else write the signs and brackets that you mean.</source>
        <translation>«%1» можна зрозуміти двояко. Якщо це номер, прибери його, а якщо ні — допиши потрібні знаки й дужки.</translation>
    </message>
    <message>
        <source>Write a recurring decimal as a fraction, such as 2/3.</source>
        <translation>Запиши періодичний дріб як звичайний, наприклад 2/3.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.</source>
        <translation>«%1» можна зрозуміти двояко. Пиши %2 для цілого числа або %3 для десяткового дробу.</translation>
    </message>
    <message>
        <source>An equation needs an = sign.</source>
        <translation>У рівнянні має бути знак =.</translation>
    </message>
    <message>
        <source>There is more than one = sign.</source>
        <translation>Тут більше ніж один знак =.</translation>
    </message>
    <message>
        <source>That is an inequality. Only equations, with =, can be solved here.</source>
        <translation>Це нерівність. Тут розв’язують лише рівняння, зі знаком =.</translation>
    </message>
    <message>
        <source>One side of the = sign is empty.</source>
        <translation>З одного боку від знака = порожньо.</translation>
    </message>
    <message>
        <source>A number or the unknown is missing next to “%1”.</source>
        <translation>Біля «%1» бракує числа або невідомого.</translation>
    </message>
    <message>
        <source>A sign is missing before “%1”.</source>
        <translation>Перед «%1» бракує знака.</translation>
    </message>
    <message>
        <source>The bracket “%1” has no partner.</source>
        <translation>Дужка «%1» не має пари.</translation>
    </message>
    <message>
        <source>There is no unknown to find. Use a letter, such as x.</source>
        <translation>Немає невідомого. Додай букву, наприклад x.</translation>
    </message>
    <message>
        <source>There are two unknowns, %1 and %2. Use only one, and no words.</source>
        <translation>Тут два невідомі: %1 і %2. Залиш одне й не пиши слів.</translation>
    </message>
    <message>
        <source>That is not linear: the unknown is multiplied by itself, divided into something, or in a power.</source>
        <translation>Це не лінійне рівняння: невідоме помножене саме на себе, стоїть у дільнику або в степені.</translation>
    </message>
    <message>
        <source>Roots are not allowed, and a power must be a whole number from 1 to %1.</source>
        <translation>Коренів не можна, а показник степеня має бути цілим числом від 1 до %1.</translation>
    </message>
    <message>
        <source>That divides by zero.</source>
        <translation>Тут є ділення на нуль.</translation>
    </message>
    <message>
        <source>The numbers are too large. None may need more than nine digits, in the working either.</source>
        <translation>Числа завеликі. У кожному має бути не більше дев’яти цифр, і в розв’язанні теж.</translation>
    </message>
    <message>
        <source>That has no solution: no value makes the two sides equal.</source>
        <translation>Розв’язків немає: за жодного значення частини не рівні.</translation>
    </message>
    <message>
        <source>That is true for every value, so there is nothing to find.</source>
        <translation>Це правильно за будь-якого значення, тож шукати нічого.</translation>
    </message>
    <message>
        <source>Simplify each term, but do not add yet</source>
        <translation>Спрости кожен доданок, але ще не додавай</translation>
    </message>
</context>
<context>
    <name>AlgebraGame</name>
    <message>
        <source>Worms</source>
        <translation>Черв’яки</translation>
    </message>
</context>
<context>
    <name>AlgebraLesson</name>
    <message>
        <source>Own equations</source>
        <translation>Свої рівняння</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Рівняння</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Режим гри</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Запиши</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Обери хід</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Швидкість дощу</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Звично</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Повільно</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Дуже повільно</translation>
    </message>
    <message>
        <source>There are none yet. Type them in MathMaster, under Own equations.</source>
        <translation>Їх ще немає. Введіть їх у MathMaster, у розділі «Свої рівняння».</translation>
    </message>
    <message>
        <source>Show me: algebra</source>
        <translation>Покажи: алгебра</translation>
    </message>
</context>
<context>
    <name>AnswerPad</name>
    <message>
        <source>Answers</source>
        <translation>Відповіді</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Відповідь</translation>
    </message>
    <message>
        <source>Show the numbers again</source>
        <translation>Показати числа ще раз</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стерти</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Перевір</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Далі</translation>
    </message>
</context>
<context>
    <name>Anzan</name>
    <message>
        <source>Arrows fade</source>
        <translation>Стрілки зникають</translation>
    </message>
    <message>
        <source>Beads fade</source>
        <translation>Кісточки зникають</translation>
    </message>
    <message>
        <source>The frame fades</source>
        <translation>Рамка зникає</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>Подумки</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>На слух</translation>
    </message>
</context>
<context>
    <name>Arrow</name>
    <message>
        <source>Move down</source>
        <translation>Посунь униз</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Посунь угору</translation>
    </message>
</context>
<context>
    <name>AskingSheet</name>
    <message>
        <source>Predict, then see</source>
        <translation>Передбач і перевір</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>Чудовий прогноз!</translation>
    </message>
    <message>
        <source>Not quite. Count with me.</source>
        <translation>Не зовсім. Порахуй зі мною.</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>У тебе: %1</translation>
    </message>
    <message>
        <source>You can tell what it is:</source>
        <translation>Можна точно сказати, що це:</translation>
    </message>
    <message>
        <source>There are %1 equally likely cases:</source>
        <translation>Рівноможливих випадків — %1:</translation>
    </message>
    <message>
        <source>It could be any one of these %1:</source>
        <translation>Це може бути будь-хто з цих %1:</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>Що далі?</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Подумати ще</translation>
    </message>
    <message>
        <source>Attack!</source>
        <translation>В атаку!</translation>
    </message>
</context>
<context>
    <name>AssignmentGauge</name>
    <message>
        <source>You have done it!</source>
        <translation>Тобі вдалося!</translation>
    </message>
</context>
<context>
    <name>AssignmentRow</name>
    <message>
        <source>Today</source>
        <translation>Сьогодні</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>Done!</source>
        <translation>Виконано!</translation>
    </message>
    <message>
        <source>%1 of %2 min</source>
        <translation>%1 з %2 хв</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 з %2</translation>
    </message>
</context>
<context>
    <name>Balance</name>
    <message>
        <source>The sides balance</source>
        <translation>Частини рівні</translation>
    </message>
    <message>
        <source>The sides do not balance</source>
        <translation>Частини не рівні</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Рядок %1, стовпець %2</translation>
    </message>
</context>
<context>
    <name>BoardArea</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
</context>
<context>
    <name>BoutResults</name>
    <message>
        <source>%1 wins!</source>
        <translation>Перемагає %1!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Твоя перемога!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>Чемпіонський титул твій!</translation>
    </message>
    <message>
        <source>Keep 4 fighters for three stars.</source>
        <translation>Збережи 4 бійців, щоб мати три зірки.</translation>
    </message>
    <message>
        <source>A chart comes close to a habit, but is seldom exact.</source>
        <translation>Таблиця підказує звичку, але рідко буває точною.</translation>
    </message>
    <message>
        <source>Try again! See what I pick most, and what I hardly ever pick. Which weapon does best against those?</source>
        <translation>Спробуй ще! Подивися, що я обираю найчастіше, а що — майже ніколи. Яка зброя найкраща проти цього?</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Назад до меню</translation>
    </message>
    <message>
        <source>Look at the chart</source>
        <translation>Подивитися таблицю</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Новий суперник</translation>
    </message>
</context>
<context>
    <name>BoutScreen</name>
    <message>
        <source>Pick a weapon.</source>
        <translation>Обери зброю.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Підсумки</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Грамота</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>After a tie you win half the time. What is your chance of winning the whole duel?</source>
        <translation>Після нічиєї ти виграєш у половині випадків. Яка ймовірність виграти весь двобій?</translation>
    </message>
    <message>
        <source>How likely are you to win this throw?</source>
        <translation>Наскільки ймовірно, що ти виграєш цей раунд?</translation>
    </message>
    <message>
        <source>How likely is a tie?</source>
        <translation>Наскільки ймовірна нічия?</translation>
    </message>
    <message>
        <source>How likely are you to lose this throw?</source>
        <translation>Наскільки ймовірно, що ти програєш цей раунд?</translation>
    </message>
    <message>
        <source>How likely are you to win or tie?</source>
        <translation>Наскільки ймовірна перемога або нічия?</translation>
    </message>
    <message>
        <source>What is the chance that you win this throw?</source>
        <translation>Яка ймовірність, що ти виграєш цей раунд?</translation>
    </message>
    <message>
        <source>What is the chance of a tie?</source>
        <translation>Яка ймовірність нічиєї?</translation>
    </message>
    <message>
        <source>What is the chance that you lose this throw?</source>
        <translation>Яка ймовірність, що ти програєш цей раунд?</translation>
    </message>
    <message>
        <source>What is the chance that you win or tie?</source>
        <translation>Яка ймовірність перемоги або нічиєї?</translation>
    </message>
    <message>
        <source>Good odds, and it won.</source>
        <translation>Добрі шанси — і перемога.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Неможливо</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Навряд чи</translation>
    </message>
    <message>
        <source>Even chance</source>
        <translation>50 на 50</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Імовірно</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Напевно</translation>
    </message>
    <message>
        <source>Suppose you have forgotten what it holds. %1</source>
        <translation>Уяви, що ти не пам’ятаєш його зброї. %1</translation>
    </message>
    <message>
        <source>Multiply along each way to a win, and add: %1</source>
        <translation>Перемнож уздовж кожного шляху до перемоги й додай: %1</translation>
    </message>
    <message>
        <source>It happens in %1 of the %2 equally likely cases: %3</source>
        <translation>Це стається в %1 з %2 рівноможливих випадків: %3</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It cannot happen.</source>
        <translation>Сприятливі випадки: %1 з %2. Цього не може статися.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is less than half.</source>
        <translation>Сприятливі випадки: %1 з %2. Це менше за половину.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is exactly half.</source>
        <translation>Сприятливі випадки: %1 з %2. Це рівно половина.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is more than half.</source>
        <translation>Сприятливі випадки: %1 з %2. Це більше за половину.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It is sure to happen.</source>
        <translation>Сприятливі випадки: %1 з %2. Це станеться напевно.</translation>
    </message>
    <message>
        <source>Move %1: you attacked</source>
        <translation>Хід %1: твоя атака</translation>
    </message>
    <message>
        <source>Move %1: Blue attacked</source>
        <translation>Хід %1: атака Синього</translation>
    </message>
    <message>
        <source>You won it.</source>
        <translation>Це твоя перемога.</translation>
    </message>
    <message>
        <source>You lost it.</source>
        <translation>Це твоя поразка.</translation>
    </message>
    <message>
        <source>Good judgement, and it won.</source>
        <translation>Добрий розрахунок — і перемога.</translation>
    </message>
    <message>
        <source>It lost: bad luck, or forgotten?</source>
        <translation>Поразка: не пощастило чи забулося?</translation>
    </message>
    <message>
        <source>Good judgement, but bad luck.</source>
        <translation>Добрий розрахунок, але не пощастило.</translation>
    </message>
    <message>
        <source>It won: lucky, or well remembered?</source>
        <translation>Перемога: удача чи добра пам’ять?</translation>
    </message>
    <message>
        <source>A risk, but you were lucky.</source>
        <translation>Ризик, але тобі пощастило.</translation>
    </message>
    <message>
        <source>A risk, and it lost.</source>
        <translation>Ризик — і поразка.</translation>
    </message>
    <message>
        <source>An even chance, and it won.</source>
        <translation>Рівні шанси — і перемога.</translation>
    </message>
    <message>
        <source>An even chance, and it lost.</source>
        <translation>Рівні шанси — і поразка.</translation>
    </message>
    <message>
        <source>The decoy blocked the blow.</source>
        <translation>Приманка відбила удар.</translation>
    </message>
    <message>
        <source>It began as a tie.</source>
        <translation>Спершу була нічия.</translation>
    </message>
    <message>
        <source>Your chance was %1.</source>
        <translation>Твій шанс був %1.</translation>
    </message>
    <message>
        <source>Another attack had %1.</source>
        <translation>Інша атака мала шанс %1.</translation>
    </message>
</context>
<context>
    <name>ChapterScreen</name>
    <message>
        <source>Chapters</source>
        <translation>Розділи</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Режими гри</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>I think of a number, X, and add %1. I get %2.</source>
        <translation>Задумали число X, додали до нього %1 і отримали %2.</translation>
    </message>
    <message>
        <source>There are %1 tins, with X pencils in each. That is %2 pencils in all.</source>
        <translation>У кожній із %1 коробок по X олівців. Усього олівців — %2.</translation>
    </message>
    <message>
        <source>I think of a number, X. I multiply it by %1, take away %2, and get %3.</source>
        <translation>Задумали число X. Його помножили на %1, відняли %2 і отримали %3.</translation>
    </message>
    <message>
        <source>A boat costs %1 coins for each hour, and %2 more for the oars. X hours cost %3 coins.</source>
        <translation>Година на човні коштує %1 грн, і ще %2 грн беруть за весла. X годин коштують %3 грн.</translation>
    </message>
    <message>
        <source>X cherries are shared equally among %1 children. One of them picks %2 more, and now has %3.</source>
        <translation>X вишень поділили порівну між %1 дітьми. Одна дитина зірвала ще %2, і тепер у неї %3.</translation>
    </message>
    <message>
        <source>Each of %1 bags holds X apples and %2 pears. That is %3 pieces of fruit in all.</source>
        <translation>У кожному з %1 пакетів X яблук, а груш — %2. Усього фруктів — %3.</translation>
    </message>
    <message>
        <source>One plant grows %1 cm a week from a height of %2 cm. Another grows %3 cm a week from %4 cm. After X weeks they are equally tall.</source>
        <translation>Одна рослина росте на %1 см за тиждень і має висоту %2 см. Друга росте на %3 см за тиждень і має %4 см. Через X тижнів вони зрівняються.</translation>
    </message>
    <message>
        <source>A tank holds %1 litres, and loses %2 litres a minute. After X minutes, %3 litres are left.</source>
        <translation>У баку %1 л води, і щохвилини витікає %2 л. Через X хвилин залишиться %3 л.</translation>
    </message>
    <message>
        <source>A boy is X years old, and his sister is %1 years older. Their ages add up to %2.</source>
        <translation>Хлопцеві X років, а сестра старша на %1 р. Сума їхніх років — %2.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Один крок</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Два кроки</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Подібні доданки</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Дужки</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Обидві частини</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Від’ємні числа</translation>
    </message>
    <message>
        <source>Fractions and decimals</source>
        <translation>Звичайні й десяткові дроби</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Задачі</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Нерівності</translation>
    </message>
    <message>
        <source>None or endless</source>
        <translation>Жодного або безліч</translation>
    </message>
    <message>
        <source>Formulae</source>
        <translation>Формули</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Системи рівнянь</translation>
    </message>
    <message>
        <source>The worm&apos;s mistake</source>
        <translation>Помилка черв’яка</translation>
    </message>
    <message>
        <source>You found a shortcut!</source>
        <translation>Тобі вдалося знайти коротший шлях!</translation>
    </message>
    <message>
        <source>Not a move was wasted.</source>
        <translation>Жодного зайвого ходу.</translation>
    </message>
    <message>
        <source>You did it without Help.</source>
        <translation>Тобі вдалося без допомоги.</translation>
    </message>
    <message>
        <source>You made no slips.</source>
        <translation>У тебе жодної помилки.</translation>
    </message>
    <message>
        <source>You kept going to the end.</source>
        <translation>Тобі вистачило сил дійти до кінця.</translation>
    </message>
    <message>
        <source>For stars, take time to read it first.</source>
        <translation>Щоб мати зірки, спершу уважно прочитай умову.</translation>
    </message>
    <message>
        <source>For more stars, decide first, and catch only what you need.</source>
        <translation>Щоб мати більше зірок, спершу подумай і лови лише потрібне.</translation>
    </message>
    <message>
        <source>For more stars, make fewer slips. You made %1.</source>
        <translation>Щоб мати більше зірок, менше помиляйся. Помилок: %1.</translation>
    </message>
    <message>
        <source>For more stars, try the next one without Help.</source>
        <translation>Щоб мати більше зірок, спробуй наступну без допомоги.</translation>
    </message>
    <message>
        <source>For more stars, use fewer moves: you took %1, and %2 will do.</source>
        <translation>Щоб мати більше зірок, роби менше ходів: у тебе %1, а можна за %2.</translation>
    </message>
    <message>
        <source>No working was shown. Show it for a third star.</source>
        <translation>Розв’язання не записано. Запиши його, щоб мати третю зірку.</translation>
    </message>
    <message>
        <source>What is X?</source>
        <translation>Чому дорівнює X?</translation>
    </message>
    <message>
        <source>Make X the subject: get it on its own.</source>
        <translation>Вирази X із формули: залиш його окремо.</translation>
    </message>
    <message>
        <source>Write each story as an equation, and solve it.</source>
        <translation>Склади рівняння до кожної задачі й розв’яжи його.</translation>
    </message>
    <message>
        <source>Which numbers can X be? Get it on its own.</source>
        <translation>Яким може бути X? Залиш його окремо.</translation>
    </message>
    <message>
        <source>Is there one solution, none, or does every number work?</source>
        <translation>Розв’язок один, жодного чи підходить будь-яке число?</translation>
    </message>
    <message>
        <source>Rearrange each formula.</source>
        <translation>Перетвори кожну формулу.</translation>
    </message>
    <message>
        <source>Find the X and y that fit both equations.</source>
        <translation>Знайди X і y, які підходять до обох рівнянь.</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake, and put it right.</source>
        <translation>Знайди помилку черв’яка й виправ її.</translation>
    </message>
    <message>
        <source>Get X on its own, and keep the balance level.</source>
        <translation>Залиш X окремо й тримай терези в рівновазі.</translation>
    </message>
</context>
<context>
    <name>ChatterToggle</name>
    <message>
        <source>Robots talk</source>
        <translation>Роботи говорять</translation>
    </message>
</context>
<context>
    <name>CheckMenu</name>
    <message>
        <source>Tables check</source>
        <translation>Тест на множення</translation>
    </message>
    <message>
        <source>25 questions, with 6 seconds for each. Your score comes at the end.</source>
        <translation>25 запитань, по 6 секунд на кожне. Результат буде наприкінці.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Кольори</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Опції</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>Великий шрифт</translation>
    </message>
    <message>
        <source>Next key between questions</source>
        <translation>Кнопка «Далі» між запитаннями</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Цифрові кнопки</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Озвучення</translation>
    </message>
    <message>
        <source>Sound before time is up</source>
        <translation>Звук перед кінцем часу</translation>
    </message>
    <message>
        <source>An adult types</source>
        <translation>Вводить дорослий</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
</context>
<context>
    <name>CheckResults</name>
    <message>
        <source>%1 out of 25</source>
        <translation>%1 з 25</translation>
    </message>
    <message>
        <source>Your scores so far</source>
        <translation>Твої результати</translation>
    </message>
    <message>
        <source>To practise</source>
        <translation>Повторити</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Назад до меню</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ще раз</translation>
    </message>
</context>
<context>
    <name>CheckScreen</name>
    <message>
        <source>Practice %1 of %2</source>
        <translation>Розминка %1 з %2</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Запитання %1 з %2</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>Залишилося секунд: %1</translation>
    </message>
    <message>
        <source>First come three practice questions.</source>
        <translation>Спершу три запитання для розминки.</translation>
    </message>
    <message>
        <source>Now the check begins. It has 25 questions.</source>
        <translation>Тепер починається тест. У ньому 25 запитань.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стерти</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Ввести</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Відповіді</translation>
    </message>
</context>
<context>
    <name>ChoiceKeys</name>
    <message>
        <source>Your choices</source>
        <translation>Твої рішення</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>First to 20 wins</source>
        <translation>Хто перший до 20</translation>
    </message>
    <message>
        <source>Go round and round</source>
        <translation>Коло за колом</translation>
    </message>
    <message>
        <source>One minute by train</source>
        <translation>Хвилина в потязі</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Цифри</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Фішки</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Кісточки</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Усе разом</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Лише я</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Команди</translation>
    </message>
    <message>
        <source>Class train</source>
        <translation>Потяг класу</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Увесь клас</translation>
    </message>
    <message>
        <source>One pupil races the robots.</source>
        <translation>Одна дитина змагається з роботами.</translation>
    </message>
    <message>
        <source>Two to four lanes. Whoever is home helps the others in.</source>
        <translation>Від двох до чотирьох доріжок. Хто на фініші, допомагає іншим.</translation>
    </message>
    <message>
        <source>Every right answer stokes one train. Beat the class&apos;s record!</source>
        <translation>Кожна правильна відповідь розганяє спільний потяг. Побийте рекорд класу!</translation>
    </message>
    <message>
        <source>One big question for everyone. Nothing is recorded.</source>
        <translation>Одне велике запитання для всіх. Нічого не записується.</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Чорне на білому</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translation>Жовте на чорному</translation>
    </message>
    <message>
        <source>Black on blue</source>
        <translation>Чорне на синьому</translation>
    </message>
    <message>
        <source>Black on peach</source>
        <translation>Чорне на персиковому</translation>
    </message>
    <message>
        <source>Blue on cream</source>
        <translation>Синє на кремовому</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>What stands before a bracket multiplies all that is in it.</source>
        <translation>Те, що стоїть перед дужками, множать на все, що в них.</translation>
    </message>
    <message>
        <source>Terms of the same kind can be joined.</source>
        <translation>Подібні доданки можна звести.</translation>
    </message>
    <message>
        <source>One letter is on its own, so what it equals can take its place.</source>
        <translation>Одна буква стоїть окремо, тож замість неї можна підставити те, чому вона дорівнює.</translation>
    </message>
    <message>
        <source>One letter must match in both equations.</source>
        <translation>При одній із букв в обох рівняннях має бути те саме число.</translation>
    </message>
    <message>
        <source>Multiplying undoes dividing.</source>
        <translation>Множення скасовує ділення.</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying.</source>
        <translation>Ділення скасовує множення.</translation>
    </message>
    <message>
        <source>%1 stands for the other equation, which can make one letter vanish.</source>
        <translation>%1 — це інше рівняння. З ним одна буква може зникнути.</translation>
    </message>
    <message>
        <source>X is on both sides, and must leave one of them.</source>
        <translation>X є в обох частинах, а з однієї його треба прибрати.</translation>
    </message>
    <message>
        <source>Adding undoes taking away.</source>
        <translation>Додавання скасовує віднімання.</translation>
    </message>
    <message>
        <source>Taking away undoes adding.</source>
        <translation>Віднімання скасовує додавання.</translation>
    </message>
    <message>
        <source>Now work on the other equation. Tap Other.</source>
        <translation>Тепер попрацюй з іншим рівнянням. Натисни «Інше».</translation>
    </message>
    <message>
        <source>Tap “%1”.</source>
        <translation>Натисни «%1».</translation>
    </message>
    <message>
        <source>%1: catch the ringed symbols, and tap Do it.</source>
        <translation>%1: злови обведені символи й натисни «Зроби».</translation>
    </message>
    <message>
        <source>The sign turns round only when you multiply or divide by a negative: 2 &lt; 3, but −2 &gt; −3.</source>
        <translation>Знак змінюється на протилежний, лише коли множиш або ділиш на від’ємне число: 2 &lt; 3, але −2 &gt; −3.</translation>
    </message>
    <message>
        <source>With X gone, no number can change this line. If it is true, every number works. If it is false, none does.</source>
        <translation>X зник, тож жодне число не змінить цей рядок. Якщо він правильний, підходить будь-яке число. Якщо ні — жодне.</translation>
    </message>
    <message>
        <source>X hours cost 3X, and the oars add 2.</source>
        <translation>X годин коштують 3X, а весла — ще 2.</translation>
    </message>
    <message>
        <source>The story says %1. Catch the ringed symbols, and tap Check.</source>
        <translation>За умовою %1. Злови обведені символи й натисни «Перевір».</translation>
    </message>
    <message>
        <source>Check each line against the one above. Was the same done to both sides? Look at line %1.</source>
        <translation>Порівняй кожен рядок із попереднім. Чи з обома частинами зробили те саме? Поглянь на рядок %1.</translation>
    </message>
    <message>
        <source>Catch the ringed sign.</source>
        <translation>Злови обведений знак.</translation>
    </message>
    <message>
        <source>Write the story as an equation. Catch its symbols, and tap Check.</source>
        <translation>Склади рівняння до задачі. Злови його символи й натисни «Перевір».</translation>
    </message>
    <message>
        <source>The worm made one slip. Which is the first false line?</source>
        <translation>Черв’як один раз помилився. Який рядок перший неправильний?</translation>
    </message>
    <message>
        <source>Which way does the sign point now? Catch it.</source>
        <translation>Куди тепер дивиться знак? Злови його.</translation>
    </message>
    <message>
        <source>X has gone! What does that tell you?</source>
        <translation>X зник! Що це означає?</translation>
    </message>
    <message>
        <source>Your answer is the key. Try it in the first line.</source>
        <translation>Твоя відповідь — це ключ. Підстав її в перший рядок.</translation>
    </message>
    <message>
        <source>Test your answer with an example. Try it in the first line.</source>
        <translation>Перевір відповідь на прикладі. Підстав його в перший рядок.</translation>
    </message>
    <message>
        <source>%1? Tap Do it.</source>
        <translation>%1? Натисни «Зроби».</translation>
    </message>
    <message>
        <source>Now catch an amount.</source>
        <translation>Тепер злови число або доданок.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount. The number in a ring is the whole of the other equation.</source>
        <translation>Злови знак і число. Число в кружечку — це все інше рівняння.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, to do to both sides. Or drag a term across.</source>
        <translation>Злови знак і число для дії з обома частинами. Або перетягни доданок в іншу частину.</translation>
    </message>
    <message>
        <source>A move begins with a sign. Catch +, −, × or ÷ first.</source>
        <translation>Хід починається зі знака. Спершу злови +, −, × або ÷.</translation>
    </message>
    <message>
        <source>That symbol cannot come next in a move.</source>
        <translation>Цей символ не може йти в ході наступним.</translation>
    </message>
    <message>
        <source>That would change nothing. Try another amount.</source>
        <translation>Це нічого не змінить. Спробуй інше число.</translation>
    </message>
    <message>
        <source>Multiplying by 0 loses everything, and nothing can be divided by 0.</source>
        <translation>Після множення на 0 усе зникне, а ділити на 0 не можна.</translation>
    </message>
    <message>
        <source>That letter might be 0, so do not multiply or divide by it.</source>
        <translation>Ця буква може дорівнювати 0, тож не множ і не діли на неї.</translation>
    </message>
    <message>
        <source>That would make the line too long. Try another move.</source>
        <translation>Так рядок стане задовгим. Спробуй інший хід.</translation>
    </message>
    <message>
        <source>It still balances, but that did not undo it. Tap Undo.</source>
        <translation>Рівновага є, але зайве не зникло. Натисни «Скасувати».</translation>
    </message>
    <message>
        <source>It still balances, but X is no nearer to being alone. Go on, or tap Undo.</source>
        <translation>Рівновага є, але до X не стало ближче. Продовжуй або натисни «Скасувати».</translation>
    </message>
    <message>
        <source>Not that way.</source>
        <translation>Не в цей бік.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>Не це.</translation>
    </message>
    <message>
        <source>With the story&apos;s X, that does not balance. Read the story again.</source>
        <translation>З X із задачі рівноваги немає. Прочитай умову ще раз.</translation>
    </message>
    <message>
        <source>That is true, but you have gone ahead. Write it with all the story&apos;s numbers.</source>
        <translation>Це правда, але ти забігаєш наперед. Запиши рівняння з усіма числами задачі.</translation>
    </message>
    <message>
        <source>That may be true, but it is hard to solve. Write it without dividing by X, or multiplying X by X.</source>
        <translation>Може, це й так, але розв’язати важко. Запиши без ділення на X і без множення X на X.</translation>
    </message>
    <message>
        <source>That line balances, so the slip comes later.</source>
        <translation>У цьому рядку рівновага є, тож помилка далі.</translation>
    </message>
    <message>
        <source>That line is false, but only because one above it is.</source>
        <translation>Цей рядок неправильний, але лише через помилку вище.</translation>
    </message>
    <message>
        <source>Found it! Tell the worm: “%1” Now make the move rightly.</source>
        <translation>Знайдено! Скажи черв’якові: «%1» Тепер зроби хід правильно.</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Додай %1 до обох частин</translation>
    </message>
    <message>
        <source>Add the other equation</source>
        <translation>Додай інше рівняння</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>Відніми %1 від обох частин</translation>
    </message>
    <message>
        <source>Take away the other equation</source>
        <translation>Відніми інше рівняння</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Помнож обидві частини на %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Поділи обидві частини на %1</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>Підстав</translation>
    </message>
    <message>
        <source>Multiply out</source>
        <translation>Розкрий</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Зведи</translation>
    </message>
    <message>
        <source>Only 0 works</source>
        <translation>Підходить лише 0</translation>
    </message>
    <message>
        <source>No number works</source>
        <translation>Жодне число</translation>
    </message>
    <message>
        <source>Every number works</source>
        <translation>Будь-яке число</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Підстав %1</translation>
    </message>
    <message>
        <source>Good. What is your next move?</source>
        <translation>Добре. Який твій наступний хід?</translation>
    </message>
</context>
<context>
    <name>Chrome</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Увімкнути звук</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Вимкнути звук</translation>
    </message>
</context>
<context>
    <name>ClassKeys</name>
    <message>
        <source>Class</source>
        <translation>Клас</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Хто грає?</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Моя залізниця</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Код уроку</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Код: %1</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Pupils</source>
        <translation>Учні</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Імпорт</translation>
    </message>
    <message>
        <source>Add a pupil</source>
        <translation>Додати учня</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Нова група</translation>
    </message>
    <message>
        <source>This class</source>
        <translation>Цей клас</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>Стерти всіх</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Школа</translation>
    </message>
    <message>
        <source>No child sees these names. Their records are kept until you erase them.</source>
        <translation>Діти не бачать цих імен. Записи зберігаються, доки ви їх не зітрете.</translation>
    </message>
    <message>
        <source>Tap a name to open it. Tap under a group to put a child in or take them out. Only teachers see groups.</source>
        <translation>Натисніть ім’я, щоб відкрити його. Натисніть під групою, щоб додати до неї дитину або вилучити. Групи бачать лише вчителі.</translation>
    </message>
    <message>
        <source>Tap a name to rename, move or erase a child, or to set their supports.</source>
        <translation>Натисніть ім’я, щоб змінити його, перевести дитину, стерти її дані чи налаштувати підтримку.</translation>
    </message>
</context>
<context>
    <name>ClassScreen</name>
    <message>
        <source>Tap the one to edit</source>
        <translation>Натисни, що змінити</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Задачі класу</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Змінити</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Інші задачі</translation>
    </message>
</context>
<context>
    <name>ClockToggle</name>
    <message>
        <source>Show the clock</source>
        <translation>Показувати час</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Chance of winning</source>
        <translation>Шанс на перемогу</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Виграш</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Нічия</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Програш</translation>
    </message>
</context>
<context>
    <name>CodeEntrySheet</name>
    <message>
        <source>Type a code</source>
        <translation>Ввести код</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>Перевіряю рівень…</translation>
    </message>
    <message>
        <source>There is no need to type the gaps.</source>
        <translation>Пробіли вводити не треба.</translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation>Відкрити рівень</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>This level&apos;s code</source>
        <translation>Код цього рівня</translation>
    </message>
    <message>
        <source>On another device, open Photon Forge and choose “Type a code”.</source>
        <translation>На іншому пристрої відкрий «Кузню світла» й обери «Ввести код».</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопійовано</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Код уроку</translation>
    </message>
    <message>
        <source>Type the code from the board.</source>
        <translation>Введи код із дошки.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
</context>
<context>
    <name>ComfortToggles</name>
    <message>
        <source>Switches</source>
        <translation>Опції</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Спокійний режим</translation>
    </message>
    <message>
        <source>Low reach</source>
        <translation>Кнопки внизу</translation>
    </message>
    <message>
        <source>Ignore palms</source>
        <translation>Ігнорувати долоні</translation>
    </message>
</context>
<context>
    <name>ConfirmTimer</name>
    <message>
        <source>Sure?</source>
        <translation>Точно?</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>GO!</source>
        <translation>РУШ!</translation>
    </message>
</context>
<context>
    <name>CrewFrame</name>
    <message>
        <source>Right answers</source>
        <translation>Правильні відповіді</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Рекорд класу</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Залишилося секунд</translation>
    </message>
    <message>
        <source>Start. Aboard: %1</source>
        <translation>Старт. У потязі: %1</translation>
    </message>
    <message>
        <source>Sign in to climb aboard</source>
        <translation>Увійди й сідай у потяг</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Учні</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ще раз</translation>
    </message>
</context>
<context>
    <name>CursorPad</name>
    <message>
        <source>Left</source>
        <translation>Ліворуч</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Угору</translation>
    </message>
    <message>
        <source>Tap here</source>
        <translation>Натиснути тут</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Униз</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Праворуч</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Курсор</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Move data</source>
        <translation>Дані</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>Зберегти копію у файл</translation>
    </message>
    <message>
        <source>Merge a file</source>
        <translation>Об’єднати з файлом</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Скасувати з’єднання</translation>
    </message>
    <message>
        <source>The records are on the school&apos;s server, and are backed up there.</source>
        <translation>Записи зберігаються на шкільному сервері, і резервні копії теж там.</translation>
    </message>
    <message>
        <source>Only you can tell about these pupils. Tap each to decide.</source>
        <translation>Щодо цих учнів вирішити можете лише ви. Натисніть на кожного.</translation>
    </message>
    <message>
        <source>1. Back up the board, and merge that file on each tablet. They now have your class.</source>
        <translation>1. Збережіть копію на дошці й об’єднайте з цим файлом кожен планшет. Тепер на них є ваш клас.</translation>
    </message>
    <message>
        <source>2. After lessons, back up each tablet, and merge those files here.</source>
        <translation>2. Після уроків збережіть копію на кожному планшеті й об’єднайте ці файли тут.</translation>
    </message>
    <message>
        <source>The order does not matter, and merging a file twice does no harm.</source>
        <translation>Порядок не важливий, і повторне об’єднання з файлом не зашкодить.</translation>
    </message>
    <message>
        <source>Each is one child: join them all</source>
        <translation>Це ті самі діти: з’єднати всіх</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Work it out together, then tap Reveal.</source>
        <translation>Розв’яжіть разом, а потім натисніть «Відкрити».</translation>
    </message>
    <message>
        <source>Type the answer, then tap the tick. Right answers speed you on!</source>
        <translation>Введи відповідь і натисни галочку. Правильні відповіді додають швидкості!</translation>
    </message>
    <message>
        <source>Tap the number that fills the gap. Right answers speed you on!</source>
        <translation>Натисни пропущене число. Правильні відповіді додають швидкості!</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Рахуємо лише кісточки біля планки.</translation>
    </message>
    <message>
        <source>Tap to place, turn or remove a mirror, or drag it. Light every crystal. Par is the fewest mirrors that can.</source>
        <translation>Натискай, щоб поставити, повернути чи прибрати дзеркало, або перетягуй його. Засвіти всі кристали. Мінімум — це найменша потрібна кількість дзеркал.</translation>
    </message>
    <message>
        <source>Do the move to both sides, and catch the symbols of the next line. Tap a worm before it steals one.</source>
        <translation>Зроби хід з обома частинами й злови символи наступного рядка. Натисни на черв’яка, поки він нічого не вкрав.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, and tap Do it. The move is done to both sides. You can also drag a term across.</source>
        <translation>Злови знак і число та натисни «Зроби». Хід діє на обидві частини. Доданок можна й перетягнути в іншу частину.</translation>
    </message>
    <message>
        <source>Remember the weapons, then step onto an enemy to duel. Beat the other flag to win. A decoy blocks one blow, and a trap beats every attacker.</source>
        <translation>Запам’ятай зброю, а тоді ступи на суперника для двобою. Здолай чужий прапор, щоб виграти. Приманка відбиває один удар, а пастка долає кожного нападника.</translation>
    </message>
</context>
<context>
    <name>DeskBar</name>
    <message>
        <source>The server is out of reach. Keep this page open.</source>
        <translation>Сервер недоступний. Не закривайте цю сторінку.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Новий клас</translation>
    </message>
    <message>
        <source>Cover: you can run the plan, and change nothing</source>
        <translation>Заміна: можна працювати за планом, але нічого не змінювати</translation>
    </message>
    <message>
        <source>Some changes were beyond your classes, and were not taken</source>
        <translation>Деякі зміни стосувалися не ваших класів, тому їх не прийнято</translation>
    </message>
    <message>
        <source>An invented school: none of these children is real</source>
        <translation>Вигадана школа: усі ці діти несправжні</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Скасувати: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Замкнути</translation>
    </message>
    <message>
        <source>Lock, and go back to the games</source>
        <translation>Замкнути й повернутися до ігор</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Вийти</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
</context>
<context>
    <name>DeskTable</name>
    <message>
        <source>Only rows with “%1” are shown.</source>
        <translation>Показано лише рядки з «%1».</translation>
    </message>
    <message>
        <source>Type what you are looking for.</source>
        <translation>Введіть, що шукаєте.</translation>
    </message>
</context>
<context>
    <name>DialKeys</name>
    <message>
        <source>Exchange</source>
        <translation>Обмін</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Менше</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>Змінити розмір</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Більше</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Duel!</source>
        <translation>Двобій!</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Pupils will see this name.</source>
        <translation>Учні бачитимуть цю назву.</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, отже %2</translation>
    </message>
    <message>
        <source>Added: %1. Type another, or close.</source>
        <translation>Додано: %1. Введіть ще одне або закрийте.</translation>
    </message>
    <message>
        <source>Type an equation, or paste several, one to a line.</source>
        <translation>Введіть рівняння або вставте кілька, по одному в рядку.</translation>
    </message>
    <message>
        <source>That is too much to paste. A set holds %1 equations.</source>
        <translation>Це забагато. Найбільша кількість рівнянь у наборі — %1.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some equations first.</source>
        <translation>Нічого вставити. Спершу скопіюйте рівняння.</translation>
    </message>
    <message>
        <source>That is solved already, so there would be nothing to do.</source>
        <translation>Це вже розв’язано, тож робити буде нічого.</translation>
    </message>
    <message>
        <source>That one is in the set already.</source>
        <translation>Таке вже є в наборі.</translation>
    </message>
    <message>
        <source>This set is full, at %1. Begin another.</source>
        <translation>Набір повний: у ньому вже %1. Почніть новий.</translation>
    </message>
    <message>
        <source>Added: %1. Left to mend: %2.</source>
        <translation>Додано: %1. Треба виправити: %2.</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Change the assignment</source>
        <translation>Змінити завдання</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Новий урок</translation>
    </message>
    <message>
        <source>Send it to everyone now</source>
        <translation>Надіслати всім зараз</translation>
    </message>
    <message>
        <source>Take it off the home screen</source>
        <translation>Прибрати з головного екрана</translation>
    </message>
    <message>
        <source>Put it on the home screen</source>
        <translation>Додати на головний екран</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>До плану</translation>
    </message>
    <message>
        <source>With no network: on each tablet, tap the code key at home and type this.</source>
        <translation>Без мережі: на головному екрані кожного планшета натисніть кнопку коду й введіть це.</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Own equations</source>
        <translation>Свої рівняння</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Новий набір</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Додати</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Залишити</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Видалити набір</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>Так, видалити</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Грати</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Змінити</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Повернути</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Type any sum</source>
        <translation>Введи будь-який приклад</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Введи число</translation>
    </message>
    <message>
        <source>The beads will show it.</source>
        <translation>Кісточки його покажуть.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Плюс</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Мінус</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стерти</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>Set the beads</source>
        <translation>Відкласти</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>Назвати набір</translation>
    </message>
    <message>
        <source>Add an equation</source>
        <translation>Додати рівняння</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Додати</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробіл</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>Change the equation</source>
        <translation>Змінити рівняння</translation>
    </message>
    <message>
        <source>Such as 99 + 8, 37 × 6 or 85 ÷ 28</source>
        <translation>Наприклад, 99 + 8, 37 × 6 або 85 ÷ 28</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Помножити</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Поділити</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Кома</translation>
    </message>
</context>
<context>
    <name>EquationList</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 з %2</translation>
    </message>
    <message>
        <source>Add any linear equation in one unknown. The working is made for you.</source>
        <translation>Додайте будь-яке лінійне рівняння з одним невідомим. Розв’язання з’явиться саме.</translation>
    </message>
</context>
<context>
    <name>ExportKey</name>
    <message>
        <source>Export</source>
        <translation>Експорт</translation>
    </message>
</context>
<context>
    <name>FactsSheet</name>
    <message>
        <source>Questions</source>
        <translation>Запитання</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблиці</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Лінії</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>England and Common Core</source>
        <translation>Англія і Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>Англія</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>No curriculum codes</source>
        <translation>Без кодів програми</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Остання гра</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Дні</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Хвилини</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Відповіді</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точність</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Зміна</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>Виконано завдань</translation>
    </message>
    <message>
        <source>Topics learnt</source>
        <translation>Вивчено тем</translation>
    </message>
    <message>
        <source>Facts fluent</source>
        <translation>Знає впевнено</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Тест на множення</translation>
    </message>
    <message>
        <source>The day of the last answer, in any game.</source>
        <translation>День останньої відповіді в будь-якій грі.</translation>
    </message>
    <message>
        <source>The days with at least one answer.</source>
        <translation>Дні, коли була хоча б одна відповідь.</translation>
    </message>
    <message>
        <source>Time spent answering. Menus and pauses are left out.</source>
        <translation>Час, витрачений на відповіді, без меню та пауз.</translation>
    </message>
    <message>
        <source>The questions answered, rightly or not.</source>
        <translation>Запитання, на які дано відповідь, правильну чи ні.</translation>
    </message>
    <message>
        <source>The share that was right, of the answers given with no help. The questions adapt, so about 80% is usual.</source>
        <translation>Частка правильних серед відповідей без допомоги. Запитання підлаштовуються, тож зазвичай це близько 80%.</translation>
    </message>
    <message>
        <source>The mean time of a right answer to a number fact, such as 7 × 8.</source>
        <translation>Середній час правильної відповіді на табличний приклад, як-от 7 × 8.</translation>
    </message>
    <message>
        <source>Whether the last answers to each topic are more accurate or quicker than the first, by more than luck. It needs enough answers over a week or more.</source>
        <translation>Чи останні відповіді з кожної теми точніші або швидші за перші, і то не випадково. Потрібно досить відповідей щонайменше за тиждень.</translation>
    </message>
    <message>
        <source>The assignments whose target was reached, of those that were due.</source>
        <translation>Завдання, мети яких досягнуто, з тих, що вже мали бути виконані.</translation>
    </message>
    <message>
        <source>Topics that were passed in Prove it, or mastered with a long run of right answers. Speed plays no part.</source>
        <translation>Теми, складені в «Доведи» або опановані довгою серією правильних відповідей. Темп не враховується.</translation>
    </message>
    <message>
        <source>Facts that have lately been answered rightly and quickly.</source>
        <translation>Приклади, на які останнім часом відповідали правильно і швидко.</translation>
    </message>
    <message>
        <source>The score in a timed rehearsal of the tables check, out of 25.</source>
        <translation>Бали за пробний тест на множення з обмеженням часу, з 25.</translation>
    </message>
    <message>
        <source>Not yet asked.</source>
        <translation>Ще не запитували.</translation>
    </message>
    <message>
        <source>Too little of it has been asked to tell.</source>
        <translation>Поставлено замало запитань, щоб судити.</translation>
    </message>
    <message>
        <source>Under 70% of the recent answers were right.</source>
        <translation>Серед недавніх відповідей правильних менше за 70%.</translation>
    </message>
    <message>
        <source>Mostly right, but slowly or with help.</source>
        <translation>Здебільшого правильно, але повільно або з допомогою.</translation>
    </message>
    <message>
        <source>Mostly right, and quickly.</source>
        <translation>Здебільшого правильно і швидко.</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Зарано</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Спад</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Без змін</translation>
    </message>
    <message>
        <source>Improving</source>
        <translation>Зростає</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Початок</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Зараз</translation>
    </message>
    <message>
        <source>Where things stood when these dates began, or after a newcomer&apos;s first week. For accuracy and speed, it is the first answers to each topic.</source>
        <translation>Стан на початок періоду, а для новачків — після першого тижня. Для точності й темпу це перші відповіді з кожної теми.</translation>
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
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>Seconds, as short as can be.</extracomment>
        <translation>%1 с</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>The folder above</source>
        <translation>На папку вище</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>Зберегти тут</translation>
    </message>
</context>
<context>
    <name>FindKey</name>
    <message>
        <source>Show every row</source>
        <translation>Показати всі рядки</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Знайти</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Begin with your class</source>
        <translation>Почніть зі свого класу</translation>
    </message>
    <message>
        <source>Import a list of names, from a file or by pasting. One file can hold every class in the school. Or make a class, and type the names one by one.</source>
        <translation>Імпортуйте список імен із файлу або вставте його. Один файл може містити всі класи школи. Або створіть клас і введіть імена по одному.</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Імпортувати список класу</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Новий клас</translation>
    </message>
    <message>
        <source>Children then sign in by their pictures, and their work shows here. Until then they play as guests.</source>
        <translation>Тоді діти входитимуть за своїми малюнками, а їхня робота з’явиться тут. Доти вони грають як гості.</translation>
    </message>
</context>
<context>
    <name>FlashSheet</name>
    <message>
        <source>Flash</source>
        <translation>Спалах</translation>
    </message>
    <message>
        <source>A new number comes every %1 s. Add them up in your head!</source>
        <translation>Нове число з’являється раз на %1 с. Додавай їх подумки!</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n число</numerusform>
            <numerusform>%n числа</numerusform>
            <numerusform>%n чисел</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n цифра</numerusform>
            <numerusform>%n цифри</numerusform>
            <numerusform>%n цифр</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Темп: %1</translation>
    </message>
    <message>
        <source>As beads</source>
        <translation>Кісточками</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
</context>
<context>
    <name>Forge</name>
    <message>
        <source>Choose the two numbers, and then tap Place.</source>
        <translation>Обери два числа й натисни «Постав».</translation>
    </message>
    <message>
        <source>%1 is not on the light. Go across first, and then up.</source>
        <translation>Точка %1 не на промені. Спершу йди вбік, потім угору.</translation>
    </message>
    <message>
        <source>%1 is taken. Go across first, and then up.</source>
        <translation>Точка %1 зайнята. Спершу йди вбік, потім угору.</translation>
    </message>
    <message>
        <source>The tray is empty. Tap a piece until it goes back.</source>
        <translation>Лоток порожній. Натискай на деталь, доки вона не повернеться в нього.</translation>
    </message>
    <message>
        <source>The crystal goes in a nest.</source>
        <translation>Кристал ставлять у гніздо.</translation>
    </message>
    <message>
        <source>Put a piece down first.</source>
        <translation>Спершу постав деталь.</translation>
    </message>
    <message>
        <source>Try a mirror at %1.</source>
        <translation>Спробуй дзеркало в точці %1.</translation>
    </message>
    <message>
        <source>Try this piece here.</source>
        <translation>Спробуй цю деталь тут.</translation>
    </message>
    <message>
        <source>Tap this piece to turn it.</source>
        <translation>Натисни на цю деталь, щоб повернути її.</translation>
    </message>
    <message>
        <source>Tap this piece until it goes back.</source>
        <translation>Натискай на цю деталь, доки вона не піде в лоток.</translation>
    </message>
    <message>
        <source>That looks right. Fire!</source>
        <translation>Схоже, усе правильно. Увімкни лазер!</translation>
    </message>
    <message>
        <source>It gets %1, but the crystal wants %2.</source>
        <translation>Кристал отримує %1, а хоче %2.</translation>
    </message>
    <message>
        <source>The light: %1. The crystal wants: %2.</source>
        <translation>Колір світла: %1. Кристал хоче: %2.</translation>
    </message>
    <message>
        <source>The dimmer has taken all the light.</source>
        <translation>Послаблювач забрав усе світло.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Гніздо</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Лазер</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Кристал</translation>
    </message>
    <message>
        <source>Sleeping bat</source>
        <translation>Сонний кажан</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Дзеркало</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Роздільник</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Призма</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Лінза</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>Послаблювач</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Суматор</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фільтр</translation>
    </message>
    <message>
        <source>Turner</source>
        <translation>Повертач</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>будь-який колір</translation>
    </message>
    <message>
        <source>red</source>
        <translation>червоний</translation>
    </message>
    <message>
        <source>green</source>
        <translation>зелений</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>жовтий</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>синій</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>пурпуровий</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>блакитний</translation>
    </message>
    <message>
        <source>white</source>
        <translation>білий</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>за годинниковою стрілкою</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>проти годинникової стрілки</translation>
    </message>
    <message>
        <source>in the light</source>
        <translation>на світлі</translation>
    </message>
    <message>
        <source>A bat is awake! Keep the light off it.</source>
        <translation>Кажан прокинувся! Не світи на нього.</translation>
    </message>
    <message>
        <source>A mirror still has no twin. Check where each one is, and how it tilts.</source>
        <translation>Одне дзеркало ще без пари. Перевір, де стоїть кожне і як воно нахилене.</translation>
    </message>
    <message>
        <source>Not yet. Look where the light went.</source>
        <translation>Ще ні. Подивися, куди пішло світло.</translation>
    </message>
    <message>
        <source>Tap a mirror to tilt it the other way.</source>
        <translation>Натисни на дзеркало, щоб нахилити його в інший бік.</translation>
    </message>
    <message>
        <source>Tap a piece to turn it or take it back.</source>
        <translation>Натисни на деталь, щоб повернути або забрати її.</translation>
    </message>
    <message>
        <source>The laser is off. Put your pieces down, and then fire.</source>
        <translation>Лазер вимкнено. Розстав деталі, а тоді ввімкни його.</translation>
    </message>
    <message>
        <source>Give each crystal what it wants, with as few pieces as you can.</source>
        <translation>Дай кожному кристалу те, що він хоче. Візьми якнайменше деталей.</translation>
    </message>
    <message>
        <source>Build a machine that works. Begin with a laser.</source>
        <translation>Збудуй машину, яка працює. Почни з лазера.</translation>
    </message>
    <message>
        <source>Put a crystal in the light. It will want what it gets there.</source>
        <translation>Постав кристал на промінь. Він хотітиме те, що там отримує.</translation>
    </message>
    <message>
        <source>This level cannot be won with the pieces in its tray.</source>
        <translation>Цей рівень не пройти з деталями, які є в лотку.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try a smaller tray, or more blocks.</source>
        <translation>Рівень завеликий для перевірки. Залиш у лотку менше деталей або додай блоків.</translation>
    </message>
    <message>
        <source>It works! Now choose “To the tray”, and take some pieces out.</source>
        <translation>Працює! Тепер обери «У лоток» і забери кілька деталей.</translation>
    </message>
</context>
<context>
    <name>GameFrame</name>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Головна</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Your game is waiting</source>
        <translation>Твоя гра чекає</translation>
    </message>
    <message>
        <source>%1 · Ages %2 and up</source>
        <translation>%1 · Від %2 років</translation>
    </message>
    <message>
        <source>%1 · Ages %2–%3</source>
        <translation>%1 · Вік: %2–%3</translation>
    </message>
</context>
<context>
    <name>GameShelf</name>
    <message>
        <source>Games</source>
        <translation>Ігри</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Low steam: %1 PSI</source>
        <translation>Мало пари: %1 PSI</translation>
    </message>
    <message>
        <source>Steam: %1 PSI</source>
        <translation>Пара: %1 PSI</translation>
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
        <translation>Що знає клас</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Hand in your paper?</source>
        <translation>Здати роботу?</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>Є відповіді на %1 з %2.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Здати</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>Як грати</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>Граймо!</translation>
    </message>
</context>
<context>
    <name>HoldScreen</name>
    <message>
        <source>Eyes on me!</source>
        <translation>Увага на мене!</translation>
    </message>
</context>
<context>
    <name>ImportChoices</name>
    <message>
        <source>Columns</source>
        <translation>Стовпці</translation>
    </message>
    <message>
        <source>Given names: %1</source>
        <translation>Імена: %1</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>Поміняти</translation>
    </message>
    <message>
        <source>Family names: %1</source>
        <translation>Прізвища: %1</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Класи: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Кодування: %1</translation>
    </message>
    <message>
        <source>From the list: %1</source>
        <translation>Зі списку: %1</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>Назвати клас</translation>
    </message>
    <message>
        <source>Into class: %1</source>
        <translation>До класу: %1</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Cancel</source>
        <translation>Відмова</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Імпортувати список класу</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Імпортувати %1</translation>
    </message>
    <message>
        <source>Import: %1 new of %2</source>
        <translation>Імпорт: нових %1 з %2</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one Undo takes it all back. Tap a row to leave it out or bring it back.</source>
        <translation>До імпорту нічого не зміниться, а одне «Скасувати» поверне все назад. Натисніть рядок, щоб пропустити або повернути його.</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Join a room</source>
        <translation>Увійти в кімнату</translation>
    </message>
    <message>
        <source>These pictures are on the board</source>
        <translation>Ці малюнки є на дошці</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Type the address</source>
        <translation>Ввести адресу</translation>
    </message>
    <message>
        <source>The board shows it under Add devices.</source>
        <translation>Дошка показує її в розділі «Додати пристрої».</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стерти</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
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
        <translation>Стерти</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>1 to 5</source>
        <translation>Від 1 до 5</translation>
    </message>
    <message>
        <source>6 to 0</source>
        <translation>Від 6 до 0</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стерти</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Ввести</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Знаки</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Мінус</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Кома</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Дріб</translation>
    </message>
</context>
<context>
    <name>KitDemonstration</name>
    <message>
        <source>Tap or drag to add pieces. The key between minus and plus changes their size.</source>
        <translation>Натискай або тягни, щоб додати деталі. Кнопка між мінусом і плюсом змінює їхній розмір.</translation>
    </message>
    <message>
        <source>Tap or drag to build the picture. Then answer.</source>
        <translation>Натискай або тягни, щоб скласти малюнок. Потім дай відповідь.</translation>
    </message>
</context>
<context>
    <name>KitScreen</name>
    <message>
        <source>Ten-frames</source>
        <translation>Рамки десятка</translation>
    </message>
    <message>
        <source>Part and whole</source>
        <translation>Частина і ціле</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Числова пряма</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Ряди фішок</translation>
    </message>
    <message>
        <source>Base-ten blocks</source>
        <translation>Розрядні кубики</translation>
    </message>
    <message>
        <source>Fraction bars</source>
        <translation>Смужки дробів</translation>
    </message>
    <message>
        <source>Bar model</source>
        <translation>Схема задачі</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
    <message>
        <source>Exchange ten for one</source>
        <translation>Обміняти десять на один</translation>
    </message>
    <message>
        <source>Hide the sum</source>
        <translation>Сховати приклад</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>Показати приклад</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Скинути</translation>
    </message>
</context>
<context>
    <name>KnockGrid</name>
    <message>
        <source>Devices</source>
        <translation>Пристрої</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Сторінки</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Попередня сторінка</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Наступна сторінка</translation>
    </message>
</context>
<context>
    <name>Kyu</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n стовпчик</numerusform>
            <numerusform>%n стовпчики</numerusform>
            <numerusform>%n стовпчиків</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbers like %2</source>
        <translation>Чисел: %1, як-от %2</translation>
    </message>
    <message numerus="yes">
        <source>%n product(s)</source>
        <translation>
            <numerusform>%n добуток</numerusform>
            <numerusform>%n добутки</numerusform>
            <numerusform>%n добутків</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quotient(s)</source>
        <translation>
            <numerusform>%n частка</numerusform>
            <numerusform>%n частки</numerusform>
            <numerusform>%n часток</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass with %1 of %2 marks.</source>
        <translation>Прохідний бал: %1 з %2.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>У тебе є %n хвилина.</numerusform>
            <numerusform>У тебе є %n хвилини.</numerusform>
            <numerusform>У тебе є %n хвилин.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1 of %2 marks</source>
        <translation>Найкращий бал: %1 з %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 з %2</translation>
    </message>
    <message>
        <source>Work each one on a soroban, and write its answer in the box.</source>
        <translation>Обчисли кожен приклад на соробані й запиши відповідь у клітинку.</translation>
    </message>
    <message>
        <source>Round to three decimal places.</source>
        <translation>Округли до тисячних.</translation>
    </message>
    <message>
        <source>Show me, in the app, works any of these on the beads.</source>
        <translation>«Покажи» в застосунку розв’яже будь-який із них на кісточках.</translation>
    </message>
    <message>
        <source>A column earns 10 marks, and any other question 5. Pass with %1 of %2.</source>
        <translation>За стовпчик — 10 балів, за будь-який інший приклад — 5. Прохідний бал: %1 з %2.</translation>
    </message>
    <message>
        <source>Kyu %1</source>
        <extracomment>A soroban grade. Kyu 10 is the easiest.</extracomment>
        <translation>%1 кю</translation>
    </message>
    <message>
        <source>Black belt</source>
        <translation>Чорний пояс</translation>
    </message>
    <message>
        <source>Brown belt</source>
        <translation>Коричневий пояс</translation>
    </message>
    <message>
        <source>Red belt</source>
        <translation>Червоний пояс</translation>
    </message>
    <message>
        <source>Purple belt</source>
        <translation>Фіолетовий пояс</translation>
    </message>
    <message>
        <source>Blue belt</source>
        <translation>Синій пояс</translation>
    </message>
    <message>
        <source>Green belt</source>
        <translation>Зелений пояс</translation>
    </message>
    <message>
        <source>Pink belt</source>
        <translation>Рожевий пояс</translation>
    </message>
    <message>
        <source>Orange belt</source>
        <translation>Оранжевий пояс</translation>
    </message>
    <message>
        <source>Yellow belt</source>
        <translation>Жовтий пояс</translation>
    </message>
    <message>
        <source>White belt</source>
        <translation>Білий пояс</translation>
    </message>
    <message>
        <source>This is Numberyard&apos;s own certificate, and not an official one.</source>
        <translation>Це власна грамота Numberyard, а не офіційний документ.</translation>
    </message>
</context>
<context>
    <name>KyuSheet</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Вправи</translation>
    </message>
    <message>
        <source>Sit the paper</source>
        <translation>На іспит</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Throw against me, and count my picks. Can you find my habit?</source>
        <translation>Грай проти мене й рахуй, що я обираю. Розгадаєш мою звичку?</translation>
    </message>
    <message>
        <source>Watch what I pick after my own last pick.</source>
        <translation>Стеж, що я обираю після свого попереднього вибору.</translation>
    </message>
    <message>
        <source>Watch what I pick after your last pick.</source>
        <translation>Стеж, що я обираю після твого попереднього вибору.</translation>
    </message>
    <message>
        <source>Watch my odd throws, and my even ones.</source>
        <translation>Стеж за моїми непарними й парними раундами.</translation>
    </message>
    <message>
        <source>Watch what I pick after I win, lose or tie.</source>
        <translation>Стеж, що я обираю після виграшу, програшу чи нічиєї.</translation>
    </message>
    <message>
        <source>Stubborn Rhino</source>
        <translation>Упертий Носоріг</translation>
    </message>
    <message>
        <source>Bookish Owl</source>
        <translation>Учена Сова</translation>
    </message>
    <message>
        <source>Woolly Sheep</source>
        <translation>Пухнаста Вівця</translation>
    </message>
    <message>
        <source>Sly Crab</source>
        <translation>Хитрий Краб</translation>
    </message>
    <message>
        <source>Sleepy Sloth</source>
        <translation>Сонний Лінивець</translation>
    </message>
    <message>
        <source>Dizzy Hamster</source>
        <translation>Хом’як-Дзиґа</translation>
    </message>
    <message>
        <source>Chatty Parrot</source>
        <translation>Балакун Папуга</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Кмітливий Лис</translation>
    </message>
    <message>
        <source>Drummer Zebra</source>
        <translation>Зебра-Ударниця</translation>
    </message>
    <message>
        <source>Moody Chameleon</source>
        <translation>Примхливий Хамелеон</translation>
    </message>
    <message>
        <source>Jumpy Frog</source>
        <translation>Жабка-Скакуха</translation>
    </message>
    <message>
        <source>King Lion</source>
        <translation>Король Лев</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10.</source>
        <translation>Я обираю камінь у %1 випадках із 10.</translation>
    </message>
    <message>
        <source>I pick paper %1 times in 10.</source>
        <translation>Я обираю папір у %1 випадках із 10.</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10, and never scissors. So paper cannot lose.</source>
        <translation>Я обираю камінь у %1 випадках із 10, а ножиці — ніколи. Тож папір не програє.</translation>
    </message>
    <message>
        <source>I pick scissors %1 times in 10, and never rock. So scissors cannot lose.</source>
        <translation>Я обираю ножиці в %1 випадках із 10, а камінь — ніколи. Тож ножиці не програють.</translation>
    </message>
    <message>
        <source>I pick the same again %1 times in 10.</source>
        <translation>Я повторюю свій вибір у %1 випадках із 10.</translation>
    </message>
    <message>
        <source>I go round rock, paper, scissors %1 times in 10.</source>
        <translation>Я йду по колу — камінь, папір, ножиці — у %1 випадках із 10.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10.</source>
        <translation>Я повторюю твій попередній вибір у %1 випадках із 10.</translation>
    </message>
    <message>
        <source>I pick what beats your last pick %1 times in 10.</source>
        <translation>Я обираю те, що б’є твій попередній вибір, у %1 випадках із 10.</translation>
    </message>
    <message>
        <source>I pick rock on odd throws and scissors on even ones, %1 times in 10.</source>
        <translation>У непарних раундах я обираю камінь, а в парних — ножиці, у %1 випадках із 10.</translation>
    </message>
    <message>
        <source>After a win I pick scissors, after a loss paper, and after a tie rock, %1 times in 10.</source>
        <translation>Після виграшу я обираю ножиці, після програшу — папір, після нічиєї — камінь, у %1 випадках із 10.</translation>
    </message>
    <message>
        <source>I never pick the same twice. Each of the others comes %1 times in 10.</source>
        <translation>Я ніколи не обираю те саме двічі поспіль. Кожну з решти — у %1 випадках із 10.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10, and never pick what beats it.</source>
        <translation>Я повторюю твій попередній вибір у %1 випадках із 10 і ніколи не обираю те, що його б’є.</translation>
    </message>
    <message>
        <source>Blue&apos;s picks</source>
        <translation>Вибір Синього</translation>
    </message>
    <message>
        <source>After Blue&apos;s rock</source>
        <translation>Після каменя Синього</translation>
    </message>
    <message>
        <source>After Blue&apos;s paper</source>
        <translation>Після паперу Синього</translation>
    </message>
    <message>
        <source>After Blue&apos;s scissors</source>
        <translation>Після ножиць Синього</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>Після твого каменя</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>Після твого паперу</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>Після твоїх ножиць</translation>
    </message>
    <message>
        <source>Odd throws</source>
        <translation>Непарні раунди</translation>
    </message>
    <message>
        <source>Even throws</source>
        <translation>Парні раунди</translation>
    </message>
    <message>
        <source>After Blue wins</source>
        <translation>Після виграшу Синього</translation>
    </message>
    <message>
        <source>After Blue loses</source>
        <translation>Після програшу Синього</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Після нічиєї</translation>
    </message>
    <message>
        <source>Look again. What is my fighter holding?</source>
        <translation>Поглянь іще раз. Що тримає мій боєць?</translation>
    </message>
    <message>
        <source>What did I pick? Tap its box in the gold row.</source>
        <translation>Який мій вибір? Натисни його клітинку в золотому рядку.</translation>
    </message>
    <message>
        <source>Now it counts! Use your chart to choose.</source>
        <translation>Тепер граємо насправді! Обирай за таблицею.</translation>
    </message>
    <message>
        <source>What does your chart say? Pick a weapon.</source>
        <translation>Що підказує твоя таблиця? Обери зброю.</translation>
    </message>
    <message>
        <source>What does the gold row say? Pick a weapon.</source>
        <translation>Що підказує золотий рядок? Обери зброю.</translation>
    </message>
    <message>
        <source>Warm-up: throw %1 of %2</source>
        <translation>Розминка: раунд %1 з %2</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. Remember Blue&apos;s weapons, and tap Ready.</source>
        <translation>Камінь б’є ножиці, ножиці б’ють папір, а папір б’є камінь. Запам’ятай зброю Синього й натисни «Готово».</translation>
    </message>
    <message>
        <source>In a tie you both pick again. This rival always picks rock. What beats rock?</source>
        <translation>Після нічиєї ви обираєте знову. Цей суперник завжди обирає камінь. Що б’є камінь?</translation>
    </message>
    <message>
        <source>Careful! This one carries your flag. If it is beaten, you lose.</source>
        <translation>Обережно! Цей боєць несе твій прапор. Якщо його здолають, ти програєш.</translation>
    </message>
    <message>
        <source>One of them has a secret flag. Beat that one to win. Tap this fighter.</source>
        <translation>В одного з них таємний прапор. Здолай його, щоб виграти. Натисни на цього бійця.</translation>
    </message>
    <message>
        <source>Tap this fighter.</source>
        <translation>Натисни на цього бійця.</translation>
    </message>
    <message>
        <source>Step here.</source>
        <translation>Ступи сюди.</translation>
    </message>
    <message>
        <source>Do you remember its weapon? Step onto it to attack!</source>
        <translation>Пам’ятаєш його зброю? Ступи на нього, щоб атакувати!</translation>
    </message>
    <message>
        <source>These two have the same weapon. Attack, and see what happens!</source>
        <translation>У цих двох однакова зброя. Атакуй і подивися, що буде!</translation>
    </message>
</context>
<context>
    <name>LadderHelp</name>
    <message>
        <source>Every rival has a habit. Throw, and mark their pick on your chart. After the warm-up, each throw&apos;s loser leaves. You have 6 fighters and they have 10, so luck is not enough: use the chart!</source>
        <translation>Кожен суперник має звичку. Зіграй раунд і познач його вибір у таблиці. Після розминки той, хто програв раунд, вибуває. У тебе 6 бійців, а в суперника 10, тож удачі замало: дивися в таблицю!</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Win your belts</source>
        <translation>Здобудь пояси</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Драбина</translation>
    </message>
    <message>
        <source>Rival %1, locked</source>
        <translation>Суперник %1, закрито</translation>
    </message>
</context>
<context>
    <name>Lamps</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Запитання %1 з %2</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language.</extracomment>
        <translation>Українська</translation>
    </message>
    <message numerus="yes">
        <source>0 is the form for %n</source>
        <extracomment>Never shown. Each form begins with its own place among the forms, from 0.</extracomment>
        <translation>
            <numerusform>0 %n</numerusform>
            <numerusform>1 %n</numerusform>
            <numerusform>2 %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LayoutKeys</name>
    <message>
        <source>Board size: %1</source>
        <translation>Розмір поля: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вперед</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Ввести код</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Keep for the class</source>
        <translation>Для класу</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Грати</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Build it!</source>
        <translation>Склади!</translation>
    </message>
    <message>
        <source>Now answer.</source>
        <translation>Тепер відповідай.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Підказка</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Friends of 5</source>
        <translation>Склад числа 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Склад числа 10</translation>
    </message>
    <message>
        <source>Friends of 20</source>
        <translation>Склад числа 20</translation>
    </message>
    <message>
        <source>Friends of 100</source>
        <translation>Склад числа 100</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Подвоєння</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>Половини</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Таблиця множення</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Ділення</translation>
    </message>
    <message>
        <source>Reading beads</source>
        <translation>Читаємо кісточки</translation>
    </message>
    <message>
        <source>Setting beads</source>
        <translation>Відкладаємо числа</translation>
    </message>
    <message>
        <source>Adding beads</source>
        <translation>Додаємо кісточки</translation>
    </message>
    <message>
        <source>Adding through 5</source>
        <translation>Додавання через 5</translation>
    </message>
    <message>
        <source>Adding through 10</source>
        <translation>Додавання через 10</translation>
    </message>
    <message>
        <source>Taking beads away</source>
        <translation>Віднімаємо кісточки</translation>
    </message>
    <message>
        <source>Taking away through 5</source>
        <translation>Віднімання через 5</translation>
    </message>
    <message>
        <source>Taking away through 10</source>
        <translation>Віднімання через 10</translation>
    </message>
    <message>
        <source>Adding in the head</source>
        <translation>Додавання подумки</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Задачі з дзеркалами</translation>
    </message>
    <message>
        <source>Factors with lenses</source>
        <translation>Множники й лінзи</translation>
    </message>
    <message>
        <source>Halves and thirds</source>
        <translation>Половини й третини</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Координати</translation>
    </message>
    <message>
        <source>Taking light away</source>
        <translation>Віднімання світла</translation>
    </message>
    <message>
        <source>Adding beams</source>
        <translation>Додавання променів</translation>
    </message>
    <message>
        <source>Predicting the light</source>
        <translation>Передбачаємо світло</translation>
    </message>
    <message>
        <source>Mixing colours</source>
        <translation>Змішування кольорів</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Симетрія</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>Світло й темрява</translation>
    </message>
    <message>
        <source>Turning through angles</source>
        <translation>Повороти на кут</translation>
    </message>
    <message>
        <source>Fractions of light</source>
        <translation>Частини світла</translation>
    </message>
    <message>
        <source>Operations in order</source>
        <translation>Дії по порядку</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>Спрощення</translation>
    </message>
    <message>
        <source>Undoing sums</source>
        <translation>Обернена дія до суми</translation>
    </message>
    <message>
        <source>Undoing products</source>
        <translation>Обернена дія до добутку</translation>
    </message>
    <message>
        <source>Solving step by step</source>
        <translation>Розв’язуємо покроково</translation>
    </message>
    <message>
        <source>Solving in the head</source>
        <translation>Розв’язуємо подумки</translation>
    </message>
    <message>
        <source>One-step equations</source>
        <translation>Рівняння на одну дію</translation>
    </message>
    <message>
        <source>Two-step equations</source>
        <translation>Рівняння на дві дії</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Подібні доданки</translation>
    </message>
    <message>
        <source>Equations with brackets</source>
        <translation>Рівняння з дужками</translation>
    </message>
    <message>
        <source>Unknowns on both sides</source>
        <translation>Невідоме в обох частинах</translation>
    </message>
    <message>
        <source>Equations with negatives</source>
        <translation>Рівняння з від’ємними числами</translation>
    </message>
    <message>
        <source>Equations with fractions and decimals</source>
        <translation>Рівняння зі звичайними й десятковими дробами</translation>
    </message>
    <message>
        <source>Equations from stories</source>
        <translation>Рівняння до задач</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Нерівності</translation>
    </message>
    <message>
        <source>No or endless solutions</source>
        <translation>Жодного або безліч розв’язків</translation>
    </message>
    <message>
        <source>Rearranging a formula</source>
        <translation>Перетворення формул</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Системи рівнянь</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake</source>
        <translation>Знайди помилку черв’яка</translation>
    </message>
    <message>
        <source>Weighing chances</source>
        <translation>Оцінюємо шанси</translation>
    </message>
    <message>
        <source>Likely and unlikely</source>
        <translation>Імовірно чи навряд</translation>
    </message>
    <message>
        <source>Chances as fractions</source>
        <translation>Імовірність як дріб</translation>
    </message>
    <message>
        <source>Tree diagrams</source>
        <translation>Дерево варіантів</translation>
    </message>
    <message>
        <source>Using a tally chart</source>
        <translation>Таблиця підрахунку</translation>
    </message>
    <message>
        <source>How often in a hundred</source>
        <translation>Скільки разів зі ста</translation>
    </message>
    <message>
        <source>Only one side</source>
        <translation>Лише одна частина</translation>
    </message>
    <message>
        <source>Only part of a side</source>
        <translation>Не всі доданки</translation>
    </message>
    <message>
        <source>The wrong inverse</source>
        <translation>Не та обернена дія</translation>
    </message>
    <message>
        <source>Only part of a bracket</source>
        <translation>Не все в дужках</translation>
    </message>
    <message>
        <source>Unlike terms joined</source>
        <translation>Зведено неподібні доданки</translation>
    </message>
    <message>
        <source>A wrong sign</source>
        <translation>Не той знак</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Обчислення</translation>
    </message>
    <message>
        <source>A false line</source>
        <translation>Хибний рядок</translation>
    </message>
    <message>
        <source>Untried</source>
        <translation>Без спроб</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Розпочато</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Помилки</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a fact that is known, but not quickly</comment>
        <translation>Повільно</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>Упевнено</translation>
    </message>
    <message>
        <source>Adding and taking to 5</source>
        <translation>Плюс і мінус у межах 5</translation>
    </message>
    <message>
        <source>Parts and wholes</source>
        <translation>Частини й ціле</translation>
    </message>
    <message>
        <source>Adding to 10</source>
        <translation>Додавання в межах 10</translation>
    </message>
    <message>
        <source>Taking away within 10</source>
        <translation>Віднімання в межах 10</translation>
    </message>
    <message>
        <source>Picture stories</source>
        <translation>Задачі за малюнками</translation>
    </message>
    <message>
        <source>Adding across 10</source>
        <translation>Додавання через десяток</translation>
    </message>
    <message>
        <source>Taking away across 10</source>
        <translation>Віднімання через десяток</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>На скільки більше?</translation>
    </message>
    <message>
        <source>Just ones, or just tens</source>
        <translation>Лише одиниці або десятки</translation>
    </message>
    <message>
        <source>Adding within 100</source>
        <translation>Додавання в межах 100</translation>
    </message>
    <message>
        <source>Taking away within 100</source>
        <translation>Віднімання в межах 100</translation>
    </message>
    <message>
        <source>Any number to 100</source>
        <translation>Доповнення до 100</translation>
    </message>
    <message>
        <source>Adding and taking tens</source>
        <translation>Плюс і мінус десятки</translation>
    </message>
    <message>
        <source>Adding in columns</source>
        <translation>Додавання стовпчиком</translation>
    </message>
    <message>
        <source>Taking away in columns</source>
        <translation>Віднімання стовпчиком</translation>
    </message>
    <message>
        <source>One sum, four facts</source>
        <translation>Одна сума — чотири рівності</translation>
    </message>
    <message>
        <source>Adding and taking hundreds</source>
        <translation>Плюс і мінус сотні</translation>
    </message>
    <message>
        <source>Adding large numbers</source>
        <translation>Додавання великих чисел</translation>
    </message>
    <message>
        <source>Taking away large numbers</source>
        <translation>Віднімання великих чисел</translation>
    </message>
    <message>
        <source>Quick dots</source>
        <translation>Швидкі крапки</translation>
    </message>
    <message>
        <source>Counting to 10</source>
        <translation>Лічба до 10</translation>
    </message>
    <message>
        <source>One more, one less</source>
        <translation>На один більше чи менше</translation>
    </message>
    <message>
        <source>Ten and some more</source>
        <translation>Десять і ще трохи</translation>
    </message>
    <message>
        <source>More or less?</source>
        <translation>Більше чи менше?</translation>
    </message>
    <message>
        <source>The line to 20</source>
        <translation>Числова пряма до 20</translation>
    </message>
    <message>
        <source>Counting to 100</source>
        <translation>Лічба до 100</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Парні й непарні</translation>
    </message>
    <message>
        <source>Counting in 2s, 5s and 10s</source>
        <translation>Лічба по 2, по 5 і по 10</translation>
    </message>
    <message>
        <source>Tenths and hundredths</source>
        <translation>Десяті й соті</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>Розряди після коми</translation>
    </message>
    <message>
        <source>Decimals on a line</source>
        <translation>Десяткові дроби на прямій</translation>
    </message>
    <message>
        <source>Rounding decimals</source>
        <translation>Округлення десяткових дробів</translation>
    </message>
    <message>
        <source>Parts of 1</source>
        <translation>Частини числа 1</translation>
    </message>
    <message>
        <source>Fractions as decimals</source>
        <translation>Від звичайних до десяткових</translation>
    </message>
    <message>
        <source>Decimals by 10 and 100</source>
        <translation>Десяткові дроби з 10 і 100</translation>
    </message>
    <message>
        <source>Facts with decimals</source>
        <translation>Усні приклади з комою</translation>
    </message>
    <message>
        <source>Changing units</source>
        <translation>Перетворення величин</translation>
    </message>
    <message>
        <source>Adding and taking decimals</source>
        <translation>Плюс і мінус із комою</translation>
    </message>
    <message>
        <source>Multiplying and dividing decimals</source>
        <translation>Множення й ділення з комою</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>Відсотки</translation>
    </message>
    <message>
        <source>Percentages of amounts</source>
        <translation>Відсотки від числа</translation>
    </message>
    <message>
        <source>Parts of a whole</source>
        <translation>Частини цілого</translation>
    </message>
    <message>
        <source>One part of an amount</source>
        <translation>Частина від числа</translation>
    </message>
    <message>
        <source>Fractions on a line</source>
        <translation>Дроби на прямій</translation>
    </message>
    <message>
        <source>Adding like fractions</source>
        <translation>Додавання: однакові знаменники</translation>
    </message>
    <message>
        <source>Mixed numbers on a line</source>
        <translation>Мішані числа на прямій</translation>
    </message>
    <message>
        <source>Mixed and improper</source>
        <translation>Мішані числа й неправильні дроби</translation>
    </message>
    <message>
        <source>Adding across wholes</source>
        <translation>Додавання через ціле</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>Дріб від числа</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>Рівні дроби</translation>
    </message>
    <message>
        <source>Groups of a fraction</source>
        <translation>Множення дробу на число</translation>
    </message>
    <message>
        <source>Simplest form</source>
        <translation>Скорочення дробів</translation>
    </message>
    <message>
        <source>Comparing close fractions</source>
        <translation>Порівняння близьких дробів</translation>
    </message>
    <message>
        <source>Comparing any fractions</source>
        <translation>Порівняння будь-яких дробів</translation>
    </message>
    <message>
        <source>Adding unlike fractions</source>
        <translation>Додавання: різні знаменники</translation>
    </message>
    <message>
        <source>Parts of parts</source>
        <translation>Частини від частин</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>Рівні групи</translation>
    </message>
    <message>
        <source>How many groups?</source>
        <translation>Скільки груп?</translation>
    </message>
    <message>
        <source>The 2, 5 and 10 tables</source>
        <translation>Множення на 2, 5 і 10</translation>
    </message>
    <message>
        <source>The 4 and 8 tables</source>
        <translation>Множення на 4 і 8</translation>
    </message>
    <message>
        <source>Sharing and grouping stories</source>
        <translation>Задачі на ділення</translation>
    </message>
    <message>
        <source>Tables with tens</source>
        <translation>Множення десятків</translation>
    </message>
    <message>
        <source>Spotting multiples</source>
        <translation>Шукаємо кратні</translation>
    </message>
    <message>
        <source>By 10 and 100</source>
        <translation>На 10 і на 100</translation>
    </message>
    <message>
        <source>Tables with hundreds</source>
        <translation>Множення сотень</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>Ділення з остачею</translation>
    </message>
    <message>
        <source>One product, four facts</source>
        <translation>Один добуток — чотири рівності</translation>
    </message>
    <message>
        <source>Splitting to multiply</source>
        <translation>Множення частинами</translation>
    </message>
    <message>
        <source>Factors and primes</source>
        <translation>Дільники й прості числа</translation>
    </message>
    <message>
        <source>Common factors and multiples</source>
        <translation>Спільні дільники й кратні</translation>
    </message>
    <message>
        <source>Short multiplication</source>
        <translation>Множення на одноцифрове</translation>
    </message>
    <message>
        <source>Short division</source>
        <translation>Ділення на одноцифрове</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>Множення на двоцифрове</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>Ділення на двоцифрове</translation>
    </message>
    <message>
        <source>Tens and ones</source>
        <translation>Десятки й одиниці</translation>
    </message>
    <message>
        <source>Comparing to 100</source>
        <translation>Порівняння в межах 100</translation>
    </message>
    <message>
        <source>The line to 100</source>
        <translation>Числова пряма до 100</translation>
    </message>
    <message>
        <source>How many tens?</source>
        <translation>Скільки десятків?</translation>
    </message>
    <message>
        <source>Hundreds, tens and ones</source>
        <translation>Сотні, десятки й одиниці</translation>
    </message>
    <message>
        <source>The line to 1,000</source>
        <translation>Числова пряма до 1000</translation>
    </message>
    <message>
        <source>Parts of 100</source>
        <translation>Частини числа 100</translation>
    </message>
    <message>
        <source>How many hundreds?</source>
        <translation>Скільки сотень?</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Тисячі</translation>
    </message>
    <message>
        <source>The line to 10,000</source>
        <translation>Числова пряма до 10 000</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Округлення</translation>
    </message>
    <message>
        <source>Parts of 1,000</source>
        <translation>Частини числа 1000</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>Мільйони</translation>
    </message>
    <message>
        <source>Powers of ten</source>
        <translation>Степені десяти</translation>
    </message>
    <message>
        <source>Placing and rounding any number</source>
        <translation>Місце числа й округлення</translation>
    </message>
    <message>
        <source>Reading any scale</source>
        <translation>Читаємо шкали</translation>
    </message>
    <message>
        <source>More than, or times as many?</source>
        <translation>На скільки чи у скільки разів?</translation>
    </message>
    <message>
        <source>From one sum to another</source>
        <translation>Від прикладу до прикладу</translation>
    </message>
    <message>
        <source>Order of operations</source>
        <translation>Порядок дій</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Відношення</translation>
    </message>
    <message>
        <source>Two unknowns</source>
        <translation>Два невідомі</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Нижче нуля</translation>
    </message>
    <message>
        <source>Through zero</source>
        <translation>Через нуль</translation>
    </message>
    <message>
        <source>Undoing two steps</source>
        <translation>Дві дії навспак</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Лічба</translation>
    </message>
    <message>
        <source>Place value</source>
        <translation>Розряди</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Додавання й віднімання</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Множення й ділення</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Дроби</translation>
    </message>
    <message>
        <source>Decimals and percentages</source>
        <translation>Десяткові дроби й відсотки</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Логіка</translation>
    </message>
    <message>
        <source>Branch lines</source>
        <translation>Бічні лінії</translation>
    </message>
    <message>
        <source>One too many or too few</source>
        <translation>На один більше або менше</translation>
    </message>
    <message>
        <source>The wrong operation</source>
        <translation>Не та дія</translation>
    </message>
    <message>
        <source>A neighbouring fact</source>
        <translation>Сусідній приклад</translation>
    </message>
    <message>
        <source>Digits reversed</source>
        <translation>Переставлені цифри</translation>
    </message>
    <message>
        <source>Digits in the wrong place</source>
        <translation>Цифри не в тому розряді</translation>
    </message>
    <message>
        <source>Nothing carried</source>
        <translation>Забуто перенесення</translation>
    </message>
    <message>
        <source>The smaller digit taken from the larger</source>
        <translation>Від більшої цифри віднято меншу</translation>
    </message>
    <message>
        <source>Ten too many</source>
        <translation>Зайвий десяток</translation>
    </message>
    <message>
        <source>The wrong direction</source>
        <translation>Не той напрямок</translation>
    </message>
    <message>
        <source>The scale misread</source>
        <translation>Хибно прочитано шкалу</translation>
    </message>
    <message>
        <source>The wrong neighbour</source>
        <translation>Не той сусід</translation>
    </message>
    <message>
        <source>The remainder misread</source>
        <translation>Хибно враховано остачу</translation>
    </message>
    <message>
        <source>Stopped a step early</source>
        <translation>Бракує останньої дії</translation>
    </message>
    <message>
        <source>Tops and bottoms treated alike</source>
        <translation>Та сама дія з чисельником і знаменником</translation>
    </message>
    <message>
        <source>Larger digits taken for a larger number</source>
        <translation>Більші цифри сприйнято як більше число</translation>
    </message>
    <message>
        <source>A fraction upside down</source>
        <translation>Перевернутий дріб</translation>
    </message>
    <message>
        <source>Part and whole confused</source>
        <translation>Сплутано частину й ціле</translation>
    </message>
    <message>
        <source>Adding and scaling confused</source>
        <translation>Сплутано «на» і «у стільки разів»</translation>
    </message>
    <message>
        <source>Equal, but not in the form asked for</source>
        <translation>Рівне, але не в тому вигляді</translation>
    </message>
    <message>
        <source>Worked from left to right</source>
        <translation>Дії виконано зліва направо</translation>
    </message>
    <message>
        <source>Not a factor, or not a multiple</source>
        <translation>Не дільник або не кратне</translation>
    </message>
    <message>
        <source>Odd, even or prime confused</source>
        <translation>Сплутано парні, непарні чи прості</translation>
    </message>
    <message>
        <source>Only the top changed</source>
        <translation>Змінено лише чисельник</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Великий і вказівний</translation>
    </message>
    <message>
        <source>Columns on beads</source>
        <translation>Стовпчики на соробані</translation>
    </message>
    <message>
        <source>Multiplying on beads</source>
        <translation>Множення на соробані</translation>
    </message>
    <message>
        <source>Dividing on beads</source>
        <translation>Ділення на соробані</translation>
    </message>
    <message>
        <source>Decimals on beads</source>
        <translation>Десяткові на соробані</translation>
    </message>
    <message>
        <source>Imagining beads</source>
        <translation>Уявні кісточки</translation>
    </message>
    <message>
        <source>Adding by ear</source>
        <translation>Додавання на слух</translation>
    </message>
    <message>
        <source>Kyu papers</source>
        <translation>Іспити на кю</translation>
    </message>
</context>
<context>
    <name>LeaveKey</name>
    <message>
        <source>End the game</source>
        <translation>Завершити гру</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Головна</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>What the marks mean</source>
        <translation>Що означають позначки</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Earth beads</source>
        <translation>Земні кісточки</translation>
    </message>
    <message>
        <source>The heaven bead</source>
        <translation>Небесна кісточка</translation>
    </message>
    <message>
        <source>The bead above the bar is the heaven bead. At the bar it counts 5.</source>
        <translation>Кісточка над планкою — небесна. Біля планки вона означає 5.</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Десятки</translation>
    </message>
    <message>
        <source>On the next rod to the left, an earth bead counts 10 and the heaven bead counts 50.</source>
        <translation>На сусідній спиці ліворуч земна кісточка означає 10, а небесна — 50.</translation>
    </message>
    <message>
        <source>Hundreds and more</source>
        <translation>Сотні й далі</translation>
    </message>
    <message>
        <source>Each rod counts ten times as much as the rod on its right. An empty rod is a 0.</source>
        <translation>Кожна спиця означає вдесятеро більше, ніж сусідня праворуч. Порожня спиця — це 0.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Ще один</translation>
    </message>
    <message>
        <source>To add, move beads to the bar.</source>
        <translation>Щоб додати, посунь кісточки до планки.</translation>
    </message>
    <message>
        <source>Adding with 5</source>
        <translation>Додаємо з 5</translation>
    </message>
    <message>
        <source>The heaven bead adds 5 in one move.</source>
        <translation>Небесна кісточка додає 5 одним рухом.</translation>
    </message>
    <message>
        <source>Little friends</source>
        <translation>Малі друзі</translation>
    </message>
    <message>
        <source>Little friends make 5. If the earth beads run out, add 5 and take the little friend.</source>
        <translation>Малі друзі разом дають 5. Якщо бракує земних кісточок, додай 5 і відніми малого друга.</translation>
    </message>
    <message>
        <source>Big friends</source>
        <translation>Великі друзі</translation>
    </message>
    <message>
        <source>Big friends make 10. If a rod has no room, add 10 and take the big friend.</source>
        <translation>Великі друзі разом дають 10. Якщо на спиці немає місця, додай 10 і відніми великого друга.</translation>
    </message>
    <message>
        <source>A big friend may need a little friend.</source>
        <translation>Великому другові часом потрібен малий.</translation>
    </message>
    <message>
        <source>Putting a big friend back may need a little friend.</source>
        <translation>Щоб повернути великого друга, часом потрібен малий.</translation>
    </message>
    <message>
        <source>Beads or a friend?</source>
        <translation>Кісточки чи друг?</translation>
    </message>
    <message>
        <source>Look at the free beads first. If there are enough, just add them.</source>
        <translation>Спершу поглянь на вільні кісточки. Якщо їх досить, просто додай їх.</translation>
    </message>
    <message>
        <source>Both friends</source>
        <translation>Обидва друзі</translation>
    </message>
    <message>
        <source>Bigger numbers</source>
        <translation>Більші числа</translation>
    </message>
    <message>
        <source>Work from left to right, one rod at a time.</source>
        <translation>Рахуй зліва направо, спиця за спицею.</translation>
    </message>
    <message>
        <source>Past the nines</source>
        <translation>Через дев’ятки</translation>
    </message>
    <message>
        <source>A carry passes over every full rod, and clears it.</source>
        <translation>Перенесення минає кожну повну спицю й очищає її.</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Віднімання</translation>
    </message>
    <message>
        <source>To take away, move beads away from the bar.</source>
        <translation>Щоб відняти, відсунь кісточки від планки.</translation>
    </message>
    <message>
        <source>Taking with 5</source>
        <translation>Віднімаємо з 5</translation>
    </message>
    <message>
        <source>When the earth beads run out, take 5 and add the little friend.</source>
        <translation>Коли бракує земних кісточок, відніми 5 і додай малого друга.</translation>
    </message>
    <message>
        <source>Taking with 10</source>
        <translation>Віднімаємо з 10</translation>
    </message>
    <message>
        <source>When a rod has too little, take 10 and add the big friend.</source>
        <translation>Коли на спиці замало, відніми 10 і додай великого друга.</translation>
    </message>
    <message>
        <source>Taking with both</source>
        <translation>Віднімаємо з обома</translation>
    </message>
    <message>
        <source>Bigger take-aways</source>
        <translation>Віднімаємо більше</translation>
    </message>
    <message>
        <source>Take away from left to right, one rod at a time.</source>
        <translation>Віднімай зліва направо, спиця за спицею.</translation>
    </message>
    <message>
        <source>Past the zeros</source>
        <translation>Через нулі</translation>
    </message>
    <message>
        <source>Borrowing passes over every empty rod, and fills it.</source>
        <translation>Позичання минає кожну порожню спицю й заповнює її.</translation>
    </message>
    <message>
        <source>Earth beads are below the bar. Each one at the bar counts 1.</source>
        <translation>Земні кісточки — під планкою. Біля планки кожна означає 1.</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Великий і вказівний</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up. Your first finger does all the rest.</source>
        <translation>Великий палець піднімає земні кісточки. Усе інше робить вказівний.</translation>
    </message>
    <message>
        <source>The pinch</source>
        <translation>Щипок</translation>
    </message>
    <message>
        <source>To add 6, 7, 8 or 9, pinch: thumb and finger come to the bar together.</source>
        <translation>Щоб додати 6, 7, 8 або 9, зроби щипок: обидва пальці разом ідуть до планки.</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Три числа</translation>
    </message>
    <message>
        <source>Add a column from the top, one number at a time. The beads keep the total.</source>
        <translation>Додавай стовпчик згори, число за числом. Кісточки пам’ятають суму.</translation>
    </message>
    <message>
        <source>Long columns</source>
        <translation>Довгі стовпчики</translation>
    </message>
    <message>
        <source>Never clear between numbers. Work each one from left to right.</source>
        <translation>Не скидай кісточки між числами. Кожне число рахуй зліва направо.</translation>
    </message>
    <message>
        <source>Adding and taking</source>
        <translation>Плюс і мінус</translation>
    </message>
    <message>
        <source>Take away a number that has a minus, and add all the others.</source>
        <translation>Число з мінусом віднімай, а всі інші додавай.</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Нижче нуля</translation>
    </message>
    <message>
        <source>If a number is too big to take, borrow a bead on the left. Settle up at the end.</source>
        <translation>Якщо число завелике, щоб відняти, позич кісточку ліворуч. Наприкінці розрахуйся.</translation>
    </message>
    <message>
        <source>Tables on beads</source>
        <translation>Таблиця на кісточках</translation>
    </message>
    <message>
        <source>Set the first number on the left. Add its product on the right, and then clear it.</source>
        <translation>Відклади перше число ліворуч. Додай добуток праворуч, а тоді скинь перше число.</translation>
    </message>
    <message>
        <source>Two digits times one</source>
        <translation>Дві цифри на одну</translation>
    </message>
    <message>
        <source>Multiply one digit at a time, from the right. Clear each digit when it is done.</source>
        <translation>Множ цифру за цифрою, починаючи справа. Помножену цифру скидай.</translation>
    </message>
    <message>
        <source>Small products</source>
        <translation>Малі добутки</translation>
    </message>
    <message>
        <source>Every product has two rods, so a small one leaves the first empty. Pass over a 0.</source>
        <translation>Кожен добуток займає дві спиці, тож у малого перша порожня. 0 пропускай.</translation>
    </message>
    <message>
        <source>Longer multipliers</source>
        <translation>Довші множники</translation>
    </message>
    <message>
        <source>Multiply each digit by every digit of the second number, from left to right.</source>
        <translation>Множ кожну цифру на всі цифри другого числа, зліва направо.</translation>
    </message>
    <message>
        <source>Times with decimals</source>
        <translation>Множення з комою</translation>
    </message>
    <message>
        <source>Multiply with no points. The answer has as many places as both numbers together.</source>
        <translation>Множ без ком. У відповіді стільки цифр після коми, скільки в обох числах разом.</translation>
    </message>
    <message>
        <source>Tables backwards</source>
        <translation>Таблиця навспак</translation>
    </message>
    <message>
        <source>Ask how many times it fits. Set that on the left, and take away its product.</source>
        <translation>Подумай, скільки разів вміщується дільник. Відклади це ліворуч і відніми добуток.</translation>
    </message>
    <message>
        <source>Longer quotients</source>
        <translation>Довші частки</translation>
    </message>
    <message>
        <source>Divide from the left. Each digit of the answer takes its product from what is left.</source>
        <translation>Діли, починаючи зліва. Для кожної цифри відповіді віднімай її добуток від того, що лишилося.</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Остача</translation>
    </message>
    <message>
        <source>When too little is left to divide, it stays on the right as the remainder.</source>
        <translation>Коли ділити вже замало, число залишається праворуч як остача.</translation>
    </message>
    <message>
        <source>Longer divisors</source>
        <translation>Довші дільники</translation>
    </message>
    <message>
        <source>Guess from the divisor&apos;s first digit. Then take a product for each of its digits.</source>
        <translation>Добери цифру за першою цифрою дільника. Потім відніми добуток для кожної його цифри.</translation>
    </message>
    <message>
        <source>A guess too big</source>
        <translation>Завелика цифра</translation>
    </message>
    <message>
        <source>If a product cannot be taken, lower the guess by 1 and put back what that took.</source>
        <translation>Якщо добуток не віднімається, зменш дібрану цифру на 1 і поверни зайве відняте.</translation>
    </message>
    <message>
        <source>Dividing decimals</source>
        <translation>Ділення з комою</translation>
    </message>
    <message>
        <source>Divide with no points. Count the first number&apos;s places, less the second&apos;s.</source>
        <translation>Діли без ком. Від кількості цифр після коми в першому числі відніми їх кількість у другому.</translation>
    </message>
    <message>
        <source>Rounding off</source>
        <translation>Округлення</translation>
    </message>
    <message>
        <source>Add zeros until the answer has four places, and then round it to three.</source>
        <translation>Дописуй нулі, доки у відповіді не буде чотири цифри після коми, а тоді округли до трьох.</translation>
    </message>
</context>
<context>
    <name>LessonKey</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Урок %1: %2</translation>
    </message>
</context>
<context>
    <name>LessonLayer</name>
    <message>
        <source>Lessons are chosen in the teacher&apos;s area.</source>
        <translation>Уроки обирають у кабінеті вчителя.</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Choose a lesson</source>
        <translation>Обери урок</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Сторінки</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Додавання й віднімання</translation>
    </message>
    <message>
        <source>Columns, multiplying and dividing</source>
        <translation>Стовпчики, множення й ділення</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Type the code from the board.</source>
        <translation>Введи код із дошки.</translation>
    </message>
    <message>
        <source>A code has only digits and letters, and never a U.</source>
        <translation>У коді є лише цифри й латинські літери, і ніколи немає U.</translation>
    </message>
    <message>
        <source>That is not quite the code. Check each letter.</source>
        <translation>Код не зовсім такий. Перевір кожен символ.</translation>
    </message>
    <message>
        <source>This lesson needs a newer Numberyard.</source>
        <translation>Для цього уроку потрібна новіша версія Numberyard.</translation>
    </message>
    <message>
        <source>This lesson is not here yet. Ask your teacher to merge the board&apos;s backup.</source>
        <translation>Цього уроку тут ще немає. Попроси вчителя об’єднати дані з копією дошки.</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Урок: %1</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>First Light</source>
        <translation>Перший промінь</translation>
    </message>
    <message>
        <source>Tap where the laser passes under the crystal. Up it goes!</source>
        <translation>Натисни там, де промінь проходить під кристалом. І він піде вгору!</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Криниця бажань</translation>
    </message>
    <message>
        <source>Tap a mirror again and it tilts the other way.</source>
        <translation>Натисни на дзеркало ще раз, і воно нахилиться в інший бік.</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Перископ</translation>
    </message>
    <message>
        <source>One mirror to go up, and one more to peep over the top.</source>
        <translation>Одне дзеркало — щоб піднятися, і ще одне — щоб визирнути.</translation>
    </message>
    <message>
        <source>Anybody Home?</source>
        <translation>Є хто вдома?</translation>
    </message>
    <message>
        <source>Blocks stop the light. Can you find the way in?</source>
        <translation>Блоки спиняють світло. Знайдеш шлях усередину?</translation>
    </message>
    <message>
        <source>Big Smile</source>
        <translation>Широка усмішка</translation>
    </message>
    <message>
        <source>Light goes right through crystals. Light up the whole smile!</source>
        <translation>Світло проходить крізь кристали. Засвіти всю усмішку!</translation>
    </message>
    <message>
        <source>Loop the Loop</source>
        <translation>Петля</translation>
    </message>
    <message>
        <source>Light can cross its own path. It never bumps!</source>
        <translation>Світло може перетинати свій шлях. І ніколи не стукається!</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Фонтан</translation>
    </message>
    <message>
        <source>Two lasers! What goes up must come down.</source>
        <translation>Два лазери! Що злетіло вгору, має впасти вниз.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Спина до спини</translation>
    </message>
    <message>
        <source>A mirror shines on both sides. Can two lasers share one?</source>
        <translation>Дзеркало блищить з обох боків. Чи вистачить одного на два лазери?</translation>
    </message>
    <message>
        <source>Big Hug</source>
        <translation>Обійми</translation>
    </message>
    <message>
        <source>Each laser takes the long way round to hug the other.</source>
        <translation>Кожен лазер іде довгим шляхом, щоб обійняти іншого.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Вир</translation>
    </message>
    <message>
        <source>Three lasers swirl about. Two of them can share a mirror.</source>
        <translation>Три лазери кружляють. Двом вистачить одного дзеркала.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Мушля равлика</translation>
    </message>
    <message>
        <source>Bolted mirrors never move. Follow the light round and round!</source>
        <translation>Закріплені дзеркала не рухаються. Іди за світлом коло за колом!</translation>
    </message>
    <message>
        <source>The Other Side</source>
        <translation>Інший бік</translation>
    </message>
    <message>
        <source>Bolted mirrors shine on both sides too. Use a back as well!</source>
        <translation>Закріплені дзеркала теж блищать з обох боків. Скористайся і зворотним!</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>Два з одного</translation>
    </message>
    <message>
        <source>A splitter makes two beams from one. Give each a job!</source>
        <translation>Роздільник робить з одного променя два. Дай роботу кожному!</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Карусель</translation>
    </message>
    <message>
        <source>Send the light back to its splitter and it goes round for ever!</source>
        <translation>Поверни світло до роздільника, і воно кружлятиме вічно!</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Сніжинка</translation>
    </message>
    <message>
        <source>Split the light, then split it again. Wake every tip!</source>
        <translation>Розділи світло, а потім ще раз. Розбуди кожен кінчик!</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>Справжні кольори</translation>
    </message>
    <message>
        <source>Red wakes triangles, green wakes squares and blue wakes circles.</source>
        <translation>Червоне будить трикутники, зелене — квадрати, а синє — круги.</translation>
    </message>
    <message>
        <source>Good Neighbours</source>
        <translation>Добрі сусіди</translation>
    </message>
    <message>
        <source>Red and blue can share mirrors and still keep their colours.</source>
        <translation>Червоне й синє можуть мати спільні дзеркала й не змінювати колір.</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>Вітраж</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through. Who will wake the green squares?</source>
        <translation>Фільтр пропускає лише свій колір. Хто розбудить зелені квадрати?</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Веселка</translation>
    </message>
    <message>
        <source>One laser, three colours! Split the light before you paint it.</source>
        <translation>Один лазер, три кольори! Розділи світло, перш ніж фарбувати.</translation>
    </message>
    <message>
        <source>The Photon Forge</source>
        <translation>Кузня світла</translation>
    </message>
    <message>
        <source>Make a green ring in the middle. Red and blue can bounce off it!</source>
        <translation>Зроби посередині зелене кільце. Червоне й синє можуть відбиватися від нього!</translation>
    </message>
    <message>
        <source>A lens multiplies the light. Make the number that the crystal wants.</source>
        <translation>Лінза множить світло. Утвори число, якого хоче кристал.</translation>
    </message>
    <message>
        <source>Each lens multiplies again. Which factors make the number?</source>
        <translation>Кожна лінза множить іще раз. Які множники дають це число?</translation>
    </message>
    <message>
        <source>Light goes through crystals. What must each number be multiplied by to make the next?</source>
        <translation>Світло проходить крізь кристали. На що помножити кожне число, щоб вийшло наступне?</translation>
    </message>
    <message>
        <source>A splitter shares the light equally. Half goes on, and half turns.</source>
        <translation>Роздільник ділить світло навпіл. Половина йде далі, а половина повертає.</translation>
    </message>
    <message>
        <source>A prism, marked ÷3, shares the light into three equal parts.</source>
        <translation>Призма з позначкою ÷3 ділить світло на три рівні частини.</translation>
    </message>
    <message>
        <source>Share the light, and then share it again.</source>
        <translation>Поділи світло, а потім поділи ще раз.</translation>
    </message>
    <message>
        <source>Say where the mirror goes: first across, then up.</source>
        <translation>Укажи, де стане дзеркало: спершу вбік, потім угору.</translation>
    </message>
    <message>
        <source>Left of zero and below zero, the numbers are negative.</source>
        <translation>Ліворуч від нуля і нижче нуля числа від’ємні.</translation>
    </message>
    <message>
        <source>A dimmer takes its number away from the light.</source>
        <translation>Послаблювач віднімає від світла своє число.</translation>
    </message>
    <message>
        <source>How much too strong is the light? Take just that much away.</source>
        <translation>На скільки світло сильніше, ніж треба? Саме стільки й відніми.</translation>
    </message>
    <message>
        <source>A combiner adds all the light that comes in. Tap it to turn it.</source>
        <translation>Суматор додає все світло, що в нього входить. Натисни, щоб повернути його.</translation>
    </message>
    <message>
        <source>Which beams add up to the number?</source>
        <translation>Які промені в сумі дають це число?</translation>
    </message>
    <message>
        <source>Where will the light go? Put the crystal in that nest, and then fire.</source>
        <translation>Куди піде світло? Постав кристал у те гніздо, а тоді ввімкни лазер.</translation>
    </message>
    <message>
        <source>How strong will the light be? Put that crystal in the nest, and then fire.</source>
        <translation>Якої сили буде світло? Постав такий кристал у гніздо, а тоді ввімкни лазер.</translation>
    </message>
    <message>
        <source>The laser is off. Follow the light in your head, and then fire.</source>
        <translation>Лазер вимкнено. Простеж за світлом подумки, а тоді ввімкни його.</translation>
    </message>
    <message>
        <source>Red and green make yellow. Green and blue make cyan. Blue and red make magenta.</source>
        <translation>Червоний і зелений дають жовтий. Зелений і синій — блакитний. Синій і червоний — пурпуровий.</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through.</source>
        <translation>Фільтр пропускає лише свій колір.</translation>
    </message>
    <message>
        <source>Red, green and blue together make white.</source>
        <translation>Червоний, зелений і синій разом дають білий.</translation>
    </message>
    <message>
        <source>Give every mirror its twin across the dotted line, and then fire.</source>
        <translation>Постав кожному дзеркалу пару по той бік пунктиру, а тоді ввімкни лазер.</translation>
    </message>
    <message>
        <source>The pattern must look the same after a half turn. Finish it, and then fire.</source>
        <translation>Після пів оберту візерунок має бути таким самим. Доповни його, а тоді ввімкни лазер.</translation>
    </message>
    <message>
        <source>Wake the crystals, but keep the light off the sleeping bats.</source>
        <translation>Розбуди кристали, але не світи на сонних кажанів.</translation>
    </message>
    <message>
        <source>A turner turns the light through its angle. Tap it to turn the other way.</source>
        <translation>Повертач повертає світло на свій кут. Натисни, щоб він повертав в інший бік.</translation>
    </message>
    <message>
        <source>Turns add up. Two of 45° make a right angle.</source>
        <translation>Повороти додаються. Два по 45° дають прямий кут.</translation>
    </message>
    <message>
        <source>Half of 1 is a half. Half of that is a quarter.</source>
        <translation>Половина від 1 — це одна друга. Половина від неї — чверть.</translation>
    </message>
    <message>
        <source>Share the light, and then multiply a share.</source>
        <translation>Поділи світло, а потім помнож одну частину.</translation>
    </message>
    <message>
        <source>A fraction is a share. 2 shared by 3 is two thirds.</source>
        <translation>Дріб — це частка. 2 поділити на 3 — це дві третіх.</translation>
    </message>
    <message>
        <source>Add pieces of light to make the fraction.</source>
        <translation>Додай частини світла, щоб вийшов цей дріб.</translation>
    </message>
    <message>
        <source>The order matters. Which must come first?</source>
        <translation>Порядок важливий. Що має бути першим?</translation>
    </message>
    <message>
        <source>A lens multiplies all that came before it, as if it were in brackets.</source>
        <translation>Лінза множить усе, що було перед нею, ніби воно в дужках.</translation>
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
        <translation>Рівень %1, закрито</translation>
    </message>
</context>
<context>
    <name>LevelResults</name>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>З підказкою можна отримати щонайбільше дві зірки.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n mirror(s).</source>
        <translation>
            <numerusform>Можна обійтися лише %n дзеркалом.</numerusform>
            <numerusform>Можна обійтися лише %n дзеркалами.</numerusform>
            <numerusform>Можна обійтися лише %n дзеркалами.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>Твій найкращий результат!</translation>
    </message>
    <message>
        <source>Nobody could do it with fewer mirrors.</source>
        <translation>Меншою кількістю дзеркал не обійдеться ніхто.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>Хвилю %1 пройдено!</translation>
    </message>
    <message>
        <source>You have lit the forge!</source>
        <translation>Тобі вдалося запалити кузню!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Блискуче!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>Усе сяє!</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Дзеркала</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>Бонус за час</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Бали</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Рахунок</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Назад до меню</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Нова хвиля</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Новий рівень</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Світи</translation>
    </message>
</context>
<context>
    <name>LevelScreen</name>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Рахунок: %1 з %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Рівні</translation>
    </message>
</context>
<context>
    <name>LinePad</name>
    <message>
        <source>Less</source>
        <translation>Менше</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Більше</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Ввести</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Позиція %1 з %2</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Lane %1</source>
        <translation>Доріжка %1</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>Додати доріжку</translation>
    </message>
</context>
<context>
    <name>LiveScreen</name>
    <message>
        <source>This shows each pupil&apos;s mistakes to whoever can see the screen.</source>
        <translation>Помилки кожної дитини побачать усі, кому видно екран.</translation>
    </message>
    <message>
        <source>Tap the pupils who are to have the lesson.</source>
        <translation>Натисніть на учнів, які мають отримати урок.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Дії</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>Eyes on me!</source>
        <translation>Увага на мене!</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>Обрати урок</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Надіслано</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Надіслати: %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Send to a group</source>
        <translation>Надіслати групі</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Грати разом</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>Відповідей ще немає.</translation>
    </message>
    <message>
        <source>Show who needs help</source>
        <translation>Кому потрібна допомога</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Red team</source>
        <translation>Червоні</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Сині</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>Жовті</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Зелені</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Фіолетові</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Оранжеві</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>The PIN closes Numberyard.</source>
        <translation>PIN-код закриває Numberyard.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Головна</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Кабінет учителя</translation>
    </message>
    <message>
        <source>Close Numberyard</source>
        <translation>Закрити Numberyard</translation>
    </message>
    <message>
        <source>A note for the teacher</source>
        <translation>Повідомлення для вчителя</translation>
    </message>
</context>
<context>
    <name>LooksSheet</name>
    <message>
        <source>Diamond beads</source>
        <translation>Кісточки-ромби</translation>
    </message>
    <message>
        <source>Round beads</source>
        <translation>Круглі кісточки</translation>
    </message>
    <message>
        <source>Square beads</source>
        <translation>Квадратні кісточки</translation>
    </message>
    <message>
        <source>A colour for each place</source>
        <translation>Кожному розряду свій колір</translation>
    </message>
    <message>
        <source>Colours for heaven and earth</source>
        <translation>Кольори неба й землі</translation>
    </message>
    <message>
        <source>Alternating colours</source>
        <translation>Кольори через один</translation>
    </message>
    <message>
        <source>Plain wood</source>
        <translation>Просте дерево</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Цифри</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Назви розрядів</translation>
    </message>
    <message>
        <source>Resting beads</source>
        <translation>Вільні кісточки</translation>
    </message>
    <message>
        <source>Unit dots</source>
        <translation>Мітки одиниць</translation>
    </message>
    <message>
        <source>Your soroban</source>
        <translation>Твій соробан</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Кісточки</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Що показувати</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n спиця</numerusform>
            <numerusform>%n спиці</numerusform>
            <numerusform>%n спиць</numerusform>
        </translation>
    </message>
    <message>
        <source>Friend first (−2&#xa0;+5)</source>
        <translation>Спершу друг (−2 +5)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>LuckSheet</name>
    <message>
        <source>Won: %1 of %2.</source>
        <translation>Виграно: %1 з %2.</translation>
    </message>
    <message>
        <source>Fight it 100 times, with Blue&apos;s secret dealt afresh each time. About how many will you win?</source>
        <translation>Зіграй цей двобій 100 разів. Таємницю Синього щоразу роздають заново. Скільки приблизно ти виграєш?</translation>
    </message>
    <message>
        <source>You said %1, and that is just what to expect.</source>
        <translation>Твій прогноз — %1, і саме цього слід чекати.</translation>
    </message>
    <message>
        <source>You said %1. With this chance, expect about %2.</source>
        <translation>Твій прогноз — %1. З таким шансом слід чекати приблизно %2.</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>Удача чи розрахунок?</translation>
    </message>
    <message>
        <source>These choices mattered most. Tap one to run it 100 times.</source>
        <translation>Ці рішення важили найбільше. Натисни одне, щоб зіграти його 100 разів.</translation>
    </message>
    <message>
        <source>You made no attack in this match.</source>
        <translation>У цій партії не було твоїх атак.</translation>
    </message>
    <message>
        <source>Run 100 more</source>
        <translation>Ще 100 разів</translation>
    </message>
    <message>
        <source>Look at every duel</source>
        <translation>Усі двобої</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>Наступний двобій</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>Lux</name>
    <message>
        <source>Lux, the firefly</source>
        <translation>Світлячок Люкс</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Lines</source>
        <translation>Лінії</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Головна</translation>
    </message>
    <message>
        <source>My train</source>
        <translation>Мій потяг</translation>
    </message>
</context>
<context>
    <name>MatchKeys</name>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Змішати</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Red</source>
        <translation>Червоний</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ти</translation>
    </message>
    <message>
        <source>Duel!</source>
        <translation>Двобій!</translation>
    </message>
</context>
<context>
    <name>Math Bot</name>
    <message>
        <source>Exactly as I calculated.</source>
        <translation>Точно як я розрахував.</translation>
    </message>
    <message>
        <source>My steps are all the same length.</source>
        <translation>Усі мої кроки однакової довжини.</translation>
    </message>
    <message>
        <source>I shall put this in my notebook.</source>
        <translation>Запишу це до свого нотатника.</translation>
    </message>
    <message>
        <source>A tidy robot is a speedy robot.</source>
        <translation>Охайний робот — швидкий робот.</translation>
    </message>
    <message>
        <source>My graph goes up! How thrilling!</source>
        <translation>Мій графік росте! Як захопливо!</translation>
    </message>
    <message>
        <source>Hmm. This was not in my plan.</source>
        <translation>Гм. Цього в моєму плані не було.</translation>
    </message>
    <message>
        <source>My bow tie is slowing me down.</source>
        <translation>Мене гальмує краватка-метелик.</translation>
    </message>
    <message>
        <source>I stopped to count the daisies.</source>
        <translation>Я спинився полічити ромашки.</translation>
    </message>
    <message>
        <source>Recalculating. Please hold.</source>
        <translation>Перераховую. Прошу зачекати.</translation>
    </message>
    <message>
        <source>Did I forget to carry the one?</source>
        <translation>Невже я забув перенести одиницю?</translation>
    </message>
    <message>
        <source>Mistakes are how brains grow. I checked.</source>
        <translation>Від помилок мозок росте. Я перевіряв.</translation>
    </message>
    <message>
        <source>Tip: read it again, slowly.</source>
        <translation>Порада: прочитай ще раз, повільно.</translation>
    </message>
    <message>
        <source>Tip: make a picture of it in your head.</source>
        <translation>Порада: уяви це як малюнок.</translation>
    </message>
    <message>
        <source>Tip: begin with a part that you know.</source>
        <translation>Порада: почни з того, що знаєш.</translation>
    </message>
    <message>
        <source>Take your time. Careful is clever.</source>
        <translation>Не поспішай. Уважність — це мудро.</translation>
    </message>
    <message>
        <source>I checked twice. You are brilliant.</source>
        <translation>Я перевірив двічі. Ти — диво.</translation>
    </message>
    <message>
        <source>Such neat answers! I could cry oil.</source>
        <translation>Які відповіді! Аж плачу мастилом.</translation>
    </message>
    <message>
        <source>Are you secretly a calculator?</source>
        <translation>Ти часом не калькулятор?</translation>
    </message>
    <message>
        <source>You are off the top of my chart!</source>
        <translation>Ти вже не вміщаєшся на мій графік!</translation>
    </message>
    <message>
        <source>Correct, correct and correct again!</source>
        <translation>Правильно, правильно і знову правильно!</translation>
    </message>
    <message>
        <source>Goodness! My spectacles!</source>
        <translation>Лишенько! Мої окуляри!</translation>
    </message>
    <message>
        <source>Fascinating. I must study that.</source>
        <translation>Надзвичайно. Це треба дослідити.</translation>
    </message>
    <message>
        <source>You have ruffled my antenna!</source>
        <translation>Через тебе моя антена скуйовдилась!</translation>
    </message>
    <message>
        <source>After you. Very well worked out.</source>
        <translation>Тільки після тебе. Чудово пораховано.</translation>
    </message>
    <message>
        <source>Oh dear. Now I must redo my sums.</source>
        <translation>Ой-ой. Доведеться все перерахувати.</translation>
    </message>
    <message>
        <source>Excuse me. Pardon me. Thank you.</source>
        <translation>Перепрошую. Даруйте. Дякую.</translation>
    </message>
    <message>
        <source>Passing, right on schedule.</source>
        <translation>Обганяю точно за розкладом.</translation>
    </message>
    <message>
        <source>Left foot, right foot, repeat.</source>
        <translation>Ліва нога, права нога, повторити.</translation>
    </message>
    <message>
        <source>Oh my! I am being speedy!</source>
        <translation>Оце так! Який я прудкий!</translation>
    </message>
    <message>
        <source>Freshly oiled knees. Do admire them.</source>
        <translation>Щойно змащені коліна. Помилуйся.</translation>
    </message>
    <message>
        <source>Fifty ahead! I counted them all.</source>
        <translation>На п’ятдесят попереду! Я все полічив.</translation>
    </message>
    <message>
        <source>You are behind me, yet in front. Curious.</source>
        <translation>Ти позаду мене, але попереду. Цікаво.</translation>
    </message>
    <message>
        <source>Error! Too much brilliance!</source>
        <translation>Помилка! Забагато таланту!</translation>
    </message>
    <message>
        <source>One whole lap. I take off my bow tie.</source>
        <translation>Ціле коло. Знімаю перед тобою метелика.</translation>
    </message>
    <message>
        <source>I shall need a bigger notebook.</source>
        <translation>Мені знадобиться більший нотатник.</translation>
    </message>
    <message>
        <source>Hello again! Lovely weather for sums.</source>
        <translation>Знову привіт! Гарна погода для лічби.</translation>
    </message>
    <message>
        <source>My ruler is too short for this gap!</source>
        <translation>Моя лінійка закоротка для такого відриву!</translation>
    </message>
    <message>
        <source>Does not compute! Does not compute!</source>
        <translation>Не обчислюється! Не обчислюється!</translation>
    </message>
    <message>
        <source>Time for plan B. Or C. Or D.</source>
        <translation>Час для плану Б. Або В. Або Г.</translation>
    </message>
    <message>
        <source>I believe a screw has come loose.</source>
        <translation>Здається, у мене відкрутився гвинтик.</translation>
    </message>
    <message>
        <source>I shall catch up by next Tuesday.</source>
        <translation>Наздожену до наступного вівторка.</translation>
    </message>
    <message>
        <source>My numbers have gone all wobbly!</source>
        <translation>Усі мої числа захиталися!</translation>
    </message>
</context>
<context>
    <name>MathMaster</name>
    <message>
        <source>Well done!</source>
        <translation>Молодець!</translation>
    </message>
    <message>
        <source>Exactly so!</source>
        <translation>Саме так!</translation>
    </message>
    <message>
        <source>Sharp work!</source>
        <translation>Влучно!</translation>
    </message>
    <message>
        <source>Masterly!</source>
        <translation>Майстерно!</translation>
    </message>
    <message>
        <source>Build the next line from the rain, then check it.</source>
        <translation>Склади з дощу наступний рядок і перевір його.</translation>
    </message>
    <message>
        <source>The sides differ, as they would for any number. The lock is open!</source>
        <translation>Частини різні, як і для будь-якого числа. Замок відімкнено!</translation>
    </message>
    <message>
        <source>With the answer put in, both sides are worth the same. The lock is open!</source>
        <translation>Відповідь підставлено, і обидві частини рівні. Замок відімкнено!</translation>
    </message>
    <message>
        <source>That number makes the first line true. The lock is open!</source>
        <translation>З цим числом перший рядок правильний. Замок відімкнено!</translation>
    </message>
    <message>
        <source>There is no %1 in this line.</source>
        <translation>У цьому рядку немає %1.</translation>
    </message>
    <message>
        <source>This line needs no more of %1.</source>
        <translation>У цьому рядку більше не треба %1.</translation>
    </message>
    <message>
        <source>Stuck? Try Help.</source>
        <translation>Не виходить? Натисни «Допомога».</translation>
    </message>
    <message>
        <source>Do the move to the line above.</source>
        <translation>Зроби цей хід із рядком вище.</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Solve for X, open the lock</source>
        <translation>Знайди X, відімкни замок</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Середньо</translation>
    </message>
    <message>
        <source>Medium too</source>
        <translation>Теж середньо</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Набір %1</translation>
    </message>
    <message>
        <source>× means times, and ÷ means shared by. Do those now, and copy the rest. The usual slip is to add first.</source>
        <translation>× означає помножити, а ÷ — поділити. Виконай ці дії, а решту перепиши. Часта помилка — спершу додавати.</translation>
    </message>
    <message>
        <source>What stands before a bracket multiplies everything in it. The usual slip is to forget the second term.</source>
        <translation>Те, що стоїть перед дужками, множать на все в них. Часта помилка — забути другий доданок.</translation>
    </message>
    <message>
        <source>× %1 makes every number whole, as × undoes ÷. The usual slip is to miss a term: multiply them all.</source>
        <translation>× %1 робить усі числа цілими, бо × скасовує ÷. Часта помилка — пропустити доданок: множ усі.</translation>
    </message>
    <message>
        <source>− means take away, so adding %1 undoes it. The usual slip is to take %1 away again.</source>
        <translation>− означає відняти, тож для скасування додай %1. Часта помилка — відняти %1 ще раз.</translation>
    </message>
    <message>
        <source>+ means add, so taking %1 away undoes it. The usual slip is to change only one side.</source>
        <translation>+ означає додати, тож для скасування відніми %1. Часта помилка — змінити лише одну частину.</translation>
    </message>
    <message>
        <source>%1X means %1 × X, so dividing by %1 leaves X. The usual slip is to take %1 away.</source>
        <translation>%1X означає %1 × X, тож після ділення на %1 залишиться X. Часта помилка — відняти %1.</translation>
    </message>
    <message>
        <source>= means that the sides are worth the same, so they can change places. The usual slip is to change a sign too.</source>
        <translation>= означає, що частини рівні, тож їх можна поміняти місцями. Часта помилка — змінити ще й знак.</translation>
    </message>
    <message>
        <source>Yes, that is the move. Do it in your head, and catch the new line.</source>
        <translation>Так, це потрібний хід. Зроби його подумки й злови новий рядок.</translation>
    </message>
    <message>
        <source>Not yet. Catch a number&apos;s digits from left to right.</source>
        <translation>Ще ні. Лови цифри числа зліва направо.</translation>
    </message>
    <message>
        <source>Frozen! Work the line out first, then catch.</source>
        <translation>Заморожено! Спершу обчисли рядок, потім лови.</translation>
    </message>
    <message>
        <source>A worm is after a symbol. Tap the worm!</source>
        <translation>Черв’як повзе по символ. Натисни на черв’яка!</translation>
    </message>
    <message>
        <source>Stolen! Catch that symbol again.</source>
        <translation>Украдено! Злови цей символ іще раз.</translation>
    </message>
    <message>
        <source>Saved it!</source>
        <translation>Урятовано!</translation>
    </message>
    <message>
        <source>That key is not used here. Use the digits, X and the signs.</source>
        <translation>Ця клавіша тут не потрібна. Бери цифри, X і знаки.</translation>
    </message>
    <message>
        <source>That line is there already. Write a new one.</source>
        <translation>Такий рядок уже є. Запиши новий.</translation>
    </message>
    <message>
        <source>The line is full. Delete something, or check it.</source>
        <translation>Рядок повний. Видали щось або перевір його.</translation>
    </message>
    <message>
        <source>Nearly! Now write that number as simply as it goes.</source>
        <translation>Майже! Тепер запиши це число якнайпростіше.</translation>
    </message>
    <message>
        <source>Work out the next line, and catch its symbols.</source>
        <translation>Обчисли наступний рядок і злови його символи.</translation>
    </message>
    <message>
        <source>Join numbers with numbers, and X terms with X terms. A sign belongs to the term after it. The usual slip is to lose a minus.</source>
        <translation>Зводь числа з числами, а доданки з X — між собою. Знак належить доданку після нього. Часта помилка — загубити мінус.</translation>
    </message>
    <message>
        <source>Good thinking! But %1 × X is written %1X, with no ×.</source>
        <translation>Гарна думка! Але %1 × X записують як %1X, без ×.</translation>
    </message>
    <message>
        <source>The rain has no decimal point. Write a fraction with ÷, such as 7 ÷ 2.</source>
        <translation>У дощі немає коми. Запиши дріб за допомогою ÷, наприклад 7 ÷ 2.</translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>How many?</source>
        <translation>Скільки?</translation>
    </message>
    <message>
        <source>Which number is shown?</source>
        <translation>Яке число показано?</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>Яке число пропущено?</translation>
    </message>
    <message>
        <source>Which sign fits?</source>
        <translation>Який знак підходить?</translation>
    </message>
    <message>
        <source>Put it on the line.</source>
        <translation>Познач число на прямій.</translation>
    </message>
    <message>
        <source>Which number is at the arrow?</source>
        <translation>На яке число вказує стрілка?</translation>
    </message>
    <message>
        <source>Odd or even?</source>
        <translation>Парне чи непарне?</translation>
    </message>
    <message>
        <source>Which one matches the picture?</source>
        <translation>Що відповідає малюнку?</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>На скільки більше?</translation>
    </message>
    <message>
        <source>What is the digit %1 worth?</source>
        <translation>Що означає цифра %1 у цьому числі?</translation>
    </message>
    <message>
        <source>Round to the nearest %1.</source>
        <translation>Округли з точністю до %1.</translation>
    </message>
    <message>
        <source>Round to the nearest whole number.</source>
        <translation>Округли до цілого числа.</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes just before?</source>
        <translation>Яке найближче менше число кратне %1?</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes next?</source>
        <translation>Яке наступне число кратне %1?</translation>
    </message>
    <message>
        <source>Which is a multiple of %1?</source>
        <translation>Яке число кратне %1?</translation>
    </message>
    <message>
        <source>Which is a factor of %1?</source>
        <translation>Яке число є дільником числа %1?</translation>
    </message>
    <message>
        <source>Which is a prime number?</source>
        <translation>Яке число просте?</translation>
    </message>
    <message>
        <source>What is the largest factor of both %1 and %2?</source>
        <translation>Який найбільший спільний дільник чисел %1 і %2?</translation>
    </message>
    <message>
        <source>What is the smallest multiple of both %1 and %2?</source>
        <translation>Яке найменше спільне кратне чисел %1 і %2?</translation>
    </message>
    <message>
        <source>%1 boxes hold %2 apples each. How many apples are there?</source>
        <translation>У %1 ящиках лежать яблука, по %2 в кожному. Скільки всього яблук?</translation>
    </message>
    <message>
        <source>%1 stickers are shared equally by %2 children. How many does each get?</source>
        <translation>Наліпок було %1. Їх поділили порівну між %2 дітьми. Скільки отримала кожна дитина?</translation>
    </message>
    <message>
        <source>%1 children get into teams of %2. How many teams are there?</source>
        <translation>Дітей було %1. Вони об’єдналися в команди по %2. Скільки вийшло команд?</translation>
    </message>
    <message>
        <source>%1 people want a ride. A carriage holds %2. How many carriages are needed?</source>
        <translation>Охочих покататися — %1. Один вагон уміщує %2. Скільки потрібно вагонів?</translation>
    </message>
    <message>
        <source>%1 eggs go into boxes of %2. How many boxes are full?</source>
        <translation>Яєць було %1. Їх розклали в коробки по %2. Скільки вийшло повних коробок?</translation>
    </message>
    <message>
        <source>What fraction is coloured?</source>
        <translation>Яку частину зафарбовано?</translation>
    </message>
    <message>
        <source>What percentage is coloured?</source>
        <translation>Скільки відсотків зафарбовано?</translation>
    </message>
    <message>
        <source>Write it in its simplest form.</source>
        <translation>Скороти дріб до нескоротного.</translation>
    </message>
    <message>
        <source>Write it as a decimal.</source>
        <translation>Запиши десятковим дробом.</translation>
    </message>
    <message>
        <source>Write it as a fraction.</source>
        <translation>Запиши звичайним дробом.</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 orange. How many are blue?</source>
        <translation>Оранжеві й сині намистини беруть у відношенні %1 до %2. Оранжевих — %3. Скільки синіх?</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 in all. How many are blue?</source>
        <translation>Оранжеві й сині намистини беруть у відношенні %1 до %2. Усього їх %3. Скільки синіх?</translation>
    </message>
    <message>
        <source>Look for small groups.</source>
        <translation>Шукай маленькі групи.</translation>
    </message>
    <message>
        <source>A full row is five.</source>
        <translation>Повний ряд — це п’ять.</translation>
    </message>
    <message>
        <source>It is the number next door.</source>
        <translation>Це число-сусід.</translation>
    </message>
    <message>
        <source>A full frame is ten.</source>
        <translation>Повна рамка — це десять.</translation>
    </message>
    <message>
        <source>The further along, the larger.</source>
        <translation>Що далі, то більше число.</translation>
    </message>
    <message>
        <source>Every jump is the same.</source>
        <translation>Усі стрибки однакові.</translation>
    </message>
    <message>
        <source>Count the jumps, not the marks.</source>
        <translation>Лічи стрибки, а не риски.</translation>
    </message>
    <message>
        <source>Make pairs. Is one left over?</source>
        <translation>Утвори пари. Чи лишився один зайвий?</translation>
    </message>
    <message>
        <source>Count the boxes that were empty.</source>
        <translation>Полічи клітинки, які були порожні.</translation>
    </message>
    <message>
        <source>Start with the larger number, and count on.</source>
        <translation>Почни з більшого числа й лічи далі.</translation>
    </message>
    <message>
        <source>Cross them out, and see what is left.</source>
        <translation>Закресли їх і подивися, що залишилося.</translation>
    </message>
    <message>
        <source>Fill the ten first.</source>
        <translation>Спершу доповни до десяти.</translation>
    </message>
    <message>
        <source>Go back to the ten first.</source>
        <translation>Спершу відніми до десяти.</translation>
    </message>
    <message>
        <source>Find the gap between them.</source>
        <translation>Знайди різницю між ними.</translation>
    </message>
    <message>
        <source>Jump the tens, and then the ones.</source>
        <translation>Стрибай спершу десятками, потім одиницями.</translation>
    </message>
    <message>
        <source>Jump to the next ten first.</source>
        <translation>Спершу стрибни до наступного десятка.</translation>
    </message>
    <message>
        <source>Use a fact that you know.</source>
        <translation>Згадай приклад, який уже знаєш.</translation>
    </message>
    <message>
        <source>Line up the places. Ten in one place make one in the next.</source>
        <translation>Пиши розряд під розрядом. Десять в одному розряді — це один у наступному.</translation>
    </message>
    <message>
        <source>Line up the places. If there are too few, exchange one from the next.</source>
        <translation>Пиши розряд під розрядом. Якщо не вистачає, позич один у наступного.</translation>
    </message>
    <message>
        <source>The parts make the whole.</source>
        <translation>Частини разом дають ціле.</translation>
    </message>
    <message>
        <source>Count in equal groups.</source>
        <translation>Лічи рівними групами.</translation>
    </message>
    <message>
        <source>It is the same number twice.</source>
        <translation>Це те саме число двічі.</translation>
    </message>
    <message>
        <source>Share it out equally.</source>
        <translation>Поділи порівну.</translation>
    </message>
    <message>
        <source>Split it into groups that you know.</source>
        <translation>Розклади на групи, які ти знаєш.</translation>
    </message>
    <message>
        <source>Five groups are half of ten groups.</source>
        <translation>П’ять груп — це половина від десяти груп.</translation>
    </message>
    <message>
        <source>Take ten groups, and then one group away.</source>
        <translation>Візьми десять груп, а потім одну забери.</translation>
    </message>
    <message>
        <source>Count how many groups fit.</source>
        <translation>Полічи, скільки груп уміщується.</translation>
    </message>
    <message>
        <source>Make full groups, and see what is left over.</source>
        <translation>Утвори повні групи й подивися, що залишиться.</translation>
    </message>
    <message>
        <source>A digit&apos;s place gives its value.</source>
        <translation>Значення цифри залежить від її розряду.</translation>
    </message>
    <message>
        <source>Compare the largest place first.</source>
        <translation>Спершу порівняй найвищий розряд.</translation>
    </message>
    <message>
        <source>Ten of these make one of the next.</source>
        <translation>Десять таких — це один наступного розряду.</translation>
    </message>
    <message>
        <source>Work out what one step is worth.</source>
        <translation>З’ясуй, чому дорівнює одна поділка.</translation>
    </message>
    <message>
        <source>Go to the nearer end. Halfway goes up.</source>
        <translation>Іди до ближчого кінця. Із середини — до більшого.</translation>
    </message>
    <message>
        <source>The same three numbers make four facts.</source>
        <translation>З тих самих трьох чисел виходять чотири рівності.</translation>
    </message>
    <message>
        <source>Multiply each place, and add them up.</source>
        <translation>Помнож кожен розряд і додай результати.</translation>
    </message>
    <message>
        <source>A factor makes equal groups, with none left over.</source>
        <translation>Дільник ділить число на рівні групи без остачі.</translation>
    </message>
    <message>
        <source>A multiple is made of full groups, with none left over.</source>
        <translation>Кратне складається з повних груп без остачі.</translation>
    </message>
    <message>
        <source>A prime number has no factors but 1 and itself.</source>
        <translation>Просте число ділиться лише на 1 і на себе.</translation>
    </message>
    <message>
        <source>Take the largest chunks first.</source>
        <translation>Спершу бери найбільші частини.</translation>
    </message>
    <message>
        <source>Count the equal parts in the whole.</source>
        <translation>Полічи рівні частини в цілому.</translation>
    </message>
    <message>
        <source>Find one part first.</source>
        <translation>Спершу знайди одну частину.</translation>
    </message>
    <message>
        <source>The parts stay the same size. Count them.</source>
        <translation>Розмір частин не змінюється. Полічи їх.</translation>
    </message>
    <message>
        <source>See how many parts make a whole.</source>
        <translation>Подивися, скільки частин утворюють ціле.</translation>
    </message>
    <message>
        <source>It is the same amount, in parts of another size.</source>
        <translation>Це стільки ж, але частини іншого розміру.</translation>
    </message>
    <message>
        <source>Make the parts the same size first.</source>
        <translation>Спершу зроби частини однаковими.</translation>
    </message>
    <message>
        <source>The more parts in a whole, the smaller each is.</source>
        <translation>Що більше частин у цілому, то менша кожна.</translation>
    </message>
    <message>
        <source>Compare each with a half, or with one whole.</source>
        <translation>Порівняй кожен дріб із половиною або з цілим.</translation>
    </message>
    <message>
        <source>Cut each part into smaller parts.</source>
        <translation>Поділи кожну частину на менші.</translation>
    </message>
    <message>
        <source>Start from one of the larger unit.</source>
        <translation>Згадай, чому дорівнює одна більша одиниця.</translation>
    </message>
    <message>
        <source>Per cent means out of a hundred.</source>
        <translation>Відсоток — це одна сота.</translation>
    </message>
    <message>
        <source>Multiply or divide both by the same.</source>
        <translation>Помнож або поділи обидва на те саме число.</translation>
    </message>
    <message>
        <source>What one gains, the other loses.</source>
        <translation>Скільки додається одному, стільки втрачає інше.</translation>
    </message>
    <message>
        <source>Brackets first, then powers, then multiply or divide, then add or take away.</source>
        <translation>Спершу дужки, потім степені, далі множення й ділення, тоді додавання й віднімання.</translation>
    </message>
    <message>
        <source>Count from zero, or by way of it.</source>
        <translation>Лічи від нуля або через нуль.</translation>
    </message>
    <message>
        <source>Undo the last step first.</source>
        <translation>Спершу скасуй останню дію.</translation>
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
        <translation>%1 від %2</translation>
    </message>
    <message>
        <source>r</source>
        <comment>short for remainder, as in: 17 ÷ 5 = 3 r 2</comment>
        <translation>ост.</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>a number</comment>
        <translation>непарне</translation>
    </message>
    <message>
        <source>even</source>
        <comment>a number</comment>
        <translation>парне</translation>
    </message>
    <message>
        <source>what</source>
        <translation>скільки</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction, aloud</comment>
        <translation>%1 на %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a mixed number, aloud</comment>
        <translation>%1 і %2</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 у квадраті</translation>
    </message>
    <message>
        <source>%1 per cent</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>менше ніж</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>більше ніж</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>приблизно дорівнює</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>остача</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a ratio, aloud: 2 to 3</comment>
        <translation>до</translation>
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
        <translation>Скільки додати до %1, щоб вийшло %2?</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <comment>a sum, aloud</comment>
        <translation>Скільки буде %1?</translation>
    </message>
    <message>
        <source>Every digit moves one place for each zero.</source>
        <translation>Кожен нуль зсуває всі цифри на один розряд.</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Gold medal</source>
        <translation>Золота медаль</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Срібна медаль</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Бронзова медаль</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Відзнака</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Device %1</source>
        <translation>Пристрій %1</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>Кімната</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>Увійти в кімнату</translation>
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
        <translation>Назад до меню</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Досліджуй</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Вправи</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Спалах</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Рівні</translation>
    </message>
    <message>
        <source>Stars: %1/%2</source>
        <translation>Зірки: %1/%2</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Розділи</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>Свої рівняння</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Режими гри</translation>
    </message>
    <message>
        <source>Back to Welcome</source>
        <translation>До заставки</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Урок %1: %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Пригода</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n рівень</numerusform>
            <numerusform>%n рівні</numerusform>
            <numerusform>%n рівнів</numerusform>
        </translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Світи</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Без кінця</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>Рекорд: %1</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Рекорду ще немає</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Майстерня</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Створи своє</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Ввести код</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Задачі класу</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Пам’ять</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Класика</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Суперник</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Середньо</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Важко</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Удвох</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>Перша партія</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Грати</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Драбина</translation>
    </message>
    <message>
        <source>Choose your race</source>
        <translation>Обери перегони</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>Темп: %1</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Скринька</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Тест на множення</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>Пояси</translation>
    </message>
    <message>
        <source>Anzan</source>
        <translation>Анзан</translation>
    </message>
</context>
<context>
    <name>MessageSheet</name>
    <message>
        <source>One moment…</source>
        <translation>Хвилинку…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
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
        <translation>Запиши</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Обери хід</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Відкрити</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>ÁÀÂÄÃÅÆÇČÉ ÈÊËĞÍÌÎÏŁÑ ÓÒÔÖÕØŒŞŠ ÚÙÛÜÝŽß</source>
        <extracomment>The keyboard&apos;s second page: at most 10, 10, 9 and 7 to a row. Put your own alphabet here if it is not Latin. A long alphabet may go on over further pages of four such rows.</extracomment>
        <translation>АБВГҐДЕЄЖЗ ИІЇЙКЛМНОП РСТУФХЦЧШ ЩЬЮЯ’</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Велика літера</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Українські літери</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробіл</translation>
    </message>
    <message>
        <source>The system&apos;s keyboard, for other scripts</source>
        <translation>Системна клавіатура для інших абеток</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>Червоний</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синій</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Камінь</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Папір</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Ножиці</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Прапор</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>Приманка</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Пастка</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>What number is this?</source>
        <translation>Яке це число?</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>Відклади %1</translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>Скільки разом?</translation>
    </message>
    <message>
        <source>Add them up!</source>
        <translation>Додай їх!</translation>
    </message>
    <message>
        <source>Only beads at the bar count. A heaven bead is worth 5 and an earth bead 1.</source>
        <translation>Рахуємо лише кісточки біля планки. Небесна означає 5, а земна — 1.</translation>
    </message>
    <message>
        <source>Tap or slide the beads. Sweep along the bar to clear.</source>
        <translation>Натискай або пересувай кісточки. Проведи по планці, щоб скинути.</translation>
    </message>
    <message>
        <source>Make it on the beads, then press Check.</source>
        <translation>Відклади число на кісточках і натисни «Перевір».</translation>
    </message>
    <message>
        <source>The beads show %1.</source>
        <translation>Кісточки показують %1.</translation>
    </message>
    <message>
        <source>The beads began at %1.</source>
        <translation>Спочатку на кісточках було %1.</translation>
    </message>
    <message>
        <source>Work the sum on the beads, then press Check.</source>
        <translation>Обчисли на кісточках і натисни «Перевір».</translation>
    </message>
    <message>
        <source>Type the total.</source>
        <translation>Введи результат.</translation>
    </message>
    <message>
        <source>Add each number as it comes.</source>
        <translation>Додавай кожне число, щойно воно з’явиться.</translation>
    </message>
    <message>
        <source>Watch the numbers, and add them in your head.</source>
        <translation>Стеж за числами й додавай їх подумки.</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Рахуємо лише кісточки біля планки.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1.</source>
        <translation>Кісточки біля планки дають %1.</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>Не %1.</translation>
    </message>
    <message>
        <source>Press the gold keys.</source>
        <translation>Натискай золоті кнопки.</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>Разом виходить %1.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1 = %2.</source>
        <translation>Кісточки біля планки дають %1 = %2.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Саме так!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Молодець!</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>Точно!</translation>
    </message>
    <message>
        <source>You&apos;ve got it!</source>
        <translation>У тебе вийшло!</translation>
    </message>
    <message>
        <source>That is the answer!</source>
        <translation>Це і є відповідь!</translation>
    </message>
    <message>
        <source>Press Next to try it.</source>
        <translation>Натисни «Далі» і спробуй.</translation>
    </message>
    <message>
        <source>Not quite. Look at the %1 rod.</source>
        <translation>Не зовсім. Поглянь на спицю «%1».</translation>
    </message>
    <message>
        <source>Follow the arrows to put it right.</source>
        <translation>Іди за стрілками, щоб виправити.</translation>
    </message>
    <message>
        <source>What are the beads at the bar worth? Type the number.</source>
        <translation>Яке число показують кісточки біля планки? Введи його.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Відповідь</translation>
    </message>
    <message>
        <source>Picture the beads, move them in your head, and type the total.</source>
        <translation>Уяви кісточки, пересувай їх подумки і введи результат.</translation>
    </message>
    <message>
        <source>Move the beads even where you cannot see them, and type the total.</source>
        <translation>Пересувай кісточки, навіть коли їх не видно, і введи результат.</translation>
    </message>
    <message>
        <source>Round to three decimal places, if there are more.</source>
        <translation>Якщо після коми більше трьох цифр, округли до тисячних.</translation>
    </message>
    <message>
        <source>Type the answer, and then any remainder.</source>
        <translation>Введи відповідь, а потім остачу, якщо вона є.</translation>
    </message>
    <message>
        <source>Work it on the beads, then type the answer.</source>
        <translation>Обчисли на кісточках і введи відповідь.</translation>
    </message>
    <message>
        <source>Pinch: %1.</source>
        <translation>Щипок: %1.</translation>
    </message>
    <message>
        <source>Your first finger brings earth beads down.</source>
        <translation>Вказівний палець опускає земні кісточки.</translation>
    </message>
    <message>
        <source>Your first finger moves the heaven bead.</source>
        <translation>Вказівний палець рухає небесну кісточку.</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up.</source>
        <translation>Великий палець піднімає земні кісточки.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Не зовсім.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Відніми %1.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Додай %1.</translation>
    </message>
    <message>
        <source>Right answer! But the beads did not get there.</source>
        <translation>Правильно! Але кісточки цього не показали.</translation>
    </message>
    <message>
        <source>Next time, work all of it on the beads.</source>
        <translation>Наступного разу обчисли все на кісточках.</translation>
    </message>
    <message>
        <source>Right answer! But a soroban is worked from the left.</source>
        <translation>Правильно! Але на соробані починають зліва.</translation>
    </message>
    <message>
        <source>Next time, begin with %1.</source>
        <translation>Наступного разу почни з %1.</translation>
    </message>
    <message>
        <source>Right answer! But the beads took a detour.</source>
        <translation>Правильно! Але кісточки пішли в обхід.</translation>
    </message>
    <message>
        <source>The short way is %1.</source>
        <translation>Короткий шлях: %1.</translation>
    </message>
</context>
<context>
    <name>NewYearPage</name>
    <message>
        <source>New school year</source>
        <translation>Новий навчальний рік</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Усі класи</translation>
    </message>
    <message>
        <source>Begin the new year</source>
        <translation>Почати новий рік</translation>
    </message>
    <message>
        <source>Every child keeps their records. Last year&apos;s plan is cleared. One Undo takes it all back.</source>
        <translation>Записи всіх дітей збережуться. Торішній план буде очищено. Одне «Скасувати» поверне все назад.</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>A note for the teacher</source>
        <translation>Повідомлення для вчителя</translation>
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
        <translation>Пошкоджений файл збережено як %1</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and have been rebuilt from the last backup and all that could still be read.</source>
        <translation>Записи було пошкоджено або втрачено. Їх відновлено з останньої резервної копії та з усього, що вдалося прочитати.</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and no backup could be read, so new ones have been started.</source>
        <translation>Записи було пошкоджено або втрачено, а жодну резервну копію прочитати не вдалося, тому розпочато нові.</translation>
    </message>
    <message>
        <source>Update Numberyard on this device. Some records come from a newer one: they are kept and passed on, but cannot be shown here.</source>
        <translation>Оновіть Numberyard на цьому пристрої. Деякі записи надійшли з новішої версії: вони зберігаються й передаються далі, але показати їх тут не можна.</translation>
    </message>
    <message>
        <source>An erased pupil may still be in %1 (%2). Delete that file, or make it writable.</source>
        <translation>Стерті дані дитини могли залишитися в %1 (%2). Видаліть цей файл або дозвольте запис у нього.</translation>
    </message>
    <message>
        <source>Another computer&apos;s latest work is missing here: %1 cannot be read (%2).</source>
        <translation>Тут бракує останньої роботи з іншого комп’ютера: не вдається прочитати %1 (%2).</translation>
    </message>
    <message>
        <source>The automatic backup %1 cannot be written (%2).</source>
        <translation>Не вдається записати автоматичну резервну копію %1 (%2).</translation>
    </message>
    <message>
        <source>Nothing is being saved: these records come from a newer Numberyard, and have been left untouched. Update Numberyard to use %1</source>
        <translation>Нічого не зберігається: ці записи з новішої версії Numberyard, і їх не змінено. Оновіть Numberyard, щоб працювати з %1</translation>
    </message>
    <message>
        <source>The records in %1 cannot be read just now (%2). Numberyard keeps trying, and the games still work.</source>
        <translation>Зараз не вдається прочитати записи в %1 (%2). Numberyard пробує далі, а ігри працюють.</translation>
    </message>
    <message>
        <source>Nothing is being saved: the folder %1 cannot be written to (%2). The games still work.</source>
        <translation>Нічого не зберігається: не вдається записати в папку %1 (%2). Ігри працюють.</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>What the class sees</source>
        <translation>Що бачить клас</translation>
    </message>
    <message>
        <source>Pace of the race: %1</source>
        <translation>Темп перегонів: %1</translation>
    </message>
    <message>
        <source>Tap a row to hide it from this class, or to show it again.</source>
        <translation>Натисніть рядок, щоб приховати його від цього класу або знову показати.</translation>
    </message>
</context>
<context>
    <name>OptionsSheet</name>
    <message>
        <source>Pace: %1</source>
        <translation>Темп: %1</translation>
    </message>
    <message>
        <source>It finds your speed, race by race.</source>
        <translation>Гра добирає твій темп, забіг за забігом.</translation>
    </message>
    <message>
        <source>Seconds for each question: about %1</source>
        <translation>Секунд на запитання: близько %1</translation>
    </message>
    <message>
        <source>Show the number as</source>
        <translation>Як показувати число</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Опції</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>Таймер запитання</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>High score: %1, at wave %2, on %3</source>
        <translation>Рекорд: %1, хвиля %2, %3</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Рекорду ще немає</translation>
    </message>
    <message>
        <source>Open all levels</source>
        <translation>Відкрити всі рівні</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Залишити</translation>
    </message>
    <message>
        <source>Clear the high score</source>
        <translation>Скинути рекорд</translation>
    </message>
    <message>
        <source>Yes, clear it</source>
        <translation>Так, скинути</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Швидкість дощу</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Звично</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Повільно</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Дуже повільно</translation>
    </message>
    <message>
        <source>Problems in a round: %1</source>
        <translation>Задач у раунді: %1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Черв’яки</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Тренер із шансів</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музика</translation>
    </message>
    <message>
        <source>Weapons show for %1 s</source>
        <translation>Зброю видно %1 с</translation>
    </message>
    <message>
        <source>The coach asks first</source>
        <translation>Тренер спершу питає</translation>
    </message>
    <message>
        <source>Or until Ready</source>
        <translation>Або до «Готово»</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Таймер ходу</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>Без таймера</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>%1 с на хід</translation>
    </message>
</context>
<context>
    <name>PaceKey</name>
    <message>
        <source>Auto</source>
        <extracomment>Short for &quot;automatic&quot;; and a number of seconds.</extracomment>
        <translation>Авто</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
</context>
<context>
    <name>PaceKeys</name>
    <message>
        <source>Pace</source>
        <translation>Темп</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>The train is on its way.</source>
        <translation>Потяг уже в дорозі.</translation>
    </message>
    <message>
        <source>This browser is too old for Numberyard. Update it, or try another.</source>
        <translation>Цей браузер застарий для Numberyard. Оновіть його або спробуйте інший.</translation>
    </message>
    <message>
        <source>Numberyard has stopped, or could not be loaded. Tap to try again.</source>
        <translation>Numberyard зупинився або не завантажився. Натисни, щоб спробувати ще раз.</translation>
    </message>
    <message>
        <source>Numberyard is open in another tab. Go back to that one, or close it.</source>
        <translation>Numberyard відкрито в іншій вкладці. Повернися до неї або закрий її.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. This page goes on trying.</source>
        <translation>Шкільний сервер зараз недоступний. Сторінка пробує далі.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Домашнє завдання</translation>
    </message>
    <message>
        <source>Type the code on your card</source>
        <translation>Введи код зі своєї картки</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Грати</translation>
    </message>
    <message>
        <source>I am a teacher</source>
        <translation>Я вчитель</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Працівники</translation>
    </message>
    <message>
        <source>The school&apos;s short name</source>
        <translation>Коротка назва школи</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Ім’я користувача</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>A new password, of at least 10 characters</source>
        <translation>Новий пароль, щонайменше 10 символів</translation>
    </message>
    <message>
        <source>The new password again</source>
        <translation>Новий пароль ще раз</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Увійти</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Змінити мій пароль</translation>
    </message>
    <message>
        <source>I have a homework card</source>
        <translation>У мене є домашня картка</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>Грати далі</translation>
    </message>
    <message>
        <source>Forget my card on this device</source>
        <translation>Забути мою картку на цьому пристрої</translation>
    </message>
    <message>
        <source>That card does not work. Check the code, or ask your teacher for a new card.</source>
        <translation>Ця картка не працює. Перевір код або попроси в учителя нову.</translation>
    </message>
    <message>
        <source>That name and password do not match. Whoever runs the server can reset your password.</source>
        <translation>Ім’я та пароль не збігаються. Скинути пароль може адміністратор сервера.</translation>
    </message>
    <message>
        <source>Now choose a password of your own.</source>
        <translation>Тепер придумайте власний пароль.</translation>
    </message>
    <message>
        <source>The new password is too short.</source>
        <translation>Новий пароль закороткий.</translation>
    </message>
    <message>
        <source>The two new passwords are not the same.</source>
        <translation>Нові паролі не однакові.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Minutes to wait: %1.</source>
        <translation>Забагато невдалих спроб. Треба зачекати %1 хв.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. Try again in a minute.</source>
        <translation>Шкільний сервер зараз недоступний. Спробуйте за хвилину.</translation>
    </message>
    <message>
        <source>You have been signed out. Sign in again.</source>
        <translation>Сеанс завершено. Увійдіть знову.</translation>
    </message>
    <message>
        <source>Passwords and homework cards work only at this server&apos;s https:// address.</source>
        <translation>Паролі й домашні картки працюють лише за адресою https:// цього сервера.</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything. Allow this site&apos;s data.</source>
        <translation>Цей браузер не дає сторінці нічого зберігати. Дозвольте дані цього сайту.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Pages</source>
        <translation>Сторінки</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Попередня сторінка</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Наступна сторінка</translation>
    </message>
</context>
<context>
    <name>PaletteSheet</name>
    <message>
        <source>Choose a piece</source>
        <translation>Обери деталь</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Find X. Write one step on each line, and do the same to both sides.</source>
        <translation>Знайди X. Пиши по одному кроку в рядку й роби те саме з обома частинами.</translation>
    </message>
    <message>
        <source>One way to work each. Other steps are right too, if both sides stay equal.</source>
        <translation>По одному способу розв’язання. Інші кроки теж правильні, якщо частини залишаються рівними.</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>Помилка тут.</translation>
    </message>
    <message>
        <source>Solve each equation. Write one step on each line, and do the same to both sides.</source>
        <translation>Розв’яжи кожне рівняння. Пиши по одному кроку в рядку й роби те саме з обома частинами.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Рівняння</translation>
    </message>
    <message>
        <source>Mirrors to draw: %1</source>
        <translation>Намалюй дзеркал: %1</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Лазер</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Кристал</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Дзеркала</translation>
    </message>
    <message>
        <source>One mirror</source>
        <translation>Одне дзеркало</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Середньо</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Важко</translation>
    </message>
    <message>
        <source>Draw mirrors in empty squares so that light reaches every crystal, then draw the beams. Light passes through crystals, but not through blocks.</source>
        <translation>Намалюй дзеркала в порожніх клітинках так, щоб світло дійшло до кожного кристала, а потім проведи промені. Світло проходить крізь кристали, але не крізь блоки.</translation>
    </message>
    <message>
        <source>One way to solve each. To check another way, type the puzzle&apos;s code into %1.</source>
        <translation>По одному розв’язку. Щоб перевірити інший, введіть код задачі в грі «%1».</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Задачі з дзеркалами</translation>
    </message>
    <message>
        <source>Only the beads pushed to the bar count. The top bead is worth 5, and each lower bead is worth 1. Write each rod&apos;s digit in its box.</source>
        <translation>Рахуй лише кісточки, посунуті до планки. Верхня означає 5, а кожна нижня — 1. Запиши цифру кожної спиці в її клітинку.</translation>
    </message>
    <message>
        <source>The usual slip is to count the top bead as 1.</source>
        <translation>Часта помилка — рахувати верхню кісточку як 1.</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>До %1</translation>
    </message>
    <message>
        <source>Read the abacus</source>
        <translation>Прочитай абакус</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Так</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ні</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Клас</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Ім’я</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Прізвище</translation>
    </message>
    <message>
        <source>School id</source>
        <translation>ID учня</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Уміння</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Запитання</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Відповідь</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Правильно</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>З допомогою</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Помилка</translation>
    </message>
    <message>
        <source>As asked</source>
        <translation>Як запитано</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Правильна відповідь</translation>
    </message>
    <message>
        <source>Slip in words</source>
        <translation>Опис помилки</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Приклад</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Стан</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Опановано</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Відповіді</translation>
    </message>
    <message>
        <source>for learning</source>
        <translation>за вивчення тем</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>і ще %1</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Правильні відповіді</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Днів занять</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Учитель</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Молодець!</translation>
    </message>
    <message>
        <source>for working hard at maths</source>
        <translation>за старанність у математиці</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Грамоти</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунди</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>Англія</translation>
    </message>
    <message>
        <source>Write the missing number in each box. Say the whole fact as you go.</source>
        <translation>Впиши пропущене число в кожну клітинку. Промовляй увесь приклад.</translation>
    </message>
    <message>
        <source>A fact that needs more practice comes up more than once.</source>
        <translation>Приклад, який треба ще повторити, трапляється кілька разів.</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Множення</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Ділення</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Множення й ділення</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблиці</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Запитання</translation>
    </message>
    <message>
        <source>My own facts</source>
        <translation>Мої приклади</translation>
    </message>
    <message>
        <source>Chosen tables</source>
        <translation>Обрані таблиці</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>Усна лічба</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Відповіді</translation>
    </message>
    <message>
        <source>It is too early to say. The picture will grow with every game.</source>
        <translation>Поки зарано судити. З кожною грою картина ставатиме повнішою.</translation>
    </message>
    <message>
        <source>These questions are a stretch just now. A little practice, often, will help.</source>
        <translation>Ці запитання поки заважкі. Допоможуть короткі, але часті заняття.</translation>
    </message>
    <message>
        <source>I am doing about as well as at first. The games bring harder questions as I learn.</source>
        <translation>У мене виходить приблизно так, як на початку. Що більше я вмію, то важчі запитання в іграх.</translation>
    </message>
    <message>
        <source>I am doing better than at first. The practice is working!</source>
        <translation>У мене виходить краще, ніж на початку. Заняття допомагають!</translation>
    </message>
    <message>
        <source>Curriculum codes: Common Core (USA), then England.</source>
        <translation>Коди програми: Common Core (США), потім Англія.</translation>
    </message>
    <message>
        <source>Curriculum codes: %1.</source>
        <translation>Коди програми: %1.</translation>
    </message>
    <message>
        <source>Where I am on the railway</source>
        <translation>Де я на залізниці</translation>
    </message>
    <message>
        <source>for a fact</source>
        <translation>на один приклад</translation>
    </message>
    <message>
        <source>out of 25</source>
        <translation>з 25</translation>
    </message>
    <message>
        <source>My maths</source>
        <translation>Моя математика</translation>
    </message>
    <message>
        <source>My journey is about to begin</source>
        <translation>Моя подорож ось-ось почнеться</translation>
    </message>
    <message>
        <source>After a few games, this page will show what I know and how I am getting on.</source>
        <translation>Після кількох ігор ця сторінка покаже, що я знаю і які в мене успіхи.</translation>
    </message>
    <message>
        <source>%1 of %2 fluent</source>
        <translation>Упевнено: %1 з %2</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Вивчено</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>У дорозі</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Не питали</translation>
    </message>
    <message>
        <source>The topic that I practised last</source>
        <translation>Тема мого останнього заняття</translation>
    </message>
    <message>
        <source>Sat: %1</source>
        <translation>Тестів: %1</translation>
    </message>
    <message>
        <source>None sat yet</source>
        <translation>Тестів ще не було</translation>
    </message>
    <message>
        <source>Progress in maths</source>
        <translation>Успіхи з математики</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Сторінка %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Грали</translation>
    </message>
    <message>
        <source>Pupils with an answer in these dates. Each figure is their mean.</source>
        <translation>Учні, які відповідали в цей період. Кожне число — їхнє середнє.</translation>
    </message>
    <message>
        <source>Sat</source>
        <extracomment>How many pupils sat a test. It heads a narrow column.</extracomment>
        <translation>Писали</translation>
    </message>
    <message>
        <source>The pupils in that score. Their first check is beside their last, if half or more sat two.</source>
        <translation>Учні, враховані в цьому балі. Перший тест стоїть поруч з останнім, якщо принаймні половина писала два.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 з %2</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Хвилин на учня</translation>
    </message>
    <message>
        <source>+%1 slowly</source>
        <translation>+%1 повільно</translation>
    </message>
    <message>
        <source>Three facts to practise at home</source>
        <translation>Три приклади для повторення вдома</translation>
    </message>
    <message>
        <source>Two minutes a day is plenty. Say each fact together, cover one number, and take turns to ask. Praise the trying as much as the answer.</source>
        <translation>Двох хвилин на день досить. Промовляйте кожен приклад разом, закривайте одне число й запитуйте по черзі. Хваліть за старання так само, як за відповідь.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Аркуш %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Write each answer in its box. Ring a choice, or draw an arrow on a line.</source>
        <translation>Запиши кожну відповідь у її клітинку. Обведи потрібний варіант або намалюй стрілку на прямій.</translation>
    </message>
    <message>
        <source>An equal answer is right too, unless the question asks for one form.</source>
        <translation>Рівна за значенням відповідь теж правильна, якщо в умові не вказано її вигляд.</translation>
    </message>
    <message>
        <source>Too few answers yet</source>
        <translation>Поки замало відповідей</translation>
    </message>
    <message>
        <source>%1, week by week</source>
        <translation>%1, за тижнями</translation>
    </message>
    <message>
        <source>No answers between these dates</source>
        <translation>За цей період відповідей немає</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Then I tap</source>
        <translation>Потім натискаю</translation>
    </message>
    <message>
        <source>This card opens only my games. Keep it at home.</source>
        <translation>Ця картка відкриває лише мої ігри. Зберігай її вдома.</translation>
    </message>
    <message>
        <source>Scan the square, or open %1 and type:</source>
        <translation>Відскануй квадрат або відкрий %1 і введи:</translation>
    </message>
    <message>
        <source>Cut along the dashes. Each child keeps their own card.</source>
        <translation>Розріжте по пунктиру. Кожна дитина зберігає свою картку.</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Картки для входу</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Домашні картки</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Ступінь</translation>
    </message>
    <message>
        <source>Kyu certificate</source>
        <translation>Грамота за кю</translation>
    </message>
</context>
<context>
    <name>PaperMarks</name>
    <message>
        <source>Time left: %1</source>
        <translation>Залишилося: %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Запитання %1 з %2</translation>
    </message>
</context>
<context>
    <name>PaperResults</name>
    <message>
        <source>You passed!</source>
        <translation>Іспит складено!</translation>
    </message>
    <message>
        <source>Not yet. Keep practising!</source>
        <translation>Ще ні. Тренуйся далі!</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s) for this belt</source>
        <translation>
            <numerusform>До цього пояса ще %n бал</numerusform>
            <numerusform>До цього пояса ще %n бали</numerusform>
            <numerusform>До цього пояса ще %n балів</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Бали</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Стовпчики</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Добутки</translation>
    </message>
    <message>
        <source>Quotients</source>
        <translation>Частки</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Назад до меню</translation>
    </message>
    <message>
        <source>Mend mistakes</source>
        <translation>Виправ помилки</translation>
    </message>
    <message>
        <source>Your belts</source>
        <translation>Твої пояси</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ще раз</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Apple</source>
        <translation>Яблуко</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>М’яч</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Човен</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Барабан</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Квітка</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Повітряний змій</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Місяць</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Зірка</translation>
    </message>
    <message>
        <source>Have a little rest. Your teacher can help.</source>
        <translation>Трохи відпочинь. Учитель допоможе.</translation>
    </message>
    <message>
        <source>Now your next picture.</source>
        <translation>Тепер наступний малюнок.</translation>
    </message>
    <message>
        <source>Not quite. Try your two pictures again.</source>
        <translation>Не зовсім. Натисни свої два малюнки ще раз.</translation>
    </message>
    <message>
        <source>Tap your two pictures.</source>
        <translation>Натисни свої два малюнки.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Малюнки</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Your last game, or the lesson?</source>
        <translation>Твоя остання гра чи урок?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Головна</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Нова гра</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Спочатку</translation>
    </message>
</context>
<context>
    <name>Photon</name>
    <message>
        <source>Let me check…</source>
        <translation>Зараз перевірю…</translation>
    </message>
    <message>
        <source>Lasers stand on the edge.</source>
        <translation>Лазери стоять на краю.</translation>
    </message>
    <message>
        <source>The file is too big to be a level.</source>
        <translation>Файл завеликий для рівня.</translation>
    </message>
    <message>
        <source>Photon Forge</source>
        <translation>Кузня світла</translation>
    </message>
    <message>
        <source>Bend the light. Wake the crystals!</source>
        <translation>Спрямуй світло. Розбуди кристали!</translation>
    </message>
    <message>
        <source>A level has %1 to %2 rows, one a line. This has %3.</source>
        <translation>У рівні від %1 до %2 рядів, по одному в рядку. Тут їх %3.</translation>
    </message>
    <message>
        <source>A level is square. This has %1 rows, but row %2 has %3 cells.</source>
        <translation>Рівень має бути квадратним. Тут рядів — %1, а клітинок у ряді %2 — %3.</translation>
    </message>
    <message>
        <source>The level needs a laser on its edge.</source>
        <translation>На краю рівня потрібен лазер.</translation>
    </message>
    <message>
        <source>The level needs a crystal to light.</source>
        <translation>У рівні потрібен кристал.</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <translation>Спершу введи код.</translation>
    </message>
    <message>
        <source>Codes have only digits and the letters A to Z, and never U.</source>
        <translation>У кодах є лише цифри й літери від A до Z, і ніколи немає U.</translation>
    </message>
    <message>
        <source>That code needs a newer Numberyard.</source>
        <translation>Для цього коду потрібна новіша версія Numberyard.</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>У коді є помилка. Перевір кожну літеру й цифру.</translation>
    </message>
    <message>
        <source>This level cannot be won. Light cannot reach every crystal at once.</source>
        <translation>Цей рівень не пройти. Світло не може дістати всі кристали одразу.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try fewer crystals, or more blocks.</source>
        <translation>Рівень завеликий для перевірки. Постав менше кристалів або більше блоків.</translation>
    </message>
    <message>
        <source>Every crystal is lit already. Move one out of the light.</source>
        <translation>Усі кристали вже світяться. Забери один зі світла.</translation>
    </message>
    <message>
        <source>It can be won! Par is %1.</source>
        <translation>Рівень можна пройти! Мінімум — %1.</translation>
    </message>
    <message>
        <source>Light every crystal, with as few mirrors as you can.</source>
        <translation>Засвіти всі кристали. Візьми якнайменше дзеркал.</translation>
    </message>
    <message>
        <source>Take this mirror away.</source>
        <translation>Прибери це дзеркало.</translation>
    </message>
    <message>
        <source>Turn this mirror.</source>
        <translation>Поверни це дзеркало.</translation>
    </message>
    <message>
        <source>Try a mirror here.</source>
        <translation>Спробуй дзеркало тут.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>block</source>
        <translation>блок</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>лазер</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>кристал</translation>
    </message>
    <message>
        <source>bolted mirror</source>
        <translation>закріплене дзеркало</translation>
    </message>
    <message>
        <source>splitter</source>
        <translation>роздільник</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>фільтр</translation>
    </message>
    <message>
        <source>red</source>
        <translation>червоний</translation>
    </message>
    <message>
        <source>green</source>
        <translation>зелений</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>синій</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>дзеркало</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Рядок %1, стовпець %2: %3</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 (counting from 1) is not a piece.</source>
        <translation>«%1» у рядку %2, стовпці %3 (рахуючи від 1) — не деталь.</translation>
    </message>
    <message>
        <source>The laser in row %1, column %2 (counting from 1) must be on the edge and fire inward.</source>
        <translation>Лазер у рядку %1, стовпці %2 (рахуючи від 1) має стояти на краю й світити всередину.</translation>
    </message>
    <message>
        <source>Let there be light!</source>
        <translation>Хай буде світло!</translation>
    </message>
</context>
<context>
    <name>PhotonGame</name>
    <message>
        <source>Quit</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>End the run?</source>
        <translation>Завершити гру?</translation>
    </message>
</context>
<context>
    <name>PhotonLesson</name>
    <message>
        <source>Worlds</source>
        <translation>Світи</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Без кінця, з числами</translation>
    </message>
    <message>
        <source>Photon Forge&apos;s worlds: %1 of %2 levels</source>
        <translation>Світи «Кузні світла», рівні: %1 з %2</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>Кожному свій наступний</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Режим гри</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Пригода</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Без кінця</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Задачі класу</translation>
    </message>
    <message>
        <source>Class puzzle %1</source>
        <translation>Задача класу %1</translation>
    </message>
    <message>
        <source>There are none yet. Make them in Photon Forge&apos;s Workshop.</source>
        <translation>Їх ще немає. Створіть їх у «Майстерні» гри «Кузня світла».</translation>
    </message>
    <message>
        <source>Show me: mirrors</source>
        <translation>Покажи: дзеркала</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Which class?</source>
        <translation>Який клас?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Хто грає?</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Учні</translation>
    </message>
    <message>
        <source>Your picture will be here once your teacher has added your class.</source>
        <translation>Твій малюнок з’явиться тут, коли вчитель додасть твій клас.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гість</translation>
    </message>
</context>
<context>
    <name>PinGate</name>
    <message>
        <source>This is for a teacher.</source>
        <translation>Це для вчителя.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Erase</source>
        <translation>Стерти</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>Придумайте PIN-код учителя</translation>
    </message>
    <message>
        <source>Choose a cover PIN</source>
        <translation>Придумайте PIN-код для заміни</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN-код учителя</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Хвилинку</translation>
    </message>
    <message>
        <source>4 to 12 digits. A cover teacher can look with it, but change nothing.</source>
        <translation>Від 4 до 12 цифр. Учитель на заміні зможе з ним переглядати, але не змінювати.</translation>
    </message>
    <message>
        <source>4 to 12 digits. It guards the kiosk and the teacher&apos;s controls.</source>
        <translation>Від 4 до 12 цифр. Він захищає режим кіоску й кабінет учителя.</translation>
    </message>
    <message>
        <source>Type the same PIN again.</source>
        <translation>Введіть той самий PIN-код ще раз.</translation>
    </message>
    <message>
        <source>Type the old PIN first.</source>
        <translation>Спершу введіть старий PIN-код.</translation>
    </message>
    <message>
        <source>No PIN will work until the records can be read.</source>
        <translation>Жоден PIN-код не діятиме, доки не вдасться прочитати записи.</translation>
    </message>
    <message>
        <source>No PIN will work until the policy file is mended.</source>
        <translation>Жоден PIN-код не діятиме, доки не виправлено файл політики.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>Забагато невдалих спроб. Зачекайте %n секунду.</numerusform>
            <numerusform>Забагато невдалих спроб. Зачекайте %n секунди.</numerusform>
            <numerusform>Забагато невдалих спроб. Зачекайте %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>A PIN has at least 4 digits.</source>
        <translation>У PIN-коді щонайменше 4 цифри.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Неправильний PIN-код.</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>Коди не збіглися. Почніть спочатку.</translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN and the cover PIN must differ.</source>
        <translation>PIN-код учителя й PIN-код для заміни мають бути різні.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>ones</source>
        <translation>одиниці</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>десятки</translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation>сотні</translation>
    </message>
    <message>
        <source>thousands</source>
        <translation>тисячі</translation>
    </message>
    <message>
        <source>ten thousands</source>
        <translation>десятки тисяч</translation>
    </message>
    <message>
        <source>hundred thousands</source>
        <translation>сотні тисяч</translation>
    </message>
    <message>
        <source>millions</source>
        <translation>мільйони</translation>
    </message>
    <message>
        <source>ten millions</source>
        <translation>десятки мільйонів</translation>
    </message>
    <message>
        <source>hundred millions</source>
        <translation>сотні мільйонів</translation>
    </message>
    <message>
        <source>billions</source>
        <translation>мільярди</translation>
    </message>
    <message>
        <source>ten billions</source>
        <translation>десятки мільярдів</translation>
    </message>
    <message>
        <source>hundred billions</source>
        <translation>сотні мільярдів</translation>
    </message>
    <message>
        <source>trillions</source>
        <translation>трильйони</translation>
    </message>
    <message>
        <source>ten trillions</source>
        <translation>десятки трильйонів</translation>
    </message>
    <message>
        <source>hundred trillions</source>
        <translation>сотні трильйонів</translation>
    </message>
    <message>
        <source>quadrillions</source>
        <translation>квадрильйони</translation>
    </message>
    <message>
        <source>ten quadrillions</source>
        <translation>десятки квадрильйонів</translation>
    </message>
    <message>
        <source>hundred quadrillions</source>
        <translation>сотні квадрильйонів</translation>
    </message>
</context>
<context>
    <name>Place, short</name>
    <message>
        <source>Th</source>
        <translation>Т</translation>
    </message>
    <message>
        <source>TTh</source>
        <translation>ДТ</translation>
    </message>
    <message>
        <source>HTh</source>
        <translation>СТ</translation>
    </message>
    <message>
        <source>M</source>
        <translation>М</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>ДМ</translation>
    </message>
    <message>
        <source>HM</source>
        <translation>СМ</translation>
    </message>
    <message>
        <source>B</source>
        <translation>Мд</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>ДМд</translation>
    </message>
    <message>
        <source>HB</source>
        <translation>СМд</translation>
    </message>
    <message>
        <source>Tr</source>
        <translation>Тр</translation>
    </message>
    <message>
        <source>TTr</source>
        <translation>ДТр</translation>
    </message>
    <message>
        <source>HTr</source>
        <translation>СТр</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Кв</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>ДКв</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>СКв</translation>
    </message>
    <message>
        <source>1s</source>
        <translation>Од</translation>
    </message>
    <message>
        <source>10s</source>
        <translation>Д</translation>
    </message>
    <message>
        <source>100s</source>
        <translation>С</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Each child signs in and taps Go, which starts their assignments.</source>
        <translation>Кожна дитина входить і натискає «Рушай» — так починаються її завдання.</translation>
    </message>
    <message>
        <source>The week before</source>
        <translation>Попередній тиждень</translation>
    </message>
    <message>
        <source>The week after</source>
        <translation>Наступний тиждень</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Як минулого тижня</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>Наживо</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Змінити</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Новий урок</translation>
    </message>
    <message>
        <source>Only play that Go began for this assignment counts towards it.</source>
        <translation>Зараховується лише гра, яку для цього завдання почала кнопка «Рушай».</translation>
    </message>
    <message>
        <source>Tap an assignment to see who has done it.</source>
        <translation>Натисніть завдання, щоб побачити, хто його виконав.</translation>
    </message>
</context>
<context>
    <name>PlayBench</name>
    <message>
        <source>Results</source>
        <translation>Підсумки</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Par</source>
        <translation>Мінімум</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Рахунок</translation>
    </message>
</context>
<context>
    <name>PlayKeys</name>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вперед</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Підказка</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n підказка</numerusform>
            <numerusform>%n підказки</numerusform>
            <numerusform>%n підказок</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Глянути</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Тримай і дивись</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Грати</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Підсумки</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Lock: %1 of %2 open</source>
        <translation>Замок: відімкнено %1 з %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 з %2</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>The child passes over a question that they have not been taught.</extracomment>
        <translation>Ще не вмію</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Хвиля %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Дзеркала</translation>
    </message>
</context>
<context>
    <name>PlayersSheet</name>
    <message>
        <source>Who is playing?</source>
        <translation>Хто грає?</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>По черзі</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>PlotDemonstration</name>
    <message>
        <source>Find where the mirror must go. Choose how far across it is, then how far up, and place it. Tap a mirror to turn it.</source>
        <translation>Знайди місце для дзеркала. Вибери, скільки вбік, потім скільки вгору, і постав його. Торкнися дзеркала, щоб повернути.</translation>
    </message>
</context>
<context>
    <name>PlotPad</name>
    <message>
        <source>Across</source>
        <translation>Убік</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Угору</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>Постав: %1</translation>
    </message>
</context>
<context>
    <name>PolicyWords</name>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>Його не вдається прочитати (%1).</translation>
    </message>
    <message>
        <source>It is not a short plain text. Save it again from a text editor.</source>
        <translation>Це не короткий звичайний текст. Збережіть його ще раз у текстовому редакторі.</translation>
    </message>
    <message>
        <source>Line %1 is not of the form name = value.</source>
        <translation>Рядок %1 не має вигляду назва = значення.</translation>
    </message>
    <message>
        <source>Line %1: there is no setting called &quot;%2&quot;.</source>
        <translation>Рядок %1: немає параметра «%2».</translation>
    </message>
    <message>
        <source>Line %1: %2 has already been given another value.</source>
        <translation>Рядок %1: для %2 уже задано інше значення.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be one of %3.</source>
        <translation>Рядок %1: %2 має бути одним із таких: %3.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be 4 to 12 digits, or their hash.</source>
        <translation>Рядок %1: %2 має містити від 4 до 12 цифр або їхній хеш.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to 600.</source>
        <translation>Рядок %1: %2 має бути цілим числом від 0 до 600.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a folder on this kind of system.</source>
        <translation>Рядок %1: %2 має бути папкою в системі цього типу.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole invitation, on one line.</source>
        <translation>Рядок %1: %2 має бути повним запрошенням, в одному рядку.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be an address, such as 192.168.1.20.</source>
        <translation>Рядок %1: %2 має бути адресою, наприклад 192.168.1.20.</translation>
    </message>
    <message>
        <source>Line %1: the file is not a translation that can be read (%2).</source>
        <translation>Рядок %1: файл не є перекладом, який можна прочитати (%2).</translation>
    </message>
    <message>
        <source>Line %1: these lines of the translation have lost or gained a placeholder, and are not used: %2.</source>
        <translation>Рядок %1: у цих рядках перекладу бракує заповнювача або є зайвий, тому їх не використано: %2.</translation>
    </message>
    <message>
        <source>Line %1: the variable %2 is not set.</source>
        <translation>Рядок %1: змінну %2 не задано.</translation>
    </message>
    <message>
        <source>The policy file %1 is ignored, because no administrator owns it.</source>
        <translation>Файл політики %1 проігноровано, бо його власник — не адміністратор.</translation>
    </message>
    <message>
        <source>The policy file %1 needs mending.</source>
        <translation>Файл політики %1 треба виправити.</translation>
    </message>
    <message>
        <source>Further bad lines: %1.</source>
        <translation>Інших рядків із помилками: %1.</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Read the beads</source>
        <translation>Прочитай число</translation>
    </message>
    <message>
        <source>Make a number</source>
        <translation>Відклади число</translation>
    </message>
    <message>
        <source>Easy sums</source>
        <translation>Легкі приклади</translation>
    </message>
    <message>
        <source>Friends of 5</source>
        <translation>Склад числа 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Склад числа 10</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>Усі приклади</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>Додавання</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Віднімання</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Обидва</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Вправи</translation>
    </message>
    <message>
        <source>Ten questions, with no arrows unless you ask. The ones you find tricky come more often.</source>
        <translation>Десять запитань, стрілки — лише на прохання. Те, що дається важче, трапляється частіше.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Знаки</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Величина чисел</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n цифра</numerusform>
            <numerusform>%n цифри</numerusform>
            <numerusform>%n цифр</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Стовпчики</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Множення</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Ділення</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Десяткові</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Each pupil gets a sheet with their name. The answers come last.</source>
        <translation>Кожна дитина отримає аркуш зі своїм іменем. Відповіді — наприкінці.</translation>
    </message>
    <message>
        <source>One page for each pupil, to send home.</source>
        <translation>По одній сторінці на дитину, щоб передати додому.</translation>
    </message>
    <message>
        <source>Cards to cut out, each with a child&apos;s name, picture and any picture password.</source>
        <translation>Картки для вирізання: ім’я дитини, її малюнок і пароль із малюнків, якщо він є.</translation>
    </message>
    <message>
        <source>Each names the topics that the child learnt between these dates.</source>
        <translation>У кожній названо теми, які дитина вивчила за цей період.</translation>
    </message>
    <message>
        <source>Each card opens one child&apos;s own games at home, in a browser. Tap a child to withdraw theirs.</source>
        <translation>Кожна картка відкриває вдома, у браузері, ігри однієї дитини. Натисніть на дитину, щоб відкликати її картку.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Друк</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Зберегти як PDF</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Years</source>
        <translation>Паралелі</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Класи</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Групи</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Учні</translation>
    </message>
    <message>
        <source>Is it working</source>
        <translation>Чи є результат</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Для директора</translation>
    </message>
    <message>
        <source>Each pair is the baseline at the start of these dates, and the figure at their end.</source>
        <translation>Кожна пара — це показник на початку періоду й наприкінці.</translation>
    </message>
    <message>
        <source>A small rise can be luck, and is still Steady.</source>
        <translation>Невелике зростання може бути випадковим і ще не є зміною.</translation>
    </message>
</context>
<context>
    <name>PupilBand</name>
    <message>
        <source>Next pupil</source>
        <translation>Хто далі</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>Це не я</translation>
    </message>
</context>
<context>
    <name>PupilOverview</name>
    <message>
        <source>Times tables</source>
        <translation>Таблиця множення</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>Rounds</source>
        <translation>Раунди</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Огляд</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Теми</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Відповіді: %1</translation>
    </message>
    <message>
        <source>Somebody else played it</source>
        <translation>Це грав хтось інший</translation>
    </message>
    <message>
        <source>Every answer of this round, in order.</source>
        <translation>Усі відповіді цього раунду по порядку.</translation>
    </message>
    <message>
        <source>Tap an answer to see its whole round.</source>
        <translation>Натисніть відповідь, щоб побачити весь її раунд.</translation>
    </message>
    <message>
        <source>Tap a row to see its answers.</source>
        <translation>Натисніть рядок, щоб побачити його відповіді.</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Для батьків</translation>
    </message>
</context>
<context>
    <name>PupilSettings</name>
    <message>
        <source>Rename</source>
        <translation>Змінити ім’я</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Малюнок</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Змінити клас</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Усі відповіді</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стерти</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Новий пароль</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Підтримка</translation>
    </message>
    <message>
        <source>Tap a support to switch it on or off. The board never shows who has one.</source>
        <translation>Натисніть вид підтримки, щоб увімкнути або вимкнути його. Дошка ніколи не показує, у кого він є.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>Who has lane %1?</source>
        <translation>Хто на доріжці %1?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>Прибрати доріжку</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>%1: %2 left</source>
        <translation>%1: залишилося %2</translation>
    </message>
</context>
<context>
    <name>QuizScreen</name>
    <message>
        <source>Question %1</source>
        <translation>Запитання %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Відкрити</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Know your sums. Beat the robots!</source>
        <translation>Рахуй і обжени роботів!</translation>
    </message>
    <message>
        <source>You know %1 by heart!</source>
        <translation>Ти знаєш %1 напам’ять!</translation>
    </message>
    <message>
        <source>%1 is a tricky one. You&apos;ll get it!</source>
        <translation>%1 — хитрий приклад. У тебе вийде!</translation>
    </message>
    <message>
        <source>Swift AI</source>
        <translation>Спритник</translation>
    </message>
    <message>
        <source>Math Bot</source>
        <translation>Матбот</translation>
    </message>
    <message>
        <source>Complement Race</source>
        <translation>Числові перегони</translation>
    </message>
</context>
<context>
    <name>RaceGame</name>
    <message>
        <source>Finish</source>
        <translation>Кінець</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Набори й таблиці</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Доріжка %1</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Назад до меню</translation>
    </message>
</context>
<context>
    <name>RaceHeader</name>
    <message>
        <source>Score</source>
        <translation>Рахунок</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серія</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Залишилося</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Успіхи</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Class train</source>
        <translation>Потяг класу</translation>
    </message>
    <message>
        <source>Team race</source>
        <translation>Командні перегони</translation>
    </message>
    <message>
        <source>Show me: facts</source>
        <translation>Покажи: приклади</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>Марафон</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Протримайся</translation>
    </message>
    <message>
        <source>Lightning Sprint</source>
        <translation>Бліцспринт</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Усе разом</translation>
    </message>
    <message>
        <source>Preschool</source>
        <translation>Малюки</translation>
    </message>
    <message>
        <source>Kindergarten</source>
        <translation>Садочок</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Спокійно</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Повільно</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Звично</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Швидко</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Профі</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гість</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Запитання</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблиці</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Перегони</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Тест на множення</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Скринька</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Вивчи</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Доведи</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1, untimed</source>
        <translation>%1, без таймера</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Today</source>
        <translation>Сьогодні</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Клас</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>Програма</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Успіхи</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>План</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Учні</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Кімната</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ігри</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Друк</translation>
    </message>
    <message>
        <source>Move data</source>
        <translation>Дані</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Кабінет учителя</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The round is done! You solved %n problem(s).</source>
        <translation>
            <numerusform>Раунд завершено! Розв’язано %n задачу.</numerusform>
            <numerusform>Раунд завершено! Розв’язано %n задачі.</numerusform>
            <numerusform>Раунд завершено! Розв’язано %n задач.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problem %1 of %2.</source>
        <translation>Задача %1 з %2.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точність</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Helps used</source>
        <translation>Допомога</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Назад до меню</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Новий рівень</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Наступний розділ</translation>
    </message>
    <message>
        <source>Red won</source>
        <translation>За Червоним</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>Виграні двобої</translation>
    </message>
    <message>
        <source>Blue won</source>
        <translation>За Синім</translation>
    </message>
    <message>
        <source>Duels lost</source>
        <translation>Програні двобої</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Нічиї</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>Відбито</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>Удача чи розрахунок?</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>A full match</source>
        <translation>Повна партія</translation>
    </message>
    <message>
        <source>A little more practice!</source>
        <translation>Ще трохи тренування!</translation>
    </message>
    <message>
        <source>Good practice!</source>
        <translation>Гарне тренування!</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Гарна спроба!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Перемога!</translation>
    </message>
    <message>
        <source>Second place!</source>
        <translation>Друге місце!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Тобі вдалося!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Оце так подорож!</translation>
    </message>
    <message>
        <source>What a drive!</source>
        <translation>Оце так поїздка!</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Обрати інші перегони</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Вправи</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>Урок пройдено!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Блискуче!</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>З першої спроби</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 з %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Наступний крок</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Наступний урок</translation>
    </message>
    <message>
        <source>Here is your station!</source>
        <translation>Ось твоя станція!</translation>
    </message>
    <message>
        <source>You built it!</source>
        <translation>Тобі вдалося скласти!</translation>
    </message>
    <message>
        <source>The station is yours!</source>
        <translation>Станція твоя!</translation>
    </message>
    <message>
        <source>On to new country!</source>
        <translation>Уперед, у нові краї!</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Моя залізниця</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Рушай</translation>
    </message>
    <message>
        <source>With no detour</source>
        <translation>Без обходів</translation>
    </message>
</context>
<context>
    <name>ResultsFigures</name>
    <message>
        <source>Distance</source>
        <translation>Відстань</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Правильні відповіді</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точність</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Speed rating</source>
        <translation>Оцінка темпу</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Найдовша серія</translation>
    </message>
    <message>
        <source>Facts to practise</source>
        <translation>Що повторити</translation>
    </message>
</context>
<context>
    <name>ResultsKeys</name>
    <message>
        <source>What next?</source>
        <translation>Що далі?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Головна</translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>Глянути на поле</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>Виконано!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Далі</translation>
    </message>
</context>
<context>
    <name>RewardBanner</name>
    <message>
        <source>A new carriage!</source>
        <translation>Новий вагон!</translation>
    </message>
    <message>
        <source>A new outfit!</source>
        <translation>Нове вбрання!</translation>
    </message>
    <message>
        <source>A new station house!</source>
        <translation>Новий вокзал!</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>The road to anzan</source>
        <translation>Шлях до анзану</translation>
    </message>
    <message>
        <source>Anzan is a soroban in your head. Step by step, the real one fades away.</source>
        <translation>Анзан — це соробан у голові. Крок за кроком справжній зникає.</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Величина чисел</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n цифра</numerusform>
            <numerusform>%n цифри</numerusform>
            <numerusform>%n цифр</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rod</name>
    <message>
        <source>%1 rod: %2</source>
        <translation>Спиця «%1»: %2</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Waiting for the teacher.</source>
        <translation>Чекаємо на вчителя.</translation>
    </message>
    <message>
        <source>Are these pictures on the board? Then tap them.</source>
        <translation>Ці малюнки є на дошці? Тоді натисни на них.</translation>
    </message>
    <message>
        <source>Type the whole address, as the board shows it.</source>
        <translation>Введи всю адресу, як на дошці.</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Немає</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Завершено</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Без дій</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Не виходить</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Вгадує</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Без відповіді</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1, за %2 с</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Обирає</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Here: %1 of %2</source>
        <translation>Тут: %1 з %2</translation>
    </message>
    <message>
        <source>Could use help: %1</source>
        <translation>Потрібна допомога: %1</translation>
    </message>
    <message>
        <source>Free devices: %1</source>
        <translation>Вільні пристрої: %1</translation>
    </message>
    <message>
        <source>The room&apos;s keys cannot be used (%1).</source>
        <translation>Не вдається використати ключі кімнати (%1).</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>У кімнаті</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Немає зв’язку</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>Пристроїв ще немає</translation>
    </message>
    <message>
        <source>All collected</source>
        <translation>Усе зібрано</translation>
    </message>
    <message>
        <source>Devices to come: %1</source>
        <translation>Очікуємо пристроїв: %1</translation>
    </message>
    <message>
        <source>This page is in touch with the school. Its work is collected by itself.</source>
        <translation>Ця сторінка на зв’язку зі школою. Робота збирається сама.</translation>
    </message>
    <message>
        <source>The school cannot be reached just now. Work is kept here, and is sent when it can be.</source>
        <translation>Зараз немає зв’язку зі школою. Робота зберігається тут і буде надіслана за першої нагоди.</translation>
    </message>
    <message>
        <source>A device with an older Numberyard is calling. Update it. Its work is kept.</source>
        <translation>Звертається пристрій зі старішою версією Numberyard. Оновіть його. Його роботу збережено.</translation>
    </message>
    <message>
        <source>A device with a newer Numberyard is calling. Update this one. Its work is kept.</source>
        <translation>Звертається пристрій із новішою версією Numberyard. Оновіть цей пристрій. Роботу на тому збережено.</translation>
    </message>
    <message>
        <source>The room cannot be opened (%1).</source>
        <translation>Не вдається відкрити кімнату (%1).</translation>
    </message>
    <message>
        <source>The room has an older Numberyard. Update it there. Nothing is lost meanwhile.</source>
        <translation>У кімнаті старіша версія Numberyard. Оновіть її там. Тим часом нічого не втратиться.</translation>
    </message>
    <message>
        <source>The room has a newer Numberyard. Update this device. Nothing is lost meanwhile.</source>
        <translation>У кімнаті новіша версія Numberyard. Оновіть цей пристрій. Тим часом нічого не втратиться.</translation>
    </message>
    <message>
        <source>Calling the room.</source>
        <translation>Викликаємо кімнату.</translation>
    </message>
    <message>
        <source>This device is in the room. Its work is collected by itself.</source>
        <translation>Цей пристрій у кімнаті. Робота збирається сама.</translation>
    </message>
    <message>
        <source>The room at %1 does not answer. Work is kept here, and is sent when it does.</source>
        <translation>Кімната за адресою %1 не відповідає. Робота зберігається тут і буде надіслана, коли та відповість.</translation>
    </message>
    <message>
        <source>The room does not know this device. A teacher can admit it again.</source>
        <translation>Кімната не знає цього пристрою. Учитель може впустити його знову.</translation>
    </message>
    <message>
        <source>The invitation has expired or been withdrawn. Ask for a new one.</source>
        <translation>Запрошення прострочене або відкликане. Попросіть нове.</translation>
    </message>
    <message>
        <source>Another room answers at %1, so nothing was sent.</source>
        <translation>За адресою %1 відповідає інша кімната, тому нічого не надіслано.</translation>
    </message>
    <message>
        <source>Records cannot be saved just now, here or in the room. Nothing is lost.</source>
        <translation>Зараз не вдається зберегти записи тут або в кімнаті. Нічого не втрачено.</translation>
    </message>
    <message>
        <source>A teacher has removed this device, and it has forgotten the school&apos;s records.</source>
        <translation>Учитель вилучив цей пристрій, і той забув шкільні записи.</translation>
    </message>
    <message>
        <source>Looking for the room.</source>
        <translation>Шукаємо кімнату.</translation>
    </message>
    <message>
        <source>A room is open. Ask the teacher to tap Add devices.</source>
        <translation>Кімнату відкрито. Попроси вчителя натиснути «Додати пристрої».</translation>
    </message>
    <message>
        <source>The teacher did not admit this device.</source>
        <translation>Учитель не впустив цей пристрій.</translation>
    </message>
    <message>
        <source>No room answers. If one is open, type the address that the board shows.</source>
        <translation>Жодна кімната не відповідає. Якщо її відкрито, введи адресу з дошки.</translation>
    </message>
    <message>
        <source>The board cannot be reached. This Wi-Fi may keep devices apart. Try a cable for the board, a hotspot, the school&apos;s server, or backup files.</source>
        <translation>Немає зв’язку з дошкою. Можливо, цей Wi-Fi ізолює пристрої. Спробуйте кабель для дошки, точку доступу, шкільний сервер або файли резервних копій.</translation>
    </message>
    <message>
        <source>This device has changes to classes that the room does not take from it. To bring them over, merge its backup on a teacher&apos;s device.</source>
        <translation>На цьому пристрої є зміни в класах, яких кімната від нього не приймає. Щоб перенести їх, об’єднайте пристрій учителя з його резервною копією.</translation>
    </message>
</context>
<context>
    <name>RoomBoard</name>
    <message>
        <source>Everyone writes the next line.</source>
        <translation>Усі пишуть наступний рядок.</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Запиши наступний рядок.</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Усі розв’язують ту саму задачу, кожен по-своєму.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Розбуди всі кристали.</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>Інший спосіб</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>Знайшли: %1</translation>
    </message>
    <message>
        <source>Fewest mirrors: %1.</source>
        <translation>Найменше дзеркал: %1.</translation>
    </message>
    <message>
        <source>Found other ways: %1.</source>
        <translation>Знайшли інші способи: %1.</translation>
    </message>
    <message>
        <source>Everyone sets a number on their soroban.</source>
        <translation>Усі відкладають число на своєму соробані.</translation>
    </message>
    <message>
        <source>Tap a match to watch it</source>
        <translation>Натисніть партію, щоб дивитися</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>Тут: %1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Партії</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Класика</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Пам’ять</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
</context>
<context>
    <name>RoomKey</name>
    <message>
        <source>Join a room</source>
        <translation>Увійти в кімнату</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>This machine is on no network.</source>
        <translation>Цей комп’ютер не в мережі.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>Адреса: %1</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>Адреса як QR-код</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.</source>
        <translation>На головному екрані кожного планшета натисніть кнопку кімнати або відкрийте цю адресу в браузері. Потім натисніть малюнки, якщо тут такі самі.</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.</source>
        <translation>На головному екрані кожного планшета натисніть кнопку кімнати. Потім натисніть малюнки, якщо тут такі самі.</translation>
    </message>
    <message>
        <source>Tap Add devices. Each tablet joins once, and from then on finds the room by itself.</source>
        <translation>Натисніть «Додати пристрої». Кожен планшет приєднується один раз, а далі знаходить кімнату сам.</translation>
    </message>
    <message>
        <source>The live view shows the class&apos;s devices that have joined the school&apos;s server.</source>
        <translation>«Наживо» показує пристрої класу, приєднані до шкільного сервера.</translation>
    </message>
    <message>
        <source>A room needs the installed app on the board. Browsers then join it by opening the board&apos;s address.</source>
        <translation>Для кімнати на дошці має бути встановлений застосунок. Тоді браузери приєднуються, відкривши адресу дошки.</translation>
    </message>
    <message>
        <source>This machine&apos;s policy allows no rooms.</source>
        <translation>Політика цього комп’ютера не дозволяє кімнат.</translation>
    </message>
    <message>
        <source>Open a room, and the tablets&apos; work comes here by itself. It needs no internet and no account.</source>
        <translation>Відкрийте кімнату, і робота з планшетів надходитиме сюди сама. Не потрібні ні інтернет, ні обліковий запис.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Пристрої</translation>
    </message>
    <message>
        <source>Tap a device to change its classes or to remove it.</source>
        <translation>Натисніть пристрій, щоб змінити його класи або вилучити його.</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Відкрити кімнату</translation>
    </message>
    <message>
        <source>Join a room as a teacher&apos;s device</source>
        <translation>Приєднатися як пристрій учителя</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>Наживо</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Add devices</source>
        <translation>Додати пристрої</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Кімната</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>Пристроїв не видно?</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Запрошення</translation>
    </message>
    <message>
        <source>Only this class</source>
        <translation>Лише цей клас</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Усі класи</translation>
    </message>
    <message>
        <source>Admit all: %1</source>
        <translation>Впустити всі: %1</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Закрити кімнату</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Вийти з кімнати</translation>
    </message>
</context>
<context>
    <name>RoomSeat</name>
    <message>
        <source>Right answers</source>
        <translation>Правильні відповіді</translation>
    </message>
    <message>
        <source>You are aboard. Watch the board!</source>
        <translation>Ти в потязі. Дивися на дошку!</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>Поглянь на дошку!</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Запиши наступний рядок.</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Символи</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стерти</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Tap a square to put a mirror there. Tap it again to turn it.</source>
        <translation>Натисни на клітинку, щоб поставити дзеркало. Натисни ще раз, щоб повернути його.</translation>
    </message>
    <message>
        <source>Solved! Did anyone find another way?</source>
        <translation>Розв’язано! Хтось знайшов інший спосіб?</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Усі розв’язують ту саму задачу, кожен по-своєму.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Розбуди всі кристали.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Покажи %1</translation>
    </message>
    <message>
        <source>Your rival is coming. Wait here!</source>
        <translation>Суперник уже йде. Зачекай тут!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ще раз</translation>
    </message>
</context>
<context>
    <name>RoomShowMe</name>
    <message>
        <source>Sets and tables</source>
        <translation>Набори й таблиці</translation>
    </message>
</context>
<context>
    <name>RoomTeams</name>
    <message>
        <source>%1 is first home!</source>
        <translation>%1 фінішує першою!</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Фінішували разом!</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>Команди: %1</translation>
    </message>
</context>
<context>
    <name>RoomTrain</name>
    <message>
        <source>A new class record!</source>
        <translation>Новий рекорд класу!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Оце так подорож!</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list is empty. Give one pupil a line.</source>
        <translation>Список порожній. Запишіть по одній дитині в рядку.</translation>
    </message>
    <message>
        <source>The list is larger than 5 MB. Export one class at a time.</source>
        <translation>Список більший за 5 МБ. Експортуйте класи по одному.</translation>
    </message>
    <message>
        <source>The file is larger than 50 MB when unpacked. Save just the class&apos;s sheet as CSV.</source>
        <translation>Розпакований файл більший за 50 МБ. Збережіть лише аркуш класу як CSV.</translation>
    </message>
    <message>
        <source>The list has more than 5,000 rows. Export one class at a time.</source>
        <translation>У списку понад 5000 рядків. Експортуйте класи по одному.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Save or download it again.</source>
        <translation>Файл пошкоджений або неповний. Збережіть або завантажте його ще раз.</translation>
    </message>
    <message>
        <source>The file is encrypted with a password. Save a copy without one, or paste the names.</source>
        <translation>Файл зашифровано паролем. Збережіть копію без пароля або вставте імена.</translation>
    </message>
    <message>
        <source>No pupils&apos; names were found. Put them in a column headed &quot;Name&quot;, one pupil a row.</source>
        <translation>Імен учнів не знайдено. Запишіть їх у стовпець із заголовком «Ім’я», по одній дитині в рядку.</translation>
    </message>
    <message>
        <source>Hidden in the sheet</source>
        <translation>Приховано на аркуші</translation>
    </message>
    <message>
        <source>On another sheet</source>
        <translation>На іншому аркуші</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Серед вибулих</translation>
    </message>
    <message>
        <source>Staff or parent</source>
        <translation>Працівник або батьки</translation>
    </message>
    <message>
        <source>A test account</source>
        <translation>Тестовий запис</translation>
    </message>
    <message>
        <source>A title or a total</source>
        <translation>Назва або підсумок</translation>
    </message>
    <message>
        <source>Listed already</source>
        <translation>Уже в списку</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без імені</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Заголовки</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of given names, and “%2” of family names.</source>
        <translation>Припускаємо, що «%1» — стовпець імен, а «%2» — прізвищ.</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of names.</source>
        <translation>Припускаємо, що «%1» — стовпець імен.</translation>
    </message>
    <message>
        <source>The file was read as %1. Check the accents.</source>
        <translation>Файл прочитано як %1. Перевірте літери, зокрема ґ, є, і, ї.</translation>
    </message>
    <message>
        <source>The workbook&apos;s other sheets are too large to list in full.</source>
        <translation>Інші аркуші книги завеликі, щоб показати їх повністю.</translation>
    </message>
    <message>
        <source>The list has staff or parents but no pupils. Export the pupils&apos; list.</source>
        <translation>У списку є працівники або батьки, але немає учнів. Експортуйте список учнів.</translation>
    </message>
    <message>
        <source>Everyone on the list has left, or is in a hidden row.</source>
        <translation>Усі в списку вибули або стоять у прихованих рядках.</translation>
    </message>
    <message>
        <source>That column has no names. Choose another.</source>
        <translation>У цьому стовпці немає імен. Оберіть інший.</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Без класу</translation>
    </message>
    <message>
        <source>The text&apos;s encoding could not be told. Save it as CSV UTF-8 or .xlsx.</source>
        <translation>Не вдалося визначити кодування тексту. Збережіть його як CSV UTF-8 або .xlsx.</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls).</source>
        <translation>Це старий файл Excel (.xls).</translation>
    </message>
    <message>
        <source>This is a binary Excel file (.xlsb).</source>
        <translation>Це двійковий файл Excel (.xlsb).</translation>
    </message>
    <message>
        <source>This is an Apple Numbers or Pages file.</source>
        <translation>Це файл Apple Numbers або Pages.</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>Це PDF.</translation>
    </message>
    <message>
        <source>This is a Word or other word-processor document.</source>
        <translation>Це документ Word або іншого текстового редактора.</translation>
    </message>
    <message>
        <source>This is a presentation.</source>
        <translation>Це презентація.</translation>
    </message>
    <message>
        <source>This is a picture. Type the names, or export the list as CSV.</source>
        <translation>Це зображення. Введіть імена або експортуйте список як CSV.</translation>
    </message>
    <message>
        <source>This is a zip or other archive. Unpack it and choose the list inside.</source>
        <translation>Це zip або інший архів. Розпакуйте його й оберіть список усередині.</translation>
    </message>
    <message>
        <source>This is a web page (HTML) or an XML file.</source>
        <translation>Це вебсторінка (HTML) або файл XML.</translation>
    </message>
    <message>
        <source>This is a JSON file. Export the list as CSV.</source>
        <translation>Це файл JSON. Експортуйте список як CSV.</translation>
    </message>
    <message>
        <source>This is a binary file, not a class list. Choose a CSV, text, .xlsx or .ods file.</source>
        <translation>Це двійковий файл, а не список класу. Оберіть CSV, текстовий файл, .xlsx або .ods.</translation>
    </message>
    <message>
        <source>%1 Open it and save it as .xlsx or CSV.</source>
        <translation>%1 Відкрийте файл і збережіть як .xlsx або CSV.</translation>
    </message>
    <message>
        <source>%1 Copy the names from it and paste them, or export the list as CSV.</source>
        <translation>%1 Скопіюйте звідти імена й вставте їх або експортуйте список як CSV.</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation>Не вдається прочитати «%1»: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Choose the list inside it.</source>
        <translation>«%1» — це папка. Оберіть список у ній.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed. Close it or remove it.</source>
        <translation>У рядку %1 відкрито лапки, які ніде не закрито. Закрийте або приберіть їх.</translation>
    </message>
    <message>
        <source>Letters of &quot;%1&quot; were lost when the list was saved. Export it again as CSV UTF-8 or .xlsx.</source>
        <translation>Під час збереження списку в «%1» загубилися літери. Експортуйте його ще раз як CSV UTF-8 або .xlsx.</translation>
    </message>
</context>
<context>
    <name>RouteKeys</name>
    <message>
        <source>Undo</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Допомога</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Перевір</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Рядок %1</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Інше</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Зроби</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Stations passed: %1 of 6. Passengers: %2. Distance: %3</source>
        <translation>Пройдено станцій: %1 з 6. Пасажири: %2. Відстань: %3</translation>
    </message>
</context>
<context>
    <name>RoutePlace</name>
    <message>
        <source>Moves: %1. Goal: %2</source>
        <translation>Ходи: %1. Мета: %2</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
</context>
<context>
    <name>RunChart</name>
    <message>
        <source>Share won, after each duel</source>
        <translation>Частка перемог після кожного двобою</translation>
    </message>
    <message>
        <source>Dashed: your chance</source>
        <translation>Пунктир: твій шанс</translation>
    </message>
</context>
<context>
    <name>RunResults</name>
    <message>
        <source>New high score!</source>
        <translation>Новий рекорд!</translation>
    </message>
    <message>
        <source>Good run!</source>
        <translation>Гарна гра!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Рахунок</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translation>Остання хвиля</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Назад до меню</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Гарна спроба!</translation>
    </message>
</context>
<context>
    <name>ScanWords</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>The first and last keys of a row, read aloud: &quot;1 to 5&quot;.</extracomment>
        <translation>Від %1 до %2</translation>
    </message>
</context>
<context>
    <name>School</name>
    <message>
        <source>Guest</source>
        <translation>Гість</translation>
    </message>
    <message>
        <source>Leavers</source>
        <translation>Вибулі</translation>
    </message>
</context>
<context>
    <name>ScoreColumn</name>
    <message>
        <source>Score</source>
        <translation>Рахунок</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Новий рекорд!</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Рекорд: %1</translation>
    </message>
</context>
<context>
    <name>SetKeys</name>
    <message>
        <source>Questions</source>
        <translation>Запитання</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Набори й таблиці</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Про гру</translation>
    </message>
    <message>
        <source>Keep for everyone</source>
        <translation>Зберегти для всіх</translation>
    </message>
    <message>
        <source>Without the PIN, these settings last until the next pupil.</source>
        <translation>Без PIN-коду ці налаштування діють до наступної дитини.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN-код учителя</translation>
    </message>
</context>
<context>
    <name>ShedScreen</name>
    <message>
        <source>Carriages: %1. Stations: %2.</source>
        <translation>Вагони: %1. Станції: %2.</translation>
    </message>
    <message>
        <source>Your railway is complete!</source>
        <translation>Твоя залізниця готова!</translation>
    </message>
    <message numerus="yes">
        <source>%n more fact(s) or level(s) to go</source>
        <translation>
            <numerusform>Ще %n приклад або рівень</numerusform>
            <numerusform>Ще %n приклади або рівні</numerusform>
            <numerusform>Ще %n прикладів або рівнів</numerusform>
        </translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>Вбрання</translation>
    </message>
    <message>
        <source>No outfit</source>
        <translation>Без вбрання</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>Вбрання %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>SheetKeys</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>This device has no voice for %1, so nothing is read aloud. Install one in the system&apos;s settings.</source>
        <translation>На цьому пристрої немає голосу для мови «%1», тому нічого не озвучується. Установіть його в налаштуваннях системи.</translation>
    </message>
    <message>
        <source>This device has a class but no teacher&apos;s PIN, so the teacher&apos;s area is not locked. Choose one now.</source>
        <translation>На цьому пристрої є клас, але немає PIN-коду вчителя, тому кабінет учителя не замкнено. Придумайте код зараз.</translation>
    </message>
    <message>
        <source>This device has classes but no teacher&apos;s PIN, so it has no teacher&apos;s area. Set one in its policy.</source>
        <translation>На цьому пристрої є класи, але немає PIN-коду вчителя, тому немає й кабінету вчителя. Задайте код у його політиці.</translation>
    </message>
    <message>
        <source>Swift AI&apos;s challenge</source>
        <translation>Виклик Спритника</translation>
    </message>
    <message>
        <source>Math Bot&apos;s challenge</source>
        <translation>Виклик Матбота</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Середньо</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Важко</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>До %1</translation>
    </message>
</context>
<context>
    <name>ShowMeFrame</name>
    <message>
        <source>Show me</source>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>Відповіли: %1 з %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Показати відповіді</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Пояснити</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
</context>
<context>
    <name>ShowMeNote</name>
    <message>
        <source>Yes, you had it!</source>
        <translation>Так, у тебе правильно!</translation>
    </message>
    <message>
        <source>Not this time. The board shows why.</source>
        <translation>Цього разу ні. На дошці видно чому.</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>Поглянь на дошку!</translation>
    </message>
</context>
<context>
    <name>SketchKeys</name>
    <message>
        <source>Less</source>
        <translation>Менше</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Більше</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Деталі</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Колір</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Гумка</translation>
    </message>
    <message>
        <source>To the tray</source>
        <translation>У лоток</translation>
    </message>
</context>
<context>
    <name>SketchScreen</name>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Цю задачу збережено для класу.</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Лоток</translation>
    </message>
</context>
<context>
    <name>Soroban</name>
    <message>
        <source>Soroban</source>
        <translation>Соробан</translation>
    </message>
    <message>
        <source>Slide the beads. Work any sum!</source>
        <translation>Рухай кісточки. Рахуй будь-що!</translation>
    </message>
</context>
<context>
    <name>SorobanLesson</name>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>Кожному свій наступний</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>Усі приклади</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Режим гри</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Вправи</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Спалах</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Досліджуй</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Цифри</translation>
    </message>
    <message>
        <source>Show me: beads</source>
        <translation>Покажи: кісточки</translation>
    </message>
    <message>
        <source>Kyu practice</source>
        <translation>Вправи на кю</translation>
    </message>
    <message>
        <source>Kyu paper</source>
        <translation>Іспит на кю</translation>
    </message>
    <message>
        <source>Anzan</source>
        <translation>Анзан</translation>
    </message>
    <message>
        <source>Soroban: %1, %2</source>
        <translation>Соробан: %1, %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, passed</source>
        <translation>%1: бали — %2 з %3, складено</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, not yet passed</source>
        <translation>%1: бали — %2 з %3, ще не складено</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Ступінь</translation>
    </message>
</context>
<context>
    <name>SpokenWords</name>
    <message>
        <source>what</source>
        <translation>скільки</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>дужка відкривається</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>дужка закривається</translation>
    </message>
    <message>
        <source>equation %1</source>
        <translation>рівняння %1</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>плюс</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>мінус</translation>
    </message>
    <message>
        <source>times</source>
        <translation>помножити на</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>поділити на</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>дорівнює</translation>
    </message>
</context>
<context>
    <name>SpreadChart</name>
    <message>
        <source>Others</source>
        <translation>Інші</translation>
    </message>
</context>
<context>
    <name>Squad</name>
    <message>
        <source>Rock beats scissors!</source>
        <translation>Камінь б’є ножиці!</translation>
    </message>
    <message>
        <source>Paper beats rock!</source>
        <translation>Папір б’є камінь!</translation>
    </message>
    <message>
        <source>Scissors beat paper!</source>
        <translation>Ножиці б’ють папір!</translation>
    </message>
    <message>
        <source>Unmoved at the back: %1, and one is the flag. Equal cases: %2.</source>
        <translation>Не рухалися позаду: %1, один із них — прапор. Рівноможливих випадків: %2.</translation>
    </message>
    <message>
        <source>The flag is never in the front row. Equal cases: %1.</source>
        <translation>Прапор ніколи не стоїть у першому ряду. Рівноможливих випадків: %1.</translation>
    </message>
    <message>
        <source>Squad RPS</source>
        <translation>Загін Чу-ва-чі</translation>
    </message>
    <message>
        <source>Duel, remember, find the flag</source>
        <translation>Змагайся, пам’ятай, шукай прапор</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Червоний</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синій</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Важко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Середньо</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Комп’ютер</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Чекаємо: %1.</translation>
    </message>
    <message>
        <source>The decoy blocks it!</source>
        <translation>Приманка відбиває удар!</translation>
    </message>
    <message>
        <source>It&apos;s a trap!</source>
        <translation>Це пастка!</translation>
    </message>
    <message>
        <source>The flag is found!</source>
        <translation>Прапор знайдено!</translation>
    </message>
    <message>
        <source>%1 attacks.</source>
        <translation>%1 атакує.</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>%1 ходить.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1: час вийшов.</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1 чекає.</translation>
    </message>
    <message>
        <source>This is how it began.</source>
        <translation>Ось як усе почалося.</translation>
    </message>
    <message>
        <source>Remember every weapon, your own too!</source>
        <translation>Запам’ятай усю зброю, і свою теж!</translation>
    </message>
    <message>
        <source>Remember Blue&apos;s weapons!</source>
        <translation>Запам’ятай зброю Синього!</translation>
    </message>
    <message>
        <source>Tap where to put your flag, then your trap.</source>
        <translation>Натисни, де буде твій прапор, а потім — пастка.</translation>
    </message>
    <message>
        <source>Tap a fighter to be your flag, then one to be your decoy.</source>
        <translation>Натисни на бійця, який буде прапором, а потім на того, хто буде приманкою.</translation>
    </message>
    <message>
        <source>Pick again, in secret.</source>
        <translation>Обери ще раз, потай.</translation>
    </message>
    <message>
        <source>Step to a marked square.</source>
        <translation>Ступи на позначену клітинку.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Ходить %1.</translation>
    </message>
    <message>
        <source>Your move. Tap a fighter.</source>
        <translation>Твій хід. Натисни на бійця.</translation>
    </message>
    <message>
        <source>Blue is thinking.</source>
        <translation>Синій думає.</translation>
    </message>
    <message>
        <source>Then %1 wins, as the last to attack.</source>
        <translation>Тоді переможе %1, бо атакував останнім.</translation>
    </message>
    <message>
        <source>With no attack it is a draw.</source>
        <translation>Без атаки буде нічия.</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Нічия!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Твоя перемога!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Перемагає %1!</translation>
    </message>
    <message>
        <source>Nobody attacked in 40 moves.</source>
        <translation>За 40 ходів ніхто не атакував.</translation>
    </message>
    <message>
        <source>%1&apos;s flag has fallen.</source>
        <translation>%1 втрачає прапор.</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>%1 не має ходів.</translation>
    </message>
    <message>
        <source>Nobody fell in 40 moves, and %1 attacked last.</source>
        <translation>За 40 ходів ніхто не вибув, а останнім атакував %1.</translation>
    </message>
    <message>
        <source>You win half of the ties.</source>
        <translation>Ти виграєш половину нічиїх.</translation>
    </message>
    <message>
        <source>You can see what this one is.</source>
        <translation>Тобі видно, хто це.</translation>
    </message>
    <message>
        <source>It picked again after a tie, so it could hold any of the 3.</source>
        <translation>Після нічиєї він обирав знову, тож може мати будь-яку з 3.</translation>
    </message>
    <message>
        <source>Blue&apos;s starting mix, without the fallen, leaves %1.</source>
        <translation>З початкового набору Синього без вибулих залишається %1.</translation>
    </message>
    <message>
        <source>Rock ties with rock!</source>
        <translation>Камінь і камінь — нічия!</translation>
    </message>
    <message>
        <source>Paper ties with paper!</source>
        <translation>Папір і папір — нічия!</translation>
    </message>
    <message>
        <source>Scissors tie with scissors!</source>
        <translation>Ножиці й ножиці — нічия!</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Залишився %n хід.</numerusform>
            <numerusform>Залишилося %n ходи.</numerusform>
            <numerusform>Залишилося %n ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has moved, so it is no flag or trap. Hidden weapons: %1.</source>
        <translation>Він ходив, тож це не прапор і не пастка. Прихованої зброї: %1.</translation>
    </message>
</context>
<context>
    <name>SquadGame</name>
    <message>
        <source>Music</source>
        <translation>Музика</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Тренер із шансів</translation>
    </message>
</context>
<context>
    <name>SquadLesson</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Пам’ять</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Класика</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Суперник</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>Перша партія</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Драбина</translation>
    </message>
    <message>
        <source>Squad RPS&apos;s ladder: %1 of %2 rivals</source>
        <translation>Драбина «Загону Чу-ва-чі», суперники: %1 з %2</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>Кожному свій наступний</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>Без запитань</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Середньо</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Важко</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Удвох</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Тренер із шансів</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Приховано</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Видно</translation>
    </message>
    <message>
        <source>The coach&apos;s questions</source>
        <translation>Запитання тренера</translation>
    </message>
</context>
<context>
    <name>StarCeremony</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Зірки: %1 з 3</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Зірки: %1 з 3</translation>
    </message>
</context>
<context>
    <name>StepKey</name>
    <message>
        <source>%1: passed</source>
        <translation>%1: пройдено</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>Менше</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Більше</translation>
    </message>
</context>
<context>
    <name>StillRain</name>
    <message>
        <source>Symbols</source>
        <translation>Символи</translation>
    </message>
</context>
<context>
    <name>StopKeys</name>
    <message>
        <source>Learn</source>
        <translation>Вивчи</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Перегони</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Доведи</translation>
    </message>
    <message>
        <source>Drive back</source>
        <translation>Їхати назад</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>Їхати далі</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Nothing is being saved: this browser does not let Numberyard store anything. Allow this site&apos;s data, and open it again. The games still work.</source>
        <translation>Нічого не зберігається: цей браузер не дає Numberyard зберігати дані. Дозвольте дані цього сайту й відкрийте його знову. Ігри працюють.</translation>
    </message>
    <message>
        <source>Nothing is being saved: this browser&apos;s storage is full. Make some space before you close this page. The games still work.</source>
        <translation>Нічого не зберігається: сховище браузера заповнене. Звільніть місце, перш ніж закривати цю сторінку. Ігри працюють.</translation>
    </message>
    <message>
        <source>This page came over plain HTTP, so it keeps no records and has no teacher&apos;s area. The games still work.</source>
        <translation>Сторінку відкрито через звичайний HTTP, тому вона не веде записів і не має кабінету вчителя. Ігри працюють.</translation>
    </message>
    <message>
        <source>This browser has not agreed to keep the records, and may clear them. Install Numberyard from the browser&apos;s menu, and back up often.</source>
        <translation>Браузер не погодився зберігати записи й може їх стерти. Установіть Numberyard із меню браузера й часто робіть резервні копії.</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>“%1” does not belong in a sum. Use digits, + and −.</source>
        <translation>«%1» не може бути в прикладі. Бери цифри, + і −.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>Задовго. Найбільше — %n символ.</numerusform>
            <numerusform>Задовго. Найбільше — %n символи.</numerusform>
            <numerusform>Задовго. Найбільше — %n символів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type only the part before the = sign.</source>
        <translation>Введи лише те, що стоїть перед знаком =.</translation>
    </message>
    <message>
        <source>Use whole numbers, with no decimal part.</source>
        <translation>Бери цілі числа, без коми.</translation>
    </message>
    <message>
        <source>A + or − is missing in “%1”.</source>
        <translation>У «%1» бракує + або −.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» — не ціле число.</translation>
    </message>
    <message numerus="yes">
        <source>A number is too long. The most is %n digits.</source>
        <translation>
            <numerusform>Число задовге. Найбільше — %n цифра.</numerusform>
            <numerusform>Число задовге. Найбільше — %n цифри.</numerusform>
            <numerusform>Число задовге. Найбільше — %n цифр.</numerusform>
        </translation>
    </message>
    <message>
        <source>A soroban has no numbers below zero.</source>
        <translation>На соробані немає чисел, менших від нуля.</translation>
    </message>
    <message>
        <source>A number is missing after the %1 sign.</source>
        <translation>Після знака %1 бракує числа.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n numbers.</source>
        <translation>
            <numerusform>Задовго. Найбільше — %n число.</numerusform>
            <numerusform>Задовго. Найбільше — %n числа.</numerusform>
            <numerusform>Задовго. Найбільше — %n чисел.</numerusform>
        </translation>
    </message>
    <message>
        <source>That goes below zero, and a soroban stops at zero.</source>
        <translation>Виходить менше від нуля, а соробан зупиняється на нулі.</translation>
    </message>
    <message numerus="yes">
        <source>That needs %n rods, and this soroban has %1.</source>
        <translation>
            <numerusform>Для цього потрібна %n спиця, а цей соробан має %1.</numerusform>
            <numerusform>Для цього потрібно %n спиці, а цей соробан має %1.</numerusform>
            <numerusform>Для цього потрібно %n спиць, а цей соробан має %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>Спершу введи число.</translation>
    </message>
    <message>
        <source>Type a sum first, such as 99 + 8.</source>
        <translation>Спершу введи приклад, як-от 99 + 8.</translation>
    </message>
    <message>
        <source>Type just one number.</source>
        <translation>Введи лише одне число.</translation>
    </message>
    <message>
        <source>That is one number. Go on with + or − and another.</source>
        <translation>Це одне число. Допиши + або − і ще одне.</translation>
    </message>
    <message>
        <source>Multiply or divide just two numbers, such as 37 × 6.</source>
        <translation>Множ або діли лише два числа, наприклад 37 × 6.</translation>
    </message>
    <message>
        <source>The %1 sign needs a number on each side.</source>
        <translation>З обох боків від знака %1 має бути число.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>На 0 ділити не можна.</translation>
    </message>
</context>
<context>
    <name>Swift AI</name>
    <message>
        <source>Even my shadow can&apos;t keep up!</source>
        <translation>Навіть моя тінь не встигає!</translation>
    </message>
    <message>
        <source>Zoom! That was me.</source>
        <translation>Вжух! Це був я.</translation>
    </message>
    <message>
        <source>I polished my feet this morning.</source>
        <translation>Я зранку наполірував собі ноги.</translation>
    </message>
    <message>
        <source>What a lovely view from the front!</source>
        <translation>Який гарний краєвид попереду всіх!</translation>
    </message>
    <message>
        <source>And this is only my warm-up!</source>
        <translation>І це я лише розминаюся!</translation>
    </message>
    <message>
        <source>I&apos;m saving my turbo for later.</source>
        <translation>Турбо прибережу на потім.</translation>
    </message>
    <message>
        <source>Who put glue on my shoes?</source>
        <translation>Хто намастив мені кросівки клеєм?</translation>
    </message>
    <message>
        <source>Champions love a comeback!</source>
        <translation>Чемпіони люблять наздоганяти!</translation>
    </message>
    <message>
        <source>It must be the wind. Yes, the wind.</source>
        <translation>Це все вітер. Так, вітер.</translation>
    </message>
    <message>
        <source>Even I wobbled at first. Keep going!</source>
        <translation>Навіть я спершу хитався. Не спиняйся!</translation>
    </message>
    <message>
        <source>Champion&apos;s tip: breathe, then tap.</source>
        <translation>Порада чемпіона: вдихни, потім тисни.</translation>
    </message>
    <message>
        <source>Use your fingers. I wish I had some!</source>
        <translation>Лічи на пальцях. Мені б такі!</translation>
    </message>
    <message>
        <source>Every try makes you stronger.</source>
        <translation>Кожна спроба додає тобі сили.</translation>
    </message>
    <message>
        <source>Right first, fast later. You can do it!</source>
        <translation>Спершу правильно, потім швидко. Ти зможеш!</translation>
    </message>
    <message>
        <source>Whoa! Did you borrow my batteries?</source>
        <translation>Ого! У тебе що, мої батарейки?</translation>
    </message>
    <message>
        <source>At last, a real rival!</source>
        <translation>Нарешті справжнє змагання!</translation>
    </message>
    <message>
        <source>You&apos;re as dazzling as my paintwork!</source>
        <translation>Ти сяєш, як моя фарба!</translation>
    </message>
    <message>
        <source>Is there a rocket in that vest?</source>
        <translation>У тебе в майці ракета?</translation>
    </message>
    <message>
        <source>Sign my fin after the race!</source>
        <translation>Розпишися потім на моєму плавці!</translation>
    </message>
    <message>
        <source>So that&apos;s what your back looks like!</source>
        <translation>То ось яка в тебе спина!</translation>
    </message>
    <message>
        <source>Hey! What was that blur?</source>
        <translation>Гей! Що це промайнуло?</translation>
    </message>
    <message>
        <source>I was only waving to my fans.</source>
        <translation>Я просто махав своїм фанатам.</translation>
    </message>
    <message>
        <source>Whoosh! My fin is spinning!</source>
        <translation>Фіть! Мій плавець аж крутиться!</translation>
    </message>
    <message>
        <source>Nice move! Now watch mine.</source>
        <translation>Гарний ривок! А тепер дивись мій.</translation>
    </message>
    <message>
        <source>But I only blinked!</source>
        <translation>Та я ж лише кліпнув!</translation>
    </message>
    <message>
        <source>Beep beep! Coming through!</source>
        <translation>Біп-біп! Дорогу!</translation>
    </message>
    <message>
        <source>Turbo toes: on!</source>
        <translation>Турбоп’яти: увімкнено!</translation>
    </message>
    <message>
        <source>Wheee! I love this bit!</source>
        <translation>Ю-ху! Обожнюю цю мить!</translation>
    </message>
    <message>
        <source>Quick, take my picture!</source>
        <translation>Швидше, сфотографуй мене!</translation>
    </message>
    <message>
        <source>Here comes the lightning!</source>
        <translation>А ось і блискавка!</translation>
    </message>
    <message>
        <source>You again? Are there two of you?</source>
        <translation>Знову ти? Вас що, двоє?</translation>
    </message>
    <message>
        <source>A whole lap? On ME?</source>
        <translation>На ціле коло? МЕНЕ?</translation>
    </message>
    <message>
        <source>I&apos;m taking the scenic route.</source>
        <translation>Я просто милуюся краєвидами.</translation>
    </message>
    <message>
        <source>Please don&apos;t tell my fan club.</source>
        <translation>Тільки не кажи моєму фан-клубу.</translation>
    </message>
    <message>
        <source>All right. You&apos;re the fast one today.</source>
        <translation>Гаразд. Сьогодні ти бігаєш швидше.</translation>
    </message>
    <message>
        <source>Round and round and round you go!</source>
        <translation>А ти все коло, та коло, та коло!</translation>
    </message>
    <message>
        <source>Turbo? Turbo! Wake up, turbo!</source>
        <translation>Турбо? Турбо! Прокинься, турбо!</translation>
    </message>
    <message>
        <source>I think I&apos;m melting a bit.</source>
        <translation>Здається, я трохи плавлюся.</translation>
    </message>
    <message>
        <source>Wait for meee!</source>
        <translation>Зачекай на мене-е-е!</translation>
    </message>
    <message>
        <source>Emergency sparkle power!</source>
        <translation>Аварійний запас блискіток!</translation>
    </message>
    <message>
        <source>Does anyone know a short cut?</source>
        <translation>Хтось знає коротший шлях?</translation>
    </message>
    <message>
        <source>Send me a postcard from the front!</source>
        <translation>Надішли мені листівку з фінішу!</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Запитання %1 з %2</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>New class</source>
        <translation>Новий клас</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Класи</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Назва класу</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>Змінити назву</translation>
    </message>
    <message>
        <source>Switch picture passwords off</source>
        <translation>Вимкнути паролі з малюнків</translation>
    </message>
    <message>
        <source>A child signs in by tapping their own picture</source>
        <translation>Щоб увійти, дитина натискає свій малюнок</translation>
    </message>
    <message>
        <source>Switch picture passwords on</source>
        <translation>Увімкнути паролі з малюнків</translation>
    </message>
    <message>
        <source>Each child gets one. Their sign-in cards are under Print.</source>
        <translation>Пароль отримає кожна дитина. Картки для входу — у розділі «Друк».</translation>
    </message>
    <message>
        <source>Erase class</source>
        <translation>Стерти клас</translation>
    </message>
    <message>
        <source>Goes on together</source>
        <translation>Переходить разом</translation>
    </message>
    <message>
        <source>The class keeps its pupils and groups, under next year&apos;s name</source>
        <translation>Клас зберігає учнів і групи під новою назвою</translation>
    </message>
    <message>
        <source>Pupils move on</source>
        <translation>Учні переходять</translation>
    </message>
    <message>
        <source>The class keeps its name, and its pupils go to another</source>
        <translation>Клас зберігає назву, а учні переходять до іншого</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them</source>
        <translation>Їхні записи зберігаються, доки ви їх не зітрете</translation>
    </message>
    <message>
        <source>Pupils who go on: %1 · Pupils who leave: %2</source>
        <translation>Переходять: %1 · Вибувають: %2</translation>
    </message>
    <message>
        <source>Two classes would be called %1. Change one of the marked rows first.</source>
        <translation>Два класи матимуть назву %1. Спершу змініть один із позначених рядків.</translation>
    </message>
    <message>
        <source>Every class that does not leave</source>
        <translation>Усі класи, які не випускаються</translation>
    </message>
    <message>
        <source>New school year</source>
        <translation>Новий навчальний рік</translation>
    </message>
    <message>
        <source>The new year has begun</source>
        <translation>Новий рік розпочато</translation>
    </message>
    <message>
        <source>Import the new year&apos;s lists to add those who join.</source>
        <translation>Імпортуйте списки нового року, щоб додати новачків.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Учні</translation>
    </message>
    <message>
        <source>Next year its pupils are in</source>
        <translation>Наступного року учні в класі</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Без класу</translation>
    </message>
    <message>
        <source>This class and %1 would both be called %2</source>
        <translation>Цей клас і %1 матимуть однакову назву %2</translation>
    </message>
    <message>
        <source>This class stays %2, which %1 would be called too</source>
        <translation>Цей клас залишається %2, і так само зватиметься %1</translation>
    </message>
    <message>
        <source>With the pupils of %1</source>
        <translation>Разом з учнями %1</translation>
    </message>
    <message>
        <source>Name for next year</source>
        <translation>Назва на наступний рік</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>Стерти «%1»?</translation>
    </message>
    <message>
        <source>Erase all who have left?</source>
        <translation>Стерти всіх вибулих?</translation>
    </message>
    <message numerus="yes">
        <source>The class, its %n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>Клас, %n його учня та всі відповіді буде стерто назавжди, і з резервних копій на цьому пристрої теж.</numerusform>
            <numerusform>Клас, %n його учнів та всі відповіді буде стерто назавжди, і з резервних копій на цьому пристрої теж.</numerusform>
            <numerusform>Клас, %n його учнів та всі відповіді буде стерто назавжди, і з резервних копій на цьому пристрої теж.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>Дані %n учня з усіма відповідями буде стерто назавжди, і з резервних копій на цьому пристрої теж.</numerusform>
            <numerusform>Дані %n учнів з усіма відповідями буде стерто назавжди, і з резервних копій на цьому пристрої теж.</numerusform>
            <numerusform>Дані %n учнів з усіма відповідями буде стерто назавжди, і з резервних копій на цьому пристрої теж.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стерти</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n answer(s))</source>
        <translation>
            <numerusform>%1 (%n відповідь)</numerusform>
            <numerusform>%1 (%n відповіді)</numerusform>
            <numerusform>%1 (%n відповідей)</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ім’я</translation>
    </message>
    <message>
        <source>What is in doubt</source>
        <translation>У чому сумнів</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Вирішити</translation>
    </message>
    <message>
        <source>%1, now %2?</source>
        <translation>%1, тепер %2?</translation>
    </message>
    <message>
        <source>In %1 and in %2</source>
        <translation>У %1 і в %2</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Зберегти копію</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Об’єднати</translation>
    </message>
    <message>
        <source>A merge does not bring back those who have left, or whose merge was undone. They are under Leavers.</source>
        <translation>Об’єднання не повертає тих, хто вибув або чиє об’єднання скасовано. Вони в розділі «Вибулі».</translation>
    </message>
    <message>
        <source>One child</source>
        <translation>Одна дитина</translation>
    </message>
    <message>
        <source>Now called %1</source>
        <translation>Тепер зветься %1</translation>
    </message>
    <message>
        <source>Join their records</source>
        <translation>З’єднати їхні записи</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>Залишити окремо</translation>
    </message>
    <message>
        <source>As another device may have meant</source>
        <translation>Як, можливо, задумано на іншому пристрої</translation>
    </message>
    <message>
        <source>Each name becomes one pupil. Where a name has changed, or may belong to two children, you will still be asked.</source>
        <translation>Кожне ім’я стане однією дитиною. Якщо ім’я змінилося або може належати двом дітям, вас усе одно запитають.</translation>
    </message>
    <message>
        <source>Who is really two children?</source>
        <translation>Хто тут насправді двоє дітей?</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Скасувати з’єднання</translation>
    </message>
    <message>
        <source>Only the later work, as a second child in that class</source>
        <translation>Лише пізніша робота, як друга дитина в цьому класі</translation>
    </message>
    <message>
        <source>Which work is the other child&apos;s?</source>
        <translation>Яка робота належить іншій дитині?</translation>
    </message>
    <message>
        <source>Two children</source>
        <translation>Двоє дітей</translation>
    </message>
    <message>
        <source>%1: erased elsewhere?</source>
        <translation>%1: стерто деінде?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Залишити</translation>
    </message>
    <message>
        <source>Join all?</source>
        <translation>З’єднати всіх?</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>З’єднати</translation>
    </message>
    <message>
        <source>Merged: %1 and %2.</source>
        <translation>Об’єднано: %1 і %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n new pupil(s)</source>
        <translation>
            <numerusform>%n новий учень</numerusform>
            <numerusform>%n нові учні</numerusform>
            <numerusform>%n нових учнів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answer(s)</source>
        <translation>
            <numerusform>%n нова відповідь</numerusform>
            <numerusform>%n нові відповіді</numerusform>
            <numerusform>%n нових відповідей</numerusform>
        </translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>The pictures that this child taps, in order, to sign in.</source>
        <translation>Малюнки, які ця дитина натискає по порядку, щоб увійти.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Так</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ні</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Підтримка</translation>
    </message>
    <message>
        <source>What every game does differently for this child.</source>
        <translation>Що кожна гра робить інакше для цієї дитини.</translation>
    </message>
    <message>
        <source>Import a class list from a file or by pasting, or type the names one by one.</source>
        <translation>Імпортуйте список класу з файлу, вставте його або введіть імена по одному.</translation>
    </message>
    <message>
        <source>Tap a cell to put a child in this group or take them out. Tap its name to rename or remove it.</source>
        <translation>Натисніть клітинку, щоб додати дитину до групи або вилучити. Натисніть назву групи, щоб перейменувати чи вилучити її.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Змінити ім’я</translation>
    </message>
    <message>
        <source>Its assignments go with it. Its pupils stay in the class.</source>
        <translation>Її завдання теж зникнуть. Учні залишаться в класі.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Заповніть це поле.</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>Група з такою назвою вже є.</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>Назва групи</translation>
    </message>
    <message>
        <source>Add a class first, for them to come back to.</source>
        <translation>Спершу додайте клас, до якого вони повернуться.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Пропустити</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Повернути</translation>
    </message>
    <message>
        <source>Joining: %1</source>
        <translation>Нові: %1</translation>
    </message>
    <message>
        <source>Moving: %1</source>
        <translation>Переходять: %1</translation>
    </message>
    <message>
        <source>Leaving: %1</source>
        <translation>Вибувають: %1</translation>
    </message>
    <message>
        <source>Not on the list: %1</source>
        <translation>Немає в списку: %1</translation>
    </message>
    <message>
        <source>Rows left out: %1</source>
        <translation>Пропущено рядків: %1</translation>
    </message>
    <message>
        <source>Already here: %1</source>
        <translation>Уже є: %1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Нові</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Переходять</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>Немає в списку</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>Уже є</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Ім’я</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Прізвище</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Що буде</translation>
    </message>
    <message>
        <source>Comes from %1</source>
        <translation>Переходить із %1</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Без змін</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новачок</translation>
    </message>
    <message>
        <source>Tap if it is the child who was in %1</source>
        <translation>Натисніть, якщо це дитина, яка була в %1</translation>
    </message>
    <message>
        <source>Going by the name. Tap if it is another child</source>
        <translation>Судячи з імені. Натисніть, якщо це інша дитина</translation>
    </message>
    <message>
        <source>Leaves the school</source>
        <translation>Вибуває зі школи</translation>
    </message>
    <message>
        <source>Stays in the class</source>
        <translation>Залишається в класі</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Серед вибулих</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Змінити</translation>
    </message>
    <message>
        <source>Change the curriculum</source>
        <translation>Змінити програму</translation>
    </message>
    <message>
        <source>Some answers are still on their way to this device. Try again in a moment.</source>
        <translation>Деякі відповіді ще надходять на цей пристрій. Спробуйте трохи згодом.</translation>
    </message>
    <message>
        <source>Only the head can do that, or a device that has all the school&apos;s classes.</source>
        <translation>Це може зробити лише директор або пристрій, на якому є всі класи школи.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Стосується</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Від</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Знайти</translation>
    </message>
    <message>
        <source>Given name of the next pupil</source>
        <translation>Ім’я наступної дитини</translation>
    </message>
    <message>
        <source>Family name, if you want it</source>
        <translation>Прізвище, якщо потрібно</translation>
    </message>
    <message>
        <source>Their name, answers and games go for good, from the backups on this device too. Other devices forget them when they are next in the room, or merge.</source>
        <translation>Ім’я, відповіді та ігри буде стерто назавжди, і з резервних копій на цьому пристрої теж. Інші пристрої забудуть їх, коли знову будуть у кімнаті або об’єднають дані.</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>Клас із такою назвою вже є.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Збережено як %1</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Збережено.</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Пропущено вами</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Повернуто</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Кожен клас</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Усі</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Відкрити файл</translation>
    </message>
    <message>
        <source>CSV, text, .xlsx or .ods</source>
        <translation>CSV, текст, .xlsx або .ods</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>Names that you have copied</source>
        <translation>Імена, які ви скопіювали</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Імпортувати список класу</translation>
    </message>
    <message>
        <source>The clipboard is empty. Copy the names first.</source>
        <translation>Буфер обміну порожній. Спершу скопіюйте імена.</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>Ніхто не вибуває</translation>
    </message>
    <message>
        <source>Those who are not on the list stay in their classes</source>
        <translation>Ті, кого немає в списку, залишаються у своїх класах</translation>
    </message>
    <message>
        <source>Leaving these classes: %1</source>
        <translation>Вибувають із цих класів: %1</translation>
    </message>
    <message>
        <source>All who are in one of the list&apos;s classes, and not on it</source>
        <translation>Усі з класів цього списку, кого в ньому немає</translation>
    </message>
    <message>
        <source>Leaving any class: %1</source>
        <translation>Вибувають з усіх класів: %1</translation>
    </message>
    <message>
        <source>All who are not on it. Choose this only if it lists the whole school.</source>
        <translation>Усі, кого в ньому немає. Обирайте, лише якщо це список усієї школи.</translation>
    </message>
    <message>
        <source>Have those who are not on the list left?</source>
        <translation>Ті, кого немає в списку, вибули?</translation>
    </message>
    <message>
        <source>Family names are in</source>
        <translation>Стовпець прізвищ</translation>
    </message>
    <message>
        <source>Given names are in</source>
        <translation>Стовпець імен</translation>
    </message>
    <message>
        <source>Classes are in</source>
        <translation>Стовпець класів</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>Кодування файлу</translation>
    </message>
    <message>
        <source>This row has nothing in the column of names.</source>
        <translation>У цьому рядку стовпець імен порожній.</translation>
    </message>
    <message>
        <source>Everyone, as one class</source>
        <translation>Усі як один клас</translation>
    </message>
    <message>
        <source>Which class from the list?</source>
        <translation>Який клас зі списку?</translation>
    </message>
    <message>
        <source>Into which class?</source>
        <translation>До якого класу?</translation>
    </message>
    <message>
        <source>Have these pupils left?</source>
        <translation>Ці учні вибули?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Імпорт</translation>
    </message>
    <message>
        <source>Move these pupils?</source>
        <translation>Перевести цих учнів?</translation>
    </message>
    <message>
        <source>Move and import</source>
        <translation>Перевести</translation>
    </message>
    <message>
        <source>The list is imported</source>
        <translation>Список імпортовано</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Класи: %1</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Нічого не імпортовано</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>And %1 more, which the preview shows.</source>
        <translation>І ще %1 — їх видно в попередньому перегляді.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>З %1 до %2</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>Вибувають із %1</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them.</source>
        <translation>Їхні записи зберігаються, доки ви їх не зітрете.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>Додано %n учня.</numerusform>
            <numerusform>Додано %n учнів.</numerusform>
            <numerusform>Додано %n учнів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) changed class.</source>
        <translation>
            <numerusform>До іншого класу переведено %n учня.</numerusform>
            <numerusform>До іншого класу переведено %n учнів.</numerusform>
            <numerusform>До іншого класу переведено %n учнів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) had been added before.</source>
        <translation>
            <numerusform>%n учня було додано раніше.</numerusform>
            <numerusform>%n учнів було додано раніше.</numerusform>
            <numerusform>%n учнів було додано раніше.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) left.</source>
        <translation>
            <numerusform>Вибув %n учень.</numerusform>
            <numerusform>Вибули %n учні.</numerusform>
            <numerusform>Вибуло %n учнів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n may have been here already: decide under Move data.</source>
        <translation>
            <numerusform>Можливо, %n учень тут уже був: вирішіть у розділі «Дані».</numerusform>
            <numerusform>Можливо, %n учні тут уже були: вирішіть у розділі «Дані».</numerusform>
            <numerusform>Можливо, %n учнів тут уже були: вирішіть у розділі «Дані».</numerusform>
        </translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Без стовпця</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Стовпець %1</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Видно</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Приховано</translation>
    </message>
    <message>
        <source>Add a class first. Then choose here which games it sees.</source>
        <translation>Спершу додайте клас. Потім оберіть тут, які ігри він бачить.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Уся лінія</translation>
    </message>
    <message>
        <source>Keep one game</source>
        <translation>Залиште одну гру</translation>
    </message>
    <message>
        <source>A class needs at least one game to play.</source>
        <translation>Класу потрібна хоча б одна гра.</translation>
    </message>
    <message>
        <source>Pace of the race</source>
        <translation>Темп перегонів</translation>
    </message>
    <message>
        <source>Each pupil chooses</source>
        <translation>Кожна дитина обирає</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Аркуші</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Картки для входу</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Грамоти</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Домашні картки</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Папір</translation>
    </message>
    <message>
        <source>No right answers between these dates</source>
        <translation>За цей період немає правильних відповідей</translation>
    </message>
    <message>
        <source>Right answers: %1 · Days of practice: %2</source>
        <translation>Правильних відповідей: %1 · Днів занять: %2</translation>
    </message>
    <message>
        <source>Getting none: %1</source>
        <translation>Без грамоти: %1</translation>
    </message>
    <message>
        <source>Getting one: %1</source>
        <translation>З грамотою: %1</translation>
    </message>
    <message>
        <source>None of these pupils has a right answer between these dates.</source>
        <translation>Ніхто з цих учнів не має правильних відповідей за цей період.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Помилки</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>З допомогою</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Правильно</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>Недавно</translation>
    </message>
    <message>
        <source>This pupil has not played yet.</source>
        <translation>Ця дитина ще не грала.</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>Попрацювати</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>Найчастіші помилки</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Коли</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Main topic</source>
        <translation>Головна тема</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Запитання</translation>
    </message>
    <message>
        <source>Answer given</source>
        <translation>Відповідь</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>There are no answers here.</source>
        <translation>Тут немає відповідей.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Підтримка</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Увімк.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Вимк.</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>Без таймерів</translation>
    </message>
    <message>
        <source>Rivals move only when this pupil answers</source>
        <translation>Суперники рухаються, лише коли дитина відповідає</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Спокійний режим</translation>
    </message>
    <message>
        <source>No shakes, flashes or cracks</source>
        <translation>Без трясіння, спалахів і тріщин</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Великий текст</translation>
    </message>
    <message>
        <source>Words are a fifth larger</source>
        <translation>Слова на п’яту частину більші</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Високий контраст</translation>
    </message>
    <message>
        <source>Black type and outlines</source>
        <translation>Чорний шрифт і контури</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Озвучення</translation>
    </message>
    <message>
        <source>Questions and hints are spoken</source>
        <translation>Запитання й підказки озвучуються</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Одна кнопка</translation>
    </message>
    <message>
        <source>A ring moves over the keys, and a press chooses</source>
        <translation>Кільце рухається кнопками, а натискання обирає</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Для лівої руки</translation>
    </message>
    <message>
        <source>Keys move to the left side</source>
        <translation>Кнопки переходять ліворуч</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Вільний</translation>
    </message>
    <message>
        <source>Swap with a classmate</source>
        <translation>Помінятися з іншою дитиною</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Малюнок</translation>
    </message>
    <message>
        <source>Has left the school</source>
        <translation>Більше не в школі</translation>
    </message>
    <message>
        <source>Move to which class?</source>
        <translation>До якого класу перевести?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гість</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>Тиждень із %1</translation>
    </message>
    <message>
        <source>Open a round to give it to the pupil who played it.</source>
        <translation>Відкрийте раунд, щоб передати його дитині, яка його грала.</translation>
    </message>
    <message>
        <source>On the railway at: %1</source>
        <translation>На залізниці: %1</translation>
    </message>
    <message>
        <source>Who really played it?</source>
        <translation>Хто грав насправді?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунди</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Відповіді</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Для батьків</translation>
    </message>
    <message>
        <source>last 4 weeks</source>
        <translation>останні 4 тижні</translation>
    </message>
    <message>
        <source>%1 untimed</source>
        <translation>%1 без таймера</translation>
    </message>
    <message>
        <source>out of 25, oldest first</source>
        <translation>з 25, від найдавнішого</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Хто</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Чому</translation>
    </message>
    <message>
        <source>Stuck is days on one topic with little right. Slipping is missing what was known. Guessing is many wrong answers with no time to think.</source>
        <translation>«Не виходить» — кілька днів на одній темі майже без успіху. «Забуває» — помилки у вже вивченому. «Вгадує» — багато помилок без часу на роздуми.</translation>
    </message>
    <message>
        <source>What shows it</source>
        <translation>З чого це видно</translation>
    </message>
    <message>
        <source>These pupils have left. Their records are under Class.</source>
        <translation>Ці учні вибули. Їхні записи — у розділі «Клас».</translation>
    </message>
    <message>
        <source>Nobody has played yet. Once they have, this page names the children who need you.</source>
        <translation>Ще ніхто не грав. Згодом ця сторінка назве дітей, яким ви потрібні.</translation>
    </message>
    <message>
        <source>Nobody is stuck, slipping, guessing or missing practice</source>
        <translation>Ніхто не застряг, не забуває, не вгадує і не пропускає занять</translation>
    </message>
    <message>
        <source>Children who need you</source>
        <translation>Діти, яким ви потрібні</translation>
    </message>
    <message>
        <source>Groups that share a slip</source>
        <translation>Групи зі спільною помилкою</translation>
    </message>
    <message>
        <source>Same slip</source>
        <translation>Та сама помилка</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>Що пояснити знову</translation>
    </message>
    <message>
        <source>Wrong or slow</source>
        <translation>Хибно чи повільно</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n учень</numerusform>
            <numerusform>%n учні</numerusform>
            <numerusform>%n учнів</numerusform>
        </translation>
    </message>
    <message>
        <source>last 7 days</source>
        <translation>останні 7 днів</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer.</source>
        <translation>Учні, які дали хоча б одну відповідь.</translation>
    </message>
    <message>
        <source>Played, %1</source>
        <translation>Грали, %1</translation>
    </message>
    <message>
        <source>for each who played</source>
        <translation>на кожного, хто грав</translation>
    </message>
    <message>
        <source>of those due today</source>
        <translation>із завдань на сьогодні</translation>
    </message>
    <message>
        <source>Whose answers?</source>
        <translation>Чиї відповіді?</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>Ця таблиця</translation>
    </message>
    <message>
        <source>As it is filtered and sorted</source>
        <translation>З поточним фільтром і сортуванням</translation>
    </message>
    <message>
        <source>Every topic and fact</source>
        <translation>Усі теми й приклади</translation>
    </message>
    <message>
        <source>How each of these pupils stands now</source>
        <translation>Поточний стан кожної з цих дітей</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Усі відповіді</translation>
    </message>
    <message>
        <source>All that these pupils have ever given</source>
        <translation>Усі відповіді цих учнів за весь час</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Таблиця</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Клас</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>з %1</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Потребує вас</translation>
    </message>
    <message>
        <source>What Today says, from the last three weeks.</source>
        <translation>Висновок сторінки «Сьогодні» за останні три тижні.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Середнє</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Сторінки для батьків</translation>
    </message>
    <message>
        <source>This is hidden from the class. Tick it under Games.</source>
        <translation>Це приховано від класу. Позначте його в розділі «Ігри».</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>У плані</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Кому</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Дні</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Мета</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Як часто</translation>
    </message>
    <message>
        <source>On each of those days</source>
        <translation>У кожен із цих днів</translation>
    </message>
    <message>
        <source>Once, on any of those days</source>
        <translation>Один раз, у будь-який із цих днів</translation>
    </message>
    <message>
        <source>Some pupils…</source>
        <translation>Окремі учні…</translation>
    </message>
    <message>
        <source>Every school day</source>
        <translation>Щодня в будні</translation>
    </message>
    <message>
        <source>Still has an erased pupil</source>
        <translation>Ще має стерті дані дитини</translation>
    </message>
    <message>
        <source>Has changes of its own: merge its backup</source>
        <translation>Має власні зміни: об’єднайте з його копією</translation>
    </message>
    <message>
        <source>Here, and collected</source>
        <translation>Тут, усе зібрано</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Тут</translation>
    </message>
    <message>
        <source>Last here %1</source>
        <translation>Востаннє: %1</translation>
    </message>
    <message>
        <source>Teacher&apos;s: %1</source>
        <translation>Учительський: %1</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Усі класи</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Лише %1</translation>
    </message>
    <message>
        <source>Admit as a teacher&apos;s device</source>
        <translation>Впустити як пристрій учителя</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Впустити</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Відхилити</translation>
    </message>
    <message>
        <source>A teacher&apos;s device</source>
        <translation>Пристрій учителя</translation>
    </message>
    <message>
        <source>A pupil&apos;s device</source>
        <translation>Пристрій учня</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Пристрій</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Стан</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версія</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Зараз: %1</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Вилучити «%1»?</translation>
    </message>
    <message>
        <source>It is refused from now on, and forgets the school&apos;s records when it next calls. Any work on it that has not been collected goes too.</source>
        <translation>Відтепер його не впускатимуть, а під час наступного звернення він забуде шкільні записи. Незібрана робота на ньому теж зникне.</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Запрошення</translation>
    </message>
    <message>
        <source>Save an invitation</source>
        <translation>Зберегти запрошення</translation>
    </message>
    <message>
        <source>A policy file that joins a tablet</source>
        <translation>Файл політики, який приєднує планшет</translation>
    </message>
    <message>
        <source>Withdraw them all</source>
        <translation>Відкликати всі</translation>
    </message>
    <message>
        <source>Devices that have joined stay</source>
        <translation>Приєднані пристрої залишаться</translation>
    </message>
    <message>
        <source>Invitations withdrawn: %1.</source>
        <translation>Відкликано запрошень: %1.</translation>
    </message>
    <message>
        <source>For two weeks, any device with this line in its policy joins by itself.</source>
        <translation>Протягом двох тижнів будь-який пристрій із цим рядком у політиці приєднається сам.</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>Пристроїв не видно?</translation>
    </message>
    <message>
        <source>Some Wi-Fi keeps devices apart. Then connect the board by cable, put all on one hotspot, join them to the school&apos;s server, or carry backup files.</source>
        <translation>Деякі мережі Wi-Fi ізолюють пристрої. Тоді під’єднайте дошку кабелем, переведіть усіх на одну точку доступу, приєднайте до шкільного сервера або переносьте файли резервних копій.</translation>
    </message>
    <message>
        <source>Close the room?</source>
        <translation>Закрити кімнату?</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Вийти з кімнати?</translation>
    </message>
    <message>
        <source>Devices keep their work, and bring it when the room opens again.</source>
        <translation>Пристрої збережуть роботу й передадуть її, коли кімната відкриється знову.</translation>
    </message>
    <message>
        <source>This device keeps its records, and no longer sends or gets any.</source>
        <translation>Цей пристрій збереже свої записи, але більше нічого не надсилатиме й не отримуватиме.</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Закрити кімнату</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Вийти з кімнати</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>Позначено: %1</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>секунди</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Ніколи</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сьогодні</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Учора</translation>
    </message>
    <message>
        <source>%1, mastered</source>
        <translation>%1, опановано</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <extracomment>A baseline and a later figure. The arrow points along the line of reading.</extracomment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1, by week</source>
        <translation>%1, за тижнями</translation>
    </message>
    <message>
        <source>There are no pupils here yet. Add them under Pupils.</source>
        <translation>Тут ще немає учнів. Додайте їх у розділі «Учні».</translation>
    </message>
    <message>
        <source>Nobody is in this group yet. Tick them under Pupils.</source>
        <translation>У цій групі ще нікого немає. Позначте дітей у розділі «Учні».</translation>
    </message>
    <message>
        <source>Reading the records…</source>
        <translation>Читаємо записи…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Увесь клас</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Група</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>Задано</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Задати</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Аркуш</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>Задати: %1</translation>
    </message>
    <message>
        <source>Show me asks everyone at once, on their own devices. Open the room first, under Room.</source>
        <translation>«Покажи» запитує всіх одразу, на їхніх пристроях. Спершу відкрийте кімнату в розділі «Кімната».</translation>
    </message>
    <message>
        <source>What they are working on</source>
        <translation>Над чим вони працюють</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Опановано</translation>
    </message>
    <message>
        <source>It now has a long run of right answers, or nine in ten of its facts are known.</source>
        <translation>Є довга серія правильних відповідей, або дитина знає дев’ять прикладів із десяти.</translation>
    </message>
    <message>
        <source>9/12 is facts fluent</source>
        <translation>9/12 — приклади, які знає впевнено</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Теми</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>Як-от %1</translation>
    </message>
    <message>
        <source>Questions of this kind.</source>
        <translation>Запитання цього типу.</translation>
    </message>
    <message>
        <source>The figure is how many of its facts are fluent.</source>
        <translation>Число показує, скільки прикладів теми дитина знає впевнено.</translation>
    </message>
    <message>
        <source>How many in this row are fluent.</source>
        <translation>Скільки в цьому рядку позначок «Упевнено».</translation>
    </message>
    <message>
        <source>Fluent, of %1</source>
        <translation>Упевнено, з %1</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Останні 7 днів</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>Останні 4 тижні</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>Останні 12 тижнів</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>Останні 12 місяців</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>Інший період…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Період</translation>
    </message>
    <message>
        <source>From which day?</source>
        <translation>З якого дня?</translation>
    </message>
    <message>
        <source>Until which day?</source>
        <translation>До якого дня?</translation>
    </message>
    <message>
        <source>%1 sat two</source>
        <translation>писали два: %1</translation>
    </message>
    <message>
        <source>Whole school</source>
        <translation>Уся школа</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Діаграма</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Успіхи</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Для директора</translation>
    </message>
    <message>
        <source>on the same topics</source>
        <translation>з тих самих тем</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>%1 клас</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Грали</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer. The other figures are their means.</source>
        <translation>Учні, які дали хоча б одну відповідь. Інші числа — їхні середні.</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Хвилин на учня</translation>
    </message>
    <message>
        <source>The first answers to each topic, beside the last answers to the same topics.</source>
        <translation>Перші відповіді з кожної теми поруч з останніми відповідями з тих самих тем.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 з %2</translation>
    </message>
    <message>
        <source>This class has no groups. Make them under Pupils.</source>
        <translation>У цьому класі немає груп. Створіть їх у розділі «Учні».</translation>
    </message>
    <message>
        <source>With help, %1 of %2.</source>
        <translation>З допомогою — %1 з %2.</translation>
    </message>
    <message>
        <source>%1: questions like %2</source>
        <translation>%1: запитання на зразок %2</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Без відповіді</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>Відповідь: %1</translation>
    </message>
    <message>
        <source>%1 instead of %2, for “%3”</source>
        <translation>%1 замість %2 у «%3»</translation>
    </message>
    <message>
        <source>%1, for “%2”</source>
        <translation>%1 у «%2»</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), such as %1</source>
        <translation>
            <numerusform>%n раз, наприклад %1</numerusform>
            <numerusform>%n рази, наприклад %1</numerusform>
            <numerusform>%n разів, наприклад %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Не розпочато</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Вгадує</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Не виходить</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>Забуває</translation>
    </message>
    <message>
        <source>Not practising</source>
        <translation>Не займається</translation>
    </message>
    <message>
        <source>%1 of %2 answers since %3 were wrong and too quick to be thought out.</source>
        <translation>Від %3 хибних і надто швидких, щоб бути обдуманими, відповідей — %1 з %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 right over %n day(s) of trying, since %2.</source>
        <translation>
            <numerusform>Від %2 правильно %1 за %n день спроб.</numerusform>
            <numerusform>Від %2 правильно %1 за %n дні спроб.</numerusform>
            <numerusform>Від %2 правильно %1 за %n днів спроб.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 right since %2, on topics that were %3 right before.</source>
        <translation>Від %2 правильно %1 у темах, де раніше було %3.</translation>
    </message>
    <message>
        <source>Has never played.</source>
        <translation>Ще жодної гри.</translation>
    </message>
    <message numerus="yes">
        <source>Last played on %1. The class has played on %n day(s) since.</source>
        <translation>
            <numerusform>Остання гра — %1, а клас відтоді грав %n день.</numerusform>
            <numerusform>Остання гра — %1, а клас відтоді грав %n дні.</numerusform>
            <numerusform>Остання гра — %1, а клас відтоді грав %n днів.</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>Ця папка порожня.</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>У цій папці немає інших папок.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Виконано</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Як минулого тижня</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Вилучити %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>План</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Код %1</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>Попереду</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Завдання</translation>
    </message>
    <message>
        <source>Nothing is planned for this week, so Go takes each child along their own railway.</source>
        <translation>На цей тиждень нічого не заплановано, тож «Рушай» веде кожну дитину її власною залізницею.</translation>
    </message>
    <message>
        <source>How many had reached the target by then, of those that it is for.</source>
        <translation>Скільки з тих, кому це задано, досягли мети на той час.</translation>
    </message>
    <message>
        <source>On the home screen, for when a child has no assignment left</source>
        <translation>На головному екрані, коли в дитини не залишилося завдань</translation>
    </message>
    <message>
        <source>This lesson is not on this device.</source>
        <translation>Цього уроку немає на цьому пристрої.</translation>
    </message>
    <message numerus="yes">
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>%n правильна відповідь</numerusform>
            <numerusform>%n правильні відповіді</numerusform>
            <numerusform>%n правильних відповідей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>%n відповідь</numerusform>
            <numerusform>%n відповіді</numerusform>
            <numerusform>%n відповідей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n хвилина</numerusform>
            <numerusform>%n хвилини</numerusform>
            <numerusform>%n хвилин</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper, handed in</source>
        <translation>Здана робота</translation>
    </message>
    <message>
        <source>%1 each day</source>
        <translation>%1 щодня</translation>
    </message>
    <message>
        <source>Curriculum codes</source>
        <translation>Коди програми</translation>
    </message>
    <message>
        <source>Cover teacher&apos;s PIN</source>
        <translation>PIN-код для заміни</translation>
    </message>
    <message>
        <source>Set. It runs the plan on this device, and can change nothing.</source>
        <translation>Задано. З ним на цьому пристрої можна працювати за планом, але нічого не змінювати.</translation>
    </message>
    <message>
        <source>Not set. It would run the plan on this device, and change nothing.</source>
        <translation>Не задано. З ним на цьому пристрої можна було б працювати за планом, нічого не змінюючи.</translation>
    </message>
    <message>
        <source>Move every class up, and see it all first</source>
        <translation>Перевести всі класи, спершу переглянувши зміни</translation>
    </message>
    <message>
        <source>The whole school</source>
        <translation>Уся школа</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Обрати інший</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s own PIN first.</source>
        <translation>Спершу придумайте власний PIN-код учителя.</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1, початок</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Нічого не знайдено.</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Без картки</translation>
    </message>
    <message>
        <source>Has a card</source>
        <translation>Має картку</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Відкликати</translation>
    </message>
    <message>
        <source>Withdraw the card of %1?</source>
        <translation>%1: відкликати картку?</translation>
    </message>
    <message>
        <source>It stops working as soon as the server hears of it. Their work is kept, and you can print a new card.</source>
        <translation>Вона перестане діяти, щойно про це дізнається сервер. Робота дитини збережеться, і можна надрукувати нову картку.</translation>
    </message>
    <message>
        <source>Cards are for pupils who are in a class, on the school&apos;s server.</source>
        <translation>Картки призначені для учнів, які є в класі на шкільному сервері.</translation>
    </message>
    <message>
        <source>New cards for all: %1</source>
        <translation>Нові картки для всіх: %1</translation>
    </message>
    <message>
        <source>The old ones stop working</source>
        <translation>Старі перестануть діяти</translation>
    </message>
    <message>
        <source>Only those with no card: %1</source>
        <translation>Лише тим, хто без картки: %1</translation>
    </message>
</context>
<context>
    <name>TeamResults</name>
    <message>
        <source>A new class record!</source>
        <translation>Новий рекорд класу!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Оце так подорож!</translation>
    </message>
    <message>
        <source>Everyone is home!</source>
        <translation>Усі на фініші!</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Правильні відповіді</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Рекорд класу</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Відстань</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Обрати інші перегони</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Ще раз</translation>
    </message>
</context>
<context>
    <name>TeamScreen</name>
    <message>
        <source>Right answers</source>
        <translation>Правильні відповіді</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Рекорд класу</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Залишилося</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Доріжка %1</translation>
    </message>
</context>
<context>
    <name>TiePad</name>
    <message>
        <source>A tie! Pick again.</source>
        <translation>Нічия! Обери ще раз.</translation>
    </message>
    <message>
        <source>%1 has picked</source>
        <translation>%1: вибір зроблено</translation>
    </message>
    <message>
        <source>%1, pick in secret</source>
        <translation>%1, обери потай</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Pupils</source>
        <translation>Учні</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Who needs you today</source>
        <translation>Кому ви потрібні сьогодні</translation>
    </message>
    <message>
        <source>Tap a name for the child&apos;s page, or a reason for the answers behind it.</source>
        <translation>Натисніть ім’я, щоб відкрити сторінку дитини, або причину, щоб побачити відповіді.</translation>
    </message>
</context>
<context>
    <name>ToolKeys</name>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Вигляд</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>New sum</source>
        <translation>Новий приклад</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Перевір</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Допомога</translation>
    </message>
    <message>
        <source>Stop it!</source>
        <translation>Спини його!</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Перевір</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>%1 cannot be read (%2). Nothing has changed.</source>
        <translation>Не вдається прочитати %1 (%2). Нічого не змінено.</translation>
    </message>
    <message>
        <source>%1 is not a Numberyard backup. Nothing has changed.</source>
        <translation>%1 — не резервна копія Numberyard. Нічого не змінено.</translation>
    </message>
    <message>
        <source>%1 is damaged: back that device up again. Nothing has changed.</source>
        <translation>Файл %1 пошкоджено: збережіть копію того пристрою ще раз. Нічого не змінено.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Numberyard: update this one first. Nothing has changed.</source>
        <translation>%1 — з новішої версії Numberyard: спершу оновіть цю. Нічого не змінено.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Try another place.</source>
        <translation>Не вдається записати %1 (%2). Спробуйте інше місце.</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a backup. Choose another name.</source>
        <translation>%1 уже існує, і це не резервна копія. Оберіть іншу назву.</translation>
    </message>
    <message>
        <source>%1 holds records that this device lacks, so it has been left as it is. Merge it first, or choose another name.</source>
        <translation>%1 містить записи, яких немає на цьому пристрої, тому файл не змінено. Спершу об’єднайте дані з ним або оберіть іншу назву.</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>Резервну копію не створено.</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer Numberyard: update this one first.</source>
        <translation>Записи в %1 — з новішої версії Numberyard: спершу оновіть цю.</translation>
    </message>
    <message>
        <source>The records in %1 cannot be changed (%2).</source>
        <translation>Не вдається змінити записи в %1 (%2).</translation>
    </message>
    <message>
        <source>Erased, as on another device: %1.</source>
        <translation>Стерто, як на іншому пристрої: %1.</translation>
    </message>
    <message>
        <source>Only their earlier work was erased, as on another device: %1.</source>
        <translation>Стерто лише давнішу роботу, як на іншому пристрої: %1.</translation>
    </message>
    <message>
        <source>The backup that had this name holds other records, so it is kept as %1.</source>
        <translation>Копія з такою назвою містить інші записи, тому її збережено як %1.</translation>
    </message>
</context>
<context>
    <name>TrayDemonstration</name>
    <message>
        <source>Choose a piece and tap a square, or drag it there. Tap it again to turn it or take it back. Give each crystal exactly what it wants.</source>
        <translation>Обери деталь і натисни на клітинку або перетягни її туди. Натисни ще раз, щоб повернути чи забрати її. Дай кожному кристалу саме те, що він хоче.</translation>
    </message>
    <message>
        <source>In this level the laser is off until you fire.</source>
        <translation>На цьому рівні лазер вимкнено, доки ти не вистрілиш.</translation>
    </message>
</context>
<context>
    <name>TrayKey</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, залишилося %2</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>Win</source>
        <translation>Виграш</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Нічия</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Програш</translation>
    </message>
</context>
<context>
    <name>TrialKeys</name>
    <message>
        <source>Tray</source>
        <translation>Лоток</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Увімкни</translation>
    </message>
</context>
<context>
    <name>TrialResults</name>
    <message>
        <source>Get it right first time for three stars.</source>
        <translation>Впорайся з першої спроби, щоб мати три зірки.</translation>
    </message>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>З підказкою можна отримати щонайбільше дві зірки.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n piece(s).</source>
        <translation>
            <numerusform>Можна обійтися лише %n деталлю.</numerusform>
            <numerusform>Можна обійтися лише %n деталями.</numerusform>
            <numerusform>Можна обійтися лише %n деталями.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody could do it with fewer pieces.</source>
        <translation>Меншою кількістю деталей не обійдеться ніхто.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>Хвилю %1 пройдено!</translation>
    </message>
    <message>
        <source>You have lit this world!</source>
        <translation>Тобі вдалося засвітити цей світ!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Блискуче!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>Усе сяє!</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Назад до меню</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Нова хвиля</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Наступний світ</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Новий рівень</translation>
    </message>
</context>
<context>
    <name>TrialScreen</name>
    <message>
        <source>Pieces</source>
        <translation>Деталі</translation>
    </message>
</context>
<context>
    <name>Trips</name>
    <message>
        <source>Find my station</source>
        <translation>Знайти мою станцію</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>Вивчи: %1</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>Перегони: %1</translation>
    </message>
    <message>
        <source>Prove it: %1</source>
        <translation>Доведи: %1</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>Пам’ятаєш?</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Виклик: %1</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Momo, the tutor</source>
        <translation>Наставник Момо</translation>
    </message>
    <message>
        <source>Now the %1.</source>
        <translation>Тепер %1.</translation>
    </message>
    <message>
        <source>one earth bead up</source>
        <translation>одна земна кісточка вгору</translation>
    </message>
    <message>
        <source>two earth beads up</source>
        <translation>дві земні кісточки вгору</translation>
    </message>
    <message>
        <source>three earth beads up</source>
        <translation>три земні кісточки вгору</translation>
    </message>
    <message>
        <source>four earth beads up</source>
        <translation>чотири земні кісточки вгору</translation>
    </message>
    <message>
        <source>one earth bead down</source>
        <translation>одна земна кісточка вниз</translation>
    </message>
    <message>
        <source>two earth beads down</source>
        <translation>дві земні кісточки вниз</translation>
    </message>
    <message>
        <source>three earth beads down</source>
        <translation>три земні кісточки вниз</translation>
    </message>
    <message>
        <source>four earth beads down</source>
        <translation>чотири земні кісточки вниз</translation>
    </message>
    <message>
        <source>heaven bead away</source>
        <translation>небесна кісточка від планки</translation>
    </message>
    <message>
        <source>Add %1 on the %2 rod: %3.</source>
        <translation>Додай %1 на спиці «%2»: %3.</translation>
    </message>
    <message>
        <source>Take %1 from the %2 rod: %3.</source>
        <translation>Відніми %1 на спиці «%2»: %3.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 is %2, so first the %3.</source>
        <translation>%1 — це %2, тож спершу %3.</translation>
    </message>
    <message>
        <source>Too few earth beads are at the bar for %1, so use %2.</source>
        <translation>Для %1 біля планки замало земних кісточок, тож візьми %2.</translation>
    </message>
    <message>
        <source>Too few earth beads are free for %1, so use %2.</source>
        <translation>Для %1 замало вільних земних кісточок, тож візьми %2.</translation>
    </message>
    <message>
        <source>Too little for %1, so take %2 and add the big friend, %3.</source>
        <translation>Для %1 замало, тож відніми %2 і додай великого друга, %3.</translation>
    </message>
    <message>
        <source>No room for %1, so add %2 and take the big friend, %3.</source>
        <translation>Для %1 немає місця, тож додай %2 і відніми великого друга, %3.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so take %2 back.</source>
        <translation>Малий друг числа %1 — це %2, тож відніми %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so put %2 back.</source>
        <translation>Малий друг числа %1 — це %2, тож поверни %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so take %2 back.</source>
        <translation>Великий друг числа %1 — це %2, тож відніми %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so put %2 back.</source>
        <translation>Великий друг числа %1 — це %2, тож поверни %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first take %2.</source>
        <translation>Малий друг числа %1 — це %2, тож спершу відніми %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first add %2.</source>
        <translation>Малий друг числа %1 — це %2, тож спершу додай %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first take %2.</source>
        <translation>Великий друг числа %1 — це %2, тож спершу відніми %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first add %2.</source>
        <translation>Великий друг числа %1 — це %2, тож спершу додай %2.</translation>
    </message>
    <message>
        <source>We took %1 but wanted only %2, so put %3 back.</source>
        <translation>Ми відняли %1, а треба лише %2, тож поверни %3.</translation>
    </message>
    <message>
        <source>We added %1 but wanted only %2, so take %3 back.</source>
        <translation>Ми додали %1, а треба лише %2, тож відніми %3.</translation>
    </message>
    <message>
        <source>The %1 rod is empty, so borrow from the %2 rod.</source>
        <translation>Спиця «%1» порожня, тож позич на спиці «%2».</translation>
    </message>
    <message>
        <source>The %1 rod is full, so carry to the %2 rod.</source>
        <translation>Спиця «%1» повна, тож перенеси на спицю «%2».</translation>
    </message>
    <message>
        <source>To add %1, add %2 and take %3, the little friend of %1.</source>
        <translation>Щоб додати %1, додай %2 і відніми %3 — малого друга числа %1.</translation>
    </message>
    <message>
        <source>To take %1, take %2 and add %3, the little friend of %1.</source>
        <translation>Щоб відняти %1, відніми %2 і додай %3 — малого друга числа %1.</translation>
    </message>
    <message>
        <source>heaven bead to the bar</source>
        <translation>небесна кісточка до планки</translation>
    </message>
    <message>
        <source>Keep going: %1.</source>
        <translation>Продовжуй: %1.</translation>
    </message>
    <message>
        <source>First the %1.</source>
        <translation>Спершу %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 — це %2.</translation>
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
        <translation>Алгебра</translation>
    </message>
    <message>
        <source>“If it is not right, do not do it; if it is not true, do not say it.”</source>
        <translation>«Якщо це недобре — не роби; якщо це неправда — не кажи».</translation>
    </message>
    <message>
        <source>Marcus Aurelius</source>
        <translation>Марк Аврелій</translation>
    </message>
    <message>
        <source>Click to continue</source>
        <translation>Клацни, щоб продовжити</translation>
    </message>
    <message>
        <source>Tap to continue</source>
        <translation>Натисни, щоб продовжити</translation>
    </message>
    <message>
        <source>Created By Teacher Evan (Ewaldt Botha)</source>
        <translation>Автор — Teacher Evan (Ewaldt Botha)</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Who did the work</source>
        <translation>Хто працював</translation>
    </message>
    <message>
        <source>Tap a heading to sort by it and see what it means. Tap a name or a figure to open it.</source>
        <translation>Натисніть заголовок, щоб сортувати за ним і побачити пояснення. Натисніть ім’я або число, щоб відкрити його.</translation>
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
        <translation>X знайдено!</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Твій хід</translation>
    </message>
</context>
<context>
    <name>WorkshopKeys</name>
    <message>
        <source>White</source>
        <translation>Білий</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Червоний</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелений</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синій</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>Колір: %1</translation>
    </message>
</context>
<context>
    <name>WorkshopScreen</name>
    <message>
        <source>Laser</source>
        <translation>Лазер</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Кристал</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Bolted mirror</source>
        <translation>Закріплене дзеркало</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Роздільник</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фільтр</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Гумка</translation>
    </message>
    <message>
        <source>Tap a square on the edge.</source>
        <translation>Натисни на клітинку скраю.</translation>
    </message>
    <message>
        <source>Tap a piece to take it away.</source>
        <translation>Натисни на деталь, щоб прибрати її.</translation>
    </message>
    <message>
        <source>Tap a square. Tap again to turn it.</source>
        <translation>Натисни на клітинку. Ще раз — щоб повернути.</translation>
    </message>
    <message>
        <source>Tap a square. Drag to move a piece.</source>
        <translation>Натисни на клітинку. Тягни, щоб пересунути деталь.</translation>
    </message>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Цю задачу збережено для класу.</translation>
    </message>
</context>
<context>
    <name>WorldScreen</name>
    <message>
        <source>Levels</source>
        <translation>Рівні</translation>
    </message>
</context>
<context>
    <name>WorldsScreen</name>
    <message>
        <source>Worlds</source>
        <translation>Світи</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Режими гри</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Без кінця, з числами</translation>
    </message>
    <message>
        <source>Workshop with numbers</source>
        <translation>Майстерня з числами</translation>
    </message>
</context>
<context>
    <name>Written</name>
    <message>
        <source>Add %1 here: %2.</source>
        <translation>Додай тут %1: %2.</translation>
    </message>
    <message>
        <source>Take %1 here: %2.</source>
        <translation>Відніми тут %1: %2.</translation>
    </message>
    <message>
        <source>The answer&apos;s rods show %1.</source>
        <translation>Спиці відповіді показують %1.</translation>
    </message>
    <message numerus="yes">
        <source>Count %n place(s) from the right for the point: %1.</source>
        <translation>
            <numerusform>Відокрем комою %n цифру справа: %1.</numerusform>
            <numerusform>Відокрем комою %n цифри справа: %1.</numerusform>
            <numerusform>Відокрем комою %n цифр справа: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>To three places, that is %1.</source>
        <translation>З точністю до тисячних це %1.</translation>
    </message>
    <message>
        <source>Every digit has been multiplied, and the beads show %1.</source>
        <translation>Усі цифри помножено, і кісточки показують %1.</translation>
    </message>
    <message>
        <source>Nothing is left to divide, so the answer is %1.</source>
        <translation>Ділити більше нічого, тож відповідь — %1.</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 is left over.</source>
        <translation>Відповідь — %1, остача — %2.</translation>
    </message>
    <message>
        <source>The beads show the total, %1.</source>
        <translation>Кісточки показують результат: %1.</translation>
    </message>
    <message>
        <source>The beads are %1 short of the %2 that we borrowed, so the total is %3.</source>
        <translation>Кісточкам бракує %1 до позичених %2, тож результат — %3.</translation>
    </message>
    <message>
        <source>Set the first number, %1.</source>
        <translation>Відклади перше число, %1.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Відніми %1.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Додай %1.</translation>
    </message>
    <message>
        <source>The next number is too big to take, so borrow %1.</source>
        <translation>Наступне число завелике, щоб відняти, тож позич %1.</translation>
    </message>
    <message>
        <source>Give back the %1 that we borrowed.</source>
        <translation>Поверни позичені %1.</translation>
    </message>
    <message>
        <source>The %1 has been multiplied, so clear it.</source>
        <translation>%1 уже помножено, тож скинь це.</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left, so lower the %3 to %4.</source>
        <translation>%1 більше, ніж залишилося (%2), тож зменш %3 до %4.</translation>
    </message>
    <message>
        <source>We took %1 once too often, so put it back.</source>
        <translation>Ми відняли %1 зайвий раз, тож поверни це число.</translation>
    </message>
    <message>
        <source>Set %1. The answer will grow on its left.</source>
        <translation>Відклади %1. Відповідь ростиме ліворуч.</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on the left, and keep %n rod(s) free for the answer.</source>
        <translation>
            <numerusform>Відклади %1 ліворуч і залиш %n спицю для відповіді.</numerusform>
            <numerusform>Відклади %1 ліворуч і залиш %n спиці для відповіді.</numerusform>
            <numerusform>Відклади %1 ліворуч і залиш %n спиць для відповіді.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work it as %1, with no points.</source>
        <translation>Рахуй без ком: %1.</translation>
    </message>
    <message>
        <source>Each added zero gives one more decimal place.</source>
        <translation>Кожен дописаний нуль дає ще одну цифру після коми.</translation>
    </message>
    <message>
        <source>Work from the right: first the %1.</source>
        <translation>Починай справа: спершу %1.</translation>
    </message>
    <message>
        <source>Next comes the %1.</source>
        <translation>Далі — %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sum as a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, отже %2.</translation>
    </message>
    <message>
        <source>How many times does %2 fit into %1? %3.</source>
        <translation>Скільки разів %2 вміщується в %1? %3.</translation>
    </message>
    <message>
        <source>Guess from the first digits, %1 ÷ %2, and try %3.</source>
        <translation>Прикинь за першими цифрами, %1 ÷ %2, і спробуй %3.</translation>
    </message>
    <message>
        <source>Set it two rods left of the %1.</source>
        <translation>Відклади це на дві спиці лівіше від %1.</translation>
    </message>
    <message>
        <source>Set it just left of the %1.</source>
        <translation>Відклади це одразу ліворуч від %1.</translation>
    </message>
</context>
<context>
    <name>WrittenPad</name>
    <message>
        <source>Answer</source>
        <translation>Відповідь</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Мінус</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Кома</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Остача</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стерти</translation>
    </message>
    <message>
        <source>Next part of the paper</source>
        <translation>Наступна частина іспиту</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Перевір</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Попереднє запитання</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Наступне запитання</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Здати</translation>
    </message>
</context>
<context>
    <name>numberyard::GridArea</name>
    <message>
        <source>Row %1</source>
        <translation>Рядок %1</translation>
    </message>
</context>
<context>
    <name>numberyard::Scanner</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>numberyard::School</name>
    <message>
        <source>Begin a new year</source>
        <translation>Початок нового року</translation>
    </message>
    <message>
        <source>Set an assignment</source>
        <translation>Нове завдання</translation>
    </message>
    <message>
        <source>Change an assignment</source>
        <translation>Зміна завдання</translation>
    </message>
    <message>
        <source>Remove an assignment</source>
        <translation>Вилучення завдання</translation>
    </message>
    <message>
        <source>Add the group %1</source>
        <translation>Додавання групи %1</translation>
    </message>
    <message>
        <source>Rename the group %1</source>
        <translation>Перейменування групи %1</translation>
    </message>
    <message>
        <source>Remove the group %1</source>
        <translation>Вилучення групи %1</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>Додавання до групи %2 (%1)</translation>
    </message>
    <message>
        <source>Take %1 out of %2</source>
        <translation>Вилучення з групи %2 (%1)</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Додавання (%1)</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>Імпорт списку</translation>
    </message>
    <message>
        <source>Merge records</source>
        <translation>Об’єднання записів</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Перейменування (%1)</translation>
    </message>
    <message>
        <source>Change the games of %1</source>
        <translation>Зміна ігор (%1)</translation>
    </message>
    <message>
        <source>Change the pace of %1</source>
        <translation>Зміна темпу (%1)</translation>
    </message>
    <message>
        <source>Change the lesson of %1</source>
        <translation>Зміна уроку (%1)</translation>
    </message>
    <message>
        <source>Give %1 passwords</source>
        <translation>Увімкнення паролів (%1)</translation>
    </message>
    <message>
        <source>Take passwords from %1</source>
        <translation>Вимкнення паролів (%1)</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Переведення (%1)</translation>
    </message>
    <message>
        <source>Make %1 a leaver</source>
        <translation>Переведення до вибулих (%1)</translation>
    </message>
    <message>
        <source>Change the picture of %1</source>
        <translation>Зміна малюнка (%1)</translation>
    </message>
    <message>
        <source>Change the password of %1</source>
        <translation>Зміна пароля (%1)</translation>
    </message>
    <message>
        <source>Make homework cards</source>
        <translation>Створення домашніх карток</translation>
    </message>
    <message>
        <source>Withdraw the card of %1</source>
        <translation>Відкликання картки (%1)</translation>
    </message>
    <message>
        <source>Change the supports of %1</source>
        <translation>Зміна підтримки (%1)</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Збереження (%1)</translation>
    </message>
    <message>
        <source>Change who played a round</source>
        <translation>Зміна гравця раунду</translation>
    </message>
    <message>
        <source>Join pupils&apos; records</source>
        <translation>З’єднання записів учнів</translation>
    </message>
    <message>
        <source>Keep pupils apart</source>
        <translation>Залишення учнів окремо</translation>
    </message>
    <message>
        <source>Separate the records of %1</source>
        <translation>Розділення записів (%1)</translation>
    </message>
</context>
</TS>
