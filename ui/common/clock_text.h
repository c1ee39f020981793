#pragma once

#include <QString>

#include <chrono>

namespace pasapas {

/// "04:12", or "1:04:12".
inline QString clockText(std::chrono::milliseconds time)
{
    const auto seconds = time.count() / 1000;
    const QString minutes =
        QStringLiteral("%1:%2").arg(seconds / 60 % 60, 2, 10, QChar(u'0')).arg(seconds % 60, 2, 10, QChar(u'0'));
    return seconds < 3600 ? minutes : QString::number(seconds / 3600) + u':' + minutes;
}

} // namespace pasapas
