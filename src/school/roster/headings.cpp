#include "school/roster/headings.h"

#include "school/roster/cells.h"
#include "school/roster/people.h"
#include "school/roster/sample.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <tuple>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

using Vocabulary = QHash<QString, Heading>;

void learn(Vocabulary& words, Heading heading, QStringView list) {
    for (const QString& key : keysOf(list))
        words.insert(key, heading);
}

void learnNames(Vocabulary& words) {
    learn(words, Heading::Name,
          u"name|names|nombre|nombres|nom|noms|namen|naam|nome|الاسم|اسم|الأسماء|أسماء|名字");
    learn(
        words, Heading::FullName,
        u"full name|full names|display name|legal name|name and surname|first and last name|last first|"
        u"last name first name|first name last name|surname forename|forename surname|surname first name|"
        u"first name surname|family given|sortable name|student|students|pupil|pupils|child|children|learner|"
        u"learners|participant|participants|attendee|nombre completo|nombre y apellidos|nombre y apellido|"
        u"nombres y apellidos|apellidos y nombre|apellidos y nombres|apellido y nombre|apellidos "
        u"nombre|alumno|"
        u"alumna|alumnos|alumnas|alumno/a|alumnos/as|alumnado|estudiante|estudiantes|nom complet|nom prénom|"
        u"nom et prénom|nom et prénoms|noms et prénoms|prénom nom|prénom et nom|élève|élèves|étudiant|enfant|"
        u"vollständiger Name|Name Vorname|Nachname Vorname|Vorname Nachname|Vor- und Nachname|Anzeigename|"
        u"Schüler|Schueler|Schülerin|Schüler/in|Schüler*innen|Schülerinnen und Schüler|Teilnehmer|"
        u"الاسم الكامل|الاسم بالكامل|الاسم الثلاثي|الاسم الرباعي|الاسم واللقب|الاسم والنسب|الطالب|الطالبة|"
        u"الطلاب|التلميذ|التلاميذ|姓名|全名|学生|學生");
    learn(
        words, Heading::Given,
        u"first name|first names|first|fname|given name|given names|given|forename|forenames|christian name|"
        u"nombre de pila|primer nombre|prénom|prénoms|prénom 1|Vorname|Vornamen|voornaam|"
        u"الاسم الأول|الاسم الشخصي|名");
    learn(words, Heading::Family,
          u"last name|last names|last|lname|family name|family|surname|surnames|second name|last initial|"
          u"long name|apellido|apellidos|primer apellido|apellido 1|1er apellido|apellido paterno|"
          u"nom de famille|Nachname|Familienname|Zuname|Langname|achternaam|cognome|sobrenome|"
          u"اسم العائلة|العائلة|الاسم الأخير|الاسم العائلي|اللقب|النسب|الكنية|姓|姓氏");
    learn(words, Heading::SecondFamily,
          u"segundo apellido|apellido 2|2º apellido|2do apellido|apellido materno");
    learn(words, Heading::LegalGiven, u"legal first name|legal forename|legal given name|first name legal");
    learn(words, Heading::LegalFamily,
          u"legal last name|legal surname|legal family name|last name legal|nom de naissance");
    learn(words, Heading::PreferredGiven,
          u"pref|pref name|pref first|pref first name|"
          u"preferred|preferred name|preferred first name|preferred first|preferred forename|preferred given "
          u"name|"
          u"first name preferred|name preferred|chosen name|chosen forename|chosen first name|known as|"
          u"known as first name|goes by|nickname|nombre preferido|nombre social|nombre elegido|apodo|"
          u"prénom d'usage|prénom usuel|prénom préféré|surnom|Rufname|bevorzugter Name|bevorzugter Vorname|"
          u"Spitzname|الاسم المفضل|常用名|昵称|首选名字|首选姓名");
    learn(words, Heading::PreferredFamily,
          u"preferred last name|preferred last|preferred surname|preferred family name|last name preferred|"
          u"chosen surname|known as last name|apellido preferido|nom d'usage|bevorzugter Nachname");
}

void learnTheRest(Vocabulary& words) {
    learn(words, Heading::PupilId,
          u"student id|pupil id|learner id|sourced id|UPN|unique pupil number|Arbor id|Arbor student id|"
          u"Nº Id. Escolar|extern key|externe id|Schüler-ID|INE|numéro national|identifiant "
          u"élève|NIA|NIE|学籍号|"
          u"رقم الطالب|الرقم الأكاديمي|الرقم المدرسي");
    learn(words, Heading::Id,
          u"id|id number|user id|sis id|sis user id|unique id|mis id|local id|state id|identifier|student "
          u"number|"
          u"student no|pupil number|admission number|admission no|adno|ad no|número de id|matrícula|"
          u"número de matrícula|expediente|identificador|identifiant|numéro d'identification|matricule|"
          u"ID-Nummer|Schülernummer|Matrikelnummer|المعرف|رقم المعرف|رقم القيد|学号|學號");
    learn(words, Heading::Class,
          u"class|class name|reg|reg group|registration group|registration form|reg form|form|form group|"
          u"tutor group|homeroom|clase|grupo|classe|classe de rattachement|division|Klasse|klasse.name|"
          u"unidad|learner enrollment|Klassenname|Klassenbezeichnung|Stammklasse|Lerngruppe|klas|turma|klasa|"
          u"الفصل|الشعبة|القسم|班级|班級|班");
    learn(words, Heading::Group,
          u"group|groups|section|curso|grupos|groupe|groupes|Gruppe|Gruppen|الصف|小组");
    learn(
        words, Heading::Year,
        u"year|year group|NC year|grade|grade level|standard|grado|año|nivel|niveau|Jahrgang|Jahrgangsstufe|"
        u"Klassenstufe|年级|年級");
    learn(words, Heading::Role,
          u"role|roles|role1|user role|meeting role|user type|account type|person type|position|job title|"
          u"rol|perfil|cargo|fonction|profil|Rolle|Rollen|Funktion|الدور|الصفة|الوظيفة|角色|身份");
    learn(words, Heading::Category, u"type|category|tipo|categoría|catégorie|Typ|Kategorie|类型");
    // Not "EAL status", from which a child can exit and stay in the class.
    learn(words, Heading::Status,
          u"status|enrolment status|enrollment status|enroll status|roll status|registration status|estado|"
          u"estado matrícula|situación|statut|état|situation|الحالة|حالة القيد|状态|学籍状态");
    learn(words, Heading::LeavingDate,
          u"leaving date|date of leaving|leave date|date left|exit date|withdrawal date|withdraw date|"
          u"fecha de baja|sortie|date de sortie|date de "
          u"radiation|Austritt|Austrittsdatum|Abgangsdatum|离校日期");
    learn(
        words, Heading::JoinOrLeave,
        u"user action|first join|last leave|join time|leave time|time joined|time exited|in-meeting duration|"
        u"acción del usuario|primera entrada|primera unión|última salida|hora de unión|hora de unirse|"
        u"action de l'utilisateur|première participation|dernier départ|Benutzeraktion|erster Beitritt|"
        u"Beitrittszeit|letztes Verlassen|إجراء المستخدم|وقت الانضمام|用户操作|加入时间|首次加入|离开时间");
    learn(words, Heading::AboutStaff,
          u"teacher id|teacher number|teacher email|staff id|staff email|staff code");
    learn(
        words, Heading::Other,
        u"no|n|nr|num|number|roll|roll no|roll number|email|email "
        u"address|mail|username|password|gender|sex|dob|"
        u"date of birth|birth date|age|middle name|date|time|timestamp|duration|score|"
        u"notes|comments|phone|address|teacher|parent|school|school id|section id|correo|correo electrónico|"
        u"dirección de correo|sexo|edad|fecha|fecha de nacimiento|nota|número|courriel|adresse e-mail|"
        u"adresse de courriel|sexe|né(e) le|date de naissance|moyenne|E-Mail-Adresse|Geschlecht|Geburtsdatum|"
        u"Datum|Kurzname|م|الرقم|الجنس|تاريخ الميلاد|البريد "
        u"الإلكتروني|序号|座号|性别|出生日期|电子邮件");
}

const Vocabulary& vocabulary() {
    static const Vocabulary all = [] {
        Vocabulary words;
        learnNames(words);
        learnTheRest(words);
        return words;
    }();
    return all;
}

// "Pupil's first name" is "first name". A parent's or a teacher's stays unknown.
Heading lookUp(const QString& key) {
    static const QRegularExpression ofThePupil(
        u"^(?:student|pupil|child|learner|participant|schue?ler(?:in(?:nen)?)?|学生|學生)|"
        u"(?:(?:of(?:the)?)?(?:student|pupil|child)|(?:del?|dela)?(?:alumn[oa]a?|estudiante)|"
        u"(?:del|des)?(?:eleves?|enfant)|des(?:schulers|kindes)|(?:الطالب|التلميذ)ة?|الطلاب)$"_s);
    if (vocabulary().contains(key))
        return vocabulary().value(key);
    const QString rest = QString(key).remove(ofThePupil);
    const bool possessive = rest != key && rest.startsWith(u's') && !vocabulary().contains(rest);
    return vocabulary().value(possessive ? rest.mid(1) : rest, Heading::Unknown);
}

// A heading that has more words than the vocabulary's: "Libellé classe", or "student_last_names_first_names".
Heading lookUpByWords(QString cell) {
    static const QRegularExpression hump(uR"((?<=\p{Ll})(?=\p{Lu}))"_s);
    static const QSet<QString> idle = keysOf(
        u"the|of|s|de|du|del|la|l|student|pupil|child|learner|élève|alumno|alumna|Schüler|Schueler|"
        u"premier|official|passport|unique|current|actual|actuelle|aktuelle|label|libellé|Bezeichnung");
    static const QSet<QString> naming = keysOf(u"name|nom|nombre|title");
    QStringList words = wordsOf(cell.replace(hump, u" "_s));
    words.removeIf([](const QString& word) { return idle.contains(word); });
    const Heading heading = lookUp(words.replaceInStrings(u"names"_s, u"name"_s).join(QString()));
    if (heading != Heading::Unknown || words.size() != 2)
        return heading;
    // "Nom de la classe"
    words.removeIf([](const QString& word) { return naming.contains(word); });
    const Heading named = lookUp(words.join(QString()));
    return named == Heading::Class || named == Heading::Group ? named : Heading::Unknown;
}

// In two languages: "姓名 / Name", or "学号 Student No."
Heading lookUpInHalves(const QString& cell) {
    static const QRegularExpression scripts(
        uR"((?<=[\p{Han}\p{Arabic}])[\s(]*(?=\p{Latin})|(?<=[\p{Latin}.])[\s(]*(?=[\p{Han}\p{Arabic}]))"_s);
    const QStringList halves = cell.contains(u'/') ? cell.split(u'/') : cell.split(scripts);
    if (halves.size() != 2)
        return Heading::Unknown;
    const Heading left = lookUp(keyOf(halves[0]));
    const Heading right = lookUp(keyOf(halves[1]));
    if (cell.contains(u'/'))
        return namesPupil(left) == namesPupil(right) ? left : Heading::Unknown;
    return left == Heading::Unknown ? right : left;
}

// Whether a row whose one known word is also a surname is a child like those round it: "Child, Amy".
bool isAmongNames(const Table& table, int row, qsizetype column) {
    static const QSet<QString> surnames = keysOf(u"child|learner|enfant|Schüler|Schueler|nome");
    const auto isNames = [&](const QStringList& cells) {
        return cells.size() == table[row].size() && !isTitle(cells.value(column)) &&
               looksLikeName(cellAt(cells, column)) &&
               (cells.size() == 1 || looksLikeName(cellAt(cells, column == 0)));
    };
    if (!surnames.contains(keyOf(table[row][column])) || !isNames(table[row]))
        return false;
    return row > 0 ? isNames(table[row - 1]) : table[row].size() > 1 && mostly(table.mid(1, 20), isNames);
}

Header headerAt(const Table& table, int row) {
    Header header{row};
    for (const QString& cell : table[row]) {
        header.headings << headingOf(cell);
        header.known += static_cast<int>(header.headings.constLast() != Heading::Unknown);
    }
    // Beside "Child's first name", a plain "First name" is somebody else's.
    for (qsizetype column = 0; column < header.headings.size(); ++column) {
        const Heading kind = header.headings[column];
        if (namesPupil(kind) && header.first(kind) < column && isAboutPupil(table[row][column]) &&
            !isAboutPupil(table[row][header.first(kind)]))
            header.headings[header.first(kind)] = Heading::Other;
    }
    return header;
}

// A row of a list with no header can hold known words too: a role, a "No", a child called Given.
bool isCredible(const Table& table, const Header& header) {
    constexpr int lastRowForOneWord = 12;
    static const QSet<QString> alsoValues = keysOf(u"given|first|last|family|n|no");
    const QStringList& cells = table[header.row];
    const auto telling = [](const QString& cell) {
        return headingOf(cell) != Heading::Unknown && !alsoValues.contains(keyOf(cell));
    };
    const qsizetype column = std::ranges::find_if(header.headings, namesPupil) - header.headings.begin();
    if (column == header.headings.size()) {
        const auto isLabel = [](const QString& cell) { return cell.endsWith(u':'); };
        return header.known > 1 && std::ranges::count_if(cells, telling) > 1 &&
               std::ranges::none_of(cells, isLabel);
    }
    if (header.known > 1)
        return true;
    const auto same = [&](const QStringList& row) { return row.value(column) == cells[column]; };
    return header.row <= lastRowForOneWord && telling(cells[column]) &&
           !isAmongNames(table, header.row, column) &&
           (column == 0 || std::ranges::count_if(table, same) == 1);
}

} // namespace

Heading headingOf(const QString& cell) {
    static const QRegularExpression aside(uR"([(（\[].*?[)）\]])"_s);
    if (cell.isEmpty() || cell.size() > 60)
        return Heading::Unknown;
    Heading heading = lookUp(keyOf(cell));
    if (heading == Heading::Unknown && cell.contains(aside))
        heading = lookUp(keyOf(QString(cell).remove(aside)));
    if (heading == Heading::Unknown)
        heading = lookUpInHalves(cell);
    return heading == Heading::Unknown ? lookUpByWords(cell) : heading;
}

bool mayBeFamilyName(const QString& heading) {
    return keyOf(heading).startsWith(u"nom") && !keyOf(heading).startsWith(u"nombre");
}

bool isAboutAnother(const QString& heading) {
    static const QSet<QString> others = keysOf(
        u"mother|father|carer|contact|emergency|sibling|buddy|partner|middle|deuxième|troisième|mère|père|"
        u"Mutter|Vater|Erziehungsberechtigte|Erziehungsberechtigter|house|town|city|ville|commune|Ort");
    return std::ranges::any_of(wordsOf(heading), [](const QString& word) {
        return others.contains(word) || roleOf(word) == Role::Adult;
    });
}

bool isAboutPupil(const QString& heading) {
    return std::ranges::any_of(wordsOf(heading),
                               [](const QString& word) { return roleOf(word) == Role::Pupil; });
}

bool namesPupil(Heading heading) {
    return heading >= Heading::Name && heading <= Heading::PreferredFamily;
}

Header findHeader(const Table& table) {
    constexpr int lastRow = 60;
    const auto worth = [](const Header& header) {
        return std::tuple(std::ranges::any_of(header.headings, namesPupil), header.known,
                          header.headings.size());
    };
    Header best;
    for (int row = 0; row < table.size() && row < lastRow; ++row) {
        const Header header = headerAt(table, row);
        // Once a header is sure, what follows is pupils, or a later section.
        if (best.known > 1 && std::get<0>(worth(best)) && row > best.row + 3)
            break;
        if (worth(header) > worth(best) && isCredible(table, header))
            best = header;
    }
    return best;
}

} // namespace numberyard::roster
