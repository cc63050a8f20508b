<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>Free to copy and share, under the MIT licence. It never uses the network.</source>
        <translation>Se puede copiar y compartir libremente, con licencia MIT. Nunca usa la red.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Hecho con Qt %1, con licencia GNU LGPL 3. El código de Qt está en download.qt.io.</translation>
    </message>
    <message>
        <source>The font is Andika, by SIL International, under the SIL Open Font License 1.1.</source>
        <translation>La letra es Andika, de SIL International, con licencia SIL Open Font License 1.1.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>AnswerPad</name>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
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
    <name>Choices</name>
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
        <source>Friends of 5</source>
        <translation>Amigos del 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Amigos del 10</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Automático</translation>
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
        <source>Numerals</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Las dos</translation>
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
    <name>Countdown</name>
    <message>
        <source>GO!</source>
        <translation>¡YA!</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Tap the number that fills the gap. Right answers speed you on!</source>
        <translation>Toca el número que falta. ¡Cada acierto te hace avanzar!</translation>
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
        <source>%1 Ages %2–%3</source>
        <translation>%1 De %2 a %3 años</translation>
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
    <name>Home</name>
    <message>
        <source>A note for the teacher</source>
        <translation>Aviso para el profesorado</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language.</extracomment>
        <translation>Español</translation>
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
        <source>Tip: start at the number and count on.</source>
        <translation>Truco: empieza en el número y sigue contando.</translation>
    </message>
    <message>
        <source>Mistakes are how brains grow. I checked.</source>
        <translation>El cerebro crece con los errores. Comprobado.</translation>
    </message>
    <message>
        <source>Show it on your fingers. How many are down?</source>
        <translation>Ponlo con los dedos. ¿Cuántos quedan bajados?</translation>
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
    <message>
        <source>Tip: picture the boxes. How many are empty?</source>
        <translation>Truco: imagina las casillas. ¿Cuántas faltan?</translation>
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
        <source>Pace</source>
        <translation>Ritmo</translation>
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
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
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
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>%1 plus what makes %2?</source>
        <translation>¿Cuánto le falta a %1 para llegar a %2?</translation>
    </message>
</context>
<context>
    <name>Race</name>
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
    <message>
        <source>Make 5 and 10. Beat the robots!</source>
        <translation>Suma 5 y 10. ¡Gana a los robots!</translation>
    </message>
</context>
<context>
    <name>RaceGame</name>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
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
    <name>RaceResults</name>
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
        <source>What next?</source>
        <translation>¿Y ahora?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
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
    <name>RouteMap</name>
    <message>
        <source>Stations passed: %1 of 6. Passengers: %2. Distance: %3</source>
        <translation>Estaciones pasadas: %1 de 6. Pasajeros: %2. Distancia: %3</translation>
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
    <name>SetUpScreen</name>
    <message>
        <source>Choose your race</source>
        <translation>Elige tu carrera</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>Ritmo: %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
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
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>The records were damaged, and have been rebuilt from the last backup and all that could still be read. The damaged file is kept as %1</source>
        <translation>Los datos estaban dañados y se han reconstruido con la última copia de seguridad y todo lo que aún se podía leer. El archivo dañado se conserva como %1</translation>
    </message>
    <message>
        <source>The records were damaged and there was no backup, so new ones have been started. The damaged file is kept as %1</source>
        <translation>Los datos estaban dañados y no había copia de seguridad, así que se ha empezado de cero. El archivo dañado se conserva como %1</translation>
    </message>
    <message>
        <source>Nothing is being saved: these records come from a newer Numberyard, and have been left untouched. Update Numberyard to use %1</source>
        <translation>No se está guardando nada: estos datos son de una versión más nueva de Numberyard y no se han tocado. Actualice Numberyard para usar %1</translation>
    </message>
    <message>
        <source>Nothing is being saved: the folder %1 cannot be written to (%2). The games still work.</source>
        <translation>No se está guardando nada: no se puede escribir en la carpeta %1 (%2). Los juegos siguen funcionando.</translation>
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
        <source>So that&apos;s what a tail looks like!</source>
        <translation>¡Así que eso es una cola!</translation>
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
        <source>Hey! What was that orange blur?</source>
        <translation>¡Eh! ¿Qué era esa mancha naranja?</translation>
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
</TS>
