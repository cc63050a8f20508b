<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Abacus</name>
    <message>
        <source>Soroban</source>
        <translation>Sorobán</translation>
    </message>
    <message>
        <source>Soroban showing %1</source>
        <translation>Sorobán que marca %1</translation>
    </message>
</context>
<context>
    <name>AbacusArea</name>
    <message>
        <source>Top bead</source>
        <translation>Cuenta de arriba</translation>
    </message>
    <message>
        <source>Bead %1</source>
        <translation>Cuenta %1</translation>
    </message>
</context>
<context>
    <name>AboutSheet</name>
    <message>
        <source>Free to copy and share, under the MIT licence. It uses the network only for a room.</source>
        <translation>Se puede copiar y compartir, con licencia MIT. Solo usa la red para un aula.</translation>
    </message>
    <message>
        <source>Free to copy and share. This web app is under the GNU GPL 3, and its source under the MIT licence.</source>
        <translation>Se puede copiar y compartir libremente. Esta aplicación web tiene licencia GNU GPL 3, y su código, licencia MIT.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Hecho con Qt %1, con licencia GNU LGPL 3. El código de Qt está en download.qt.io.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU GPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Hecho con Qt %1, usado bajo la GNU GPL 3. El código de Qt está en download.qt.io.</translation>
    </message>
    <message>
        <source>Fonts: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</source>
        <translation>Tipografías: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>Aims</name>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Llegar</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Distancia %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>Aciertos: %1</translation>
    </message>
    <message>
        <source>Let&apos;s find your station!</source>
        <translation>¡Busquemos tu estación!</translation>
    </message>
    <message>
        <source>Get %1 of %2 right</source>
        <translation>Acierta %1 de %2</translation>
    </message>
    <message>
        <source>Beat %1!</source>
        <translation>¡Gana a %1!</translation>
    </message>
</context>
<context>
    <name>Algebra</name>
    <message>
        <source>Only one side has changed. Do the same to both.</source>
        <translation>Solo ha cambiado un miembro. Haz lo mismo en los dos.</translation>
    </message>
    <message>
        <source>One term was missed. Multiply or divide every term.</source>
        <translation>Falta un término. Multiplica o divide todos los términos.</translation>
    </message>
    <message>
        <source>That does not undo it. Use the opposite: − undoes +, and ÷ undoes ×.</source>
        <translation>Eso no lo deshace. Usa lo contrario: − deshace +, y ÷ deshace ×.</translation>
    </message>
    <message>
        <source>Part of the bracket was missed. What is outside works on every term in it.</source>
        <translation>Falta parte del paréntesis. Lo de fuera actúa sobre cada término.</translation>
    </message>
    <message>
        <source>A term with X and a plain number cannot be joined. Keep them apart.</source>
        <translation>Un término con X y un número no se pueden juntar. Déjalos separados.</translation>
    </message>
    <message>
        <source>Look at the signs. Each belongs to the term after it.</source>
        <translation>Mira los signos. Cada uno va con el término que le sigue.</translation>
    </message>
    <message>
        <source>The move is right, but one number is not. Work it out again.</source>
        <translation>El paso está bien, pero un número no. Calcúlalo otra vez.</translation>
    </message>
    <message>
        <source>Good step! That was more than one move at once.</source>
        <translation>¡Buen paso! Han sido varios a la vez.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Simplifica</translation>
    </message>
    <message>
        <source>Good step: %1.</source>
        <translation>Buen paso: %1.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelta!</translation>
    </message>
    <message>
        <source>Now write that number as simply as it goes.</source>
        <translation>Ahora simplifica ese número del todo.</translation>
    </message>
    <message>
        <source>That is true, but no nearer. Try to get X on its own.</source>
        <translation>Es cierto, pero no te acerca. Intenta dejar sola la X.</translation>
    </message>
    <message>
        <source>That line no longer says what X is. Keep an X in it.</source>
        <translation>Esa línea ya no dice cuánto vale X. Deja una X en ella.</translation>
    </message>
    <message>
        <source>The sides no longer balance. Did you do the same to both?</source>
        <translation>Ya no hay equilibrio. ¿Hiciste lo mismo en los dos lados?</translation>
    </message>
    <message>
        <source>Multiply out the brackets</source>
        <translation>Quita los paréntesis</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Multiplica los dos miembros por %1</translation>
    </message>
    <message>
        <source>Multiply both sides by %1, and multiply out the brackets</source>
        <translation>Multiplica los dos miembros por %1 y quita los paréntesis</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>Agrupa los términos semejantes</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Suma %1 a los dos miembros</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>Resta %1 a los dos miembros</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Divide los dos miembros entre %1</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Intercambia los miembros</translation>
    </message>
    <message>
        <source>Type an equation, such as 2x + 3 = 11.</source>
        <translation>Escribe una ecuación, como 2x + 3 = 11.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>Es demasiado largo. El máximo es de %n carácter.</numerusform>
            <numerusform>Es demasiado largo. El máximo es de %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The brackets go too deep. The most is %1 inside one another.</source>
        <translation>Hay demasiados paréntesis anidados. El máximo es %1.</translation>
    </message>
    <message>
        <source>“%1” does not belong in an equation.</source>
        <translation>«%1» no puede ir en una ecuación.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>A raised dot can be read two ways. Write 3.5 for a decimal, or 3 × 5 for a product.</source>
        <translation>Un punto elevado se puede leer de dos maneras. Escribe 3,5 para un decimal, o 3 × 5 para un producto.</translation>
    </message>
    <message>
        <source>Put brackets round what comes after ÷, or round the division.</source>
        <translation>Pon entre paréntesis lo que sigue a ÷, o la división.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Leave it out if it is a label, or else write the signs and brackets that you mean.</source>
        <translation>«%1» se puede leer de dos formas. Quítalo si es un rótulo; si no, escribe los signos y paréntesis.</translation>
    </message>
    <message>
        <source>Write a recurring decimal as a fraction, such as 2/3.</source>
        <translation>Escribe el decimal periódico como fracción, por ejemplo 2/3.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.</source>
        <translation>«%1» se puede leer de dos formas. Escribe %2 para el entero o %3 para el decimal.</translation>
    </message>
    <message>
        <source>An equation needs an = sign.</source>
        <translation>Una ecuación necesita un signo =.</translation>
    </message>
    <message>
        <source>There is more than one = sign.</source>
        <translation>Hay más de un signo =.</translation>
    </message>
    <message>
        <source>That is an inequality. Only equations, with =, can be solved here.</source>
        <translation>Eso es una inecuación. Aquí solo se resuelven ecuaciones, con =.</translation>
    </message>
    <message>
        <source>One side of the = sign is empty.</source>
        <translation>Un miembro de la ecuación está vacío.</translation>
    </message>
    <message>
        <source>A number or the unknown is missing next to “%1”.</source>
        <translation>Falta un número o la incógnita junto a «%1».</translation>
    </message>
    <message>
        <source>A sign is missing before “%1”.</source>
        <translation>Falta un signo antes de «%1».</translation>
    </message>
    <message>
        <source>The bracket “%1” has no partner.</source>
        <translation>Al paréntesis «%1» le falta su pareja.</translation>
    </message>
    <message>
        <source>There is no unknown to find. Use a letter, such as x.</source>
        <translation>No hay ninguna incógnita. Usa una letra, como la x.</translation>
    </message>
    <message>
        <source>There are two unknowns, %1 and %2. Use only one, and no words.</source>
        <translation>Hay dos incógnitas, %1 y %2. Usa solo una, y ninguna palabra.</translation>
    </message>
    <message>
        <source>That is not linear: the unknown is multiplied by itself, divided into something, or in a power.</source>
        <translation>No es de primer grado: la incógnita se multiplica por sí misma, está en un denominador o en una potencia.</translation>
    </message>
    <message>
        <source>Roots are not allowed, and a power must be a whole number from 1 to %1.</source>
        <translation>No se admiten raíces, y un exponente debe ser un entero de 1 a %1.</translation>
    </message>
    <message>
        <source>That divides by zero.</source>
        <translation>Hay una división entre cero.</translation>
    </message>
    <message>
        <source>The numbers are too large. None may need more than nine digits, in the working either.</source>
        <translation>Los números son demasiado grandes. Ninguno puede pasar de nueve cifras, tampoco en los pasos.</translation>
    </message>
    <message>
        <source>That has no solution: no value makes the two sides equal.</source>
        <translation>No tiene solución: ningún valor iguala los dos miembros.</translation>
    </message>
    <message>
        <source>That is true for every value, so there is nothing to find.</source>
        <translation>Se cumple para cualquier valor, así que no hay nada que hallar.</translation>
    </message>
    <message>
        <source>Simplify each term, but do not add yet</source>
        <translation>Simplifica cada término, sin sumar aún</translation>
    </message>
</context>
<context>
    <name>AlgebraGame</name>
    <message>
        <source>Worms</source>
        <translation>Gusanos</translation>
    </message>
</context>
<context>
    <name>AlgebraLesson</name>
    <message>
        <source>Own equations</source>
        <translation>Ecuaciones propias</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Ecuaciones</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Modo de juego</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Descubre</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Escríbela</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Elige el paso</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Velocidad de la lluvia</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Muy lento</translation>
    </message>
    <message>
        <source>There are none yet. Type them in MathMaster, under Own equations.</source>
        <translation>Aún no hay ninguna. Escríbelas en MathMaster, en tus ecuaciones.</translation>
    </message>
    <message>
        <source>Show me: algebra</source>
        <translation>Enséñame: álgebra</translation>
    </message>
</context>
<context>
    <name>AnswerPad</name>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Show the numbers again</source>
        <translation>Ver los números otra vez</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>Anzan</name>
    <message>
        <source>Arrows fade</source>
        <translation>Se van las flechas</translation>
    </message>
    <message>
        <source>Beads fade</source>
        <translation>Se van las cuentas</translation>
    </message>
    <message>
        <source>The frame fades</source>
        <translation>Se va el marco</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>De cabeza</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>De oído</translation>
    </message>
</context>
<context>
    <name>Arrow</name>
    <message>
        <source>Move down</source>
        <translation>Mover hacia abajo</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover hacia arriba</translation>
    </message>
</context>
<context>
    <name>AskingSheet</name>
    <message>
        <source>Predict, then see</source>
        <translation>Predice y comprueba</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>¡Buena predicción!</translation>
    </message>
    <message>
        <source>Not quite. Count with me.</source>
        <translation>No del todo. Cuenta conmigo.</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>Tienes: %1</translation>
    </message>
    <message>
        <source>You can tell what it is:</source>
        <translation>Puedes saber qué es:</translation>
    </message>
    <message>
        <source>There are %1 equally likely cases:</source>
        <translation>Hay %1 casos igual de probables:</translation>
    </message>
    <message>
        <source>It could be any one of these %1:</source>
        <translation>Puede ser cualquiera de estos %1:</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>¿Y ahora?</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Mejor no</translation>
    </message>
    <message>
        <source>Attack!</source>
        <translation>¡Ataca!</translation>
    </message>
</context>
<context>
    <name>AssignmentGauge</name>
    <message>
        <source>You have done it!</source>
        <translation>¡Lo has conseguido!</translation>
    </message>
</context>
<context>
    <name>AssignmentRow</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>Done!</source>
        <translation>¡Hecho!</translation>
    </message>
    <message>
        <source>%1 of %2 min</source>
        <translation>%1 de %2 min</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>Balance</name>
    <message>
        <source>The sides balance</source>
        <translation>Los lados están en equilibrio</translation>
    </message>
    <message>
        <source>The sides do not balance</source>
        <translation>Los lados no están en equilibrio</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
</context>
<context>
    <name>BoardArea</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>BoutResults</name>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>¡El campeonato es tuyo!</translation>
    </message>
    <message>
        <source>Keep 4 fighters for three stars.</source>
        <translation>Conserva 4 luchadores para ganar tres estrellas.</translation>
    </message>
    <message>
        <source>A chart comes close to a habit, but is seldom exact.</source>
        <translation>La tabla se acerca a la costumbre, pero pocas veces es exacta.</translation>
    </message>
    <message>
        <source>Try again! See what I pick most, and what I hardly ever pick. Which weapon does best against those?</source>
        <translation>¡Prueba otra vez! Mira qué saco más y qué no saco casi nunca. ¿Qué arma va mejor contra eso?</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Volver al menú</translation>
    </message>
    <message>
        <source>Look at the chart</source>
        <translation>Ver la tabla</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Otro rival</translation>
    </message>
</context>
<context>
    <name>BoutScreen</name>
    <message>
        <source>Pick a weapon.</source>
        <translation>Elige un arma.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Diploma</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>After a tie you win half the time. What is your chance of winning the whole duel?</source>
        <translation>Tras un empate ganas la mitad de las veces. ¿Qué probabilidad tienes de ganar el duelo entero?</translation>
    </message>
    <message>
        <source>How likely are you to win this throw?</source>
        <translation>¿Cómo de probable es que ganes esta tirada?</translation>
    </message>
    <message>
        <source>How likely is a tie?</source>
        <translation>¿Cómo de probable es un empate?</translation>
    </message>
    <message>
        <source>How likely are you to lose this throw?</source>
        <translation>¿Cómo de probable es que pierdas esta tirada?</translation>
    </message>
    <message>
        <source>How likely are you to win or tie?</source>
        <translation>¿Cómo de probable es que ganes o empates?</translation>
    </message>
    <message>
        <source>What is the chance that you win this throw?</source>
        <translation>¿Cuál es la probabilidad de ganar esta tirada?</translation>
    </message>
    <message>
        <source>What is the chance of a tie?</source>
        <translation>¿Cuál es la probabilidad de empatar?</translation>
    </message>
    <message>
        <source>What is the chance that you lose this throw?</source>
        <translation>¿Cuál es la probabilidad de perder esta tirada?</translation>
    </message>
    <message>
        <source>What is the chance that you win or tie?</source>
        <translation>¿Cuál es la probabilidad de ganar o empatar?</translation>
    </message>
    <message>
        <source>Good odds, and it won.</source>
        <translation>Buena probabilidad, y ganó.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Poco probable</translation>
    </message>
    <message>
        <source>Even chance</source>
        <translation>Mitad y mitad</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Probable</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Suppose you have forgotten what it holds. %1</source>
        <translation>Imagina que has olvidado qué lleva. %1</translation>
    </message>
    <message>
        <source>Multiply along each way to a win, and add: %1</source>
        <translation>Multiplica por cada rama que lleva a ganar y suma: %1</translation>
    </message>
    <message>
        <source>It happens in %1 of the %2 equally likely cases: %3</source>
        <translation>Ocurre en %1 de los %2 casos igual de probables: %3</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It cannot happen.</source>
        <translation>Casos favorables: %1 de %2. No puede ocurrir.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is less than half.</source>
        <translation>Casos favorables: %1 de %2. Es menos de la mitad.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is exactly half.</source>
        <translation>Casos favorables: %1 de %2. Es justo la mitad.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is more than half.</source>
        <translation>Casos favorables: %1 de %2. Es más de la mitad.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It is sure to happen.</source>
        <translation>Casos favorables: %1 de %2. Ocurre seguro.</translation>
    </message>
    <message>
        <source>Move %1: you attacked</source>
        <translation>Jugada %1: atacaste tú</translation>
    </message>
    <message>
        <source>Move %1: Blue attacked</source>
        <translation>Jugada %1: atacó Azul</translation>
    </message>
    <message>
        <source>You won it.</source>
        <translation>Lo ganaste.</translation>
    </message>
    <message>
        <source>You lost it.</source>
        <translation>Lo perdiste.</translation>
    </message>
    <message>
        <source>Good judgement, and it won.</source>
        <translation>Buena decisión, y ganaste.</translation>
    </message>
    <message>
        <source>It lost: bad luck, or forgotten?</source>
        <translation>Perdiste: ¿mala suerte u olvido?</translation>
    </message>
    <message>
        <source>Good judgement, but bad luck.</source>
        <translation>Buena decisión, pero mala suerte.</translation>
    </message>
    <message>
        <source>It won: lucky, or well remembered?</source>
        <translation>Ganaste: ¿suerte o buena memoria?</translation>
    </message>
    <message>
        <source>A risk, but you were lucky.</source>
        <translation>Arriesgaste, pero tuviste suerte.</translation>
    </message>
    <message>
        <source>A risk, and it lost.</source>
        <translation>Arriesgaste y perdiste.</translation>
    </message>
    <message>
        <source>An even chance, and it won.</source>
        <translation>Mitad y mitad, y ganaste.</translation>
    </message>
    <message>
        <source>An even chance, and it lost.</source>
        <translation>Mitad y mitad, y perdiste.</translation>
    </message>
    <message>
        <source>The decoy blocked the blow.</source>
        <translation>El señuelo paró el golpe.</translation>
    </message>
    <message>
        <source>It began as a tie.</source>
        <translation>Empezó con un empate.</translation>
    </message>
    <message>
        <source>Your chance was %1.</source>
        <translation>Tu probabilidad era %1.</translation>
    </message>
    <message>
        <source>Another attack had %1.</source>
        <translation>Otro ataque tenía %1.</translation>
    </message>
</context>
<context>
    <name>ChapterScreen</name>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Formas de jugar</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>I think of a number, X, and add %1. I get %2.</source>
        <translation>Pienso un número, X, y le sumo %1. Obtengo %2.</translation>
    </message>
    <message>
        <source>There are %1 tins, with X pencils in each. That is %2 pencils in all.</source>
        <translation>Hay %1 botes con X lápices en cada uno. En total son %2 lápices.</translation>
    </message>
    <message>
        <source>I think of a number, X. I multiply it by %1, take away %2, and get %3.</source>
        <translation>Pienso un número, X. Lo multiplico por %1, le resto %2 y obtengo %3.</translation>
    </message>
    <message>
        <source>A boat costs %1 coins for each hour, and %2 more for the oars. X hours cost %3 coins.</source>
        <translation>Una barca cuesta %1 monedas por hora, y %2 más por los remos. X horas cuestan %3 monedas.</translation>
    </message>
    <message>
        <source>X cherries are shared equally among %1 children. One of them picks %2 more, and now has %3.</source>
        <translation>Se reparten X cerezas a partes iguales entre %1 niños. Uno recoge %2 más y ahora tiene %3.</translation>
    </message>
    <message>
        <source>Each of %1 bags holds X apples and %2 pears. That is %3 pieces of fruit in all.</source>
        <translation>Cada una de %1 bolsas tiene X manzanas y %2 peras. En total son %3 frutas.</translation>
    </message>
    <message>
        <source>One plant grows %1 cm a week from a height of %2 cm. Another grows %3 cm a week from %4 cm. After X weeks they are equally tall.</source>
        <translation>Una planta crece %1 cm por semana y mide %2 cm. Otra crece %3 cm por semana y mide %4 cm. Tras X semanas miden lo mismo.</translation>
    </message>
    <message>
        <source>A tank holds %1 litres, and loses %2 litres a minute. After X minutes, %3 litres are left.</source>
        <translation>Un depósito tiene %1 litros y pierde %2 litros por minuto. Tras X minutos quedan %3 litros.</translation>
    </message>
    <message>
        <source>A boy is X years old, and his sister is %1 years older. Their ages add up to %2.</source>
        <translation>Un niño tiene X años y su hermana es %1 años mayor. Sus edades suman %2.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Dos pasos</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Términos semejantes</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Paréntesis</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Ambos miembros</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Negativos</translation>
    </message>
    <message>
        <source>Fractions and decimals</source>
        <translation>Fracciones y decimales</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Inecuaciones</translation>
    </message>
    <message>
        <source>None or endless</source>
        <translation>Ninguna o infinitas</translation>
    </message>
    <message>
        <source>Formulae</source>
        <translation>Fórmulas</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Sistemas</translation>
    </message>
    <message>
        <source>The worm&apos;s mistake</source>
        <translation>El error del gusano</translation>
    </message>
    <message>
        <source>You found a shortcut!</source>
        <translation>¡Encontraste un atajo!</translation>
    </message>
    <message>
        <source>Not a move was wasted.</source>
        <translation>No sobró ningún paso.</translation>
    </message>
    <message>
        <source>You did it without Help.</source>
        <translation>Lo hiciste sin Ayuda.</translation>
    </message>
    <message>
        <source>You made no slips.</source>
        <translation>No tuviste fallos.</translation>
    </message>
    <message>
        <source>You kept going to the end.</source>
        <translation>Seguiste hasta el final.</translation>
    </message>
    <message>
        <source>For stars, take time to read it first.</source>
        <translation>Para ganar estrellas, léela primero con calma.</translation>
    </message>
    <message>
        <source>For more stars, decide first, and catch only what you need.</source>
        <translation>Para más estrellas, decide primero y atrapa solo lo que necesites.</translation>
    </message>
    <message>
        <source>For more stars, make fewer slips. You made %1.</source>
        <translation>Para más estrellas, falla menos. Tuviste %1.</translation>
    </message>
    <message>
        <source>For more stars, try the next one without Help.</source>
        <translation>Para más estrellas, intenta la siguiente sin Ayuda.</translation>
    </message>
    <message>
        <source>For more stars, use fewer moves: you took %1, and %2 will do.</source>
        <translation>Para más estrellas, usa menos pasos: diste %1 y se puede con %2.</translation>
    </message>
    <message>
        <source>No working was shown. Show it for a third star.</source>
        <translation>Faltan los pasos. Escríbelos para la tercera estrella.</translation>
    </message>
    <message>
        <source>What is X?</source>
        <translation>¿Cuánto es X?</translation>
    </message>
    <message>
        <source>Make X the subject: get it on its own.</source>
        <translation>Despeja X: déjala sola.</translation>
    </message>
    <message>
        <source>Write each story as an equation, and solve it.</source>
        <translation>Escribe cada problema como ecuación y resuélvela.</translation>
    </message>
    <message>
        <source>Which numbers can X be? Get it on its own.</source>
        <translation>¿Qué números puede ser X? Déjala sola.</translation>
    </message>
    <message>
        <source>Is there one solution, none, or does every number work?</source>
        <translation>¿Hay una solución, ninguna, o sirve cualquier número?</translation>
    </message>
    <message>
        <source>Rearrange each formula.</source>
        <translation>Despeja en cada fórmula.</translation>
    </message>
    <message>
        <source>Find the X and y that fit both equations.</source>
        <translation>Halla X e y que cumplan las dos ecuaciones.</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake, and put it right.</source>
        <translation>Encuentra el error del gusano y corrígelo.</translation>
    </message>
    <message>
        <source>Get X on its own, and keep the balance level.</source>
        <translation>Deja X sola y mantén la balanza en equilibrio.</translation>
    </message>
</context>
<context>
    <name>ChatterToggle</name>
    <message>
        <source>Robots talk</source>
        <translation>Los robots hablan</translation>
    </message>
</context>
<context>
    <name>CheckMenu</name>
    <message>
        <source>Tables check</source>
        <translation>Prueba de tablas</translation>
    </message>
    <message>
        <source>25 questions, with 6 seconds for each. Your score comes at the end.</source>
        <translation>25 preguntas, con 6 segundos para cada una. Verás tu resultado al final.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Next key between questions</source>
        <translation>Tecla Siguiente entre preguntas</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Teclado numérico</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>Sound before time is up</source>
        <translation>Aviso al acabarse el tiempo</translation>
    </message>
    <message>
        <source>An adult types</source>
        <translation>Escribe un adulto</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>CheckResults</name>
    <message>
        <source>%1 out of 25</source>
        <translation>%1 de 25</translation>
    </message>
    <message>
        <source>Your scores so far</source>
        <translation>Tus resultados hasta hoy</translation>
    </message>
    <message>
        <source>To practise</source>
        <translation>Para practicar</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Volver al menú</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
</context>
<context>
    <name>CheckScreen</name>
    <message>
        <source>Practice %1 of %2</source>
        <translation>Práctica %1 de %2</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>Segundos restantes: %1</translation>
    </message>
    <message>
        <source>First come three practice questions.</source>
        <translation>Primero hay tres preguntas de práctica.</translation>
    </message>
    <message>
        <source>Now the check begins. It has 25 questions.</source>
        <translation>Ahora empieza la prueba. Tiene 25 preguntas.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
</context>
<context>
    <name>ChoiceKeys</name>
    <message>
        <source>Your choices</source>
        <translation>Tus decisiones</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>First to 20 wins</source>
        <translation>Gana quien llegue a 20</translation>
    </message>
    <message>
        <source>Go round and round</source>
        <translation>Da vueltas sin parar</translation>
    </message>
    <message>
        <source>One minute by train</source>
        <translation>Un minuto en tren</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Solo yo</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Class train</source>
        <translation>Tren de la clase</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Toda la clase</translation>
    </message>
    <message>
        <source>One pupil races the robots.</source>
        <translation>Un alumno corre contra los robots.</translation>
    </message>
    <message>
        <source>Two to four lanes. Whoever is home helps the others in.</source>
        <translation>De dos a cuatro calles. Quien llega ayuda a los demás.</translation>
    </message>
    <message>
        <source>Every right answer stokes one train. Beat the class&apos;s record!</source>
        <translation>Cada acierto alimenta el mismo tren. ¡A batir el récord de la clase!</translation>
    </message>
    <message>
        <source>One big question for everyone. Nothing is recorded.</source>
        <translation>Una gran pregunta para todos. No se anota nada.</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Negro sobre blanco</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translation>Amarillo sobre negro</translation>
    </message>
    <message>
        <source>Black on blue</source>
        <translation>Negro sobre azul</translation>
    </message>
    <message>
        <source>Black on peach</source>
        <translation>Negro sobre melocotón</translation>
    </message>
    <message>
        <source>Blue on cream</source>
        <translation>Azul sobre crema</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>What stands before a bracket multiplies all that is in it.</source>
        <translation>Lo que va delante de un paréntesis multiplica todo lo de dentro.</translation>
    </message>
    <message>
        <source>Terms of the same kind can be joined.</source>
        <translation>Los términos semejantes se pueden juntar.</translation>
    </message>
    <message>
        <source>One letter is on its own, so what it equals can take its place.</source>
        <translation>Una letra está sola, así que su valor puede ocupar su lugar.</translation>
    </message>
    <message>
        <source>One letter must match in both equations.</source>
        <translation>Una letra debe tener el mismo coeficiente en las dos ecuaciones.</translation>
    </message>
    <message>
        <source>Multiplying undoes dividing.</source>
        <translation>Multiplicar deshace la división.</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying.</source>
        <translation>Dividir deshace la multiplicación.</translation>
    </message>
    <message>
        <source>%1 stands for the other equation, which can make one letter vanish.</source>
        <translation>%1 es la otra ecuación, que puede eliminar una letra.</translation>
    </message>
    <message>
        <source>X is on both sides, and must leave one of them.</source>
        <translation>X está en los dos miembros y debe salir de uno.</translation>
    </message>
    <message>
        <source>Adding undoes taking away.</source>
        <translation>Sumar deshace la resta.</translation>
    </message>
    <message>
        <source>Taking away undoes adding.</source>
        <translation>Restar deshace la suma.</translation>
    </message>
    <message>
        <source>Now work on the other equation. Tap Other.</source>
        <translation>Ahora trabaja en la otra ecuación. Toca Otra.</translation>
    </message>
    <message>
        <source>Tap “%1”.</source>
        <translation>Toca «%1».</translation>
    </message>
    <message>
        <source>%1: catch the ringed symbols, and tap Do it.</source>
        <translation>%1: atrapa los símbolos con aro y toca Hazlo.</translation>
    </message>
    <message>
        <source>The sign turns round only when you multiply or divide by a negative: 2 &lt; 3, but −2 &gt; −3.</source>
        <translation>El signo solo se invierte al multiplicar o dividir por un negativo: 2 &lt; 3, pero −2 &gt; −3.</translation>
    </message>
    <message>
        <source>With X gone, no number can change this line. If it is true, every number works. If it is false, none does.</source>
        <translation>Sin X, ningún número cambia esta línea. Si es cierta, sirve cualquiera. Si es falsa, ninguno.</translation>
    </message>
    <message>
        <source>X hours cost 3X, and the oars add 2.</source>
        <translation>X horas cuestan 3X, y los remos suman 2.</translation>
    </message>
    <message>
        <source>The story says %1. Catch the ringed symbols, and tap Check.</source>
        <translation>El problema dice %1. Atrapa los símbolos con aro y toca Comprobar.</translation>
    </message>
    <message>
        <source>Check each line against the one above. Was the same done to both sides? Look at line %1.</source>
        <translation>Compara cada línea con la de arriba. ¿Se hizo lo mismo a los dos miembros? Mira la línea %1.</translation>
    </message>
    <message>
        <source>Catch the ringed sign.</source>
        <translation>Atrapa el signo con aro.</translation>
    </message>
    <message>
        <source>Write the story as an equation. Catch its symbols, and tap Check.</source>
        <translation>Escribe el problema como ecuación. Atrapa sus símbolos y toca Comprobar.</translation>
    </message>
    <message>
        <source>The worm made one slip. Which is the first false line?</source>
        <translation>El gusano cometió un error. ¿Cuál es la primera línea falsa?</translation>
    </message>
    <message>
        <source>Which way does the sign point now? Catch it.</source>
        <translation>¿Hacia dónde apunta ahora el signo? Atrápalo.</translation>
    </message>
    <message>
        <source>X has gone! What does that tell you?</source>
        <translation>¡X ha desaparecido! ¿Qué te dice eso?</translation>
    </message>
    <message>
        <source>Your answer is the key. Try it in the first line.</source>
        <translation>Tu respuesta es la llave. Pruébala en la primera línea.</translation>
    </message>
    <message>
        <source>Test your answer with an example. Try it in the first line.</source>
        <translation>Comprueba tu respuesta con un ejemplo. Pruébalo en la primera línea.</translation>
    </message>
    <message>
        <source>%1? Tap Do it.</source>
        <translation>%1: ¿seguro? Toca Hazlo.</translation>
    </message>
    <message>
        <source>Now catch an amount.</source>
        <translation>Ahora atrapa una cantidad.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount. The number in a ring is the whole of the other equation.</source>
        <translation>Atrapa un signo y una cantidad. El número en un círculo es toda la otra ecuación.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, to do to both sides. Or drag a term across.</source>
        <translation>Atrapa un signo y una cantidad para los dos miembros. O arrastra un término al otro lado.</translation>
    </message>
    <message>
        <source>A move begins with a sign. Catch +, −, × or ÷ first.</source>
        <translation>Un paso empieza con un signo. Atrapa primero +, −, × o ÷.</translation>
    </message>
    <message>
        <source>That symbol cannot come next in a move.</source>
        <translation>Ese símbolo no puede ir ahora en el paso.</translation>
    </message>
    <message>
        <source>That would change nothing. Try another amount.</source>
        <translation>Eso no cambiaría nada. Prueba otra cantidad.</translation>
    </message>
    <message>
        <source>Multiplying by 0 loses everything, and nothing can be divided by 0.</source>
        <translation>Multiplicar por 0 lo borra todo, y no se puede dividir entre 0.</translation>
    </message>
    <message>
        <source>That letter might be 0, so do not multiply or divide by it.</source>
        <translation>Esa letra podría valer 0, así que no multipliques ni dividas por ella.</translation>
    </message>
    <message>
        <source>That would make the line too long. Try another move.</source>
        <translation>La línea quedaría demasiado larga. Prueba otro paso.</translation>
    </message>
    <message>
        <source>It still balances, but that did not undo it. Tap Undo.</source>
        <translation>Sigue en equilibrio, pero eso no lo quitó. Toca Deshacer.</translation>
    </message>
    <message>
        <source>It still balances, but X is no nearer to being alone. Go on, or tap Undo.</source>
        <translation>Sigue en equilibrio, pero X no está más cerca de quedar sola. Sigue o toca Deshacer.</translation>
    </message>
    <message>
        <source>Not that way.</source>
        <translation>Hacia ese lado no.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>Esa no.</translation>
    </message>
    <message>
        <source>With the story&apos;s X, that does not balance. Read the story again.</source>
        <translation>Con la X del problema, eso no se equilibra. Vuelve a leerlo.</translation>
    </message>
    <message>
        <source>That is true, but you have gone ahead. Write it with all the story&apos;s numbers.</source>
        <translation>Es cierto, pero te has adelantado. Escríbela con todos los números del problema.</translation>
    </message>
    <message>
        <source>That may be true, but it is hard to solve. Write it without dividing by X, or multiplying X by X.</source>
        <translation>Puede ser cierto, pero es difícil de resolver. Escríbelo sin dividir entre X ni multiplicar X por X.</translation>
    </message>
    <message>
        <source>That line balances, so the slip comes later.</source>
        <translation>Esa línea está en equilibrio, así que el error viene después.</translation>
    </message>
    <message>
        <source>That line is false, but only because one above it is.</source>
        <translation>Esa línea es falsa, pero solo porque lo es una anterior.</translation>
    </message>
    <message>
        <source>Found it! Tell the worm: “%1” Now make the move rightly.</source>
        <translation>¡Ahí está! Dile al gusano: «%1» Ahora da bien el paso.</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Suma %1 a los dos miembros</translation>
    </message>
    <message>
        <source>Add the other equation</source>
        <translation>Suma la otra ecuación</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>Resta %1 a los dos miembros</translation>
    </message>
    <message>
        <source>Take away the other equation</source>
        <translation>Resta la otra ecuación</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Multiplica los dos miembros por %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Divide los dos miembros entre %1</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Multiply out</source>
        <translation>Desarrollar</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Agrupar</translation>
    </message>
    <message>
        <source>Only 0 works</source>
        <translation>Solo sirve el 0</translation>
    </message>
    <message>
        <source>No number works</source>
        <translation>No sirve ningún número</translation>
    </message>
    <message>
        <source>Every number works</source>
        <translation>Sirve cualquier número</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Prueba %1</translation>
    </message>
    <message>
        <source>Good. What is your next move?</source>
        <translation>Bien. ¿Cuál es tu siguiente paso?</translation>
    </message>
</context>
<context>
    <name>Chrome</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Activar el sonido</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Quitar el sonido</translation>
    </message>
</context>
<context>
    <name>ClassKeys</name>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Mi ferrocarril</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Código de lección</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Código: %1</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Add a pupil</source>
        <translation>Añadir alumno</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nuevo grupo</translation>
    </message>
    <message>
        <source>This class</source>
        <translation>Esta clase</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>Borrar todos</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Colegio</translation>
    </message>
    <message>
        <source>No child sees these names. Their records are kept until you erase them.</source>
        <translation>Ningún alumno ve estos nombres. Sus datos se guardan hasta que los borres.</translation>
    </message>
    <message>
        <source>Tap a name to open it. Tap under a group to put a child in or take them out. Only teachers see groups.</source>
        <translation>Toca un nombre para abrirlo. Toca bajo un grupo para poner o quitar a un alumno. Solo los docentes ven los grupos.</translation>
    </message>
    <message>
        <source>Tap a name to rename, move or erase a child, or to set their supports.</source>
        <translation>Toca un nombre para renombrar, mover o borrar al alumno, o para elegir sus apoyos.</translation>
    </message>
</context>
<context>
    <name>ClassScreen</name>
    <message>
        <source>Tap the one to edit</source>
        <translation>Toca la que quieras cambiar</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Retos de la clase</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Más retos</translation>
    </message>
</context>
<context>
    <name>ClockToggle</name>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar el reloj</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Chance of winning</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Ganas</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Pierdes</translation>
    </message>
</context>
<context>
    <name>CodeEntrySheet</name>
    <message>
        <source>Type a code</source>
        <translation>Escribir código</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>Comprobando el nivel…</translation>
    </message>
    <message>
        <source>There is no need to type the gaps.</source>
        <translation>No hace falta escribir los espacios.</translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation>Abrir el nivel</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>This level&apos;s code</source>
        <translation>El código de este nivel</translation>
    </message>
    <message>
        <source>On another device, open Photon Forge and choose “Type a code”.</source>
        <translation>En otro dispositivo, abre la Forja de fotones y elige «Escribir código».</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Código de lección</translation>
    </message>
    <message>
        <source>Type the code from the board.</source>
        <translation>Escribe el código de la pizarra.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>ComfortToggles</name>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Modo calma</translation>
    </message>
    <message>
        <source>Low reach</source>
        <translation>Botones abajo</translation>
    </message>
    <message>
        <source>Ignore palms</source>
        <translation>Ignorar palmas</translation>
    </message>
</context>
<context>
    <name>ConfirmTimer</name>
    <message>
        <source>Sure?</source>
        <translation>¿Seguro?</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>GO!</source>
        <translation>¡YA!</translation>
    </message>
</context>
<context>
    <name>CrewFrame</name>
    <message>
        <source>Right answers</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Récord de la clase</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>Start. Aboard: %1</source>
        <translation>Empezar. A bordo: %1</translation>
    </message>
    <message>
        <source>Sign in to climb aboard</source>
        <translation>Entrad para subir al tren</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
</context>
<context>
    <name>CursorPad</name>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Tap here</source>
        <translation>Tocar aquí</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Move data</source>
        <translation>Traspaso</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>Merge a file</source>
        <translation>Combinar un archivo</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Deshacer una unión</translation>
    </message>
    <message>
        <source>The records are on the school&apos;s server, and are backed up there.</source>
        <translation>Los registros están en el servidor del colegio, y la copia de seguridad se hace allí.</translation>
    </message>
    <message>
        <source>Only you can tell about these pupils. Tap each to decide.</source>
        <translation>Solo tú puedes decidir sobre estos alumnos. Toca cada uno.</translation>
    </message>
    <message>
        <source>1. Back up the board, and merge that file on each tablet. They now have your class.</source>
        <translation>1. Guarda una copia de la pizarra y combínala en cada tableta. Ya tienen tu clase.</translation>
    </message>
    <message>
        <source>2. After lessons, back up each tablet, and merge those files here.</source>
        <translation>2. Tras las lecciones, guarda una copia de cada tableta y combínalas aquí.</translation>
    </message>
    <message>
        <source>The order does not matter, and merging a file twice does no harm.</source>
        <translation>El orden da igual, y combinar un archivo dos veces no hace daño.</translation>
    </message>
    <message>
        <source>Each is one child: join them all</source>
        <translation>Cada nombre es un solo alumno: unirlos todos</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Work it out together, then tap Reveal.</source>
        <translation>Piensen juntos y luego toquen «Descubre».</translation>
    </message>
    <message>
        <source>Type the answer, then tap the tick. Right answers speed you on!</source>
        <translation>Escribe la respuesta y toca la marca verde. ¡Cada acierto te hace avanzar!</translation>
    </message>
    <message>
        <source>Tap the number that fills the gap. Right answers speed you on!</source>
        <translation>Toca el número que falta. ¡Cada acierto te hace avanzar!</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Solo valen las cuentas que tocan la barra.</translation>
    </message>
    <message>
        <source>Tap to place, turn or remove a mirror, or drag it. Light every crystal. Par is the fewest mirrors that can.</source>
        <translation>Toca para poner, girar o quitar un espejo, o arrástralo. Ilumina todos los cristales. El par es el mínimo de espejos.</translation>
    </message>
    <message>
        <source>Do the move to both sides, and catch the symbols of the next line. Tap a worm before it steals one.</source>
        <translation>Haz el paso en los dos lados y atrapa los símbolos de la línea siguiente. Toca al gusano antes de que robe uno.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, and tap Do it. The move is done to both sides. You can also drag a term across.</source>
        <translation>Atrapa un signo y una cantidad, y toca Hazlo. El paso se aplica a los dos miembros. También puedes arrastrar un término.</translation>
    </message>
    <message>
        <source>Remember the weapons, then step onto an enemy to duel. Beat the other flag to win. A decoy blocks one blow, and a trap beats every attacker.</source>
        <translation>Recuerda las armas y pisa a un enemigo para un duelo. Vence a la otra bandera para ganar. El señuelo para un golpe y la trampa vence a todo atacante.</translation>
    </message>
</context>
<context>
    <name>DeskBar</name>
    <message>
        <source>The server is out of reach. Keep this page open.</source>
        <translation>No se llega al servidor. Deja abierta esta página.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>Cover: you can run the plan, and change nothing</source>
        <translation>Sustitución: puedes seguir el plan, sin cambiar nada</translation>
    </message>
    <message>
        <source>Some changes were beyond your classes, and were not taken</source>
        <translation>Algunos cambios iban más allá de tus clases y no se aceptaron</translation>
    </message>
    <message>
        <source>An invented school: none of these children is real</source>
        <translation>Un colegio inventado: ninguno de estos alumnos es real</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Lock, and go back to the games</source>
        <translation>Bloquear y volver a los juegos</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Cerrar sesión</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>DeskTable</name>
    <message>
        <source>Only rows with “%1” are shown.</source>
        <translation>Solo se ven las filas con «%1».</translation>
    </message>
    <message>
        <source>Type what you are looking for.</source>
        <translation>Escribe lo que buscas.</translation>
    </message>
</context>
<context>
    <name>DialKeys</name>
    <message>
        <source>Exchange</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>Cambiar el tamaño</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Duel!</source>
        <translation>¡Duelo!</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Pupils will see this name.</source>
        <translation>Los alumnos verán este nombre.</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, así que %2</translation>
    </message>
    <message>
        <source>Added: %1. Type another, or close.</source>
        <translation>Añadidas: %1. Escribe otra o cierra.</translation>
    </message>
    <message>
        <source>Type an equation, or paste several, one to a line.</source>
        <translation>Escribe una ecuación o pega varias, una por línea.</translation>
    </message>
    <message>
        <source>That is too much to paste. A set holds %1 equations.</source>
        <translation>Es demasiado texto. En una lista caben %1 ecuaciones.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some equations first.</source>
        <translation>No hay nada que pegar. Copia antes unas ecuaciones.</translation>
    </message>
    <message>
        <source>That is solved already, so there would be nothing to do.</source>
        <translation>Ya está resuelta, así que no habría nada que hacer.</translation>
    </message>
    <message>
        <source>That one is in the set already.</source>
        <translation>Esa ya está en la lista.</translation>
    </message>
    <message>
        <source>This set is full, at %1. Begin another.</source>
        <translation>Esta lista está llena, con %1. Empieza otra.</translation>
    </message>
    <message>
        <source>Added: %1. Left to mend: %2.</source>
        <translation>Añadidas: %1. Por corregir: %2.</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Change the assignment</source>
        <translation>Cambiar la tarea</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nueva lección</translation>
    </message>
    <message>
        <source>Send it to everyone now</source>
        <translation>Enviarla ya a todos</translation>
    </message>
    <message>
        <source>Take it off the home screen</source>
        <translation>Quitar del inicio</translation>
    </message>
    <message>
        <source>Put it on the home screen</source>
        <translation>Poner en el inicio</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>Añadir al plan</translation>
    </message>
    <message>
        <source>With no network: on each tablet, tap the code key at home and type this.</source>
        <translation>Sin red: en cada tableta, toca la tecla de código del inicio y escribe esto.</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Own equations</source>
        <translation>Ecuaciones propias</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Lista nueva</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarlo</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Borrar lista</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>Sí, borrar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Reponer</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Type any sum</source>
        <translation>Escribe una suma o una resta</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Escribe un número</translation>
    </message>
    <message>
        <source>The beads will show it.</source>
        <translation>Las cuentas lo marcarán.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Set the beads</source>
        <translation>Colocar las cuentas</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>Pon nombre a la lista</translation>
    </message>
    <message>
        <source>Add an equation</source>
        <translation>Añadir una ecuación</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Change the equation</source>
        <translation>Cambiar la ecuación</translation>
    </message>
    <message>
        <source>Such as 99 + 8, 37 × 6 or 85 ÷ 28</source>
        <translation>Como 99 + 8, 37 × 6 u 85 ÷ 28</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Coma decimal</translation>
    </message>
</context>
<context>
    <name>EquationList</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Add any linear equation in one unknown. The working is made for you.</source>
        <translation>Añade cualquier ecuación lineal con una incógnita. Los pasos se hacen solos.</translation>
    </message>
</context>
<context>
    <name>ExportKey</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>FactsSheet</name>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>England and Common Core</source>
        <translation>Inglaterra y Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>Inglaterra</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>No curriculum codes</source>
        <translation>Sin códigos del currículo</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última vez</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>Tareas hechas</translation>
    </message>
    <message>
        <source>Topics learnt</source>
        <translation>Temas aprendidos</translation>
    </message>
    <message>
        <source>Facts fluent</source>
        <translation>Operaciones con soltura</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Prueba de tablas</translation>
    </message>
    <message>
        <source>The day of the last answer, in any game.</source>
        <translation>El día de la última respuesta, en cualquier juego.</translation>
    </message>
    <message>
        <source>The days with at least one answer.</source>
        <translation>Los días con al menos una respuesta.</translation>
    </message>
    <message>
        <source>Time spent answering. Menus and pauses are left out.</source>
        <translation>El tiempo dedicado a responder, sin menús ni pausas.</translation>
    </message>
    <message>
        <source>The questions answered, rightly or not.</source>
        <translation>Las preguntas respondidas, bien o mal.</translation>
    </message>
    <message>
        <source>The share that was right, of the answers given with no help. The questions adapt, so about 80% is usual.</source>
        <translation>La parte de aciertos entre las respuestas sin ayuda. Las preguntas se adaptan, así que lo normal es cerca del 80 %.</translation>
    </message>
    <message>
        <source>The mean time of a right answer to a number fact, such as 7 × 8.</source>
        <translation>El tiempo medio de un acierto en una operación básica, como 7 × 8.</translation>
    </message>
    <message>
        <source>Whether the last answers to each topic are more accurate or quicker than the first, by more than luck. It needs enough answers over a week or more.</source>
        <translation>Si las últimas respuestas de cada tema son más precisas o rápidas que las primeras, y no por azar. Hacen falta bastantes respuestas durante una semana o más.</translation>
    </message>
    <message>
        <source>The assignments whose target was reached, of those that were due.</source>
        <translation>Las tareas con la meta alcanzada, entre las que tocaban.</translation>
    </message>
    <message>
        <source>Topics that were passed in Prove it, or mastered with a long run of right answers. Speed plays no part.</source>
        <translation>Temas superados en Demuéstralo o dominados con una larga racha de aciertos. La velocidad no cuenta.</translation>
    </message>
    <message>
        <source>Facts that have lately been answered rightly and quickly.</source>
        <translation>Operaciones respondidas últimamente bien y rápido.</translation>
    </message>
    <message>
        <source>The score in a timed rehearsal of the tables check, out of 25.</source>
        <translation>La nota en un ensayo cronometrado de la prueba de tablas, sobre 25.</translation>
    </message>
    <message>
        <source>Not yet asked.</source>
        <translation>Aún sin preguntar.</translation>
    </message>
    <message>
        <source>Too little of it has been asked to tell.</source>
        <translation>Se ha preguntado demasiado poco para saberlo.</translation>
    </message>
    <message>
        <source>Under 70% of the recent answers were right.</source>
        <translation>Menos del 70 % de aciertos recientes.</translation>
    </message>
    <message>
        <source>Mostly right, but slowly or with help.</source>
        <translation>Casi siempre bien, pero despacio o con ayuda.</translation>
    </message>
    <message>
        <source>Mostly right, and quickly.</source>
        <translation>Casi siempre bien y rápido.</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Es pronto</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Estable</translation>
    </message>
    <message>
        <source>Improving</source>
        <translation>Mejora</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Where things stood when these dates began, or after a newcomer&apos;s first week. For accuracy and speed, it is the first answers to each topic.</source>
        <translation>La situación al empezar el periodo, o tras la primera semana de un alumno nuevo. En precisión y velocidad, son las primeras respuestas de cada tema.</translation>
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
        <translation>Del %1 al %2</translation>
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
        <translation>La carpeta superior</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>Guardar aquí</translation>
    </message>
</context>
<context>
    <name>FindKey</name>
    <message>
        <source>Show every row</source>
        <translation>Ver todas las filas</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Begin with your class</source>
        <translation>Empieza por tu clase</translation>
    </message>
    <message>
        <source>Import a list of names, from a file or by pasting. One file can hold every class in the school. Or make a class, and type the names one by one.</source>
        <translation>Importa una lista de nombres desde un archivo o pegándola. Un archivo puede incluir todas las clases del colegio. O crea una clase y escribe los nombres uno a uno.</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importar una lista de clase</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>Children then sign in by their pictures, and their work shows here. Until then they play as guests.</source>
        <translation>Después, los alumnos entran con su dibujo y su trabajo aparece aquí. Hasta entonces juegan como invitados.</translation>
    </message>
</context>
<context>
    <name>FlashSheet</name>
    <message>
        <source>Flash</source>
        <translation>Relámpago</translation>
    </message>
    <message>
        <source>A new number comes every %1 s. Add them up in your head!</source>
        <translation>Sale un número cada %1 s. ¡Súmalos de cabeza!</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n número</numerusform>
            <numerusform>%n números</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n cifra</numerusform>
            <numerusform>%n cifras</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidad: %1</translation>
    </message>
    <message>
        <source>As beads</source>
        <translation>Con cuentas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>Forge</name>
    <message>
        <source>Choose the two numbers, and then tap Place.</source>
        <translation>Elige los dos números y toca «Poner».</translation>
    </message>
    <message>
        <source>%1 is not on the light. Go across first, and then up.</source>
        <translation>%1 no está en la luz. Ve primero en horizontal y luego en vertical.</translation>
    </message>
    <message>
        <source>%1 is taken. Go across first, and then up.</source>
        <translation>%1 está ocupado. Ve primero en horizontal y luego en vertical.</translation>
    </message>
    <message>
        <source>The tray is empty. Tap a piece until it goes back.</source>
        <translation>La bandeja está vacía. Toca una pieza hasta que vuelva.</translation>
    </message>
    <message>
        <source>The crystal goes in a nest.</source>
        <translation>El cristal va en un nido.</translation>
    </message>
    <message>
        <source>Put a piece down first.</source>
        <translation>Pon primero una pieza.</translation>
    </message>
    <message>
        <source>Try a mirror at %1.</source>
        <translation>Prueba un espejo en %1.</translation>
    </message>
    <message>
        <source>Try this piece here.</source>
        <translation>Prueba esta pieza aquí.</translation>
    </message>
    <message>
        <source>Tap this piece to turn it.</source>
        <translation>Toca esta pieza para girarla.</translation>
    </message>
    <message>
        <source>Tap this piece until it goes back.</source>
        <translation>Toca esta pieza hasta que vuelva a la bandeja.</translation>
    </message>
    <message>
        <source>That looks right. Fire!</source>
        <translation>Tiene buena pinta. ¡Toca «Disparar»!</translation>
    </message>
    <message>
        <source>It gets %1, but the crystal wants %2.</source>
        <translation>El cristal recibe %1, pero quiere %2.</translation>
    </message>
    <message>
        <source>The light: %1. The crystal wants: %2.</source>
        <translation>La luz: %1. El cristal quiere: %2.</translation>
    </message>
    <message>
        <source>The dimmer has taken all the light.</source>
        <translation>El atenuador ha quitado toda la luz.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nido</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Láser</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Sleeping bat</source>
        <translation>Murciélago</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Divisor</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>Atenuador</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Sumador</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Turner</source>
        <translation>Girador</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>cualquier color</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cian</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>sentido horario</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>sentido antihorario</translation>
    </message>
    <message>
        <source>in the light</source>
        <translation>en la luz</translation>
    </message>
    <message>
        <source>A bat is awake! Keep the light off it.</source>
        <translation>¡Un murciélago se ha despertado! Que no le dé la luz.</translation>
    </message>
    <message>
        <source>A mirror still has no twin. Check where each one is, and how it tilts.</source>
        <translation>A un espejo aún le falta su simétrico. Mira dónde está cada uno y cómo se inclina.</translation>
    </message>
    <message>
        <source>Not yet. Look where the light went.</source>
        <translation>Aún no. Mira adónde ha ido la luz.</translation>
    </message>
    <message>
        <source>Tap a mirror to tilt it the other way.</source>
        <translation>Toca un espejo para inclinarlo al otro lado.</translation>
    </message>
    <message>
        <source>Tap a piece to turn it or take it back.</source>
        <translation>Toca una pieza para girarla o quitarla.</translation>
    </message>
    <message>
        <source>The laser is off. Put your pieces down, and then fire.</source>
        <translation>El láser está apagado. Pon tus piezas y luego dispara.</translation>
    </message>
    <message>
        <source>Give each crystal what it wants, with as few pieces as you can.</source>
        <translation>Da a cada cristal lo que quiere con las menos piezas que puedas.</translation>
    </message>
    <message>
        <source>Build a machine that works. Begin with a laser.</source>
        <translation>Construye una máquina que funcione. Empieza con un láser.</translation>
    </message>
    <message>
        <source>Put a crystal in the light. It will want what it gets there.</source>
        <translation>Pon un cristal en la luz. Querrá lo que reciba ahí.</translation>
    </message>
    <message>
        <source>This level cannot be won with the pieces in its tray.</source>
        <translation>Este nivel no se puede ganar con las piezas de su bandeja.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try a smaller tray, or more blocks.</source>
        <translation>Este nivel es demasiado grande para comprobarlo. Prueba con una bandeja menor o más bloques.</translation>
    </message>
    <message>
        <source>It works! Now choose “To the tray”, and take some pieces out.</source>
        <translation>¡Funciona! Ahora elige «A la bandeja» y saca algunas piezas.</translation>
    </message>
</context>
<context>
    <name>GameFrame</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Your game is waiting</source>
        <translation>Tu partida te espera</translation>
    </message>
    <message>
        <source>%1 · Ages %2 and up</source>
        <translation>%1 · Desde %2 años</translation>
    </message>
    <message>
        <source>%1 · Ages %2–%3</source>
        <translation>%1 · De %2 a %3 años</translation>
    </message>
</context>
<context>
    <name>GameShelf</name>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Low steam: %1 PSI</source>
        <translation>Poco vapor: %1 PSI</translation>
    </message>
    <message>
        <source>Steam: %1 PSI</source>
        <translation>Vapor: %1 PSI</translation>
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
        <translation>Qué sabe la clase</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Hand in your paper?</source>
        <translation>¿Entregas el examen?</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>Has respondido %1 de %2.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>¡A jugar!</translation>
    </message>
</context>
<context>
    <name>HoldScreen</name>
    <message>
        <source>Eyes on me!</source>
        <translation>¡Miradme!</translation>
    </message>
</context>
<context>
    <name>ImportChoices</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Given names: %1</source>
        <translation>Nombres: %1</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Family names: %1</source>
        <translation>Apellidos: %1</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Clases: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Codificación: %1</translation>
    </message>
    <message>
        <source>From the list: %1</source>
        <translation>De la lista: %1</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>Nombrar la clase</translation>
    </message>
    <message>
        <source>Into class: %1</source>
        <translation>A la clase: %1</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importar una lista de clase</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Import: %1 new of %2</source>
        <translation>Importar: %1 nuevos de %2</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one Undo takes it all back. Tap a row to leave it out or bring it back.</source>
        <translation>Nada cambia hasta que importes, y un solo Deshacer lo revierte todo. Toca una fila para omitirla o recuperarla.</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Join a room</source>
        <translation>Unirse a un aula</translation>
    </message>
    <message>
        <source>These pictures are on the board</source>
        <translation>Estos dibujos están en la pizarra</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Type the address</source>
        <translation>Escribir la dirección</translation>
    </message>
    <message>
        <source>The board shows it under Add devices.</source>
        <translation>La pizarra la muestra en Añadir dispositivos.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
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
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>1 to 5</source>
        <translation>Del 1 al 5</translation>
    </message>
    <message>
        <source>6 to 0</source>
        <translation>Del 6 al 0</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Signos</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Coma decimal</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Fracción</translation>
    </message>
</context>
<context>
    <name>KitDemonstration</name>
    <message>
        <source>Tap or drag to add pieces. The key between minus and plus changes their size.</source>
        <translation>Toca o arrastra para poner piezas. La tecla entre el menos y el más cambia su tamaño.</translation>
    </message>
    <message>
        <source>Tap or drag to build the picture. Then answer.</source>
        <translation>Toca o arrastra para construir el dibujo. Luego responde.</translation>
    </message>
</context>
<context>
    <name>KitScreen</name>
    <message>
        <source>Ten-frames</source>
        <translation>Marcos de diez</translation>
    </message>
    <message>
        <source>Part and whole</source>
        <translation>Partes y todo</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Recta numérica</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Filas y columnas</translation>
    </message>
    <message>
        <source>Base-ten blocks</source>
        <translation>Bloques de base 10</translation>
    </message>
    <message>
        <source>Fraction bars</source>
        <translation>Tiras de fracciones</translation>
    </message>
    <message>
        <source>Bar model</source>
        <translation>Modelo de barras</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Exchange ten for one</source>
        <translation>Cambiar diez por uno</translation>
    </message>
    <message>
        <source>Hide the sum</source>
        <translation>Ocultar la operación</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>Mostrar la operación</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
</context>
<context>
    <name>KnockGrid</name>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
</context>
<context>
    <name>Kyu</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n columna</numerusform>
            <numerusform>%n columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbers like %2</source>
        <translation>%1 números como %2</translation>
    </message>
    <message numerus="yes">
        <source>%n product(s)</source>
        <translation>
            <numerusform>%n multiplicación</numerusform>
            <numerusform>%n multiplicaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quotient(s)</source>
        <translation>
            <numerusform>%n división</numerusform>
            <numerusform>%n divisiones</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass with %1 of %2 marks.</source>
        <translation>Se aprueba con %1 de %2 puntos.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>Tienes %n minuto.</numerusform>
            <numerusform>Tienes %n minutos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1 of %2 marks</source>
        <translation>Récord: %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Work each one on a soroban, and write its answer in the box.</source>
        <translation>Haz cada operación en el sorobán y escribe el resultado en la casilla.</translation>
    </message>
    <message>
        <source>Round to three decimal places.</source>
        <translation>Redondea a tres decimales.</translation>
    </message>
    <message>
        <source>Show me, in the app, works any of these on the beads.</source>
        <translation>«Enséñame», en la aplicación, hace cualquiera de ellas con las cuentas.</translation>
    </message>
    <message>
        <source>A column earns 10 marks, and any other question 5. Pass with %1 of %2.</source>
        <translation>Cada columna vale 10 puntos, y las demás preguntas, 5. Se aprueba con %1 de %2.</translation>
    </message>
    <message>
        <source>Kyu %1</source>
        <extracomment>A soroban grade. Kyu 10 is the easiest.</extracomment>
        <translation>Kyu %1</translation>
    </message>
    <message>
        <source>Black belt</source>
        <translation>Cinturón negro</translation>
    </message>
    <message>
        <source>Brown belt</source>
        <translation>Cinturón marrón</translation>
    </message>
    <message>
        <source>Red belt</source>
        <translation>Cinturón rojo</translation>
    </message>
    <message>
        <source>Purple belt</source>
        <translation>Cinturón morado</translation>
    </message>
    <message>
        <source>Blue belt</source>
        <translation>Cinturón azul</translation>
    </message>
    <message>
        <source>Green belt</source>
        <translation>Cinturón verde</translation>
    </message>
    <message>
        <source>Pink belt</source>
        <translation>Cinturón rosa</translation>
    </message>
    <message>
        <source>Orange belt</source>
        <translation>Cinturón naranja</translation>
    </message>
    <message>
        <source>Yellow belt</source>
        <translation>Cinturón amarillo</translation>
    </message>
    <message>
        <source>White belt</source>
        <translation>Cinturón blanco</translation>
    </message>
    <message>
        <source>This is Numberyard&apos;s own certificate, and not an official one.</source>
        <translation>Este diploma es de Numberyard, y no es oficial.</translation>
    </message>
</context>
<context>
    <name>KyuSheet</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Sit the paper</source>
        <translation>Hacer el examen</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Throw against me, and count my picks. Can you find my habit?</source>
        <translation>Juega contra mí y cuenta lo que saco. ¿Descubres mi manía?</translation>
    </message>
    <message>
        <source>Watch what I pick after my own last pick.</source>
        <translation>Fíjate en qué saco después de mi última arma.</translation>
    </message>
    <message>
        <source>Watch what I pick after your last pick.</source>
        <translation>Fíjate en qué saco después de tu última arma.</translation>
    </message>
    <message>
        <source>Watch my odd throws, and my even ones.</source>
        <translation>Fíjate en mis tiradas impares y en las pares.</translation>
    </message>
    <message>
        <source>Watch what I pick after I win, lose or tie.</source>
        <translation>Fíjate en qué saco tras ganar, perder o empatar.</translation>
    </message>
    <message>
        <source>Stubborn Rhino</source>
        <translation>Rino Tozudo</translation>
    </message>
    <message>
        <source>Bookish Owl</source>
        <translation>Búho Lector</translation>
    </message>
    <message>
        <source>Woolly Sheep</source>
        <translation>Oveja Lanuda</translation>
    </message>
    <message>
        <source>Sly Crab</source>
        <translation>Cangrejo Pillo</translation>
    </message>
    <message>
        <source>Sleepy Sloth</source>
        <translation>Perezoso Dormilón</translation>
    </message>
    <message>
        <source>Dizzy Hamster</source>
        <translation>Hámster Mareado</translation>
    </message>
    <message>
        <source>Chatty Parrot</source>
        <translation>Loro Parlanchín</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Zorro Astuto</translation>
    </message>
    <message>
        <source>Drummer Zebra</source>
        <translation>Cebra Tamborilera</translation>
    </message>
    <message>
        <source>Moody Chameleon</source>
        <translation>Camaleón Voluble</translation>
    </message>
    <message>
        <source>Jumpy Frog</source>
        <translation>Rana Saltarina</translation>
    </message>
    <message>
        <source>King Lion</source>
        <translation>Rey León</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10.</source>
        <translation>Saco piedra %1 de cada 10 veces.</translation>
    </message>
    <message>
        <source>I pick paper %1 times in 10.</source>
        <translation>Saco papel %1 de cada 10 veces.</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10, and never scissors. So paper cannot lose.</source>
        <translation>Saco piedra %1 de cada 10 veces, y nunca tijeras. Así que el papel no puede perder.</translation>
    </message>
    <message>
        <source>I pick scissors %1 times in 10, and never rock. So scissors cannot lose.</source>
        <translation>Saco tijeras %1 de cada 10 veces, y nunca piedra. Así que las tijeras no pueden perder.</translation>
    </message>
    <message>
        <source>I pick the same again %1 times in 10.</source>
        <translation>Repito arma %1 de cada 10 veces.</translation>
    </message>
    <message>
        <source>I go round rock, paper, scissors %1 times in 10.</source>
        <translation>Sigo el orden piedra, papel, tijeras %1 de cada 10 veces.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10.</source>
        <translation>Copio tu última arma %1 de cada 10 veces.</translation>
    </message>
    <message>
        <source>I pick what beats your last pick %1 times in 10.</source>
        <translation>Saco lo que gana a tu última arma %1 de cada 10 veces.</translation>
    </message>
    <message>
        <source>I pick rock on odd throws and scissors on even ones, %1 times in 10.</source>
        <translation>Saco piedra en las tiradas impares y tijeras en las pares, %1 de cada 10 veces.</translation>
    </message>
    <message>
        <source>After a win I pick scissors, after a loss paper, and after a tie rock, %1 times in 10.</source>
        <translation>Tras ganar saco tijeras; tras perder, papel; y tras empatar, piedra, %1 de cada 10 veces.</translation>
    </message>
    <message>
        <source>I never pick the same twice. Each of the others comes %1 times in 10.</source>
        <translation>Nunca repito arma. Cada una de las otras sale %1 de cada 10 veces.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10, and never pick what beats it.</source>
        <translation>Copio tu última arma %1 de cada 10 veces, y nunca saco la que le gana.</translation>
    </message>
    <message>
        <source>Blue&apos;s picks</source>
        <translation>Lo que saca Azul</translation>
    </message>
    <message>
        <source>After Blue&apos;s rock</source>
        <translation>Tras piedra de Azul</translation>
    </message>
    <message>
        <source>After Blue&apos;s paper</source>
        <translation>Tras papel de Azul</translation>
    </message>
    <message>
        <source>After Blue&apos;s scissors</source>
        <translation>Tras tijeras de Azul</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>Tras tu piedra</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>Tras tu papel</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>Tras tus tijeras</translation>
    </message>
    <message>
        <source>Odd throws</source>
        <translation>Tiradas impares</translation>
    </message>
    <message>
        <source>Even throws</source>
        <translation>Tiradas pares</translation>
    </message>
    <message>
        <source>After Blue wins</source>
        <translation>Tras ganar Azul</translation>
    </message>
    <message>
        <source>After Blue loses</source>
        <translation>Tras perder Azul</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Tras un empate</translation>
    </message>
    <message>
        <source>Look again. What is my fighter holding?</source>
        <translation>Mira otra vez. ¿Qué lleva mi luchador?</translation>
    </message>
    <message>
        <source>What did I pick? Tap its box in the gold row.</source>
        <translation>¿Qué he sacado? Toca su casilla en la fila dorada.</translation>
    </message>
    <message>
        <source>Now it counts! Use your chart to choose.</source>
        <translation>¡Ahora va en serio! Usa tu tabla para elegir.</translation>
    </message>
    <message>
        <source>What does your chart say? Pick a weapon.</source>
        <translation>¿Qué dice tu tabla? Elige un arma.</translation>
    </message>
    <message>
        <source>What does the gold row say? Pick a weapon.</source>
        <translation>¿Qué dice la fila dorada? Elige un arma.</translation>
    </message>
    <message>
        <source>Warm-up: throw %1 of %2</source>
        <translation>Calentamiento: tirada %1 de %2</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>Tirada %1</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. Remember Blue&apos;s weapons, and tap Ready.</source>
        <translation>Piedra gana a tijeras, tijeras a papel y papel a piedra. Recuerda las armas de Azul y toca «Listo».</translation>
    </message>
    <message>
        <source>In a tie you both pick again. This rival always picks rock. What beats rock?</source>
        <translation>Si hay empate, los dos elegís de nuevo. Este rival siempre saca piedra. ¿Qué gana a la piedra?</translation>
    </message>
    <message>
        <source>Careful! This one carries your flag. If it is beaten, you lose.</source>
        <translation>¡Cuidado! Este lleva tu bandera. Si lo vencen, pierdes.</translation>
    </message>
    <message>
        <source>One of them has a secret flag. Beat that one to win. Tap this fighter.</source>
        <translation>Uno de ellos esconde una bandera. Véncelo para ganar. Toca este luchador.</translation>
    </message>
    <message>
        <source>Tap this fighter.</source>
        <translation>Toca este luchador.</translation>
    </message>
    <message>
        <source>Step here.</source>
        <translation>Avanza aquí.</translation>
    </message>
    <message>
        <source>Do you remember its weapon? Step onto it to attack!</source>
        <translation>¿Recuerdas su arma? ¡Pisa su casilla para atacar!</translation>
    </message>
    <message>
        <source>These two have the same weapon. Attack, and see what happens!</source>
        <translation>Estos dos llevan la misma arma. ¡Ataca y mira qué pasa!</translation>
    </message>
</context>
<context>
    <name>LadderHelp</name>
    <message>
        <source>Every rival has a habit. Throw, and mark their pick on your chart. After the warm-up, each throw&apos;s loser leaves. You have 6 fighters and they have 10, so luck is not enough: use the chart!</source>
        <translation>Cada rival tiene una costumbre. Tira y anota lo que saca en tu tabla. Tras el calentamiento, quien pierde una tirada se va. Tú tienes 6 luchadores y él 10, así que la suerte no basta: ¡usa la tabla!</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Win your belts</source>
        <translation>Gana tus cinturones</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Rival %1, locked</source>
        <translation>Rival %1, cerrado</translation>
    </message>
</context>
<context>
    <name>Lamps</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language.</extracomment>
        <translation>Español</translation>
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
        <translation>Tamaño del tablero: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Escribir código</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Keep for the class</source>
        <translation>Guardar para la clase</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugarlo</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Build it!</source>
        <translation>¡Constrúyelo!</translation>
    </message>
    <message>
        <source>Now answer.</source>
        <translation>Ahora responde.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Friends of 5</source>
        <translation>Amigos del 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Amigos del 10</translation>
    </message>
    <message>
        <source>Friends of 20</source>
        <translation>Amigos del 20</translation>
    </message>
    <message>
        <source>Friends of 100</source>
        <translation>Amigos del 100</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Dobles</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>Mitades</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Tablas de multiplicar</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Divisiones</translation>
    </message>
    <message>
        <source>Reading beads</source>
        <translation>Leer cuentas</translation>
    </message>
    <message>
        <source>Setting beads</source>
        <translation>Poner cuentas</translation>
    </message>
    <message>
        <source>Adding beads</source>
        <translation>Sumar cuentas</translation>
    </message>
    <message>
        <source>Adding through 5</source>
        <translation>Sumar pasando el 5</translation>
    </message>
    <message>
        <source>Adding through 10</source>
        <translation>Sumar pasando el 10</translation>
    </message>
    <message>
        <source>Taking beads away</source>
        <translation>Quitar cuentas</translation>
    </message>
    <message>
        <source>Taking away through 5</source>
        <translation>Restar pasando el 5</translation>
    </message>
    <message>
        <source>Taking away through 10</source>
        <translation>Restar pasando el 10</translation>
    </message>
    <message>
        <source>Adding in the head</source>
        <translation>Sumar de cabeza</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Retos de espejos</translation>
    </message>
    <message>
        <source>Factors with lenses</source>
        <translation>Factores con lentes</translation>
    </message>
    <message>
        <source>Halves and thirds</source>
        <translation>Mitades y tercios</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Taking light away</source>
        <translation>Restar luz</translation>
    </message>
    <message>
        <source>Adding beams</source>
        <translation>Sumar rayos</translation>
    </message>
    <message>
        <source>Predicting the light</source>
        <translation>Predecir la luz</translation>
    </message>
    <message>
        <source>Mixing colours</source>
        <translation>Mezclar colores</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>Luz y oscuridad</translation>
    </message>
    <message>
        <source>Turning through angles</source>
        <translation>Giros y ángulos</translation>
    </message>
    <message>
        <source>Fractions of light</source>
        <translation>Fracciones de luz</translation>
    </message>
    <message>
        <source>Operations in order</source>
        <translation>Orden de las operaciones</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>Simplificar</translation>
    </message>
    <message>
        <source>Undoing sums</source>
        <translation>Deshacer sumas</translation>
    </message>
    <message>
        <source>Undoing products</source>
        <translation>Deshacer productos</translation>
    </message>
    <message>
        <source>Solving step by step</source>
        <translation>Resolver paso a paso</translation>
    </message>
    <message>
        <source>Solving in the head</source>
        <translation>Resolver de cabeza</translation>
    </message>
    <message>
        <source>One-step equations</source>
        <translation>Ecuaciones de un paso</translation>
    </message>
    <message>
        <source>Two-step equations</source>
        <translation>Ecuaciones de dos pasos</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Términos semejantes</translation>
    </message>
    <message>
        <source>Equations with brackets</source>
        <translation>Ecuaciones con paréntesis</translation>
    </message>
    <message>
        <source>Unknowns on both sides</source>
        <translation>Incógnita en ambos miembros</translation>
    </message>
    <message>
        <source>Equations with negatives</source>
        <translation>Ecuaciones con negativos</translation>
    </message>
    <message>
        <source>Equations with fractions and decimals</source>
        <translation>Ecuaciones con fracciones y decimales</translation>
    </message>
    <message>
        <source>Equations from stories</source>
        <translation>Ecuaciones de problemas</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Inecuaciones</translation>
    </message>
    <message>
        <source>No or endless solutions</source>
        <translation>Ninguna o infinitas soluciones</translation>
    </message>
    <message>
        <source>Rearranging a formula</source>
        <translation>Despejar en fórmulas</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Sistemas</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake</source>
        <translation>Encuentra el error del gusano</translation>
    </message>
    <message>
        <source>Weighing chances</source>
        <translation>Sopesar probabilidades</translation>
    </message>
    <message>
        <source>Likely and unlikely</source>
        <translation>Probable y poco probable</translation>
    </message>
    <message>
        <source>Chances as fractions</source>
        <translation>Probabilidad como fracción</translation>
    </message>
    <message>
        <source>Tree diagrams</source>
        <translation>Diagramas de árbol</translation>
    </message>
    <message>
        <source>Using a tally chart</source>
        <translation>Usar una tabla de recuento</translation>
    </message>
    <message>
        <source>How often in a hundred</source>
        <translation>Cuántas veces de cada cien</translation>
    </message>
    <message>
        <source>Only one side</source>
        <translation>Solo un miembro</translation>
    </message>
    <message>
        <source>Only part of a side</source>
        <translation>Parte de un miembro</translation>
    </message>
    <message>
        <source>The wrong inverse</source>
        <translation>Inversa equivocada</translation>
    </message>
    <message>
        <source>Only part of a bracket</source>
        <translation>Parte de un paréntesis</translation>
    </message>
    <message>
        <source>Unlike terms joined</source>
        <translation>Términos no semejantes</translation>
    </message>
    <message>
        <source>A wrong sign</source>
        <translation>Signo equivocado</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>A false line</source>
        <translation>Línea falsa</translation>
    </message>
    <message>
        <source>Untried</source>
        <translation>Sin probar</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Empezado</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a fact that is known, but not quickly</comment>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>Con soltura</translation>
    </message>
    <message>
        <source>Adding and taking to 5</source>
        <translation>Sumar y restar hasta 5</translation>
    </message>
    <message>
        <source>Parts and wholes</source>
        <translation>Las partes y el todo</translation>
    </message>
    <message>
        <source>Adding to 10</source>
        <translation>Sumar hasta 10</translation>
    </message>
    <message>
        <source>Taking away within 10</source>
        <translation>Restar hasta 10</translation>
    </message>
    <message>
        <source>Picture stories</source>
        <translation>Problemas con dibujos</translation>
    </message>
    <message>
        <source>Adding across 10</source>
        <translation>Sumar pasando de 10</translation>
    </message>
    <message>
        <source>Taking away across 10</source>
        <translation>Restar pasando por 10</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>¿Cuántos más?</translation>
    </message>
    <message>
        <source>Just ones, or just tens</source>
        <translation>Solo unidades o solo decenas</translation>
    </message>
    <message>
        <source>Adding within 100</source>
        <translation>Sumar hasta 100</translation>
    </message>
    <message>
        <source>Taking away within 100</source>
        <translation>Restar hasta 100</translation>
    </message>
    <message>
        <source>Any number to 100</source>
        <translation>Completar hasta 100</translation>
    </message>
    <message>
        <source>Adding and taking tens</source>
        <translation>Sumar y restar decenas</translation>
    </message>
    <message>
        <source>Adding in columns</source>
        <translation>Sumas en vertical</translation>
    </message>
    <message>
        <source>Taking away in columns</source>
        <translation>Restas en vertical</translation>
    </message>
    <message>
        <source>One sum, four facts</source>
        <translation>Familias de sumas y restas</translation>
    </message>
    <message>
        <source>Adding and taking hundreds</source>
        <translation>Sumar y restar centenas</translation>
    </message>
    <message>
        <source>Adding large numbers</source>
        <translation>Sumar números grandes</translation>
    </message>
    <message>
        <source>Taking away large numbers</source>
        <translation>Restar números grandes</translation>
    </message>
    <message>
        <source>Quick dots</source>
        <translation>Puntos de un vistazo</translation>
    </message>
    <message>
        <source>Counting to 10</source>
        <translation>Contar hasta 10</translation>
    </message>
    <message>
        <source>One more, one less</source>
        <translation>Uno más, uno menos</translation>
    </message>
    <message>
        <source>Ten and some more</source>
        <translation>Diez y algunos más</translation>
    </message>
    <message>
        <source>More or less?</source>
        <translation>¿Más o menos?</translation>
    </message>
    <message>
        <source>The line to 20</source>
        <translation>La recta hasta 20</translation>
    </message>
    <message>
        <source>Counting to 100</source>
        <translation>Contar hasta 100</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Pares e impares</translation>
    </message>
    <message>
        <source>Counting in 2s, 5s and 10s</source>
        <translation>De 2 en 2, de 5 en 5, de 10 en 10</translation>
    </message>
    <message>
        <source>Tenths and hundredths</source>
        <translation>Décimas y centésimas</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>Cifras decimales</translation>
    </message>
    <message>
        <source>Decimals on a line</source>
        <translation>Decimales en la recta</translation>
    </message>
    <message>
        <source>Rounding decimals</source>
        <translation>Redondear decimales</translation>
    </message>
    <message>
        <source>Parts of 1</source>
        <translation>Partes de 1</translation>
    </message>
    <message>
        <source>Fractions as decimals</source>
        <translation>De fracción a decimal</translation>
    </message>
    <message>
        <source>Decimals by 10 and 100</source>
        <translation>Decimales por y entre 10 y 100</translation>
    </message>
    <message>
        <source>Facts with decimals</source>
        <translation>Cálculo mental con decimales</translation>
    </message>
    <message>
        <source>Changing units</source>
        <translation>Cambiar de unidad</translation>
    </message>
    <message>
        <source>Adding and taking decimals</source>
        <translation>Sumar y restar decimales</translation>
    </message>
    <message>
        <source>Multiplying and dividing decimals</source>
        <translation>Multiplicar y dividir decimales</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>Porcentajes</translation>
    </message>
    <message>
        <source>Percentages of amounts</source>
        <translation>Porcentaje de una cantidad</translation>
    </message>
    <message>
        <source>Parts of a whole</source>
        <translation>Partes de la unidad</translation>
    </message>
    <message>
        <source>One part of an amount</source>
        <translation>Una parte de una cantidad</translation>
    </message>
    <message>
        <source>Fractions on a line</source>
        <translation>Fracciones en la recta</translation>
    </message>
    <message>
        <source>Adding like fractions</source>
        <translation>Sumar con igual denominador</translation>
    </message>
    <message>
        <source>Mixed numbers on a line</source>
        <translation>Números mixtos en la recta</translation>
    </message>
    <message>
        <source>Mixed and improper</source>
        <translation>Mixtos y fracciones impropias</translation>
    </message>
    <message>
        <source>Adding across wholes</source>
        <translation>Sumar pasando la unidad</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>Fracción de una cantidad</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>Fracciones equivalentes</translation>
    </message>
    <message>
        <source>Groups of a fraction</source>
        <translation>Un número por una fracción</translation>
    </message>
    <message>
        <source>Simplest form</source>
        <translation>Fracción irreducible</translation>
    </message>
    <message>
        <source>Comparing close fractions</source>
        <translation>Comparar fracciones cercanas</translation>
    </message>
    <message>
        <source>Comparing any fractions</source>
        <translation>Comparar todas las fracciones</translation>
    </message>
    <message>
        <source>Adding unlike fractions</source>
        <translation>Sumar con distinto denominador</translation>
    </message>
    <message>
        <source>Parts of parts</source>
        <translation>Partes de partes</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>Grupos iguales</translation>
    </message>
    <message>
        <source>How many groups?</source>
        <translation>¿Cuántos grupos?</translation>
    </message>
    <message>
        <source>The 2, 5 and 10 tables</source>
        <translation>Tablas del 2, 5 y 10</translation>
    </message>
    <message>
        <source>The 4 and 8 tables</source>
        <translation>Tablas del 4 y del 8</translation>
    </message>
    <message>
        <source>Sharing and grouping stories</source>
        <translation>Repartir y agrupar</translation>
    </message>
    <message>
        <source>Tables with tens</source>
        <translation>Tablas con decenas</translation>
    </message>
    <message>
        <source>Spotting multiples</source>
        <translation>Reconocer múltiplos</translation>
    </message>
    <message>
        <source>By 10 and 100</source>
        <translation>Por y entre 10 y 100</translation>
    </message>
    <message>
        <source>Tables with hundreds</source>
        <translation>Tablas con centenas</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>Divisiones con resto</translation>
    </message>
    <message>
        <source>One product, four facts</source>
        <translation>Un producto, cuatro operaciones</translation>
    </message>
    <message>
        <source>Splitting to multiply</source>
        <translation>Descomponer y multiplicar</translation>
    </message>
    <message>
        <source>Factors and primes</source>
        <translation>Divisores y primos</translation>
    </message>
    <message>
        <source>Common factors and multiples</source>
        <translation>Divisores y múltiplos comunes</translation>
    </message>
    <message>
        <source>Short multiplication</source>
        <translation>Multiplicar por una cifra</translation>
    </message>
    <message>
        <source>Short division</source>
        <translation>Dividir entre una cifra</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>Multiplicar por dos cifras</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>Dividir entre dos cifras</translation>
    </message>
    <message>
        <source>Tens and ones</source>
        <translation>Decenas y unidades</translation>
    </message>
    <message>
        <source>Comparing to 100</source>
        <translation>Comparar hasta 100</translation>
    </message>
    <message>
        <source>The line to 100</source>
        <translation>La recta hasta 100</translation>
    </message>
    <message>
        <source>How many tens?</source>
        <translation>¿Cuántas decenas?</translation>
    </message>
    <message>
        <source>Hundreds, tens and ones</source>
        <translation>Centenas, decenas y unidades</translation>
    </message>
    <message>
        <source>The line to 1,000</source>
        <translation>La recta hasta 1000</translation>
    </message>
    <message>
        <source>Parts of 100</source>
        <translation>Partes de 100</translation>
    </message>
    <message>
        <source>How many hundreds?</source>
        <translation>¿Cuántas centenas?</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Millares</translation>
    </message>
    <message>
        <source>The line to 10,000</source>
        <translation>La recta hasta 10&#xa0;000</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Redondear</translation>
    </message>
    <message>
        <source>Parts of 1,000</source>
        <translation>Partes de 1000</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>Millones</translation>
    </message>
    <message>
        <source>Powers of ten</source>
        <translation>Potencias de diez</translation>
    </message>
    <message>
        <source>Placing and rounding any number</source>
        <translation>Situar y redondear números</translation>
    </message>
    <message>
        <source>Reading any scale</source>
        <translation>Leer cualquier escala</translation>
    </message>
    <message>
        <source>More than, or times as many?</source>
        <translation>¿Cuánto más o cuántas veces?</translation>
    </message>
    <message>
        <source>From one sum to another</source>
        <translation>De una operación a otra</translation>
    </message>
    <message>
        <source>Order of operations</source>
        <translation>Operaciones combinadas</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Razón y proporción</translation>
    </message>
    <message>
        <source>Two unknowns</source>
        <translation>Dos incógnitas</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Bajo cero</translation>
    </message>
    <message>
        <source>Through zero</source>
        <translation>Pasar por el cero</translation>
    </message>
    <message>
        <source>Undoing two steps</source>
        <translation>Deshacer dos pasos</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Place value</source>
        <translation>Valor posicional</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Sumar y restar</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Multiplicar y dividir</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Fracciones</translation>
    </message>
    <message>
        <source>Decimals and percentages</source>
        <translation>Decimales y porcentajes</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Razonar</translation>
    </message>
    <message>
        <source>Branch lines</source>
        <translation>Ramales</translation>
    </message>
    <message>
        <source>One too many or too few</source>
        <translation>Uno de más o de menos</translation>
    </message>
    <message>
        <source>The wrong operation</source>
        <translation>Operación equivocada</translation>
    </message>
    <message>
        <source>A neighbouring fact</source>
        <translation>Resultado de una operación vecina</translation>
    </message>
    <message>
        <source>Digits reversed</source>
        <translation>Cifras al revés</translation>
    </message>
    <message>
        <source>Digits in the wrong place</source>
        <translation>Cifras mal colocadas</translation>
    </message>
    <message>
        <source>Nothing carried</source>
        <translation>Llevada olvidada</translation>
    </message>
    <message>
        <source>The smaller digit taken from the larger</source>
        <translation>Cifra menor restada de la mayor</translation>
    </message>
    <message>
        <source>Ten too many</source>
        <translation>Diez de más</translation>
    </message>
    <message>
        <source>The wrong direction</source>
        <translation>Sentido equivocado</translation>
    </message>
    <message>
        <source>The scale misread</source>
        <translation>Escala mal leída</translation>
    </message>
    <message>
        <source>The wrong neighbour</source>
        <translation>Vecino equivocado</translation>
    </message>
    <message>
        <source>The remainder misread</source>
        <translation>Resto mal interpretado</translation>
    </message>
    <message>
        <source>Stopped a step early</source>
        <translation>Falta el último paso</translation>
    </message>
    <message>
        <source>Tops and bottoms treated alike</source>
        <translation>Numerador y denominador tratados igual</translation>
    </message>
    <message>
        <source>Larger digits taken for a larger number</source>
        <translation>Cifras mayores tomadas por número mayor</translation>
    </message>
    <message>
        <source>A fraction upside down</source>
        <translation>Fracción invertida</translation>
    </message>
    <message>
        <source>Part and whole confused</source>
        <translation>Parte y todo confundidos</translation>
    </message>
    <message>
        <source>Adding and scaling confused</source>
        <translation>Sumar y multiplicar confundidos</translation>
    </message>
    <message>
        <source>Equal, but not in the form asked for</source>
        <translation>Igual, pero no en la forma pedida</translation>
    </message>
    <message>
        <source>Worked from left to right</source>
        <translation>Calculado de izquierda a derecha</translation>
    </message>
    <message>
        <source>Not a factor, or not a multiple</source>
        <translation>No es divisor o no es múltiplo</translation>
    </message>
    <message>
        <source>Odd, even or prime confused</source>
        <translation>Par, impar o primo confundidos</translation>
    </message>
    <message>
        <source>Only the top changed</source>
        <translation>Solo cambió el numerador</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Pulgar e índice</translation>
    </message>
    <message>
        <source>Columns on beads</source>
        <translation>Columnas con cuentas</translation>
    </message>
    <message>
        <source>Multiplying on beads</source>
        <translation>Multiplicar con cuentas</translation>
    </message>
    <message>
        <source>Dividing on beads</source>
        <translation>Dividir con cuentas</translation>
    </message>
    <message>
        <source>Decimals on beads</source>
        <translation>Decimales con cuentas</translation>
    </message>
    <message>
        <source>Imagining beads</source>
        <translation>Imaginar las cuentas</translation>
    </message>
    <message>
        <source>Adding by ear</source>
        <translation>Sumar de oído</translation>
    </message>
    <message>
        <source>Kyu papers</source>
        <translation>Exámenes de kyu</translation>
    </message>
</context>
<context>
    <name>LeaveKey</name>
    <message>
        <source>End the game</source>
        <translation>Terminar el juego</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>What the marks mean</source>
        <translation>Qué significan las marcas</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Earth beads</source>
        <translation>Cuentas de tierra</translation>
    </message>
    <message>
        <source>The heaven bead</source>
        <translation>La cuenta del cielo</translation>
    </message>
    <message>
        <source>The bead above the bar is the heaven bead. At the bar it counts 5.</source>
        <translation>La cuenta sobre la barra es la del cielo. Junto a la barra vale 5.</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Decenas</translation>
    </message>
    <message>
        <source>On the next rod to the left, an earth bead counts 10 and the heaven bead counts 50.</source>
        <translation>En la varilla de la izquierda, una cuenta de tierra vale 10 y la del cielo, 50.</translation>
    </message>
    <message>
        <source>Hundreds and more</source>
        <translation>Centenas y más</translation>
    </message>
    <message>
        <source>Each rod counts ten times as much as the rod on its right. An empty rod is a 0.</source>
        <translation>Cada varilla vale diez veces más que la de su derecha. Una varilla vacía es un 0.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Uno más</translation>
    </message>
    <message>
        <source>To add, move beads to the bar.</source>
        <translation>Para sumar, acerca cuentas a la barra.</translation>
    </message>
    <message>
        <source>Adding with 5</source>
        <translation>Sumar con el 5</translation>
    </message>
    <message>
        <source>The heaven bead adds 5 in one move.</source>
        <translation>La cuenta del cielo suma 5 de una vez.</translation>
    </message>
    <message>
        <source>Little friends</source>
        <translation>Amigos pequeños</translation>
    </message>
    <message>
        <source>Little friends make 5. If the earth beads run out, add 5 and take the little friend.</source>
        <translation>Los amigos pequeños suman 5. Si se acaban las cuentas de tierra, suma 5 y quita el amigo pequeño.</translation>
    </message>
    <message>
        <source>Big friends</source>
        <translation>Amigos grandes</translation>
    </message>
    <message>
        <source>Big friends make 10. If a rod has no room, add 10 and take the big friend.</source>
        <translation>Los amigos grandes suman 10. Si no cabe en la varilla, suma 10 y quita el amigo grande.</translation>
    </message>
    <message>
        <source>A big friend may need a little friend.</source>
        <translation>Un amigo grande puede necesitar a uno pequeño.</translation>
    </message>
    <message>
        <source>Putting a big friend back may need a little friend.</source>
        <translation>Para devolver un amigo grande puede hacer falta uno pequeño.</translation>
    </message>
    <message>
        <source>Beads or a friend?</source>
        <translation>¿Cuentas o amigo?</translation>
    </message>
    <message>
        <source>Look at the free beads first. If there are enough, just add them.</source>
        <translation>Mira primero las cuentas libres. Si hay bastantes, súmalas.</translation>
    </message>
    <message>
        <source>Both friends</source>
        <translation>Los dos amigos</translation>
    </message>
    <message>
        <source>Bigger numbers</source>
        <translation>Sumas grandes</translation>
    </message>
    <message>
        <source>Work from left to right, one rod at a time.</source>
        <translation>Ve de izquierda a derecha, varilla a varilla.</translation>
    </message>
    <message>
        <source>Past the nines</source>
        <translation>Saltar los nueves</translation>
    </message>
    <message>
        <source>A carry passes over every full rod, and clears it.</source>
        <translation>Lo que te llevas salta cada varilla llena y la vacía.</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Restar</translation>
    </message>
    <message>
        <source>To take away, move beads away from the bar.</source>
        <translation>Para restar, aleja cuentas de la barra.</translation>
    </message>
    <message>
        <source>Taking with 5</source>
        <translation>Restar con el 5</translation>
    </message>
    <message>
        <source>When the earth beads run out, take 5 and add the little friend.</source>
        <translation>Si se acaban las cuentas de tierra, quita 5 y suma el amigo pequeño.</translation>
    </message>
    <message>
        <source>Taking with 10</source>
        <translation>Restar con el 10</translation>
    </message>
    <message>
        <source>When a rod has too little, take 10 and add the big friend.</source>
        <translation>Si en la varilla no hay bastante, quita 10 y suma el amigo grande.</translation>
    </message>
    <message>
        <source>Taking with both</source>
        <translation>Restar con los dos</translation>
    </message>
    <message>
        <source>Bigger take-aways</source>
        <translation>Restas grandes</translation>
    </message>
    <message>
        <source>Take away from left to right, one rod at a time.</source>
        <translation>Resta de izquierda a derecha, varilla a varilla.</translation>
    </message>
    <message>
        <source>Past the zeros</source>
        <translation>Saltar los ceros</translation>
    </message>
    <message>
        <source>Borrowing passes over every empty rod, and fills it.</source>
        <translation>Lo que pides prestado salta cada varilla vacía y la llena.</translation>
    </message>
    <message>
        <source>Earth beads are below the bar. Each one at the bar counts 1.</source>
        <translation>Las cuentas de tierra están bajo la barra. Cada una que la toca vale 1.</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Pulgar e índice</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up. Your first finger does all the rest.</source>
        <translation>El pulgar sube las cuentas de tierra. El índice hace todo lo demás.</translation>
    </message>
    <message>
        <source>The pinch</source>
        <translation>La pinza</translation>
    </message>
    <message>
        <source>To add 6, 7, 8 or 9, pinch: thumb and finger come to the bar together.</source>
        <translation>Para sumar 6, 7, 8 o 9, haz la pinza: pulgar e índice van juntos a la barra.</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Tres números</translation>
    </message>
    <message>
        <source>Add a column from the top, one number at a time. The beads keep the total.</source>
        <translation>Suma la columna desde arriba, número a número. Las cuentas guardan el total.</translation>
    </message>
    <message>
        <source>Long columns</source>
        <translation>Columnas largas</translation>
    </message>
    <message>
        <source>Never clear between numbers. Work each one from left to right.</source>
        <translation>No borres entre un número y otro. Haz cada uno de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Adding and taking</source>
        <translation>Sumar y quitar</translation>
    </message>
    <message>
        <source>Take away a number that has a minus, and add all the others.</source>
        <translation>Quita los números que llevan un menos, y suma los demás.</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Bajo cero</translation>
    </message>
    <message>
        <source>If a number is too big to take, borrow a bead on the left. Settle up at the end.</source>
        <translation>Si un número es muy grande para quitarlo, pide prestada una cuenta a la izquierda. Se devuelve al final.</translation>
    </message>
    <message>
        <source>Tables on beads</source>
        <translation>Tablas con cuentas</translation>
    </message>
    <message>
        <source>Set the first number on the left. Add its product on the right, and then clear it.</source>
        <translation>Marca el primer número a la izquierda. Suma su producto a la derecha, y luego bórralo.</translation>
    </message>
    <message>
        <source>Two digits times one</source>
        <translation>Dos cifras por una</translation>
    </message>
    <message>
        <source>Multiply one digit at a time, from the right. Clear each digit when it is done.</source>
        <translation>Multiplica cifra a cifra, desde la derecha. Borra cada cifra al acabarla.</translation>
    </message>
    <message>
        <source>Small products</source>
        <translation>Productos pequeños</translation>
    </message>
    <message>
        <source>Every product has two rods, so a small one leaves the first empty. Pass over a 0.</source>
        <translation>Cada producto ocupa dos varillas: uno pequeño deja vacía la primera. Sáltate los 0.</translation>
    </message>
    <message>
        <source>Longer multipliers</source>
        <translation>Factores más largos</translation>
    </message>
    <message>
        <source>Multiply each digit by every digit of the second number, from left to right.</source>
        <translation>Multiplica cada cifra por todas las del segundo número, de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Times with decimals</source>
        <translation>Multiplicar decimales</translation>
    </message>
    <message>
        <source>Multiply with no points. The answer has as many places as both numbers together.</source>
        <translation>Multiplica sin comas. El resultado tiene tantos decimales como los dos números juntos.</translation>
    </message>
    <message>
        <source>Tables backwards</source>
        <translation>Tablas al revés</translation>
    </message>
    <message>
        <source>Ask how many times it fits. Set that on the left, and take away its product.</source>
        <translation>Mira cuántas veces cabe. Márcalo a la izquierda y quita su producto.</translation>
    </message>
    <message>
        <source>Longer quotients</source>
        <translation>Cocientes más largos</translation>
    </message>
    <message>
        <source>Divide from the left. Each digit of the answer takes its product from what is left.</source>
        <translation>Divide desde la izquierda. Cada cifra del resultado quita su producto de lo que queda.</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Lo que sobra</translation>
    </message>
    <message>
        <source>When too little is left to divide, it stays on the right as the remainder.</source>
        <translation>Cuando queda muy poco para dividir, se queda a la derecha: es el resto.</translation>
    </message>
    <message>
        <source>Longer divisors</source>
        <translation>Divisores más largos</translation>
    </message>
    <message>
        <source>Guess from the divisor&apos;s first digit. Then take a product for each of its digits.</source>
        <translation>Tantea con la primera cifra del divisor. Luego quita un producto por cada una de sus cifras.</translation>
    </message>
    <message>
        <source>A guess too big</source>
        <translation>Un tanteo alto</translation>
    </message>
    <message>
        <source>If a product cannot be taken, lower the guess by 1 and put back what that took.</source>
        <translation>Si no puedes quitar un producto, baja el tanteo en 1 y devuelve lo que quitaste de más.</translation>
    </message>
    <message>
        <source>Dividing decimals</source>
        <translation>Dividir decimales</translation>
    </message>
    <message>
        <source>Divide with no points. Count the first number&apos;s places, less the second&apos;s.</source>
        <translation>Divide sin comas. Cuenta los decimales del primer número, menos los del segundo.</translation>
    </message>
    <message>
        <source>Rounding off</source>
        <translation>Redondear</translation>
    </message>
    <message>
        <source>Add zeros until the answer has four places, and then round it to three.</source>
        <translation>Añade ceros hasta que el resultado tenga cuatro decimales, y redondéalo a tres.</translation>
    </message>
</context>
<context>
    <name>LessonKey</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lección %1: %2</translation>
    </message>
</context>
<context>
    <name>LessonLayer</name>
    <message>
        <source>Lessons are chosen in the teacher&apos;s area.</source>
        <translation>Las lecciones se eligen en la zona docente.</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Choose a lesson</source>
        <translation>Elige una lección</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Sumar y restar</translation>
    </message>
    <message>
        <source>Columns, multiplying and dividing</source>
        <translation>Columnas, multiplicar y dividir</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Type the code from the board.</source>
        <translation>Escribe el código de la pizarra.</translation>
    </message>
    <message>
        <source>A code has only digits and letters, and never a U.</source>
        <translation>Un código solo tiene cifras y letras, y nunca una U.</translation>
    </message>
    <message>
        <source>That is not quite the code. Check each letter.</source>
        <translation>Ese no es el código. Revisa cada letra.</translation>
    </message>
    <message>
        <source>This lesson needs a newer Numberyard.</source>
        <translation>Esta lección necesita un Numberyard más reciente.</translation>
    </message>
    <message>
        <source>This lesson is not here yet. Ask your teacher to merge the board&apos;s backup.</source>
        <translation>Esta lección aún no está aquí. Pide a tu docente que combine la copia de la pizarra.</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lección: %1</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>First Light</source>
        <translation>Primera luz</translation>
    </message>
    <message>
        <source>Tap where the laser passes under the crystal. Up it goes!</source>
        <translation>Toca donde el láser pasa bajo el cristal. ¡Y sube!</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Pozo de los deseos</translation>
    </message>
    <message>
        <source>Tap a mirror again and it tilts the other way.</source>
        <translation>Toca otra vez un espejo y se inclina al otro lado.</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Periscopio</translation>
    </message>
    <message>
        <source>One mirror to go up, and one more to peep over the top.</source>
        <translation>Un espejo para subir y otro para asomarse.</translation>
    </message>
    <message>
        <source>Anybody Home?</source>
        <translation>¿Hay alguien?</translation>
    </message>
    <message>
        <source>Blocks stop the light. Can you find the way in?</source>
        <translation>Los bloques paran la luz. ¿Encuentras la entrada?</translation>
    </message>
    <message>
        <source>Big Smile</source>
        <translation>Gran sonrisa</translation>
    </message>
    <message>
        <source>Light goes right through crystals. Light up the whole smile!</source>
        <translation>La luz atraviesa los cristales. ¡Ilumina toda la sonrisa!</translation>
    </message>
    <message>
        <source>Loop the Loop</source>
        <translation>El rizo</translation>
    </message>
    <message>
        <source>Light can cross its own path. It never bumps!</source>
        <translation>La luz puede cruzar su propio camino. ¡Nunca choca!</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>La fuente</translation>
    </message>
    <message>
        <source>Two lasers! What goes up must come down.</source>
        <translation>¡Dos láseres! Todo lo que sube tiene que bajar.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Espalda con espalda</translation>
    </message>
    <message>
        <source>A mirror shines on both sides. Can two lasers share one?</source>
        <translation>Un espejo brilla por las dos caras. ¡Se puede compartir!</translation>
    </message>
    <message>
        <source>Big Hug</source>
        <translation>Un gran abrazo</translation>
    </message>
    <message>
        <source>Each laser takes the long way round to hug the other.</source>
        <translation>Cada láser da un rodeo para abrazar al otro.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Remolino</translation>
    </message>
    <message>
        <source>Three lasers swirl about. Two of them can share a mirror.</source>
        <translation>Tres láseres dan vueltas. Dos pueden compartir un espejo.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>El caracol</translation>
    </message>
    <message>
        <source>Bolted mirrors never move. Follow the light round and round!</source>
        <translation>Los espejos atornillados no se mueven. ¡Sigue la luz!</translation>
    </message>
    <message>
        <source>The Other Side</source>
        <translation>La otra cara</translation>
    </message>
    <message>
        <source>Bolted mirrors shine on both sides too. Use a back as well!</source>
        <translation>Los espejos atornillados tienen dos caras. ¡Usa las dos!</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>Dos por uno</translation>
    </message>
    <message>
        <source>A splitter makes two beams from one. Give each a job!</source>
        <translation>Un divisor saca dos rayos de uno. ¡Usa los dos!</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>El carrusel</translation>
    </message>
    <message>
        <source>Send the light back to its splitter and it goes round for ever!</source>
        <translation>¡Devuelve la luz a su divisor y girará sin parar!</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Copo de nieve</translation>
    </message>
    <message>
        <source>Split the light, then split it again. Wake every tip!</source>
        <translation>Divide la luz una y otra vez. ¡Despierta todas las puntas!</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>Cada cual su color</translation>
    </message>
    <message>
        <source>Red wakes triangles, green wakes squares and blue wakes circles.</source>
        <translation>El rojo va al triángulo, el verde al cuadrado y el azul al círculo.</translation>
    </message>
    <message>
        <source>Good Neighbours</source>
        <translation>Buenos vecinos</translation>
    </message>
    <message>
        <source>Red and blue can share mirrors and still keep their colours.</source>
        <translation>El rojo y el azul comparten espejos sin perder su color.</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>La vidriera</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through. Who will wake the green squares?</source>
        <translation>Un filtro solo deja pasar su color. ¡Despierta los cuadrados verdes!</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>One laser, three colours! Split the light before you paint it.</source>
        <translation>¡Un láser, tres colores! Divide la luz antes de pintarla.</translation>
    </message>
    <message>
        <source>The Photon Forge</source>
        <translation>La forja de fotones</translation>
    </message>
    <message>
        <source>Make a green ring in the middle. Red and blue can bounce off it!</source>
        <translation>Haz un anillo verde en el centro. ¡Comparte sus espejos!</translation>
    </message>
    <message>
        <source>A lens multiplies the light. Make the number that the crystal wants.</source>
        <translation>Una lente multiplica la luz. Forma el número que quiere el cristal.</translation>
    </message>
    <message>
        <source>Each lens multiplies again. Which factors make the number?</source>
        <translation>Cada lente vuelve a multiplicar. ¿Qué factores dan el número?</translation>
    </message>
    <message>
        <source>Light goes through crystals. What must each number be multiplied by to make the next?</source>
        <translation>La luz atraviesa los cristales. ¿Por cuánto hay que multiplicar cada número para llegar al siguiente?</translation>
    </message>
    <message>
        <source>A splitter shares the light equally. Half goes on, and half turns.</source>
        <translation>Un divisor reparte la luz por igual. La mitad sigue y la otra mitad gira.</translation>
    </message>
    <message>
        <source>A prism, marked ÷3, shares the light into three equal parts.</source>
        <translation>Un prisma, marcado con ÷3, reparte la luz en tres partes iguales.</translation>
    </message>
    <message>
        <source>Share the light, and then share it again.</source>
        <translation>Reparte la luz y luego repártela otra vez.</translation>
    </message>
    <message>
        <source>Say where the mirror goes: first across, then up.</source>
        <translation>Di dónde va el espejo: primero en horizontal y luego en vertical.</translation>
    </message>
    <message>
        <source>Left of zero and below zero, the numbers are negative.</source>
        <translation>A la izquierda del cero y bajo el cero, los números son negativos.</translation>
    </message>
    <message>
        <source>A dimmer takes its number away from the light.</source>
        <translation>Un atenuador resta su número a la luz.</translation>
    </message>
    <message>
        <source>How much too strong is the light? Take just that much away.</source>
        <translation>¿Cuánta luz sobra? Resta justo eso.</translation>
    </message>
    <message>
        <source>A combiner adds all the light that comes in. Tap it to turn it.</source>
        <translation>Un sumador suma toda la luz que le entra. Tócalo para girarlo.</translation>
    </message>
    <message>
        <source>Which beams add up to the number?</source>
        <translation>¿Qué rayos suman el número?</translation>
    </message>
    <message>
        <source>Where will the light go? Put the crystal in that nest, and then fire.</source>
        <translation>¿Adónde irá la luz? Pon el cristal en ese nido y luego dispara.</translation>
    </message>
    <message>
        <source>How strong will the light be? Put that crystal in the nest, and then fire.</source>
        <translation>¿Qué fuerza tendrá la luz? Pon ese cristal en el nido y luego dispara.</translation>
    </message>
    <message>
        <source>The laser is off. Follow the light in your head, and then fire.</source>
        <translation>El láser está apagado. Sigue la luz en tu cabeza y luego dispara.</translation>
    </message>
    <message>
        <source>Red and green make yellow. Green and blue make cyan. Blue and red make magenta.</source>
        <translation>Rojo y verde dan amarillo. Verde y azul dan cian. Azul y rojo dan magenta.</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through.</source>
        <translation>Un filtro solo deja pasar su propio color.</translation>
    </message>
    <message>
        <source>Red, green and blue together make white.</source>
        <translation>Rojo, verde y azul juntos dan blanco.</translation>
    </message>
    <message>
        <source>Give every mirror its twin across the dotted line, and then fire.</source>
        <translation>Pon el simétrico de cada espejo al otro lado del eje de puntos y luego dispara.</translation>
    </message>
    <message>
        <source>The pattern must look the same after a half turn. Finish it, and then fire.</source>
        <translation>La figura debe verse igual tras media vuelta. Complétala y luego dispara.</translation>
    </message>
    <message>
        <source>Wake the crystals, but keep the light off the sleeping bats.</source>
        <translation>Despierta los cristales, pero no ilumines a los murciélagos dormidos.</translation>
    </message>
    <message>
        <source>A turner turns the light through its angle. Tap it to turn the other way.</source>
        <translation>Un girador gira la luz el ángulo que indica. Tócalo para que gire al otro lado.</translation>
    </message>
    <message>
        <source>Turns add up. Two of 45° make a right angle.</source>
        <translation>Los giros se suman. Dos de 45° forman un ángulo recto.</translation>
    </message>
    <message>
        <source>Half of 1 is a half. Half of that is a quarter.</source>
        <translation>La mitad de 1 es un medio. La mitad de eso es un cuarto.</translation>
    </message>
    <message>
        <source>Share the light, and then multiply a share.</source>
        <translation>Reparte la luz y luego multiplica una parte.</translation>
    </message>
    <message>
        <source>A fraction is a share. 2 shared by 3 is two thirds.</source>
        <translation>Una fracción es un reparto. 2 entre 3 son dos tercios.</translation>
    </message>
    <message>
        <source>Add pieces of light to make the fraction.</source>
        <translation>Suma partes de luz para formar la fracción.</translation>
    </message>
    <message>
        <source>The order matters. Which must come first?</source>
        <translation>El orden importa. ¿Qué debe ir primero?</translation>
    </message>
    <message>
        <source>A lens multiplies all that came before it, as if it were in brackets.</source>
        <translation>Una lente multiplica todo lo anterior, como si fuera entre paréntesis.</translation>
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
        <translation>Nivel %1, cerrado</translation>
    </message>
</context>
<context>
    <name>LevelResults</name>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>Con pista, el máximo son dos estrellas.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n mirror(s).</source>
        <translation>
            <numerusform>Se puede hacer con solo %n espejo.</numerusform>
            <numerusform>Se puede hacer con solo %n espejos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>¡Tu mejor puntuación!</translation>
    </message>
    <message>
        <source>Nobody could do it with fewer mirrors.</source>
        <translation>Nadie podría hacerlo con menos espejos.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>¡Ronda %1 superada!</translation>
    </message>
    <message>
        <source>You have lit the forge!</source>
        <translation>¡Has encendido la forja!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>¡Genial!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>¡Todo iluminado!</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Espejos</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>Extra por tiempo</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Volver al menú</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Otro nivel</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Mundos</translation>
    </message>
</context>
<context>
    <name>LevelScreen</name>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Puntos: %1 de %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
</context>
<context>
    <name>LinePad</name>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Posición %1 de %2</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Lane %1</source>
        <translation>Calle %1</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>Añadir una calle</translation>
    </message>
</context>
<context>
    <name>LiveScreen</name>
    <message>
        <source>This shows each pupil&apos;s mistakes to whoever can see the screen.</source>
        <translation>Esto muestra los errores de cada alumno a quien vea la pantalla.</translation>
    </message>
    <message>
        <source>Tap the pupils who are to have the lesson.</source>
        <translation>Toca a los alumnos que recibirán la lección.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Eyes on me!</source>
        <translation>¡Miradme!</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>Elegir una lección</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviada</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Enviar %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Send to a group</source>
        <translation>Enviar a un grupo</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jugar juntos</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>Aún no hay respuestas.</translation>
    </message>
    <message>
        <source>Show who needs help</source>
        <translation>Ver quién necesita ayuda</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Red team</source>
        <translation>Equipo rojo</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Equipo azul</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>Equipo amarillo</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Equipo verde</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Equipo morado</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Equipo naranja</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>The PIN closes Numberyard.</source>
        <translation>El PIN cierra Numberyard.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Zona docente</translation>
    </message>
    <message>
        <source>Close Numberyard</source>
        <translation>Cerrar Numberyard</translation>
    </message>
    <message>
        <source>A note for the teacher</source>
        <translation>Aviso para el profesorado</translation>
    </message>
</context>
<context>
    <name>LooksSheet</name>
    <message>
        <source>Diamond beads</source>
        <translation>Cuentas de rombo</translation>
    </message>
    <message>
        <source>Round beads</source>
        <translation>Cuentas redondas</translation>
    </message>
    <message>
        <source>Square beads</source>
        <translation>Cuentas cuadradas</translation>
    </message>
    <message>
        <source>A colour for each place</source>
        <translation>Un color para cada posición</translation>
    </message>
    <message>
        <source>Colours for heaven and earth</source>
        <translation>Colores para el cielo y la tierra</translation>
    </message>
    <message>
        <source>Alternating colours</source>
        <translation>Colores alternos</translation>
    </message>
    <message>
        <source>Plain wood</source>
        <translation>Madera lisa</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Resting beads</source>
        <translation>Cuentas libres</translation>
    </message>
    <message>
        <source>Unit dots</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Your soroban</source>
        <translation>Tu sorobán</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Qué se ve</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n varilla</numerusform>
            <numerusform>%n varillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Friend first (−2&#xa0;+5)</source>
        <translation>Amigo antes (−2&#xa0;+5)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>LuckSheet</name>
    <message>
        <source>Won: %1 of %2.</source>
        <translation>Ganados: %1 de %2.</translation>
    </message>
    <message>
        <source>Fight it 100 times, with Blue&apos;s secret dealt afresh each time. About how many will you win?</source>
        <translation>Repite el duelo 100 veces, sorteando cada vez lo que esconde Azul. ¿Cuántas ganarás, más o menos?</translation>
    </message>
    <message>
        <source>You said %1, and that is just what to expect.</source>
        <translation>Dijiste %1, y es justo lo que cabe esperar.</translation>
    </message>
    <message>
        <source>You said %1. With this chance, expect about %2.</source>
        <translation>Dijiste %1. Con esta probabilidad, espera unas %2.</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>¿Suerte o buen juicio?</translation>
    </message>
    <message>
        <source>These choices mattered most. Tap one to run it 100 times.</source>
        <translation>Estas decisiones fueron las más importantes. Toca una para repetirla 100 veces.</translation>
    </message>
    <message>
        <source>You made no attack in this match.</source>
        <translation>No has atacado en esta partida.</translation>
    </message>
    <message>
        <source>Run 100 more</source>
        <translation>100 veces más</translation>
    </message>
    <message>
        <source>Look at every duel</source>
        <translation>Ver cada duelo</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>Otro duelo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>Lux</name>
    <message>
        <source>Lux, the firefly</source>
        <translation>Lux, la luciérnaga</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>My train</source>
        <translation>Mi tren</translation>
    </message>
</context>
<context>
    <name>MatchKeys</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Duel!</source>
        <translation>¡Duelo!</translation>
    </message>
</context>
<context>
    <name>Math Bot</name>
    <message>
        <source>Exactly as I calculated.</source>
        <translation>Justo como había calculado.</translation>
    </message>
    <message>
        <source>My steps are all the same length.</source>
        <translation>Todos mis pasos miden lo mismo.</translation>
    </message>
    <message>
        <source>I shall put this in my notebook.</source>
        <translation>Apuntaré esto en mi cuaderno.</translation>
    </message>
    <message>
        <source>A tidy robot is a speedy robot.</source>
        <translation>Robot ordenado, robot veloz.</translation>
    </message>
    <message>
        <source>My graph goes up! How thrilling!</source>
        <translation>¡Mi gráfica sube! ¡Qué emoción!</translation>
    </message>
    <message>
        <source>Hmm. This was not in my plan.</source>
        <translation>Mmm. Esto no estaba en mi plan.</translation>
    </message>
    <message>
        <source>My bow tie is slowing me down.</source>
        <translation>La pajarita me está frenando.</translation>
    </message>
    <message>
        <source>I stopped to count the daisies.</source>
        <translation>Me he parado a contar margaritas.</translation>
    </message>
    <message>
        <source>Recalculating. Please hold.</source>
        <translation>Recalculando. Un momento, por favor.</translation>
    </message>
    <message>
        <source>Did I forget to carry the one?</source>
        <translation>¿Se me habrá olvidado llevarme una?</translation>
    </message>
    <message>
        <source>Mistakes are how brains grow. I checked.</source>
        <translation>El cerebro crece con los errores. Comprobado.</translation>
    </message>
    <message>
        <source>Tip: read it again, slowly.</source>
        <translation>Consejo: léelo otra vez, despacio.</translation>
    </message>
    <message>
        <source>Tip: make a picture of it in your head.</source>
        <translation>Consejo: imagínalo como un dibujo.</translation>
    </message>
    <message>
        <source>Tip: begin with a part that you know.</source>
        <translation>Consejo: empieza por una parte que sepas.</translation>
    </message>
    <message>
        <source>Take your time. Careful is clever.</source>
        <translation>Tómate tu tiempo. Ir con calma es de sabios.</translation>
    </message>
    <message>
        <source>I checked twice. You are brilliant.</source>
        <translation>Lo he revisado dos veces: eres brillante.</translation>
    </message>
    <message>
        <source>Such neat answers! I could cry oil.</source>
        <translation>¡Qué respuestas! Voy a llorar aceite.</translation>
    </message>
    <message>
        <source>Are you secretly a calculator?</source>
        <translation>¿Eres una calculadora en secreto?</translation>
    </message>
    <message>
        <source>You are off the top of my chart!</source>
        <translation>¡Te sales de mi gráfica!</translation>
    </message>
    <message>
        <source>Correct, correct and correct again!</source>
        <translation>¡Correcto, correcto y otra vez correcto!</translation>
    </message>
    <message>
        <source>Goodness! My spectacles!</source>
        <translation>¡Cielos! ¡Mis gafas!</translation>
    </message>
    <message>
        <source>Fascinating. I must study that.</source>
        <translation>Fascinante. Tengo que estudiarlo.</translation>
    </message>
    <message>
        <source>You have ruffled my antenna!</source>
        <translation>¡Me has despeinado la antena!</translation>
    </message>
    <message>
        <source>After you. Very well worked out.</source>
        <translation>Pasa, pasa. Muy bien calculado.</translation>
    </message>
    <message>
        <source>Oh dear. Now I must redo my sums.</source>
        <translation>Vaya. Me toca repetir las cuentas.</translation>
    </message>
    <message>
        <source>Excuse me. Pardon me. Thank you.</source>
        <translation>Perdón. Con permiso. Gracias.</translation>
    </message>
    <message>
        <source>Passing, right on schedule.</source>
        <translation>Adelantando a la hora prevista.</translation>
    </message>
    <message>
        <source>Left foot, right foot, repeat.</source>
        <translation>Pie izquierdo, pie derecho, repetir.</translation>
    </message>
    <message>
        <source>Oh my! I am being speedy!</source>
        <translation>¡Caramba! ¡Estoy yendo deprisa!</translation>
    </message>
    <message>
        <source>Freshly oiled knees. Do admire them.</source>
        <translation>Rodillas recién engrasadas. Admíralas.</translation>
    </message>
    <message>
        <source>Fifty ahead! I counted them all.</source>
        <translation>¡Cincuenta de ventaja! Las he contado.</translation>
    </message>
    <message>
        <source>You are behind me, yet in front. Curious.</source>
        <translation>Vas detrás, pero vas delante. Curioso.</translation>
    </message>
    <message>
        <source>Error! Too much brilliance!</source>
        <translation>¡Error! ¡Demasiado talento!</translation>
    </message>
    <message>
        <source>One whole lap. I take off my bow tie.</source>
        <translation>Una vuelta entera. Me quito la pajarita.</translation>
    </message>
    <message>
        <source>I shall need a bigger notebook.</source>
        <translation>Necesitaré un cuaderno más grande.</translation>
    </message>
    <message>
        <source>Hello again! Lovely weather for sums.</source>
        <translation>¡Hola de nuevo! Buen día para sumar.</translation>
    </message>
    <message>
        <source>My ruler is too short for this gap!</source>
        <translation>¡Mi regla no llega a medir tanta distancia!</translation>
    </message>
    <message>
        <source>Does not compute! Does not compute!</source>
        <translation>¡No me cuadra! ¡No me cuadra!</translation>
    </message>
    <message>
        <source>Time for plan B. Or C. Or D.</source>
        <translation>Toca el plan B. O el C. O el D.</translation>
    </message>
    <message>
        <source>I believe a screw has come loose.</source>
        <translation>Creo que se me ha soltado un tornillo.</translation>
    </message>
    <message>
        <source>I shall catch up by next Tuesday.</source>
        <translation>Te alcanzaré el martes que viene.</translation>
    </message>
    <message>
        <source>My numbers have gone all wobbly!</source>
        <translation>¡Me bailan todos los números!</translation>
    </message>
</context>
<context>
    <name>MathMaster</name>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Exactly so!</source>
        <translation>¡Exacto!</translation>
    </message>
    <message>
        <source>Sharp work!</source>
        <translation>¡Qué buen ojo!</translation>
    </message>
    <message>
        <source>Masterly!</source>
        <translation>¡Magistral!</translation>
    </message>
    <message>
        <source>Build the next line from the rain, then check it.</source>
        <translation>Forma la línea siguiente con la lluvia y compruébala.</translation>
    </message>
    <message>
        <source>The sides differ, as they would for any number. The lock is open!</source>
        <translation>Los miembros son distintos, como con cualquier número. ¡El candado está abierto!</translation>
    </message>
    <message>
        <source>With the answer put in, both sides are worth the same. The lock is open!</source>
        <translation>Con la respuesta, los dos miembros valen lo mismo. ¡El candado está abierto!</translation>
    </message>
    <message>
        <source>That number makes the first line true. The lock is open!</source>
        <translation>Ese número cumple la primera línea. ¡El candado está abierto!</translation>
    </message>
    <message>
        <source>There is no %1 in this line.</source>
        <translation>En esta línea no hay ningún %1.</translation>
    </message>
    <message>
        <source>This line needs no more of %1.</source>
        <translation>Esta línea no necesita más %1.</translation>
    </message>
    <message>
        <source>Stuck? Try Help.</source>
        <translation>¿Te has atascado? Prueba la Ayuda.</translation>
    </message>
    <message>
        <source>Do the move to the line above.</source>
        <translation>Haz el paso en la línea de arriba.</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Solve for X, open the lock</source>
        <translation>Despeja la X y abre el candado</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Medium too</source>
        <translation>Medio también</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Lista %1</translation>
    </message>
    <message>
        <source>× means times, and ÷ means shared by. Do those now, and copy the rest. The usual slip is to add first.</source>
        <translation>× es «por» y ÷ es «entre». Haz eso ahora y copia el resto. El fallo típico es sumar primero.</translation>
    </message>
    <message>
        <source>What stands before a bracket multiplies everything in it. The usual slip is to forget the second term.</source>
        <translation>Lo que va ante un paréntesis multiplica todo lo de dentro. El fallo típico es olvidar el segundo término.</translation>
    </message>
    <message>
        <source>× %1 makes every number whole, as × undoes ÷. The usual slip is to miss a term: multiply them all.</source>
        <translation>× %1 deja enteros todos los números, pues × deshace ÷. El fallo típico es saltarse un término.</translation>
    </message>
    <message>
        <source>− means take away, so adding %1 undoes it. The usual slip is to take %1 away again.</source>
        <translation>− es restar, y sumar %1 lo deshace. El fallo típico es volver a restar %1.</translation>
    </message>
    <message>
        <source>+ means add, so taking %1 away undoes it. The usual slip is to change only one side.</source>
        <translation>+ es sumar, y restar %1 lo deshace. El fallo típico es cambiar solo un lado.</translation>
    </message>
    <message>
        <source>%1X means %1 × X, so dividing by %1 leaves X. The usual slip is to take %1 away.</source>
        <translation>%1X es %1 × X, y al dividir entre %1 queda X. El fallo típico es restar %1.</translation>
    </message>
    <message>
        <source>= means that the sides are worth the same, so they can change places. The usual slip is to change a sign too.</source>
        <translation>= dice que los lados valen lo mismo, y pueden cambiar de sitio. El fallo típico es cambiar también un signo.</translation>
    </message>
    <message>
        <source>Yes, that is the move. Do it in your head, and catch the new line.</source>
        <translation>Sí, ese es el paso. Hazlo de cabeza y atrapa la nueva línea.</translation>
    </message>
    <message>
        <source>Not yet. Catch a number&apos;s digits from left to right.</source>
        <translation>Aún no. Atrapa las cifras de un número de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Frozen! Work the line out first, then catch.</source>
        <translation>¡Congelada! Piensa la línea y luego atrapa.</translation>
    </message>
    <message>
        <source>A worm is after a symbol. Tap the worm!</source>
        <translation>Un gusano va a por un símbolo. ¡Tócalo!</translation>
    </message>
    <message>
        <source>Stolen! Catch that symbol again.</source>
        <translation>¡Robado! Atrapa otra vez ese símbolo.</translation>
    </message>
    <message>
        <source>Saved it!</source>
        <translation>¡Salvado!</translation>
    </message>
    <message>
        <source>That key is not used here. Use the digits, X and the signs.</source>
        <translation>Esa tecla no se usa aquí. Usa las cifras, la X y los signos.</translation>
    </message>
    <message>
        <source>That line is there already. Write a new one.</source>
        <translation>Esa línea ya está. Escribe una nueva.</translation>
    </message>
    <message>
        <source>The line is full. Delete something, or check it.</source>
        <translation>La línea está llena. Borra algo o compruébala.</translation>
    </message>
    <message>
        <source>Nearly! Now write that number as simply as it goes.</source>
        <translation>¡Casi! Ahora escribe ese número de la forma más simple.</translation>
    </message>
    <message>
        <source>Work out the next line, and catch its symbols.</source>
        <translation>Calcula la línea siguiente y atrapa sus símbolos.</translation>
    </message>
    <message>
        <source>Join numbers with numbers, and X terms with X terms. A sign belongs to the term after it. The usual slip is to lose a minus.</source>
        <translation>Junta números con números y términos en X con términos en X. Cada signo va con el término que le sigue. El error típico es perder un menos.</translation>
    </message>
    <message>
        <source>Good thinking! But %1 × X is written %1X, with no ×.</source>
        <translation>¡Bien pensado! Pero %1 × X se escribe %1X, sin ×.</translation>
    </message>
    <message>
        <source>The rain has no decimal point. Write a fraction with ÷, such as 7 ÷ 2.</source>
        <translation>En la lluvia no hay coma. Escribe una fracción con ÷, como 7 ÷ 2.</translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>How many?</source>
        <translation>¿Cuántos hay?</translation>
    </message>
    <message>
        <source>Which number is shown?</source>
        <translation>¿Qué número ves?</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>¿Qué número falta?</translation>
    </message>
    <message>
        <source>Which sign fits?</source>
        <translation>¿Qué signo va aquí?</translation>
    </message>
    <message>
        <source>Put it on the line.</source>
        <translation>Sitúa el número en la recta.</translation>
    </message>
    <message>
        <source>Which number is at the arrow?</source>
        <translation>¿Qué número señala la flecha?</translation>
    </message>
    <message>
        <source>Odd or even?</source>
        <translation>¿Par o impar?</translation>
    </message>
    <message>
        <source>Which one matches the picture?</source>
        <translation>¿Cuál va con el dibujo?</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>¿Cuántos más hay?</translation>
    </message>
    <message>
        <source>What is the digit %1 worth?</source>
        <translation>¿Cuánto vale la cifra %1?</translation>
    </message>
    <message>
        <source>Round to the nearest %1.</source>
        <translation>Redondea al múltiplo de %1 más cercano.</translation>
    </message>
    <message>
        <source>Round to the nearest whole number.</source>
        <translation>Redondea a las unidades.</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes just before?</source>
        <translation>¿Qué múltiplo de %1 va justo antes?</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes next?</source>
        <translation>¿Qué múltiplo de %1 va justo después?</translation>
    </message>
    <message>
        <source>Which is a multiple of %1?</source>
        <translation>¿Cuál es múltiplo de %1?</translation>
    </message>
    <message>
        <source>Which is a factor of %1?</source>
        <translation>¿Cuál es divisor de %1?</translation>
    </message>
    <message>
        <source>Which is a prime number?</source>
        <translation>¿Cuál es un número primo?</translation>
    </message>
    <message>
        <source>What is the largest factor of both %1 and %2?</source>
        <translation>¿Cuál es el máximo común divisor de %1 y %2?</translation>
    </message>
    <message>
        <source>What is the smallest multiple of both %1 and %2?</source>
        <translation>¿Cuál es el mínimo común múltiplo de %1 y %2?</translation>
    </message>
    <message>
        <source>%1 boxes hold %2 apples each. How many apples are there?</source>
        <translation>Hay %1 cajas con %2 manzanas cada una. ¿Cuántas manzanas hay en total?</translation>
    </message>
    <message>
        <source>%1 stickers are shared equally by %2 children. How many does each get?</source>
        <translation>Se reparten %1 pegatinas a partes iguales entre %2 niños. ¿Cuántas recibe cada uno?</translation>
    </message>
    <message>
        <source>%1 children get into teams of %2. How many teams are there?</source>
        <translation>%1 niños forman equipos de %2. ¿Cuántos equipos hay?</translation>
    </message>
    <message>
        <source>%1 people want a ride. A carriage holds %2. How many carriages are needed?</source>
        <translation>%1 personas quieren viajar. En cada vagón caben %2. ¿Cuántos vagones hacen falta?</translation>
    </message>
    <message>
        <source>%1 eggs go into boxes of %2. How many boxes are full?</source>
        <translation>Se guardan %1 huevos en cajas de %2. ¿Cuántas cajas se llenan?</translation>
    </message>
    <message>
        <source>What fraction is coloured?</source>
        <translation>¿Qué fracción está coloreada?</translation>
    </message>
    <message>
        <source>What percentage is coloured?</source>
        <translation>¿Qué porcentaje está coloreado?</translation>
    </message>
    <message>
        <source>Write it in its simplest form.</source>
        <translation>Simplifica todo lo que puedas.</translation>
    </message>
    <message>
        <source>Write it as a decimal.</source>
        <translation>Escríbelo como número decimal.</translation>
    </message>
    <message>
        <source>Write it as a fraction.</source>
        <translation>Escríbelo como fracción.</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 orange. How many are blue?</source>
        <translation>Por cada %1 cuentas naranjas hay %2 azules. Hay %3 cuentas naranjas. ¿Cuántas son azules?</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 in all. How many are blue?</source>
        <translation>Por cada %1 cuentas naranjas hay %2 azules. Hay %3 en total. ¿Cuántas son azules?</translation>
    </message>
    <message>
        <source>Look for small groups.</source>
        <translation>Busca grupos pequeños.</translation>
    </message>
    <message>
        <source>A full row is five.</source>
        <translation>Una fila llena son cinco.</translation>
    </message>
    <message>
        <source>It is the number next door.</source>
        <translation>Es el número de al lado.</translation>
    </message>
    <message>
        <source>A full frame is ten.</source>
        <translation>Un marco lleno son diez.</translation>
    </message>
    <message>
        <source>The further along, the larger.</source>
        <translation>Cuanto más a la derecha, mayor.</translation>
    </message>
    <message>
        <source>Every jump is the same.</source>
        <translation>Todos los saltos son iguales.</translation>
    </message>
    <message>
        <source>Count the jumps, not the marks.</source>
        <translation>Cuenta los saltos, no las marcas.</translation>
    </message>
    <message>
        <source>Make pairs. Is one left over?</source>
        <translation>Haz parejas. ¿Sobra uno?</translation>
    </message>
    <message>
        <source>Count the boxes that were empty.</source>
        <translation>Cuenta las casillas que estaban vacías.</translation>
    </message>
    <message>
        <source>Start with the larger number, and count on.</source>
        <translation>Empieza por el número mayor y sigue contando.</translation>
    </message>
    <message>
        <source>Cross them out, and see what is left.</source>
        <translation>Táchalos y mira cuántos quedan.</translation>
    </message>
    <message>
        <source>Fill the ten first.</source>
        <translation>Completa primero la decena.</translation>
    </message>
    <message>
        <source>Go back to the ten first.</source>
        <translation>Baja primero hasta la decena.</translation>
    </message>
    <message>
        <source>Find the gap between them.</source>
        <translation>Busca la diferencia entre los dos.</translation>
    </message>
    <message>
        <source>Jump the tens, and then the ones.</source>
        <translation>Salta las decenas y luego las unidades.</translation>
    </message>
    <message>
        <source>Jump to the next ten first.</source>
        <translation>Salta primero a la decena siguiente.</translation>
    </message>
    <message>
        <source>Use a fact that you know.</source>
        <translation>Usa una operación que ya sepas.</translation>
    </message>
    <message>
        <source>Line up the places. Ten in one place make one in the next.</source>
        <translation>Alinea las cifras. Diez en una columna son uno en la siguiente.</translation>
    </message>
    <message>
        <source>Line up the places. If there are too few, exchange one from the next.</source>
        <translation>Alinea las cifras. Si no hay bastante, cambia uno de la columna siguiente.</translation>
    </message>
    <message>
        <source>The parts make the whole.</source>
        <translation>Las partes forman el todo.</translation>
    </message>
    <message>
        <source>Count in equal groups.</source>
        <translation>Cuenta por grupos iguales.</translation>
    </message>
    <message>
        <source>It is the same number twice.</source>
        <translation>Es el mismo número dos veces.</translation>
    </message>
    <message>
        <source>Share it out equally.</source>
        <translation>Reparte a partes iguales.</translation>
    </message>
    <message>
        <source>Split it into groups that you know.</source>
        <translation>Sepáralo en grupos que conozcas.</translation>
    </message>
    <message>
        <source>Five groups are half of ten groups.</source>
        <translation>Cinco grupos son la mitad de diez grupos.</translation>
    </message>
    <message>
        <source>Take ten groups, and then one group away.</source>
        <translation>Toma diez grupos y quita uno.</translation>
    </message>
    <message>
        <source>Count how many groups fit.</source>
        <translation>Cuenta cuántos grupos caben.</translation>
    </message>
    <message>
        <source>Make full groups, and see what is left over.</source>
        <translation>Haz grupos completos y mira cuánto sobra.</translation>
    </message>
    <message>
        <source>A digit&apos;s place gives its value.</source>
        <translation>El valor de una cifra depende de su posición.</translation>
    </message>
    <message>
        <source>Compare the largest place first.</source>
        <translation>Compara primero la posición de más valor.</translation>
    </message>
    <message>
        <source>Ten of these make one of the next.</source>
        <translation>Diez de estos forman uno del orden siguiente.</translation>
    </message>
    <message>
        <source>Work out what one step is worth.</source>
        <translation>Averigua cuánto vale un paso.</translation>
    </message>
    <message>
        <source>Go to the nearer end. Halfway goes up.</source>
        <translation>Ve al extremo más cercano. Justo en medio, sube.</translation>
    </message>
    <message>
        <source>The same three numbers make four facts.</source>
        <translation>Los mismos tres números dan cuatro operaciones.</translation>
    </message>
    <message>
        <source>Multiply each place, and add them up.</source>
        <translation>Multiplica cada posición y luego suma.</translation>
    </message>
    <message>
        <source>A factor makes equal groups, with none left over.</source>
        <translation>Un divisor forma grupos iguales y no sobra nada.</translation>
    </message>
    <message>
        <source>A multiple is made of full groups, with none left over.</source>
        <translation>Un múltiplo tiene grupos completos y no sobra nada.</translation>
    </message>
    <message>
        <source>A prime number has no factors but 1 and itself.</source>
        <translation>Un número primo solo tiene dos divisores: 1 y él mismo.</translation>
    </message>
    <message>
        <source>Take the largest chunks first.</source>
        <translation>Empieza por los trozos más grandes.</translation>
    </message>
    <message>
        <source>Count the equal parts in the whole.</source>
        <translation>Cuenta las partes iguales de la unidad.</translation>
    </message>
    <message>
        <source>Find one part first.</source>
        <translation>Calcula primero una parte.</translation>
    </message>
    <message>
        <source>The parts stay the same size. Count them.</source>
        <translation>Las partes no cambian de tamaño. Cuéntalas.</translation>
    </message>
    <message>
        <source>See how many parts make a whole.</source>
        <translation>Mira cuántas partes forman una unidad.</translation>
    </message>
    <message>
        <source>It is the same amount, in parts of another size.</source>
        <translation>Es la misma cantidad, en partes de otro tamaño.</translation>
    </message>
    <message>
        <source>Make the parts the same size first.</source>
        <translation>Haz primero las partes del mismo tamaño.</translation>
    </message>
    <message>
        <source>The more parts in a whole, the smaller each is.</source>
        <translation>Cuantas más partes, más pequeña es cada una.</translation>
    </message>
    <message>
        <source>Compare each with a half, or with one whole.</source>
        <translation>Compara cada una con un medio o con la unidad.</translation>
    </message>
    <message>
        <source>Cut each part into smaller parts.</source>
        <translation>Divide cada parte en partes más pequeñas.</translation>
    </message>
    <message>
        <source>Start from one of the larger unit.</source>
        <translation>Piensa primero cuánto vale 1 de la unidad mayor.</translation>
    </message>
    <message>
        <source>Per cent means out of a hundred.</source>
        <translation>Por ciento significa «de cada cien».</translation>
    </message>
    <message>
        <source>Multiply or divide both by the same.</source>
        <translation>Multiplica o divide los dos por el mismo número.</translation>
    </message>
    <message>
        <source>What one gains, the other loses.</source>
        <translation>Lo que gana uno lo pierde el otro.</translation>
    </message>
    <message>
        <source>Brackets first, then powers, then multiply or divide, then add or take away.</source>
        <translation>Primero paréntesis, luego potencias, después multiplica o divide y al final suma o resta.</translation>
    </message>
    <message>
        <source>Count from zero, or by way of it.</source>
        <translation>Cuenta desde el cero o pasando por él.</translation>
    </message>
    <message>
        <source>Undo the last step first.</source>
        <translation>Deshaz primero el último paso.</translation>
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
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>r</source>
        <comment>short for remainder, as in: 17 ÷ 5 = 3 r 2</comment>
        <translation>resto</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>a number</comment>
        <translation>impar</translation>
    </message>
    <message>
        <source>even</source>
        <comment>a number</comment>
        <translation>par</translation>
    </message>
    <message>
        <source>what</source>
        <translation>cuánto</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction, aloud</comment>
        <translation>%1 partido por %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a mixed number, aloud</comment>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 al cuadrado</translation>
    </message>
    <message>
        <source>%1 per cent</source>
        <translation>%1 por ciento</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>es menor que</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>es mayor que</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>es aproximadamente</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>resto</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a ratio, aloud: 2 to 3</comment>
        <translation>es a</translation>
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
        <translation>:</translation>
    </message>
    <message>
        <source>%1 plus what makes %2?</source>
        <translation>¿Cuánto le falta a %1 para llegar a %2?</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <comment>a sum, aloud</comment>
        <translation>¿Cuánto es %1?</translation>
    </message>
    <message>
        <source>Every digit moves one place for each zero.</source>
        <translation>Por cada cero, las cifras se mueven un lugar.</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Gold medal</source>
        <translation>Medalla de oro</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Medalla de plata</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Medalla de bronce</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Escarapela</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Device %1</source>
        <translation>Dispositivo %1</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>El aula</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>Unirse a un aula</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>De acuerdo</translation>
    </message>
</context>
<context>
    <name>MenuKey</name>
    <message>
        <source>Back to the menu</source>
        <translation>Volver al menú</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Relámpago</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Stars: %1/%2</source>
        <translation>Estrellas: %1/%2</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>Ecuaciones propias</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Formas de jugar</translation>
    </message>
    <message>
        <source>Back to Welcome</source>
        <translation>Volver a la portada</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lección %1: %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Aventura</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n nivel</numerusform>
            <numerusform>%n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Mundos</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Aún no hay récord</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Crea el tuyo</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Escribir código</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Retos de la clase</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>Primera partida</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Choose your race</source>
        <translation>Elige tu carrera</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>Ritmo: %1</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Caja de mates</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Prueba de tablas</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>Cinturones</translation>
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
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>De acuerdo</translation>
    </message>
</context>
<context>
    <name>ModeKey</name>
    <message>
        <source>Write it</source>
        <translation>Escríbela</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Elige el paso</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Descubre</translation>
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
        <translation>Listo</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Mayúscula</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Acentos</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>The system&apos;s keyboard, for other scripts</source>
        <translation>El teclado del sistema, para otras escrituras</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Tijeras</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>Señuelo</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Trampa</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>What number is this?</source>
        <translation>¿Qué número es?</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>Marca el %1</translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>¿Cuánto suman?</translation>
    </message>
    <message>
        <source>Add them up!</source>
        <translation>¡Súmalos!</translation>
    </message>
    <message>
        <source>Only beads at the bar count. A heaven bead is worth 5 and an earth bead 1.</source>
        <translation>Solo valen las cuentas que tocan la barra. La del cielo vale 5 y una de tierra, 1.</translation>
    </message>
    <message>
        <source>Tap or slide the beads. Sweep along the bar to clear.</source>
        <translation>Toca o desliza las cuentas. Pasa el dedo por la barra para vaciar.</translation>
    </message>
    <message>
        <source>Make it on the beads, then press Check.</source>
        <translation>Márcalo con las cuentas y pulsa Comprobar.</translation>
    </message>
    <message>
        <source>The beads show %1.</source>
        <translation>Las cuentas marcan %1.</translation>
    </message>
    <message>
        <source>The beads began at %1.</source>
        <translation>Las cuentas empezaron en %1.</translation>
    </message>
    <message>
        <source>Work the sum on the beads, then press Check.</source>
        <translation>Haz la operación con las cuentas y pulsa Comprobar.</translation>
    </message>
    <message>
        <source>Type the total.</source>
        <translation>Escribe el total.</translation>
    </message>
    <message>
        <source>Add each number as it comes.</source>
        <translation>Suma cada número según llegue.</translation>
    </message>
    <message>
        <source>Watch the numbers, and add them in your head.</source>
        <translation>Mira los números y súmalos de cabeza.</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Solo valen las cuentas que tocan la barra.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1.</source>
        <translation>Las cuentas de la barra valen %1.</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>No es %1.</translation>
    </message>
    <message>
        <source>Press the gold keys.</source>
        <translation>Pulsa las teclas doradas.</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>El total es %1.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1 = %2.</source>
        <translation>Las cuentas de la barra valen %1 = %2.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>¡Eso es!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>¡Exacto!</translation>
    </message>
    <message>
        <source>You&apos;ve got it!</source>
        <translation>¡Ya lo tienes!</translation>
    </message>
    <message>
        <source>That is the answer!</source>
        <translation>¡Ese es el resultado!</translation>
    </message>
    <message>
        <source>Press Next to try it.</source>
        <translation>Pulsa Siguiente para probarlo.</translation>
    </message>
    <message>
        <source>Not quite. Look at the %1 rod.</source>
        <translation>Casi. Mira la varilla de %1.</translation>
    </message>
    <message>
        <source>Follow the arrows to put it right.</source>
        <translation>Sigue las flechas para arreglarla.</translation>
    </message>
    <message>
        <source>What are the beads at the bar worth? Type the number.</source>
        <translation>¿Cuánto valen las cuentas que tocan la barra? Escribe el número.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Picture the beads, move them in your head, and type the total.</source>
        <translation>Imagina las cuentas, muévelas en tu cabeza y escribe el total.</translation>
    </message>
    <message>
        <source>Move the beads even where you cannot see them, and type the total.</source>
        <translation>Mueve las cuentas aunque no las veas, y escribe el total.</translation>
    </message>
    <message>
        <source>Round to three decimal places, if there are more.</source>
        <translation>Redondea a tres decimales, si hay más.</translation>
    </message>
    <message>
        <source>Type the answer, and then any remainder.</source>
        <translation>Escribe el resultado y luego el resto, si lo hay.</translation>
    </message>
    <message>
        <source>Work it on the beads, then type the answer.</source>
        <translation>Hazlo con las cuentas y escribe el resultado.</translation>
    </message>
    <message>
        <source>Pinch: %1.</source>
        <translation>Haz la pinza: %1.</translation>
    </message>
    <message>
        <source>Your first finger brings earth beads down.</source>
        <translation>El índice baja las cuentas de tierra.</translation>
    </message>
    <message>
        <source>Your first finger moves the heaven bead.</source>
        <translation>El índice mueve la cuenta del cielo.</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up.</source>
        <translation>El pulgar sube las cuentas de tierra.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Casi.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Quita %1.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Suma %1.</translation>
    </message>
    <message>
        <source>Right answer! But the beads did not get there.</source>
        <translation>¡Correcto! Pero las cuentas no llegaron.</translation>
    </message>
    <message>
        <source>Next time, work all of it on the beads.</source>
        <translation>La próxima vez, hazlo todo con las cuentas.</translation>
    </message>
    <message>
        <source>Right answer! But a soroban is worked from the left.</source>
        <translation>¡Correcto! Pero en el sorobán se empieza por la izquierda.</translation>
    </message>
    <message>
        <source>Next time, begin with %1.</source>
        <translation>La próxima vez, empieza por %1.</translation>
    </message>
    <message>
        <source>Right answer! But the beads took a detour.</source>
        <translation>¡Correcto! Pero las cuentas dieron un rodeo.</translation>
    </message>
    <message>
        <source>The short way is %1.</source>
        <translation>El camino corto es %1.</translation>
    </message>
</context>
<context>
    <name>NewYearPage</name>
    <message>
        <source>New school year</source>
        <translation>Nuevo curso</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Todas las clases</translation>
    </message>
    <message>
        <source>Begin the new year</source>
        <translation>Empezar el nuevo curso</translation>
    </message>
    <message>
        <source>Every child keeps their records. Last year&apos;s plan is cleared. One Undo takes it all back.</source>
        <translation>Cada alumno conserva sus datos. El plan del curso pasado se vacía. Un solo Deshacer lo revierte todo.</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>A note for the teacher</source>
        <translation>Aviso para el profesorado</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>De acuerdo</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The damaged file is kept as %1</source>
        <translation>El archivo dañado se conserva como %1</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and have been rebuilt from the last backup and all that could still be read.</source>
        <translation>Los registros estaban dañados o faltaban, y se han reconstruido con la última copia y todo lo que aún se podía leer.</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and no backup could be read, so new ones have been started.</source>
        <translation>Los registros estaban dañados o faltaban, y no se pudo leer ninguna copia, así que se han empezado unos nuevos.</translation>
    </message>
    <message>
        <source>Update Numberyard on this device. Some records come from a newer one: they are kept and passed on, but cannot be shown here.</source>
        <translation>Actualiza Numberyard en este dispositivo. Algunos registros vienen de una versión más nueva: se conservan y se transmiten, pero no se pueden mostrar aquí.</translation>
    </message>
    <message>
        <source>An erased pupil may still be in %1 (%2). Delete that file, or make it writable.</source>
        <translation>Un alumno borrado puede seguir en %1 (%2). Elimina ese archivo o permite escribir en él.</translation>
    </message>
    <message>
        <source>Another computer&apos;s latest work is missing here: %1 cannot be read (%2).</source>
        <translation>Aquí falta el trabajo más reciente de otro ordenador: no se puede leer %1 (%2).</translation>
    </message>
    <message>
        <source>The automatic backup %1 cannot be written (%2).</source>
        <translation>No se puede escribir la copia automática %1 (%2).</translation>
    </message>
    <message>
        <source>Nothing is being saved: these records come from a newer Numberyard, and have been left untouched. Update Numberyard to use %1</source>
        <translation>No se está guardando nada: estos datos son de una versión más nueva de Numberyard y no se han tocado. Actualice Numberyard para usar %1</translation>
    </message>
    <message>
        <source>The records in %1 cannot be read just now (%2). Numberyard keeps trying, and the games still work.</source>
        <translation>Ahora no se pueden leer los registros de %1 (%2). Numberyard sigue intentándolo, y los juegos funcionan.</translation>
    </message>
    <message>
        <source>Nothing is being saved: the folder %1 cannot be written to (%2). The games still work.</source>
        <translation>No se está guardando nada: no se puede escribir en la carpeta %1 (%2). Los juegos siguen funcionando.</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>What the class sees</source>
        <translation>Qué ve la clase</translation>
    </message>
    <message>
        <source>Pace of the race: %1</source>
        <translation>Ritmo de la carrera: %1</translation>
    </message>
    <message>
        <source>Tap a row to hide it from this class, or to show it again.</source>
        <translation>Toca una fila para ocultarla a esta clase o volver a mostrarla.</translation>
    </message>
</context>
<context>
    <name>OptionsSheet</name>
    <message>
        <source>Pace: %1</source>
        <translation>Ritmo: %1</translation>
    </message>
    <message>
        <source>It finds your speed, race by race.</source>
        <translation>Se ajusta a tu velocidad, carrera a carrera.</translation>
    </message>
    <message>
        <source>Seconds for each question: about %1</source>
        <translation>Segundos por pregunta: unos %1</translation>
    </message>
    <message>
        <source>Show the number as</source>
        <translation>Mostrar el número con</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>Tiempo por pregunta</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>High score: %1, at wave %2, on %3</source>
        <translation>Récord: %1, en la ronda %2, el %3</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Aún no hay récord</translation>
    </message>
    <message>
        <source>Open all levels</source>
        <translation>Abrir todos los niveles</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarlo</translation>
    </message>
    <message>
        <source>Clear the high score</source>
        <translation>Borrar el récord</translation>
    </message>
    <message>
        <source>Yes, clear it</source>
        <translation>Sí, borrarlo</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Velocidad de la lluvia</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Muy lento</translation>
    </message>
    <message>
        <source>Problems in a round: %1</source>
        <translation>Problemas por ronda: %1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Gusanos</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Weapons show for %1 s</source>
        <translation>Armas a la vista: %1 s</translation>
    </message>
    <message>
        <source>The coach asks first</source>
        <translation>Preguntar antes</translation>
    </message>
    <message>
        <source>Or until Ready</source>
        <translation>O hasta pulsar Listo</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Reloj de turno</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>%1 s por turno</translation>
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
        <translation>Ritmo</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>The train is on its way.</source>
        <translation>El tren ya viene.</translation>
    </message>
    <message>
        <source>This browser is too old for Numberyard. Update it, or try another.</source>
        <translation>Este navegador es demasiado antiguo para Numberyard. Actualízalo o prueba con otro.</translation>
    </message>
    <message>
        <source>Numberyard has stopped, or could not be loaded. Tap to try again.</source>
        <translation>Numberyard se ha detenido o no se pudo cargar. Toca para intentarlo de nuevo.</translation>
    </message>
    <message>
        <source>Numberyard is open in another tab. Go back to that one, or close it.</source>
        <translation>Numberyard está abierto en otra pestaña. Vuelve a ella o ciérrala.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. This page goes on trying.</source>
        <translation>Ahora no se llega al servidor del colegio. Esta página sigue intentándolo.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>Type the code on your card</source>
        <translation>Escribe el código de tu tarjeta</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>I am a teacher</source>
        <translation>Soy docente</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Profesorado</translation>
    </message>
    <message>
        <source>The school&apos;s short name</source>
        <translation>Nombre corto del colegio</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Nombre de usuario</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>A new password, of at least 10 characters</source>
        <translation>Una contraseña nueva, de al menos 10 caracteres</translation>
    </message>
    <message>
        <source>The new password again</source>
        <translation>Repite la contraseña nueva</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Cambiar mi contraseña</translation>
    </message>
    <message>
        <source>I have a homework card</source>
        <translation>Tengo una tarjeta de deberes</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Forget my card on this device</source>
        <translation>Olvidar mi tarjeta en este dispositivo</translation>
    </message>
    <message>
        <source>That card does not work. Check the code, or ask your teacher for a new card.</source>
        <translation>Esa tarjeta no funciona. Revisa el código o pide una nueva a tu profe.</translation>
    </message>
    <message>
        <source>That name and password do not match. Whoever runs the server can reset your password.</source>
        <translation>El nombre y la contraseña no coinciden. Quien administra el servidor puede restablecer tu contraseña.</translation>
    </message>
    <message>
        <source>Now choose a password of your own.</source>
        <translation>Ahora elige tu propia contraseña.</translation>
    </message>
    <message>
        <source>The new password is too short.</source>
        <translation>La contraseña nueva es demasiado corta.</translation>
    </message>
    <message>
        <source>The two new passwords are not the same.</source>
        <translation>Las dos contraseñas nuevas no son iguales.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Minutes to wait: %1.</source>
        <translation>Demasiados intentos fallidos. Minutos de espera: %1.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. Try again in a minute.</source>
        <translation>Ahora no se llega al servidor del colegio. Prueba de nuevo en un minuto.</translation>
    </message>
    <message>
        <source>You have been signed out. Sign in again.</source>
        <translation>Se ha cerrado tu sesión. Iníciala de nuevo.</translation>
    </message>
    <message>
        <source>Passwords and homework cards work only at this server&apos;s https:// address.</source>
        <translation>Las contraseñas y las tarjetas de deberes solo funcionan en la dirección https:// de este servidor.</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything. Allow this site&apos;s data.</source>
        <translation>Este navegador no deja que la página guarde nada. Permite los datos de este sitio.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
</context>
<context>
    <name>PaletteSheet</name>
    <message>
        <source>Choose a piece</source>
        <translation>Elige una pieza</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Find X. Write one step on each line, and do the same to both sides.</source>
        <translation>Halla X. Escribe un paso en cada línea y haz lo mismo en los dos lados.</translation>
    </message>
    <message>
        <source>One way to work each. Other steps are right too, if both sides stay equal.</source>
        <translation>Una forma de resolver cada una. Otros pasos también valen, si los dos lados siguen siendo iguales.</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>El error está aquí.</translation>
    </message>
    <message>
        <source>Solve each equation. Write one step on each line, and do the same to both sides.</source>
        <translation>Resuelve cada ecuación. Escribe un paso en cada línea y haz lo mismo en los dos lados.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Ecuaciones</translation>
    </message>
    <message>
        <source>Mirrors to draw: %1</source>
        <translation>Espejos que dibujar: %1</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Láser</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Espejos</translation>
    </message>
    <message>
        <source>One mirror</source>
        <translation>Un espejo</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Draw mirrors in empty squares so that light reaches every crystal, then draw the beams. Light passes through crystals, but not through blocks.</source>
        <translation>Dibuja espejos en casillas vacías para que la luz llegue a todos los cristales, y luego dibuja los rayos. La luz atraviesa los cristales, pero no los bloques.</translation>
    </message>
    <message>
        <source>One way to solve each. To check another way, type the puzzle&apos;s code into %1.</source>
        <translation>Una forma de resolver cada uno. Para comprobar otra, escribe el código del reto en %1.</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Retos de espejos</translation>
    </message>
    <message>
        <source>Only the beads pushed to the bar count. The top bead is worth 5, and each lower bead is worth 1. Write each rod&apos;s digit in its box.</source>
        <translation>Solo cuentan las cuentas que tocan la barra. La de arriba vale 5 y cada una de abajo vale 1. Escribe la cifra de cada varilla en su casilla.</translation>
    </message>
    <message>
        <source>The usual slip is to count the top bead as 1.</source>
        <translation>El error habitual es contar la cuenta de arriba como 1.</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>Read the abacus</source>
        <translation>Lee el ábaco</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Apellidos</translation>
    </message>
    <message>
        <source>School id</source>
        <translation>Identificador escolar</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>As asked</source>
        <translation>Tal como se preguntó</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Slip in words</source>
        <translation>Error en palabras</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Operación</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Situación</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominada</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>for learning</source>
        <translation>por aprender</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Días de práctica</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Docente</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>for working hard at maths</source>
        <translation>por su esfuerzo en matemáticas</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Diplomas</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>Inglaterra</translation>
    </message>
    <message>
        <source>Write the missing number in each box. Say the whole fact as you go.</source>
        <translation>Escribe en cada casilla el número que falta. Di la operación entera al hacerlo.</translation>
    </message>
    <message>
        <source>A fact that needs more practice comes up more than once.</source>
        <translation>Una operación que necesita más práctica sale más de una vez.</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Multiplicar</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Multiplicar y dividir</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>My own facts</source>
        <translation>Mis operaciones</translation>
    </message>
    <message>
        <source>Chosen tables</source>
        <translation>Tablas elegidas</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>It is too early to say. The picture will grow with every game.</source>
        <translation>Aún es pronto para decirlo. El dibujo crecerá con cada partida.</translation>
    </message>
    <message>
        <source>These questions are a stretch just now. A little practice, often, will help.</source>
        <translation>Estas preguntas aún me cuestan. Un poco de práctica, a menudo, ayudará.</translation>
    </message>
    <message>
        <source>I am doing about as well as at first. The games bring harder questions as I learn.</source>
        <translation>Me va más o menos como al principio. Los juegos traen preguntas más difíciles a medida que aprendo.</translation>
    </message>
    <message>
        <source>I am doing better than at first. The practice is working!</source>
        <translation>Me va mejor que al principio. ¡Practicar funciona!</translation>
    </message>
    <message>
        <source>Curriculum codes: Common Core (USA), then England.</source>
        <translation>Códigos del currículo: Common Core (EE. UU.) y luego Inglaterra.</translation>
    </message>
    <message>
        <source>Curriculum codes: %1.</source>
        <translation>Códigos del currículo: %1.</translation>
    </message>
    <message>
        <source>Where I am on the railway</source>
        <translation>Dónde estoy en el ferrocarril</translation>
    </message>
    <message>
        <source>for a fact</source>
        <translation>por operación</translation>
    </message>
    <message>
        <source>out of 25</source>
        <translation>sobre 25</translation>
    </message>
    <message>
        <source>My maths</source>
        <translation>Mis mates</translation>
    </message>
    <message>
        <source>My journey is about to begin</source>
        <translation>Mi viaje está a punto de empezar</translation>
    </message>
    <message>
        <source>After a few games, this page will show what I know and how I am getting on.</source>
        <translation>Tras unas partidas, esta página mostrará lo que sé y cómo voy.</translation>
    </message>
    <message>
        <source>%1 of %2 fluent</source>
        <translation>%1 de %2 con soltura</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Aprendido</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>En camino</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Sin preguntar</translation>
    </message>
    <message>
        <source>The topic that I practised last</source>
        <translation>El último tema que practiqué</translation>
    </message>
    <message>
        <source>Sat: %1</source>
        <translation>La hicieron: %1</translation>
    </message>
    <message>
        <source>None sat yet</source>
        <translation>Aún sin pruebas</translation>
    </message>
    <message>
        <source>Progress in maths</source>
        <translation>Avance en matemáticas</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugaron</translation>
    </message>
    <message>
        <source>Pupils with an answer in these dates. Each figure is their mean.</source>
        <translation>Alumnos con alguna respuesta en el periodo. Cada cifra es su media.</translation>
    </message>
    <message>
        <source>Sat</source>
        <extracomment>How many pupils sat a test. It heads a narrow column.</extracomment>
        <translation>N.º</translation>
    </message>
    <message>
        <source>The pupils in that score. Their first check is beside their last, if half or more sat two.</source>
        <translation>Los alumnos de esa nota. Su primera prueba va junto a la última si al menos la mitad hizo dos.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Minutos por alumno</translation>
    </message>
    <message>
        <source>+%1 slowly</source>
        <translation>+%1 despacio</translation>
    </message>
    <message>
        <source>Three facts to practise at home</source>
        <translation>Tres operaciones para practicar en casa</translation>
    </message>
    <message>
        <source>Two minutes a day is plenty. Say each fact together, cover one number, and take turns to ask. Praise the trying as much as the answer.</source>
        <translation>Bastan dos minutos al día. Digan juntos cada operación, tapen un número y túrnense para preguntar. Elogien el esfuerzo tanto como la respuesta.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Ficha %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Write each answer in its box. Ring a choice, or draw an arrow on a line.</source>
        <translation>Escribe cada respuesta en su casilla. Rodea la opción correcta o dibuja una flecha en la recta.</translation>
    </message>
    <message>
        <source>An equal answer is right too, unless the question asks for one form.</source>
        <translation>Una respuesta equivalente también es correcta, salvo que se pida una forma concreta.</translation>
    </message>
    <message>
        <source>Too few answers yet</source>
        <translation>Aún hay pocas respuestas</translation>
    </message>
    <message>
        <source>%1, week by week</source>
        <translation>%1, semana a semana</translation>
    </message>
    <message>
        <source>No answers between these dates</source>
        <translation>Sin respuestas en este periodo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Then I tap</source>
        <translation>Luego toco</translation>
    </message>
    <message>
        <source>This card opens only my games. Keep it at home.</source>
        <translation>Esta tarjeta solo abre mis juegos. Guárdala en casa.</translation>
    </message>
    <message>
        <source>Scan the square, or open %1 and type:</source>
        <translation>Escanea el cuadrado, o abre %1 y escribe:</translation>
    </message>
    <message>
        <source>Cut along the dashes. Each child keeps their own card.</source>
        <translation>Recorta por la línea de puntos. Cada alumno guarda su tarjeta.</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Tarjetas de acceso</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Tarjetas de deberes</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>Kyu certificate</source>
        <translation>Diploma de kyu</translation>
    </message>
</context>
<context>
    <name>PaperMarks</name>
    <message>
        <source>Time left: %1</source>
        <translation>Tiempo restante: %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
</context>
<context>
    <name>PaperResults</name>
    <message>
        <source>You passed!</source>
        <translation>¡Has aprobado!</translation>
    </message>
    <message>
        <source>Not yet. Keep practising!</source>
        <translation>Aún no. ¡Sigue practicando!</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s) for this belt</source>
        <translation>
            <numerusform>Falta %n punto para este cinturón</numerusform>
            <numerusform>Faltan %n puntos para este cinturón</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Multiplicaciones</translation>
    </message>
    <message>
        <source>Quotients</source>
        <translation>Divisiones</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Volver al menú</translation>
    </message>
    <message>
        <source>Mend mistakes</source>
        <translation>Repasar fallos</translation>
    </message>
    <message>
        <source>Your belts</source>
        <translation>Tus cinturones</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Apple</source>
        <translation>Manzana</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambor</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Have a little rest. Your teacher can help.</source>
        <translation>Descansa un poco. Tu profe puede ayudarte.</translation>
    </message>
    <message>
        <source>Now your next picture.</source>
        <translation>Ahora, tu siguiente dibujo.</translation>
    </message>
    <message>
        <source>Not quite. Try your two pictures again.</source>
        <translation>Casi. Prueba otra vez con tus dos dibujos.</translation>
    </message>
    <message>
        <source>Tap your two pictures.</source>
        <translation>Toca tus dos dibujos.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Your last game, or the lesson?</source>
        <translation>¿Tu última partida o la lección?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>La lección</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>Photon</name>
    <message>
        <source>Let me check…</source>
        <translation>Déjame comprobarlo…</translation>
    </message>
    <message>
        <source>Lasers stand on the edge.</source>
        <translation>Los láseres van en el borde.</translation>
    </message>
    <message>
        <source>The file is too big to be a level.</source>
        <translation>El archivo es demasiado grande para ser un nivel.</translation>
    </message>
    <message>
        <source>Photon Forge</source>
        <translation>Forja de fotones</translation>
    </message>
    <message>
        <source>Bend the light. Wake the crystals!</source>
        <translation>¡Desvía la luz y despierta los cristales!</translation>
    </message>
    <message>
        <source>A level has %1 to %2 rows, one a line. This has %3.</source>
        <translation>Un nivel tiene de %1 a %2 filas, una por línea. Este tiene %3.</translation>
    </message>
    <message>
        <source>A level is square. This has %1 rows, but row %2 has %3 cells.</source>
        <translation>Un nivel es cuadrado. Este tiene %1 filas, pero la fila %2 tiene %3 casillas.</translation>
    </message>
    <message>
        <source>The level needs a laser on its edge.</source>
        <translation>El nivel necesita un láser en el borde.</translation>
    </message>
    <message>
        <source>The level needs a crystal to light.</source>
        <translation>El nivel necesita un cristal que iluminar.</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <translation>Escribe primero el código.</translation>
    </message>
    <message>
        <source>Codes have only digits and the letters A to Z, and never U.</source>
        <translation>Los códigos solo tienen cifras y letras de la A a la Z, y nunca la U.</translation>
    </message>
    <message>
        <source>That code needs a newer Numberyard.</source>
        <translation>Ese código necesita un Numberyard más reciente.</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>Ese código tiene un error. Revisa cada letra y cada cifra.</translation>
    </message>
    <message>
        <source>This level cannot be won. Light cannot reach every crystal at once.</source>
        <translation>Este nivel no se puede ganar. La luz no llega a todos los cristales a la vez.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try fewer crystals, or more blocks.</source>
        <translation>Este nivel es demasiado grande para comprobarlo. Prueba con menos cristales o más bloques.</translation>
    </message>
    <message>
        <source>Every crystal is lit already. Move one out of the light.</source>
        <translation>Todos los cristales están ya iluminados. Aparta uno de la luz.</translation>
    </message>
    <message>
        <source>It can be won! Par is %1.</source>
        <translation>¡Se puede ganar! El par es %1.</translation>
    </message>
    <message>
        <source>Light every crystal, with as few mirrors as you can.</source>
        <translation>Ilumina todos los cristales con los menos espejos que puedas.</translation>
    </message>
    <message>
        <source>Take this mirror away.</source>
        <translation>Quita este espejo.</translation>
    </message>
    <message>
        <source>Turn this mirror.</source>
        <translation>Gira este espejo.</translation>
    </message>
    <message>
        <source>Try a mirror here.</source>
        <translation>Prueba un espejo aquí.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>block</source>
        <translation>bloque</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>láser</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>cristal</translation>
    </message>
    <message>
        <source>bolted mirror</source>
        <translation>espejo atornillado</translation>
    </message>
    <message>
        <source>splitter</source>
        <translation>divisor</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>filtro</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>espejo</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 (counting from 1) is not a piece.</source>
        <translation>«%1», en la fila %2 y la columna %3 (contando desde 1), no es una pieza.</translation>
    </message>
    <message>
        <source>The laser in row %1, column %2 (counting from 1) must be on the edge and fire inward.</source>
        <translation>El láser de la fila %1 y la columna %2 (contando desde 1) debe estar en el borde y apuntar hacia dentro.</translation>
    </message>
    <message>
        <source>Let there be light!</source>
        <translation>¡Y se hizo la luz!</translation>
    </message>
</context>
<context>
    <name>PhotonGame</name>
    <message>
        <source>Quit</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>End the run?</source>
        <translation>¿Terminar?</translation>
    </message>
</context>
<context>
    <name>PhotonLesson</name>
    <message>
        <source>Worlds</source>
        <translation>Mundos</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Sin fin con números</translation>
    </message>
    <message>
        <source>Photon Forge&apos;s worlds: %1 of %2 levels</source>
        <translation>Mundos de Forja de fotones: %1 de %2 niveles</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>La siguiente de cada alumno</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Modo de juego</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Aventura</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Retos de la clase</translation>
    </message>
    <message>
        <source>Class puzzle %1</source>
        <translation>Reto de la clase %1</translation>
    </message>
    <message>
        <source>There are none yet. Make them in Photon Forge&apos;s Workshop.</source>
        <translation>Aún no hay ninguno. Créalos en el Taller de Forja de fotones.</translation>
    </message>
    <message>
        <source>Show me: mirrors</source>
        <translation>Enséñame: espejos</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Which class?</source>
        <translation>¿Qué clase?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Your picture will be here once your teacher has added your class.</source>
        <translation>Tu dibujo estará aquí cuando tu docente añada tu clase.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>PinGate</name>
    <message>
        <source>This is for a teacher.</source>
        <translation>Esto es para docentes.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>De acuerdo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>Elige un PIN de docente</translation>
    </message>
    <message>
        <source>Choose a cover PIN</source>
        <translation>Elige un PIN de sustitución</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN de docente</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Un momento</translation>
    </message>
    <message>
        <source>4 to 12 digits. A cover teacher can look with it, but change nothing.</source>
        <translation>De 4 a 12 cifras. Con él, un sustituto puede mirar, pero no cambiar nada.</translation>
    </message>
    <message>
        <source>4 to 12 digits. It guards the kiosk and the teacher&apos;s controls.</source>
        <translation>De 4 a 12 cifras. Protege el quiosco y los controles de docente.</translation>
    </message>
    <message>
        <source>Type the same PIN again.</source>
        <translation>Escribe de nuevo el mismo PIN.</translation>
    </message>
    <message>
        <source>Type the old PIN first.</source>
        <translation>Escribe primero el PIN anterior.</translation>
    </message>
    <message>
        <source>No PIN will work until the records can be read.</source>
        <translation>Ningún PIN servirá hasta que se puedan leer los registros.</translation>
    </message>
    <message>
        <source>No PIN will work until the policy file is mended.</source>
        <translation>Ningún PIN servirá hasta que se corrija el archivo de directivas.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>Demasiados intentos fallidos. Espera %n segundo.</numerusform>
            <numerusform>Demasiados intentos fallidos. Espera %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A PIN has at least 4 digits.</source>
        <translation>Un PIN tiene al menos 4 cifras.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ese no es el PIN.</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>No coinciden. Empieza de nuevo.</translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN and the cover PIN must differ.</source>
        <translation>El PIN de docente y el de sustitución deben ser distintos.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>ones</source>
        <translation>unidades</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>decenas</translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation>centenas</translation>
    </message>
    <message>
        <source>thousands</source>
        <translation>millares</translation>
    </message>
    <message>
        <source>ten thousands</source>
        <translation>decenas de millar</translation>
    </message>
    <message>
        <source>hundred thousands</source>
        <translation>centenas de millar</translation>
    </message>
    <message>
        <source>millions</source>
        <translation>millones</translation>
    </message>
    <message>
        <source>ten millions</source>
        <translation>decenas de millón</translation>
    </message>
    <message>
        <source>hundred millions</source>
        <translation>centenas de millón</translation>
    </message>
    <message>
        <source>billions</source>
        <translation>miles de millón</translation>
    </message>
    <message>
        <source>ten billions</source>
        <translation>decenas de mil millones</translation>
    </message>
    <message>
        <source>hundred billions</source>
        <translation>centenas de mil millones</translation>
    </message>
    <message>
        <source>trillions</source>
        <translation>billones</translation>
    </message>
    <message>
        <source>ten trillions</source>
        <translation>decenas de billón</translation>
    </message>
    <message>
        <source>hundred trillions</source>
        <translation>centenas de billón</translation>
    </message>
    <message>
        <source>quadrillions</source>
        <translation>miles de billón</translation>
    </message>
    <message>
        <source>ten quadrillions</source>
        <translation>decenas de mil billones</translation>
    </message>
    <message>
        <source>hundred quadrillions</source>
        <translation>centenas de mil billones</translation>
    </message>
</context>
<context>
    <name>Place, short</name>
    <message>
        <source>Th</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>TTh</source>
        <translation>Dm</translation>
    </message>
    <message>
        <source>HTh</source>
        <translation>Cm</translation>
    </message>
    <message>
        <source>M</source>
        <translation>UM</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>DM</translation>
    </message>
    <message>
        <source>HM</source>
        <translation>CM</translation>
    </message>
    <message>
        <source>B</source>
        <translation>UG</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>DG</translation>
    </message>
    <message>
        <source>HB</source>
        <translation>CG</translation>
    </message>
    <message>
        <source>Tr</source>
        <translation>UB</translation>
    </message>
    <message>
        <source>TTr</source>
        <translation>DB</translation>
    </message>
    <message>
        <source>HTr</source>
        <translation>CB</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>UP</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>CP</translation>
    </message>
    <message>
        <source>1s</source>
        <translation>U</translation>
    </message>
    <message>
        <source>10s</source>
        <translation>D</translation>
    </message>
    <message>
        <source>100s</source>
        <translation>C</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Each child signs in and taps Go, which starts their assignments.</source>
        <translation>Cada alumno entra y toca Vamos para empezar sus tareas.</translation>
    </message>
    <message>
        <source>The week before</source>
        <translation>Semana anterior</translation>
    </message>
    <message>
        <source>The week after</source>
        <translation>Semana siguiente</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Repetir la semana pasada</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>En directo</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nueva lección</translation>
    </message>
    <message>
        <source>Only play that Go began for this assignment counts towards it.</source>
        <translation>Solo cuenta lo que se empezó con Vamos para esta tarea.</translation>
    </message>
    <message>
        <source>Tap an assignment to see who has done it.</source>
        <translation>Toca una tarea para ver quién la ha hecho.</translation>
    </message>
</context>
<context>
    <name>PlayBench</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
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
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>PlayKeys</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Lock: %1 of %2 open</source>
        <translation>Candado: %1 de %2 abiertos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>The child passes over a question that they have not been taught.</extracomment>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Espejos</translation>
    </message>
</context>
<context>
    <name>PlayersSheet</name>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>PlotDemonstration</name>
    <message>
        <source>Find where the mirror must go. Choose how far across it is, then how far up, and place it. Tap a mirror to turn it.</source>
        <translation>Busca dónde va el espejo. Elige cuánto a lo ancho, luego cuánto hacia arriba, y colócalo. Toca un espejo para girarlo.</translation>
    </message>
</context>
<context>
    <name>PlotPad</name>
    <message>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>Poner en %1</translation>
    </message>
</context>
<context>
    <name>PolicyWords</name>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>No se puede leer (%1).</translation>
    </message>
    <message>
        <source>It is not a short plain text. Save it again from a text editor.</source>
        <translation>No es un texto breve sin formato. Guárdalo de nuevo desde un editor de texto.</translation>
    </message>
    <message>
        <source>Line %1 is not of the form name = value.</source>
        <translation>La línea %1 no tiene la forma nombre = valor.</translation>
    </message>
    <message>
        <source>Line %1: there is no setting called &quot;%2&quot;.</source>
        <translation>Línea %1: no hay ningún ajuste llamado «%2».</translation>
    </message>
    <message>
        <source>Line %1: %2 has already been given another value.</source>
        <translation>Línea %1: %2 ya tiene otro valor.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be one of %3.</source>
        <translation>Línea %1: %2 debe ser uno de estos: %3.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be 4 to 12 digits, or their hash.</source>
        <translation>Línea %1: %2 debe tener de 4 a 12 cifras, o ser su hash.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to 600.</source>
        <translation>Línea %1: %2 debe ser un número entero de 0 a 600.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a folder on this kind of system.</source>
        <translation>Línea %1: %2 debe ser una carpeta de este tipo de sistema.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole invitation, on one line.</source>
        <translation>Línea %1: %2 debe ser una invitación completa, en una sola línea.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be an address, such as 192.168.1.20.</source>
        <translation>Línea %1: %2 debe ser una dirección, como 192.168.1.20.</translation>
    </message>
    <message>
        <source>Line %1: the file is not a translation that can be read (%2).</source>
        <translation>Línea %1: el archivo no es una traducción que se pueda leer (%2).</translation>
    </message>
    <message>
        <source>Line %1: these lines of the translation have lost or gained a placeholder, and are not used: %2.</source>
        <translation>Línea %1: a estas líneas de la traducción les falta o les sobra un marcador, y no se usan: %2.</translation>
    </message>
    <message>
        <source>Line %1: the variable %2 is not set.</source>
        <translation>Línea %1: la variable %2 no está definida.</translation>
    </message>
    <message>
        <source>The policy file %1 is ignored, because no administrator owns it.</source>
        <translation>El archivo de directivas %1 se ignora porque no pertenece a un administrador.</translation>
    </message>
    <message>
        <source>The policy file %1 needs mending.</source>
        <translation>Hay que corregir el archivo de directivas %1.</translation>
    </message>
    <message>
        <source>Further bad lines: %1.</source>
        <translation>Otras líneas erróneas: %1.</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Read the beads</source>
        <translation>Leer las cuentas</translation>
    </message>
    <message>
        <source>Make a number</source>
        <translation>Marcar un número</translation>
    </message>
    <message>
        <source>Easy sums</source>
        <translation>Directas</translation>
    </message>
    <message>
        <source>Friends of 5</source>
        <translation>Amigos del 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Amigos del 10</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>De todo</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>Sumar</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Restar</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Las dos</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Ten questions, with no arrows unless you ask. The ones you find tricky come more often.</source>
        <translation>Diez preguntas, sin flechas si no las pides. Las que más te cuestan salen más veces.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Signos</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Tamaño de los números</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n cifra</numerusform>
            <numerusform>%n cifras</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Multiplicar</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Decimales</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Each pupil gets a sheet with their name. The answers come last.</source>
        <translation>Cada alumno recibe una ficha con su nombre. Las soluciones van al final.</translation>
    </message>
    <message>
        <source>One page for each pupil, to send home.</source>
        <translation>Una página por alumno, para llevar a casa.</translation>
    </message>
    <message>
        <source>Cards to cut out, each with a child&apos;s name, picture and any picture password.</source>
        <translation>Tarjetas para recortar, con el nombre, el dibujo y, si la hay, la contraseña de dibujos.</translation>
    </message>
    <message>
        <source>Each names the topics that the child learnt between these dates.</source>
        <translation>Cada uno nombra los temas que el alumno aprendió entre estas fechas.</translation>
    </message>
    <message>
        <source>Each card opens one child&apos;s own games at home, in a browser. Tap a child to withdraw theirs.</source>
        <translation>Cada tarjeta abre en casa, en un navegador, los juegos de un solo alumno. Toca a un alumno para retirar la suya.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar en PDF</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Years</source>
        <translation>Cursos</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Is it working</source>
        <translation>¿Funciona?</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Hoja para dirección</translation>
    </message>
    <message>
        <source>Each pair is the baseline at the start of these dates, and the figure at their end.</source>
        <translation>Cada par es la cifra al inicio del periodo y la cifra al final.</translation>
    </message>
    <message>
        <source>A small rise can be luck, and is still Steady.</source>
        <translation>Una subida pequeña puede ser suerte, y sigue contando como estable.</translation>
    </message>
</context>
<context>
    <name>PupilBand</name>
    <message>
        <source>Next pupil</source>
        <translation>Otro alumno</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>No soy yo</translation>
    </message>
</context>
<context>
    <name>PupilOverview</name>
    <message>
        <source>Times tables</source>
        <translation>Tablas de multiplicar</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>Rounds</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Respuestas: %1</translation>
    </message>
    <message>
        <source>Somebody else played it</source>
        <translation>La jugó otra persona</translation>
    </message>
    <message>
        <source>Every answer of this round, in order.</source>
        <translation>Todas las respuestas de esta partida, en orden.</translation>
    </message>
    <message>
        <source>Tap an answer to see its whole round.</source>
        <translation>Toca una respuesta para ver toda su partida.</translation>
    </message>
    <message>
        <source>Tap a row to see its answers.</source>
        <translation>Toca una fila para ver sus respuestas.</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Hoja para la familia</translation>
    </message>
</context>
<context>
    <name>PupilSettings</name>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Cambiar de clase</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Todas las respuestas</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nueva contraseña</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Apoyos</translation>
    </message>
    <message>
        <source>Tap a support to switch it on or off. The board never shows who has one.</source>
        <translation>Toca un apoyo para activarlo o desactivarlo. La pizarra nunca muestra quién lo tiene.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>Who has lane %1?</source>
        <translation>¿Quién va en la calle %1?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>Quitar la calle</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>%1: %2 left</source>
        <translation>%1: %2 en pie</translation>
    </message>
</context>
<context>
    <name>QuizScreen</name>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Descubre</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Know your sums. Beat the robots!</source>
        <translation>Calcula. ¡Gana a los robots!</translation>
    </message>
    <message>
        <source>You know %1 by heart!</source>
        <translation>¡Ya te sabes %1!</translation>
    </message>
    <message>
        <source>%1 is a tricky one. You&apos;ll get it!</source>
        <translation>%1 es difícil. ¡Lo conseguirás!</translation>
    </message>
    <message>
        <source>Swift AI</source>
        <translation>IA Veloz</translation>
    </message>
    <message>
        <source>Math Bot</source>
        <translation>Matebot</translation>
    </message>
    <message>
        <source>Complement Race</source>
        <translation>Carrera de complementos</translation>
    </message>
</context>
<context>
    <name>RaceGame</name>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Series y tablas</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Calle %1</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Volver al menú</translation>
    </message>
</context>
<context>
    <name>RaceHeader</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avance</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Class train</source>
        <translation>Tren de la clase</translation>
    </message>
    <message>
        <source>Team race</source>
        <translation>Carrera por equipos</translation>
    </message>
    <message>
        <source>Show me: facts</source>
        <translation>Enséñame: cálculo</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>Resistencia</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Supervivencia</translation>
    </message>
    <message>
        <source>Lightning Sprint</source>
        <translation>Tren relámpago</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Preschool</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Kindergarten</source>
        <translation>Infantil</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Prueba de tablas</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Caja de mates</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Demuéstralo</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1, untimed</source>
        <translation>%1, sin tiempo</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>Currículo</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Move data</source>
        <translation>Traspaso</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Zona docente</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The round is done! You solved %n problem(s).</source>
        <translation>
            <numerusform>¡Ronda terminada! Has resuelto %n problema.</numerusform>
            <numerusform>¡Ronda terminada! Has resuelto %n problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problem %1 of %2.</source>
        <translation>Problema %1 de %2.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Helps used</source>
        <translation>Ayudas</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Volver al menú</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Otro nivel</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Otro capítulo</translation>
    </message>
    <message>
        <source>Red won</source>
        <translation>Ganó Rojo</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>Ganados</translation>
    </message>
    <message>
        <source>Blue won</source>
        <translation>Ganó Azul</translation>
    </message>
    <message>
        <source>Duels lost</source>
        <translation>Perdidos</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>Parados</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>¿Suerte o buen juicio?</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>A full match</source>
        <translation>Partida entera</translation>
    </message>
    <message>
        <source>A little more practice!</source>
        <translation>¡Un poco más de práctica!</translation>
    </message>
    <message>
        <source>Good practice!</source>
        <translation>¡Buen repaso!</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>¡Buen intento!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>Second place!</source>
        <translation>¡Segundo puesto!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>¡Has llegado!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>¡Qué gran viaje!</translation>
    </message>
    <message>
        <source>What a drive!</source>
        <translation>¡Qué gran carrera!</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Elegir otra carrera</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>¡Lección terminada!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>¡Genial!</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>A la primera</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente paso</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Otra lección</translation>
    </message>
    <message>
        <source>Here is your station!</source>
        <translation>¡Esta es tu estación!</translation>
    </message>
    <message>
        <source>You built it!</source>
        <translation>¡Lo has construido!</translation>
    </message>
    <message>
        <source>The station is yours!</source>
        <translation>¡La estación es tuya!</translation>
    </message>
    <message>
        <source>On to new country!</source>
        <translation>¡Rumbo a nuevas tierras!</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Mi ferrocarril</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Vamos</translation>
    </message>
    <message>
        <source>With no detour</source>
        <translation>Sin rodeos</translation>
    </message>
</context>
<context>
    <name>ResultsFigures</name>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Speed rating</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Facts to practise</source>
        <translation>Sumas para repasar</translation>
    </message>
</context>
<context>
    <name>ResultsKeys</name>
    <message>
        <source>What next?</source>
        <translation>¿Y ahora?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>Mirar el tablero</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>¡Hecho!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>RewardBanner</name>
    <message>
        <source>A new carriage!</source>
        <translation>¡Un vagón nuevo!</translation>
    </message>
    <message>
        <source>A new outfit!</source>
        <translation>¡Un disfraz nuevo!</translation>
    </message>
    <message>
        <source>A new station house!</source>
        <translation>¡Una estación nueva!</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>The road to anzan</source>
        <translation>El camino al anzan</translation>
    </message>
    <message>
        <source>Anzan is a soroban in your head. Step by step, the real one fades away.</source>
        <translation>El anzan es un sorobán en tu cabeza. Paso a paso, el de verdad desaparece.</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Tamaño de los números</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n cifra</numerusform>
            <numerusform>%n cifras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rod</name>
    <message>
        <source>%1 rod: %2</source>
        <translation>Varilla de %1: %2</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Waiting for the teacher.</source>
        <translation>Esperando al docente.</translation>
    </message>
    <message>
        <source>Are these pictures on the board? Then tap them.</source>
        <translation>¿Están estos dibujos en la pizarra? Entonces tócalos.</translation>
    </message>
    <message>
        <source>Type the whole address, as the board shows it.</source>
        <translation>Escribe la dirección entera, como la muestra la pizarra.</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>No está</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminó</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Sin actividad</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Atascado</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Adivina</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1, en %2 s</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Eligiendo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Here: %1 of %2</source>
        <translation>Presentes: %1 de %2</translation>
    </message>
    <message>
        <source>Could use help: %1</source>
        <translation>Necesitan ayuda: %1</translation>
    </message>
    <message>
        <source>Free devices: %1</source>
        <translation>Dispositivos libres: %1</translation>
    </message>
    <message>
        <source>The room&apos;s keys cannot be used (%1).</source>
        <translation>No se pueden usar las claves del aula (%1).</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>En el aula</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>Aún no hay dispositivos</translation>
    </message>
    <message>
        <source>All collected</source>
        <translation>Todo recogido</translation>
    </message>
    <message>
        <source>Devices to come: %1</source>
        <translation>Dispositivos pendientes: %1</translation>
    </message>
    <message>
        <source>This page is in touch with the school. Its work is collected by itself.</source>
        <translation>Esta página está conectada con el colegio. El trabajo se recoge solo.</translation>
    </message>
    <message>
        <source>The school cannot be reached just now. Work is kept here, and is sent when it can be.</source>
        <translation>Ahora no se llega al colegio. El trabajo se guarda aquí y se envía cuando se pueda.</translation>
    </message>
    <message>
        <source>A device with an older Numberyard is calling. Update it. Its work is kept.</source>
        <translation>Llama un dispositivo con un Numberyard más antiguo. Actualízalo. Su trabajo se conserva.</translation>
    </message>
    <message>
        <source>A device with a newer Numberyard is calling. Update this one. Its work is kept.</source>
        <translation>Llama un dispositivo con un Numberyard más nuevo. Actualiza este. Su trabajo se conserva.</translation>
    </message>
    <message>
        <source>The room cannot be opened (%1).</source>
        <translation>No se puede abrir el aula (%1).</translation>
    </message>
    <message>
        <source>The room has an older Numberyard. Update it there. Nothing is lost meanwhile.</source>
        <translation>El aula tiene un Numberyard más antiguo. Actualízalo allí. Mientras tanto no se pierde nada.</translation>
    </message>
    <message>
        <source>The room has a newer Numberyard. Update this device. Nothing is lost meanwhile.</source>
        <translation>El aula tiene un Numberyard más nuevo. Actualiza este dispositivo. Mientras tanto no se pierde nada.</translation>
    </message>
    <message>
        <source>Calling the room.</source>
        <translation>Llamando al aula.</translation>
    </message>
    <message>
        <source>This device is in the room. Its work is collected by itself.</source>
        <translation>Este dispositivo está en el aula. Su trabajo se recoge solo.</translation>
    </message>
    <message>
        <source>The room at %1 does not answer. Work is kept here, and is sent when it does.</source>
        <translation>El aula en %1 no responde. El trabajo se guarda aquí y se enviará cuando responda.</translation>
    </message>
    <message>
        <source>The room does not know this device. A teacher can admit it again.</source>
        <translation>El aula no conoce este dispositivo. Un docente puede admitirlo de nuevo.</translation>
    </message>
    <message>
        <source>The invitation has expired or been withdrawn. Ask for a new one.</source>
        <translation>La invitación ha caducado o se ha retirado. Pide una nueva.</translation>
    </message>
    <message>
        <source>Another room answers at %1, so nothing was sent.</source>
        <translation>En %1 responde otra aula, así que no se ha enviado nada.</translation>
    </message>
    <message>
        <source>Records cannot be saved just now, here or in the room. Nothing is lost.</source>
        <translation>Ahora no se pueden guardar los registros, aquí o en el aula. No se pierde nada.</translation>
    </message>
    <message>
        <source>A teacher has removed this device, and it has forgotten the school&apos;s records.</source>
        <translation>Un docente ha quitado este dispositivo, que ha olvidado los registros del centro.</translation>
    </message>
    <message>
        <source>Looking for the room.</source>
        <translation>Buscando el aula.</translation>
    </message>
    <message>
        <source>A room is open. Ask the teacher to tap Add devices.</source>
        <translation>Hay un aula abierta. Pide al docente que toque Añadir dispositivos.</translation>
    </message>
    <message>
        <source>The teacher did not admit this device.</source>
        <translation>El docente no ha admitido este dispositivo.</translation>
    </message>
    <message>
        <source>No room answers. If one is open, type the address that the board shows.</source>
        <translation>No responde ninguna aula. Si hay una abierta, escribe la dirección que muestra la pizarra.</translation>
    </message>
    <message>
        <source>The board cannot be reached. This Wi-Fi may keep devices apart. Try a cable for the board, a hotspot, the school&apos;s server, or backup files.</source>
        <translation>No se llega a la pizarra. Puede que esta wifi aísle los dispositivos. Prueba con un cable para la pizarra, un punto de acceso, el servidor del centro o archivos de copia.</translation>
    </message>
    <message>
        <source>This device has changes to classes that the room does not take from it. To bring them over, merge its backup on a teacher&apos;s device.</source>
        <translation>Este dispositivo tiene cambios en las clases que el aula no le acepta. Para pasarlos, combina su copia en un dispositivo de docente.</translation>
    </message>
</context>
<context>
    <name>RoomBoard</name>
    <message>
        <source>Everyone writes the next line.</source>
        <translation>Todos escriben la línea siguiente.</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Escribe la línea siguiente.</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Todos resuelven el mismo reto, cada uno a su manera.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Ilumina todos los cristales.</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>Otra manera</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>Lo hallaron: %1</translation>
    </message>
    <message>
        <source>Fewest mirrors: %1.</source>
        <translation>Mínimo de espejos: %1.</translation>
    </message>
    <message>
        <source>Found other ways: %1.</source>
        <translation>Hallaron otras maneras: %1.</translation>
    </message>
    <message>
        <source>Everyone sets a number on their soroban.</source>
        <translation>Todos ponen un número en su soroban.</translation>
    </message>
    <message>
        <source>Tap a match to watch it</source>
        <translation>Toca una partida para verla</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>Aquí: %1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>RoomKey</name>
    <message>
        <source>Join a room</source>
        <translation>Unirse a un aula</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>This machine is on no network.</source>
        <translation>Este equipo no está en ninguna red.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>Dirección: %1</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>La dirección como código QR</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.</source>
        <translation>En cada tableta, toca la tecla del aula en el inicio, o abre esta dirección en su navegador. Luego toca los dibujos, si esta pantalla muestra los mismos.</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.</source>
        <translation>En cada tableta, toca la tecla del aula en el inicio. Luego toca los dibujos, si esta pantalla muestra los mismos.</translation>
    </message>
    <message>
        <source>Tap Add devices. Each tablet joins once, and from then on finds the room by itself.</source>
        <translation>Toca Añadir dispositivos. Cada tableta se une una vez y luego encuentra el aula sola.</translation>
    </message>
    <message>
        <source>The live view shows the class&apos;s devices that have joined the school&apos;s server.</source>
        <translation>La vista en directo muestra los dispositivos de la clase que se han unido al servidor del colegio.</translation>
    </message>
    <message>
        <source>A room needs the installed app on the board. Browsers then join it by opening the board&apos;s address.</source>
        <translation>Un aula necesita la aplicación instalada en la pizarra. Los navegadores se unen abriendo la dirección de la pizarra.</translation>
    </message>
    <message>
        <source>This machine&apos;s policy allows no rooms.</source>
        <translation>Las directivas de este equipo no permiten aulas.</translation>
    </message>
    <message>
        <source>Open a room, and the tablets&apos; work comes here by itself. It needs no internet and no account.</source>
        <translation>Abre un aula y el trabajo de las tabletas llega aquí solo. No necesita internet ni cuenta.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Tap a device to change its classes or to remove it.</source>
        <translation>Toca un dispositivo para cambiar sus clases o quitarlo.</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Abrir el aula</translation>
    </message>
    <message>
        <source>Join a room as a teacher&apos;s device</source>
        <translation>Unirse como dispositivo de docente</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>En directo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Add devices</source>
        <translation>Añadir dispositivos</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>¿No llega ninguno?</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Invitaciones</translation>
    </message>
    <message>
        <source>Only this class</source>
        <translation>Solo esta clase</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Todas las clases</translation>
    </message>
    <message>
        <source>Admit all: %1</source>
        <translation>Admitir todos: %1</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Cerrar el aula</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Salir del aula</translation>
    </message>
</context>
<context>
    <name>RoomSeat</name>
    <message>
        <source>Right answers</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>You are aboard. Watch the board!</source>
        <translation>Ya estás a bordo. ¡Mira la pizarra!</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>¡Mira la pizarra!</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Escribe la línea siguiente.</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Tap a square to put a mirror there. Tap it again to turn it.</source>
        <translation>Toca una casilla para poner un espejo. Tócala otra vez para girarlo.</translation>
    </message>
    <message>
        <source>Solved! Did anyone find another way?</source>
        <translation>¡Resuelto! ¿Alguien halló otra manera?</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Todos resuelven el mismo reto, cada uno a su manera.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Ilumina todos los cristales.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Pon %1</translation>
    </message>
    <message>
        <source>Your rival is coming. Wait here!</source>
        <translation>Tu rival ya viene. ¡Espera aquí!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
</context>
<context>
    <name>RoomShowMe</name>
    <message>
        <source>Sets and tables</source>
        <translation>Series y tablas</translation>
    </message>
</context>
<context>
    <name>RoomTeams</name>
    <message>
        <source>%1 is first home!</source>
        <translation>¡%1 llega primero!</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>Equipos: %1</translation>
    </message>
</context>
<context>
    <name>RoomTrain</name>
    <message>
        <source>A new class record!</source>
        <translation>¡Nuevo récord de la clase!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>¡Qué viaje!</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list is empty. Give one pupil a line.</source>
        <translation>La lista está vacía. Pon un alumno en cada línea.</translation>
    </message>
    <message>
        <source>The list is larger than 5 MB. Export one class at a time.</source>
        <translation>La lista ocupa más de 5 MB. Exporta las clases de una en una.</translation>
    </message>
    <message>
        <source>The file is larger than 50 MB when unpacked. Save just the class&apos;s sheet as CSV.</source>
        <translation>El archivo ocupa más de 50 MB descomprimido. Guarda solo la hoja de la clase como CSV.</translation>
    </message>
    <message>
        <source>The list has more than 5,000 rows. Export one class at a time.</source>
        <translation>La lista tiene más de 5000 filas. Exporta las clases de una en una.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Save or download it again.</source>
        <translation>El archivo está dañado o incompleto. Vuelve a guardarlo o a descargarlo.</translation>
    </message>
    <message>
        <source>The file is encrypted with a password. Save a copy without one, or paste the names.</source>
        <translation>El archivo está cifrado con contraseña. Guarda una copia sin ella, o pega los nombres.</translation>
    </message>
    <message>
        <source>No pupils&apos; names were found. Put them in a column headed &quot;Name&quot;, one pupil a row.</source>
        <translation>No se encontraron nombres de alumnos. Ponlos en una columna titulada «Nombre», un alumno por fila.</translation>
    </message>
    <message>
        <source>Hidden in the sheet</source>
        <translation>Oculta en la hoja</translation>
    </message>
    <message>
        <source>On another sheet</source>
        <translation>En otra hoja</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>De baja</translation>
    </message>
    <message>
        <source>Staff or parent</source>
        <translation>Personal o familiar</translation>
    </message>
    <message>
        <source>A test account</source>
        <translation>Cuenta de prueba</translation>
    </message>
    <message>
        <source>A title or a total</source>
        <translation>Título o total</translation>
    </message>
    <message>
        <source>Listed already</source>
        <translation>Ya está en la lista</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Encabezados</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of given names, and “%2” of family names.</source>
        <translation>Se ha supuesto que «%1» es la columna de nombres y «%2» la de apellidos.</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of names.</source>
        <translation>Se ha supuesto que «%1» es la columna de nombres.</translation>
    </message>
    <message>
        <source>The file was read as %1. Check the accents.</source>
        <translation>El archivo se leyó como %1. Revisa los acentos.</translation>
    </message>
    <message>
        <source>The workbook&apos;s other sheets are too large to list in full.</source>
        <translation>Las demás hojas del libro son demasiado grandes para mostrarlas enteras.</translation>
    </message>
    <message>
        <source>The list has staff or parents but no pupils. Export the pupils&apos; list.</source>
        <translation>La lista tiene personal o familias, pero no alumnos. Exporta la lista de alumnos.</translation>
    </message>
    <message>
        <source>Everyone on the list has left, or is in a hidden row.</source>
        <translation>Todos los de la lista están de baja o en filas ocultas.</translation>
    </message>
    <message>
        <source>That column has no names. Choose another.</source>
        <translation>Esa columna no tiene nombres. Elige otra.</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sin clase</translation>
    </message>
    <message>
        <source>The text&apos;s encoding could not be told. Save it as CSV UTF-8 or .xlsx.</source>
        <translation>No se pudo saber la codificación del texto. Guárdalo como CSV UTF-8 o .xlsx.</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls).</source>
        <translation>Es un archivo antiguo de Excel (.xls).</translation>
    </message>
    <message>
        <source>This is a binary Excel file (.xlsb).</source>
        <translation>Es un archivo binario de Excel (.xlsb).</translation>
    </message>
    <message>
        <source>This is an Apple Numbers or Pages file.</source>
        <translation>Es un archivo de Numbers o Pages de Apple.</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>Es un PDF.</translation>
    </message>
    <message>
        <source>This is a Word or other word-processor document.</source>
        <translation>Es un documento de Word o de otro procesador de textos.</translation>
    </message>
    <message>
        <source>This is a presentation.</source>
        <translation>Es una presentación.</translation>
    </message>
    <message>
        <source>This is a picture. Type the names, or export the list as CSV.</source>
        <translation>Es una imagen. Escribe los nombres, o exporta la lista como CSV.</translation>
    </message>
    <message>
        <source>This is a zip or other archive. Unpack it and choose the list inside.</source>
        <translation>Es un zip u otro archivo comprimido. Descomprímelo y elige la lista que contiene.</translation>
    </message>
    <message>
        <source>This is a web page (HTML) or an XML file.</source>
        <translation>Es una página web (HTML) o un archivo XML.</translation>
    </message>
    <message>
        <source>This is a JSON file. Export the list as CSV.</source>
        <translation>Es un archivo JSON. Exporta la lista como CSV.</translation>
    </message>
    <message>
        <source>This is a binary file, not a class list. Choose a CSV, text, .xlsx or .ods file.</source>
        <translation>Es un archivo binario, no una lista de clase. Elige un archivo CSV, de texto, .xlsx u .ods.</translation>
    </message>
    <message>
        <source>%1 Open it and save it as .xlsx or CSV.</source>
        <translation>%1 Ábrelo y guárdalo como .xlsx o CSV.</translation>
    </message>
    <message>
        <source>%1 Copy the names from it and paste them, or export the list as CSV.</source>
        <translation>%1 Copia los nombres y pégalos, o exporta la lista como CSV.</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation>No se puede leer «%1»: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Choose the list inside it.</source>
        <translation>«%1» es una carpeta. Elige la lista que contiene.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed. Close it or remove it.</source>
        <translation>La línea %1 abre unas comillas que no se cierran. Ciérralas o quítalas.</translation>
    </message>
    <message>
        <source>Letters of &quot;%1&quot; were lost when the list was saved. Export it again as CSV UTF-8 or .xlsx.</source>
        <translation>Se perdieron letras de «%1» al guardar la lista. Vuelve a exportarla como CSV UTF-8 o .xlsx.</translation>
    </message>
</context>
<context>
    <name>RouteKeys</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Hazlo</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Stations passed: %1 of 6. Passengers: %2. Distance: %3</source>
        <translation>Estaciones pasadas: %1 de 6. Pasajeros: %2. Distancia: %3</translation>
    </message>
</context>
<context>
    <name>RoutePlace</name>
    <message>
        <source>Moves: %1. Goal: %2</source>
        <translation>Pasos: %1. Meta: %2</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>RunChart</name>
    <message>
        <source>Share won, after each duel</source>
        <translation>Parte ganada tras cada duelo</translation>
    </message>
    <message>
        <source>Dashed: your chance</source>
        <translation>A rayas: tu probabilidad</translation>
    </message>
</context>
<context>
    <name>RunResults</name>
    <message>
        <source>New high score!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Good run!</source>
        <translation>¡Buena partida!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translation>Ronda alcanzada</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Volver al menú</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>¡Buen intento!</translation>
    </message>
</context>
<context>
    <name>ScanWords</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>The first and last keys of a row, read aloud: &quot;1 to 5&quot;.</extracomment>
        <translation>De %1 a %2</translation>
    </message>
</context>
<context>
    <name>School</name>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Leavers</source>
        <translation>Bajas</translation>
    </message>
</context>
<context>
    <name>ScoreColumn</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Récord: %1</translation>
    </message>
</context>
<context>
    <name>SetKeys</name>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Series y tablas</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Keep for everyone</source>
        <translation>Guardar para todos</translation>
    </message>
    <message>
        <source>Without the PIN, these settings last until the next pupil.</source>
        <translation>Sin el PIN, estos ajustes duran hasta el siguiente alumno.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN de docente</translation>
    </message>
</context>
<context>
    <name>ShedScreen</name>
    <message>
        <source>Carriages: %1. Stations: %2.</source>
        <translation>Vagones: %1. Estaciones: %2.</translation>
    </message>
    <message>
        <source>Your railway is complete!</source>
        <translation>¡Tu tren está completo!</translation>
    </message>
    <message numerus="yes">
        <source>%n more fact(s) or level(s) to go</source>
        <translation>
            <numerusform>Falta %n operación o nivel</numerusform>
            <numerusform>Faltan %n operaciones o niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>Disfraces</translation>
    </message>
    <message>
        <source>No outfit</source>
        <translation>Sin disfraz</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>Disfraz %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>SheetKeys</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>This device has no voice for %1, so nothing is read aloud. Install one in the system&apos;s settings.</source>
        <translation>Este dispositivo no tiene voz para %1, así que no se lee nada en voz alta. Instala una en los ajustes del sistema.</translation>
    </message>
    <message>
        <source>This device has a class but no teacher&apos;s PIN, so the teacher&apos;s area is not locked. Choose one now.</source>
        <translation>Este dispositivo tiene una clase pero no un PIN de docente, así que la zona docente no está bloqueada. Elige uno ahora.</translation>
    </message>
    <message>
        <source>This device has classes but no teacher&apos;s PIN, so it has no teacher&apos;s area. Set one in its policy.</source>
        <translation>Este dispositivo tiene clases pero no PIN de docente, así que no tiene zona de docentes. Pon uno en su política.</translation>
    </message>
    <message>
        <source>Swift AI&apos;s challenge</source>
        <translation>El desafío de IA Veloz</translation>
    </message>
    <message>
        <source>Math Bot&apos;s challenge</source>
        <translation>El desafío de Matebot</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Hasta %1</translation>
    </message>
</context>
<context>
    <name>ShowMeFrame</name>
    <message>
        <source>Show me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>Respuestas: %1 de %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Ver las respuestas</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>ShowMeNote</name>
    <message>
        <source>Yes, you had it!</source>
        <translation>¡Sí, lo tenías!</translation>
    </message>
    <message>
        <source>Not this time. The board shows why.</source>
        <translation>Esta vez no. La pizarra muestra por qué.</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>¡Mira la pizarra!</translation>
    </message>
</context>
<context>
    <name>SketchKeys</name>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>To the tray</source>
        <translation>A la bandeja</translation>
    </message>
</context>
<context>
    <name>SketchScreen</name>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Este reto está guardado para la clase.</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Bandeja</translation>
    </message>
</context>
<context>
    <name>Soroban</name>
    <message>
        <source>Soroban</source>
        <translation>Sorobán</translation>
    </message>
    <message>
        <source>Slide the beads. Work any sum!</source>
        <translation>¡Mueve las cuentas y calcula!</translation>
    </message>
</context>
<context>
    <name>SorobanLesson</name>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>La siguiente de cada alumno</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>De todo</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Modo de juego</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Relámpago</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Show me: beads</source>
        <translation>Enséñame: ábaco</translation>
    </message>
    <message>
        <source>Kyu practice</source>
        <translation>Práctica de kyu</translation>
    </message>
    <message>
        <source>Kyu paper</source>
        <translation>Examen de kyu</translation>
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
        <translation>%1: %2 de %3 puntos, aprobado</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, not yet passed</source>
        <translation>%1: %2 de %3 puntos, aún sin aprobar</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grado</translation>
    </message>
</context>
<context>
    <name>SpokenWords</name>
    <message>
        <source>what</source>
        <translation>cuánto</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>abre paréntesis</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>cierra paréntesis</translation>
    </message>
    <message>
        <source>equation %1</source>
        <translation>ecuación %1</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>más</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>times</source>
        <translation>por</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>entre</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>es igual a</translation>
    </message>
</context>
<context>
    <name>SpreadChart</name>
    <message>
        <source>Others</source>
        <translation>Otras</translation>
    </message>
</context>
<context>
    <name>Squad</name>
    <message>
        <source>Rock beats scissors!</source>
        <translation>¡Piedra gana a tijeras!</translation>
    </message>
    <message>
        <source>Paper beats rock!</source>
        <translation>¡Papel gana a piedra!</translation>
    </message>
    <message>
        <source>Scissors beat paper!</source>
        <translation>¡Tijeras ganan a papel!</translation>
    </message>
    <message>
        <source>Unmoved at the back: %1, and one is the flag. Equal cases: %2.</source>
        <translation>Sin mover atrás: %1, y uno es la bandera. Casos iguales: %2.</translation>
    </message>
    <message>
        <source>The flag is never in the front row. Equal cases: %1.</source>
        <translation>La bandera nunca está delante. Casos iguales: %1.</translation>
    </message>
    <message>
        <source>Squad RPS</source>
        <translation>Escuadra PPT</translation>
    </message>
    <message>
        <source>Duel, remember, find the flag</source>
        <translation>Reta, recuerda y halla la bandera</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Esperando a %1.</translation>
    </message>
    <message>
        <source>The decoy blocks it!</source>
        <translation>¡El señuelo lo para!</translation>
    </message>
    <message>
        <source>It&apos;s a trap!</source>
        <translation>¡Es una trampa!</translation>
    </message>
    <message>
        <source>The flag is found!</source>
        <translation>¡Aquí está la bandera!</translation>
    </message>
    <message>
        <source>%1 attacks.</source>
        <translation>%1 ataca.</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>%1 mueve.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 se quedó sin tiempo.</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1 espera.</translation>
    </message>
    <message>
        <source>This is how it began.</source>
        <translation>Así empezó.</translation>
    </message>
    <message>
        <source>Remember every weapon, your own too!</source>
        <translation>¡Recordad todas las armas, también las vuestras!</translation>
    </message>
    <message>
        <source>Remember Blue&apos;s weapons!</source>
        <translation>¡Recuerda las armas de Azul!</translation>
    </message>
    <message>
        <source>Tap where to put your flag, then your trap.</source>
        <translation>Toca dónde va tu bandera y luego tu trampa.</translation>
    </message>
    <message>
        <source>Tap a fighter to be your flag, then one to be your decoy.</source>
        <translation>Toca a quien será tu bandera y luego a tu señuelo.</translation>
    </message>
    <message>
        <source>Pick again, in secret.</source>
        <translation>Elige otra vez, en secreto.</translation>
    </message>
    <message>
        <source>Step to a marked square.</source>
        <translation>Ve a una casilla marcada.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Mueve %1.</translation>
    </message>
    <message>
        <source>Your move. Tap a fighter.</source>
        <translation>Te toca. Elige un luchador.</translation>
    </message>
    <message>
        <source>Blue is thinking.</source>
        <translation>Azul está pensando.</translation>
    </message>
    <message>
        <source>Then %1 wins, as the last to attack.</source>
        <translation>Luego gana %1, que atacó el último.</translation>
    </message>
    <message>
        <source>With no attack it is a draw.</source>
        <translation>Sin ataques, es empate.</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>¡Tablas!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>Nobody attacked in 40 moves.</source>
        <translation>Nadie atacó en 40 jugadas.</translation>
    </message>
    <message>
        <source>%1&apos;s flag has fallen.</source>
        <translation>Ha caído la bandera de %1.</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>%1 no puede mover.</translation>
    </message>
    <message>
        <source>Nobody fell in 40 moves, and %1 attacked last.</source>
        <translation>Nadie cayó en 40 jugadas, y %1 atacó el último.</translation>
    </message>
    <message>
        <source>You win half of the ties.</source>
        <translation>Ganas la mitad de los empates.</translation>
    </message>
    <message>
        <source>You can see what this one is.</source>
        <translation>Ya ves lo que es.</translation>
    </message>
    <message>
        <source>It picked again after a tie, so it could hold any of the 3.</source>
        <translation>Eligió de nuevo tras un empate: puede llevar cualquiera de las 3.</translation>
    </message>
    <message>
        <source>Blue&apos;s starting mix, without the fallen, leaves %1.</source>
        <translation>Del reparto inicial de Azul, sin los caídos, quedan %1.</translation>
    </message>
    <message>
        <source>Rock ties with rock!</source>
        <translation>¡Piedra empata con piedra!</translation>
    </message>
    <message>
        <source>Paper ties with paper!</source>
        <translation>¡Papel empata con papel!</translation>
    </message>
    <message>
        <source>Scissors tie with scissors!</source>
        <translation>¡Tijeras empatan con tijeras!</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Queda %n jugada.</numerusform>
            <numerusform>Quedan %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has moved, so it is no flag or trap. Hidden weapons: %1.</source>
        <translation>Se ha movido: no es bandera ni trampa. Armas ocultas: %1.</translation>
    </message>
</context>
<context>
    <name>SquadGame</name>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Probabilidades</translation>
    </message>
</context>
<context>
    <name>SquadLesson</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>Primera partida</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Squad RPS&apos;s ladder: %1 of %2 rivals</source>
        <translation>Escalera de Escuadra PPT: %1 de %2 rivales</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>La siguiente de cada alumno</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>Sin preguntas</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ocultas</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>A la vista</translation>
    </message>
    <message>
        <source>The coach&apos;s questions</source>
        <translation>Preguntas de probabilidad</translation>
    </message>
</context>
<context>
    <name>StarCeremony</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Estrellas: %1 de 3</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Estrellas: %1 de 3</translation>
    </message>
</context>
<context>
    <name>StepKey</name>
    <message>
        <source>%1: passed</source>
        <translation>%1: superado</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>StillRain</name>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
</context>
<context>
    <name>StopKeys</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Demuéstralo</translation>
    </message>
    <message>
        <source>Drive back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>Avanzar</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Nothing is being saved: this browser does not let Numberyard store anything. Allow this site&apos;s data, and open it again. The games still work.</source>
        <translation>No se está guardando nada: este navegador no deja que Numberyard almacene datos. Permite los datos de este sitio y vuelve a abrirlo. Los juegos siguen funcionando.</translation>
    </message>
    <message>
        <source>Nothing is being saved: this browser&apos;s storage is full. Make some space before you close this page. The games still work.</source>
        <translation>No se está guardando nada: el almacenamiento de este navegador está lleno. Libera espacio antes de cerrar esta página. Los juegos siguen funcionando.</translation>
    </message>
    <message>
        <source>This page came over plain HTTP, so it keeps no records and has no teacher&apos;s area. The games still work.</source>
        <translation>Esta página llegó por HTTP sin cifrar, así que no guarda registros ni tiene zona docente. Los juegos siguen funcionando.</translation>
    </message>
    <message>
        <source>This browser has not agreed to keep the records, and may clear them. Install Numberyard from the browser&apos;s menu, and back up often.</source>
        <translation>Este navegador no se ha comprometido a conservar los registros y podría borrarlos. Instala Numberyard desde el menú del navegador y haz copias de seguridad a menudo.</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>“%1” does not belong in a sum. Use digits, + and −.</source>
        <translation>«%1» no puede ir en la operación. Usa cifras, + y −.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>Es demasiado largo. El máximo es de %n carácter.</numerusform>
            <numerusform>Es demasiado largo. El máximo es de %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type only the part before the = sign.</source>
        <translation>Escribe solo lo que va antes del signo =.</translation>
    </message>
    <message>
        <source>Use whole numbers, with no decimal part.</source>
        <translation>Usa números enteros, sin decimales.</translation>
    </message>
    <message>
        <source>A + or − is missing in “%1”.</source>
        <translation>Falta un + o un − en «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message numerus="yes">
        <source>A number is too long. The most is %n digits.</source>
        <translation>
            <numerusform>Un número es demasiado largo. El máximo es %n cifra.</numerusform>
            <numerusform>Un número es demasiado largo. El máximo son %n cifras.</numerusform>
        </translation>
    </message>
    <message>
        <source>A soroban has no numbers below zero.</source>
        <translation>En un sorobán no hay números menores que cero.</translation>
    </message>
    <message>
        <source>A number is missing after the %1 sign.</source>
        <translation>Falta un número después del signo %1.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n numbers.</source>
        <translation>
            <numerusform>Es demasiado largo. El máximo es %n número.</numerusform>
            <numerusform>Es demasiado largo. El máximo son %n números.</numerusform>
        </translation>
    </message>
    <message>
        <source>That goes below zero, and a soroban stops at zero.</source>
        <translation>Eso baja de cero, y el sorobán se acaba en el cero.</translation>
    </message>
    <message numerus="yes">
        <source>That needs %n rods, and this soroban has %1.</source>
        <translation>
            <numerusform>Hace falta %n varilla, y este sorobán tiene %1.</numerusform>
            <numerusform>Hacen falta %n varillas, y este sorobán tiene %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>Escribe primero un número.</translation>
    </message>
    <message>
        <source>Type a sum first, such as 99 + 8.</source>
        <translation>Escribe primero una operación, como 99 + 8.</translation>
    </message>
    <message>
        <source>Type just one number.</source>
        <translation>Escribe un solo número.</translation>
    </message>
    <message>
        <source>That is one number. Go on with + or − and another.</source>
        <translation>Eso es un solo número. Sigue con + o − y otro número.</translation>
    </message>
    <message>
        <source>Multiply or divide just two numbers, such as 37 × 6.</source>
        <translation>Multiplica o divide solo dos números, como 37 × 6.</translation>
    </message>
    <message>
        <source>The %1 sign needs a number on each side.</source>
        <translation>El signo %1 necesita un número a cada lado.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>No se puede dividir entre 0.</translation>
    </message>
</context>
<context>
    <name>Swift AI</name>
    <message>
        <source>Even my shadow can&apos;t keep up!</source>
        <translation>¡Ni mi sombra me alcanza!</translation>
    </message>
    <message>
        <source>Zoom! That was me.</source>
        <translation>¡Zas! Ese era yo.</translation>
    </message>
    <message>
        <source>I polished my feet this morning.</source>
        <translation>Esta mañana me he sacado brillo a los pies.</translation>
    </message>
    <message>
        <source>What a lovely view from the front!</source>
        <translation>¡Qué buenas vistas hay desde delante!</translation>
    </message>
    <message>
        <source>And this is only my warm-up!</source>
        <translation>¡Y solo estoy calentando!</translation>
    </message>
    <message>
        <source>I&apos;m saving my turbo for later.</source>
        <translation>Guardo el turbo para luego.</translation>
    </message>
    <message>
        <source>Who put glue on my shoes?</source>
        <translation>¿Quién me ha puesto pegamento en los zapatos?</translation>
    </message>
    <message>
        <source>Champions love a comeback!</source>
        <translation>¡A los campeones nos encanta remontar!</translation>
    </message>
    <message>
        <source>It must be the wind. Yes, the wind.</source>
        <translation>Será el viento. Sí, el viento.</translation>
    </message>
    <message>
        <source>Even I wobbled at first. Keep going!</source>
        <translation>Hasta yo me tambaleaba al principio. ¡Sigue!</translation>
    </message>
    <message>
        <source>Champion&apos;s tip: breathe, then tap.</source>
        <translation>Truco de campeón: respira y luego toca.</translation>
    </message>
    <message>
        <source>Use your fingers. I wish I had some!</source>
        <translation>Usa los dedos. ¡Ojalá tuviera yo!</translation>
    </message>
    <message>
        <source>Every try makes you stronger.</source>
        <translation>Cada intento te hace más fuerte.</translation>
    </message>
    <message>
        <source>Right first, fast later. You can do it!</source>
        <translation>Primero acierta, luego corre. ¡Tú puedes!</translation>
    </message>
    <message>
        <source>Whoa! Did you borrow my batteries?</source>
        <translation>¡Hala! ¿Te has puesto mis pilas?</translation>
    </message>
    <message>
        <source>At last, a real rival!</source>
        <translation>¡Por fin, alguien a mi altura!</translation>
    </message>
    <message>
        <source>You&apos;re as dazzling as my paintwork!</source>
        <translation>¡Brillas tanto como mi pintura!</translation>
    </message>
    <message>
        <source>Is there a rocket in that vest?</source>
        <translation>¿Llevas un cohete en la camiseta?</translation>
    </message>
    <message>
        <source>Sign my fin after the race!</source>
        <translation>¡Fírmame la aleta después de la carrera!</translation>
    </message>
    <message>
        <source>So that&apos;s what your back looks like!</source>
        <translation>¡Así que así te ves de espaldas!</translation>
    </message>
    <message>
        <source>Hey! What was that blur?</source>
        <translation>¡Eh! ¿Qué ha pasado tan rápido?</translation>
    </message>
    <message>
        <source>I was only waving to my fans.</source>
        <translation>Solo estaba saludando a mis fans.</translation>
    </message>
    <message>
        <source>Whoosh! My fin is spinning!</source>
        <translation>¡Fiu! ¡Me da vueltas la aleta!</translation>
    </message>
    <message>
        <source>Nice move! Now watch mine.</source>
        <translation>¡Buena jugada! Ahora verás la mía.</translation>
    </message>
    <message>
        <source>But I only blinked!</source>
        <translation>¡Pero si solo he parpadeado!</translation>
    </message>
    <message>
        <source>Beep beep! Coming through!</source>
        <translation>¡Pi, pi! ¡Que voy!</translation>
    </message>
    <message>
        <source>Turbo toes: on!</source>
        <translation>Pies turbo: ¡activados!</translation>
    </message>
    <message>
        <source>Wheee! I love this bit!</source>
        <translation>¡Yupi! ¡Me encanta esta parte!</translation>
    </message>
    <message>
        <source>Quick, take my picture!</source>
        <translation>¡Rápido, hazme una foto!</translation>
    </message>
    <message>
        <source>Here comes the lightning!</source>
        <translation>¡Aquí llega el rayo!</translation>
    </message>
    <message>
        <source>You again? Are there two of you?</source>
        <translation>¿Tú otra vez? ¿Es que sois dos?</translation>
    </message>
    <message>
        <source>A whole lap? On ME?</source>
        <translation>¿Una vuelta entera? ¿A MÍ?</translation>
    </message>
    <message>
        <source>I&apos;m taking the scenic route.</source>
        <translation>Voy por la ruta turística.</translation>
    </message>
    <message>
        <source>Please don&apos;t tell my fan club.</source>
        <translation>No se lo cuentes a mi club de fans.</translation>
    </message>
    <message>
        <source>All right. You&apos;re the fast one today.</source>
        <translation>Lo admito: hoy ganas en velocidad.</translation>
    </message>
    <message>
        <source>Round and round and round you go!</source>
        <translation>¡Vueltas y vueltas y más vueltas das!</translation>
    </message>
    <message>
        <source>Turbo? Turbo! Wake up, turbo!</source>
        <translation>¿Turbo? ¡Turbo! ¡Despierta, turbo!</translation>
    </message>
    <message>
        <source>I think I&apos;m melting a bit.</source>
        <translation>Creo que me estoy derritiendo un poco.</translation>
    </message>
    <message>
        <source>Wait for meee!</source>
        <translation>¡Espérameee!</translation>
    </message>
    <message>
        <source>Emergency sparkle power!</source>
        <translation>¡Purpurina de emergencia!</translation>
    </message>
    <message>
        <source>Does anyone know a short cut?</source>
        <translation>¿Alguien conoce un atajo?</translation>
    </message>
    <message>
        <source>Send me a postcard from the front!</source>
        <translation>¡Mándame una postal desde ahí delante!</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>New class</source>
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nombre de la clase</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>Renombrar clase</translation>
    </message>
    <message>
        <source>Switch picture passwords off</source>
        <translation>Desactivar contraseñas de dibujos</translation>
    </message>
    <message>
        <source>A child signs in by tapping their own picture</source>
        <translation>Cada alumno entra tocando su dibujo</translation>
    </message>
    <message>
        <source>Switch picture passwords on</source>
        <translation>Activar contraseñas de dibujos</translation>
    </message>
    <message>
        <source>Each child gets one. Their sign-in cards are under Print.</source>
        <translation>Cada alumno recibe una. Sus tarjetas de acceso están en Imprimir.</translation>
    </message>
    <message>
        <source>Erase class</source>
        <translation>Borrar clase</translation>
    </message>
    <message>
        <source>Goes on together</source>
        <translation>Sigue junta</translation>
    </message>
    <message>
        <source>The class keeps its pupils and groups, under next year&apos;s name</source>
        <translation>La clase conserva alumnos y grupos, con el nombre del próximo curso</translation>
    </message>
    <message>
        <source>Pupils move on</source>
        <translation>Los alumnos pasan</translation>
    </message>
    <message>
        <source>The class keeps its name, and its pupils go to another</source>
        <translation>La clase conserva su nombre y sus alumnos pasan a otra</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them</source>
        <translation>Sus datos se guardan hasta que los borres</translation>
    </message>
    <message>
        <source>Pupils who go on: %1 · Pupils who leave: %2</source>
        <translation>Siguen: %1 · Se van: %2</translation>
    </message>
    <message>
        <source>Two classes would be called %1. Change one of the marked rows first.</source>
        <translation>Dos clases se llamarían %1. Cambia antes una de las filas marcadas.</translation>
    </message>
    <message>
        <source>Every class that does not leave</source>
        <translation>Todas las clases que no se van</translation>
    </message>
    <message>
        <source>New school year</source>
        <translation>Nuevo curso</translation>
    </message>
    <message>
        <source>The new year has begun</source>
        <translation>Ha empezado el nuevo curso</translation>
    </message>
    <message>
        <source>Import the new year&apos;s lists to add those who join.</source>
        <translation>Importa las listas del nuevo curso para añadir a los nuevos.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Next year its pupils are in</source>
        <translation>El próximo curso, en</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sin clase</translation>
    </message>
    <message>
        <source>This class and %1 would both be called %2</source>
        <translation>Esta clase y %1 se llamarían las dos %2</translation>
    </message>
    <message>
        <source>This class stays %2, which %1 would be called too</source>
        <translation>Esta clase sigue siendo %2, y %1 también se llamaría así</translation>
    </message>
    <message>
        <source>With the pupils of %1</source>
        <translation>Con los alumnos de %1</translation>
    </message>
    <message>
        <source>Name for next year</source>
        <translation>Nombre para el próximo curso</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>¿Borrar %1?</translation>
    </message>
    <message>
        <source>Erase all who have left?</source>
        <translation>¿Borrar todas las bajas?</translation>
    </message>
    <message numerus="yes">
        <source>The class, its %n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>La clase, su alumno y todas sus respuestas se borran para siempre, también de las copias de este dispositivo.</numerusform>
            <numerusform>La clase, sus %n alumnos y todas sus respuestas se borran para siempre, también de las copias de este dispositivo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>%n alumno y todas sus respuestas se borran para siempre, también de las copias de este dispositivo.</numerusform>
            <numerusform>%n alumnos y todas sus respuestas se borran para siempre, también de las copias de este dispositivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n answer(s))</source>
        <translation>
            <numerusform>%1 (%n respuesta)</numerusform>
            <numerusform>%1 (%n respuestas)</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What is in doubt</source>
        <translation>Qué está en duda</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Decidir</translation>
    </message>
    <message>
        <source>%1, now %2?</source>
        <translation>¿%1, ahora %2?</translation>
    </message>
    <message>
        <source>In %1 and in %2</source>
        <translation>En %1 y en %2</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>A merge does not bring back those who have left, or whose merge was undone. They are under Leavers.</source>
        <translation>Combinar no devuelve a quienes se fueron ni a aquellos cuya combinación se deshizo. Están en Bajas.</translation>
    </message>
    <message>
        <source>One child</source>
        <translation>Un solo alumno</translation>
    </message>
    <message>
        <source>Now called %1</source>
        <translation>Ahora se llama %1</translation>
    </message>
    <message>
        <source>Join their records</source>
        <translation>Unir sus registros</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>Mantenerlos aparte</translation>
    </message>
    <message>
        <source>As another device may have meant</source>
        <translation>Como quizá se quiso en otro dispositivo</translation>
    </message>
    <message>
        <source>Each name becomes one pupil. Where a name has changed, or may belong to two children, you will still be asked.</source>
        <translation>Cada nombre pasa a ser un solo alumno. Si un nombre ha cambiado o puede ser de dos niños, se te seguirá preguntando.</translation>
    </message>
    <message>
        <source>Who is really two children?</source>
        <translation>¿Quién es en realidad dos niños?</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Deshacer una unión</translation>
    </message>
    <message>
        <source>Only the later work, as a second child in that class</source>
        <translation>Solo el trabajo posterior, como segundo niño de esa clase</translation>
    </message>
    <message>
        <source>Which work is the other child&apos;s?</source>
        <translation>¿Qué trabajo es del otro niño?</translation>
    </message>
    <message>
        <source>Two children</source>
        <translation>Dos alumnos</translation>
    </message>
    <message>
        <source>%1: erased elsewhere?</source>
        <translation>%1: ¿borrado en otro sitio?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Join all?</source>
        <translation>¿Unirlos todos?</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Merged: %1 and %2.</source>
        <translation>Combinado: %1 y %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n new pupil(s)</source>
        <translation>
            <numerusform>%n alumno nuevo</numerusform>
            <numerusform>%n alumnos nuevos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answer(s)</source>
        <translation>
            <numerusform>%n respuesta nueva</numerusform>
            <numerusform>%n respuestas nuevas</numerusform>
        </translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>The pictures that this child taps, in order, to sign in.</source>
        <translation>Los dibujos que este alumno toca, en orden, para entrar.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Apoyos</translation>
    </message>
    <message>
        <source>What every game does differently for this child.</source>
        <translation>Lo que cada juego hace distinto para este alumno.</translation>
    </message>
    <message>
        <source>Import a class list from a file or by pasting, or type the names one by one.</source>
        <translation>Importa la lista de la clase de un archivo o pegándola, o escribe los nombres uno a uno.</translation>
    </message>
    <message>
        <source>Tap a cell to put a child in this group or take them out. Tap its name to rename or remove it.</source>
        <translation>Toca una casilla para poner o quitar a un alumno de este grupo. Toca su nombre para renombrarlo o quitarlo.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Its assignments go with it. Its pupils stay in the class.</source>
        <translation>Sus tareas se quitan con él. Sus alumnos siguen en la clase.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Escribe un nombre.</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>Otro grupo ya se llama así.</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>Nombre del grupo</translation>
    </message>
    <message>
        <source>Add a class first, for them to come back to.</source>
        <translation>Añade antes una clase a la que pueda volver.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Joining: %1</source>
        <translation>Altas: %1</translation>
    </message>
    <message>
        <source>Moving: %1</source>
        <translation>Cambian: %1</translation>
    </message>
    <message>
        <source>Leaving: %1</source>
        <translation>Bajas: %1</translation>
    </message>
    <message>
        <source>Not on the list: %1</source>
        <translation>No están en la lista: %1</translation>
    </message>
    <message>
        <source>Rows left out: %1</source>
        <translation>Filas omitidas: %1</translation>
    </message>
    <message>
        <source>Already here: %1</source>
        <translation>Ya estaban: %1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Altas</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Cambian</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>No están en la lista</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>Ya estaban</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Apellidos</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué pasa</translation>
    </message>
    <message>
        <source>Comes from %1</source>
        <translation>Viene de %1</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Tap if it is the child who was in %1</source>
        <translation>Toca si es quien estaba en %1</translation>
    </message>
    <message>
        <source>Going by the name. Tap if it is another child</source>
        <translation>Según el nombre. Toca si es otra persona</translation>
    </message>
    <message>
        <source>Leaves the school</source>
        <translation>Deja el colegio</translation>
    </message>
    <message>
        <source>Stays in the class</source>
        <translation>Sigue en la clase</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>De baja</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Change the curriculum</source>
        <translation>Cambiar el currículo</translation>
    </message>
    <message>
        <source>Some answers are still on their way to this device. Try again in a moment.</source>
        <translation>Algunas respuestas aún están llegando a este dispositivo. Prueba de nuevo en un momento.</translation>
    </message>
    <message>
        <source>Only the head can do that, or a device that has all the school&apos;s classes.</source>
        <translation>Eso solo puede hacerlo la dirección, o un dispositivo que tenga todas las clases del colegio.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Given name of the next pupil</source>
        <translation>Nombre del siguiente alumno</translation>
    </message>
    <message>
        <source>Family name, if you want it</source>
        <translation>Apellidos, si quieres</translation>
    </message>
    <message>
        <source>Their name, answers and games go for good, from the backups on this device too. Other devices forget them when they are next in the room, or merge.</source>
        <translation>Su nombre, sus respuestas y sus partidas se borran para siempre, también de las copias de este dispositivo. Los demás lo olvidan al conectarse o combinar.</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>Otra clase tiene ese nombre.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Omitido por ti</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Recuperada</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Cada clase</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>CSV, text, .xlsx or .ods</source>
        <translation>CSV, texto, .xlsx u .ods</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Names that you have copied</source>
        <translation>Nombres que has copiado</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importar una lista de clase</translation>
    </message>
    <message>
        <source>The clipboard is empty. Copy the names first.</source>
        <translation>El portapapeles está vacío. Copia primero los nombres.</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>Nadie se va</translation>
    </message>
    <message>
        <source>Those who are not on the list stay in their classes</source>
        <translation>Quienes no están en la lista siguen en su clase</translation>
    </message>
    <message>
        <source>Leaving these classes: %1</source>
        <translation>Bajas de estas clases: %1</translation>
    </message>
    <message>
        <source>All who are in one of the list&apos;s classes, and not on it</source>
        <translation>Quienes son de una clase de la lista y no figuran en ella</translation>
    </message>
    <message>
        <source>Leaving any class: %1</source>
        <translation>Bajas de cualquier clase: %1</translation>
    </message>
    <message>
        <source>All who are not on it. Choose this only if it lists the whole school.</source>
        <translation>Todos los que no figuran en ella. Elige esto solo si la lista es de todo el colegio.</translation>
    </message>
    <message>
        <source>Have those who are not on the list left?</source>
        <translation>¿Se han ido quienes no están en la lista?</translation>
    </message>
    <message>
        <source>Family names are in</source>
        <translation>Los apellidos están en</translation>
    </message>
    <message>
        <source>Given names are in</source>
        <translation>Los nombres están en</translation>
    </message>
    <message>
        <source>Classes are in</source>
        <translation>Las clases están en</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>Codificación del archivo</translation>
    </message>
    <message>
        <source>This row has nothing in the column of names.</source>
        <translation>Esta fila no tiene nada en la columna de nombres.</translation>
    </message>
    <message>
        <source>Everyone, as one class</source>
        <translation>Todos en una clase</translation>
    </message>
    <message>
        <source>Which class from the list?</source>
        <translation>¿Qué clase de la lista?</translation>
    </message>
    <message>
        <source>Into which class?</source>
        <translation>¿A qué clase?</translation>
    </message>
    <message>
        <source>Have these pupils left?</source>
        <translation>¿Se han ido estos alumnos?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Move these pupils?</source>
        <translation>¿Mover a estos alumnos?</translation>
    </message>
    <message>
        <source>Move and import</source>
        <translation>Mover e importar</translation>
    </message>
    <message>
        <source>The list is imported</source>
        <translation>La lista se ha importado</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Clases: %1</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>No se ha importado nada</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>And %1 more, which the preview shows.</source>
        <translation>Y %1 más, que se ven en la vista previa.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>Bajas de %1</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them.</source>
        <translation>Sus datos se guardan hasta que los borres.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>Se ha añadido %n alumno.</numerusform>
            <numerusform>Se han añadido %n alumnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) changed class.</source>
        <translation>
            <numerusform>%n alumno ha cambiado de clase.</numerusform>
            <numerusform>%n alumnos han cambiado de clase.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) had been added before.</source>
        <translation>
            <numerusform>%n alumno ya estaba.</numerusform>
            <numerusform>%n alumnos ya estaban.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) left.</source>
        <translation>
            <numerusform>Se ha ido %n alumno.</numerusform>
            <numerusform>Se han ido %n alumnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n may have been here already: decide under Move data.</source>
        <translation>
            <numerusform>Puede que %n ya estuviera: decídelo en Traspaso.</numerusform>
            <numerusform>Puede que %n ya estuvieran: decídelo en Traspaso.</numerusform>
        </translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Ninguna columna</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Add a class first. Then choose here which games it sees.</source>
        <translation>Añade primero una clase. Luego elige aquí qué juegos ve.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Toda la línea</translation>
    </message>
    <message>
        <source>Keep one game</source>
        <translation>Deja un juego</translation>
    </message>
    <message>
        <source>A class needs at least one game to play.</source>
        <translation>Una clase necesita al menos un juego.</translation>
    </message>
    <message>
        <source>Pace of the race</source>
        <translation>Ritmo de la carrera</translation>
    </message>
    <message>
        <source>Each pupil chooses</source>
        <translation>Cada alumno elige</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Tarjetas de acceso</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Diplomas</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Tarjetas de deberes</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>No right answers between these dates</source>
        <translation>Sin aciertos en este periodo</translation>
    </message>
    <message>
        <source>Right answers: %1 · Days of practice: %2</source>
        <translation>Aciertos: %1 · Días de práctica: %2</translation>
    </message>
    <message>
        <source>Getting none: %1</source>
        <translation>Sin diploma: %1</translation>
    </message>
    <message>
        <source>Getting one: %1</source>
        <translation>Con diploma: %1</translation>
    </message>
    <message>
        <source>None of these pupils has a right answer between these dates.</source>
        <translation>Ninguno de estos alumnos tiene aciertos en este periodo.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>Últimamente</translation>
    </message>
    <message>
        <source>This pupil has not played yet.</source>
        <translation>Aún no ha jugado.</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>Para practicar</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>Errores más comunes</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Main topic</source>
        <translation>Tema principal</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Answer given</source>
        <translation>Respuesta dada</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>There are no answers here.</source>
        <translation>Aquí no hay respuestas.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Apoyo</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>Sin relojes</translation>
    </message>
    <message>
        <source>Rivals move only when this pupil answers</source>
        <translation>Los rivales solo avanzan cuando responde</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Modo calma</translation>
    </message>
    <message>
        <source>No shakes, flashes or cracks</source>
        <translation>Sin sacudidas, destellos ni grietas</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Words are a fifth larger</source>
        <translation>Las palabras son una quinta parte más grandes</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Black type and outlines</source>
        <translation>Letras y contornos negros</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>Questions and hints are spoken</source>
        <translation>Se leen las preguntas y las pistas</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Un pulsador</translation>
    </message>
    <message>
        <source>A ring moves over the keys, and a press chooses</source>
        <translation>Un aro recorre las teclas, y una pulsación elige</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Para zurdos</translation>
    </message>
    <message>
        <source>Keys move to the left side</source>
        <translation>Las teclas pasan a la izquierda</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Swap with a classmate</source>
        <translation>Cambiar con un compañero</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Has left the school</source>
        <translation>Ha dejado el colegio</translation>
    </message>
    <message>
        <source>Move to which class?</source>
        <translation>¿A qué clase pasa?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>Semana del %1</translation>
    </message>
    <message>
        <source>Open a round to give it to the pupil who played it.</source>
        <translation>Abre una partida para pasarla al alumno que la jugó.</translation>
    </message>
    <message>
        <source>On the railway at: %1</source>
        <translation>En el ferrocarril: %1</translation>
    </message>
    <message>
        <source>Who really played it?</source>
        <translation>¿Quién la jugó en realidad?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Hoja para la familia</translation>
    </message>
    <message>
        <source>last 4 weeks</source>
        <translation>últimas 4 semanas</translation>
    </message>
    <message>
        <source>%1 untimed</source>
        <translation>%1 sin tiempo</translation>
    </message>
    <message>
        <source>out of 25, oldest first</source>
        <translation>sobre 25, de la primera a la última</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Stuck is days on one topic with little right. Slipping is missing what was known. Guessing is many wrong answers with no time to think.</source>
        <translation>Atascado: días en un tema con pocos aciertos. Retrocede: falla lo que sabía. Adivina: muchos fallos sin tiempo para pensar.</translation>
    </message>
    <message>
        <source>What shows it</source>
        <translation>En qué se ve</translation>
    </message>
    <message>
        <source>These pupils have left. Their records are under Class.</source>
        <translation>Estos alumnos se han dado de baja. Sus registros están en Clase.</translation>
    </message>
    <message>
        <source>Nobody has played yet. Once they have, this page names the children who need you.</source>
        <translation>Aún no ha jugado nadie. Cuando jueguen, aquí verás qué alumnos te necesitan.</translation>
    </message>
    <message>
        <source>Nobody is stuck, slipping, guessing or missing practice</source>
        <translation>Nadie se atasca, retrocede, adivina ni deja de practicar</translation>
    </message>
    <message>
        <source>Children who need you</source>
        <translation>Alumnos que te necesitan</translation>
    </message>
    <message>
        <source>Groups that share a slip</source>
        <translation>Grupos con el mismo error</translation>
    </message>
    <message>
        <source>Same slip</source>
        <translation>Mismo error</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>Qué repasar</translation>
    </message>
    <message>
        <source>Wrong or slow</source>
        <translation>Fallo o lento</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n alumno</numerusform>
            <numerusform>%n alumnos</numerusform>
        </translation>
    </message>
    <message>
        <source>last 7 days</source>
        <translation>últimos 7 días</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer.</source>
        <translation>Los alumnos que dieron al menos una respuesta.</translation>
    </message>
    <message>
        <source>Played, %1</source>
        <translation>Jugaron, %1</translation>
    </message>
    <message>
        <source>for each who played</source>
        <translation>por alumno que jugó</translation>
    </message>
    <message>
        <source>of those due today</source>
        <translation>de las de hoy</translation>
    </message>
    <message>
        <source>Whose answers?</source>
        <translation>¿Respuestas de quién?</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>Esta tabla</translation>
    </message>
    <message>
        <source>As it is filtered and sorted</source>
        <translation>Tal como está filtrada y ordenada</translation>
    </message>
    <message>
        <source>Every topic and fact</source>
        <translation>Todos los temas y operaciones</translation>
    </message>
    <message>
        <source>How each of these pupils stands now</source>
        <translation>Cómo va ahora cada uno de estos alumnos</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Todas las respuestas</translation>
    </message>
    <message>
        <source>All that these pupils have ever given</source>
        <translation>Todas las que han dado estos alumnos</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Hoja de cálculo</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>desde el %1</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Te necesita</translation>
    </message>
    <message>
        <source>What Today says, from the last three weeks.</source>
        <translation>Lo que dice Hoy, según las últimas tres semanas.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Hojas para las familias</translation>
    </message>
    <message>
        <source>This is hidden from the class. Tick it under Games.</source>
        <translation>La clase no ve esto. Márcalo en Juegos.</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>En el plan</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>On each of those days</source>
        <translation>Cada uno de esos días</translation>
    </message>
    <message>
        <source>Once, on any of those days</source>
        <translation>Una vez, cualquiera de esos días</translation>
    </message>
    <message>
        <source>Some pupils…</source>
        <translation>Algunos alumnos…</translation>
    </message>
    <message>
        <source>Every school day</source>
        <translation>Todos los días de clase</translation>
    </message>
    <message>
        <source>Still has an erased pupil</source>
        <translation>Aún tiene un alumno borrado</translation>
    </message>
    <message>
        <source>Has changes of its own: merge its backup</source>
        <translation>Tiene cambios propios: combina su copia</translation>
    </message>
    <message>
        <source>Here, and collected</source>
        <translation>Aquí, y recogido</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>Last here %1</source>
        <translation>Última vez: %1</translation>
    </message>
    <message>
        <source>Teacher&apos;s: %1</source>
        <translation>De docente: %1</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Todas las clases</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>Admit as a teacher&apos;s device</source>
        <translation>Admitir como dispositivo de docente</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Admitir</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>A teacher&apos;s device</source>
        <translation>Dispositivo de docente</translation>
    </message>
    <message>
        <source>A pupil&apos;s device</source>
        <translation>Dispositivo de alumno</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Ahora: %1</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>It is refused from now on, and forgets the school&apos;s records when it next calls. Any work on it that has not been collected goes too.</source>
        <translation>Desde ahora se le rechaza, y olvidará los registros del centro cuando vuelva a llamar. También se pierde el trabajo que no se haya recogido.</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Invitaciones</translation>
    </message>
    <message>
        <source>Save an invitation</source>
        <translation>Guardar una invitación</translation>
    </message>
    <message>
        <source>A policy file that joins a tablet</source>
        <translation>Un archivo de directivas que une una tableta</translation>
    </message>
    <message>
        <source>Withdraw them all</source>
        <translation>Retirarlas todas</translation>
    </message>
    <message>
        <source>Devices that have joined stay</source>
        <translation>Los que ya se unieron se quedan</translation>
    </message>
    <message>
        <source>Invitations withdrawn: %1.</source>
        <translation>Invitaciones retiradas: %1.</translation>
    </message>
    <message>
        <source>For two weeks, any device with this line in its policy joins by itself.</source>
        <translation>Durante dos semanas, todo dispositivo con esta línea en sus directivas se une solo.</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>¿No llega ninguno?</translation>
    </message>
    <message>
        <source>Some Wi-Fi keeps devices apart. Then connect the board by cable, put all on one hotspot, join them to the school&apos;s server, or carry backup files.</source>
        <translation>Algunas redes wifi aíslan los dispositivos. En ese caso, conecta la pizarra por cable, pon todos en un punto de acceso, únelos al servidor del centro o lleva archivos de copia.</translation>
    </message>
    <message>
        <source>Close the room?</source>
        <translation>¿Cerrar el aula?</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>¿Salir del aula?</translation>
    </message>
    <message>
        <source>Devices keep their work, and bring it when the room opens again.</source>
        <translation>Los dispositivos guardan su trabajo y lo traen cuando el aula se abra de nuevo.</translation>
    </message>
    <message>
        <source>This device keeps its records, and no longer sends or gets any.</source>
        <translation>Este dispositivo conserva sus registros, y ya no envía ni recibe ninguno.</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Cerrar el aula</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Salir del aula</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>Marcados: %1</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>%1, mastered</source>
        <translation>%1, dominado</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <extracomment>A baseline and a later figure. The arrow points along the line of reading.</extracomment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1, by week</source>
        <translation>%1, por semana</translation>
    </message>
    <message>
        <source>There are no pupils here yet. Add them under Pupils.</source>
        <translation>Aún no hay alumnos aquí. Añádelos en Alumnos.</translation>
    </message>
    <message>
        <source>Nobody is in this group yet. Tick them under Pupils.</source>
        <translation>Aún no hay nadie en este grupo. Márcalos en Alumnos.</translation>
    </message>
    <message>
        <source>Reading the records…</source>
        <translation>Leyendo los datos…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Toda la clase</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>Asignado</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Asignar</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>Asignar %1</translation>
    </message>
    <message>
        <source>Show me asks everyone at once, on their own devices. Open the room first, under Room.</source>
        <translation>Enséñame pregunta a todos a la vez, en sus dispositivos. Abre antes el aula, en Aula.</translation>
    </message>
    <message>
        <source>What they are working on</source>
        <translation>En qué trabajan</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominado</translation>
    </message>
    <message>
        <source>It now has a long run of right answers, or nine in ten of its facts are known.</source>
        <translation>Ya tiene una larga racha de aciertos, o se saben nueve de cada diez de sus operaciones.</translation>
    </message>
    <message>
        <source>9/12 is facts fluent</source>
        <translation>9/12: operaciones con soltura</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>Como %1</translation>
    </message>
    <message>
        <source>Questions of this kind.</source>
        <translation>Preguntas de este tipo.</translation>
    </message>
    <message>
        <source>The figure is how many of its facts are fluent.</source>
        <translation>La cifra dice cuántas de sus operaciones salen con soltura.</translation>
    </message>
    <message>
        <source>How many in this row are fluent.</source>
        <translation>Cuántos de esta fila salen con soltura.</translation>
    </message>
    <message>
        <source>Fluent, of %1</source>
        <translation>Con soltura, de %1</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>Últimas 4 semanas</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>Últimas 12 semanas</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>Últimos 12 meses</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>Otro periodo…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>From which day?</source>
        <translation>¿Desde qué día?</translation>
    </message>
    <message>
        <source>Until which day?</source>
        <translation>¿Hasta qué día?</translation>
    </message>
    <message>
        <source>%1 sat two</source>
        <translation>%1 con dos pruebas</translation>
    </message>
    <message>
        <source>Whole school</source>
        <translation>Todo el colegio</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Hoja para dirección</translation>
    </message>
    <message>
        <source>on the same topics</source>
        <translation>en los mismos temas</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>Curso %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugaron</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer. The other figures are their means.</source>
        <translation>Los alumnos que dieron al menos una respuesta. Las demás cifras son sus medias.</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Minutos por alumno</translation>
    </message>
    <message>
        <source>The first answers to each topic, beside the last answers to the same topics.</source>
        <translation>Las primeras respuestas de cada tema, junto a las últimas de los mismos temas.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>This class has no groups. Make them under Pupils.</source>
        <translation>Esta clase no tiene grupos. Créalos en Alumnos.</translation>
    </message>
    <message>
        <source>With help, %1 of %2.</source>
        <translation>Con ayuda, %1 de %2.</translation>
    </message>
    <message>
        <source>%1: questions like %2</source>
        <translation>%1: preguntas como %2</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>La respuesta es %1</translation>
    </message>
    <message>
        <source>%1 instead of %2, for “%3”</source>
        <translation>%1 en vez de %2, en «%3»</translation>
    </message>
    <message>
        <source>%1, for “%2”</source>
        <translation>%1, en «%2»</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), such as %1</source>
        <translation>
            <numerusform>%n vez, como %1</numerusform>
            <numerusform>%n veces, como %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Adivina</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Atascado</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>Retrocede</translation>
    </message>
    <message>
        <source>Not practising</source>
        <translation>No practica</translation>
    </message>
    <message>
        <source>%1 of %2 answers since %3 were wrong and too quick to be thought out.</source>
        <translation>%1 de %2 respuestas desde el %3 fueron fallos demasiado rápidos para haberlos pensado.</translation>
    </message>
    <message numerus="yes">
        <source>%1 right over %n day(s) of trying, since %2.</source>
        <translation>
            <numerusform>%1 de aciertos en %n día de intentos, desde el %2.</numerusform>
            <numerusform>%1 de aciertos en %n días de intentos, desde el %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 right since %2, on topics that were %3 right before.</source>
        <translation>%1 de aciertos desde el %2, en temas que antes tenían un %3.</translation>
    </message>
    <message>
        <source>Has never played.</source>
        <translation>No ha jugado nunca.</translation>
    </message>
    <message numerus="yes">
        <source>Last played on %1. The class has played on %n day(s) since.</source>
        <translation>
            <numerusform>Jugó por última vez el %1. Desde entonces la clase ha jugado %n día.</numerusform>
            <numerusform>Jugó por última vez el %1. Desde entonces la clase ha jugado %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>Esta carpeta está vacía.</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>No hay carpetas dentro de esta.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Repetir la semana pasada</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Código %1</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Nothing is planned for this week, so Go takes each child along their own railway.</source>
        <translation>No hay nada previsto esta semana, así que Vamos lleva a cada alumno por su propio ferrocarril.</translation>
    </message>
    <message>
        <source>How many had reached the target by then, of those that it is for.</source>
        <translation>Cuántos habían alcanzado la meta hasta entonces, de entre sus destinatarios.</translation>
    </message>
    <message>
        <source>On the home screen, for when a child has no assignment left</source>
        <translation>En el inicio, para cuando un alumno no tenga más tareas</translation>
    </message>
    <message>
        <source>This lesson is not on this device.</source>
        <translation>Esta lección no está en este dispositivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>%n acierto</numerusform>
            <numerusform>%n aciertos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>%n respuesta</numerusform>
            <numerusform>%n respuestas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper, handed in</source>
        <translation>La prueba, entregada</translation>
    </message>
    <message>
        <source>%1 each day</source>
        <translation>%1 al día</translation>
    </message>
    <message>
        <source>Curriculum codes</source>
        <translation>Códigos del currículo</translation>
    </message>
    <message>
        <source>Cover teacher&apos;s PIN</source>
        <translation>PIN de sustitución</translation>
    </message>
    <message>
        <source>Set. It runs the plan on this device, and can change nothing.</source>
        <translation>Definido. Permite seguir el plan en este dispositivo, sin cambiar nada.</translation>
    </message>
    <message>
        <source>Not set. It would run the plan on this device, and change nothing.</source>
        <translation>Sin definir. Permitiría seguir el plan en este dispositivo, sin cambiar nada.</translation>
    </message>
    <message>
        <source>Move every class up, and see it all first</source>
        <translation>Pasar de curso todas las clases, con vista previa</translation>
    </message>
    <message>
        <source>The whole school</source>
        <translation>Todo el colegio</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Elegir otro</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s own PIN first.</source>
        <translation>Elige antes el PIN de docente.</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1, inicio</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Sin tarjeta</translation>
    </message>
    <message>
        <source>Has a card</source>
        <translation>Tiene tarjeta</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Withdraw the card of %1?</source>
        <translation>¿Retirar la tarjeta de %1?</translation>
    </message>
    <message>
        <source>It stops working as soon as the server hears of it. Their work is kept, and you can print a new card.</source>
        <translation>Deja de funcionar en cuanto el servidor lo sabe. Su trabajo se conserva, y puedes imprimir una tarjeta nueva.</translation>
    </message>
    <message>
        <source>Cards are for pupils who are in a class, on the school&apos;s server.</source>
        <translation>Las tarjetas son para alumnos que están en una clase, en el servidor del colegio.</translation>
    </message>
    <message>
        <source>New cards for all: %1</source>
        <translation>Tarjetas nuevas para todos: %1</translation>
    </message>
    <message>
        <source>The old ones stop working</source>
        <translation>Las antiguas dejan de funcionar</translation>
    </message>
    <message>
        <source>Only those with no card: %1</source>
        <translation>Solo quienes no tienen: %1</translation>
    </message>
</context>
<context>
    <name>TeamResults</name>
    <message>
        <source>A new class record!</source>
        <translation>¡Nuevo récord de la clase!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>¡Qué gran viaje!</translation>
    </message>
    <message>
        <source>Everyone is home!</source>
        <translation>¡Todos en la meta!</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Récord de la clase</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Elegir otra carrera</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Otra vez</translation>
    </message>
</context>
<context>
    <name>TeamScreen</name>
    <message>
        <source>Right answers</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Récord de la clase</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Calle %1</translation>
    </message>
</context>
<context>
    <name>TiePad</name>
    <message>
        <source>A tie! Pick again.</source>
        <translation>¡Empate! Elige otra vez.</translation>
    </message>
    <message>
        <source>%1 has picked</source>
        <translation>%1 ya ha elegido</translation>
    </message>
    <message>
        <source>%1, pick in secret</source>
        <translation>%1, elige en secreto</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Who needs you today</source>
        <translation>Quién te necesita hoy</translation>
    </message>
    <message>
        <source>Tap a name for the child&apos;s page, or a reason for the answers behind it.</source>
        <translation>Toca un nombre para ver su página, o un motivo para ver las respuestas.</translation>
    </message>
</context>
<context>
    <name>ToolKeys</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>New sum</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Stop it!</source>
        <translation>¡Páralo!</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>%1 cannot be read (%2). Nothing has changed.</source>
        <translation>No se puede leer %1 (%2). No ha cambiado nada.</translation>
    </message>
    <message>
        <source>%1 is not a Numberyard backup. Nothing has changed.</source>
        <translation>%1 no es una copia de Numberyard. No ha cambiado nada.</translation>
    </message>
    <message>
        <source>%1 is damaged: back that device up again. Nothing has changed.</source>
        <translation>%1 está dañado: vuelve a guardar una copia de ese dispositivo. No ha cambiado nada.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Numberyard: update this one first. Nothing has changed.</source>
        <translation>%1 viene de un Numberyard más reciente: actualiza este primero. No ha cambiado nada.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Try another place.</source>
        <translation>No se puede escribir %1 (%2). Prueba en otro lugar.</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a backup. Choose another name.</source>
        <translation>%1 ya existe y no es una copia. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 holds records that this device lacks, so it has been left as it is. Merge it first, or choose another name.</source>
        <translation>%1 tiene registros que faltan en este dispositivo, así que no se ha tocado. Combínalo primero o elige otro nombre.</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>No se ha guardado ninguna copia.</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer Numberyard: update this one first.</source>
        <translation>Los datos de %1 vienen de un Numberyard más reciente: actualiza este primero.</translation>
    </message>
    <message>
        <source>The records in %1 cannot be changed (%2).</source>
        <translation>Los datos de %1 no se pueden cambiar (%2).</translation>
    </message>
    <message>
        <source>Erased, as on another device: %1.</source>
        <translation>Borrados, como en otro dispositivo: %1.</translation>
    </message>
    <message>
        <source>Only their earlier work was erased, as on another device: %1.</source>
        <translation>Solo se ha borrado su trabajo anterior, como en otro dispositivo: %1.</translation>
    </message>
    <message>
        <source>The backup that had this name holds other records, so it is kept as %1.</source>
        <translation>La copia que tenía este nombre contiene otros registros, así que se conserva como %1.</translation>
    </message>
</context>
<context>
    <name>TrayDemonstration</name>
    <message>
        <source>Choose a piece and tap a square, or drag it there. Tap it again to turn it or take it back. Give each crystal exactly what it wants.</source>
        <translation>Elige una pieza y toca una casilla, o arrástrala hasta allí. Tócala otra vez para girarla o quitarla. Da a cada cristal justo lo que quiere.</translation>
    </message>
    <message>
        <source>In this level the laser is off until you fire.</source>
        <translation>En este nivel el láser está apagado hasta que dispares.</translation>
    </message>
</context>
<context>
    <name>TrayKey</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, disponibles: %2</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>Win</source>
        <translation>Ganas</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Pierdes</translation>
    </message>
</context>
<context>
    <name>TrialKeys</name>
    <message>
        <source>Tray</source>
        <translation>Bandeja</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
</context>
<context>
    <name>TrialResults</name>
    <message>
        <source>Get it right first time for three stars.</source>
        <translation>Acierta a la primera para ganar tres estrellas.</translation>
    </message>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>Con pista, el máximo son dos estrellas.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n piece(s).</source>
        <translation>
            <numerusform>Se puede hacer con solo %n pieza.</numerusform>
            <numerusform>Se puede hacer con solo %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody could do it with fewer pieces.</source>
        <translation>Nadie podría hacerlo con menos piezas.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>¡Ronda %1 superada!</translation>
    </message>
    <message>
        <source>You have lit this world!</source>
        <translation>¡Has iluminado este mundo!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>¡Genial!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>¡Todo iluminado!</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Volver al menú</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Otro mundo</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Otro nivel</translation>
    </message>
</context>
<context>
    <name>TrialScreen</name>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
</context>
<context>
    <name>Trips</name>
    <message>
        <source>Find my station</source>
        <translation>Buscar mi estación</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>Aprender: %1</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>Carrera: %1</translation>
    </message>
    <message>
        <source>Prove it: %1</source>
        <translation>Demuéstralo: %1</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>¿Te acuerdas?</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Desafío: %1</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Momo, the tutor</source>
        <translation>Momo, la maestra</translation>
    </message>
    <message>
        <source>Now the %1.</source>
        <translation>Ahora, el %1.</translation>
    </message>
    <message>
        <source>one earth bead up</source>
        <translation>sube una de tierra</translation>
    </message>
    <message>
        <source>two earth beads up</source>
        <translation>sube dos de tierra</translation>
    </message>
    <message>
        <source>three earth beads up</source>
        <translation>sube tres de tierra</translation>
    </message>
    <message>
        <source>four earth beads up</source>
        <translation>sube cuatro de tierra</translation>
    </message>
    <message>
        <source>one earth bead down</source>
        <translation>baja una de tierra</translation>
    </message>
    <message>
        <source>two earth beads down</source>
        <translation>baja dos de tierra</translation>
    </message>
    <message>
        <source>three earth beads down</source>
        <translation>baja tres de tierra</translation>
    </message>
    <message>
        <source>four earth beads down</source>
        <translation>baja cuatro de tierra</translation>
    </message>
    <message>
        <source>heaven bead away</source>
        <translation>aparta la del cielo</translation>
    </message>
    <message>
        <source>Add %1 on the %2 rod: %3.</source>
        <translation>Suma %1 en la varilla de %2: %3.</translation>
    </message>
    <message>
        <source>Take %1 from the %2 rod: %3.</source>
        <translation>Quita %1 de la varilla de %2: %3.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 is %2, so first the %3.</source>
        <translation>%1 es %2, así que primero el %3.</translation>
    </message>
    <message>
        <source>Too few earth beads are at the bar for %1, so use %2.</source>
        <translation>Faltan cuentas de tierra en la barra para el %1: usa el %2.</translation>
    </message>
    <message>
        <source>Too few earth beads are free for %1, so use %2.</source>
        <translation>Faltan cuentas de tierra libres para el %1: usa el %2.</translation>
    </message>
    <message>
        <source>Too little for %1, so take %2 and add the big friend, %3.</source>
        <translation>No alcanza para %1: quita %2 y suma el amigo grande, %3.</translation>
    </message>
    <message>
        <source>No room for %1, so add %2 and take the big friend, %3.</source>
        <translation>No cabe el %1: suma %2 y quita el amigo grande, %3.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so take %2 back.</source>
        <translation>El amigo pequeño de %1 es %2: quita %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so put %2 back.</source>
        <translation>El amigo pequeño de %1 es %2: devuelve %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so take %2 back.</source>
        <translation>El amigo grande de %1 es %2: quita %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so put %2 back.</source>
        <translation>El amigo grande de %1 es %2: devuelve %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first take %2.</source>
        <translation>El amigo pequeño de %1 es %2: quita primero %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first add %2.</source>
        <translation>El amigo pequeño de %1 es %2: suma primero %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first take %2.</source>
        <translation>El amigo grande de %1 es %2: quita primero %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first add %2.</source>
        <translation>El amigo grande de %1 es %2: suma primero %2.</translation>
    </message>
    <message>
        <source>We took %1 but wanted only %2, so put %3 back.</source>
        <translation>Hemos quitado %1 y queríamos solo %2, así que devuelve %3.</translation>
    </message>
    <message>
        <source>We added %1 but wanted only %2, so take %3 back.</source>
        <translation>Hemos sumado %1 y queríamos solo %2, así que quita %3.</translation>
    </message>
    <message>
        <source>The %1 rod is empty, so borrow from the %2 rod.</source>
        <translation>La de %1 está vacía: pide prestado a la de %2.</translation>
    </message>
    <message>
        <source>The %1 rod is full, so carry to the %2 rod.</source>
        <translation>La de %1 está llena: lleva a la de %2.</translation>
    </message>
    <message>
        <source>To add %1, add %2 and take %3, the little friend of %1.</source>
        <translation>Para sumar %1, suma %2 y quita %3, el amigo pequeño de %1.</translation>
    </message>
    <message>
        <source>To take %1, take %2 and add %3, the little friend of %1.</source>
        <translation>Para quitar %1, quita %2 y suma %3, el amigo pequeño de %1.</translation>
    </message>
    <message>
        <source>heaven bead to the bar</source>
        <translation>acerca la del cielo</translation>
    </message>
    <message>
        <source>Keep going: %1.</source>
        <translation>Sigue: %1.</translation>
    </message>
    <message>
        <source>First the %1.</source>
        <translation>Primero, el %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 es %2.</translation>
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
        <translation>Álgebra</translation>
    </message>
    <message>
        <source>“If it is not right, do not do it; if it is not true, do not say it.”</source>
        <translation>«Si no está bien, no lo hagas; si no es verdad, no lo digas».</translation>
    </message>
    <message>
        <source>Marcus Aurelius</source>
        <translation>Marco Aurelio</translation>
    </message>
    <message>
        <source>Click to continue</source>
        <translation>Haz clic para seguir</translation>
    </message>
    <message>
        <source>Tap to continue</source>
        <translation>Toca para seguir</translation>
    </message>
    <message>
        <source>Created By Teacher Evan (Ewaldt Botha)</source>
        <translation>Creado por Teacher Evan (Ewaldt Botha)</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Who did the work</source>
        <translation>Quién ha trabajado</translation>
    </message>
    <message>
        <source>Tap a heading to sort by it and see what it means. Tap a name or a figure to open it.</source>
        <translation>Toca un encabezado para ordenar y ver qué significa. Toca un nombre o una cifra para abrirlos.</translation>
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
        <translation>¡Ya tienes la X!</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
</context>
<context>
    <name>WorkshopKeys</name>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>Color: %1</translation>
    </message>
</context>
<context>
    <name>WorkshopScreen</name>
    <message>
        <source>Laser</source>
        <translation>Láser</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Bolted mirror</source>
        <translation>Espejo atornillado</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Divisor</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Tap a square on the edge.</source>
        <translation>Toca una casilla del borde.</translation>
    </message>
    <message>
        <source>Tap a piece to take it away.</source>
        <translation>Toca una pieza para quitarla.</translation>
    </message>
    <message>
        <source>Tap a square. Tap again to turn it.</source>
        <translation>Toca una casilla. Toca otra vez para girarlo.</translation>
    </message>
    <message>
        <source>Tap a square. Drag to move a piece.</source>
        <translation>Toca una casilla. Arrastra para mover una pieza.</translation>
    </message>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Este reto está guardado para la clase.</translation>
    </message>
</context>
<context>
    <name>WorldScreen</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
</context>
<context>
    <name>WorldsScreen</name>
    <message>
        <source>Worlds</source>
        <translation>Mundos</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Formas de jugar</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Sin fin con números</translation>
    </message>
    <message>
        <source>Workshop with numbers</source>
        <translation>Taller con números</translation>
    </message>
</context>
<context>
    <name>Written</name>
    <message>
        <source>Add %1 here: %2.</source>
        <translation>Suma %1 aquí: %2.</translation>
    </message>
    <message>
        <source>Take %1 here: %2.</source>
        <translation>Quita %1 aquí: %2.</translation>
    </message>
    <message>
        <source>The answer&apos;s rods show %1.</source>
        <translation>Las varillas de la respuesta muestran %1.</translation>
    </message>
    <message numerus="yes">
        <source>Count %n place(s) from the right for the point: %1.</source>
        <translation>
            <numerusform>Cuenta %n cifra desde la derecha para la coma: %1.</numerusform>
            <numerusform>Cuenta %n cifras desde la derecha para la coma: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>To three places, that is %1.</source>
        <translation>Con tres decimales, es %1.</translation>
    </message>
    <message>
        <source>Every digit has been multiplied, and the beads show %1.</source>
        <translation>Ya están multiplicadas todas las cifras, y las cuentas marcan %1.</translation>
    </message>
    <message>
        <source>Nothing is left to divide, so the answer is %1.</source>
        <translation>No queda nada por dividir: el resultado es %1.</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 is left over.</source>
        <translation>El resultado es %1, y el resto es %2.</translation>
    </message>
    <message>
        <source>The beads show the total, %1.</source>
        <translation>Las cuentas marcan el total, %1.</translation>
    </message>
    <message>
        <source>The beads are %1 short of the %2 that we borrowed, so the total is %3.</source>
        <translation>Faltan %1 para los %2 que pedimos prestados: el total es %3.</translation>
    </message>
    <message>
        <source>Set the first number, %1.</source>
        <translation>Marca el primer número, %1.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Quita %1.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Suma %1.</translation>
    </message>
    <message>
        <source>The next number is too big to take, so borrow %1.</source>
        <translation>El número siguiente es muy grande para quitarlo: pide prestados %1.</translation>
    </message>
    <message>
        <source>Give back the %1 that we borrowed.</source>
        <translation>Devuelve los %1 que pedimos prestados.</translation>
    </message>
    <message>
        <source>The %1 has been multiplied, so clear it.</source>
        <translation>El %1 ya está multiplicado: bórralo.</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left, so lower the %3 to %4.</source>
        <translation>%1 es más que lo que queda, %2: baja el %3 a %4.</translation>
    </message>
    <message>
        <source>We took %1 once too often, so put it back.</source>
        <translation>Quitamos %1 una vez de más: devuélvelo.</translation>
    </message>
    <message>
        <source>Set %1. The answer will grow on its left.</source>
        <translation>Marca %1. El resultado crecerá a su izquierda.</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on the left, and keep %n rod(s) free for the answer.</source>
        <translation>
            <numerusform>Marca %1 a la izquierda y deja %n varilla libre para el resultado.</numerusform>
            <numerusform>Marca %1 a la izquierda y deja %n varillas libres para el resultado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work it as %1, with no points.</source>
        <translation>Hazlo sin comas: %1.</translation>
    </message>
    <message>
        <source>Each added zero gives one more decimal place.</source>
        <translation>Cada cero añadido da un decimal más.</translation>
    </message>
    <message>
        <source>Work from the right: first the %1.</source>
        <translation>Empieza por la derecha: primero el %1.</translation>
    </message>
    <message>
        <source>Next comes the %1.</source>
        <translation>Ahora viene el %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sum as a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, así que %2.</translation>
    </message>
    <message>
        <source>How many times does %2 fit into %1? %3.</source>
        <translation>¿Cuántas veces cabe %2 en %1? %3.</translation>
    </message>
    <message>
        <source>Guess from the first digits, %1 ÷ %2, and try %3.</source>
        <translation>Tantea con las primeras cifras, %1 ÷ %2, y prueba %3.</translation>
    </message>
    <message>
        <source>Set it two rods left of the %1.</source>
        <translation>Márcalo dos varillas a la izquierda del %1.</translation>
    </message>
    <message>
        <source>Set it just left of the %1.</source>
        <translation>Márcalo justo a la izquierda del %1.</translation>
    </message>
</context>
<context>
    <name>WrittenPad</name>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Coma decimal</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Resto</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Next part of the paper</source>
        <translation>Siguiente parte del examen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Pregunta anterior</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Pregunta siguiente</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
</context>
<context>
    <name>numberyard::GridArea</name>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
</context>
<context>
    <name>numberyard::Scanner</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>numberyard::School</name>
    <message>
        <source>Begin a new year</source>
        <translation>Empezar un curso</translation>
    </message>
    <message>
        <source>Set an assignment</source>
        <translation>Asignar una tarea</translation>
    </message>
    <message>
        <source>Change an assignment</source>
        <translation>Cambiar una tarea</translation>
    </message>
    <message>
        <source>Remove an assignment</source>
        <translation>Quitar una tarea</translation>
    </message>
    <message>
        <source>Add the group %1</source>
        <translation>Añadir el grupo %1</translation>
    </message>
    <message>
        <source>Rename the group %1</source>
        <translation>Renombrar el grupo %1</translation>
    </message>
    <message>
        <source>Remove the group %1</source>
        <translation>Quitar el grupo %1</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>Poner a %1 en %2</translation>
    </message>
    <message>
        <source>Take %1 out of %2</source>
        <translation>Quitar a %1 de %2</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>Importar una lista</translation>
    </message>
    <message>
        <source>Merge records</source>
        <translation>Combinar los registros</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>Change the games of %1</source>
        <translation>Cambiar los juegos de %1</translation>
    </message>
    <message>
        <source>Change the pace of %1</source>
        <translation>Cambiar el ritmo de %1</translation>
    </message>
    <message>
        <source>Change the lesson of %1</source>
        <translation>Cambiar la lección de %1</translation>
    </message>
    <message>
        <source>Give %1 passwords</source>
        <translation>Activar las contraseñas de %1</translation>
    </message>
    <message>
        <source>Take passwords from %1</source>
        <translation>Desactivar las contraseñas de %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover a %1</translation>
    </message>
    <message>
        <source>Make %1 a leaver</source>
        <translation>Dar de baja a %1</translation>
    </message>
    <message>
        <source>Change the picture of %1</source>
        <translation>Cambiar el dibujo de %1</translation>
    </message>
    <message>
        <source>Change the password of %1</source>
        <translation>Cambiar la contraseña de %1</translation>
    </message>
    <message>
        <source>Make homework cards</source>
        <translation>Crear tarjetas de deberes</translation>
    </message>
    <message>
        <source>Withdraw the card of %1</source>
        <translation>Retirar la tarjeta de %1</translation>
    </message>
    <message>
        <source>Change the supports of %1</source>
        <translation>Cambiar los apoyos de %1</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Conservar a %1</translation>
    </message>
    <message>
        <source>Change who played a round</source>
        <translation>Cambiar quién jugó una partida</translation>
    </message>
    <message>
        <source>Join pupils&apos; records</source>
        <translation>Unir datos de alumnos</translation>
    </message>
    <message>
        <source>Keep pupils apart</source>
        <translation>Mantener alumnos separados</translation>
    </message>
    <message>
        <source>Separate the records of %1</source>
        <translation>Separar los datos de %1</translation>
    </message>
</context>
</TS>
