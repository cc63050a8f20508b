<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Abacus</name>
    <message>
        <source>Soroban</source>
        <translation>Soroban</translation>
    </message>
    <message>
        <source>Soroban showing %1</source>
        <translation>Soroban mostrando %1</translation>
    </message>
</context>
<context>
    <name>AbacusArea</name>
    <message>
        <source>Top bead</source>
        <translation>Bolinha de cima</translation>
    </message>
    <message>
        <source>Bead %1</source>
        <translation>Bolinha %1</translation>
    </message>
</context>
<context>
    <name>AboutSheet</name>
    <message>
        <source>Free to copy and share, under the MIT licence. It uses the network only for a room.</source>
        <translation>Livre para copiar e compartilhar, sob a licença MIT. Só usa a rede para as salas.</translation>
    </message>
    <message>
        <source>Free to copy and share. This web app is under the GNU GPL 3, and its source under the MIT licence.</source>
        <translation>Livre para copiar e compartilhar. Este aplicativo web está sob a GNU GPL 3, e seu código-fonte, sob a licença MIT.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Feito com Qt %1, usado sob a GNU LGPL 3. O código-fonte do Qt está em download.qt.io.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU GPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Feito com Qt %1, usado sob a GNU GPL 3. O código-fonte do Qt está em download.qt.io.</translation>
    </message>
    <message>
        <source>Fonts: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</source>
        <translation>Fontes: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>Aims</name>
    <message>
        <source>First</source>
        <translation>1º lugar</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2º lugar</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Chegar</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Distância %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>Acertos: %1</translation>
    </message>
    <message>
        <source>Let&apos;s find your station!</source>
        <translation>Vamos achar a sua estação!</translation>
    </message>
    <message>
        <source>Get %1 of %2 right</source>
        <translation>Acerte %1 de %2</translation>
    </message>
    <message>
        <source>Beat %1!</source>
        <translation>Vença %1!</translation>
    </message>
</context>
<context>
    <name>Algebra</name>
    <message>
        <source>Only one side has changed. Do the same to both.</source>
        <translation>Só um lado mudou. Faça o mesmo nos dois.</translation>
    </message>
    <message>
        <source>One term was missed. Multiply or divide every term.</source>
        <translation>Faltou um termo. Multiplique ou divida todos os termos.</translation>
    </message>
    <message>
        <source>That does not undo it. Use the opposite: − undoes +, and ÷ undoes ×.</source>
        <translation>Isso não desfaz a operação. Use a inversa: − desfaz +, e ÷ desfaz ×.</translation>
    </message>
    <message>
        <source>Part of the bracket was missed. What is outside works on every term in it.</source>
        <translation>Faltou uma parte dos parênteses. O que está fora vale para todos os termos de dentro.</translation>
    </message>
    <message>
        <source>A term with X and a plain number cannot be joined. Keep them apart.</source>
        <translation>Não dá para juntar um termo com X e um número sem X. Deixe-os separados.</translation>
    </message>
    <message>
        <source>Look at the signs. Each belongs to the term after it.</source>
        <translation>Olhe os sinais. Cada um pertence ao termo que vem depois.</translation>
    </message>
    <message>
        <source>The move is right, but one number is not. Work it out again.</source>
        <translation>O passo está certo, mas um número não. Calcule de novo.</translation>
    </message>
    <message>
        <source>Good step! That was more than one move at once.</source>
        <translation>Bom passo! Você fez mais de um de uma só vez.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Simplifique</translation>
    </message>
    <message>
        <source>Good step: %1.</source>
        <translation>Bom passo: %1.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>Now write that number as simply as it goes.</source>
        <translation>Agora escreva esse número na forma mais simples.</translation>
    </message>
    <message>
        <source>That is true, but no nearer. Try to get X on its own.</source>
        <translation>É verdade, mas não ajuda a avançar. Tente isolar o X.</translation>
    </message>
    <message>
        <source>That line no longer says what X is. Keep an X in it.</source>
        <translation>Essa linha já não diz quanto vale X. Mantenha um X nela.</translation>
    </message>
    <message>
        <source>The sides no longer balance. Did you do the same to both?</source>
        <translation>Os lados já não estão em equilíbrio. Você fez o mesmo nos dois?</translation>
    </message>
    <message>
        <source>Multiply out the brackets</source>
        <translation>Elimine os parênteses</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Multiplique os dois lados por %1</translation>
    </message>
    <message>
        <source>Multiply both sides by %1, and multiply out the brackets</source>
        <translation>Multiplique os dois lados por %1 e elimine os parênteses</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>Junte os termos semelhantes</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Some %1 aos dois lados</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>Subtraia %1 dos dois lados</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Divida os dois lados por %1</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Troque os lados</translation>
    </message>
    <message>
        <source>Type an equation, such as 2x + 3 = 11.</source>
        <translation>Digite uma equação, como 2x + 3 = 11.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>Ficou longo demais. O máximo é %n caractere.</numerusform>
            <numerusform>Ficou longo demais. O máximo são %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The brackets go too deep. The most is %1 inside one another.</source>
        <translation>Há parênteses demais, uns dentro dos outros. O máximo é %1.</translation>
    </message>
    <message>
        <source>“%1” does not belong in an equation.</source>
        <translation>“%1” não pode aparecer em uma equação.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1” não é um número.</translation>
    </message>
    <message>
        <source>A raised dot can be read two ways. Write 3.5 for a decimal, or 3 × 5 for a product.</source>
        <translation>O ponto no meio da linha pode ser lido de dois jeitos. Escreva 3,5 para um decimal ou 3 × 5 para um produto.</translation>
    </message>
    <message>
        <source>Put brackets round what comes after ÷, or round the division.</source>
        <translation>Ponha entre parênteses o que vem depois de ÷, ou a divisão.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Leave it out if it is a label, or else write the signs and brackets that you mean.</source>
        <translation>Dá para ler “%1” de dois jeitos. Se for só a numeração, tire; se não, escreva os sinais e os parênteses que faltam.</translation>
    </message>
    <message>
        <source>Write a recurring decimal as a fraction, such as 2/3.</source>
        <translation>Escreva a dízima periódica como fração, por exemplo 2/3.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.</source>
        <translation>Dá para ler “%1” de dois jeitos. Escreva %2 para o número inteiro ou %3 para o decimal.</translation>
    </message>
    <message>
        <source>An equation needs an = sign.</source>
        <translation>Uma equação precisa do sinal =.</translation>
    </message>
    <message>
        <source>There is more than one = sign.</source>
        <translation>Há mais de um sinal =.</translation>
    </message>
    <message>
        <source>That is an inequality. Only equations, with =, can be solved here.</source>
        <translation>Isso é uma inequação. Aqui só dá para resolver equações, com =.</translation>
    </message>
    <message>
        <source>One side of the = sign is empty.</source>
        <translation>Um dos lados do sinal = está vazio.</translation>
    </message>
    <message>
        <source>A number or the unknown is missing next to “%1”.</source>
        <translation>Falta um número ou a incógnita ao lado de “%1”.</translation>
    </message>
    <message>
        <source>A sign is missing before “%1”.</source>
        <translation>Falta um sinal antes de “%1”.</translation>
    </message>
    <message>
        <source>The bracket “%1” has no partner.</source>
        <translation>O parêntese “%1” está sem par.</translation>
    </message>
    <message>
        <source>There is no unknown to find. Use a letter, such as x.</source>
        <translation>Não há incógnita para descobrir. Use uma letra, como x.</translation>
    </message>
    <message>
        <source>There are two unknowns, %1 and %2. Use only one, and no words.</source>
        <translation>Há duas incógnitas, %1 e %2. Use só uma, e nenhuma palavra.</translation>
    </message>
    <message>
        <source>That is not linear: the unknown is multiplied by itself, divided into something, or in a power.</source>
        <translation>Não é do 1º grau: a incógnita está multiplicada por si mesma, em um denominador ou em uma potência.</translation>
    </message>
    <message>
        <source>Roots are not allowed, and a power must be a whole number from 1 to %1.</source>
        <translation>Não vale usar raízes, e o expoente deve ser um número inteiro de 1 a %1.</translation>
    </message>
    <message>
        <source>That divides by zero.</source>
        <translation>Há uma divisão por zero.</translation>
    </message>
    <message>
        <source>The numbers are too large. None may need more than nine digits, in the working either.</source>
        <translation>Os números são grandes demais. Nenhum pode ter mais de nove algarismos, nem durante a resolução.</translation>
    </message>
    <message>
        <source>That has no solution: no value makes the two sides equal.</source>
        <translation>Não há solução: nenhum valor torna os dois lados iguais.</translation>
    </message>
    <message>
        <source>That is true for every value, so there is nothing to find.</source>
        <translation>Isso vale para qualquer valor, então não há o que descobrir.</translation>
    </message>
    <message>
        <source>Simplify each term, but do not add yet</source>
        <translation>Simplifique cada termo, mas ainda não some</translation>
    </message>
</context>
<context>
    <name>AlgebraGame</name>
    <message>
        <source>Worms</source>
        <translation>Minhocas</translation>
    </message>
</context>
<context>
    <name>AlgebraLesson</name>
    <message>
        <source>Own equations</source>
        <translation>Equações próprias</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Equações</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Modo de jogo</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Escrever</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Escolher o passo</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Ritmo da chuva</translation>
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
        <translation>Muito lento</translation>
    </message>
    <message>
        <source>There are none yet. Type them in MathMaster, under Own equations.</source>
        <translation>Ainda não há nenhuma. Digite-as no MathMaster, em Equações próprias.</translation>
    </message>
    <message>
        <source>Show me: algebra</source>
        <translation>Mostre-me: álgebra</translation>
    </message>
</context>
<context>
    <name>AnswerPad</name>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Show the numbers again</source>
        <translation>Ver os números de novo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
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
        <translation>Setas sumindo</translation>
    </message>
    <message>
        <source>Beads fade</source>
        <translation>Bolinhas sumindo</translation>
    </message>
    <message>
        <source>The frame fades</source>
        <translation>Moldura sumindo</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>De cabeça</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>De ouvido</translation>
    </message>
</context>
<context>
    <name>Arrow</name>
    <message>
        <source>Move down</source>
        <translation>Descer</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
</context>
<context>
    <name>AskingSheet</name>
    <message>
        <source>Predict, then see</source>
        <translation>Preveja e confira</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>Boa previsão!</translation>
    </message>
    <message>
        <source>Not quite. Count with me.</source>
        <translation>Não é bem isso. Conte comigo.</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>Você tem: %1</translation>
    </message>
    <message>
        <source>You can tell what it is:</source>
        <translation>Dá para saber o que é:</translation>
    </message>
    <message>
        <source>There are %1 equally likely cases:</source>
        <translation>Há %1 casos igualmente prováveis:</translation>
    </message>
    <message>
        <source>It could be any one of these %1:</source>
        <translation>Pode ser qualquer um destes %1:</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>E agora?</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Repensar</translation>
    </message>
    <message>
        <source>Attack!</source>
        <translation>Atacar!</translation>
    </message>
</context>
<context>
    <name>AssignmentGauge</name>
    <message>
        <source>You have done it!</source>
        <translation>Você conseguiu!</translation>
    </message>
</context>
<context>
    <name>AssignmentRow</name>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>Done!</source>
        <translation>Feito!</translation>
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
        <translation>Os lados estão em equilíbrio</translation>
    </message>
    <message>
        <source>The sides do not balance</source>
        <translation>Os lados não estão em equilíbrio</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Linha %1, coluna %2</translation>
    </message>
</context>
<context>
    <name>BoardArea</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
</context>
<context>
    <name>BoutResults</name>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>O campeonato é seu!</translation>
    </message>
    <message>
        <source>Keep 4 fighters for three stars.</source>
        <translation>Fique com 4 lutadores para ganhar três estrelas.</translation>
    </message>
    <message>
        <source>A chart comes close to a habit, but is seldom exact.</source>
        <translation>A tabela chega perto da mania, mas raramente é exata.</translation>
    </message>
    <message>
        <source>Try again! See what I pick most, and what I hardly ever pick. Which weapon does best against those?</source>
        <translation>Tente de novo! Veja o que eu mais escolho e o que quase nunca escolho. Qual arma se sai melhor contra isso?</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Voltar ao menu</translation>
    </message>
    <message>
        <source>Look at the chart</source>
        <translation>Ver a tabela</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Próximo rival</translation>
    </message>
</context>
<context>
    <name>BoutScreen</name>
    <message>
        <source>Pick a weapon.</source>
        <translation>Escolha uma arma.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>After a tie you win half the time. What is your chance of winning the whole duel?</source>
        <translation>Depois de um empate, você vence metade das vezes. Qual é a sua chance de vencer o duelo inteiro?</translation>
    </message>
    <message>
        <source>How likely are you to win this throw?</source>
        <translation>É provável você vencer esta rodada?</translation>
    </message>
    <message>
        <source>How likely is a tie?</source>
        <translation>É provável dar empate?</translation>
    </message>
    <message>
        <source>How likely are you to lose this throw?</source>
        <translation>É provável você perder esta rodada?</translation>
    </message>
    <message>
        <source>How likely are you to win or tie?</source>
        <translation>É provável você vencer ou empatar?</translation>
    </message>
    <message>
        <source>What is the chance that you win this throw?</source>
        <translation>Qual é a probabilidade de você vencer esta rodada?</translation>
    </message>
    <message>
        <source>What is the chance of a tie?</source>
        <translation>Qual é a probabilidade de dar empate?</translation>
    </message>
    <message>
        <source>What is the chance that you lose this throw?</source>
        <translation>Qual é a probabilidade de você perder esta rodada?</translation>
    </message>
    <message>
        <source>What is the chance that you win or tie?</source>
        <translation>Qual é a probabilidade de você vencer ou empatar?</translation>
    </message>
    <message>
        <source>Good odds, and it won.</source>
        <translation>Boa chance, e deu certo.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Impossível</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Pouco provável</translation>
    </message>
    <message>
        <source>Even chance</source>
        <translation>Meio a meio</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Provável</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Certo</translation>
    </message>
    <message>
        <source>Suppose you have forgotten what it holds. %1</source>
        <translation>Imagine que você esqueceu a arma dele. %1</translation>
    </message>
    <message>
        <source>Multiply along each way to a win, and add: %1</source>
        <translation>Multiplique ao longo de cada caminho até a vitória e some: %1</translation>
    </message>
    <message>
        <source>It happens in %1 of the %2 equally likely cases: %3</source>
        <translation>Acontece em %1 dos %2 casos igualmente prováveis: %3</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It cannot happen.</source>
        <translation>Acontece em %1 de %2 casos. Não pode acontecer.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is less than half.</source>
        <translation>Acontece em %1 de %2 casos. É menos da metade.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is exactly half.</source>
        <translation>Acontece em %1 de %2 casos. É exatamente a metade.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is more than half.</source>
        <translation>Acontece em %1 de %2 casos. É mais da metade.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It is sure to happen.</source>
        <translation>Acontece em %1 de %2 casos. Vai acontecer com certeza.</translation>
    </message>
    <message>
        <source>Move %1: you attacked</source>
        <translation>Jogada %1: você atacou</translation>
    </message>
    <message>
        <source>Move %1: Blue attacked</source>
        <translation>Jogada %1: o Azul atacou</translation>
    </message>
    <message>
        <source>You won it.</source>
        <translation>Você venceu.</translation>
    </message>
    <message>
        <source>You lost it.</source>
        <translation>Você perdeu.</translation>
    </message>
    <message>
        <source>Good judgement, and it won.</source>
        <translation>Boa decisão, e deu certo.</translation>
    </message>
    <message>
        <source>It lost: bad luck, or forgotten?</source>
        <translation>Perdeu: azar ou esquecimento?</translation>
    </message>
    <message>
        <source>Good judgement, but bad luck.</source>
        <translation>Boa decisão, mas deu azar.</translation>
    </message>
    <message>
        <source>It won: lucky, or well remembered?</source>
        <translation>Venceu: sorte ou boa memória?</translation>
    </message>
    <message>
        <source>A risk, but you were lucky.</source>
        <translation>Foi um risco, mas você teve sorte.</translation>
    </message>
    <message>
        <source>A risk, and it lost.</source>
        <translation>Foi um risco, e não deu certo.</translation>
    </message>
    <message>
        <source>An even chance, and it won.</source>
        <translation>Meio a meio, e deu certo.</translation>
    </message>
    <message>
        <source>An even chance, and it lost.</source>
        <translation>Meio a meio, e não deu certo.</translation>
    </message>
    <message>
        <source>The decoy blocked the blow.</source>
        <translation>A isca bloqueou o golpe.</translation>
    </message>
    <message>
        <source>It began as a tie.</source>
        <translation>Começou com um empate.</translation>
    </message>
    <message>
        <source>Your chance was %1.</source>
        <translation>Sua chance era %1.</translation>
    </message>
    <message>
        <source>Another attack had %1.</source>
        <translation>Em outro ataque, era %1.</translation>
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
        <translation>Modos de jogo</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>I think of a number, X, and add %1. I get %2.</source>
        <translation>Penso em um número, X, e somo %1. O resultado é %2.</translation>
    </message>
    <message>
        <source>There are %1 tins, with X pencils in each. That is %2 pencils in all.</source>
        <translation>Há %1 latas, com X lápis em cada uma. São %2 lápis ao todo.</translation>
    </message>
    <message>
        <source>I think of a number, X. I multiply it by %1, take away %2, and get %3.</source>
        <translation>Penso em um número, X. Multiplico por %1, subtraio %2 e obtenho %3.</translation>
    </message>
    <message>
        <source>A boat costs %1 coins for each hour, and %2 more for the oars. X hours cost %3 coins.</source>
        <translation>Um barco custa %1 moedas por hora, e mais %2 pelos remos. X horas custam %3 moedas.</translation>
    </message>
    <message>
        <source>X cherries are shared equally among %1 children. One of them picks %2 more, and now has %3.</source>
        <translation>X cerejas são repartidas igualmente entre %1 crianças. Uma delas colhe mais %2 e fica com %3.</translation>
    </message>
    <message>
        <source>Each of %1 bags holds X apples and %2 pears. That is %3 pieces of fruit in all.</source>
        <translation>Há %1 sacos, cada um com X maçãs e %2 peras. São %3 frutas ao todo.</translation>
    </message>
    <message>
        <source>One plant grows %1 cm a week from a height of %2 cm. Another grows %3 cm a week from %4 cm. After X weeks they are equally tall.</source>
        <translation>Uma planta tem %2 cm e cresce %1 cm por semana. Outra tem %4 cm e cresce %3 cm por semana. Depois de X semanas, as duas têm a mesma altura.</translation>
    </message>
    <message>
        <source>A tank holds %1 litres, and loses %2 litres a minute. After X minutes, %3 litres are left.</source>
        <translation>Um tanque tem %1 litros e perde %2 litros por minuto. Depois de X minutos, restam %3 litros.</translation>
    </message>
    <message>
        <source>A boy is X years old, and his sister is %1 years older. Their ages add up to %2.</source>
        <translation>Um menino tem X anos, e sua irmã tem %1 a mais. A soma das idades é %2.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Um passo</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Dois passos</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Semelhantes</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Parênteses</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Dois lados</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Negativos</translation>
    </message>
    <message>
        <source>Fractions and decimals</source>
        <translation>Frações e decimais</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Inequações</translation>
    </message>
    <message>
        <source>None or endless</source>
        <translation>Nenhuma ou infinitas</translation>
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
        <translation>O erro da minhoca</translation>
    </message>
    <message>
        <source>You found a shortcut!</source>
        <translation>Você achou um atalho!</translation>
    </message>
    <message>
        <source>Not a move was wasted.</source>
        <translation>Nenhum passo foi à toa.</translation>
    </message>
    <message>
        <source>You did it without Help.</source>
        <translation>Você conseguiu sem Ajuda.</translation>
    </message>
    <message>
        <source>You made no slips.</source>
        <translation>Você não errou nada.</translation>
    </message>
    <message>
        <source>You kept going to the end.</source>
        <translation>Você foi até o fim.</translation>
    </message>
    <message>
        <source>For stars, take time to read it first.</source>
        <translation>Para ganhar estrelas, leia primeiro com calma.</translation>
    </message>
    <message>
        <source>For more stars, decide first, and catch only what you need.</source>
        <translation>Para mais estrelas, decida antes e pegue só o que precisa.</translation>
    </message>
    <message>
        <source>For more stars, make fewer slips. You made %1.</source>
        <translation>Para mais estrelas, erre menos. Seus erros: %1.</translation>
    </message>
    <message>
        <source>For more stars, try the next one without Help.</source>
        <translation>Para mais estrelas, tente a próxima sem Ajuda.</translation>
    </message>
    <message>
        <source>For more stars, use fewer moves: you took %1, and %2 will do.</source>
        <translation>Para mais estrelas, use menos passos: você usou %1, e dá para fazer com %2.</translation>
    </message>
    <message>
        <source>No working was shown. Show it for a third star.</source>
        <translation>Faltou a resolução. Mostre-a para ganhar a terceira estrela.</translation>
    </message>
    <message>
        <source>What is X?</source>
        <translation>Quanto vale X?</translation>
    </message>
    <message>
        <source>Make X the subject: get it on its own.</source>
        <translation>Isole o X: deixe-o sozinho de um lado.</translation>
    </message>
    <message>
        <source>Write each story as an equation, and solve it.</source>
        <translation>Escreva cada problema como equação e resolva.</translation>
    </message>
    <message>
        <source>Which numbers can X be? Get it on its own.</source>
        <translation>Que números X pode ser? Isole o X.</translation>
    </message>
    <message>
        <source>Is there one solution, none, or does every number work?</source>
        <translation>Há uma solução, nenhuma, ou todo número serve?</translation>
    </message>
    <message>
        <source>Rearrange each formula.</source>
        <translation>Reorganize cada fórmula.</translation>
    </message>
    <message>
        <source>Find the X and y that fit both equations.</source>
        <translation>Ache o X e o y que servem nas duas equações.</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake, and put it right.</source>
        <translation>Ache o erro da minhoca e corrija.</translation>
    </message>
    <message>
        <source>Get X on its own, and keep the balance level.</source>
        <translation>Isole o X e mantenha a balança em equilíbrio.</translation>
    </message>
</context>
<context>
    <name>ChatterToggle</name>
    <message>
        <source>Robots talk</source>
        <translation>Robôs falam</translation>
    </message>
</context>
<context>
    <name>CheckMenu</name>
    <message>
        <source>Tables check</source>
        <translation>Teste de tabuada</translation>
    </message>
    <message>
        <source>25 questions, with 6 seconds for each. Your score comes at the end.</source>
        <translation>São 25 questões, com 6 segundos para cada uma. Seus pontos aparecem no fim.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Next key between questions</source>
        <translation>Tecla Seguir entre as questões</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Em voz alta</translation>
    </message>
    <message>
        <source>Sound before time is up</source>
        <translation>Som antes do fim do tempo</translation>
    </message>
    <message>
        <source>An adult types</source>
        <translation>Um adulto digita</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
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
        <translation>Seus pontos até aqui</translation>
    </message>
    <message>
        <source>To practise</source>
        <translation>Para treinar</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Voltar ao menu</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>De novo</translation>
    </message>
</context>
<context>
    <name>CheckScreen</name>
    <message>
        <source>Practice %1 of %2</source>
        <translation>Treino %1 de %2</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Questão %1 de %2</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>Segundos restantes: %1</translation>
    </message>
    <message>
        <source>First come three practice questions.</source>
        <translation>Primeiro vêm três questões de treino.</translation>
    </message>
    <message>
        <source>Now the check begins. It has 25 questions.</source>
        <translation>Agora começa o teste. São 25 questões.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
</context>
<context>
    <name>ChoiceKeys</name>
    <message>
        <source>Your choices</source>
        <translation>Suas escolhas</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>First to 20 wins</source>
        <translation>Vence quem fizer 20</translation>
    </message>
    <message>
        <source>Go round and round</source>
        <translation>Volta após volta</translation>
    </message>
    <message>
        <source>One minute by train</source>
        <translation>Um minuto de trem</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Bolinhas</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mistura</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Só eu</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipes</translation>
    </message>
    <message>
        <source>Class train</source>
        <translation>Trem da turma</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Turma toda</translation>
    </message>
    <message>
        <source>One pupil races the robots.</source>
        <translation>Uma criança corre contra os robôs.</translation>
    </message>
    <message>
        <source>Two to four lanes. Whoever is home helps the others in.</source>
        <translation>De duas a quatro pistas. Quem chega ajuda os outros.</translation>
    </message>
    <message>
        <source>Every right answer stokes one train. Beat the class&apos;s record!</source>
        <translation>Cada acerto dá força ao mesmo trem. Batam o recorde da turma!</translation>
    </message>
    <message>
        <source>One big question for everyone. Nothing is recorded.</source>
        <translation>Uma questão grande para todos. Nada é registrado.</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Preto no branco</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translation>Amarelo no preto</translation>
    </message>
    <message>
        <source>Black on blue</source>
        <translation>Preto no azul</translation>
    </message>
    <message>
        <source>Black on peach</source>
        <translation>Preto no pêssego</translation>
    </message>
    <message>
        <source>Blue on cream</source>
        <translation>Azul no creme</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>What stands before a bracket multiplies all that is in it.</source>
        <translation>O que vem antes dos parênteses multiplica tudo o que está dentro.</translation>
    </message>
    <message>
        <source>Terms of the same kind can be joined.</source>
        <translation>Termos semelhantes podem ser juntados.</translation>
    </message>
    <message>
        <source>One letter is on its own, so what it equals can take its place.</source>
        <translation>Uma letra está isolada, então o que é igual a ela pode entrar no lugar dela.</translation>
    </message>
    <message>
        <source>One letter must match in both equations.</source>
        <translation>Uma letra precisa ter o mesmo coeficiente nas duas equações.</translation>
    </message>
    <message>
        <source>Multiplying undoes dividing.</source>
        <translation>Multiplicar desfaz a divisão.</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying.</source>
        <translation>Dividir desfaz a multiplicação.</translation>
    </message>
    <message>
        <source>%1 stands for the other equation, which can make one letter vanish.</source>
        <translation>%1 representa a outra equação, que pode fazer uma letra desaparecer.</translation>
    </message>
    <message>
        <source>X is on both sides, and must leave one of them.</source>
        <translation>O X está nos dois lados e precisa sair de um deles.</translation>
    </message>
    <message>
        <source>Adding undoes taking away.</source>
        <translation>Somar desfaz a subtração.</translation>
    </message>
    <message>
        <source>Taking away undoes adding.</source>
        <translation>Subtrair desfaz a adição.</translation>
    </message>
    <message>
        <source>Now work on the other equation. Tap Other.</source>
        <translation>Agora trabalhe na outra equação. Toque em Outra.</translation>
    </message>
    <message>
        <source>Tap “%1”.</source>
        <translation>Toque em “%1”.</translation>
    </message>
    <message>
        <source>%1: catch the ringed symbols, and tap Do it.</source>
        <translation>%1: pegue os símbolos circulados e toque em Fazer.</translation>
    </message>
    <message>
        <source>The sign turns round only when you multiply or divide by a negative: 2 &lt; 3, but −2 &gt; −3.</source>
        <translation>O sinal só se inverte quando você multiplica ou divide por um negativo: 2 &lt; 3, mas −2 &gt; −3.</translation>
    </message>
    <message>
        <source>With X gone, no number can change this line. If it is true, every number works. If it is false, none does.</source>
        <translation>Sem o X, nenhum número muda esta linha. Se ela é verdadeira, todo número serve. Se é falsa, nenhum serve.</translation>
    </message>
    <message>
        <source>X hours cost 3X, and the oars add 2.</source>
        <translation>X horas custam 3X, e os remos custam mais 2.</translation>
    </message>
    <message>
        <source>The story says %1. Catch the ringed symbols, and tap Check.</source>
        <translation>O problema diz %1. Pegue os símbolos circulados e toque em Conferir.</translation>
    </message>
    <message>
        <source>Check each line against the one above. Was the same done to both sides? Look at line %1.</source>
        <translation>Compare cada linha com a de cima. Foi feito o mesmo nos dois lados? Olhe a linha %1.</translation>
    </message>
    <message>
        <source>Catch the ringed sign.</source>
        <translation>Pegue o sinal circulado.</translation>
    </message>
    <message>
        <source>Write the story as an equation. Catch its symbols, and tap Check.</source>
        <translation>Escreva o problema como equação. Pegue os símbolos e toque em Conferir.</translation>
    </message>
    <message>
        <source>The worm made one slip. Which is the first false line?</source>
        <translation>A minhoca cometeu um erro. Qual é a primeira linha falsa?</translation>
    </message>
    <message>
        <source>Which way does the sign point now? Catch it.</source>
        <translation>Para que lado o sinal aponta agora? Pegue-o.</translation>
    </message>
    <message>
        <source>X has gone! What does that tell you?</source>
        <translation>O X desapareceu! O que isso quer dizer?</translation>
    </message>
    <message>
        <source>Your answer is the key. Try it in the first line.</source>
        <translation>Sua resposta é a chave. Teste-a na primeira linha.</translation>
    </message>
    <message>
        <source>Test your answer with an example. Try it in the first line.</source>
        <translation>Teste sua resposta com um exemplo. Use-o na primeira linha.</translation>
    </message>
    <message>
        <source>%1? Tap Do it.</source>
        <translation>%1? Toque em Fazer.</translation>
    </message>
    <message>
        <source>Now catch an amount.</source>
        <translation>Agora pegue um valor.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount. The number in a ring is the whole of the other equation.</source>
        <translation>Pegue um sinal e um valor. O número dentro do círculo é a outra equação inteira.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, to do to both sides. Or drag a term across.</source>
        <translation>Pegue um sinal e um valor para usar nos dois lados. Ou arraste um termo para o outro lado.</translation>
    </message>
    <message>
        <source>A move begins with a sign. Catch +, −, × or ÷ first.</source>
        <translation>Um passo começa com um sinal. Pegue primeiro +, −, × ou ÷.</translation>
    </message>
    <message>
        <source>That symbol cannot come next in a move.</source>
        <translation>Esse símbolo não pode vir agora no passo.</translation>
    </message>
    <message>
        <source>That would change nothing. Try another amount.</source>
        <translation>Isso não mudaria nada. Tente outro valor.</translation>
    </message>
    <message>
        <source>Multiplying by 0 loses everything, and nothing can be divided by 0.</source>
        <translation>Multiplicar por 0 apaga tudo, e nada pode ser dividido por 0.</translation>
    </message>
    <message>
        <source>That letter might be 0, so do not multiply or divide by it.</source>
        <translation>Essa letra pode valer 0, então não multiplique nem divida por ela.</translation>
    </message>
    <message>
        <source>That would make the line too long. Try another move.</source>
        <translation>A linha ficaria longa demais. Tente outro passo.</translation>
    </message>
    <message>
        <source>It still balances, but that did not undo it. Tap Undo.</source>
        <translation>Ainda há equilíbrio, mas isso não desfez a operação. Toque em Desfazer.</translation>
    </message>
    <message>
        <source>It still balances, but X is no nearer to being alone. Go on, or tap Undo.</source>
        <translation>Ainda há equilíbrio, mas o X não ficou mais perto de se isolar. Continue ou toque em Desfazer.</translation>
    </message>
    <message>
        <source>Not that way.</source>
        <translation>Para esse lado, não.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>Esse, não.</translation>
    </message>
    <message>
        <source>With the story&apos;s X, that does not balance. Read the story again.</source>
        <translation>Com o X do problema, não há equilíbrio. Leia o problema de novo.</translation>
    </message>
    <message>
        <source>That is true, but you have gone ahead. Write it with all the story&apos;s numbers.</source>
        <translation>É verdade, mas você se adiantou. Escreva com todos os números do problema.</translation>
    </message>
    <message>
        <source>That may be true, but it is hard to solve. Write it without dividing by X, or multiplying X by X.</source>
        <translation>Pode ser verdade, mas é difícil de resolver. Escreva sem dividir por X nem multiplicar X por X.</translation>
    </message>
    <message>
        <source>That line balances, so the slip comes later.</source>
        <translation>Essa linha está em equilíbrio, então o erro vem depois.</translation>
    </message>
    <message>
        <source>That line is false, but only because one above it is.</source>
        <translation>Essa linha é falsa, mas só porque uma de cima também é.</translation>
    </message>
    <message>
        <source>Found it! Tell the worm: “%1” Now make the move rightly.</source>
        <translation>Achou! Diga à minhoca: “%1” Agora faça o passo do jeito certo.</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Some %1 aos dois lados</translation>
    </message>
    <message>
        <source>Add the other equation</source>
        <translation>Some a outra equação</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>Subtraia %1 dos dois lados</translation>
    </message>
    <message>
        <source>Take away the other equation</source>
        <translation>Subtraia a outra equação</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Multiplique os dois lados por %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Divida os dois lados por %1</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Multiply out</source>
        <translation>Distribuir</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Juntar</translation>
    </message>
    <message>
        <source>Only 0 works</source>
        <translation>Só o 0 serve</translation>
    </message>
    <message>
        <source>No number works</source>
        <translation>Nenhum serve</translation>
    </message>
    <message>
        <source>Every number works</source>
        <translation>Todo número serve</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Testar %1</translation>
    </message>
    <message>
        <source>Good. What is your next move?</source>
        <translation>Muito bem. Qual é o próximo passo?</translation>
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
        <translation>Ligar o som</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Desligar o som</translation>
    </message>
</context>
<context>
    <name>ClassKeys</name>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Minha ferrovia</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Código da aula</translation>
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
        <translation>Alunos</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Add a pupil</source>
        <translation>Novo aluno</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Novo grupo</translation>
    </message>
    <message>
        <source>This class</source>
        <translation>Esta turma</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>Apagar todos</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escola</translation>
    </message>
    <message>
        <source>No child sees these names. Their records are kept until you erase them.</source>
        <translation>Nenhuma criança vê estes nomes. Os registros ficam guardados até você apagá-los.</translation>
    </message>
    <message>
        <source>Tap a name to open it. Tap under a group to put a child in or take them out. Only teachers see groups.</source>
        <translation>Toque em um nome para abri-lo. Toque na coluna de um grupo para incluir ou tirar uma criança. Só os professores veem os grupos.</translation>
    </message>
    <message>
        <source>Tap a name to rename, move or erase a child, or to set their supports.</source>
        <translation>Toque em um nome para renomear, mover ou apagar a criança, ou para definir seus apoios.</translation>
    </message>
</context>
<context>
    <name>ClassScreen</name>
    <message>
        <source>Tap the one to edit</source>
        <translation>Toque para editar</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Enigmas da turma</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Mais enigmas</translation>
    </message>
</context>
<context>
    <name>ClockToggle</name>
    <message>
        <source>Show the clock</source>
        <translation>Ver o relógio</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Chance of winning</source>
        <translation>Chance de vencer</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Derrota</translation>
    </message>
</context>
<context>
    <name>CodeEntrySheet</name>
    <message>
        <source>Type a code</source>
        <translation>Digitar código</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>Conferindo o nível…</translation>
    </message>
    <message>
        <source>There is no need to type the gaps.</source>
        <translation>Não precisa digitar os espaços.</translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation>Abrir o nível</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>This level&apos;s code</source>
        <translation>Código deste nível</translation>
    </message>
    <message>
        <source>On another device, open Photon Forge and choose “Type a code”.</source>
        <translation>Em outro aparelho, abra a Forja de Luz e escolha “Digitar código”.</translation>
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
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Código da aula</translation>
    </message>
    <message>
        <source>Type the code from the board.</source>
        <translation>Digite o código que está no quadro.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
</context>
<context>
    <name>ComfortToggles</name>
    <message>
        <source>Switches</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Modo calmo</translation>
    </message>
    <message>
        <source>Low reach</source>
        <translation>Teclas embaixo</translation>
    </message>
    <message>
        <source>Ignore palms</source>
        <translation>Ignorar a palma</translation>
    </message>
</context>
<context>
    <name>ConfirmTimer</name>
    <message>
        <source>Sure?</source>
        <translation>Certeza?</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>GO!</source>
        <translation>JÁ!</translation>
    </message>
</context>
<context>
    <name>CrewFrame</name>
    <message>
        <source>Right answers</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Recorde da turma</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>Start. Aboard: %1</source>
        <translation>Começar. A bordo: %1</translation>
    </message>
    <message>
        <source>Sign in to climb aboard</source>
        <translation>Entre para embarcar</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alunos</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>De novo</translation>
    </message>
</context>
<context>
    <name>CursorPad</name>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Cima</translation>
    </message>
    <message>
        <source>Tap here</source>
        <translation>Tocar aqui</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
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
        <translation>Dados</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>Salvar um backup</translation>
    </message>
    <message>
        <source>Merge a file</source>
        <translation>Mesclar um arquivo</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Desfazer uma união</translation>
    </message>
    <message>
        <source>The records are on the school&apos;s server, and are backed up there.</source>
        <translation>Os registros ficam no servidor da escola, e o backup é feito lá.</translation>
    </message>
    <message>
        <source>Only you can tell about these pupils. Tap each to decide.</source>
        <translation>Só você pode decidir sobre estes alunos. Toque em cada um.</translation>
    </message>
    <message>
        <source>1. Back up the board, and merge that file on each tablet. They now have your class.</source>
        <translation>1. Faça o backup do quadro e mescle esse arquivo em cada tablet. Assim todos terão a sua turma.</translation>
    </message>
    <message>
        <source>2. After lessons, back up each tablet, and merge those files here.</source>
        <translation>2. Depois das aulas, faça o backup de cada tablet e mescle esses arquivos aqui.</translation>
    </message>
    <message>
        <source>The order does not matter, and merging a file twice does no harm.</source>
        <translation>A ordem não importa, e mesclar um arquivo duas vezes não causa problema.</translation>
    </message>
    <message>
        <source>Each is one child: join them all</source>
        <translation>Cada caso é uma só criança: unir todos</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Work it out together, then tap Reveal.</source>
        <translation>Resolvam juntos e depois toquem em Revelar.</translation>
    </message>
    <message>
        <source>Type the answer, then tap the tick. Right answers speed you on!</source>
        <translation>Digite a resposta e toque no sinal de certo. Cada acerto dá mais velocidade!</translation>
    </message>
    <message>
        <source>Tap the number that fills the gap. Right answers speed you on!</source>
        <translation>Toque no número que falta. Cada acerto dá mais velocidade!</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Só valem as bolinhas junto à barra.</translation>
    </message>
    <message>
        <source>Tap to place, turn or remove a mirror, or drag it. Light every crystal. Par is the fewest mirrors that can.</source>
        <translation>Toque para pôr, virar ou tirar um espelho, ou arraste-o. Acenda todos os cristais. O mínimo é o menor número de espelhos que resolve.</translation>
    </message>
    <message>
        <source>Do the move to both sides, and catch the symbols of the next line. Tap a worm before it steals one.</source>
        <translation>Faça o passo nos dois lados e pegue os símbolos da próxima linha. Toque na minhoca antes que ela roube um.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, and tap Do it. The move is done to both sides. You can also drag a term across.</source>
        <translation>Pegue um sinal e um valor e toque em Fazer. O passo é feito nos dois lados. Você também pode arrastar um termo para o outro lado.</translation>
    </message>
    <message>
        <source>Remember the weapons, then step onto an enemy to duel. Beat the other flag to win. A decoy blocks one blow, and a trap beats every attacker.</source>
        <translation>Memorize as armas e avance sobre um inimigo para duelar. Derrote a outra bandeira para vencer. A isca bloqueia um golpe, e a armadilha vence qualquer atacante.</translation>
    </message>
</context>
<context>
    <name>DeskBar</name>
    <message>
        <source>The server is out of reach. Keep this page open.</source>
        <translation>O servidor está fora de alcance. Deixe esta página aberta.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nova turma</translation>
    </message>
    <message>
        <source>Cover: you can run the plan, and change nothing</source>
        <translation>Substituição: você pode seguir o plano, mas não alterar nada</translation>
    </message>
    <message>
        <source>Some changes were beyond your classes, and were not taken</source>
        <translation>Algumas alterações iam além das suas turmas e não foram aceitas</translation>
    </message>
    <message>
        <source>An invented school: none of these children is real</source>
        <translation>Escola fictícia: nenhuma destas crianças é real</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Desfazer: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Lock, and go back to the games</source>
        <translation>Bloquear e voltar aos jogos</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
</context>
<context>
    <name>DeskTable</name>
    <message>
        <source>Only rows with “%1” are shown.</source>
        <translation>Só aparecem as linhas com “%1”.</translation>
    </message>
    <message>
        <source>Type what you are looking for.</source>
        <translation>Digite o que você procura.</translation>
    </message>
</context>
<context>
    <name>DialKeys</name>
    <message>
        <source>Exchange</source>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>Mudar o tamanho</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Duel!</source>
        <translation>Duelo!</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Pupils will see this name.</source>
        <translation>Os alunos verão este nome.</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, então %2</translation>
    </message>
    <message>
        <source>Added: %1. Type another, or close.</source>
        <translation>Adicionadas: %1. Digite outra ou feche.</translation>
    </message>
    <message>
        <source>Type an equation, or paste several, one to a line.</source>
        <translation>Digite uma equação ou cole várias, uma por linha.</translation>
    </message>
    <message>
        <source>That is too much to paste. A set holds %1 equations.</source>
        <translation>É texto demais para colar. Cabem %1 equações em uma lista.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some equations first.</source>
        <translation>Não há nada para colar. Copie algumas equações primeiro.</translation>
    </message>
    <message>
        <source>That is solved already, so there would be nothing to do.</source>
        <translation>Essa já está resolvida, então não haveria o que fazer.</translation>
    </message>
    <message>
        <source>That one is in the set already.</source>
        <translation>Essa já está na lista.</translation>
    </message>
    <message>
        <source>This set is full, at %1. Begin another.</source>
        <translation>Esta lista está cheia, com %1. Comece outra.</translation>
    </message>
    <message>
        <source>Added: %1. Left to mend: %2.</source>
        <translation>Adicionadas: %1. Falta corrigir: %2.</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Change the assignment</source>
        <translation>Alterar a tarefa</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nova aula</translation>
    </message>
    <message>
        <source>Send it to everyone now</source>
        <translation>Enviar a todos agora</translation>
    </message>
    <message>
        <source>Take it off the home screen</source>
        <translation>Tirar da tela inicial</translation>
    </message>
    <message>
        <source>Put it on the home screen</source>
        <translation>Pôr na tela inicial</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>Pôr no plano</translation>
    </message>
    <message>
        <source>With no network: on each tablet, tap the code key at home and type this.</source>
        <translation>Sem rede: em cada tablet, toque na tecla de código da tela inicial e digite isto.</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Own equations</source>
        <translation>Equações próprias</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Nova lista</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Apagar lista</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>Sim, apagar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Repor</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Type any sum</source>
        <translation>Digite uma conta</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Digite um número</translation>
    </message>
    <message>
        <source>The beads will show it.</source>
        <translation>As bolinhas vão mostrá-lo.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostre-me</translation>
    </message>
    <message>
        <source>Set the beads</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>Nome da lista</translation>
    </message>
    <message>
        <source>Add an equation</source>
        <translation>Adicionar equação</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Change the equation</source>
        <translation>Alterar a equação</translation>
    </message>
    <message>
        <source>Such as 99 + 8, 37 × 6 or 85 ÷ 28</source>
        <translation>Por exemplo: 99 + 8, 37 × 6 ou 85 ÷ 28</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Vezes</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Dividido por</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Vírgula</translation>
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
        <translation>Adicione qualquer equação do 1º grau com uma incógnita. A resolução é feita para você.</translation>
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
        <translation>Questões</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabuadas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>England and Common Core</source>
        <translation>Inglaterra e Common Core</translation>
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
        <translation>Sem códigos curriculares</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Último jogo</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Dias</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Evolução</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>Tarefas feitas</translation>
    </message>
    <message>
        <source>Topics learnt</source>
        <translation>Temas aprendidos</translation>
    </message>
    <message>
        <source>Facts fluent</source>
        <translation>Contas fluentes</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Teste de tabuada</translation>
    </message>
    <message>
        <source>The day of the last answer, in any game.</source>
        <translation>O dia da última resposta, em qualquer jogo.</translation>
    </message>
    <message>
        <source>The days with at least one answer.</source>
        <translation>Os dias com pelo menos uma resposta.</translation>
    </message>
    <message>
        <source>Time spent answering. Menus and pauses are left out.</source>
        <translation>O tempo gasto respondendo, sem contar menus e pausas.</translation>
    </message>
    <message>
        <source>The questions answered, rightly or not.</source>
        <translation>As questões respondidas, certas ou não.</translation>
    </message>
    <message>
        <source>The share that was right, of the answers given with no help. The questions adapt, so about 80% is usual.</source>
        <translation>A proporção de acertos entre as respostas dadas sem ajuda. As questões se adaptam, por isso o normal é cerca de 80%.</translation>
    </message>
    <message>
        <source>The mean time of a right answer to a number fact, such as 7 × 8.</source>
        <translation>O tempo médio de uma resposta certa a uma conta básica, como 7 × 8.</translation>
    </message>
    <message>
        <source>Whether the last answers to each topic are more accurate or quicker than the first, by more than luck. It needs enough answers over a week or more.</source>
        <translation>Se as últimas respostas de cada tema são mais precisas ou mais rápidas que as primeiras, além do que o acaso explica. Requer respostas suficientes ao longo de uma semana ou mais.</translation>
    </message>
    <message>
        <source>The assignments whose target was reached, of those that were due.</source>
        <translation>As tarefas cuja meta foi atingida, entre as que deviam estar feitas.</translation>
    </message>
    <message>
        <source>Topics that were passed in Prove it, or mastered with a long run of right answers. Speed plays no part.</source>
        <translation>Temas aprovados em Comprovar ou dominados com uma longa sequência de acertos. A rapidez não conta.</translation>
    </message>
    <message>
        <source>Facts that have lately been answered rightly and quickly.</source>
        <translation>Contas respondidas ultimamente com acerto e rapidez.</translation>
    </message>
    <message>
        <source>The score in a timed rehearsal of the tables check, out of 25.</source>
        <translation>A pontuação em um simulado cronometrado do teste de tabuada, de 0 a 25.</translation>
    </message>
    <message>
        <source>Not yet asked.</source>
        <translation>Ainda não foi perguntado.</translation>
    </message>
    <message>
        <source>Too little of it has been asked to tell.</source>
        <translation>Houve poucas perguntas para saber.</translation>
    </message>
    <message>
        <source>Under 70% of the recent answers were right.</source>
        <translation>Menos de 70% das respostas recentes estavam certas.</translation>
    </message>
    <message>
        <source>Mostly right, but slowly or with help.</source>
        <translation>Acerta a maioria, mas devagar ou com ajuda.</translation>
    </message>
    <message>
        <source>Mostly right, and quickly.</source>
        <translation>Acerta a maioria, e com rapidez.</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Muito cedo</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Em queda</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Estável</translation>
    </message>
    <message>
        <source>Improving</source>
        <translation>Em alta</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Agora</translation>
    </message>
    <message>
        <source>Where things stood when these dates began, or after a newcomer&apos;s first week. For accuracy and speed, it is the first answers to each topic.</source>
        <translation>A situação no início deste período, ou após a primeira semana de quem chegou depois. Para precisão e rapidez, valem as primeiras respostas de cada tema.</translation>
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
        <translation>%1 a %2</translation>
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
        <translation>Pasta acima</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>Salvar aqui</translation>
    </message>
</context>
<context>
    <name>FindKey</name>
    <message>
        <source>Show every row</source>
        <translation>Ver todas as linhas</translation>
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
        <translation>Comece pela sua turma</translation>
    </message>
    <message>
        <source>Import a list of names, from a file or by pasting. One file can hold every class in the school. Or make a class, and type the names one by one.</source>
        <translation>Importe uma lista de nomes, de um arquivo ou colando. Um só arquivo pode ter todas as turmas da escola. Ou crie uma turma e digite os nomes um a um.</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importar lista da turma</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nova turma</translation>
    </message>
    <message>
        <source>Children then sign in by their pictures, and their work shows here. Until then they play as guests.</source>
        <translation>Depois, as crianças entram pelas suas figuras, e o trabalho delas aparece aqui. Até lá, jogam como visitantes.</translation>
    </message>
</context>
<context>
    <name>FlashSheet</name>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>A new number comes every %1 s. Add them up in your head!</source>
        <translation>Um novo número aparece a cada %1 s. Some todos de cabeça!</translation>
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
            <numerusform>%n algarismo</numerusform>
            <numerusform>%n algarismos</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Ritmo: %1</translation>
    </message>
    <message>
        <source>As beads</source>
        <translation>Em bolinhas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
</context>
<context>
    <name>Forge</name>
    <message>
        <source>Choose the two numbers, and then tap Place.</source>
        <translation>Escolha os dois números e toque em Pôr.</translation>
    </message>
    <message>
        <source>%1 is not on the light. Go across first, and then up.</source>
        <translation>%1 não está na luz. Vá primeiro para o lado e depois para cima.</translation>
    </message>
    <message>
        <source>%1 is taken. Go across first, and then up.</source>
        <translation>%1 está ocupado. Vá primeiro para o lado e depois para cima.</translation>
    </message>
    <message>
        <source>The tray is empty. Tap a piece until it goes back.</source>
        <translation>A bandeja está vazia. Toque em uma peça até ela voltar.</translation>
    </message>
    <message>
        <source>The crystal goes in a nest.</source>
        <translation>O cristal vai em um ninho.</translation>
    </message>
    <message>
        <source>Put a piece down first.</source>
        <translation>Ponha uma peça primeiro.</translation>
    </message>
    <message>
        <source>Try a mirror at %1.</source>
        <translation>Tente um espelho em %1.</translation>
    </message>
    <message>
        <source>Try this piece here.</source>
        <translation>Tente esta peça aqui.</translation>
    </message>
    <message>
        <source>Tap this piece to turn it.</source>
        <translation>Toque nesta peça para girá-la.</translation>
    </message>
    <message>
        <source>Tap this piece until it goes back.</source>
        <translation>Toque nesta peça até ela voltar.</translation>
    </message>
    <message>
        <source>That looks right. Fire!</source>
        <translation>Parece certo. Toque em Disparar!</translation>
    </message>
    <message>
        <source>It gets %1, but the crystal wants %2.</source>
        <translation>O cristal recebe %1, mas quer %2.</translation>
    </message>
    <message>
        <source>The light: %1. The crystal wants: %2.</source>
        <translation>A luz: %1. O cristal quer: %2.</translation>
    </message>
    <message>
        <source>The dimmer has taken all the light.</source>
        <translation>O redutor tirou toda a luz.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vazio</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloco</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Ninho</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Sleeping bat</source>
        <translation>Morcego</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espelho</translation>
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
        <translation>Redutor</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Somador</translation>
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
        <translation>qualquer cor</translation>
    </message>
    <message>
        <source>red</source>
        <translation>vermelho</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarelo</translation>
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
        <translation>ciano</translation>
    </message>
    <message>
        <source>white</source>
        <translation>branco</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>sentido horário</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>sentido anti-horário</translation>
    </message>
    <message>
        <source>in the light</source>
        <translation>na luz</translation>
    </message>
    <message>
        <source>A bat is awake! Keep the light off it.</source>
        <translation>Um morcego acordou! Não deixe a luz bater nele.</translation>
    </message>
    <message>
        <source>A mirror still has no twin. Check where each one is, and how it tilts.</source>
        <translation>Um espelho ainda está sem gêmeo. Confira o lugar e a inclinação de cada um.</translation>
    </message>
    <message>
        <source>Not yet. Look where the light went.</source>
        <translation>Ainda não. Veja para onde a luz foi.</translation>
    </message>
    <message>
        <source>Tap a mirror to tilt it the other way.</source>
        <translation>Toque em um espelho para incliná-lo para o outro lado.</translation>
    </message>
    <message>
        <source>Tap a piece to turn it or take it back.</source>
        <translation>Toque em uma peça para girá-la ou tirá-la.</translation>
    </message>
    <message>
        <source>The laser is off. Put your pieces down, and then fire.</source>
        <translation>O laser está desligado. Ponha as peças e depois dispare.</translation>
    </message>
    <message>
        <source>Give each crystal what it wants, with as few pieces as you can.</source>
        <translation>Dê a cada cristal o que ele quer, com o mínimo de peças.</translation>
    </message>
    <message>
        <source>Build a machine that works. Begin with a laser.</source>
        <translation>Monte uma máquina que funcione. Comece por um laser.</translation>
    </message>
    <message>
        <source>Put a crystal in the light. It will want what it gets there.</source>
        <translation>Ponha um cristal na luz. Ele vai querer o que receber ali.</translation>
    </message>
    <message>
        <source>This level cannot be won with the pieces in its tray.</source>
        <translation>Não dá para vencer este nível com as peças da bandeja.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try a smaller tray, or more blocks.</source>
        <translation>Este nível é grande demais para conferir. Tente menos peças na bandeja ou mais blocos.</translation>
    </message>
    <message>
        <source>It works! Now choose “To the tray”, and take some pieces out.</source>
        <translation>Funciona! Agora escolha “À bandeja” e tire algumas peças.</translation>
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
        <translation>Início</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Your game is waiting</source>
        <translation>Seu jogo espera</translation>
    </message>
    <message>
        <source>%1 · Ages %2 and up</source>
        <translation>%1 · %2 anos ou mais</translation>
    </message>
    <message>
        <source>%1 · Ages %2–%3</source>
        <translation>%1 · %2 a %3 anos</translation>
    </message>
</context>
<context>
    <name>GameShelf</name>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Low steam: %1 PSI</source>
        <translation>Pouco vapor: %1 PSI</translation>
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
        <translation>O que a turma sabe</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Hand in your paper?</source>
        <translation>Entregar a prova?</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>Você respondeu %1 de %2.</translation>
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
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>Vamos jogar</translation>
    </message>
</context>
<context>
    <name>HoldScreen</name>
    <message>
        <source>Eyes on me!</source>
        <translation>Olhem para mim!</translation>
    </message>
</context>
<context>
    <name>ImportChoices</name>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Given names: %1</source>
        <translation>Nomes: %1</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Family names: %1</source>
        <translation>Sobrenomes: %1</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Turmas: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Codificação: %1</translation>
    </message>
    <message>
        <source>From the list: %1</source>
        <translation>Da lista: %1</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>Dar nome à turma</translation>
    </message>
    <message>
        <source>Into class: %1</source>
        <translation>Para a turma: %1</translation>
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
        <translation>Importar lista da turma</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Import: %1 new of %2</source>
        <translation>Importar novos: %1 de %2</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one Undo takes it all back. Tap a row to leave it out or bring it back.</source>
        <translation>Nada muda até você importar, e um só Desfazer reverte tudo. Toque em uma linha para deixá-la de fora ou trazê-la de volta.</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Join a room</source>
        <translation>Entrar em uma sala</translation>
    </message>
    <message>
        <source>These pictures are on the board</source>
        <translation>Estas figuras estão no quadro</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Type the address</source>
        <translation>Digitar o endereço</translation>
    </message>
    <message>
        <source>The board shows it under Add devices.</source>
        <translation>O quadro o mostra em Incluir aparelhos.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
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
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>1 to 5</source>
        <translation>1 a 5</translation>
    </message>
    <message>
        <source>6 to 0</source>
        <translation>6 a 0</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Sinais</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Vírgula</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Fração</translation>
    </message>
</context>
<context>
    <name>KitDemonstration</name>
    <message>
        <source>Tap or drag to add pieces. The key between minus and plus changes their size.</source>
        <translation>Toque ou arraste para pôr peças. A tecla entre o menos e o mais muda o tamanho delas.</translation>
    </message>
    <message>
        <source>Tap or drag to build the picture. Then answer.</source>
        <translation>Toque ou arraste para montar a figura. Depois responda.</translation>
    </message>
</context>
<context>
    <name>KitScreen</name>
    <message>
        <source>Ten-frames</source>
        <translation>Quadros de dez</translation>
    </message>
    <message>
        <source>Part and whole</source>
        <translation>Parte e todo</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Reta numérica</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Malha</translation>
    </message>
    <message>
        <source>Base-ten blocks</source>
        <translation>Material dourado</translation>
    </message>
    <message>
        <source>Fraction bars</source>
        <translation>Barras de fração</translation>
    </message>
    <message>
        <source>Bar model</source>
        <translation>Modelo de barras</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Exchange ten for one</source>
        <translation>Trocar dez por um</translation>
    </message>
    <message>
        <source>Hide the sum</source>
        <translation>Esconder a conta</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>Mostrar a conta</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
</context>
<context>
    <name>KnockGrid</name>
    <message>
        <source>Devices</source>
        <translation>Aparelhos</translation>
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
        <translation>Próxima página</translation>
    </message>
</context>
<context>
    <name>Kyu</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n coluna</numerusform>
            <numerusform>%n colunas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbers like %2</source>
        <translation>%1 números como %2</translation>
    </message>
    <message numerus="yes">
        <source>%n product(s)</source>
        <translation>
            <numerusform>%n produto</numerusform>
            <numerusform>%n produtos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quotient(s)</source>
        <translation>
            <numerusform>%n quociente</numerusform>
            <numerusform>%n quocientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass with %1 of %2 marks.</source>
        <translation>Para passar: %1 de %2 pontos.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>Você tem %n minuto.</numerusform>
            <numerusform>Você tem %n minutos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1 of %2 marks</source>
        <translation>Melhor: %1 de %2 pontos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Work each one on a soroban, and write its answer in the box.</source>
        <translation>Faça cada conta no soroban e escreva a resposta no quadradinho.</translation>
    </message>
    <message>
        <source>Round to three decimal places.</source>
        <translation>Arredonde para três casas decimais.</translation>
    </message>
    <message>
        <source>Show me, in the app, works any of these on the beads.</source>
        <translation>No aplicativo, Mostre-me faz qualquer uma destas contas com as bolinhas.</translation>
    </message>
    <message>
        <source>A column earns 10 marks, and any other question 5. Pass with %1 of %2.</source>
        <translation>Cada coluna vale 10 pontos, e as outras questões, 5. Para passar: %1 de %2.</translation>
    </message>
    <message>
        <source>Kyu %1</source>
        <extracomment>A soroban grade. Kyu 10 is the easiest.</extracomment>
        <translation>%1º kyu</translation>
    </message>
    <message>
        <source>Black belt</source>
        <translation>Faixa preta</translation>
    </message>
    <message>
        <source>Brown belt</source>
        <translation>Faixa marrom</translation>
    </message>
    <message>
        <source>Red belt</source>
        <translation>Faixa vermelha</translation>
    </message>
    <message>
        <source>Purple belt</source>
        <translation>Faixa roxa</translation>
    </message>
    <message>
        <source>Blue belt</source>
        <translation>Faixa azul</translation>
    </message>
    <message>
        <source>Green belt</source>
        <translation>Faixa verde</translation>
    </message>
    <message>
        <source>Pink belt</source>
        <translation>Faixa rosa</translation>
    </message>
    <message>
        <source>Orange belt</source>
        <translation>Faixa laranja</translation>
    </message>
    <message>
        <source>Yellow belt</source>
        <translation>Faixa amarela</translation>
    </message>
    <message>
        <source>White belt</source>
        <translation>Faixa branca</translation>
    </message>
    <message>
        <source>This is Numberyard&apos;s own certificate, and not an official one.</source>
        <translation>Este certificado é do próprio Numberyard e não é oficial.</translation>
    </message>
</context>
<context>
    <name>KyuSheet</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Sit the paper</source>
        <translation>Fazer a prova</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Throw against me, and count my picks. Can you find my habit?</source>
        <translation>Jogue contra mim e conte minhas escolhas. Consegue descobrir a minha mania?</translation>
    </message>
    <message>
        <source>Watch what I pick after my own last pick.</source>
        <translation>Veja o que escolho depois da minha última escolha.</translation>
    </message>
    <message>
        <source>Watch what I pick after your last pick.</source>
        <translation>Veja o que escolho depois da sua última escolha.</translation>
    </message>
    <message>
        <source>Watch my odd throws, and my even ones.</source>
        <translation>Observe minhas rodadas ímpares e as pares.</translation>
    </message>
    <message>
        <source>Watch what I pick after I win, lose or tie.</source>
        <translation>Veja o que escolho depois de vencer, perder ou empatar.</translation>
    </message>
    <message>
        <source>Stubborn Rhino</source>
        <translation>Rino Teimoso</translation>
    </message>
    <message>
        <source>Bookish Owl</source>
        <translation>Coruja Leitora</translation>
    </message>
    <message>
        <source>Woolly Sheep</source>
        <translation>Ovelha Felpuda</translation>
    </message>
    <message>
        <source>Sly Crab</source>
        <translation>Siri Matreiro</translation>
    </message>
    <message>
        <source>Sleepy Sloth</source>
        <translation>Preguiça Soneca</translation>
    </message>
    <message>
        <source>Dizzy Hamster</source>
        <translation>Hamster Tonto</translation>
    </message>
    <message>
        <source>Chatty Parrot</source>
        <translation>Papagaio Falante</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Raposa Esperta</translation>
    </message>
    <message>
        <source>Drummer Zebra</source>
        <translation>Zebra Baterista</translation>
    </message>
    <message>
        <source>Moody Chameleon</source>
        <translation>Camaleão de Lua</translation>
    </message>
    <message>
        <source>Jumpy Frog</source>
        <translation>Sapo Saltitão</translation>
    </message>
    <message>
        <source>King Lion</source>
        <translation>Rei Leão</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10.</source>
        <translation>Escolho pedra %1 vezes em 10.</translation>
    </message>
    <message>
        <source>I pick paper %1 times in 10.</source>
        <translation>Escolho papel %1 vezes em 10.</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10, and never scissors. So paper cannot lose.</source>
        <translation>Escolho pedra %1 vezes em 10, e nunca tesoura. Então o papel nunca perde.</translation>
    </message>
    <message>
        <source>I pick scissors %1 times in 10, and never rock. So scissors cannot lose.</source>
        <translation>Escolho tesoura %1 vezes em 10, e nunca pedra. Então a tesoura nunca perde.</translation>
    </message>
    <message>
        <source>I pick the same again %1 times in 10.</source>
        <translation>Repito minha escolha %1 vezes em 10.</translation>
    </message>
    <message>
        <source>I go round rock, paper, scissors %1 times in 10.</source>
        <translation>Sigo a ordem pedra, papel, tesoura %1 vezes em 10.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10.</source>
        <translation>Copio sua última escolha %1 vezes em 10.</translation>
    </message>
    <message>
        <source>I pick what beats your last pick %1 times in 10.</source>
        <translation>Escolho o que vence sua última escolha %1 vezes em 10.</translation>
    </message>
    <message>
        <source>I pick rock on odd throws and scissors on even ones, %1 times in 10.</source>
        <translation>Escolho pedra nas rodadas ímpares e tesoura nas pares, %1 vezes em 10.</translation>
    </message>
    <message>
        <source>After a win I pick scissors, after a loss paper, and after a tie rock, %1 times in 10.</source>
        <translation>Se venço, escolho tesoura; se perco, papel; e se empato, pedra, %1 vezes em 10.</translation>
    </message>
    <message>
        <source>I never pick the same twice. Each of the others comes %1 times in 10.</source>
        <translation>Nunca escolho a mesma arma duas vezes seguidas. Cada uma das outras sai %1 vezes em 10.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10, and never pick what beats it.</source>
        <translation>Copio sua última escolha %1 vezes em 10 e nunca escolho o que ganha dela.</translation>
    </message>
    <message>
        <source>Blue&apos;s picks</source>
        <translation>Escolhas do Azul</translation>
    </message>
    <message>
        <source>After Blue&apos;s rock</source>
        <translation>Após pedra do Azul</translation>
    </message>
    <message>
        <source>After Blue&apos;s paper</source>
        <translation>Após papel do Azul</translation>
    </message>
    <message>
        <source>After Blue&apos;s scissors</source>
        <translation>Após tesoura do Azul</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>Após sua pedra</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>Após seu papel</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>Após sua tesoura</translation>
    </message>
    <message>
        <source>Odd throws</source>
        <translation>Rodadas ímpares</translation>
    </message>
    <message>
        <source>Even throws</source>
        <translation>Rodadas pares</translation>
    </message>
    <message>
        <source>After Blue wins</source>
        <translation>Após o Azul vencer</translation>
    </message>
    <message>
        <source>After Blue loses</source>
        <translation>Após o Azul perder</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Após empate</translation>
    </message>
    <message>
        <source>Look again. What is my fighter holding?</source>
        <translation>Olhe de novo. O que meu lutador tem na mão?</translation>
    </message>
    <message>
        <source>What did I pick? Tap its box in the gold row.</source>
        <translation>O que eu escolhi? Toque na casa certa da linha dourada.</translation>
    </message>
    <message>
        <source>Now it counts! Use your chart to choose.</source>
        <translation>Agora é para valer! Use sua tabela para escolher.</translation>
    </message>
    <message>
        <source>What does your chart say? Pick a weapon.</source>
        <translation>O que diz sua tabela? Escolha uma arma.</translation>
    </message>
    <message>
        <source>What does the gold row say? Pick a weapon.</source>
        <translation>O que diz a linha dourada? Escolha uma arma.</translation>
    </message>
    <message>
        <source>Warm-up: throw %1 of %2</source>
        <translation>Aquecimento: rodada %1 de %2</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. Remember Blue&apos;s weapons, and tap Ready.</source>
        <translation>Pedra vence tesoura, tesoura vence papel, e papel vence pedra. Memorize as armas do Azul e toque em Pronto.</translation>
    </message>
    <message>
        <source>In a tie you both pick again. This rival always picks rock. What beats rock?</source>
        <translation>No empate, os dois escolhem de novo. Este rival sempre escolhe pedra. O que vence a pedra?</translation>
    </message>
    <message>
        <source>Careful! This one carries your flag. If it is beaten, you lose.</source>
        <translation>Cuidado! Este leva a sua bandeira. Se ele for derrotado, você perde.</translation>
    </message>
    <message>
        <source>One of them has a secret flag. Beat that one to win. Tap this fighter.</source>
        <translation>Um deles tem uma bandeira secreta. Derrote-o para vencer. Toque neste lutador.</translation>
    </message>
    <message>
        <source>Tap this fighter.</source>
        <translation>Toque neste lutador.</translation>
    </message>
    <message>
        <source>Step here.</source>
        <translation>Venha para cá.</translation>
    </message>
    <message>
        <source>Do you remember its weapon? Step onto it to attack!</source>
        <translation>Lembra qual é a arma dele? Avance sobre ele para atacar!</translation>
    </message>
    <message>
        <source>These two have the same weapon. Attack, and see what happens!</source>
        <translation>Estes dois têm a mesma arma. Ataque e veja o que acontece!</translation>
    </message>
</context>
<context>
    <name>LadderHelp</name>
    <message>
        <source>Every rival has a habit. Throw, and mark their pick on your chart. After the warm-up, each throw&apos;s loser leaves. You have 6 fighters and they have 10, so luck is not enough: use the chart!</source>
        <translation>Todo rival tem uma mania. Jogue e marque a escolha dele na sua tabela. Depois do aquecimento, quem perde a rodada sai. Você tem 6 lutadores e ele tem 10, então só a sorte não basta: use a tabela!</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Win your belts</source>
        <translation>Ganhe suas faixas</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Rival %1, locked</source>
        <translation>Rival %1, bloqueado</translation>
    </message>
</context>
<context>
    <name>Lamps</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Questão %1 de %2</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language.</extracomment>
        <translation>Português</translation>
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
        <translation>Tamanho: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Digitar código</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Keep for the class</source>
        <translation>Salvar para a turma</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Build it!</source>
        <translation>Monte!</translation>
    </message>
    <message>
        <source>Now answer.</source>
        <translation>Agora responda.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Friends of 5</source>
        <translation>Amigos do 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Amigos do 10</translation>
    </message>
    <message>
        <source>Friends of 20</source>
        <translation>Amigos do 20</translation>
    </message>
    <message>
        <source>Friends of 100</source>
        <translation>Amigos do 100</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Dobros</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>Metades</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Tabuadas</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Divisões</translation>
    </message>
    <message>
        <source>Reading beads</source>
        <translation>Ler as bolinhas</translation>
    </message>
    <message>
        <source>Setting beads</source>
        <translation>Marcar números</translation>
    </message>
    <message>
        <source>Adding beads</source>
        <translation>Somar bolinhas</translation>
    </message>
    <message>
        <source>Adding through 5</source>
        <translation>Somar usando o 5</translation>
    </message>
    <message>
        <source>Adding through 10</source>
        <translation>Somar usando o 10</translation>
    </message>
    <message>
        <source>Taking beads away</source>
        <translation>Tirar bolinhas</translation>
    </message>
    <message>
        <source>Taking away through 5</source>
        <translation>Subtrair usando o 5</translation>
    </message>
    <message>
        <source>Taking away through 10</source>
        <translation>Subtrair usando o 10</translation>
    </message>
    <message>
        <source>Adding in the head</source>
        <translation>Somar de cabeça</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Enigmas de espelhos</translation>
    </message>
    <message>
        <source>Factors with lenses</source>
        <translation>Fatores com lentes</translation>
    </message>
    <message>
        <source>Halves and thirds</source>
        <translation>Metades e terços</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Taking light away</source>
        <translation>Subtrair luz</translation>
    </message>
    <message>
        <source>Adding beams</source>
        <translation>Somar raios</translation>
    </message>
    <message>
        <source>Predicting the light</source>
        <translation>Prever a luz</translation>
    </message>
    <message>
        <source>Mixing colours</source>
        <translation>Misturar cores</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetria</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>Luz e sombra</translation>
    </message>
    <message>
        <source>Turning through angles</source>
        <translation>Giros e ângulos</translation>
    </message>
    <message>
        <source>Fractions of light</source>
        <translation>Frações de luz</translation>
    </message>
    <message>
        <source>Operations in order</source>
        <translation>Operações em ordem</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>Simplificar</translation>
    </message>
    <message>
        <source>Undoing sums</source>
        <translation>Desfazer somas</translation>
    </message>
    <message>
        <source>Undoing products</source>
        <translation>Desfazer produtos</translation>
    </message>
    <message>
        <source>Solving step by step</source>
        <translation>Resolver passo a passo</translation>
    </message>
    <message>
        <source>Solving in the head</source>
        <translation>Resolver de cabeça</translation>
    </message>
    <message>
        <source>One-step equations</source>
        <translation>Equações de um passo</translation>
    </message>
    <message>
        <source>Two-step equations</source>
        <translation>Equações de dois passos</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Semelhantes</translation>
    </message>
    <message>
        <source>Equations with brackets</source>
        <translation>Equações com parênteses</translation>
    </message>
    <message>
        <source>Unknowns on both sides</source>
        <translation>Incógnita nos dois lados</translation>
    </message>
    <message>
        <source>Equations with negatives</source>
        <translation>Equações com negativos</translation>
    </message>
    <message>
        <source>Equations with fractions and decimals</source>
        <translation>Equações com frações e decimais</translation>
    </message>
    <message>
        <source>Equations from stories</source>
        <translation>Problemas com equações</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Inequações</translation>
    </message>
    <message>
        <source>No or endless solutions</source>
        <translation>Nenhuma ou infinitas soluções</translation>
    </message>
    <message>
        <source>Rearranging a formula</source>
        <translation>Reorganizar fórmulas</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Sistemas</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake</source>
        <translation>Ache o erro da minhoca</translation>
    </message>
    <message>
        <source>Weighing chances</source>
        <translation>Avaliar chances</translation>
    </message>
    <message>
        <source>Likely and unlikely</source>
        <translation>Provável e improvável</translation>
    </message>
    <message>
        <source>Chances as fractions</source>
        <translation>Probabilidade em fração</translation>
    </message>
    <message>
        <source>Tree diagrams</source>
        <translation>Diagramas de árvore</translation>
    </message>
    <message>
        <source>Using a tally chart</source>
        <translation>Tabelas de contagem</translation>
    </message>
    <message>
        <source>How often in a hundred</source>
        <translation>Quantas vezes em cem</translation>
    </message>
    <message>
        <source>Only one side</source>
        <translation>Só um lado</translation>
    </message>
    <message>
        <source>Only part of a side</source>
        <translation>Só parte de um lado</translation>
    </message>
    <message>
        <source>The wrong inverse</source>
        <translation>Inversa errada</translation>
    </message>
    <message>
        <source>Only part of a bracket</source>
        <translation>Só parte dos parênteses</translation>
    </message>
    <message>
        <source>Unlike terms joined</source>
        <translation>Juntou termos diferentes</translation>
    </message>
    <message>
        <source>A wrong sign</source>
        <translation>Sinal errado</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Erro de conta</translation>
    </message>
    <message>
        <source>A false line</source>
        <translation>Linha falsa</translation>
    </message>
    <message>
        <source>Untried</source>
        <translation>Por fazer</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Iniciado</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Errado</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a fact that is known, but not quickly</comment>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>Fluente</translation>
    </message>
    <message>
        <source>Adding and taking to 5</source>
        <translation>Somar e subtrair até 5</translation>
    </message>
    <message>
        <source>Parts and wholes</source>
        <translation>As partes e o todo</translation>
    </message>
    <message>
        <source>Adding to 10</source>
        <translation>Somar até 10</translation>
    </message>
    <message>
        <source>Taking away within 10</source>
        <translation>Subtrair até 10</translation>
    </message>
    <message>
        <source>Picture stories</source>
        <translation>Problemas com figuras</translation>
    </message>
    <message>
        <source>Adding across 10</source>
        <translation>Somar passando pelo 10</translation>
    </message>
    <message>
        <source>Taking away across 10</source>
        <translation>Subtrair passando pelo 10</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>Quantos a mais?</translation>
    </message>
    <message>
        <source>Just ones, or just tens</source>
        <translation>Só unidades ou só dezenas</translation>
    </message>
    <message>
        <source>Adding within 100</source>
        <translation>Somar até 100</translation>
    </message>
    <message>
        <source>Taking away within 100</source>
        <translation>Subtrair até 100</translation>
    </message>
    <message>
        <source>Any number to 100</source>
        <translation>Completar 100</translation>
    </message>
    <message>
        <source>Adding and taking tens</source>
        <translation>Somar e subtrair dezenas</translation>
    </message>
    <message>
        <source>Adding in columns</source>
        <translation>Adição armada</translation>
    </message>
    <message>
        <source>Taking away in columns</source>
        <translation>Subtração armada</translation>
    </message>
    <message>
        <source>One sum, four facts</source>
        <translation>Uma soma, quatro contas</translation>
    </message>
    <message>
        <source>Adding and taking hundreds</source>
        <translation>Somar e subtrair centenas</translation>
    </message>
    <message>
        <source>Adding large numbers</source>
        <translation>Somar números grandes</translation>
    </message>
    <message>
        <source>Taking away large numbers</source>
        <translation>Subtrair números grandes</translation>
    </message>
    <message>
        <source>Quick dots</source>
        <translation>Olho rápido</translation>
    </message>
    <message>
        <source>Counting to 10</source>
        <translation>Contar até 10</translation>
    </message>
    <message>
        <source>One more, one less</source>
        <translation>Um a mais, um a menos</translation>
    </message>
    <message>
        <source>Ten and some more</source>
        <translation>Dez e mais alguns</translation>
    </message>
    <message>
        <source>More or less?</source>
        <translation>Mais ou menos?</translation>
    </message>
    <message>
        <source>The line to 20</source>
        <translation>A reta até 20</translation>
    </message>
    <message>
        <source>Counting to 100</source>
        <translation>Contar até 100</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Par e ímpar</translation>
    </message>
    <message>
        <source>Counting in 2s, 5s and 10s</source>
        <translation>De 2 em 2, 5 em 5 e 10 em 10</translation>
    </message>
    <message>
        <source>Tenths and hundredths</source>
        <translation>Décimos e centésimos</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>Casas decimais</translation>
    </message>
    <message>
        <source>Decimals on a line</source>
        <translation>Decimais na reta</translation>
    </message>
    <message>
        <source>Rounding decimals</source>
        <translation>Arredondar decimais</translation>
    </message>
    <message>
        <source>Parts of 1</source>
        <translation>Partes de 1</translation>
    </message>
    <message>
        <source>Fractions as decimals</source>
        <translation>Frações como decimais</translation>
    </message>
    <message>
        <source>Decimals by 10 and 100</source>
        <translation>Decimais por 10 e 100</translation>
    </message>
    <message>
        <source>Facts with decimals</source>
        <translation>Contas com decimais</translation>
    </message>
    <message>
        <source>Changing units</source>
        <translation>Converter unidades</translation>
    </message>
    <message>
        <source>Adding and taking decimals</source>
        <translation>Somar e subtrair decimais</translation>
    </message>
    <message>
        <source>Multiplying and dividing decimals</source>
        <translation>Multiplicar e dividir decimais</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>Porcentagens</translation>
    </message>
    <message>
        <source>Percentages of amounts</source>
        <translation>Calcular porcentagens</translation>
    </message>
    <message>
        <source>Parts of a whole</source>
        <translation>Partes de um inteiro</translation>
    </message>
    <message>
        <source>One part of an amount</source>
        <translation>Uma parte da quantidade</translation>
    </message>
    <message>
        <source>Fractions on a line</source>
        <translation>Frações na reta</translation>
    </message>
    <message>
        <source>Adding like fractions</source>
        <translation>Somar com denominador igual</translation>
    </message>
    <message>
        <source>Mixed numbers on a line</source>
        <translation>Números mistos na reta</translation>
    </message>
    <message>
        <source>Mixed and improper</source>
        <translation>Mistos e impróprias</translation>
    </message>
    <message>
        <source>Adding across wholes</source>
        <translation>Somar passando do inteiro</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>Fração de quantidades</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>Frações equivalentes</translation>
    </message>
    <message>
        <source>Groups of a fraction</source>
        <translation>Várias vezes uma fração</translation>
    </message>
    <message>
        <source>Simplest form</source>
        <translation>Simplificar frações</translation>
    </message>
    <message>
        <source>Comparing close fractions</source>
        <translation>Comparar frações próximas</translation>
    </message>
    <message>
        <source>Comparing any fractions</source>
        <translation>Comparar quaisquer frações</translation>
    </message>
    <message>
        <source>Adding unlike fractions</source>
        <translation>Somar com denominador diferente</translation>
    </message>
    <message>
        <source>Parts of parts</source>
        <translation>Partes de partes</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>Grupos iguais</translation>
    </message>
    <message>
        <source>How many groups?</source>
        <translation>Quantos grupos?</translation>
    </message>
    <message>
        <source>The 2, 5 and 10 tables</source>
        <translation>Tabuadas do 2, 5 e 10</translation>
    </message>
    <message>
        <source>The 4 and 8 tables</source>
        <translation>Tabuadas do 4 e do 8</translation>
    </message>
    <message>
        <source>Sharing and grouping stories</source>
        <translation>Repartir e agrupar</translation>
    </message>
    <message>
        <source>Tables with tens</source>
        <translation>Tabuadas com dezenas</translation>
    </message>
    <message>
        <source>Spotting multiples</source>
        <translation>Reconhecer múltiplos</translation>
    </message>
    <message>
        <source>By 10 and 100</source>
        <translation>Por 10 e por 100</translation>
    </message>
    <message>
        <source>Tables with hundreds</source>
        <translation>Tabuadas com centenas</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>Divisão com resto</translation>
    </message>
    <message>
        <source>One product, four facts</source>
        <translation>Um produto, quatro contas</translation>
    </message>
    <message>
        <source>Splitting to multiply</source>
        <translation>Decompor e multiplicar</translation>
    </message>
    <message>
        <source>Factors and primes</source>
        <translation>Divisores e primos</translation>
    </message>
    <message>
        <source>Common factors and multiples</source>
        <translation>Divisores e múltiplos comuns</translation>
    </message>
    <message>
        <source>Short multiplication</source>
        <translation>Vezes um algarismo</translation>
    </message>
    <message>
        <source>Short division</source>
        <translation>Dividir por um algarismo</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>Vezes dois algarismos</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>Dividir por dois algarismos</translation>
    </message>
    <message>
        <source>Tens and ones</source>
        <translation>Dezenas e unidades</translation>
    </message>
    <message>
        <source>Comparing to 100</source>
        <translation>Comparar até 100</translation>
    </message>
    <message>
        <source>The line to 100</source>
        <translation>A reta até 100</translation>
    </message>
    <message>
        <source>How many tens?</source>
        <translation>Quantas dezenas?</translation>
    </message>
    <message>
        <source>Hundreds, tens and ones</source>
        <translation>Centenas, dezenas e unidades</translation>
    </message>
    <message>
        <source>The line to 1,000</source>
        <translation>A reta até 1000</translation>
    </message>
    <message>
        <source>Parts of 100</source>
        <translation>Partes de 100</translation>
    </message>
    <message>
        <source>How many hundreds?</source>
        <translation>Quantas centenas?</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Milhares</translation>
    </message>
    <message>
        <source>The line to 10,000</source>
        <translation>A reta até 10 000</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Arredondar</translation>
    </message>
    <message>
        <source>Parts of 1,000</source>
        <translation>Partes de 1000</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>Milhões</translation>
    </message>
    <message>
        <source>Powers of ten</source>
        <translation>Potências de dez</translation>
    </message>
    <message>
        <source>Placing and rounding any number</source>
        <translation>Localizar e arredondar números</translation>
    </message>
    <message>
        <source>Reading any scale</source>
        <translation>Ler escalas</translation>
    </message>
    <message>
        <source>More than, or times as many?</source>
        <translation>Quanto a mais ou quantas vezes?</translation>
    </message>
    <message>
        <source>From one sum to another</source>
        <translation>De uma conta para outra</translation>
    </message>
    <message>
        <source>Order of operations</source>
        <translation>Ordem das operações</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Razão</translation>
    </message>
    <message>
        <source>Two unknowns</source>
        <translation>Duas incógnitas</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Abaixo de zero</translation>
    </message>
    <message>
        <source>Through zero</source>
        <translation>Passando pelo zero</translation>
    </message>
    <message>
        <source>Undoing two steps</source>
        <translation>Desfazer dois passos</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Contagem</translation>
    </message>
    <message>
        <source>Place value</source>
        <translation>Valor posicional</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Somar e subtrair</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Multiplicar e dividir</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Frações</translation>
    </message>
    <message>
        <source>Decimals and percentages</source>
        <translation>Decimais e porcentagens</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Raciocínio</translation>
    </message>
    <message>
        <source>Branch lines</source>
        <translation>Ramais</translation>
    </message>
    <message>
        <source>One too many or too few</source>
        <translation>Um a mais ou a menos</translation>
    </message>
    <message>
        <source>The wrong operation</source>
        <translation>Operação errada</translation>
    </message>
    <message>
        <source>A neighbouring fact</source>
        <translation>Conta vizinha</translation>
    </message>
    <message>
        <source>Digits reversed</source>
        <translation>Algarismos invertidos</translation>
    </message>
    <message>
        <source>Digits in the wrong place</source>
        <translation>Algarismos fora de posição</translation>
    </message>
    <message>
        <source>Nothing carried</source>
        <translation>Esqueceu o “vai um”</translation>
    </message>
    <message>
        <source>The smaller digit taken from the larger</source>
        <translation>Tirou o algarismo menor do maior</translation>
    </message>
    <message>
        <source>Ten too many</source>
        <translation>Dez a mais</translation>
    </message>
    <message>
        <source>The wrong direction</source>
        <translation>Sentido errado</translation>
    </message>
    <message>
        <source>The scale misread</source>
        <translation>Escala mal lida</translation>
    </message>
    <message>
        <source>The wrong neighbour</source>
        <translation>Vizinho errado</translation>
    </message>
    <message>
        <source>The remainder misread</source>
        <translation>Resto mal interpretado</translation>
    </message>
    <message>
        <source>Stopped a step early</source>
        <translation>Parou um passo antes</translation>
    </message>
    <message>
        <source>Tops and bottoms treated alike</source>
        <translation>Tratou numerador e denominador igual</translation>
    </message>
    <message>
        <source>Larger digits taken for a larger number</source>
        <translation>Algarismos maiores vistos como número maior</translation>
    </message>
    <message>
        <source>A fraction upside down</source>
        <translation>Fração invertida</translation>
    </message>
    <message>
        <source>Part and whole confused</source>
        <translation>Confundiu parte e todo</translation>
    </message>
    <message>
        <source>Adding and scaling confused</source>
        <translation>Confundiu somar e multiplicar</translation>
    </message>
    <message>
        <source>Equal, but not in the form asked for</source>
        <translation>Igual, mas não na forma pedida</translation>
    </message>
    <message>
        <source>Worked from left to right</source>
        <translation>Calculou da esquerda para a direita</translation>
    </message>
    <message>
        <source>Not a factor, or not a multiple</source>
        <translation>Não é divisor ou não é múltiplo</translation>
    </message>
    <message>
        <source>Odd, even or prime confused</source>
        <translation>Confundiu par, ímpar ou primo</translation>
    </message>
    <message>
        <source>Only the top changed</source>
        <translation>Mudou só o numerador</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Polegar e indicador</translation>
    </message>
    <message>
        <source>Columns on beads</source>
        <translation>Colunas no soroban</translation>
    </message>
    <message>
        <source>Multiplying on beads</source>
        <translation>Multiplicar no soroban</translation>
    </message>
    <message>
        <source>Dividing on beads</source>
        <translation>Dividir no soroban</translation>
    </message>
    <message>
        <source>Decimals on beads</source>
        <translation>Decimais no soroban</translation>
    </message>
    <message>
        <source>Imagining beads</source>
        <translation>Imaginar as bolinhas</translation>
    </message>
    <message>
        <source>Adding by ear</source>
        <translation>Somar de ouvido</translation>
    </message>
    <message>
        <source>Kyu papers</source>
        <translation>Provas de kyu</translation>
    </message>
</context>
<context>
    <name>LeaveKey</name>
    <message>
        <source>End the game</source>
        <translation>Encerrar o jogo</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>What the marks mean</source>
        <translation>O que as marcas indicam</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Earth beads</source>
        <translation>Bolinhas da terra</translation>
    </message>
    <message>
        <source>The heaven bead</source>
        <translation>A bolinha do céu</translation>
    </message>
    <message>
        <source>The bead above the bar is the heaven bead. At the bar it counts 5.</source>
        <translation>A bolinha acima da barra é a bolinha do céu. Junto à barra, ela vale 5.</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Dezenas</translation>
    </message>
    <message>
        <source>On the next rod to the left, an earth bead counts 10 and the heaven bead counts 50.</source>
        <translation>Na haste seguinte, à esquerda, cada bolinha da terra vale 10 e a do céu vale 50.</translation>
    </message>
    <message>
        <source>Hundreds and more</source>
        <translation>Centenas e mais</translation>
    </message>
    <message>
        <source>Each rod counts ten times as much as the rod on its right. An empty rod is a 0.</source>
        <translation>Cada haste vale dez vezes a haste à sua direita. Uma haste vazia é um 0.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Mais um</translation>
    </message>
    <message>
        <source>To add, move beads to the bar.</source>
        <translation>Para somar, leve bolinhas até a barra.</translation>
    </message>
    <message>
        <source>Adding with 5</source>
        <translation>Somar com o 5</translation>
    </message>
    <message>
        <source>The heaven bead adds 5 in one move.</source>
        <translation>A bolinha do céu soma 5 de uma só vez.</translation>
    </message>
    <message>
        <source>Little friends</source>
        <translation>Amiguinhos</translation>
    </message>
    <message>
        <source>Little friends make 5. If the earth beads run out, add 5 and take the little friend.</source>
        <translation>Os amiguinhos formam 5. Se faltarem bolinhas da terra, some 5 e tire o amiguinho.</translation>
    </message>
    <message>
        <source>Big friends</source>
        <translation>Amigões</translation>
    </message>
    <message>
        <source>Big friends make 10. If a rod has no room, add 10 and take the big friend.</source>
        <translation>Os amigões formam 10. Se não couber na haste, some 10 e tire o amigão.</translation>
    </message>
    <message>
        <source>A big friend may need a little friend.</source>
        <translation>Um amigão pode precisar de um amiguinho.</translation>
    </message>
    <message>
        <source>Putting a big friend back may need a little friend.</source>
        <translation>Para devolver um amigão, pode ser preciso um amiguinho.</translation>
    </message>
    <message>
        <source>Beads or a friend?</source>
        <translation>Bolinhas ou amigo?</translation>
    </message>
    <message>
        <source>Look at the free beads first. If there are enough, just add them.</source>
        <translation>Olhe primeiro as bolinhas livres. Se forem suficientes, é só somá-las.</translation>
    </message>
    <message>
        <source>Both friends</source>
        <translation>Os dois amigos</translation>
    </message>
    <message>
        <source>Bigger numbers</source>
        <translation>Números maiores</translation>
    </message>
    <message>
        <source>Work from left to right, one rod at a time.</source>
        <translation>Vá da esquerda para a direita, uma haste de cada vez.</translation>
    </message>
    <message>
        <source>Past the nines</source>
        <translation>Além dos noves</translation>
    </message>
    <message>
        <source>A carry passes over every full rod, and clears it.</source>
        <translation>O “vai um” passa por cada haste cheia e a esvazia.</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Subtrair</translation>
    </message>
    <message>
        <source>To take away, move beads away from the bar.</source>
        <translation>Para subtrair, afaste bolinhas da barra.</translation>
    </message>
    <message>
        <source>Taking with 5</source>
        <translation>Tirar com o 5</translation>
    </message>
    <message>
        <source>When the earth beads run out, take 5 and add the little friend.</source>
        <translation>Se faltarem bolinhas da terra, tire 5 e some o amiguinho.</translation>
    </message>
    <message>
        <source>Taking with 10</source>
        <translation>Tirar com o 10</translation>
    </message>
    <message>
        <source>When a rod has too little, take 10 and add the big friend.</source>
        <translation>Se a haste não tiver o bastante, tire 10 e some o amigão.</translation>
    </message>
    <message>
        <source>Taking with both</source>
        <translation>Tirar com os dois</translation>
    </message>
    <message>
        <source>Bigger take-aways</source>
        <translation>Subtrações maiores</translation>
    </message>
    <message>
        <source>Take away from left to right, one rod at a time.</source>
        <translation>Subtraia da esquerda para a direita, uma haste de cada vez.</translation>
    </message>
    <message>
        <source>Past the zeros</source>
        <translation>Além dos zeros</translation>
    </message>
    <message>
        <source>Borrowing passes over every empty rod, and fills it.</source>
        <translation>O empréstimo passa por cada haste vazia e a enche.</translation>
    </message>
    <message>
        <source>Earth beads are below the bar. Each one at the bar counts 1.</source>
        <translation>As bolinhas da terra ficam abaixo da barra. Junto à barra, cada uma vale 1.</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Polegar e indicador</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up. Your first finger does all the rest.</source>
        <translation>O polegar sobe as bolinhas da terra. O indicador faz todo o resto.</translation>
    </message>
    <message>
        <source>The pinch</source>
        <translation>A pinça</translation>
    </message>
    <message>
        <source>To add 6, 7, 8 or 9, pinch: thumb and finger come to the bar together.</source>
        <translation>Para somar 6, 7, 8 ou 9, faça a pinça: polegar e indicador vão juntos até a barra.</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Três números</translation>
    </message>
    <message>
        <source>Add a column from the top, one number at a time. The beads keep the total.</source>
        <translation>Some a coluna de cima para baixo, um número de cada vez. As bolinhas guardam o total.</translation>
    </message>
    <message>
        <source>Long columns</source>
        <translation>Colunas longas</translation>
    </message>
    <message>
        <source>Never clear between numbers. Work each one from left to right.</source>
        <translation>Nunca limpe entre um número e outro. Faça cada um da esquerda para a direita.</translation>
    </message>
    <message>
        <source>Adding and taking</source>
        <translation>Somar e tirar</translation>
    </message>
    <message>
        <source>Take away a number that has a minus, and add all the others.</source>
        <translation>Tire o número que tem sinal de menos e some todos os outros.</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Abaixo de zero</translation>
    </message>
    <message>
        <source>If a number is too big to take, borrow a bead on the left. Settle up at the end.</source>
        <translation>Se um número for grande demais para tirar, peça uma bolinha emprestada à esquerda. Devolva no fim.</translation>
    </message>
    <message>
        <source>Tables on beads</source>
        <translation>Tabuada no soroban</translation>
    </message>
    <message>
        <source>Set the first number on the left. Add its product on the right, and then clear it.</source>
        <translation>Marque o primeiro número à esquerda. Some o produto à direita e depois limpe o primeiro número.</translation>
    </message>
    <message>
        <source>Two digits times one</source>
        <translation>Dois algarismos vezes um</translation>
    </message>
    <message>
        <source>Multiply one digit at a time, from the right. Clear each digit when it is done.</source>
        <translation>Multiplique um algarismo de cada vez, a partir da direita. Limpe cada um ao terminar.</translation>
    </message>
    <message>
        <source>Small products</source>
        <translation>Produtos pequenos</translation>
    </message>
    <message>
        <source>Every product has two rods, so a small one leaves the first empty. Pass over a 0.</source>
        <translation>Todo produto ocupa duas hastes, então um produto pequeno deixa a primeira vazia. Se houver um 0, passe adiante.</translation>
    </message>
    <message>
        <source>Longer multipliers</source>
        <translation>Fatores maiores</translation>
    </message>
    <message>
        <source>Multiply each digit by every digit of the second number, from left to right.</source>
        <translation>Multiplique cada algarismo por todos os do segundo número, da esquerda para a direita.</translation>
    </message>
    <message>
        <source>Times with decimals</source>
        <translation>Vezes com vírgula</translation>
    </message>
    <message>
        <source>Multiply with no points. The answer has as many places as both numbers together.</source>
        <translation>Multiplique sem as vírgulas. A resposta tem tantas casas decimais quanto os dois números juntos.</translation>
    </message>
    <message>
        <source>Tables backwards</source>
        <translation>Tabuada ao contrário</translation>
    </message>
    <message>
        <source>Ask how many times it fits. Set that on the left, and take away its product.</source>
        <translation>Pergunte quantas vezes cabe. Marque isso à esquerda e tire o produto.</translation>
    </message>
    <message>
        <source>Longer quotients</source>
        <translation>Quocientes maiores</translation>
    </message>
    <message>
        <source>Divide from the left. Each digit of the answer takes its product from what is left.</source>
        <translation>Divida a partir da esquerda. Cada algarismo da resposta tira seu produto do que sobrou.</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>O resto</translation>
    </message>
    <message>
        <source>When too little is left to divide, it stays on the right as the remainder.</source>
        <translation>Quando sobra pouco para dividir, essa sobra fica à direita: é o resto.</translation>
    </message>
    <message>
        <source>Longer divisors</source>
        <translation>Divisores maiores</translation>
    </message>
    <message>
        <source>Guess from the divisor&apos;s first digit. Then take a product for each of its digits.</source>
        <translation>Estime pelo primeiro algarismo do divisor. Depois tire um produto para cada algarismo dele.</translation>
    </message>
    <message>
        <source>A guess too big</source>
        <translation>Palpite alto demais</translation>
    </message>
    <message>
        <source>If a product cannot be taken, lower the guess by 1 and put back what that took.</source>
        <translation>Se não der para tirar um produto, diminua 1 do palpite e devolva o que esse 1 tirou.</translation>
    </message>
    <message>
        <source>Dividing decimals</source>
        <translation>Dividir decimais</translation>
    </message>
    <message>
        <source>Divide with no points. Count the first number&apos;s places, less the second&apos;s.</source>
        <translation>Divida sem as vírgulas. Conte as casas decimais do primeiro número menos as do segundo.</translation>
    </message>
    <message>
        <source>Rounding off</source>
        <translation>Arredondar</translation>
    </message>
    <message>
        <source>Add zeros until the answer has four places, and then round it to three.</source>
        <translation>Acrescente zeros até a resposta ter quatro casas decimais e depois arredonde para três.</translation>
    </message>
</context>
<context>
    <name>LessonKey</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lição %1: %2</translation>
    </message>
</context>
<context>
    <name>LessonLayer</name>
    <message>
        <source>Lessons are chosen in the teacher&apos;s area.</source>
        <translation>As aulas são escolhidas na área do professor.</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Choose a lesson</source>
        <translation>Escolha uma lição</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Somar e subtrair</translation>
    </message>
    <message>
        <source>Columns, multiplying and dividing</source>
        <translation>Colunas, multiplicação e divisão</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Type the code from the board.</source>
        <translation>Digite o código que está no quadro.</translation>
    </message>
    <message>
        <source>A code has only digits and letters, and never a U.</source>
        <translation>Um código só tem algarismos e letras, e nunca um U.</translation>
    </message>
    <message>
        <source>That is not quite the code. Check each letter.</source>
        <translation>O código não é bem esse. Confira cada letra.</translation>
    </message>
    <message>
        <source>This lesson needs a newer Numberyard.</source>
        <translation>Esta aula precisa de um Numberyard mais novo.</translation>
    </message>
    <message>
        <source>This lesson is not here yet. Ask your teacher to merge the board&apos;s backup.</source>
        <translation>Esta aula ainda não está aqui. Peça ao professor para mesclar o backup do quadro.</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Aula: %1</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>First Light</source>
        <translation>Primeira Luz</translation>
    </message>
    <message>
        <source>Tap where the laser passes under the crystal. Up it goes!</source>
        <translation>Toque onde o laser passa por baixo do cristal. Lá vai ele para cima!</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Poço dos Desejos</translation>
    </message>
    <message>
        <source>Tap a mirror again and it tilts the other way.</source>
        <translation>Toque de novo no espelho e ele se inclina para o outro lado.</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Periscópio</translation>
    </message>
    <message>
        <source>One mirror to go up, and one more to peep over the top.</source>
        <translation>Um espelho para subir e mais um para espiar por cima.</translation>
    </message>
    <message>
        <source>Anybody Home?</source>
        <translation>Ó de Casa!</translation>
    </message>
    <message>
        <source>Blocks stop the light. Can you find the way in?</source>
        <translation>Os blocos param a luz. Consegue achar a entrada?</translation>
    </message>
    <message>
        <source>Big Smile</source>
        <translation>Sorrisão</translation>
    </message>
    <message>
        <source>Light goes right through crystals. Light up the whole smile!</source>
        <translation>A luz atravessa os cristais. Acenda o sorriso inteiro!</translation>
    </message>
    <message>
        <source>Loop the Loop</source>
        <translation>Cambalhota</translation>
    </message>
    <message>
        <source>Light can cross its own path. It never bumps!</source>
        <translation>A luz pode cruzar o próprio caminho. Ela nunca esbarra!</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Chafariz</translation>
    </message>
    <message>
        <source>Two lasers! What goes up must come down.</source>
        <translation>Dois lasers! Tudo o que sobe tem que descer.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>De Costas</translation>
    </message>
    <message>
        <source>A mirror shines on both sides. Can two lasers share one?</source>
        <translation>O espelho reflete dos dois lados. Será que dois lasers podem usar o mesmo?</translation>
    </message>
    <message>
        <source>Big Hug</source>
        <translation>Abração</translation>
    </message>
    <message>
        <source>Each laser takes the long way round to hug the other.</source>
        <translation>Cada laser dá a volta mais longa para abraçar o outro.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Redemoinho</translation>
    </message>
    <message>
        <source>Three lasers swirl about. Two of them can share a mirror.</source>
        <translation>Três lasers rodopiam. Dois deles podem usar o mesmo espelho.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Bolted mirrors never move. Follow the light round and round!</source>
        <translation>Espelhos fixos nunca se mexem. Siga a luz, volta após volta!</translation>
    </message>
    <message>
        <source>The Other Side</source>
        <translation>O Outro Lado</translation>
    </message>
    <message>
        <source>Bolted mirrors shine on both sides too. Use a back as well!</source>
        <translation>Os espelhos fixos também refletem dos dois lados. Use também as costas de um!</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>Dois por Um</translation>
    </message>
    <message>
        <source>A splitter makes two beams from one. Give each a job!</source>
        <translation>O divisor transforma um raio em dois. Dê um trabalho a cada um!</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Carrossel</translation>
    </message>
    <message>
        <source>Send the light back to its splitter and it goes round for ever!</source>
        <translation>Mande a luz de volta ao divisor e ela vai girar para sempre!</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Floco de Neve</translation>
    </message>
    <message>
        <source>Split the light, then split it again. Wake every tip!</source>
        <translation>Divida a luz e depois divida de novo. Acorde todas as pontas!</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>Cores de Verdade</translation>
    </message>
    <message>
        <source>Red wakes triangles, green wakes squares and blue wakes circles.</source>
        <translation>O vermelho acorda triângulos, o verde acorda quadrados e o azul acorda círculos.</translation>
    </message>
    <message>
        <source>Good Neighbours</source>
        <translation>Bons Vizinhos</translation>
    </message>
    <message>
        <source>Red and blue can share mirrors and still keep their colours.</source>
        <translation>O vermelho e o azul podem usar os mesmos espelhos sem mudar de cor.</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>Vitral</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through. Who will wake the green squares?</source>
        <translation>O filtro só deixa passar a sua cor. Quem vai acordar os quadrados verdes?</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arco-íris</translation>
    </message>
    <message>
        <source>One laser, three colours! Split the light before you paint it.</source>
        <translation>Um laser, três cores! Divida a luz antes de pintá-la.</translation>
    </message>
    <message>
        <source>The Photon Forge</source>
        <translation>A Forja de Luz</translation>
    </message>
    <message>
        <source>Make a green ring in the middle. Red and blue can bounce off it!</source>
        <translation>Faça um anel verde no meio. O vermelho e o azul podem refletir nele!</translation>
    </message>
    <message>
        <source>A lens multiplies the light. Make the number that the crystal wants.</source>
        <translation>A lente multiplica a luz. Forme o número que o cristal quer.</translation>
    </message>
    <message>
        <source>Each lens multiplies again. Which factors make the number?</source>
        <translation>Cada lente multiplica de novo. Que fatores formam o número?</translation>
    </message>
    <message>
        <source>Light goes through crystals. What must each number be multiplied by to make the next?</source>
        <translation>A luz atravessa os cristais. Por quanto é preciso multiplicar cada número para chegar ao seguinte?</translation>
    </message>
    <message>
        <source>A splitter shares the light equally. Half goes on, and half turns.</source>
        <translation>O divisor reparte a luz igualmente. Metade segue em frente e metade vira.</translation>
    </message>
    <message>
        <source>A prism, marked ÷3, shares the light into three equal parts.</source>
        <translation>O prisma, marcado com ÷3, reparte a luz em três partes iguais.</translation>
    </message>
    <message>
        <source>Share the light, and then share it again.</source>
        <translation>Reparta a luz e depois reparta de novo.</translation>
    </message>
    <message>
        <source>Say where the mirror goes: first across, then up.</source>
        <translation>Diga onde fica o espelho: primeiro para o lado, depois para cima.</translation>
    </message>
    <message>
        <source>Left of zero and below zero, the numbers are negative.</source>
        <translation>À esquerda do zero e abaixo do zero, os números são negativos.</translation>
    </message>
    <message>
        <source>A dimmer takes its number away from the light.</source>
        <translation>O redutor subtrai da luz o número que ele tem.</translation>
    </message>
    <message>
        <source>How much too strong is the light? Take just that much away.</source>
        <translation>Quanto a luz tem a mais? Tire exatamente isso.</translation>
    </message>
    <message>
        <source>A combiner adds all the light that comes in. Tap it to turn it.</source>
        <translation>O somador soma toda a luz que entra. Toque nele para girá-lo.</translation>
    </message>
    <message>
        <source>Which beams add up to the number?</source>
        <translation>Quais raios, somados, dão o número?</translation>
    </message>
    <message>
        <source>Where will the light go? Put the crystal in that nest, and then fire.</source>
        <translation>Para onde a luz vai? Ponha o cristal nesse ninho e depois dispare.</translation>
    </message>
    <message>
        <source>How strong will the light be? Put that crystal in the nest, and then fire.</source>
        <translation>Qual será a força da luz? Ponha esse cristal no ninho e depois dispare.</translation>
    </message>
    <message>
        <source>The laser is off. Follow the light in your head, and then fire.</source>
        <translation>O laser está desligado. Siga a luz com a imaginação e depois dispare.</translation>
    </message>
    <message>
        <source>Red and green make yellow. Green and blue make cyan. Blue and red make magenta.</source>
        <translation>Vermelho e verde dão amarelo. Verde e azul dão ciano. Azul e vermelho dão magenta.</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through.</source>
        <translation>O filtro só deixa passar a sua cor.</translation>
    </message>
    <message>
        <source>Red, green and blue together make white.</source>
        <translation>Vermelho, verde e azul juntos dão branco.</translation>
    </message>
    <message>
        <source>Give every mirror its twin across the dotted line, and then fire.</source>
        <translation>Dê a cada espelho o seu gêmeo do outro lado da linha pontilhada e depois dispare.</translation>
    </message>
    <message>
        <source>The pattern must look the same after a half turn. Finish it, and then fire.</source>
        <translation>O desenho deve ficar igual depois de meia-volta. Complete-o e depois dispare.</translation>
    </message>
    <message>
        <source>Wake the crystals, but keep the light off the sleeping bats.</source>
        <translation>Acorde os cristais, mas não deixe a luz bater nos morcegos que dormem.</translation>
    </message>
    <message>
        <source>A turner turns the light through its angle. Tap it to turn the other way.</source>
        <translation>O girador gira a luz no ângulo marcado. Toque nele para girar para o outro lado.</translation>
    </message>
    <message>
        <source>Turns add up. Two of 45° make a right angle.</source>
        <translation>Os giros se somam. Dois de 45° formam um ângulo reto.</translation>
    </message>
    <message>
        <source>Half of 1 is a half. Half of that is a quarter.</source>
        <translation>A metade de 1 é um meio. A metade disso é um quarto.</translation>
    </message>
    <message>
        <source>Share the light, and then multiply a share.</source>
        <translation>Reparta a luz e depois multiplique uma parte.</translation>
    </message>
    <message>
        <source>A fraction is a share. 2 shared by 3 is two thirds.</source>
        <translation>Uma fração é uma divisão. 2 dividido por 3 dá dois terços.</translation>
    </message>
    <message>
        <source>Add pieces of light to make the fraction.</source>
        <translation>Some partes de luz para formar a fração.</translation>
    </message>
    <message>
        <source>The order matters. Which must come first?</source>
        <translation>A ordem importa. O que deve vir primeiro?</translation>
    </message>
    <message>
        <source>A lens multiplies all that came before it, as if it were in brackets.</source>
        <translation>A lente multiplica tudo o que veio antes, como se estivesse entre parênteses.</translation>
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
        <translation>Nível %1, bloqueado</translation>
    </message>
</context>
<context>
    <name>LevelResults</name>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>Com dica, o máximo são duas estrelas.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n mirror(s).</source>
        <translation>
            <numerusform>Dá para fazer com só %n espelho.</numerusform>
            <numerusform>Dá para fazer com só %n espelhos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>Sua melhor pontuação!</translation>
    </message>
    <message>
        <source>Nobody could do it with fewer mirrors.</source>
        <translation>Ninguém conseguiria com menos espelhos.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>Onda %1 vencida!</translation>
    </message>
    <message>
        <source>You have lit the forge!</source>
        <translation>Você acendeu a forja!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Brilhante!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>Tudo aceso!</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Espelhos</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>Bônus</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Voltar ao menu</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Próxima onda</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próximo nível</translation>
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
        <translation>Pontos: %1 de %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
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
        <translation>Mais</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Posição %1 de %2</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Lane %1</source>
        <translation>Pista %1</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>Nova pista</translation>
    </message>
</context>
<context>
    <name>LiveScreen</name>
    <message>
        <source>This shows each pupil&apos;s mistakes to whoever can see the screen.</source>
        <translation>Isto mostra os erros de cada aluno a quem estiver vendo a tela.</translation>
    </message>
    <message>
        <source>Tap the pupils who are to have the lesson.</source>
        <translation>Toque nos alunos que vão receber a aula.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Ações</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Eyes on me!</source>
        <translation>Olhem para mim!</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>Escolher aula</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Enviar %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Send to a group</source>
        <translation>Enviar a um grupo</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jogar juntos</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>Ainda sem respostas.</translation>
    </message>
    <message>
        <source>Show who needs help</source>
        <translation>Ver quem precisa de ajuda</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Red team</source>
        <translation>Equipe vermelha</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Equipe azul</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>Equipe amarela</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Equipe verde</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Equipe roxa</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Equipe laranja</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>The PIN closes Numberyard.</source>
        <translation>O PIN fecha o Numberyard.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Área do professor</translation>
    </message>
    <message>
        <source>Close Numberyard</source>
        <translation>Fechar o Numberyard</translation>
    </message>
    <message>
        <source>A note for the teacher</source>
        <translation>Aviso para o professor</translation>
    </message>
</context>
<context>
    <name>LooksSheet</name>
    <message>
        <source>Diamond beads</source>
        <translation>Em losango</translation>
    </message>
    <message>
        <source>Round beads</source>
        <translation>Redondas</translation>
    </message>
    <message>
        <source>Square beads</source>
        <translation>Quadradas</translation>
    </message>
    <message>
        <source>A colour for each place</source>
        <translation>Uma cor para cada ordem</translation>
    </message>
    <message>
        <source>Colours for heaven and earth</source>
        <translation>Cores para céu e terra</translation>
    </message>
    <message>
        <source>Alternating colours</source>
        <translation>Cores alternadas</translation>
    </message>
    <message>
        <source>Plain wood</source>
        <translation>Só madeira</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Nomes das ordens</translation>
    </message>
    <message>
        <source>Resting beads</source>
        <translation>Bolinhas livres</translation>
    </message>
    <message>
        <source>Unit dots</source>
        <translation>Pontos-guia</translation>
    </message>
    <message>
        <source>Your soroban</source>
        <translation>Seu soroban</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Bolinhas</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>O que aparece</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n haste</numerusform>
            <numerusform>%n hastes</numerusform>
        </translation>
    </message>
    <message>
        <source>Friend first (−2&#xa0;+5)</source>
        <translation>Amigo primeiro (−2 +5)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>LuckSheet</name>
    <message>
        <source>Won: %1 of %2.</source>
        <translation>Vitórias: %1 de %2.</translation>
    </message>
    <message>
        <source>Fight it 100 times, with Blue&apos;s secret dealt afresh each time. About how many will you win?</source>
        <translation>Lute 100 vezes, com o segredo do Azul sorteado de novo a cada vez. Mais ou menos quantas você vai vencer?</translation>
    </message>
    <message>
        <source>You said %1, and that is just what to expect.</source>
        <translation>Você disse %1, e é isso mesmo que se espera.</translation>
    </message>
    <message>
        <source>You said %1. With this chance, expect about %2.</source>
        <translation>Você disse %1. Com esta chance, espere cerca de %2.</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>Sorte ou boa decisão?</translation>
    </message>
    <message>
        <source>These choices mattered most. Tap one to run it 100 times.</source>
        <translation>Estas escolhas foram as mais importantes. Toque em uma para repeti-la 100 vezes.</translation>
    </message>
    <message>
        <source>You made no attack in this match.</source>
        <translation>Você não atacou nesta partida.</translation>
    </message>
    <message>
        <source>Run 100 more</source>
        <translation>Mais 100 vezes</translation>
    </message>
    <message>
        <source>Look at every duel</source>
        <translation>Ver todos os duelos</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>Próximo duelo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>Lux</name>
    <message>
        <source>Lux, the firefly</source>
        <translation>Lux, o vaga-lume</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>My train</source>
        <translation>Meu trem</translation>
    </message>
</context>
<context>
    <name>MatchKeys</name>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Misturar</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Duel!</source>
        <translation>Duelo!</translation>
    </message>
</context>
<context>
    <name>Math Bot</name>
    <message>
        <source>Exactly as I calculated.</source>
        <translation>Exatamente como calculei.</translation>
    </message>
    <message>
        <source>My steps are all the same length.</source>
        <translation>Meus passos têm todos a mesma medida.</translation>
    </message>
    <message>
        <source>I shall put this in my notebook.</source>
        <translation>Vou anotar isto no meu caderno.</translation>
    </message>
    <message>
        <source>A tidy robot is a speedy robot.</source>
        <translation>Robô organizado é robô veloz.</translation>
    </message>
    <message>
        <source>My graph goes up! How thrilling!</source>
        <translation>Meu gráfico está subindo! Que emoção!</translation>
    </message>
    <message>
        <source>Hmm. This was not in my plan.</source>
        <translation>Hum. Isto não estava no meu plano.</translation>
    </message>
    <message>
        <source>My bow tie is slowing me down.</source>
        <translation>Minha gravata está me atrasando.</translation>
    </message>
    <message>
        <source>I stopped to count the daisies.</source>
        <translation>Parei para contar as margaridas.</translation>
    </message>
    <message>
        <source>Recalculating. Please hold.</source>
        <translation>Recalculando. Aguarde, por favor.</translation>
    </message>
    <message>
        <source>Did I forget to carry the one?</source>
        <translation>Será que esqueci o “vai um”?</translation>
    </message>
    <message>
        <source>Mistakes are how brains grow. I checked.</source>
        <translation>Errando o cérebro cresce. Eu conferi.</translation>
    </message>
    <message>
        <source>Tip: read it again, slowly.</source>
        <translation>Dica: leia de novo, devagar.</translation>
    </message>
    <message>
        <source>Tip: make a picture of it in your head.</source>
        <translation>Dica: imagine um desenho na sua cabeça.</translation>
    </message>
    <message>
        <source>Tip: begin with a part that you know.</source>
        <translation>Dica: comece por uma parte que você sabe.</translation>
    </message>
    <message>
        <source>Take your time. Careful is clever.</source>
        <translation>Vá com calma. Ter cuidado é esperteza.</translation>
    </message>
    <message>
        <source>I checked twice. You are brilliant.</source>
        <translation>Conferi duas vezes. Você é brilhante.</translation>
    </message>
    <message>
        <source>Such neat answers! I could cry oil.</source>
        <translation>Que respostas! Vou até chorar óleo.</translation>
    </message>
    <message>
        <source>Are you secretly a calculator?</source>
        <translation>Você é uma calculadora disfarçada?</translation>
    </message>
    <message>
        <source>You are off the top of my chart!</source>
        <translation>Você nem cabe no meu gráfico!</translation>
    </message>
    <message>
        <source>Correct, correct and correct again!</source>
        <translation>Certo, certo e certo de novo!</translation>
    </message>
    <message>
        <source>Goodness! My spectacles!</source>
        <translation>Minha nossa! Meus óculos!</translation>
    </message>
    <message>
        <source>Fascinating. I must study that.</source>
        <translation>Fascinante. Preciso estudar isso.</translation>
    </message>
    <message>
        <source>You have ruffled my antenna!</source>
        <translation>Você despenteou minha antena!</translation>
    </message>
    <message>
        <source>After you. Very well worked out.</source>
        <translation>Pode passar. Muito bem calculado.</translation>
    </message>
    <message>
        <source>Oh dear. Now I must redo my sums.</source>
        <translation>Ai, ai. Vou ter que refazer as contas.</translation>
    </message>
    <message>
        <source>Excuse me. Pardon me. Thank you.</source>
        <translation>Com licença. Perdão. Obrigado.</translation>
    </message>
    <message>
        <source>Passing, right on schedule.</source>
        <translation>Ultrapassando, bem no horário.</translation>
    </message>
    <message>
        <source>Left foot, right foot, repeat.</source>
        <translation>Pé esquerdo, pé direito, repetir.</translation>
    </message>
    <message>
        <source>Oh my! I am being speedy!</source>
        <translation>Ora, ora! Como estou veloz!</translation>
    </message>
    <message>
        <source>Freshly oiled knees. Do admire them.</source>
        <translation>Joelhos com óleo novo. Podem admirar.</translation>
    </message>
    <message>
        <source>Fifty ahead! I counted them all.</source>
        <translation>Cinquenta à frente! Contei um por um.</translation>
    </message>
    <message>
        <source>You are behind me, yet in front. Curious.</source>
        <translation>Você está atrás, mas na frente. Curioso.</translation>
    </message>
    <message>
        <source>Error! Too much brilliance!</source>
        <translation>Erro! Excesso de talento!</translation>
    </message>
    <message>
        <source>One whole lap. I take off my bow tie.</source>
        <translation>Uma volta inteira. Tiro a minha gravata.</translation>
    </message>
    <message>
        <source>I shall need a bigger notebook.</source>
        <translation>Vou precisar de um caderno maior.</translation>
    </message>
    <message>
        <source>Hello again! Lovely weather for sums.</source>
        <translation>Olá de novo! Belo dia para fazer contas.</translation>
    </message>
    <message>
        <source>My ruler is too short for this gap!</source>
        <translation>Minha régua é curta para esta distância!</translation>
    </message>
    <message>
        <source>Does not compute! Does not compute!</source>
        <translation>Não computa! Não computa!</translation>
    </message>
    <message>
        <source>Time for plan B. Or C. Or D.</source>
        <translation>Hora do plano B. Ou C. Ou D.</translation>
    </message>
    <message>
        <source>I believe a screw has come loose.</source>
        <translation>Acho que um parafuso se soltou.</translation>
    </message>
    <message>
        <source>I shall catch up by next Tuesday.</source>
        <translation>Alcanço você até terça que vem.</translation>
    </message>
    <message>
        <source>My numbers have gone all wobbly!</source>
        <translation>Meus números ficaram todos bambos!</translation>
    </message>
</context>
<context>
    <name>MathMaster</name>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>Exactly so!</source>
        <translation>Isso mesmo!</translation>
    </message>
    <message>
        <source>Sharp work!</source>
        <translation>Belo trabalho!</translation>
    </message>
    <message>
        <source>Masterly!</source>
        <translation>Magistral!</translation>
    </message>
    <message>
        <source>Build the next line from the rain, then check it.</source>
        <translation>Monte a próxima linha com a chuva e depois confira.</translation>
    </message>
    <message>
        <source>The sides differ, as they would for any number. The lock is open!</source>
        <translation>Os lados são diferentes, como seriam com qualquer número. O cadeado abriu!</translation>
    </message>
    <message>
        <source>With the answer put in, both sides are worth the same. The lock is open!</source>
        <translation>Com a resposta no lugar, os dois lados valem o mesmo. O cadeado abriu!</translation>
    </message>
    <message>
        <source>That number makes the first line true. The lock is open!</source>
        <translation>Esse número torna a primeira linha verdadeira. O cadeado abriu!</translation>
    </message>
    <message>
        <source>There is no %1 in this line.</source>
        <translation>Não há %1 nesta linha.</translation>
    </message>
    <message>
        <source>This line needs no more of %1.</source>
        <translation>Esta linha não precisa de outro %1.</translation>
    </message>
    <message>
        <source>Stuck? Try Help.</source>
        <translation>Está difícil? Tente a Ajuda.</translation>
    </message>
    <message>
        <source>Do the move to the line above.</source>
        <translation>Faça o passo na linha de cima.</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Solve for X, open the lock</source>
        <translation>Ache o X, abra o cadeado</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Medium too</source>
        <translation>Outro médio</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Lista %1</translation>
    </message>
    <message>
        <source>× means times, and ÷ means shared by. Do those now, and copy the rest. The usual slip is to add first.</source>
        <translation>× quer dizer vezes, e ÷ quer dizer dividido por. Faça essas contas agora e copie o resto. O erro comum é somar primeiro.</translation>
    </message>
    <message>
        <source>What stands before a bracket multiplies everything in it. The usual slip is to forget the second term.</source>
        <translation>O que vem antes dos parênteses multiplica tudo o que está dentro. O erro comum é esquecer o segundo termo.</translation>
    </message>
    <message>
        <source>× %1 makes every number whole, as × undoes ÷. The usual slip is to miss a term: multiply them all.</source>
        <translation>× %1 deixa todos os números inteiros, pois × desfaz ÷. O erro comum é esquecer um termo: multiplique todos.</translation>
    </message>
    <message>
        <source>− means take away, so adding %1 undoes it. The usual slip is to take %1 away again.</source>
        <translation>− quer dizer subtrair, então somar %1 desfaz isso. O erro comum é subtrair %1 de novo.</translation>
    </message>
    <message>
        <source>+ means add, so taking %1 away undoes it. The usual slip is to change only one side.</source>
        <translation>+ quer dizer somar, então subtrair %1 desfaz isso. O erro comum é mudar só um lado.</translation>
    </message>
    <message>
        <source>%1X means %1 × X, so dividing by %1 leaves X. The usual slip is to take %1 away.</source>
        <translation>%1X quer dizer %1 × X, então, ao dividir por %1, fica X. O erro comum é subtrair %1.</translation>
    </message>
    <message>
        <source>= means that the sides are worth the same, so they can change places. The usual slip is to change a sign too.</source>
        <translation>= quer dizer que os lados valem o mesmo, então podem trocar de lugar. O erro comum é trocar também um sinal.</translation>
    </message>
    <message>
        <source>Yes, that is the move. Do it in your head, and catch the new line.</source>
        <translation>Sim, o passo é esse. Faça de cabeça e pegue a nova linha.</translation>
    </message>
    <message>
        <source>Not yet. Catch a number&apos;s digits from left to right.</source>
        <translation>Ainda não. Pegue os algarismos do número da esquerda para a direita.</translation>
    </message>
    <message>
        <source>Frozen! Work the line out first, then catch.</source>
        <translation>Congelou! Pense na linha primeiro, depois pegue.</translation>
    </message>
    <message>
        <source>A worm is after a symbol. Tap the worm!</source>
        <translation>Uma minhoca quer um símbolo. Toque nela!</translation>
    </message>
    <message>
        <source>Stolen! Catch that symbol again.</source>
        <translation>Roubado! Pegue esse símbolo de novo.</translation>
    </message>
    <message>
        <source>Saved it!</source>
        <translation>Salvou!</translation>
    </message>
    <message>
        <source>That key is not used here. Use the digits, X and the signs.</source>
        <translation>Essa tecla não é usada aqui. Use os algarismos, o X e os sinais.</translation>
    </message>
    <message>
        <source>That line is there already. Write a new one.</source>
        <translation>Essa linha já está aí. Escreva uma nova.</translation>
    </message>
    <message>
        <source>The line is full. Delete something, or check it.</source>
        <translation>A linha está cheia. Apague algo ou confira.</translation>
    </message>
    <message>
        <source>Nearly! Now write that number as simply as it goes.</source>
        <translation>Quase! Agora escreva esse número na forma mais simples.</translation>
    </message>
    <message>
        <source>Work out the next line, and catch its symbols.</source>
        <translation>Descubra a próxima linha e pegue os símbolos dela.</translation>
    </message>
    <message>
        <source>Join numbers with numbers, and X terms with X terms. A sign belongs to the term after it. The usual slip is to lose a minus.</source>
        <translation>Junte números com números e termos em X com termos em X. O sinal pertence ao termo que vem depois. O erro comum é perder um menos.</translation>
    </message>
    <message>
        <source>Good thinking! But %1 × X is written %1X, with no ×.</source>
        <translation>Bem pensado! Mas %1 × X se escreve %1X, sem o ×.</translation>
    </message>
    <message>
        <source>The rain has no decimal point. Write a fraction with ÷, such as 7 ÷ 2.</source>
        <translation>A chuva não tem vírgula. Escreva uma fração com ÷, como 7 ÷ 2.</translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>How many?</source>
        <translation>Quantos são?</translation>
    </message>
    <message>
        <source>Which number is shown?</source>
        <translation>Que número aparece?</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>Que número falta?</translation>
    </message>
    <message>
        <source>Which sign fits?</source>
        <translation>Qual é o sinal certo?</translation>
    </message>
    <message>
        <source>Put it on the line.</source>
        <translation>Marque na reta.</translation>
    </message>
    <message>
        <source>Which number is at the arrow?</source>
        <translation>Que número a seta indica?</translation>
    </message>
    <message>
        <source>Odd or even?</source>
        <translation>Par ou ímpar?</translation>
    </message>
    <message>
        <source>Which one matches the picture?</source>
        <translation>Qual combina com a figura?</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>Quantos a mais?</translation>
    </message>
    <message>
        <source>What is the digit %1 worth?</source>
        <translation>Quanto vale o algarismo %1?</translation>
    </message>
    <message>
        <source>Round to the nearest %1.</source>
        <translation>Arredonde para o múltiplo de %1 mais próximo.</translation>
    </message>
    <message>
        <source>Round to the nearest whole number.</source>
        <translation>Arredonde para o inteiro mais próximo.</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes just before?</source>
        <translation>Que múltiplo de %1 vem logo antes?</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes next?</source>
        <translation>Que múltiplo de %1 vem logo depois?</translation>
    </message>
    <message>
        <source>Which is a multiple of %1?</source>
        <translation>Qual é múltiplo de %1?</translation>
    </message>
    <message>
        <source>Which is a factor of %1?</source>
        <translation>Qual é divisor de %1?</translation>
    </message>
    <message>
        <source>Which is a prime number?</source>
        <translation>Qual é um número primo?</translation>
    </message>
    <message>
        <source>What is the largest factor of both %1 and %2?</source>
        <translation>Qual é o máximo divisor comum de %1 e %2?</translation>
    </message>
    <message>
        <source>What is the smallest multiple of both %1 and %2?</source>
        <translation>Qual é o mínimo múltiplo comum de %1 e %2?</translation>
    </message>
    <message>
        <source>%1 boxes hold %2 apples each. How many apples are there?</source>
        <translation>Há %1 caixas com %2 maçãs em cada uma. Quantas maçãs há ao todo?</translation>
    </message>
    <message>
        <source>%1 stickers are shared equally by %2 children. How many does each get?</source>
        <translation>%1 figurinhas são repartidas igualmente entre %2 crianças. Quantas cada uma recebe?</translation>
    </message>
    <message>
        <source>%1 children get into teams of %2. How many teams are there?</source>
        <translation>%1 crianças formam equipes de %2. Quantas equipes são formadas?</translation>
    </message>
    <message>
        <source>%1 people want a ride. A carriage holds %2. How many carriages are needed?</source>
        <translation>%1 pessoas querem viajar. Em um vagão cabem %2. Quantos vagões são necessários?</translation>
    </message>
    <message>
        <source>%1 eggs go into boxes of %2. How many boxes are full?</source>
        <translation>%1 ovos são colocados em caixas de %2. Quantas caixas ficam cheias?</translation>
    </message>
    <message>
        <source>What fraction is coloured?</source>
        <translation>Que fração está pintada?</translation>
    </message>
    <message>
        <source>What percentage is coloured?</source>
        <translation>Que porcentagem está pintada?</translation>
    </message>
    <message>
        <source>Write it in its simplest form.</source>
        <translation>Escreva na forma mais simples.</translation>
    </message>
    <message>
        <source>Write it as a decimal.</source>
        <translation>Escreva na forma decimal.</translation>
    </message>
    <message>
        <source>Write it as a fraction.</source>
        <translation>Escreva na forma de fração.</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 orange. How many are blue?</source>
        <translation>Para cada %1 de cor laranja, há %2 de cor azul. Há %3 bolinhas laranja. Quantas são azuis?</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 in all. How many are blue?</source>
        <translation>Para cada %1 de cor laranja, há %2 de cor azul. Há %3 bolinhas ao todo. Quantas são azuis?</translation>
    </message>
    <message>
        <source>Look for small groups.</source>
        <translation>Procure grupos pequenos.</translation>
    </message>
    <message>
        <source>A full row is five.</source>
        <translation>Uma linha cheia tem cinco.</translation>
    </message>
    <message>
        <source>It is the number next door.</source>
        <translation>É o número vizinho.</translation>
    </message>
    <message>
        <source>A full frame is ten.</source>
        <translation>Um quadro cheio tem dez.</translation>
    </message>
    <message>
        <source>The further along, the larger.</source>
        <translation>Quanto mais à frente, maior.</translation>
    </message>
    <message>
        <source>Every jump is the same.</source>
        <translation>Todos os saltos são iguais.</translation>
    </message>
    <message>
        <source>Count the jumps, not the marks.</source>
        <translation>Conte os saltos, não as marcas.</translation>
    </message>
    <message>
        <source>Make pairs. Is one left over?</source>
        <translation>Forme pares. Sobra um?</translation>
    </message>
    <message>
        <source>Count the boxes that were empty.</source>
        <translation>Conte as casas que estavam vazias.</translation>
    </message>
    <message>
        <source>Start with the larger number, and count on.</source>
        <translation>Comece pelo número maior e siga contando.</translation>
    </message>
    <message>
        <source>Cross them out, and see what is left.</source>
        <translation>Risque e veja o que sobra.</translation>
    </message>
    <message>
        <source>Fill the ten first.</source>
        <translation>Complete a dezena primeiro.</translation>
    </message>
    <message>
        <source>Go back to the ten first.</source>
        <translation>Volte primeiro até a dezena.</translation>
    </message>
    <message>
        <source>Find the gap between them.</source>
        <translation>Ache a diferença entre eles.</translation>
    </message>
    <message>
        <source>Jump the tens, and then the ones.</source>
        <translation>Salte as dezenas e depois as unidades.</translation>
    </message>
    <message>
        <source>Jump to the next ten first.</source>
        <translation>Salte primeiro até a próxima dezena.</translation>
    </message>
    <message>
        <source>Use a fact that you know.</source>
        <translation>Use uma conta que você já sabe.</translation>
    </message>
    <message>
        <source>Line up the places. Ten in one place make one in the next.</source>
        <translation>Alinhe as ordens. Dez em uma ordem formam um na seguinte.</translation>
    </message>
    <message>
        <source>Line up the places. If there are too few, exchange one from the next.</source>
        <translation>Alinhe as ordens. Se faltar, troque um da ordem seguinte.</translation>
    </message>
    <message>
        <source>The parts make the whole.</source>
        <translation>As partes formam o todo.</translation>
    </message>
    <message>
        <source>Count in equal groups.</source>
        <translation>Conte em grupos iguais.</translation>
    </message>
    <message>
        <source>It is the same number twice.</source>
        <translation>É o mesmo número duas vezes.</translation>
    </message>
    <message>
        <source>Share it out equally.</source>
        <translation>Reparta igualmente.</translation>
    </message>
    <message>
        <source>Split it into groups that you know.</source>
        <translation>Separe em grupos que você conhece.</translation>
    </message>
    <message>
        <source>Five groups are half of ten groups.</source>
        <translation>Cinco grupos são a metade de dez grupos.</translation>
    </message>
    <message>
        <source>Take ten groups, and then one group away.</source>
        <translation>Faça dez grupos e depois tire um.</translation>
    </message>
    <message>
        <source>Count how many groups fit.</source>
        <translation>Conte quantos grupos cabem.</translation>
    </message>
    <message>
        <source>Make full groups, and see what is left over.</source>
        <translation>Forme grupos completos e veja o que sobra.</translation>
    </message>
    <message>
        <source>A digit&apos;s place gives its value.</source>
        <translation>A posição do algarismo dá o seu valor.</translation>
    </message>
    <message>
        <source>Compare the largest place first.</source>
        <translation>Compare primeiro a maior ordem.</translation>
    </message>
    <message>
        <source>Ten of these make one of the next.</source>
        <translation>Dez destes formam um da ordem seguinte.</translation>
    </message>
    <message>
        <source>Work out what one step is worth.</source>
        <translation>Descubra quanto vale um passo.</translation>
    </message>
    <message>
        <source>Go to the nearer end. Halfway goes up.</source>
        <translation>Vá para a ponta mais próxima. Bem no meio, vá para a maior.</translation>
    </message>
    <message>
        <source>The same three numbers make four facts.</source>
        <translation>Os mesmos três números formam quatro contas.</translation>
    </message>
    <message>
        <source>Multiply each place, and add them up.</source>
        <translation>Multiplique cada ordem e some tudo.</translation>
    </message>
    <message>
        <source>A factor makes equal groups, with none left over.</source>
        <translation>Um divisor forma grupos iguais, sem sobrar nada.</translation>
    </message>
    <message>
        <source>A multiple is made of full groups, with none left over.</source>
        <translation>Um múltiplo é feito de grupos completos, sem sobrar nada.</translation>
    </message>
    <message>
        <source>A prime number has no factors but 1 and itself.</source>
        <translation>Um número primo só tem dois divisores: 1 e ele mesmo.</translation>
    </message>
    <message>
        <source>Take the largest chunks first.</source>
        <translation>Tire primeiro as partes maiores.</translation>
    </message>
    <message>
        <source>Count the equal parts in the whole.</source>
        <translation>Conte as partes iguais do inteiro.</translation>
    </message>
    <message>
        <source>Find one part first.</source>
        <translation>Ache primeiro uma parte.</translation>
    </message>
    <message>
        <source>The parts stay the same size. Count them.</source>
        <translation>As partes continuam do mesmo tamanho. Conte-as.</translation>
    </message>
    <message>
        <source>See how many parts make a whole.</source>
        <translation>Veja quantas partes formam um inteiro.</translation>
    </message>
    <message>
        <source>It is the same amount, in parts of another size.</source>
        <translation>É a mesma quantidade, em partes de outro tamanho.</translation>
    </message>
    <message>
        <source>Make the parts the same size first.</source>
        <translation>Primeiro deixe as partes do mesmo tamanho.</translation>
    </message>
    <message>
        <source>The more parts in a whole, the smaller each is.</source>
        <translation>Quanto mais partes tem o inteiro, menor é cada uma.</translation>
    </message>
    <message>
        <source>Compare each with a half, or with one whole.</source>
        <translation>Compare cada uma com a metade ou com um inteiro.</translation>
    </message>
    <message>
        <source>Cut each part into smaller parts.</source>
        <translation>Corte cada parte em partes menores.</translation>
    </message>
    <message>
        <source>Start from one of the larger unit.</source>
        <translation>Comece vendo quanto vale 1 da unidade maior.</translation>
    </message>
    <message>
        <source>Per cent means out of a hundred.</source>
        <translation>Por cento quer dizer “em cada cem”.</translation>
    </message>
    <message>
        <source>Multiply or divide both by the same.</source>
        <translation>Multiplique ou divida os dois pelo mesmo número.</translation>
    </message>
    <message>
        <source>What one gains, the other loses.</source>
        <translation>O que um ganha, o outro perde.</translation>
    </message>
    <message>
        <source>Brackets first, then powers, then multiply or divide, then add or take away.</source>
        <translation>Primeiro os parênteses, depois as potências, depois multiplicar ou dividir e, por fim, somar ou subtrair.</translation>
    </message>
    <message>
        <source>Count from zero, or by way of it.</source>
        <translation>Conte a partir do zero ou passando por ele.</translation>
    </message>
    <message>
        <source>Undo the last step first.</source>
        <translation>Desfaça primeiro o último passo.</translation>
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
        <translation>r</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>a number</comment>
        <translation>ímpar</translation>
    </message>
    <message>
        <source>even</source>
        <comment>a number</comment>
        <translation>par</translation>
    </message>
    <message>
        <source>what</source>
        <translation>quanto</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction, aloud</comment>
        <translation>%1 sobre %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a mixed number, aloud</comment>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 ao quadrado</translation>
    </message>
    <message>
        <source>%1 per cent</source>
        <translation>%1 por cento</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>é menor que</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>é maior que</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>é aproximadamente</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>resto</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a ratio, aloud: 2 to 3</comment>
        <translation>para</translation>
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
        <translation>%1 mais quanto dá %2?</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <comment>a sum, aloud</comment>
        <translation>Quanto é %1?</translation>
    </message>
    <message>
        <source>Every digit moves one place for each zero.</source>
        <translation>Cada algarismo anda uma casa para cada zero.</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Gold medal</source>
        <translation>Medalha de ouro</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Medalha de prata</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Medalha de bronze</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Roseta</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Device %1</source>
        <translation>Aparelho %1</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>A sala</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>Entrar em uma sala</translation>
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
        <translation>Voltar ao menu</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostre-me</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>Stars: %1/%2</source>
        <translation>Estrelas: %1/%2</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>Equações próprias</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Modos de jogo</translation>
    </message>
    <message>
        <source>Back to Welcome</source>
        <translation>Voltar à abertura</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lição %1: %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Aventura</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n nível</numerusform>
            <numerusform>%n níveis</numerusform>
        </translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Mundos</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>Recorde: %1</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Ainda sem recorde</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Oficina</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Crie o seu</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Digitar código</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Enigmas da turma</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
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
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>A dois</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>1ª partida</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Choose your race</source>
        <translation>Escolha a corrida</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>Ritmo: %1</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Materiais</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Teste de tabuada</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>Faixas</translation>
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
        <translation>Um momento…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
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
        <translation>Escrever</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Escolher o passo</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>ÁÀÂÄÃÅÆÇČÉ ÈÊËĞÍÌÎÏŁÑ ÓÒÔÖÕØŒŞŠ ÚÙÛÜÝŽß</source>
        <extracomment>The keyboard&apos;s second page: at most 10, 10, 9 and 7 to a row. Put your own alphabet here if it is not Latin. A long alphabet may go on over further pages of four such rows.</extracomment>
        <translation>ÁÀÂÃÇÉÊÍÓÔ ÕÚÜÄÅÆÈËÌÎ ÏÑÒÖØŒÙÛÝ ČĞŁŞŠŽß</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Maiúscula</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Acentos</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>The system&apos;s keyboard, for other scripts</source>
        <translation>O teclado do sistema, para outras escritas</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Tesoura</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandeira</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>Isca</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Armadilha</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>What number is this?</source>
        <translation>Que número é este?</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>Marque %1</translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>Qual é o total?</translation>
    </message>
    <message>
        <source>Add them up!</source>
        <translation>Some todos!</translation>
    </message>
    <message>
        <source>Only beads at the bar count. A heaven bead is worth 5 and an earth bead 1.</source>
        <translation>Só valem as bolinhas junto à barra. A do céu vale 5, e cada uma da terra vale 1.</translation>
    </message>
    <message>
        <source>Tap or slide the beads. Sweep along the bar to clear.</source>
        <translation>Toque ou deslize as bolinhas. Passe o dedo pela barra para limpar.</translation>
    </message>
    <message>
        <source>Make it on the beads, then press Check.</source>
        <translation>Marque com as bolinhas e toque em Conferir.</translation>
    </message>
    <message>
        <source>The beads show %1.</source>
        <translation>As bolinhas mostram %1.</translation>
    </message>
    <message>
        <source>The beads began at %1.</source>
        <translation>As bolinhas começaram em %1.</translation>
    </message>
    <message>
        <source>Work the sum on the beads, then press Check.</source>
        <translation>Faça a conta com as bolinhas e toque em Conferir.</translation>
    </message>
    <message>
        <source>Type the total.</source>
        <translation>Digite o total.</translation>
    </message>
    <message>
        <source>Add each number as it comes.</source>
        <translation>Some cada número assim que ele vier.</translation>
    </message>
    <message>
        <source>Watch the numbers, and add them in your head.</source>
        <translation>Olhe os números e some de cabeça.</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Só valem as bolinhas junto à barra.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1.</source>
        <translation>As bolinhas junto à barra formam %1.</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>Não é %1.</translation>
    </message>
    <message>
        <source>Press the gold keys.</source>
        <translation>Toque nas teclas douradas.</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>O total é %1.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1 = %2.</source>
        <translation>As bolinhas junto à barra formam %1 = %2.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>É isso!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>Certinho!</translation>
    </message>
    <message>
        <source>You&apos;ve got it!</source>
        <translation>Você acertou!</translation>
    </message>
    <message>
        <source>That is the answer!</source>
        <translation>Essa é a resposta!</translation>
    </message>
    <message>
        <source>Press Next to try it.</source>
        <translation>Toque em Seguir para tentar.</translation>
    </message>
    <message>
        <source>Not quite. Look at the %1 rod.</source>
        <translation>Não é bem isso. Olhe a haste das %1.</translation>
    </message>
    <message>
        <source>Follow the arrows to put it right.</source>
        <translation>Siga as setas para corrigir.</translation>
    </message>
    <message>
        <source>What are the beads at the bar worth? Type the number.</source>
        <translation>Quanto valem as bolinhas junto à barra? Digite o número.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Picture the beads, move them in your head, and type the total.</source>
        <translation>Imagine as bolinhas, mova-as na sua cabeça e digite o total.</translation>
    </message>
    <message>
        <source>Move the beads even where you cannot see them, and type the total.</source>
        <translation>Mova as bolinhas, mesmo onde não dá para vê-las, e digite o total.</translation>
    </message>
    <message>
        <source>Round to three decimal places, if there are more.</source>
        <translation>Arredonde para três casas decimais, se houver mais.</translation>
    </message>
    <message>
        <source>Type the answer, and then any remainder.</source>
        <translation>Digite a resposta e depois o resto, se houver.</translation>
    </message>
    <message>
        <source>Work it on the beads, then type the answer.</source>
        <translation>Calcule com as bolinhas e digite a resposta.</translation>
    </message>
    <message>
        <source>Pinch: %1.</source>
        <translation>Pinça: %1.</translation>
    </message>
    <message>
        <source>Your first finger brings earth beads down.</source>
        <translation>O indicador desce as bolinhas da terra.</translation>
    </message>
    <message>
        <source>Your first finger moves the heaven bead.</source>
        <translation>O indicador move a bolinha do céu.</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up.</source>
        <translation>O polegar sobe as bolinhas da terra.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Não é bem isso.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Tire %1.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Some %1.</translation>
    </message>
    <message>
        <source>Right answer! But the beads did not get there.</source>
        <translation>Resposta certa! Mas as bolinhas não chegaram lá.</translation>
    </message>
    <message>
        <source>Next time, work all of it on the beads.</source>
        <translation>Na próxima, faça tudo com as bolinhas.</translation>
    </message>
    <message>
        <source>Right answer! But a soroban is worked from the left.</source>
        <translation>Resposta certa! Mas no soroban se começa pela esquerda.</translation>
    </message>
    <message>
        <source>Next time, begin with %1.</source>
        <translation>Na próxima, comece com %1.</translation>
    </message>
    <message>
        <source>Right answer! But the beads took a detour.</source>
        <translation>Resposta certa! Mas as bolinhas fizeram um desvio.</translation>
    </message>
    <message>
        <source>The short way is %1.</source>
        <translation>O caminho curto é %1.</translation>
    </message>
</context>
<context>
    <name>NewYearPage</name>
    <message>
        <source>New school year</source>
        <translation>Novo ano letivo</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Todas as turmas</translation>
    </message>
    <message>
        <source>Begin the new year</source>
        <translation>Começar o novo ano</translation>
    </message>
    <message>
        <source>Every child keeps their records. Last year&apos;s plan is cleared. One Undo takes it all back.</source>
        <translation>Todas as crianças mantêm seus registros. O plano do ano anterior é apagado. Um só Desfazer reverte tudo.</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>A note for the teacher</source>
        <translation>Aviso para o professor</translation>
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
        <translation>O arquivo danificado foi guardado como %1</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and have been rebuilt from the last backup and all that could still be read.</source>
        <translation>Os registros estavam danificados ou ausentes e foram reconstruídos a partir do último backup e de tudo o que ainda pôde ser lido.</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and no backup could be read, so new ones have been started.</source>
        <translation>Os registros estavam danificados ou ausentes, e nenhum backup pôde ser lido. Por isso, foram iniciados registros novos.</translation>
    </message>
    <message>
        <source>Update Numberyard on this device. Some records come from a newer one: they are kept and passed on, but cannot be shown here.</source>
        <translation>Atualize o Numberyard neste aparelho. Alguns registros vêm de uma versão mais nova: são guardados e repassados, mas não podem ser mostrados aqui.</translation>
    </message>
    <message>
        <source>An erased pupil may still be in %1 (%2). Delete that file, or make it writable.</source>
        <translation>Um aluno apagado ainda pode estar em %1 (%2). Apague esse arquivo ou permita a gravação nele.</translation>
    </message>
    <message>
        <source>Another computer&apos;s latest work is missing here: %1 cannot be read (%2).</source>
        <translation>Falta aqui o trabalho mais recente de outro computador: não é possível ler %1 (%2).</translation>
    </message>
    <message>
        <source>The automatic backup %1 cannot be written (%2).</source>
        <translation>Não é possível gravar o backup automático %1 (%2).</translation>
    </message>
    <message>
        <source>Nothing is being saved: these records come from a newer Numberyard, and have been left untouched. Update Numberyard to use %1</source>
        <translation>Nada está sendo salvo: estes registros vêm de um Numberyard mais novo e não foram alterados. Atualize o Numberyard para usar %1</translation>
    </message>
    <message>
        <source>The records in %1 cannot be read just now (%2). Numberyard keeps trying, and the games still work.</source>
        <translation>No momento, não é possível ler os registros em %1 (%2). O Numberyard continua tentando, e os jogos ainda funcionam.</translation>
    </message>
    <message>
        <source>Nothing is being saved: the folder %1 cannot be written to (%2). The games still work.</source>
        <translation>Nada está sendo salvo: não é possível gravar na pasta %1 (%2). Os jogos ainda funcionam.</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>What the class sees</source>
        <translation>O que a turma vê</translation>
    </message>
    <message>
        <source>Pace of the race: %1</source>
        <translation>Ritmo da corrida: %1</translation>
    </message>
    <message>
        <source>Tap a row to hide it from this class, or to show it again.</source>
        <translation>Toque em uma linha para ocultá-la desta turma ou mostrá-la de novo.</translation>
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
        <translation>Ele descobre a sua velocidade a cada corrida.</translation>
    </message>
    <message>
        <source>Seconds for each question: about %1</source>
        <translation>Segundos por questão: cerca de %1</translation>
    </message>
    <message>
        <source>Show the number as</source>
        <translation>Mostrar o número em</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>Tempo por questão</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>High score: %1, at wave %2, on %3</source>
        <translation>Recorde: %1, na onda %2, em %3</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Ainda sem recorde</translation>
    </message>
    <message>
        <source>Open all levels</source>
        <translation>Liberar níveis</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Clear the high score</source>
        <translation>Apagar o recorde</translation>
    </message>
    <message>
        <source>Yes, clear it</source>
        <translation>Sim, apagar</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Ritmo da chuva</translation>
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
        <translation>Muito lento</translation>
    </message>
    <message>
        <source>Problems in a round: %1</source>
        <translation>Problemas por rodada: %1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Minhocas</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Treinador</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Weapons show for %1 s</source>
        <translation>Armas à vista por %1 s</translation>
    </message>
    <message>
        <source>The coach asks first</source>
        <translation>Perguntar antes</translation>
    </message>
    <message>
        <source>Or until Ready</source>
        <translation>Ou até Pronto</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Relógio</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>Sem relógio</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>%1 s por vez</translation>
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
        <translation>O trem está a caminho.</translation>
    </message>
    <message>
        <source>This browser is too old for Numberyard. Update it, or try another.</source>
        <translation>Este navegador é antigo demais para o Numberyard. Atualize-o ou tente outro.</translation>
    </message>
    <message>
        <source>Numberyard has stopped, or could not be loaded. Tap to try again.</source>
        <translation>O Numberyard parou ou não pôde ser carregado. Toque para tentar de novo.</translation>
    </message>
    <message>
        <source>Numberyard is open in another tab. Go back to that one, or close it.</source>
        <translation>O Numberyard está aberto em outra aba. Volte para ela ou feche-a.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. This page goes on trying.</source>
        <translation>No momento, não há conexão com o servidor da escola. Esta página continua tentando.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Dever de casa</translation>
    </message>
    <message>
        <source>Type the code on your card</source>
        <translation>Digite o código do seu cartão</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>I am a teacher</source>
        <translation>Dou aulas aqui</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Educadores</translation>
    </message>
    <message>
        <source>The school&apos;s short name</source>
        <translation>Nome curto da escola</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Usuário</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Senha</translation>
    </message>
    <message>
        <source>A new password, of at least 10 characters</source>
        <translation>Uma nova senha, com pelo menos 10 caracteres</translation>
    </message>
    <message>
        <source>The new password again</source>
        <translation>Repita a nova senha</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Alterar minha senha</translation>
    </message>
    <message>
        <source>I have a homework card</source>
        <translation>Tenho um cartão de dever de casa</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Forget my card on this device</source>
        <translation>Esquecer meu cartão neste aparelho</translation>
    </message>
    <message>
        <source>That card does not work. Check the code, or ask your teacher for a new card.</source>
        <translation>Esse cartão não funciona. Confira o código ou peça um novo cartão ao professor.</translation>
    </message>
    <message>
        <source>That name and password do not match. Whoever runs the server can reset your password.</source>
        <translation>O nome e a senha não conferem. Quem cuida do servidor pode redefinir sua senha.</translation>
    </message>
    <message>
        <source>Now choose a password of your own.</source>
        <translation>Agora escolha uma senha só sua.</translation>
    </message>
    <message>
        <source>The new password is too short.</source>
        <translation>A nova senha é curta demais.</translation>
    </message>
    <message>
        <source>The two new passwords are not the same.</source>
        <translation>As duas novas senhas não são iguais.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Minutes to wait: %1.</source>
        <translation>Muitas tentativas erradas. Minutos de espera: %1.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. Try again in a minute.</source>
        <translation>No momento, não há conexão com o servidor da escola. Tente de novo em um minuto.</translation>
    </message>
    <message>
        <source>You have been signed out. Sign in again.</source>
        <translation>Sua sessão foi encerrada. Entre de novo.</translation>
    </message>
    <message>
        <source>Passwords and homework cards work only at this server&apos;s https:// address.</source>
        <translation>Senhas e cartões de dever de casa só funcionam no endereço https:// deste servidor.</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything. Allow this site&apos;s data.</source>
        <translation>Este navegador não deixa a página guardar nada. Permita os dados deste site.</translation>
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
        <translation>Próxima página</translation>
    </message>
</context>
<context>
    <name>PaletteSheet</name>
    <message>
        <source>Choose a piece</source>
        <translation>Escolha uma peça</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Find X. Write one step on each line, and do the same to both sides.</source>
        <translation>Ache o X. Escreva um passo em cada linha e faça o mesmo nos dois lados.</translation>
    </message>
    <message>
        <source>One way to work each. Other steps are right too, if both sides stay equal.</source>
        <translation>Uma resolução para cada uma. Outros passos também estão certos, se os dois lados continuarem iguais.</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>O erro está aqui.</translation>
    </message>
    <message>
        <source>Solve each equation. Write one step on each line, and do the same to both sides.</source>
        <translation>Resolva cada equação. Escreva um passo em cada linha e faça o mesmo nos dois lados.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Equações</translation>
    </message>
    <message>
        <source>Mirrors to draw: %1</source>
        <translation>Espelhos a desenhar: %1</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloco</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Espelhos</translation>
    </message>
    <message>
        <source>One mirror</source>
        <translation>Um espelho</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Draw mirrors in empty squares so that light reaches every crystal, then draw the beams. Light passes through crystals, but not through blocks.</source>
        <translation>Desenhe espelhos nas casas vazias para a luz chegar a todos os cristais e depois desenhe os raios. A luz atravessa os cristais, mas não os blocos.</translation>
    </message>
    <message>
        <source>One way to solve each. To check another way, type the puzzle&apos;s code into %1.</source>
        <translation>Uma solução para cada um. Para conferir outra, digite o código do enigma em %1.</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Enigmas de espelhos</translation>
    </message>
    <message>
        <source>Only the beads pushed to the bar count. The top bead is worth 5, and each lower bead is worth 1. Write each rod&apos;s digit in its box.</source>
        <translation>Só valem as bolinhas junto à barra. A de cima vale 5, e cada uma de baixo vale 1. Escreva o algarismo de cada haste no quadradinho dela.</translation>
    </message>
    <message>
        <source>The usual slip is to count the top bead as 1.</source>
        <translation>O erro comum é contar a bolinha de cima como 1.</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Até %1</translation>
    </message>
    <message>
        <source>Read the abacus</source>
        <translation>Leia o ábaco</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Sobrenome</translation>
    </message>
    <message>
        <source>School id</source>
        <translation>Matrícula</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidade</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Horário</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Questão</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Certo</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>As asked</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
    <message>
        <source>Slip in words</source>
        <translation>Descrição do erro</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Conta</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominado</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>for learning</source>
        <translation>por aprender</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>e mais %1</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Dias de treino</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Docente</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>for working hard at maths</source>
        <translation>pela dedicação à matemática</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Certificados</translation>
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
        <translation>Escreva o número que falta em cada quadradinho. Vá dizendo a conta inteira.</translation>
    </message>
    <message>
        <source>A fact that needs more practice comes up more than once.</source>
        <translation>Uma conta que precisa de mais treino aparece mais de uma vez.</translation>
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
        <translation>Multiplicar e dividir</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabuadas</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questões</translation>
    </message>
    <message>
        <source>My own facts</source>
        <translation>Minhas contas</translation>
    </message>
    <message>
        <source>Chosen tables</source>
        <translation>Tabuadas escolhidas</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>Contas básicas</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>It is too early to say. The picture will grow with every game.</source>
        <translation>Ainda é cedo para dizer. A cada jogo vai ficar mais claro.</translation>
    </message>
    <message>
        <source>These questions are a stretch just now. A little practice, often, will help.</source>
        <translation>Por enquanto, estas questões são um desafio. Treinar um pouco, muitas vezes, vai ajudar.</translation>
    </message>
    <message>
        <source>I am doing about as well as at first. The games bring harder questions as I learn.</source>
        <translation>Estou indo mais ou menos como no começo. Os jogos trazem questões mais difíceis conforme eu aprendo.</translation>
    </message>
    <message>
        <source>I am doing better than at first. The practice is working!</source>
        <translation>Estou indo melhor do que no começo. O treino está dando certo!</translation>
    </message>
    <message>
        <source>Curriculum codes: Common Core (USA), then England.</source>
        <translation>Códigos curriculares: Common Core (EUA) e, depois, Inglaterra.</translation>
    </message>
    <message>
        <source>Curriculum codes: %1.</source>
        <translation>Códigos curriculares: %1.</translation>
    </message>
    <message>
        <source>Where I am on the railway</source>
        <translation>Onde estou na ferrovia</translation>
    </message>
    <message>
        <source>for a fact</source>
        <translation>por conta</translation>
    </message>
    <message>
        <source>out of 25</source>
        <translation>de 25</translation>
    </message>
    <message>
        <source>My maths</source>
        <translation>Minha matemática</translation>
    </message>
    <message>
        <source>My journey is about to begin</source>
        <translation>Minha viagem vai começar</translation>
    </message>
    <message>
        <source>After a few games, this page will show what I know and how I am getting on.</source>
        <translation>Depois de alguns jogos, esta página vai mostrar o que eu sei e como estou indo.</translation>
    </message>
    <message>
        <source>%1 of %2 fluent</source>
        <translation>Fluentes: %1 de %2</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Aprendido</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>A caminho</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Por perguntar</translation>
    </message>
    <message>
        <source>The topic that I practised last</source>
        <translation>O último tema que treinei</translation>
    </message>
    <message>
        <source>Sat: %1</source>
        <translation>Fizeram: %1</translation>
    </message>
    <message>
        <source>None sat yet</source>
        <translation>Nenhum teste ainda</translation>
    </message>
    <message>
        <source>Progress in maths</source>
        <translation>Progresso em matemática</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jogaram</translation>
    </message>
    <message>
        <source>Pupils with an answer in these dates. Each figure is their mean.</source>
        <translation>Alunos com alguma resposta neste período. Cada valor é a média deles.</translation>
    </message>
    <message>
        <source>Sat</source>
        <extracomment>How many pupils sat a test. It heads a narrow column.</extracomment>
        <translation>Alunos</translation>
    </message>
    <message>
        <source>The pupils in that score. Their first check is beside their last, if half or more sat two.</source>
        <translation>Os alunos incluídos nessa pontuação. O primeiro teste aparece ao lado do último, se metade ou mais fez dois.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Minutos por aluno</translation>
    </message>
    <message>
        <source>+%1 slowly</source>
        <translation>+%1 devagar</translation>
    </message>
    <message>
        <source>Three facts to practise at home</source>
        <translation>Três contas para treinar em casa</translation>
    </message>
    <message>
        <source>Two minutes a day is plenty. Say each fact together, cover one number, and take turns to ask. Praise the trying as much as the answer.</source>
        <translation>Dois minutos por dia bastam. Digam cada conta juntos, cubram um número e revezem-se nas perguntas. Elogie o esforço tanto quanto a resposta.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Folha %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Write each answer in its box. Ring a choice, or draw an arrow on a line.</source>
        <translation>Escreva cada resposta no quadradinho. Circule uma opção ou desenhe uma seta na reta.</translation>
    </message>
    <message>
        <source>An equal answer is right too, unless the question asks for one form.</source>
        <translation>Uma resposta equivalente também está certa, a menos que a questão peça uma forma específica.</translation>
    </message>
    <message>
        <source>Too few answers yet</source>
        <translation>Ainda há poucas respostas</translation>
    </message>
    <message>
        <source>%1, week by week</source>
        <translation>%1, semana a semana</translation>
    </message>
    <message>
        <source>No answers between these dates</source>
        <translation>Nenhuma resposta neste período</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Then I tap</source>
        <translation>Depois toco em</translation>
    </message>
    <message>
        <source>This card opens only my games. Keep it at home.</source>
        <translation>Este cartão abre só os meus jogos. Ele fica em casa.</translation>
    </message>
    <message>
        <source>Scan the square, or open %1 and type:</source>
        <translation>Escaneie o quadrado ou abra %1 e digite:</translation>
    </message>
    <message>
        <source>Cut along the dashes. Each child keeps their own card.</source>
        <translation>Recorte na linha tracejada. Cada criança fica com o seu cartão.</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Cartões de acesso</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Cartões de dever</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Kyu certificate</source>
        <translation>Certificado de kyu</translation>
    </message>
</context>
<context>
    <name>PaperMarks</name>
    <message>
        <source>Time left: %1</source>
        <translation>Resta: %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Questão %1 de %2</translation>
    </message>
</context>
<context>
    <name>PaperResults</name>
    <message>
        <source>You passed!</source>
        <translation>Você passou!</translation>
    </message>
    <message>
        <source>Not yet. Keep practising!</source>
        <translation>Ainda não. Continue treinando!</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s) for this belt</source>
        <translation>
            <numerusform>Falta %n ponto para esta faixa</numerusform>
            <numerusform>Faltam %n pontos para esta faixa</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Produtos</translation>
    </message>
    <message>
        <source>Quotients</source>
        <translation>Quocientes</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Voltar ao menu</translation>
    </message>
    <message>
        <source>Mend mistakes</source>
        <translation>Corrigir erros</translation>
    </message>
    <message>
        <source>Your belts</source>
        <translation>Suas faixas</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>De novo</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Apple</source>
        <translation>Maçã</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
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
        <translation>Chave</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Pipa</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lua</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrela</translation>
    </message>
    <message>
        <source>Have a little rest. Your teacher can help.</source>
        <translation>Descanse um pouquinho. Peça ajuda ao professor.</translation>
    </message>
    <message>
        <source>Now your next picture.</source>
        <translation>Agora a próxima figura.</translation>
    </message>
    <message>
        <source>Not quite. Try your two pictures again.</source>
        <translation>Não é bem isso. Tente suas duas figuras de novo.</translation>
    </message>
    <message>
        <source>Tap your two pictures.</source>
        <translation>Toque nas suas duas figuras.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Your last game, or the lesson?</source>
        <translation>Seu último jogo ou a aula?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>A aula</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
</context>
<context>
    <name>Photon</name>
    <message>
        <source>Let me check…</source>
        <translation>Vou conferir…</translation>
    </message>
    <message>
        <source>Lasers stand on the edge.</source>
        <translation>Os lasers ficam na borda.</translation>
    </message>
    <message>
        <source>The file is too big to be a level.</source>
        <translation>O arquivo é grande demais para ser um nível.</translation>
    </message>
    <message>
        <source>Photon Forge</source>
        <translation>Forja de Luz</translation>
    </message>
    <message>
        <source>Bend the light. Wake the crystals!</source>
        <translation>Desvie a luz. Acorde os cristais!</translation>
    </message>
    <message>
        <source>A level has %1 to %2 rows, one a line. This has %3.</source>
        <translation>Um nível tem de %1 a %2 linhas, uma por linha de texto. Este tem %3.</translation>
    </message>
    <message>
        <source>A level is square. This has %1 rows, but row %2 has %3 cells.</source>
        <translation>Um nível é quadrado. Este tem %1 linhas, mas o número de casas da linha %2 é %3.</translation>
    </message>
    <message>
        <source>The level needs a laser on its edge.</source>
        <translation>O nível precisa de um laser na borda.</translation>
    </message>
    <message>
        <source>The level needs a crystal to light.</source>
        <translation>O nível precisa de um cristal para acender.</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <translation>Digite o código primeiro.</translation>
    </message>
    <message>
        <source>Codes have only digits and the letters A to Z, and never U.</source>
        <translation>Os códigos só têm algarismos e letras de A a Z, e nunca o U.</translation>
    </message>
    <message>
        <source>That code needs a newer Numberyard.</source>
        <translation>Esse código precisa de um Numberyard mais novo.</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>Esse código tem um erro. Confira cada letra e algarismo.</translation>
    </message>
    <message>
        <source>This level cannot be won. Light cannot reach every crystal at once.</source>
        <translation>Não dá para vencer este nível. A luz não chega a todos os cristais ao mesmo tempo.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try fewer crystals, or more blocks.</source>
        <translation>Este nível é grande demais para conferir. Tente menos cristais ou mais blocos.</translation>
    </message>
    <message>
        <source>Every crystal is lit already. Move one out of the light.</source>
        <translation>Todos os cristais já estão acesos. Tire um deles da luz.</translation>
    </message>
    <message>
        <source>It can be won! Par is %1.</source>
        <translation>Dá para vencer! O mínimo é %1.</translation>
    </message>
    <message>
        <source>Light every crystal, with as few mirrors as you can.</source>
        <translation>Acenda todos os cristais com o mínimo de espelhos.</translation>
    </message>
    <message>
        <source>Take this mirror away.</source>
        <translation>Tire este espelho.</translation>
    </message>
    <message>
        <source>Turn this mirror.</source>
        <translation>Vire este espelho.</translation>
    </message>
    <message>
        <source>Try a mirror here.</source>
        <translation>Tente um espelho aqui.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vazio</translation>
    </message>
    <message>
        <source>block</source>
        <translation>bloco</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>laser</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>cristal</translation>
    </message>
    <message>
        <source>bolted mirror</source>
        <translation>espelho fixo</translation>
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
        <translation>vermelho</translation>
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
        <translation>espelho</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 (counting from 1) is not a piece.</source>
        <translation>“%1” na linha %2, coluna %3 (contando a partir de 1) não é uma peça.</translation>
    </message>
    <message>
        <source>The laser in row %1, column %2 (counting from 1) must be on the edge and fire inward.</source>
        <translation>O laser na linha %1, coluna %2 (contando a partir de 1) deve ficar na borda e apontar para dentro.</translation>
    </message>
    <message>
        <source>Let there be light!</source>
        <translation>Faça-se a luz!</translation>
    </message>
</context>
<context>
    <name>PhotonGame</name>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>End the run?</source>
        <translation>Encerrar?</translation>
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
        <translation>Sem fim com números</translation>
    </message>
    <message>
        <source>Photon Forge&apos;s worlds: %1 of %2 levels</source>
        <translation>Mundos da Forja de Luz: %1 de %2 níveis</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>O próximo de cada aluno</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Modo de jogo</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Aventura</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Enigmas da turma</translation>
    </message>
    <message>
        <source>Class puzzle %1</source>
        <translation>Enigma da turma %1</translation>
    </message>
    <message>
        <source>There are none yet. Make them in Photon Forge&apos;s Workshop.</source>
        <translation>Ainda não há nenhum. Crie-os na Oficina da Forja de Luz.</translation>
    </message>
    <message>
        <source>Show me: mirrors</source>
        <translation>Mostre-me: espelhos</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Which class?</source>
        <translation>Qual turma?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alunos</translation>
    </message>
    <message>
        <source>Your picture will be here once your teacher has added your class.</source>
        <translation>Sua figura vai aparecer aqui quando o professor adicionar a sua turma.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
</context>
<context>
    <name>PinGate</name>
    <message>
        <source>This is for a teacher.</source>
        <translation>Isto é para professores.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>Escolha o PIN do professor</translation>
    </message>
    <message>
        <source>Choose a cover PIN</source>
        <translation>Escolha o PIN do substituto</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Mais uma vez</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN do professor</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Um momento</translation>
    </message>
    <message>
        <source>4 to 12 digits. A cover teacher can look with it, but change nothing.</source>
        <translation>De 4 a 12 dígitos. Com ele, um professor substituto pode ver, mas não alterar nada.</translation>
    </message>
    <message>
        <source>4 to 12 digits. It guards the kiosk and the teacher&apos;s controls.</source>
        <translation>De 4 a 12 dígitos. Ele protege o modo quiosque e os controles do professor.</translation>
    </message>
    <message>
        <source>Type the same PIN again.</source>
        <translation>Digite o mesmo PIN de novo.</translation>
    </message>
    <message>
        <source>Type the old PIN first.</source>
        <translation>Digite primeiro o PIN antigo.</translation>
    </message>
    <message>
        <source>No PIN will work until the records can be read.</source>
        <translation>Nenhum PIN funcionará até que os registros possam ser lidos.</translation>
    </message>
    <message>
        <source>No PIN will work until the policy file is mended.</source>
        <translation>Nenhum PIN funcionará até que o arquivo de política seja corrigido.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>Muitas tentativas erradas. Aguarde %n segundo.</numerusform>
            <numerusform>Muitas tentativas erradas. Aguarde %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A PIN has at least 4 digits.</source>
        <translation>Um PIN tem pelo menos 4 dígitos.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>O PIN não é esse.</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>Os dois não eram iguais. Comece de novo.</translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN and the cover PIN must differ.</source>
        <translation>O PIN do professor e o do substituto devem ser diferentes.</translation>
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
        <translation>dezenas</translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation>centenas</translation>
    </message>
    <message>
        <source>thousands</source>
        <translation>unidades de milhar</translation>
    </message>
    <message>
        <source>ten thousands</source>
        <translation>dezenas de milhar</translation>
    </message>
    <message>
        <source>hundred thousands</source>
        <translation>centenas de milhar</translation>
    </message>
    <message>
        <source>millions</source>
        <translation>unidades de milhão</translation>
    </message>
    <message>
        <source>ten millions</source>
        <translation>dezenas de milhão</translation>
    </message>
    <message>
        <source>hundred millions</source>
        <translation>centenas de milhão</translation>
    </message>
    <message>
        <source>billions</source>
        <translation>unidades de bilhão</translation>
    </message>
    <message>
        <source>ten billions</source>
        <translation>dezenas de bilhão</translation>
    </message>
    <message>
        <source>hundred billions</source>
        <translation>centenas de bilhão</translation>
    </message>
    <message>
        <source>trillions</source>
        <translation>unidades de trilhão</translation>
    </message>
    <message>
        <source>ten trillions</source>
        <translation>dezenas de trilhão</translation>
    </message>
    <message>
        <source>hundred trillions</source>
        <translation>centenas de trilhão</translation>
    </message>
    <message>
        <source>quadrillions</source>
        <translation>unidades de quatrilhão</translation>
    </message>
    <message>
        <source>ten quadrillions</source>
        <translation>dezenas de quatrilhão</translation>
    </message>
    <message>
        <source>hundred quadrillions</source>
        <translation>centenas de quatrilhão</translation>
    </message>
</context>
<context>
    <name>Place, short</name>
    <message>
        <source>Th</source>
        <translation>UM</translation>
    </message>
    <message>
        <source>TTh</source>
        <translation>DM</translation>
    </message>
    <message>
        <source>HTh</source>
        <translation>CM</translation>
    </message>
    <message>
        <source>M</source>
        <translation>UMi</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>DMi</translation>
    </message>
    <message>
        <source>HM</source>
        <translation>CMi</translation>
    </message>
    <message>
        <source>B</source>
        <translation>UB</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>DB</translation>
    </message>
    <message>
        <source>HB</source>
        <translation>CB</translation>
    </message>
    <message>
        <source>Tr</source>
        <translation>UT</translation>
    </message>
    <message>
        <source>TTr</source>
        <translation>DT</translation>
    </message>
    <message>
        <source>HTr</source>
        <translation>CT</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>UQ</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>DQ</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>CQ</translation>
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
        <translation>Cada criança entra e toca em Vamos, que inicia as tarefas dela.</translation>
    </message>
    <message>
        <source>The week before</source>
        <translation>Semana anterior</translation>
    </message>
    <message>
        <source>The week after</source>
        <translation>Semana seguinte</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Repetir semana</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>Ao vivo</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Alterar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nova aula</translation>
    </message>
    <message>
        <source>Only play that Go began for this assignment counts towards it.</source>
        <translation>Só conta para esta tarefa o que foi iniciado para ela com Vamos.</translation>
    </message>
    <message>
        <source>Tap an assignment to see who has done it.</source>
        <translation>Toque em uma tarefa para ver quem a fez.</translation>
    </message>
</context>
<context>
    <name>PlayBench</name>
    <message>
        <source>Results</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Par</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
</context>
<context>
    <name>PlayKeys</name>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n dica</numerusform>
            <numerusform>%n dicas</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Olhar</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Segure e veja</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Lock: %1 of %2 open</source>
        <translation>Partes abertas do cadeado: %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>The child passes over a question that they have not been taught.</extracomment>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Onda %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Espelhos</translation>
    </message>
</context>
<context>
    <name>PlayersSheet</name>
    <message>
        <source>Who is playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Revezar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>PlotDemonstration</name>
    <message>
        <source>Find where the mirror must go. Choose how far across it is, then how far up, and place it. Tap a mirror to turn it.</source>
        <translation>Descubra onde fica o espelho. Escolha quanto para o lado, depois quanto para cima, e coloque-o. Toque em um espelho para girá-lo.</translation>
    </message>
</context>
<context>
    <name>PlotPad</name>
    <message>
        <source>Across</source>
        <translation>Para o lado</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Para cima</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>Pôr em %1</translation>
    </message>
</context>
<context>
    <name>PolicyWords</name>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>Não é possível lê-lo (%1).</translation>
    </message>
    <message>
        <source>It is not a short plain text. Save it again from a text editor.</source>
        <translation>Não é um texto simples e curto. Salve-o de novo em um editor de texto.</translation>
    </message>
    <message>
        <source>Line %1 is not of the form name = value.</source>
        <translation>A linha %1 não está na forma nome = valor.</translation>
    </message>
    <message>
        <source>Line %1: there is no setting called &quot;%2&quot;.</source>
        <translation>Linha %1: não existe um ajuste chamado “%2”.</translation>
    </message>
    <message>
        <source>Line %1: %2 has already been given another value.</source>
        <translation>Linha %1: %2 já recebeu outro valor.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be one of %3.</source>
        <translation>Linha %1: %2 deve ser um destes: %3.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be 4 to 12 digits, or their hash.</source>
        <translation>Linha %1: %2 deve ter de 4 a 12 dígitos, ou ser o hash deles.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to 600.</source>
        <translation>Linha %1: %2 deve ser um número inteiro de 0 a 600.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a folder on this kind of system.</source>
        <translation>Linha %1: %2 deve ser uma pasta neste tipo de sistema.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole invitation, on one line.</source>
        <translation>Linha %1: %2 deve ser um convite completo, em uma só linha.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be an address, such as 192.168.1.20.</source>
        <translation>Linha %1: %2 deve ser um endereço, como 192.168.1.20.</translation>
    </message>
    <message>
        <source>Line %1: the file is not a translation that can be read (%2).</source>
        <translation>Linha %1: o arquivo não é uma tradução que possa ser lida (%2).</translation>
    </message>
    <message>
        <source>Line %1: these lines of the translation have lost or gained a placeholder, and are not used: %2.</source>
        <translation>Linha %1: estas linhas da tradução têm um marcador a menos ou a mais, e não são usadas: %2.</translation>
    </message>
    <message>
        <source>Line %1: the variable %2 is not set.</source>
        <translation>Linha %1: a variável %2 não está definida.</translation>
    </message>
    <message>
        <source>The policy file %1 is ignored, because no administrator owns it.</source>
        <translation>O arquivo de política %1 é ignorado, pois não pertence a um administrador.</translation>
    </message>
    <message>
        <source>The policy file %1 needs mending.</source>
        <translation>O arquivo de política %1 precisa ser corrigido.</translation>
    </message>
    <message>
        <source>Further bad lines: %1.</source>
        <translation>Outras linhas com erro: %1.</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Read the beads</source>
        <translation>Ler as bolinhas</translation>
    </message>
    <message>
        <source>Make a number</source>
        <translation>Marcar número</translation>
    </message>
    <message>
        <source>Easy sums</source>
        <translation>Contas fáceis</translation>
    </message>
    <message>
        <source>Friends of 5</source>
        <translation>Amigos do 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Amigos do 10</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>Todas as contas</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>Somar</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Subtrair</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Os dois</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Ten questions, with no arrows unless you ask. The ones you find tricky come more often.</source>
        <translation>Dez questões, sem setas, a menos que você peça. As mais difíceis para você aparecem mais vezes.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Sinais</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Tamanho dos números</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n algarismo</numerusform>
            <numerusform>%n algarismos</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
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
        <translation>Decimais</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Each pupil gets a sheet with their name. The answers come last.</source>
        <translation>Cada aluno recebe uma folha com o seu nome. As respostas vêm no fim.</translation>
    </message>
    <message>
        <source>One page for each pupil, to send home.</source>
        <translation>Uma página por aluno, para mandar para casa.</translation>
    </message>
    <message>
        <source>Cards to cut out, each with a child&apos;s name, picture and any picture password.</source>
        <translation>Cartões para recortar, cada um com o nome e a figura da criança e, se houver, a senha de figuras.</translation>
    </message>
    <message>
        <source>Each names the topics that the child learnt between these dates.</source>
        <translation>Cada um cita os temas que a criança aprendeu neste período.</translation>
    </message>
    <message>
        <source>Each card opens one child&apos;s own games at home, in a browser. Tap a child to withdraw theirs.</source>
        <translation>Cada cartão abre os jogos de uma criança em casa, no navegador. Toque em uma criança para invalidar o cartão dela.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar em PDF</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Years</source>
        <translation>Anos</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Turmas</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alunos</translation>
    </message>
    <message>
        <source>Is it working</source>
        <translation>Dá resultado?</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Página da direção</translation>
    </message>
    <message>
        <source>Each pair is the baseline at the start of these dates, and the figure at their end.</source>
        <translation>Cada par mostra o valor no início deste período e o valor no fim.</translation>
    </message>
    <message>
        <source>A small rise can be luck, and is still Steady.</source>
        <translation>Uma pequena subida pode ser sorte, e ainda conta como estável.</translation>
    </message>
</context>
<context>
    <name>PupilBand</name>
    <message>
        <source>Next pupil</source>
        <translation>Próximo aluno</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>Não sou eu</translation>
    </message>
</context>
<context>
    <name>PupilOverview</name>
    <message>
        <source>Times tables</source>
        <translation>Tabuadas</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumo</translation>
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
        <translation>Respostas: %1</translation>
    </message>
    <message>
        <source>Somebody else played it</source>
        <translation>Outra criança jogou</translation>
    </message>
    <message>
        <source>Every answer of this round, in order.</source>
        <translation>Todas as respostas desta rodada, em ordem.</translation>
    </message>
    <message>
        <source>Tap an answer to see its whole round.</source>
        <translation>Toque em uma resposta para ver a rodada inteira.</translation>
    </message>
    <message>
        <source>Tap a row to see its answers.</source>
        <translation>Toque em uma linha para ver as respostas.</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Página da família</translation>
    </message>
</context>
<context>
    <name>PupilSettings</name>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Mudar de turma</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Todas as respostas</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nova senha</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Apoios</translation>
    </message>
    <message>
        <source>Tap a support to switch it on or off. The board never shows who has one.</source>
        <translation>Toque em um apoio para ativá-lo ou desativá-lo. O quadro nunca mostra quem tem algum.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>Who has lane %1?</source>
        <translation>Quem fica na pista %1?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>Remover pista</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>%1: %2 left</source>
        <translation>%1: ainda tem %2</translation>
    </message>
</context>
<context>
    <name>QuizScreen</name>
    <message>
        <source>Question %1</source>
        <translation>Questão %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Know your sums. Beat the robots!</source>
        <translation>Faça as contas. Vença os robôs!</translation>
    </message>
    <message>
        <source>You know %1 by heart!</source>
        <translation>Você sabe %1 de cor!</translation>
    </message>
    <message>
        <source>%1 is a tricky one. You&apos;ll get it!</source>
        <translation>%1 é difícil mesmo. Você vai conseguir!</translation>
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
        <translation>Corrida Numérica</translation>
    </message>
</context>
<context>
    <name>RaceGame</name>
    <message>
        <source>Finish</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Listas e tabuadas</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Pista %1</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Voltar ao menu</translation>
    </message>
</context>
<context>
    <name>RaceHeader</name>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Faltam</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Class train</source>
        <translation>Trem da turma</translation>
    </message>
    <message>
        <source>Team race</source>
        <translation>Por equipes</translation>
    </message>
    <message>
        <source>Show me: facts</source>
        <translation>Mostre-me: contas</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>Resistência</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Sem parar</translation>
    </message>
    <message>
        <source>Lightning Sprint</source>
        <translation>Relâmpago</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Misto</translation>
    </message>
    <message>
        <source>Preschool</source>
        <translation>Maternal</translation>
    </message>
    <message>
        <source>Kindergarten</source>
        <translation>Pré-escola</translation>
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
        <translation>Craque</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questões</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabuadas</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Teste de tabuada</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Materiais</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Comprovar</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1, untimed</source>
        <translation>%1, sem relógio</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>Currículo</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alunos</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Move data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Área do professor</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The round is done! You solved %n problem(s).</source>
        <translation>
            <numerusform>Fim da rodada! Você resolveu %n problema.</numerusform>
            <numerusform>Fim da rodada! Você resolveu %n problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problem %1 of %2.</source>
        <translation>Problema %1 de %2.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Helps used</source>
        <translation>Ajudas</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Voltar ao menu</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próximo nível</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Próximo capítulo</translation>
    </message>
    <message>
        <source>Red won</source>
        <translation>Vermelho venceu</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>Duelos vencidos</translation>
    </message>
    <message>
        <source>Blue won</source>
        <translation>Azul venceu</translation>
    </message>
    <message>
        <source>Duels lost</source>
        <translation>Duelos perdidos</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>Bloqueios</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>Sorte ou boa decisão?</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>A full match</source>
        <translation>Partida inteira</translation>
    </message>
    <message>
        <source>A little more practice!</source>
        <translation>Mais um pouco de treino!</translation>
    </message>
    <message>
        <source>Good practice!</source>
        <translation>Bom treino!</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Boa tentativa!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>Second place!</source>
        <translation>Segundo lugar!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Você conseguiu!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Que viagem!</translation>
    </message>
    <message>
        <source>What a drive!</source>
        <translation>Que passeio!</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Escolher outra corrida</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>Lição concluída!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Brilhante!</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>De primeira</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Próximo passo</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Próxima lição</translation>
    </message>
    <message>
        <source>Here is your station!</source>
        <translation>Esta é a sua estação!</translation>
    </message>
    <message>
        <source>You built it!</source>
        <translation>Você montou!</translation>
    </message>
    <message>
        <source>The station is yours!</source>
        <translation>A estação é sua!</translation>
    </message>
    <message>
        <source>On to new country!</source>
        <translation>Rumo a novas terras!</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Minha ferrovia</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Vamos</translation>
    </message>
    <message>
        <source>With no detour</source>
        <translation>Sem desvio</translation>
    </message>
</context>
<context>
    <name>ResultsFigures</name>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Speed rating</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Melhor série</translation>
    </message>
    <message>
        <source>Facts to practise</source>
        <translation>Para treinar</translation>
    </message>
</context>
<context>
    <name>ResultsKeys</name>
    <message>
        <source>What next?</source>
        <translation>E agora?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>Ver o tabuleiro</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>Feito!</translation>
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
        <translation>Um vagão novo!</translation>
    </message>
    <message>
        <source>A new outfit!</source>
        <translation>Uma roupa nova!</translation>
    </message>
    <message>
        <source>A new station house!</source>
        <translation>Um novo prédio na estação!</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>The road to anzan</source>
        <translation>Rumo ao anzan</translation>
    </message>
    <message>
        <source>Anzan is a soroban in your head. Step by step, the real one fades away.</source>
        <translation>Anzan é um soroban na sua cabeça. Passo a passo, o de verdade vai desaparecendo.</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Tamanho dos números</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n algarismo</numerusform>
            <numerusform>%n algarismos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rod</name>
    <message>
        <source>%1 rod: %2</source>
        <translation>Haste das %1: %2</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Waiting for the teacher.</source>
        <translation>Esperando o professor.</translation>
    </message>
    <message>
        <source>Are these pictures on the board? Then tap them.</source>
        <translation>Estas figuras estão no quadro? Então toque nelas.</translation>
    </message>
    <message>
        <source>Type the whole address, as the board shows it.</source>
        <translation>Digite o endereço inteiro, como está no quadro.</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminou</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Inatividade</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Não avança</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Adivinhando</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1, em %2 s</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Escolhendo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Here: %1 of %2</source>
        <translation>Presentes: %1 de %2</translation>
    </message>
    <message>
        <source>Could use help: %1</source>
        <translation>Precisam de ajuda: %1</translation>
    </message>
    <message>
        <source>Free devices: %1</source>
        <translation>Aparelhos livres: %1</translation>
    </message>
    <message>
        <source>The room&apos;s keys cannot be used (%1).</source>
        <translation>Não é possível usar as chaves da sala (%1).</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>Na sala</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Fora de alcance</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>Ainda sem aparelhos</translation>
    </message>
    <message>
        <source>All collected</source>
        <translation>Tudo recolhido</translation>
    </message>
    <message>
        <source>Devices to come: %1</source>
        <translation>Aparelhos que faltam: %1</translation>
    </message>
    <message>
        <source>This page is in touch with the school. Its work is collected by itself.</source>
        <translation>Esta página está conectada à escola. O trabalho é recolhido automaticamente.</translation>
    </message>
    <message>
        <source>The school cannot be reached just now. Work is kept here, and is sent when it can be.</source>
        <translation>No momento, não há conexão com a escola. O trabalho fica guardado aqui e será enviado quando possível.</translation>
    </message>
    <message>
        <source>A device with an older Numberyard is calling. Update it. Its work is kept.</source>
        <translation>Um aparelho com um Numberyard mais antigo está chamando. Atualize-o. O trabalho dele fica guardado.</translation>
    </message>
    <message>
        <source>A device with a newer Numberyard is calling. Update this one. Its work is kept.</source>
        <translation>Um aparelho com um Numberyard mais novo está chamando. Atualize este aqui. O trabalho dele fica guardado.</translation>
    </message>
    <message>
        <source>The room cannot be opened (%1).</source>
        <translation>Não é possível abrir a sala (%1).</translation>
    </message>
    <message>
        <source>The room has an older Numberyard. Update it there. Nothing is lost meanwhile.</source>
        <translation>A sala tem um Numberyard mais antigo. Atualize-o lá. Enquanto isso, nada se perde.</translation>
    </message>
    <message>
        <source>The room has a newer Numberyard. Update this device. Nothing is lost meanwhile.</source>
        <translation>A sala tem um Numberyard mais novo. Atualize este aparelho. Enquanto isso, nada se perde.</translation>
    </message>
    <message>
        <source>Calling the room.</source>
        <translation>Chamando a sala.</translation>
    </message>
    <message>
        <source>This device is in the room. Its work is collected by itself.</source>
        <translation>Este aparelho está na sala. O trabalho é recolhido automaticamente.</translation>
    </message>
    <message>
        <source>The room at %1 does not answer. Work is kept here, and is sent when it does.</source>
        <translation>A sala em %1 não responde. O trabalho fica guardado aqui e será enviado quando ela responder.</translation>
    </message>
    <message>
        <source>The room does not know this device. A teacher can admit it again.</source>
        <translation>A sala não conhece este aparelho. Um professor pode aceitá-lo de novo.</translation>
    </message>
    <message>
        <source>The invitation has expired or been withdrawn. Ask for a new one.</source>
        <translation>O convite expirou ou foi cancelado. Peça um novo.</translation>
    </message>
    <message>
        <source>Another room answers at %1, so nothing was sent.</source>
        <translation>Outra sala responde em %1, por isso nada foi enviado.</translation>
    </message>
    <message>
        <source>Records cannot be saved just now, here or in the room. Nothing is lost.</source>
        <translation>No momento, não é possível salvar os registros, aqui ou na sala. Nada se perde.</translation>
    </message>
    <message>
        <source>A teacher has removed this device, and it has forgotten the school&apos;s records.</source>
        <translation>Um professor removeu este aparelho, e ele esqueceu os registros da escola.</translation>
    </message>
    <message>
        <source>Looking for the room.</source>
        <translation>Procurando a sala.</translation>
    </message>
    <message>
        <source>A room is open. Ask the teacher to tap Add devices.</source>
        <translation>Há uma sala aberta. Peça ao professor para tocar em Incluir aparelhos.</translation>
    </message>
    <message>
        <source>The teacher did not admit this device.</source>
        <translation>O professor não aceitou este aparelho.</translation>
    </message>
    <message>
        <source>No room answers. If one is open, type the address that the board shows.</source>
        <translation>Nenhuma sala responde. Se houver uma aberta, digite o endereço que está no quadro.</translation>
    </message>
    <message>
        <source>The board cannot be reached. This Wi-Fi may keep devices apart. Try a cable for the board, a hotspot, the school&apos;s server, or backup files.</source>
        <translation>Não há conexão com o quadro. Este Wi-Fi pode estar isolando os aparelhos. Tente um cabo para o quadro, um hotspot, o servidor da escola ou arquivos de backup.</translation>
    </message>
    <message>
        <source>This device has changes to classes that the room does not take from it. To bring them over, merge its backup on a teacher&apos;s device.</source>
        <translation>Este aparelho tem alterações nas turmas que a sala não aceita dele. Para transferi-las, mescle o backup dele em um aparelho de professor.</translation>
    </message>
</context>
<context>
    <name>RoomBoard</name>
    <message>
        <source>Everyone writes the next line.</source>
        <translation>Todos escrevem a próxima linha.</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Escreva a próxima linha.</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Todos resolvem o mesmo enigma, cada um do seu jeito.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Acorde todos os cristais.</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>Outro jeito</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>Achado por %1</translation>
    </message>
    <message>
        <source>Fewest mirrors: %1.</source>
        <translation>Mínimo de espelhos: %1.</translation>
    </message>
    <message>
        <source>Found other ways: %1.</source>
        <translation>Acharam outros jeitos: %1.</translation>
    </message>
    <message>
        <source>Everyone sets a number on their soroban.</source>
        <translation>Todos marcam um número no seu soroban.</translation>
    </message>
    <message>
        <source>Tap a match to watch it</source>
        <translation>Toque na partida para assistir</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>Presentes: %1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
</context>
<context>
    <name>RoomKey</name>
    <message>
        <source>Join a room</source>
        <translation>Entrar em uma sala</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>This machine is on no network.</source>
        <translation>Esta máquina não está em nenhuma rede.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>Endereço: %1</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>O endereço em código QR</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.</source>
        <translation>Em cada tablet, toque na tecla da sala na tela inicial ou abra este endereço no navegador. Depois toque nas figuras, se esta tela mostrar as mesmas.</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.</source>
        <translation>Em cada tablet, toque na tecla da sala na tela inicial. Depois toque nas figuras, se esta tela mostrar as mesmas.</translation>
    </message>
    <message>
        <source>Tap Add devices. Each tablet joins once, and from then on finds the room by itself.</source>
        <translation>Toque em Incluir aparelhos. Cada tablet entra uma vez e, daí em diante, encontra a sala sozinho.</translation>
    </message>
    <message>
        <source>The live view shows the class&apos;s devices that have joined the school&apos;s server.</source>
        <translation>A tela Ao vivo mostra os aparelhos da turma que entraram no servidor da escola.</translation>
    </message>
    <message>
        <source>A room needs the installed app on the board. Browsers then join it by opening the board&apos;s address.</source>
        <translation>Uma sala precisa do aplicativo instalado no quadro. Os navegadores entram nela abrindo o endereço do quadro.</translation>
    </message>
    <message>
        <source>This machine&apos;s policy allows no rooms.</source>
        <translation>A política desta máquina não permite salas.</translation>
    </message>
    <message>
        <source>Open a room, and the tablets&apos; work comes here by itself. It needs no internet and no account.</source>
        <translation>Abra uma sala, e o trabalho dos tablets chega aqui automaticamente. Não precisa de internet nem de conta.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Aparelhos</translation>
    </message>
    <message>
        <source>Tap a device to change its classes or to remove it.</source>
        <translation>Toque em um aparelho para mudar suas turmas ou removê-lo.</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Abrir a sala</translation>
    </message>
    <message>
        <source>Join a room as a teacher&apos;s device</source>
        <translation>Entrar como aparelho de professor</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>Ao vivo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Add devices</source>
        <translation>Incluir aparelhos</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>Nenhum aparece?</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Convites</translation>
    </message>
    <message>
        <source>Only this class</source>
        <translation>Só esta turma</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Todas as turmas</translation>
    </message>
    <message>
        <source>Admit all: %1</source>
        <translation>Aceitar todos: %1</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Fechar a sala</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Sair da sala</translation>
    </message>
</context>
<context>
    <name>RoomSeat</name>
    <message>
        <source>Right answers</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>You are aboard. Watch the board!</source>
        <translation>Você está a bordo. Olhe para o quadro!</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>Olhe para o quadro!</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Escreva a próxima linha.</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Tap a square to put a mirror there. Tap it again to turn it.</source>
        <translation>Toque em uma casa para pôr um espelho. Toque de novo para virá-lo.</translation>
    </message>
    <message>
        <source>Solved! Did anyone find another way?</source>
        <translation>Resolvido! Alguém achou outro jeito?</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Todos resolvem o mesmo enigma, cada um do seu jeito.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Acorde todos os cristais.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Mostre %1</translation>
    </message>
    <message>
        <source>Your rival is coming. Wait here!</source>
        <translation>Seu rival está chegando. Espere aqui!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>De novo</translation>
    </message>
</context>
<context>
    <name>RoomShowMe</name>
    <message>
        <source>Sets and tables</source>
        <translation>Listas e tabuadas</translation>
    </message>
</context>
<context>
    <name>RoomTeams</name>
    <message>
        <source>%1 is first home!</source>
        <translation>%1 chegou primeiro!</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Chegaram juntas!</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>Equipes: %1</translation>
    </message>
</context>
<context>
    <name>RoomTrain</name>
    <message>
        <source>A new class record!</source>
        <translation>Novo recorde da turma!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Que viagem!</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list is empty. Give one pupil a line.</source>
        <translation>A lista está vazia. Ponha um aluno em cada linha.</translation>
    </message>
    <message>
        <source>The list is larger than 5 MB. Export one class at a time.</source>
        <translation>A lista tem mais de 5 MB. Exporte uma turma de cada vez.</translation>
    </message>
    <message>
        <source>The file is larger than 50 MB when unpacked. Save just the class&apos;s sheet as CSV.</source>
        <translation>O arquivo tem mais de 50 MB depois de descompactado. Salve só a planilha da turma como CSV.</translation>
    </message>
    <message>
        <source>The list has more than 5,000 rows. Export one class at a time.</source>
        <translation>A lista tem mais de 5.000 linhas. Exporte uma turma de cada vez.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Save or download it again.</source>
        <translation>O arquivo está danificado ou incompleto. Salve-o ou baixe-o de novo.</translation>
    </message>
    <message>
        <source>The file is encrypted with a password. Save a copy without one, or paste the names.</source>
        <translation>O arquivo está criptografado com senha. Salve uma cópia sem senha ou cole os nomes.</translation>
    </message>
    <message>
        <source>No pupils&apos; names were found. Put them in a column headed &quot;Name&quot;, one pupil a row.</source>
        <translation>Nenhum nome de aluno foi encontrado. Ponha-os em uma coluna com o título “Nome”, um aluno por linha.</translation>
    </message>
    <message>
        <source>Hidden in the sheet</source>
        <translation>Oculto na planilha</translation>
    </message>
    <message>
        <source>On another sheet</source>
        <translation>Em outra planilha</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Saiu</translation>
    </message>
    <message>
        <source>Staff or parent</source>
        <translation>Equipe ou família</translation>
    </message>
    <message>
        <source>A test account</source>
        <translation>Conta de teste</translation>
    </message>
    <message>
        <source>A title or a total</source>
        <translation>Título ou total</translation>
    </message>
    <message>
        <source>Listed already</source>
        <translation>Já está na lista</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Cabeçalhos</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of given names, and “%2” of family names.</source>
        <translation>Supõe-se que “%1” seja a coluna dos nomes, e “%2”, a dos sobrenomes.</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of names.</source>
        <translation>Supõe-se que “%1” seja a coluna dos nomes.</translation>
    </message>
    <message>
        <source>The file was read as %1. Check the accents.</source>
        <translation>O arquivo foi lido como %1. Confira os acentos.</translation>
    </message>
    <message>
        <source>The workbook&apos;s other sheets are too large to list in full.</source>
        <translation>As outras planilhas do arquivo são grandes demais para listar por inteiro.</translation>
    </message>
    <message>
        <source>The list has staff or parents but no pupils. Export the pupils&apos; list.</source>
        <translation>A lista tem funcionários ou responsáveis, mas nenhum aluno. Exporte a lista de alunos.</translation>
    </message>
    <message>
        <source>Everyone on the list has left, or is in a hidden row.</source>
        <translation>Todos na lista saíram ou estão em linhas ocultas.</translation>
    </message>
    <message>
        <source>That column has no names. Choose another.</source>
        <translation>Essa coluna não tem nomes. Escolha outra.</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sem turma</translation>
    </message>
    <message>
        <source>The text&apos;s encoding could not be told. Save it as CSV UTF-8 or .xlsx.</source>
        <translation>Não foi possível identificar a codificação do texto. Salve-o como CSV UTF-8 ou .xlsx.</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls).</source>
        <translation>Este é um arquivo antigo do Excel (.xls).</translation>
    </message>
    <message>
        <source>This is a binary Excel file (.xlsb).</source>
        <translation>Este é um arquivo binário do Excel (.xlsb).</translation>
    </message>
    <message>
        <source>This is an Apple Numbers or Pages file.</source>
        <translation>Este é um arquivo do Apple Numbers ou Pages.</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>Este é um PDF.</translation>
    </message>
    <message>
        <source>This is a Word or other word-processor document.</source>
        <translation>Este é um documento do Word ou de outro editor de texto.</translation>
    </message>
    <message>
        <source>This is a presentation.</source>
        <translation>Esta é uma apresentação.</translation>
    </message>
    <message>
        <source>This is a picture. Type the names, or export the list as CSV.</source>
        <translation>Esta é uma imagem. Digite os nomes ou exporte a lista como CSV.</translation>
    </message>
    <message>
        <source>This is a zip or other archive. Unpack it and choose the list inside.</source>
        <translation>Este é um zip ou outro arquivo compactado. Descompacte-o e escolha a lista que está dentro.</translation>
    </message>
    <message>
        <source>This is a web page (HTML) or an XML file.</source>
        <translation>Esta é uma página da web (HTML) ou um arquivo XML.</translation>
    </message>
    <message>
        <source>This is a JSON file. Export the list as CSV.</source>
        <translation>Este é um arquivo JSON. Exporte a lista como CSV.</translation>
    </message>
    <message>
        <source>This is a binary file, not a class list. Choose a CSV, text, .xlsx or .ods file.</source>
        <translation>Este é um arquivo binário, não uma lista de turma. Escolha um arquivo CSV, de texto, .xlsx ou .ods.</translation>
    </message>
    <message>
        <source>%1 Open it and save it as .xlsx or CSV.</source>
        <translation>%1 Abra o arquivo e salve-o como .xlsx ou CSV.</translation>
    </message>
    <message>
        <source>%1 Copy the names from it and paste them, or export the list as CSV.</source>
        <translation>%1 Copie os nomes de lá e cole-os, ou exporte a lista como CSV.</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation>Não é possível ler “%1”: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Choose the list inside it.</source>
        <translation>“%1” é uma pasta. Escolha a lista que está dentro dela.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed. Close it or remove it.</source>
        <translation>A linha %1 abre aspas que nunca são fechadas. Feche-as ou remova-as.</translation>
    </message>
    <message>
        <source>Letters of &quot;%1&quot; were lost when the list was saved. Export it again as CSV UTF-8 or .xlsx.</source>
        <translation>Algumas letras de “%1” se perderam quando a lista foi salva. Exporte-a de novo como CSV UTF-8 ou .xlsx.</translation>
    </message>
</context>
<context>
    <name>RouteKeys</name>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Linha %1</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Outra</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Fazer</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Stations passed: %1 of 6. Passengers: %2. Distance: %3</source>
        <translation>Estações: %1 de 6. Passageiros: %2. Distância: %3</translation>
    </message>
</context>
<context>
    <name>RoutePlace</name>
    <message>
        <source>Moves: %1. Goal: %2</source>
        <translation>Passos: %1. Meta: %2</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
</context>
<context>
    <name>RunChart</name>
    <message>
        <source>Share won, after each duel</source>
        <translation>Proporção de vitórias a cada duelo</translation>
    </message>
    <message>
        <source>Dashed: your chance</source>
        <translation>Tracejado: sua chance</translation>
    </message>
</context>
<context>
    <name>RunResults</name>
    <message>
        <source>New high score!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>Good run!</source>
        <translation>Bom jogo!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translation>Onda alcançada</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Voltar ao menu</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Boa tentativa!</translation>
    </message>
</context>
<context>
    <name>ScanWords</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>The first and last keys of a row, read aloud: &quot;1 to 5&quot;.</extracomment>
        <translation>%1 a %2</translation>
    </message>
</context>
<context>
    <name>School</name>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Leavers</source>
        <translation>Ex-alunos</translation>
    </message>
</context>
<context>
    <name>ScoreColumn</name>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Recorde: %1</translation>
    </message>
</context>
<context>
    <name>SetKeys</name>
    <message>
        <source>Questions</source>
        <translation>Questões</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Listas e tabuadas</translation>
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
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Keep for everyone</source>
        <translation>Manter para todos</translation>
    </message>
    <message>
        <source>Without the PIN, these settings last until the next pupil.</source>
        <translation>Sem o PIN, estes ajustes valem até o próximo aluno.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN do professor</translation>
    </message>
</context>
<context>
    <name>ShedScreen</name>
    <message>
        <source>Carriages: %1. Stations: %2.</source>
        <translation>Vagões: %1. Estações: %2.</translation>
    </message>
    <message>
        <source>Your railway is complete!</source>
        <translation>Sua ferrovia está completa!</translation>
    </message>
    <message numerus="yes">
        <source>%n more fact(s) or level(s) to go</source>
        <translation>
            <numerusform>Falta %n conta ou nível</numerusform>
            <numerusform>Faltam %n contas ou níveis</numerusform>
        </translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>Roupas</translation>
    </message>
    <message>
        <source>No outfit</source>
        <translation>Roupa normal</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>Roupa %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>SheetKeys</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>This device has no voice for %1, so nothing is read aloud. Install one in the system&apos;s settings.</source>
        <translation>Este aparelho não tem voz para %1, por isso nada é lido em voz alta. Instale uma nas configurações do sistema.</translation>
    </message>
    <message>
        <source>This device has a class but no teacher&apos;s PIN, so the teacher&apos;s area is not locked. Choose one now.</source>
        <translation>Este aparelho tem uma turma, mas não tem PIN do professor, por isso a área do professor não está bloqueada. Escolha um agora.</translation>
    </message>
    <message>
        <source>This device has classes but no teacher&apos;s PIN, so it has no teacher&apos;s area. Set one in its policy.</source>
        <translation>Este aparelho tem turmas, mas não tem PIN do professor, por isso não tem área do professor. Defina um na política dele.</translation>
    </message>
    <message>
        <source>Swift AI&apos;s challenge</source>
        <translation>Desafio da IA Veloz</translation>
    </message>
    <message>
        <source>Math Bot&apos;s challenge</source>
        <translation>Desafio do Matebot</translation>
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
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Até %1</translation>
    </message>
</context>
<context>
    <name>ShowMeFrame</name>
    <message>
        <source>Show me</source>
        <translation>Mostre-me</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>Responderam: %1 de %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Ver as respostas</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>ShowMeNote</name>
    <message>
        <source>Yes, you had it!</source>
        <translation>Sim, você acertou!</translation>
    </message>
    <message>
        <source>Not this time. The board shows why.</source>
        <translation>Desta vez, não. O quadro mostra por quê.</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>Olhe para o quadro!</translation>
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
        <translation>Mais</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>To the tray</source>
        <translation>À bandeja</translation>
    </message>
</context>
<context>
    <name>SketchScreen</name>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Este enigma fica salvo para a turma.</translation>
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
        <translation>Soroban</translation>
    </message>
    <message>
        <source>Slide the beads. Work any sum!</source>
        <translation>Mova as bolinhas. Faça qualquer conta!</translation>
    </message>
</context>
<context>
    <name>SorobanLesson</name>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>O próximo de cada aluno</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>Todas as contas</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Modo de jogo</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Algarismos</translation>
    </message>
    <message>
        <source>Show me: beads</source>
        <translation>Mostre-me: soroban</translation>
    </message>
    <message>
        <source>Kyu practice</source>
        <translation>Treino de kyu</translation>
    </message>
    <message>
        <source>Kyu paper</source>
        <translation>Prova de kyu</translation>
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
        <translation>%1: %2 de %3 pontos, passou</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, not yet passed</source>
        <translation>%1: %2 de %3 pontos, ainda não passou</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grau</translation>
    </message>
</context>
<context>
    <name>SpokenWords</name>
    <message>
        <source>what</source>
        <translation>quanto</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>abre parênteses</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>fecha parênteses</translation>
    </message>
    <message>
        <source>equation %1</source>
        <translation>equação %1</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>mais</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>times</source>
        <translation>vezes</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>dividido por</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>é igual a</translation>
    </message>
</context>
<context>
    <name>SpreadChart</name>
    <message>
        <source>Others</source>
        <translation>Outras</translation>
    </message>
</context>
<context>
    <name>Squad</name>
    <message>
        <source>Rock beats scissors!</source>
        <translation>Pedra vence tesoura!</translation>
    </message>
    <message>
        <source>Paper beats rock!</source>
        <translation>Papel vence pedra!</translation>
    </message>
    <message>
        <source>Scissors beat paper!</source>
        <translation>Tesoura vence papel!</translation>
    </message>
    <message>
        <source>Unmoved at the back: %1, and one is the flag. Equal cases: %2.</source>
        <translation>Parados lá atrás: %1, e um é a bandeira. Casos iguais: %2.</translation>
    </message>
    <message>
        <source>The flag is never in the front row. Equal cases: %1.</source>
        <translation>A bandeira nunca fica na fila da frente. Casos iguais: %1.</translation>
    </message>
    <message>
        <source>Squad RPS</source>
        <translation>Tropa Jokenpô</translation>
    </message>
    <message>
        <source>Duel, remember, find the flag</source>
        <translation>Duele, lembre, ache a bandeira</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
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
        <translation>Médio</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Esperando %1.</translation>
    </message>
    <message>
        <source>The decoy blocks it!</source>
        <translation>A isca bloqueia!</translation>
    </message>
    <message>
        <source>It&apos;s a trap!</source>
        <translation>É uma armadilha!</translation>
    </message>
    <message>
        <source>The flag is found!</source>
        <translation>A bandeira foi achada!</translation>
    </message>
    <message>
        <source>%1 attacks.</source>
        <translation>%1 ataca.</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>%1 anda.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 ficou sem tempo.</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1 espera.</translation>
    </message>
    <message>
        <source>This is how it began.</source>
        <translation>Foi assim que começou.</translation>
    </message>
    <message>
        <source>Remember every weapon, your own too!</source>
        <translation>Memorize todas as armas, as suas também!</translation>
    </message>
    <message>
        <source>Remember Blue&apos;s weapons!</source>
        <translation>Memorize as armas do Azul!</translation>
    </message>
    <message>
        <source>Tap where to put your flag, then your trap.</source>
        <translation>Toque no lugar da sua bandeira e depois no da armadilha.</translation>
    </message>
    <message>
        <source>Tap a fighter to be your flag, then one to be your decoy.</source>
        <translation>Toque em um lutador para ser a bandeira e em outro para ser a isca.</translation>
    </message>
    <message>
        <source>Pick again, in secret.</source>
        <translation>Escolha de novo, em segredo.</translation>
    </message>
    <message>
        <source>Step to a marked square.</source>
        <translation>Vá para uma casa marcada.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1 joga agora.</translation>
    </message>
    <message>
        <source>Your move. Tap a fighter.</source>
        <translation>Sua vez. Toque em um lutador.</translation>
    </message>
    <message>
        <source>Blue is thinking.</source>
        <translation>O Azul está pensando.</translation>
    </message>
    <message>
        <source>Then %1 wins, as the last to attack.</source>
        <translation>Depois, %1 vence, por ter atacado por último.</translation>
    </message>
    <message>
        <source>With no attack it is a draw.</source>
        <translation>Sem ataque, dá empate.</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Empate!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>Nobody attacked in 40 moves.</source>
        <translation>Ninguém atacou em 40 jogadas.</translation>
    </message>
    <message>
        <source>%1&apos;s flag has fallen.</source>
        <translation>%1 perdeu a bandeira.</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>%1 não pode se mover.</translation>
    </message>
    <message>
        <source>Nobody fell in 40 moves, and %1 attacked last.</source>
        <translation>Ninguém caiu em 40 jogadas, e %1 atacou por último.</translation>
    </message>
    <message>
        <source>You win half of the ties.</source>
        <translation>Você vence metade dos empates.</translation>
    </message>
    <message>
        <source>You can see what this one is.</source>
        <translation>Dá para ver o que este é.</translation>
    </message>
    <message>
        <source>It picked again after a tie, so it could hold any of the 3.</source>
        <translation>Ele escolheu de novo após um empate, então pode ter qualquer uma das 3.</translation>
    </message>
    <message>
        <source>Blue&apos;s starting mix, without the fallen, leaves %1.</source>
        <translation>Das armas iniciais do Azul, tirando as que caíram, ainda há %1.</translation>
    </message>
    <message>
        <source>Rock ties with rock!</source>
        <translation>Pedra empata com pedra!</translation>
    </message>
    <message>
        <source>Paper ties with paper!</source>
        <translation>Papel empata com papel!</translation>
    </message>
    <message>
        <source>Scissors tie with scissors!</source>
        <translation>Tesoura empata com tesoura!</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Resta %n jogada.</numerusform>
            <numerusform>Restam %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has moved, so it is no flag or trap. Hidden weapons: %1.</source>
        <translation>Ele se moveu, então não é bandeira nem armadilha. Armas escondidas: %1.</translation>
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
        <translation>Treinador</translation>
    </message>
</context>
<context>
    <name>SquadLesson</name>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>1ª partida</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Squad RPS&apos;s ladder: %1 of %2 rivals</source>
        <translation>Escada da Tropa Jokenpô: %1 de %2 rivais</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>O próximo de cada aluno</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>Sem perguntas</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>A dois</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Treinador</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visível</translation>
    </message>
    <message>
        <source>The coach&apos;s questions</source>
        <translation>Perguntas do treinador</translation>
    </message>
</context>
<context>
    <name>StarCeremony</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Estrelas: %1 de 3</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Estrelas: %1 de 3</translation>
    </message>
</context>
<context>
    <name>StepKey</name>
    <message>
        <source>%1: passed</source>
        <translation>%1: concluído</translation>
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
        <translation>Mais</translation>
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
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Comprovar</translation>
    </message>
    <message>
        <source>Drive back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>Avançar</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Nothing is being saved: this browser does not let Numberyard store anything. Allow this site&apos;s data, and open it again. The games still work.</source>
        <translation>Nada está sendo salvo: este navegador não deixa o Numberyard guardar nada. Permita os dados deste site e abra-o de novo. Os jogos ainda funcionam.</translation>
    </message>
    <message>
        <source>Nothing is being saved: this browser&apos;s storage is full. Make some space before you close this page. The games still work.</source>
        <translation>Nada está sendo salvo: o armazenamento deste navegador está cheio. Libere espaço antes de fechar esta página. Os jogos ainda funcionam.</translation>
    </message>
    <message>
        <source>This page came over plain HTTP, so it keeps no records and has no teacher&apos;s area. The games still work.</source>
        <translation>Esta página veio por HTTP simples, por isso não guarda registros nem tem área do professor. Os jogos ainda funcionam.</translation>
    </message>
    <message>
        <source>This browser has not agreed to keep the records, and may clear them. Install Numberyard from the browser&apos;s menu, and back up often.</source>
        <translation>Este navegador não garantiu que vai manter os registros e pode apagá-los. Instale o Numberyard pelo menu do navegador e faça backups com frequência.</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>“%1” does not belong in a sum. Use digits, + and −.</source>
        <translation>“%1” não pode aparecer em uma conta. Use algarismos, + e −.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>Ficou longo demais. O máximo é %n caractere.</numerusform>
            <numerusform>Ficou longo demais. O máximo são %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type only the part before the = sign.</source>
        <translation>Digite só a parte antes do sinal =.</translation>
    </message>
    <message>
        <source>Use whole numbers, with no decimal part.</source>
        <translation>Use números inteiros, sem parte decimal.</translation>
    </message>
    <message>
        <source>A + or − is missing in “%1”.</source>
        <translation>Falta um + ou um − em “%1”.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1” não é um número inteiro.</translation>
    </message>
    <message numerus="yes">
        <source>A number is too long. The most is %n digits.</source>
        <translation>
            <numerusform>Um número é longo demais. O máximo é %n algarismo.</numerusform>
            <numerusform>Um número é longo demais. O máximo são %n algarismos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A soroban has no numbers below zero.</source>
        <translation>O soroban não tem números abaixo de zero.</translation>
    </message>
    <message>
        <source>A number is missing after the %1 sign.</source>
        <translation>Falta um número depois do sinal %1.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n numbers.</source>
        <translation>
            <numerusform>Ficou longo demais. O máximo é %n número.</numerusform>
            <numerusform>Ficou longo demais. O máximo são %n números.</numerusform>
        </translation>
    </message>
    <message>
        <source>That goes below zero, and a soroban stops at zero.</source>
        <translation>Isso fica abaixo de zero, e o soroban só vai até zero.</translation>
    </message>
    <message numerus="yes">
        <source>That needs %n rods, and this soroban has %1.</source>
        <translation>
            <numerusform>Isso precisa de %n haste, e este soroban tem %1.</numerusform>
            <numerusform>Isso precisa de %n hastes, e este soroban tem %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>Digite um número primeiro.</translation>
    </message>
    <message>
        <source>Type a sum first, such as 99 + 8.</source>
        <translation>Digite uma conta primeiro, como 99 + 8.</translation>
    </message>
    <message>
        <source>Type just one number.</source>
        <translation>Digite só um número.</translation>
    </message>
    <message>
        <source>That is one number. Go on with + or − and another.</source>
        <translation>Isso é um número só. Continue com + ou − e outro número.</translation>
    </message>
    <message>
        <source>Multiply or divide just two numbers, such as 37 × 6.</source>
        <translation>Multiplique ou divida só dois números, como 37 × 6.</translation>
    </message>
    <message>
        <source>The %1 sign needs a number on each side.</source>
        <translation>O sinal %1 precisa de um número de cada lado.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>Nada pode ser dividido por 0.</translation>
    </message>
</context>
<context>
    <name>Swift AI</name>
    <message>
        <source>Even my shadow can&apos;t keep up!</source>
        <translation>Nem minha sombra me alcança!</translation>
    </message>
    <message>
        <source>Zoom! That was me.</source>
        <translation>Zum! Essa fui eu.</translation>
    </message>
    <message>
        <source>I polished my feet this morning.</source>
        <translation>Lustrei meus pés hoje cedo.</translation>
    </message>
    <message>
        <source>What a lovely view from the front!</source>
        <translation>Que vista linda aqui da frente!</translation>
    </message>
    <message>
        <source>And this is only my warm-up!</source>
        <translation>E isto é só o aquecimento!</translation>
    </message>
    <message>
        <source>I&apos;m saving my turbo for later.</source>
        <translation>Estou guardando o turbo para depois.</translation>
    </message>
    <message>
        <source>Who put glue on my shoes?</source>
        <translation>Quem pôs cola nos meus sapatos?</translation>
    </message>
    <message>
        <source>Champions love a comeback!</source>
        <translation>Campeões adoram uma virada!</translation>
    </message>
    <message>
        <source>It must be the wind. Yes, the wind.</source>
        <translation>Deve ser o vento. Sim, o vento.</translation>
    </message>
    <message>
        <source>Even I wobbled at first. Keep going!</source>
        <translation>Até eu tropecei no começo. Continue!</translation>
    </message>
    <message>
        <source>Champion&apos;s tip: breathe, then tap.</source>
        <translation>Dica de craque: respire e depois toque.</translation>
    </message>
    <message>
        <source>Use your fingers. I wish I had some!</source>
        <translation>Use os dedos. Quem me dera ter alguns!</translation>
    </message>
    <message>
        <source>Every try makes you stronger.</source>
        <translation>Cada tentativa deixa você mais forte.</translation>
    </message>
    <message>
        <source>Right first, fast later. You can do it!</source>
        <translation>Primeiro certo, depois rápido. Você consegue!</translation>
    </message>
    <message>
        <source>Whoa! Did you borrow my batteries?</source>
        <translation>Uau! Você pegou minhas pilhas?</translation>
    </message>
    <message>
        <source>At last, a real rival!</source>
        <translation>Enfim, alguém à minha altura!</translation>
    </message>
    <message>
        <source>You&apos;re as dazzling as my paintwork!</source>
        <translation>Você brilha como a minha pintura!</translation>
    </message>
    <message>
        <source>Is there a rocket in that vest?</source>
        <translation>Tem um foguete nessa camiseta?</translation>
    </message>
    <message>
        <source>Sign my fin after the race!</source>
        <translation>Autografe minha barbatana no fim!</translation>
    </message>
    <message>
        <source>So that&apos;s what your back looks like!</source>
        <translation>Então é assim que você é de costas!</translation>
    </message>
    <message>
        <source>Hey! What was that blur?</source>
        <translation>Ei! O que passou tão rápido?</translation>
    </message>
    <message>
        <source>I was only waving to my fans.</source>
        <translation>Eu só estava acenando para os fãs.</translation>
    </message>
    <message>
        <source>Whoosh! My fin is spinning!</source>
        <translation>Vuuush! Minha barbatana está girando!</translation>
    </message>
    <message>
        <source>Nice move! Now watch mine.</source>
        <translation>Bela manobra! Agora veja a minha.</translation>
    </message>
    <message>
        <source>But I only blinked!</source>
        <translation>Mas eu só pisquei!</translation>
    </message>
    <message>
        <source>Beep beep! Coming through!</source>
        <translation>Bi-bi! Abram caminho!</translation>
    </message>
    <message>
        <source>Turbo toes: on!</source>
        <translation>Pés turbo: ligados!</translation>
    </message>
    <message>
        <source>Wheee! I love this bit!</source>
        <translation>Iupiii! Adoro esta parte!</translation>
    </message>
    <message>
        <source>Quick, take my picture!</source>
        <translation>Rápido, tire uma foto minha!</translation>
    </message>
    <message>
        <source>Here comes the lightning!</source>
        <translation>Lá vem o relâmpago!</translation>
    </message>
    <message>
        <source>You again? Are there two of you?</source>
        <translation>Você de novo? Tem um clone?</translation>
    </message>
    <message>
        <source>A whole lap? On ME?</source>
        <translation>Uma volta inteira? Em MIM?</translation>
    </message>
    <message>
        <source>I&apos;m taking the scenic route.</source>
        <translation>Estou só admirando a paisagem.</translation>
    </message>
    <message>
        <source>Please don&apos;t tell my fan club.</source>
        <translation>Não conte ao meu fã-clube, por favor.</translation>
    </message>
    <message>
        <source>All right. You&apos;re the fast one today.</source>
        <translation>Está bem. Hoje quem voa é você.</translation>
    </message>
    <message>
        <source>Round and round and round you go!</source>
        <translation>E lá vai você, volta após volta!</translation>
    </message>
    <message>
        <source>Turbo? Turbo! Wake up, turbo!</source>
        <translation>Turbo? Turbo! Acorde, turbo!</translation>
    </message>
    <message>
        <source>I think I&apos;m melting a bit.</source>
        <translation>Acho que estou derretendo um pouco.</translation>
    </message>
    <message>
        <source>Wait for meee!</source>
        <translation>Espere por miiim!</translation>
    </message>
    <message>
        <source>Emergency sparkle power!</source>
        <translation>Superbrilho de emergência!</translation>
    </message>
    <message>
        <source>Does anyone know a short cut?</source>
        <translation>Alguém conhece um atalho?</translation>
    </message>
    <message>
        <source>Send me a postcard from the front!</source>
        <translation>Mande um postal aí da frente!</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Questão %1 de %2</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>New class</source>
        <translation>Nova turma</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Turmas</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nome da turma</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>Renomear turma</translation>
    </message>
    <message>
        <source>Switch picture passwords off</source>
        <translation>Desativar senhas de figuras</translation>
    </message>
    <message>
        <source>A child signs in by tapping their own picture</source>
        <translation>A criança entra tocando na própria figura</translation>
    </message>
    <message>
        <source>Switch picture passwords on</source>
        <translation>Ativar senhas de figuras</translation>
    </message>
    <message>
        <source>Each child gets one. Their sign-in cards are under Print.</source>
        <translation>Cada criança recebe uma. Os cartões de acesso ficam em Imprimir.</translation>
    </message>
    <message>
        <source>Erase class</source>
        <translation>Apagar turma</translation>
    </message>
    <message>
        <source>Goes on together</source>
        <translation>Segue junta</translation>
    </message>
    <message>
        <source>The class keeps its pupils and groups, under next year&apos;s name</source>
        <translation>A turma mantém os alunos e os grupos, com o nome do próximo ano</translation>
    </message>
    <message>
        <source>Pupils move on</source>
        <translation>Os alunos mudam</translation>
    </message>
    <message>
        <source>The class keeps its name, and its pupils go to another</source>
        <translation>A turma mantém o nome, e os alunos vão para outra</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them</source>
        <translation>Os registros ficam guardados até você apagá-los</translation>
    </message>
    <message>
        <source>Pupils who go on: %1 · Pupils who leave: %2</source>
        <translation>Alunos que seguem: %1 · Alunos que saem: %2</translation>
    </message>
    <message>
        <source>Two classes would be called %1. Change one of the marked rows first.</source>
        <translation>Duas turmas se chamariam %1. Altere primeiro uma das linhas marcadas.</translation>
    </message>
    <message>
        <source>Every class that does not leave</source>
        <translation>Todas as turmas que não saem</translation>
    </message>
    <message>
        <source>New school year</source>
        <translation>Novo ano letivo</translation>
    </message>
    <message>
        <source>The new year has begun</source>
        <translation>O novo ano começou</translation>
    </message>
    <message>
        <source>Import the new year&apos;s lists to add those who join.</source>
        <translation>Importe as listas do novo ano para adicionar quem chega.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alunos</translation>
    </message>
    <message>
        <source>Next year its pupils are in</source>
        <translation>No próximo ano, os alunos vão para</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sem turma</translation>
    </message>
    <message>
        <source>This class and %1 would both be called %2</source>
        <translation>Esta turma e %1 se chamariam %2</translation>
    </message>
    <message>
        <source>This class stays %2, which %1 would be called too</source>
        <translation>Esta turma continua como %2, e %1 também teria esse nome</translation>
    </message>
    <message>
        <source>With the pupils of %1</source>
        <translation>Com os alunos de %1</translation>
    </message>
    <message>
        <source>Name for next year</source>
        <translation>Nome no próximo ano</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>Apagar %1?</translation>
    </message>
    <message>
        <source>Erase all who have left?</source>
        <translation>Apagar todos os ex-alunos?</translation>
    </message>
    <message numerus="yes">
        <source>The class, its %n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>A turma, com %n aluno e todas as respostas, será apagada para sempre, também dos backups neste aparelho.</numerusform>
            <numerusform>A turma, com %n alunos e todas as respostas, será apagada para sempre, também dos backups neste aparelho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>%n aluno e todas as suas respostas serão apagados para sempre, também dos backups neste aparelho.</numerusform>
            <numerusform>%n alunos e todas as suas respostas serão apagados para sempre, também dos backups neste aparelho.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n answer(s))</source>
        <translation>
            <numerusform>%1 (%n resposta)</numerusform>
            <numerusform>%1 (%n respostas)</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>What is in doubt</source>
        <translation>Qual é a dúvida</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Decidir</translation>
    </message>
    <message>
        <source>%1, now %2?</source>
        <translation>%1, agora %2?</translation>
    </message>
    <message>
        <source>In %1 and in %2</source>
        <translation>Em %1 e em %2</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Mesclar</translation>
    </message>
    <message>
        <source>A merge does not bring back those who have left, or whose merge was undone. They are under Leavers.</source>
        <translation>Mesclar não traz de volta quem saiu nem quem teve a mesclagem desfeita. Essas crianças estão em Ex-alunos.</translation>
    </message>
    <message>
        <source>One child</source>
        <translation>Uma criança</translation>
    </message>
    <message>
        <source>Now called %1</source>
        <translation>Agora se chama %1</translation>
    </message>
    <message>
        <source>Join their records</source>
        <translation>Unir os registros</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>Manter separados</translation>
    </message>
    <message>
        <source>As another device may have meant</source>
        <translation>Como outro aparelho pode ter pretendido</translation>
    </message>
    <message>
        <source>Each name becomes one pupil. Where a name has changed, or may belong to two children, you will still be asked.</source>
        <translation>Cada nome passa a ser um só aluno. Se um nome mudou ou pode ser de duas crianças, você ainda vai decidir.</translation>
    </message>
    <message>
        <source>Who is really two children?</source>
        <translation>Quem é, na verdade, duas crianças?</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Desfazer uma união</translation>
    </message>
    <message>
        <source>Only the later work, as a second child in that class</source>
        <translation>Só o trabalho mais recente, como segunda criança dessa turma</translation>
    </message>
    <message>
        <source>Which work is the other child&apos;s?</source>
        <translation>Que trabalho é da outra criança?</translation>
    </message>
    <message>
        <source>Two children</source>
        <translation>Duas crianças</translation>
    </message>
    <message>
        <source>%1: erased elsewhere?</source>
        <translation>%1: apagaram em outro lugar?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Join all?</source>
        <translation>Unir todos?</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Merged: %1 and %2.</source>
        <translation>Resultado da mesclagem: %1 e %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n new pupil(s)</source>
        <translation>
            <numerusform>%n aluno novo</numerusform>
            <numerusform>%n alunos novos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answer(s)</source>
        <translation>
            <numerusform>%n resposta nova</numerusform>
            <numerusform>%n respostas novas</numerusform>
        </translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Senha</translation>
    </message>
    <message>
        <source>The pictures that this child taps, in order, to sign in.</source>
        <translation>As figuras que esta criança toca, em ordem, para entrar.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Apoios</translation>
    </message>
    <message>
        <source>What every game does differently for this child.</source>
        <translation>O que todos os jogos fazem de diferente para esta criança.</translation>
    </message>
    <message>
        <source>Import a class list from a file or by pasting, or type the names one by one.</source>
        <translation>Importe uma lista da turma, de um arquivo ou colando, ou digite os nomes um a um.</translation>
    </message>
    <message>
        <source>Tap a cell to put a child in this group or take them out. Tap its name to rename or remove it.</source>
        <translation>Toque em uma célula para incluir uma criança neste grupo ou tirá-la. Toque no nome do grupo para renomeá-lo ou removê-lo.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Its assignments go with it. Its pupils stay in the class.</source>
        <translation>As tarefas dele também são removidas. Os alunos continuam na turma.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Digite um nome.</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>Outro grupo já tem esse nome.</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>Nome do grupo</translation>
    </message>
    <message>
        <source>Add a class first, for them to come back to.</source>
        <translation>Adicione primeiro uma turma para a qual possam voltar.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Reincluir</translation>
    </message>
    <message>
        <source>Joining: %1</source>
        <translation>Entram: %1</translation>
    </message>
    <message>
        <source>Moving: %1</source>
        <translation>Mudam: %1</translation>
    </message>
    <message>
        <source>Leaving: %1</source>
        <translation>Saem: %1</translation>
    </message>
    <message>
        <source>Not on the list: %1</source>
        <translation>Fora da lista: %1</translation>
    </message>
    <message>
        <source>Rows left out: %1</source>
        <translation>Linhas ignoradas: %1</translation>
    </message>
    <message>
        <source>Already here: %1</source>
        <translation>Já estão aqui: %1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Entram</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Mudam</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>Fora da lista</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ignorados</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>Já estão aqui</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Sobrenome</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>O que acontece</translation>
    </message>
    <message>
        <source>Comes from %1</source>
        <translation>Vem de %1</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sem mudança</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Tap if it is the child who was in %1</source>
        <translation>Toque se for a criança que estava em %1</translation>
    </message>
    <message>
        <source>Going by the name. Tap if it is another child</source>
        <translation>A julgar pelo nome. Toque se for outra criança</translation>
    </message>
    <message>
        <source>Leaves the school</source>
        <translation>Sai da escola</translation>
    </message>
    <message>
        <source>Stays in the class</source>
        <translation>Fica na turma</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Saiu</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Alterar</translation>
    </message>
    <message>
        <source>Change the curriculum</source>
        <translation>Mudar o currículo</translation>
    </message>
    <message>
        <source>Some answers are still on their way to this device. Try again in a moment.</source>
        <translation>Algumas respostas ainda estão chegando a este aparelho. Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>Only the head can do that, or a device that has all the school&apos;s classes.</source>
        <translation>Só a direção pode fazer isso, ou um aparelho que tenha todas as turmas da escola.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Given name of the next pupil</source>
        <translation>Nome do próximo aluno</translation>
    </message>
    <message>
        <source>Family name, if you want it</source>
        <translation>Sobrenome, se quiser</translation>
    </message>
    <message>
        <source>Their name, answers and games go for good, from the backups on this device too. Other devices forget them when they are next in the room, or merge.</source>
        <translation>O nome, as respostas e os jogos serão apagados para sempre, também dos backups neste aparelho. Os outros aparelhos esquecem a criança quando voltarem à sala ou mesclarem.</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>Outra turma já tem esse nome.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Salvo como %1</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Salvo.</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Você ignorou</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Reincluído</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Cada turma</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir arquivo</translation>
    </message>
    <message>
        <source>CSV, text, .xlsx or .ods</source>
        <translation>CSV, texto, .xlsx ou .ods</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Names that you have copied</source>
        <translation>Nomes que você copiou</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importar lista da turma</translation>
    </message>
    <message>
        <source>The clipboard is empty. Copy the names first.</source>
        <translation>A área de transferência está vazia. Copie os nomes primeiro.</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>Ninguém sai</translation>
    </message>
    <message>
        <source>Those who are not on the list stay in their classes</source>
        <translation>Quem não está na lista continua na sua turma</translation>
    </message>
    <message>
        <source>Leaving these classes: %1</source>
        <translation>Saem destas turmas: %1</translation>
    </message>
    <message>
        <source>All who are in one of the list&apos;s classes, and not on it</source>
        <translation>Todos os que estão em uma das turmas da lista, mas não constam nela</translation>
    </message>
    <message>
        <source>Leaving any class: %1</source>
        <translation>Saem de qualquer turma: %1</translation>
    </message>
    <message>
        <source>All who are not on it. Choose this only if it lists the whole school.</source>
        <translation>Todos os que não constam na lista. Escolha isto só se ela tiver a escola inteira.</translation>
    </message>
    <message>
        <source>Have those who are not on the list left?</source>
        <translation>Quem não está na lista saiu da escola?</translation>
    </message>
    <message>
        <source>Family names are in</source>
        <translation>Os sobrenomes estão em</translation>
    </message>
    <message>
        <source>Given names are in</source>
        <translation>Os nomes estão em</translation>
    </message>
    <message>
        <source>Classes are in</source>
        <translation>As turmas estão em</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>Codificação do arquivo</translation>
    </message>
    <message>
        <source>This row has nothing in the column of names.</source>
        <translation>Esta linha não tem nada na coluna dos nomes.</translation>
    </message>
    <message>
        <source>Everyone, as one class</source>
        <translation>Todos em uma só turma</translation>
    </message>
    <message>
        <source>Which class from the list?</source>
        <translation>Qual turma da lista?</translation>
    </message>
    <message>
        <source>Into which class?</source>
        <translation>Para qual turma?</translation>
    </message>
    <message>
        <source>Have these pupils left?</source>
        <translation>Estes alunos saíram?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Move these pupils?</source>
        <translation>Mover estes alunos?</translation>
    </message>
    <message>
        <source>Move and import</source>
        <translation>Mover e importar</translation>
    </message>
    <message>
        <source>The list is imported</source>
        <translation>A lista foi importada</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Turmas: %1</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Nada foi importado</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>And %1 more, which the preview shows.</source>
        <translation>E mais %1, como mostra a prévia.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 para %2</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>Saem de %1</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them.</source>
        <translation>Os registros ficam guardados até você apagá-los.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>%n aluno adicionado.</numerusform>
            <numerusform>%n alunos adicionados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) changed class.</source>
        <translation>
            <numerusform>%n aluno mudou de turma.</numerusform>
            <numerusform>%n alunos mudaram de turma.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) had been added before.</source>
        <translation>
            <numerusform>%n aluno já tinha sido adicionado.</numerusform>
            <numerusform>%n alunos já tinham sido adicionados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) left.</source>
        <translation>
            <numerusform>%n aluno saiu.</numerusform>
            <numerusform>%n alunos saíram.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n may have been here already: decide under Move data.</source>
        <translation>
            <numerusform>%n talvez já estivesse aqui: decida em Dados.</numerusform>
            <numerusform>%n talvez já estivessem aqui: decida em Dados.</numerusform>
        </translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Nenhuma coluna</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Coluna %1</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visível</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Add a class first. Then choose here which games it sees.</source>
        <translation>Adicione primeiro uma turma. Depois escolha aqui quais jogos ela vê.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>A linha inteira</translation>
    </message>
    <message>
        <source>Keep one game</source>
        <translation>Mantenha um jogo</translation>
    </message>
    <message>
        <source>A class needs at least one game to play.</source>
        <translation>Uma turma precisa de pelo menos um jogo.</translation>
    </message>
    <message>
        <source>Pace of the race</source>
        <translation>Ritmo da corrida</translation>
    </message>
    <message>
        <source>Each pupil chooses</source>
        <translation>Cada aluno escolhe</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Cartões de acesso</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Certificados</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Cartões de dever</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EUA)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>No right answers between these dates</source>
        <translation>Nenhum acerto neste período</translation>
    </message>
    <message>
        <source>Right answers: %1 · Days of practice: %2</source>
        <translation>Acertos: %1 · Dias de treino: %2</translation>
    </message>
    <message>
        <source>Getting none: %1</source>
        <translation>Não recebem: %1</translation>
    </message>
    <message>
        <source>Getting one: %1</source>
        <translation>Recebem: %1</translation>
    </message>
    <message>
        <source>None of these pupils has a right answer between these dates.</source>
        <translation>Nenhum destes alunos tem acertos neste período.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Errado</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Acerto</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>Recente</translation>
    </message>
    <message>
        <source>This pupil has not played yet.</source>
        <translation>Esta criança ainda não jogou.</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>A trabalhar</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>Erros mais comuns</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Main topic</source>
        <translation>Tema principal</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Questão</translation>
    </message>
    <message>
        <source>Answer given</source>
        <translation>Resposta dada</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>There are no answers here.</source>
        <translation>Não há respostas aqui.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Apoio</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>Sem relógios</translation>
    </message>
    <message>
        <source>Rivals move only when this pupil answers</source>
        <translation>Os rivais só andam quando a criança responde</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Modo calmo</translation>
    </message>
    <message>
        <source>No shakes, flashes or cracks</source>
        <translation>Sem tremores, clarões nem rachaduras</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Texto grande</translation>
    </message>
    <message>
        <source>Words are a fifth larger</source>
        <translation>As palavras ficam um quinto maiores</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Black type and outlines</source>
        <translation>Letras e contornos pretos</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Em voz alta</translation>
    </message>
    <message>
        <source>Questions and hints are spoken</source>
        <translation>As questões e as dicas são faladas</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Um acionador</translation>
    </message>
    <message>
        <source>A ring moves over the keys, and a press chooses</source>
        <translation>Um anel percorre as teclas, e um toque escolhe</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Mão esquerda</translation>
    </message>
    <message>
        <source>Keys move to the left side</source>
        <translation>As teclas passam para a esquerda</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Swap with a classmate</source>
        <translation>Trocar com outra criança</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Has left the school</source>
        <translation>Saiu da escola</translation>
    </message>
    <message>
        <source>Move to which class?</source>
        <translation>Mover para qual turma?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>Semana de %1</translation>
    </message>
    <message>
        <source>Open a round to give it to the pupil who played it.</source>
        <translation>Abra uma rodada para atribuí-la a quem a jogou.</translation>
    </message>
    <message>
        <source>On the railway at: %1</source>
        <translation>Na ferrovia, em: %1</translation>
    </message>
    <message>
        <source>Who really played it?</source>
        <translation>Quem jogou de verdade?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Página da família</translation>
    </message>
    <message>
        <source>last 4 weeks</source>
        <translation>últimas 4 semanas</translation>
    </message>
    <message>
        <source>%1 untimed</source>
        <translation>%1 sem relógio</translation>
    </message>
    <message>
        <source>out of 25, oldest first</source>
        <translation>de 25, do mais antigo ao último</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quem</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por quê</translation>
    </message>
    <message>
        <source>Stuck is days on one topic with little right. Slipping is missing what was known. Guessing is many wrong answers with no time to think.</source>
        <translation>Não avança: dias no mesmo tema com poucos acertos. Regredindo: erra o que já sabia. Adivinhando: muitas respostas erradas, sem tempo para pensar.</translation>
    </message>
    <message>
        <source>What shows it</source>
        <translation>O que indica isso</translation>
    </message>
    <message>
        <source>These pupils have left. Their records are under Class.</source>
        <translation>Estes alunos saíram. Os registros deles estão em Turma.</translation>
    </message>
    <message>
        <source>Nobody has played yet. Once they have, this page names the children who need you.</source>
        <translation>Ninguém jogou ainda. Depois que jogarem, esta página indica as crianças que precisam de você.</translation>
    </message>
    <message>
        <source>Nobody is stuck, slipping, guessing or missing practice</source>
        <translation>Ninguém está sem avançar, regredindo, adivinhando ou sem treinar</translation>
    </message>
    <message>
        <source>Children who need you</source>
        <translation>Crianças que precisam de você</translation>
    </message>
    <message>
        <source>Groups that share a slip</source>
        <translation>Grupos com o mesmo erro</translation>
    </message>
    <message>
        <source>Same slip</source>
        <translation>Mesmo erro</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>O que retomar</translation>
    </message>
    <message>
        <source>Wrong or slow</source>
        <translation>Errado ou lento</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n aluno</numerusform>
            <numerusform>%n alunos</numerusform>
        </translation>
    </message>
    <message>
        <source>last 7 days</source>
        <translation>últimos 7 dias</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer.</source>
        <translation>Os alunos que deram pelo menos uma resposta.</translation>
    </message>
    <message>
        <source>Played, %1</source>
        <translation>Jogaram, %1</translation>
    </message>
    <message>
        <source>for each who played</source>
        <translation>por aluno que jogou</translation>
    </message>
    <message>
        <source>of those due today</source>
        <translation>das previstas para hoje</translation>
    </message>
    <message>
        <source>Whose answers?</source>
        <translation>Respostas de quem?</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>Esta tabela</translation>
    </message>
    <message>
        <source>As it is filtered and sorted</source>
        <translation>Como está filtrada e ordenada</translation>
    </message>
    <message>
        <source>Every topic and fact</source>
        <translation>Todos os temas e contas</translation>
    </message>
    <message>
        <source>How each of these pupils stands now</source>
        <translation>A situação atual de cada um destes alunos</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Todas as respostas</translation>
    </message>
    <message>
        <source>All that these pupils have ever given</source>
        <translation>Todas as que estes alunos já deram</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Planilha</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Precisa de você</translation>
    </message>
    <message>
        <source>What Today says, from the last three weeks.</source>
        <translation>O que a página Hoje indica, com base nas últimas três semanas.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Para as famílias</translation>
    </message>
    <message>
        <source>This is hidden from the class. Tick it under Games.</source>
        <translation>Isto está oculto para a turma. Marque-o em Jogos.</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>No plano</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Dias</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>On each of those days</source>
        <translation>Em cada um desses dias</translation>
    </message>
    <message>
        <source>Once, on any of those days</source>
        <translation>Uma vez, em qualquer um desses dias</translation>
    </message>
    <message>
        <source>Some pupils…</source>
        <translation>Alguns alunos…</translation>
    </message>
    <message>
        <source>Every school day</source>
        <translation>Todo dia letivo</translation>
    </message>
    <message>
        <source>Still has an erased pupil</source>
        <translation>Ainda tem um aluno apagado</translation>
    </message>
    <message>
        <source>Has changes of its own: merge its backup</source>
        <translation>Tem alterações próprias: mescle o backup dele</translation>
    </message>
    <message>
        <source>Here, and collected</source>
        <translation>Aqui, tudo recolhido</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aqui</translation>
    </message>
    <message>
        <source>Last here %1</source>
        <translation>Última vez: %1</translation>
    </message>
    <message>
        <source>Teacher&apos;s: %1</source>
        <translation>Do professor: %1</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Todas as turmas</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Só %1</translation>
    </message>
    <message>
        <source>Admit as a teacher&apos;s device</source>
        <translation>Aceitar como aparelho de professor</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>A teacher&apos;s device</source>
        <translation>Aparelho de professor</translation>
    </message>
    <message>
        <source>A pupil&apos;s device</source>
        <translation>Aparelho de aluno</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Aparelho</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Agora: %1</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>It is refused from now on, and forgets the school&apos;s records when it next calls. Any work on it that has not been collected goes too.</source>
        <translation>Ele passa a ser recusado e esquece os registros da escola na próxima conexão. O trabalho nele que ainda não foi recolhido também se perde.</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Convites</translation>
    </message>
    <message>
        <source>Save an invitation</source>
        <translation>Salvar um convite</translation>
    </message>
    <message>
        <source>A policy file that joins a tablet</source>
        <translation>Um arquivo de política que inclui um tablet na sala</translation>
    </message>
    <message>
        <source>Withdraw them all</source>
        <translation>Cancelar todos</translation>
    </message>
    <message>
        <source>Devices that have joined stay</source>
        <translation>Os aparelhos que já entraram ficam</translation>
    </message>
    <message>
        <source>Invitations withdrawn: %1.</source>
        <translation>Convites cancelados: %1.</translation>
    </message>
    <message>
        <source>For two weeks, any device with this line in its policy joins by itself.</source>
        <translation>Por duas semanas, qualquer aparelho com esta linha na sua política entra sozinho.</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>Nenhum aparece?</translation>
    </message>
    <message>
        <source>Some Wi-Fi keeps devices apart. Then connect the board by cable, put all on one hotspot, join them to the school&apos;s server, or carry backup files.</source>
        <translation>Algumas redes Wi-Fi isolam os aparelhos. Nesse caso, ligue o quadro por cabo, ponha todos no mesmo hotspot, conecte-os ao servidor da escola ou leve arquivos de backup.</translation>
    </message>
    <message>
        <source>Close the room?</source>
        <translation>Fechar a sala?</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Sair da sala?</translation>
    </message>
    <message>
        <source>Devices keep their work, and bring it when the room opens again.</source>
        <translation>Os aparelhos guardam o trabalho e o entregam quando a sala abrir de novo.</translation>
    </message>
    <message>
        <source>This device keeps its records, and no longer sends or gets any.</source>
        <translation>Este aparelho mantém seus registros, mas deixa de enviar e de receber.</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Fechar a sala</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Sair da sala</translation>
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
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ontem</translation>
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
        <translation>Ainda não há alunos aqui. Adicione-os em Alunos.</translation>
    </message>
    <message>
        <source>Nobody is in this group yet. Tick them under Pupils.</source>
        <translation>Ainda não há ninguém neste grupo. Marque os nomes em Alunos.</translation>
    </message>
    <message>
        <source>Reading the records…</source>
        <translation>Lendo os registros…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Turma toda</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>Atribuído</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Atribuir</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostre-me</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>Atribuir %1</translation>
    </message>
    <message>
        <source>Show me asks everyone at once, on their own devices. Open the room first, under Room.</source>
        <translation>O Mostre-me pergunta a todos ao mesmo tempo, cada um no seu aparelho. Abra a sala primeiro, em Sala.</translation>
    </message>
    <message>
        <source>What they are working on</source>
        <translation>Em que estão trabalhando</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominado</translation>
    </message>
    <message>
        <source>It now has a long run of right answers, or nine in ten of its facts are known.</source>
        <translation>Já tem uma longa sequência de acertos, ou nove em cada dez das suas contas são sabidas.</translation>
    </message>
    <message>
        <source>9/12 is facts fluent</source>
        <translation>9/12 são contas fluentes</translation>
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
        <translation>Questões deste tipo.</translation>
    </message>
    <message>
        <source>The figure is how many of its facts are fluent.</source>
        <translation>O número indica quantas das contas estão fluentes.</translation>
    </message>
    <message>
        <source>How many in this row are fluent.</source>
        <translation>Quantas estão fluentes nesta linha.</translation>
    </message>
    <message>
        <source>Fluent, of %1</source>
        <translation>Fluentes, de %1</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 dias</translation>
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
        <translation>Outro período…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>From which day?</source>
        <translation>A partir de que dia?</translation>
    </message>
    <message>
        <source>Until which day?</source>
        <translation>Até que dia?</translation>
    </message>
    <message>
        <source>%1 sat two</source>
        <translation>%1 com dois testes</translation>
    </message>
    <message>
        <source>Whole school</source>
        <translation>Escola toda</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Página da direção</translation>
    </message>
    <message>
        <source>on the same topics</source>
        <translation>nos mesmos temas</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>%1º ano</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jogaram</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer. The other figures are their means.</source>
        <translation>Os alunos que deram pelo menos uma resposta. Os outros valores são as médias deles.</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Minutos por aluno</translation>
    </message>
    <message>
        <source>The first answers to each topic, beside the last answers to the same topics.</source>
        <translation>As primeiras respostas de cada tema, ao lado das últimas respostas dos mesmos temas.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>This class has no groups. Make them under Pupils.</source>
        <translation>Esta turma não tem grupos. Crie-os em Alunos.</translation>
    </message>
    <message>
        <source>With help, %1 of %2.</source>
        <translation>Com ajuda, %1 de %2.</translation>
    </message>
    <message>
        <source>%1: questions like %2</source>
        <translation>%1: questões como %2</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>A resposta é %1</translation>
    </message>
    <message>
        <source>%1 instead of %2, for “%3”</source>
        <translation>%1 em vez de %2, em “%3”</translation>
    </message>
    <message>
        <source>%1, for “%2”</source>
        <translation>%1, em “%2”</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), such as %1</source>
        <translation>
            <numerusform>%n vez, como %1</numerusform>
            <numerusform>%n vezes, como %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Não começou</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Adivinhando</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Não avança</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>Regredindo</translation>
    </message>
    <message>
        <source>Not practising</source>
        <translation>Sem treinar</translation>
    </message>
    <message>
        <source>%1 of %2 answers since %3 were wrong and too quick to be thought out.</source>
        <translation>Respostas erradas e rápidas demais para terem sido pensadas, desde %3: %1 de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 right over %n day(s) of trying, since %2.</source>
        <translation>
            <numerusform>Desde %2, %1 de acerto em %n dia de tentativas.</numerusform>
            <numerusform>Desde %2, %1 de acerto em %n dias de tentativas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 right since %2, on topics that were %3 right before.</source>
        <translation>%1 de acerto desde %2, em temas que antes tinham %3.</translation>
    </message>
    <message>
        <source>Has never played.</source>
        <translation>Nunca jogou.</translation>
    </message>
    <message numerus="yes">
        <source>Last played on %1. The class has played on %n day(s) since.</source>
        <translation>
            <numerusform>Jogou pela última vez em %1; desde então, a turma jogou em %n dia.</numerusform>
            <numerusform>Jogou pela última vez em %1; desde então, a turma jogou em %n dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>Esta pasta está vazia.</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>Não há pastas dentro desta.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Feito</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Repetir semana</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Código %1</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>Por vir</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>Nothing is planned for this week, so Go takes each child along their own railway.</source>
        <translation>Não há nada planejado para esta semana, então a tecla Vamos leva cada criança pela sua própria ferrovia.</translation>
    </message>
    <message>
        <source>How many had reached the target by then, of those that it is for.</source>
        <translation>Quantos tinham atingido a meta até então, entre os que receberam a tarefa.</translation>
    </message>
    <message>
        <source>On the home screen, for when a child has no assignment left</source>
        <translation>Na tela inicial, para quando a criança não tiver mais tarefas</translation>
    </message>
    <message>
        <source>This lesson is not on this device.</source>
        <translation>Esta aula não está neste aparelho.</translation>
    </message>
    <message numerus="yes">
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>%n acerto</numerusform>
            <numerusform>%n acertos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>%n resposta</numerusform>
            <numerusform>%n respostas</numerusform>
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
        <translation>A prova entregue</translation>
    </message>
    <message>
        <source>%1 each day</source>
        <translation>%1 por dia</translation>
    </message>
    <message>
        <source>Curriculum codes</source>
        <translation>Códigos curriculares</translation>
    </message>
    <message>
        <source>Cover teacher&apos;s PIN</source>
        <translation>PIN do substituto</translation>
    </message>
    <message>
        <source>Set. It runs the plan on this device, and can change nothing.</source>
        <translation>Definido. Permite seguir o plano neste aparelho, sem alterar nada.</translation>
    </message>
    <message>
        <source>Not set. It would run the plan on this device, and change nothing.</source>
        <translation>Não definido. Permitiria seguir o plano neste aparelho, sem alterar nada.</translation>
    </message>
    <message>
        <source>Move every class up, and see it all first</source>
        <translation>Passar todas as turmas de ano, vendo tudo antes</translation>
    </message>
    <message>
        <source>The whole school</source>
        <translation>A escola toda</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Escolher outro</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s own PIN first.</source>
        <translation>Escolha primeiro o PIN do professor.</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1, início</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nada encontrado.</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Sem cartão</translation>
    </message>
    <message>
        <source>Has a card</source>
        <translation>Tem cartão</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Invalidar</translation>
    </message>
    <message>
        <source>Withdraw the card of %1?</source>
        <translation>Invalidar o cartão de %1?</translation>
    </message>
    <message>
        <source>It stops working as soon as the server hears of it. Their work is kept, and you can print a new card.</source>
        <translation>Ele deixa de funcionar assim que o servidor souber. O trabalho da criança fica guardado, e você pode imprimir um novo cartão.</translation>
    </message>
    <message>
        <source>Cards are for pupils who are in a class, on the school&apos;s server.</source>
        <translation>Os cartões são para alunos que estão em uma turma, no servidor da escola.</translation>
    </message>
    <message>
        <source>New cards for all: %1</source>
        <translation>Novos cartões para todos: %1</translation>
    </message>
    <message>
        <source>The old ones stop working</source>
        <translation>Os antigos deixam de funcionar</translation>
    </message>
    <message>
        <source>Only those with no card: %1</source>
        <translation>Só para quem não tem: %1</translation>
    </message>
</context>
<context>
    <name>TeamResults</name>
    <message>
        <source>A new class record!</source>
        <translation>Novo recorde da turma!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Que viagem!</translation>
    </message>
    <message>
        <source>Everyone is home!</source>
        <translation>Todos chegaram!</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Recorde da turma</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Escolher outra corrida</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>De novo</translation>
    </message>
</context>
<context>
    <name>TeamScreen</name>
    <message>
        <source>Right answers</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Recorde da turma</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Faltam</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Pista %1</translation>
    </message>
</context>
<context>
    <name>TiePad</name>
    <message>
        <source>A tie! Pick again.</source>
        <translation>Empate! Escolha de novo.</translation>
    </message>
    <message>
        <source>%1 has picked</source>
        <translation>%1 já escolheu</translation>
    </message>
    <message>
        <source>%1, pick in secret</source>
        <translation>%1, escolha em segredo</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Pupils</source>
        <translation>Alunos</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Who needs you today</source>
        <translation>Quem precisa de você hoje</translation>
    </message>
    <message>
        <source>Tap a name for the child&apos;s page, or a reason for the answers behind it.</source>
        <translation>Toque em um nome para ver a página da criança, ou em um motivo para ver as respostas por trás dele.</translation>
    </message>
</context>
<context>
    <name>ToolKeys</name>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Visual</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>New sum</source>
        <translation>Nova conta</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Stop it!</source>
        <translation>Impedir!</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>%1 cannot be read (%2). Nothing has changed.</source>
        <translation>Não é possível ler %1 (%2). Nada foi alterado.</translation>
    </message>
    <message>
        <source>%1 is not a Numberyard backup. Nothing has changed.</source>
        <translation>%1 não é um backup do Numberyard. Nada foi alterado.</translation>
    </message>
    <message>
        <source>%1 is damaged: back that device up again. Nothing has changed.</source>
        <translation>%1 está danificado: faça de novo o backup daquele aparelho. Nada foi alterado.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Numberyard: update this one first. Nothing has changed.</source>
        <translation>%1 vem de um Numberyard mais novo: atualize este primeiro. Nada foi alterado.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Try another place.</source>
        <translation>Não é possível gravar %1 (%2). Tente outro local.</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a backup. Choose another name.</source>
        <translation>%1 já existe e não é um backup. Escolha outro nome.</translation>
    </message>
    <message>
        <source>%1 holds records that this device lacks, so it has been left as it is. Merge it first, or choose another name.</source>
        <translation>%1 tem registros que faltam neste aparelho, por isso ficou como estava. Mescle-o primeiro ou escolha outro nome.</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>Nenhum backup foi feito.</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer Numberyard: update this one first.</source>
        <translation>Os registros em %1 vêm de um Numberyard mais novo: atualize este primeiro.</translation>
    </message>
    <message>
        <source>The records in %1 cannot be changed (%2).</source>
        <translation>Não é possível alterar os registros em %1 (%2).</translation>
    </message>
    <message>
        <source>Erased, as on another device: %1.</source>
        <translation>Registros apagados, como em outro aparelho: %1.</translation>
    </message>
    <message>
        <source>Only their earlier work was erased, as on another device: %1.</source>
        <translation>Só o trabalho anterior foi apagado, como em outro aparelho: %1.</translation>
    </message>
    <message>
        <source>The backup that had this name holds other records, so it is kept as %1.</source>
        <translation>O backup que tinha este nome contém outros registros, por isso foi guardado como %1.</translation>
    </message>
</context>
<context>
    <name>TrayDemonstration</name>
    <message>
        <source>Choose a piece and tap a square, or drag it there. Tap it again to turn it or take it back. Give each crystal exactly what it wants.</source>
        <translation>Escolha uma peça e toque em uma casa, ou arraste-a até lá. Toque de novo para girá-la ou tirá-la. Dê a cada cristal exatamente o que ele quer.</translation>
    </message>
    <message>
        <source>In this level the laser is off until you fire.</source>
        <translation>Neste nível, o laser fica desligado até você disparar.</translation>
    </message>
</context>
<context>
    <name>TrayKey</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, ainda há %2</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>Win</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Derrota</translation>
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
        <translation>Acerte de primeira para ganhar três estrelas.</translation>
    </message>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>Com dica, o máximo são duas estrelas.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n piece(s).</source>
        <translation>
            <numerusform>Dá para fazer com só %n peça.</numerusform>
            <numerusform>Dá para fazer com só %n peças.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody could do it with fewer pieces.</source>
        <translation>Ninguém conseguiria com menos peças.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>Onda %1 vencida!</translation>
    </message>
    <message>
        <source>You have lit this world!</source>
        <translation>Você iluminou este mundo!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Brilhante!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>Tudo aceso!</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Voltar ao menu</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Próxima onda</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Próximo mundo</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próximo nível</translation>
    </message>
</context>
<context>
    <name>TrialScreen</name>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
</context>
<context>
    <name>Trips</name>
    <message>
        <source>Find my station</source>
        <translation>Achar minha estação</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>Aprender: %1</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>Corrida: %1</translation>
    </message>
    <message>
        <source>Prove it: %1</source>
        <translation>Comprovar: %1</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>Você se lembra?</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Desafio: %1</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Momo, the tutor</source>
        <translation>Momo, o professor</translation>
    </message>
    <message>
        <source>Now the %1.</source>
        <translation>Agora o %1.</translation>
    </message>
    <message>
        <source>one earth bead up</source>
        <translation>suba uma bolinha da terra</translation>
    </message>
    <message>
        <source>two earth beads up</source>
        <translation>suba duas bolinhas da terra</translation>
    </message>
    <message>
        <source>three earth beads up</source>
        <translation>suba três bolinhas da terra</translation>
    </message>
    <message>
        <source>four earth beads up</source>
        <translation>suba quatro bolinhas da terra</translation>
    </message>
    <message>
        <source>one earth bead down</source>
        <translation>desça uma bolinha da terra</translation>
    </message>
    <message>
        <source>two earth beads down</source>
        <translation>desça duas bolinhas da terra</translation>
    </message>
    <message>
        <source>three earth beads down</source>
        <translation>desça três bolinhas da terra</translation>
    </message>
    <message>
        <source>four earth beads down</source>
        <translation>desça quatro bolinhas da terra</translation>
    </message>
    <message>
        <source>heaven bead away</source>
        <translation>afaste a bolinha do céu</translation>
    </message>
    <message>
        <source>Add %1 on the %2 rod: %3.</source>
        <translation>Some %1 na haste das %2: %3.</translation>
    </message>
    <message>
        <source>Take %1 from the %2 rod: %3.</source>
        <translation>Tire %1 da haste das %2: %3.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 is %2, so first the %3.</source>
        <translation>%1 é %2, então primeiro o %3.</translation>
    </message>
    <message>
        <source>Too few earth beads are at the bar for %1, so use %2.</source>
        <translation>Faltam bolinhas da terra junto à barra para tirar %1, então use %2.</translation>
    </message>
    <message>
        <source>Too few earth beads are free for %1, so use %2.</source>
        <translation>Faltam bolinhas da terra livres para somar %1, então use %2.</translation>
    </message>
    <message>
        <source>Too little for %1, so take %2 and add the big friend, %3.</source>
        <translation>Não dá para tirar %1, então tire %2 e some o amigão, %3.</translation>
    </message>
    <message>
        <source>No room for %1, so add %2 and take the big friend, %3.</source>
        <translation>Não há lugar para %1, então some %2 e tire o amigão, %3.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so take %2 back.</source>
        <translation>O amiguinho de %1 é %2, então tire %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so put %2 back.</source>
        <translation>O amiguinho de %1 é %2, então devolva %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so take %2 back.</source>
        <translation>O amigão de %1 é %2, então tire %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so put %2 back.</source>
        <translation>O amigão de %1 é %2, então devolva %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first take %2.</source>
        <translation>O amiguinho de %1 é %2, então primeiro tire %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first add %2.</source>
        <translation>O amiguinho de %1 é %2, então primeiro some %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first take %2.</source>
        <translation>O amigão de %1 é %2, então primeiro tire %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first add %2.</source>
        <translation>O amigão de %1 é %2, então primeiro some %2.</translation>
    </message>
    <message>
        <source>We took %1 but wanted only %2, so put %3 back.</source>
        <translation>Tiramos %1, mas queríamos só %2, então devolva %3.</translation>
    </message>
    <message>
        <source>We added %1 but wanted only %2, so take %3 back.</source>
        <translation>Somamos %1, mas queríamos só %2, então tire %3.</translation>
    </message>
    <message>
        <source>The %1 rod is empty, so borrow from the %2 rod.</source>
        <translation>A haste das %1 está vazia, então peça emprestado à haste das %2.</translation>
    </message>
    <message>
        <source>The %1 rod is full, so carry to the %2 rod.</source>
        <translation>A haste das %1 está cheia, então vai um para a haste das %2.</translation>
    </message>
    <message>
        <source>To add %1, add %2 and take %3, the little friend of %1.</source>
        <translation>Para somar %1, some %2 e tire %3, o amiguinho de %1.</translation>
    </message>
    <message>
        <source>To take %1, take %2 and add %3, the little friend of %1.</source>
        <translation>Para tirar %1, tire %2 e some %3, o amiguinho de %1.</translation>
    </message>
    <message>
        <source>heaven bead to the bar</source>
        <translation>leve a bolinha do céu à barra</translation>
    </message>
    <message>
        <source>Keep going: %1.</source>
        <translation>Continue: %1.</translation>
    </message>
    <message>
        <source>First the %1.</source>
        <translation>Primeiro o %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 é %2.</translation>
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
        <translation>“Se não é correto, não o faças; se não é verdade, não o digas.”</translation>
    </message>
    <message>
        <source>Marcus Aurelius</source>
        <translation>Marco Aurélio</translation>
    </message>
    <message>
        <source>Click to continue</source>
        <translation>Clique para continuar</translation>
    </message>
    <message>
        <source>Tap to continue</source>
        <translation>Toque para continuar</translation>
    </message>
    <message>
        <source>Created By Teacher Evan (Ewaldt Botha)</source>
        <translation>Criado por Teacher Evan (Ewaldt Botha)</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Who did the work</source>
        <translation>Quem trabalhou</translation>
    </message>
    <message>
        <source>Tap a heading to sort by it and see what it means. Tap a name or a figure to open it.</source>
        <translation>Toque em um título para ordenar por ele e ver o que significa. Toque em um nome ou em um número para abri-lo.</translation>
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
        <translation>Você achou o X!</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sua vez</translation>
    </message>
</context>
<context>
    <name>WorkshopKeys</name>
    <message>
        <source>White</source>
        <translation>Branco</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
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
        <translation>Cor: %1</translation>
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
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloco</translation>
    </message>
    <message>
        <source>Bolted mirror</source>
        <translation>Espelho fixo</translation>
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
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Tap a square on the edge.</source>
        <translation>Toque em uma casa da borda.</translation>
    </message>
    <message>
        <source>Tap a piece to take it away.</source>
        <translation>Toque em uma peça para tirá-la.</translation>
    </message>
    <message>
        <source>Tap a square. Tap again to turn it.</source>
        <translation>Toque em uma casa. Toque de novo para girar.</translation>
    </message>
    <message>
        <source>Tap a square. Drag to move a piece.</source>
        <translation>Toque em uma casa. Arraste para mover uma peça.</translation>
    </message>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Este enigma fica salvo para a turma.</translation>
    </message>
</context>
<context>
    <name>WorldScreen</name>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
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
        <translation>Modos de jogo</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Sem fim com números</translation>
    </message>
    <message>
        <source>Workshop with numbers</source>
        <translation>Oficina com números</translation>
    </message>
</context>
<context>
    <name>Written</name>
    <message>
        <source>Add %1 here: %2.</source>
        <translation>Some %1 aqui: %2.</translation>
    </message>
    <message>
        <source>Take %1 here: %2.</source>
        <translation>Tire %1 aqui: %2.</translation>
    </message>
    <message>
        <source>The answer&apos;s rods show %1.</source>
        <translation>As hastes da resposta mostram %1.</translation>
    </message>
    <message numerus="yes">
        <source>Count %n place(s) from the right for the point: %1.</source>
        <translation>
            <numerusform>Para pôr a vírgula, conte %n casa a partir da direita: %1.</numerusform>
            <numerusform>Para pôr a vírgula, conte %n casas a partir da direita: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>To three places, that is %1.</source>
        <translation>Com três casas decimais, fica %1.</translation>
    </message>
    <message>
        <source>Every digit has been multiplied, and the beads show %1.</source>
        <translation>Todos os algarismos foram multiplicados, e as bolinhas mostram %1.</translation>
    </message>
    <message>
        <source>Nothing is left to divide, so the answer is %1.</source>
        <translation>Não sobrou nada para dividir, então a resposta é %1.</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 is left over.</source>
        <translation>A resposta é %1, e o resto é %2.</translation>
    </message>
    <message>
        <source>The beads show the total, %1.</source>
        <translation>As bolinhas mostram o total, %1.</translation>
    </message>
    <message>
        <source>The beads are %1 short of the %2 that we borrowed, so the total is %3.</source>
        <translation>A diferença entre as bolinhas e o empréstimo de %2 é %1, então o total é %3.</translation>
    </message>
    <message>
        <source>Set the first number, %1.</source>
        <translation>Marque o primeiro número, %1.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Tire %1.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Some %1.</translation>
    </message>
    <message>
        <source>The next number is too big to take, so borrow %1.</source>
        <translation>O próximo número é grande demais para tirar, então peça emprestado %1.</translation>
    </message>
    <message>
        <source>Give back the %1 that we borrowed.</source>
        <translation>Devolva o empréstimo de %1.</translation>
    </message>
    <message>
        <source>The %1 has been multiplied, so clear it.</source>
        <translation>O %1 já foi multiplicado, então limpe-o.</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left, so lower the %3 to %4.</source>
        <translation>%1 é mais do que sobrou, que é %2, então diminua o %3 para %4.</translation>
    </message>
    <message>
        <source>We took %1 once too often, so put it back.</source>
        <translation>Tiramos %1 uma vez a mais, então devolva.</translation>
    </message>
    <message>
        <source>Set %1. The answer will grow on its left.</source>
        <translation>Marque %1. A resposta vai crescer à esquerda dele.</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on the left, and keep %n rod(s) free for the answer.</source>
        <translation>
            <numerusform>Marque %1 à esquerda e deixe %n haste livre para a resposta.</numerusform>
            <numerusform>Marque %1 à esquerda e deixe %n hastes livres para a resposta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work it as %1, with no points.</source>
        <translation>Calcule como %1, sem as vírgulas.</translation>
    </message>
    <message>
        <source>Each added zero gives one more decimal place.</source>
        <translation>Cada zero acrescentado dá mais uma casa decimal.</translation>
    </message>
    <message>
        <source>Work from the right: first the %1.</source>
        <translation>Comece pela direita: primeiro o %1.</translation>
    </message>
    <message>
        <source>Next comes the %1.</source>
        <translation>Agora vem o %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sum as a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, então %2.</translation>
    </message>
    <message>
        <source>How many times does %2 fit into %1? %3.</source>
        <translation>Quantas vezes %2 cabe em %1? %3.</translation>
    </message>
    <message>
        <source>Guess from the first digits, %1 ÷ %2, and try %3.</source>
        <translation>Estime pelos primeiros algarismos, %1 ÷ %2, e tente %3.</translation>
    </message>
    <message>
        <source>Set it two rods left of the %1.</source>
        <translation>Marque-o duas hastes à esquerda do %1.</translation>
    </message>
    <message>
        <source>Set it just left of the %1.</source>
        <translation>Marque-o logo à esquerda do %1.</translation>
    </message>
</context>
<context>
    <name>WrittenPad</name>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Vírgula</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Resto</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Next part of the paper</source>
        <translation>Próxima parte da prova</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Questão anterior</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Próxima questão</translation>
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
        <translation>Linha %1</translation>
    </message>
</context>
<context>
    <name>numberyard::Scanner</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>numberyard::School</name>
    <message>
        <source>Begin a new year</source>
        <translation>Começar um novo ano</translation>
    </message>
    <message>
        <source>Set an assignment</source>
        <translation>Atribuir uma tarefa</translation>
    </message>
    <message>
        <source>Change an assignment</source>
        <translation>Alterar uma tarefa</translation>
    </message>
    <message>
        <source>Remove an assignment</source>
        <translation>Remover uma tarefa</translation>
    </message>
    <message>
        <source>Add the group %1</source>
        <translation>Adicionar o grupo %1</translation>
    </message>
    <message>
        <source>Rename the group %1</source>
        <translation>Renomear o grupo %1</translation>
    </message>
    <message>
        <source>Remove the group %1</source>
        <translation>Remover o grupo %1</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>Incluir %1 em %2</translation>
    </message>
    <message>
        <source>Take %1 out of %2</source>
        <translation>Tirar %1 de %2</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Adicionar %1</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>Importar uma lista</translation>
    </message>
    <message>
        <source>Merge records</source>
        <translation>Mesclar registros</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renomear %1</translation>
    </message>
    <message>
        <source>Change the games of %1</source>
        <translation>Alterar os jogos de %1</translation>
    </message>
    <message>
        <source>Change the pace of %1</source>
        <translation>Alterar o ritmo de %1</translation>
    </message>
    <message>
        <source>Change the lesson of %1</source>
        <translation>Alterar a aula de %1</translation>
    </message>
    <message>
        <source>Give %1 passwords</source>
        <translation>Dar senhas a %1</translation>
    </message>
    <message>
        <source>Take passwords from %1</source>
        <translation>Tirar as senhas de %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Make %1 a leaver</source>
        <translation>Passar %1 para Ex-alunos</translation>
    </message>
    <message>
        <source>Change the picture of %1</source>
        <translation>Alterar a figura de %1</translation>
    </message>
    <message>
        <source>Change the password of %1</source>
        <translation>Alterar a senha de %1</translation>
    </message>
    <message>
        <source>Make homework cards</source>
        <translation>Criar cartões de dever</translation>
    </message>
    <message>
        <source>Withdraw the card of %1</source>
        <translation>Invalidar o cartão de %1</translation>
    </message>
    <message>
        <source>Change the supports of %1</source>
        <translation>Alterar os apoios de %1</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Manter %1</translation>
    </message>
    <message>
        <source>Change who played a round</source>
        <translation>Alterar quem jogou uma rodada</translation>
    </message>
    <message>
        <source>Join pupils&apos; records</source>
        <translation>Unir registros de alunos</translation>
    </message>
    <message>
        <source>Keep pupils apart</source>
        <translation>Manter alunos separados</translation>
    </message>
    <message>
        <source>Separate the records of %1</source>
        <translation>Separar os registros de %1</translation>
    </message>
</context>
</TS>
