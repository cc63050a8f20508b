#include "ui/art/packing.h"

#include <QDataStream>
#include <QIODevice>

namespace numberyard {
namespace {

template <typename Item>
QByteArray rawBytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), std::ssize(items) * qsizetype{sizeof(Item)}};
}

template <typename Item>
void readRaw(QDataStream& stream, std::vector<Item>& items) {
    QByteArray bytes;
    stream >> bytes;
    items.resize(static_cast<std::size_t>(bytes.size()) / sizeof(Item));
    std::copy_n(bytes.constData(), items.size() * sizeof(Item), reinterpret_cast<char*>(items.data()));
}

} // namespace

QDataStream& operator<<(QDataStream& stream, const RunImage& image) {
    return stream << image.m_size << rawBytesOf(image.m_rows->runs) << rawBytesOf(image.m_rows->starts)
                  << rawBytesOf(*image.m_colours);
}

QDataStream& operator>>(QDataStream& stream, RunImage& image) {
    RunImage::Rows rows;
    std::vector<QRgb> colours;
    stream >> image.m_size;
    readRaw(stream, rows.runs);
    readRaw(stream, rows.starts);
    readRaw(stream, colours);
    image.m_rows = std::make_shared<const RunImage::Rows>(std::move(rows));
    image.setColours(std::move(colours));
    return stream;
}

QByteArray packed(const QList<Picture>& pictures) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const Picture& picture : pictures) {
        if (!picture.image.size().isEmpty())
            stream << picture.key << picture.image << picture.translucent << picture.solid;
    }
    return bytes;
}

QList<Picture> picturesIn(const QByteArray& bytes) {
    QList<Picture> pictures;
    QDataStream stream(bytes);
    while (!stream.atEnd()) {
        Picture& picture = pictures.emplaceBack();
        stream >> picture.key >> picture.image >> picture.translucent >> picture.solid;
        if (stream.status() != QDataStream::Ok)
            return {};
    }
    return pictures;
}

} // namespace numberyard
