<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>Abacus</name>
    <message>
        <source>Soroban</source>
        <translation>Soroban</translation>
    </message>
    <message>
        <source>Soroban showing %1</source>
        <translation>Soroban %1 gösteriyor</translation>
    </message>
</context>
<context>
    <name>AbacusArea</name>
    <message>
        <source>Top bead</source>
        <translation>Üst boncuk</translation>
    </message>
    <message>
        <source>Bead %1</source>
        <translation>Boncuk %1</translation>
    </message>
</context>
<context>
    <name>AboutSheet</name>
    <message>
        <source>Free to copy and share, under the MIT licence. It uses the network only for a room.</source>
        <translation>MIT lisansıyla serbestçe kopyalanıp paylaşılabilir. Ağı yalnızca oda için kullanır.</translation>
    </message>
    <message>
        <source>Free to copy and share. This web app is under the GNU GPL 3, and its source under the MIT licence.</source>
        <translation>Serbestçe kopyalanıp paylaşılabilir. Bu web uygulaması GNU GPL 3, kaynak kodu ise MIT lisansı kapsamındadır.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU LGPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>GNU LGPL 3 kapsamında kullanılan Qt %1 ile yapıldı. Qt’nin kaynak kodu download.qt.io adresindedir.</translation>
    </message>
    <message>
        <source>Made with Qt %1, used under the GNU GPL 3. Qt&apos;s source is at download.qt.io.</source>
        <translation>GNU GPL 3 kapsamında kullanılan Qt %1 ile yapıldı. Qt’nin kaynak kodu download.qt.io adresindedir.</translation>
    </message>
    <message>
        <source>Fonts: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</source>
        <translation>Yazı tipleri: Andika, Courier Prime, Noto Sans (SIL Open Font License 1.1); Motoya L Maruberi, WenQuanYi Micro Hei (Apache License 2.0)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>Aims</name>
    <message>
        <source>First</source>
        <translation>Birinci</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>İkinci</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Bitir</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Mesafe %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 doğru</translation>
    </message>
    <message>
        <source>Let&apos;s find your station!</source>
        <translation>Haydi istasyonunu bulalım!</translation>
    </message>
    <message>
        <source>Get %1 of %2 right</source>
        <translation>%2 soruda %1 doğru yap</translation>
    </message>
    <message>
        <source>Beat %1!</source>
        <translation>Rakibini yen: %1!</translation>
    </message>
</context>
<context>
    <name>Algebra</name>
    <message>
        <source>Only one side has changed. Do the same to both.</source>
        <translation>Yalnızca bir taraf değişti. İki tarafa da aynısını yap.</translation>
    </message>
    <message>
        <source>One term was missed. Multiply or divide every term.</source>
        <translation>Bir terim atlandı. Her terimi çarp ya da böl.</translation>
    </message>
    <message>
        <source>That does not undo it. Use the opposite: − undoes +, and ÷ undoes ×.</source>
        <translation>Bu, işlemi geri almaz. Tersini kullan: + işleminin tersi −, × işleminin tersi ÷ olur.</translation>
    </message>
    <message>
        <source>Part of the bracket was missed. What is outside works on every term in it.</source>
        <translation>Parantezin bir kısmı atlandı. Dışarıdaki, içerideki her terime uygulanır.</translation>
    </message>
    <message>
        <source>A term with X and a plain number cannot be joined. Keep them apart.</source>
        <translation>X’li terimle sabit terim birleştirilemez. Onları ayrı tut.</translation>
    </message>
    <message>
        <source>Look at the signs. Each belongs to the term after it.</source>
        <translation>İşaretlere bak. Her işaret, ardından gelen terime aittir.</translation>
    </message>
    <message>
        <source>The move is right, but one number is not. Work it out again.</source>
        <translation>Hamle doğru ama sayılardan biri yanlış. Yeniden hesapla.</translation>
    </message>
    <message>
        <source>Good step! That was more than one move at once.</source>
        <translation>Güzel adım! Birkaç hamleyi birden yaptın.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Sadeleştir</translation>
    </message>
    <message>
        <source>Good step: %1.</source>
        <translation>Güzel adım: %1.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Çözüldü!</translation>
    </message>
    <message>
        <source>Now write that number as simply as it goes.</source>
        <translation>Şimdi bu sayıyı en sade biçimde yaz.</translation>
    </message>
    <message>
        <source>That is true, but no nearer. Try to get X on its own.</source>
        <translation>Bu doğru ama çözüme yaklaştırmıyor. X’i yalnız bırakmaya çalış.</translation>
    </message>
    <message>
        <source>That line no longer says what X is. Keep an X in it.</source>
        <translation>Bu satır artık X’in kaç olduğunu söylemiyor. Satırda X kalsın.</translation>
    </message>
    <message>
        <source>The sides no longer balance. Did you do the same to both?</source>
        <translation>Denge bozuldu. İki tarafa da aynısını yaptın mı?</translation>
    </message>
    <message>
        <source>Multiply out the brackets</source>
        <translation>Parantezleri aç</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>İki tarafı %1 ile çarp</translation>
    </message>
    <message>
        <source>Multiply both sides by %1, and multiply out the brackets</source>
        <translation>İki tarafı %1 ile çarp ve parantezleri aç</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>Benzer terimleri topla</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>İki tarafa %1 ekle</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>İki taraftan %1 çıkar</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>İki tarafı %1 ile böl</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Tarafları değiştir</translation>
    </message>
    <message>
        <source>Type an equation, such as 2x + 3 = 11.</source>
        <translation>Bir denklem yaz, örneğin 2x + 3 = 11.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>Bu çok uzun. En fazla %n karakter olabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The brackets go too deep. The most is %1 inside one another.</source>
        <translation>Çok fazla iç içe parantez var. En fazla %1 tane olabilir.</translation>
    </message>
    <message>
        <source>“%1” does not belong in an equation.</source>
        <translation>Denklemde “%1” kullanılamaz.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1” bir sayı değil.</translation>
    </message>
    <message>
        <source>A raised dot can be read two ways. Write 3.5 for a decimal, or 3 × 5 for a product.</source>
        <translation>Ortadaki nokta iki türlü okunabilir. Ondalık sayı için 3,5 yaz, çarpım için 3 × 5 yaz.</translation>
    </message>
    <message>
        <source>Put brackets round what comes after ÷, or round the division.</source>
        <translation>÷ işaretinden sonra geleni ya da bölmeyi paranteze al.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Leave it out if it is a label, or else write the signs and brackets that you mean.</source>
        <translation>“%1” iki türlü okunabilir. Soru numarasıysa sil, değilse gereken işaret ve parantezleri yaz.</translation>
    </message>
    <message>
        <source>Write a recurring decimal as a fraction, such as 2/3.</source>
        <translation>Devirli ondalık sayıyı kesir olarak yaz, örneğin 2/3.</translation>
    </message>
    <message>
        <source>“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.</source>
        <translation>“%1” iki türlü okunabilir. Tam sayı için %2, ondalık sayı için %3 yaz.</translation>
    </message>
    <message>
        <source>An equation needs an = sign.</source>
        <translation>Denklemde = işareti olmalı.</translation>
    </message>
    <message>
        <source>There is more than one = sign.</source>
        <translation>Birden fazla = işareti var.</translation>
    </message>
    <message>
        <source>That is an inequality. Only equations, with =, can be solved here.</source>
        <translation>Bu bir eşitsizlik. Burada yalnızca = içeren denklemler çözülür.</translation>
    </message>
    <message>
        <source>One side of the = sign is empty.</source>
        <translation>= işaretinin bir tarafı boş.</translation>
    </message>
    <message>
        <source>A number or the unknown is missing next to “%1”.</source>
        <translation>“%1” yanında bir sayı ya da bilinmeyen eksik.</translation>
    </message>
    <message>
        <source>A sign is missing before “%1”.</source>
        <translation>“%1” öncesinde bir işaret eksik.</translation>
    </message>
    <message>
        <source>The bracket “%1” has no partner.</source>
        <translation>“%1” parantezinin eşi yok.</translation>
    </message>
    <message>
        <source>There is no unknown to find. Use a letter, such as x.</source>
        <translation>Bulunacak bir bilinmeyen yok. x gibi bir harf kullan.</translation>
    </message>
    <message>
        <source>There are two unknowns, %1 and %2. Use only one, and no words.</source>
        <translation>İki bilinmeyen var: %1 ve %2. Yalnızca birini kullan, sözcük yazma.</translation>
    </message>
    <message>
        <source>That is not linear: the unknown is multiplied by itself, divided into something, or in a power.</source>
        <translation>Bu birinci dereceden değil: bilinmeyen kendisiyle çarpılmış, paydada ya da üslü bir ifadede.</translation>
    </message>
    <message>
        <source>Roots are not allowed, and a power must be a whole number from 1 to %1.</source>
        <translation>Kök kullanılamaz. Üs, 1 ile %1 arasında bir tam sayı olmalı.</translation>
    </message>
    <message>
        <source>That divides by zero.</source>
        <translation>Burada sıfıra bölme var.</translation>
    </message>
    <message>
        <source>The numbers are too large. None may need more than nine digits, in the working either.</source>
        <translation>Sayılar çok büyük. Ara işlemlerde bile hiçbiri dokuz basamağı geçemez.</translation>
    </message>
    <message>
        <source>That has no solution: no value makes the two sides equal.</source>
        <translation>Bunun çözümü yok: hiçbir değer iki tarafı eşitlemiyor.</translation>
    </message>
    <message>
        <source>That is true for every value, so there is nothing to find.</source>
        <translation>Bu her değer için doğru, yani bulunacak bir şey yok.</translation>
    </message>
    <message>
        <source>Simplify each term, but do not add yet</source>
        <translation>Her terimi sadeleştir ama henüz toplama yapma</translation>
    </message>
</context>
<context>
    <name>AlgebraGame</name>
    <message>
        <source>Worms</source>
        <translation>Kurtçuklar</translation>
    </message>
</context>
<context>
    <name>AlgebraLesson</name>
    <message>
        <source>Own equations</source>
        <translation>Özel denklemler</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Denklemler</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Oyun biçimi</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Göster</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Kendin yaz</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Hamleyi seç</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Yağmurun hızı</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>En yavaş</translation>
    </message>
    <message>
        <source>There are none yet. Type them in MathMaster, under Own equations.</source>
        <translation>Henüz yok. MathMaster’da “Özel denklemler” bölümüne yazın.</translation>
    </message>
    <message>
        <source>Show me: algebra</source>
        <translation>Göster bana: cebir</translation>
    </message>
</context>
<context>
    <name>AnswerPad</name>
    <message>
        <source>Answers</source>
        <translation>Cevaplar</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Cevap</translation>
    </message>
    <message>
        <source>Show the numbers again</source>
        <translation>Sayıları yine göster</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kontrol</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Devam</translation>
    </message>
</context>
<context>
    <name>Anzan</name>
    <message>
        <source>Arrows fade</source>
        <translation>Oklar solar</translation>
    </message>
    <message>
        <source>Beads fade</source>
        <translation>Boncuklar solar</translation>
    </message>
    <message>
        <source>The frame fades</source>
        <translation>Çerçeve solar</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>Zihinden</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>Dinleyerek</translation>
    </message>
</context>
<context>
    <name>Arrow</name>
    <message>
        <source>Move down</source>
        <translation>Aşağı kaydır</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Yukarı kaydır</translation>
    </message>
</context>
<context>
    <name>AskingSheet</name>
    <message>
        <source>Predict, then see</source>
        <translation>Tahmin et, sonra gör</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>Doğru tahmin!</translation>
    </message>
    <message>
        <source>Not quite. Count with me.</source>
        <translation>Tam olmadı. Benimle say.</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>Sendeki: %1</translation>
    </message>
    <message>
        <source>You can tell what it is:</source>
        <translation>Ne olduğunu bilebilirsin:</translation>
    </message>
    <message>
        <source>There are %1 equally likely cases:</source>
        <translation>Eş olasılıklı %1 durum var:</translation>
    </message>
    <message>
        <source>It could be any one of these %1:</source>
        <translation>Şu %1 durumdan biri olabilir:</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>Şimdi?</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Yine düşün</translation>
    </message>
    <message>
        <source>Attack!</source>
        <translation>Saldır!</translation>
    </message>
</context>
<context>
    <name>AssignmentGauge</name>
    <message>
        <source>You have done it!</source>
        <translation>Başardın!</translation>
    </message>
</context>
<context>
    <name>AssignmentRow</name>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
</context>
<context>
    <name>Assignments</name>
    <message>
        <source>Done!</source>
        <translation>Bitti!</translation>
    </message>
    <message>
        <source>%1 of %2 min</source>
        <translation>%1 / %2 dk</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>Balance</name>
    <message>
        <source>The sides balance</source>
        <translation>İki taraf dengede</translation>
    </message>
    <message>
        <source>The sides do not balance</source>
        <translation>İki taraf dengede değil</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Satır %1, sütun %2</translation>
    </message>
</context>
<context>
    <name>BoardArea</name>
    <message>
        <source>Board</source>
        <translation>Oyun alanı</translation>
    </message>
</context>
<context>
    <name>BoutResults</name>
    <message>
        <source>%1 wins!</source>
        <translation>%1 kazandı!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kazandın!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>Şampiyon sensin!</translation>
    </message>
    <message>
        <source>Keep 4 fighters for three stars.</source>
        <translation>Üç yıldız için 4 savaşçın kalmalı.</translation>
    </message>
    <message>
        <source>A chart comes close to a habit, but is seldom exact.</source>
        <translation>Çetele, alışkanlığı yaklaşık olarak gösterir; tam tuttuğu azdır.</translation>
    </message>
    <message>
        <source>Try again! See what I pick most, and what I hardly ever pick. Which weapon does best against those?</source>
        <translation>Yine dene! En çok neyi, en az neyi seçtiğime bak. Bunlara karşı en iyi silah hangisi?</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Menüye dön</translation>
    </message>
    <message>
        <source>Look at the chart</source>
        <translation>Tabloya bak</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rövanş</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Sonraki rakip</translation>
    </message>
</context>
<context>
    <name>BoutScreen</name>
    <message>
        <source>Pick a weapon.</source>
        <translation>Bir silah seç.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Sonuçlar</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Başarı belgesi</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>After a tie you win half the time. What is your chance of winning the whole duel?</source>
        <translation>Beraberliklerin yarısını sen kazanırsın. Düelloyu kazanma olasılığın kaç?</translation>
    </message>
    <message>
        <source>How likely are you to win this throw?</source>
        <translation>Bu eli kazanman ne kadar olası?</translation>
    </message>
    <message>
        <source>How likely is a tie?</source>
        <translation>Beraberlik ne kadar olası?</translation>
    </message>
    <message>
        <source>How likely are you to lose this throw?</source>
        <translation>Bu eli kaybetmen ne kadar olası?</translation>
    </message>
    <message>
        <source>How likely are you to win or tie?</source>
        <translation>Kazanman ya da berabere kalman ne kadar olası?</translation>
    </message>
    <message>
        <source>What is the chance that you win this throw?</source>
        <translation>Bu eli kazanma olasılığın kaç?</translation>
    </message>
    <message>
        <source>What is the chance of a tie?</source>
        <translation>Beraberlik olasılığı kaç?</translation>
    </message>
    <message>
        <source>What is the chance that you lose this throw?</source>
        <translation>Bu eli kaybetme olasılığın kaç?</translation>
    </message>
    <message>
        <source>What is the chance that you win or tie?</source>
        <translation>Kazanma ya da berabere kalma olasılığın kaç?</translation>
    </message>
    <message>
        <source>Good odds, and it won.</source>
        <translation>Şansın yüksekti ve kazandın.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>İmkânsız</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Az olası</translation>
    </message>
    <message>
        <source>Even chance</source>
        <translation>Yarı yarıya</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Çok olası</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Kesin</translation>
    </message>
    <message>
        <source>Suppose you have forgotten what it holds. %1</source>
        <translation>Diyelim ki elinde ne olduğunu unuttun. %1</translation>
    </message>
    <message>
        <source>Multiply along each way to a win, and add: %1</source>
        <translation>Kazandıran her dal boyunca çarp, sonra topla: %1</translation>
    </message>
    <message>
        <source>It happens in %1 of the %2 equally likely cases: %3</source>
        <translation>Eş olasılıklı %2 durumun %1 tanesinde olur: %3</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It cannot happen.</source>
        <translation>%2 durumun %1 tanesinde olur. Yani olamaz.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is less than half.</source>
        <translation>%2 durumun %1 tanesinde olur. Bu, yarıdan az.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is exactly half.</source>
        <translation>%2 durumun %1 tanesinde olur. Bu, tam yarısı.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. That is more than half.</source>
        <translation>%2 durumun %1 tanesinde olur. Bu, yarıdan fazla.</translation>
    </message>
    <message>
        <source>It happens in %1 of %2 cases. It is sure to happen.</source>
        <translation>%2 durumun %1 tanesinde olur. Yani kesin olur.</translation>
    </message>
    <message>
        <source>Move %1: you attacked</source>
        <translation>Hamle %1: sen saldırdın</translation>
    </message>
    <message>
        <source>Move %1: Blue attacked</source>
        <translation>Hamle %1: Mavi saldırdı</translation>
    </message>
    <message>
        <source>You won it.</source>
        <translation>Kazandın.</translation>
    </message>
    <message>
        <source>You lost it.</source>
        <translation>Kaybettin.</translation>
    </message>
    <message>
        <source>Good judgement, and it won.</source>
        <translation>İyi karar verdin ve kazandın.</translation>
    </message>
    <message>
        <source>It lost: bad luck, or forgotten?</source>
        <translation>Kaybettin: şanssızlık mı, unuttun mu?</translation>
    </message>
    <message>
        <source>Good judgement, but bad luck.</source>
        <translation>Karar iyiydi ama şansın yoktu.</translation>
    </message>
    <message>
        <source>It won: lucky, or well remembered?</source>
        <translation>Kazandın: şans mı, iyi hafıza mı?</translation>
    </message>
    <message>
        <source>A risk, but you were lucky.</source>
        <translation>Riskliydi ama şanslıydın.</translation>
    </message>
    <message>
        <source>A risk, and it lost.</source>
        <translation>Riskliydi ve kaybettin.</translation>
    </message>
    <message>
        <source>An even chance, and it won.</source>
        <translation>Şans yarı yarıyaydı, kazandın.</translation>
    </message>
    <message>
        <source>An even chance, and it lost.</source>
        <translation>Şans yarı yarıyaydı, kaybettin.</translation>
    </message>
    <message>
        <source>The decoy blocked the blow.</source>
        <translation>Yem, saldırıyı savuşturdu.</translation>
    </message>
    <message>
        <source>It began as a tie.</source>
        <translation>Beraberlikle başladı.</translation>
    </message>
    <message>
        <source>Your chance was %1.</source>
        <translation>Kazanma olasılığın %1 idi.</translation>
    </message>
    <message>
        <source>Another attack had %1.</source>
        <translation>Başka bir saldırıda olasılık %1 idi.</translation>
    </message>
</context>
<context>
    <name>ChapterScreen</name>
    <message>
        <source>Chapters</source>
        <translation>Üniteler</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Oyun biçimleri</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>I think of a number, X, and add %1. I get %2.</source>
        <translation>Aklımdan bir X sayısı tutup %1 ekliyorum. Sonuç %2 oluyor.</translation>
    </message>
    <message>
        <source>There are %1 tins, with X pencils in each. That is %2 pencils in all.</source>
        <translation>%1 kutunun her birinde X kalem var. Toplam %2 kalem ediyor.</translation>
    </message>
    <message>
        <source>I think of a number, X. I multiply it by %1, take away %2, and get %3.</source>
        <translation>Aklımdan bir X sayısı tutuyorum. Onu %1 ile çarpıp %2 çıkarınca %3 buluyorum.</translation>
    </message>
    <message>
        <source>A boat costs %1 coins for each hour, and %2 more for the oars. X hours cost %3 coins.</source>
        <translation>Bir kayığın saati %1 lira, kürekler için de ayrıca %2 lira alınıyor. X saat %3 lira tutuyor.</translation>
    </message>
    <message>
        <source>X cherries are shared equally among %1 children. One of them picks %2 more, and now has %3.</source>
        <translation>X kiraz, %1 çocuğa eşit paylaştırılıyor. Biri %2 tane daha toplayınca %3 kirazı oluyor.</translation>
    </message>
    <message>
        <source>Each of %1 bags holds X apples and %2 pears. That is %3 pieces of fruit in all.</source>
        <translation>%1 torbanın her birinde X elma ve %2 armut var. Toplam %3 meyve ediyor.</translation>
    </message>
    <message>
        <source>One plant grows %1 cm a week from a height of %2 cm. Another grows %3 cm a week from %4 cm. After X weeks they are equally tall.</source>
        <translation>Boyu %2 cm olan bir bitki haftada %1 cm, boyu %4 cm olan bir bitki ise haftada %3 cm uzuyor. X hafta sonra boyları eşit oluyor.</translation>
    </message>
    <message>
        <source>A tank holds %1 litres, and loses %2 litres a minute. After X minutes, %3 litres are left.</source>
        <translation>İçinde %1 litre su olan bir depodan dakikada %2 litre akıyor. X dakika sonra %3 litre kalıyor.</translation>
    </message>
    <message>
        <source>A boy is X years old, and his sister is %1 years older. Their ages add up to %2.</source>
        <translation>Bir çocuk X yaşında, ablası ondan %1 yaş büyük. Yaşlarının toplamı %2.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Tek adım</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>İki adım</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Benzer terimler</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Parantezler</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>İki taraf</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Negatif sayılar</translation>
    </message>
    <message>
        <source>Fractions and decimals</source>
        <translation>Kesirler ve ondalıklar</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Problemler</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Eşitsizlikler</translation>
    </message>
    <message>
        <source>None or endless</source>
        <translation>Çözümsüz ya da sonsuz</translation>
    </message>
    <message>
        <source>Formulae</source>
        <translation>Formüller</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Denklem sistemleri</translation>
    </message>
    <message>
        <source>The worm&apos;s mistake</source>
        <translation>Kurtçuğun hatası</translation>
    </message>
    <message>
        <source>You found a shortcut!</source>
        <translation>Kısa bir yol buldun!</translation>
    </message>
    <message>
        <source>Not a move was wasted.</source>
        <translation>Tek hamle bile boşa gitmedi.</translation>
    </message>
    <message>
        <source>You did it without Help.</source>
        <translation>Yardım almadan başardın.</translation>
    </message>
    <message>
        <source>You made no slips.</source>
        <translation>Hiç hata yapmadın.</translation>
    </message>
    <message>
        <source>You kept going to the end.</source>
        <translation>Sonuna kadar devam ettin.</translation>
    </message>
    <message>
        <source>For stars, take time to read it first.</source>
        <translation>Yıldız için önce soruyu dikkatle oku.</translation>
    </message>
    <message>
        <source>For more stars, decide first, and catch only what you need.</source>
        <translation>Daha çok yıldız için önce karar ver, yalnızca gerekeni yakala.</translation>
    </message>
    <message>
        <source>For more stars, make fewer slips. You made %1.</source>
        <translation>Daha çok yıldız için daha az hata yap. Hata sayın: %1.</translation>
    </message>
    <message>
        <source>For more stars, try the next one without Help.</source>
        <translation>Daha çok yıldız için sonrakini yardım almadan dene.</translation>
    </message>
    <message>
        <source>For more stars, use fewer moves: you took %1, and %2 will do.</source>
        <translation>Daha çok yıldız için daha az hamle yap: %1 hamle yaptın, %2 yeter.</translation>
    </message>
    <message>
        <source>No working was shown. Show it for a third star.</source>
        <translation>İşlemlerini göstermedin. Üçüncü yıldız için göster.</translation>
    </message>
    <message>
        <source>What is X?</source>
        <translation>X kaçtır?</translation>
    </message>
    <message>
        <source>Make X the subject: get it on its own.</source>
        <translation>X’i çek: onu yalnız bırak.</translation>
    </message>
    <message>
        <source>Write each story as an equation, and solve it.</source>
        <translation>Her problemin denklemini kur ve çöz.</translation>
    </message>
    <message>
        <source>Which numbers can X be? Get it on its own.</source>
        <translation>X hangi sayılar olabilir? Onu yalnız bırak.</translation>
    </message>
    <message>
        <source>Is there one solution, none, or does every number work?</source>
        <translation>Tek çözüm mü var, hiç mi yok, yoksa her sayı sağlıyor mu?</translation>
    </message>
    <message>
        <source>Rearrange each formula.</source>
        <translation>Her formülü yeniden düzenle.</translation>
    </message>
    <message>
        <source>Find the X and y that fit both equations.</source>
        <translation>İki denklemi de sağlayan X ve y değerlerini bul.</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake, and put it right.</source>
        <translation>Kurtçuğun hatasını bul ve düzelt.</translation>
    </message>
    <message>
        <source>Get X on its own, and keep the balance level.</source>
        <translation>X’i yalnız bırak, teraziyi dengede tut.</translation>
    </message>
</context>
<context>
    <name>ChatterToggle</name>
    <message>
        <source>Robots talk</source>
        <translation>Robot konuşması</translation>
    </message>
</context>
<context>
    <name>CheckMenu</name>
    <message>
        <source>Tables check</source>
        <translation>Çarpım testi</translation>
    </message>
    <message>
        <source>25 questions, with 6 seconds for each. Your score comes at the end.</source>
        <translation>25 soru var, her biri 6 saniye. Puanını en sonda göreceksin.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Renkler</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Seçenekler</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>Büyük yazı</translation>
    </message>
    <message>
        <source>Next key between questions</source>
        <translation>Sorular arasında Sonraki tuşu</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Sayı tuşları</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Sesli oku</translation>
    </message>
    <message>
        <source>Sound before time is up</source>
        <translation>Süre bitmeden uyarı sesi</translation>
    </message>
    <message>
        <source>An adult types</source>
        <translation>Bir yetişkin yazar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlat</translation>
    </message>
</context>
<context>
    <name>CheckResults</name>
    <message>
        <source>%1 out of 25</source>
        <translation>25 üzerinden %1</translation>
    </message>
    <message>
        <source>Your scores so far</source>
        <translation>Şimdiye kadarki puanların</translation>
    </message>
    <message>
        <source>To practise</source>
        <translation>Çalışılacaklar</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Menüye dön</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yine dene</translation>
    </message>
</context>
<context>
    <name>CheckScreen</name>
    <message>
        <source>Practice %1 of %2</source>
        <translation>Alıştırma %1 / %2</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Soru %1 / %2</translation>
    </message>
    <message>
        <source>Seconds left: %1</source>
        <translation>Kalan saniye: %1</translation>
    </message>
    <message>
        <source>First come three practice questions.</source>
        <translation>Önce üç alıştırma sorusu var.</translation>
    </message>
    <message>
        <source>Now the check begins. It has 25 questions.</source>
        <translation>Şimdi test başlıyor. 25 soru var.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Giriş</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlat</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Cevaplar</translation>
    </message>
</context>
<context>
    <name>ChoiceKeys</name>
    <message>
        <source>Your choices</source>
        <translation>Seçimlerin</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>First to 20 wins</source>
        <translation>İlk 20 yapan kazanır</translation>
    </message>
    <message>
        <source>Go round and round</source>
        <translation>Tur üstüne tur at</translation>
    </message>
    <message>
        <source>One minute by train</source>
        <translation>Trenle bir dakika</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Rakamlar</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pullar</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Boncuklar</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Karışık</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Yalnız ben</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Takımlar</translation>
    </message>
    <message>
        <source>Class train</source>
        <translation>Sınıf treni</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Tüm sınıf</translation>
    </message>
    <message>
        <source>One pupil races the robots.</source>
        <translation>Bir öğrenci robotlarla yarışır.</translation>
    </message>
    <message>
        <source>Two to four lanes. Whoever is home helps the others in.</source>
        <translation>İki ila dört kulvar. Bitiren, diğerlerine yardım eder.</translation>
    </message>
    <message>
        <source>Every right answer stokes one train. Beat the class&apos;s record!</source>
        <translation>Her doğru cevap aynı trene kömür atar. Sınıf rekorunu kırın!</translation>
    </message>
    <message>
        <source>One big question for everyone. Nothing is recorded.</source>
        <translation>Herkese tek bir büyük soru. Hiçbir şey kaydedilmez.</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Beyaz üstüne siyah</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translation>Siyah üstüne sarı</translation>
    </message>
    <message>
        <source>Black on blue</source>
        <translation>Mavi üstüne siyah</translation>
    </message>
    <message>
        <source>Black on peach</source>
        <translation>Şeftali üstüne siyah</translation>
    </message>
    <message>
        <source>Blue on cream</source>
        <translation>Krem üstüne mavi</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>What stands before a bracket multiplies all that is in it.</source>
        <translation>Parantezin önündeki, içindeki her şeyle çarpılır.</translation>
    </message>
    <message>
        <source>Terms of the same kind can be joined.</source>
        <translation>Benzer terimler birleştirilebilir.</translation>
    </message>
    <message>
        <source>One letter is on its own, so what it equals can take its place.</source>
        <translation>Bir harf yalnız kaldı. Artık yerine eşiti yazılabilir.</translation>
    </message>
    <message>
        <source>One letter must match in both equations.</source>
        <translation>Bir harfin katsayısı iki denklemde de aynı olmalı.</translation>
    </message>
    <message>
        <source>Multiplying undoes dividing.</source>
        <translation>Çarpma, bölmeyi geri alır.</translation>
    </message>
    <message>
        <source>Dividing undoes multiplying.</source>
        <translation>Bölme, çarpmayı geri alır.</translation>
    </message>
    <message>
        <source>%1 stands for the other equation, which can make one letter vanish.</source>
        <translation>%1 diğer denklemi gösterir. Onunla bir harf yok edilebilir.</translation>
    </message>
    <message>
        <source>X is on both sides, and must leave one of them.</source>
        <translation>X iki tarafta da var, birinden gitmeli.</translation>
    </message>
    <message>
        <source>Adding undoes taking away.</source>
        <translation>Toplama, çıkarmayı geri alır.</translation>
    </message>
    <message>
        <source>Taking away undoes adding.</source>
        <translation>Çıkarma, toplamayı geri alır.</translation>
    </message>
    <message>
        <source>Now work on the other equation. Tap Other.</source>
        <translation>Şimdi diğer denkleme geç. Diğer tuşuna dokun.</translation>
    </message>
    <message>
        <source>Tap “%1”.</source>
        <translation>“%1” tuşuna dokun.</translation>
    </message>
    <message>
        <source>%1: catch the ringed symbols, and tap Do it.</source>
        <translation>%1: halkalı sembolleri yakala ve Uygula tuşuna dokun.</translation>
    </message>
    <message>
        <source>The sign turns round only when you multiply or divide by a negative: 2 &lt; 3, but −2 &gt; −3.</source>
        <translation>İşaret yalnızca negatif bir sayıyla çarpınca ya da bölünce yön değiştirir: 2 &lt; 3 ama −2 &gt; −3.</translation>
    </message>
    <message>
        <source>With X gone, no number can change this line. If it is true, every number works. If it is false, none does.</source>
        <translation>X gidince bu satırı hiçbir sayı değiştiremez. Satır doğruysa her sayı sağlar, yanlışsa hiçbiri sağlamaz.</translation>
    </message>
    <message>
        <source>X hours cost 3X, and the oars add 2.</source>
        <translation>X saat 3X tutar, kürekler için de 2 eklenir.</translation>
    </message>
    <message>
        <source>The story says %1. Catch the ringed symbols, and tap Check.</source>
        <translation>Probleme göre %1. Halkalı sembolleri yakala ve Kontrol tuşuna dokun.</translation>
    </message>
    <message>
        <source>Check each line against the one above. Was the same done to both sides? Look at line %1.</source>
        <translation>Her satırı üstündekiyle karşılaştır. İki tarafa da aynısı yapılmış mı? %1. satıra bak.</translation>
    </message>
    <message>
        <source>Catch the ringed sign.</source>
        <translation>Halkalı işareti yakala.</translation>
    </message>
    <message>
        <source>Write the story as an equation. Catch its symbols, and tap Check.</source>
        <translation>Problemin denklemini kur. Sembollerini yakala ve Kontrol tuşuna dokun.</translation>
    </message>
    <message>
        <source>The worm made one slip. Which is the first false line?</source>
        <translation>Kurtçuk bir hata yaptı. İlk yanlış satır hangisi?</translation>
    </message>
    <message>
        <source>Which way does the sign point now? Catch it.</source>
        <translation>İşaret şimdi hangi yöne bakıyor? Onu yakala.</translation>
    </message>
    <message>
        <source>X has gone! What does that tell you?</source>
        <translation>X yok oldu! Bu sana ne anlatıyor?</translation>
    </message>
    <message>
        <source>Your answer is the key. Try it in the first line.</source>
        <translation>Anahtar senin cevabın. Onu ilk satırda dene.</translation>
    </message>
    <message>
        <source>Test your answer with an example. Try it in the first line.</source>
        <translation>Cevabını bir örnekle sına. İlk satırda dene.</translation>
    </message>
    <message>
        <source>%1? Tap Do it.</source>
        <translation>%1? Uygula tuşuna dokun.</translation>
    </message>
    <message>
        <source>Now catch an amount.</source>
        <translation>Şimdi bir sayı ya da terim yakala.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount. The number in a ring is the whole of the other equation.</source>
        <translation>Bir işaret ve bir sayı yakala. Daire içindeki sayı, diğer denklemin tamamıdır.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, to do to both sides. Or drag a term across.</source>
        <translation>İki tarafa uygulamak için bir işaret ve bir sayı yakala. Ya da bir terimi karşıya sürükle.</translation>
    </message>
    <message>
        <source>A move begins with a sign. Catch +, −, × or ÷ first.</source>
        <translation>Hamle bir işaretle başlar. Önce +, −, × ya da ÷ yakala.</translation>
    </message>
    <message>
        <source>That symbol cannot come next in a move.</source>
        <translation>Hamlede sıradaki sembol bu olamaz.</translation>
    </message>
    <message>
        <source>That would change nothing. Try another amount.</source>
        <translation>Bu hiçbir şeyi değiştirmez. Başka bir sayı dene.</translation>
    </message>
    <message>
        <source>Multiplying by 0 loses everything, and nothing can be divided by 0.</source>
        <translation>0 ile çarpınca her şey yok olur. Hiçbir sayı da 0’a bölünemez.</translation>
    </message>
    <message>
        <source>That letter might be 0, so do not multiply or divide by it.</source>
        <translation>Bu harf 0 olabilir. Onunla çarpma ya da bölme yapma.</translation>
    </message>
    <message>
        <source>That would make the line too long. Try another move.</source>
        <translation>Böyle satır çok uzar. Başka bir hamle dene.</translation>
    </message>
    <message>
        <source>It still balances, but that did not undo it. Tap Undo.</source>
        <translation>Denge bozulmadı ama bu, ters işlem değildi. Geri al tuşuna dokun.</translation>
    </message>
    <message>
        <source>It still balances, but X is no nearer to being alone. Go on, or tap Undo.</source>
        <translation>Denge bozulmadı ama X yalnız kalmaya yaklaşmadı. Devam et ya da Geri al tuşuna dokun.</translation>
    </message>
    <message>
        <source>Not that way.</source>
        <translation>O yöne değil.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>O değil.</translation>
    </message>
    <message>
        <source>With the story&apos;s X, that does not balance. Read the story again.</source>
        <translation>Problemdeki X ile bu dengede durmaz. Problemi yeniden oku.</translation>
    </message>
    <message>
        <source>That is true, but you have gone ahead. Write it with all the story&apos;s numbers.</source>
        <translation>Bu doğru ama ileri gittin. Problemdeki bütün sayıları kullanarak yaz.</translation>
    </message>
    <message>
        <source>That may be true, but it is hard to solve. Write it without dividing by X, or multiplying X by X.</source>
        <translation>Doğru olabilir ama çözmesi zor. X’e bölmeden ve X’i X ile çarpmadan yaz.</translation>
    </message>
    <message>
        <source>That line balances, so the slip comes later.</source>
        <translation>Bu satır dengede. Demek ki hata daha sonra.</translation>
    </message>
    <message>
        <source>That line is false, but only because one above it is.</source>
        <translation>Bu satır yanlış ama nedeni, yukarıdaki yanlış bir satır.</translation>
    </message>
    <message>
        <source>Found it! Tell the worm: “%1” Now make the move rightly.</source>
        <translation>Buldun! Kurtçuğa söyle: “%1” Şimdi hamleyi doğru yap.</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>İki tarafa %1 ekle</translation>
    </message>
    <message>
        <source>Add the other equation</source>
        <translation>Diğer denklemi ekle</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>İki taraftan %1 çıkar</translation>
    </message>
    <message>
        <source>Take away the other equation</source>
        <translation>Diğer denklemi çıkar</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>İki tarafı %1 ile çarp</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>İki tarafı %1 ile böl</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>Yerine koy</translation>
    </message>
    <message>
        <source>Multiply out</source>
        <translation>Dağıt</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Topla</translation>
    </message>
    <message>
        <source>Only 0 works</source>
        <translation>Yalnız 0 sağlar</translation>
    </message>
    <message>
        <source>No number works</source>
        <translation>Hiçbir sayı sağlamaz</translation>
    </message>
    <message>
        <source>Every number works</source>
        <translation>Her sayı sağlar</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Dene: %1</translation>
    </message>
    <message>
        <source>Good. What is your next move?</source>
        <translation>Güzel. Sıradaki hamlen ne?</translation>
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
        <translation>Sesi aç</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Sesi kapat</translation>
    </message>
</context>
<context>
    <name>ClassKeys</name>
    <message>
        <source>Class</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kim oynuyor?</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Demir yolum</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Ders kodu</translation>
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
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>İçe aktar</translation>
    </message>
    <message>
        <source>Add a pupil</source>
        <translation>Öğrenci ekle</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Yeni grup</translation>
    </message>
    <message>
        <source>This class</source>
        <translation>Bu sınıf</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>Tümünü sil</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Okul</translation>
    </message>
    <message>
        <source>No child sees these names. Their records are kept until you erase them.</source>
        <translation>Bu adları hiçbir çocuk görmez. Kayıtları siz silene kadar saklanır.</translation>
    </message>
    <message>
        <source>Tap a name to open it. Tap under a group to put a child in or take them out. Only teachers see groups.</source>
        <translation>Açmak için bir ada dokunun. Çocuğu gruba eklemek ya da gruptan çıkarmak için grubun altına dokunun. Grupları yalnızca öğretmenler görür.</translation>
    </message>
    <message>
        <source>Tap a name to rename, move or erase a child, or to set their supports.</source>
        <translation>Bir çocuğun adını değiştirmek, onu taşımak, silmek ya da desteklerini ayarlamak için adına dokunun.</translation>
    </message>
</context>
<context>
    <name>ClassScreen</name>
    <message>
        <source>Tap the one to edit</source>
        <translation>Düzenlenecek olana dokun</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Sınıf bulmacaları</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Diğer bulmacalar</translation>
    </message>
</context>
<context>
    <name>ClockToggle</name>
    <message>
        <source>Show the clock</source>
        <translation>Saati göster</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Chance of winning</source>
        <translation>Kazanma olasılığı</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Kazanma</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Yenilgi</translation>
    </message>
</context>
<context>
    <name>CodeEntrySheet</name>
    <message>
        <source>Type a code</source>
        <translation>Kod yaz</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>Bölüm kontrol ediliyor…</translation>
    </message>
    <message>
        <source>There is no need to type the gaps.</source>
        <translation>Boşlukları yazmana gerek yok.</translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation>Bölümü aç</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>This level&apos;s code</source>
        <translation>Bu bölümün kodu</translation>
    </message>
    <message>
        <source>On another device, open Photon Forge and choose “Type a code”.</source>
        <translation>Başka bir cihazda Işık Ocağı’nı aç ve “Kod yaz” tuşunu seç.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopyalandı</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopyala</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Lesson code</source>
        <translation>Ders kodu</translation>
    </message>
    <message>
        <source>Type the code from the board.</source>
        <translation>Tahtadaki kodu yaz.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlat</translation>
    </message>
</context>
<context>
    <name>ComfortToggles</name>
    <message>
        <source>Switches</source>
        <translation>Seçenekler</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Sakin mod</translation>
    </message>
    <message>
        <source>Low reach</source>
        <translation>Tuşlar altta</translation>
    </message>
    <message>
        <source>Ignore palms</source>
        <translation>Avuç içini yok say</translation>
    </message>
</context>
<context>
    <name>ConfirmTimer</name>
    <message>
        <source>Sure?</source>
        <translation>Emin misin?</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>GO!</source>
        <translation>BAŞLA!</translation>
    </message>
</context>
<context>
    <name>CrewFrame</name>
    <message>
        <source>Right answers</source>
        <translation>Doğru cevaplar</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Sınıf rekoru</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Kalan saniye</translation>
    </message>
    <message>
        <source>Start. Aboard: %1</source>
        <translation>Başlat. Trende: %1</translation>
    </message>
    <message>
        <source>Sign in to climb aboard</source>
        <translation>Binmek için giriş yap</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yine oyna</translation>
    </message>
</context>
<context>
    <name>CursorPad</name>
    <message>
        <source>Left</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Yukarı</translation>
    </message>
    <message>
        <source>Tap here</source>
        <translation>Buraya dokun</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Aşağı</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Sağ</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>İmleç</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Move data</source>
        <translation>Veri taşı</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>Dosyaya yedekle</translation>
    </message>
    <message>
        <source>Merge a file</source>
        <translation>Dosya birleştir</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Eşleştirmeyi geri al</translation>
    </message>
    <message>
        <source>The records are on the school&apos;s server, and are backed up there.</source>
        <translation>Kayıtlar okulun sunucusundadır ve orada yedeklenir.</translation>
    </message>
    <message>
        <source>Only you can tell about these pupils. Tap each to decide.</source>
        <translation>Bu öğrencileri yalnızca siz bilebilirsiniz. Karar vermek için her birine dokunun.</translation>
    </message>
    <message>
        <source>1. Back up the board, and merge that file on each tablet. They now have your class.</source>
        <translation>1. Tahtayı yedekleyin ve bu dosyayı her tablette birleştirin. Sınıfınız artık tabletlerde de var.</translation>
    </message>
    <message>
        <source>2. After lessons, back up each tablet, and merge those files here.</source>
        <translation>2. Derslerden sonra her tableti yedekleyin ve bu dosyaları burada birleştirin.</translation>
    </message>
    <message>
        <source>The order does not matter, and merging a file twice does no harm.</source>
        <translation>Sıra önemli değildir. Bir dosyayı iki kez birleştirmenin de zararı yoktur.</translation>
    </message>
    <message>
        <source>Each is one child: join them all</source>
        <translation>Her biri tek çocuk: tümünü eşleştir</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Work it out together, then tap Reveal.</source>
        <translation>Birlikte çözün, sonra Göster tuşuna dokunun.</translation>
    </message>
    <message>
        <source>Type the answer, then tap the tick. Right answers speed you on!</source>
        <translation>Cevabı yaz, sonra onay işaretine dokun. Doğru cevaplar seni hızlandırır!</translation>
    </message>
    <message>
        <source>Tap the number that fills the gap. Right answers speed you on!</source>
        <translation>Boşluğa gelecek sayıya dokun. Doğru cevaplar seni hızlandırır!</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Yalnızca çıtadaki boncuklar sayılır.</translation>
    </message>
    <message>
        <source>Tap to place, turn or remove a mirror, or drag it. Light every crystal. Par is the fewest mirrors that can.</source>
        <translation>Ayna koymak, çevirmek ya da kaldırmak için dokun veya aynayı sürükle. Her kristali aydınlat. Hedef, bunun için gereken en az ayna sayısıdır.</translation>
    </message>
    <message>
        <source>Do the move to both sides, and catch the symbols of the next line. Tap a worm before it steals one.</source>
        <translation>Hamleyi iki tarafa da uygula ve sonraki satırın sembollerini yakala. Kurtçuk bir sembol çalmadan ona dokun.</translation>
    </message>
    <message>
        <source>Catch a sign and an amount, and tap Do it. The move is done to both sides. You can also drag a term across.</source>
        <translation>Bir işaret ve bir sayı yakala, Uygula tuşuna dokun. Hamle iki tarafa da uygulanır. Bir terimi karşıya da sürükleyebilirsin.</translation>
    </message>
    <message>
        <source>Remember the weapons, then step onto an enemy to duel. Beat the other flag to win. A decoy blocks one blow, and a trap beats every attacker.</source>
        <translation>Silahları aklında tut, sonra düello için rakibin üstüne git. Kazanmak için karşı bayrağı yen. Yem bir saldırıyı savuşturur, tuzak ise saldıran herkesi yener.</translation>
    </message>
</context>
<context>
    <name>DeskBar</name>
    <message>
        <source>The server is out of reach. Keep this page open.</source>
        <translation>Sunucuya ulaşılamıyor. Bu sayfayı açık tutun.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Yeni sınıf</translation>
    </message>
    <message>
        <source>Cover: you can run the plan, and change nothing</source>
        <translation>Vekil: planı uygulayabilirsiniz ama değişiklik yapamazsınız</translation>
    </message>
    <message>
        <source>Some changes were beyond your classes, and were not taken</source>
        <translation>Bazı değişiklikler sınıflarınızın dışında kaldığı için alınmadı</translation>
    </message>
    <message>
        <source>An invented school: none of these children is real</source>
        <translation>Hayalî bir okul: bu çocukların hiçbiri gerçek değil</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Geri al: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Kilitle</translation>
    </message>
    <message>
        <source>Lock, and go back to the games</source>
        <translation>Kilitle ve oyunlara dön</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Çıkış yap</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
</context>
<context>
    <name>DeskTable</name>
    <message>
        <source>Only rows with “%1” are shown.</source>
        <translation>Yalnızca “%1” içeren satırlar gösteriliyor.</translation>
    </message>
    <message>
        <source>Type what you are looking for.</source>
        <translation>Aradığınızı yazın.</translation>
    </message>
</context>
<context>
    <name>DialKeys</name>
    <message>
        <source>Exchange</source>
        <translation>Takas</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Azalt</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>Boyutu değiştir</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Artır</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Duel!</source>
        <translation>Düello!</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Pupils will see this name.</source>
        <translation>Öğrenciler bu adı görecek.</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, yani %2</translation>
    </message>
    <message>
        <source>Added: %1. Type another, or close.</source>
        <translation>Eklendi: %1. Bir tane daha yazın ya da kapatın.</translation>
    </message>
    <message>
        <source>Type an equation, or paste several, one to a line.</source>
        <translation>Bir denklem yazın ya da her satıra bir tane gelecek şekilde birkaçını yapıştırın.</translation>
    </message>
    <message>
        <source>That is too much to paste. A set holds %1 equations.</source>
        <translation>Bu kadarı yapıştırılamaz. Bir set %1 denklem alır.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some equations first.</source>
        <translation>Yapıştırılacak bir şey yok. Önce denklemleri kopyalayın.</translation>
    </message>
    <message>
        <source>That is solved already, so there would be nothing to do.</source>
        <translation>Bu zaten çözülmüş, yapılacak bir şey kalmıyor.</translation>
    </message>
    <message>
        <source>That one is in the set already.</source>
        <translation>Bu denklem sette zaten var.</translation>
    </message>
    <message>
        <source>This set is full, at %1. Begin another.</source>
        <translation>Bu set %1 denklemle doldu. Yeni bir set açın.</translation>
    </message>
    <message>
        <source>Added: %1. Left to mend: %2.</source>
        <translation>Eklenen: %1. Düzeltilecek: %2.</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Change the assignment</source>
        <translation>Görevi değiştir</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Yeni ders</translation>
    </message>
    <message>
        <source>Send it to everyone now</source>
        <translation>Şimdi herkese gönder</translation>
    </message>
    <message>
        <source>Take it off the home screen</source>
        <translation>Ana ekrandan kaldır</translation>
    </message>
    <message>
        <source>Put it on the home screen</source>
        <translation>Ana ekrana koy</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>Plana ekle</translation>
    </message>
    <message>
        <source>With no network: on each tablet, tap the code key at home and type this.</source>
        <translation>Ağ yoksa: her tablette ana ekrandaki kod tuşuna dokunup bunu yazın.</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Own equations</source>
        <translation>Özel denklemler</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Yeni set</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Kalsın</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Seti sil</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>Evet, sil</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Geri koy</translation>
    </message>
</context>
<context>
    <name>EntrySheet</name>
    <message>
        <source>Type any sum</source>
        <translation>Bir işlem yaz</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Bir sayı yaz</translation>
    </message>
    <message>
        <source>The beads will show it.</source>
        <translation>Boncuklar onu gösterecek.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Artı</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Eksi</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Göster bana</translation>
    </message>
    <message>
        <source>Set the beads</source>
        <translation>Boncukları diz</translation>
    </message>
    <message>
        <source>Name the set</source>
        <translation>Sete ad ver</translation>
    </message>
    <message>
        <source>Add an equation</source>
        <translation>Denklem ekle</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
    <message>
        <source>Change the equation</source>
        <translation>Denklemi değiştir</translation>
    </message>
    <message>
        <source>Such as 99 + 8, 37 × 6 or 85 ÷ 28</source>
        <translation>Örneğin 99 + 8, 37 × 6 ya da 85 ÷ 28</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Çarpı</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Bölü</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Virgül</translation>
    </message>
</context>
<context>
    <name>EquationList</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Add any linear equation in one unknown. The working is made for you.</source>
        <translation>Birinci dereceden bir bilinmeyenli herhangi bir denklem ekleyin. Çözümü sizin için hazırlanır.</translation>
    </message>
</context>
<context>
    <name>ExportKey</name>
    <message>
        <source>Export</source>
        <translation>Dışa aktar</translation>
    </message>
</context>
<context>
    <name>FactsSheet</name>
    <message>
        <source>Questions</source>
        <translation>Sorular</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablolar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Hatlar</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>England and Common Core</source>
        <translation>İngiltere ve Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>İngiltere</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>No curriculum codes</source>
        <translation>Müfredat kodu yok</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Son oynama</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Gün</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Dakika</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Cevap</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Doğruluk</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Değişim</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>Biten görevler</translation>
    </message>
    <message>
        <source>Topics learnt</source>
        <translation>Öğrenilen konular</translation>
    </message>
    <message>
        <source>Facts fluent</source>
        <translation>Akıcı işlemler</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Çarpım testi</translation>
    </message>
    <message>
        <source>The day of the last answer, in any game.</source>
        <translation>Herhangi bir oyunda verilen son cevabın günü.</translation>
    </message>
    <message>
        <source>The days with at least one answer.</source>
        <translation>En az bir cevap verilen günler.</translation>
    </message>
    <message>
        <source>Time spent answering. Menus and pauses are left out.</source>
        <translation>Cevaplamaya ayrılan süre. Menüler ve aralar sayılmaz.</translation>
    </message>
    <message>
        <source>The questions answered, rightly or not.</source>
        <translation>Doğru ya da yanlış, cevaplanan sorular.</translation>
    </message>
    <message>
        <source>The share that was right, of the answers given with no help. The questions adapt, so about 80% is usual.</source>
        <translation>Yardımsız verilen cevaplar içinde doğruların oranı. Sorular düzeye uyarlandığından yüzde 80 dolayı olağandır.</translation>
    </message>
    <message>
        <source>The mean time of a right answer to a number fact, such as 7 × 8.</source>
        <translation>7 × 8 gibi temel bir işleme verilen doğru cevabın ortalama süresi.</translation>
    </message>
    <message>
        <source>Whether the last answers to each topic are more accurate or quicker than the first, by more than luck. It needs enough answers over a week or more.</source>
        <translation>Her konudaki son cevapların ilk cevaplardan, şansla açıklanamayacak kadar daha doğru ya da daha hızlı olup olmadığı. En az bir haftaya yayılan yeterli sayıda cevap gerekir.</translation>
    </message>
    <message>
        <source>The assignments whose target was reached, of those that were due.</source>
        <translation>Zamanı gelen görevlerden hedefine ulaşılanlar.</translation>
    </message>
    <message>
        <source>Topics that were passed in Prove it, or mastered with a long run of right answers. Speed plays no part.</source>
        <translation>“Kanıtla” aşaması geçilen ya da uzun bir doğru serisiyle pekişen konular. Hızın etkisi yoktur.</translation>
    </message>
    <message>
        <source>Facts that have lately been answered rightly and quickly.</source>
        <translation>Son zamanlarda doğru ve hızlı cevaplanan işlemler.</translation>
    </message>
    <message>
        <source>The score in a timed rehearsal of the tables check, out of 25.</source>
        <translation>Süreli bir çarpım testi denemesinde 25 üzerinden alınan puan.</translation>
    </message>
    <message>
        <source>Not yet asked.</source>
        <translation>Henüz sorulmadı.</translation>
    </message>
    <message>
        <source>Too little of it has been asked to tell.</source>
        <translation>Karar vermek için çok az soru soruldu.</translation>
    </message>
    <message>
        <source>Under 70% of the recent answers were right.</source>
        <translation>Son cevapların yüzde 70’inden azı doğruydu.</translation>
    </message>
    <message>
        <source>Mostly right, but slowly or with help.</source>
        <translation>Çoğu doğru ama yavaş ya da yardımla.</translation>
    </message>
    <message>
        <source>Mostly right, and quickly.</source>
        <translation>Çoğu doğru ve hızlı.</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Henüz erken</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Düşüyor</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Sabit</translation>
    </message>
    <message>
        <source>Improving</source>
        <translation>Gelişiyor</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Şimdi</translation>
    </message>
    <message>
        <source>Where things stood when these dates began, or after a newcomer&apos;s first week. For accuracy and speed, it is the first answers to each topic.</source>
        <translation>Bu tarih aralığının başındaki ya da yeni gelen öğrencinin ilk haftasından sonraki durum. Doğruluk ve hız için her konudaki ilk cevaplar alınır.</translation>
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
        <translation>%%1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>Seconds, as short as can be.</extracomment>
        <translation>%1 sn</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>The folder above</source>
        <translation>Üst klasör</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>Buraya kaydet</translation>
    </message>
</context>
<context>
    <name>FindKey</name>
    <message>
        <source>Show every row</source>
        <translation>Tüm satırları göster</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Bul</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Begin with your class</source>
        <translation>Sınıfınızla başlayın</translation>
    </message>
    <message>
        <source>Import a list of names, from a file or by pasting. One file can hold every class in the school. Or make a class, and type the names one by one.</source>
        <translation>Ad listesini bir dosyadan ya da yapıştırarak içe aktarın. Okulun bütün sınıfları tek dosyada olabilir. Ya da bir sınıf oluşturup adları tek tek yazın.</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Sınıf listesini içe aktar</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Yeni sınıf</translation>
    </message>
    <message>
        <source>Children then sign in by their pictures, and their work shows here. Until then they play as guests.</source>
        <translation>Bundan sonra çocuklar resimleriyle giriş yapar ve çalışmaları burada görünür. O zamana kadar misafir olarak oynarlar.</translation>
    </message>
</context>
<context>
    <name>FlashSheet</name>
    <message>
        <source>Flash</source>
        <translation>Flaş</translation>
    </message>
    <message>
        <source>A new number comes every %1 s. Add them up in your head!</source>
        <translation>Her %1 saniyede yeni bir sayı gelir. Onları zihinden topla!</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n sayı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n basamak</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Hız: %1</translation>
    </message>
    <message>
        <source>As beads</source>
        <translation>Boncuklarla</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlat</translation>
    </message>
</context>
<context>
    <name>Forge</name>
    <message>
        <source>Choose the two numbers, and then tap Place.</source>
        <translation>İki sayıyı seç, sonra Koy tuşuna dokun.</translation>
    </message>
    <message>
        <source>%1 is not on the light. Go across first, and then up.</source>
        <translation>%1 ışığın üzerinde değil. Önce yana, sonra yukarı git.</translation>
    </message>
    <message>
        <source>%1 is taken. Go across first, and then up.</source>
        <translation>%1 dolu. Önce yana, sonra yukarı git.</translation>
    </message>
    <message>
        <source>The tray is empty. Tap a piece until it goes back.</source>
        <translation>Tepsi boş. Bir parçaya, geri dönene kadar dokun.</translation>
    </message>
    <message>
        <source>The crystal goes in a nest.</source>
        <translation>Kristal bir yuvaya konur.</translation>
    </message>
    <message>
        <source>Put a piece down first.</source>
        <translation>Önce bir parça koy.</translation>
    </message>
    <message>
        <source>Try a mirror at %1.</source>
        <translation>%1 noktasında bir ayna dene.</translation>
    </message>
    <message>
        <source>Try this piece here.</source>
        <translation>Bu parçayı burada dene.</translation>
    </message>
    <message>
        <source>Tap this piece to turn it.</source>
        <translation>Çevirmek için bu parçaya dokun.</translation>
    </message>
    <message>
        <source>Tap this piece until it goes back.</source>
        <translation>Bu parçaya, geri dönene kadar dokun.</translation>
    </message>
    <message>
        <source>That looks right. Fire!</source>
        <translation>Doğru görünüyor. Ateşle!</translation>
    </message>
    <message>
        <source>It gets %1, but the crystal wants %2.</source>
        <translation>Kristale %1 geliyor ama o %2 istiyor.</translation>
    </message>
    <message>
        <source>The light: %1. The crystal wants: %2.</source>
        <translation>Işık: %1. Kristalin istediği: %2.</translation>
    </message>
    <message>
        <source>The dimmer has taken all the light.</source>
        <translation>Kısıcı bütün ışığı aldı.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Boş</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Yuva</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Lazer</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristal</translation>
    </message>
    <message>
        <source>Sleeping bat</source>
        <translation>Uyuyan yarasa</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Ayna</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Ayırıcı</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prizma</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Mercek</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>Kısıcı</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Toplayıcı</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Turner</source>
        <translation>Döndürücü</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>herhangi bir renk</translation>
    </message>
    <message>
        <source>red</source>
        <translation>kırmızı</translation>
    </message>
    <message>
        <source>green</source>
        <translation>yeşil</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>sarı</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>mavi</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>macenta</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>camgöbeği</translation>
    </message>
    <message>
        <source>white</source>
        <translation>beyaz</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>saat yönünde</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>saat yönünün tersine</translation>
    </message>
    <message>
        <source>in the light</source>
        <translation>ışıkta</translation>
    </message>
    <message>
        <source>A bat is awake! Keep the light off it.</source>
        <translation>Bir yarasa uyandı! Işığı ondan uzak tut.</translation>
    </message>
    <message>
        <source>A mirror still has no twin. Check where each one is, and how it tilts.</source>
        <translation>Bir aynanın hâlâ ikizi yok. Her birinin yerine ve eğimine bak.</translation>
    </message>
    <message>
        <source>Not yet. Look where the light went.</source>
        <translation>Henüz olmadı. Işığın nereye gittiğine bak.</translation>
    </message>
    <message>
        <source>Tap a mirror to tilt it the other way.</source>
        <translation>Öbür yana eğmek için aynaya dokun.</translation>
    </message>
    <message>
        <source>Tap a piece to turn it or take it back.</source>
        <translation>Çevirmek ya da geri almak için parçaya dokun.</translation>
    </message>
    <message>
        <source>The laser is off. Put your pieces down, and then fire.</source>
        <translation>Lazer kapalı. Parçalarını koy, sonra ateşle.</translation>
    </message>
    <message>
        <source>Give each crystal what it wants, with as few pieces as you can.</source>
        <translation>Olabildiğince az parçayla her kristale istediğini ver.</translation>
    </message>
    <message>
        <source>Build a machine that works. Begin with a laser.</source>
        <translation>Çalışan bir makine kur. Bir lazerle başla.</translation>
    </message>
    <message>
        <source>Put a crystal in the light. It will want what it gets there.</source>
        <translation>Işığa bir kristal koy. Orada ne alıyorsa onu isteyecek.</translation>
    </message>
    <message>
        <source>This level cannot be won with the pieces in its tray.</source>
        <translation>Bu bölüm, tepsisindeki parçalarla kazanılamaz.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try a smaller tray, or more blocks.</source>
        <translation>Bu bölüm kontrol için çok büyük. Tepsiyi küçült ya da blok ekle.</translation>
    </message>
    <message>
        <source>It works! Now choose “To the tray”, and take some pieces out.</source>
        <translation>Çalışıyor! Şimdi “Tepsiye” tuşunu seç ve birkaç parçayı çıkar.</translation>
    </message>
</context>
<context>
    <name>GameFrame</name>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Your game is waiting</source>
        <translation>Oyunun seni bekliyor</translation>
    </message>
    <message>
        <source>%1 · Ages %2 and up</source>
        <translation>%1 · %2 yaş ve üzeri</translation>
    </message>
    <message>
        <source>%1 · Ages %2–%3</source>
        <translation>%1 · %2–%3 yaş</translation>
    </message>
</context>
<context>
    <name>GameShelf</name>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Low steam: %1 PSI</source>
        <translation>Buhar az: %1 PSI</translation>
    </message>
    <message>
        <source>Steam: %1 PSI</source>
        <translation>Buhar: %1 PSI</translation>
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
        <translation>Sınıfın bildikleri</translation>
    </message>
</context>
<context>
    <name>HandInSheet</name>
    <message>
        <source>Hand in your paper?</source>
        <translation>Kâğıdını teslim ediyor musun?</translation>
    </message>
    <message>
        <source>You have answered %1 of %2.</source>
        <translation>%2 sorudan %1 tanesini cevapladın.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Teslim et</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır?</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>Oynayalım</translation>
    </message>
</context>
<context>
    <name>HoldScreen</name>
    <message>
        <source>Eyes on me!</source>
        <translation>Gözler bende!</translation>
    </message>
</context>
<context>
    <name>ImportChoices</name>
    <message>
        <source>Columns</source>
        <translation>Sütunlar</translation>
    </message>
    <message>
        <source>Given names: %1</source>
        <translation>Adlar: %1</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>Yer değiştir</translation>
    </message>
    <message>
        <source>Family names: %1</source>
        <translation>Soyadları: %1</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Sınıflar: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Kodlama: %1</translation>
    </message>
    <message>
        <source>From the list: %1</source>
        <translation>Listeden: %1</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>Sınıfa ad ver</translation>
    </message>
    <message>
        <source>Into class: %1</source>
        <translation>Şu sınıfa: %1</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Sınıf listesini içe aktar</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>İçe aktar: %1</translation>
    </message>
    <message>
        <source>Import: %1 new of %2</source>
        <translation>İçe aktar: %1 yeni / %2</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one Undo takes it all back. Tap a row to leave it out or bring it back.</source>
        <translation>İçe aktarana kadar hiçbir şey değişmez; “Geri al” hepsini tek seferde geri alır. Bir satırı hariç tutmak ya da geri getirmek için ona dokunun.</translation>
    </message>
</context>
<context>
    <name>JoinSheet</name>
    <message>
        <source>Join a room</source>
        <translation>Odaya katıl</translation>
    </message>
    <message>
        <source>These pictures are on the board</source>
        <translation>Bu resimler tahtada var</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Type the address</source>
        <translation>Adresi yaz</translation>
    </message>
    <message>
        <source>The board shows it under Add devices.</source>
        <translation>Adres, tahtada “Cihaz ekle” altında görünür.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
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
        <translation>Sil</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>1 to 5</source>
        <translation>1–5</translation>
    </message>
    <message>
        <source>6 to 0</source>
        <translation>6–0</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Giriş</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>İşaretler</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Eksi</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Virgül</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Kesir</translation>
    </message>
</context>
<context>
    <name>KitDemonstration</name>
    <message>
        <source>Tap or drag to add pieces. The key between minus and plus changes their size.</source>
        <translation>Parça eklemek için dokun ya da sürükle. Eksi ile artı arasındaki tuş boyutlarını değiştirir.</translation>
    </message>
    <message>
        <source>Tap or drag to build the picture. Then answer.</source>
        <translation>Modeli kurmak için dokun ya da sürükle. Sonra cevapla.</translation>
    </message>
</context>
<context>
    <name>KitScreen</name>
    <message>
        <source>Ten-frames</source>
        <translation>Onluk kartlar</translation>
    </message>
    <message>
        <source>Part and whole</source>
        <translation>Parça ve bütün</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Sayı doğrusu</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Dizilim</translation>
    </message>
    <message>
        <source>Base-ten blocks</source>
        <translation>Taban blokları</translation>
    </message>
    <message>
        <source>Fraction bars</source>
        <translation>Kesir şeritleri</translation>
    </message>
    <message>
        <source>Bar model</source>
        <translation>Şerit modeli</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
    <message>
        <source>Exchange ten for one</source>
        <translation>On taneyi bir taneyle değiş</translation>
    </message>
    <message>
        <source>Hide the sum</source>
        <translation>İşlemi gizle</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>İşlemi göster</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
</context>
<context>
    <name>KnockGrid</name>
    <message>
        <source>Devices</source>
        <translation>Cihazlar</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Sayfalar</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Önceki sayfa</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Sonraki sayfa</translation>
    </message>
</context>
<context>
    <name>Kyu</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n sütun</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbers like %2</source>
        <translation>%2 gibi %1 sayı</translation>
    </message>
    <message numerus="yes">
        <source>%n product(s)</source>
        <translation>
            <numerusform>%n çarpma</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quotient(s)</source>
        <translation>
            <numerusform>%n bölme</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass with %1 of %2 marks.</source>
        <translation>Geçme puanı: %2 üzerinden %1.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>%n dakikan var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1 of %2 marks</source>
        <translation>En iyi puan: %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Work each one on a soroban, and write its answer in the box.</source>
        <translation>Her birini sorobanda yap ve cevabını kutuya yaz.</translation>
    </message>
    <message>
        <source>Round to three decimal places.</source>
        <translation>Binde birler basamağına yuvarla.</translation>
    </message>
    <message>
        <source>Show me, in the app, works any of these on the beads.</source>
        <translation>Uygulamadaki “Göster bana”, bunların her birini boncuklarla çözer.</translation>
    </message>
    <message>
        <source>A column earns 10 marks, and any other question 5. Pass with %1 of %2.</source>
        <translation>Her sütun 10, diğer sorular 5 puandır. Geçme puanı: %2 üzerinden %1.</translation>
    </message>
    <message>
        <source>Kyu %1</source>
        <extracomment>A soroban grade. Kyu 10 is the easiest.</extracomment>
        <translation>%1. kyu</translation>
    </message>
    <message>
        <source>Black belt</source>
        <translation>Siyah kuşak</translation>
    </message>
    <message>
        <source>Brown belt</source>
        <translation>Kahverengi kuşak</translation>
    </message>
    <message>
        <source>Red belt</source>
        <translation>Kırmızı kuşak</translation>
    </message>
    <message>
        <source>Purple belt</source>
        <translation>Mor kuşak</translation>
    </message>
    <message>
        <source>Blue belt</source>
        <translation>Mavi kuşak</translation>
    </message>
    <message>
        <source>Green belt</source>
        <translation>Yeşil kuşak</translation>
    </message>
    <message>
        <source>Pink belt</source>
        <translation>Pembe kuşak</translation>
    </message>
    <message>
        <source>Orange belt</source>
        <translation>Turuncu kuşak</translation>
    </message>
    <message>
        <source>Yellow belt</source>
        <translation>Sarı kuşak</translation>
    </message>
    <message>
        <source>White belt</source>
        <translation>Beyaz kuşak</translation>
    </message>
    <message>
        <source>This is Numberyard&apos;s own certificate, and not an official one.</source>
        <translation>Bu, Numberyard’ın kendi belgesidir; resmî bir belge değildir.</translation>
    </message>
</context>
<context>
    <name>KyuSheet</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Alıştırma</translation>
    </message>
    <message>
        <source>Sit the paper</source>
        <translation>Sınava gir</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Throw against me, and count my picks. Can you find my habit?</source>
        <translation>Benimle oyna ve seçimlerimi say. Alışkanlığımı bulabilir misin?</translation>
    </message>
    <message>
        <source>Watch what I pick after my own last pick.</source>
        <translation>Kendi son seçimimden sonra neyi seçtiğime bak.</translation>
    </message>
    <message>
        <source>Watch what I pick after your last pick.</source>
        <translation>Senin son seçiminden sonra neyi seçtiğime bak.</translation>
    </message>
    <message>
        <source>Watch my odd throws, and my even ones.</source>
        <translation>Tek ve çift numaralı ellerime bak.</translation>
    </message>
    <message>
        <source>Watch what I pick after I win, lose or tie.</source>
        <translation>Kazanınca, kaybedince ya da berabere kalınca neyi seçtiğime bak.</translation>
    </message>
    <message>
        <source>Stubborn Rhino</source>
        <translation>İnatçı Gergedan</translation>
    </message>
    <message>
        <source>Bookish Owl</source>
        <translation>Bilgin Baykuş</translation>
    </message>
    <message>
        <source>Woolly Sheep</source>
        <translation>Yumak Koyun</translation>
    </message>
    <message>
        <source>Sly Crab</source>
        <translation>Kurnaz Yengeç</translation>
    </message>
    <message>
        <source>Sleepy Sloth</source>
        <translation>Uykucu Tembel</translation>
    </message>
    <message>
        <source>Dizzy Hamster</source>
        <translation>Fırıldak Hamster</translation>
    </message>
    <message>
        <source>Chatty Parrot</source>
        <translation>Geveze Papağan</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Akıllı Tilki</translation>
    </message>
    <message>
        <source>Drummer Zebra</source>
        <translation>Davulcu Zebra</translation>
    </message>
    <message>
        <source>Moody Chameleon</source>
        <translation>Huysuz Bukalemun</translation>
    </message>
    <message>
        <source>Jumpy Frog</source>
        <translation>Zıpzıp Kurbağa</translation>
    </message>
    <message>
        <source>King Lion</source>
        <translation>Kral Aslan</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10.</source>
        <translation>10 elde %1 kez taş seçerim.</translation>
    </message>
    <message>
        <source>I pick paper %1 times in 10.</source>
        <translation>10 elde %1 kez kâğıt seçerim.</translation>
    </message>
    <message>
        <source>I pick rock %1 times in 10, and never scissors. So paper cannot lose.</source>
        <translation>10 elde %1 kez taş seçerim, makası hiç seçmem. Yani kâğıt kaybetmez.</translation>
    </message>
    <message>
        <source>I pick scissors %1 times in 10, and never rock. So scissors cannot lose.</source>
        <translation>10 elde %1 kez makas seçerim, taşı hiç seçmem. Yani makas kaybetmez.</translation>
    </message>
    <message>
        <source>I pick the same again %1 times in 10.</source>
        <translation>10 elde %1 kez yine aynısını seçerim.</translation>
    </message>
    <message>
        <source>I go round rock, paper, scissors %1 times in 10.</source>
        <translation>10 elde %1 kez taş, kâğıt, makas sırasıyla giderim.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10.</source>
        <translation>10 elde %1 kez senin son seçimini kopyalarım.</translation>
    </message>
    <message>
        <source>I pick what beats your last pick %1 times in 10.</source>
        <translation>10 elde %1 kez senin son seçimini yeneni seçerim.</translation>
    </message>
    <message>
        <source>I pick rock on odd throws and scissors on even ones, %1 times in 10.</source>
        <translation>10 elde %1 kez, tek numaralı ellerde taş, çift numaralılarda makas seçerim.</translation>
    </message>
    <message>
        <source>After a win I pick scissors, after a loss paper, and after a tie rock, %1 times in 10.</source>
        <translation>10 elde %1 kez, kazanınca makas, kaybedince kâğıt, berabere kalınca taş seçerim.</translation>
    </message>
    <message>
        <source>I never pick the same twice. Each of the others comes %1 times in 10.</source>
        <translation>Aynısını üst üste hiç seçmem. Diğerlerinin her biri 10 elde %1 kez gelir.</translation>
    </message>
    <message>
        <source>I copy your last pick %1 times in 10, and never pick what beats it.</source>
        <translation>10 elde %1 kez senin son seçimini kopyalarım, onu yeneni hiç seçmem.</translation>
    </message>
    <message>
        <source>Blue&apos;s picks</source>
        <translation>Mavi’nin seçimleri</translation>
    </message>
    <message>
        <source>After Blue&apos;s rock</source>
        <translation>Mavi taş seçince</translation>
    </message>
    <message>
        <source>After Blue&apos;s paper</source>
        <translation>Mavi kâğıt seçince</translation>
    </message>
    <message>
        <source>After Blue&apos;s scissors</source>
        <translation>Mavi makas seçince</translation>
    </message>
    <message>
        <source>After your rock</source>
        <translation>Sen taş seçince</translation>
    </message>
    <message>
        <source>After your paper</source>
        <translation>Sen kâğıt seçince</translation>
    </message>
    <message>
        <source>After your scissors</source>
        <translation>Sen makas seçince</translation>
    </message>
    <message>
        <source>Odd throws</source>
        <translation>Tek eller</translation>
    </message>
    <message>
        <source>Even throws</source>
        <translation>Çift eller</translation>
    </message>
    <message>
        <source>After Blue wins</source>
        <translation>Mavi kazanınca</translation>
    </message>
    <message>
        <source>After Blue loses</source>
        <translation>Mavi kaybedince</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Berabere kalınca</translation>
    </message>
    <message>
        <source>Look again. What is my fighter holding?</source>
        <translation>Bir daha bak. Savaşçımın elinde ne var?</translation>
    </message>
    <message>
        <source>What did I pick? Tap its box in the gold row.</source>
        <translation>Neyi seçtim? Altın satırda onun kutusuna dokun.</translation>
    </message>
    <message>
        <source>Now it counts! Use your chart to choose.</source>
        <translation>Artık sayılıyor! Çetelene bakarak seç.</translation>
    </message>
    <message>
        <source>What does your chart say? Pick a weapon.</source>
        <translation>Çetelen ne diyor? Bir silah seç.</translation>
    </message>
    <message>
        <source>What does the gold row say? Pick a weapon.</source>
        <translation>Altın satır ne diyor? Bir silah seç.</translation>
    </message>
    <message>
        <source>Warm-up: throw %1 of %2</source>
        <translation>Isınma: el %1 / %2</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>%1. el</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. Remember Blue&apos;s weapons, and tap Ready.</source>
        <translation>Taş makası, makas kâğıdı, kâğıt da taşı yener. Mavi’nin silahlarını aklında tut ve Hazır tuşuna dokun.</translation>
    </message>
    <message>
        <source>In a tie you both pick again. This rival always picks rock. What beats rock?</source>
        <translation>Beraberlikte ikiniz de yeniden seçersiniz. Bu rakip hep taş seçer. Taşı ne yener?</translation>
    </message>
    <message>
        <source>Careful! This one carries your flag. If it is beaten, you lose.</source>
        <translation>Dikkat! Bayrağını bu taşıyor. O yenilirse kaybedersin.</translation>
    </message>
    <message>
        <source>One of them has a secret flag. Beat that one to win. Tap this fighter.</source>
        <translation>Birinde gizli bir bayrak var. Kazanmak için onu yen. Bu savaşçıya dokun.</translation>
    </message>
    <message>
        <source>Tap this fighter.</source>
        <translation>Bu savaşçıya dokun.</translation>
    </message>
    <message>
        <source>Step here.</source>
        <translation>Buraya git.</translation>
    </message>
    <message>
        <source>Do you remember its weapon? Step onto it to attack!</source>
        <translation>Silahını hatırlıyor musun? Saldırmak için üstüne git!</translation>
    </message>
    <message>
        <source>These two have the same weapon. Attack, and see what happens!</source>
        <translation>Bu ikisinin silahı aynı. Saldır, bak ne olacak!</translation>
    </message>
</context>
<context>
    <name>LadderHelp</name>
    <message>
        <source>Every rival has a habit. Throw, and mark their pick on your chart. After the warm-up, each throw&apos;s loser leaves. You have 6 fighters and they have 10, so luck is not enough: use the chart!</source>
        <translation>Her rakibin bir alışkanlığı var. Bir el oyna ve rakibin seçimini çetelene işle. Isınmadan sonra her elde kaybeden savaşçı çıkar. Senin 6, onun 10 savaşçısı var. Yani şans yetmez: çeteleyi kullan!</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Win your belts</source>
        <translation>Kuşaklarını kazan</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Merdiven</translation>
    </message>
    <message>
        <source>Rival %1, locked</source>
        <translation>Rakip %1, kilitli</translation>
    </message>
</context>
<context>
    <name>Lamps</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Soru %1 / %2</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language.</extracomment>
        <translation>Türkçe</translation>
    </message>
    <message numerus="yes">
        <source>0 is the form for %n</source>
        <extracomment>Never shown. Each form begins with its own place among the forms, from 0.</extracomment>
        <translation>
            <numerusform>0 %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LayoutKeys</name>
    <message>
        <source>Board size: %1</source>
        <translation>Alan boyutu: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Kod yaz</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Keep for the class</source>
        <translation>Sınıf için sakla</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Build it!</source>
        <translation>Modeli kur!</translation>
    </message>
    <message>
        <source>Now answer.</source>
        <translation>Şimdi cevapla.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Friends of 5</source>
        <translation>5’in arkadaşları</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>10’un arkadaşları</translation>
    </message>
    <message>
        <source>Friends of 20</source>
        <translation>20’nin arkadaşları</translation>
    </message>
    <message>
        <source>Friends of 100</source>
        <translation>100’ün arkadaşları</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>İki katı</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>Yarısı</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Çarpım tablosu</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Bölmeler</translation>
    </message>
    <message>
        <source>Reading beads</source>
        <translation>Boncuk okuma</translation>
    </message>
    <message>
        <source>Setting beads</source>
        <translation>Boncuk dizme</translation>
    </message>
    <message>
        <source>Adding beads</source>
        <translation>Boncuk ekleme</translation>
    </message>
    <message>
        <source>Adding through 5</source>
        <translation>5 yardımıyla toplama</translation>
    </message>
    <message>
        <source>Adding through 10</source>
        <translation>10 yardımıyla toplama</translation>
    </message>
    <message>
        <source>Taking beads away</source>
        <translation>Boncuk çıkarma</translation>
    </message>
    <message>
        <source>Taking away through 5</source>
        <translation>5 yardımıyla çıkarma</translation>
    </message>
    <message>
        <source>Taking away through 10</source>
        <translation>10 yardımıyla çıkarma</translation>
    </message>
    <message>
        <source>Adding in the head</source>
        <translation>Zihinden toplama</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Ayna bulmacaları</translation>
    </message>
    <message>
        <source>Factors with lenses</source>
        <translation>Merceklerle çarpanlar</translation>
    </message>
    <message>
        <source>Halves and thirds</source>
        <translation>Yarım ve üçte bir</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinatlar</translation>
    </message>
    <message>
        <source>Taking light away</source>
        <translation>Işığı eksiltme</translation>
    </message>
    <message>
        <source>Adding beams</source>
        <translation>Işınları toplama</translation>
    </message>
    <message>
        <source>Predicting the light</source>
        <translation>Işığı tahmin etme</translation>
    </message>
    <message>
        <source>Mixing colours</source>
        <translation>Renk karıştırma</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetri</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>Işık ve karanlık</translation>
    </message>
    <message>
        <source>Turning through angles</source>
        <translation>Açılarla döndürme</translation>
    </message>
    <message>
        <source>Fractions of light</source>
        <translation>Işığın kesirleri</translation>
    </message>
    <message>
        <source>Operations in order</source>
        <translation>Sırayla işlemler</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>Sadeleştirme</translation>
    </message>
    <message>
        <source>Undoing sums</source>
        <translation>Toplamayı geri alma</translation>
    </message>
    <message>
        <source>Undoing products</source>
        <translation>Çarpmayı geri alma</translation>
    </message>
    <message>
        <source>Solving step by step</source>
        <translation>Adım adım çözme</translation>
    </message>
    <message>
        <source>Solving in the head</source>
        <translation>Zihinden çözme</translation>
    </message>
    <message>
        <source>One-step equations</source>
        <translation>Tek adımlı denklemler</translation>
    </message>
    <message>
        <source>Two-step equations</source>
        <translation>İki adımlı denklemler</translation>
    </message>
    <message>
        <source>Like terms</source>
        <translation>Benzer terimler</translation>
    </message>
    <message>
        <source>Equations with brackets</source>
        <translation>Parantezli denklemler</translation>
    </message>
    <message>
        <source>Unknowns on both sides</source>
        <translation>İki tarafta bilinmeyen</translation>
    </message>
    <message>
        <source>Equations with negatives</source>
        <translation>Negatif sayılı denklemler</translation>
    </message>
    <message>
        <source>Equations with fractions and decimals</source>
        <translation>Kesirli ve ondalıklı denklemler</translation>
    </message>
    <message>
        <source>Equations from stories</source>
        <translation>Denklem problemleri</translation>
    </message>
    <message>
        <source>Inequalities</source>
        <translation>Eşitsizlikler</translation>
    </message>
    <message>
        <source>No or endless solutions</source>
        <translation>Çözümsüz ya da sonsuz çözümlü</translation>
    </message>
    <message>
        <source>Rearranging a formula</source>
        <translation>Formül düzenleme</translation>
    </message>
    <message>
        <source>Simultaneous pairs</source>
        <translation>Denklem sistemleri</translation>
    </message>
    <message>
        <source>Find the worm&apos;s mistake</source>
        <translation>Kurtçuğun hatasını bul</translation>
    </message>
    <message>
        <source>Weighing chances</source>
        <translation>Olasılıkları tartma</translation>
    </message>
    <message>
        <source>Likely and unlikely</source>
        <translation>Çok olası, az olası</translation>
    </message>
    <message>
        <source>Chances as fractions</source>
        <translation>Kesirlerle olasılık</translation>
    </message>
    <message>
        <source>Tree diagrams</source>
        <translation>Ağaç şemaları</translation>
    </message>
    <message>
        <source>Using a tally chart</source>
        <translation>Çetele kullanma</translation>
    </message>
    <message>
        <source>How often in a hundred</source>
        <translation>Yüzde kaç kez</translation>
    </message>
    <message>
        <source>Only one side</source>
        <translation>Yalnızca bir taraf</translation>
    </message>
    <message>
        <source>Only part of a side</source>
        <translation>Tarafın yalnız bir kısmı</translation>
    </message>
    <message>
        <source>The wrong inverse</source>
        <translation>Yanlış ters işlem</translation>
    </message>
    <message>
        <source>Only part of a bracket</source>
        <translation>Parantezin bir kısmı</translation>
    </message>
    <message>
        <source>Unlike terms joined</source>
        <translation>Farklı terimler birleşmiş</translation>
    </message>
    <message>
        <source>A wrong sign</source>
        <translation>İşaret hatası</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>İşlem hatası</translation>
    </message>
    <message>
        <source>A false line</source>
        <translation>Yanlış satır</translation>
    </message>
    <message>
        <source>Untried</source>
        <translation>Denenmedi</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Başladı</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Yanlış</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a fact that is known, but not quickly</comment>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Fluent</source>
        <translation>Akıcı</translation>
    </message>
    <message>
        <source>Adding and taking to 5</source>
        <translation>5’e kadar toplama, çıkarma</translation>
    </message>
    <message>
        <source>Parts and wholes</source>
        <translation>Parça ve bütün</translation>
    </message>
    <message>
        <source>Adding to 10</source>
        <translation>10’a kadar toplama</translation>
    </message>
    <message>
        <source>Taking away within 10</source>
        <translation>10’a kadar çıkarma</translation>
    </message>
    <message>
        <source>Picture stories</source>
        <translation>Resimli problemler</translation>
    </message>
    <message>
        <source>Adding across 10</source>
        <translation>10’u geçerek toplama</translation>
    </message>
    <message>
        <source>Taking away across 10</source>
        <translation>10’u geçerek çıkarma</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>Kaç fazla?</translation>
    </message>
    <message>
        <source>Just ones, or just tens</source>
        <translation>Yalnız birlik ya da onluk</translation>
    </message>
    <message>
        <source>Adding within 100</source>
        <translation>100’e kadar toplama</translation>
    </message>
    <message>
        <source>Taking away within 100</source>
        <translation>100’e kadar çıkarma</translation>
    </message>
    <message>
        <source>Any number to 100</source>
        <translation>100’e tamamlama</translation>
    </message>
    <message>
        <source>Adding and taking tens</source>
        <translation>Onluk ekleme ve çıkarma</translation>
    </message>
    <message>
        <source>Adding in columns</source>
        <translation>Alt alta toplama</translation>
    </message>
    <message>
        <source>Taking away in columns</source>
        <translation>Alt alta çıkarma</translation>
    </message>
    <message>
        <source>One sum, four facts</source>
        <translation>Toplama-çıkarma ilişkisi</translation>
    </message>
    <message>
        <source>Adding and taking hundreds</source>
        <translation>Yüzlük ekleme ve çıkarma</translation>
    </message>
    <message>
        <source>Adding large numbers</source>
        <translation>Büyük sayılarla toplama</translation>
    </message>
    <message>
        <source>Taking away large numbers</source>
        <translation>Büyük sayılarla çıkarma</translation>
    </message>
    <message>
        <source>Quick dots</source>
        <translation>Bir bakışta</translation>
    </message>
    <message>
        <source>Counting to 10</source>
        <translation>10’a kadar sayma</translation>
    </message>
    <message>
        <source>One more, one less</source>
        <translation>Bir fazla, bir eksik</translation>
    </message>
    <message>
        <source>Ten and some more</source>
        <translation>On ve biraz daha</translation>
    </message>
    <message>
        <source>More or less?</source>
        <translation>Çok mu, az mı?</translation>
    </message>
    <message>
        <source>The line to 20</source>
        <translation>20’ye kadar sayı doğrusu</translation>
    </message>
    <message>
        <source>Counting to 100</source>
        <translation>100’e kadar sayma</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Tek ve çift</translation>
    </message>
    <message>
        <source>Counting in 2s, 5s and 10s</source>
        <translation>İkişer, beşer, onar sayma</translation>
    </message>
    <message>
        <source>Tenths and hundredths</source>
        <translation>Onda birler, yüzde birler</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>Ondalık basamaklar</translation>
    </message>
    <message>
        <source>Decimals on a line</source>
        <translation>Sayı doğrusunda ondalıklar</translation>
    </message>
    <message>
        <source>Rounding decimals</source>
        <translation>Ondalıkları yuvarlama</translation>
    </message>
    <message>
        <source>Parts of 1</source>
        <translation>1’in parçaları</translation>
    </message>
    <message>
        <source>Fractions as decimals</source>
        <translation>Kesirlerin ondalık gösterimi</translation>
    </message>
    <message>
        <source>Decimals by 10 and 100</source>
        <translation>Ondalıklar: 10 ve 100 ile</translation>
    </message>
    <message>
        <source>Facts with decimals</source>
        <translation>Ondalıklarla zihinden işlem</translation>
    </message>
    <message>
        <source>Changing units</source>
        <translation>Birim dönüştürme</translation>
    </message>
    <message>
        <source>Adding and taking decimals</source>
        <translation>Ondalıklarla toplama, çıkarma</translation>
    </message>
    <message>
        <source>Multiplying and dividing decimals</source>
        <translation>Ondalıklarla çarpma, bölme</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>Yüzdeler</translation>
    </message>
    <message>
        <source>Percentages of amounts</source>
        <translation>Çokluğun yüzdesi</translation>
    </message>
    <message>
        <source>Parts of a whole</source>
        <translation>Bütünün parçaları</translation>
    </message>
    <message>
        <source>One part of an amount</source>
        <translation>Çokluğun birim kesri</translation>
    </message>
    <message>
        <source>Fractions on a line</source>
        <translation>Sayı doğrusunda kesirler</translation>
    </message>
    <message>
        <source>Adding like fractions</source>
        <translation>Eşit paydalılarla toplama</translation>
    </message>
    <message>
        <source>Mixed numbers on a line</source>
        <translation>Sayı doğrusunda tam sayılı kesir</translation>
    </message>
    <message>
        <source>Mixed and improper</source>
        <translation>Tam sayılı ve bileşik kesir</translation>
    </message>
    <message>
        <source>Adding across wholes</source>
        <translation>Bütünü geçerek toplama</translation>
    </message>
    <message>
        <source>Fractions of amounts</source>
        <translation>Çokluğun kesir kadarı</translation>
    </message>
    <message>
        <source>Equivalent fractions</source>
        <translation>Denk kesirler</translation>
    </message>
    <message>
        <source>Groups of a fraction</source>
        <translation>Kesrin katları</translation>
    </message>
    <message>
        <source>Simplest form</source>
        <translation>En sade biçim</translation>
    </message>
    <message>
        <source>Comparing close fractions</source>
        <translation>Yakın kesirleri karşılaştırma</translation>
    </message>
    <message>
        <source>Comparing any fractions</source>
        <translation>Tüm kesirleri karşılaştırma</translation>
    </message>
    <message>
        <source>Adding unlike fractions</source>
        <translation>Farklı paydalılarla toplama</translation>
    </message>
    <message>
        <source>Parts of parts</source>
        <translation>Parçanın parçası</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>Eşit gruplar</translation>
    </message>
    <message>
        <source>How many groups?</source>
        <translation>Kaç grup?</translation>
    </message>
    <message>
        <source>The 2, 5 and 10 tables</source>
        <translation>2, 5 ve 10 ile çarpma</translation>
    </message>
    <message>
        <source>The 4 and 8 tables</source>
        <translation>4 ve 8 ile çarpma</translation>
    </message>
    <message>
        <source>Sharing and grouping stories</source>
        <translation>Paylaşma ve gruplama soruları</translation>
    </message>
    <message>
        <source>Tables with tens</source>
        <translation>Onluklarla çarpım tablosu</translation>
    </message>
    <message>
        <source>Spotting multiples</source>
        <translation>Katları bulma</translation>
    </message>
    <message>
        <source>By 10 and 100</source>
        <translation>10 ve 100 ile çarpma, bölme</translation>
    </message>
    <message>
        <source>Tables with hundreds</source>
        <translation>Yüzlüklerle çarpım tablosu</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>Kalanlı bölme</translation>
    </message>
    <message>
        <source>One product, four facts</source>
        <translation>Çarpma-bölme ilişkisi</translation>
    </message>
    <message>
        <source>Splitting to multiply</source>
        <translation>Parçalayarak çarpma</translation>
    </message>
    <message>
        <source>Factors and primes</source>
        <translation>Çarpanlar ve asal sayılar</translation>
    </message>
    <message>
        <source>Common factors and multiples</source>
        <translation>Ortak bölenler ve katlar</translation>
    </message>
    <message>
        <source>Short multiplication</source>
        <translation>Bir basamaklıyla çarpma</translation>
    </message>
    <message>
        <source>Short division</source>
        <translation>Bir basamaklıya bölme</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>İki basamaklıyla çarpma</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>İki basamaklıya bölme</translation>
    </message>
    <message>
        <source>Tens and ones</source>
        <translation>Onluk ve birlik</translation>
    </message>
    <message>
        <source>Comparing to 100</source>
        <translation>100’e kadar karşılaştırma</translation>
    </message>
    <message>
        <source>The line to 100</source>
        <translation>100’e kadar sayı doğrusu</translation>
    </message>
    <message>
        <source>How many tens?</source>
        <translation>Kaç onluk?</translation>
    </message>
    <message>
        <source>Hundreds, tens and ones</source>
        <translation>Yüzlük, onluk ve birlik</translation>
    </message>
    <message>
        <source>The line to 1,000</source>
        <translation>1000’e kadar sayı doğrusu</translation>
    </message>
    <message>
        <source>Parts of 100</source>
        <translation>100’ün parçaları</translation>
    </message>
    <message>
        <source>How many hundreds?</source>
        <translation>Kaç yüzlük?</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Binler</translation>
    </message>
    <message>
        <source>The line to 10,000</source>
        <translation>10 000’e kadar sayı doğrusu</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Yuvarlama</translation>
    </message>
    <message>
        <source>Parts of 1,000</source>
        <translation>1000’in parçaları</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>Milyonlar</translation>
    </message>
    <message>
        <source>Powers of ten</source>
        <translation>10’un kuvvetleri</translation>
    </message>
    <message>
        <source>Placing and rounding any number</source>
        <translation>Sayı yerleştirme ve yuvarlama</translation>
    </message>
    <message>
        <source>Reading any scale</source>
        <translation>Ölçek okuma</translation>
    </message>
    <message>
        <source>More than, or times as many?</source>
        <translation>Kaç fazlası mı, kaç katı mı?</translation>
    </message>
    <message>
        <source>From one sum to another</source>
        <translation>Bir işlemden diğerine</translation>
    </message>
    <message>
        <source>Order of operations</source>
        <translation>İşlem önceliği</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Oran</translation>
    </message>
    <message>
        <source>Two unknowns</source>
        <translation>İki bilinmeyen</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Sıfırın altı</translation>
    </message>
    <message>
        <source>Through zero</source>
        <translation>Sıfırı geçerek</translation>
    </message>
    <message>
        <source>Undoing two steps</source>
        <translation>İki adımı geri alma</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Sayma</translation>
    </message>
    <message>
        <source>Place value</source>
        <translation>Basamak değeri</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Toplama ve çıkarma</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Çarpma ve bölme</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Kesirler</translation>
    </message>
    <message>
        <source>Decimals and percentages</source>
        <translation>Ondalıklar ve yüzdeler</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Akıl yürütme</translation>
    </message>
    <message>
        <source>Branch lines</source>
        <translation>Yan hatlar</translation>
    </message>
    <message>
        <source>One too many or too few</source>
        <translation>Bir fazla ya da bir eksik</translation>
    </message>
    <message>
        <source>The wrong operation</source>
        <translation>Yanlış işlem</translation>
    </message>
    <message>
        <source>A neighbouring fact</source>
        <translation>Komşu işlemin sonucu</translation>
    </message>
    <message>
        <source>Digits reversed</source>
        <translation>Rakamlar ters</translation>
    </message>
    <message>
        <source>Digits in the wrong place</source>
        <translation>Rakamlar yanlış basamakta</translation>
    </message>
    <message>
        <source>Nothing carried</source>
        <translation>Elde unutulmuş</translation>
    </message>
    <message>
        <source>The smaller digit taken from the larger</source>
        <translation>Büyük rakamdan küçüğü çıkarılmış</translation>
    </message>
    <message>
        <source>Ten too many</source>
        <translation>On fazla</translation>
    </message>
    <message>
        <source>The wrong direction</source>
        <translation>Yanlış yön</translation>
    </message>
    <message>
        <source>The scale misread</source>
        <translation>Ölçek yanlış okunmuş</translation>
    </message>
    <message>
        <source>The wrong neighbour</source>
        <translation>Yanlış komşu</translation>
    </message>
    <message>
        <source>The remainder misread</source>
        <translation>Kalan yanlış yorumlanmış</translation>
    </message>
    <message>
        <source>Stopped a step early</source>
        <translation>Bir adım erken durulmuş</translation>
    </message>
    <message>
        <source>Tops and bottoms treated alike</source>
        <translation>Pay ve paydaya aynı işlem yapılmış</translation>
    </message>
    <message>
        <source>Larger digits taken for a larger number</source>
        <translation>Rakamları büyük olan büyük sanılmış</translation>
    </message>
    <message>
        <source>A fraction upside down</source>
        <translation>Kesir ters yazılmış</translation>
    </message>
    <message>
        <source>Part and whole confused</source>
        <translation>Parça ile bütün karıştırılmış</translation>
    </message>
    <message>
        <source>Adding and scaling confused</source>
        <translation>Ekleme ile kat alma karıştırılmış</translation>
    </message>
    <message>
        <source>Equal, but not in the form asked for</source>
        <translation>Eşit ama istenen biçimde değil</translation>
    </message>
    <message>
        <source>Worked from left to right</source>
        <translation>Soldan sağa işlem yapılmış</translation>
    </message>
    <message>
        <source>Not a factor, or not a multiple</source>
        <translation>Çarpanı ya da katı değil</translation>
    </message>
    <message>
        <source>Odd, even or prime confused</source>
        <translation>Tek, çift ya da asal karıştırılmış</translation>
    </message>
    <message>
        <source>Only the top changed</source>
        <translation>Yalnızca pay değişmiş</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Başparmak ve parmak</translation>
    </message>
    <message>
        <source>Columns on beads</source>
        <translation>Boncuklarla sütunlar</translation>
    </message>
    <message>
        <source>Multiplying on beads</source>
        <translation>Boncuklarla çarpma</translation>
    </message>
    <message>
        <source>Dividing on beads</source>
        <translation>Boncuklarla bölme</translation>
    </message>
    <message>
        <source>Decimals on beads</source>
        <translation>Boncuklarla ondalıklar</translation>
    </message>
    <message>
        <source>Imagining beads</source>
        <translation>Hayalî boncuklar</translation>
    </message>
    <message>
        <source>Adding by ear</source>
        <translation>Dinleyerek toplama</translation>
    </message>
    <message>
        <source>Kyu papers</source>
        <translation>Kyu sınavları</translation>
    </message>
</context>
<context>
    <name>LeaveKey</name>
    <message>
        <source>End the game</source>
        <translation>Oyunu bitir</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>What the marks mean</source>
        <translation>İşaretlerin anlamı</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Earth beads</source>
        <translation>Yer boncukları</translation>
    </message>
    <message>
        <source>The heaven bead</source>
        <translation>Gök boncuğu</translation>
    </message>
    <message>
        <source>The bead above the bar is the heaven bead. At the bar it counts 5.</source>
        <translation>Çıtanın üstündeki boncuk gök boncuğudur. Çıtaya gelince 5 eder.</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Onlar</translation>
    </message>
    <message>
        <source>On the next rod to the left, an earth bead counts 10 and the heaven bead counts 50.</source>
        <translation>Bir soldaki çubukta yer boncuğu 10, gök boncuğu 50 eder.</translation>
    </message>
    <message>
        <source>Hundreds and more</source>
        <translation>Yüzler ve ötesi</translation>
    </message>
    <message>
        <source>Each rod counts ten times as much as the rod on its right. An empty rod is a 0.</source>
        <translation>Her çubuk, sağındakinin on katı değerindedir. Boş çubuk 0 demektir.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Bir fazlası</translation>
    </message>
    <message>
        <source>To add, move beads to the bar.</source>
        <translation>Toplamak için boncukları çıtaya getir.</translation>
    </message>
    <message>
        <source>Adding with 5</source>
        <translation>5 ile toplama</translation>
    </message>
    <message>
        <source>The heaven bead adds 5 in one move.</source>
        <translation>Gök boncuğu tek hamlede 5 ekler.</translation>
    </message>
    <message>
        <source>Little friends</source>
        <translation>Küçük arkadaşlar</translation>
    </message>
    <message>
        <source>Little friends make 5. If the earth beads run out, add 5 and take the little friend.</source>
        <translation>Küçük arkadaşlar birlikte 5 eder. Yer boncukları biterse 5 ekle, küçük arkadaşı çıkar.</translation>
    </message>
    <message>
        <source>Big friends</source>
        <translation>Büyük arkadaşlar</translation>
    </message>
    <message>
        <source>Big friends make 10. If a rod has no room, add 10 and take the big friend.</source>
        <translation>Büyük arkadaşlar birlikte 10 eder. Çubukta yer yoksa 10 ekle, büyük arkadaşı çıkar.</translation>
    </message>
    <message>
        <source>A big friend may need a little friend.</source>
        <translation>Büyük arkadaşa bazen küçük arkadaş gerekir.</translation>
    </message>
    <message>
        <source>Putting a big friend back may need a little friend.</source>
        <translation>Büyük arkadaşı geri koyarken küçük arkadaş gerekebilir.</translation>
    </message>
    <message>
        <source>Beads or a friend?</source>
        <translation>Boncuk mu, arkadaş mı?</translation>
    </message>
    <message>
        <source>Look at the free beads first. If there are enough, just add them.</source>
        <translation>Önce boştaki boncuklara bak. Yetiyorsa onları ekle.</translation>
    </message>
    <message>
        <source>Both friends</source>
        <translation>İki arkadaş</translation>
    </message>
    <message>
        <source>Bigger numbers</source>
        <translation>Daha büyük sayılar</translation>
    </message>
    <message>
        <source>Work from left to right, one rod at a time.</source>
        <translation>Soldan sağa, çubuk çubuk ilerle.</translation>
    </message>
    <message>
        <source>Past the nines</source>
        <translation>Dokuzları geçerken</translation>
    </message>
    <message>
        <source>A carry passes over every full rod, and clears it.</source>
        <translation>Elde, her dolu çubuğun üstünden geçer ve onu boşaltır.</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Çıkarma</translation>
    </message>
    <message>
        <source>To take away, move beads away from the bar.</source>
        <translation>Çıkarmak için boncukları çıtadan uzaklaştır.</translation>
    </message>
    <message>
        <source>Taking with 5</source>
        <translation>5 ile çıkarma</translation>
    </message>
    <message>
        <source>When the earth beads run out, take 5 and add the little friend.</source>
        <translation>Yer boncukları bitince 5 çıkar, küçük arkadaşı ekle.</translation>
    </message>
    <message>
        <source>Taking with 10</source>
        <translation>10 ile çıkarma</translation>
    </message>
    <message>
        <source>When a rod has too little, take 10 and add the big friend.</source>
        <translation>Çubuktaki yetmezse 10 çıkar, büyük arkadaşı ekle.</translation>
    </message>
    <message>
        <source>Taking with both</source>
        <translation>İkisiyle çıkarma</translation>
    </message>
    <message>
        <source>Bigger take-aways</source>
        <translation>Büyük çıkarmalar</translation>
    </message>
    <message>
        <source>Take away from left to right, one rod at a time.</source>
        <translation>Soldan sağa, çubuk çubuk çıkar.</translation>
    </message>
    <message>
        <source>Past the zeros</source>
        <translation>Sıfırları geçerken</translation>
    </message>
    <message>
        <source>Borrowing passes over every empty rod, and fills it.</source>
        <translation>Ödünç alma, her boş çubuğun üstünden geçer ve onu doldurur.</translation>
    </message>
    <message>
        <source>Earth beads are below the bar. Each one at the bar counts 1.</source>
        <translation>Yer boncukları çıtanın altındadır. Çıtaya gelen her biri 1 eder.</translation>
    </message>
    <message>
        <source>Thumb and finger</source>
        <translation>Başparmak ve parmak</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up. Your first finger does all the rest.</source>
        <translation>Başparmağın yer boncuklarını yukarı iter. Gerisini işaret parmağın yapar.</translation>
    </message>
    <message>
        <source>The pinch</source>
        <translation>Kıskaç</translation>
    </message>
    <message>
        <source>To add 6, 7, 8 or 9, pinch: thumb and finger come to the bar together.</source>
        <translation>6, 7, 8 ya da 9 eklerken kıskaç yap: iki parmağın çıtaya birlikte gelsin.</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Üç sayı</translation>
    </message>
    <message>
        <source>Add a column from the top, one number at a time. The beads keep the total.</source>
        <translation>Sütundaki sayıları yukarıdan başlayıp tek tek topla. Toplamı boncuklar tutar.</translation>
    </message>
    <message>
        <source>Long columns</source>
        <translation>Uzun sütunlar</translation>
    </message>
    <message>
        <source>Never clear between numbers. Work each one from left to right.</source>
        <translation>Sayılar arasında boncukları hiç temizleme. Her sayıyı soldan sağa işle.</translation>
    </message>
    <message>
        <source>Adding and taking</source>
        <translation>Ekle ve çıkar</translation>
    </message>
    <message>
        <source>Take away a number that has a minus, and add all the others.</source>
        <translation>Önünde eksi olan sayıyı çıkar, diğerlerini topla.</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Sıfırın altı</translation>
    </message>
    <message>
        <source>If a number is too big to take, borrow a bead on the left. Settle up at the end.</source>
        <translation>Sayı çıkarılamayacak kadar büyükse soldan bir boncuk ödünç al. Sonunda geri öde.</translation>
    </message>
    <message>
        <source>Tables on beads</source>
        <translation>Boncuklarla çarpım</translation>
    </message>
    <message>
        <source>Set the first number on the left. Add its product on the right, and then clear it.</source>
        <translation>İlk sayıyı sola diz. Çarpımını sağa ekle, sonra ilk sayıyı temizle.</translation>
    </message>
    <message>
        <source>Two digits times one</source>
        <translation>İki basamak çarpı bir</translation>
    </message>
    <message>
        <source>Multiply one digit at a time, from the right. Clear each digit when it is done.</source>
        <translation>Sağdan başlayıp rakamları tek tek çarp. İşi biten rakamı temizle.</translation>
    </message>
    <message>
        <source>Small products</source>
        <translation>Küçük çarpımlar</translation>
    </message>
    <message>
        <source>Every product has two rods, so a small one leaves the first empty. Pass over a 0.</source>
        <translation>Her çarpımın iki çubuğu vardır; küçük çarpımda ilki boş kalır. 0’ı atla.</translation>
    </message>
    <message>
        <source>Longer multipliers</source>
        <translation>Uzun çarpanlar</translation>
    </message>
    <message>
        <source>Multiply each digit by every digit of the second number, from left to right.</source>
        <translation>Her rakamı, ikinci sayının bütün rakamlarıyla soldan sağa çarp.</translation>
    </message>
    <message>
        <source>Times with decimals</source>
        <translation>Virgüllü çarpma</translation>
    </message>
    <message>
        <source>Multiply with no points. The answer has as many places as both numbers together.</source>
        <translation>Virgül yokmuş gibi çarp. Cevapta, iki sayıdakinin toplamı kadar ondalık basamak olur.</translation>
    </message>
    <message>
        <source>Tables backwards</source>
        <translation>Tersten çarpım</translation>
    </message>
    <message>
        <source>Ask how many times it fits. Set that on the left, and take away its product.</source>
        <translation>İçinde kaç kez olduğunu sor. Bunu sola diz ve çarpımını çıkar.</translation>
    </message>
    <message>
        <source>Longer quotients</source>
        <translation>Uzun bölümler</translation>
    </message>
    <message>
        <source>Divide from the left. Each digit of the answer takes its product from what is left.</source>
        <translation>Soldan başlayarak böl. Cevabın her rakamının çarpımını kalandan çıkar.</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Kalan</translation>
    </message>
    <message>
        <source>When too little is left to divide, it stays on the right as the remainder.</source>
        <translation>Bölünemeyecek kadar az kalınca bu sayı sağda kalan olarak durur.</translation>
    </message>
    <message>
        <source>Longer divisors</source>
        <translation>Uzun bölenler</translation>
    </message>
    <message>
        <source>Guess from the divisor&apos;s first digit. Then take a product for each of its digits.</source>
        <translation>Bölenin ilk rakamına bakıp tahmin et. Sonra her rakamı için bir çarpım çıkar.</translation>
    </message>
    <message>
        <source>A guess too big</source>
        <translation>Fazla büyük tahmin</translation>
    </message>
    <message>
        <source>If a product cannot be taken, lower the guess by 1 and put back what that took.</source>
        <translation>Çarpım çıkarılamıyorsa tahmini 1 azalt ve fazladan çıkardığını geri koy.</translation>
    </message>
    <message>
        <source>Dividing decimals</source>
        <translation>Virgüllü bölme</translation>
    </message>
    <message>
        <source>Divide with no points. Count the first number&apos;s places, less the second&apos;s.</source>
        <translation>Virgül yokmuş gibi böl. İlk sayının ondalık basamak sayısından ikincininkini çıkar.</translation>
    </message>
    <message>
        <source>Rounding off</source>
        <translation>Yuvarlama</translation>
    </message>
    <message>
        <source>Add zeros until the answer has four places, and then round it to three.</source>
        <translation>Cevapta dört ondalık basamak olana kadar sıfır ekle, sonra üç basamağa yuvarla.</translation>
    </message>
</context>
<context>
    <name>LessonKey</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Ders %1: %2</translation>
    </message>
</context>
<context>
    <name>LessonLayer</name>
    <message>
        <source>Lessons are chosen in the teacher&apos;s area.</source>
        <translation>Dersler öğretmen alanında seçilir.</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Choose a lesson</source>
        <translation>Bir ders seç</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Sayfalar</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Toplama ve çıkarma</translation>
    </message>
    <message>
        <source>Columns, multiplying and dividing</source>
        <translation>Sütunlar, çarpma ve bölme</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Type the code from the board.</source>
        <translation>Tahtadaki kodu yaz.</translation>
    </message>
    <message>
        <source>A code has only digits and letters, and never a U.</source>
        <translation>Kodda yalnızca rakam ve harf olur, U hiç olmaz.</translation>
    </message>
    <message>
        <source>That is not quite the code. Check each letter.</source>
        <translation>Kod tam doğru değil. Her harfi kontrol et.</translation>
    </message>
    <message>
        <source>This lesson needs a newer Numberyard.</source>
        <translation>Bu ders için daha yeni bir Numberyard gerekiyor.</translation>
    </message>
    <message>
        <source>This lesson is not here yet. Ask your teacher to merge the board&apos;s backup.</source>
        <translation>Bu ders henüz burada yok. Öğretmeninden tahtanın yedeğini birleştirmesini iste.</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Ders: %1</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>First Light</source>
        <translation>İlk Işık</translation>
    </message>
    <message>
        <source>Tap where the laser passes under the crystal. Up it goes!</source>
        <translation>Lazerin kristalin altından geçtiği yere dokun. Haydi yukarı!</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <translation>Dilek Kuyusu</translation>
    </message>
    <message>
        <source>Tap a mirror again and it tilts the other way.</source>
        <translation>Aynaya bir daha dokunursan öbür yana eğilir.</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Periskop</translation>
    </message>
    <message>
        <source>One mirror to go up, and one more to peep over the top.</source>
        <translation>Bir ayna yukarı çıkmak için, bir ayna da üstten bakmak için.</translation>
    </message>
    <message>
        <source>Anybody Home?</source>
        <translation>Kimse Yok mu?</translation>
    </message>
    <message>
        <source>Blocks stop the light. Can you find the way in?</source>
        <translation>Bloklar ışığı durdurur. İçeri giden yolu bulabilir misin?</translation>
    </message>
    <message>
        <source>Big Smile</source>
        <translation>Gülen Yüz</translation>
    </message>
    <message>
        <source>Light goes right through crystals. Light up the whole smile!</source>
        <translation>Işık kristallerin içinden geçer. Bütün gülüşü aydınlat!</translation>
    </message>
    <message>
        <source>Loop the Loop</source>
        <translation>Takla</translation>
    </message>
    <message>
        <source>Light can cross its own path. It never bumps!</source>
        <translation>Işık kendi yolunu kesebilir. Hiç çarpışmaz!</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fıskiye</translation>
    </message>
    <message>
        <source>Two lasers! What goes up must come down.</source>
        <translation>İki lazer! Her çıkışın bir inişi vardır.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Sırt Sırta</translation>
    </message>
    <message>
        <source>A mirror shines on both sides. Can two lasers share one?</source>
        <translation>Aynanın iki yüzü de parlar. İki lazer bir aynayı paylaşabilir mi?</translation>
    </message>
    <message>
        <source>Big Hug</source>
        <translation>Kucaklaşma</translation>
    </message>
    <message>
        <source>Each laser takes the long way round to hug the other.</source>
        <translation>Her lazer, ötekine sarılmak için uzun yoldan dolaşır.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Girdap</translation>
    </message>
    <message>
        <source>Three lasers swirl about. Two of them can share a mirror.</source>
        <translation>Üç lazer dönüp duruyor. İkisi bir aynayı paylaşabilir.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Salyangoz</translation>
    </message>
    <message>
        <source>Bolted mirrors never move. Follow the light round and round!</source>
        <translation>Sabit aynalar hiç kıpırdamaz. Döne döne ışığı izle!</translation>
    </message>
    <message>
        <source>The Other Side</source>
        <translation>Öbür Yüz</translation>
    </message>
    <message>
        <source>Bolted mirrors shine on both sides too. Use a back as well!</source>
        <translation>Sabit aynaların da iki yüzü parlar. Arka yüzü de kullan!</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>Birken İki</translation>
    </message>
    <message>
        <source>A splitter makes two beams from one. Give each a job!</source>
        <translation>Ayırıcı bir ışını iki ışın yapar. İkisine de iş ver!</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Atlıkarınca</translation>
    </message>
    <message>
        <source>Send the light back to its splitter and it goes round for ever!</source>
        <translation>Işığı ayırıcısına geri gönder, sonsuza dek dönsün!</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Kar Tanesi</translation>
    </message>
    <message>
        <source>Split the light, then split it again. Wake every tip!</source>
        <translation>Işığı ayır, sonra yine ayır. Bütün uçları uyandır!</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>Gerçek Renkler</translation>
    </message>
    <message>
        <source>Red wakes triangles, green wakes squares and blue wakes circles.</source>
        <translation>Kırmızı üçgenleri, yeşil kareleri, mavi daireleri uyandırır.</translation>
    </message>
    <message>
        <source>Good Neighbours</source>
        <translation>İyi Komşular</translation>
    </message>
    <message>
        <source>Red and blue can share mirrors and still keep their colours.</source>
        <translation>Kırmızı ile mavi aynaları paylaşsa da renklerini korur.</translation>
    </message>
    <message>
        <source>Stained Glass</source>
        <translation>Vitray</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through. Who will wake the green squares?</source>
        <translation>Filtre yalnızca kendi rengini geçirir. Yeşil kareleri kim uyandıracak?</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Gökkuşağı</translation>
    </message>
    <message>
        <source>One laser, three colours! Split the light before you paint it.</source>
        <translation>Bir lazer, üç renk! Işığı boyamadan önce ayır.</translation>
    </message>
    <message>
        <source>The Photon Forge</source>
        <translation>Işık Ocağı</translation>
    </message>
    <message>
        <source>Make a green ring in the middle. Red and blue can bounce off it!</source>
        <translation>Ortada yeşil bir halka yap. Kırmızı ve mavi ondan sekebilir!</translation>
    </message>
    <message>
        <source>A lens multiplies the light. Make the number that the crystal wants.</source>
        <translation>Mercek ışığı çarparak artırır. Kristalin istediği sayıyı elde et.</translation>
    </message>
    <message>
        <source>Each lens multiplies again. Which factors make the number?</source>
        <translation>Her mercek yeniden çarpar. Hangi çarpanlar bu sayıyı verir?</translation>
    </message>
    <message>
        <source>Light goes through crystals. What must each number be multiplied by to make the next?</source>
        <translation>Işık kristallerden geçer. Sonrakini bulmak için her sayıyı kaçla çarpmalısın?</translation>
    </message>
    <message>
        <source>A splitter shares the light equally. Half goes on, and half turns.</source>
        <translation>Ayırıcı ışığı eşit paylaştırır. Yarısı düz gider, yarısı döner.</translation>
    </message>
    <message>
        <source>A prism, marked ÷3, shares the light into three equal parts.</source>
        <translation>Üstünde ÷3 yazan prizma, ışığı üç eş parçaya böler.</translation>
    </message>
    <message>
        <source>Share the light, and then share it again.</source>
        <translation>Işığı paylaştır, sonra yine paylaştır.</translation>
    </message>
    <message>
        <source>Say where the mirror goes: first across, then up.</source>
        <translation>Aynanın yerini söyle: önce yana, sonra yukarı.</translation>
    </message>
    <message>
        <source>Left of zero and below zero, the numbers are negative.</source>
        <translation>Sıfırın solundaki ve altındaki sayılar negatiftir.</translation>
    </message>
    <message>
        <source>A dimmer takes its number away from the light.</source>
        <translation>Kısıcı, üstündeki sayıyı ışıktan çıkarır.</translation>
    </message>
    <message>
        <source>How much too strong is the light? Take just that much away.</source>
        <translation>Işık ne kadar fazla? Tam o kadar çıkar.</translation>
    </message>
    <message>
        <source>A combiner adds all the light that comes in. Tap it to turn it.</source>
        <translation>Toplayıcı, gelen bütün ışığı toplar. Çevirmek için ona dokun.</translation>
    </message>
    <message>
        <source>Which beams add up to the number?</source>
        <translation>Hangi ışınların toplamı bu sayıyı verir?</translation>
    </message>
    <message>
        <source>Where will the light go? Put the crystal in that nest, and then fire.</source>
        <translation>Işık nereye gidecek? Kristali o yuvaya koy, sonra ateşle.</translation>
    </message>
    <message>
        <source>How strong will the light be? Put that crystal in the nest, and then fire.</source>
        <translation>Işık ne kadar güçlü olacak? O kristali yuvaya koy, sonra ateşle.</translation>
    </message>
    <message>
        <source>The laser is off. Follow the light in your head, and then fire.</source>
        <translation>Lazer kapalı. Işığı zihninde izle, sonra ateşle.</translation>
    </message>
    <message>
        <source>Red and green make yellow. Green and blue make cyan. Blue and red make magenta.</source>
        <translation>Kırmızı ile yeşil sarı olur. Yeşil ile mavi camgöbeği olur. Mavi ile kırmızı macenta olur.</translation>
    </message>
    <message>
        <source>A filter lets only its own colour through.</source>
        <translation>Filtre yalnızca kendi rengini geçirir.</translation>
    </message>
    <message>
        <source>Red, green and blue together make white.</source>
        <translation>Kırmızı, yeşil ve mavi birleşince beyaz olur.</translation>
    </message>
    <message>
        <source>Give every mirror its twin across the dotted line, and then fire.</source>
        <translation>Her aynanın ikizini noktalı çizginin karşısına koy, sonra ateşle.</translation>
    </message>
    <message>
        <source>The pattern must look the same after a half turn. Finish it, and then fire.</source>
        <translation>Desen yarım tur dönünce aynı görünmeli. Tamamla, sonra ateşle.</translation>
    </message>
    <message>
        <source>Wake the crystals, but keep the light off the sleeping bats.</source>
        <translation>Kristalleri uyandır ama ışığı uyuyan yarasalardan uzak tut.</translation>
    </message>
    <message>
        <source>A turner turns the light through its angle. Tap it to turn the other way.</source>
        <translation>Döndürücü, ışığı açısı kadar döndürür. Öbür yöne döndürmek için ona dokun.</translation>
    </message>
    <message>
        <source>Turns add up. Two of 45° make a right angle.</source>
        <translation>Dönüşler toplanır. İki tane 45° bir dik açı eder.</translation>
    </message>
    <message>
        <source>Half of 1 is a half. Half of that is a quarter.</source>
        <translation>1’in yarısı yarımdır. Onun yarısı da çeyrektir.</translation>
    </message>
    <message>
        <source>Share the light, and then multiply a share.</source>
        <translation>Işığı paylaştır, sonra bir payı çarp.</translation>
    </message>
    <message>
        <source>A fraction is a share. 2 shared by 3 is two thirds.</source>
        <translation>Kesir, paylaştırmaktır. 2’yi 3’e paylaştırınca üçte iki olur.</translation>
    </message>
    <message>
        <source>Add pieces of light to make the fraction.</source>
        <translation>Kesri elde etmek için ışık parçalarını topla.</translation>
    </message>
    <message>
        <source>The order matters. Which must come first?</source>
        <translation>Sıra önemli. Hangisi önce gelmeli?</translation>
    </message>
    <message>
        <source>A lens multiplies all that came before it, as if it were in brackets.</source>
        <translation>Mercek, kendinden önce gelen her şeyi parantez içindeymiş gibi çarpar.</translation>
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
        <translation>Bölüm %1, kilitli</translation>
    </message>
</context>
<context>
    <name>LevelResults</name>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>İpucuyla en fazla iki yıldız alınır.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n mirror(s).</source>
        <translation>
            <numerusform>Yalnızca %n aynayla da yapılabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best score yet!</source>
        <translation>En iyi puanın!</translation>
    </message>
    <message>
        <source>Nobody could do it with fewer mirrors.</source>
        <translation>Kimse daha az aynayla yapamazdı.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>%1. dalga geçildi!</translation>
    </message>
    <message>
        <source>You have lit the forge!</source>
        <translation>Ocağı yaktın!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Pırıl pırıl!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>Hepsi ışıldıyor!</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Aynalar</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>Süre ödülü</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Menüye dön</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Yeniden</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Sonraki dalga</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Sonraki bölüm</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Dünyalar</translation>
    </message>
</context>
<context>
    <name>LevelScreen</name>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Skor: %1 / %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Bölümler</translation>
    </message>
</context>
<context>
    <name>LinePad</name>
    <message>
        <source>Less</source>
        <translation>Azalt</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Artır</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Giriş</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Konum %1, toplam %2</translation>
    </message>
</context>
<context>
    <name>LineUp</name>
    <message>
        <source>Lane %1</source>
        <translation>Kulvar %1</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>Kulvar ekle</translation>
    </message>
</context>
<context>
    <name>LiveScreen</name>
    <message>
        <source>This shows each pupil&apos;s mistakes to whoever can see the screen.</source>
        <translation>Bu, her öğrencinin hatalarını ekranı görebilen herkese gösterir.</translation>
    </message>
    <message>
        <source>Tap the pupils who are to have the lesson.</source>
        <translation>Dersi alacak öğrencilere dokunun.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Eylemler</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Eyes on me!</source>
        <translation>Gözler bende!</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>Ders seç</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gönderildi</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Gönder: %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Send to a group</source>
        <translation>Bir gruba gönder</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Birlikte oyna</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>Henüz cevap yok.</translation>
    </message>
    <message>
        <source>Show who needs help</source>
        <translation>Kime yardım gerek, göster</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Red team</source>
        <translation>Kırmızı takım</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Mavi takım</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>Sarı takım</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Yeşil takım</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Mor takım</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Turuncu takım</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>The PIN closes Numberyard.</source>
        <translation>PIN, Numberyard’ı kapatır.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Öğretmen alanı</translation>
    </message>
    <message>
        <source>Close Numberyard</source>
        <translation>Numberyard’ı kapat</translation>
    </message>
    <message>
        <source>A note for the teacher</source>
        <translation>Öğretmene not</translation>
    </message>
</context>
<context>
    <name>LooksSheet</name>
    <message>
        <source>Diamond beads</source>
        <translation>Baklava boncuk</translation>
    </message>
    <message>
        <source>Round beads</source>
        <translation>Yuvarlak boncuk</translation>
    </message>
    <message>
        <source>Square beads</source>
        <translation>Kare boncuk</translation>
    </message>
    <message>
        <source>A colour for each place</source>
        <translation>Her basamağa bir renk</translation>
    </message>
    <message>
        <source>Colours for heaven and earth</source>
        <translation>Gök ve yer için ayrı renk</translation>
    </message>
    <message>
        <source>Alternating colours</source>
        <translation>Dönüşümlü renkler</translation>
    </message>
    <message>
        <source>Plain wood</source>
        <translation>Sade ahşap</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Rakamlar</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Basamak adları</translation>
    </message>
    <message>
        <source>Resting beads</source>
        <translation>Boştaki boncuklar</translation>
    </message>
    <message>
        <source>Unit dots</source>
        <translation>Birler noktası</translation>
    </message>
    <message>
        <source>Your soroban</source>
        <translation>Sorobanın</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Boncuklar</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Gösterilenler</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n çubuk</numerusform>
        </translation>
    </message>
    <message>
        <source>Friend first (−2&#xa0;+5)</source>
        <translation>Önce arkadaş (−2 +5)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
</context>
<context>
    <name>LuckSheet</name>
    <message>
        <source>Won: %1 of %2.</source>
        <translation>Kazanılan: %1 / %2.</translation>
    </message>
    <message>
        <source>Fight it 100 times, with Blue&apos;s secret dealt afresh each time. About how many will you win?</source>
        <translation>100 kez oyna. Mavi’nin gizli silahı her seferinde yeniden dağıtılsın. Yaklaşık kaçını kazanırsın?</translation>
    </message>
    <message>
        <source>You said %1, and that is just what to expect.</source>
        <translation>Sen %1 dedin, beklenen de tam bu.</translation>
    </message>
    <message>
        <source>You said %1. With this chance, expect about %2.</source>
        <translation>Sen %1 dedin. Bu olasılıkla yaklaşık %2 beklenir.</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>Şans mı, akıl mı?</translation>
    </message>
    <message>
        <source>These choices mattered most. Tap one to run it 100 times.</source>
        <translation>En önemli seçimler bunlardı. 100 kez denemek için birine dokun.</translation>
    </message>
    <message>
        <source>You made no attack in this match.</source>
        <translation>Bu maçta hiç saldırmadın.</translation>
    </message>
    <message>
        <source>Run 100 more</source>
        <translation>100 kez daha</translation>
    </message>
    <message>
        <source>Look at every duel</source>
        <translation>Tüm düellolara bak</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>Sonraki düello</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
</context>
<context>
    <name>Lux</name>
    <message>
        <source>Lux, the firefly</source>
        <translation>Ateş böceği Lux</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Lines</source>
        <translation>Hatlar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>My train</source>
        <translation>Trenim</translation>
    </message>
</context>
<context>
    <name>MatchKeys</name>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Karıştır</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Hazır</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Red</source>
        <translation>Kırmızı</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sen</translation>
    </message>
    <message>
        <source>Duel!</source>
        <translation>Düello!</translation>
    </message>
</context>
<context>
    <name>Math Bot</name>
    <message>
        <source>Exactly as I calculated.</source>
        <translation>Tam hesapladığım gibi.</translation>
    </message>
    <message>
        <source>My steps are all the same length.</source>
        <translation>Adımlarımın hepsi aynı uzunlukta.</translation>
    </message>
    <message>
        <source>I shall put this in my notebook.</source>
        <translation>Bunu defterime yazacağım.</translation>
    </message>
    <message>
        <source>A tidy robot is a speedy robot.</source>
        <translation>Düzenli robot, hızlı robottur.</translation>
    </message>
    <message>
        <source>My graph goes up! How thrilling!</source>
        <translation>Grafiğim yükseliyor! Ne heyecanlı!</translation>
    </message>
    <message>
        <source>Hmm. This was not in my plan.</source>
        <translation>Hımm. Bu planımda yoktu.</translation>
    </message>
    <message>
        <source>My bow tie is slowing me down.</source>
        <translation>Papyonum beni yavaşlatıyor.</translation>
    </message>
    <message>
        <source>I stopped to count the daisies.</source>
        <translation>Papatyaları saymak için durdum.</translation>
    </message>
    <message>
        <source>Recalculating. Please hold.</source>
        <translation>Yeniden hesaplanıyor. Lütfen bekleyin.</translation>
    </message>
    <message>
        <source>Did I forget to carry the one?</source>
        <translation>Yoksa eldeyi mi unuttum?</translation>
    </message>
    <message>
        <source>Mistakes are how brains grow. I checked.</source>
        <translation>Beyin hatalarla gelişir. Kontrol ettim.</translation>
    </message>
    <message>
        <source>Tip: read it again, slowly.</source>
        <translation>İpucu: Bir daha, yavaşça oku.</translation>
    </message>
    <message>
        <source>Tip: make a picture of it in your head.</source>
        <translation>İpucu: Aklında resmini çiz.</translation>
    </message>
    <message>
        <source>Tip: begin with a part that you know.</source>
        <translation>İpucu: Bildiğin bir parçayla başla.</translation>
    </message>
    <message>
        <source>Take your time. Careful is clever.</source>
        <translation>Acele etme. Dikkat, akıl işidir.</translation>
    </message>
    <message>
        <source>I checked twice. You are brilliant.</source>
        <translation>İki kez kontrol ettim. Harikasın.</translation>
    </message>
    <message>
        <source>Such neat answers! I could cry oil.</source>
        <translation>Ne güzel cevaplar! Gözlerim yağlandı.</translation>
    </message>
    <message>
        <source>Are you secretly a calculator?</source>
        <translation>Yoksa sen gizli bir hesap makinesi misin?</translation>
    </message>
    <message>
        <source>You are off the top of my chart!</source>
        <translation>Grafiğime sığmıyorsun!</translation>
    </message>
    <message>
        <source>Correct, correct and correct again!</source>
        <translation>Doğru, doğru, yine doğru!</translation>
    </message>
    <message>
        <source>Goodness! My spectacles!</source>
        <translation>Aman! Gözlüğüm!</translation>
    </message>
    <message>
        <source>Fascinating. I must study that.</source>
        <translation>Çok ilginç. Bunu incelemeliyim.</translation>
    </message>
    <message>
        <source>You have ruffled my antenna!</source>
        <translation>Antenimi dağıttın!</translation>
    </message>
    <message>
        <source>After you. Very well worked out.</source>
        <translation>Önden buyur. Çok iyi hesapladın.</translation>
    </message>
    <message>
        <source>Oh dear. Now I must redo my sums.</source>
        <translation>Eyvah. Hesapları baştan yapmalıyım.</translation>
    </message>
    <message>
        <source>Excuse me. Pardon me. Thank you.</source>
        <translation>Pardon. İzninle. Teşekkürler.</translation>
    </message>
    <message>
        <source>Passing, right on schedule.</source>
        <translation>Geçiyorum, tam zamanında.</translation>
    </message>
    <message>
        <source>Left foot, right foot, repeat.</source>
        <translation>Sol ayak, sağ ayak, tekrar.</translation>
    </message>
    <message>
        <source>Oh my! I am being speedy!</source>
        <translation>Vay canına! Hızlanıyorum!</translation>
    </message>
    <message>
        <source>Freshly oiled knees. Do admire them.</source>
        <translation>Dizlerim yeni yağlandı. Bir bak.</translation>
    </message>
    <message>
        <source>Fifty ahead! I counted them all.</source>
        <translation>Elli öndesin! Hepsini saydım.</translation>
    </message>
    <message>
        <source>You are behind me, yet in front. Curious.</source>
        <translation>Hem arkamdasın hem önümde. İlginç.</translation>
    </message>
    <message>
        <source>Error! Too much brilliance!</source>
        <translation>Hata! Aşırı zekâ algılandı!</translation>
    </message>
    <message>
        <source>One whole lap. I take off my bow tie.</source>
        <translation>Tam bir tur. Sana papyon çıkarıyorum.</translation>
    </message>
    <message>
        <source>I shall need a bigger notebook.</source>
        <translation>Bana daha büyük bir defter gerekecek.</translation>
    </message>
    <message>
        <source>Hello again! Lovely weather for sums.</source>
        <translation>Yine merhaba! Hava tam işlem havası.</translation>
    </message>
    <message>
        <source>My ruler is too short for this gap!</source>
        <translation>Cetvelim bu farkı ölçmeye yetmiyor!</translation>
    </message>
    <message>
        <source>Does not compute! Does not compute!</source>
        <translation>Hesaplanamıyor! Hesaplanamıyor!</translation>
    </message>
    <message>
        <source>Time for plan B. Or C. Or D.</source>
        <translation>B planının zamanı. Ya da C. Ya da D.</translation>
    </message>
    <message>
        <source>I believe a screw has come loose.</source>
        <translation>Sanırım bir vidam gevşedi.</translation>
    </message>
    <message>
        <source>I shall catch up by next Tuesday.</source>
        <translation>Gelecek salıya kadar yetişirim.</translation>
    </message>
    <message>
        <source>My numbers have gone all wobbly!</source>
        <translation>Sayılarım birbirine girdi!</translation>
    </message>
</context>
<context>
    <name>MathMaster</name>
    <message>
        <source>Well done!</source>
        <translation>Aferin!</translation>
    </message>
    <message>
        <source>Exactly so!</source>
        <translation>Tam öyle!</translation>
    </message>
    <message>
        <source>Sharp work!</source>
        <translation>Çok zekice!</translation>
    </message>
    <message>
        <source>Masterly!</source>
        <translation>Ustaca!</translation>
    </message>
    <message>
        <source>Build the next line from the rain, then check it.</source>
        <translation>Sonraki satırı yağmurdan kur, sonra kontrol et.</translation>
    </message>
    <message>
        <source>The sides differ, as they would for any number. The lock is open!</source>
        <translation>İki taraf farklı, her sayıda da öyle olurdu. Kilit açıldı!</translation>
    </message>
    <message>
        <source>With the answer put in, both sides are worth the same. The lock is open!</source>
        <translation>Cevap yerine konunca iki taraf eşit oluyor. Kilit açıldı!</translation>
    </message>
    <message>
        <source>That number makes the first line true. The lock is open!</source>
        <translation>Bu sayı ilk satırı sağlıyor. Kilit açıldı!</translation>
    </message>
    <message>
        <source>There is no %1 in this line.</source>
        <translation>Bu satırda %1 yok.</translation>
    </message>
    <message>
        <source>This line needs no more of %1.</source>
        <translation>Bu satıra başka %1 gerekmiyor.</translation>
    </message>
    <message>
        <source>Stuck? Try Help.</source>
        <translation>Takıldın mı? Yardım tuşunu dene.</translation>
    </message>
    <message>
        <source>Do the move to the line above.</source>
        <translation>Hamleyi üstteki satıra uygula.</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Solve for X, open the lock</source>
        <translation>X’i bul, kilidi aç</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Medium too</source>
        <translation>Yine orta</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Set %1</translation>
    </message>
    <message>
        <source>× means times, and ÷ means shared by. Do those now, and copy the rest. The usual slip is to add first.</source>
        <translation>× çarpı, ÷ bölü demektir. Şimdi bunları yap, gerisini aynen yaz. Sık yapılan hata, önce toplamaktır.</translation>
    </message>
    <message>
        <source>What stands before a bracket multiplies everything in it. The usual slip is to forget the second term.</source>
        <translation>Parantezin önündeki, içindeki her şeyle çarpılır. Sık yapılan hata, ikinci terimi unutmaktır.</translation>
    </message>
    <message>
        <source>× %1 makes every number whole, as × undoes ÷. The usual slip is to miss a term: multiply them all.</source>
        <translation>Çarpma bölmeyi geri aldığı için × %1 her sayıyı tam sayı yapar. Sık yapılan hata, terim atlamaktır: hepsini çarp.</translation>
    </message>
    <message>
        <source>− means take away, so adding %1 undoes it. The usual slip is to take %1 away again.</source>
        <translation>− çıkar demektir; %1 eklemek bunu geri alır. Sık yapılan hata, yine %1 çıkarmaktır.</translation>
    </message>
    <message>
        <source>+ means add, so taking %1 away undoes it. The usual slip is to change only one side.</source>
        <translation>+ ekle demektir; %1 çıkarmak bunu geri alır. Sık yapılan hata, tek tarafı değiştirmektir.</translation>
    </message>
    <message>
        <source>%1X means %1 × X, so dividing by %1 leaves X. The usual slip is to take %1 away.</source>
        <translation>%1X demek %1 × X demektir; %1 ile bölünce X kalır. Sık yapılan hata, %1 çıkarmaktır.</translation>
    </message>
    <message>
        <source>= means that the sides are worth the same, so they can change places. The usual slip is to change a sign too.</source>
        <translation>= iki taraf eşit demektir, yani yer değiştirebilirler. Sık yapılan hata, işareti de değiştirmektir.</translation>
    </message>
    <message>
        <source>Yes, that is the move. Do it in your head, and catch the new line.</source>
        <translation>Evet, hamle bu. Zihinden yap ve yeni satırı yakala.</translation>
    </message>
    <message>
        <source>Not yet. Catch a number&apos;s digits from left to right.</source>
        <translation>Henüz değil. Sayının rakamlarını soldan sağa yakala.</translation>
    </message>
    <message>
        <source>Frozen! Work the line out first, then catch.</source>
        <translation>Dondu! Önce satırı hesapla, sonra yakala.</translation>
    </message>
    <message>
        <source>A worm is after a symbol. Tap the worm!</source>
        <translation>Kurtçuk bir sembolün peşinde. Ona dokun!</translation>
    </message>
    <message>
        <source>Stolen! Catch that symbol again.</source>
        <translation>Çalındı! O sembolü yeniden yakala.</translation>
    </message>
    <message>
        <source>Saved it!</source>
        <translation>Kurtardın!</translation>
    </message>
    <message>
        <source>That key is not used here. Use the digits, X and the signs.</source>
        <translation>Bu tuş burada kullanılmaz. Rakamları, X’i ve işaretleri kullan.</translation>
    </message>
    <message>
        <source>That line is there already. Write a new one.</source>
        <translation>Bu satır zaten var. Yeni bir satır yaz.</translation>
    </message>
    <message>
        <source>The line is full. Delete something, or check it.</source>
        <translation>Satır doldu. Bir şey sil ya da kontrol et.</translation>
    </message>
    <message>
        <source>Nearly! Now write that number as simply as it goes.</source>
        <translation>Az kaldı! Şimdi bu sayıyı en sade biçimde yaz.</translation>
    </message>
    <message>
        <source>Work out the next line, and catch its symbols.</source>
        <translation>Sonraki satırı hesapla ve sembollerini yakala.</translation>
    </message>
    <message>
        <source>Join numbers with numbers, and X terms with X terms. A sign belongs to the term after it. The usual slip is to lose a minus.</source>
        <translation>Sayıları sayılarla, X’li terimleri X’li terimlerle birleştir. İşaret, ardından gelen terime aittir. Sık yapılan hata, eksiyi unutmaktır.</translation>
    </message>
    <message>
        <source>Good thinking! But %1 × X is written %1X, with no ×.</source>
        <translation>İyi düşündün! Ama %1 × X, × olmadan %1X diye yazılır.</translation>
    </message>
    <message>
        <source>The rain has no decimal point. Write a fraction with ÷, such as 7 ÷ 2.</source>
        <translation>Yağmurda virgül yok. Kesri ÷ ile yaz, örneğin 7 ÷ 2.</translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>How many?</source>
        <translation>Kaç tane?</translation>
    </message>
    <message>
        <source>Which number is shown?</source>
        <translation>Hangi sayı gösteriliyor?</translation>
    </message>
    <message>
        <source>Which number is missing?</source>
        <translation>Hangi sayı eksik?</translation>
    </message>
    <message>
        <source>Which sign fits?</source>
        <translation>Hangi işaret gelmeli?</translation>
    </message>
    <message>
        <source>Put it on the line.</source>
        <translation>Sayı doğrusuna yerleştir.</translation>
    </message>
    <message>
        <source>Which number is at the arrow?</source>
        <translation>Ok hangi sayıyı gösteriyor?</translation>
    </message>
    <message>
        <source>Odd or even?</source>
        <translation>Tek mi, çift mi?</translation>
    </message>
    <message>
        <source>Which one matches the picture?</source>
        <translation>Hangisi resme uyuyor?</translation>
    </message>
    <message>
        <source>How many more?</source>
        <translation>Kaç fazla?</translation>
    </message>
    <message>
        <source>What is the digit %1 worth?</source>
        <translation>%1 rakamının basamak değeri kaç?</translation>
    </message>
    <message>
        <source>Round to the nearest %1.</source>
        <translation>%1 sayısının en yakın katına yuvarla.</translation>
    </message>
    <message>
        <source>Round to the nearest whole number.</source>
        <translation>En yakın doğal sayıya yuvarla.</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes just before?</source>
        <translation>%1 sayısının hangi katı hemen önce gelir?</translation>
    </message>
    <message>
        <source>Which multiple of %1 comes next?</source>
        <translation>%1 sayısının hangi katı hemen sonra gelir?</translation>
    </message>
    <message>
        <source>Which is a multiple of %1?</source>
        <translation>Hangisi %1 sayısının katıdır?</translation>
    </message>
    <message>
        <source>Which is a factor of %1?</source>
        <translation>Hangisi %1 sayısının çarpanıdır?</translation>
    </message>
    <message>
        <source>Which is a prime number?</source>
        <translation>Hangisi asal sayıdır?</translation>
    </message>
    <message>
        <source>What is the largest factor of both %1 and %2?</source>
        <translation>%1 ve %2 sayılarının en büyük ortak böleni kaç?</translation>
    </message>
    <message>
        <source>What is the smallest multiple of both %1 and %2?</source>
        <translation>%1 ve %2 sayılarının en küçük ortak katı kaç?</translation>
    </message>
    <message>
        <source>%1 boxes hold %2 apples each. How many apples are there?</source>
        <translation>%1 kutunun her birinde %2 elma var. Toplam kaç elma var?</translation>
    </message>
    <message>
        <source>%1 stickers are shared equally by %2 children. How many does each get?</source>
        <translation>%1 çıkartma, %2 çocuğa eşit paylaştırılıyor. Her birine kaç tane düşer?</translation>
    </message>
    <message>
        <source>%1 children get into teams of %2. How many teams are there?</source>
        <translation>%1 çocuk, %2 kişilik takımlara ayrılıyor. Kaç takım olur?</translation>
    </message>
    <message>
        <source>%1 people want a ride. A carriage holds %2. How many carriages are needed?</source>
        <translation>%1 kişi trene binmek istiyor. Bir vagon %2 kişi alıyor. Kaç vagon gerekir?</translation>
    </message>
    <message>
        <source>%1 eggs go into boxes of %2. How many boxes are full?</source>
        <translation>%1 yumurta, %2 yumurta alan kutulara konuyor. Kaç kutu tam dolar?</translation>
    </message>
    <message>
        <source>What fraction is coloured?</source>
        <translation>Kaçta kaçı boyalı?</translation>
    </message>
    <message>
        <source>What percentage is coloured?</source>
        <translation>Yüzde kaçı boyalı?</translation>
    </message>
    <message>
        <source>Write it in its simplest form.</source>
        <translation>En sade biçimde yaz.</translation>
    </message>
    <message>
        <source>Write it as a decimal.</source>
        <translation>Ondalık gösterimle yaz.</translation>
    </message>
    <message>
        <source>Write it as a fraction.</source>
        <translation>Kesir olarak yaz.</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 orange. How many are blue?</source>
        <translation>Her %1 turuncu boncuğa karşılık %2 mavi boncuk var. Turuncular %3 tane. Maviler kaç tane?</translation>
    </message>
    <message>
        <source>For every %1 orange beads there are %2 blue. There are %3 in all. How many are blue?</source>
        <translation>Her %1 turuncu boncuğa karşılık %2 mavi boncuk var. Hepsi %3 tane. Maviler kaç tane?</translation>
    </message>
    <message>
        <source>Look for small groups.</source>
        <translation>Küçük gruplar ara.</translation>
    </message>
    <message>
        <source>A full row is five.</source>
        <translation>Dolu bir sıra beş eder.</translation>
    </message>
    <message>
        <source>It is the number next door.</source>
        <translation>Hemen yanındaki sayı.</translation>
    </message>
    <message>
        <source>A full frame is ten.</source>
        <translation>Dolu bir kart on eder.</translation>
    </message>
    <message>
        <source>The further along, the larger.</source>
        <translation>İlerledikçe sayılar büyür.</translation>
    </message>
    <message>
        <source>Every jump is the same.</source>
        <translation>Her sıçrama aynı uzunlukta.</translation>
    </message>
    <message>
        <source>Count the jumps, not the marks.</source>
        <translation>Çizgileri değil, sıçramaları say.</translation>
    </message>
    <message>
        <source>Make pairs. Is one left over?</source>
        <translation>İkişer ikişer eşle. Artan var mı?</translation>
    </message>
    <message>
        <source>Count the boxes that were empty.</source>
        <translation>Boş olan kutuları say.</translation>
    </message>
    <message>
        <source>Start with the larger number, and count on.</source>
        <translation>Büyük sayıdan başla, üzerine say.</translation>
    </message>
    <message>
        <source>Cross them out, and see what is left.</source>
        <translation>Üstlerini çiz, kalanlara bak.</translation>
    </message>
    <message>
        <source>Fill the ten first.</source>
        <translation>Önce onluğa tamamla.</translation>
    </message>
    <message>
        <source>Go back to the ten first.</source>
        <translation>Önce onluğa kadar geri git.</translation>
    </message>
    <message>
        <source>Find the gap between them.</source>
        <translation>Aralarındaki farkı bul.</translation>
    </message>
    <message>
        <source>Jump the tens, and then the ones.</source>
        <translation>Önce onluklar, sonra birlikler kadar sıçra.</translation>
    </message>
    <message>
        <source>Jump to the next ten first.</source>
        <translation>Önce sonraki onluğa sıçra.</translation>
    </message>
    <message>
        <source>Use a fact that you know.</source>
        <translation>Bildiğin bir işlemden yararlan.</translation>
    </message>
    <message>
        <source>Line up the places. Ten in one place make one in the next.</source>
        <translation>Basamakları alt alta yaz. Bir basamaktaki on tane, soldakinde bir tane eder.</translation>
    </message>
    <message>
        <source>Line up the places. If there are too few, exchange one from the next.</source>
        <translation>Basamakları alt alta yaz. Yetmezse soldaki basamaktan bir tane boz.</translation>
    </message>
    <message>
        <source>The parts make the whole.</source>
        <translation>Parçalar bütünü oluşturur.</translation>
    </message>
    <message>
        <source>Count in equal groups.</source>
        <translation>Eşit gruplarla say.</translation>
    </message>
    <message>
        <source>It is the same number twice.</source>
        <translation>Aynı sayıdan iki tane var.</translation>
    </message>
    <message>
        <source>Share it out equally.</source>
        <translation>Eşit paylaştır.</translation>
    </message>
    <message>
        <source>Split it into groups that you know.</source>
        <translation>Bildiğin gruplara ayır.</translation>
    </message>
    <message>
        <source>Five groups are half of ten groups.</source>
        <translation>Beş grup, on grubun yarısıdır.</translation>
    </message>
    <message>
        <source>Take ten groups, and then one group away.</source>
        <translation>On grup al, sonra bir grubu çıkar.</translation>
    </message>
    <message>
        <source>Count how many groups fit.</source>
        <translation>Kaç grup sığdığını say.</translation>
    </message>
    <message>
        <source>Make full groups, and see what is left over.</source>
        <translation>Tam gruplar yap, artanlara bak.</translation>
    </message>
    <message>
        <source>A digit&apos;s place gives its value.</source>
        <translation>Rakamın değerini basamağı belirler.</translation>
    </message>
    <message>
        <source>Compare the largest place first.</source>
        <translation>Önce en büyük basamağı karşılaştır.</translation>
    </message>
    <message>
        <source>Ten of these make one of the next.</source>
        <translation>Bunlardan on tanesi, sonrakinden bir tane eder.</translation>
    </message>
    <message>
        <source>Work out what one step is worth.</source>
        <translation>Bir adımın kaç ettiğini bul.</translation>
    </message>
    <message>
        <source>Go to the nearer end. Halfway goes up.</source>
        <translation>Yakın olan uca git. Tam ortadaysa yukarı yuvarla.</translation>
    </message>
    <message>
        <source>The same three numbers make four facts.</source>
        <translation>Aynı üç sayıyla dört farklı işlem yazılır.</translation>
    </message>
    <message>
        <source>Multiply each place, and add them up.</source>
        <translation>Her basamağı çarp, sonra topla.</translation>
    </message>
    <message>
        <source>A factor makes equal groups, with none left over.</source>
        <translation>Çarpan, sayıyı kalansız olarak eşit gruplara ayırır.</translation>
    </message>
    <message>
        <source>A multiple is made of full groups, with none left over.</source>
        <translation>Bir sayının katı tam gruplardan oluşur, hiç artmaz.</translation>
    </message>
    <message>
        <source>A prime number has no factors but 1 and itself.</source>
        <translation>Asal sayının 1 ve kendisinden başka çarpanı yoktur.</translation>
    </message>
    <message>
        <source>Take the largest chunks first.</source>
        <translation>Önce en büyük parçaları al.</translation>
    </message>
    <message>
        <source>Count the equal parts in the whole.</source>
        <translation>Bütündeki eş parçaları say.</translation>
    </message>
    <message>
        <source>Find one part first.</source>
        <translation>Önce bir parçayı bul.</translation>
    </message>
    <message>
        <source>The parts stay the same size. Count them.</source>
        <translation>Parçaların büyüklüğü değişmez. Onları say.</translation>
    </message>
    <message>
        <source>See how many parts make a whole.</source>
        <translation>Kaç parçanın bir bütün ettiğine bak.</translation>
    </message>
    <message>
        <source>It is the same amount, in parts of another size.</source>
        <translation>Miktar aynı, parçaların büyüklüğü farklı.</translation>
    </message>
    <message>
        <source>Make the parts the same size first.</source>
        <translation>Önce parçaları aynı büyüklüğe getir.</translation>
    </message>
    <message>
        <source>The more parts in a whole, the smaller each is.</source>
        <translation>Bütünde parça sayısı arttıkça parçalar küçülür.</translation>
    </message>
    <message>
        <source>Compare each with a half, or with one whole.</source>
        <translation>Her birini yarımla ya da bir bütünle karşılaştır.</translation>
    </message>
    <message>
        <source>Cut each part into smaller parts.</source>
        <translation>Her parçayı daha küçük parçalara böl.</translation>
    </message>
    <message>
        <source>Start from one of the larger unit.</source>
        <translation>Büyük birimin bir tanesinden başla.</translation>
    </message>
    <message>
        <source>Per cent means out of a hundred.</source>
        <translation>Yüzde, “yüz parçada” demektir.</translation>
    </message>
    <message>
        <source>Multiply or divide both by the same.</source>
        <translation>İkisini de aynı sayıyla çarp ya da böl.</translation>
    </message>
    <message>
        <source>What one gains, the other loses.</source>
        <translation>Biri ne kadar artarsa öteki o kadar azalır.</translation>
    </message>
    <message>
        <source>Brackets first, then powers, then multiply or divide, then add or take away.</source>
        <translation>Önce parantez, sonra üs, sonra çarpma ya da bölme, en son toplama ya da çıkarma.</translation>
    </message>
    <message>
        <source>Count from zero, or by way of it.</source>
        <translation>Sıfırdan başlayarak ya da sıfırdan geçerek say.</translation>
    </message>
    <message>
        <source>Undo the last step first.</source>
        <translation>Önce son adımı geri al.</translation>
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
        <translation>%2 sayısının %1</translation>
    </message>
    <message>
        <source>r</source>
        <comment>short for remainder, as in: 17 ÷ 5 = 3 r 2</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>a number</comment>
        <translation>tek</translation>
    </message>
    <message>
        <source>even</source>
        <comment>a number</comment>
        <translation>çift</translation>
    </message>
    <message>
        <source>what</source>
        <translation>kaç</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a fraction, aloud</comment>
        <translation>%1 bölü %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a mixed number, aloud</comment>
        <translation>%1 tam %2</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 üssü iki</translation>
    </message>
    <message>
        <source>%1 per cent</source>
        <translation>yüzde %1</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>küçüktür</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>büyüktür</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>yaklaşık</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>kalan</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a ratio, aloud: 2 to 3</comment>
        <translation>bölü</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>in a sum</comment>
        <extracomment>Turkish has the sign first.</extracomment>
        <translation>%%1</translation>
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
        <translation>%1 ile kaçı toplarsak %2 eder?</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <comment>a sum, aloud</comment>
        <translation>%1 kaç eder?</translation>
    </message>
    <message>
        <source>Every digit moves one place for each zero.</source>
        <translation>Her sıfır için her rakam bir basamak kayar.</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Gold medal</source>
        <translation>Altın madalya</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Gümüş madalya</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Bronz madalya</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Rozet</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Device %1</source>
        <translation>Cihaz %1</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>Oda</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>Odaya katıl</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
</context>
<context>
    <name>MenuKey</name>
    <message>
        <source>Back to the menu</source>
        <translation>Menüye dön</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Lessons</source>
        <translation>Dersler</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Keşfet</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Göster bana</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Alıştırma</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flaş</translation>
    </message>
    <message>
        <source>MathMaster</source>
        <translation>MathMaster</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Bölümler</translation>
    </message>
    <message>
        <source>Stars: %1/%2</source>
        <translation>Yıldız: %1/%2</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Üniteler</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>Özel denklemler</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Oyun biçimleri</translation>
    </message>
    <message>
        <source>Back to Welcome</source>
        <translation>Açılışa dön</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Ders %1: %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Macera</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n bölüm</numerusform>
        </translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Dünyalar</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sonsuz</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>Rekor: %1</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Henüz rekor yok</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atölye</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Kendin yap</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Kod yaz</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Sınıf bulmacaları</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Hafıza</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>İki oyuncu</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>İlk maç</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Merdiven</translation>
    </message>
    <message>
        <source>Choose your race</source>
        <translation>Yarışını seç</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlat</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Araç kutusu</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Çarpım testi</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>Kuşaklar</translation>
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
        <translation>Bir saniye…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
</context>
<context>
    <name>ModeKey</name>
    <message>
        <source>Write it</source>
        <translation>Kendin yaz</translation>
    </message>
    <message>
        <source>Choose the move</source>
        <translation>Hamleyi seç</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Göster</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>ÁÀÂÄÃÅÆÇČÉ ÈÊËĞÍÌÎÏŁÑ ÓÒÔÖÕØŒŞŠ ÚÙÛÜÝŽß</source>
        <extracomment>The keyboard&apos;s second page: at most 10, 10, 9 and 7 to a row. Put your own alphabet here if it is not Latin. A long alphabet may go on over further pages of four such rows.</extracomment>
        <translation>ÇĞİıÖŞÜ ÂÎÛÊÉÈËÁÀÄ ÍÏÓÔØÚÑŁÆ ÅČŠŽÝÕß</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Büyük harf</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Türkçe ve aksanlı harfler</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>The system&apos;s keyboard, for other scripts</source>
        <translation>Başka alfabeler için sistem klavyesi</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Red</source>
        <translation>Kırmızı</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Mavi</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Taş</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Kâğıt</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Makas</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bayrak</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>Yem</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Tuzak</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>What number is this?</source>
        <translation>Bu hangi sayı?</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>%1 sayısını diz</translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>Toplam kaç?</translation>
    </message>
    <message>
        <source>Add them up!</source>
        <translation>Hepsini topla!</translation>
    </message>
    <message>
        <source>Only beads at the bar count. A heaven bead is worth 5 and an earth bead 1.</source>
        <translation>Yalnızca çıtadaki boncuklar sayılır. Gök boncuğu 5, yer boncuğu 1 eder.</translation>
    </message>
    <message>
        <source>Tap or slide the beads. Sweep along the bar to clear.</source>
        <translation>Boncuklara dokun ya da onları kaydır. Temizlemek için parmağını çıta boyunca sür.</translation>
    </message>
    <message>
        <source>Make it on the beads, then press Check.</source>
        <translation>Boncuklarla diz, sonra Kontrol tuşuna bas.</translation>
    </message>
    <message>
        <source>The beads show %1.</source>
        <translation>Boncuklar %1 gösteriyor.</translation>
    </message>
    <message>
        <source>The beads began at %1.</source>
        <translation>Boncuklar başta %1 gösteriyordu.</translation>
    </message>
    <message>
        <source>Work the sum on the beads, then press Check.</source>
        <translation>İşlemi boncuklarla yap, sonra Kontrol tuşuna bas.</translation>
    </message>
    <message>
        <source>Type the total.</source>
        <translation>Toplamı yaz.</translation>
    </message>
    <message>
        <source>Add each number as it comes.</source>
        <translation>Her sayıyı geldikçe ekle.</translation>
    </message>
    <message>
        <source>Watch the numbers, and add them in your head.</source>
        <translation>Sayıları izle ve zihinden topla.</translation>
    </message>
    <message>
        <source>Only beads at the bar count.</source>
        <translation>Yalnızca çıtadaki boncuklar sayılır.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1.</source>
        <translation>Çıtadaki boncuklar %1 ediyor.</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>%1 değil.</translation>
    </message>
    <message>
        <source>Press the gold keys.</source>
        <translation>Altın tuşlara bas.</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>Toplam %1 eder.</translation>
    </message>
    <message>
        <source>The beads at the bar make %1 = %2.</source>
        <translation>Çıtadaki boncuklar %1 = %2 ediyor.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>İşte bu!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Aferin!</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>Tam doğru!</translation>
    </message>
    <message>
        <source>You&apos;ve got it!</source>
        <translation>Başardın!</translation>
    </message>
    <message>
        <source>That is the answer!</source>
        <translation>Cevap bu!</translation>
    </message>
    <message>
        <source>Press Next to try it.</source>
        <translation>Denemek için Sonraki tuşuna bas.</translation>
    </message>
    <message>
        <source>Not quite. Look at the %1 rod.</source>
        <translation>Tam olmadı. Bir de %1 çubuğuna bak.</translation>
    </message>
    <message>
        <source>Follow the arrows to put it right.</source>
        <translation>Düzeltmek için okları izle.</translation>
    </message>
    <message>
        <source>What are the beads at the bar worth? Type the number.</source>
        <translation>Çıtadaki boncuklar kaç ediyor? Sayıyı yaz.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Cevap</translation>
    </message>
    <message>
        <source>Picture the beads, move them in your head, and type the total.</source>
        <translation>Boncukları hayal et, zihninde kaydır ve toplamı yaz.</translation>
    </message>
    <message>
        <source>Move the beads even where you cannot see them, and type the total.</source>
        <translation>Görmesen de boncukları kaydır ve toplamı yaz.</translation>
    </message>
    <message>
        <source>Round to three decimal places, if there are more.</source>
        <translation>Üçten fazla ondalık basamak varsa üç basamağa yuvarla.</translation>
    </message>
    <message>
        <source>Type the answer, and then any remainder.</source>
        <translation>Cevabı yaz, sonra varsa kalanı yaz.</translation>
    </message>
    <message>
        <source>Work it on the beads, then type the answer.</source>
        <translation>Boncuklarla yap, sonra cevabı yaz.</translation>
    </message>
    <message>
        <source>Pinch: %1.</source>
        <translation>Kıskaç: %1.</translation>
    </message>
    <message>
        <source>Your first finger brings earth beads down.</source>
        <translation>İşaret parmağın yer boncuklarını indirir.</translation>
    </message>
    <message>
        <source>Your first finger moves the heaven bead.</source>
        <translation>İşaret parmağın gök boncuğunu kaydırır.</translation>
    </message>
    <message>
        <source>Your thumb pushes earth beads up.</source>
        <translation>Başparmağın yer boncuklarını yukarı iter.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Tam olmadı.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>%1 çıkar.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>%1 ekle.</translation>
    </message>
    <message>
        <source>Right answer! But the beads did not get there.</source>
        <translation>Cevap doğru! Ama boncuklar oraya varmadı.</translation>
    </message>
    <message>
        <source>Next time, work all of it on the beads.</source>
        <translation>Bir dahaki sefere hepsini boncuklarla yap.</translation>
    </message>
    <message>
        <source>Right answer! But a soroban is worked from the left.</source>
        <translation>Cevap doğru! Ama sorobanda soldan başlanır.</translation>
    </message>
    <message>
        <source>Next time, begin with %1.</source>
        <translation>Bir dahaki sefere %1 ile başla.</translation>
    </message>
    <message>
        <source>Right answer! But the beads took a detour.</source>
        <translation>Cevap doğru! Ama boncuklar yolu uzattı.</translation>
    </message>
    <message>
        <source>The short way is %1.</source>
        <translation>Kısa yol: %1.</translation>
    </message>
</context>
<context>
    <name>NewYearPage</name>
    <message>
        <source>New school year</source>
        <translation>Yeni öğretim yılı</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Tüm sınıflar</translation>
    </message>
    <message>
        <source>Begin the new year</source>
        <translation>Yeni yılı başlat</translation>
    </message>
    <message>
        <source>Every child keeps their records. Last year&apos;s plan is cleared. One Undo takes it all back.</source>
        <translation>Her çocuğun kayıtları korunur. Geçen yılın planı temizlenir. “Geri al” hepsini tek seferde geri alır.</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>A note for the teacher</source>
        <translation>Öğretmene not</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The damaged file is kept as %1</source>
        <translation>Bozuk dosya şu adla saklanıyor: %1</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and have been rebuilt from the last backup and all that could still be read.</source>
        <translation>Kayıtlar bozuk ya da eksikti. Son yedekten ve hâlâ okunabilen verilerden yeniden oluşturuldu.</translation>
    </message>
    <message>
        <source>The records were damaged or missing, and no backup could be read, so new ones have been started.</source>
        <translation>Kayıtlar bozuk ya da eksikti ve hiçbir yedek okunamadı. Bu yüzden yeni kayıt başlatıldı.</translation>
    </message>
    <message>
        <source>Update Numberyard on this device. Some records come from a newer one: they are kept and passed on, but cannot be shown here.</source>
        <translation>Bu cihazda Numberyard’ı güncelleyin. Bazı kayıtlar daha yeni bir sürümden geliyor: saklanıp iletiliyorlar ama burada gösterilemiyorlar.</translation>
    </message>
    <message>
        <source>An erased pupil may still be in %1 (%2). Delete that file, or make it writable.</source>
        <translation>Silinen bir öğrenci hâlâ %1 dosyasında olabilir (%2). Bu dosyayı silin ya da yazılabilir yapın.</translation>
    </message>
    <message>
        <source>Another computer&apos;s latest work is missing here: %1 cannot be read (%2).</source>
        <translation>Başka bir bilgisayarın son çalışmaları burada eksik: %1 okunamıyor (%2).</translation>
    </message>
    <message>
        <source>The automatic backup %1 cannot be written (%2).</source>
        <translation>%1 otomatik yedeği yazılamıyor (%2).</translation>
    </message>
    <message>
        <source>Nothing is being saved: these records come from a newer Numberyard, and have been left untouched. Update Numberyard to use %1</source>
        <translation>Hiçbir şey kaydedilmiyor: bu kayıtlar daha yeni bir Numberyard’dan geliyor ve olduğu gibi bırakıldı. Şunu kullanmak için Numberyard’ı güncelleyin: %1</translation>
    </message>
    <message>
        <source>The records in %1 cannot be read just now (%2). Numberyard keeps trying, and the games still work.</source>
        <translation>%1 içindeki kayıtlar şu an okunamıyor (%2). Numberyard denemeyi sürdürüyor, oyunlar yine de çalışır.</translation>
    </message>
    <message>
        <source>Nothing is being saved: the folder %1 cannot be written to (%2). The games still work.</source>
        <translation>Hiçbir şey kaydedilmiyor: %1 klasörüne yazılamıyor (%2). Oyunlar yine de çalışır.</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>What the class sees</source>
        <translation>Sınıfın gördükleri</translation>
    </message>
    <message>
        <source>Pace of the race: %1</source>
        <translation>Yarışın temposu: %1</translation>
    </message>
    <message>
        <source>Tap a row to hide it from this class, or to show it again.</source>
        <translation>Bir satırı bu sınıftan gizlemek ya da yeniden göstermek için ona dokunun.</translation>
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
        <translation>Yarıştıkça senin hızını bulur.</translation>
    </message>
    <message>
        <source>Seconds for each question: about %1</source>
        <translation>Her soru için yaklaşık %1 saniye</translation>
    </message>
    <message>
        <source>Show the number as</source>
        <translation>Sayının gösterimi</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Seçenekler</translation>
    </message>
    <message>
        <source>Question clock</source>
        <translation>Soru süresi</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>High score: %1, at wave %2, on %3</source>
        <translation>Rekor: %1, %2. dalga, %3</translation>
    </message>
    <message>
        <source>No high score yet</source>
        <translation>Henüz rekor yok</translation>
    </message>
    <message>
        <source>Open all levels</source>
        <translation>Tüm bölümleri aç</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Kalsın</translation>
    </message>
    <message>
        <source>Clear the high score</source>
        <translation>Rekoru sil</translation>
    </message>
    <message>
        <source>Yes, clear it</source>
        <translation>Evet, sil</translation>
    </message>
    <message>
        <source>Speed of the rain</source>
        <translation>Yağmurun hızı</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>En yavaş</translation>
    </message>
    <message>
        <source>Problems in a round: %1</source>
        <translation>Bir turdaki soru: %1</translation>
    </message>
    <message>
        <source>Worms</source>
        <translation>Kurtçuklar</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Olasılık koçu</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Müzik</translation>
    </message>
    <message>
        <source>Weapons show for %1 s</source>
        <translation>Silahlar %1 sn görünür</translation>
    </message>
    <message>
        <source>The coach asks first</source>
        <translation>Koç önce sorsun</translation>
    </message>
    <message>
        <source>Or until Ready</source>
        <translation>Ya da Hazır’a dek</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Hamle süresi</translation>
    </message>
    <message>
        <source>No turn clock</source>
        <translation>Hamle süresi yok</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>Her hamle %1 sn</translation>
    </message>
</context>
<context>
    <name>PaceKey</name>
    <message>
        <source>Auto</source>
        <extracomment>Short for &quot;automatic&quot;; and a number of seconds.</extracomment>
        <translation>Oto</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 sn</translation>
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
        <translation>Tren yolda.</translation>
    </message>
    <message>
        <source>This browser is too old for Numberyard. Update it, or try another.</source>
        <translation>Bu tarayıcı Numberyard için çok eski. Güncelleyin ya da başka bir tarayıcı deneyin.</translation>
    </message>
    <message>
        <source>Numberyard has stopped, or could not be loaded. Tap to try again.</source>
        <translation>Numberyard durdu ya da yüklenemedi. Yeniden denemek için dokun.</translation>
    </message>
    <message>
        <source>Numberyard is open in another tab. Go back to that one, or close it.</source>
        <translation>Numberyard başka bir sekmede açık. O sekmeye dön ya da onu kapat.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. This page goes on trying.</source>
        <translation>Okulun sunucusuna şu an ulaşılamıyor. Bu sayfa denemeyi sürdürüyor.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Ev ödevi</translation>
    </message>
    <message>
        <source>Type the code on your card</source>
        <translation>Kartındaki kodu yaz</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>I am a teacher</source>
        <translation>Ben öğretmenim</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personel</translation>
    </message>
    <message>
        <source>The school&apos;s short name</source>
        <translation>Okulun kısa adı</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Kullanıcı adı</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Şifre</translation>
    </message>
    <message>
        <source>A new password, of at least 10 characters</source>
        <translation>En az 10 karakterlik yeni şifre</translation>
    </message>
    <message>
        <source>The new password again</source>
        <translation>Yeni şifre (tekrar)</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Giriş yap</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Şifremi değiştir</translation>
    </message>
    <message>
        <source>I have a homework card</source>
        <translation>Ödev kartım var</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>Oynamaya devam et</translation>
    </message>
    <message>
        <source>Forget my card on this device</source>
        <translation>Kartımı bu cihazda unut</translation>
    </message>
    <message>
        <source>That card does not work. Check the code, or ask your teacher for a new card.</source>
        <translation>Bu kart çalışmıyor. Kodu kontrol et ya da öğretmeninden yeni kart iste.</translation>
    </message>
    <message>
        <source>That name and password do not match. Whoever runs the server can reset your password.</source>
        <translation>Ad ile şifre eşleşmiyor. Sunucuyu yöneten kişi şifrenizi sıfırlayabilir.</translation>
    </message>
    <message>
        <source>Now choose a password of your own.</source>
        <translation>Şimdi kendi şifrenizi belirleyin.</translation>
    </message>
    <message>
        <source>The new password is too short.</source>
        <translation>Yeni şifre çok kısa.</translation>
    </message>
    <message>
        <source>The two new passwords are not the same.</source>
        <translation>İki yeni şifre aynı değil.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Minutes to wait: %1.</source>
        <translation>Çok fazla yanlış deneme. Bekleme süresi: %1 dakika.</translation>
    </message>
    <message>
        <source>The school&apos;s server cannot be reached just now. Try again in a minute.</source>
        <translation>Okulun sunucusuna şu an ulaşılamıyor. Bir dakika sonra yeniden deneyin.</translation>
    </message>
    <message>
        <source>You have been signed out. Sign in again.</source>
        <translation>Oturumunuz kapatıldı. Yeniden giriş yapın.</translation>
    </message>
    <message>
        <source>Passwords and homework cards work only at this server&apos;s https:// address.</source>
        <translation>Şifreler ve ödev kartları yalnızca bu sunucunun https:// adresinde çalışır.</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything. Allow this site&apos;s data.</source>
        <translation>Bu tarayıcı sayfanın veri saklamasına izin vermiyor. Bu sitenin verilerine izin verin.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Pages</source>
        <translation>Sayfalar</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Önceki sayfa</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Sonraki sayfa</translation>
    </message>
</context>
<context>
    <name>PaletteSheet</name>
    <message>
        <source>Choose a piece</source>
        <translation>Bir parça seç</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Find X. Write one step on each line, and do the same to both sides.</source>
        <translation>X’i bul. Her satıra bir adım yaz ve iki tarafa da aynısını yap.</translation>
    </message>
    <message>
        <source>One way to work each. Other steps are right too, if both sides stay equal.</source>
        <translation>Her biri için bir çözüm yolu. İki taraf eşit kaldıkça başka adımlar da doğrudur.</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>Hata burada.</translation>
    </message>
    <message>
        <source>Solve each equation. Write one step on each line, and do the same to both sides.</source>
        <translation>Denklemleri çöz. Her satıra bir adım yaz ve iki tarafa da aynısını yap.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Denklemler</translation>
    </message>
    <message>
        <source>Mirrors to draw: %1</source>
        <translation>Çizilecek ayna: %1</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Lazer</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristal</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Aynalar</translation>
    </message>
    <message>
        <source>One mirror</source>
        <translation>Bir ayna</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Draw mirrors in empty squares so that light reaches every crystal, then draw the beams. Light passes through crystals, but not through blocks.</source>
        <translation>Işık her kristale ulaşacak şekilde boş karelere ayna çiz, sonra ışınları çiz. Işık kristallerden geçer ama bloklardan geçmez.</translation>
    </message>
    <message>
        <source>One way to solve each. To check another way, type the puzzle&apos;s code into %1.</source>
        <translation>Her biri için bir çözüm. Başka bir çözümü denemek için bulmacanın kodunu %1 oyununa yazın.</translation>
    </message>
    <message>
        <source>Mirror puzzles</source>
        <translation>Ayna bulmacaları</translation>
    </message>
    <message>
        <source>Only the beads pushed to the bar count. The top bead is worth 5, and each lower bead is worth 1. Write each rod&apos;s digit in its box.</source>
        <translation>Yalnızca çıtaya itilen boncuklar sayılır. Üstteki boncuk 5, alttakilerin her biri 1 eder. Her çubuğun rakamını kutusuna yaz.</translation>
    </message>
    <message>
        <source>The usual slip is to count the top bead as 1.</source>
        <translation>Sık yapılan hata, üstteki boncuğu 1 saymaktır.</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>En çok %1</translation>
    </message>
    <message>
        <source>Read the abacus</source>
        <translation>Abaküsü oku</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Evet</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hayır</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Soyadı</translation>
    </message>
    <message>
        <source>School id</source>
        <translation>Okul no</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Beceri</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zaman</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Soru</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Cevap</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Doğru</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Yardımlı</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Hata</translation>
    </message>
    <message>
        <source>As asked</source>
        <translation>Sorulduğu gibi</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Doğru cevap</translation>
    </message>
    <message>
        <source>Slip in words</source>
        <translation>Hatanın açıklaması</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>İşlem</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Durum</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Pekişti</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Cevaplar</translation>
    </message>
    <message>
        <source>for learning</source>
        <translation>şu konuları öğrendi:</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ve %1 tane daha</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Doğru cevaplar</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Çalışılan gün</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Öğretmen</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Aferin!</translation>
    </message>
    <message>
        <source>for working hard at maths</source>
        <translation>matematikte çok gayret gösterdi</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Başarı belgeleri</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Saniye</translation>
    </message>
    <message>
        <source>Common Core</source>
        <translation>Common Core</translation>
    </message>
    <message>
        <source>England</source>
        <translation>İngiltere</translation>
    </message>
    <message>
        <source>Write the missing number in each box. Say the whole fact as you go.</source>
        <translation>Her kutuya eksik sayıyı yaz. Yazarken işlemin tamamını söyle.</translation>
    </message>
    <message>
        <source>A fact that needs more practice comes up more than once.</source>
        <translation>Daha çok çalışılması gereken işlem birden fazla kez sorulur.</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Çarpma</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Bölme</translation>
    </message>
    <message>
        <source>Multiplying and dividing</source>
        <translation>Çarpma ve bölme</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablolar</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Sorular</translation>
    </message>
    <message>
        <source>My own facts</source>
        <translation>Benim işlemlerim</translation>
    </message>
    <message>
        <source>Chosen tables</source>
        <translation>Seçilen tablolar</translation>
    </message>
    <message>
        <source>Number facts</source>
        <translation>Temel işlemler</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Cevap anahtarı</translation>
    </message>
    <message>
        <source>It is too early to say. The picture will grow with every game.</source>
        <translation>Bir şey söylemek için henüz erken. Durum her oyunla netleşecek.</translation>
    </message>
    <message>
        <source>These questions are a stretch just now. A little practice, often, will help.</source>
        <translation>Bu sorular şimdilik biraz zor geliyor. Az ama sık çalışmak işe yarayacak.</translation>
    </message>
    <message>
        <source>I am doing about as well as at first. The games bring harder questions as I learn.</source>
        <translation>Aşağı yukarı baştaki kadar iyiyim. Ben öğrendikçe oyunlar daha zor sorular soruyor.</translation>
    </message>
    <message>
        <source>I am doing better than at first. The practice is working!</source>
        <translation>Baştakinden daha iyiyim. Çalışmak işe yarıyor!</translation>
    </message>
    <message>
        <source>Curriculum codes: Common Core (USA), then England.</source>
        <translation>Müfredat kodları: önce Common Core (ABD), sonra İngiltere.</translation>
    </message>
    <message>
        <source>Curriculum codes: %1.</source>
        <translation>Müfredat kodları: %1.</translation>
    </message>
    <message>
        <source>Where I am on the railway</source>
        <translation>Demir yolunda neredeyim?</translation>
    </message>
    <message>
        <source>for a fact</source>
        <translation>işlem başına</translation>
    </message>
    <message>
        <source>out of 25</source>
        <translation>25 üzerinden</translation>
    </message>
    <message>
        <source>My maths</source>
        <translation>Matematiğim</translation>
    </message>
    <message>
        <source>My journey is about to begin</source>
        <translation>Yolculuğum başlamak üzere</translation>
    </message>
    <message>
        <source>After a few games, this page will show what I know and how I am getting on.</source>
        <translation>Birkaç oyundan sonra bu sayfa neler bildiğimi ve nasıl ilerlediğimi gösterecek.</translation>
    </message>
    <message>
        <source>%1 of %2 fluent</source>
        <translation>%1 / %2 akıcı</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Öğrenildi</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>Yolda</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Sorulmadı</translation>
    </message>
    <message>
        <source>The topic that I practised last</source>
        <translation>En son çalıştığım konu</translation>
    </message>
    <message>
        <source>Sat: %1</source>
        <translation>Katılan: %1</translation>
    </message>
    <message>
        <source>None sat yet</source>
        <translation>Henüz katılan yok</translation>
    </message>
    <message>
        <source>Progress in maths</source>
        <translation>Matematikte gelişim</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Sayfa %1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Oynayan</translation>
    </message>
    <message>
        <source>Pupils with an answer in these dates. Each figure is their mean.</source>
        <translation>Bu tarihlerde cevap veren öğrenciler. Her değer onların ortalamasıdır.</translation>
    </message>
    <message>
        <source>Sat</source>
        <extracomment>How many pupils sat a test. It heads a narrow column.</extracomment>
        <translation>Giren</translation>
    </message>
    <message>
        <source>The pupils in that score. Their first check is beside their last, if half or more sat two.</source>
        <translation>Bu puana dâhil olan öğrenciler. En az yarısı iki teste girdiyse ilk testleri sonuncunun yanında gösterilir.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Kişi başı dakika</translation>
    </message>
    <message>
        <source>+%1 slowly</source>
        <translation>+%1 yavaş</translation>
    </message>
    <message>
        <source>Three facts to practise at home</source>
        <translation>Evde çalışılacak üç işlem</translation>
    </message>
    <message>
        <source>Two minutes a day is plenty. Say each fact together, cover one number, and take turns to ask. Praise the trying as much as the answer.</source>
        <translation>Günde iki dakika yeter. Her işlemi birlikte söyleyin, bir sayıyı kapatın ve sırayla birbirinize sorun. Cevabı olduğu kadar çabayı da övün.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Kâğıt %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Write each answer in its box. Ring a choice, or draw an arrow on a line.</source>
        <translation>Her cevabı kutusuna yaz. Seçtiğini yuvarlak içine al ya da sayı doğrusuna ok çiz.</translation>
    </message>
    <message>
        <source>An equal answer is right too, unless the question asks for one form.</source>
        <translation>Soru belli bir biçim istemiyorsa eş değer cevap da doğrudur.</translation>
    </message>
    <message>
        <source>Too few answers yet</source>
        <translation>Henüz yeterli cevap yok</translation>
    </message>
    <message>
        <source>%1, week by week</source>
        <translation>%1, hafta hafta</translation>
    </message>
    <message>
        <source>No answers between these dates</source>
        <translation>Bu tarihler arasında cevap yok</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Then I tap</source>
        <translation>Sonra bunlara</translation>
    </message>
    <message>
        <source>This card opens only my games. Keep it at home.</source>
        <translation>Bu kart yalnızca benim oyunlarımı açar. Evde saklanmalı.</translation>
    </message>
    <message>
        <source>Scan the square, or open %1 and type:</source>
        <translation>Karekodu okut ya da %1 adresini açıp şunu yaz:</translation>
    </message>
    <message>
        <source>Cut along the dashes. Each child keeps their own card.</source>
        <translation>Kesik çizgilerden kesin. Her çocuk kendi kartını saklar.</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Giriş kartları</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Ödev kartları</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Derece</translation>
    </message>
    <message>
        <source>Kyu certificate</source>
        <translation>Kyu belgesi</translation>
    </message>
</context>
<context>
    <name>PaperMarks</name>
    <message>
        <source>Time left: %1</source>
        <translation>Kalan süre: %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Soru %1 / %2</translation>
    </message>
</context>
<context>
    <name>PaperResults</name>
    <message>
        <source>You passed!</source>
        <translation>Geçtin!</translation>
    </message>
    <message>
        <source>Not yet. Keep practising!</source>
        <translation>Henüz olmadı. Çalışmaya devam!</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s) for this belt</source>
        <translation>
            <numerusform>Bu kuşak için %n puan daha</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sütunlar</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Çarpmalar</translation>
    </message>
    <message>
        <source>Quotients</source>
        <translation>Bölmeler</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Menüye dön</translation>
    </message>
    <message>
        <source>Mend mistakes</source>
        <translation>Hataları düzelt</translation>
    </message>
    <message>
        <source>Your belts</source>
        <translation>Kuşakların</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Yeniden</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Apple</source>
        <translation>Elma</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Top</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Kayık</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Davul</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Çiçek</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Anahtar</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Uçurtma</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Yıldız</translation>
    </message>
    <message>
        <source>Have a little rest. Your teacher can help.</source>
        <translation>Biraz dinlen. Öğretmenin yardım edebilir.</translation>
    </message>
    <message>
        <source>Now your next picture.</source>
        <translation>Şimdi sıradaki resmin.</translation>
    </message>
    <message>
        <source>Not quite. Try your two pictures again.</source>
        <translation>Tam olmadı. İki resmini yeniden dene.</translation>
    </message>
    <message>
        <source>Tap your two pictures.</source>
        <translation>İki resmine dokun.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Resimler</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>Mola</translation>
    </message>
    <message>
        <source>Your last game, or the lesson?</source>
        <translation>Son oyunun mu, ders mi?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Ders</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Baştan başla</translation>
    </message>
</context>
<context>
    <name>Photon</name>
    <message>
        <source>Let me check…</source>
        <translation>Bir bakayım…</translation>
    </message>
    <message>
        <source>Lasers stand on the edge.</source>
        <translation>Lazerler kenarda durur.</translation>
    </message>
    <message>
        <source>The file is too big to be a level.</source>
        <translation>Dosya, bir bölüm olamayacak kadar büyük.</translation>
    </message>
    <message>
        <source>Photon Forge</source>
        <translation>Işık Ocağı</translation>
    </message>
    <message>
        <source>Bend the light. Wake the crystals!</source>
        <translation>Işığa yön ver. Kristalleri uyandır!</translation>
    </message>
    <message>
        <source>A level has %1 to %2 rows, one a line. This has %3.</source>
        <translation>Bir bölümde %1 ila %2 sıra olur, her biri bir satıra yazılır. Bunda %3 sıra var.</translation>
    </message>
    <message>
        <source>A level is square. This has %1 rows, but row %2 has %3 cells.</source>
        <translation>Bölüm kare olmalı. Bunda %1 sıra var ama %2. sırada %3 hücre var.</translation>
    </message>
    <message>
        <source>The level needs a laser on its edge.</source>
        <translation>Bölümün kenarında bir lazer olmalı.</translation>
    </message>
    <message>
        <source>The level needs a crystal to light.</source>
        <translation>Bölümde aydınlatılacak bir kristal olmalı.</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <translation>Önce kodu yaz.</translation>
    </message>
    <message>
        <source>Codes have only digits and the letters A to Z, and never U.</source>
        <translation>Kodlarda yalnızca rakamlar ve A–Z harfleri olur; U ve Türkçeye özgü harfler olmaz.</translation>
    </message>
    <message>
        <source>That code needs a newer Numberyard.</source>
        <translation>Bu kod için daha yeni bir Numberyard gerekiyor.</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each letter and digit.</source>
        <translation>Bu kodda bir hata var. Her harfi ve rakamı kontrol et.</translation>
    </message>
    <message>
        <source>This level cannot be won. Light cannot reach every crystal at once.</source>
        <translation>Bu bölüm kazanılamaz. Işık bütün kristallere aynı anda ulaşamıyor.</translation>
    </message>
    <message>
        <source>This level is too big to check. Try fewer crystals, or more blocks.</source>
        <translation>Bu bölüm kontrol için çok büyük. Kristalleri azalt ya da blok ekle.</translation>
    </message>
    <message>
        <source>Every crystal is lit already. Move one out of the light.</source>
        <translation>Bütün kristaller zaten ışıldıyor. Birini ışıktan çek.</translation>
    </message>
    <message>
        <source>It can be won! Par is %1.</source>
        <translation>Kazanılabilir! Hedef: %1.</translation>
    </message>
    <message>
        <source>Light every crystal, with as few mirrors as you can.</source>
        <translation>Olabildiğince az aynayla her kristali aydınlat.</translation>
    </message>
    <message>
        <source>Take this mirror away.</source>
        <translation>Bu aynayı kaldır.</translation>
    </message>
    <message>
        <source>Turn this mirror.</source>
        <translation>Bu aynayı çevir.</translation>
    </message>
    <message>
        <source>Try a mirror here.</source>
        <translation>Burada bir ayna dene.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>boş</translation>
    </message>
    <message>
        <source>block</source>
        <translation>blok</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>lazer</translation>
    </message>
    <message>
        <source>crystal</source>
        <translation>kristal</translation>
    </message>
    <message>
        <source>bolted mirror</source>
        <translation>sabit ayna</translation>
    </message>
    <message>
        <source>splitter</source>
        <translation>ayırıcı</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>filtre</translation>
    </message>
    <message>
        <source>red</source>
        <translation>kırmızı</translation>
    </message>
    <message>
        <source>green</source>
        <translation>yeşil</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>mavi</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>ayna</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Satır %1, sütun %2: %3</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 (counting from 1) is not a piece.</source>
        <translation>%2. satır, %3. sütundaki (1’den sayarak) “%1” bir parça değil.</translation>
    </message>
    <message>
        <source>The laser in row %1, column %2 (counting from 1) must be on the edge and fire inward.</source>
        <translation>%1. satır, %2. sütundaki (1’den sayarak) lazer kenarda olmalı ve içeri bakmalı.</translation>
    </message>
    <message>
        <source>Let there be light!</source>
        <translation>Işık olsun!</translation>
    </message>
</context>
<context>
    <name>PhotonGame</name>
    <message>
        <source>Quit</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>End the run?</source>
        <translation>Oyun bitsin mi?</translation>
    </message>
</context>
<context>
    <name>PhotonLesson</name>
    <message>
        <source>Worlds</source>
        <translation>Dünyalar</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Sayılarla sonsuz</translation>
    </message>
    <message>
        <source>Photon Forge&apos;s worlds: %1 of %2 levels</source>
        <translation>Işık Ocağı dünyaları: %1 / %2 bölüm</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>Herkes kaldığı yerden</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Oyun biçimi</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Macera</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sonsuz</translation>
    </message>
    <message>
        <source>Class puzzles</source>
        <translation>Sınıf bulmacaları</translation>
    </message>
    <message>
        <source>Class puzzle %1</source>
        <translation>Sınıf bulmacası %1</translation>
    </message>
    <message>
        <source>There are none yet. Make them in Photon Forge&apos;s Workshop.</source>
        <translation>Henüz yok. Işık Ocağı’ndaki Atölye’de hazırlayın.</translation>
    </message>
    <message>
        <source>Show me: mirrors</source>
        <translation>Göster bana: aynalar</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Which class?</source>
        <translation>Hangi sınıf?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kim oynuyor?</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>Your picture will be here once your teacher has added your class.</source>
        <translation>Öğretmenin sınıfını ekleyince resmin burada olacak.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Misafir</translation>
    </message>
</context>
<context>
    <name>PinGate</name>
    <message>
        <source>This is for a teacher.</source>
        <translation>Burası öğretmen için.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>Choose a teacher&apos;s PIN</source>
        <translation>Öğretmen PIN’i belirleyin</translation>
    </message>
    <message>
        <source>Choose a cover PIN</source>
        <translation>Vekil PIN’i belirleyin</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Bir kez daha</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>Öğretmen PIN’i</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Bir saniye</translation>
    </message>
    <message>
        <source>4 to 12 digits. A cover teacher can look with it, but change nothing.</source>
        <translation>4 ila 12 rakam. Vekil öğretmen bununla bakabilir ama değişiklik yapamaz.</translation>
    </message>
    <message>
        <source>4 to 12 digits. It guards the kiosk and the teacher&apos;s controls.</source>
        <translation>4 ila 12 rakam. Kiosku ve öğretmen ayarlarını korur.</translation>
    </message>
    <message>
        <source>Type the same PIN again.</source>
        <translation>Aynı PIN’i yeniden yazın.</translation>
    </message>
    <message>
        <source>Type the old PIN first.</source>
        <translation>Önce eski PIN’i yazın.</translation>
    </message>
    <message>
        <source>No PIN will work until the records can be read.</source>
        <translation>Kayıtlar okunana kadar hiçbir PIN çalışmaz.</translation>
    </message>
    <message>
        <source>No PIN will work until the policy file is mended.</source>
        <translation>İlke dosyası düzeltilene kadar hiçbir PIN çalışmaz.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>Çok fazla yanlış deneme. %n saniye bekleyin.</numerusform>
        </translation>
    </message>
    <message>
        <source>A PIN has at least 4 digits.</source>
        <translation>PIN en az 4 rakamdan oluşur.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>PIN bu değil.</translation>
    </message>
    <message>
        <source>The two were not the same. Start again.</source>
        <translation>İkisi aynı değildi. Baştan başlayın.</translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN and the cover PIN must differ.</source>
        <translation>Öğretmen PIN’i ile vekil PIN’i farklı olmalı.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>ones</source>
        <translation>birler</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>onlar</translation>
    </message>
    <message>
        <source>hundreds</source>
        <translation>yüzler</translation>
    </message>
    <message>
        <source>thousands</source>
        <translation>binler</translation>
    </message>
    <message>
        <source>ten thousands</source>
        <translation>on binler</translation>
    </message>
    <message>
        <source>hundred thousands</source>
        <translation>yüz binler</translation>
    </message>
    <message>
        <source>millions</source>
        <translation>milyonlar</translation>
    </message>
    <message>
        <source>ten millions</source>
        <translation>on milyonlar</translation>
    </message>
    <message>
        <source>hundred millions</source>
        <translation>yüz milyonlar</translation>
    </message>
    <message>
        <source>billions</source>
        <translation>milyarlar</translation>
    </message>
    <message>
        <source>ten billions</source>
        <translation>on milyarlar</translation>
    </message>
    <message>
        <source>hundred billions</source>
        <translation>yüz milyarlar</translation>
    </message>
    <message>
        <source>trillions</source>
        <translation>trilyonlar</translation>
    </message>
    <message>
        <source>ten trillions</source>
        <translation>on trilyonlar</translation>
    </message>
    <message>
        <source>hundred trillions</source>
        <translation>yüz trilyonlar</translation>
    </message>
    <message>
        <source>quadrillions</source>
        <translation>katrilyonlar</translation>
    </message>
    <message>
        <source>ten quadrillions</source>
        <translation>on katrilyonlar</translation>
    </message>
    <message>
        <source>hundred quadrillions</source>
        <translation>yüz katrilyonlar</translation>
    </message>
</context>
<context>
    <name>Place, short</name>
    <message>
        <source>Th</source>
        <translation>Bn</translation>
    </message>
    <message>
        <source>TTh</source>
        <translation>OBn</translation>
    </message>
    <message>
        <source>HTh</source>
        <translation>YBn</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>OM</translation>
    </message>
    <message>
        <source>HM</source>
        <translation>YM</translation>
    </message>
    <message>
        <source>B</source>
        <translation>Mr</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>OMr</translation>
    </message>
    <message>
        <source>HB</source>
        <translation>YMr</translation>
    </message>
    <message>
        <source>Tr</source>
        <translation>Tr</translation>
    </message>
    <message>
        <source>TTr</source>
        <translation>OTr</translation>
    </message>
    <message>
        <source>HTr</source>
        <translation>YTr</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Kt</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>OKt</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>YKt</translation>
    </message>
    <message>
        <source>1s</source>
        <translation>B</translation>
    </message>
    <message>
        <source>10s</source>
        <translation>O</translation>
    </message>
    <message>
        <source>100s</source>
        <translation>Y</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Each child signs in and taps Go, which starts their assignments.</source>
        <translation>Her çocuk giriş yapıp Başla tuşuna dokunur; böylece görevleri başlar.</translation>
    </message>
    <message>
        <source>The week before</source>
        <translation>Önceki hafta</translation>
    </message>
    <message>
        <source>The week after</source>
        <translation>Sonraki hafta</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Geçen haftayı yinele</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>Canlı izle</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Yeni ders</translation>
    </message>
    <message>
        <source>Only play that Go began for this assignment counts towards it.</source>
        <translation>Yalnızca Başla tuşunun bu görev için başlattığı oyunlar sayılır.</translation>
    </message>
    <message>
        <source>Tap an assignment to see who has done it.</source>
        <translation>Kimlerin yaptığını görmek için bir göreve dokunun.</translation>
    </message>
</context>
<context>
    <name>PlayBench</name>
    <message>
        <source>Results</source>
        <translation>Sonuçlar</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Par</source>
        <translation>Hedef</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
</context>
<context>
    <name>PlayKeys</name>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n ipucu</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Bak</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Tut ve bak</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Sonuçlar</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Lock: %1 of %2 open</source>
        <translation>Kilit: %1 / %2 açık</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>The child passes over a question that they have not been taught.</extracomment>
        <translation>Daha değil</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Dalga %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Bulmaca</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Aynalar</translation>
    </message>
</context>
<context>
    <name>PlayersSheet</name>
    <message>
        <source>Who is playing?</source>
        <translation>Kim oynuyor?</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Sırayla</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
</context>
<context>
    <name>PlotDemonstration</name>
    <message>
        <source>Find where the mirror must go. Choose how far across it is, then how far up, and place it. Tap a mirror to turn it.</source>
        <translation>Aynanın yerini bul. Önce ne kadar yanda, sonra ne kadar yukarıda olduğunu seç ve yerleştir. Döndürmek için aynaya dokun.</translation>
    </message>
</context>
<context>
    <name>PlotPad</name>
    <message>
        <source>Across</source>
        <translation>Yana</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Yukarı</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>Koy: %1</translation>
    </message>
</context>
<context>
    <name>PolicyWords</name>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>Okunamıyor (%1).</translation>
    </message>
    <message>
        <source>It is not a short plain text. Save it again from a text editor.</source>
        <translation>Kısa bir düz metin değil. Bir metin düzenleyiciyle yeniden kaydedin.</translation>
    </message>
    <message>
        <source>Line %1 is not of the form name = value.</source>
        <translation>%1. satır, ad = değer biçiminde değil.</translation>
    </message>
    <message>
        <source>Line %1: there is no setting called &quot;%2&quot;.</source>
        <translation>Satır %1: “%2” adında bir ayar yok.</translation>
    </message>
    <message>
        <source>Line %1: %2 has already been given another value.</source>
        <translation>Satır %1: %2 için zaten başka bir değer verilmiş.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be one of %3.</source>
        <translation>Satır %1: %2 şunlardan biri olmalı: %3.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be 4 to 12 digits, or their hash.</source>
        <translation>Satır %1: %2, 4 ila 12 rakam ya da bunların özet (hash) değeri olmalı.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to 600.</source>
        <translation>Satır %1: %2, 0 ile 600 arasında bir tam sayı olmalı.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a folder on this kind of system.</source>
        <translation>Satır %1: %2, bu tür bir sistemde geçerli bir klasör olmalı.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole invitation, on one line.</source>
        <translation>Satır %1: %2, tek satırda eksiksiz bir davet olmalı.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be an address, such as 192.168.1.20.</source>
        <translation>Satır %1: %2, 192.168.1.20 gibi bir adres olmalı.</translation>
    </message>
    <message>
        <source>Line %1: the file is not a translation that can be read (%2).</source>
        <translation>Satır %1: dosya okunabilen bir çeviri değil (%2).</translation>
    </message>
    <message>
        <source>Line %1: these lines of the translation have lost or gained a placeholder, and are not used: %2.</source>
        <translation>Satır %1: çevirinin şu satırlarında eksik ya da fazla yer tutucu var, bu yüzden kullanılmıyorlar: %2.</translation>
    </message>
    <message>
        <source>Line %1: the variable %2 is not set.</source>
        <translation>Satır %1: %2 değişkeni tanımlı değil.</translation>
    </message>
    <message>
        <source>The policy file %1 is ignored, because no administrator owns it.</source>
        <translation>%1 ilke dosyası, sahibi bir yönetici olmadığı için yok sayılıyor.</translation>
    </message>
    <message>
        <source>The policy file %1 needs mending.</source>
        <translation>%1 ilke dosyasının düzeltilmesi gerekiyor.</translation>
    </message>
    <message>
        <source>Further bad lines: %1.</source>
        <translation>Diğer hatalı satırlar: %1.</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Read the beads</source>
        <translation>Boncukları oku</translation>
    </message>
    <message>
        <source>Make a number</source>
        <translation>Sayı diz</translation>
    </message>
    <message>
        <source>Easy sums</source>
        <translation>Kolay işlemler</translation>
    </message>
    <message>
        <source>Friends of 5</source>
        <translation>5’in arkadaşları</translation>
    </message>
    <message>
        <source>Friends of 10</source>
        <translation>10’un arkadaşları</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>Tüm işlemler</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>Toplama</translation>
    </message>
    <message>
        <source>Taking away</source>
        <translation>Çıkarma</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>İkisi de</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Alıştırma</translation>
    </message>
    <message>
        <source>Ten questions, with no arrows unless you ask. The ones you find tricky come more often.</source>
        <translation>On soru var; sen istemedikçe ok çıkmaz. Zorlandıkların daha sık gelir.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>İşaretler</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Sayıların büyüklüğü</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n basamak</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlat</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sütunlar</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Çarpma</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Bölme</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Ondalıklar</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Each pupil gets a sheet with their name. The answers come last.</source>
        <translation>Her öğrenciye adı yazılı bir kâğıt çıkar. Cevaplar en sondadır.</translation>
    </message>
    <message>
        <source>One page for each pupil, to send home.</source>
        <translation>Eve göndermek üzere her öğrenciye bir sayfa.</translation>
    </message>
    <message>
        <source>Cards to cut out, each with a child&apos;s name, picture and any picture password.</source>
        <translation>Kesilecek kartlar. Her birinde çocuğun adı, resmi ve varsa resimli şifresi bulunur.</translation>
    </message>
    <message>
        <source>Each names the topics that the child learnt between these dates.</source>
        <translation>Her birinde çocuğun bu tarihler arasında öğrendiği konular yazar.</translation>
    </message>
    <message>
        <source>Each card opens one child&apos;s own games at home, in a browser. Tap a child to withdraw theirs.</source>
        <translation>Her kart, bir çocuğun kendi oyunlarını evde tarayıcıda açar. Kartını iptal etmek için çocuğa dokunun.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Yazdır</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDF kaydet</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Years</source>
        <translation>Düzeyler</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Sınıflar</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruplar</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>Is it working</source>
        <translation>İşe yarıyor mu?</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Müdür için sayfa</translation>
    </message>
    <message>
        <source>Each pair is the baseline at the start of these dates, and the figure at their end.</source>
        <translation>Her çift, bu tarih aralığının başındaki ve sonundaki değeri gösterir.</translation>
    </message>
    <message>
        <source>A small rise can be luck, and is still Steady.</source>
        <translation>Küçük bir artış şans olabilir ve yine sabit sayılır.</translation>
    </message>
</context>
<context>
    <name>PupilBand</name>
    <message>
        <source>Next pupil</source>
        <translation>Sonraki öğrenci</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>Ben değilim</translation>
    </message>
</context>
<context>
    <name>PupilOverview</name>
    <message>
        <source>Times tables</source>
        <translation>Çarpım tablosu</translation>
    </message>
</context>
<context>
    <name>PupilPage</name>
    <message>
        <source>Rounds</source>
        <translation>Turlar</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Özet</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Konular</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Cevaplar: %1</translation>
    </message>
    <message>
        <source>Somebody else played it</source>
        <translation>Başkası oynadı</translation>
    </message>
    <message>
        <source>Every answer of this round, in order.</source>
        <translation>Bu turun bütün cevapları, sırasıyla.</translation>
    </message>
    <message>
        <source>Tap an answer to see its whole round.</source>
        <translation>Turun tamamını görmek için bir cevaba dokunun.</translation>
    </message>
    <message>
        <source>Tap a row to see its answers.</source>
        <translation>Cevaplarını görmek için bir satıra dokunun.</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Veli için sayfa</translation>
    </message>
</context>
<context>
    <name>PupilSettings</name>
    <message>
        <source>Rename</source>
        <translation>Adı değiştir</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Resim</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Sınıf değiştir</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Tüm cevaplar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Yeni şifre</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Destekler</translation>
    </message>
    <message>
        <source>Tap a support to switch it on or off. The board never shows who has one.</source>
        <translation>Bir desteği açmak ya da kapatmak için ona dokunun. Kimin destek aldığı tahtada hiç görünmez.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>Who has lane %1?</source>
        <translation>%1. kulvarda kim var?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Remove lane</source>
        <translation>Kulvarı kaldır</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>%1: %2 left</source>
        <translation>%1: %2 kaldı</translation>
    </message>
</context>
<context>
    <name>QuizScreen</name>
    <message>
        <source>Question %1</source>
        <translation>Soru %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Göster</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Know your sums. Beat the robots!</source>
        <translation>İşlemleri bil, robotları yen!</translation>
    </message>
    <message>
        <source>You know %1 by heart!</source>
        <translation>%1 artık ezberinde!</translation>
    </message>
    <message>
        <source>%1 is a tricky one. You&apos;ll get it!</source>
        <translation>%1 biraz zor. Onu da öğreneceksin!</translation>
    </message>
    <message>
        <source>Swift AI</source>
        <translation>Şimşek Bot</translation>
    </message>
    <message>
        <source>Math Bot</source>
        <translation>Matbot</translation>
    </message>
    <message>
        <source>Complement Race</source>
        <translation>Sayı Yarışı</translation>
    </message>
</context>
<context>
    <name>RaceGame</name>
    <message>
        <source>Finish</source>
        <translation>Bitir</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Setler ve tablolar</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Kulvar %1</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Menüye dön</translation>
    </message>
</context>
<context>
    <name>RaceHeader</name>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Kalan</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Class train</source>
        <translation>Sınıf treni</translation>
    </message>
    <message>
        <source>Team race</source>
        <translation>Takım yarışı</translation>
    </message>
    <message>
        <source>Show me: facts</source>
        <translation>Göster bana: işlemler</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Ayakta kal</translation>
    </message>
    <message>
        <source>Lightning Sprint</source>
        <translation>Yıldırım Koşusu</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Karışık</translation>
    </message>
    <message>
        <source>Preschool</source>
        <translation>Kreş</translation>
    </message>
    <message>
        <source>Kindergarten</source>
        <translation>Anaokulu</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Rahat</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Uzman</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Oto</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Misafir</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Sorular</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablolar</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Yarış</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Tables check</source>
        <translation>Çarpım testi</translation>
    </message>
    <message>
        <source>Maths kit</source>
        <translation>Araç kutusu</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Öğren</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Kanıtla</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1, untimed</source>
        <translation>%1, süresiz</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>Müfredat</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Oda</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Yazdır</translation>
    </message>
    <message>
        <source>Move data</source>
        <translation>Veri taşı</translation>
    </message>
    <message>
        <source>Teacher&apos;s area</source>
        <translation>Öğretmen alanı</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The round is done! You solved %n problem(s).</source>
        <translation>
            <numerusform>Tur bitti! %n soru çözdün.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problem %1 of %2.</source>
        <translation>Soru %1 / %2.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hamleler</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Doğruluk</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Helps used</source>
        <translation>Yardımlar</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Menüye dön</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Yine dene</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Sonraki bölüm</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Sonraki ünite</translation>
    </message>
    <message>
        <source>Red won</source>
        <translation>Kırmızı yendi</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Blue won</source>
        <translation>Mavi yendi</translation>
    </message>
    <message>
        <source>Duels lost</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>Savuşturulan</translation>
    </message>
    <message>
        <source>Luck or judgement?</source>
        <translation>Şans mı, akıl mı?</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rövanş</translation>
    </message>
    <message>
        <source>A full match</source>
        <translation>Tam maç</translation>
    </message>
    <message>
        <source>A little more practice!</source>
        <translation>Biraz daha çalışalım!</translation>
    </message>
    <message>
        <source>Good practice!</source>
        <translation>İyi çalıştın!</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>İyi denemeydi!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Kazandın!</translation>
    </message>
    <message>
        <source>Second place!</source>
        <translation>İkinci oldun!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Başardın!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Ne yolculuktu!</translation>
    </message>
    <message>
        <source>What a drive!</source>
        <translation>Ne sürüştü!</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Başka yarış seç</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Çalış</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Yine yarış</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>Ders bitti!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Pırıl pırıl!</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>İlk seferde doğru</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Sonraki adım</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Yeniden</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Sonraki ders</translation>
    </message>
    <message>
        <source>Here is your station!</source>
        <translation>İşte istasyonun!</translation>
    </message>
    <message>
        <source>You built it!</source>
        <translation>Modeli kurdun!</translation>
    </message>
    <message>
        <source>The station is yours!</source>
        <translation>İstasyon senin!</translation>
    </message>
    <message>
        <source>On to new country!</source>
        <translation>Haydi yeni diyarlara!</translation>
    </message>
    <message>
        <source>My railway</source>
        <translation>Demir yolum</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>With no detour</source>
        <translation>Yolu uzatmadan</translation>
    </message>
</context>
<context>
    <name>ResultsFigures</name>
    <message>
        <source>Distance</source>
        <translation>Mesafe</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Doğru cevaplar</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Doğruluk</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Speed rating</source>
        <translation>Hız puanı</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>En iyi seri</translation>
    </message>
    <message>
        <source>Facts to practise</source>
        <translation>Çalışılacaklar</translation>
    </message>
</context>
<context>
    <name>ResultsKeys</name>
    <message>
        <source>What next?</source>
        <translation>Şimdi?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>Oyun alanına bak</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>Bitti!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Devam</translation>
    </message>
</context>
<context>
    <name>RewardBanner</name>
    <message>
        <source>A new carriage!</source>
        <translation>Yeni bir vagon!</translation>
    </message>
    <message>
        <source>A new outfit!</source>
        <translation>Yeni bir kıyafet!</translation>
    </message>
    <message>
        <source>A new station house!</source>
        <translation>Yeni bir istasyon binası!</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>The road to anzan</source>
        <translation>Anzana giden yol</translation>
    </message>
    <message>
        <source>Anzan is a soroban in your head. Step by step, the real one fades away.</source>
        <translation>Anzan, zihnindeki sorobandır. Gerçeği adım adım kaybolur.</translation>
    </message>
    <message>
        <source>Size of the numbers</source>
        <translation>Sayıların büyüklüğü</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n basamak</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rod</name>
    <message>
        <source>%1 rod: %2</source>
        <translation>%1 çubuğu: %2</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Waiting for the teacher.</source>
        <translation>Öğretmen bekleniyor.</translation>
    </message>
    <message>
        <source>Are these pictures on the board? Then tap them.</source>
        <translation>Bu resimler tahtada var mı? Varsa onlara dokun.</translation>
    </message>
    <message>
        <source>Type the whole address, as the board shows it.</source>
        <translation>Adresin tamamını tahtada göründüğü gibi yaz.</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Burada yok</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Bitirdi</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Boşta</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Takıldı</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Rastgele</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Cevap yok</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1 (%2 sn)</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Seçiyor</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Mola</translation>
    </message>
    <message>
        <source>Here: %1 of %2</source>
        <translation>Burada: %1 / %2</translation>
    </message>
    <message>
        <source>Could use help: %1</source>
        <translation>Yardım gerekebilir: %1</translation>
    </message>
    <message>
        <source>Free devices: %1</source>
        <translation>Boştaki cihaz: %1</translation>
    </message>
    <message>
        <source>The room&apos;s keys cannot be used (%1).</source>
        <translation>Odanın anahtarları kullanılamıyor (%1).</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>Odada</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Ulaşılamıyor</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>Henüz cihaz yok</translation>
    </message>
    <message>
        <source>All collected</source>
        <translation>Hepsi toplandı</translation>
    </message>
    <message>
        <source>Devices to come: %1</source>
        <translation>Beklenen cihaz: %1</translation>
    </message>
    <message>
        <source>This page is in touch with the school. Its work is collected by itself.</source>
        <translation>Bu sayfa okula bağlı. Çalışmalar kendiliğinden toplanır.</translation>
    </message>
    <message>
        <source>The school cannot be reached just now. Work is kept here, and is sent when it can be.</source>
        <translation>Okula şu an ulaşılamıyor. Çalışmalar burada saklanır ve ilk fırsatta gönderilir.</translation>
    </message>
    <message>
        <source>A device with an older Numberyard is calling. Update it. Its work is kept.</source>
        <translation>Daha eski Numberyard kullanan bir cihaz bağlanmak istiyor. Onu güncelleyin. Çalışmaları korunur.</translation>
    </message>
    <message>
        <source>A device with a newer Numberyard is calling. Update this one. Its work is kept.</source>
        <translation>Daha yeni Numberyard kullanan bir cihaz bağlanmak istiyor. Bu cihazı güncelleyin. Ötekinin çalışmaları korunur.</translation>
    </message>
    <message>
        <source>The room cannot be opened (%1).</source>
        <translation>Oda açılamıyor (%1).</translation>
    </message>
    <message>
        <source>The room has an older Numberyard. Update it there. Nothing is lost meanwhile.</source>
        <translation>Odadaki Numberyard daha eski. Onu güncelleyin. Bu arada hiçbir şey kaybolmaz.</translation>
    </message>
    <message>
        <source>The room has a newer Numberyard. Update this device. Nothing is lost meanwhile.</source>
        <translation>Odadaki Numberyard daha yeni. Bu cihazı güncelleyin. Bu arada hiçbir şey kaybolmaz.</translation>
    </message>
    <message>
        <source>Calling the room.</source>
        <translation>Odaya bağlanılıyor.</translation>
    </message>
    <message>
        <source>This device is in the room. Its work is collected by itself.</source>
        <translation>Bu cihaz odada. Çalışmaları kendiliğinden toplanır.</translation>
    </message>
    <message>
        <source>The room at %1 does not answer. Work is kept here, and is sent when it does.</source>
        <translation>%1 adresindeki oda yanıt vermiyor. Çalışmalar burada saklanır ve yanıt gelince gönderilir.</translation>
    </message>
    <message>
        <source>The room does not know this device. A teacher can admit it again.</source>
        <translation>Oda bu cihazı tanımıyor. Bir öğretmen onu yeniden kabul edebilir.</translation>
    </message>
    <message>
        <source>The invitation has expired or been withdrawn. Ask for a new one.</source>
        <translation>Davetin süresi dolmuş ya da davet iptal edilmiş. Yenisini isteyin.</translation>
    </message>
    <message>
        <source>Another room answers at %1, so nothing was sent.</source>
        <translation>%1 adresinde başka bir oda yanıt verdiği için hiçbir şey gönderilmedi.</translation>
    </message>
    <message>
        <source>Records cannot be saved just now, here or in the room. Nothing is lost.</source>
        <translation>Kayıtlar şu an burada ya da odada kaydedilemiyor. Hiçbir şey kaybolmaz.</translation>
    </message>
    <message>
        <source>A teacher has removed this device, and it has forgotten the school&apos;s records.</source>
        <translation>Bir öğretmen bu cihazı kaldırdı. Cihaz, okulun kayıtlarını unuttu.</translation>
    </message>
    <message>
        <source>Looking for the room.</source>
        <translation>Oda aranıyor.</translation>
    </message>
    <message>
        <source>A room is open. Ask the teacher to tap Add devices.</source>
        <translation>Açık bir oda var. Öğretmeninden “Cihaz ekle” tuşuna dokunmasını iste.</translation>
    </message>
    <message>
        <source>The teacher did not admit this device.</source>
        <translation>Öğretmen bu cihazı kabul etmedi.</translation>
    </message>
    <message>
        <source>No room answers. If one is open, type the address that the board shows.</source>
        <translation>Hiçbir oda yanıt vermiyor. Açık bir oda varsa tahtadaki adresi yaz.</translation>
    </message>
    <message>
        <source>The board cannot be reached. This Wi-Fi may keep devices apart. Try a cable for the board, a hotspot, the school&apos;s server, or backup files.</source>
        <translation>Tahtaya ulaşılamıyor. Bu Wi-Fi, cihazları birbirinden ayırıyor olabilir. Tahta için kablo, mobil erişim noktası, okulun sunucusu ya da yedek dosyaları deneyin.</translation>
    </message>
    <message>
        <source>This device has changes to classes that the room does not take from it. To bring them over, merge its backup on a teacher&apos;s device.</source>
        <translation>Bu cihazda, odanın ondan kabul etmediği sınıf değişiklikleri var. Bunları taşımak için yedeğini bir öğretmen cihazında birleştirin.</translation>
    </message>
</context>
<context>
    <name>RoomBoard</name>
    <message>
        <source>Everyone writes the next line.</source>
        <translation>Herkes sonraki satırı yazar.</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Sonraki satırı yaz.</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Herkes aynı bulmacayı kendi yoluyla çözer.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Her kristali uyandır.</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>Başka bir yol</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>%1 kişi buldu</translation>
    </message>
    <message>
        <source>Fewest mirrors: %1.</source>
        <translation>En az ayna: %1.</translation>
    </message>
    <message>
        <source>Found other ways: %1.</source>
        <translation>Başka yol bulan: %1.</translation>
    </message>
    <message>
        <source>Everyone sets a number on their soroban.</source>
        <translation>Herkes sorobanında bir sayı dizer.</translation>
    </message>
    <message>
        <source>Tap a match to watch it</source>
        <translation>İzlemek için bir maça dokunun</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>Burada: %1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Maçlar</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Hafıza</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlat</translation>
    </message>
</context>
<context>
    <name>RoomKey</name>
    <message>
        <source>Join a room</source>
        <translation>Odaya katıl</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>This machine is on no network.</source>
        <translation>Bu bilgisayar hiçbir ağa bağlı değil.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>Adres: %1</translation>
    </message>
    <message>
        <source>The address as a QR code</source>
        <translation>Adresin karekodu</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.</source>
        <translation>Her tablette ana ekrandaki oda tuşuna dokunun ya da tarayıcıda bu adresi açın. Sonra resimler bu ekrandakilerle aynıysa onlara dokunun.</translation>
    </message>
    <message>
        <source>On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.</source>
        <translation>Her tablette ana ekrandaki oda tuşuna dokunun. Sonra resimler bu ekrandakilerle aynıysa onlara dokunun.</translation>
    </message>
    <message>
        <source>Tap Add devices. Each tablet joins once, and from then on finds the room by itself.</source>
        <translation>“Cihaz ekle” tuşuna dokunun. Her tablet bir kez katılır, sonra odayı kendiliğinden bulur.</translation>
    </message>
    <message>
        <source>The live view shows the class&apos;s devices that have joined the school&apos;s server.</source>
        <translation>“Canlı izle”, sınıfın okul sunucusuna katılmış cihazlarını gösterir.</translation>
    </message>
    <message>
        <source>A room needs the installed app on the board. Browsers then join it by opening the board&apos;s address.</source>
        <translation>Oda için tahtada uygulamanın kurulu olması gerekir. Tarayıcılar, tahtanın adresini açarak odaya katılır.</translation>
    </message>
    <message>
        <source>This machine&apos;s policy allows no rooms.</source>
        <translation>Bu bilgisayarın ilkesi odalara izin vermiyor.</translation>
    </message>
    <message>
        <source>Open a room, and the tablets&apos; work comes here by itself. It needs no internet and no account.</source>
        <translation>Bir oda açın, tabletlerdeki çalışmalar kendiliğinden buraya gelsin. İnternet de hesap da gerekmez.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Cihazlar</translation>
    </message>
    <message>
        <source>Tap a device to change its classes or to remove it.</source>
        <translation>Sınıflarını değiştirmek ya da kaldırmak için bir cihaza dokunun.</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Odayı aç</translation>
    </message>
    <message>
        <source>Join a room as a teacher&apos;s device</source>
        <translation>Öğretmen cihazı olarak odaya katıl</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>Canlı izle</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Add devices</source>
        <translation>Cihaz ekle</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Oda</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>Cihaz gelmiyor mu?</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Davetler</translation>
    </message>
    <message>
        <source>Only this class</source>
        <translation>Yalnız bu sınıf</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Tüm sınıflar</translation>
    </message>
    <message>
        <source>Admit all: %1</source>
        <translation>Tümünü kabul et: %1</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Odayı kapat</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Odadan ayrıl</translation>
    </message>
</context>
<context>
    <name>RoomSeat</name>
    <message>
        <source>Right answers</source>
        <translation>Doğru cevaplar</translation>
    </message>
    <message>
        <source>You are aboard. Watch the board!</source>
        <translation>Trendesin. Tahtayı izle!</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>Tahtaya bak!</translation>
    </message>
    <message>
        <source>Write the next line.</source>
        <translation>Sonraki satırı yaz.</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Semboller</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Tap a square to put a mirror there. Tap it again to turn it.</source>
        <translation>Ayna koymak için bir kareye dokun. Çevirmek için bir daha dokun.</translation>
    </message>
    <message>
        <source>Solved! Did anyone find another way?</source>
        <translation>Çözüldü! Başka yol bulan var mı?</translation>
    </message>
    <message>
        <source>Everyone solves the same puzzle, in their own way.</source>
        <translation>Herkes aynı bulmacayı kendi yoluyla çözer.</translation>
    </message>
    <message>
        <source>Wake every crystal.</source>
        <translation>Her kristali uyandır.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 sayısını göster</translation>
    </message>
    <message>
        <source>Your rival is coming. Wait here!</source>
        <translation>Rakibin geliyor. Burada bekle!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yine oyna</translation>
    </message>
</context>
<context>
    <name>RoomShowMe</name>
    <message>
        <source>Sets and tables</source>
        <translation>Setler ve tablolar</translation>
    </message>
</context>
<context>
    <name>RoomTeams</name>
    <message>
        <source>%1 is first home!</source>
        <translation>%1 birinci oldu!</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Başa baş!</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>Takım: %1</translation>
    </message>
</context>
<context>
    <name>RoomTrain</name>
    <message>
        <source>A new class record!</source>
        <translation>Yeni sınıf rekoru!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Ne yolculuktu!</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list is empty. Give one pupil a line.</source>
        <translation>Liste boş. Her satıra bir öğrenci yazın.</translation>
    </message>
    <message>
        <source>The list is larger than 5 MB. Export one class at a time.</source>
        <translation>Liste 5 MB’tan büyük. Sınıfları tek tek dışa aktarın.</translation>
    </message>
    <message>
        <source>The file is larger than 50 MB when unpacked. Save just the class&apos;s sheet as CSV.</source>
        <translation>Dosya açıldığında 50 MB’tan büyük. Yalnızca sınıfın sayfasını CSV olarak kaydedin.</translation>
    </message>
    <message>
        <source>The list has more than 5,000 rows. Export one class at a time.</source>
        <translation>Listede 5000’den fazla satır var. Sınıfları tek tek dışa aktarın.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Save or download it again.</source>
        <translation>Dosya bozuk ya da eksik. Yeniden kaydedin ya da indirin.</translation>
    </message>
    <message>
        <source>The file is encrypted with a password. Save a copy without one, or paste the names.</source>
        <translation>Dosya şifreyle korunuyor. Şifresiz bir kopyasını kaydedin ya da adları yapıştırın.</translation>
    </message>
    <message>
        <source>No pupils&apos; names were found. Put them in a column headed &quot;Name&quot;, one pupil a row.</source>
        <translation>Öğrenci adı bulunamadı. Adları “Ad Soyad” başlıklı bir sütuna, her satıra bir öğrenci gelecek şekilde yazın.</translation>
    </message>
    <message>
        <source>Hidden in the sheet</source>
        <translation>Sayfada gizli</translation>
    </message>
    <message>
        <source>On another sheet</source>
        <translation>Başka sayfada</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Ayrılmış</translation>
    </message>
    <message>
        <source>Staff or parent</source>
        <translation>Personel ya da veli</translation>
    </message>
    <message>
        <source>A test account</source>
        <translation>Deneme hesabı</translation>
    </message>
    <message>
        <source>A title or a total</source>
        <translation>Başlık ya da toplam</translation>
    </message>
    <message>
        <source>Listed already</source>
        <translation>Zaten listede</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ad yok</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Başlıklar</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of given names, and “%2” of family names.</source>
        <translation>“%1” sütununun adları, “%2” sütununun soyadlarını içerdiği tahmin edildi.</translation>
    </message>
    <message>
        <source>It is a guess that “%1” is the column of names.</source>
        <translation>“%1” sütununun adları içerdiği tahmin edildi.</translation>
    </message>
    <message>
        <source>The file was read as %1. Check the accents.</source>
        <translation>Dosya %1 olarak okundu. Türkçe harfleri kontrol edin.</translation>
    </message>
    <message>
        <source>The workbook&apos;s other sheets are too large to list in full.</source>
        <translation>Çalışma kitabının diğer sayfaları tam listelenemeyecek kadar büyük.</translation>
    </message>
    <message>
        <source>The list has staff or parents but no pupils. Export the pupils&apos; list.</source>
        <translation>Listede personel ya da veli var ama öğrenci yok. Öğrenci listesini dışa aktarın.</translation>
    </message>
    <message>
        <source>Everyone on the list has left, or is in a hidden row.</source>
        <translation>Listedeki herkes ayrılmış ya da gizli bir satırda.</translation>
    </message>
    <message>
        <source>That column has no names. Choose another.</source>
        <translation>Bu sütunda ad yok. Başka bir sütun seçin.</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sınıf yok</translation>
    </message>
    <message>
        <source>The text&apos;s encoding could not be told. Save it as CSV UTF-8 or .xlsx.</source>
        <translation>Metnin kodlaması anlaşılamadı. CSV UTF-8 ya da .xlsx olarak kaydedin.</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls).</source>
        <translation>Bu, eski bir Excel dosyası (.xls).</translation>
    </message>
    <message>
        <source>This is a binary Excel file (.xlsb).</source>
        <translation>Bu, ikili bir Excel dosyası (.xlsb).</translation>
    </message>
    <message>
        <source>This is an Apple Numbers or Pages file.</source>
        <translation>Bu bir Apple Numbers ya da Pages dosyası.</translation>
    </message>
    <message>
        <source>This is a PDF.</source>
        <translation>Bu bir PDF.</translation>
    </message>
    <message>
        <source>This is a Word or other word-processor document.</source>
        <translation>Bu bir Word ya da başka bir kelime işlemci belgesi.</translation>
    </message>
    <message>
        <source>This is a presentation.</source>
        <translation>Bu bir sunum.</translation>
    </message>
    <message>
        <source>This is a picture. Type the names, or export the list as CSV.</source>
        <translation>Bu bir resim. Adları yazın ya da listeyi CSV olarak dışa aktarın.</translation>
    </message>
    <message>
        <source>This is a zip or other archive. Unpack it and choose the list inside.</source>
        <translation>Bu bir zip ya da başka bir arşiv. Açıp içindeki listeyi seçin.</translation>
    </message>
    <message>
        <source>This is a web page (HTML) or an XML file.</source>
        <translation>Bu bir web sayfası (HTML) ya da XML dosyası.</translation>
    </message>
    <message>
        <source>This is a JSON file. Export the list as CSV.</source>
        <translation>Bu bir JSON dosyası. Listeyi CSV olarak dışa aktarın.</translation>
    </message>
    <message>
        <source>This is a binary file, not a class list. Choose a CSV, text, .xlsx or .ods file.</source>
        <translation>Bu bir sınıf listesi değil, ikili bir dosya. Bir CSV, metin, .xlsx ya da .ods dosyası seçin.</translation>
    </message>
    <message>
        <source>%1 Open it and save it as .xlsx or CSV.</source>
        <translation>%1 Açıp .xlsx ya da CSV olarak kaydedin.</translation>
    </message>
    <message>
        <source>%1 Copy the names from it and paste them, or export the list as CSV.</source>
        <translation>%1 İçindeki adları kopyalayıp yapıştırın ya da listeyi CSV olarak dışa aktarın.</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation>“%1” okunamıyor: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Choose the list inside it.</source>
        <translation>“%1” bir klasör. İçindeki listeyi seçin.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed. Close it or remove it.</source>
        <translation>%1. satırda açılan tırnak işareti kapatılmamış. Kapatın ya da silin.</translation>
    </message>
    <message>
        <source>Letters of &quot;%1&quot; were lost when the list was saved. Export it again as CSV UTF-8 or .xlsx.</source>
        <translation>Liste kaydedilirken “%1” içindeki bazı harfler kaybolmuş. CSV UTF-8 ya da .xlsx olarak yeniden dışa aktarın.</translation>
    </message>
</context>
<context>
    <name>RouteKeys</name>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Yardım</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kontrol</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Satır %1</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Diğer</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Uygula</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Stations passed: %1 of 6. Passengers: %2. Distance: %3</source>
        <translation>Geçilen istasyon: %1 / 6. Yolcu: %2. Mesafe: %3</translation>
    </message>
</context>
<context>
    <name>RoutePlace</name>
    <message>
        <source>Moves: %1. Goal: %2</source>
        <translation>Hamle: %1. Hedef: %2</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
</context>
<context>
    <name>RunChart</name>
    <message>
        <source>Share won, after each duel</source>
        <translation>Her düellodan sonra kazanma oranı</translation>
    </message>
    <message>
        <source>Dashed: your chance</source>
        <translation>Kesik çizgi: olasılığın</translation>
    </message>
</context>
<context>
    <name>RunResults</name>
    <message>
        <source>New high score!</source>
        <translation>Yeni rekor!</translation>
    </message>
    <message>
        <source>Good run!</source>
        <translation>İyi oynadın!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translation>Ulaşılan dalga</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Rekor</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Menüye dön</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yine oyna</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>İyi denemeydi!</translation>
    </message>
</context>
<context>
    <name>ScanWords</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>The first and last keys of a row, read aloud: &quot;1 to 5&quot;.</extracomment>
        <translation>%1 ile %2 arası</translation>
    </message>
</context>
<context>
    <name>School</name>
    <message>
        <source>Guest</source>
        <translation>Misafir</translation>
    </message>
    <message>
        <source>Leavers</source>
        <translation>Ayrılanlar</translation>
    </message>
</context>
<context>
    <name>ScoreColumn</name>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Yeni rekor!</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>En iyi: %1</translation>
    </message>
</context>
<context>
    <name>SetKeys</name>
    <message>
        <source>Questions</source>
        <translation>Sorular</translation>
    </message>
    <message>
        <source>Sets and tables</source>
        <translation>Setler ve tablolar</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Hakkında</translation>
    </message>
    <message>
        <source>Keep for everyone</source>
        <translation>Herkes için sakla</translation>
    </message>
    <message>
        <source>Without the PIN, these settings last until the next pupil.</source>
        <translation>PIN girilmezse bu ayarlar sonraki öğrenciye kadar geçerlidir.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>Öğretmen PIN’i</translation>
    </message>
</context>
<context>
    <name>ShedScreen</name>
    <message>
        <source>Carriages: %1. Stations: %2.</source>
        <translation>Vagon: %1. İstasyon: %2.</translation>
    </message>
    <message>
        <source>Your railway is complete!</source>
        <translation>Demir yolun tamamlandı!</translation>
    </message>
    <message numerus="yes">
        <source>%n more fact(s) or level(s) to go</source>
        <translation>
            <numerusform>%n işlem ya da bölüm kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>Kıyafetler</translation>
    </message>
    <message>
        <source>No outfit</source>
        <translation>Kıyafet yok</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>Kıyafet %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>SheetKeys</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>This device has no voice for %1, so nothing is read aloud. Install one in the system&apos;s settings.</source>
        <translation>Bu cihazda %1 için ses yok, bu yüzden sesli okuma yapılmıyor. Sistem ayarlarından bir ses yükleyin.</translation>
    </message>
    <message>
        <source>This device has a class but no teacher&apos;s PIN, so the teacher&apos;s area is not locked. Choose one now.</source>
        <translation>Bu cihazda sınıf var ama öğretmen PIN’i yok, bu yüzden öğretmen alanı kilitli değil. Şimdi bir PIN belirleyin.</translation>
    </message>
    <message>
        <source>This device has classes but no teacher&apos;s PIN, so it has no teacher&apos;s area. Set one in its policy.</source>
        <translation>Bu cihazda sınıflar var ama öğretmen PIN’i yok, bu yüzden öğretmen alanı da yok. İlke dosyasında bir PIN belirleyin.</translation>
    </message>
    <message>
        <source>Swift AI&apos;s challenge</source>
        <translation>Şimşek Bot’la düello</translation>
    </message>
    <message>
        <source>Math Bot&apos;s challenge</source>
        <translation>Matbot’la düello</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>En çok %1</translation>
    </message>
</context>
<context>
    <name>ShowMeFrame</name>
    <message>
        <source>Show me</source>
        <translation>Göster bana</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>Cevaplayan: %1 / %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başlat</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Cevapları göster</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Açıkla</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
</context>
<context>
    <name>ShowMeNote</name>
    <message>
        <source>Yes, you had it!</source>
        <translation>Evet, bildin!</translation>
    </message>
    <message>
        <source>Not this time. The board shows why.</source>
        <translation>Bu sefer olmadı. Nedeni tahtada.</translation>
    </message>
    <message>
        <source>Look at the board!</source>
        <translation>Tahtaya bak!</translation>
    </message>
</context>
<context>
    <name>SketchKeys</name>
    <message>
        <source>Less</source>
        <translation>Azalt</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Artır</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Parçalar</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Renk</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Silgi</translation>
    </message>
    <message>
        <source>To the tray</source>
        <translation>Tepsiye</translation>
    </message>
</context>
<context>
    <name>SketchScreen</name>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Bu bulmaca sınıf için saklandı.</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Tepsi</translation>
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
        <translation>Boncukları kaydır, her işlemi yap!</translation>
    </message>
</context>
<context>
    <name>SorobanLesson</name>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>Herkes kaldığı yerden</translation>
    </message>
    <message>
        <source>All sums</source>
        <translation>Tüm işlemler</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Oyun biçimi</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Dersler</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Alıştırma</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flaş</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Keşfet</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Basamak</translation>
    </message>
    <message>
        <source>Show me: beads</source>
        <translation>Göster bana: boncuklar</translation>
    </message>
    <message>
        <source>Kyu practice</source>
        <translation>Kyu alıştırması</translation>
    </message>
    <message>
        <source>Kyu paper</source>
        <translation>Kyu sınavı</translation>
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
        <translation>%1: %3 üzerinden %2 puan, geçti</translation>
    </message>
    <message>
        <source>%1: %2 of %3 marks, not yet passed</source>
        <translation>%1: %3 üzerinden %2 puan, henüz geçmedi</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Derece</translation>
    </message>
</context>
<context>
    <name>SpokenWords</name>
    <message>
        <source>what</source>
        <translation>kaç</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>parantez aç</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>parantez kapa</translation>
    </message>
    <message>
        <source>equation %1</source>
        <translation>denklem %1</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>artı</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>eksi</translation>
    </message>
    <message>
        <source>times</source>
        <translation>çarpı</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>bölü</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>eşittir</translation>
    </message>
</context>
<context>
    <name>SpreadChart</name>
    <message>
        <source>Others</source>
        <translation>Diğerleri</translation>
    </message>
</context>
<context>
    <name>Squad</name>
    <message>
        <source>Rock beats scissors!</source>
        <translation>Taş makası yener!</translation>
    </message>
    <message>
        <source>Paper beats rock!</source>
        <translation>Kâğıt taşı yener!</translation>
    </message>
    <message>
        <source>Scissors beat paper!</source>
        <translation>Makas kâğıdı yener!</translation>
    </message>
    <message>
        <source>Unmoved at the back: %1, and one is the flag. Equal cases: %2.</source>
        <translation>Arkada kıpırdamayan: %1, biri de bayrak. Eş olasılıklı durum: %2.</translation>
    </message>
    <message>
        <source>The flag is never in the front row. Equal cases: %1.</source>
        <translation>Bayrak asla ön sırada olmaz. Eş olasılıklı durum: %1.</translation>
    </message>
    <message>
        <source>Squad RPS</source>
        <translation>Taş Kâğıt Takımı</translation>
    </message>
    <message>
        <source>Duel, remember, find the flag</source>
        <translation>Kapış, hatırla, bayrağı bul</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Kırmızı</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Mavi</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Bilgisayar</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>%1 bekleniyor.</translation>
    </message>
    <message>
        <source>The decoy blocks it!</source>
        <translation>Yem savuşturdu!</translation>
    </message>
    <message>
        <source>It&apos;s a trap!</source>
        <translation>Bu bir tuzak!</translation>
    </message>
    <message>
        <source>The flag is found!</source>
        <translation>Bayrak bulundu!</translation>
    </message>
    <message>
        <source>%1 attacks.</source>
        <translation>%1 saldırıyor.</translation>
    </message>
    <message>
        <source>%1 moves.</source>
        <translation>%1 ilerliyor.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 süreyi aştı.</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1 bekliyor.</translation>
    </message>
    <message>
        <source>This is how it began.</source>
        <translation>Oyun böyle başladı.</translation>
    </message>
    <message>
        <source>Remember every weapon, your own too!</source>
        <translation>Bütün silahları aklında tut, kendininkileri de!</translation>
    </message>
    <message>
        <source>Remember Blue&apos;s weapons!</source>
        <translation>Mavi’nin silahlarını aklında tut!</translation>
    </message>
    <message>
        <source>Tap where to put your flag, then your trap.</source>
        <translation>Önce bayrağını, sonra tuzağını koyacağın yere dokun.</translation>
    </message>
    <message>
        <source>Tap a fighter to be your flag, then one to be your decoy.</source>
        <translation>Önce bayrak, sonra yem olacak savaşçına dokun.</translation>
    </message>
    <message>
        <source>Pick again, in secret.</source>
        <translation>Gizlice yeniden seç.</translation>
    </message>
    <message>
        <source>Step to a marked square.</source>
        <translation>İşaretli bir kareye git.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Sıradaki: %1.</translation>
    </message>
    <message>
        <source>Your move. Tap a fighter.</source>
        <translation>Sıra sende. Bir savaşçıya dokun.</translation>
    </message>
    <message>
        <source>Blue is thinking.</source>
        <translation>Mavi düşünüyor.</translation>
    </message>
    <message>
        <source>Then %1 wins, as the last to attack.</source>
        <translation>O zaman son saldıran olarak %1 kazanır.</translation>
    </message>
    <message>
        <source>With no attack it is a draw.</source>
        <translation>Saldırı olmazsa oyun berabere biter.</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Berabere!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kazandın!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 kazandı!</translation>
    </message>
    <message>
        <source>Nobody attacked in 40 moves.</source>
        <translation>40 hamledir kimse saldırmadı.</translation>
    </message>
    <message>
        <source>%1&apos;s flag has fallen.</source>
        <translation>%1 bayrağını kaybetti.</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>%1 hamle yapamıyor.</translation>
    </message>
    <message>
        <source>Nobody fell in 40 moves, and %1 attacked last.</source>
        <translation>40 hamledir kimse düşmedi ve en son %1 saldırdı.</translation>
    </message>
    <message>
        <source>You win half of the ties.</source>
        <translation>Beraberliklerin yarısını sen kazanırsın.</translation>
    </message>
    <message>
        <source>You can see what this one is.</source>
        <translation>Bunun ne olduğunu görebiliyorsun.</translation>
    </message>
    <message>
        <source>It picked again after a tie, so it could hold any of the 3.</source>
        <translation>Beraberlikten sonra yeniden seçti, yani 3 silahtan herhangi biri olabilir.</translation>
    </message>
    <message>
        <source>Blue&apos;s starting mix, without the fallen, leaves %1.</source>
        <translation>Mavi’nin baştaki silahlarından düşenler çıkınca %1 kalır.</translation>
    </message>
    <message>
        <source>Rock ties with rock!</source>
        <translation>Taşa taş, berabere!</translation>
    </message>
    <message>
        <source>Paper ties with paper!</source>
        <translation>Kâğıda kâğıt, berabere!</translation>
    </message>
    <message>
        <source>Scissors tie with scissors!</source>
        <translation>Makasa makas, berabere!</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>%n hamle kaldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has moved, so it is no flag or trap. Hidden weapons: %1.</source>
        <translation>Hareket etti, yani bayrak ya da tuzak değil. Gizli silahlar: %1.</translation>
    </message>
</context>
<context>
    <name>SquadGame</name>
    <message>
        <source>Music</source>
        <translation>Müzik</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Olasılık koçu</translation>
    </message>
</context>
<context>
    <name>SquadLesson</name>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Hafıza</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>First match</source>
        <translation>İlk maç</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Merdiven</translation>
    </message>
    <message>
        <source>Squad RPS&apos;s ladder: %1 of %2 rivals</source>
        <translation>Taş Kâğıt Takımı merdiveni: %1 / %2 rakip</translation>
    </message>
    <message>
        <source>Each pupil&apos;s next</source>
        <translation>Herkes kaldığı yerden</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No questions</source>
        <translation>Soru yok</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>İki oyuncu</translation>
    </message>
    <message>
        <source>Odds coach</source>
        <translation>Olasılık koçu</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Gizli</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Görünür</translation>
    </message>
    <message>
        <source>The coach&apos;s questions</source>
        <translation>Koçun soruları</translation>
    </message>
</context>
<context>
    <name>StarCeremony</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Yıldız: 3 üzerinden %1</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Yıldız: 3 üzerinden %1</translation>
    </message>
</context>
<context>
    <name>StepKey</name>
    <message>
        <source>%1: passed</source>
        <translation>%1: geçildi</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>Azalt</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Artır</translation>
    </message>
</context>
<context>
    <name>StillRain</name>
    <message>
        <source>Symbols</source>
        <translation>Semboller</translation>
    </message>
</context>
<context>
    <name>StopKeys</name>
    <message>
        <source>Learn</source>
        <translation>Öğren</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Yarış</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Kanıtla</translation>
    </message>
    <message>
        <source>Drive back</source>
        <translation>Geri git</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>İleri git</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Nothing is being saved: this browser does not let Numberyard store anything. Allow this site&apos;s data, and open it again. The games still work.</source>
        <translation>Hiçbir şey kaydedilmiyor: bu tarayıcı Numberyard’ın veri saklamasına izin vermiyor. Bu sitenin verilerine izin verip yeniden açın. Oyunlar yine de çalışır.</translation>
    </message>
    <message>
        <source>Nothing is being saved: this browser&apos;s storage is full. Make some space before you close this page. The games still work.</source>
        <translation>Hiçbir şey kaydedilmiyor: bu tarayıcının depolama alanı dolu. Sayfayı kapatmadan önce yer açın. Oyunlar yine de çalışır.</translation>
    </message>
    <message>
        <source>This page came over plain HTTP, so it keeps no records and has no teacher&apos;s area. The games still work.</source>
        <translation>Bu sayfa şifresiz HTTP üzerinden geldi; bu yüzden kayıt tutmaz ve öğretmen alanı yoktur. Oyunlar yine de çalışır.</translation>
    </message>
    <message>
        <source>This browser has not agreed to keep the records, and may clear them. Install Numberyard from the browser&apos;s menu, and back up often.</source>
        <translation>Bu tarayıcı kayıtları kalıcı saklamayı kabul etmedi, onları silebilir. Numberyard’ı tarayıcının menüsünden yükleyin ve sık sık yedek alın.</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>“%1” does not belong in a sum. Use digits, + and −.</source>
        <translation>İşlemde “%1” kullanılamaz. Rakamları, + ve − işaretlerini kullan.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n characters.</source>
        <translation>
            <numerusform>Bu çok uzun. En fazla %n karakter olabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type only the part before the = sign.</source>
        <translation>Yalnızca = işaretinden önceki kısmı yaz.</translation>
    </message>
    <message>
        <source>Use whole numbers, with no decimal part.</source>
        <translation>Ondalık kısmı olmayan doğal sayılar kullan.</translation>
    </message>
    <message>
        <source>A + or − is missing in “%1”.</source>
        <translation>“%1” içinde bir + ya da − eksik.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1” bir doğal sayı değil.</translation>
    </message>
    <message numerus="yes">
        <source>A number is too long. The most is %n digits.</source>
        <translation>
            <numerusform>Sayılardan biri çok uzun. En fazla %n basamak olabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>A soroban has no numbers below zero.</source>
        <translation>Sorobanda sıfırdan küçük sayı yoktur.</translation>
    </message>
    <message>
        <source>A number is missing after the %1 sign.</source>
        <translation>%1 işaretinden sonra bir sayı eksik.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long. The most is %n numbers.</source>
        <translation>
            <numerusform>Bu çok uzun. En fazla %n sayı olabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>That goes below zero, and a soroban stops at zero.</source>
        <translation>Bu sıfırın altına iniyor ama soroban sıfırda durur.</translation>
    </message>
    <message numerus="yes">
        <source>That needs %n rods, and this soroban has %1.</source>
        <translation>
            <numerusform>Bunun için %n çubuk gerekir, bu sorobanda ise %1 tane var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>Önce bir sayı yaz.</translation>
    </message>
    <message>
        <source>Type a sum first, such as 99 + 8.</source>
        <translation>Önce bir işlem yaz, örneğin 99 + 8.</translation>
    </message>
    <message>
        <source>Type just one number.</source>
        <translation>Yalnızca bir sayı yaz.</translation>
    </message>
    <message>
        <source>That is one number. Go on with + or − and another.</source>
        <translation>Bu tek bir sayı. + ya da − koyup bir sayı daha yaz.</translation>
    </message>
    <message>
        <source>Multiply or divide just two numbers, such as 37 × 6.</source>
        <translation>Yalnızca iki sayıyı çarp ya da böl, örneğin 37 × 6.</translation>
    </message>
    <message>
        <source>The %1 sign needs a number on each side.</source>
        <translation>%1 işaretinin iki yanında da sayı olmalı.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>Hiçbir sayı 0’a bölünemez.</translation>
    </message>
</context>
<context>
    <name>Swift AI</name>
    <message>
        <source>Even my shadow can&apos;t keep up!</source>
        <translation>Gölgem bile bana yetişemiyor!</translation>
    </message>
    <message>
        <source>Zoom! That was me.</source>
        <translation>Vınn! O geçen bendim.</translation>
    </message>
    <message>
        <source>I polished my feet this morning.</source>
        <translation>Bu sabah ayaklarımı cilaladım.</translation>
    </message>
    <message>
        <source>What a lovely view from the front!</source>
        <translation>Önden manzara ne güzel!</translation>
    </message>
    <message>
        <source>And this is only my warm-up!</source>
        <translation>Üstelik daha ısınıyorum!</translation>
    </message>
    <message>
        <source>I&apos;m saving my turbo for later.</source>
        <translation>Turbomu sonraya saklıyorum.</translation>
    </message>
    <message>
        <source>Who put glue on my shoes?</source>
        <translation>Ayakkabıma kim yapıştırıcı sürdü?</translation>
    </message>
    <message>
        <source>Champions love a comeback!</source>
        <translation>Şampiyonlar geriden gelmeyi sever!</translation>
    </message>
    <message>
        <source>It must be the wind. Yes, the wind.</source>
        <translation>Rüzgârdandır. Evet, rüzgârdan.</translation>
    </message>
    <message>
        <source>Even I wobbled at first. Keep going!</source>
        <translation>Başta ben bile yalpaladım. Devam et!</translation>
    </message>
    <message>
        <source>Champion&apos;s tip: breathe, then tap.</source>
        <translation>Şampiyon tüyosu: nefes al, sonra dokun.</translation>
    </message>
    <message>
        <source>Use your fingers. I wish I had some!</source>
        <translation>Parmaklarını kullan. Keşke bende de olsa!</translation>
    </message>
    <message>
        <source>Every try makes you stronger.</source>
        <translation>Her deneme seni güçlendirir.</translation>
    </message>
    <message>
        <source>Right first, fast later. You can do it!</source>
        <translation>Önce doğru, sonra hızlı. Yapabilirsin!</translation>
    </message>
    <message>
        <source>Whoa! Did you borrow my batteries?</source>
        <translation>Vay! Pillerimi mi ödünç aldın?</translation>
    </message>
    <message>
        <source>At last, a real rival!</source>
        <translation>Sonunda gerçek bir rakip!</translation>
    </message>
    <message>
        <source>You&apos;re as dazzling as my paintwork!</source>
        <translation>Boyam kadar göz kamaştırıyorsun!</translation>
    </message>
    <message>
        <source>Is there a rocket in that vest?</source>
        <translation>O formanın içinde roket mi var?</translation>
    </message>
    <message>
        <source>Sign my fin after the race!</source>
        <translation>Yarıştan sonra kanadımı imzala!</translation>
    </message>
    <message>
        <source>So that&apos;s what your back looks like!</source>
        <translation>Demek sırtın böyle görünüyormuş!</translation>
    </message>
    <message>
        <source>Hey! What was that blur?</source>
        <translation>Hey! O geçen de neydi?</translation>
    </message>
    <message>
        <source>I was only waving to my fans.</source>
        <translation>Hayranlarıma el sallıyordum, o kadar.</translation>
    </message>
    <message>
        <source>Whoosh! My fin is spinning!</source>
        <translation>Vuu! Kanadım fırıl fırıl dönüyor!</translation>
    </message>
    <message>
        <source>Nice move! Now watch mine.</source>
        <translation>Güzel hamle! Şimdi benimkini izle.</translation>
    </message>
    <message>
        <source>But I only blinked!</source>
        <translation>Ama sadece göz kırpmıştım!</translation>
    </message>
    <message>
        <source>Beep beep! Coming through!</source>
        <translation>Bip bip! Yol açın!</translation>
    </message>
    <message>
        <source>Turbo toes: on!</source>
        <translation>Turbo parmaklar devrede!</translation>
    </message>
    <message>
        <source>Wheee! I love this bit!</source>
        <translation>Yaşasın! Buraya bayılıyorum!</translation>
    </message>
    <message>
        <source>Quick, take my picture!</source>
        <translation>Çabuk, fotoğrafımı çek!</translation>
    </message>
    <message>
        <source>Here comes the lightning!</source>
        <translation>İşte şimşek geliyor!</translation>
    </message>
    <message>
        <source>You again? Are there two of you?</source>
        <translation>Yine mi sen? Senden iki tane mi var?</translation>
    </message>
    <message>
        <source>A whole lap? On ME?</source>
        <translation>Tam bir tur mu? Hem de BANA?</translation>
    </message>
    <message>
        <source>I&apos;m taking the scenic route.</source>
        <translation>Ben manzaralı yoldan gidiyorum.</translation>
    </message>
    <message>
        <source>Please don&apos;t tell my fan club.</source>
        <translation>Lütfen hayranlarıma söyleme.</translation>
    </message>
    <message>
        <source>All right. You&apos;re the fast one today.</source>
        <translation>Peki. Bugün hızlı olan sensin.</translation>
    </message>
    <message>
        <source>Round and round and round you go!</source>
        <translation>Dön, dön, durmadan dön!</translation>
    </message>
    <message>
        <source>Turbo? Turbo! Wake up, turbo!</source>
        <translation>Turbo? Turbo! Uyan, turbo!</translation>
    </message>
    <message>
        <source>I think I&apos;m melting a bit.</source>
        <translation>Galiba biraz eriyorum.</translation>
    </message>
    <message>
        <source>Wait for meee!</source>
        <translation>Beni bekleee!</translation>
    </message>
    <message>
        <source>Emergency sparkle power!</source>
        <translation>Acil durum pırıltı gücü!</translation>
    </message>
    <message>
        <source>Does anyone know a short cut?</source>
        <translation>Kestirme yol bilen var mı?</translation>
    </message>
    <message>
        <source>Send me a postcard from the front!</source>
        <translation>Önden bana kartpostal yolla!</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Soru %1 / %2</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>New class</source>
        <translation>Yeni sınıf</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Sınıflar</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Sınıfın adı</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>Adı değiştir</translation>
    </message>
    <message>
        <source>Switch picture passwords off</source>
        <translation>Resimli şifreleri kapat</translation>
    </message>
    <message>
        <source>A child signs in by tapping their own picture</source>
        <translation>Çocuk kendi resmine dokunarak giriş yapar</translation>
    </message>
    <message>
        <source>Switch picture passwords on</source>
        <translation>Resimli şifreleri aç</translation>
    </message>
    <message>
        <source>Each child gets one. Their sign-in cards are under Print.</source>
        <translation>Her çocuğa bir şifre verilir. Giriş kartları “Yazdır” altındadır.</translation>
    </message>
    <message>
        <source>Erase class</source>
        <translation>Sınıfı sil</translation>
    </message>
    <message>
        <source>Goes on together</source>
        <translation>Birlikte devam eder</translation>
    </message>
    <message>
        <source>The class keeps its pupils and groups, under next year&apos;s name</source>
        <translation>Sınıf, gelecek yılki adıyla öğrencilerini ve gruplarını korur</translation>
    </message>
    <message>
        <source>Pupils move on</source>
        <translation>Öğrenciler geçer</translation>
    </message>
    <message>
        <source>The class keeps its name, and its pupils go to another</source>
        <translation>Sınıfın adı kalır, öğrencileri başka sınıfa geçer</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them</source>
        <translation>Kayıtları siz silene kadar saklanır</translation>
    </message>
    <message>
        <source>Pupils who go on: %1 · Pupils who leave: %2</source>
        <translation>Devam eden: %1 · Ayrılan: %2</translation>
    </message>
    <message>
        <source>Two classes would be called %1. Change one of the marked rows first.</source>
        <translation>İki sınıfın adı da %1 olacak. Önce işaretli satırlardan birini değiştirin.</translation>
    </message>
    <message>
        <source>Every class that does not leave</source>
        <translation>Ayrılmayan tüm sınıflar</translation>
    </message>
    <message>
        <source>New school year</source>
        <translation>Yeni öğretim yılı</translation>
    </message>
    <message>
        <source>The new year has begun</source>
        <translation>Yeni öğretim yılı başladı</translation>
    </message>
    <message>
        <source>Import the new year&apos;s lists to add those who join.</source>
        <translation>Yeni gelenleri eklemek için yeni yılın listelerini içe aktarın.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>Next year its pupils are in</source>
        <translation>Öğrencilerin gelecek yılki sınıfı</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sınıf yok</translation>
    </message>
    <message>
        <source>This class and %1 would both be called %2</source>
        <translation>Hem bu sınıf hem %1, %2 adını alacak</translation>
    </message>
    <message>
        <source>This class stays %2, which %1 would be called too</source>
        <translation>Bu sınıfın adı %2 olarak kalıyor; %1 sınıfı da aynı adı alacak</translation>
    </message>
    <message>
        <source>With the pupils of %1</source>
        <translation>%1 öğrencileriyle birlikte</translation>
    </message>
    <message>
        <source>Name for next year</source>
        <translation>Gelecek yılki adı</translation>
    </message>
    <message>
        <source>Erase %1?</source>
        <translation>%1 silinsin mi?</translation>
    </message>
    <message>
        <source>Erase all who have left?</source>
        <translation>Tüm ayrılanlar silinsin mi?</translation>
    </message>
    <message numerus="yes">
        <source>The class, its %n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>Sınıf, %n öğrencisi ve bütün cevapları bu cihazdaki yedeklerden de kalıcı olarak silinir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) and all their answers go for good, from the backups on this device too.</source>
        <translation>
            <numerusform>%n öğrenci ve bütün cevapları bu cihazdaki yedeklerden de kalıcı olarak silinir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n answer(s))</source>
        <translation>
            <numerusform>%1 (%n cevap)</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>What is in doubt</source>
        <translation>Belirsiz olan</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Karar ver</translation>
    </message>
    <message>
        <source>%1, now %2?</source>
        <translation>%1, şimdi %2 olabilir mi?</translation>
    </message>
    <message>
        <source>In %1 and in %2</source>
        <translation>%1 ve %2 sınıflarında</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Yedekle</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Birleştir</translation>
    </message>
    <message>
        <source>A merge does not bring back those who have left, or whose merge was undone. They are under Leavers.</source>
        <translation>Birleştirme, ayrılanları ya da birleştirmesi geri alınanları geri getirmez. Onlar “Ayrılanlar” altındadır.</translation>
    </message>
    <message>
        <source>One child</source>
        <translation>Tek çocuk</translation>
    </message>
    <message>
        <source>Now called %1</source>
        <translation>Yeni adı: %1</translation>
    </message>
    <message>
        <source>Join their records</source>
        <translation>Kayıtlarını eşleştir</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>Ayrı tut</translation>
    </message>
    <message>
        <source>As another device may have meant</source>
        <translation>Başka bir cihazda böyle istenmiş olabilir</translation>
    </message>
    <message>
        <source>Each name becomes one pupil. Where a name has changed, or may belong to two children, you will still be asked.</source>
        <translation>Her ad tek bir öğrenci olur. Bir ad değişmişse ya da iki çocuğa ait olabilirse yine size sorulur.</translation>
    </message>
    <message>
        <source>Who is really two children?</source>
        <translation>Hangisi aslında iki çocuk?</translation>
    </message>
    <message>
        <source>Undo a join</source>
        <translation>Eşleştirmeyi geri al</translation>
    </message>
    <message>
        <source>Only the later work, as a second child in that class</source>
        <translation>Yalnızca sonraki çalışma, o sınıfta ikinci bir çocuk olarak</translation>
    </message>
    <message>
        <source>Which work is the other child&apos;s?</source>
        <translation>Hangi çalışma öteki çocuğun?</translation>
    </message>
    <message>
        <source>Two children</source>
        <translation>İki çocuk</translation>
    </message>
    <message>
        <source>%1: erased elsewhere?</source>
        <translation>%1: başka yerde mi silindi?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Kalsın</translation>
    </message>
    <message>
        <source>Join all?</source>
        <translation>Tümü eşleştirilsin mi?</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Eşleştir</translation>
    </message>
    <message>
        <source>Merged: %1 and %2.</source>
        <translation>Birleştirildi: %1 ve %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n new pupil(s)</source>
        <translation>
            <numerusform>%n yeni öğrenci</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answer(s)</source>
        <translation>
            <numerusform>%n yeni cevap</numerusform>
        </translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Şifre</translation>
    </message>
    <message>
        <source>The pictures that this child taps, in order, to sign in.</source>
        <translation>Bu çocuğun giriş yapmak için sırayla dokunduğu resimler.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Evet</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hayır</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Destekler</translation>
    </message>
    <message>
        <source>What every game does differently for this child.</source>
        <translation>Oyunların bu çocuk için farklı yaptıkları.</translation>
    </message>
    <message>
        <source>Import a class list from a file or by pasting, or type the names one by one.</source>
        <translation>Sınıf listesini bir dosyadan ya da yapıştırarak içe aktarın veya adları tek tek yazın.</translation>
    </message>
    <message>
        <source>Tap a cell to put a child in this group or take them out. Tap its name to rename or remove it.</source>
        <translation>Çocuğu bu gruba eklemek ya da gruptan çıkarmak için bir hücreye dokunun. Grubun adını değiştirmek ya da grubu kaldırmak için adına dokunun.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Adı değiştir</translation>
    </message>
    <message>
        <source>Its assignments go with it. Its pupils stay in the class.</source>
        <translation>Görevleri de kaldırılır. Öğrencileri sınıfta kalmaya devam eder.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Bir ad yazın.</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>Bu adda başka bir grup var.</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>Grubun adı</translation>
    </message>
    <message>
        <source>Add a class first, for them to come back to.</source>
        <translation>Önce dönebilecekleri bir sınıf ekleyin.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Hariç tut</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Geri getir</translation>
    </message>
    <message>
        <source>Joining: %1</source>
        <translation>Katılan: %1</translation>
    </message>
    <message>
        <source>Moving: %1</source>
        <translation>Taşınan: %1</translation>
    </message>
    <message>
        <source>Leaving: %1</source>
        <translation>Ayrılan: %1</translation>
    </message>
    <message>
        <source>Not on the list: %1</source>
        <translation>Listede olmayan: %1</translation>
    </message>
    <message>
        <source>Rows left out: %1</source>
        <translation>Alınmayan satır: %1</translation>
    </message>
    <message>
        <source>Already here: %1</source>
        <translation>Zaten burada: %1</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Katılan</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Taşınan</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>Listede yok</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Alınmayan</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>Zaten burada</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Soyadı</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Ne olacak?</translation>
    </message>
    <message>
        <source>Comes from %1</source>
        <translation>%1 sınıfından geliyor</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Değişiklik yok</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Yeni</translation>
    </message>
    <message>
        <source>Tap if it is the child who was in %1</source>
        <translation>%1 sınıfındaki çocuksa dokunun</translation>
    </message>
    <message>
        <source>Going by the name. Tap if it is another child</source>
        <translation>Adına göre bulundu. Başka bir çocuksa dokunun</translation>
    </message>
    <message>
        <source>Leaves the school</source>
        <translation>Okuldan ayrılıyor</translation>
    </message>
    <message>
        <source>Stays in the class</source>
        <translation>Sınıfı değişmiyor</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Ayrılmış</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>Change the curriculum</source>
        <translation>Müfredatı değiştir</translation>
    </message>
    <message>
        <source>Some answers are still on their way to this device. Try again in a moment.</source>
        <translation>Bazı cevaplar henüz bu cihaza ulaşmadı. Birazdan yeniden deneyin.</translation>
    </message>
    <message>
        <source>Only the head can do that, or a device that has all the school&apos;s classes.</source>
        <translation>Bunu yalnızca müdür ya da okulun bütün sınıflarını içeren bir cihaz yapabilir.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Kapsam</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bitiş</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Bul</translation>
    </message>
    <message>
        <source>Given name of the next pupil</source>
        <translation>Sıradaki öğrencinin adı</translation>
    </message>
    <message>
        <source>Family name, if you want it</source>
        <translation>İsterseniz soyadı</translation>
    </message>
    <message>
        <source>Their name, answers and games go for good, from the backups on this device too. Other devices forget them when they are next in the room, or merge.</source>
        <translation>Adı, cevapları ve oyunları bu cihazdaki yedeklerden de kalıcı olarak silinir. Diğer cihazlar, odaya bir sonraki katılışlarında ya da birleştirmede onu unutur.</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>Bu adda başka bir sınıf var.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 olarak kaydedildi</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Kaydedildi.</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Siz hariç tuttunuz</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Geri getirildi</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Tüm sınıflar</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Herkes</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Dosya aç</translation>
    </message>
    <message>
        <source>CSV, text, .xlsx or .ods</source>
        <translation>CSV, metin, .xlsx ya da .ods</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
    <message>
        <source>Names that you have copied</source>
        <translation>Kopyaladığınız adlar</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Sınıf listesini içe aktar</translation>
    </message>
    <message>
        <source>The clipboard is empty. Copy the names first.</source>
        <translation>Pano boş. Önce adları kopyalayın.</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>Kimse ayrılmıyor</translation>
    </message>
    <message>
        <source>Those who are not on the list stay in their classes</source>
        <translation>Listede olmayanlar kendi sınıflarında devam eder</translation>
    </message>
    <message>
        <source>Leaving these classes: %1</source>
        <translation>Bu sınıflardan ayrılan: %1</translation>
    </message>
    <message>
        <source>All who are in one of the list&apos;s classes, and not on it</source>
        <translation>Listedeki sınıflardan birinde olup listede adı olmayan herkes</translation>
    </message>
    <message>
        <source>Leaving any class: %1</source>
        <translation>Tüm sınıflardan ayrılan: %1</translation>
    </message>
    <message>
        <source>All who are not on it. Choose this only if it lists the whole school.</source>
        <translation>Listede olmayan herkes. Bunu yalnızca liste bütün okulu kapsıyorsa seçin.</translation>
    </message>
    <message>
        <source>Have those who are not on the list left?</source>
        <translation>Listede olmayanlar ayrıldı mı?</translation>
    </message>
    <message>
        <source>Family names are in</source>
        <translation>Soyadlarının sütunu</translation>
    </message>
    <message>
        <source>Given names are in</source>
        <translation>Adların sütunu</translation>
    </message>
    <message>
        <source>Classes are in</source>
        <translation>Sınıfların sütunu</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>Dosyanın kodlaması</translation>
    </message>
    <message>
        <source>This row has nothing in the column of names.</source>
        <translation>Bu satırın ad sütunu boş.</translation>
    </message>
    <message>
        <source>Everyone, as one class</source>
        <translation>Herkes, tek sınıf olarak</translation>
    </message>
    <message>
        <source>Which class from the list?</source>
        <translation>Listeden hangi sınıf?</translation>
    </message>
    <message>
        <source>Into which class?</source>
        <translation>Hangi sınıfa?</translation>
    </message>
    <message>
        <source>Have these pupils left?</source>
        <translation>Bu öğrenciler ayrıldı mı?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>İçe aktar</translation>
    </message>
    <message>
        <source>Move these pupils?</source>
        <translation>Bu öğrenciler taşınsın mı?</translation>
    </message>
    <message>
        <source>Move and import</source>
        <translation>Taşı ve aktar</translation>
    </message>
    <message>
        <source>The list is imported</source>
        <translation>Liste içe aktarıldı</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Sınıflar: %1</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Hiçbir şey içe aktarılmadı</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>And %1 more, which the preview shows.</source>
        <translation>Ve ön izlemede görünen %1 tane daha.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1 sınıfından %2 sınıfına</translation>
    </message>
    <message>
        <source>Leaving %1</source>
        <translation>%1 sınıfından ayrılan</translation>
    </message>
    <message>
        <source>Their records are kept until you erase them.</source>
        <translation>Kayıtları siz silene kadar saklanır.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>%n öğrenci eklendi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) changed class.</source>
        <translation>
            <numerusform>%n öğrenci sınıf değiştirdi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) had been added before.</source>
        <translation>
            <numerusform>%n öğrenci daha önce eklenmişti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) left.</source>
        <translation>
            <numerusform>%n öğrenci ayrıldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n may have been here already: decide under Move data.</source>
        <translation>
            <numerusform>%n öğrenci zaten kayıtlı olabilir: “Veri taşı” altında karar verin.</numerusform>
        </translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Sütun yok</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Sütun %1</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Görünür</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Gizli</translation>
    </message>
    <message>
        <source>Add a class first. Then choose here which games it sees.</source>
        <translation>Önce bir sınıf ekleyin. Sonra hangi oyunları göreceğini burada seçin.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Hattın tamamı</translation>
    </message>
    <message>
        <source>Keep one game</source>
        <translation>Bir oyun kalmalı</translation>
    </message>
    <message>
        <source>A class needs at least one game to play.</source>
        <translation>Bir sınıfa en az bir oyun gerekir.</translation>
    </message>
    <message>
        <source>Pace of the race</source>
        <translation>Yarışın temposu</translation>
    </message>
    <message>
        <source>Each pupil chooses</source>
        <translation>Her öğrenci seçer</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Soru kâğıdı</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Giriş kartları</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Başarı belgeleri</translation>
    </message>
    <message>
        <source>Homework cards</source>
        <translation>Ödev kartları</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Kâğıt</translation>
    </message>
    <message>
        <source>No right answers between these dates</source>
        <translation>Bu tarihler arasında doğru cevap yok</translation>
    </message>
    <message>
        <source>Right answers: %1 · Days of practice: %2</source>
        <translation>Doğru cevap: %1 · Çalışılan gün: %2</translation>
    </message>
    <message>
        <source>Getting none: %1</source>
        <translation>Belge almayan: %1</translation>
    </message>
    <message>
        <source>Getting one: %1</source>
        <translation>Belge alan: %1</translation>
    </message>
    <message>
        <source>None of these pupils has a right answer between these dates.</source>
        <translation>Bu öğrencilerin hiçbirinin bu tarihler arasında doğru cevabı yok.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Yanlış</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Yardımla</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Doğru</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>Son günler</translation>
    </message>
    <message>
        <source>This pupil has not played yet.</source>
        <translation>Bu öğrenci henüz oynamadı.</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>Çalışılacaklar</translation>
    </message>
    <message>
        <source>Commonest slips</source>
        <translation>En sık hatalar</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Ne zaman</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Main topic</source>
        <translation>Ana konu</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Soru</translation>
    </message>
    <message>
        <source>Answer given</source>
        <translation>Verilen cevap</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>There are no answers here.</source>
        <translation>Burada cevap yok.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Destek</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>Süre yok</translation>
    </message>
    <message>
        <source>Rivals move only when this pupil answers</source>
        <translation>Rakipler yalnızca bu öğrenci cevap verince ilerler</translation>
    </message>
    <message>
        <source>Calm mode</source>
        <translation>Sakin mod</translation>
    </message>
    <message>
        <source>No shakes, flashes or cracks</source>
        <translation>Sarsıntı, parlama ya da çatlama olmaz</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Büyük yazı</translation>
    </message>
    <message>
        <source>Words are a fifth larger</source>
        <translation>Yazılar beşte bir daha büyüktür</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Yüksek kontrast</translation>
    </message>
    <message>
        <source>Black type and outlines</source>
        <translation>Siyah yazı ve kenar çizgileri</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Sesli oku</translation>
    </message>
    <message>
        <source>Questions and hints are spoken</source>
        <translation>Sorular ve ipuçları sesli okunur</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Tek düğme</translation>
    </message>
    <message>
        <source>A ring moves over the keys, and a press chooses</source>
        <translation>Bir halka tuşları dolaşır, basınca seçilir</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Solak</translation>
    </message>
    <message>
        <source>Keys move to the left side</source>
        <translation>Tuşlar sol tarafa geçer</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Boşta</translation>
    </message>
    <message>
        <source>Swap with a classmate</source>
        <translation>Sınıf arkadaşıyla değiş</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Resim</translation>
    </message>
    <message>
        <source>Has left the school</source>
        <translation>Okuldan ayrıldı</translation>
    </message>
    <message>
        <source>Move to which class?</source>
        <translation>Hangi sınıfa taşınsın?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Misafir</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>%1 haftası</translation>
    </message>
    <message>
        <source>Open a round to give it to the pupil who played it.</source>
        <translation>Bir turu, onu oynayan öğrenciye vermek için açın.</translation>
    </message>
    <message>
        <source>On the railway at: %1</source>
        <translation>Demir yolundaki yeri: %1</translation>
    </message>
    <message>
        <source>Who really played it?</source>
        <translation>Aslında kim oynadı?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Turlar</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Cevaplar</translation>
    </message>
    <message>
        <source>Page for a parent</source>
        <translation>Veli için sayfa</translation>
    </message>
    <message>
        <source>last 4 weeks</source>
        <translation>son 4 hafta</translation>
    </message>
    <message>
        <source>%1 untimed</source>
        <translation>%1 süresiz</translation>
    </message>
    <message>
        <source>out of 25, oldest first</source>
        <translation>25 üzerinden, eskiden yeniye</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Kim</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Neden</translation>
    </message>
    <message>
        <source>Stuck is days on one topic with little right. Slipping is missing what was known. Guessing is many wrong answers with no time to think.</source>
        <translation>Takıldı: günlerdir aynı konuda ve doğrusu az. Geriliyor: bildiklerini kaçırıyor. Rastgele: düşünmeden çok sayıda yanlış cevap veriyor.</translation>
    </message>
    <message>
        <source>What shows it</source>
        <translation>Göstergesi</translation>
    </message>
    <message>
        <source>These pupils have left. Their records are under Class.</source>
        <translation>Bu öğrenciler ayrıldı. Kayıtları “Sınıf” altındadır.</translation>
    </message>
    <message>
        <source>Nobody has played yet. Once they have, this page names the children who need you.</source>
        <translation>Henüz kimse oynamadı. Oynadıklarında bu sayfa size ihtiyacı olan çocukları gösterir.</translation>
    </message>
    <message>
        <source>Nobody is stuck, slipping, guessing or missing practice</source>
        <translation>Takılan, gerileyen, rastgele cevaplayan ya da çalışmayan yok</translation>
    </message>
    <message>
        <source>Children who need you</source>
        <translation>Size ihtiyacı olanlar</translation>
    </message>
    <message>
        <source>Groups that share a slip</source>
        <translation>Aynı hatayı yapan gruplar</translation>
    </message>
    <message>
        <source>Same slip</source>
        <translation>Aynı hata</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>Tekrar edilecekler</translation>
    </message>
    <message>
        <source>Wrong or slow</source>
        <translation>Yanlış ya da yavaş</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n öğrenci</numerusform>
        </translation>
    </message>
    <message>
        <source>last 7 days</source>
        <translation>son 7 gün</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer.</source>
        <translation>En az bir cevap veren öğrenciler.</translation>
    </message>
    <message>
        <source>Played, %1</source>
        <translation>Oynayan, %1</translation>
    </message>
    <message>
        <source>for each who played</source>
        <translation>oynayan başına</translation>
    </message>
    <message>
        <source>of those due today</source>
        <translation>bugünkü görevlerden</translation>
    </message>
    <message>
        <source>Whose answers?</source>
        <translation>Kimin cevapları?</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Konu</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>Bu tablo</translation>
    </message>
    <message>
        <source>As it is filtered and sorted</source>
        <translation>Süzülüp sıralandığı hâliyle</translation>
    </message>
    <message>
        <source>Every topic and fact</source>
        <translation>Tüm konular ve işlemler</translation>
    </message>
    <message>
        <source>How each of these pupils stands now</source>
        <translation>Bu öğrencilerin her birinin şu anki durumu</translation>
    </message>
    <message>
        <source>Every answer</source>
        <translation>Tüm cevaplar</translation>
    </message>
    <message>
        <source>All that these pupils have ever given</source>
        <translation>Bu öğrencilerin bugüne kadar verdiklerinin tümü</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Hesap tablosu</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>%1 tarihinden beri</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>İlgi bekliyor</translation>
    </message>
    <message>
        <source>What Today says, from the last three weeks.</source>
        <translation>“Bugün” sayfasının son üç haftaya göre söyledikleri.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Ortalama</translation>
    </message>
    <message>
        <source>Pages for parents</source>
        <translation>Veli sayfaları</translation>
    </message>
    <message>
        <source>This is hidden from the class. Tick it under Games.</source>
        <translation>Bu, sınıftan gizlenmiş. “Oyunlar” altında işaretleyin.</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>Planda</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Kime</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Gün</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Hedef</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Sıklık</translation>
    </message>
    <message>
        <source>On each of those days</source>
        <translation>Bu günlerin her birinde</translation>
    </message>
    <message>
        <source>Once, on any of those days</source>
        <translation>Bu günlerden birinde, bir kez</translation>
    </message>
    <message>
        <source>Some pupils…</source>
        <translation>Bazı öğrenciler…</translation>
    </message>
    <message>
        <source>Every school day</source>
        <translation>Her okul günü</translation>
    </message>
    <message>
        <source>Still has an erased pupil</source>
        <translation>Silinen bir öğrenci hâlâ kayıtlı</translation>
    </message>
    <message>
        <source>Has changes of its own: merge its backup</source>
        <translation>Kendi değişiklikleri var: yedeğini birleştirin</translation>
    </message>
    <message>
        <source>Here, and collected</source>
        <translation>Burada, toplandı</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Burada</translation>
    </message>
    <message>
        <source>Last here %1</source>
        <translation>Son görülme: %1</translation>
    </message>
    <message>
        <source>Teacher&apos;s: %1</source>
        <translation>Öğretmenin: %1</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Tüm sınıflar</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Yalnız %1</translation>
    </message>
    <message>
        <source>Admit as a teacher&apos;s device</source>
        <translation>Öğretmen cihazı olarak kabul et</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Kabul et</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Reddet</translation>
    </message>
    <message>
        <source>A teacher&apos;s device</source>
        <translation>Öğretmen cihazı</translation>
    </message>
    <message>
        <source>A pupil&apos;s device</source>
        <translation>Öğrenci cihazı</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Cihaz</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Durum</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Sürüm</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Şimdi: %1</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 kaldırılsın mı?</translation>
    </message>
    <message>
        <source>It is refused from now on, and forgets the school&apos;s records when it next calls. Any work on it that has not been collected goes too.</source>
        <translation>Bundan sonra reddedilir ve ilk bağlanışında okulun kayıtlarını unutur. Üzerindeki toplanmamış çalışmalar da silinir.</translation>
    </message>
    <message>
        <source>Invitations</source>
        <translation>Davetler</translation>
    </message>
    <message>
        <source>Save an invitation</source>
        <translation>Davet kaydet</translation>
    </message>
    <message>
        <source>A policy file that joins a tablet</source>
        <translation>Tableti odaya katan bir ilke dosyası</translation>
    </message>
    <message>
        <source>Withdraw them all</source>
        <translation>Tümünü iptal et</translation>
    </message>
    <message>
        <source>Devices that have joined stay</source>
        <translation>Katılmış cihazlar kalır</translation>
    </message>
    <message>
        <source>Invitations withdrawn: %1.</source>
        <translation>İptal edilen davet: %1.</translation>
    </message>
    <message>
        <source>For two weeks, any device with this line in its policy joins by itself.</source>
        <translation>İki hafta boyunca, ilke dosyasında bu satır olan her cihaz kendiliğinden katılır.</translation>
    </message>
    <message>
        <source>No device comes?</source>
        <translation>Cihaz gelmiyor mu?</translation>
    </message>
    <message>
        <source>Some Wi-Fi keeps devices apart. Then connect the board by cable, put all on one hotspot, join them to the school&apos;s server, or carry backup files.</source>
        <translation>Bazı Wi-Fi ağları cihazları birbirinden ayırır. Bu durumda tahtayı kabloyla bağlayın, hepsini tek bir mobil erişim noktasına ya da okulun sunucusuna bağlayın veya yedek dosyaları taşıyın.</translation>
    </message>
    <message>
        <source>Close the room?</source>
        <translation>Oda kapatılsın mı?</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Odadan ayrılınsın mı?</translation>
    </message>
    <message>
        <source>Devices keep their work, and bring it when the room opens again.</source>
        <translation>Cihazlar çalışmalarını saklar ve oda yeniden açılınca getirir.</translation>
    </message>
    <message>
        <source>This device keeps its records, and no longer sends or gets any.</source>
        <translation>Bu cihaz kayıtlarını saklar ama artık kayıt göndermez ve almaz.</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Odayı kapat</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Odadan ayrıl</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>Seçilen: %1</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>saniye</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Hiç</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Dün</translation>
    </message>
    <message>
        <source>%1, mastered</source>
        <translation>%1, pekişti</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <extracomment>A baseline and a later figure. The arrow points along the line of reading.</extracomment>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1, by week</source>
        <translation>%1, haftalık</translation>
    </message>
    <message>
        <source>There are no pupils here yet. Add them under Pupils.</source>
        <translation>Burada henüz öğrenci yok. “Öğrenciler” altından ekleyin.</translation>
    </message>
    <message>
        <source>Nobody is in this group yet. Tick them under Pupils.</source>
        <translation>Bu grupta henüz kimse yok. “Öğrenciler” altında işaretleyin.</translation>
    </message>
    <message>
        <source>Reading the records…</source>
        <translation>Kayıtlar okunuyor…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Tüm sınıf</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grup</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>Verildi</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Görev ver</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Soru kâğıdı</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Göster bana</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>Görev ver: %1</translation>
    </message>
    <message>
        <source>Show me asks everyone at once, on their own devices. Open the room first, under Room.</source>
        <translation>“Göster bana” herkese aynı anda, kendi cihazında soru sorar. Önce “Oda” altından odayı açın.</translation>
    </message>
    <message>
        <source>What they are working on</source>
        <translation>Çalıştıkları konu</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Pekişti</translation>
    </message>
    <message>
        <source>It now has a long run of right answers, or nine in ten of its facts are known.</source>
        <translation>Artık uzun bir doğru serisi var ya da işlemlerinin onda dokuzu biliniyor.</translation>
    </message>
    <message>
        <source>9/12 is facts fluent</source>
        <translation>9/12: akıcı işlemler</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Konular</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>%1 gibi</translation>
    </message>
    <message>
        <source>Questions of this kind.</source>
        <translation>Bu türden sorular.</translation>
    </message>
    <message>
        <source>The figure is how many of its facts are fluent.</source>
        <translation>Sayı, işlemlerinden kaçının akıcı olduğunu gösterir.</translation>
    </message>
    <message>
        <source>How many in this row are fluent.</source>
        <translation>Bu satırda kaçının akıcı olduğu.</translation>
    </message>
    <message>
        <source>Fluent, of %1</source>
        <translation>Akıcı, %1 içinden</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Son 7 gün</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>Son 4 hafta</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>Son 12 hafta</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>Son 12 ay</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>Başka tarihler…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Tarihler</translation>
    </message>
    <message>
        <source>From which day?</source>
        <translation>Hangi günden itibaren?</translation>
    </message>
    <message>
        <source>Until which day?</source>
        <translation>Hangi güne kadar?</translation>
    </message>
    <message>
        <source>%1 sat two</source>
        <translation>%1 kişi iki kez</translation>
    </message>
    <message>
        <source>Whole school</source>
        <translation>Tüm okul</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>Page for the head</source>
        <translation>Müdür için sayfa</translation>
    </message>
    <message>
        <source>on the same topics</source>
        <translation>aynı konularda</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>%1. sınıflar</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Oynayan</translation>
    </message>
    <message>
        <source>The pupils who gave at least one answer. The other figures are their means.</source>
        <translation>En az bir cevap veren öğrenciler. Diğer değerler onların ortalamasıdır.</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Kişi başı dakika</translation>
    </message>
    <message>
        <source>The first answers to each topic, beside the last answers to the same topics.</source>
        <translation>Her konudaki ilk cevaplar ile aynı konulardaki son cevaplar yan yana.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>This class has no groups. Make them under Pupils.</source>
        <translation>Bu sınıfta grup yok. “Öğrenciler” altında oluşturun.</translation>
    </message>
    <message>
        <source>With help, %1 of %2.</source>
        <translation>Yardımla: %1 / %2.</translation>
    </message>
    <message>
        <source>%1: questions like %2</source>
        <translation>%1: %2 gibi sorular</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Cevap yok</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>Cevap: %1</translation>
    </message>
    <message>
        <source>%1 instead of %2, for “%3”</source>
        <translation>“%3” için %2 yerine %1</translation>
    </message>
    <message>
        <source>%1, for “%2”</source>
        <translation>“%2” için %1</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), such as %1</source>
        <translation>
            <numerusform>%n kez, örneğin %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Başlamadı</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Rastgele</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Takıldı</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>Geriliyor</translation>
    </message>
    <message>
        <source>Not practising</source>
        <translation>Çalışmıyor</translation>
    </message>
    <message>
        <source>%1 of %2 answers since %3 were wrong and too quick to be thought out.</source>
        <translation>%3 tarihinden beri %2 cevabın %1 tanesi yanlıştı ve düşünülmüş olamayacak kadar hızlıydı.</translation>
    </message>
    <message numerus="yes">
        <source>%1 right over %n day(s) of trying, since %2.</source>
        <translation>
            <numerusform>%2 tarihinden beri çalıştığı %n günde doğruluk %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 right since %2, on topics that were %3 right before.</source>
        <translation>Doğruluğun önceden %3 olduğu konularda, %2 tarihinden beri %1.</translation>
    </message>
    <message>
        <source>Has never played.</source>
        <translation>Hiç oynamadı.</translation>
    </message>
    <message numerus="yes">
        <source>Last played on %1. The class has played on %n day(s) since.</source>
        <translation>
            <numerusform>En son %1 tarihinde oynadı. Sınıf o günden beri %n gün oynadı.</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>Bu klasör boş.</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>Bu klasörde başka klasör yok.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Yapıldı</translation>
    </message>
    <message>
        <source>Repeat last week</source>
        <translation>Geçen haftayı yinele</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Kaldır: %1</translation>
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
        <translation>Sırada</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Görev</translation>
    </message>
    <message>
        <source>Nothing is planned for this week, so Go takes each child along their own railway.</source>
        <translation>Bu hafta için plan yok, bu yüzden Başla tuşu her çocuğu kendi demir yolunda ilerletir.</translation>
    </message>
    <message>
        <source>How many had reached the target by then, of those that it is for.</source>
        <translation>Görevin verildiği öğrencilerden kaçının o güne kadar hedefe ulaştığı.</translation>
    </message>
    <message>
        <source>On the home screen, for when a child has no assignment left</source>
        <translation>Çocuğun görevi kalmadığında kullanması için ana ekranda</translation>
    </message>
    <message>
        <source>This lesson is not on this device.</source>
        <translation>Bu ders bu cihazda yok.</translation>
    </message>
    <message numerus="yes">
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>%n doğru cevap</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>%n cevap</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n dakika</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper, handed in</source>
        <translation>Sınav kâğıdının teslimi</translation>
    </message>
    <message>
        <source>%1 each day</source>
        <translation>Her gün %1</translation>
    </message>
    <message>
        <source>Curriculum codes</source>
        <translation>Müfredat kodları</translation>
    </message>
    <message>
        <source>Cover teacher&apos;s PIN</source>
        <translation>Vekil öğretmen PIN’i</translation>
    </message>
    <message>
        <source>Set. It runs the plan on this device, and can change nothing.</source>
        <translation>Belirlendi. Bu cihazda planı uygular ama değişiklik yapamaz.</translation>
    </message>
    <message>
        <source>Not set. It would run the plan on this device, and change nothing.</source>
        <translation>Belirlenmedi. Belirlenirse bu cihazda planı uygular ama değişiklik yapamaz.</translation>
    </message>
    <message>
        <source>Move every class up, and see it all first</source>
        <translation>Önce hepsini görün, sonra tüm sınıfları üst sınıfa geçirin</translation>
    </message>
    <message>
        <source>The whole school</source>
        <translation>Tüm okul</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Başkasını seç</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s own PIN first.</source>
        <translation>Önce öğretmenin kendi PIN’ini belirleyin.</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1, başlangıç</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Eşleşen yok.</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Kartı yok</translation>
    </message>
    <message>
        <source>Has a card</source>
        <translation>Kartı var</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>İptal et</translation>
    </message>
    <message>
        <source>Withdraw the card of %1?</source>
        <translation>%1 adlı öğrencinin kartı iptal edilsin mi?</translation>
    </message>
    <message>
        <source>It stops working as soon as the server hears of it. Their work is kept, and you can print a new card.</source>
        <translation>Sunucuya bildirildiği anda kart geçersiz olur. Çalışmaları korunur, yeni bir kart yazdırabilirsiniz.</translation>
    </message>
    <message>
        <source>Cards are for pupils who are in a class, on the school&apos;s server.</source>
        <translation>Kartlar, okulun sunucusunda bir sınıfa kayıtlı öğrenciler içindir.</translation>
    </message>
    <message>
        <source>New cards for all: %1</source>
        <translation>Herkese yeni kart: %1</translation>
    </message>
    <message>
        <source>The old ones stop working</source>
        <translation>Eskileri geçersiz olur</translation>
    </message>
    <message>
        <source>Only those with no card: %1</source>
        <translation>Yalnız kartı olmayanlar: %1</translation>
    </message>
</context>
<context>
    <name>TeamResults</name>
    <message>
        <source>A new class record!</source>
        <translation>Yeni sınıf rekoru!</translation>
    </message>
    <message>
        <source>What a journey!</source>
        <translation>Ne yolculuktu!</translation>
    </message>
    <message>
        <source>Everyone is home!</source>
        <translation>Herkes bitirdi!</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Doğru cevaplar</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Sınıf rekoru</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Mesafe</translation>
    </message>
    <message>
        <source>Choose another race</source>
        <translation>Başka yarış seç</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Yine yarış</translation>
    </message>
</context>
<context>
    <name>TeamScreen</name>
    <message>
        <source>Right answers</source>
        <translation>Doğru cevaplar</translation>
    </message>
    <message>
        <source>Class record</source>
        <translation>Sınıf rekoru</translation>
    </message>
    <message>
        <source>Still to go</source>
        <translation>Kalan</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Kulvar %1</translation>
    </message>
</context>
<context>
    <name>TiePad</name>
    <message>
        <source>A tie! Pick again.</source>
        <translation>Berabere! Yeniden seç.</translation>
    </message>
    <message>
        <source>%1 has picked</source>
        <translation>%1 seçti</translation>
    </message>
    <message>
        <source>%1, pick in secret</source>
        <translation>%1, gizlice seç</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Who needs you today</source>
        <translation>Bugün kimin size ihtiyacı var?</translation>
    </message>
    <message>
        <source>Tap a name for the child&apos;s page, or a reason for the answers behind it.</source>
        <translation>Çocuğun sayfası için adına, dayandığı cevaplar için bir nedene dokunun.</translation>
    </message>
</context>
<context>
    <name>ToolKeys</name>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Görünüm</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Sayı</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>New sum</source>
        <translation>Yeni işlem</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>İleri</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kontrol</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Yardım</translation>
    </message>
    <message>
        <source>Stop it!</source>
        <translation>Durdur onu!</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kontrol</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>%1 cannot be read (%2). Nothing has changed.</source>
        <translation>%1 okunamıyor (%2). Hiçbir şey değişmedi.</translation>
    </message>
    <message>
        <source>%1 is not a Numberyard backup. Nothing has changed.</source>
        <translation>%1 bir Numberyard yedeği değil. Hiçbir şey değişmedi.</translation>
    </message>
    <message>
        <source>%1 is damaged: back that device up again. Nothing has changed.</source>
        <translation>%1 bozuk: o cihazı yeniden yedekleyin. Hiçbir şey değişmedi.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Numberyard: update this one first. Nothing has changed.</source>
        <translation>%1 daha yeni bir Numberyard’dan geliyor: önce bunu güncelleyin. Hiçbir şey değişmedi.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Try another place.</source>
        <translation>%1 yazılamıyor (%2). Başka bir yer deneyin.</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a backup. Choose another name.</source>
        <translation>%1 zaten var ve bir yedek değil. Başka bir ad seçin.</translation>
    </message>
    <message>
        <source>%1 holds records that this device lacks, so it has been left as it is. Merge it first, or choose another name.</source>
        <translation>%1, bu cihazda olmayan kayıtlar içerdiği için olduğu gibi bırakıldı. Önce onu birleştirin ya da başka bir ad seçin.</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>Hiçbir şey yedeklenmedi.</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer Numberyard: update this one first.</source>
        <translation>%1 içindeki kayıtlar daha yeni bir Numberyard’dan geliyor: önce bunu güncelleyin.</translation>
    </message>
    <message>
        <source>The records in %1 cannot be changed (%2).</source>
        <translation>%1 içindeki kayıtlar değiştirilemiyor (%2).</translation>
    </message>
    <message>
        <source>Erased, as on another device: %1.</source>
        <translation>Başka bir cihazda olduğu gibi silindi: %1.</translation>
    </message>
    <message>
        <source>Only their earlier work was erased, as on another device: %1.</source>
        <translation>Başka bir cihazda olduğu gibi yalnızca önceki çalışmaları silindi: %1.</translation>
    </message>
    <message>
        <source>The backup that had this name holds other records, so it is kept as %1.</source>
        <translation>Bu addaki yedek başka kayıtlar içerdiği için %1 adıyla saklandı.</translation>
    </message>
</context>
<context>
    <name>TrayDemonstration</name>
    <message>
        <source>Choose a piece and tap a square, or drag it there. Tap it again to turn it or take it back. Give each crystal exactly what it wants.</source>
        <translation>Bir parça seçip bir kareye dokun ya da parçayı oraya sürükle. Çevirmek ya da geri almak için yine dokun. Her kristale tam istediğini ver.</translation>
    </message>
    <message>
        <source>In this level the laser is off until you fire.</source>
        <translation>Bu bölümde lazer, sen ateşleyene kadar kapalı.</translation>
    </message>
</context>
<context>
    <name>TrayKey</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, %2 kaldı</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>Win</source>
        <translation>Kazanma</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Yenilgi</translation>
    </message>
</context>
<context>
    <name>TrialKeys</name>
    <message>
        <source>Tray</source>
        <translation>Tepsi</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Ateşle</translation>
    </message>
</context>
<context>
    <name>TrialResults</name>
    <message>
        <source>Get it right first time for three stars.</source>
        <translation>Üç yıldız için ilk seferde doğru yap.</translation>
    </message>
    <message>
        <source>With a hint, two stars is the most.</source>
        <translation>İpucuyla en fazla iki yıldız alınır.</translation>
    </message>
    <message numerus="yes">
        <source>It can be done with just %n piece(s).</source>
        <translation>
            <numerusform>Yalnızca %n parçayla da yapılabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody could do it with fewer pieces.</source>
        <translation>Kimse daha az parçayla yapamazdı.</translation>
    </message>
    <message>
        <source>Wave %1 cleared!</source>
        <translation>%1. dalga geçildi!</translation>
    </message>
    <message>
        <source>You have lit this world!</source>
        <translation>Bu dünyayı aydınlattın!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Pırıl pırıl!</translation>
    </message>
    <message>
        <source>All lit up!</source>
        <translation>Hepsi ışıldıyor!</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Menüye dön</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Yeniden</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Sonraki dalga</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Sonraki dünya</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Sonraki bölüm</translation>
    </message>
</context>
<context>
    <name>TrialScreen</name>
    <message>
        <source>Pieces</source>
        <translation>Parçalar</translation>
    </message>
</context>
<context>
    <name>Trips</name>
    <message>
        <source>Find my station</source>
        <translation>İstasyonumu bul</translation>
    </message>
    <message>
        <source>Learn: %1</source>
        <translation>Öğren: %1</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>Yarış: %1</translation>
    </message>
    <message>
        <source>Prove it: %1</source>
        <translation>Kanıtla: %1</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>Hatırlıyor musun?</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Düello: %1</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Momo, the tutor</source>
        <translation>Öğretmen Momo</translation>
    </message>
    <message>
        <source>Now the %1.</source>
        <translation>Şimdi sırada %1 var.</translation>
    </message>
    <message>
        <source>one earth bead up</source>
        <translation>bir yer boncuğu yukarı</translation>
    </message>
    <message>
        <source>two earth beads up</source>
        <translation>iki yer boncuğu yukarı</translation>
    </message>
    <message>
        <source>three earth beads up</source>
        <translation>üç yer boncuğu yukarı</translation>
    </message>
    <message>
        <source>four earth beads up</source>
        <translation>dört yer boncuğu yukarı</translation>
    </message>
    <message>
        <source>one earth bead down</source>
        <translation>bir yer boncuğu aşağı</translation>
    </message>
    <message>
        <source>two earth beads down</source>
        <translation>iki yer boncuğu aşağı</translation>
    </message>
    <message>
        <source>three earth beads down</source>
        <translation>üç yer boncuğu aşağı</translation>
    </message>
    <message>
        <source>four earth beads down</source>
        <translation>dört yer boncuğu aşağı</translation>
    </message>
    <message>
        <source>heaven bead away</source>
        <translation>gök boncuğu çıtadan uzağa</translation>
    </message>
    <message>
        <source>Add %1 on the %2 rod: %3.</source>
        <translation>Haydi, %2 çubuğunda %1 ekle: %3.</translation>
    </message>
    <message>
        <source>Take %1 from the %2 rod: %3.</source>
        <translation>Haydi, %2 çubuğundan %1 çıkar: %3.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 is %2, so first the %3.</source>
        <translation>%1 demek %2 demektir. Önce %3.</translation>
    </message>
    <message>
        <source>Too few earth beads are at the bar for %1, so use %2.</source>
        <translation>%1 için çıtada yeterli yer boncuğu yok, o yüzden %2 kullan.</translation>
    </message>
    <message>
        <source>Too few earth beads are free for %1, so use %2.</source>
        <translation>%1 için boşta yeterli yer boncuğu yok, o yüzden %2 kullan.</translation>
    </message>
    <message>
        <source>Too little for %1, so take %2 and add the big friend, %3.</source>
        <translation>%1 için yetmiyor. %2 çıkar ve büyük arkadaşı ekle: %3.</translation>
    </message>
    <message>
        <source>No room for %1, so add %2 and take the big friend, %3.</source>
        <translation>%1 için yer yok. %2 ekle ve büyük arkadaşı çıkar: %3.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so take %2 back.</source>
        <translation>%1 sayısının küçük arkadaşı %2, o yüzden %2 geri al.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so put %2 back.</source>
        <translation>%1 sayısının küçük arkadaşı %2, o yüzden %2 geri koy.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so take %2 back.</source>
        <translation>%1 sayısının büyük arkadaşı %2, o yüzden %2 geri al.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so put %2 back.</source>
        <translation>%1 sayısının büyük arkadaşı %2, o yüzden %2 geri koy.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first take %2.</source>
        <translation>%1 sayısının küçük arkadaşı %2, o yüzden önce %2 çıkar.</translation>
    </message>
    <message>
        <source>The little friend of %1 is %2, so first add %2.</source>
        <translation>%1 sayısının küçük arkadaşı %2, o yüzden önce %2 ekle.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first take %2.</source>
        <translation>%1 sayısının büyük arkadaşı %2, o yüzden önce %2 çıkar.</translation>
    </message>
    <message>
        <source>The big friend of %1 is %2, so first add %2.</source>
        <translation>%1 sayısının büyük arkadaşı %2, o yüzden önce %2 ekle.</translation>
    </message>
    <message>
        <source>We took %1 but wanted only %2, so put %3 back.</source>
        <translation>%2 yerine %1 çıkardık, o yüzden %3 geri koy.</translation>
    </message>
    <message>
        <source>We added %1 but wanted only %2, so take %3 back.</source>
        <translation>%2 yerine %1 ekledik, o yüzden %3 geri al.</translation>
    </message>
    <message>
        <source>The %1 rod is empty, so borrow from the %2 rod.</source>
        <translation>Bak, %1 çubuğu boş. O yüzden %2 çubuğundan ödünç al.</translation>
    </message>
    <message>
        <source>The %1 rod is full, so carry to the %2 rod.</source>
        <translation>Bak, %1 çubuğu dolu. Eldeyi %2 çubuğuna taşı.</translation>
    </message>
    <message>
        <source>To add %1, add %2 and take %3, the little friend of %1.</source>
        <translation>%1 eklemek için %2 ekle ve %1 sayısının küçük arkadaşını çıkar: %3.</translation>
    </message>
    <message>
        <source>To take %1, take %2 and add %3, the little friend of %1.</source>
        <translation>%1 çıkarmak için %2 çıkar ve %1 sayısının küçük arkadaşını ekle: %3.</translation>
    </message>
    <message>
        <source>heaven bead to the bar</source>
        <translation>gök boncuğu çıtaya</translation>
    </message>
    <message>
        <source>Keep going: %1.</source>
        <translation>Devam et: %1.</translation>
    </message>
    <message>
        <source>First the %1.</source>
        <translation>Önce %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 demek %2 demektir.</translation>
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
        <translation>Cebir</translation>
    </message>
    <message>
        <source>“If it is not right, do not do it; if it is not true, do not say it.”</source>
        <translation>“Doğru değilse yapma, gerçek değilse söyleme.”</translation>
    </message>
    <message>
        <source>Marcus Aurelius</source>
        <translation>Marcus Aurelius</translation>
    </message>
    <message>
        <source>Click to continue</source>
        <translation>Devam etmek için tıkla</translation>
    </message>
    <message>
        <source>Tap to continue</source>
        <translation>Devam etmek için dokun</translation>
    </message>
    <message>
        <source>Created By Teacher Evan (Ewaldt Botha)</source>
        <translation>Hazırlayan: Teacher Evan (Ewaldt Botha)</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Who did the work</source>
        <translation>Kimler çalıştı?</translation>
    </message>
    <message>
        <source>Tap a heading to sort by it and see what it means. Tap a name or a figure to open it.</source>
        <translation>Sıralamak ve anlamını görmek için bir başlığa dokunun. Açmak için bir ada ya da sayıya dokunun.</translation>
    </message>
</context>
<context>
    <name>WorkPanel</name>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>X is found!</source>
        <translation>X bulundu!</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sıra sende</translation>
    </message>
</context>
<context>
    <name>WorkshopKeys</name>
    <message>
        <source>White</source>
        <translation>Beyaz</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Kırmızı</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Yeşil</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Mavi</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>Renk: %1</translation>
    </message>
</context>
<context>
    <name>WorkshopScreen</name>
    <message>
        <source>Laser</source>
        <translation>Lazer</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristal</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>Bolted mirror</source>
        <translation>Sabit ayna</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Ayırıcı</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Silgi</translation>
    </message>
    <message>
        <source>Tap a square on the edge.</source>
        <translation>Kenardaki bir kareye dokun.</translation>
    </message>
    <message>
        <source>Tap a piece to take it away.</source>
        <translation>Kaldırmak için bir parçaya dokun.</translation>
    </message>
    <message>
        <source>Tap a square. Tap again to turn it.</source>
        <translation>Bir kareye dokun. Çevirmek için yine dokun.</translation>
    </message>
    <message>
        <source>Tap a square. Drag to move a piece.</source>
        <translation>Bir kareye dokun. Parçayı taşımak için sürükle.</translation>
    </message>
    <message>
        <source>This puzzle is kept for the class.</source>
        <translation>Bu bulmaca sınıf için saklandı.</translation>
    </message>
</context>
<context>
    <name>WorldScreen</name>
    <message>
        <source>Levels</source>
        <translation>Bölümler</translation>
    </message>
</context>
<context>
    <name>WorldsScreen</name>
    <message>
        <source>Worlds</source>
        <translation>Dünyalar</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Oyun biçimleri</translation>
    </message>
    <message>
        <source>Endless with numbers</source>
        <translation>Sayılarla sonsuz</translation>
    </message>
    <message>
        <source>Workshop with numbers</source>
        <translation>Sayılarla atölye</translation>
    </message>
</context>
<context>
    <name>Written</name>
    <message>
        <source>Add %1 here: %2.</source>
        <translation>Buraya %1 ekle: %2.</translation>
    </message>
    <message>
        <source>Take %1 here: %2.</source>
        <translation>Buradan %1 çıkar: %2.</translation>
    </message>
    <message>
        <source>The answer&apos;s rods show %1.</source>
        <translation>Cevabın çubukları %1 gösteriyor.</translation>
    </message>
    <message numerus="yes">
        <source>Count %n place(s) from the right for the point: %1.</source>
        <translation>
            <numerusform>Virgül için sağdan %n basamak say: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>To three places, that is %1.</source>
        <translation>Üç ondalık basamağa yuvarlayınca %1 olur.</translation>
    </message>
    <message>
        <source>Every digit has been multiplied, and the beads show %1.</source>
        <translation>Bütün rakamlar çarpıldı, boncuklar %1 gösteriyor.</translation>
    </message>
    <message>
        <source>Nothing is left to divide, so the answer is %1.</source>
        <translation>Bölünecek bir şey kalmadı, yani cevap %1.</translation>
    </message>
    <message>
        <source>The answer is %1, and %2 is left over.</source>
        <translation>Cevap %1, kalan %2.</translation>
    </message>
    <message>
        <source>The beads show the total, %1.</source>
        <translation>Boncuklar toplamı gösteriyor: %1.</translation>
    </message>
    <message>
        <source>The beads are %1 short of the %2 that we borrowed, so the total is %3.</source>
        <translation>Boncuklar, ödünç aldığımız %2 sayısından %1 eksik. Yani toplam %3.</translation>
    </message>
    <message>
        <source>Set the first number, %1.</source>
        <translation>İlk sayıyı diz: %1.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>%1 çıkar.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>%1 ekle.</translation>
    </message>
    <message>
        <source>The next number is too big to take, so borrow %1.</source>
        <translation>Sonraki sayı çıkarılamayacak kadar büyük, o yüzden %1 ödünç al.</translation>
    </message>
    <message>
        <source>Give back the %1 that we borrowed.</source>
        <translation>Ödünç aldığımız %1 sayısını geri ver.</translation>
    </message>
    <message>
        <source>The %1 has been multiplied, so clear it.</source>
        <translation>%1 çarpıldı, artık onu temizle.</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left, so lower the %3 to %4.</source>
        <translation>%1 sayısı, kalan %2 sayısından büyük. O yüzden %3 yerine %4 diz.</translation>
    </message>
    <message>
        <source>We took %1 once too often, so put it back.</source>
        <translation>%1 sayısını bir kez fazla çıkardık, onu geri koy.</translation>
    </message>
    <message>
        <source>Set %1. The answer will grow on its left.</source>
        <translation>%1 sayısını diz. Cevap onun solunda oluşacak.</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on the left, and keep %n rod(s) free for the answer.</source>
        <translation>
            <numerusform>%1 sayısını sola diz ve cevap için %n çubuğu boş bırak.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work it as %1, with no points.</source>
        <translation>Virgülsüz, %1 olarak yap.</translation>
    </message>
    <message>
        <source>Each added zero gives one more decimal place.</source>
        <translation>Eklenen her sıfır bir ondalık basamak daha verir.</translation>
    </message>
    <message>
        <source>Work from the right: first the %1.</source>
        <translation>Sağdan başla: önce %1.</translation>
    </message>
    <message>
        <source>Next comes the %1.</source>
        <translation>Sırada %1 var.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sum as a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, yani %2.</translation>
    </message>
    <message>
        <source>How many times does %2 fit into %1? %3.</source>
        <translation>%1 içinde %2 kaç kez var? %3 kez.</translation>
    </message>
    <message>
        <source>Guess from the first digits, %1 ÷ %2, and try %3.</source>
        <translation>İlk rakamlardan tahmin et: %1 ÷ %2. Haydi %3 dene.</translation>
    </message>
    <message>
        <source>Set it two rods left of the %1.</source>
        <translation>Onu %1 sayısının iki çubuk soluna diz.</translation>
    </message>
    <message>
        <source>Set it just left of the %1.</source>
        <translation>Onu %1 sayısının hemen soluna diz.</translation>
    </message>
</context>
<context>
    <name>WrittenPad</name>
    <message>
        <source>Answer</source>
        <translation>Cevap</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Eksi</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Virgül</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Kalan</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Next part of the paper</source>
        <translation>Sınavın sonraki kısmı</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kontrol</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Önceki soru</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Sonraki soru</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Teslim et</translation>
    </message>
</context>
<context>
    <name>numberyard::GridArea</name>
    <message>
        <source>Row %1</source>
        <translation>Satır %1</translation>
    </message>
</context>
<context>
    <name>numberyard::Scanner</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>numberyard::School</name>
    <message>
        <source>Begin a new year</source>
        <translation>Yeni yılı başlat</translation>
    </message>
    <message>
        <source>Set an assignment</source>
        <translation>Görev ver</translation>
    </message>
    <message>
        <source>Change an assignment</source>
        <translation>Görevi değiştir</translation>
    </message>
    <message>
        <source>Remove an assignment</source>
        <translation>Görevi kaldır</translation>
    </message>
    <message>
        <source>Add the group %1</source>
        <translation>%1 grubunu ekle</translation>
    </message>
    <message>
        <source>Rename the group %1</source>
        <translation>%1 grubunun adını değiştir</translation>
    </message>
    <message>
        <source>Remove the group %1</source>
        <translation>%1 grubunu kaldır</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>%1 adlı öğrenciyi %2 grubuna ekle</translation>
    </message>
    <message>
        <source>Take %1 out of %2</source>
        <translation>%1 adlı öğrenciyi %2 grubundan çıkar</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ekle: %1</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>Listeyi içe aktar</translation>
    </message>
    <message>
        <source>Merge records</source>
        <translation>Kayıtları birleştir</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Adı değiştir: %1</translation>
    </message>
    <message>
        <source>Change the games of %1</source>
        <translation>%1 için oyunları değiştir</translation>
    </message>
    <message>
        <source>Change the pace of %1</source>
        <translation>%1 için tempoyu değiştir</translation>
    </message>
    <message>
        <source>Change the lesson of %1</source>
        <translation>%1 için dersi değiştir</translation>
    </message>
    <message>
        <source>Give %1 passwords</source>
        <translation>%1 için şifreleri aç</translation>
    </message>
    <message>
        <source>Take passwords from %1</source>
        <translation>%1 için şifreleri kapat</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Taşı: %1</translation>
    </message>
    <message>
        <source>Make %1 a leaver</source>
        <translation>Ayrılanlara taşı: %1</translation>
    </message>
    <message>
        <source>Change the picture of %1</source>
        <translation>%1 için resmi değiştir</translation>
    </message>
    <message>
        <source>Change the password of %1</source>
        <translation>%1 için şifreyi değiştir</translation>
    </message>
    <message>
        <source>Make homework cards</source>
        <translation>Ödev kartları oluştur</translation>
    </message>
    <message>
        <source>Withdraw the card of %1</source>
        <translation>%1 için kartı iptal et</translation>
    </message>
    <message>
        <source>Change the supports of %1</source>
        <translation>%1 için destekleri değiştir</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 kalsın</translation>
    </message>
    <message>
        <source>Change who played a round</source>
        <translation>Turu kimin oynadığını değiştir</translation>
    </message>
    <message>
        <source>Join pupils&apos; records</source>
        <translation>Öğrenci kayıtlarını eşleştir</translation>
    </message>
    <message>
        <source>Keep pupils apart</source>
        <translation>Öğrencileri ayrı tut</translation>
    </message>
    <message>
        <source>Separate the records of %1</source>
        <translation>%1 için kayıtları ayır</translation>
    </message>
</context>
</TS>
