#include "core/fetch/fetcher.h"

#include "core/fetch/reply.h"
#include "core/formats/short_links.h"

#include <QLibrary>
#include <QRegularExpression>

#ifdef PASAPAS_STATIC_DOWNLOAD
extern "C" const pasapas::DownloadPlugin* pasapasDownload();
#endif

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

constexpr int httpOk = 200;
constexpr int httpNotFound = 404;
constexpr int httpGone = 410;

/// Null where the plugin is not installed, or lacks a library.
const DownloadPlugin* downloadPlugin()
{
#ifdef PASAPAS_STATIC_DOWNLOAD
    return pasapasDownload();
#else
    static const DownloadPlugin* const loaded = [] {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): a library gives its functions no type.
        const auto entry = reinterpret_cast<const DownloadPlugin* (*)()>(QLibrary::resolve(
            QCoreApplication::applicationDirPath() + u"/../lib/pasapas/download"_s, DownloadPlugin::entryPoint));
        return entry != nullptr ? entry() : nullptr;
    }();
    return loaded;
#endif
}

/// A mistyped stand-in gives none, so that a test never falls back on the real one.
QString serverToAsk()
{
    static const QRegularExpression loopback(uR"(\Ahttps?://(?:127\.0\.0\.1|\[::1\]):\d{1,5}\z)"_s);
    if (!qEnvironmentVariableIsSet(Fetcher::standInVariable))
        return u"https://sudokupad.app"_s;
    const QString standIn = qEnvironmentVariable(Fetcher::standInVariable);
    return standIn.contains(loopback) ? standIn : QString();
}

} // namespace

QString Fetcher::cannotFetch()
{
    return tr("This copy of Pas a Pas cannot fetch the puzzle of a short link. Ask for its full link, or paste a "
              "screenshot of it.");
}

Wording Fetcher::obstacle()
{
    if (downloadPlugin() == nullptr)
        return cannotFetch;
    if (serverToAsk().isEmpty())
        return [] {
            return tr("Nothing is fetched while %1 is set to anything but a loopback address.")
                .arg(QLatin1String(standInVariable));
        };
    return {};
}

QUrl Fetcher::addressOf(const QString& id)
{
    const QString server = serverToAsk();
    if (server.isEmpty() || !ShortLinks::isId(id))
        return {};
    return QUrl::fromEncoded(server.toLatin1() + "/api/puzzle/" + QUrl::toPercentEncoding(id, "/"), QUrl::StrictMode);
}

Wording Fetcher::failureOf(const Download& download, const QString& id, const DownloadLimits& limits)
{
    using enum Download::End;
    switch (download.end) {
    case Answered: break;
    case NoTls: return cannotFetch;
    case Stopped: return [] { return tr("Fetching was cancelled."); };
    case Unreachable:
        return
            [] { return tr("The site sudokupad.app could not be reached. Check that you are online, and try again."); };
    case Insecure:
        return [] {
            return tr("No secure connection to sudokupad.app could be made. Check the computer's date, and whether "
                      "this network wants you to sign in.");
        };
    case Redirected:
        return [] {
            return tr("The site sudokupad.app pointed to another address, which Pas a Pas does not follow. Open the "
                      "link in a browser.");
        };
    case TooLarge:
        return [bytes = limits.bytes] {
            return tr("The reply of sudokupad.app is larger than %L1 bytes, which is the most for a puzzle.")
                .arg(bytes);
        };
    case TooSlow:
        return [seconds = std::chrono::duration<double>(limits.time).count()] {
            return tr("The site sudokupad.app took more than %L1 seconds to answer. Try again later.").arg(seconds);
        };
    }
    if (download.status == httpOk)
        return {};
    if (download.status == httpNotFound || download.status == httpGone)
        return [id] { return tr("There is no puzzle “%1” on sudokupad.app. Check that the link is whole.").arg(id); };
    return [status = download.status] {
        return tr("The site sudokupad.app answered with error %1. Try again later.").arg(status);
    };
}

Reading Fetcher::fetch(const QString& id, const std::stop_token& stop, const DownloadLimits& limits)
{
    if (Wording why = obstacle())
        return ReadError{0, std::move(why)};
    const QUrl address = addressOf(id);
    const Download download = address.isValid() ? downloadPlugin()->get(address, limits, stop)
                                                : Download{.end = Download::End::Answered, .status = httpNotFound};
    if (Wording failure = failureOf(download, id, limits))
        return ReadError{0, std::move(failure)};
    if (auto reading = readReply(download.body))
        return std::move(*reading);
    return ReadError{
        0,
        [] { return tr("The reply of sudokupad.app is not a puzzle. Open the link in a browser to see what it is."); }};
}

} // namespace pasapas
