#include "VHFaceAnimation.h"

#include "Components/AudioComponent.h"
#include "GameFramework/Actor.h"
#include "Kismet/GameplayStatics.h"
#include "Level/MingleLineFaces.h"
#include "Library/MingleErrors.h"
#include "Library/MingleFaceClip.h"
#include "Sound/SoundWave.h"
#include "VHBodyLanguage.h"

namespace
{
/** The seconds in which a clip fades in and out, since a captured face starts and ends away from rest. */
constexpr double FaceFadeSeconds = 0.1;

/** The seconds for which a level holds. A sound that has ended, or has been culled, reports no more. */
constexpr double FaceLevelSeconds = 0.15;

/** The least that a voice's loudest level is taken to be, so that a breath does not open the mouth wide. */
constexpr float FaintestVoice = 0.05f;
}

void UVHFaceAnimation::PlayAnimation(const FString& AnimationFile, UAudioComponent* Audio)
{
	const FMingleLoadedFace Face =
		AnimationFile.IsEmpty() ? FMingleLoadedFace() : FMingleLineFaces::LoadFile(AnimationFile);
	if (!Face.Problem.IsEmpty())
	{
		Mingle::Warn(GetOwner(), Face.Problem);
	}
	Begin(Face.Clip, Audio);
}

void UVHFaceAnimation::StopAnimation()
{
	if (UAudioComponent* Audio = Voice.Get())
	{
		Audio->OnAudioSingleEnvelopeValueNative.RemoveAll(this);
		Audio->OnAudioPlaybackPercentNative.RemoveAll(this);
	}
	Voice.Reset();
	if (StopTime < 0.0)
	{
		StopTime = Now();
	}
}

EMingleFaceDriver UVHFaceAnimation::GetDriver() const
{
	if (Clip.IsValid() && StopTime < 0.0 && Now() - StartTime < Clip->GetDuration())
	{
		return EMingleFaceDriver::Clip;
	}
	return Now() - LevelTime < FaceLevelSeconds ? EMingleFaceDriver::Loudness : EMingleFaceDriver::Murmur;
}

void UVHFaceAnimation::GetWeights(EMingleFaceShapes Shapes, TArray<float>& Weights) const
{
	Mingle::PoseOpenMouth(GetPlainMouth(), Shapes, Weights);
	const float Blend = static_cast<float>(GetClipBlend());
	if (Blend > 0.0f)
	{
		float Played[MINGLE_LIMIT_FACE_SHAPES] = {};
		Clip->Sample(Now() - StartTime, Shapes, Played);
		for (int32 Index = 0; Index < Weights.Num(); ++Index)
		{
			Weights[Index] += (Played[Index] - Weights[Index]) * Blend;
		}
	}
}

float UVHFaceAnimation::GetMouthOpen() const
{
	TArray<float> Weights;
	GetWeights(EMingleFaceShapes::MouthOpen, Weights);
	return Weights.IsEmpty() ? 0.0f : Weights[0];
}

TArray<FName> UVHFaceAnimation::GetShapeNames(EMingleFaceShapes Shapes)
{
	return Mingle::NamesOf(Shapes);
}

void UVHFaceAnimation::BeginPlay()
{
	BodyLanguage = GetOwner()->FindComponentByClass<UVHBodyLanguage>();
	Super::BeginPlay();
}

void UVHFaceAnimation::Begin(const TSharedPtr<FMingleFaceClip>& InClip, UAudioComponent* Audio)
{
	StopAnimation();
	Clip = InClip;
	Voice = Audio;
	StartTime = Now();
	StopTime = -1.0;
	Loudest = FaintestVoice;
	if (Audio && Clip.IsValid())
	{
		Audio->OnAudioPlaybackPercentNative.AddUObject(this, &UVHFaceAnimation::HandlePlaybackPercent);
	}
	else if (Audio)
	{
		Audio->OnAudioSingleEnvelopeValueNative.AddUObject(this, &UVHFaceAnimation::HandleEnvelope);
	}
}

void UVHFaceAnimation::HandleEnvelope(const UAudioComponent* Audio, const USoundWave* Wave, const float Envelope)
{
	// The library's mouth follows a loudness too, but a client has no library, and a dedicated server hears nothing.
	Loudest = FMath::Max(Loudest, Envelope);
	Level = Envelope / Loudest;
	LevelTime = Now();
}

void UVHFaceAnimation::HandlePlaybackPercent(const UAudioComponent* Audio, const USoundWave* Wave, const float Percent)
{
	// A sound begins late, and goes on through a hitch. A wave inside a cue says nothing of the whole sound's position.
	if (Wave && Voice.IsValid() && Wave == Voice->GetSound())
	{
		StartTime = Now() - Percent * Wave->GetDuration();
	}
}

double UVHFaceAnimation::Now() const
{
	return UGameplayStatics::GetAudioTimeSeconds(this);
}

double UVHFaceAnimation::GetClipBlend() const
{
	if (!Clip.IsValid())
	{
		return 0.0;
	}
	const double ClipEnd = StartTime + Clip->GetDuration();
	const double FadeEnd = (StopTime < 0.0 ? ClipEnd : FMath::Min(StopTime, ClipEnd)) + FaceFadeSeconds;
	return FMath::Clamp(FMath::Min(Now() - StartTime, FadeEnd - Now()) / FaceFadeSeconds, 0.0, 1.0);
}

float UVHFaceAnimation::GetPlainMouth() const
{
	if (Now() - LevelTime < FaceLevelSeconds)
	{
		return FMath::Clamp(Level, 0.0f, 1.0f);
	}
	// A line may outlast its clip, and the mouth must not murmur on while its sound still plays.
	const bool bHasSpokenClip = Clip.IsValid() && Voice.IsValid() && Voice->IsPlaying();
	return BodyLanguage.IsValid() && !bHasSpokenClip ? BodyLanguage->Expression.MouthOpen : 0.0f;
}
