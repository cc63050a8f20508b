<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Abacus</name>
    <message>
        <source>Soroban</source>
        <translation>Soroban</translation>
    </message>
    <message>
        <source>Soroban showing %1</source>
        <translation>Soroban qui montre %1</translation>
    </message>
</context>
<context>
    <name>AbacusArea</name>
    <message>
        <source>Top bead</source>
        <translation>Boule du haut</translation>
    </message>
    <message>
        <source>Bead %1</source>
        <translation>Boule %1</translation>
    </message>
</context>
<context>
    <name>AboutSheet</name>
    <message>
        <source>Free to copy and share, under the MIT licence. It uses the network only for a room.</source>
        <translation>Libre de copie et de partage, sous licence MIT. Le réseau ne sert qu&apos;à une salle.</translation>
    </message>
    <message>
        <source>Free to copy and share. This web app is under the GNU GPL 3, and its source under the MIT licence.</source>
        <translation>Libre de copie et de partage. Cette application web est sous licence GNU GPL 3, et son code source sous licence MIT.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Fait avec Qt %1, sous licence GNU LGPL 3. Les sources de Qt sont sur download.qt.io.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU GPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Réalisé avec Qt %1, utilisé sous licence GNU GPL 3. Le code source de Qt est sur download.qt.io.</translation>
    </message>
    <message>
        <source>Fonts: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</source>
        <translation>Polices&#xa0;: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>Aims</name>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Deuxième</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Arriver</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Distance %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>Réussis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Let&apos;s find your station!</source>
        <translation>Trouvons ta gare&#xa0;!</translation>
    </message>
    <message>
        <source>Get %1 of %2 right</source>
        <translation>Réussis-en %1 sur %2</translation>
    </message>
    <message>
        <source>Beat %1!</source>
        <translation>Bats %1&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Algebra</name>
    <message>
        <source>Only one side has changed. Do the same to both.</source>
        <translation>Un seul membre a changé. Fais la même chose aux deux.</translation>
    </message>
    <message>
        <source>One term was missed. Multiply or divide every term.</source>
        <translation>Un terme a été oublié. Multiplie ou divise chaque terme.</translation>
    </message>
    <message>
        <source>That does not undo it. Use the opposite: − undoes +, and ÷ undoes ×.</source>
        <translation>Cela ne l’annule pas. Prends l’inverse&#xa0;: − annule +, et ÷ annule ×.</translation>
    </message>
    <message>
        <source>Part of the bracket was missed. What is outside works on every term in it.</source>
        <translation>Une partie de la parenthèse est oubliée. Le facteur agit sur chaque terme.</translation>
    </message>
    <message>
        <source>A term with X and a plain number cannot be joined. Keep them apart.</source>
        <translation>On ne peut pas regrouper un terme en X et un nombre. Garde-les séparés.</translation>
    </message>
    <message>
        <source>Look at the signs. Each belongs to the term after it.</source>
        <translation>Regarde les signes. Chacun va avec le terme qui le suit.</translation>
    </message>
    <message>
        <source>The move is right, but one number is not. Work it out again.</source>
        <translation>L’étape est bonne, mais un nombre est faux. Recalcule-le.</translation>
    </message>
    <message>
        <source>Good step! That was more than one move at once.</source>
        <translation>Bonne étape&#xa0;! Tu en as fait plusieurs d’un coup.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Simplifie</translation>
    </message>
    <message>
        <source>Good step: %1.</source>
        <translation>Bonne étape&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolue&#xa0;!</translation>
    </message>
    <message>
        <source>Now write that number as simply as it goes.</source>
        <translation>Écris maintenant ce nombre le plus simplement possible.</translation>
    </message>
    <message>
        <source>That is true, but no nearer. Try to get X on its own.</source>
        <translation>C’est vrai, mais tu n’avances pas. Essaie d’isoler X.</translation>
    </message>
    <message>
        <source>That line no longer says what X is. Keep an X in it.</source>
        <translation>Cette ligne ne dit plus ce que vaut X. Garde un X.</translation>
    </message>
    <message>
        <source>The sides no longer balance. Did you do the same to both?</source>
        <translation>Les membres ne s’équilibrent plus. As-tu fait pareil des deux côtés&#xa0;?</translation>
    </message>
    <message>
        <source>Multiply out the brackets</source>
        <translation>Développe les parenthèses</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Multiplie les deux membres par %1</translation>
    </message>
    <message>
        <source>Multiply both sides by %1, and multiply out the brackets</source>
        <translation>Multiplie les deux membres par %1, et développe</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>Regroupe les termes semblables</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Ajoute %1 aux deux membres</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>Retire %1 aux deux membres</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Divise les deux membres par %1</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Échange les membres</translation>
    </message>
    <message>
        <source>Type an equation, such as 2x + 3 = 11.</source>
        <translation>Écris une équation, comme 2x + 3 = 11.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>C’est trop long. Le maximum est de %n caractère.</numerusform>
            <numerusform>C’est trop long. Le maximum est de %n caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>The brackets go too deep. The most is %1 inside one another.</source>
        <translation>Trop de parenthèses imbriquées. Le maximum est de %1.</translation>
    </message>
    <message>
        <source>“%1” does not belong in an equation.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas sa place dans une équation.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>A raised dot can be read two ways. Write 3.5 for a decimal, or 3 × 5 for a product.</source>
        <translation>Un point médian peut se lire de deux façons. Écrivez 3,5 pour un décimal, ou 3 × 5 pour un produit.</translation>
    </message>
    <message>
        <source>Put brackets round what comes after ÷, or round the division.</source>
        <translation>Mets entre parenthèses ce qui suit ÷, ou la division.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Leave it out if it is a label, or else write the signs and brackets that you mean.</source>
        <translation>«&#xa0;%1&#xa0;» se lit de deux façons. Retire-le si c’est un repère&#xa0;; sinon, écris les signes et les parenthèses.</translation>
    </message>
    <message>
        <source>Write a recurring decimal as a fraction, such as 2/3.</source>
        <translation>Écris un décimal périodique en fraction, comme 2/3.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.</source>
        <translation>«&#xa0;%1&#xa0;» se lit de deux façons. Écris %2 pour l’entier, ou %3 pour le décimal.</translation>
    </message>
    <message>
        <source>An equation needs an = sign.</source>
        <translation>Il faut un signe = dans une équation.</translation>
    </message>
    <message>
        <source>There is more than one = sign.</source>
        <translation>Il y a plus d’un signe =.</translation>
    </message>
    <message>
        <source>That is an inequality. Only equations, with =, can be solved here.</source>
        <translation>C’est une inéquation. Seules les équations, avec =, se résolvent ici.</translation>
    </message>
    <message>
        <source>One side of the = sign is empty.</source>
        <translation>Un côté du signe = est vide.</translation>
    </message>
    <message>
        <source>A number or the unknown is missing next to “%1”.</source>
        <translation>Il manque un nombre ou l’inconnue à côté de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A sign is missing before “%1”.</source>
        <translation>Il manque un signe avant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The bracket “%1” has no partner.</source>
        <translation>La parenthèse «&#xa0;%1&#xa0;» est seule.</translation>
    </message>
    <message>
        <source>There is no unknown to find. Use a letter, such as x.</source>
        <translation>Il n’y a pas d’inconnue. Utilise une lettre, comme x.</translation>
    </message>
    <message>
        <source>There are two unknowns, %1 and %2. Use only one, and no words.</source>
        <translation>Il y a deux inconnues, %1 et %2. N’en garde qu’une, sans mots.</translation>
    </message>
    <message>
        <source>That is not linear: the unknown is multiplied by itself, divided into something, or in a power.</source>
        <translation>Ce n’est pas du premier degré&#xa0;: l’inconnue est multipliée par elle-même, au dénominateur ou dans une puissance.</translation>
    </message>
    <message>
        <source>Roots are not allowed, and a power must be a whole number from 1 to %1.</source>
        <translation>Les racines ne sont pas permises, et un exposant doit être un entier de 1 à %1.</translation>
    </message>
    <message>
        <source>That divides by zero.</source>
        <translation>Cela divise par zéro.</translation>
    </message>
    <message>
        <source>The numbers are too large. None may need more than nine digits, in the working either.</source>
        <translation>Les nombres sont trop grands. Aucun ne doit dépasser neuf chiffres, même dans les étapes.</translation>
    </message>
    <message>
        <source>That has no solution: no value makes the two sides equal.</source>
        <translation>Il n’y a pas de solution&#xa0;: aucune valeur ne rend les deux membres égaux.</translation>
    </message>
    <message>
        <source>That is true for every value, so there is nothing to find.</source>
        <translation>C’est vrai pour toute valeur, il n’y a donc rien à chercher.</translation>
    </message>
    <message>
        <source>Simplify each term, but do not add yet</source>
        <translation>Simplifie chaque terme, sans additionner</translation>
    </message>
</context>
<context>
    <name>AlgebraGame</name>
    <message>
        <source>Worms</source>
        <translation>Vers</translation>
    </message>
</context>
<context>
    <name>AlgebraLesson</name>
    <message>
        <source>Own equations</source>
        <translation>Mes équations</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Équations</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Façon de jouer</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>À toi d’écrire</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Choisis l’étape</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Vitesse de la pluie</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Très lent</translation>
    </message>
    <message>
        <source>There are none yet. Type them in MathMaster, under Own equations.</source>
        <translation>Il n’y en a pas encore. Saisissez-les dans MathMaster, sous Mes équations.</translation>
    </message>
    <message>
        <source>Show me: algebra</source>
        <translation>Montre-moi&#xa0;: algèbre</translation>
    </message>
</context>
<context>
    <name>AnswerPad</name>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Show the numbers again</source>
        <translation>Revoir les nombres</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>Anzan</name>
    <message>
        <source>Arrows fade</source>
        <translation>Les flèches s’effacent</translation>
    </message>
    <message>
        <source>Beads fade</source>
        <translation>Les boules s’effacent</translation>
    </message>
    <message>
        <source>The frame fades</source>
        <translation>Le cadre s’efface</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>De tête</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>À l’oreille</translation>
    </message>
</context>
<context>
    <name>Arrow</name>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
</context>
<context>
    <name>AskingSheet</name>
    <message>
        <source>Predict, then see</source>
        <translation>Prédis, puis vérifie</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>Bien prédit&#xa0;!</translation>
    </message>
    <message>
        <source>Not quite. Count with me.</source>
        <translation>Pas tout à fait. Compte avec moi.</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>Tu as&#xa0;: %1</translation>
    </message>
    <message>
        <source>You can tell what it is:</source>
        <translation>Tu peux savoir ce que c’est&#xa0;:</translation>
    </message>
    <message>
        <source>There are %1 equally likely cases:</source>
        <translation>Il y a %1 cas équiprobables&#xa0;:</translation>
    </message>
    <message>
        <source>It could be any one of these %1:</source>
        <translation>Cela peut être n’importe lequel de ces %1&#xa0;:</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>Et ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Réfléchir</translation>
    </message>
    <message>
        <source>Attack!</source>
        <translation>Attaquer&#xa0;!</translation>
    </message>
</context>
<context>
    <name>AssignmentGauge</name>
    <message>
        <source>You have done it!</source>
        <translation>Tu as réussi&#xa0;!</translation>
    </message>
</context>
<context>
    <name>AssignmentRow</name>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>Done!</source>
        <translation>Terminé&#xa0;!</translation>
    </message>
    <message>
        <source>%1 of %2 min</source>
        <translation>%1 sur %2 min</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>Balance</name>
    <message>
        <source>The sides balance</source>
        <translation>Les membres s’équilibrent</translation>
    </message>
    <message>
        <source>The sides do not balance</source>
        <translation>Les membres ne s’équilibrent pas</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
</context>
<context>
    <name>BoardArea</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>BoutResults</name>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu gagnes&#xa0;!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>Tu remportes le tournoi&#xa0;!</translation>
    </message>
    <message>
        <source>Keep 4 fighters for three stars.</source>
        <translation>Garde 4 combattants pour trois étoiles.</translation>
    </message>
    <message>
        <source>A chart comes close to a habit, but is seldom exact.</source>
        <translation>Un tableau s’approche de l’habitude, mais tombe rarement juste.</translation>
    </message>
    <message>
        <source>Try again! See what I pick most, and what I hardly ever pick. Which weapon does best against those?</source>
        <translation>Réessaie&#xa0;! Regarde ce que je joue le plus, et ce que je ne joue presque jamais. Quelle arme réussit le mieux&#xa0;?</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Retour au menu</translation>
    </message>
    <message>
        <source>Look at the chart</source>
        <translation>Voir le tableau</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Rival suivant</translation>
    </message>
</context>
<context>
    <name>BoutScreen</name>
    <message>
        <source>Pick a weapon.</source>
        <translation>Choisis une arme.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Diplôme</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>After a tie you win half the time. What is your chance of winning the whole duel?</source>
        <translation>Après une égalité, tu gagnes une fois sur deux. Quelle est la probabilité de gagner tout le duel&#xa0;?</translation>
    </message>
    <message>
        <source>How likely are you to win this throw?</source>
        <translation>Quelles sont tes chances de gagner cette manche&#xa0;?</translation>
    </message>
    <message>
        <source>How likely is a tie?</source>
        <translation>Quelles sont les chances d’une égalité&#xa0;?</translation>
    </message>
    <message>
        <source>How likely are you to lose this throw?</source>
        <translation>Quels sont tes risques de perdre cette manche&#xa0;?</translation>
    </message>
    <message>
        <source>How likely are you to win or tie?</source>
        <translation>Quelles sont tes chances de gagner ou de faire égalité&#xa0;?</translation>
    </message>
    <message>
        <source>What is the chance that you win this throw?</source>
        <translation>Quelle est la probabilité de gagner cette manche&#xa0;?</translation>
    </message>
    <message>
        <source>What is the chance of a tie?</source>
        <translation>Quelle est la probabilité d’une égalité&#xa0;?</translation>
    </message>
    <message>
        <source>What is the chance that you lose this throw?</source>
        <translation>Quelle est la probabilité de perdre cette manche&#xa0;?</translation>
    </message>
    <message>
        <source>What is the chance that you win or tie?</source>
        <translation>Quelle est la probabilité de gagner ou de faire égalité&#xa0;?</translation>
    </message>
    <message>
        <source>Good odds, and it won.</source>
        <translation>De bonnes chances, et c’est gagné.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Peu probable</translation>
    </message>
    <message>
        <source>Even chance</source>
        <translation>1 chance sur 2</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Probable</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Certain</translation>
    </message>
    <message>
        <source>Suppose you have forgotten what it holds. %1</source>
        <translation>Imagine que tu as oublié son arme. %1</translation>
    </message>
    <message>
        <source>Multiply along each way to a win, and add: %1</source>
        <translation>Multiplie le long de chaque chemin gagnant, puis additionne&#xa0;: %1</translation>
    </message>
    <message>
        <source>It happens in %1 of the %2 equally likely cases: %3</source>
        <translation>Cela arrive dans %1 des %2 cas équiprobables&#xa0;: %3</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It cannot happen.</source>
        <translation>Cela arrive dans %1 cas sur %2. C’est impossible.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is less than half.</source>
        <translation>Cela arrive dans %1 cas sur %2. C’est moins de la moitié.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is exactly half.</source>
        <translation>Cela arrive dans %1 cas sur %2. C’est juste la moitié.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is more than half.</source>
        <translation>Cela arrive dans %1 cas sur %2. C’est plus de la moitié.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It is sure to happen.</source>
        <translation>Cela arrive dans %1 cas sur %2. C’est certain.</translation>
    </message>
    <message>
        <source>Move %1: you attacked</source>
        <translation>Coup %1&#xa0;: tu as attaqué</translation>
    </message>
    <message>
        <source>Move %1: Blue attacked</source>
        <translation>Coup %1&#xa0;: Bleu a attaqué</translation>
    </message>
    <message>
        <source>You won it.</source>
        <translation>Tu l’as gagné.</translation>
    </message>
    <message>
        <source>You lost it.</source>
        <translation>Tu l’as perdu.</translation>
    </message>
    <message>
        <source>Good judgement, and it won.</source>
        <translation>Bon choix, et c’est gagné.</translation>
    </message>
    <message>
        <source>It lost: bad luck, or forgotten?</source>
        <translation>Perdu&#xa0;: malchance ou oubli&#xa0;?</translation>
    </message>
    <message>
        <source>Good judgement, but bad luck.</source>
        <translation>Bon choix, mais pas de chance.</translation>
    </message>
    <message>
        <source>It won: lucky, or well remembered?</source>
        <translation>Gagné&#xa0;: chance ou bonne mémoire&#xa0;?</translation>
    </message>
    <message>
        <source>A risk, but you were lucky.</source>
        <translation>Risqué, mais tu as eu de la chance.</translation>
    </message>
    <message>
        <source>A risk, and it lost.</source>
        <translation>Risqué, et c’est perdu.</translation>
    </message>
    <message>
        <source>An even chance, and it won.</source>
        <translation>Une chance sur deux, et c’est gagné.</translation>
    </message>
    <message>
        <source>An even chance, and it lost.</source>
        <translation>Une chance sur deux, et c’est perdu.</translation>
    </message>
    <message>
        <source>The decoy blocked the blow.</source>
        <translation>Le leurre a paré le coup.</translation>
    </message>
    <message>
        <source>It began as a tie.</source>
        <translation>D’abord une égalité.</translation>
    </message>
    <message>
        <source>Your chance was %1.</source>
        <translation>Ta probabilité était de %1.</translation>
    </message>
    <message>
        <source>Another attack had %1.</source>
        <translation>Une autre attaque offrait %1.</translation>
    </message>
</context>
<context>
    <name>ChapterScreen</name>
    <message>
        <source>Chapters</source>
        <translation>Chapitres</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Façons de jouer</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>I think of a number, X, and add %1. I get %2.</source>
        <translation>Je pense à un nombre X et j’ajoute %1. J’obtiens %2.</translation>
    </message>
    <message>
        <source>There are %1 tins, with X pencils in each. That is %2 pencils in all.</source>
        <translation>Il y a %1 pots de X crayons chacun. Cela fait %2 crayons en tout.</translation>
    </message>
    <message>
        <source>I think of a number, X. I multiply it by %1, take away %2, and get %3.</source>
        <translation>Je pense à un nombre X. Je le multiplie par %1, je retire %2 et j’obtiens %3.</translation>
    </message>
    <message>
        <source>A boat costs %1 coins for each hour, and %2 more for the oars. X hours cost %3 coins.</source>
        <translation>Une barque coûte %1 pièces par heure, plus %2 pour les rames. X heures coûtent %3 pièces.</translation>
    </message>
    <message>
        <source>X cherries are shared equally among %1 children. One of them picks %2 more, and now has %3.</source>
        <translation>On partage X cerises à parts égales entre %1 enfants. L’un en cueille %2 de plus et en a maintenant %3.</translation>
    </message>
    <message>
        <source>Each of %1 bags holds X apples and %2 pears. That is %3 pieces of fruit in all.</source>
        <translation>Chacun des %1 sacs contient X pommes et %2 poires. Cela fait %3 fruits en tout.</translation>
    </message>
    <message>
        <source>One plant grows %1 cm a week from a height of %2 cm. Another grows %3 cm a week from %4 cm. After X weeks they are equally tall.</source>
        <translation>Une plante pousse de %1 cm par semaine et mesure %2 cm. Une autre pousse de %3 cm par semaine et mesure %4 cm. Après X semaines, elles ont la même taille.</translation>
    </message>
    <message>
        <source>A tank holds %1 litres, and loses %2 litres a minute. After X minutes, %3 litres are left.</source>
        <translation>Une cuve contient %1 litres et perd %2 litres par minute. Après X minutes, il reste %3 litres.</translation>
    </message>
    <message>
        <source>A boy is X years old, and his sister is %1 years older. Their ages add up to %2.</source>
        <translation>Un garçon a X ans et sa sœur a %1 ans de plus. La somme de leurs âges est %2.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Une étape</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Deux étapes</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Termes semblables</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Parenthèses</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Deux membres</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Négatifs</translation>
    </message>
    <message>
        <source>Fractions and decimals</source>
        <translation>Fractions et décimaux</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Inéquations</translation>
    </message>
    <message>
        <source>None or endless</source>
        <translation>Aucune ou une infinité</translation>
    </message>
    <message>
        <source>Formulae</source>
        <translation>Formules</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Systèmes</translation>
    </message>
    <message>
        <source>The worm&apos;s mistake</source>
        <translation>L’erreur du ver</translation>
    </message>
    <message>
        <source>You found a shortcut!</source>
        <translation>Tu as trouvé un raccourci&#xa0;!</translation>
    </message>
    <message>
        <source>Not a move was wasted.</source>
        <translation>Pas une étape de trop.</translation>
    </message>
    <message>
        <source>You did it without Help.</source>
        <translation>Tu as réussi sans Aide.</translation>
    </message>
    <message>
        <source>You made no slips.</source>
        <translation>Tu n’as fait aucune erreur.</translation>
    </message>
    <message>
        <source>You kept going to the end.</source>
        <translation>Tu as tenu jusqu’au bout.</translation>
    </message>
    <message>
        <source>For stars, take time to read it first.</source>
        <translation>Pour des étoiles, prends d’abord le temps de lire.</translation>
    </message>
    <message>
        <source>For more stars, decide first, and catch only what you need.</source>
        <translation>Pour plus d’étoiles, décide d’abord et n’attrape que ce qu’il te faut.</translation>
    </message>
    <message>
        <source>For more stars, make fewer slips. You made %1.</source>
        <translation>Pour plus d’étoiles, fais moins d’erreurs. Tu en as fait %1.</translation>
    </message>
    <message>
        <source>For more stars, try the next one without Help.</source>
        <translation>Pour plus d’étoiles, essaie la suivante sans Aide.</translation>
    </message>
    <message>
        <source>For more stars, use fewer moves: you took %1, and %2 will do.</source>
        <translation>Pour plus d’étoiles, fais moins d’étapes&#xa0;: tu en as fait %1, on peut en faire %2.</translation>
    </message>
    <message>
        <source>No working was shown. Show it for a third star.</source>
        <translation>Aucune étape écrite. Écris-les pour une troisième étoile.</translation>
    </message>
    <message>
        <source>What is X?</source>
        <translation>Combien vaut X&#xa0;?</translation>
    </message>
    <message>
        <source>Make X the subject: get it on its own.</source>
        <translation>Exprime X&#xa0;: isole-le.</translation>
    </message>
    <message>
        <source>Write each story as an equation, and solve it.</source>
        <translation>Mets chaque problème en équation, puis résous-la.</translation>
    </message>
    <message>
        <source>Which numbers can X be? Get it on its own.</source>
        <translation>Quels nombres X peut-il être&#xa0;? Isole-le.</translation>
    </message>
    <message>
        <source>Is there one solution, none, or does every number work?</source>
        <translation>Y a-t-il une solution, aucune, ou tous les nombres conviennent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>Rearrange each formula.</source>
        <translation>Transforme chaque formule.</translation>
    </message>
    <message>
        <source>Find the X and y that fit both equations.</source>
        <translation>Trouve X et y qui vérifient les deux équations.</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake, and put it right.</source>
        <translation>Trouve l’erreur du ver et corrige-la.</translation>
    </message>
    <message>
        <source>Get X on its own, and keep the balance level.</source>
        <translation>Isole X en gardant la balance en équilibre.</translation>
    </message>
</context>
<context>
    <name>ChatterToggle</name>
    <message>
        <source>Robots talk</source>
        <translation>Robots bavards</translation>
    </message>
</context>
<context>
    <name>CheckMenu</name>
    <message>
        <source>Tables check</source>
        <translation>Test des tables</translation>
    </message>
    <message>
        <source>25 questions, with 6 seconds for each. Your score comes at the end.</source>
        <translation>25 questions, 6 secondes pour chacune. Tu verras ton score à la fin.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Next key between questions</source>
        <translation>Touche Suivant entre les questions</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Pavé numérique</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lecture à voix haute</translation>
    </message>
    <message>
        <source>Sound before time is up</source>
        <translation>Son avant la fin du temps</translation>
    </message>
    <message>
        <source>An adult types</source>
        <translation>Un adulte tape</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
</context>
<context>
    <name>CheckResults</name>
    <message>
        <source>%1 out of 25</source>
        <translation>%1 sur 25</translation>
    </message>
    <message>
        <source>Your scores so far</source>
        <translation>Tes scores jusqu’ici</translation>
    </message>
    <message>
        <source>To practise</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Retour au menu</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>CheckScreen</name>
    <message>
        <source>Practice %1 of %2</source>
        <translation>Essai %1 sur %2</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Question %1 sur %2</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>Secondes restantes&#xa0;: %1</translation>
    </message>
    <message>
        <source>First come three practice questions.</source>
        <translation>D’abord, trois questions pour t’entraîner.</translation>
    </message>
    <message>
        <source>Now the check begins. It has 25 questions.</source>
        <translation>Le test commence. Il y a 25 questions.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
</context>
<context>
    <name>ChoiceKeys</name>
    <message>
        <source>Your choices</source>
        <translation>Tes choix</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>First to 20 wins</source>
        <translation>Le premier à 20 gagne</translation>
    </message>
    <message>
        <source>Go round and round</source>
        <translation>Tour après tour</translation>
    </message>
    <message>
        <source>One minute by train</source>
        <translation>Une minute en train</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Boules</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mélange</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Moi seul</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Class train</source>
        <translation>Train de la classe</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Toute la classe</translation>
    </message>
    <message>
        <source>One pupil races the robots.</source>
        <translation>Un élève court contre les robots.</translation>
    </message>
    <message>
        <source>Two to four lanes. Whoever is home helps the others in.</source>
        <translation>De deux à quatre couloirs. Qui est arrivé aide les autres.</translation>
    </message>
    <message>
        <source>Every right answer stokes one train. Beat the class&apos;s record!</source>
        <translation>Chaque bonne réponse pousse le même train. Battez le record de la classe&#xa0;!</translation>
    </message>
    <message>
        <source>One big question for everyone. Nothing is recorded.</source>
        <translation>Une grande question pour tous. Rien n’est enregistré.</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Noir sur blanc</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translation>Jaune sur noir</translation>
    </message>
    <message>
        <source>Black on blue</source>
        <translation>Noir sur bleu</translation>
    </message>
    <message>
        <source>Black on peach</source>
        <translation>Noir sur pêche</translation>
    </message>
    <message>
        <source>Blue on cream</source>
        <translation>Bleu sur crème</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>What stands before a bracket multiplies all that is in it.</source>
        <translation>Ce qui précède une parenthèse multiplie tout son contenu.</translation>
    </message>
    <message>
        <source>Terms of the same kind can be joined.</source>
        <translation>Les termes semblables se regroupent.</translation>
    </message>
    <message>
        <source>One letter is on its own, so what it equals can take its place.</source>
        <translation>Une lettre est isolée&#xa0;: ce qu’elle vaut peut la remplacer.</translation>
    </message>
    <message>
        <source>One letter must match in both equations.</source>
        <translation>Une lettre doit avoir le même coefficient dans les deux équations.</translation>
    </message>
    <message>
        <source>Multiplying undoes dividing.</source>
        <translation>Multiplier annule la division.</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying.</source>
        <translation>Diviser annule la multiplication.</translation>
    </message>
    <message>
        <source>%1 stands for the other equation, which can make one letter vanish.</source>
        <translation>%1 désigne l’autre équation, qui peut éliminer une lettre.</translation>
    </message>
    <message>
        <source>X is on both sides, and must leave one of them.</source>
        <translation>X est dans les deux membres et doit en quitter un.</translation>
    </message>
    <message>
        <source>Adding undoes taking away.</source>
        <translation>Ajouter annule la soustraction.</translation>
    </message>
    <message>
        <source>Taking away undoes adding.</source>
        <translation>Retirer annule l’addition.</translation>
    </message>
    <message>
        <source>Now work on the other equation. Tap Other.</source>
        <translation>Passe à l’autre équation. Touche Autre.</translation>
    </message>
    <message>
        <source>Tap “%1”.</source>
        <translation>Touche «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1: catch the ringed symbols, and tap Do it.</source>
        <translation>%1&#xa0;: attrape les symboles entourés, puis touche Applique.</translation>
    </message>
    <message>
        <source>The sign turns round only when you multiply or divide by a negative: 2 &lt; 3, but −2 &gt; −3.</source>
        <translation>Le signe ne change de sens que si tu multiplies ou divises par un négatif&#xa0;: 2 &lt; 3, mais −2 &gt; −3.</translation>
    </message>
    <message>
        <source>With X gone, no number can change this line. If it is true, every number works. If it is false, none does.</source>
        <translation>Sans X, aucun nombre ne change cette ligne. Si elle est vraie, tous conviennent. Si elle est fausse, aucun.</translation>
    </message>
    <message>
        <source>X hours cost 3X, and the oars add 2.</source>
        <translation>X heures coûtent 3X, et les rames ajoutent 2.</translation>
    </message>
    <message>
        <source>The story says %1. Catch the ringed symbols, and tap Check.</source>
        <translation>L’énoncé dit %1. Attrape les symboles entourés, puis touche Vérifier.</translation>
    </message>
    <message>
        <source>Check each line against the one above. Was the same done to both sides? Look at line %1.</source>
        <translation>Compare chaque ligne à celle du dessus. A-t-on fait pareil des deux côtés&#xa0;? Regarde la ligne %1.</translation>
    </message>
    <message>
        <source>Catch the ringed sign.</source>
        <translation>Attrape le signe entouré.</translation>
    </message>
    <message>
        <source>Write the story as an equation. Catch its symbols, and tap Check.</source>
        <translation>Mets l’énoncé en équation. Attrape ses symboles, puis touche Vérifier.</translation>
    </message>
    <message>
        <source>The worm made one slip. Which is the first false line?</source>
        <translation>Le ver a fait une erreur. Quelle est la première ligne fausse&#xa0;?</translation>
    </message>
    <message>
        <source>Which way does the sign point now? Catch it.</source>
        <translation>Dans quel sens est le signe maintenant&#xa0;? Attrape-le.</translation>
    </message>
    <message>
        <source>X has gone! What does that tell you?</source>
        <translation>X a disparu&#xa0;! Qu’en déduis-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Your answer is the key. Try it in the first line.</source>
        <translation>Ta réponse est la clé. Essaie-la dans la première ligne.</translation>
    </message>
    <message>
        <source>Test your answer with an example. Try it in the first line.</source>
        <translation>Teste ta réponse avec un exemple. Essaie-le dans la première ligne.</translation>
    </message>
    <message>
        <source>%1? Tap Do it.</source>
        <translation>%1&#xa0;? Touche Applique.</translation>
    </message>
    <message>
        <source>Now catch an amount.</source>
        <translation>Attrape maintenant une quantité.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount. The number in a ring is the whole of the other equation.</source>
        <translation>Attrape un signe et une quantité. Le nombre cerclé désigne toute l’autre équation.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, to do to both sides. Or drag a term across.</source>
        <translation>Attrape un signe et une quantité pour les deux membres. Ou fais glisser un terme de l’autre côté.</translation>
    </message>
    <message>
        <source>A move begins with a sign. Catch +, −, × or ÷ first.</source>
        <translation>Une étape commence par un signe. Attrape d’abord +, −, × ou ÷.</translation>
    </message>
    <message>
        <source>That symbol cannot come next in a move.</source>
        <translation>Ce symbole ne peut pas venir ici.</translation>
    </message>
    <message>
        <source>That would change nothing. Try another amount.</source>
        <translation>Cela ne changerait rien. Essaie une autre quantité.</translation>
    </message>
    <message>
        <source>Multiplying by 0 loses everything, and nothing can be divided by 0.</source>
        <translation>Multiplier par 0 efface tout, et on ne peut pas diviser par 0.</translation>
    </message>
    <message>
        <source>That letter might be 0, so do not multiply or divide by it.</source>
        <translation>Cette lettre pourrait valoir 0&#xa0;: ne multiplie pas et ne divise pas par elle.</translation>
    </message>
    <message>
        <source>That would make the line too long. Try another move.</source>
        <translation>La ligne deviendrait trop longue. Essaie une autre étape.</translation>
    </message>
    <message>
        <source>It still balances, but that did not undo it. Tap Undo.</source>
        <translation>C’est toujours équilibré, mais rien n’a disparu. Touche Annuler.</translation>
    </message>
    <message>
        <source>It still balances, but X is no nearer to being alone. Go on, or tap Undo.</source>
        <translation>C’est toujours équilibré, mais X n’est pas plus isolé. Continue ou touche Annuler.</translation>
    </message>
    <message>
        <source>Not that way.</source>
        <translation>Pas dans ce sens.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>Pas celle-là.</translation>
    </message>
    <message>
        <source>With the story&apos;s X, that does not balance. Read the story again.</source>
        <translation>Avec le X de l’énoncé, ce n’est pas équilibré. Relis-le.</translation>
    </message>
    <message>
        <source>That is true, but you have gone ahead. Write it with all the story&apos;s numbers.</source>
        <translation>C’est vrai, mais tu as pris de l’avance. Écris-la avec tous les nombres de l’énoncé.</translation>
    </message>
    <message>
        <source>That may be true, but it is hard to solve. Write it without dividing by X, or multiplying X by X.</source>
        <translation>C’est peut-être vrai, mais difficile à résoudre. Écris-le sans diviser par X ni multiplier X par X.</translation>
    </message>
    <message>
        <source>That line balances, so the slip comes later.</source>
        <translation>Cette ligne est équilibrée&#xa0;: l’erreur vient plus loin.</translation>
    </message>
    <message>
        <source>That line is false, but only because one above it is.</source>
        <translation>Cette ligne est fausse, mais seulement parce qu’une ligne au-dessus l’est.</translation>
    </message>
    <message>
        <source>Found it! Tell the worm: “%1” Now make the move rightly.</source>
        <translation>Trouvé&#xa0;! Dis au ver&#xa0;: «&#xa0;%1&#xa0;» Refais maintenant l’étape.</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Ajoute %1 aux deux membres</translation>
    </message>
    <message>
        <source>Add the other equation</source>
        <translation>Ajoute l’autre équation</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>Retire %1 aux deux membres</translation>
    </message>
    <message>
        <source>Take away the other equation</source>
        <translation>Retire l’autre équation</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Multiplie les deux membres par %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Divise les deux membres par %1</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Multiply out</source>
        <translation>Développer</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Regrouper</translation>
    </message>
    <message>
        <source>Only 0 works</source>
        <translation>Seul 0 convient</translation>
    </message>
    <message>
        <source>No number works</source>
        <translation>Aucun nombre ne convient</translation>
    </message>
    <message>
        <source>Every number works</source>
        <translation>Tout nombre convient</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Essaie %1</translation>
    </message>
    <message>
        <source>Good. What is your next move?</source>
        <translation>Bien. Quelle est l’étape suivante&#xa0;?</translation>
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
        <translation>Mettre le son</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Couper le son</translation>
    </message>
</context>
<context>
    <name>ClassKeys</name>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Mon voyage</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Code de leçon</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Add a pupil</source>
        <translation>Ajouter un élève</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nouveau groupe</translation>
    </message>
    <message>
        <source>This class</source>
        <translation>Cette classe</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>Tout effacer</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>No child sees these names. Their records are kept until you erase them.</source>
        <translation>Aucun élève ne voit ces noms. Leurs données restent jusqu’à ce que vous les effaciez.</translation>
    </message>
    <message>
        <source>Tap a name to open it. Tap under a group to put a child in or take them out. Only teachers see groups.</source>
        <translation>Touchez un nom pour l’ouvrir. Touchez sous un groupe pour y mettre un élève ou l’en retirer. Seuls les enseignants voient les groupes.</translation>
    </message>
    <message>
        <source>Tap a name to rename, move or erase a child, or to set their supports.</source>
        <translation>Touchez un nom pour renommer, déplacer ou effacer l’élève, ou régler ses aides.</translation>
    </message>
</context>
<context>
    <name>ClassScreen</name>
    <message>
        <source>Tap the one to edit</source>
        <translation>Touche celui à modifier</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Défis de la classe</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Autres défis</translation>
    </message>
</context>
<context>
    <name>ClockToggle</name>
    <message>
        <source>Show the clock</source>
        <translation>Montrer le chrono</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Chance of winning</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Perdu</translation>
    </message>
</context>
<context>
    <name>CodeEntrySheet</name>
    <message>
        <source>Type a code</source>
        <translation>Saisir un code</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>Vérification du niveau…</translation>
    </message>
    <message>
        <source>There is no need to type the gaps.</source>
        <translation>Inutile de saisir les espaces.</translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation>Ouvrir le niveau</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>This level&apos;s code</source>
        <translation>Le code de ce niveau</translation>
    </message>
    <message>
        <source>On another device, open Photon Forge and choose “Type a code”.</source>
        <translation>Sur un autre appareil, ouvre la Forge à photons et choisis «&#xa0;Saisir un code&#xa0;».</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Code de leçon</translation>
    </message>
    <message>
        <source>Type the code from the board.</source>
        <translation>Tape le code du tableau.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
</context>
<context>
    <name>ComfortToggles</name>
    <message>
        <source>Switches</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Mode calme</translation>
    </message>
    <message>
        <source>Low reach</source>
        <translation>Touches en bas</translation>
    </message>
    <message>
        <source>Ignore palms</source>
        <translation>Ignorer la paume</translation>
    </message>
</context>
<context>
    <name>ConfirmTimer</name>
    <message>
        <source>Sure?</source>
        <translation>Vraiment&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>GO!</source>
        <translation>PARTEZ&#xa0;!</translation>
    </message>
</context>
<context>
    <name>CrewFrame</name>
    <message>
        <source>Right answers</source>
        <translation>Bonnes réponses</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Record de la classe</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Secondes restantes</translation>
    </message>
    <message>
        <source>Start. Aboard: %1</source>
        <translation>Partir. À bord&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sign in to climb aboard</source>
        <translation>Connectez-vous pour monter</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>CursorPad</name>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Tap here</source>
        <translation>Toucher ici</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Curseur</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Move data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>Sauvegarder dans un fichier</translation>
    </message>
    <message>
        <source>Merge a file</source>
        <translation>Fusionner un fichier</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Annuler une réunion de fiches</translation>
    </message>
    <message>
        <source>The records are on the school&apos;s server, and are backed up there.</source>
        <translation>Les données sont sur le serveur de l’école, et c’est là qu’on les sauvegarde.</translation>
    </message>
    <message>
        <source>Only you can tell about these pupils. Tap each to decide.</source>
        <translation>Vous seul pouvez trancher pour ces élèves. Touchez chacun d’eux.</translation>
    </message>
    <message>
        <source>1. Back up the board, and merge that file on each tablet. They now have your class.</source>
        <translation>1. Sauvegardez le tableau, et fusionnez ce fichier sur chaque tablette. Elles ont alors votre classe.</translation>
    </message>
    <message>
        <source>2. After lessons, back up each tablet, and merge those files here.</source>
        <translation>2. Après les leçons, sauvegardez chaque tablette, et fusionnez ces fichiers ici.</translation>
    </message>
    <message>
        <source>The order does not matter, and merging a file twice does no harm.</source>
        <translation>L’ordre est sans importance, et fusionner deux fois un fichier ne fait aucun mal.</translation>
    </message>
    <message>
        <source>Each is one child: join them all</source>
        <translation>Un seul enfant à chaque fois&#xa0;: tout réunir</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Work it out together, then tap Reveal.</source>
        <translation>Cherchez ensemble, puis touchez «&#xa0;Révéler&#xa0;».</translation>
    </message>
    <message>
        <source>Type the answer, then tap the tick. Right answers speed you on!</source>
        <translation>Écris la réponse, puis touche la coche. Les bonnes réponses te font avancer&#xa0;!</translation>
    </message>
    <message>
        <source>Tap the number that fills the gap. Right answers speed you on!</source>
        <translation>Touche le nombre qui manque. Les bonnes réponses te font avancer&#xa0;!</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Seules comptent les boules contre la barre.</translation>
    </message>
    <message>
        <source>Tap to place, turn or remove a mirror, or drag it. Light every crystal. Par is the fewest mirrors that can.</source>
        <translation>Touche pour poser, tourner ou ôter un miroir, ou fais-le glisser. Allume tous les cristaux. Le par est le plus petit nombre de miroirs.</translation>
    </message>
    <message>
        <source>Do the move to both sides, and catch the symbols of the next line. Tap a worm before it steals one.</source>
        <translation>Fais l’opération sur les deux membres, et attrape les symboles de la ligne suivante. Touche un ver avant qu’il en vole un.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, and tap Do it. The move is done to both sides. You can also drag a term across.</source>
        <translation>Attrape un signe et une quantité, puis touche Applique. L’étape vaut pour les deux membres. Tu peux aussi faire glisser un terme.</translation>
    </message>
    <message>
        <source>Remember the weapons, then step onto an enemy to duel. Beat the other flag to win. A decoy blocks one blow, and a trap beats every attacker.</source>
        <translation>Retiens les armes, puis marche sur un ennemi pour un duel. Bats le drapeau adverse pour gagner. Un leurre pare un coup, et un piège bat tout attaquant.</translation>
    </message>
</context>
<context>
    <name>DeskBar</name>
    <message>
        <source>The server is out of reach. Keep this page open.</source>
        <translation>Le serveur est injoignable. Gardez cette page ouverte.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nouvelle classe</translation>
    </message>
    <message>
        <source>Cover: you can run the plan, and change nothing</source>
        <translation>Remplacement&#xa0;: vous pouvez suivre le plan, sans rien modifier</translation>
    </message>
    <message>
        <source>Some changes were beyond your classes, and were not taken</source>
        <translation>Des changements dépassaient vos classes, et n’ont pas été pris</translation>
    </message>
    <message>
        <source>An invented school: none of these children is real</source>
        <translation>Une école inventée&#xa0;: aucun de ces élèves n’existe</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Lock, and go back to the games</source>
        <translation>Verrouiller et revenir aux jeux</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Se déconnecter</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
</context>
<context>
    <name>DeskTable</name>
    <message>
        <source>Only rows with “%1” are shown.</source>
        <translation>Seules les lignes avec «&#xa0;%1&#xa0;» sont affichées.</translation>
    </message>
    <message>
        <source>Type what you are looking for.</source>
        <translation>Tapez ce que vous cherchez.</translation>
    </message>
</context>
<context>
    <name>DialKeys</name>
    <message>
        <source>Exchange</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>Changer la taille</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Duel!</source>
        <translation>Duel&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Pupils will see this name.</source>
        <translation>Les élèves verront ce nom.</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, donc %2</translation>
    </message>
    <message>
        <source>Added: %1. Type another, or close.</source>
        <translation>Ajouté&#xa0;: %1. Saisissez-en une autre, ou fermez.</translation>
    </message>
    <message>
        <source>Type an equation, or paste several, one to a line.</source>
        <translation>Saisissez une équation, ou collez-en plusieurs, une par ligne.</translation>
    </message>
    <message>
        <source>That is too much to paste. A set holds %1 equations.</source>
        <translation>C’est trop à coller. Une série contient %1 équations.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some equations first.</source>
        <translation>Il n’y a rien à coller. Copiez d’abord des équations.</translation>
    </message>
    <message>
        <source>That is solved already, so there would be nothing to do.</source>
        <translation>Elle est déjà résolue, il n’y aurait rien à faire.</translation>
    </message>
    <message>
        <source>That one is in the set already.</source>
        <translation>Elle est déjà dans la série.</translation>
    </message>
    <message>
        <source>This set is full, at %1. Begin another.</source>
        <translation>Cette série est pleine, à %1. Commencez-en une autre.</translation>
    </message>
    <message>
        <source>Added: %1. Left to mend: %2.</source>
        <translation>Ajoutées&#xa0;: %1. À corriger&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Change the assignment</source>
        <translation>Modifier le travail</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nouvelle leçon</translation>
    </message>
    <message>
        <source>Send it to everyone now</source>
        <translation>L&apos;envoyer à tous maintenant</translation>
    </message>
    <message>
        <source>Take it off the home screen</source>
        <translation>Retirer de l’accueil</translation>
    </message>
    <message>
        <source>Put it on the home screen</source>
        <translation>Mettre sur l’accueil</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>Ajouter au plan</translation>
    </message>
    <message>
        <source>With no network: on each tablet, tap the code key at home and type this.</source>
        <translation>Sans réseau&#xa0;: sur chaque tablette, touchez la touche de code de l’accueil et tapez ceci.</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Own equations</source>
        <translation>Mes équations</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Nouvelle série</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>La garder</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Supprimer la série</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>Oui, supprimer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Remettre</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Type any sum</source>
        <translation>Écris un calcul</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Écris un nombre</translation>
    </message>
    <message>
        <source>The beads will show it.</source>
        <translation>Les boules le montreront.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Set the beads</source>
        <translation>Poser les boules</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>Nommer la série</translation>
    </message>
    <message>
        <source>Add an equation</source>
        <translation>Ajouter une équation</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Change the equation</source>
        <translation>Modifier l’équation</translation>
    </message>
    <message>
        <source>Such as 99 + 8, 37 × 6 or 85 ÷ 28</source>
        <translation>Par exemple 99 + 8, 37 × 6 ou 85 ÷ 28</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Fois</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Divisé par</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Virgule</translation>
    </message>
</context>
<context>
    <name>EquationList</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Add any linear equation in one unknown. The working is made for you.</source>
        <translation>Ajoutez toute équation du premier degré à une inconnue. Les étapes sont faites pour vous.</translation>
    </message>
</context>
<context>
    <name>ExportKey</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>FactsSheet</name>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>England and Common Core</source>
        <translation>Angleterre et Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>Angleterre</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>No curriculum codes</source>
        <translation>Sans codes des programmes</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Dernière fois</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Évolution</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>Travaux faits</translation>
    </message>
    <message>
        <source>Topics learnt</source>
        <translation>Thèmes acquis</translation>
    </message>
    <message>
        <source>Facts fluent</source>
        <translation>Calculs fluides</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Test des tables</translation>
    </message>
    <message>
        <source>The day of the last answer, in any game.</source>
        <translation>Le jour de la dernière réponse, tous jeux confondus.</translation>
    </message>
    <message>
        <source>The days with at least one answer.</source>
        <translation>Les jours avec au moins une réponse.</translation>
    </message>
    <message>
        <source>Time spent answering. Menus and pauses are left out.</source>
        <translation>Le temps passé à répondre, sans les menus ni les pauses.</translation>
    </message>
    <message>
        <source>The questions answered, rightly or not.</source>
        <translation>Les questions traitées, réussies ou non.</translation>
    </message>
    <message>
        <source>The share that was right, of the answers given with no help. The questions adapt, so about 80% is usual.</source>
        <translation>La part des réponses justes parmi celles données sans aide. Les questions s’adaptent&#xa0;: environ 80&#xa0;% est habituel.</translation>
    </message>
    <message>
        <source>The mean time of a right answer to a number fact, such as 7 × 8.</source>
        <translation>Le temps moyen d’une réponse juste à un calcul, comme 7 × 8.</translation>
    </message>
    <message>
        <source>Whether the last answers to each topic are more accurate or quicker than the first, by more than luck. It needs enough answers over a week or more.</source>
        <translation>Indique si les dernières réponses de chaque thème sont plus justes ou plus rapides que les premières, au-delà du hasard. Il faut assez de réponses sur une semaine au moins.</translation>
    </message>
    <message>
        <source>The assignments whose target was reached, of those that were due.</source>
        <translation>Les travaux dont l’objectif est atteint, parmi ceux à faire.</translation>
    </message>
    <message>
        <source>Topics that were passed in Prove it, or mastered with a long run of right answers. Speed plays no part.</source>
        <translation>Les thèmes réussis dans Prouve-le, ou maîtrisés par une longue série de réponses justes. La vitesse ne compte pas.</translation>
    </message>
    <message>
        <source>Facts that have lately been answered rightly and quickly.</source>
        <translation>Les calculs récemment réussis, et vite.</translation>
    </message>
    <message>
        <source>The score in a timed rehearsal of the tables check, out of 25.</source>
        <translation>Le score à un test des tables blanc et chronométré, sur 25.</translation>
    </message>
    <message>
        <source>Not yet asked.</source>
        <translation>Pas encore demandé.</translation>
    </message>
    <message>
        <source>Too little of it has been asked to tell.</source>
        <translation>Trop peu de questions ont été posées pour le dire.</translation>
    </message>
    <message>
        <source>Under 70% of the recent answers were right.</source>
        <translation>Moins de 70&#xa0;% des réponses récentes sont justes.</translation>
    </message>
    <message>
        <source>Mostly right, but slowly or with help.</source>
        <translation>Souvent juste, mais lentement ou avec aide.</translation>
    </message>
    <message>
        <source>Mostly right, and quickly.</source>
        <translation>Souvent juste, et vite.</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Trop tôt</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>En baisse</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Stable</translation>
    </message>
    <message>
        <source>Improving</source>
        <translation>En progrès</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Where things stood when these dates began, or after a newcomer&apos;s first week. For accuracy and speed, it is the first answers to each topic.</source>
        <translation>La situation au début de la période, ou après la première semaine d’un nouvel élève. Pour la précision et la vitesse, ce sont les premières réponses de chaque thème.</translation>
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
        <translation>Du %1 au %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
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
        <translation>Le dossier parent</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>Enregistrer ici</translation>
    </message>
</context>
<context>
    <name>FindKey</name>
    <message>
        <source>Show every row</source>
        <translation>Voir toutes les lignes</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Begin with your class</source>
        <translation>Commencez par votre classe</translation>
    </message>
    <message>
        <source>Import a list of names, from a file or by pasting. One file can hold every class in the school. Or make a class, and type the names one by one.</source>
        <translation>Importez une liste de noms depuis un fichier ou en la collant. Un fichier peut contenir toutes les classes de l’école. Ou créez une classe et tapez les noms un par un.</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importer une liste d’élèves</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nouvelle classe</translation>
    </message>
    <message>
        <source>Children then sign in by their pictures, and their work shows here. Until then they play as guests.</source>
        <translation>Les élèves se connectent ensuite avec leur image, et leur travail apparaît ici. D’ici là, ils jouent en invités.</translation>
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
        <translation>Un nouveau nombre toutes les %1 s. Additionne-les de tête&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n nombre</numerusform>
            <numerusform>%n nombres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n chiffre</numerusform>
            <numerusform>%n chiffres</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Vitesse&#xa0;: %1</translation>
    </message>
    <message>
        <source>As beads</source>
        <translation>En boules</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
</context>
<context>
    <name>Forge</name>
    <message>
        <source>Choose the two numbers, and then tap Place.</source>
        <translation>Choisis les deux nombres, puis touche «&#xa0;Poser&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not on the light. Go across first, and then up.</source>
        <translation>%1 n’est pas sur le rayon. D’abord l’abscisse, puis l’ordonnée.</translation>
    </message>
    <message>
        <source>%1 is taken. Go across first, and then up.</source>
        <translation>%1 est occupé. D’abord l’abscisse, puis l’ordonnée.</translation>
    </message>
    <message>
        <source>The tray is empty. Tap a piece until it goes back.</source>
        <translation>La réserve est vide. Touche une pièce jusqu’à ce qu’elle y retourne.</translation>
    </message>
    <message>
        <source>The crystal goes in a nest.</source>
        <translation>Le cristal va dans un nid.</translation>
    </message>
    <message>
        <source>Put a piece down first.</source>
        <translation>Pose d’abord une pièce.</translation>
    </message>
    <message>
        <source>Try a mirror at %1.</source>
        <translation>Essaie un miroir en %1.</translation>
    </message>
    <message>
        <source>Try this piece here.</source>
        <translation>Essaie cette pièce ici.</translation>
    </message>
    <message>
        <source>Tap this piece to turn it.</source>
        <translation>Touche cette pièce pour la tourner.</translation>
    </message>
    <message>
        <source>Tap this piece until it goes back.</source>
        <translation>Touche cette pièce jusqu’à ce qu’elle reparte.</translation>
    </message>
    <message>
        <source>That looks right. Fire!</source>
        <translation>Ça a l’air bon. Touche «&#xa0;Tirer&#xa0;»&#xa0;!</translation>
    </message>
    <message>
        <source>It gets %1, but the crystal wants %2.</source>
        <translation>Le cristal reçoit %1, mais il veut %2.</translation>
    </message>
    <message>
        <source>The light: %1. The crystal wants: %2.</source>
        <translation>La lumière&#xa0;: %1. Le cristal veut&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The dimmer has taken all the light.</source>
        <translation>L’atténuateur a pris toute la lumière.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nid</translation>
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
        <translation>Chauve-souris</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Séparateur</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisme</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Lentille</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>Atténuateur</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combineur</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Turner</source>
        <translation>Déviateur</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>toute couleur</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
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
        <translation>blanc</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>sens horaire</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>sens antihoraire</translation>
    </message>
    <message>
        <source>in the light</source>
        <translation>dans la lumière</translation>
    </message>
    <message>
        <source>A bat is awake! Keep the light off it.</source>
        <translation>Une chauve-souris est réveillée&#xa0;! Ne l’éclaire pas.</translation>
    </message>
    <message>
        <source>A mirror still has no twin. Check where each one is, and how it tilts.</source>
        <translation>Un miroir n’a pas encore son symétrique. Vérifie où est chacun, et comment il penche.</translation>
    </message>
    <message>
        <source>Not yet. Look where the light went.</source>
        <translation>Pas encore. Regarde où est allée la lumière.</translation>
    </message>
    <message>
        <source>Tap a mirror to tilt it the other way.</source>
        <translation>Touche un miroir pour le pencher de l’autre côté.</translation>
    </message>
    <message>
        <source>Tap a piece to turn it or take it back.</source>
        <translation>Touche une pièce pour la tourner ou la reprendre.</translation>
    </message>
    <message>
        <source>The laser is off. Put your pieces down, and then fire.</source>
        <translation>Le laser est éteint. Pose tes pièces, puis tire.</translation>
    </message>
    <message>
        <source>Give each crystal what it wants, with as few pieces as you can.</source>
        <translation>Donne à chaque cristal ce qu’il veut, avec le moins de pièces possible.</translation>
    </message>
    <message>
        <source>Build a machine that works. Begin with a laser.</source>
        <translation>Construis une machine qui marche. Commence par un laser.</translation>
    </message>
    <message>
        <source>Put a crystal in the light. It will want what it gets there.</source>
        <translation>Pose un cristal dans la lumière. Il voudra ce qu’il y reçoit.</translation>
    </message>
    <message>
        <source>This level cannot be won with the pieces in its tray.</source>
        <translation>Ce niveau est impossible avec les pièces de sa réserve.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try a smaller tray, or more blocks.</source>
        <translation>Ce niveau est trop grand à vérifier. Essaie une réserve plus petite, ou plus de blocs.</translation>
    </message>
    <message>
        <source>It works! Now choose “To the tray”, and take some pieces out.</source>
        <translation>Ça marche&#xa0;! Choisis «&#xa0;En réserve&#xa0;», puis retire quelques pièces.</translation>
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
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Your game is waiting</source>
        <translation>Ta partie t’attend</translation>
    </message>
    <message>
        <source>%1 · Ages %2 and up</source>
        <translation>%1 · Dès %2 ans</translation>
    </message>
    <message>
        <source>%1 · Ages %2–%3</source>
        <translation>%1 · De %2 à %3 ans</translation>
    </message>
</context>
<context>
    <name>GameShelf</name>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Low steam: %1 PSI</source>
        <translation>Vapeur basse&#xa0;: %1 PSI</translation>
    </message>
    <message>
        <source>Steam: %1 PSI</source>
        <translation>Vapeur&#xa0;: %1 PSI</translation>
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
        <translation>Ce que sait la classe</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Hand in your paper?</source>
        <translation>Rendre ta copie&#xa0;?</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>Tu as répondu à %1 questions sur %2.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Rendre</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>On joue&#xa0;!</translation>
    </message>
</context>
<context>
    <name>HoldScreen</name>
    <message>
        <source>Eyes on me!</source>
        <translation>Regardez-moi&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ImportChoices</name>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Given names: %1</source>
        <translation>Prénoms&#xa0;: %1</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>Les échanger</translation>
    </message>
    <message>
        <source>Family names: %1</source>
        <translation>Noms&#xa0;: %1</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Classes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Encodage&#xa0;: %1</translation>
    </message>
    <message>
        <source>From the list: %1</source>
        <translation>De la liste&#xa0;: %1</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>Nommer la classe</translation>
    </message>
    <message>
        <source>Into class: %1</source>
        <translation>Dans la classe&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importer une liste d’élèves</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Import: %1 new of %2</source>
        <translation>Importer&#xa0;: %1 nouveaux sur %2</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one Undo takes it all back. Tap a row to leave it out or bring it back.</source>
        <translation>Rien ne change avant l’import, et un seul Annuler défait tout. Touchez une ligne pour l’écarter ou la reprendre.</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Join a room</source>
        <translation>Rejoindre une salle</translation>
    </message>
    <message>
        <source>These pictures are on the board</source>
        <translation>Ces images sont au tableau</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Type the address</source>
        <translation>Taper l&apos;adresse</translation>
    </message>
    <message>
        <source>The board shows it under Add devices.</source>
        <translation>Le tableau l&apos;affiche sous Ajouter des appareils.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>QWERTYUIOP ASDFGHJKL ZXCVBNM</source>
        <extracomment>The letters as they lie on a keyboard in this language: at most 10, 9 and 7 to a row.</extracomment>
        <translation>AZERTYUIOP QSDFGHJKL MWXCVBN</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>1 to 5</source>
        <translation>1 à 5</translation>
    </message>
    <message>
        <source>6 to 0</source>
        <translation>6 à 0</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Signes</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Fraction</translation>
    </message>
</context>
<context>
    <name>KitDemonstration</name>
    <message>
        <source>Tap or drag to add pieces. The key between minus and plus changes their size.</source>
        <translation>Touche ou fais glisser pour ajouter des pièces. La touche entre moins et plus change leur taille.</translation>
    </message>
    <message>
        <source>Tap or drag to build the picture. Then answer.</source>
        <translation>Touche ou fais glisser pour construire l’image. Puis réponds.</translation>
    </message>
</context>
<context>
    <name>KitScreen</name>
    <message>
        <source>Ten-frames</source>
        <translation>Boîtes de dix</translation>
    </message>
    <message>
        <source>Part and whole</source>
        <translation>Parties et tout</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Droite graduée</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Quadrillage</translation>
    </message>
    <message>
        <source>Base-ten blocks</source>
        <translation>Cubes base dix</translation>
    </message>
    <message>
        <source>Fraction bars</source>
        <translation>Bandes de fractions</translation>
    </message>
    <message>
        <source>Bar model</source>
        <translation>Schéma en barres</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Exchange ten for one</source>
        <translation>Échanger dix contre un</translation>
    </message>
    <message>
        <source>Hide the sum</source>
        <translation>Cacher le calcul</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>Montrer le calcul</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
</context>
<context>
    <name>KnockGrid</name>
    <message>
        <source>Devices</source>
        <translation>Appareils</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
</context>
<context>
    <name>Kyu</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n colonne</numerusform>
            <numerusform>%n colonnes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbers like %2</source>
        <translation>%1 nombres comme %2</translation>
    </message>
    <message numerus="yes">
        <source>%n product(s)</source>
        <translation>
            <numerusform>%n multiplication</numerusform>
            <numerusform>%n multiplications</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quotient(s)</source>
        <translation>
            <numerusform>%n division</numerusform>
            <numerusform>%n divisions</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass with %1 of %2 marks.</source>
        <translation>Il faut %1 points sur %2.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>Tu as %n minute.</numerusform>
            <numerusform>Tu as %n minutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1 of %2 marks</source>
        <translation>Record&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Work each one on a soroban, and write its answer in the box.</source>
        <translation>Fais chaque calcul sur le soroban et écris le résultat dans la case.</translation>
    </message>
    <message>
        <source>Round to three decimal places.</source>
        <translation>Arrondis à trois décimales.</translation>
    </message>
    <message>
        <source>Show me, in the app, works any of these on the beads.</source>
        <translation>«&#xa0;Montre-moi&#xa0;», dans l’application, fait chacun de ces calculs avec les boules.</translation>
    </message>
    <message>
        <source>A column earns 10 marks, and any other question 5. Pass with %1 of %2.</source>
        <translation>Une colonne vaut 10 points, toute autre question 5. Il faut %1 sur %2.</translation>
    </message>
    <message>
        <source>Kyu %1</source>
        <extracomment>A soroban grade. Kyu 10 is the easiest.</extracomment>
        <translation>Kyu %1</translation>
    </message>
    <message>
        <source>Black belt</source>
        <translation>Ceinture noire</translation>
    </message>
    <message>
        <source>Brown belt</source>
        <translation>Ceinture marron</translation>
    </message>
    <message>
        <source>Red belt</source>
        <translation>Ceinture rouge</translation>
    </message>
    <message>
        <source>Purple belt</source>
        <translation>Ceinture violette</translation>
    </message>
    <message>
        <source>Blue belt</source>
        <translation>Ceinture bleue</translation>
    </message>
    <message>
        <source>Green belt</source>
        <translation>Ceinture verte</translation>
    </message>
    <message>
        <source>Pink belt</source>
        <translation>Ceinture rose</translation>
    </message>
    <message>
        <source>Orange belt</source>
        <translation>Ceinture orange</translation>
    </message>
    <message>
        <source>Yellow belt</source>
        <translation>Ceinture jaune</translation>
    </message>
    <message>
        <source>White belt</source>
        <translation>Ceinture blanche</translation>
    </message>
    <message>
        <source>This is Numberyard&apos;s own certificate, and not an official one.</source>
        <translation>Ce diplôme est celui de Numberyard&#xa0;: il n’est pas officiel.</translation>
    </message>
</context>
<context>
    <name>KyuSheet</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Sit the paper</source>
        <translation>Passer l’examen</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Throw against me, and count my picks. Can you find my habit?</source>
        <translation>Joue contre moi et compte mes choix. Trouveras-tu mon habitude&#xa0;?</translation>
    </message>
    <message>
        <source>Watch what I pick after my own last pick.</source>
        <translation>Regarde ce que je joue après mon dernier choix.</translation>
    </message>
    <message>
        <source>Watch what I pick after your last pick.</source>
        <translation>Regarde ce que je joue après ton dernier choix.</translation>
    </message>
    <message>
        <source>Watch my odd throws, and my even ones.</source>
        <translation>Regarde mes manches impaires, et mes manches paires.</translation>
    </message>
    <message>
        <source>Watch what I pick after I win, lose or tie.</source>
        <translation>Regarde ce que je joue après une victoire, une défaite ou une égalité.</translation>
    </message>
    <message>
        <source>Stubborn Rhino</source>
        <translation>Rhino têtu</translation>
    </message>
    <message>
        <source>Bookish Owl</source>
        <translation>Hibou savant</translation>
    </message>
    <message>
        <source>Woolly Sheep</source>
        <translation>Mouton frisé</translation>
    </message>
    <message>
        <source>Sly Crab</source>
        <translation>Crabe rusé</translation>
    </message>
    <message>
        <source>Sleepy Sloth</source>
        <translation>Paresseux endormi</translation>
    </message>
    <message>
        <source>Dizzy Hamster</source>
        <translation>Hamster toupie</translation>
    </message>
    <message>
        <source>Chatty Parrot</source>
        <translation>Perroquet bavard</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Renard malin</translation>
    </message>
    <message>
        <source>Drummer Zebra</source>
        <translation>Zèbre batteur</translation>
    </message>
    <message>
        <source>Moody Chameleon</source>
        <translation>Caméléon lunatique</translation>
    </message>
    <message>
        <source>Jumpy Frog</source>
        <translation>Grenouille agitée</translation>
    </message>
    <message>
        <source>King Lion</source>
        <translation>Roi Lion</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10.</source>
        <translation>Je joue pierre %1 fois sur 10.</translation>
    </message>
    <message>
        <source>I pick paper %1 times in 10.</source>
        <translation>Je joue feuille %1 fois sur 10.</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10, and never scissors. So paper cannot lose.</source>
        <translation>Je joue pierre %1 fois sur 10, et jamais ciseaux. La feuille ne peut donc pas perdre.</translation>
    </message>
    <message>
        <source>I pick scissors %1 times in 10, and never rock. So scissors cannot lose.</source>
        <translation>Je joue ciseaux %1 fois sur 10, et jamais pierre. Les ciseaux ne peuvent donc pas perdre.</translation>
    </message>
    <message>
        <source>I pick the same again %1 times in 10.</source>
        <translation>Je rejoue la même arme %1 fois sur 10.</translation>
    </message>
    <message>
        <source>I go round rock, paper, scissors %1 times in 10.</source>
        <translation>Je suis l’ordre pierre, feuille, ciseaux %1 fois sur 10.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10.</source>
        <translation>Je copie ton dernier choix %1 fois sur 10.</translation>
    </message>
    <message>
        <source>I pick what beats your last pick %1 times in 10.</source>
        <translation>Je joue ce qui bat ton dernier choix %1 fois sur 10.</translation>
    </message>
    <message>
        <source>I pick rock on odd throws and scissors on even ones, %1 times in 10.</source>
        <translation>Je joue pierre aux manches impaires et ciseaux aux manches paires, %1 fois sur 10.</translation>
    </message>
    <message>
        <source>After a win I pick scissors, after a loss paper, and after a tie rock, %1 times in 10.</source>
        <translation>Je joue ciseaux après une victoire, feuille après une défaite et pierre après une égalité, %1 fois sur 10.</translation>
    </message>
    <message>
        <source>I never pick the same twice. Each of the others comes %1 times in 10.</source>
        <translation>Je ne joue jamais deux fois de suite la même arme. Chacune des autres sort %1 fois sur 10.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10, and never pick what beats it.</source>
        <translation>Je copie ton dernier choix %1 fois sur 10, et ne joue jamais ce qui le bat.</translation>
    </message>
    <message>
        <source>Blue&apos;s picks</source>
        <translation>Choix de Bleu</translation>
    </message>
    <message>
        <source>After Blue&apos;s rock</source>
        <translation>Après sa pierre</translation>
    </message>
    <message>
        <source>After Blue&apos;s paper</source>
        <translation>Après sa feuille</translation>
    </message>
    <message>
        <source>After Blue&apos;s scissors</source>
        <translation>Après ses ciseaux</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>Après ta pierre</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>Après ta feuille</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>Après tes ciseaux</translation>
    </message>
    <message>
        <source>Odd throws</source>
        <translation>Manches impaires</translation>
    </message>
    <message>
        <source>Even throws</source>
        <translation>Manches paires</translation>
    </message>
    <message>
        <source>After Blue wins</source>
        <translation>Après sa victoire</translation>
    </message>
    <message>
        <source>After Blue loses</source>
        <translation>Après sa défaite</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Après une égalité</translation>
    </message>
    <message>
        <source>Look again. What is my fighter holding?</source>
        <translation>Regarde encore. Que tient mon combattant&#xa0;?</translation>
    </message>
    <message>
        <source>What did I pick? Tap its box in the gold row.</source>
        <translation>Qu’ai-je joué&#xa0;? Touche sa case dans la ligne dorée.</translation>
    </message>
    <message>
        <source>Now it counts! Use your chart to choose.</source>
        <translation>Maintenant, ça compte&#xa0;! Choisis grâce à ton tableau.</translation>
    </message>
    <message>
        <source>What does your chart say? Pick a weapon.</source>
        <translation>Que dit ton tableau&#xa0;? Choisis une arme.</translation>
    </message>
    <message>
        <source>What does the gold row say? Pick a weapon.</source>
        <translation>Que dit la ligne dorée&#xa0;? Choisis une arme.</translation>
    </message>
    <message>
        <source>Warm-up: throw %1 of %2</source>
        <translation>Échauffement&#xa0;: manche %1 sur %2</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. Remember Blue&apos;s weapons, and tap Ready.</source>
        <translation>La pierre bat les ciseaux, les ciseaux la feuille, et la feuille la pierre. Retiens les armes de Bleu, puis touche «&#xa0;Prêt&#xa0;».</translation>
    </message>
    <message>
        <source>In a tie you both pick again. This rival always picks rock. What beats rock?</source>
        <translation>En cas d’égalité, chacun rechoisit. Ce rival joue toujours pierre. Qu’est-ce qui bat la pierre&#xa0;?</translation>
    </message>
    <message>
        <source>Careful! This one carries your flag. If it is beaten, you lose.</source>
        <translation>Attention&#xa0;! Celui-ci porte ton drapeau. S’il est battu, tu perds.</translation>
    </message>
    <message>
        <source>One of them has a secret flag. Beat that one to win. Tap this fighter.</source>
        <translation>L’un d’eux cache un drapeau. Bats-le pour gagner. Touche ce combattant.</translation>
    </message>
    <message>
        <source>Tap this fighter.</source>
        <translation>Touche ce combattant.</translation>
    </message>
    <message>
        <source>Step here.</source>
        <translation>Avance ici.</translation>
    </message>
    <message>
        <source>Do you remember its weapon? Step onto it to attack!</source>
        <translation>Tu te souviens de son arme&#xa0;? Marche sur lui pour attaquer&#xa0;!</translation>
    </message>
    <message>
        <source>These two have the same weapon. Attack, and see what happens!</source>
        <translation>Ces deux-là ont la même arme. Attaque, et regarde ce qui se passe&#xa0;!</translation>
    </message>
</context>
<context>
    <name>LadderHelp</name>
    <message>
        <source>Every rival has a habit. Throw, and mark their pick on your chart. After the warm-up, each throw&apos;s loser leaves. You have 6 fighters and they have 10, so luck is not enough: use the chart!</source>
        <translation>Chaque adversaire a une habitude. Joue, et note son choix dans ton tableau. Après l’échauffement, le perdant de chaque manche s’en va. Tu as 6 combattants et lui 10&#xa0;: la chance ne suffit pas, sers-toi du tableau&#xa0;!</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Win your belts</source>
        <translation>Gagne tes ceintures</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Rival %1, locked</source>
        <translation>Rival %1, verrouillé</translation>
    </message>
</context>
<context>
    <name>Lamps</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Question %1 sur %2</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language.</extracomment>
        <translation>Français</translation>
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
        <translation>Taille du plateau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Saisir un code</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Keep for the class</source>
        <translation>Garder pour la classe</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Y jouer</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Build it!</source>
        <translation>Construis-le&#xa0;!</translation>
    </message>
    <message>
        <source>Now answer.</source>
        <translation>Maintenant, réponds.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Friends of 5</source>
        <translation>Amis de 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Amis de 10</translation>
    </message>
    <message>
        <source>Friends of 20</source>
        <translation>Amis de 20</translation>
    </message>
    <message>
        <source>Friends of 100</source>
        <translation>Amis de 100</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doubles</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>Moitiés</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Multiplications</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Divisions</translation>
    </message>
    <message>
        <source>Reading beads</source>
        <translation>Lire les boules</translation>
    </message>
    <message>
        <source>Setting beads</source>
        <translation>Poser les boules</translation>
    </message>
    <message>
        <source>Adding beads</source>
        <translation>Ajouter des boules</translation>
    </message>
    <message>
        <source>Adding through 5</source>
        <translation>Ajouter en passant 5</translation>
    </message>
    <message>
        <source>Adding through 10</source>
        <translation>Ajouter en passant 10</translation>
    </message>
    <message>
        <source>Taking beads away</source>
        <translation>Retirer des boules</translation>
    </message>
    <message>
        <source>Taking away through 5</source>
        <translation>Retirer en passant 5</translation>
    </message>
    <message>
        <source>Taking away through 10</source>
        <translation>Retirer en passant 10</translation>
    </message>
    <message>
        <source>Adding in the head</source>
        <translation>Additionner de tête</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Défis de miroirs</translation>
    </message>
    <message>
        <source>Factors with lenses</source>
        <translation>Facteurs et lentilles</translation>
    </message>
    <message>
        <source>Halves and thirds</source>
        <translation>Moitiés et tiers</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>Taking light away</source>
        <translation>Soustraire de la lumière</translation>
    </message>
    <message>
        <source>Adding beams</source>
        <translation>Additionner des rayons</translation>
    </message>
    <message>
        <source>Predicting the light</source>
        <translation>Prévoir la lumière</translation>
    </message>
    <message>
        <source>Mixing colours</source>
        <translation>Mélanger les couleurs</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>Ombre et lumière</translation>
    </message>
    <message>
        <source>Turning through angles</source>
        <translation>Tourner d’un angle</translation>
    </message>
    <message>
        <source>Fractions of light</source>
        <translation>Fractions de lumière</translation>
    </message>
    <message>
        <source>Operations in order</source>
        <translation>Ordre des opérations</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>Simplifier</translation>
    </message>
    <message>
        <source>Undoing sums</source>
        <translation>Défaire les sommes</translation>
    </message>
    <message>
        <source>Undoing products</source>
        <translation>Défaire les produits</translation>
    </message>
    <message>
        <source>Solving step by step</source>
        <translation>Résoudre pas à pas</translation>
    </message>
    <message>
        <source>Solving in the head</source>
        <translation>Résoudre de tête</translation>
    </message>
    <message>
        <source>One-step equations</source>
        <translation>Équations en une étape</translation>
    </message>
    <message>
        <source>Two-step equations</source>
        <translation>Équations en deux étapes</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Termes semblables</translation>
    </message>
    <message>
        <source>Equations with brackets</source>
        <translation>Équations avec parenthèses</translation>
    </message>
    <message>
        <source>Unknowns on both sides</source>
        <translation>Inconnue des deux côtés</translation>
    </message>
    <message>
        <source>Equations with negatives</source>
        <translation>Équations avec des négatifs</translation>
    </message>
    <message>
        <source>Equations with fractions and decimals</source>
        <translation>Équations avec fractions et décimaux</translation>
    </message>
    <message>
        <source>Equations from stories</source>
        <translation>Mise en équation</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Inéquations</translation>
    </message>
    <message>
        <source>No or endless solutions</source>
        <translation>Aucune solution ou une infinité</translation>
    </message>
    <message>
        <source>Rearranging a formula</source>
        <translation>Transformer une formule</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Systèmes</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake</source>
        <translation>Trouve l’erreur du ver</translation>
    </message>
    <message>
        <source>Weighing chances</source>
        <translation>Peser les chances</translation>
    </message>
    <message>
        <source>Likely and unlikely</source>
        <translation>Probable ou peu probable</translation>
    </message>
    <message>
        <source>Chances as fractions</source>
        <translation>Probabilités en fractions</translation>
    </message>
    <message>
        <source>Tree diagrams</source>
        <translation>Arbres de probabilités</translation>
    </message>
    <message>
        <source>Using a tally chart</source>
        <translation>Utiliser un tableau d’effectifs</translation>
    </message>
    <message>
        <source>How often in a hundred</source>
        <translation>Combien de fois sur cent</translation>
    </message>
    <message>
        <source>Only one side</source>
        <translation>Un seul membre</translation>
    </message>
    <message>
        <source>Only part of a side</source>
        <translation>Une partie d’un membre</translation>
    </message>
    <message>
        <source>The wrong inverse</source>
        <translation>Mauvaise opération inverse</translation>
    </message>
    <message>
        <source>Only part of a bracket</source>
        <translation>Parenthèse incomplète</translation>
    </message>
    <message>
        <source>Unlike terms joined</source>
        <translation>Termes non semblables</translation>
    </message>
    <message>
        <source>A wrong sign</source>
        <translation>Erreur de signe</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>A false line</source>
        <translation>Ligne fausse</translation>
    </message>
    <message>
        <source>Untried</source>
        <translation>Pas essayé</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Commencé</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a fact that is known, but not quickly</comment>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>Fluide</translation>
    </message>
    <message>
        <source>Adding and taking to 5</source>
        <translation>Plus et moins jusqu’à 5</translation>
    </message>
    <message>
        <source>Parts and wholes</source>
        <translation>Les parties et le tout</translation>
    </message>
    <message>
        <source>Adding to 10</source>
        <translation>Ajouter jusqu’à 10</translation>
    </message>
    <message>
        <source>Taking away within 10</source>
        <translation>Soustraire jusqu’à 10</translation>
    </message>
    <message>
        <source>Picture stories</source>
        <translation>Problèmes en images</translation>
    </message>
    <message>
        <source>Adding across 10</source>
        <translation>Ajouter en passant 10</translation>
    </message>
    <message>
        <source>Taking away across 10</source>
        <translation>Soustraire en passant 10</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>Combien de plus&#xa0;?</translation>
    </message>
    <message>
        <source>Just ones, or just tens</source>
        <translation>Unités ou dizaines seules</translation>
    </message>
    <message>
        <source>Adding within 100</source>
        <translation>Ajouter jusqu’à 100</translation>
    </message>
    <message>
        <source>Taking away within 100</source>
        <translation>Soustraire jusqu’à 100</translation>
    </message>
    <message>
        <source>Any number to 100</source>
        <translation>Compléments à 100</translation>
    </message>
    <message>
        <source>Adding and taking tens</source>
        <translation>Calculer avec les dizaines</translation>
    </message>
    <message>
        <source>Adding in columns</source>
        <translation>Additions posées</translation>
    </message>
    <message>
        <source>Taking away in columns</source>
        <translation>Soustractions posées</translation>
    </message>
    <message>
        <source>One sum, four facts</source>
        <translation>Une somme, quatre égalités</translation>
    </message>
    <message>
        <source>Adding and taking hundreds</source>
        <translation>Calculer avec les centaines</translation>
    </message>
    <message>
        <source>Adding large numbers</source>
        <translation>Ajouter de grands nombres</translation>
    </message>
    <message>
        <source>Taking away large numbers</source>
        <translation>Soustraire de grands nombres</translation>
    </message>
    <message>
        <source>Quick dots</source>
        <translation>Points éclair</translation>
    </message>
    <message>
        <source>Counting to 10</source>
        <translation>Compter jusqu’à 10</translation>
    </message>
    <message>
        <source>One more, one less</source>
        <translation>Un de plus, un de moins</translation>
    </message>
    <message>
        <source>Ten and some more</source>
        <translation>Dix et quelques</translation>
    </message>
    <message>
        <source>More or less?</source>
        <translation>Plus ou moins&#xa0;?</translation>
    </message>
    <message>
        <source>The line to 20</source>
        <translation>La droite jusqu’à 20</translation>
    </message>
    <message>
        <source>Counting to 100</source>
        <translation>Compter jusqu’à 100</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Pair et impair</translation>
    </message>
    <message>
        <source>Counting in 2s, 5s and 10s</source>
        <translation>Compter par 2, par 5, par 10</translation>
    </message>
    <message>
        <source>Tenths and hundredths</source>
        <translation>Dixièmes et centièmes</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>Chiffres après la virgule</translation>
    </message>
    <message>
        <source>Decimals on a line</source>
        <translation>Décimaux sur la droite</translation>
    </message>
    <message>
        <source>Rounding decimals</source>
        <translation>Arrondir les décimaux</translation>
    </message>
    <message>
        <source>Parts of 1</source>
        <translation>Partager 1</translation>
    </message>
    <message>
        <source>Fractions as decimals</source>
        <translation>Des fractions aux décimaux</translation>
    </message>
    <message>
        <source>Decimals by 10 and 100</source>
        <translation>Décimaux par 10 et par 100</translation>
    </message>
    <message>
        <source>Facts with decimals</source>
        <translation>Calcul mental et décimaux</translation>
    </message>
    <message>
        <source>Changing units</source>
        <translation>Convertir les unités</translation>
    </message>
    <message>
        <source>Adding and taking decimals</source>
        <translation>Ajouter et soustraire des décimaux</translation>
    </message>
    <message>
        <source>Multiplying and dividing decimals</source>
        <translation>Multiplier et diviser des décimaux</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>Pourcentages</translation>
    </message>
    <message>
        <source>Percentages of amounts</source>
        <translation>Pourcentage d’une quantité</translation>
    </message>
    <message>
        <source>Parts of a whole</source>
        <translation>Les parts d’un tout</translation>
    </message>
    <message>
        <source>One part of an amount</source>
        <translation>Une part d’une quantité</translation>
    </message>
    <message>
        <source>Fractions on a line</source>
        <translation>Fractions sur la droite</translation>
    </message>
    <message>
        <source>Adding like fractions</source>
        <translation>Ajouter&#xa0;: même dénominateur</translation>
    </message>
    <message>
        <source>Mixed numbers on a line</source>
        <translation>Placer des fractions après 1</translation>
    </message>
    <message>
        <source>Mixed and improper</source>
        <translation>Entiers et fractions</translation>
    </message>
    <message>
        <source>Adding across wholes</source>
        <translation>Ajouter en passant l’unité</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>Fraction d’une quantité</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>Fractions égales</translation>
    </message>
    <message>
        <source>Groups of a fraction</source>
        <translation>Plusieurs fois une fraction</translation>
    </message>
    <message>
        <source>Simplest form</source>
        <translation>Simplifier une fraction</translation>
    </message>
    <message>
        <source>Comparing close fractions</source>
        <translation>Comparer des fractions proches</translation>
    </message>
    <message>
        <source>Comparing any fractions</source>
        <translation>Comparer toutes les fractions</translation>
    </message>
    <message>
        <source>Adding unlike fractions</source>
        <translation>Ajouter&#xa0;: dénominateurs différents</translation>
    </message>
    <message>
        <source>Parts of parts</source>
        <translation>Des parts de parts</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>Groupes égaux</translation>
    </message>
    <message>
        <source>How many groups?</source>
        <translation>Combien de groupes&#xa0;?</translation>
    </message>
    <message>
        <source>The 2, 5 and 10 tables</source>
        <translation>Tables de 2, 5 et 10</translation>
    </message>
    <message>
        <source>The 4 and 8 tables</source>
        <translation>Tables de 4 et de 8</translation>
    </message>
    <message>
        <source>Sharing and grouping stories</source>
        <translation>Partages et groupements</translation>
    </message>
    <message>
        <source>Tables with tens</source>
        <translation>Tables et dizaines</translation>
    </message>
    <message>
        <source>Spotting multiples</source>
        <translation>Repérer les multiples</translation>
    </message>
    <message>
        <source>By 10 and 100</source>
        <translation>Par 10 et par 100</translation>
    </message>
    <message>
        <source>Tables with hundreds</source>
        <translation>Tables et centaines</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>Divisions avec reste</translation>
    </message>
    <message>
        <source>One product, four facts</source>
        <translation>Un produit, quatre égalités</translation>
    </message>
    <message>
        <source>Splitting to multiply</source>
        <translation>Décomposer pour multiplier</translation>
    </message>
    <message>
        <source>Factors and primes</source>
        <translation>Diviseurs, nombres premiers</translation>
    </message>
    <message>
        <source>Common factors and multiples</source>
        <translation>Diviseurs et multiples communs</translation>
    </message>
    <message>
        <source>Short multiplication</source>
        <translation>Multiplication à un chiffre</translation>
    </message>
    <message>
        <source>Short division</source>
        <translation>Division à un chiffre</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>Multiplication à deux chiffres</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>Division à deux chiffres</translation>
    </message>
    <message>
        <source>Tens and ones</source>
        <translation>Dizaines et unités</translation>
    </message>
    <message>
        <source>Comparing to 100</source>
        <translation>Comparer jusqu’à 100</translation>
    </message>
    <message>
        <source>The line to 100</source>
        <translation>La droite jusqu’à 100</translation>
    </message>
    <message>
        <source>How many tens?</source>
        <translation>Combien de dizaines&#xa0;?</translation>
    </message>
    <message>
        <source>Hundreds, tens and ones</source>
        <translation>Centaines, dizaines, unités</translation>
    </message>
    <message>
        <source>The line to 1,000</source>
        <translation>La droite jusqu’à 1000</translation>
    </message>
    <message>
        <source>Parts of 100</source>
        <translation>Partager 100</translation>
    </message>
    <message>
        <source>How many hundreds?</source>
        <translation>Combien de centaines&#xa0;?</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Les milliers</translation>
    </message>
    <message>
        <source>The line to 10,000</source>
        <translation>La droite jusqu’à 10&#xa0;000</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Arrondir</translation>
    </message>
    <message>
        <source>Parts of 1,000</source>
        <translation>Partager 1000</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>Les millions</translation>
    </message>
    <message>
        <source>Powers of ten</source>
        <translation>Puissances de dix</translation>
    </message>
    <message>
        <source>Placing and rounding any number</source>
        <translation>Placer et arrondir un nombre</translation>
    </message>
    <message>
        <source>Reading any scale</source>
        <translation>Lire toutes les graduations</translation>
    </message>
    <message>
        <source>More than, or times as many?</source>
        <translation>«&#xa0;De plus&#xa0;» ou «&#xa0;fois plus&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>From one sum to another</source>
        <translation>D’un calcul à l’autre</translation>
    </message>
    <message>
        <source>Order of operations</source>
        <translation>Priorités de calcul</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Proportionnalité</translation>
    </message>
    <message>
        <source>Two unknowns</source>
        <translation>Deux inconnues</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>En dessous de zéro</translation>
    </message>
    <message>
        <source>Through zero</source>
        <translation>Passer par zéro</translation>
    </message>
    <message>
        <source>Undoing two steps</source>
        <translation>Défaire deux étapes</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Compter</translation>
    </message>
    <message>
        <source>Place value</source>
        <translation>Numération</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Ajouter et soustraire</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Multiplier et diviser</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Fractions</translation>
    </message>
    <message>
        <source>Decimals and percentages</source>
        <translation>Décimaux et pourcentages</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Raisonner</translation>
    </message>
    <message>
        <source>Branch lines</source>
        <translation>Petites lignes</translation>
    </message>
    <message>
        <source>One too many or too few</source>
        <translation>Un de trop ou de moins</translation>
    </message>
    <message>
        <source>The wrong operation</source>
        <translation>Mauvaise opération</translation>
    </message>
    <message>
        <source>A neighbouring fact</source>
        <translation>Résultat d’un calcul voisin</translation>
    </message>
    <message>
        <source>Digits reversed</source>
        <translation>Chiffres inversés</translation>
    </message>
    <message>
        <source>Digits in the wrong place</source>
        <translation>Chiffres au mauvais rang</translation>
    </message>
    <message>
        <source>Nothing carried</source>
        <translation>Retenue oubliée</translation>
    </message>
    <message>
        <source>The smaller digit taken from the larger</source>
        <translation>Petit chiffre ôté du grand</translation>
    </message>
    <message>
        <source>Ten too many</source>
        <translation>Dix de trop</translation>
    </message>
    <message>
        <source>The wrong direction</source>
        <translation>Mauvais sens</translation>
    </message>
    <message>
        <source>The scale misread</source>
        <translation>Graduation mal lue</translation>
    </message>
    <message>
        <source>The wrong neighbour</source>
        <translation>Mauvais voisin</translation>
    </message>
    <message>
        <source>The remainder misread</source>
        <translation>Reste mal interprété</translation>
    </message>
    <message>
        <source>Stopped a step early</source>
        <translation>Dernière étape oubliée</translation>
    </message>
    <message>
        <source>Tops and bottoms treated alike</source>
        <translation>Numérateur et dénominateur traités pareil</translation>
    </message>
    <message>
        <source>Larger digits taken for a larger number</source>
        <translation>Grands chiffres pris pour un grand nombre</translation>
    </message>
    <message>
        <source>A fraction upside down</source>
        <translation>Fraction à l’envers</translation>
    </message>
    <message>
        <source>Part and whole confused</source>
        <translation>Partie et tout confondus</translation>
    </message>
    <message>
        <source>Adding and scaling confused</source>
        <translation>Ajouter et multiplier confondus</translation>
    </message>
    <message>
        <source>Equal, but not in the form asked for</source>
        <translation>Égal, mais pas sous la forme demandée</translation>
    </message>
    <message>
        <source>Worked from left to right</source>
        <translation>Calculé de gauche à droite</translation>
    </message>
    <message>
        <source>Not a factor, or not a multiple</source>
        <translation>Pas un diviseur, ou pas un multiple</translation>
    </message>
    <message>
        <source>Odd, even or prime confused</source>
        <translation>Pair, impair ou premier confondus</translation>
    </message>
    <message>
        <source>Only the top changed</source>
        <translation>Seul le numérateur a changé</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Pouce et index</translation>
    </message>
    <message>
        <source>Columns on beads</source>
        <translation>Colonnes au boulier</translation>
    </message>
    <message>
        <source>Multiplying on beads</source>
        <translation>Multiplier au boulier</translation>
    </message>
    <message>
        <source>Dividing on beads</source>
        <translation>Diviser au boulier</translation>
    </message>
    <message>
        <source>Decimals on beads</source>
        <translation>Décimaux au boulier</translation>
    </message>
    <message>
        <source>Imagining beads</source>
        <translation>Imaginer les boules</translation>
    </message>
    <message>
        <source>Adding by ear</source>
        <translation>Additionner à l’oreille</translation>
    </message>
    <message>
        <source>Kyu papers</source>
        <translation>Examens de kyu</translation>
    </message>
</context>
<context>
    <name>LeaveKey</name>
    <message>
        <source>End the game</source>
        <translation>Terminer le jeu</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>What the marks mean</source>
        <translation>Ce que signifient les marques</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Earth beads</source>
        <translation>Les boules de terre</translation>
    </message>
    <message>
        <source>The heaven bead</source>
        <translation>La boule du ciel</translation>
    </message>
    <message>
        <source>The bead above the bar is the heaven bead. At the bar it counts 5.</source>
        <translation>La boule au-dessus de la barre est la boule du ciel. Contre la barre, elle vaut 5.</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Les dizaines</translation>
    </message>
    <message>
        <source>On the next rod to the left, an earth bead counts 10 and the heaven bead counts 50.</source>
        <translation>Sur la tige suivante à gauche, une boule de terre vaut 10 et la boule du ciel vaut 50.</translation>
    </message>
    <message>
        <source>Hundreds and more</source>
        <translation>Centaines et plus</translation>
    </message>
    <message>
        <source>Each rod counts ten times as much as the rod on its right. An empty rod is a 0.</source>
        <translation>Chaque tige vaut dix fois celle de sa droite. Une tige vide est un 0.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Un de plus</translation>
    </message>
    <message>
        <source>To add, move beads to the bar.</source>
        <translation>Pour ajouter, pousse des boules vers la barre.</translation>
    </message>
    <message>
        <source>Adding with 5</source>
        <translation>Ajouter avec 5</translation>
    </message>
    <message>
        <source>The heaven bead adds 5 in one move.</source>
        <translation>La boule du ciel ajoute 5 d’un seul geste.</translation>
    </message>
    <message>
        <source>Little friends</source>
        <translation>Les petits compagnons</translation>
    </message>
    <message>
        <source>Little friends make 5. If the earth beads run out, add 5 and take the little friend.</source>
        <translation>Les petits compagnons font 5. S’il n’y a plus de boules de terre, ajoute 5 et retire le petit compagnon.</translation>
    </message>
    <message>
        <source>Big friends</source>
        <translation>Les grands compagnons</translation>
    </message>
    <message>
        <source>Big friends make 10. If a rod has no room, add 10 and take the big friend.</source>
        <translation>Les grands compagnons font 10. Si une tige n’a plus de place, ajoute 10 et retire le grand compagnon.</translation>
    </message>
    <message>
        <source>A big friend may need a little friend.</source>
        <translation>Un grand compagnon peut avoir besoin d’un petit.</translation>
    </message>
    <message>
        <source>Putting a big friend back may need a little friend.</source>
        <translation>Pour remettre un grand compagnon, il en faut parfois un petit.</translation>
    </message>
    <message>
        <source>Beads or a friend?</source>
        <translation>Boules ou ami&#xa0;?</translation>
    </message>
    <message>
        <source>Look at the free beads first. If there are enough, just add them.</source>
        <translation>Regarde d’abord les boules libres. S’il y en a assez, ajoute-les.</translation>
    </message>
    <message>
        <source>Both friends</source>
        <translation>Les deux amis</translation>
    </message>
    <message>
        <source>Bigger numbers</source>
        <translation>Grands nombres</translation>
    </message>
    <message>
        <source>Work from left to right, one rod at a time.</source>
        <translation>Va de gauche à droite, une tige à la fois.</translation>
    </message>
    <message>
        <source>Past the nines</source>
        <translation>Après les neuf</translation>
    </message>
    <message>
        <source>A carry passes over every full rod, and clears it.</source>
        <translation>Une retenue passe sur chaque tige pleine, et la vide.</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>To take away, move beads away from the bar.</source>
        <translation>Pour retirer, éloigne des boules de la barre.</translation>
    </message>
    <message>
        <source>Taking with 5</source>
        <translation>Retirer avec 5</translation>
    </message>
    <message>
        <source>When the earth beads run out, take 5 and add the little friend.</source>
        <translation>S’il n’y a plus de boules de terre, retire 5 et ajoute le petit compagnon.</translation>
    </message>
    <message>
        <source>Taking with 10</source>
        <translation>Retirer avec 10</translation>
    </message>
    <message>
        <source>When a rod has too little, take 10 and add the big friend.</source>
        <translation>Si une tige n’a pas assez, retire 10 et ajoute le grand compagnon.</translation>
    </message>
    <message>
        <source>Taking with both</source>
        <translation>Retirer avec les deux</translation>
    </message>
    <message>
        <source>Bigger take-aways</source>
        <translation>Grands retraits</translation>
    </message>
    <message>
        <source>Take away from left to right, one rod at a time.</source>
        <translation>Retire de gauche à droite, une tige à la fois.</translation>
    </message>
    <message>
        <source>Past the zeros</source>
        <translation>Après les zéros</translation>
    </message>
    <message>
        <source>Borrowing passes over every empty rod, and fills it.</source>
        <translation>Un emprunt passe sur chaque tige vide, et la remplit.</translation>
    </message>
    <message>
        <source>Earth beads are below the bar. Each one at the bar counts 1.</source>
        <translation>Les boules de terre sont sous la barre. Contre la barre, chacune vaut 1.</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Pouce et index</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up. Your first finger does all the rest.</source>
        <translation>Ton pouce monte les boules de terre. Ton index fait tout le reste.</translation>
    </message>
    <message>
        <source>The pinch</source>
        <translation>La pince</translation>
    </message>
    <message>
        <source>To add 6, 7, 8 or 9, pinch: thumb and finger come to the bar together.</source>
        <translation>Pour ajouter 6, 7, 8 ou 9, pince&#xa0;: le pouce et l’index vont ensemble à la barre.</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Trois nombres</translation>
    </message>
    <message>
        <source>Add a column from the top, one number at a time. The beads keep the total.</source>
        <translation>Additionne depuis le haut, un nombre à la fois. Les boules gardent le total.</translation>
    </message>
    <message>
        <source>Long columns</source>
        <translation>Longues colonnes</translation>
    </message>
    <message>
        <source>Never clear between numbers. Work each one from left to right.</source>
        <translation>N’efface jamais entre deux nombres. Fais chacun de gauche à droite.</translation>
    </message>
    <message>
        <source>Adding and taking</source>
        <translation>Ajouter et retirer</translation>
    </message>
    <message>
        <source>Take away a number that has a minus, and add all the others.</source>
        <translation>Retire les nombres qui ont un moins, et ajoute tous les autres.</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>En dessous de zéro</translation>
    </message>
    <message>
        <source>If a number is too big to take, borrow a bead on the left. Settle up at the end.</source>
        <translation>Si un nombre est trop grand à retirer, emprunte une boule à gauche. On règle à la fin.</translation>
    </message>
    <message>
        <source>Tables on beads</source>
        <translation>Tables au boulier</translation>
    </message>
    <message>
        <source>Set the first number on the left. Add its product on the right, and then clear it.</source>
        <translation>Pose le premier nombre à gauche. Ajoute son produit à droite, puis efface-le.</translation>
    </message>
    <message>
        <source>Two digits times one</source>
        <translation>Deux chiffres fois un</translation>
    </message>
    <message>
        <source>Multiply one digit at a time, from the right. Clear each digit when it is done.</source>
        <translation>Multiplie un chiffre à la fois, depuis la droite. Efface chaque chiffre une fois fini.</translation>
    </message>
    <message>
        <source>Small products</source>
        <translation>Petits produits</translation>
    </message>
    <message>
        <source>Every product has two rods, so a small one leaves the first empty. Pass over a 0.</source>
        <translation>Chaque produit a deux tiges&#xa0;: un petit laisse la première vide. Saute les 0.</translation>
    </message>
    <message>
        <source>Longer multipliers</source>
        <translation>Facteurs plus longs</translation>
    </message>
    <message>
        <source>Multiply each digit by every digit of the second number, from left to right.</source>
        <translation>Multiplie chaque chiffre par tous ceux du second nombre, de gauche à droite.</translation>
    </message>
    <message>
        <source>Times with decimals</source>
        <translation>Multiplier des décimaux</translation>
    </message>
    <message>
        <source>Multiply with no points. The answer has as many places as both numbers together.</source>
        <translation>Multiplie sans virgule. Le résultat a autant de décimales que les deux nombres réunis.</translation>
    </message>
    <message>
        <source>Tables backwards</source>
        <translation>Tables à l’envers</translation>
    </message>
    <message>
        <source>Ask how many times it fits. Set that on the left, and take away its product.</source>
        <translation>Cherche combien de fois il y va. Pose-le à gauche et retire son produit.</translation>
    </message>
    <message>
        <source>Longer quotients</source>
        <translation>Quotients plus longs</translation>
    </message>
    <message>
        <source>Divide from the left. Each digit of the answer takes its product from what is left.</source>
        <translation>Divise depuis la gauche. Chaque chiffre du résultat retire son produit de ce qui reste.</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Le reste</translation>
    </message>
    <message>
        <source>When too little is left to divide, it stays on the right as the remainder.</source>
        <translation>Quand il n’y a plus assez à diviser, cela demeure à droite&#xa0;: c’est le reste.</translation>
    </message>
    <message>
        <source>Longer divisors</source>
        <translation>Diviseurs plus longs</translation>
    </message>
    <message>
        <source>Guess from the divisor&apos;s first digit. Then take a product for each of its digits.</source>
        <translation>Estime avec le premier chiffre du diviseur. Puis retire un produit pour chacun de ses chiffres.</translation>
    </message>
    <message>
        <source>A guess too big</source>
        <translation>Un essai trop grand</translation>
    </message>
    <message>
        <source>If a product cannot be taken, lower the guess by 1 and put back what that took.</source>
        <translation>Si un produit ne peut pas être retiré, baisse l’essai de 1 et remets ce qui a été pris en trop.</translation>
    </message>
    <message>
        <source>Dividing decimals</source>
        <translation>Diviser des décimaux</translation>
    </message>
    <message>
        <source>Divide with no points. Count the first number&apos;s places, less the second&apos;s.</source>
        <translation>Divise sans virgule. Compte les décimales du premier nombre, moins celles du second.</translation>
    </message>
    <message>
        <source>Rounding off</source>
        <translation>Arrondir</translation>
    </message>
    <message>
        <source>Add zeros until the answer has four places, and then round it to three.</source>
        <translation>Ajoute des zéros jusqu’à avoir quatre décimales, puis arrondis à trois.</translation>
    </message>
</context>
<context>
    <name>LessonKey</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Leçon %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>LessonLayer</name>
    <message>
        <source>Lessons are chosen in the teacher&apos;s area.</source>
        <translation>Les leçons se choisissent dans l&apos;espace enseignant.</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Choose a lesson</source>
        <translation>Choisis une leçon</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Ajouter et soustraire</translation>
    </message>
    <message>
        <source>Columns, multiplying and dividing</source>
        <translation>Colonnes, multiplier et diviser</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Type the code from the board.</source>
        <translation>Tape le code du tableau.</translation>
    </message>
    <message>
        <source>A code has only digits and letters, and never a U.</source>
        <translation>Un code n’a que des chiffres et des lettres, et jamais de U.</translation>
    </message>
    <message>
        <source>That is not quite the code. Check each letter.</source>
        <translation>Ce n’est pas tout à fait le code. Vérifie chaque lettre.</translation>
    </message>
    <message>
        <source>This lesson needs a newer Numberyard.</source>
        <translation>Cette leçon demande un Numberyard plus récent.</translation>
    </message>
    <message>
        <source>This lesson is not here yet. Ask your teacher to merge the board&apos;s backup.</source>
        <translation>Cette leçon n’est pas encore ici. Demande à ton enseignant de fusionner le fichier du tableau.</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Leçon&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>First Light</source>
        <translation>Première lueur</translation>
    </message>
    <message>
        <source>Tap where the laser passes under the crystal. Up it goes!</source>
        <translation>Touche là où le laser passe sous le cristal. Et hop, il monte&#xa0;!</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Puits à souhaits</translation>
    </message>
    <message>
        <source>Tap a mirror again and it tilts the other way.</source>
        <translation>Touche encore un miroir et il penche de l’autre côté.</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Périscope</translation>
    </message>
    <message>
        <source>One mirror to go up, and one more to peep over the top.</source>
        <translation>Un miroir pour monter, et un autre pour regarder par-dessus.</translation>
    </message>
    <message>
        <source>Anybody Home?</source>
        <translation>Il y a quelqu’un&#xa0;?</translation>
    </message>
    <message>
        <source>Blocks stop the light. Can you find the way in?</source>
        <translation>Les blocs arrêtent la lumière. Trouveras-tu l’entrée&#xa0;?</translation>
    </message>
    <message>
        <source>Big Smile</source>
        <translation>Grand sourire</translation>
    </message>
    <message>
        <source>Light goes right through crystals. Light up the whole smile!</source>
        <translation>La lumière traverse les cristaux. Allume tout le sourire&#xa0;!</translation>
    </message>
    <message>
        <source>Loop the Loop</source>
        <translation>Looping</translation>
    </message>
    <message>
        <source>Light can cross its own path. It never bumps!</source>
        <translation>La lumière peut croiser son chemin. Elle ne se cogne jamais&#xa0;!</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontaine</translation>
    </message>
    <message>
        <source>Two lasers! What goes up must come down.</source>
        <translation>Deux lasers&#xa0;! Ce qui monte doit redescendre.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Dos à dos</translation>
    </message>
    <message>
        <source>A mirror shines on both sides. Can two lasers share one?</source>
        <translation>Un miroir brille des deux côtés. Deux lasers peuvent-ils le partager&#xa0;?</translation>
    </message>
    <message>
        <source>Big Hug</source>
        <translation>Gros câlin</translation>
    </message>
    <message>
        <source>Each laser takes the long way round to hug the other.</source>
        <translation>Chaque laser fait le grand tour pour enlacer l’autre.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Tourbillon</translation>
    </message>
    <message>
        <source>Three lasers swirl about. Two of them can share a mirror.</source>
        <translation>Trois lasers tourbillonnent. Deux peuvent partager un miroir.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Bolted mirrors never move. Follow the light round and round!</source>
        <translation>Les miroirs vissés ne bougent pas. Suis la lumière, tour après tour&#xa0;!</translation>
    </message>
    <message>
        <source>The Other Side</source>
        <translation>L’autre côté</translation>
    </message>
    <message>
        <source>Bolted mirrors shine on both sides too. Use a back as well!</source>
        <translation>Les miroirs vissés brillent aussi des deux côtés. Sers-toi d’un dos&#xa0;!</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>Deux pour un</translation>
    </message>
    <message>
        <source>A splitter makes two beams from one. Give each a job!</source>
        <translation>Un séparateur fait deux rayons d’un seul. À chacun son travail&#xa0;!</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Manège</translation>
    </message>
    <message>
        <source>Send the light back to its splitter and it goes round for ever!</source>
        <translation>Renvoie la lumière à son séparateur et elle tourne sans fin&#xa0;!</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Flocon</translation>
    </message>
    <message>
        <source>Split the light, then split it again. Wake every tip!</source>
        <translation>Sépare la lumière, puis sépare-la encore. Réveille chaque pointe&#xa0;!</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>Vraies couleurs</translation>
    </message>
    <message>
        <source>Red wakes triangles, green wakes squares and blue wakes circles.</source>
        <translation>Le rouge réveille les triangles, le vert les carrés et le bleu les ronds.</translation>
    </message>
    <message>
        <source>Good Neighbours</source>
        <translation>Bons voisins</translation>
    </message>
    <message>
        <source>Red and blue can share mirrors and still keep their colours.</source>
        <translation>Le rouge et le bleu partagent des miroirs sans perdre leur couleur.</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>Vitrail</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through. Who will wake the green squares?</source>
        <translation>Un filtre ne laisse passer que sa couleur. Qui réveillera les carrés verts&#xa0;?</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>One laser, three colours! Split the light before you paint it.</source>
        <translation>Un laser, trois couleurs&#xa0;! Sépare la lumière avant de la colorer.</translation>
    </message>
    <message>
        <source>The Photon Forge</source>
        <translation>La Forge à photons</translation>
    </message>
    <message>
        <source>Make a green ring in the middle. Red and blue can bounce off it!</source>
        <translation>Fais un anneau vert au milieu. Le rouge et le bleu peuvent y rebondir&#xa0;!</translation>
    </message>
    <message>
        <source>A lens multiplies the light. Make the number that the crystal wants.</source>
        <translation>Une lentille multiplie la lumière. Fabrique le nombre que veut le cristal.</translation>
    </message>
    <message>
        <source>Each lens multiplies again. Which factors make the number?</source>
        <translation>Chaque lentille multiplie encore. Quels facteurs donnent le nombre&#xa0;?</translation>
    </message>
    <message>
        <source>Light goes through crystals. What must each number be multiplied by to make the next?</source>
        <translation>La lumière traverse les cristaux. Par combien multiplier chaque nombre pour obtenir le suivant&#xa0;?</translation>
    </message>
    <message>
        <source>A splitter shares the light equally. Half goes on, and half turns.</source>
        <translation>Un séparateur partage la lumière en deux. Une moitié continue, l’autre tourne.</translation>
    </message>
    <message>
        <source>A prism, marked ÷3, shares the light into three equal parts.</source>
        <translation>Un prisme, marqué ÷3, partage la lumière en trois parts égales.</translation>
    </message>
    <message>
        <source>Share the light, and then share it again.</source>
        <translation>Partage la lumière, puis partage-la encore.</translation>
    </message>
    <message>
        <source>Say where the mirror goes: first across, then up.</source>
        <translation>Dis où va le miroir&#xa0;: d’abord l’abscisse (horizontale), puis l’ordonnée (verticale).</translation>
    </message>
    <message>
        <source>Left of zero and below zero, the numbers are negative.</source>
        <translation>À gauche de zéro et sous zéro, les nombres sont négatifs.</translation>
    </message>
    <message>
        <source>A dimmer takes its number away from the light.</source>
        <translation>Un atténuateur soustrait son nombre à la lumière.</translation>
    </message>
    <message>
        <source>How much too strong is the light? Take just that much away.</source>
        <translation>Combien y a-t-il de lumière en trop&#xa0;? Enlève juste cela.</translation>
    </message>
    <message>
        <source>A combiner adds all the light that comes in. Tap it to turn it.</source>
        <translation>Un combineur additionne toute la lumière qui entre. Touche-le pour le tourner.</translation>
    </message>
    <message>
        <source>Which beams add up to the number?</source>
        <translation>Quels rayons additionner pour obtenir le nombre&#xa0;?</translation>
    </message>
    <message>
        <source>Where will the light go? Put the crystal in that nest, and then fire.</source>
        <translation>Où ira la lumière&#xa0;? Pose le cristal dans ce nid, puis tire.</translation>
    </message>
    <message>
        <source>How strong will the light be? Put that crystal in the nest, and then fire.</source>
        <translation>Quelle sera la force de la lumière&#xa0;? Pose le bon cristal dans le nid, puis tire.</translation>
    </message>
    <message>
        <source>The laser is off. Follow the light in your head, and then fire.</source>
        <translation>Le laser est éteint. Suis la lumière dans ta tête, puis tire.</translation>
    </message>
    <message>
        <source>Red and green make yellow. Green and blue make cyan. Blue and red make magenta.</source>
        <translation>Rouge et vert font jaune. Vert et bleu font cyan. Bleu et rouge font magenta.</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through.</source>
        <translation>Un filtre ne laisse passer que sa couleur.</translation>
    </message>
    <message>
        <source>Red, green and blue together make white.</source>
        <translation>Rouge, vert et bleu ensemble font blanc.</translation>
    </message>
    <message>
        <source>Give every mirror its twin across the dotted line, and then fire.</source>
        <translation>Place le symétrique de chaque miroir par rapport à l’axe en pointillés, puis tire.</translation>
    </message>
    <message>
        <source>The pattern must look the same after a half turn. Finish it, and then fire.</source>
        <translation>La figure doit rester la même après un demi-tour. Complète-la, puis tire.</translation>
    </message>
    <message>
        <source>Wake the crystals, but keep the light off the sleeping bats.</source>
        <translation>Réveille les cristaux, mais n’éclaire pas les chauves-souris endormies.</translation>
    </message>
    <message>
        <source>A turner turns the light through its angle. Tap it to turn the other way.</source>
        <translation>Un déviateur fait tourner la lumière de l’angle indiqué. Touche-le pour changer de sens.</translation>
    </message>
    <message>
        <source>Turns add up. Two of 45° make a right angle.</source>
        <translation>Les angles s’additionnent. Deux fois 45° font un angle droit.</translation>
    </message>
    <message>
        <source>Half of 1 is a half. Half of that is a quarter.</source>
        <translation>La moitié de 1 est un demi. La moitié d’un demi est un quart.</translation>
    </message>
    <message>
        <source>Share the light, and then multiply a share.</source>
        <translation>Partage la lumière, puis multiplie une part.</translation>
    </message>
    <message>
        <source>A fraction is a share. 2 shared by 3 is two thirds.</source>
        <translation>Une fraction est un partage. 2 partagé en 3, c’est deux tiers.</translation>
    </message>
    <message>
        <source>Add pieces of light to make the fraction.</source>
        <translation>Additionne des parts de lumière pour obtenir la fraction.</translation>
    </message>
    <message>
        <source>The order matters. Which must come first?</source>
        <translation>L’ordre compte. Par quoi faut-il commencer&#xa0;?</translation>
    </message>
    <message>
        <source>A lens multiplies all that came before it, as if it were in brackets.</source>
        <translation>Une lentille multiplie tout ce qui la précède, comme si c’était entre parenthèses.</translation>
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
        <translation>Niveau %1, verrouillé</translation>
    </message>
</context>
<context>
    <name>LevelResults</name>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>Avec un indice, c’est deux étoiles au plus.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n mirror(s).</source>
        <translation>
            <numerusform>On peut le faire avec %n seul miroir.</numerusform>
            <numerusform>On peut le faire avec seulement %n miroirs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>Ton meilleur score&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody could do it with fewer mirrors.</source>
        <translation>Personne ne ferait avec moins de miroirs.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>Vague %1 réussie&#xa0;!</translation>
    </message>
    <message>
        <source>You have lit the forge!</source>
        <translation>Tu as allumé la forge&#xa0;!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Brillant&#xa0;!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>Tout est allumé&#xa0;!</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Miroirs</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>Bonus de temps</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Retour au menu</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Vague suivante</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Mondes</translation>
    </message>
</context>
<context>
    <name>LevelScreen</name>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Score&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
</context>
<context>
    <name>LinePad</name>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Position %1 sur %2</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Lane %1</source>
        <translation>Couloir %1</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>Ajouter un couloir</translation>
    </message>
</context>
<context>
    <name>LiveScreen</name>
    <message>
        <source>This shows each pupil&apos;s mistakes to whoever can see the screen.</source>
        <translation>Cela montre les erreurs de chaque élève à quiconque voit l&apos;écran.</translation>
    </message>
    <message>
        <source>Tap the pupils who are to have the lesson.</source>
        <translation>Touchez les élèves qui recevront la leçon.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Eyes on me!</source>
        <translation>Regardez-moi&#xa0;!</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>Choisir une leçon</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Envoyée</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Envoyer %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Send to a group</source>
        <translation>Envoyer à un groupe</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>Pas encore de réponses.</translation>
    </message>
    <message>
        <source>Show who needs help</source>
        <translation>Voir qui a besoin d&apos;aide</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Red team</source>
        <translation>Équipe rouge</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Équipe bleue</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>Équipe jaune</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Équipe verte</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Équipe violette</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Équipe orange</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>The PIN closes Numberyard.</source>
        <translation>Le code PIN ferme Numberyard.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Espace enseignant</translation>
    </message>
    <message>
        <source>Close Numberyard</source>
        <translation>Fermer Numberyard</translation>
    </message>
    <message>
        <source>A note for the teacher</source>
        <translation>Un mot pour l’enseignant</translation>
    </message>
</context>
<context>
    <name>LooksSheet</name>
    <message>
        <source>Diamond beads</source>
        <translation>Boules en losange</translation>
    </message>
    <message>
        <source>Round beads</source>
        <translation>Boules rondes</translation>
    </message>
    <message>
        <source>Square beads</source>
        <translation>Boules carrées</translation>
    </message>
    <message>
        <source>A colour for each place</source>
        <translation>Une couleur par rang</translation>
    </message>
    <message>
        <source>Colours for heaven and earth</source>
        <translation>Couleurs du ciel et de la terre</translation>
    </message>
    <message>
        <source>Alternating colours</source>
        <translation>Couleurs alternées</translation>
    </message>
    <message>
        <source>Plain wood</source>
        <translation>Bois nu</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Noms des rangs</translation>
    </message>
    <message>
        <source>Resting beads</source>
        <translation>Boules au repos</translation>
    </message>
    <message>
        <source>Unit dots</source>
        <translation>Repères</translation>
    </message>
    <message>
        <source>Your soroban</source>
        <translation>Ton soroban</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Boules</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Ce qui s’affiche</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n tige</numerusform>
            <numerusform>%n tiges</numerusform>
        </translation>
    </message>
    <message>
        <source>Friend first (−2&#xa0;+5)</source>
        <translation>L’ami d’abord (−2 +5)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>LuckSheet</name>
    <message>
        <source>Won: %1 of %2.</source>
        <translation>Gagnés&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Fight it 100 times, with Blue&apos;s secret dealt afresh each time. About how many will you win?</source>
        <translation>Joue ce duel 100 fois, en tirant au sort chaque fois ce que cache Bleu. Combien de victoires, environ&#xa0;?</translation>
    </message>
    <message>
        <source>You said %1, and that is just what to expect.</source>
        <translation>Tu as dit %1, et c’est bien ce qu’on peut attendre.</translation>
    </message>
    <message>
        <source>You said %1. With this chance, expect about %2.</source>
        <translation>Tu as dit %1. Avec cette chance, attends-toi à environ %2.</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>Chance ou bon choix&#xa0;?</translation>
    </message>
    <message>
        <source>These choices mattered most. Tap one to run it 100 times.</source>
        <translation>Ces choix ont le plus compté. Touches-en un pour le rejouer 100 fois.</translation>
    </message>
    <message>
        <source>You made no attack in this match.</source>
        <translation>Tu n’as pas attaqué dans cette partie.</translation>
    </message>
    <message>
        <source>Run 100 more</source>
        <translation>Encore 100 fois</translation>
    </message>
    <message>
        <source>Look at every duel</source>
        <translation>Voir chaque duel</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>Duel suivant</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>Lux</name>
    <message>
        <source>Lux, the firefly</source>
        <translation>Lux, la luciole</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>My train</source>
        <translation>Mon train</translation>
    </message>
</context>
<context>
    <name>MatchKeys</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Duel!</source>
        <translation>Duel&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Math Bot</name>
    <message>
        <source>Exactly as I calculated.</source>
        <translation>Exactement comme je l’avais calculé.</translation>
    </message>
    <message>
        <source>My steps are all the same length.</source>
        <translation>Mes pas ont tous la même longueur.</translation>
    </message>
    <message>
        <source>I shall put this in my notebook.</source>
        <translation>Je note cela dans mon carnet.</translation>
    </message>
    <message>
        <source>A tidy robot is a speedy robot.</source>
        <translation>Un robot rangé est un robot rapide.</translation>
    </message>
    <message>
        <source>My graph goes up! How thrilling!</source>
        <translation>Ma courbe monte&#xa0;! Quelle émotion&#xa0;!</translation>
    </message>
    <message>
        <source>Hmm. This was not in my plan.</source>
        <translation>Hum. Ce n’était pas dans mon plan.</translation>
    </message>
    <message>
        <source>My bow tie is slowing me down.</source>
        <translation>Mon nœud papillon me ralentit.</translation>
    </message>
    <message>
        <source>I stopped to count the daisies.</source>
        <translation>Je comptais les pâquerettes.</translation>
    </message>
    <message>
        <source>Recalculating. Please hold.</source>
        <translation>Nouveau calcul. Patientez.</translation>
    </message>
    <message>
        <source>Did I forget to carry the one?</source>
        <translation>Aurais-je oublié la retenue&#xa0;?</translation>
    </message>
    <message>
        <source>Mistakes are how brains grow. I checked.</source>
        <translation>Les erreurs musclent le cerveau. J’ai vérifié.</translation>
    </message>
    <message>
        <source>Tip: read it again, slowly.</source>
        <translation>Astuce&#xa0;: relis, lentement.</translation>
    </message>
    <message>
        <source>Tip: make a picture of it in your head.</source>
        <translation>Astuce&#xa0;: fais-en une image dans ta tête.</translation>
    </message>
    <message>
        <source>Tip: begin with a part that you know.</source>
        <translation>Astuce&#xa0;: commence par ce que tu connais.</translation>
    </message>
    <message>
        <source>Take your time. Careful is clever.</source>
        <translation>Prends ton temps. C’est malin.</translation>
    </message>
    <message>
        <source>I checked twice. You are brilliant.</source>
        <translation>J’ai vérifié deux fois. Tu es génial.</translation>
    </message>
    <message>
        <source>Such neat answers! I could cry oil.</source>
        <translation>Quelles réponses&#xa0;! J’en pleure de l’huile.</translation>
    </message>
    <message>
        <source>Are you secretly a calculator?</source>
        <translation>Serais-tu une calculatrice&#xa0;?</translation>
    </message>
    <message>
        <source>You are off the top of my chart!</source>
        <translation>Tu sors de mon graphique&#xa0;!</translation>
    </message>
    <message>
        <source>Correct, correct and correct again!</source>
        <translation>Juste, juste et encore juste&#xa0;!</translation>
    </message>
    <message>
        <source>Goodness! My spectacles!</source>
        <translation>Ciel&#xa0;! Mes lunettes&#xa0;!</translation>
    </message>
    <message>
        <source>Fascinating. I must study that.</source>
        <translation>Fascinant. Je dois étudier cela.</translation>
    </message>
    <message>
        <source>You have ruffled my antenna!</source>
        <translation>Tu as décoiffé mon antenne&#xa0;!</translation>
    </message>
    <message>
        <source>After you. Very well worked out.</source>
        <translation>Après toi. Très bien calculé.</translation>
    </message>
    <message>
        <source>Oh dear. Now I must redo my sums.</source>
        <translation>Oh là là. Je dois refaire mes calculs.</translation>
    </message>
    <message>
        <source>Excuse me. Pardon me. Thank you.</source>
        <translation>Pardon. Excuse-moi. Merci.</translation>
    </message>
    <message>
        <source>Passing, right on schedule.</source>
        <translation>Je double, pile à l’heure.</translation>
    </message>
    <message>
        <source>Left foot, right foot, repeat.</source>
        <translation>Pied gauche, pied droit, on répète.</translation>
    </message>
    <message>
        <source>Oh my! I am being speedy!</source>
        <translation>Oh&#xa0;! Mais je vais vite&#xa0;!</translation>
    </message>
    <message>
        <source>Freshly oiled knees. Do admire them.</source>
        <translation>Genoux huilés de frais. Admire.</translation>
    </message>
    <message>
        <source>Fifty ahead! I counted them all.</source>
        <translation>Cinquante d’avance&#xa0;! J’ai tout compté.</translation>
    </message>
    <message>
        <source>You are behind me, yet in front. Curious.</source>
        <translation>Tu es derrière, et pourtant devant. Curieux.</translation>
    </message>
    <message>
        <source>Error! Too much brilliance!</source>
        <translation>Erreur&#xa0;! Trop de talent&#xa0;!</translation>
    </message>
    <message>
        <source>One whole lap. I take off my bow tie.</source>
        <translation>Un tour entier. J’ôte mon nœud papillon.</translation>
    </message>
    <message>
        <source>I shall need a bigger notebook.</source>
        <translation>Il me faut un plus grand carnet.</translation>
    </message>
    <message>
        <source>Hello again! Lovely weather for sums.</source>
        <translation>Rebonjour&#xa0;! Beau temps pour calculer.</translation>
    </message>
    <message>
        <source>My ruler is too short for this gap!</source>
        <translation>Ma règle est trop courte pour cet écart&#xa0;!</translation>
    </message>
    <message>
        <source>Does not compute! Does not compute!</source>
        <translation>Calcul impossible&#xa0;! Calcul impossible&#xa0;!</translation>
    </message>
    <message>
        <source>Time for plan B. Or C. Or D.</source>
        <translation>Passons au plan B. Ou C. Ou D.</translation>
    </message>
    <message>
        <source>I believe a screw has come loose.</source>
        <translation>Je crois qu’une vis s’est desserrée.</translation>
    </message>
    <message>
        <source>I shall catch up by next Tuesday.</source>
        <translation>Je te rattrape d’ici mardi.</translation>
    </message>
    <message>
        <source>My numbers have gone all wobbly!</source>
        <translation>Mes nombres sont tout tremblants&#xa0;!</translation>
    </message>
</context>
<context>
    <name>MathMaster</name>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Exactly so!</source>
        <translation>Exactement&#xa0;!</translation>
    </message>
    <message>
        <source>Sharp work!</source>
        <translation>Bien vu&#xa0;!</translation>
    </message>
    <message>
        <source>Masterly!</source>
        <translation>Magistral&#xa0;!</translation>
    </message>
    <message>
        <source>Build the next line from the rain, then check it.</source>
        <translation>Construis la ligne suivante avec la pluie, puis vérifie-la.</translation>
    </message>
    <message>
        <source>The sides differ, as they would for any number. The lock is open!</source>
        <translation>Les membres diffèrent, comme pour tout nombre. Le cadenas est ouvert&#xa0;!</translation>
    </message>
    <message>
        <source>With the answer put in, both sides are worth the same. The lock is open!</source>
        <translation>Avec la réponse, les deux membres sont égaux. Le cadenas est ouvert&#xa0;!</translation>
    </message>
    <message>
        <source>That number makes the first line true. The lock is open!</source>
        <translation>Ce nombre vérifie la première ligne. Le cadenas est ouvert&#xa0;!</translation>
    </message>
    <message>
        <source>There is no %1 in this line.</source>
        <translation>Il n’y a pas de %1 dans cette ligne.</translation>
    </message>
    <message>
        <source>This line needs no more of %1.</source>
        <translation>Cette ligne n’a plus besoin de %1.</translation>
    </message>
    <message>
        <source>Stuck? Try Help.</source>
        <translation>Bloqué&#xa0;? Essaie l’aide.</translation>
    </message>
    <message>
        <source>Do the move to the line above.</source>
        <translation>Fais l’opération sur la ligne du dessus.</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Solve for X, open the lock</source>
        <translation>Trouve X, ouvre la serrure</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Medium too</source>
        <translation>Moyen aussi</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Série %1</translation>
    </message>
    <message>
        <source>× means times, and ÷ means shared by. Do those now, and copy the rest. The usual slip is to add first.</source>
        <translation>× veut dire fois, et ÷ divisé par. Fais-les maintenant, et recopie le reste. L’erreur courante est d’additionner d’abord.</translation>
    </message>
    <message>
        <source>What stands before a bracket multiplies everything in it. The usual slip is to forget the second term.</source>
        <translation>Ce qui précède une parenthèse multiplie tout son contenu. L’erreur courante est d’oublier le second terme.</translation>
    </message>
    <message>
        <source>× %1 makes every number whole, as × undoes ÷. The usual slip is to miss a term: multiply them all.</source>
        <translation>× %1 rend tous les nombres entiers, car × défait ÷. L’erreur courante est d’oublier un terme&#xa0;: multiplie-les tous.</translation>
    </message>
    <message>
        <source>− means take away, so adding %1 undoes it. The usual slip is to take %1 away again.</source>
        <translation>− veut dire retirer, donc ajouter %1 le défait. L’erreur courante est de retirer encore %1.</translation>
    </message>
    <message>
        <source>+ means add, so taking %1 away undoes it. The usual slip is to change only one side.</source>
        <translation>+ veut dire ajouter, donc retirer %1 le défait. L’erreur courante est de ne changer qu’un membre.</translation>
    </message>
    <message>
        <source>%1X means %1 × X, so dividing by %1 leaves X. The usual slip is to take %1 away.</source>
        <translation>%1X veut dire %1 × X, donc diviser par %1 laisse X. L’erreur courante est de retirer %1.</translation>
    </message>
    <message>
        <source>= means that the sides are worth the same, so they can change places. The usual slip is to change a sign too.</source>
        <translation>= veut dire que les membres se valent, ils peuvent donc s’échanger. L’erreur courante est de changer aussi un signe.</translation>
    </message>
    <message>
        <source>Yes, that is the move. Do it in your head, and catch the new line.</source>
        <translation>Oui, c’est l’étape. Fais-la de tête et attrape la nouvelle ligne.</translation>
    </message>
    <message>
        <source>Not yet. Catch a number&apos;s digits from left to right.</source>
        <translation>Pas encore. Attrape les chiffres d’un nombre de gauche à droite.</translation>
    </message>
    <message>
        <source>Frozen! Work the line out first, then catch.</source>
        <translation>Gelé&#xa0;! Trouve d’abord la ligne, puis attrape.</translation>
    </message>
    <message>
        <source>A worm is after a symbol. Tap the worm!</source>
        <translation>Un ver en veut à un symbole. Touche le ver&#xa0;!</translation>
    </message>
    <message>
        <source>Stolen! Catch that symbol again.</source>
        <translation>Volé&#xa0;! Rattrape ce symbole.</translation>
    </message>
    <message>
        <source>Saved it!</source>
        <translation>Sauvé&#xa0;!</translation>
    </message>
    <message>
        <source>That key is not used here. Use the digits, X and the signs.</source>
        <translation>Cette touche ne sert pas ici. Utilise les chiffres, X et les signes.</translation>
    </message>
    <message>
        <source>That line is there already. Write a new one.</source>
        <translation>Cette ligne y est déjà. Écris-en une nouvelle.</translation>
    </message>
    <message>
        <source>The line is full. Delete something, or check it.</source>
        <translation>La ligne est pleine. Efface quelque chose, ou vérifie-la.</translation>
    </message>
    <message>
        <source>Nearly! Now write that number as simply as it goes.</source>
        <translation>Presque&#xa0;! Écris ce nombre le plus simplement possible.</translation>
    </message>
    <message>
        <source>Work out the next line, and catch its symbols.</source>
        <translation>Calcule la ligne suivante et attrape ses symboles.</translation>
    </message>
    <message>
        <source>Join numbers with numbers, and X terms with X terms. A sign belongs to the term after it. The usual slip is to lose a minus.</source>
        <translation>Regroupe les nombres entre eux et les termes en X entre eux. Un signe appartient au terme qui le suit. L’erreur classique est de perdre un moins.</translation>
    </message>
    <message>
        <source>Good thinking! But %1 × X is written %1X, with no ×.</source>
        <translation>Bien vu&#xa0;! Mais %1 × X s’écrit %1X, sans ×.</translation>
    </message>
    <message>
        <source>The rain has no decimal point. Write a fraction with ÷, such as 7 ÷ 2.</source>
        <translation>La pluie n’a pas de virgule. Écris une fraction avec ÷, comme 7 ÷ 2.</translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>How many?</source>
        <translation>Combien y en a-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Which number is shown?</source>
        <translation>Quel nombre vois-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>Quel nombre manque&#xa0;?</translation>
    </message>
    <message>
        <source>Which sign fits?</source>
        <translation>Quel signe convient&#xa0;?</translation>
    </message>
    <message>
        <source>Put it on the line.</source>
        <translation>Place ce nombre sur la droite.</translation>
    </message>
    <message>
        <source>Which number is at the arrow?</source>
        <translation>Quel nombre montre la flèche&#xa0;?</translation>
    </message>
    <message>
        <source>Odd or even?</source>
        <translation>Pair ou impair&#xa0;?</translation>
    </message>
    <message>
        <source>Which one matches the picture?</source>
        <translation>Qu’est-ce qui va avec l’image&#xa0;?</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>Combien de plus&#xa0;?</translation>
    </message>
    <message>
        <source>What is the digit %1 worth?</source>
        <translation>Que vaut le chiffre %1&#xa0;?</translation>
    </message>
    <message>
        <source>Round to the nearest %1.</source>
        <translation>Arrondis à %1 près.</translation>
    </message>
    <message>
        <source>Round to the nearest whole number.</source>
        <translation>Arrondis à l’unité.</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes just before?</source>
        <translation>Quel multiple de %1 vient juste avant&#xa0;?</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes next?</source>
        <translation>Quel multiple de %1 vient juste après&#xa0;?</translation>
    </message>
    <message>
        <source>Which is a multiple of %1?</source>
        <translation>Lequel est un multiple de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Which is a factor of %1?</source>
        <translation>Lequel est un diviseur de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Which is a prime number?</source>
        <translation>Lequel est un nombre premier&#xa0;?</translation>
    </message>
    <message>
        <source>What is the largest factor of both %1 and %2?</source>
        <translation>Quel est le plus grand diviseur commun à %1 et %2&#xa0;?</translation>
    </message>
    <message>
        <source>What is the smallest multiple of both %1 and %2?</source>
        <translation>Quel est le plus petit multiple commun à %1 et %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 boxes hold %2 apples each. How many apples are there?</source>
        <translation>Il y a %1 caisses de %2 pommes. Combien y a-t-il de pommes en tout&#xa0;?</translation>
    </message>
    <message>
        <source>%1 stickers are shared equally by %2 children. How many does each get?</source>
        <translation>On partage équitablement %1 images entre %2 enfants. Combien chacun en reçoit-il&#xa0;?</translation>
    </message>
    <message>
        <source>%1 children get into teams of %2. How many teams are there?</source>
        <translation>%1 enfants font des équipes de %2. Combien y a-t-il d’équipes&#xa0;?</translation>
    </message>
    <message>
        <source>%1 people want a ride. A carriage holds %2. How many carriages are needed?</source>
        <translation>%1 personnes veulent monter. Un wagon a %2 places. Combien faut-il de wagons&#xa0;?</translation>
    </message>
    <message>
        <source>%1 eggs go into boxes of %2. How many boxes are full?</source>
        <translation>On range %1 œufs dans des boîtes de %2. Combien de boîtes sont pleines&#xa0;?</translation>
    </message>
    <message>
        <source>What fraction is coloured?</source>
        <translation>Quelle fraction est coloriée&#xa0;?</translation>
    </message>
    <message>
        <source>What percentage is coloured?</source>
        <translation>Quel pourcentage est colorié&#xa0;?</translation>
    </message>
    <message>
        <source>Write it in its simplest form.</source>
        <translation>Simplifie le plus possible.</translation>
    </message>
    <message>
        <source>Write it as a decimal.</source>
        <translation>Donne l’écriture à virgule.</translation>
    </message>
    <message>
        <source>Write it as a fraction.</source>
        <translation>Écris-le sous forme de fraction.</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 orange. How many are blue?</source>
        <translation>Pour %1 perles orange, il y a %2 perles bleues. Il y a %3 perles orange. Combien sont bleues&#xa0;?</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 in all. How many are blue?</source>
        <translation>Pour %1 perles orange, il y a %2 perles bleues. Il y a %3 perles en tout. Combien sont bleues&#xa0;?</translation>
    </message>
    <message>
        <source>Look for small groups.</source>
        <translation>Cherche des petits groupes.</translation>
    </message>
    <message>
        <source>A full row is five.</source>
        <translation>Une rangée pleine, c’est cinq.</translation>
    </message>
    <message>
        <source>It is the number next door.</source>
        <translation>C’est le nombre juste à côté.</translation>
    </message>
    <message>
        <source>A full frame is ten.</source>
        <translation>Une boîte pleine, c’est dix.</translation>
    </message>
    <message>
        <source>The further along, the larger.</source>
        <translation>Plus c’est à droite, plus c’est grand.</translation>
    </message>
    <message>
        <source>Every jump is the same.</source>
        <translation>Tous les bonds sont égaux.</translation>
    </message>
    <message>
        <source>Count the jumps, not the marks.</source>
        <translation>Compte les bonds, pas les traits.</translation>
    </message>
    <message>
        <source>Make pairs. Is one left over?</source>
        <translation>Fais des paires. En reste-t-il un&#xa0;?</translation>
    </message>
    <message>
        <source>Count the boxes that were empty.</source>
        <translation>Compte les cases qui étaient vides.</translation>
    </message>
    <message>
        <source>Start with the larger number, and count on.</source>
        <translation>Pars du plus grand nombre et continue à compter.</translation>
    </message>
    <message>
        <source>Cross them out, and see what is left.</source>
        <translation>Barre-les et regarde ce qui reste.</translation>
    </message>
    <message>
        <source>Fill the ten first.</source>
        <translation>Complète d’abord la dizaine.</translation>
    </message>
    <message>
        <source>Go back to the ten first.</source>
        <translation>Recule d’abord jusqu’à la dizaine.</translation>
    </message>
    <message>
        <source>Find the gap between them.</source>
        <translation>Cherche l’écart entre les deux.</translation>
    </message>
    <message>
        <source>Jump the tens, and then the ones.</source>
        <translation>Saute les dizaines, puis les unités.</translation>
    </message>
    <message>
        <source>Jump to the next ten first.</source>
        <translation>Va d’abord à la dizaine suivante.</translation>
    </message>
    <message>
        <source>Use a fact that you know.</source>
        <translation>Sers-toi d’un calcul que tu connais.</translation>
    </message>
    <message>
        <source>Line up the places. Ten in one place make one in the next.</source>
        <translation>Aligne les chiffres. Dix dans une colonne font un dans la suivante.</translation>
    </message>
    <message>
        <source>Line up the places. If there are too few, exchange one from the next.</source>
        <translation>Aligne les chiffres. S’il en manque, fais un échange avec la colonne suivante.</translation>
    </message>
    <message>
        <source>The parts make the whole.</source>
        <translation>Les parties forment le tout.</translation>
    </message>
    <message>
        <source>Count in equal groups.</source>
        <translation>Compte par groupes égaux.</translation>
    </message>
    <message>
        <source>It is the same number twice.</source>
        <translation>C’est deux fois le même nombre.</translation>
    </message>
    <message>
        <source>Share it out equally.</source>
        <translation>Partage en parts égales.</translation>
    </message>
    <message>
        <source>Split it into groups that you know.</source>
        <translation>Décompose en groupes que tu connais.</translation>
    </message>
    <message>
        <source>Five groups are half of ten groups.</source>
        <translation>Cinq fois, c’est la moitié de dix fois.</translation>
    </message>
    <message>
        <source>Take ten groups, and then one group away.</source>
        <translation>Prends dix groupes, puis enlèves-en un.</translation>
    </message>
    <message>
        <source>Count how many groups fit.</source>
        <translation>Compte combien de groupes tu peux faire.</translation>
    </message>
    <message>
        <source>Make full groups, and see what is left over.</source>
        <translation>Fais des groupes complets et regarde ce qui reste.</translation>
    </message>
    <message>
        <source>A digit&apos;s place gives its value.</source>
        <translation>La valeur d’un chiffre dépend de son rang.</translation>
    </message>
    <message>
        <source>Compare the largest place first.</source>
        <translation>Compare d’abord le rang le plus grand.</translation>
    </message>
    <message>
        <source>Ten of these make one of the next.</source>
        <translation>Dix de ce rang font un du rang suivant.</translation>
    </message>
    <message>
        <source>Work out what one step is worth.</source>
        <translation>Cherche ce que vaut une graduation.</translation>
    </message>
    <message>
        <source>Go to the nearer end. Halfway goes up.</source>
        <translation>Va au bout le plus proche. Au milieu, prends le plus grand.</translation>
    </message>
    <message>
        <source>The same three numbers make four facts.</source>
        <translation>Les trois mêmes nombres donnent quatre égalités.</translation>
    </message>
    <message>
        <source>Multiply each place, and add them up.</source>
        <translation>Multiplie chaque rang, puis additionne.</translation>
    </message>
    <message>
        <source>A factor makes equal groups, with none left over.</source>
        <translation>Un diviseur fait des groupes égaux, sans reste.</translation>
    </message>
    <message>
        <source>A multiple is made of full groups, with none left over.</source>
        <translation>Un multiple est fait de groupes complets, sans reste.</translation>
    </message>
    <message>
        <source>A prime number has no factors but 1 and itself.</source>
        <translation>Un nombre premier n’a que deux diviseurs&#xa0;: 1 et lui-même.</translation>
    </message>
    <message>
        <source>Take the largest chunks first.</source>
        <translation>Commence par les plus gros paquets.</translation>
    </message>
    <message>
        <source>Count the equal parts in the whole.</source>
        <translation>Compte les parts égales dans l’unité.</translation>
    </message>
    <message>
        <source>Find one part first.</source>
        <translation>Cherche d’abord une part.</translation>
    </message>
    <message>
        <source>The parts stay the same size. Count them.</source>
        <translation>Les parts gardent la même taille. Compte-les.</translation>
    </message>
    <message>
        <source>See how many parts make a whole.</source>
        <translation>Regarde combien de parts font une unité.</translation>
    </message>
    <message>
        <source>It is the same amount, in parts of another size.</source>
        <translation>C’est la même quantité, en parts d’une autre taille.</translation>
    </message>
    <message>
        <source>Make the parts the same size first.</source>
        <translation>Fais d’abord des parts de même taille.</translation>
    </message>
    <message>
        <source>The more parts in a whole, the smaller each is.</source>
        <translation>Plus il y a de parts, plus elles sont petites.</translation>
    </message>
    <message>
        <source>Compare each with a half, or with one whole.</source>
        <translation>Compare chacune à un demi ou à l’unité.</translation>
    </message>
    <message>
        <source>Cut each part into smaller parts.</source>
        <translation>Coupe chaque part en parts plus petites.</translation>
    </message>
    <message>
        <source>Start from one of the larger unit.</source>
        <translation>Cherche d’abord ce que vaut 1 dans la grande unité.</translation>
    </message>
    <message>
        <source>Per cent means out of a hundred.</source>
        <translation>Pour cent veut dire «&#xa0;sur cent&#xa0;».</translation>
    </message>
    <message>
        <source>Multiply or divide both by the same.</source>
        <translation>Multiplie ou divise les deux par le même nombre.</translation>
    </message>
    <message>
        <source>What one gains, the other loses.</source>
        <translation>Ce que l’un gagne, l’autre le perd.</translation>
    </message>
    <message>
        <source>Brackets first, then powers, then multiply or divide, then add or take away.</source>
        <translation>D’abord les parenthèses, puis les puissances, puis × et ÷, enfin + et −.</translation>
    </message>
    <message>
        <source>Count from zero, or by way of it.</source>
        <translation>Compte à partir de zéro, ou en passant par zéro.</translation>
    </message>
    <message>
        <source>Undo the last step first.</source>
        <translation>Défais d’abord la dernière étape.</translation>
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
        <translation>reste</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>a number</comment>
        <translation>impair</translation>
    </message>
    <message>
        <source>even</source>
        <comment>a number</comment>
        <translation>pair</translation>
    </message>
    <message>
        <source>what</source>
        <translation>combien</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction, aloud</comment>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a mixed number, aloud</comment>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 au carré</translation>
    </message>
    <message>
        <source>%1 per cent</source>
        <translation>%1 pour cent</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>est plus petit que</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>est plus grand que</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>vaut environ</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>reste</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a ratio, aloud: 2 to 3</comment>
        <translation>pour</translation>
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
        <translation>%1 plus combien font %2&#xa0;?</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <comment>a sum, aloud</comment>
        <translation>Combien font %1&#xa0;?</translation>
    </message>
    <message>
        <source>Every digit moves one place for each zero.</source>
        <translation>Pour chaque zéro, les chiffres glissent d’un rang.</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Gold medal</source>
        <translation>Médaille d’or</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Médaille d’argent</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Médaille de bronze</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Cocarde</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Device %1</source>
        <translation>Appareil %1</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>La salle</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>Rejoindre une salle</translation>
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
        <translation>Retour au menu</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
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
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Stars: %1/%2</source>
        <translation>Étoiles&#xa0;: %1/%2</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Chapitres</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>Mes équations</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Façons de jouer</translation>
    </message>
    <message>
        <source>Back to Welcome</source>
        <translation>Retour au titre</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Leçon %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Aventure</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Mondes</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>Record&#xa0;: %1</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Pas encore de record</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Crée les tiens</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Saisir un code</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Défis de la classe</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>Première partie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Choose your race</source>
        <translation>Choisis ta course</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>Allure&#xa0;: %1</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Boîte à maths</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Test des tables</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>Ceintures</translation>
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
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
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
        <translation>À toi d’écrire</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Choisis l’étape</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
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
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Majuscule</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Accents</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>The system&apos;s keyboard, for other scripts</source>
        <translation>Le clavier du système, pour d’autres écritures</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Ciseaux</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>Leurre</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Piège</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>What number is this?</source>
        <translation>Quel est ce nombre&#xa0;?</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>Fais %1</translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>Quel est le total&#xa0;?</translation>
    </message>
    <message>
        <source>Add them up!</source>
        <translation>Additionne-les&#xa0;!</translation>
    </message>
    <message>
        <source>Only beads at the bar count. A heaven bead is worth 5 and an earth bead 1.</source>
        <translation>Seules comptent les boules contre la barre. Une boule du ciel vaut 5, une boule de terre 1.</translation>
    </message>
    <message>
        <source>Tap or slide the beads. Sweep along the bar to clear.</source>
        <translation>Touche ou fais glisser les boules. Balaie la barre pour tout vider.</translation>
    </message>
    <message>
        <source>Make it on the beads, then press Check.</source>
        <translation>Fais-le avec les boules, puis touche Vérifier.</translation>
    </message>
    <message>
        <source>The beads show %1.</source>
        <translation>Les boules montrent %1.</translation>
    </message>
    <message>
        <source>The beads began at %1.</source>
        <translation>Les boules sont parties de %1.</translation>
    </message>
    <message>
        <source>Work the sum on the beads, then press Check.</source>
        <translation>Fais le calcul avec les boules, puis touche Vérifier.</translation>
    </message>
    <message>
        <source>Type the total.</source>
        <translation>Tape le total.</translation>
    </message>
    <message>
        <source>Add each number as it comes.</source>
        <translation>Ajoute chaque nombre dès qu’il arrive.</translation>
    </message>
    <message>
        <source>Watch the numbers, and add them in your head.</source>
        <translation>Regarde les nombres, et additionne-les de tête.</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Seules comptent les boules contre la barre.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1.</source>
        <translation>Les boules contre la barre font %1.</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>Pas %1.</translation>
    </message>
    <message>
        <source>Press the gold keys.</source>
        <translation>Appuie sur les touches dorées.</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>Le total est %1.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1 = %2.</source>
        <translation>Les boules contre la barre font %1 = %2.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>C’est ça&#xa0;!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>Tout juste&#xa0;!</translation>
    </message>
    <message>
        <source>You&apos;ve got it!</source>
        <translation>Tu as trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>That is the answer!</source>
        <translation>C’est la réponse&#xa0;!</translation>
    </message>
    <message>
        <source>Press Next to try it.</source>
        <translation>Touche Suivant pour essayer.</translation>
    </message>
    <message>
        <source>Not quite. Look at the %1 rod.</source>
        <translation>Pas tout à fait. Regarde la tige des %1.</translation>
    </message>
    <message>
        <source>Follow the arrows to put it right.</source>
        <translation>Suis les flèches pour corriger.</translation>
    </message>
    <message>
        <source>What are the beads at the bar worth? Type the number.</source>
        <translation>Que valent les boules contre la barre&#xa0;? Tape le nombre.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Picture the beads, move them in your head, and type the total.</source>
        <translation>Imagine les boules, déplace-les dans ta tête et tape le total.</translation>
    </message>
    <message>
        <source>Move the beads even where you cannot see them, and type the total.</source>
        <translation>Déplace les boules même sans les voir, et tape le total.</translation>
    </message>
    <message>
        <source>Round to three decimal places, if there are more.</source>
        <translation>Arrondis à trois décimales, s’il y en a plus.</translation>
    </message>
    <message>
        <source>Type the answer, and then any remainder.</source>
        <translation>Tape le résultat, puis le reste s’il y en a un.</translation>
    </message>
    <message>
        <source>Work it on the beads, then type the answer.</source>
        <translation>Calcule avec les boules, puis tape le résultat.</translation>
    </message>
    <message>
        <source>Pinch: %1.</source>
        <translation>Pince&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your first finger brings earth beads down.</source>
        <translation>Ton index descend les boules de terre.</translation>
    </message>
    <message>
        <source>Your first finger moves the heaven bead.</source>
        <translation>Ton index déplace la boule du ciel.</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up.</source>
        <translation>Ton pouce monte les boules de terre.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Pas tout à fait.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Retire %1.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Ajoute %1.</translation>
    </message>
    <message>
        <source>Right answer! But the beads did not get there.</source>
        <translation>Bonne réponse&#xa0;! Mais les boules n’y sont pas arrivées.</translation>
    </message>
    <message>
        <source>Next time, work all of it on the beads.</source>
        <translation>La prochaine fois, fais tout avec les boules.</translation>
    </message>
    <message>
        <source>Right answer! But a soroban is worked from the left.</source>
        <translation>C’est juste&#xa0;! Mais au soroban, on part de la gauche.</translation>
    </message>
    <message>
        <source>Next time, begin with %1.</source>
        <translation>La prochaine fois, commence par %1.</translation>
    </message>
    <message>
        <source>Right answer! But the beads took a detour.</source>
        <translation>C’est juste&#xa0;! Mais les boules ont fait un détour.</translation>
    </message>
    <message>
        <source>The short way is %1.</source>
        <translation>Le chemin court est %1.</translation>
    </message>
</context>
<context>
    <name>NewYearPage</name>
    <message>
        <source>New school year</source>
        <translation>Nouvelle année</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Toutes les classes</translation>
    </message>
    <message>
        <source>Begin the new year</source>
        <translation>Commencer l’année</translation>
    </message>
    <message>
        <source>Every child keeps their records. Last year&apos;s plan is cleared. One Undo takes it all back.</source>
        <translation>Chaque élève garde ses données. Le plan de l’an dernier est vidé. Un seul Annuler défait tout.</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>A note for the teacher</source>
        <translation>Un mot pour l’enseignant</translation>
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
        <translation>Le fichier abîmé est conservé sous le nom %1</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and have been rebuilt from the last backup and all that could still be read.</source>
        <translation>Les données étaient abîmées ou absentes. Elles ont été reconstruites à partir de la dernière sauvegarde et de tout ce qui restait lisible.</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and no backup could be read, so new ones have been started.</source>
        <translation>Les données étaient abîmées ou absentes, et aucune sauvegarde n’était lisible&#xa0;: de nouvelles ont été créées.</translation>
    </message>
    <message>
        <source>Update Numberyard on this device. Some records come from a newer one: they are kept and passed on, but cannot be shown here.</source>
        <translation>Mettez Numberyard à jour sur cet appareil. Certaines données viennent d’une version plus récente&#xa0;: elles sont conservées et transmises, mais ne peuvent pas s’afficher ici.</translation>
    </message>
    <message>
        <source>An erased pupil may still be in %1 (%2). Delete that file, or make it writable.</source>
        <translation>Un élève effacé figure peut-être encore dans %1 (%2). Supprimez ce fichier, ou rendez-le modifiable.</translation>
    </message>
    <message>
        <source>Another computer&apos;s latest work is missing here: %1 cannot be read (%2).</source>
        <translation>Il manque ici le dernier travail d’un autre ordinateur&#xa0;: impossible de lire %1 (%2).</translation>
    </message>
    <message>
        <source>The automatic backup %1 cannot be written (%2).</source>
        <translation>Impossible d’écrire la sauvegarde automatique %1 (%2).</translation>
    </message>
    <message>
        <source>Nothing is being saved: these records come from a newer Numberyard, and have been left untouched. Update Numberyard to use %1</source>
        <translation>Rien n’est enregistré&#xa0;: ces données viennent d’un Numberyard plus récent et sont restées intactes. Mettez Numberyard à jour pour utiliser %1</translation>
    </message>
    <message>
        <source>The records in %1 cannot be read just now (%2). Numberyard keeps trying, and the games still work.</source>
        <translation>Impossible de lire les données de %1 pour le moment (%2). Numberyard réessaie, et les jeux fonctionnent toujours.</translation>
    </message>
    <message>
        <source>Nothing is being saved: the folder %1 cannot be written to (%2). The games still work.</source>
        <translation>Rien n’est enregistré&#xa0;: impossible d’écrire dans le dossier %1 (%2). Les jeux fonctionnent quand même.</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>What the class sees</source>
        <translation>Ce que voit la classe</translation>
    </message>
    <message>
        <source>Pace of the race: %1</source>
        <translation>Allure de la course&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tap a row to hide it from this class, or to show it again.</source>
        <translation>Touchez une ligne pour la cacher à cette classe ou la montrer à nouveau.</translation>
    </message>
</context>
<context>
    <name>OptionsSheet</name>
    <message>
        <source>Pace: %1</source>
        <translation>Allure&#xa0;: %1</translation>
    </message>
    <message>
        <source>It finds your speed, race by race.</source>
        <translation>Elle trouve ta vitesse, course après course.</translation>
    </message>
    <message>
        <source>Seconds for each question: about %1</source>
        <translation>Secondes par question&#xa0;: environ %1</translation>
    </message>
    <message>
        <source>Show the number as</source>
        <translation>Montrer le nombre en</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>Chrono par question</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>High score: %1, at wave %2, on %3</source>
        <translation>Record&#xa0;: %1, à la vague %2, le %3</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Pas encore de record</translation>
    </message>
    <message>
        <source>Open all levels</source>
        <translation>Ouvrir tous les niveaux</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>La garder</translation>
    </message>
    <message>
        <source>Clear the high score</source>
        <translation>Effacer le record</translation>
    </message>
    <message>
        <source>Yes, clear it</source>
        <translation>Oui, l’effacer</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Vitesse de la pluie</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Très lent</translation>
    </message>
    <message>
        <source>Problems in a round: %1</source>
        <translation>Problèmes par manche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Coach des chances</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Weapons show for %1 s</source>
        <translation>Armes visibles %1 s</translation>
    </message>
    <message>
        <source>The coach asks first</source>
        <translation>Le coach interroge</translation>
    </message>
    <message>
        <source>Or until Ready</source>
        <translation>Ou jusqu’à Prêt</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Chrono du tour</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>%1 s par tour</translation>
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
        <translation>Allure</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>The train is on its way.</source>
        <translation>Le train arrive.</translation>
    </message>
    <message>
        <source>This browser is too old for Numberyard. Update it, or try another.</source>
        <translation>Ce navigateur est trop ancien pour Numberyard. Mettez-le à jour, ou essayez-en un autre.</translation>
    </message>
    <message>
        <source>Numberyard has stopped, or could not be loaded. Tap to try again.</source>
        <translation>Numberyard s’est arrêté ou n’a pas pu se charger. Touche l’écran pour réessayer.</translation>
    </message>
    <message>
        <source>Numberyard is open in another tab. Go back to that one, or close it.</source>
        <translation>Numberyard est ouvert dans un autre onglet. Retourne dans cet onglet, ou ferme-le.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. This page goes on trying.</source>
        <translation>Le serveur de l’école est injoignable pour l’instant. Cette page continue d’essayer.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoirs</translation>
    </message>
    <message>
        <source>Type the code on your card</source>
        <translation>Tape le code de ta carte</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>I am a teacher</source>
        <translation>J’enseigne ici</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Équipe enseignante</translation>
    </message>
    <message>
        <source>The school&apos;s short name</source>
        <translation>Nom court de l’école</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>A new password, of at least 10 characters</source>
        <translation>Un nouveau mot de passe, d’au moins 10 caractères</translation>
    </message>
    <message>
        <source>The new password again</source>
        <translation>Le nouveau mot de passe, encore une fois</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Changer mon mot de passe</translation>
    </message>
    <message>
        <source>I have a homework card</source>
        <translation>J’ai une carte de devoirs</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Forget my card on this device</source>
        <translation>Oublier ma carte sur cet appareil</translation>
    </message>
    <message>
        <source>That card does not work. Check the code, or ask your teacher for a new card.</source>
        <translation>Cette carte ne marche pas. Vérifie le code, ou demande une nouvelle carte à l’école.</translation>
    </message>
    <message>
        <source>That name and password do not match. Whoever runs the server can reset your password.</source>
        <translation>Cet identifiant et ce mot de passe ne correspondent pas. La personne qui gère le serveur peut réinitialiser votre mot de passe.</translation>
    </message>
    <message>
        <source>Now choose a password of your own.</source>
        <translation>Choisissez maintenant votre propre mot de passe.</translation>
    </message>
    <message>
        <source>The new password is too short.</source>
        <translation>Le nouveau mot de passe est trop court.</translation>
    </message>
    <message>
        <source>The two new passwords are not the same.</source>
        <translation>Les deux nouveaux mots de passe sont différents.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Minutes to wait: %1.</source>
        <translation>Trop d’essais ratés. Minutes d’attente&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. Try again in a minute.</source>
        <translation>Le serveur de l’école est injoignable pour l’instant. Réessayez dans une minute.</translation>
    </message>
    <message>
        <source>You have been signed out. Sign in again.</source>
        <translation>Votre session est terminée. Reconnectez-vous.</translation>
    </message>
    <message>
        <source>Passwords and homework cards work only at this server&apos;s https:// address.</source>
        <translation>Les mots de passe et les cartes de devoirs ne marchent qu’à l’adresse https:// de ce serveur.</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything. Allow this site&apos;s data.</source>
        <translation>Ce navigateur ne laisse rien enregistrer à la page. Autorisez les données de ce site.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
</context>
<context>
    <name>PaletteSheet</name>
    <message>
        <source>Choose a piece</source>
        <translation>Choisis une pièce</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Find X. Write one step on each line, and do the same to both sides.</source>
        <translation>Trouve X. Écris une étape par ligne, et fais pareil aux deux membres.</translation>
    </message>
    <message>
        <source>One way to work each. Other steps are right too, if both sides stay equal.</source>
        <translation>Une façon de résoudre chacune. D’autres étapes sont justes aussi, si les membres restent égaux.</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>L’erreur est ici.</translation>
    </message>
    <message>
        <source>Solve each equation. Write one step on each line, and do the same to both sides.</source>
        <translation>Résous chaque équation. Écris une étape par ligne et fais la même chose des deux côtés.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Équations</translation>
    </message>
    <message>
        <source>Mirrors to draw: %1</source>
        <translation>Miroirs à dessiner&#xa0;: %1</translation>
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
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Miroirs</translation>
    </message>
    <message>
        <source>One mirror</source>
        <translation>Un miroir</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Draw mirrors in empty squares so that light reaches every crystal, then draw the beams. Light passes through crystals, but not through blocks.</source>
        <translation>Dessine des miroirs dans des cases vides pour que la lumière atteigne chaque cristal, puis trace les rayons. La lumière traverse les cristaux, mais pas les blocs.</translation>
    </message>
    <message>
        <source>One way to solve each. To check another way, type the puzzle&apos;s code into %1.</source>
        <translation>Une solution pour chacun. Pour en vérifier une autre, tapez le code du défi dans %1.</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Défis de miroirs</translation>
    </message>
    <message>
        <source>Only the beads pushed to the bar count. The top bead is worth 5, and each lower bead is worth 1. Write each rod&apos;s digit in its box.</source>
        <translation>Seules comptent les boules poussées contre la barre. Celle du haut vaut 5, et chacune du bas vaut 1. Écris le chiffre de chaque tige dans sa case.</translation>
    </message>
    <message>
        <source>The usual slip is to count the top bead as 1.</source>
        <translation>L’erreur courante est de compter 1 pour la boule du haut.</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Jusqu’à %1</translation>
    </message>
    <message>
        <source>Read the abacus</source>
        <translation>Lis le boulier</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>School id</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Compétence</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Date et heure</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>As asked</source>
        <translation>Telle que posée</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>Slip in words</source>
        <translation>Erreur en clair</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Maîtrisé</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>for learning</source>
        <translation>pour avoir appris</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Bonnes réponses</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Jours d’entraînement</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Enseignant</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>for working hard at maths</source>
        <translation>pour ses efforts en maths</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Diplômes</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>Angleterre</translation>
    </message>
    <message>
        <source>Write the missing number in each box. Say the whole fact as you go.</source>
        <translation>Écris le nombre qui manque dans chaque case. Dis le calcul en entier.</translation>
    </message>
    <message>
        <source>A fact that needs more practice comes up more than once.</source>
        <translation>Un calcul à travailler revient plusieurs fois.</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Multiplier</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Diviser</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Multiplier et diviser</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>My own facts</source>
        <translation>Mes calculs</translation>
    </message>
    <message>
        <source>Chosen tables</source>
        <translation>Tables choisies</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>Calculs</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>It is too early to say. The picture will grow with every game.</source>
        <translation>Il est trop tôt pour le dire. Le dessin grandira à chaque partie.</translation>
    </message>
    <message>
        <source>These questions are a stretch just now. A little practice, often, will help.</source>
        <translation>Ces questions sont encore difficiles. Un peu d’entraînement, souvent, m’aidera.</translation>
    </message>
    <message>
        <source>I am doing about as well as at first. The games bring harder questions as I learn.</source>
        <translation>Je réussis à peu près comme au début. Les questions deviennent plus dures à mesure que j’apprends.</translation>
    </message>
    <message>
        <source>I am doing better than at first. The practice is working!</source>
        <translation>Je réussis mieux qu’au début. L’entraînement paie&#xa0;!</translation>
    </message>
    <message>
        <source>Curriculum codes: Common Core (USA), then England.</source>
        <translation>Codes des programmes&#xa0;: Common Core (États-Unis), puis Angleterre.</translation>
    </message>
    <message>
        <source>Curriculum codes: %1.</source>
        <translation>Codes des programmes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Where I am on the railway</source>
        <translation>Où j’en suis de mon voyage</translation>
    </message>
    <message>
        <source>for a fact</source>
        <translation>par calcul</translation>
    </message>
    <message>
        <source>out of 25</source>
        <translation>sur 25</translation>
    </message>
    <message>
        <source>My maths</source>
        <translation>Mes maths</translation>
    </message>
    <message>
        <source>My journey is about to begin</source>
        <translation>Mon voyage va commencer</translation>
    </message>
    <message>
        <source>After a few games, this page will show what I know and how I am getting on.</source>
        <translation>Après quelques parties, cette page montrera ce que je sais et où j’en suis.</translation>
    </message>
    <message>
        <source>%1 of %2 fluent</source>
        <translation>%1 sur %2 fluides</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Appris</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Non demandé</translation>
    </message>
    <message>
        <source>The topic that I practised last</source>
        <translation>Mon dernier thème travaillé</translation>
    </message>
    <message>
        <source>Sat: %1</source>
        <translation>Testés&#xa0;: %1</translation>
    </message>
    <message>
        <source>None sat yet</source>
        <translation>Pas encore de test</translation>
    </message>
    <message>
        <source>Progress in maths</source>
        <translation>Progrès en maths</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Page %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Ont joué</translation>
    </message>
    <message>
        <source>Pupils with an answer in these dates. Each figure is their mean.</source>
        <translation>Les élèves ayant répondu sur la période. Chaque chiffre est leur moyenne.</translation>
    </message>
    <message>
        <source>Sat</source>
        <extracomment>How many pupils sat a test. It heads a narrow column.</extracomment>
        <translation>Testés</translation>
    </message>
    <message>
        <source>The pupils in that score. Their first check is beside their last, if half or more sat two.</source>
        <translation>Les élèves comptés dans ce score. Leur premier test figure à côté du dernier si au moins la moitié en a passé deux.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Minutes par élève</translation>
    </message>
    <message>
        <source>+%1 slowly</source>
        <translation>+%1 lentement</translation>
    </message>
    <message>
        <source>Three facts to practise at home</source>
        <translation>Trois calculs à revoir à la maison</translation>
    </message>
    <message>
        <source>Two minutes a day is plenty. Say each fact together, cover one number, and take turns to ask. Praise the trying as much as the answer.</source>
        <translation>Deux minutes par jour suffisent. Dites chaque calcul ensemble, cachez un nombre, et interrogez-vous à tour de rôle. Félicitez l’effort autant que la réponse.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Fiche %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Write each answer in its box. Ring a choice, or draw an arrow on a line.</source>
        <translation>Écris chaque réponse dans sa case. Entoure ton choix, ou trace une flèche sur la droite.</translation>
    </message>
    <message>
        <source>An equal answer is right too, unless the question asks for one form.</source>
        <translation>Une réponse égale est juste aussi, sauf si la question demande une écriture précise.</translation>
    </message>
    <message>
        <source>Too few answers yet</source>
        <translation>Encore trop peu de réponses</translation>
    </message>
    <message>
        <source>%1, week by week</source>
        <translation>%1, semaine par semaine</translation>
    </message>
    <message>
        <source>No answers between these dates</source>
        <translation>Aucune réponse sur cette période</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Then I tap</source>
        <translation>Puis je touche</translation>
    </message>
    <message>
        <source>This card opens only my games. Keep it at home.</source>
        <translation>Cette carte n’ouvre que mes jeux. Elle reste à la maison.</translation>
    </message>
    <message>
        <source>Scan the square, or open %1 and type:</source>
        <translation>Scanne le carré, ou ouvre %1 et tape&#xa0;:</translation>
    </message>
    <message>
        <source>Cut along the dashes. Each child keeps their own card.</source>
        <translation>Découpez selon les pointillés. Chaque élève garde sa carte.</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Cartes de connexion</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Cartes de devoirs</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Kyu certificate</source>
        <translation>Diplôme de kyu</translation>
    </message>
</context>
<context>
    <name>PaperMarks</name>
    <message>
        <source>Time left: %1</source>
        <translation>Temps restant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Question %1 sur %2</translation>
    </message>
</context>
<context>
    <name>PaperResults</name>
    <message>
        <source>You passed!</source>
        <translation>C’est réussi&#xa0;!</translation>
    </message>
    <message>
        <source>Not yet. Keep practising!</source>
        <translation>Pas encore. Entraîne-toi&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s) for this belt</source>
        <translation>
            <numerusform>Encore %n point pour cette ceinture</numerusform>
            <numerusform>Encore %n points pour cette ceinture</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Multiplications</translation>
    </message>
    <message>
        <source>Quotients</source>
        <translation>Divisions</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Retour au menu</translation>
    </message>
    <message>
        <source>Mend mistakes</source>
        <translation>Revoir les erreurs</translation>
    </message>
    <message>
        <source>Your belts</source>
        <translation>Tes ceintures</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Apple</source>
        <translation>Pomme</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Bateau</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambour</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Cerf-volant</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Have a little rest. Your teacher can help.</source>
        <translation>Fais une petite pause. Ton enseignant peut t’aider.</translation>
    </message>
    <message>
        <source>Now your next picture.</source>
        <translation>Maintenant, ton autre image.</translation>
    </message>
    <message>
        <source>Not quite. Try your two pictures again.</source>
        <translation>Pas tout à fait. Réessaie tes deux images.</translation>
    </message>
    <message>
        <source>Tap your two pictures.</source>
        <translation>Touche tes deux images.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Your last game, or the lesson?</source>
        <translation>Ta dernière partie, ou la leçon&#xa0;?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>La leçon</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>Photon</name>
    <message>
        <source>Let me check…</source>
        <translation>Je vérifie…</translation>
    </message>
    <message>
        <source>Lasers stand on the edge.</source>
        <translation>Les lasers se placent sur le bord.</translation>
    </message>
    <message>
        <source>The file is too big to be a level.</source>
        <translation>Le fichier est trop gros pour un niveau.</translation>
    </message>
    <message>
        <source>Photon Forge</source>
        <translation>Forge à photons</translation>
    </message>
    <message>
        <source>Bend the light. Wake the crystals!</source>
        <translation>Guide la lumière. Réveille les cristaux&#xa0;!</translation>
    </message>
    <message>
        <source>A level has %1 to %2 rows, one a line. This has %3.</source>
        <translation>Un niveau a de %1 à %2 rangées, une par ligne. Celui-ci en a %3.</translation>
    </message>
    <message>
        <source>A level is square. This has %1 rows, but row %2 has %3 cells.</source>
        <translation>Un niveau est carré. Celui-ci a %1 rangées, mais la rangée %2 a %3 cases.</translation>
    </message>
    <message>
        <source>The level needs a laser on its edge.</source>
        <translation>Il faut un laser sur le bord du niveau.</translation>
    </message>
    <message>
        <source>The level needs a crystal to light.</source>
        <translation>Il faut un cristal à allumer.</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <translation>Tape d’abord le code.</translation>
    </message>
    <message>
        <source>Codes have only digits and the letters A to Z, and never U.</source>
        <translation>Les codes n’ont que des chiffres et les lettres de A à Z, jamais U.</translation>
    </message>
    <message>
        <source>That code needs a newer Numberyard.</source>
        <translation>Ce code demande un Numberyard plus récent.</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>Ce code contient une erreur. Vérifie chaque lettre et chaque chiffre.</translation>
    </message>
    <message>
        <source>This level cannot be won. Light cannot reach every crystal at once.</source>
        <translation>Ce niveau est impossible. La lumière ne peut pas atteindre tous les cristaux à la fois.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try fewer crystals, or more blocks.</source>
        <translation>Ce niveau est trop grand à vérifier. Essaie moins de cristaux, ou plus de blocs.</translation>
    </message>
    <message>
        <source>Every crystal is lit already. Move one out of the light.</source>
        <translation>Tous les cristaux sont déjà allumés. Sors-en un de la lumière.</translation>
    </message>
    <message>
        <source>It can be won! Par is %1.</source>
        <translation>C’est faisable&#xa0;! Le par est de %1.</translation>
    </message>
    <message>
        <source>Light every crystal, with as few mirrors as you can.</source>
        <translation>Allume tous les cristaux, avec le moins de miroirs possible.</translation>
    </message>
    <message>
        <source>Take this mirror away.</source>
        <translation>Enlève ce miroir.</translation>
    </message>
    <message>
        <source>Turn this mirror.</source>
        <translation>Tourne ce miroir.</translation>
    </message>
    <message>
        <source>Try a mirror here.</source>
        <translation>Essaie un miroir ici.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>block</source>
        <translation>bloc</translation>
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
        <translation>miroir vissé</translation>
    </message>
    <message>
        <source>splitter</source>
        <translation>séparateur</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>filtre</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>miroir</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 (counting from 1) is not a piece.</source>
        <translation>«&#xa0;%1&#xa0;» en ligne %2, colonne %3 (à partir de 1) n’est pas une pièce.</translation>
    </message>
    <message>
        <source>The laser in row %1, column %2 (counting from 1) must be on the edge and fire inward.</source>
        <translation>Le laser en ligne %1, colonne %2 (à partir de 1) doit être au bord et tirer vers l’intérieur.</translation>
    </message>
    <message>
        <source>Let there be light!</source>
        <translation>Que la lumière soit&#xa0;!</translation>
    </message>
</context>
<context>
    <name>PhotonGame</name>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>End the run?</source>
        <translation>Arrêter&#xa0;?</translation>
    </message>
</context>
<context>
    <name>PhotonLesson</name>
    <message>
        <source>Worlds</source>
        <translation>Mondes</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Sans fin avec nombres</translation>
    </message>
    <message>
        <source>Photon Forge&apos;s worlds: %1 of %2 levels</source>
        <translation>Mondes de la Forge à photons&#xa0;: %1 sur %2 niveaux</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>La suite de chacun</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Façon de jouer</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Aventure</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Défis de la classe</translation>
    </message>
    <message>
        <source>Class puzzle %1</source>
        <translation>Défi de la classe %1</translation>
    </message>
    <message>
        <source>There are none yet. Make them in Photon Forge&apos;s Workshop.</source>
        <translation>Il n’y en a pas encore. Créez-les dans l’Atelier de la Forge à photons.</translation>
    </message>
    <message>
        <source>Show me: mirrors</source>
        <translation>Montre-moi&#xa0;: miroirs</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Which class?</source>
        <translation>Quelle classe&#xa0;?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Your picture will be here once your teacher has added your class.</source>
        <translation>Ton image sera ici quand ton enseignant aura ajouté ta classe.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>PinGate</name>
    <message>
        <source>This is for a teacher.</source>
        <translation>C’est réservé à l’enseignant.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>Choisissez un code PIN</translation>
    </message>
    <message>
        <source>Choose a cover PIN</source>
        <translation>Choisissez un PIN remplaçant</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Encore une fois</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN enseignant</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Un instant</translation>
    </message>
    <message>
        <source>4 to 12 digits. A cover teacher can look with it, but change nothing.</source>
        <translation>De 4 à 12 chiffres. Un remplaçant peut consulter, sans rien modifier.</translation>
    </message>
    <message>
        <source>4 to 12 digits. It guards the kiosk and the teacher&apos;s controls.</source>
        <translation>De 4 à 12 chiffres. Il protège le kiosque et l’espace enseignant.</translation>
    </message>
    <message>
        <source>Type the same PIN again.</source>
        <translation>Retapez le même PIN.</translation>
    </message>
    <message>
        <source>Type the old PIN first.</source>
        <translation>Tapez d’abord l’ancien PIN.</translation>
    </message>
    <message>
        <source>No PIN will work until the records can be read.</source>
        <translation>Aucun code PIN ne marchera tant que les données sont illisibles.</translation>
    </message>
    <message>
        <source>No PIN will work until the policy file is mended.</source>
        <translation>Aucun PIN ne marchera tant que le fichier de règles n’est pas corrigé.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>Trop d’essais ratés. Attendez %n seconde.</numerusform>
            <numerusform>Trop d’essais ratés. Attendez %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>A PIN has at least 4 digits.</source>
        <translation>Un PIN a au moins 4 chiffres.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ce n’est pas le PIN.</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>Les deux étaient différents. Recommencez.</translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN and the cover PIN must differ.</source>
        <translation>Le PIN enseignant et le PIN remplaçant doivent être différents.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>ones</source>
        <translation>unités</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>dizaines</translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation>centaines</translation>
    </message>
    <message>
        <source>thousands</source>
        <translation>milliers</translation>
    </message>
    <message>
        <source>ten thousands</source>
        <translation>dizaines de milliers</translation>
    </message>
    <message>
        <source>hundred thousands</source>
        <translation>centaines de milliers</translation>
    </message>
    <message>
        <source>millions</source>
        <translation>millions</translation>
    </message>
    <message>
        <source>ten millions</source>
        <translation>dizaines de millions</translation>
    </message>
    <message>
        <source>hundred millions</source>
        <translation>centaines de millions</translation>
    </message>
    <message>
        <source>billions</source>
        <translation>milliards</translation>
    </message>
    <message>
        <source>ten billions</source>
        <translation>dizaines de milliards</translation>
    </message>
    <message>
        <source>hundred billions</source>
        <translation>centaines de milliards</translation>
    </message>
    <message>
        <source>trillions</source>
        <translation>billions</translation>
    </message>
    <message>
        <source>ten trillions</source>
        <translation>dizaines de billions</translation>
    </message>
    <message>
        <source>hundred trillions</source>
        <translation>centaines de billions</translation>
    </message>
    <message>
        <source>quadrillions</source>
        <translation>billiards</translation>
    </message>
    <message>
        <source>ten quadrillions</source>
        <translation>dizaines de billiards</translation>
    </message>
    <message>
        <source>hundred quadrillions</source>
        <translation>centaines de billiards</translation>
    </message>
</context>
<context>
    <name>Place, short</name>
    <message>
        <source>Th</source>
        <translation>m</translation>
    </message>
    <message>
        <source>TTh</source>
        <translation>dm</translation>
    </message>
    <message>
        <source>HTh</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>dM</translation>
    </message>
    <message>
        <source>HM</source>
        <translation>cM</translation>
    </message>
    <message>
        <source>B</source>
        <translation>Md</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>dMd</translation>
    </message>
    <message>
        <source>HB</source>
        <translation>cMd</translation>
    </message>
    <message>
        <source>Tr</source>
        <translation>Bn</translation>
    </message>
    <message>
        <source>TTr</source>
        <translation>dBn</translation>
    </message>
    <message>
        <source>HTr</source>
        <translation>cBn</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Bd</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>dBd</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>cBd</translation>
    </message>
    <message>
        <source>1s</source>
        <translation>u</translation>
    </message>
    <message>
        <source>10s</source>
        <translation>d</translation>
    </message>
    <message>
        <source>100s</source>
        <translation>c</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Each child signs in and taps Go, which starts their assignments.</source>
        <translation>Chaque élève se connecte et touche En route, ce qui lance ses travaux.</translation>
    </message>
    <message>
        <source>The week before</source>
        <translation>Semaine précédente</translation>
    </message>
    <message>
        <source>The week after</source>
        <translation>Semaine suivante</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Reprendre la semaine passée</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>En direct</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nouvelle leçon</translation>
    </message>
    <message>
        <source>Only play that Go began for this assignment counts towards it.</source>
        <translation>Seules comptent les parties lancées par En route pour ce travail.</translation>
    </message>
    <message>
        <source>Tap an assignment to see who has done it.</source>
        <translation>Touchez un travail pour voir qui l’a fait.</translation>
    </message>
</context>
<context>
    <name>PlayBench</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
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
        <translation>Temps</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>PlayKeys</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n indice</numerusform>
            <numerusform>%n indices</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Tiens pour voir</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Lock: %1 of %2 open</source>
        <translation>Serrure&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>The child passes over a question that they have not been taught.</extracomment>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Vague %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Miroirs</translation>
    </message>
</context>
<context>
    <name>PlayersSheet</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>PlotDemonstration</name>
    <message>
        <source>Find where the mirror must go. Choose how far across it is, then how far up, and place it. Tap a mirror to turn it.</source>
        <translation>Trouve où va le miroir. Choisis d&apos;abord en largeur, puis en hauteur, et pose-le. Touche un miroir pour le tourner.</translation>
    </message>
</context>
<context>
    <name>PlotPad</name>
    <message>
        <source>Across</source>
        <translation>Abscisse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Ordonnée</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>Poser en %1</translation>
    </message>
</context>
<context>
    <name>PolicyWords</name>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>Il est illisible (%1).</translation>
    </message>
    <message>
        <source>It is not a short plain text. Save it again from a text editor.</source>
        <translation>Ce n’est pas un court texte brut. Enregistrez-le de nouveau avec un éditeur de texte.</translation>
    </message>
    <message>
        <source>Line %1 is not of the form name = value.</source>
        <translation>La ligne %1 n’est pas de la forme nom = valeur.</translation>
    </message>
    <message>
        <source>Line %1: there is no setting called &quot;%2&quot;.</source>
        <translation>Ligne %1&#xa0;: aucun réglage ne s’appelle «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Line %1: %2 has already been given another value.</source>
        <translation>Ligne %1&#xa0;: %2 a déjà reçu une autre valeur.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be one of %3.</source>
        <translation>Ligne %1&#xa0;: %2 doit être parmi %3.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be 4 to 12 digits, or their hash.</source>
        <translation>Ligne %1&#xa0;: %2 doit avoir de 4 à 12 chiffres, ou être leur empreinte.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to 600.</source>
        <translation>Ligne %1&#xa0;: %2 doit être un entier de 0 à 600.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a folder on this kind of system.</source>
        <translation>Ligne %1&#xa0;: %2 doit être un dossier de ce type de système.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole invitation, on one line.</source>
        <translation>Ligne %1&#xa0;: %2 doit être une invitation entière, sur une seule ligne.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be an address, such as 192.168.1.20.</source>
        <translation>Ligne %1&#xa0;: %2 doit être une adresse, comme 192.168.1.20.</translation>
    </message>
    <message>
        <source>Line %1: the file is not a translation that can be read (%2).</source>
        <translation>Ligne %1&#xa0;: le fichier n&apos;est pas une traduction lisible (%2).</translation>
    </message>
    <message>
        <source>Line %1: these lines of the translation have lost or gained a placeholder, and are not used: %2.</source>
        <translation>Ligne %1&#xa0;: ces lignes de la traduction ont un paramètre en moins ou en trop, et ne sont pas utilisées&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Line %1: the variable %2 is not set.</source>
        <translation>Ligne %1&#xa0;: la variable %2 n’est pas définie.</translation>
    </message>
    <message>
        <source>The policy file %1 is ignored, because no administrator owns it.</source>
        <translation>Le fichier de règles %1 est ignoré, car il n’appartient pas à un administrateur.</translation>
    </message>
    <message>
        <source>The policy file %1 needs mending.</source>
        <translation>Le fichier de règles %1 est à corriger.</translation>
    </message>
    <message>
        <source>Further bad lines: %1.</source>
        <translation>Autres lignes fautives&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Read the beads</source>
        <translation>Lire les boules</translation>
    </message>
    <message>
        <source>Make a number</source>
        <translation>Faire un nombre</translation>
    </message>
    <message>
        <source>Easy sums</source>
        <translation>Calculs faciles</translation>
    </message>
    <message>
        <source>Friends of 5</source>
        <translation>Amis de 5</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>Amis de 10</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>Tous les calculs</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Ten questions, with no arrows unless you ask. The ones you find tricky come more often.</source>
        <translation>Dix questions, sans flèches sauf si tu les demandes. Celles qui te résistent reviennent plus souvent.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Signes</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Taille des nombres</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n chiffre</numerusform>
            <numerusform>%n chiffres</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Multiplier</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Diviser</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Décimaux</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Each pupil gets a sheet with their name. The answers come last.</source>
        <translation>Chaque élève a une fiche à son nom. Le corrigé est à la fin.</translation>
    </message>
    <message>
        <source>One page for each pupil, to send home.</source>
        <translation>Une page par élève, pour la famille.</translation>
    </message>
    <message>
        <source>Cards to cut out, each with a child&apos;s name, picture and any picture password.</source>
        <translation>Des cartes à découper, avec le nom, l’image et l’éventuel mot de passe en images.</translation>
    </message>
    <message>
        <source>Each names the topics that the child learnt between these dates.</source>
        <translation>Chacun cite les notions que l’enfant a apprises entre ces dates.</translation>
    </message>
    <message>
        <source>Each card opens one child&apos;s own games at home, in a browser. Tap a child to withdraw theirs.</source>
        <translation>Chaque carte ouvre à la maison, dans un navigateur, les jeux d’un seul enfant. Touchez un enfant pour retirer la sienne.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Years</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Is it working</source>
        <translation>Est-ce efficace&#xa0;?</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Page pour la direction</translation>
    </message>
    <message>
        <source>Each pair is the baseline at the start of these dates, and the figure at their end.</source>
        <translation>Chaque paire donne le chiffre au départ de la période, puis à sa fin.</translation>
    </message>
    <message>
        <source>A small rise can be luck, and is still Steady.</source>
        <translation>Une petite hausse peut être due à la chance, et compte encore comme stable.</translation>
    </message>
</context>
<context>
    <name>PupilBand</name>
    <message>
        <source>Next pupil</source>
        <translation>Élève suivant</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>Pas moi</translation>
    </message>
</context>
<context>
    <name>PupilOverview</name>
    <message>
        <source>Times tables</source>
        <translation>Multiplications</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>Rounds</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Réponses&#xa0;: %1</translation>
    </message>
    <message>
        <source>Somebody else played it</source>
        <translation>Quelqu’un d’autre a joué</translation>
    </message>
    <message>
        <source>Every answer of this round, in order.</source>
        <translation>Toutes les réponses de cette partie, dans l’ordre.</translation>
    </message>
    <message>
        <source>Tap an answer to see its whole round.</source>
        <translation>Touchez une réponse pour voir toute la partie.</translation>
    </message>
    <message>
        <source>Tap a row to see its answers.</source>
        <translation>Touchez une ligne pour voir ses réponses.</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Page pour un parent</translation>
    </message>
</context>
<context>
    <name>PupilSettings</name>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Changer de classe</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Toutes les réponses</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nouveau mot de passe</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Aides</translation>
    </message>
    <message>
        <source>Tap a support to switch it on or off. The board never shows who has one.</source>
        <translation>Touchez une aide pour l’activer ou la désactiver. Le tableau ne montre jamais qui en a une.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>Who has lane %1?</source>
        <translation>Qui prend le couloir %1&#xa0;?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>Retirer le couloir</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>%1: %2 left</source>
        <translation>%1&#xa0;: encore %2</translation>
    </message>
</context>
<context>
    <name>QuizScreen</name>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Know your sums. Beat the robots!</source>
        <translation>Calcule. Bats les robots&#xa0;!</translation>
    </message>
    <message>
        <source>You know %1 by heart!</source>
        <translation>Tu sais %1 par cœur&#xa0;!</translation>
    </message>
    <message>
        <source>%1 is a tricky one. You&apos;ll get it!</source>
        <translation>%1 est coriace. Tu vas y arriver&#xa0;!</translation>
    </message>
    <message>
        <source>Swift AI</source>
        <translation>IA Éclair</translation>
    </message>
    <message>
        <source>Math Bot</source>
        <translation>Robomath</translation>
    </message>
    <message>
        <source>Complement Race</source>
        <translation>Course aux compléments</translation>
    </message>
</context>
<context>
    <name>RaceGame</name>
    <message>
        <source>Finish</source>
        <translation>Finir</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Séries et tables</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Couloir %1</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Retour au menu</translation>
    </message>
</context>
<context>
    <name>RaceHeader</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Class train</source>
        <translation>Train de la classe</translation>
    </message>
    <message>
        <source>Team race</source>
        <translation>Course par équipes</translation>
    </message>
    <message>
        <source>Show me: facts</source>
        <translation>Montre-moi&#xa0;: calcul</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>Endurance</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Survie</translation>
    </message>
    <message>
        <source>Lightning Sprint</source>
        <translation>Sprint éclair</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mélange</translation>
    </message>
    <message>
        <source>Preschool</source>
        <translation>Petits</translation>
    </message>
    <message>
        <source>Kindergarten</source>
        <translation>Grands</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Allure</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Test des tables</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Boîte à maths</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Prouve-le</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1, untimed</source>
        <translation>%1, sans chrono</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Move data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Espace enseignant</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The round is done! You solved %n problem(s).</source>
        <translation>
            <numerusform>La manche est finie&#xa0;! Tu as résolu %n problème.</numerusform>
            <numerusform>La manche est finie&#xa0;! Tu as résolu %n problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problem %1 of %2.</source>
        <translation>Problème %1 sur %2.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Helps used</source>
        <translation>Aides prises</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Retour au menu</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Chapitre suivant</translation>
    </message>
    <message>
        <source>Red won</source>
        <translation>Rouge gagne</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>Duels gagnés</translation>
    </message>
    <message>
        <source>Blue won</source>
        <translation>Bleu gagne</translation>
    </message>
    <message>
        <source>Duels lost</source>
        <translation>Duels perdus</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Égalités</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>Parés</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>Chance ou bon choix&#xa0;?</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>A full match</source>
        <translation>Vraie partie</translation>
    </message>
    <message>
        <source>A little more practice!</source>
        <translation>Encore un peu d’entraînement&#xa0;!</translation>
    </message>
    <message>
        <source>Good practice!</source>
        <translation>Bon entraînement&#xa0;!</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Bien essayé&#xa0;!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Second place!</source>
        <translation>Deuxième place&#xa0;!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Te voilà arrivé&#xa0;!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Quel voyage&#xa0;!</translation>
    </message>
    <message>
        <source>What a drive!</source>
        <translation>Quelle conduite&#xa0;!</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Choisir une autre course</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>Leçon terminée&#xa0;!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Brillant&#xa0;!</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Du premier coup</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Here is your station!</source>
        <translation>Voici ta gare&#xa0;!</translation>
    </message>
    <message>
        <source>You built it!</source>
        <translation>Tu l’as construit&#xa0;!</translation>
    </message>
    <message>
        <source>The station is yours!</source>
        <translation>La gare est à toi&#xa0;!</translation>
    </message>
    <message>
        <source>On to new country!</source>
        <translation>En route vers un nouveau pays&#xa0;!</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Mon voyage</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>En route</translation>
    </message>
    <message>
        <source>With no detour</source>
        <translation>Sans détour</translation>
    </message>
</context>
<context>
    <name>ResultsFigures</name>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Bonnes réponses</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Speed rating</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Facts to practise</source>
        <translation>Calculs à revoir</translation>
    </message>
</context>
<context>
    <name>ResultsKeys</name>
    <message>
        <source>What next?</source>
        <translation>Et ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>Voir le plateau</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>Terminé&#xa0;!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>RewardBanner</name>
    <message>
        <source>A new carriage!</source>
        <translation>Un nouveau wagon&#xa0;!</translation>
    </message>
    <message>
        <source>A new outfit!</source>
        <translation>Une nouvelle tenue&#xa0;!</translation>
    </message>
    <message>
        <source>A new station house!</source>
        <translation>Une nouvelle gare&#xa0;!</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>The road to anzan</source>
        <translation>En route vers l’anzan</translation>
    </message>
    <message>
        <source>Anzan is a soroban in your head. Step by step, the real one fades away.</source>
        <translation>L’anzan, c’est un soroban dans ta tête. Pas à pas, le vrai s’efface.</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Taille des nombres</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n chiffre</numerusform>
            <numerusform>%n chiffres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rod</name>
    <message>
        <source>%1 rod: %2</source>
        <translation>Tige des %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Waiting for the teacher.</source>
        <translation>En attente de l&apos;enseignant.</translation>
    </message>
    <message>
        <source>Are these pictures on the board? Then tap them.</source>
        <translation>Ces images sont au tableau&#xa0;? Alors touche-les.</translation>
    </message>
    <message>
        <source>Type the whole address, as the board shows it.</source>
        <translation>Tape l&apos;adresse en entier, comme au tableau.</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>A fini</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Inactif</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Devine</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Pas de réponse</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1, en %2 s</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Choisit</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Here: %1 of %2</source>
        <translation>Présents&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Could use help: %1</source>
        <translation>Besoin d&apos;aide&#xa0;: %1</translation>
    </message>
    <message>
        <source>Free devices: %1</source>
        <translation>Appareils libres&#xa0;: %1</translation>
    </message>
    <message>
        <source>The room&apos;s keys cannot be used (%1).</source>
        <translation>Les clés de la salle sont inutilisables (%1).</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>Dans la salle</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Hors de portée</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>Pas encore d&apos;appareils</translation>
    </message>
    <message>
        <source>All collected</source>
        <translation>Tout est recueilli</translation>
    </message>
    <message>
        <source>Devices to come: %1</source>
        <translation>Appareils attendus&#xa0;: %1</translation>
    </message>
    <message>
        <source>This page is in touch with the school. Its work is collected by itself.</source>
        <translation>Cette page est reliée à l’école. Le travail est ramassé tout seul.</translation>
    </message>
    <message>
        <source>The school cannot be reached just now. Work is kept here, and is sent when it can be.</source>
        <translation>L’école est injoignable pour l’instant. Le travail reste ici, et partira dès que possible.</translation>
    </message>
    <message>
        <source>A device with an older Numberyard is calling. Update it. Its work is kept.</source>
        <translation>Un appareil avec un Numberyard plus ancien appelle. Mettez-le à jour. Son travail est conservé.</translation>
    </message>
    <message>
        <source>A device with a newer Numberyard is calling. Update this one. Its work is kept.</source>
        <translation>Un appareil avec un Numberyard plus récent appelle. Mettez celui-ci à jour. Son travail est conservé.</translation>
    </message>
    <message>
        <source>The room cannot be opened (%1).</source>
        <translation>La salle ne peut pas être ouverte (%1).</translation>
    </message>
    <message>
        <source>The room has an older Numberyard. Update it there. Nothing is lost meanwhile.</source>
        <translation>La salle a un Numberyard plus ancien. Mettez-le à jour là-bas. Rien n&apos;est perdu entre-temps.</translation>
    </message>
    <message>
        <source>The room has a newer Numberyard. Update this device. Nothing is lost meanwhile.</source>
        <translation>La salle a un Numberyard plus récent. Mettez cet appareil à jour. Rien n&apos;est perdu entre-temps.</translation>
    </message>
    <message>
        <source>Calling the room.</source>
        <translation>Appel de la salle.</translation>
    </message>
    <message>
        <source>This device is in the room. Its work is collected by itself.</source>
        <translation>Cet appareil est dans la salle. Son travail est recueilli tout seul.</translation>
    </message>
    <message>
        <source>The room at %1 does not answer. Work is kept here, and is sent when it does.</source>
        <translation>La salle à %1 ne répond pas. Le travail reste ici et sera envoyé dès qu&apos;elle répondra.</translation>
    </message>
    <message>
        <source>The room does not know this device. A teacher can admit it again.</source>
        <translation>La salle ne connaît pas cet appareil. Un enseignant peut l&apos;admettre à nouveau.</translation>
    </message>
    <message>
        <source>The invitation has expired or been withdrawn. Ask for a new one.</source>
        <translation>L&apos;invitation a expiré ou a été retirée. Demandez-en une nouvelle.</translation>
    </message>
    <message>
        <source>Another room answers at %1, so nothing was sent.</source>
        <translation>Une autre salle répond à %1, donc rien n&apos;a été envoyé.</translation>
    </message>
    <message>
        <source>Records cannot be saved just now, here or in the room. Nothing is lost.</source>
        <translation>Les données ne peuvent pas être enregistrées pour l&apos;instant, ici ou dans la salle. Rien n&apos;est perdu.</translation>
    </message>
    <message>
        <source>A teacher has removed this device, and it has forgotten the school&apos;s records.</source>
        <translation>Un enseignant a retiré cet appareil, qui a oublié les données de l&apos;école.</translation>
    </message>
    <message>
        <source>Looking for the room.</source>
        <translation>Recherche de la salle.</translation>
    </message>
    <message>
        <source>A room is open. Ask the teacher to tap Add devices.</source>
        <translation>Une salle est ouverte. Demande à l&apos;enseignant de toucher Ajouter des appareils.</translation>
    </message>
    <message>
        <source>The teacher did not admit this device.</source>
        <translation>L&apos;enseignant n&apos;a pas admis cet appareil.</translation>
    </message>
    <message>
        <source>No room answers. If one is open, type the address that the board shows.</source>
        <translation>Aucune salle ne répond. Si une salle est ouverte, tape l&apos;adresse affichée au tableau.</translation>
    </message>
    <message>
        <source>The board cannot be reached. This Wi-Fi may keep devices apart. Try a cable for the board, a hotspot, the school&apos;s server, or backup files.</source>
        <translation>Le tableau est injoignable. Ce Wi-Fi isole peut-être les appareils. Essayez un câble pour le tableau, un point d&apos;accès, le serveur de l&apos;école ou des sauvegardes.</translation>
    </message>
    <message>
        <source>This device has changes to classes that the room does not take from it. To bring them over, merge its backup on a teacher&apos;s device.</source>
        <translation>Cet appareil a des modifications de classes que la salle n&apos;accepte pas de lui. Pour les reprendre, fusionnez sa sauvegarde sur un appareil d&apos;enseignant.</translation>
    </message>
</context>
<context>
    <name>RoomBoard</name>
    <message>
        <source>Everyone writes the next line.</source>
        <translation>Chacun écrit la ligne suivante.</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Écris la ligne suivante.</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Chacun résout la même énigme, à sa façon.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Éclaire tous les cristaux.</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>Une autre façon</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>Trouvé par %1</translation>
    </message>
    <message>
        <source>Fewest mirrors: %1.</source>
        <translation>Minimum de miroirs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Found other ways: %1.</source>
        <translation>Ont trouvé autrement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Everyone sets a number on their soroban.</source>
        <translation>Chacun pose un nombre sur son soroban.</translation>
    </message>
    <message>
        <source>Tap a match to watch it</source>
        <translation>Touchez une partie pour la voir</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>Présents&#xa0;: %1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
</context>
<context>
    <name>RoomKey</name>
    <message>
        <source>Join a room</source>
        <translation>Rejoindre une salle</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>This machine is on no network.</source>
        <translation>Cette machine n&apos;est sur aucun réseau.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>Adresse&#xa0;: %1</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>L&apos;adresse en code QR</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.</source>
        <translation>Sur chaque tablette, touchez la touche de la salle à l&apos;accueil, ou ouvrez cette adresse dans son navigateur. Puis touchez les images, si cet écran montre les mêmes.</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.</source>
        <translation>Sur chaque tablette, touchez la touche de la salle à l&apos;accueil. Puis touchez les images, si cet écran montre les mêmes.</translation>
    </message>
    <message>
        <source>Tap Add devices. Each tablet joins once, and from then on finds the room by itself.</source>
        <translation>Touchez Ajouter des appareils. Chaque tablette se relie une fois, puis trouve la salle toute seule.</translation>
    </message>
    <message>
        <source>The live view shows the class&apos;s devices that have joined the school&apos;s server.</source>
        <translation>La vue en direct montre les appareils de la classe qui ont rejoint le serveur de l’école.</translation>
    </message>
    <message>
        <source>A room needs the installed app on the board. Browsers then join it by opening the board&apos;s address.</source>
        <translation>Une salle demande l&apos;application installée sur le tableau. Les navigateurs la rejoignent en ouvrant l&apos;adresse du tableau.</translation>
    </message>
    <message>
        <source>This machine&apos;s policy allows no rooms.</source>
        <translation>Les règles de cette machine n&apos;autorisent aucune salle.</translation>
    </message>
    <message>
        <source>Open a room, and the tablets&apos; work comes here by itself. It needs no internet and no account.</source>
        <translation>Ouvrez une salle, et le travail des tablettes arrive ici tout seul. Il ne faut ni internet ni compte.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Appareils</translation>
    </message>
    <message>
        <source>Tap a device to change its classes or to remove it.</source>
        <translation>Touchez un appareil pour changer ses classes ou le retirer.</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Ouvrir la salle</translation>
    </message>
    <message>
        <source>Join a room as a teacher&apos;s device</source>
        <translation>Rejoindre comme appareil d&apos;enseignant</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>En direct</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Add devices</source>
        <translation>Ajouter des appareils</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>Aucun appareil&#xa0;?</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Invitations</translation>
    </message>
    <message>
        <source>Only this class</source>
        <translation>Cette classe seule</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Toutes les classes</translation>
    </message>
    <message>
        <source>Admit all: %1</source>
        <translation>Tout admettre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Fermer la salle</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Quitter la salle</translation>
    </message>
</context>
<context>
    <name>RoomSeat</name>
    <message>
        <source>Right answers</source>
        <translation>Bonnes réponses</translation>
    </message>
    <message>
        <source>You are aboard. Watch the board!</source>
        <translation>Tu es à bord. Regarde le tableau&#xa0;!</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>Regarde le tableau&#xa0;!</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Écris la ligne suivante.</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Tap a square to put a mirror there. Tap it again to turn it.</source>
        <translation>Touche une case pour y poser un miroir. Touche encore pour le tourner.</translation>
    </message>
    <message>
        <source>Solved! Did anyone find another way?</source>
        <translation>Réussi&#xa0;! Quelqu&apos;un a-t-il fait autrement&#xa0;?</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Chacun résout la même énigme, à sa façon.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Éclaire tous les cristaux.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Pose %1</translation>
    </message>
    <message>
        <source>Your rival is coming. Wait here!</source>
        <translation>Ton adversaire arrive. Attends ici&#xa0;!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>RoomShowMe</name>
    <message>
        <source>Sets and tables</source>
        <translation>Séries et tables</translation>
    </message>
</context>
<context>
    <name>RoomTeams</name>
    <message>
        <source>%1 is first home!</source>
        <translation>%1 arrive en tête&#xa0;!</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Égalité&#xa0;!</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>Équipes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>RoomTrain</name>
    <message>
        <source>A new class record!</source>
        <translation>Nouveau record de la classe&#xa0;!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Quel voyage&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list is empty. Give one pupil a line.</source>
        <translation>La liste est vide. Mettez un élève par ligne.</translation>
    </message>
    <message>
        <source>The list is larger than 5 MB. Export one class at a time.</source>
        <translation>La liste dépasse 5 Mo. Exportez une classe à la fois.</translation>
    </message>
    <message>
        <source>The file is larger than 50 MB when unpacked. Save just the class&apos;s sheet as CSV.</source>
        <translation>Le fichier dépasse 50 Mo une fois décompressé. Enregistrez seulement la feuille de la classe en CSV.</translation>
    </message>
    <message>
        <source>The list has more than 5,000 rows. Export one class at a time.</source>
        <translation>La liste a plus de 5 000 lignes. Exportez une classe à la fois.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Save or download it again.</source>
        <translation>Le fichier est abîmé ou incomplet. Enregistrez-le ou téléchargez-le de nouveau.</translation>
    </message>
    <message>
        <source>The file is encrypted with a password. Save a copy without one, or paste the names.</source>
        <translation>Le fichier est chiffré par un mot de passe. Enregistrez une copie sans, ou collez les noms.</translation>
    </message>
    <message>
        <source>No pupils&apos; names were found. Put them in a column headed &quot;Name&quot;, one pupil a row.</source>
        <translation>Aucun nom d’élève trouvé. Mettez-les dans une colonne intitulée «&#xa0;Nom&#xa0;», un élève par ligne.</translation>
    </message>
    <message>
        <source>Hidden in the sheet</source>
        <translation>Masquée dans la feuille</translation>
    </message>
    <message>
        <source>On another sheet</source>
        <translation>Sur une autre feuille</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>A quitté l’école</translation>
    </message>
    <message>
        <source>Staff or parent</source>
        <translation>Personnel ou parent</translation>
    </message>
    <message>
        <source>A test account</source>
        <translation>Compte de test</translation>
    </message>
    <message>
        <source>A title or a total</source>
        <translation>Titre ou total</translation>
    </message>
    <message>
        <source>Listed already</source>
        <translation>Déjà dans la liste</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>En-têtes</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of given names, and “%2” of family names.</source>
        <translation>Supposition&#xa0;: «&#xa0;%1&#xa0;» est la colonne des prénoms, et «&#xa0;%2&#xa0;» celle des noms.</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of names.</source>
        <translation>Supposition&#xa0;: «&#xa0;%1&#xa0;» est la colonne des noms.</translation>
    </message>
    <message>
        <source>The file was read as %1. Check the accents.</source>
        <translation>Le fichier a été lu en %1. Vérifiez les accents.</translation>
    </message>
    <message>
        <source>The workbook&apos;s other sheets are too large to list in full.</source>
        <translation>Les autres feuilles du classeur sont trop grandes pour être listées en entier.</translation>
    </message>
    <message>
        <source>The list has staff or parents but no pupils. Export the pupils&apos; list.</source>
        <translation>La liste contient du personnel ou des parents, mais pas d’élèves. Exportez la liste des élèves.</translation>
    </message>
    <message>
        <source>Everyone on the list has left, or is in a hidden row.</source>
        <translation>Tous les élèves de la liste sont partis, ou dans une ligne masquée.</translation>
    </message>
    <message>
        <source>That column has no names. Choose another.</source>
        <translation>Cette colonne n’a pas de noms. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sans classe</translation>
    </message>
    <message>
        <source>The text&apos;s encoding could not be told. Save it as CSV UTF-8 or .xlsx.</source>
        <translation>L’encodage du texte n’a pas été reconnu. Enregistrez-le en CSV UTF-8 ou .xlsx.</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls).</source>
        <translation>C’est un ancien fichier Excel (.xls).</translation>
    </message>
    <message>
        <source>This is a binary Excel file (.xlsb).</source>
        <translation>C’est un fichier Excel binaire (.xlsb).</translation>
    </message>
    <message>
        <source>This is an Apple Numbers or Pages file.</source>
        <translation>C’est un fichier Numbers ou Pages d’Apple.</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>C’est un PDF.</translation>
    </message>
    <message>
        <source>This is a Word or other word-processor document.</source>
        <translation>C’est un document Word ou d’un autre traitement de texte.</translation>
    </message>
    <message>
        <source>This is a presentation.</source>
        <translation>C’est une présentation.</translation>
    </message>
    <message>
        <source>This is a picture. Type the names, or export the list as CSV.</source>
        <translation>C’est une image. Saisissez les noms, ou exportez la liste en CSV.</translation>
    </message>
    <message>
        <source>This is a zip or other archive. Unpack it and choose the list inside.</source>
        <translation>C’est un zip ou une autre archive. Décompressez-la et choisissez la liste qu’elle contient.</translation>
    </message>
    <message>
        <source>This is a web page (HTML) or an XML file.</source>
        <translation>C’est une page web (HTML) ou un fichier XML.</translation>
    </message>
    <message>
        <source>This is a JSON file. Export the list as CSV.</source>
        <translation>C’est un fichier JSON. Exportez la liste en CSV.</translation>
    </message>
    <message>
        <source>This is a binary file, not a class list. Choose a CSV, text, .xlsx or .ods file.</source>
        <translation>C’est un fichier binaire, pas une liste d’élèves. Choisissez un fichier CSV, texte, .xlsx ou .ods.</translation>
    </message>
    <message>
        <source>%1 Open it and save it as .xlsx or CSV.</source>
        <translation>%1 Ouvrez-le et enregistrez-le en .xlsx ou en CSV.</translation>
    </message>
    <message>
        <source>%1 Copy the names from it and paste them, or export the list as CSV.</source>
        <translation>%1 Copiez-en les noms et collez-les, ou exportez la liste en CSV.</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Choose the list inside it.</source>
        <translation>«&#xa0;%1&#xa0;» est un dossier. Choisissez la liste qu’il contient.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed. Close it or remove it.</source>
        <translation>La ligne %1 ouvre un guillemet jamais fermé. Fermez-le ou supprimez-le.</translation>
    </message>
    <message>
        <source>Letters of &quot;%1&quot; were lost when the list was saved. Export it again as CSV UTF-8 or .xlsx.</source>
        <translation>Des lettres de «&#xa0;%1&#xa0;» ont été perdues à l’enregistrement. Exportez de nouveau la liste en CSV UTF-8 ou en .xlsx.</translation>
    </message>
</context>
<context>
    <name>RouteKeys</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Applique</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Stations passed: %1 of 6. Passengers: %2. Distance: %3</source>
        <translation>Gares passées&#xa0;: %1 sur 6. Passagers&#xa0;: %2. Distance&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>RoutePlace</name>
    <message>
        <source>Moves: %1. Goal: %2</source>
        <translation>Étapes&#xa0;: %1. But&#xa0;: %2</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
</context>
<context>
    <name>RunChart</name>
    <message>
        <source>Share won, after each duel</source>
        <translation>Part de victoires après chaque duel</translation>
    </message>
    <message>
        <source>Dashed: your chance</source>
        <translation>En tirets&#xa0;: ta chance</translation>
    </message>
</context>
<context>
    <name>RunResults</name>
    <message>
        <source>New high score!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Good run!</source>
        <translation>Belle partie&#xa0;!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translation>Vague atteinte</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Retour au menu</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Bien essayé&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ScanWords</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>The first and last keys of a row, read aloud: &quot;1 to 5&quot;.</extracomment>
        <translation>De %1 à %2</translation>
    </message>
</context>
<context>
    <name>School</name>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Leavers</source>
        <translation>Anciens élèves</translation>
    </message>
</context>
<context>
    <name>ScoreColumn</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Record&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>SetKeys</name>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Séries et tables</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Keep for everyone</source>
        <translation>Garder pour tous</translation>
    </message>
    <message>
        <source>Without the PIN, these settings last until the next pupil.</source>
        <translation>Sans le code PIN, ces réglages durent jusqu’à l’élève suivant.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>PIN enseignant</translation>
    </message>
</context>
<context>
    <name>ShedScreen</name>
    <message>
        <source>Carriages: %1. Stations: %2.</source>
        <translation>Wagons&#xa0;: %1. Gares&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Your railway is complete!</source>
        <translation>Ton train est complet&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n more fact(s) or level(s) to go</source>
        <translation>
            <numerusform>Encore %n calcul ou niveau</numerusform>
            <numerusform>Encore %n calculs ou niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>Tenues</translation>
    </message>
    <message>
        <source>No outfit</source>
        <translation>Sans tenue</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>Tenue %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>SheetKeys</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>This device has no voice for %1, so nothing is read aloud. Install one in the system&apos;s settings.</source>
        <translation>Cet appareil n’a pas de voix pour %1, donc rien n’est lu à voix haute. Installez-en une dans les réglages du système.</translation>
    </message>
    <message>
        <source>This device has a class but no teacher&apos;s PIN, so the teacher&apos;s area is not locked. Choose one now.</source>
        <translation>Cet appareil a une classe mais pas de PIN enseignant&#xa0;: l’espace enseignant n’est pas verrouillé. Choisissez-en un maintenant.</translation>
    </message>
    <message>
        <source>This device has classes but no teacher&apos;s PIN, so it has no teacher&apos;s area. Set one in its policy.</source>
        <translation>Cet appareil a des classes mais pas de PIN enseignant, donc pas d’espace enseignant. Définissez-en un dans sa stratégie.</translation>
    </message>
    <message>
        <source>Swift AI&apos;s challenge</source>
        <translation>Le défi d’IA Éclair</translation>
    </message>
    <message>
        <source>Math Bot&apos;s challenge</source>
        <translation>Le défi de Robomath</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Jusqu’à %1</translation>
    </message>
</context>
<context>
    <name>ShowMeFrame</name>
    <message>
        <source>Show me</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>Réponses&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Voir les réponses</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Expliquer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>ShowMeNote</name>
    <message>
        <source>Yes, you had it!</source>
        <translation>Oui, tu avais trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Not this time. The board shows why.</source>
        <translation>Pas cette fois. Le tableau montre pourquoi.</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>Regarde le tableau&#xa0;!</translation>
    </message>
</context>
<context>
    <name>SketchKeys</name>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>To the tray</source>
        <translation>En réserve</translation>
    </message>
</context>
<context>
    <name>SketchScreen</name>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Ce défi est gardé pour la classe.</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Réserve</translation>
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
        <translation>Fais glisser les boules. Calcule tout&#xa0;!</translation>
    </message>
</context>
<context>
    <name>SorobanLesson</name>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>La suite de chacun</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>Tous les calculs</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Façon de jouer</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Show me: beads</source>
        <translation>Montre-moi&#xa0;: boulier</translation>
    </message>
    <message>
        <source>Kyu practice</source>
        <translation>Entraînement au kyu</translation>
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
        <translation>Soroban&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, passed</source>
        <translation>%1&#xa0;: %2 points sur %3, réussi</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, not yet passed</source>
        <translation>%1&#xa0;: %2 points sur %3, pas encore réussi</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grade</translation>
    </message>
</context>
<context>
    <name>SpokenWords</name>
    <message>
        <source>what</source>
        <translation>combien</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>ouvre la parenthèse</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>ferme la parenthèse</translation>
    </message>
    <message>
        <source>equation %1</source>
        <translation>équation %1</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>moins</translation>
    </message>
    <message>
        <source>times</source>
        <translation>fois</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>divisé par</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>égale</translation>
    </message>
</context>
<context>
    <name>SpreadChart</name>
    <message>
        <source>Others</source>
        <translation>Autres</translation>
    </message>
</context>
<context>
    <name>Squad</name>
    <message>
        <source>Rock beats scissors!</source>
        <translation>La pierre bat les ciseaux&#xa0;!</translation>
    </message>
    <message>
        <source>Paper beats rock!</source>
        <translation>La feuille bat la pierre&#xa0;!</translation>
    </message>
    <message>
        <source>Scissors beat paper!</source>
        <translation>Les ciseaux battent la feuille&#xa0;!</translation>
    </message>
    <message>
        <source>Unmoved at the back: %1, and one is the flag. Equal cases: %2.</source>
        <translation>Immobiles au fond&#xa0;: %1, dont le drapeau. Cas égaux&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The flag is never in the front row. Equal cases: %1.</source>
        <translation>Le drapeau n’est jamais devant. Cas égaux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Squad RPS</source>
        <translation>Équipe Chifoumi</translation>
    </message>
    <message>
        <source>Duel, remember, find the flag</source>
        <translation>Défie, retiens, trouve le drapeau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>On attend %1.</translation>
    </message>
    <message>
        <source>The decoy blocks it!</source>
        <translation>Le leurre pare le coup&#xa0;!</translation>
    </message>
    <message>
        <source>It&apos;s a trap!</source>
        <translation>C’est un piège&#xa0;!</translation>
    </message>
    <message>
        <source>The flag is found!</source>
        <translation>Le drapeau est trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>%1 attacks.</source>
        <translation>%1 attaque.</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>%1 avance.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 n’a plus de temps.</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1 attend.</translation>
    </message>
    <message>
        <source>This is how it began.</source>
        <translation>Voici comment tout a commencé.</translation>
    </message>
    <message>
        <source>Remember every weapon, your own too!</source>
        <translation>Retiens toutes les armes, les tiennes aussi&#xa0;!</translation>
    </message>
    <message>
        <source>Remember Blue&apos;s weapons!</source>
        <translation>Retiens les armes de Bleu&#xa0;!</translation>
    </message>
    <message>
        <source>Tap where to put your flag, then your trap.</source>
        <translation>Touche la place de ton drapeau, puis de ton piège.</translation>
    </message>
    <message>
        <source>Tap a fighter to be your flag, then one to be your decoy.</source>
        <translation>Touche un combattant pour ton drapeau, puis un pour ton leurre.</translation>
    </message>
    <message>
        <source>Pick again, in secret.</source>
        <translation>Choisis de nouveau, en secret.</translation>
    </message>
    <message>
        <source>Step to a marked square.</source>
        <translation>Va sur une case marquée.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>À %1 de jouer.</translation>
    </message>
    <message>
        <source>Your move. Tap a fighter.</source>
        <translation>À toi. Touche un combattant.</translation>
    </message>
    <message>
        <source>Blue is thinking.</source>
        <translation>Bleu réfléchit.</translation>
    </message>
    <message>
        <source>Then %1 wins, as the last to attack.</source>
        <translation>Puis %1 gagne, car il a attaqué en dernier.</translation>
    </message>
    <message>
        <source>With no attack it is a draw.</source>
        <translation>Sans attaque, c’est match nul.</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Match nul&#xa0;!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu gagnes&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody attacked in 40 moves.</source>
        <translation>Personne n’a attaqué en 40 coups.</translation>
    </message>
    <message>
        <source>%1&apos;s flag has fallen.</source>
        <translation>Le drapeau de %1 est tombé.</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>%1 ne peut plus bouger.</translation>
    </message>
    <message>
        <source>Nobody fell in 40 moves, and %1 attacked last.</source>
        <translation>Personne n’est tombé en 40 coups, et %1 a attaqué en dernier.</translation>
    </message>
    <message>
        <source>You win half of the ties.</source>
        <translation>Tu gagnes une égalité sur deux.</translation>
    </message>
    <message>
        <source>You can see what this one is.</source>
        <translation>Tu vois ce qu’est celui-ci.</translation>
    </message>
    <message>
        <source>It picked again after a tie, so it could hold any of the 3.</source>
        <translation>Il a rechoisi après une égalité&#xa0;: il peut tenir chacune des 3.</translation>
    </message>
    <message>
        <source>Blue&apos;s starting mix, without the fallen, leaves %1.</source>
        <translation>Les armes de départ de Bleu, moins les vaincus, laissent %1.</translation>
    </message>
    <message>
        <source>Rock ties with rock!</source>
        <translation>Pierre contre pierre&#xa0;!</translation>
    </message>
    <message>
        <source>Paper ties with paper!</source>
        <translation>Feuille contre feuille&#xa0;!</translation>
    </message>
    <message>
        <source>Scissors tie with scissors!</source>
        <translation>Ciseaux contre ciseaux&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Il reste %n coup.</numerusform>
            <numerusform>Il reste %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has moved, so it is no flag or trap. Hidden weapons: %1.</source>
        <translation>Il a bougé, ce n’est donc ni le drapeau ni le piège. Armes cachées&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>SquadGame</name>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Coach des chances</translation>
    </message>
</context>
<context>
    <name>SquadLesson</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>Première partie</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Squad RPS&apos;s ladder: %1 of %2 rivals</source>
        <translation>Échelle d’Équipe Chifoumi&#xa0;: %1 sur %2 rivaux</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>La suite de chacun</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>Pas de questions</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Coach des chances</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>The coach&apos;s questions</source>
        <translation>Questions du coach</translation>
    </message>
</context>
<context>
    <name>StarCeremony</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Étoiles&#xa0;: %1 sur 3</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Étoiles&#xa0;: %1 sur 3</translation>
    </message>
</context>
<context>
    <name>StepKey</name>
    <message>
        <source>%1: passed</source>
        <translation>%1&#xa0;: réussi</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>StillRain</name>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
</context>
<context>
    <name>StopKeys</name>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Prouve-le</translation>
    </message>
    <message>
        <source>Drive back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>Avancer</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Nothing is being saved: this browser does not let Numberyard store anything. Allow this site&apos;s data, and open it again. The games still work.</source>
        <translation>Rien n’est enregistré&#xa0;: ce navigateur ne laisse pas Numberyard stocker de données. Autorisez les données de ce site, puis rouvrez-le. Les jeux fonctionnent toujours.</translation>
    </message>
    <message>
        <source>Nothing is being saved: this browser&apos;s storage is full. Make some space before you close this page. The games still work.</source>
        <translation>Rien n’est enregistré&#xa0;: le stockage de ce navigateur est plein. Libérez de l’espace avant de fermer cette page. Les jeux fonctionnent toujours.</translation>
    </message>
    <message>
        <source>This page came over plain HTTP, so it keeps no records and has no teacher&apos;s area. The games still work.</source>
        <translation>Cette page est arrivée par HTTP non chiffré&#xa0;: elle ne garde aucun résultat et n’a pas d’espace enseignant. Les jeux fonctionnent toujours.</translation>
    </message>
    <message>
        <source>This browser has not agreed to keep the records, and may clear them. Install Numberyard from the browser&apos;s menu, and back up often.</source>
        <translation>Ce navigateur ne s’est pas engagé à conserver les résultats et peut les effacer. Installez Numberyard depuis le menu du navigateur, et sauvegardez souvent.</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>“%1” does not belong in a sum. Use digits, + and −.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas sa place dans un calcul. Utilise des chiffres, + et −.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>C’est trop long. Le maximum est de %n caractère.</numerusform>
            <numerusform>C’est trop long. Le maximum est de %n caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type only the part before the = sign.</source>
        <translation>Écris seulement ce qui précède le signe =.</translation>
    </message>
    <message>
        <source>Use whole numbers, with no decimal part.</source>
        <translation>Utilise des nombres entiers, sans virgule.</translation>
    </message>
    <message>
        <source>A + or − is missing in “%1”.</source>
        <translation>Il manque un + ou un − dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message numerus="yes">
        <source>A number is too long. The most is %n digits.</source>
        <translation>
            <numerusform>Un nombre est trop long. Le maximum est de %n chiffre.</numerusform>
            <numerusform>Un nombre est trop long. Le maximum est de %n chiffres.</numerusform>
        </translation>
    </message>
    <message>
        <source>A soroban has no numbers below zero.</source>
        <translation>Un soroban n’a pas de nombres sous zéro.</translation>
    </message>
    <message>
        <source>A number is missing after the %1 sign.</source>
        <translation>Il manque un nombre après le signe %1.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n numbers.</source>
        <translation>
            <numerusform>C’est trop long. Le maximum est de %n nombre.</numerusform>
            <numerusform>C’est trop long. Le maximum est de %n nombres.</numerusform>
        </translation>
    </message>
    <message>
        <source>That goes below zero, and a soroban stops at zero.</source>
        <translation>Cela passe sous zéro, et un soroban s’arrête à zéro.</translation>
    </message>
    <message numerus="yes">
        <source>That needs %n rods, and this soroban has %1.</source>
        <translation>
            <numerusform>Il faut %n tige, et ce soroban en a %1.</numerusform>
            <numerusform>Il faut %n tiges, et ce soroban en a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>Écris d’abord un nombre.</translation>
    </message>
    <message>
        <source>Type a sum first, such as 99 + 8.</source>
        <translation>Écris d’abord un calcul, comme 99 + 8.</translation>
    </message>
    <message>
        <source>Type just one number.</source>
        <translation>Écris un seul nombre.</translation>
    </message>
    <message>
        <source>That is one number. Go on with + or − and another.</source>
        <translation>C’est un seul nombre. Continue avec + ou − et un autre.</translation>
    </message>
    <message>
        <source>Multiply or divide just two numbers, such as 37 × 6.</source>
        <translation>Multiplie ou divise seulement deux nombres, comme 37 × 6.</translation>
    </message>
    <message>
        <source>The %1 sign needs a number on each side.</source>
        <translation>Il faut un nombre de chaque côté du signe %1.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>On ne peut pas diviser par 0.</translation>
    </message>
</context>
<context>
    <name>Swift AI</name>
    <message>
        <source>Even my shadow can&apos;t keep up!</source>
        <translation>Même mon ombre ne suit pas&#xa0;!</translation>
    </message>
    <message>
        <source>Zoom! That was me.</source>
        <translation>Vroum&#xa0;! C’était moi.</translation>
    </message>
    <message>
        <source>I polished my feet this morning.</source>
        <translation>J’ai astiqué mes pieds ce matin.</translation>
    </message>
    <message>
        <source>What a lovely view from the front!</source>
        <translation>Quelle belle vue, d’ici devant&#xa0;!</translation>
    </message>
    <message>
        <source>And this is only my warm-up!</source>
        <translation>Et je ne fais que m’échauffer&#xa0;!</translation>
    </message>
    <message>
        <source>I&apos;m saving my turbo for later.</source>
        <translation>Je garde mon turbo pour plus tard.</translation>
    </message>
    <message>
        <source>Who put glue on my shoes?</source>
        <translation>Qui a mis de la colle sous mes semelles&#xa0;?</translation>
    </message>
    <message>
        <source>Champions love a comeback!</source>
        <translation>Les champions adorent remonter&#xa0;!</translation>
    </message>
    <message>
        <source>It must be the wind. Yes, the wind.</source>
        <translation>Ce doit être le vent. Oui, le vent.</translation>
    </message>
    <message>
        <source>Even I wobbled at first. Keep going!</source>
        <translation>Moi aussi, je titubais au début. Continue&#xa0;!</translation>
    </message>
    <message>
        <source>Champion&apos;s tip: breathe, then tap.</source>
        <translation>Conseil de champion&#xa0;: respire, puis touche.</translation>
    </message>
    <message>
        <source>Use your fingers. I wish I had some!</source>
        <translation>Utilise tes doigts. J’aimerais en avoir&#xa0;!</translation>
    </message>
    <message>
        <source>Every try makes you stronger.</source>
        <translation>Chaque essai te rend plus fort.</translation>
    </message>
    <message>
        <source>Right first, fast later. You can do it!</source>
        <translation>Juste d’abord, vite ensuite. Tu peux le faire&#xa0;!</translation>
    </message>
    <message>
        <source>Whoa! Did you borrow my batteries?</source>
        <translation>Waouh&#xa0;! Tu as pris mes piles&#xa0;?</translation>
    </message>
    <message>
        <source>At last, a real rival!</source>
        <translation>Enfin un vrai rival&#xa0;!</translation>
    </message>
    <message>
        <source>You&apos;re as dazzling as my paintwork!</source>
        <translation>Tu brilles autant que ma peinture&#xa0;!</translation>
    </message>
    <message>
        <source>Is there a rocket in that vest?</source>
        <translation>Il y a une fusée dans ce maillot&#xa0;?</translation>
    </message>
    <message>
        <source>Sign my fin after the race!</source>
        <translation>Signe mon aileron après la course&#xa0;!</translation>
    </message>
    <message>
        <source>So that&apos;s what your back looks like!</source>
        <translation>Voilà donc à quoi ressemble ton dos&#xa0;!</translation>
    </message>
    <message>
        <source>Hey! What was that blur?</source>
        <translation>Hé&#xa0;! C&apos;était quoi, cet éclair&#xa0;?</translation>
    </message>
    <message>
        <source>I was only waving to my fans.</source>
        <translation>Je saluais juste mes fans.</translation>
    </message>
    <message>
        <source>Whoosh! My fin is spinning!</source>
        <translation>Fiou&#xa0;! Mon aileron en tourne&#xa0;!</translation>
    </message>
    <message>
        <source>Nice move! Now watch mine.</source>
        <translation>Joli coup&#xa0;! Regarde le mien.</translation>
    </message>
    <message>
        <source>But I only blinked!</source>
        <translation>Mais j’ai juste cligné des yeux&#xa0;!</translation>
    </message>
    <message>
        <source>Beep beep! Coming through!</source>
        <translation>Tut tut&#xa0;! Je passe&#xa0;!</translation>
    </message>
    <message>
        <source>Turbo toes: on!</source>
        <translation>Orteils turbo&#xa0;: activés&#xa0;!</translation>
    </message>
    <message>
        <source>Wheee! I love this bit!</source>
        <translation>Youpi&#xa0;! J’adore ce passage&#xa0;!</translation>
    </message>
    <message>
        <source>Quick, take my picture!</source>
        <translation>Vite, prends-moi en photo&#xa0;!</translation>
    </message>
    <message>
        <source>Here comes the lightning!</source>
        <translation>Voici l’éclair&#xa0;!</translation>
    </message>
    <message>
        <source>You again? Are there two of you?</source>
        <translation>Encore toi&#xa0;? Vous êtes deux&#xa0;?</translation>
    </message>
    <message>
        <source>A whole lap? On ME?</source>
        <translation>Un tour entier&#xa0;? À MOI&#xa0;?</translation>
    </message>
    <message>
        <source>I&apos;m taking the scenic route.</source>
        <translation>Je prends la route touristique.</translation>
    </message>
    <message>
        <source>Please don&apos;t tell my fan club.</source>
        <translation>Ne dis rien à mon fan-club.</translation>
    </message>
    <message>
        <source>All right. You&apos;re the fast one today.</source>
        <translation>D’accord. Aujourd’hui, c’est toi le plus rapide.</translation>
    </message>
    <message>
        <source>Round and round and round you go!</source>
        <translation>Et tu tournes, tournes, tournes&#xa0;!</translation>
    </message>
    <message>
        <source>Turbo? Turbo! Wake up, turbo!</source>
        <translation>Turbo&#xa0;? Turbo&#xa0;! Réveille-toi, turbo&#xa0;!</translation>
    </message>
    <message>
        <source>I think I&apos;m melting a bit.</source>
        <translation>Je crois que je fonds un peu.</translation>
    </message>
    <message>
        <source>Wait for meee!</source>
        <translation>Attends-moiii&#xa0;!</translation>
    </message>
    <message>
        <source>Emergency sparkle power!</source>
        <translation>Paillettes de secours&#xa0;!</translation>
    </message>
    <message>
        <source>Does anyone know a short cut?</source>
        <translation>Quelqu’un connaît un raccourci&#xa0;?</translation>
    </message>
    <message>
        <source>Send me a postcard from the front!</source>
        <translation>Envoie-moi une carte de là-devant&#xa0;!</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Question %1 sur %2</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>New class</source>
        <translation>Nouvelle classe</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nom de la classe</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>Renommer la classe</translation>
    </message>
    <message>
        <source>Switch picture passwords off</source>
        <translation>Désactiver les mots de passe en images</translation>
    </message>
    <message>
        <source>A child signs in by tapping their own picture</source>
        <translation>L’élève se connecte en touchant son image</translation>
    </message>
    <message>
        <source>Switch picture passwords on</source>
        <translation>Activer les mots de passe en images</translation>
    </message>
    <message>
        <source>Each child gets one. Their sign-in cards are under Print.</source>
        <translation>Chaque élève en reçoit un. Les cartes de connexion sont dans Imprimer.</translation>
    </message>
    <message>
        <source>Erase class</source>
        <translation>Effacer la classe</translation>
    </message>
    <message>
        <source>Goes on together</source>
        <translation>Reste ensemble</translation>
    </message>
    <message>
        <source>The class keeps its pupils and groups, under next year&apos;s name</source>
        <translation>La classe garde ses élèves et ses groupes, sous son nouveau nom</translation>
    </message>
    <message>
        <source>Pupils move on</source>
        <translation>Les élèves changent</translation>
    </message>
    <message>
        <source>The class keeps its name, and its pupils go to another</source>
        <translation>La classe garde son nom, et ses élèves vont dans une autre</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them</source>
        <translation>Leurs données restent jusqu’à ce que vous les effaciez</translation>
    </message>
    <message>
        <source>Pupils who go on: %1 · Pupils who leave: %2</source>
        <translation>Élèves qui restent&#xa0;: %1 · Élèves qui partent&#xa0;: %2</translation>
    </message>
    <message>
        <source>Two classes would be called %1. Change one of the marked rows first.</source>
        <translation>Deux classes s’appelleraient %1. Modifiez d’abord une des lignes marquées.</translation>
    </message>
    <message>
        <source>Every class that does not leave</source>
        <translation>Toutes les classes qui ne partent pas</translation>
    </message>
    <message>
        <source>New school year</source>
        <translation>Nouvelle année</translation>
    </message>
    <message>
        <source>The new year has begun</source>
        <translation>La nouvelle année a commencé</translation>
    </message>
    <message>
        <source>Import the new year&apos;s lists to add those who join.</source>
        <translation>Importez les listes de l’année pour ajouter les nouveaux.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Next year its pupils are in</source>
        <translation>L’an prochain, en</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sans classe</translation>
    </message>
    <message>
        <source>This class and %1 would both be called %2</source>
        <translation>Cette classe et %1 s’appelleraient toutes deux %2</translation>
    </message>
    <message>
        <source>This class stays %2, which %1 would be called too</source>
        <translation>Cette classe reste %2, et %1 s’appellerait aussi ainsi</translation>
    </message>
    <message>
        <source>With the pupils of %1</source>
        <translation>Avec les élèves de %1</translation>
    </message>
    <message>
        <source>Name for next year</source>
        <translation>Nom pour l’an prochain</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>Effacer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Erase all who have left?</source>
        <translation>Effacer tous les anciens élèves&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>The class, its %n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>La classe (%n élève) et toutes ses réponses disparaissent pour de bon, aussi des sauvegardes de cet appareil.</numerusform>
            <numerusform>La classe, ses %n élèves et toutes leurs réponses disparaissent pour de bon, aussi des sauvegardes de cet appareil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>%n élève et toutes ses réponses seront effacés pour de bon, y compris des sauvegardes de cet appareil.</numerusform>
            <numerusform>%n élèves et toutes leurs réponses seront effacés pour de bon, y compris des sauvegardes de cet appareil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n answer(s))</source>
        <translation>
            <numerusform>%1 (%n réponse)</numerusform>
            <numerusform>%1 (%n réponses)</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What is in doubt</source>
        <translation>Ce qui est incertain</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Décider</translation>
    </message>
    <message>
        <source>%1, now %2?</source>
        <translation>%1, désormais %2&#xa0;?</translation>
    </message>
    <message>
        <source>In %1 and in %2</source>
        <translation>Dans %1 et dans %2</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>A merge does not bring back those who have left, or whose merge was undone. They are under Leavers.</source>
        <translation>Une fusion ne ramène pas ceux qui sont partis, ni ceux dont la fusion a été annulée. Ils sont dans Anciens élèves.</translation>
    </message>
    <message>
        <source>One child</source>
        <translation>Un seul enfant</translation>
    </message>
    <message>
        <source>Now called %1</source>
        <translation>S’appelle désormais %1</translation>
    </message>
    <message>
        <source>Join their records</source>
        <translation>Réunir leurs données</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>Les garder séparés</translation>
    </message>
    <message>
        <source>As another device may have meant</source>
        <translation>Comme un autre appareil l’a peut-être voulu</translation>
    </message>
    <message>
        <source>Each name becomes one pupil. Where a name has changed, or may belong to two children, you will still be asked.</source>
        <translation>Chaque nom devient un seul élève. Si un nom a changé, ou peut désigner deux enfants, la question vous sera encore posée.</translation>
    </message>
    <message>
        <source>Who is really two children?</source>
        <translation>Quelle fiche réunit deux enfants&#xa0;?</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Annuler une réunion de fiches</translation>
    </message>
    <message>
        <source>Only the later work, as a second child in that class</source>
        <translation>Seulement le travail plus récent, comme second enfant de cette classe</translation>
    </message>
    <message>
        <source>Which work is the other child&apos;s?</source>
        <translation>Quel travail est celui de l’autre enfant&#xa0;?</translation>
    </message>
    <message>
        <source>Two children</source>
        <translation>Deux enfants</translation>
    </message>
    <message>
        <source>%1: erased elsewhere?</source>
        <translation>%1&#xa0;: effacé ailleurs&#xa0;?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Join all?</source>
        <translation>Tout réunir&#xa0;?</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Réunir</translation>
    </message>
    <message>
        <source>Merged: %1 and %2.</source>
        <translation>Fusion faite&#xa0;: %1 et %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n new pupil(s)</source>
        <translation>
            <numerusform>%n nouvel élève</numerusform>
            <numerusform>%n nouveaux élèves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answer(s)</source>
        <translation>
            <numerusform>%n nouvelle réponse</numerusform>
            <numerusform>%n nouvelles réponses</numerusform>
        </translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>The pictures that this child taps, in order, to sign in.</source>
        <translation>Les images que cet élève touche, dans l’ordre, pour se connecter.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Aides</translation>
    </message>
    <message>
        <source>What every game does differently for this child.</source>
        <translation>Ce que chaque jeu adapte pour cet élève.</translation>
    </message>
    <message>
        <source>Import a class list from a file or by pasting, or type the names one by one.</source>
        <translation>Importez une liste d’élèves depuis un fichier ou en la collant, ou saisissez les noms un à un.</translation>
    </message>
    <message>
        <source>Tap a cell to put a child in this group or take them out. Tap its name to rename or remove it.</source>
        <translation>Touchez une case pour mettre un élève dans ce groupe ou l’en retirer. Touchez le nom du groupe pour le renommer ou le retirer.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Its assignments go with it. Its pupils stay in the class.</source>
        <translation>Ses travaux sont retirés aussi. Ses élèves restent dans la classe.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Saisissez un nom.</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>Un autre groupe porte ce nom.</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>Nom du groupe</translation>
    </message>
    <message>
        <source>Add a class first, for them to come back to.</source>
        <translation>Ajoutez d’abord une classe pour son retour.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Joining: %1</source>
        <translation>Arrivées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moving: %1</source>
        <translation>Changements&#xa0;: %1</translation>
    </message>
    <message>
        <source>Leaving: %1</source>
        <translation>Départs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not on the list: %1</source>
        <translation>Hors liste&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rows left out: %1</source>
        <translation>Lignes écartées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Already here: %1</source>
        <translation>Déjà là&#xa0;: %1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Arrivées</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Changements</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>Hors liste</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écartées</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>Déjà là</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Ce qui se passe</translation>
    </message>
    <message>
        <source>Comes from %1</source>
        <translation>Vient de %1</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Tap if it is the child who was in %1</source>
        <translation>Touchez si c’est l’élève qui était en %1</translation>
    </message>
    <message>
        <source>Going by the name. Tap if it is another child</source>
        <translation>D’après le nom. Touchez si c’est un autre élève</translation>
    </message>
    <message>
        <source>Leaves the school</source>
        <translation>Quitte l’école</translation>
    </message>
    <message>
        <source>Stays in the class</source>
        <translation>Reste dans la classe</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>A quitté l’école</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Change the curriculum</source>
        <translation>Changer de programme</translation>
    </message>
    <message>
        <source>Some answers are still on their way to this device. Try again in a moment.</source>
        <translation>Des réponses sont encore en route vers cet appareil. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Only the head can do that, or a device that has all the school&apos;s classes.</source>
        <translation>Seule la direction peut le faire, ou un appareil qui a toutes les classes de l’école.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Au</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Given name of the next pupil</source>
        <translation>Prénom de l’élève suivant</translation>
    </message>
    <message>
        <source>Family name, if you want it</source>
        <translation>Nom de famille, si vous voulez</translation>
    </message>
    <message>
        <source>Their name, answers and games go for good, from the backups on this device too. Other devices forget them when they are next in the room, or merge.</source>
        <translation>Son nom, ses réponses et ses parties disparaissent pour de bon, aussi des sauvegardes de cet appareil. Les autres l’oublient à leur prochaine connexion ou fusion.</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>Une autre classe porte ce nom.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Écarté par vous</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Reprise</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Chaque classe</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>CSV, text, .xlsx or .ods</source>
        <translation>CSV, texte, .xlsx ou .ods</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Names that you have copied</source>
        <translation>Les noms que vous avez copiés</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importer une liste d’élèves</translation>
    </message>
    <message>
        <source>The clipboard is empty. Copy the names first.</source>
        <translation>Le presse-papiers est vide. Copiez d’abord les noms.</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>Personne ne part</translation>
    </message>
    <message>
        <source>Those who are not on the list stay in their classes</source>
        <translation>Les élèves hors liste restent dans leur classe</translation>
    </message>
    <message>
        <source>Leaving these classes: %1</source>
        <translation>Départs de ces classes&#xa0;: %1</translation>
    </message>
    <message>
        <source>All who are in one of the list&apos;s classes, and not on it</source>
        <translation>Tous ceux d’une classe de la liste qui n’y figurent pas</translation>
    </message>
    <message>
        <source>Leaving any class: %1</source>
        <translation>Départs de toutes les classes&#xa0;: %1</translation>
    </message>
    <message>
        <source>All who are not on it. Choose this only if it lists the whole school.</source>
        <translation>Tous ceux qui n’y figurent pas. À choisir seulement si la liste couvre toute l’école.</translation>
    </message>
    <message>
        <source>Have those who are not on the list left?</source>
        <translation>Les élèves hors liste sont-ils partis&#xa0;?</translation>
    </message>
    <message>
        <source>Family names are in</source>
        <translation>Les noms sont dans</translation>
    </message>
    <message>
        <source>Given names are in</source>
        <translation>Les prénoms sont dans</translation>
    </message>
    <message>
        <source>Classes are in</source>
        <translation>Les classes sont dans</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>Encodage du fichier</translation>
    </message>
    <message>
        <source>This row has nothing in the column of names.</source>
        <translation>Cette ligne n’a rien dans la colonne des noms.</translation>
    </message>
    <message>
        <source>Everyone, as one class</source>
        <translation>Tous dans une classe</translation>
    </message>
    <message>
        <source>Which class from the list?</source>
        <translation>Quelle classe de la liste&#xa0;?</translation>
    </message>
    <message>
        <source>Into which class?</source>
        <translation>Dans quelle classe&#xa0;?</translation>
    </message>
    <message>
        <source>Have these pupils left?</source>
        <translation>Ces élèves sont-ils partis&#xa0;?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Move these pupils?</source>
        <translation>Déplacer ces élèves&#xa0;?</translation>
    </message>
    <message>
        <source>Move and import</source>
        <translation>Déplacer et importer</translation>
    </message>
    <message>
        <source>The list is imported</source>
        <translation>La liste est importée</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Classes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Rien n’a été importé</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>And %1 more, which the preview shows.</source>
        <translation>Et %1 de plus, visibles dans l’aperçu.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 vers %2</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>Départs de %1</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them.</source>
        <translation>Leurs données restent jusqu’à ce que vous les effaciez.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>%n élève ajouté.</numerusform>
            <numerusform>%n élèves ajoutés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) changed class.</source>
        <translation>
            <numerusform>%n élève a changé de classe.</numerusform>
            <numerusform>%n élèves ont changé de classe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) had been added before.</source>
        <translation>
            <numerusform>%n élève était déjà là.</numerusform>
            <numerusform>%n élèves étaient déjà là.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) left.</source>
        <translation>
            <numerusform>%n élève est parti.</numerusform>
            <numerusform>%n élèves sont partis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n may have been here already: decide under Move data.</source>
        <translation>
            <numerusform>%n était peut-être déjà là&#xa0;: décidez dans Données.</numerusform>
            <numerusform>%n étaient peut-être déjà là&#xa0;: décidez dans Données.</numerusform>
        </translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Aucune colonne</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Add a class first. Then choose here which games it sees.</source>
        <translation>Ajoutez d’abord une classe. Puis choisissez ici les jeux qu’elle voit.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Toute la ligne</translation>
    </message>
    <message>
        <source>Keep one game</source>
        <translation>Gardez un jeu</translation>
    </message>
    <message>
        <source>A class needs at least one game to play.</source>
        <translation>Il faut au moins un jeu à une classe.</translation>
    </message>
    <message>
        <source>Pace of the race</source>
        <translation>Allure de la course</translation>
    </message>
    <message>
        <source>Each pupil chooses</source>
        <translation>Chaque élève choisit</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Fiches</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Cartes de connexion</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Diplômes</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Cartes de devoirs</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>No right answers between these dates</source>
        <translation>Aucune réponse juste sur cette période</translation>
    </message>
    <message>
        <source>Right answers: %1 · Days of practice: %2</source>
        <translation>Réponses justes&#xa0;: %1 · Jours d’entraînement&#xa0;: %2</translation>
    </message>
    <message>
        <source>Getting none: %1</source>
        <translation>Sans diplôme&#xa0;: %1</translation>
    </message>
    <message>
        <source>Getting one: %1</source>
        <translation>Avec diplôme&#xa0;: %1</translation>
    </message>
    <message>
        <source>None of these pupils has a right answer between these dates.</source>
        <translation>Aucun de ces élèves n’a de réponse juste sur cette période.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>Récemment</translation>
    </message>
    <message>
        <source>This pupil has not played yet.</source>
        <translation>Cet élève n’a pas encore joué.</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>À travailler</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>Erreurs fréquentes</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Main topic</source>
        <translation>Thème principal</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Answer given</source>
        <translation>Réponse donnée</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>There are no answers here.</source>
        <translation>Il n’y a pas de réponses ici.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>Rivals move only when this pupil answers</source>
        <translation>Les rivaux n’avancent qu’à chaque réponse</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Mode calme</translation>
    </message>
    <message>
        <source>No shakes, flashes or cracks</source>
        <translation>Sans secousses, éclairs ni fissures</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Grand texte</translation>
    </message>
    <message>
        <source>Words are a fifth larger</source>
        <translation>Les mots sont plus grands d’un cinquième</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Black type and outlines</source>
        <translation>Textes et contours noirs</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lecture à voix haute</translation>
    </message>
    <message>
        <source>Questions and hints are spoken</source>
        <translation>Les questions et les indices sont lus</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Un contacteur</translation>
    </message>
    <message>
        <source>A ring moves over the keys, and a press chooses</source>
        <translation>Un anneau parcourt les touches, un appui choisit</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Gaucher</translation>
    </message>
    <message>
        <source>Keys move to the left side</source>
        <translation>Les touches passent à gauche</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Swap with a classmate</source>
        <translation>Échanger avec un camarade</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Has left the school</source>
        <translation>A quitté l’école</translation>
    </message>
    <message>
        <source>Move to which class?</source>
        <translation>Vers quelle classe&#xa0;?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>Semaine du %1</translation>
    </message>
    <message>
        <source>Open a round to give it to the pupil who played it.</source>
        <translation>Ouvrez une partie pour la rendre à l’élève qui l’a jouée.</translation>
    </message>
    <message>
        <source>On the railway at: %1</source>
        <translation>Étape du voyage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Who really played it?</source>
        <translation>Qui l’a vraiment jouée&#xa0;?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Page pour un parent</translation>
    </message>
    <message>
        <source>last 4 weeks</source>
        <translation>4 dernières semaines</translation>
    </message>
    <message>
        <source>%1 untimed</source>
        <translation>%1 sans chrono</translation>
    </message>
    <message>
        <source>out of 25, oldest first</source>
        <translation>sur 25, du plus ancien au dernier</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Stuck is days on one topic with little right. Slipping is missing what was known. Guessing is many wrong answers with no time to think.</source>
        <translation>Bloqué&#xa0;: des jours sur un thème avec peu de réussite. Régresse&#xa0;: rate ce qui était su. Devine&#xa0;: beaucoup d’erreurs sans prendre le temps de réfléchir.</translation>
    </message>
    <message>
        <source>What shows it</source>
        <translation>Ce qui le montre</translation>
    </message>
    <message>
        <source>These pupils have left. Their records are under Class.</source>
        <translation>Ces élèves sont partis. Leurs données sont sous Classe.</translation>
    </message>
    <message>
        <source>Nobody has played yet. Once they have, this page names the children who need you.</source>
        <translation>Personne n’a encore joué. Ensuite, cette page nommera les élèves qui ont besoin de vous.</translation>
    </message>
    <message>
        <source>Nobody is stuck, slipping, guessing or missing practice</source>
        <translation>Personne ne bloque, ne régresse, ne devine ni ne manque d’entraînement</translation>
    </message>
    <message>
        <source>Children who need you</source>
        <translation>Élèves qui ont besoin de vous</translation>
    </message>
    <message>
        <source>Groups that share a slip</source>
        <translation>Groupes faisant la même erreur</translation>
    </message>
    <message>
        <source>Same slip</source>
        <translation>Même erreur</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>À reprendre</translation>
    </message>
    <message>
        <source>Wrong or slow</source>
        <translation>Faux ou lent</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n élève</numerusform>
            <numerusform>%n élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer.</source>
        <translation>Les élèves ayant donné au moins une réponse.</translation>
    </message>
    <message>
        <source>Played, %1</source>
        <translation>Ont joué, %1</translation>
    </message>
    <message>
        <source>for each who played</source>
        <translation>par élève ayant joué</translation>
    </message>
    <message>
        <source>of those due today</source>
        <translation>parmi ceux du jour</translation>
    </message>
    <message>
        <source>Whose answers?</source>
        <translation>Les réponses de qui&#xa0;?</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>Ce tableau</translation>
    </message>
    <message>
        <source>As it is filtered and sorted</source>
        <translation>Tel qu’il est filtré et trié</translation>
    </message>
    <message>
        <source>Every topic and fact</source>
        <translation>Tous les thèmes et calculs</translation>
    </message>
    <message>
        <source>How each of these pupils stands now</source>
        <translation>Où en est chacun de ces élèves</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Toutes les réponses</translation>
    </message>
    <message>
        <source>All that these pupils have ever given</source>
        <translation>Toutes celles que ces élèves ont données</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tableur</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>depuis le %1</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Besoin de vous</translation>
    </message>
    <message>
        <source>What Today says, from the last three weeks.</source>
        <translation>Ce que dit Aujourd’hui, d’après les trois dernières semaines.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Pages pour les parents</translation>
    </message>
    <message>
        <source>This is hidden from the class. Tick it under Games.</source>
        <translation>La classe ne voit pas ceci. Cochez-le sous Jeux.</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>Dans le plan</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>On each of those days</source>
        <translation>Chacun de ces jours</translation>
    </message>
    <message>
        <source>Once, on any of those days</source>
        <translation>Une fois, l’un de ces jours</translation>
    </message>
    <message>
        <source>Some pupils…</source>
        <translation>Certains élèves…</translation>
    </message>
    <message>
        <source>Every school day</source>
        <translation>Chaque jour d’école</translation>
    </message>
    <message>
        <source>Still has an erased pupil</source>
        <translation>A encore un élève effacé</translation>
    </message>
    <message>
        <source>Has changes of its own: merge its backup</source>
        <translation>A ses propres modifications&#xa0;: fusionnez sa sauvegarde</translation>
    </message>
    <message>
        <source>Here, and collected</source>
        <translation>Présent, et recueilli</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Présent</translation>
    </message>
    <message>
        <source>Last here %1</source>
        <translation>Vu le %1</translation>
    </message>
    <message>
        <source>Teacher&apos;s: %1</source>
        <translation>Enseignant&#xa0;: %1</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Toutes les classes</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Seulement %1</translation>
    </message>
    <message>
        <source>Admit as a teacher&apos;s device</source>
        <translation>Admettre comme appareil d&apos;enseignant</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Admettre</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>A teacher&apos;s device</source>
        <translation>Appareil d&apos;enseignant</translation>
    </message>
    <message>
        <source>A pupil&apos;s device</source>
        <translation>Appareil d&apos;élève</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Actuellement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Retirer %1&#xa0;?</translation>
    </message>
    <message>
        <source>It is refused from now on, and forgets the school&apos;s records when it next calls. Any work on it that has not been collected goes too.</source>
        <translation>Il est désormais refusé, et oubliera les données de l&apos;école à son prochain appel. Le travail non recueilli disparaît aussi.</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Invitations</translation>
    </message>
    <message>
        <source>Save an invitation</source>
        <translation>Enregistrer une invitation</translation>
    </message>
    <message>
        <source>A policy file that joins a tablet</source>
        <translation>Un fichier de règles qui relie une tablette</translation>
    </message>
    <message>
        <source>Withdraw them all</source>
        <translation>Les retirer toutes</translation>
    </message>
    <message>
        <source>Devices that have joined stay</source>
        <translation>Les appareils déjà reliés restent</translation>
    </message>
    <message>
        <source>Invitations withdrawn: %1.</source>
        <translation>Invitations retirées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>For two weeks, any device with this line in its policy joins by itself.</source>
        <translation>Pendant deux semaines, tout appareil ayant cette ligne dans ses règles se relie seul.</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>Aucun appareil&#xa0;?</translation>
    </message>
    <message>
        <source>Some Wi-Fi keeps devices apart. Then connect the board by cable, put all on one hotspot, join them to the school&apos;s server, or carry backup files.</source>
        <translation>Certains Wi-Fi isolent les appareils. Reliez alors le tableau par câble, mettez tout sur un même point d&apos;accès, reliez-les au serveur de l&apos;école ou transportez des sauvegardes.</translation>
    </message>
    <message>
        <source>Close the room?</source>
        <translation>Fermer la salle&#xa0;?</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Quitter la salle&#xa0;?</translation>
    </message>
    <message>
        <source>Devices keep their work, and bring it when the room opens again.</source>
        <translation>Les appareils gardent leur travail et l&apos;apportent quand la salle rouvre.</translation>
    </message>
    <message>
        <source>This device keeps its records, and no longer sends or gets any.</source>
        <translation>Cet appareil garde ses données, et n&apos;en envoie ni n&apos;en reçoit plus.</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Fermer la salle</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Quitter la salle</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>Cochés&#xa0;: %1</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>%1, mastered</source>
        <translation>%1, maîtrisé</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <extracomment>A baseline and a later figure. The arrow points along the line of reading.</extracomment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1, by week</source>
        <translation>%1, par semaine</translation>
    </message>
    <message>
        <source>There are no pupils here yet. Add them under Pupils.</source>
        <translation>Il n’y a pas encore d’élèves ici. Ajoutez-les dans Élèves.</translation>
    </message>
    <message>
        <source>Nobody is in this group yet. Tick them under Pupils.</source>
        <translation>Ce groupe est encore vide. Cochez des noms dans Élèves.</translation>
    </message>
    <message>
        <source>Reading the records…</source>
        <translation>Lecture des données…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Toute la classe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>Attribué</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Attribuer</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>Attribuer %1</translation>
    </message>
    <message>
        <source>Show me asks everyone at once, on their own devices. Open the room first, under Room.</source>
        <translation>Montre-moi interroge tout le monde à la fois, chacun sur son appareil. Ouvrez d’abord la salle, dans Salle.</translation>
    </message>
    <message>
        <source>What they are working on</source>
        <translation>Ce qu’ils travaillent</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Maîtrisé</translation>
    </message>
    <message>
        <source>It now has a long run of right answers, or nine in ten of its facts are known.</source>
        <translation>Une longue série de réponses justes est en cours, ou neuf calculs sur dix sont sus.</translation>
    </message>
    <message>
        <source>9/12 is facts fluent</source>
        <translation>9/12&#xa0;: calculs fluides</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>Comme %1</translation>
    </message>
    <message>
        <source>Questions of this kind.</source>
        <translation>Les questions de ce type.</translation>
    </message>
    <message>
        <source>The figure is how many of its facts are fluent.</source>
        <translation>Le chiffre indique combien de ses calculs sont fluides.</translation>
    </message>
    <message>
        <source>How many in this row are fluent.</source>
        <translation>Combien sont fluides sur cette ligne.</translation>
    </message>
    <message>
        <source>Fluent, of %1</source>
        <translation>Fluides, sur %1</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>4 dernières semaines</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>12 dernières semaines</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>12 derniers mois</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>Autre période…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>From which day?</source>
        <translation>À partir de quel jour&#xa0;?</translation>
    </message>
    <message>
        <source>Until which day?</source>
        <translation>Jusqu’à quel jour&#xa0;?</translation>
    </message>
    <message>
        <source>%1 sat two</source>
        <translation>%1 avec deux tests</translation>
    </message>
    <message>
        <source>Whole school</source>
        <translation>Toute l’école</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Page pour la direction</translation>
    </message>
    <message>
        <source>on the same topics</source>
        <translation>sur les mêmes thèmes</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Ont joué</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer. The other figures are their means.</source>
        <translation>Les élèves ayant donné au moins une réponse. Les autres chiffres sont leurs moyennes.</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Minutes par élève</translation>
    </message>
    <message>
        <source>The first answers to each topic, beside the last answers to the same topics.</source>
        <translation>Les premières réponses de chaque thème, à côté des dernières sur les mêmes thèmes.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>This class has no groups. Make them under Pupils.</source>
        <translation>Cette classe n’a pas de groupes. Créez-les dans Élèves.</translation>
    </message>
    <message>
        <source>With help, %1 of %2.</source>
        <translation>Avec de l’aide, %1 sur %2.</translation>
    </message>
    <message>
        <source>%1: questions like %2</source>
        <translation>%1&#xa0;: des questions comme %2</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Pas de réponse</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>La réponse est %1</translation>
    </message>
    <message>
        <source>%1 instead of %2, for “%3”</source>
        <translation>%1 au lieu de %2, pour «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>%1, for “%2”</source>
        <translation>%1, pour «&#xa0;%2&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), such as %1</source>
        <translation>
            <numerusform>%n fois, par exemple %1</numerusform>
            <numerusform>%n fois, par exemple %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Pas commencé</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Devine</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>Régresse</translation>
    </message>
    <message>
        <source>Not practising</source>
        <translation>Ne s’entraîne pas</translation>
    </message>
    <message>
        <source>%1 of %2 answers since %3 were wrong and too quick to be thought out.</source>
        <translation>%1 réponses sur %2 depuis le %3 étaient fausses et trop rapides pour être réfléchies.</translation>
    </message>
    <message numerus="yes">
        <source>%1 right over %n day(s) of trying, since %2.</source>
        <translation>
            <numerusform>%1 de réussite en %n jour d’essais, depuis le %2.</numerusform>
            <numerusform>%1 de réussite en %n jours d’essais, depuis le %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 right since %2, on topics that were %3 right before.</source>
        <translation>%1 de réussite depuis le %2, sur des thèmes réussis à %3 auparavant.</translation>
    </message>
    <message>
        <source>Has never played.</source>
        <translation>N’a jamais joué.</translation>
    </message>
    <message numerus="yes">
        <source>Last played on %1. The class has played on %n day(s) since.</source>
        <translation>
            <numerusform>Dernière partie le %1&#xa0;; depuis, la classe a joué %n jour.</numerusform>
            <numerusform>Dernière partie le %1&#xa0;; depuis, la classe a joué %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>Ce dossier est vide.</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>Ce dossier ne contient aucun dossier.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fait</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Reprendre la semaine passée</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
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
        <translation>À venir</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Travail</translation>
    </message>
    <message>
        <source>Nothing is planned for this week, so Go takes each child along their own railway.</source>
        <translation>Rien n’est prévu cette semaine&#xa0;: En route fait avancer chaque élève dans son propre voyage.</translation>
    </message>
    <message>
        <source>How many had reached the target by then, of those that it is for.</source>
        <translation>Combien avaient alors atteint l’objectif, parmi les élèves concernés.</translation>
    </message>
    <message>
        <source>On the home screen, for when a child has no assignment left</source>
        <translation>Sur l’accueil, pour l’élève qui n’a plus de travail</translation>
    </message>
    <message>
        <source>This lesson is not on this device.</source>
        <translation>Cette leçon n’est pas sur cet appareil.</translation>
    </message>
    <message numerus="yes">
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>%n réponse juste</numerusform>
            <numerusform>%n réponses justes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>%n réponse</numerusform>
            <numerusform>%n réponses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper, handed in</source>
        <translation>L’épreuve, rendue</translation>
    </message>
    <message>
        <source>%1 each day</source>
        <translation>%1 par jour</translation>
    </message>
    <message>
        <source>Curriculum codes</source>
        <translation>Codes des programmes</translation>
    </message>
    <message>
        <source>Cover teacher&apos;s PIN</source>
        <translation>PIN remplaçant</translation>
    </message>
    <message>
        <source>Set. It runs the plan on this device, and can change nothing.</source>
        <translation>Défini. Il permet de suivre le plan sur cet appareil, sans rien modifier.</translation>
    </message>
    <message>
        <source>Not set. It would run the plan on this device, and change nothing.</source>
        <translation>Non défini. Il permettrait de suivre le plan sur cet appareil, sans rien modifier.</translation>
    </message>
    <message>
        <source>Move every class up, and see it all first</source>
        <translation>Faire passer toutes les classes, avec un aperçu</translation>
    </message>
    <message>
        <source>The whole school</source>
        <translation>Toute l’école</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>En choisir un autre</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s own PIN first.</source>
        <translation>Choisissez d’abord le PIN enseignant.</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1, départ</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Pas de carte</translation>
    </message>
    <message>
        <source>Has a card</source>
        <translation>A une carte</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Withdraw the card of %1?</source>
        <translation>Retirer la carte de %1&#xa0;?</translation>
    </message>
    <message>
        <source>It stops working as soon as the server hears of it. Their work is kept, and you can print a new card.</source>
        <translation>Elle cesse de marcher dès que le serveur l’apprend. Son travail est conservé, et vous pouvez imprimer une nouvelle carte.</translation>
    </message>
    <message>
        <source>Cards are for pupils who are in a class, on the school&apos;s server.</source>
        <translation>Les cartes sont pour les élèves qui sont dans une classe, sur le serveur de l’école.</translation>
    </message>
    <message>
        <source>New cards for all: %1</source>
        <translation>De nouvelles cartes pour tous&#xa0;: %1</translation>
    </message>
    <message>
        <source>The old ones stop working</source>
        <translation>Les anciennes ne marcheront plus</translation>
    </message>
    <message>
        <source>Only those with no card: %1</source>
        <translation>Seulement ceux qui n’en ont pas&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>TeamResults</name>
    <message>
        <source>A new class record!</source>
        <translation>Nouveau record de la classe&#xa0;!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Quel voyage&#xa0;!</translation>
    </message>
    <message>
        <source>Everyone is home!</source>
        <translation>Tout le monde est arrivé&#xa0;!</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Bonnes réponses</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Record de la classe</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Choisir une autre course</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>TeamScreen</name>
    <message>
        <source>Right answers</source>
        <translation>Bonnes réponses</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Record de la classe</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Couloir %1</translation>
    </message>
</context>
<context>
    <name>TiePad</name>
    <message>
        <source>A tie! Pick again.</source>
        <translation>Égalité&#xa0;! Choisis encore.</translation>
    </message>
    <message>
        <source>%1 has picked</source>
        <translation>%1 a choisi</translation>
    </message>
    <message>
        <source>%1, pick in secret</source>
        <translation>%1, choisis en secret</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Who needs you today</source>
        <translation>Qui a besoin de vous aujourd’hui</translation>
    </message>
    <message>
        <source>Tap a name for the child&apos;s page, or a reason for the answers behind it.</source>
        <translation>Touchez un nom pour la page de l’élève, ou un motif pour les réponses en cause.</translation>
    </message>
</context>
<context>
    <name>ToolKeys</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>New sum</source>
        <translation>Autre calcul</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Stop it!</source>
        <translation>Arrête-le&#xa0;!</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>%1 cannot be read (%2). Nothing has changed.</source>
        <translation>Impossible de lire %1 (%2). Rien n’a changé.</translation>
    </message>
    <message>
        <source>%1 is not a Numberyard backup. Nothing has changed.</source>
        <translation>%1 n’est pas une sauvegarde de Numberyard. Rien n’a changé.</translation>
    </message>
    <message>
        <source>%1 is damaged: back that device up again. Nothing has changed.</source>
        <translation>%1 est abîmé&#xa0;: sauvegardez de nouveau cet appareil. Rien n’a changé.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Numberyard: update this one first. Nothing has changed.</source>
        <translation>%1 vient d’un Numberyard plus récent&#xa0;: mettez d’abord celui-ci à jour. Rien n’a changé.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Try another place.</source>
        <translation>Impossible d’écrire %1 (%2). Essayez ailleurs.</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a backup. Choose another name.</source>
        <translation>%1 existe déjà, et n’est pas une sauvegarde. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 holds records that this device lacks, so it has been left as it is. Merge it first, or choose another name.</source>
        <translation>%1 contient des données qui manquent à cet appareil, et reste donc intact. Fusionnez-le d’abord, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>Rien n’a été sauvegardé.</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer Numberyard: update this one first.</source>
        <translation>Les données de %1 viennent d’un Numberyard plus récent&#xa0;: mettez d’abord celui-ci à jour.</translation>
    </message>
    <message>
        <source>The records in %1 cannot be changed (%2).</source>
        <translation>Les données de %1 ne peuvent pas être modifiées (%2).</translation>
    </message>
    <message>
        <source>Erased, as on another device: %1.</source>
        <translation>Effacés, comme sur un autre appareil&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Only their earlier work was erased, as on another device: %1.</source>
        <translation>Seul leur travail antérieur a été effacé, comme sur un autre appareil&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The backup that had this name holds other records, so it is kept as %1.</source>
        <translation>La sauvegarde qui portait ce nom contient d&apos;autres données&#xa0;: elle est conservée sous le nom %1.</translation>
    </message>
</context>
<context>
    <name>TrayDemonstration</name>
    <message>
        <source>Choose a piece and tap a square, or drag it there. Tap it again to turn it or take it back. Give each crystal exactly what it wants.</source>
        <translation>Choisis une pièce et touche une case, ou fais-la glisser. Touche-la encore pour la tourner ou la reprendre. Donne à chaque cristal exactement ce qu’il veut.</translation>
    </message>
    <message>
        <source>In this level the laser is off until you fire.</source>
        <translation>Dans ce niveau, le laser est éteint jusqu&apos;à ce que tu tires.</translation>
    </message>
</context>
<context>
    <name>TrayKey</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, encore %2</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>Win</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Perdu</translation>
    </message>
</context>
<context>
    <name>TrialKeys</name>
    <message>
        <source>Tray</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
</context>
<context>
    <name>TrialResults</name>
    <message>
        <source>Get it right first time for three stars.</source>
        <translation>Réussis du premier coup pour avoir trois étoiles.</translation>
    </message>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>Avec un indice, c’est deux étoiles au plus.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n piece(s).</source>
        <translation>
            <numerusform>On peut le faire avec %n seule pièce.</numerusform>
            <numerusform>On peut le faire avec seulement %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody could do it with fewer pieces.</source>
        <translation>Personne ne ferait avec moins de pièces.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>Vague %1 réussie&#xa0;!</translation>
    </message>
    <message>
        <source>You have lit this world!</source>
        <translation>Tu as illuminé ce monde&#xa0;!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Brillant&#xa0;!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>Tout est allumé&#xa0;!</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Retour au menu</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Vague suivante</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Monde suivant</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
</context>
<context>
    <name>TrialScreen</name>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
</context>
<context>
    <name>Trips</name>
    <message>
        <source>Find my station</source>
        <translation>Trouver ma gare</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>Apprendre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>Course&#xa0;: %1</translation>
    </message>
    <message>
        <source>Prove it: %1</source>
        <translation>Prouve-le&#xa0;: %1</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>Tu te souviens&#xa0;?</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Défi&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Momo, the tutor</source>
        <translation>Momo, le tuteur</translation>
    </message>
    <message>
        <source>Now the %1.</source>
        <translation>Maintenant les %1.</translation>
    </message>
    <message>
        <source>one earth bead up</source>
        <translation>monte une boule de terre</translation>
    </message>
    <message>
        <source>two earth beads up</source>
        <translation>monte deux boules de terre</translation>
    </message>
    <message>
        <source>three earth beads up</source>
        <translation>monte trois boules de terre</translation>
    </message>
    <message>
        <source>four earth beads up</source>
        <translation>monte quatre boules de terre</translation>
    </message>
    <message>
        <source>one earth bead down</source>
        <translation>baisse une boule de terre</translation>
    </message>
    <message>
        <source>two earth beads down</source>
        <translation>baisse deux boules de terre</translation>
    </message>
    <message>
        <source>three earth beads down</source>
        <translation>baisse trois boules de terre</translation>
    </message>
    <message>
        <source>four earth beads down</source>
        <translation>baisse quatre boules de terre</translation>
    </message>
    <message>
        <source>heaven bead away</source>
        <translation>écarte la boule du ciel</translation>
    </message>
    <message>
        <source>Add %1 on the %2 rod: %3.</source>
        <translation>Ajoute %1 sur la tige des %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Take %1 from the %2 rod: %3.</source>
        <translation>Retire %1 de la tige des %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 is %2, so first the %3.</source>
        <translation>%1, c’est %2, alors d’abord %3.</translation>
    </message>
    <message>
        <source>Too few earth beads are at the bar for %1, so use %2.</source>
        <translation>Pas assez de boules de terre à la barre pour %1&#xa0;: utilise %2.</translation>
    </message>
    <message>
        <source>Too few earth beads are free for %1, so use %2.</source>
        <translation>Pas assez de boules de terre libres pour %1&#xa0;: utilise %2.</translation>
    </message>
    <message>
        <source>Too little for %1, so take %2 and add the big friend, %3.</source>
        <translation>Pas assez pour %1&#xa0;: retire %2 et ajoute le grand compagnon, %3.</translation>
    </message>
    <message>
        <source>No room for %1, so add %2 and take the big friend, %3.</source>
        <translation>Pas de place pour %1&#xa0;: ajoute %2 et retire le grand compagnon, %3.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so take %2 back.</source>
        <translation>Le petit compagnon de %1 est %2, alors retire %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so put %2 back.</source>
        <translation>Le petit compagnon de %1 est %2, alors remets %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so take %2 back.</source>
        <translation>Le grand compagnon de %1 est %2, alors retire %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so put %2 back.</source>
        <translation>Le grand compagnon de %1 est %2, alors remets %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first take %2.</source>
        <translation>Le petit compagnon de %1 est %2, alors retire d’abord %2.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first add %2.</source>
        <translation>Le petit compagnon de %1 est %2, alors ajoute d’abord %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first take %2.</source>
        <translation>Le grand compagnon de %1 est %2, alors retire d’abord %2.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first add %2.</source>
        <translation>Le grand compagnon de %1 est %2, alors ajoute d’abord %2.</translation>
    </message>
    <message>
        <source>We took %1 but wanted only %2, so put %3 back.</source>
        <translation>On a retiré %1 au lieu de %2, alors remets %3.</translation>
    </message>
    <message>
        <source>We added %1 but wanted only %2, so take %3 back.</source>
        <translation>On a ajouté %1 au lieu de %2, alors reprends %3.</translation>
    </message>
    <message>
        <source>The %1 rod is empty, so borrow from the %2 rod.</source>
        <translation>La tige des %1 est vide, alors emprunte à celle des %2.</translation>
    </message>
    <message>
        <source>The %1 rod is full, so carry to the %2 rod.</source>
        <translation>La tige des %1 est pleine, alors retiens sur celle des %2.</translation>
    </message>
    <message>
        <source>To add %1, add %2 and take %3, the little friend of %1.</source>
        <translation>Pour ajouter %1, ajoute %2 et retire %3, le petit compagnon de %1.</translation>
    </message>
    <message>
        <source>To take %1, take %2 and add %3, the little friend of %1.</source>
        <translation>Pour retirer %1, retire %2 et ajoute %3, le petit compagnon de %1.</translation>
    </message>
    <message>
        <source>heaven bead to the bar</source>
        <translation>la boule du ciel à la barre</translation>
    </message>
    <message>
        <source>Keep going: %1.</source>
        <translation>Continue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>First the %1.</source>
        <translation>D’abord les %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1, c’est %2.</translation>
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
        <translation>Algèbre</translation>
    </message>
    <message>
        <source>“If it is not right, do not do it; if it is not true, do not say it.”</source>
        <translation>«&#xa0;Si ce n’est pas juste, ne le fais pas&#xa0;; si ce n’est pas vrai, ne le dis pas.&#xa0;»</translation>
    </message>
    <message>
        <source>Marcus Aurelius</source>
        <translation>Marc Aurèle</translation>
    </message>
    <message>
        <source>Click to continue</source>
        <translation>Clique pour continuer</translation>
    </message>
    <message>
        <source>Tap to continue</source>
        <translation>Touche pour continuer</translation>
    </message>
    <message>
        <source>Created By Teacher Evan (Ewaldt Botha)</source>
        <translation>Créé par Teacher Evan (Ewaldt Botha)</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Who did the work</source>
        <translation>Qui a travaillé</translation>
    </message>
    <message>
        <source>Tap a heading to sort by it and see what it means. Tap a name or a figure to open it.</source>
        <translation>Touchez un titre pour trier et voir son sens. Touchez un nom ou un chiffre pour l’ouvrir.</translation>
    </message>
</context>
<context>
    <name>WorkPanel</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>X is found!</source>
        <translation>X est trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>À toi</translation>
    </message>
</context>
<context>
    <name>WorkshopKeys</name>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>Couleur&#xa0;: %1</translation>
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
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Bolted mirror</source>
        <translation>Miroir vissé</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Séparateur</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Tap a square on the edge.</source>
        <translation>Touche une case du bord.</translation>
    </message>
    <message>
        <source>Tap a piece to take it away.</source>
        <translation>Touche une pièce pour l’enlever.</translation>
    </message>
    <message>
        <source>Tap a square. Tap again to turn it.</source>
        <translation>Touche une case. Touche encore pour tourner.</translation>
    </message>
    <message>
        <source>Tap a square. Drag to move a piece.</source>
        <translation>Touche une case. Fais glisser pour déplacer.</translation>
    </message>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Ce défi est gardé pour la classe.</translation>
    </message>
</context>
<context>
    <name>WorldScreen</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
</context>
<context>
    <name>WorldsScreen</name>
    <message>
        <source>Worlds</source>
        <translation>Mondes</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Façons de jouer</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Sans fin avec nombres</translation>
    </message>
    <message>
        <source>Workshop with numbers</source>
        <translation>Atelier avec nombres</translation>
    </message>
</context>
<context>
    <name>Written</name>
    <message>
        <source>Add %1 here: %2.</source>
        <translation>Ajoute %1 ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Take %1 here: %2.</source>
        <translation>Retire %1 ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The answer&apos;s rods show %1.</source>
        <translation>Les tiges de la réponse montrent %1.</translation>
    </message>
    <message numerus="yes">
        <source>Count %n place(s) from the right for the point: %1.</source>
        <translation>
            <numerusform>Compte %n chiffre depuis la droite pour la virgule&#xa0;: %1.</numerusform>
            <numerusform>Compte %n chiffres depuis la droite pour la virgule&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>To three places, that is %1.</source>
        <translation>Avec trois décimales, cela fait %1.</translation>
    </message>
    <message>
        <source>Every digit has been multiplied, and the beads show %1.</source>
        <translation>Tous les chiffres sont multipliés, et les boules montrent %1.</translation>
    </message>
    <message>
        <source>Nothing is left to divide, so the answer is %1.</source>
        <translation>Il ne reste rien à diviser&#xa0;: le résultat est %1.</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 is left over.</source>
        <translation>Le résultat est %1, et il reste %2.</translation>
    </message>
    <message>
        <source>The beads show the total, %1.</source>
        <translation>Les boules montrent le total, %1.</translation>
    </message>
    <message>
        <source>The beads are %1 short of the %2 that we borrowed, so the total is %3.</source>
        <translation>Il manque %1 pour rendre les %2 empruntés&#xa0;: le total est %3.</translation>
    </message>
    <message>
        <source>Set the first number, %1.</source>
        <translation>Pose le premier nombre, %1.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Retire %1.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Ajoute %1.</translation>
    </message>
    <message>
        <source>The next number is too big to take, so borrow %1.</source>
        <translation>Le nombre suivant est trop grand à retirer&#xa0;: emprunte %1.</translation>
    </message>
    <message>
        <source>Give back the %1 that we borrowed.</source>
        <translation>Rends les %1 empruntés.</translation>
    </message>
    <message>
        <source>The %1 has been multiplied, so clear it.</source>
        <translation>Le %1 est multiplié&#xa0;: efface-le.</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left, so lower the %3 to %4.</source>
        <translation>%1 dépasse ce qui reste, %2&#xa0;: baisse le %3 à %4.</translation>
    </message>
    <message>
        <source>We took %1 once too often, so put it back.</source>
        <translation>On a retiré %1 une fois de trop&#xa0;: remets-le.</translation>
    </message>
    <message>
        <source>Set %1. The answer will grow on its left.</source>
        <translation>Pose %1. Le résultat viendra à sa gauche.</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on the left, and keep %n rod(s) free for the answer.</source>
        <translation>
            <numerusform>Pose %1 à gauche et garde %n tige libre pour le résultat.</numerusform>
            <numerusform>Pose %1 à gauche et garde %n tiges libres pour le résultat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work it as %1, with no points.</source>
        <translation>Calcule sans virgule&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Each added zero gives one more decimal place.</source>
        <translation>Chaque zéro ajouté donne une décimale de plus.</translation>
    </message>
    <message>
        <source>Work from the right: first the %1.</source>
        <translation>Pars de la droite&#xa0;: d’abord le %1.</translation>
    </message>
    <message>
        <source>Next comes the %1.</source>
        <translation>Ensuite vient le %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sum as a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, donc %2.</translation>
    </message>
    <message>
        <source>How many times does %2 fit into %1? %3.</source>
        <translation>En %1, combien de fois %2&#xa0;? %3.</translation>
    </message>
    <message>
        <source>Guess from the first digits, %1 ÷ %2, and try %3.</source>
        <translation>Estime avec les premiers chiffres, %1 ÷ %2, et essaie %3.</translation>
    </message>
    <message>
        <source>Set it two rods left of the %1.</source>
        <translation>Pose-le deux tiges à gauche du %1.</translation>
    </message>
    <message>
        <source>Set it just left of the %1.</source>
        <translation>Pose-le juste à gauche du %1.</translation>
    </message>
</context>
<context>
    <name>WrittenPad</name>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Next part of the paper</source>
        <translation>Partie suivante de l’examen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Question précédente</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Rendre</translation>
    </message>
</context>
<context>
    <name>numberyard::GridArea</name>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
</context>
<context>
    <name>numberyard::Scanner</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>numberyard::School</name>
    <message>
        <source>Begin a new year</source>
        <translation>Commencer une année</translation>
    </message>
    <message>
        <source>Set an assignment</source>
        <translation>Attribuer un travail</translation>
    </message>
    <message>
        <source>Change an assignment</source>
        <translation>Modifier un travail</translation>
    </message>
    <message>
        <source>Remove an assignment</source>
        <translation>Retirer un travail</translation>
    </message>
    <message>
        <source>Add the group %1</source>
        <translation>Ajouter le groupe %1</translation>
    </message>
    <message>
        <source>Rename the group %1</source>
        <translation>Renommer le groupe %1</translation>
    </message>
    <message>
        <source>Remove the group %1</source>
        <translation>Retirer le groupe %1</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>Mettre %1 dans %2</translation>
    </message>
    <message>
        <source>Take %1 out of %2</source>
        <translation>Retirer %1 de %2</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>Importer une liste</translation>
    </message>
    <message>
        <source>Merge records</source>
        <translation>Fusionner les données</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
    <message>
        <source>Change the games of %1</source>
        <translation>Changer les jeux de %1</translation>
    </message>
    <message>
        <source>Change the pace of %1</source>
        <translation>Changer le rythme de %1</translation>
    </message>
    <message>
        <source>Change the lesson of %1</source>
        <translation>Changer la leçon de %1</translation>
    </message>
    <message>
        <source>Give %1 passwords</source>
        <translation>Activer les mots de passe de %1</translation>
    </message>
    <message>
        <source>Take passwords from %1</source>
        <translation>Désactiver les mots de passe de %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Déplacer %1</translation>
    </message>
    <message>
        <source>Make %1 a leaver</source>
        <translation>Noter le départ de %1</translation>
    </message>
    <message>
        <source>Change the picture of %1</source>
        <translation>Changer l’image de %1</translation>
    </message>
    <message>
        <source>Change the password of %1</source>
        <translation>Changer le mot de passe de %1</translation>
    </message>
    <message>
        <source>Make homework cards</source>
        <translation>Créer des cartes de devoirs</translation>
    </message>
    <message>
        <source>Withdraw the card of %1</source>
        <translation>Retirer la carte de %1</translation>
    </message>
    <message>
        <source>Change the supports of %1</source>
        <translation>Changer les aides de %1</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Garder %1</translation>
    </message>
    <message>
        <source>Change who played a round</source>
        <translation>Changer qui a joué une partie</translation>
    </message>
    <message>
        <source>Join pupils&apos; records</source>
        <translation>Réunir des fiches d’élèves</translation>
    </message>
    <message>
        <source>Keep pupils apart</source>
        <translation>Garder des élèves distincts</translation>
    </message>
    <message>
        <source>Separate the records of %1</source>
        <translation>Séparer les fiches de %1</translation>
    </message>
</context>
</TS>
