#pragma once

#include "CoreMinimal.h"
#include "MingleEnums.h"
#include "UObject/ObjectPtr.h"
#include "MingleGroupState.generated.h"

class AActor;
class APlayerState;

/** A player whom a group has noticed. */
USTRUCT()
struct MINGLERUNTIME_API FMingleNoticedPlayer
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<APlayerState> Player = nullptr;

	UPROPERTY()
	EMingleUserState State = EMingleUserState::Idle;
};

/** All that the server tells clients of a group. Every machine makes the group's events from changes to it. */
USTRUCT()
struct MINGLERUNTIME_API FMingleGroupState
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<TObjectPtr<AActor>> Members;

	UPROPERTY()
	TArray<FMingleNoticedPlayer> Players;

	UPROPERTY()
	EMingleDialogueStatus Dialogue = EMingleDialogueStatus::Stopped;

	/** Who speaks the line that is playing. */
	UPROPERTY()
	TObjectPtr<AActor> Speaker = nullptr;

	/** Who has a turn that is no line, if the group announces those. */
	UPROPERTY()
	TObjectPtr<AActor> Talker = nullptr;

	UPROPERTY()
	int32 Line = INDEX_NONE;

	/** Counts the lines that have started, so that a line which follows itself is still a change. */
	UPROPERTY()
	int32 Turn = 0;

	/** The last turn that was cut short. */
	UPROPERTY()
	int32 InterruptedTurn = 0;

	UPROPERTY()
	bool bWalking = false;

	UPROPERTY()
	bool bSpontaneous = false;

	EMingleUserState StateOf(const APlayerState* Player) const;
	void SetStateOf(APlayerState* Player, EMingleUserState State);
	void StartLine(AActor* InSpeaker, int32 InLine);
	void EndLine(bool bInterrupted);
	/** Empties the group and interrupts its line. Turns go on counting. */
	void Clear();
};
