with

given as (select * from {{ source('imagery', 'imagery_images') }}),

located as (select * from {{ ref('int_imagery__located') }}),

images as (select * from {{ ref('int_imagery__images') }}),

attributes as (select * from {{ source('imagery', 'imagery_attributes') }}),

used_attributes as (select supplied_id as image_id from {{ ref('int_imagery__attributes') }}),

features as (select image_id from {{ source('imagery', 'imagery_features') }}),

used_features as (select feature_id as image_id from images),

attribute_features as (select * from {{ ref('int_imagery__attribute_features') }}),

areas as (select * from {{ ref('image_areas') }}),

scores as (select * from {{ ref('image_classifier_scores') }}),

predictions as (select * from {{ ref('image_predictions') }}),

listings as (select * from {{ ref('int_imagery__listings') }}),

price_models as (select * from {{ ref('int_imagery__price_models') }})

{% set problems = [
    ("'images'", 'rows with no id, set aside', "'row ' || position", 'given where image_id is null'),
    ("'images'", 'images with no position, set aside', 'image_id',
        'given where image_id is not null and lon is null'),
    ("'images'", 'images with no usable photo or features, set aside', 'image_id',
        'located anti join images using (image_id)'),
    ("'images'", 'images with no photos, attributes or features, so only mapped', 'image_id',
        'images where feature_id is null'),
    ("'images'", 'images in no city, left out of its classifier', 'image_id',
        "images where city is null and 'city' in (select level from areas)"),
    ("'images'", 'images in no neighbourhood, left out of its classifier', 'image_id',
        "images where neighbourhood is null and 'neighbourhood' in (select level from areas)"),
    ("'attributes'", 'rows with no value or no located image, set aside', 'image_id',
        'attributes anti join used_attributes using (image_id)'),
    ("'attributes'", 'images that lack some attribute, given its median as a feature', 'image_id',
        'attribute_features where filled > 0'),
    ("'features'", 'rows of no located image, set aside', 'image_id',
        'features anti join used_features using (image_id)'),
    ("level || ' classifier'", 'not trained, as it needs features and two areas', 'area',
        'areas anti join scores using (level)'),
    ("level || ' classifier'", 'images whose area is absent from their training folds, unscored',
        'true_area', "predictions where split = 'blocked' and predicted_area is null"),
    ("level || ' classifier'",
        'most images are unscored, so confusion and epitomes come from the random split', 'null',
        "scores where confusion_split = 'random'"),
    ("'prices'", 'listings in too few blocks to be scored', 'price',
        'listings anti join price_models using (listing) where problem is null'),
] %}

{% for input, problem, example, relation in problems %}
    {{ quality_finding(input, problem, relation, example) }}
    union all
{% endfor %}

select
    'prices' as source,
    'listings with ' || problem || ', set aside' as problem,
    count(*) as "rows",
    min(concat_ws(', ', 'image ' || image_id, 'price ' || price)) as example
from listings
where problem is not null
group by all
