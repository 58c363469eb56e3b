#include "MingleGroupState.h"

#include "GameFramework/Actor.h"
#include "GameFramework/PlayerState.h"

EMingleUserState FMingleGroupState::StateOf(const APlayerState* Player) const
{
	const FMingleNoticedPlayer* Found =
		Players.FindByPredicate([Player](const FMingleNoticedPlayer& Each) { return Each.Player.Get() == Player; });
	return Found ? Found->State : EMingleUserState::Idle;
}

void FMingleGroupState::SetStateOf(APlayerState* Player, EMingleUserState State)
{
	Players.RemoveAll([Player](const FMingleNoticedPlayer& Each) { return Each.Player.Get() == Player; });
	if (Player && State != EMingleUserState::Idle)
	{
		FMingleNoticedPlayer& Noticed = Players.AddDefaulted_GetRef();
		Noticed.Player = Player;
		Noticed.State = State;
	}
}

void FMingleGroupState::StartLine(AActor* InSpeaker, int32 InLine)
{
	Dialogue = EMingleDialogueStatus::Playing;
	Speaker = InSpeaker;
	Line = InLine;
	++Turn;
}

void FMingleGroupState::EndLine(bool bInterrupted)
{
	if (Line != INDEX_NONE)
	{
		Dialogue = Dialogue == EMingleDialogueStatus::Playing ? EMingleDialogueStatus::Waiting : Dialogue;
		Speaker = nullptr;
		Line = INDEX_NONE;
		InterruptedTurn = bInterrupted ? Turn : InterruptedTurn;
	}
}

void FMingleGroupState::Clear()
{
	EndLine(true);
	Members.Reset();
	Players.Reset();
	Talker = nullptr;
	Dialogue = EMingleDialogueStatus::Stopped;
	bWalking = false;
}
