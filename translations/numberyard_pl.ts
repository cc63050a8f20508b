<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Abacus</name>
    <message>
        <source>Soroban</source>
        <translation>Soroban</translation>
    </message>
    <message>
        <source>Soroban showing %1</source>
        <translation>Soroban pokazuje %1</translation>
    </message>
</context>
<context>
    <name>AbacusArea</name>
    <message>
        <source>Top bead</source>
        <translation>Górny koralik</translation>
    </message>
    <message>
        <source>Bead %1</source>
        <translation>Koralik %1</translation>
    </message>
</context>
<context>
    <name>AboutSheet</name>
    <message>
        <source>Free to copy and share, under the MIT licence. It uses the network only for a room.</source>
        <translation>Można swobodnie kopiować i udostępniać na licencji MIT. Sieć jest używana tylko do obsługi sali.</translation>
    </message>
    <message>
        <source>Free to copy and share. This web app is under the GNU GPL 3, and its source under the MIT licence.</source>
        <translation>Można swobodnie kopiować i udostępniać. Ta aplikacja internetowa jest na licencji GNU GPL 3, a jej kod źródłowy na licencji MIT.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Wykorzystano Qt %1 na licencji GNU LGPL 3. Kod źródłowy Qt jest na download.qt.io.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU GPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Wykorzystano Qt %1 na licencji GNU GPL 3. Kod źródłowy Qt jest na download.qt.io.</translation>
    </message>
    <message>
        <source>Fonts: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</source>
        <translation>Kroje pisma: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>Aims</name>
    <message>
        <source>First</source>
        <translation>1. miejsce</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2. miejsce</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Dystans %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 dobrze</translation>
    </message>
    <message>
        <source>Let&apos;s find your station!</source>
        <translation>Znajdźmy twoją stację!</translation>
    </message>
    <message>
        <source>Get %1 of %2 right</source>
        <translation>Rozwiąż dobrze %1 z %2</translation>
    </message>
    <message>
        <source>Beat %1!</source>
        <translation>Rywal: %1. Wygraj!</translation>
    </message>
</context>
<context>
    <name>Algebra</name>
    <message>
        <source>Only one side has changed. Do the same to both.</source>
        <translation>Zmieniła się tylko jedna strona. Zrób to samo po obu stronach.</translation>
    </message>
    <message>
        <source>One term was missed. Multiply or divide every term.</source>
        <translation>Jeden wyraz został pominięty. Pomnóż lub podziel każdy wyraz.</translation>
    </message>
    <message>
        <source>That does not undo it. Use the opposite: − undoes +, and ÷ undoes ×.</source>
        <translation>Tak tego nie cofniesz. Użyj działania odwrotnego: − cofa +, a ÷ cofa ×.</translation>
    </message>
    <message>
        <source>Part of the bracket was missed. What is outside works on every term in it.</source>
        <translation>Część nawiasu została pominięta. To, co stoi przed nim, działa na każdy wyraz w środku.</translation>
    </message>
    <message>
        <source>A term with X and a plain number cannot be joined. Keep them apart.</source>
        <translation>Wyrazu z X nie można połączyć ze zwykłą liczbą. Zostaw je osobno.</translation>
    </message>
    <message>
        <source>Look at the signs. Each belongs to the term after it.</source>
        <translation>Spójrz na znaki. Każdy należy do wyrazu, który stoi za nim.</translation>
    </message>
    <message>
        <source>The move is right, but one number is not. Work it out again.</source>
        <translation>Ruch jest dobry, ale jedna liczba nie. Oblicz jeszcze raz.</translation>
    </message>
    <message>
        <source>Good step! That was more than one move at once.</source>
        <translation>Dobry krok! To było kilka ruchów naraz.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Uprość</translation>
    </message>
    <message>
        <source>Good step: %1.</source>
        <translation>Dobry krok: %1.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Rozwiązane!</translation>
    </message>
    <message>
        <source>Now write that number as simply as it goes.</source>
        <translation>Teraz zapisz tę liczbę jak najprościej.</translation>
    </message>
    <message>
        <source>That is true, but no nearer. Try to get X on its own.</source>
        <translation>To prawda, ale nie jesteś bliżej celu. Postaraj się, żeby X zostało samo.</translation>
    </message>
    <message>
        <source>That line no longer says what X is. Keep an X in it.</source>
        <translation>Ten wiersz nie mówi już nic o X. Zostaw w nim X.</translation>
    </message>
    <message>
        <source>The sides no longer balance. Did you do the same to both?</source>
        <translation>Strony nie są już równe. Czy po obu stronach stało się to samo?</translation>
    </message>
    <message>
        <source>Multiply out the brackets</source>
        <translation>Opuść nawiasy</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Pomnóż obie strony przez %1</translation>
    </message>
    <message>
        <source>Multiply both sides by %1, and multiply out the brackets</source>
        <translation>Pomnóż obie strony przez %1 i opuść nawiasy</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>Zredukuj wyrazy podobne</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Dodaj %1 do obu stron</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>Odejmij %1 od obu stron</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Podziel obie strony przez %1</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Zamień strony</translation>
    </message>
    <message>
        <source>Type an equation, such as 2x + 3 = 11.</source>
        <translation>Wpisz równanie, np. 2x + 3 = 11.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>To za długie. Limit to %n znak.</numerusform>
            <numerusform>To za długie. Limit to %n znaki.</numerusform>
            <numerusform>To za długie. Limit to %n znaków.</numerusform>
        </translation>
    </message>
    <message>
        <source>The brackets go too deep. The most is %1 inside one another.</source>
        <translation>Za dużo nawiasów jeden w drugim. Limit to %1.</translation>
    </message>
    <message>
        <source>“%1” does not belong in an equation.</source>
        <translation>„%1” nie pasuje do równania.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1” nie jest liczbą.</translation>
    </message>
    <message>
        <source>A raised dot can be read two ways. Write 3.5 for a decimal, or 3 × 5 for a product.</source>
        <translation>Kropkę pośrodku można odczytać dwojako. Ułamek dziesiętny zapisz jako 3,5, a iloczyn jako 3 × 5.</translation>
    </message>
    <message>
        <source>Put brackets round what comes after ÷, or round the division.</source>
        <translation>Weź w nawias to, co stoi po znaku dzielenia, albo samo dzielenie.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Leave it out if it is a label, or else write the signs and brackets that you mean.</source>
        <translation>„%1” można odczytać dwojako. Pomiń to, jeśli to numer przykładu, albo dopisz właściwe znaki i nawiasy.</translation>
    </message>
    <message>
        <source>Write a recurring decimal as a fraction, such as 2/3.</source>
        <translation>Ułamek okresowy zapisz jako ułamek zwykły, np. 2/3.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.</source>
        <translation>„%1” można odczytać dwojako. Liczbę całkowitą zapisz jako %2, a ułamek dziesiętny jako %3.</translation>
    </message>
    <message>
        <source>An equation needs an = sign.</source>
        <translation>W równaniu musi być znak =.</translation>
    </message>
    <message>
        <source>There is more than one = sign.</source>
        <translation>Jest więcej niż jeden znak =.</translation>
    </message>
    <message>
        <source>That is an inequality. Only equations, with =, can be solved here.</source>
        <translation>To jest nierówność. Tutaj można rozwiązywać tylko równania, ze znakiem =.</translation>
    </message>
    <message>
        <source>One side of the = sign is empty.</source>
        <translation>Po jednej stronie znaku = nic nie ma.</translation>
    </message>
    <message>
        <source>A number or the unknown is missing next to “%1”.</source>
        <translation>Obok „%1” brakuje liczby lub niewiadomej.</translation>
    </message>
    <message>
        <source>A sign is missing before “%1”.</source>
        <translation>Przed „%1” brakuje znaku.</translation>
    </message>
    <message>
        <source>The bracket “%1” has no partner.</source>
        <translation>Nawias „%1” nie ma pary.</translation>
    </message>
    <message>
        <source>There is no unknown to find. Use a letter, such as x.</source>
        <translation>Nie ma niewiadomej. Użyj litery, np. x.</translation>
    </message>
    <message>
        <source>There are two unknowns, %1 and %2. Use only one, and no words.</source>
        <translation>Są dwie niewiadome: %1 i %2. Użyj tylko jednej i nie wpisuj słów.</translation>
    </message>
    <message>
        <source>That is not linear: the unknown is multiplied by itself, divided into something, or in a power.</source>
        <translation>To nie jest równanie liniowe: niewiadoma jest mnożona przez siebie, stoi w mianowniku albo w potędze.</translation>
    </message>
    <message>
        <source>Roots are not allowed, and a power must be a whole number from 1 to %1.</source>
        <translation>Pierwiastki są niedozwolone, a wykładnik musi być liczbą całkowitą od 1 do %1.</translation>
    </message>
    <message>
        <source>That divides by zero.</source>
        <translation>Tu jest dzielenie przez zero.</translation>
    </message>
    <message>
        <source>The numbers are too large. None may need more than nine digits, in the working either.</source>
        <translation>Liczby są za duże. Żadna nie może mieć więcej niż dziewięć cyfr, także w obliczeniach.</translation>
    </message>
    <message>
        <source>That has no solution: no value makes the two sides equal.</source>
        <translation>Nie ma rozwiązania: dla żadnej liczby strony nie są równe.</translation>
    </message>
    <message>
        <source>That is true for every value, so there is nothing to find.</source>
        <translation>To prawda dla każdej liczby, więc nie ma czego szukać.</translation>
    </message>
    <message>
        <source>Simplify each term, but do not add yet</source>
        <translation>Uprość każdy wyraz, ale jeszcze nie dodawaj</translation>
    </message>
</context>
<context>
    <name>AlgebraGame</name>
    <message>
        <source>Worms</source>
        <translation>Robaki</translation>
    </message>
</context>
<context>
    <name>AlgebraLesson</name>
    <message>
        <source>Own equations</source>
        <translation>Własne równania</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Równania</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Tryb gry</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Odkryj</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Zapisz to</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Wybierz ruch</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Tempo deszczu</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Zwykłe</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Wolne</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Bardzo wolne</translation>
    </message>
    <message>
        <source>There are none yet. Type them in MathMaster, under Own equations.</source>
        <translation>Jeszcze ich nie ma. Wpisz je w grze MathMaster, w części „Własne równania”.</translation>
    </message>
    <message>
        <source>Show me: algebra</source>
        <translation>Pokaż mi: algebra</translation>
    </message>
</context>
<context>
    <name>AnswerPad</name>
    <message>
        <source>Answers</source>
        <translation>Odpowiedzi</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Odpowiedź</translation>
    </message>
    <message>
        <source>Show the numbers again</source>
        <translation>Pokaż liczby jeszcze raz</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Dalej</translation>
    </message>
</context>
<context>
    <name>Anzan</name>
    <message>
        <source>Arrows fade</source>
        <translation>Znikają strzałki</translation>
    </message>
    <message>
        <source>Beads fade</source>
        <translation>Znikają koraliki</translation>
    </message>
    <message>
        <source>The frame fades</source>
        <translation>Znika ramka</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>W pamięci</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>Ze słuchu</translation>
    </message>
</context>
<context>
    <name>Arrow</name>
    <message>
        <source>Move down</source>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>W górę</translation>
    </message>
</context>
<context>
    <name>AskingSheet</name>
    <message>
        <source>Predict, then see</source>
        <translation>Przewiduj i sprawdź</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>Trafna prognoza!</translation>
    </message>
    <message>
        <source>Not quite. Count with me.</source>
        <translation>Nie całkiem. Policz ze mną.</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>Masz: %1</translation>
    </message>
    <message>
        <source>You can tell what it is:</source>
        <translation>Możesz ustalić, co to jest:</translation>
    </message>
    <message>
        <source>There are %1 equally likely cases:</source>
        <translation>Jednakowo możliwych przypadków jest %1:</translation>
    </message>
    <message>
        <source>It could be any one of these %1:</source>
        <translation>To może być dowolny z tych %1:</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>Co dalej?</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Jednak nie</translation>
    </message>
    <message>
        <source>Attack!</source>
        <translation>Atak!</translation>
    </message>
</context>
<context>
    <name>AssignmentGauge</name>
    <message>
        <source>You have done it!</source>
        <translation>Udało ci się!</translation>
    </message>
</context>
<context>
    <name>AssignmentRow</name>
    <message>
        <source>Today</source>
        <translation>Dziś</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>Done!</source>
        <translation>Zrobione!</translation>
    </message>
    <message>
        <source>%1 of %2 min</source>
        <translation>%1 z %2 min</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
</context>
<context>
    <name>Balance</name>
    <message>
        <source>The sides balance</source>
        <translation>Strony są równe</translation>
    </message>
    <message>
        <source>The sides do not balance</source>
        <translation>Strony nie są równe</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Wiersz %1, kolumna %2</translation>
    </message>
</context>
<context>
    <name>BoardArea</name>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
</context>
<context>
    <name>BoutResults</name>
    <message>
        <source>%1 wins!</source>
        <translation>Wygrywa %1!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>Mistrzostwo jest twoje!</translation>
    </message>
    <message>
        <source>Keep 4 fighters for three stars.</source>
        <translation>Ocal 4 wojowników, a dostaniesz trzy gwiazdki.</translation>
    </message>
    <message>
        <source>A chart comes close to a habit, but is seldom exact.</source>
        <translation>Tabela pokazuje zwyczaj w przybliżeniu, rzadko dokładnie.</translation>
    </message>
    <message>
        <source>Try again! See what I pick most, and what I hardly ever pick. Which weapon does best against those?</source>
        <translation>Spróbuj jeszcze raz! Zobacz, co wybieram najczęściej, a czego prawie nigdy. Która broń jest na to najlepsza?</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Wróć do menu</translation>
    </message>
    <message>
        <source>Look at the chart</source>
        <translation>Zobacz tabelę</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Następny rywal</translation>
    </message>
</context>
<context>
    <name>BoutScreen</name>
    <message>
        <source>Pick a weapon.</source>
        <translation>Wybierz broń.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Wyniki</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Dyplom</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>After a tie you win half the time. What is your chance of winning the whole duel?</source>
        <translation>Po remisie wygrywasz w połowie przypadków. Jaką masz szansę wygrać cały pojedynek?</translation>
    </message>
    <message>
        <source>How likely are you to win this throw?</source>
        <translation>Jaką masz szansę wygrać tę rundę?</translation>
    </message>
    <message>
        <source>How likely is a tie?</source>
        <translation>Jaka jest szansa na remis?</translation>
    </message>
    <message>
        <source>How likely are you to lose this throw?</source>
        <translation>Jaka jest szansa, że przegrasz tę rundę?</translation>
    </message>
    <message>
        <source>How likely are you to win or tie?</source>
        <translation>Jaką masz szansę na wygraną lub remis?</translation>
    </message>
    <message>
        <source>What is the chance that you win this throw?</source>
        <translation>Jakie jest prawdopodobieństwo, że wygrasz tę rundę?</translation>
    </message>
    <message>
        <source>What is the chance of a tie?</source>
        <translation>Jakie jest prawdopodobieństwo remisu?</translation>
    </message>
    <message>
        <source>What is the chance that you lose this throw?</source>
        <translation>Jakie jest prawdopodobieństwo, że przegrasz tę rundę?</translation>
    </message>
    <message>
        <source>What is the chance that you win or tie?</source>
        <translation>Jakie jest prawdopodobieństwo wygranej lub remisu?</translation>
    </message>
    <message>
        <source>Good odds, and it won.</source>
        <translation>Duża szansa i wygrana.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Niemożliwe</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Mała szansa</translation>
    </message>
    <message>
        <source>Even chance</source>
        <translation>Pół na pół</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Duża szansa</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Pewne</translation>
    </message>
    <message>
        <source>Suppose you have forgotten what it holds. %1</source>
        <translation>Załóżmy, że nie pamiętasz jego broni. %1</translation>
    </message>
    <message>
        <source>Multiply along each way to a win, and add: %1</source>
        <translation>Pomnóż wzdłuż każdej drogi do wygranej i dodaj: %1</translation>
    </message>
    <message>
        <source>It happens in %1 of the %2 equally likely cases: %3</source>
        <translation>Tak jest w %1 z %2 jednakowo możliwych przypadków: %3</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It cannot happen.</source>
        <translation>Sprzyjające przypadki: %1 z %2. To nie może się zdarzyć.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is less than half.</source>
        <translation>Sprzyjające przypadki: %1 z %2. To mniej niż połowa.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is exactly half.</source>
        <translation>Sprzyjające przypadki: %1 z %2. To dokładnie połowa.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is more than half.</source>
        <translation>Sprzyjające przypadki: %1 z %2. To więcej niż połowa.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It is sure to happen.</source>
        <translation>Sprzyjające przypadki: %1 z %2. To zdarzy się na pewno.</translation>
    </message>
    <message>
        <source>Move %1: you attacked</source>
        <translation>Ruch %1: twój atak</translation>
    </message>
    <message>
        <source>Move %1: Blue attacked</source>
        <translation>Ruch %1: atak Niebieskiego</translation>
    </message>
    <message>
        <source>You won it.</source>
        <translation>Twoja wygrana.</translation>
    </message>
    <message>
        <source>You lost it.</source>
        <translation>Twoja przegrana.</translation>
    </message>
    <message>
        <source>Good judgement, and it won.</source>
        <translation>Dobra decyzja i wygrana.</translation>
    </message>
    <message>
        <source>It lost: bad luck, or forgotten?</source>
        <translation>Przegrana: pech czy zawiodła pamięć?</translation>
    </message>
    <message>
        <source>Good judgement, but bad luck.</source>
        <translation>Dobra decyzja, ale pech.</translation>
    </message>
    <message>
        <source>It won: lucky, or well remembered?</source>
        <translation>Wygrana: szczęście czy dobra pamięć?</translation>
    </message>
    <message>
        <source>A risk, but you were lucky.</source>
        <translation>Ryzyko, ale dopisało ci szczęście.</translation>
    </message>
    <message>
        <source>A risk, and it lost.</source>
        <translation>Ryzyko i przegrana.</translation>
    </message>
    <message>
        <source>An even chance, and it won.</source>
        <translation>Szanse pół na pół i wygrana.</translation>
    </message>
    <message>
        <source>An even chance, and it lost.</source>
        <translation>Szanse pół na pół i przegrana.</translation>
    </message>
    <message>
        <source>The decoy blocked the blow.</source>
        <translation>Wabik odparł cios.</translation>
    </message>
    <message>
        <source>It began as a tie.</source>
        <translation>Zaczęło się od remisu.</translation>
    </message>
    <message>
        <source>Your chance was %1.</source>
        <translation>Twoja szansa wynosiła %1.</translation>
    </message>
    <message>
        <source>Another attack had %1.</source>
        <translation>Inny atak dawał %1.</translation>
    </message>
</context>
<context>
    <name>ChapterScreen</name>
    <message>
        <source>Chapters</source>
        <translation>Rozdziały</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Tryby gry</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>I think of a number, X, and add %1. I get %2.</source>
        <translation>Myślę o liczbie X i dodaję do niej %1. Otrzymuję %2.</translation>
    </message>
    <message>
        <source>There are %1 tins, with X pencils in each. That is %2 pencils in all.</source>
        <translation>W każdej z %1 puszek jest X ołówków. Wszystkich ołówków jest %2.</translation>
    </message>
    <message>
        <source>I think of a number, X. I multiply it by %1, take away %2, and get %3.</source>
        <translation>Myślę o liczbie X. Mnożę ją przez %1, odejmuję %2 i otrzymuję %3.</translation>
    </message>
    <message>
        <source>A boat costs %1 coins for each hour, and %2 more for the oars. X hours cost %3 coins.</source>
        <translation>Łódka kosztuje %1 zł za godzinę i jeszcze %2 zł za wiosła. Za X godzin płacimy %3 zł.</translation>
    </message>
    <message>
        <source>X cherries are shared equally among %1 children. One of them picks %2 more, and now has %3.</source>
        <translation>X wiśni rozdano po równo %1 dzieciom. Jedno z nich zrywa jeszcze %2 i ma teraz %3.</translation>
    </message>
    <message>
        <source>Each of %1 bags holds X apples and %2 pears. That is %3 pieces of fruit in all.</source>
        <translation>W każdej z %1 toreb jest X jabłek, a gruszek jest w każdej po %2. Wszystkich owoców jest %3.</translation>
    </message>
    <message>
        <source>One plant grows %1 cm a week from a height of %2 cm. Another grows %3 cm a week from %4 cm. After X weeks they are equally tall.</source>
        <translation>Jedna roślina rośnie %1 cm na tydzień, a ma teraz %2 cm. Druga rośnie %3 cm na tydzień, a ma %4 cm. Po X tygodniach będą równe.</translation>
    </message>
    <message>
        <source>A tank holds %1 litres, and loses %2 litres a minute. After X minutes, %3 litres are left.</source>
        <translation>W zbiorniku jest %1 l wody, a co minutę ubywa %2 l. Po X minutach zostaje %3 l.</translation>
    </message>
    <message>
        <source>A boy is X years old, and his sister is %1 years older. Their ages add up to %2.</source>
        <translation>Chłopiec ma X lat, a jego siostra ma ich o %1 więcej. Suma ich lat wynosi %2.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Jeden krok</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Dwa kroki</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Wyrazy podobne</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Nawiasy</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Obie strony</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Liczby ujemne</translation>
    </message>
    <message>
        <source>Fractions and decimals</source>
        <translation>Ułamki zwykłe i dziesiętne</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Zadania z treścią</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Nierówności</translation>
    </message>
    <message>
        <source>None or endless</source>
        <translation>Sprzeczne i tożsamościowe</translation>
    </message>
    <message>
        <source>Formulae</source>
        <translation>Wzory</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Układy równań</translation>
    </message>
    <message>
        <source>The worm&apos;s mistake</source>
        <translation>Błąd robaka</translation>
    </message>
    <message>
        <source>You found a shortcut!</source>
        <translation>Udało ci się znaleźć skrót!</translation>
    </message>
    <message>
        <source>Not a move was wasted.</source>
        <translation>Ani jednego zbędnego ruchu.</translation>
    </message>
    <message>
        <source>You did it without Help.</source>
        <translation>Udało ci się bez Pomocy.</translation>
    </message>
    <message>
        <source>You made no slips.</source>
        <translation>Ani jednej pomyłki.</translation>
    </message>
    <message>
        <source>You kept going to the end.</source>
        <translation>Brawo za wytrwałość do końca.</translation>
    </message>
    <message>
        <source>For stars, take time to read it first.</source>
        <translation>Chcesz gwiazdek? Najpierw spokojnie przeczytaj.</translation>
    </message>
    <message>
        <source>For more stars, decide first, and catch only what you need.</source>
        <translation>Chcesz więcej gwiazdek? Najpierw pomyśl i łap tylko to, co potrzebne.</translation>
    </message>
    <message>
        <source>For more stars, make fewer slips. You made %1.</source>
        <translation>Chcesz więcej gwiazdek? Rób mniej pomyłek. Teraz masz ich %1.</translation>
    </message>
    <message>
        <source>For more stars, try the next one without Help.</source>
        <translation>Chcesz więcej gwiazdek? Następnym razem spróbuj bez Pomocy.</translation>
    </message>
    <message>
        <source>For more stars, use fewer moves: you took %1, and %2 will do.</source>
        <translation>Chcesz więcej gwiazdek? Rób mniej ruchów: masz ich %1, a wystarczy zrobić %2.</translation>
    </message>
    <message>
        <source>No working was shown. Show it for a third star.</source>
        <translation>Nie było obliczeń. Pokaż je, a zdobędziesz trzecią gwiazdkę.</translation>
    </message>
    <message>
        <source>What is X?</source>
        <translation>Ile wynosi X?</translation>
    </message>
    <message>
        <source>Make X the subject: get it on its own.</source>
        <translation>Wyznacz X: niech zostanie samo po jednej stronie.</translation>
    </message>
    <message>
        <source>Write each story as an equation, and solve it.</source>
        <translation>Do każdego zadania ułóż równanie i je rozwiąż.</translation>
    </message>
    <message>
        <source>Which numbers can X be? Get it on its own.</source>
        <translation>Jakimi liczbami może być X? Niech zostanie samo.</translation>
    </message>
    <message>
        <source>Is there one solution, none, or does every number work?</source>
        <translation>Czy jest jedno rozwiązanie, nie ma żadnego, czy pasuje każda liczba?</translation>
    </message>
    <message>
        <source>Rearrange each formula.</source>
        <translation>Przekształć każdy wzór.</translation>
    </message>
    <message>
        <source>Find the X and y that fit both equations.</source>
        <translation>Znajdź X i y, które spełniają oba równania.</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake, and put it right.</source>
        <translation>Znajdź błąd robaka i go popraw.</translation>
    </message>
    <message>
        <source>Get X on its own, and keep the balance level.</source>
        <translation>Niech X zostanie samo, a waga będzie w równowadze.</translation>
    </message>
</context>
<context>
    <name>ChatterToggle</name>
    <message>
        <source>Robots talk</source>
        <translation>Roboty mówią</translation>
    </message>
</context>
<context>
    <name>CheckMenu</name>
    <message>
        <source>Tables check</source>
        <translation>Test z tabliczki</translation>
    </message>
    <message>
        <source>25 questions, with 6 seconds for each. Your score comes at the end.</source>
        <translation>25 pytań, po 6 sekund na każde. Wynik zobaczysz na końcu.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Kolory</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>Duże litery</translation>
    </message>
    <message>
        <source>Next key between questions</source>
        <translation>„Dalej” między pytaniami</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Klawiatura</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Czytaj na głos</translation>
    </message>
    <message>
        <source>Sound before time is up</source>
        <translation>Dźwięk przed końcem czasu</translation>
    </message>
    <message>
        <source>An adult types</source>
        <translation>Wpisuje dorosły</translation>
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
        <translation>%1 na 25</translation>
    </message>
    <message>
        <source>Your scores so far</source>
        <translation>Twoje wyniki</translation>
    </message>
    <message>
        <source>To practise</source>
        <translation>Do ćwiczenia</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Wróć do menu</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jeszcze raz</translation>
    </message>
</context>
<context>
    <name>CheckScreen</name>
    <message>
        <source>Practice %1 of %2</source>
        <translation>Próba %1 z %2</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pytanie %1 z %2</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>Zostało sekund: %1</translation>
    </message>
    <message>
        <source>First come three practice questions.</source>
        <translation>Najpierw trzy pytania na próbę.</translation>
    </message>
    <message>
        <source>Now the check begins. It has 25 questions.</source>
        <translation>Teraz zaczyna się test. Ma 25 pytań.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Odpowiedzi</translation>
    </message>
</context>
<context>
    <name>ChoiceKeys</name>
    <message>
        <source>Your choices</source>
        <translation>Twoje decyzje</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>First to 20 wins</source>
        <translation>Kto pierwszy do 20</translation>
    </message>
    <message>
        <source>Go round and round</source>
        <translation>Kółko za kółkiem</translation>
    </message>
    <message>
        <source>One minute by train</source>
        <translation>Minuta pociągiem</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Cyfry</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Żetony</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Koraliki</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Różne</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Tylko ja</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Drużyny</translation>
    </message>
    <message>
        <source>Class train</source>
        <translation>Pociąg klasy</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Cała klasa</translation>
    </message>
    <message>
        <source>One pupil races the robots.</source>
        <translation>Jedno dziecko ściga się z robotami.</translation>
    </message>
    <message>
        <source>Two to four lanes. Whoever is home helps the others in.</source>
        <translation>Od dwóch do czterech torów. Kto jest na mecie, pomaga innym.</translation>
    </message>
    <message>
        <source>Every right answer stokes one train. Beat the class&apos;s record!</source>
        <translation>Każda dobra odpowiedź napędza wspólny pociąg. Pobijcie rekord klasy!</translation>
    </message>
    <message>
        <source>One big question for everyone. Nothing is recorded.</source>
        <translation>Jedno duże pytanie dla wszystkich. Nic nie jest zapisywane.</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Czarne na białym</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translation>Żółte na czarnym</translation>
    </message>
    <message>
        <source>Black on blue</source>
        <translation>Czarne na niebieskim</translation>
    </message>
    <message>
        <source>Black on peach</source>
        <translation>Czarne na morelowym</translation>
    </message>
    <message>
        <source>Blue on cream</source>
        <translation>Niebieskie na kremowym</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>What stands before a bracket multiplies all that is in it.</source>
        <translation>To, co stoi przed nawiasem, mnoży wszystko w środku.</translation>
    </message>
    <message>
        <source>Terms of the same kind can be joined.</source>
        <translation>Wyrazy podobne można połączyć.</translation>
    </message>
    <message>
        <source>One letter is on its own, so what it equals can take its place.</source>
        <translation>Jedna litera została sama, więc można za nią podstawić to, czemu jest równa.</translation>
    </message>
    <message>
        <source>One letter must match in both equations.</source>
        <translation>Przy jednej literze musi być ta sama liczba w obu równaniach.</translation>
    </message>
    <message>
        <source>Multiplying undoes dividing.</source>
        <translation>Mnożenie cofa dzielenie.</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying.</source>
        <translation>Dzielenie cofa mnożenie.</translation>
    </message>
    <message>
        <source>%1 stands for the other equation, which can make one letter vanish.</source>
        <translation>%1 oznacza drugie równanie. Dzięki niemu jedna litera może zniknąć.</translation>
    </message>
    <message>
        <source>X is on both sides, and must leave one of them.</source>
        <translation>X jest po obu stronach i z jednej musi zniknąć.</translation>
    </message>
    <message>
        <source>Adding undoes taking away.</source>
        <translation>Dodawanie cofa odejmowanie.</translation>
    </message>
    <message>
        <source>Taking away undoes adding.</source>
        <translation>Odejmowanie cofa dodawanie.</translation>
    </message>
    <message>
        <source>Now work on the other equation. Tap Other.</source>
        <translation>Teraz zajmij się drugim równaniem. Naciśnij „Drugie”.</translation>
    </message>
    <message>
        <source>Tap “%1”.</source>
        <translation>Naciśnij „%1”.</translation>
    </message>
    <message>
        <source>%1: catch the ringed symbols, and tap Do it.</source>
        <translation>%1: złap symbole w kółkach i naciśnij „Zrób”.</translation>
    </message>
    <message>
        <source>The sign turns round only when you multiply or divide by a negative: 2 &lt; 3, but −2 &gt; −3.</source>
        <translation>Znak odwraca się tylko przy mnożeniu lub dzieleniu przez liczbę ujemną: 2 &lt; 3, ale −2 &gt; −3.</translation>
    </message>
    <message>
        <source>With X gone, no number can change this line. If it is true, every number works. If it is false, none does.</source>
        <translation>Bez X żadna liczba nie zmieni tego wiersza. Jeśli jest prawdziwy, pasuje każda liczba. Jeśli fałszywy – żadna.</translation>
    </message>
    <message>
        <source>X hours cost 3X, and the oars add 2.</source>
        <translation>X godzin kosztuje 3X, a wiosła jeszcze 2.</translation>
    </message>
    <message>
        <source>The story says %1. Catch the ringed symbols, and tap Check.</source>
        <translation>Z treści wynika %1. Złap symbole w kółkach i naciśnij „Sprawdź”.</translation>
    </message>
    <message>
        <source>Check each line against the one above. Was the same done to both sides? Look at line %1.</source>
        <translation>Porównaj każdy wiersz z poprzednim. Czy po obu stronach zrobiono to samo? Spójrz na wiersz %1.</translation>
    </message>
    <message>
        <source>Catch the ringed sign.</source>
        <translation>Złap znak w kółku.</translation>
    </message>
    <message>
        <source>Write the story as an equation. Catch its symbols, and tap Check.</source>
        <translation>Ułóż równanie do zadania. Złap jego symbole i naciśnij „Sprawdź”.</translation>
    </message>
    <message>
        <source>The worm made one slip. Which is the first false line?</source>
        <translation>Robak raz się pomylił. Który wiersz jako pierwszy jest błędny?</translation>
    </message>
    <message>
        <source>Which way does the sign point now? Catch it.</source>
        <translation>W którą stronę jest teraz zwrócony znak? Złap go.</translation>
    </message>
    <message>
        <source>X has gone! What does that tell you?</source>
        <translation>X zniknęło! Co z tego wynika?</translation>
    </message>
    <message>
        <source>Your answer is the key. Try it in the first line.</source>
        <translation>Twój wynik to klucz. Podstaw go do pierwszego wiersza.</translation>
    </message>
    <message>
        <source>Test your answer with an example. Try it in the first line.</source>
        <translation>Sprawdź wynik na przykładzie. Podstaw go do pierwszego wiersza.</translation>
    </message>
    <message>
        <source>%1? Tap Do it.</source>
        <translation>%1? Naciśnij „Zrób”.</translation>
    </message>
    <message>
        <source>Now catch an amount.</source>
        <translation>Teraz złap liczbę lub wyraz.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount. The number in a ring is the whole of the other equation.</source>
        <translation>Złap znak i liczbę. Liczba w kółku oznacza całe drugie równanie.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, to do to both sides. Or drag a term across.</source>
        <translation>Złap znak i liczbę dla obu stron. Albo przeciągnij wyraz na drugą stronę.</translation>
    </message>
    <message>
        <source>A move begins with a sign. Catch +, −, × or ÷ first.</source>
        <translation>Ruch zaczyna się od znaku. Najpierw złap +, −, × lub ÷.</translation>
    </message>
    <message>
        <source>That symbol cannot come next in a move.</source>
        <translation>Ten symbol nie pasuje w tym miejscu ruchu.</translation>
    </message>
    <message>
        <source>That would change nothing. Try another amount.</source>
        <translation>To niczego nie zmieni. Spróbuj z inną liczbą.</translation>
    </message>
    <message>
        <source>Multiplying by 0 loses everything, and nothing can be divided by 0.</source>
        <translation>Mnożenie przez 0 wszystko kasuje, a przez 0 nie wolno dzielić.</translation>
    </message>
    <message>
        <source>That letter might be 0, so do not multiply or divide by it.</source>
        <translation>Ta litera może być równa 0, więc przez nią nie mnóż ani nie dziel.</translation>
    </message>
    <message>
        <source>That would make the line too long. Try another move.</source>
        <translation>Wiersz byłby za długi. Spróbuj innego ruchu.</translation>
    </message>
    <message>
        <source>It still balances, but that did not undo it. Tap Undo.</source>
        <translation>Równowaga jest, ale nic się nie uprościło. Naciśnij „Cofnij”.</translation>
    </message>
    <message>
        <source>It still balances, but X is no nearer to being alone. Go on, or tap Undo.</source>
        <translation>Równowaga jest, ale do samego X nie jest bliżej. Próbuj dalej albo naciśnij „Cofnij”.</translation>
    </message>
    <message>
        <source>Not that way.</source>
        <translation>Nie w tę stronę.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>Nie to.</translation>
    </message>
    <message>
        <source>With the story&apos;s X, that does not balance. Read the story again.</source>
        <translation>Dla X z zadania strony nie są równe. Przeczytaj treść jeszcze raz.</translation>
    </message>
    <message>
        <source>That is true, but you have gone ahead. Write it with all the story&apos;s numbers.</source>
        <translation>To prawda, ale to już dalszy krok. Zapisz równanie ze wszystkimi liczbami z treści.</translation>
    </message>
    <message>
        <source>That may be true, but it is hard to solve. Write it without dividing by X, or multiplying X by X.</source>
        <translation>To może być prawda, ale trudno to rozwiązać. Zapisz to bez dzielenia przez X i bez mnożenia X przez X.</translation>
    </message>
    <message>
        <source>That line balances, so the slip comes later.</source>
        <translation>Ten wiersz się zgadza, więc błąd jest dalej.</translation>
    </message>
    <message>
        <source>That line is false, but only because one above it is.</source>
        <translation>Ten wiersz jest błędny, ale tylko przez błąd powyżej.</translation>
    </message>
    <message>
        <source>Found it! Tell the worm: “%1” Now make the move rightly.</source>
        <translation>Jest! Powiedz robakowi: „%1” Teraz zrób ten ruch poprawnie.</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Dodaj %1 do obu stron</translation>
    </message>
    <message>
        <source>Add the other equation</source>
        <translation>Dodaj drugie równanie</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>Odejmij %1 od obu stron</translation>
    </message>
    <message>
        <source>Take away the other equation</source>
        <translation>Odejmij drugie równanie</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Pomnóż obie strony przez %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Podziel obie strony przez %1</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>Podstaw</translation>
    </message>
    <message>
        <source>Multiply out</source>
        <translation>Wymnóż</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Zredukuj</translation>
    </message>
    <message>
        <source>Only 0 works</source>
        <translation>Pasuje tylko 0</translation>
    </message>
    <message>
        <source>No number works</source>
        <translation>Żadna nie pasuje</translation>
    </message>
    <message>
        <source>Every number works</source>
        <translation>Każda pasuje</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Podstaw %1</translation>
    </message>
    <message>
        <source>Good. What is your next move?</source>
        <translation>Dobrze. Jaki jest twój następny ruch?</translation>
    </message>
</context>
<context>
    <name>Chrome</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Włącz dźwięk</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Wyłącz dźwięk</translation>
    </message>
</context>
<context>
    <name>ClassKeys</name>
    <message>
        <source>Class</source>
        <translation>Klasa</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kto gra?</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Moja podróż</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Kod lekcji</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Kod: %1</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Pupils</source>
        <translation>Uczniowie</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Add a pupil</source>
        <translation>Dodaj ucznia</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nowa grupa</translation>
    </message>
    <message>
        <source>This class</source>
        <translation>Ta klasa</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>Usuń wszystkich</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Szkoła</translation>
    </message>
    <message>
        <source>No child sees these names. Their records are kept until you erase them.</source>
        <translation>Dzieci nie widzą tych imion. Dane są przechowywane, dopóki ich nie usuniesz.</translation>
    </message>
    <message>
        <source>Tap a name to open it. Tap under a group to put a child in or take them out. Only teachers see groups.</source>
        <translation>Dotknij imienia, aby je otworzyć. Dotknij pola pod grupą, aby dopisać lub wypisać dziecko. Grupy widzą tylko nauczyciele.</translation>
    </message>
    <message>
        <source>Tap a name to rename, move or erase a child, or to set their supports.</source>
        <translation>Dotknij imienia, aby je zmienić, przenieść lub usunąć dziecko albo ustawić mu ułatwienia.</translation>
    </message>
</context>
<context>
    <name>ClassScreen</name>
    <message>
        <source>Tap the one to edit</source>
        <translation>Wybierz, co zmienić</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Zagadki klasy</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Więcej zagadek</translation>
    </message>
</context>
<context>
    <name>ClockToggle</name>
    <message>
        <source>Show the clock</source>
        <translation>Pokaż zegar</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Chance of winning</source>
        <translation>Szansa wygranej</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Porażka</translation>
    </message>
</context>
<context>
    <name>CodeEntrySheet</name>
    <message>
        <source>Type a code</source>
        <translation>Wpisz kod</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>Sprawdzam poziom…</translation>
    </message>
    <message>
        <source>There is no need to type the gaps.</source>
        <translation>Odstępów nie trzeba wpisywać.</translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation>Otwórz poziom</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>This level&apos;s code</source>
        <translation>Kod tego poziomu</translation>
    </message>
    <message>
        <source>On another device, open Photon Forge and choose “Type a code”.</source>
        <translation>Na innym urządzeniu otwórz Kuźnię Światła i wybierz „Wpisz kod”.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Skopiowano</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Kod lekcji</translation>
    </message>
    <message>
        <source>Type the code from the board.</source>
        <translation>Wpisz kod z tablicy.</translation>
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
        <translation>Opcje</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Tryb spokojny</translation>
    </message>
    <message>
        <source>Low reach</source>
        <translation>Klawisze nisko</translation>
    </message>
    <message>
        <source>Ignore palms</source>
        <translation>Ignoruj dłonie</translation>
    </message>
</context>
<context>
    <name>ConfirmTimer</name>
    <message>
        <source>Sure?</source>
        <translation>Na pewno?</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>GO!</source>
        <translation>START!</translation>
    </message>
</context>
<context>
    <name>CrewFrame</name>
    <message>
        <source>Right answers</source>
        <translation>Dobre odpowiedzi</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Rekord klasy</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Pozostałe sekundy</translation>
    </message>
    <message>
        <source>Start. Aboard: %1</source>
        <translation>Start. W pociągu: %1</translation>
    </message>
    <message>
        <source>Sign in to climb aboard</source>
        <translation>Zaloguj się i wsiadaj</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Uczniowie</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jeszcze raz</translation>
    </message>
</context>
<context>
    <name>CursorPad</name>
    <message>
        <source>Left</source>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Tap here</source>
        <translation>Dotknij tu</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Kursor</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Move data</source>
        <translation>Dane</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>Zapisz kopię w pliku</translation>
    </message>
    <message>
        <source>Merge a file</source>
        <translation>Scal plik</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Cofnij połączenie</translation>
    </message>
    <message>
        <source>The records are on the school&apos;s server, and are backed up there.</source>
        <translation>Dane są na serwerze szkoły i tam powstają ich kopie zapasowe.</translation>
    </message>
    <message>
        <source>Only you can tell about these pupils. Tap each to decide.</source>
        <translation>O tych uczniach możesz rozstrzygnąć tylko ty. Dotknij każdego, aby zdecydować.</translation>
    </message>
    <message>
        <source>1. Back up the board, and merge that file on each tablet. They now have your class.</source>
        <translation>1. Zrób kopię danych tablicy i scal ten plik na każdym tablecie. Będzie na nich twoja klasa.</translation>
    </message>
    <message>
        <source>2. After lessons, back up each tablet, and merge those files here.</source>
        <translation>2. Po lekcjach zrób kopię danych każdego tabletu i scal te pliki tutaj.</translation>
    </message>
    <message>
        <source>The order does not matter, and merging a file twice does no harm.</source>
        <translation>Kolejność nie ma znaczenia, a dwukrotne scalenie pliku nie szkodzi.</translation>
    </message>
    <message>
        <source>Each is one child: join them all</source>
        <translation>To te same dzieci: połącz wszystkie</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Work it out together, then tap Reveal.</source>
        <translation>Obliczcie razem, a potem naciśnijcie „Odkryj”.</translation>
    </message>
    <message>
        <source>Type the answer, then tap the tick. Right answers speed you on!</source>
        <translation>Wpisz wynik i naciśnij ptaszka. Dobre odpowiedzi dodają ci prędkości!</translation>
    </message>
    <message>
        <source>Tap the number that fills the gap. Right answers speed you on!</source>
        <translation>Dotknij brakującej liczby. Dobre odpowiedzi dodają ci prędkości!</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Liczą się tylko koraliki przy belce.</translation>
    </message>
    <message>
        <source>Tap to place, turn or remove a mirror, or drag it. Light every crystal. Par is the fewest mirrors that can.</source>
        <translation>Dotknij, aby postawić, obrócić lub zabrać lustro, albo je przeciągnij. Oświetl każdy kryształ. Minimum to najmniejsza potrzebna liczba luster.</translation>
    </message>
    <message>
        <source>Do the move to both sides, and catch the symbols of the next line. Tap a worm before it steals one.</source>
        <translation>Wykonaj ruch po obu stronach i złap symbole następnego wiersza. Dotknij robaka, zanim któryś ukradnie.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, and tap Do it. The move is done to both sides. You can also drag a term across.</source>
        <translation>Złap znak i liczbę, a potem naciśnij „Zrób”. Ruch działa na obie strony. Możesz też przeciągnąć wyraz na drugą stronę.</translation>
    </message>
    <message>
        <source>Remember the weapons, then step onto an enemy to duel. Beat the other flag to win. A decoy blocks one blow, and a trap beats every attacker.</source>
        <translation>Zapamiętaj bronie, a potem wejdź na pole wroga, by stoczyć pojedynek. Pokonaj flagę rywala, a wygrasz. Wabik odpiera jeden cios, a pułapka pokonuje każdego, kto ją zaatakuje.</translation>
    </message>
</context>
<context>
    <name>DeskBar</name>
    <message>
        <source>The server is out of reach. Keep this page open.</source>
        <translation>Serwer jest niedostępny. Nie zamykaj tej strony.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nowa klasa</translation>
    </message>
    <message>
        <source>Cover: you can run the plan, and change nothing</source>
        <translation>Zastępstwo: możesz realizować plan, ale nie możesz nic zmieniać</translation>
    </message>
    <message>
        <source>Some changes were beyond your classes, and were not taken</source>
        <translation>Niektóre zmiany wykraczały poza twoje klasy i nie zostały przyjęte</translation>
    </message>
    <message>
        <source>An invented school: none of these children is real</source>
        <translation>Wymyślona szkoła: żadne z tych dzieci nie istnieje</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Cofnij: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Zablokuj</translation>
    </message>
    <message>
        <source>Lock, and go back to the games</source>
        <translation>Zablokuj i wróć do gier</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Wyloguj</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
</context>
<context>
    <name>DeskTable</name>
    <message>
        <source>Only rows with “%1” are shown.</source>
        <translation>Widać tylko wiersze zawierające „%1”.</translation>
    </message>
    <message>
        <source>Type what you are looking for.</source>
        <translation>Wpisz, czego szukasz.</translation>
    </message>
</context>
<context>
    <name>DialKeys</name>
    <message>
        <source>Exchange</source>
        <translation>Zamień</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Mniej</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>Zmień wielkość</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Duel!</source>
        <translation>Do boju!</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Pupils will see this name.</source>
        <translation>Uczniowie zobaczą tę nazwę.</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, więc %2</translation>
    </message>
    <message>
        <source>Added: %1. Type another, or close.</source>
        <translation>Dodano: %1. Wpisz następne albo zamknij.</translation>
    </message>
    <message>
        <source>Type an equation, or paste several, one to a line.</source>
        <translation>Wpisz równanie albo wklej kilka, po jednym w wierszu.</translation>
    </message>
    <message>
        <source>That is too much to paste. A set holds %1 equations.</source>
        <translation>Za dużo do wklejenia. Limit równań w zestawie to %1.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some equations first.</source>
        <translation>Nie ma czego wkleić. Najpierw skopiuj równania.</translation>
    </message>
    <message>
        <source>That is solved already, so there would be nothing to do.</source>
        <translation>To jest już rozwiązane, więc nie byłoby nic do zrobienia.</translation>
    </message>
    <message>
        <source>That one is in the set already.</source>
        <translation>To równanie już jest w zestawie.</translation>
    </message>
    <message>
        <source>This set is full, at %1. Begin another.</source>
        <translation>Ten zestaw jest pełny (limit: %1). Zacznij nowy.</translation>
    </message>
    <message>
        <source>Added: %1. Left to mend: %2.</source>
        <translation>Dodano: %1. Do poprawienia: %2.</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Change the assignment</source>
        <translation>Zmień zadanie</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nowa lekcja</translation>
    </message>
    <message>
        <source>Send it to everyone now</source>
        <translation>Wyślij teraz wszystkim</translation>
    </message>
    <message>
        <source>Take it off the home screen</source>
        <translation>Zdejmij z ekranu głównego</translation>
    </message>
    <message>
        <source>Put it on the home screen</source>
        <translation>Umieść na ekranie głównym</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>Dodaj do planu</translation>
    </message>
    <message>
        <source>With no network: on each tablet, tap the code key at home and type this.</source>
        <translation>Bez sieci: na każdym tablecie naciśnij przycisk kodu na ekranie głównym i wpisz to.</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Own equations</source>
        <translation>Własne równania</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Nowy zestaw</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Zostaw</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Usuń zestaw</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>Tak, usuń</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Przywróć</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Type any sum</source>
        <translation>Wpisz działanie</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Wpisz liczbę</translation>
    </message>
    <message>
        <source>The beads will show it.</source>
        <translation>Koraliki ją pokażą.</translation>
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
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Pokaż mi</translation>
    </message>
    <message>
        <source>Set the beads</source>
        <translation>Ustaw koraliki</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>Nazwij zestaw</translation>
    </message>
    <message>
        <source>Add an equation</source>
        <translation>Dodaj równanie</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Change the equation</source>
        <translation>Zmień równanie</translation>
    </message>
    <message>
        <source>Such as 99 + 8, 37 × 6 or 85 ÷ 28</source>
        <translation>Na przykład 99 + 8, 37 × 6 lub 85 ÷ 28</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Razy</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Podzielić przez</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Przecinek</translation>
    </message>
</context>
<context>
    <name>EquationList</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Add any linear equation in one unknown. The working is made for you.</source>
        <translation>Dodaj dowolne równanie liniowe z jedną niewiadomą. Rozwiązanie powstanie samo.</translation>
    </message>
</context>
<context>
    <name>ExportKey</name>
    <message>
        <source>Export</source>
        <translation>Eksport</translation>
    </message>
</context>
<context>
    <name>FactsSheet</name>
    <message>
        <source>Questions</source>
        <translation>Pytania</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabliczka</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linie</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>England and Common Core</source>
        <translation>Anglia i Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>Anglia</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>No curriculum codes</source>
        <translation>Bez kodów programu</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Ostatnia gra</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Dni</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuty</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Odpowiedzi</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Poprawność</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmiana</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>Wykonane zadania</translation>
    </message>
    <message>
        <source>Topics learnt</source>
        <translation>Zaliczone tematy</translation>
    </message>
    <message>
        <source>Facts fluent</source>
        <translation>Działania biegle</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Test z tabliczki</translation>
    </message>
    <message>
        <source>The day of the last answer, in any game.</source>
        <translation>Dzień ostatniej odpowiedzi w dowolnej grze.</translation>
    </message>
    <message>
        <source>The days with at least one answer.</source>
        <translation>Dni z co najmniej jedną odpowiedzią.</translation>
    </message>
    <message>
        <source>Time spent answering. Menus and pauses are left out.</source>
        <translation>Czas odpowiadania, bez menu i przerw.</translation>
    </message>
    <message>
        <source>The questions answered, rightly or not.</source>
        <translation>Pytania, na które padła odpowiedź, dobra lub nie.</translation>
    </message>
    <message>
        <source>The share that was right, of the answers given with no help. The questions adapt, so about 80% is usual.</source>
        <translation>Odsetek dobrych odpowiedzi wśród udzielonych bez pomocy. Pytania dopasowują się do ucznia, więc zwykle jest to około 80%.</translation>
    </message>
    <message>
        <source>The mean time of a right answer to a number fact, such as 7 × 8.</source>
        <translation>Średni czas dobrej odpowiedzi w rachunku pamięciowym, np. 7 × 8.</translation>
    </message>
    <message>
        <source>Whether the last answers to each topic are more accurate or quicker than the first, by more than luck. It needs enough answers over a week or more.</source>
        <translation>Czy ostatnie odpowiedzi w każdym temacie są poprawniejsze lub szybsze od pierwszych i czy to nie przypadek. Potrzeba dość odpowiedzi z co najmniej tygodnia.</translation>
    </message>
    <message>
        <source>The assignments whose target was reached, of those that were due.</source>
        <translation>Zadania z osiągniętym celem spośród tych, których termin nadszedł.</translation>
    </message>
    <message>
        <source>Topics that were passed in Prove it, or mastered with a long run of right answers. Speed plays no part.</source>
        <translation>Tematy zdane w „Wykaż się” lub opanowane długą serią dobrych odpowiedzi. Tempo nie ma znaczenia.</translation>
    </message>
    <message>
        <source>Facts that have lately been answered rightly and quickly.</source>
        <translation>Działania, na które ostatnio padały dobre i szybkie odpowiedzi.</translation>
    </message>
    <message>
        <source>The score in a timed rehearsal of the tables check, out of 25.</source>
        <translation>Wynik próbnego testu z tabliczki na czas, na 25 możliwych.</translation>
    </message>
    <message>
        <source>Not yet asked.</source>
        <translation>Jeszcze bez pytań.</translation>
    </message>
    <message>
        <source>Too little of it has been asked to tell.</source>
        <translation>Zadano za mało pytań, by to ocenić.</translation>
    </message>
    <message>
        <source>Under 70% of the recent answers were right.</source>
        <translation>Mniej niż 70% ostatnich odpowiedzi było dobrych.</translation>
    </message>
    <message>
        <source>Mostly right, but slowly or with help.</source>
        <translation>Zwykle dobrze, ale wolno lub z pomocą.</translation>
    </message>
    <message>
        <source>Mostly right, and quickly.</source>
        <translation>Zwykle dobrze i szybko.</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Za wcześnie</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Spada</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>Improving</source>
        <translation>Rośnie</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Teraz</translation>
    </message>
    <message>
        <source>Where things stood when these dates began, or after a newcomer&apos;s first week. For accuracy and speed, it is the first answers to each topic.</source>
        <translation>Stan na początku tego okresu, a u nowego ucznia po pierwszym tygodniu. Dla poprawności i tempa są to pierwsze odpowiedzi w każdym temacie.</translation>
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
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>The folder above</source>
        <translation>Folder wyżej</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>Zapisz tutaj</translation>
    </message>
</context>
<context>
    <name>FindKey</name>
    <message>
        <source>Show every row</source>
        <translation>Pokaż wszystko</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Szukaj</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Begin with your class</source>
        <translation>Zacznij od swojej klasy</translation>
    </message>
    <message>
        <source>Import a list of names, from a file or by pasting. One file can hold every class in the school. Or make a class, and type the names one by one.</source>
        <translation>Zaimportuj listę uczniów z pliku albo ją wklej. Jeden plik może zawierać wszystkie klasy w szkole. Możesz też utworzyć klasę i wpisać uczniów po kolei.</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importuj listę klasy</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nowa klasa</translation>
    </message>
    <message>
        <source>Children then sign in by their pictures, and their work shows here. Until then they play as guests.</source>
        <translation>Potem dzieci logują się swoimi obrazkami, a ich pracę widać tutaj. Do tego czasu grają jako goście.</translation>
    </message>
</context>
<context>
    <name>FlashSheet</name>
    <message>
        <source>Flash</source>
        <translation>Błysk</translation>
    </message>
    <message>
        <source>A new number comes every %1 s. Add them up in your head!</source>
        <translation>Co %1 s pojawia się nowa liczba. Dodawaj je w pamięci!</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n liczba</numerusform>
            <numerusform>%n liczby</numerusform>
            <numerusform>%n liczb</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n cyfra</numerusform>
            <numerusform>%n cyfry</numerusform>
            <numerusform>%n cyfr</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>As beads</source>
        <translation>Koralikami</translation>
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
        <translation>Wybierz dwie liczby i naciśnij „Postaw”.</translation>
    </message>
    <message>
        <source>%1 is not on the light. Go across first, and then up.</source>
        <translation>Punkt %1 nie leży w świetle. Idź najpierw w bok, potem w górę.</translation>
    </message>
    <message>
        <source>%1 is taken. Go across first, and then up.</source>
        <translation>Punkt %1 jest zajęty. Idź najpierw w bok, potem w górę.</translation>
    </message>
    <message>
        <source>The tray is empty. Tap a piece until it goes back.</source>
        <translation>Tacka jest pusta. Dotykaj elementu, aż na nią wróci.</translation>
    </message>
    <message>
        <source>The crystal goes in a nest.</source>
        <translation>Kryształ trzeba włożyć do gniazda.</translation>
    </message>
    <message>
        <source>Put a piece down first.</source>
        <translation>Najpierw postaw element.</translation>
    </message>
    <message>
        <source>Try a mirror at %1.</source>
        <translation>Postaw lustro w punkcie %1.</translation>
    </message>
    <message>
        <source>Try this piece here.</source>
        <translation>Postaw tutaj ten element.</translation>
    </message>
    <message>
        <source>Tap this piece to turn it.</source>
        <translation>Dotknij tego elementu, aby go obrócić.</translation>
    </message>
    <message>
        <source>Tap this piece until it goes back.</source>
        <translation>Dotykaj tego elementu, aż wróci na tackę.</translation>
    </message>
    <message>
        <source>That looks right. Fire!</source>
        <translation>Wygląda dobrze. Włącz laser!</translation>
    </message>
    <message>
        <source>It gets %1, but the crystal wants %2.</source>
        <translation>Kryształ dostaje %1, a chce %2.</translation>
    </message>
    <message>
        <source>The light: %1. The crystal wants: %2.</source>
        <translation>Kolor światła: %1. Kolor kryształu: %2.</translation>
    </message>
    <message>
        <source>The dimmer has taken all the light.</source>
        <translation>Ściemniacz zabrał całe światło.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Puste</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Gniazdo</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kryształ</translation>
    </message>
    <message>
        <source>Sleeping bat</source>
        <translation>Nietoperz</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Lustro</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Rozdzielacz</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Pryzmat</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Soczewka</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>Ściemniacz</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Sumator</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtr</translation>
    </message>
    <message>
        <source>Turner</source>
        <translation>Obrotnik</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>dowolny kolor</translation>
    </message>
    <message>
        <source>red</source>
        <translation>czerwony</translation>
    </message>
    <message>
        <source>green</source>
        <translation>zielony</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>żółty</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>niebieski</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>purpurowy</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>turkusowy</translation>
    </message>
    <message>
        <source>white</source>
        <translation>biały</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>w prawo</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>w lewo</translation>
    </message>
    <message>
        <source>in the light</source>
        <translation>w świetle</translation>
    </message>
    <message>
        <source>A bat is awake! Keep the light off it.</source>
        <translation>Nietoperz się obudził! Nie świeć na niego.</translation>
    </message>
    <message>
        <source>A mirror still has no twin. Check where each one is, and how it tilts.</source>
        <translation>Któreś lustro nie ma jeszcze bliźniaka. Sprawdź, gdzie każde stoi i jak jest pochylone.</translation>
    </message>
    <message>
        <source>Not yet. Look where the light went.</source>
        <translation>Jeszcze nie. Zobacz, dokąd poszło światło.</translation>
    </message>
    <message>
        <source>Tap a mirror to tilt it the other way.</source>
        <translation>Dotknij lustra, aby pochylić je w drugą stronę.</translation>
    </message>
    <message>
        <source>Tap a piece to turn it or take it back.</source>
        <translation>Dotknij elementu, aby go obrócić lub zabrać.</translation>
    </message>
    <message>
        <source>The laser is off. Put your pieces down, and then fire.</source>
        <translation>Laser jest wyłączony. Ustaw elementy, a potem go włącz.</translation>
    </message>
    <message>
        <source>Give each crystal what it wants, with as few pieces as you can.</source>
        <translation>Daj każdemu kryształowi to, czego chce. Użyj jak najmniej elementów.</translation>
    </message>
    <message>
        <source>Build a machine that works. Begin with a laser.</source>
        <translation>Zbuduj maszynę, która działa. Zacznij od lasera.</translation>
    </message>
    <message>
        <source>Put a crystal in the light. It will want what it gets there.</source>
        <translation>Postaw kryształ w świetle. Będzie chciał tego, co tam dostanie.</translation>
    </message>
    <message>
        <source>This level cannot be won with the pieces in its tray.</source>
        <translation>Tego poziomu nie da się przejść z elementami na tacce.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try a smaller tray, or more blocks.</source>
        <translation>Ten poziom jest za duży do sprawdzenia. Daj mniej elementów na tackę lub więcej bloków.</translation>
    </message>
    <message>
        <source>It works! Now choose “To the tray”, and take some pieces out.</source>
        <translation>Działa! Teraz wybierz „Na tackę” i zdejmij kilka elementów.</translation>
    </message>
</context>
<context>
    <name>GameFrame</name>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ekran główny</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Your game is waiting</source>
        <translation>Twoja gra czeka</translation>
    </message>
    <message>
        <source>%1 · Ages %2 and up</source>
        <translation>%1 · Od %2 lat</translation>
    </message>
    <message>
        <source>%1 · Ages %2–%3</source>
        <translation>%1 · Wiek: %2–%3</translation>
    </message>
</context>
<context>
    <name>GameShelf</name>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Low steam: %1 PSI</source>
        <translation>Mało pary: %1 PSI</translation>
    </message>
    <message>
        <source>Steam: %1 PSI</source>
        <translation>Para: %1 PSI</translation>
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
        <translation>Co umie klasa</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Hand in your paper?</source>
        <translation>Oddajesz pracę?</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>Twoje odpowiedzi: %1 z %2.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Oddaj</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>Gramy!</translation>
    </message>
</context>
<context>
    <name>HoldScreen</name>
    <message>
        <source>Eyes on me!</source>
        <translation>Patrzymy na mnie!</translation>
    </message>
</context>
<context>
    <name>ImportChoices</name>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Given names: %1</source>
        <translation>Imiona: %1</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>Zamień</translation>
    </message>
    <message>
        <source>Family names: %1</source>
        <translation>Nazwiska: %1</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Klasy: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Kodowanie: %1</translation>
    </message>
    <message>
        <source>From the list: %1</source>
        <translation>Z listy: %1</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>Nazwij klasę</translation>
    </message>
    <message>
        <source>Into class: %1</source>
        <translation>Do klasy: %1</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importuj listę klasy</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importuj: %1</translation>
    </message>
    <message>
        <source>Import: %1 new of %2</source>
        <translation>Importuj nowych: %1 z %2</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one Undo takes it all back. Tap a row to leave it out or bring it back.</source>
        <translation>Nic się nie zmieni przed importem, a jedno „Cofnij” wycofa całość. Dotknij wiersza, aby go pominąć lub przywrócić.</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Join a room</source>
        <translation>Dołącz do sali</translation>
    </message>
    <message>
        <source>These pictures are on the board</source>
        <translation>Te obrazki są na tablicy</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Type the address</source>
        <translation>Wpisz adres</translation>
    </message>
    <message>
        <source>The board shows it under Add devices.</source>
        <translation>Tablica pokazuje go po wybraniu „Dodaj urządzenia”.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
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
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>1 to 5</source>
        <translation>od 1 do 5</translation>
    </message>
    <message>
        <source>6 to 0</source>
        <translation>od 6 do 0</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Znaki</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Przecinek</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Ułamek</translation>
    </message>
</context>
<context>
    <name>KitDemonstration</name>
    <message>
        <source>Tap or drag to add pieces. The key between minus and plus changes their size.</source>
        <translation>Dotknij lub przeciągnij, aby dodać elementy. Przycisk między minusem a plusem zmienia ich wielkość.</translation>
    </message>
    <message>
        <source>Tap or drag to build the picture. Then answer.</source>
        <translation>Dotykaj lub przeciągaj, aby ułożyć obrazek. Potem odpowiedz.</translation>
    </message>
</context>
<context>
    <name>KitScreen</name>
    <message>
        <source>Ten-frames</source>
        <translation>Ramki do 10</translation>
    </message>
    <message>
        <source>Part and whole</source>
        <translation>Część i całość</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Oś liczbowa</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Rzędy kropek</translation>
    </message>
    <message>
        <source>Base-ten blocks</source>
        <translation>Klocki dziesiętne</translation>
    </message>
    <message>
        <source>Fraction bars</source>
        <translation>Paski ułamkowe</translation>
    </message>
    <message>
        <source>Bar model</source>
        <translation>Model paskowy</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>Exchange ten for one</source>
        <translation>Zamień dziesięć na jeden</translation>
    </message>
    <message>
        <source>Hide the sum</source>
        <translation>Ukryj działanie</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>Pokaż działanie</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
</context>
<context>
    <name>KnockGrid</name>
    <message>
        <source>Devices</source>
        <translation>Urządzenia</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Strony</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Poprzednia strona</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Następna strona</translation>
    </message>
</context>
<context>
    <name>Kyu</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n słupek</numerusform>
            <numerusform>%n słupki</numerusform>
            <numerusform>%n słupków</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbers like %2</source>
        <translation>%1 w słupku, np. %2</translation>
    </message>
    <message numerus="yes">
        <source>%n product(s)</source>
        <translation>
            <numerusform>%n iloczyn</numerusform>
            <numerusform>%n iloczyny</numerusform>
            <numerusform>%n iloczynów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quotient(s)</source>
        <translation>
            <numerusform>%n iloraz</numerusform>
            <numerusform>%n ilorazy</numerusform>
            <numerusform>%n ilorazów</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass with %1 of %2 marks.</source>
        <translation>Aby zdać, zdobądź %1 z %2 pkt.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>Masz %n minutę.</numerusform>
            <numerusform>Masz %n minuty.</numerusform>
            <numerusform>Masz %n minut.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1 of %2 marks</source>
        <translation>Rekord: %1 z %2 pkt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Work each one on a soroban, and write its answer in the box.</source>
        <translation>Oblicz każdy przykład na sorobanie i wpisz wynik w okienko.</translation>
    </message>
    <message>
        <source>Round to three decimal places.</source>
        <translation>Zaokrąglij do trzech miejsc po przecinku.</translation>
    </message>
    <message>
        <source>Show me, in the app, works any of these on the beads.</source>
        <translation>„Pokaż mi” w aplikacji obliczy na koralikach każdy z tych przykładów.</translation>
    </message>
    <message>
        <source>A column earns 10 marks, and any other question 5. Pass with %1 of %2.</source>
        <translation>Słupek daje 10 punktów, a każdy inny przykład 5. Aby zdać, zdobądź %1 z %2.</translation>
    </message>
    <message>
        <source>Kyu %1</source>
        <extracomment>A soroban grade. Kyu 10 is the easiest.</extracomment>
        <translation>%1 kyu</translation>
    </message>
    <message>
        <source>Black belt</source>
        <translation>Czarny pas</translation>
    </message>
    <message>
        <source>Brown belt</source>
        <translation>Brązowy pas</translation>
    </message>
    <message>
        <source>Red belt</source>
        <translation>Czerwony pas</translation>
    </message>
    <message>
        <source>Purple belt</source>
        <translation>Fioletowy pas</translation>
    </message>
    <message>
        <source>Blue belt</source>
        <translation>Niebieski pas</translation>
    </message>
    <message>
        <source>Green belt</source>
        <translation>Zielony pas</translation>
    </message>
    <message>
        <source>Pink belt</source>
        <translation>Różowy pas</translation>
    </message>
    <message>
        <source>Orange belt</source>
        <translation>Pomarańczowy pas</translation>
    </message>
    <message>
        <source>Yellow belt</source>
        <translation>Żółty pas</translation>
    </message>
    <message>
        <source>White belt</source>
        <translation>Biały pas</translation>
    </message>
    <message>
        <source>This is Numberyard&apos;s own certificate, and not an official one.</source>
        <translation>To dyplom programu Numberyard, a nie oficjalny certyfikat.</translation>
    </message>
</context>
<context>
    <name>KyuSheet</name>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Sit the paper</source>
        <translation>Egzamin</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Throw against me, and count my picks. Can you find my habit?</source>
        <translation>Graj ze mną i licz, co wybieram. Odkryjesz mój zwyczaj?</translation>
    </message>
    <message>
        <source>Watch what I pick after my own last pick.</source>
        <translation>Patrz, co wybieram po swoim ostatnim wyborze.</translation>
    </message>
    <message>
        <source>Watch what I pick after your last pick.</source>
        <translation>Patrz, co wybieram po twoim ostatnim wyborze.</translation>
    </message>
    <message>
        <source>Watch my odd throws, and my even ones.</source>
        <translation>Patrz na moje rundy nieparzyste i parzyste.</translation>
    </message>
    <message>
        <source>Watch what I pick after I win, lose or tie.</source>
        <translation>Patrz, co wybieram po wygranej, porażce i remisie.</translation>
    </message>
    <message>
        <source>Stubborn Rhino</source>
        <translation>Uparty Nosorożec</translation>
    </message>
    <message>
        <source>Bookish Owl</source>
        <translation>Oczytana Sowa</translation>
    </message>
    <message>
        <source>Woolly Sheep</source>
        <translation>Wełnista Owca</translation>
    </message>
    <message>
        <source>Sly Crab</source>
        <translation>Chytry Krab</translation>
    </message>
    <message>
        <source>Sleepy Sloth</source>
        <translation>Senny Leniwiec</translation>
    </message>
    <message>
        <source>Dizzy Hamster</source>
        <translation>Zakręcony Chomik</translation>
    </message>
    <message>
        <source>Chatty Parrot</source>
        <translation>Papuga Gaduła</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Sprytny Lis</translation>
    </message>
    <message>
        <source>Drummer Zebra</source>
        <translation>Zebra Dobosz</translation>
    </message>
    <message>
        <source>Moody Chameleon</source>
        <translation>Kapryśny Kameleon</translation>
    </message>
    <message>
        <source>Jumpy Frog</source>
        <translation>Skoczna Żaba</translation>
    </message>
    <message>
        <source>King Lion</source>
        <translation>Król Lew</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10.</source>
        <translation>Wybieram kamień %1 razy na 10.</translation>
    </message>
    <message>
        <source>I pick paper %1 times in 10.</source>
        <translation>Wybieram papier %1 razy na 10.</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10, and never scissors. So paper cannot lose.</source>
        <translation>Wybieram kamień %1 razy na 10, a nożyc nigdy. Papier nie może więc przegrać.</translation>
    </message>
    <message>
        <source>I pick scissors %1 times in 10, and never rock. So scissors cannot lose.</source>
        <translation>Wybieram nożyce %1 razy na 10, a kamienia nigdy. Nożyce nie mogą więc przegrać.</translation>
    </message>
    <message>
        <source>I pick the same again %1 times in 10.</source>
        <translation>Powtarzam swój wybór %1 razy na 10.</translation>
    </message>
    <message>
        <source>I go round rock, paper, scissors %1 times in 10.</source>
        <translation>Wybieram po kolei kamień, papier, nożyce %1 razy na 10.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10.</source>
        <translation>Powtarzam twój ostatni wybór %1 razy na 10.</translation>
    </message>
    <message>
        <source>I pick what beats your last pick %1 times in 10.</source>
        <translation>%1 razy na 10 wybieram to, co pokonuje twój ostatni wybór.</translation>
    </message>
    <message>
        <source>I pick rock on odd throws and scissors on even ones, %1 times in 10.</source>
        <translation>%1 razy na 10 wybieram kamień w rundach nieparzystych, a nożyce w parzystych.</translation>
    </message>
    <message>
        <source>After a win I pick scissors, after a loss paper, and after a tie rock, %1 times in 10.</source>
        <translation>%1 razy na 10 wybieram po wygranej nożyce, po porażce papier, a po remisie kamień.</translation>
    </message>
    <message>
        <source>I never pick the same twice. Each of the others comes %1 times in 10.</source>
        <translation>Nigdy nie wybieram tego samego dwa razy z rzędu. Każdą z pozostałych broni biorę %1 razy na 10.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10, and never pick what beats it.</source>
        <translation>Powtarzam twój ostatni wybór %1 razy na 10 i nigdy nie biorę tego, co go pokonuje.</translation>
    </message>
    <message>
        <source>Blue&apos;s picks</source>
        <translation>Wybory rywala</translation>
    </message>
    <message>
        <source>After Blue&apos;s rock</source>
        <translation>Po kamieniu rywala</translation>
    </message>
    <message>
        <source>After Blue&apos;s paper</source>
        <translation>Po papierze rywala</translation>
    </message>
    <message>
        <source>After Blue&apos;s scissors</source>
        <translation>Po nożycach rywala</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>Po twoim kamieniu</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>Po twoim papierze</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>Po twoich nożycach</translation>
    </message>
    <message>
        <source>Odd throws</source>
        <translation>Rundy nieparzyste</translation>
    </message>
    <message>
        <source>Even throws</source>
        <translation>Rundy parzyste</translation>
    </message>
    <message>
        <source>After Blue wins</source>
        <translation>Po wygranej rywala</translation>
    </message>
    <message>
        <source>After Blue loses</source>
        <translation>Po porażce rywala</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Po remisie</translation>
    </message>
    <message>
        <source>Look again. What is my fighter holding?</source>
        <translation>Spójrz jeszcze raz. Co trzyma mój wojownik?</translation>
    </message>
    <message>
        <source>What did I pick? Tap its box in the gold row.</source>
        <translation>Jaki był mój wybór? Dotknij jego pola w złotym wierszu.</translation>
    </message>
    <message>
        <source>Now it counts! Use your chart to choose.</source>
        <translation>Teraz gramy naprawdę! Wybieraj z pomocą tabeli.</translation>
    </message>
    <message>
        <source>What does your chart say? Pick a weapon.</source>
        <translation>Co mówi twoja tabela? Wybierz broń.</translation>
    </message>
    <message>
        <source>What does the gold row say? Pick a weapon.</source>
        <translation>Co mówi złoty wiersz? Wybierz broń.</translation>
    </message>
    <message>
        <source>Warm-up: throw %1 of %2</source>
        <translation>Rozgrzewka: runda %1 z %2</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. Remember Blue&apos;s weapons, and tap Ready.</source>
        <translation>Kamień pokonuje nożyce, nożyce papier, a papier kamień. Zapamiętaj bronie Niebieskiego i naciśnij „Gotowe”.</translation>
    </message>
    <message>
        <source>In a tie you both pick again. This rival always picks rock. What beats rock?</source>
        <translation>Po remisie wybieracie jeszcze raz. Ten rywal zawsze wybiera kamień. Co pokonuje kamień?</translation>
    </message>
    <message>
        <source>Careful! This one carries your flag. If it is beaten, you lose.</source>
        <translation>Uważaj! Ten niesie twoją flagę. Jeśli zostanie pokonany, przegrasz.</translation>
    </message>
    <message>
        <source>One of them has a secret flag. Beat that one to win. Tap this fighter.</source>
        <translation>Jeden z nich ma ukrytą flagę. Pokonaj go, a wygrasz. Dotknij tego wojownika.</translation>
    </message>
    <message>
        <source>Tap this fighter.</source>
        <translation>Dotknij tego wojownika.</translation>
    </message>
    <message>
        <source>Step here.</source>
        <translation>Przejdź tutaj.</translation>
    </message>
    <message>
        <source>Do you remember its weapon? Step onto it to attack!</source>
        <translation>Pamiętasz jego broń? Wejdź na jego pole, aby zaatakować!</translation>
    </message>
    <message>
        <source>These two have the same weapon. Attack, and see what happens!</source>
        <translation>Ci dwaj mają tę samą broń. Zaatakuj i zobacz, co się stanie!</translation>
    </message>
</context>
<context>
    <name>LadderHelp</name>
    <message>
        <source>Every rival has a habit. Throw, and mark their pick on your chart. After the warm-up, each throw&apos;s loser leaves. You have 6 fighters and they have 10, so luck is not enough: use the chart!</source>
        <translation>Każdy rywal ma swój zwyczaj. Zagraj rundę i zaznacz jego wybór w tabeli. Po rozgrzewce odpada ten, kto przegra rundę. Masz 6 wojowników, a rywal 10, więc szczęście nie wystarczy: korzystaj z tabeli!</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Win your belts</source>
        <translation>Zdobywaj pasy</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Drabinka</translation>
    </message>
    <message>
        <source>Rival %1, locked</source>
        <translation>Rywal %1, zablokowany</translation>
    </message>
</context>
<context>
    <name>Lamps</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pytanie %1 z %2</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language.</extracomment>
        <translation>Polski</translation>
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
        <translation>Plansza: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Wpisz kod</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Keep for the class</source>
        <translation>Zapisz dla klasy</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Zagraj</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Build it!</source>
        <translation>Ułóż to!</translation>
    </message>
    <message>
        <source>Now answer.</source>
        <translation>Teraz odpowiedz.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Friends of 5</source>
        <translation>Pary do 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Pary do 10</translation>
    </message>
    <message>
        <source>Friends of 20</source>
        <translation>Pary do 20</translation>
    </message>
    <message>
        <source>Friends of 100</source>
        <translation>Pary do 100</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Podwajanie</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>Połowy</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Tabliczka mnożenia</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Dzielenie</translation>
    </message>
    <message>
        <source>Reading beads</source>
        <translation>Czytanie koralików</translation>
    </message>
    <message>
        <source>Setting beads</source>
        <translation>Ustawianie koralików</translation>
    </message>
    <message>
        <source>Adding beads</source>
        <translation>Dodawanie koralików</translation>
    </message>
    <message>
        <source>Adding through 5</source>
        <translation>Plus przez próg 5</translation>
    </message>
    <message>
        <source>Adding through 10</source>
        <translation>Plus przez próg 10</translation>
    </message>
    <message>
        <source>Taking beads away</source>
        <translation>Odejmowanie koralików</translation>
    </message>
    <message>
        <source>Taking away through 5</source>
        <translation>Minus przez próg 5</translation>
    </message>
    <message>
        <source>Taking away through 10</source>
        <translation>Minus przez próg 10</translation>
    </message>
    <message>
        <source>Adding in the head</source>
        <translation>Dodawanie w pamięci</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Zagadki z lustrami</translation>
    </message>
    <message>
        <source>Factors with lenses</source>
        <translation>Czynniki i soczewki</translation>
    </message>
    <message>
        <source>Halves and thirds</source>
        <translation>Połowy i trzecie części</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Współrzędne</translation>
    </message>
    <message>
        <source>Taking light away</source>
        <translation>Odejmowanie światła</translation>
    </message>
    <message>
        <source>Adding beams</source>
        <translation>Dodawanie promieni</translation>
    </message>
    <message>
        <source>Predicting the light</source>
        <translation>Przewidywanie światła</translation>
    </message>
    <message>
        <source>Mixing colours</source>
        <translation>Mieszanie barw</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symetria</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>Światło i mrok</translation>
    </message>
    <message>
        <source>Turning through angles</source>
        <translation>Obroty o kąt</translation>
    </message>
    <message>
        <source>Fractions of light</source>
        <translation>Ułamki światła</translation>
    </message>
    <message>
        <source>Operations in order</source>
        <translation>Działania po kolei</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>Upraszczanie</translation>
    </message>
    <message>
        <source>Undoing sums</source>
        <translation>Cofanie dodawania</translation>
    </message>
    <message>
        <source>Undoing products</source>
        <translation>Cofanie mnożenia</translation>
    </message>
    <message>
        <source>Solving step by step</source>
        <translation>Krok po kroku</translation>
    </message>
    <message>
        <source>Solving in the head</source>
        <translation>Równania w pamięci</translation>
    </message>
    <message>
        <source>One-step equations</source>
        <translation>Równania w jednym kroku</translation>
    </message>
    <message>
        <source>Two-step equations</source>
        <translation>Równania w dwóch krokach</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Wyrazy podobne</translation>
    </message>
    <message>
        <source>Equations with brackets</source>
        <translation>Równania z nawiasami</translation>
    </message>
    <message>
        <source>Unknowns on both sides</source>
        <translation>Niewiadoma po obu stronach</translation>
    </message>
    <message>
        <source>Equations with negatives</source>
        <translation>Równania z liczbami ujemnymi</translation>
    </message>
    <message>
        <source>Equations with fractions and decimals</source>
        <translation>Równania z ułamkami</translation>
    </message>
    <message>
        <source>Equations from stories</source>
        <translation>Równania do zadań z treścią</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Nierówności</translation>
    </message>
    <message>
        <source>No or endless solutions</source>
        <translation>Równania sprzeczne i tożsamościowe</translation>
    </message>
    <message>
        <source>Rearranging a formula</source>
        <translation>Przekształcanie wzorów</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Układy równań</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake</source>
        <translation>Znajdź błąd robaka</translation>
    </message>
    <message>
        <source>Weighing chances</source>
        <translation>Ocena szans</translation>
    </message>
    <message>
        <source>Likely and unlikely</source>
        <translation>Duża i mała szansa</translation>
    </message>
    <message>
        <source>Chances as fractions</source>
        <translation>Szanse jako ułamki</translation>
    </message>
    <message>
        <source>Tree diagrams</source>
        <translation>Metoda drzewa</translation>
    </message>
    <message>
        <source>Using a tally chart</source>
        <translation>Zliczanie w tabeli</translation>
    </message>
    <message>
        <source>How often in a hundred</source>
        <translation>Ile razy na sto</translation>
    </message>
    <message>
        <source>Only one side</source>
        <translation>Tylko jedna strona</translation>
    </message>
    <message>
        <source>Only part of a side</source>
        <translation>Tylko część strony</translation>
    </message>
    <message>
        <source>The wrong inverse</source>
        <translation>Złe działanie odwrotne</translation>
    </message>
    <message>
        <source>Only part of a bracket</source>
        <translation>Tylko część nawiasu</translation>
    </message>
    <message>
        <source>Unlike terms joined</source>
        <translation>Złączone wyrazy niepodobne</translation>
    </message>
    <message>
        <source>A wrong sign</source>
        <translation>Zły znak</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rachunki</translation>
    </message>
    <message>
        <source>A false line</source>
        <translation>Błędny wiersz</translation>
    </message>
    <message>
        <source>Untried</source>
        <translation>Bez prób</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Zaczęte</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Źle</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a fact that is known, but not quickly</comment>
        <translation>Wolno</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>Biegle</translation>
    </message>
    <message>
        <source>Adding and taking to 5</source>
        <translation>Plus i minus do 5</translation>
    </message>
    <message>
        <source>Parts and wholes</source>
        <translation>Części i całość</translation>
    </message>
    <message>
        <source>Adding to 10</source>
        <translation>Dodawanie do 10</translation>
    </message>
    <message>
        <source>Taking away within 10</source>
        <translation>Odejmowanie do 10</translation>
    </message>
    <message>
        <source>Picture stories</source>
        <translation>Zadania z obrazkami</translation>
    </message>
    <message>
        <source>Adding across 10</source>
        <translation>Dodawanie przez próg 10</translation>
    </message>
    <message>
        <source>Taking away across 10</source>
        <translation>Odejmowanie przez próg 10</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>O ile więcej?</translation>
    </message>
    <message>
        <source>Just ones, or just tens</source>
        <translation>Same jedności lub dziesiątki</translation>
    </message>
    <message>
        <source>Adding within 100</source>
        <translation>Dodawanie do 100</translation>
    </message>
    <message>
        <source>Taking away within 100</source>
        <translation>Odejmowanie do 100</translation>
    </message>
    <message>
        <source>Any number to 100</source>
        <translation>Dopełnianie do 100</translation>
    </message>
    <message>
        <source>Adding and taking tens</source>
        <translation>Plus i minus: dziesiątki</translation>
    </message>
    <message>
        <source>Adding in columns</source>
        <translation>Dodawanie pisemne</translation>
    </message>
    <message>
        <source>Taking away in columns</source>
        <translation>Odejmowanie pisemne</translation>
    </message>
    <message>
        <source>One sum, four facts</source>
        <translation>Jedna suma, cztery działania</translation>
    </message>
    <message>
        <source>Adding and taking hundreds</source>
        <translation>Plus i minus: setki</translation>
    </message>
    <message>
        <source>Adding large numbers</source>
        <translation>Dodawanie dużych liczb</translation>
    </message>
    <message>
        <source>Taking away large numbers</source>
        <translation>Odejmowanie dużych liczb</translation>
    </message>
    <message>
        <source>Quick dots</source>
        <translation>Rzut oka</translation>
    </message>
    <message>
        <source>Counting to 10</source>
        <translation>Liczenie do 10</translation>
    </message>
    <message>
        <source>One more, one less</source>
        <translation>O 1 więcej, o 1 mniej</translation>
    </message>
    <message>
        <source>Ten and some more</source>
        <translation>Dziesięć i jeszcze kilka</translation>
    </message>
    <message>
        <source>More or less?</source>
        <translation>Więcej czy mniej?</translation>
    </message>
    <message>
        <source>The line to 20</source>
        <translation>Oś liczbowa do 20</translation>
    </message>
    <message>
        <source>Counting to 100</source>
        <translation>Liczenie do 100</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Parzyste i nieparzyste</translation>
    </message>
    <message>
        <source>Counting in 2s, 5s and 10s</source>
        <translation>Liczenie co 2, 5 i 10</translation>
    </message>
    <message>
        <source>Tenths and hundredths</source>
        <translation>Części dziesiąte i setne</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>Miejsca po przecinku</translation>
    </message>
    <message>
        <source>Decimals on a line</source>
        <translation>Ułamki dziesiętne na osi</translation>
    </message>
    <message>
        <source>Rounding decimals</source>
        <translation>Zaokrąglanie ułamków</translation>
    </message>
    <message>
        <source>Parts of 1</source>
        <translation>Części liczby 1</translation>
    </message>
    <message>
        <source>Fractions as decimals</source>
        <translation>Ułamki zwykłe na dziesiętne</translation>
    </message>
    <message>
        <source>Decimals by 10 and 100</source>
        <translation>Z przecinkiem przez 10 i 100</translation>
    </message>
    <message>
        <source>Facts with decimals</source>
        <translation>Rachunki z przecinkiem</translation>
    </message>
    <message>
        <source>Changing units</source>
        <translation>Zamiana jednostek</translation>
    </message>
    <message>
        <source>Adding and taking decimals</source>
        <translation>Plus i minus z przecinkiem</translation>
    </message>
    <message>
        <source>Multiplying and dividing decimals</source>
        <translation>Mnożenie i dzielenie z przecinkiem</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>Procenty</translation>
    </message>
    <message>
        <source>Percentages of amounts</source>
        <translation>Procent liczby</translation>
    </message>
    <message>
        <source>Parts of a whole</source>
        <translation>Części całości</translation>
    </message>
    <message>
        <source>One part of an amount</source>
        <translation>Jedna część liczby</translation>
    </message>
    <message>
        <source>Fractions on a line</source>
        <translation>Ułamki na osi</translation>
    </message>
    <message>
        <source>Adding like fractions</source>
        <translation>Dodawanie: równe mianowniki</translation>
    </message>
    <message>
        <source>Mixed numbers on a line</source>
        <translation>Liczby mieszane na osi</translation>
    </message>
    <message>
        <source>Mixed and improper</source>
        <translation>Mieszane i niewłaściwe</translation>
    </message>
    <message>
        <source>Adding across wholes</source>
        <translation>Dodawanie ponad całość</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>Ułamek liczby</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>Ułamki równe</translation>
    </message>
    <message>
        <source>Groups of a fraction</source>
        <translation>Ułamek razy liczba</translation>
    </message>
    <message>
        <source>Simplest form</source>
        <translation>Skracanie ułamków</translation>
    </message>
    <message>
        <source>Comparing close fractions</source>
        <translation>Porównywanie bliskich ułamków</translation>
    </message>
    <message>
        <source>Comparing any fractions</source>
        <translation>Porównywanie dowolnych ułamków</translation>
    </message>
    <message>
        <source>Adding unlike fractions</source>
        <translation>Dodawanie: różne mianowniki</translation>
    </message>
    <message>
        <source>Parts of parts</source>
        <translation>Części części</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>Równe grupy</translation>
    </message>
    <message>
        <source>How many groups?</source>
        <translation>Ile grup?</translation>
    </message>
    <message>
        <source>The 2, 5 and 10 tables</source>
        <translation>Mnożenie przez 2, 5 i 10</translation>
    </message>
    <message>
        <source>The 4 and 8 tables</source>
        <translation>Mnożenie przez 4 i 8</translation>
    </message>
    <message>
        <source>Sharing and grouping stories</source>
        <translation>Podział i mieszczenie</translation>
    </message>
    <message>
        <source>Tables with tens</source>
        <translation>Mnożenie dziesiątek</translation>
    </message>
    <message>
        <source>Spotting multiples</source>
        <translation>Szukanie wielokrotności</translation>
    </message>
    <message>
        <source>By 10 and 100</source>
        <translation>Przez 10 i 100</translation>
    </message>
    <message>
        <source>Tables with hundreds</source>
        <translation>Mnożenie setek</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>Dzielenie z resztą</translation>
    </message>
    <message>
        <source>One product, four facts</source>
        <translation>Jeden iloczyn, cztery działania</translation>
    </message>
    <message>
        <source>Splitting to multiply</source>
        <translation>Mnożenie po kawałku</translation>
    </message>
    <message>
        <source>Factors and primes</source>
        <translation>Dzielniki i liczby pierwsze</translation>
    </message>
    <message>
        <source>Common factors and multiples</source>
        <translation>Wspólne dzielniki i wielokrotności</translation>
    </message>
    <message>
        <source>Short multiplication</source>
        <translation>Mnożenie przez jednocyfrowe</translation>
    </message>
    <message>
        <source>Short division</source>
        <translation>Dzielenie przez jednocyfrowe</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>Mnożenie przez dwucyfrowe</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>Dzielenie przez dwucyfrowe</translation>
    </message>
    <message>
        <source>Tens and ones</source>
        <translation>Dziesiątki i jedności</translation>
    </message>
    <message>
        <source>Comparing to 100</source>
        <translation>Porównywanie do 100</translation>
    </message>
    <message>
        <source>The line to 100</source>
        <translation>Oś liczbowa do 100</translation>
    </message>
    <message>
        <source>How many tens?</source>
        <translation>Ile dziesiątek?</translation>
    </message>
    <message>
        <source>Hundreds, tens and ones</source>
        <translation>Setki, dziesiątki, jedności</translation>
    </message>
    <message>
        <source>The line to 1,000</source>
        <translation>Oś liczbowa do 1000</translation>
    </message>
    <message>
        <source>Parts of 100</source>
        <translation>Części liczby 100</translation>
    </message>
    <message>
        <source>How many hundreds?</source>
        <translation>Ile setek?</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Tysiące</translation>
    </message>
    <message>
        <source>The line to 10,000</source>
        <translation>Oś liczbowa do 10 000</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Zaokrąglanie</translation>
    </message>
    <message>
        <source>Parts of 1,000</source>
        <translation>Części liczby 1000</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>Miliony</translation>
    </message>
    <message>
        <source>Powers of ten</source>
        <translation>Potęgi liczby 10</translation>
    </message>
    <message>
        <source>Placing and rounding any number</source>
        <translation>Miejsce na osi i zaokrąglanie</translation>
    </message>
    <message>
        <source>Reading any scale</source>
        <translation>Odczytywanie skali</translation>
    </message>
    <message>
        <source>More than, or times as many?</source>
        <translation>O ile więcej, ile razy więcej?</translation>
    </message>
    <message>
        <source>From one sum to another</source>
        <translation>Od działania do działania</translation>
    </message>
    <message>
        <source>Order of operations</source>
        <translation>Kolejność działań</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Stosunek</translation>
    </message>
    <message>
        <source>Two unknowns</source>
        <translation>Dwie niewiadome</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Poniżej zera</translation>
    </message>
    <message>
        <source>Through zero</source>
        <translation>Przez próg zera</translation>
    </message>
    <message>
        <source>Undoing two steps</source>
        <translation>Cofanie dwóch kroków</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Liczenie</translation>
    </message>
    <message>
        <source>Place value</source>
        <translation>Wartość cyfr</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Dodawanie i odejmowanie</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Mnożenie i dzielenie</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Ułamki</translation>
    </message>
    <message>
        <source>Decimals and percentages</source>
        <translation>Ułamki dziesiętne i procenty</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Rozumowanie</translation>
    </message>
    <message>
        <source>Branch lines</source>
        <translation>Linie boczne</translation>
    </message>
    <message>
        <source>One too many or too few</source>
        <translation>O jeden za dużo lub za mało</translation>
    </message>
    <message>
        <source>The wrong operation</source>
        <translation>Złe działanie</translation>
    </message>
    <message>
        <source>A neighbouring fact</source>
        <translation>Wynik sąsiedniego działania</translation>
    </message>
    <message>
        <source>Digits reversed</source>
        <translation>Przestawione cyfry</translation>
    </message>
    <message>
        <source>Digits in the wrong place</source>
        <translation>Cyfry w złym rzędzie</translation>
    </message>
    <message>
        <source>Nothing carried</source>
        <translation>Brak przeniesienia</translation>
    </message>
    <message>
        <source>The smaller digit taken from the larger</source>
        <translation>Mniejsza cyfra odjęta od większej</translation>
    </message>
    <message>
        <source>Ten too many</source>
        <translation>O dziesięć za dużo</translation>
    </message>
    <message>
        <source>The wrong direction</source>
        <translation>Zły kierunek</translation>
    </message>
    <message>
        <source>The scale misread</source>
        <translation>Źle odczytana skala</translation>
    </message>
    <message>
        <source>The wrong neighbour</source>
        <translation>Zła liczba sąsiednia</translation>
    </message>
    <message>
        <source>The remainder misread</source>
        <translation>Źle zrozumiana reszta</translation>
    </message>
    <message>
        <source>Stopped a step early</source>
        <translation>Brak ostatniego kroku</translation>
    </message>
    <message>
        <source>Tops and bottoms treated alike</source>
        <translation>To samo z licznikami i mianownikami</translation>
    </message>
    <message>
        <source>Larger digits taken for a larger number</source>
        <translation>Większe cyfry wzięte za większą liczbę</translation>
    </message>
    <message>
        <source>A fraction upside down</source>
        <translation>Odwrócony ułamek</translation>
    </message>
    <message>
        <source>Part and whole confused</source>
        <translation>Część pomylona z całością</translation>
    </message>
    <message>
        <source>Adding and scaling confused</source>
        <translation>Dodawanie pomylone z mnożeniem</translation>
    </message>
    <message>
        <source>Equal, but not in the form asked for</source>
        <translation>Ta sama wartość, ale zła postać</translation>
    </message>
    <message>
        <source>Worked from left to right</source>
        <translation>Liczone od lewej do prawej</translation>
    </message>
    <message>
        <source>Not a factor, or not a multiple</source>
        <translation>To nie dzielnik lub nie wielokrotność</translation>
    </message>
    <message>
        <source>Odd, even or prime confused</source>
        <translation>Pomylone parzyste, nieparzyste, pierwsze</translation>
    </message>
    <message>
        <source>Only the top changed</source>
        <translation>Zmieniony tylko licznik</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Kciuk i palec</translation>
    </message>
    <message>
        <source>Columns on beads</source>
        <translation>Słupki na koralikach</translation>
    </message>
    <message>
        <source>Multiplying on beads</source>
        <translation>Mnożenie na koralikach</translation>
    </message>
    <message>
        <source>Dividing on beads</source>
        <translation>Dzielenie na koralikach</translation>
    </message>
    <message>
        <source>Decimals on beads</source>
        <translation>Przecinek na koralikach</translation>
    </message>
    <message>
        <source>Imagining beads</source>
        <translation>Koraliki w wyobraźni</translation>
    </message>
    <message>
        <source>Adding by ear</source>
        <translation>Dodawanie ze słuchu</translation>
    </message>
    <message>
        <source>Kyu papers</source>
        <translation>Egzaminy kyu</translation>
    </message>
</context>
<context>
    <name>LeaveKey</name>
    <message>
        <source>End the game</source>
        <translation>Zakończ grę</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ekran główny</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>What the marks mean</source>
        <translation>Co oznaczają znaki</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Earth beads</source>
        <translation>Koraliki ziemi</translation>
    </message>
    <message>
        <source>The heaven bead</source>
        <translation>Koralik nieba</translation>
    </message>
    <message>
        <source>The bead above the bar is the heaven bead. At the bar it counts 5.</source>
        <translation>Koralik nad belką to koralik nieba. Przy belce jest wart 5.</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Dziesiątki</translation>
    </message>
    <message>
        <source>On the next rod to the left, an earth bead counts 10 and the heaven bead counts 50.</source>
        <translation>Na następnym pręcie w lewo koralik ziemi jest wart 10, a koralik nieba 50.</translation>
    </message>
    <message>
        <source>Hundreds and more</source>
        <translation>Setki i więcej</translation>
    </message>
    <message>
        <source>Each rod counts ten times as much as the rod on its right. An empty rod is a 0.</source>
        <translation>Każdy pręt jest wart dziesięć razy tyle co jego sąsiad z prawej. Pusty pręt to 0.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>O jeden więcej</translation>
    </message>
    <message>
        <source>To add, move beads to the bar.</source>
        <translation>Aby dodać, przysuń koraliki do belki.</translation>
    </message>
    <message>
        <source>Adding with 5</source>
        <translation>Dodawanie z 5</translation>
    </message>
    <message>
        <source>The heaven bead adds 5 in one move.</source>
        <translation>Koralik nieba dodaje 5 jednym ruchem.</translation>
    </message>
    <message>
        <source>Little friends</source>
        <translation>Mali przyjaciele</translation>
    </message>
    <message>
        <source>Little friends make 5. If the earth beads run out, add 5 and take the little friend.</source>
        <translation>Mali przyjaciele dają razem 5. Gdy brakuje koralików ziemi, dodaj 5 i odejmij małego przyjaciela.</translation>
    </message>
    <message>
        <source>Big friends</source>
        <translation>Duzi przyjaciele</translation>
    </message>
    <message>
        <source>Big friends make 10. If a rod has no room, add 10 and take the big friend.</source>
        <translation>Duzi przyjaciele dają razem 10. Gdy na pręcie brak miejsca, dodaj 10 i odejmij dużego przyjaciela.</translation>
    </message>
    <message>
        <source>A big friend may need a little friend.</source>
        <translation>Duży przyjaciel może potrzebować małego.</translation>
    </message>
    <message>
        <source>Putting a big friend back may need a little friend.</source>
        <translation>Aby oddać dużego przyjaciela, czasem potrzeba małego.</translation>
    </message>
    <message>
        <source>Beads or a friend?</source>
        <translation>Koraliki czy przyjaciel?</translation>
    </message>
    <message>
        <source>Look at the free beads first. If there are enough, just add them.</source>
        <translation>Najpierw spójrz na wolne koraliki. Jeśli ich wystarczy, po prostu je dodaj.</translation>
    </message>
    <message>
        <source>Both friends</source>
        <translation>Obaj przyjaciele</translation>
    </message>
    <message>
        <source>Bigger numbers</source>
        <translation>Większe liczby</translation>
    </message>
    <message>
        <source>Work from left to right, one rod at a time.</source>
        <translation>Licz od lewej do prawej, pręt po pręcie.</translation>
    </message>
    <message>
        <source>Past the nines</source>
        <translation>Ponad dziewiątkami</translation>
    </message>
    <message>
        <source>A carry passes over every full rod, and clears it.</source>
        <translation>Przeniesienie mija każdy pełny pręt i go zeruje.</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Odejmowanie</translation>
    </message>
    <message>
        <source>To take away, move beads away from the bar.</source>
        <translation>Aby odjąć, odsuń koraliki od belki.</translation>
    </message>
    <message>
        <source>Taking with 5</source>
        <translation>Odejmowanie z 5</translation>
    </message>
    <message>
        <source>When the earth beads run out, take 5 and add the little friend.</source>
        <translation>Gdy brakuje koralików ziemi, odejmij 5 i dodaj małego przyjaciela.</translation>
    </message>
    <message>
        <source>Taking with 10</source>
        <translation>Odejmowanie z 10</translation>
    </message>
    <message>
        <source>When a rod has too little, take 10 and add the big friend.</source>
        <translation>Gdy na pręcie jest za mało, odejmij 10 i dodaj dużego przyjaciela.</translation>
    </message>
    <message>
        <source>Taking with both</source>
        <translation>Odejmowanie z oboma</translation>
    </message>
    <message>
        <source>Bigger take-aways</source>
        <translation>Odejmujemy więcej</translation>
    </message>
    <message>
        <source>Take away from left to right, one rod at a time.</source>
        <translation>Odejmuj od lewej do prawej, pręt po pręcie.</translation>
    </message>
    <message>
        <source>Past the zeros</source>
        <translation>Ponad zerami</translation>
    </message>
    <message>
        <source>Borrowing passes over every empty rod, and fills it.</source>
        <translation>Pożyczka mija każdy pusty pręt i go wypełnia.</translation>
    </message>
    <message>
        <source>Earth beads are below the bar. Each one at the bar counts 1.</source>
        <translation>Koraliki ziemi są pod belką. Przy belce każdy jest wart 1.</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Kciuk i palec</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up. Your first finger does all the rest.</source>
        <translation>Kciuk przesuwa koraliki ziemi w górę. Całą resztę robi palec wskazujący.</translation>
    </message>
    <message>
        <source>The pinch</source>
        <translation>Szczypta</translation>
    </message>
    <message>
        <source>To add 6, 7, 8 or 9, pinch: thumb and finger come to the bar together.</source>
        <translation>Aby dodać 6, 7, 8 lub 9, zrób szczyptę: kciuk i palec razem idą do belki.</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Trzy liczby</translation>
    </message>
    <message>
        <source>Add a column from the top, one number at a time. The beads keep the total.</source>
        <translation>Dodawaj słupek od góry, liczba po liczbie. Koraliki pamiętają sumę.</translation>
    </message>
    <message>
        <source>Long columns</source>
        <translation>Długie słupki</translation>
    </message>
    <message>
        <source>Never clear between numbers. Work each one from left to right.</source>
        <translation>Nie zeruj między liczbami. Każdą dodawaj od lewej do prawej.</translation>
    </message>
    <message>
        <source>Adding and taking</source>
        <translation>Plus i minus</translation>
    </message>
    <message>
        <source>Take away a number that has a minus, and add all the others.</source>
        <translation>Liczbę z minusem odejmij, a wszystkie inne dodaj.</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Poniżej zera</translation>
    </message>
    <message>
        <source>If a number is too big to take, borrow a bead on the left. Settle up at the end.</source>
        <translation>Gdy liczba jest za duża do odjęcia, pożycz koralik z lewej. Rozlicz się na końcu.</translation>
    </message>
    <message>
        <source>Tables on beads</source>
        <translation>Tabliczka na koralikach</translation>
    </message>
    <message>
        <source>Set the first number on the left. Add its product on the right, and then clear it.</source>
        <translation>Ustaw pierwszą liczbę po lewej. Po prawej dodaj iloczyn, a potem ją skasuj.</translation>
    </message>
    <message>
        <source>Two digits times one</source>
        <translation>Dwie cyfry razy jedna</translation>
    </message>
    <message>
        <source>Multiply one digit at a time, from the right. Clear each digit when it is done.</source>
        <translation>Mnóż cyfra po cyfrze, od prawej. Każdą pomnożoną cyfrę skasuj.</translation>
    </message>
    <message>
        <source>Small products</source>
        <translation>Małe iloczyny</translation>
    </message>
    <message>
        <source>Every product has two rods, so a small one leaves the first empty. Pass over a 0.</source>
        <translation>Każdy iloczyn ma dwa pręty, więc przy małym pierwszy zostaje pusty. Pomiń 0.</translation>
    </message>
    <message>
        <source>Longer multipliers</source>
        <translation>Dłuższe czynniki</translation>
    </message>
    <message>
        <source>Multiply each digit by every digit of the second number, from left to right.</source>
        <translation>Pomnóż każdą cyfrę przez wszystkie cyfry drugiej liczby, od lewej do prawej.</translation>
    </message>
    <message>
        <source>Times with decimals</source>
        <translation>Mnożenie z przecinkiem</translation>
    </message>
    <message>
        <source>Multiply with no points. The answer has as many places as both numbers together.</source>
        <translation>Mnóż bez przecinków. Wynik ma tyle miejsc po przecinku, ile obie liczby razem.</translation>
    </message>
    <message>
        <source>Tables backwards</source>
        <translation>Tabliczka wspak</translation>
    </message>
    <message>
        <source>Ask how many times it fits. Set that on the left, and take away its product.</source>
        <translation>Zapytaj, ile razy się mieści. Ustaw to po lewej i odejmij iloczyn.</translation>
    </message>
    <message>
        <source>Longer quotients</source>
        <translation>Dłuższe ilorazy</translation>
    </message>
    <message>
        <source>Divide from the left. Each digit of the answer takes its product from what is left.</source>
        <translation>Dziel od lewej. Dla każdej cyfry wyniku odejmij jej iloczyn od tego, co zostało.</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Reszta</translation>
    </message>
    <message>
        <source>When too little is left to divide, it stays on the right as the remainder.</source>
        <translation>Gdy zostaje za mało, by dzielić, zostaw to po prawej jako resztę.</translation>
    </message>
    <message>
        <source>Longer divisors</source>
        <translation>Dłuższe dzielniki</translation>
    </message>
    <message>
        <source>Guess from the divisor&apos;s first digit. Then take a product for each of its digits.</source>
        <translation>Oszacuj według pierwszej cyfry dzielnika. Potem odejmij iloczyn dla każdej jego cyfry.</translation>
    </message>
    <message>
        <source>A guess too big</source>
        <translation>Za duży szacunek</translation>
    </message>
    <message>
        <source>If a product cannot be taken, lower the guess by 1 and put back what that took.</source>
        <translation>Gdy nie da się odjąć iloczynu, zmniejsz cyfrę wyniku o 1 i oddaj to, co zabrano za dużo.</translation>
    </message>
    <message>
        <source>Dividing decimals</source>
        <translation>Dzielenie z przecinkiem</translation>
    </message>
    <message>
        <source>Divide with no points. Count the first number&apos;s places, less the second&apos;s.</source>
        <translation>Dziel bez przecinków. Od liczby miejsc po przecinku w dzielnej odejmij ich liczbę w dzielniku.</translation>
    </message>
    <message>
        <source>Rounding off</source>
        <translation>Zaokrąglanie</translation>
    </message>
    <message>
        <source>Add zeros until the answer has four places, and then round it to three.</source>
        <translation>Dopisuj zera, aż wynik będzie miał cztery miejsca po przecinku, i zaokrąglij go do trzech.</translation>
    </message>
</context>
<context>
    <name>LessonKey</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lekcja %1: %2</translation>
    </message>
</context>
<context>
    <name>LessonLayer</name>
    <message>
        <source>Lessons are chosen in the teacher&apos;s area.</source>
        <translation>Lekcje wybiera się w strefie nauczyciela.</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Choose a lesson</source>
        <translation>Wybierz lekcję</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Strony</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Dodawanie i odejmowanie</translation>
    </message>
    <message>
        <source>Columns, multiplying and dividing</source>
        <translation>Słupki, mnożenie i dzielenie</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Type the code from the board.</source>
        <translation>Wpisz kod z tablicy.</translation>
    </message>
    <message>
        <source>A code has only digits and letters, and never a U.</source>
        <translation>Kod ma tylko cyfry i litery, ale nigdy U.</translation>
    </message>
    <message>
        <source>That is not quite the code. Check each letter.</source>
        <translation>To nie całkiem ten kod. Sprawdź każdy znak.</translation>
    </message>
    <message>
        <source>This lesson needs a newer Numberyard.</source>
        <translation>Ta lekcja wymaga nowszej wersji Numberyard.</translation>
    </message>
    <message>
        <source>This lesson is not here yet. Ask your teacher to merge the board&apos;s backup.</source>
        <translation>Tej lekcji jeszcze tu nie ma. Poproś nauczyciela o scalenie kopii danych z tablicy.</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lekcja: %1</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>First Light</source>
        <translation>Pierwszy promyk</translation>
    </message>
    <message>
        <source>Tap where the laser passes under the crystal. Up it goes!</source>
        <translation>Dotknij tam, gdzie laser biegnie pod kryształem. I hop, w górę!</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Studnia życzeń</translation>
    </message>
    <message>
        <source>Tap a mirror again and it tilts the other way.</source>
        <translation>Dotknij lustra jeszcze raz, a pochyli się w drugą stronę.</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Peryskop</translation>
    </message>
    <message>
        <source>One mirror to go up, and one more to peep over the top.</source>
        <translation>Jedno lustro, by pójść w górę, i drugie, by zerknąć nad murem.</translation>
    </message>
    <message>
        <source>Anybody Home?</source>
        <translation>Jest tam kto?</translation>
    </message>
    <message>
        <source>Blocks stop the light. Can you find the way in?</source>
        <translation>Bloki zatrzymują światło. Znajdziesz drogę do środka?</translation>
    </message>
    <message>
        <source>Big Smile</source>
        <translation>Szeroki uśmiech</translation>
    </message>
    <message>
        <source>Light goes right through crystals. Light up the whole smile!</source>
        <translation>Światło przechodzi przez kryształy. Rozświetl cały uśmiech!</translation>
    </message>
    <message>
        <source>Loop the Loop</source>
        <translation>Pętelka</translation>
    </message>
    <message>
        <source>Light can cross its own path. It never bumps!</source>
        <translation>Światło może przeciąć własną drogę. Nigdy się nie zderzy!</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontanna</translation>
    </message>
    <message>
        <source>Two lasers! What goes up must come down.</source>
        <translation>Dwa lasery! Co leci w górę, musi spaść.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Plecami do siebie</translation>
    </message>
    <message>
        <source>A mirror shines on both sides. Can two lasers share one?</source>
        <translation>Lustro odbija z obu stron. Czy dwóm laserom wystarczy jedno?</translation>
    </message>
    <message>
        <source>Big Hug</source>
        <translation>Przytulas</translation>
    </message>
    <message>
        <source>Each laser takes the long way round to hug the other.</source>
        <translation>Każdy laser idzie okrężną drogą, by przytulić drugi.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Wir</translation>
    </message>
    <message>
        <source>Three lasers swirl about. Two of them can share a mirror.</source>
        <translation>Trzy lasery wirują. Dwa z nich mogą mieć wspólne lustro.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Muszla ślimaka</translation>
    </message>
    <message>
        <source>Bolted mirrors never move. Follow the light round and round!</source>
        <translation>Stałych luster nie da się ruszyć. Idź za światłem w kółko!</translation>
    </message>
    <message>
        <source>The Other Side</source>
        <translation>Druga strona</translation>
    </message>
    <message>
        <source>Bolted mirrors shine on both sides too. Use a back as well!</source>
        <translation>Stałe lustra też odbijają z obu stron. Użyj także tyłu!</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>Dwa z jednego</translation>
    </message>
    <message>
        <source>A splitter makes two beams from one. Give each a job!</source>
        <translation>Rozdzielacz robi z jednego promienia dwa. Daj zajęcie obu!</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Karuzela</translation>
    </message>
    <message>
        <source>Send the light back to its splitter and it goes round for ever!</source>
        <translation>Odeślij światło do rozdzielacza, a będzie krążyć bez końca!</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Płatek śniegu</translation>
    </message>
    <message>
        <source>Split the light, then split it again. Wake every tip!</source>
        <translation>Rozdziel światło, a potem jeszcze raz. Obudź każdy koniuszek!</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>Prawdziwe barwy</translation>
    </message>
    <message>
        <source>Red wakes triangles, green wakes squares and blue wakes circles.</source>
        <translation>Czerwony budzi trójkąty, zielony kwadraty, a niebieski koła.</translation>
    </message>
    <message>
        <source>Good Neighbours</source>
        <translation>Dobrzy sąsiedzi</translation>
    </message>
    <message>
        <source>Red and blue can share mirrors and still keep their colours.</source>
        <translation>Czerwony i niebieski mogą mieć wspólne lustra i nie zmienią barw.</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>Witraż</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through. Who will wake the green squares?</source>
        <translation>Filtr przepuszcza tylko swój kolor. Kto obudzi zielone kwadraty?</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Tęcza</translation>
    </message>
    <message>
        <source>One laser, three colours! Split the light before you paint it.</source>
        <translation>Jeden laser, trzy kolory! Rozdziel światło, zanim je zabarwisz.</translation>
    </message>
    <message>
        <source>The Photon Forge</source>
        <translation>Kuźnia Światła</translation>
    </message>
    <message>
        <source>Make a green ring in the middle. Red and blue can bounce off it!</source>
        <translation>Zrób pośrodku zielony pierścień. Czerwony i niebieski mogą się od niego odbijać!</translation>
    </message>
    <message>
        <source>A lens multiplies the light. Make the number that the crystal wants.</source>
        <translation>Soczewka mnoży światło. Utwórz liczbę, której chce kryształ.</translation>
    </message>
    <message>
        <source>Each lens multiplies again. Which factors make the number?</source>
        <translation>Każda soczewka mnoży dalej. Które czynniki dadzą tę liczbę?</translation>
    </message>
    <message>
        <source>Light goes through crystals. What must each number be multiplied by to make the next?</source>
        <translation>Światło przechodzi przez kryształy. Przez ile trzeba pomnożyć każdą liczbę, by dostać następną?</translation>
    </message>
    <message>
        <source>A splitter shares the light equally. Half goes on, and half turns.</source>
        <translation>Rozdzielacz dzieli światło po równo. Połowa biegnie dalej, a połowa skręca.</translation>
    </message>
    <message>
        <source>A prism, marked ÷3, shares the light into three equal parts.</source>
        <translation>Pryzmat ze znakiem ÷3 dzieli światło na trzy równe części.</translation>
    </message>
    <message>
        <source>Share the light, and then share it again.</source>
        <translation>Podziel światło, a potem podziel je jeszcze raz.</translation>
    </message>
    <message>
        <source>Say where the mirror goes: first across, then up.</source>
        <translation>Podaj, gdzie ma stanąć lustro: najpierw w bok, potem w górę.</translation>
    </message>
    <message>
        <source>Left of zero and below zero, the numbers are negative.</source>
        <translation>Na lewo od zera i poniżej zera liczby są ujemne.</translation>
    </message>
    <message>
        <source>A dimmer takes its number away from the light.</source>
        <translation>Ściemniacz odejmuje od światła swoją liczbę.</translation>
    </message>
    <message>
        <source>How much too strong is the light? Take just that much away.</source>
        <translation>O ile za mocne jest światło? Odejmij dokładnie tyle.</translation>
    </message>
    <message>
        <source>A combiner adds all the light that comes in. Tap it to turn it.</source>
        <translation>Sumator dodaje całe światło, które do niego wpada. Dotknij go, aby go obrócić.</translation>
    </message>
    <message>
        <source>Which beams add up to the number?</source>
        <translation>Które promienie dadzą w sumie tę liczbę?</translation>
    </message>
    <message>
        <source>Where will the light go? Put the crystal in that nest, and then fire.</source>
        <translation>Dokąd pobiegnie światło? Włóż kryształ do tego gniazda i włącz laser.</translation>
    </message>
    <message>
        <source>How strong will the light be? Put that crystal in the nest, and then fire.</source>
        <translation>Jak mocne będzie światło? Włóż pasujący kryształ do gniazda i włącz laser.</translation>
    </message>
    <message>
        <source>The laser is off. Follow the light in your head, and then fire.</source>
        <translation>Laser jest wyłączony. Prześledź drogę światła w myślach, a potem go włącz.</translation>
    </message>
    <message>
        <source>Red and green make yellow. Green and blue make cyan. Blue and red make magenta.</source>
        <translation>Czerwony i zielony dają żółty. Zielony i niebieski dają turkusowy. Niebieski i czerwony dają purpurowy.</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through.</source>
        <translation>Filtr przepuszcza tylko swój kolor.</translation>
    </message>
    <message>
        <source>Red, green and blue together make white.</source>
        <translation>Czerwony, zielony i niebieski dają razem biały.</translation>
    </message>
    <message>
        <source>Give every mirror its twin across the dotted line, and then fire.</source>
        <translation>Daj każdemu lustru bliźniaka po drugiej stronie przerywanej linii i włącz laser.</translation>
    </message>
    <message>
        <source>The pattern must look the same after a half turn. Finish it, and then fire.</source>
        <translation>Po połowie obrotu wzór ma wyglądać tak samo. Dokończ go i włącz laser.</translation>
    </message>
    <message>
        <source>Wake the crystals, but keep the light off the sleeping bats.</source>
        <translation>Obudź kryształy, ale nie świeć na śpiące nietoperze.</translation>
    </message>
    <message>
        <source>A turner turns the light through its angle. Tap it to turn the other way.</source>
        <translation>Obrotnik obraca światło o swój kąt. Dotknij go, aby obracał w drugą stronę.</translation>
    </message>
    <message>
        <source>Turns add up. Two of 45° make a right angle.</source>
        <translation>Obroty się dodają. Dwa po 45° dają kąt prosty.</translation>
    </message>
    <message>
        <source>Half of 1 is a half. Half of that is a quarter.</source>
        <translation>Połowa z 1 to jedna druga. Połowa z tego to jedna czwarta.</translation>
    </message>
    <message>
        <source>Share the light, and then multiply a share.</source>
        <translation>Podziel światło, a potem pomnóż jedną część.</translation>
    </message>
    <message>
        <source>A fraction is a share. 2 shared by 3 is two thirds.</source>
        <translation>Ułamek to wynik dzielenia. 2 podzielić przez 3 to dwie trzecie.</translation>
    </message>
    <message>
        <source>Add pieces of light to make the fraction.</source>
        <translation>Dodaj części światła, aby otrzymać ten ułamek.</translation>
    </message>
    <message>
        <source>The order matters. Which must come first?</source>
        <translation>Kolejność jest ważna. Co musi być pierwsze?</translation>
    </message>
    <message>
        <source>A lens multiplies all that came before it, as if it were in brackets.</source>
        <translation>Soczewka mnoży wszystko, co było przed nią, jakby stało w nawiasie.</translation>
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
        <translation>Poziom %1, zablokowany</translation>
    </message>
</context>
<context>
    <name>LevelResults</name>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>Z podpowiedzią dostaniesz najwyżej dwie gwiazdki.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n mirror(s).</source>
        <translation>
            <numerusform>Wystarczy %n lustro.</numerusform>
            <numerusform>Wystarczą %n lustra.</numerusform>
            <numerusform>Wystarczy %n luster.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>Twój najlepszy wynik!</translation>
    </message>
    <message>
        <source>Nobody could do it with fewer mirrors.</source>
        <translation>Nikt nie użyłby mniej luster.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>Fala %1 zaliczona!</translation>
    </message>
    <message>
        <source>You have lit the forge!</source>
        <translation>Kuźnia rozpalona!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Olśniewająco!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>Wszystko świeci!</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Lustra</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>Za czas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Wróć do menu</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Następna fala</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Następny poziom</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Światy</translation>
    </message>
</context>
<context>
    <name>LevelScreen</name>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Wynik: %1 z %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
</context>
<context>
    <name>LinePad</name>
    <message>
        <source>Less</source>
        <translation>Mniej</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Miejsce %1 z %2</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Lane %1</source>
        <translation>Tor %1</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>Dodaj tor</translation>
    </message>
</context>
<context>
    <name>LiveScreen</name>
    <message>
        <source>This shows each pupil&apos;s mistakes to whoever can see the screen.</source>
        <translation>Błędy każdego ucznia zobaczy każdy, kto widzi ekran.</translation>
    </message>
    <message>
        <source>Tap the pupils who are to have the lesson.</source>
        <translation>Wskaż uczniów, którzy mają dostać tę lekcję.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Czynności</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Eyes on me!</source>
        <translation>Patrzymy na mnie!</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>Wybierz lekcję</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Wysłano</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Wyślij: %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Send to a group</source>
        <translation>Wyślij do grupy</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Wspólna gra</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>Jeszcze brak odpowiedzi.</translation>
    </message>
    <message>
        <source>Show who needs help</source>
        <translation>Pokaż, komu pomóc</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Red team</source>
        <translation>Czerwoni</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Niebiescy</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>Żółci</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Zieloni</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Fioletowi</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Pomarańczowi</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>The PIN closes Numberyard.</source>
        <translation>PIN zamyka Numberyard.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ekran główny</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Strefa nauczyciela</translation>
    </message>
    <message>
        <source>Close Numberyard</source>
        <translation>Zamknij Numberyard</translation>
    </message>
    <message>
        <source>A note for the teacher</source>
        <translation>Uwaga dla nauczyciela</translation>
    </message>
</context>
<context>
    <name>LooksSheet</name>
    <message>
        <source>Diamond beads</source>
        <translation>Koraliki-romby</translation>
    </message>
    <message>
        <source>Round beads</source>
        <translation>Koraliki-kulki</translation>
    </message>
    <message>
        <source>Square beads</source>
        <translation>Koraliki-kostki</translation>
    </message>
    <message>
        <source>A colour for each place</source>
        <translation>Inny kolor w każdym rzędzie</translation>
    </message>
    <message>
        <source>Colours for heaven and earth</source>
        <translation>Kolory nieba i ziemi</translation>
    </message>
    <message>
        <source>Alternating colours</source>
        <translation>Kolory na zmianę</translation>
    </message>
    <message>
        <source>Plain wood</source>
        <translation>Samo drewno</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Cyfry</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Nazwy rzędów</translation>
    </message>
    <message>
        <source>Resting beads</source>
        <translation>Wolne koraliki</translation>
    </message>
    <message>
        <source>Unit dots</source>
        <translation>Kropki</translation>
    </message>
    <message>
        <source>Your soroban</source>
        <translation>Twój soroban</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Koraliki</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Co widać</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n pręt</numerusform>
            <numerusform>%n pręty</numerusform>
            <numerusform>%n prętów</numerusform>
        </translation>
    </message>
    <message>
        <source>Friend first (−2&#xa0;+5)</source>
        <translation>Najpierw przyjaciel (−2 +5)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
</context>
<context>
    <name>LuckSheet</name>
    <message>
        <source>Won: %1 of %2.</source>
        <translation>Wygrane: %1 z %2.</translation>
    </message>
    <message>
        <source>Fight it 100 times, with Blue&apos;s secret dealt afresh each time. About how many will you win?</source>
        <translation>Stocz ten pojedynek 100 razy. Sekret Niebieskiego jest za każdym razem losowany. Ile razy mniej więcej wygrasz?</translation>
    </message>
    <message>
        <source>You said %1, and that is just what to expect.</source>
        <translation>Twoja prognoza to %1 i właśnie tyle można oczekiwać.</translation>
    </message>
    <message>
        <source>You said %1. With this chance, expect about %2.</source>
        <translation>Twoja prognoza to %1. Przy tej szansie można oczekiwać około %2.</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>Szczęście czy rozum?</translation>
    </message>
    <message>
        <source>These choices mattered most. Tap one to run it 100 times.</source>
        <translation>Te decyzje były najważniejsze. Dotknij jednej, aby rozegrać ją 100 razy.</translation>
    </message>
    <message>
        <source>You made no attack in this match.</source>
        <translation>W tej partii nie było twojego ataku.</translation>
    </message>
    <message>
        <source>Run 100 more</source>
        <translation>Jeszcze 100</translation>
    </message>
    <message>
        <source>Look at every duel</source>
        <translation>Wszystkie pojedynki</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>Następny</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
</context>
<context>
    <name>Lux</name>
    <message>
        <source>Lux, the firefly</source>
        <translation>Świetlik Lux</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Lines</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ekran główny</translation>
    </message>
    <message>
        <source>My train</source>
        <translation>Mój pociąg</translation>
    </message>
</context>
<context>
    <name>MatchKeys</name>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Wymieszaj</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Gotowe</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Red</source>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>Duel!</source>
        <translation>Do boju!</translation>
    </message>
</context>
<context>
    <name>Math Bot</name>
    <message>
        <source>Exactly as I calculated.</source>
        <translation>Dokładnie tak, jak obliczyłem.</translation>
    </message>
    <message>
        <source>My steps are all the same length.</source>
        <translation>Wszystkie moje kroki są równej długości.</translation>
    </message>
    <message>
        <source>I shall put this in my notebook.</source>
        <translation>Zapiszę to w notesie.</translation>
    </message>
    <message>
        <source>A tidy robot is a speedy robot.</source>
        <translation>Porządny robot to szybki robot.</translation>
    </message>
    <message>
        <source>My graph goes up! How thrilling!</source>
        <translation>Mój wykres rośnie! Co za emocje!</translation>
    </message>
    <message>
        <source>Hmm. This was not in my plan.</source>
        <translation>Hmm. Tego nie było w planie.</translation>
    </message>
    <message>
        <source>My bow tie is slowing me down.</source>
        <translation>Muszka mnie spowalnia.</translation>
    </message>
    <message>
        <source>I stopped to count the daisies.</source>
        <translation>Stanąłem, żeby policzyć stokrotki.</translation>
    </message>
    <message>
        <source>Recalculating. Please hold.</source>
        <translation>Przeliczam. Proszę czekać.</translation>
    </message>
    <message>
        <source>Did I forget to carry the one?</source>
        <translation>Czyżbym zapomniał o jedynce w pamięci?</translation>
    </message>
    <message>
        <source>Mistakes are how brains grow. I checked.</source>
        <translation>Na błędach mózg rośnie. Sprawdziłem.</translation>
    </message>
    <message>
        <source>Tip: read it again, slowly.</source>
        <translation>Rada: przeczytaj jeszcze raz, powoli.</translation>
    </message>
    <message>
        <source>Tip: make a picture of it in your head.</source>
        <translation>Rada: narysuj to sobie w głowie.</translation>
    </message>
    <message>
        <source>Tip: begin with a part that you know.</source>
        <translation>Rada: zacznij od tego, co już umiesz.</translation>
    </message>
    <message>
        <source>Take your time. Careful is clever.</source>
        <translation>Nie spiesz się. Uważnie znaczy mądrze.</translation>
    </message>
    <message>
        <source>I checked twice. You are brilliant.</source>
        <translation>Sprawdziłem dwa razy. Masz talent.</translation>
    </message>
    <message>
        <source>Such neat answers! I could cry oil.</source>
        <translation>Co za wyniki! Zaraz zapłaczę olejem.</translation>
    </message>
    <message>
        <source>Are you secretly a calculator?</source>
        <translation>Czy jesteś tajnym kalkulatorem?</translation>
    </message>
    <message>
        <source>You are off the top of my chart!</source>
        <translation>Nie mieścisz mi się na wykresie!</translation>
    </message>
    <message>
        <source>Correct, correct and correct again!</source>
        <translation>Dobrze, dobrze i znowu dobrze!</translation>
    </message>
    <message>
        <source>Goodness! My spectacles!</source>
        <translation>Rety! Moje okulary!</translation>
    </message>
    <message>
        <source>Fascinating. I must study that.</source>
        <translation>Fascynujące. Muszę to zbadać.</translation>
    </message>
    <message>
        <source>You have ruffled my antenna!</source>
        <translation>Aż mi się antena potargała!</translation>
    </message>
    <message>
        <source>After you. Very well worked out.</source>
        <translation>Proszę przodem. Świetne rachunki.</translation>
    </message>
    <message>
        <source>Oh dear. Now I must redo my sums.</source>
        <translation>Ojej. Muszę liczyć od nowa.</translation>
    </message>
    <message>
        <source>Excuse me. Pardon me. Thank you.</source>
        <translation>Przepraszam. Pardon. Dziękuję.</translation>
    </message>
    <message>
        <source>Passing, right on schedule.</source>
        <translation>Wyprzedzam zgodnie z rozkładem.</translation>
    </message>
    <message>
        <source>Left foot, right foot, repeat.</source>
        <translation>Lewa noga, prawa noga, powtórz.</translation>
    </message>
    <message>
        <source>Oh my! I am being speedy!</source>
        <translation>Ojej! Ależ ja pędzę!</translation>
    </message>
    <message>
        <source>Freshly oiled knees. Do admire them.</source>
        <translation>Świeżo naoliwione kolana. Podziwiaj.</translation>
    </message>
    <message>
        <source>Fifty ahead! I counted them all.</source>
        <translation>Pięćdziesiąt przewagi! Policzyłem.</translation>
    </message>
    <message>
        <source>You are behind me, yet in front. Curious.</source>
        <translation>Jesteś za mną, a przede mną. Ciekawe.</translation>
    </message>
    <message>
        <source>Error! Too much brilliance!</source>
        <translation>Błąd! Nadmiar geniuszu!</translation>
    </message>
    <message>
        <source>One whole lap. I take off my bow tie.</source>
        <translation>Całe okrążenie. Z podziwu zdejmuję muszkę.</translation>
    </message>
    <message>
        <source>I shall need a bigger notebook.</source>
        <translation>Będzie mi potrzebny większy notes.</translation>
    </message>
    <message>
        <source>Hello again! Lovely weather for sums.</source>
        <translation>Witam znowu! Piękna pogoda na rachunki.</translation>
    </message>
    <message>
        <source>My ruler is too short for this gap!</source>
        <translation>Na taką stratę mam za krótką linijkę!</translation>
    </message>
    <message>
        <source>Does not compute! Does not compute!</source>
        <translation>Błąd obliczeń! Błąd obliczeń!</translation>
    </message>
    <message>
        <source>Time for plan B. Or C. Or D.</source>
        <translation>Czas na plan B. Albo C. Albo D.</translation>
    </message>
    <message>
        <source>I believe a screw has come loose.</source>
        <translation>Chyba poluzowała mi się śrubka.</translation>
    </message>
    <message>
        <source>I shall catch up by next Tuesday.</source>
        <translation>Dogonię cię do przyszłego wtorku.</translation>
    </message>
    <message>
        <source>My numbers have gone all wobbly!</source>
        <translation>Wszystkie liczby mi się chwieją!</translation>
    </message>
</context>
<context>
    <name>MathMaster</name>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message>
        <source>Exactly so!</source>
        <translation>Właśnie tak!</translation>
    </message>
    <message>
        <source>Sharp work!</source>
        <translation>Bystra robota!</translation>
    </message>
    <message>
        <source>Masterly!</source>
        <translation>Po mistrzowsku!</translation>
    </message>
    <message>
        <source>Build the next line from the rain, then check it.</source>
        <translation>Ułóż z deszczu następny wiersz, a potem go sprawdź.</translation>
    </message>
    <message>
        <source>The sides differ, as they would for any number. The lock is open!</source>
        <translation>Strony są różne, jak dla każdej liczby. Zamek otwarty!</translation>
    </message>
    <message>
        <source>With the answer put in, both sides are worth the same. The lock is open!</source>
        <translation>Po podstawieniu wyniku obie strony są równe. Zamek otwarty!</translation>
    </message>
    <message>
        <source>That number makes the first line true. The lock is open!</source>
        <translation>Dla tej liczby pierwszy wiersz jest prawdziwy. Zamek otwarty!</translation>
    </message>
    <message>
        <source>There is no %1 in this line.</source>
        <translation>W tym wierszu nie ma %1.</translation>
    </message>
    <message>
        <source>This line needs no more of %1.</source>
        <translation>W tym wierszu nie trzeba już więcej %1.</translation>
    </message>
    <message>
        <source>Stuck? Try Help.</source>
        <translation>Kłopot? Naciśnij „Pomoc”.</translation>
    </message>
    <message>
        <source>Do the move to the line above.</source>
        <translation>Wykonaj ten ruch na wierszu powyżej.</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Solve for X, open the lock</source>
        <translation>Znajdź X, otwórz zamek</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Medium too</source>
        <translation>Też średni</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Zestaw %1</translation>
    </message>
    <message>
        <source>× means times, and ÷ means shared by. Do those now, and copy the rest. The usual slip is to add first.</source>
        <translation>× to mnożenie, a ÷ to dzielenie. Wykonaj je teraz, a resztę przepisz. Częsty błąd to zaczynanie od dodawania.</translation>
    </message>
    <message>
        <source>What stands before a bracket multiplies everything in it. The usual slip is to forget the second term.</source>
        <translation>To, co stoi przed nawiasem, mnoży wszystko w środku. Częsty błąd to pominięcie drugiego wyrazu.</translation>
    </message>
    <message>
        <source>× %1 makes every number whole, as × undoes ÷. The usual slip is to miss a term: multiply them all.</source>
        <translation>Po × %1 wszystkie liczby będą całkowite, bo × cofa ÷. Częsty błąd to pominięcie wyrazu: pomnóż wszystkie.</translation>
    </message>
    <message>
        <source>− means take away, so adding %1 undoes it. The usual slip is to take %1 away again.</source>
        <translation>− to odejmowanie, więc cofniesz je, dodając %1. Częsty błąd to ponowne odjęcie %1.</translation>
    </message>
    <message>
        <source>+ means add, so taking %1 away undoes it. The usual slip is to change only one side.</source>
        <translation>+ to dodawanie, więc cofniesz je, odejmując %1. Częsty błąd to zmiana tylko jednej strony.</translation>
    </message>
    <message>
        <source>%1X means %1 × X, so dividing by %1 leaves X. The usual slip is to take %1 away.</source>
        <translation>%1X to %1 × X, więc po podzieleniu przez %1 zostanie X. Częsty błąd to odjęcie %1.</translation>
    </message>
    <message>
        <source>= means that the sides are worth the same, so they can change places. The usual slip is to change a sign too.</source>
        <translation>= oznacza, że strony są równe, więc można je zamienić. Częsty błąd to zmiana znaku przy okazji.</translation>
    </message>
    <message>
        <source>Yes, that is the move. Do it in your head, and catch the new line.</source>
        <translation>Tak, to ten ruch. Wykonaj go w pamięci i złap nowy wiersz.</translation>
    </message>
    <message>
        <source>Not yet. Catch a number&apos;s digits from left to right.</source>
        <translation>Jeszcze nie. Łap cyfry liczby od lewej do prawej.</translation>
    </message>
    <message>
        <source>Frozen! Work the line out first, then catch.</source>
        <translation>Zamrożone! Najpierw oblicz wiersz, potem łap.</translation>
    </message>
    <message>
        <source>A worm is after a symbol. Tap the worm!</source>
        <translation>Robak poluje na symbol. Dotknij robaka!</translation>
    </message>
    <message>
        <source>Stolen! Catch that symbol again.</source>
        <translation>Ukradziony! Złap ten symbol jeszcze raz.</translation>
    </message>
    <message>
        <source>Saved it!</source>
        <translation>Uratowany!</translation>
    </message>
    <message>
        <source>That key is not used here. Use the digits, X and the signs.</source>
        <translation>Ten klawisz tu nie działa. Używaj cyfr, X i znaków.</translation>
    </message>
    <message>
        <source>That line is there already. Write a new one.</source>
        <translation>Taki wiersz już jest. Napisz nowy.</translation>
    </message>
    <message>
        <source>The line is full. Delete something, or check it.</source>
        <translation>Wiersz jest pełny. Usuń coś albo go sprawdź.</translation>
    </message>
    <message>
        <source>Nearly! Now write that number as simply as it goes.</source>
        <translation>Prawie! Teraz zapisz tę liczbę jak najprościej.</translation>
    </message>
    <message>
        <source>Work out the next line, and catch its symbols.</source>
        <translation>Oblicz następny wiersz i złap jego symbole.</translation>
    </message>
    <message>
        <source>Join numbers with numbers, and X terms with X terms. A sign belongs to the term after it. The usual slip is to lose a minus.</source>
        <translation>Łącz liczby z liczbami, a wyrazy z X ze sobą. Znak należy do wyrazu za nim. Częsty błąd to zgubienie minusa.</translation>
    </message>
    <message>
        <source>Good thinking! But %1 × X is written %1X, with no ×.</source>
        <translation>Dobrze myślisz! Ale %1 × X zapisujemy jako %1X, bez ×.</translation>
    </message>
    <message>
        <source>The rain has no decimal point. Write a fraction with ÷, such as 7 ÷ 2.</source>
        <translation>W deszczu nie ma przecinka. Zapisz ułamek ze znakiem ÷, np. 7 ÷ 2.</translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>How many?</source>
        <translation>Ile ich jest?</translation>
    </message>
    <message>
        <source>Which number is shown?</source>
        <translation>Jaka to liczba?</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>Jakiej liczby brakuje?</translation>
    </message>
    <message>
        <source>Which sign fits?</source>
        <translation>Który znak pasuje?</translation>
    </message>
    <message>
        <source>Put it on the line.</source>
        <translation>Zaznacz na osi.</translation>
    </message>
    <message>
        <source>Which number is at the arrow?</source>
        <translation>Jaką liczbę wskazuje strzałka?</translation>
    </message>
    <message>
        <source>Odd or even?</source>
        <translation>Parzysta czy nieparzysta?</translation>
    </message>
    <message>
        <source>Which one matches the picture?</source>
        <translation>Co pasuje do obrazka?</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>O ile więcej?</translation>
    </message>
    <message>
        <source>What is the digit %1 worth?</source>
        <translation>Jaką wartość ma cyfra %1?</translation>
    </message>
    <message>
        <source>Round to the nearest %1.</source>
        <translation>Zaokrąglij z dokładnością do %1.</translation>
    </message>
    <message>
        <source>Round to the nearest whole number.</source>
        <translation>Zaokrąglij do jedności.</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes just before?</source>
        <translation>Jaka jest poprzednia wielokrotność liczby %1?</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes next?</source>
        <translation>Jaka jest następna wielokrotność liczby %1?</translation>
    </message>
    <message>
        <source>Which is a multiple of %1?</source>
        <translation>Która z nich to wielokrotność liczby %1?</translation>
    </message>
    <message>
        <source>Which is a factor of %1?</source>
        <translation>Która z nich to dzielnik liczby %1?</translation>
    </message>
    <message>
        <source>Which is a prime number?</source>
        <translation>Która z nich to liczba pierwsza?</translation>
    </message>
    <message>
        <source>What is the largest factor of both %1 and %2?</source>
        <translation>Jaki jest największy wspólny dzielnik liczb %1 i %2?</translation>
    </message>
    <message>
        <source>What is the smallest multiple of both %1 and %2?</source>
        <translation>Jaka jest najmniejsza wspólna wielokrotność liczb %1 i %2?</translation>
    </message>
    <message>
        <source>%1 boxes hold %2 apples each. How many apples are there?</source>
        <translation>Jabłka leżą w %1 skrzynkach, po %2 w każdej. Ile jest jabłek?</translation>
    </message>
    <message>
        <source>%1 stickers are shared equally by %2 children. How many does each get?</source>
        <translation>Naklejek jest %1. Rozdajemy je po równo %2 dzieciom. Ile dostanie każde dziecko?</translation>
    </message>
    <message>
        <source>%1 children get into teams of %2. How many teams are there?</source>
        <translation>%1 dzieci dzieli się na drużyny, po %2 w każdej. Ile będzie drużyn?</translation>
    </message>
    <message>
        <source>%1 people want a ride. A carriage holds %2. How many carriages are needed?</source>
        <translation>Pasażerów jest %1. Miejsc w wagonie jest %2. Ile wagonów potrzeba?</translation>
    </message>
    <message>
        <source>%1 eggs go into boxes of %2. How many boxes are full?</source>
        <translation>Jajek jest %1. Wkładamy je do pudełek, po %2 do każdego. Ile pudełek będzie pełnych?</translation>
    </message>
    <message>
        <source>What fraction is coloured?</source>
        <translation>Jaka część jest zamalowana?</translation>
    </message>
    <message>
        <source>What percentage is coloured?</source>
        <translation>Jaki procent jest zamalowany?</translation>
    </message>
    <message>
        <source>Write it in its simplest form.</source>
        <translation>Zapisz w postaci nieskracalnej.</translation>
    </message>
    <message>
        <source>Write it as a decimal.</source>
        <translation>Zapisz jako ułamek dziesiętny.</translation>
    </message>
    <message>
        <source>Write it as a fraction.</source>
        <translation>Zapisz jako ułamek zwykły.</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 orange. How many are blue?</source>
        <translation>Stosunek koralików pomarańczowych do niebieskich to %1 do %2. Pomarańczowych jest %3. Ile jest niebieskich?</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 in all. How many are blue?</source>
        <translation>Stosunek koralików pomarańczowych do niebieskich to %1 do %2. Wszystkich jest %3. Ile jest niebieskich?</translation>
    </message>
    <message>
        <source>Look for small groups.</source>
        <translation>Szukaj małych grup.</translation>
    </message>
    <message>
        <source>A full row is five.</source>
        <translation>Pełny rząd to pięć.</translation>
    </message>
    <message>
        <source>It is the number next door.</source>
        <translation>To sąsiednia liczba.</translation>
    </message>
    <message>
        <source>A full frame is ten.</source>
        <translation>Pełna ramka to dziesięć.</translation>
    </message>
    <message>
        <source>The further along, the larger.</source>
        <translation>Im dalej na osi, tym większa liczba.</translation>
    </message>
    <message>
        <source>Every jump is the same.</source>
        <translation>Każdy skok jest taki sam.</translation>
    </message>
    <message>
        <source>Count the jumps, not the marks.</source>
        <translation>Licz skoki, a nie kreski.</translation>
    </message>
    <message>
        <source>Make pairs. Is one left over?</source>
        <translation>Połącz w pary. Czy coś zostaje?</translation>
    </message>
    <message>
        <source>Count the boxes that were empty.</source>
        <translation>Policz kratki, które były puste.</translation>
    </message>
    <message>
        <source>Start with the larger number, and count on.</source>
        <translation>Zacznij od większej liczby i doliczaj.</translation>
    </message>
    <message>
        <source>Cross them out, and see what is left.</source>
        <translation>Skreśl je i zobacz, ile zostało.</translation>
    </message>
    <message>
        <source>Fill the ten first.</source>
        <translation>Najpierw dopełnij do dziesiątki.</translation>
    </message>
    <message>
        <source>Go back to the ten first.</source>
        <translation>Najpierw cofnij się do dziesiątki.</translation>
    </message>
    <message>
        <source>Find the gap between them.</source>
        <translation>Znajdź różnicę między nimi.</translation>
    </message>
    <message>
        <source>Jump the tens, and then the ones.</source>
        <translation>Skacz dziesiątkami, a potem jednościami.</translation>
    </message>
    <message>
        <source>Jump to the next ten first.</source>
        <translation>Najpierw skocz do pełnej dziesiątki.</translation>
    </message>
    <message>
        <source>Use a fact that you know.</source>
        <translation>Użyj działania, które już znasz.</translation>
    </message>
    <message>
        <source>Line up the places. Ten in one place make one in the next.</source>
        <translation>Zapisz rząd pod rzędem. Dziesięć w jednym rzędzie to jeden w następnym.</translation>
    </message>
    <message>
        <source>Line up the places. If there are too few, exchange one from the next.</source>
        <translation>Zapisz rząd pod rzędem. Gdy jest za mało, rozmień jeden z następnego.</translation>
    </message>
    <message>
        <source>The parts make the whole.</source>
        <translation>Części tworzą całość.</translation>
    </message>
    <message>
        <source>Count in equal groups.</source>
        <translation>Licz równymi grupami.</translation>
    </message>
    <message>
        <source>It is the same number twice.</source>
        <translation>To dwa razy ta sama liczba.</translation>
    </message>
    <message>
        <source>Share it out equally.</source>
        <translation>Rozdziel po równo.</translation>
    </message>
    <message>
        <source>Split it into groups that you know.</source>
        <translation>Rozłóż na grupy, które znasz.</translation>
    </message>
    <message>
        <source>Five groups are half of ten groups.</source>
        <translation>Pięć grup to połowa dziesięciu grup.</translation>
    </message>
    <message>
        <source>Take ten groups, and then one group away.</source>
        <translation>Weź dziesięć grup i jedną odejmij.</translation>
    </message>
    <message>
        <source>Count how many groups fit.</source>
        <translation>Policz, ile grup się zmieści.</translation>
    </message>
    <message>
        <source>Make full groups, and see what is left over.</source>
        <translation>Utwórz pełne grupy i zobacz, ile zostanie.</translation>
    </message>
    <message>
        <source>A digit&apos;s place gives its value.</source>
        <translation>Wartość cyfry zależy od jej miejsca.</translation>
    </message>
    <message>
        <source>Compare the largest place first.</source>
        <translation>Najpierw porównaj najwyższy rząd.</translation>
    </message>
    <message>
        <source>Ten of these make one of the next.</source>
        <translation>Dziesięć takich to jeden w następnym rzędzie.</translation>
    </message>
    <message>
        <source>Work out what one step is worth.</source>
        <translation>Oblicz, ile wynosi jeden krok.</translation>
    </message>
    <message>
        <source>Go to the nearer end. Halfway goes up.</source>
        <translation>Idź do bliższego końca. Ze środka idź w górę.</translation>
    </message>
    <message>
        <source>The same three numbers make four facts.</source>
        <translation>Te same trzy liczby tworzą cztery działania.</translation>
    </message>
    <message>
        <source>Multiply each place, and add them up.</source>
        <translation>Pomnóż każdy rząd i dodaj wyniki.</translation>
    </message>
    <message>
        <source>A factor makes equal groups, with none left over.</source>
        <translation>Dzielnik dzieli na równe grupy bez reszty.</translation>
    </message>
    <message>
        <source>A multiple is made of full groups, with none left over.</source>
        <translation>Wielokrotność składa się z pełnych grup, bez reszty.</translation>
    </message>
    <message>
        <source>A prime number has no factors but 1 and itself.</source>
        <translation>Liczba pierwsza dzieli się tylko przez 1 i samą siebie.</translation>
    </message>
    <message>
        <source>Take the largest chunks first.</source>
        <translation>Najpierw weź największe kawałki.</translation>
    </message>
    <message>
        <source>Count the equal parts in the whole.</source>
        <translation>Policz równe części w całości.</translation>
    </message>
    <message>
        <source>Find one part first.</source>
        <translation>Najpierw oblicz jedną część.</translation>
    </message>
    <message>
        <source>The parts stay the same size. Count them.</source>
        <translation>Części nie zmieniają wielkości. Policz je.</translation>
    </message>
    <message>
        <source>See how many parts make a whole.</source>
        <translation>Zobacz, ile części tworzy całość.</translation>
    </message>
    <message>
        <source>It is the same amount, in parts of another size.</source>
        <translation>To tyle samo, tylko w częściach innej wielkości.</translation>
    </message>
    <message>
        <source>Make the parts the same size first.</source>
        <translation>Najpierw zrób części tej samej wielkości.</translation>
    </message>
    <message>
        <source>The more parts in a whole, the smaller each is.</source>
        <translation>Im więcej części w całości, tym są mniejsze.</translation>
    </message>
    <message>
        <source>Compare each with a half, or with one whole.</source>
        <translation>Porównaj każdy z połową albo z całością.</translation>
    </message>
    <message>
        <source>Cut each part into smaller parts.</source>
        <translation>Potnij każdą część na mniejsze.</translation>
    </message>
    <message>
        <source>Start from one of the larger unit.</source>
        <translation>Zacznij od jednej większej jednostki.</translation>
    </message>
    <message>
        <source>Per cent means out of a hundred.</source>
        <translation>Procent znaczy „na sto”.</translation>
    </message>
    <message>
        <source>Multiply or divide both by the same.</source>
        <translation>Pomnóż lub podziel obie liczby przez to samo.</translation>
    </message>
    <message>
        <source>What one gains, the other loses.</source>
        <translation>Ile jedna liczba zyskuje, tyle druga traci.</translation>
    </message>
    <message>
        <source>Brackets first, then powers, then multiply or divide, then add or take away.</source>
        <translation>Najpierw nawiasy, potem potęgi, potem mnożenie i dzielenie, na końcu dodawanie i odejmowanie.</translation>
    </message>
    <message>
        <source>Count from zero, or by way of it.</source>
        <translation>Licz od zera albo zatrzymaj się po drodze na zerze.</translation>
    </message>
    <message>
        <source>Undo the last step first.</source>
        <translation>Najpierw cofnij ostatni krok.</translation>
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
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>r</source>
        <comment>short for remainder, as in: 17 ÷ 5 = 3 r 2</comment>
        <translation>r</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>a number</comment>
        <translation>nieparzysta</translation>
    </message>
    <message>
        <source>even</source>
        <comment>a number</comment>
        <translation>parzysta</translation>
    </message>
    <message>
        <source>what</source>
        <translation>ile</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction, aloud</comment>
        <translation>%1 przez %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a mixed number, aloud</comment>
        <translation>%1 i %2</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 do kwadratu</translation>
    </message>
    <message>
        <source>%1 per cent</source>
        <translation>%1 procent</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>jest mniejsze niż</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>jest większe niż</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>to około</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>reszta</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a ratio, aloud: 2 to 3</comment>
        <translation>do</translation>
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
        <translation>%1 plus ile to %2?</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <comment>a sum, aloud</comment>
        <translation>Ile to jest %1?</translation>
    </message>
    <message>
        <source>Every digit moves one place for each zero.</source>
        <translation>Każde zero przesuwa wszystkie cyfry o jedno miejsce.</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Gold medal</source>
        <translation>Złoty medal</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Srebrny medal</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Brązowy medal</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Kotylion</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Device %1</source>
        <translation>Urządzenie %1</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>Dołącz do sali</translation>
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
        <translation>Wróć do menu</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Odkrywaj</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Pokaż mi</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Błysk</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Stars: %1/%2</source>
        <translation>Gwiazdki: %1/%2</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Rozdziały</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>Własne równania</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Tryby gry</translation>
    </message>
    <message>
        <source>Back to Welcome</source>
        <translation>Do powitania</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lekcja %1: %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Przygoda</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n poziom</numerusform>
            <numerusform>%n poziomy</numerusform>
            <numerusform>%n poziomów</numerusform>
        </translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Światy</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Bez końca</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Jeszcze bez rekordu</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Warsztat</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Zbuduj własny</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Wpisz kod</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Zagadki klasy</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamięć</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyka</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rywal</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dwie osoby</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>Pierwsza partia</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Drabinka</translation>
    </message>
    <message>
        <source>Choose your race</source>
        <translation>Wybierz wyścig</translation>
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
        <translation>Przybornik</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Test z tabliczki</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>Pasy</translation>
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
        <translation>Chwileczkę…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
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
        <translation>Zapisz to</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Wybierz ruch</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Odkryj</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>ÁÀÂÄÃÅÆÇČÉ ÈÊËĞÍÌÎÏŁÑ ÓÒÔÖÕØŒŞŠ ÚÙÛÜÝŽß</source>
        <extracomment>The keyboard&apos;s second page: at most 10, 10, 9 and 7 to a row. Put your own alphabet here if it is not Latin. A long alphabet may go on over further pages of four such rows.</extracomment>
        <translation>ĄĆĘŁŃÓŚŹŻÉ ÁÀÂÄÃÅÇČÈË ÍÏÑÖÔØŞŠĞ ÚÜÝŽŘĚß</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Wielka litera</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Polskie i inne litery</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>The system&apos;s keyboard, for other scripts</source>
        <translation>Klawiatura systemowa, do innych alfabetów</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Kamień</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Nożyce</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flaga</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>Wabik</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Pułapka</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>What number is this?</source>
        <translation>Jaka to liczba?</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>Ustaw %1</translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>Jaki jest wynik?</translation>
    </message>
    <message>
        <source>Add them up!</source>
        <translation>Dodaj je!</translation>
    </message>
    <message>
        <source>Only beads at the bar count. A heaven bead is worth 5 and an earth bead 1.</source>
        <translation>Liczą się tylko koraliki przy belce. Koralik nieba jest wart 5, a koralik ziemi 1.</translation>
    </message>
    <message>
        <source>Tap or slide the beads. Sweep along the bar to clear.</source>
        <translation>Dotykaj koralików lub je przesuwaj. Przeciągnij po belce, aby wyzerować.</translation>
    </message>
    <message>
        <source>Make it on the beads, then press Check.</source>
        <translation>Ustaw to na koralikach i naciśnij „Sprawdź”.</translation>
    </message>
    <message>
        <source>The beads show %1.</source>
        <translation>Koraliki pokazują %1.</translation>
    </message>
    <message>
        <source>The beads began at %1.</source>
        <translation>Na początku koraliki pokazywały %1.</translation>
    </message>
    <message>
        <source>Work the sum on the beads, then press Check.</source>
        <translation>Oblicz na koralikach i naciśnij „Sprawdź”.</translation>
    </message>
    <message>
        <source>Type the total.</source>
        <translation>Wpisz wynik.</translation>
    </message>
    <message>
        <source>Add each number as it comes.</source>
        <translation>Dodawaj każdą liczbę, gdy się pojawi.</translation>
    </message>
    <message>
        <source>Watch the numbers, and add them in your head.</source>
        <translation>Patrz na liczby i dodawaj je w pamięci.</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Liczą się tylko koraliki przy belce.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1.</source>
        <translation>Koraliki przy belce dają %1.</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>Nie %1.</translation>
    </message>
    <message>
        <source>Press the gold keys.</source>
        <translation>Naciskaj złote przyciski.</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>Wynik to %1.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1 = %2.</source>
        <translation>Koraliki przy belce dają %1 = %2.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>O to chodzi!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>Dokładnie tak!</translation>
    </message>
    <message>
        <source>You&apos;ve got it!</source>
        <translation>Masz to!</translation>
    </message>
    <message>
        <source>That is the answer!</source>
        <translation>To dobry wynik!</translation>
    </message>
    <message>
        <source>Press Next to try it.</source>
        <translation>Naciśnij „Dalej” i spróbuj.</translation>
    </message>
    <message>
        <source>Not quite. Look at the %1 rod.</source>
        <translation>Nie całkiem. Spójrz na pręt „%1”.</translation>
    </message>
    <message>
        <source>Follow the arrows to put it right.</source>
        <translation>Popraw to według strzałek.</translation>
    </message>
    <message>
        <source>What are the beads at the bar worth? Type the number.</source>
        <translation>Ile są warte koraliki przy belce? Wpisz liczbę.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Picture the beads, move them in your head, and type the total.</source>
        <translation>Wyobraź sobie koraliki, przesuwaj je w myślach i wpisz wynik.</translation>
    </message>
    <message>
        <source>Move the beads even where you cannot see them, and type the total.</source>
        <translation>Przesuwaj koraliki, nawet gdy ich nie widzisz, i wpisz wynik.</translation>
    </message>
    <message>
        <source>Round to three decimal places, if there are more.</source>
        <translation>Zaokrąglij do trzech miejsc po przecinku, jeśli jest ich więcej.</translation>
    </message>
    <message>
        <source>Type the answer, and then any remainder.</source>
        <translation>Wpisz wynik, a potem resztę, jeśli jest.</translation>
    </message>
    <message>
        <source>Work it on the beads, then type the answer.</source>
        <translation>Oblicz na koralikach i wpisz wynik.</translation>
    </message>
    <message>
        <source>Pinch: %1.</source>
        <translation>Szczypta: %1.</translation>
    </message>
    <message>
        <source>Your first finger brings earth beads down.</source>
        <translation>Palec wskazujący zsuwa koraliki ziemi w dół.</translation>
    </message>
    <message>
        <source>Your first finger moves the heaven bead.</source>
        <translation>Palec wskazujący przesuwa koralik nieba.</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up.</source>
        <translation>Kciuk przesuwa koraliki ziemi w górę.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nie całkiem.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Odejmij %1.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Dodaj %1.</translation>
    </message>
    <message>
        <source>Right answer! But the beads did not get there.</source>
        <translation>Dobry wynik! Ale koraliki do niego nie doszły.</translation>
    </message>
    <message>
        <source>Next time, work all of it on the beads.</source>
        <translation>Następnym razem oblicz wszystko na koralikach.</translation>
    </message>
    <message>
        <source>Right answer! But a soroban is worked from the left.</source>
        <translation>Dobry wynik! Ale na sorobanie liczymy od lewej.</translation>
    </message>
    <message>
        <source>Next time, begin with %1.</source>
        <translation>Następnym razem zacznij od %1.</translation>
    </message>
    <message>
        <source>Right answer! But the beads took a detour.</source>
        <translation>Dobry wynik! Ale koraliki poszły okrężną drogą.</translation>
    </message>
    <message>
        <source>The short way is %1.</source>
        <translation>Krótsza droga to %1.</translation>
    </message>
</context>
<context>
    <name>NewYearPage</name>
    <message>
        <source>New school year</source>
        <translation>Nowy rok szkolny</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Wszystkie klasy</translation>
    </message>
    <message>
        <source>Begin the new year</source>
        <translation>Zacznij nowy rok</translation>
    </message>
    <message>
        <source>Every child keeps their records. Last year&apos;s plan is cleared. One Undo takes it all back.</source>
        <translation>Każde dziecko zachowa swoje dane. Zeszłoroczny plan zostanie wyczyszczony. Jedno „Cofnij” wycofa całość.</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>A note for the teacher</source>
        <translation>Uwaga dla nauczyciela</translation>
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
        <translation>Uszkodzony plik zachowano jako %1</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and have been rebuilt from the last backup and all that could still be read.</source>
        <translation>Dane były uszkodzone lub ich brakowało. Odtworzono je z ostatniej kopii i ze wszystkiego, co dało się odczytać.</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and no backup could be read, so new ones have been started.</source>
        <translation>Dane były uszkodzone lub ich brakowało, a żadnej kopii nie dało się odczytać, więc zaczęto zapis od nowa.</translation>
    </message>
    <message>
        <source>Update Numberyard on this device. Some records come from a newer one: they are kept and passed on, but cannot be shown here.</source>
        <translation>Zaktualizuj Numberyard na tym urządzeniu. Część danych pochodzi z nowszej wersji: są zachowywane i przekazywane, ale nie można ich tu pokazać.</translation>
    </message>
    <message>
        <source>An erased pupil may still be in %1 (%2). Delete that file, or make it writable.</source>
        <translation>Usunięty uczeń może wciąż być w pliku %1 (%2). Usuń ten plik albo zezwól na jego zapis.</translation>
    </message>
    <message>
        <source>Another computer&apos;s latest work is missing here: %1 cannot be read (%2).</source>
        <translation>Brakuje tu najnowszej pracy z innego komputera: nie można odczytać %1 (%2).</translation>
    </message>
    <message>
        <source>The automatic backup %1 cannot be written (%2).</source>
        <translation>Nie można zapisać automatycznej kopii %1 (%2).</translation>
    </message>
    <message>
        <source>Nothing is being saved: these records come from a newer Numberyard, and have been left untouched. Update Numberyard to use %1</source>
        <translation>Nic nie jest zapisywane: te dane pochodzą z nowszej wersji Numberyard i pozostały nietknięte. Zaktualizuj Numberyard, aby używać %1</translation>
    </message>
    <message>
        <source>The records in %1 cannot be read just now (%2). Numberyard keeps trying, and the games still work.</source>
        <translation>Nie można teraz odczytać danych w %1 (%2). Numberyard próbuje dalej, a gry nadal działają.</translation>
    </message>
    <message>
        <source>Nothing is being saved: the folder %1 cannot be written to (%2). The games still work.</source>
        <translation>Nic nie jest zapisywane: nie można zapisywać w folderze %1 (%2). Gry nadal działają.</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>What the class sees</source>
        <translation>Co widzi klasa</translation>
    </message>
    <message>
        <source>Pace of the race: %1</source>
        <translation>Tempo wyścigu: %1</translation>
    </message>
    <message>
        <source>Tap a row to hide it from this class, or to show it again.</source>
        <translation>Dotknij wiersza, aby ukryć go przed tą klasą lub znów pokazać.</translation>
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
        <translation>Dopasowuje się do ciebie z wyścigu na wyścig.</translation>
    </message>
    <message>
        <source>Seconds for each question: about %1</source>
        <translation>Sekundy na pytanie: około %1</translation>
    </message>
    <message>
        <source>Show the number as</source>
        <translation>Pokaż liczbę jako</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>Zegar pytania</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>High score: %1, at wave %2, on %3</source>
        <translation>Rekord: %1, fala %2, %3</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Jeszcze bez rekordu</translation>
    </message>
    <message>
        <source>Open all levels</source>
        <translation>Otwórz wszystkie</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Zostaw</translation>
    </message>
    <message>
        <source>Clear the high score</source>
        <translation>Usuń rekord</translation>
    </message>
    <message>
        <source>Yes, clear it</source>
        <translation>Tak, usuń</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Tempo deszczu</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Zwykłe</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Wolne</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Bardzo wolne</translation>
    </message>
    <message>
        <source>Problems in a round: %1</source>
        <translation>Przykłady w rundzie: %1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Robaki</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Trener szans</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Muzyka</translation>
    </message>
    <message>
        <source>Weapons show for %1 s</source>
        <translation>Broń widać przez %1 s</translation>
    </message>
    <message>
        <source>The coach asks first</source>
        <translation>Trener najpierw pyta</translation>
    </message>
    <message>
        <source>Or until Ready</source>
        <translation>Lub do „Gotowe”</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Zegar ruchu</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>Bez zegara</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>%1 s na ruch</translation>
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
        <translation>Pociąg już jedzie.</translation>
    </message>
    <message>
        <source>This browser is too old for Numberyard. Update it, or try another.</source>
        <translation>Ta przeglądarka jest za stara dla Numberyard. Zaktualizuj ją albo użyj innej.</translation>
    </message>
    <message>
        <source>Numberyard has stopped, or could not be loaded. Tap to try again.</source>
        <translation>Program Numberyard zatrzymał się lub się nie wczytał. Dotknij, aby spróbować ponownie.</translation>
    </message>
    <message>
        <source>Numberyard is open in another tab. Go back to that one, or close it.</source>
        <translation>Program Numberyard jest otwarty w innej karcie. Wróć do niej albo ją zamknij.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. This page goes on trying.</source>
        <translation>Serwer szkoły jest teraz niedostępny. Ta strona próbuje dalej.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Praca domowa</translation>
    </message>
    <message>
        <source>Type the code on your card</source>
        <translation>Wpisz kod ze swojej karty</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>I am a teacher</source>
        <translation>Jestem nauczycielem</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Pracownicy</translation>
    </message>
    <message>
        <source>The school&apos;s short name</source>
        <translation>Krótka nazwa szkoły</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Login</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Hasło</translation>
    </message>
    <message>
        <source>A new password, of at least 10 characters</source>
        <translation>Nowe hasło, co najmniej 10 znaków</translation>
    </message>
    <message>
        <source>The new password again</source>
        <translation>Powtórz nowe hasło</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Zaloguj</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Zmień moje hasło</translation>
    </message>
    <message>
        <source>I have a homework card</source>
        <translation>Mam kartę domową</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Forget my card on this device</source>
        <translation>Zapomnij moją kartę na tym urządzeniu</translation>
    </message>
    <message>
        <source>That card does not work. Check the code, or ask your teacher for a new card.</source>
        <translation>Ta karta nie działa. Sprawdź kod albo poproś nauczyciela o nową.</translation>
    </message>
    <message>
        <source>That name and password do not match. Whoever runs the server can reset your password.</source>
        <translation>Login i hasło do siebie nie pasują. Hasło może zresetować administrator serwera.</translation>
    </message>
    <message>
        <source>Now choose a password of your own.</source>
        <translation>Teraz wybierz własne hasło.</translation>
    </message>
    <message>
        <source>The new password is too short.</source>
        <translation>Nowe hasło jest za krótkie.</translation>
    </message>
    <message>
        <source>The two new passwords are not the same.</source>
        <translation>Nowe hasła różnią się od siebie.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Minutes to wait: %1.</source>
        <translation>Za dużo błędnych prób. Odczekaj %1 min.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. Try again in a minute.</source>
        <translation>Serwer szkoły jest teraz niedostępny. Spróbuj ponownie za minutę.</translation>
    </message>
    <message>
        <source>You have been signed out. Sign in again.</source>
        <translation>Wylogowano cię. Zaloguj się ponownie.</translation>
    </message>
    <message>
        <source>Passwords and homework cards work only at this server&apos;s https:// address.</source>
        <translation>Hasła i karty domowe działają tylko pod adresem https:// tego serwera.</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything. Allow this site&apos;s data.</source>
        <translation>Ta przeglądarka nie pozwala stronie niczego zapisać. Zezwól na dane tej witryny.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Pages</source>
        <translation>Strony</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Poprzednia strona</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Następna strona</translation>
    </message>
</context>
<context>
    <name>PaletteSheet</name>
    <message>
        <source>Choose a piece</source>
        <translation>Wybierz element</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Find X. Write one step on each line, and do the same to both sides.</source>
        <translation>Znajdź X. W każdym wierszu zapisz jeden krok i rób to samo po obu stronach.</translation>
    </message>
    <message>
        <source>One way to work each. Other steps are right too, if both sides stay equal.</source>
        <translation>Po jednym sposobie rozwiązania. Inne kroki też są dobre, jeśli strony pozostają równe.</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>Tu jest błąd.</translation>
    </message>
    <message>
        <source>Solve each equation. Write one step on each line, and do the same to both sides.</source>
        <translation>Rozwiąż równania. W każdym wierszu zapisz jeden krok i rób to samo po obu stronach.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Równania</translation>
    </message>
    <message>
        <source>Mirrors to draw: %1</source>
        <translation>Lustra do narysowania: %1</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kryształ</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Lustra</translation>
    </message>
    <message>
        <source>One mirror</source>
        <translation>Jedno lustro</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Draw mirrors in empty squares so that light reaches every crystal, then draw the beams. Light passes through crystals, but not through blocks.</source>
        <translation>Narysuj lustra na pustych polach tak, by światło dotarło do każdego kryształu, a potem narysuj promienie. Światło przechodzi przez kryształy, ale nie przez bloki.</translation>
    </message>
    <message>
        <source>One way to solve each. To check another way, type the puzzle&apos;s code into %1.</source>
        <translation>Po jednym rozwiązaniu. Aby sprawdzić inne, wpisz kod zagadki w grze %1.</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Zagadki z lustrami</translation>
    </message>
    <message>
        <source>Only the beads pushed to the bar count. The top bead is worth 5, and each lower bead is worth 1. Write each rod&apos;s digit in its box.</source>
        <translation>Liczą się tylko koraliki przysunięte do belki. Górny jest wart 5, a każdy dolny 1. Wpisz cyfrę z każdego pręta w jego okienko.</translation>
    </message>
    <message>
        <source>The usual slip is to count the top bead as 1.</source>
        <translation>Częsty błąd to liczenie górnego koralika jako 1.</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Do %1</translation>
    </message>
    <message>
        <source>Read the abacus</source>
        <translation>Odczytaj liczydło</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasa</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nazwisko</translation>
    </message>
    <message>
        <source>School id</source>
        <translation>Numer ucznia</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Umiejętność</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pytanie</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Odpowiedź</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Dobrze</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>As asked</source>
        <translation>Treść pytania</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Dobra odpowiedź</translation>
    </message>
    <message>
        <source>Slip in words</source>
        <translation>Opis błędu</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Działanie</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Opanowane</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Odpowiedzi</translation>
    </message>
    <message>
        <source>for learning</source>
        <translation>za zaliczenie tematów</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>i jeszcze %1</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Dobre odpowiedzi</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Dni ćwiczeń</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Nauczyciel</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message>
        <source>for working hard at maths</source>
        <translation>za wytrwałą pracę na matematyce</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Dyplomy</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekundy</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>Anglia</translation>
    </message>
    <message>
        <source>Write the missing number in each box. Say the whole fact as you go.</source>
        <translation>Wpisz brakujące liczby w okienka. Mów przy tym na głos całe działanie.</translation>
    </message>
    <message>
        <source>A fact that needs more practice comes up more than once.</source>
        <translation>Działanie, które trzeba poćwiczyć, pojawia się więcej niż raz.</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Mnożenie</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Dzielenie</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Mnożenie i dzielenie</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabliczka</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Pytania</translation>
    </message>
    <message>
        <source>My own facts</source>
        <translation>Moje działania</translation>
    </message>
    <message>
        <source>Chosen tables</source>
        <translation>Wybrane tabliczki</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>Rachunki</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Odpowiedzi</translation>
    </message>
    <message>
        <source>It is too early to say. The picture will grow with every game.</source>
        <translation>Jeszcze za wcześnie na ocenę. Z każdą grą będzie widać więcej.</translation>
    </message>
    <message>
        <source>These questions are a stretch just now. A little practice, often, will help.</source>
        <translation>Te pytania są na razie trudne. Pomogą krótkie, ale częste ćwiczenia.</translation>
    </message>
    <message>
        <source>I am doing about as well as at first. The games bring harder questions as I learn.</source>
        <translation>Idzie mi mniej więcej tak jak na początku. Im więcej umiem, tym trudniejsze są pytania.</translation>
    </message>
    <message>
        <source>I am doing better than at first. The practice is working!</source>
        <translation>Idzie mi lepiej niż na początku. Ćwiczenia pomagają!</translation>
    </message>
    <message>
        <source>Curriculum codes: Common Core (USA), then England.</source>
        <translation>Kody programu nauczania: Common Core (USA), potem Anglia.</translation>
    </message>
    <message>
        <source>Curriculum codes: %1.</source>
        <translation>Kody programu nauczania: %1.</translation>
    </message>
    <message>
        <source>Where I am on the railway</source>
        <translation>Gdzie jestem na trasie</translation>
    </message>
    <message>
        <source>for a fact</source>
        <translation>na działanie</translation>
    </message>
    <message>
        <source>out of 25</source>
        <translation>na 25</translation>
    </message>
    <message>
        <source>My maths</source>
        <translation>Moja matematyka</translation>
    </message>
    <message>
        <source>My journey is about to begin</source>
        <translation>Moja podróż zaraz się zacznie</translation>
    </message>
    <message>
        <source>After a few games, this page will show what I know and how I am getting on.</source>
        <translation>Po kilku grach ta strona pokaże, co umiem i jak mi idzie.</translation>
    </message>
    <message>
        <source>%1 of %2 fluent</source>
        <translation>Biegle: %1 z %2</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Zaliczone</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>W drodze</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Bez pytań</translation>
    </message>
    <message>
        <source>The topic that I practised last</source>
        <translation>Ostatnio ćwiczony temat</translation>
    </message>
    <message>
        <source>Sat: %1</source>
        <translation>Zdających: %1</translation>
    </message>
    <message>
        <source>None sat yet</source>
        <translation>Jeszcze bez testu</translation>
    </message>
    <message>
        <source>Progress in maths</source>
        <translation>Postępy w matematyce</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Strona %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Grający</translation>
    </message>
    <message>
        <source>Pupils with an answer in these dates. Each figure is their mean.</source>
        <translation>Uczniowie z odpowiedzią w tym okresie. Każda wartość to ich średnia.</translation>
    </message>
    <message>
        <source>Sat</source>
        <extracomment>How many pupils sat a test. It heads a narrow column.</extracomment>
        <translation>Osób</translation>
    </message>
    <message>
        <source>The pupils in that score. Their first check is beside their last, if half or more sat two.</source>
        <translation>Uczniowie ujęci w tym wyniku. Pierwszy test stoi obok ostatniego, jeśli co najmniej połowa pisała dwa.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Minuty na osobę</translation>
    </message>
    <message>
        <source>+%1 slowly</source>
        <translation>+%1 wolno</translation>
    </message>
    <message>
        <source>Three facts to practise at home</source>
        <translation>Trzy działania do ćwiczenia w domu</translation>
    </message>
    <message>
        <source>Two minutes a day is plenty. Say each fact together, cover one number, and take turns to ask. Praise the trying as much as the answer.</source>
        <translation>Wystarczą dwie minuty dziennie. Powiedzcie razem każde działanie, zakryjcie jedną liczbę i pytajcie się na zmianę. Chwalcie za starania tak samo jak za wynik.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Karta %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Write each answer in its box. Ring a choice, or draw an arrow on a line.</source>
        <translation>Wpisz każdą odpowiedź w okienko. Otocz pętlą wybraną odpowiedź albo narysuj strzałkę na osi.</translation>
    </message>
    <message>
        <source>An equal answer is right too, unless the question asks for one form.</source>
        <translation>Równa wartość też jest dobrą odpowiedzią, chyba że polecenie wymaga określonej postaci.</translation>
    </message>
    <message>
        <source>Too few answers yet</source>
        <translation>Jeszcze za mało odpowiedzi</translation>
    </message>
    <message>
        <source>%1, week by week</source>
        <translation>%1, tydzień po tygodniu</translation>
    </message>
    <message>
        <source>No answers between these dates</source>
        <translation>Brak odpowiedzi w tym okresie</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Then I tap</source>
        <translation>Potem wybieram</translation>
    </message>
    <message>
        <source>This card opens only my games. Keep it at home.</source>
        <translation>Ta karta otwiera tylko moje gry. Trzymam ją w domu.</translation>
    </message>
    <message>
        <source>Scan the square, or open %1 and type:</source>
        <translation>Zeskanuj kwadrat albo otwórz %1 i wpisz:</translation>
    </message>
    <message>
        <source>Cut along the dashes. Each child keeps their own card.</source>
        <translation>Wytnij wzdłuż przerywanych linii. Każde dziecko zatrzymuje swoją kartę.</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Karty logowania</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Karty domowe</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Stopień</translation>
    </message>
    <message>
        <source>Kyu certificate</source>
        <translation>Dyplom kyu</translation>
    </message>
</context>
<context>
    <name>PaperMarks</name>
    <message>
        <source>Time left: %1</source>
        <translation>Zostało: %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pytanie %1 z %2</translation>
    </message>
</context>
<context>
    <name>PaperResults</name>
    <message>
        <source>You passed!</source>
        <translation>Zdane!</translation>
    </message>
    <message>
        <source>Not yet. Keep practising!</source>
        <translation>Jeszcze nie. Ćwicz dalej!</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s) for this belt</source>
        <translation>
            <numerusform>Jeszcze %n punkt do tego pasa</numerusform>
            <numerusform>Jeszcze %n punkty do tego pasa</numerusform>
            <numerusform>Jeszcze %n punktów do tego pasa</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Słupki</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Iloczyny</translation>
    </message>
    <message>
        <source>Quotients</source>
        <translation>Ilorazy</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Wróć do menu</translation>
    </message>
    <message>
        <source>Mend mistakes</source>
        <translation>Popraw błędy</translation>
    </message>
    <message>
        <source>Your belts</source>
        <translation>Twoje pasy</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Od nowa</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Apple</source>
        <translation>Jabłko</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Piłka</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Łódka</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Bębenek</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Kwiatek</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Klucz</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Latawiec</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Księżyc</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Gwiazda</translation>
    </message>
    <message>
        <source>Have a little rest. Your teacher can help.</source>
        <translation>Odpocznij chwilę. Nauczyciel ci pomoże.</translation>
    </message>
    <message>
        <source>Now your next picture.</source>
        <translation>Teraz następny obrazek.</translation>
    </message>
    <message>
        <source>Not quite. Try your two pictures again.</source>
        <translation>Nie całkiem. Wybierz jeszcze raz swoje dwa obrazki.</translation>
    </message>
    <message>
        <source>Tap your two pictures.</source>
        <translation>Wybierz swoje dwa obrazki.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazki</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Your last game, or the lesson?</source>
        <translation>Twoja ostatnia gra czy lekcja?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ekran główny</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Od początku</translation>
    </message>
</context>
<context>
    <name>Photon</name>
    <message>
        <source>Let me check…</source>
        <translation>Już sprawdzam…</translation>
    </message>
    <message>
        <source>Lasers stand on the edge.</source>
        <translation>Lasery stoją na brzegu.</translation>
    </message>
    <message>
        <source>The file is too big to be a level.</source>
        <translation>Ten plik jest za duży na poziom.</translation>
    </message>
    <message>
        <source>Photon Forge</source>
        <translation>Kuźnia Światła</translation>
    </message>
    <message>
        <source>Bend the light. Wake the crystals!</source>
        <translation>Kieruj światłem. Budź kryształy!</translation>
    </message>
    <message>
        <source>A level has %1 to %2 rows, one a line. This has %3.</source>
        <translation>Poziom ma od %1 do %2 wierszy, każdy w osobnej linii. Ten ma ich %3.</translation>
    </message>
    <message>
        <source>A level is square. This has %1 rows, but row %2 has %3 cells.</source>
        <translation>Poziom jest kwadratem. Liczba wierszy to %1, ale liczba pól w wierszu %2 to %3.</translation>
    </message>
    <message>
        <source>The level needs a laser on its edge.</source>
        <translation>Poziom musi mieć laser na brzegu.</translation>
    </message>
    <message>
        <source>The level needs a crystal to light.</source>
        <translation>Poziom musi mieć kryształ do oświetlenia.</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <translation>Najpierw wpisz kod.</translation>
    </message>
    <message>
        <source>Codes have only digits and the letters A to Z, and never U.</source>
        <translation>Kody mają tylko cyfry i litery od A do Z, ale nigdy U.</translation>
    </message>
    <message>
        <source>That code needs a newer Numberyard.</source>
        <translation>Ten kod wymaga nowszej wersji Numberyard.</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>W tym kodzie jest błąd. Sprawdź każdą literę i cyfrę.</translation>
    </message>
    <message>
        <source>This level cannot be won. Light cannot reach every crystal at once.</source>
        <translation>Tego poziomu nie da się przejść. Światło nie dotrze do wszystkich kryształów naraz.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try fewer crystals, or more blocks.</source>
        <translation>Ten poziom jest za duży do sprawdzenia. Daj mniej kryształów lub więcej bloków.</translation>
    </message>
    <message>
        <source>Every crystal is lit already. Move one out of the light.</source>
        <translation>Wszystkie kryształy już świecą. Odsuń któryś ze światła.</translation>
    </message>
    <message>
        <source>It can be won! Par is %1.</source>
        <translation>Da się przejść! Minimum to %1.</translation>
    </message>
    <message>
        <source>Light every crystal, with as few mirrors as you can.</source>
        <translation>Oświetl każdy kryształ. Użyj jak najmniej luster.</translation>
    </message>
    <message>
        <source>Take this mirror away.</source>
        <translation>Zabierz to lustro.</translation>
    </message>
    <message>
        <source>Turn this mirror.</source>
        <translation>Obróć to lustro.</translation>
    </message>
    <message>
        <source>Try a mirror here.</source>
        <translation>Postaw tutaj lustro.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>puste</translation>
    </message>
    <message>
        <source>block</source>
        <translation>blok</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>laser</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>kryształ</translation>
    </message>
    <message>
        <source>bolted mirror</source>
        <translation>stałe lustro</translation>
    </message>
    <message>
        <source>splitter</source>
        <translation>rozdzielacz</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>filtr</translation>
    </message>
    <message>
        <source>red</source>
        <translation>czerwony</translation>
    </message>
    <message>
        <source>green</source>
        <translation>zielony</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>niebieski</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>lustro</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Wiersz %1, kolumna %2: %3</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 (counting from 1) is not a piece.</source>
        <translation>„%1” w wierszu %2, kolumnie %3 (licząc od 1) nie jest elementem.</translation>
    </message>
    <message>
        <source>The laser in row %1, column %2 (counting from 1) must be on the edge and fire inward.</source>
        <translation>Laser w wierszu %1, kolumnie %2 (licząc od 1) musi stać na brzegu i świecić do środka.</translation>
    </message>
    <message>
        <source>Let there be light!</source>
        <translation>Niech się stanie światło!</translation>
    </message>
</context>
<context>
    <name>PhotonGame</name>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>End the run?</source>
        <translation>Kończysz grę?</translation>
    </message>
</context>
<context>
    <name>PhotonLesson</name>
    <message>
        <source>Worlds</source>
        <translation>Światy</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Bez końca z liczbami</translation>
    </message>
    <message>
        <source>Photon Forge&apos;s worlds: %1 of %2 levels</source>
        <translation>Światy Kuźni Światła: %1 z %2 poziomów</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>Kolejny dla każdego</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Tryb gry</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Przygoda</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Bez końca</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Zagadki klasy</translation>
    </message>
    <message>
        <source>Class puzzle %1</source>
        <translation>Zagadka klasy %1</translation>
    </message>
    <message>
        <source>There are none yet. Make them in Photon Forge&apos;s Workshop.</source>
        <translation>Jeszcze ich nie ma. Zbuduj je w Warsztacie Kuźni Światła.</translation>
    </message>
    <message>
        <source>Show me: mirrors</source>
        <translation>Pokaż mi: lustra</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Which class?</source>
        <translation>Która klasa?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kto gra?</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Uczniowie</translation>
    </message>
    <message>
        <source>Your picture will be here once your teacher has added your class.</source>
        <translation>Twój obrazek pojawi się tutaj, gdy nauczyciel doda twoją klasę.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gość</translation>
    </message>
</context>
<context>
    <name>PinGate</name>
    <message>
        <source>This is for a teacher.</source>
        <translation>To jest dla nauczyciela.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Erase</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>Ustal PIN nauczyciela</translation>
    </message>
    <message>
        <source>Choose a cover PIN</source>
        <translation>Ustal PIN na zastępstwo</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN nauczyciela</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Chwileczkę</translation>
    </message>
    <message>
        <source>4 to 12 digits. A cover teacher can look with it, but change nothing.</source>
        <translation>Od 4 do 12 cyfr. Osoba na zastępstwie może z nim przeglądać, ale nic nie zmieni.</translation>
    </message>
    <message>
        <source>4 to 12 digits. It guards the kiosk and the teacher&apos;s controls.</source>
        <translation>Od 4 do 12 cyfr. Chroni tryb kiosku i funkcje nauczyciela.</translation>
    </message>
    <message>
        <source>Type the same PIN again.</source>
        <translation>Wpisz ten sam PIN ponownie.</translation>
    </message>
    <message>
        <source>Type the old PIN first.</source>
        <translation>Najpierw wpisz stary PIN.</translation>
    </message>
    <message>
        <source>No PIN will work until the records can be read.</source>
        <translation>Żaden PIN nie zadziała, dopóki nie uda się odczytać danych.</translation>
    </message>
    <message>
        <source>No PIN will work until the policy file is mended.</source>
        <translation>Żaden PIN nie zadziała, dopóki plik zasad nie zostanie poprawiony.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>Za dużo błędnych prób. Odczekaj %n sekundę.</numerusform>
            <numerusform>Za dużo błędnych prób. Odczekaj %n sekundy.</numerusform>
            <numerusform>Za dużo błędnych prób. Odczekaj %n sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>A PIN has at least 4 digits.</source>
        <translation>PIN ma co najmniej 4 cyfry.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>To nie ten PIN.</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>Wpisane kody się różnią. Zacznij od nowa.</translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN and the cover PIN must differ.</source>
        <translation>PIN nauczyciela i PIN na zastępstwo muszą się różnić.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>ones</source>
        <translation>jedności</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>dziesiątki</translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation>setki</translation>
    </message>
    <message>
        <source>thousands</source>
        <translation>tysiące</translation>
    </message>
    <message>
        <source>ten thousands</source>
        <translation>dziesiątki tysięcy</translation>
    </message>
    <message>
        <source>hundred thousands</source>
        <translation>setki tysięcy</translation>
    </message>
    <message>
        <source>millions</source>
        <translation>miliony</translation>
    </message>
    <message>
        <source>ten millions</source>
        <translation>dziesiątki milionów</translation>
    </message>
    <message>
        <source>hundred millions</source>
        <translation>setki milionów</translation>
    </message>
    <message>
        <source>billions</source>
        <translation>miliardy</translation>
    </message>
    <message>
        <source>ten billions</source>
        <translation>dziesiątki miliardów</translation>
    </message>
    <message>
        <source>hundred billions</source>
        <translation>setki miliardów</translation>
    </message>
    <message>
        <source>trillions</source>
        <translation>biliony</translation>
    </message>
    <message>
        <source>ten trillions</source>
        <translation>dziesiątki bilionów</translation>
    </message>
    <message>
        <source>hundred trillions</source>
        <translation>setki bilionów</translation>
    </message>
    <message>
        <source>quadrillions</source>
        <translation>biliardy</translation>
    </message>
    <message>
        <source>ten quadrillions</source>
        <translation>dziesiątki biliardów</translation>
    </message>
    <message>
        <source>hundred quadrillions</source>
        <translation>setki biliardów</translation>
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
        <translation>DT</translation>
    </message>
    <message>
        <source>HTh</source>
        <translation>ST</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>DM</translation>
    </message>
    <message>
        <source>HM</source>
        <translation>SM</translation>
    </message>
    <message>
        <source>B</source>
        <translation>Md</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>DMd</translation>
    </message>
    <message>
        <source>HB</source>
        <translation>SMd</translation>
    </message>
    <message>
        <source>Tr</source>
        <translation>B</translation>
    </message>
    <message>
        <source>TTr</source>
        <translation>DB</translation>
    </message>
    <message>
        <source>HTr</source>
        <translation>SB</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Bd</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>DBd</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>SBd</translation>
    </message>
    <message>
        <source>1s</source>
        <translation>J</translation>
    </message>
    <message>
        <source>10s</source>
        <translation>D</translation>
    </message>
    <message>
        <source>100s</source>
        <translation>S</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Each child signs in and taps Go, which starts their assignments.</source>
        <translation>Każde dziecko loguje się i naciska „Ruszaj”, co uruchamia jego zadania.</translation>
    </message>
    <message>
        <source>The week before</source>
        <translation>Poprzedni tydzień</translation>
    </message>
    <message>
        <source>The week after</source>
        <translation>Następny tydzień</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Jak tydzień temu</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nowa lekcja</translation>
    </message>
    <message>
        <source>Only play that Go began for this assignment counts towards it.</source>
        <translation>Liczy się tylko gra rozpoczęta dla tego zadania przyciskiem „Ruszaj”.</translation>
    </message>
    <message>
        <source>Tap an assignment to see who has done it.</source>
        <translation>Dotknij zadania, aby zobaczyć, kto je wykonał.</translation>
    </message>
</context>
<context>
    <name>PlayBench</name>
    <message>
        <source>Results</source>
        <translation>Wyniki</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Par</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
</context>
<context>
    <name>PlayKeys</name>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n podpowiedź</numerusform>
            <numerusform>%n podpowiedzi</numerusform>
            <numerusform>%n podpowiedzi</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Zerknij</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Trzymaj i patrz</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Wyniki</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Lock: %1 of %2 open</source>
        <translation>Zamek: otwarte %1 z %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>The child passes over a question that they have not been taught.</extracomment>
        <translation>Jeszcze nie</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Fala %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Zagadka</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Lustra</translation>
    </message>
</context>
<context>
    <name>PlayersSheet</name>
    <message>
        <source>Who is playing?</source>
        <translation>Kto gra?</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Na zmianę</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
</context>
<context>
    <name>PlotDemonstration</name>
    <message>
        <source>Find where the mirror must go. Choose how far across it is, then how far up, and place it. Tap a mirror to turn it.</source>
        <translation>Znajdź miejsce dla lustra. Wybierz, ile w bok, potem ile w górę, i postaw je. Dotknij lustra, aby je obrócić.</translation>
    </message>
</context>
<context>
    <name>PlotPad</name>
    <message>
        <source>Across</source>
        <translation>W bok</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>Postaw: %1</translation>
    </message>
</context>
<context>
    <name>PolicyWords</name>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>Nie można go odczytać (%1).</translation>
    </message>
    <message>
        <source>It is not a short plain text. Save it again from a text editor.</source>
        <translation>To nie jest krótki, zwykły tekst. Zapisz go ponownie w edytorze tekstu.</translation>
    </message>
    <message>
        <source>Line %1 is not of the form name = value.</source>
        <translation>Wiersz %1 nie ma postaci nazwa = wartość.</translation>
    </message>
    <message>
        <source>Line %1: there is no setting called &quot;%2&quot;.</source>
        <translation>Wiersz %1: nie ma ustawienia o nazwie „%2”.</translation>
    </message>
    <message>
        <source>Line %1: %2 has already been given another value.</source>
        <translation>Wiersz %1: %2 ma już inną wartość.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be one of %3.</source>
        <translation>Wiersz %1: %2 musi mieć jedną z wartości: %3.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be 4 to 12 digits, or their hash.</source>
        <translation>Wiersz %1: %2 musi mieć od 4 do 12 cyfr albo być ich skrótem (hash).</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to 600.</source>
        <translation>Wiersz %1: %2 musi być liczbą całkowitą od 0 do 600.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a folder on this kind of system.</source>
        <translation>Wiersz %1: %2 musi być folderem w systemie tego rodzaju.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole invitation, on one line.</source>
        <translation>Wiersz %1: %2 musi być całym zaproszeniem, w jednym wierszu.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be an address, such as 192.168.1.20.</source>
        <translation>Wiersz %1: %2 musi być adresem, np. 192.168.1.20.</translation>
    </message>
    <message>
        <source>Line %1: the file is not a translation that can be read (%2).</source>
        <translation>Wiersz %1: plik nie jest tłumaczeniem, które da się odczytać (%2).</translation>
    </message>
    <message>
        <source>Line %1: these lines of the translation have lost or gained a placeholder, and are not used: %2.</source>
        <translation>Wiersz %1: w tych wierszach tłumaczenia ubył lub przybył symbol zastępczy, więc nie są używane: %2.</translation>
    </message>
    <message>
        <source>Line %1: the variable %2 is not set.</source>
        <translation>Wiersz %1: zmienna %2 nie jest ustawiona.</translation>
    </message>
    <message>
        <source>The policy file %1 is ignored, because no administrator owns it.</source>
        <translation>Plik zasad %1 jest pomijany, bo jego właścicielem nie jest administrator.</translation>
    </message>
    <message>
        <source>The policy file %1 needs mending.</source>
        <translation>Plik zasad %1 wymaga poprawienia.</translation>
    </message>
    <message>
        <source>Further bad lines: %1.</source>
        <translation>Pozostałe błędne wiersze: %1.</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Read the beads</source>
        <translation>Odczytaj</translation>
    </message>
    <message>
        <source>Make a number</source>
        <translation>Ustaw liczbę</translation>
    </message>
    <message>
        <source>Easy sums</source>
        <translation>Łatwe działania</translation>
    </message>
    <message>
        <source>Friends of 5</source>
        <translation>Pary do 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Pary do 10</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>Dodawanie</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Odejmowanie</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Oba</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Ten questions, with no arrows unless you ask. The ones you find tricky come more often.</source>
        <translation>Dziesięć pytań, strzałki tylko na życzenie. To, co sprawia ci trudność, wraca częściej.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Znaki</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Wielkość liczb</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n cyfra</numerusform>
            <numerusform>%n cyfry</numerusform>
            <numerusform>%n cyfr</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Słupki</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Mnożenie</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Dzielenie</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Z przecinkiem</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Each pupil gets a sheet with their name. The answers come last.</source>
        <translation>Każdy uczeń dostaje kartę ze swoim imieniem. Odpowiedzi są na końcu.</translation>
    </message>
    <message>
        <source>One page for each pupil, to send home.</source>
        <translation>Jedna strona dla każdego ucznia, do zabrania do domu.</translation>
    </message>
    <message>
        <source>Cards to cut out, each with a child&apos;s name, picture and any picture password.</source>
        <translation>Karty do wycięcia z imieniem dziecka, obrazkiem i hasłem obrazkowym, jeśli je ma.</translation>
    </message>
    <message>
        <source>Each names the topics that the child learnt between these dates.</source>
        <translation>Każdy wymienia tematy, które dziecko zaliczyło w tym okresie.</translation>
    </message>
    <message>
        <source>Each card opens one child&apos;s own games at home, in a browser. Tap a child to withdraw theirs.</source>
        <translation>Każda karta otwiera gry jednego dziecka w domu, w przeglądarce. Dotknij imienia, aby unieważnić kartę.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drukuj</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Zapisz jako PDF</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Years</source>
        <translation>Roczniki</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klasy</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupy</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Uczniowie</translation>
    </message>
    <message>
        <source>Is it working</source>
        <translation>Czy to działa</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Dla dyrekcji</translation>
    </message>
    <message>
        <source>Each pair is the baseline at the start of these dates, and the figure at their end.</source>
        <translation>Każda para to wartość na początku i na końcu tego okresu.</translation>
    </message>
    <message>
        <source>A small rise can be luck, and is still Steady.</source>
        <translation>Mały wzrost może być przypadkiem i nadal oznacza brak zmian.</translation>
    </message>
</context>
<context>
    <name>PupilBand</name>
    <message>
        <source>Next pupil</source>
        <translation>Następna osoba</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>To nie ja</translation>
    </message>
</context>
<context>
    <name>PupilOverview</name>
    <message>
        <source>Times tables</source>
        <translation>Tabliczka mnożenia</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Przegląd</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Tematy</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Odpowiedzi: %1</translation>
    </message>
    <message>
        <source>Somebody else played it</source>
        <translation>Grał ktoś inny</translation>
    </message>
    <message>
        <source>Every answer of this round, in order.</source>
        <translation>Wszystkie odpowiedzi z tej rundy, po kolei.</translation>
    </message>
    <message>
        <source>Tap an answer to see its whole round.</source>
        <translation>Dotknij odpowiedzi, aby zobaczyć całą rundę.</translation>
    </message>
    <message>
        <source>Tap a row to see its answers.</source>
        <translation>Dotknij wiersza, aby zobaczyć odpowiedzi.</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Strona dla rodzica</translation>
    </message>
</context>
<context>
    <name>PupilSettings</name>
    <message>
        <source>Rename</source>
        <translation>Zmień imię</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obrazek</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Zmień klasę</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Każda odpowiedź</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nowe hasło</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Ułatwienia</translation>
    </message>
    <message>
        <source>Tap a support to switch it on or off. The board never shows who has one.</source>
        <translation>Dotknij ułatwienia, aby je włączyć lub wyłączyć. Tablica nigdy nie pokazuje, kto z nich korzysta.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>Who has lane %1?</source>
        <translation>Kto ma tor %1?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>Usuń tor</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>%1: %2 left</source>
        <translation>%1: jeszcze %2</translation>
    </message>
</context>
<context>
    <name>QuizScreen</name>
    <message>
        <source>Question %1</source>
        <translation>Pytanie %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Odkryj</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Know your sums. Beat the robots!</source>
        <translation>Licz sprawnie. Pokonaj roboty!</translation>
    </message>
    <message>
        <source>You know %1 by heart!</source>
        <translation>Znasz %1 na pamięć!</translation>
    </message>
    <message>
        <source>%1 is a tricky one. You&apos;ll get it!</source>
        <translation>%1 to twardy orzech. Dasz radę!</translation>
    </message>
    <message>
        <source>Swift AI</source>
        <translation>Śmigacz AI</translation>
    </message>
    <message>
        <source>Math Bot</source>
        <translation>Matbot</translation>
    </message>
    <message>
        <source>Complement Race</source>
        <translation>Wyścig liczb</translation>
    </message>
</context>
<context>
    <name>RaceGame</name>
    <message>
        <source>Finish</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Zestawy i tabliczka</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Tor %1</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Wróć do menu</translation>
    </message>
</context>
<context>
    <name>RaceHeader</name>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seria</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Zostało</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Class train</source>
        <translation>Pociąg klasy</translation>
    </message>
    <message>
        <source>Team race</source>
        <translation>Wyścig drużyn</translation>
    </message>
    <message>
        <source>Show me: facts</source>
        <translation>Pokaż mi: rachunki</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Przetrwanie</translation>
    </message>
    <message>
        <source>Lightning Sprint</source>
        <translation>Supersprint</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Różne</translation>
    </message>
    <message>
        <source>Preschool</source>
        <translation>Przedszkole</translation>
    </message>
    <message>
        <source>Kindergarten</source>
        <translation>Zerówka</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Spokojne</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Wolne</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Zwykłe</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybkie</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gość</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Pytania</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabliczka</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Wyścig</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Test z tabliczki</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Przybornik</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Wykaż się</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1, untimed</source>
        <translation>%1, bez limitu czasu</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Today</source>
        <translation>Dziś</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasa</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Uczniowie</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drukuj</translation>
    </message>
    <message>
        <source>Move data</source>
        <translation>Dane</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Strefa nauczyciela</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The round is done! You solved %n problem(s).</source>
        <translation>
            <numerusform>Koniec rundy! Masz za sobą %n przykład.</numerusform>
            <numerusform>Koniec rundy! Masz za sobą %n przykłady.</numerusform>
            <numerusform>Koniec rundy! Masz za sobą %n przykładów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problem %1 of %2.</source>
        <translation>Przykład %1 z %2.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Poprawność</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Helps used</source>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Wróć do menu</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Powtórz</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Następny poziom</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Następny rozdział</translation>
    </message>
    <message>
        <source>Red won</source>
        <translation>Dla Czerwonego</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Blue won</source>
        <translation>Dla Niebieskiego</translation>
    </message>
    <message>
        <source>Duels lost</source>
        <translation>Przegrane</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Remisy</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>Odparte</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>Szczęście czy rozum?</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>A full match</source>
        <translation>Pełna partia</translation>
    </message>
    <message>
        <source>A little more practice!</source>
        <translation>Jeszcze trochę ćwiczeń!</translation>
    </message>
    <message>
        <source>Good practice!</source>
        <translation>Dobry trening!</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Dobra próba!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>Second place!</source>
        <translation>Drugie miejsce!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Udało się!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Co za podróż!</translation>
    </message>
    <message>
        <source>What a drive!</source>
        <translation>Co za jazda!</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Wybierz inny wyścig</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Ćwicz</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>Lekcja ukończona!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Olśniewająco!</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Od razu dobrze</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Następny krok</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Następna lekcja</translation>
    </message>
    <message>
        <source>Here is your station!</source>
        <translation>Oto twoja stacja!</translation>
    </message>
    <message>
        <source>You built it!</source>
        <translation>Ułożone!</translation>
    </message>
    <message>
        <source>The station is yours!</source>
        <translation>Stacja jest twoja!</translation>
    </message>
    <message>
        <source>On to new country!</source>
        <translation>Ruszamy w nowe strony!</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Moja podróż</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ruszaj</translation>
    </message>
    <message>
        <source>With no detour</source>
        <translation>Prostą drogą</translation>
    </message>
</context>
<context>
    <name>ResultsFigures</name>
    <message>
        <source>Distance</source>
        <translation>Dystans</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Dobre odpowiedzi</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Poprawność</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Speed rating</source>
        <translation>Ocena tempa</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Rekord serii</translation>
    </message>
    <message>
        <source>Facts to practise</source>
        <translation>Do ćwiczenia</translation>
    </message>
</context>
<context>
    <name>ResultsKeys</name>
    <message>
        <source>What next?</source>
        <translation>Co dalej?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ekran główny</translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>Zobacz planszę</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>Zrobione!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Dalej</translation>
    </message>
</context>
<context>
    <name>RewardBanner</name>
    <message>
        <source>A new carriage!</source>
        <translation>Nowy wagon!</translation>
    </message>
    <message>
        <source>A new outfit!</source>
        <translation>Nowy strój!</translation>
    </message>
    <message>
        <source>A new station house!</source>
        <translation>Nowy dworzec!</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>The road to anzan</source>
        <translation>Droga do anzanu</translation>
    </message>
    <message>
        <source>Anzan is a soroban in your head. Step by step, the real one fades away.</source>
        <translation>Anzan to soroban w głowie. Ten prawdziwy znika krok po kroku.</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Wielkość liczb</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n cyfra</numerusform>
            <numerusform>%n cyfry</numerusform>
            <numerusform>%n cyfr</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rod</name>
    <message>
        <source>%1 rod: %2</source>
        <translation>Pręt „%1”: %2</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Waiting for the teacher.</source>
        <translation>Czekamy na nauczyciela.</translation>
    </message>
    <message>
        <source>Are these pictures on the board? Then tap them.</source>
        <translation>Czy te obrazki są na tablicy? Jeśli tak, dotknij ich.</translation>
    </message>
    <message>
        <source>Type the whole address, as the board shows it.</source>
        <translation>Wpisz cały adres, tak jak na tablicy.</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Nie ma</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Nie pracuje</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Ma kłopot</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Zgaduje</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Bez odpowiedzi</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1, w %2 s</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Wybiera</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Here: %1 of %2</source>
        <translation>Obecni: %1 z %2</translation>
    </message>
    <message>
        <source>Could use help: %1</source>
        <translation>Potrzebują pomocy: %1</translation>
    </message>
    <message>
        <source>Free devices: %1</source>
        <translation>Wolne urządzenia: %1</translation>
    </message>
    <message>
        <source>The room&apos;s keys cannot be used (%1).</source>
        <translation>Nie można użyć kluczy sali (%1).</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>W sali</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Poza zasięgiem</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>Jeszcze bez urządzeń</translation>
    </message>
    <message>
        <source>All collected</source>
        <translation>Wszystko zebrane</translation>
    </message>
    <message>
        <source>Devices to come: %1</source>
        <translation>Brakujące urządzenia: %1</translation>
    </message>
    <message>
        <source>This page is in touch with the school. Its work is collected by itself.</source>
        <translation>Ta strona ma łączność ze szkołą. Praca jest zbierana automatycznie.</translation>
    </message>
    <message>
        <source>The school cannot be reached just now. Work is kept here, and is sent when it can be.</source>
        <translation>Nie ma teraz łączności ze szkołą. Praca zostaje tutaj i zostanie wysłana, gdy to będzie możliwe.</translation>
    </message>
    <message>
        <source>A device with an older Numberyard is calling. Update it. Its work is kept.</source>
        <translation>Zgłasza się urządzenie ze starszą wersją Numberyard. Zaktualizuj je. Jego praca jest zachowana.</translation>
    </message>
    <message>
        <source>A device with a newer Numberyard is calling. Update this one. Its work is kept.</source>
        <translation>Zgłasza się urządzenie z nowszą wersją Numberyard. Zaktualizuj program tutaj. Praca z tamtego urządzenia jest zachowana.</translation>
    </message>
    <message>
        <source>The room cannot be opened (%1).</source>
        <translation>Nie można otworzyć sali (%1).</translation>
    </message>
    <message>
        <source>The room has an older Numberyard. Update it there. Nothing is lost meanwhile.</source>
        <translation>Sala ma starszą wersję Numberyard. Zaktualizuj ją tam. Do tego czasu nic nie przepadnie.</translation>
    </message>
    <message>
        <source>The room has a newer Numberyard. Update this device. Nothing is lost meanwhile.</source>
        <translation>Sala ma nowszą wersję Numberyard. Zaktualizuj to urządzenie. Do tego czasu nic nie przepadnie.</translation>
    </message>
    <message>
        <source>Calling the room.</source>
        <translation>Łączenie z salą.</translation>
    </message>
    <message>
        <source>This device is in the room. Its work is collected by itself.</source>
        <translation>To urządzenie jest w sali. Praca jest zbierana automatycznie.</translation>
    </message>
    <message>
        <source>The room at %1 does not answer. Work is kept here, and is sent when it does.</source>
        <translation>Sala pod adresem %1 nie odpowiada. Praca zostaje tutaj i zostanie wysłana, gdy sala odpowie.</translation>
    </message>
    <message>
        <source>The room does not know this device. A teacher can admit it again.</source>
        <translation>Sala nie zna tego urządzenia. Nauczyciel może je wpuścić ponownie.</translation>
    </message>
    <message>
        <source>The invitation has expired or been withdrawn. Ask for a new one.</source>
        <translation>Zaproszenie wygasło lub zostało unieważnione. Poproś o nowe.</translation>
    </message>
    <message>
        <source>Another room answers at %1, so nothing was sent.</source>
        <translation>Pod adresem %1 odpowiada inna sala, więc niczego nie wysłano.</translation>
    </message>
    <message>
        <source>Records cannot be saved just now, here or in the room. Nothing is lost.</source>
        <translation>Nie można teraz zapisać danych, tutaj lub w sali. Nic nie przepadło.</translation>
    </message>
    <message>
        <source>A teacher has removed this device, and it has forgotten the school&apos;s records.</source>
        <translation>Nauczyciel usunął to urządzenie, więc skasowało ono dane szkoły.</translation>
    </message>
    <message>
        <source>Looking for the room.</source>
        <translation>Szukanie sali.</translation>
    </message>
    <message>
        <source>A room is open. Ask the teacher to tap Add devices.</source>
        <translation>Sala jest otwarta. Poproś nauczyciela o naciśnięcie „Dodaj urządzenia”.</translation>
    </message>
    <message>
        <source>The teacher did not admit this device.</source>
        <translation>Nauczyciel nie wpuścił tego urządzenia.</translation>
    </message>
    <message>
        <source>No room answers. If one is open, type the address that the board shows.</source>
        <translation>Żadna sala nie odpowiada. Jeśli jakaś jest otwarta, wpisz adres z tablicy.</translation>
    </message>
    <message>
        <source>The board cannot be reached. This Wi-Fi may keep devices apart. Try a cable for the board, a hotspot, the school&apos;s server, or backup files.</source>
        <translation>Nie ma łączności z tablicą. Ta sieć Wi-Fi może izolować urządzenia. Podłącz tablicę kablem albo użyj hotspotu, serwera szkoły lub plików kopii.</translation>
    </message>
    <message>
        <source>This device has changes to classes that the room does not take from it. To bring them over, merge its backup on a teacher&apos;s device.</source>
        <translation>Na tym urządzeniu są zmiany w klasach, których sala od niego nie przyjmuje. Aby je przenieść, scal jego kopię na urządzeniu nauczyciela.</translation>
    </message>
</context>
<context>
    <name>RoomBoard</name>
    <message>
        <source>Everyone writes the next line.</source>
        <translation>Wszyscy piszą następny wiersz.</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Napisz następny wiersz.</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Wszyscy rozwiązują tę samą zagadkę, każdy po swojemu.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Obudź wszystkie kryształy.</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>Inny sposób</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>Osoby: %1</translation>
    </message>
    <message>
        <source>Fewest mirrors: %1.</source>
        <translation>Najmniej luster: %1.</translation>
    </message>
    <message>
        <source>Found other ways: %1.</source>
        <translation>Osoby z innym sposobem: %1.</translation>
    </message>
    <message>
        <source>Everyone sets a number on their soroban.</source>
        <translation>Każdy ustawia liczbę na swoim sorobanie.</translation>
    </message>
    <message>
        <source>Tap a match to watch it</source>
        <translation>Dotknij partii, aby ją oglądać</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>Obecni: %1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyka</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamięć</translation>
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
        <translation>Dołącz do sali</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>This machine is on no network.</source>
        <translation>Ten komputer nie jest w żadnej sieci.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>Adres: %1</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>Adres jako kod QR</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.</source>
        <translation>Na każdym tablecie naciśnij przycisk sali na ekranie głównym albo otwórz ten adres w przeglądarce. Potem dotknij obrazków, jeśli są takie same jak tutaj.</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.</source>
        <translation>Na każdym tablecie naciśnij przycisk sali na ekranie głównym. Potem dotknij obrazków, jeśli są takie same jak tutaj.</translation>
    </message>
    <message>
        <source>Tap Add devices. Each tablet joins once, and from then on finds the room by itself.</source>
        <translation>Naciśnij „Dodaj urządzenia”. Każdy tablet dołącza raz, a potem sam znajduje salę.</translation>
    </message>
    <message>
        <source>The live view shows the class&apos;s devices that have joined the school&apos;s server.</source>
        <translation>Podgląd pokazuje urządzenia klasy, które dołączyły do serwera szkoły.</translation>
    </message>
    <message>
        <source>A room needs the installed app on the board. Browsers then join it by opening the board&apos;s address.</source>
        <translation>Sala wymaga aplikacji zainstalowanej na tablicy. Przeglądarki dołączają wtedy, otwierając adres tablicy.</translation>
    </message>
    <message>
        <source>This machine&apos;s policy allows no rooms.</source>
        <translation>Zasady tego komputera nie pozwalają na sale.</translation>
    </message>
    <message>
        <source>Open a room, and the tablets&apos; work comes here by itself. It needs no internet and no account.</source>
        <translation>Otwórz salę, a praca z tabletów sama tu trafi. Nie potrzeba internetu ani konta.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Urządzenia</translation>
    </message>
    <message>
        <source>Tap a device to change its classes or to remove it.</source>
        <translation>Dotknij urządzenia, aby zmienić jego klasy lub je usunąć.</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Otwórz salę</translation>
    </message>
    <message>
        <source>Join a room as a teacher&apos;s device</source>
        <translation>Dołącz jako urządzenie nauczyciela</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Add devices</source>
        <translation>Dodaj urządzenia</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>Nie widać urządzeń?</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Zaproszenia</translation>
    </message>
    <message>
        <source>Only this class</source>
        <translation>Tylko ta klasa</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Wszystkie klasy</translation>
    </message>
    <message>
        <source>Admit all: %1</source>
        <translation>Wpuść wszystkie: %1</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Zamknij salę</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Opuść salę</translation>
    </message>
</context>
<context>
    <name>RoomSeat</name>
    <message>
        <source>Right answers</source>
        <translation>Dobre odpowiedzi</translation>
    </message>
    <message>
        <source>You are aboard. Watch the board!</source>
        <translation>Jesteś w pociągu. Patrz na tablicę!</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>Spójrz na tablicę!</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Napisz następny wiersz.</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Tap a square to put a mirror there. Tap it again to turn it.</source>
        <translation>Dotknij pola, aby postawić lustro. Dotknij jeszcze raz, aby je obrócić.</translation>
    </message>
    <message>
        <source>Solved! Did anyone find another way?</source>
        <translation>Rozwiązane! Czy ktoś ma inny sposób?</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Wszyscy rozwiązują tę samą zagadkę, każdy po swojemu.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Obudź wszystkie kryształy.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Pokaż %1</translation>
    </message>
    <message>
        <source>Your rival is coming. Wait here!</source>
        <translation>Twój rywal zaraz będzie. Zaczekaj tutaj!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jeszcze raz</translation>
    </message>
</context>
<context>
    <name>RoomShowMe</name>
    <message>
        <source>Sets and tables</source>
        <translation>Zestawy i tabliczka</translation>
    </message>
</context>
<context>
    <name>RoomTeams</name>
    <message>
        <source>%1 is first home!</source>
        <translation>%1 pierwsi na mecie!</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Remis!</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>Drużyny: %1</translation>
    </message>
</context>
<context>
    <name>RoomTrain</name>
    <message>
        <source>A new class record!</source>
        <translation>Nowy rekord klasy!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Co za podróż!</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list is empty. Give one pupil a line.</source>
        <translation>Lista jest pusta. Wpisz po jednym uczniu w wierszu.</translation>
    </message>
    <message>
        <source>The list is larger than 5 MB. Export one class at a time.</source>
        <translation>Lista jest większa niż 5 MB. Eksportuj po jednej klasie.</translation>
    </message>
    <message>
        <source>The file is larger than 50 MB when unpacked. Save just the class&apos;s sheet as CSV.</source>
        <translation>Po rozpakowaniu plik jest większy niż 50 MB. Zapisz sam arkusz klasy jako CSV.</translation>
    </message>
    <message>
        <source>The list has more than 5,000 rows. Export one class at a time.</source>
        <translation>Lista ma ponad 5000 wierszy. Eksportuj po jednej klasie.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Save or download it again.</source>
        <translation>Plik jest uszkodzony lub niepełny. Zapisz go lub pobierz ponownie.</translation>
    </message>
    <message>
        <source>The file is encrypted with a password. Save a copy without one, or paste the names.</source>
        <translation>Plik jest zaszyfrowany hasłem. Zapisz kopię bez hasła albo wklej listę.</translation>
    </message>
    <message>
        <source>No pupils&apos; names were found. Put them in a column headed &quot;Name&quot;, one pupil a row.</source>
        <translation>Nie znaleziono uczniów. Wpisz ich w kolumnie z nagłówkiem „Imię i nazwisko”, po jednym w wierszu.</translation>
    </message>
    <message>
        <source>Hidden in the sheet</source>
        <translation>Ukryte w arkuszu</translation>
    </message>
    <message>
        <source>On another sheet</source>
        <translation>W innym arkuszu</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Poza szkołą</translation>
    </message>
    <message>
        <source>Staff or parent</source>
        <translation>Pracownik lub rodzic</translation>
    </message>
    <message>
        <source>A test account</source>
        <translation>Konto testowe</translation>
    </message>
    <message>
        <source>A title or a total</source>
        <translation>Tytuł lub suma</translation>
    </message>
    <message>
        <source>Listed already</source>
        <translation>Już na liście</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Brak imienia</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Nagłówki</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of given names, and “%2” of family names.</source>
        <translation>Przyjęto, że „%1” to kolumna imion, a „%2” kolumna nazwisk.</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of names.</source>
        <translation>Przyjęto, że „%1” to kolumna imion i nazwisk.</translation>
    </message>
    <message>
        <source>The file was read as %1. Check the accents.</source>
        <translation>Plik odczytano jako %1. Sprawdź polskie znaki.</translation>
    </message>
    <message>
        <source>The workbook&apos;s other sheets are too large to list in full.</source>
        <translation>Pozostałe arkusze skoroszytu są za duże, by pokazać je w całości.</translation>
    </message>
    <message>
        <source>The list has staff or parents but no pupils. Export the pupils&apos; list.</source>
        <translation>Na liście są pracownicy lub rodzice, ale nie ma uczniów. Wyeksportuj listę uczniów.</translation>
    </message>
    <message>
        <source>Everyone on the list has left, or is in a hidden row.</source>
        <translation>Wszyscy z listy odeszli ze szkoły albo są w ukrytych wierszach.</translation>
    </message>
    <message>
        <source>That column has no names. Choose another.</source>
        <translation>W tej kolumnie nie ma imion ani nazwisk. Wybierz inną.</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Bez klasy</translation>
    </message>
    <message>
        <source>The text&apos;s encoding could not be told. Save it as CSV UTF-8 or .xlsx.</source>
        <translation>Nie udało się rozpoznać kodowania tekstu. Zapisz go jako CSV UTF-8 lub .xlsx.</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls).</source>
        <translation>To stary plik Excela (.xls).</translation>
    </message>
    <message>
        <source>This is a binary Excel file (.xlsb).</source>
        <translation>To binarny plik Excela (.xlsb).</translation>
    </message>
    <message>
        <source>This is an Apple Numbers or Pages file.</source>
        <translation>To plik Apple Numbers lub Pages.</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>To plik PDF.</translation>
    </message>
    <message>
        <source>This is a Word or other word-processor document.</source>
        <translation>To dokument Worda lub innego edytora tekstu.</translation>
    </message>
    <message>
        <source>This is a presentation.</source>
        <translation>To prezentacja.</translation>
    </message>
    <message>
        <source>This is a picture. Type the names, or export the list as CSV.</source>
        <translation>To obraz. Wpisz uczniów ręcznie albo wyeksportuj listę jako CSV.</translation>
    </message>
    <message>
        <source>This is a zip or other archive. Unpack it and choose the list inside.</source>
        <translation>To archiwum zip lub inne. Rozpakuj je i wybierz listę ze środka.</translation>
    </message>
    <message>
        <source>This is a web page (HTML) or an XML file.</source>
        <translation>To strona internetowa (HTML) lub plik XML.</translation>
    </message>
    <message>
        <source>This is a JSON file. Export the list as CSV.</source>
        <translation>To plik JSON. Wyeksportuj listę jako CSV.</translation>
    </message>
    <message>
        <source>This is a binary file, not a class list. Choose a CSV, text, .xlsx or .ods file.</source>
        <translation>To plik binarny, a nie lista klasy. Wybierz plik CSV, tekstowy, .xlsx lub .ods.</translation>
    </message>
    <message>
        <source>%1 Open it and save it as .xlsx or CSV.</source>
        <translation>%1 Otwórz ten plik i zapisz go jako .xlsx lub CSV.</translation>
    </message>
    <message>
        <source>%1 Copy the names from it and paste them, or export the list as CSV.</source>
        <translation>%1 Skopiuj stamtąd imiona i nazwiska i wklej je albo wyeksportuj listę jako CSV.</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation>Nie można odczytać „%1”: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Choose the list inside it.</source>
        <translation>„%1” to folder. Wybierz listę, która jest w środku.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed. Close it or remove it.</source>
        <translation>W wierszu %1 jest niezamknięty cudzysłów. Zamknij go lub usuń.</translation>
    </message>
    <message>
        <source>Letters of &quot;%1&quot; were lost when the list was saved. Export it again as CSV UTF-8 or .xlsx.</source>
        <translation>Przy zapisie listy zginęły litery w „%1”. Wyeksportuj ją ponownie jako CSV UTF-8 lub .xlsx.</translation>
    </message>
</context>
<context>
    <name>RouteKeys</name>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Wiersz %1</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Drugie</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Zrób</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Stations passed: %1 of 6. Passengers: %2. Distance: %3</source>
        <translation>Minięte stacje: %1 z 6. Pasażerowie: %2. Dystans: %3</translation>
    </message>
</context>
<context>
    <name>RoutePlace</name>
    <message>
        <source>Moves: %1. Goal: %2</source>
        <translation>Ruchy: %1. Cel: %2</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
</context>
<context>
    <name>RunChart</name>
    <message>
        <source>Share won, after each duel</source>
        <translation>Udział wygranych po każdym pojedynku</translation>
    </message>
    <message>
        <source>Dashed: your chance</source>
        <translation>Przerywana: twoja szansa</translation>
    </message>
</context>
<context>
    <name>RunResults</name>
    <message>
        <source>New high score!</source>
        <translation>Nowy rekord!</translation>
    </message>
    <message>
        <source>Good run!</source>
        <translation>Dobra gra!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translation>Ostatnia fala</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Wróć do menu</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Dobra próba!</translation>
    </message>
</context>
<context>
    <name>ScanWords</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>The first and last keys of a row, read aloud: &quot;1 to 5&quot;.</extracomment>
        <translation>od %1 do %2</translation>
    </message>
</context>
<context>
    <name>School</name>
    <message>
        <source>Guest</source>
        <translation>Gość</translation>
    </message>
    <message>
        <source>Leavers</source>
        <translation>Byli uczniowie</translation>
    </message>
</context>
<context>
    <name>ScoreColumn</name>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Nowy rekord!</translation>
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
        <translation>Pytania</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Zestawy i tabliczka</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>About</source>
        <translation>O programie</translation>
    </message>
    <message>
        <source>Keep for everyone</source>
        <translation>Dla wszystkich</translation>
    </message>
    <message>
        <source>Without the PIN, these settings last until the next pupil.</source>
        <translation>Bez PIN-u te ustawienia działają do zmiany ucznia.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN nauczyciela</translation>
    </message>
</context>
<context>
    <name>ShedScreen</name>
    <message>
        <source>Carriages: %1. Stations: %2.</source>
        <translation>Wagony: %1. Stacje: %2.</translation>
    </message>
    <message>
        <source>Your railway is complete!</source>
        <translation>Twoja linia kolejowa jest gotowa!</translation>
    </message>
    <message numerus="yes">
        <source>%n more fact(s) or level(s) to go</source>
        <translation>
            <numerusform>Jeszcze %n działanie lub poziom</numerusform>
            <numerusform>Jeszcze %n działania lub poziomy</numerusform>
            <numerusform>Jeszcze %n działań lub poziomów</numerusform>
        </translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>Stroje</translation>
    </message>
    <message>
        <source>No outfit</source>
        <translation>Bez stroju</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>Strój %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>SheetKeys</name>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>This device has no voice for %1, so nothing is read aloud. Install one in the system&apos;s settings.</source>
        <translation>To urządzenie nie ma głosu dla języka „%1”, więc nic nie jest czytane na głos. Zainstaluj go w ustawieniach systemu.</translation>
    </message>
    <message>
        <source>This device has a class but no teacher&apos;s PIN, so the teacher&apos;s area is not locked. Choose one now.</source>
        <translation>Na tym urządzeniu jest klasa, ale nie ma PIN-u nauczyciela, więc strefa nauczyciela nie jest zablokowana. Ustal go teraz.</translation>
    </message>
    <message>
        <source>This device has classes but no teacher&apos;s PIN, so it has no teacher&apos;s area. Set one in its policy.</source>
        <translation>Na tym urządzeniu są klasy, ale nie ma PIN-u nauczyciela, więc nie ma strefy nauczyciela. Ustaw PIN w pliku zasad.</translation>
    </message>
    <message>
        <source>Swift AI&apos;s challenge</source>
        <translation>Wyzwanie Śmigacza AI</translation>
    </message>
    <message>
        <source>Math Bot&apos;s challenge</source>
        <translation>Wyzwanie Matbota</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Do %1</translation>
    </message>
</context>
<context>
    <name>ShowMeFrame</name>
    <message>
        <source>Show me</source>
        <translation>Pokaż mi</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>Odpowiedzi: %1 z %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Pokaż odpowiedzi</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Wyjaśnij</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
</context>
<context>
    <name>ShowMeNote</name>
    <message>
        <source>Yes, you had it!</source>
        <translation>Tak, masz dobrze!</translation>
    </message>
    <message>
        <source>Not this time. The board shows why.</source>
        <translation>Nie tym razem. Tablica pokazuje dlaczego.</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>Spójrz na tablicę!</translation>
    </message>
</context>
<context>
    <name>SketchKeys</name>
    <message>
        <source>Less</source>
        <translation>Mniej</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Elementy</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gumka</translation>
    </message>
    <message>
        <source>To the tray</source>
        <translation>Na tackę</translation>
    </message>
</context>
<context>
    <name>SketchScreen</name>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Ta zagadka jest zapisana dla klasy.</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Tacka</translation>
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
        <translation>Przesuwaj koraliki. Oblicz wszystko!</translation>
    </message>
</context>
<context>
    <name>SorobanLesson</name>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>Kolejny dla każdego</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Tryb gry</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Błysk</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Odkrywaj</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Cyfry</translation>
    </message>
    <message>
        <source>Show me: beads</source>
        <translation>Pokaż mi: koraliki</translation>
    </message>
    <message>
        <source>Kyu practice</source>
        <translation>Trening kyu</translation>
    </message>
    <message>
        <source>Kyu paper</source>
        <translation>Egzamin kyu</translation>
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
        <translation>%1: %2 z %3 pkt, zdane</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, not yet passed</source>
        <translation>%1: %2 z %3 pkt, jeszcze niezdane</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Stopień</translation>
    </message>
</context>
<context>
    <name>SpokenWords</name>
    <message>
        <source>what</source>
        <translation>ile</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>otwieram nawias</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>zamykam nawias</translation>
    </message>
    <message>
        <source>equation %1</source>
        <translation>równanie %1</translation>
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
        <translation>razy</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>podzielić przez</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>równa się</translation>
    </message>
</context>
<context>
    <name>SpreadChart</name>
    <message>
        <source>Others</source>
        <translation>Inne</translation>
    </message>
</context>
<context>
    <name>Squad</name>
    <message>
        <source>Rock beats scissors!</source>
        <translation>Kamień tępi nożyce!</translation>
    </message>
    <message>
        <source>Paper beats rock!</source>
        <translation>Papier owija kamień!</translation>
    </message>
    <message>
        <source>Scissors beat paper!</source>
        <translation>Nożyce tną papier!</translation>
    </message>
    <message>
        <source>Unmoved at the back: %1, and one is the flag. Equal cases: %2.</source>
        <translation>Nieruszeni z tyłu: %1, a jeden to flaga. Równe przypadki: %2.</translation>
    </message>
    <message>
        <source>The flag is never in the front row. Equal cases: %1.</source>
        <translation>Flaga nigdy nie stoi z przodu. Równe przypadki: %1.</translation>
    </message>
    <message>
        <source>Squad RPS</source>
        <translation>Kamień i spółka</translation>
    </message>
    <message>
        <source>Duel, remember, find the flag</source>
        <translation>Walcz, pamiętaj, znajdź flagę</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Czekamy, aż zagra %1.</translation>
    </message>
    <message>
        <source>The decoy blocks it!</source>
        <translation>Wabik odpiera cios!</translation>
    </message>
    <message>
        <source>It&apos;s a trap!</source>
        <translation>To pułapka!</translation>
    </message>
    <message>
        <source>The flag is found!</source>
        <translation>Flaga znaleziona!</translation>
    </message>
    <message>
        <source>%1 attacks.</source>
        <translation>%1 atakuje.</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>%1 robi ruch.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 nie ma już czasu.</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1 czeka.</translation>
    </message>
    <message>
        <source>This is how it began.</source>
        <translation>Tak to się zaczęło.</translation>
    </message>
    <message>
        <source>Remember every weapon, your own too!</source>
        <translation>Zapamiętaj każdą broń, swoją też!</translation>
    </message>
    <message>
        <source>Remember Blue&apos;s weapons!</source>
        <translation>Zapamiętaj bronie Niebieskiego!</translation>
    </message>
    <message>
        <source>Tap where to put your flag, then your trap.</source>
        <translation>Wskaż miejsce flagi, a potem pułapki.</translation>
    </message>
    <message>
        <source>Tap a fighter to be your flag, then one to be your decoy.</source>
        <translation>Wskaż wojownika, który będzie flagą, a potem tego, który będzie wabikiem.</translation>
    </message>
    <message>
        <source>Pick again, in secret.</source>
        <translation>Wybierz jeszcze raz, w tajemnicy.</translation>
    </message>
    <message>
        <source>Step to a marked square.</source>
        <translation>Przejdź na zaznaczone pole.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Ruch ma %1.</translation>
    </message>
    <message>
        <source>Your move. Tap a fighter.</source>
        <translation>Twój ruch. Dotknij wojownika.</translation>
    </message>
    <message>
        <source>Blue is thinking.</source>
        <translation>Niebieski myśli.</translation>
    </message>
    <message>
        <source>Then %1 wins, as the last to attack.</source>
        <translation>Wtedy wygra %1, za ostatni atak.</translation>
    </message>
    <message>
        <source>With no attack it is a draw.</source>
        <translation>Bez ataku będzie remis.</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Remis!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Wygrywa %1!</translation>
    </message>
    <message>
        <source>Nobody attacked in 40 moves.</source>
        <translation>Przez 40 ruchów nikt nie zaatakował.</translation>
    </message>
    <message>
        <source>%1&apos;s flag has fallen.</source>
        <translation>%1 traci flagę.</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>%1 nie ma ruchu.</translation>
    </message>
    <message>
        <source>Nobody fell in 40 moves, and %1 attacked last.</source>
        <translation>Przez 40 ruchów nikt nie odpadł, a ostatni atak ma na koncie %1.</translation>
    </message>
    <message>
        <source>You win half of the ties.</source>
        <translation>Wygrywasz połowę remisów.</translation>
    </message>
    <message>
        <source>You can see what this one is.</source>
        <translation>Widzisz, co to za wojownik.</translation>
    </message>
    <message>
        <source>It picked again after a tie, so it could hold any of the 3.</source>
        <translation>Po remisie wybrał od nowa, więc może mieć każdą z 3 broni.</translation>
    </message>
    <message>
        <source>Blue&apos;s starting mix, without the fallen, leaves %1.</source>
        <translation>Z początkowych broni Niebieskiego, bez pokonanych, zostaje: %1.</translation>
    </message>
    <message>
        <source>Rock ties with rock!</source>
        <translation>Kamień i kamień: remis!</translation>
    </message>
    <message>
        <source>Paper ties with paper!</source>
        <translation>Papier i papier: remis!</translation>
    </message>
    <message>
        <source>Scissors tie with scissors!</source>
        <translation>Nożyce i nożyce: remis!</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Został %n ruch.</numerusform>
            <numerusform>Zostały %n ruchy.</numerusform>
            <numerusform>Zostało %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has moved, so it is no flag or trap. Hidden weapons: %1.</source>
        <translation>Ruszył się, więc to nie flaga ani pułapka. Ukryte bronie: %1.</translation>
    </message>
</context>
<context>
    <name>SquadGame</name>
    <message>
        <source>Music</source>
        <translation>Muzyka</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Trener szans</translation>
    </message>
</context>
<context>
    <name>SquadLesson</name>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamięć</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyka</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rywal</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>Pierwsza partia</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Drabinka</translation>
    </message>
    <message>
        <source>Squad RPS&apos;s ladder: %1 of %2 rivals</source>
        <translation>Drabinka w grze Kamień i spółka: %1 z %2 rywali</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>Kolejny dla każdego</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>Bez pytań</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dwie osoby</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Trener szans</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ukryty</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Widoczny</translation>
    </message>
    <message>
        <source>The coach&apos;s questions</source>
        <translation>Pytania trenera</translation>
    </message>
</context>
<context>
    <name>StarCeremony</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Gwiazdki: %1 z 3</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Gwiazdki: %1 z 3</translation>
    </message>
</context>
<context>
    <name>StepKey</name>
    <message>
        <source>%1: passed</source>
        <translation>%1: zaliczone</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>Mniej</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
</context>
<context>
    <name>StillRain</name>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
</context>
<context>
    <name>StopKeys</name>
    <message>
        <source>Learn</source>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Wyścig</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Wykaż się</translation>
    </message>
    <message>
        <source>Drive back</source>
        <translation>Jedź wstecz</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>Jedź dalej</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Nothing is being saved: this browser does not let Numberyard store anything. Allow this site&apos;s data, and open it again. The games still work.</source>
        <translation>Nic nie jest zapisywane: ta przeglądarka nie pozwala Numberyard niczego przechowywać. Zezwól na dane tej witryny i otwórz ją ponownie. Gry nadal działają.</translation>
    </message>
    <message>
        <source>Nothing is being saved: this browser&apos;s storage is full. Make some space before you close this page. The games still work.</source>
        <translation>Nic nie jest zapisywane: pamięć tej przeglądarki jest pełna. Zwolnij miejsce przed zamknięciem tej strony. Gry nadal działają.</translation>
    </message>
    <message>
        <source>This page came over plain HTTP, so it keeps no records and has no teacher&apos;s area. The games still work.</source>
        <translation>Tę stronę pobrano przez zwykłe HTTP, więc nie zapisuje danych i nie ma strefy nauczyciela. Gry nadal działają.</translation>
    </message>
    <message>
        <source>This browser has not agreed to keep the records, and may clear them. Install Numberyard from the browser&apos;s menu, and back up often.</source>
        <translation>Ta przeglądarka nie zgodziła się trwale przechowywać danych i może je usunąć. Zainstaluj Numberyard z menu przeglądarki i często rób kopie.</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>“%1” does not belong in a sum. Use digits, + and −.</source>
        <translation>„%1” nie pasuje do działania. Używaj cyfr, + i −.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>To za długie. Limit to %n znak.</numerusform>
            <numerusform>To za długie. Limit to %n znaki.</numerusform>
            <numerusform>To za długie. Limit to %n znaków.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type only the part before the = sign.</source>
        <translation>Wpisz tylko to, co jest przed znakiem =.</translation>
    </message>
    <message>
        <source>Use whole numbers, with no decimal part.</source>
        <translation>Używaj liczb całkowitych, bez przecinka.</translation>
    </message>
    <message>
        <source>A + or − is missing in “%1”.</source>
        <translation>W „%1” brakuje + lub −.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1” nie jest liczbą całkowitą.</translation>
    </message>
    <message numerus="yes">
        <source>A number is too long. The most is %n digits.</source>
        <translation>
            <numerusform>Liczba jest za długa. Limit to %n cyfra.</numerusform>
            <numerusform>Liczba jest za długa. Limit to %n cyfry.</numerusform>
            <numerusform>Liczba jest za długa. Limit to %n cyfr.</numerusform>
        </translation>
    </message>
    <message>
        <source>A soroban has no numbers below zero.</source>
        <translation>Na sorobanie nie ma liczb mniejszych od zera.</translation>
    </message>
    <message>
        <source>A number is missing after the %1 sign.</source>
        <translation>Po znaku %1 brakuje liczby.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n numbers.</source>
        <translation>
            <numerusform>To za długie. Limit to %n liczba.</numerusform>
            <numerusform>To za długie. Limit to %n liczby.</numerusform>
            <numerusform>To za długie. Limit to %n liczb.</numerusform>
        </translation>
    </message>
    <message>
        <source>That goes below zero, and a soroban stops at zero.</source>
        <translation>Wynik spada poniżej zera, a soroban kończy się na zerze.</translation>
    </message>
    <message numerus="yes">
        <source>That needs %n rods, and this soroban has %1.</source>
        <translation>
            <numerusform>Do tego potrzeba %n pręta, a ten soroban ma ich %1.</numerusform>
            <numerusform>Do tego potrzeba %n prętów, a ten soroban ma ich %1.</numerusform>
            <numerusform>Do tego potrzeba %n prętów, a ten soroban ma ich %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>Najpierw wpisz liczbę.</translation>
    </message>
    <message>
        <source>Type a sum first, such as 99 + 8.</source>
        <translation>Najpierw wpisz działanie, np. 99 + 8.</translation>
    </message>
    <message>
        <source>Type just one number.</source>
        <translation>Wpisz tylko jedną liczbę.</translation>
    </message>
    <message>
        <source>That is one number. Go on with + or − and another.</source>
        <translation>To jedna liczba. Dopisz + lub − i następną.</translation>
    </message>
    <message>
        <source>Multiply or divide just two numbers, such as 37 × 6.</source>
        <translation>Pomnóż lub podziel tylko dwie liczby, np. 37 × 6.</translation>
    </message>
    <message>
        <source>The %1 sign needs a number on each side.</source>
        <translation>Znak %1 musi mieć liczbę po obu stronach.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>Nie wolno dzielić przez 0.</translation>
    </message>
</context>
<context>
    <name>Swift AI</name>
    <message>
        <source>Even my shadow can&apos;t keep up!</source>
        <translation>Nawet mój cień nie nadąża!</translation>
    </message>
    <message>
        <source>Zoom! That was me.</source>
        <translation>Ziuuu! To byłem ja.</translation>
    </message>
    <message>
        <source>I polished my feet this morning.</source>
        <translation>Dziś rano wypolerowałem stopy.</translation>
    </message>
    <message>
        <source>What a lovely view from the front!</source>
        <translation>Jaki piękny widok z przodu!</translation>
    </message>
    <message>
        <source>And this is only my warm-up!</source>
        <translation>A to dopiero rozgrzewka!</translation>
    </message>
    <message>
        <source>I&apos;m saving my turbo for later.</source>
        <translation>Turbo zostawiam na później.</translation>
    </message>
    <message>
        <source>Who put glue on my shoes?</source>
        <translation>Kto mi posmarował buty klejem?</translation>
    </message>
    <message>
        <source>Champions love a comeback!</source>
        <translation>Mistrzowie kochają odrabiać straty!</translation>
    </message>
    <message>
        <source>It must be the wind. Yes, the wind.</source>
        <translation>To na pewno wiatr. Tak, wiatr.</translation>
    </message>
    <message>
        <source>Even I wobbled at first. Keep going!</source>
        <translation>Nawet ja się na początku chwiałem. Dalej!</translation>
    </message>
    <message>
        <source>Champion&apos;s tip: breathe, then tap.</source>
        <translation>Rada mistrza: najpierw oddech, potem ruch.</translation>
    </message>
    <message>
        <source>Use your fingers. I wish I had some!</source>
        <translation>Licz na palcach. Ja ich nie mam!</translation>
    </message>
    <message>
        <source>Every try makes you stronger.</source>
        <translation>Każda próba dodaje ci sił.</translation>
    </message>
    <message>
        <source>Right first, fast later. You can do it!</source>
        <translation>Najpierw dobrze, potem szybko. Dasz radę!</translation>
    </message>
    <message>
        <source>Whoa! Did you borrow my batteries?</source>
        <translation>Ho, ho! Czy ty masz moje baterie?</translation>
    </message>
    <message>
        <source>At last, a real rival!</source>
        <translation>Nareszcie prawdziwa konkurencja!</translation>
    </message>
    <message>
        <source>You&apos;re as dazzling as my paintwork!</source>
        <translation>Błyszczysz jak mój lakier!</translation>
    </message>
    <message>
        <source>Is there a rocket in that vest?</source>
        <translation>Masz rakietę pod koszulką?</translation>
    </message>
    <message>
        <source>Sign my fin after the race!</source>
        <translation>Po wyścigu podpisz mi się na płetwie!</translation>
    </message>
    <message>
        <source>So that&apos;s what your back looks like!</source>
        <translation>A więc tak wyglądają twoje plecy!</translation>
    </message>
    <message>
        <source>Hey! What was that blur?</source>
        <translation>Hej! Co to tak śmignęło?</translation>
    </message>
    <message>
        <source>I was only waving to my fans.</source>
        <translation>Ja tylko machałem do fanów.</translation>
    </message>
    <message>
        <source>Whoosh! My fin is spinning!</source>
        <translation>Szuuu! Aż mi się płetwa kręci!</translation>
    </message>
    <message>
        <source>Nice move! Now watch mine.</source>
        <translation>Niezły ruch! A teraz patrz na mój.</translation>
    </message>
    <message>
        <source>But I only blinked!</source>
        <translation>Przecież tylko mrugnąłem!</translation>
    </message>
    <message>
        <source>Beep beep! Coming through!</source>
        <translation>Bip, bip! Z drogi!</translation>
    </message>
    <message>
        <source>Turbo toes: on!</source>
        <translation>Turbostopy włączone!</translation>
    </message>
    <message>
        <source>Wheee! I love this bit!</source>
        <translation>Juhuuu! Uwielbiam ten kawałek!</translation>
    </message>
    <message>
        <source>Quick, take my picture!</source>
        <translation>Szybko, zrób mi zdjęcie!</translation>
    </message>
    <message>
        <source>Here comes the lightning!</source>
        <translation>Nadciąga błyskawica!</translation>
    </message>
    <message>
        <source>You again? Are there two of you?</source>
        <translation>To znowu ty? Masz sobowtóra?</translation>
    </message>
    <message>
        <source>A whole lap? On ME?</source>
        <translation>Całe okrążenie? Nade MNĄ?</translation>
    </message>
    <message>
        <source>I&apos;m taking the scenic route.</source>
        <translation>Wybrałem trasę widokową.</translation>
    </message>
    <message>
        <source>Please don&apos;t tell my fan club.</source>
        <translation>Tylko nie mów mojemu fanklubowi.</translation>
    </message>
    <message>
        <source>All right. You&apos;re the fast one today.</source>
        <translation>No dobrze. Dziś to ty pędzisz.</translation>
    </message>
    <message>
        <source>Round and round and round you go!</source>
        <translation>A ty w kółko, w kółko i w kółko!</translation>
    </message>
    <message>
        <source>Turbo? Turbo! Wake up, turbo!</source>
        <translation>Turbo? Turbo! Obudź się, turbo!</translation>
    </message>
    <message>
        <source>I think I&apos;m melting a bit.</source>
        <translation>Chyba się trochę topię.</translation>
    </message>
    <message>
        <source>Wait for meee!</source>
        <translation>Czekaj na mnieee!</translation>
    </message>
    <message>
        <source>Emergency sparkle power!</source>
        <translation>Awaryjna moc brokatu!</translation>
    </message>
    <message>
        <source>Does anyone know a short cut?</source>
        <translation>Czy ktoś zna jakiś skrót?</translation>
    </message>
    <message>
        <source>Send me a postcard from the front!</source>
        <translation>Wyślij mi pocztówkę z czołówki!</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pytanie %1 z %2</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>New class</source>
        <translation>Nowa klasa</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klasy</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nazwa klasy</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>Zmień nazwę</translation>
    </message>
    <message>
        <source>Switch picture passwords off</source>
        <translation>Wyłącz hasła obrazkowe</translation>
    </message>
    <message>
        <source>A child signs in by tapping their own picture</source>
        <translation>Dziecko loguje się, dotykając swojego obrazka</translation>
    </message>
    <message>
        <source>Switch picture passwords on</source>
        <translation>Włącz hasła obrazkowe</translation>
    </message>
    <message>
        <source>Each child gets one. Their sign-in cards are under Print.</source>
        <translation>Każde dziecko dostanie własne. Karty logowania są w części „Drukuj”.</translation>
    </message>
    <message>
        <source>Erase class</source>
        <translation>Usuń klasę</translation>
    </message>
    <message>
        <source>Goes on together</source>
        <translation>Zostaje razem</translation>
    </message>
    <message>
        <source>The class keeps its pupils and groups, under next year&apos;s name</source>
        <translation>Klasa zachowuje uczniów i grupy pod nową nazwą</translation>
    </message>
    <message>
        <source>Pupils move on</source>
        <translation>Uczniowie przechodzą</translation>
    </message>
    <message>
        <source>The class keeps its name, and its pupils go to another</source>
        <translation>Klasa zachowuje nazwę, a jej uczniowie przechodzą do innej</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them</source>
        <translation>Dane są przechowywane, dopóki ich nie usuniesz</translation>
    </message>
    <message>
        <source>Pupils who go on: %1 · Pupils who leave: %2</source>
        <translation>Zostają w szkole: %1 · Odchodzą: %2</translation>
    </message>
    <message>
        <source>Two classes would be called %1. Change one of the marked rows first.</source>
        <translation>Dwie klasy miałyby nazwę %1. Najpierw zmień jeden z zaznaczonych wierszy.</translation>
    </message>
    <message>
        <source>Every class that does not leave</source>
        <translation>Każda klasa, która nie odchodzi</translation>
    </message>
    <message>
        <source>New school year</source>
        <translation>Nowy rok szkolny</translation>
    </message>
    <message>
        <source>The new year has begun</source>
        <translation>Nowy rok się zaczął</translation>
    </message>
    <message>
        <source>Import the new year&apos;s lists to add those who join.</source>
        <translation>Zaimportuj listy na nowy rok, aby dodać nowych uczniów.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Uczniowie</translation>
    </message>
    <message>
        <source>Next year its pupils are in</source>
        <translation>Klasa w nowym roku</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Bez klasy</translation>
    </message>
    <message>
        <source>This class and %1 would both be called %2</source>
        <translation>Ta klasa i %1 miałyby tę samą nazwę: %2</translation>
    </message>
    <message>
        <source>This class stays %2, which %1 would be called too</source>
        <translation>Ta klasa zachowuje nazwę %2, a taką samą miałaby klasa %1</translation>
    </message>
    <message>
        <source>With the pupils of %1</source>
        <translation>Z uczniami klasy %1</translation>
    </message>
    <message>
        <source>Name for next year</source>
        <translation>Nazwa na nowy rok</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>Usunąć: %1?</translation>
    </message>
    <message>
        <source>Erase all who have left?</source>
        <translation>Usunąć wszystkich byłych uczniów?</translation>
    </message>
    <message numerus="yes">
        <source>The class, its %n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>Klasa, jej %n uczeń i wszystkie odpowiedzi znikną na zawsze, także z kopii na tym urządzeniu.</numerusform>
            <numerusform>Klasa, jej %n uczniów i wszystkie odpowiedzi znikną na zawsze, także z kopii na tym urządzeniu.</numerusform>
            <numerusform>Klasa, jej %n uczniów i wszystkie odpowiedzi znikną na zawsze, także z kopii na tym urządzeniu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>Dane i wszystkie odpowiedzi %n ucznia znikną na zawsze, także z kopii na tym urządzeniu.</numerusform>
            <numerusform>Dane i wszystkie odpowiedzi %n uczniów znikną na zawsze, także z kopii na tym urządzeniu.</numerusform>
            <numerusform>Dane i wszystkie odpowiedzi %n uczniów znikną na zawsze, także z kopii na tym urządzeniu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Usuń</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n answer(s))</source>
        <translation>
            <numerusform>%1 (%n odpowiedź)</numerusform>
            <numerusform>%1 (%n odpowiedzi)</numerusform>
            <numerusform>%1 (%n odpowiedzi)</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>What is in doubt</source>
        <translation>Co jest niejasne</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Zdecyduj</translation>
    </message>
    <message>
        <source>%1, now %2?</source>
        <translation>%1, teraz %2?</translation>
    </message>
    <message>
        <source>In %1 and in %2</source>
        <translation>Klasy: %1 i %2</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Zrób kopię</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Scal</translation>
    </message>
    <message>
        <source>A merge does not bring back those who have left, or whose merge was undone. They are under Leavers.</source>
        <translation>Scalanie nie przywraca osób, które odeszły lub których scalenie cofnięto. Są one w części „Byli uczniowie”.</translation>
    </message>
    <message>
        <source>One child</source>
        <translation>Jedno dziecko</translation>
    </message>
    <message>
        <source>Now called %1</source>
        <translation>Teraz nazywa się %1</translation>
    </message>
    <message>
        <source>Join their records</source>
        <translation>Połącz ich dane</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>Zostaw osobno</translation>
    </message>
    <message>
        <source>As another device may have meant</source>
        <translation>Być może tak ustalono na innym urządzeniu</translation>
    </message>
    <message>
        <source>Each name becomes one pupil. Where a name has changed, or may belong to two children, you will still be asked.</source>
        <translation>Każde imię i nazwisko stanie się jednym uczniem. Jeśli się zmieniło lub może należeć do dwojga dzieci, program nadal zapyta.</translation>
    </message>
    <message>
        <source>Who is really two children?</source>
        <translation>Kto jest w rzeczywistości dwojgiem dzieci?</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Cofnij połączenie</translation>
    </message>
    <message>
        <source>Only the later work, as a second child in that class</source>
        <translation>Tylko późniejsza praca, jako drugie dziecko w tej klasie</translation>
    </message>
    <message>
        <source>Which work is the other child&apos;s?</source>
        <translation>Która praca należy do drugiego dziecka?</translation>
    </message>
    <message>
        <source>Two children</source>
        <translation>Dwoje dzieci</translation>
    </message>
    <message>
        <source>%1: erased elsewhere?</source>
        <translation>%1: usunięto gdzie indziej?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Zachowaj</translation>
    </message>
    <message>
        <source>Join all?</source>
        <translation>Połączyć wszystkich?</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Połącz</translation>
    </message>
    <message>
        <source>Merged: %1 and %2.</source>
        <translation>Scalono: %1 i %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n new pupil(s)</source>
        <translation>
            <numerusform>%n nowy uczeń</numerusform>
            <numerusform>%n nowych uczniów</numerusform>
            <numerusform>%n nowych uczniów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answer(s)</source>
        <translation>
            <numerusform>%n nowa odpowiedź</numerusform>
            <numerusform>%n nowe odpowiedzi</numerusform>
            <numerusform>%n nowych odpowiedzi</numerusform>
        </translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Hasło</translation>
    </message>
    <message>
        <source>The pictures that this child taps, in order, to sign in.</source>
        <translation>Obrazki, których dziecko dotyka po kolei, aby się zalogować.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Ułatwienia</translation>
    </message>
    <message>
        <source>What every game does differently for this child.</source>
        <translation>Co każda gra robi inaczej dla tego dziecka.</translation>
    </message>
    <message>
        <source>Import a class list from a file or by pasting, or type the names one by one.</source>
        <translation>Zaimportuj listę klasy z pliku, wklej ją albo wpisz uczniów po kolei.</translation>
    </message>
    <message>
        <source>Tap a cell to put a child in this group or take them out. Tap its name to rename or remove it.</source>
        <translation>Dotknij pola, aby dopisać dziecko do tej grupy lub je wypisać. Dotknij nazwy grupy, aby ją zmienić lub usunąć grupę.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień imię</translation>
    </message>
    <message>
        <source>Its assignments go with it. Its pupils stay in the class.</source>
        <translation>Jej zadania znikną razem z nią. Uczniowie zostaną w klasie.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Wpisz imię lub nazwę.</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>Inna grupa ma już taką nazwę.</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>Nazwa grupy</translation>
    </message>
    <message>
        <source>Add a class first, for them to come back to.</source>
        <translation>Najpierw dodaj klasę, do której można wrócić.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Joining: %1</source>
        <translation>Nowi: %1</translation>
    </message>
    <message>
        <source>Moving: %1</source>
        <translation>Zmiana klasy: %1</translation>
    </message>
    <message>
        <source>Leaving: %1</source>
        <translation>Odchodzą: %1</translation>
    </message>
    <message>
        <source>Not on the list: %1</source>
        <translation>Spoza listy: %1</translation>
    </message>
    <message>
        <source>Rows left out: %1</source>
        <translation>Pominięte wiersze: %1</translation>
    </message>
    <message>
        <source>Already here: %1</source>
        <translation>Już są: %1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Nowi</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Zmiana klasy</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>Spoza listy</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Pominięte</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>Już są</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nazwisko</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Co się stanie</translation>
    </message>
    <message>
        <source>Comes from %1</source>
        <translation>Wcześniej: %1</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Dołącza</translation>
    </message>
    <message>
        <source>Tap if it is the child who was in %1</source>
        <translation>Dotknij, jeśli to dziecko z klasy %1</translation>
    </message>
    <message>
        <source>Going by the name. Tap if it is another child</source>
        <translation>Według imienia i nazwiska. Dotknij, jeśli to inne dziecko</translation>
    </message>
    <message>
        <source>Leaves the school</source>
        <translation>Odchodzi ze szkoły</translation>
    </message>
    <message>
        <source>Stays in the class</source>
        <translation>Zostaje w klasie</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Poza szkołą</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>Change the curriculum</source>
        <translation>Zmień program nauczania</translation>
    </message>
    <message>
        <source>Some answers are still on their way to this device. Try again in a moment.</source>
        <translation>Część odpowiedzi jeszcze nie dotarła do tego urządzenia. Spróbuj za chwilę.</translation>
    </message>
    <message>
        <source>Only the head can do that, or a device that has all the school&apos;s classes.</source>
        <translation>Może to zrobić tylko dyrekcja albo urządzenie ze wszystkimi klasami szkoły.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Dotyczy</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Od</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Do</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Given name of the next pupil</source>
        <translation>Imię następnego ucznia</translation>
    </message>
    <message>
        <source>Family name, if you want it</source>
        <translation>Nazwisko, jeśli chcesz</translation>
    </message>
    <message>
        <source>Their name, answers and games go for good, from the backups on this device too. Other devices forget them when they are next in the room, or merge.</source>
        <translation>Imię, odpowiedzi i gry znikną na zawsze, także z kopii na tym urządzeniu. Inne urządzenia usuną je przy najbliższym połączeniu z salą lub scaleniu.</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>Inna klasa ma już taką nazwę.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Zapisano jako %1</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Zapisano.</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Pominięte przez ciebie</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Przywrócone</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Każda klasa</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Wszyscy</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Otwórz plik</translation>
    </message>
    <message>
        <source>CSV, text, .xlsx or .ods</source>
        <translation>CSV, tekst, .xlsx lub .ods</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Names that you have copied</source>
        <translation>Skopiowane imiona i nazwiska</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importuj listę klasy</translation>
    </message>
    <message>
        <source>The clipboard is empty. Copy the names first.</source>
        <translation>Schowek jest pusty. Najpierw skopiuj listę.</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>Nikt nie odchodzi</translation>
    </message>
    <message>
        <source>Those who are not on the list stay in their classes</source>
        <translation>Osoby spoza listy zostają w swoich klasach</translation>
    </message>
    <message>
        <source>Leaving these classes: %1</source>
        <translation>Odchodzą z tych klas: %1</translation>
    </message>
    <message>
        <source>All who are in one of the list&apos;s classes, and not on it</source>
        <translation>Wszyscy z klas ujętych na liście, których na niej nie ma</translation>
    </message>
    <message>
        <source>Leaving any class: %1</source>
        <translation>Odchodzą ze wszystkich klas: %1</translation>
    </message>
    <message>
        <source>All who are not on it. Choose this only if it lists the whole school.</source>
        <translation>Wszyscy, których na niej nie ma. Wybierz to tylko wtedy, gdy lista obejmuje całą szkołę.</translation>
    </message>
    <message>
        <source>Have those who are not on the list left?</source>
        <translation>Czy osoby spoza listy odeszły ze szkoły?</translation>
    </message>
    <message>
        <source>Family names are in</source>
        <translation>Kolumna nazwisk</translation>
    </message>
    <message>
        <source>Given names are in</source>
        <translation>Kolumna imion</translation>
    </message>
    <message>
        <source>Classes are in</source>
        <translation>Kolumna klas</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>Kodowanie pliku</translation>
    </message>
    <message>
        <source>This row has nothing in the column of names.</source>
        <translation>W tym wierszu kolumna imion jest pusta.</translation>
    </message>
    <message>
        <source>Everyone, as one class</source>
        <translation>Wszyscy jako jedna klasa</translation>
    </message>
    <message>
        <source>Which class from the list?</source>
        <translation>Która klasa z listy?</translation>
    </message>
    <message>
        <source>Into which class?</source>
        <translation>Do której klasy?</translation>
    </message>
    <message>
        <source>Have these pupils left?</source>
        <translation>Czy ci uczniowie odeszli?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Move these pupils?</source>
        <translation>Przenieść tych uczniów?</translation>
    </message>
    <message>
        <source>Move and import</source>
        <translation>Przenieś</translation>
    </message>
    <message>
        <source>The list is imported</source>
        <translation>Lista zaimportowana</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Klasy: %1</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Niczego nie zaimportowano</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>And %1 more, which the preview shows.</source>
        <translation>I jeszcze %1 – widać ich w podglądzie.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Z klasy %1 do %2</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>Odchodzą z klasy %1</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them.</source>
        <translation>Dane są przechowywane, dopóki ich nie usuniesz.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>Dodano %n ucznia.</numerusform>
            <numerusform>Dodano %n uczniów.</numerusform>
            <numerusform>Dodano %n uczniów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) changed class.</source>
        <translation>
            <numerusform>%n uczeń zmienił klasę.</numerusform>
            <numerusform>%n uczniów zmieniło klasę.</numerusform>
            <numerusform>%n uczniów zmieniło klasę.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) had been added before.</source>
        <translation>
            <numerusform>%n ucznia dodano już wcześniej.</numerusform>
            <numerusform>%n uczniów dodano już wcześniej.</numerusform>
            <numerusform>%n uczniów dodano już wcześniej.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) left.</source>
        <translation>
            <numerusform>%n uczeń odszedł.</numerusform>
            <numerusform>%n uczniów odeszło.</numerusform>
            <numerusform>%n uczniów odeszło.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n may have been here already: decide under Move data.</source>
        <translation>
            <numerusform>%n osoba mogła już tu być: zdecyduj w części „Dane”.</numerusform>
            <numerusform>%n osoby mogły już tu być: zdecyduj w części „Dane”.</numerusform>
            <numerusform>%n osób mogło już tu być: zdecyduj w części „Dane”.</numerusform>
        </translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Bez kolumny</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Kolumna %1</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Widoczne</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ukryte</translation>
    </message>
    <message>
        <source>Add a class first. Then choose here which games it sees.</source>
        <translation>Najpierw dodaj klasę. Potem wybierz tutaj, które gry ma widzieć.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Cała linia</translation>
    </message>
    <message>
        <source>Keep one game</source>
        <translation>Zostaw jedną grę</translation>
    </message>
    <message>
        <source>A class needs at least one game to play.</source>
        <translation>Klasa potrzebuje co najmniej jednej gry.</translation>
    </message>
    <message>
        <source>Pace of the race</source>
        <translation>Tempo wyścigu</translation>
    </message>
    <message>
        <source>Each pupil chooses</source>
        <translation>Wybiera uczeń</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Karty pracy</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Karty logowania</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Dyplomy</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Karty domowe</translation>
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
        <translation>Brak dobrych odpowiedzi w tym okresie</translation>
    </message>
    <message>
        <source>Right answers: %1 · Days of practice: %2</source>
        <translation>Dobre odpowiedzi: %1 · Dni ćwiczeń: %2</translation>
    </message>
    <message>
        <source>Getting none: %1</source>
        <translation>Bez dyplomu: %1</translation>
    </message>
    <message>
        <source>Getting one: %1</source>
        <translation>Z dyplomem: %1</translation>
    </message>
    <message>
        <source>None of these pupils has a right answer between these dates.</source>
        <translation>Nikt z tych uczniów nie ma dobrej odpowiedzi w tym okresie.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Źle</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Dobrze</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>Ostatnio</translation>
    </message>
    <message>
        <source>This pupil has not played yet.</source>
        <translation>To dziecko jeszcze nie grało.</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>Do ćwiczenia</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>Najczęstsze błędy</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Kiedy</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Main topic</source>
        <translation>Główny temat</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pytanie</translation>
    </message>
    <message>
        <source>Answer given</source>
        <translation>Odpowiedź</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>There are no answers here.</source>
        <translation>Nie ma tu odpowiedzi.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Ułatwienie</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Wł.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wył.</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>Bez zegarów</translation>
    </message>
    <message>
        <source>Rivals move only when this pupil answers</source>
        <translation>Rywale ruszają się tylko po odpowiedzi dziecka</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Tryb spokojny</translation>
    </message>
    <message>
        <source>No shakes, flashes or cracks</source>
        <translation>Bez wstrząsów, błysków i pęknięć</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Duży tekst</translation>
    </message>
    <message>
        <source>Words are a fifth larger</source>
        <translation>Napisy są większe o jedną piątą</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Wysoki kontrast</translation>
    </message>
    <message>
        <source>Black type and outlines</source>
        <translation>Czarne litery i kontury</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Czytaj na głos</translation>
    </message>
    <message>
        <source>Questions and hints are spoken</source>
        <translation>Pytania i podpowiedzi są czytane na głos</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Jeden przycisk</translation>
    </message>
    <message>
        <source>A ring moves over the keys, and a press chooses</source>
        <translation>Obwódka wędruje po klawiszach, a naciśnięcie wybiera</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Lewa ręka</translation>
    </message>
    <message>
        <source>Keys move to the left side</source>
        <translation>Klawisze są po lewej stronie</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Wolny</translation>
    </message>
    <message>
        <source>Swap with a classmate</source>
        <translation>Zamień z kimś z klasy</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obrazek</translation>
    </message>
    <message>
        <source>Has left the school</source>
        <translation>Już nie chodzi do szkoły</translation>
    </message>
    <message>
        <source>Move to which class?</source>
        <translation>Do której klasy przenieść?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gość</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>Tydzień od %1</translation>
    </message>
    <message>
        <source>Open a round to give it to the pupil who played it.</source>
        <translation>Otwórz rundę, aby przypisać ją dziecku, które ją rozegrało.</translation>
    </message>
    <message>
        <source>On the railway at: %1</source>
        <translation>Stacja na trasie: %1</translation>
    </message>
    <message>
        <source>Who really played it?</source>
        <translation>Kto naprawdę grał?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Odpowiedzi</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Strona dla rodzica</translation>
    </message>
    <message>
        <source>last 4 weeks</source>
        <translation>ostatnie 4 tygodnie</translation>
    </message>
    <message>
        <source>%1 untimed</source>
        <translation>%1 bez limitu czasu</translation>
    </message>
    <message>
        <source>out of 25, oldest first</source>
        <translation>na 25, od najstarszego</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Kto</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Dlaczego</translation>
    </message>
    <message>
        <source>Stuck is days on one topic with little right. Slipping is missing what was known. Guessing is many wrong answers with no time to think.</source>
        <translation>„Ma kłopot”: wiele dni nad jednym tematem i mało dobrych odpowiedzi. „Zapomina”: błędy w tym, co było opanowane. „Zgaduje”: wiele błędnych odpowiedzi bez namysłu.</translation>
    </message>
    <message>
        <source>What shows it</source>
        <translation>Co na to wskazuje</translation>
    </message>
    <message>
        <source>These pupils have left. Their records are under Class.</source>
        <translation>Ci uczniowie odeszli. Ich dane są w części „Klasa”.</translation>
    </message>
    <message>
        <source>Nobody has played yet. Once they have, this page names the children who need you.</source>
        <translation>Nikt jeszcze nie grał. Potem ta strona wskaże dzieci, które cię potrzebują.</translation>
    </message>
    <message>
        <source>Nobody is stuck, slipping, guessing or missing practice</source>
        <translation>Nikt nie ma kłopotów, nie zapomina, nie zgaduje ani nie opuszcza ćwiczeń</translation>
    </message>
    <message>
        <source>Children who need you</source>
        <translation>Dzieci, które cię potrzebują</translation>
    </message>
    <message>
        <source>Groups that share a slip</source>
        <translation>Grupy z tym samym błędem</translation>
    </message>
    <message>
        <source>Same slip</source>
        <translation>Ten sam błąd</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>Co powtórzyć</translation>
    </message>
    <message>
        <source>Wrong or slow</source>
        <translation>Źle lub wolno</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n uczeń</numerusform>
            <numerusform>%n uczniów</numerusform>
            <numerusform>%n uczniów</numerusform>
        </translation>
    </message>
    <message>
        <source>last 7 days</source>
        <translation>ostatnie 7 dni</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer.</source>
        <translation>Uczniowie z co najmniej jedną odpowiedzią.</translation>
    </message>
    <message>
        <source>Played, %1</source>
        <translation>Grający, %1</translation>
    </message>
    <message>
        <source>for each who played</source>
        <translation>na grającego ucznia</translation>
    </message>
    <message>
        <source>of those due today</source>
        <translation>z zadanych na dziś</translation>
    </message>
    <message>
        <source>Whose answers?</source>
        <translation>Czyje odpowiedzi?</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Temat</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>Ta tabela</translation>
    </message>
    <message>
        <source>As it is filtered and sorted</source>
        <translation>Z obecnym filtrem i sortowaniem</translation>
    </message>
    <message>
        <source>Every topic and fact</source>
        <translation>Wszystkie tematy i działania</translation>
    </message>
    <message>
        <source>How each of these pupils stands now</source>
        <translation>Obecny poziom każdego z tych uczniów</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Każda odpowiedź</translation>
    </message>
    <message>
        <source>All that these pupils have ever given</source>
        <translation>Wszystkie, jakich ci uczniowie udzielili</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Arkusz</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasa</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>od %1</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Wymaga uwagi</translation>
    </message>
    <message>
        <source>What Today says, from the last three weeks.</source>
        <translation>To, co pokazuje „Dziś” na podstawie ostatnich trzech tygodni.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Średnia</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Strony dla rodziców</translation>
    </message>
    <message>
        <source>This is hidden from the class. Tick it under Games.</source>
        <translation>To jest ukryte przed klasą. Zaznacz to w części „Gry”.</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>W planie</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Dla</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Dni</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Jak często</translation>
    </message>
    <message>
        <source>On each of those days</source>
        <translation>W każdy z tych dni</translation>
    </message>
    <message>
        <source>Once, on any of those days</source>
        <translation>Raz, w dowolny z tych dni</translation>
    </message>
    <message>
        <source>Some pupils…</source>
        <translation>Wybrani uczniowie…</translation>
    </message>
    <message>
        <source>Every school day</source>
        <translation>Każdy dzień nauki</translation>
    </message>
    <message>
        <source>Still has an erased pupil</source>
        <translation>Ma jeszcze usuniętego ucznia</translation>
    </message>
    <message>
        <source>Has changes of its own: merge its backup</source>
        <translation>Ma własne zmiany: scal jego kopię</translation>
    </message>
    <message>
        <source>Here, and collected</source>
        <translation>Jest, dane zebrane</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Jest</translation>
    </message>
    <message>
        <source>Last here %1</source>
        <translation>Ostatnio: %1</translation>
    </message>
    <message>
        <source>Teacher&apos;s: %1</source>
        <translation>Nauczyciela: %1</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Wszystkie klasy</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Tylko %1</translation>
    </message>
    <message>
        <source>Admit as a teacher&apos;s device</source>
        <translation>Wpuść jako urządzenie nauczyciela</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Wpuść</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>A teacher&apos;s device</source>
        <translation>Urządzenie nauczyciela</translation>
    </message>
    <message>
        <source>A pupil&apos;s device</source>
        <translation>Urządzenie ucznia</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Urządzenie</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Teraz: %1</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Usunąć: %1?</translation>
    </message>
    <message>
        <source>It is refused from now on, and forgets the school&apos;s records when it next calls. Any work on it that has not been collected goes too.</source>
        <translation>Odtąd będzie odrzucane, a przy następnym zgłoszeniu skasuje dane szkoły. Przepadnie też praca, której z niego nie zebrano.</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Zaproszenia</translation>
    </message>
    <message>
        <source>Save an invitation</source>
        <translation>Zapisz zaproszenie</translation>
    </message>
    <message>
        <source>A policy file that joins a tablet</source>
        <translation>Plik zasad, który dołącza tablet</translation>
    </message>
    <message>
        <source>Withdraw them all</source>
        <translation>Unieważnij wszystkie</translation>
    </message>
    <message>
        <source>Devices that have joined stay</source>
        <translation>Dołączone urządzenia zostają</translation>
    </message>
    <message>
        <source>Invitations withdrawn: %1.</source>
        <translation>Unieważnione zaproszenia: %1.</translation>
    </message>
    <message>
        <source>For two weeks, any device with this line in its policy joins by itself.</source>
        <translation>Przez dwa tygodnie każde urządzenie z tym wierszem w pliku zasad dołączy samo.</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>Nie widać urządzeń?</translation>
    </message>
    <message>
        <source>Some Wi-Fi keeps devices apart. Then connect the board by cable, put all on one hotspot, join them to the school&apos;s server, or carry backup files.</source>
        <translation>Niektóre sieci Wi-Fi izolują urządzenia. Wtedy podłącz tablicę kablem, połącz wszystko z jednym hotspotem lub z serwerem szkoły albo przenoś pliki kopii.</translation>
    </message>
    <message>
        <source>Close the room?</source>
        <translation>Zamknąć salę?</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Opuścić salę?</translation>
    </message>
    <message>
        <source>Devices keep their work, and bring it when the room opens again.</source>
        <translation>Urządzenia zachowają swoją pracę i prześlą ją po ponownym otwarciu sali.</translation>
    </message>
    <message>
        <source>This device keeps its records, and no longer sends or gets any.</source>
        <translation>To urządzenie zachowa swoje dane, ale nie będzie już niczego wysyłać ani odbierać.</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Zamknij salę</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Opuść salę</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>Wybrano: %1</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>sekundy</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nigdy</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dziś</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Wczoraj</translation>
    </message>
    <message>
        <source>%1, mastered</source>
        <translation>%1, opanowane</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <extracomment>A baseline and a later figure. The arrow points along the line of reading.</extracomment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1, by week</source>
        <translation>%1, tygodniami</translation>
    </message>
    <message>
        <source>There are no pupils here yet. Add them under Pupils.</source>
        <translation>Nie ma tu jeszcze uczniów. Dodaj ich w części „Uczniowie”.</translation>
    </message>
    <message>
        <source>Nobody is in this group yet. Tick them under Pupils.</source>
        <translation>W tej grupie nikogo jeszcze nie ma. Zaznacz dzieci w części „Uczniowie”.</translation>
    </message>
    <message>
        <source>Reading the records…</source>
        <translation>Odczytywanie danych…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Cała klasa</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupa</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>Zadane</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zadaj</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Karta pracy</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Pokaż mi</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>Zadaj: %1</translation>
    </message>
    <message>
        <source>Show me asks everyone at once, on their own devices. Open the room first, under Room.</source>
        <translation>„Pokaż mi” pyta wszystkich naraz, na ich urządzeniach. Najpierw otwórz salę w części „Sala”.</translation>
    </message>
    <message>
        <source>What they are working on</source>
        <translation>Nad czym pracują</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Opanowane</translation>
    </message>
    <message>
        <source>It now has a long run of right answers, or nine in ten of its facts are known.</source>
        <translation>Ma już długą serię dobrych odpowiedzi albo znanych jest dziewięć na dziesięć jego działań.</translation>
    </message>
    <message>
        <source>9/12 is facts fluent</source>
        <translation>9/12 to działania biegle</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Tematy</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>Jak %1</translation>
    </message>
    <message>
        <source>Questions of this kind.</source>
        <translation>Pytania tego rodzaju.</translation>
    </message>
    <message>
        <source>The figure is how many of its facts are fluent.</source>
        <translation>Liczba mówi, ile jego działań jest liczonych biegle.</translation>
    </message>
    <message>
        <source>How many in this row are fluent.</source>
        <translation>Ile w tym wierszu jest liczonych biegle.</translation>
    </message>
    <message>
        <source>Fluent, of %1</source>
        <translation>Biegle, z %1</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Ostatnie 7 dni</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>Ostatnie 4 tygodnie</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>Ostatnie 12 tygodni</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>Ostatnie 12 miesięcy</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>Inny okres…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Okres</translation>
    </message>
    <message>
        <source>From which day?</source>
        <translation>Od którego dnia?</translation>
    </message>
    <message>
        <source>Until which day?</source>
        <translation>Do którego dnia?</translation>
    </message>
    <message>
        <source>%1 sat two</source>
        <translation>%1 z dwoma testami</translation>
    </message>
    <message>
        <source>Whole school</source>
        <translation>Cała szkoła</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Wykres</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Dla dyrekcji</translation>
    </message>
    <message>
        <source>on the same topics</source>
        <translation>w tych samych tematach</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>Klasy %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Grający</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer. The other figures are their means.</source>
        <translation>Uczniowie z co najmniej jedną odpowiedzią. Pozostałe wartości to ich średnie.</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Minuty na osobę</translation>
    </message>
    <message>
        <source>The first answers to each topic, beside the last answers to the same topics.</source>
        <translation>Pierwsze odpowiedzi w każdym temacie obok ostatnich w tych samych tematach.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>This class has no groups. Make them under Pupils.</source>
        <translation>Ta klasa nie ma grup. Utwórz je w części „Uczniowie”.</translation>
    </message>
    <message>
        <source>With help, %1 of %2.</source>
        <translation>Z pomocą: %1 z %2.</translation>
    </message>
    <message>
        <source>%1: questions like %2</source>
        <translation>%1: pytania typu %2</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Bez odpowiedzi</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>Odpowiedź to %1</translation>
    </message>
    <message>
        <source>%1 instead of %2, for “%3”</source>
        <translation>%1 zamiast %2 w „%3”</translation>
    </message>
    <message>
        <source>%1, for “%2”</source>
        <translation>%1 w „%2”</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), such as %1</source>
        <translation>
            <numerusform>%n raz, np. %1</numerusform>
            <numerusform>%n razy, np. %1</numerusform>
            <numerusform>%n razy, np. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Jeszcze nie gra</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Zgaduje</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Ma kłopot</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>Zapomina</translation>
    </message>
    <message>
        <source>Not practising</source>
        <translation>Nie ćwiczy</translation>
    </message>
    <message>
        <source>%1 of %2 answers since %3 were wrong and too quick to be thought out.</source>
        <translation>Odpowiedzi błędne i zbyt szybkie, by były przemyślane, od %3: %1 z %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 right over %n day(s) of trying, since %2.</source>
        <translation>
            <numerusform>%1 dobrze przez %n dzień prób, od %2.</numerusform>
            <numerusform>%1 dobrze przez %n dni prób, od %2.</numerusform>
            <numerusform>%1 dobrze przez %n dni prób, od %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 right since %2, on topics that were %3 right before.</source>
        <translation>%1 dobrze od %2 w tematach, w których wcześniej było %3.</translation>
    </message>
    <message>
        <source>Has never played.</source>
        <translation>Jeszcze ani jednej gry.</translation>
    </message>
    <message numerus="yes">
        <source>Last played on %1. The class has played on %n day(s) since.</source>
        <translation>
            <numerusform>Ostatnia gra: %1. Od tego czasu klasa grała przez %n dzień.</numerusform>
            <numerusform>Ostatnia gra: %1. Od tego czasu klasa grała przez %n dni.</numerusform>
            <numerusform>Ostatnia gra: %1. Od tego czasu klasa grała przez %n dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>Ten folder jest pusty.</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>W tym folderze nie ma folderów.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Zrobione</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Jak tydzień temu</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Usuń: %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Kod %1</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>Wkrótce</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>Nothing is planned for this week, so Go takes each child along their own railway.</source>
        <translation>Na ten tydzień nic nie zaplanowano, więc „Ruszaj” prowadzi każde dziecko jego własną trasą.</translation>
    </message>
    <message>
        <source>How many had reached the target by then, of those that it is for.</source>
        <translation>Ile osób spośród tych, którym to zadano, osiągnęło do tego dnia cel.</translation>
    </message>
    <message>
        <source>On the home screen, for when a child has no assignment left</source>
        <translation>Na ekranie głównym, gdy dziecko nie ma już zadań</translation>
    </message>
    <message>
        <source>This lesson is not on this device.</source>
        <translation>Tej lekcji nie ma na tym urządzeniu.</translation>
    </message>
    <message numerus="yes">
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>%n dobra odpowiedź</numerusform>
            <numerusform>%n dobre odpowiedzi</numerusform>
            <numerusform>%n dobrych odpowiedzi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>%n odpowiedź</numerusform>
            <numerusform>%n odpowiedzi</numerusform>
            <numerusform>%n odpowiedzi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuta</numerusform>
            <numerusform>%n minuty</numerusform>
            <numerusform>%n minut</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper, handed in</source>
        <translation>Oddany egzamin</translation>
    </message>
    <message>
        <source>%1 each day</source>
        <translation>%1 dziennie</translation>
    </message>
    <message>
        <source>Curriculum codes</source>
        <translation>Kody programu</translation>
    </message>
    <message>
        <source>Cover teacher&apos;s PIN</source>
        <translation>PIN na zastępstwo</translation>
    </message>
    <message>
        <source>Set. It runs the plan on this device, and can change nothing.</source>
        <translation>Ustawiony. Pozwala realizować plan na tym urządzeniu, bez wprowadzania zmian.</translation>
    </message>
    <message>
        <source>Not set. It would run the plan on this device, and change nothing.</source>
        <translation>Nieustawiony. Pozwalałby realizować plan na tym urządzeniu, bez wprowadzania zmian.</translation>
    </message>
    <message>
        <source>Move every class up, and see it all first</source>
        <translation>Przenieś wszystkie klasy wyżej, najpierw z podglądem</translation>
    </message>
    <message>
        <source>The whole school</source>
        <translation>Cała szkoła</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Wybierz inny</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s own PIN first.</source>
        <translation>Najpierw ustal PIN nauczyciela.</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1, początek</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Brak wyników.</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Bez karty</translation>
    </message>
    <message>
        <source>Has a card</source>
        <translation>Ma kartę</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Unieważnij</translation>
    </message>
    <message>
        <source>Withdraw the card of %1?</source>
        <translation>%1: unieważnić kartę?</translation>
    </message>
    <message>
        <source>It stops working as soon as the server hears of it. Their work is kept, and you can print a new card.</source>
        <translation>Przestanie działać, gdy tylko serwer się o tym dowie. Praca dziecka zostanie zachowana i można wydrukować nową kartę.</translation>
    </message>
    <message>
        <source>Cards are for pupils who are in a class, on the school&apos;s server.</source>
        <translation>Karty są dla uczniów zapisanych do klasy na serwerze szkoły.</translation>
    </message>
    <message>
        <source>New cards for all: %1</source>
        <translation>Nowe karty dla wszystkich: %1</translation>
    </message>
    <message>
        <source>The old ones stop working</source>
        <translation>Stare przestaną działać</translation>
    </message>
    <message>
        <source>Only those with no card: %1</source>
        <translation>Tylko dla osób bez karty: %1</translation>
    </message>
</context>
<context>
    <name>TeamResults</name>
    <message>
        <source>A new class record!</source>
        <translation>Nowy rekord klasy!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Co za podróż!</translation>
    </message>
    <message>
        <source>Everyone is home!</source>
        <translation>Wszyscy na mecie!</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Dobre odpowiedzi</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Rekord klasy</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Dystans</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Wybierz inny wyścig</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Jeszcze raz</translation>
    </message>
</context>
<context>
    <name>TeamScreen</name>
    <message>
        <source>Right answers</source>
        <translation>Dobre odpowiedzi</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Rekord klasy</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Zostało</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Tor %1</translation>
    </message>
</context>
<context>
    <name>TiePad</name>
    <message>
        <source>A tie! Pick again.</source>
        <translation>Remis! Wybierz jeszcze raz.</translation>
    </message>
    <message>
        <source>%1 has picked</source>
        <translation>%1 ma już broń</translation>
    </message>
    <message>
        <source>%1, pick in secret</source>
        <translation>%1, wybierz w tajemnicy</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Pupils</source>
        <translation>Uczniowie</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Who needs you today</source>
        <translation>Kto cię dziś potrzebuje</translation>
    </message>
    <message>
        <source>Tap a name for the child&apos;s page, or a reason for the answers behind it.</source>
        <translation>Dotknij imienia, aby otworzyć stronę dziecka, albo powodu, aby zobaczyć odpowiedzi, z których wynika.</translation>
    </message>
</context>
<context>
    <name>ToolKeys</name>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Liczba</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>New sum</source>
        <translation>Nowe działanie</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>Stop it!</source>
        <translation>Zatrzymaj go!</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Sprawdź</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>%1 cannot be read (%2). Nothing has changed.</source>
        <translation>Nie można odczytać pliku %1 (%2). Nic się nie zmieniło.</translation>
    </message>
    <message>
        <source>%1 is not a Numberyard backup. Nothing has changed.</source>
        <translation>Plik %1 nie jest kopią danych Numberyard. Nic się nie zmieniło.</translation>
    </message>
    <message>
        <source>%1 is damaged: back that device up again. Nothing has changed.</source>
        <translation>Plik %1 jest uszkodzony: zrób ponownie kopię z tamtego urządzenia. Nic się nie zmieniło.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Numberyard: update this one first. Nothing has changed.</source>
        <translation>Plik %1 pochodzi z nowszej wersji Numberyard: najpierw zaktualizuj tę. Nic się nie zmieniło.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Try another place.</source>
        <translation>Nie można zapisać pliku %1 (%2). Wybierz inne miejsce.</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a backup. Choose another name.</source>
        <translation>Plik %1 już istnieje i nie jest kopią danych. Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>%1 holds records that this device lacks, so it has been left as it is. Merge it first, or choose another name.</source>
        <translation>Plik %1 zawiera dane, których nie ma na tym urządzeniu, więc pozostał bez zmian. Najpierw go scal albo wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>Nie zrobiono kopii.</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer Numberyard: update this one first.</source>
        <translation>Dane w %1 pochodzą z nowszej wersji Numberyard: najpierw zaktualizuj tę.</translation>
    </message>
    <message>
        <source>The records in %1 cannot be changed (%2).</source>
        <translation>Nie można zmienić danych w %1 (%2).</translation>
    </message>
    <message>
        <source>Erased, as on another device: %1.</source>
        <translation>Usunięto, tak jak na innym urządzeniu: %1.</translation>
    </message>
    <message>
        <source>Only their earlier work was erased, as on another device: %1.</source>
        <translation>Usunięto tylko wcześniejszą pracę, tak jak na innym urządzeniu: %1.</translation>
    </message>
    <message>
        <source>The backup that had this name holds other records, so it is kept as %1.</source>
        <translation>Kopia o tej nazwie zawiera inne dane, więc zachowano ją jako %1.</translation>
    </message>
</context>
<context>
    <name>TrayDemonstration</name>
    <message>
        <source>Choose a piece and tap a square, or drag it there. Tap it again to turn it or take it back. Give each crystal exactly what it wants.</source>
        <translation>Wybierz element i dotknij pola albo go tam przeciągnij. Dotknij ponownie, aby go obrócić lub zabrać. Daj każdemu kryształowi dokładnie to, czego chce.</translation>
    </message>
    <message>
        <source>In this level the laser is off until you fire.</source>
        <translation>Na tym poziomie laser jest wyłączony, dopóki nie strzelisz.</translation>
    </message>
</context>
<context>
    <name>TrayKey</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, jeszcze %2</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>Win</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Porażka</translation>
    </message>
</context>
<context>
    <name>TrialKeys</name>
    <message>
        <source>Tray</source>
        <translation>Tacka</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Włącz</translation>
    </message>
</context>
<context>
    <name>TrialResults</name>
    <message>
        <source>Get it right first time for three stars.</source>
        <translation>Rozwiąż za pierwszym razem, a dostaniesz trzy gwiazdki.</translation>
    </message>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>Z podpowiedzią dostaniesz najwyżej dwie gwiazdki.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n piece(s).</source>
        <translation>
            <numerusform>Wystarczy %n element.</numerusform>
            <numerusform>Wystarczą %n elementy.</numerusform>
            <numerusform>Wystarczy %n elementów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody could do it with fewer pieces.</source>
        <translation>Nikt nie użyłby mniej elementów.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>Fala %1 zaliczona!</translation>
    </message>
    <message>
        <source>You have lit this world!</source>
        <translation>Ten świat już świeci!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Olśniewająco!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>Wszystko świeci!</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Wróć do menu</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Następna fala</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Następny świat</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Następny poziom</translation>
    </message>
</context>
<context>
    <name>TrialScreen</name>
    <message>
        <source>Pieces</source>
        <translation>Elementy</translation>
    </message>
</context>
<context>
    <name>Trips</name>
    <message>
        <source>Find my station</source>
        <translation>Znajdź moją stację</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>Nauka: %1</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>Wyścig: %1</translation>
    </message>
    <message>
        <source>Prove it: %1</source>
        <translation>Wykaż się: %1</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>Pamiętasz?</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Wyzwanie: %1</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Momo, the tutor</source>
        <translation>Nauczyciel Momo</translation>
    </message>
    <message>
        <source>Now the %1.</source>
        <translation>Teraz %1.</translation>
    </message>
    <message>
        <source>one earth bead up</source>
        <translation>jeden koralik ziemi w górę</translation>
    </message>
    <message>
        <source>two earth beads up</source>
        <translation>dwa koraliki ziemi w górę</translation>
    </message>
    <message>
        <source>three earth beads up</source>
        <translation>trzy koraliki ziemi w górę</translation>
    </message>
    <message>
        <source>four earth beads up</source>
        <translation>cztery koraliki ziemi w górę</translation>
    </message>
    <message>
        <source>one earth bead down</source>
        <translation>jeden koralik ziemi w dół</translation>
    </message>
    <message>
        <source>two earth beads down</source>
        <translation>dwa koraliki ziemi w dół</translation>
    </message>
    <message>
        <source>three earth beads down</source>
        <translation>trzy koraliki ziemi w dół</translation>
    </message>
    <message>
        <source>four earth beads down</source>
        <translation>cztery koraliki ziemi w dół</translation>
    </message>
    <message>
        <source>heaven bead away</source>
        <translation>koralik nieba od belki</translation>
    </message>
    <message>
        <source>Add %1 on the %2 rod: %3.</source>
        <translation>Dodaj %1 na pręcie „%2”: %3.</translation>
    </message>
    <message>
        <source>Take %1 from the %2 rod: %3.</source>
        <translation>Odejmij %1 na pręcie „%2”: %3.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 is %2, so first the %3.</source>
        <translation>%1 to %2, więc najpierw %3.</translation>
    </message>
    <message>
        <source>Too few earth beads are at the bar for %1, so use %2.</source>
        <translation>Przy belce jest za mało koralików ziemi na %1, więc użyj %2.</translation>
    </message>
    <message>
        <source>Too few earth beads are free for %1, so use %2.</source>
        <translation>Jest za mało wolnych koralików ziemi na %1, więc użyj %2.</translation>
    </message>
    <message>
        <source>Too little for %1, so take %2 and add the big friend, %3.</source>
        <translation>Za mało, by odjąć %1, więc odejmij %2 i dodaj dużego przyjaciela, czyli %3.</translation>
    </message>
    <message>
        <source>No room for %1, so add %2 and take the big friend, %3.</source>
        <translation>Nie ma miejsca na %1, więc dodaj %2 i odejmij dużego przyjaciela, czyli %3.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so take %2 back.</source>
        <translation>Mały przyjaciel liczby %1 to %2, więc zabierz %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so put %2 back.</source>
        <translation>Mały przyjaciel liczby %1 to %2, więc oddaj %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so take %2 back.</source>
        <translation>Duży przyjaciel liczby %1 to %2, więc zabierz %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so put %2 back.</source>
        <translation>Duży przyjaciel liczby %1 to %2, więc oddaj %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first take %2.</source>
        <translation>Mały przyjaciel liczby %1 to %2, więc najpierw odejmij %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first add %2.</source>
        <translation>Mały przyjaciel liczby %1 to %2, więc najpierw dodaj %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first take %2.</source>
        <translation>Duży przyjaciel liczby %1 to %2, więc najpierw odejmij %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first add %2.</source>
        <translation>Duży przyjaciel liczby %1 to %2, więc najpierw dodaj %2.</translation>
    </message>
    <message>
        <source>We took %1 but wanted only %2, so put %3 back.</source>
        <translation>Odjęliśmy %1, a chcieliśmy tylko %2, więc oddaj %3.</translation>
    </message>
    <message>
        <source>We added %1 but wanted only %2, so take %3 back.</source>
        <translation>Dodaliśmy %1, a chcieliśmy tylko %2, więc zabierz %3.</translation>
    </message>
    <message>
        <source>The %1 rod is empty, so borrow from the %2 rod.</source>
        <translation>Pręt „%1” jest pusty, więc pożycz z pręta „%2”.</translation>
    </message>
    <message>
        <source>The %1 rod is full, so carry to the %2 rod.</source>
        <translation>Pręt „%1” jest pełny, więc przenieś na pręt „%2”.</translation>
    </message>
    <message>
        <source>To add %1, add %2 and take %3, the little friend of %1.</source>
        <translation>Aby dodać %1, dodaj %2 i odejmij %3, czyli małego przyjaciela liczby %1.</translation>
    </message>
    <message>
        <source>To take %1, take %2 and add %3, the little friend of %1.</source>
        <translation>Aby odjąć %1, odejmij %2 i dodaj %3, czyli małego przyjaciela liczby %1.</translation>
    </message>
    <message>
        <source>heaven bead to the bar</source>
        <translation>koralik nieba do belki</translation>
    </message>
    <message>
        <source>Keep going: %1.</source>
        <translation>Dalej: %1.</translation>
    </message>
    <message>
        <source>First the %1.</source>
        <translation>Najpierw %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 to %2.</translation>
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
        <translation>„Jeśli coś nie jest słuszne, nie rób tego; jeśli nie jest prawdą, nie mów tego”.</translation>
    </message>
    <message>
        <source>Marcus Aurelius</source>
        <translation>Marek Aureliusz</translation>
    </message>
    <message>
        <source>Click to continue</source>
        <translation>Kliknij, aby przejść dalej</translation>
    </message>
    <message>
        <source>Tap to continue</source>
        <translation>Dotknij, aby przejść dalej</translation>
    </message>
    <message>
        <source>Created By Teacher Evan (Ewaldt Botha)</source>
        <translation>Autor: Teacher Evan (Ewaldt Botha)</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Who did the work</source>
        <translation>Kto pracował</translation>
    </message>
    <message>
        <source>Tap a heading to sort by it and see what it means. Tap a name or a figure to open it.</source>
        <translation>Dotknij nagłówka, aby według niego sortować i zobaczyć, co oznacza. Dotknij imienia lub liczby, aby je otworzyć.</translation>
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
        <translation>X znalezione!</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Twój ruch</translation>
    </message>
</context>
<context>
    <name>WorkshopKeys</name>
    <message>
        <source>White</source>
        <translation>Biały</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zielony</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>Kolor: %1</translation>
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
        <translation>Kryształ</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>Bolted mirror</source>
        <translation>Stałe lustro</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Rozdzielacz</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtr</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gumka</translation>
    </message>
    <message>
        <source>Tap a square on the edge.</source>
        <translation>Dotknij pola na brzegu.</translation>
    </message>
    <message>
        <source>Tap a piece to take it away.</source>
        <translation>Dotknij elementu, aby go zabrać.</translation>
    </message>
    <message>
        <source>Tap a square. Tap again to turn it.</source>
        <translation>Dotknij pola. Dotknij ponownie, aby obrócić.</translation>
    </message>
    <message>
        <source>Tap a square. Drag to move a piece.</source>
        <translation>Dotknij pola. Przeciągnij, aby przesunąć element.</translation>
    </message>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Ta zagadka jest zapisana dla klasy.</translation>
    </message>
</context>
<context>
    <name>WorldScreen</name>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
</context>
<context>
    <name>WorldsScreen</name>
    <message>
        <source>Worlds</source>
        <translation>Światy</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Tryby gry</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Bez końca z liczbami</translation>
    </message>
    <message>
        <source>Workshop with numbers</source>
        <translation>Warsztat z liczbami</translation>
    </message>
</context>
<context>
    <name>Written</name>
    <message>
        <source>Add %1 here: %2.</source>
        <translation>Dodaj tutaj %1: %2.</translation>
    </message>
    <message>
        <source>Take %1 here: %2.</source>
        <translation>Odejmij tutaj %1: %2.</translation>
    </message>
    <message>
        <source>The answer&apos;s rods show %1.</source>
        <translation>Pręty wyniku pokazują %1.</translation>
    </message>
    <message numerus="yes">
        <source>Count %n place(s) from the right for the point: %1.</source>
        <translation>
            <numerusform>Odlicz od prawej %n miejsce i wstaw przecinek: %1.</numerusform>
            <numerusform>Odlicz od prawej %n miejsca i wstaw przecinek: %1.</numerusform>
            <numerusform>Odlicz od prawej %n miejsc i wstaw przecinek: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>To three places, that is %1.</source>
        <translation>Po zaokrągleniu do trzech miejsc to %1.</translation>
    </message>
    <message>
        <source>Every digit has been multiplied, and the beads show %1.</source>
        <translation>Wszystkie cyfry są pomnożone, a koraliki pokazują %1.</translation>
    </message>
    <message>
        <source>Nothing is left to divide, so the answer is %1.</source>
        <translation>Nie ma już czego dzielić, więc wynik to %1.</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 is left over.</source>
        <translation>Wynik to %1, a reszta to %2.</translation>
    </message>
    <message>
        <source>The beads show the total, %1.</source>
        <translation>Koraliki pokazują wynik: %1.</translation>
    </message>
    <message>
        <source>The beads are %1 short of the %2 that we borrowed, so the total is %3.</source>
        <translation>Do pożyczonej liczby %2 brakuje na koralikach %1, więc wynik to %3.</translation>
    </message>
    <message>
        <source>Set the first number, %1.</source>
        <translation>Ustaw pierwszą liczbę: %1.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Odejmij %1.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Dodaj %1.</translation>
    </message>
    <message>
        <source>The next number is too big to take, so borrow %1.</source>
        <translation>Następna liczba jest za duża do odjęcia, więc pożycz %1.</translation>
    </message>
    <message>
        <source>Give back the %1 that we borrowed.</source>
        <translation>Oddaj pożyczoną liczbę %1.</translation>
    </message>
    <message>
        <source>The %1 has been multiplied, so clear it.</source>
        <translation>Cyfra %1 jest już pomnożona, więc ją skasuj.</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left, so lower the %3 to %4.</source>
        <translation>Zostało %2, a %1 to więcej, więc zmniejsz %3 do %4.</translation>
    </message>
    <message>
        <source>We took %1 once too often, so put it back.</source>
        <translation>Odjęliśmy %1 o jeden raz za dużo, więc oddaj tę liczbę.</translation>
    </message>
    <message>
        <source>Set %1. The answer will grow on its left.</source>
        <translation>Ustaw %1. Wynik będzie powstawał po lewej stronie.</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on the left, and keep %n rod(s) free for the answer.</source>
        <translation>
            <numerusform>Ustaw %1 po lewej i zostaw na wynik %n wolny pręt.</numerusform>
            <numerusform>Ustaw %1 po lewej i zostaw na wynik %n wolne pręty.</numerusform>
            <numerusform>Ustaw %1 po lewej i zostaw na wynik %n wolnych prętów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work it as %1, with no points.</source>
        <translation>Oblicz to bez przecinków, jako %1.</translation>
    </message>
    <message>
        <source>Each added zero gives one more decimal place.</source>
        <translation>Każde dopisane zero daje jedno miejsce po przecinku więcej.</translation>
    </message>
    <message>
        <source>Work from the right: first the %1.</source>
        <translation>Licz od prawej: najpierw %1.</translation>
    </message>
    <message>
        <source>Next comes the %1.</source>
        <translation>Teraz kolej na %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sum as a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, więc %2.</translation>
    </message>
    <message>
        <source>How many times does %2 fit into %1? %3.</source>
        <translation>Ile razy %2 mieści się w %1? %3.</translation>
    </message>
    <message>
        <source>Guess from the first digits, %1 ÷ %2, and try %3.</source>
        <translation>Oszacuj według pierwszych cyfr, %1 ÷ %2, i spróbuj %3.</translation>
    </message>
    <message>
        <source>Set it two rods left of the %1.</source>
        <translation>Ustaw tę cyfrę dwa pręty na lewo od %1.</translation>
    </message>
    <message>
        <source>Set it just left of the %1.</source>
        <translation>Ustaw tę cyfrę tuż na lewo od %1.</translation>
    </message>
</context>
<context>
    <name>WrittenPad</name>
    <message>
        <source>Answer</source>
        <translation>Odpowiedź</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Przecinek</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Reszta</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Next part of the paper</source>
        <translation>Następna część egzaminu</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Poprzednie pytanie</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Następne pytanie</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Oddaj</translation>
    </message>
</context>
<context>
    <name>numberyard::GridArea</name>
    <message>
        <source>Row %1</source>
        <translation>Wiersz %1</translation>
    </message>
</context>
<context>
    <name>numberyard::Scanner</name>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>numberyard::School</name>
    <message>
        <source>Begin a new year</source>
        <translation>Rozpoczęcie nowego roku</translation>
    </message>
    <message>
        <source>Set an assignment</source>
        <translation>Dodanie zadania</translation>
    </message>
    <message>
        <source>Change an assignment</source>
        <translation>Zmiana zadania</translation>
    </message>
    <message>
        <source>Remove an assignment</source>
        <translation>Usunięcie zadania</translation>
    </message>
    <message>
        <source>Add the group %1</source>
        <translation>Dodanie grupy %1</translation>
    </message>
    <message>
        <source>Rename the group %1</source>
        <translation>Zmiana nazwy grupy %1</translation>
    </message>
    <message>
        <source>Remove the group %1</source>
        <translation>Usunięcie grupy %1</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>Dopisanie do grupy %2 (%1)</translation>
    </message>
    <message>
        <source>Take %1 out of %2</source>
        <translation>Wypisanie z grupy %2 (%1)</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Dodanie (%1)</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>Import listy</translation>
    </message>
    <message>
        <source>Merge records</source>
        <translation>Scalenie danych</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Zmiana imienia lub nazwy (%1)</translation>
    </message>
    <message>
        <source>Change the games of %1</source>
        <translation>Zmiana gier klasy %1</translation>
    </message>
    <message>
        <source>Change the pace of %1</source>
        <translation>Zmiana tempa klasy %1</translation>
    </message>
    <message>
        <source>Change the lesson of %1</source>
        <translation>Zmiana lekcji klasy %1</translation>
    </message>
    <message>
        <source>Give %1 passwords</source>
        <translation>Włączenie haseł klasy %1</translation>
    </message>
    <message>
        <source>Take passwords from %1</source>
        <translation>Wyłączenie haseł klasy %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Przeniesienie (%1)</translation>
    </message>
    <message>
        <source>Make %1 a leaver</source>
        <translation>Odejście ze szkoły (%1)</translation>
    </message>
    <message>
        <source>Change the picture of %1</source>
        <translation>Zmiana obrazka (%1)</translation>
    </message>
    <message>
        <source>Change the password of %1</source>
        <translation>Zmiana hasła (%1)</translation>
    </message>
    <message>
        <source>Make homework cards</source>
        <translation>Utworzenie kart domowych</translation>
    </message>
    <message>
        <source>Withdraw the card of %1</source>
        <translation>Unieważnienie karty (%1)</translation>
    </message>
    <message>
        <source>Change the supports of %1</source>
        <translation>Zmiana ułatwień (%1)</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Zachowanie danych (%1)</translation>
    </message>
    <message>
        <source>Change who played a round</source>
        <translation>Przypisanie rundy innej osobie</translation>
    </message>
    <message>
        <source>Join pupils&apos; records</source>
        <translation>Połączenie danych uczniów</translation>
    </message>
    <message>
        <source>Keep pupils apart</source>
        <translation>Pozostawienie uczniów osobno</translation>
    </message>
    <message>
        <source>Separate the records of %1</source>
        <translation>Rozdzielenie danych (%1)</translation>
    </message>
</context>
</TS>
