#include "school/roster/people.h"

#include "school/roster/cells.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

bool anyIn(const QStringList& words, const QSet<QString>& keys) {
    return std::ranges::any_of(words, [&](const QString& word) { return keys.contains(word); });
}

bool hasDigit(const QString& text) {
    return std::ranges::any_of(text, [](QChar each) { return each.isDigit(); });
}

// What follows a name, in brackets or after a dash.
QString markOn(const QString& name) {
    static const QRegularExpression mark(uR"((?|[(（\[](.+)[)）\]]| [-–] (.+))$)"_s);
    return mark.match(name).captured(1);
}

} // namespace

Role roleOf(const QString& cell) {
    static const QSet<QString> adults = keysOf(u"teacher|teachers|editingteacher|coteacher|teaching|"
                                               u"headteacher|staff|faculty|aide|assistant|TA|tutor|"
                                               u"instructor|administrator|admin|districtAdministrator|"
                                               u"siteAdministrator|systemAdministrator|principal|"
                                               u"manager|coursecreator|counselor|proctor|owner|organizer|"
                                               u"organiser|coorganizer|guardian|parent|relative|"
                                               u"profesor|profesora|docente|maestro|maestra|tutora|"
                                               u"organizador|coorganizador|gestor|administrador|padre|"
                                               u"madre|enseignant|enseignante|professeur|professeure|"
                                               u"personnel|AESH|ATSEM|organisateur|coorganisateur|"
                                               u"gestionnaire|responsable|Lehrer|Lehrerin|Lehrkraft|"
                                               u"Lehrperson|Klassenlehrer|Klassenlehrerin|Trainer|"
                                               u"Organisator|Mitorganisator|Eltern|معلم|معلمة|المعلم|المعلمة|"
                                               u"مدرس|مدرسة|أستاذ|أستاذة|المنظم|منظم|ولي|"
                                               u"教师|老师|教師|班主任|助教|组织者|共同组织者|家长|管理员|"
                                               u"professor|professora|professores|educadora|coordenador|"
                                               u"coordenadora|diretor|diretora|funcionário|funcionária|"
                                               u"responsável|nauczyciel|nauczycielka|wychowawca|"
                                               u"wychowawczyni|dyrektor|opiekun|вчитель|вчителька|"
                                               u"учитель|учителька|керівник|директор|асистент|"
                                               u"організатор|öğretmen|öğretmeni|müdür|yönetici|personel|"
                                               u"düzenleyici|शिक्षक|शिक्षिका|अध्यापक|अध्यापिका|"
                                               u"कक्षाध्यापक|कक्षाध्यापिका|प्रधानाध्यापक|अभिभावक|先生|"
                                               u"教員|教諭|教職員|担任|副担任|校長|保護者|主催者");
    static const QSet<QString> pupils = keysOf(
        u"student|students|pupil|pupils|learner|child|alumno|alumna|estudiante|élève|étudiant|étudiante|"
        u"Schüler|Schülerin|طالب|طالبة|الطالب|تلميذ|تلميذة|学生|學生|"
        u"aluno|aluna|aluno(a)|estudante|educando|educanda|criança|uczeń|uczennica|dziecko|учень|учениця|"
        u"дитина|öğrenci|öğrencisi|çocuk|çocuğu|विद्यार्थी|छात्र|छात्रा|児童|生徒|児童生徒|園児");
    const QStringList words = wordsOf(cell);
    if (words.isEmpty())
        return Role::Unknown;
    // "Student teacher" is a teacher, and "Teacher's child" a child.
    if (pupils.contains(words.last()) || pupils.contains(words.join(QString())))
        return Role::Pupil;
    return anyIn(words, adults) ? Role::Adult : Role::Unknown;
}

bool saysLeft(const QString& cell) {
    static const QRegularExpression form(
        u"\\b(left|leavers?|withdr[ae]wn?|inactive|transferred|exited|dropped|graduated|archived|deleted|"
        u"tobedeleted|former|off roll|not enrolled|unenrolled|baja|traslad[a-z]+|anulad[ao]|retirad[ao]|"
        u"inactiv[ao]|radiee?|sortie?|partie?|inactif|abgemeldet|abganger|ausgetreten|ausgeschieden|inaktiv|"
        u"transferid[oa](?!(?: a)? d[eoa]\\b)|desistente|evadid[oa]|desligad[oa]|inativ[oa]|anulou|"
        u"skreslon[ya]|wypisan[ya]|absolwent(?:ka)?|nieaktywn[ya]|ayrildi|nakil gitti|nakil "
        u"giden|mezun|pasif)"
        u"\\b|"
        u"منقول|منسحب|转出|退学|离校|"
        u"вибув|вибула|відрахован|неактивн|टीसी जारी|नाम कटा|निष्क्रिय|(?:転出|除籍|退園|卒業)(?!予定|見込)"_s);
    // "Transferred in" has arrived.
    const QStringList words = wordsOf(cell);
    return !words.contains(u"in"_s) && words.join(u' ').contains(form);
}

bool isPastDate(const QString& cell, QDate today) {
    static const QRegularExpression form(uR"(^(\d{1,4})[-./](\d\d?)[-./](\d{1,4})\b)"_s);
    // A spreadsheet counts days from the end of 1899.
    if (const int serial = cell.toInt(); serial > 30000)
        return QDate(1899, 12, 30).addDays(serial) < today;
    const QRegularExpressionMatch match = form.match(cell);
    const int first = match.captured(1).toInt();
    const int middle = match.captured(2).toInt();
    const int last = match.captured(3).toInt();
    const int year = last < 100 ? 2000 + last : last;
    QList<QDate> readings{QDate(year, middle, first), QDate(year, first, middle)};
    if (first > 31)
        readings = {QDate(first, middle, last)};
    readings.removeIf([](QDate date) { return !date.isValid(); });
    return !readings.isEmpty() && std::ranges::max(readings) < today;
}

bool isTestPupil(const QString& name) {
    static const QSet<QString> keys = keysOf(
        u"test student|student test|test pupil|pupil test|demo student|sample student|estudiante de prueba|"
        u"de prueba estudiante|étudiant test|test étudiant|élève test|test élève|Testteilnehmer|Testschüler|"
        u"aluno teste|aluno de teste|estudante de teste|uczeń testowy|тестовий учень|test öğrencisi|"
        u"टेस्ट छात्र|テスト児童|テスト生徒");
    return keys.contains(keyOf(name));
}

bool hasHonorific(const QString& name) {
    static const QRegularExpression form(
        uR"(^(?:(?i:mrs?|ms|mx|miss|dr|mme|madame|monsieur|sra?|srta|prof(?:a|\.?ª|essora)?|mgr)\.?|)"
        uR"(Herr|Frau|الأستاذة?|المعلمة?|श्रीमती) \p{L}|(?:老师|先生)$)"_s);
    return name.contains(form);
}

bool isMarkedAsStaff(const QString& name) {
    return roleOf(markOn(name)) == Role::Adult;
}

bool isMarkedAsLeft(const QString& name) {
    return saysLeft(markOn(name));
}

Flag flagOf(const QString& heading) {
    static const QSet<QString> left =
        keysOf(u"left|leaver|left school|inactive|withdrawn|archived|deleted|off roll|baja|"
               u"radié|inactif|abgemeldet|ausgetreten|inaktiv|"
               u"transferido|skreślony|вибув|ayrıldı|転出");
    static const QSet<QString> onRoll = keysOf(u"active|enrolled|on roll|current|activo|actif|inscrit|aktiv|"
                                               u"ativo|matriculado|aktywny|активний|aktif|सक्रिय|在籍");
    static const QSet<QString> staff =
        keysOf(u"staff|staff member|teacher|adult|docente|enseignant|Lehrkraft");
    static const QRegularExpression asking(u"^(?:is|has)"_s);
    const QString key = keyOf(heading).remove(asking);
    if (left.contains(key))
        return Flag::Left;
    if (onRoll.contains(key))
        return Flag::OnRoll;
    return staff.contains(key) ? Flag::Staff : Flag::None;
}

bool saysYes(const QString& cell) {
    // Not "sim" or "tak": under "Teacher" they are a surname, and would make a whole class staff.
    static const QSet<QString> keys = keysOf(u"yes|y|true|1|x|sí|oui|vrai|ja|wahr|verdadero|نعم|是|"
                                             u"так|evet|हाँ|हां|はい");
    return keys.contains(keyOf(cell));
}

bool saysNo(const QString& cell) {
    static const QSet<QString> keys = keysOf(u"no|n|false|0|non|faux|nein|falsch|falso|لا|否|"
                                             u"não|nie|ні|hayır|नहीं|いいえ");
    return keys.contains(keyOf(cell));
}

bool headsStaff(const QString& cell) {
    static const QSet<QString> keys =
        keysOf(u"staff|teachers|teaching staff|adults|parents|profesores|profesorado|docentes|enseignants|"
               u"professeurs|personnel|Lehrkräfte|Lehrer*innen|Kollegium|المعلمون|教师|"
               u"professores|professoras|corpo docente|nauczyciele|вчителі|учителі|öğretmenler|शिक्षकगण|"
               u"教職員");
    return keys.contains(keyOf(cell));
}

bool isJoinOrLeave(const QString& cell) {
    static const QSet<QString> keys = keysOf(
        u"joined|joined before|left|join|leave|se unió|unido|abandonó|salió|a rejoint|rejoint|a quitté|"
        u"quitté|beigetreten|verlassen|انضم|غادر|已加入|加入|已离开|离开|"
        u"entrou|ingressou|saiu|dołączył|dołączyła|opuścił|opuściła|приєднався|приєдналася|"
        u"ayrıldı|退出");
    return keys.contains(keyOf(cell));
}

bool isCategory(const QString& cell) {
    static const QSet<QString> keys =
        keysOf(u"m|f|w|male|female|boy|girl|boys|girls|yes|no|true|false|present|absent|late|active|masculin|"
               u"féminin|fille|"
               u"garçon|masculino|femenino|niño|niña|männlich|weiblich|ذكر|أنثى|男|女|남|여|"
               u"feminino|menino|menina|kobieta|mężczyzna|dziewczynka|chłopiec|ч|ж|чоловіча|жіноча|"
               u"хлопець|дівчина|kız|erkek|बालक|बालिका|लड़का|लड़की|男子|女子");
    return keys.contains(keyOf(cell));
}

bool isRemark(const QString& cell) {
    static const QSet<QString> labels = keysOf(
        u"date|due date|points|max points|points possible|class average|overall "
        u"average|median|max marks|max score|out of|std dev|standard deviation|"
        u"grand total|boys|girls|males|females|end of report|end of list|fecha|puntos|media de la clase|"
        u"niños|niñas|filles|garçons|Datum|Punkte|Jungen|Mädchen|التاريخ|النقاط|日期|分数|男生|女生|"
        u"meninos|meninas|média da turma|dziewczynki|chłopcy|średnia klasy|хлопці|дівчата|kızlar|"
        u"erkekler|sınıf ortalaması|genel toplam|男子|女子|以上");
    static const QSet<QString> openings = keysOf(
        u"number|nombre|número|maximum|minimum|highest|lowest|signed|signature|total|totals|totales|"
        u"totaux|subtotal|average|printed|generated|exported|promedio|moyenne|effectif|"
        u"imprimé|Summe|Gesamt|insgesamt|Anzahl|Durchschnitt|Kursdurchschnitt|Klassendurchschnitt|"
        u"المجموع|مجموع|الإجمالي|إجمالي|العدد|عدد|المتوسط|متوسط|"
        u"totais|assinatura|ogółem|łącznie|liczba|разом|всього|усього|кількість|класний|toplam|ortalama|"
        u"हस्ताक्षर");
    static const QSet<QString> numbered =
        keysOf(u"page|página|Seite|صفحة|students|pupils|children|records|rows|boys|girls|alumnos|estudiantes|"
               u"élèves|Schüler|Kinder|طالبا|طلاب|"
               u"alunos|alunas|razem|uczniów|учнів|сторінка|sayfa|पृष्ठ");
    static const QRegularExpression form(
        uR"(^(#|//|```)|[:：]|^\p{L}+ (table|group|team)$|^(合计|总计|總計|总数|总人数|小计|平均|共 ?\d)|)"
        uR"(^(合計|総計|小計|児童数|生徒数|कुल (\p{Nd}|विद्यार्थी|छात्र|योग|संख्या)))"_s);
    const QStringList words = wordsOf(cell);
    // "1 Aluna" may be a numbered name.
    const bool counts = !hasLetter(words.value(0)) && words.size() == 2 && words[1] != u"aluna" &&
                        roleOf(words[1]) != Role::Unknown;
    return counts || words.contains(u"total"_s) || cell.contains(form) ||
           labels.contains(words.join(QString())) || openings.contains(words.value(0)) ||
           (hasDigit(cell) && (anyIn(words, numbered) || isTitle(words.value(0))));
}

bool mayBeTotal(const QString& cell) {
    static const QSet<QString> keys = keysOf(u"sum|suma|mean|count|media|somme");
    return keys.contains(keyOf(cell));
}

bool isTitle(const QString& cell) {
    static const QSet<QString> keys = keysOf(
        u"class|classes|list|roster|register|report|export|school|primary|elementary|academy|year|grade|term|"
        u"group|room|period|maths|math|pupils|students|names|clase|lista|listado|curso|grupo|grado|colegio|"
        u"escuela|"
        u"alumnos|classe|liste|école|collège|groupe|élèves|Klasse|Klassenliste|Schülerliste|Schule|"
        u"Grundschule|"
        u"Schuljahr|قائمة|كشف|الصف|الفصل|مدرسة|"
        u"turma|alunos|relação|colégio|EMEF|agrupamento|klasy|uczniów|szkoła|podstawowa|клас|класу|"
        u"список|учнів|ліцей|гімназія|sınıf|sınıfı|şubesi|listesi|ilkokulu|ortaokulu|कक्षा|विद्यालय|"
        u"नामावली");
    // Escolà and Klasa are also surnames, so they count only in these forms.
    static const QRegularExpression form(
        uR"(名单|名册|年级|学校|小学|班$|名簿|一覧|^\p{Nd}(?:年|ねん) ?\p{Nd}(?:組|くみ)$|)"
        uR"(^Escola \S+ |^(?i:klasa)(?:$| [\dIVX]+ ?[a-hA-H]?$))"_s);
    // "Leo (Year 4)" is a pupil.
    const QString opening = cell.section(u'(', 0, 0).section(u'<', 0, 0);
    const QStringList words = wordsOf(opening);
    // So are Math Evans and Anna List: one such word makes a title only with a number.
    static const QSet<QString> alsoNames = keysOf(u"math|list|lista|room|year|term|grade|grado");
    const auto count = [&](const QSet<QString>& among) {
        return std::ranges::count_if(words, [&](const QString& word) { return among.contains(word); });
    };
    const bool couldBeName = count(keys) == 1 && count(alsoNames) == 1 && words.size() == 2 &&
                             !hasDigit(opening) && words[1].size() > 1;
    return (count(keys) > 0 && !couldBeName) || cell.contains(form);
}

} // namespace numberyard::roster
