#include "core/fetch/fetcher.h"
#include "core/formats/fpuzzles/lz_string.h"
#include "tests/support/published.h"
#include "tests/support/puzzles.h"
#include "tests/support/stand_in.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#include <future>

namespace pasapas::test {

class FetcherTest : public QObject {
    Q_OBJECT

    /// The puzzle line, or the message.
    static QString fetched(const QString& id, const DownloadLimits& limits = {}, const std::stop_token& stop = {})
    {
        const Reading reading = Fetcher::fetch(id, stop, limits);
        const auto* sheet = std::get_if<Sheet>(&reading);
        return sheet != nullptr ? QString::fromStdString(sheet->puzzle.line()) : std::get<ReadError>(reading).message();
    }

    static QByteArray redirectTo(const QByteArray& place) { return "Location: " + place + "\r\n"; }

private slots:
    void noTestCanReachTheRealSite()
    {
        QVERIFY(Fetcher::addressOf("abc").isEmpty());
        QVERIFY(Fetcher::obstacle()().contains("Nothing is fetched"));
    }

    /// This only works addresses out, and asks none of them.
    void theAddressIsSudokuPadsOrTheLoopbacks()
    {
        const auto restore = qScopeGuard([] { qputenv(Fetcher::standInVariable, "none"); });
        qunsetenv(Fetcher::standInVariable);
        QCOMPARE(Fetcher::addressOf("ann/one").toEncoded(), "https://sudokupad.app/api/puzzle/ann/one");
        qputenv(Fetcher::standInVariable, "http://[::1]:8000");
        QCOMPARE(Fetcher::addressOf("abc").toEncoded(), "http://[::1]:8000/api/puzzle/abc");
        for (const char* other : {"http://example.org:80", "http://127.0.0.1:80@example.org", "127.0.0.1:80",
                                  "http://127.0.0.1.example.org:80"}) {
            qputenv(Fetcher::standInVariable, other);
            QVERIFY2(Fetcher::addressOf("abc").isEmpty(), other);
        }
    }

    void aReplyInSudokuPadsOwnFormatIsRead()
    {
        StandIn site;
        site.answer("packed", Published().givens("A1").link().split('/').mid(3).join('/'));
        site.answer("bare", "{id:'a',ce:[[{v:1},,],[,,],[,,]]}");
        QCOMPARE(fetched("packed"), '1' + QString(35, '.'));
        QCOMPARE(fetched("bare"), "1........ rules=latin");
    }

    void aPuzzleIsFetchedWithOneBareRequest()
    {
        StandIn site;
        site.answer("abc", StandIn::payloadOf(lines::easy) + '\n', 200, "Set-Cookie: seen=1\r\n");
        QCOMPARE(fetched("abc"), lines::easy);
        QCOMPARE(fetched("abc"), lines::easy);
        QCOMPARE(site.requests().size(), 2);
        const QByteArray request = site.requests().last();
        QVERIFY(request.startsWith("GET /api/puzzle/abc HTTP/1.1\r\n"));
        QVERIFY2(!request.toLower().contains("cookie") && request.contains("Accept-Language: *\r\n"), request);
    }

    void eachPartOfTheIdIsEncoded()
    {
        StandIn site;
        site.answer("ann%20b/caf%C3%A9%3Fx%3D1%23%252e%5C", StandIn::payloadOf(lines::easy));
        QCOMPARE(fetched("ann b/café?x=1#%2e\\"), lines::easy);
        for (const char* id : {"../abc", "a/../b", "/abc", "", "a\r\nb"})
            QVERIFY2(fetched(id).contains("There is no puzzle"), id);
        QCOMPARE(site.requests().size(), 1);
    }

    void eachFailureHasItsOwnMessage()
    {
        StandIn site;
        site.answer("down", StandIn::payloadOf(lines::easy), 503);
        QVERIFY(fetched("down").contains("error 503"));
        QVERIFY(fetched("nobody/nothing").contains("no puzzle “nobody/nothing”"));
        site.goOffline();
        QVERIFY(fetched("abc").contains("Check that you are online"));
    }

    void aServerThatCannotProveItselfIsNotAsked()
    {
        StandIn site;
        site.answer("abc", StandIn::payloadOf(lines::easy));
        qputenv(Fetcher::standInVariable, site.address().replace("http", "https"));
        QVERIFY2(fetched("abc").contains("No secure connection"), qPrintable(fetched("abc")));
        QVERIFY(!site.requests().join().contains("GET"));
    }

    void junkIsNoPuzzle()
    {
        StandIn site;
        const QByteArray cells = QByteArray(lines::easy).replace('.', '0');
        const QByteArray payload = StandIn::payloadOf(lines::easy);
        site.answer("other", payload);
        const QByteArrayList replies{"",
                                     "Not found",
                                     cells,
                                     "<html><body><p>" + cells + "</p></body></html>",
                                     "{\"error\":\"" + cells + "\"}",
                                     "https://sudokupad.app/other",
                                     "https://sudokupad.app/" + payload,
                                     payload + '\n' + payload,
                                     payload.left(payload.size() / 2),
                                     "fpuz" + lzPacked(u"{\"error\":1}").toUtf8(),
                                     QByteArray("\x89PNG\r\n\x1a\n\0\0", 10)};
        for (const QByteArray& reply : replies) {
            site.answer("abc", reply);
            QVERIFY2(fetched("abc").contains("is not a puzzle"), reply);
        }
        QCOMPARE(site.requests().size(), replies.size());
    }

    void aPuzzleThatIsRefusedKeepsTheReadersMessage()
    {
        StandIn site;
        const QString row = '[' + QStringList(25, "{}").join(',') + ']';
        site.answer("big",
                    "fpuz" +
                        lzPacked(QString("{\"size\":25,\"grid\":[" + QStringList(25, row).join(',') + "]}")).toUtf8());
        QVERIFY2(fetched("big").startsWith("A board of 25×25 is too large"), qPrintable(fetched("big")));
    }

    void aReplyMayBeOnlySoLarge()
    {
        StandIn site;
        const int limit = DownloadLimits().bytes;
        site.answer("fits", StandIn::payloadOf(lines::easy).leftJustified(limit, '\n'));
        QCOMPARE(fetched("fits"), lines::easy);
        const QByteArray tooMuch(limit + 1, 'a');
        site.answer("large", tooMuch);
        site.stall("endless", "HTTP/1.1 200 OK\r\n\r\n" + tooMuch);
        for (const char* id : {"large", "endless"})
            QVERIFY2(fetched(id).contains("is larger than"), qPrintable(id + fetched(id)));
        // It is never unpacked. Qt puts the length before the stream.
        site.answer("swollen", qCompress(tooMuch.repeated(10)).mid(4), 200, "Content-Encoding: deflate\r\n");
        QVERIFY(fetched("swollen").contains("is not a puzzle"));
    }

    void aReplyMayTakeOnlySoLong()
    {
        StandIn site;
        site.stall("silent");
        site.stall("unfinished", "HTTP/1.1 200 OK\r\n\r\n" + StandIn::payloadOf(lines::easy));
        for (const char* id : {"silent", "unfinished"})
            QVERIFY2(fetched(id, {.time = std::chrono::milliseconds(200)}).contains("more than 0.2 seconds"), id);
    }

    void aRedirectIsFollowedOnlyWithinTheSite()
    {
        StandIn elsewhere;
        elsewhere.answer("abc", StandIn::payloadOf(lines::medium));
        StandIn site;
        site.answer("abc", StandIn::payloadOf(lines::easy));
        site.answer("moved", {}, 301, redirectTo("/api/puzzle/abc"));
        QCOMPARE(fetched("moved"), lines::easy);

        site.answer("away", {}, 302, redirectTo(elsewhere.address() + "/api/puzzle/abc"));
        site.answer("sly", {}, 307, redirectTo(elsewhere.address().mid(5) + "/api/puzzle/abc"));
        site.answer("round", {}, 302, redirectTo("/api/puzzle/round"));
        for (const char* id : {"away", "sly", "round"})
            QVERIFY2(fetched(id).contains("pointed to another address"), qPrintable(id + fetched(id)));
        QVERIFY(elsewhere.requests().isEmpty());
    }

    void aStopHangsUp()
    {
        StandIn site;
        site.stall("abc");
        std::stop_source stop;
        auto outcome = std::async(std::launch::async, [&stop] {
            return fetched("abc", {.time = std::chrono::minutes(2)}, stop.get_token());
        });
        QTRY_COMPARE(site.requests().size(), 1);
        stop.request_stop();
        QCOMPARE(outcome.get(), "Fetching was cancelled.");
        QTRY_COMPARE(site.openConnections(), 0);
    }
};

PASAPAS_TEST(FetcherTest)

} // namespace pasapas::test

#include "fetcher_test.moc"
