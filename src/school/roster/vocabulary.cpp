#include "school/roster/vocabulary.h"

#include "school/roster/cells.h"

#include <QRegularExpression>

#include <array>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

// A known word can turn a child's row into a header, so names such as Nazwa, Rola and Aluna are left out.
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

void learnPortuguese(Vocabulary& words) {
    learn(words, Heading::Name, u"nomes");
    learn(words, Heading::FullName,
          u"nome completo|nome e sobrenome|nome e apelido|nome civil|nome de exibição|aluno|alunos|"
          u"alunas|aluno(a)|alunos(as)|estudante|estudantes|educando|criança|crianças");
    learn(words, Heading::Given, u"primeiro nome|nome próprio|nomes próprios|prenome");
    learn(words, Heading::Family, u"sobrenomes|último nome|nome de família|apelido|apelidos|último apelido");
    learn(words, Heading::PreferredGiven, u"nome social|nome preferido");
    learn(words, Heading::PupilId,
          u"registro do aluno|código do aluno|nº de processo|nº do processo|nº processo|"
          u"número de processo");
    learn(words, Heading::Id, u"nº de matrícula|nº da matrícula|número da matrícula");
    learn(words, Heading::Class, u"nome da turma|ano/turma|ano e turma|série/turma|série e turma");
    learn(words, Heading::Year, u"ano/série|série/ano|ano de escolaridade");
    learn(words, Heading::Role, u"função|tipo de usuário|tipo de utilizador");
    learn(words, Heading::Status, u"situação|situação da matrícula|status da matrícula|estado da matrícula");
    learn(words, Heading::LeavingDate, u"data de saída|data da saída|data de desligamento");
    learn(words, Heading::JoinOrLeave, u"ação do usuário|ação do utilizador");
    learn(words, Heading::Other,
          u"nº de chamada|nº da chamada|idade|data de nascimento|nome do meio|observações|telefone|"
          u"endereço|CPF|turno|ano letivo|responsável|encarregado de educação");
}

void learnPolish(Vocabulary& words) {
    learn(words, Heading::FullName,
          u"imię i nazwisko|nazwisko i imię|imię nazwisko|nazwisko imię|imiona i nazwisko|"
          u"nazwisko i imiona|imiona i nazwiska|pełna nazwa|nazwa wyświetlana|uczeń|uczennica|"
          u"uczeń/uczennica|uczniowie|dziecko|dzieci|uczestnik");
    learn(words, Heading::Given, u"imię|imiona|pierwsze imię");
    learn(words, Heading::Family, u"nazwisko|nazwiska");
    learn(words, Heading::PreferredGiven, u"preferowane imię");
    learn(words, Heading::PupilId,
          u"id ucznia|identyfikator ucznia|numer w księdze uczniów|nr w księdze uczniów");
    learn(words, Heading::Id,
          u"numer ucznia|nr ucznia|identyfikator|numer ewidencyjny|nr ewidencyjny|nr legitymacji");
    learn(words, Heading::Class, u"oddział|oddzial|nazwa klasy|nazwa oddziału|klasa/oddział");
    learn(words, Heading::Group, u"grupa|grupy");
    learn(words, Heading::Year, u"poziom|poziom klasy|rok nauki");
    learn(words, Heading::Role, u"funkcja|stanowisko|typ konta");
    learn(words, Heading::LeavingDate, u"data odejścia|data skreślenia|data wypisania");
    learn(words, Heading::JoinOrLeave, u"akcja użytkownika|pierwsze dołączenie");
    learn(words, Heading::Other,
          u"lp.|numer|nr w dzienniku|numer w dzienniku|PESEL|drugie imię|płeć|data urodzenia|"
          u"miejsce urodzenia|adres|uwagi|wychowawca");
}

void learnUkrainian(Vocabulary& words) {
    learn(words, Heading::Name, u"ім’я|імена");
    learn(words, Heading::FullName,
          u"ПІБ|ПІП|прізвище та ім’я|прізвище і ім’я|прізвище, ім’я|ім’я та прізвище|ім’я і прізвище|"
          u"ім’я, прізвище|прізвище, ім’я, по батькові|прізвище, ім’я та по батькові|прізвище та ініціали|"
          u"здобувач освіти|повне ім’я|учень|учениця|учень/учениця|учні|дитина|діти|учасник");
    learn(words, Heading::Family, u"прізвище|прізвища");
    learn(words, Heading::PupilId, u"ID учня|код учня|номер особової справи|№ особової справи");
    learn(words, Heading::Id, u"ідентифікатор|особова справа");
    learn(words, Heading::Class, u"клас|назва класу|літера|літера класу");
    learn(words, Heading::Group, u"група|групи|підгрупа");
    learn(words, Heading::Year, u"паралель|рік навчання");
    learn(words, Heading::Role, u"роль|посада");
    learn(words, Heading::Status, u"статус");
    learn(words, Heading::LeavingDate, u"дата вибуття|дата відрахування");
    learn(words, Heading::JoinOrLeave, u"дія користувача");
    learn(words, Heading::Other,
          u"№ з/п|№ п/п|номер|по батькові|стать|дата народження|адреса|телефон|примітка|примітки|батьки|"
          u"класний керівник");
}

void learnTurkish(Vocabulary& words) {
    learn(words, Heading::Name, u"isim|isimler|öğrenci adı|öğrencinin adı|çocuğun adı");
    learn(words, Heading::FullName,
          u"ad soyad|adı soyadı|ad soyadı|adı ve soyadı|ad ve soyad|isim soyisim|isim soyad|soyad ad|"
          u"soyadı adı|tam adı|görünen ad|öğrenci|öğrenciler|katılımcı");
    learn(words, Heading::Family, u"soyad|soyadı|soyisim|soyismi");
    learn(words, Heading::PreferredGiven, u"kullandığı ad|tercih edilen ad");
    learn(words, Heading::Id, u"öğrenci no|öğrenci numarası|okul no|okul numarası|öğr. no|kayıt no");
    learn(words, Heading::Class,
          u"sınıf|sınıfı|şube|şubesi|sınıf/şube|sınıfı/şubesi|sınıf ve şube|sınıf adı|şube adı");
    learn(words, Heading::Group, u"grup|grubu|gruplar");
    learn(words, Heading::Year, u"sınıf düzeyi|sınıf seviyesi");
    learn(words, Heading::Role, u"görevi|kullanıcı türü");
    learn(words, Heading::Status, u"durum|durumu|kayıt durumu");
    learn(words, Heading::LeavingDate, u"ayrılış tarihi|ayrılma tarihi");
    learn(words, Heading::JoinOrLeave, u"kullanıcı eylemi|katılma saati");
    learn(words, Heading::Other,
          u"sıra no|s. no|numara|T.C. kimlik no|cinsiyet|cinsiyeti|doğum tarihi|doğum yeri|e-posta|"
          u"ikinci adı|veli adı|anne adı|baba adı");
}

void learnHindi(Vocabulary& words) {
    learn(words, Heading::Name, u"नाम");
    learn(words, Heading::FullName, u"पूरा नाम|नाम व उपनाम|नाम और उपनाम|विद्यार्थी|छात्र|छात्रा|छात्र/छात्रा");
    learn(words, Heading::Given, u"पहला नाम|प्रथम नाम");
    learn(words, Heading::Family, u"उपनाम|सरनेम|कुलनाम|अंतिम नाम|अन्तिम नाम");
    learn(words, Heading::PreferredGiven, u"पुकारने का नाम");
    learn(words, Heading::PupilId, u"विद्यार्थी आईडी|छात्र आईडी|स्टूडेंट आईडी|अपार आईडी");
    learn(words, Heading::Id, u"आईडी|प्रवेश संख्या|प्रवेश क्रमांक|प्रवेशांक|नामांकन संख्या|पंजीकरण संख्या");
    learn(words, Heading::Class, u"कक्षा|क्लास|कक्षा व वर्ग|कक्षा एवं वर्ग|सेक्शन|अनुभाग");
    learn(words, Heading::Group, u"समूह|ग्रुप");
    learn(words, Heading::Status, u"स्थिति|नामांकन स्थिति");
    learn(words, Heading::LeavingDate, u"विद्यालय छोड़ने की तिथि|टीसी दिनांक");
    learn(words, Heading::Other,
          u"क्रमांक|क्रम संख्या|क्र.सं.|अनुक्रमांक|रोल नंबर|लिंग|जन्म तिथि|मध्य नाम|पिता का नाम|"
          u"माता का नाम|अभिभावक का नाम|मोबाइल|जाति|श्रेणी|वर्ग|आधार संख्या");
}

void learnJapanese(Vocabulary& words) {
    learn(words, Heading::Name, u"名前|なまえ|お名前");
    learn(words, Heading::FullName,
          u"氏名|フルネーム|表示名|児童|生徒|児童生徒|児童名|生徒名|児童生徒名|園児名|漢字氏名");
    learn(words, Heading::Given, u"下の名前|ファーストネーム");
    learn(words, Heading::Family, u"苗字|みょうじ|ラストネーム");
    learn(words, Heading::PreferredGiven, u"呼び名|ニックネーム");
    learn(words, Heading::PupilId, u"学籍番号|児童ID|生徒ID|児童コード|生徒コード");
    learn(words, Heading::Id, u"ユーザーID|管理番号");
    learn(words, Heading::Class, u"クラス|クラス名|学級|学級名|年組|学年・組|ホームルーム");
    learn(words, Heading::Group, u"グループ");
    learn(words, Heading::Role, u"役割|ロール|役職");
    learn(words, Heading::Status, u"状態|ステータス|在籍状況|在籍状態|在籍区分");
    learn(words, Heading::LeavingDate, u"転出日|転出年月日|退学日");
    learn(words, Heading::JoinOrLeave, u"ユーザーの操作|参加時刻|退出時刻");
    learn(words, Heading::Other,
          u"番号|出席番号|ふりがな|よみがな|フリガナ|性別|生年月日|住所|電話番号|保護者|保護者名|"
          u"保護者氏名|担任|年度|備考");
}

} // namespace

const Vocabulary& vocabulary() {
    static const Vocabulary all = [] {
        Vocabulary words;
        learnNames(words);
        learnTheRest(words);
        learnPortuguese(words);
        learnPolish(words);
        learnUkrainian(words);
        learnTurkish(words);
        learnHindi(words);
        learnJapanese(words);
        return words;
    }();
    return all;
}

void readTogether(const QStringList& cells, Header& header) {
    struct Reading {
        // Looked for in the row's keys, each of which stands between spaces.
        QRegularExpression beside;
        QSet<QString> keys;
        Heading heading;
    };
    static const QRegularExpression japanese(
        u"[ぁ-ゖァ-ヺ]|氏名|名前|苗字|番号|児童|生徒|^(?!.* 姓名 )(?=.* 学?年 ).* 組 |^(?=.* 名字 ).* 名 "_s);
    static const QRegularExpression portuguese(u" (?:turma|nomed[oa]a?alun[oa]a?) "_s);
    static const QRegularExpression turkish(u" (?:soyadi?|soyisim|sinifi?|sube|(?:okul|ogrenci|sira)no) "_s);
    static const auto readings = std::to_array<Reading>({
        // In Chinese these are a given name, a class, a group and an academic year.
        {japanese, keysOf(u"名字"), Heading::Family},
        {japanese, keysOf(u"班"), Heading::Other},
        {japanese, keysOf(u"組"), Heading::Class},
        {japanese, keysOf(u"学年|年"), Heading::Year},
        // Ad, Adi and Ra are also children.
        {turkish, keysOf(u"ad|adı"), Heading::Name},
        {portuguese, keysOf(u"RA"), Heading::PupilId},
        {portuguese, keysOf(u"série"), Heading::Year},
        // In Brazil these are the calendar's year and a nickname.
        {QRegularExpression(u"^(?=.* turma ).* serie "_s), keysOf(u"ano"), Heading::Other},
        {QRegularExpression(u" sobrenome "_s), keysOf(u"apelido"), Heading::Other},
    });
    QStringList keys = cells;
    std::ranges::transform(keys, keys.begin(), keyOf);
    const QString row = u' ' + keys.join(u' ') + u' ';
    for (const Reading& reading : readings) {
        for (qsizetype column = 0; column < keys.size(); ++column) {
            if (reading.keys.contains(keys[column]) && row.contains(reading.beside))
                header.headings[column] = reading.heading;
        }
    }
    header.classesRestart = row.contains(japanese) || row.contains(portuguese);
}

} // namespace numberyard::roster
