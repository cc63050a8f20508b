#include "app/cli/school_commands.h"

#include "app/cli/out_file.h"
#include "app/cli/records.h"
#include "base/assets.h"
#include "school/policy/pin.h"
#include "school/policy/policy.h"

#include <QDir>
#include <QRegularExpression>
#include <QResource>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

Output checkPolicy(const Arguments& arguments) {
    const Policy policy = arguments.subject().isEmpty() ? Policy::find() : Policy::read(arguments.subject());
    if (!policy.complaint().isEmpty())
        throw BadInput(policy.complaint());
    if (policy.path.isEmpty())
        throw BadInput(
            u"There is no policy. It belongs at %1"_s.arg(QDir::toNativeSeparators(Policy::machinePath())));

    QJsonObject json{{u"file"_s, QDir::toNativeSeparators(policy.path)},
                     {u"kiosk"_s, policy.kiosk},
                     {u"fullscreen"_s, policy.fullScreen},
                     {u"idle-minutes"_s, policy.idleMinutes},
                     {u"pin"_s, !policy.pin.isEmpty()}};
    for (const auto& [name, value] : {std::pair{u"sound"_s, policy.sound},
                                      {u"rooms"_s, policy.rooms ? std::nullopt : std::optional(false)},
                                      {u"calm"_s, policy.calm},
                                      {u"low-reach"_s, policy.lowReach},
                                      {u"ignore-palms"_s, policy.touchFilter}}) {
        if (value)
            json[name] = *value;
    }
    for (const auto& [name, value] :
         {std::pair{u"language"_s, policy.language},
          {u"digits"_s, policy.digits},
          {u"translation"_s, QDir::toNativeSeparators(policy.translationFile)},
          {u"renderer"_s, policy.renderer},
          {u"device-name"_s, policy.deviceName},
          {u"room-at"_s, policy.roomAt ? policy.roomAt->text() : QString()},
          {u"invitation"_s, policy.invitation ? policy.invitation->address.text() : QString()},
          {u"data-dir"_s, QDir::toNativeSeparators(policy.dataFolder)}}) {
        if (!value.isEmpty())
            json[name] = value;
    }
    QStringList lines;
    for (const QString& name : json.keys()) {
        const QJsonValue value = json.value(name);
        const QString yesOrNo = value.toBool() ? u"yes"_s : u"no"_s;
        lines << name.leftJustified(14) + (value.isBool() ? yesOrNo : value.toVariant().toString());
    }
    return {lines.join(u'\n'), json};
}

Output saveTranslation(const Arguments& arguments) {
    const QDir catalogues(assets::pathOf(u"catalogues"_s));
    const QStringList codes =
        catalogues.entryList().replaceInStrings(QRegularExpression(uR"(^numberyard_|\.ts$)"_s), {});
    if (!codes.contains(arguments.subject()))
        throw BadInput(u"The language must be one of %1."_s.arg(codes.join(u", "_s)));
    const QString path = outFile(arguments, {u".ts"_s});
    // It may hold a week of somebody's corrections.
    if (QFile::exists(path))
        throw BadInput(u"\"%1\" exists already."_s.arg(QDir::toNativeSeparators(path)));
    const QResource catalogue(catalogues.filePath(u"numberyard_%1.ts"_s.arg(arguments.subject())));
    return written(path, catalogue.uncompressedData(), {});
}

QString digitsIn(const Arguments& arguments) {
    if (!pin::isValid(arguments.subject()))
        throw BadInput(u"A PIN is %1 to %2 digits."_s.arg(pin::fewestDigits).arg(pin::mostDigits));
    return arguments.subject();
}

Output setPin(const Arguments& arguments) {
    const QString digits = digitsIn(arguments);
    return withSchool(arguments, Folder::MadeIfNeeded, [&](OpenSchool& open) -> Output {
        SubjectRecords& device = open.records.device();
        pin::Record record = pin::Record::from(device.read(pin::Record::key()));
        record.hash = finished(pin::hashing(digits));
        record.failures = 0;
        device.put(pin::Record::key(), record.document());
        open.insistSaved();
        return {u"The PIN is set."_s, QJsonObject{{u"set"_s, true}}};
    });
}

Output hashPin(const Arguments& arguments) {
    const QString hash = finished(pin::hashing(digitsIn(arguments)));
    return {u"pin = "_s + hash, QJsonObject{{u"hash"_s, hash}}};
}

Output forgetPin(const Arguments& arguments) {
    return withSchool(arguments, Folder::Existing, [](OpenSchool& open) -> Output {
        SubjectRecords& device = open.records.device();
        const bool had = !pin::Record::from(device.read(pin::Record::key())).hash.isEmpty();
        device.put(pin::Record::key(), pin::Record{}.document());
        open.insistSaved();
        return {
            had ? u"The PIN is forgotten. Whoever next opens the teacher's area chooses one, so do that now, or use pin set."_s
                : u"No PIN had been chosen."_s,
            QJsonObject{{u"forgotten"_s, had}}};
    });
}

} // namespace

QList<Command> schoolCommands() {
    return {{u"policy check"_s,
             u"[FILE]"_s,
             u"Show what a policy file fixes; the machine's unless one is named"_s,
             {},
             checkPolicy},
            {u"translation save"_s,
             u"CODE"_s,
             u"Write a language's translation to a file, to be corrected"_s,
             {outOption()},
             saveTranslation},
            {u"pin hash"_s,
             u"DIGITS"_s,
             u"Print a policy line that fixes this PIN without showing it"_s,
             {},
             hashPin},
            {u"pin set"_s, u"DIGITS"_s, u"Choose this device's PIN"_s, {dataDirOption()}, setPin},
            {u"pin forget"_s,
             {},
             u"Remove the PIN that was chosen on this device"_s,
             {dataDirOption()},
             forgetPin}};
}

} // namespace numberyard::cli
