#include "engine/formats/tbp_game.h"
#include "tests/engine/bot/bot_positions.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace linefall::test {

class TbpTest : public QObject {
    Q_OBJECT

    static tbp::Start someStart() {
        using enum PieceType;
        return {boardOf({"T.........", "XXXXXX...."}), {O, I, S}, std::nullopt, 2, true, bot::Bag::of({J, L})};
    }

    static QByteArray suggestionOf(const char* type, const char* orientation, const char* x) {
        return QStringLiteral(R"({"type":"suggestion","moves":[{"spin":"none","location":)"
                              R"({"type":"%1","orientation":"%2","x":%3,"y":5}}]})")
            .arg(type, orientation, x)
            .toUtf8();
    }

private slots:
    void everyMessageIsReadAsItWasWritten() {
        const tbp::Move move{{PieceType::I, 1, {-2, 3}}, Spin::Mini};
        for (const tbp::ToBot& message :
             std::vector<tbp::ToBot>{tbp::Rules{}, someStart(), tbp::Start{.hold = PieceType::Z}, tbp::Suggest{},
                                     tbp::Play{move}, tbp::NewPiece{PieceType::J}, tbp::Stop{}, tbp::Quit{}})
            QVERIFY(*tbp::readToBot(tbp::writeToBot(message)) == message);
        for (const tbp::FromBot& message :
             std::vector<tbp::FromBot>{tbp::Info{"A", "1", "B"}, tbp::Ready{}, tbp::Error{"unsupported_rules"},
                                       tbp::Suggestion{{move, move}}})
            QVERIFY(*tbp::readFromBot(tbp::writeFromBot(message)) == message);
        QVERIFY(*tbp::readFromBot(R"({"type":"chat"})") == tbp::FromBot(tbp::Unknown{}));
    }

    void aLocationIsThePiecesCentre() {
        const auto cellsOf = [](const char* type, const char* orientation) {
            const tbp::FromBot message = *tbp::readFromBot(suggestionOf(type, orientation, "5"));
            return textOf(rulesOf("modern").cellsOf(std::get<tbp::Suggestion>(message).moves.at(0).piece));
        };
        QCOMPARE(cellsOf("I", "north"), "4,5 5,5 6,5 7,5");
        QCOMPARE(cellsOf("I", "east"), "5,3 5,4 5,5 5,6");
        QCOMPARE(cellsOf("I", "south"), "3,5 4,5 5,5 6,5");
        QCOMPARE(cellsOf("I", "west"), "5,4 5,5 5,6 5,7");
        QCOMPARE(cellsOf("O", "east"), "5,4 5,5 6,4 6,5");
        QCOMPARE(cellsOf("O", "south"), "4,4 4,5 5,4 5,5");
        QCOMPARE(cellsOf("L", "west"), "4,6 5,4 5,5 5,6");
    }

    void aRefusalNamesItsCause() {
        const QList<std::pair<QByteArray, QString>> fromBot{{"{", "not JSON"},
                                                            {"[]", "a JSON object"},
                                                            {"{}", "'type'"},
                                                            {QByteArray(tbp::kLongestLine + 1, ' '), "longer than"},
                                                            {R"({"type":"suggestion"})", "'moves'"},
                                                            {R"({"type":"suggestion","moves":[1]})", "'location'"},
                                                            {suggestionOf("X", "north", "1"), "letters"},
                                                            {suggestionOf("T", "up", "1"), "'orientation'"},
                                                            {suggestionOf("T", "north", "1e99"), "'x'"}};
        for (const auto& [line, cause] : fromBot)
            QVERIFY2(tbp::readFromBot(line).refusal().cause.contains(cause), qPrintable(cause));

        const QList<std::array<const char*, 3>> changes{{"\"board\":[", "\"board\":[[],", "40 rows"},
                                                        {"\"G\"", "7", "null or a letter"},
                                                        {"\"combo\":2", "\"combo\":-2", "'combo'"},
                                                        {"true", "1", "'back_to_back'"},
                                                        {"bag_state", "state", "'bag_state'"}};
        for (const auto& [before, after, cause] : changes)
            QVERIFY2(
                tbp::readToBot(tbp::writeToBot(someStart()).replace(before, after)).refusal().cause.contains(cause),
                cause);
    }

    void onlyAMoveThatCanBeMadeIsAPlacement() {
        const Position position = positionOf("modern", doubleSlotRows(), "OT");
        const Piece inSlot{PieceType::T, 2, {2, 0}};
        QCOMPARE(tbp::placementOf(position, {inSlot, Spin::Full}), Placement({inSlot, Spin::Full, true}));
        QCOMPARE(tbp::placementOf(position, {inSlot, Spin::None}).value().spin, Spin::Full);
        QVERIFY(!tbp::placementOf(position, {inSlot, Spin::Mini}));
        QVERIFY(!tbp::placementOf(position, {inSlot.moved({0, 9})}));
        QVERIFY(!tbp::placementOf(position, {{PieceType::I, 0, {6, 0}}}));
    }

    void aFirstHoldUsesTwoPiecesOfTheQueue() {
        const tbp::Start game = *tbp::afterMove(someStart(), {{PieceType::I, 0, {6, -2}}});
        QCOMPARE(game.queue, std::vector{PieceType::S});
        QCOMPARE(game.hold, PieceType::O);
        QCOMPARE(game.board, boardOf({"T........."}));
        QCOMPARE(game.combo, 3);
        QVERIFY(!game.backToBack);
        QVERIFY(!tbp::afterMove(someStart(), {{PieceType::S, 0, {6, 0}}}));
        QVERIFY(!tbp::afterMove(someStart(), {{PieceType::O, 0, {9, 0}}}));
    }

    void piecesBeyondThePreviewsGoBackIntoTheBag() {
        using enum PieceType;
        const tbp::Start game{.queue = {S, Z, I, O, T, S, Z, J, L}, .bag = bot::Bag()};
        QCOMPARE(tbp::situationOf(game).bag, bot::Bag::of({J, L}));
        QCOMPARE((*tbp::afterNewPiece(someStart(), J)).bag, bot::Bag::of({L}));
    }
};

LINEFALL_TEST(TbpTest)

} // namespace linefall::test

#include "tbp_test.moc"
