#include "VirtualHuman.h"

#include "Components/CapsuleComponent.h"
#include "Components/SkeletalMeshComponent.h"
#include "Components/StaticMeshComponent.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "Level/MingleShapes.h"
#include "VHBodyLanguage.h"
#include "VHGazing.h"
#include "VHSocialGroups.h"
#include "VHSpeech.h"

AVirtualHuman::AVirtualHuman()
{
	SocialGroups = CreateDefaultSubobject<UVHSocialGroups>(TEXT("VHSocialGroups"));
	Gazing = CreateDefaultSubobject<UVHGazing>(TEXT("VHGazing"));
	Speech = CreateDefaultSubobject<UVHSpeech>(TEXT("VHSpeech"));
	BodyLanguage = CreateDefaultSubobject<UVHBodyLanguage>(TEXT("VHBodyLanguage"));

	constexpr float HalfHeight = 88.0f;
	GetCapsuleComponent()->InitCapsuleSize(SocialGroups->Traits.Radius, HalfHeight);
	// A third-person camera would otherwise jump forward whenever somebody passed behind the player.
	GetCapsuleComponent()->SetCollisionResponseToChannel(ECC_Camera, ECR_Ignore);
	GetMesh()->SetCollisionResponseToChannel(ECC_Camera, ECR_Ignore);
	// As Epic's mannequins need: they face along Y, with their feet at the origin.
	GetMesh()->SetRelativeLocationAndRotation(FVector(0.0, 0.0, -HalfHeight), FRotator(0.0, -90.0, 0.0));

	AutoPossessAI = EAutoPossessAI::PlacedInWorldOrSpawned;
	bUseControllerRotationYaw = false;
	GetCharacterMovement()->bOrientRotationToMovement = false;

	Figure = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Figure"));
	Mingle::MakeShape(*Figure, EMingleShape::Cylinder, FVector(1.0, 1.0, 1.0));
	Figure->SetupAttachment(GetCapsuleComponent());

	FigureNeck = CreateDefaultSubobject<USceneComponent>(TEXT("FigureNeck"));
	FigureNeck->SetupAttachment(GetCapsuleComponent());
	PoseFigure();

	FigureHead = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("FigureHead"));
	Mingle::MakeShape(*FigureHead, EMingleShape::Sphere, FVector(0.28, 0.28, 0.28));
	FigureHead->SetupAttachment(FigureNeck);
	FigureHead->SetRelativeLocation(FVector(0.0, 0.0, 11.0));
	Visor = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Visor"));
	Mingle::MakeShape(*Visor, EMingleShape::Cube, FVector(0.2, 0.24, 0.07));
	Visor->SetupAttachment(FigureNeck);
	Visor->SetRelativeLocation(FVector(11.0, 0.0, 13.0));
}

void AVirtualHuman::OnConstruction(const FTransform& Transform)
{
	Super::OnConstruction(Transform);
	ShowFigureIfBare();
}

void AVirtualHuman::BeginPlay()
{
	Super::BeginPlay();
	// Again, because a cooked level's actors are not constructed, and Begin Play may have chosen a mesh.
	ShowFigureIfBare();
	SocialGroups->OnPostureEased = [this] { PoseFigure(); };
}

void AVirtualHuman::PoseFigure()
{
	// In centimetres. The library lowers a sitter's eyes by 26% of their height, and a leaner's by 5%.
	const double Drop = 42.0 * SocialGroups->SeatedWeight + 8.0 * SocialGroups->LeaningWeight;
	Figure->SetRelativeScale3D(FVector(0.4, 0.4, 1.46 - Drop / 100.0));
	Figure->SetRelativeLocation(FVector(0.0, 0.0, -15.0 - Drop / 2.0));
	FigureNeck->SetRelativeLocation(FVector(0.0, 0.0, 62.0 - Drop));
}

void AVirtualHuman::ShowFigureIfBare()
{
	const bool bBare = bShowFigure && (!GetMesh() || !GetMesh()->GetSkeletalMeshAsset());
	Figure->SetVisibility(bBare);
	FigureHead->SetVisibility(bBare);
	Visor->SetVisibility(bBare);
	Gazing->SetHeadPivot(bBare ? FigureNeck.Get() : nullptr);
}
