#include "learning/figure.h"
#include "learning/reckoning.h"
#include "school/words/question_words.h"
#include "support/suite.h"

#include <QTranslator>

using namespace numberyard;
using namespace numberyard::test;

class NotationTest : public Suite {
    Q_OBJECT

    static std::string textOf(std::optional<Fraction> value) { return value ? value->text() : "nothing"; }

private slots:
    void aNumberIsWrittenAsADecimalIfItHasOne() {
        QCOMPARE(Term(Fraction(1, 4)), "0.25");
        QCOMPARE(Term(Fraction(-1, 200)), "-0.005");
        QCOMPARE(Term(Fraction(4700)), "4700");
        QCOMPARE(Term(Fraction(0)), "0");
        QCOMPARE(Term(Fraction(-7, 3)), "-7/3");
        QCOMPARE(over(2, 4), "2/4");
        QCOMPARE(mixed(10, 4), "2_2/4");
        QCOMPARE(mixed(8, 4), "2");
        QCOMPARE(mixed(3, 4), "3/4");
        QCOMPARE(say("# + # = #", 1, Fraction(1, 2), "?"), "1 + 0.5 = ?");
        QCOMPARE(withBlankFilled("2_?/5", "3"), "2_3/5");
        QCOMPARE(withBlankFilled("47", "3"), "47");
    }

    void aFigureWritesItsNumbersInItsOwnWay() {
        QCOMPARE(Figure().written({3, 2}), "1.5");
        QCOMPARE(Figure{.denominator = 4}.written({3, 2}), "1_2/4");
        QCOMPARE(Figure{.denominator = 100}.written({3, 20}), "15%");
    }

    void aWordIsCutIntoItsParts() {
        const std::vector<Token> tokens = tokensOf("1_?/4  of 25% - 3^2 ; -3 2/");
        QCOMPARE(tokens.size(), 8U);
        QVERIFY(tokens[0].stacked && tokens[0].hasBlank() && tokens[0].text == "1" &&
                tokens[0].bottom == "4");
        QCOMPARE(tokens[1].kind, Token::Kind::Word);
        QVERIFY(tokens[2].percent && tokens[2].text == "25" && !tokens[2].hasBlank());
        QVERIFY(tokens[3].is("-") && tokens[5].is(";"));
        QVERIFY(tokens[4].text == "3" && tokens[4].power == "2");
        QVERIFY(tokens[6].kind == Token::Kind::Number && tokens[6].text == "-3");
        QVERIFY(tokens[7].stacked && tokens[7].top == "2" && tokens[7].bottom.empty());
        QVERIFY(tokensOf("  ").empty());
    }

    void aTypedNumberIsReadHoweverItIsWritten() {
        for (const char* half : {"0.5", ".5", ",5", "0,50", "00.5", "1/2", "2/4", "0 1/2", " 1/2", "0.5 "})
            QVERIFY2(numberIn(half) == Fraction(1, 2), half);
        QCOMPARE(textOf(numberIn("1 1/2")), "3/2");
        QCOMPARE(textOf(numberIn("-1 1/2")), "-3/2");
        QCOMPARE(textOf(numberIn("-,25")), "-1/4");
        QCOMPARE(textOf(numberIn("7.")), "7");
        QCOMPARE(textOf(numberIn("7 ")), "7");
        QCOMPARE(textOf(numberIn("999999999")), "999999999");
        QCOMPARE(textOf(numberIn(".00000001")), "1/100000000");
    }

    void whatIsNoNumberIsRefused() {
        for (const char* typed : {"",      " ",     "-",          ".",          ",",
                                  "/",     "1/",    "/2",         "1/0",        "1/2/3",
                                  "1.2.3", "--1",   "1-",         "1 2",        "1/-2",
                                  "?",     "<",     "a",          "1e3",        "50%",
                                  "3^2",   "1 + 1", "1000000000", ".000000001", "99999999999999999999"})
            QVERIFY2(!numberIn(typed), typed);
    }

    void anExpressionIsWorkedInTheUsualOrder() {
        for (const auto& [expression, value] :
             std::initializer_list<std::pair<const char*, const char*>>{{"2 + 3 * 4", "14"},
                                                                        {"( 2 + 3 ) * 4", "20"},
                                                                        {"10 - 3 - 2", "5"},
                                                                        {"24 : 4 : 2", "3"},
                                                                        {"12 : 1/2", "24"},
                                                                        {"3/4 of 20", "15"},
                                                                        {"15% of 40", "6"},
                                                                        {"1 + 3^2", "10"},
                                                                        {"1_1/2 - -0.25", "7/4"}}) {
            QCOMPARE(textOf(valueOf(expression)), value);
            QCOMPARE(reckoning::worthOf(expression).text(), value);
        }
        for (const char* expression : {"", "2 +", "( 2", "2 )", "2 3", "1 : 0", "2 + ?", "2 = 2", "3^?",
                                       "3^0", "3 km", "999999999 * 10"})
            QVERIFY2(!valueOf(expression), expression);
    }

    void anEquationWithOneBlankHasAnId() {
        QCOMPARE(equationOf("56 : 7 = ?"), "56/7=?");
        QCOMPARE(equationOf("1/2 of 8 = ?"), "(1/2)*8=?");
        QCOMPARE(equationOf("7/4 = 1_?/4"), "(7/4)=(1+(?/4))");
        QCOMPARE(equationOf("-3 + ? = 2^2"), "(-3)+?=(2*2)");
        QCOMPARE(equationOf("0.6 = ?%"), "0.6=(?/100)");
        QCOMPARE(equationOf("2 + 3 = 5 ; 5 - 3 = ?"), "5-3=?");
        for (const char* other :
             {"", "?", "2 + 2 = 4", "? + ? = 4", "3 ? 4", "7 : 2 = 3 r ?", "a = ?", "68 ~ ?"})
            QVERIFY2(equationOf(other).empty(), other);
    }

    void itIsShownWithTheSignsOfSchoolBooks() {
        QCOMPARE(notationText("( 2 + -3 ) * 1_1/2 : 4^2"), u"(2 + −3) × 1 1/2 ÷ 4²");
        QCOMPARE(notationText("1234567.5 ~ 1000"), u"1,234,567.5 ≈ 1000");
        QCOMPARE(notationText("1234567", Signs::Fixed), u"1234567");
        QCOMPARE(itemText(equationOf("7/4 = 1_?/4")), u"7/4 = 1 ?/4");
        QCOMPARE(itemText(equationOf("-3 + ? = 12 : 4")), u"−3 + ? = 12 ÷ 4");
        QCOMPARE(spokenNotation("1_?/4 < 25%"), u"1 and what over 4 is less than 25 per cent");
    }

    void aPartOfAnAmountIsSaidInTheLanguagesOrder() {
        struct Phrase : QTranslator {
            QString pattern;

            [[nodiscard]] bool isEmpty() const override { return false; }
            QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                              int /*count*/) const override {
                return QByteArrayView(source) == "%1 of %2" ? pattern : QString();
            }
        } phrase;
        const auto drawn = [] {
            std::string texts;
            for (const Token& token : inDrawingOrder(tokensOf("10% of 50 = ?")))
                texts += token.text + ' ';
            return texts;
        };
        QCOMPARE(notationText("3/4 of 20 = ?"), u"3/4 of 20 = ?");
        QCOMPARE(drawn(), "10 of 50 = ? ");
        QVERIFY(QCoreApplication::installTranslator(&phrase));
        phrase.pattern = QStringLiteral("%2 的 %1");
        QCOMPARE(notationText("3/4 of 20 = ?"), u"20 的 3/4 = ?");
        QCOMPARE(spokenNotation("3/4 of 20"), u"20 的 3 over 4");
        QCOMPARE(drawn(), "50 of 10 = ? ");
        phrase.pattern = QStringLiteral("\u200f\u2068%1\u2069 من \u2068%2\u2069");
        QCOMPARE(notationText("3/4 of 20 = ?"), u"\u20673/4 من 20\u2069 = ?");
        QCOMPARE(spokenNotation("3/4 of 20"), u"3 over 4 من 20");
        QCOMPARE(drawn(), "50 of 10 = ? ");
    }

    // The tests' own reader must be able to say no.
    void theSecondReaderTellsTrueFromFalse() {
        const reckoning::Known known{.a = 3, .b = 5, .unit = 10};
        for (const char* statement : {"30 < 32 < 40", "17 : 5 = 3 r 2", "2 to 3 = 4 to 6", "1.5 km = 1500 m",
                                      "65 ~ 70", "9 , 7 , 5 , 3", "a + b = 8 ; b > a", "2_1/4 = 9/4"})
            QVERIFY2(reckoning::isTrue(statement, known), statement);
        for (const char* statement :
             {"30 < 42 < 40", "17 : 5 = 2 r 7", "2 to 3 = 4 to 5", "1 m = 10 cm", "65 ~ 60", "9 , 7 , 5 , 4",
              "a + b = 9 ; b > a", "2 + 3 * 4 = 20", "4 > 4"})
            QVERIFY2(!reckoning::isTrue(statement, known), statement);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, reckoning::isTrue("2 + 2"));
    }
};

NUMBERYARD_SUITE(NotationTest)
#include "notation_test.moc"
