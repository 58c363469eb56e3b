#pragma once

#include "CoreMinimal.h"
#include "Level/MingleLineFaces.h"
#include "MingleTypes.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AActor;
class UVHSpeech;
struct FStreamableHandle;

/** Keeps a dialogue's sounds and faces loaded, has the speaker voice each line, and notices when its sound is over. */
class FMingleLinePlayer
{
public:
	FMingleLinePlayer(const AActor& InGroup, const TArray<FMingleCookedFace>& CookedFaces)
		: Group(InGroup)
		, Faces(CookedFaces)
	{
	}

	/** Starts loading these lines' sounds, and lets go of any others. */
	void Load(const TArray<FMingleDialogueLine>& Lines);

	/** Loads these lines' face animations now, if this member would play them. Any others load as their lines start. */
	void LoadFacesFor(const AActor& Member, const TArray<FMingleDialogueLine>& Lines);

	void Start(const AActor& Speaker, const FMingleDialogueLine& InLine);

	/** Has the engine read the start of a line's sound from the disk, so that the line will begin on time. */
	static void Prime(const FMingleDialogueLine& Next);

	void Stop(bool bInterrupted);

	/** Call once a frame. True once, when a line that lasts as long as its sound is over. */
	bool Update();

private:
	enum class EStage : uint8
	{
		Silent,
		Loading,
		Sounding
	};

	void SoundIfLoaded();
	void WarnOnce(const FString& Problem);

	/** The actor that owns this player. */
	const AActor& Group;
	TSharedPtr<FStreamableHandle> Sounds;
	FMingleLineFaces Faces;
	TArray<FString> Warnings;

	EStage Stage = EStage::Silent;
	FMingleDialogueLine Line;
	TWeakObjectPtr<UVHSpeech> Speech;
	/** In audio time, which stops for a pause but is not dilated. */
	double EndTime = 0.0;
	bool bEndsWithVoice = false;
};
