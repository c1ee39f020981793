#pragma once

#include <QByteArray>
#include <QUrl>

#include <chrono>
#include <cstdint>
#include <stop_token>

// What passes between the programs and the plugin that uses the network, which knows nothing of puzzles.
namespace pasapas {

struct DownloadLimits {
    int bytes = 2'000'000;
    std::chrono::milliseconds time{15'000}; ///< For all of it, however steadily it trickles in.
    int redirects = 3;                      ///< Within the same scheme, host and port. No other is followed.
};

struct Download {
    enum class End : std::uint8_t { Answered, Unreachable, Insecure, NoTls, Redirected, TooLarge, TooSlow, Stopped };

    End end = End::Unreachable;
    int status = 0; ///< HTTP's, if it was answered.
    QByteArray body{};
};

/// The plugin's one object.
class DownloadPlugin {
public:
    static constexpr auto entryPoint = "pasapasDownload";

    /// One GET, with no cookies. It waits for the end, on any thread.
    virtual Download get(const QUrl& url, const DownloadLimits& limits, const std::stop_token& stop) const = 0;

protected:
    ~DownloadPlugin() = default;
};

} // namespace pasapas
