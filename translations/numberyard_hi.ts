<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hi" sourcelanguage="en">
<context>
    <name>Abacus</name>
    <message>
        <source>Soroban</source>
        <translation>सोरोबान</translation>
    </message>
    <message>
        <source>Soroban showing %1</source>
        <translation>सोरोबान पर %1</translation>
    </message>
</context>
<context>
    <name>AbacusArea</name>
    <message>
        <source>Top bead</source>
        <translation>ऊपर का मोती</translation>
    </message>
    <message>
        <source>Bead %1</source>
        <translation>मोती %1</translation>
    </message>
</context>
<context>
    <name>AboutSheet</name>
    <message>
        <source>Free to copy and share, under the MIT licence. It uses the network only for a room.</source>
        <translation>MIT लाइसेंस के तहत कॉपी करने और बाँटने की छूट है। नेटवर्क का उपयोग सिर्फ़ रूम के लिए होता है।</translation>
    </message>
    <message>
        <source>Free to copy and share. This web app is under the GNU GPL 3, and its source under the MIT licence.</source>
        <translation>कॉपी करने और बाँटने की छूट है। यह वेब ऐप GNU GPL 3 के तहत है और इसका सोर्स कोड MIT लाइसेंस के तहत।</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Qt %1 से बना है, जिसका उपयोग GNU LGPL 3 के तहत हुआ है। Qt का सोर्स कोड download.qt.io पर है।</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU GPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>Qt %1 से बना है, जिसका उपयोग GNU GPL 3 के तहत हुआ है। Qt का सोर्स कोड download.qt.io पर है।</translation>
    </message>
    <message>
        <source>Fonts: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</source>
        <translation>फ़ॉन्ट: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
</context>
<context>
    <name>Aims</name>
    <message>
        <source>First</source>
        <translation>प्रथम</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>द्वितीय</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>दौड़ पूरी</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>दूरी %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 सही</translation>
    </message>
    <message>
        <source>Let&apos;s find your station!</source>
        <translation>चलो, तुम्हारा स्टेशन ढूँढें!</translation>
    </message>
    <message>
        <source>Get %1 of %2 right</source>
        <translation>%2 में से %1 सही करो</translation>
    </message>
    <message>
        <source>Beat %1!</source>
        <translation>%1 को हराओ!</translation>
    </message>
</context>
<context>
    <name>Algebra</name>
    <message>
        <source>Only one side has changed. Do the same to both.</source>
        <translation>सिर्फ़ एक पक्ष बदला है। दोनों पक्षों में एक जैसा करो।</translation>
    </message>
    <message>
        <source>One term was missed. Multiply or divide every term.</source>
        <translation>एक पद छूट गया। हर पद में गुणा या भाग करो।</translation>
    </message>
    <message>
        <source>That does not undo it. Use the opposite: − undoes +, and ÷ undoes ×.</source>
        <translation>इससे वह नहीं हटेगा। उलटा करो: + का उलटा − है, और × का उलटा ÷।</translation>
    </message>
    <message>
        <source>Part of the bracket was missed. What is outside works on every term in it.</source>
        <translation>कोष्ठक का कुछ हिस्सा छूट गया। जो बाहर है, वह अंदर के हर पद पर लगता है।</translation>
    </message>
    <message>
        <source>A term with X and a plain number cannot be joined. Keep them apart.</source>
        <translation>X वाला पद और सादी संख्या मिलकर एक नहीं हो सकते। उन्हें अलग रखो।</translation>
    </message>
    <message>
        <source>Look at the signs. Each belongs to the term after it.</source>
        <translation>चिह्नों को देखो। हर चिह्न अपने बाद वाले पद का होता है।</translation>
    </message>
    <message>
        <source>The move is right, but one number is not. Work it out again.</source>
        <translation>चाल सही है, पर एक संख्या गलत है। फिर से हिसाब लगाओ।</translation>
    </message>
    <message>
        <source>Good step! That was more than one move at once.</source>
        <translation>बढ़िया चरण! इसमें एक साथ कई चालें हो गईं।</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>सरल करो</translation>
    </message>
    <message>
        <source>Good step: %1.</source>
        <translation>बढ़िया चरण: %1।</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>हल हो गया!</translation>
    </message>
    <message>
        <source>Now write that number as simply as it goes.</source>
        <translation>अब इस संख्या को सरलतम रूप में लिखो।</translation>
    </message>
    <message>
        <source>That is true, but no nearer. Try to get X on its own.</source>
        <translation>यह सही है, पर हल पास नहीं आया। X को अकेला करने की कोशिश करो।</translation>
    </message>
    <message>
        <source>That line no longer says what X is. Keep an X in it.</source>
        <translation>इस पंक्ति से अब X का पता नहीं चलता। इसमें X रहने दो।</translation>
    </message>
    <message>
        <source>The sides no longer balance. Did you do the same to both?</source>
        <translation>अब दोनों पक्ष बराबर नहीं रहे। क्या तुमने दोनों में एक जैसा किया?</translation>
    </message>
    <message>
        <source>Multiply out the brackets</source>
        <translation>कोष्ठक खोलो</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>दोनों पक्षों को %1 से गुणा करो</translation>
    </message>
    <message>
        <source>Multiply both sides by %1, and multiply out the brackets</source>
        <translation>दोनों पक्षों को %1 से गुणा करो और कोष्ठक खोलो</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>समान पद इकट्ठे करो</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>दोनों पक्षों में %1 जोड़ो</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>दोनों पक्षों में से %1 घटाओ</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>दोनों पक्षों को %1 से भाग दो</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>पक्ष आपस में बदलो</translation>
    </message>
    <message>
        <source>Type an equation, such as 2x + 3 = 11.</source>
        <translation>कोई समीकरण लिखें, जैसे 2x + 3 = 11।</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>यह बहुत लंबा है। अधिकतम %n अक्षर हो सकता है।</numerusform>
            <numerusform>यह बहुत लंबा है। अधिकतम %n अक्षर हो सकते हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>The brackets go too deep. The most is %1 inside one another.</source>
        <translation>कोष्ठक के अंदर बहुत सारे कोष्ठक हैं। एक के अंदर एक, अधिकतम %1 हो सकते हैं।</translation>
    </message>
    <message>
        <source>“%1” does not belong in an equation.</source>
        <translation>“%1” समीकरण में नहीं आ सकता।</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1” संख्या नहीं है।</translation>
    </message>
    <message>
        <source>A raised dot can be read two ways. Write 3.5 for a decimal, or 3 × 5 for a product.</source>
        <translation>बीच में लगे बिंदु के दो अर्थ हो सकते हैं। दशमलव के लिए 3.5 लिखें और गुणा के लिए 3 × 5।</translation>
    </message>
    <message>
        <source>Put brackets round what comes after ÷, or round the division.</source>
        <translation>÷ के बाद वाले भाग को, या भाग की क्रिया को, कोष्ठक में रखें।</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Leave it out if it is a label, or else write the signs and brackets that you mean.</source>
        <translation>“%1” के दो अर्थ हो सकते हैं। यह क्रमांक हो तो हटा दें, नहीं तो सही चिह्न और कोष्ठक लगाएँ।</translation>
    </message>
    <message>
        <source>Write a recurring decimal as a fraction, such as 2/3.</source>
        <translation>आवर्ती दशमलव को भिन्न के रूप में लिखें, जैसे 2/3।</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.</source>
        <translation>“%1” के दो अर्थ हो सकते हैं। पूर्ण संख्या के लिए %2 लिखें और दशमलव के लिए %3।</translation>
    </message>
    <message>
        <source>An equation needs an = sign.</source>
        <translation>समीकरण में = का चिह्न ज़रूरी है।</translation>
    </message>
    <message>
        <source>There is more than one = sign.</source>
        <translation>= का चिह्न एक से ज़्यादा बार है।</translation>
    </message>
    <message>
        <source>That is an inequality. Only equations, with =, can be solved here.</source>
        <translation>यह असमिका है। यहाँ सिर्फ़ = वाले समीकरण हल हो सकते हैं।</translation>
    </message>
    <message>
        <source>One side of the = sign is empty.</source>
        <translation>= के एक ओर कुछ नहीं लिखा है।</translation>
    </message>
    <message>
        <source>A number or the unknown is missing next to “%1”.</source>
        <translation>“%1” के पास कोई संख्या या अज्ञात राशि छूट गई है।</translation>
    </message>
    <message>
        <source>A sign is missing before “%1”.</source>
        <translation>“%1” से पहले कोई चिह्न छूट गया है।</translation>
    </message>
    <message>
        <source>The bracket “%1” has no partner.</source>
        <translation>कोष्ठक “%1” का जोड़ीदार नहीं है।</translation>
    </message>
    <message>
        <source>There is no unknown to find. Use a letter, such as x.</source>
        <translation>इसमें कोई अज्ञात राशि नहीं है। कोई अक्षर लें, जैसे x।</translation>
    </message>
    <message>
        <source>There are two unknowns, %1 and %2. Use only one, and no words.</source>
        <translation>इसमें दो अज्ञात राशियाँ हैं, %1 और %2। सिर्फ़ एक रखें, और शब्द न लिखें।</translation>
    </message>
    <message>
        <source>That is not linear: the unknown is multiplied by itself, divided into something, or in a power.</source>
        <translation>यह रैखिक नहीं है: अज्ञात राशि खुद से गुणा हुई है, हर में है या घात में है।</translation>
    </message>
    <message>
        <source>Roots are not allowed, and a power must be a whole number from 1 to %1.</source>
        <translation>मूल (करणी) नहीं चलेंगे, और घात 1 से %1 तक की पूर्ण संख्या होनी चाहिए।</translation>
    </message>
    <message>
        <source>That divides by zero.</source>
        <translation>इसमें शून्य से भाग हो रहा है।</translation>
    </message>
    <message>
        <source>The numbers are too large. None may need more than nine digits, in the working either.</source>
        <translation>संख्याएँ बहुत बड़ी हैं। किसी में भी नौ से ज़्यादा अंक नहीं होने चाहिए, हल के चरणों में भी नहीं।</translation>
    </message>
    <message>
        <source>That has no solution: no value makes the two sides equal.</source>
        <translation>इसका कोई हल नहीं है: किसी भी मान से दोनों पक्ष बराबर नहीं होते।</translation>
    </message>
    <message>
        <source>That is true for every value, so there is nothing to find.</source>
        <translation>यह हर मान के लिए सही है, इसलिए ज्ञात करने को कुछ नहीं है।</translation>
    </message>
    <message>
        <source>Simplify each term, but do not add yet</source>
        <translation>हर पद को सरल करो, पर अभी जोड़ो मत</translation>
    </message>
</context>
<context>
    <name>AlgebraGame</name>
    <message>
        <source>Worms</source>
        <translation>कीड़े</translation>
    </message>
</context>
<context>
    <name>AlgebraLesson</name>
    <message>
        <source>Own equations</source>
        <translation>अपने समीकरण</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>समीकरण</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>खेलने का तरीका</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>परदा हटाओ</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>खुद लिखो</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>चाल चुनो</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>बारिश की गति</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>सामान्य</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>धीमी</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>सबसे धीमी</translation>
    </message>
    <message>
        <source>There are none yet. Type them in MathMaster, under Own equations.</source>
        <translation>अभी कोई नहीं है। इन्हें MathMaster में “अपने समीकरण” में लिखें।</translation>
    </message>
    <message>
        <source>Show me: algebra</source>
        <translation>मुझे दिखाओ: बीजगणित</translation>
    </message>
</context>
<context>
    <name>AnswerPad</name>
    <message>
        <source>Answers</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Show the numbers again</source>
        <translation>संख्याएँ फिर दिखाओ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>संकेत</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>जाँचो</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>आगे बढ़ो</translation>
    </message>
</context>
<context>
    <name>Anzan</name>
    <message>
        <source>Arrows fade</source>
        <translation>तीर ओझल</translation>
    </message>
    <message>
        <source>Beads fade</source>
        <translation>मोती ओझल</translation>
    </message>
    <message>
        <source>The frame fades</source>
        <translation>फ़्रेम ओझल</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>मन में</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>सुनकर</translation>
    </message>
</context>
<context>
    <name>Arrow</name>
    <message>
        <source>Move down</source>
        <translation>नीचे खिसकाओ</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>ऊपर खिसकाओ</translation>
    </message>
</context>
<context>
    <name>AskingSheet</name>
    <message>
        <source>Predict, then see</source>
        <translation>अनुमान लगाओ, फिर देखो</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>सही अनुमान!</translation>
    </message>
    <message>
        <source>Not quite. Count with me.</source>
        <translation>थोड़ी चूक हुई। मेरे साथ गिनो।</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>तुम्हारे पास: %1</translation>
    </message>
    <message>
        <source>You can tell what it is:</source>
        <translation>तुम्हें पता चल सकता है कि यह क्या है:</translation>
    </message>
    <message>
        <source>There are %1 equally likely cases:</source>
        <translation>समप्रायिक स्थितियाँ %1 हैं:</translation>
    </message>
    <message>
        <source>It could be any one of these %1:</source>
        <translation>यह इन %1 में से कोई भी हो सकता है:</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>अब क्या?</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>फिर सोचो</translation>
    </message>
    <message>
        <source>Attack!</source>
        <translation>हमला!</translation>
    </message>
</context>
<context>
    <name>AssignmentGauge</name>
    <message>
        <source>You have done it!</source>
        <translation>तुमने कर दिखाया!</translation>
    </message>
</context>
<context>
    <name>AssignmentRow</name>
    <message>
        <source>Today</source>
        <translation>आज</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>Done!</source>
        <translation>हो गया!</translation>
    </message>
    <message>
        <source>%1 of %2 min</source>
        <translation>%2 में से %1 मिनट</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 में से %1</translation>
    </message>
</context>
<context>
    <name>Balance</name>
    <message>
        <source>The sides balance</source>
        <translation>दोनों पक्ष बराबर हैं</translation>
    </message>
    <message>
        <source>The sides do not balance</source>
        <translation>दोनों पक्ष बराबर नहीं हैं</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>पंक्ति %1, स्तंभ %2</translation>
    </message>
</context>
<context>
    <name>BoardArea</name>
    <message>
        <source>Board</source>
        <translation>मैदान</translation>
    </message>
</context>
<context>
    <name>BoutResults</name>
    <message>
        <source>%1 wins!</source>
        <translation>विजेता: %1!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>जीत तुम्हारी!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>तुम चैंपियन हो!</translation>
    </message>
    <message>
        <source>Keep 4 fighters for three stars.</source>
        <translation>तीन सितारों के लिए 4 योद्धा बचाए रखो।</translation>
    </message>
    <message>
        <source>A chart comes close to a habit, but is seldom exact.</source>
        <translation>चार्ट से आदत का अच्छा अंदाज़ा मिलता है, पर वह कम ही एकदम सटीक होता है।</translation>
    </message>
    <message>
        <source>Try again! See what I pick most, and what I hardly ever pick. Which weapon does best against those?</source>
        <translation>फिर कोशिश करो! देखो, मेरा कौन-सा दाँव सबसे ज़्यादा आता है और कौन-सा न के बराबर। उनके सामने कौन-सा हथियार सबसे अच्छा रहेगा?</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>मेन्यू पर वापस</translation>
    </message>
    <message>
        <source>Look at the chart</source>
        <translation>तालिका देखो</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>फिर से मैच</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>अगला विरोधी</translation>
    </message>
</context>
<context>
    <name>BoutScreen</name>
    <message>
        <source>Pick a weapon.</source>
        <translation>एक हथियार चुनो।</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>नतीजे</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>प्रमाणपत्र</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>After a tie you win half the time. What is your chance of winning the whole duel?</source>
        <translation>बराबरी के बाद आधी बार जीत तुम्हारी होती है। पूरा मुकाबला जीतने की तुम्हारी प्रायिकता क्या है?</translation>
    </message>
    <message>
        <source>How likely are you to win this throw?</source>
        <translation>इस दाँव में तुम्हारी जीत की कितनी संभावना है?</translation>
    </message>
    <message>
        <source>How likely is a tie?</source>
        <translation>बराबरी की कितनी संभावना है?</translation>
    </message>
    <message>
        <source>How likely are you to lose this throw?</source>
        <translation>इस दाँव में तुम्हारी हार की कितनी संभावना है?</translation>
    </message>
    <message>
        <source>How likely are you to win or tie?</source>
        <translation>तुम्हारी जीत या बराबरी की कितनी संभावना है?</translation>
    </message>
    <message>
        <source>What is the chance that you win this throw?</source>
        <translation>इस दाँव में तुम्हारी जीत की प्रायिकता क्या है?</translation>
    </message>
    <message>
        <source>What is the chance of a tie?</source>
        <translation>बराबरी की प्रायिकता क्या है?</translation>
    </message>
    <message>
        <source>What is the chance that you lose this throw?</source>
        <translation>इस दाँव में तुम्हारी हार की प्रायिकता क्या है?</translation>
    </message>
    <message>
        <source>What is the chance that you win or tie?</source>
        <translation>तुम्हारी जीत या बराबरी की प्रायिकता क्या है?</translation>
    </message>
    <message>
        <source>Good odds, and it won.</source>
        <translation>मौका अच्छा था, और जीत मिली।</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>असंभव</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>कम संभावना</translation>
    </message>
    <message>
        <source>Even chance</source>
        <translation>आधी-आधी</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>अधिक संभावना</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>निश्चित</translation>
    </message>
    <message>
        <source>Suppose you have forgotten what it holds. %1</source>
        <translation>मान लो तुम्हें याद नहीं कि उसके पास क्या है। %1</translation>
    </message>
    <message>
        <source>Multiply along each way to a win, and add: %1</source>
        <translation>जीत के हर रास्ते पर गुणा करो, फिर जोड़ो: %1</translation>
    </message>
    <message>
        <source>It happens in %1 of the %2 equally likely cases: %3</source>
        <translation>ऐसा %2 समप्रायिक स्थितियों में से %1 में होता है: %3</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It cannot happen.</source>
        <translation>ऐसा %2 में से %1 बार होता है। यह हो ही नहीं सकता।</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is less than half.</source>
        <translation>ऐसा %2 में से %1 बार होता है। यह आधे से कम है।</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is exactly half.</source>
        <translation>ऐसा %2 में से %1 बार होता है। यह ठीक आधा है।</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is more than half.</source>
        <translation>ऐसा %2 में से %1 बार होता है। यह आधे से ज़्यादा है।</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It is sure to happen.</source>
        <translation>ऐसा %2 में से %1 बार होता है। यह होकर रहेगा।</translation>
    </message>
    <message>
        <source>Move %1: you attacked</source>
        <translation>चाल %1: तुमने हमला किया</translation>
    </message>
    <message>
        <source>Move %1: Blue attacked</source>
        <translation>चाल %1: नीले ने हमला किया</translation>
    </message>
    <message>
        <source>You won it.</source>
        <translation>इसमें तुम्हारी जीत हुई।</translation>
    </message>
    <message>
        <source>You lost it.</source>
        <translation>इसमें तुम्हारी हार हुई।</translation>
    </message>
    <message>
        <source>Good judgement, and it won.</source>
        <translation>सही सोचा, और जीत मिली।</translation>
    </message>
    <message>
        <source>It lost: bad luck, or forgotten?</source>
        <translation>हार हुई: किस्मत खराब थी, या याद नहीं रहा?</translation>
    </message>
    <message>
        <source>Good judgement, but bad luck.</source>
        <translation>सही सोचा, पर किस्मत ने साथ नहीं दिया।</translation>
    </message>
    <message>
        <source>It won: lucky, or well remembered?</source>
        <translation>जीत हुई: किस्मत से, या अच्छी याददाश्त से?</translation>
    </message>
    <message>
        <source>A risk, but you were lucky.</source>
        <translation>जोखिम था, पर किस्मत ने साथ दिया।</translation>
    </message>
    <message>
        <source>A risk, and it lost.</source>
        <translation>जोखिम था, और हार हुई।</translation>
    </message>
    <message>
        <source>An even chance, and it won.</source>
        <translation>संभावना आधी-आधी थी, और जीत हुई।</translation>
    </message>
    <message>
        <source>An even chance, and it lost.</source>
        <translation>संभावना आधी-आधी थी, और हार हुई।</translation>
    </message>
    <message>
        <source>The decoy blocked the blow.</source>
        <translation>पुतले ने वार रोक लिया।</translation>
    </message>
    <message>
        <source>It began as a tie.</source>
        <translation>शुरुआत बराबरी से हुई थी।</translation>
    </message>
    <message>
        <source>Your chance was %1.</source>
        <translation>तुम्हारी जीत की प्रायिकता %1 थी।</translation>
    </message>
    <message>
        <source>Another attack had %1.</source>
        <translation>एक दूसरे हमले में यह %1 थी।</translation>
    </message>
</context>
<context>
    <name>ChapterScreen</name>
    <message>
        <source>Chapters</source>
        <translation>अध्याय</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>खेलने के तरीके</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>I think of a number, X, and add %1. I get %2.</source>
        <translation>मैंने एक संख्या X सोची और उसमें %1 जोड़ा। उत्तर आया %2।</translation>
    </message>
    <message>
        <source>There are %1 tins, with X pencils in each. That is %2 pencils in all.</source>
        <translation>%1 डिब्बे हैं और हर डिब्बे में X पेंसिलें हैं। कुल %2 पेंसिलें हैं।</translation>
    </message>
    <message>
        <source>I think of a number, X. I multiply it by %1, take away %2, and get %3.</source>
        <translation>मैंने एक संख्या X सोची। उसे %1 से गुणा किया, फिर %2 घटाया। उत्तर आया %3।</translation>
    </message>
    <message>
        <source>A boat costs %1 coins for each hour, and %2 more for the oars. X hours cost %3 coins.</source>
        <translation>नाव का किराया हर घंटे के %1 सिक्के है, और चप्पुओं के %2 अलग से। X घंटे के %3 सिक्के लगते हैं।</translation>
    </message>
    <message>
        <source>X cherries are shared equally among %1 children. One of them picks %2 more, and now has %3.</source>
        <translation>X बेर %1 बच्चों में बराबर बाँटे गए। एक बच्चे ने %2 और तोड़ लिए। अब उसके पास %3 हैं।</translation>
    </message>
    <message>
        <source>Each of %1 bags holds X apples and %2 pears. That is %3 pieces of fruit in all.</source>
        <translation>%1 थैले हैं। हर थैले में X सेब और %2 नाशपाती हैं। कुल %3 फल हैं।</translation>
    </message>
    <message>
        <source>One plant grows %1 cm a week from a height of %2 cm. Another grows %3 cm a week from %4 cm. After X weeks they are equally tall.</source>
        <translation>एक पौधा %2 सेमी ऊँचा है और हर हफ़्ते %1 सेमी बढ़ता है। दूसरा %4 सेमी ऊँचा है और हर हफ़्ते %3 सेमी बढ़ता है। X हफ़्ते बाद दोनों की ऊँचाई बराबर है।</translation>
    </message>
    <message>
        <source>A tank holds %1 litres, and loses %2 litres a minute. After X minutes, %3 litres are left.</source>
        <translation>एक टंकी में %1 लीटर पानी है और हर मिनट %2 लीटर निकल जाता है। X मिनट बाद %3 लीटर बचता है।</translation>
    </message>
    <message>
        <source>A boy is X years old, and his sister is %1 years older. Their ages add up to %2.</source>
        <translation>एक लड़का X साल का है और उसकी बहन उससे %1 साल बड़ी है। दोनों की उम्र का योग %2 है।</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>एक चरण</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>दो चरण</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>समान पद</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>कोष्ठक</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>दोनों पक्ष</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>ऋण संख्याएँ</translation>
    </message>
    <message>
        <source>Fractions and decimals</source>
        <translation>भिन्न और दशमलव</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>इबारती सवाल</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>असमिकाएँ</translation>
    </message>
    <message>
        <source>None or endless</source>
        <translation>कोई नहीं या अनंत</translation>
    </message>
    <message>
        <source>Formulae</source>
        <translation>सूत्र</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>समीकरण युग्म</translation>
    </message>
    <message>
        <source>The worm&apos;s mistake</source>
        <translation>कीड़े की गलती</translation>
    </message>
    <message>
        <source>You found a shortcut!</source>
        <translation>तुमने छोटा रास्ता ढूँढ लिया!</translation>
    </message>
    <message>
        <source>Not a move was wasted.</source>
        <translation>एक भी चाल बेकार नहीं गई।</translation>
    </message>
    <message>
        <source>You did it without Help.</source>
        <translation>तुमने बिना मदद के कर लिया।</translation>
    </message>
    <message>
        <source>You made no slips.</source>
        <translation>तुमसे एक भी चूक नहीं हुई।</translation>
    </message>
    <message>
        <source>You kept going to the end.</source>
        <translation>तुमने आखिर तक हिम्मत नहीं हारी।</translation>
    </message>
    <message>
        <source>For stars, take time to read it first.</source>
        <translation>सितारों के लिए पहले आराम से पढ़ो।</translation>
    </message>
    <message>
        <source>For more stars, decide first, and catch only what you need.</source>
        <translation>ज़्यादा सितारों के लिए पहले सोचो, फिर वही पकड़ो जो चाहिए।</translation>
    </message>
    <message>
        <source>For more stars, make fewer slips. You made %1.</source>
        <translation>ज़्यादा सितारों के लिए चूक कम करो। इस बार %1 बार चूक हुई।</translation>
    </message>
    <message>
        <source>For more stars, try the next one without Help.</source>
        <translation>ज़्यादा सितारों के लिए अगला सवाल बिना मदद के करो।</translation>
    </message>
    <message>
        <source>For more stars, use fewer moves: you took %1, and %2 will do.</source>
        <translation>ज़्यादा सितारों के लिए कम चालें चलो: तुमने %1 लीं, जबकि %2 में काम हो जाता।</translation>
    </message>
    <message>
        <source>No working was shown. Show it for a third star.</source>
        <translation>हल के चरण नहीं दिखे। तीसरे सितारे के लिए चरण भी लिखो।</translation>
    </message>
    <message>
        <source>What is X?</source>
        <translation>X का मान क्या है?</translation>
    </message>
    <message>
        <source>Make X the subject: get it on its own.</source>
        <translation>X का सूत्र बनाओ: उसे एक ओर अकेला करो।</translation>
    </message>
    <message>
        <source>Write each story as an equation, and solve it.</source>
        <translation>हर इबारती सवाल का समीकरण बनाओ और उसे हल करो।</translation>
    </message>
    <message>
        <source>Which numbers can X be? Get it on its own.</source>
        <translation>X कौन-कौन सी संख्याएँ हो सकता है? उसे अकेला करो।</translation>
    </message>
    <message>
        <source>Is there one solution, none, or does every number work?</source>
        <translation>हल एक है, कोई नहीं है, या हर संख्या हल है?</translation>
    </message>
    <message>
        <source>Rearrange each formula.</source>
        <translation>हर सूत्र का रूप बदलो।</translation>
    </message>
    <message>
        <source>Find the X and y that fit both equations.</source>
        <translation>X और y के वे मान निकालो जो दोनों समीकरणों में सही बैठें।</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake, and put it right.</source>
        <translation>कीड़े की गलती ढूँढो और उसे सुधारो।</translation>
    </message>
    <message>
        <source>Get X on its own, and keep the balance level.</source>
        <translation>X को अकेला करो और तराज़ू बराबर रखो।</translation>
    </message>
</context>
<context>
    <name>ChatterToggle</name>
    <message>
        <source>Robots talk</source>
        <translation>रोबोट बोलें</translation>
    </message>
</context>
<context>
    <name>CheckMenu</name>
    <message>
        <source>Tables check</source>
        <translation>पहाड़ा जाँच</translation>
    </message>
    <message>
        <source>25 questions, with 6 seconds for each. Your score comes at the end.</source>
        <translation>25 सवाल, हर एक के लिए 6 सेकंड। स्कोर आखिर में मिलेगा।</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>रंग</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>स्विच</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>बड़े अक्षर</translation>
    </message>
    <message>
        <source>Next key between questions</source>
        <translation>सवालों के बीच “आगे” बटन</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>अंकों का पैड</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>पढ़कर सुनाना</translation>
    </message>
    <message>
        <source>Sound before time is up</source>
        <translation>समय खत्म होने से पहले आवाज़</translation>
    </message>
    <message>
        <source>An adult types</source>
        <translation>कोई बड़ा टाइप करे</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू</translation>
    </message>
</context>
<context>
    <name>CheckResults</name>
    <message>
        <source>%1 out of 25</source>
        <translation>25 में से %1</translation>
    </message>
    <message>
        <source>Your scores so far</source>
        <translation>तुम्हारे अब तक के स्कोर</translation>
    </message>
    <message>
        <source>To practise</source>
        <translation>अभ्यास के लिए</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>मेन्यू पर वापस</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>फिर से करो</translation>
    </message>
</context>
<context>
    <name>CheckScreen</name>
    <message>
        <source>Practice %1 of %2</source>
        <translation>अभ्यास %1/%2</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>सवाल %1/%2</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>बचे सेकंड: %1</translation>
    </message>
    <message>
        <source>First come three practice questions.</source>
        <translation>पहले अभ्यास के तीन सवाल आएँगे।</translation>
    </message>
    <message>
        <source>Now the check begins. It has 25 questions.</source>
        <translation>अब जाँच शुरू होगी। इसमें 25 सवाल हैं।</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>एंटर</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>उत्तर</translation>
    </message>
</context>
<context>
    <name>ChoiceKeys</name>
    <message>
        <source>Your choices</source>
        <translation>तुम्हारे फ़ैसले</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>First to 20 wins</source>
        <translation>पहले 20 पर जीत</translation>
    </message>
    <message>
        <source>Go round and round</source>
        <translation>चक्कर पर चक्कर</translation>
    </message>
    <message>
        <source>One minute by train</source>
        <translation>ट्रेन में एक मिनट</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>अंक</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>गोटियाँ</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>मोती</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>मिले-जुले</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>सिर्फ़ मैं</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>टीमें</translation>
    </message>
    <message>
        <source>Class train</source>
        <translation>कक्षा की ट्रेन</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>पूरी कक्षा</translation>
    </message>
    <message>
        <source>One pupil races the robots.</source>
        <translation>एक विद्यार्थी की रोबोटों से दौड़।</translation>
    </message>
    <message>
        <source>Two to four lanes. Whoever is home helps the others in.</source>
        <translation>दो से चार लेन। जो पहुँच जाए, वह बाकी की मदद करे।</translation>
    </message>
    <message>
        <source>Every right answer stokes one train. Beat the class&apos;s record!</source>
        <translation>हर सही उत्तर से सबकी ट्रेन में कोयला पड़ता है। कक्षा का रिकॉर्ड तोड़ो!</translation>
    </message>
    <message>
        <source>One big question for everyone. Nothing is recorded.</source>
        <translation>सबके लिए एक बड़ा सवाल। कुछ भी दर्ज नहीं होता।</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>सफ़ेद पर काला</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translation>काले पर पीला</translation>
    </message>
    <message>
        <source>Black on blue</source>
        <translation>नीले पर काला</translation>
    </message>
    <message>
        <source>Black on peach</source>
        <translation>हल्के नारंगी पर काला</translation>
    </message>
    <message>
        <source>Blue on cream</source>
        <translation>क्रीम पर नीला</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>What stands before a bracket multiplies all that is in it.</source>
        <translation>कोष्ठक से पहले जो लिखा है, उससे अंदर के हर पद का गुणा होता है।</translation>
    </message>
    <message>
        <source>Terms of the same kind can be joined.</source>
        <translation>एक तरह के पदों को मिलाया जा सकता है।</translation>
    </message>
    <message>
        <source>One letter is on its own, so what it equals can take its place.</source>
        <translation>एक अक्षर अकेला है, इसलिए उसकी जगह उसका मान रखा जा सकता है।</translation>
    </message>
    <message>
        <source>One letter must match in both equations.</source>
        <translation>किसी एक अक्षर का गुणांक दोनों समीकरणों में बराबर होना चाहिए।</translation>
    </message>
    <message>
        <source>Multiplying undoes dividing.</source>
        <translation>भाग का उलटा गुणा है।</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying.</source>
        <translation>गुणा का उलटा भाग है।</translation>
    </message>
    <message>
        <source>%1 stands for the other equation, which can make one letter vanish.</source>
        <translation>%1 का मतलब है दूसरा समीकरण। उससे एक अक्षर हट सकता है।</translation>
    </message>
    <message>
        <source>X is on both sides, and must leave one of them.</source>
        <translation>X दोनों पक्षों में है। उसे एक पक्ष से हटाना होगा।</translation>
    </message>
    <message>
        <source>Adding undoes taking away.</source>
        <translation>घटाने का उलटा जोड़ना है।</translation>
    </message>
    <message>
        <source>Taking away undoes adding.</source>
        <translation>जोड़ने का उलटा घटाना है।</translation>
    </message>
    <message>
        <source>Now work on the other equation. Tap Other.</source>
        <translation>अब दूसरे समीकरण पर काम करो। “दूसरा” दबाओ।</translation>
    </message>
    <message>
        <source>Tap “%1”.</source>
        <translation>“%1” दबाओ।</translation>
    </message>
    <message>
        <source>%1: catch the ringed symbols, and tap Do it.</source>
        <translation>%1: घेरे वाले प्रतीक पकड़ो और “करो” दबाओ।</translation>
    </message>
    <message>
        <source>The sign turns round only when you multiply or divide by a negative: 2 &lt; 3, but −2 &gt; −3.</source>
        <translation>चिह्न तभी पलटता है जब ऋण संख्या से गुणा या भाग करें: 2 &lt; 3, पर −2 &gt; −3।</translation>
    </message>
    <message>
        <source>With X gone, no number can change this line. If it is true, every number works. If it is false, none does.</source>
        <translation>X हट गया, तो कोई संख्या इस पंक्ति को नहीं बदल सकती। पंक्ति सही है, तो हर संख्या हल है। गलत है, तो कोई भी नहीं।</translation>
    </message>
    <message>
        <source>X hours cost 3X, and the oars add 2.</source>
        <translation>X घंटे के 3X लगेंगे, और चप्पुओं के 2 अलग से।</translation>
    </message>
    <message>
        <source>The story says %1. Catch the ringed symbols, and tap Check.</source>
        <translation>सवाल कहता है: %1। घेरे वाले प्रतीक पकड़ो और “जाँचो” दबाओ।</translation>
    </message>
    <message>
        <source>Check each line against the one above. Was the same done to both sides? Look at line %1.</source>
        <translation>हर पंक्ति को ऊपर वाली से मिलाओ। क्या दोनों पक्षों में एक जैसा किया गया? पंक्ति %1 देखो।</translation>
    </message>
    <message>
        <source>Catch the ringed sign.</source>
        <translation>घेरे वाला चिह्न पकड़ो।</translation>
    </message>
    <message>
        <source>Write the story as an equation. Catch its symbols, and tap Check.</source>
        <translation>सवाल का समीकरण बनाओ। उसके प्रतीक पकड़ो और “जाँचो” दबाओ।</translation>
    </message>
    <message>
        <source>The worm made one slip. Which is the first false line?</source>
        <translation>कीड़े से एक चूक हुई है। पहली गलत पंक्ति कौन-सी है?</translation>
    </message>
    <message>
        <source>Which way does the sign point now? Catch it.</source>
        <translation>अब चिह्न का मुँह किधर होगा? उसे पकड़ो।</translation>
    </message>
    <message>
        <source>X has gone! What does that tell you?</source>
        <translation>X तो गायब हो गया! इससे क्या पता चलता है?</translation>
    </message>
    <message>
        <source>Your answer is the key. Try it in the first line.</source>
        <translation>तुम्हारा उत्तर ही चाबी है। उसे पहली पंक्ति में रखकर देखो।</translation>
    </message>
    <message>
        <source>Test your answer with an example. Try it in the first line.</source>
        <translation>एक उदाहरण से अपना उत्तर परखो। उसे पहली पंक्ति में रखकर देखो।</translation>
    </message>
    <message>
        <source>%1? Tap Do it.</source>
        <translation>%1? “करो” दबाओ।</translation>
    </message>
    <message>
        <source>Now catch an amount.</source>
        <translation>अब कोई राशि पकड़ो।</translation>
    </message>
    <message>
        <source>Catch a sign and an amount. The number in a ring is the whole of the other equation.</source>
        <translation>एक चिह्न और एक राशि पकड़ो। गोले वाली संख्या का मतलब है पूरा दूसरा समीकरण।</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, to do to both sides. Or drag a term across.</source>
        <translation>दोनों पक्षों पर लगाने के लिए एक चिह्न और एक राशि पकड़ो। या किसी पद को दूसरी ओर खींचो।</translation>
    </message>
    <message>
        <source>A move begins with a sign. Catch +, −, × or ÷ first.</source>
        <translation>चाल चिह्न से शुरू होती है। पहले +, −, × या ÷ पकड़ो।</translation>
    </message>
    <message>
        <source>That symbol cannot come next in a move.</source>
        <translation>चाल में यह प्रतीक यहाँ नहीं आ सकता।</translation>
    </message>
    <message>
        <source>That would change nothing. Try another amount.</source>
        <translation>इससे कुछ नहीं बदलेगा। कोई और राशि लो।</translation>
    </message>
    <message>
        <source>Multiplying by 0 loses everything, and nothing can be divided by 0.</source>
        <translation>0 से गुणा करने पर सब मिट जाता है, और 0 से भाग नहीं दिया जा सकता।</translation>
    </message>
    <message>
        <source>That letter might be 0, so do not multiply or divide by it.</source>
        <translation>यह अक्षर 0 भी हो सकता है, इसलिए इससे गुणा या भाग मत करो।</translation>
    </message>
    <message>
        <source>That would make the line too long. Try another move.</source>
        <translation>इससे पंक्ति बहुत लंबी हो जाएगी। कोई और चाल चलो।</translation>
    </message>
    <message>
        <source>It still balances, but that did not undo it. Tap Undo.</source>
        <translation>तराज़ू अब भी बराबर है, पर जो हटाना था वह हटा नहीं। “वापस लें” दबाओ।</translation>
    </message>
    <message>
        <source>It still balances, but X is no nearer to being alone. Go on, or tap Undo.</source>
        <translation>तराज़ू अब भी बराबर है, पर X को अकेला करने में मदद नहीं मिली। आगे बढ़ो या “वापस लें” दबाओ।</translation>
    </message>
    <message>
        <source>Not that way.</source>
        <translation>उस ओर नहीं।</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>यह वाला नहीं।</translation>
    </message>
    <message>
        <source>With the story&apos;s X, that does not balance. Read the story again.</source>
        <translation>सवाल वाला X रखने पर पक्ष बराबर नहीं होते। सवाल फिर से पढ़ो।</translation>
    </message>
    <message>
        <source>That is true, but you have gone ahead. Write it with all the story&apos;s numbers.</source>
        <translation>यह सही है, पर यह आगे का चरण है। सवाल की सभी संख्याएँ लेकर लिखो।</translation>
    </message>
    <message>
        <source>That may be true, but it is hard to solve. Write it without dividing by X, or multiplying X by X.</source>
        <translation>यह सही हो सकता है, पर इसे हल करना कठिन है। ऐसे लिखो कि X से भाग या X का X से गुणा न हो।</translation>
    </message>
    <message>
        <source>That line balances, so the slip comes later.</source>
        <translation>यह पंक्ति ठीक है, यानी चूक इसके बाद हुई है।</translation>
    </message>
    <message>
        <source>That line is false, but only because one above it is.</source>
        <translation>यह पंक्ति गलत है, पर सिर्फ़ इसलिए कि ऊपर की एक पंक्ति गलत है।</translation>
    </message>
    <message>
        <source>Found it! Tell the worm: “%1” Now make the move rightly.</source>
        <translation>मिल गई! कीड़े को बताओ: “%1” अब सही चाल चलो।</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>दोनों पक्षों में %1 जोड़ो</translation>
    </message>
    <message>
        <source>Add the other equation</source>
        <translation>दूसरा समीकरण जोड़ो</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>दोनों पक्षों में से %1 घटाओ</translation>
    </message>
    <message>
        <source>Take away the other equation</source>
        <translation>दूसरा समीकरण घटाओ</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>दोनों पक्षों को %1 से गुणा करो</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>दोनों पक्षों को %1 से भाग दो</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>मान रखो</translation>
    </message>
    <message>
        <source>Multiply out</source>
        <translation>कोष्ठक खोलो</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>पद मिलाओ</translation>
    </message>
    <message>
        <source>Only 0 works</source>
        <translation>सिर्फ़ 0 हल है</translation>
    </message>
    <message>
        <source>No number works</source>
        <translation>कोई हल नहीं</translation>
    </message>
    <message>
        <source>Every number works</source>
        <translation>हर संख्या हल है</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1 रखकर देखो</translation>
    </message>
    <message>
        <source>Good. What is your next move?</source>
        <translation>बढ़िया। तुम्हारी अगली चाल क्या है?</translation>
    </message>
</context>
<context>
    <name>Chrome</name>
    <message>
        <source>Menu</source>
        <translation>मेन्यू</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>आवाज़ चालू करें</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>आवाज़ बंद करें</translation>
    </message>
</context>
<context>
    <name>ClassKeys</name>
    <message>
        <source>Class</source>
        <translation>कक्षा</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>कौन खेल रहा है?</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>मेरी रेल</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>पाठ का कोड</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>कोड: %1</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Pupils</source>
        <translation>विद्यार्थी</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>इंपोर्ट</translation>
    </message>
    <message>
        <source>Add a pupil</source>
        <translation>विद्यार्थी जोड़ें</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>नया समूह</translation>
    </message>
    <message>
        <source>This class</source>
        <translation>यह कक्षा</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>सब मिटाएँ</translation>
    </message>
    <message>
        <source>School</source>
        <translation>स्कूल</translation>
    </message>
    <message>
        <source>No child sees these names. Their records are kept until you erase them.</source>
        <translation>ये नाम किसी बच्चे को नहीं दिखते। इनके रिकॉर्ड आपके मिटाने तक रखे रहेंगे।</translation>
    </message>
    <message>
        <source>Tap a name to open it. Tap under a group to put a child in or take them out. Only teachers see groups.</source>
        <translation>खोलने के लिए नाम पर टैप करें। बच्चे को समूह में डालने या निकालने के लिए समूह के नीचे टैप करें। समूह सिर्फ़ शिक्षकों को दिखते हैं।</translation>
    </message>
    <message>
        <source>Tap a name to rename, move or erase a child, or to set their supports.</source>
        <translation>बच्चे का नाम या कक्षा बदलने, उसका रिकॉर्ड मिटाने या सुविधाएँ तय करने के लिए नाम पर टैप करें।</translation>
    </message>
</context>
<context>
    <name>ClassScreen</name>
    <message>
        <source>Tap the one to edit</source>
        <translation>बदलने के लिए टैप करो</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>कक्षा की पहेलियाँ</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>बदलें</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>और पहेलियाँ</translation>
    </message>
</context>
<context>
    <name>ClockToggle</name>
    <message>
        <source>Show the clock</source>
        <translation>घड़ी दिखाएँ</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Chance of winning</source>
        <translation>जीत की प्रायिकता</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>जीत</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>बराबरी</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>हार</translation>
    </message>
</context>
<context>
    <name>CodeEntrySheet</name>
    <message>
        <source>Type a code</source>
        <translation>कोड लिखो</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>लेवल की जाँच हो रही है…</translation>
    </message>
    <message>
        <source>There is no need to type the gaps.</source>
        <translation>बीच की खाली जगहें छोड़ना ज़रूरी नहीं है।</translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation>लेवल खोलो</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>This level&apos;s code</source>
        <translation>इस लेवल का कोड</translation>
    </message>
    <message>
        <source>On another device, open Photon Forge and choose “Type a code”.</source>
        <translation>दूसरे डिवाइस पर किरण कारखाना खोलो और “कोड लिखो” चुनो।</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>कॉपी हो गया</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>कॉपी</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>पाठ का कोड</translation>
    </message>
    <message>
        <source>Type the code from the board.</source>
        <translation>बोर्ड पर दिया कोड लिखो।</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू</translation>
    </message>
</context>
<context>
    <name>ComfortToggles</name>
    <message>
        <source>Switches</source>
        <translation>स्विच</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>शांत मोड</translation>
    </message>
    <message>
        <source>Low reach</source>
        <translation>बटन नीचे</translation>
    </message>
    <message>
        <source>Ignore palms</source>
        <translation>हथेली अनदेखी करें</translation>
    </message>
</context>
<context>
    <name>ConfirmTimer</name>
    <message>
        <source>Sure?</source>
        <translation>पक्का?</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>GO!</source>
        <translation>चलो!</translation>
    </message>
</context>
<context>
    <name>CrewFrame</name>
    <message>
        <source>Right answers</source>
        <translation>सही उत्तर</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>कक्षा का रिकॉर्ड</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>बचे सेकंड</translation>
    </message>
    <message>
        <source>Start. Aboard: %1</source>
        <translation>शुरू। सवार: %1</translation>
    </message>
    <message>
        <source>Sign in to climb aboard</source>
        <translation>सवार होने के लिए साइन इन करो</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>विद्यार्थी</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>फिर खेलो</translation>
    </message>
</context>
<context>
    <name>CursorPad</name>
    <message>
        <source>Left</source>
        <translation>बाएँ</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>ऊपर</translation>
    </message>
    <message>
        <source>Tap here</source>
        <translation>यहाँ टैप करो</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>नीचे</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>दाएँ</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>कर्सर</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Move data</source>
        <translation>डेटा लेन-देन</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>फ़ाइल में बैकअप लें</translation>
    </message>
    <message>
        <source>Merge a file</source>
        <translation>फ़ाइल मर्ज करें</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>फिर से अलग करें</translation>
    </message>
    <message>
        <source>The records are on the school&apos;s server, and are backed up there.</source>
        <translation>रिकॉर्ड स्कूल के सर्वर पर हैं और उनका बैकअप वहीं बनता है।</translation>
    </message>
    <message>
        <source>Only you can tell about these pupils. Tap each to decide.</source>
        <translation>इन विद्यार्थियों के बारे में सिर्फ़ आपको पता है। तय करने के लिए हर एक पर टैप करें।</translation>
    </message>
    <message>
        <source>1. Back up the board, and merge that file on each tablet. They now have your class.</source>
        <translation>1. बोर्ड का बैकअप लें और वह फ़ाइल हर टैबलेट पर मर्ज करें। अब उन पर आपकी कक्षा आ जाएगी।</translation>
    </message>
    <message>
        <source>2. After lessons, back up each tablet, and merge those files here.</source>
        <translation>2. पढ़ाई के बाद हर टैबलेट का बैकअप लें और वे फ़ाइलें यहाँ मर्ज करें।</translation>
    </message>
    <message>
        <source>The order does not matter, and merging a file twice does no harm.</source>
        <translation>क्रम से फ़र्क नहीं पड़ता, और एक फ़ाइल दो बार मर्ज करने से कोई नुकसान नहीं होता।</translation>
    </message>
    <message>
        <source>Each is one child: join them all</source>
        <translation>हर नाम एक ही बच्चा है: सब एक करें</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Work it out together, then tap Reveal.</source>
        <translation>मिलकर हल करो, फिर “परदा हटाओ” दबाओ।</translation>
    </message>
    <message>
        <source>Type the answer, then tap the tick. Right answers speed you on!</source>
        <translation>उत्तर लिखो, फिर सही का निशान दबाओ। सही उत्तरों से रफ़्तार बढ़ती है!</translation>
    </message>
    <message>
        <source>Tap the number that fills the gap. Right answers speed you on!</source>
        <translation>खाली जगह में आने वाली संख्या दबाओ। सही उत्तरों से रफ़्तार बढ़ती है!</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>सिर्फ़ पट्टी से लगे मोती गिने जाते हैं।</translation>
    </message>
    <message>
        <source>Tap to place, turn or remove a mirror, or drag it. Light every crystal. Par is the fewest mirrors that can.</source>
        <translation>दर्पण रखने, घुमाने या हटाने के लिए टैप करो, या उसे खींचो। हर क्रिस्टल चमकाओ। “न्यूनतम” बताता है कि कम से कम कितने दर्पण लगेंगे।</translation>
    </message>
    <message>
        <source>Do the move to both sides, and catch the symbols of the next line. Tap a worm before it steals one.</source>
        <translation>दोनों पक्षों पर चाल चलो और अगली पंक्ति के प्रतीक पकड़ो। कीड़ा कुछ चुराए, उससे पहले उस पर टैप करो।</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, and tap Do it. The move is done to both sides. You can also drag a term across.</source>
        <translation>एक चिह्न और एक राशि पकड़ो, फिर “करो” दबाओ। चाल दोनों पक्षों पर लगेगी। किसी पद को दूसरी ओर खींचा भी जा सकता है।</translation>
    </message>
    <message>
        <source>Remember the weapons, then step onto an enemy to duel. Beat the other flag to win. A decoy blocks one blow, and a trap beats every attacker.</source>
        <translation>हथियार याद रखो, फिर मुकाबले के लिए विरोधी के खाने में जाओ। जीतने के लिए उसके झंडे को हराओ। पुतला एक वार रोकता है, और जाल हर हमलावर को हरा देता है।</translation>
    </message>
</context>
<context>
    <name>DeskBar</name>
    <message>
        <source>The server is out of reach. Keep this page open.</source>
        <translation>सर्वर से संपर्क नहीं है। यह पेज खुला रखें।</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>मेन्यू</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>नई कक्षा</translation>
    </message>
    <message>
        <source>Cover: you can run the plan, and change nothing</source>
        <translation>एवज़ी: योजना चलाई जा सकती है, पर कुछ बदला नहीं जा सकता</translation>
    </message>
    <message>
        <source>Some changes were beyond your classes, and were not taken</source>
        <translation>कुछ बदलाव आपकी कक्षाओं से बाहर के थे, इसलिए लागू नहीं हुए</translation>
    </message>
    <message>
        <source>An invented school: none of these children is real</source>
        <translation>काल्पनिक स्कूल: इनमें से कोई बच्चा असली नहीं है</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>वापस लें: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>लॉक करें</translation>
    </message>
    <message>
        <source>Lock, and go back to the games</source>
        <translation>लॉक करके खेलों पर लौटें</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>साइन आउट</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
</context>
<context>
    <name>DeskTable</name>
    <message>
        <source>Only rows with “%1” are shown.</source>
        <translation>सिर्फ़ “%1” वाली पंक्तियाँ दिख रही हैं।</translation>
    </message>
    <message>
        <source>Type what you are looking for.</source>
        <translation>जो खोजना है, वह लिखें।</translation>
    </message>
</context>
<context>
    <name>DialKeys</name>
    <message>
        <source>Exchange</source>
        <translation>बदलो</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>कम</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>आकार बदलो</translation>
    </message>
    <message>
        <source>More</source>
        <translation>ज़्यादा</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Duel!</source>
        <translation>मुकाबला!</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Pupils will see this name.</source>
        <translation>विद्यार्थियों को यही नाम दिखेगा।</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, इसलिए %2</translation>
    </message>
    <message>
        <source>Added: %1. Type another, or close.</source>
        <translation>जोड़ा गया: %1। अगला लिखें या बंद करें।</translation>
    </message>
    <message>
        <source>Type an equation, or paste several, one to a line.</source>
        <translation>एक समीकरण लिखें, या कई पेस्ट करें, हर पंक्ति में एक।</translation>
    </message>
    <message>
        <source>That is too much to paste. A set holds %1 equations.</source>
        <translation>इतना पेस्ट नहीं हो सकता। एक सेट में %1 समीकरण आते हैं।</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some equations first.</source>
        <translation>पेस्ट करने को कुछ नहीं है। पहले कुछ समीकरण कॉपी करें।</translation>
    </message>
    <message>
        <source>That is solved already, so there would be nothing to do.</source>
        <translation>यह पहले से हल है, इसलिए इसमें करने को कुछ नहीं होगा।</translation>
    </message>
    <message>
        <source>That one is in the set already.</source>
        <translation>यह सेट में पहले से है।</translation>
    </message>
    <message>
        <source>This set is full, at %1. Begin another.</source>
        <translation>यह सेट %1 पर भर गया है। नया सेट शुरू करें।</translation>
    </message>
    <message>
        <source>Added: %1. Left to mend: %2.</source>
        <translation>जोड़े गए: %1। सुधारने बाकी: %2।</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Change the assignment</source>
        <translation>कार्य बदलें</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>नया पाठ</translation>
    </message>
    <message>
        <source>Send it to everyone now</source>
        <translation>अभी सबको भेजें</translation>
    </message>
    <message>
        <source>Take it off the home screen</source>
        <translation>होम स्क्रीन से हटाएँ</translation>
    </message>
    <message>
        <source>Put it on the home screen</source>
        <translation>होम स्क्रीन पर रखें</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>योजना में जोड़ें</translation>
    </message>
    <message>
        <source>With no network: on each tablet, tap the code key at home and type this.</source>
        <translation>नेटवर्क न हो तो: हर टैबलेट की होम स्क्रीन पर कोड का बटन दबाएँ और यह लिखें।</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Own equations</source>
        <translation>अपने समीकरण</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>नया सेट</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>जोड़ें</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>पिछला</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>रहने दें</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>सेट मिटाएँ</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>हाँ, मिटाएँ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलो</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>बदलें</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>वापस रखें</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Type any sum</source>
        <translation>कोई भी सवाल लिखो</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>कोई संख्या लिखो</translation>
    </message>
    <message>
        <source>The beads will show it.</source>
        <translation>मोती उसे दिखाएँगे।</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>प्लस</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>माइनस</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>साफ़ करो</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>मुझे दिखाओ</translation>
    </message>
    <message>
        <source>Set the beads</source>
        <translation>मोती लगाओ</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>सेट का नाम रखें</translation>
    </message>
    <message>
        <source>Add an equation</source>
        <translation>समीकरण जोड़ें</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>जोड़ें</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>स्पेस</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>पेस्ट करें</translation>
    </message>
    <message>
        <source>Change the equation</source>
        <translation>समीकरण बदलें</translation>
    </message>
    <message>
        <source>Such as 99 + 8, 37 × 6 or 85 ÷ 28</source>
        <translation>जैसे 99 + 8, 37 × 6 या 85 ÷ 28</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>गुणा</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>भाग</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>दशमलव बिंदु</translation>
    </message>
</context>
<context>
    <name>EquationList</name>
    <message>
        <source>%1 of %2</source>
        <translation>%2 में से %1</translation>
    </message>
    <message>
        <source>Add any linear equation in one unknown. The working is made for you.</source>
        <translation>एक चर वाला कोई भी रैखिक समीकरण जोड़ें। हल के चरण अपने आप बन जाएँगे।</translation>
    </message>
</context>
<context>
    <name>ExportKey</name>
    <message>
        <source>Export</source>
        <translation>एक्सपोर्ट</translation>
    </message>
</context>
<context>
    <name>FactsSheet</name>
    <message>
        <source>Questions</source>
        <translation>सवाल</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>पहाड़े</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>लाइनें</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>England and Common Core</source>
        <translation>इंग्लैंड और Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>इंग्लैंड</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>No curriculum codes</source>
        <translation>पाठ्यक्रम कोड नहीं</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>पिछला खेल</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>दिन</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>मिनट</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>सटीकता</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>गति</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>बदलाव</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>पूरे हुए कार्य</translation>
    </message>
    <message>
        <source>Topics learnt</source>
        <translation>सीखे टॉपिक</translation>
    </message>
    <message>
        <source>Facts fluent</source>
        <translation>पक्के तथ्य</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>पहाड़ा जाँच</translation>
    </message>
    <message>
        <source>The day of the last answer, in any game.</source>
        <translation>किसी भी खेल में आखिरी उत्तर देने का दिन।</translation>
    </message>
    <message>
        <source>The days with at least one answer.</source>
        <translation>वे दिन जिनमें कम से कम एक उत्तर दिया गया।</translation>
    </message>
    <message>
        <source>Time spent answering. Menus and pauses are left out.</source>
        <translation>उत्तर देने में लगा समय। मेन्यू और विराम इसमें शामिल नहीं हैं।</translation>
    </message>
    <message>
        <source>The questions answered, rightly or not.</source>
        <translation>जितने सवालों के उत्तर दिए गए, चाहे सही हों या गलत।</translation>
    </message>
    <message>
        <source>The share that was right, of the answers given with no help. The questions adapt, so about 80% is usual.</source>
        <translation>बिना मदद दिए गए उत्तरों में सही उत्तरों का हिस्सा। सवाल बच्चे के अनुसार बदलते हैं, इसलिए लगभग 80% सामान्य है।</translation>
    </message>
    <message>
        <source>The mean time of a right answer to a number fact, such as 7 × 8.</source>
        <translation>7 × 8 जैसे किसी संख्या तथ्य के सही उत्तर का औसत समय।</translation>
    </message>
    <message>
        <source>Whether the last answers to each topic are more accurate or quicker than the first, by more than luck. It needs enough answers over a week or more.</source>
        <translation>क्या हर टॉपिक के आखिरी उत्तर शुरुआती उत्तरों से इतने सटीक या तेज़ हैं कि यह संयोग न हो। इसके लिए एक हफ़्ते या ज़्यादा के पर्याप्त उत्तर चाहिए।</translation>
    </message>
    <message>
        <source>The assignments whose target was reached, of those that were due.</source>
        <translation>जो कार्य अब तक होने थे, उनमें से जिनका लक्ष्य पूरा हुआ।</translation>
    </message>
    <message>
        <source>Topics that were passed in Prove it, or mastered with a long run of right answers. Speed plays no part.</source>
        <translation>वे टॉपिक जो “कर दिखाओ” में पास हुए, या जिनमें लगातार सही उत्तरों से महारत मिली। इसमें गति नहीं देखी जाती।</translation>
    </message>
    <message>
        <source>Facts that have lately been answered rightly and quickly.</source>
        <translation>वे तथ्य जिनके उत्तर हाल में सही और जल्दी दिए गए।</translation>
    </message>
    <message>
        <source>The score in a timed rehearsal of the tables check, out of 25.</source>
        <translation>समय-सीमा वाली पहाड़ा जाँच के पूर्वाभ्यास का स्कोर, 25 में से।</translation>
    </message>
    <message>
        <source>Not yet asked.</source>
        <translation>अभी पूछा नहीं गया।</translation>
    </message>
    <message>
        <source>Too little of it has been asked to tell.</source>
        <translation>बताने के लिए अभी बहुत कम पूछा गया है।</translation>
    </message>
    <message>
        <source>Under 70% of the recent answers were right.</source>
        <translation>हाल के उत्तरों में 70% से कम सही थे।</translation>
    </message>
    <message>
        <source>Mostly right, but slowly or with help.</source>
        <translation>ज़्यादातर सही, पर धीरे या मदद से।</translation>
    </message>
    <message>
        <source>Mostly right, and quickly.</source>
        <translation>ज़्यादातर सही, और जल्दी।</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>अभी जल्दी है</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>गिरावट</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>स्थिर</translation>
    </message>
    <message>
        <source>Improving</source>
        <translation>सुधार</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>शुरुआत</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>अभी</translation>
    </message>
    <message>
        <source>Where things stood when these dates began, or after a newcomer&apos;s first week. For accuracy and speed, it is the first answers to each topic.</source>
        <translation>इस अवधि की शुरुआत की स्थिति, या नए बच्चे के पहले हफ़्ते के बाद की। सटीकता और गति के लिए हर टॉपिक के शुरुआती उत्तर लिए जाते हैं।</translation>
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
        <translation>%1 से %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>Seconds, as short as can be.</extracomment>
        <translation>%1 से.</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>The folder above</source>
        <translation>ऊपर का फ़ोल्डर</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>यहाँ सेव करें</translation>
    </message>
</context>
<context>
    <name>FindKey</name>
    <message>
        <source>Show every row</source>
        <translation>सभी पंक्तियाँ दिखाएँ</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>खोजें</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Begin with your class</source>
        <translation>अपनी कक्षा से शुरू करें</translation>
    </message>
    <message>
        <source>Import a list of names, from a file or by pasting. One file can hold every class in the school. Or make a class, and type the names one by one.</source>
        <translation>नामों की सूची फ़ाइल से या पेस्ट करके इंपोर्ट करें। एक फ़ाइल में स्कूल की सभी कक्षाएँ हो सकती हैं। या कक्षा बनाकर एक-एक नाम लिखें।</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>कक्षा की सूची इंपोर्ट करें</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>नई कक्षा</translation>
    </message>
    <message>
        <source>Children then sign in by their pictures, and their work shows here. Until then they play as guests.</source>
        <translation>फिर बच्चे अपने चित्र से साइन इन करेंगे और उनका काम यहाँ दिखेगा। तब तक वे मेहमान बनकर खेलेंगे।</translation>
    </message>
</context>
<context>
    <name>FlashSheet</name>
    <message>
        <source>Flash</source>
        <translation>फ़्लैश</translation>
    </message>
    <message>
        <source>A new number comes every %1 s. Add them up in your head!</source>
        <translation>हर %1 सेकंड में नई संख्या आएगी। उन्हें मन में जोड़ो!</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n संख्या</numerusform>
            <numerusform>%n संख्याएँ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n अंक</numerusform>
            <numerusform>%n अंक</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>गति: %1</translation>
    </message>
    <message>
        <source>As beads</source>
        <translation>मोतियों में</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू</translation>
    </message>
</context>
<context>
    <name>Forge</name>
    <message>
        <source>Choose the two numbers, and then tap Place.</source>
        <translation>दोनों संख्याएँ चुनो, फिर “रखो” वाला बटन दबाओ।</translation>
    </message>
    <message>
        <source>%1 is not on the light. Go across first, and then up.</source>
        <translation>%1 पर रोशनी नहीं है। पहले आड़ा चलो, फिर ऊपर।</translation>
    </message>
    <message>
        <source>%1 is taken. Go across first, and then up.</source>
        <translation>%1 खाली नहीं है। पहले आड़ा चलो, फिर ऊपर।</translation>
    </message>
    <message>
        <source>The tray is empty. Tap a piece until it goes back.</source>
        <translation>ट्रे खाली है। किसी पुर्ज़े पर तब तक टैप करो जब तक वह लौट न जाए।</translation>
    </message>
    <message>
        <source>The crystal goes in a nest.</source>
        <translation>क्रिस्टल घोंसले में रखा जाता है।</translation>
    </message>
    <message>
        <source>Put a piece down first.</source>
        <translation>पहले कोई पुर्ज़ा रखो।</translation>
    </message>
    <message>
        <source>Try a mirror at %1.</source>
        <translation>%1 पर दर्पण रखकर देखो।</translation>
    </message>
    <message>
        <source>Try this piece here.</source>
        <translation>यह पुर्ज़ा यहाँ रखकर देखो।</translation>
    </message>
    <message>
        <source>Tap this piece to turn it.</source>
        <translation>इस पुर्ज़े को टैप करके घुमाओ।</translation>
    </message>
    <message>
        <source>Tap this piece until it goes back.</source>
        <translation>इस पुर्ज़े पर तब तक टैप करो जब तक यह लौट न जाए।</translation>
    </message>
    <message>
        <source>That looks right. Fire!</source>
        <translation>यह ठीक लगता है। “चलाओ” दबाओ!</translation>
    </message>
    <message>
        <source>It gets %1, but the crystal wants %2.</source>
        <translation>क्रिस्टल को %1 मिल रहा है, पर उसे %2 चाहिए।</translation>
    </message>
    <message>
        <source>The light: %1. The crystal wants: %2.</source>
        <translation>रोशनी: %1। क्रिस्टल को चाहिए: %2।</translation>
    </message>
    <message>
        <source>The dimmer has taken all the light.</source>
        <translation>डिमर ने सारी रोशनी ले ली।</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>खाली</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ब्लॉक</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>घोंसला</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>लेज़र</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>क्रिस्टल</translation>
    </message>
    <message>
        <source>Sleeping bat</source>
        <translation>सोता चमगादड़</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>दर्पण</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>विभाजक</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>प्रिज़्म</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>लेंस</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>डिमर</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>संयोजक</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>फ़िल्टर</translation>
    </message>
    <message>
        <source>Turner</source>
        <translation>मोड़क</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>कोई भी रंग</translation>
    </message>
    <message>
        <source>red</source>
        <translation>लाल</translation>
    </message>
    <message>
        <source>green</source>
        <translation>हरा</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>पीला</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>नीला</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>मैजेंटा</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>फ़िरोज़ी</translation>
    </message>
    <message>
        <source>white</source>
        <translation>सफ़ेद</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>घड़ी की दिशा में</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>घड़ी की उलटी दिशा में</translation>
    </message>
    <message>
        <source>in the light</source>
        <translation>रोशनी में</translation>
    </message>
    <message>
        <source>A bat is awake! Keep the light off it.</source>
        <translation>एक चमगादड़ जाग गया! उस पर रोशनी मत पड़ने दो।</translation>
    </message>
    <message>
        <source>A mirror still has no twin. Check where each one is, and how it tilts.</source>
        <translation>एक दर्पण का जुड़वाँ अभी नहीं है। देखो कि हर दर्पण कहाँ है और किधर झुका है।</translation>
    </message>
    <message>
        <source>Not yet. Look where the light went.</source>
        <translation>अभी नहीं। देखो, रोशनी कहाँ गई।</translation>
    </message>
    <message>
        <source>Tap a mirror to tilt it the other way.</source>
        <translation>दर्पण को दूसरी ओर झुकाने के लिए उस पर टैप करो।</translation>
    </message>
    <message>
        <source>Tap a piece to turn it or take it back.</source>
        <translation>पुर्ज़े को घुमाने या वापस लेने के लिए उस पर टैप करो।</translation>
    </message>
    <message>
        <source>The laser is off. Put your pieces down, and then fire.</source>
        <translation>लेज़र बंद है। अपने पुर्ज़े रखो, फिर लेज़र चलाओ।</translation>
    </message>
    <message>
        <source>Give each crystal what it wants, with as few pieces as you can.</source>
        <translation>कम से कम पुर्ज़ों से हर क्रिस्टल को वह दो जो उसे चाहिए।</translation>
    </message>
    <message>
        <source>Build a machine that works. Begin with a laser.</source>
        <translation>एक चलने वाली मशीन बनाओ। लेज़र से शुरू करो।</translation>
    </message>
    <message>
        <source>Put a crystal in the light. It will want what it gets there.</source>
        <translation>रोशनी में एक क्रिस्टल रखो। वहाँ उसे जो मिलेगा, वही वह माँगेगा।</translation>
    </message>
    <message>
        <source>This level cannot be won with the pieces in its tray.</source>
        <translation>यह लेवल इसकी ट्रे के पुर्ज़ों से नहीं जीता जा सकता।</translation>
    </message>
    <message>
        <source>This level is too big to check. Try a smaller tray, or more blocks.</source>
        <translation>यह लेवल जाँचने के लिए बहुत बड़ा है। ट्रे में कम पुर्ज़े रखो या ब्लॉक बढ़ाओ।</translation>
    </message>
    <message>
        <source>It works! Now choose “To the tray”, and take some pieces out.</source>
        <translation>चल गई! अब “ट्रे में” चुनो और कुछ पुर्ज़े निकाल लो।</translation>
    </message>
</context>
<context>
    <name>GameFrame</name>
    <message>
        <source>Pause</source>
        <translation>रोको</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Your game is waiting</source>
        <translation>तुम्हारा खेल इंतज़ार में है</translation>
    </message>
    <message>
        <source>%1 · Ages %2 and up</source>
        <translation>%1 · उम्र %2 और ऊपर</translation>
    </message>
    <message>
        <source>%1 · Ages %2–%3</source>
        <translation>%1 · उम्र %2–%3</translation>
    </message>
</context>
<context>
    <name>GameShelf</name>
    <message>
        <source>Games</source>
        <translation>खेल</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Low steam: %1 PSI</source>
        <translation>भाप कम है: %1 PSI</translation>
    </message>
    <message>
        <source>Steam: %1 PSI</source>
        <translation>भाप: %1 PSI</translation>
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
        <translation>कक्षा को क्या आता है</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Hand in your paper?</source>
        <translation>पेपर जमा करें?</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>तुमने %2 में से %1 के उत्तर दिए हैं।</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>जमा करो</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>कैसे खेलें</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>चलो खेलें</translation>
    </message>
</context>
<context>
    <name>HoldScreen</name>
    <message>
        <source>Eyes on me!</source>
        <translation>सब इधर देखो!</translation>
    </message>
</context>
<context>
    <name>ImportChoices</name>
    <message>
        <source>Columns</source>
        <translation>कॉलम</translation>
    </message>
    <message>
        <source>Given names: %1</source>
        <translation>पहले नाम: %1</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>आपस में बदलें</translation>
    </message>
    <message>
        <source>Family names: %1</source>
        <translation>उपनाम: %1</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>कक्षाएँ: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>एन्कोडिंग: %1</translation>
    </message>
    <message>
        <source>From the list: %1</source>
        <translation>सूची से: %1</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>कक्षा का नाम रखें</translation>
    </message>
    <message>
        <source>Into class: %1</source>
        <translation>इस कक्षा में: %1</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>कक्षा की सूची इंपोर्ट करें</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 इंपोर्ट करें</translation>
    </message>
    <message>
        <source>Import: %1 new of %2</source>
        <translation>इंपोर्ट: %2 में से %1 नए</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one Undo takes it all back. Tap a row to leave it out or bring it back.</source>
        <translation>इंपोर्ट करने तक कुछ नहीं बदलता, और एक बार “वापस लें” दबाने से सब पहले जैसा हो जाता है। किसी पंक्ति को छोड़ने या वापस लाने के लिए उस पर टैप करें।</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Join a room</source>
        <translation>रूम से जुड़ें</translation>
    </message>
    <message>
        <source>These pictures are on the board</source>
        <translation>ये चित्र बोर्ड पर हैं</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>Type the address</source>
        <translation>पता लिखो</translation>
    </message>
    <message>
        <source>The board shows it under Add devices.</source>
        <translation>बोर्ड पर यह “डिवाइस जोड़ें” में दिखता है।</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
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
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>1 to 5</source>
        <translation>1 से 5</translation>
    </message>
    <message>
        <source>6 to 0</source>
        <translation>6 से 0</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>एंटर</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>चिह्न</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>माइनस</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>दशमलव बिंदु</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>भिन्न</translation>
    </message>
</context>
<context>
    <name>KitDemonstration</name>
    <message>
        <source>Tap or drag to add pieces. The key between minus and plus changes their size.</source>
        <translation>टुकड़े जोड़ने के लिए टैप करो या खींचो। माइनस और प्लस के बीच का बटन उनका आकार बदलता है।</translation>
    </message>
    <message>
        <source>Tap or drag to build the picture. Then answer.</source>
        <translation>टैप करके या खींचकर चित्र बनाओ। फिर उत्तर दो।</translation>
    </message>
</context>
<context>
    <name>KitScreen</name>
    <message>
        <source>Ten-frames</source>
        <translation>दस के फ़्रेम</translation>
    </message>
    <message>
        <source>Part and whole</source>
        <translation>हिस्सा और पूरा</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>संख्या रेखा</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>बिंदु जाल</translation>
    </message>
    <message>
        <source>Base-ten blocks</source>
        <translation>इकाई-दहाई ब्लॉक</translation>
    </message>
    <message>
        <source>Fraction bars</source>
        <translation>भिन्न पट्टियाँ</translation>
    </message>
    <message>
        <source>Bar model</source>
        <translation>पट्टी मॉडल</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
    <message>
        <source>Exchange ten for one</source>
        <translation>दस के बदले एक लो</translation>
    </message>
    <message>
        <source>Hide the sum</source>
        <translation>सवाल छिपाओ</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>सवाल दिखाओ</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>साफ़ करो</translation>
    </message>
</context>
<context>
    <name>KnockGrid</name>
    <message>
        <source>Devices</source>
        <translation>डिवाइस</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>पेज</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>पिछला पेज</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>अगला पेज</translation>
    </message>
</context>
<context>
    <name>Kyu</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n स्तंभ</numerusform>
            <numerusform>%n स्तंभ</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbers like %2</source>
        <translation>%2 जैसी %1 संख्याएँ</translation>
    </message>
    <message numerus="yes">
        <source>%n product(s)</source>
        <translation>
            <numerusform>%n गुणनफल</numerusform>
            <numerusform>%n गुणनफल</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quotient(s)</source>
        <translation>
            <numerusform>%n भागफल</numerusform>
            <numerusform>%n भागफल</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass with %1 of %2 marks.</source>
        <translation>पास होने के लिए %2 में से %1 अंक चाहिए।</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>तुम्हारे पास %n मिनट है।</numerusform>
            <numerusform>तुम्हारे पास %n मिनट हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1 of %2 marks</source>
        <translation>सर्वश्रेष्ठ: %2 में से %1 अंक</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 में से %1</translation>
    </message>
    <message>
        <source>Work each one on a soroban, and write its answer in the box.</source>
        <translation>हर सवाल सोरोबान पर हल करो और उत्तर खाने में लिखो।</translation>
    </message>
    <message>
        <source>Round to three decimal places.</source>
        <translation>दशमलव के तीन स्थानों तक सन्निकटन करो।</translation>
    </message>
    <message>
        <source>Show me, in the app, works any of these on the beads.</source>
        <translation>ऐप में “मुझे दिखाओ” इनमें से कोई भी सवाल मोतियों पर करके दिखाता है।</translation>
    </message>
    <message>
        <source>A column earns 10 marks, and any other question 5. Pass with %1 of %2.</source>
        <translation>हर स्तंभ के 10 अंक हैं और बाकी हर सवाल के 5। पास होने के लिए %2 में से %1 चाहिए।</translation>
    </message>
    <message>
        <source>Kyu %1</source>
        <extracomment>A soroban grade. Kyu 10 is the easiest.</extracomment>
        <translation>क्यू %1</translation>
    </message>
    <message>
        <source>Black belt</source>
        <translation>काली बेल्ट</translation>
    </message>
    <message>
        <source>Brown belt</source>
        <translation>भूरी बेल्ट</translation>
    </message>
    <message>
        <source>Red belt</source>
        <translation>लाल बेल्ट</translation>
    </message>
    <message>
        <source>Purple belt</source>
        <translation>बैंगनी बेल्ट</translation>
    </message>
    <message>
        <source>Blue belt</source>
        <translation>नीली बेल्ट</translation>
    </message>
    <message>
        <source>Green belt</source>
        <translation>हरी बेल्ट</translation>
    </message>
    <message>
        <source>Pink belt</source>
        <translation>गुलाबी बेल्ट</translation>
    </message>
    <message>
        <source>Orange belt</source>
        <translation>नारंगी बेल्ट</translation>
    </message>
    <message>
        <source>Yellow belt</source>
        <translation>पीली बेल्ट</translation>
    </message>
    <message>
        <source>White belt</source>
        <translation>सफ़ेद बेल्ट</translation>
    </message>
    <message>
        <source>This is Numberyard&apos;s own certificate, and not an official one.</source>
        <translation>यह Numberyard का अपना प्रमाणपत्र है, आधिकारिक नहीं।</translation>
    </message>
</context>
<context>
    <name>KyuSheet</name>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>अभ्यास</translation>
    </message>
    <message>
        <source>Sit the paper</source>
        <translation>पेपर दो</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Throw against me, and count my picks. Can you find my habit?</source>
        <translation>मेरे साथ दाँव खेलो और मेरे दाँव गिनो। क्या तुम्हें मेरी आदत पकड़ में आएगी?</translation>
    </message>
    <message>
        <source>Watch what I pick after my own last pick.</source>
        <translation>देखो, मेरे अपने पिछले दाँव के बाद मेरा दाँव क्या होता है।</translation>
    </message>
    <message>
        <source>Watch what I pick after your last pick.</source>
        <translation>देखो, तुम्हारे पिछले दाँव के बाद मेरा दाँव क्या होता है।</translation>
    </message>
    <message>
        <source>Watch my odd throws, and my even ones.</source>
        <translation>मेरे विषम और सम नंबर वाले दाँव देखो।</translation>
    </message>
    <message>
        <source>Watch what I pick after I win, lose or tie.</source>
        <translation>देखो, मेरी जीत, हार या बराबरी के बाद मेरा दाँव क्या होता है।</translation>
    </message>
    <message>
        <source>Stubborn Rhino</source>
        <translation>ज़िद्दी गैंडा</translation>
    </message>
    <message>
        <source>Bookish Owl</source>
        <translation>पढ़ाकू उल्लू</translation>
    </message>
    <message>
        <source>Woolly Sheep</source>
        <translation>झबरी भेड़</translation>
    </message>
    <message>
        <source>Sly Crab</source>
        <translation>चालाक केकड़ा</translation>
    </message>
    <message>
        <source>Sleepy Sloth</source>
        <translation>उनींदा स्लॉथ</translation>
    </message>
    <message>
        <source>Dizzy Hamster</source>
        <translation>घनचक्कर हैम्स्टर</translation>
    </message>
    <message>
        <source>Chatty Parrot</source>
        <translation>बातूनी तोता</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>चतुर लोमड़ी</translation>
    </message>
    <message>
        <source>Drummer Zebra</source>
        <translation>ढोलकिया ज़ेबरा</translation>
    </message>
    <message>
        <source>Moody Chameleon</source>
        <translation>मनमौजी गिरगिट</translation>
    </message>
    <message>
        <source>Jumpy Frog</source>
        <translation>फुदकू मेंढक</translation>
    </message>
    <message>
        <source>King Lion</source>
        <translation>शेर राजा</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10.</source>
        <translation>10 में से %1 बार मेरा दाँव पत्थर होता है।</translation>
    </message>
    <message>
        <source>I pick paper %1 times in 10.</source>
        <translation>10 में से %1 बार मेरा दाँव कागज़ होता है।</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10, and never scissors. So paper cannot lose.</source>
        <translation>10 में से %1 बार मेरा दाँव पत्थर होता है, और कैंची कभी नहीं। इसलिए कागज़ हार नहीं सकता।</translation>
    </message>
    <message>
        <source>I pick scissors %1 times in 10, and never rock. So scissors cannot lose.</source>
        <translation>10 में से %1 बार मेरा दाँव कैंची होता है, और पत्थर कभी नहीं। इसलिए कैंची हार नहीं सकती।</translation>
    </message>
    <message>
        <source>I pick the same again %1 times in 10.</source>
        <translation>10 में से %1 बार मेरा दाँव पिछली बार वाला ही होता है।</translation>
    </message>
    <message>
        <source>I go round rock, paper, scissors %1 times in 10.</source>
        <translation>10 में से %1 बार मेरे दाँव पत्थर, कागज़, कैंची के क्रम में घूमते हैं।</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10.</source>
        <translation>10 में से %1 बार मेरा दाँव तुम्हारे पिछले दाँव की नकल होता है।</translation>
    </message>
    <message>
        <source>I pick what beats your last pick %1 times in 10.</source>
        <translation>10 में से %1 बार मेरा दाँव वह होता है जो तुम्हारे पिछले दाँव को हरा दे।</translation>
    </message>
    <message>
        <source>I pick rock on odd throws and scissors on even ones, %1 times in 10.</source>
        <translation>10 में से %1 बार मेरा विषम दाँव पत्थर और सम दाँव कैंची होता है।</translation>
    </message>
    <message>
        <source>After a win I pick scissors, after a loss paper, and after a tie rock, %1 times in 10.</source>
        <translation>10 में से %1 बार मेरा दाँव जीत के बाद कैंची, हार के बाद कागज़ और बराबरी के बाद पत्थर होता है।</translation>
    </message>
    <message>
        <source>I never pick the same twice. Each of the others comes %1 times in 10.</source>
        <translation>मेरा एक ही दाँव लगातार दो बार नहीं आता। बाकी दोनों में से हर एक 10 में से %1 बार आता है।</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10, and never pick what beats it.</source>
        <translation>10 में से %1 बार मेरा दाँव तुम्हारे पिछले दाँव की नकल होता है, और उसे हराने वाला कभी नहीं।</translation>
    </message>
    <message>
        <source>Blue&apos;s picks</source>
        <translation>नीले के दाँव</translation>
    </message>
    <message>
        <source>After Blue&apos;s rock</source>
        <translation>नीले के पत्थर के बाद</translation>
    </message>
    <message>
        <source>After Blue&apos;s paper</source>
        <translation>नीले के कागज़ के बाद</translation>
    </message>
    <message>
        <source>After Blue&apos;s scissors</source>
        <translation>नीले की कैंची के बाद</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>तुम्हारे पत्थर के बाद</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>तुम्हारे कागज़ के बाद</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>तुम्हारी कैंची के बाद</translation>
    </message>
    <message>
        <source>Odd throws</source>
        <translation>विषम दाँव</translation>
    </message>
    <message>
        <source>Even throws</source>
        <translation>सम दाँव</translation>
    </message>
    <message>
        <source>After Blue wins</source>
        <translation>नीले की जीत के बाद</translation>
    </message>
    <message>
        <source>After Blue loses</source>
        <translation>नीले की हार के बाद</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>बराबरी के बाद</translation>
    </message>
    <message>
        <source>Look again. What is my fighter holding?</source>
        <translation>फिर से देखो। मेरे योद्धा के हाथ में क्या है?</translation>
    </message>
    <message>
        <source>What did I pick? Tap its box in the gold row.</source>
        <translation>मैंने क्या चुना? सुनहरी पंक्ति में उसके खाने पर टैप करो।</translation>
    </message>
    <message>
        <source>Now it counts! Use your chart to choose.</source>
        <translation>अब असली खेल शुरू! अपना चार्ट देखकर चुनो।</translation>
    </message>
    <message>
        <source>What does your chart say? Pick a weapon.</source>
        <translation>तुम्हारा चार्ट क्या कहता है? एक हथियार चुनो।</translation>
    </message>
    <message>
        <source>What does the gold row say? Pick a weapon.</source>
        <translation>सुनहरी पंक्ति क्या कहती है? एक हथियार चुनो।</translation>
    </message>
    <message>
        <source>Warm-up: throw %1 of %2</source>
        <translation>तैयारी: दाँव %1/%2</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>दाँव %1</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. Remember Blue&apos;s weapons, and tap Ready.</source>
        <translation>पत्थर कैंची को हराता है, कैंची कागज़ को, और कागज़ पत्थर को। नीले के हथियार याद करो और “तैयार” दबाओ।</translation>
    </message>
    <message>
        <source>In a tie you both pick again. This rival always picks rock. What beats rock?</source>
        <translation>बराबरी होने पर दोनों फिर से चुनते हैं। यह विरोधी हमेशा पत्थर चुनता है। पत्थर को कौन हराता है?</translation>
    </message>
    <message>
        <source>Careful! This one carries your flag. If it is beaten, you lose.</source>
        <translation>सावधान! तुम्हारा झंडा इसी के पास है। यह हारा, तो तुम्हारी हार।</translation>
    </message>
    <message>
        <source>One of them has a secret flag. Beat that one to win. Tap this fighter.</source>
        <translation>उनमें से एक के पास झंडा छिपा है। जीतने के लिए उसे हराओ। इस योद्धा पर टैप करो।</translation>
    </message>
    <message>
        <source>Tap this fighter.</source>
        <translation>इस योद्धा पर टैप करो।</translation>
    </message>
    <message>
        <source>Step here.</source>
        <translation>यहाँ चलो।</translation>
    </message>
    <message>
        <source>Do you remember its weapon? Step onto it to attack!</source>
        <translation>इसका हथियार याद है? हमला करने के लिए इसके खाने में जाओ!</translation>
    </message>
    <message>
        <source>These two have the same weapon. Attack, and see what happens!</source>
        <translation>इन दोनों के पास एक ही हथियार है। हमला करो और देखो क्या होता है!</translation>
    </message>
</context>
<context>
    <name>LadderHelp</name>
    <message>
        <source>Every rival has a habit. Throw, and mark their pick on your chart. After the warm-up, each throw&apos;s loser leaves. You have 6 fighters and they have 10, so luck is not enough: use the chart!</source>
        <translation>हर विरोधी की एक आदत है। दाँव खेलो और उसका दाँव अपने चार्ट में दर्ज करो। तैयारी के बाद हर दाँव में हारने वाला बाहर हो जाता है। तुम्हारे पास 6 योद्धा हैं और उसके पास 10, इसलिए किस्मत काफ़ी नहीं: चार्ट से काम लो!</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Win your belts</source>
        <translation>अपनी बेल्टें जीतो</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>सीढ़ी</translation>
    </message>
    <message>
        <source>Rival %1, locked</source>
        <translation>विरोधी %1, अभी बंद</translation>
    </message>
</context>
<context>
    <name>Lamps</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>सवाल %1/%2</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language.</extracomment>
        <translation>हिन्दी</translation>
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
        <translation>मैदान का आकार: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लो</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>फिर करो</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>साफ़ करो</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>कोड लिखो</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>कोड</translation>
    </message>
    <message>
        <source>Keep for the class</source>
        <translation>कक्षा के लिए रखो</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>इसे खेलो</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Build it!</source>
        <translation>बनाओ!</translation>
    </message>
    <message>
        <source>Now answer.</source>
        <translation>अब उत्तर दो।</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>संकेत</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Friends of 5</source>
        <translation>5 के दोस्त</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>10 के दोस्त</translation>
    </message>
    <message>
        <source>Friends of 20</source>
        <translation>20 के दोस्त</translation>
    </message>
    <message>
        <source>Friends of 100</source>
        <translation>100 के दोस्त</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>दुगुना</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>आधा</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>पहाड़े</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>भाग</translation>
    </message>
    <message>
        <source>Reading beads</source>
        <translation>मोती पढ़ना</translation>
    </message>
    <message>
        <source>Setting beads</source>
        <translation>मोती लगाना</translation>
    </message>
    <message>
        <source>Adding beads</source>
        <translation>मोती जोड़ना</translation>
    </message>
    <message>
        <source>Adding through 5</source>
        <translation>5 की मदद से जोड़</translation>
    </message>
    <message>
        <source>Adding through 10</source>
        <translation>10 की मदद से जोड़</translation>
    </message>
    <message>
        <source>Taking beads away</source>
        <translation>मोती घटाना</translation>
    </message>
    <message>
        <source>Taking away through 5</source>
        <translation>5 की मदद से घटाव</translation>
    </message>
    <message>
        <source>Taking away through 10</source>
        <translation>10 की मदद से घटाव</translation>
    </message>
    <message>
        <source>Adding in the head</source>
        <translation>मन में जोड़ना</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>दर्पण पहेलियाँ</translation>
    </message>
    <message>
        <source>Factors with lenses</source>
        <translation>लेंस से गुणनखंड</translation>
    </message>
    <message>
        <source>Halves and thirds</source>
        <translation>आधा और तिहाई</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>निर्देशांक</translation>
    </message>
    <message>
        <source>Taking light away</source>
        <translation>रोशनी घटाना</translation>
    </message>
    <message>
        <source>Adding beams</source>
        <translation>किरणें जोड़ना</translation>
    </message>
    <message>
        <source>Predicting the light</source>
        <translation>रोशनी का अनुमान</translation>
    </message>
    <message>
        <source>Mixing colours</source>
        <translation>रंग मिलाना</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>सममिति</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>उजाला और अँधेरा</translation>
    </message>
    <message>
        <source>Turning through angles</source>
        <translation>कोणों पर घूमना</translation>
    </message>
    <message>
        <source>Fractions of light</source>
        <translation>रोशनी की भिन्नें</translation>
    </message>
    <message>
        <source>Operations in order</source>
        <translation>क्रम से संक्रियाएँ</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>सरल करना</translation>
    </message>
    <message>
        <source>Undoing sums</source>
        <translation>जोड़ को उलटना</translation>
    </message>
    <message>
        <source>Undoing products</source>
        <translation>गुणा को उलटना</translation>
    </message>
    <message>
        <source>Solving step by step</source>
        <translation>चरणों में हल करना</translation>
    </message>
    <message>
        <source>Solving in the head</source>
        <translation>मन में हल करना</translation>
    </message>
    <message>
        <source>One-step equations</source>
        <translation>एक चरण के समीकरण</translation>
    </message>
    <message>
        <source>Two-step equations</source>
        <translation>दो चरण के समीकरण</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>समान पद</translation>
    </message>
    <message>
        <source>Equations with brackets</source>
        <translation>कोष्ठक वाले समीकरण</translation>
    </message>
    <message>
        <source>Unknowns on both sides</source>
        <translation>दोनों पक्षों में चर</translation>
    </message>
    <message>
        <source>Equations with negatives</source>
        <translation>ऋण संख्याओं वाले समीकरण</translation>
    </message>
    <message>
        <source>Equations with fractions and decimals</source>
        <translation>भिन्न और दशमलव वाले समीकरण</translation>
    </message>
    <message>
        <source>Equations from stories</source>
        <translation>इबारती सवालों से समीकरण</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>असमिकाएँ</translation>
    </message>
    <message>
        <source>No or endless solutions</source>
        <translation>कोई हल नहीं या अनंत हल</translation>
    </message>
    <message>
        <source>Rearranging a formula</source>
        <translation>सूत्र का रूप बदलना</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>समीकरण युग्म</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake</source>
        <translation>कीड़े की गलती ढूँढो</translation>
    </message>
    <message>
        <source>Weighing chances</source>
        <translation>संभावनाएँ तौलना</translation>
    </message>
    <message>
        <source>Likely and unlikely</source>
        <translation>अधिक और कम संभावना</translation>
    </message>
    <message>
        <source>Chances as fractions</source>
        <translation>भिन्न में प्रायिकता</translation>
    </message>
    <message>
        <source>Tree diagrams</source>
        <translation>वृक्ष आरेख</translation>
    </message>
    <message>
        <source>Using a tally chart</source>
        <translation>मिलान चार्ट का उपयोग</translation>
    </message>
    <message>
        <source>How often in a hundred</source>
        <translation>सौ में कितनी बार</translation>
    </message>
    <message>
        <source>Only one side</source>
        <translation>सिर्फ़ एक पक्ष</translation>
    </message>
    <message>
        <source>Only part of a side</source>
        <translation>पक्ष का सिर्फ़ एक हिस्सा</translation>
    </message>
    <message>
        <source>The wrong inverse</source>
        <translation>गलत उलटी संक्रिया</translation>
    </message>
    <message>
        <source>Only part of a bracket</source>
        <translation>कोष्ठक का सिर्फ़ एक हिस्सा</translation>
    </message>
    <message>
        <source>Unlike terms joined</source>
        <translation>असमान पद मिला दिए</translation>
    </message>
    <message>
        <source>A wrong sign</source>
        <translation>गलत चिह्न</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>गणना की गलती</translation>
    </message>
    <message>
        <source>A false line</source>
        <translation>गलत पंक्ति</translation>
    </message>
    <message>
        <source>Untried</source>
        <translation>अभी नहीं किया</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>शुरू किया</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>गलत</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a fact that is known, but not quickly</comment>
        <translation>धीमा</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>पक्का</translation>
    </message>
    <message>
        <source>Adding and taking to 5</source>
        <translation>5 तक जोड़ और घटाव</translation>
    </message>
    <message>
        <source>Parts and wholes</source>
        <translation>हिस्से और पूरा</translation>
    </message>
    <message>
        <source>Adding to 10</source>
        <translation>10 तक जोड़</translation>
    </message>
    <message>
        <source>Taking away within 10</source>
        <translation>10 तक घटाव</translation>
    </message>
    <message>
        <source>Picture stories</source>
        <translation>चित्रों वाले सवाल</translation>
    </message>
    <message>
        <source>Adding across 10</source>
        <translation>10 के पार जोड़</translation>
    </message>
    <message>
        <source>Taking away across 10</source>
        <translation>10 के पार घटाव</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>कितने ज़्यादा?</translation>
    </message>
    <message>
        <source>Just ones, or just tens</source>
        <translation>सिर्फ़ इकाई या सिर्फ़ दहाई</translation>
    </message>
    <message>
        <source>Adding within 100</source>
        <translation>100 तक जोड़</translation>
    </message>
    <message>
        <source>Taking away within 100</source>
        <translation>100 तक घटाव</translation>
    </message>
    <message>
        <source>Any number to 100</source>
        <translation>संख्या से 100 बनाना</translation>
    </message>
    <message>
        <source>Adding and taking tens</source>
        <translation>दहाइयों का जोड़ और घटाव</translation>
    </message>
    <message>
        <source>Adding in columns</source>
        <translation>स्तंभों में जोड़</translation>
    </message>
    <message>
        <source>Taking away in columns</source>
        <translation>स्तंभों में घटाव</translation>
    </message>
    <message>
        <source>One sum, four facts</source>
        <translation>एक जोड़, चार तथ्य</translation>
    </message>
    <message>
        <source>Adding and taking hundreds</source>
        <translation>सैकड़ों का जोड़ और घटाव</translation>
    </message>
    <message>
        <source>Adding large numbers</source>
        <translation>बड़ी संख्याओं का जोड़</translation>
    </message>
    <message>
        <source>Taking away large numbers</source>
        <translation>बड़ी संख्याओं का घटाव</translation>
    </message>
    <message>
        <source>Quick dots</source>
        <translation>झटपट बिंदु</translation>
    </message>
    <message>
        <source>Counting to 10</source>
        <translation>10 तक गिनती</translation>
    </message>
    <message>
        <source>One more, one less</source>
        <translation>एक ज़्यादा, एक कम</translation>
    </message>
    <message>
        <source>Ten and some more</source>
        <translation>दस और कुछ</translation>
    </message>
    <message>
        <source>More or less?</source>
        <translation>ज़्यादा या कम?</translation>
    </message>
    <message>
        <source>The line to 20</source>
        <translation>20 तक संख्या रेखा</translation>
    </message>
    <message>
        <source>Counting to 100</source>
        <translation>100 तक गिनती</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>सम और विषम</translation>
    </message>
    <message>
        <source>Counting in 2s, 5s and 10s</source>
        <translation>2-2, 5-5 और 10-10 में गिनना</translation>
    </message>
    <message>
        <source>Tenths and hundredths</source>
        <translation>दशांश और शतांश</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>दशमलव स्थान</translation>
    </message>
    <message>
        <source>Decimals on a line</source>
        <translation>संख्या रेखा पर दशमलव</translation>
    </message>
    <message>
        <source>Rounding decimals</source>
        <translation>दशमलव का सन्निकटन</translation>
    </message>
    <message>
        <source>Parts of 1</source>
        <translation>1 के हिस्से</translation>
    </message>
    <message>
        <source>Fractions as decimals</source>
        <translation>भिन्न से दशमलव</translation>
    </message>
    <message>
        <source>Decimals by 10 and 100</source>
        <translation>दशमलव में 10, 100 से गुणा-भाग</translation>
    </message>
    <message>
        <source>Facts with decimals</source>
        <translation>दशमलव वाले तथ्य</translation>
    </message>
    <message>
        <source>Changing units</source>
        <translation>मात्रक बदलना</translation>
    </message>
    <message>
        <source>Adding and taking decimals</source>
        <translation>दशमलव का जोड़ और घटाव</translation>
    </message>
    <message>
        <source>Multiplying and dividing decimals</source>
        <translation>दशमलव का गुणा और भाग</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>प्रतिशत</translation>
    </message>
    <message>
        <source>Percentages of amounts</source>
        <translation>राशियों का प्रतिशत</translation>
    </message>
    <message>
        <source>Parts of a whole</source>
        <translation>पूरे के हिस्से</translation>
    </message>
    <message>
        <source>One part of an amount</source>
        <translation>राशि का एक हिस्सा</translation>
    </message>
    <message>
        <source>Fractions on a line</source>
        <translation>संख्या रेखा पर भिन्न</translation>
    </message>
    <message>
        <source>Adding like fractions</source>
        <translation>समान भिन्नों का जोड़</translation>
    </message>
    <message>
        <source>Mixed numbers on a line</source>
        <translation>संख्या रेखा पर मिश्रित भिन्न</translation>
    </message>
    <message>
        <source>Mixed and improper</source>
        <translation>मिश्रित और विषम भिन्न</translation>
    </message>
    <message>
        <source>Adding across wholes</source>
        <translation>पूरे के पार जोड़</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>राशियों के हिस्से</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>तुल्य भिन्न</translation>
    </message>
    <message>
        <source>Groups of a fraction</source>
        <translation>भिन्न के समूह</translation>
    </message>
    <message>
        <source>Simplest form</source>
        <translation>सरलतम रूप</translation>
    </message>
    <message>
        <source>Comparing close fractions</source>
        <translation>मिलती-जुलती भिन्नों की तुलना</translation>
    </message>
    <message>
        <source>Comparing any fractions</source>
        <translation>किन्हीं भी भिन्नों की तुलना</translation>
    </message>
    <message>
        <source>Adding unlike fractions</source>
        <translation>असमान भिन्नों का जोड़</translation>
    </message>
    <message>
        <source>Parts of parts</source>
        <translation>हिस्सों के हिस्से</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>बराबर समूह</translation>
    </message>
    <message>
        <source>How many groups?</source>
        <translation>कितने समूह?</translation>
    </message>
    <message>
        <source>The 2, 5 and 10 tables</source>
        <translation>2, 5 और 10 के पहाड़े</translation>
    </message>
    <message>
        <source>The 4 and 8 tables</source>
        <translation>4 और 8 के पहाड़े</translation>
    </message>
    <message>
        <source>Sharing and grouping stories</source>
        <translation>बाँटने और समूह बनाने के सवाल</translation>
    </message>
    <message>
        <source>Tables with tens</source>
        <translation>दहाइयों के पहाड़े</translation>
    </message>
    <message>
        <source>Spotting multiples</source>
        <translation>गुणज पहचानना</translation>
    </message>
    <message>
        <source>By 10 and 100</source>
        <translation>10 और 100 से गुणा-भाग</translation>
    </message>
    <message>
        <source>Tables with hundreds</source>
        <translation>सैकड़ों के पहाड़े</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>शेषफल</translation>
    </message>
    <message>
        <source>One product, four facts</source>
        <translation>एक गुणा, चार तथ्य</translation>
    </message>
    <message>
        <source>Splitting to multiply</source>
        <translation>तोड़कर गुणा करना</translation>
    </message>
    <message>
        <source>Factors and primes</source>
        <translation>गुणनखंड और अभाज्य संख्याएँ</translation>
    </message>
    <message>
        <source>Common factors and multiples</source>
        <translation>सार्व गुणनखंड और गुणज</translation>
    </message>
    <message>
        <source>Short multiplication</source>
        <translation>एक अंक से गुणा</translation>
    </message>
    <message>
        <source>Short division</source>
        <translation>एक अंक से भाग</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>लंबा गुणा</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>लंबा भाग</translation>
    </message>
    <message>
        <source>Tens and ones</source>
        <translation>दहाई और इकाई</translation>
    </message>
    <message>
        <source>Comparing to 100</source>
        <translation>100 तक तुलना</translation>
    </message>
    <message>
        <source>The line to 100</source>
        <translation>100 तक संख्या रेखा</translation>
    </message>
    <message>
        <source>How many tens?</source>
        <translation>कितनी दहाइयाँ?</translation>
    </message>
    <message>
        <source>Hundreds, tens and ones</source>
        <translation>सैकड़ा, दहाई और इकाई</translation>
    </message>
    <message>
        <source>The line to 1,000</source>
        <translation>1,000 तक संख्या रेखा</translation>
    </message>
    <message>
        <source>Parts of 100</source>
        <translation>100 के हिस्से</translation>
    </message>
    <message>
        <source>How many hundreds?</source>
        <translation>कितने सैकड़े?</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>हज़ार</translation>
    </message>
    <message>
        <source>The line to 10,000</source>
        <translation>10,000 तक संख्या रेखा</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>सन्निकटन</translation>
    </message>
    <message>
        <source>Parts of 1,000</source>
        <translation>1,000 के हिस्से</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>लाख और दस लाख</translation>
    </message>
    <message>
        <source>Powers of ten</source>
        <translation>दस की घातें</translation>
    </message>
    <message>
        <source>Placing and rounding any number</source>
        <translation>संख्या की जगह और सन्निकटन</translation>
    </message>
    <message>
        <source>Reading any scale</source>
        <translation>कोई भी पैमाना पढ़ना</translation>
    </message>
    <message>
        <source>More than, or times as many?</source>
        <translation>कितना ज़्यादा, या कितने गुना?</translation>
    </message>
    <message>
        <source>From one sum to another</source>
        <translation>एक सवाल से दूसरा</translation>
    </message>
    <message>
        <source>Order of operations</source>
        <translation>संक्रियाओं का क्रम</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>अनुपात</translation>
    </message>
    <message>
        <source>Two unknowns</source>
        <translation>दो अज्ञात राशियाँ</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>शून्य से नीचे</translation>
    </message>
    <message>
        <source>Through zero</source>
        <translation>शून्य के पार</translation>
    </message>
    <message>
        <source>Undoing two steps</source>
        <translation>दो चरण उलटना</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>गिनती</translation>
    </message>
    <message>
        <source>Place value</source>
        <translation>स्थानीय मान</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>जोड़ और घटाव</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>गुणा और भाग</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>भिन्न</translation>
    </message>
    <message>
        <source>Decimals and percentages</source>
        <translation>दशमलव और प्रतिशत</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>तर्क</translation>
    </message>
    <message>
        <source>Branch lines</source>
        <translation>शाखा लाइनें</translation>
    </message>
    <message>
        <source>One too many or too few</source>
        <translation>एक ज़्यादा या एक कम</translation>
    </message>
    <message>
        <source>The wrong operation</source>
        <translation>गलत संक्रिया</translation>
    </message>
    <message>
        <source>A neighbouring fact</source>
        <translation>पास वाला तथ्य</translation>
    </message>
    <message>
        <source>Digits reversed</source>
        <translation>अंक उलट दिए</translation>
    </message>
    <message>
        <source>Digits in the wrong place</source>
        <translation>अंक गलत स्थान पर</translation>
    </message>
    <message>
        <source>Nothing carried</source>
        <translation>हासिल छूट गया</translation>
    </message>
    <message>
        <source>The smaller digit taken from the larger</source>
        <translation>बड़े अंक में से छोटा घटा दिया</translation>
    </message>
    <message>
        <source>Ten too many</source>
        <translation>दस ज़्यादा</translation>
    </message>
    <message>
        <source>The wrong direction</source>
        <translation>गलत दिशा</translation>
    </message>
    <message>
        <source>The scale misread</source>
        <translation>पैमाना गलत पढ़ा</translation>
    </message>
    <message>
        <source>The wrong neighbour</source>
        <translation>गलत पड़ोसी संख्या</translation>
    </message>
    <message>
        <source>The remainder misread</source>
        <translation>शेषफल गलत समझा</translation>
    </message>
    <message>
        <source>Stopped a step early</source>
        <translation>एक चरण पहले छोड़ दिया</translation>
    </message>
    <message>
        <source>Tops and bottoms treated alike</source>
        <translation>अंश और हर के साथ एक जैसा किया</translation>
    </message>
    <message>
        <source>Larger digits taken for a larger number</source>
        <translation>बड़े अंक देखकर संख्या बड़ी मानी</translation>
    </message>
    <message>
        <source>A fraction upside down</source>
        <translation>भिन्न उलटी लिखी</translation>
    </message>
    <message>
        <source>Part and whole confused</source>
        <translation>हिस्से और पूरे में भ्रम</translation>
    </message>
    <message>
        <source>Adding and scaling confused</source>
        <translation>जोड़ने और गुना करने में भ्रम</translation>
    </message>
    <message>
        <source>Equal, but not in the form asked for</source>
        <translation>मान बराबर, पर माँगा गया रूप नहीं</translation>
    </message>
    <message>
        <source>Worked from left to right</source>
        <translation>बाएँ से दाएँ हल किया</translation>
    </message>
    <message>
        <source>Not a factor, or not a multiple</source>
        <translation>गुणनखंड नहीं, या गुणज नहीं</translation>
    </message>
    <message>
        <source>Odd, even or prime confused</source>
        <translation>सम, विषम या अभाज्य में भ्रम</translation>
    </message>
    <message>
        <source>Only the top changed</source>
        <translation>सिर्फ़ अंश बदला</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>अँगूठा और उँगली</translation>
    </message>
    <message>
        <source>Columns on beads</source>
        <translation>मोतियों पर स्तंभ</translation>
    </message>
    <message>
        <source>Multiplying on beads</source>
        <translation>मोतियों पर गुणा</translation>
    </message>
    <message>
        <source>Dividing on beads</source>
        <translation>मोतियों पर भाग</translation>
    </message>
    <message>
        <source>Decimals on beads</source>
        <translation>मोतियों पर दशमलव</translation>
    </message>
    <message>
        <source>Imagining beads</source>
        <translation>मन में मोती</translation>
    </message>
    <message>
        <source>Adding by ear</source>
        <translation>सुनकर जोड़ना</translation>
    </message>
    <message>
        <source>Kyu papers</source>
        <translation>क्यू पेपर</translation>
    </message>
</context>
<context>
    <name>LeaveKey</name>
    <message>
        <source>End the game</source>
        <translation>खेल खत्म करो</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>What the marks mean</source>
        <translation>निशानों का मतलब</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Earth beads</source>
        <translation>धरती मोती</translation>
    </message>
    <message>
        <source>The heaven bead</source>
        <translation>आकाश मोती</translation>
    </message>
    <message>
        <source>The bead above the bar is the heaven bead. At the bar it counts 5.</source>
        <translation>पट्टी के ऊपर वाला मोती आकाश मोती है। पट्टी से लगने पर इसका मान 5 होता है।</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>दहाई</translation>
    </message>
    <message>
        <source>On the next rod to the left, an earth bead counts 10 and the heaven bead counts 50.</source>
        <translation>बाईं ओर की अगली छड़ पर धरती मोती का मान 10 और आकाश मोती का 50 होता है।</translation>
    </message>
    <message>
        <source>Hundreds and more</source>
        <translation>सैकड़ा और आगे</translation>
    </message>
    <message>
        <source>Each rod counts ten times as much as the rod on its right. An empty rod is a 0.</source>
        <translation>हर छड़ का मान अपनी दाईं छड़ से दस गुना होता है। खाली छड़ का मतलब है 0।</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>एक और</translation>
    </message>
    <message>
        <source>To add, move beads to the bar.</source>
        <translation>जोड़ने के लिए मोती पट्टी की ओर खिसकाओ।</translation>
    </message>
    <message>
        <source>Adding with 5</source>
        <translation>5 के साथ जोड़</translation>
    </message>
    <message>
        <source>The heaven bead adds 5 in one move.</source>
        <translation>आकाश मोती एक ही बार में 5 जोड़ देता है।</translation>
    </message>
    <message>
        <source>Little friends</source>
        <translation>छोटे दोस्त</translation>
    </message>
    <message>
        <source>Little friends make 5. If the earth beads run out, add 5 and take the little friend.</source>
        <translation>छोटे दोस्त मिलकर 5 बनाते हैं। धरती मोती कम पड़ें, तो 5 जोड़ो और छोटा दोस्त घटाओ।</translation>
    </message>
    <message>
        <source>Big friends</source>
        <translation>बड़े दोस्त</translation>
    </message>
    <message>
        <source>Big friends make 10. If a rod has no room, add 10 and take the big friend.</source>
        <translation>बड़े दोस्त मिलकर 10 बनाते हैं। छड़ पर जगह न हो, तो 10 जोड़ो और बड़ा दोस्त घटाओ।</translation>
    </message>
    <message>
        <source>A big friend may need a little friend.</source>
        <translation>बड़े दोस्त को छोटे दोस्त की ज़रूरत पड़ सकती है।</translation>
    </message>
    <message>
        <source>Putting a big friend back may need a little friend.</source>
        <translation>बड़ा दोस्त वापस जोड़ने में छोटे दोस्त की ज़रूरत पड़ सकती है।</translation>
    </message>
    <message>
        <source>Beads or a friend?</source>
        <translation>मोती या दोस्त?</translation>
    </message>
    <message>
        <source>Look at the free beads first. If there are enough, just add them.</source>
        <translation>पहले बचे हुए मोती देखो। वे काफ़ी हों, तो बस उन्हें जोड़ दो।</translation>
    </message>
    <message>
        <source>Both friends</source>
        <translation>दोनों दोस्त</translation>
    </message>
    <message>
        <source>Bigger numbers</source>
        <translation>बड़ी संख्याएँ</translation>
    </message>
    <message>
        <source>Work from left to right, one rod at a time.</source>
        <translation>बाएँ से दाएँ चलो, एक बार में एक छड़।</translation>
    </message>
    <message>
        <source>Past the nines</source>
        <translation>नौ के पार</translation>
    </message>
    <message>
        <source>A carry passes over every full rod, and clears it.</source>
        <translation>हासिल हर भरी छड़ को खाली करता हुआ आगे जाता है।</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>घटाना</translation>
    </message>
    <message>
        <source>To take away, move beads away from the bar.</source>
        <translation>घटाने के लिए मोती पट्टी से दूर खिसकाओ।</translation>
    </message>
    <message>
        <source>Taking with 5</source>
        <translation>5 के साथ घटाव</translation>
    </message>
    <message>
        <source>When the earth beads run out, take 5 and add the little friend.</source>
        <translation>धरती मोती कम पड़ें, तो 5 घटाओ और छोटा दोस्त जोड़ो।</translation>
    </message>
    <message>
        <source>Taking with 10</source>
        <translation>10 के साथ घटाव</translation>
    </message>
    <message>
        <source>When a rod has too little, take 10 and add the big friend.</source>
        <translation>छड़ पर कम पड़े, तो 10 घटाओ और बड़ा दोस्त जोड़ो।</translation>
    </message>
    <message>
        <source>Taking with both</source>
        <translation>दोनों के साथ घटाव</translation>
    </message>
    <message>
        <source>Bigger take-aways</source>
        <translation>बड़े घटाव</translation>
    </message>
    <message>
        <source>Take away from left to right, one rod at a time.</source>
        <translation>बाएँ से दाएँ घटाओ, एक बार में एक छड़।</translation>
    </message>
    <message>
        <source>Past the zeros</source>
        <translation>शून्यों के पार</translation>
    </message>
    <message>
        <source>Borrowing passes over every empty rod, and fills it.</source>
        <translation>उधार हर खाली छड़ को भरता हुआ आगे जाता है।</translation>
    </message>
    <message>
        <source>Earth beads are below the bar. Each one at the bar counts 1.</source>
        <translation>धरती मोती पट्टी के नीचे होते हैं। पट्टी से लगे हर मोती का मान 1 है।</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>अँगूठा और उँगली</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up. Your first finger does all the rest.</source>
        <translation>अँगूठा धरती मोतियों को ऊपर करता है। बाकी सब काम पहली उँगली करती है।</translation>
    </message>
    <message>
        <source>The pinch</source>
        <translation>चुटकी</translation>
    </message>
    <message>
        <source>To add 6, 7, 8 or 9, pinch: thumb and finger come to the bar together.</source>
        <translation>6, 7, 8 या 9 जोड़ने के लिए चुटकी भरो: अँगूठा और उँगली एक साथ पट्टी की ओर आएँ।</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>तीन संख्याएँ</translation>
    </message>
    <message>
        <source>Add a column from the top, one number at a time. The beads keep the total.</source>
        <translation>स्तंभ को ऊपर से जोड़ो, एक बार में एक संख्या। योग मोतियों पर बना रहता है।</translation>
    </message>
    <message>
        <source>Long columns</source>
        <translation>लंबे स्तंभ</translation>
    </message>
    <message>
        <source>Never clear between numbers. Work each one from left to right.</source>
        <translation>संख्याओं के बीच में मोती साफ़ मत करो। हर संख्या बाएँ से दाएँ लगाओ।</translation>
    </message>
    <message>
        <source>Adding and taking</source>
        <translation>जोड़ना और घटाना</translation>
    </message>
    <message>
        <source>Take away a number that has a minus, and add all the others.</source>
        <translation>माइनस वाली संख्या घटाओ और बाकी सब जोड़ो।</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>शून्य से नीचे</translation>
    </message>
    <message>
        <source>If a number is too big to take, borrow a bead on the left. Settle up at the end.</source>
        <translation>संख्या इतनी बड़ी हो कि घट न सके, तो बाईं ओर से एक मोती उधार लो। आखिर में हिसाब चुका दो।</translation>
    </message>
    <message>
        <source>Tables on beads</source>
        <translation>मोतियों पर पहाड़े</translation>
    </message>
    <message>
        <source>Set the first number on the left. Add its product on the right, and then clear it.</source>
        <translation>पहली संख्या बाईं ओर लगाओ। उसका गुणनफल दाईं ओर जोड़ो, फिर पहली संख्या हटा दो।</translation>
    </message>
    <message>
        <source>Two digits times one</source>
        <translation>दो अंक गुणा एक अंक</translation>
    </message>
    <message>
        <source>Multiply one digit at a time, from the right. Clear each digit when it is done.</source>
        <translation>दाईं ओर से एक-एक अंक का गुणा करो। जिस अंक का हो जाए, उसे हटा दो।</translation>
    </message>
    <message>
        <source>Small products</source>
        <translation>छोटे गुणनफल</translation>
    </message>
    <message>
        <source>Every product has two rods, so a small one leaves the first empty. Pass over a 0.</source>
        <translation>हर गुणनफल की दो छड़ें होती हैं, इसलिए छोटे गुणनफल में पहली खाली रहती है। 0 को छोड़कर आगे बढ़ो।</translation>
    </message>
    <message>
        <source>Longer multipliers</source>
        <translation>बड़े गुणक</translation>
    </message>
    <message>
        <source>Multiply each digit by every digit of the second number, from left to right.</source>
        <translation>हर अंक को दूसरी संख्या के हर अंक से गुणा करो, बाएँ से दाएँ।</translation>
    </message>
    <message>
        <source>Times with decimals</source>
        <translation>दशमलव का गुणा</translation>
    </message>
    <message>
        <source>Multiply with no points. The answer has as many places as both numbers together.</source>
        <translation>दशमलव बिंदु हटाकर गुणा करो। उत्तर में उतने दशमलव स्थान होंगे जितने दोनों संख्याओं में मिलाकर हैं।</translation>
    </message>
    <message>
        <source>Tables backwards</source>
        <translation>उलटे पहाड़े</translation>
    </message>
    <message>
        <source>Ask how many times it fits. Set that on the left, and take away its product.</source>
        <translation>सोचो कि भाग कितनी बार जाता है। उसे बाईं ओर लगाओ और उसका गुणनफल घटाओ।</translation>
    </message>
    <message>
        <source>Longer quotients</source>
        <translation>बड़े भागफल</translation>
    </message>
    <message>
        <source>Divide from the left. Each digit of the answer takes its product from what is left.</source>
        <translation>बाईं ओर से भाग दो। उत्तर के हर अंक का गुणनफल बची संख्या में से घटता है।</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>जो बच गया</translation>
    </message>
    <message>
        <source>When too little is left to divide, it stays on the right as the remainder.</source>
        <translation>जब इतना कम बचे कि भाग न जाए, तो वह दाईं ओर शेषफल बनकर रह जाता है।</translation>
    </message>
    <message>
        <source>Longer divisors</source>
        <translation>बड़े भाजक</translation>
    </message>
    <message>
        <source>Guess from the divisor&apos;s first digit. Then take a product for each of its digits.</source>
        <translation>भाजक के पहले अंक से अनुमान लगाओ। फिर उसके हर अंक का गुणनफल घटाओ।</translation>
    </message>
    <message>
        <source>A guess too big</source>
        <translation>अनुमान ज़्यादा हो तो</translation>
    </message>
    <message>
        <source>If a product cannot be taken, lower the guess by 1 and put back what that took.</source>
        <translation>गुणनफल न घट सके, तो अनुमान 1 कम करो और जो ज़्यादा घटा था, उसे वापस जोड़ो।</translation>
    </message>
    <message>
        <source>Dividing decimals</source>
        <translation>दशमलव का भाग</translation>
    </message>
    <message>
        <source>Divide with no points. Count the first number&apos;s places, less the second&apos;s.</source>
        <translation>दशमलव बिंदु हटाकर भाग दो। पहली संख्या के दशमलव स्थानों में से दूसरी के स्थान घटाओ।</translation>
    </message>
    <message>
        <source>Rounding off</source>
        <translation>सन्निकटन</translation>
    </message>
    <message>
        <source>Add zeros until the answer has four places, and then round it to three.</source>
        <translation>उत्तर में चार दशमलव स्थान होने तक शून्य लगाओ, फिर तीन स्थानों तक सन्निकटन करो।</translation>
    </message>
</context>
<context>
    <name>LessonKey</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>पाठ %1: %2</translation>
    </message>
</context>
<context>
    <name>LessonLayer</name>
    <message>
        <source>Lessons are chosen in the teacher&apos;s area.</source>
        <translation>पाठ शिक्षक कोने में चुने जाते हैं।</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Choose a lesson</source>
        <translation>पाठ चुनो</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>पेज</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>जोड़ और घटाव</translation>
    </message>
    <message>
        <source>Columns, multiplying and dividing</source>
        <translation>स्तंभ, गुणा और भाग</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Type the code from the board.</source>
        <translation>बोर्ड पर दिया कोड लिखो।</translation>
    </message>
    <message>
        <source>A code has only digits and letters, and never a U.</source>
        <translation>कोड में सिर्फ़ अंक और अक्षर होते हैं, और U कभी नहीं।</translation>
    </message>
    <message>
        <source>That is not quite the code. Check each letter.</source>
        <translation>कोड में कुछ गड़बड़ है। हर अक्षर जाँचो।</translation>
    </message>
    <message>
        <source>This lesson needs a newer Numberyard.</source>
        <translation>इस पाठ के लिए Numberyard का नया संस्करण चाहिए।</translation>
    </message>
    <message>
        <source>This lesson is not here yet. Ask your teacher to merge the board&apos;s backup.</source>
        <translation>यह पाठ अभी यहाँ नहीं है। शिक्षक से बोर्ड का बैकअप मर्ज करने को कहो।</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>पाठ: %1</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>First Light</source>
        <translation>पहली किरण</translation>
    </message>
    <message>
        <source>Tap where the laser passes under the crystal. Up it goes!</source>
        <translation>क्रिस्टल के नीचे जहाँ से लेज़र गुज़रता है, वहाँ टैप करो। वह चला ऊपर!</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>जादुई कुआँ</translation>
    </message>
    <message>
        <source>Tap a mirror again and it tilts the other way.</source>
        <translation>दर्पण पर फिर टैप करो, तो वह दूसरी ओर झुक जाता है।</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>पेरिस्कोप</translation>
    </message>
    <message>
        <source>One mirror to go up, and one more to peep over the top.</source>
        <translation>एक दर्पण ऊपर जाने के लिए, और एक ऊपर से झाँकने के लिए।</translation>
    </message>
    <message>
        <source>Anybody Home?</source>
        <translation>कोई घर पर है?</translation>
    </message>
    <message>
        <source>Blocks stop the light. Can you find the way in?</source>
        <translation>ब्लॉक रोशनी को रोकते हैं। अंदर का रास्ता ढूँढो तो जानें!</translation>
    </message>
    <message>
        <source>Big Smile</source>
        <translation>बड़ी मुस्कान</translation>
    </message>
    <message>
        <source>Light goes right through crystals. Light up the whole smile!</source>
        <translation>रोशनी क्रिस्टल के आर-पार जाती है। पूरी मुस्कान चमकाओ!</translation>
    </message>
    <message>
        <source>Loop the Loop</source>
        <translation>कलाबाज़ी</translation>
    </message>
    <message>
        <source>Light can cross its own path. It never bumps!</source>
        <translation>रोशनी अपना ही रास्ता काट सकती है। वह कभी टकराती नहीं!</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>फ़व्वारा</translation>
    </message>
    <message>
        <source>Two lasers! What goes up must come down.</source>
        <translation>दो लेज़र! जो ऊपर जाएगा, वह नीचे भी आएगा।</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>पीठ से पीठ</translation>
    </message>
    <message>
        <source>A mirror shines on both sides. Can two lasers share one?</source>
        <translation>दर्पण दोनों ओर से चमकता है। क्या दो लेज़र एक से काम चला सकते हैं?</translation>
    </message>
    <message>
        <source>Big Hug</source>
        <translation>बड़ी झप्पी</translation>
    </message>
    <message>
        <source>Each laser takes the long way round to hug the other.</source>
        <translation>हर लेज़र लंबा चक्कर लगाकर दूसरे से गले मिलता है।</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>भँवर</translation>
    </message>
    <message>
        <source>Three lasers swirl about. Two of them can share a mirror.</source>
        <translation>तीन लेज़र घूम रहे हैं। उनमें से दो एक ही दर्पण से काम चला सकते हैं।</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>घोंघे का घर</translation>
    </message>
    <message>
        <source>Bolted mirrors never move. Follow the light round and round!</source>
        <translation>जड़े दर्पण कभी नहीं हिलते। रोशनी के पीछे गोल-गोल चलो!</translation>
    </message>
    <message>
        <source>The Other Side</source>
        <translation>दूसरी ओर</translation>
    </message>
    <message>
        <source>Bolted mirrors shine on both sides too. Use a back as well!</source>
        <translation>जड़े दर्पण भी दोनों ओर से चमकते हैं। पीछे की सतह भी काम में लो!</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>एक से दो</translation>
    </message>
    <message>
        <source>A splitter makes two beams from one. Give each a job!</source>
        <translation>विभाजक एक किरण से दो बनाता है। दोनों को काम दो!</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>गोल झूला</translation>
    </message>
    <message>
        <source>Send the light back to its splitter and it goes round for ever!</source>
        <translation>रोशनी को उसके विभाजक पर वापस भेजो, तो वह घूमती ही रहेगी!</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>बर्फ़ का फूल</translation>
    </message>
    <message>
        <source>Split the light, then split it again. Wake every tip!</source>
        <translation>रोशनी को बाँटो, फिर दोबारा बाँटो। हर सिरे को जगाओ!</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>असली रंग</translation>
    </message>
    <message>
        <source>Red wakes triangles, green wakes squares and blue wakes circles.</source>
        <translation>लाल से त्रिभुज जागते हैं, हरे से वर्ग और नीले से वृत्त।</translation>
    </message>
    <message>
        <source>Good Neighbours</source>
        <translation>अच्छे पड़ोसी</translation>
    </message>
    <message>
        <source>Red and blue can share mirrors and still keep their colours.</source>
        <translation>लाल और नीला एक ही दर्पण से टकराएँ, तो भी उनके रंग नहीं बदलते।</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>रंगीन काँच</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through. Who will wake the green squares?</source>
        <translation>फ़िल्टर सिर्फ़ अपने रंग को जाने देता है। हरे वर्गों को कौन जगाएगा?</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>इंद्रधनुष</translation>
    </message>
    <message>
        <source>One laser, three colours! Split the light before you paint it.</source>
        <translation>एक लेज़र, तीन रंग! रोशनी को रँगने से पहले बाँटो।</translation>
    </message>
    <message>
        <source>The Photon Forge</source>
        <translation>किरण कारखाना</translation>
    </message>
    <message>
        <source>Make a green ring in the middle. Red and blue can bounce off it!</source>
        <translation>बीच में हरा घेरा बनाओ। लाल और नीला उससे टकराकर मुड़ सकते हैं!</translation>
    </message>
    <message>
        <source>A lens multiplies the light. Make the number that the crystal wants.</source>
        <translation>लेंस रोशनी को गुणा करता है। वह संख्या बनाओ जो क्रिस्टल को चाहिए।</translation>
    </message>
    <message>
        <source>Each lens multiplies again. Which factors make the number?</source>
        <translation>हर लेंस फिर से गुणा करता है। किन गुणनखंडों से यह संख्या बनेगी?</translation>
    </message>
    <message>
        <source>Light goes through crystals. What must each number be multiplied by to make the next?</source>
        <translation>रोशनी क्रिस्टल के पार जाती है। हर संख्या को किससे गुणा करें कि अगली बन जाए?</translation>
    </message>
    <message>
        <source>A splitter shares the light equally. Half goes on, and half turns.</source>
        <translation>विभाजक रोशनी को बराबर बाँटता है। आधी सीधी जाती है और आधी मुड़ती है।</translation>
    </message>
    <message>
        <source>A prism, marked ÷3, shares the light into three equal parts.</source>
        <translation>÷3 वाला प्रिज़्म रोशनी को तीन बराबर हिस्सों में बाँटता है।</translation>
    </message>
    <message>
        <source>Share the light, and then share it again.</source>
        <translation>रोशनी को बाँटो, फिर दोबारा बाँटो।</translation>
    </message>
    <message>
        <source>Say where the mirror goes: first across, then up.</source>
        <translation>बताओ, दर्पण कहाँ रखना है: पहले आड़ा, फिर ऊपर।</translation>
    </message>
    <message>
        <source>Left of zero and below zero, the numbers are negative.</source>
        <translation>शून्य के बाईं ओर और नीचे की संख्याएँ ऋणात्मक होती हैं।</translation>
    </message>
    <message>
        <source>A dimmer takes its number away from the light.</source>
        <translation>डिमर रोशनी में से अपनी संख्या घटा देता है।</translation>
    </message>
    <message>
        <source>How much too strong is the light? Take just that much away.</source>
        <translation>रोशनी कितनी ज़्यादा है? बस उतनी ही घटाओ।</translation>
    </message>
    <message>
        <source>A combiner adds all the light that comes in. Tap it to turn it.</source>
        <translation>संयोजक अंदर आने वाली सारी रोशनी जोड़ देता है। उसे टैप करके घुमाओ।</translation>
    </message>
    <message>
        <source>Which beams add up to the number?</source>
        <translation>किन किरणों को जोड़ने से यह संख्या बनेगी?</translation>
    </message>
    <message>
        <source>Where will the light go? Put the crystal in that nest, and then fire.</source>
        <translation>रोशनी कहाँ जाएगी? क्रिस्टल उसी घोंसले में रखो, फिर लेज़र चलाओ।</translation>
    </message>
    <message>
        <source>How strong will the light be? Put that crystal in the nest, and then fire.</source>
        <translation>रोशनी कितनी तेज़ होगी? वही क्रिस्टल घोंसले में रखो, फिर लेज़र चलाओ।</translation>
    </message>
    <message>
        <source>The laser is off. Follow the light in your head, and then fire.</source>
        <translation>लेज़र बंद है। मन में रोशनी का रास्ता सोचो, फिर लेज़र चलाओ।</translation>
    </message>
    <message>
        <source>Red and green make yellow. Green and blue make cyan. Blue and red make magenta.</source>
        <translation>लाल और हरे से पीला बनता है। हरे और नीले से फ़िरोज़ी। नीले और लाल से मैजेंटा।</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through.</source>
        <translation>फ़िल्टर सिर्फ़ अपने रंग को जाने देता है।</translation>
    </message>
    <message>
        <source>Red, green and blue together make white.</source>
        <translation>लाल, हरा और नीला मिलकर सफ़ेद बनाते हैं।</translation>
    </message>
    <message>
        <source>Give every mirror its twin across the dotted line, and then fire.</source>
        <translation>बिंदुओं वाली रेखा के पार हर दर्पण का जुड़वाँ रखो, फिर लेज़र चलाओ।</translation>
    </message>
    <message>
        <source>The pattern must look the same after a half turn. Finish it, and then fire.</source>
        <translation>आधा घुमाने पर पैटर्न वैसा ही दिखना चाहिए। इसे पूरा करो, फिर लेज़र चलाओ।</translation>
    </message>
    <message>
        <source>Wake the crystals, but keep the light off the sleeping bats.</source>
        <translation>क्रिस्टल जगाओ, पर सोते चमगादड़ों पर रोशनी मत पड़ने दो।</translation>
    </message>
    <message>
        <source>A turner turns the light through its angle. Tap it to turn the other way.</source>
        <translation>मोड़क रोशनी को अपने कोण जितना मोड़ता है। दूसरी ओर मोड़ने के लिए उस पर टैप करो।</translation>
    </message>
    <message>
        <source>Turns add up. Two of 45° make a right angle.</source>
        <translation>मोड़ जुड़ते जाते हैं। 45° के दो मोड़ों से समकोण बनता है।</translation>
    </message>
    <message>
        <source>Half of 1 is a half. Half of that is a quarter.</source>
        <translation>1 को आधा करो, तो आधा मिलता है। उसका आधा एक चौथाई है।</translation>
    </message>
    <message>
        <source>Share the light, and then multiply a share.</source>
        <translation>रोशनी को बाँटो, फिर एक हिस्से को गुणा करो।</translation>
    </message>
    <message>
        <source>A fraction is a share. 2 shared by 3 is two thirds.</source>
        <translation>भिन्न का मतलब है हिस्सा। 2 को 3 में बाँटो, तो दो तिहाई मिलता है।</translation>
    </message>
    <message>
        <source>Add pieces of light to make the fraction.</source>
        <translation>रोशनी के हिस्से जोड़कर यह भिन्न बनाओ।</translation>
    </message>
    <message>
        <source>The order matters. Which must come first?</source>
        <translation>क्रम से फ़र्क पड़ता है। पहले क्या आना चाहिए?</translation>
    </message>
    <message>
        <source>A lens multiplies all that came before it, as if it were in brackets.</source>
        <translation>लेंस अपने से पहले की सारी चीज़ों को गुणा करता है, जैसे वे कोष्ठक में हों।</translation>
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
        <translation>लेवल %1, अभी बंद</translation>
    </message>
</context>
<context>
    <name>LevelResults</name>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>संकेत लेने पर ज़्यादा से ज़्यादा दो सितारे मिलते हैं।</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n mirror(s).</source>
        <translation>
            <numerusform>यह सिर्फ़ %n दर्पण से हो सकता है।</numerusform>
            <numerusform>यह सिर्फ़ %n दर्पणों से हो सकता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>तुम्हारा अब तक का सबसे अच्छा स्कोर!</translation>
    </message>
    <message>
        <source>Nobody could do it with fewer mirrors.</source>
        <translation>इससे कम दर्पणों से कोई नहीं कर सकता।</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>लहर %1 पार!</translation>
    </message>
    <message>
        <source>You have lit the forge!</source>
        <translation>तुमने कारखाना रोशन कर दिया!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>शानदार!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>सब जगमगा उठे!</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>दर्पण</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>समय बोनस</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>पॉइंट</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>स्कोर</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>मेन्यू पर वापस</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>छोड़ो</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>फिर से</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>अगली लहर</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>अगला लेवल</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>दुनियाएँ</translation>
    </message>
</context>
<context>
    <name>LevelScreen</name>
    <message>
        <source>Score: %1 of %2</source>
        <translation>स्कोर: %2 में से %1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>लेवल</translation>
    </message>
</context>
<context>
    <name>LinePad</name>
    <message>
        <source>Less</source>
        <translation>कम</translation>
    </message>
    <message>
        <source>More</source>
        <translation>ज़्यादा</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>एंटर</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>जगह %1/%2</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Lane %1</source>
        <translation>लेन %1</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>लेन जोड़ो</translation>
    </message>
</context>
<context>
    <name>LiveScreen</name>
    <message>
        <source>This shows each pupil&apos;s mistakes to whoever can see the screen.</source>
        <translation>इससे हर विद्यार्थी की गलतियाँ स्क्रीन देखने वाले सभी लोगों को दिखेंगी।</translation>
    </message>
    <message>
        <source>Tap the pupils who are to have the lesson.</source>
        <translation>जिन विद्यार्थियों को पाठ देना है, उन पर टैप करें।</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>विकल्प</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Eyes on me!</source>
        <translation>सब इधर देखो!</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>पाठ चुनें</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>भेज दिया</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>%1 भेजें</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>Send to a group</source>
        <translation>समूह को भेजें</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>साथ खेलें</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>अभी कोई उत्तर नहीं।</translation>
    </message>
    <message>
        <source>Show who needs help</source>
        <translation>दिखाएँ किसे मदद चाहिए</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Red team</source>
        <translation>लाल टीम</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>नीली टीम</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>पीली टीम</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>हरी टीम</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>बैंगनी टीम</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>नारंगी टीम</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>The PIN closes Numberyard.</source>
        <translation>पिन से Numberyard बंद होता है।</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>शिक्षक कोना</translation>
    </message>
    <message>
        <source>Close Numberyard</source>
        <translation>Numberyard बंद करें</translation>
    </message>
    <message>
        <source>A note for the teacher</source>
        <translation>शिक्षक के लिए सूचना</translation>
    </message>
</context>
<context>
    <name>LooksSheet</name>
    <message>
        <source>Diamond beads</source>
        <translation>हीरे जैसे मोती</translation>
    </message>
    <message>
        <source>Round beads</source>
        <translation>गोल मोती</translation>
    </message>
    <message>
        <source>Square beads</source>
        <translation>चौकोर मोती</translation>
    </message>
    <message>
        <source>A colour for each place</source>
        <translation>हर स्थान का अलग रंग</translation>
    </message>
    <message>
        <source>Colours for heaven and earth</source>
        <translation>आकाश और धरती के रंग</translation>
    </message>
    <message>
        <source>Alternating colours</source>
        <translation>बारी-बारी से रंग</translation>
    </message>
    <message>
        <source>Plain wood</source>
        <translation>सादी लकड़ी</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>अंक</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>स्थानों के नाम</translation>
    </message>
    <message>
        <source>Resting beads</source>
        <translation>बिना लगे मोती</translation>
    </message>
    <message>
        <source>Unit dots</source>
        <translation>इकाई के बिंदु</translation>
    </message>
    <message>
        <source>Your soroban</source>
        <translation>तुम्हारा सोरोबान</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>मोती</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>क्या-क्या दिखे</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n छड़</numerusform>
            <numerusform>%n छड़ें</numerusform>
        </translation>
    </message>
    <message>
        <source>Friend first (−2&#xa0;+5)</source>
        <translation>पहले दोस्त (−2 +5)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
</context>
<context>
    <name>LuckSheet</name>
    <message>
        <source>Won: %1 of %2.</source>
        <translation>जीत: %2 में से %1।</translation>
    </message>
    <message>
        <source>Fight it 100 times, with Blue&apos;s secret dealt afresh each time. About how many will you win?</source>
        <translation>यह मुकाबला 100 बार लड़ो। नीले का छिपा हथियार हर बार नए सिरे से बँटेगा। लगभग कितनी बार तुम्हारी जीत होगी?</translation>
    </message>
    <message>
        <source>You said %1, and that is just what to expect.</source>
        <translation>तुमने %1 कहा, और उम्मीद भी ठीक इतनी ही है।</translation>
    </message>
    <message>
        <source>You said %1. With this chance, expect about %2.</source>
        <translation>तुमने %1 कहा। इस प्रायिकता से लगभग %2 की उम्मीद है।</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>किस्मत या समझ?</translation>
    </message>
    <message>
        <source>These choices mattered most. Tap one to run it 100 times.</source>
        <translation>इन फ़ैसलों का असर सबसे ज़्यादा रहा। किसी को 100 बार चलाने के लिए उस पर टैप करो।</translation>
    </message>
    <message>
        <source>You made no attack in this match.</source>
        <translation>इस मैच में तुमने कोई हमला नहीं किया।</translation>
    </message>
    <message>
        <source>Run 100 more</source>
        <translation>100 बार और</translation>
    </message>
    <message>
        <source>Look at every duel</source>
        <translation>हर मुकाबला देखो</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>अगला मुकाबला</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
</context>
<context>
    <name>Lux</name>
    <message>
        <source>Lux, the firefly</source>
        <translation>जुगनू लक्स</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Lines</source>
        <translation>लाइनें</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
    <message>
        <source>My train</source>
        <translation>मेरी ट्रेन</translation>
    </message>
</context>
<context>
    <name>MatchKeys</name>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>फेंटो</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>तैयार</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Red</source>
        <translation>लाल</translation>
    </message>
    <message>
        <source>You</source>
        <translation>तुम</translation>
    </message>
    <message>
        <source>Duel!</source>
        <translation>मुकाबला!</translation>
    </message>
</context>
<context>
    <name>Math Bot</name>
    <message>
        <source>Exactly as I calculated.</source>
        <translation>ठीक वैसा, जैसा मैंने हिसाब लगाया था।</translation>
    </message>
    <message>
        <source>My steps are all the same length.</source>
        <translation>मेरे सारे कदम बराबर लंबे हैं।</translation>
    </message>
    <message>
        <source>I shall put this in my notebook.</source>
        <translation>यह तो मैं अपनी कॉपी में लिखूँगा।</translation>
    </message>
    <message>
        <source>A tidy robot is a speedy robot.</source>
        <translation>जो रोबोट सलीके से चले, वही तेज़ चले।</translation>
    </message>
    <message>
        <source>My graph goes up! How thrilling!</source>
        <translation>मेरा ग्राफ़ ऊपर जा रहा है! वाह!</translation>
    </message>
    <message>
        <source>Hmm. This was not in my plan.</source>
        <translation>हम्म। यह मेरी योजना में नहीं था।</translation>
    </message>
    <message>
        <source>My bow tie is slowing me down.</source>
        <translation>मेरी बो-टाई मुझे धीमा कर रही है।</translation>
    </message>
    <message>
        <source>I stopped to count the daisies.</source>
        <translation>मैं फूल गिनने रुक गया था।</translation>
    </message>
    <message>
        <source>Recalculating. Please hold.</source>
        <translation>फिर से गणना जारी है। कृपया रुकें।</translation>
    </message>
    <message>
        <source>Did I forget to carry the one?</source>
        <translation>कहीं मैं हासिल तो नहीं भूल गया?</translation>
    </message>
    <message>
        <source>Mistakes are how brains grow. I checked.</source>
        <translation>गलतियों से दिमाग बढ़ता है। मैंने जाँचा है।</translation>
    </message>
    <message>
        <source>Tip: read it again, slowly.</source>
        <translation>सुझाव: एक बार फिर, धीरे-धीरे पढ़ो।</translation>
    </message>
    <message>
        <source>Tip: make a picture of it in your head.</source>
        <translation>सुझाव: मन में इसका चित्र बनाओ।</translation>
    </message>
    <message>
        <source>Tip: begin with a part that you know.</source>
        <translation>सुझाव: जो आता है, वहीं से शुरू करो।</translation>
    </message>
    <message>
        <source>Take your time. Careful is clever.</source>
        <translation>आराम से करो। सावधानी ही समझदारी है।</translation>
    </message>
    <message>
        <source>I checked twice. You are brilliant.</source>
        <translation>मैंने दो बार जाँचा। तुम कमाल हो।</translation>
    </message>
    <message>
        <source>Such neat answers! I could cry oil.</source>
        <translation>इतने बढ़िया उत्तर! आँखों में तेल आ गया।</translation>
    </message>
    <message>
        <source>Are you secretly a calculator?</source>
        <translation>कहीं तुम कैलकुलेटर तो नहीं?</translation>
    </message>
    <message>
        <source>You are off the top of my chart!</source>
        <translation>तुम तो मेरे चार्ट से भी ऊपर हो!</translation>
    </message>
    <message>
        <source>Correct, correct and correct again!</source>
        <translation>सही, सही और फिर से सही!</translation>
    </message>
    <message>
        <source>Goodness! My spectacles!</source>
        <translation>अरे बाप रे! मेरा चश्मा!</translation>
    </message>
    <message>
        <source>Fascinating. I must study that.</source>
        <translation>दिलचस्प! इस पर शोध करना होगा।</translation>
    </message>
    <message>
        <source>You have ruffled my antenna!</source>
        <translation>तुमने तो मेरा एंटीना हिला दिया!</translation>
    </message>
    <message>
        <source>After you. Very well worked out.</source>
        <translation>पहले तुम। बहुत अच्छा हल किया।</translation>
    </message>
    <message>
        <source>Oh dear. Now I must redo my sums.</source>
        <translation>ओहो। अब सारा हिसाब फिर करना पड़ेगा।</translation>
    </message>
    <message>
        <source>Excuse me. Pardon me. Thank you.</source>
        <translation>ज़रा हटना। माफ़ करना। धन्यवाद।</translation>
    </message>
    <message>
        <source>Passing, right on schedule.</source>
        <translation>आगे निकल रहा हूँ, ठीक समय पर।</translation>
    </message>
    <message>
        <source>Left foot, right foot, repeat.</source>
        <translation>बायाँ पैर, दायाँ पैर, फिर वही।</translation>
    </message>
    <message>
        <source>Oh my! I am being speedy!</source>
        <translation>अरे वाह! मैं तो तेज़ भाग रहा हूँ!</translation>
    </message>
    <message>
        <source>Freshly oiled knees. Do admire them.</source>
        <translation>घुटनों में ताज़ा तेल डाला है। देखो तो!</translation>
    </message>
    <message>
        <source>Fifty ahead! I counted them all.</source>
        <translation>पचास आगे! मैंने पूरे गिने हैं।</translation>
    </message>
    <message>
        <source>You are behind me, yet in front. Curious.</source>
        <translation>तुम मेरे पीछे हो, फिर भी आगे। अजीब है।</translation>
    </message>
    <message>
        <source>Error! Too much brilliance!</source>
        <translation>गड़बड़! इतनी होशियारी नहीं सँभलती!</translation>
    </message>
    <message>
        <source>One whole lap. I take off my bow tie.</source>
        <translation>पूरा एक चक्कर। मेरी बो-टाई का सलाम।</translation>
    </message>
    <message>
        <source>I shall need a bigger notebook.</source>
        <translation>मुझे और बड़ी कॉपी चाहिए होगी।</translation>
    </message>
    <message>
        <source>Hello again! Lovely weather for sums.</source>
        <translation>फिर से नमस्ते! गणित के लिए बढ़िया मौसम है।</translation>
    </message>
    <message>
        <source>My ruler is too short for this gap!</source>
        <translation>इस दूरी के लिए मेरा स्केल छोटा है!</translation>
    </message>
    <message>
        <source>Does not compute! Does not compute!</source>
        <translation>हिसाब नहीं बैठता! हिसाब नहीं बैठता!</translation>
    </message>
    <message>
        <source>Time for plan B. Or C. Or D.</source>
        <translation>अब दूसरी योजना। या तीसरी। या चौथी।</translation>
    </message>
    <message>
        <source>I believe a screw has come loose.</source>
        <translation>लगता है कोई पेंच ढीला हो गया है।</translation>
    </message>
    <message>
        <source>I shall catch up by next Tuesday.</source>
        <translation>अगले मंगलवार तक बराबर आ जाऊँगा।</translation>
    </message>
    <message>
        <source>My numbers have gone all wobbly!</source>
        <translation>मेरी सारी संख्याएँ डगमगा रही हैं!</translation>
    </message>
</context>
<context>
    <name>MathMaster</name>
    <message>
        <source>Well done!</source>
        <translation>शाबाश!</translation>
    </message>
    <message>
        <source>Exactly so!</source>
        <translation>बिलकुल सही!</translation>
    </message>
    <message>
        <source>Sharp work!</source>
        <translation>क्या बात है!</translation>
    </message>
    <message>
        <source>Masterly!</source>
        <translation>कमाल कर दिया!</translation>
    </message>
    <message>
        <source>Build the next line from the rain, then check it.</source>
        <translation>बारिश से अगली पंक्ति बनाओ, फिर उसे जाँचो।</translation>
    </message>
    <message>
        <source>The sides differ, as they would for any number. The lock is open!</source>
        <translation>दोनों पक्ष अलग हैं, और हर संख्या के लिए अलग ही रहेंगे। ताला खुल गया!</translation>
    </message>
    <message>
        <source>With the answer put in, both sides are worth the same. The lock is open!</source>
        <translation>उत्तर रखने पर दोनों पक्षों का मान बराबर है। ताला खुल गया!</translation>
    </message>
    <message>
        <source>That number makes the first line true. The lock is open!</source>
        <translation>इस संख्या से पहली पंक्ति सही हो जाती है। ताला खुल गया!</translation>
    </message>
    <message>
        <source>There is no %1 in this line.</source>
        <translation>इस पंक्ति में %1 नहीं है।</translation>
    </message>
    <message>
        <source>This line needs no more of %1.</source>
        <translation>इस पंक्ति में अब और %1 नहीं चाहिए।</translation>
    </message>
    <message>
        <source>Stuck? Try Help.</source>
        <translation>समझ नहीं आ रहा? “मदद” दबाओ।</translation>
    </message>
    <message>
        <source>Do the move to the line above.</source>
        <translation>ऊपर की पंक्ति पर यह चाल चलो।</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Solve for X, open the lock</source>
        <translation>X निकालो, ताला खोलो</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>आसान</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>मध्यम</translation>
    </message>
    <message>
        <source>Medium too</source>
        <translation>यह भी मध्यम</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>सेट %1</translation>
    </message>
    <message>
        <source>× means times, and ÷ means shared by. Do those now, and copy the rest. The usual slip is to add first.</source>
        <translation>× यानी गुणा और ÷ यानी भाग। अभी इन्हें करो और बाकी वैसा ही उतारो। आम चूक है पहले जोड़ देना।</translation>
    </message>
    <message>
        <source>What stands before a bracket multiplies everything in it. The usual slip is to forget the second term.</source>
        <translation>कोष्ठक से पहले जो है, उससे अंदर के हर पद का गुणा होता है। आम चूक है दूसरा पद भूल जाना।</translation>
    </message>
    <message>
        <source>× %1 makes every number whole, as × undoes ÷. The usual slip is to miss a term: multiply them all.</source>
        <translation>× %1 से हर संख्या पूर्णांक बन जाती है, क्योंकि ÷ का उलटा × है। आम चूक है कोई पद छोड़ देना: सबको गुणा करो।</translation>
    </message>
    <message>
        <source>− means take away, so adding %1 undoes it. The usual slip is to take %1 away again.</source>
        <translation>− यानी घटाना, इसलिए %1 जोड़ने से वह हट जाता है। आम चूक है %1 फिर से घटा देना।</translation>
    </message>
    <message>
        <source>+ means add, so taking %1 away undoes it. The usual slip is to change only one side.</source>
        <translation>+ यानी जोड़ना, इसलिए %1 घटाने से वह हट जाता है। आम चूक है सिर्फ़ एक पक्ष बदलना।</translation>
    </message>
    <message>
        <source>%1X means %1 × X, so dividing by %1 leaves X. The usual slip is to take %1 away.</source>
        <translation>%1X यानी %1 × X, इसलिए %1 से भाग देने पर X बचता है। आम चूक है %1 घटा देना।</translation>
    </message>
    <message>
        <source>= means that the sides are worth the same, so they can change places. The usual slip is to change a sign too.</source>
        <translation>= यानी दोनों पक्षों का मान बराबर है, इसलिए वे जगह बदल सकते हैं। आम चूक है साथ में चिह्न भी बदल देना।</translation>
    </message>
    <message>
        <source>Yes, that is the move. Do it in your head, and catch the new line.</source>
        <translation>हाँ, यही चाल है। इसे मन में करो और नई पंक्ति पकड़ो।</translation>
    </message>
    <message>
        <source>Not yet. Catch a number&apos;s digits from left to right.</source>
        <translation>अभी नहीं। संख्या के अंक बाएँ से दाएँ पकड़ो।</translation>
    </message>
    <message>
        <source>Frozen! Work the line out first, then catch.</source>
        <translation>सब जम गया! पहले पंक्ति हल करो, फिर पकड़ो।</translation>
    </message>
    <message>
        <source>A worm is after a symbol. Tap the worm!</source>
        <translation>कीड़ा एक प्रतीक चुराने चला है। कीड़े पर टैप करो!</translation>
    </message>
    <message>
        <source>Stolen! Catch that symbol again.</source>
        <translation>चोरी हो गया! वह प्रतीक फिर से पकड़ो।</translation>
    </message>
    <message>
        <source>Saved it!</source>
        <translation>बचा लिया!</translation>
    </message>
    <message>
        <source>That key is not used here. Use the digits, X and the signs.</source>
        <translation>यह बटन यहाँ नहीं चलता। अंक, X और चिह्न काम में लो।</translation>
    </message>
    <message>
        <source>That line is there already. Write a new one.</source>
        <translation>यह पंक्ति पहले से है। नई पंक्ति लिखो।</translation>
    </message>
    <message>
        <source>The line is full. Delete something, or check it.</source>
        <translation>पंक्ति भर गई है। कुछ मिटाओ या इसे जाँचो।</translation>
    </message>
    <message>
        <source>Nearly! Now write that number as simply as it goes.</source>
        <translation>बस थोड़ा और! अब इस संख्या को सरलतम रूप में लिखो।</translation>
    </message>
    <message>
        <source>Work out the next line, and catch its symbols.</source>
        <translation>अगली पंक्ति हल करो और उसके प्रतीक पकड़ो।</translation>
    </message>
    <message>
        <source>Join numbers with numbers, and X terms with X terms. A sign belongs to the term after it. The usual slip is to lose a minus.</source>
        <translation>संख्याओं को संख्याओं से मिलाओ, और X वाले पदों को X वाले पदों से। चिह्न अपने बाद वाले पद का होता है। आम चूक है माइनस छोड़ देना।</translation>
    </message>
    <message>
        <source>Good thinking! But %1 × X is written %1X, with no ×.</source>
        <translation>अच्छा सोचा! पर %1 × X को बिना × के %1X लिखते हैं।</translation>
    </message>
    <message>
        <source>The rain has no decimal point. Write a fraction with ÷, such as 7 ÷ 2.</source>
        <translation>बारिश में दशमलव बिंदु नहीं है। ÷ से भिन्न लिखो, जैसे 7 ÷ 2।</translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>How many?</source>
        <translation>कितने हैं?</translation>
    </message>
    <message>
        <source>Which number is shown?</source>
        <translation>कौन-सी संख्या दिखाई गई है?</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>कौन-सी संख्या छूटी है?</translation>
    </message>
    <message>
        <source>Which sign fits?</source>
        <translation>कौन-सा चिह्न आएगा?</translation>
    </message>
    <message>
        <source>Put it on the line.</source>
        <translation>इसे संख्या रेखा पर रखो।</translation>
    </message>
    <message>
        <source>Which number is at the arrow?</source>
        <translation>तीर किस संख्या पर है?</translation>
    </message>
    <message>
        <source>Odd or even?</source>
        <translation>सम या विषम?</translation>
    </message>
    <message>
        <source>Which one matches the picture?</source>
        <translation>चित्र से कौन-सा मिलता है?</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>कितने ज़्यादा हैं?</translation>
    </message>
    <message>
        <source>What is the digit %1 worth?</source>
        <translation>अंक %1 का स्थानीय मान क्या है?</translation>
    </message>
    <message>
        <source>Round to the nearest %1.</source>
        <translation>निकटतम %1 तक सन्निकटन करो।</translation>
    </message>
    <message>
        <source>Round to the nearest whole number.</source>
        <translation>निकटतम पूर्ण संख्या तक सन्निकटन करो।</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes just before?</source>
        <translation>ठीक पहले %1 का कौन-सा गुणज आता है?</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes next?</source>
        <translation>ठीक बाद %1 का कौन-सा गुणज आता है?</translation>
    </message>
    <message>
        <source>Which is a multiple of %1?</source>
        <translation>%1 का गुणज कौन-सा है?</translation>
    </message>
    <message>
        <source>Which is a factor of %1?</source>
        <translation>%1 का गुणनखंड कौन-सा है?</translation>
    </message>
    <message>
        <source>Which is a prime number?</source>
        <translation>अभाज्य संख्या कौन-सी है?</translation>
    </message>
    <message>
        <source>What is the largest factor of both %1 and %2?</source>
        <translation>%1 और %2 का सबसे बड़ा सार्व गुणनखंड क्या है?</translation>
    </message>
    <message>
        <source>What is the smallest multiple of both %1 and %2?</source>
        <translation>%1 और %2 का सबसे छोटा सार्व गुणज क्या है?</translation>
    </message>
    <message>
        <source>%1 boxes hold %2 apples each. How many apples are there?</source>
        <translation>%1 डिब्बे हैं। हर डिब्बे में %2 सेब हैं। कुल कितने सेब हैं?</translation>
    </message>
    <message>
        <source>%1 stickers are shared equally by %2 children. How many does each get?</source>
        <translation>%1 स्टिकर %2 बच्चों में बराबर बाँटे गए। हर बच्चे को कितने मिले?</translation>
    </message>
    <message>
        <source>%1 children get into teams of %2. How many teams are there?</source>
        <translation>%1 बच्चे टीमें बनाते हैं। हर टीम में %2 बच्चे हैं। कितनी टीमें बनीं?</translation>
    </message>
    <message>
        <source>%1 people want a ride. A carriage holds %2. How many carriages are needed?</source>
        <translation>%1 लोगों को सवारी करनी है। एक डिब्बे में %2 बैठ सकते हैं। कितने डिब्बे चाहिए?</translation>
    </message>
    <message>
        <source>%1 eggs go into boxes of %2. How many boxes are full?</source>
        <translation>%1 अंडे डिब्बों में रखे गए। एक डिब्बे में %2 आते हैं। कितने डिब्बे पूरे भरे?</translation>
    </message>
    <message>
        <source>What fraction is coloured?</source>
        <translation>कितना हिस्सा रंगीन है? भिन्न में बताओ।</translation>
    </message>
    <message>
        <source>What percentage is coloured?</source>
        <translation>कितने प्रतिशत हिस्सा रंगीन है?</translation>
    </message>
    <message>
        <source>Write it in its simplest form.</source>
        <translation>इसे सरलतम रूप में लिखो।</translation>
    </message>
    <message>
        <source>Write it as a decimal.</source>
        <translation>इसे दशमलव में लिखो।</translation>
    </message>
    <message>
        <source>Write it as a fraction.</source>
        <translation>इसे भिन्न में लिखो।</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 orange. How many are blue?</source>
        <translation>हर %1 नारंगी मोती पर %2 नीले मोती हैं। नारंगी मोती %3 हैं। नीले कितने हैं?</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 in all. How many are blue?</source>
        <translation>हर %1 नारंगी मोती पर %2 नीले मोती हैं। कुल मोती %3 हैं। नीले कितने हैं?</translation>
    </message>
    <message>
        <source>Look for small groups.</source>
        <translation>छोटे समूह ढूँढो।</translation>
    </message>
    <message>
        <source>A full row is five.</source>
        <translation>पूरी पंक्ति में पाँच होते हैं।</translation>
    </message>
    <message>
        <source>It is the number next door.</source>
        <translation>यह ठीक बगल वाली संख्या है।</translation>
    </message>
    <message>
        <source>A full frame is ten.</source>
        <translation>पूरे फ़्रेम में दस होते हैं।</translation>
    </message>
    <message>
        <source>The further along, the larger.</source>
        <translation>संख्या जितनी आगे, उतनी बड़ी।</translation>
    </message>
    <message>
        <source>Every jump is the same.</source>
        <translation>हर छलाँग बराबर है।</translation>
    </message>
    <message>
        <source>Count the jumps, not the marks.</source>
        <translation>छलाँगें गिनो, निशान नहीं।</translation>
    </message>
    <message>
        <source>Make pairs. Is one left over?</source>
        <translation>जोड़े बनाओ। क्या एक बच गया?</translation>
    </message>
    <message>
        <source>Count the boxes that were empty.</source>
        <translation>जो खाने खाली थे, उन्हें गिनो।</translation>
    </message>
    <message>
        <source>Start with the larger number, and count on.</source>
        <translation>बड़ी संख्या से शुरू करो और आगे गिनो।</translation>
    </message>
    <message>
        <source>Cross them out, and see what is left.</source>
        <translation>उन्हें काट दो और देखो क्या बचा।</translation>
    </message>
    <message>
        <source>Fill the ten first.</source>
        <translation>पहले दस पूरा करो।</translation>
    </message>
    <message>
        <source>Go back to the ten first.</source>
        <translation>पहले दस तक पीछे जाओ।</translation>
    </message>
    <message>
        <source>Find the gap between them.</source>
        <translation>दोनों के बीच का अंतर निकालो।</translation>
    </message>
    <message>
        <source>Jump the tens, and then the ones.</source>
        <translation>पहले दहाइयों की छलाँग लगाओ, फिर इकाइयों की।</translation>
    </message>
    <message>
        <source>Jump to the next ten first.</source>
        <translation>पहले अगली दहाई तक छलाँग लगाओ।</translation>
    </message>
    <message>
        <source>Use a fact that you know.</source>
        <translation>जो तथ्य तुम्हें पता है, उससे मदद लो।</translation>
    </message>
    <message>
        <source>Line up the places. Ten in one place make one in the next.</source>
        <translation>स्थान के नीचे स्थान लिखो। एक स्थान के दस से अगले स्थान का एक बनता है।</translation>
    </message>
    <message>
        <source>Line up the places. If there are too few, exchange one from the next.</source>
        <translation>स्थान के नीचे स्थान लिखो। कम पड़े, तो अगले स्थान से एक उधार लो।</translation>
    </message>
    <message>
        <source>The parts make the whole.</source>
        <translation>हिस्से मिलकर पूरा बनाते हैं।</translation>
    </message>
    <message>
        <source>Count in equal groups.</source>
        <translation>बराबर समूहों में गिनो।</translation>
    </message>
    <message>
        <source>It is the same number twice.</source>
        <translation>यह एक ही संख्या दो बार है।</translation>
    </message>
    <message>
        <source>Share it out equally.</source>
        <translation>इसे बराबर बाँटो।</translation>
    </message>
    <message>
        <source>Split it into groups that you know.</source>
        <translation>इसे ऐसे समूहों में तोड़ो जो तुम्हें आते हैं।</translation>
    </message>
    <message>
        <source>Five groups are half of ten groups.</source>
        <translation>पाँच समूह, दस समूहों के आधे होते हैं।</translation>
    </message>
    <message>
        <source>Take ten groups, and then one group away.</source>
        <translation>दस समूह लो, फिर एक समूह घटा दो।</translation>
    </message>
    <message>
        <source>Count how many groups fit.</source>
        <translation>गिनो कि कितने समूह बनते हैं।</translation>
    </message>
    <message>
        <source>Make full groups, and see what is left over.</source>
        <translation>पूरे समूह बनाओ और देखो क्या बचा।</translation>
    </message>
    <message>
        <source>A digit&apos;s place gives its value.</source>
        <translation>अंक का मान उसके स्थान से पता चलता है।</translation>
    </message>
    <message>
        <source>Compare the largest place first.</source>
        <translation>पहले सबसे बड़े स्थान की तुलना करो।</translation>
    </message>
    <message>
        <source>Ten of these make one of the next.</source>
        <translation>ऐसे दस से अगले स्थान का एक बनता है।</translation>
    </message>
    <message>
        <source>Work out what one step is worth.</source>
        <translation>पता करो कि एक कदम कितने का है।</translation>
    </message>
    <message>
        <source>Go to the nearer end. Halfway goes up.</source>
        <translation>जो सिरा पास हो, उस पर जाओ। ठीक बीच में हो, तो बड़े पर।</translation>
    </message>
    <message>
        <source>The same three numbers make four facts.</source>
        <translation>इन्हीं तीन संख्याओं से चार तथ्य बनते हैं।</translation>
    </message>
    <message>
        <source>Multiply each place, and add them up.</source>
        <translation>हर स्थान का गुणा करो, फिर सबको जोड़ो।</translation>
    </message>
    <message>
        <source>A factor makes equal groups, with none left over.</source>
        <translation>गुणनखंड से बराबर समूह बनते हैं और कुछ नहीं बचता।</translation>
    </message>
    <message>
        <source>A multiple is made of full groups, with none left over.</source>
        <translation>गुणज पूरे समूहों से बनता है और कुछ नहीं बचता।</translation>
    </message>
    <message>
        <source>A prime number has no factors but 1 and itself.</source>
        <translation>अभाज्य संख्या के गुणनखंड सिर्फ़ 1 और वह खुद होते हैं।</translation>
    </message>
    <message>
        <source>Take the largest chunks first.</source>
        <translation>पहले सबसे बड़े टुकड़े लो।</translation>
    </message>
    <message>
        <source>Count the equal parts in the whole.</source>
        <translation>पूरे में बराबर हिस्से गिनो।</translation>
    </message>
    <message>
        <source>Find one part first.</source>
        <translation>पहले एक हिस्सा निकालो।</translation>
    </message>
    <message>
        <source>The parts stay the same size. Count them.</source>
        <translation>हिस्सों का आकार वही रहता है। उन्हें गिनो।</translation>
    </message>
    <message>
        <source>See how many parts make a whole.</source>
        <translation>देखो, कितने हिस्सों से एक पूरा बनता है।</translation>
    </message>
    <message>
        <source>It is the same amount, in parts of another size.</source>
        <translation>मात्रा वही है, बस हिस्सों का आकार अलग है।</translation>
    </message>
    <message>
        <source>Make the parts the same size first.</source>
        <translation>पहले हिस्सों का आकार बराबर करो।</translation>
    </message>
    <message>
        <source>The more parts in a whole, the smaller each is.</source>
        <translation>पूरे के जितने ज़्यादा हिस्से, हर हिस्सा उतना छोटा।</translation>
    </message>
    <message>
        <source>Compare each with a half, or with one whole.</source>
        <translation>हर एक की तुलना आधे से या एक पूरे से करो।</translation>
    </message>
    <message>
        <source>Cut each part into smaller parts.</source>
        <translation>हर हिस्से को और छोटे हिस्सों में काटो।</translation>
    </message>
    <message>
        <source>Start from one of the larger unit.</source>
        <translation>पहले सोचो कि बड़े मात्रक का 1 कितना होता है।</translation>
    </message>
    <message>
        <source>Per cent means out of a hundred.</source>
        <translation>प्रतिशत का मतलब है सौ में से।</translation>
    </message>
    <message>
        <source>Multiply or divide both by the same.</source>
        <translation>दोनों को एक ही संख्या से गुणा या भाग करो।</translation>
    </message>
    <message>
        <source>What one gains, the other loses.</source>
        <translation>एक में जितना बढ़ता है, दूसरे में उतना घटता है।</translation>
    </message>
    <message>
        <source>Brackets first, then powers, then multiply or divide, then add or take away.</source>
        <translation>पहले कोष्ठक, फिर घात, फिर गुणा या भाग, फिर जोड़ या घटाव।</translation>
    </message>
    <message>
        <source>Count from zero, or by way of it.</source>
        <translation>शून्य से गिनो, या शून्य से होकर।</translation>
    </message>
    <message>
        <source>Undo the last step first.</source>
        <translation>सबसे पहले आखिरी चरण को उलटो।</translation>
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
        <translation>%2 का %1</translation>
    </message>
    <message>
        <source>r</source>
        <comment>short for remainder, as in: 17 ÷ 5 = 3 r 2</comment>
        <translation>शेष</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>a number</comment>
        <translation>विषम</translation>
    </message>
    <message>
        <source>even</source>
        <comment>a number</comment>
        <translation>सम</translation>
    </message>
    <message>
        <source>what</source>
        <translation>कितना</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction, aloud</comment>
        <translation>%1 बटा %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a mixed number, aloud</comment>
        <translation>%1 सही %2</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 का वर्ग</translation>
    </message>
    <message>
        <source>%1 per cent</source>
        <translation>%1 प्रतिशत</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>इससे छोटा है</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>इससे बड़ा है</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>लगभग बराबर</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>शेषफल</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a ratio, aloud: 2 to 3</comment>
        <translation>अनुपात</translation>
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
        <translation>%1 में कितना जोड़ें कि %2 बने?</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <comment>a sum, aloud</comment>
        <translation>%1 कितना होता है?</translation>
    </message>
    <message>
        <source>Every digit moves one place for each zero.</source>
        <translation>हर शून्य के लिए हर अंक एक स्थान खिसकता है।</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Gold medal</source>
        <translation>स्वर्ण पदक</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>रजत पदक</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>कांस्य पदक</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>बिल्ला</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Device %1</source>
        <translation>डिवाइस %1</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>रूम</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>रूम से जुड़ें</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
</context>
<context>
    <name>MenuKey</name>
    <message>
        <source>Back to the menu</source>
        <translation>मेन्यू पर वापस</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Lessons</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>आज़माओ</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>मुझे दिखाओ</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>अभ्यास</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>फ़्लैश</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>लेवल</translation>
    </message>
    <message>
        <source>Stars: %1/%2</source>
        <translation>सितारे: %1/%2</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>अध्याय</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>अपने समीकरण</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>खेलने के तरीके</translation>
    </message>
    <message>
        <source>Back to Welcome</source>
        <translation>स्वागत पेज पर</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>पाठ %1: %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>अभियान</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n लेवल</numerusform>
            <numerusform>%n लेवल</numerusform>
        </translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>दुनियाएँ</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>अंतहीन</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>रिकॉर्ड: %1</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>अभी कोई रिकॉर्ड नहीं</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>कार्यशाला</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>खुद बनाओ</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>कोड लिखो</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>कक्षा की पहेलियाँ</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>याददाश्त</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>क्लासिक</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>विरोधी</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>आसान</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>मध्यम</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>कठिन</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>दो खिलाड़ी</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>पहला मैच</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलो</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>सीढ़ी</translation>
    </message>
    <message>
        <source>Choose your race</source>
        <translation>अपनी दौड़ चुनो</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>रफ़्तार: %1</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>गणित किट</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>पहाड़ा जाँच</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>बेल्टें</translation>
    </message>
    <message>
        <source>Anzan</source>
        <translation>अंज़ान</translation>
    </message>
</context>
<context>
    <name>MessageSheet</name>
    <message>
        <source>One moment…</source>
        <translation>एक पल…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
</context>
<context>
    <name>ModeKey</name>
    <message>
        <source>Write it</source>
        <translation>खुद लिखो</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>चाल चुनो</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>परदा हटाओ</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>ÁÀÂÄÃÅÆÇČÉ ÈÊËĞÍÌÎÏŁÑ ÓÒÔÖÕØŒŞŠ ÚÙÛÜÝŽß</source>
        <extracomment>The keyboard&apos;s second page: at most 10, 10, 9 and 7 to a row. Put your own alphabet here if it is not Latin. A long alphabet may go on over further pages of four such rows.</extracomment>
        <translation>कखगचजटडणतथ दधनपफबभमयर लवशषसहािी ुूेैों् अआइईउऊऋ एऐओऔऑ घङछझञठढळ ृौॉॅँः़</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>बड़ा अक्षर</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>हिन्दी अक्षर</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>स्पेस</translation>
    </message>
    <message>
        <source>The system&apos;s keyboard, for other scripts</source>
        <translation>दूसरी लिपियों के लिए सिस्टम का कीबोर्ड</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>लाल</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>नीला</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>पत्थर</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>कागज़</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>कैंची</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>झंडा</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>पुतला</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>जाल</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>What number is this?</source>
        <translation>यह कौन-सी संख्या है?</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>%1 बनाओ</translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>कुल कितना हुआ?</translation>
    </message>
    <message>
        <source>Add them up!</source>
        <translation>इन्हें जोड़ो!</translation>
    </message>
    <message>
        <source>Only beads at the bar count. A heaven bead is worth 5 and an earth bead 1.</source>
        <translation>सिर्फ़ पट्टी से लगे मोती गिने जाते हैं। आकाश मोती का मान 5 है और धरती मोती का 1।</translation>
    </message>
    <message>
        <source>Tap or slide the beads. Sweep along the bar to clear.</source>
        <translation>मोतियों पर टैप करो या उन्हें खिसकाओ। साफ़ करने के लिए पट्टी पर उँगली फेरो।</translation>
    </message>
    <message>
        <source>Make it on the beads, then press Check.</source>
        <translation>इसे मोतियों पर बनाओ, फिर “जाँचो” दबाओ।</translation>
    </message>
    <message>
        <source>The beads show %1.</source>
        <translation>मोती %1 दिखा रहे हैं।</translation>
    </message>
    <message>
        <source>The beads began at %1.</source>
        <translation>शुरू में मोतियों पर %1 था।</translation>
    </message>
    <message>
        <source>Work the sum on the beads, then press Check.</source>
        <translation>सवाल मोतियों पर हल करो, फिर “जाँचो” दबाओ।</translation>
    </message>
    <message>
        <source>Type the total.</source>
        <translation>योग लिखो।</translation>
    </message>
    <message>
        <source>Add each number as it comes.</source>
        <translation>हर संख्या को आते ही जोड़ो।</translation>
    </message>
    <message>
        <source>Watch the numbers, and add them in your head.</source>
        <translation>संख्याएँ देखो और उन्हें मन में जोड़ो।</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>सिर्फ़ पट्टी से लगे मोती गिने जाते हैं।</translation>
    </message>
    <message>
        <source>The beads at the bar make %1.</source>
        <translation>पट्टी से लगे मोतियों से %1 बनता है।</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>%1 नहीं।</translation>
    </message>
    <message>
        <source>Press the gold keys.</source>
        <translation>सुनहरे बटन दबाओ।</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>योग %1 है।</translation>
    </message>
    <message>
        <source>The beads at the bar make %1 = %2.</source>
        <translation>पट्टी से लगे मोतियों से %1 = %2 बनता है।</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>यही तो!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>शाबाश!</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>एकदम सही!</translation>
    </message>
    <message>
        <source>You&apos;ve got it!</source>
        <translation>तुमने कर लिया!</translation>
    </message>
    <message>
        <source>That is the answer!</source>
        <translation>यही उत्तर है!</translation>
    </message>
    <message>
        <source>Press Next to try it.</source>
        <translation>खुद करने के लिए “आगे” दबाओ।</translation>
    </message>
    <message>
        <source>Not quite. Look at the %1 rod.</source>
        <translation>थोड़ी चूक हुई। %1 वाली छड़ देखो।</translation>
    </message>
    <message>
        <source>Follow the arrows to put it right.</source>
        <translation>इसे ठीक करने के लिए तीरों के अनुसार चलो।</translation>
    </message>
    <message>
        <source>What are the beads at the bar worth? Type the number.</source>
        <translation>पट्टी से लगे मोतियों का मान कितना है? संख्या लिखो।</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Picture the beads, move them in your head, and type the total.</source>
        <translation>मन में मोती देखो, मन में ही उन्हें खिसकाओ और योग लिखो।</translation>
    </message>
    <message>
        <source>Move the beads even where you cannot see them, and type the total.</source>
        <translation>मोती न दिखें, तब भी उन्हें खिसकाओ और योग लिखो।</translation>
    </message>
    <message>
        <source>Round to three decimal places, if there are more.</source>
        <translation>दशमलव स्थान तीन से ज़्यादा हों, तो तीन तक सन्निकटन करो।</translation>
    </message>
    <message>
        <source>Type the answer, and then any remainder.</source>
        <translation>उत्तर लिखो, फिर शेषफल हो तो वह भी।</translation>
    </message>
    <message>
        <source>Work it on the beads, then type the answer.</source>
        <translation>मोतियों पर हल करो, फिर उत्तर लिखो।</translation>
    </message>
    <message>
        <source>Pinch: %1.</source>
        <translation>चुटकी: %1।</translation>
    </message>
    <message>
        <source>Your first finger brings earth beads down.</source>
        <translation>पहली उँगली धरती मोतियों को नीचे लाती है।</translation>
    </message>
    <message>
        <source>Your first finger moves the heaven bead.</source>
        <translation>पहली उँगली आकाश मोती को खिसकाती है।</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up.</source>
        <translation>अँगूठा धरती मोतियों को ऊपर करता है।</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>थोड़ी चूक हुई।</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>%1 घटाओ।</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>%1 जोड़ो।</translation>
    </message>
    <message>
        <source>Right answer! But the beads did not get there.</source>
        <translation>सही उत्तर! पर मोती वहाँ तक नहीं पहुँचे।</translation>
    </message>
    <message>
        <source>Next time, work all of it on the beads.</source>
        <translation>अगली बार पूरा सवाल मोतियों पर करो।</translation>
    </message>
    <message>
        <source>Right answer! But a soroban is worked from the left.</source>
        <translation>सही उत्तर! पर सोरोबान पर बाईं ओर से चलते हैं।</translation>
    </message>
    <message>
        <source>Next time, begin with %1.</source>
        <translation>अगली बार %1 से शुरू करो।</translation>
    </message>
    <message>
        <source>Right answer! But the beads took a detour.</source>
        <translation>सही उत्तर! पर मोती लंबे रास्ते से गए।</translation>
    </message>
    <message>
        <source>The short way is %1.</source>
        <translation>छोटा रास्ता है: %1।</translation>
    </message>
</context>
<context>
    <name>NewYearPage</name>
    <message>
        <source>New school year</source>
        <translation>नया सत्र</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>सभी कक्षाएँ</translation>
    </message>
    <message>
        <source>Begin the new year</source>
        <translation>नया सत्र शुरू करें</translation>
    </message>
    <message>
        <source>Every child keeps their records. Last year&apos;s plan is cleared. One Undo takes it all back.</source>
        <translation>हर बच्चे के रिकॉर्ड बने रहेंगे। पिछले सत्र की योजना हट जाएगी। एक बार “वापस लें” दबाने से सब पहले जैसा हो जाता है।</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>A note for the teacher</source>
        <translation>शिक्षक के लिए सूचना</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The damaged file is kept as %1</source>
        <translation>खराब फ़ाइल इस नाम से रखी गई है: %1</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and have been rebuilt from the last backup and all that could still be read.</source>
        <translation>रिकॉर्ड खराब या गायब थे। पिछले बैकअप से और जो कुछ पढ़ा जा सका, उससे वे फिर बनाए गए हैं।</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and no backup could be read, so new ones have been started.</source>
        <translation>रिकॉर्ड खराब या गायब थे और कोई बैकअप पढ़ा नहीं जा सका, इसलिए नए रिकॉर्ड शुरू किए गए हैं।</translation>
    </message>
    <message>
        <source>Update Numberyard on this device. Some records come from a newer one: they are kept and passed on, but cannot be shown here.</source>
        <translation>इस डिवाइस पर Numberyard अपडेट करें। कुछ रिकॉर्ड नए संस्करण के हैं: वे रखे और आगे भेजे जाते हैं, पर यहाँ दिख नहीं सकते।</translation>
    </message>
    <message>
        <source>An erased pupil may still be in %1 (%2). Delete that file, or make it writable.</source>
        <translation>मिटाए गए किसी विद्यार्थी का रिकॉर्ड अब भी %1 में हो सकता है (%2)। वह फ़ाइल मिटाएँ, या उसमें लिखने की अनुमति दें।</translation>
    </message>
    <message>
        <source>Another computer&apos;s latest work is missing here: %1 cannot be read (%2).</source>
        <translation>दूसरे कंप्यूटर का ताज़ा काम यहाँ नहीं है: %1 को पढ़ा नहीं जा सकता (%2)।</translation>
    </message>
    <message>
        <source>The automatic backup %1 cannot be written (%2).</source>
        <translation>स्वचालित बैकअप %1 लिखा नहीं जा सकता (%2)।</translation>
    </message>
    <message>
        <source>Nothing is being saved: these records come from a newer Numberyard, and have been left untouched. Update Numberyard to use %1</source>
        <translation>कुछ भी सेव नहीं हो रहा: ये रिकॉर्ड Numberyard के नए संस्करण के हैं और इन्हें छेड़ा नहीं गया है। इनके उपयोग के लिए Numberyard अपडेट करें: %1</translation>
    </message>
    <message>
        <source>The records in %1 cannot be read just now (%2). Numberyard keeps trying, and the games still work.</source>
        <translation>%1 के रिकॉर्ड अभी पढ़े नहीं जा सकते (%2)। Numberyard कोशिश करता रहेगा, और खेल चलते रहेंगे।</translation>
    </message>
    <message>
        <source>Nothing is being saved: the folder %1 cannot be written to (%2). The games still work.</source>
        <translation>कुछ भी सेव नहीं हो रहा: फ़ोल्डर %1 में लिखा नहीं जा सकता (%2)। खेल चलते रहेंगे।</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>What the class sees</source>
        <translation>कक्षा को क्या दिखे</translation>
    </message>
    <message>
        <source>Pace of the race: %1</source>
        <translation>दौड़ की रफ़्तार: %1</translation>
    </message>
    <message>
        <source>Tap a row to hide it from this class, or to show it again.</source>
        <translation>किसी पंक्ति को इस कक्षा से छिपाने या फिर दिखाने के लिए उस पर टैप करें।</translation>
    </message>
</context>
<context>
    <name>OptionsSheet</name>
    <message>
        <source>Pace: %1</source>
        <translation>रफ़्तार: %1</translation>
    </message>
    <message>
        <source>It finds your speed, race by race.</source>
        <translation>यह हर दौड़ के साथ तुम्हारी गति पहचानता है।</translation>
    </message>
    <message>
        <source>Seconds for each question: about %1</source>
        <translation>हर सवाल के लिए सेकंड: लगभग %1</translation>
    </message>
    <message>
        <source>Show the number as</source>
        <translation>संख्या ऐसे दिखे</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>स्विच</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>सवाल की घड़ी</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
    <message>
        <source>High score: %1, at wave %2, on %3</source>
        <translation>रिकॉर्ड: %1, लहर %2 में, %3 को</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>अभी कोई रिकॉर्ड नहीं</translation>
    </message>
    <message>
        <source>Open all levels</source>
        <translation>सभी लेवल खोलें</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>रहने दें</translation>
    </message>
    <message>
        <source>Clear the high score</source>
        <translation>रिकॉर्ड मिटाएँ</translation>
    </message>
    <message>
        <source>Yes, clear it</source>
        <translation>हाँ, मिटाएँ</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>बारिश की गति</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>सामान्य</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>धीमी</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>सबसे धीमी</translation>
    </message>
    <message>
        <source>Problems in a round: %1</source>
        <translation>एक राउंड में सवाल: %1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>कीड़े</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>संभावना कोच</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>संगीत</translation>
    </message>
    <message>
        <source>Weapons show for %1 s</source>
        <translation>हथियार %1 सेकंड दिखें</translation>
    </message>
    <message>
        <source>The coach asks first</source>
        <translation>कोच पहले पूछे</translation>
    </message>
    <message>
        <source>Or until Ready</source>
        <translation>या “तैयार” दबाने तक</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>बारी की घड़ी</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>बारी की घड़ी नहीं</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>%1 से. प्रति बारी</translation>
    </message>
</context>
<context>
    <name>PaceKey</name>
    <message>
        <source>Auto</source>
        <extracomment>Short for &quot;automatic&quot;; and a number of seconds.</extracomment>
        <translation>ऑटो</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 से.</translation>
    </message>
</context>
<context>
    <name>PaceKeys</name>
    <message>
        <source>Pace</source>
        <translation>रफ़्तार</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>The train is on its way.</source>
        <translation>ट्रेन आ रही है।</translation>
    </message>
    <message>
        <source>This browser is too old for Numberyard. Update it, or try another.</source>
        <translation>यह ब्राउज़र Numberyard के लिए बहुत पुराना है। इसे अपडेट करें या कोई दूसरा आज़माएँ।</translation>
    </message>
    <message>
        <source>Numberyard has stopped, or could not be loaded. Tap to try again.</source>
        <translation>Numberyard रुक गया है या लोड नहीं हो सका। फिर कोशिश करने के लिए टैप करें।</translation>
    </message>
    <message>
        <source>Numberyard is open in another tab. Go back to that one, or close it.</source>
        <translation>Numberyard दूसरे टैब में खुला है। उस टैब पर लौटें या उसे बंद करें।</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. This page goes on trying.</source>
        <translation>स्कूल के सर्वर से अभी संपर्क नहीं हो रहा। यह पेज कोशिश करता रहेगा।</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>गृहकार्य</translation>
    </message>
    <message>
        <source>Type the code on your card</source>
        <translation>अपने कार्ड का कोड लिखो</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलो</translation>
    </message>
    <message>
        <source>I am a teacher</source>
        <translation>मैं शिक्षक हूँ</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>स्टाफ़</translation>
    </message>
    <message>
        <source>The school&apos;s short name</source>
        <translation>स्कूल का छोटा नाम</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>यूज़र नेम</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>पासवर्ड</translation>
    </message>
    <message>
        <source>A new password, of at least 10 characters</source>
        <translation>नया पासवर्ड, कम से कम 10 अक्षरों का</translation>
    </message>
    <message>
        <source>The new password again</source>
        <translation>नया पासवर्ड फिर से</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>साइन इन</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>मेरा पासवर्ड बदलें</translation>
    </message>
    <message>
        <source>I have a homework card</source>
        <translation>मेरे पास गृहकार्य कार्ड है</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>खेल जारी रखो</translation>
    </message>
    <message>
        <source>Forget my card on this device</source>
        <translation>इस डिवाइस से मेरा कार्ड हटाओ</translation>
    </message>
    <message>
        <source>That card does not work. Check the code, or ask your teacher for a new card.</source>
        <translation>यह कार्ड नहीं चल रहा। कोड जाँचो, या शिक्षक से नया कार्ड माँगो।</translation>
    </message>
    <message>
        <source>That name and password do not match. Whoever runs the server can reset your password.</source>
        <translation>नाम और पासवर्ड मेल नहीं खाते। सर्वर सँभालने वाले आपका पासवर्ड रीसेट कर सकते हैं।</translation>
    </message>
    <message>
        <source>Now choose a password of your own.</source>
        <translation>अब अपना खुद का पासवर्ड चुनें।</translation>
    </message>
    <message>
        <source>The new password is too short.</source>
        <translation>नया पासवर्ड बहुत छोटा है।</translation>
    </message>
    <message>
        <source>The two new passwords are not the same.</source>
        <translation>दोनों नए पासवर्ड एक जैसे नहीं हैं।</translation>
    </message>
    <message>
        <source>Too many wrong tries. Minutes to wait: %1.</source>
        <translation>बहुत बार गलत कोशिश हुई। %1 मिनट रुकें।</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. Try again in a minute.</source>
        <translation>स्कूल के सर्वर से अभी संपर्क नहीं हो रहा। एक मिनट बाद फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>You have been signed out. Sign in again.</source>
        <translation>आपको साइन आउट कर दिया गया है। फिर से साइन इन करें।</translation>
    </message>
    <message>
        <source>Passwords and homework cards work only at this server&apos;s https:// address.</source>
        <translation>पासवर्ड और गृहकार्य कार्ड इस सर्वर के https:// पते पर ही चलते हैं।</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything. Allow this site&apos;s data.</source>
        <translation>यह ब्राउज़र पेज को कुछ भी सेव नहीं करने देता। इस साइट के डेटा की अनुमति दें।</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Pages</source>
        <translation>पेज</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>पिछला पेज</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>अगला पेज</translation>
    </message>
</context>
<context>
    <name>PaletteSheet</name>
    <message>
        <source>Choose a piece</source>
        <translation>पुर्ज़ा चुनो</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Find X. Write one step on each line, and do the same to both sides.</source>
        <translation>X का मान निकालो। हर पंक्ति में एक चरण लिखो और दोनों पक्षों में एक जैसा करो।</translation>
    </message>
    <message>
        <source>One way to work each. Other steps are right too, if both sides stay equal.</source>
        <translation>हर सवाल का एक तरीका। दोनों पक्ष बराबर रहें, तो दूसरे चरण भी सही हैं।</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>गलती यहाँ है।</translation>
    </message>
    <message>
        <source>Solve each equation. Write one step on each line, and do the same to both sides.</source>
        <translation>हर समीकरण हल करो। हर पंक्ति में एक चरण लिखो और दोनों पक्षों में एक जैसा करो।</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>समीकरण</translation>
    </message>
    <message>
        <source>Mirrors to draw: %1</source>
        <translation>इतने दर्पण बनाओ: %1</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>लेज़र</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>क्रिस्टल</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ब्लॉक</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>दर्पण</translation>
    </message>
    <message>
        <source>One mirror</source>
        <translation>एक दर्पण</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>आसान</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>मध्यम</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>कठिन</translation>
    </message>
    <message>
        <source>Draw mirrors in empty squares so that light reaches every crystal, then draw the beams. Light passes through crystals, but not through blocks.</source>
        <translation>खाली खानों में ऐसे दर्पण बनाओ कि रोशनी हर क्रिस्टल तक पहुँचे, फिर किरणें बनाओ। रोशनी क्रिस्टल के पार जाती है, पर ब्लॉक के पार नहीं।</translation>
    </message>
    <message>
        <source>One way to solve each. To check another way, type the puzzle&apos;s code into %1.</source>
        <translation>हर पहेली का एक हल। कोई दूसरा हल जाँचने के लिए पहेली का कोड %1 में लिखें।</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>दर्पण पहेलियाँ</translation>
    </message>
    <message>
        <source>Only the beads pushed to the bar count. The top bead is worth 5, and each lower bead is worth 1. Write each rod&apos;s digit in its box.</source>
        <translation>सिर्फ़ पट्टी से लगे मोती गिने जाते हैं। ऊपर के मोती का मान 5 है और नीचे के हर मोती का 1। हर छड़ का अंक उसके खाने में लिखो।</translation>
    </message>
    <message>
        <source>The usual slip is to count the top bead as 1.</source>
        <translation>आम चूक है ऊपर के मोती को 1 गिनना।</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>%1 तक</translation>
    </message>
    <message>
        <source>Read the abacus</source>
        <translation>गिनतारा पढ़ो</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>कक्षा</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>पहला नाम</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>उपनाम</translation>
    </message>
    <message>
        <source>School id</source>
        <translation>विद्यार्थी आईडी</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>कौशल</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>समय</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>खेल</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>राउंड</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>सवाल</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>सही</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>मदद से</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>चूक</translation>
    </message>
    <message>
        <source>As asked</source>
        <translation>जैसा पूछा गया</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>सही उत्तर</translation>
    </message>
    <message>
        <source>Slip in words</source>
        <translation>चूक का विवरण</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>तथ्य</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>स्थिति</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>महारत</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>for learning</source>
        <translation>ने सीखा:</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>और %1 अन्य</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>सही उत्तर</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>अभ्यास के दिन</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>शिक्षक</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>शाबाश!</translation>
    </message>
    <message>
        <source>for working hard at maths</source>
        <translation>ने गणित में खूब मेहनत की</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>प्रमाणपत्र</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>सेकंड</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>इंग्लैंड</translation>
    </message>
    <message>
        <source>Write the missing number in each box. Say the whole fact as you go.</source>
        <translation>हर खाने में छूटी संख्या लिखो। साथ-साथ पूरा तथ्य बोलो।</translation>
    </message>
    <message>
        <source>A fact that needs more practice comes up more than once.</source>
        <translation>जिस तथ्य का ज़्यादा अभ्यास चाहिए, वह एक से ज़्यादा बार आता है।</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>गुणा</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>भाग</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>गुणा और भाग</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>पहाड़े</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>सवाल</translation>
    </message>
    <message>
        <source>My own facts</source>
        <translation>मेरे अपने तथ्य</translation>
    </message>
    <message>
        <source>Chosen tables</source>
        <translation>चुने हुए पहाड़े</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>संख्या तथ्य</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>उत्तरमाला</translation>
    </message>
    <message>
        <source>It is too early to say. The picture will grow with every game.</source>
        <translation>अभी कुछ कहना जल्दी होगा। हर खेल के साथ तस्वीर साफ़ होती जाएगी।</translation>
    </message>
    <message>
        <source>These questions are a stretch just now. A little practice, often, will help.</source>
        <translation>ये सवाल अभी थोड़े कठिन हैं। बार-बार थोड़ा अभ्यास करने से मदद मिलेगी।</translation>
    </message>
    <message>
        <source>I am doing about as well as at first. The games bring harder questions as I learn.</source>
        <translation>मेरा काम लगभग शुरू जैसा ही है। मेरे सीखने के साथ खेलों के सवाल कठिन होते जाते हैं।</translation>
    </message>
    <message>
        <source>I am doing better than at first. The practice is working!</source>
        <translation>मेरा काम शुरुआत के मुकाबले बेहतर है। अभ्यास रंग ला रहा है!</translation>
    </message>
    <message>
        <source>Curriculum codes: Common Core (USA), then England.</source>
        <translation>पाठ्यक्रम कोड: Common Core (अमेरिका), फिर इंग्लैंड।</translation>
    </message>
    <message>
        <source>Curriculum codes: %1.</source>
        <translation>पाठ्यक्रम कोड: %1।</translation>
    </message>
    <message>
        <source>Where I am on the railway</source>
        <translation>रेल के सफ़र में मैं कहाँ हूँ</translation>
    </message>
    <message>
        <source>for a fact</source>
        <translation>प्रति तथ्य</translation>
    </message>
    <message>
        <source>out of 25</source>
        <translation>25 में से</translation>
    </message>
    <message>
        <source>My maths</source>
        <translation>मेरा गणित</translation>
    </message>
    <message>
        <source>My journey is about to begin</source>
        <translation>मेरा सफ़र शुरू होने वाला है</translation>
    </message>
    <message>
        <source>After a few games, this page will show what I know and how I am getting on.</source>
        <translation>कुछ खेलों के बाद यह पेज बताएगा कि मुझे क्या आता है और मेरी प्रगति कैसी है।</translation>
    </message>
    <message>
        <source>%1 of %2 fluent</source>
        <translation>%2 में से %1 पक्के</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>सीख लिया</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>सीखना जारी</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>पूछा नहीं गया</translation>
    </message>
    <message>
        <source>The topic that I practised last</source>
        <translation>मेरे पिछले अभ्यास का टॉपिक</translation>
    </message>
    <message>
        <source>Sat: %1</source>
        <translation>जाँच में बैठे: %1</translation>
    </message>
    <message>
        <source>None sat yet</source>
        <translation>अभी कोई जाँच नहीं</translation>
    </message>
    <message>
        <source>Progress in maths</source>
        <translation>गणित में प्रगति</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>पेज %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>खेले</translation>
    </message>
    <message>
        <source>Pupils with an answer in these dates. Each figure is their mean.</source>
        <translation>वे विद्यार्थी जिन्होंने इस अवधि में कोई उत्तर दिया। हर आँकड़ा उनका औसत है।</translation>
    </message>
    <message>
        <source>Sat</source>
        <extracomment>How many pupils sat a test. It heads a narrow column.</extracomment>
        <translation>शामिल</translation>
    </message>
    <message>
        <source>The pupils in that score. Their first check is beside their last, if half or more sat two.</source>
        <translation>उस स्कोर में गिने गए विद्यार्थी। आधे या ज़्यादा ने दो बार जाँच दी हो, तो पहली जाँच आखिरी के साथ दिखती है।</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 में से %1</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>मिनट प्रति बच्चा</translation>
    </message>
    <message>
        <source>+%1 slowly</source>
        <translation>+%1 धीरे</translation>
    </message>
    <message>
        <source>Three facts to practise at home</source>
        <translation>घर पर अभ्यास के लिए तीन तथ्य</translation>
    </message>
    <message>
        <source>Two minutes a day is plenty. Say each fact together, cover one number, and take turns to ask. Praise the trying as much as the answer.</source>
        <translation>रोज़ दो मिनट काफ़ी हैं। हर तथ्य साथ मिलकर बोलें, एक संख्या ढकें और बारी-बारी से पूछें। कोशिश की भी उतनी ही तारीफ़ करें जितनी उत्तर की।</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>शीट %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>तारीख</translation>
    </message>
    <message>
        <source>Write each answer in its box. Ring a choice, or draw an arrow on a line.</source>
        <translation>हर उत्तर उसके खाने में लिखो। सही विकल्प पर गोला लगाओ, या संख्या रेखा पर तीर बनाओ।</translation>
    </message>
    <message>
        <source>An equal answer is right too, unless the question asks for one form.</source>
        <translation>बराबर मान वाला उत्तर भी सही है, जब तक सवाल में कोई खास रूप न माँगा गया हो।</translation>
    </message>
    <message>
        <source>Too few answers yet</source>
        <translation>अभी उत्तर बहुत कम हैं</translation>
    </message>
    <message>
        <source>%1, week by week</source>
        <translation>%1, हफ़्ते-दर-हफ़्ते</translation>
    </message>
    <message>
        <source>No answers between these dates</source>
        <translation>इस अवधि में कोई उत्तर नहीं</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Then I tap</source>
        <translation>फिर इन पर टैप</translation>
    </message>
    <message>
        <source>This card opens only my games. Keep it at home.</source>
        <translation>इस कार्ड से सिर्फ़ मेरे खेल खुलते हैं। इसे घर पर रखना है।</translation>
    </message>
    <message>
        <source>Scan the square, or open %1 and type:</source>
        <translation>चौकोर कोड स्कैन करो, या %1 खोलकर लिखो:</translation>
    </message>
    <message>
        <source>Cut along the dashes. Each child keeps their own card.</source>
        <translation>टूटी रेखाओं पर काटें। हर बच्चा अपना कार्ड अपने पास रखे।</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>साइन-इन कार्ड</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>गृहकार्य कार्ड</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>श्रेणी</translation>
    </message>
    <message>
        <source>Kyu certificate</source>
        <translation>क्यू प्रमाणपत्र</translation>
    </message>
</context>
<context>
    <name>PaperMarks</name>
    <message>
        <source>Time left: %1</source>
        <translation>बचा समय: %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>सवाल %1/%2</translation>
    </message>
</context>
<context>
    <name>PaperResults</name>
    <message>
        <source>You passed!</source>
        <translation>तुम पास हो!</translation>
    </message>
    <message>
        <source>Not yet. Keep practising!</source>
        <translation>अभी नहीं। अभ्यास जारी रखो!</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s) for this belt</source>
        <translation>
            <numerusform>इस बेल्ट के लिए %n अंक और</numerusform>
            <numerusform>इस बेल्ट के लिए %n अंक और</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>प्राप्तांक</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>स्तंभ</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>गुणनफल</translation>
    </message>
    <message>
        <source>Quotients</source>
        <translation>भागफल</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>मेन्यू पर वापस</translation>
    </message>
    <message>
        <source>Mend mistakes</source>
        <translation>गलतियाँ सुधारो</translation>
    </message>
    <message>
        <source>Your belts</source>
        <translation>तुम्हारी बेल्टें</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>फिर से</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Apple</source>
        <translation>सेब</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>गेंद</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>नाव</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>ढोल</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>फूल</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>चाबी</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>पतंग</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>चाँद</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>सितारा</translation>
    </message>
    <message>
        <source>Have a little rest. Your teacher can help.</source>
        <translation>थोड़ा आराम कर लो। शिक्षक से मदद मिल सकती है।</translation>
    </message>
    <message>
        <source>Now your next picture.</source>
        <translation>अब अपना अगला चित्र।</translation>
    </message>
    <message>
        <source>Not quite. Try your two pictures again.</source>
        <translation>थोड़ी चूक हुई। अपने दोनों चित्र फिर से चुनो।</translation>
    </message>
    <message>
        <source>Tap your two pictures.</source>
        <translation>अपने दोनों चित्रों पर टैप करो।</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>चित्र</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>विराम</translation>
    </message>
    <message>
        <source>Your last game, or the lesson?</source>
        <translation>तुम्हारा पिछला खेल, या पाठ?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>जारी रखो</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>नया खेल</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>फिर शुरू करो</translation>
    </message>
</context>
<context>
    <name>Photon</name>
    <message>
        <source>Let me check…</source>
        <translation>ज़रा जाँच लूँ…</translation>
    </message>
    <message>
        <source>Lasers stand on the edge.</source>
        <translation>लेज़र किनारे पर लगते हैं।</translation>
    </message>
    <message>
        <source>The file is too big to be a level.</source>
        <translation>यह फ़ाइल लेवल के हिसाब से बहुत बड़ी है।</translation>
    </message>
    <message>
        <source>Photon Forge</source>
        <translation>किरण कारखाना</translation>
    </message>
    <message>
        <source>Bend the light. Wake the crystals!</source>
        <translation>रोशनी मोड़ो। क्रिस्टल जगाओ!</translation>
    </message>
    <message>
        <source>A level has %1 to %2 rows, one a line. This has %3.</source>
        <translation>लेवल में %1 से %2 पंक्तियाँ होती हैं, हर लाइन में एक। इसमें %3 हैं।</translation>
    </message>
    <message>
        <source>A level is square. This has %1 rows, but row %2 has %3 cells.</source>
        <translation>लेवल वर्गाकार होता है। इसमें %1 पंक्तियाँ हैं, पर पंक्ति %2 में खानों की संख्या %3 है।</translation>
    </message>
    <message>
        <source>The level needs a laser on its edge.</source>
        <translation>लेवल के किनारे पर एक लेज़र चाहिए।</translation>
    </message>
    <message>
        <source>The level needs a crystal to light.</source>
        <translation>लेवल में चमकाने के लिए एक क्रिस्टल चाहिए।</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <translation>पहले कोड लिखो।</translation>
    </message>
    <message>
        <source>Codes have only digits and the letters A to Z, and never U.</source>
        <translation>कोड में सिर्फ़ अंक और A से Z तक के अक्षर होते हैं, और U कभी नहीं।</translation>
    </message>
    <message>
        <source>That code needs a newer Numberyard.</source>
        <translation>इस कोड के लिए Numberyard का नया संस्करण चाहिए।</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>इस कोड में गलती है। हर अक्षर और अंक जाँचो।</translation>
    </message>
    <message>
        <source>This level cannot be won. Light cannot reach every crystal at once.</source>
        <translation>यह लेवल जीता नहीं जा सकता। रोशनी एक साथ हर क्रिस्टल तक नहीं पहुँच सकती।</translation>
    </message>
    <message>
        <source>This level is too big to check. Try fewer crystals, or more blocks.</source>
        <translation>यह लेवल जाँचने के लिए बहुत बड़ा है। क्रिस्टल घटाओ या ब्लॉक बढ़ाओ।</translation>
    </message>
    <message>
        <source>Every crystal is lit already. Move one out of the light.</source>
        <translation>सारे क्रिस्टल पहले से चमक रहे हैं। एक को रोशनी से हटाओ।</translation>
    </message>
    <message>
        <source>It can be won! Par is %1.</source>
        <translation>यह जीता जा सकता है! न्यूनतम है %1।</translation>
    </message>
    <message>
        <source>Light every crystal, with as few mirrors as you can.</source>
        <translation>कम से कम दर्पणों से हर क्रिस्टल चमकाओ।</translation>
    </message>
    <message>
        <source>Take this mirror away.</source>
        <translation>यह दर्पण हटाओ।</translation>
    </message>
    <message>
        <source>Turn this mirror.</source>
        <translation>यह दर्पण घुमाओ।</translation>
    </message>
    <message>
        <source>Try a mirror here.</source>
        <translation>यहाँ दर्पण रखकर देखो।</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>खाली</translation>
    </message>
    <message>
        <source>block</source>
        <translation>ब्लॉक</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>लेज़र</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>क्रिस्टल</translation>
    </message>
    <message>
        <source>bolted mirror</source>
        <translation>जड़ा दर्पण</translation>
    </message>
    <message>
        <source>splitter</source>
        <translation>विभाजक</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>फ़िल्टर</translation>
    </message>
    <message>
        <source>red</source>
        <translation>लाल</translation>
    </message>
    <message>
        <source>green</source>
        <translation>हरा</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>नीला</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>दर्पण</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>पंक्ति %1, स्तंभ %2: %3</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 (counting from 1) is not a piece.</source>
        <translation>पंक्ति %2, स्तंभ %3 (1 से गिनने पर) में “%1” कोई पुर्ज़ा नहीं है।</translation>
    </message>
    <message>
        <source>The laser in row %1, column %2 (counting from 1) must be on the edge and fire inward.</source>
        <translation>पंक्ति %1, स्तंभ %2 (1 से गिनने पर) का लेज़र किनारे पर होना चाहिए और उसका मुँह अंदर की ओर।</translation>
    </message>
    <message>
        <source>Let there be light!</source>
        <translation>हो जाए उजाला!</translation>
    </message>
</context>
<context>
    <name>PhotonGame</name>
    <message>
        <source>Quit</source>
        <translation>छोड़ो</translation>
    </message>
    <message>
        <source>End the run?</source>
        <translation>खेल खत्म करें?</translation>
    </message>
</context>
<context>
    <name>PhotonLesson</name>
    <message>
        <source>Worlds</source>
        <translation>दुनियाएँ</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>संख्याओं के साथ अंतहीन</translation>
    </message>
    <message>
        <source>Photon Forge&apos;s worlds: %1 of %2 levels</source>
        <translation>किरण कारखाना की दुनियाएँ: %2 में से %1 लेवल</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>हर विद्यार्थी का अगला</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>खेलने का तरीका</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>अभियान</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>अंतहीन</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>कक्षा की पहेलियाँ</translation>
    </message>
    <message>
        <source>Class puzzle %1</source>
        <translation>कक्षा की पहेली %1</translation>
    </message>
    <message>
        <source>There are none yet. Make them in Photon Forge&apos;s Workshop.</source>
        <translation>अभी कोई नहीं है। इन्हें किरण कारखाना की कार्यशाला में बनाएँ।</translation>
    </message>
    <message>
        <source>Show me: mirrors</source>
        <translation>मुझे दिखाओ: दर्पण</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Which class?</source>
        <translation>कौन-सी कक्षा?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>कौन खेल रहा है?</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>विद्यार्थी</translation>
    </message>
    <message>
        <source>Your picture will be here once your teacher has added your class.</source>
        <translation>शिक्षक के तुम्हारी कक्षा जोड़ने के बाद तुम्हारा चित्र यहाँ दिखेगा।</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>मेहमान</translation>
    </message>
</context>
<context>
    <name>PinGate</name>
    <message>
        <source>This is for a teacher.</source>
        <translation>यह शिक्षक के लिए है।</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Erase</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>शिक्षक का पिन चुनें</translation>
    </message>
    <message>
        <source>Choose a cover PIN</source>
        <translation>एवज़ी पिन चुनें</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>एक बार फिर</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>शिक्षक का पिन</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>एक पल</translation>
    </message>
    <message>
        <source>4 to 12 digits. A cover teacher can look with it, but change nothing.</source>
        <translation>4 से 12 अंक। इससे एवज़ी शिक्षक देख सकते हैं, पर कुछ बदल नहीं सकते।</translation>
    </message>
    <message>
        <source>4 to 12 digits. It guards the kiosk and the teacher&apos;s controls.</source>
        <translation>4 से 12 अंक। इससे कियोस्क और शिक्षक के नियंत्रण सुरक्षित रहते हैं।</translation>
    </message>
    <message>
        <source>Type the same PIN again.</source>
        <translation>वही पिन फिर से लिखें।</translation>
    </message>
    <message>
        <source>Type the old PIN first.</source>
        <translation>पहले पुराना पिन लिखें।</translation>
    </message>
    <message>
        <source>No PIN will work until the records can be read.</source>
        <translation>जब तक रिकॉर्ड पढ़े नहीं जा सकते, कोई पिन नहीं चलेगा।</translation>
    </message>
    <message>
        <source>No PIN will work until the policy file is mended.</source>
        <translation>जब तक पॉलिसी फ़ाइल ठीक नहीं होती, कोई पिन नहीं चलेगा।</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>बहुत बार गलत कोशिश हुई। %n सेकंड रुकें।</numerusform>
            <numerusform>बहुत बार गलत कोशिश हुई। %n सेकंड रुकें।</numerusform>
        </translation>
    </message>
    <message>
        <source>A PIN has at least 4 digits.</source>
        <translation>पिन में कम से कम 4 अंक होते हैं।</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>यह पिन सही नहीं है।</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>दोनों एक जैसे नहीं थे। फिर से शुरू करें।</translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN and the cover PIN must differ.</source>
        <translation>शिक्षक का पिन और एवज़ी पिन अलग-अलग होने चाहिए।</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>ones</source>
        <translation>इकाई</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>दहाई</translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation>सैकड़ा</translation>
    </message>
    <message>
        <source>thousands</source>
        <translation>हज़ार</translation>
    </message>
    <message>
        <source>ten thousands</source>
        <translation>दस हज़ार</translation>
    </message>
    <message>
        <source>hundred thousands</source>
        <translation>लाख</translation>
    </message>
    <message>
        <source>millions</source>
        <translation>दस लाख</translation>
    </message>
    <message>
        <source>ten millions</source>
        <translation>करोड़</translation>
    </message>
    <message>
        <source>hundred millions</source>
        <translation>दस करोड़</translation>
    </message>
    <message>
        <source>billions</source>
        <translation>अरब</translation>
    </message>
    <message>
        <source>ten billions</source>
        <translation>दस अरब</translation>
    </message>
    <message>
        <source>hundred billions</source>
        <translation>खरब</translation>
    </message>
    <message>
        <source>trillions</source>
        <translation>दस खरब</translation>
    </message>
    <message>
        <source>ten trillions</source>
        <translation>नील</translation>
    </message>
    <message>
        <source>hundred trillions</source>
        <translation>दस नील</translation>
    </message>
    <message>
        <source>quadrillions</source>
        <translation>पद्म</translation>
    </message>
    <message>
        <source>ten quadrillions</source>
        <translation>दस पद्म</translation>
    </message>
    <message>
        <source>hundred quadrillions</source>
        <translation>शंख</translation>
    </message>
</context>
<context>
    <name>Place, short</name>
    <message>
        <source>Th</source>
        <translation>ह</translation>
    </message>
    <message>
        <source>TTh</source>
        <translation>दह</translation>
    </message>
    <message>
        <source>HTh</source>
        <translation>ला</translation>
    </message>
    <message>
        <source>M</source>
        <translation>दला</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>क</translation>
    </message>
    <message>
        <source>HM</source>
        <translation>दक</translation>
    </message>
    <message>
        <source>B</source>
        <translation>अ</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>दअ</translation>
    </message>
    <message>
        <source>HB</source>
        <translation>ख</translation>
    </message>
    <message>
        <source>Tr</source>
        <translation>दख</translation>
    </message>
    <message>
        <source>TTr</source>
        <translation>नी</translation>
    </message>
    <message>
        <source>HTr</source>
        <translation>दनी</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>प</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>दप</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>शं</translation>
    </message>
    <message>
        <source>1s</source>
        <translation>इ</translation>
    </message>
    <message>
        <source>10s</source>
        <translation>द</translation>
    </message>
    <message>
        <source>100s</source>
        <translation>सै</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Each child signs in and taps Go, which starts their assignments.</source>
        <translation>हर बच्चा साइन इन करके “चलो” दबाता है, जिससे उसके कार्य शुरू हो जाते हैं।</translation>
    </message>
    <message>
        <source>The week before</source>
        <translation>पिछला हफ़्ता</translation>
    </message>
    <message>
        <source>The week after</source>
        <translation>अगला हफ़्ता</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>पिछला हफ़्ता दोहराएँ</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>लाइव व्यू</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>बदलें</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>नया पाठ</translation>
    </message>
    <message>
        <source>Only play that Go began for this assignment counts towards it.</source>
        <translation>इस कार्य में वही खेल गिना जाता है जो इसके लिए “चलो” से शुरू हुआ हो।</translation>
    </message>
    <message>
        <source>Tap an assignment to see who has done it.</source>
        <translation>किसने कार्य पूरा किया, यह देखने के लिए उस पर टैप करें।</translation>
    </message>
</context>
<context>
    <name>PlayBench</name>
    <message>
        <source>Results</source>
        <translation>नतीजे</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Par</source>
        <translation>न्यूनतम</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>समय</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>स्कोर</translation>
    </message>
</context>
<context>
    <name>PlayKeys</name>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लो</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>फिर करो</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>साफ़ करो</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>संकेत</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n संकेत</numerusform>
            <numerusform>%n संकेत</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>कोड</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>देखो</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>दबाए रखो, देखो</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>पिछला</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>रोको</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलो</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>नतीजे</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Lock: %1 of %2 open</source>
        <translation>ताला: %2 में से %1 खुले</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 में से %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>The child passes over a question that they have not been taught.</extracomment>
        <translation>अभी नहीं</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>लहर %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>पहेली</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>दर्पण</translation>
    </message>
</context>
<context>
    <name>PlayersSheet</name>
    <message>
        <source>Who is playing?</source>
        <translation>कौन खेल रहा है?</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>बारी-बारी से</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
</context>
<context>
    <name>PlotDemonstration</name>
    <message>
        <source>Find where the mirror must go. Choose how far across it is, then how far up, and place it. Tap a mirror to turn it.</source>
        <translation>देखो दर्पण कहाँ लगेगा। पहले चुनो कितना आड़ा, फिर कितना ऊपर, और उसे रखो। घुमाने के लिए दर्पण को छुओ।</translation>
    </message>
</context>
<context>
    <name>PlotPad</name>
    <message>
        <source>Across</source>
        <translation>आड़ा</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>ऊपर</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>%1 पर रखो</translation>
    </message>
</context>
<context>
    <name>PolicyWords</name>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>इसे पढ़ा नहीं जा सकता (%1)।</translation>
    </message>
    <message>
        <source>It is not a short plain text. Save it again from a text editor.</source>
        <translation>यह छोटा, सादा टेक्स्ट नहीं है। इसे किसी टेक्स्ट एडिटर से फिर सेव करें।</translation>
    </message>
    <message>
        <source>Line %1 is not of the form name = value.</source>
        <translation>पंक्ति %1 “नाम = मान” के रूप में नहीं है।</translation>
    </message>
    <message>
        <source>Line %1: there is no setting called &quot;%2&quot;.</source>
        <translation>पंक्ति %1: “%2” नाम की कोई सेटिंग नहीं है।</translation>
    </message>
    <message>
        <source>Line %1: %2 has already been given another value.</source>
        <translation>पंक्ति %1: %2 को पहले ही दूसरा मान दिया जा चुका है।</translation>
    </message>
    <message>
        <source>Line %1: %2 must be one of %3.</source>
        <translation>पंक्ति %1: %2 इनमें से एक होना चाहिए: %3।</translation>
    </message>
    <message>
        <source>Line %1: %2 must be 4 to 12 digits, or their hash.</source>
        <translation>पंक्ति %1: %2 में 4 से 12 अंक या उनका हैश होना चाहिए।</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to 600.</source>
        <translation>पंक्ति %1: %2 का मान 0 से 600 तक की पूर्ण संख्या होना चाहिए।</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a folder on this kind of system.</source>
        <translation>पंक्ति %1: %2 इस तरह के सिस्टम का कोई फ़ोल्डर होना चाहिए।</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole invitation, on one line.</source>
        <translation>पंक्ति %1: %2 में पूरा आमंत्रण एक ही पंक्ति में होना चाहिए।</translation>
    </message>
    <message>
        <source>Line %1: %2 must be an address, such as 192.168.1.20.</source>
        <translation>पंक्ति %1: %2 कोई पता होना चाहिए, जैसे 192.168.1.20।</translation>
    </message>
    <message>
        <source>Line %1: the file is not a translation that can be read (%2).</source>
        <translation>पंक्ति %1: यह फ़ाइल पढ़ा जा सकने वाला अनुवाद नहीं है (%2)।</translation>
    </message>
    <message>
        <source>Line %1: these lines of the translation have lost or gained a placeholder, and are not used: %2.</source>
        <translation>पंक्ति %1: अनुवाद की इन पंक्तियों में कोई प्लेसहोल्डर कम या ज़्यादा है, इसलिए इनका उपयोग नहीं होगा: %2।</translation>
    </message>
    <message>
        <source>Line %1: the variable %2 is not set.</source>
        <translation>पंक्ति %1: वेरिएबल %2 सेट नहीं है।</translation>
    </message>
    <message>
        <source>The policy file %1 is ignored, because no administrator owns it.</source>
        <translation>पॉलिसी फ़ाइल %1 को अनदेखा किया गया है, क्योंकि उसका स्वामी कोई एडमिनिस्ट्रेटर नहीं है।</translation>
    </message>
    <message>
        <source>The policy file %1 needs mending.</source>
        <translation>पॉलिसी फ़ाइल %1 को ठीक करना होगा।</translation>
    </message>
    <message>
        <source>Further bad lines: %1.</source>
        <translation>अन्य गलत पंक्तियाँ: %1।</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Read the beads</source>
        <translation>मोती पढ़ो</translation>
    </message>
    <message>
        <source>Make a number</source>
        <translation>संख्या बनाओ</translation>
    </message>
    <message>
        <source>Easy sums</source>
        <translation>आसान सवाल</translation>
    </message>
    <message>
        <source>Friends of 5</source>
        <translation>5 के दोस्त</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>10 के दोस्त</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>सभी सवाल</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>जोड़ना</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>घटाना</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>दोनों</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>अभ्यास</translation>
    </message>
    <message>
        <source>Ten questions, with no arrows unless you ask. The ones you find tricky come more often.</source>
        <translation>दस सवाल। तीर माँगने पर ही दिखेंगे। जो तुम्हें कठिन लगते हैं, वे ज़्यादा बार आएँगे।</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>चिह्न</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>संख्याएँ कितनी बड़ी</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n अंक</numerusform>
            <numerusform>%n अंक</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>स्तंभ</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>गुणा</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>भाग</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>दशमलव</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Each pupil gets a sheet with their name. The answers come last.</source>
        <translation>हर विद्यार्थी को उसके नाम की शीट मिलेगी। उत्तर आखिर में हैं।</translation>
    </message>
    <message>
        <source>One page for each pupil, to send home.</source>
        <translation>हर विद्यार्थी के लिए एक पेज, घर भेजने के लिए।</translation>
    </message>
    <message>
        <source>Cards to cut out, each with a child&apos;s name, picture and any picture password.</source>
        <translation>काटने वाले कार्ड। हर एक पर बच्चे का नाम, चित्र और चित्र पासवर्ड (अगर हो) रहेगा।</translation>
    </message>
    <message>
        <source>Each names the topics that the child learnt between these dates.</source>
        <translation>हर एक पर वे टॉपिक होंगे जो बच्चे ने इस अवधि में सीखे।</translation>
    </message>
    <message>
        <source>Each card opens one child&apos;s own games at home, in a browser. Tap a child to withdraw theirs.</source>
        <translation>हर कार्ड से घर पर ब्राउज़र में एक बच्चे के अपने खेल खुलते हैं। कार्ड निरस्त करने के लिए बच्चे के नाम पर टैप करें।</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>प्रिंट</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDF में सेव करें</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Years</source>
        <translation>कक्षा-स्तर</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>कक्षाएँ</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>समूह</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>विद्यार्थी</translation>
    </message>
    <message>
        <source>Is it working</source>
        <translation>क्या असर हो रहा है</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>स्कूल प्रमुख का पेज</translation>
    </message>
    <message>
        <source>Each pair is the baseline at the start of these dates, and the figure at their end.</source>
        <translation>हर जोड़ी में इस अवधि की शुरुआत का और अंत का आँकड़ा है।</translation>
    </message>
    <message>
        <source>A small rise can be luck, and is still Steady.</source>
        <translation>छोटी बढ़त संयोग हो सकती है, और स्थिर ही मानी जाती है।</translation>
    </message>
</context>
<context>
    <name>PupilBand</name>
    <message>
        <source>Next pupil</source>
        <translation>अगला विद्यार्थी</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>यह मैं नहीं</translation>
    </message>
</context>
<context>
    <name>PupilOverview</name>
    <message>
        <source>Times tables</source>
        <translation>पहाड़े</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>Rounds</source>
        <translation>राउंड</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>सारांश</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>टॉपिक</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>उत्तर: %1</translation>
    </message>
    <message>
        <source>Somebody else played it</source>
        <translation>यह किसी और ने खेला था</translation>
    </message>
    <message>
        <source>Every answer of this round, in order.</source>
        <translation>इस राउंड के सभी उत्तर, क्रम से।</translation>
    </message>
    <message>
        <source>Tap an answer to see its whole round.</source>
        <translation>पूरा राउंड देखने के लिए किसी उत्तर पर टैप करें।</translation>
    </message>
    <message>
        <source>Tap a row to see its answers.</source>
        <translation>किसी पंक्ति के उत्तर देखने के लिए उस पर टैप करें।</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>अभिभावक का पेज</translation>
    </message>
</context>
<context>
    <name>PupilSettings</name>
    <message>
        <source>Rename</source>
        <translation>नाम बदलें</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>चित्र</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>कक्षा बदलें</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>सभी उत्तर</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>नया पासवर्ड</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>सुविधाएँ</translation>
    </message>
    <message>
        <source>Tap a support to switch it on or off. The board never shows who has one.</source>
        <translation>किसी सुविधा को चालू या बंद करने के लिए उस पर टैप करें। बोर्ड कभी नहीं दिखाता कि सुविधा किसे मिली है।</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>Who has lane %1?</source>
        <translation>लेन %1 किसकी है?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>लेन हटाओ</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>%1: %2 left</source>
        <translation>%1: %2 बाकी</translation>
    </message>
</context>
<context>
    <name>QuizScreen</name>
    <message>
        <source>Question %1</source>
        <translation>सवाल %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>परदा हटाओ</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Know your sums. Beat the robots!</source>
        <translation>सवाल हल करो। रोबोटों को हराओ!</translation>
    </message>
    <message>
        <source>You know %1 by heart!</source>
        <translation>तुम्हें %1 ज़बानी याद है!</translation>
    </message>
    <message>
        <source>%1 is a tricky one. You&apos;ll get it!</source>
        <translation>%1 थोड़ा टेढ़ा है। तुमसे हो जाएगा!</translation>
    </message>
    <message>
        <source>Swift AI</source>
        <translation>तूफ़ानी AI</translation>
    </message>
    <message>
        <source>Math Bot</source>
        <translation>गणित बॉट</translation>
    </message>
    <message>
        <source>Complement Race</source>
        <translation>संख्या दौड़</translation>
    </message>
</context>
<context>
    <name>RaceGame</name>
    <message>
        <source>Finish</source>
        <translation>खत्म करो</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>सेट और पहाड़े</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>लेन %1</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>मेन्यू पर वापस</translation>
    </message>
</context>
<context>
    <name>RaceHeader</name>
    <message>
        <source>Score</source>
        <translation>स्कोर</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>लगातार</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>अभी बाकी</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>प्रगति</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Class train</source>
        <translation>कक्षा की ट्रेन</translation>
    </message>
    <message>
        <source>Team race</source>
        <translation>टीम दौड़</translation>
    </message>
    <message>
        <source>Show me: facts</source>
        <translation>मुझे दिखाओ: तथ्य</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>लंबी दौड़</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>डटे रहो</translation>
    </message>
    <message>
        <source>Lightning Sprint</source>
        <translation>फर्राटा दौड़</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>मिले-जुले</translation>
    </message>
    <message>
        <source>Preschool</source>
        <translation>नर्सरी</translation>
    </message>
    <message>
        <source>Kindergarten</source>
        <translation>केजी</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>आराम से</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>धीमी</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>सामान्य</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>तेज़</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>माहिर</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>ऑटो</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>मेहमान</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>सवाल</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>पहाड़े</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>दौड़</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>रफ़्तार</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>पहाड़ा जाँच</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>गणित किट</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>सीखो</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>कर दिखाओ</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1, untimed</source>
        <translation>%1, बिना समय-सीमा</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Today</source>
        <translation>आज</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>कक्षा</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>पाठ्यक्रम</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>प्रगति</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>योजना</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>विद्यार्थी</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>रूम</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>खेल</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>प्रिंट</translation>
    </message>
    <message>
        <source>Move data</source>
        <translation>डेटा लेन-देन</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>शिक्षक कोना</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The round is done! You solved %n problem(s).</source>
        <translation>
            <numerusform>राउंड पूरा हुआ! तुमने %n सवाल हल किया।</numerusform>
            <numerusform>राउंड पूरा हुआ! तुमने %n सवाल हल किए।</numerusform>
        </translation>
    </message>
    <message>
        <source>Problem %1 of %2.</source>
        <translation>सवाल %1/%2।</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>समय</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>चालें</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>सटीकता</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Helps used</source>
        <translation>मदद ली</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>मेन्यू पर वापस</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>दोबारा</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>अगला लेवल</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>अगला अध्याय</translation>
    </message>
    <message>
        <source>Red won</source>
        <translation>लाल जीता</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>जीते मुकाबले</translation>
    </message>
    <message>
        <source>Blue won</source>
        <translation>नीला जीता</translation>
    </message>
    <message>
        <source>Duels lost</source>
        <translation>हारे मुकाबले</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>बराबरी</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>रोके वार</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>किस्मत या समझ?</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>फिर देखो</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>फिर से मैच</translation>
    </message>
    <message>
        <source>A full match</source>
        <translation>पूरा मैच</translation>
    </message>
    <message>
        <source>A little more practice!</source>
        <translation>थोड़ा और अभ्यास!</translation>
    </message>
    <message>
        <source>Good practice!</source>
        <translation>अच्छा अभ्यास!</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>अच्छी कोशिश!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>जीत तुम्हारी!</translation>
    </message>
    <message>
        <source>Second place!</source>
        <translation>दूसरा स्थान!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>मंज़िल मिल गई!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>क्या सफ़र था!</translation>
    </message>
    <message>
        <source>What a drive!</source>
        <translation>क्या गाड़ी चलाई!</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>दूसरी दौड़ चुनो</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>अभ्यास करो</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>फिर दौड़ो</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>पाठ पूरा!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>शानदार!</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>पहली बार में सही</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 में से %1</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>अगला चरण</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>फिर से</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>अगला पाठ</translation>
    </message>
    <message>
        <source>Here is your station!</source>
        <translation>यह रहा तुम्हारा स्टेशन!</translation>
    </message>
    <message>
        <source>You built it!</source>
        <translation>तुमने बना लिया!</translation>
    </message>
    <message>
        <source>The station is yours!</source>
        <translation>स्टेशन तुम्हारा हुआ!</translation>
    </message>
    <message>
        <source>On to new country!</source>
        <translation>चलो, नए इलाके की ओर!</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>मेरी रेल</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>चलो</translation>
    </message>
    <message>
        <source>With no detour</source>
        <translation>सीधे रास्ते से</translation>
    </message>
</context>
<context>
    <name>ResultsFigures</name>
    <message>
        <source>Distance</source>
        <translation>दूरी</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>सही उत्तर</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>सटीकता</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Speed rating</source>
        <translation>गति की रेटिंग</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>लगातार सही</translation>
    </message>
    <message>
        <source>Facts to practise</source>
        <translation>अभ्यास के तथ्य</translation>
    </message>
</context>
<context>
    <name>ResultsKeys</name>
    <message>
        <source>What next?</source>
        <translation>अब क्या?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>मैदान देखो</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>हो गया!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>आगे बढ़ो</translation>
    </message>
</context>
<context>
    <name>RewardBanner</name>
    <message>
        <source>A new carriage!</source>
        <translation>नया डिब्बा!</translation>
    </message>
    <message>
        <source>A new outfit!</source>
        <translation>नई पोशाक!</translation>
    </message>
    <message>
        <source>A new station house!</source>
        <translation>नया स्टेशन भवन!</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>The road to anzan</source>
        <translation>अंज़ान की राह</translation>
    </message>
    <message>
        <source>Anzan is a soroban in your head. Step by step, the real one fades away.</source>
        <translation>अंज़ान यानी मन का सोरोबान। धीरे-धीरे असली सोरोबान ओझल हो जाता है।</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>संख्याएँ कितनी बड़ी</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n अंक</numerusform>
            <numerusform>%n अंक</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rod</name>
    <message>
        <source>%1 rod: %2</source>
        <translation>%1 वाली छड़: %2</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Waiting for the teacher.</source>
        <translation>शिक्षक का इंतज़ार है।</translation>
    </message>
    <message>
        <source>Are these pictures on the board? Then tap them.</source>
        <translation>क्या ये चित्र बोर्ड पर हैं? तो इन पर टैप करो।</translation>
    </message>
    <message>
        <source>Type the whole address, as the board shows it.</source>
        <translation>पूरा पता लिखो, जैसा बोर्ड पर है।</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>यहाँ नहीं</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>पूरा किया</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>निष्क्रिय</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>अटके</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>तुक्का</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>उत्तर नहीं</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1, %2 से. में</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>चुन रहे हैं</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>विराम</translation>
    </message>
    <message>
        <source>Here: %1 of %2</source>
        <translation>उपस्थित: %2 में से %1</translation>
    </message>
    <message>
        <source>Could use help: %1</source>
        <translation>मदद चाहिए: %1</translation>
    </message>
    <message>
        <source>Free devices: %1</source>
        <translation>खाली डिवाइस: %1</translation>
    </message>
    <message>
        <source>The room&apos;s keys cannot be used (%1).</source>
        <translation>रूम की कुंजियों का उपयोग नहीं हो सकता (%1)।</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>रूम में</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>संपर्क नहीं</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>अभी कोई डिवाइस नहीं</translation>
    </message>
    <message>
        <source>All collected</source>
        <translation>सारा काम जमा</translation>
    </message>
    <message>
        <source>Devices to come: %1</source>
        <translation>बाकी डिवाइस: %1</translation>
    </message>
    <message>
        <source>This page is in touch with the school. Its work is collected by itself.</source>
        <translation>यह पेज स्कूल से जुड़ा है। इसका काम अपने आप जमा हो जाता है।</translation>
    </message>
    <message>
        <source>The school cannot be reached just now. Work is kept here, and is sent when it can be.</source>
        <translation>स्कूल से अभी संपर्क नहीं हो रहा। काम यहाँ रखा है और संपर्क होने पर भेज दिया जाएगा।</translation>
    </message>
    <message>
        <source>A device with an older Numberyard is calling. Update it. Its work is kept.</source>
        <translation>पुराने Numberyard वाला एक डिवाइस जुड़ना चाहता है। उसे अपडेट करें। उसका काम सुरक्षित है।</translation>
    </message>
    <message>
        <source>A device with a newer Numberyard is calling. Update this one. Its work is kept.</source>
        <translation>नए Numberyard वाला एक डिवाइस जुड़ना चाहता है। इस डिवाइस को अपडेट करें। उसका काम सुरक्षित है।</translation>
    </message>
    <message>
        <source>The room cannot be opened (%1).</source>
        <translation>रूम खोला नहीं जा सकता (%1)।</translation>
    </message>
    <message>
        <source>The room has an older Numberyard. Update it there. Nothing is lost meanwhile.</source>
        <translation>रूम में पुराना Numberyard है। उसे वहाँ अपडेट करें। तब तक कुछ नहीं खोएगा।</translation>
    </message>
    <message>
        <source>The room has a newer Numberyard. Update this device. Nothing is lost meanwhile.</source>
        <translation>रूम में नया Numberyard है। इस डिवाइस को अपडेट करें। तब तक कुछ नहीं खोएगा।</translation>
    </message>
    <message>
        <source>Calling the room.</source>
        <translation>रूम से संपर्क किया जा रहा है।</translation>
    </message>
    <message>
        <source>This device is in the room. Its work is collected by itself.</source>
        <translation>यह डिवाइस रूम में है। इसका काम अपने आप जमा हो जाता है।</translation>
    </message>
    <message>
        <source>The room at %1 does not answer. Work is kept here, and is sent when it does.</source>
        <translation>%1 वाला रूम जवाब नहीं दे रहा। काम यहाँ रखा है और जवाब मिलने पर भेज दिया जाएगा।</translation>
    </message>
    <message>
        <source>The room does not know this device. A teacher can admit it again.</source>
        <translation>रूम इस डिवाइस को नहीं पहचानता। शिक्षक इसे फिर से प्रवेश दे सकते हैं।</translation>
    </message>
    <message>
        <source>The invitation has expired or been withdrawn. Ask for a new one.</source>
        <translation>आमंत्रण की अवधि खत्म हो गई है या वह निरस्त हो गया है। नया माँगें।</translation>
    </message>
    <message>
        <source>Another room answers at %1, so nothing was sent.</source>
        <translation>%1 पर कोई दूसरा रूम जवाब दे रहा है, इसलिए कुछ नहीं भेजा गया।</translation>
    </message>
    <message>
        <source>Records cannot be saved just now, here or in the room. Nothing is lost.</source>
        <translation>रिकॉर्ड अभी यहाँ या रूम में सेव नहीं हो पा रहे। कुछ खोया नहीं है।</translation>
    </message>
    <message>
        <source>A teacher has removed this device, and it has forgotten the school&apos;s records.</source>
        <translation>शिक्षक ने यह डिवाइस हटा दिया है, और इससे स्कूल के रिकॉर्ड मिट गए हैं।</translation>
    </message>
    <message>
        <source>Looking for the room.</source>
        <translation>रूम खोजा जा रहा है।</translation>
    </message>
    <message>
        <source>A room is open. Ask the teacher to tap Add devices.</source>
        <translation>एक रूम खुला है। शिक्षक से “डिवाइस जोड़ें” दबाने को कहो।</translation>
    </message>
    <message>
        <source>The teacher did not admit this device.</source>
        <translation>शिक्षक ने इस डिवाइस को प्रवेश नहीं दिया।</translation>
    </message>
    <message>
        <source>No room answers. If one is open, type the address that the board shows.</source>
        <translation>कोई रूम जवाब नहीं दे रहा। कोई खुला हो, तो बोर्ड पर दिया पता लिखो।</translation>
    </message>
    <message>
        <source>The board cannot be reached. This Wi-Fi may keep devices apart. Try a cable for the board, a hotspot, the school&apos;s server, or backup files.</source>
        <translation>बोर्ड से संपर्क नहीं हो रहा। शायद यह वाई-फ़ाई डिवाइसों को आपस में जुड़ने नहीं देता। बोर्ड के लिए केबल, हॉटस्पॉट, स्कूल का सर्वर या बैकअप फ़ाइलें आज़माएँ।</translation>
    </message>
    <message>
        <source>This device has changes to classes that the room does not take from it. To bring them over, merge its backup on a teacher&apos;s device.</source>
        <translation>इस डिवाइस पर कक्षाओं में ऐसे बदलाव हैं जिन्हें रूम इससे नहीं लेता। उन्हें लाने के लिए इसका बैकअप शिक्षक के डिवाइस पर मर्ज करें।</translation>
    </message>
</context>
<context>
    <name>RoomBoard</name>
    <message>
        <source>Everyone writes the next line.</source>
        <translation>सब अगली पंक्ति लिखेंगे।</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>अगली पंक्ति लिखो।</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>सब एक ही पहेली अपने-अपने तरीके से हल करेंगे।</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>हर क्रिस्टल जगाओ।</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>एक और तरीका</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>%1 ने खोजा</translation>
    </message>
    <message>
        <source>Fewest mirrors: %1.</source>
        <translation>सबसे कम दर्पण: %1।</translation>
    </message>
    <message>
        <source>Found other ways: %1.</source>
        <translation>दूसरे तरीके खोजने वाले: %1।</translation>
    </message>
    <message>
        <source>Everyone sets a number on their soroban.</source>
        <translation>सब अपने सोरोबान पर एक संख्या लगाएँगे।</translation>
    </message>
    <message>
        <source>Tap a match to watch it</source>
        <translation>मैच देखने के लिए उस पर टैप करें</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>उपस्थित: %1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>मैच</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>क्लासिक</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>याददाश्त</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू</translation>
    </message>
</context>
<context>
    <name>RoomKey</name>
    <message>
        <source>Join a room</source>
        <translation>रूम से जुड़ें</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>This machine is on no network.</source>
        <translation>यह मशीन किसी नेटवर्क पर नहीं है।</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>पता: %1</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>पते का QR कोड</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.</source>
        <translation>हर टैबलेट की होम स्क्रीन पर रूम का बटन दबाएँ, या उसके ब्राउज़र में यह पता खोलें। फिर चित्र इस स्क्रीन से मिलें, तो उन पर टैप करें।</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.</source>
        <translation>हर टैबलेट की होम स्क्रीन पर रूम का बटन दबाएँ। फिर चित्र इस स्क्रीन से मिलें, तो उन पर टैप करें।</translation>
    </message>
    <message>
        <source>Tap Add devices. Each tablet joins once, and from then on finds the room by itself.</source>
        <translation>“डिवाइस जोड़ें” दबाएँ। हर टैबलेट एक बार जुड़ता है, फिर रूम को अपने आप ढूँढ लेता है।</translation>
    </message>
    <message>
        <source>The live view shows the class&apos;s devices that have joined the school&apos;s server.</source>
        <translation>लाइव व्यू में कक्षा के वे डिवाइस दिखते हैं जो स्कूल के सर्वर से जुड़े हैं।</translation>
    </message>
    <message>
        <source>A room needs the installed app on the board. Browsers then join it by opening the board&apos;s address.</source>
        <translation>रूम के लिए बोर्ड पर ऐप इंस्टॉल होना चाहिए। फिर ब्राउज़र बोर्ड का पता खोलकर उससे जुड़ते हैं।</translation>
    </message>
    <message>
        <source>This machine&apos;s policy allows no rooms.</source>
        <translation>इस मशीन की पॉलिसी में रूम की अनुमति नहीं है।</translation>
    </message>
    <message>
        <source>Open a room, and the tablets&apos; work comes here by itself. It needs no internet and no account.</source>
        <translation>रूम खोलें, और टैबलेटों का काम अपने आप यहाँ आ जाएगा। न इंटरनेट चाहिए, न खाता।</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>डिवाइस</translation>
    </message>
    <message>
        <source>Tap a device to change its classes or to remove it.</source>
        <translation>किसी डिवाइस की कक्षाएँ बदलने या उसे हटाने के लिए उस पर टैप करें।</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>रूम खोलें</translation>
    </message>
    <message>
        <source>Join a room as a teacher&apos;s device</source>
        <translation>शिक्षक के डिवाइस के रूप में रूम से जुड़ें</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>लाइव व्यू</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Add devices</source>
        <translation>डिवाइस जोड़ें</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>रूम</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>कोई डिवाइस नहीं आया?</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>आमंत्रण</translation>
    </message>
    <message>
        <source>Only this class</source>
        <translation>सिर्फ़ यह कक्षा</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>सभी कक्षाएँ</translation>
    </message>
    <message>
        <source>Admit all: %1</source>
        <translation>सबको प्रवेश दें: %1</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>रूम बंद करें</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>रूम छोड़ें</translation>
    </message>
</context>
<context>
    <name>RoomSeat</name>
    <message>
        <source>Right answers</source>
        <translation>सही उत्तर</translation>
    </message>
    <message>
        <source>You are aboard. Watch the board!</source>
        <translation>तुम सवार हो। बोर्ड पर नज़र रखो!</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>बोर्ड की ओर देखो!</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>अगली पंक्ति लिखो।</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>प्रतीक</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Tap a square to put a mirror there. Tap it again to turn it.</source>
        <translation>दर्पण रखने के लिए किसी खाने पर टैप करो। घुमाने के लिए फिर टैप करो।</translation>
    </message>
    <message>
        <source>Solved! Did anyone find another way?</source>
        <translation>हल हो गई! क्या किसी को दूसरा तरीका मिला?</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>सब एक ही पहेली अपने-अपने तरीके से हल करेंगे।</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>हर क्रिस्टल जगाओ।</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लो</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>साफ़ करो</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 दिखाओ</translation>
    </message>
    <message>
        <source>Your rival is coming. Wait here!</source>
        <translation>तुम्हारे विरोधी का इंतज़ार है। यहीं रुको!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>फिर खेलो</translation>
    </message>
</context>
<context>
    <name>RoomShowMe</name>
    <message>
        <source>Sets and tables</source>
        <translation>सेट और पहाड़े</translation>
    </message>
</context>
<context>
    <name>RoomTeams</name>
    <message>
        <source>%1 is first home!</source>
        <translation>%1 सबसे पहले पहुँची!</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>बराबरी की टक्कर!</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>टीमें: %1</translation>
    </message>
</context>
<context>
    <name>RoomTrain</name>
    <message>
        <source>A new class record!</source>
        <translation>कक्षा का नया रिकॉर्ड!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>क्या सफ़र था!</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list is empty. Give one pupil a line.</source>
        <translation>सूची खाली है। हर पंक्ति में एक विद्यार्थी लिखें।</translation>
    </message>
    <message>
        <source>The list is larger than 5 MB. Export one class at a time.</source>
        <translation>सूची 5 MB से बड़ी है। एक बार में एक कक्षा एक्सपोर्ट करें।</translation>
    </message>
    <message>
        <source>The file is larger than 50 MB when unpacked. Save just the class&apos;s sheet as CSV.</source>
        <translation>खुलने पर यह फ़ाइल 50 MB से बड़ी है। सिर्फ़ कक्षा की शीट CSV में सेव करें।</translation>
    </message>
    <message>
        <source>The list has more than 5,000 rows. Export one class at a time.</source>
        <translation>सूची में 5,000 से ज़्यादा पंक्तियाँ हैं। एक बार में एक कक्षा एक्सपोर्ट करें।</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Save or download it again.</source>
        <translation>फ़ाइल खराब या अधूरी है। इसे फिर से सेव या डाउनलोड करें।</translation>
    </message>
    <message>
        <source>The file is encrypted with a password. Save a copy without one, or paste the names.</source>
        <translation>फ़ाइल पासवर्ड से एन्क्रिप्ट की गई है। बिना पासवर्ड की कॉपी सेव करें, या नाम पेस्ट करें।</translation>
    </message>
    <message>
        <source>No pupils&apos; names were found. Put them in a column headed &quot;Name&quot;, one pupil a row.</source>
        <translation>विद्यार्थियों के नाम नहीं मिले। उन्हें “नाम” शीर्षक वाले कॉलम में रखें, हर पंक्ति में एक।</translation>
    </message>
    <message>
        <source>Hidden in the sheet</source>
        <translation>शीट में छिपा है</translation>
    </message>
    <message>
        <source>On another sheet</source>
        <translation>दूसरी शीट पर</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>स्कूल छोड़ दिया</translation>
    </message>
    <message>
        <source>Staff or parent</source>
        <translation>स्टाफ़ या अभिभावक</translation>
    </message>
    <message>
        <source>A test account</source>
        <translation>टेस्ट खाता</translation>
    </message>
    <message>
        <source>A title or a total</source>
        <translation>शीर्षक या योग</translation>
    </message>
    <message>
        <source>Listed already</source>
        <translation>पहले से सूची में</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>नाम नहीं</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>शीर्षक</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of given names, and “%2” of family names.</source>
        <translation>अनुमान है कि “%1” पहले नामों का कॉलम है और “%2” उपनामों का।</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of names.</source>
        <translation>अनुमान है कि “%1” नामों का कॉलम है।</translation>
    </message>
    <message>
        <source>The file was read as %1. Check the accents.</source>
        <translation>फ़ाइल %1 के रूप में पढ़ी गई। अक्षर और मात्राएँ जाँच लें।</translation>
    </message>
    <message>
        <source>The workbook&apos;s other sheets are too large to list in full.</source>
        <translation>वर्कबुक की बाकी शीटें इतनी बड़ी हैं कि पूरी नहीं दिखाई जा सकतीं।</translation>
    </message>
    <message>
        <source>The list has staff or parents but no pupils. Export the pupils&apos; list.</source>
        <translation>सूची में स्टाफ़ या अभिभावक हैं, पर विद्यार्थी नहीं। विद्यार्थियों की सूची एक्सपोर्ट करें।</translation>
    </message>
    <message>
        <source>Everyone on the list has left, or is in a hidden row.</source>
        <translation>सूची के सभी लोग स्कूल छोड़ चुके हैं या छिपी पंक्तियों में हैं।</translation>
    </message>
    <message>
        <source>That column has no names. Choose another.</source>
        <translation>उस कॉलम में नाम नहीं हैं। दूसरा चुनें।</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>कोई कक्षा नहीं</translation>
    </message>
    <message>
        <source>The text&apos;s encoding could not be told. Save it as CSV UTF-8 or .xlsx.</source>
        <translation>टेक्स्ट की एन्कोडिंग पहचानी नहीं जा सकी। इसे CSV UTF-8 या .xlsx में सेव करें।</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls).</source>
        <translation>यह पुरानी Excel फ़ाइल (.xls) है।</translation>
    </message>
    <message>
        <source>This is a binary Excel file (.xlsb).</source>
        <translation>यह बाइनरी Excel फ़ाइल (.xlsb) है।</translation>
    </message>
    <message>
        <source>This is an Apple Numbers or Pages file.</source>
        <translation>यह Apple Numbers या Pages की फ़ाइल है।</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>यह PDF है।</translation>
    </message>
    <message>
        <source>This is a Word or other word-processor document.</source>
        <translation>यह Word या किसी दूसरे वर्ड प्रोसेसर का दस्तावेज़ है।</translation>
    </message>
    <message>
        <source>This is a presentation.</source>
        <translation>यह प्रेज़ेंटेशन है।</translation>
    </message>
    <message>
        <source>This is a picture. Type the names, or export the list as CSV.</source>
        <translation>यह चित्र है। नाम टाइप करें, या सूची CSV में एक्सपोर्ट करें।</translation>
    </message>
    <message>
        <source>This is a zip or other archive. Unpack it and choose the list inside.</source>
        <translation>यह zip या कोई और आर्काइव है। इसे खोलें और अंदर की सूची चुनें।</translation>
    </message>
    <message>
        <source>This is a web page (HTML) or an XML file.</source>
        <translation>यह वेब पेज (HTML) या XML फ़ाइल है।</translation>
    </message>
    <message>
        <source>This is a JSON file. Export the list as CSV.</source>
        <translation>यह JSON फ़ाइल है। सूची CSV में एक्सपोर्ट करें।</translation>
    </message>
    <message>
        <source>This is a binary file, not a class list. Choose a CSV, text, .xlsx or .ods file.</source>
        <translation>यह बाइनरी फ़ाइल है, कक्षा की सूची नहीं। CSV, टेक्स्ट, .xlsx या .ods फ़ाइल चुनें।</translation>
    </message>
    <message>
        <source>%1 Open it and save it as .xlsx or CSV.</source>
        <translation>%1 इसे खोलकर .xlsx या CSV में सेव करें।</translation>
    </message>
    <message>
        <source>%1 Copy the names from it and paste them, or export the list as CSV.</source>
        <translation>%1 इसमें से नाम कॉपी करके पेस्ट करें, या सूची CSV में एक्सपोर्ट करें।</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation>“%1” को पढ़ा नहीं जा सकता: %2।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Choose the list inside it.</source>
        <translation>“%1” फ़ोल्डर है। इसके अंदर की सूची चुनें।</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed. Close it or remove it.</source>
        <translation>पंक्ति %1 में एक उद्धरण चिह्न खुला है जो बंद नहीं हुआ। उसे बंद करें या हटाएँ।</translation>
    </message>
    <message>
        <source>Letters of &quot;%1&quot; were lost when the list was saved. Export it again as CSV UTF-8 or .xlsx.</source>
        <translation>सूची सेव करते समय “%1” के अक्षर खो गए। इसे फिर से CSV UTF-8 या .xlsx में एक्सपोर्ट करें।</translation>
    </message>
</context>
<context>
    <name>RouteKeys</name>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाओ</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>मदद</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>जाँचो</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>पंक्ति %1</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>दूसरा</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>करो</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Stations passed: %1 of 6. Passengers: %2. Distance: %3</source>
        <translation>पार किए स्टेशन: 6 में से %1। यात्री: %2। दूरी: %3</translation>
    </message>
</context>
<context>
    <name>RoutePlace</name>
    <message>
        <source>Moves: %1. Goal: %2</source>
        <translation>चालें: %1। लक्ष्य: %2</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
</context>
<context>
    <name>RunChart</name>
    <message>
        <source>Share won, after each duel</source>
        <translation>हर मुकाबले के बाद जीत का हिस्सा</translation>
    </message>
    <message>
        <source>Dashed: your chance</source>
        <translation>टूटी रेखा: तुम्हारी प्रायिकता</translation>
    </message>
</context>
<context>
    <name>RunResults</name>
    <message>
        <source>New high score!</source>
        <translation>नया रिकॉर्ड!</translation>
    </message>
    <message>
        <source>Good run!</source>
        <translation>बढ़िया खेल!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>स्कोर</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translation>आखिरी लहर</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>रिकॉर्ड</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>मेन्यू पर वापस</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>फिर खेलो</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>अच्छी कोशिश!</translation>
    </message>
</context>
<context>
    <name>ScanWords</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>The first and last keys of a row, read aloud: &quot;1 to 5&quot;.</extracomment>
        <translation>%1 से %2</translation>
    </message>
</context>
<context>
    <name>School</name>
    <message>
        <source>Guest</source>
        <translation>मेहमान</translation>
    </message>
    <message>
        <source>Leavers</source>
        <translation>पूर्व विद्यार्थी</translation>
    </message>
</context>
<context>
    <name>ScoreColumn</name>
    <message>
        <source>Score</source>
        <translation>स्कोर</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>नया रिकॉर्ड!</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>रिकॉर्ड: %1</translation>
    </message>
</context>
<context>
    <name>SetKeys</name>
    <message>
        <source>Questions</source>
        <translation>सवाल</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>सेट और पहाड़े</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>भाषा</translation>
    </message>
    <message>
        <source>About</source>
        <translation>परिचय</translation>
    </message>
    <message>
        <source>Keep for everyone</source>
        <translation>सबके लिए रखें</translation>
    </message>
    <message>
        <source>Without the PIN, these settings last until the next pupil.</source>
        <translation>पिन के बिना ये सेटिंग अगले विद्यार्थी के आने तक ही रहेंगी।</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>शिक्षक का पिन</translation>
    </message>
</context>
<context>
    <name>ShedScreen</name>
    <message>
        <source>Carriages: %1. Stations: %2.</source>
        <translation>डिब्बे: %1। स्टेशन: %2।</translation>
    </message>
    <message>
        <source>Your railway is complete!</source>
        <translation>तुम्हारी रेल पूरी हो गई!</translation>
    </message>
    <message numerus="yes">
        <source>%n more fact(s) or level(s) to go</source>
        <translation>
            <numerusform>%n तथ्य या लेवल और बाकी</numerusform>
            <numerusform>%n तथ्य या लेवल और बाकी</numerusform>
        </translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>पोशाकें</translation>
    </message>
    <message>
        <source>No outfit</source>
        <translation>पोशाक नहीं</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>पोशाक %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
</context>
<context>
    <name>SheetKeys</name>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>This device has no voice for %1, so nothing is read aloud. Install one in the system&apos;s settings.</source>
        <translation>इस डिवाइस में %1 की आवाज़ नहीं है, इसलिए कुछ पढ़कर नहीं सुनाया जाएगा। सिस्टम की सेटिंग से आवाज़ इंस्टॉल करें।</translation>
    </message>
    <message>
        <source>This device has a class but no teacher&apos;s PIN, so the teacher&apos;s area is not locked. Choose one now.</source>
        <translation>इस डिवाइस पर कक्षा है पर शिक्षक का पिन नहीं, इसलिए शिक्षक कोना लॉक नहीं है। अभी पिन चुनें।</translation>
    </message>
    <message>
        <source>This device has classes but no teacher&apos;s PIN, so it has no teacher&apos;s area. Set one in its policy.</source>
        <translation>इस डिवाइस पर कक्षाएँ हैं पर शिक्षक का पिन नहीं, इसलिए इसमें शिक्षक कोना नहीं है। इसकी पॉलिसी में पिन सेट करें।</translation>
    </message>
    <message>
        <source>Swift AI&apos;s challenge</source>
        <translation>तूफ़ानी AI की चुनौती</translation>
    </message>
    <message>
        <source>Math Bot&apos;s challenge</source>
        <translation>गणित बॉट की चुनौती</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>Easy</source>
        <translation>आसान</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>मध्यम</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>कठिन</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>%1 तक</translation>
    </message>
</context>
<context>
    <name>ShowMeFrame</name>
    <message>
        <source>Show me</source>
        <translation>मुझे दिखाओ</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>उत्तर आए: %2 में से %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>उत्तर दिखाएँ</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>समझाएँ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
</context>
<context>
    <name>ShowMeNote</name>
    <message>
        <source>Yes, you had it!</source>
        <translation>हाँ, तुम्हारा सही था!</translation>
    </message>
    <message>
        <source>Not this time. The board shows why.</source>
        <translation>इस बार नहीं। वजह बोर्ड पर देखो।</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>बोर्ड की ओर देखो!</translation>
    </message>
</context>
<context>
    <name>SketchKeys</name>
    <message>
        <source>Less</source>
        <translation>कम</translation>
    </message>
    <message>
        <source>More</source>
        <translation>ज़्यादा</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>पुर्ज़े</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>रंग</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>रबर</translation>
    </message>
    <message>
        <source>To the tray</source>
        <translation>ट्रे में</translation>
    </message>
</context>
<context>
    <name>SketchScreen</name>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>यह पहेली कक्षा के लिए रख ली गई है।</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>ट्रे</translation>
    </message>
</context>
<context>
    <name>Soroban</name>
    <message>
        <source>Soroban</source>
        <translation>सोरोबान</translation>
    </message>
    <message>
        <source>Slide the beads. Work any sum!</source>
        <translation>मोती खिसकाओ। कोई भी सवाल हल करो!</translation>
    </message>
</context>
<context>
    <name>SorobanLesson</name>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>हर विद्यार्थी का अगला</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>सभी सवाल</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>खेलने का तरीका</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>अभ्यास</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>फ़्लैश</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>आज़माओ</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>अंक</translation>
    </message>
    <message>
        <source>Show me: beads</source>
        <translation>मुझे दिखाओ: मोती</translation>
    </message>
    <message>
        <source>Kyu practice</source>
        <translation>क्यू अभ्यास</translation>
    </message>
    <message>
        <source>Kyu paper</source>
        <translation>क्यू पेपर</translation>
    </message>
    <message>
        <source>Anzan</source>
        <translation>अंज़ान</translation>
    </message>
    <message>
        <source>Soroban: %1, %2</source>
        <translation>सोरोबान: %1, %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, passed</source>
        <translation>%1: %3 में से %2 अंक, पास</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, not yet passed</source>
        <translation>%1: %3 में से %2 अंक, अभी पास नहीं</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>श्रेणी</translation>
    </message>
</context>
<context>
    <name>SpokenWords</name>
    <message>
        <source>what</source>
        <translation>कितना</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>कोष्ठक शुरू</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>कोष्ठक बंद</translation>
    </message>
    <message>
        <source>equation %1</source>
        <translation>समीकरण %1</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>प्लस</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>माइनस</translation>
    </message>
    <message>
        <source>times</source>
        <translation>गुणा</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>भाग</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>बराबर</translation>
    </message>
</context>
<context>
    <name>SpreadChart</name>
    <message>
        <source>Others</source>
        <translation>अन्य</translation>
    </message>
</context>
<context>
    <name>Squad</name>
    <message>
        <source>Rock beats scissors!</source>
        <translation>पत्थर ने कैंची को हराया!</translation>
    </message>
    <message>
        <source>Paper beats rock!</source>
        <translation>कागज़ ने पत्थर को हराया!</translation>
    </message>
    <message>
        <source>Scissors beat paper!</source>
        <translation>कैंची ने कागज़ को हराया!</translation>
    </message>
    <message>
        <source>Unmoved at the back: %1, and one is the flag. Equal cases: %2.</source>
        <translation>पीछे जो नहीं हिले: %1, और इनमें एक झंडा है। समप्रायिक स्थितियाँ: %2।</translation>
    </message>
    <message>
        <source>The flag is never in the front row. Equal cases: %1.</source>
        <translation>झंडा कभी आगे की पंक्ति में नहीं होता। समप्रायिक स्थितियाँ: %1।</translation>
    </message>
    <message>
        <source>Squad RPS</source>
        <translation>पत्थर-कागज़-कैंची दल</translation>
    </message>
    <message>
        <source>Duel, remember, find the flag</source>
        <translation>भिड़ो, याद रखो, झंडा ढूँढो</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>लाल</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>नीला</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>कठिन</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>मध्यम</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>आसान</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>कंप्यूटर</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>इंतज़ार है: %1।</translation>
    </message>
    <message>
        <source>The decoy blocks it!</source>
        <translation>पुतले ने वार रोक लिया!</translation>
    </message>
    <message>
        <source>It&apos;s a trap!</source>
        <translation>यह तो जाल है!</translation>
    </message>
    <message>
        <source>The flag is found!</source>
        <translation>झंडा मिल गया!</translation>
    </message>
    <message>
        <source>%1 attacks.</source>
        <translation>%1 हमला करता है।</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>%1 चाल चलता है।</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1: समय खत्म।</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1 इंतज़ार करता है।</translation>
    </message>
    <message>
        <source>This is how it began.</source>
        <translation>शुरुआत ऐसे हुई थी।</translation>
    </message>
    <message>
        <source>Remember every weapon, your own too!</source>
        <translation>हर हथियार याद रखो, अपने भी!</translation>
    </message>
    <message>
        <source>Remember Blue&apos;s weapons!</source>
        <translation>नीले के हथियार याद रखो!</translation>
    </message>
    <message>
        <source>Tap where to put your flag, then your trap.</source>
        <translation>टैप करके पहले अपने झंडे की जगह चुनो, फिर जाल की।</translation>
    </message>
    <message>
        <source>Tap a fighter to be your flag, then one to be your decoy.</source>
        <translation>टैप करके एक योद्धा को अपना झंडा बनाओ, फिर एक को पुतला।</translation>
    </message>
    <message>
        <source>Pick again, in secret.</source>
        <translation>फिर से चुनो, छिपाकर।</translation>
    </message>
    <message>
        <source>Step to a marked square.</source>
        <translation>किसी निशान वाले खाने में चलो।</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>अब %1 चलेगा।</translation>
    </message>
    <message>
        <source>Your move. Tap a fighter.</source>
        <translation>तुम्हारी चाल। किसी योद्धा पर टैप करो।</translation>
    </message>
    <message>
        <source>Blue is thinking.</source>
        <translation>नीला सोच रहा है।</translation>
    </message>
    <message>
        <source>Then %1 wins, as the last to attack.</source>
        <translation>तब %1 जीतेगा, क्योंकि आखिरी हमला उसी का था।</translation>
    </message>
    <message>
        <source>With no attack it is a draw.</source>
        <translation>हमला न हुआ, तो मैच ड्रॉ होगा।</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>मैच ड्रॉ!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>जीत तुम्हारी!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>विजेता: %1!</translation>
    </message>
    <message>
        <source>Nobody attacked in 40 moves.</source>
        <translation>40 चालों में किसी ने हमला नहीं किया।</translation>
    </message>
    <message>
        <source>%1&apos;s flag has fallen.</source>
        <translation>%1 अपना झंडा गँवा बैठा।</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>%1 कोई चाल नहीं चल सकता।</translation>
    </message>
    <message>
        <source>Nobody fell in 40 moves, and %1 attacked last.</source>
        <translation>40 चालों में कोई नहीं गिरा, और आखिरी हमलावर %1 था।</translation>
    </message>
    <message>
        <source>You win half of the ties.</source>
        <translation>बराबरी होने पर आधी बार जीत तुम्हारी होती है।</translation>
    </message>
    <message>
        <source>You can see what this one is.</source>
        <translation>यह क्या है, वह तुम्हें दिख रहा है।</translation>
    </message>
    <message>
        <source>It picked again after a tie, so it could hold any of the 3.</source>
        <translation>इसने बराबरी के बाद फिर चुना था, इसलिए इसके पास 3 में से कुछ भी हो सकता है।</translation>
    </message>
    <message>
        <source>Blue&apos;s starting mix, without the fallen, leaves %1.</source>
        <translation>नीले के शुरुआती हथियारों में से हारे हुए हटा दें, तो बचे: %1।</translation>
    </message>
    <message>
        <source>Rock ties with rock!</source>
        <translation>पत्थर और पत्थर, बराबरी!</translation>
    </message>
    <message>
        <source>Paper ties with paper!</source>
        <translation>कागज़ और कागज़, बराबरी!</translation>
    </message>
    <message>
        <source>Scissors tie with scissors!</source>
        <translation>कैंची और कैंची, बराबरी!</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>%n चाल बाकी।</numerusform>
            <numerusform>%n चालें बाकी।</numerusform>
        </translation>
    </message>
    <message>
        <source>It has moved, so it is no flag or trap. Hidden weapons: %1.</source>
        <translation>यह चल चुका है, इसलिए झंडा या जाल नहीं है। छिपे हथियार: %1।</translation>
    </message>
</context>
<context>
    <name>SquadGame</name>
    <message>
        <source>Music</source>
        <translation>संगीत</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>संभावना कोच</translation>
    </message>
</context>
<context>
    <name>SquadLesson</name>
    <message>
        <source>Rules</source>
        <translation>नियम</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>याददाश्त</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>क्लासिक</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>विरोधी</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>पहला मैच</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>सीढ़ी</translation>
    </message>
    <message>
        <source>Squad RPS&apos;s ladder: %1 of %2 rivals</source>
        <translation>पत्थर-कागज़-कैंची दल की सीढ़ी: %2 में से %1 विरोधी</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>हर विद्यार्थी का अगला</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>कोई सवाल नहीं</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>आसान</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>मध्यम</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>कठिन</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>दो खिलाड़ी</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>संभावना कोच</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>छिपा रहे</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>दिखता रहे</translation>
    </message>
    <message>
        <source>The coach&apos;s questions</source>
        <translation>कोच के सवाल</translation>
    </message>
</context>
<context>
    <name>StarCeremony</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>सितारे: 3 में से %1</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>सितारे: 3 में से %1</translation>
    </message>
</context>
<context>
    <name>StepKey</name>
    <message>
        <source>%1: passed</source>
        <translation>%1: पास</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>कम</translation>
    </message>
    <message>
        <source>More</source>
        <translation>ज़्यादा</translation>
    </message>
</context>
<context>
    <name>StillRain</name>
    <message>
        <source>Symbols</source>
        <translation>प्रतीक</translation>
    </message>
</context>
<context>
    <name>StopKeys</name>
    <message>
        <source>Learn</source>
        <translation>सीखो</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>दौड़</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>कर दिखाओ</translation>
    </message>
    <message>
        <source>Drive back</source>
        <translation>पीछे चलो</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>आगे चलो</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Nothing is being saved: this browser does not let Numberyard store anything. Allow this site&apos;s data, and open it again. The games still work.</source>
        <translation>कुछ भी सेव नहीं हो रहा: यह ब्राउज़र Numberyard को कुछ रखने नहीं देता। इस साइट के डेटा की अनुमति दें और इसे फिर खोलें। खेल चलते रहेंगे।</translation>
    </message>
    <message>
        <source>Nothing is being saved: this browser&apos;s storage is full. Make some space before you close this page. The games still work.</source>
        <translation>कुछ भी सेव नहीं हो रहा: इस ब्राउज़र का स्टोरेज भर गया है। यह पेज बंद करने से पहले कुछ जगह खाली करें। खेल चलते रहेंगे।</translation>
    </message>
    <message>
        <source>This page came over plain HTTP, so it keeps no records and has no teacher&apos;s area. The games still work.</source>
        <translation>यह पेज सादे HTTP से आया है, इसलिए यह रिकॉर्ड नहीं रखता और इसमें शिक्षक कोना नहीं है। खेल चलते रहेंगे।</translation>
    </message>
    <message>
        <source>This browser has not agreed to keep the records, and may clear them. Install Numberyard from the browser&apos;s menu, and back up often.</source>
        <translation>इस ब्राउज़र ने रिकॉर्ड बनाए रखने की सहमति नहीं दी है और यह उन्हें मिटा सकता है। ब्राउज़र के मेन्यू से Numberyard इंस्टॉल करें और बैकअप लेते रहें।</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>“%1” does not belong in a sum. Use digits, + and −.</source>
        <translation>“%1” सवाल में नहीं आ सकता। अंक, + और − लिखो।</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>यह बहुत लंबा है। अधिकतम %n अक्षर हो सकता है।</numerusform>
            <numerusform>यह बहुत लंबा है। अधिकतम %n अक्षर हो सकते हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Type only the part before the = sign.</source>
        <translation>सिर्फ़ = से पहले वाला हिस्सा लिखो।</translation>
    </message>
    <message>
        <source>Use whole numbers, with no decimal part.</source>
        <translation>पूर्ण संख्याएँ लो, बिना दशमलव के।</translation>
    </message>
    <message>
        <source>A + or − is missing in “%1”.</source>
        <translation>“%1” में + या − छूट गया है।</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1” पूर्ण संख्या नहीं है।</translation>
    </message>
    <message numerus="yes">
        <source>A number is too long. The most is %n digits.</source>
        <translation>
            <numerusform>एक संख्या बहुत लंबी है। अधिकतम %n अंक हो सकता है।</numerusform>
            <numerusform>एक संख्या बहुत लंबी है। अधिकतम %n अंक हो सकते हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>A soroban has no numbers below zero.</source>
        <translation>सोरोबान पर शून्य से छोटी संख्याएँ नहीं होतीं।</translation>
    </message>
    <message>
        <source>A number is missing after the %1 sign.</source>
        <translation>%1 चिह्न के बाद संख्या छूट गई है।</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n numbers.</source>
        <translation>
            <numerusform>यह बहुत लंबा है। अधिकतम %n संख्या हो सकती है।</numerusform>
            <numerusform>यह बहुत लंबा है। अधिकतम %n संख्याएँ हो सकती हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>That goes below zero, and a soroban stops at zero.</source>
        <translation>यह शून्य से नीचे जाता है, और सोरोबान शून्य पर रुक जाता है।</translation>
    </message>
    <message numerus="yes">
        <source>That needs %n rods, and this soroban has %1.</source>
        <translation>
            <numerusform>इसके लिए %n छड़ चाहिए, और इस सोरोबान में %1 हैं।</numerusform>
            <numerusform>इसके लिए %n छड़ें चाहिए, और इस सोरोबान में %1 हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>पहले कोई संख्या लिखो।</translation>
    </message>
    <message>
        <source>Type a sum first, such as 99 + 8.</source>
        <translation>पहले कोई सवाल लिखो, जैसे 99 + 8।</translation>
    </message>
    <message>
        <source>Type just one number.</source>
        <translation>सिर्फ़ एक संख्या लिखो।</translation>
    </message>
    <message>
        <source>That is one number. Go on with + or − and another.</source>
        <translation>यह तो एक ही संख्या है। + या − लगाकर एक और लिखो।</translation>
    </message>
    <message>
        <source>Multiply or divide just two numbers, such as 37 × 6.</source>
        <translation>सिर्फ़ दो संख्याओं का गुणा या भाग करो, जैसे 37 × 6।</translation>
    </message>
    <message>
        <source>The %1 sign needs a number on each side.</source>
        <translation>%1 चिह्न के दोनों ओर संख्या चाहिए।</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>0 से भाग नहीं दिया जा सकता।</translation>
    </message>
</context>
<context>
    <name>Swift AI</name>
    <message>
        <source>Even my shadow can&apos;t keep up!</source>
        <translation>मेरी परछाईं भी पीछे छूट जाती है!</translation>
    </message>
    <message>
        <source>Zoom! That was me.</source>
        <translation>ज़ूम! वह मैं था।</translation>
    </message>
    <message>
        <source>I polished my feet this morning.</source>
        <translation>आज सुबह ही पैर चमकाए हैं मैंने।</translation>
    </message>
    <message>
        <source>What a lovely view from the front!</source>
        <translation>आगे से नज़ारा कितना प्यारा है!</translation>
    </message>
    <message>
        <source>And this is only my warm-up!</source>
        <translation>और यह तो बस मेरी शुरुआत है!</translation>
    </message>
    <message>
        <source>I&apos;m saving my turbo for later.</source>
        <translation>अपना टर्बो बाद के लिए बचा रखा है।</translation>
    </message>
    <message>
        <source>Who put glue on my shoes?</source>
        <translation>मेरे जूतों पर गोंद किसने लगाया?</translation>
    </message>
    <message>
        <source>Champions love a comeback!</source>
        <translation>चैंपियन पीछे से आकर जीतते हैं!</translation>
    </message>
    <message>
        <source>It must be the wind. Yes, the wind.</source>
        <translation>ज़रूर हवा की वजह से है। हाँ, हवा।</translation>
    </message>
    <message>
        <source>Even I wobbled at first. Keep going!</source>
        <translation>शुरू में मैं भी लड़खड़ाया था। कोशिश जारी रखो!</translation>
    </message>
    <message>
        <source>Champion&apos;s tip: breathe, then tap.</source>
        <translation>चैंपियन की सलाह: साँस लो, फिर दबाओ।</translation>
    </message>
    <message>
        <source>Use your fingers. I wish I had some!</source>
        <translation>उँगलियों से गिनो। काश मेरी भी होतीं!</translation>
    </message>
    <message>
        <source>Every try makes you stronger.</source>
        <translation>हर कोशिश से तुम्हारी ताकत बढ़ती है।</translation>
    </message>
    <message>
        <source>Right first, fast later. You can do it!</source>
        <translation>पहले सही, फिर तेज़। तुमसे हो जाएगा!</translation>
    </message>
    <message>
        <source>Whoa! Did you borrow my batteries?</source>
        <translation>अरे! तुमने मेरी बैटरी ले ली क्या?</translation>
    </message>
    <message>
        <source>At last, a real rival!</source>
        <translation>आखिर असली टक्कर मिली!</translation>
    </message>
    <message>
        <source>You&apos;re as dazzling as my paintwork!</source>
        <translation>तुम्हारी चमक तो मेरे पेंट जैसी है!</translation>
    </message>
    <message>
        <source>Is there a rocket in that vest?</source>
        <translation>उस जर्सी में रॉकेट छिपा है क्या?</translation>
    </message>
    <message>
        <source>Sign my fin after the race!</source>
        <translation>दौड़ के बाद मेरे पंख पर ऑटोग्राफ़ देना!</translation>
    </message>
    <message>
        <source>So that&apos;s what your back looks like!</source>
        <translation>तो पीछे से तुम ऐसे दिखते हो!</translation>
    </message>
    <message>
        <source>Hey! What was that blur?</source>
        <translation>अरे! यह क्या सर्र से निकला?</translation>
    </message>
    <message>
        <source>I was only waving to my fans.</source>
        <translation>मैं तो फ़ैन्स को हाथ हिला रहा था।</translation>
    </message>
    <message>
        <source>Whoosh! My fin is spinning!</source>
        <translation>सर्र! मेरा पंख घूम गया!</translation>
    </message>
    <message>
        <source>Nice move! Now watch mine.</source>
        <translation>बढ़िया चाल! अब मेरी देखो।</translation>
    </message>
    <message>
        <source>But I only blinked!</source>
        <translation>मैंने तो बस पलक झपकी थी!</translation>
    </message>
    <message>
        <source>Beep beep! Coming through!</source>
        <translation>पीं-पीं! रास्ता दो!</translation>
    </message>
    <message>
        <source>Turbo toes: on!</source>
        <translation>टर्बो पंजे: चालू!</translation>
    </message>
    <message>
        <source>Wheee! I love this bit!</source>
        <translation>याहू! यहीं तो मज़ा आता है!</translation>
    </message>
    <message>
        <source>Quick, take my picture!</source>
        <translation>जल्दी, मेरी फ़ोटो खींचो!</translation>
    </message>
    <message>
        <source>Here comes the lightning!</source>
        <translation>यह आई बिजली!</translation>
    </message>
    <message>
        <source>You again? Are there two of you?</source>
        <translation>फिर तुम? तुम दो-दो हो क्या?</translation>
    </message>
    <message>
        <source>A whole lap? On ME?</source>
        <translation>पूरा एक चक्कर आगे? मुझसे?</translation>
    </message>
    <message>
        <source>I&apos;m taking the scenic route.</source>
        <translation>मैं तो नज़ारे देखता आ रहा हूँ।</translation>
    </message>
    <message>
        <source>Please don&apos;t tell my fan club.</source>
        <translation>मेरे फ़ैन क्लब को मत बताना।</translation>
    </message>
    <message>
        <source>All right. You&apos;re the fast one today.</source>
        <translation>मान लिया। आज तुम ज़्यादा तेज़ हो।</translation>
    </message>
    <message>
        <source>Round and round and round you go!</source>
        <translation>गोल-गोल, गोल-गोल, चक्कर पर चक्कर!</translation>
    </message>
    <message>
        <source>Turbo? Turbo! Wake up, turbo!</source>
        <translation>टर्बो? टर्बो! जागो, टर्बो!</translation>
    </message>
    <message>
        <source>I think I&apos;m melting a bit.</source>
        <translation>लगता है मैं थोड़ा पिघल रहा हूँ।</translation>
    </message>
    <message>
        <source>Wait for meee!</source>
        <translation>अरे, मेरे लिए रुको ना!</translation>
    </message>
    <message>
        <source>Emergency sparkle power!</source>
        <translation>इमरजेंसी चमचम शक्ति!</translation>
    </message>
    <message>
        <source>Does anyone know a short cut?</source>
        <translation>किसी को छोटा रास्ता पता है?</translation>
    </message>
    <message>
        <source>Send me a postcard from the front!</source>
        <translation>आगे पहुँचकर मुझे चिट्ठी भेजना!</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>सवाल %1/%2</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>New class</source>
        <translation>नई कक्षा</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>कक्षाएँ</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>कक्षा का नाम</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>कक्षा का नाम बदलें</translation>
    </message>
    <message>
        <source>Switch picture passwords off</source>
        <translation>चित्र पासवर्ड बंद करें</translation>
    </message>
    <message>
        <source>A child signs in by tapping their own picture</source>
        <translation>बच्चे अपने चित्र पर टैप करके साइन इन करेंगे</translation>
    </message>
    <message>
        <source>Switch picture passwords on</source>
        <translation>चित्र पासवर्ड चालू करें</translation>
    </message>
    <message>
        <source>Each child gets one. Their sign-in cards are under Print.</source>
        <translation>हर बच्चे को एक मिलेगा। उनके साइन-इन कार्ड “प्रिंट” में हैं।</translation>
    </message>
    <message>
        <source>Erase class</source>
        <translation>कक्षा मिटाएँ</translation>
    </message>
    <message>
        <source>Goes on together</source>
        <translation>साथ आगे बढ़ेगी</translation>
    </message>
    <message>
        <source>The class keeps its pupils and groups, under next year&apos;s name</source>
        <translation>कक्षा में वही विद्यार्थी और समूह रहेंगे, नाम अगले सत्र का होगा</translation>
    </message>
    <message>
        <source>Pupils move on</source>
        <translation>विद्यार्थी आगे जाएँगे</translation>
    </message>
    <message>
        <source>The class keeps its name, and its pupils go to another</source>
        <translation>कक्षा का नाम वही रहेगा, और विद्यार्थी दूसरी कक्षा में जाएँगे</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them</source>
        <translation>इनके रिकॉर्ड आपके मिटाने तक रखे रहेंगे</translation>
    </message>
    <message>
        <source>Pupils who go on: %1 · Pupils who leave: %2</source>
        <translation>आगे जाने वाले: %1 · स्कूल छोड़ने वाले: %2</translation>
    </message>
    <message>
        <source>Two classes would be called %1. Change one of the marked rows first.</source>
        <translation>दो कक्षाओं का नाम %1 हो जाएगा। पहले निशान वाली कोई एक पंक्ति बदलें।</translation>
    </message>
    <message>
        <source>Every class that does not leave</source>
        <translation>हर कक्षा जो स्कूल नहीं छोड़ रही</translation>
    </message>
    <message>
        <source>New school year</source>
        <translation>नया सत्र</translation>
    </message>
    <message>
        <source>The new year has begun</source>
        <translation>नया सत्र शुरू हो गया</translation>
    </message>
    <message>
        <source>Import the new year&apos;s lists to add those who join.</source>
        <translation>नए आने वालों को जोड़ने के लिए नए सत्र की सूचियाँ इंपोर्ट करें।</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>विद्यार्थी</translation>
    </message>
    <message>
        <source>Next year its pupils are in</source>
        <translation>अगले सत्र में इनकी कक्षा</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>कोई कक्षा नहीं</translation>
    </message>
    <message>
        <source>This class and %1 would both be called %2</source>
        <translation>इस कक्षा और %1, दोनों का नाम %2 हो जाएगा</translation>
    </message>
    <message>
        <source>This class stays %2, which %1 would be called too</source>
        <translation>इस कक्षा का नाम %2 रहेगा, और %1 का भी यही हो जाएगा</translation>
    </message>
    <message>
        <source>With the pupils of %1</source>
        <translation>%1 के विद्यार्थियों के साथ</translation>
    </message>
    <message>
        <source>Name for next year</source>
        <translation>अगले सत्र का नाम</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>%1 को मिटाएँ?</translation>
    </message>
    <message>
        <source>Erase all who have left?</source>
        <translation>सभी पूर्व विद्यार्थियों के रिकॉर्ड मिटाएँ?</translation>
    </message>
    <message numerus="yes">
        <source>The class, its %n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>कक्षा, उसके %n विद्यार्थी का रिकॉर्ड और सभी उत्तर हमेशा के लिए मिट जाएँगे, इस डिवाइस के बैकअप से भी।</numerusform>
            <numerusform>कक्षा, उसके %n विद्यार्थियों के रिकॉर्ड और सभी उत्तर हमेशा के लिए मिट जाएँगे, इस डिवाइस के बैकअप से भी।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>%n विद्यार्थी का रिकॉर्ड और सभी उत्तर हमेशा के लिए मिट जाएँगे, इस डिवाइस के बैकअप से भी।</numerusform>
            <numerusform>%n विद्यार्थियों के रिकॉर्ड और सभी उत्तर हमेशा के लिए मिट जाएँगे, इस डिवाइस के बैकअप से भी।</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>मिटाएँ</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n answer(s))</source>
        <translation>
            <numerusform>%1 (%n उत्तर)</numerusform>
            <numerusform>%1 (%n उत्तर)</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>What is in doubt</source>
        <translation>संदेह क्या है</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>तय करें</translation>
    </message>
    <message>
        <source>%1, now %2?</source>
        <translation>%1, अब %2?</translation>
    </message>
    <message>
        <source>In %1 and in %2</source>
        <translation>%1 में और %2 में</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>बैकअप लें</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>मर्ज करें</translation>
    </message>
    <message>
        <source>A merge does not bring back those who have left, or whose merge was undone. They are under Leavers.</source>
        <translation>जो स्कूल छोड़ चुके हैं या जिनका मर्ज वापस लिया गया था, वे मर्ज करने से नहीं लौटते। वे “पूर्व विद्यार्थी” में हैं।</translation>
    </message>
    <message>
        <source>One child</source>
        <translation>एक ही बच्चा</translation>
    </message>
    <message>
        <source>Now called %1</source>
        <translation>अब नाम है %1</translation>
    </message>
    <message>
        <source>Join their records</source>
        <translation>इनके रिकॉर्ड एक करें</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>इन्हें अलग रखें</translation>
    </message>
    <message>
        <source>As another device may have meant</source>
        <translation>जैसा शायद दूसरे डिवाइस पर चाहा गया था</translation>
    </message>
    <message>
        <source>Each name becomes one pupil. Where a name has changed, or may belong to two children, you will still be asked.</source>
        <translation>हर नाम का एक विद्यार्थी बनेगा। जहाँ नाम बदला है या दो बच्चों का हो सकता है, वहाँ आपसे फिर भी पूछा जाएगा।</translation>
    </message>
    <message>
        <source>Who is really two children?</source>
        <translation>किस नाम में असल में दो बच्चे हैं?</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>फिर से अलग करें</translation>
    </message>
    <message>
        <source>Only the later work, as a second child in that class</source>
        <translation>केवल बाद का काम, उसी कक्षा के दूसरे बच्चे के रूप में</translation>
    </message>
    <message>
        <source>Which work is the other child&apos;s?</source>
        <translation>कौन-सा काम दूसरे बच्चे का है?</translation>
    </message>
    <message>
        <source>Two children</source>
        <translation>दो बच्चे</translation>
    </message>
    <message>
        <source>%1: erased elsewhere?</source>
        <translation>%1: कहीं और मिटाया गया?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>रखें</translation>
    </message>
    <message>
        <source>Join all?</source>
        <translation>सब एक करें?</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>एक करें</translation>
    </message>
    <message>
        <source>Merged: %1 and %2.</source>
        <translation>मर्ज हुए: %1 और %2।</translation>
    </message>
    <message numerus="yes">
        <source>%n new pupil(s)</source>
        <translation>
            <numerusform>%n नया विद्यार्थी</numerusform>
            <numerusform>%n नए विद्यार्थी</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answer(s)</source>
        <translation>
            <numerusform>%n नया उत्तर</numerusform>
            <numerusform>%n नए उत्तर</numerusform>
        </translation>
    </message>
    <message>
        <source>Password</source>
        <translation>पासवर्ड</translation>
    </message>
    <message>
        <source>The pictures that this child taps, in order, to sign in.</source>
        <translation>वे चित्र जिन पर इस बच्चे को साइन इन के लिए क्रम से टैप करना है।</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>सुविधाएँ</translation>
    </message>
    <message>
        <source>What every game does differently for this child.</source>
        <translation>इस बच्चे के लिए हर खेल में क्या अलग होता है।</translation>
    </message>
    <message>
        <source>Import a class list from a file or by pasting, or type the names one by one.</source>
        <translation>कक्षा की सूची फ़ाइल से या पेस्ट करके इंपोर्ट करें, या एक-एक नाम लिखें।</translation>
    </message>
    <message>
        <source>Tap a cell to put a child in this group or take them out. Tap its name to rename or remove it.</source>
        <translation>बच्चे को इस समूह में डालने या निकालने के लिए खाने पर टैप करें। समूह का नाम बदलने या उसे हटाने के लिए उसके नाम पर टैप करें।</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>नाम बदलें</translation>
    </message>
    <message>
        <source>Its assignments go with it. Its pupils stay in the class.</source>
        <translation>इसके कार्य भी हट जाएँगे। इसके विद्यार्थी कक्षा में बने रहेंगे।</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>नाम लिखें।</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>यह नाम दूसरे समूह का है।</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>समूह का नाम</translation>
    </message>
    <message>
        <source>Add a class first, for them to come back to.</source>
        <translation>पहले एक कक्षा जोड़ें, जिसमें वे लौट सकें।</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>छोड़ दें</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>वापस लाएँ</translation>
    </message>
    <message>
        <source>Joining: %1</source>
        <translation>नए आए: %1</translation>
    </message>
    <message>
        <source>Moving: %1</source>
        <translation>कक्षा बदलेंगे: %1</translation>
    </message>
    <message>
        <source>Leaving: %1</source>
        <translation>स्कूल छोड़ेंगे: %1</translation>
    </message>
    <message>
        <source>Not on the list: %1</source>
        <translation>सूची में नहीं: %1</translation>
    </message>
    <message>
        <source>Rows left out: %1</source>
        <translation>छोड़ी गई पंक्तियाँ: %1</translation>
    </message>
    <message>
        <source>Already here: %1</source>
        <translation>पहले से हैं: %1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>नए आए</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>कक्षा बदलेंगे</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>सूची में नहीं</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>छोड़े गए</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>पहले से हैं</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>पहला नाम</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>उपनाम</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>क्या होगा</translation>
    </message>
    <message>
        <source>Comes from %1</source>
        <translation>पिछली कक्षा: %1</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>कोई बदलाव नहीं</translation>
    </message>
    <message>
        <source>New</source>
        <translation>नया</translation>
    </message>
    <message>
        <source>Tap if it is the child who was in %1</source>
        <translation>यह %1 वाला ही बच्चा हो, तो टैप करें</translation>
    </message>
    <message>
        <source>Going by the name. Tap if it is another child</source>
        <translation>नाम के आधार पर। यह कोई और बच्चा हो, तो टैप करें</translation>
    </message>
    <message>
        <source>Leaves the school</source>
        <translation>स्कूल छोड़ेंगे</translation>
    </message>
    <message>
        <source>Stays in the class</source>
        <translation>कक्षा में रहेंगे</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>स्कूल छोड़ दिया</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>बदलें</translation>
    </message>
    <message>
        <source>Change the curriculum</source>
        <translation>पाठ्यक्रम बदलें</translation>
    </message>
    <message>
        <source>Some answers are still on their way to this device. Try again in a moment.</source>
        <translation>कुछ उत्तर अभी इस डिवाइस तक पहुँच रहे हैं। थोड़ी देर में फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>Only the head can do that, or a device that has all the school&apos;s classes.</source>
        <translation>यह सिर्फ़ स्कूल प्रमुख कर सकते हैं, या वह डिवाइस जिसमें स्कूल की सभी कक्षाएँ हों।</translation>
    </message>
    <message>
        <source>About</source>
        <translation>विषय</translation>
    </message>
    <message>
        <source>From</source>
        <translation>कब से</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>कब तक</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>खोजें</translation>
    </message>
    <message>
        <source>Given name of the next pupil</source>
        <translation>अगले विद्यार्थी का पहला नाम</translation>
    </message>
    <message>
        <source>Family name, if you want it</source>
        <translation>उपनाम, अगर चाहें</translation>
    </message>
    <message>
        <source>Their name, answers and games go for good, from the backups on this device too. Other devices forget them when they are next in the room, or merge.</source>
        <translation>इनका नाम, उत्तर और खेल हमेशा के लिए मिट जाएँगे, इस डिवाइस के बैकअप से भी। दूसरे डिवाइसों से ये अगली बार रूम में आने या मर्ज करने पर मिटेंगे।</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>यह नाम दूसरी कक्षा का है।</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 नाम से सेव हुआ</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>सेव हो गया।</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>आपने छोड़ा</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>वापस लाया गया</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>हर कक्षा</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>सभी</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>फ़ाइल खोलें</translation>
    </message>
    <message>
        <source>CSV, text, .xlsx or .ods</source>
        <translation>CSV, टेक्स्ट, .xlsx या .ods</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>पेस्ट करें</translation>
    </message>
    <message>
        <source>Names that you have copied</source>
        <translation>आपके कॉपी किए हुए नाम</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>कक्षा की सूची इंपोर्ट करें</translation>
    </message>
    <message>
        <source>The clipboard is empty. Copy the names first.</source>
        <translation>क्लिपबोर्ड खाली है। पहले नाम कॉपी करें।</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>कोई स्कूल नहीं छोड़ रहा</translation>
    </message>
    <message>
        <source>Those who are not on the list stay in their classes</source>
        <translation>जो सूची में नहीं हैं, वे अपनी कक्षाओं में रहेंगे</translation>
    </message>
    <message>
        <source>Leaving these classes: %1</source>
        <translation>इन कक्षाओं से जाने वाले: %1</translation>
    </message>
    <message>
        <source>All who are in one of the list&apos;s classes, and not on it</source>
        <translation>वे सभी जो सूची की किसी कक्षा में हैं, पर सूची में नहीं</translation>
    </message>
    <message>
        <source>Leaving any class: %1</source>
        <translation>किसी भी कक्षा से जाने वाले: %1</translation>
    </message>
    <message>
        <source>All who are not on it. Choose this only if it lists the whole school.</source>
        <translation>वे सभी जो सूची में नहीं हैं। इसे तभी चुनें जब सूची पूरे स्कूल की हो।</translation>
    </message>
    <message>
        <source>Have those who are not on the list left?</source>
        <translation>जो सूची में नहीं हैं, क्या वे स्कूल छोड़ चुके हैं?</translation>
    </message>
    <message>
        <source>Family names are in</source>
        <translation>उपनामों का कॉलम</translation>
    </message>
    <message>
        <source>Given names are in</source>
        <translation>पहले नामों का कॉलम</translation>
    </message>
    <message>
        <source>Classes are in</source>
        <translation>कक्षाओं का कॉलम</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>फ़ाइल की एन्कोडिंग</translation>
    </message>
    <message>
        <source>This row has nothing in the column of names.</source>
        <translation>इस पंक्ति में नामों का कॉलम खाली है।</translation>
    </message>
    <message>
        <source>Everyone, as one class</source>
        <translation>सभी, एक कक्षा में</translation>
    </message>
    <message>
        <source>Which class from the list?</source>
        <translation>सूची की कौन-सी कक्षा?</translation>
    </message>
    <message>
        <source>Into which class?</source>
        <translation>किस कक्षा में?</translation>
    </message>
    <message>
        <source>Have these pupils left?</source>
        <translation>क्या ये विद्यार्थी स्कूल छोड़ चुके हैं?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>इंपोर्ट</translation>
    </message>
    <message>
        <source>Move these pupils?</source>
        <translation>इन विद्यार्थियों की कक्षा बदलें?</translation>
    </message>
    <message>
        <source>Move and import</source>
        <translation>बदलकर इंपोर्ट करें</translation>
    </message>
    <message>
        <source>The list is imported</source>
        <translation>सूची इंपोर्ट हो गई</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>कक्षाएँ: %1</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>कुछ इंपोर्ट नहीं हुआ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>And %1 more, which the preview shows.</source>
        <translation>और %1 अन्य, पूर्वावलोकन में देखें।</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1 से %2 में</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>%1 से जाने वाले</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them.</source>
        <translation>इनके रिकॉर्ड आपके मिटाने तक रखे रहेंगे।</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>%n विद्यार्थी को जोड़ा गया।</numerusform>
            <numerusform>%n विद्यार्थियों को जोड़ा गया।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) changed class.</source>
        <translation>
            <numerusform>%n विद्यार्थी की कक्षा बदली।</numerusform>
            <numerusform>%n विद्यार्थियों की कक्षा बदली।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) had been added before.</source>
        <translation>
            <numerusform>%n विद्यार्थी को पहले ही जोड़ा जा चुका था।</numerusform>
            <numerusform>%n विद्यार्थियों को पहले ही जोड़ा जा चुका था।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) left.</source>
        <translation>
            <numerusform>%n विद्यार्थी ने स्कूल छोड़ा।</numerusform>
            <numerusform>%n विद्यार्थियों ने स्कूल छोड़ा।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n may have been here already: decide under Move data.</source>
        <translation>
            <numerusform>%n नाम शायद पहले से था: “डेटा लेन-देन” में तय करें।</numerusform>
            <numerusform>%n नाम शायद पहले से थे: “डेटा लेन-देन” में तय करें।</numerusform>
        </translation>
    </message>
    <message>
        <source>No column</source>
        <translation>कोई कॉलम नहीं</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>कॉलम %1</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>दिखता है</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>छिपा है</translation>
    </message>
    <message>
        <source>Add a class first. Then choose here which games it sees.</source>
        <translation>पहले कक्षा जोड़ें। फिर यहाँ चुनें कि उसे कौन-से खेल दिखें।</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>पूरी लाइन</translation>
    </message>
    <message>
        <source>Keep one game</source>
        <translation>एक खेल रहने दें</translation>
    </message>
    <message>
        <source>A class needs at least one game to play.</source>
        <translation>कक्षा के पास कम से कम एक खेल होना चाहिए।</translation>
    </message>
    <message>
        <source>Pace of the race</source>
        <translation>दौड़ की रफ़्तार</translation>
    </message>
    <message>
        <source>Each pupil chooses</source>
        <translation>हर विद्यार्थी खुद चुने</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>वर्कशीट</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>साइन-इन कार्ड</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>प्रमाणपत्र</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>गृहकार्य कार्ड</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>कागज़</translation>
    </message>
    <message>
        <source>No right answers between these dates</source>
        <translation>इस अवधि में कोई सही उत्तर नहीं</translation>
    </message>
    <message>
        <source>Right answers: %1 · Days of practice: %2</source>
        <translation>सही उत्तर: %1 · अभ्यास के दिन: %2</translation>
    </message>
    <message>
        <source>Getting none: %1</source>
        <translation>जिन्हें नहीं मिलेगा: %1</translation>
    </message>
    <message>
        <source>Getting one: %1</source>
        <translation>जिन्हें मिलेगा: %1</translation>
    </message>
    <message>
        <source>None of these pupils has a right answer between these dates.</source>
        <translation>इस अवधि में इनमें से किसी विद्यार्थी का कोई सही उत्तर नहीं है।</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>गलत</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>मदद से</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>सही</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>हाल में</translation>
    </message>
    <message>
        <source>This pupil has not played yet.</source>
        <translation>इस विद्यार्थी ने अभी तक नहीं खेला।</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>अभ्यास चाहिए</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>सबसे आम चूकें</translation>
    </message>
    <message>
        <source>When</source>
        <translation>कब</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>खेल</translation>
    </message>
    <message>
        <source>Main topic</source>
        <translation>मुख्य टॉपिक</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>सवाल</translation>
    </message>
    <message>
        <source>Answer given</source>
        <translation>दिया गया उत्तर</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>नतीजा</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>समय</translation>
    </message>
    <message>
        <source>There are no answers here.</source>
        <translation>यहाँ कोई उत्तर नहीं है।</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>सुविधा</translation>
    </message>
    <message>
        <source>On</source>
        <translation>चालू</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>बंद</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>घड़ी नहीं</translation>
    </message>
    <message>
        <source>Rivals move only when this pupil answers</source>
        <translation>विरोधी तभी बढ़ते हैं जब यह विद्यार्थी उत्तर दे</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>शांत मोड</translation>
    </message>
    <message>
        <source>No shakes, flashes or cracks</source>
        <translation>न झटके, न चमक, न दरारें</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>बड़े अक्षर</translation>
    </message>
    <message>
        <source>Words are a fifth larger</source>
        <translation>शब्द 20% बड़े दिखते हैं</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>हाई कंट्रास्ट</translation>
    </message>
    <message>
        <source>Black type and outlines</source>
        <translation>काले अक्षर और किनारे</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>पढ़कर सुनाना</translation>
    </message>
    <message>
        <source>Questions and hints are spoken</source>
        <translation>सवाल और संकेत बोलकर सुनाए जाते हैं</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>एक स्विच</translation>
    </message>
    <message>
        <source>A ring moves over the keys, and a press chooses</source>
        <translation>एक घेरा बटनों पर घूमता है, और दबाने से बटन चुना जाता है</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>बाएँ हाथ से</translation>
    </message>
    <message>
        <source>Keys move to the left side</source>
        <translation>बटन बाईं ओर आ जाते हैं</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>खाली</translation>
    </message>
    <message>
        <source>Swap with a classmate</source>
        <translation>सहपाठी से अदला-बदली</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>चित्र</translation>
    </message>
    <message>
        <source>Has left the school</source>
        <translation>स्कूल छोड़ दिया है</translation>
    </message>
    <message>
        <source>Move to which class?</source>
        <translation>किस कक्षा में भेजें?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>मेहमान</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>%1 वाला हफ़्ता</translation>
    </message>
    <message>
        <source>Open a round to give it to the pupil who played it.</source>
        <translation>राउंड जिसने खेला था, उसके नाम करने के लिए उसे खोलें।</translation>
    </message>
    <message>
        <source>On the railway at: %1</source>
        <translation>रेल के सफ़र में यहाँ: %1</translation>
    </message>
    <message>
        <source>Who really played it?</source>
        <translation>असल में किसने खेला था?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>राउंड</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>अभिभावक का पेज</translation>
    </message>
    <message>
        <source>last 4 weeks</source>
        <translation>पिछले 4 हफ़्ते</translation>
    </message>
    <message>
        <source>%1 untimed</source>
        <translation>%1 बिना समय-सीमा</translation>
    </message>
    <message>
        <source>out of 25, oldest first</source>
        <translation>25 में से, सबसे पुराना पहले</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>कौन</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>क्यों</translation>
    </message>
    <message>
        <source>Stuck is days on one topic with little right. Slipping is missing what was known. Guessing is many wrong answers with no time to think.</source>
        <translation>“अटके” यानी कई दिन एक ही टॉपिक पर, और सही उत्तर कम। “भूल रहे” यानी जो आता था, उसमें गलती। “तुक्का” यानी सोचने का समय लिए बिना कई गलत उत्तर।</translation>
    </message>
    <message>
        <source>What shows it</source>
        <translation>कैसे पता चला</translation>
    </message>
    <message>
        <source>These pupils have left. Their records are under Class.</source>
        <translation>ये विद्यार्थी स्कूल छोड़ चुके हैं। इनके रिकॉर्ड “कक्षा” में हैं।</translation>
    </message>
    <message>
        <source>Nobody has played yet. Once they have, this page names the children who need you.</source>
        <translation>अभी किसी ने नहीं खेला। खेलने के बाद यह पेज बताएगा कि किन बच्चों को आपकी ज़रूरत है।</translation>
    </message>
    <message>
        <source>Nobody is stuck, slipping, guessing or missing practice</source>
        <translation>न कोई अटका है, न भूल रहा है, न तुक्का लगा रहा है, न अभ्यास छोड़ रहा है</translation>
    </message>
    <message>
        <source>Children who need you</source>
        <translation>जिन बच्चों को आपकी ज़रूरत है</translation>
    </message>
    <message>
        <source>Groups that share a slip</source>
        <translation>एक जैसी चूक वाले समूह</translation>
    </message>
    <message>
        <source>Same slip</source>
        <translation>एक जैसी चूक</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>फिर से क्या पढ़ाएँ</translation>
    </message>
    <message>
        <source>Wrong or slow</source>
        <translation>गलत या धीमा</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n विद्यार्थी</numerusform>
            <numerusform>%n विद्यार्थी</numerusform>
        </translation>
    </message>
    <message>
        <source>last 7 days</source>
        <translation>पिछले 7 दिन</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer.</source>
        <translation>वे विद्यार्थी जिन्होंने कम से कम एक उत्तर दिया।</translation>
    </message>
    <message>
        <source>Played, %1</source>
        <translation>खेले, %1</translation>
    </message>
    <message>
        <source>for each who played</source>
        <translation>हर खेलने वाले के</translation>
    </message>
    <message>
        <source>of those due today</source>
        <translation>आज होने वाले कार्यों में से</translation>
    </message>
    <message>
        <source>Whose answers?</source>
        <translation>किसके उत्तर?</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>टॉपिक</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>यह तालिका</translation>
    </message>
    <message>
        <source>As it is filtered and sorted</source>
        <translation>अभी के फ़िल्टर और क्रम के साथ</translation>
    </message>
    <message>
        <source>Every topic and fact</source>
        <translation>हर टॉपिक और तथ्य</translation>
    </message>
    <message>
        <source>How each of these pupils stands now</source>
        <translation>इनमें से हर विद्यार्थी की अभी की स्थिति</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>सभी उत्तर</translation>
    </message>
    <message>
        <source>All that these pupils have ever given</source>
        <translation>इन विद्यार्थियों के अब तक के सभी उत्तर</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>स्प्रेडशीट</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>कक्षा</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>%1 से</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>आपकी ज़रूरत</translation>
    </message>
    <message>
        <source>What Today says, from the last three weeks.</source>
        <translation>पिछले तीन हफ़्तों के आधार पर “आज” पेज जो बताता है।</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>औसत</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>अभिभावकों के पेज</translation>
    </message>
    <message>
        <source>This is hidden from the class. Tick it under Games.</source>
        <translation>यह कक्षा से छिपा है। “खेल” में इस पर टिक करें।</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>योजना में</translation>
    </message>
    <message>
        <source>For</source>
        <translation>किसके लिए</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>दिन</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>लक्ष्य</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>कितनी बार</translation>
    </message>
    <message>
        <source>On each of those days</source>
        <translation>उनमें से हर दिन</translation>
    </message>
    <message>
        <source>Once, on any of those days</source>
        <translation>एक बार, उनमें से किसी भी दिन</translation>
    </message>
    <message>
        <source>Some pupils…</source>
        <translation>कुछ विद्यार्थी…</translation>
    </message>
    <message>
        <source>Every school day</source>
        <translation>स्कूल के हर दिन</translation>
    </message>
    <message>
        <source>Still has an erased pupil</source>
        <translation>मिटाए गए विद्यार्थी का रिकॉर्ड अब भी है</translation>
    </message>
    <message>
        <source>Has changes of its own: merge its backup</source>
        <translation>इसमें अपने बदलाव हैं: इसका बैकअप मर्ज करें</translation>
    </message>
    <message>
        <source>Here, and collected</source>
        <translation>मौजूद, काम जमा</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>मौजूद</translation>
    </message>
    <message>
        <source>Last here %1</source>
        <translation>पिछली बार: %1</translation>
    </message>
    <message>
        <source>Teacher&apos;s: %1</source>
        <translation>शिक्षक का: %1</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>सभी कक्षाएँ</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>सिर्फ़ %1</translation>
    </message>
    <message>
        <source>Admit as a teacher&apos;s device</source>
        <translation>शिक्षक के डिवाइस के रूप में प्रवेश दें</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>प्रवेश दें</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>मना करें</translation>
    </message>
    <message>
        <source>A teacher&apos;s device</source>
        <translation>शिक्षक का डिवाइस</translation>
    </message>
    <message>
        <source>A pupil&apos;s device</source>
        <translation>विद्यार्थी का डिवाइस</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>डिवाइस</translation>
    </message>
    <message>
        <source>State</source>
        <translation>स्थिति</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>संस्करण</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>अभी: %1</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 को हटाएँ?</translation>
    </message>
    <message>
        <source>It is refused from now on, and forgets the school&apos;s records when it next calls. Any work on it that has not been collected goes too.</source>
        <translation>अब से इसे प्रवेश नहीं मिलेगा, और अगली बार संपर्क करने पर इससे स्कूल के रिकॉर्ड मिट जाएँगे। इसका जो काम जमा नहीं हुआ, वह भी मिट जाएगा।</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>आमंत्रण</translation>
    </message>
    <message>
        <source>Save an invitation</source>
        <translation>आमंत्रण सेव करें</translation>
    </message>
    <message>
        <source>A policy file that joins a tablet</source>
        <translation>टैबलेट को जोड़ने वाली पॉलिसी फ़ाइल</translation>
    </message>
    <message>
        <source>Withdraw them all</source>
        <translation>सभी निरस्त करें</translation>
    </message>
    <message>
        <source>Devices that have joined stay</source>
        <translation>जो डिवाइस जुड़ चुके हैं, वे बने रहेंगे</translation>
    </message>
    <message>
        <source>Invitations withdrawn: %1.</source>
        <translation>निरस्त आमंत्रण: %1।</translation>
    </message>
    <message>
        <source>For two weeks, any device with this line in its policy joins by itself.</source>
        <translation>दो हफ़्ते तक, जिस भी डिवाइस की पॉलिसी में यह पंक्ति होगी, वह अपने आप जुड़ जाएगा।</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>कोई डिवाइस नहीं आया?</translation>
    </message>
    <message>
        <source>Some Wi-Fi keeps devices apart. Then connect the board by cable, put all on one hotspot, join them to the school&apos;s server, or carry backup files.</source>
        <translation>कुछ वाई-फ़ाई डिवाइसों को आपस में जुड़ने नहीं देते। तब बोर्ड को केबल से जोड़ें, सबको एक हॉटस्पॉट पर लाएँ, उन्हें स्कूल के सर्वर से जोड़ें, या बैकअप फ़ाइलें ले जाएँ।</translation>
    </message>
    <message>
        <source>Close the room?</source>
        <translation>रूम बंद करें?</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>रूम छोड़ें?</translation>
    </message>
    <message>
        <source>Devices keep their work, and bring it when the room opens again.</source>
        <translation>डिवाइस अपना काम रखे रहेंगे और रूम फिर खुलने पर भेज देंगे।</translation>
    </message>
    <message>
        <source>This device keeps its records, and no longer sends or gets any.</source>
        <translation>इस डिवाइस के रिकॉर्ड बने रहेंगे, पर यह अब न कुछ भेजेगा, न पाएगा।</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>रूम बंद करें</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>रूम छोड़ें</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>चुने गए: %1</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>सेकंड</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>कभी नहीं</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>आज</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>कल</translation>
    </message>
    <message>
        <source>%1, mastered</source>
        <translation>%1, महारत</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <extracomment>A baseline and a later figure. The arrow points along the line of reading.</extracomment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1, by week</source>
        <translation>%1, हफ़्तेवार</translation>
    </message>
    <message>
        <source>There are no pupils here yet. Add them under Pupils.</source>
        <translation>यहाँ अभी कोई विद्यार्थी नहीं है। उन्हें “विद्यार्थी” में जोड़ें।</translation>
    </message>
    <message>
        <source>Nobody is in this group yet. Tick them under Pupils.</source>
        <translation>इस समूह में अभी कोई नहीं है। “विद्यार्थी” में उनके नाम पर टिक करें।</translation>
    </message>
    <message>
        <source>Reading the records…</source>
        <translation>रिकॉर्ड पढ़े जा रहे हैं…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>पूरी कक्षा</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>समूह</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>दिया गया</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>कार्य दें</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>वर्कशीट</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>मुझे दिखाओ</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>कार्य दें: %1</translation>
    </message>
    <message>
        <source>Show me asks everyone at once, on their own devices. Open the room first, under Room.</source>
        <translation>“मुझे दिखाओ” सबसे एक साथ, उनके अपने डिवाइस पर पूछता है। पहले “रूम” में जाकर रूम खोलें।</translation>
    </message>
    <message>
        <source>What they are working on</source>
        <translation>जिस पर काम चल रहा है</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>महारत</translation>
    </message>
    <message>
        <source>It now has a long run of right answers, or nine in ten of its facts are known.</source>
        <translation>इसमें अब लगातार कई सही उत्तर हैं, या इसके दस में से नौ तथ्य आते हैं।</translation>
    </message>
    <message>
        <source>9/12 is facts fluent</source>
        <translation>9/12 यानी पक्के तथ्य</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>टॉपिक</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>जैसे %1</translation>
    </message>
    <message>
        <source>Questions of this kind.</source>
        <translation>इस तरह के सवाल।</translation>
    </message>
    <message>
        <source>The figure is how many of its facts are fluent.</source>
        <translation>यह आँकड़ा बताता है कि इसके कितने तथ्य पक्के हैं।</translation>
    </message>
    <message>
        <source>How many in this row are fluent.</source>
        <translation>इस पंक्ति में कितने पक्के हैं।</translation>
    </message>
    <message>
        <source>Fluent, of %1</source>
        <translation>पक्के, %1 में से</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>पिछले 7 दिन</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>पिछले 4 हफ़्ते</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>पिछले 12 हफ़्ते</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>पिछले 12 महीने</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>दूसरी अवधि…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>अवधि</translation>
    </message>
    <message>
        <source>From which day?</source>
        <translation>किस दिन से?</translation>
    </message>
    <message>
        <source>Until which day?</source>
        <translation>किस दिन तक?</translation>
    </message>
    <message>
        <source>%1 sat two</source>
        <translation>%1 ने दो बार दी</translation>
    </message>
    <message>
        <source>Whole school</source>
        <translation>पूरा स्कूल</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>चार्ट</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>प्रगति</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>स्कूल प्रमुख का पेज</translation>
    </message>
    <message>
        <source>on the same topics</source>
        <translation>उन्हीं टॉपिकों पर</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>कक्षा-स्तर %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>खेले</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer. The other figures are their means.</source>
        <translation>वे विद्यार्थी जिन्होंने कम से कम एक उत्तर दिया। बाकी आँकड़े उनके औसत हैं।</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>मिनट प्रति बच्चा</translation>
    </message>
    <message>
        <source>The first answers to each topic, beside the last answers to the same topics.</source>
        <translation>हर टॉपिक के शुरुआती उत्तर, और साथ में उन्हीं टॉपिकों के आखिरी उत्तर।</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 में से %1</translation>
    </message>
    <message>
        <source>This class has no groups. Make them under Pupils.</source>
        <translation>इस कक्षा में कोई समूह नहीं है। उन्हें “विद्यार्थी” में बनाएँ।</translation>
    </message>
    <message>
        <source>With help, %1 of %2.</source>
        <translation>मदद से: %2 में से %1।</translation>
    </message>
    <message>
        <source>%1: questions like %2</source>
        <translation>%1: %2 जैसे सवाल</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>उत्तर नहीं</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>उत्तर है %1</translation>
    </message>
    <message>
        <source>%1 instead of %2, for “%3”</source>
        <translation>“%3” में %2 की जगह %1</translation>
    </message>
    <message>
        <source>%1, for “%2”</source>
        <translation>“%2” में %1</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), such as %1</source>
        <translation>
            <numerusform>%n बार, जैसे %1</numerusform>
            <numerusform>%n बार, जैसे %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>शुरू नहीं किया</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>तुक्का</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>अटके</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>भूल रहे</translation>
    </message>
    <message>
        <source>Not practising</source>
        <translation>अभ्यास नहीं</translation>
    </message>
    <message>
        <source>%1 of %2 answers since %3 were wrong and too quick to be thought out.</source>
        <translation>%3 से अब तक %2 में से %1 उत्तर गलत थे और इतनी जल्दी दिए गए कि सोचने का समय ही नहीं था।</translation>
    </message>
    <message numerus="yes">
        <source>%1 right over %n day(s) of trying, since %2.</source>
        <translation>
            <numerusform>%2 से अब तक %n दिन की कोशिश में %1 सही।</numerusform>
            <numerusform>%2 से अब तक %n दिनों की कोशिश में %1 सही।</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 right since %2, on topics that were %3 right before.</source>
        <translation>%2 से अब तक %1 सही, उन टॉपिकों में जिनमें पहले %3 सही थे।</translation>
    </message>
    <message>
        <source>Has never played.</source>
        <translation>कभी नहीं खेला।</translation>
    </message>
    <message numerus="yes">
        <source>Last played on %1. The class has played on %n day(s) since.</source>
        <translation>
            <numerusform>आखिरी बार %1 को खेला। तब से कक्षा ने %n दिन खेला है।</numerusform>
            <numerusform>आखिरी बार %1 को खेला। तब से कक्षा ने %n दिन खेला है।</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>यह फ़ोल्डर खाली है।</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>इसके अंदर कोई फ़ोल्डर नहीं है।</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>पूरा</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>पिछला हफ़्ता दोहराएँ</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 को हटाएँ</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>योजना</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>कोड %1</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>आगामी</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>कार्य</translation>
    </message>
    <message>
        <source>Nothing is planned for this week, so Go takes each child along their own railway.</source>
        <translation>इस हफ़्ते की कोई योजना नहीं है, इसलिए “चलो” हर बच्चे को उसकी अपनी रेल पर आगे ले जाएगा।</translation>
    </message>
    <message>
        <source>How many had reached the target by then, of those that it is for.</source>
        <translation>यह जिनके लिए है, उनमें से कितनों ने तब तक लक्ष्य पूरा किया था।</translation>
    </message>
    <message>
        <source>On the home screen, for when a child has no assignment left</source>
        <translation>होम स्क्रीन पर, जब बच्चे का कोई कार्य बाकी न हो</translation>
    </message>
    <message>
        <source>This lesson is not on this device.</source>
        <translation>यह पाठ इस डिवाइस पर नहीं है।</translation>
    </message>
    <message numerus="yes">
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>%n सही उत्तर</numerusform>
            <numerusform>%n सही उत्तर</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>%n उत्तर</numerusform>
            <numerusform>%n उत्तर</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n मिनट</numerusform>
            <numerusform>%n मिनट</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper, handed in</source>
        <translation>पेपर जमा करना</translation>
    </message>
    <message>
        <source>%1 each day</source>
        <translation>हर दिन %1</translation>
    </message>
    <message>
        <source>Curriculum codes</source>
        <translation>पाठ्यक्रम कोड</translation>
    </message>
    <message>
        <source>Cover teacher&apos;s PIN</source>
        <translation>एवज़ी शिक्षक का पिन</translation>
    </message>
    <message>
        <source>Set. It runs the plan on this device, and can change nothing.</source>
        <translation>सेट है। इससे इस डिवाइस पर योजना चलती है, पर कुछ बदला नहीं जा सकता।</translation>
    </message>
    <message>
        <source>Not set. It would run the plan on this device, and change nothing.</source>
        <translation>सेट नहीं है। इससे इस डिवाइस पर योजना चलेगी, पर कुछ बदला नहीं जा सकेगा।</translation>
    </message>
    <message>
        <source>Move every class up, and see it all first</source>
        <translation>हर कक्षा को आगे बढ़ाएँ, और पहले सब देख लें</translation>
    </message>
    <message>
        <source>The whole school</source>
        <translation>पूरा स्कूल</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>दूसरा चुनें</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s own PIN first.</source>
        <translation>पहले शिक्षक का अपना पिन चुनें।</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1, शुरुआत</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>कुछ नहीं मिला।</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>कार्ड नहीं है</translation>
    </message>
    <message>
        <source>Has a card</source>
        <translation>कार्ड है</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>निरस्त करें</translation>
    </message>
    <message>
        <source>Withdraw the card of %1?</source>
        <translation>%1 का कार्ड निरस्त करें?</translation>
    </message>
    <message>
        <source>It stops working as soon as the server hears of it. Their work is kept, and you can print a new card.</source>
        <translation>सर्वर को सूचना मिलते ही यह बंद हो जाएगा। बच्चे का काम बना रहेगा, और नया कार्ड प्रिंट किया जा सकता है।</translation>
    </message>
    <message>
        <source>Cards are for pupils who are in a class, on the school&apos;s server.</source>
        <translation>कार्ड उन विद्यार्थियों के लिए हैं जो स्कूल के सर्वर पर किसी कक्षा में हैं।</translation>
    </message>
    <message>
        <source>New cards for all: %1</source>
        <translation>सबके लिए नए कार्ड: %1</translation>
    </message>
    <message>
        <source>The old ones stop working</source>
        <translation>पुराने कार्ड बंद हो जाएँगे</translation>
    </message>
    <message>
        <source>Only those with no card: %1</source>
        <translation>सिर्फ़ बिना कार्ड वाले: %1</translation>
    </message>
</context>
<context>
    <name>TeamResults</name>
    <message>
        <source>A new class record!</source>
        <translation>कक्षा का नया रिकॉर्ड!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>क्या सफ़र था!</translation>
    </message>
    <message>
        <source>Everyone is home!</source>
        <translation>सब पहुँच गए!</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>सही उत्तर</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>कक्षा का रिकॉर्ड</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>दूरी</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>दूसरी दौड़ चुनो</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>फिर दौड़ो</translation>
    </message>
</context>
<context>
    <name>TeamScreen</name>
    <message>
        <source>Right answers</source>
        <translation>सही उत्तर</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>कक्षा का रिकॉर्ड</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>अभी बाकी</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>लेन %1</translation>
    </message>
</context>
<context>
    <name>TiePad</name>
    <message>
        <source>A tie! Pick again.</source>
        <translation>बराबरी! फिर से चुनो।</translation>
    </message>
    <message>
        <source>%1 has picked</source>
        <translation>%1 चुन चुका है</translation>
    </message>
    <message>
        <source>%1, pick in secret</source>
        <translation>%1: छिपाकर चुनो</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Pupils</source>
        <translation>विद्यार्थी</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Who needs you today</source>
        <translation>आज किसे आपकी ज़रूरत है</translation>
    </message>
    <message>
        <source>Tap a name for the child&apos;s page, or a reason for the answers behind it.</source>
        <translation>बच्चे के पेज के लिए नाम पर टैप करें, या कारण से जुड़े उत्तर देखने के लिए कारण पर।</translation>
    </message>
</context>
<context>
    <name>ToolKeys</name>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>रंग-रूप</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>संख्या</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>साफ़ करो</translation>
    </message>
    <message>
        <source>New sum</source>
        <translation>नया सवाल</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>पिछला चरण</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>अगला चरण</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>संकेत</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>जाँचो</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>औज़ार</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>मदद</translation>
    </message>
    <message>
        <source>Stop it!</source>
        <translation>इसे रोको!</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाओ</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>जाँचो</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>%1 cannot be read (%2). Nothing has changed.</source>
        <translation>%1 को पढ़ा नहीं जा सकता (%2)। कुछ नहीं बदला।</translation>
    </message>
    <message>
        <source>%1 is not a Numberyard backup. Nothing has changed.</source>
        <translation>%1 Numberyard का बैकअप नहीं है। कुछ नहीं बदला।</translation>
    </message>
    <message>
        <source>%1 is damaged: back that device up again. Nothing has changed.</source>
        <translation>%1 खराब है: उस डिवाइस का बैकअप फिर से लें। कुछ नहीं बदला।</translation>
    </message>
    <message>
        <source>%1 comes from a newer Numberyard: update this one first. Nothing has changed.</source>
        <translation>फ़ाइल %1 Numberyard के नए संस्करण की है: पहले यहाँ अपडेट करें। कुछ नहीं बदला।</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Try another place.</source>
        <translation>%1 को लिखा नहीं जा सकता (%2)। कोई दूसरी जगह चुनें।</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a backup. Choose another name.</source>
        <translation>%1 पहले से मौजूद है, और बैकअप नहीं है। दूसरा नाम चुनें।</translation>
    </message>
    <message>
        <source>%1 holds records that this device lacks, so it has been left as it is. Merge it first, or choose another name.</source>
        <translation>%1 में ऐसे रिकॉर्ड हैं जो इस डिवाइस पर नहीं हैं, इसलिए उसे छेड़ा नहीं गया। पहले उसे मर्ज करें, या दूसरा नाम चुनें।</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>कोई बैकअप नहीं बना।</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer Numberyard: update this one first.</source>
        <translation>%1 के रिकॉर्ड Numberyard के नए संस्करण के हैं: पहले यहाँ अपडेट करें।</translation>
    </message>
    <message>
        <source>The records in %1 cannot be changed (%2).</source>
        <translation>%1 के रिकॉर्ड बदले नहीं जा सकते (%2)।</translation>
    </message>
    <message>
        <source>Erased, as on another device: %1.</source>
        <translation>दूसरे डिवाइस की तरह यहाँ भी मिटाया गया: %1।</translation>
    </message>
    <message>
        <source>Only their earlier work was erased, as on another device: %1.</source>
        <translation>दूसरे डिवाइस की तरह सिर्फ़ इनका पुराना काम मिटाया गया: %1।</translation>
    </message>
    <message>
        <source>The backup that had this name holds other records, so it is kept as %1.</source>
        <translation>इस नाम के पिछले बैकअप में दूसरे रिकॉर्ड हैं, इसलिए उसे %1 नाम से रखा गया है।</translation>
    </message>
</context>
<context>
    <name>TrayDemonstration</name>
    <message>
        <source>Choose a piece and tap a square, or drag it there. Tap it again to turn it or take it back. Give each crystal exactly what it wants.</source>
        <translation>पुर्ज़ा चुनो और किसी खाने पर टैप करो, या उसे वहाँ खींचो। घुमाने या वापस लेने के लिए फिर टैप करो। हर क्रिस्टल को ठीक वही दो जो उसे चाहिए।</translation>
    </message>
    <message>
        <source>In this level the laser is off until you fire.</source>
        <translation>इस स्तर में लेज़र तब तक बंद रहता है जब तक तुम उसे चलाते नहीं।</translation>
    </message>
</context>
<context>
    <name>TrayKey</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, %2 बाकी</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>Win</source>
        <translation>जीत</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>बराबरी</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>हार</translation>
    </message>
</context>
<context>
    <name>TrialKeys</name>
    <message>
        <source>Tray</source>
        <translation>ट्रे</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>चलाओ</translation>
    </message>
</context>
<context>
    <name>TrialResults</name>
    <message>
        <source>Get it right first time for three stars.</source>
        <translation>तीन सितारों के लिए पहली बार में सही करो।</translation>
    </message>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>संकेत लेने पर ज़्यादा से ज़्यादा दो सितारे मिलते हैं।</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n piece(s).</source>
        <translation>
            <numerusform>यह सिर्फ़ %n पुर्ज़े से हो सकता है।</numerusform>
            <numerusform>यह सिर्फ़ %n पुर्ज़ों से हो सकता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody could do it with fewer pieces.</source>
        <translation>इससे कम पुर्ज़ों से कोई नहीं कर सकता।</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>लहर %1 पार!</translation>
    </message>
    <message>
        <source>You have lit this world!</source>
        <translation>तुमने यह दुनिया रोशन कर दी!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>शानदार!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>सब जगमगा उठे!</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>मेन्यू पर वापस</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>छोड़ो</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>फिर से</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>अगली लहर</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>अगली दुनिया</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>अगला लेवल</translation>
    </message>
</context>
<context>
    <name>TrialScreen</name>
    <message>
        <source>Pieces</source>
        <translation>पुर्ज़े</translation>
    </message>
</context>
<context>
    <name>Trips</name>
    <message>
        <source>Find my station</source>
        <translation>मेरा स्टेशन ढूँढो</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>सीखो: %1</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>दौड़: %1</translation>
    </message>
    <message>
        <source>Prove it: %1</source>
        <translation>कर दिखाओ: %1</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>याद है?</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>चुनौती: %1</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Momo, the tutor</source>
        <translation>मोमो गुरुजी</translation>
    </message>
    <message>
        <source>Now the %1.</source>
        <translation>अब %1 की बारी।</translation>
    </message>
    <message>
        <source>one earth bead up</source>
        <translation>एक धरती मोती ऊपर</translation>
    </message>
    <message>
        <source>two earth beads up</source>
        <translation>दो धरती मोती ऊपर</translation>
    </message>
    <message>
        <source>three earth beads up</source>
        <translation>तीन धरती मोती ऊपर</translation>
    </message>
    <message>
        <source>four earth beads up</source>
        <translation>चार धरती मोती ऊपर</translation>
    </message>
    <message>
        <source>one earth bead down</source>
        <translation>एक धरती मोती नीचे</translation>
    </message>
    <message>
        <source>two earth beads down</source>
        <translation>दो धरती मोती नीचे</translation>
    </message>
    <message>
        <source>three earth beads down</source>
        <translation>तीन धरती मोती नीचे</translation>
    </message>
    <message>
        <source>four earth beads down</source>
        <translation>चार धरती मोती नीचे</translation>
    </message>
    <message>
        <source>heaven bead away</source>
        <translation>आकाश मोती पट्टी से दूर</translation>
    </message>
    <message>
        <source>Add %1 on the %2 rod: %3.</source>
        <translation>%2 वाली छड़ पर %1 जोड़ो: %3।</translation>
    </message>
    <message>
        <source>Take %1 from the %2 rod: %3.</source>
        <translation>%2 वाली छड़ से %1 घटाओ: %3।</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 is %2, so first the %3.</source>
        <translation>%1 यानी %2, इसलिए पहले %3।</translation>
    </message>
    <message>
        <source>Too few earth beads are at the bar for %1, so use %2.</source>
        <translation>%1 के लिए पट्टी से लगे धरती मोती कम हैं, इसलिए %2 की मदद लो।</translation>
    </message>
    <message>
        <source>Too few earth beads are free for %1, so use %2.</source>
        <translation>%1 के लिए धरती मोती कम बचे हैं, इसलिए %2 की मदद लो।</translation>
    </message>
    <message>
        <source>Too little for %1, so take %2 and add the big friend, %3.</source>
        <translation>%1 के लिए कम पड़ रहा है, इसलिए %2 घटाओ और बड़ा दोस्त %3 जोड़ो।</translation>
    </message>
    <message>
        <source>No room for %1, so add %2 and take the big friend, %3.</source>
        <translation>%1 के लिए जगह नहीं है, इसलिए %2 जोड़ो और बड़ा दोस्त %3 घटाओ।</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so take %2 back.</source>
        <translation>%1 का छोटा दोस्त %2 है, इसलिए %2 वापस घटाओ।</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so put %2 back.</source>
        <translation>%1 का छोटा दोस्त %2 है, इसलिए %2 वापस जोड़ो।</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so take %2 back.</source>
        <translation>%1 का बड़ा दोस्त %2 है, इसलिए %2 वापस घटाओ।</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so put %2 back.</source>
        <translation>%1 का बड़ा दोस्त %2 है, इसलिए %2 वापस जोड़ो।</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first take %2.</source>
        <translation>%1 का छोटा दोस्त %2 है, इसलिए पहले %2 घटाओ।</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first add %2.</source>
        <translation>%1 का छोटा दोस्त %2 है, इसलिए पहले %2 जोड़ो।</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first take %2.</source>
        <translation>%1 का बड़ा दोस्त %2 है, इसलिए पहले %2 घटाओ।</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first add %2.</source>
        <translation>%1 का बड़ा दोस्त %2 है, इसलिए पहले %2 जोड़ो।</translation>
    </message>
    <message>
        <source>We took %1 but wanted only %2, so put %3 back.</source>
        <translation>हमने %1 घटाया, पर घटाना सिर्फ़ %2 था, इसलिए %3 वापस जोड़ो।</translation>
    </message>
    <message>
        <source>We added %1 but wanted only %2, so take %3 back.</source>
        <translation>हमने %1 जोड़ा, पर जोड़ना सिर्फ़ %2 था, इसलिए %3 वापस घटाओ।</translation>
    </message>
    <message>
        <source>The %1 rod is empty, so borrow from the %2 rod.</source>
        <translation>%1 वाली छड़ खाली है, इसलिए %2 वाली छड़ से उधार लो।</translation>
    </message>
    <message>
        <source>The %1 rod is full, so carry to the %2 rod.</source>
        <translation>%1 वाली छड़ भरी है, इसलिए हासिल %2 वाली छड़ पर ले जाओ।</translation>
    </message>
    <message>
        <source>To add %1, add %2 and take %3, the little friend of %1.</source>
        <translation>%1 जोड़ने के लिए %2 जोड़ो और %1 का छोटा दोस्त %3 घटाओ।</translation>
    </message>
    <message>
        <source>To take %1, take %2 and add %3, the little friend of %1.</source>
        <translation>%1 घटाने के लिए %2 घटाओ और %1 का छोटा दोस्त %3 जोड़ो।</translation>
    </message>
    <message>
        <source>heaven bead to the bar</source>
        <translation>आकाश मोती पट्टी की ओर</translation>
    </message>
    <message>
        <source>Keep going: %1.</source>
        <translation>जारी रखो: %1।</translation>
    </message>
    <message>
        <source>First the %1.</source>
        <translation>पहले %1।</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 यानी %2।</translation>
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
        <translation>बीजगणित</translation>
    </message>
    <message>
        <source>“If it is not right, do not do it; if it is not true, do not say it.”</source>
        <translation>“जो सही नहीं, उसे मत करो; जो सच नहीं, उसे मत कहो।”</translation>
    </message>
    <message>
        <source>Marcus Aurelius</source>
        <translation>मार्कस ऑरेलियस</translation>
    </message>
    <message>
        <source>Click to continue</source>
        <translation>आगे बढ़ने के लिए क्लिक करो</translation>
    </message>
    <message>
        <source>Tap to continue</source>
        <translation>आगे बढ़ने के लिए टैप करो</translation>
    </message>
    <message>
        <source>Created By Teacher Evan (Ewaldt Botha)</source>
        <translation>निर्माता: Teacher Evan (Ewaldt Botha)</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Who did the work</source>
        <translation>किसने काम किया</translation>
    </message>
    <message>
        <source>Tap a heading to sort by it and see what it means. Tap a name or a figure to open it.</source>
        <translation>किसी शीर्षक के क्रम में लगाने और उसका मतलब देखने के लिए उस पर टैप करें। नाम या आँकड़ा खोलने के लिए उस पर टैप करें।</translation>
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
        <translation>X मिल गया!</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>तुम्हारी चाल</translation>
    </message>
</context>
<context>
    <name>WorkshopKeys</name>
    <message>
        <source>White</source>
        <translation>सफ़ेद</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>लाल</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>हरा</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>नीला</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>रंग: %1</translation>
    </message>
</context>
<context>
    <name>WorkshopScreen</name>
    <message>
        <source>Laser</source>
        <translation>लेज़र</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>क्रिस्टल</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ब्लॉक</translation>
    </message>
    <message>
        <source>Bolted mirror</source>
        <translation>जड़ा दर्पण</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>विभाजक</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>फ़िल्टर</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>रबर</translation>
    </message>
    <message>
        <source>Tap a square on the edge.</source>
        <translation>किनारे के किसी खाने पर टैप करो।</translation>
    </message>
    <message>
        <source>Tap a piece to take it away.</source>
        <translation>पुर्ज़ा हटाने के लिए उस पर टैप करो।</translation>
    </message>
    <message>
        <source>Tap a square. Tap again to turn it.</source>
        <translation>किसी खाने पर टैप करो। घुमाने के लिए फिर टैप करो।</translation>
    </message>
    <message>
        <source>Tap a square. Drag to move a piece.</source>
        <translation>किसी खाने पर टैप करो। पुर्ज़े को खींचकर खिसकाओ।</translation>
    </message>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>यह पहेली कक्षा के लिए रख ली गई है।</translation>
    </message>
</context>
<context>
    <name>WorldScreen</name>
    <message>
        <source>Levels</source>
        <translation>लेवल</translation>
    </message>
</context>
<context>
    <name>WorldsScreen</name>
    <message>
        <source>Worlds</source>
        <translation>दुनियाएँ</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>खेलने के तरीके</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>संख्याओं के साथ अंतहीन</translation>
    </message>
    <message>
        <source>Workshop with numbers</source>
        <translation>संख्याओं की कार्यशाला</translation>
    </message>
</context>
<context>
    <name>Written</name>
    <message>
        <source>Add %1 here: %2.</source>
        <translation>यहाँ %1 जोड़ो: %2।</translation>
    </message>
    <message>
        <source>Take %1 here: %2.</source>
        <translation>यहाँ %1 घटाओ: %2।</translation>
    </message>
    <message>
        <source>The answer&apos;s rods show %1.</source>
        <translation>उत्तर वाली छड़ों पर %1 है।</translation>
    </message>
    <message numerus="yes">
        <source>Count %n place(s) from the right for the point: %1.</source>
        <translation>
            <numerusform>दशमलव बिंदु के लिए दाईं ओर से %n स्थान गिनो: %1।</numerusform>
            <numerusform>दशमलव बिंदु के लिए दाईं ओर से %n स्थान गिनो: %1।</numerusform>
        </translation>
    </message>
    <message>
        <source>To three places, that is %1.</source>
        <translation>तीन दशमलव स्थानों तक यह %1 है।</translation>
    </message>
    <message>
        <source>Every digit has been multiplied, and the beads show %1.</source>
        <translation>हर अंक का गुणा हो गया, और मोतियों पर %1 है।</translation>
    </message>
    <message>
        <source>Nothing is left to divide, so the answer is %1.</source>
        <translation>भाग देने को कुछ नहीं बचा, इसलिए उत्तर %1 है।</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 is left over.</source>
        <translation>उत्तर %1 है, और शेषफल %2 है।</translation>
    </message>
    <message>
        <source>The beads show the total, %1.</source>
        <translation>मोतियों पर योग दिख रहा है: %1।</translation>
    </message>
    <message>
        <source>The beads are %1 short of the %2 that we borrowed, so the total is %3.</source>
        <translation>हमने %2 उधार लिया था और मोतियों पर उससे %1 कम है, इसलिए योग %3 है।</translation>
    </message>
    <message>
        <source>Set the first number, %1.</source>
        <translation>पहली संख्या %1 लगाओ।</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>%1 घटाओ।</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>%1 जोड़ो।</translation>
    </message>
    <message>
        <source>The next number is too big to take, so borrow %1.</source>
        <translation>अगली संख्या इतनी बड़ी है कि घट नहीं सकती, इसलिए %1 उधार लो।</translation>
    </message>
    <message>
        <source>Give back the %1 that we borrowed.</source>
        <translation>उधार लिया हुआ %1 लौटा दो।</translation>
    </message>
    <message>
        <source>The %1 has been multiplied, so clear it.</source>
        <translation>%1 का गुणा हो गया, इसलिए उसे हटा दो।</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left, so lower the %3 to %4.</source>
        <translation>%1 बचे हुए %2 से ज़्यादा है, इसलिए %3 को कम करके %4 करो।</translation>
    </message>
    <message>
        <source>We took %1 once too often, so put it back.</source>
        <translation>हमने %1 एक बार ज़्यादा घटा दिया, इसलिए उसे वापस जोड़ो।</translation>
    </message>
    <message>
        <source>Set %1. The answer will grow on its left.</source>
        <translation>%1 लगाओ। उत्तर इसके बाईं ओर बनेगा।</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on the left, and keep %n rod(s) free for the answer.</source>
        <translation>
            <numerusform>बाईं ओर %1 लगाओ और उत्तर के लिए %n छड़ खाली रखो।</numerusform>
            <numerusform>बाईं ओर %1 लगाओ और उत्तर के लिए %n छड़ें खाली रखो।</numerusform>
        </translation>
    </message>
    <message>
        <source>Work it as %1, with no points.</source>
        <translation>दशमलव बिंदु हटाकर इसे %1 की तरह हल करो।</translation>
    </message>
    <message>
        <source>Each added zero gives one more decimal place.</source>
        <translation>हर नए शून्य से एक दशमलव स्थान और मिलता है।</translation>
    </message>
    <message>
        <source>Work from the right: first the %1.</source>
        <translation>दाईं ओर से शुरू करो: पहले %1।</translation>
    </message>
    <message>
        <source>Next comes the %1.</source>
        <translation>अब आता है %1।</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sum as a sentence</comment>
        <translation>%1।</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, इसलिए %2।</translation>
    </message>
    <message>
        <source>How many times does %2 fit into %1? %3.</source>
        <translation>%1 में %2 कितनी बार जाता है? %3 बार।</translation>
    </message>
    <message>
        <source>Guess from the first digits, %1 ÷ %2, and try %3.</source>
        <translation>शुरू के अंकों से अनुमान लगाओ, %1 ÷ %2, और %3 आज़माओ।</translation>
    </message>
    <message>
        <source>Set it two rods left of the %1.</source>
        <translation>इसे %1 से दो छड़ बाईं ओर लगाओ।</translation>
    </message>
    <message>
        <source>Set it just left of the %1.</source>
        <translation>इसे %1 के ठीक बाईं ओर लगाओ।</translation>
    </message>
</context>
<context>
    <name>WrittenPad</name>
    <message>
        <source>Answer</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>माइनस</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>दशमलव बिंदु</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>शेषफल</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Next part of the paper</source>
        <translation>पेपर का अगला हिस्सा</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>संकेत</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>जाँचो</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>पिछला सवाल</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>अगला सवाल</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>जमा करो</translation>
    </message>
</context>
<context>
    <name>numberyard::GridArea</name>
    <message>
        <source>Row %1</source>
        <translation>पंक्ति %1</translation>
    </message>
</context>
<context>
    <name>numberyard::Scanner</name>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
</context>
<context>
    <name>numberyard::School</name>
    <message>
        <source>Begin a new year</source>
        <translation>नया सत्र शुरू करना</translation>
    </message>
    <message>
        <source>Set an assignment</source>
        <translation>कार्य देना</translation>
    </message>
    <message>
        <source>Change an assignment</source>
        <translation>कार्य बदलना</translation>
    </message>
    <message>
        <source>Remove an assignment</source>
        <translation>कार्य हटाना</translation>
    </message>
    <message>
        <source>Add the group %1</source>
        <translation>समूह %1 जोड़ना</translation>
    </message>
    <message>
        <source>Rename the group %1</source>
        <translation>समूह %1 का नाम बदलना</translation>
    </message>
    <message>
        <source>Remove the group %1</source>
        <translation>समूह %1 हटाना</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>%1 को %2 में डालना</translation>
    </message>
    <message>
        <source>Take %1 out of %2</source>
        <translation>%1 को %2 से निकालना</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 को जोड़ना</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>सूची इंपोर्ट करना</translation>
    </message>
    <message>
        <source>Merge records</source>
        <translation>रिकॉर्ड मर्ज करना</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 का नाम बदलना</translation>
    </message>
    <message>
        <source>Change the games of %1</source>
        <translation>%1 के खेल बदलना</translation>
    </message>
    <message>
        <source>Change the pace of %1</source>
        <translation>%1 की रफ़्तार बदलना</translation>
    </message>
    <message>
        <source>Change the lesson of %1</source>
        <translation>%1 का पाठ बदलना</translation>
    </message>
    <message>
        <source>Give %1 passwords</source>
        <translation>%1 को पासवर्ड देना</translation>
    </message>
    <message>
        <source>Take passwords from %1</source>
        <translation>%1 के पासवर्ड हटाना</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 की कक्षा बदलना</translation>
    </message>
    <message>
        <source>Make %1 a leaver</source>
        <translation>%1 को पूर्व विद्यार्थी बनाना</translation>
    </message>
    <message>
        <source>Change the picture of %1</source>
        <translation>%1 का चित्र बदलना</translation>
    </message>
    <message>
        <source>Change the password of %1</source>
        <translation>%1 का पासवर्ड बदलना</translation>
    </message>
    <message>
        <source>Make homework cards</source>
        <translation>गृहकार्य कार्ड बनाना</translation>
    </message>
    <message>
        <source>Withdraw the card of %1</source>
        <translation>%1 का कार्ड निरस्त करना</translation>
    </message>
    <message>
        <source>Change the supports of %1</source>
        <translation>%1 की सुविधाएँ बदलना</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 को रखना</translation>
    </message>
    <message>
        <source>Change who played a round</source>
        <translation>राउंड का खिलाड़ी बदलना</translation>
    </message>
    <message>
        <source>Join pupils&apos; records</source>
        <translation>विद्यार्थियों के रिकॉर्ड एक करना</translation>
    </message>
    <message>
        <source>Keep pupils apart</source>
        <translation>विद्यार्थियों को अलग रखना</translation>
    </message>
    <message>
        <source>Separate the records of %1</source>
        <translation>%1 के रिकॉर्ड अलग करना</translation>
    </message>
</context>
</TS>
