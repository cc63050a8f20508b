#include "teacher/devices_model.h"

#include "base/safe_file.h"
#include "school/records_words.h"
#include "sync/hub/rulings.h"
#include "ui/fonts/fonts.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {
namespace {

using sync::Hub;

constexpr int invitationDays = 14;

QString titleOf(const Hub::Device& device) {
    fonts::cover(device.contact.name);
    return u"%1 · %2"_s.arg(device.admission.number).arg(device.contact.name);
}

QString presenceOf(const Hub::Device& device) {
    if (device.connected)
        return device.collected ? Words::tr("Here, and collected") : Words::tr("Here");
    const QDateTime seen = QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(device.contact.time / 1000));
    // Today's needs only its time, and an older one only its day.
    return Words::tr("Last here %1")
        .arg(seen.date() == QDate::currentDate() ? QLocale().toString(seen.time(), QLocale::ShortFormat)
                                                 : QLocale().toString(seen.date(), QLocale::ShortFormat));
}

// The gravest thing that there is to say.
Cell stateCell(const Hub::Device& device) {
    if (!device.hasErasures)
        return {.text = Words::tr("Still has an erased pupil"), .tone = Tone::Poor, .icon = u"warning"_s};
    if (device.contact.ownChanges)
        return {.text = Words::tr("Has changes of its own: merge its backup"),
                .tone = Tone::Fair,
                .icon = u"warning"_s};
    return {.text = presenceOf(device),
            .tone = device.connected ? Tone::Good : Tone::Quiet,
            .icon = device.collected ? u"check"_s : u"clock"_s};
}

QString roleText(sync::Role role) {
    return role == sync::Role::Teacher ? Words::tr("A teacher's device") : Words::tr("A pupil's device");
}

} // namespace

DevicesModel::DevicesModel(const TeacherContext& context, room::RoomModel& room)
    : PageModel(context), m_room(room) {
    connect(&room, &room::RoomModel::changed, this, [this] {
        if (!std::exchange(m_changeDue, true))
            QMetaObject::invokeMethod(
                this,
                [this] {
                    m_changeDue = false;
                    refresh();
                    emit roomChanged();
                },
                Qt::QueuedConnection);
    });
}

DevicesModel::~DevicesModel() {
    if (isAdmitting())
        m_room.hub()->setAdmitting(false);
}

QString DevicesModel::address() const {
    const sync::Address address = m_room.address();
    // A browser needs the port, even the usual one.
    if (m_room.hub() && m_room.hub()->servesPages())
        return QUrl(link()).authority();
    return address.host.isEmpty() ? QString() : address.text();
}

QList<Hub::Device> DevicesModel::devices() const {
    return m_room.hub() ? m_room.hub()->devices() : QList<Hub::Device>();
}

void DevicesModel::fill() {
    Table shown{.columns = {{u"device"_s, Words::tr("Device")},
                            {u"state"_s, Words::tr("State")},
                            {u"classes"_s, Words::tr("Classes")},
                            {u"version"_s, Words::tr("Version"), Column::Kind::Label}}};
    for (const Hub::Device& device : devices()) {
        const sync::Grant& grant = device.admission.grant;
        shown.rows << Row{device.key,
                          {{.text = titleOf(device),
                            .number = device.admission.number,
                            .note = grant.role == sync::Role::Teacher ? roleText(grant.role) : QString()},
                           stateCell(device),
                           {classesText(grant)},
                           {.text = device.contact.version, .tone = Tone::Quiet}}};
    }
    table()->show(shown);
}

void DevicesModel::setAdmitting(bool admitting) {
    m_admitting = admitting;
    if (m_room.hub())
        m_room.hub()->setAdmitting(admitting);
    emit roomChanged();
}

QList<Card> DevicesModel::knocks() const {
    QList<Card> cards;
    for (const Hub::Knock& knock : m_room.hub() ? m_room.hub()->knocks() : QList<Hub::Knock>()) {
        fonts::cover(knock.name);
        cards << Card{knock.key,
                      knock.role == sync::Role::Teacher ? Words::tr("Teacher's: %1").arg(knock.name)
                                                        : knock.name,
                      knock.pictures.join(u' '), knock.admitted};
    }
    return cards;
}

QStringList DevicesModel::waitingPupils() const {
    QStringList keys;
    QStringList teachers;
    for (const Hub::Knock& knock : m_room.hub() ? m_room.hub()->knocks() : QList<Hub::Knock>()) {
        if (!knock.admitted)
            (knock.role == sync::Role::Pupil ? keys : teachers) << knock.key;
    }
    // One key may knock twice, as each.
    keys.removeIf([&](const QString& key) { return teachers.contains(key); });
    return keys;
}

QStringList DevicesModel::classesToGrant() const {
    return m_oneClass ? context().classroom.current().ids : QStringList();
}

QString DevicesModel::classesText(const sync::Grant& grant) const {
    return grant.classes.isEmpty()
               ? Words::tr("All classes")
               : Words::tr("Only %1").arg(context().school().classWithId(grant.classes.first()).name);
}

void DevicesModel::admitAll() {
    if (m_room.hub())
        m_room.hub()->admit(waitingPupils(), sync::Grant{sync::Role::Pupil, classesToGrant()});
}

void DevicesModel::answerKnock(const QString& key) {
    const QList<Hub::Knock> all = m_room.hub() ? m_room.hub()->knocks() : QList<Hub::Knock>();
    const auto knock = std::ranges::find(all, key, &Hub::Knock::key);
    if (knock == all.end())
        return;
    const bool teacher = knock->role == sync::Role::Teacher;
    const QList<Card> choices{{u"admit"_s,
                               teacher ? Words::tr("Admit as a teacher's device") : Words::tr("Admit"),
                               u"common/icons/check"_s},
                              {u"refuse"_s, Words::tr("Turn away"), u"common/icons/cross"_s}};
    context().dialog.askOne(
        knock->name, choices,
        [this, key, role = knock->role](const QString& choice) {
            if (Hub* hub = m_room.hub())
                choice == "admit"_L1 ? hub->admit({key}, {role, classesToGrant()}) : hub->turnAway(key);
        },
        knock->pictures.join(u' '));
}

void DevicesModel::open(const QString& row, const QString& /*column*/) {
    const QList<Hub::Device> all = devices();
    const auto found = std::ranges::find(all, row, &Hub::Device::key);
    if (found == all.end())
        return;
    const Hub::Device& device = *found;
    sync::Grant other = device.admission.grant;
    other.classes = other.classes.isEmpty() ? context().classroom.current().ids : QStringList();
    QList<Card> choices{{u"remove"_s, Words::tr("Remove"), u"common/icons/bin"_s, false, presenceOf(device)}};
    // A device that has had every answer cannot be made to give back a part.
    if (other != device.admission.grant && !device.admission.grant.mirrors())
        choices.prepend({u"classes"_s, classesText(other), u"common/icons/pupils"_s, false,
                         Words::tr("Now: %1").arg(classesText(device.admission.grant))});
    context().dialog.askOne(
        QStringList{titleOf(device), roleText(other.role), device.contact.version}.join(u" · "), choices,
        [this, device, other](const QString& choice) {
            if (choice == "remove"_L1)
                askToRemove(device);
            else if (m_room.hub())
                m_room.hub()->regrant(device.key, other);
        });
}

void DevicesModel::askToRemove(const Hub::Device& device) {
    context().dialog.confirm(
        Words::tr("Remove %1?").arg(titleOf(device)),
        Words::tr("It is refused from now on, and forgets the school's records when it next calls. "
                  "Any work on it that has not been collected goes too."),
        Words::tr("Remove"), [this, key = device.key] {
            if (m_room.hub())
                m_room.hub()->remove(key);
        });
}

void DevicesModel::invite() {
    const QString title = Words::tr("Invitations");
    const QList<Card> choices{{u"save"_s, Words::tr("Save an invitation"), u"common/icons/file"_s, false,
                               Words::tr("A policy file that joins a tablet")},
                              {u"withdraw"_s, Words::tr("Withdraw them all"), u"common/icons/cross"_s, false,
                               Words::tr("Devices that have joined stay")}};
    context().dialog.askOne(title, choices, [this, title](const QString& choice) {
        if (choice == "save"_L1) {
            context().files.askToSave(title, u"policy"_s, u"ini"_s,
                                      [this](const QString& path) { saveInvitation(path); });
            return;
        }
        sync::withKeyring(context().records(), this,
                          sync::ruling(context().records().now(),
                                       [](sync::Keyring& keyring) { return sync::withdraw(keyring); }),
                          [this, title](const sync::Keyed<int>& done) {
                              context().dialog.tell(
                                  title, done.fault.isEmpty()
                                             ? Words::tr("Invitations withdrawn: %1.").arg(done.value)
                                             : done.fault);
                          });
    });
}

void DevicesModel::saveInvitation(const QString& path) {
    sync::Address address = m_room.address();
    // Devices find the room by its key, so any address will do to begin with.
    if (address.host.isEmpty())
        address.host = u"192.0.2.1"_s;
    sync::withKeyring(
        context().records(), this,
        [address, grant = sync::Grant{sync::Role::Pupil, classesToGrant()},
         now = context().records().now()](sync::Keyring& keyring) {
            return sync::invite(keyring, grant, address, now, now + (invitationDays * oneDay)).text();
        },
        [this, path](const sync::Keyed<QString>& made) {
            context().dialog.work(
                Words::tr("Invitations"), inOneStep([path, made] {
                    const QString cause = made.fault.isEmpty()
                                              ? saveFile(path, "invitation = " + made.value.toUtf8() + "\r\n")
                                              : made.fault;
                    return cause.isEmpty() ? savedText(path) + u'\n' +
                                                 Words::tr("For two weeks, any device with this line in its "
                                                           "policy joins by itself.")
                                           : refusalOf({Transfer::Fault::Unwritable, path, cause});
                }));
        });
}

void DevicesModel::explainReach() {
    context().dialog.tell(
        Words::tr("No device comes?"),
        Words::tr("Some Wi-Fi keeps devices apart. Then connect the board by cable, put all on one "
                  "hotspot, join them to the school's server, or carry backup files."));
}

void DevicesModel::leave() {
    const bool hosting = m_room.hub() != nullptr;
    context().dialog.confirm(
        hosting ? Words::tr("Close the room?") : Words::tr("Leave the room?"),
        hosting ? Words::tr("Devices keep their work, and bring it when the room opens again.")
                : Words::tr("This device keeps its records, and no longer sends or gets any."),
        hosting ? Words::tr("Close the room") : Words::tr("Leave the room"), [this] {
            m_admitting = false;
            m_room.leave();
        });
}

} // namespace numberyard::teacher
