#pragma once

#include "base/corrections.h"
#include "school/policy/places.h"
#include "sync/addresses/invitation.h"

#include <QList>
#include <QString>

#include <optional>

namespace numberyard {

struct PolicyFault {
    enum class Cause : std::uint8_t {
        Unreadable,
        NotText,
        NotASetting,
        UnknownName,
        Repeated,
        NotAPin,
        NotMinutes,
        NotAChoice,
        NotAFolder,
        NotAnInvitation,
        NotAnAddress,
        NotATranslation,
        UnsoundTranslation,
        UnknownVariable,
    };

    Cause cause = Cause::Unreadable;
    // 0 for the whole file.
    int line = 0;
    QString name = {};
    // Never the line's value, which might be the PIN.
    QString detail = {};

    // The policy's own line is sound, so it cannot have been meant as another setting.
    [[nodiscard]] bool isOfTranslation() const {
        return cause == Cause::NotATranslation || cause == Cause::UnsoundTranslation;
    }
    [[nodiscard]] QString text() const;
};

// What a school has fixed for a machine. See docs/policy.md.
struct Policy {
    static constexpr qsizetype mostBytes = 65536;

    // Empty if there is no policy.
    QString path;
    bool kiosk = false;
    bool fullScreen = false;
    int idleMinutes = 5;
    std::optional<bool> sound;
    std::optional<bool> calm;
    std::optional<bool> lowReach;
    std::optional<bool> touchFilter;
    // Each is empty if it is not fixed. The PIN is its digits or its hash.
    QString pin;
    QString language;
    QString renderer;
    QString dataFolder;
    QString deviceName;
    QString digits;
    QChar zero = u'0';
    QString translationFile;
    Corrections corrections;
    // False forbids opening or joining a room, and so all use of the network.
    bool rooms = true;
    std::optional<sync::Invitation> invitation;
    // Where a room is opened and looked for, in place of the whole network.
    std::optional<sync::Address> roomAt;
    // These two are in no file. The first is of a page that came over plain HTTP, which has no teacher's
    // area. The second is the hub that served it, if one did, and it joins no other.
    bool pupilsOnly = false;
    std::optional<sync::Address> servedBy;
    // Whom a server has signed in, in a browser. Their invitation is the one above.
    enum class Visitor : std::uint8_t { None, Staff, Child };
    Visitor visitor = Visitor::None;
    // It can neither listen nor find a room.
    bool inBrowser = false;
    // A bad line may have been meant to replace the chosen PIN, so that no longer counts.
    bool pinInDoubt = false;
    // A bad line fixes nothing, except that one which may have been meant to lock the kiosk does.
    QList<PolicyFault> faults;
    // A file in the machine's folder that was passed over, since it is no administrator's.
    QString ignored;

    // A relative data folder is taken from the folder of `path`.
    static Policy parse(const QByteArray& bytes, const QString& path);
    static Policy unusable(const QString& path, const PolicyFault& fault);
    static Policy read(const QString& path);
    // The machine's own; or else `named`, if it is not empty; or else one beside the program.
    static Policy find(const QString& named = {}, const PolicyPlaces& places = PolicyPlaces::here());
    static QString machinePath();

    // The policy's; or else `named`, if it is not empty; or else the user's own.
    [[nodiscard]] QString dataFolderOr(const QString& named) const;
    // The first faults, a line each, under the file's name, and any file that was ignored. Empty if all is
    // well.
    [[nodiscard]] QString complaint(qsizetype most = 50) const;
};

} // namespace numberyard
