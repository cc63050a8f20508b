#include "school/roster/zip.h"

#include <array>
#include <utility>
#include <zip.h>

namespace numberyard::roster {
namespace {

zip* opened(const QByteArray& bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    zip* archive = zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (!archive) {
        zip_source_free(source);
        refuse(Cause::Damaged);
    }
    return archive;
}

} // namespace

Zip::Zip(QByteArray bytes) : m_bytes(std::move(bytes)), m_archive(opened(m_bytes), zip_discard) {
    quint64 unclaimed = mostUnpackedBytes;
    zip_stat_t member{};
    for (quint64 index = 0; zip_stat_index(m_archive.get(), index, 0, &member) == 0; ++index) {
        if (member.size > unclaimed)
            refuse(Cause::TooBigUnpacked);
        unclaimed -= member.size;
        m_members.insert(QString::fromUtf8(member.name).toLower().replace(u'\\', u'/'), index);
    }
    if (m_members.isEmpty())
        refuse(Cause::Damaged);
}

QByteArray Zip::unpack(const QString& name) {
    if (!has(name))
        return {};
    const quint64 index = m_members.value(name.toLower());
    zip_stat_t member{};
    if (zip_stat_index(m_archive.get(), index, 0, &member) == 0 && member.encryption_method != ZIP_EM_NONE)
        refuse(Cause::Encrypted);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_archive.get(), index, 0),
                                                                 zip_fclose);
    // A piece at a time, since the size that a member claims may be a lie.
    QByteArray bytes;
    std::array<char, 16384> piece{};
    while (true) {
        const auto size =
            static_cast<qsizetype>(file ? zip_fread(file.get(), piece.data(), piece.size()) : -1);
        if (size < 0)
            refuse(Cause::Damaged);
        if (size == 0)
            return bytes;
        m_allowance -= size;
        if (m_allowance < 0)
            refuse(Cause::TooBigUnpacked);
        bytes.append(piece.data(), size);
    }
}

} // namespace numberyard::roster
