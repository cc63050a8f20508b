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
                                               u"教师|老师|教師|班主任|助教|组织者|共同组织者|家长|管理员");
    static const QSet<QString> pupils = keysOf(
        u"student|students|pupil|pupils|learner|child|alumno|alumna|estudiante|élève|étudiant|étudiante|"
        u"Schüler|Schülerin|طالب|طالبة|الطالب|تلميذ|تلميذة|学生|學生");
    const QStringList words = wordsOf(cell);
    if (words.isEmpty())
        return Role::Unknown;
    // "Student teacher" is a teacher, and "Teacher's child" a child.
    if (pupils.contains(words.last()))
        return Role::Pupil;
    return anyIn(words, adults) ? Role::Adult : Role::Unknown;
}

bool saysLeft(const QString& cell) {
    static const QRegularExpression form(
        u"\\b(left|leavers?|withdr[ae]wn?|inactive|transferred|exited|dropped|graduated|archived|deleted|"
        u"tobedeleted|former|off roll|not enrolled|unenrolled|baja|traslad[a-z]+|anulad[ao]|retirad[ao]|"
        u"inactiv[ao]|radiee?|sortie?|partie?|inactif|abgemeldet|abganger|ausgetreten|ausgeschieden|inaktiv)"
        u"\\b|"
        u"منقول|منسحب|转出|退学|离校"_s);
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
        u"de prueba estudiante|étudiant test|test étudiant|élève test|test élève|Testteilnehmer|Testschüler");
    return keys.contains(keyOf(name));
}

bool hasHonorific(const QString& name) {
    static const QRegularExpression form(
        uR"(^(?:(?i:mrs?|ms|mx|miss|dr|mme|madame|monsieur|sra?|srta|prof)\.?|Herr|Frau|الأستاذة?|المعلمة?) \p{L}|老师$)"_s);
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
               u"radié|inactif|abgemeldet|ausgetreten|inaktiv");
    static const QSet<QString> onRoll = keysOf(u"active|enrolled|on roll|current|activo|actif|inscrit|aktiv");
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
    static const QSet<QString> keys = keysOf(u"yes|y|true|1|x|sí|oui|vrai|ja|wahr|verdadero|نعم|是");
    return keys.contains(keyOf(cell));
}

bool saysNo(const QString& cell) {
    static const QSet<QString> keys = keysOf(u"no|n|false|0|non|faux|nein|falsch|falso|لا|否");
    return keys.contains(keyOf(cell));
}

bool headsStaff(const QString& cell) {
    static const QSet<QString> keys =
        keysOf(u"staff|teachers|teaching staff|adults|parents|profesores|profesorado|docentes|enseignants|"
               u"professeurs|personnel|Lehrkräfte|Lehrer*innen|Kollegium|المعلمون|教师");
    return keys.contains(keyOf(cell));
}

bool isJoinOrLeave(const QString& cell) {
    static const QSet<QString> keys = keysOf(
        u"joined|joined before|left|join|leave|se unió|unido|abandonó|salió|a rejoint|rejoint|a quitté|"
        u"quitté|beigetreten|verlassen|انضم|غادر|已加入|加入|已离开|离开");
    return keys.contains(keyOf(cell));
}

bool isCategory(const QString& cell) {
    static const QSet<QString> keys =
        keysOf(u"m|f|w|male|female|boy|girl|boys|girls|yes|no|true|false|present|absent|late|active|masculin|"
               u"féminin|fille|"
               u"garçon|masculino|femenino|niño|niña|männlich|weiblich|ذكر|أنثى|男|女|남|여");
    return keys.contains(keyOf(cell));
}

bool isRemark(const QString& cell) {
    static const QSet<QString> labels = keysOf(
        u"date|due date|points|max points|points possible|class average|overall "
        u"average|median|max marks|max score|out of|std dev|standard deviation|"
        u"grand total|boys|girls|males|females|end of report|end of list|fecha|puntos|media de la clase|"
        u"niños|niñas|filles|garçons|Datum|Punkte|Jungen|Mädchen|التاريخ|النقاط|日期|分数|男生|女生");
    static const QSet<QString> openings =
        keysOf(u"number|nombre|número|maximum|minimum|highest|lowest|signed|signature|total|totals|totales|"
               u"totaux|subtotal|average|printed|generated|exported|promedio|moyenne|effectif|"
               u"imprimé|Summe|Gesamt|insgesamt|Anzahl|Durchschnitt|Kursdurchschnitt|Klassendurchschnitt|"
               u"المجموع|مجموع|الإجمالي|إجمالي|العدد|عدد|المتوسط|متوسط");
    static const QSet<QString> numbered =
        keysOf(u"page|página|Seite|صفحة|students|pupils|children|records|rows|boys|girls|alumnos|estudiantes|"
               u"élèves|Schüler|Kinder|طالبا|طلاب");
    static const QRegularExpression form(
        uR"(^(#|//|```)|[:：]|^\p{L}+ (table|group|team)$|^(合计|总计|總計|总数|总人数|小计|平均|共 ?\d))"_s);
    const QStringList words = wordsOf(cell);
    const bool counts = !hasLetter(words.value(0)) && words.size() == 2 && roleOf(words[1]) != Role::Unknown;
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
        u"Schuljahr|قائمة|كشف|الصف|الفصل|مدرسة");
    static const QRegularExpression unspaced(u"名单|名册|年级|学校|小学|班$"_s);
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
    return (count(keys) > 0 && !couldBeName) || cell.contains(unspaced);
}

} // namespace numberyard::roster
