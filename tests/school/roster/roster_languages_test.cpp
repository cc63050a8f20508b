#include "school/roster/listing.h"
#include "support/suite.h"

using namespace numberyard::roster;
using namespace numberyard::test;

namespace {

// "Poppy/Ashgrove=4A#4011; Bo"
QString summaryOf(const Source& source) {
    const auto part = [](char sign, const QString& text) { return text.isEmpty() ? text : sign + text; };
    QStringList pupils;
    for (const Entry& pupil : listingOf(source, guessColumns(source.table())).pupils())
        pupils << pupil.given + part('/', pupil.family) + part('=', pupil.className) + part('#', pupil.id);
    return pupils.join("; ");
}

} // namespace

class RosterLanguagesTest : public Suite {
    Q_OBJECT

    static void row(const char* name, const QString& text, const QString& expected) {
        QTest::newRow(name) << text << expected;
    }

    static void portuguese() {
        row("pt export", "Turma;Nome;Sobrenome;Matrícula\n3A;Ana;Lima;4011", "Ana/Lima=3A#4011");
        row("pt one column", "Nome\nAna\nDavi", "Ana; Davi");
        row("pt register",
            "Nº;Nome do(a) Aluno(a);RA;Nome da Mãe;Situação\n1;Ana Lima;4011;Rita Lima;Ativo\n"
            "2;Davi Reis;4012;Eva Reis;Transferido\n3;Rui Sá;4013;Lia Sá;Transferido de outra escola",
            "Ana Lima#4011; Rui Sá#4013");
        row("pt surnames", "Nome;Apelido;Ano;Turma\nAna Rita;Simões;3.º;A\nRui;de Sá;4.º;A",
            "Ana Rita/Simões=3.º A; Rui/de Sá=4.º A");
        row("pt nicknames", "Nome;Apelido\nAna Souza Lima;Aninha\nDavi Reis;", "Ana Souza Lima; Davi Reis");
        row("pt long given names", "Nome,Apelido\nAna Maria Luísa,Silva\nJoão de Deus,Costa\nRui,Lopes",
            "Ana Maria Luísa/Silva; João de Deus/Costa; Rui/Lopes");
        row("Spanish years", "Nombre,Apellido,Serie,Año,Grupo\nAna,Gil,x,3,A\nLuz,Paz,y,4,A",
            "Ana/Gil=3A; Luz/Paz=4A");
        row("Chinese groups", "姓名,年,班,組\n王小明,3,甲班,1\n李大華,3,甲班,2", "王小明=甲班; 李大華=甲班");
        row("a child called Isim", "Amy\nBen\nIsim\nCara\nDan", "Amy; Ben; Isim; Cara; Dan");
        row("surnames that are words", "First name,Last name\nEce,Öğretmen\nCan,Ak", "Ece/Öğretmen; Can/Ak");
        row("pt calendar year", "Nome;Ano;Série;Turma\nAna;2025;3;A\nRui;2025;4;A", "Ana=3A; Rui=4A");
        row("pt roles", "Nome;Função\nAna;Aluna\nRui;Aluno(a)\nBia;Aluno\nEva;Professora", "Ana; Rui; Bia");
        row("pt typed", "Turma 2º B\nProfª Eva Reis\n1. Ana\n2. Rui (transferido)\n3. Bia",
            "Ana=2º B; Bia=2º B");
    }

    static void polishAndUkrainian() {
        row("pl export", "Klasa;Imię;Nazwisko;Numer ucznia\n3a;Zofia;Bąk;4011", "Zofia/Bąk=3a#4011");
        row("pl one column", "Imię i nazwisko\nZofia Bąk", "Zofia Bąk");
        row("pl register",
            "Lp.;Nazwisko ucznia;Imię ucznia;PESEL;Klasa;Oddział;Status\n1;Bąk;Zofia;16231400000;3;a;\n"
            "2;Żurek;Jan;15231400000;4;a;\n3;Wójcik;Lena;15231500000;4;a;skreślona\nRazem: 3",
            "Zofia/Bąk=3a; Jan/Żurek=4a");
        row("pl typed", "Klasa IV b\nWychowawca: Ewa Wrońska\n1. Bąk Zofia", "Bąk Zofia");
        row("uk export", "Клас;Ім’я;Прізвище;ID учня\n3-А;Олена;Коваль;4011", "Олена/Коваль=3-А#4011");
        row("uk one column", "Ім'я\nОлена\nТарас", "Олена; Тарас");
        row("uk register",
            "№ з/п;Прізвище;Імʼя;По батькові;Клас;Літера;Статус\n1;Коваль;Олена;Іванівна;3;А;\n"
            "2;Бойко;Тарас;Ілліч;4;А;\n3;Мороз;Ія;Іванівна;4;А;вибула",
            "Олена/Коваль=3 А; Тарас/Бойко=4 А");
        row("uk whole names", "№;ПІБ учня\n1;Коваль Олена\n;Всього 1", "Коваль Олена");
    }

    static void turkish() {
        row("tr export", "Sınıf;Ad;Soyadı;Okul no\n3-A;Elif;Karaca;411", "Elif/Karaca=3-A#411");
        row("tr one column", "Ad Soyad\nElif Karaca\nToplam 1 öğrenci", "Elif Karaca");
        row("tr capitals", "ADI;SOYADI;SINIFI;ŞUBESİ\nIŞIL;UÇAR;3;A\nADI;DOĞAN;4;A",
            "IŞIL/UÇAR=3A; ADI/DOĞAN=4A");
        row("tr years in words", "Adı;Sınıf;Şube\nElif;3. Sınıf;A\nEfe;3. Sınıf;B",
            "Elif=3. Sınıf A; Efe=3. Sınıf B");
        row("tr leavers",
            "Öğrencinin Adı Soyadı;Veli Adı;Durumu\nElif Uçar;Ali Uçar;Nakil geldi\nEfe Ünal;Can Ünal;Nakil "
            "gitti",
            "Elif Uçar");
    }

    static void hindiAndJapanese() {
        row("hi export", "कक्षा,पहला नाम,उपनाम,विद्यार्थी आईडी\n3A,आरव,शर्मा,4011", "आरव/शर्मा=3A#4011");
        row("hi one column", "नाम\nभूमिका\nकुल बहादुर\nकुल विद्यार्थी 2", "भूमिका; कुल बहादुर");
        row("hi register",
            "छात्र/छात्रा का नाम,पिता का "
            "नाम,कक्षा,सेक्शन,स्थिति\nमीना,रमेश,3,बी,\nदीपक,सुरेश,4,बी,\nमोना,विनोद,4,बी,टीसी जारी",
            "मीना=3 बी; दीपक=4 बी");
        row("hi sections", "नाम,कक्षा,वर्ग\nमीना,3,अ\nदीपक,3,ब", "मीना=3 अ; दीपक=3 ब");
        row("hi castes", "नाम,कक्षा,वर्ग\nमीना,3,SC\nदीपक,3,सामान्य", "मीना=3; दीपक=3");
        row("ja export", "クラス,名,姓,学籍番号\n3年1組,蓮,青木,4011", "蓮/青木=3年1組#4011");
        row("ja one column", "氏名\n青木　蓮\n石川　凛（転出）\n森田先生\n合計2名", "青木 蓮");
        row("ja years", "学年,組,班,氏名,在籍状況\n3,1,A,青木蓮,\n4,1,B,石川凛,転出予定\n4,2,B,上田湊,転出",
            "青木蓮=3 1; 石川凛=4 1");
        row("ja wide digits", "年,組,名前\n３,１,蓮\n４,１,凛", "蓮=３ １; 凛=４ １");
        row("ja year in the class", "学年,クラス,氏名\n3,3-1,青木蓮", "青木蓮=3-1");
        row("ja surnames", "名字,名前\n上田,さくら", "さくら/上田");
        row("Chinese with the same signs", "学年,班,名字\n上,1班,小禾", "小禾=1班");
    }

private slots:
    void listsAreReadInEachLanguage_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        portuguese();
        polishAndUkrainian();
        turkish();
        hindiAndJapanese();
    }

    void listsAreReadInEachLanguage() {
        const QFETCH(QString, text);
        const QFETCH(QString, expected);
        QCOMPARE(summaryOf(readPasted(text)), expected);
    }

    void headingsAreReadInOlderEncodings() {
        QCOMPARE(summaryOf(readBytes("\317\360\263\347\342\350\371\345;\262\354\222\377\n"
                                     "\312\356\342\340\353\374;\316\353\345\355\340\n"
                                     "\301\356\351\352\356;\322\340\360\340\361\n")),
                 "Олена/Коваль; Тарас/Бойко");
        QCOMPARE(summaryOf(readBytes("Soyad\375;Ad\375\n"
                                     "\326zt\374rk;Yi\360it\n"
                                     "\307etinkaya;I\376\375l\n")),
                 "Yiğit/Öztürk; Işıl/Çetinkaya");
        QCOMPARE(summaryOf(readBytes("\226\274\216\232,\226\274\221O\n"
                                     "\217\343\223c,\202\263\202\255\202\347\n"
                                     "\217\254\227\321,\202\240\202\250\202\242\n")),
                 "さくら/上田; あおい/小林");
    }

    void namesLikeWordsStayChildren() {
        for (const QString name :
             {"Adi", "ADI", "Ad", "Aluna", "Nazwa", "Ismi", "Anne", "Veli", "Baba", "Sira", "Rola", "Ra",
              "Razem", "Klasa Iva", "Maria Escolà Puig", "भूमिका"}) {
            QCOMPARE(summaryOf(readPasted(name + "\nLeo")), name + "; Leo");
            QCOMPARE(summaryOf(readPasted("Name,Role\nLeo,Student\n" + name + ",Student")), "Leo; " + name);
        }
        QCOMPARE(summaryOf(readPasted("1 Aluna\n2 Anne\n3 Veli")), "Aluna; Anne; Veli");
        QCOMPARE(summaryOf(readPasted("Name,Teacher\nAva,Sim\nLeo,Tak")), "Ava; Leo");
    }
};

NUMBERYARD_SUITE(RosterLanguagesTest)
#include "roster_languages_test.moc"
